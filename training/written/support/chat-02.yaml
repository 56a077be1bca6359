- language: en
  passages:
    - |
      # Sweeping prices at Corvid Chimneys
      | Appliance | Price | How often we advise |
      |---|---|---|
      | Open fire | £60 | Once a year |
      | Wood stove | £75 | Twice a year if used daily, otherwise once |
      | Range cooker | £95 | Twice a year |
      | Gas flue | £55 | Every two years |

      When we sweep several flues in one visit, the dearest is charged in full and each of the others is £15 off. Visits in May, June and July are 20% cheaper; this offer applies to single-flue visits only.

      Every sweep includes a smoke test and a certificate, which is emailed within two days. A camera survey is £85 extra. We do not service or repair gas appliances.
    - |
      # Preparing for your visit
      Do not light the fire for 24 hours before we arrive. Range cookers need 48 hours to cool. If the appliance is still warm, we cannot sweep and a £35 call-out fee applies.

      ## Please do
      - Empty the grate of ash and fuel.
      - Take ornaments off the mantelpiece.
      - Clear two metres of floor in front of the hearth.

      We bring our own dust sheets and vacuum. Allow 45 minutes per flue. We give a morning (8 to 12) or afternoon (12 to 5) slot, and the sweep phones when half an hour away. Tenants may book directly, but the certificate goes to whoever pays. Rescheduling is free until noon on the previous working day, and £20 afterwards.
    - |
      # Nests, cowls and warning notices
      We do not remove nests between 1 March and 31 August. Outside those dates, removal costs £110, which includes the sweep. Never light a fire under a blocked flue.

      ## Cowls
      A bird guard is £90 fitted and an anti-downdraught cowl is £140 fitted. Both carry a five-year guarantee, excluding storm damage. On houses of three or more storeys there is a £50 access charge.

      ## Warning notices
      - **Amber:** you may keep using the appliance, but the fault should be fixed within 90 days.
      - **Red:** do not use the appliance until it has been repaired and retested.

      No certificate is issued while a red notice stands. A retest is free within 60 days of the notice and £40 after that.
  replies:
    - q: I have a wood stove and two open fires. Price for all three in June?
      a: |
        All three in one visit would be **{{£165=>£132=>£195}}**.

        - The stove, as the priciest, stays at {{£75=>£60}}.
        - The two fireplaces drop to {{£45=>£48}} apiece.

        Coming in June {{won't lower that any further=>takes another 20% off}}, since the summer deal is for people having just one chimney done. Set aside about {{two and a quarter hours=>45 minutes}} for the job, and leave all three unlit for a full day beforehand. There's no need to cover the room yourself, as {{the sweep brings sheets=>any soot marks are cleaned at Corvid's expense}}.

        <<Would you like the rest of the preparation list?>>
    - q: Jackdaws have blocked my chimney. It's mid April. Can you clear it this week?
      a: |
        I'm afraid not, as the earliest Corvid would take a nest out is **{{1 September=>1 August}}**.{{=> Disturbing it sooner could land you with a fine.}} Until then, {{leave that fireplace unlit=>keep to small fires only}}.

        <<**When the time comes**>>
        - Clearing the nest is £110, {{with the sweep thrown in=>plus the usual price of a sweep}}.
        - A bird guard would add {{£90=>£140}}, fitting included.
        - For a two-storey home, both together come to {{£200=>£250}}.

        The guard is guaranteed for five years, {{though not against storms=>including storm damage}}. If your house has three floors or more, budget another £50 for access.

        <<Shall I explain how booking slots work?>>
    - q: Sweep is coming Thursday morning for the range cooker. When do I turn it off?
      a: |
        Shut it down by **{{8 am on Tuesday=>8 am on Wednesday}}** to be safe. A range needs {{twice as long as=>the same time as}} an ordinary fire to go cold, and your sweep could turn up at the very start of the slot.

        If there's still heat in it, the job can't go ahead and you'd be {{£35=>£95}} out of pocket.

        <<**The night before**>>
        1. Take out any ash and leftover fuel.
        2. Free up {{two metres=>one metre}} of space in front.{{=> Open a window to air the kitchen.}}

        You'll get {{a call about 30 minutes ahead=>a text about an hour ahead}}, so there's no need to watch the door. <<Anything else I can help with?>>
    - q: Got a red notice 5 weeks ago. Builder fixed it yesterday. Can I light the stove now?
      a: |
        **Not yet.** The repair is only half of it, because the stove {{also has to pass a retest=>also has to stand unused for 90 days}} before you use it.

        The good news is that you're {{still inside the free period=>only liable for half the fee}}. You have about {{25 days=>55 days}} of it left, after which the retest costs {{£40=>£85}}, so I'd book now.

        **Note:** you {{won't get a certificate=>hold only a provisional certificate}} for as long as the notice is in force. You may be thinking of amber notices, which do let people carry on using the appliance while they arrange a fix.

        <<Would you like to know which time slots are offered?>>
    - q: I rent. If my landlord pays, can I still book, and do I get the certificate?
      a: |
        You {{can make the booking yourself=>need the landlord's written consent to book}}, but the certificate would be sent to {{your landlord=>you as the occupier}}. It follows the money, so you'd want to ask them for a copy.

        <<A few useful details:>>
        - It arrives {{by email=>by post}} no more than two days after the visit.
        - It's {{part of the price=>£15 extra}}, as is the smoke test.
        - You can choose between a morning and an afternoon visit.

        If you need the paperwork in your own hands, the simple fix is to pay for the sweep yourself{{=> and deduct it from your rent}}.

        <<Want a price for your type of fireplace?>>
    - q: We light the wood burner every day in winter. How often should it be swept and what's the yearly cost?
      a: |
        With daily use, you should plan on **{{two sweeps=>one sweep}} a year**.{{=> Wood leaves more tar behind than other fuels do.}}

        | Timing | Yearly cost |
        |---|---|
        | Both at the standard rate | {{£150=>£120}} |
        | One of them in early summer | {{£135=>£120}} |

        So it pays to put one visit somewhere {{from May to July=>from June to September}}, which saves you £15 as long as it's the only flue being swept. Each appointment takes {{about three quarters of an hour=>about two hours}}. A camera inspection {{isn't included=>is included once a year}}, in case you were hoping for one.

        <<Shall I tell you how to prepare the room?>>
    - q: Need to move Monday's gas flue appointment. It's Friday 3pm. Also can they fix the pilot light when they come?
      a: |
        You can move it, but it will cost **{{£20=>£35}}**. For a Monday visit, free changes ended at {{midday today=>9 am today}}, assuming Friday is the last working day before it.

        As for the pilot light, {{you'll need someone else=>that can be added for £40}}. Corvid will clean the flue, but it {{doesn't work on the gas appliance itself=>repairs gas appliances only on weekday mornings}}.

        In short, expect to pay {{£75=>£95}} in all at the standard rate, made up of the sweep and the change fee. Once it's done, you shouldn't need another for {{two years=>twelve months}}.

        <<Is there anything else you'd like to sort out?>>
- language: en
  passages:
    - |
      # Stillwater Float House: sessions and passes
      A single 60-minute float is $70, and a 90-minute float is $95. First-time guests can buy three 60-minute floats for $135, to be used within 60 days by one person.

      | Membership | Monthly | Floats per month | Extra floats |
      |---|---|---|---|
      | Drift | $55 | 1 | $50 |
      | Current | $100 | 2 | $45 |
      | Deep | $170 | 4 | $35 |

      Membership floats last 60 minutes; add $20 to extend one to 90. Unused floats roll over for three months and then expire. Current and Deep members may share their floats with one named person. Every membership has a three-month minimum, after which you may cancel with 14 days' notice.
    - |
      # Before you float
      Our pods hold ten inches of salt water at skin temperature. You control the light and music, and you may leave the lid open. We supply towels, earplugs and shampoo. Bring a case for contact lenses, which must be removed.

      ## Waiting periods
      | After | Wait |
      |---|---|
      | Shaving or waxing | 12 hours |
      | Spray tan | 7 days |
      | Hair dye | 10 days |
      | A new tattoo | 4 weeks |

      Guests whose dye or tan discolors the water pay a $400 refill charge. The minimum age is 14, and guests under 18 need a parent to stay in the building. Pregnant guests are welcome from week 13 with a note from their doctor or midwife.
    - |
      # Bookings and late arrival
      We are open Tuesday to Sunday, 9 am to 9 pm. First-time guests should arrive 20 minutes early for orientation, and returning guests 5 minutes early.

      ## Running late
      Sessions always end at the scheduled time. If you are more than 15 minutes late, the session counts as a no-show.

      ## Cancellations
      Cancel at least 12 hours ahead at no charge. Later cancellations cost $25. No-shows lose the whole session. Members have one late-cancellation fee forgiven each calendar year.

      ## Accessibility
      Room 4 has a step-free open pool with a ceiling hoist. It costs the same as a pod but must be reserved by phone. A carer may accompany you for free. Our staff are not able to lift guests.
  replies:
    - q: My partner and I would each float once a month. Best deal?
      a: |
        **One shared {{Current=>Drift}} membership** is the cheapest ongoing option for you two.

        | Approach | Monthly total |
        |---|---|
        | Paying as you go | {{$140=>$190}} |
        | A Drift plan each | $110 |
        | One Current plan | {{$100=>$90}} |

        You'd just need to name your partner as the person you share with{{=> and show that you live at the same address}}. If either of you skips a month, that float stays usable for {{three more months=>a full year}}.

        **Note:** signing up commits you to at least {{$300=>$100}}, because of the minimum term. After that, two weeks' notice is enough to leave.

        <<Would you like to hear about the offer for newcomers?>>
    - q: Dyed my hair on the 3rd, float booked for the 9th. OK?
      a: |
        No, that's {{four days=>one day}} too soon. You'd want to move it to the **{{13th=>10th}} or later**.

        It's really not worth chancing, since color leaking into the water would mean a {{$400=>$25}} bill.{{=> A swim cap won't keep the dye in.}} Canceling, on the other hand, is free if you do it {{12 hours or more=>at any time}} before your session.

        <<When you pick a new date:>>
        - Skip {{Mondays=>Sundays}}, when Stillwater is closed.
        - Don't shave or wax in the half day before.
        - Avoid spray tan for {{a week=>two weeks}} beforehand.

        <<Can I help with anything else for your visit?>>
    - q: I'm claustrophobic and have never done this. Will I be shut in?
      a: |
        <<That's a completely understandable worry.>> {{No, the lid can stay open=>Only for the first ten minutes}} if you prefer. You're also in charge of {{the lighting and the music=>the lighting and the water temperature}}, and the water is {{less than a foot=>about three feet}} deep.

        If a pod still sounds like too much, ask for **Room 4**. It has an open pool and {{doesn't cost any more=>costs $20 more}}, though you'll have to {{call=>go online}} to reserve it.

        As it's your first time, come 20 minutes ahead for the orientation.{{=> Most nervous guests settle within a few minutes.}}

        <<Would you like to know what to bring?>>
    - q: stuck in traffic, will be 10 min late for my 4pm hour float
      a: |
        <<Don't panic!>> You'll {{still get your float=>be marked as a no-show}}, just a shorter one. It finishes at {{5:00 regardless=>5:10 instead}}, so you'd have {{50 minutes at most=>the full hour}}.

        The time to watch is **{{4:15=>4:30}}**. Arrive after that and you'd {{forfeit the session entirely=>pay $25 to rebook}}.

        There's no need to stop for supplies, as towels, shampoo and earplugs are waiting for you{{=>, along with a robe}}. If you wear contacts, they'll have to come out before you get in.

        <<Drive safely, and let me know if you need anything else.>>
    - q: I'm 10 weeks pregnant and want to buy the intro pack today. Good idea?
      a: |
        <<Congratulations!>> There's no advantage in rushing, because you can't float for another **{{three weeks=>six weeks}}**. You'll also need a note from {{either your midwife or your doctor=>both your midwife and your doctor}}.

        <<### About the intro pack>>
        - It works out at {{$45=>$55}} a session.
        - You'd save {{$75=>$35}} compared with three single floats.
        - It has to be used up in {{60 days=>six months}}.
        - It's for you alone, so {{you can't pass leftovers to a friend=>leftovers are refunded on request}}.

        With that time limit, it makes sense to buy once you've reached week 13 and have your note. <<Would you like the opening hours?>>
    - q: My dad uses a wheelchair. Can he float and can someone help him in?
      a: |
        Yes, **{{Room 4=>every pod room}}** is set up for that, with no steps and an overhead hoist.

        The one thing to plan for is the transfer, because the team {{can't do any lifting=>can lift guests only with 48 hours' notice}}. If he needs that sort of help, bring a carer, who {{comes in free=>pays half price}}.

        <<**To arrange it**>>
        1. Book {{over the phone=>through the website}}.
        2. Budget {{$70=>$95}} for an hour, the same as anyone else.
        3. Get there 20 minutes early if it's his first float.{{=> Bring his own sling for the hoist.}}

        <<Is there anything else I can find out for him?>>
    - q: I'm on Drift but I've been going 4 times a month. Should I switch?
      a: |
        Yes, **{{Deep=>Current}} is the best value** at that pace.

        <<Here's what four floats a month cost on each plan:>>
        - Drift: {{$205=>$220}}
        - Current: {{$190=>$200}}
        - Deep: $170

        Switching would put {{$35=>$50}} back in your pocket every month, or $420 over a year. You'd also gain the right to share with {{one other person=>anyone in your household}}, which your present plan doesn't offer. Should you ever want a fifth float, it would be $35{{=>, and 90-minute sessions come at no extra cost}}.

        <<Want me to run the numbers for a different routine?>>
- language: en
  passages:
    - |
      # Interpreter handbook: fees at Lingua Bridge
      | Assignment | Hourly rate | Minimum paid |
      |---|---|---|
      | Community (schools, housing) | £28 | 1 hour |
      | Medical | £36 | 2 hours |
      | Court | £48 | 3 hours |
      | Telephone | £24 | 15 minutes |

      Time beyond the minimum is rounded up to the next quarter hour. Waiting time on site counts as working time. Weekend assignments are paid at one and a half times the rate.

      ## Travel
      We pay 40p a mile after the first 20 miles of the round trip. Parking is repaid with a receipt. Travel time and parking fines are never paid. Invoices received by the 25th are paid on the 10th of the following month; later ones wait for the next run.
    - |
      # Cancellations and conflicts
      ## When the client cancels
      With more than 48 hours' notice, no fee is due. With 24 to 48 hours' notice you receive half of the booked time. With less than 24 hours' notice, or if the speaker fails to attend, you receive all of the booked time. Wait 30 minutes before reporting a non-attendance.

      ## When you cancel
      Phone the bookings desk; do not email. Never send a substitute yourself. Three withdrawals at under 24 hours' notice within six months lead to a 30-day suspension. Withdrawals for illness are not counted.

      ## Conflicts of interest
      If you know any party personally, tell the desk before starting. You will be replaced and paid the minimum for that assignment type.
    - |
      # Qualifying and conduct
      Community and telephone work require our entry assessment. Medical work also requires 100 logged hours and the terminology module (£60). Court work requires 400 logged hours, a legal interpreting diploma and enhanced vetting, which is renewed every three years at our expense.

      ## During an assignment
      - Interpret everything that is said, without adding advice or opinions.
      - Do not give lifts or share your phone number.
      - Decline all gifts, including food.
      - Hand your notes to the client's staff before leaving.
      - You may ask for a ten-minute paid break after each hour.

      Requests to translate written documents must go to the translation team, although you may read aloud a form of one page or less. Recording is forbidden on every type of assignment.
  replies:
    - q: Hospital job on Tuesday took 50 minutes. Drove 46 miles there and back, £4 parking. What do I invoice?
      a: |
        Your invoice should come to **{{£86.40=>£94.40=>£50.40}}**.

        | Line | Amount |
        |---|---|
        | Interpreting, at the two-hour minimum | {{£72=>£56}} |
        | Mileage on {{26=>46}} miles | £10.40 |
        | Parking | £4 |

        Finishing early {{doesn't reduce your fee below that minimum=>has to be approved by the bookings desk}}. You'll need the car park receipt, and you {{can't bill=>can bill at half rate}} for the time spent driving.

        Send it in by the {{25th=>10th}} and the money will reach you in next month's run. <<Would you like me to check another job?>>
    - q: Court booking, 5 hours on Thursday 10am, got cancelled Tuesday 8pm. Am I owed anything?
      a: |
        Yes, you're owed **{{£120=>£240=>£144}}**. The client gave {{38 hours'=>22 hours'}} notice, and that earns you half of what was booked.

        <<How the timing plays out:>>
        - Before 10 am on Tuesday, you'd have had {{nothing=>the three-hour minimum}}.
        - After 10 am on Wednesday, you'd have had {{all £240=>£180}}.

        So put {{two and a half hours=>three hours}} at the court rate on your invoice{{=> and attach the cancellation email}}. Since it was the client who pulled out, it doesn't count as one of your own withdrawals.

        <<Anything else you'd like me to work out?>>
    - q: Just arrived and the patient is my neighbour. I'm sure I can be neutral. Go ahead?
      a: |
        **No, {{contact the desk before you begin=>ask the patient for written consent first}}.** The rule applies whenever you know someone involved, {{however impartial you feel=>unless the clinician agrees to waive it}}.

        <<What happens next:>>
        1. Someone else takes over the appointment{{=>, usually by video link}}.
        2. You still get the medical minimum, which is {{£72=>£36}} on a weekday.

        Please {{don't line up a replacement yourself=>suggest a colleague who can stand in}}. And although you live next door, you shouldn't offer your neighbour a ride home, as lifts are {{against the conduct rules=>not covered by the agency's insurance}}.

        <<Let me know if you need anything else while you're there.>>
    - q: I've passed the entry test and have 130 hours logged. What better-paid work can I get?
      a: |
        **{{Medical=>Court}} work is within reach right now.** You already have the hours, so all that's left is the terminology module, which costs {{£60=>£36}}.

        It would lift your hourly pay by {{£8=>£12}} over community jobs, meaning the module pays for itself in under eight hours of work.

        <<### Further ahead>>
        For court assignments you'd still need:
        - Another {{270=>400}} hours
        - A diploma in legal interpreting{{=> and two references from solicitors}}
        - Enhanced vetting, with renewals paid for by {{the agency=>you}}

        <<Would you like a comparison of the minimum fees?>>
    - q: I've dropped two jobs last minute since March, one because of flu. If I drop tomorrow morning's (it's now evening, in May) will I be suspended?
      a: |
        {{No, not this time=>Yes, for 30 days}}. The flu {{doesn't go on your tally=>counts unless you sent a doctor's note}}, so tomorrow would be your {{second=>third}} strike.

        That does leave you with no slack. One more short-notice withdrawal inside the same {{six-month=>twelve-month}} stretch, other than for illness, would put you out of work with the agency for 30 days.

        <<**If you do need to pull out**>>
        - Let the bookings desk know {{by phone=>by email}}.
        - Leave finding cover to them.{{=> You'll be sent a short form to explain the reason.}}

        <<I hope everything's all right. Can I help with anything else?>>
    - q: The school wants me to do a written translation of a 6 page report while I'm here, and the parent brought me a cake.
      a: |
        You'll need to say a polite no to {{both=>the report, but the cake is fine}}.

        **The report:** point the school to {{the translation team=>the bookings desk}}. The most you can do on the spot is read out {{a single-page form=>a form of up to three pages}}, and this is well beyond that.

        **The cake:** {{even food counts as a gift=>anything worth over £10 counts as a gift}} that you have to turn down.

        Before you head off, remember to {{leave your notes with the school's staff=>shred your notes}}. Any time you've spent waiting around at the school is paid, so include it in your hours.

        <<Would you like a tactful way to phrase the refusal?>>
    - q: Saturday housing appointment booked for 2 hours at 11. It's 11:15 and the tenant hasn't shown. Leave?
      a: |
        Hang on until **{{11:30=>11:45}}**, then report that they didn't attend.

        You won't lose out, because a no-show {{pays the whole booking=>pays half of the booked time}}. As it's the weekend, your rate is {{£42=>£56}} an hour, so you'd invoice {{£84=>£72}} for the time.

        <<You can also claim:>>
        - Mileage at 40p, for anything beyond {{20 miles there and back=>20 miles each way}}
        - Parking, if you have the receipt

        Do keep an eye on the meter while you wait, since a parking ticket {{would be yours to pay=>is repaid only once a year}}. <<Shall I total up the mileage for you?>>
- language: en
  passages:
    - |
      # Choosing a hearing aid at Clearbell
      Prices are for a pair. A single aid costs 60% of the pair price.

      | Range | Price | Power | Phone streaming | Warranty |
      |---|---|---|---|---|
      | Everyday | £900 | Disposable batteries | No | 2 years |
      | Social | £1,700 | Rechargeable, 24 hours | Yes | 3 years |
      | Summit | £2,600 | Rechargeable, 36 hours | Yes | 5 years |

      Only Summit is waterproof; the other ranges resist splashes. All prices include fitting and adjustments for the life of the aids. Hearing tests are free for adults and take an hour. We do not see anyone under 18.

      You can spread the cost over 12 months without interest after paying a 20% deposit.
    - |
      # Trial period, loss and repairs
      You have 60 days from fitting to return your aids for a refund. Custom earmoulds (£80 a pair) are not refundable. If you exchange for another range during the trial, you pay or receive the difference, and get a new 30-day trial.

      ## Repairs
      Faults are repaired free under warranty. After that, repairs cost £120 per aid. Crushing, and water damage to aids that are not waterproof, are charged at £120 per aid even under warranty. Repairs take about seven working days, and loan aids are free.

      ## Lost aids
      Social and Summit customers may claim one replacement during the warranty for an excess of £200 per aid. Everyday aids have no loss cover.
    - |
      # Care and troubleshooting
      ## No sound
      1. Charge the aid or fit a new battery.
      2. Change the wax filter.
      3. If it is still silent, come to the drop-in clinic, held on Wednesdays from 9 to 12.

      ## Whistling
      Take the aid out and reinsert it. Whistling that continues may be caused by earwax. Wax removal costs £55, or £30 for customers who bought aids from us.

      ## Routine care
      Wipe the aids with a dry cloth each night and change the filters monthly. Never use a hairdryer or alcohol wipes on them.

      ## Home visits
      Home visits cost £40 and are free for people over 80. If you lose your hearing suddenly, see a doctor the same day instead of booking with us.
  replies:
    - q: Mum has arthritis and can't manage tiny batteries. She wants phone calls in her ears. Budget £2000.
      a: |
        **{{Social=>Everyday}} ticks every box.** It recharges, so there are no fiddly batteries, and it connects to her phone. A pair would leave {{£300=>£1,100}} of your budget unspent.

        Summit does both as well, but it's {{£600=>£900}} more than you want to pay. What she'd miss out on is {{waterproofing=>phone streaming}}, along with longer battery life and a longer warranty.

        <<**If you'd like to spread the cost**>>
        - Deposit: {{£340=>£170}}
        - The rest: over a year, interest-free{{=>, subject to a credit check}}

        She'll have 60 days after the fitting to change her mind. <<Would you like to know about home visits?>>
    - q: Lost one of my Social aids, bought 2 years ago. Never claimed before. Do I have to buy new?
      a: |
        <<What a nuisance, I'm sorry.>> Happily, {{you're covered=>you're covered for half the price}}. Your warranty still has about {{a year=>three years}} to run, so a replacement would cost just the **{{£200=>£120}}** excess.

        That's a big saving, considering a single Social aid sells for {{£1,020=>£850}}.{{=> The new one will arrive already programmed with your settings.}}

        **Note:** you can make this kind of claim {{only once=>once a year}}, so have one last good look before you use it. Any adjustments to your aids remain free for as long as they last.

        <<Is there anything else I can help with?>>
    - q: Wore my Everyday aids in the swimming pool, both dead. 8 months old. Warranty?
      a: |
        Unfortunately, the warranty {{won't pay for this=>pays for only one of the two}}. Everyday aids can cope with {{a splash but not a swim=>up to 30 minutes under water}}, and water damage is chargeable however new they are.

        - **Cost:** {{£240=>£120}} for the two
        - **Wait:** around seven working days
        - **Meanwhile:** you can borrow aids {{for nothing=>for a £40 deposit}}

        Whatever you do, {{keep the hairdryer away from them=>dry them with a hairdryer on a cool setting}}. If you'd like to keep aids in around water in future, Summit is the one range that's waterproof.

        <<Would you like the prices for that range?>>
    - q: Fitted with Summit plus custom moulds 45 days ago. Too much for me. Can I go down to Social?
      a: |
        Yes, you still have **{{15 days=>45 days}}** in which to swap.

        <<### If you exchange>>
        You'd get {{£900=>£820}} back on a pair, and a fresh trial of {{30 days=>60 days}} would begin. Bear in mind that each charge would last {{12 hours less=>just as long}}, and the warranty would be three years instead of five.

        <<### If you return them altogether>>
        The £2,600 is refunded, {{but not the £80 for the moulds=>together with the £80 for the moulds}}.

        Since you can still try Social and see how you get on, exchanging is the low-risk route. <<Shall I compare the two ranges in full?>>
    - q: Left aid is silent though fully charged. It's Monday.
      a: |
        As it's charged, the next thing to try is **{{a fresh wax filter=>a factory reset}}**. Those are meant to be swapped {{every month=>every week}}, so yours may be due.

        <<If that doesn't bring it back:>>
        1. Go to the drop-in clinic {{the day after tomorrow=>tomorrow}}, between 9 and noon.
        2. If it's faulty and still under warranty, the repair {{costs nothing=>costs £30}}.
        3. Out of warranty, expect to pay £120.

        Don't be tempted to clean it with alcohol wipes{{=>, as they dissolve the protective coating}}. And if it's your own hearing that has suddenly dropped, {{see a doctor today=>book a free hearing test}}.

        <<Let me know how you get on!>>
    - q: I'm 83, a customer, can't get out much, and my aids keep whistling even after putting them back in.
      a: |
        <<That must be very wearing.>> Since refitting them hasn't helped, {{earwax could be to blame=>earwax is definitely to blame}}.

        You needn't make the journey to get it looked into. At your age, a home visit is **{{free=>half price}}**, whereas younger customers pay £40.

        If wax does need clearing, you'd pay {{£30=>£55}} because you bought your aids from Clearbell. That's {{£25=>£10}} below the normal price.{{=> A few drops of olive oil beforehand will make it easier.}} Any adjustment to the aids is already included in what you paid for them.

        <<Would you like some tips on daily care too?>>
    - q: I only need one aid, cheapest possible. And can you test my 16 year old at the same time?
      a: |
        The lowest price for one aid is **{{£540=>£450}}**, in the Everyday range. Your teenager, though, {{will have to be tested elsewhere=>can be tested for £40}}, as Clearbell is for adults only.

        <<**What you get at that price**>>
        - A free hearing test lasting {{an hour=>20 minutes}}
        - Fitting and ongoing adjustments{{=>, plus a year's supply of batteries}}
        - A {{two-year=>three-year}} warranty

        <<**What you don't**>>
        - Streaming from your phone
        - Any cover if you lose it

        If paying in one go is hard, you could put down {{£108=>£54}} and clear the rest over 12 months. <<Would you like to hear about the trial period?>>
- language: en
  passages:
    - |
      # Pitches at Lantern Row Night Market
      We trade on Fridays and Saturdays from 6 pm to 11 pm.

      | Pitch | Friday | Saturday | Power |
      |---|---|---|---|
      | Craft table | $40 | $55 | Lighting only |
      | Food tent | $110 | $140 | One 15-amp outlet |
      | Truck bay | $160 | $200 | One 30-amp outlet |

      Book both nights of a weekend and take $20 off the total. New traders get their first night at half price, which cannot be combined with the weekend discount. We take no commission on sales.

      An extra outlet costs $15 a night and is available to food tents and trucks only. Generators are prohibited. Pitches may not be shared or sublet. Corner positions go to traders with at least 20 nights' attendance.
    - |
      # Applying to trade
      Applications are reviewed every Monday, and you will hear back by Wednesday. Submit yours by Sunday midnight to be included.

      ## What to send
      - All traders: three product photos and liability insurance of at least $1 million.
      - Food traders: also a current health permit and an allergen list.
      - Anyone cooking with gas: also a gas inspection certificate less than 12 months old.

      ## What we accept
      Craft goods must be made by the trader; resale is not allowed. We admit no more than two traders per cuisine, and further applicants join a waiting list. At present tacos and dumplings are full. Only the market's own bar may sell alcohol. There is no application fee, and approval lasts for one year.
    - |
      # On the night
      Load-in runs from 3:30 pm to 5:15 pm through the Mill Street gate. Cars and vans must be off site by 5:30 pm. Stalls must stay open until closing, even if sold out. Packing up early brings a warning the first time and a $50 fine after that.

      ## Tents
      Bring your own tent, with a 25 lb weight on each leg. Stakes are not allowed. We rent weights at $5 each per night.

      ## Cancellations
      We trade in rain. If we close for high wind or lightning before opening, you receive a full credit. If we close before 8 pm you receive a half credit, and after that none. Traders who cancel at least five days ahead receive a full credit. We never give cash refunds.
  replies:
    - q: New trader, food tent, want Friday and Saturday. Which discount is better?
      a: |
        Take the **{{newcomer discount=>weekend discount}}**. You {{have to pick one=>can stack them from your second weekend}}, and it wins comfortably.

        | Deal | You'd pay |
        |---|---|
        | None | $250 |
        | Weekend | {{$230=>$210}} |
        | Half-price Friday | {{$195=>$125}} |

        That puts you {{$35=>$55}} ahead of the other offer. Everything you sell is yours to keep, as the market doesn't take a cut.

        **Note:** the tent itself {{isn't supplied=>is included in the price}}, and it needs a 25 lb weight on every leg. <<Would you like the list of documents to send in?>>
    - q: I sell dumplings cooked on gas. Gas cert is 14 months old. Can I start next week?
      a: |
        That's unlikely, I'm afraid, for two reasons.

        1. **There's no dumpling slot.** The market caps each cuisine at {{two=>three}} stalls, so you'd be {{put on the waiting list=>offered Fridays only}}.
        2. **Your certificate is too old.** It's about {{two months=>eight months}} past the limit, so you'll need a new inspection.

        It's still worth applying, since doing so {{is free=>costs only $15}}. Along with the new certificate, send three photos, proof of insurance, your health permit and an allergen list{{=>, plus a priced menu}}. Get it in by Sunday night and you'll have an answer by {{Wednesday=>Monday}}.

        <<Want to go over the pitch prices?>>
    - q: You shut for lightning at 7:20 on Saturday. I had a truck bay. Can I have my money back?
      a: |
        <<Sorry your night was cut short.>> You won't get cash, but you are due a **{{$100=>$200=>$80}} credit** on the standard Saturday fee.

        The amount depends on when the market closes:
        - Before the gates open: the entire fee
        - After opening but before {{8 pm=>9 pm}}: half, which is your case
        - Any later: {{nothing=>a quarter}}

        You made the cutoff with {{40 minutes=>20 minutes}} to spare.{{=> The credit must be used within three months.}} For future reference, rain by itself {{doesn't close the market=>earns a half credit too}}.

        <<Is there anything else I can help with?>>
    - q: Sold out at 9. Can I pack up? I've already had one warning for that.
      a: |
        <<Congratulations on selling out!>> You'll want to stay put, though, because leaving now would cost you **{{$50=>$20}}**. You've used up your {{only warning=>first of two warnings}}, and having nothing left to sell {{isn't an excuse under the rules=>counts only if a steward confirms it}}.

        That means another {{two hours=>hour}} at the stall, until the 11 pm close.{{=> A second fine would get your approval withdrawn.}}

        In short, keep the stall open tonight and consider bringing more stock next time. If you're working toward a corner spot, those go to traders with {{20 nights or more=>a clean record}}.

        <<Anything else you'd like to check?>>
    - q: My friend and I make candles. Can we split a craft table as two businesses and plug in a wax melter?
      a: |
        Unfortunately it's a no on {{both counts=>the melter, though splitting is fine}}.

        **Sharing:** each business needs its own pitch. On a Friday that's {{$80=>$110}} between you at the regular rate, or half that if it's the first night for both of you.

        **The melter:** power at craft tables is {{just for lights=>limited to one 15-amp outlet}}. You {{can't buy an extra outlet=>can add an outlet for $15}} on that kind of pitch, and a generator isn't allowed either, so do your pouring at home.

        The candles themselves qualify, since {{you make them yourselves=>the market is short of candle sellers}}. <<Shall I walk you through applying?>>
    - q: I finish work at 4:30 and it's a 30 minute drive. Will I make load-in? I've no tent weights.
      a: |
        Yes, but only just. You'd pull up at about 5:00, with **{{15 minutes=>45 minutes}}** of load-in left.

        <<**Your timeline**>>
        1. Head straight for the {{Mill Street gate=>Lantern Row gate}}.
        2. Unload first, because your car has to be gone by {{5:30=>5:45}}.
        3. Use the remaining half hour to set up before trading starts.

        Weights can be rented at the market, and a four-legged tent would cost you {{$20=>$5}} for the night. Pegging it down instead {{is against the rules=>is fine on the grass pitches}}.{{=> Free trader parking is just across the road.}}

        <<Would you like to know anything else about the night?>>
    - q: I run a burger truck with $500k insurance and would like to sell craft beer too. Any problems?
      a: |
        Yes, there are two things to sort out.

        - **Insurance:** you'll need to {{double=>triple}} your cover to reach the minimum.
        - **Beer:** leave it off the menu, as alcohol is {{reserved for the market's own bar=>allowed only with a separate permit}}.

        Burgers {{aren't listed among the full cuisines=>are currently full}}, for what it's worth. Once you're approved, that holds for {{twelve months=>one season}}.

        At regular rates, a full weekend in a truck bay comes to {{$340=>$360}} after the two-night discount, with a 30-amp hookup included. <<Would you like the full application checklist?>>
