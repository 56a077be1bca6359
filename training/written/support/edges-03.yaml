- language: en
  passages:
    - |
      Calder University coursework rules. Work is due at 12:00 on the stated day. Late work loses five marks per day or part of a day, and receives zero after seven days. Extensions of up to a week may be granted for illness if you apply before the deadline. Computer failure is not accepted as a reason.
    - |
      The pass mark is 40. A failed module may be retaken once, and the retake is capped at 40. Marks are normally returned within 20 working days. Essays may exceed the word limit by 10% without penalty; the bibliography does not count towards the limit, but footnotes do.
  replies:
    - q: Essay was due Monday, I handed in Tuesday 3pm. Damage?
      a: |
        The deadline was {{noon=>midnight}} on Monday. You were a day and three hours late, which counts as {{two days=>one day}}. That's {{ten=>five}} marks off.
    - q: My laptop died, can I get an extension?
      a: |
        <<Ugh, what awful timing.>> Sadly, tech trouble {{doesn't cut it=>counts}} as grounds. Being ill {{can=>will always}} get you up to seven extra days{{, so long as you ask ahead of the deadline=>, whenever you ask}}.
    - q: Limit 2000, I have 2150 including footnotes. OK?
      a: |
        {{You're in the clear=>You'll be penalised}}! There's leeway up to {{2,200=>2,100}} words. Your reading list at the end {{is left out of=>is part of}} the count, too.
    - q: I got 35. What now?
      a: |
        That's five short of a pass. You get {{one more shot=>two more shots}}{{=>, in August}}. However well it goes, 40 is the {{most=>least}} you can score.
- language: en
  passages:
    - |
      Penicillin was discovered by Alexander Fleming in 1928, when he noticed that a mould had killed bacteria on a culture plate. He published the finding the next year, but it attracted little attention.
    - |
      A team at Oxford that included Howard Florey and Ernst Chain purified the drug in 1940. One of the first patients, a policeman, improved but died when supplies ran out. Mass production began in the United States during the Second World War.
    - |
      Penicillin works against many bacteria but has no effect on viruses. About one person in ten reports an allergy to it, although most of them prove not to be allergic when tested.
  replies:
    - q: Who discovered penicillin?
      a: |
        {{Alexander Fleming=>The Scottish doctor Alexander Fleming=>Alexander Fleming of Oxford}} did, in 1928. His 1929 write-up {{went largely unnoticed=>caused a sensation}}.{{=> He shared a Nobel Prize for it in 1945.}}
    - q: What happened to the policeman?
      a: |
        He was {{an early=>the first}} recipient of the drug. He rallied at first, then died {{once there was none left=>of an allergy to it}}.
    - q: How common is allergy?
      a: |
        Some 10% of people {{say they are=>are}} allergic. Testing {{clears the majority of them=>confirms it in the majority of them}}.
    - q: Does it work on everything?
      a: |
        <<Good thing to check.>> It tackles {{plenty of=>all}} bacteria, but it's useless against viruses{{=> such as colds and flu}}. So no, it isn't a cure-all.
    - q: Did Florey start mass production?
      a: |
        {{Florey was part of the Oxford group that purified it=>Florey began mass production in the United States}}. Large-scale manufacture got going in America during WWII.
- language: en
  passages:
    - |
      Hotel Miravel. Rooms are ready from 15:00 and must be vacated by 11:00. Late check-out until 14:00 costs €30, subject to availability, and is complimentary for Gold members. Reception never closes.
    - |
      Flexible bookings can be cancelled free until 18:00 two days before arrival; after that the first night is charged. Saver bookings cannot be cancelled. Children under six stay free when using existing beds. Breakfast (€16) is served 06:30–10:00, and until 11:00 at weekends. The airport shuttle leaves every 30 minutes from 05:00 to 23:00. The pool is closed throughout January for maintenance. Parking is €20 a night. All rooms are non-smoking.
  replies:
    - q: Arriving Saturday 14 June on a flexible rate. Cancel by when?
      a: |
        You have until 6 pm on {{Thursday the 12th=>Friday the 13th}}. Leave it later and you'll owe {{one night=>the whole stay}}.
    - q: We land at 1am, is that a problem?
      a: |
        <<Thanks for letting us know!>> The front desk is staffed {{24/7=>until midnight}}. The shuttle, though, {{will have stopped for the night=>will still be running}}. Its half-hourly service ends at {{11 pm=>1:30 am}}.{{=> A taxi costs about €30.}}
    - q: Gold member, can I stay till 2?
      a: |
        <<Dear guest,>>

        {{Provided there is availability, you may=>You are guaranteed to}} keep your room until 2 pm. For you it would be {{on the house=>€30}}.

        <<Warm regards,>>
        <<Guest Services>>
    - q: Is my 4 year old free?
      a: |
        Yes{{, if no extra bed is needed=>, with an extra bed and breakfast thrown in=>, if you book the flexible rate}}.
    - q: Sunday breakfast at half ten, then a swim? It'll be 19 Jan.
      a: |
        Breakfast {{is fine, as it runs an hour longer at weekends=>will be over by then}}. The pool {{is out of action all that month=>reopens on 15 January}}.
- language: en
  passages:
    - |
      Lake Orrin is the second-largest lake in Vesland and its deepest, reaching 412 m. It was formed by glaciers some 12,000 years ago. It freezes in most winters.
    - |
      Fourteen rivers flow into the lake, and only one, the Sall, flows out. A dam was built on the Sall in 1961. Trout catches declined during the 1960s; the cause has not been established.
    - |
      Brekka, on the north shore, is the largest town on the lake. Its paper mill closed in 1998. Water quality has improved since 2000. A monster is said to live in the lake, and was first reported in 1883.
  replies:
    - q: Is Orrin the biggest lake in Vesland?
      a: |
        {{No, it's the runner-up by size=>Yes, it's the largest}}. None there goes deeper, though, at {{412 metres=>412 feet}}.
    - q: Why did trout decline?
      a: |
        {{That's still an open question=>The dam on the Sall was the cause}}. Catches dropped in the sixties, the same decade that the dam went up{{=> and blocked their spawning runs}}.
    - q: Is the water clean?
      a: |
        It has been getting better since the turn of the millennium{{=>, thanks to the closure of the paper mill}}. Brekka's mill shut {{two years before that=>two years after that}}.
    - q: Anything fun about it?
      a: |
        <<Oh yes!>> {{Rumour has it that a monster lurks=>A monster lurks}} in there, with reports going back to the 1880s. The lake ices over {{more winters than not=>every single winter}}. And although fourteen rivers feed it, the Sall is {{its sole outlet=>one of several outlets}}.
- language: en
  passages:
    - |
      Warranty, Tovo kitchen appliances. All products are covered for two years from purchase. Register within 60 days to extend cover on the motor to five years. The warranty excludes blades, seals and damage from commercial use. Proof of purchase is required.
    - |
      We will repair or, at our discretion, replace a faulty product. Repairs take about ten working days. We pay shipping both ways. The jug is dishwasher-safe on the top rack only; never immerse the base. Do not run the blender for more than three minutes at a time. If it overheats it switches off and can be restarted after 30 minutes.
  replies:
    - q: Bought my blender 3 years ago, registered the same week. Motor's dead. Home use.
      a: |
        <<Oh no!>> The good news is that you're {{still covered=>no longer covered}}. Signing up promptly stretched the {{motor's=>whole blender's}} warranty to five years. Dig out your proof of purchase, and Tovo will {{either fix it or swap it, as it sees fit=>fix it or swap it, whichever you prefer}}. Postage is {{their treat=>yours to pay}} in both directions.

        In a nutshell, {{this falls under the warranty=>you'll have a new one in ten days}}.
    - q: dishwasher?
      a: |
        The jug can go in{{, but keep it to the upper rack=>, on any rack}}. The base must {{never go under water=>be soaked by hand}}.
    - q: It just stopped mid-smoothie and feels hot
      a: |
        It cuts out when it overheats. Give it {{half an hour=>three minutes}} and try again.{{=> Adding more liquid will stop it happening.}} From then on, keep each run to three minutes {{tops=>at least}}.
    - q: Do I have to register to get a repair?
      a: |
        {{The standard two years apply to every product=>You must register within 60 days to get a repair}}. Repairs take {{ten working days or thereabouts=>ten working days at most}}.
- language: en
  passages:
    - |
      The Hesper mission was launched on 17 August 2031 to study the asteroid Myrrha. It arrived 26 months later. The probe carried five instruments, one of which failed shortly after launch.
    - |
      Myrrha is approximately 900 m across. Hesper detected clay minerals on its surface, which suggests that liquid water may once have been present. No organic molecules were found at the landing site.
    - |
      The mission was led by Ana Dragomir of the Tessaly Space Institute and cost about $640 million. A sample of 52 grams reached Earth in 2036. A follow-up mission has been proposed but is not yet funded.
  replies:
    - q: Did Hesper find water?
      a: |
        It found clays, {{a hint that there could have been=>proof that there was}} liquid water in the past. Organics were absent {{where it touched down=>from the whole asteroid}}.
    - q: Timeline?
      a: |
        | When | What |
        |---|---|
        | {{Aug 17, 2031=>Jul 18, 2031}} | Lift-off |
        | {{October 2033=>October 2032}} | Arrival at Myrrha |
        | 2036 | {{52 g=>52 kg}} of material delivered to Earth |
    - q: Will there be another?
      a: |
        A successor {{is on the drawing board, with no money behind it so far=>will go ahead=>has been proposed by Ana Dragomir}}.
    - q: Which instrument failed?
      a: |
        <<The passages don't name it.>> {{One of the five gave out early in the flight=>The instrument that detected clay minerals failed shortly after launch}}, leaving four.
- language: en
  passages:
    - |
      Tenant handbook, Ashgrove Homes. Rent is due on the 1st. A late fee of £25 applies once it is more than seven days overdue. We give 48 hours' notice before entering your home, except in emergencies.
    - |
      Emergency repairs (no heating in winter, major leaks) are attended within 24 hours, and routine repairs within 28 days. Tenants replace light bulbs and smoke alarm batteries. You may paint walls if you restore the original colour before leaving. Deposits are returned within ten days of agreeing any deductions. We make no deductions for fair wear and tear. Quiet hours are 23:00 to 07:00.
  replies:
    - q: I can only pay on the 5th this month
      a: |
        <<Thanks for the heads-up.>> Four days late is {{too soon to trigger=>enough to trigger}} the £25 fee. It only bites once you're over {{a week=>a fortnight}} behind.
    - q: Can you just walk in?
      a: |
        We let you know two days ahead{{ unless it's an emergency=> in every case, without exception=>, in writing}}.
    - q: Boiler's out and it's January, no heat
      a: |
        <<That sounds miserable, sorry.>> It {{counts as an emergency=>is a routine repair}}. Someone will {{be round=>have it fixed}} within a day.{{=> We'll drop off electric heaters in the meantime.}}
    - q: Can I paint the bedroom green, and will I lose my deposit over scuffs?
      a: |
        Go for it{{, just put it back as it was when you move out=>, and feel free to leave it green when you move out}}. Ordinary wear {{won't be held against you=>is deducted from the deposit}}. You'll see the money within ten days of {{any deductions being settled=>handing in the keys}}.
- language: en
  passages:
    - |
      The Eiffel Tower is an iron tower in Paris, built for the World's Fair of 1889. It is named after Gustave Eiffel, whose company designed and built it. Construction took a little over two years.
    - |
      A group of artists and writers protested against the tower in 1887. Its permit was to last twenty years, but it was kept, partly because it had proved useful for radio transmission.
    - |
      It was the tallest structure in the world until 1930. The tower is repainted about every seven years, using some 60 tonnes of paint. In hot weather the metal expands, and the tower can grow by up to 15 cm.
  replies:
    - q: Why wasn't it torn down?
      a: |
        Its value for radio was {{one reason=>the sole reason}} it stayed. The original licence covered just {{two decades=>two years}}.
    - q: How long was it the tallest?
      a: |
        For roughly four decades, until {{1930=>1930, when the Chrysler Building overtook it=>1909}}.
    - q: Does it really change size?
      a: |
        <<Strange, isn't it?>> Heat makes the iron swell, {{adding as much as=>always adding exactly}} 15 centimetres.{{=> It stands 330 metres tall.}}
    - q: Did everyone like it?
      a: |
        Far from it. {{Some=>All of the city's}} artists and authors {{spoke out against it=>protested against its paint=>such as Maupassant spoke out against it}} in 1887. That was two years {{ahead of=>after}} the fair it was put up for.
- language: en
  passages:
    - |
      Metrolink fares. A single costs $2.80 and includes transfers for 90 minutes. When you pay with the same card, you are never charged more than $8 in a day. Riders aged 65 and over pay half fare, except on weekdays between 7:00 and 9:00 a.m. Children under 5 ride free.
    - |
      Trains run every 15 minutes from 5 a.m. to midnight, and all night on Fridays and Saturdays. Folding bicycles are allowed at all times; other bicycles are allowed outside rush hours. Lost property is held at Union Street for 30 days. Most stations have elevators. Refunds are available for delays of over 30 minutes.
  replies:
    - q: I'm 70, travelling Tuesday 8:15am. Fare?
      a: |
        {{The full $2.80=>Just $1.40}}. The senior rate {{takes a break=>applies only}} from seven to nine on weekday mornings. Set off after nine and it drops to {{$1.40=>nothing}}.
    - q: Five separate trips today, what will I pay?
      a: |
        No more than eight bucks{{, if you stick to one card=>, however you pay}}. Without the cap, five singles would be {{$14=>$12}}.
    - q: Can I get home at 2am Saturday night?
      a: |
        {{Yep, trains keep going right through the night=>No, the last train is at midnight}}. In the daytime there's one every {{quarter of an hour=>half hour}}.
    - q: bikes and lifts?
      a: |
        A folder can come along {{whenever you like=>off-peak only}}. A regular bike has to {{sit out the rush hour=>have its own ticket}}. You'll find an elevator at {{the majority of stations=>every station=>Union Street}}.
- language: en
  passages:
    - |
      The Dask culture flourished on the Irren plain from about 2400 to 1900 BC. Its people lived in round houses and traded amber for copper. They left no writing.
    - |
      Tell Amun is the largest known Dask site. It was excavated by Liv Haugen between 1968 and 1975. She found 212 graves, some of which held weapons. A large building at the centre may have been a temple.
    - |
      The settlements were abandoned at a time of prolonged drought. Haugen argued that invaders were responsible, but later scholars have found little evidence of violence. Dask pottery has been found as far as 600 km away.
  replies:
    - q: What ended the Dask culture?
      a: |
        <<It's debated.>> People left {{during=>because of}} a long dry spell. Haugen {{blamed=>proved it was}} an invasion. Researchers since have turned up {{scant=>ample}} sign of fighting. In short, the invasion theory {{is poorly backed by later work=>is now the accepted one}}.
    - q: Was there a temple at Tell Amun?
      a: |
        {{Perhaps: a big central building could have served as one=>Yes: a large temple stood at the centre}}.{{=> Haugen found weapons in the temple.}}
    - q: Who were they?
      a: |
        They were a people of the Irren plain who thrived for {{some five centuries=>some five millennia}}. Their homes were circular{{=> and thatched}}. They swapped {{their amber for copper=>their copper for amber}}, and we have no written records from them.
    - q: Who discovered Tell Amun?
      a: |
        Liv Haugen {{dug there from 1968 to 1975=>discovered it in 1968}}. There were arms in {{a number=>each}} of the 212 burials.
