- language: en
  passages:
    - |
      # Servicing at Pendle & Fusee Clockmakers
      | Clock | Full service | Time in workshop | Service every |
      |---|---|---|---|
      | Mantel, time only | £180 | 4 weeks | 7 years |
      | Mantel, chiming | £320 | 6 weeks | 7 years |
      | Cuckoo | £240 | 6 weeks | 5 years |
      | Longcase | £560 | 10 weeks | 10 years |

      A full service covers dismantling, cleaning, oiling and a week of testing. Replacement parts and case repairs are quoted separately. We do not repair wristwatches or battery clocks.

      Estimates are free at the counter. A written insurance valuation costs £65, or £30 alongside a service. We ask for a 25% deposit on work over £300. If the cost is going to exceed our estimate by more than 10%, we stop and ask you first.
    - |
      # House calls and moving a clock
      We make house calls on Thursdays, for £45 within 20 miles and £80 up to 50 miles. For longcase services, collection and setting up again are included within 50 miles. Please do not post clocks to us.

      ## Carrying a clock yourself
      1. Remove the pendulum and wrap it separately.
      2. Take off any weights and label their positions.
      3. Keep the clock upright in the car.
      4. Bring the winding key.

      ## Changing the time
      Move only the minute hand, and only forwards, pausing for each strike. To go back an hour, stop the clock for an hour. If a clock runs fast, lower the pendulum bob; if slow, raise it. One turn of the nut changes the rate by about a minute a day.
    - |
      # Guarantee and collection
      Full services are guaranteed for two years, and smaller repairs for six months. The guarantee belongs to the clock, so it passes to a new owner. House calls for guaranteed faults are free.

      ## Exclusions
      - Broken mainsprings, unless we supplied the spring
      - Damage from moving the clock with its pendulum attached
      - Clocks oiled by anyone else

      ## Collecting
      The shop is open Tuesday to Saturday, 9:30 to 5. We phone when your clock is ready and hold it free for 30 days. Storage then costs £5 a week. Bring your ticket, or photo ID if you have lost it. The balance is payable on collection by card or bank transfer. Clocks are insured while in our care.
  replies:
    - q: Longcase needs a service, I'm 35 miles away, and I'd like a valuation. Cost and how long?
      a: |
        Budget **{{£590=>£625=>£670}}**, plus any parts, and expect to be without it for about {{two and a half months=>six weeks}}.

        - The service is £560.
        - The valuation is {{less than half its usual price=>free}} when done at the same time.
        - Transport {{costs you nothing=>is £80}}, as you're inside the collection area.

        A job of this size needs {{a quarter=>half}} paid up front. You won't get a nasty surprise later, because the workshop checks with you before going more than 10% over its estimate. Afterwards, it shouldn't need another service for a decade.

        <<Would you like to hear about the guarantee?>>
    - q: My pendulum clock gains 14 minutes a week. Does it need repair?
      a: |
        You can try adjusting it yourself first. Your clock is gaining {{two minutes=>seven minutes}} a day, so:

        1. Move the pendulum bob {{down=>up}}.
        2. Give the nut about {{two turns=>fourteen turns}}.
        3. To get rid of the time it has already gained, {{stop it until the real time catches up=>wind the minute hand back}}.

        Don't be tempted to push the hands backwards{{=>, as that bends the strike lever}}. If it still won't keep time, an estimate costs nothing when you take it to the shop.

        <<Want instructions for transporting it safely?>>
    - q: Bought a clock at auction with your full service receipt from 14 months ago. It's stopped. Am I covered?
      a: |
        **Very likely, yes.** The guarantee {{follows the clock, not the customer=>can be transferred for £30}}, and it has about {{ten months=>four months}} left.

        It wouldn't apply if:
        - the clock travelled with its pendulum {{still on=>removed}} and was damaged as a result
        - someone else has {{oiled it=>wound it}}
        - the fault is a snapped mainspring that the workshop didn't supply

        The first is worth thinking about, given that it's just been through an auction. If the fault is covered, a home visit is free, and those take place on {{Thursdays=>Tuesdays}}.

        <<Shall I give you the shop's opening hours?>>
    - q: You rang 2 weeks ago to say it's ready. I'm away another 30 days and lost my ticket.
      a: |
        <<No need to worry.>> Your clock {{stays insured=>is insured for the first 30 days only}} while it waits, and the delay should cost only about **{{£10=>£20}}**. You have {{16=>30}} free days left, and the two weeks after that are chargeable.

        <<**When you come in**>>
        - Bring {{photo ID=>your deposit receipt}} in place of the ticket.
        - Avoid {{Sunday and Monday=>Saturday and Sunday}}, when the shop is shut.
        - Be ready to settle up by card or transfer.

        For the drive home, keep it upright with the pendulum off. <<Anything else I can help with?>>
    - q: Can I post you my cuckoo clock and my grandfather's wristwatch? I live 30 miles off.
      a: |
        Please don't put either in the post. The watch is {{outside what the workshop repairs=>accepted only at the counter}}, and clocks shouldn't be mailed{{=> because couriers won't insure them}}.

        For the cuckoo clock, you could book a house call at {{£80=>£45}} or drive it over yourself. If you drive:
        1. Unhook the pendulum and pack it on its own.
        2. Remove the weights, noting which goes where.
        3. Transport it {{standing up=>flat on its back}}.

        A full service is £240, which is {{low enough that no deposit is asked=>payable with a 25% deposit}}. <<Would you like to know how long it takes?>>
    - q: Chiming mantel clock, last serviced 9 years ago. Want it back for a birthday in 5 weeks. Possible?
      a: |
        Probably not, as a chiming model needs {{about a week more than you have=>about ten weeks}}. The four-week turnaround is for {{mantel clocks that only tell the time=>customers who pay in advance}}.

        It is due, though, being {{two years=>four years}} past the recommended interval. If it's still running, I'd enjoy it at the birthday and take it in afterwards.

        <<**What to expect then**>>
        - £320 for the service, with {{£80=>£160}} of that as a deposit
        - Any new parts or work on the case {{priced separately=>included}}
        - A two-year guarantee

        <<Can I help with anything else?>>
    - q: Clocks go back this weekend. How do I do my striking clock without breaking it?
      a: |
        The easy way is to **{{stop it for an hour=>turn the hour hand back one place}}** and then set it going again. You don't need to touch the hands at all.

        If you forget to restart it and it ends up behind:
        - Use {{just the minute hand=>both hands together}}.
        - Always go {{clockwise=>whichever way is shorter}}.
        - Let it finish {{every strike=>only the twelve o'clock strike}} before moving on.

        The same method works when the clocks go forward again.{{=> It's a good moment to add a drop of oil, too.}} Leave the pendulum nut alone, since that's for a clock that runs fast or slow.

        <<Let me know how it goes!>>
- language: en
  passages:
    - |
      # Jump prices at Cloudbase Skydiving
      | Jump | Height | Freefall | Weekday | Weekend |
      |---|---|---|---|---|
      | Tandem Classic | 10,000 ft | 30 seconds | $199 | $229 |
      | Tandem High | 14,000 ft | 60 seconds | $259 | $289 |
      | Solo course, first jump | 4,000 ft | None | $320 | $320 |

      Handcam video is $79. An outside camera flyer is $129 and is available on Tandem High only. You may not carry your own camera or phone. Media must be ordered before you board.

      Students and military personnel get $20 off weekday tandems. In a group of ten or more, the organizer jumps free. A $50 deposit per person holds your slot, and the rest is due at check-in. The solo course includes six hours of ground training on the day before the jump.
    - |
      # Requirements
      You must be 18 on the day of the jump and show government photo ID. Parental consent does not lower the age limit. Jumpers aged 70 or over, and anyone with a heart condition or epilepsy, need a medical form signed by a doctor.

      ## Weight, measured clothed at check-in
      - Up to 200 lb: no surcharge.
      - 201 to 240 lb: tandem only, $2 for each pound over 200.
      - Over 240 lb: we cannot take you.

      ## Before jumping
      No alcohol for 12 hours and no scuba diving for 24 hours. Wait seven days after giving blood. Eat a normal, light meal. Wear lace-up sneakers; boots with hooks are not allowed. Our goggles fit over glasses, and contact lenses are fine.
    - |
      # Weather and rescheduling
      We do not jump in rain, through solid cloud or in winds above 25 mph. Plan to spend up to five hours with us. We post a weather update at 7 am each day.

      If weather stops your jump, you receive a rain check valid for 12 months, which you may give to someone else. Weather cancellations are not refunded. If cloud limits a Tandem High to 10,000 ft, we refund the difference in price.

      ## Your own changes
      Reschedule for free up to 72 hours ahead. After that you lose the deposit. If you change your mind after boarding the plane, no money is returned. Spectators are welcome at no charge in the viewing area, but may not ride in the aircraft.
  replies:
    - q: I'm 218 lb and want the high tandem on Saturday with outside video. Total?
      a: |
        You're good to go, and it comes to **{{$454=>$418=>$424}}**.

        | Item | Price |
        |---|---|
        | Weekend Tandem High | {{$289=>$259}} |
        | Weight surcharge | {{$36=>$18}} |
        | Camera flyer | $129 |

        You'd pay $50 to book and the remainder when you arrive. The surcharge may shift a little, because you're weighed {{on the day with your clothes on=>in full gear with the harness}}.

        If your schedule is flexible, going midweek saves {{$30=>$60}}. <<Would you like tips on what to wear?>>
    - q: My son turns 18 on June 12. Can he jump June 10 if I sign for him?
      a: |
        No, he'd be {{two days too young=>allowed only on the Classic}}, and your signature {{can't change that=>would have to be notarized}}. The birthday itself is the first day he's eligible, so you'd want to book **June 12 or later**.

        <<A few things for the big day:>>
        - He'll need {{government-issued ID with a photo=>his birth certificate}}.
        - If he's a student, a weekday Classic drops to {{$179=>$209}}.
        - You can watch for free, {{though not from the plane=>or ride along in the plane for $50}}.

        Leave up to five hours for the visit. <<Want to hear about the video options?>>
    - q: Scuba diving Friday until 4pm, drinks that night till 11. Jump is Saturday 9am. Fine?
      a: |
        **No, {{both plans clash=>the dive clashes, though the drinks are fine,}} with a 9 am jump.**

        - **Diving:** you wouldn't be clear until {{4 pm=>4 am}} on Saturday.
        - **Alcohol:** you wouldn't be clear until {{11 am=>7 am}}.

        The simplest fix is to move the jump to late Saturday afternoon or another day. Do that by {{9 am Wednesday=>9 am Friday}} and it's free, while leaving it longer costs you the $50 deposit.

        To keep your slot instead, you'd have to be out of the water by 9 am Friday and finish drinking by 9 that night.{{=> Everyone is breathalyzed at check-in.}}

        <<Which would you prefer?>>
    - q: Got rained out and I'm moving overseas next week. Refund please?
      a: |
        <<That's really unlucky timing.>> Unfortunately, bad weather gets you {{a rain check, not your money back=>a refund of the deposit only}}.

        You can still get some use out of it:
        1. **Try again before you leave.** Conditions are posted at {{7 each morning=>7 each evening}}.
        2. **Pass it on.** {{Someone else can use it=>A relative can use it for a $20 fee}}, as long as they meet the requirements.
        3. **Save it for a visit.** It's good for {{a year=>two years}}.

        If you give it away, pick an adult who weighs no more than {{240 lb=>260 lb}}. <<Can I help with anything else?>>
    - q: I want the longest freefall possible. Is the solo course better since it's pricier?
      a: |
        No, **Tandem High** is the one you want. The first solo jump costs more but has {{no freefall at all=>only 30 seconds of freefall}}.

        Tandem High gives you {{a full minute=>90 seconds}}, twice what you get on the Classic, for {{$60=>$90}} more. It also spares you the six hours of training that solo students do the day before.

        **Note:** if clouds keep the plane down at 10,000 ft, you {{end up paying only the Classic price=>get a free second jump}}.{{=> Mornings usually have the clearest skies.}}

        <<Would you like to add video to the quote?>>
    - q: I'm 72, wear glasses, and want to film it on my own action camera. Any issues?
      a: |
        <<Good for you!>> Your age and glasses won't stop you, but the camera {{has to stay on the ground=>must be on a chest mount}}.

        - **Age:** from {{70=>65}} onward you need a doctor to sign a medical form, so arrange that first.
        - **Glasses:** {{keep them on under the goggles=>swap them for contact lenses}}.
        - **Footage:** the handcam is {{$79=>$129}}, or you can have a separate camera flyer if you choose Tandem High.

        Make up your mind about video {{before getting on the plane=>at least 72 hours ahead}}, as it can't be added afterward. <<Anything else you'd like to know?>>
    - q: Organizing 10 people including me, Classic on a Sunday. What's the bill, and what if one chickens out?
      a: |
        The bill is **{{$2,061=>$2,290=>$1,791}}** before any extras, because a party of ten {{just qualifies for your free jump=>gets two free places}}.

        If someone backs out, timing matters:
        - **Three or more days ahead:** they can pick another date for free.
        - **Closer than that:** their {{$50=>$100}} deposit is gone.
        - **Once on the plane:** they get {{nothing back=>a rain check}}.

        Since you're right at the group minimum, I'd line up an eleventh person as a cushion. The student and military discount {{won't help on a Sunday=>applies on top}}.

        <<Want a checklist to send to the group?>>
- language: en
  passages:
    - |
      # Shift pay at Crumb & Ember Bakehouse
      | Shift | Hours | Premium per hour |
      |---|---|---|
      | Dough | 10 pm to 6 am | £3.00 |
      | Oven | 3 am to 11 am | £1.50 |
      | Counter | 7 am to 3 pm | None |

      Base pay is £13 an hour for assistants and £16 for bakers. All eight hours are paid, including a 30-minute break. Hours above 40 in a week are paid at one and a half times base pay, with no shift premium. Staff under 18 may work the Counter shift only.

      Rotas are published two weeks ahead. If we change your shift with less than 48 hours' notice, you receive £20. Swaps that you arrange yourself need a shift lead's approval and do not earn this payment.
    - |
      # Sickness and hygiene
      Phone your shift lead at least two hours before you are due in. Texts do not count.

      ## Stomach illness
      After vomiting or diarrhoea, stay away until you have been free of symptoms for 48 hours. These absences are paid in full from the first day and do not count on your absence record. For other illnesses, pay starts on the third day.

      ## On the floor
      - Cover cuts with a blue plaster and a glove.
      - No watches, false nails or nail varnish. A plain ring is allowed.
      - Change your apron before entering the gluten-free room.
      - Nuts may not be brought into the building, even in your lunch.

      Uniforms are washed by the bakery and must not be worn on the way to work.
    - |
      # Staff benefits
      Everyone may take home one loaf per shift and gets 40% off in the shop. Celebration cakes are 20% off and need five days' notice. Goods taken or discounted may not be resold.

      ## Getting to work
      If your shift starts between midnight and 5 am, we repay taxi fares up to £12 per shift. Submit receipts by the end of the month. The trip home is not covered.

      ## Training and referrals
      Assistants with nine months' service may apply for the baker programme, which lasts six months and is free. Baker pay starts once you pass the final bake test. Refer a friend and receive £150 when they complete three months, or £250 if they join the Dough shift. Former employees do not count as referrals.
  replies:
    - q: Assistant on Counter, five shifts a week. How much more would I make on Dough?
      a: |
        You'd be **{{£120=>£60}} a week** better off before tax.

        | Shift | Hourly | Weekly |
        |---|---|---|
        | Counter | £13 | £520 |
        | Dough | {{£16=>£19}} | £640 |

        That's the same hourly rate {{a baker gets on Counter=>a baker gets on Oven}}. The trade-off is working through the night, from ten until six, and you must be at least 18.

        **Note:** you {{couldn't claim taxis=>could also claim taxis}} on Dough, given its start time. The Oven shift does qualify, and pays {{half=>double}} the Dough premium.

        <<Want me to run the numbers for Oven too?>>
    - q: Was throwing up until Monday 6pm, fine since. Can I do Oven on Wednesday?
      a: |
        <<Glad you're feeling better.>> **No, you'll have to miss that one.** You aren't clear until {{6 pm on Wednesday=>6 pm on Tuesday}}, so the first Oven shift you could work is {{Thursday's=>Friday's}}.

        Staying home won't hurt you:
        - You get {{full pay for all of it=>full pay from the third day}}.
        - It {{stays off your absence record=>counts as a single absence}}.

        Let your shift lead know {{with a call, not a text=>by call or text}}, by 1 am on Wednesday at the very latest.{{=> You'll fill in a return-to-work form when you're back.}}

        <<Anything else I can help with?>>
    - q: Taxi to my 3am start is £15 and home is £13. Four shifts. What can I claim?
      a: |
        You can claim **{{£48=>£60=>£96}}** for the four shifts.

        Your rides in qualify because of the early start, but each is capped, leaving you to pay {{£3=>£1}} a time. The rides home {{are entirely on you=>are repaid at half the fare}}.

        So of the £112 you spend, {{£64=>£52}} comes out of your own pocket. Hand in the receipts {{before the month is out=>within seven days}}{{=>, and the money will be added to your next payslip}}. And remember to travel in your own clothes, as uniform can't be worn on the way in.

        <<Would you like to hear about the other staff benefits?>>
    - q: Starting Monday. I have gel extensions, a plain ring and usually bring peanut butter sandwiches. OK?
      a: |
        <<Welcome to the team!>> Only {{the ring=>the sandwich}} gets a yes.

        - **Nails:** the extensions {{need to come off=>are fine under gloves}} before you start.
        - **Ring:** fine, since it's plain, but leave any watch off.
        - **Lunch:** pick another filling, because nuts are banned from {{the whole building=>the gluten-free room only}}.{{=> A colleague has a severe allergy.}}

        On the bright side, you get a free loaf {{every shift=>every week}}, so the bread's taken care of. Your half-hour break is paid, and you won't have to wash your own uniform.

        <<Any other first-day questions?>>
    - q: Been an assistant 7 months. When could I be on baker pay?
      a: |
        In about **{{eight months=>six months}}** at the very earliest.

        1. Work another {{two months=>five months}} to become eligible.
        2. Apply for the baker programme{{=> with a reference from your shift lead}}.
        3. Complete the half-year of training, which {{costs you nothing=>is repaid from your wages}}.
        4. Pass the final bake test.

        The rise comes {{only after that test=>as soon as you join the programme}}. It's worth £3 an hour, or £120 over a 40-hour week, with any shift premiums on top as they are now.

        <<Would you like to see what you'd earn on each shift?>>
    - q: I'm a baker, did 6 Oven shifts this week. One was swapped in by the manager with a day's notice. Pay?
      a: |
        Your gross pay should be **{{£912=>£892=>£860}}**.

        - **First 40 hours:** {{£700=>£640}}, including the Oven premium
        - **Eight hours of overtime:** {{£192=>£210}}
        - **Short-notice change:** £20

        Overtime is worked out from {{your base rate alone=>your base rate plus the premium}}, in case that line looks lower than you expected. You get the extra £20 because the bakery moved your shift with under two days' warning. Had you arranged the swap with a colleague, it {{wouldn't be due=>would be halved}}.

        <<Shall I check another week?>>
    - q: Two friends want jobs. One is 17, the other worked here last year. Can I get the £250 for them?
      a: |
        Not the £250, but you could get **{{£150=>£300}}** in total.

        **Your 17-year-old friend** is restricted to {{Counter=>Counter and Oven}}, and the higher bonus is only for Dough recruits. You'd receive the standard amount once they've been there {{three months=>nine months}}.

        **Your other friend** {{earns you nothing=>earns you half the bonus}}, as people who've worked at the bakehouse before are excluded from the scheme.

        If you know an adult who's new to the company and happy to work {{10 pm to 6 am=>3 am to 11 am}}, that's your route to the bigger payment. <<Anything else you'd like to ask?>>
- language: en
  passages:
    - |
      # Mailbox plans at Anchorless Mail
      We give travelers a street address and put their mail online.

      | Plan | Monthly | Items received | Scans included | Names |
      |---|---|---|---|---|
      | Postcard | $12 | 15 | 5 | 1 |
      | Nomad | $24 | 50 | 20 | 2 |
      | Venture | $45 | 150 | 60 | 5, plus a business name |

      We photograph every envelope for free. A scan means opening an item and copying its contents, and happens only at your request. Extra scans cost $2 each and extra items 50 cents each. Unused scans do not roll over.

      Pay yearly and get two months free. Upgrades take effect immediately, and downgrades at the next renewal. Only Venture addresses may be used to register a company. Each named adult must verify two forms of ID.
    - |
      # Forwarding and storage
      Forwarding costs postage plus $4 per shipment, however many items it holds. Requests made by 1 pm on a weekday ship that day; later ones ship the next weekday. We do not forward medicines, perfume or loose batteries abroad. Customs duties are the recipient's responsibility.

      ## Storage
      - Letters: free for 60 days, then 10 cents a day each.
      - Parcels: free for 10 days, then $1 a day each.
      - Shredding: always free, and cannot be undone.

      We refuse parcels over 40 lb, perishable goods and anything requiring payment on delivery. We sign for registered mail at no charge. You can collect in person on weekdays if you give two hours' notice and show ID.
    - |
      # Checks and closing your account
      ## Check deposits
      We can mail checks to your bank for $6 each. Venture includes three deposits a month. The bank must be domestic, and the check must be payable to a name on your account. Allow five business days for it to reach the bank.

      ## Closing
      Cancel online at any time; service runs until the end of the period you have paid for. Yearly payments are refundable only in the first 30 days. Download your scans before the account closes, because they are deleted on that day.

      Mail that arrives after closure is returned to the sender. To avoid this, buy Wind-down for $30, which forwards letters to one domestic address for three months. Parcels are not included in Wind-down.
  replies:
    - q: Just me, about 12 letters a month, I'd want 9 opened. Which plan?
      a: |
        **{{Postcard=>Nomad}} is the cheaper choice**, even with a few extra scans.

        You'd go {{four=>seven}} over its scan allowance, bringing the month to {{$20=>$14}}, compared with $24 on Nomad. Your volume of mail fits comfortably.

        The two plans cost the same at {{11=>15}} scans a month, so switch only if you regularly need more than that. Since {{you see every envelope for free=>junk mail is filtered out for free}}, you can skip opening anything that looks unimportant. And if things change, an upgrade starts right away.

        <<Want to see the yearly price?>>
    - q: Wife and I are going abroad and I'm registering an LLC. Nomad enough?
      a: |
        Nomad would cover the two of you, but the company means you need **Venture**. It's {{the only plan you can register a business on=>the only plan that forwards abroad}}.

        - **Monthly:** {{$21=>$33}} more than Nomad
        - **Yearly:** {{$450=>$540}}, a saving of $90
        - **Bonus:** {{three=>five}} check deposits a month at no extra cost

        {{Each of you=>Only one of you}} will have to verify two pieces of ID. If you choose the annual option, be fairly sure about it, since you can't get a refund after the first 30 days.

        <<Would you like to know how forwarding works?>>
    - q: It's Friday 3pm. I'm in Spain and need 3 letters and my prescription pills sent on.
      a: |
        The letters can go, but **the pills {{can't be sent overseas=>need a copy of the prescription}}**.

        You've missed today's cutoff by {{two hours=>an hour}}, assuming that's 3 pm at the mail center, so the letters would leave on {{Monday=>Saturday}}. Send all three together and you'll pay {{a single $4 fee=>$12 in fees}} plus postage.{{=> Delivery to Spain takes about a week.}}

        If it's only the information in them that you need, ask for scans instead. Keep an eye on the pills too, as a parcel starts costing $1 a day after its first ten days.

        <<Can I help with anything else?>>
    - q: A parcel and 2 letters have been sitting there 25 days. What do I owe?
      a: |
        So far, storage comes to **{{$15=>$25=>$18}}**, all of it for the parcel.

        | Item | Status |
        |---|---|
        | Parcel | {{15=>25}} chargeable days |
        | Letters | Free for another {{35=>5}} days |

        Each further week adds $7, so it's worth acting soon. You could have everything forwarded in one shipment for $4 plus postage, or pick it up {{on a weekday=>any day}} with ID and {{a couple of hours'=>two days'}} notice. If the letters are junk, shredding them costs nothing.

        <<Which would you like to do?>>
    - q: I'm on Postcard and a check came made out to my mother. Can you deposit it to my account?
      a: |
        Unfortunately not. Checks have to be made out to {{someone listed on your mailbox=>you or a close relative}}, and Postcard has room for only your name.

        <<**Two ways forward**>>
        1. **Send it on to her.** That's {{$4=>$6}} plus postage.
        2. **Add her to the mailbox.** You'd move up to Nomad, at {{double=>triple}} your current price, and she'd verify two IDs.

        With the second option, the deposit itself is {{$6=>free}} and has to go to a domestic bank{{=> in her own name}}. For a single check, forwarding is the simpler route.

        <<Want more detail on either?>>
    - q: Paid yearly for Nomad 4 months ago, now settling down. Cancel and get the rest back?
      a: |
        You can cancel, but {{there's no refund at this point=>only six months can be refunded}}, since that window closed after {{your first 30 days=>your first 90 days}}. The upside is that the mailbox keeps working for the remaining {{eight months=>two months}}.

        <<**Before it closes**>>
        - Give senders your new address, or their mail will {{go back to them=>be shredded}}.
        - Save your scans, which disappear {{on the closing day=>60 days after closing}}.
        - Consider Wind-down if you need longer, at $30 for three months of letters.

        With that much time in hand, you may well not need it. <<Congratulations on the new home!>>
    - q: Can I have a 55 lb e-bike, a cheese hamper and a registered letter sent to my box?
      a: |
        Only {{the letter=>the letter and the hamper}} would be accepted.

        - **E-bike:** it's {{15 lb=>5 lb}} over the limit, so it would be turned away.
        - **Cheese:** food that can spoil is {{refused=>held for 48 hours only}}.
        - **Registered letter:** staff will sign for it {{for free=>for $4}}.

        You'd want to have the other two delivered somewhere else{{=>, such as a carrier's pickup point}}. When the letter comes, you'll see a picture of the envelope online, and nobody will open it unless you ask.

        <<Is there anything else you're expecting?>>
- language: en
  passages:
    - |
      # Tree work by Canopy & Crown
      | Job | Under 8 m | 8 to 15 m | Over 15 m |
      |---|---|---|---|
      | Crown reduction | £220 | £450 | £850 |
      | Dead branch removal | £140 | £280 | £520 |
      | Felling | £350 | £750 | Quoted on site |

      Stump grinding is £90 per stump and is not included in felling. The grinder needs a gate at least 75 cm wide. We take all branches away, or will cut the wood into logs and leave it for free.

      Quotes are free and valid for 60 days. Neighbours who book for the same day each get 10% off. We never ask for a deposit; invoices are due 14 days after the work. We do not trim lawns or put up fences.
    - |
      # Permissions
      We check the status of every tree before starting.

      - **Protected tree:** council consent is required and takes about eight weeks.
      - **Conservation area:** the council must be given six weeks' notice, unless the trunk is under 7.5 cm across.
      - **Dead branches:** may be removed from any tree without consent or notice.

      We handle the paperwork for £40, refunded when you go ahead with the work.

      ## Boundaries and tenants
      We can cut a neighbour's overhanging branches back to the boundary, but need their written permission to enter their garden or climb their tree. Tenants need the landlord's written approval for any work. If we find an occupied nest, we stop and return later at no extra cost.
    - |
      # Emergencies and the day itself
      Our storm line is open 24 hours. We attend within four hours if a tree is on a building or blocking your only access. The call-out is £180 between 7 am and 6 pm, and £300 at other times, and covers the first two hours. Further hours are £85 each. Other fallen trees are booked as ordinary jobs, normally within a week. We supply a report with photographs for your insurer at no charge.

      If a tree touches a power line, keep ten metres away and ring the network operator first. We cannot start until the power is off.

      ## Planned work
      Crews arrive at 8 am. Move cars and garden furniture beforehand. You need not be home if we can get in. We postpone climbing in high winds.
  replies:
    - q: 12 m ash to come down, stump gone too. Side gate is 70 cm. Price?
      a: |
        Felling it will be **{{£750=>£450}}**, but the stump is a problem. Your gate is {{5 cm=>15 cm}} too narrow for the grinder.

        If you can offer a wider way in, grinding brings the total to {{£840=>£750}}.{{=> Otherwise the crew can dig it out by hand.}}

        <<**Also worth knowing**>>
        - You can keep the wood as logs {{at no cost=>for £40}}.
        - If a neighbour books the same day, you'd save £75 on the felling.
        - There's nothing to pay until after the job, when you have {{two weeks=>60 days}} to settle.

        <<Would you like to know about permissions?>>
    - q: Tree just fell on our garage, it's 11pm, and it's pulled down a power cable!
      a: |
        **Keep everyone at least {{ten metres=>three metres}} away and call {{the electricity network operator=>the storm line}} first.** The crew can't touch the tree until the power is cut.

        Then ring Canopy & Crown, which answers all night. A tree on a building counts as an emergency, so they should be with you {{within four hours=>within the hour}}.

        - At this time of night, the call-out is {{£300=>£180}}.
        - That includes two hours' work, with £85 an hour after that.
        - You'll get a free photo report for your insurer{{=>, who will be billed directly}}.

        <<Please stay safe. Is everyone all right?>>
    - q: My 10 m oak is protected. I want the dead bits out and the crown reduced. Can you come next week?
      a: |
        {{Only the dead wood=>Neither job}} could be tackled that soon. Reducing the crown needs the council's go-ahead, which takes roughly {{two months=>six weeks}}.

        | Job | Price | Consent? |
        |---|---|---|
        | Dead branches | {{£280=>£140}} | Not needed |
        | Reduction | £450 | Needed |

        Together that's {{£730=>£770}}. The firm can apply for you, and the £40 fee {{comes back to you if you proceed=>is refunded if the council says no}}. I'd start the application now, bearing in mind that a quote holds for only 60 days.

        <<Anything else you'd like to check?>>
    - q: Neighbour's sycamore hangs over my garden and he won't speak to me. Can you do anything?
      a: |
        <<That sounds awkward.>> **Yes, within limits.** The crew can trim the branches {{as far as the property line=>right back to the trunk}}, working from your side.

        Without his {{written=>verbal}} agreement, they can't:
        - set foot in his garden
        - go up the tree itself

        So it depends on what can be reached from your land, and {{a free quote=>a £40 survey}} is the way to find out. They'll also check whether the tree is protected or in a conservation area, which could add {{six to eight weeks=>two to three weeks}}.{{=> The cut branches must be offered back to him.}}

        <<Would you like help drafting a note to him?>>
    - q: Tree blew over onto the lawn, nothing hit, drive is clear. Do I ring the storm line?
      a: |
        There's no need, as this {{counts as a regular job=>still counts as an emergency}}. The rapid response is for trees that have landed on a building or {{cut off your only way in=>damaged a fence}}.

        That spares you a call-out of at least {{£180=>£300}}. You can {{usually=>always}} expect a visit within a week, and the quote is free.

        When they come, you don't have to stay in, provided they can get to the garden. Just shift any cars and outdoor furniture before {{8 am=>7 am}}. The one exception is if it's touching a power line, in which case stay well back and ring the network operator.

        <<Can I help with anything else?>>
    - q: I rent in a conservation area. Want a little 3 m tree removed, trunk 6 cm across. What do I need?
      a: |
        The main thing you need is **{{your landlord's approval in writing=>your neighbours' approval in writing}}**.

        The conservation area {{won't hold you up=>means a six-week wait}}, because the trunk is slim enough to be exempt. The firm will still check that the tree isn't individually protected.

        <<**Cost**>>
        - Taking it down: {{£350=>£220}}
        - Grinding the stump, if you want that: £90

        Clearing away the branches is {{part of the job=>charged by the load}}, and you won't be asked for money up front.{{=> Your landlord is responsible for the bill.}}

        <<Shall I draft a request to your landlord?>>
    - q: Crew left halfway because of a pigeon nest. Am I paying twice?
      a: |
        **No, the return visit {{is free=>is charged at £85 an hour}}.** Stopping for a nest that's in use is the firm's standard practice, and they'll finish the job later.{{=> Pigeon chicks usually leave within five weeks.}}

        <<For the second visit:>>
        - Expect the crew at {{eight in the morning=>midday}}.
        - Clear the cars and garden furniture again.
        - You {{can be out=>must be home to sign off the work}}, as long as they have a way in.

        Strong winds could push the date back if there's climbing to do. Payment isn't due until {{a fortnight=>a month}} after the work. <<Sorry for the disruption, and do ask if anything else is unclear.>>
