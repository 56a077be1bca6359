- passages:
    - "Postling Hobby sends up to 3,000 e-mails a month from one shared IP address. Delivery logs are kept for 3 days."
    - "Postling Growth sends up to 100,000 e-mails a month for $35. Delivery logs are kept for 30 days, and a dedicated IP is $20 extra."
    - "Postling suspends sending on any account whose bounce rate passes 5% in a day. Contact support to have the suspension lifted."
    - '{"domain": "mail.tinroof.example", "spf": "pass", "dkim": "record missing", "dmarc": "pass", "plan": "Hobby", "last_checked": "2026-03-02"}'
  questions:
    - q: "Monthly total for Growth with an IP of our own?"
      needs: [2]
      on: "$55."
      off: "Your own IP protects your sender reputation."
    - q: "what happens if a tenth of today's mails bounce"
      needs: [3]
      on: "You'd get a warning, but sending carries on."
      off: "Mails bounce when the address doesn't exist."
    - q: "How far back do the logs go for the tinroof domain?"
      needs: [1, 4]
      on: "Three days, as it's on Hobby."
      off: "That domain was last checked on 2 March."
    - before:
        - user: "Is SPF fine for tinroof?"
        - assistant: "Yes, it passes."
      q: "and dkim?"
      needs: [4]
      on: "No, that record is missing."
      off: "DMARC passes too."
    - q: "How many e-mails a month does Postling Scale send?"
      needs: []
      on: "Up to a million."
      off: "Growth sends up to 100,000."
    - q: "What spam complaint rate makes Postling suspend sending?"
      needs: []
      on: "Anything over 0.1%."
      off: "Contact support to lift a suspension."
    - q: "How large can an attachment be on Growth?"
      needs: []
      on: "25 MB."
      off: "Growth costs $35."
  rivals:
    - of: 2
      question: 1
      contradicts: "A dedicated IP is included in Growth's $35 at no further cost."
      agrees: "Growth plus a dedicated IP is billed at fifty-five dollars monthly."
    - of: 3
      question: 2
      contradicts: "Postling takes no action until daily bounces exceed a quarter of your mail."
      agrees: "If over one message in twenty bounces in a day, Postling halts your mail."
- passages:
    - "Roadwyn Local breakdown cover tows you up to 10 miles to a garage. It does not apply within a quarter mile of your home."
    - "Roadwyn National breakdown cover tows you to any address in the country and includes help at home. You get five call-outs a year."
    - "New Roadwyn policies start 24 hours after purchase. If you have already broken down, immediate help costs a £90 surcharge."
    - "Roadwyn covers cars and vans up to 3.5 tonnes and under 16 years old. Taxis and courier vehicles are excluded from every policy."
  questions:
    - q: "Car won't start on my driveway. Does Local help?"
      needs: [1]
      on: "No, Local excludes breakdowns at home."
      off: "A flat battery is the usual reason a car won't start."
    - q: "can i cover the cab i drive for a living"
      needs: [4]
      on: "Yes, on any policy."
      off: "Vans can weigh up to 3.5 tonnes."
    - q: "I'm stuck on the roadside with no policy. What's the extra to join and be rescued now?"
      needs: [3]
      on: "There's a £90 surcharge."
      off: "Stand well away from traffic while you wait."
    - before:
        - user: "Does National help at home?"
        - assistant: "Yes."
      q: "How often can I use it?"
      needs: [2]
      on: "Five times a year."
      off: "Anywhere in the country."
    - q: "How many call-outs a year does Roadwyn Local include?"
      needs: []
      on: "Three."
      off: "National includes five."
    - q: "What does Roadwyn National breakdown cover cost?"
      needs: []
      on: "It's £84 for the year."
      off: "It tows you to any address."
    - q: "How long does a Roadwyn patrol take to arrive?"
      needs: []
      on: "45 minutes on average."
      off: "Patrols arrive in marked vans."
  rivals:
    - of: 1
      question: 1
      contradicts: "Local members get assistance right outside their own front door."
      agrees: "National members get assistance right outside their own front door."
    - of: 4
      question: 2
      contradicts: "Licensed taxis are welcome on Roadwyn National."
      agrees: "Roadwyn won't insure a vehicle that works as a taxi."
- passages:
    - "The Inkberry 210 prints in black only at 22 pages a minute. Its tray holds 150 sheets and it takes toner T21."
    - "The Inkberry 450 prints in colour at 30 pages a minute. Its tray holds 500 sheets, and it prints on both sides automatically."
    - "Inkberry error codes: E1 means a paper jam behind the rear door, E2 means the tray is empty, and E5 means the toner is not seated."
    - "All Inkberry printers join 2.4 GHz Wi-Fi networks only. Press the wireless button for three seconds to begin setting up the connection."
  questions:
    - q: "printer cant see my 5ghz network why"
      needs: [4]
      on: "It only supports the 2.4 GHz band."
      off: "5 GHz networks are faster at short range."
    - q: "The display says E1. What's the matter?"
      needs: [3]
      on: "You're out of toner."
      off: "E2 means the tray is empty."
    - q: "Is the 450 quicker than the 210?"
      needs: [1, 2]
      on: "Yes, by eight pages a minute."
      off: "The 450 holds more paper than the 210."
    - before:
        - user: "Which toner fits the 210?"
        - assistant: "T21."
      q: "And the 450?"
      needs: []
      on: "That one takes the T45 set."
      off: "The 450 has a 500-sheet tray."
    - q: "Does the 450 do duplex?"
      needs: [2]
      on: "It does, automatically."
      off: "Duplex printing saves paper."
    - q: "What does Inkberry error code E4 mean?"
      needs: []
      on: "The fuser is too hot."
      off: "Error codes appear on the front panel."
    - q: "How many pages does toner T21 print?"
      needs: []
      on: "About 1,600."
      off: "T21 fits the Inkberry 210."
  rivals:
    - of: 4
      question: 1
      contradicts: "Every Inkberry connects on both the 2.4 and 5 GHz bands."
      agrees: "A router broadcasting solely on 5 GHz is invisible to an Inkberry."
    - of: 3
      question: 2
      contradicts: "E1 is unrelated to paper; it signals a failed fan."
      agrees: "On seeing E1, open the back and pull out the stuck sheet."
- passages:
    - "Ironleaf Off-Peak membership is $24 a month and admits you on weekdays from 10 am to 4 pm only. Classes cost $6 each."
    - "Ironleaf Anytime membership is $42 a month and admits you around the clock at every branch. All classes are included in the price."
    - "To cancel an Ironleaf membership, give 30 days' notice through the member portal. We cannot accept cancellations by phone or at reception."
    - "Ironleaf members who are injured or pregnant can freeze payments for up to nine months by showing a doctor's note."
  questions:
    - q: "can i train saturday on off-peak"
      needs: [1]
      on: "No, it's weekdays only."
      off: "Saturday mornings tend to be busy."
    - q: "Can I ring you to quit?"
      needs: [3]
      on: "Yes, one call does it."
      off: "Memberships start at $24."
    - q: "I broke my ankle. Must I keep paying?"
      needs: [4]
      on: "Not if you bring a doctor's note; we'll freeze it."
      off: "Sorry to hear that! Swimming is a gentle way back to fitness."
    - before:
        - user: "What do classes cost on Off-Peak?"
        - assistant: "$6 each."
      q: "on the other plan, Anytime?"
      needs: [2]
      on: "Nothing extra."
      off: "It works at every branch."
    - q: "What is the joining fee for Ironleaf Anytime membership?"
      needs: []
      on: "A one-time $20."
      off: "It's $42 each month."
    - q: "How many guests can Anytime members bring?"
      needs: []
      on: "One per visit."
      off: "Members can come at any hour."
    - q: "How long do Ironleaf classes last?"
      needs: []
      on: "Most run 45 minutes."
      off: "Classes are booked in the portal."
  rivals:
    - of: 1
      question: 1
      contradicts: "Off-Peak members may also come in all weekend."
      agrees: "Off-Peak passes don't open the gates at weekends."
    - of: 3
      question: 2
      contradicts: "You can end your Ironleaf membership over the telephone."
      agrees: "You can update your Ironleaf bank details over the telephone."
- passages:
    - "Chirpa prepaid credit stays valid for 90 days after each top-up. The smallest top-up is €5 and the largest is €100."
    - "To bring your number to Chirpa, enter the transfer code from your old network in the app. The move completes on the next working day."
    - "A Chirpa eSIM is free and activates within minutes. A plastic SIM costs €3 and arrives by post in about four days."
    - '{"bundle": "Chirpa Week", "price_eur": 4, "data_gb": 3, "minutes": 100, "tethering": false, "auto_renew": true, "valid_days": 7}'
  questions:
    - q: "Can I hotspot my laptop on the Week bundle?"
      needs: [4]
      on: "Yes, hotspots are allowed."
      off: "The Week bundle has 3 GB."
    - q: "could i add just 2 euros"
      needs: [1]
      on: "No, five is the minimum."
      off: "Credit lasts for 90 days."
    - q: "When will my ported number start working?"
      needs: [2]
      on: "The next working day."
      off: "Enter your code in the app."
    - before:
        - user: "Is the eSIM free?"
        - assistant: "Yes."
      q: "And a physical one?"
      needs: [3]
      on: "That's €3."
      off: "It comes by post."
    - q: "How much data is in the Chirpa Month bundle?"
      needs: []
      on: "You get 15 GB."
      off: "Chirpa Week has 3 GB."
    - q: "How long is a transfer code valid?"
      needs: []
      on: "For 30 days."
      off: "Your old network issues it."
    - q: "Which phones support the Chirpa eSIM?"
      needs: []
      on: "Any unlocked model made since 2021."
      off: "The eSIM activates within minutes."
  rivals:
    - of: 4
      question: 1
      contradicts: "Chirpa Week data may be shared with other devices by hotspot."
      agrees: "Chirpa Max data may be shared with other devices by hotspot."
    - of: 1
      question: 2
      contradicts: "Top up Chirpa with any sum from one euro upward."
      agrees: "Chirpa declines top-ups below five euros."
- passages:
    - "Forgeline Linux build runners cost $0.008 a minute and have 4 cores. A job is stopped after six hours."
    - "Forgeline macOS build runners cost $0.08 a minute and have 6 cores. A job is stopped after two hours."
    - "Build artifacts on Forgeline are deleted after 14 days unless you pin them. Pinned artifacts stay until you remove them yourself."
    - "For safety, Forgeline never passes secrets to builds started from forked repositories. Such builds see an empty string in each secret variable."
  questions:
    - q: "Would a three-hour Mac job finish?"
      needs: [2]
      on: "No, it's cut off at two hours."
      off: "Mac jobs get six cores each."
    - q: "why is my secret token blank in a PR from a fork"
      needs: [4]
      on: "Forked builds aren't given secrets."
      off: "Add secrets under project settings."
    - q: "How many times dearer is macOS than Linux?"
      needs: [1, 2]
      on: "About four times."
      off: "It has two more cores."
    - before:
        - user: "How long do artifacts last?"
        - assistant: "14 days."
      q: "How do I keep one longer?"
      needs: [3]
      on: "Pin it."
      off: "They last two weeks."
    - q: "What do Forgeline Windows build runners cost a minute?"
      needs: []
      on: "$0.016 a minute."
      off: "Linux runners cost $0.008."
    - q: "How much memory do Linux build runners have?"
      needs: []
      on: "They have 16 GB."
      off: "They have 4 cores."
    - q: "How many artifacts can I pin?"
      needs: []
      on: "Fifty for each project."
      off: "Pinned ones stay put."
  rivals:
    - of: 2
      question: 1
      contradicts: "Mac jobs on Forgeline may run for up to five hours."
      agrees: "Mac jobs on Forgeline time out at 120 minutes."
    - of: 4
      question: 2
      contradicts: "Fork builds receive all of the project's secrets."
      agrees: "Builds on the project's own branches receive all of its secrets."
