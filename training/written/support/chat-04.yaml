- language: en
  passages:
    - |
      # Classes at Upswing Circus School
      Terms last ten weeks, with one class a week.

      | Class | Day | Term fee | Entry requirement |
      |---|---|---|---|
      | Juggling and balance | Monday | £110 | None |
      | Aerial foundations | Tuesday | £170 | None |
      | Silks | Wednesday | £190 | Two terms of foundations |
      | Flying trapeze | Saturday | £280 | One term of foundations and five pull-ups |

      Students who trained elsewhere can skip foundations by passing a £20 assessment. If you take two classes in one term, the cheaper is 20% off. A taster session costs £15, which is deducted from your fee if you enrol within seven days. Adult classes are for ages 16 and over. All students pay £12 a year for insurance.
    - |
      # Missed classes and withdrawals
      You may make up two missed classes per term, provided that you told us at least six hours before the class. Make-ups must be taken in the same term. There are no make-ups for flying trapeze.

      ## Leaving a course
      - Before term starts: full refund.
      - Before the third class: refund of the remaining classes, less £25.
      - Later: no refund.

      If an injury stops you from training, send a medical note and we will credit all remaining classes, at any point in the term. Credits last for 12 months and cannot be given to someone else. For safety, anyone who misses the ten-minute warm-up may watch but not take part, and this does not qualify for a make-up.
    - |
      # Open training and clothing
      Open training runs on Thursdays from 6 pm to 9 pm and Sundays from 10 am to 2 pm. It costs £8 for current students and £14 for others. A supervisor is present but does not teach. You need a coach's sign-off to use aerial equipment, and may practise only moves that you have already learned in class. The flying rig is never available in open training.

      ## What to wear
      Wear close-fitting clothes that cover the backs of the knees and the armpits. Zips and jewellery tear the silks and are not allowed; piercings that cannot be removed must be taped. Do not use hand cream on the day. Rosin is provided. You may film yourself, but ask before filming anyone else.
  replies:
    - q: Total beginner, dream is flying trapeze. How soon and how much?
      a: |
        <<What a great goal!>> You could be flying in your **{{second term=>third term}}**.

        <<### Your route>>
        1. Spend ten {{Tuesdays=>Wednesdays}} in Aerial foundations, for £170.
        2. Build up to {{five=>ten}} pull-ups along the way.
        3. Join the Saturday trapeze class, for £280.

        With a year's insurance, that adds up to **{{£462=>£450}}**. If you'd like to test the water first, a taster is effectively free as long as you sign up within {{a week=>a month}}.{{=> Most beginners manage the pull-ups by week eight.}}

        <<Would you like to know what to wear?>>
    - q: Already paid insurance. Juggling plus foundations this term, price?
      a: |
        The pair will cost you **{{£258=>£246=>£224}}**.

        The two-class discount comes off {{juggling, as the cheaper one=>foundations, as the dearer one}}, saving you {{£22=>£34}}. Neither class asks for any experience, and they fall on {{back-to-back days=>the same evening}}, so there's no clash.

        Across the term you'd have {{twenty=>twenty-four}} sessions, which works out at just under £13 each. As a current student you could also drop in to open training for {{£8=>£14}}, though you'd need a coach's approval before going on anything aerial there.

        <<Want the open training times?>>
    - q: Broke my wrist after week 6 of silks. Is the rest of my money gone?
      a: |
        <<Ouch, I'm sorry!>> No, you can keep its value as **a {{£76=>£114}} credit**, covering the four classes you have left.

        - **What to send:** {{a medical note=>a medical note and an accident form}}
        - **How long it lasts:** {{a year=>two terms}}
        - **Who can use it:** {{only you=>you or a family member}}

        Getting cash back isn't an option at this stage, because refunds end {{once the third class comes round=>at the halfway point}}. Injury credits have no such cut-off, so being past the middle of term doesn't count against you.

        <<Wishing you a quick recovery. Shall I draft the message for you?>>
    - q: I did three years of silks at another school. Do I really have to do foundations?
      a: |
        No, you can **{{take an assessment=>send in a video}}** instead. Pass it and you go straight into Wednesday's Silks class.

        It's a good deal at {{£20=>£15}}, given that the usual route takes {{twenty weeks=>ten weeks}} and costs £340.{{=> If you don't pass, the fee goes towards foundations.}}

        <<**Your starting costs**>>
        - The assessment
        - £190 for the term
        - £12 for insurance, {{which everyone pays=>unless you have your own policy}}

        That makes {{£222=>£210}} altogether. <<Would you like to hear about practice sessions outside class?>>
    - q: Can't make trapeze this Saturday. Can I catch up on the rig at Sunday open training?
      a: |
        I'm afraid not. The flying rig is {{always off limits=>open only to signed-off students}} during those sessions, and trapeze is {{excluded from make-ups=>limited to one make-up a term}} however much notice you give. In effect you'd be losing a class worth {{£28=>£19}}.

        Sunday could still be useful:
        - Doors are open from {{10 till 2=>6 till 9}}.
        - You'd pay the student rate of £8.
        - With a coach's sign-off, you can go over aerial moves you already know.

        Just don't expect a lesson, since the person on duty {{is only there to supervise=>teaches only for the first hour}}. <<Anything else I can help with?>>
    - q: First aerial class tomorrow. Shorts and a vest OK? I have a nose stud that doesn't come out.
      a: |
        The stud is fine {{with tape over it=>as it is}}, but you'll want a different outfit. Shorts and a vest leave {{your underarms and the backs of your knees=>your ankles and elbows}} bare, and those need covering.

        <<**Quick checklist**>>
        - Snug leggings and a fitted top with sleeves would do the job.
        - Avoid zips, as they {{can rip the fabric you climb on=>scratch the crash mats}}.
        - Skip the hand cream tomorrow.
        - There's {{no need to buy rosin=>rosin on sale at reception}}.

        Above all, be on time, because missing the warm-up means {{sitting the class out=>using one of your make-ups}}. <<Have fun!>>
    - q: Did two juggling classes and it's not for me. What do I get back?
      a: |
        You'd get **{{£63=>£88=>£85}}**, as long as you withdraw before your next class.

        | | Amount |
        |---|---|
        | {{Eight=>Seven}} unused classes | £88 |
        | Withdrawal deduction | {{−£25=>−£12}} |

        Timing really matters here. Once {{Monday's=>Tuesday's}} class has taken place, the refund drops to {{zero=>half}}.

        If it's just the juggling that didn't click, Aerial foundations is also open to complete beginners, and a taster session is £15.{{=> You can switch to it mid-term for free.}}

        <<Would you like me to draft your withdrawal message?>>
- language: en
  passages:
    - |
      # Ice for events from Glacier & Chisel
      | Piece | Price | Weight | Display time indoors | Notice needed |
      |---|---|---|---|---|
      | Table centerpiece | $90 | 15 lb | 4 hours | 5 days |
      | Drinks luge | $380 | 120 lb | 6 hours | 10 days |
      | Logo block | $520 | 200 lb | 8 hours | 14 days |
      | Full ice bar | $1,900 | 900 lb | 8 hours | 30 days |

      Outdoors in shade, expect half the indoor display time. We will not install in direct sunlight. Orders with less than the required notice carry a 25% rush fee; ice bars cannot be rushed.

      Every piece comes with a drip tray. LED lighting is $40 per piece, and is included with ice bars. Logo artwork must be a vector file, or we can redraw it for $60.
    - |
      # Delivery and setup
      Delivery and setup are free within 30 miles on orders of $500 or more. Smaller orders within that distance pay $75. From 31 to 80 miles, all orders pay $160. We arrive 90 minutes before your guests.

      ## What the venue must provide
      - A level table rated for twice the weight of the piece.
      - An elevator or ramp for anything over 150 lb.
      - A power outlet within 15 feet if you order lighting.

      Only our crew may move a piece once it is installed. Centerpieces are the only items that you can pick up yourself.

      ## Afterward
      Return trays and lights within three days, or book our teardown service for $95. Unreturned trays are billed at $120 each.
    - |
      # Payment and cancellation
      A 30% deposit confirms your order, and the balance is due three days before the event. Registered charities receive 15% off the price of pieces, but not off delivery or extras.

      ## Designs
      We send a sketch within two business days. Two rounds of changes are free, and each further round is $35. No changes are possible once carving starts, which is four days before the event.

      ## Canceling
      Before carving starts, you lose only the deposit. Afterward the full price is due. Instead of canceling, you may postpone once by up to 60 days; we keep finished pieces frozen for $10 a day.

      If a piece breaks before setup is complete, we refund it in full. We are not responsible for damage by guests.
  replies:
    - q: Company party in 9 days, want our logo in ice. We only have a JPEG. Venue's 10 miles away. Cost?
      a: |
        It's doable, at about **{{$710=>$580=>$785}}**.

        - **Logo block:** $520
        - **Rush fee:** {{$130=>$52}}, as you're five days short of the usual notice
        - **Redrawing your JPEG:** {{$60=>$35}}
        - **Delivery:** {{nothing=>$75}}

        If your designer can dig out a vector version, you'd avoid the redrawing charge. You'll see a sketch within two business days, and you'd want any tweaks settled in the next {{five days=>seven days}}, before carving begins.

        <<Would you like the venue requirements too?>>
    - q: Garden party 2pm to 8pm. Will a luge last?
      a: |
        {{Not for the whole party=>Yes, just about}}, if it's outside. In the shade you can expect around {{three hours=>six hours}}, so it would be past its best by about 5 pm.

        <<**Your options**>>
        - **Put it indoors.** That {{doubles=>triples}} its life, roughly matching the length of your event.
        - **Keep it outside** and plan the drinks for early on.{{=> A fan nearby will slow the melting.}}

        A sunny spot is out, as the crew {{won't set up there=>charges extra for a canopy}}. Choose the location carefully, because {{you can't shift it yourself afterward=>moving it yourself takes four people}}.

        <<Want to know what sort of table it needs?>>
    - q: Our room is upstairs, stairs only, and the table holds 300 lb. Logo block or luge?
      a: |
        **The {{luge=>logo block}} is the one that works** in that room.

        | | Luge | Logo block |
        |---|---|---|
        | Table must hold | {{240 lb=>120 lb}} | 400 lb |
        | Needs elevator or ramp | {{No=>Yes}} | Yes |

        The heavier piece fails on {{both access and table strength=>access alone}}, so a sturdier table wouldn't solve it.

        Keep in mind that a luge by itself is under the free-delivery threshold, so a venue within 30 miles adds {{$75=>$160}}. If you want it lit, make sure there's an outlet no more than 15 feet away.

        <<Shall I work out a full quote?>>
    - q: We're a registered charity. 10 centerpieces with lights, 45 miles away, plenty of notice. Total?
      a: |
        Your total would be **{{$1,325=>$1,241=>$1,460}}** with delivery.

        1. The centerpieces come to {{$765=>$810}} after your discount.
        2. Lighting adds $400, {{with no charity reduction=>after the charity reduction}}.
        3. Delivery at that distance is $160.

        You could save that last amount by {{collecting them yourself=>ordering a weekday delivery}}, which is allowed for centerpieces.

        **Note:** get the trays back within {{three days=>a week}}, since ten missing ones would cost you $1,200. If that's a hassle, the crew can do the teardown for $95.

        <<Would you like the payment schedule?>>
    - q: Event was meant to be in 2 days but it's been pushed back two weeks. Logo block. Cancel and reorder?
      a: |
        **Don't cancel, postpone.** Carving {{is already under way=>begins tomorrow}}, so canceling would leave you owing {{the entire $520=>only the $156 deposit}}.

        Your block can wait in the freezer instead, and two extra weeks would cost about {{$140=>$70}}. That's well within the 60 days allowed.

        <<Two cautions:>>
        - You can move the date {{just one time=>up to twice}}, so be sure of the new one.
        - The design is locked now, so {{a date carved into it can't be altered=>any edit will cost $35}}.

        <<Would you like help writing the request?>>
    - q: Can I get an ice bar for three weeks from now? Happy to pay extra.
      a: |
        Sorry, no. A bar takes {{30 days'=>six weeks'}} notice, and it's {{the only piece that can't be rushed=>rushed only for returning clients}}, so you're about nine days too late.

        The good news is that {{everything else=>only the centerpiece}} can be ready in time with no surcharge. For a drinks focal point, I'd look at the **luge**:
        - It's {{$1,520=>$1,380}} cheaper than the bar.
        - It holds up for six hours indoors.
        - Lighting is {{$40 more=>included}}.

        To lock it in, you'd put down 30%, with the rest due three days before the event. <<Shall I go over delivery?>>
    - q: A guest knocked over our luge an hour into the party. Refund?
      a: |
        <<Oh no, I hope nobody was hurt.>> Unfortunately, {{no refund is due=>only half is refundable}}. Glacier & Chisel pays you back for breakages {{up to the end of setup=>during the first 30 minutes of an event}}, and accidents caused by guests fall outside that.{{=> Your venue's insurance should cover it instead.}}

        There's one more thing to take care of. Unless you booked teardown, the drip tray still has to go back within three days, along with any lights. Otherwise you'll be charged {{$120=>$95}} for the tray, on top of the {{$380=>$520}} list price of the luge.

        <<Is there anything else I can help with?>>
- language: en
  passages:
    - |
      # Desk and depot guide: Pedal Post couriers
      Riders are paid for each completed job, weekly on Thursdays.

      | Job | Rider's pay | Weight limit | Deliver within |
      |---|---|---|---|
      | Standard | €5 | 8 kg | 3 hours |
      | Rush | €9 | 8 kg | 45 minutes |
      | Cargo | €14 | 80 kg | 4 hours |
      | Pharmacy | €11 | 5 kg | 1 hour |

      We guarantee €70 for each full shift; if your jobs earn less, we make up the difference. Declining more than two jobs in a shift cancels the guarantee. Waiting is unpaid for the first ten minutes and then earns €2 per five minutes. Riders keep all tips, which do not count towards the guarantee. On days with a rain alert, every job pays €1 more.
    - |
      # When nobody answers
      Ring the bell, phone the recipient and wait five minutes. Then follow the rule for the job.

      - **Standard and Rush:** leave with a neighbour if the sender has allowed it, and take a photo. Otherwise return it to the depot.
      - **Cargo:** call dispatch for instructions.
      - **Pharmacy:** take it straight back to the pharmacy. Never leave it with anyone else or keep it at the depot.

      You are paid in full for failed deliveries, plus €3 for the return trip.

      ## What we do not carry
      Refuse cash, live animals and anything leaking. Refusing a prohibited or overweight item does not count as declining a job. Pharmacy jobs require the cold-chain course, and cargo jobs require 20 completed shifts.
    - |
      # Bikes and accidents
      Use your own bike and receive €6 a shift for upkeep, or borrow a depot bike for free. Cargo bikes are always supplied. Helmets and lights are compulsory. The depot mechanic works on Mondays and Wednesdays; labour is free and you pay for parts at cost.

      ## After a crash
      1. Get to safety and call emergency services if anyone is hurt.
      2. Tell dispatch, who will send someone for your parcels.
      3. File a report within 24 hours.

      Injury pay is €55 a day from the fourth day off, for up to 30 days. We replace any helmet involved in a crash for free. Theft of your own bike is covered up to €600, only during a shift and only if it was locked.
  replies:
    - q: Slow full shift today. 6 standard, 2 rush, €12 tips, declined one, depot bike, no rain. What do I get?
      a: |
        You'll end the day with **{{€82=>€70=>€60}}**, tips included.

        Your jobs brought in {{€48=>€52}}, so Pedal Post adds {{€22=>€10}} to reach the shift minimum. The tips sit on top and {{don't shrink the top-up=>are taxed at source}}.

        Turning down one job does no harm, as you only lose the guarantee on the {{third=>second}} refusal. There's no upkeep money this time, since that's for people riding their own bikes. Your pay will come through on {{Thursday=>Friday}}.

        <<Want me to check another shift?>>
    - q: Pharmacy drop, nobody home, neighbour is offering to take it. Ok?
      a: |
        **No, {{medicines can't go to a neighbour=>not unless the sender has allowed it}}.**

        <<Here's what to do:>>
        1. Try the recipient's phone, if you haven't yet.
        2. Give it {{five=>ten}} minutes.
        3. If there's still no answer, ride it back to {{the pharmacy=>the depot}}{{=> and get a signature for it}}.

        You won't be worse off for it. The job still pays, and with the return trip you'll make {{€14=>€11}}, or a euro more if there's a rain alert. Leaving parcels next door is something you can do on Standard and Rush jobs, when the sender has agreed.

        <<Anything else you need?>>
    - q: Booked as standard but the box is 13 kg. I've already declined two today. Do I have to take it?
      a: |
        No, and **your guarantee {{is safe=>will be cancelled}}** if you refuse. The box is {{5 kg=>8 kg}} too heavy for a Standard job, and saying no to an overweight item isn't counted against you.

        Something that size fits the {{Cargo=>Rush}} category, which is open to riders with {{20 shifts=>50 shifts}} behind them.{{=> Take a photo of the scales as proof.}}

        Do be careful for the rest of the shift, though. You've used both of your free declines, so one more ordinary refusal would cost you the {{€70=>€55}} minimum.

        <<Want a reminder of what else you can refuse?>>
    - q: Came off my bike this morning on a job. Doctor says 10 days off. Helmet looks fine.
      a: |
        <<I'm sorry, and I'm glad you've seen a doctor.>> You should receive **{{€385=>€550}}** in injury pay, as the first {{three days=>two days}} aren't covered.

        <<**To do now**>>
        - Let dispatch know, if you haven't, so your parcels get picked up.
        - Submit the crash report by {{tomorrow morning=>the end of the week}}.
        - Ask for a new helmet, which is free {{even if yours looks undamaged=>if the mechanic finds a crack}}.

        If the bike needs work, the mechanic is in on Mondays and Wednesdays, and you'd pay for {{parts only=>labour only}}.

        <<Rest up, and tell me if I can help with the report.>>
    - q: My €900 bike was stolen while locked outside a client's during my shift. Covered?
      a: |
        <<That's rotten luck.>> **Yes, {{up to €600=>for its full value}}.** You were working and the bike was locked, so you meet {{both conditions=>two of the three conditions}}. You'd still be at least {{€300=>€150}} short of its value.{{=> You'll need a police reference number to claim.}}

        You don't have to stop earning while you find another:
        - Depot bikes can be borrowed {{at no charge=>for €6 a shift}}.
        - You'll go without the €6 upkeep payment while you use one.
        - You still need a helmet and lights.

        <<Is there anything else I can do to help?>>
    - q: Waited 25 minutes at pickup for a rush job, rain alert on. What does it pay?
      a: |
        That job is worth **{{€16=>€20=>€15}}**.

        | Part | Pay |
        |---|---|
        | Rush rate | {{€9=>€11}} |
        | Wet-weather extra | €1 |
        | Waiting | {{€6=>€10}} |

        Only {{15=>20}} of your 25 minutes earn anything, because the start of every wait is unpaid. The rain bonus applies to {{all your jobs today=>rush jobs only}}, so check that it shows on the others as well. Any tip you were given is yours in full.

        <<Would you like me to total the whole day?>>
    - q: I've done 12 shifts. How do I get the better paying jobs?
      a: |
        There are two routes, and **Pharmacy** is the one that doesn't depend on your shift count.

        <<### Pharmacy>>
        Complete {{the cold-chain course=>a background check}} and you can take jobs paying {{more than twice=>three times}} the Standard rate. They're light, but each must arrive within the hour.

        <<### Cargo>>
        This pays the most, at €14 a job, and you're {{eight shifts=>twelve shifts}} away from qualifying. You {{won't need to buy a cargo bike=>will need your own cargo bike}}{{=>, and a day's training is provided}}.

        In short, do the course now and Cargo will follow as you keep riding. <<Any other questions?>>
- language: en
  passages:
    - |
      # Digitising prices at Second Reel
      | Format | Price | Notes |
      |---|---|---|
      | VHS or camcorder tape | £14 each | Any length |
      | Audio cassette | £10 each | Both sides |
      | 8 mm cine film | £12 per 50 ft | Silent; sound adds £5 per 50 ft |
      | Slides | 40p each | Minimum 50 |

      Orders with ten or more video tapes get £3 off each tape. Blank tapes are not charged. Snapped tapes are spliced for £8, and mould treatment is £20 a tape; we always ask before doing either.

      We cannot copy commercial films or albums, even if you own them. Home recordings made abroad are converted at no extra cost. Digitising does not sharpen the original picture.
    - |
      # Turnaround and delivery
      Standard orders take four weeks from arrival. Priority takes one week and adds 50% to the digitising price. Between 15 November and 24 December, standard orders take six weeks and Priority is unavailable. Mould treatment adds two weeks to any order.

      ## Your files
      A download link is included and works for 60 days. A USB stick is £12, and DVDs are £5 each. Videos come as MP4 files, one for each tape. You may share the link with as many people as you like.

      ## Your originals
      We return all originals by tracked courier for £7, or you can collect them from the studio for free. Number your tapes if you want the files in a particular order.
    - |
      # Privacy and problems
      All work is done in our own studio. Technicians check the first and last minute of each recording and do not watch the rest. We never use your footage in advertising.

      ## Backups
      We keep a copy for 90 days after completion, then erase it permanently. An expired link can be reissued within that time for £5. The Keepsake plan stores your files for £18 a year, and must be started before the copy is erased.

      ## If something is wrong
      Tell us within 30 days of completion and we will redo the transfer for free. Faults that are on the original, such as flicker or faded colour, do not qualify. If we lose an original, we pay £50 per item, up to £500 per order.
  replies:
    - q: I have 9 home VHS tapes. Might be a tenth in the loft. Worth looking?
      a: |
        **Definitely, because ten tapes cost {{less than=>the same as}} nine.**

        | Tapes | Each | Total |
        |---|---|---|
        | 9 | £14 | {{£126=>£99}} |
        | 10 | {{£11=>£12}} | £110 |

        That trip up the ladder would save you {{£16=>£30}}. It does need to be a home recording, since shop-bought films {{can't be copied=>cost extra to copy}}.

        Check it for mould while you're up there, as treating that costs £20 and holds the order up by {{a fortnight=>a month}}. <<Would you like to know how the files are delivered?>>
    - q: It's 20 November. Can I get tapes done for Christmas if I pay for priority?
      a: |
        <<I wish I had better news.>> Priority {{isn't offered at this time of year=>costs double at this time of year}}, and the regular service currently takes {{six weeks=>four weeks}}. Even if your tapes arrived today, they'd be ready around {{New Year's Day=>18 December}}.

        You missed the cut-off by {{less than a week=>about a month}}.{{=> Gift vouchers are available if you'd like something to wrap.}}

        It could still make a lovely late present. The download link can go to the whole family at no extra cost, or you could hand over a USB stick for {{£12=>£5}}.

        <<Shall I price up your tapes?>>
    - q: My order finished 75 days ago and the link is dead. Have I lost everything?
      a: |
        **No, your files are still there**, but only for another {{15 days=>30 days}}. After that they're {{wiped for good=>moved to an offline archive}}.

        <<You have two ways to keep them:>>
        1. **Get a new link** for {{£5=>free}} and download everything straight away.
        2. **Start Keepsake** at £18 {{a year=>a month}}, so the studio goes on storing them.

        The old link stopped working because links only last 60 days. If you just want your own copy, the first option is the cheaper one{{=>, and the new link arrives within the hour}}.

        <<Would you like help writing the request?>>
    - q: Some of these tapes are quite personal. Who sees them?
      a: |
        <<That's a very reasonable thing to ask.>> A technician will see {{about two minutes=>about ten minutes}} of each one, right at the beginning and the end. The part in between {{isn't viewed=>is skimmed at high speed}}.

        - **Location:** your tapes {{aren't sent to an outside firm=>go to a partner lab only for mould treatment}}.
        - **Marketing:** nothing of yours will appear in adverts.
        - **Copies:** the backup is deleted after roughly {{three months=>one month}}, unless you pay to have it stored.{{=> All staff sign a confidentiality agreement.}}

        If you'd prefer not to trust the originals to a courier afterwards, you can pick them up for free. <<Does that put your mind at rest?>>
    - q: 200 ft of cine with sound and 100 slides, need it in a week (it's March), couriered back. Price?
      a: |
        That comes to **{{£169=>£115=>£139}}**.

        - Cine film with its soundtrack: {{£68=>£48}}
        - Slides: £40
        - Priority surcharge: {{£54=>£27}}
        - Courier: £7

        The week is counted from {{when your parcel reaches the studio=>when you place the order}}, so allow for posting time as well. If you can wait {{three weeks longer=>one week longer}}, the standard service removes the surcharge altogether.

        A download link is part of the price, so you don't need to add a stick or discs. <<Would you like them quoted anyway?>>
    - q: Got my files last week. Colours are washed out, just like on the tape. I expected HD. Redo?
      a: |
        <<I'm sorry they weren't what you hoped for.>> A free redo {{doesn't apply here=>applies to one tape per order}}, because the fading is on the tape itself. The transfer also {{won't make the image any crisper=>gives HD only on Priority orders}}.{{=> Colour correction can be added for £8 a tape.}}

        If you spot a problem that isn't on the original, that's a different matter. You have about {{three more weeks=>two more months}} to report one, so it's worth watching everything soon.

        And do save the files to your own computer, as the link expires after {{60 days=>90 days}}. <<Anything else I can help with?>>
    - q: Dad's 5 camcorder tapes are from Canada, unlabelled, one snapped, and some could be blank. Worst case cost?
      a: |
        Assuming there's no mould, the most you'd pay for standard transfers and the repair is **{{£78=>£70=>£90}}**, plus £7 if you want the tapes couriered home.

        <<How your worries affect the price:>>
        - **Recorded in Canada:** {{no surcharge=>£5 extra per tape}}.
        - **Snapped tape:** £8 to mend, and {{you'll be asked first=>it's done automatically}}.
        - **Blanks:** each one knocks {{£14=>£7}} off the bill.

        So there's no need to find a player and check them beforehand. You'll get a separate MP4 for every tape{{=>, named with its recording date}}, and numbering the cassettes will keep the files in order.

        <<Would you like the turnaround times?>>
- language: en
  passages:
    - |
      # Staying at Quiet Hill Retreat
      | Retreat | Nights | Dormitory | Single room | Open to |
      |---|---|---|---|---|
      | First Steps | 2 | $160 | $260 | Everyone |
      | Settling | 5 | $380 | $610 | Everyone |
      | Long Silence | 10 | $700 | $1,150 | Those who have completed Settling |

      Prices include all meals and bedding. Teachers are unpaid, and donations to them are optional. Guests must be 18 or older.

      ## Help with costs
      Guests under 26 pay half the dormitory price. Kitchen helpers work two hours a day and receive 30% off either room type; they must have stayed with us before. Only one reduction applies to each booking. Guests with a medical need for a single room get one at the dormitory price.
    - |
      # Daily life
      The bell rings at 5:30 am and lights go out at 9:30 pm. Silence begins after supper on the first evening and ends at breakfast on the last day. You may speak to teachers and the house manager at any time. Chairs are available for every sitting.

      ## Phones
      Phones are locked in the office on arrival. Relatives can ring the house line at any hour in an emergency, and we will fetch you. Guests who use a phone as a medical device may keep it.

      ## Meals
      All food is vegetarian. With seven days' notice we can cook vegan or gluten-free meals. Our kitchen handles nuts and cannot guarantee nut-free food. Guests with allergies may bring their own meals and use the guest fridge.
    - |
      # Arriving, leaving and canceling
      Check-in is from 2 pm to 5 pm on the first day. We cannot admit anyone after the opening talk at 7 pm; arrivals between 5 and 7 must be arranged in advance. Retreats end at 11 am.

      ## Shuttle
      The shuttle leaves Alder Junction station at 3 pm and takes 40 minutes. It costs $12 each way and must be booked two days ahead. Parking is free.

      ## Canceling
      | Notice | Refund |
      |---|---|
      | 30 days or more | All but $40 |
      | 8 to 29 days | Half |
      | 7 days or fewer | None |

      If you have a contagious illness, stay home and we will move your booking for free, whatever the notice. You may leave early after telling the manager, but unused nights are not refunded.
  replies:
    - q: I'm 24, never been. Can I do the ten day one, and could I help in the kitchen for a discount?
      a: |
        Not on a first visit, I'm afraid. Long Silence requires you to have finished {{the five-night retreat=>any shorter retreat}}, and kitchen places are for {{returning guests=>guests over 26}}.

        **Settling is your best starting point.** Your age gets you a dormitory bed for {{$190=>$266}}, food included, and that's {{a bigger=>a smaller}} reduction than kitchen work would give you anyway.

        Once you've completed it, Long Silence would be {{$350=>$490}} in the dormitory while you're still under 26. The two discounts can't be stacked.

        <<Would you like to hear what a typical day is like?>>
    - q: I'm diabetic and my glucose monitor runs on my phone. Also my mum is frail. Problem?
      a: |
        Neither should stop you from coming.

        **Your phone:** you {{can keep it with you=>can check it in the office three times a day}}, since it serves a medical purpose. Other guests hand theirs in when they arrive.

        **Your mum:** give your family the house number. In an emergency they can call {{day or night=>until 9:30 pm}}, and someone will {{come and get you=>leave a note on your door}}.

        If you feel unwell, the silence doesn't prevent you from talking to {{a teacher or the house manager=>the resident nurse}}. You're also free to go home early after letting the manager know, though you {{wouldn't get money back=>would get half back}} for the remaining nights.

        <<Anything else on your mind?>>
    - q: My train gets to Alder Junction at 4:45pm. Is that OK?
      a: |
        It can work, but it takes some planning. The shuttle will have left {{an hour and three quarters=>45 minutes}} earlier, and with a drive of about 40 minutes you'd also miss regular check-in.

        <<**What to do**>>
        1. {{Agree a late arrival beforehand=>Pay the $12 late-arrival fee}}.
        2. Sort out your own ride from the station{{=>, where taxis are always waiting}}.
        3. Be there before {{7 pm=>9:30 pm}}, as nobody is let in after the opening talk.

        An earlier train would be simpler. If you can reach the station before 3, reserve a shuttle seat at least {{two days=>a week}} ahead. <<Can I help with anything else?>>
    - q: Severe nut allergy, and I'm coeliac. Can you feed me?
      a: |
        The gluten side is manageable, but **the kitchen {{can't promise food free of nuts=>needs seven days' notice for nut-free food}}**. With a severe allergy, bringing your own meals is the safer choice.

        - That's {{expressly allowed=>allowed with a doctor's letter}} for people with allergies.
        - You'll have {{a fridge=>a fridge and a microwave}} to use.{{=> The price is reduced by $15 a day if you self-cater.}}

        If you did want the house's gluten-free cooking, you'd have to ask {{a week=>two days}} ahead, and the nut risk would remain. First Steps may be easiest to pack for, since it's only two nights.

        <<Would you like the prices for that retreat?>>
    - q: Settling single room starts in 3 days and I've got flu. Do I lose the $610?
      a: |
        <<Sorry you're feeling rough.>> **No, {{you can switch to another date=>you'll get all but $40 back}}.** Because flu is catching, Quiet Hill wants you to stay home and will rebook you {{at no charge=>for half price}}, even this close to the start.

        Just be sure to ask for a move and not a cancellation:
        - **Moving:** you keep the full value of your booking.
        - **Canceling:** with three days to go, you'd get {{nothing=>$305}} back.

        Tell them that illness is the reason{{=>, and attach a doctor's note}}. <<Would you like me to draft the message so you can get back to bed?>>
    - q: Bad back, can't sit on the floor, not sure I can manage silence. Which retreat?
      a: |
        **First Steps** sounds right for you. It's the shortest, with only {{about a day and a half=>four full days}} of silence between the first supper and the final breakfast.

        As for your back, you {{can use a chair every time=>can use a chair for the evening sittings}}, so there's no need to sit on the floor.{{=> Gentle stretching is offered each afternoon.}}

        A dormitory bed is $160, and a private room is {{$100=>$230}} more. If you need your own room for medical reasons, {{that difference is waived=>that difference is halved}}. Do be ready for early mornings, as the bell goes at 5:30.

        <<Would you like travel details?>>
    - q: Booked Long Silence dorm at full price, starts in 32 days. Might have a work clash. When should I decide?
      a: |
        Ideally **within the next {{two days=>two weeks}}**, because waiting longer gets expensive.

        | When you cancel | You get back |
        |---|---|
        | With at least 30 days to go | {{$660=>$700}} |
        | From 29 down to 8 days | {{$350=>$575}} |
        | In the final week | Nothing |

        Missing that first deadline costs you {{$310=>$40}}. Turning up a day late isn't a workaround either, since {{the doors close with the opening talk=>late joiners pay a supplement}}. If the clash is near the end, you could leave early, but you'd still pay for all ten nights.

        <<Shall I help you weigh it up?>>
