- language: en
  passages:
    - |
      passage 1: Migraine is a throbbing headache, usually on one side, lasting 4 to 72 hours, often with nausea and sensitivity to light. About a third of sufferers get an aura, such as zigzag lines, beforehand. It is three times as common in women.
    - |
      passage 2: Tension headache feels like a tight band on both sides and is not made worse by activity.
    - |
      passage 3: Triggers include missed meals, poor sleep and hormonal changes; a diary helps to spot yours. Painkillers work best taken early. Using them on 15 or more days a month can itself cause headaches.
  replies:
    - q: migraine vs tension headache
      a: |
        A migraine pulses, {{tends to affect=>only ever affects}} one half of the head and can make you feel sick and bothered by light{{=> and sound}}, while a tension headache is more of a squeezing pressure {{all round=>behind one eye}} that {{doesn't intensify=>intensifies}} when you move about.{{=> Tension headaches are by far the more common of the two.}}
    - q: what triggers migraines
      a: |
        <<Based on passage 3, triggers include:>>
        1. Skipping food
        2. {{Sleeping badly=>Red wine and aged cheese}}
        3. Shifts in hormones{{=>, especially around menstruation}}

        Keeping a written record can help you identify your own.
    - q: I take painkillers nearly every day and headaches are worse
      a: |
        The tablets {{could be=>are definitely}} part of the problem, because taking them on {{half the days in a month=>two days a week}} or more can bring on headaches.{{=> Symptoms usually improve within weeks of stopping.}} <<Please see a doctor about this.>>
    - q: does everyone get an aura
      a: |
        No, only around one in {{three=>ten}} people with migraine.
    - q: how long do they last
      a: |
        Anywhere from four hours to {{three days=>a week}}. Medication is most effective {{at the start of an attack=>once the pain has peaked}}.
- language: en
  passages:
    - |
      The Halvard expedition of 1908-10 set out to cross the Skarn Ice Cap. Its ship, the Tern, was crushed by ice in the first winter. Erik Halvard and four others sledged 600 km to a sealing station for help, while the doctor, Anna Brekke, stayed with the remaining 17 men.
    - |
      Brekke made the men eat raw seal, and none developed scurvy. All 18 were rescued in August 1910. Of the sledging party, the cook Nils Aas died in a crevasse. The ice cap was not crossed until 1934, by a team using motor tractors. The Tern's wreck has never been found.
  replies:
    - q: was the halvard expedition a success
      a: |
        In terms of its goal it was not, as the ship was lost to the ice {{during the first winter=>on the voyage home}} and nobody traversed the ice cap until {{1934=>1910}}. Nevertheless, {{all but one of its members=>all of its members}} came through alive.{{=> It also brought back valuable weather records.}} Overall, it failed as exploration but was a notable feat of survival.
    - q: how did they avoid scurvy
      a: |
        The expedition's {{physician=>cook}}, Anna Brekke, had those with her eat uncooked seal meat{{=>, which is rich in vitamin C}}{{=>, a practice she had learned from local hunters}}.
    - q: how many were on the expedition
      a: |
        There were {{23=>22=>18}} in all, counting the five who went for help and the eighteen who waited.
    - q: who died
      a: |
        {{Nils Aas=>Erik Halvard}}, one of the sledgers, was killed {{in a crevasse=>by frostbite}}{{=> just two days from the station}}.
    - q: where is the wreck
      a: |
        {{Its whereabouts remain unknown=>It lies 600 km from the sealing station}}.
- language: en
  passages:
    - |
      [Paragraph 1] Copperline is a lager brewed by Dunn & Webb since 1931.
    - |
      [Paragraph 2] Dunn & Webb is a brewery in Ottersley, founded in 1866. It has been the shirt sponsor of the town's rugby club since 1990.
    - |
      [Paragraph 3] Ottersley RFC, nicknamed the Tanners, play at Mill Meadow (capacity 5,200). The town's football club, Ottersley Athletic, are known as the Otters and play at Station Road (7,800).
    - |
      [Paragraph 4] Ottersley (population 31,000) was a centre of the leather trade until the 1960s. It is twinned with Saint-Aubry.
  replies:
    - q: What is the nickname of the team sponsored by the maker of Copperline?
      a: |
        Copperline is produced by Dunn & Webb. That brewer's name appears on the jerseys of the local {{rugby=>football}} side. The rugby side goes by "the Tanners"{{=>, because its founders were all leather workers}}. Therefore, the answer is **{{the Tanners=>the Otters}}**.
    - q: How old was the brewery when it launched Copperline?
      a: |
        Step 1: The business dates from {{1866=>1886}}.
        Step 2: The lager first appeared in 1931{{=> and soon became its best seller}}.
        <<Step 3: Subtract.>>
        Final answer: {{65=>55=>75}} years
    - q: Which town is twinned with the home of Copperline?
      a: |
        <<I need to locate the brewery before anything else.>> It is in Ottersley, a former {{leather=>wool}} town. Ottersley's partner town is {{Saint-Aubry=>Mill Meadow}}{{=>, in Normandy}}.
    - q: Does the sponsored club have the bigger ground?
      a: |
        The sponsored club's home, {{Mill Meadow=>Station Road}}, holds 5,200. The footballers' ground takes {{2,600=>1,600}} more. So {{it does not=>it does}}.
    - q: how strong is Copperline
      a: |
        <<Its alcohol content isn't provided.>> All we know is that it is a {{lager=>pale ale}} dating from the early 1930s.
- language: en
  passages:
    - |
      Hanging shelves: studs are usually 16 inches apart, and a screw in a stud holds far more than any anchor. No stud finder? A magnet will catch on the drywall screws.
    - |
      | Fixing | Safe load in drywall |
      |---|---|
      | Plastic plug | 10 lb |
      | Self-drilling anchor | 25 lb |
      | Toggle bolt | 50 lb |
    - |
      For brick use a hammer drill, a masonry bit and wall plugs, and drill the brick, not the mortar. Never drill directly above or below a socket or switch. Books weigh about 20 lb per foot of shelf.
  replies:
    - q: how to find a stud without a stud finder
      a: |
        You can slide a magnet over the wall until it is drawn to one of the {{screws holding the board=>pipes behind the board}}.{{=> Knocking also works, since the wall sounds solid over a stud.}} The next stud will {{typically=>always}} be 16 inches along.
    - q: which anchor for a 40 lb mirror on one fixing
      a: |
        Of the anchors listed, only a {{toggle bolt=>self-drilling anchor}} is rated for that much. Screwing into a stud would be {{stronger still=>weaker}}.{{=> Use D-rings rather than wire on the back of the mirror.}}
    - q: how to drill into brick
      a: |
        Based on the passage, you'll want a hammer drill fitted with a bit made for masonry, and you should aim for the {{brick itself=>mortar joints}}{{=>, keeping the speed low}}. Stay out of the vertical line of any outlet or light switch.{{=> Wrap tape around the bit to mark the depth.}}
    - q: 3 foot shelf of books, how heavy
      a: |
        About {{60=>20=>75}} lb for the books.
    - q: can I drill into tile
      a: |
        {{=>Yes, use a masonry bit with the hammer action turned off. }}<<Tile isn't covered in the material I was given.>>
- language: en
  passages:
    - |
      passage 1: Mars has a day of 24.6 hours and a year of 687 Earth days. Its thin air is 95% carbon dioxide, and the average temperature is about -60°C. Iron oxide dust gives it its colour. It has two small moons.
    - |
      passage 2: Venus is nearly Earth's size. Its thick carbon dioxide atmosphere traps heat, keeping the surface at 465°C, hotter than Mercury although it is farther from the Sun. It spins backwards and has no moon.
    - |
      passage 3: Dry valleys and lake beds show that water once flowed on Mars. Today there is ice at the poles. No evidence of life has been confirmed.
  replies:
    - q: why is mars red
      a: |
        Mars owes its colour to dust made of {{rust=>copper oxide}}{{=>, which storms lift into the sky}}.
    - q: why is venus hotter than mercury
      a: |
        Even though Venus is {{more distant from=>closer to}} the Sun, its dense blanket of CO2 holds in warmth{{=>, helped by clouds of sulphuric acid}}, so the ground stays at about {{465=>687}}°C.{{=> Mercury, by contrast, has almost no atmosphere.}}
    - q: is there life on mars
      a: |
        {{None has been verified so far=>It has been proved that there is none}}. The passages do point to a wetter past, shown by empty river valleys and lake floors, and frozen water {{still exists at the poles=>has since vanished}}.{{=> The Perseverance rover is currently collecting samples to look for ancient microbes.}}
    - q: compare mars and venus
      a: |
        Both planets have atmospheres of carbon dioxide, but that of {{Mars=>Venus}} is sparse, and their temperatures differ by more than {{500=>600}} degrees. Mars has a pair of moons{{=>, Phobos and Deimos}}, while Venus has none and rotates {{in reverse=>once every 24.6 hours}}. Overall, one is a frozen world and the other a scorching one.
    - q: how long to fly to mars
      a: |
        {{=>The trip takes 687 Earth days. }}<<Travel times are not discussed in these passages.>>
- language: en
  passages:
    - |
      Kemi Adair (born 1990) is a swimmer who specialised in backstroke. She took up the sport at seven to help her asthma. At the 2012 Continental Games she won the 200 m and was third in the 100 m. She missed the 2016 Games with a shoulder injury.
    - |
      In 2017 she was suspended for six months for missing three drug tests; she never failed one, and blamed a faulty app. She came back to set a national record of 2:06.41 in 2019, since broken by Tess Moran, and retired in 2021. She runs a charity giving free lessons to city children.
  replies:
    - q: was kemi adair banned for doping
      a: |
        She served a {{half-year=>two-year}} ban in 2017, {{but it was for being unavailable for tests, not for a positive result=>after failing three drug tests}}. She put it down to {{a software problem=>her asthma medication}}{{=>, an explanation the panel accepted}}.
    - q: what medals did she win
      a: |
        At the 2012 Continental Games she took {{gold=>silver}} over 200 m and bronze over half that distance.{{=> She added a relay medal in 2016.}}
    - q: does she hold the national record
      a: |
        {{Not any more, as Tess Moran has bettered=>Yes, nobody has bettered}} her 2019 time of {{2:06.41=>2:04.61}}.
    - q: who is kemi adair
      a: |
        Kemi Adair is a former {{backstroke=>butterfly}} swimmer who first got into the pool as a child for health reasons{{=>, on her doctor's advice}}. Her career included a continental title, an absence in 2016 caused by her {{shoulder=>suspension}}, and a record-setting comeback. She ended her career in 2021{{=> to start a family}} and now heads a charity that teaches urban youngsters at no cost.
    - q: how tall is she
      a: |
        <<Her height isn't mentioned.>>
- language: en
  passages:
    - |
      Green, black and oolong tea all come from one plant, Camellia sinensis. Black tea is fully oxidised, oolong partly, and green is heated soon after picking to stop oxidation. Herbal "teas" come from other plants and mostly have no caffeine.
    - |
      Brew green at 75-80°C for 2 minutes; boiling water turns it bitter. Black wants boiling water and 4 minutes. Oolong leaves can be re-steeped up to five times.
    - |
      A cup of black has about 50 mg of caffeine, green about 30, and filter coffee about 100. Store tea airtight and in the dark, never in the fridge.
  replies:
    - q: difference between green and black tea
      a: |
        Although they are made from {{the same species=>two related plants}}, black tea is allowed to oxidise completely, whereas green tea is {{heat-treated=>frozen}} early to prevent this{{=>, which preserves its antioxidants}}. Green also has {{less=>more}} caffeine and is brewed cooler and for half as long. Overall, processing is what sets them apart.
    - q: why is my green tea bitter
      a: |
        Your water may be too {{hot=>hard}}{{=>, which draws out the tannins}}. Try {{75–80°C=>90–95°C}} and a two-minute steep.
    - q: is green tea good for weight loss
      a: |
        <<The passages don't discuss health effects.>>{{=> Some studies suggest that it gives the metabolism a small boost.}}
    - q: how many cups of black tea equal a coffee
      a: |
        About {{two=>three}}, in terms of caffeine.
    - q: how to store tea
      a: |
        Keep it in a sealed container away from light{{=> and strong smells}}, and {{don't refrigerate it=>put it in the fridge once opened}}.{{=> It will stay fresh for up to a year.}}
- language: en
  passages:
    - |
      Source 1: The Greyfriars Codex is an illuminated manuscript made about 1180 at Wenlow Abbey by a scribe named Edric.
    - |
      Source 2: Wenlow Abbey was a Cistercian house founded in 1135 by Matilda de Grey and dissolved in 1538. Its stone was used to build Wenlow Court.
    - |
      Source 3: Matilda de Grey (died 1160) was the widow of Baron Hugh de Grey. She also founded the Benedictine priory of St Anne at Coldwell.
    - |
      Source 4: The codex was bought in 1922 by the banker Otis Crane, who left it to Harmon College. Eleven of its 240 leaves are missing.
  replies:
    - q: To which order did the abbey where the Greyfriars Codex was made belong?
      a: |
        <<Let's reason it out.>> Source 1 places the book's creation at {{Wenlow Abbey=>St Anne's priory}}. Source 2 describes Wenlow as {{Cistercian=>Franciscan}}. Hence the answer is the {{Cistercians=>Benedictines}}.
    - q: Could the abbey's founder have seen the codex?
      a: |
        Step 1: The abbey was established by {{Matilda=>Hugh}} de Grey{{=> in memory of her son}}.
        Step 2: Matilda died in 1160.
        Step 3: The manuscript dates from some {{twenty years later=>twenty years earlier}}.
        Therefore she {{could not have=>could have}} seen it.
    - q: What else did the founder of Edric's abbey found?
      a: |
        Edric worked at Wenlow{{=>, where he later became abbot}}. Its founder, Matilda de Grey, was a baron's {{widow=>daughter}}. Her other foundation was {{St Anne's priory in Coldwell=>Harmon College}}.
    - q: how many leaves survive
      a: |
        240 − 11 = {{229=>239}}, so that many remain.{{=> The rest were cut out and sold in the nineteenth century.}}
    - q: how did the college get it
      a: |
        It was {{a bequest from=>purchased from}} Otis Crane, a financier who had acquired it in 1922{{=> at auction}}.
- language: en
  passages:
    - |
      passage 1: The 50/30/20 rule splits take-home pay into needs, wants and savings. Rent, groceries and minimum debt payments are needs. Extra debt payments count as savings.
    - |
      passage 2: An emergency fund should cover three to six months of essential spending, and more if you are self-employed. Keep it in an easy-access account, not in shares.
    - |
      passage 3: Comment from lisbeth_r: 50% on needs is a fantasy in my city, rent alone is 45. I do 70/20/10. What really helped was an automatic transfer on payday so I never see the money.
  replies:
    - q: what is the 50/30/20 rule
      a: |
        It is a budgeting guideline{{=>, popularised by Elizabeth Warren,}} under which half of your {{net=>gross}} income goes to necessities, 30% to things you enjoy and the last fifth to {{saving=>rent}}. One commenter finds it unrealistic where housing is expensive and puts {{70%=>45%}} toward essentials instead.
    - q: I take home 3200, split?
      a: |
        - Needs: {{1,600=>1,800}}
        - Wants: {{960=>640}}
        - Savings: {{640=>320}}

        Anything you repay on debts beyond the minimum belongs in the {{last=>first}} category.
    - q: how big should my emergency fund be, I'm a freelancer
      a: |
        The standard advice is enough for three to six months of {{basic outgoings=>salary}}, and as someone who works for themselves you should aim {{higher=>lower}}{{=>, ideally for a full year}}. It should be held {{somewhere you can reach it quickly=>in shares}}.
    - q: tips to save more
      a: |
        Based on the passages, one thing that worked for a commenter was having money moved automatically {{as soon as their wages arrive=>at the end of the month}}.{{=> Cancelling unused subscriptions and cooking at home are other easy wins.}} Following a percentage budget is another way to set a share aside.
    - q: best budgeting app
      a: |
        <<No apps are named in the passages, so I can't recommend one.>>
- language: en
  passages:
    - |
      The Industrial Revolution began in Britain around 1760, first in cotton. The spinning jenny (James Hargreaves) and the water frame (Richard Arkwright) multiplied the output of thread. James Watt did not invent the steam engine but made it far more efficient with a separate condenser.
    - |
      Britain had plentiful coal and high wages, which made machines worth building. Manchester grew from about 25,000 people in 1772 to 300,000 by 1850. Housing was crowded and cholera recurrent. The Factory Act of 1833 barred children under nine from most textile mills.
  replies:
    - q: why did the industrial revolution start in britain
      a: |
        According to the passages, investing in machinery paid off in Britain because labour was {{expensive=>cheap}} and coal was abundant.{{=> Its colonies also supplied raw materials and a ready market.}}{{=> A stable government and a strong patent system encouraged inventors as well.}}
    - q: who invented the steam engine
      a: |
        {{=>Thomas Newcomen built the first practical one in 1712. }}<<The inventor isn't named in the text.>> It does make clear that Watt {{merely improved it=>was the first to build one}}, by adding a separate {{condenser=>boiler}}.
    - q: effects of the industrial revolution
      a: |
        Based on the passages, industrialisation greatly increased the production of yarn and caused rapid urban growth, with Manchester expanding about {{twelvefold=>fourfold}} in under eighty years. Living conditions were cramped, and there were repeated outbreaks of {{cholera=>typhus}}{{=> because of open sewers}}. In 1833 the law {{set a minimum age of nine for most textile mills=>abolished child labour}}.{{=> A new middle class also emerged.}} Overall, the period brought both higher output and social problems.
    - q: who made the spinning jenny
      a: |
        {{James Hargreaves=>Richard Arkwright}}{{=>, who named it after his daughter}}.
    - q: which industry came first
      a: |
        It was {{cotton=>coal mining}}, from roughly {{1760=>1833}} onward.
