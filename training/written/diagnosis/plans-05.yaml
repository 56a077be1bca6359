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
