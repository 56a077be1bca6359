- language: en
  passages:
    - |
      # Costume hire at Motley & Mask
      The standard hire period is three nights.

      | Rail | Hire | Deposit | Each extra night |
      |---|---|---|---|
      | Party | £25 | £30 | £5 |
      | Period | £60 | £100 | £10 |
      | Showpiece | £140 | £300 | £25 |

      Extra nights must be agreed before you collect. Unagreed late nights cost double the extra-night rate. Sunday nights are never counted, as the shop is closed on Sundays.

      Hats are included with Period and Showpiece costumes. Wigs are £12 with any rail. Six or more costumes on one booking get 15% off the hire price, but deposits are not reduced. Discounts do not apply in the last week of October. We stock adult sizes only, from XS to 4XL.
    - |
      # Fittings and postal hire
      Party costumes can be tried on without an appointment. Period and Showpiece fittings must be booked and last 40 minutes. We make temporary hem and waist alterations for £15, given five days' notice. Never cut, glue or iron a costume yourself.

      ## By post
      Party and Period costumes can be posted for £16, including the return label. Showpieces must be collected. Order at least four days before you need the costume. Days in transit do not count as hire nights. If it does not fit, tell us on the day it arrives and we will refund the hire price, though not the postage.

      ## Cancelling
      Cancel seven or more days before the hire for a full refund. Later cancellations receive a shop credit.
    - |
      # Returns and damage
      Ordinary cleaning is included, so please do not wash anything. Return costumes on their hangers. Deposits are released within five working days.

      | Problem | Charge |
      |---|---|
      | Lost button or loose seam | None |
      | Wine, make-up or fake blood stain | £20 |
      | Tear or burn | £45 |
      | Lost hat or wig | £35 |
      | Lost or ruined costume | Five times the hire price |

      ## Damage waiver
      For £8 per costume, the waiver cancels charges for stains, tears and burns. It does not cover lost items or ruined costumes, and can only be bought at the time of booking. Charges are taken from the deposit first, and we invoice any remainder. Costumes may not be worn for paint runs, mud races or swimming.
  replies:
    - q: If I collect a Period costume Friday, when's it due back, and what do I pay up front with a wig?
      a: |
        It's due back on **{{Tuesday=>Monday}}**. You get a bonus night because {{Sunday isn't counted=>weekend hires are one night longer for members}}.

        | Item | Amount |
        |---|---|
        | Costume, hat included | {{£60=>£25}} |
        | Wig | £12 |
        | Deposit | £100 |

        That's {{£172=>£102}} in all, and the deposit comes back within five working days if all is well.

        If you might need longer, say so before you collect. An arranged extra night is £10, while just turning up late costs {{£20=>£25}} a night.

        <<Would you like to know how to book a fitting?>>
    - q: Spilled red wine on my Party costume and lost the wig. I have the waiver. Should I wash it?
      a: |
        <<It sounds like quite a night!>> **{{Don't wash it=>Rinse it in cold water}}**, and just bring it back on its hanger.

        - **The wine:** {{nothing to pay=>£20 to pay}}, thanks to your waiver.
        - **The wig:** {{£35=>£12}}, because the waiver doesn't stretch to things going missing.

        That will use up your whole deposit, and you'll be billed for the remaining {{£5=>£25}}.{{=> The charge is refunded if the wig turns up within a month.}} It's worth ringing the venue before you return the costume, since finding the wig would leave you with no damage charges.

        <<Anything else I can help with?>>
    - q: 8 Party costumes for 30 October. Group discount?
      a: |
        Sadly {{not on that date=>only a reduced one of 5%}}. Your group is {{big enough=>two people too small}}, but offers are switched off for the final week of October.

        - **Hire:** {{£200=>£170}}
        - **Deposits:** {{£240=>£200}}, refundable

        At another time of year, you'd have saved £30. Everyone can drop in to try things on {{without booking=>in one 40-minute slot}}, on any day but Sunday.

        **Tip:** if fake blood is part of the plan, consider the £8 waiver when you book, as a stain costs £20 per costume.

        <<Would you like the cancellation terms?>>
    - q: I live 200 miles away. Can you post a Showpiece gown for Saturday week?
      a: |
        I'm afraid Showpieces are **{{collection only=>posted only within 100 miles}}**.{{=> They're too fragile to survive the journey.}}

        A Period costume is the closest thing that can be sent:
        - It would cost {{£76=>£92}} with postage both ways, plus a £100 deposit.
        - You'd want to order by {{the Tuesday before=>the Thursday before}} at the latest.
        - Time in the post {{doesn't eat into your three nights=>counts as one of your three nights}}.

        Try it on the moment it comes. If the size is wrong and you report it that same day, you'll get £60 back.

        <<Shall I go through the sizes available?>>
    - q: The Period dress I've reserved is too long. Event's in 3 days. Can I use hemming glue?
      a: |
        Please don't, as {{gluing is forbidden, along with cutting and ironing=>only the shop's own glue may be used}}. If the dress were ruined, you'd be looking at a {{£300=>£100}} bill.

        The shop does take up hems for £15, but you're {{two days=>four days}} short of the notice it asks for.

        <<**What you could do**>>
        1. Book a fitting and look for a shorter dress.
        2. Cancel, though this close to the date you'd get {{store credit instead of cash=>half of your money}}.{{=> Pin it up yourself with safety pins, which is allowed.}}

        <<Which of those sounds better?>>
    - q: Need matching outfits for me and my 6 year old for a charity mud race.
      a: |
        <<What a fun idea!>> Unfortunately, Motley & Mask {{can't help with either outfit=>can dress only you for that}}.

        - **The event:** mud races are {{on the banned list=>allowed only with the damage waiver}}, as are paint runs.
        - **Your child:** the range is {{for grown-ups only=>for ages ten and up}}, starting at XS.

        Buying the waiver wouldn't get round this, and it doesn't pay out for a wrecked costume anyway. Even on the cheapest rail, that would cost you {{£125=>£30}}.

        If there's a party afterwards, you could hire something for yourself from {{£25=>£12}}. <<Good luck with the fundraising!>>
    - q: Returned my Showpiece with a missing button and a small tear. No waiver. What comes back to me?
      a: |
        You should get **{{£255=>£235=>£300}}** of your deposit, assuming it went back on time.

        The button {{costs you nothing=>costs £20}}, so the only deduction is £45 for the tear. Regular cleaning was {{already in the hire price=>waived as a goodwill gesture}}. Expect the money {{within a working week=>within 28 days}}.

        It's too late to add the waiver now, because it's sold only when you book. For next time, it would have left you {{£37=>£45}} better off once its own price is counted.

        <<Is there anything else you'd like me to check?>>
- language: en
  passages:
    - |
      # Booking rooms at Low Ceiling Studios
      | Room | Fits | Before 5 pm on weekdays | Evenings and weekends |
      |---|---|---|---|
      | Booth | 2 people | $10 an hour | $15 an hour |
      | Garage | 5 people | $18 an hour | $28 an hour |
      | Hall | 12 people | $30 an hour | $45 an hour |

      The minimum booking is one hour for the Booth and two hours for other rooms. Setup and packing must fit inside your slot. We are open from 10 am to midnight daily.

      Every room has a drum kit and PA. Garage and Hall also have guitar and bass amps. Cymbals are not included; bring your own or rent a set for $6 a session. Bands with a fixed weekly slot get 15% off the room, with an eight-week commitment.
    - |
      # Recording
      Recording takes place in the Hall and includes an engineer.

      - **Live demo, $220:** three hours, up to four songs played together, with a rough mix the same day.
      - **Full day, $520:** eight hours, with overdubs. Mixing is separate, at $90 a song.

      Each paid mix includes two revisions and is delivered in ten days. We do not offer mastering. You own your recordings outright, and we take no royalties. Raw tracks are free if you bring a drive; we erase our copies after six months.

      Recording requires a 50% deposit, refundable until 14 days before the session. Rehearsals can be canceled free until 48 hours before, after which the full price is due.
    - |
      # House rules and storage
      Groups whose members are all under 18 must finish by 8 pm, unless an adult stays with them. Drinks need lids, and must be kept off the amps. Smoke machines are banned because they set off the alarm. Earplugs are free at the desk.

      ## Equipment
      Report faults in the first 15 minutes and we will swap the item or move you. Broken strings and sticks are your own expense. We do not charge for worn drumheads.

      ## Lockers
      A small locker holds two guitars and costs $20 a month. A cage holds a full drum kit and costs $55. Lockers are available only to bands with a weekly slot. Stored gear is not insured by us. The loading bay may be used for ten minutes.
  replies:
    - q: Four-piece, 3 hours on Tuesday 7pm, no cymbals. Cost each?
      a: |
        It works out at **{{$22.50=>$15=>$21}} each** in the Garage, the smallest room that holds all of you.

        - Three evening hours: {{$84=>$54}}
        - Cymbal rental: {{$6=>$18}}

        You can travel light, since {{drums, amps and a PA=>drums, amps and a keyboard}} are already in there. Just be packed up by 10, because clearing out {{comes out of your booked time=>is limited to 15 extra minutes}}.

        If you could ever manage a weekday afternoon, the same session would be $30 cheaper. <<Want to hear about weekly slots?>>
    - q: We have 3 songs and $400. Want something to send to venues quickly. Which package?
      a: |
        **The live demo is the better fit.** It leaves {{$180=>$90}} of your budget untouched, and you walk out with a rough mix {{that very day=>ten days later}}.

        A full day with all three songs mixed would run to {{$790=>$520}}, nearly double what you have.

        <<**Before you book**>>
        - Rehearse well, as you'll all be playing at once.
        - You have room for {{one more song=>two more songs}}.
        - The deposit is $110.
        - Bring a drive to take home the raw tracks {{for free=>for $20}}.

        <<Would you like the cancellation terms?>>
    - q: Can I keep my drum kit there? I come in now and then on my own.
      a: |
        Not with occasional visits, as storage is {{reserved for bands on a weekly slot=>full at the moment}}. Those slots mean signing up for at least {{eight weeks=>six months}}, and a cage for a kit is another {{$55=>$20}} a month.

        You may not need it, though. The Booth {{already has a kit=>has an electronic kit}}, and you can book it for a single hour, from $10. All you'd have to carry is sticks and cymbals.

        **Note:** anything left in storage {{isn't covered by the studio's insurance=>is insured up to $520}}.

        <<Shall I give you the evening rates too?>>
    - q: My son's band are all 15. Can they have Friday 7 to 9?
      a: |
        Yes, {{if an adult stays with them=>if a parent signs a consent form}}. On their own they'd have to be out by {{8=>7:30}}.

        <<So you have two choices:>>
        1. **Keep 7 to 9** and have a grown-up there.
        2. **Go for {{6 to 8=>7 to 8}}** in the Garage, which meets its two-hour minimum.

        Either way, the Garage would be {{$56=>$36}} and fits up to five people. If you're the one staying, help yourself to the free earplugs at the desk{{=> and the coffee in the lounge}}. Any drinks they take in need lids.

        <<Anything else I can help with?>>
    - q: Singer's ill. We have the Hall tomorrow night for 2 hours and a full recording day in 3 weeks. What do we lose if we cancel both?
      a: |
        <<Sorry to hear that.>> You'd lose **{{$90=>$350}}**, all of it on tomorrow's rehearsal.

        **Rehearsal:** you're inside the {{two-day=>seven-day}} cutoff, so it's payable whether you come or not. The rest of you might as well use the room.

        **Recording:** your {{$260=>$110}} deposit is still fully refundable. It stays that way for about {{another week=>another two weeks}}, so you can wait a few days and see how your singer recovers.{{=> With a doctor's note, that deadline can be extended.}}

        <<Would you like help working out the exact date?>>
    - q: Recorded with you 5 months ago. Can we still get the tracks, and do you get a cut if we release it? Can you master it?
      a: |
        **Yes, the tracks should still be there**, but only for about {{one more month=>seven more months}}. Come by with a drive soon, and copying them {{won't cost anything=>costs $90 a song}}.

        - **Royalties:** the studio takes {{none=>15%}}, and the music is entirely yours{{=> as long as you credit the engineer}}.
        - **Mastering:** you'll {{have to go elsewhere for that=>get that with any paid mix}}.

        If the songs still need mixing, that's $90 apiece with two rounds of changes. Allow ten days for it when you plan your release date.

        <<Good luck with the release!>>
    - q: 7 of us, want a dress rehearsal with our smoke machine, Saturday 4 hours. Can we leave the van in the bay?
      a: |
        You'll need the **{{Hall=>Garage}}** for a group of seven, and four Saturday hours come to {{$180=>$120}}.

        <<Two parts of the plan need changing:>>
        - **Smoke machine:** leave it at home, since it would {{trigger the alarm=>damage the amps}}.
        - **Van:** you get {{ten minutes=>half an hour}} to unload, and then it has to move{{=> to the free lot behind the building}}.

        Test all the gear as soon as you're in. If you flag a fault within the first quarter of an hour, staff will replace the item or find you another room.

        <<Anything else for the big show?>>
- language: en
  passages:
    - |
      # Field allowances: Meridian Polar Logistics intranet
      Allowances are paid on top of salary for every day spent south of the gateway port.

      | Posting | Daily allowance | Personal baggage |
      |---|---|---|
      | Coastal station, summer | $40 | 30 kg |
      | Deep field camp | $75 | 20 kg |
      | Coastal station, winter | $95 | 60 kg |

      Days spent waiting for a flight at the gateway port earn no allowance, but we pay for the hotel and $50 a day for meals. Issued clothing does not count toward your baggage limit. Excess baggage cannot be purchased.

      Winter staff who finish their contract receive a $6,000 completion bonus. It is paid pro rata after a medical evacuation, and not at all after a resignation. Food and lodging on station are free.
    - |
      # Clearance to deploy
      Everyone needs a medical and a dental examination, completed no more than six months and no less than eight weeks before departure. Winter staff also need a psychological interview. We repay examination fees in full, but not the cost of any treatment.

      ## Training
      - All staff: two-day survival course, valid for three years.
      - Deep field staff: additional three-day crevasse course, repeated every season.
      - Vehicle operators: one-day assessment on arrival.

      ## Medication
      Bring enough for your whole posting plus three months. Give half to the station doctor, in case your own supply is lost. Your passport must be valid for six months after your planned return. If you are refused clearance, you have 14 days to appeal to the chief medical officer.
    - |
      # Life on station
      Each person has 2 GB of data a week, which does not roll over. Video calls are allowed on Sundays only. Voice calls are free at any time. Deep field camps have no internet, and staff there get 20 satellite phone minutes a week.

      ## Water and rooms
      Showers are limited to three minutes, every second day. Summer staff share rooms, and winter staff have their own.

      ## Leaving the station
      You may walk the flagged loop alone if you sign out and carry a radio. Anywhere else requires a partner and the station leader's permission. In Condition Red, remain in the building you are in.

      Seeds, plants and poultry products may not be brought south. Mail arrives only between November and February.
  replies:
    - q: 60 days on the coast in summer, 20 in deep field, and stuck 4 days at the gateway. Allowance?
      a: |
        Your field allowance totals **{{$3,900=>$4,060=>$6,000}}**, in addition to your salary.

        | Where | Amount |
        |---|---|
        | Coast | {{$2,400=>$5,700}} |
        | Deep field | $1,500 |
        | Gateway | {{No allowance=>$160}} |

        The wait doesn't leave you out of pocket for a bed, as the hotel is paid for. You also get {{$200=>$300}} toward food for those four days.

        The completion bonus {{is for winter staff, so it doesn't apply to you=>will be paid to you pro rata}}. <<Would you like me to check a different schedule?>>
    - q: Going deep field this season. Did both survival and crevasse courses last year. Anything to redo?
      a: |
        Just **{{the crevasse course=>the survival course}}**. It has to be taken afresh each season, so block out {{three days=>two days}}. Your other course is good for about {{two more years=>one more month}}.

        <<Also on your list:>>
        - Medical and dental checks, finished at least eight weeks before you leave
        - A passport that runs {{half a year=>three months}} past your return
        - A driving assessment when you get there, if you'll operate vehicles

        The psychological interview is {{only for people staying over winter=>also required for deep field staff}}.

        <<Want help putting these on a timeline?>>
    - q: Nine month winter posting, one tablet a day. How much do I bring?
      a: |
        Pack **{{a full year's supply=>nine months' supply}}**, or about {{365=>270}} tablets.

        When you arrive, hand {{six months' worth=>all of it}} to the station doctor. That way you have a backup if {{yours goes missing=>yours freezes}}.{{=> Keep the tablets in their original packaging for customs.}}

        Don't plan on having more sent to you, because there's no mail {{from March through October=>from November to February}}. Space shouldn't be a concern, as winter staff can bring 60 kg, and the clothing you're issued doesn't count toward that.

        <<Is there anything else about the medical side I can help with?>>
    - q: Can I video call my kids every night? I'll be on station first, then at a camp.
      a: |
        <<I know how much that contact matters.>> Nightly video isn't possible, but you can {{talk to them every day=>talk to them twice a week}} while you're on station.

        <<### On station>>
        Video is for {{Sundays=>weekends}}, and ordinary calls cost nothing. Your 2 GB {{can't be saved up from week to week=>builds up if you don't use it}}.

        <<### At camp>>
        You'll be offline, with satellite phone time that averages {{just under three minutes=>20 minutes}} a day.{{=> Extra minutes are given on birthdays.}}

        It would be worth preparing the children for that quieter stretch. <<Anything else I can tell you about life down there?>>
    - q: Dentist charged $120 for the exam and $800 for a crown I need to be cleared. Reimbursed?
      a: |
        Partly. You'll get back **{{the $120=>all $920}}**, while the crown {{is your own expense=>is repaid at half}}. Meridian pays for the checks but not for fixing what they find, {{even when clearance depends on it=>unless you're wintering}}.

        Keep the timing in mind, too. Your exam has to fall between six months and {{eight weeks=>two weeks}} before you leave, so it makes sense to get the work done promptly.

        Should clearance be refused, you can take it to {{the chief medical officer=>the station leader}} within two weeks.

        <<Would you like the rest of the clearance checklist?>>
    - q: Halfway through winter and thinking about quitting. What happens to my bonus?
      a: |
        <<I'm sorry it's been so hard.>> If you resign, you'd **{{lose the whole $6,000=>keep $3,000 of it}}**.

        | How the contract ends | Bonus |
        |---|---|
        | You see it through | $6,000 |
        | Medical evacuation now | {{About $3,000=>The full $6,000}} |
        | You resign | Nothing |

        Your {{$95=>$75}} daily allowance is separate, and is earned for each day you're down there.{{=> You'd also have to pay for your own flight out.}}

        If it would help to talk it over with someone at home, voice calls are free {{whenever you like=>on Sundays}}. <<Please consider speaking to a doctor as well if you're struggling.>>
    - q: Summer on the coast. My bags are 34 kg including 6 kg issued gear, chicken jerky and a basil growing kit. OK?
      a: |
        **Your weight is fine, but {{two items=>one item}} must come out.**

        Without the issued gear, assuming it's all clothing, you're at {{28 kg=>34 kg}} against a limit of 30. Don't add much more, because {{you can't pay for extra=>extra costs $40 a kilo}}.

        <<**Leave behind:**>>
        - The jerky, since {{poultry is prohibited=>all meat is prohibited}}
        - The basil kit, since seeds and plants aren't allowed{{=> without a permit}}

        Meals on station are free, so you won't go hungry. You'll be sharing a room, which is another reason to pack light.

        <<Want me to check anything else in your bags?>>
- language: en
  passages:
    - |
      # Sharpening by Burr & Strop
      | Item | Price |
      |---|---|
      | Kitchen knife up to 15 cm | £6 |
      | Kitchen knife over 15 cm | £9 |
      | Japanese single-bevel knife | £22 |
      | Fabric scissors | £11 |
      | Hairdressing shears | £28 |

      Serrated knives cost £3 more than plain ones of the same length. Chips up to 2 mm are removed for free; bigger chips and broken tips cost £8. We do not sharpen ceramic blades, swords or razors.

      Single-bevel knives and hairdressing shears are done by hand at the workshop and take five days. Everything else can be done at the van while you wait, at about five minutes an item. Customers must be 18 or over, and should bring blades wrapped in a towel or cardboard.
    - |
      # Restaurant exchange service
      We lend you a set of our knives and swap it for a sharp one on a fixed day.

      | Set | Knives | Fortnightly swap | Weekly swap |
      |---|---|---|---|
      | Bistro | 6 | £48 a month | £80 a month |
      | Brigade | 12 | £84 a month | £140 a month |

      Weekly swaps are advised for kitchens serving over 150 covers a day. The first month is free, and you may leave with 30 days' notice. Lost knives are £18 each; wear and accidental breakage are not charged.

      Knives must be washed before collection. If you close for two weeks or longer, tell us beforehand and we will suspend billing. An emergency swap costs £20 and arrives the next working day.
    - |
      # Finding the van, and aftercare
      - Tuesday: Corn Square, 9 to 2
      - Thursday: Eastfield station, 7 to 1
      - Saturday: Priory Green, 9 to 4

      We take the last items 30 minutes before closing. Home visits are on Fridays, with a minimum order of £50 and no call-out fee. The van takes cards and cash.

      ## Our promise
      If an edge disappoints you, bring it back within 14 days and we will redo it free. This excludes knives that have been through a dishwasher or used on bone or frozen food.

      ## Keeping an edge
      Cut on wood or plastic, never glass. Wash by hand and dry at once. Hone double-bevel knives weekly, but never use a steel on a single-bevel knife. Home cooks should resharpen every six months.
  replies:
    - q: Two 20 cm chef's knives, a 10 cm paring knife and a 22 cm serrated bread knife. Price, and will you come to my house?
      a: |
        The four come to **{{£36=>£33=>£42}}**, which is {{£14=>£4}} too little for a home visit.

        - Chef's knives: £18
        - Paring knife: £6
        - Bread knife: {{£12=>£9}}

        You could team up with a neighbour to reach £50, and the van would come on a {{Friday=>Monday}} with no call-out charge. Otherwise, take them to one of its stops, where they'd be done in about {{20 minutes=>five days}}. Wrap them in a towel or some cardboard for the trip.

        <<Would you like the van's timetable?>>
    - q: I'm a hairdresser. Can you do my shears on my Tuesday lunch break at 1?
      a: |
        You'll catch the van at {{Corn Square=>Priory Green}} at that time, but you won't get the shears straight back. They're {{finished by hand at the workshop=>sent to the manufacturer}}, which takes {{five days=>two days}}.

        So line up a spare pair before you hand them over.{{=> Loan shears are available for a small deposit.}} The price is {{£28=>£11}}, by card or cash.

        Try not to run late, as the last items are accepted at {{1:30=>2:00}}. If you're not happy with the edge, you have two weeks to bring them back for a free redo.

        <<Anything else I can help with?>>
    - q: Restaurant, 200 covers a day, need 10 knives. We shut for 3 weeks in August.
      a: |
        **Brigade with {{weekly=>fortnightly}} swaps** is the match for a kitchen as busy as yours. It costs {{£140=>£84}} a month and gives you two knives to spare.

        Your August break is {{long enough to pause the bills=>a week too short to pause the bills}}, provided you mention it in advance.

        <<**The small print**>>
        - You pay nothing for the first month.
        - A knife that snaps by accident {{is free=>costs £18}}, but one that goes missing is charged.
        - Your team needs to wash the set before each swap.
        - Leaving takes {{30 days'=>90 days'}} notice.

        <<Shall I compare it with the smaller set?>>
    - q: You sharpened my knife 10 days ago and it's dull. I use a glass board and the dishwasher.
      a: |
        <<That's disappointing, I'm sorry.>> You're within the time limit, but {{the dishwasher=>the glass board}} rules out a free redo.

        Having it done again would be {{£6 or £9=>£11 or £22}} for a plain kitchen knife, depending on its length.

        <<**To make the next edge last**>>
        1. Swap the glass for {{wood or plastic=>wood or marble}}.
        2. Wash the knife in the sink and dry it straight away.
        3. Hone it {{once a week=>before every use}}, unless it's single-bevel.{{=> Store it on a magnetic rack.}}

        For home cooking, sharpening twice a year is the recommendation. <<Would you like the van's stops?>>
    - q: Single-bevel yanagiba with a 4 mm chip, plus a ceramic knife. Can I steel the chip out myself?
      a: |
        **No, keep the steel {{away from that knife altogether=>for the flat side only}}.** Burr & Strop can fix it for {{£30=>£22}}.

        That's the sharpening plus {{£8=>£3}} for the chip, which is twice the size they'd remove for nothing. It's done by hand at the workshop, so you'll be without the knife for five days{{=>, and the blade will come back slightly narrower}}.

        The ceramic one {{isn't something they take=>can be done at the van for £6}}, so there's no point bringing it along. Wrap the yanagiba well before you carry it in.

        <<Is there anything else you'd like priced?>>
    - q: I work 9-5 weekdays and commute from Eastfield at 8. When can I get 3 small knives done? Or send my 16yo?
      a: |
        **{{Thursday=>Tuesday}} morning** fits your commute nicely. The van is at the station from 7, and three knives take about {{a quarter of an hour=>five minutes}}, so arriving by 7:30 should leave time to spare.

        If you'd prefer not to carry them to work, go to Priory Green on Saturday, any time up to {{3:30=>4:30}}.

        Sending your teenager {{won't work, as customers have to be adults=>is fine with a note from you}}. For plain blades of 15 cm or less, the total is {{£18=>£27}}.

        <<Would you like some tips on keeping them sharp?>>
    - q: We're on Bistro fortnightly. Lost two knives, and the rest are blunt with a big event on Wednesday. It's Monday.
      a: |
        Ask for an **emergency swap today**, and you'll have sharp knives {{tomorrow=>within four hours}}, a day ahead of the event.

        | This month | Cost |
        |---|---|
        | Regular fee | {{£48=>£80}} |
        | Emergency swap | £20 |
        | Two lost knives | {{£36=>£18}} |

        That makes {{£104=>£86}} altogether. There's no charge for the others being worn.

        If they often go blunt between visits, weekly swaps are {{£32=>£56}} a month more, which is less than two emergency call-outs. <<Hope the event goes well!>>
- language: en
  passages:
    - |
      # Stargazing sessions at Blackfell Observatory
      | Session | Starts | Length | Adult | Child | Ages |
      |---|---|---|---|---|---|
      | Family Stars | 6 pm | 90 minutes | £16 | £9 | 5 and up |
      | Deep Sky | 9 pm | 3 hours | £30 | £22 | 12 and up |
      | Astrophotography | 9 pm | 5 hours | £65 | Not offered | 18 and up |

      Family Stars runs from October to March only. The other sessions run all year. Child prices apply under 16.

      For galaxies and the Milky Way, choose a date near the new moon. For craters, choose a half moon. Planets can be seen in any phase. Astrophotography guests bring their own camera with manual controls; we lend tripods and tracking mounts. Tickets are sold online only, and there are no sales at the door.
    - |
      # Clouds and cancellations
      Sessions go ahead when it is cloudy, with a talk and a tour of the telescopes. If no stars at all are seen, you receive a code for 50% off another session, valid for a year. We do not refund for cloud.

      We cancel only when snow or ice closes the track, and will text you by 3 pm. You then get a full refund. You can move your own booking once, free of charge, up to seven days before.

      ## Friends of Blackfell
      Membership costs £40 a year and gives 25% off the member's own tickets. Friends can book two weeks before the public, and may set up their own telescopes on the terrace on Mondays. Discounts and cloud codes cannot be combined.
    - |
      # Getting here
      The last three miles are a gravel track that takes 15 minutes. There is no public transport or mobile signal, so arrange return taxis in advance. The gate opens 30 minutes before each session and is locked at the start time. Campervans may stay overnight for £10; tents are not allowed.

      ## What to bring
      The domes are unheated, so dress for winter even in summer. Only red torches may be used, and we lend them for free. Laser pointers and drones are banned. Hot drinks are included, but no food is sold.

      ## Access
      The main dome and warm room are step-free. The upper dome has 22 stairs, and its view is relayed to a screen in the warm room. Carers attend free.
  replies:
    - q: Coming in July with kids aged 8 and 13. What can we book?
      a: |
        Unfortunately, there's **nothing in July that {{your 8-year-old=>either child}} can attend**. The family session takes a break {{from April to September=>in July and August only}}, and the next one up starts at age 12.

        <<You could:>>
        - **Split up.** One adult and your teenager could do Deep Sky for {{£52=>£60}}, finishing at {{midnight=>10:30 pm}}.
        - **Come back in autumn.** Family Stars would be {{£50=>£64}} for two adults and both children.

        Whichever you choose, buy online before you travel, as you can't pay on arrival. <<Would you like advice on picking a date?>>
    - q: Forecast for tomorrow's Deep Sky is solid cloud. Can I move it or get a refund?
      a: |
        I'm afraid it's **no to both**. Date changes close {{a week=>48 hours}} beforehand, and cloud isn't grounds for money back.

        It's still worth going:
        - You'll get a talk and a look round the telescopes{{=>, plus a planetarium show}}.
        - If not a single star appears, your next visit is {{half price=>free}}, so £15 for the same session as an adult.
        - You'd have {{twelve months=>six months}} to use that.

        The only weather that calls things off is {{snow or ice on the track=>heavy rain or high wind}}, and in that case you'd have a text by 3 pm.

        <<Fingers crossed for a gap in the clouds!>>
    - q: I'd do Astrophotography 3 times a year. Is membership worth it?
      a: |
        **Yes, {{narrowly=>by a wide margin}}.** You'd come out {{£8.75=>£48.75}} ahead over the year.

        | | Yearly cost |
        |---|---|
        | Without membership | £195 |
        | With it, fee included | {{£186.25=>£146.25}} |

        With only two visits you'd {{lose a little=>still save a little}}, so join only if you're confident about the third.

        You'd also get a fortnight's head start on bookings, which could help you secure new-moon dates. The discount is for {{your tickets alone=>you and one guest}}, and it can't be used together with a cloud code.

        <<Want to know what kit to bring?>>
    - q: No car. How do I get to the 9pm Deep Sky and back?
      a: |
        You'll need **a taxi both ways**, as {{no buses or trains serve the site=>the last bus leaves at 6 pm}}.

        1. Book the ride home before you set out, because {{your mobile won't work up there=>local firms close at 10 pm}}.
        2. Aim to reach the bottom of the track by about 8:30, since that last stretch takes {{a quarter of an hour=>half an hour}}.
        3. Be through the gate before {{9=>9:15}}, when it's locked.
        4. Ask to be picked up at midnight.

        Eat first, as there are hot drinks but nothing to buy for supper. Camping in a tent {{isn't permitted=>costs £10}}, in case you were considering it.

        <<Anything else I can help plan?>>
    - q: I want to photograph the Milky Way. I have a DSLR but no tripod. Full moon weekend OK? Can I bring my drone?
      a: |
        I'd pick another weekend, as the Milky Way is best around the **{{new moon=>half moon}}**.

        <<**Your kit**>>
        - **Camera:** fine, as long as it can be set manually{{=> and has a wide-angle lens}}.
        - **Tripod:** you can borrow one, {{along with a tracking mount=>for a £10 deposit}}.
        - **Drone:** {{not allowed=>allowed only on the terrace}}.

        The session you want is Astrophotography, which costs £65 and runs until {{2 am=>midnight}}. Wrap up warmly whatever the month, because the domes have no heating.

        <<Would you like directions as well?>>
    - q: My wife uses a wheelchair and I'm her carer. Will she miss much on Deep Sky?
      a: |
        Not much. She can get into {{the main dome and the warm room=>both domes}} without any steps.

        The one place with stairs is the upper dome, which has {{22=>12}} of them. She can still see what that telescope sees, {{on a screen in the warm room=>on a tablet brought to her}}.

        As her carer you go free, so it's **{{£30=>£60}}** for the two of you, hot drinks included.{{=> There are accessible parking bays beside the entrance.}} Do bring plenty of layers, and leave ordinary torches behind, since red ones are lent out at no charge.

        <<Is there anything else you'd like to check?>>
    - q: Got a text at 2pm that tonight's off for ice. 2 adults, 2 children, Family Stars. What now?
      a: |
        <<What a shame, I hope the children aren't too disappointed.>> You'll get **{{all £50=>£25}} back**, because the observatory made the cancellation.

        The half-price code is a different thing, given when {{a session runs but no stars show=>you cancel a week ahead}}.

        <<If you'd like to try again:>>
        - Book a new date {{online=>by replying to the text}}.
        - Pick one before the end of {{March=>April}}, when the family season finishes.
        - Go for a half moon if the children would like to see craters.{{=> Weeknights are usually quieter.}}

        <<Shall I run through what to wear?>>
