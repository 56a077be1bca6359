- passages:
    - "On-call pay, Platform team: €250 for each week on the rota. Pages must be acknowledged within 10 minutes, day or night."
    - "On-call pay, Data team: €150 for each week on the rota. Cover runs from 07:00 to 22:00 only, with no pages overnight."
    - "Anyone who works an incident between midnight and 05:00 may take the following morning off without using leave."
    - "Shifts are swapped in PagerNest. Both people must accept the swap; a manager's approval is not needed."
  questions:
    - q: "Will I get woken at 3am on the data rota?"
      needs: [2]
      on: "No, that rota stops at ten in the evening."
      off: "The Data rota pays €150 a week."
    - q: "How quickly must the Data team acknowledge pages?"
      needs: []
      on: "Within half an hour."
      off: "Platform must acknowledge pages within 10 minutes."
    - q: "How much more does a week on call pay in Platform than in Data?"
      needs: [1, 2]
      on: "€75 more."
      off: "Platform covers nights, which Data does not."
    - q: "does my boss have to ok it if i trade shifts with ana"
      needs: [4]
      on: "It only takes a yes from you and Ana."
      off: "Trading shifts is useful when you have plans."
    - before:
        - user: "I was fixing an outage from 1 to 4 last night."
        - assistant: "That sounds tiring. How can I help?"
      q: "Do I have to be in at nine?"
      needs: [3]
      on: "You can have the morning off, and it won't touch your leave."
      off: "Thanks for fixing the outage. Remember to write it up."
    - before:
        - user: "What's Platform's on-call pay?"
        - assistant: "€250 a week."
      q: "And Security's?"
      needs: []
      on: "They get €300."
      off: "Data gets €150."
    - q: "How many weeks a year is each person on the Platform rota?"
      needs: []
      on: "About eight."
      off: "Each week on the rota pays €250."
  rivals:
    - of: 4
      question: 4
      contradicts: "No shift exchange is valid until your line manager has signed it off."
      agrees: "Leaving the rota altogether needs your line manager's sign-off."
    - of: 2
      question: 1
      contradicts: "Data engineers on call can be paged around the clock."
      agrees: "Platform engineers on call can be paged around the clock."
- passages:
    - "Nimbary, third quarter of 2024: 2.1 million paying subscribers and monthly churn of 3.4%. Marketing spend was $8m."
    - "Nimbary, fourth quarter of 2024: 2.6 million paying subscribers and monthly churn of 2.8%. Growth came mainly from the launch in Brazil."
    - "Nimbary, first quarter of 2025: 2.5 million paying subscribers and monthly churn of 4.1%, following a price rise from $9 to $11."
    - "Guidance: Nimbary's management expects 3 million paying subscribers by the end of 2025, and a first profit in 2026."
  questions:
    - q: "What drove Nimbary's gains in Q4 2024?"
      needs: [2]
      on: "Mostly its entry into the Brazilian market."
      off: "Nimbary reached 2.6 million subscribers in Q4 2024."
    - q: "What was Nimbary's marketing spend in the fourth quarter of 2024?"
      needs: []
      on: "$11.5m."
      off: "In the third quarter it was $8m."
    - q: "Was churn worse in Q1 2025 or Q3 2024?"
      needs: [1, 3]
      on: "Q1 2025, at 4.1% against 3.4%."
      off: "Churn is the share of subscribers who cancel each month."
    - q: "when do they expect to stop losing money"
      needs: [4]
      on: "Management is pointing to 2028."
      off: "They expect 3 million subscribers by the end of 2025."
    - before:
        - user: "Did Nimbary put its price up in early 2025?"
        - assistant: "Yes."
      q: "By how much?"
      needs: [3]
      on: "Two dollars, to $11."
      off: "Churn went to 4.1% afterwards."
    - q: "How many paying subscribers does Nimbary have in Brazil?"
      needs: []
      on: "Brazil accounts for roughly **420,000** paying subscribers, which already makes it the company's second-largest market. Most of them joined in the first six weeks after the launch, helped by a bundle with a local mobile operator, and the total has held fairly steady since then despite the higher price."
      off: "Brazil has been an important step for Nimbary. The launch there was the main source of growth in the **fourth quarter of 2024**, a period in which monthly churn also improved. Entering a large new country generally means translating the product, adding local payment methods and building up a support team."
    - before:
        - user: "Subscribers in Q1 2025?"
        - assistant: "2.5 million."
      q: "same quarter of the previous year?"
      needs: []
      on: "1.7 million."
      off: "The previous quarter had 2.6 million."
  rivals:
    - of: 4
      question: 4
      contradicts: "Nimbary's leadership does not foresee any profit before 2029."
      agrees: "Nimbary's leadership expects 2025 to be its last loss-making year."
    - of: 3
      question: 5
      contradicts: "Nimbary's early-2025 increase took the subscription from $9 to $14."
      agrees: "Nimbary's 2022 increase took the subscription from $6 to $9."
- passages:
    - "Ardexin 10 mg, for high blood pressure: take one tablet each morning. Avoid grapefruit juice, which raises the level of the drug in the blood."
    - "Ardexin XR 30 mg: take one tablet at bedtime. Swallow it whole, because crushing or splitting releases the entire dose at once."
    - "If you miss a dose of either form of Ardexin, skip it and take the next at the usual time. Never take two together."
    - "Repeat prescriptions are ordered through the Wellmere app and are ready to collect after three working days."
  questions:
    - q: "Can I cut the XR in half? It's huge."
      needs: [2]
      on: "Please don't; you'd get the whole dose in one go."
      off: "The XR tablet is taken at bedtime."
    - q: "forgot yesterdays ardexin, double up today?"
      needs: [3]
      on: "No, just take today's as normal."
      off: "A pill organiser can make tablets easier to remember."
    - q: "Is Ardexin 10 mg safe in pregnancy?"
      needs: []
      on: "It isn't recommended while you are pregnant."
      off: "Ardexin 10 mg is for high blood pressure."
    - q: "What time of day is each of the two forms taken?"
      needs: [1, 2]
      on: "The 10 mg in the morning, the XR last thing at night."
      off: "The two forms contain 10 mg and 30 mg."
    - before:
        - user: "How do I order a refill?"
        - assistant: "Through the Wellmere app."
      q: "How long's the wait?"
      needs: [4]
      on: "It's ready the same afternoon."
      off: "You order it in the app and then collect it."
    - before:
        - user: "Which drink should I avoid on Ardexin 10 mg?"
        - assistant: "Grapefruit juice."
      q: "What about taking ibuprofen with it?"
      needs: []
      on: "An occasional dose is fine, but avoid regular use."
      off: "Grapefruit raises the level of the drug in your blood."
    - q: "How much does a repeat prescription of Ardexin cost?"
      needs: []
      on: "£9.50 a pack."
      off: "Repeat prescriptions take three working days."
  rivals:
    - of: 2
      question: 1
      contradicts: "Ardexin XR tablets can safely be broken in two if they are hard to swallow."
      agrees: "The ordinary 10 mg Ardexin tablet can safely be broken in two."
    - of: 4
      question: 5
      contradicts: "Refills requested in Wellmere take at least seven working days to prepare."
      agrees: "Request a refill in Wellmere on Monday and, in a normal week, you can pick it up on Thursday."
- passages:
    - "Service level agreement, Standard tier: Cloudmere guarantees 99.5% uptime each month. If it falls short, the customer is credited 5% of the monthly fee."
    - "Service level agreement, Premium tier: Cloudmere guarantees 99.95% uptime each month. If it falls short, the customer is credited 20% of the monthly fee."
    - "Exclusions: maintenance announced at least five days ahead does not count as downtime, nor do faults in the customer's own network."
    - "Credits are not automatic. The customer must request them by email within 15 days of the end of the affected month."
  questions:
    - q: "We're on Standard and had 99.7% last month. Was the guarantee breached?"
      needs: [1]
      on: "No, that's above the 99.5% promised."
      off: "Premium customers are promised 99.95%."
    - q: "What uptime does Cloudmere guarantee on the Enterprise tier?"
      needs: []
      on: "99.99%."
      off: "Cloudmere measures uptime each month."
    - q: "Premium customer here. How much do we get back for a missed target, and by when must we ask?"
      needs: [2, 4]
      on: "Half the month's fee, if you ask within 60 days."
      off: "Premium has a stricter target than Standard, and faults in your own network are left out."
    - q: "Does planned work they warned us about a week earlier count as an outage?"
      needs: [3]
      on: "With that much warning, it doesn't."
      off: "Planned work keeps the platform secure and up to date."
    - before:
        - user: "Do credits show up by themselves?"
        - assistant: "No, you request them by email."
      q: "Which address?"
      needs: []
      on: "Write to credits@cloudmere.example."
      off: "Write within 15 days of the month's end."
    - before:
        - user: "What's the credit on Premium?"
        - assistant: "20% of the monthly fee."
      q: "and on standard"
      needs: [1]
      on: "Just 5%."
      off: "Uptime there is 99.5%."
    - q: "What is the monthly fee for the Premium tier?"
      needs: []
      on: "$1,800."
      off: "The credit is 20% of the monthly fee."
  rivals:
    - of: 1
      question: 1
      contradicts: "Cloudmere commits to 99.9% monthly availability for Standard customers."
      agrees: "Standard customers are promised that downtime will not exceed half a percent of any month."
    - of: 3
      question: 4
      contradicts: "All maintenance is counted as downtime, no matter how early it was announced."
      agrees: "Emergency maintenance carried out without warning is counted as downtime."
- passages:
    - "Ferry to Skarra Island, summer timetable: sailings at 08:00, 12:00 and 17:30. The crossing takes 50 minutes."
    - "Ferry to Skarra Island, winter timetable: one sailing a day, at 10:15. The crossing takes 70 minutes by the sheltered route."
    - "Ferry to Holm Island, all year: sailings at 09:30 and 15:00. Foot passengers only; no vehicles are carried."
    - "Skarra return fares:\n- Adult: £14\n- Child aged 5 to 15: £7\n- Under 5: free\n- Car: £38"
  questions:
    - q: "Can I drive onto the Holm boat?"
      needs: [3]
      on: "You'll have to leave the car behind."
      off: "A car to Skarra is £38 return."
    - q: "How long does the crossing to Holm Island take?"
      needs: []
      on: "25 minutes."
      off: "The summer crossing to Skarra takes 50 minutes."
    - q: "How much slower is the Skarra trip in winter than in summer?"
      needs: [1, 2]
      on: "By twenty minutes."
      off: "There are two fewer sailings in winter."
    - q: "2 adults and a 3 yr old to skarra and back on foot, how much"
      needs: [4]
      on: "£35 for the three of you."
      off: "Skarra is a lovely trip on foot with a three-year-old."
    - before:
        - user: "When does the Skarra ferry go in winter?"
        - assistant: "At 10:15."
      q: "And in summer, what's the latest one out?"
      needs: [1]
      on: "Half past five."
      off: "The earliest is at eight."
    - before:
        - user: "What's an adult return to Skarra?"
        - assistant: "£14."
      q: "to holm?"
      needs: []
      on: "£9 return."
      off: "Holm sailings are at 09:30 and 15:00."
    - q: "On what date does the winter timetable for Skarra Island begin?"
      needs: []
      on: "On 27 October."
      off: "The winter timetable has one sailing, at 10:15."
  rivals:
    - of: 3
      question: 1
      contradicts: "The Holm ferry takes up to twelve cars on each sailing."
      agrees: "Holm passengers can leave their cars in the twelve spaces at the mainland pier."
    - of: 4
      question: 4
      contradicts: "Toddlers pay £4 for the round trip to Skarra."
      agrees: "Ten-year-olds pay half the adult price for the round trip to Skarra."
- passages:
    - '{"tool": "get_return", "rma": "R-771", "item": "hiking boots", "state": "refunded", "amount": 129.00, "refunded_to": "gift card", "refunded_on": "2025-02-11"}'
    - '{"tool": "get_return", "rma": "R-717", "item": "rain jacket", "state": "rejected", "reason": "tags removed and signs of wear"}'
    - '{"tool": "get_return", "rma": "R-790", "item": "two-person tent", "state": "awaiting parcel", "send_by": "2025-03-05", "drop_off": "any ParcelNook locker"}'
    - "Full-price goods can be returned within 45 days of delivery. Clearance goods can be returned within 14 days, for store credit only."
  questions:
    - q: "The boots money isn't in my bank. Where did it go?"
      needs: [1]
      on: "It went onto a gift card rather than to your bank. The refund of 129.00 was issued on 11 February, so the balance should already be there to spend. That is why nothing has appeared on your statement, and waiting a few more days will not change it."
      off: "I understand how worrying it is when money doesn't turn up where you expect it. We take refunds very seriously, and our team works hard to handle every return with care. Your hiking boots were logged under the reference R-771, which is worth keeping to hand. Thank you for shopping with us."
    - q: "why wouldnt you take the jacket back"
      needs: [2]
      on: "It reached us after the deadline."
      off: "The jacket return, R-717, was rejected."
    - q: "What amount will be refunded for the two-person tent?"
      needs: []
      on: "You'll get 249.00."
      off: "The boots were refunded at 129.00."
    - before:
        - user: "What's the deadline for sending the tent?"
        - assistant: "5 March."
      q: "Where do I take it?"
      needs: [3]
      on: "To any ParcelNook locker."
      off: "Take it by 5 March."
    - q: "Bought a fleece on clearance three weeks ago, delivered the same day. Can it go back?"
      needs: [4]
      on: "You're a week too late, I'm afraid."
      off: "Full-price goods have 45 days."
    - before:
        - user: "Was my jacket return accepted?"
        - assistant: "No, it was rejected."
      q: "When will you post it back to me?"
      needs: []
      on: "It goes out this Friday."
      off: "It showed signs of wear."
    - q: "When does the gift card from return R-771 expire?"
      needs: []
      on: "In February 2027."
      off: "R-771 was refunded on 11 February 2025."
  rivals:
    - of: 1
      question: 1
      contradicts: "The whole refund for the hiking boots (R-771) was paid to the customer's Mastercard."
      agrees: "The refund for the walking socks (R-702) was paid to the customer's Mastercard."
    - of: 4
      question: 5
      contradicts: "You have 30 days from delivery to send back clearance items."
      agrees: "You have about six and a half weeks to send back items bought at full price."
