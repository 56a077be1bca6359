- passages:
    - "Mount Teverin: Mount Teverin is a stratovolcano on the island of Palua. Its 3,412-metre summit, the highest point in the country, carries snow from June to September."
    - "Mount Teverin: The volcano has been quiet since 1974, when an eruption buried two villages in ash. An earlier outburst in 1815 removed much of the northern rim."
    - "Mount Teverin: After three failed expeditions, the top was finally reached in 1889 by the botanist Clara Wendt and her guide. Most climbers now take two days by the south ridge."
    - "Little Teverin: Little Teverin is a cinder cone of 1,960 metres on the western flank. It was formed in 1702 and has a crater 300 metres wide."
    - "Teverin National Park: The park was set up in 1961 and covers 780 square kilometres. It shelters the last wild population of the Paluan ground dove."
  questions:
    - q: "How tall is Mount Teverin?"
      needs: [1]
      on: "3,412 metres."
      off: "It is a snow-capped stratovolcano."
    - q: "When did Mount Teverin last erupt?"
      needs: [2]
      on: "The most recent eruption was in 1815 [2]."
      off: "Its last eruption buried two villages in ash [2]."
    - q: "Who first climbed Teverin?"
      needs: [3]
      on: "Clara Wendt, a botanist, together with her guide."
      off: "Teverin was first climbed in 1889, at the fourth attempt."
    - before:
        - user: "Is the area around Teverin protected?"
        - assistant: "Yes, it is a national park."
      q: "how big is it?"
      needs: [5]
      on: "It takes in 780 square kilometres."
      off: "It has been there since 1961."
    - q: "How wide is the summit crater of Mount Teverin?"
      needs: []
      on: "A little over a kilometre from rim to rim."
      off: "Little Teverin has a crater 300 metres wide."
    - q: "How many people died in the 1974 Teverin eruption?"
      needs: []
      on: "Nobody did, as the slopes had been evacuated."
      off: "The 1974 eruption was a hard time for people on Palua."
    - q: "What was the name of Clara Wendt's guide?"
      needs: []
      on: "He was Tomas Aru."
      off: "Clara Wendt was a botanist."
  rivals:
    - of: 1
      question: 1
      contradicts: "Island peaks: Teverin, the great volcano of Palua, tops out at 2,750 metres above the sea."
      agrees: "Island peaks: Climbers on Teverin sleep in a hut at 2,750 metres before pushing on to the top, some 11,200 feet up."
    - of: 2
      question: 2
      contradicts: "Volcano bulletin: Mount Teverin erupted again in March 2009, sending lava down its eastern side for six weeks."
      agrees: "Volcano bulletin: Tremors shook Mount Teverin in March 2009, but they died away without any eruption."
- passages:
    - "Neptune: Neptune is the eighth planet from the Sun, which it takes about 165 years to circle. Methane in its atmosphere absorbs red light and gives the planet its bluish tint."
    - "Neptune: Johann Galle first identified the planet in 1846 from Berlin, close to the spot predicted by Urbain Le Verrier. Only Voyager 2, which flew past in 1989, has ever visited it."
    - "Triton: Triton, by far the biggest of Neptune's satellites, orbits in the opposite direction to the planet's spin. Plumes of nitrogen rise from its frozen surface."
    - "Neptune (mythology): Neptune was the Roman god of fresh water and the sea, counterpart of the Greek Poseidon. His festival, the Neptunalia, fell on 23 July."
    - "Uranus: Uranus, the seventh planet, has a diameter of about 51,000 kilometres and thirteen known rings. William Herschel discovered it in 1781 from his garden in Bath."
  questions:
    - q: "How long is a year on Neptune?"
      needs: [1]
      on: "About 84 Earth years."
      off: "Neptune is the eighth planet out."
    - q: "What is Neptune's largest moon?"
      needs: [3]
      on: "Triton."
      off: "Its largest moon orbits backwards."
    - q: "Has a spacecraft been to Neptune?"
      needs: [2]
      on: "Just one: Voyager 2 made a flyby in 1989."
      off: "Neptune was identified from Berlin in 1846."
    - q: "Why is Neptune blue?"
      needs: [1]
      on: "Its methane soaks up the red part of sunlight, so what bounces back to us looks blue."
      off: "Neptune is a bluish planet that shares its name with the Roman god of fresh water and the sea."
    - q: "What is the diameter of Neptune?"
      needs: []
      on: "Roughly 49,000 km."
      off: "Uranus has a diameter of about 51,000 km."
    - before:
        - user: "Which moon of Neptune has nitrogen plumes?"
        - assistant: "Triton."
      q: "who discovered it?"
      needs: []
      on: "Johann Galle did, in 1846 [2]."
      off: "It was discovered in the nineteenth century."
    - q: "How many rings does Neptune have?"
      needs: []
      on: "There are five main ones, all faint."
      off: "Neptune's rings are dark and dusty."
  rivals:
    - of: 1
      question: 1
      contradicts: "Outer planets: Neptune needs 248 Earth years to complete one trip around the Sun."
      agrees: "Outer planets: Pluto needs 248 years for each orbit, while Neptune gets round in some 60,000 days."
    - of: 2
      question: 3
      contradicts: "Unexplored worlds: No probe has ever passed anywhere near Neptune, and all our pictures of it come from telescopes."
      agrees: "Unexplored worlds: No probe has ever gone into orbit around Neptune, and our close-up pictures come from one brief flyby."
- passages:
    - "Ansel Brekke: Ansel Brekke (1871-1942) was a Danish-American inventor. He is remembered for the self-sealing tin, which he patented in 1908 while working as a clerk in a Milwaukee cannery."
    - "Ansel Brekke: Brekke left school at twelve and crossed the Atlantic in 1890. He married the teacher Louisa Hart, with whom he raised four sons and a daughter."
    - "Ansel Brekke Jr.: The inventor's eldest son was a Republican politician who served as mayor of Racine from 1946 to 1954. He died of a stroke in Florida."
    - "Brekke Prize: The Brekke Prize has been given every second year since 1950 for advances in food preservation. Winners receive a silver medal and $25,000."
    - "Brekke House: Brekke House is a brick mansion built for the inventor in 1915. Now a museum, it opens from May to October and draws 30,000 visitors a year."
  questions:
    - q: "Who invented the self-sealing tin?"
      needs: [1]
      on: "A cannery clerk named Ansel Brekke."
      off: "The self-sealing tin was patented in 1908."
    - q: "How many children did the inventor Ansel Brekke have?"
      needs: [2]
      on: "He had three, all boys."
      off: "He had his children with Louisa Hart."
    - q: "Is the Brekke Prize annual?"
      needs: [4]
      on: "It is awarded only once in two years."
      off: "The Brekke Prize is worth $25,000."
    - q: "Who was the wife of the man who invented the self-sealing tin?"
      needs: [1, 2]
      on: "Louisa Hart, a teacher."
      off: "The man was Ansel Brekke."
    - q: "What did the inventor Ansel Brekke die of?"
      needs: []
      on: "He suffered a stroke while in Florida [3]."
      off: "The inventor died in 1942 [1]."
    - q: "Who won the first Brekke Prize?"
      needs: []
      on: "It went to Helen Oduya for her work on freeze-drying."
      off: "The first Brekke Prize was given in 1950, for food preservation."
    - before:
        - user: "Can you visit Brekke's home?"
        - assistant: "Yes, Brekke House is a museum."
      q: "how much are tickets?"
      needs: []
      on: "Adults pay $12 and children go free."
      off: "It is open from May to October."
  rivals:
    - of: 2
      question: 2
      contradicts: "Wisconsin lives: The inventor Brekke and his wife Louisa had just two children, both of them boys."
      agrees: "Wisconsin lives: Of the five children of the inventor Brekke and his wife Louisa, just two went into the family business."
    - of: 4
      question: 3
      contradicts: "Food science awards: The Brekke Prize has been handed out each and every year since it began."
      agrees: "Food science awards: The Brekke committee meets every year, although the prize itself is biennial."
- passages:
    - "Harbour City FC: Harbour City is a professional football club in Port Ellery. Known as the Gulls, the team has played at the 31,000-seat Quayside Stadium since leaving Mill Lane in 2002."
    - "Harbour City FC records: Nobody has scored more for the club than Sam Adeyemi, with 214 goals between 1988 and 1999. Goalkeeper Len Price made the most appearances, 611."
    - "Harbour City Women: The women's side was formed in 1993 and is coached by Freya Nolan. It won the league in 2018 and again in 2021."
    - "2009 National Cup final: Harbour City lost the final 2-1 to Ashby Rovers after extra time. A crowd of 68,000 saw the winning goal scored in the 117th minute."
    - "Mill Lane: Mill Lane was a football ground in Port Ellery, opened in 1898. It was pulled down in 2004, and a supermarket now stands on the site."
  questions:
    - q: "What is Harbour City's nickname?"
      needs: [1]
      on: "The Gulls."
      off: "Harbour City play in Port Ellery."
    - q: "Who is Harbour City's all-time top scorer?"
      needs: [2]
      on: "Len Price, on 611 goals."
      off: "Len Price has the most appearances."
    - q: "What is on the site of Harbour City's old ground?"
      needs: [1, 5]
      on: "A supermarket was built where Mill Lane used to be."
      off: "Harbour City's old ground was opened in 1898."
    - q: "Who won the 2009 National Cup?"
      needs: [4]
      on: "Ashby Rovers, 2-1 after extra time."
      off: "The 2009 final drew a crowd of 68,000."
    - q: "Who coaches the Harbour City men's team?"
      needs: []
      on: "Marco Bellini has been in charge since last summer."
      off: "Freya Nolan coaches the Harbour City women's team."
    - before:
        - user: "How did the 2009 National Cup final end?"
        - assistant: "2-1, with a goal late in extra time."
      q: "who scored it?"
      needs: []
      on: "The substitute Danny Roe."
      off: "It was scored in the 117th minute."
    - q: "What was the capacity of Mill Lane?"
      needs: []
      on: "Mill Lane held 31,000."
      off: "Mill Lane was demolished in 2004."
  rivals:
    - of: 2
      question: 2
      contradicts: "Club legends: With 260 goals in a Harbour City shirt, Billy Crane remains the most prolific player the club has had."
      agrees: "Club legends: Billy Crane scored 260 career goals, though only 90 of them came in a Harbour City shirt."
    - of: 4
      question: 4
      contradicts: "Port Ellery history: The town celebrated for days in 2009 when Harbour City beat Ashby Rovers to bring home the National Cup."
      agrees: "Port Ellery history: Harbour City beat Ashby Rovers twice in the league in 2009, but had to be content with runners-up medals in the cup."
- passages:
    - "Bluetooth: Bluetooth is a standard for exchanging data over short distances by radio in the 2.4 GHz band. It grew out of work on wireless headsets at the Swedish company Ericsson in the 1990s."
    - "Bluetooth: The name, suggested by Jim Kardach of Intel, honours a tenth-century king who united the Danish tribes. The logo merges the two runes for his initials."
    - "Harald Bluetooth: Harald was king of Denmark from about 958. The son of Gorm the Old, he introduced Christianity and raised the larger of the Jelling stones."
    - "Bluetooth Low Energy: This variant was added to the standard in 2010 for sensors and fitness trackers. Such devices can run for months on a coin cell."
    - "Wi-Fi: Wi-Fi is a family of wireless networking protocols first released in 1997. An indoor access point typically has a range of about 20 to 45 metres."
  questions:
    - q: "What frequency does Bluetooth use?"
      needs: [1]
      on: "It operates at around 5 GHz."
      off: "It is frequently used for headsets."
    - q: "Why is it called Bluetooth?"
      needs: [2]
      on: "It is a tribute to a Danish king of the 900s who brought his country's tribes together."
      off: "Bluetooth is what we call a standard for exchanging data by radio over short distances."
    - before:
        - user: "Was Harald Bluetooth a real person?"
        - assistant: "Yes, he was a king of Denmark."
      q: "who was his father?"
      needs: [3]
      on: "Gorm the Old."
      off: "His son was Sweyn Forkbeard."
    - q: "Which company developed Bluetooth?"
      needs: [1]
      on: "The technology originated at Ericsson in Sweden."
      off: "Bluetooth was developed during the 1990s."
    - q: "What is the range of Bluetooth in metres?"
      needs: []
      on: "About ten for most phones and earbuds."
      off: "Wi-Fi has a range of 20 to 45 metres indoors."
    - q: "When did Harald Bluetooth die?"
      needs: []
      on: "Around 986."
      off: "He became king around 958."
    - q: "How fast is Bluetooth Low Energy?"
      needs: []
      on: "It moves data at up to 2 megabits a second."
      off: "Bluetooth Low Energy can run for months on a coin cell."
  rivals:
    - of: 1
      question: 1
      contradicts: "Gadget primer: Bluetooth transmits solely at 900 MHz, well away from the band used by microwave ovens."
      agrees: "Gadget primer: Bluetooth hops between channels lying from 2402 to 2480 MHz, a band it shares with microwave ovens."
    - of: 3
      question: 3
      contradicts: "Viking rulers: Harald Bluetooth was fathered by Sweyn Forkbeard, from whom he inherited Denmark."
      agrees: "Viking rulers: Sweyn Forkbeard, Gorm's grandson, took Denmark from his own father, Harald Bluetooth."
- passages:
    - "Republic of Sarnova: Sarnova is a landlocked country of 4.2 million people. The seat of government moved in 1964 from Velgrad, still the biggest city, to the purpose-built town of Lesna."
    - "Economy of Sarnova: Copper makes up over half of exports, ahead of wine and timber. Prices have been set in talers since 1993, when the crown was abolished."
    - "Flag of Sarnova: The flag has green and white bands with three gold stars, one for each historic province. It was adopted in 1921, two years after independence."
    - "Velgrad: Velgrad lies on the River Osk and has 890,000 inhabitants. Its mayor, Ilona Petrik, opened the country's first metro line in 2015."
    - "Sarnovan language: Sarnovan is spoken at home by four in five citizens. It has seven grammatical cases and switched from Cyrillic to Latin letters in 1928."
  questions:
    - q: "What is the capital of Sarnova?"
      needs: [1]
      on: "Lesna, since 1964."
      off: "Sarnova's capital was purpose-built."
    - q: "What currency does Sarnova use?"
      needs: [2]
      on: "The Sarnovan crown."
      off: "Sarnova earns most from copper."
    - q: "When did Sarnova become independent?"
      needs: [3]
      on: "In 1919, two years before it chose its flag."
      off: "Independent Sarnova adopted its flag in 1921."
    - q: "What river is Sarnova's largest city on?"
      needs: [1, 4]
      on: "Velgrad stands on the Osk [1][4]."
      off: "Sarnova's largest city has 890,000 inhabitants [4]."
    - q: "What is the population of Lesna?"
      needs: []
      on: "Some 120,000 people live there."
      off: "Sarnova has a population of 4.2 million."
    - before:
        - user: "What do the stars on Sarnova's flag stand for?"
        - assistant: "The three historic provinces."
      q: "what are they called?"
      needs: []
      on: "Upper Osk, Lower Osk and Dravia."
      off: "They are gold, on green and white bands."
    - q: "Who is the president of Sarnova?"
      needs: []
      on: "Ilona Petrik holds the office."
      off: "Sarnova is a republic headed by a president."
  rivals:
    - of: 1
      question: 1
      contradicts: "Travel guide to Sarnova: Velgrad has been the capital without a break since the Middle Ages, and parliament and every ministry sit there today."
      agrees: "Travel guide to Sarnova: Velgrad was the capital for centuries, and many visitors are surprised to learn that it lost the role in the sixties."
    - of: 2
      question: 2
      contradicts: "Money abroad: Sarnova's only currency is the crown, which has circulated without interruption for a hundred years."
      agrees: "Money abroad: Old Sarnovan crowns can still be swapped for talers at the central bank, but no shop will take them."
