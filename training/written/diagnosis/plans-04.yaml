- passages:
    - "Skylark Miles Silver status takes 20,000 miles in a calendar year. It brings priority check-in and a 25% mileage bonus, but no lounge access."
    - "Skylark Miles Gold status takes 50,000 miles in a calendar year. It brings lounge access for you and one guest, and a 50% mileage bonus."
    - "Skylark miles expire after 18 months without any earning or spending on the account. Expired miles can be bought back for 1 cent each."
    - '{"member": "Tomas Ilver", "status": "Silver", "miles_this_calendar_year": 41500, "redeemable_balance": 88200, "home_airport": "Varnholm", "member_since": 2019}'
  questions:
    - q: "How many more miles does Tomas need this year for Gold?"
      needs: [2, 4]
      on: "Another 8,500."
      off: "Tomas has 88,200 miles to spend."
    - q: "Do my points lapse if I stop using the account?"
      needs: [3]
      on: "Yes, after three idle years."
      off: "You can use your points on flights and upgrades."
    - q: "How many miles in a calendar year does Skylark Platinum status take?"
      needs: []
      on: "Platinum takes 100,000."
      off: "Gold takes 50,000 miles in a calendar year."
    - before:
        - user: "I've just reached Gold."
        - assistant: "Congratulations!"
      q: "can my wife come in the lounge with me"
      needs: [2]
      on: "She can, as your one guest."
      off: "The lounge serves hot food and has showers."
    - q: "what perks come with silver"
      needs: [1]
      on: "Priority check-in, plus a quarter more miles."
      off: "You reach Silver at 20,000 miles in a year."
    - q: "On what date did Tomas Ilver last earn miles?"
      needs: []
      on: "On 12 October."
      off: "He has been a member since 2019."
    - q: "What does it cost to transfer miles to another account?"
      needs: []
      on: "A flat $30 per transfer."
      off: "Buying back expired miles costs 1 cent each."
  rivals:
    - of: 3
      question: 2
      contradicts: "Skylark miles are yours for life, whether or not you use your account."
      agrees: "One Skylark transaction every year and a half keeps your whole balance alive."
    - of: 2
      question: 4
      contradicts: "Gold members must enter the lounge alone; companions aren't admitted."
      agrees: "Gold members cannot bring a second companion into the lounge."
- passages:
    - "Quarrybase Dev databases have 1 GB of memory and accept 20 connections. They go to sleep after 15 idle minutes and are not backed up."
    - "Quarrybase Standard databases have 8 GB of memory and accept 200 connections. A backup is taken every night and kept for 7 days."
    - "Quarrybase Critical databases have 64 GB of memory and accept 1,500 connections. They can be restored to any second in the last 35 days, and fail over automatically."
    - |
      ## Changing size
      Run `qb resize <name> --plan <plan>`. Moving up causes about 30 seconds of downtime. Moving down is not supported; export and import instead.
  questions:
    - q: "Can I recover a Standard database from its backup of ten days ago?"
      needs: [2]
      on: "No, that backup is gone. They last a week."
      off: "Standard databases are backed up during the night, when load is low."
    - q: "Will upgrading take my db offline?"
      needs: [4]
      on: "Not at all, it's seamless."
      off: "Upgrade with `qb resize <name> --plan <plan>`."
    - q: "How many GB of disk do Quarrybase Standard databases have?"
      needs: []
      on: "They get 100 GB of disk."
      off: "They have 8 GB of memory."
    - q: "first query on dev is slow after lunch break, why"
      needs: [1]
      on: "It dozes off after a quarter of an hour unused and has to wake up."
      off: "Dev is a good choice for prototypes and for trying out queries."
    - before:
        - user: "How many clients can connect to Standard?"
        - assistant: "200."
      q: "And Critical?"
      needs: [3]
      on: "1,500 at once."
      off: "It has 64 GB of memory."
    - q: "How many seconds does it take Critical databases to fail over?"
      needs: []
      on: "Typically under 20."
      off: "Critical databases fail over automatically, with no action from you."
    - q: "Which command do I run to export a database?"
      needs: []
      on: "Use `qb dump <name>`."
      off: "Exporting is how you move to a smaller plan."
  rivals:
    - of: 2
      question: 1
      contradicts: "On Standard we retain each nightly snapshot for a month."
      agrees: "On Standard, each nightly snapshot is deleted when it turns a week old."
    - of: 4
      question: 2
      contradicts: "Switching to a larger Quarrybase plan involves no interruption whatsoever."
      agrees: "Expect roughly half a minute of unavailability when you switch to a larger plan."
- passages:
    - "Pennywhistle Books ships to mainland addresses in 2 to 4 days for £3.50. Mainland orders over £30 ship free of charge."
    - "Pennywhistle Books ships to the islands in 5 to 8 days for £7.00, whatever the order value. Next-day delivery is not offered there."
    - "Pre-orders are charged when the book is dispatched, not when you order. If the price falls before publication, you pay the lowest price."
    - '{"order": "PW-70318", "status": "dispatched", "destination_zone": "islands", "items": 3, "carrier": "Gullwing Post", "gift_wrap": true, "signature_required": false}'
  questions:
    - q: "When do you take the money for a book that isn't out yet?"
      needs: [3]
      on: "Only once we send it."
      off: "If the price falls before it's out, you pay the lower one."
    - q: "£45 basket, mainland. postage?"
      needs: [1]
      on: "That'll be £3.50."
      off: "It should reach you in 2 to 4 days."
    - q: "How many days should shipping take for PW-70318?"
      needs: [2, 4]
      on: "Five to eight, as it's going to the islands."
      off: "PW-70318 contains three items and is gift wrapped."
    - q: "What does Pennywhistle Books charge to ship to addresses abroad?"
      needs: []
      on: "International parcels start at £12."
      off: "Shipping to the islands is £7.00."
    - before:
        - user: "Has PW-70318 gone out?"
        - assistant: "Yes, it's been dispatched."
      q: "What's the tracking number?"
      needs: []
      on: "GW5529014."
      off: "The carrier is Gullwing Post."
    - before:
        - user: "Has PW-70318 gone out?"
        - assistant: "Yes, it's been dispatched."
      q: "Does someone have to sign?"
      needs: [4]
      on: "No signature is needed."
      off: "Yes, it has left our warehouse."
    - q: "How much is next-day delivery to mainland addresses?"
      needs: []
      on: "£6.95 if you order by 3 pm."
      off: "Next-day delivery isn't offered to the islands."
  rivals:
    - of: 3
      question: 1
      contradicts: "We debit your card in full the moment you place a pre-order."
      agrees: "We debit your card at checkout for books that are already in stock."
    - of: 1
      question: 2
      contradicts: "Mainland customers pay postage on every order below £60."
      agrees: "Mainland customers pay postage on a £25 order."
- passages:
    - "Domestic transfers from a Meridew account are free and arrive within seconds. You can send up to €15,000 a day in the app."
    - "International transfers from a Meridew account cost €8 and arrive in one to three business days. Those entered after 16:00 leave on the next business day."
    - "Meridew standing orders can be edited or cancelled until 23:00 on the day before they are due. If funds are short, we try once more at 15:00."
    - "Sent money to the wrong person? Meridew will ask the receiving bank to return it for a €25 recall fee. Success is not guaranteed."
  questions:
    - q: "What do you charge to wire money abroad?"
      needs: [2]
      on: "It's €12 a time."
      off: "Money wired abroad arrives in one to three business days."
    - q: "My rent standing order goes out tomorrow and it's 8pm now. Too late to stop it?"
      needs: [3]
      on: "You still have three hours."
      off: "Standing orders are a handy way to pay rent on time."
    - q: "How much can I send a day in international transfers from a Meridew account?"
      needs: []
      on: "Up to €10,000."
      off: "Domestic transfers are limited to €15,000 a day."
    - q: "typo in the account number, paid a stranger. anything u can do"
      needs: [4]
      on: "We can request it back for €25, though it may not work."
      off: "You'll find your own account number at the top of any statement."
    - before:
        - user: "What's the recall fee?"
        - assistant: "€25."
      q: "How fast is a payment to someone in the same country?"
      needs: [1]
      on: "Practically instant."
      off: "A recall costs €25."
    - q: "How long does a recall take?"
      needs: []
      on: "Allow up to 20 business days."
      off: "We ask the receiving bank to return the money."
    - q: "What exchange rate is used for international transfers?"
      needs: []
      on: "The mid-market rate plus 0.6%."
      off: "Exchange rates matter a lot when you send money internationally."
  rivals:
    - of: 2
      question: 1
      contradicts: "Meridew makes no charge for sending money to other countries."
      agrees: "Meridew makes no charge for receiving money from other countries."
    - of: 3
      question: 2
      contradicts: "To stop a standing order you must act at least three full days before the payment date."
      agrees: "The cut-off for stopping a standing order is 11 pm on the eve of payment."
- passages:
    - "The Stridon Pulse watch runs for 7 days on a charge, or 14 hours with GPS on. It is splash resistant but must not be submerged."
    - "The Stridon Summit watch runs for 21 days on a charge, or 48 hours with GPS on. It is waterproof to 100 metres and stores offline maps."
    - |
      Pairing any Stridon watch:
      1. Install the Stridon app.
      2. Hold the top button until a QR code appears.
      3. Scan the code with the app.
    - "Stridon's warranty lasts two years for the watch and six months for straps and charging cables. Scratched glass does not count as a defect."
  questions:
    - q: "Can I swim with the Pulse?"
      needs: [1]
      on: "Yes, it's fine for pool and sea."
      off: "The Summit is waterproof to 100 metres."
    - q: "band snapped after 9 months, still under guarantee?"
      needs: [4]
      on: "Sadly not; straps get only six months."
      off: "Bands come in silicone, nylon and leather."
    - q: "How many hours does the Stridon Summit take to charge?"
      needs: []
      on: "About two hours from empty."
      off: "The Summit runs 48 hours on a charge with GPS on."
    - q: "How much longer does the Summit track a route by satellite than the Pulse?"
      needs: [1, 2]
      on: "34 hours longer."
      off: "The Summit can store offline maps of your route."
    - q: "Could you please explain how to link the watch to my phone?"
      needs: [3]
      on: "Get the Stridon app, hold the top button, and scan the QR code that shows up."
      off: "Of course! Linking the watch to your phone lets you see messages and sync your runs."
    - before:
        - user: "Does the Summit have maps?"
        - assistant: "Yes, it stores them offline."
      q: "how do i load them"
      needs: []
      on: "Pick a region in the app and tap Send to watch."
      off: "They're stored offline, so they work with no signal."
    - q: "What does Stridon charge to replace scratched glass?"
      needs: []
      on: "$59 including postage."
      off: "Glass is most often scratched by sand and keys."
  rivals:
    - of: 1
      question: 1
      contradicts: "The Pulse is built for lap swimming and is safe down to 50 metres."
      agrees: "Rain and hand-washing won't harm the Pulse."
    - of: 4
      question: 2
      contradicts: "Stridon straps are guaranteed for the same 24 months as the watch."
      agrees: "Stridon guarantees the watch body for 24 months, and its band for half a year."
- passages:
    - "The Fennel & Fork Couple box has three dinners for two people and costs $54 a week. It is delivered on Tuesdays."
    - "The Fennel & Fork Family box has four dinners for four people and costs $112 a week. It is delivered on Sundays or Wednesdays, as you choose."
    - "To skip a week, tell Fennel & Fork by midnight five days before delivery. You may skip up to eight weeks in a row without losing your slot."
    - "Allergies: every Fennel & Fork box is packed in a kitchen that handles peanuts and sesame, so we cannot guarantee any meal is free of them. Gluten-free recipes are marked GF."
  questions:
    - q: "Can the Couple box come on a Friday?"
      needs: [1]
      on: "No, it goes out on Tuesdays."
      off: "The Couple box has three dinners for two."
    - q: "My son has a severe peanut allergy. Can you promise the meals are safe?"
      needs: [4]
      on: "Absolutely, our kitchen is completely nut-free."
      off: "Recipes without gluten are marked GF on the menu."
    - q: "price per portion on family box"
      needs: [2]
      on: "$7: sixteen portions for $112."
      off: "Family box portions are generous enough for hungry teenagers."
    - q: "What does the Fennel & Fork Single box cost a week?"
      needs: []
      on: "$33 a week."
      off: "The Couple box costs $54 a week."
    - before:
        - user: "I'm going on holiday. Can I miss a delivery?"
        - assistant: "Yes, you can skip."
      q: "How much warning do you need?"
      needs: [3]
      on: "Five days."
      off: "You may skip eight weeks running."
    - q: "What time on Tuesdays is the Couple box delivered?"
      needs: []
      on: "Between 8 am and 1 pm."
      off: "It's delivered in an insulated carton."
    - q: "How many gluten-free recipes are there each week?"
      needs: []
      on: "At least six."
      off: "Look for the GF mark."
  rivals:
    - of: 1
      question: 1
      contradicts: "Couple box subscribers pick any delivery day from Monday to Saturday."
      agrees: "Family box subscribers have two delivery days to pick from."
    - of: 3
      question: 5
      contradicts: "A delivery can be skipped as late as the evening before it is due."
      agrees: "A delivery can be redirected to a neighbour as late as the evening before it is due."
