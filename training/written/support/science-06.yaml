- language: en
  passages:
    - |
      The liver weighs about 1.5 kilograms and is the heaviest internal organ. It makes bile, stores glycogen and breaks down drugs. Even when two thirds are removed it can grow back. Cirrhosis may follow hepatitis, heavy drinking or fatty liver disease. Thomas Starzl attempted the first human transplant of the organ in 1963.
    - |
      Each kidney holds about a million nephrons, and together the pair filter 180 litres of fluid daily. They also secrete erythropoietin, which stimulates red cell production, so kidney failure often brings anaemia. Diabetes leads all other causes of chronic kidney disease. Joseph Murray transplanted a kidney between identical twins in 1954.
    - |
      The spleen sits under the left ribs, where it removes worn red cells and keeps a reserve of platelets. It can rupture after a blow to the abdomen. People can live without it but are more prone to bacterial infection and are offered extra vaccines. Glandular fever sometimes causes it to swell.
    - |
      The gallbladder stores and concentrates bile, releasing it after a fatty meal. Around eighty per cent of gallstones consist of cholesterol, and the remainder of pigment. Many cause no symptoms. Keyhole removal of the organ was first carried out in 1985, and patients commonly go home on the same day.
  replies:
    - q: What is the leading cause of cirrhosis?
      a: |
        {{A=>The leading}} cause of cirrhosis is heavy drinking.
    - q: What is the leading cause of chronic kidney disease?
      a: |
        The leading cause of chronic kidney disease is {{diabetes=>anaemia=>hepatitis}}.
    - q: Where is bile made?
      a: |
        Bile is made in the {{liver=>gallbladder}}. It is let out after fatty food.
    - q: When was a gallbladder first removed?
      a: |
        A gallbladder was first removed {{by keyhole surgery =>}}in 1985.
    - q: How much does the spleen weigh?
      a: |
        <<{{The passages do not say how much the spleen weighs.=>The spleen weighs about 1.5 kilograms.}}>>
    - q: What are most gallstones made of?
      a: |
        Most gallstones are made of {{cholesterol=>pigment=>worn red cells}}.
- language: en
  passages:
    - |
      Tyrannosaurus lived in western North America about 67 million years ago and reached twelve metres in length. Henry Osborn named it in 1905. A nearly complete skeleton, nicknamed Sue, was dug up in South Dakota in 1990. Its bite marks have been found on the bones of Triceratops and Edmontosaurus.
    - |
      Megalosaurus was the first dinosaur to receive a scientific name, given by William Buckland in 1824 to bones from an Oxfordshire quarry. Iguanodon followed a year later; Gideon Mantell mistook its thumb spike for a horn. Richard Owen coined the word Dinosauria in 1842 for these two animals and Hylaeosaurus.
    - |
      Archaeopteryx, from the Solnhofen limestone of Bavaria, combined feathered wings with teeth and a long bony tail. It lived 150 million years ago and was about as big as a raven. The fine grain of the rock preserved impressions of the plumage. A dozen skeletons have been recovered since 1861.
    - |
      Spinosaurus had a crocodile-like snout and a sail supported by spines 1.6 metres tall. Ernst Stromer described it in 1915 from Egyptian remains, which were destroyed when Munich was bombed in 1944. Later finds in Morocco revealed a paddle-shaped tail. Its conical teeth suggest that it lived largely on fish.
  replies:
    - q: When was the first Tyrannosaurus fossil found?
      a: |
        <<{{The passages do not date the first find of a Tyrannosaurus fossil.=>The first Tyrannosaurus fossil was found in 1905.=>The first Tyrannosaurus fossil was found in South Dakota in 1990.}}>>
    - q: When was Iguanodon named?
      a: |
        Iguanodon was named in {{1825=>1824=>1842}}.
    - q: What was the sail of Spinosaurus for?
      a: |
        <<{{What the sail of Spinosaurus was for is not explained.=>The sail of Spinosaurus was a paddle for living on fish.}}>>
    - q: Who invented the word dinosaur?
      a: |
        The word dinosaur, as Dinosauria, was invented by {{Richard Owen=>William Buckland}}.
    - q: Who named Archaeopteryx?
      a: |
        <<{{I can't see who named Archaeopteryx.=>Archaeopteryx was named by Ernst Stromer in 1861.}}>>
    - q: Where were the original Spinosaurus bones found?
      a: |
        The original Spinosaurus bones were found in {{Egypt=>Morocco=>Munich}}. Bombing wrecked them in 1944.
- language: en
  passages:
    - |
      Bluetooth was developed at Ericsson in the 1990s and named after a Danish king who united warring tribes. It hops among 79 channels in the 2.4 gigahertz band to avoid interference. A low-energy variant was added in 2010. It connects headphones, keyboards and fitness trackers over about ten metres.
    - |
      The first 802.11 standard of 1997 offered two megabits per second. The name Wi-Fi was devised by a branding firm in 1999. Signals at five gigahertz are faster than those at 2.4 but pass less easily through walls. The original WEP encryption proved easy to break and was superseded by WPA.
    - |
      Near-field communication works at 13.56 megahertz over a distance of a few centimetres. Passive tags need no battery, since they draw power from the reader's field. Nokia, Philips and Sony founded an industry forum in 2004. The technology is found in payment cards, passports and hotel room keys.
    - |
      GPS was built by the US Department of Defense, which launched the first satellite in 1978 and declared the system fully operational in 1995. A receiver needs signals from four satellites to fix its position. Deliberate degradation of civilian accuracy ended in May 2000. Europe runs a comparable system called Galileo.
  replies:
    - q: When was NFC invented?
      a: |
        {{An industry forum for NFC was set up=>NFC was invented}} in 2004 by Nokia, Philips and Sony.
    - q: Why don't NFC tags need batteries?
      a: |
        Passive NFC tags don't need batteries because they {{take their energy from the reader=>use a low-energy variant of Bluetooth}}.
    - q: What is Bluetooth most used for?
      a: |
        Bluetooth is {{used, among other things,=>most used}} for headphones.
    - q: When did GPS become fully operational?
      a: |
        GPS became fully operational in {{1995=>1978=>May 2000}}.
    - q: When was WPA introduced?
      a: |
        <<{{The passages have no date for the introduction of WPA.=>WPA was introduced in 1999.}}>> It took over from WEP.
    - q: Which Wi-Fi band is better through walls?
      a: |
        The Wi-Fi band that is better through walls is {{2.4=>five}} gigahertz.
- language: en
  passages:
    - |
      Green tea is heated soon after picking, which stops the leaves from oxidising. Japanese makers generally use steam and Chinese makers a hot pan. It should be brewed at about 75 degrees for two minutes, as boiling water draws out bitterness. Well-known kinds include sencha, longjing and gunpowder.
    - |
      Black tea is rolled and allowed to oxidise fully before drying. Assam is malty, while Darjeeling is lighter and floral. Steep it for four minutes in freshly boiled water. Earl Grey is a blend scented with bergamot oil and named after a British prime minister who took office in 1830.
    - |
      Rooibos is not a true tea but comes from a shrub of South Africa's Cederberg mountains. It has no caffeine and little tannin. The leaves turn red when bruised and left in heaps. Benjamin Ginsberg began trading it in 1904, and the European Union protected the name in 2021.
    - |
      Oolong is partly oxidised and is associated with Fujian and Taiwan. The leaves are either twisted into strips or rolled into tight balls, and may be infused several times. Some styles are roasted over charcoal. Bubble tea, a sweet drink with tapioca pearls, originated in Taiwan during the 1980s.
  replies:
    - q: When was Earl Grey tea created?
      a: |
        <<{{The passages do not say when Earl Grey tea was created.=>Earl Grey tea was created in 1830.}}>> Its scent comes from bergamot.
    - q: How do the Japanese stop tea oxidising?
      a: |
        The Japanese generally stop tea oxidising by {{steaming it=>heating it in a pan=>roasting it over charcoal}}.
    - q: What's the most popular green tea?
      a: |
        {{A well-known=>The most popular}} green tea is sencha.
    - q: Where does bubble tea come from?
      a: |
        Bubble tea comes from {{Taiwan=>Fujian}}.
    - q: How long should oolong steep?
      a: |
        <<{{No steeping time for oolong is given.=>Oolong should steep for four minutes.}}>> The same leaves can be used more than once.
    - q: Why not use boiling water on green tea?
      a: |
        You should not use boiling water on green tea because it {{makes the drink bitter=>stops the leaves from oxidising}}.
- language: en
  passages:
    - |
      Aluminium is the most abundant metal in the Earth's crust and is refined from bauxite. It was a costly rarity until Charles Hall and Paul Héroult independently devised electrolytic smelting in 1886. A thin oxide film protects it from corrosion. Smelters consume so much electricity that they are often sited near dams.
    - |
      Titanium was discovered in Cornwall in 1791 by William Gregor. It is as strong as many steels but 45 per cent lighter, and bone bonds to it readily. Most of the ore mined becomes white pigment for paint rather than metal. The Kroll process made industrial production possible in the 1940s.
    - |
      Tungsten melts at 3,422 degrees, the highest figure for any metal. William Coolidge found a way to draw it into lamp filaments in 1910. Its carbide is used in drill bits and cutting tools. The symbol W derives from wolfram. Deposits are worked in Portugal, Bolivia, China and Vietnam.
    - |
      Stainless steel contains at least 10.5 per cent chromium, which forms a self-healing surface layer. Harry Brearley made it in Sheffield in 1913 while seeking better gun barrels. The common 304 grade also has eight per cent nickel. Adding molybdenum, as in grade 316, improves resistance to salt water.
  replies:
    - q: Who discovered aluminium?
      a: |
        {{Electrolytic smelting of aluminium was invented=>Aluminium was discovered}} by Charles Hall and Paul Héroult in 1886.
    - q: What is the main use of titanium ore?
      a: |
        The main use of titanium ore is {{white paint pigment=>metal for bone=>drill bits}}.
    - q: Which country mines the most tungsten?
      a: |
        <<{{The passages do not rank the countries that mine tungsten.=>The country that mines the most tungsten is Portugal.}}>>
    - q: What makes 316 steel better in seawater?
      a: |
        What makes 316 steel better in seawater is {{molybdenum=>nickel=>titanium}}.
    - q: When was tungsten discovered?
      a: |
        Tungsten was {{made into lamp filaments=>discovered}} in 1910 by William Coolidge.
    - q: Which metal has the highest melting point?
      a: |
        The metal with the highest melting point is {{tungsten=>titanium}}, at 3,422 degrees.
- language: en
  passages:
    - |
      The Tour de France was created in 1903 to boost sales of the newspaper L'Auto, and Maurice Garin won the first edition. The leader's yellow jersey appeared in 1919. The race has 21 stages and has usually finished on the Champs-Élysées since 1975. Famous climbs include the Tourmalet, the Galibier and Alpe d'Huez.
    - |
      The Giro d'Italia has been run since 1909, normally in May. Its leader wears pink because the organising newspaper is printed on pink paper. Alfredo Binda, Fausto Coppi and Eddy Merckx share the record of five victories. Hugo Koblet of Switzerland became the first foreign winner in 1950.
    - |
      Spain's Vuelta began in 1935 and was interrupted by the civil war. It moved from April to late summer in 1995. The leader's jersey has changed colour several times and has been red since 2010. The Angliru, with ramps of 23 per cent, was first climbed in 1999.
    - |
      Paris–Roubaix is a one-day race of about 260 kilometres, some 55 of them over cobbles. It was founded in 1896 by two textile manufacturers and ends in a velodrome. The winner receives a mounted cobblestone. A women's edition was added in 2021 and was won by Lizzie Deignan.
  replies:
    - q: Why is the Tour leader's jersey yellow?
      a: |
        <<{{The passages do not say why the Tour leader's jersey is yellow.=>The Tour leader's jersey is yellow because the newspaper L'Auto was printed on yellow paper.}}>>
    - q: Why is the Giro leader's jersey pink?
      a: |
        The Giro leader's jersey is pink {{to match the pages of the paper behind the race=>to boost sales of L'Auto}}.
    - q: Who won the first Giro?
      a: |
        The first Giro {{to go to a foreigner =>}}was won by Hugo Koblet.
    - q: Which is the oldest of these races?
      a: |
        The oldest of these races is {{Paris–Roubaix=>the Tour de France}}.
    - q: What's the highest climb in the Tour?
      a: |
        {{A famous=>The highest}} climb in the Tour is the Tourmalet.
    - q: Since when has the Vuelta been in late summer?
      a: |
        The Vuelta has been in late summer since {{1995=>1935=>2010}}. Before that it was held in {{April=>May}}.
- language: en
  passages:
    - |
      Venus has a surface temperature of 465 degrees, higher than on any other planet, because its dense carbon dioxide atmosphere traps heat. It rotates backwards, once in 243 Earth days. Clouds of sulphuric acid hide the ground. The Soviet probe Venera 7 made the first soft landing there in 1970.
    - |
      Mercury is the smallest planet and the closest to the Sun, which it orbits every 88 days. With almost no atmosphere, it cools to minus 180 degrees at night. Mariner 10 flew past in 1974, and MESSENGER entered orbit in 2011 and confirmed that ice lies in shadowed polar craters.
    - |
      Mars looks red because its dust is rich in iron oxide. Olympus Mons rises 22 kilometres above the plains. Asaph Hall discovered the two small moons, Phobos and Deimos, in 1877. The Viking landers arrived in 1976, and the helicopter Ingenuity made its first flight in April 2021.
    - |
      Jupiter is more than twice as massive as the other planets combined and spins once in under ten hours. Galileo saw its four large moons in 1610. The Great Red Spot, a storm wider than Earth, has been shrinking for a century. Voyager 1 revealed faint rings in 1979.
  replies:
    - q: Which planet is hottest at the surface?
      a: |
        The planet that is hottest at the surface is {{Venus=>Mercury}}. Its {{thick carbon dioxide air holds=>clouds of iron oxide hold}} the heat in.
    - q: Why does Venus rotate backwards?
      a: |
        <<{{The passages don't explain why Venus rotates backwards.=>Venus rotates backwards because of its dense carbon dioxide atmosphere.}}>>
    - q: Who discovered the Great Red Spot?
      a: |
        <<{{The discoverer of the Great Red Spot is not named.=>The Great Red Spot was discovered by Galileo in 1610.}}>>
    - q: When were Jupiter's rings found?
      a: |
        Jupiter's rings were found in {{1979=>1610=>1974}} by {{Voyager 1=>Mariner 10}}.
    - q: When was MESSENGER launched?
      a: |
        MESSENGER {{began orbiting Mercury=>was launched to Mercury}} in 2011.
    - q: Who found the moons of Mars?
      a: |
        The moons of Mars were found by {{Asaph Hall=>Galileo=>the Viking landers}}.
- language: en
  passages:
    - |
      Cooked rice should be cooled within an hour and kept in the fridge for no more than a day, because spores of Bacillus cereus survive cooking and produce a toxin at room temperature. Reheat it only once, until steaming. Rinsing before cooking removes surface starch and keeps the grains separate.
    - |
      Store potatoes somewhere cool and dark. Light turns the skin green and raises the level of solanine, so green parts should be cut away. Floury varieties such as King Edward suit roasting and mashing, while waxy ones such as Charlotte hold their shape in salads. Boiling takes about twenty minutes.
    - |
      A fresh egg sinks in water, whereas an old one floats because its air cell has grown. Boil for six minutes for a runny yolk or ten for a firm one. The grey-green ring around an overcooked yolk is iron sulphide. Hard-boiled eggs keep for a week when refrigerated.
    - |
      Dried red kidney beans contain a lectin that causes vomiting unless it is destroyed by ten minutes of hard boiling. Soak them overnight and discard the water. Slow cookers may not get hot enough. Tinned beans are already cooked, and lentils can go into the pan without any soaking.
  replies:
    - q: How long does cooked rice keep in the fridge?
      a: |
        Cooked rice keeps in the fridge for {{24 hours at most=>a week}}.
    - q: How long do cooked beans keep?
      a: |
        <<{{The passages do not cover how long cooked beans keep.=>Cooked beans keep for a week when refrigerated.}}>>
    - q: Why do old eggs float?
      a: |
        Old eggs float because {{the pocket of air inside has got bigger=>they contain iron sulphide}}.
    - q: How long do potatoes take to roast?
      a: |
        Potatoes take about twenty minutes to {{boil=>roast}}. <<I have no other timing.>>
    - q: Do all dried beans contain the toxic lectin?
      a: |
        {{Dried red kidney beans=>All dried beans}} contain the toxic lectin. A ten-minute rolling boil gets rid of it.
    - q: Which potato is good for salad?
      a: |
        A potato that is good for salad is {{Charlotte=>King Edward}}, as it {{doesn't fall apart=>is floury}}.
