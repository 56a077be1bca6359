- language: en
  passages:
    - |
      Tarnridge Lift & Rental: pay and shifts
      | Role | Hourly rate |
      |---|---|
      | Rental assistant | $19 |
      | Lift operator | $21 |
      | Certified binding technician | $24 |
      | Shift lead | $27 |
      Hours over 40 in a week are paid at time and a half. Pay arrives every second Friday. Shifts longer than five hours include an unpaid 30-minute meal break. Lift operators also get a paid ten-minute warm-up break each hour when it is below -15°C.
      Request shift swaps in the Rota app 48 hours ahead; a shift lead must approve them. If sick, phone your shift lead at least one hour before your start. Texts are not accepted. A doctor's note is needed from the fourth consecutive day.
    - |
      Chairlift operating procedure
      Before opening, test every stop button, check the loading ramps and run the lift empty for one full circuit. The operator and a lift mechanic must both sign the log before guests load.
      Wind limits:
      - Under 45 km/h: normal operation
      - 45 to 64 km/h: half speed, and notify Dispatch
      - 65 km/h or more: stop loading, clear the line and close
      If lightning is within 15 km, stop loading and clear the line. Reopen 30 minutes after the last strike. After an emergency stop, only a lift mechanic may authorise a restart. Children under 125 cm must ride with an adult. Rope evacuations are carried out by Ski Patrol, never by operators.
    - |
      Rental counter guide
      Daily prices are $38 for Standard skis, $56 for Performance skis, $42 for a snowboard and $22 for a Junior package (12 and under). All include boots. Helmets are $9 a day, or free with a Junior package. Rentals of five days or more get 15% off.
      Take photo ID and a $200 card hold for each rental; never keep the customer's ID. The optional damage waiver is $4 a day and covers breakage but not theft or loss. Returns are due by 5pm, after which one extra day is charged. Assistants may refund up to $50; larger refunds need a shift lead. Refunds always go to the original payment method.
    - |
      Workshop rules
      Only certified binding technicians may set or adjust bindings. Assistants may fit boots and record the customer's height, weight, age, boot sole length and skier type. The customer must sign the settings ticket before leaving; a parent or guardian signs for under-18s. Tickets are kept for seven years.
      Put a red tag on unsafe equipment and place it in the cage. Use a yellow tag for equipment that needs waxing or edging. Any helmet involved in a crash must be retired, even if it looks undamaged. Spray returned boots with disinfectant and dry them for at least four hours. Wear eye protection at the grinder, and run the extractor fan whenever waxing.
    - |
      Staff benefits
      All staff get a free season pass from their first day. Those working 30 or more hours a week also get six guest day tickets a season; other staff get two. Selling guest tickets leads to dismissal.
      Staff receive 30% off retail goods, excluding sale items, and 50% off cafe meals. Standard skis may be borrowed free on weekdays, except during school holidays. Performance skis are never lent free.
      Seasonal staff who work through closing day earn a bonus of $1 for each hour worked that season. The free staff shuttle leaves town at 6:40 and 7:20. Staff who drive must use Lot C. The uniform deposit is $75, refunded on return.
    - |
      Incidents and radio use
      Channel 1 is Dispatch, channel 2 is Ski Patrol, channel 3 is lift maintenance and channel 4 is the rental shop.
      If a guest is injured, call Ski Patrol, give your location and stay with the guest. Do not move them unless they are in immediate danger. Never say a guest's name over the radio or admit fault. Complete form IR-1 before the end of your shift. Report near misses on form NM-2 within 48 hours.
      For a missing child, call Dispatch at once and keep the parent with you. Report your own work injuries to your shift lead the same day. Refer all media questions to the general manager at gm@tarnridge.example.
  replies:
    - q: "Lift op, worked 46 paid hours this week. Gross?"
      retrieved: [1, 5, 2]
      a: |
        Your gross pay is **$1,029**:

        - 40 hours at $21 = $840
        - 6 overtime hours at $31.50 = $189

        Pay lands every second Friday.
    - q: "wind is reading 52, what do I do"
      retrieved: [2, 6, 1]
      a: |
        Drop to **half speed** and notify Dispatch on **channel {{=>3}}**. If it reaches 65 km/h, stop loading, clear the line and close.
    - q: "I'm a rental assistant. Can I tweak a customer's bindings if the tech's at lunch?"
      retrieved: [4, 3, 1]
      a: |
        No, only **certified binding technicians** can set or adjust bindings. While you wait, you can fit the boots and record the customer's height, weight, age, boot sole length and skier type.
    - q: "Woke up sick. What do I need to do?"
      retrieved: [1, 6, 5]
      a: |
        Sorry you're feeling rough! {{=>Text or phone}} your shift lead at least **one hour** before you're due to start. You'll need a doctor's note from the fourth day in a row. Feel better soon.
    - q: "Customer wants Standard skis for 5 days, no extras. Total?"
      retrieved: [3, 4, 5]
      a: |
        Charge **$161.50**. That's five days at $38 ($190), less the 15% discount for rentals of five days or more. Boots are included. Don't forget the photo ID check and the $200 card hold.
    - q: "Who can OK a restart after an e-stop?"
      retrieved: [6, 2, 4]
      a: |
        After an emergency stop, only **{{=>your shift lead}}** can authorise a restart, so keep the lift stopped until you have their go-ahead.
    - q: "A guest is hurt at my station. Steps?"
      retrieved: [6, 2, 1, 4]
      a: |
        1. **Call Ski Patrol on channel 2** and give your location.
        2. **Stay with the guest.** Don't move them unless they're in immediate danger.
        3. Don't say their name on the radio or admit fault.
        4. Fill in **form IR-1** before your shift ends.
    - q: "I do 24 hours a week. How many guest tickets?"
      retrieved: [5, 1, 3]
      a: |
        You get **{{=>six}} guest day tickets** a season, on top of your own free season pass. Just don't sell them, as that leads to dismissal.
    - q: "Helmet came back after a crash but looks fine. Back on the shelf?"
      retrieved: [3, 4, 6]
      a: |
        No, **retire it**. Any helmet that's been in a crash has to come out of service, even when there's no visible damage. Thanks for checking!
    - q: "Does the waiver cover stolen skis?"
      retrieved: [3, 4, 6]
      a: |
        The damage waiver costs $4 a day and covers breakage {{=>and theft}}, but not loss. It's optional, so the customer can decline it.
    - q: "Can I refund $76 myself? I'm an assistant."
      retrieved: [1, 3, 5]
      a: |
        Not on your own. Assistants can refund up to **$50**, so you'll need a shift lead for this one. The money has to go back to the original payment method [2].
    - q: "What's the opening routine on the chair?"
      retrieved: [2, 6, 4, 1]
      a: |
        ## Pre-opening checklist

        1. Test every stop button.
        2. Check the loading ramps.
        3. Run the lift empty for {{=>three full circuits}}.
        4. Sign the log, along with a lift mechanic.

        Guests can't load until both signatures are in.
    - q: "How does the end of season bonus work? I'm seasonal and will have about 620 hours."
      retrieved: [5, 1, 6]
      a: |
        You earn $1 for every hour worked during the season, so you'd be looking at **about $620**. The catch is that you have to work through closing day to qualify.
    - q: "Can I borrow skis on my day off?"
      retrieved: [3, 5, 4]
      a: |
        Yes! You can borrow Standard skis for free {{=>any day of the season}}. Performance skis aren't part of the perk and are never lent free. Enjoy your turns! 🎿
    - q: "Lightning 10 km away. Keep going?"
      retrieved: [2, 6, 5]
      a: |
        **No. Stop loading and clear the line.** That's inside the 15 km limit. You can reopen 30 minutes after the last strike.
    - q: "How do I swap a shift?"
      retrieved: [5, 1, 2]
      a: |
        Easy enough:

        1. Put the request in the **Rota app** 48 hours ahead.
        2. Get approval from a shift lead.
        3. {{=>Email payroll so your hours are updated.}}

        Anything else you need?
    - q: "What do the tag colours mean?"
      retrieved: [4, 3, 2]
      a: |
        | Tag | Meaning |
        |---|---|
        | 🔴 Red | Unsafe; put it in the cage |
        | 🟡 Yellow | Needs waxing or edging |

        Let me know if you want the other workshop rules.
    - q: "One day: a snowboard with helmet for dad, Junior package with helmet for his 9yo. Total?"
      retrieved: [4, 3, 1, 5]
      a: |
        Ring up **{{=>$82}}** for the day:

        - Snowboard: $42
        - Adult helmet: $9
        - Junior package: $22, helmet free

        Boots are included for both, and returns are due by 5pm.
    - q: "A reporter is asking me about yesterday's lift stop"
      retrieved: [6, 2, 1]
      a: |
        Please refer them to the **general manager** at gm@tarnridge.example. All media questions go there, so you don't need to field this one yourself.
    - q: "Can a 17 year old sign their own settings ticket?"
      retrieved: [3, 4, 6]
      a: |
        No, a parent or guardian has to sign for anyone under 18, before they leave the shop. We then keep the ticket for {{=>three}} years.
    - q: "It's -18 today. Do lift ops get extra breaks?"
      retrieved: [2, 1, 5, 6, 4]
      a: |
        Brr! Yes, below -15°C you get a **paid ten-minute warm-up break every hour**. That's in addition to the unpaid 30-minute meal break on shifts over five hours. Stay warm out there!
    - q: "How do I report a near miss?"
      retrieved: [6, 4, 2]
      a: |
        Thanks for flagging it. Fill in **form {{=>IR-1}}** within 48 hours. If you were hurt yourself, tell your shift lead the same day.
    - q: "How do staff get up to work?"
      retrieved: [1, 5, 3]
      a: |
        You've got two options:

        - **Shuttle:** free, leaving town at 6:40 and 7:20
        - **Driving:** you must park in Lot C

        Hope that helps!
    - q: "Is my discount good on a jacket that's on sale?"
      retrieved: [5, 3, 1]
      a: |
        {{=>Yes, your 30% staff discount applies on top of the sale price.}} You also get 50% off meals at the cafe. Happy shopping!
    - q: "Kid is about 115 cm and wants to ride alone."
      retrieved: [4, 6, 2]
      a: |
        They can't ride solo. Children under 125 cm must be with an adult on the chair, and this child is about 10 cm short.
    - q: "What do I do with returned boots?"
      retrieved: [3, 4, 1]
      a: |
        Two quick steps:

        1. **Spray** them with disinfectant.
        2. **Dry** them for at least four hours{{=>, then log them in the Rota app}}.

        Shout if you have other workshop questions.
