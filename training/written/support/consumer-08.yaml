- language: en
  passages:
    - |
      Aurelia Hotels Circle: earn 10 points per $1 on room rates booked direct. Stays booked via third-party sites earn no points or night credits. Pearl (10 nights a year): 1 pm check-out. Jade (30 nights): free breakfast for two, upgrade when available, excluding suites. Opal (60 nights): suites included in upgrades, guaranteed room with 48 hours' notice, no resort fees.
    - |
      Reward nights: Category A 12,000 points, B 25,000, C 45,000. Book four reward nights and the fifth is free. Reward nights count toward status. Points can be transferred to another member, up to 100,000 a year, free. Buying points costs $12 per 1,000.
  replies:
    - q: Stayed 6 nights through a booking website and got nothing!
      a: |
        <<I appreciate how disappointing that is after a long stay.>> Reservations made on outside sites {{don't earn points and don't move you toward a tier=>earn night credits but no points}}. Next time, reserve with us and every dollar of the room price will bring you {{ten=>twelve}} points.{{=> Booking direct also guarantees the lowest rate.}} <<We hope to welcome you back soon.>>
    - q: I have 92,000 points, want 5 nights at a category B
      a: |
        <<You're nearly there!>> With {{the fifth night on us=>the third night on us}}, the stay needs {{100,000=>125,000}} points. That leaves a gap of {{8,000=>33,000}}.

        <<Two ways to close it:>>
        - Purchase the rest for {{$96=>$120}}.
        - Have another member send you some, {{at no charge=>for $12 per 1,000}}.

        As a bonus, those nights {{will help you toward your next tier=>come with free parking}}.
    - q: Jade here, can I get a suite upgrade
      a: |
        {{Suites are only part of the upgrade benefit at Opal=>Yes, Jade upgrades include suites}}. That level takes {{twice=>three times}} as many nights as Jade.
    - q: table of tiers pls
      a: |
        | Tier | Nights needed | Highlight |
        |---|---|---|
        | Pearl | {{10=>15}} | Keep your room until {{1 pm=>4 pm}} |
        | Jade | 30 | Morning meal for {{you and a companion=>the whole family}} |
        | Opal | {{60=>48}} | {{Resort fees waived=>Free airport transfers}} |
    - q: points for a $340 room booked on your site?
      a: |
        {{3,400=>340}}.
- language: en
  passages:
    - |
      Pollen Prepaid: top-ups and expiry. Credit stays valid as long as you make one chargeable call, text or top-up every 180 days. After that the SIM is deactivated and credit is lost; the number can be recovered for a further 90 days by contacting us. Incoming calls do not count as activity.
    - |
      30-day bundles: Seed $10 (3 GB), Sprout $18 (12 GB), Bloom $30 (unlimited, slowed to 1 Mbps after 50 GB). All include unlimited national calls and texts. Unused data rolls over one month if you renew on time. Hotspot is allowed on Sprout and Bloom. Without a bundle: calls 15¢/min, data 5¢/MB.
    - |
      Three wrong PIN entries lock the SIM. Find the PUK in your online account. Ten wrong PUK entries destroy the SIM permanently.
  replies:
    - q: My gran only receives calls on her phone. Now it's dead after about 7 months.
      a: |
        <<I'm sorry, that must have been worrying for you both.>> Answering the phone {{doesn't keep a line active=>keeps a line active for only 90 days}}, so it was shut off after roughly {{six months=>three months}}.

        {{Her number can still be saved=>Her number has been given to someone else}}. There are about {{two months=>two weeks}} left to get in touch with us about it. Any balance she had {{is gone, unfortunately=>will be restored too}}.

        In future, {{sending one paid text=>switching the phone on}} every few months will prevent this.
    - q: phone asks for PUK
      a: |
        That happens after the PIN is mistyped {{three=>five}} times. You can look the code up {{by signing in to your account on the web=>on the back of your top-up voucher}}. **Please don't guess**, as {{ten=>three}} bad tries will ruin the SIM for good.
    - q: is bloom truly unlimited
      a: |
        You won't be cut off, but {{speeds drop=>you pay 5¢/MB}} once you pass {{50=>12}} GB.
    - q: cheapest that lets me tether my laptop
      a: |
        **{{Sprout=>Seed}}** is the one. It's {{$18=>$10}} for 30 days, with 12 GB and all the {{domestic=>international}} calling you want. Whatever data you don't use carries into the next month{{ as long as you renew promptly=>, even if you renew late}}. <<Happy browsing!>>
    - q: 10 min call no bundle
      a: |
        {{$1.50=>50¢}}.
- language: en
  passages:
    - |
      SAFETY RECALL: Brisa AF-20 air fryer. Units with date codes 2403 to 2431 (on the base label) may overheat because of a loose wire connector. We have had 41 reports of melting and no injuries. The AF-30 and AF-20 units with other codes are not affected. Stop using affected units immediately.
    - |
      Remedy: unplug, cut the power cord, and upload a photo showing the cut cord and label at brisa.example/recall. No receipt is required. Choose a free AF-30 (ships in 3–4 weeks) or a $60 refund. Do not return the fryer to the retailer. Second-hand owners are eligible.
  replies:
    - q: My AF-20 says 2417. It works fine, can I keep using it until the new one comes?
      a: |
        **{{No, please stop using it today.=>Yes, as long as you don't leave it unattended.}}** Your code is {{inside=>outside}} the recalled range, and {{a badly secured connector=>a faulty thermostat}} could make it dangerously hot.

        <<### How to claim>>
        1. Take the plug out of the wall.
        2. {{Snip through the cable=>Remove the basket}}.
        3. Send us a picture of that and the label via {{brisa.example/recall=>brisa.example/returns}}.
        4. Pick either {{the AF-30=>a new AF-20}} or {{$60=>$80}}.

        <<We're sincerely sorry for the worry this has caused.>>
    - q: got it at a yard sale, no receipt
      a: |
        <<No problem at all.>> If its code is in the affected range, {{you qualify just like an original buyer=>you qualify for the refund only}}, and {{we won't ask for proof of purchase=>a bank statement will do as proof}}.
    - q: has anyone been hurt
      a: |
        {{No injuries have been reported=>There have been 41 reports of injuries}}. We do know of {{41=>31}} cases of {{melting=>fire}}.
    - q: code 2440
      a: |
        {{Yours isn't part of the recall=>Yours is part of the recall}}. <<Thanks for checking!>>
    - q: Can't I just take it back to the store? A month is a long wait.
      a: |
        <<I understand, nobody wants to be without it.>> We ask that you {{deal with us and not the shop=>return the fryer to the retailer}}. If {{three to four weeks=>six to eight weeks}} is too long, you can take the refund instead{{=>, which is paid within 48 hours}}.
- language: en
  passages:
    - |
      ParkNest airport parking
      | Product | Transfer | Keys | 7 days |
      |---|---|---|---|
      | Long Stay | Bus every 15 min, 10-min ride | Keep | £64 |
      | Short Stay | 3-min walk | Keep | £112 |
      | Meet & Greet | Drop at terminal | Leave with us | £139 |
      Height limit 2.0 m in Short Stay and Meet & Greet; none in Long Stay.
    - |
      Barriers read your number plate. You may arrive up to 4 hours early or leave up to 4 hours late free; beyond that £25 per day or part day. Change your registration online until the moment of entry. Cancel up to 24 hours before for a refund, except on Super Saver bookings.
  replies:
    - q: Van with a roof box, 2.3m. Which can I use?
      a: |
        At that height, your only choice is **{{Long Stay=>Meet & Greet}}**. Happily, it's also the {{least=>most}} expensive, at {{£64=>£112}} for a week. A shuttle leaves {{four times an hour=>every 10 minutes}}{{=> around the clock}}, and {{your keys stay in your pocket=>you leave your keys with us}}. <<Have a great flight!>>
    - q: flight home delayed, I'll be 3 hours past my booking
      a: |
        <<Sorry about the delay!>> {{You won't owe anything extra=>You'll owe £25 for the part day}}. Charges only begin once you're over {{four=>six}} hours late.
    - q: taking my wife's car instead
      a: |
        Just update the plate on our website {{any time before you drive in=>at least 24 hours before you drive in}}. It matters because {{the gate recognises cars by their registration=>our insurance is tied to the vehicle}}.
    - q: How much more is meet and greet than short stay and is it worth it
      a: |
        The difference is {{£27=>£75}} over seven days. For that, you hand the car over right at the terminal and skip {{a three-minute walk=>a ten-minute bus ride}}. <<Whether that's worth it is really your call!>>
    - q: cancel super saver, trip is next month
      a: |
        {{That booking type is non-refundable, I'm afraid=>You'll get a refund, since it's more than 24 hours away}}.
- language: en
  passages:
    - |
      Framelight Photo Editor licensing. Perpetual licence: $149, two computers, one year of updates; the version you have keeps working afterwards. Subscription: $9 a month, three computers plus the tablet app, all updates, 200 AI credits monthly (no rollover). When a subscription lapses you can view and export but not edit. Upgrade pricing for perpetual owners is $69.
    - |
      "Activation limit reached": sign in at framelight.example/devices and deactivate an old machine; you do not need access to it. Version 8 requires 8 GB RAM and a 64-bit system. Catalogues opened in version 8 cannot be reopened in version 7, so back up first. Licences work on both Windows and Mac.
  replies:
    - q: old laptop died and new one says activation limit reached
      a: |
        <<Sorry about your laptop!>> <<Luckily this is a quick one.>>

        1. Log in at **{{framelight.example/devices=>framelight.example/licences}}**.
        2. Remove the dead laptop from your machines.

        {{It doesn't matter that the old one won't turn on=>You'll need to start the old one once to confirm}}.{{=> You can do this up to three times a year.}} And if you've swapped between Mac and Windows, {{the same licence is still good=>you'll need the $69 upgrade}}.
    - q: buy or subscribe? I'll use it 3 yrs and don't care about updates
      a: |
        {{Buying outright is cheaper for you=>Subscribing is cheaper for you}}. Three years of monthly payments reach {{$324=>$216}}, compared with a single $149.

        <<What you'd give up:>>
        - Editing on a tablet
        - {{A third computer=>A second computer}}
        - {{The monthly AI allowance=>The ability to export}}
    - q: if I stop paying are my photos held hostage
      a: |
        {{No, you can still open them and save copies out=>Yes, exporting is locked until you renew}}. You just can't {{make further changes=>view them at full size}}.
    - q: can I try v8 and go back to 7
      a: |
        Be careful: moving a catalogue to 8 is {{a one-way trip=>reversible for 30 days}}. Make a copy of it {{before=>after}} you open it in the new version. Also check that your computer has at least {{8=>16}} GB of memory{{=> and a dedicated graphics card}}.
    - q: do unused credits stack
      a: |
        {{They don't=>They do, up to 200}}.
- language: en
  passages:
    - |
      Sendabox international shipping help. Chargeable weight is the greater of actual weight and volumetric weight (length × width × height in cm ÷ 5000). Economy: 6–10 days, $9 per kg. Express: 2–3 days, $16 per kg, money-back guarantee if late, except for customs delays. Duties are paid by the recipient unless the sender selects Duties Prepaid.
    - |
      Cover of $50 is included; extra cover costs 3% of declared value. Glass and ceramics travel at the sender's risk and are covered for loss only. Perfume, aerosols and cash are prohibited. Damage claims must be made within 10 days of delivery and the packaging kept.
  replies:
    - q: Box weighs 2kg, 50x40x30. Why am I being charged for 12?
      a: |
        <<I can see why that looks like a mistake.>> We bill on {{whichever is higher=>the average}} of what the parcel weighs and how much room it takes up. Multiplying your three sides gives {{60,000=>12,000}}, and dividing by {{5,000=>6,000}} turns that into 12 kg. By Economy, that's {{$108=>$192=>$18}}. Using a smaller box would bring the price down.
    - q: Sending mum a vase and some perfume
      a: |
        <<What a thoughtful gift!>> <<There are two things to watch for, though.>>

        **Perfume:** {{we can't carry it at all=>it can go by Economy only}}.

        **Vase:** if it's glass or pottery, you're insured {{if it goes missing but not if it breaks=>if it breaks but not if it goes missing}}.{{=> We recommend double-boxing it with 5 cm of padding.}}

        To spare your mum any import charges, {{choose Duties Prepaid=>mark the parcel as a gift}}.
    - q: Express took 8 days, held at customs. Refund?
      a: |
        <<I apologise for the long wait.>> Hold-ups at the border {{aren't covered by=>are covered by}} our on-time promise.
    - q: insure 600 dollars of stuff?
      a: |
        Additional protection would be {{$18=>$30}}.
    - q: arrived crushed yesterday
      a: |
        <<Oh no, I'm sorry to hear that.>> Please {{hold on to the box and wrapping=>take the box to a depot}}, and file your claim in the next {{nine=>thirty}} days. Unless you bought more, the protection included is {{$50=>$100}}.
- language: en
  passages:
    - |
      Lotus Lane Yoga. Drop-in €18. Ten-class card €140, valid four months, shareable with one friend. Unlimited €99 a month. New students: 14 days for €29, once only. Booking opens seven days ahead. Cancel at least 8 hours before class; otherwise card holders lose the class and Unlimited members pay €8. Waitlisted students are added automatically until 2 hours before.
    - |
      Doors lock at the start time and latecomers are not admitted. Mats are free; towels €2. Hot classes are at 38°C and are not open to pregnant students, who are welcome at Gentle and Prenatal. Workshops are not included in any pass, but Unlimited members get 15% off.
  replies:
    - q: I go about 6 times a month. Best value?
      a: |
        <<Namaste! 🙏>> For your rhythm, **{{the ten-class card=>Unlimited}}** wins.

        - Paying each time: {{€108=>€118}} a month
        - Card: about {{€84=>€70}} a month
        - Unlimited: €99 a month

        You'd finish a card well before its {{four-month=>six-month}} expiry. You can even split it with {{one other person=>up to three friends}}.
    - q: I was 3 minutes late and no one let me in!
      a: |
        <<I'm sorry, it's horrible to rush over for nothing.>> We close the doors {{the moment class begins=>two minutes after class begins}}{{=> so that the opening meditation isn't disturbed}}. <<We hope to see you on the mat again soon.>>
    - q: 12 weeks pregnant, can I keep doing hot?
      a: |
        <<Congratulations!>> {{The heated sessions are off limits during pregnancy=>You can continue with a doctor's note}}. You'd be very welcome in {{Prenatal or Gentle=>Prenatal or Yin}}. <<Do check with your midwife if you have any concerns.>>
    - q: unlimited member, class at 6pm, it's 1pm. cancel fee?
      a: |
        {{Yes, €8=>No, it's free}}; the cut-off was {{10 this morning=>4 this afternoon}}.
    - q: €40 workshop with unlimited
      a: |
        You'd pay {{€34=>nothing=>€25}}.
- language: en
  passages:
    - |
      Notice to customers of Fernhill Credit Union: we merge with Copperline Bank on May 4. Account numbers stay the same. The routing number changes, but the old one will be honored for 12 months. Online banking will be unavailable from 5 pm Friday May 1 until 8 am Monday May 4; debit cards and ATMs will work throughout. New cards arrive in April; activate them on May 4, not before. Your PIN is unchanged.
    - |
      Bill-pay payees transfer automatically, but account alerts must be set up again. Only 18 months of statements will move, so download older ones by April 30. Loan and certificate rates do not change. The Mill Street branch closes; Orchard Road stays open and adds Saturday hours.
  replies:
    - q: What do I actually need to DO about this merger?
      a: |
        <<Great question, here's a short checklist.>>

        <<**Before the switch**>>
        - [ ] Save any statements more than {{a year and a half=>12 months}} old by the end of April.{{=>
        - [ ] Order new checks.}}

        <<**From May 4**>>
        - [ ] Turn on your new card{{=> and choose a new PIN}}.
        - [ ] Re-create your {{notifications=>bill-pay payees}}.

        <<**Within a year**>>
        - [ ] Start using the new {{routing=>account}} number.

        <<We appreciate your patience during the change.>>
    - q: can I buy groceries on Saturday May 2
      a: |
        {{Yes, your debit card will work as usual=>No, debit cards are unavailable that weekend}}. It's {{internet banking=>the ATM network}} that will be down until Monday morning.
    - q: will my car loan get more expensive
      a: |
        {{No, your rate stays put=>It may, once Copperline reviews it}}.
    - q: I always go to Mill Street. I'm 81 and don't do computers.
      a: |
        <<Thank you for banking with us, and I understand this is unsettling.>> I'm sorry to say that {{Mill Street is shutting=>Mill Street will open only on Saturdays}}. You can still be served in person at Orchard Road, which {{will begin opening on Saturdays=>will begin opening on Sundays}}.{{=> The staff you know are all moving there.}}
    - q: Why are you merging?
      a: |
        <<The notice doesn't give a reason.>>{{=> Mergers like this usually aim to cut costs and widen services.}} It does say the other party is {{Copperline Bank=>Orchard Bank}}.
- language: en
  passages:
    - |
      Scuttle S5 robot vacuum. Place the dock against a wall with 0.5 m clear each side and 1.5 m in front. Stores maps for three floors. Climbs thresholds up to 2 cm. Black carpets may trigger the cliff sensors; these cannot be disabled. Use only water in the mop tank.
    - |
      Maintenance: empty bin after each run; tap out the filter weekly (do not wash) and replace every 2 months; replace side brush every 4 months and roller every 8. Beeps: one, wheel stuck; two, roller tangled; four, bin missing.
    - |
      S5 Max differs as follows: self-emptying dock with a bag lasting 7 weeks, washable filter, camera obstacle avoidance. The Max dock does not work with the S5.
  replies:
    - q: it refuses to go on my black rug
      a: |
        <<That's a puzzling one to watch, I'm sure!>> Very dark flooring {{can set off the sensors that detect drops=>absorbs the signal from the dock}}. {{There's no way to switch those sensors off=>You can switch the cliff sensors off in the app}}.{{=> Some owners cover them with white tape.}} <<Sorry I don't have a better fix.>>
    - q: can I rinse the filter? regular S5
      a: |
        {{No, only the Max has one that can get wet=>Yes, it has a washable filter}}. Knock the dust out {{once a week=>after each run}} and fit a new one {{six=>three}} times a year.
    - q: beep beep then stops
      a: |
        A double beep points to {{something wound around the roller=>a stuck wheel=>a missing bin}}.
    - q: Can I buy just the self emptying base for my S5?
      a: |
        <<I love the idea, but there's a snag.>> That base {{is incompatible with your model=>works with the S5 after a firmware update}}. You'd need the S5 Max, which can go about {{seven weeks=>seven months}} between bag changes and {{uses a camera to steer around things=>stores maps for five floors}}.
    - q: floor cleaner in the tank? and will it get over a 15mm strip
      a: |
        - **Tank:** {{plain water, nothing else=>a capful of mild cleaner is fine}}.
        - **Strip:** {{it should manage, as that's under its limit=>it won't manage, as that's over its limit}}.
- language: en
  passages:
    - |
      Hollis Department Store gift cards. Load £5–£500. Valid for 24 months from last use; checking the balance in store counts as use. Up to four cards per online order. Not accepted in the café or for buying other gift cards. No cash change is given. Lost cards can be replaced, for the remaining balance, if you have the purchase receipt.
    - |
      If you return something paid for partly by gift card, the gift card portion is refunded first, to a new e-gift card; the rest goes to your bank card. Hollis will never ask you to pay a bill or fine in gift cards. If you have given the numbers to a caller, contact us at once: we can freeze unspent funds but cannot recover spent ones.
  replies:
    - q: A man said he was from the tax office and I read him the codes of £400 in cards. I feel so stupid.
      a: |
        <<You are not stupid, and I'm so sorry this happened to you.>> **Please get in touch with us right now.** We can lock {{whatever he hasn't used yet=>the cards and refund the full £400}}. Anything already spent {{is beyond our reach=>can be recovered with a police report}}. <<Please also consider speaking to the police.>>
    - q: Paid 30 gift card + 70 debit. Returning a £45 item from that order.
      a: |
        You'll get {{£30=>£45}} as {{a fresh digital gift card=>credit on your original gift card}}. The other {{£15=>£25}} returns to your debit card{{=> within five days}}.
    - q: how to stop it expiring without buying anything
      a: |
        Ask for a balance check {{in one of our shops=>online or by phone}}. That restarts the clock for another {{two years=>year}}.
    - q: I have six cards for one online order
      a: |
        <<Lucky you! 🎁>> The website accepts {{four=>five}} at most in one go. You also {{can't use them to buy=>can use them to buy}} one bigger gift card.
    - q: coffee and cake with it?
      a: |
        Sorry, {{the café doesn't take them=>the café only takes them over £5}}.
