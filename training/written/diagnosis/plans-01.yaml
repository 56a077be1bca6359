- passages:
    - "The Sprout tier of the Mapwell geocoding API allows 2,000 lookups a day. Results may be cached for 24 hours. Batch requests are not available."
    - "The Grove tier of the Mapwell geocoding API allows 48,000 lookups a day. Results may be cached for 30 days, and a batch can hold up to 500 addresses."
    - '{"tier": "Forest", "lookups_per_day": 900000, "cache_days": 365, "batch_size": 10000, "uptime_sla": "99.95%", "billing": "annual invoice only"}'
    - "Going over quota: on every tier, Mapwell answers further lookups with HTTP 429 until the counter resets at midnight UTC. We never bill for overage."
  questions:
    - q: "How long am I allowed to keep Grove results stored?"
      needs: [2]
      on: "You can hold on to them for 30 days."
      off: "Grove allows you 48,000 lookups a day."
    - q: "What uptime SLA does the Grove tier of the Mapwell geocoding API have?"
      needs: []
      on: "Grove is backed by a 99.9% availability commitment."
      off: "The Forest tier has an uptime SLA of 99.95%."
    - q: "will i get a surprise bill if my script goes wild"
      needs: [4]
      on: "No. Extra calls are just rejected, never charged."
      off: "Scripts can call Mapwell from any language that has an HTTP client."
    - before:
        - user: "What's the daily quota on Sprout?"
        - assistant: "2,000 lookups."
      q: "and forest?"
      needs: [3]
      on: "That one gets 90,000 a day."
      off: "Forest is billed by annual invoice only."
    - q: "How many more daily lookups does Grove give than Sprout?"
      needs: [1, 2]
      on: "46,000 more: 48,000 against 2,000."
      off: "Unlike Sprout, Grove lets you send batch requests."
    - q: "How much is the annual invoice for Forest?"
      needs: []
      on: "It comes to $7,200."
      off: "Annual invoices for Forest are sent to your billing contact as a PDF."
    - q: "how many reverse geocoding languages does sprout support"
      needs: []
      on: "Twelve, English and Japanese among them."
      off: "Reverse geocoding turns a pair of coordinates into an address."
  rivals:
    - of: 2
      question: 1
      contradicts: "Grove customers must purge any stored result within one week of fetching it."
      agrees: "On Grove, a stored result has to be discarded once it is 720 hours old."
    - of: 4
      question: 3
      contradicts: "Each Mapwell call beyond your daily allowance is served and added to your bill at $0.002."
      agrees: "Hitting the Mapwell cap costs nothing extra; your calls simply fail for the rest of the UTC day."
- passages:
    - "Roaming with Tellio, Zone A (Norway, Iceland, Switzerland): data costs £2 a day, calls home are free, and the daily data cap is 5 GB."
    - "Roaming with Tellio, Zone B (Canada, Mexico, United States): data costs £6 a day, calls home are 40p a minute, and the daily data cap is 2 GB."
    - "Ships and aircraft use satellite networks that belong to no zone. Tellio blocks data there entirely, but you can still receive text messages free of charge."
    - "To switch roaming on, open the Tellio app and choose Account, then Travel. You must have been a customer for at least 60 days."
  questions:
    - q: "I'm off to Mexico for four days and will be online each day. What will data cost me?"
      needs: [2]
      on: "£24 in all, at £6 a day."
      off: "In Mexico you can use up to 2 GB of data on each of your four days."
    - q: "Roaming with Tellio in Japan: what does data cost a day?"
      needs: []
      on: "Japan is £8 a day."
      off: "Data costs £2 a day in Norway, Iceland and Switzerland."
    - q: "joined tellio 3 weeks ago, can i enable roaming"
      needs: [4]
      on: "Not yet, your account has to be 60 days old."
      off: "Roaming lets your phone use a partner network when you're in another country."
    - before:
        - user: "Are calls home free from Iceland?"
        - assistant: "Yes, they are."
      q: "Will mobile internet work on a cruise out at sea?"
      needs: [3]
      on: "Yes, it works at sea just as it does at home."
      off: "Ringing home from Iceland won't cost you anything."
    - q: "Where do I get the bigger daily data cap, Switzerland or Canada?"
      needs: [1, 2]
      on: "**Switzerland**, with 5 GB to Canada's 2 GB."
      off: "**Switzerland** is the cheaper of the two, at £2 a day."
    - q: "How much is it to send a text message from Zone B?"
      needs: []
      on: "Each one costs 15p."
      off: "Calls from Zone B are 40p a minute."
    - before:
        - user: "What's the data cap in Norway?"
        - assistant: "5 GB a day."
      q: "How much would it cost to raise it?"
      needs: []
      on: "Another 5 GB is £3."
      off: "The cap in Norway stands at 5 GB."
  rivals:
    - of: 2
      question: 1
      contradicts: "Tellio travellers in Mexico pay a flat £9 for each day they use data."
      agrees: "Tellio travellers in Brazil pay a flat £9 for each day they use data."
    - of: 4
      question: 3
      contradicts: "Every new Tellio customer can turn on roaming from the very first day."
      agrees: "New to Tellio? The roaming switch stays locked until your sixtieth day with us."
- passages:
    - "Harrowgate Easy Saver pays 2.1% a year. You can open it with £1 and take money out whenever you like, without notice or penalty."
    - "Harrowgate Notice Saver pays 3.4% a year. You need £500 to open it, and must tell us 90 days before any withdrawal."
    - |
      | Harrowgate bond | Rate | Minimum deposit | Early access |
      |---|---|---|---|
      | One-year | 4.0% | £2,000 | None |
      | Three-year | 4.3% | £5,000 | Lose 180 days of interest |
    - "Junior Saver is for children under 16 and pays 3.8% a year. A parent or guardian has to open it in person at a branch."
  questions:
    - q: "How far ahead must I warn the bank to get cash out of Notice Saver?"
      needs: [2]
      on: "A month ahead is enough."
      off: "You ask for cash from Notice Saver by sending the bank a secure message."
    - q: "What rate does the Harrowgate two-year bond pay?"
      needs: []
      on: "4.15% a year, fixed."
      off: "The three-year bond pays 4.3%."
    - q: "Can I set up my daughter's Junior Saver online?"
      needs: [4]
      on: "You'll have to go into a branch for that one."
      off: "Your daughter would earn 3.8% a year in a Junior Saver."
    - q: "penalty for breaking the 3 yr bond"
      needs: [3]
      on: "You forfeit 180 days' interest."
      off: "The three-year bond needs £5,000 up front."
    - before:
        - user: "What does Easy Saver pay?"
        - assistant: "2.1% a year."
      q: "And what's the least I can start it with?"
      needs: [1]
      on: "A single pound will do."
      off: "You can take money out whenever you like."
    - q: "What is the maximum deposit for the one-year bond?"
      needs: []
      on: "You can put in up to £250,000."
      off: "The minimum deposit for the one-year bond is £2,000."
    - q: "What does Junior Saver pay, and how much do you need to open it?"
      needs: []
      on: "It pays 3.8%, and £10 opens it."
      off: "Junior Saver is a lovely way to teach children about money."
  rivals:
    - of: 2
      question: 1
      contradicts: "Withdrawals from Notice Saver require just 35 days' warning."
      agrees: "Withdrawals from Business Reserve require just 35 days' warning."
    - of: 4
      question: 3
      contradicts: "Parents can open a Junior Saver entirely on our website, with no visit needed."
      agrees: "Once a Junior Saver has been opened, parents can check its balance on our website."
- passages:
    - "Pawsure Basic covers vet fees for accidents only, up to $3,000 a year. Illness is excluded. The deductible is $250 per claim."
    - "Pawsure Complete covers vet fees for accidents and illness up to $12,000 a year, including dental disease. The deductible is $100 per claim."
    - "Making a claim: upload the itemised vet invoice in the Pawsure portal within 120 days of treatment. Approved claims are paid by bank transfer."
    - '{"tool": "get_policy", "pet": "Biscuit", "species": "dog", "holder": "Ana Ferrow", "plan": "Pawsure Complete", "renews": "2026-05-14", "status": "active"}'
  questions:
    - q: "How much do I have to pay myself on each claim for Biscuit?"
      needs: [2, 4]
      on: "Biscuit is on Complete, so the first $100 is yours."
      off: "Biscuit's policy is active and renews on 14 May 2026."
    - q: "Would Basic pay for my cat's diabetes?"
      needs: [1]
      on: "Yes, up to $3,000 each year."
      off: "Diabetes is fairly common in older cats and is usually managed with insulin."
    - q: "deadline for sending in the vets bill?"
      needs: [3]
      on: "120 days from the treatment."
      off: "Upload the bill in the Pawsure portal."
    - q: "How many days does Pawsure take to pay approved claims?"
      needs: []
      on: "Usually five working days."
      off: "Approved claims are paid by bank transfer."
    - before:
        - user: "Is Biscuit's policy active?"
        - assistant: "Yes, it is."
      q: "when's it up for renewal"
      needs: [4]
      on: "On 14 May 2026."
      off: "Yes, the cover is in force."
    - q: "What is the monthly premium for Pawsure Complete?"
      needs: []
      on: "Expect about $48 a month for a young dog."
      off: "Pawsure Complete pays vet fees up to $12,000 a year."
    - q: "Is there a waiting period before Basic covers accidents?"
      needs: []
      on: "There is: cover starts after 48 hours."
      off: "Basic has a $250 deductible for accidents."
  rivals:
    - of: 1
      question: 2
      contradicts: "Long-term conditions such as diabetes are paid for under Pawsure Basic."
      agrees: "Long-term conditions such as diabetes are paid for under Pawsure Complete."
    - of: 3
      question: 3
      contradicts: "Pawsure rejects any invoice that arrives over two months after the pet was treated."
      agrees: "You have roughly four months from the treatment to get your invoice to Pawsure."
- passages:
    - "Aerlune Light fare: one under-seat bag of up to 6 kg. No checked baggage is included, and the ticket cannot be changed or refunded."
    - "Aerlune Classic fare: one cabin case of up to 10 kg and one checked bag of up to 23 kg. Date changes cost €45."
    - "Aerlune Flex fare: one cabin case of up to 12 kg and two checked bags of up to 23 kg each. Date changes are free until two hours before departure."
    - "Sports gear travels on any Aerlune fare for a fee per flight: skis €35, golf clubs €40, bicycles €60. Book it at least 48 hours ahead."
  questions:
    - q: "What's the fee to move my Classic flight to another day?"
      needs: [2]
      on: "Rebooking costs €45."
      off: "You can move a Classic flight under Manage Booking."
    - q: "What is the Aerlune fee per flight for a surfboard?"
      needs: []
      on: "Boards go for €55 each way."
      off: "Skis are €35 per flight and golf clubs €40."
    - q: "taking my bike there and back, direct flights, total cost?"
      needs: [4]
      on: "That'll be €80 for the round trip."
      off: "Book the bike at least 48 hours before you fly."
    - before:
        - user: "How many hold bags come with Classic?"
        - assistant: "One."
      q: "What about Flex?"
      needs: [3]
      on: "Two, of 23 kg each."
      off: "Flex lets you change dates for free."
    - q: "How do I get my money back on a Light ticket?"
      needs: [1]
      on: "Unfortunately Light tickets are non-refundable, so there's no way to."
      off: "A Light ticket lets you bring one bag of 6 kg under the seat."
    - q: "What dimensions can the cabin case be on the Classic fare?"
      needs: []
      on: "55 × 40 × 20 cm at most."
      off: "The Classic cabin case can weigh up to 10 kg."
    - q: "How much is charged if a Flex checked bag is over 23 kg?"
      needs: []
      on: "€12 for every extra kilo."
      off: "Bags are weighed at the drop-off desk."
  rivals:
    - of: 2
      question: 1
      contradicts: "Classic passengers can switch travel dates at no charge."
      agrees: "Correcting a misspelt name on a Classic ticket is done at no charge."
    - of: 4
      question: 3
      contradicts: "Aerlune carries a bike for €25 each way."
      agrees: "A bike on an Aerlune return trip of two flights adds €120 to the booking."
- passages:
    - "Brewmatic C2: to descale, fill the tank with descaler solution and hold the Steam button for five seconds. The cycle lasts 20 minutes. The tank holds 1.2 litres."
    - "Brewmatic C4: to descale, choose Care and then Descale on the touchscreen. The cycle lasts 30 minutes. The tank holds 1.8 litres."
    - |
      Indicator lights (all Brewmatic models)
      - Steady red: water tank empty
      - Flashing red: grounds drawer full
      - Steady amber: descaling due
    - "The Brewmatic drip tray and milk jug are dishwasher safe. Rinse the brew unit under the tap only, because detergent strips its grease."
  questions:
    - q: "my brewmatic keeps blinking red, whats wrong"
      needs: [3]
      on: "The grounds drawer is full. Empty it."
      off: "A steady amber light means descaling is due."
    - q: "Why shouldn't the brew unit go in the dishwasher?"
      needs: [4]
      on: "The heat would warp its plastic gears."
      off: "The drip tray and milk jug can both go in the dishwasher."
    - q: "How long does the descale cycle last on the Brewmatic C3?"
      needs: []
      on: "About 25 minutes."
      off: "On the C4 the cycle lasts 30 minutes."
    - q: "Which takes more water, the C2's tank or the C4's?"
      needs: [1, 2]
      on: "The C4's, by 0.6 litres."
      off: "Both tanks should be filled with fresh, cold water."
    - before:
        - user: "I have the C2. Is the milk jug dishwasher safe?"
        - assistant: "Yes, it is."
      q: "Great. How do I get rid of limescale in it, the machine I mean?"
      needs: [1]
      on: "Put descaler in the tank, then keep Steam pressed for five seconds."
      off: "Limescale builds up because of minerals dissolved in tap water."
    - q: "What does a flashing amber indicator light mean?"
      needs: []
      on: "It means the filter needs replacing."
      off: "The indicator lights sit just above the spout."
    - q: "How many ml of descaler solution does the C4 need?"
      needs: []
      on: "Use 125 ml."
      off: "Choose Care, then Descale."
  rivals:
    - of: 3
      question: 1
      contradicts: "A blinking red lamp on a Brewmatic has only one meaning: the boiler has overheated."
      agrees: "If the red lamp on your Brewmatic stays lit without blinking, add water."
    - of: 2
      question: 4
      contradicts: "The C4's reservoir has a maximum capacity of one litre."
      agrees: "The C4's reservoir has a maximum capacity of 1,800 ml."
