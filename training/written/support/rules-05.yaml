- language: en
  passages:
    - |
      # Ashgrove Driving School prices
      Manual lessons cost £34 an hour and automatic lessons £39. Evening and weekend lessons cost £4 more. A block of ten is 10% off, only if paid in advance. Blocks are valid for six months. Pick-up is free within the ring road and costs £5 outside it. Motorway lessons are for full licence holders only. We no longer offer intensive one-week courses.
    - |
      # Cancellations
      If you cancel with at least 48 hours' notice, there is no charge. With less notice, you pay for the whole lesson. If the instructor cancels, you get the next lesson free. Lessons go ahead in rain but are called off in snow, at no charge. Unused block hours are refundable but cannot be given to someone else. You may change instructor at any time.
    - |
      # Test day
      The learner books the test, and the school provides the car. Car hire is £85 for a first attempt and £60 for a retest. You must pass the theory test before booking the practical. Theory passes last two years. After passing, you may not drive the school car home; your instructor drives. Learners under 18 need a parent's signature. Older learners sign for themselves.
  replies:
    - q: Weekday daytime automatic lesson price?
      a: |
        It costs {{£39=>£34}} an hour. A block of ten is 10% off {{if you pay in advance=>however you pay}}.
    - q: I live outside the ring road
      a: |
        Pick-up {{costs £5=>is free}} at your address. Evening and weekend lessons are {{£4=>£5}} more than the usual rate.
    - q: Need to cancel tomorrow morning's lesson
      a: |
        With that little notice, {{you pay for the full lesson=>there is no charge}}. Free cancellation needs at least {{48 hours=>one week}}.
    - q: My instructor cancelled on me.
      a: |
        <<Hi there,>>

        {{Your next lesson is free=>You pay for the whole lesson}}. You {{can=>cannot}} change instructor whenever you wish.

        <<Thanks,>>
        <<Ashgrove Driving School>>
    - q: Can I give my leftover block hours to my sister?
      a: |
        {{No=>Yes}}, those hours {{can't=>can}} be given to her. They are {{refundable=>not refundable}} if you don't use them.
    - q: Car for my retest, and who books?
      a: |
        Car hire will be {{£60=>£85}}. {{You book=>The school books}} the test, and the school provides the car.
    - q: Do you do one-week intensives? Motorway on a provisional?
      a: |
        We {{have stopped offering=>offer}} intensive one-week courses. Motorway lessons are {{only=>not only}} for full licence holders.
    - q: I'm 19. Does a parent sign?
      a: |
        {{No, you sign for yourself=>Yes, you need a parent's signature}}. You must pass the theory test {{before=>after}} booking the practical.
- language: en
  passages:
    - |
      # Ledgerly support levels
      Starter customers get e-mail support with a reply in two business days. Growth customers get chat with a reply in six hours. Enterprise customers get phone support with a reply in one hour. Security reports are answered within one hour on every plan. Weekend support is for Enterprise only. Onboarding costs $400 on Growth and is included on Enterprise. It is not offered on Starter.
    - |
      # Data and hosting
      European accounts are hosted in Dublin and backed up every four hours. American accounts are hosted in Ohio and backed up every twelve hours. The region cannot be changed after sign-up. After cancellation, your data is read-only for 45 days and is then deleted. Admins can export all records. Members can export only their own. Exports are in CSV; XML is no longer supported.
    - |
      # API limits
      Starter allows 60 requests a minute, Growth 300 and Enterprise 2,000. Sandbox requests do not count towards the limit. Live keys expire after a year, while sandbox keys never expire. Before version 3, keys could be sent in the URL. From version 3 they must be sent in a header. We retry failed webhooks five times. Failed API calls must be retried by the customer.
  replies:
    - q: Growth plan support?
      a: |
        You get {{chat=>phone}} support with a reply in {{six hours=>one hour=>two business days}}. Weekend support {{isn't=>is}} included.
    - q: On Starter, I sent a security report. When will I hear?
      a: |
        You will hear back within {{an hour=>two business days}}. The one-hour response for security reports applies to {{all plans=>Enterprise only}}.
    - q: European account hosting, JSON
      a: |
        {"hosted_in": "{{Dublin=>Ohio}}", "backup_interval_hours": {{4=>12}}, "region_can_change": {{false=>true}}}
    - q: I'm a member, not admin. Export?
      a: |
        You can export {{just your own=>all}} records. The export comes in {{CSV=>CSV or XML}} format.
    - q: Rate limit on Growth? Does sandbox count?
      a: |
        Your limit is {{300=>60=>2,000}} requests a minute. Sandbox requests {{don't count=>count}} towards it.

        <<Source: API limits>>
    - q: Using v3, can the key go in the URL?
      a: |
        {{No, it has to go in a header=>Yes, keys can be sent in the URL}}. Live keys {{expire after a year=>never expire}}.
    - q: Who retries failed API calls?
      a: |
        {{You have to retry them yourself=>We retry them five times}}. Failed webhooks are retried by {{us=>the customer}}.
    - q: Enterprise. Is onboarding extra? And data after cancelling?
      a: |
        Onboarding {{is included=>costs $400}} on your plan. After you cancel, your data is {{read-only for 45 days and then deleted=>deleted at once}}.
- language: en
  passages:
    - |
      # Heronfield Campsite pitches
      From July to August, a tent pitch costs £28 a night and the minimum stay is three nights. In other months it costs £16 with no minimum. Electric hook-up adds £6. Caravan pitches cost £36 all year and include hook-up. One car is included, and a second costs £4. Children under 10 stay free. Groups of more than six must book by phone.
    - |
      # Site rules
      Quiet hours begin at 10 pm from Sunday to Thursday and at 11 pm on Fridays and Saturdays. Fires are allowed only in raised pits. During a drought warning, no fires are allowed at all. Gas stoves may be used at any time. Day visitors must leave by 8 pm. Campers may come and go on foot at any hour. Showers no longer need tokens.
    - |
      # Arrival and payment
      Tents may arrive from noon and caravans from 2 pm. Everyone must leave by 11 am on the last day. We take a 25% deposit, and the balance is due a week before arrival. The deposit is not refunded unless we close the site. Bad weather does not qualify for a refund. You can move your dates once without charge. Further moves cost £10 each.
  replies:
    - q: Tent for one night in May?
      a: |
        {{Yes, May has no minimum stay=>No, the minimum stay is three nights}}. The pitch costs {{£16=>£28}} a night.
    - q: Caravan, do I pay for hook-up?
      a: |
        {{No, hook-up is included=>Yes, electric hook-up adds £6}}. Your pitch is {{£36=>£28}} a night, and you can arrive from {{2 pm=>noon}}.
    - q: Quiet hours Saturday?
      a: |
        Quiet hours start at {{11 pm=>10 pm}} that night. Any day visitors have to leave by {{8 pm=>11 pm}}.
    - q: There's a drought warning. Fire in a raised pit OK?
      a: |
        {{No, all fires are banned during the warning=>Yes, fires are allowed in raised pits}}. You {{can still=>cannot}} use a gas stove.
    - q: I'm camping. Do I have to be out or in by 8 pm? Shower tokens?
      a: |
        {{You can come and go on foot at any hour=>You must leave by 8 pm}}. The showers {{don't need=>need}} tokens.
    - q: You closed the site on my dates. Deposit?
      a: |
        <<Dear camper,>>

        Because we closed the site, your deposit {{will be=>is not}} refunded. The deposit is {{25%=>10%}} of the booking.

        <<Yours,>>
        <<Heronfield Campsite>>
    - q: Rain forecast. Refund or move? Haven't moved before.
      a: |
        Bad weather {{doesn't qualify=>qualifies}} for a refund. Moving your dates this time {{is free=>costs £10}}.
    - q: Four of us with two cars. Must we phone?
      a: |
        {{No=>Yes}}, phone booking is required for {{groups larger than six=>all groups}}. Your second car {{costs £4=>is included}}.
- language: en
  passages:
    - |
      # Pedalo City Bikes: tariff 2022
      Unlocking a bike is free. The first 45 minutes of each ride are included for everyone. The annual pass costs €60. Bikes may be left anywhere within the city boundary. Riders must be at least 14. A lost bike is charged at €250. The service closes from December to February, when all bikes are taken in for repair.
    - |
      # Tariff 2025
      The 2022 tariff no longer applies. Casual riders pay €1 to unlock and €0.10 a minute. Pass holders unlock free and get 30 minutes included per ride. The annual pass costs €95, or €55 for students. Bikes must be returned to a dock. Riders must be at least 16, or 18 for e-bikes. A lost bike is charged at €400. The service runs all year.
    - |
      # Problems on a ride
      If a dock is full, tap the screen for 15 extra minutes. A green light means the bike is locked. A red light means it is not. If a bike is faulty, return it within three minutes and the ride is free. We repair punctures; riders should not attempt repairs. Riders pay their own traffic fines. Helmets are recommended but not required, and we do not supply them.
  replies:
    - q: Annual pass price? Not a student.
      a: |
        The pass costs {{€95=>€60=>€55}}. It includes the first {{30=>45}} minutes of every ride.
    - q: No pass. Is unlocking free?
      a: |
        {{No, it costs €1=>Yes, unlocking a bike is free}}. You then {{pay €0.10 a minute=>get 30 minutes included}}.
    - q: Can I leave it outside my house?
      a: |
        {{No, you need to return it to a dock=>Yes, bikes may be left anywhere within the city boundary}}. A lost bike costs {{€400=>€250}}.
    - q: I'm 17. E-bike?
      a: |
        {{No=>Yes}}. You must be at least {{18=>16=>14}} to ride an e-bike. You {{can=>cannot}} ride the ordinary bikes.
    - q: Are you open in January?
      a: |
        {{Yes, we run all year=>No, the service closes from December to February}}. The tariff that applies is the {{2025=>2022}} one.

        <<Source: tariff pages>>
    - q: Dock shows red
      a: |
        That means the bike {{isn't=>is}} locked. If the dock is full, tap the screen for {{15=>30}} extra minutes.
    - q: Faulty bike, do I pay?
      a: |
        The ride is free {{if you return the bike within three minutes=>whenever you return the bike}}. Punctures are repaired by {{us=>riders}}.
    - q: Helmet and fine rules in JSON
      a: |
        {"helmet_required": {{false=>true}}, "helmet_supplied": {{false=>true}}, "traffic_fines_paid_by": "{{the rider=>Pedalo City Bikes}}"}
- language: en
  passages:
    - |
      # Greyling Pension Scheme contributions
      Members under 40 pay 4% of salary, and the employer pays 7%. Members aged 40 or over pay 6%, and the employer pays 10%. Permanent staff are enrolled automatically. Temporary staff must apply to join. Bonuses do not count as salary, but overtime does. You can change your extra contributions once a quarter. The annual charge is 0.3% in the Default fund and 0.6% in the Active fund.
    - |
      # Leaving the scheme
      If you leave within 30 days of joining, your contributions are refunded. After 30 days, the money stays invested until you retire or transfer it. Transfers out are free. Transfers above £30,000 require written financial advice. Your new provider requests the transfer; you do not need to contact us. Domestic transfers take two weeks and overseas transfers ten weeks. Former members cannot make new payments.
    - |
      # Taking your pension
      You may draw your pension from 57, or at any age if you are seriously ill. Up to a quarter can be taken as a tax-free lump sum. The rest is taxed as income. Pots below £10,000 can be taken all at once. Larger pots are paid monthly. Until 2023, statements were sent by post. They are now online only, and appear each April.
  replies:
    - q: I'm 45. Contribution rates?
      a: |
        You pay {{6%=>4%=>10%}} of your salary, and your employer puts in {{10%=>7%=>6%}} on top.
    - q: I'm a temp, am I enrolled automatically?
      a: |
        {{No, you have to apply to join=>Yes, you are enrolled automatically}}. For contributions, {{overtime counts=>bonuses count}} as salary.
    - q: Joined two years ago and leaving. Refund?
      a: |
        {{No=>Yes}}. Your {{money stays invested until you retire or transfer it=>contributions are refunded}}.
    - q: Transferring £12,000 to a domestic provider.
      a: |
        <<Dear member,>>

        You {{do not need=>need}} written financial advice. {{Your new provider requests=>You must contact us to request}} the transfer, which takes {{two=>ten}} weeks.

        <<Sincerely,>>
        <<Greyling Pensions>>
    - q: I'm 50 and seriously ill. Can I draw it?
      a: |
        {{Yes, you can draw it now=>No, you may draw your pension only from 57}}. Up to {{a quarter=>all}} of it can be taken tax-free.
    - q: Default fund charge?
      a: |
        The annual charge is {{0.3%=>0.6%}}. You can change any extra contributions once {{every three months=>a month}}.
    - q: Will you post my statement?
      a: |
        {{No, statements are online only=>Yes, statements are sent by post}}. You can expect a new one each {{April=>quarter}}.
    - q: Pot is £8,000 and I'm 60. All at once?
      a: |
        {{Yes=>No}}, a pot of that size {{can be taken in one go=>must be paid monthly}}. Anything beyond the tax-free quarter {{is=>is not}} taxed as income.
- language: en
  passages:
    - |
      # Clearbrook Opticians eye tests
      A standard eye test costs £27. It is free for under-16s and for people aged 60 or over. A retinal scan costs £12 extra at any age. Adults under 70 should be tested every two years. From 70, we advise a test every year. Home visits are available only if you cannot leave the house unaided. After dilating drops, do not drive for four hours.
    - |
      # Glasses
      Single-vision glasses are ready in five days and varifocals in twelve. You have 30 days to exchange single-vision lenses and 90 days for varifocals. Frames are guaranteed for two years against faults. Scratched lenses are not covered, except on children's glasses. Adjustments are free, even for glasses bought elsewhere. The second pair is half price only when ordered on the same day as the first.
    - |
      # Contact lenses
      Daily lenses cost £32 a month and monthly lenses £18. Solution is included with monthly lenses only. Subscribers get free check-ups. Non-subscribers pay £35 for each check-up. Unopened boxes can be returned within 60 days; opened boxes cannot. We no longer sell coloured lenses. A contact lens prescription lasts one year, while a glasses prescription lasts two. Never swim in your lenses.
  replies:
    - q: I'm 64. Cost of test and scan?
      a: |
        Your eye test {{is free=>costs £27}}. The retinal scan {{costs £12=>is free}}, and we advise a test every {{two years=>year}}.
    - q: Varifocals, JSON of timings
      a: |
        {"lens_type": "varifocal", "ready_in_days": {{12=>5}}, "exchange_within_days": {{90=>30}}, "frame_guarantee_years": 2}
    - q: My 7 year old scratched her lenses. Covered?
      a: |
        {{Yes=>No}}. Scratched lenses {{are=>are not}} covered on her glasses, as she is a child.
    - q: Ordered last week. Second pair half price?
      a: |
        {{No, both pairs had to be ordered on the same day=>Yes, the second pair is half price}}. Adjustments to your glasses {{are free=>cost £12}}.
    - q: I subscribe to dailies. Check-up cost?
      a: |
        Your check-ups {{are free=>cost £35 each}}. Your lenses are {{£32=>£18}} a month, and solution {{isn't=>is}} included.
    - q: Can I return an opened box?
      a: |
        {{No, opened boxes can't be returned=>Yes, boxes can be returned within 60 days}}. The return window for unopened ones is {{60=>30}} days.

        <<Source: Contact lenses>>
    - q: How long is my contacts prescription good for? Got coloured ones?
      a: |
        It is valid for {{one year=>two years}}. We {{don't sell=>still sell}} coloured lenses.
    - q: Can anyone have a home visit?
      a: |
        {{No=>Yes}}. Home visits are available {{only to people who can't leave the house unaided=>even if you can leave the house unaided}}.
