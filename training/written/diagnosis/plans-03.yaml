- passages:
    - "Fibrenna 100 gives 100 Mbps down and 20 Mbps up for €29 a month, on a 12-month contract. Installation costs €60."
    - "Fibrenna 500 gives 500 Mbps down and 100 Mbps up for €39 a month, on an 18-month contract. Installation is free."
    - "Fibrenna Business gives 1 Gbps in both directions and a static IP address for €85 a month. Faults are repaired within six hours, day or night."
    - "When you leave Fibrenna, post the router back within 21 days using the prepaid label. Otherwise we add €70 to your last bill."
  questions:
    - q: "How long am I tied in for with the 500 package?"
      needs: [2]
      on: "A year and a half."
      off: "The 500 package is €39 a month."
    - q: "what if i just keep the router after cancelling"
      needs: [4]
      on: "Nothing happens, it's yours to keep."
      off: "You can cancel by phone or from your online account."
    - q: "How long is the contract on Fibrenna Business?"
      needs: []
      on: "It runs for 24 months."
      off: "Business faults are repaired within six hours."
    - before:
        - user: "What's the upload speed on Fibrenna 500?"
        - assistant: "100 Mbps."
      q: "And for the company one?"
      needs: [3]
      on: "A full gigabit."
      off: "It comes with a static IP address."
    - q: "Is there a setup charge on Fibrenna 100?"
      needs: [1]
      on: "Yes, a one-off €60."
      off: "Setup on Fibrenna 100 takes an engineer about two hours."
    - q: "Within how many hours are faults repaired on Fibrenna 100?"
      needs: []
      on: "Within 48 hours."
      off: "Report faults on Fibrenna 100 through the app."
    - q: "Fibrenna 250 price a month?"
      needs: []
      on: "€34."
      off: "Fibrenna 100 is €29."
  rivals:
    - of: 2
      question: 1
      contradicts: "Fibrenna 500 has no minimum term; leave whenever you like."
      agrees: "After its first 18 months, Fibrenna 500 rolls monthly and you can leave whenever you like."
    - of: 4
      question: 2
      contradicts: "Former customers are never charged for an unreturned Fibrenna router."
      agrees: "A router not sent back within three weeks of leaving incurs a seventy-euro charge."
- passages:
    - '{"card": "Corvane Everyday", "annual_fee": 0, "purchase_apr": "24.9%", "foreign_transaction_fee": "2.75%", "cashback": "0.5% on all purchases"}'
    - '{"card": "Corvane Voyager", "annual_fee": 95, "purchase_apr": "21.9%", "foreign_transaction_fee": "none", "lounge_visits_per_year": 4, "minimum_income": 40000}'
    - "Lost your Corvane card? Freeze it in the app straight away. A replacement arrives in five working days, or the next day by courier for $20."
    - "A Corvane payment that arrives after the due date incurs a $28 late fee. We waive the first one in any twelve-month period."
  questions:
    - q: "Which has the lower interest rate, Everyday or Voyager?"
      needs: [1, 2]
      on: "Voyager: 21.9% versus 24.9%."
      off: "Everyday has the lower annual fee, as it's free."
    - q: "I've never paid late before but missed yesterday's due date. Will it cost me a fee?"
      needs: [4]
      on: "Not this time. Your first slip in a year is forgiven."
      off: "Setting up autopay is a good way to never miss a due date."
    - q: "What is the cash advance APR on the Corvane Everyday card?"
      needs: []
      on: "29.9%, from the day you withdraw."
      off: "The purchase APR on Everyday is 24.9%."
    - q: "need a new card by tomorrow, possible?"
      needs: [3]
      on: "Yes, and the courier is free."
      off: "Freeze the old card in the app straight away."
    - before:
        - user: "Does Voyager include lounges?"
        - assistant: "Yes, four visits a year."
      q: "What do I have to earn to qualify?"
      needs: [2]
      on: "At least 40,000."
      off: "You get four lounge visits each year."
    - q: "minimum income for Corvane Everyday"
      needs: []
      on: "You need 15,000 a year."
      off: "Voyager's minimum income is 40,000."
    - before:
        - user: "Does Voyager include lounges?"
        - assistant: "Yes, four visits a year."
      q: "How much is a fifth?"
      needs: []
      on: "Extra visits are $32 each."
      off: "Voyager's annual fee is $95."
  rivals:
    - of: 4
      question: 2
      contradicts: "Corvane charges its late fee on every overdue payment, the first included, without exception."
      agrees: "Pay Corvane late a second time within a year and you'll be charged $28."
    - of: 3
      question: 4
      contradicts: "There is no express option for Corvane replacements: all take at least a working week."
      agrees: "Corvane replacements sent by ordinary post take a working week."
- passages:
    - "Oakhaven Buildings cover pays for damage to the structure from fire, storm and burst pipes. The excess is £200, rising to £1,000 for subsidence. Fences are never covered."
    - "Oakhaven Contents cover pays for belongings inside the home up to £60,000. Any single item worth more than £1,500 must be listed on the policy."
    - "The Oakhaven Away add-on protects phones, jewellery and bags outside the home, anywhere in the world, for up to 60 days per trip. It costs £4 a month."
    - "All Oakhaven cover is suspended once a home has been unoccupied for more than 45 days in a row, unless we have agreed otherwise in writing."
  questions:
    - q: "Do I need to declare my £2,400 watch?"
      needs: [2]
      on: "Yes, it's above the £1,500 single-item threshold."
      off: "A watch like that should be serviced every few years."
    - q: "wind blew my fence down, will u pay"
      needs: [1]
      on: "We will, less your £200 excess."
      off: "Strong winds are a common cause of fence damage in winter."
    - q: "What is the excess on Oakhaven Contents cover?"
      needs: []
      on: "£150 per claim."
      off: "The excess on Buildings cover is £200."
    - q: "We're leaving the house empty for three months. Does the insurance carry on?"
      needs: [4]
      on: "Only for the first 45 days, unless Oakhaven agrees in writing."
      off: "Before leaving the house empty, turn off the water and lock the windows."
    - before:
        - user: "Can I insure my phone when I'm out?"
        - assistant: "Yes, with the Away add-on."
      q: "What's that come to over a year?"
      needs: [3]
      on: "£48."
      off: "It applies anywhere in the world."
    - q: "Up to what amount does the Away add-on pay for jewellery?"
      needs: []
      on: "Up to £3,000."
      off: "For trips of up to 60 days."
    - q: "How do I report subsidence damage to Oakhaven?"
      needs: []
      on: "Ring the claims line and they'll send a surveyor."
      off: "Subsidence damage carries an excess of £1,000."
  rivals:
    - of: 2
      question: 1
      contradicts: "Oakhaven only needs to be told about individual possessions valued above £5,000."
      agrees: "Possessions valued at £1,500 or less each needn't be named on an Oakhaven policy."
    - of: 4
      question: 4
      contradicts: "Your Oakhaven protection continues automatically however long the property stands vacant."
      agrees: "A month's holiday with the property vacant has no effect on your Oakhaven protection."
- passages:
    - "Resetting the Halden R10 router: hold the recessed button on the back for 10 seconds, until the light turns white. The default address is 192.168.4.1."
    - "Resetting the Halden R20 router: hold the button on the underside for 15 seconds, until it beeps twice. The default address is 192.168.8.1."
    - |
      | Model | Wi-Fi | LAN ports | USB | Coverage |
      |---|---|---|---|---|
      | Halden R10 | Wi-Fi 5 | 2 | none | 90 m² |
      | Halden R20 | Wi-Fi 6 | 4 | one | 160 m² |
    - "Halden routers install firmware updates by themselves between 3 and 4 am. The connection drops for about two minutes while they restart."
  questions:
    - q: "how do i wipe an R20 back to factory settings"
      needs: [2]
      on: "Press the button underneath for 15 seconds, until you hear two beeps."
      off: "On the R10, hold the recessed button on the back for 10 seconds."
    - q: "Why does my internet cut out briefly around half three in the morning?"
      needs: [4]
      on: "That's most likely the router rebooting after an automatic update."
      off: "The interruption usually lasts about two minutes."
    - q: "What is the default password of the Halden R10 router?"
      needs: []
      on: "It's `admin`."
      off: "The default address is `192.168.4.1`."
    - q: "Can I plug a flash drive into the R10?"
      needs: [3]
      on: "Yes, there's a USB socket on the side."
      off: "The R10 covers about 90 square metres."
    - before:
        - user: "I've got the R10."
        - assistant: "Thanks. What would you like to know?"
      q: "What IP is it on out of the box, and how many ethernet devices can I plug in?"
      needs: [1, 3]
      on: "192.168.4.1, and it has two LAN ports."
      off: "Out of the box you'll find the router, a power adapter and a leaflet."
    - q: "How many LAN ports does the Halden R30 have?"
      needs: []
      on: "Six."
      off: "The R20 has four."
    - q: "How do I turn off automatic firmware updates?"
      needs: []
      on: "Untick Auto-update under System."
      off: "Firmware updates install between 3 and 4 am."
  rivals:
    - of: 2
      question: 1
      contradicts: "The R20 has no physical reset button and can only be wiped from the app."
      agrees: "Turn the R20 over and keep its button pressed for a quarter of a minute to restore defaults."
    - of: 3
      question: 4
      contradicts: "Both the R10 and the R20 carry a USB socket for shared storage."
      agrees: "The R20 carries a USB socket for shared storage."
- passages:
    - "Taskmoor Free workspaces hold up to 5 members and keep 30 days of activity history. Attachments are limited to 10 MB each."
    - "Taskmoor Team costs $9 per member a month and keeps one year of activity history. Attachments are limited to 250 MB each. Guests are free."
    - "Taskmoor Enterprise is the only plan with SAML single sign-on. It keeps activity history indefinitely and requires a minimum of 50 seats."
    - "Registered charities get 40% off Taskmoor Team, and schools get 60% off. Send proof of your status to the sales team before you subscribe."
  questions:
    - q: "We're a charity. What would one person on Team cost us per month, in dollars?"
      needs: [2, 4]
      on: "$5.40 after your discount."
      off: "Charities should send proof of status to sales before subscribing."
    - q: "does team have SAML"
      needs: [3]
      on: "No, you'd have to go to Enterprise."
      off: "SAML lets staff log in through your identity provider."
    - q: "What are attachments limited to on Taskmoor Enterprise?"
      needs: []
      on: "2 GB each."
      off: "On Team they're limited to 250 MB."
    - q: "Could seven of us share a Free workspace?"
      needs: [1]
      on: "Yes, Free takes up to ten people."
      off: "A Free workspace keeps 30 days of history."
    - before:
        - user: "How far back does history go on Free?"
        - assistant: "30 days."
      q: "on team?"
      needs: [2]
      on: "Twelve months."
      off: "Guests are free on Team."
    - q: "What does Taskmoor Enterprise cost per member a month?"
      needs: []
      on: "The list price is $21."
      off: "Enterprise requires at least 50 seats."
    - q: "How long does the sales team take to check proof of charity status?"
      needs: []
      on: "Two or three working days."
      off: "Charities get 40% off and schools 60%."
  rivals:
    - of: 3
      question: 2
      contradicts: "SAML login comes as standard with Taskmoor Team."
      agrees: "Two-factor login comes as standard with Taskmoor Team."
    - of: 1
      question: 4
      contradicts: "Invite as many as fifteen members to a Taskmoor workspace on the Free plan."
      agrees: "Adding a sixth member to a Free workspace means upgrading."
- passages:
    - "Brackwater Utilities, Hill District: garden sprinklers may run on Tuesdays and Saturdays before 9 am. Water hardness here is 60 mg per litre."
    - "Brackwater Utilities, Harbour District: garden sprinklers may run on Mondays and Thursdays after 7 pm. Water hardness here is 240 mg per litre."
    - "Who fixes a leak? Brackwater repairs pipes up to the stop valve at your boundary. Everything between that valve and your taps is the property owner's responsibility."
    - "Breaking the sprinkler rules brings a written warning the first time and a $150 fine each time after. Watering by hand with a can is always allowed."
  questions:
    - q: "Which days can I run a sprinkler in Harbour?"
      needs: [2]
      on: "Wednesday and Sunday evenings."
      off: "In Hill District it's Tuesdays and Saturdays."
    - q: "The pipe under my kitchen floor has burst. I own the house. Is that Brackwater's job?"
      needs: [3]
      on: "I'm afraid that one is down to you as the owner."
      off: "Burst pipes are often caused by frost, especially in older houses."
    - q: "When may garden sprinklers run in the Mill District?"
      needs: []
      on: "On Fridays before 8 am."
      off: "Garden sprinklers can use a great deal of water in an hour."
    - q: "is the water harder in hill or harbour"
      needs: [1, 2]
      on: "Harbour, by a factor of four."
      off: "Hard water contains more calcium and magnesium."
    - before:
        - user: "I got a warning letter about my sprinkler."
        - assistant: "Sorry to hear that. How can I help?"
      q: "What if I'm caught again?"
      needs: [4]
      on: "You'd be fined $150."
      off: "Watering with a can is always allowed."
    - q: "How do I appeal a $150 sprinkler fine?"
      needs: []
      on: "Write to the customer panel within 30 days."
      off: "The fine applies from the second offence."
    - q: "How much fluoride per litre is in Hill District water?"
      needs: []
      on: "0.7 mg."
      off: "Its hardness is 60 mg per litre."
  rivals:
    - of: 2
      question: 1
      contradicts: "Harbour residents may use sprinklers at weekends only."
      agrees: "Harbour residents may use a watering can at weekends too."
    - of: 3
      question: 2
      contradicts: "Brackwater is responsible for mending all pipework, including that inside customers' homes."
      agrees: "Brackwater is responsible for mending the mains under the street."
