- language: en
  passages:
    - |
      Ironleaf Gym: Plus members may enter at any hour, on every day of the year, using their fob. Basic members may enter from 06:00 to 22:00, Monday to Friday. Towels are provided at no charge to Plus members; others pay £1.50.
    - |
      You may freeze a membership for up to 14 days without giving a reason. Longer freezes require a doctor's note. The £30 joining fee is waived for students who sign up for twelve months. Guests must be 18 or over and must be accompanied by a member. Cancellations received by the 20th take effect at the end of that month; later ones take effect at the end of the following month.
  replies:
    - q: I work nights. Is Plus worth it?
      a: |
        <<Night shifts make this tricky, I know!>> With Plus you can get in {{24/7=>24/7 except on public holidays}}, whereas Basic shuts you out after {{10 pm=>8 pm}} and {{all weekend=>on Sundays only}}. Towels are {{on the house=>half price}} with Plus, too. In short, {{Plus is the one that lets=>both plans let}} you train at 3 in the morning. 💪
    - q: I emailed my cancellation on 23 March. When does it end?
      a: |
        You {{missed=>made}} the cut-off on the 20th. Your membership runs until {{30 April=>31 March=>23 April}}.
    - q: student here, do i pay to join?
      a: |
        Students skip the £30 fee{{ as long as they commit to a year=>=> whatever length of contract they pick}}.
    - q: Can I pause while I'm on holiday?
      a: |
        Yes, you can take up to {{a fortnight=>a month}} off, no questions asked. For anything beyond that you'll need {{a note from your doctor=>proof of travel}}.{{=> Members must give a reason at the desk for every freeze.}} <<Enjoy the trip!>>
    - q: Do guests need a fob to enter?
      a: |
        {{Guests have to be adults and come in with a member=>Guests must enter using their fob=>Guests are provided with a fob at no charge}}.
- language: en
  passages:
    - |
      The Varnholt Bridge is a suspension bridge over the River Esk in Dornland. Opened on 4 May 1911, it was one of the first bridges in the country to use steel cables. Its main span is about 310 metres long.
    - |
      Edda Marrin (1862–1934) was a Dornish engineer. She designed the Varnholt Bridge and advised on the Kessel Tunnel. In 1920 she became a professor at Ostrav Polytechnic.
    - |
      In the decade after the bridge opened, the population of Varnholt doubled. The railway reached the town in the same period. Tolls were collected until 1958, although pedestrians were always exempt. The bridge was closed for repairs in 1974.
  replies:
    - q: What is notable about the Varnholt Bridge?
      a: |
        It was {{among the country's earliest bridges=>the first bridge in the country}} to hang from steel cables. The central span measures {{roughly=>exactly}} 310 m. It has carried people across the Esk since {{May 4, 1911=>April 5, 1911}}.
    - q: How did the bridge affect the town?
      a: |
        Varnholt's population doubled {{in the ten years following=>as a direct result of}} the opening. The railway {{arrived around the same time=>reached the town because the bridge opened}}. <<The passages don't say which of the two mattered more.>>
    - q: Who designed the Kessel Tunnel?
      a: |
        Edda Marrin {{was an adviser on=>designed}} the Kessel Tunnel. <<Its designer isn't named in what I have.>>
    - q: Did people have to pay to cross?
      a: |
        {{Everyone except those on foot=>Everyone}} paid a toll. The charges ended in {{1958=>1974=>1958, once the building debt was cleared}}.
- language: en
  passages:
    - |
      Returns at Pellam & Rowe. Unworn items can be returned within 30 days of delivery for a full refund. Sale items can be exchanged but not refunded, unless they are faulty. Earrings cannot be returned. We pay return postage on orders over £60; otherwise £3.95 is deducted from the refund.
    - |
      Refunds are usually issued within five working days of the parcel reaching us. Your bank may take a further three days to display the money. Gifts are refunded as store credit. Our chat team is available 09:00–17:30, Monday to Saturday. Orders placed before 14:00 on a weekday are dispatched the same day.
  replies:
    - q: My £45 jumper came on 3 June, never worn, full price. Today's the 20th. Can I send it back?
      a: |
        <<Happy to help with that!>> You're {{well inside=>just outside}} the 30-day window. It closes on {{July 3rd=>June 30th}}. Because the order {{didn't top £60=>was a gift}}, postage comes out of your refund. You'd get {{£41.05=>£45=>£42.05}} back.

        So, {{you can return it, and it'll cost you just under four pounds=>you can return it, and it won't cost you a penny}}.
    - q: refund on sale stuff?
      a: |
        {{Only if there's something wrong with it=>Never, under any circumstances}}. {{Otherwise it's a swap=>Sale items are refunded as store credit}}.
    - q: When will I see the money?
      a: |
        The refund {{normally goes=>is guaranteed to go}} out within five business days of {{your parcel arriving=>you posting the parcel}}. Your bank {{might=>will}} then need another three days to show it.
    - q: It's Tuesday 1:15pm. If I order now does it ship today?
      a: |
        {{Yes, you have 45 minutes to spare=>No, the cut-off has passed=>Yes, and it will be with you tomorrow}}.
    - q: Can I chat to someone on Sunday?
      a: |
        {{Sunday is the one day chat is closed=>The chat team is available on Sunday}}. Try on Monday between 9 am and {{half past five=>7:30 pm}}.
- language: en
  passages:
    - |
      Marie Curie was a physicist and chemist who carried out pioneering research on radioactivity. She shared the 1903 Nobel Prize in Physics with Pierre Curie and Henri Becquerel, and received the 1911 Nobel Prize in Chemistry.
    - |
      Polonium and radium were announced by the Curies in 1898. Both were found in pitchblende, an ore of uranium. Several tonnes of the ore were processed to obtain a tenth of a gram of radium chloride.
    - |
      During the First World War, Curie organised mobile X-ray units for field hospitals. She died on 4 July 1934 of aplastic anaemia, probably caused by her long exposure to radiation.
  replies:
    - q: What prizes did Marie Curie win?
      a: |
        She won two Nobel Prizes{{=>, and was the first woman ever to win one}}:

        - **Physics (1903)**, jointly with {{Pierre Curie=>her husband Pierre}} and Henri Becquerel
        - **Chemistry**, {{eight=>twelve}} years later

        So her work was honoured in {{two different sciences=>two consecutive years}}.
    - q: How did she die?
      a: |
        She died of aplastic anaemia on {{July 4th, 1934=>June 4th, 1934=>July 4th, 1934, at a sanatorium in France}}. Years of contact with radiation {{are the likely=>were the proven}} cause.
    - q: Which elements did the Curies discover?
      a: |
        {{Polonium and radium=>Uranium and radium=>Polonium, named after her native Poland, and radium}}. It took tonnes of pitchblende to yield a mere {{100 mg=>10 mg}} of radium chloride.
    - q: Was radium used in her X-ray units?
      a: |
        {{Curie set up travelling X-ray units in World War I=>Curie used radium in the mobile X-ray units for field hospitals}}. <<I can't find more about how they worked.>>
- language: en
  passages:
    - |
      Leave policy, Tessock Ltd. Full-time staff receive 25 days of annual leave, rising to 28 after five years' service. Up to five unused days may be carried over with a manager's approval; they expire on 31 March. Requests for more than ten consecutive days need four weeks' notice.
    - |
      Sickness: ring your manager before 09:30 on the first day. A medical certificate is needed only for absences of more than seven calendar days. Employees on probation may not work from home, except during a transport strike. All other staff may do so on two days a week. Salaries are paid on the last Friday of the month.
  replies:
    - q: I've been full-time for six years and have 7 days left. What happens to them?
      a: |
        You can roll {{five of the seven=>all seven}} into next year{{, provided your manager signs off=> automatically}}. Use them by {{the end of March=>the start of March}} or they're gone.{{=> The other two will be paid out.}} With your length of service, your yearly allowance is {{28=>25}} days.
    - q: Off sick for 4 days, need a note?
      a: |
        {{No, that only kicks in once you've been off for over a week=>Yes, a medical certificate is needed}}. Just phone your manager by {{half nine=>nine}} on day one. <<Get well soon!>>
    - q: can probationers wfh
      a: |
        {{Not as a rule, though transport strikes are an exception=>No, and there are no exceptions=>Yes, on two days a week}}.
    - q: Does sick leave need a manager's approval?
      a: |
        {{You have to call your manager on the first morning=>Sickness absences need a manager's approval before 09:30}}.
- language: en
  passages:
    - |
      The ashen rail (Rallus cinerops) is a flightless bird found only on the Tolu Islands. It feeds mainly on snails and beetles, and occasionally on fruit. Females lay two or three eggs, which both parents incubate for about 21 days.
    - |
      Rats arrived on the Tolu Islands around 1840. Rail numbers fell sharply in the following fifty years, when much of the forest was also cleared for timber. By 1975 fewer than 90 birds remained.
    - |
      A captive breeding programme began in 1982. A 2019 survey estimated 1,200 birds. Some researchers consider the northern population a separate subspecies. The species is still listed as endangered.
  replies:
    - q: Tell me about the ashen rail
      a: |
        <<What a lovely bird to ask about!>> The ashen rail {{can't fly=>seldom flies}} and lives {{nowhere but=>mostly on}} the Tolu Islands. Snails and beetles make up {{the bulk=>the whole}} of its diet, and it has fruit now and then. Mum and dad share the job of sitting on the eggs for {{three weeks or so=>precisely three weeks}}.

        All in all, it's a bird that came close to vanishing and has bounced back, though it {{isn't out of the woods yet=>is no longer endangered}}.
    - q: Why did it decline?
      a: |
        The collapse {{came in the half-century after rats arrived=>happened because rats ate its eggs}}. {{A lot=>All}} of the forest was felled in those same years.
    - q: How many are there?
      a: |
        {{An estimated=>Exactly}} 1,200 as of 2019, up from {{under=>over}} 90 in the mid-seventies.
    - q: Is the northern population a subspecies?
      a: |
        {{Some researchers think so=>Researchers agree that it is=>The 2019 survey listed the northern population as a separate subspecies}}.
- language: en
  passages:
    - |
      Skylark Air baggage. Every fare includes one under-seat bag. Flex fares also include one checked bag of up to 23 kg. Excess weight costs €12 per kilo. Pushchairs travel free when you fly with a child under five.
    - |
      Online check-in opens 48 hours and closes 2 hours before departure. Bag drop closes 45 minutes before departure. If your flight is delayed by more than three hours we will give you a meal voucher; you may also be entitled to compensation, unless the delay was caused by weather. Name corrections of up to three letters are free. Other name changes cost €55.
  replies:
    - q: Flight's Friday at 18:20. When can I check in and drop my bag?
      a: |
        - Online check-in opens: {{Wednesday=>Thursday}} at 6:20 pm
        - Online check-in closes: Friday at {{4:20 pm=>5:20 pm}}
        - Last moment for bag drop: {{5:35 pm=>5:45 pm}}

        <<Safe travels!>> ✈️
    - q: My Flex bag is 26kg
      a: |
        That's three kilos over, so expect to pay {{€36=>€12=>€36 at the gate, by card only}}.
    - q: We were 4 hours late because of a crew shortage. What do I get?
      a: |
        <<I'm sorry, that's a long wait.>> A delay of that length earns you {{a meal voucher=>a meal voucher and lounge access}}. You {{could also be=>are definitely also}} due compensation. The exception for bad weather {{doesn't apply to you=>applies in your case}}.
    - q: Ticket says Jonh instead of John
      a: |
        A slip that small is fixed {{at no cost=>for €55}}.
    - q: Is a buggy free?
      a: |
        Yes, it flies for nothing{{ when you have an under-five with you=> for every passenger=> when you have an under-five with you and hold a Flex fare}}.
- language: en
  passages:
    - |
      A study published in 2016 followed 41,000 adults in Norvia for twelve years. Those who drank three or more cups of tea a day had a 14% lower rate of stroke than those who drank none. The authors cautioned that tea drinkers also smoked less.
    - |
      Tea is a drink made by steeping the leaves of Camellia sinensis in hot water. Black tea is fully oxidised, whereas green tea is heated soon after picking to prevent oxidation.
    - |
      Tea contains caffeine and polyphenols. In some people caffeine can disturb sleep. Early written references to tea drinking come from China. Dutch merchants were among the first to ship it to Europe.
  replies:
    - q: Does tea prevent strokes?
      a: |
        In one large study, {{heavy tea drinkers had 14% fewer strokes than non-drinkers=>drinking tea cut the risk of stroke by 14%}}. It tracked {{41,000 people for over a decade=>41,000 smokers for twelve years}}. Bear in mind that the tea drinkers were also {{lighter=>heavier}} smokers.{{=> The polyphenols in tea lower the rate of stroke.}}
    - q: black vs green tea?
      a: |
        Both come from the same plant{{=>, an evergreen shrub}}. The difference is oxidation: black tea goes all the way, while green is {{heated early on to stop it=>heated early on to speed it up}}.{{=> Black tea contains more caffeine than green tea.}}
    - q: Who brought tea to Europe?
      a: |
        Dutch traders were {{some of the earliest=>the very first}} to bring it over{{=>, in the early 1600s}}.
    - q: will it keep me up
      a: |
        {{It might, since its caffeine affects some people's sleep=>It will, since its caffeine disturbs everyone's sleep}}.
- language: en
  passages:
    - |
      Norrow Bank Easy Saver pays 3.1% on balances up to £20,000. You can make three withdrawals a year without penalty; from the fourth, the rate falls to 1% for the rest of that year. Interest is paid every three months.
    - |
      Lost cards can be reported by phone at any time of day or night. The first replacement in a year is free and later ones cost £6. Replacements generally arrive within seven days. Transfers made after 17:00, or at the weekend, are processed on the next working day. The monthly account fee of £4 is not charged in months when you pay in at least £1,000.
  replies:
    - q: Lost my card, it's 2am!! first time ever
      a: |
        <<Don't panic.>> The phone line for lost cards is open {{round the clock=>from 7 am}}, so you can ring right now. As it's your first, the new card {{won't cost you a thing=>will be £6}}. It {{tends to=>will always}} turn up within a week.{{=> I've frozen the old one for you.}}
    - q: I've taken money out of Easy Saver twice this year. Can I again?
      a: |
        Yes, you have {{one penalty-free withdrawal=>two penalty-free withdrawals}} left. Dip in again after that and you'll earn just 1% {{until the year is out=>permanently}}.
    - q: Sent a transfer Friday 6pm. When is it processed?
      a: |
        {{Monday, assuming that's a working day=>Saturday morning=>The same evening}}.
    - q: Give me the gist of the fees and interest.
      a: |
        | Item | Detail |
        |---|---|
        | Savings rate | 3.1% {{on up to £20k=>on any balance}} |
        | Interest paid | {{Quarterly=>Three times a year}} |
        | Account fee | £4 a month, waived if you {{deposit=>keep a balance of}} £1,000 or more that month |

        Bottom line: pay in a grand each month and {{the monthly fee disappears=>the rate goes up}}.
- language: en
  passages:
    - |
      The Treaty of Ambrec was signed on 12 October 1648 by Queen Isaude of Carrow and Duke Olvar of Menth. It ended the Nine Winters' War. Menth gave up the port of Sele but kept the right to fish in its bay.
    - |
      Isaude (1611–1670) ruled Carrow from 1633. She is regarded as one of its ablest monarchs. According to legend, she wrote the treaty in a single night. She was succeeded by her nephew Corin.
    - |
      Sele is a port on the Grey Sea. A fire destroyed most of the town in 1652, and it was rebuilt in brick. Olvar died in exile in 1655.
  replies:
    - q: What did the Treaty of Ambrec do?
      a: |
        Concluded on {{October 12, 1648=>December 10, 1648}}, it brought the Nine Winters' War to a close. {{Menth=>Carrow}} had to let go of Sele, {{though it could still fish the bay=>along with the right to fish in its bay}}.
    - q: Who was Isaude?
      a: |
        Isaude came to Carrow's throne in 1633 and is seen as {{one of the most capable rulers=>the most capable ruler}} it had. {{The story goes=>Records show}} that she drafted the Ambrec treaty overnight. The crown then passed to her {{nephew=>son}}, Corin.
    - q: Did Olvar destroy Sele?
      a: |
        {{A blaze wiped out most of Sele=>Olvar destroyed most of the town of Sele}} in 1652. That was {{four years after=>four years before}} the treaty.
    - q: Where did Olvar die?
      a: |
        He died {{in exile=>in exile in Sele=>in exile in Carrow}} in 1655.
