- language: en
  passages:
    - |
      # Flight vouchers at Larkrise Balloons
      Every voucher covers one passenger and about an hour in the air.

      | Voucher | Price | When you can fly | Valid for |
      |---|---|---|---|
      | Dawn | £145 | Weekday mornings | 12 months |
      | Weekday | £175 | Weekday mornings and evenings | 12 months |
      | Anytime | £215 | Any scheduled flight, weekends included | 18 months |

      ## Upgrades and extensions
      You may upgrade at any point before flying by paying the price difference and a £10 handling fee. A voucher can be extended once, by six months, for £35, provided that you ask before it expires. Names can be changed free of charge. Groups of four or more buying in a single order receive 10% off. Our season runs from 1 April to 31 October.
    - |
      # Weather and rescheduling
      Balloons need light winds, good visibility and dry ground. The pilot alone decides whether a flight goes ahead.

      ## Checking your flight
      - Morning flights: ring the flight line after 10 pm the night before.
      - Evening flights: ring after 2 pm on the day.

      ## If we cancel
      You rebook at no cost. After five weather cancellations you may ask for a refund, less a £25 administration charge. We do not reimburse travel or accommodation.

      ## If you cancel
      Moving a flight is free with at least 72 hours' notice. With less notice the fee is £60 per passenger. Passengers who do not turn up lose their voucher. The £60 fee is waived on production of a doctor's note.
    - |
      # Who can fly
      Passengers must be at least 8 years old and 130 cm tall. Anyone under 16 must be accompanied by an adult with a voucher of their own. There is no upper age limit, but you must be able to climb into the basket unaided and stand for an hour. We cannot carry anyone who is pregnant or who has had surgery in the past three months.

      ## On the day
      - Arrive 45 minutes before launch.
      - Allow four hours for the whole experience.
      - Wear long sleeves and flat, closed shoes.
      - Cameras are welcome if they have a strap; rucksacks stay in the crew van.

      After landing, our minibus returns passengers to the launch field. Spectators may watch the launch for free but cannot ride in the minibus.
  replies:
    - q: I was given a Dawn voucher but I can only do Saturdays. Is it useless?
      a: |
        Not at all, you'll just need to move up to the {{Anytime=>Weekday}} voucher. The one you hold is limited to {{Monday-to-Friday mornings=>weekday evenings}}, so it won't get you onto a Saturday flight as it stands.

        <<**What the switch costs**>>
        - Gap between the two vouchers: {{£70=>£30}}
        - Handling: {{£10=>£25}}
        - **Total to pay: {{£80=>£70=>£105}}**

        There's no rush to decide, since you can upgrade {{right up until you fly=>within 30 days of purchase}}.{{=> Saturdays tend to sell out about six weeks ahead.}} Just remember that the balloons only go up between April and October.

        <<Would you like me to go over what to expect on the day?>>
    - q: Our flight has been called off for wind three times now. Can I just get my £215 back?
      a: |
        <<I'm sorry, three cancelled attempts is really disappointing.>> Unfortunately you're {{not at the refund threshold yet=>only entitled to half of it so far}}. That option opens up once the weather has stopped you five times, so it would take {{two more cancellations=>one more cancellation}}.

        <<Here's where that leaves you:>>
        - **For now:** picking another date {{won't cost you anything=>costs £60 per passenger}}.
        - **If you do reach the threshold:** you'd receive {{£190=>the full £215}}, given how refunds are calculated.
        - **Other expenses:** petrol and hotel bills {{stay with you=>are reimbursed if you kept the receipts}}.

        In short, rebooking is your way forward at the moment{{=>, and you'll be given priority on the next calm day}}. <<Shall I explain how to check a flight before you set off?>>
    - q: My daughter is 9 and 134 cm. Could she go up alone while I watch?
      a: |
        She can fly, but {{not on her own=>only on a morning flight}}. At 9 years old and 134 cm, she {{clears both minimums=>meets the age limit but falls short on height}}. The catch is that children {{under 16=>under 12}} need a grown-up in the basket with them.

        That adult {{needs a separate voucher=>flies at half price}}, so you'd be booking two places. The cheapest way to do it is a pair of Dawn vouchers, which comes to {{£290=>£261=>£350}}.

        **Note:** if another adult goes up with her, you're welcome to see them take off {{at no charge=>and follow in the minibus}}. She'll also have to get into the basket without help and stay on her feet for an hour.

        <<Want a quick list of what she should wear?>>
    - q: We're booked for Saturday at 6 am and might need to move it. There are two of us. When do I have to decide?
      a: |
        You'd want to make the call by **{{6 am on Wednesday=>6 am on Thursday}}**. That's the last point at which changing the date is free.

        | What you do | Result for the two of you |
        |---|---|
        | Give three full days' notice | Nothing to pay |
        | Move it later than that | {{£120=>£60}} altogether |
        | Move it late, with a doctor's note | {{No charge=>Half the usual fee}} |
        | Simply don't come | {{Both vouchers are forfeited=>A £25 administration charge each}} |

        So even at the last minute, it's worth telling Larkrise instead of staying away. If you keep the booking, phone the flight line {{on Friday night after 10=>on Friday after 2 pm}} to hear whether it's on.

        <<Anything else I can help you plan?>>
    - q: Four of us want an evening flight on a Tuesday. Cheapest way?
      a: |
        The **{{Weekday=>Dawn}}** voucher is your best fit. Anytime would work too, but you'd be paying {{£40=>£70}} more a head at list price for weekend access that you don't need.

        <<### The numbers>>
        1. Four vouchers at list price come to £700.
        2. Your party is just big enough for the group discount, worth {{£70=>£105}}.
        3. That leaves **{{£630=>£595}}** to pay.

        The saving only applies if {{all four are bought together=>you pay by bank transfer}}, so have one person place the order. If a friend drops out, putting someone else's name on the voucher {{is free=>carries a £10 handling fee}}.{{=> Evening flights also finish with a glass of sparkling wine.}}

        <<Would you like the cancellation rules as well?>>
    - q: My voucher expires on 20 May and I had a knee operation on 2 April. What do I do?
      a: |
        <<I hope the recovery is going smoothly.>> Your best move is to **extend the voucher**, because you {{can't fly before it runs out=>can only fly before then with a doctor's note}}. Larkrise won't take passengers within {{three months=>six months}} of an operation.

        - Put in the request {{before 20 May=>within a month after 20 May}}.
        - Expect to pay {{£35=>nothing, as it's for medical reasons}}.
        - Your new expiry date would be 20 November.

        In practice you'd have from early July until {{the end of October=>20 November}} to fly, given the season dates. {{You only get one extension=>You can extend a second time if needed}}, so don't leave the booking too late. Your knee will also need to be up to an hour of standing.

        <<Can I help with anything else?>>
    - q: launch is 6:30am. what time do i get there and what do i bring
      a: |
        Aim to be at the field by **{{5:45 am=>6:00 am}}**. The flight itself lasts roughly an hour, but keep {{four hours=>two hours}} free for the outing as a whole.

        <<**What to wear and bring**>>
        - A top that covers your arms
        - Flat footwear, {{so no heels or open sandals=>such as trainers or sandals}}
        - A camera if you like, {{as long as it's on a strap=>as long as it has no flash}}{{=>, and photo ID for check-in}}

        A backpack {{would have to wait in the crew's van=>can go on the floor of the basket}}, so travel light. You won't need to arrange a lift from the landing spot, because you're driven back to where you took off.

        <<Enjoy the flight, and ask away if anything else comes up!>>
- language: en
  passages:
    - |
      # Tuning plans from Ashgrove Piano Care
      | Plan | Per year | Tunings included | Discount on repairs |
      |---|---|---|---|
      | Parlour | $130 | 1 | None |
      | Studio | $240 | 2 | 10% |
      | Recital | $440 | 4 | 20% |

      A single tuning without a plan costs $145. Prices are the same for uprights and grands. We do not service digital pianos.

      ## Which plan?
      We recommend one tuning a year for lightly played instruments, two for daily practice and four for teaching studios. Unused tunings do not carry over into the next plan year. Each plan covers one instrument; a second piano at the same address gets $30 off its own plan. Plans may be passed to the buyer if you sell the piano.
    - |
      # Appointments
      Technicians work Monday to Saturday, 8 am to 6 pm. A standard tuning takes about 90 minutes. An adult must be at home throughout, and the top of the piano should be cleared beforehand.

      ## Extra charges
      - **Pitch raise:** $75. Required for any piano that has gone more than three years without tuning. Adds an hour to the visit.
      - **Travel:** free within 25 miles of our workshop, then $2 for each further mile, counted one way. We do not travel beyond 60 miles.
      - **Saturday visits:** $20, waived on the Recital plan.
      - **Late cancellation:** $50 if you give less than 24 hours' notice.

      Payment is taken by card when the visit ends. We do not accept checks.
    - |
      # Guarantees and aftercare
      If a note slips within 30 days of a tuning, we return and correct it for free. The guarantee ends early if the piano is moved to another room or address. Repairs are guaranteed for two years, parts and labor.

      ## Broken strings
      Strings that break during tuning are replaced at our cost on pianos under 40 years old. On older instruments the owner pays $35 per treble string and $60 per bass string.

      ## Looking after your piano
      - Keep the humidity between 40% and 55%.
      - Leave at least six feet between the piano and any radiator.
      - After a house move, wait three weeks before tuning.
      - Wipe keys with a barely damp cloth, and never use furniture polish.
  replies:
    - q: My son practices every day on our upright. Which plan makes sense?
      a: |
        **{{Studio=>Recital}} is the natural fit.** For a piano that's played daily, Ashgrove suggests tuning {{about every six months=>every three months}}.

        | Option | Yearly cost for two tunings |
        |---|---|
        | Booking each visit separately | {{$290=>$260}} |
        | Studio plan | $240 |

        So the plan leaves you {{$50=>$30}} better off, and it takes {{a tenth=>a fifth}} off any repair bills too. Having an upright {{makes no difference to the price=>makes it a little cheaper than a grand}}.

        **Note:** be sure to book both visits within the year, as {{any you skip are lost=>only one can be carried over}}.

        <<Would you like to know how appointments work?>>
    - q: Inherited a piano, last tuned 8 years ago. I'm 35 miles from you. What would a one-off weekday visit cost?
      a: |
        You're looking at **{{$240=>$220=>$290}}** for that visit. <<Here's how it breaks down:>>

        - **Tuning:** {{$145=>$130}}
        - **Pitch raise:** $75, which {{is unavoidable after such a long gap=>is optional in your case}}
        - **Travel:** $20 for the {{10 miles outside the free zone=>round trip of 70 miles}}

        Set aside around {{two and a half hours=>90 minutes}}, and make sure a grown-up can stay in for all of it. If the piano has only just arrived from another house, let it sit for three weeks first.{{=> The technician will also give you a free written valuation.}} You'll pay by card once the work is finished.

        <<Want me to compare that with a yearly plan?>>
    - q: You tuned it two weeks ago, then we rolled it into the den and now a few notes are off. Free fix?
      a: |
        <<That's frustrating so soon after a visit.>> I'm afraid this one {{isn't covered=>is only half covered}}. Two weeks would normally be well inside the {{30-day=>90-day}} guarantee, but it stops applying once the piano {{changes rooms, even in the same house=>has been played for 20 hours}}.

        Another tuning would be {{$145=>$75}} if you don't have a plan, before any travel or Saturday charge.

        <<Before you book, check the new spot:>>
        - Any radiator should be {{six feet or more=>at least three feet}} away.
        - The air should stay at {{40–55%=>55–70%}} humidity.{{=> Outside walls are best avoided as well.}}

        <<Would you like the hours when technicians are available?>>
    - q: Two bass strings snapped while the tuner was working on my 70-year-old grand. Why am I being billed?
      a: |
        <<I understand why that charge came as a surprise.>> It comes down to {{the piano's age=>its being a grand}}. Ashgrove absorbs the cost of strings that snap mid-tuning only when the instrument is {{younger than 40=>younger than 60}}, and yours is well past that.

        At the listed rate, your two strings come to **{{$120=>$70}}**.{{=> Old strings break because rust weakens them over time.}}

        <<A couple of things may soften the blow:>>
        - Plan members on Studio or Recital get {{10% or 20%=>15% or 25%}} off repairs, respectively.
        - Repair work is backed for {{two years=>30 days}}, {{including the labor=>for parts only}}.

        <<If your bill shows a different amount, tell me and we can go through it together.>>
    - q: I teach on two pianos at my home studio and can only do Saturdays. What would you suggest?
      a: |
        I'd put both on **Recital**, since {{quarterly tuning=>monthly tuning}} is what's advised for teaching studios. It also suits your schedule, because {{the Saturday surcharge disappears=>Saturday slots are reserved for members}} on that plan.

        <<### Yearly cost>>
        - First piano: $440
        - Second piano: {{$410=>$352}}, thanks to the same-address discount
        - **Together: {{$850=>$880}}**

        For that you'd get {{eight tunings=>four tunings}} in all, plus 20% off repairs. One plan {{can't be shared between the two instruments=>could also be split across both instruments}}, if you were wondering. Travel is extra only if you live more than 25 miles from the workshop.

        <<Shall I work out the mileage charge for you?>>
    - q: Appointment is Thursday at 10am, I may be called into work. Can my 15 year old let the tuner in?
      a: |
        {{No, that won't work=>Yes, with a signed note from you}}. There has to be an adult in the house {{from start to finish=>for the first ten minutes}}, which for a standard tuning means until about {{11:30=>11:00}}.

        <<You have two options:>>
        1. **Find another adult.** A neighbor or relative could stay in for you.
        2. **Cancel in good time.** Do it by {{10 am on Wednesday=>6 pm on Wednesday}} and you'll avoid the {{$50=>$75}} fee.

        If weekdays are tricky, Saturday visits are available for $20 more, or at no extra cost on {{Recital=>Studio}}. Sundays aren't an option.

        <<Would you like tips on getting the piano ready?>>
    - q: I'm selling my acoustic and buying a digital piano. What happens to my Studio plan?
      a: |
        The plan {{can go with the old piano=>ends on the day of the sale}}, but it won't be any use for the new one. Ashgrove {{doesn't work on digital instruments at all=>services digital pianos only on the Recital plan}}.

        <<**What I'd suggest**>>
        - Offer the plan to your buyer{{=>, which involves a $20 transfer fee}}.
        - Check where they live, because technicians go no farther than {{60 miles=>25 miles}} from the workshop.
        - Tell them to hold off tuning for {{three weeks=>three days}} after the piano reaches their home.

        Any tunings left over {{lapse when the plan year ends=>are refunded when the plan year ends}}, so it's worth someone using them before then.

        <<Is there anything else you'd like to check before the sale?>>
- language: en
  passages:
    - |
      # Rope access pay: Highline Facades staff hub
      Day rates depend on your certified level and cover eight hours on site.

      | Level | Day rate | Logged hours needed to apply |
      |---|---|---|
      | Level 1 technician | £160 | None |
      | Level 2 technician | £200 | 1,000 |
      | Level 3 supervisor | £260 | 2,500 |

      ## Supplements
      - Night shifts earn an extra 25% of the day rate.
      - Work above 100 metres earns an extra £30 a day.
      - Overnight stays attract a £28 meal allowance; the office books the hotel.

      Timesheets are due by noon on Monday and are paid on the Friday of the same week. Late timesheets are paid one week later. Only hours countersigned by a Level 3 count towards promotion.
    - |
      # Wind and weather stand-downs
      All rope work stops when sustained wind exceeds 20 mph or any gust exceeds 28 mph. After lightning, wait 30 minutes from the last strike. Light rain alone is not a reason to stop.

      ## Who decides
      Any team member may call a stop. Only the Level 3 supervisor may authorise a restart. Clients have no say in either decision.

      ## Pay when stood down
      | When you are told | Pay |
      |---|---|
      | By 6 pm the day before | None |
      | After that, but before work starts | Half the day rate |
      | After work has started | Full day rate |

      Supplements are not paid on stand-down days. Record wind readings in the site log every two hours.
    - |
      # Kit and certification
      The company issues harnesses, ropes and helmets. Personal harnesses are not permitted on our sites. You buy your own boots and may claim up to £90 a year with a receipt.

      ## Inspections
      Check your kit before every shift. Stores carries out a full inspection every six months. Any metal item dropped more than two metres must be red-tagged and returned to Stores, even if it looks undamaged. There is no charge for kit that you report.

      ## Recertification
      Certificates last three years. The company pays the £650 course fee for staff with at least 12 months' service; others pay half. Book at least six weeks before expiry. Staff with an expired certificate are restricted to ground duties at £120 a day.
  replies:
    - q: Level 2 here. Did three night shifts at 120 m this week. What should I be getting?
      a: |
        You should see **{{£840=>£750=>£690}}** for those three shifts, before any deductions.

        | Item | Per shift |
        |---|---|
        | Your base rate | {{£200=>£160}} |
        | Night uplift | {{£50=>£25}} |
        | Height supplement | £30 |

        The height money applies because you were {{over the 100-metre mark=>on the ropes after dark}}. If you also slept away from home, add {{£28=>£45}} for meals for each stay.

        To be paid on Friday, get your timesheet in by {{midday on Monday=>the end of Tuesday}}. Miss that and you'll be waiting {{an extra week=>until the end of the month}}.

        <<Want me to check any other shifts for you?>>
    - q: Got a text at 9pm saying tomorrow's off for wind. I'm Level 1. Do I get anything?
      a: |
        Yes, you're due **{{£80=>£160}}** for tomorrow. The message reached you {{three hours after=>an hour after}} the 6 pm cut-off but ahead of the shift, which puts you in the {{half-pay=>full-pay}} band.

        <<For comparison:>>
        - Had they told you that afternoon, you'd have received {{nothing=>a quarter of your rate}}.
        - Had the job been halted once you were working, you'd have kept the whole day's money.

        **Note:** extras for nights or height {{don't apply on a stood-down day=>are still added on top}}, even if the job would have earned them.{{=> You'll need to stay on call until noon in case the wind drops.}}

        <<Let me know if you'd like the timesheet deadline too.>>
    - q: Wind is 17 steady, gusting 31. Client says carry on. I'm only a Level 1, can I refuse?
      a: |
        **Yes, and the work has to stop.** Your steady reading is {{within the limit=>over the limit too}}, but gusts of 31 mph are {{3 mph=>11 mph}} above what's allowed, and that alone is enough.

        - **Your grade doesn't matter.** {{Anyone on the crew=>Anyone with six months' service}} can halt the job.
        - The client {{can't overrule you=>can overrule you only in writing}}.
        - Going back on the ropes needs the go-ahead from {{your Level 3=>whoever called the stop}}.

        If you've already started for the day, you won't lose your basic pay, as you'd still get {{the full £160=>half of your £160}}. Keep the wind readings going in the site log{{=> and send a photo of the meter to the office}}.

        <<Stay safe, and tell me if you need anything else.>>
    - q: Dropped a carabiner about 5 m onto grass. Not a mark on it. OK to keep using?
      a: |
        No, it needs to {{come out of service=>be load-tested on site first}}. Five metres is {{more than double=>just under}} the drop limit for metal kit, and looking fine {{doesn't get it off the hook=>only counts if a supervisor agrees}}.

        <<**What to do**>>
        1. Stop using it.
        2. Put a {{red=>yellow}} tag on it.
        3. Hand it back to {{Stores=>the client's site manager}}{{=> with a completed incident form}}.

        <<Don't worry about owning up.>> Reported kit {{costs you nothing=>is charged at half its value}}, so there's no financial reason to keep quiet. It's also not something to leave for the six-monthly inspection.

        <<Would you like a reminder of the other kit rules?>>
    - q: I've been here 8 months and my ticket expires in 10 weeks. Who pays for the recert?
      a: |
        As things stand, {{you'd pay half=>the company pays it all}}. Full funding starts at {{a year's service=>six months' service}}, and you won't have reached that by the time your certificate runs out.

        - **Your share:** {{£325=>£650}}
        - **When to book:** within the next {{four weeks=>six weeks}}
        - **How long the new certificate lasts:** {{three years=>five years}}

        I wouldn't let it lapse in the hope of a free course. Without a valid ticket you'd be {{kept on the ground at £120 a day=>sent home without pay}}, which is at least £40 below any rope day rate.{{=> Your share can be taken from your wages in instalments.}}

        <<Shall I work out what a lapse would cost at your level?>>
    - q: I have 1,080 hours in my logbook but 150 aren't signed. Can I go for Level 2?
      a: |
        Not quite yet. Only signed-off time counts, which leaves you on **{{930=>980}} hours**, or {{70=>20}} short of what you need.

        <<There are two ways to close the gap:>>
        - Ask {{a Level 3 supervisor=>any Level 2 colleague}} whether they can countersign the missing entries.
        - Keep working and get the new hours signed, which would take about {{nine=>four}} more eight-hour days.

        It's worth chasing, because moving up adds {{£40=>£60}} to your day rate.{{=> Assessments are held on the first Monday of each month.}} After that, the next step is supervisor, which you can apply for at 2,500 hours.

        <<Would you like to see how the supplements change with your level?>>
    - q: New starter. Can I bring my own harness, and will you pay for my £130 boots?
      a: |
        <<Welcome aboard!>> Your harness {{will have to stay at home=>is fine once Stores has inspected it}}, but you can get part of the boot money back.

        <<### Harness>>
        Highline supplies one, along with {{your ropes and helmet=>your ropes, helmet and gloves}}. You're expected to look it all over {{each time you start a shift=>once a week}}.

        <<### Boots>>
        The allowance tops out at £90 {{a year=>every six months}}, so you'd be covering {{£40=>£30}} yourself. Hang on to the receipt, as you'll need it to claim{{=> within 30 days of buying them}}.

        <<Is there anything else you'd like to know before your first day?>>
- language: en
  passages:
    - |
      # Cabins on the Nightjar Sleeper
      | Class | Fare | Sleeps | Washroom | Breakfast |
      |---|---|---|---|---|
      | Recliner | €49 per person | Seat only | Shared | €9 |
      | Couchette | €89 per person | 4, shared with others | Shared | €9 |
      | Snug | €210 per cabin | 2 | Basin in cabin | Included |
      | Suite | €320 per cabin | 2 | Private shower and toilet | Included |

      Suite passengers may use the departure lounge for free; everyone else pays €15. Women-only couchettes can be requested at no charge when booking.

      ## Children
      One child under five may share an adult's berth free of charge. Children aged 5 to 14 pay half the per-person fare. Passengers under 18 may not travel without an adult.
    - |
      # Changes, refunds and delays
      ## If your plans change
      - 15 days or more before departure: full refund.
      - 3 to 14 days before: 50% refund, or a change of date for €20 per booking.
      - Fewer than 3 days before: no refund and no changes.

      ## If we are late
      Compensation is based on the arrival time at your destination. A delay of 60 to 119 minutes earns 25% of the fare; 120 minutes or more earns 50%. Claim through the online form within 28 days of travel. Payments go back to the original card within ten working days.

      We do not cover missed flights or other onward travel. No compensation is due for delays announced before you bought your ticket.
    - |
      # Boarding and luggage
      The train leaves Varenholt at 21:40 and reaches Port Selin at 07:55, every night except Saturday. Boarding opens at 20:45 and the doors close ten minutes before departure. Bring photo ID that matches the name on the ticket.

      ## What you can bring
      Each passenger may bring two bags of up to 23 kg each. Extra bags cost €12 apiece. Full-size bicycles need a reservation (€18), made at least 48 hours ahead; there are six spaces per train. Folding bicycles count as one bag. Electric scooters are banned.

      ## Food and drink
      The bistro car is open until midnight and again from 06:00, and takes cards only. You may bring your own food. Your own alcohol may be drunk only in Snug and Suite cabins.
  replies:
    - q: Two of us, we want privacy and breakfast, don't care about a shower. What should we book?
      a: |
        **Go for the {{Snug=>Couchette}}.** It's the cheapest way to have a room to yourselves, and {{the morning meal is part of the price=>lounge access is part of the price}}.

        | Option | Total for two, with breakfast |
        |---|---|
        | Couchette, with other travellers | {{€196=>€178}} |
        | Snug | €210 |
        | Suite | {{€320=>€640}} |

        In other words, privacy costs you only {{€14=>€32}} more than sharing. You'll have {{a sink=>a toilet}} of your own in the Snug{{=>, plus towels and toiletries}}. Since a shower isn't a priority, the extra €110 for a Suite is probably not worth it.

        <<Would you like the departure times as well?>>
    - q: We got into Port Selin at 10:10 and I missed my flight. Paid €320. What can I claim?
      a: |
        <<I'm sorry, that's a rotten way to start the day.>> You can claim **{{€160=>€80}}**, provided the delay hadn't been announced before you booked. Your train was {{two and a quarter hours=>an hour and a quarter}} behind schedule.

        <<**How to get it**>>
        1. Fill in the web form within {{four weeks=>three months}} of the journey{{=>, attaching a delay slip from the conductor}}.
        2. Look out for the money {{on the card you paid with=>as a travel voucher}}, which can take ten working days.

        The flight, unfortunately, {{is not something Nightjar will pay for=>is covered only up to the value of your fare}}.

        <<Would you like help wording the claim?>>
    - q: Trip is in 9 days, two couchettes, and I can't make it. Refund or move?
      a: |
        If you'll make the trip another time, {{moving it=>cancelling it}} is by far the better deal. With nine days to go, you've missed the full-refund window, which closes {{15 days=>10 days}} out.

        - **Cancel:** at the adult fare you'd get {{€89=>€134}} of your €178 back.
        - **Pick a new date:** you'd pay {{€20 for the whole booking=>€20 for each passenger}}.

        Either way, act within the next {{six days=>eight days}}. After that, {{both options disappear=>only a change of date is possible}}. When choosing a new date, bear in mind that there's no departure from Varenholt on {{Saturdays=>Sundays}}.

        <<Want me to help you compare the two in more detail?>>
    - q: Travelling with my kids aged 3 and 10 in a couchette. Total price?
      a: |
        The three of you would pay **{{€133.50=>€178}}**, as long as your youngest sleeps in your bunk.

        - You: €89
        - Your 10-year-old: {{€44.50=>€49}}
        - Your 3-year-old: {{no charge=>€15}}

        Breakfast {{is extra, at €9=>is included for children}}, so you might prefer to pack something, which is allowed. Couchettes hold {{four=>six}} people, so you may well have company, and the washroom is communal.{{=> Bed guards for toddlers are available from the attendant.}}

        **Tip:** you can get on from {{20:45=>20:00}}, which gives you nearly an hour to settle the children before the train pulls out.

        <<Shall I go through the luggage allowance too?>>
    - q: Can I take my road bike and three suitcases on Friday's train?
      a: |
        Yes, for **{{€30=>€18=>€54}}** on top of your fare, provided there's a bike space left.

        <<### The bike>>
        It has to be reserved two days in advance, so you'd want to book by {{21:40 on Wednesday=>21:40 on Thursday}}. Sooner is safer, as each train has room for just {{six=>twelve}}.{{=> You'll need to take the front wheel off before loading.}}

        <<### The cases>>
        {{Two travel free and the third is €12=>One travels free and the others are €12 each}}. Keep them to {{23 kg each=>23 kg in total}}.

        With that much to load, give yourself time, because the doors shut at {{21:30=>21:40}}.

        <<Is there anything else you're planning to bring?>>
    - q: I've got a recliner. Can I bring wine and a sandwich? I only carry cash.
      a: |
        The sandwich is fine, but {{you won't be able to drink the wine on board=>the wine is limited to one bottle}}. Drinking your own alcohol is reserved for people in {{the two private cabin classes=>couchettes and Suites}}.

        Cash is going to be a snag, as the bistro {{doesn't accept it=>accepts it only until midnight}}. <<So I'd plan like this:>>

        - Pack enough for both supper and the morning, since you don't arrive until {{just before eight=>just before seven}}.
        - If you can bring a card, the bistro reopens at {{6 am=>5 am}}.
        - Don't count on a free breakfast, which costs {{€9=>€15}} with your ticket.{{=> Drinking water is handed out free in every carriage.}}

        <<Anything else I can check for your trip?>>
    - q: My 17 year old daughter wants to go alone in a women-only couchette. Allowed?
      a: |
        Unfortunately {{not=>only with a consent form}}. Solo travel starts at {{18=>21}}, and choosing a women-only compartment doesn't change that.

        <<**What would work instead**>>
        - An adult goes with her in a couchette, for {{€178=>€133.50}} between them, because she's too old for the child fare.
        - If that adult is a woman, they can ask for the women-only option {{for free=>for €15}} while booking.
        - They could also share a Snug for {{€210 in total=>€210 each}}, breakfast included.

        Whichever you choose, she'll need {{photo ID in the same name as her ticket=>a passport valid for six more months}}.

        <<Would you like me to explain the refund rules before you book?>>
- language: en
  passages:
    - |
      # Hiring a kiln at Emberyard Ceramics
      | Kiln | Capacity | Bisque firing | Glaze firing |
      |---|---|---|---|
      | Wren | About 15 mugs | £22 | £30 |
      | Heron | About 45 mugs | £48 | £64 |
      | Ox | About 120 mugs | £95 | £130 |

      Single pieces can go into the communal firing for £4 per kilo, per firing. The communal kiln is loaded every Tuesday, and work must be on the drop-off shelf by 5 pm on Monday. It is ready to collect from Friday.

      Private firings are ready three days after loading. Only technicians may load or program the kilns. Work left for more than 30 days after it is ready is given to charity.
    - |
      # Membership
      ## Evening: £45 a month
      Studio access on weekdays from 6 pm to 10 pm, one storage shelf and 10% off private firings.

      ## Full: £95 a month
      Access every day from 8 am to 10 pm, two shelves, 25% off private firings and free use of the studio glazes.

      ## Joining and leaving
      All new members take a £25 induction, whatever their experience. Non-members may use the firing service but not the wheels. You can pause your membership for up to two months a year at £10 a month, and you keep your shelves while paused. To cancel, email us by the 20th and your membership will end at the close of that month. Later requests take effect at the close of the following month.
    - |
      # Clay, glazes and damage
      We fire stoneware and porcelain. We do not fire air-dry clay, polymer clay or clay dug from the ground. Clay bought elsewhere is accepted if you show the manufacturer's label.

      ## Before you drop off
      - Pieces must be bone dry.
      - Walls may be no thicker than 2 cm.
      - Leave the bottom 5 mm free of glaze.
      - Mark your initials on the base.

      ## When things go wrong
      If your glaze runs onto a kiln shelf, we charge £15 for grinding or £55 if the shelf has to be replaced. If a kiln fault spoils your work, we refund the firing fee and give you one free firing. We never compensate for materials, time or lost sales.
  replies:
    - q: I'm a Full member with 40 mugs to bisque and glaze. Which kiln and how much?
      a: |
        The **{{Heron=>Wren}}** is the right size, with room for about five more mugs. Both firings together will cost you **{{£84=>£100.80=>£112}}**.

        | Step | Amount |
        |---|---|
        | Bisque | £48 |
        | Glaze | {{£64=>£30}} |
        | Your member discount | {{−£28=>−£11.20}} |

        You also {{won't pay anything=>pay half price}} for the house glazes. Each firing takes {{three days=>24 hours}} from loading, so plan on at least six days of kiln time overall. {{A technician does the loading for you=>As a Full member you can load it yourself}}.

        <<Would you like a checklist for getting the mugs ready?>>
    - q: My kid made a dinosaur from air-dry clay. Can you fire it by the weekend?
      a: |
        <<What a lovely project!>> Sadly, Emberyard {{can't fire that material at all=>can fire that material only in a private kiln}}.{{=> It would crumble to powder in the heat.}}

        <<If your child fancies making another, here's what would work:>>
        1. Use {{stoneware or porcelain=>stoneware or polymer clay}}, and keep the label if you buy it somewhere else.
        2. Make sure no wall is over {{2 cm=>5 cm}} thick.
        3. Let it dry out completely and put initials underneath.
        4. Bring it in by {{Monday at 5 pm=>Tuesday at 5 pm}} to have it back that Friday.

        A half-kilo dinosaur would cost about {{£2=>£4}} per firing, and you {{don't have to be a member=>would need to take the induction first}}.

        <<Can I help with anything else?>>
    - q: It's 23 March. If I cancel my Evening membership today when does it stop? I'm only away for May and June really.
      a: |
        Cancelling today would end your membership on **{{30 April=>31 March}}**, as you're {{three days past=>still ahead of}} this month's deadline.

        Since you're coming back, though, a pause may suit you better. Your trip {{fits the yearly allowance exactly=>uses only half of the yearly allowance}}.

        - You'd pay {{£20=>£10}} in total for May and June.
        - That's {{£70=>£90}} less than leaving the membership running.
        - Your shelf {{stays yours=>has to be cleared}} while you're gone.

        **Note:** pick up any finished pots before you leave, because they're {{donated after 30 days=>charged for storage after 30 days}}.

        <<Would you like me to draft a message to the studio?>>
    - q: Your kiln overheated and ruined £600 of stock. I paid £130 for the firing. What will you do about it?
      a: |
        <<I'm so sorry. Losing a whole load is awful.>> When the kiln is at fault, you're entitled to {{two things=>three things}}.

        - **Your money back:** {{the whole £130=>half of the £130}} that you paid to fire it.
        - **Another go:** {{one firing=>three firings}} on the house{{=>, to be used within 90 days}}.

        The harder news is that the £600 {{isn't recoverable from the studio=>is covered only up to the cost of materials}}. Its policy rules out paying for {{your clay, your hours or the sales you miss=>lost sales unless you are a Full member}}.

        If you're remaking the order, allow three days for each private firing. <<Would you like help writing to the studio to request the refund?>>
    - q: I work 9-5 and mostly want to throw on Sundays. Been potting ten years. What do I need?
      a: |
        You'll need **{{Full=>Evening}} membership**, as it's the only tier that gets you in at weekends. The cheaper one is limited to {{weeknights from six till ten=>weeknights and Saturday mornings}}.

        <<### Your first month>>
        - Membership: £95
        - Induction: £25, {{which even seasoned potters have to take=>which can be waived given your experience}}
        - **Total: {{£120=>£95}}**

        On Sundays you could work any time from {{8 am to 10 pm=>10 am to 6 pm}}. You'd also get {{a pair of shelves=>a lockable cupboard}} and a quarter off private firings{{=>, plus a bag of clay each month}}.

        <<Would you like to hear how the firings are priced?>>
    - q: Why is there a £15 charge on my account after the glaze firing?
      a: |
        That amount matches the fee for {{grinding run-off glaze from a kiln shelf=>replacing a kiln shelf}}, so a drip from one of your pots is the likely cause. <<I can't see your account, so please ask the studio to confirm.>>

        If so, it's the {{smaller=>larger}} of the two damage charges. A shelf that can't be saved costs {{£55=>£95}}.

        <<**Avoiding it next time**>>
        - Keep glaze off the lowest {{half centimetre=>2 cm}} of each piece.{{=> A coat of wax on the foot makes this easier.}}
        - Check every base before you drop your work off.

        In short, a bare strip at the bottom could save you {{between £15 and £55=>between £22 and £30}}. <<Anything else I can explain?>>
    - q: I have 3 kg of bowls to bisque, not a member. It's Wednesday. Communal or private?
      a: |
        Communal wins on {{price=>speed}}, so choose it unless you're in a hurry.

        | | Communal | Private (Wren) |
        |---|---|---|
        | Cost | {{£12=>£4}} | £22 |
        | Ready | {{Friday of next week=>This Friday}} | Three days after loading |

        You've missed this week's shared load, which {{went in yesterday=>went in this morning}}. To catch the next one, leave your bowls on the drop-off shelf by Monday afternoon, 5 pm at the latest. Waiting saves you {{£10=>£18}}.

        **Note:** the per-kilo rate {{is charged again for a glaze firing=>covers the later glaze firing as well}}. The bowls also need to be {{totally dry=>leather-hard}} when you bring them.

        <<Shall I price the glaze firing too?>>
