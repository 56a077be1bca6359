- language: en
  passages:
    - |
      Fernway Broadband contracts last 18 months. Leaving early costs £10 for each remaining month, except where you move to an address we cannot serve. The router is lent to you and must be returned within 14 days of the end of service, or a £40 charge applies.
    - |
      Engineers visit Monday to Friday, either 08:00–12:00 or 13:00–17:00. An adult must be at home. Visits are free unless the fault is in your own wiring, in which case we charge £65. If we miss an appointment we credit £25 without your having to ask. Speeds of up to 500 Mbps are available in most of our network area.
  replies:
    - q: I'm 12 months in and want to switch provider. Same house. Cost?
      a: |
        <<Sorry to hear you're thinking of going!>> You have {{half a year=>a year}} left to run. That puts the exit fee at {{£60=>£120}}. The waiver is for people moving somewhere Fernway can't reach, so {{it won't help you here=>you qualify for it}}.

        One more thing: send the router back within {{two weeks=>a month}} to dodge a £40 bill.{{=> A prepaid bag will be posted to you.}} <<Anything else I can do?>>
    - q: is the engineer free
      a: |
        There's nothing to pay{{, as long as your own wiring isn't to blame=> whatever the fault turns out to be=>, as long as you are still in contract}}.
    - q: Nobody turned up!
      a: |
        <<That's really frustrating, and I apologise.>> A no-show on our side means £25 is credited {{automatically=>once you submit a claim}}. Visits run on {{weekdays=>all seven days}}, with a morning slot from eight till noon and an afternoon one from {{one till five=>three till seven}}.
    - q: Will I get 500?
      a: |
        {{Possibly: that's the top speed, and it's offered across most of the network=>Yes: 500 Mbps is available throughout the network area}}.
    - q: Does an engineer have to collect the router?
      a: |
        {{The router is only on loan, so it has to go back=>The router must be returned to an engineer at your address}}.
- language: en
  passages:
    - |
      The Great Fire of London began in a bakery on Pudding Lane on Sunday 2 September 1666 and burned until the following Thursday. It destroyed some 13,200 houses and St Paul's Cathedral. Only six deaths were recorded, though the true toll may have been higher.
    - |
      The summer of 1666 had been unusually dry. A strong east wind drove the flames across the city. The plague that had struck London in 1665 faded at about the same time.
    - |
      Christopher Wren was one of several men who submitted plans for a new city. None of the plans was adopted. Wren later designed the new St Paul's.
  replies:
    - q: When and where did the Great Fire start?
      a: |
        It broke out on {{Sunday, September 2nd=>Thursday, September 2nd}}, 1666, at {{a baker's premises=>Thomas Farriner's bakery}} in Pudding Lane.
    - q: Did the fire end the plague?
      a: |
        The plague {{died down around the time of the fire=>faded because the fire destroyed the city's houses}}. <<The passages don't say whether the two were connected.>>
    - q: How bad was it?
      a: |
        <<Here's the picture:>>

        * **Homes:** {{around=>precisely}} 13,200 were lost{{=>, along with 87 parish churches}}.
        * **Lives:** the records show {{half a dozen=>a dozen}} deaths, and the real number {{could be=>was certainly}} larger.
        * **Landmarks:** St Paul's {{went up in flames too=>was spared}}.

        In sum, the damage to buildings was enormous while the official death count was tiny.
    - q: Was London rebuilt to Wren's plan?
      a: |
        {{No, his scheme was passed over like all the others=>Yes, Wren designed the new city}}. He did go on to be the architect of the replacement cathedral{{=>, finished in 1710}}.
- language: en
  passages:
    - |
      Café Orsa loyalty card: collect a stamp with each hot drink and your tenth is free. Stamps are not given on delivery orders. On your birthday you get a free pastry with any purchase. Bring your own cup for 30p off.
    - |
      We open 07:00–16:00 on weekdays and 09:00–14:00 on Saturdays. Closed Sundays. Breakfast is served until 11:30. Tables can be reserved for groups of six or more. Cakes must be ordered 72 hours ahead. Our brownies are made without gluten, but in a kitchen that handles flour, so they may contain traces. Oat milk is available at no extra charge.
  replies:
    - q: how does the loyalty thing work?
      a: |
        <<Easy peasy!>> ☕ Each hot drink earns a stamp{{, deliveries aside=>, deliveries included}}. Drink number ten is {{on us=>half price}}. And when your birthday rolls around, we'll throw in a pastry{{ if you buy something=>, no purchase needed}}. Turning up with your own cup knocks {{thirty pence=>thirty percent}} off as well.
    - q: I need a cake for Friday noon. Latest I can order?
      a: |
        {{Midday on Tuesday=>Midday on Wednesday=>Thursday morning}}.
    - q: Are the brownies safe for coeliacs?
      a: |
        The recipe has no gluten in it. But flour is used in the same kitchen, so traces {{can't be ruled out=>are always present=>are impossible}}. <<Please check with your doctor if you're unsure.>>
    - q: Can four of us book for Saturday at 3?
      a: |
        {{I'm afraid not, on two counts=>Yes, that works}}. The doors shut at {{2 pm=>4 pm}} on Saturdays. Bookings also need a party of {{at least six=>no more than six}}.
- language: en
  passages:
    - |
      Lumen is a programming language created by Sato Ferreira and first released in 2009. It was influenced by ML and Erlang. Version 2.0, released on 2014-03-07, added a type checker and broke compatibility with some older programs.
    - |
      Lumen is used mainly in telecommunications. Corvid Systems was an early adopter. In one benchmark, Lumen ran about twice as fast as Python, though it used more memory.
    - |
      The Lumen Foundation has maintained the compiler since 2016, when Ferreira stepped down. Downloads tripled the next year. New versions appear every six months, and each is supported for two years. The project logo is a yellow lantern.
  replies:
    - q: What changed in Lumen 2.0?
      a: |
        The release of {{7 March 2014=>3 July 2014}} brought in type checking{{=> and a package manager}}. It also stopped {{certain=>all}} existing programs from working.
    - q: Is Lumen faster than Python?
      a: |
        {{In a single test it was roughly twice as quick=>It is always twice as quick}}. The trade-off there was {{a bigger=>a smaller}} memory footprint.
    - q: Who uses it?
      a: |
        {{Chiefly=>Exclusively}} the telecoms industry. Corvid Systems {{took it up early on=>was the first company to adopt it=>maintains the compiler}}.
    - q: Why did Ferreira step down?
      a: |
        <<The text gives no reason.>> Ferreira left in 2016{{=> because version 2.0 broke compatibility}}, and the Foundation has looked after the compiler ever since. {{Downloads went up threefold in 2017=>The handover caused downloads to triple}}. Releases come out {{twice a year=>every other year}}.
- language: en
  passages:
    - |
      Harbin Street Dental. Cancel at least 24 hours before your appointment and there is no charge. Later cancellations cost £35, unless you are ill. Patients more than ten minutes late may be asked to rebook.
    - |
      Check-ups cost £48 and are free for under-18s. Most patients should be seen every six months. After an extraction, do not rinse for 24 hours and avoid hot drinks until the numbness has gone. Slight bleeding is normal. If bleeding continues for more than two hours, ring the emergency line, which is answered at all times. Treatment over £500 can be paid in six interest-free instalments, subject to a credit check.
  replies:
    - q: Appointment is Thursday 10am, it's Wednesday 4pm and I have to work. Fee?
      a: |
        {{Yes, £35=>No, there is no charge}}. You're giving {{18 hours'=>30 hours'}} notice. The fee is lifted for {{illness=>illness or a work emergency}}.
    - q: Check-up for me and my 12-year-old?
      a: |
        That'll be {{£48=>£96}} altogether. Your child {{goes free=>pays half}}. For {{the majority of people=>everybody}}, twice a year is the right rhythm.
    - q: Just had a tooth out, any advice?
      a: |
        <<Hope you're not too sore!>>

        1. Hold off rinsing for {{a full day=>a couple of hours}}.
        2. Skip anything hot to drink {{while you're still numb=>for a week}}.
        3. Don't be alarmed by a little blood{{=>, and bite on gauze to stop it}}.
        4. Still bleeding after two hours? The emergency line picks up {{day and night=>during surgery hours}}.
    - q: Can I spread a £900 bill?
      a: |
        {{If you pass a credit check, yes=>Yes, with no checks at all}}. It works out at six payments of {{£150=>£180}}, with no interest.
    - q: I'm running 15 min late
      a: |
        You {{might=>will}} have to pick another slot{{=> and pay £35}}.
- language: en
  passages:
    - |
      Jupiter is the fifth planet from the Sun and the largest in the Solar System. It is composed mostly of hydrogen and helium. It rotates once in just under ten hours and takes nearly twelve years to orbit the Sun.
    - |
      The Great Red Spot is a storm wider than Earth. It has been observed continuously since the nineteenth century and has been shrinking for decades. The reason for its colour is uncertain.
    - |
      Galileo observed four large moons in January 1610. One of them, Europa, is covered in ice and is thought to have an ocean beneath it. Another, Io, has hundreds of volcanoes.
  replies:
    - q: Give me some Jupiter facts for my kid
      a: |
        <<Oh, fun!>> 🪐 No planet in our Solar System is bigger than Jupiter. It spins so fast that a whole day is over in {{less than ten hours=>less than an hour}}, yet one trip round the Sun takes {{almost a dozen=>more than twelve}} years. It even has a storm that {{our whole planet is narrower than=>is three times as wide as Earth}}! So it's huge, speedy and stormy. <<I hope they enjoy that!>>
    - q: Does Europa have an ocean?
      a: |
        {{Scientists believe one lies=>Scientists have confirmed that one lies}} under its frozen shell{{=>, kept liquid by tidal heating}}.
    - q: Why is the spot red?
      a: |
        {{Nobody knows for sure=>Its colour comes from hydrogen and helium}}. What is clear is that it's been getting {{smaller=>larger}} for decades.
    - q: Which moons did Galileo see?
      a: |
        He spotted four big ones {{at the start=>at the end}} of 1610, including {{Io and Europa=>Io, Europa, Ganymede and Callisto}}.{{=> Galileo observed hundreds of volcanoes on Io.}}
- language: en
  passages:
    - |
      {"plan":"Team","price_per_user_month":12,"min_users":3,"trial_days":14,"card_required_for_trial":false,"support":"email, Mon-Fri"}
      {"plan":"Scale","price_per_user_month":25,"min_users":10,"support":"phone and email, 24x7","sso":true}
    - |
      Billing FAQ. Paying annually gives you two months free. Upgrades apply immediately; downgrades apply at the next renewal. Annual plans can be refunded within 30 days of purchase provided that no data has been exported. Monthly plans are not refundable. Registered charities may be offered a discount of up to 40%. Deleted projects stay in the bin for 28 days, after which they cannot be recovered by anyone, including our own staff. Invoices are emailed to the account owner and can also be downloaded from the billing page. We accept cards and bank transfers, and prices are shown before tax.
  replies:
    - q: Can I try Team first?
      a: |
        <<Good idea.>> You get {{a fortnight=>a month}} to kick the tyres, and {{your wallet can stay in your pocket=>you'll need to enter a card}}. After that it's 12 per user each month, with {{a three-seat minimum=>a ten-seat minimum}}.
    - q: Bought annual 10 days ago, exported a CSV yesterday. Refund?
      a: |
        {{Unfortunately not=>Yes, you can have one}}. You're within the 30 days, {{but the export rules it out=>which is the only condition}}.
    - q: we're a registered charity
      a: |
        You {{could get as much as=>will get}} 40% off{{=> on annual plans only}}.
    - q: I deleted a project five weeks ago, can support restore it?
      a: |
        <<I wish I had better news.>> The bin only holds things for {{four weeks=>six weeks}}. After that {{they're gone for good=>only our own staff can recover them}}.
    - q: Who do I call at midnight?
      a: |
        On Scale, someone's at the end of the phone {{at any hour=>until 7 pm}}. Team customers {{are limited to weekday email=>can phone Monday to Friday}}.
- language: en
  passages:
    - |
      Oriel Vance (9 February 1921 – 30 November 1988) was a jazz pianist from Port Calder. She studied briefly with Hugo Lenz and joined the Marlow Quintet in 1946.
    - |
      Blue Meridian is a 1957 album by Vance. It was recorded over two days and sold nearly half a million copies. The critic Ames Toller called it "perhaps the finest piano record of the decade". It was nominated for the Halden Award.
    - |
      Vance moved to Lisbon in 1963. She made no further recordings, apart from a radio session in 1971. The Marlow Quintet broke up in 1964. Her daughter Ruth is a painter.
  replies:
    - q: Did Blue Meridian win anything?
      a: |
        It {{was up for=>won}} the Halden Award. Sales came {{close to=>to more than}} 500,000. One critic, Ames Toller, thought it {{might be=>was beyond doubt}} the decade's best piano record.
    - q: Did Vance keep recording after moving?
      a: |
        She stopped {{but for a single radio session eight years later=>completely and never recorded again}}.
    - q: Why did the quintet break up?
      a: |
        <<No reason is given.>> The group split {{the year after=>because}} Vance moved to Lisbon.
    - q: Short bio please
      a: |
        Oriel Vance, born {{Feb. 9, 1921=>Sept. 2, 1921}}, was a jazz pianist who hailed from Port Calder. She had {{a short spell=>many years}} as Hugo Lenz's pupil{{=> in Lisbon}}. In her mid-twenties she became {{a member=>the founder}} of the Marlow Quintet. She died aged {{67=>77}}.
- language: en
  passages:
    - |
      Roadly car hire. Drivers must be 21 or over and have held a licence for a year. Those under 25 pay a surcharge of €15 a day. A second driver costs €8 a day, but spouses are added free.
    - |
      Return the car with a full tank, or we charge for the fuel plus a €20 fee. There is a grace period of 29 minutes; after that we charge an extra day. Mileage is unlimited except on vans, which include 200 km a day. Cars may be taken abroad only with written permission. The key box at the airport branch can be used outside opening hours.
  replies:
    - q: I'm 23, licence since 19, hiring for 4 days. Extras?
      a: |
        You're {{old enough and experienced enough=>too young}} to hire. Being under 25 adds {{€60=>€15}} over the four days.{{=> You'll also need a larger deposit.}}
    - q: Can my wife drive too?
      a: |
        Yes, and adding her {{won't cost a cent=>costs €8 a day}}. She does need to be at least 21, with {{twelve months=>two years}} on her licence.
    - q: Due back at 14:00, I'll get there 2:20
      a: |
        {{No sweat, you're covered until 2:29 pm=>That will cost you an extra day}}. Do {{top the tank right up=>leave the tank half full}} first, or there's €20 to pay on top of the fuel.
    - q: any mileage cap?
      a: |
        {{Drive as far as you like, unless it's a van=>Drive as far as you like in any of our vehicles}}. Crossing a border takes {{our say-so in writing=>just a quick phone call}}.
    - q: Do I need written permission to use the key box?
      a: |
        The airport key box {{is there for when the branch is shut=>can be used only with written permission}}.
- language: en
  passages:
    - |
      Kethic is a language spoken by roughly 30,000 people in the Ulmar highlands. Most speakers also speak Russian. It has eleven cases and no grammatical gender. Verbs usually come last in the sentence.
    - |
      One of the oldest Kethic texts is a tax list from about 1420. The language was written in its own script until 1938, when Cyrillic was imposed.
    - |
      Kethic has been taught in primary schools since 1994. Surveys show that children who live with grandparents are more likely to be fluent. A link with Basque has been proposed, but few linguists accept it. A weekly newspaper is published in the language.
  replies:
    - q: Is Kethic related to Basque?
      a: |
        The idea has been floated, but it has {{little support=>wide support=>no support at all}} among linguists.
    - q: What's the oldest text?
      a: |
        A tax list of around 1420 is {{among the earliest=>the earliest}}.{{=> The tax list was written in Cyrillic.}}
    - q: How is the language doing today?
      a: |
        <<There are some encouraging signs.>> It has {{in the region of=>at least}} 30,000 speakers, {{the majority=>all}} of them bilingual in Russian. Young children have had lessons in it since the mid-nineties, and a paper comes out {{every week=>every day}}. {{Fluency is more common among children who share a home with grandparents=>Living with grandparents makes children fluent}}. Overall, it's a small language that is still spoken, taught and printed.
    - q: grammar?
      a: |
        - {{Eleven=>Seven}} cases
        - {{Genderless=>Two genders}}
        - Verb {{typically=>invariably}} at the end
