- language: en
  passages:
    - |
      Ridgeway Motor Insurance — making changes. Changes made online are free; by phone there is a £22 admin fee. Your premium may go up or down. Temporary drivers can be added for up to 28 days a year and must be 25 or over. Commuting is not included in Social use. Cancelling within 14 days costs only the days on cover; later it costs £55 plus the days on cover. No refund is due if you have claimed.
    - |
      Glass: chip repair £15 excess, replacement £110. Glass claims do not affect your no-claims discount. An at-fault claim reduces the discount by two years unless it is protected. A courtesy car is supplied only when you use an approved repairer, and not when the car is stolen or written off.
  replies:
    - q: Stone chipped my windscreen. Will claiming wreck my no claims?
      a: |
        <<Good news on this one.>> Your discount {{stays exactly as it is=>drops by two years}}. If the chip can be filled you'll pay {{£15=>£22}}, and if the whole screen needs changing it's {{£110=>£55}}.{{=> It's best to act quickly, as chips spread in cold weather.}}
    - q: Can my 22 y/o nephew borrow the car for a weekend
      a: |
        He {{is three years too young to=>can}} go on as a short-term driver. <<Let me know if you have other questions.>>
    - q: car was stolen, when do I get my courtesy car
      a: |
        <<I'm so sorry, that's an awful thing to go through.>> Unfortunately, {{we don't lend a vehicle after a theft=>it only arrives once the police report is filed}}. Loan cars are for when yours is being fixed at {{a garage we've approved=>any garage you choose}}.
    - q: Starting to drive to work, I'm on Social. What do I do and what's it cost?
      a: |
        <<Congratulations on the new routine!>>

        ### {{Your policy needs updating=>You're already covered}}
        Journeys to work {{aren't part of=>are part of}} your present cover. Do it on the website and you'll {{avoid the £22 phone charge=>pay a £22 admin fee}}. The premium itself {{could change=>will rise by about 10%}}.
    - q: cancel after 5 months no claims, fee?
      a: |
        {{£55=>£22}}, on top of paying for the time you've been insured.
- language: en
  passages:
    - |
      Cadenza Music plans: Individual $10.99. Duo $14.99, two people at the same address. Family $17.99, six people at the same address, with explicit-content filter controlled by the plan manager. Student $5.49, verified yearly, maximum four years. Lossless audio is a $4 add-on for Individual only.
    - |
      You can download 8,000 songs on each of 4 devices and must go online every 30 days to keep them. If you drop to Free, playlists and followers stay but downloads are removed. Deleted playlists can be recovered on the website for 90 days. Members may change Family plans only once every 12 months. Gift cards work only for Individual.
  replies:
    - q: accidentally deleted my running playlist last month 😭
      a: |
        <<Oh nooo, not the running playlist!>> {{It's not lost yet=>Sadly it's gone for good}} 🙌 You can bring it back {{through our website=>from the mobile app}} for about {{three months=>six months}} after deleting it.
    - q: My girlfriend lives across town, can we get Duo?
      a: |
        {{Not while you have separate homes=>Yes, any two people can share it}}. Two Individual plans would total {{$21.98=>$19.98}}. If either of you is studying, that person could pay {{$5.49=>$4}} instead{{=> with a university email address}}.
    - q: Fifth year of uni, had the discount since first year. Why's it gone?
      a: |
        The student price {{runs out after four years=>is only for undergraduates}}. <<Sorry, I know budgets are tight!>>
    - q: what do I lose if I stop paying
      a: |
        <<**You keep**>>
        - Your playlists
        - {{The people following you=>Your lossless audio}}

        <<**You lose**>>
        - {{Music saved for offline listening=>Your followers}}
    - q: lossless on family + can I pay by gift card
      a: |
        {{Neither is possible on Family=>Both are possible on Family}}, as {{they're each limited to the Individual plan=>lossless is a $4 add-on for any plan}}.
- language: en
  passages:
    - |
      Wayfarer Coaches luggage and boarding. Two hold bags up to 20 kg each and one small hand bag are free. Extra bags £8 online or £12 from the driver. Folding bikes travel in a padded bag as one hold item; full-size bikes and e-scooters are not carried. Be at the stop 10 minutes early. Hot food and alcohol are not allowed on board.
    - |
      Children under 14 must travel with someone aged 16+. Those aged 14–15 may travel alone between 6 am and 9 pm with a parent's consent form. Wheelchair spaces should be booked 36 hours ahead. Missed your coach? Flex tickets move free to any departure within 24 hours; Saver tickets are lost.
  replies:
    - q: My son is 14. Can he take the 10:30pm coach on his own?
      a: |
        <<Thanks for checking before booking.>> {{That departure is too late for him to ride alone=>Yes, as long as he has a consent form}}. At his age, solo journeys have to fall between {{6 in the morning and 9 at night=>9 in the morning and 6 at night}}. He'll also need {{a form showing a parent's permission=>photo ID showing his age}}.
    - q: 2 suitcases and a folding bike
      a: |
        The bike {{counts as a third piece in the hold=>goes free in addition to your cases}}. Paying for an extra item on the website is {{£4 cheaper than=>the same price as}} paying at the coach. Remember to pack it in {{a cushioned bag=>a hard case}}.
    - q: missed it by 2 minutes. saver.
      a: |
        <<Argh, so close, I'm sorry.>> {{That ticket can't be used any more=>That ticket moves free to any departure within 24 hours}}.{{=> The next driver may let you on for £5 if there's room.}}
    - q: can I bring a pizza fresh from the oven
      a: |
        {{No, sorry=>Sure}}! 🍕
    - q: I use a wheelchair. Anything I need to do? Is there an accessible toilet?
      a: |
        Please reserve your space {{a day and a half=>24 hours}} in advance{{=> by calling our assistance line}}. <<I don't have details about toilets on board, so it's best to ask our team about that.>>
- language: en
  passages:
    - |
      Orbis Electronics price promise (updated September; supersedes the spring leaflet). We match identical, in-stock items from national retailers at purchase or within 14 days after. Marketplace sellers, refurbished goods and members-only prices are excluded. We refund the difference only.
    - |
      Spring leaflet: Found it cheaper within 30 days? We'll refund the difference plus 10%!
    - |
      Trade-in: get an online quote, valid 21 days. Remove activation locks and erase the device. If our inspection lowers the value you can accept or have it returned free. Payment is by Orbis gift card. Devices with swollen batteries cannot be posted; bring them to a store.
  replies:
    - q: Bought a TV for $799 ten days ago, a national chain has the same one in stock for $729. Leaflet says I get extra 10%?
      a: |
        <<Thanks for reaching out!>> You're {{within=>outside}} the time limit, and we'll give you back **{{$70=>$77}}**. The 10% bonus {{ended when the policy was revised in September=>is added as an Orbis gift card}}. <<Sorry for the mix-up with the leaflet.>>
    - q: it's been 3 weeks, can I still price match
      a: |
        {{No, the window is now two weeks=>Yes, you have 30 days}}.
    - q: How does trade in work?
      a: |
        <<It's pretty simple!>>

        1. **Get a valuation online.** It holds for {{three weeks=>14 days}}.
        2. **Prepare your device.** {{Wipe it and turn off any activation lock=>Charge it and include the original charger}}.
        3. **We check it over.** If we offer less, you {{can say no and get it back at our expense=>must pay postage to get it back}}.
        4. **Get paid.** The value comes {{as a card to spend with us=>by bank transfer}}.
    - q: my old phone's back is bulging from the battery, ok to mail?
      a: |
        {{Please don't put it in the post=>Yes, in a padded envelope}}. {{Take it to one of our shops=>Our courier will collect it}} instead.
    - q: will you match a warehouse club's member price
      a: |
        {{We won't=>We will}}, and the same goes for reconditioned products.
- language: en
  passages:
    - |
      {"account":"GS-40917","name":"Tomasz Brill","fuel":"gas","billing":"budget plan","monthly_payment":85,"annual_review":{"used":1260,"paid":1020},"new_monthly_payment":125,"last_reading":{"type":"estimated","date":"2026-10-02"},"paperless":false}
    - |
      Prairie Gas budget plan: at the annual review we set your payment to one twelfth of last year's usage, plus any shortfall spread over 12 months. You can instead clear the shortfall in one payment. If a reading was estimated, submit an actual reading and we rebill in 3 days. Paperless customers save $2 a month. We do not disconnect homes between November 15 and March 31.
  replies:
    - q: why on earth has my payment gone to 125
      a: |
        <<Hi Tomasz, I know that's a big jump, so let me explain.>>

        Last year you burned {{$1,260=>$1,020}} worth of gas, which was {{$240=>$125}} more than you paid. <<The new amount has two parts:>>

        - **{{$105=>$85}}** to match your average monthly use
        - **$20** to {{catch up on the gap=>cover higher wholesale prices}}

        One thing worth knowing: your latest reading was {{our estimate=>taken by a technician}}. Send us the real figure and we'll redo the bill in {{three=>ten}} days.
    - q: if I pay off what I owe now, what's the monthly
      a: |
        {{$105=>$85}}.
    - q: any other way to shave it down
      a: |
        You're {{still getting paper bills=>already paperless}}. Going digital is worth {{$24=>$12}} over a year.{{=> Turning your thermostat down a degree can save another 10%.}}
    - q: I'm scared you'll cut me off in January
      a: |
        <<I'm really sorry you're carrying that worry.>> {{Your home won't be shut off in January=>You won't be shut off in January as long as you pay half}}. Residential disconnections are suspended from mid-November until {{the end of March=>the end of April}}. <<Please do talk to us if you're struggling.>>
    - q: when was the last reading
      a: |
        It's dated {{October 2=>February 10}}, 2026.
- language: en
  passages:
    - |
      Lanternfish Cinemas Limitless pass: £17.99 a month outside the capital, £22.99 including capital venues. Minimum term three months. Covers all standard 2D screenings. Supplements: 3D £2, Giant Screen £4, recliner £3. Not valid for live broadcasts. Hold up to three advance bookings at a time. Three no-shows in 30 days suspend online booking for a month. 10% off snacks, rising to 20% after a year.
    - |
      Tickets can be cancelled up to an hour before the showing for a voucher. The pass is personal and is checked against your photo.
  replies:
    - q: Why can't I book online anymore? I skipped a few films
      a: |
        <<Sorry you've hit a wall there!>> Failing to turn up {{three=>two}} times within 30 days {{blocks web bookings=>cancels your pass}} for {{a month=>three months}}. Next time, you can cancel as late as {{60 minutes=>10 minutes}} before the film.
    - q: 3D on the giant screen with my pass
      a: |
        That's {{£6=>£4=>£9}} extra{{=>, glasses included}}.
    - q: Least I could spend if I only want it for the summer holidays? Not in the capital.
      a: |
        You're committed for {{three months=>two months}}, so the smallest total is {{£53.97=>£68.97}}. <<Enjoy the blockbusters! 🍿>>
    - q: can my brother use it when I'm away
      a: |
        {{No, staff compare it with your picture=>Yes, if you add him as a guest}}.
    - q: 14 months in, what's my popcorn discount
      a: |
        <<Thanks for sticking with us!>> You now get {{a fifth=>a tenth}} off snacks{{=> and a free drink on your birthday}}.
- language: en
  passages:
    - |
      Meshly router lights: white, online; pulsing blue, ready to pair; amber, weak link to the main unit; red, no internet. For red, unplug the modem for two minutes, plug it in, wait for it to settle and only then restart the Meshly. For amber, move the satellite nearer, no more than two rooms from the main unit, and off the floor.
    - |
      One unit covers 1,500 sq ft; you can join up to five. Gen 2 and Gen 3 units work together, but the network then runs at Gen 2 speed. Gen 1 is incompatible and stopped receiving security updates in 2025. Guest network and device pausing are free. Content filters and ad blocking need Meshly Guard, $5 a month. Updates install between 2 and 4 am.
  replies:
    - q: upstairs unit is orange and netflix keeps buffering
      a: |
        <<Buffering is the worst!>> That color means the unit {{has a poor connection to your main Meshly=>has no internet at all}}.

        <<Try this:>>
        - Bring it within {{two=>four}} rooms of the main one.
        - {{Raise it off the ground=>Set it on the floor}}.{{=>
        - Keep it away from microwaves and mirrors.}}

        The light for a healthy connection is {{white=>blue}}.
    - q: red light
      a: |
        Your internet connection is down. Pull the power on {{the modem=>the Meshly}} for {{120=>30}} seconds and reconnect it. Reboot the Meshly {{last, once the modem is back up=>first, before the modem settles}}. <<Did that do the trick?>>
    - q: 4000 sq ft house, have an old gen 1, how many gen 3 to buy
      a: |
        You'll want {{three=>two}}. Your older unit {{can't be part of the network=>can join but will slow it down}}, and it {{no longer gets security fixes=>gets security fixes until 2028}}.
    - q: Do I need to pay to shut off my kid's tablet at dinner?
      a: |
        {{Nope, pausing a device is free=>Yes, pausing needs Meshly Guard}}. The $5 subscription is for {{blocking ads and unsuitable content=>running a guest network}}.
    - q: mixing gen 2 and 3
      a: |
        They'll cooperate, but {{everything is held to the older model's speed=>each runs at its own speed}}.
- language: en
  passages:
    - |
      Saltmarsh Holidays booking conditions, section 7. Deposit £150 per person. Balance due 12 weeks before departure. If you cancel: more than 84 days before, loss of deposit; 84–43 days, 50% of the price; 42–15 days, 75%; 14 days or fewer, 100%. Name changes cost £40 up to 21 days before departure; at least one original traveller must remain.
    - |
      Section 9. A major change is a flight time moved by over 12 hours, a different resort, or a lower-rated hotel. You may then accept, choose another holiday or take a full refund. Changes of airline or aircraft are minor. Passports and visas are your responsibility.
  replies:
    - q: Need to cancel a £2,400 trip that leaves in 30 days.
      a: |
        <<Dear guest,>>

        <<We are sorry to learn that you can no longer travel.>> With 30 days to go, we retain {{three quarters=>half}} of the price. You would therefore have {{£600=>£1,200=>£1,800}} returned to you. As an alternative, you may pass places to other people for {{£40=>£150}} a change{{, as long as someone from the original party still goes=>, even if the entire party changes}}.

        <<Warm regards,>>
        <<The Saltmarsh Team>>
    - q: You moved my flight 5 hours and changed airline. I want my money back.
      a: |
        <<I understand, and I apologise for upsetting your plans.>> {{Neither change is big enough to trigger a free cancellation=>Together these count as a major change}}. A flight has to shift by more than {{half a day=>six hours}} for that.
    - q: they swapped our 4 star for a 3 star
      a: |
        A downgrade like that {{is treated as major=>is treated as minor}}. <<You can:>>
        - go ahead anyway{{=> with £100 compensation}}
        - switch to a different trip
        - get {{all your money=>your deposit}} back
    - q: deposit for four?
      a: |
        {{£600=>£150}}, with the rest payable {{twelve=>six}} weeks before you fly.
    - q: Will you sort my visa?
      a: |
        {{No, travel documents are something you arrange yourself=>Yes, the documents are arranged by us once the balance is paid}}.
- language: en
  passages:
    - |
      Tidyhand home cleaning. Regular visits $32/hour, one-off $39/hour, minimum two hours. Supplies $6 per visit, or use your own. You must provide a vacuum and mop. Oven and inside-fridge cleaning each add 30 minutes. Cleaners do not move furniture over 35 lb, clean exterior windows or treat mould.
    - |
      Reschedule free with 24 hours' notice; otherwise you pay for one hour. If the cleaner cannot get in, the full visit is charged. Not happy? Tell us within 48 hours and we re-clean free; we do not give cash refunds. All cleaners are background-checked and insured for damage up to $10,000. Regular clients keep the same cleaner where possible.
  replies:
    - q: One time clean, 3 hours plus the oven, with your products
      a: |
        <<Here's your estimate:>>

        - Time: {{3.5=>4}} hours at {{$39=>$32}}
        - Products: $6
        - **Total: {{$142.50=>$118.00}}**

        Please have {{a vacuum cleaner and a mop=>cloths and bin bags}} ready for the cleaner.
    - q: Bathroom was still dirty after yesterday's visit. Refund please.
      a: |
        <<I'm sorry, you deserved better than that.>> We {{don't return money=>refund one hour}} in these cases. Since you've told us within {{two days=>a week}}, you can have it cleaned again at no cost{{=> by a senior team member}}.
    - q: will I always get the same person on a weekly booking
      a: |
        {{We try for that, though it isn't guaranteed=>Yes, always}}. Whoever comes will have been {{vetted=>trained for six weeks}} and insured.
    - q: forgot to leave the key out
      a: |
        <<Oh dear, easily done.>> When we're locked out, you're billed for {{the whole appointment=>one hour}}.
    - q: black mould in shower, can they do it
      a: |
        {{That's one of the jobs our cleaners don't take on=>Yes, it adds 30 minutes}}. <<You may want to ask a specialist.>>
- language: en
  passages:
    - |
      Stride Band 4 support. Water resistance 50 m: fine for swimming, not for diving or saunas. Battery lasts up to 9 days, or 3 with always-on display, or 14 hours with continuous GPS. The band stores 7 days of detailed data between syncs. It pairs with one phone at a time. Pair from the Stride app, not from the phone's Bluetooth menu.
    - |
      Stride Coach ($7/month, six months free with a new band) adds sleep scores and training plans. Steps, heart rate and data export are free. The band is not a medical device. If skin irritation occurs, stop wearing it. Straps are guaranteed for 6 months and the tracker for 2 years.
  replies:
    - q: box says 9 days and mine dies after 3. faulty?
      a: |
        <<That does sound frustrating!>> Three days is what you'd expect {{if the screen is set to stay lit=>if GPS is running continuously}}. The nine-day figure is {{a maximum=>a guaranteed minimum}}. <<Could you check your display setting for me?>>
    - q: pool then sauna ok?
      a: |
        Pool {{yes=>no}}, sauna {{no=>yes}}.
    - q: Two week hike with no phone. Will I lose data?
      a: |
        {{You'd lose some of the detail=>You won't lose any detail}}, because the band only has room for {{a week's=>a month's}} worth.{{=> Daily step totals are kept for 30 days, though.}} You'll also want a way to charge it, as {{the battery won't last the trip=>the battery lasts just 14 days}}.
    - q: strap snapped after 10 months
      a: |
        <<Sorry to hear it!>> The strap's cover {{ran out about four months ago=>runs for 2 years}}. The tracker itself is still protected for another {{14=>24}} months.
    - q: sleep score disappeared half a year after buying
      a: |
        That lines up with the end of your {{complimentary Coach period=>tracker warranty}}. Getting it back costs {{$7=>$9}} monthly. {{Your pulse and step count stay free=>Heart rate and data export also need Coach}}.
