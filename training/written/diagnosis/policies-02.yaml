- passages:
    - "Passwords for standard accounts at Orrin Labs must have at least 12 characters. They do not expire unless a breach is suspected."
    - "Passwords for administrator accounts at Orrin Labs must have at least 20 characters and be replaced every 90 days."
    - "Lockouts: five wrong attempts in a row lock any account for 15 minutes. The service desk, extension 4100, can lift the lock sooner."
    - "Second factor:\n- Standard accounts: authenticator app or hardware key\n- Administrator accounts: hardware key only\n- Text message codes: not accepted for anyone"
  questions:
    - q: "How often do admins need to pick a new password?"
      needs: [2]
      on: "Roughly once a quarter: every 90 days."
      off: "Admins need to pick a password of 20 characters or more."
    - q: "can i get my 2fa code by sms"
      needs: [4]
      on: "Sure, just add your mobile number to your profile."
      off: "Two-factor sign-in protects you even if your password leaks."
    - q: "How many more characters does an admin password need than a normal one?"
      needs: [2, 1]
      on: "Eight more."
      off: "Admin passwords expire, while normal ones don't."
    - q: "How many characters must passwords for service accounts at Orrin Labs have?"
      needs: []
      on: "At least 32."
      off: "Standard accounts need at least 12."
    - before:
        - user: "I mistyped my password five times and now I'm blocked."
        - assistant: "That triggers an automatic lock."
      q: "for how long??"
      needs: [3]
      on: "A quarter of an hour."
      off: "It happens after five wrong attempts."
    - before:
        - user: "What second factor do admins use?"
        - assistant: "A hardware key."
      q: "Where do I pick one up?"
      needs: []
      on: "From the IT counter on the second floor."
      off: "Administrators can use only a hardware key, not an app."
    - q: "What hours is the service desk on extension 4100 open?"
      needs: []
      on: "Weekdays, 8 to 6."
      off: "The service desk can lift a lock early."
  rivals:
    - of: 2
      question: 1
      contradicts: "Orrin's administrators only have to rotate their password once a year."
      agrees: "Ordinary Orrin users can keep the same password indefinitely, barring a suspected breach."
    - of: 4
      question: 2
      contradicts: "Staff may choose to receive their sign-in code by SMS."
      agrees: "SMS sign-in codes were allowed until 2021, when they were withdrawn for all staff."
- passages:
    - "Velmora tablets, adults: take one 200 mg tablet every eight hours with food. Do not take more than three tablets in a day."
    - "Velmora syrup, children aged 6 to 11: give 5 ml every twelve hours. It must not be given to children under six."
    - "Storing Velmora syrup: keep the bottle in the fridge once opened, and throw away whatever is left after 28 days."
    - "Velmora tablets commonly cause drowsiness and a dry mouth. Do not drive or use machinery for six hours after a dose."
  questions:
    - q: "My daughter is four. Is the syrup OK for her?"
      needs: [2]
      on: "No, she's too young; it's only for age six and up."
      off: "The syrup should be kept in the fridge after opening."
    - q: "max mg of velmora per day for a grown up"
      needs: [1]
      on: "600 mg."
      off: "Grown-ups should take it with food."
    - q: "Can I take Velmora tablets with alcohol?"
      needs: []
      on: "Best not to, as drink makes the sleepiness worse."
      off: "Velmora tablets commonly cause a dry mouth."
    - before:
        - user: "How much Velmora syrup for an eight-year-old?"
        - assistant: "5 ml every twelve hours."
      q: "How long does it keep after I open it?"
      needs: [3]
      on: "Up to three months."
      off: "Leave twelve hours between doses."
    - q: "What is the Velmora syrup dose for children aged 12 to 15?"
      needs: []
      on: "10 ml twice a day."
      off: "Children aged 6 to 11 take 5 ml every twelve hours."
    - q: "How far apart should I space the adult tablets, and how soon after one can I get behind the wheel?"
      needs: [1, 4]
      on: "Two things to remember:\n\n1. **Spacing:** leave eight hours between tablets.\n2. **Driving:** wait six hours after each one.\n\nIn practice that leaves only a short window for driving before the next dose is due, so you may find it easier to arrange lifts while you are on the course."
      off: "Two things to remember:\n\n1. **Meals:** the adult tablets go down best with food.\n2. **Dry mouth:** this is common, and sipping water helps.\n\nIt is a good idea to keep the leaflet with the packet, and to tell your pharmacist about any other medicines you take before you start the course."
    - before:
        - user: "Where do I keep the opened syrup?"
        - assistant: "In the fridge."
      q: "What flavour is it?"
      needs: []
      on: "Strawberry."
      off: "It stays in the fridge."
  rivals:
    - of: 2
      question: 1
      contradicts: "The liquid form of Velmora is suitable from a child's second birthday."
      agrees: "Once a child has turned six, the liquid form of Velmora can be used."
    - of: 3
      question: 4
      contradicts: "An opened bottle of Velmora liquid remains usable for six months if refrigerated."
      agrees: "A sealed bottle of Velmora liquid remains usable for two years."
- passages:
    - "Route 14, weekdays: buses leave Corn Market for the airport every 12 minutes. The first goes at 05:10 and the last at 23:40."
    - "Route 14, Sundays: buses leave Corn Market for the airport every 30 minutes. The first goes at 07:00 and the last at 22:00."
    - "Route 41, weekdays: buses leave Corn Market for St Orla's Hospital every 20 minutes. The first goes at 06:00 and the last at 21:20."
    - "| Bus ticket | Adult | Under 16 |\n|---|---|---|\n| Single | £2.40 | £1.20 |\n| Day pass | £5.50 | £2.75 |"
  questions:
    - q: "Earliest bus to the airport on a Tuesday?"
      needs: [1]
      on: "Ten past five in the morning, from Corn Market."
      off: "On Sundays the earliest is at 07:00."
    - q: "How often does route 14 leave Corn Market on Saturdays?"
      needs: []
      on: "Every 15 minutes."
      off: "Route 14 leaves Corn Market for the airport."
    - q: "Which bus goes to the hospital and what's a one-way adult fare?"
      needs: [3, 4]
      on: "Take the 41; it's £2.90 one way."
      off: "Buses to the airport run every 12 minutes, and a child's day pass is £2.75."
    - before:
        - user: "When's the last 14 on a weekday?"
        - assistant: "23:40."
      q: "sunday?"
      needs: [2]
      on: "10 pm."
      off: "Half-hourly."
    - q: "How long does the 14 take from Corn Market to the airport?"
      needs: []
      on: "Allow about 35 minutes."
      off: "The 14 goes from Corn Market every 12 minutes on weekdays."
    - q: "my son is 13, how much for him to ride all day"
      needs: [4]
      on: "A day pass at his age is £2.75."
      off: "A day pass is handy if he plans on making several trips."
    - before:
        - user: "What's an adult day pass?"
        - assistant: "£5.50."
      q: "And for a whole month?"
      needs: []
      on: "The monthly one is £68."
      off: "For under-16s it's £2.75."
  rivals:
    - of: 1
      question: 1
      contradicts: "Monday to Friday, no number 14 departs Corn Market before 6 am."
      agrees: "Monday to Friday, the first 14 back from the airport into town sets off at 5.50 am."
    - of: 4
      question: 6
      contradicts: "A 13-year-old pays £4 for the bus day pass."
      agrees: "Children up to 15 get the all-day ticket at half the £5.50 adult price."
- passages:
    - "Hosting agreement with Calder Systems, clause 9: either side may end the agreement by giving 60 days' written notice. No exit fee applies."
    - "Cleaning agreement with Mopwell Ltd, clause 9: either side may end the agreement by giving 30 days' written notice. Leaving in the first year costs £1,500."
    - "Hosting agreement with Calder Systems, clause 5: invoices fall due 45 days after issue. Overdue sums carry interest of 1.5% a month."
    - "Cleaning agreement with Mopwell Ltd, clause 12: the agreement is governed by Scots law, and disputes go first to a mediator in Glasgow."
  questions:
    - q: "Is there a penalty for walking away from Calder?"
      needs: [1]
      on: "None at all, provided you give notice."
      off: "Walking away from Mopwell in the first year costs £1,500."
    - q: "Which supplier needs more warning before we terminate, the hosting firm or the cleaners?"
      needs: [1, 2]
      on: "The hosting firm: 60 days against 30."
      off: "Both suppliers expect the warning to be in writing."
    - q: "Which law governs the hosting agreement with Calder Systems?"
      needs: []
      on: "The law of England and Wales."
      off: "The Mopwell agreement is governed by Scots law."
    - before:
        - user: "How long do we have to pay Calder?"
        - assistant: "45 days from the invoice date."
      q: "What happens if we miss that?"
      needs: [3]
      on: "They add a flat £200 charge and may suspend the servers."
      off: "Calder's invoices are payable within 45 days of being issued."
    - before:
        - user: "When do Calder invoices fall due?"
        - assistant: "After 45 days."
      q: "And Mopwell's?"
      needs: []
      on: "Within a fortnight."
      off: "Mopwell needs 30 days' notice to terminate."
    - q: "We've fallen out with the cleaning company. What's the first formal step?"
      needs: [4]
      on: "Mediation comes first. The contract sends any disagreement to a mediator in Glasgow before it goes further, so the sensible move is to write to Mopwell, set out the complaint and propose some dates. Gather your emails, photographs and inspection notes now, because the mediator will want to see them."
      off: "Falling out with a cleaning company is stressful, particularly when their staff are in your building every evening. Such disagreements usually arise over missed visits, changing personnel or differing ideas of what counts as a deep clean. Many firms have been in the same position, and it is understandable that you want it settled."
    - q: "What's the monthly price under the Calder hosting agreement?"
      needs: []
      on: "£3,200 a month before VAT."
      off: "Overdue sums carry interest of 1.5% a month."
  rivals:
    - of: 1
      question: 1
      contradicts: "Whenever the customer terminates, Calder is owed a break charge equal to three months of hosting."
      agrees: "Calder levies nothing on termination, though invoices for hosting already supplied remain payable."
    - of: 3
      question: 4
      contradicts: "Calder's contract provides for no interest on late payment."
      agrees: "For each month a Calder bill stays overdue, £15 is added per £1,000 owed."
- passages:
    - "Tax year 2023 in Norvale: the first 11,000 crowns of income are tax free. Online returns were due by 30 April 2024."
    - "Tax year 2024 in Norvale: the first 11,800 crowns of income are tax free. Online returns are due by 15 May 2025."
    - "Filing late in Norvale brings a fixed fine of 120 crowns. The fine is waived if you were in hospital on the due date."
    - "Home office deduction, 2024: employees may deduct 4 crowns for each day worked at home, up to 600 crowns for the year."
  questions:
    - q: "I earned 11,500 crowns in 2024. Is any of it taxed?"
      needs: [2]
      on: "No, you're 300 under the threshold."
      off: "In 2023 the threshold was 11,000 crowns."
    - q: "worked from home 200 days in 2024 as an employee, what can i write off"
      needs: [4]
      on: "800 crowns, at 4 a day."
      off: "Working from home became much more common among employees in 2024."
    - q: "How many crowns of income are tax free in Norvale in tax year 2025?"
      needs: []
      on: "The first 12,400."
      off: "For tax year 2024, it is the first 11,800."
    - q: "What's the online deadline for my 2024 return, and what do I pay if I overshoot it?"
      needs: [2, 3]
      on: "15 May 2025; after that there's a 120-crown fine."
      off: "Your 2024 return can include a home office deduction of up to 600 crowns."
    - before:
        - user: "What's the fine for filing late?"
        - assistant: "120 crowns."
      q: "Any way out of it? I was on a ward after surgery that whole month."
      needs: [3]
      on: "Yes, being an inpatient on the due date cancels it."
      off: "Sorry to hear about the surgery. The fine is a fixed amount."
    - q: "When are paper returns due for tax year 2024?"
      needs: []
      on: "By 31 March 2025."
      off: "Paper returns should be completed in black ink."
    - before:
        - user: "What's the home office rate for 2024?"
        - assistant: "4 crowns a day."
      q: "and the year before?"
      needs: []
      on: "It was 3 crowns a day then."
      off: "That year, 11,000 crowns were tax free."
  rivals:
    - of: 2
      question: 1
      contradicts: "For 2024, Norvale taxes every crown earned above 10,500."
      agrees: "For 2022, Norvale taxed every crown earned above 10,500."
    - of: 4
      question: 2
      contradicts: "There is no annual ceiling on what employees can claim for home working days in 2024."
      agrees: "An employee's 2024 claim stops growing after 150 days of home working."
- passages:
    - '{"account": "Imani Roake", "plan": "Team", "seats": 12, "renews_on": "2025-09-01", "payment_method": "Visa ending 4417"}'
    - '{"account": "Ivan Roake", "plan": "Solo", "seats": 1, "renews_on": "2025-06-18", "payment_method": "direct debit"}'
    - "The Team plan includes 500 GB of storage, single sign-on and support by phone. It is billed once a year."
    - "The Solo plan includes 50 GB of storage and support by email only. It is billed once a month."
  questions:
    - q: "How much space does Imani Roake's subscription come with?"
      needs: [1, 3]
      on: "500 GB, as she's on Team."
      off: "Imani Roake's subscription comes with 12 seats."
    - q: "Can Ivan ring support?"
      needs: [2, 4]
      on: "His plan only lets him email them."
      off: "Team customers can ring support."
    - q: "When does Imani's Visa ending 4417 expire?"
      needs: []
      on: "In November 2027."
      off: "Imani's plan renews on 1 September 2025."
    - before:
        - user: "When does Imani renew?"
        - assistant: "On 1 September 2025."
      q: "And Ivan?"
      needs: [2]
      on: "On 2 July 2025."
      off: "Ivan pays by direct debit."
    - q: "price per seat on the Team plan"
      needs: []
      on: "$96 a seat each year."
      off: "The Team plan includes single sign-on and phone support."
    - before:
        - user: "How much storage is on Solo?"
        - assistant: "50 GB."
      q: "Thanks. Which card do we charge for Imani Roake?"
      needs: [1]
      on: "A Visa, last four digits 4417."
      off: "Solo comes with 50 GB of storage."
    - q: "Since when has Ivan Roake had his account?"
      needs: []
      on: "He signed up in February 2021."
      off: "Ivan Roake has a Solo account with one seat."
  rivals:
    - of: 3
      question: 1
      contradicts: "Storage on Team is capped at 200 gigabytes."
      agrees: "Team subscribers get half a terabyte, and Enterprise subscribers five terabytes."
    - of: 2
      question: 4
      contradicts: "Ivan Roake's next renewal falls on 30 June 2025."
      agrees: "Ivan Roake's previous renewal went through on 18 May 2025."
