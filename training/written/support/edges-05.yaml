- language: en
  passages:
    - |
      Little Acorns Nursery is open 07:30–18:00 on weekdays, and closes for the week between Christmas and New Year. A full day costs £62, including meals and nappies. A second child from the same family gets 10% off. Late collection costs £5 for every started ten minutes.
    - |
      Children must stay at home for 48 hours after their last bout of vomiting. Fees are payable during absences, except for hospital stays. We give medicine only if it is prescribed and you have signed a form. One month's written notice is needed to leave. New children are offered two settling-in sessions without charge.
  replies:
    - q: We're thinking of starting our daughter with you. What should we know?
      a: |
        <<How exciting, and thanks for thinking of us!>> We're here Monday to Friday, from half past seven in the morning until six. The £62 day rate takes care of her food and nappies, so {{neither shows up as an extra=>the only extra is formula}}. To help her find her feet, she can come for {{a couple of=>a week of}} taster sessions, and those are on us.

        Do pencil in that we take a break from Christmas to New Year. And should you ever move on, just drop us a line in writing {{a month=>a term}} ahead. <<We'd love to meet her!>>
    - q: He was last sick Monday at 7pm. Can he come Wednesday?
      a: |
        {{Not quite=>Yes, he can}}. The two days aren't up until Wednesday evening. His first day back would be {{Thursday=>Friday}}. Days at home {{are still billed=>aren't billed}}.
    - q: picked up at 6:15, what do I owe
      a: |
        {{£10=>£5=>£7.50}}.
    - q: Will you give her antibiotics?
      a: |
        We can, {{as long as they're on prescription and we have your signed form=>and a prescription is all we need=>as long as they're on prescription and in the original bottle}}.
    - q: Do I pay while he's in hospital?
      a: |
        {{No, that's the one kind of absence we don't charge for=>Yes, fees are payable during absences}}. <<We hope he's home soon.>>
- language: en
  passages:
    - |
      Mount Everest, on the border of Nepal and China, is the highest mountain above sea level, at 8,849 m. It was named in 1865 after George Everest, a former surveyor general.
    - |
      The first confirmed ascent was made on 29 May 1953 by Edmund Hillary and Tenzing Norgay. George Mallory and Andrew Irvine disappeared high on the mountain in 1924; whether they reached the top is unknown.
    - |
      Most climbers use bottled oxygen. Reinhold Messner and Peter Habeler climbed without it in 1978. Most attempts are made in May, when winds tend to ease. Queues near the summit have been blamed for some deaths.
  replies:
    - q: Who climbed Everest first?
      a: |
        The earliest verified summit belongs to {{Edmund Hillary=>New Zealander Edmund Hillary}} and Tenzing Norgay, on {{May 29th, 1953=>May 19th, 1953}}. Mallory and Irvine vanished almost thirty years before, and {{no one knows if they made it=>they never reached the top}}.
    - q: Do you need oxygen?
      a: |
        {{Not strictly, although the majority rely on it=>Yes, all climbers use bottled oxygen}}. Messner and Habeler {{managed without=>died trying to do without}} in 1978.
    - q: Did George Everest climb it?
      a: |
        The peak {{takes its name from him=>was climbed by George Everest in 1865=>was discovered by him}}. <<The passages say nothing of any climb of his.>>
    - q: best month, and is it crowded?
      a: |
        May is the favourite, as the wind {{often drops=>stops completely}} then. Lines do form near the top, and {{some fatalities have been put down to them=>they cause most of the fatalities}}.
- language: en
  passages:
    - |
      Pingo Mobile. The 20 GB plan costs £14 a month. Unused data rolls over for one month only. Calls to UK numbers are unlimited, excluding premium lines. Roaming in the EU is included up to 12 GB; elsewhere it costs £6 a day.
    - |
      To keep your number, give us your transfer code. Codes are valid for 30 days. Requests made by 17:00 on a working day complete on the next working day. Service may be interrupted for up to an hour. We text you at 80% and 100% of your allowance. Data then stops, unless you have turned on automatic top-ups.
  replies:
    - q: Five days in Canada, cost?
      a: |
        Canada falls outside the EU deal, so you're looking at {{£30=>£6=>nothing extra}} for the trip.
    - q: Gave you my code Thursday at 3pm
      a: |
        <<Brilliant, thanks.>> You {{beat=>missed}} the five o'clock cut-off. Barring a holiday, your number should come across on {{Friday=>Monday}}. You {{could be without service for an hour at most=>will be without service for an hour}}.{{=> Restart your phone afterwards.}}
    - q: Will I get a surprise bill if I run out?
      a: |
        Your data simply cuts off{{, unless auto top-up is switched on=>, even with auto top-up switched on}}. You'll get a heads-up by text when you've got through {{16 GB=>18 GB}} of the 20, and another when it's all gone.
    - q: Are all calls free?
      a: |
        Talk to UK numbers as much as you like{{, premium ones aside=>, premium ones included}}. Leftover data {{gets one extra month of life=>piles up indefinitely}}.
- language: en
  passages:
    - |
      The Glass Harvest is a 1931 novel by Petra Ollen. It follows three sisters in a mining town. Ollen said that it was partly based on her childhood. Eleven publishers rejected it before Crane House accepted it.
    - |
      Early reviews were mixed. The book was banned in Ostria from 1934 to 1946. Sales rose sharply in 1952, the year a film version appeared. It has been translated into more than twenty languages.
    - |
      Petra Ollen (1899–1961) wrote six novels and worked as a teacher for most of her life. She corresponded with the poet Jan Reve, whom she never met. Her last novel was published after her death.
  replies:
    - q: Is The Glass Harvest autobiographical?
      a: |
        {{In part, by the author's own account=>Entirely, by the author's own account}}. The story centres on a trio of sisters{{=>, one of whom is a teacher}}.
    - q: How was it received?
      a: |
        It had a bumpy start. {{Nearly a dozen=>Dozens of}} publishers turned it down, and the first critics {{were divided=>panned it}}. Ostria outlawed it for twelve years{{=> for its politics}}. Sales {{took off in the same year as=>took off thanks to}} the 1952 film. All told, it went from rejection slips to editions in {{over twenty=>exactly twenty}} languages.
    - q: Was it her first novel?
      a: |
        It was {{one of her six=>the first of her six=>the last of her six}}. <<I can't tell where it falls in the order.>>
    - q: Who was Jan Reve to her?
      a: |
        Reve was a poet {{she knew only by letter=>she met as a teacher=>who translated her novels}}.
- language: en
  passages:
    - |
      Parcelo delivery terms. Express parcels handed in by 16:00 arrive the next working day, apart from those for the islands, which take three. Standard takes 2–4 working days. The weight limit is 30 kg. We do not carry liquids, or batteries unless they are inside a device.
    - |
      We try to deliver twice. The parcel is then held at a depot for ten days before going back to the sender. Bring photo ID to collect it. Cover of £50 is included; more can be bought for 2% of the value. Damage must be reported within 48 hours of delivery. Lockers are accessible day and night.
  replies:
    - q: Is express next day?
      a: |
        Drop it off by {{4 pm=>6 pm}} and it's there the following business day{{, unless it's bound for the islands=>, wherever it's going}}.
    - q: Can I send a laptop?
      a: |
        {{Yes, a battery that's fitted in the machine is fine=>No, batteries are never carried}}. Just be aware that only £50 of cover comes {{as standard=>with Express, and none with Standard}}. Extra protection is priced at {{two per cent of what it's worth=>a flat £2}}.
    - q: Missed both deliveries
      a: |
        <<Not to worry!>> It'll wait for you at a depot for {{ten days=>a fortnight}}. Take along {{ID with your picture on it=>photo ID and the card the driver left}}. After that it {{heads back where it came from=>is moved to a locker}}.
    - q: Arrived broken on Monday at 10am, it's now Thursday.
      a: |
        <<I'm sorry it turned up like that.>> The window for reporting damage {{closed on Wednesday morning=>is open until Friday}}.
    - q: Do lockers need ID?
      a: |
        {{You can get to the lockers 24 hours a day=>Bring photo ID to collect from lockers}}. <<I have nothing further on them.>>
- language: en
  passages:
    - |
      Corvallen syndrome is a rare inherited disorder affecting about one in 80,000 people. It was described in 1962 by Ruth Corvallen. Symptoms usually begin in adolescence and can include tremor and hearing loss.
    - |
      Most cases involve a mutation in the gene TRV2. Low vitamin D levels are common among patients, but it is not known whether they contribute to the disease. Men and women are affected equally.
    - |
      There is no cure. Physiotherapy may slow the loss of movement. The drug belotane reduced tremor in a small trial of 24 patients, and has not been approved. Life expectancy is close to normal.
  replies:
    - q: What causes Corvallen syndrome?
      a: |
        It runs in families. A fault in TRV2 is involved {{more often than not=>in every case}}. Vitamin D {{is often low in people who have it=>deficiency contributes to the disease}}.
    - q: Any treatment?
      a: |
        <<I know this may be hard to read.>> Nothing cures it at present. Physio {{might help people stay mobile for longer=>will halt the loss of movement}}. Belotane eased shaking in a study of {{two dozen people=>240 people}}, {{but it has no approval yet=>and approval is expected soon}}. On the brighter side, patients live {{almost as long as=>exactly as long as}} anyone else.
    - q: Does belotane help hearing?
      a: |
        In the trial, belotane reduced {{tremor=>tremor and hearing loss}}. <<There's no more detail in these passages.>>
    - q: who gets it
      a: |
        It strikes {{both sexes alike=>mainly women}}, and signs {{tend to=>always}} show up in the teenage years.
- language: en
  passages:
    - |
      Brightwell Energy. Bills are issued on the 5th and due 14 days later. Customers paying by direct debit save 6%. Send a meter reading by the last day of the month, or we will estimate it; smart meters send readings automatically.
    - |
      On the Night Saver tariff electricity costs 12p per unit from 00:30 to 05:30 and 30p at other times. It requires a smart meter, which we fit at no cost. Fixed tariffs carry a £75 exit fee, waived in the last 49 days of the term. We never disconnect pensioners between October and March. Credit balances over £100 are refunded on request.
  replies:
    - q: When's my April bill due?
      a: |
        {{April 19=>April 14=>May 5}}.
    - q: I charge my car at 2am. Is Night Saver good for me?
      a: |
        <<Sounds like you've thought about this!>> Two in the morning sits {{squarely inside=>just outside}} the cheap window. That runs from half past midnight for {{five=>seven}} hours, and you'd pay 12p a unit instead of 30p. You'll need a smart meter, but installation {{won't set you back a penny=>costs £75}}. As a bonus, it reports your readings by itself. So for charging at that hour, it's {{the far cheaper of the two rates=>free electricity}}.
    - q: A month left on my fix. Fee to leave?
      a: |
        {{None=>£75}}. The charge falls away for the final {{seven weeks=>seven days}}.
    - q: I'm £140 in credit
      a: |
        That's above the £100 mark, so {{just ask and you can have a refund=>a refund will be sent automatically=>I've refunded it}}.
    - q: can a pensioner be cut off
      a: |
        {{Not from October through March=>Never, at any time of year}}.
- language: en
  passages:
    - |
      The Panama Canal links the Atlantic and Pacific oceans and is about 82 km long. Locks raise ships 26 m to Gatun Lake. A transit usually takes eight to ten hours.
    - |
      France began work in 1881 but gave up amid engineering problems and disease. An estimated 22,000 workers died. The United States took over in 1904, and the canal opened on 15 August 1914.
    - |
      Control passed to Panama on 31 December 1999. A larger set of locks opened in 2016. The canal is one of the country's main sources of income. In dry years the number of daily transits may be limited.
  replies:
    - q: Why did the French fail?
      a: |
        They were dogged by technical trouble and {{illness=>malaria and yellow fever}}. The death toll is put at {{around=>no fewer than}} 22,000.{{=> The effort was led by Ferdinand de Lesseps.}}
    - q: When did Panama get it?
      a: |
        On {{the last day of the 1990s=>New Year's Day 1999}}. That was {{85=>95}} years after it opened.
    - q: How does it work?
      a: |
        <<Nice and simple:>>

        1. Locks lift the vessel {{26 metres=>82 metres}}, up to the level of Gatun Lake{{=>, a man-made reservoir}}.
        2. The whole trip, {{some 50 miles=>some 82 miles}}, {{generally=>always}} takes between eight and ten hours.

        When rain is scarce, fewer ships {{might be=>are invariably}} let through each day.
    - q: Is it important to the economy?
      a: |
        Yes, it's {{among Panama's top earners=>Panama's single largest earner}}.{{=> The larger locks increased the country's income.}}
- language: en
  passages:
    - |
      Seatly ticketing. Tickets are non-refundable unless the event is cancelled or moved to another date. Booking fees are kept in all cases. If an event is moved, you have 14 days from our email to ask for a refund; otherwise your tickets stay valid.
    - |
      You can resell through Seatly at no more than face value until three hours before the start. Sellers are paid five working days after the event, and only if the ticket sold. Under-14s must come with an adult. Companions of disabled customers are admitted without charge. Doors generally open an hour before the show. A maximum of six tickets may be bought per person.
  replies:
    - q: Gig was moved, email came 2 October. I paid £50 plus £4 fee.
      a: |
        A change of date {{does=>doesn't}} entitle you to your money back. Ask by {{the 16th of October=>the 12th of October}}. You'd receive {{£50=>£54}}. If you do nothing, {{you can simply go on the new date=>the refund is made automatically}}.
    - q: Can't make tonight's 8pm show
      a: |
        <<What a shame!>> You can list the ticket on Seatly until {{5 pm=>7 pm}}, for {{its face value or less=>whatever price you like}}. The money comes five business days after the show{{, assuming someone buys it=>, whether or not someone buys it}}.
    - q: Does my carer pay? I'm a wheelchair user.
      a: |
        {{No, they get in for nothing=>They pay only the face value=>No, as long as you send proof in advance}}.
    - q: Can my 15 yo go with friends?
      a: |
        The need for a grown-up applies {{only below 14=>up to 16}}. Doors {{typically open sixty minutes=>open exactly thirty minutes}} ahead of the start.
- language: en
  passages:
    - |
      Ansel Druve (c. 1540 – 1603) was a mapmaker in Veldt. Little is known of his youth; he may have trained as an engraver. From 1571 he worked for Count Maurin.
    - |
      The Druve Atlas of 1584 has 53 maps. It was one of the first atlases to use a uniform scale. Druve never travelled abroad and relied on merchants' reports. It shows an island, Santa Ilva, that does not exist.
    - |
      After his death the plates were sold by his widow to Hendrik Soll, who reissued the atlas under his own name. Seven copies of the first edition are known. One sold for almost €2 million in 2012.
  replies:
    - q: What was Druve's training?
      a: |
        He {{possibly=>definitely}} started out in engraving{{=> under Count Maurin}}. His early years are {{largely a blank=>well documented}}.
    - q: Why is the atlas famous?
      a: |
        It was {{an early example of an atlas=>the first atlas}} drawn to one scale throughout. Its 53 maps include a phantom island{{=> that merchants had reported}}. Druve himself {{never set foot outside his country=>surveyed the coasts}}.
    - q: What happened to the plates?
      a: |
        {{His widow sold them=>Druve sold them}} to Hendrik Soll. Soll then {{put his own name on the work=>credited Druve in the new edition}}.
    - q: Value?
      a: |
        A first edition fetched {{just shy of=>just over}} two million euros in 2012. {{Only seven are known of=>Only seven were printed}}.
