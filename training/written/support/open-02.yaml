- language: en
  passages:
    - |
      The Siege of Kaldren (March to November 1634) was the longest engagement of the War of the Two Duchies. Duke Osric of Brann surrounded the city with 18,000 men. The garrison of 3,500, under Countess Adela Marr, was supplied by night through a disused salt mine.
    - |
      Dysentery broke out in the besiegers' camp in August and killed some 5,000. When word came that a relief army under General Tove was approaching, Osric burned his siege works and withdrew. No battle was fought with Tove. The Peace of Wessel, signed the next spring, left Kaldren free but obliged it to pay Brann a yearly toll on salt.
  replies:
    - q: why did the siege of kaldren fail
      a: |
        Based on the passages, the siege failed for several reasons. Firstly, the defenders kept receiving provisions after dark by way of {{an abandoned mine=>the river}}. Secondly, disease carried off {{more than a quarter=>over half}} of the attacking force{{=>, owing to contaminated drinking water}}. Finally, the Duke pulled out {{on hearing that=>after losing a battle when}} General Tove was coming to the city's aid.{{=> The early onset of winter also made it hard to keep the army in the field.}} Overall, a mix of resupply, sickness and outside pressure saved the city.
    - q: who defended Kaldren
      a: |
        {{Countess Adela Marr=>Duke Osric}} led the defence, with {{3,500=>18,000}} troops{{=>, after her husband was killed}}.
    - q: what were the terms of the peace of wessel
      a: |
        Under the treaty, concluded in {{1635=>1634}}, the city {{kept its independence=>passed to Brann}} but had to make an annual salt payment to Brann{{=> for twenty years}}.
    - q: What started the War of the Two Duchies?
      a: |
        {{=>The war began as a dispute over control of the salt trade. }}<<The passages don't cover the origins of the war.>> They deal with its {{most protracted=>bloodiest}} episode, the roughly {{eight-month=>two-year}} siege of Kaldren.
    - q: were the defenders outnumbered
      a: |
        Yes, by about {{five=>ten}} to one.
- language: en
  passages:
    - |
      [1] Mount Ilvane (3,412 m) is the highest peak of the Sorrel Range. It was first climbed in 1868 by Clara Heddon and her guide Josef Prantl.
    - |
      [2] The Grauhorn (3,655 m) stands in the Vessen Alps, on the border. Its first ascent, in 1871, was led by Edmund Pike.
    - |
      [3] Clara Heddon (1839-1921) was a botanist and mountaineer, the daughter of the engineer Samuel Heddon. She wrote Flowers of the Snow Line (1880). She married Edmund Pike in 1875.
    - |
      [4] Samuel Heddon built the Arle Viaduct, opened in 1852, and the docks at Wyemouth. He died in 1866.
  replies:
    - q: Which is taller, Ilvane or the Grauhorn, and by how much?
      a: |
        <<I'll look up each height.>> Ilvane rises to {{3,412=>3,655}} m [1]. The Grauhorn reaches 3,655 m [2]. Subtracting one from the other leaves {{243=>143}} m. Thus {{the Grauhorn=>Ilvane}} is the higher mountain.
    - q: What did the father of the woman who first climbed Ilvane build?
      a: |
        <<Step 1: Identify who first climbed Mount Ilvane.>>
        Passage 1 names Clara Heddon, accompanied by {{Josef Prantl=>Edmund Pike}}.
        <<Step 2: Identify her father.>>
        He was Samuel Heddon, {{an engineer=>a botanist}}.
        <<Step 3: Find his works.>>
        He was responsible for the Arle Viaduct and Wyemouth's {{docks=>railway station}}.
        Final answer: the Arle Viaduct and {{the Wyemouth docks=>the Sorrel tunnel}}.
    - q: Did Samuel Heddon live to see his daughter climb Ilvane?
      a: |
        He died in 1866{{=> of pneumonia}}. The climb took place {{two years later=>two years earlier}}. Therefore he {{did not=>did}} live to see it.
    - q: How are the first climbers of the two mountains connected?
      a: |
        Heddon and Pike became {{husband and wife=>business partners}} in 1875, {{after=>before}} both ascents had been made{{=>, having met on the Grauhorn}}.
- language: en
  passages:
    - |
      Why did my cookies spread? Butter that is melted or too warm is the usual culprit. Chill the dough for at least 30 minutes. Never put dough on a hot tray. Too much sugar or too little flour will do it as well.
    - |
      Brown sugar holds moisture and makes a chewy cookie; white sugar makes a crisp one. An extra yolk adds chew too. Pull them out when the edges are set but the middles look underdone, since they go on cooking on the tray.
    - |
      Baked cookies keep 5 days in an airtight tin. Raw dough balls freeze for 3 months and can be baked from frozen: add 2 minutes.
  replies:
    - q: why are my cookies flat
      a: |
        The most likely reason is that your butter was {{overly soft or liquid=>too cold}}. Other possible causes are a baking sheet that was still warm, an excess of {{sugar=>flour}}, or skimping on flour{{=>, as well as expired baking soda}}. To prevent it, refrigerate the dough for {{half an hour or more=>at least two hours}}.{{=> Lining the tray with parchment instead of greasing it also helps.}}
    - q: how to make chewy cookies
      a: |
        <<Sure! Here are some tips:>>

        * Go for {{brown=>white}} sugar, because it {{retains water=>is acidic and reacts with the soda}}.
        * Mix in one more egg {{yolk=>white}}.
        * Take them from the oven while the centres still seem a bit raw{{=>, after about 9 minutes}}.

        Don't worry about the soft middles, as {{the baking continues on the sheet=>the eggs are pasteurised}}. <<Happy baking! 🍪>>
    - q: can you freeze cookie dough
      a: |
        Yes, portions of dough last for {{about 90 days=>5 days=>a year}} in the freezer. {{There's no need to thaw them=>Thaw them overnight}}, and just allow a couple of extra minutes in the oven.
    - q: what temp to bake cookies
      a: |
        {{=>Cookies should be baked at 350°F. }}<<An oven temperature is not given in any of the three passages.>>
- language: en
  passages:
    - |
      passage 1: Marie Curie was born in Warsaw in 1867 and moved to Paris in 1891 to study. With her husband Pierre she announced two new elements in 1898, polonium and radium.
    - |
      passage 2: The 1903 Nobel Prize in Physics was shared by the Curies and Henri Becquerel. Pierre died in a street accident in 1906 and Marie took over his teaching post. In 1911 she alone received the prize in Chemistry.
    - |
      passage 3: During the First World War she equipped vans with X-ray machines and trained women to run them, helped by her daughter Irène. She died in 1934 of aplastic anaemia.
  replies:
    - q: what is marie curie famous for
      a: |
        Marie Curie is known for identifying polonium and radium together with {{her spouse, Pierre=>Henri Becquerel}}{{=>, and for coining the term "radioactivity"}}. She was honoured with two Nobel Prizes, a joint one in {{physics=>chemistry}} in 1903 and an unshared one eight years later{{=>, making her the first woman to win the award}}. She also {{organised mobile radiography=>served as a surgeon}} in wartime. Overall, she is notable both for her discoveries and for her practical war work.
    - q: how did marie curie die
      a: |
        She died {{of aplastic anaemia=>in a street accident}} in 1934{{=>, brought on by years of exposure to radiation}}.
    - q: where does the name polonium come from
      a: |
        <<The passages do not explain the name.>>{{=> It was chosen in honour of Curie's native Poland.}} They state only that the element was made public in {{1898=>1891}}, the same year as radium.
    - q: did she have children?
      a: |
        Yes, the text mentions a daughter, Irène, who {{assisted with the X-ray vehicles=>took over Pierre's teaching post}}{{=> and later won a Nobel Prize herself}}.
    - q: How old was she when she went to Paris?
      a: |
        About {{24=>31}}. She had come from {{Warsaw=>Kraków}} for her education{{=>, since women could not attend university at home}}.
- language: en
  passages:
    - |
      The tarn flute is an end-blown wooden instrument of the Ketter valleys. About 70 cm long, it has five finger holes and is traditionally cut from elder that has dried for three winters. Players hum while blowing, giving a buzzing drone. The shorter pipkin (30 cm, six holes, bone) is used for dances, while the tarn flute is reserved for slow laments.
    - |
      By 1960 only four players were known. The schoolteacher Agna Roe recorded them on tape and published a tutor in 1971, and the instrument is now taught in a dozen schools. The folk-rock group Harrowgate used one on their 1994 hit "Cold Ridge".
  replies:
    - q: what is a tarn flute
      a: |
        A tarn flute is a {{five-holed=>six-holed}} wind instrument from the Ketter valleys, customarily made of {{well-seasoned elder wood=>bone}} and played for {{mournful, unhurried tunes=>dances}}{{=> by shepherds}}. Its characteristic buzz comes from {{the musician's own voice=>a thin membrane over one hole}}.
    - q: how was the tarn flute saved
      a: |
        Based on the passages, its revival is linked to Agna Roe, a {{teacher=>member of Harrowgate}} who taped the {{handful of=>dozen}} remaining performers and brought out an instruction book in 1971{{=> with the help of a government grant}}. Today pupils can learn it at {{twelve=>four}} schools, and it has even featured in a successful nineties song.{{=> An annual festival is also held in her honour.}} Overall, the instrument has gone from near extinction to {{being taught again=>worldwide popularity}}.
    - q: tarn flute vs pipkin
      a: |
        | | Tarn flute | Pipkin |
        |---|---|---|
        | Length | about 70 cm | {{30=>50}} cm |
        | Material | {{wood=>reed}} | bone |
        | Holes | 5 | {{6=>4}} |
        | Repertoire | laments | {{dance music=>hymns}} |

        In short, the pipkin is {{less than half as long=>the older of the two}}.
    - q: who played it on Cold Ridge
      a: |
        The song is by Harrowgate{{=>, with Agna Roe as a guest on the flute}}. <<The individual musician isn't identified.>>
- language: en
  passages:
    - |
      Shin splints - pain along the inner edge of the shin bone - typically follow a sudden jump in training. Running on hard surfaces and worn-out shoes raise the risk. Most cases clear up in 2 to 4 weeks of rest.
    - |
      Home care: ice wrapped in a towel, up to 20 minutes, every 2 to 3 hours. Swim or cycle to keep fit. When you go back, add no more than 10% to your distance each week.
    - |
      A stress fracture hurts at one spot you can cover with a fingertip, and often aches at night. Shin splint pain is spread over several inches. Fractures need 6 to 8 weeks and may not show on an early X-ray.
  replies:
    - q: how to treat shin splints
      a: |
        Shin splints {{generally=>always}} settle with {{a fortnight to a month=>6 to 8 weeks}} of rest. In the meantime, you can apply a cloth-covered cold pack for a maximum of 20 minutes at a time{{=>, take ibuprofen for the swelling,}} and stay in shape {{in the pool or on a bike=>by jogging on grass}}.{{=> Calf stretches can speed recovery.}} Once you resume running, it is important to build up gradually.
    - q: shin splints or stress fracture how to tell
      a: |
        The key difference is how localised the pain is. A fracture is felt {{at a single small point=>over several inches}} and frequently bothers you {{in bed at night=>only while running}}, whereas shin splints hurt along a broader stretch. Keep in mind that an X-ray taken soon after the injury {{can miss=>will reveal}} a fracture{{=>, so an MRI is usually ordered}}.
    - q: I'm back running 20 km a week, how far next week?
      a: |
        No more than {{22=>25=>30}} km.
    - q: what causes shin splints
      a: |
        According to the first passage, they tend to appear when someone {{ramps up their exercise too quickly=>skips their warm-up}}, with unforgiving ground and {{old trainers=>flat feet}} making them more likely.{{=> The pain comes from inflammation of the tissue that covers the bone.}}
    - q: do compression socks help
      a: |
        <<I couldn't find anything on compression socks in these sources.>>{{=> Many runners find that they reduce the pain.}} <<A physiotherapist could advise you.>>
- language: en
  passages:
    - |
      Paragraph A: The Norland Comets are a basketball team that has played at Ferris Arena since 2003. They won titles in 1998 and 2015, the second under coach Bea Lindqvist.
    - |
      Paragraph B: Ferris Arena seats 11,400 and is named for Walter Ferris, mayor of Norland from 1962 to 1974. It replaced the Corn Hall (4,000 seats).
    - |
      Paragraph C: Bea Lindqvist played guard for the Southport Herons from 1988 to 1999, and studied at Aldine College. She coached the Comets from 2011 to 2018.
    - |
      Paragraph D: The Southport Herons play at the Tideway Dome, capacity 15,000. They have never won a title.
  replies:
    - q: What is the capacity of the home of the team for which the Comets' 2015 coach used to play?
      a: |
        <<We need to find the coach, then her old team, then its venue.>>
        The 2015 championship was won under {{Bea Lindqvist=>Walter Ferris}} (Paragraph A).
        As a player, she was a {{guard=>centre}} with the Southport Herons (Paragraph C).
        We need the Herons' venue, which is {{the Tideway Dome=>Ferris Arena}} (Paragraph D).
        That building holds {{fifteen thousand=>11,400}} people.
        **Answer: {{15,000=>11,400}}**
    - q: Did the Comets win their first title while based at Ferris Arena?
      a: |
        Step 1: Their first championship came in {{1998=>2015}}.
        Step 2: They moved into the arena in 2003{{=>, after a fire at the Corn Hall}}.
        Step 3: Since 1998 is earlier than 2003, the win {{predates=>followed}} the move.
        Final answer: {{No=>Yes}}.
    - q: What office was held by the namesake of the Comets' arena?
      a: |
        The team's home takes its name from Walter Ferris{{=>, who founded the club}}. He was {{Norland's=>Southport's}} mayor for {{twelve=>twenty}} years.
    - q: Did Lindqvist win a title with the Herons?
      a: |
        {{She can't have, as that club has no championships at all=>Yes, she won one with them in 1998}}.
- language: en
  passages:
    - |
      passage 1: Your credit score depends most on payment history (35%) and amounts owed (30%). Length of history counts for 15%, new credit and credit mix for 10% each.
    - |
      passage 2: Try to use under 30% of your total limit. Closing an old card shrinks that limit, which can push your utilization up. Checking your own score is a soft inquiry and has no effect.
    - |
      passage 3: A payment is not reported late until it is 30 days overdue, but then it stays on the report for seven years. A hard inquiry stays for two years and usually costs fewer than five points.
  replies:
    - q: how to improve credit score
      a: |
        Based on the given passages, the most effective step is to pay your bills on time, since that is the {{largest single factor=>only factor}} in the score. You should also keep your balances below {{30%=>10%}} of your available credit and think twice before cancelling an old card{{=>, and you should dispute any errors on your report}}.{{=> Becoming an authorized user on a relative's account is another quick way to gain points.}} Overall, punctual payments and low debt together make up {{nearly two thirds=>about 80%}} of the score.
    - q: does checking my score lower it
      a: |
        No, {{looking it up yourself is harmless=>it usually costs fewer than five points}}{{=>, and you are entitled to one free report a year}}.
    - q: I paid my card 10 days late. will it show
      a: |
        It {{shouldn't=>will}}, because lateness only goes on your record {{once you're 30 days behind=>after one week}}.{{=> Your issuer may still charge a late fee.}}
    - q: what is a good credit score
      a: |
        {{=>A score of 670 or above is considered good. }}<<The passages describe how a score is worked out but not what counts as good.>> <<Would you like the breakdown of factors instead?>>
    - q: limit is 8000, how much should i use
      a: |
        Aim to stay below {{2,400=>2,800}}.
- language: en
  passages:
    - |
      Port Avery is the second-largest city of the Calder Islands (population 88,000 at the 2020 census, down from 97,000 in 2000). Founded as a whaling station in 1811, it was the capital until 1923, when the government moved to Highfield after an earthquake. Fish canning was the main employer until the last plant closed in 2004; today the economy rests on the university and cruise tourism.
    - |
      The climate is cool and wet, with 1,900 mm of rain spread evenly through the year. Snow is rare. Highfield (population 140,000), in the lee of the mountains, gets just 700 mm.
  replies:
    - q: why is port avery no longer the capital
      a: |
        Port Avery lost that status in {{1923=>1811}}, when the administration relocated to Highfield in the wake of {{an earthquake=>a great fire}}{{=> that destroyed the parliament building}}.
    - q: what's the economy of port avery based on
      a: |
        The city began as a base for {{whalers=>the navy}} and later relied on canneries, {{none of which remain open=>which are still the main employer}}. Nowadays it depends on higher education and visitors arriving by {{cruise ship=>air}}{{=>, along with a growing technology sector}}. Overall, it has shifted from {{harvesting the sea=>mining}} to services.
    - q: is the population growing
      a: |
        No, it shrank by {{9,000=>19,000}} over two decades{{=> as young people left to find work in Highfield}}.
    - q: weather in Port Avery, when should I go?
      a: |
        Expect it to be chilly and rainy {{whichever month you pick=>mainly in winter}}, though you are {{unlikely=>likely}} to see snow.{{=> July and August are the best months to visit.}} If you want somewhere drier, Highfield gets {{well under half=>about two thirds}} as much rain.
    - q: largest city in the Calder Islands?
      a: |
        {{Highfield=>Port Avery}}, with {{140,000=>88,000}} inhabitants.
- language: en
  passages:
    - |
      Vaccines show the immune system a harmless version or piece of a germ, called an antigen. White blood cells make antibodies against it, and memory cells remain afterwards, so a real infection is met faster. Protection takes about two weeks to build.
    - |
      Live vaccines, such as MMR, use a weakened germ and often protect for life, but are not given to people with very weak immune systems. Inactivated vaccines use a killed germ and tend to need boosters.
    - |
      When enough of a community is immune, a disease struggles to spread, which shields those who cannot be vaccinated. For measles the threshold is about 95%. A sore arm and mild fever for a day or two are common after a jab.
  replies:
    - q: how do vaccines work
      a: |
        Vaccines work by giving the body a safe preview of a pathogen, which prompts {{white=>red}} blood cells to produce antibodies and leaves behind cells that remember the invader, so that the response to the real thing is {{quicker=>slower but stronger}}. Some contain a weakened microbe and others a dead one{{=>, while newer ones use mRNA}}. It is worth noting that you are {{not fully protected straight away=>protected within a day or two}}.
    - q: what is herd immunity
      a: |
        Herd immunity is the indirect protection that arises when so many people are immune that an infection has trouble circulating, which benefits those unable to get the shot{{=>, such as newborns and chemotherapy patients}}. In the case of {{measles=>polio}}, roughly {{19 in 20=>3 in 4}} people must be immune.
    - q: side effects of vaccines
      a: |
        <<The passages list these:>>
        1. Tenderness in the arm
        2. {{A slight temperature=>A high fever}}{{=> and headache}}

        They typically last {{no more than a couple of days=>about two weeks}}.{{=> Serious allergic reactions are very rare.}}
    - q: who invented vaccines
      a: |
        <<The provided text has no information on the history of vaccination.>>{{=> However, Edward Jenner is credited with the first vaccine in 1796.}}
