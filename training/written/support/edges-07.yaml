- language: en
  passages:
    - |
      Keepwell Storage. Units are rented by the month, and the first month is £1 if you stay at least three. Standard access is 07:00–21:00 daily. Business customers can enter at all hours. You hold the only key.
    - |
      Goods must be insured, by us or under your own policy. Food, fuel and plants may not be stored. Give 14 days' notice to leave; unused days are refunded. Trolleys are free to borrow, and so is our van on the day you move in, if you live within ten miles. Prices are fixed for the first year and may rise thereafter. Boxes are sold at reception.
  replies:
    - q: First time renting storage. Walk me through it?
      a: |
        <<Of course, it's easier than you'd think!>> You pay month to month, and if you stick around for three months or more, the first is just a quid. You can pop in any day of the week from seven in the morning to nine at night. Nobody else has a key{{=> apart from the site manager}}. Your things do need insuring, {{though you're welcome to use your own cover=>and it has to be our policy}}.

        When you're done, give us a fortnight's warning and we'll pay back any days you haven't used. So it's pretty flexible all round. <<Shall I help you pick a size?>>
    - q: I live 14 miles away. Free van?
      a: |
        {{Sadly you're four miles too far out=>Yes, on the day you move in}}. The trolleys {{are still yours to use for nothing=>are also only for people within ten miles}}.
    - q: Can I get in at 3am?
      a: |
        {{Only as a business customer, since they have 24/7 access=>Yes, all customers have 24/7 access}}.
    - q: Will the price go up?
      a: |
        It's locked for twelve months. After that it {{could=>will}} rise{{=> with inflation}}.
- language: en
  passages:
    - |
      The Amazon is the largest river in the world by discharge and is generally considered the second longest, at about 6,400 km. It rises in the Andes and flows into the Atlantic.
    - |
      Its basin covers parts of several countries, with about 60% of the rainforest in Brazil. No bridge crosses the main river. In the wet season it can be more than 40 km wide in places.
    - |
      Francisco de Orellana led the first European expedition down the river, in 1542. Manaus grew rich during the rubber boom of the late nineteenth century. More than 2,000 species of fish have been described from the basin.
  replies:
    - q: Is the Amazon the longest river?
      a: |
        It's {{usually ranked second=>indisputably second=>usually ranked second, after the Nile}}, at {{approximately 4,000 miles=>approximately 6,400 miles}}. No river {{carries more water=>is wider}}, though.
    - q: Why are there no bridges?
      a: |
        The main river has none{{=>, because it can be more than 40 km wide in the wet season}}. <<The passages don't give a reason.>>
    - q: Who first travelled it?
      a: |
        The first {{Europeans=>people}} to go down it were led by Francisco de Orellana in 1542.{{=> His expedition founded Manaus.}}
    - q: wildlife?
      a: |
        Its basin is home to {{over two thousand=>exactly two thousand}} known kinds of fish{{=>, including piranhas}}. <<That's all I have on animals.>>
- language: en
  passages:
    - |
      Ticket 4471, opened Mon 12 Feb 09:14. Customer: Mr Adeyemi. Washing machine leaks during spin. Tue 13 Feb: engineer Sana attended and suspects the door seal. Part ordered, expected in 5–7 working days. Second visit provisionally booked for Fri 23 Feb, 12:00–16:00, to be confirmed when the part arrives.
    - |
      Care plan terms: parts and labour are included. If a repair takes more than 14 days from the first visit, the customer may claim £20 towards laundry costs. A machine that cannot be repaired is replaced if it is under eight years old. Visits can be moved without charge until noon on the previous day.
  replies:
    - q: What's going on with my repair?
      a: |
        <<Dear Mr Adeyemi,>>

        Sana, who came out {{the day after you reported the leak=>the same day you reported the leak}}, {{thinks the door seal is the likely culprit=>has confirmed that the door seal is the culprit}}. A part {{is on order=>has arrived}}. We have {{pencilled in=>confirmed}} the afternoon of Friday, February 23rd for a second visit. Your plan picks up the bill for both the part and the work.

        <<Kind regards,>>
        <<Customer Care>>
    - q: If it's fixed on the 23rd do I get the £20?
      a: |
        {{No=>Yes}}. That would be {{ten=>fifteen}} days from the first visit, and the payment starts beyond {{two weeks=>one week}}.
    - q: Friday might not work
      a: |
        You can rearrange for free up to {{midday on Thursday the 22nd=>midday on Friday the 23rd}}.{{=> I've moved it to Monday for you.}}
    - q: And if it can't be fixed?
      a: |
        You'd get a replacement{{, so long as the machine hasn't reached eight years old=>, however old the machine is=> within 14 days}}.
- language: en
  passages:
    - |
      The Orlen model is a theory in economics proposed by Maya Orlen in 1978. It holds that, under certain conditions, cities grow faster when they have many small firms rather than a few large ones.
    - |
      A 1995 study of 140 cities found that those with more small firms had higher wage growth. Critics note that growing cities may simply attract small firms. A 2010 study found no relationship outside manufacturing.
    - |
      Orlen taught at Bexford University and was an adviser to the finance ministry from 1984 to 1988. A tax credit for small firms was introduced in 1986. She was shortlisted for the Arden Prize twice.
  replies:
    - q: What does the Orlen model say?
      a: |
        A city does better for growth with lots of little businesses than with a handful of giants{{, at least in some circumstances=>, in all circumstances=>, because they compete harder}}.
    - q: Is it proven?
      a: |
        <<Here's the evidence.>> Work from 1995 {{linked small firms with=>showed that small firms cause}} faster-rising pay. Sceptics reply that the arrow {{might point=>points}} the other way. In 2010, researchers saw no link {{except in manufacturing=>in any sector}}. On balance, the evidence is {{mixed=>conclusive}}.
    - q: Did Orlen create the tax credit?
      a: |
        The credit {{came in while she was advising the ministry=>was introduced by Orlen at the finance ministry}}. <<Whether she had a hand in it isn't stated.>>
    - q: awards?
      a: |
        She {{made the Arden Prize shortlist=>took the Arden Prize}} on two occasions.
- language: en
  passages:
    - |
      Altura Rewards. Earn one point per dollar, and double on groceries. Points expire after 18 months without activity. 1,000 points are worth $10. Gift cards and cash advances earn no points.
    - |
      The $95 annual fee is waived in the first year. New cardholders receive 20,000 bonus points after spending $3,000 in the first 90 days. No interest is charged on purchases if you pay the full balance by the due date. Cash advances accrue interest at once. There are no foreign transaction fees. A first late fee may be reversed on request. Fraud specialists can be reached at any time.
  replies:
    - q: Spent $2,400 in my first two months. Bonus?
      a: |
        {{Not yet=>It's yours already}}: you're {{$600=>$400}} away. You have {{about a month=>about three months}} left to get there. The bonus works out at {{$200=>$2,000}}.
    - q: Do points run out?
      a: |
        {{Only if your account sits idle for a year and a half=>Yes, 18 months after you earn them}}.
    - q: Is it a good travel card?
      a: |
        <<Here's what matters for a trip.>> Paying abroad carries no foreign transaction fee. If something looks fishy, the fraud team is there {{24/7=>during US business hours}}. Go easy on cash advances, as the interest clock starts {{on day one=>after the due date}} and they earn {{zilch=>double}} in points. Year one is fee-free, and then it's $95 a year.{{=> Travel insurance is included too.}}
    - q: Will I pay interest?
      a: |
        Not on purchases{{, provided you clear the whole balance on time=>, provided you make the minimum payment=> in the first year}}.
    - q: first late fee, can you drop it
      a: |
        It {{may be possible to undo it if you ask=>will be undone automatically=>has now been reversed}}.
- language: en
  passages:
    - |
      Pellam is a hard cheese from the Aune valley, made from raw cow's milk. It is aged for at least nine months; wheels aged over two years are labelled Riserva. Each wheel weighs around 30 kg.
    - |
      An early mention of the cheese appears in a monastery account of 1288. Tradition credits the monks with inventing it. Since 1996 the name may be used only for cheese made in the valley.
    - |
      Pellam is very low in lactose, and many people with an intolerance can eat it. It is made with animal rennet. About a fifth of production is exported, mainly to Germany. Exports fell in 2009.
  replies:
    - q: Who invented Pellam?
      a: |
        Monks{{, or so tradition has it=>, as the records prove}}. It {{crops up as far back as=>was first made in}} 1288, in a monastery's books.
    - q: I'm lactose intolerant. OK?
      a: |
        It has {{very little=>no}} lactose. {{Plenty of=>All}} intolerant people get on fine with it. Note that the rennet {{comes from animals=>is vegetarian}}.
    - q: Is an 18-month wheel a Riserva?
      a: |
        {{No, it's about six months short=>Yes, anything past nine months is}}. The label is for wheels older than {{24=>12}} months.
    - q: Where is it sold?
      a: |
        {{Roughly 80% stays in the home market=>Most of it goes to Germany}}. Sales abroad dipped in 2009{{=> because of the financial crisis}}.
- language: en
  passages:
    - |
      Jury service in Kearn County. Report at 8:30 a.m. on the date shown. Service is one day or one trial; most trials last about three days. Jurors receive $40 a day from the second day onward. Parking is validated.
    - |
      You may postpone once, for up to six months, by applying at least a week before your date. People aged 75 or over may ask to be excused. Full-time students are not exempt but may defer to a school break. Employers must allow time off but need not pay for it. Phones are permitted in the waiting room, and must be off in court.
  replies:
    - q: If I serve 3 days what do I get?
      a: |
        {{$80=>$120}}, as the first day is unpaid. Your boss has to let you go, {{but paying you is up to them=>and has to keep paying you}}.
    - q: My date is 10 March. Can I push it back?
      a: |
        Yes, {{a single time=>as often as you need}}, by as much as half a year. Get your request in by {{March 3=>March 9}}.
    - q: I'm 78
      a: |
        At your age you {{can request to be let off=>are automatically excused=>can be let off with a doctor's note}}.
    - q: I'm a full-time student, do I have to?
      a: |
        <<Fair question!>> Studying {{doesn't get you out of it=>makes you exempt}}. You can, however, shift it to the holidays. {{The typical trial runs three days or so=>No trial runs longer than three days}}.
    - q: Must I wait in court?
      a: |
        {{You report at half past eight in the morning=>Jurors must report to the waiting room in court}}. <<The notice doesn't say where you wait.>>
- language: en
  passages:
    - |
      The Selwyn Tower is a 52-storey office building in Carrick, completed in November 1973. At 214 m it was the city's tallest building until 1990 and is now the third tallest.
    - |
      It was designed by Noor Haddad of Pike & Haddad. The original plan called for 60 floors. The airport authority objected to the project in 1969. Construction cost about twice the budget.
    - |
      The tower was unpopular at first and stood half empty for five years. It was given protected status in 2008, which covers the exterior and lobby only. The roof terrace is open to the public on the first Sunday of each month, weather permitting.
  replies:
    - q: Is Selwyn the tallest in Carrick?
      a: |
        {{Not any more; two buildings now top it=>Yes, at 214 m}}. It held the title for {{some 17=>some 27}} years.
    - q: Why only 52 floors?
      a: |
        It ended up eight storeys short of the first design{{=>, because the airport authority objected}}. The airport authority {{raised an objection=>capped the height}} in 1969. <<The passages don't connect the two.>>
    - q: Can I go up?
      a: |
        <<Ooh, good idea!>> The roof welcomes visitors {{one Sunday a month, the first=>every Sunday}}{{, if the weather plays ball=>, rain or shine}}.{{=> Entry is free.}}
    - q: Was it a success?
      a: |
        Not to begin with. The bill came in at {{roughly double=>exactly double}} what was planned, and {{half the space=>all the space}} went unused for five years. {{The outside and the lobby have=>The entire building has}} been protected since 2008. In short, it had a rocky start and won recognition later.
- language: en
  passages:
    - |
      Nimbus status policy. We promise 99.9% monthly uptime to Business customers. If we miss it, you can claim a credit of 10% of that month's bill, or 25% if uptime falls below 99%. Claims must be made within 30 days. Planned maintenance does not count as downtime, provided we announced it 72 hours ahead.
    - |
      Incident 88: on 2024-06-11 the EU API was unavailable from 13:05 to 14:35 UTC. The outage began shortly after a configuration change; the root cause is still under investigation. We have found no evidence of data loss. Other regions were unaffected. A full report is planned for next week.
  replies:
    - q: What happened on the 11th?
      a: |
        The European API was down for {{an hour and a half=>half an hour}} on {{June 11=>November 6}}, starting at 1:05 pm UTC. It {{followed=>was caused by}} a config change. {{So far nothing suggests that data was lost=>We guarantee that no data was lost}}. We {{intend to publish=>have published}} a full write-up.
    - q: Business plan, $400 bill, uptime 99.7%. What am I owed?
      a: |
        You can claim {{$40=>$100}} in credit. {{You'll need to ask for it within 30 days=>It will be applied without your asking}}.
    - q: Does maintenance count?
      a: |
        It's left out of the figures{{ when we've given three days' warning=> whether or not we warned you=> when it's done at night}}.
    - q: Was the US hit?
      a: |
        {{No, the trouble was confined to the EU=>Yes, briefly}}.
- language: en
  passages:
    - |
      Sleep in adults runs in cycles of roughly 90 minutes. Deep sleep is concentrated in the first half of the night, and REM sleep in the second. Most vivid dreams occur in REM sleep.
    - |
      Most adults need seven to nine hours. Teenagers need eight to ten. Short sleep is associated with obesity and heart disease, though it is unclear how far it causes them.
    - |
      REM sleep was described in 1953 by Eugene Aserinsky and Nathaniel Kleitman. Bright light in the evening can delay sleep. Naps of under half an hour may improve alertness, except in people with insomnia, who are advised to avoid them.
  replies:
    - q: My 15-year-old gets 7 hours. Enough?
      a: |
        That's {{at least an hour short=>within the range}} for a teen. Bright evening light {{can push bedtime back=>is the reason}}{{=> by suppressing melatonin}}.
    - q: Does poor sleep make you fat?
      a: |
        {{The two go together=>Short sleep causes obesity}}. How much one drives the other {{is unsettled=>is well established}}.
    - q: Should I nap?
      a: |
        A snooze of less than 30 minutes {{might=>will}} perk you up. {{Skip it if you have insomnia=>It's especially good if you have insomnia}}.
    - q: When do we dream?
      a: |
        <<Great question!>> The {{bulk=>whole}} of vivid dreaming happens in REM, which clusters {{later=>earlier}} in the night. A full cycle takes {{an hour and a half, give or take=>exactly an hour and a half}}.{{=> Kleitman described the 90-minute cycles in 1953.}}
