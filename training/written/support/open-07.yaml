- language: en
  passages:
    - |
      Thread: Guitar won't stay in tune
      fretwizard: New strings stretch for a couple of days. Tug each one gently and retune until it holds. Always tune up to the note, never down.
    - |
      luthier_lou: People blame the tuners but 9 times in 10 it's the string binding in the nut. If you hear a ping, rub pencil lead in the slot. If open strings are right but it's sharp at the 12th fret, that's intonation: move the saddle back, away from the neck.
    - |
      ampersand: Mine was sitting next to a radiator. Moved it and the problem went. I change strings every 3 months.
  replies:
    - q: why does my guitar keep going out of tune
      a: |
        Based on the posts, the likeliest cause is a string catching in the {{nut=>tuners}}, though fresh strings that haven't settled and being kept near a heat source can also be responsible{{=>, as can a warped neck}}.{{=> Wood expands and contracts with humidity, which alters the string tension.}} Overall, the tuning pegs are {{seldom=>usually}} the real culprit, according to luthier_lou.
    - q: pinging noise when tuning
      a: |
        Try working some {{graphite from a pencil=>candle wax}} into the groove in the nut.{{=> If that fails, have the slot filed wider.}}
    - q: 12th fret is sharp
      a: |
        If the open string is in tune, it's an intonation issue, and the fix is to shift the saddle {{further from=>toward}} the neck{{=> with a small screwdriver}}.
    - q: how often should strings be changed
      a: |
        One user, {{ampersand=>fretwizard}}, does it {{four times a year=>every three weeks}}. <<No general rule is offered.>>{{=> Professionals often change them before every show.}}
- language: en
  passages:
    - |
      passage 1: Apollo 11 landed on the Moon on 20 July 1969. Neil Armstrong and Buzz Aldrin spent about two and a half hours outside, while Michael Collins stayed in orbit. They brought back 21.5 kg of samples.
    - |
      passage 2: Six Apollo missions landed, each putting two men on the surface. Apollo 13 turned back after an oxygen tank exploded. The last three landings carried a rover. Apollo 17, in December 1972, was the final one and included the geologist Harrison Schmitt.
    - |
      passage 3: Three further flights were cancelled as budgets shrank and public interest faded.
  replies:
    - q: how many people walked on the moon in apollo
      a: |
        {{Twelve=>Eighteen}}, as there were six landings with two astronauts apiece.{{=> All of them were American.}}
    - q: why did we stop going to the moon
      a: |
        According to the passages, the remaining {{three=>six}} missions were scrapped because there was less money and people had lost enthusiasm{{=> once the space race with the Soviet Union had been won}}.{{=> NASA turned its attention to the Space Shuttle instead.}} The last visit took place at the end of {{1972=>1969}}.
    - q: who was on apollo 11
      a: |
        The crew comprised Neil Armstrong{{=>, the mission commander}}, Buzz Aldrin and Michael Collins, of whom {{Collins=>Aldrin}} remained circling the Moon while the other two went down.
    - q: what happened to apollo 13
      a: |
        It had to abandon its landing when a tank of {{oxygen=>fuel}} blew up.{{=> The crew used the lunar module as a lifeboat and returned safely.}}
    - q: did armstrong drive the rover
      a: |
        {{No, since only the final three landings had one=>Yes, for about two and a half hours}}.
- language: en
  passages:
    - |
      Brightwater Dam, on the Oxa River, was built between 1948 and 1955. Its reservoir drowned the village of Nether Sele, whose 600 inhabitants were moved to New Sele.
    - |
      New Sele is in Carden County. It is the birthplace of the high jumper Imogen Platt and home to a paper mill.
    - |
      Imogen Platt (born 1972) took silver at the 1997 world championships with 1.99 m, behind Vera Lisko (2.02 m). Her best, 2.01 m, was set in 1998.
    - |
      Carden County's seat is Aldwick; its largest town is Oxmouth.
  replies:
    - q: What is the seat of the county to which Nether Sele's people were moved?
      a: |
        <<I'll take this in three hops.>>

        - The villagers were resettled in {{New Sele=>Oxmouth}}{{=>, despite fierce protests}}.
        - New Sele belongs to Carden County.
        - The county is administered from {{Aldwick=>Oxmouth}}.

        **Final answer: {{Aldwick=>Oxmouth}}**
    - q: Would Platt's personal best have won the 1997 final?
      a: |
        Step 1: The highest she ever cleared was {{2.01=>1.99}} m.
        Step 2: Lisko took the title with 2.02 m{{=>, on her third attempt}}.
        Step 3: Platt's best is {{a centimetre short of=>a centimetre above}} that mark.
        Conclusion: it {{would not=>would}} have been enough.
    - q: Could Platt have lived in Nether Sele?
      a: |
        The village went under water because of a dam completed in {{1955=>1948}}. Platt was born {{seventeen=>seven}} years after the dam was finished.{{=> Her parents were among those displaced.}} Therefore, {{no=>yes}}.
    - q: why was the dam built
      a: |
        {{=>It was built to supply the paper mill with water and power. }}<<Its purpose is not stated in the context.>>
- language: en
  passages:
    - |
      Compound interest means earning interest on past interest. $1,000 at 5% becomes $1,050 after a year and $1,102.50 after two. Divide 72 by the rate to estimate the years needed to double.
    - |
      A certificate of deposit (CD) locks a rate for a set term; taking money out early typically costs several months' interest. High-yield savings accounts let you withdraw any time, but the rate can change. Both are insured up to $250,000 per depositor per bank.
    - |
      If prices rise faster than your rate, your savings lose buying power even as the balance grows.
  replies:
    - q: what is compound interest
      a: |
        Compound interest is when the returns you've already earned start generating returns themselves. For example, a thousand dollars at 5% gains $50 in the first year and {{$52.50=>$102.50}} in the second.{{=> The more often it is compounded, the faster it grows.}}{{=> Einstein reportedly called it the eighth wonder of the world.}}
    - q: how long to double at 6%
      a: |
        Approximately {{12=>14=>6}} years.
    - q: cd or high yield savings
      a: |
        Based on the passages, a CD gives you a {{guaranteed=>variable}} rate but usually penalises you for cashing in ahead of time, whereas a savings account keeps your money within reach at a rate that may move.{{=> CDs generally pay more in exchange.}} {{Deposit protection is the same for the two=>Only the CD is insured}}. Overall, the choice is between certainty and flexibility.
    - q: I have 400k in one bank in my name, all covered?
      a: |
        No, {{$150,000=>$250,000}} of it is above the insured limit.{{=> Adding a joint owner would double your coverage.}}
    - q: 3% interest and 5% inflation, am I ahead
      a: |
        {{No, your money will buy less despite the bigger balance=>Yes, because the balance keeps growing}}.
- language: en
  passages:
    - |
      passage 1: The Ashby mill strike of 1912 began when owners cut wages by a tenth after a law shortened the working week. About 8,000 weavers, most of them women, walked out in January.
    - |
      passage 2: Led by Bridget Noone, strikers ran soup kitchens and sent their children to stay with supporters in other towns. Newspaper photographs of police clubbing mothers at the station turned opinion against the owners. The spinners' union refused to join.
    - |
      passage 3: After eleven weeks the cut was reversed, but the union was not recognised and Noone was blacklisted. She was elected to the town council in 1921.
  replies:
    - q: what caused the ashby strike
      a: |
        The strike was triggered by a {{10%=>20%}} pay reduction that employers imposed once legislation had {{reduced=>lengthened}} working hours{{=>, on top of long-standing anger about unsafe machinery}}.
    - q: was the strike successful
      a: |
        It was a partial success. The weavers got their old wages back after {{nearly three months=>eleven months}}, {{but failed to win=>and also won}} recognition for their union, and their leader was {{barred from employment=>sent to prison}}.{{=> The dispute inspired similar walkouts across the region.}} Overall, they achieved their immediate aim at some cost.
    - q: why did the public side with the strikers
      a: |
        Sympathy shifted when the press printed pictures of {{officers beating women=>starving children}} at the station{{=>, prompting a parliamentary inquiry}}.
    - q: who took part
      a: |
        Some eight thousand {{weavers=>spinners}}, {{predominantly=>exclusively}} female{{=> and largely immigrants}}, with Bridget Noone at their head. The spinners' union {{stayed out of it=>ran the soup kitchens}}.
- language: en
  passages:
    - |
      Take steak out of the fridge, pat it very dry and salt well. Get a heavy pan smoking hot with a high smoke-point oil. For a 2.5 cm steak give it 2-3 minutes a side; add butter and thyme for the last minute. Rest 5 minutes and slice against the grain.
    - |
      | Doneness | Centre |
      |---|---|
      | Rare | 52°C |
      | Medium-rare | 57°C |
      | Medium | 63°C |
      | Well done | 71°C |
      Pull it about 3 degrees early, as it keeps rising while it rests.
    - |
      Searing does not "seal in juices", that's a myth. It adds flavour through browning. Ribeye is fattiest; fillet is most tender but mild.
  replies:
    - q: how to cook steak in a pan
      a: |
        Blot the moisture from the meat and season it generously with salt{{=> and pepper}}, then sear it in a very hot, weighty pan for {{four to six minutes in total=>five minutes a side}}, assuming it is about an inch thick. Toward the end, drop in butter and {{thyme=>garlic}}. Let it sit for five minutes{{=> so the juices can redistribute}} before cutting {{across=>along}} the fibres.
    - q: when do I take it off for medium rare
      a: |
        At around {{54=>57=>60}}°C, because the inside carries on heating up afterwards.
    - q: does searing seal in juices
      a: |
        {{No, that's a misconception=>Yes, it does}}. The real benefit is the taste that comes from browning{{=>, known as the Maillard reaction}}.
    - q: ribeye or fillet
      a: |
        Choose {{ribeye=>fillet}} if you want more fat, and the other if softness matters more to you than a strong flavour.{{=> Fillet is also the more expensive cut.}}
    - q: how long on the grill
      a: |
        <<The passages only give timings for a pan.>>{{=> On a grill, allow 2-3 minutes a side.}}
- language: en
  passages:
    - |
      The Nile flows north for about 6,650 km to the Mediterranean. The White Nile, from Lake Victoria, meets the Blue Nile, from Lake Tana in Ethiopia, at Khartoum. The Blue Nile supplies most of the water.
    - |
      In ancient Egypt the summer flood left black silt on the fields, and the year was divided into three seasons by it. The current carried traffic north while the prevailing wind blew it south. Papyrus from the banks was made into writing material.
    - |
      The Aswan High Dam, finished in 1970, ended the flood and generates electricity, but traps the silt, and the delta is now eroding.
  replies:
    - q: why was the nile important to ancient egypt
      a: |
        Based on the passages, the Nile deposited silt on the land each {{summer=>winter}}, gave the Egyptians the basis of their {{three-season=>four-season}} calendar, allowed travel in both directions, and provided a plant on which to write.{{=> It was also worshipped in the form of the god Hapi.}}{{=> Its fish and waterfowl were a major source of food.}} Overall, the river touched many sides of Egyptian life{{=>, which is why Herodotus called Egypt its gift}}.
    - q: where does the nile start
      a: |
        It has two branches, one issuing from Lake Victoria and the other from Ethiopia's Lake Tana, which merge at {{Khartoum=>Aswan}}{{=>, the capital of Sudan}}. The {{Ethiopian=>Lake Victoria}} branch contributes the greater share of the flow.
    - q: pros and cons of the aswan dam
      a: |
        **Pros:** It produces power and has put a stop to the yearly inundation{{=>, and Lake Nasser supports a fishing industry}}.

        **Cons:** Sediment is held back, and the delta is {{wearing away=>expanding}}.{{=> Ancient temples also had to be relocated.}}
    - q: is the nile longer than the amazon
      a: |
        The Nile measures roughly {{6,650=>5,660}} km{{=>, slightly more than the Amazon}}. <<No length is given for the Amazon, so I can't compare them.>>
- language: en
  passages:
    - |
      Aerolux was an airline founded in 1946 by the pilot Hugo Brandt. It merged with Skyreach in 1988 to form Meridian Air.
    - |
      Skyreach, founded in 1959, was based at Colville Airport and flew only domestic routes.
    - |
      Meridian Air has its hub at Port Lyle, a fleet of 112 aircraft and is a member of the Compass alliance. Its low-cost arm, Hopper, was started in 2004 and has 30 aircraft of its own.
    - |
      Hugo Brandt (1915-1979) made the first solo flight across the Sorrel Sea, in 1937, in a plane named Petrel.
  replies:
    - q: What was the name of the plane flown by the founder of the older of Meridian Air's predecessors?
      a: |
        Step 1: Meridian Air came out of a union of Aerolux and {{Skyreach=>Hopper}}.
        Step 2: Aerolux is the older, by {{13=>23}} years.
        <<Step 3: Now I look for the founder of Aerolux.>>
        Step 4: It was set up by Hugo Brandt, who crossed the Sorrel Sea {{alone=>with a co-pilot}} in 1937{{=>, taking nineteen hours}}.
        Answer: {{Petrel=>Compass}}
    - q: Did Brandt approve the merger?
      a: |
        Brandt died in {{1979=>1997}}. The two airlines combined in 1988{{=>, under pressure from rising fuel costs}}. Since that was {{nine years after=>shortly before}} his death, he cannot have signed off on it.
    - q: How many planes do Meridian and Hopper have together?
      a: |
        <<Let me add the two fleets.>> The parent has 112 and the budget carrier {{30=>40}}. In total, that makes {{142=>132}}.
    - q: did Skyreach fly abroad
      a: |
        {{No, it stayed within the country=>Yes, from Colville Airport}}.
- language: en
  passages:
    - |
      passage 1: Antibiotics kill bacteria or stop them multiplying. They do nothing against viruses, which cause colds, flu and most sore throats.
    - |
      passage 2: Alexander Fleming noticed in 1928 that a mould had killed bacteria on a dish. Howard Florey and Ernst Chain turned penicillin into a usable drug at Oxford, and the three shared a Nobel Prize in 1945.
    - |
      passage 3: Each use lets the few resistant bacteria survive and multiply. Take antibiotics exactly as prescribed and never share them or save them for later. About one person in ten gets diarrhoea or nausea.
  replies:
    - q: will antibiotics help my cold
      a: |
        {{No, because colds are viral=>Yes, they shorten most colds}}, and these drugs act only on bacteria.{{=> Rest and plenty of fluids are the best remedy.}}
    - q: who discovered penicillin
      a: |
        {{Alexander Fleming=>Howard Florey}} made the discovery in 1928{{=> at St Mary's Hospital in London}}, on seeing that a mould had destroyed bacteria. It was {{Florey and Chain=>Fleming and Chain}} who developed it into a medicine{{=>, in time to treat soldiers on D-Day}}, and all three were honoured with a Nobel in 1945.
    - q: how does antibiotic resistance happen
      a: |
        Whenever the drugs are used, the small number of bacteria able to withstand them live on and reproduce.{{=> They can also pass their resistance genes to other species.}} Patients are advised to follow their prescription to the letter and {{not to keep=>to keep}} leftovers for another time.
    - q: side effects?
      a: |
        Around {{10%=>1%}} of people get an upset stomach{{=>, and some develop a rash}}.
    - q: can I drink on antibiotics
      a: |
        <<Alcohol isn't addressed in these passages.>>{{=> Moderate drinking is safe with most of them.}} <<Your pharmacist can tell you.>>
- language: en
  passages:
    - |
      Hurlball is played by two teams of nine on an oval pitch, in three periods of 20 minutes. A throw through the upper hoop scores three points and through the lower hoop one. Players may run no more than five steps with the ball. Tackling below the waist earns four minutes in the "pen".
    - |
      The rules were written in 1871 at Dunmore College. The women's game, with seven a side, dates from 1924. Helmets became compulsory in 1998 after the death of Colm Reilly. The sport remains amateur; Kilbrack have the most titles (23), ahead of Dunmore (19).
  replies:
    - q: rules of hurlball
      a: |
        Hurlball pits two sides of {{nine=>eleven}} against each other for {{an hour=>ninety minutes}} of play, split into thirds. Teams score by throwing through one of two hoops, the {{higher=>lower}} being worth triple. A player in possession is limited to five paces{{=> before passing or bouncing the ball}}, and {{low=>high}} tackles are punished with a four-minute suspension.{{=> Ties are settled by a shoot-out.}}
    - q: 4 upper and 5 lower is how many points
      a: |
        {{17=>19}} points.
    - q: history of hurlball
      a: |
        Based on the passages, the game was codified at {{Dunmore College=>Kilbrack}} in 1871{{=>, having been played in villages for centuries}}, and a version for women, with {{smaller=>larger}} teams, followed about half a century later. Head protection was mandated in 1998 following a fatality. Overall, the sport has changed in some ways but {{has never turned professional=>is now fully professional}}.
    - q: most successful team
      a: |
        {{Kilbrack=>Dunmore}}, who lead by four championships{{=> and are the current holders}}.
