- passages:
    - "Travel expenses, domestic trips: meals are repaid up to $55 a day and hotels up to $160 a night."
    - "Travel expenses, international trips: meals are repaid up to $85 a day. A director must approve the trip before anything is booked."
    - "Claims are submitted in Ledgerly within 30 days of coming home. Alcohol, minibar items and traffic fines are never repaid."
    - "Cabin class: economy for flights of up to seven hours; premium economy for anything longer. Business class is not permitted at any grade."
  questions:
    - q: "Got a speeding ticket driving to a client. Will the company cover it?"
      needs: [3]
      on: "That one comes out of your own pocket."
      off: "Client trips at home are covered up to $160 a night for hotels."
    - q: "What is the hotel limit per night on international trips?"
      needs: []
      on: "$240 a night."
      off: "On international trips the meal limit is $85 a day."
    - q: "How much bigger is the food allowance abroad than at home?"
      needs: [1, 2]
      on: "$30 a day bigger."
      off: "Going abroad requires a director's approval, unlike the food itself."
    - before:
        - user: "I'm flying to Seoul for work, eleven hours."
        - assistant: "How can I help with the trip?"
      q: "what kind of seat am I allowed?"
      needs: [4]
      on: "Business class, given the length."
      off: "An aisle seat makes it easier to stretch your legs on long flights."
    - before:
        - user: "Where do I submit claims?"
        - assistant: "In Ledgerly."
      q: "How soon is the money in my account afterwards?"
      needs: []
      on: "Usually inside ten working days."
      off: "You have 30 days after coming home to submit."
    - q: "who signs off on overseas travel"
      needs: [2]
      on: "A director, before you book."
      off: "Overseas travel needs signing off."
    - q: "What's the mileage rate for domestic trips?"
      needs: []
      on: "62 cents a mile."
      off: "Domestic trips allow $55 a day for meals."
  rivals:
    - of: 3
      question: 1
      contradicts: "Speeding penalties picked up on company business can be expensed like any other cost."
      agrees: "Road tolls and parking fees on company business can be expensed like any other cost."
    - of: 4
      question: 4
      contradicts: "Anyone flying for more than ten hours may book business class."
      agrees: "On a five-hour flight, everybody travels in standard economy."
- passages:
    - "Tessaly Energy sustainability report 2021: direct emissions were 840,000 tonnes of CO2. Renewables made up 22% of the power we generated."
    - "Tessaly Energy sustainability report 2022: direct emissions were 790,000 tonnes of CO2. Renewables made up 29% of the power we generated."
    - "Tessaly Energy sustainability report 2023: direct emissions rose to 815,000 tonnes of CO2, as a dry summer idled our dams and gas plants filled the gap."
    - "Outlook: Tessaly plans to close Blackfen, its last coal station, in 2028 and to reach net zero by 2042."
  questions:
    - q: "What share of Tessaly's power came from renewables in 2023?"
      needs: []
      on: "31%."
      off: "In 2022 the share was 29%."
    - q: "Why did Tessaly's emissions fall in 2023?"
      needs: [3]
      on: "They actually went up that year. A dry summer left the hydroelectric dams short of water, and the company burned more gas to make up the difference. The total came to 815,000 tonnes, so if you saw a fall reported somewhere, it was probably about a different year."
      off: "Tessaly publishes its emissions every year in a sustainability report, and the 2023 edition is the most recent of them. Direct emissions are those released by plants that the company itself owns and runs. They are stated in tonnes of carbon dioxide, which lets readers set one utility beside another."
    - q: "How many tonnes did they cut between 2021 and 2022?"
      needs: [1, 2]
      on: "About 70,000 tonnes."
      off: "Renewables rose seven points between 2021 and 2022."
    - q: "when does tessaly quit coal"
      needs: [4]
      on: "In 2028, when Blackfen is due to shut."
      off: "Tessaly aims for net zero by 2042."
    - before:
        - user: "Which is Tessaly's last coal station?"
        - assistant: "Blackfen."
      q: "How many people work there?"
      needs: []
      on: "Around 340."
      off: "It is due to close in 2028."
    - before:
        - user: "Green share of Tessaly's generation in 2022?"
        - assistant: "29%."
      q: "a year earlier?"
      needs: [1]
      on: "22%."
      off: "840,000 tonnes."
    - q: "Tessaly Energy direct emissions 2020"
      needs: []
      on: "They stood at 905,000 tonnes."
      off: "Direct emissions in 2021 were 840,000 tonnes."
  rivals:
    - of: 4
      question: 4
      contradicts: "Tessaly intends to keep burning coal at Blackfen until 2035."
      agrees: "Tessaly shut its Redmire coal station in 2019, leaving only Blackfen."
    - of: 1
      question: 6
      contradicts: "Over a third of the electricity Tessaly produced in 2021 was renewable."
      agrees: "Non-renewable sources accounted for 78% of Tessaly's output in 2021."
- passages:
    - "Lantern API v1: authenticate by adding `?key=` to the URL. Each key may make 60 requests a minute. Lists are paged with `page` and `per_page`."
    - "Lantern API v2: authenticate with a bearer token in the `Authorization` header. Each token may make 300 requests a minute. Lists are paged with `cursor`."
    - "| v2 status | Meaning |\n|---|---|\n| 401 | token missing or expired |\n| 409 | record changed since you read it |\n| 429 | too many requests |"
    - "Webhooks in v2 are signed with HMAC-SHA256. If your endpoint does not reply within five seconds, the delivery is marked as failed."
  questions:
    - q: "How do I pass credentials in the v2 API?"
      needs: [2]
      on: "Send `Authorization: Bearer <token>` with each call."
      off: "Keep your credentials out of source control and rotate them regularly."
    - q: "getting 409 from v2, whats that"
      needs: [3]
      on: "It means your account has run out of credit."
      off: "A 429 from v2 means you've sent too many requests."
    - q: "How long until a v2 bearer token expires?"
      needs: []
      on: "One hour after it is issued."
      off: "An expired token produces a 401."
    - q: "Compare the throttling limits of v1 and v2, please."
      needs: [1, 2]
      on: "v2 allows five times as much: 300 calls a minute against 60."
      off: "v1 pages by number, whereas v2 pages with a cursor."
    - before:
        - user: "How are v2 webhooks signed?"
        - assistant: "With HMAC-SHA256."
      q: "My handler takes 8s to answer. Problem?"
      needs: [4]
      on: "Yes, anything over five seconds counts as a failure."
      off: "Your handler should verify the HMAC-SHA256 signature."
    - q: "How many times is a failed v2 webhook delivery retried?"
      needs: []
      on: "Six times over 24 hours."
      off: "A delivery is marked as failed after five seconds."
    - before:
        - user: "How does paging work in v1?"
        - assistant: "With page and per_page."
      q: "What's the largest value for the second one?"
      needs: []
      on: "It tops out at 100."
      off: "The second one is called `per_page`."
  rivals:
    - of: 2
      question: 1
      contradicts: "Version 2 ignores the Authorization header; the only way to sign in is a session cookie."
      agrees: "Clients still on version 1 supply their credentials in the query string."
    - of: 4
      question: 5
      contradicts: "Lantern v2 gives webhook receivers a full 30 seconds before treating the call as unsuccessful."
      agrees: "A v2 webhook times out at 5,000 ms."
- passages:
    - "Elm Street Clinic is open Monday to Friday, 8:00 to 18:00. Blood tests are walk-in, before 11:00 only."
    - "Quayside Clinic is open Monday to Saturday, 9:00 to 17:00. Blood tests must be booked ahead by phone."
    - "Dr Anwen Pryce, dermatologist, sees patients at Quayside Clinic on Wednesdays. A referral from a family doctor is required."
    - "Dr Tomas Ferrel, cardiologist, sees patients at Elm Street Clinic on Mondays and Thursdays. A first consultation lasts 40 minutes."
    - "Appointments cancelled with less than 24 hours' notice are charged at £25, at both of our clinics."
  questions:
    - q: "Which day is the skin specialist in?"
      needs: [3]
      on: "Wednesdays, at Quayside."
      off: "The skin specialist is Dr Anwen Pryce."
    - q: "What time does the clinic where Dr Ferrel works close?"
      needs: [4, 1]
      on: "Elm Street closes at 5 pm."
      off: "Dr Ferrel works on Mondays and Thursdays."
    - q: "How long does a first consultation with Dr Pryce last?"
      needs: []
      on: "About 20 minutes."
      off: "A first consultation with Dr Ferrel lasts 40 minutes."
    - before:
        - user: "Can I just turn up for bloods at Elm Street?"
        - assistant: "Yes, before 11."
      q: "same at quayside?"
      needs: [2]
      on: "No, there you have to ring and book."
      off: "Quayside is open six days a week."
    - q: "Please cancel my appointment, it's in three hours. Will that cost me?"
      needs: [5]
      on: "At such short notice there's a £25 charge."
      off: "We look forward to seeing you. Please arrive ten minutes early."
    - q: "Do I need to fast before blood tests at Elm Street Clinic?"
      needs: []
      on: "Only for glucose and cholesterol tests. For those, have nothing but water for ten hours beforehand, which is easiest if you come first thing in the morning. For a routine blood count or a thyroid check you can eat and drink as usual, and you should keep taking your regular medicines."
      off: "Blood tests at Elm Street Clinic run on a walk-in basis, so there is no need to make an appointment. Simply come along on any weekday before 11:00 and give your name at the desk. The clinic itself stays open until 18:00, but samples are taken only in the morning."
    - before:
        - user: "Who is your heart doctor?"
        - assistant: "Dr Tomas Ferrel."
      q: "What does he charge?"
      needs: []
      on: "£180 for a first visit."
      off: "He's at Elm Street twice a week."
  rivals:
    - of: 3
      question: 1
      contradicts: "Dr Pryce's dermatology sessions at Quayside take place on Fridays and on no other day."
      agrees: "Dr Pryce holds her Quayside skin clinic midweek and spends Fridays teaching."
    - of: 5
      question: 5
      contradicts: "Neither clinic charges for a cancellation, however late."
      agrees: "Give us two days' warning and cancelling is free."
- passages:
    - "Saver rail tickets are valid only on the train shown. They cannot be refunded, but can be changed for a €15 fee."
    - "Flex rail tickets are valid on any train on the day shown. They are refunded in full up to the day before travel."
    - "Delay compensation:\n- 30 to 59 minutes late: 25% of the fare\n- 60 minutes or more: 50% of the fare\nClaim within 90 days."
    - "Full-size bicycles need a €6 reservation on intercity trains. Folding bicycles count as luggage and travel free."
  questions:
    - q: "I'm not going any more, give me my money back on my Saver ticket"
      needs: [1]
      on: "Sorry, Savers are non-refundable, though you can move yours for €15."
      off: "Flex tickets are refunded in full up to the day before travel."
    - q: "train got in 45 min late, fare was 80 euro. what am i owed"
      needs: [3]
      on: "You're owed €40."
      off: "You have 90 days to put in a claim."
    - q: "How much is a reservation for a full-size bicycle on regional trains?"
      needs: []
      on: "€3 on regional services."
      off: "On intercity trains it's €6."
    - before:
        - user: "Can I hop on an earlier train with a Saver?"
        - assistant: "No, only the one shown."
      q: "What if I had the other kind, Flex?"
      needs: [2]
      on: "Then any departure that day is fine."
      off: "Flex is one of two kinds of ticket we sell."
    - q: "How much more does a Flex ticket cost than a Saver?"
      needs: []
      on: "Typically about 40% more."
      off: "A Flex ticket is valid on more trains than a Saver."
    - q: "Do I pay for my fold-up bike?"
      needs: [4]
      on: "It's treated like a suitcase, so no."
      off: "Fold-up bikes are a great way to finish your journey."
    - before:
        - user: "How long do I have to claim for a delay?"
        - assistant: "90 days."
      q: "Where do I send it?"
      needs: []
      on: "Use the claims form on our website or hand it in at a ticket office."
      off: "Send it no later than 90 days after the delayed journey."
  rivals:
    - of: 3
      question: 2
      contradicts: "Passengers get nothing back unless they arrive at least an hour behind schedule."
      agrees: "Arrive an hour and a half behind schedule and half your fare comes back."
    - of: 4
      question: 6
      contradicts: "Every bike, folded or not, is charged €6 on intercity services."
      agrees: "An ordinary, non-folding bike is charged six euros on intercity services."
- passages:
    - '{"tool": "payslip", "employee": "Noor Haddane", "month": "2025-01", "gross": 4200, "tax": 780, "pension": 210, "net": 3210}'
    - '{"tool": "payslip", "employee": "Noor Haddane", "month": "2025-02", "gross": 4700, "tax": 905, "pension": 210, "net": 3585, "note": "gross includes 500 referral bonus"}'
    - '{"tool": "payslip", "employee": "Niall Hadden", "month": "2025-02", "gross": 3900, "tax": 700, "pension": 0, "net": 3200, "note": "opted out of pension"}'
    - "Salaries are paid on the 26th of each month. When the 26th falls on a weekend, they are paid on the Friday before."
  questions:
    - q: "What did Noor take home in January 2025?"
      needs: [1]
      on: "3,210 after deductions."
      off: "In February Noor took home 3,585."
    - q: "Why is nothing going into Niall's retirement pot?"
      needs: [3]
      on: "He chose to leave the scheme."
      off: "Niall's pension line for February shows 0."
    - q: "Niall Hadden net pay January 2025"
      needs: []
      on: "3,150."
      off: "Noor Haddane's January net pay was 3,210."
    - q: "How much more tax did Noor pay in February than in January?"
      needs: [1, 2]
      on: "The difference was 175."
      off: "Noor's gross pay was 500 higher in February than in January."
    - before:
        - user: "Did Noor get any extras in February?"
        - assistant: "Yes, a referral bonus of 500."
      q: "Who did she refer?"
      needs: []
      on: "A data analyst, Petra Solen."
      off: "The referral earned her 500."
    - before:
        - user: "What was Niall's gross in February?"
        - assistant: "3,900."
      q: "ok. if the 26th is a sunday when do we all get paid"
      needs: [4]
      on: "On Friday the 24th."
      off: "Niall was paid 3,900 gross."
    - q: "What is Noor Haddane's tax code?"
      needs: []
      on: "Her code is 1180L."
      off: "Noor Haddane paid 780 in tax in January."
  rivals:
    - of: 1
      question: 1
      contradicts: "After all deductions, Noor Haddane's pay for January 2025 came to 3,020."
      agrees: "Before any deductions, Noor Haddane's pay for January 2025 came to 4,200."
    - of: 4
      question: 6
      contradicts: "A payday that lands on Saturday or Sunday moves to the following Monday."
      agrees: "Expense repayments, which run separately from salaries, move to Monday if they land on a weekend."
