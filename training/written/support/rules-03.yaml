- language: en
  passages:
    - |
      # Dunlow Water charges
      Metered homes in the North district pay £1.80 per cubic metre. Metered homes in the South district pay £2.30. Unmetered homes pay a flat £420 a year in either district. Metered homes are billed every quarter and unmetered homes twice a year. Fitting a meter is free. You can switch back within two years, unless the meter was there when you moved in.
    - |
      # Pipes and leaks
      We own the main in the street and repair it at our cost. The homeowner owns the pipe from the boundary to the house and pays for its repair. Tenants should tell their landlord, who arranges the work. We refund leaked water only if the leak is fixed within 30 days. Each home can have one such refund. We do not repair taps or toilets.
    - |
      # Interruptions
      We give 48 hours' notice of planned work. If supply is off for more than 12 hours, households receive £30 and businesses receive £75. The credit is automatic, so there is no need to claim. Priority Register customers have bottled water delivered. Other customers collect it from a water station. From June to August, sprinklers may be used only after 8 pm. There is no limit in other months.
  replies:
    - q: South district with a meter. Rate?
      a: |
        You pay {{£2.30=>£1.80}} for each cubic metre, and your bill comes {{every three months=>twice a year}}.
    - q: Meter was here when I moved in last year. Can I go unmetered?
      a: |
        {{No=>Yes}}. As the meter was already there, you {{cannot switch back=>can switch back within two years}}.
    - q: I own my house, leak between boundary and house. Who pays?
      a: |
        {{You pay=>We pay}} for that repair. We refund the leaked water {{provided it is fixed within 30 days=>whenever the leak is fixed}}.
    - q: Our business had no water for 15 hours.
      a: |
        <<Good morning,>>

        Your business will receive {{£75=>£30}}. {{The credit is automatic=>You need to claim the credit}}.

        <<Kind regards,>>
        <<Dunlow Water>>
    - q: Not on the Priority Register. Bottled water?
      a: |
        You {{pick it up from a water station=>have bottled water delivered}}. For planned work, we give {{48=>12}} hours' notice.
    - q: Sprinkler at noon in April OK?
      a: |
        {{Yes, April has no limit=>No, sprinklers may be used only after 8 pm}}. The restriction runs from {{June to August=>April to June}}.
    - q: I rent and the supply pipe leaks
      a: |
        Tell your landlord, and {{they=>you}} will arrange the work. Each home can have {{one leak refund=>two leak refunds}}.
    - q: Unmetered cost and meter fitting cost?
      a: |
        Without a meter you pay £420 a year {{in both districts=>in the North district only}}. Having a meter fitted {{costs nothing=>costs £30}}.
- language: en
  passages:
    - |
      # Stitchfair seller fees
      Casual sellers pay 12% of each sale and may list 20 items. Shop sellers pay 7% plus $15 a month and have no listing limit. Casual sellers are paid every two weeks, and Shop sellers daily. Buyers pay no fees. For a seller's first three sales, funds are held for 21 days. After that there is no hold. Listings no longer expire.
    - |
      # Returns between buyers and sellers
      If an item is not as described, the seller pays return postage. If the buyer changes their mind, the buyer pays. Returns must be opened within 14 days of delivery. Custom items cannot be returned unless they arrive damaged. The seller has three days to respond. If the seller does not respond, Stitchfair decides the case. Only buyers can leave reviews, and sellers cannot delete them.
    - |
      # Shipping rules
      Ready-made items must ship within two days. Custom items must ship within ten days. Orders above $50 must be sent with tracking. Below that, tracking is optional. On international orders, the seller completes the customs form and the buyer pays any import duty. A buyer can cancel only before the item ships. Sellers may use any carrier, but may not offer collection in person.
  replies:
    - q: I'm a casual seller. Fee and payout?
      a: |
        You pay {{12%=>7%}} on every sale, and we pay you {{fortnightly=>daily}}. You can list {{20=>unlimited}} items.
    - q: I've made 40 sales. Are funds held?
      a: |
        {{No, there is no hold on your money=>Yes, funds are held for 21 days}}. The hold covers a seller's first {{three=>ten}} sales.
    - q: Bought a scarf, changed my mind. Postage?
      a: |
        {{You pay=>The seller pays}} the return postage. Open the return within {{14=>21}} days of delivery.
    - q: My custom bag came damaged. Can I return it?
      a: |
        {{Yes=>No}}. Since it arrived damaged, your custom bag {{can=>cannot}} be returned. The seller gets {{three=>two}} days to respond.
    - q: Selling a $30 ready-made hat. JSON of shipping rules
      a: |
        {"ship_within_days": {{2=>10}}, "tracking": "{{optional=>required}}", "carrier": "any", "collection_in_person": {{false=>true}}}
    - q: I'm buying from abroad. Customs?
      a: |
        {{The seller fills in=>You fill in}} the customs form. Any import duty is paid by {{you=>the seller}}.

        <<Source: Shipping rules>>
    - q: Can I remove a bad review from my shop?
      a: |
        {{No, sellers can't=>Yes, sellers can}} delete reviews. Reviews can be left by {{buyers only=>buyers and sellers}}.
    - q: Order already shipped, can I cancel?
      a: |
        {{No=>Yes}}. A buyer can cancel {{only before=>after}} the item ships. Returns must be opened within {{14=>ten}} days of delivery.
- language: en
  passages:
    - |
      # Fernhill Dental prices
      A check-up costs £48 for adults and £20 for ages 12 to 17. Under-12s are seen free if a parent is registered with us. A hygienist visit costs £65. Care Plan members pay £17 a month, which covers two check-ups and two hygienist visits a year. Members get 15% off fillings. The discount does not apply to whitening. Non-members pay a £25 deposit when booking.
    - |
      # Appointments
      Cancel at least 24 hours ahead for a check-up and 72 hours ahead for surgery. Late cancellations cost £30, unless you are ill, when we waive the charge. If you arrive more than ten minutes late, we will rebook you. Patients under 16 must come with an adult. Reminders are sent by text; we no longer phone. New patients should arrive 15 minutes early.
    - |
      # Urgent care and sedation
      On weekdays, urgent slots cost £55 and start at 8 am. On Saturdays they cost £90 and start at 10 am. We are closed on Sundays. Urgent slots can be booked only by phone. After sedation, you must not drive for 24 hours and someone must take you home. After a local anaesthetic alone, you may drive straight away. Sedation is offered at our Bridge Street branch only.
  replies:
    - q: Check-up for my 13 year old?
      a: |
        The check-up {{costs £20=>is free=>costs £48}}. At 13, your child {{has to come with=>may come without}} an adult.
    - q: I'm on the Care Plan. Discount on whitening?
      a: |
        {{No=>Yes}}. Your 15% discount applies to {{fillings but not whitening=>fillings and whitening}}. The plan also covers {{two=>ten}} check-ups a year.
    - q: I'm ill and have to cancel today's visit.
      a: |
        <<Dear patient,>>

        As you are ill, {{there is no charge for cancelling=>the late cancellation costs £30}}. The normal notice for a check-up is {{24=>72}} hours.

        <<Best wishes,>>
        <<Fernhill Dental>>
    - q: Urgent slot on Saturday?
      a: |
        It costs {{£90=>£55}}, and slots start at {{10 am=>8 am}}. You have to book {{by phone=>by text}}.
    - q: Only having a local. Can I drive home?
      a: |
        {{Yes, you can drive straight away=>No, you must not drive for 24 hours}}. Having someone take you home is required after {{sedation=>a local anaesthetic}}.
    - q: Will you call to remind me?
      a: |
        {{No, we text you instead=>Yes, we phone you with a reminder}}. If you are {{over ten minutes late=>late at all}}, we will rebook you.
    - q: Not a member, booking the hygienist
      a: |
        The hygienist visit costs {{£65=>£48}}. You pay {{a £25=>no}} deposit when you book the appointment.
    - q: Notice to cancel surgery? And where is sedation done?
      a: |
        Please cancel surgery at least {{72=>24}} hours ahead. Sedation is available {{only at Bridge Street=>at every branch}}.
- language: en
  passages:
    - |
      # Roamwell Car Hire terms (until December 2023)
      The minimum driver age is 25. All hires include unlimited mileage. The deposit is €300 and may be paid in cash. Cars are supplied full and may be returned empty. A second driver is free. Cars may be taken across the border without notice. Late returns have a grace period of two hours, after which an extra day is charged.
    - |
      # Terms from January 2024
      These terms replace all earlier ones. The minimum age is 21. Drivers under 25 pay €12 a day extra. Hires include 250 km a day. The deposit is €500 for cars and €900 for vans, by credit card only. Return the tank full. A second driver costs €8 a day, except a spouse, who is free. Border crossings need written permission. The grace period for late returns is 30 minutes.
    - |
      # Damage and breakdown
      With Basic cover, you pay the first €1,200 of any damage. With Total cover, you pay nothing. Tyres and glass are included only in Total. Lost keys are not covered by either and cost €220. If the car breaks down, we pay for recovery. If you use the wrong fuel, you pay for it. From November to March, winter tyres are fitted free; in other months they are unavailable.
  replies:
    - q: I'm 23, can I hire?
      a: |
        {{Yes, the minimum age is 21=>No, the minimum driver age is 25}}. Drivers under 25 pay an extra {{€12=>€8}} a day.
    - q: Van deposit?
      a: |
        The deposit for a van is {{€900=>€500=>€300}}. It {{must be paid by credit card=>may be paid in cash}}.
    - q: Add my wife as driver, and what mileage do we get?
      a: |
        Adding your wife {{is free=>costs €8 a day}}. Your hire includes {{250 km a day=>unlimited mileage}}.
    - q: Return rules in JSON
      a: |
        {"fuel_on_return": "{{full tank=>may be empty}}", "late_grace_period": "{{30 minutes=>two hours}}", "lost_key_charge": "{{€220=>€300}}"}
    - q: Can I just drive over the border?
      a: |
        {{No=>Yes}}. You can take the car across the border {{only with written permission=>without notice}}.
    - q: Got Total. Are lost keys covered? Glass?
      a: |
        Lost keys {{aren't covered and cost €220=>are covered by Total}}. Glass {{is=>is not}} included in your cover.
    - q: Put in the wrong fuel, who pays recovery?
      a: |
        In that case {{you pay=>we pay}} for recovery. For an ordinary breakdown, the cost falls on {{us=>you}}.
    - q: Basic cover in February. Damage cost and winter tyres?
      a: |
        You pay {{the first €1,200 of=>nothing for}} any damage. Winter tyres are {{fitted free=>unavailable}} in February.
- language: en
  passages:
    - |
      # Little Acorn Nursery fees
      A full day costs £72 for children under two and £61 for children aged two to four. A half day costs £40 at any age. A second child gets 10% off, only if both attend at least three days a week. Fees are due even when your child is absent. No fees are charged when the nursery is closed. We provide meals; parents provide nappies.
    - |
      # Illness
      After vomiting, children must stay home for 48 hours. After a fever, they must stay home for 24 hours. Children with a mild cold may attend. Staff give prescribed medicine only with a signed form. We do not give medicine that has not been prescribed. If your child falls ill during the day, we call you, and you must collect them within one hour.
    - |
      # Hours and collection
      In term time we are open from 7:30 to 18:00. In school holidays we are open from 8:30 to 17:00. Late collection costs £10 for every 15 minutes. Anyone other than a parent must give the family password. Collectors must be at least 18. To give up a place, parents give six weeks' notice. If we end a place, we give eight weeks' notice.
  replies:
    - q: Full day for a three year old?
      a: |
        A full day costs {{£61=>£72}} at that age. {{We=>You}} provide the meals, and a half day would be {{£40=>£61}}.
    - q: Both my kids go two days a week. Sibling discount?
      a: |
        {{No=>Yes}}. The second child gets 10% off {{only when both attend three or more days a week=>when both attend}}.
    - q: She vomited last night.
      a: |
        <<Dear parent,>>

        Please keep her home for {{48=>24}} hours. Fees {{are still due=>are not charged}} while she is absent.

        <<With best wishes,>>
        <<Little Acorn Nursery>>
    - q: Can he come with a mild cold? Will you give shop-bought syrup?
      a: |
        {{Yes, he can attend=>No, he must stay home for 24 hours}}. We {{don't give=>give}} medicine that hasn't been prescribed.
    - q: Holiday opening hours
      a: |
        We open at {{8:30=>7:30}} and close at {{17:00=>18:00}}. Collecting late costs £10 for every {{15 minutes=>hour}}.
    - q: Can my 16 year old pick up?
      a: |
        {{No, collectors have to be 18 or older=>Yes, if they give the family password}}. The password is required from {{anyone who isn't a parent=>parents only}}.
    - q: We're moving. How much notice?
      a: |
        You need to give {{six=>eight}} weeks' notice to give up the place. {{Eight=>Six}} weeks applies when the nursery ends it.
    - q: Do I pay when you're closed? Who brings nappies?
      a: |
        {{No, closed days aren't charged=>Yes, fees are due even when the nursery is closed}}. Nappies are supplied by {{you=>the nursery}}.
- language: en
  passages:
    - |
      # Parcelore services
      Economy takes four days and carries parcels up to 10 kg. Express arrives the next day and carries up to 25 kg. Economy includes £20 of cover and Express includes £150. Saturday delivery is available with Express only. Deliveries to the Highlands take two extra days on either service. Drop-off at a shop is free. Collection from home costs £3, except for business accounts, which pay nothing.
    - |
      # Missed deliveries
      We try twice for home addresses and once for business addresses. The parcel then waits at a depot for ten days or in a locker for three days. After that, it goes back to the sender. Depot collection needs photo ID. Locker collection needs only the code. We leave parcels with a neighbour unless a signature is required. We no longer leave paper cards and send an e-mail instead.
    - |
      # Claims
      Only the sender can make a claim. Recipients should contact the sender. Report damage within seven days and loss within 28 days. Glass and ceramics are carried but not covered for damage. Cash and aerosols are not carried at all. Claims above £50 need proof of value. Smaller claims do not. Approved claims are paid by bank transfer within five days, and the postage is refunded too.
  replies:
    - q: Economy details JSON
      a: |
        {"service": "Economy", "max_weight_kg": {{10=>25}}, "cover": "{{£20=>£150}}", "saturday_delivery": {{false=>true}}}
    - q: Business account. Cost of collection?
      a: |
        Collection {{is free=>costs £3}} with your account. Dropping a parcel off at a shop {{costs nothing=>costs £3}}.
    - q: My parcel's in a locker
      a: |
        It will stay there for {{three=>ten}} days. To collect it you need {{just the code=>photo ID}}.
    - q: Signature required, will you leave it next door?
      a: |
        {{No=>Yes}}. We {{won't leave=>will leave}} that parcel with a neighbour. If we miss you, we {{send an e-mail=>leave a paper card}}.
    - q: I received a smashed parcel. Can I claim?
      a: |
        {{No, only the sender can claim=>Yes, recipients can make a claim}}. Damage has to be reported within {{seven=>28}} days.

        <<Source: Claims>>
    - q: Can I send a glass vase?
      a: |
        {{Yes, we carry glass=>No, glass is not carried at all}}. Be aware that glass {{has no cover=>is covered}} for damage.
    - q: I sent a £30 item that's lost. Proof needed?
      a: |
        {{No, a claim that size needs no=>Yes, your claim needs}} proof of value. Report the loss within {{28=>seven}} days.
    - q: How many attempts at my house?
      a: |
        We try {{twice=>once}} at a home address. An uncollected parcel eventually goes back to {{the sender=>the recipient}}.
