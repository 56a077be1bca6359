- language: en
  passages:
    - |
      Brightfen Solar home systems
      | System | Panels | Size | Typical yearly output | Installed price |
      |---|---|---|---|---|
      | Compact | 8 | 3.2 kW | 4,200 kWh | $8,900 |
      | Family | 14 | 5.6 kW | 7,400 kWh | $13,800 |
      | Max | 22 | 8.8 kW | 11,600 kWh | $19,500 |
      Prices include the inverter, permits and the monitoring app. Output figures are estimates for an unshaded, south-facing roof and are not guaranteed. Tile roofs add $900. We do not install on slate or wood shake roofs. Bird mesh is optional at $450. A roof must have at least ten years of life remaining.
    - |
      Batteries and outages
      The Keep 5 stores 5 kWh and costs $5,200. The Keep 13 stores 13 kWh and costs $10,400. Both prices apply when the battery is installed with your panels; adding one later costs an extra $750.
      Panels without a battery shut down during a grid outage to protect line workers. The Keep 5 backs up four essential circuits, such as lights and a refrigerator, but cannot run central air conditioning. The Keep 13 backs up the whole home. Batteries can be mounted in a garage or on a shaded outside wall, never in a bedroom or attic. By default, 20% of the charge is reserved for outages; you can change this in the app.
    - |
      From survey to switch-on
      1. A free site survey takes about 90 minutes. An adult must be at home.
      2. We send a design and quote within five business days. Quotes are valid for 30 days.
      3. After you sign, Brightfen applies for the city permit, which usually takes three to five weeks.
      4. Installation takes one or two days. Your power is off for about two hours.
      5. The city inspects the work.
      6. Your utility grants permission to operate, usually two weeks after inspection.
      Do not switch on the system before the utility grants permission. Homeowners are responsible for obtaining any homeowners association (HOA) approval. If we postpone for weather, we reschedule free of charge.
    - |
      Paying for your system
      Cash customers pay 10% at signing, 60% on installation day and 30% after the city inspection. Credit card payments carry a 2% surcharge; checks and bank transfers do not.
      Loans are provided by Larkspur Credit and need a credit score of at least 660. Choose ten years at 5.9% APR or twenty years at 7.4% APR. There is no down payment and no penalty for early repayment. We do not offer leases.
      You can cancel within 14 days of signing for a full refund. After that, we keep a $600 design fee. Cancellation is not possible once installation has begun. Refer a friend and receive $300 after their system is switched on.
    - |
      Warranties
      - Panels: 25 years
      - Inverter: 12 years
      - Batteries: 10 years
      - Workmanship, including roof leaks at our mounting points: 8 years
      Coverage starts on the day of installation. Damage from hail, fire, animals or falling trees is not covered; contact your home insurer instead. Work on the system by another contractor voids the workmanship warranty, but the equipment warranties continue.
      If you sell your home, all warranties transfer free of charge, provided the buyer registers within 60 days of closing. Submit claims at care.brightfen.example with photos and your system number. We respond within three business days, or within 24 hours for an active roof leak.
    - |
      Care and troubleshooting
      A green inverter light means normal operation. Amber means the inverter has lost its Wi-Fi connection but is still producing power; reconnect under Settings > Network in the app. Red means a fault. For a red light, turn off the AC isolator, wait five minutes and turn it on again. If it stays red, call support, open Monday to Saturday from 8am to 6pm. Never open the inverter casing.
      Rinse panels from the ground with a garden hose. Do not use a pressure washer or detergent. Professional cleaning costs $160 a visit. The Care Plan, at $19 a month, includes one cleaning and one inspection each year. Removing and refitting panels for reroofing costs $110 per panel.
  replies:
    - q: "Family system on a tile roof with bird mesh, total?"
      retrieved: [1, 4, 2]
      a: |
        Your total would be **$15,150**:

        - Family system: $13,800
        - Tile roof: $900
        - Bird mesh: $450

        That covers the inverter, permits and monitoring app too. Want to go over payment options?
    - q: "Will my panels work in a blackout? No battery."
      retrieved: [2, 6, 1]
      a: |
        No. Without a battery, your panels shut down during an outage to keep line workers safe. For backup, the **Keep 5** covers {{=>six}} essential circuits, while the **Keep 13** covers the whole home.
    - q: "inverter light is amber, should I worry"
      retrieved: [6, 5, 2]
      a: |
        No need to worry! Amber just means the inverter has dropped off Wi-Fi, and it's **still producing power**. Open the app and go to **Settings > Network** to reconnect.
    - q: "Who deals with the permit and my HOA?"
      retrieved: [3, 1, 4]
      a: |
        Great question! Brightfen applies for the city permit once you've signed, which usually takes three to five weeks. {{=>We also obtain the HOA approval on your behalf.}}
    - q: "How long are the warranties?"
      retrieved: [1, 5, 6, 2]
      a: |
        ## Warranty coverage

        | Component | Term |
        |---|---|
        | Panels | 25 years |
        | Inverter | {{=>10 years}} |
        | Batteries | 10 years |
        | Workmanship | 8 years |

        All of them start on installation day.
    - q: "Paying cash for the Compact at $8,900. What's due when?"
      retrieved: [4, 1, 3]
      a: |
        Here's your schedule:

        1. **At signing:** $890
        2. **On installation day:** $5,340
        3. **After the city inspection:** $2,670

        Tip: pay by check or bank transfer to avoid the 2% credit card surcharge.
    - q: "Hail cracked two panels. Covered?"
      retrieved: [5, 6, 4]
      a: |
        I'm sorry to hear about the damage. Unfortunately, hail **isn't covered** by Brightfen's warranties, so your next step is to get in touch with your home insurer.
    - q: "Red light on the inverter. What do I do?"
      retrieved: [5, 6, 3]
      a: |
        Red signals a fault. Let's try a restart:

        1. Turn off the AC isolator.
        2. Wait five minutes.
        3. Turn it back on{{=> and hold the reset button for ten seconds}}.

        Still red? Call support, Monday to Saturday, 8am–6pm. Please don't open the casing.
    - q: "My credit score is 640. Can I get the loan or a lease?"
      retrieved: [4, 1, 5]
      a: |
        Unfortunately, neither is available. Larkspur Credit's loans require a score of **660 or higher**, which puts you 20 points short, and Brightfen doesn't offer leases. Would you like to see the cash payment schedule?
    - q: "Need a new roof. How much to take off and refit my 14 panels?"
      retrieved: [6, 1, 5]
      a: |
        At $110 per panel, removing and refitting all 14 comes to **{{=>$1,450}}**. Be aware that having another contractor work on the system voids your workmanship warranty.
    - q: "City inspection passed today! Can I turn it on?"
      retrieved: [3, 6, 4]
      a: |
        Congratulations, you're nearly there! **Please hold off for now**, though. Your utility has to grant permission to operate first, and that usually comes two weeks after the inspection.
    - q: "I'm selling my house. What happens to the warranty?"
      retrieved: [4, 5, 1]
      a: |
        Good news: all your warranties pass to the new owner free of charge, {{=>automatically, with nothing for the buyer to do}}. Best of luck with the sale!
    - q: "How much to add a Keep 13 to the system you put in last year?"
      retrieved: [2, 5, 1, 4]
      a: |
        It would be **$11,150**: $10,400 for the battery plus $750 for adding it after the panels. You'd get 13 kWh of storage, whole-home backup and a 10-year warranty [1][2].
    - q: "Do you install on slate?"
      retrieved: [3, 1, 5]
      a: |
        {{=>Yes, slate roofs are fine and add $900 to the price.}} Your roof does need to have at least ten years of life left.
    - q: "How should I clean the panels?"
      retrieved: [6, 5, 1]
      a: |
        It's simple:

        - **Do** rinse them with a garden hose, from the ground.
        - **Don't** use detergent or a pressure washer.

        Prefer to leave it to the pros? A visit costs $160, or the $19-a-month Care Plan includes a yearly cleaning and inspection.
    - q: "Signed 20 days ago, nothing installed yet. Can I back out?"
      retrieved: [4, 3, 5]
      a: |
        Yes, you can still cancel, since installation hasn't begun. Because you're past the 14-day window for a full refund, Brightfen will keep a **$600 design fee**.
    - q: "What output will I get from the Max?"
      retrieved: [1, 2, 3]
      a: |
        The **Max** is an 8.8 kW system with 22 panels. On an unshaded, south-facing roof it typically generates **11,600 kWh a year**{{=>, and we guarantee that figure}}.
    - q: "Where can the battery go?"
      retrieved: [6, 2, 3]
      a: |
        You have two options: in a **garage** or on a **shaded outside wall**. It can never be mounted in a bedroom or an attic.
    - q: "What loan terms are there?"
      retrieved: [1, 4, 3, 2]
      a: |
        Larkspur Credit offers two options:

        - **10 years** at 5.9% APR
        - **20 years** at {{=>6.4%}} APR

        There's no down payment and no early repayment penalty. You'll need a credit score of at least 660.
    - q: "Water's dripping in right under one of your mounts. Installed 3 years ago."
      retrieved: [5, 6, 3]
      a: |
        That sounds stressful, and I'm sorry. Leaks at our mounting points fall under the **8-year workmanship warranty**, so you're within the term.

        Submit a claim at **care.brightfen.example** with photos and your system number. For an active leak, we respond within 24 hours.
    - q: "When do I get my referral money?"
      retrieved: [4, 3, 1]
      a: |
        Thanks for spreading the word! You'll receive your **$300** after your friend {{=>signs their contract}}. Is there anything else I can help with today?
    - q: "What happens at the survey stage?"
      retrieved: [3, 4, 1, 2, 5]
      a: |
        The site survey is **free** and lasts around an hour and a half. An adult needs to be home for it. You'll then get a design and quote within five business days, and the quote is good for 30 days.
    - q: "Can the Keep 5 run my central AC?"
      retrieved: [2, 1, 6]
      a: |
        No, the Keep 5 only handles four essential circuits, like lights and the fridge. For whole-home backup you'd need the Keep 13, at {{=>$9,400}} when installed with your panels.
    - q: "I work from home. How disruptive is the install?"
      retrieved: [1, 3, 6]
      a: |
        Installation takes one or two days, and your power will be off for **about two hours**. {{=>The crew brings a portable generator to keep your internet running.}} If we postpone for weather, rescheduling is free.
    - q: "Can I change how much the battery holds back for outages?"
      retrieved: [6, 5, 2]
      a: |
        Yes, the outage reserve is set to 20% of the charge by default, and you can adjust it yourself in the app.
    - q: "What's in the Care Plan?"
      retrieved: [5, 6, 4]
      a: |
        For **$19 a month**, the Care Plan gives you:

        - {{=>Two cleanings}} a year
        - One inspection a year

        For comparison, a one-off professional cleaning is $160.
