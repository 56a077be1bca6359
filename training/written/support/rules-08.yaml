- language: en
  passages:
    - |
      # Saffron Yard restaurant bookings
      Tables for up to six can be booked online with no deposit. Larger parties must phone and pay £10 a head. In December, every booking needs that deposit. We hold tables for 15 minutes. Lunch tables are yours for 90 minutes and dinner tables for two hours. The terrace is for walk-ins only. Deposits are refunded if you cancel at least two days ahead.
    - |
      # Menus and charges
      The set lunch costs £21 on weekdays and £29 at weekends. The children's menu costs £9 and is for under-12s only. Corkage is £15 for wine and £25 for champagne. On Mondays there is no corkage. A 12% service charge is added only for parties above six. You may bring a cake at no charge. We no longer offer takeaway meals.
    - |
      # Private rooms
      The Garden Room seats 14 and has a minimum spend of £500. The Cellar seats 30 and has a minimum spend of £1,200. The Garden Room is step-free, but the Cellar is reached by stairs. The organiser collects guests' menu choices and sends them a week ahead. We provide flowers. Music is allowed in the Cellar only and must end by 11 pm.
  replies:
    - q: Table for four in December. Deposit?
      a: |
        {{Yes, it is £10 a head=>No, there is no deposit}}. We hold your table for {{15=>90}} minutes.
    - q: Sunday set lunch?
      a: |
        The set lunch costs {{£29=>£21}} that day. The table is yours for {{90 minutes=>two hours}}.
    - q: Bringing wine on Monday
      a: |
        You pay {{no=>£15}} corkage that day. Bringing your own cake {{is free=>costs £9}} as well.
    - q: Service charge for two?
      a: |
        {{No=>Yes}}. The 12% service charge is added {{only for parties larger than six=>for all parties}}.
    - q: Cellar as JSON
      a: |
        {"room": "Cellar", "seats": {{30=>14}}, "minimum_spend": "{{£1,200=>£500}}", "step_free": {{false=>true}}, "music_allowed": true}
    - q: Music in the Garden Room? Flowers?
      a: |
        Music {{isn't=>is}} allowed in the Garden Room. The flowers are provided by {{us=>the organiser}}.
    - q: Can I book the terrace or get takeaway?
      a: |
        The terrace {{is for walk-ins only=>can be booked online}}. We {{have stopped offering=>offer}} takeaway meals.
    - q: Party of nine in May
      a: |
        Please book {{by phone and pay £10 a head=>online with no deposit}}. Deposits are refunded {{if you cancel two or more days ahead=>whenever you cancel}}.
- language: en
  passages:
    - |
      # Emberline Gas: 2022 customer terms
      Bills are sent every quarter. The exit fee on fixed tariffs is £30. Direct debit customers receive a 6% discount. A meter reader visits twice a year. Credit balances are refunded only when you leave. You may pay by cheque or at the post office. Our phone lines are open every day, including Sundays, until 8 pm.
    - |
      # 2025 terms, replacing those of 2022
      Bills are sent monthly. The exit fee on fixed tariffs is £75, except in the last 49 days, when there is none. Variable tariffs have no exit fee. The direct debit discount is 3%. Meter readers no longer visit; customers submit readings, unless they have a smart meter. Credit is refunded on request at any time. Cheques are not accepted. Phone lines close on Sundays.
    - |
      # Boiler cover
      Bronze covers the boiler only and has a £60 excess. Gold also covers radiators and pipes and has no excess. Both include a yearly service. Boilers older than 15 years are not eligible. In winter we attend within 24 hours, and in summer within three days. You cannot claim in the first 14 days. In rented homes, the landlord must buy the cover.
  replies:
    - q: Fixed tariff, six months left. Exit fee?
      a: |
        Leaving now {{costs £75=>costs £30=>is free}}. The fee disappears in the last {{49=>14}} days.
    - q: Direct debit discount and bill frequency?
      a: |
        You get a {{3%=>6%}} discount for paying that way. Bills come every {{month=>quarter}}.
    - q: I have a smart meter. Send readings?
      a: |
        {{No=>Yes}}, you {{don't need=>need}} to submit readings. Meter readers {{no longer visit=>visit twice a year}}.
    - q: Can I get my credit back now?
      a: |
        {{Yes, just ask for it=>No, credit balances are refunded only when you leave}}. Our phone lines are {{closed=>open}} on Sundays.

        <<Source: customer terms>>
    - q: Bronze cover JSON
      a: |
        {"plan": "Bronze", "excess": "{{£60=>none}}", "radiators_covered": {{false=>true}}, "yearly_service": {{true=>false}}}
    - q: Boiler broke, it's summer, I'm covered
      a: |
        We will attend within {{three days=>24 hours}}. Claims aren't possible in the first {{14=>49}} days of cover.
    - q: I rent. Who buys boiler cover?
      a: |
        {{Your landlord has=>You have}} to buy it. Boilers {{over=>under}} 15 years old are not eligible.
    - q: Variable tariff. Exit fee? Cheque OK?
      a: |
        You pay {{no=>a £75}} exit fee on your tariff. You {{can't=>may}} pay by cheque.
- language: en
  passages:
    - |
      # Cragside Climbing entry
      Peak entry costs £14 and off-peak entry £9. Peak means weekends and weekdays after 5 pm. Students pay the off-peak price at all times. Shoe hire costs £4, and harness hire £3. First-time visitors must watch a safety video. Returning climbers just scan in. Loose chalk is no longer allowed; use liquid chalk. Spectators enter free but must stay off the mats.
    - |
      # Supervision
      Adults may boulder without a test. To use ropes, you must pass a belay test. Lead climbing needs a separate lead test. An experienced adult may supervise two novices. Children under 14 must be supervised. Those aged 14 to 17 may climb alone only after a junior assessment. The supervisor signs the form for each novice. Helmets are compulsory only on the outdoor wall.
    - |
      # Courses
      The Taster lasts one hour and costs £22. The Foundation course lasts six hours and costs £85. Equipment is included in both. The belay test is included only in Foundation. After Foundation, you get a month of free entry. Courses can be moved with five days' notice but are not refundable. The outdoor wall opens from April to September and closes in rain.
  replies:
    - q: Student, Saturday price?
      a: |
        You pay {{£9=>£14}} to get in. Hiring shoes costs {{£4=>£3}} on top of that.
    - q: Been before. Video again? Loose chalk?
      a: |
        You {{just scan in=>must watch a safety video}}. Loose chalk {{isn't=>is still}} allowed in the centre.
    - q: Adult, only bouldering. Test?
      a: |
        {{No, you can boulder without one=>Yes, you must pass a belay test}}. Lead climbing {{has its own=>needs no}} test.
    - q: Can my 15 year old climb alone?
      a: |
        Your child may climb alone{{ after a junior assessment=> without an assessment}}. Helmets are compulsory {{only on the outdoor wall=>on every wall}}.
    - q: Taster in JSON
      a: |
        {"course": "Taster", "price": "{{£22=>£85}}", "equipment_included": true, "belay_test_included": {{false=>true}}}
    - q: Free entry after the Taster?
      a: |
        {{No=>Yes}}. The month of free entry comes after the {{Foundation=>Taster}} course.
    - q: Bringing novices
      a: |
        An experienced adult may supervise {{two=>five}} novices. The form is signed by {{the supervisor=>each novice}}.
    - q: Outdoor wall in January?
      a: |
        The outdoor wall is {{closed=>open}} in January. Its season runs from {{April to September=>September to April}}.
- language: en
  passages:
    - |
      # Inkharbour print turnaround
      Business cards take two days. Booklets take five days. Banners take three. Production starts only after you approve the proof. Rush service halves the time and adds 40% to the price. It is not available for booklets. Digital proofs are free, while printed proofs cost $15. The minimum order is 100 for cards and 25 for booklets. Banners have no minimum.
    - |
      # Artwork
      Send files as PDF; we no longer accept Word documents. Cards need a 3 mm bleed and banners a 10 mm bleed. We check resolution, and the customer checks spelling. Files below 150 dpi are rejected. Design help costs $45 an hour, but is free on orders above $600. We keep artwork for two years for account holders and for 30 days for guests.
    - |
      # Reprints and payment
      If the mistake is ours, we reprint free. If it was in the proof you approved, a reprint is half price. Report problems within ten days. Orders can be cancelled until the proof is approved. New customers pay up front. Account holders have 30 days to pay. Charities get 10% off printing but not off delivery. Local delivery costs $8 and national delivery $19.
  replies:
    - q: Booklets, how long, and can I rush?
      a: |
        Booklets take {{five=>two}} days. Rush service {{isn't=>is}} available for them.
    - q: Banner spec JSON
      a: |
        {"product": "banner", "bleed_mm": {{10=>3}}, "minimum_order": "{{none=>25}}", "file_format": "{{PDF=>Word}}"}
    - q: Do you check spelling?
      a: |
        {{No, spelling is for you to check=>Yes, we check spelling}}. Files {{under=>above}} 150 dpi are rejected.
    - q: Design help on a $200 order?
      a: |
        Design help {{costs $45 an hour=>is free}} on that order. A digital proof {{is free=>costs $15}}.
    - q: Typo was in the proof I approved.
      a: |
        <<Hello,>>

        We can reprint it {{at half price=>free}}. Problems must be reported within {{ten=>30}} days.

        <<Inkharbour>>
    - q: New customer. When do I pay?
      a: |
        You {{pay up front=>have 30 days to pay}}. You can cancel {{until=>after}} you approve the proof.
    - q: Charity discount on national delivery?
      a: |
        {{No=>Yes}}. The 10% discount covers {{printing only=>printing and delivery}}. National delivery is {{$19=>$8}}.
    - q: Ordered as guest. How long do you keep my art?
      a: |
        We keep it for {{30 days=>two years}}. We {{no longer=>still}} accept artwork as Word documents.
- language: en
  passages:
    - |
      # Hartwell Hospital visiting
      General wards allow visits from 11 am to 8 pm, with three visitors at a bed. Intensive care allows visits from 2 pm to 6 pm, with two visitors. Parents on the children's ward may stay at all hours. Flowers are allowed except in intensive care. Masks are no longer required on general wards. Children under 12 may not visit intensive care.
    - |
      # Parking
      The first 30 minutes are free. After that, parking costs £2 an hour, up to £10 a day. Dialysis patients park free. Their visitors pay the normal rate. A weekly ticket costs £25. Car Park A is for patients and visitors, and Car Park B is for staff only. At weekends, anyone may use either car park. Pay when you leave, not when you arrive.
    - |
      # Going home and records
      The ward orders your medicines, and you arrange your own transport. Hospital transport is provided only if you are medically unable to use a car. We send the discharge letter to your doctor. Copies of records take 30 days and are free. Scan images take ten days and cost £10. Relatives can get records only with the patient's written consent.
  replies:
    - q: Visiting dad in intensive care
      a: |
        You can visit from {{2 pm to 6 pm=>11 am to 8 pm}}, with {{two=>three}} visitors at the bed. Flowers {{aren't=>are}} allowed.
    - q: Mask on a general ward?
      a: |
        {{No=>Yes}}, masks are {{not=>still}} required there. Visiting ends at {{8 pm=>6 pm}}.
    - q: Visiting a dialysis patient. Free parking?
      a: |
        {{No, you pay the normal rate=>Yes, you park free}}. You pay when you {{leave=>arrive}}.
    - q: Car Park B on Sunday as a visitor?
      a: |
        {{Yes, anyone can use it at weekends=>No, Car Park B is for staff only}}. The most you pay for a day is {{£10=>£25}}.
    - q: Will you take me home?
      a: |
        Hospital transport is provided {{only if you are medically unable to use a car=>if you are able to use a car}}. {{We send=>You send}} the discharge letter to your doctor.
    - q: Scan images please
      a: |
        Scan images take {{ten=>30}} days and {{cost £10=>are free}}.

        <<Source: Going home and records>>
    - q: Can I get my mother's records?
      a: |
        You can get them {{only with=>without}} her written consent. Copies take {{30=>ten}} days.
    - q: My son's on the children's ward. Can I stay overnight?
      a: |
        {{Yes=>No}}. As his parent, you may stay {{at all hours=>only from 11 am to 8 pm}}.
- language: en
  passages:
    - |
      # Zenvo Pay limits (2023, withdrawn)
      All users may send up to $1,000 a week. Card top-ups are free. Withdrawals to a bank take five days. Disputes must be opened within 180 days. Users must be at least 13 years old. Currency exchange carries a 2% fee on every day of the week. Inactive accounts are never charged, and balances earn no interest.
    - |
      # Current limits (these replace the 2023 page)
      Unverified users may send $300 a week, and verified users $5,000. Debit card top-ups are free, but credit card top-ups cost 3%. Withdrawals take one day. Disputes must be opened within 60 days. Users must be at least 18. Exchange is free on weekdays and costs 1% at weekends. After two years of inactivity, we charge $2 a month.
    - |
      # Buyer protection
      Payments for goods are protected. Payments to friends are not. On goods payments, the seller pays a 2.5% fee and the buyer pays nothing. Vehicles are excluded from protection. In a dispute, the seller must prove delivery within ten days. A payment can be cancelled only while it is unclaimed. Unclaimed payments return to the sender after 14 days.
  replies:
    - q: Not verified. Weekly limit?
      a: |
        You can send {{$300=>$1,000=>$5,000}} a week. Withdrawals to your bank take {{one day=>five days}}.
    - q: Credit card top-up free?
      a: |
        {{No, it costs 3%=>Yes, card top-ups are free}}. Topping up by debit card {{is free=>costs 1%}}.
    - q: I'm 15, can I join?
      a: |
        {{No=>Yes}}. You have to be at least {{18=>13}} years old to use Zenvo Pay.
    - q: Exchange on Wednesday?
      a: |
        Exchange {{is free=>costs 1%=>carries a 2% fee}} that day. The fee at weekends is {{1%=>2%}}.
    - q: Paid a friend. Protected?
      a: |
        {{No=>Yes}}. Protection covers payments {{for goods, but not to friends=>for goods and to friends}}.

        <<Source: Buyer protection>>
    - q: Buying shoes. Fee and dispute window?
      a: |
        You pay {{no=>a 2.5%}} fee as the buyer. Any dispute must be opened within {{60=>180}} days.
    - q: Who proves delivery?
      a: |
        In a dispute, the {{seller=>buyer}} must prove delivery. The deadline for that is {{ten=>14}} days.
    - q: Payment already claimed. Cancel?
      a: |
        {{No=>Yes}}. A payment can be cancelled {{only before=>after}} it has been claimed.
- language: en
  passages:
    - |
      # Tollen Bridge charges
      Cars pay €3 a crossing, vans €6 and lorries €11. Motorcycles cross free. Tag holders get 30% off. Between 10 pm and 5 am, cars cross free, but vans and lorries still pay. The toll is charged northbound only. There are no longer any booths, so pay online. A car towing a trailer is charged as a van at all hours.
    - |
      # Paying late
      Pay by midnight on the day after you cross. After that, a €40 penalty applies. For a first offence, we cancel the penalty if you pay the toll within a week. Penalties on hire cars go to the hire company. Tag accounts are charged automatically. Drivers without a tag must pay for each crossing. Appeals must be made in writing, not by phone.
    - |
      # Residents and weather
      Island residents pay €50 a year for unlimited car crossings. Mainland residents are not eligible. The pass covers one car and no vans. In winds above 70 km/h, the bridge closes to lorries and motorcycles. Above 100 km/h, it closes to all traffic. Cyclists use the east path and pedestrians the west path. Both paths are free and close at dusk.
  replies:
    - q: Van northbound at midnight
      a: |
        Your van {{pays €6=>crosses free=>pays €11}}. You pay the toll {{online=>at the booths}}.
    - q: Toll going south?
      a: |
        {{No=>Yes}}. The toll is charged {{northbound only=>northbound and southbound}}, and a car pays €3 by day.
    - q: Car with trailer, noon, northbound
      a: |
        You pay {{€6=>€3}} for the crossing. Pay by midnight on {{the day after=>the day}} you cross.
    - q: I have a tag. Must I pay each time myself?
      a: |
        {{No, your account is charged automatically=>Yes, you must pay for each crossing yourself}}. You get {{30%=>50%}} off.
    - q: First ever penalty. Help?
      a: |
        <<Dear driver,>>

        We will cancel it {{if you pay the toll within a week=>whenever you pay the toll}}. Appeals must be made {{in writing=>by phone}}.

        <<Tollen Bridge>>
    - q: I live on the mainland. Annual pass?
      a: |
        {{No, you aren't eligible=>Yes, you pay €50 a year for unlimited car crossings}}. The pass is for {{island=>mainland}} residents.
    - q: Wind is 80 km/h. Can my car cross?
      a: |
        {{Yes=>No}}. At that speed the bridge closes to {{lorries and motorcycles=>all traffic}}.
    - q: Cycling rules JSON
      a: |
        {"mode": "bicycle", "path": "{{east=>west}}", "charge": "{{free=>€3}}", "path_closes": "{{dusk=>10 pm}}"}
