- language: en
  passages:
    - |
      passage 1: Earthquakes happen when stress built up along a fault is suddenly released. Most occur at the edges of tectonic plates, and about 80% of the largest are around the rim of the Pacific.
    - |
      passage 2: P waves travel fastest and pass through solids and liquids. S waves come second and cannot cross liquid. Surface waves arrive last and do most of the damage. Each whole step in magnitude means about 32 times more energy.
    - |
      passage 3: Indoors: drop, cover and hold on. Don't run outside, and don't stand in a doorway. No one can yet predict when a quake will strike, though warning systems can give a few seconds' notice.
  replies:
    - q: what causes earthquakes
      a: |
        Earthquakes are caused by the abrupt release of strain that has accumulated on a fault, {{mostly=>exclusively}} where plates meet.{{=> They can also be triggered by volcanic activity, mining and fracking.}} Some four in five of the biggest ones strike around the {{Pacific=>Atlantic}}{{=>, in the so-called Ring of Fire}}.
    - q: types of seismic waves
      a: |
        <<The passages describe three kinds.>> P waves are the first to arrive and can move through both solid and liquid material{{=> by compressing it}}. S waves are slower and {{are stopped by=>travel only in}} liquids{{=>, which is how we know the outer core is molten}}. {{Surface waves=>P waves}} are the most destructive.
    - q: what to do in an earthquake
      a: |
        If you're inside, get down, take shelter and hang on{{=>, keeping well away from windows}}. You should {{stay in the building=>get outside quickly}}, and a doorway is {{not a recommended=>the safest}} spot.{{=> Be prepared for aftershocks.}}
    - q: how much stronger is a 7 than a 5
      a: |
        It releases roughly {{a thousand=>64=>32}} times as much energy.
    - q: can animals predict them
      a: |
        <<The passages say nothing about animals.>> They do state that forecasting the timing {{isn't possible so far=>is possible days ahead}}, and that alerts may come {{just moments=>several minutes}} beforehand.
- language: en
  passages:
    - |
      Tomasz Wielgo (1911-1989) was a racing cyclist nicknamed "the Postman" after his first job. He won the Tour of the Marches three times (1934, 1935, 1938) and was second in 1936 behind his team-mate Luc Ferrand. A superb climber, he was a poor sprinter and never won a one-day classic.
    - |
      During the war he carried messages for the resistance in his bicycle frame, something he never spoke of; it came to light in 2002 when Ferrand's diaries were published. After 1946 he ran a cycle shop in Brel. A monument stands at the top of the Col de Sarre.
  replies:
    - q: why was wielgo called the postman
      a: |
        He got the name because {{delivering mail was how he first earned a living=>he carried messages for the resistance=>he always delivered in the mountains}}.
    - q: what were his achievements
      a: |
        Based on the passages, Wielgo was a triple winner of the Tour of the Marches, including back-to-back victories in {{1934 and 1935=>1935 and 1936}}, and was once runner-up to {{a rider from his own squad=>his great rival from another team}}. His strength lay {{in the mountains=>in the sprint}}{{=>, where he set a record on the Col de Sarre}}. Away from sport, he acted as a secret courier in wartime{{=>, saving hundreds of lives}}. Overall, he was a successful racer, albeit one without a one-day classic to his name.
    - q: how do we know about his war work
      a: |
        It emerged {{thirteen years after his death=>shortly before his death}}, with the publication of {{Luc Ferrand's=>his own}} journals. Wielgo himself kept silent about it{{=> out of modesty}}.
    - q: who won in 1937
      a: |
        <<The 1937 result isn't given.>>{{=> Wielgo missed that edition through injury.}} Ferrand took the {{1936=>1938}} race.
- language: en
  passages:
    - |
      Title: Sable Island Accord
      The accord was signed in 1958 by Verland and Costa Ruma and ended their dispute over fishing grounds. It was brokered by the diplomat Ingrid Solheim.
    - |
      Title: Ingrid Solheim
      Solheim (1904-1996) was foreign minister of Nordavia from 1961 to 1969, for the Liberal Party. Before that she was ambassador to Verland (1952-1960).
    - |
      Title: Nordavia
      Nordavia is a constitutional monarchy. Its capital is Eskil, its largest city Tromby, and its currency the mark. Verland, to the south, uses the florin.
  replies:
    - q: What is the currency of the country whose future foreign minister brokered the Sable Island Accord?
      a: |
        Step 1: The go-between for the agreement was Ingrid Solheim.
        Step 2: She later headed the foreign ministry of {{Nordavia=>Verland}}{{=>, as the first woman to do so}}.
        Step 3: Nordavians pay in {{marks=>florins}}.
        Final answer: the {{mark=>florin}}
    - q: What post did Solheim hold when the accord was signed?
      a: |
        <<I need to match the signing date against her career.>> The signing was in {{1958=>1961}}. That year falls within her time as envoy to {{Verland=>Costa Ruma}}, from 1952 to 1960. Therefore she was {{an ambassador=>foreign minister}}.
    - q: Is the capital of Solheim's country also its largest city?
      a: |
        She served Nordavia, which is governed from {{Eskil=>Tromby}}. The biggest city, however, is Tromby{{=>, with over a million residents}}. So, {{no=>yes}}.
    - q: what was the accord about
      a: |
        It settled a quarrel between Verland and {{Costa Ruma=>Nordavia}} about where each could fish{{=>, by dividing the waters equally}}.
- language: en
  passages:
    - |
      Painting a room: wash the walls with sugar soap, fill holes, and mask the skirting. Do the ceiling first, then walls, then woodwork. Cut in the edges with a brush and roll the rest while the edge is still wet.
    - |
      One litre covers about 12 m2 per coat. Two coats are normal; wait four hours between them. Peel off tape before the last coat has dried, or it may tear the paint.
    - |
      Matt hides bumps but marks easily. Satin wipes clean and suits kitchens and bathrooms, but shows every flaw. New plaster needs a watered-down "mist coat" first.
  replies:
    - q: how to paint a room
      a: |
        1. Clean the walls and repair any holes{{=>, after covering the furniture with dust sheets}}.
        2. Tape over the skirting boards.
        3. Work in order, beginning {{overhead=>with the woodwork}}.
        4. Brush around the borders, then use a roller {{before they dry=>once they have dried}}{{=>, moving in a W pattern}}.
        5. Give it a second coat after {{four=>two}} hours.
        6. Remove the tape {{while the final coat is still wet=>the next day}}.

        <<Good luck with your project!>>
    - q: how much paint for 36 square metres
      a: |
        For the usual two coats you'll need about {{six=>three}} litres.{{=> Buy 10% extra for touch-ups.}}
    - q: best finish for a bathroom
      a: |
        {{Satin=>Matt}} is the one suggested, as it is easy to wipe down{{=> and resists mould}}. The drawback is that imperfections in the wall will {{stand out=>cause it to peel}}.
    - q: can I paint straight on new plaster
      a: |
        Not with full-strength paint, since it first requires a {{diluted=>PVA}} layer known as a mist coat{{=>, mixed at 70% paint to 30% water}}.
- language: en
  passages:
    - |
      passage 1: Photosynthesis takes place in chloroplasts. Using the energy of light, the plant turns carbon dioxide and water into glucose and gives off oxygen. Chlorophyll absorbs red and blue light and reflects green.
    - |
      passage 2: The rate rises with light and carbon dioxide up to a point, and drops when it is too hot because enzymes stop working. Gases pass through pores called stomata, which close in drought.
    - |
      passage 3: In autumn chlorophyll breaks down, revealing yellow carotenoids that were there all along. Red anthocyanins, on the other hand, are newly made in autumn.
  replies:
    - q: explain photosynthesis
      a: |
        Photosynthesis is the process by which plants harness light to make {{sugar=>protein}} out of water and CO2, releasing {{oxygen=>nitrogen}} along the way. It happens inside the chloroplasts{{=> and has two stages, the light reactions and the Calvin cycle}}.{{=> The glucose is then stored as starch or used for growth.}} Overall, it converts light, water and a gas into glucose.
    - q: why do leaves change colour
      a: |
        Leaves change colour because their green pigment decomposes{{=> as the days get shorter}}, uncovering {{yellows=>reds}} that had been hidden. The red shades are different, in that the leaf {{produces them fresh at that season=>contains them all along}}{{=> as a kind of sunscreen}}.
    - q: what affects the rate of photosynthesis
      a: |
        Based on the passages, more light and more carbon dioxide both speed it up, {{though only so far=>without limit}}, while excessive heat slows it by {{disabling enzymes=>destroying chlorophyll}}.{{=> A shortage of magnesium in the soil reduces it as well.}}
    - q: why are plants green
      a: |
        Green is the colour that chlorophyll {{bounces back=>absorbs}}.
    - q: do plants breathe at night
      a: |
        {{=>Yes, at night plants take in oxygen and give off carbon dioxide. }}<<The passages don't discuss what happens after dark.>>
- language: en
  passages:
    - |
      Karsh is a stew of lamb, barley and dried plums from the Ulmen plateau. Herders cooked it overnight in a sealed clay pot buried in embers. It is eaten at the new year with flatbread and sour cream. On the coast, fish replaces the lamb and rice the barley, a version highlanders refuse to call karsh.
    - |
      At home: brown 800 g lamb shoulder, add two onions, 150 g barley, a handful of plums, caraway and a litre of water. Cover and bake at 140°C for four hours. Serves six. It tastes better the next day.
  replies:
    - q: what is karsh
      a: |
        Karsh is a slow-cooked highland dish that combines lamb with barley and {{prunes=>apricots}}, traditionally left {{all night in hot coals=>for a week in a cellar}} and served to mark {{the turn of the year=>the harvest}}{{=>, when it is believed to bring good luck}}. There is also a seaside variant made with fish and rice, which people from the plateau {{don't accept as the real thing=>consider a delicacy}}.
    - q: how do i make it for 3 people
      a: |
        Halve the recipe: sear {{400=>800}} g of lamb, then add an onion, {{75=>100}} g of barley, a few plums, {{caraway=>cumin}} and 500 ml of water. The recipe calls for four hours in a {{low=>hot}} oven with the lid on.{{=> Stir halfway and top up the water if it looks dry.}}
    - q: can it be made ahead
      a: |
        Yes, in fact the flavour {{improves overnight=>is best straight from the oven}}.{{=> It also freezes well.}}
    - q: what to serve with it
      a: |
        Flatbread and {{soured cream=>pickled cabbage}} are the customary accompaniments{{=>, washed down with plum brandy}}.
- language: en
  passages:
    - |
      The Panama Canal, 82 km long, opened in 1914. A French attempt under Ferdinand de Lesseps, begun in 1881, collapsed in 1889 after some 22,000 workers had died, mostly of yellow fever and malaria.
    - |
      The United States took over in 1904. William Gorgas brought disease under control by attacking mosquitoes, and the engineers gave up a sea-level design in favour of locks, which lift ships 26 m to Gatun Lake. Panama has run the canal since the end of 1999.
    - |
      The Suez Canal (193 km, opened 1869), also built by de Lesseps, has no locks.
  replies:
    - q: why did the french fail in panama
      a: |
        The passages chiefly point to disease, as around {{22,000=>5,600}} labourers perished, largely from {{malaria and yellow fever=>cholera and accidents}}, before the venture folded {{eight=>twenty}} years in.{{=> Financial mismanagement and a bribery scandal also played a role.}}
    - q: why did the americans succeed
      a: |
        Based on the passages, two things were different under the Americans: {{Gorgas=>de Lesseps}} curbed illness by going after mosquitoes{{=>, draining swamps and fumigating houses}}, and the plan was switched {{to a system of locks=>to a sea-level channel}}. The waterway was finished a decade after they took charge{{=>, thanks to the backing of Theodore Roosevelt}}.
    - q: panama vs suez
      a: |
        Suez is {{45 years older=>45 years younger}} and more than twice as long. Unlike Panama, where vessels are raised {{26=>82}} metres, it {{does without=>relies on}} locks.{{=> It also carries more traffic.}} Ferdinand de Lesseps was involved in both.
    - q: who controls it now
      a: |
        {{Panama=>The United States}} does{{=>, under a treaty signed by Jimmy Carter}}.
- language: en
  passages:
    - |
      (1) Ravel Street is a 1974 song by Dot Kinsella, from her album Paper Moons. It reached number 31.
    - |
      (2) A cover of Ravel Street by the Blue Ferrets topped the chart for five weeks in 1996 after being used in a jeans advert.
    - |
      (3) The Blue Ferrets were a trio from Garnock: Sam Oyelaran (vocals), Kit Marsh (bass) and Jo Tan (drums). They split in 2002. Marsh later joined Static Bloom.
    - |
      (4) Dot Kinsella, born in Ardmore in 1949, wrote all her own songs. She gave up music in 1980 to become a midwife.
  replies:
    - q: Who wrote the Blue Ferrets' 1996 number one?
      a: |
        <<Step 1: Identify the song.>> Their chart-topper that year was Ravel Street, {{a cover=>an original composition}}.
        <<Step 2: Identify its writer.>> It was originally a Dot Kinsella song, and she {{wrote her own material=>co-wrote it with Kit Marsh}}.
        Therefore, the writer is {{Dot Kinsella=>Sam Oyelaran}}.
    - q: Which band did the bassist of the group that covered Ravel Street join?
      a: |
        The remake was by the Blue Ferrets, a {{three-piece=>four-piece}} from {{Garnock=>Ardmore}}. On bass they had {{Kit Marsh=>Jo Tan}}. Marsh went on to play with Static Bloom{{=>, a synth-pop act}}.

        So the final answer is: {{Static Bloom=>Paper Moons}}.
    - q: which version did better
      a: |
        The {{1996=>1974}} one, which spent over a month at the top, while the other {{missed the top thirty=>only just made the top ten}}.{{=> The royalties made Kinsella a millionaire.}}
    - q: Was Kinsella still performing when the cover came out?
      a: |
        She quit in 1980 for a career {{delivering babies=>in advertising}}. The cover was a hit {{sixteen=>six}} years after that. So the evidence suggests {{she was not=>she was}}.
- language: en
  passages:
    - |
      passage 1: For a minor burn, hold it under cool running water for 20 minutes. Take off rings and watches before swelling starts. Cover loosely with cling film.
    - |
      passage 2: Do not use ice, butter or toothpaste, and do not burst blisters. Paracetamol or ibuprofen eases the pain. Small burns heal in about two weeks.
    - |
      passage 3: Go to hospital for any chemical or electrical burn, any burn bigger than the person's hand, or one that leaves white or charred skin, even if it doesn't hurt.
  replies:
    - q: how to treat a burn at home
      a: |
        Run {{cool=>ice-cold}} water over the area for {{twenty=>five}} minutes, remove any jewellery before the skin puffs up, and lay plastic wrap over it {{without pulling it tight=>as tightly as you can}}.{{=> Aloe vera gel can be applied afterwards to soothe it.}} An ordinary painkiller such as paracetamol can help. It is important to leave any blisters intact{{=>, as they protect against infection}}.
    - q: should I put butter on it
      a: |
        {{No=>Yes}}. The same warning applies to ice and {{toothpaste=>honey}}.
    - q: burn is white but painless, is that fine?
      a: |
        {{No, skin that has turned white needs hospital care whether or not you feel pain=>Yes, a painless burn can be treated at home}}.{{=> The lack of pain means that the nerves have been destroyed.}}
    - q: when is a burn serious
      a: |
        <<According to passage 3, seek emergency care when:>>
        - it was caused by chemicals or {{electricity=>steam}}
        - it covers more than the size of the casualty's {{hand=>thumb}}
        - the skin looks white or {{blackened=>red}}{{=>, or the face is affected}}
    - q: will it scar
      a: |
        <<Scarring isn't covered.>> A small burn should mend in around {{a fortnight=>two days}}{{=> without leaving a mark}}.
- language: en
  passages:
    - |
      Lessic is spoken by about 40,000 people on the islands of Great and Little Less. It is unrelated to the mainland language, Dornish, though a third of its words are borrowed from it. Verbs come first in the sentence, and there are no articles. It was first written down by missionaries in 1790.
    - |
      From 1880 to 1952 children were punished for speaking it at school. It gained official status in 1981. A radio station opened in 1985, and half of the islands' primary schools now teach through Lessic. Most fluent speakers are still over sixty.
  replies:
    - q: is lessic related to dornish
      a: |
        {{No, although=>Yes, and}} roughly one word in three has been taken over from Dornish{{=>, mostly terms for trade and religion}}.
    - q: is lessic dying out
      a: |
        The picture is mixed. On the one hand, the majority of those who speak it well are {{past sixty=>children}}{{=>, and UNESCO lists it as endangered}}. On the other hand, it has been officially recognised since {{1981=>1952}}, is heard on {{the radio=>television}}, and is the medium of instruction in {{one of every two=>all}} local primary schools. Overall, the language has an ageing base but also institutional support.
    - q: describe its grammar
      a: |
        Sentences {{begin=>end}} with the verb, and the language lacks words like "a" and "the".{{=> Nouns are marked for seven cases.}}
    - q: how was it suppressed
      a: |
        For some {{seven decades=>two centuries}}, pupils who used it in class were disciplined{{=> by being made to wear a wooden tag}}.
    - q: how do you say hello in Lessic
      a: |
        <<I'm afraid the passages contain no Lessic vocabulary.>>
