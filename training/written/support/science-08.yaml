- language: en
  passages:
    - |
      Aspirin was prepared in pure form by Felix Hoffmann at Bayer in 1897 and marketed two years later. It blocks the production of prostaglandins, as John Vane showed in 1971. Low doses make platelets less sticky. It is not given to children under sixteen because of a link with Reye's syndrome.
    - |
      Paracetamol relieves pain and fever but has little effect on inflammation. It went on sale in Britain in 1956. Adults should take no more than four grams a day, since an overdose damages the liver. The antidote, acetylcysteine, works best when it is started within eight hours.
    - |
      Ibuprofen was discovered by Stewart Adams's team at Boots in 1961, during a search for an arthritis treatment. It became a prescription drug in 1969 and was sold over the counter from 1983. Side effects include indigestion, headache and stomach ulcers. It is best taken with food.
    - |
      Morphine was isolated from opium by Friedrich Sertürner in about 1805 and named after the god of dreams. Its use spread once the hypodermic needle arrived in the 1850s. It can cause constipation, dependence and slowed breathing. Naloxone reverses an overdose within a few minutes.
  replies:
    - q: When was paracetamol discovered?
      a: |
        Paracetamol was {{put on the British market=>discovered}} in 1956.
    - q: When was ibuprofen discovered?
      a: |
        Ibuprofen was discovered in {{1961=>1969=>1983}} at {{Boots=>Bayer}}.
    - q: What is the antidote to aspirin?
      a: |
        <<{{The passages name no antidote to aspirin.=>The antidote to aspirin is acetylcysteine.=>The antidote to aspirin is naloxone.}}>>
    - q: Why can't children have aspirin?
      a: |
        Children can't have aspirin because it {{has been tied to Reye's syndrome=>makes platelets less sticky=>can cause slowed breathing}}.
    - q: Who invented the hypodermic needle?
      a: |
        <<{{Who invented the hypodermic needle is not stated.=>The hypodermic needle was invented by Friedrich Sertürner.}}>> It came into use in the 1850s.
    - q: When did aspirin go on sale?
      a: |
        Aspirin went on sale in {{1899=>1897=>1956}}.
- language: en
  passages:
    - |
      Everest, 8,849 metres high, was first climbed on 29 May 1953 by Edmund Hillary and Tenzing Norgay. Reinhold Messner and Peter Habeler reached the top without bottled oxygen in 1978. Deaths on the mountain result from avalanches, falls and altitude sickness. Its English name honours a surveyor general of India.
    - |
      K2 stands on the border of Pakistan and China and, at 8,611 metres, is lower only than Everest. Its name is a surveyor's label from 1856. An Italian expedition put Lino Lacedelli and Achille Compagnoni on the summit in 1954. A Nepali team made the first winter ascent in 2021.
    - |
      Kilimanjaro is a dormant volcano in Tanzania with three cones: Kibo, Mawenzi and Shira. Kibo carries the summit, at 5,895 metres. Hans Meyer and Ludwig Purtscheller climbed it in 1889. Trekking routes include Marangu, Machame and Lemosho. The ice cap has shrunk by 85 per cent since 1912.
    - |
      Edward Whymper's party reached the top of the Matterhorn in July 1865, but four of the seven died on the descent when a rope broke. The peak rises to 4,478 metres above Zermatt. Glaciers carved its four faces. The Schmid brothers climbed the north face in 1931.
  replies:
    - q: Who first climbed K2 without oxygen?
      a: |
        <<{{The passages do not say who first climbed K2 without oxygen.=>K2 was first climbed without oxygen by Reinhold Messner and Peter Habeler.}}>>
    - q: What is the second highest mountain?
      a: |
        The second highest mountain is {{K2=>Kilimanjaro}}, at {{8,611=>8,849}} metres.
    - q: What's the easiest route up Kilimanjaro?
      a: |
        {{One=>The easiest}} route up Kilimanjaro is Marangu.
    - q: Which is Kilimanjaro's highest cone?
      a: |
        Kilimanjaro's highest cone is {{Kibo=>Mawenzi}}.
    - q: When was the Matterhorn first climbed in winter?
      a: |
        <<{{I find no record of when the Matterhorn was first climbed in winter.=>The Matterhorn was first climbed in winter in 1931.}}>>
    - q: How many of Whymper's party survived?
      a: |
        {{Three=>Four=>Seven}} of Whymper's party survived.
- language: en
  passages:
    - |
      The transistor was demonstrated at Bell Labs in December 1947 by John Bardeen and Walter Brattain, using a crystal of germanium. Silicon later took over because it tolerates heat better and forms a stable oxide. The Regency TR-1 pocket radio went on sale in 1954 with four transistors.
    - |
      Jack Kilby of Texas Instruments built the first integrated circuit in 1958, and Robert Noyce of Fairchild devised a version that was easier to manufacture. Early chips went into missiles and the Apollo guidance computer. Kilby received a Nobel Prize in 2000, ten years after Noyce's death.
    - |
      Intel's 4004 of 1971 was the first commercial microprocessor. It was designed for a Japanese calculator maker, Busicom, and contained 2,300 transistors. The 8088 was chosen for the IBM PC in 1981. Intel left the memory business in 1985 to concentrate on processors.
    - |
      Flash memory was invented by Fujio Masuoka at Toshiba in the 1980s. It keeps data without power by trapping charge on an insulated gate. Each cell survives only a limited number of erasures, so controllers spread writes evenly. It is used in phones, cameras and solid-state drives.
  replies:
    - q: When was Intel founded?
      a: |
        <<{{The passages do not say when Intel was founded.=>Intel was founded in 1971.=>Intel was founded in 1958 by Robert Noyce.}}>>
    - q: When did Noyce die?
      a: |
        Noyce died in {{1990=>2000=>1985}}.
    - q: What was the first transistor made of?
      a: |
        The first transistor was made of {{germanium=>silicon}}.
    - q: Why did IBM choose the 8088?
      a: |
        IBM chose the 8088 {{for its PC in 1981=>because it was easier to manufacture}}. <<Its reasons are not reported.>>
    - q: How many transistors were in Kilby's circuit?
      a: |
        <<{{The number of transistors in Kilby's circuit is not given.=>There were four transistors in Kilby's circuit.=>There were 2,300 transistors in Kilby's circuit.}}>>
    - q: Why do flash controllers spread out writes?
      a: |
        Flash controllers spread out writes because {{cells wear out after so many erasures=>flash keeps data without power}}.
- language: en
  passages:
    - |
      The Arctic tern makes the longest migration of any bird, about 70,000 kilometres a year between the polar regions. It nests on the ground and dives at intruders. Sand eels and small crustaceans are among its foods. Ringed birds have lived for more than thirty years.
    - |
      The bar-tailed godwit flies from Alaska to New Zealand without landing, a journey of up to eleven days. Before leaving it doubles its weight and shrinks its digestive organs. On the way back it stops on the mudflats of the Yellow Sea to feed on worms and clams.
    - |
      The wandering albatross has a wingspan of up to 3.5 metres, greater than that of any other living bird. It soars for hours without flapping. Pairs breed only every second year because rearing a chick takes about twelve months. Many adults drown on longline hooks.
    - |
      Common swifts can remain airborne for ten months, eating and probably sleeping in flight. They arrive in Europe in May and leave for Africa by August. Nests are built under eaves. British numbers have fallen by more than half since 1995, and nest bricks are now fitted in some new houses.
  replies:
    - q: Which bird migrates furthest?
      a: |
        The bird that migrates furthest is the {{Arctic tern=>bar-tailed godwit=>wandering albatross}}.
    - q: Why are swifts declining in Britain?
      a: |
        Swifts in Britain are declining{{, having more than halved since 1995=> because nest bricks are fitted in new houses=> because their nests are built under eaves}}. <<The passages do not give a cause.>>
    - q: How long do albatrosses live?
      a: |
        <<{{How long albatrosses live is not mentioned.=>Albatrosses live for more than thirty years.}}>>
    - q: Why do wandering albatrosses breed every other year?
      a: |
        Wandering albatrosses breed every other year because {{one chick needs around a year of care=>they remain airborne for ten months}}.
    - q: What's the staple food of Arctic terns?
      a: |
        {{One=>The staple}} food of Arctic terns is sand eels.
    - q: Where do godwits stop over?
      a: |
        Godwits stop over at the Yellow Sea on the way {{back from=>to}} New Zealand.
- language: en
  passages:
    - |
      Chocolate is made from cacao beans that are fermented for about six days, dried and roasted. The tree is native to the Amazon, but Ivory Coast now grows more than any other country. Ghana, Ecuador and Indonesia are also producers. The pods sprout directly from the trunk.
    - |
      Coenraad van Houten's firm patented a press for separating cocoa butter in 1828. Fry's of Bristol moulded the first eating bar in 1847, and Daniel Peter produced milk chocolate in Switzerland in 1875. Four years later Rodolphe Lindt invented conching, which gives a smooth texture.
    - |
      To temper dark chocolate, melt it at 45 degrees, cool it to 27 and rewarm it to 31. Properly tempered chocolate is glossy and snaps cleanly. A grey bloom appears when fat migrates to the surface. A few drops of water will make melted chocolate seize into a paste.
    - |
      White chocolate contains cocoa butter, sugar and milk but no cocoa solids. Nestlé was selling it in Europe by 1936. European rules require at least twenty per cent cocoa butter. It scorches easily and should be melted gently, and slow baking turns it into a caramel-coloured blond chocolate.
  replies:
    - q: Who invented white chocolate?
      a: |
        White chocolate was {{being sold by Nestlé by=>invented by Nestlé in}} 1936.
    - q: When was conching invented?
      a: |
        Conching was invented in {{1879=>1875=>1828}} by {{Rodolphe Lindt=>Daniel Peter}}.
    - q: What temperature do I temper milk chocolate at?
      a: |
        You temper {{dark=>milk}} chocolate by taking it to 45, then 27, then 31 degrees. <<No other figures are given.>>
    - q: Where is most cacao grown, by country?
      a: |
        The country where the most cacao is grown is {{Ivory Coast=>Ghana=>Ecuador}}.
    - q: Which country is the second biggest cacao grower?
      a: |
        <<{{The passages do not establish the second biggest cacao grower.=>The second biggest cacao grower is Indonesia.}}>>
    - q: Why does chocolate go grey?
      a: |
        Chocolate goes grey because {{fat moves to the outside=>drops of water make it seize=>it scorches easily}}.
- language: en
  passages:
    - |
      The Mariana Trench reaches nearly 11,000 metres at the Challenger Deep, the lowest point of the oceans. It formed where the Pacific plate sinks beneath a smaller one. Jacques Piccard and Don Walsh descended there in the Trieste in 1960, and James Cameron made a solo dive in 2012.
    - |
      Hydrothermal vents were first seen in 1977 near the Galápagos, from the submersible Alvin. Their giant tube worms have no mouth and depend on bacteria that oxidise hydrogen sulphide. Black smokers get their colour from metal sulphides, and the water can exceed 350 degrees without boiling because of the pressure.
    - |
      The Great Barrier Reef extends for 2,300 kilometres off Queensland and comprises some 2,900 reefs. James Cook ran aground on it in 1770. A marine park was declared in 1975. Pressures on the coral include warming water, cyclones and crown-of-thorns starfish, and mass bleaching struck in 2016.
    - |
      The Gulf Stream carries warm water north from Florida at up to nine kilometres an hour. Benjamin Franklin had a chart of it printed around 1770 to speed the mail. The current leaves the coast at Cape Hatteras and sheds large rotating rings that can last for a year.
  replies:
    - q: When was the Mariana Trench discovered?
      a: |
        <<{{The passages do not say when the Mariana Trench was discovered.=>The Mariana Trench was discovered in 1960 by Piccard and Walsh.}}>>
    - q: When were hydrothermal vents discovered?
      a: |
        Hydrothermal vents were discovered in {{1977=>1960=>1975}}, using {{Alvin=>the Trieste}}.
    - q: Who discovered the Gulf Stream?
      a: |
        The Gulf Stream was {{shown on a chart printed for=>discovered by}} Benjamin Franklin around 1770.
    - q: Why doesn't vent water boil?
      a: |
        Vent water doesn't boil because of the {{pressure=>metal sulphides}}.
    - q: When was the reef's first mass bleaching?
      a: |
        The reef had {{a=>its first}} mass bleaching in 2016.
    - q: What is the deepest point in the ocean?
      a: |
        The deepest point in the ocean is the Challenger Deep, almost {{11,000=>2,900}} metres down.
- language: en
  passages:
    - |
      An ankle sprain is a stretched or torn ligament, most often on the outer side of the joint. Rest it, raise it and apply wrapped ice for up to twenty minutes at a time. Mild cases settle in about two weeks. Balance exercises lower the chance of a repeat.
    - |
      Plantar fasciitis causes heel pain that is worst with the first steps of the morning. Risk factors include long hours of standing, tight calves and excess weight. Treatment may involve stretching, insoles or night splints. Most people recover within a year, and surgery is seldom needed.
    - |
      Tennis elbow affects the tendons on the outside of the elbow and results from repeated gripping. Fewer than one in ten patients play tennis. Golfer's elbow is the equivalent on the inner side. Steroid injections ease the pain briefly but give poorer results in the long term.
    - |
      Shin splints produce an ache along the inner edge of the shinbone, typically after a sudden increase in running. Switching to swimming or cycling lets the leg recover. Pain concentrated at one spot may signal a stress fracture, which needs six to eight weeks away from impact.
  replies:
    - q: How long do shin splints take to heal?
      a: |
        <<{{The passages do not say how long shin splints take to heal.=>Shin splints take six to eight weeks to heal.=>Shin splints take about two weeks to heal.}}>>
    - q: Which side of the ankle is usually sprained?
      a: |
        The side of the ankle usually sprained is the {{outer=>inner}} one.
    - q: What is the best treatment for plantar fasciitis?
      a: |
        {{A possible=>The best}} treatment for plantar fasciitis is night splints.
    - q: What causes tennis elbow?
      a: |
        Tennis elbow is caused by {{gripping things over and over=>steroid injections=>excess weight}}.
    - q: Why is heel pain worst in the morning?
      a: |
        <<{{Why heel pain is worst in the morning isn't explained.=>Heel pain is worst in the morning because of tight calves.}}>>
    - q: Where does golfer's elbow hurt?
      a: |
        Golfer's elbow hurts on the {{inside=>outside}} of the joint.
- language: en
  passages:
    - |
      The metre was defined in France in the 1790s as one ten-millionth of the distance from the pole to the equator. A platinum-iridium bar served as the standard from 1889. Since 1983 the unit has been fixed by the distance that light travels in a set fraction of a second.
    - |
      Anders Celsius proposed his temperature scale in 1742, with zero for boiling water and 100 for freezing; it was reversed soon afterwards. Daniel Fahrenheit had introduced his own scale in 1724 and made reliable mercury thermometers. The two scales coincide at minus forty degrees.
    - |
      Louis Essen built the first accurate caesium clock in England in 1955, and the second was redefined in atomic terms in 1967. Leap seconds have been inserted since 1972 because the Earth's rotation is irregular. Optical clocks based on strontium or ytterbium are more precise still.
    - |
      For 130 years the kilogram was the mass of a metal cylinder kept at Sèvres. Comparisons showed that its copies were drifting by tens of micrograms. In 2019 the unit was tied to the Planck constant, which can be related to mass with a Kibble balance.
  replies:
    - q: Who invented the thermometer?
      a: |
        <<{{The passages do not say who invented the thermometer.=>The thermometer was invented by Daniel Fahrenheit in 1724.}}>>
    - q: When was the second redefined?
      a: |
        The second was redefined in {{1967=>1955=>1972}}.
    - q: Who reversed the Celsius scale?
      a: |
        The Celsius scale was reversed {{shortly after 1742=>by Daniel Fahrenheit}}. <<I can't add more from these sources.>>
    - q: What defines the kilogram now?
      a: |
        The kilogram is now defined by {{the Planck constant=>a metal cylinder at Sèvres=>a platinum-iridium bar}}.
    - q: When was the Kibble balance invented?
      a: |
        <<{{No date appears for the invention of the Kibble balance.=>The Kibble balance was invented in 2019.}}>>
    - q: Why are there leap seconds?
      a: |
        There are leap seconds because {{the planet does not spin evenly=>caesium clocks are drifting}}.
