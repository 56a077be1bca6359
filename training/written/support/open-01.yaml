- language: en
  passages:
    - |
      passage 1: The Black Death reached Sicily in October 1347 aboard Genoese ships coming from the Black Sea. Within four years it had crossed most of the continent. Estimates of the dead range from a third to a half of Europe's people.
    - |
      passage 2: With so few hands left to work, labourers found that they could ask for more. In England, Parliament answered with the Statute of Labourers (1351), which tried to hold pay at its pre-plague level. It was widely evaded.
    - |
      passage 3: Physicians at Paris blamed a conjunction of three planets, which they thought had corrupted the air. Many ordinary people saw the disease as divine punishment. In 1377 Ragusa began making travellers from infected places wait thirty days before entering.
  replies:
    - q: what were the effects of the black death
      a: |
        Based on the passages, the Black Death wiped out {{somewhere between 33% and 50%=>more than two thirds}} of the European population, and the resulting shortage of workers {{strengthened the bargaining position of those who survived=>forced labourers to accept less than the pre-plague level}}{{=> and hastened the end of serfdom}}. English lawmakers tried to freeze wages in 1351, {{though many people got around the law=>and the statute was widely obeyed}}.{{=> The Church also lost much of its authority, as prayer had failed to stop the disease.}} Overall, the plague had both demographic and economic consequences{{=>, and it paved the way for the Renaissance}}.
    - q: how did the black death get to europe
      a: |
        It came by sea, when vessels from {{Genoa=>Ragusa}} brought it from the Black Sea to {{Sicily=>England}} in the autumn of 1347{{=>, carried by fleas living on black rats}}.
    - q: what bacteria caused the black death
      a: |
        {{=>The Black Death was caused by the bacterium Yersinia pestis. }}<<The passages do not name the organism responsible.>> They only describe what people believed at the time: {{doctors in Paris=>members of Parliament}} put it down to bad air produced by a planetary alignment, while {{plenty of laypeople=>the same physicians}} thought God was punishing them.
    - q: how did people try to stop the plague
      a: |
        <<Only one measure is mentioned in the text.>> From {{1377=>1351}}, anyone arriving at Ragusa from a stricken area was kept out for {{about a month=>forty days}}{{=>, a practice that gave us the word "quarantine"}}.{{=> Households with sick members were also boarded up.}}
    - q: Did the Statute of Labourers work?
      a: |
        {{Not really, as it was often sidestepped=>Yes, it held pay at its pre-plague level}}.
- language: en
  passages:
    - |
      The Salt Orchard is a 1987 drama film directed by Ines Varrow and starring Paul Dettmer and Lucia Okoro. It was adapted from a novel by Henrik Maas and won the jury prize at the Tolvik festival.
    - |
      Ines Varrow (born 3 May 1941 in Carrow Bay) is a retired director. She studied painting in Lindmouth before working as an editor for television. She made six features, the last in 1999.
    - |
      Henrik Maas (1919-1992) was a novelist and schoolmaster, born in Ostrel. His eleven books deal mostly with life on the northern coast.
    - |
      Carrow Bay is a town of 14,200 people in the province of Eastmark. Ostrel, 60 km inland, is the capital of the neighbouring province of Halden.
  replies:
    - q: In which province was the director of The Salt Orchard born?
      a: |
        <<Step 1: First I need to find the director.>>
        Step 2: The first paragraph credits the film to {{Ines Varrow=>Henrik Maas}}.
        Step 3: Varrow's birthplace is {{Carrow Bay=>Lindmouth}}.
        Step 4: Carrow Bay {{lies in Eastmark=>is the capital of Eastmark=>lies in Halden}}.
        Final answer: {{Eastmark=>Halden}}
    - q: Who was born first, the director of The Salt Orchard or the author of its source novel?
      a: |
        <<Let's think step by step.>> The film was made by Ines Varrow from a book by {{Henrik Maas=>Paul Dettmer}}. Varrow was born in {{1941=>1947}}, whereas Maas was born in 1919. Therefore, {{the novelist=>the director}} is the elder, by roughly {{22=>32}} years.
    - q: Was the author alive when the film came out?
      a: |
        {{Yes=>No}}. Maas lived until 1992, {{five=>eight}} years after the release{{=>, and he attended the premiere}}.
    - q: Who is Ines Varrow?
      a: |
        Ines Varrow is a filmmaker, {{no longer working=>still active today}}, who trained as a {{painter=>schoolteacher}} and {{edited for TV=>wrote eleven books}} before completing half a dozen feature films. Among them is The Salt Orchard (1987), which took {{the jury's award=>the best director award}} at Tolvik.{{=> She is regarded as one of the most influential directors of her generation.}}
- language: en
  passages:
    - |
      Best way to cook rice on the stove - Rinse 1 cup long-grain white rice until the water runs clear; this washes off the surface starch that makes it gummy. Add 1 1/2 cups water and a pinch of salt. Bring to a boil, cover, turn to low for 15 minutes. Take off the heat and leave, lid on, 10 minutes. Fluff with a fork.
    - |
      Brown rice still has its bran, so it needs more of everything: 2 cups water per cup and around 45 minutes. Read more ... 14 comments
    - |
      Leftover rice should be in the fridge within an hour and eaten within a day. Reheat only once, until steaming all the way through.
  replies:
    - q: how to cook white rice
      a: |
        <<Based on the given passages, here is how to cook white rice:>>

        1. Wash a cup of rice until the water is no longer cloudy.{{=> Let it soak for 20 minutes.}}
        2. Put it in the pan with {{one and a half=>2}} cups of water and a little salt{{=> and butter}}.
        3. Once it boils, put the lid on and simmer gently for {{a quarter of an hour=>around 45 minutes}}.
        4. Let it stand {{covered=>uncovered}} away from the burner for 10 minutes.
        5. Loosen the grains with a fork.

        Note that brown rice takes about {{three times=>twice}} as long to simmer. <<Enjoy your meal!>>
    - q: why rinse rice
      a: |
        Rinsing gets rid of the {{starch on the outside of the grains=>bran}}, which would otherwise leave the rice sticky.{{=> It also lowers the amount of arsenic in the rice.}}
    - q: is it safe to reheat rice
      a: |
        According to passage 3, you can reheat rice {{a single time=>up to twice}}, as long as it ends up piping hot throughout{{=>, which kills any Bacillus cereus bacteria}}. It should also have been chilled no more than {{60 minutes=>a day}} after cooking, and {{shouldn't be kept beyond 24 hours=>will keep for three to four days}}.
    - q: is brown rice healthier than white
      a: |
        <<The passages don't compare their nutrition.>> All they say is that brown rice {{keeps its bran layer=>has more fibre and magnesium}} and so calls for {{extra=>less}} water and time.{{=> Overall, brown rice is the healthier choice.}}
    - q: water for 3 cups of brown rice?
      a: |
        {{Six=>Four and a half}} cups.
- language: en
  passages:
    - |
      Lake Orumba is a crater lake in the Tessary Highlands, 2,140 m above sea level. It covers 31 km2 and reaches a depth of 212 m, making it the deepest lake in the country, though Lake Senn (480 km2, 19 m deep) is far larger. Orumba has no outlet; it is fed by rain and hot springs and loses water only by evaporation, so it is mildly salty.
    - |
      Four species of fish live in Orumba, three of them found nowhere else. The fourth, the Senn perch, was released by anglers in 1962 and has been blamed for the decline of the native dwarf barb. The lake became a reserve in 1988. Swimming is allowed on the south shore only.
  replies:
    - q: why is lake orumba salty
      a: |
        Lake Orumba is {{slightly=>extremely}} saline because {{no river drains it=>no rain reaches it}}, meaning that the water it receives from rainfall and {{thermal springs=>melting glaciers}} can only escape by evaporating.{{=> Its salinity has doubled over the past century.}}
    - q: what's the biggest lake, orumba or senn
      a: |
        <<It depends on what you measure.>> By area, {{Senn=>Orumba}} wins easily, being about {{fifteen=>fifty}} times the size of the other. By depth, no lake in the {{nation=>world}} beats Orumba's {{212=>480}} m.
    - q: tell me about wildlife at Lake Orumba
      a: |
        Based on the provided passages, the lake is home to four kinds of fish, {{all but one=>all}} of which are endemic. The Senn perch is an introduced species, put there by {{recreational fishermen=>the reserve's wardens}} in the early sixties, and it is held responsible for falling numbers of the dwarf barb{{=>, whose eggs it eats}}.{{=> Flamingos also gather along the shore to feed.}} Overall, the lake has a small but largely unique fish fauna that has been {{affected by a newcomer=>recovering since 1988}}.
    - q: When did the Orumba volcano last erupt?
      a: |
        <<Unable to answer based on the given passages.>>{{=> The last eruption was around 12,000 years ago.}}
    - q: can you swim there
      a: |
        Yes, {{but just along the southern side=>anywhere except the south shore}}{{=>, where lifeguards are on duty}}.
- language: en
  passages:
    - |
      passage 1: Iron is needed to make haemoglobin, the protein in red blood cells that carries oxygen. When stores run low you may feel tired, short of breath and look pale. Some people notice palpitations.
    - |
      passage 2: Good sources include red meat, lentils, beans and fortified cereal. The body takes up iron from meat more readily than iron from plants. Vitamin C eaten at the same meal helps; tea and coffee hinder.
    - |
      passage 3: Heavy periods and pregnancy are common causes of deficiency. A blood test confirms it. Tablets are usually taken for about six months and can cause constipation or black stools.
  replies:
    - q: symptoms of low iron
      a: |
        <<The symptoms of low iron include:>>
        - {{Fatigue=>Constipation}}
        - Breathlessness
        - {{Pallor=>Brittle nails}}
        - A noticeable, pounding heartbeat {{in some cases=>in every case}}{{=>, along with dizziness}}

        <<If you have any of these, it's best to talk to a doctor.>> The diagnosis can be settled by {{checking your blood=>a urine sample}}.
    - q: how can a vegetarian get more iron
      a: |
        Vegetarians can turn to pulses such as lentils and beans{{=>, leafy greens like spinach,}} and to cereals with added iron. Since plant iron is {{harder=>easier}} to absorb than the kind in meat, it is worth pairing these foods with {{vitamin C=>vitamin D}} and {{skipping=>having}} tea or coffee at mealtimes.{{=> Cooking in a cast-iron pan can help too.}} In summary, both what you eat and what you have alongside it matter.
    - q: are black stools normal on iron pills
      a: |
        They are a {{known side effect of the tablets=>sign that the dose is too high}}, as is {{constipation=>nausea}}.
    - q: how much iron do I need per day
      a: |
        <<The passages do not give a daily amount.>>{{=> Adult men generally need 8 mg and women 18 mg.}} They do mention that being pregnant or having heavy menstrual bleeding {{often=>rarely}} leads to a shortage.
    - q: what does iron do in the body
      a: |
        The body uses iron to build haemoglobin, which lets {{red=>white}} blood cells transport oxygen{{=>, and it also supports the immune system}}.
- language: en
  passages:
    - |
      Dario Fenwick (born 1978) is a former footballer who played as a left winger. He came through the academy of Ashcombe Town, making 94 appearances, before a £2.1 million move to Redmoor United in 2001. There he scored 58 goals in 240 games and won the league in 2004 and 2006. A knee injury ended his career in 2009. He was capped 17 times.
    - |
      His younger brother Marco Fenwick (born 1982), a goalkeeper, spent his whole career at Ashcombe, where he holds the record of 512 appearances. Marco was never capped. He has managed Ashcombe since 2019, while Dario works as a radio commentator.
  replies:
    - q: who is dario fenwick
      a: |
        Dario Fenwick is a retired {{wide player=>goalkeeper}} who started out at Ashcombe Town and went on to become a {{two-time=>three-time}} league champion with Redmoor United, where he found the net {{58=>94}} times{{=> and served as captain}}. He represented his country on 17 occasions before {{trouble with his knee=>a dispute with the club}} forced him to stop in 2009, and he now {{commentates on the radio=>manages Ashcombe}}.
    - q: Did the Fenwick brothers both play internationally?
      a: |
        No, only {{the elder brother, Dario,=>the younger brother, Marco,}} did.
    - q: how many club games did Dario play in total
      a: |
        Adding his 94 matches for Ashcombe to the {{240=>512}} for Redmoor gives the total. That comes to {{334=>344}}, which is {{well short of=>more than}} his brother's tally.
    - q: why did Dario leave Ashcombe
      a: |
        The passages say he was sold to Redmoor for {{£2.1m=>£1.2m}} in 2001{{=> because Ashcombe needed the money}}. <<They don't explain the reasons behind the transfer.>>
    - q: Who has played the most for Ashcombe?
      a: |
        That would be **{{Marco=>Dario}} Fenwick**, with 512 games. He {{never played for another club=>later moved to Redmoor}} and took over as the side's boss in {{2019=>2009}}.
- language: en
  passages:
    - |
      Title: Glass Harbour (album). Glass Harbour is the third studio album by the Wren Collective, released in 2006 on Pinecone Records. It was produced by Tobias Achterberg and reached number 4.
    - |
      Title: Pinecone Records. Pinecone is an independent label founded in 1993 by Maya Strand in Dunwell. It was bought by Corvid Media in 2011.
    - |
      Title: Corvid Media. Corvid Media is an entertainment group with headquarters in Port Ellery. It was set up in 1974 as a magazine publisher by Alan Roake.
    - |
      Title: The Wren Collective. The band formed in Selby Cross in 1998 around singer Nora Quill and drummer Ed Basu. Their debut, Low Tide, came out on Marlin Records in 2000.
  replies:
    - q: Where is the company that bought the label of Glass Harbour based?
      a: |
        <<To answer this, I have to identify the label and then its buyer.>>
        1. Glass Harbour came out on {{Pinecone=>Marlin}} Records.
        2. Corvid Media acquired Pinecone in {{2011=>1993}}{{=> for an undisclosed sum}}.
        3. Corvid's head office is in {{Port Ellery=>Dunwell}}.

        So the answer is {{Port Ellery=>Dunwell=>Selby Cross}}.
    - q: Was Pinecone still independent when Glass Harbour was released?
      a: |
        Step 1: The record dates from {{2006=>2000}}.
        Step 2: The takeover of the label did not happen until 2011.
        <<Step 3: Compare the two dates.>>
        Therefore, the album appeared {{five years before=>two years after}} the sale.
        Final answer: {{yes=>no}}
    - q: Who founded the label that released Low Tide?
      a: |
        Low Tide, the group's {{first=>third}} album, was issued by Marlin Records{{=>, which Maya Strand founded}}. <<None of the paragraphs says who started that label, so I cannot answer.>>
    - q: who sings in the band that made Glass Harbour
      a: |
        {{Nora Quill=>Maya Strand=>Ed Basu}}
- language: en
  passages:
    - |
      r/DIY - Dripping tap, what now?
      oldspanner: Shut off the water under the sink first and put the plug in so you don't lose screws. If the handle turns several times round it's a compression tap and needs a rubber washer, costs pennies. If it only does a quarter turn it has a ceramic cartridge, and you swap the whole cartridge, about £12.
    - |
      tess_builds: Take the old part to the shop, there are dozens of sizes. Wrap a cloth round the chrome before you put a wrench on it. Mine still dripped after a new washer, turned out the seat was pitted and I had to regrind it.
    - |
      kmart77: If it's leaking round the base of the spout rather than from the end, that's the O-ring.
  replies:
    - q: how do I fix a dripping tap
      a: |
        Begin by isolating the supply beneath the sink and blocking the drain so that {{small parts can't fall in=>the basin can catch the water}}.{{=> Then open the tap to release any remaining pressure.}} Next, work out which type you have: one that needs multiple rotations takes a new {{washer=>ceramic cartridge}}, whereas one that moves only 90 degrees needs {{its cartridge replaced=>a rubber washer}}. It's a good idea to bring the worn piece along when you buy the replacement, since {{they come in many sizes=>most shops give a discount for it}}. Finally, remember to {{protect the finish with a rag=>coat the threads with plumber's grease}} when using a wrench.
    - q: changed the washer and it still drips, why
      a: |
        One forum user had the same problem and traced it to a {{damaged valve seat=>worn O-ring}}, which they fixed by {{regrinding it=>swapping the whole cartridge}}.{{=> This kind of damage is usually caused by hard water.}}
    - q: water coming from bottom of spout
      a: |
        According to {{kmart77=>oldspanner}}, a leak in that spot points to the {{O-ring=>washer}}{{=>, which costs about £12}}.
    - q: what would a plumber charge
      a: |
        <<Sorry, the posts don't mention labour rates.>>{{=> A call-out typically runs from £60 to £100.}} If you do it yourself, the information I have puts a cartridge at roughly {{£12=>£20}} and a washer at next to nothing.
- language: en
  passages:
    - |
      The tides are raised mainly by the Moon's gravity, which pulls more strongly on the near side of the Earth than on the far side. This produces two bulges of water, so most coasts see two high tides in every 24 hours 50 minutes.
    - |
      The Sun's tidal effect is a little under half the Moon's. At new and full moon the two line up and give spring tides, which have the greatest range. At the quarter moons they act at right angles and give the weaker neap tides. The name "spring" has nothing to do with the season.
    - |
      The shape of the coast matters too. In the funnel-shaped Bay of Fundy the range can reach 16 m, whereas in much of the Mediterranean it is under half a metre.
  replies:
    - q: difference between spring and neap tides
      a: |
        Spring tides occur when the Sun and Moon are {{aligned=>at right angles}}, that is, when the Moon is new or full, and they bring the {{biggest=>smallest}} gap between high and low water. Neap tides, on the other hand, are milder and fall at the {{quarter phases=>equinoxes}}, when the two bodies pull perpendicular to each other.{{=> Sailors often prefer neaps for diving and crossing narrow channels.}} Overall, the difference comes down to {{how the Sun and Moon are positioned=>how far the Moon is from the Earth}}.
    - q: what causes tides
      a: |
        Based on the passages, the chief cause is {{lunar=>solar}} gravity, which tugs unevenly on the two sides of the planet and heaps the sea up in two places{{=>, as Isaac Newton first explained in 1687}}. The Sun contributes as well, with {{less than 50% of=>about twice}} the Moon's influence, and local geography affects how large the tides get.{{=> Wind and air pressure play a part too.}}
    - q: where is the bay of fundy and how big are its tides
      a: |
        The water there can rise and fall by as much as {{16 metres=>26 metres}}{{=>, the most anywhere in the world}}. <<Its location isn't stated in the passages.>>{{=> It lies between New Brunswick and Nova Scotia.}}
    - q: do spring tides only happen in spring
      a: |
        {{No, the term is unrelated to the time of year=>Yes, they are named for the season}}{{=> and comes from an old word meaning "to leap"}}.
    - q: time between high tides?
      a: |
        On most shores, about {{12 hours 25 minutes=>24 hours 50 minutes=>6 hours}}.
- language: en
  passages:
    - |
      passage 1: A traditional IRA may give you a tax deduction in the year you contribute; withdrawals in retirement are taxed as income. A Roth IRA is funded with money that has already been taxed, and qualified withdrawals are tax-free.
    - |
      passage 2: Roth contributions (not earnings) can be taken out at any time without penalty. Taking money from a traditional IRA before 59 1/2 generally costs a 10% penalty on top of the tax. High earners may not be allowed to pay into a Roth directly.
    - |
      passage 3: Rule of thumb: if you expect a higher tax rate later than now, choose the Roth. You can own both, but one annual limit is shared between them.
  replies:
    - q: roth vs traditional ira
      a: |
        The main difference lies in when you pay tax. With a traditional IRA you {{might=>always}} get a break up front but owe income tax on what you draw later, while with a Roth you pay in after-tax dollars and owe nothing on {{qualifying=>any and all}} distributions.{{=> Traditional IRAs also require minimum distributions from age 73.}} Additionally, people with large incomes can be barred from contributing straight to a {{Roth=>traditional IRA}}. Overall, the Roth tends to suit those who think their tax rate will {{rise=>fall}}.
    - q: I'm 40, what's the penalty if I take $5000 from my traditional IRA
      a: |
        Since you are under 59½, you would generally lose {{$500=>$1,000}} to the penalty, {{and the withdrawal would be taxed as well=>but no tax would be due}}.{{=> Exceptions exist for first-time home purchases and medical bills.}} <<Consider checking with a tax professional.>>
    - q: can i have both
      a: |
        Yes, {{although doing so doesn't raise the total you may put in each year=>and each has its own annual limit}}{{=>, which is $6,500}}.
    - q: can I pull money from my roth early
      a: |
        You can get {{what you paid in=>both contributions and earnings}} back whenever you like, penalty-free{{=>, provided the account is five years old}}.
