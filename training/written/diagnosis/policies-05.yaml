- passages:
    - "Laptop refresh, designers: a new machine every two years, with a choice of a 14-inch or 16-inch screen."
    - "Laptop refresh, support agents: a new machine every four years. A headset is issued with it on the first day."
    - "Lost or stolen devices must be reported to Security on extension 7000 within two hours, so that they can be wiped remotely."
    - "Software: anything in the Kestrel catalogue can be installed without asking. Everything else needs a ticket. USB storage is blocked on all company laptops."
    - "Retired laptops are erased and donated to local schools. They are not offered for sale to staff."
  questions:
    - q: "left my work laptop in a taxi, what now"
      needs: [3]
      on: "Ring Security on 7000 straight away, and certainly within two hours."
      off: "Work laptops are replaced every two to four years, depending on role."
    - q: "Could I buy my old machine when it's replaced?"
      needs: [5]
      on: "Yes, for 10% of its original price."
      off: "Designers have their old machine replaced every two years."
    - q: "How often is the laptop refresh for accountants?"
      needs: []
      on: "Every three years."
      off: "Support agents get one every four years."
    - q: "Why won't my thumb drive show up?"
      needs: [4]
      on: "Company laptops are set to block USB storage."
      off: "Anything in the Kestrel catalogue can be installed without asking."
    - before:
        - user: "How often do support agents get a new laptop?"
        - assistant: "Every four years."
      q: "designers?"
      needs: [1]
      on: "Twice as often: every two years."
      off: "They can choose a 14-inch or 16-inch screen."
    - before:
        - user: "What screen sizes can designers choose?"
        - assistant: "14 or 16 inches."
      q: "How much memory do those have?"
      needs: []
      on: "Both come with 32 GB."
      off: "Those are replaced every two years."
    - q: "Will I be charged for a lost or stolen device?"
      needs: []
      on: "Not the first time it happens."
      off: "A lost or stolen device is wiped remotely."
  rivals:
    - of: 5
      question: 2
      contradicts: "Employees may purchase their outgoing laptop for a flat €100."
      agrees: "Employees may purchase retired monitors and office chairs for a flat €20."
    - of: 3
      question: 1
      contradicts: "You have three full days to tell Security that a device has gone missing."
      agrees: "Tell Security about a missing laptop inside 120 minutes; for a missing door badge, the next day will do."
- passages:
    - "## Halvard Freight 2022\nThe Sea division earned revenue of €312m and the Road division €188m. Ingrid Maal was chief executive throughout the year."
    - "## Halvard Freight 2023\nThe Sea division earned revenue of €265m and the Road division €204m. Osman Terek took over as chief executive on 1 October."
    - "In March 2023 Halvard bought Pinewharf Logistics for €46m in cash, gaining eleven refrigerated warehouses in Poland."
    - "| Halvard fleet, year end | 2022 | 2023 |\n|---|---|---|\n| Ships | 19 | 17 |\n| Trucks | 820 | 905 |"
  questions:
    - q: "Who ran Halvard in mid 2022?"
      needs: [1]
      on: "Ingrid Maal."
      off: "Osman Terek has run it since October 2023."
    - q: "Did Road revenue grow from 2022 to 2023?"
      needs: [1, 2]
      on: "It did, from €188m to €204m."
      off: "Sea revenue shrank from €312m to €265m."
    - q: "Why did Ingrid Maal stop being chief executive?"
      needs: []
      on: "She retired after fourteen years in the job. The board had known of her plans for some time and used the notice to run a search, so the handover was an orderly one. She said she wanted to spend more time on her family's farm and has taken no other executive post."
      off: "Ingrid Maal was chief executive of Halvard Freight for the whole of 2022, a year in which the Sea division earned €312m and the Road division €188m. The top job passed to Osman Terek on 1 October 2023, so the two of them each oversaw a part of that financial year."
    - q: "price tag on the pinewharf deal"
      needs: [3]
      on: "€64m."
      off: "The Pinewharf deal brought eleven warehouses."
    - before:
        - user: "How many ships did Halvard have at the end of 2023?"
        - assistant: "17."
      q: "lorries?"
      needs: [4]
      on: "905 of them."
      off: "There were 19 ships the year before."
    - q: "What revenue did Pinewharf Logistics earn in 2023?"
      needs: []
      on: "Roughly €29m."
      off: "Halvard paid €46m for it in 2023."
    - before:
        - user: "Sea revenue in 2023?"
        - assistant: "€265m."
      q: "How much of that was profit?"
      needs: []
      on: "About €21m."
      off: "That was down from €312m."
  rivals:
    - of: 3
      question: 4
      contradicts: "Pinewharf changed hands for a total of 58 million euros when Halvard acquired it."
      agrees: "After the takeover, Halvard spent a further 12 million euros modernising Pinewharf's sites."
    - of: 4
      question: 5
      contradicts: "Halvard closed 2023 with fewer than 800 lorries."
      agrees: "Halvard added a net 85 lorries in 2023 to the 820 it began with."
- passages:
    - "Bronze health plan: $90 a month, with a yearly deductible of $3,000. Dental care is not covered."
    - "Silver health plan: $160 a month, with a yearly deductible of $1,200. Two dental check-ups a year are covered."
    - "Gold health plan: $270 a month, with no deductible. Dental care, braces and one pair of glasses a year are covered."
    - "Plans can be switched only during open enrolment, 1 to 21 November, or within 30 days of a marriage, birth or divorce."
  questions:
    - q: "Just had a baby last week, in June. Can I change plan now?"
      needs: [4]
      on: "Yes, a birth gives you a 30-day window."
      off: "Congratulations! Gold covers braces and glasses."
    - q: "What's the extra monthly cost of going from Bronze to Gold?"
      needs: [1, 3]
      on: "$110 more each month."
      off: "Going from Bronze to Gold gets rid of the deductible."
    - q: "does bronze pay for fillings"
      needs: [1]
      on: "It doesn't cover any dentistry."
      off: "Bronze costs $90 a month."
    - q: "How much a month to add my spouse to the Silver health plan?"
      needs: []
      on: "Another $135."
      off: "The Silver health plan has a $1,200 deductible."
    - before:
        - user: "What's the deductible on Bronze?"
        - assistant: "$3,000 a year."
      q: "and the middle one, silver"
      needs: [2]
      on: "$1,200."
      off: "$160 a month."
    - q: "Is physiotherapy covered on the Gold health plan?"
      needs: []
      on: "Yes, twenty sessions a year."
      off: "Gold is the most expensive of the three health plans."
    - before:
        - user: "When is open enrolment?"
        - assistant: "1 to 21 November."
      q: "If I switch then, what day does the new cover begin?"
      needs: []
      on: "On 1 January."
      off: "You can switch until 21 November."
  rivals:
    - of: 4
      question: 1
      contradicts: "November is the sole opportunity to change plans; having a child creates no exception."
      agrees: "Moving house does not entitle you to change plans outside November."
    - of: 2
      question: 5
      contradicts: "Silver members must meet a $2,000 deductible each year."
      agrees: "Silver members pay the first $1,200 of each year's bills, and their premiums total $1,920 a year."
- passages:
    - "Metro Red line: no trains between Foundry and Parkgate from 3 to 9 August while the track is replaced. Replacement buses run every ten minutes."
    - "Metro Green line: no trains between Abbey Cross and the Zoo on 16 and 17 August while signals are tested. Use tram 6 instead."
    - "Step-free stations: Foundry, Abbey Cross and Central have lifts to all platforms. Parkgate can be reached only by stairs."
    - "Lost property is held at Central station for 60 days. Bring photo ID; there is a €4 handling fee for each item."
  questions:
    - q: "Why is the Red line shut in early August?"
      needs: [1]
      on: "They're laying new track."
      off: "It's shut from 3 to 9 August between Foundry and Parkgate."
    - q: "I use a wheelchair. Is Parkgate OK for me?"
      needs: [3]
      on: "Unfortunately it has only stairs."
      off: "Replacement buses to Parkgate run every ten minutes."
    - q: "Are there any closures on the Metro Blue line in August?"
      needs: []
      on: "None; it runs normally all month."
      off: "The Green line has a closure on 16 and 17 August."
    - q: "How do I get from Abbey Cross to the zoo on 16 Aug?"
      needs: [2]
      on: "Catch bus 22 from outside the station."
      off: "The zoo is a popular day out in August, so expect crowds."
    - before:
        - user: "What replaces the Green line during its closure?"
        - assistant: "Tram 6."
      q: "How often does it come?"
      needs: []
      on: "Every eight minutes."
      off: "It stands in on 16 and 17 August."
    - before:
        - user: "Does Foundry have a lift?"
        - assistant: "Yes, to all platforms."
      q: "Also I left my umbrella on a train. Where would it end up?"
      needs: [4]
      on: "At Central station, where it's kept for 60 days."
      off: "Foundry has lifts to every platform, as does Abbey Cross."
    - q: "What are the opening hours of lost property at Central station?"
      needs: []
      on: "Nine to five on weekdays."
      off: "Lost property is held for 60 days."
  rivals:
    - of: 3
      question: 2
      contradicts: "Parkgate offers lift access from street to platform."
      agrees: "Wheelchair users heading for the Parkgate area should get off at Foundry, which has lifts."
    - of: 1
      question: 1
      contradicts: "The 3-9 August Red line closure is solely for a film shoot; no track work is taking place."
      agrees: "The Red line's closure last February was caused by a burst water main."
- passages:
    - '{"ticket": "IT-3081", "requester": "Gwen Aldous", "subject": "VPN drops every hour", "priority": "P2", "assignee": "Ravi Menk", "state": "open"}'
    - '{"ticket": "IT-3018", "requester": "Glen Aldred", "subject": "Printer prints blank pages", "priority": "P3", "assignee": "Sofia Brandt", "state": "resolved", "fix": "replaced toner"}'
    - "P2 tickets get a first response within four working hours and should be resolved within two working days."
    - "P3 tickets get a first response within one working day and should be resolved within five working days."
  questions:
    - q: "Who's looking into Gwen's VPN trouble?"
      needs: [1]
      on: "Ravi Menk has it."
      off: "Gwen's VPN drops every hour, and the ticket is open."
    - q: "What's the target time to fix IT-3081?"
      needs: [1, 3]
      on: "Two working days, since it's a P2."
      off: "IT-3081 should get its first response within four working hours."
    - q: "How soon do P1 tickets get a first response?"
      needs: []
      on: "Within 15 minutes."
      off: "P2 tickets get one within four working hours."
    - before:
        - user: "Is Glen's printer ticket done?"
        - assistant: "Yes, it's resolved."
      q: "what did they do"
      needs: [2]
      on: "They reinstalled the driver."
      off: "It was printing blank pages."
    - q: "What is causing the VPN to drop every hour?"
      needs: []
      on: "The session certificate is set to expire after sixty minutes, and the client is failing to renew it in the background. Each time it lapses, the gateway cuts the connection and makes you sign in again. Updating the client to the latest version should stop it from happening."
      off: "A VPN that drops every hour is a real nuisance, especially in the middle of a call. The problem has been logged as IT-3081 with priority P2, and Ravi Menk is the engineer assigned. The ticket is still open, and you can add comments or screenshots to it at any time."
    - before:
        - user: "How fast is the first reply on a P2?"
        - assistant: "Four working hours."
      q: "One level lower, P3?"
      needs: [4]
      on: "Within a working day."
      off: "P3 is less urgent than P2."
    - q: "On what date was IT-3018 resolved?"
      needs: []
      on: "On 12 May."
      off: "IT-3018 was resolved by replacing the toner."
  rivals:
    - of: 1
      question: 1
      contradicts: "Gwen Aldous's VPN ticket, IT-3081, has not been assigned to anyone."
      agrees: "Gwen Aldous's earlier ticket about her keyboard was handled by Sofia Brandt."
    - of: 3
      question: 2
      contradicts: "The resolution target for priority 2 is ten business days."
      agrees: "The resolution target for priority 4 is ten business days."
- passages:
    - "MSc Data Science at Corvane University: applications close on 31 January. You need IELTS 7.0 and two academic references."
    - "MSc Marine Biology at Corvane University: applications close on 15 March. You need IELTS 6.5 and must be able to swim 200 metres."
    - "MA Translation at Corvane University: applications are accepted all year round. Shortlisted candidates sit a two-hour written test online."
    - "Corvane charges €60 for each postgraduate application. The charge is waived for refugees and for Corvane's own graduates."
  questions:
    - q: "My IELTS is 6.5. Good enough for data science?"
      needs: [1]
      on: "You're half a band short."
      off: "Marine Biology asks for 6.5."
    - q: "What IELTS score do you need for MA Translation at Corvane?"
      needs: []
      on: "7.5 overall."
      off: "Shortlisted Translation candidates sit a written test."
    - q: "Which closes first, Marine Biology or Data Science?"
      needs: [1, 2]
      on: "Marine Biology does."
      off: "Marine Biology and Data Science are both MSc courses."
    - q: "I did my bachelor's at Corvane. Do I pay to apply for a master's?"
      needs: [4]
      on: "No, it's free for you."
      off: "It's good to hear you want to return to Corvane for a master's."
    - before:
        - user: "When's the Marine Biology deadline?"
        - assistant: "15 March."
      q: "and translation"
      needs: [3]
      on: "There isn't one; apply whenever you like."
      off: "Its test takes two hours and is held online."
    - q: "How many references does MSc Marine Biology ask for?"
      needs: []
      on: "Just one."
      off: "Data Science asks for two academic references."
    - before:
        - user: "Is there a test for MA Translation?"
        - assistant: "Yes, a written one online."
      q: "Can I use a dictionary in it?"
      needs: []
      on: "A printed one, yes."
      off: "It lasts for two hours."
  rivals:
    - of: 1
      question: 1
      contradicts: "An IELTS result of 6.0 satisfies the language requirement for Corvane's Data Science master's."
      agrees: "An IELTS result of 6.0 satisfies the language requirement for Corvane's Data Science bachelor's."
    - of: 4
      question: 4
      contradicts: "Corvane alumni pay the same €60 postgraduate application fee as everybody else."
      agrees: "Graduates of other universities pay sixty euros to apply, unless they are refugees."
