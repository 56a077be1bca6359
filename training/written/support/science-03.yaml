- language: en
  passages:
    - |
      The Akashi Kaikyo Bridge links Kobe with Awaji Island and opened in April 1998. Its central span was planned at 1,990 metres, but the earthquake of 1995 moved the towers almost a metre further apart. Pendulum dampers inside the towers counter swaying in typhoons. The deck carries six lanes of road traffic and no railway.
    - |
      Work on the Golden Gate Bridge began in January 1933 under chief engineer Joseph Strauss and took just over four years. A safety net saved nineteen workers. The main span is 1,280 metres long, and the orange paint was chosen because it stands out in fog. The original concrete deck was replaced with steel in 1986.
    - |
      The Millau Viaduct carries a motorway across the Tarn valley in southern France on seven concrete piers. Designed by Michel Virlogeux with Norman Foster, the cable-stayed structure rises 343 metres at its highest mast. It cost about 400 million euros and opened in December 2004, relieving summer traffic jams in the town below.
    - |
      The first Tacoma Narrows Bridge collapsed in November 1940, four months after opening, when a wind of 64 kilometres an hour set its slender deck twisting. Motorists had nicknamed it Galloping Gertie. No person died. A replacement with deep stiffening trusses was finished in 1950, and a parallel crossing was added in 2007.
  replies:
    - q: When did construction of the Akashi bridge begin?
      a: |
        <<{{The passages do not say when construction of the Akashi bridge began.=>Construction of the Akashi bridge began in 1995.}}>> It has been open since {{1998=>2004}}.
    - q: When was the Golden Gate Bridge finished?
      a: |
        The Golden Gate Bridge was finished in {{1937=>1933=>1950}}, after a little more than four years' work.
    - q: Why was the Golden Gate's deck replaced?
      a: |
        The Golden Gate's deck was replaced {{with a steel one in 1986=>because wind set it twisting=>because of an earthquake}}. <<The reason isn't stated.>>
    - q: When did the first Tacoma Narrows Bridge open?
      a: |
        The first Tacoma Narrows Bridge opened in {{July 1940=>November 1940=>1950}}. It was brought down by {{wind=>an earthquake}}.
    - q: Who designed Galloping Gertie?
      a: |
        <<{{The designer of Galloping Gertie is not named.=>Galloping Gertie was designed by Joseph Strauss.}}>>
    - q: Why is the Golden Gate orange?
      a: |
        The Golden Gate is orange because the colour {{is easy to see in fog=>saved nineteen workers}}.
- language: en
  passages:
    - |
      The blue whale can reach 30 metres and 150 tonnes, making it the heaviest animal alive. It feeds almost entirely on krill, filtered through baleen plates. Hunting reduced the Antarctic population to a few hundred before protection came in 1966. Remaining threats include ship strikes, underwater noise and entanglement in fishing gear.
    - |
      Sperm whales are the biggest toothed predators and have brains weighing about eight kilograms. They dive for an hour or more in pursuit of squid, which they locate by echolocation. The waxy spermaceti in the head was once made into candles. Females live in stable family groups, whereas adult males roam alone into polar waters.
    - |
      Humpbacks migrate up to 8,000 kilometres between cold feeding grounds and tropical breeding areas. Males produce long songs, which became widely known through a record issued by Roger Payne in 1970. Some groups trap herring by blowing nets of bubbles. Researchers tell individuals apart by the black and white pattern beneath the tail.
    - |
      The bowhead spends its whole life in Arctic seas and uses its massive skull to break ice. Stone harpoon points recovered from living animals suggest a lifespan above 200 years, longer than that of any other mammal. Its blubber may be half a metre thick. It has no dorsal fin and eats tiny copepods.
  replies:
    - q: What is the biggest threat to blue whales today?
      a: |
        {{One threat=>The biggest threat}} to blue whales today is being hit by ships.
    - q: Which mammal lives longest?
      a: |
        The mammal that lives longest is the {{bowhead=>blue=>sperm}} whale. It appears to pass two centuries.
    - q: Why do humpbacks sing?
      a: |
        <<{{The passages do not explain why humpbacks sing.=>Humpbacks sing to trap herring.=>Humpbacks sing to tell individuals apart.}}>> The songs come from the {{males=>females}}.
    - q: What does the heaviest living animal eat?
      a: |
        The heaviest living animal, the blue whale, eats {{little besides krill=>mainly squid=>tiny copepods}}.
    - q: When were sperm whales protected?
      a: |
        <<{{I have no date for the protection of sperm whales.=>Sperm whales were protected in 1966.}}>>
    - q: How do scientists identify individual humpbacks?
      a: |
        Scientists identify individual humpbacks by {{the markings on the tail's underside=>their long songs=>the dorsal fin}}.
- language: en
  passages:
    - |
      Lead-acid batteries, invented by Gaston Planté in 1859, were the first that could be recharged. Each cell gives about two volts. They are heavy but cheap, and deliver the strong current needed to start an engine. If one is left discharged, sulphate crystals harden on the plates and permanently reduce its capacity.
    - |
      Sony put the lithium-ion battery on the market in 1991, building on research by Whittingham, Goodenough and Yoshino, who shared a Nobel Prize in 2019. Cells supply about 3.6 volts and usually have a graphite anode. Cathode materials include cobalt oxide, manganese oxide and iron phosphate. Heat and long periods at full charge speed up ageing.
    - |
      Nickel-cadmium cells deliver 1.2 volts and perform well in the cold. They were common in cordless tools until the European Union restricted them on account of cadmium's toxicity. Nickel-metal hydride cells, sold from 1989, have the same voltage and two to three times the capacity, and powered the early Toyota Prius.
    - |
      Alkaline batteries use zinc and manganese dioxide with a potassium hydroxide electrolyte. Lewis Urry developed the modern form in the 1950s. They are rated at 1.5 volts and keep for up to ten years on the shelf. Exhausted cells may leak, leaving a white crust that can be cleaned off with vinegar.
  replies:
    - q: What was the first rechargeable battery?
      a: |
        The first rechargeable battery was the {{lead-acid=>nickel-cadmium=>lithium-ion}} type of 1859.
    - q: Who invented the nickel-cadmium battery?
      a: |
        <<{{The passages do not tell us who invented the nickel-cadmium battery.=>The nickel-cadmium battery was invented by Lewis Urry in the 1950s.}}>>
    - q: What voltage is a NiMH cell?
      a: |
        The voltage of a NiMH cell is {{1.2=>1.5=>3.6}} volts, like that of nickel-cadmium.
    - q: What is the most used lithium-ion cathode?
      a: |
        {{One=>The most used}} lithium-ion cathode is cobalt oxide. The anode is normally {{graphite=>zinc}}.
    - q: Why do alkaline batteries leak?
      a: |
        Alkaline batteries {{can leak once they are used up=>leak because sulphate crystals harden on the plates}}. Vinegar removes the residue.
    - q: Why did the EU restrict NiCd batteries?
      a: |
        The EU restricted NiCd batteries because {{cadmium is poisonous=>exhausted cells may leak=>nickel-metal hydride has three times the capacity}}.
- language: en
  passages:
    - |
      The International Monetary Fund was conceived at Bretton Woods in July 1944 and began financial operations in 1947, with France as its first borrower. It lends to countries with balance-of-payments difficulties. Voting power follows each member's quota. By custom its managing director is European, while its headquarters are in Washington.
    - |
      The World Bank finances long-term projects such as roads, dams and schools, raising most of its money by selling bonds. Eugene Meyer was its first president, and Robert McNamara greatly expanded lending between 1968 and 1981. An arm for the poorest countries, the IDA, was added in 1960. Borrowers include India, Indonesia and Brazil.
    - |
      The World Trade Organization replaced the GATT on 1 January 1995, following the Uruguay Round of negotiations. It is based in Geneva and takes decisions by consensus. China joined in 2001 and Russia in 2012. Its appeals body stopped functioning in 2019 after the United States blocked the appointment of new judges.
    - |
      The Bank for International Settlements was set up in Basel in 1930 to handle German reparations. It is owned by central banks and hosts the committee that writes capital rules for commercial lenders. The first Basel accord was issued in 1988, and a third was agreed in 2010 in response to the financial crisis.
  replies:
    - q: Who is the World Bank's largest borrower?
      a: |
        <<{{The passages do not single out the World Bank's largest borrower.=>The World Bank's largest borrower is India.=>The World Bank's largest borrower is France.}}>>
    - q: Which country first borrowed from the IMF?
      a: |
        The country that first borrowed from the IMF was {{France=>India=>Uruguay}}.
    - q: Who was the first head of the IMF?
      a: |
        <<{{The first head of the IMF is not named in the text.=>The first head of the IMF was Eugene Meyer.}}>> Traditionally the post goes to a European.
    - q: Why was the BIS founded?
      a: |
        The BIS was founded {{to manage Germany's reparation payments=>to write capital rules for commercial lenders=>in response to the financial crisis}}. That was in {{1930=>1944}}.
    - q: When did China apply to join the WTO?
      a: |
        China {{became a member of=>applied to join}} the WTO in 2001.
    - q: Where does the World Bank get most of its funds?
      a: |
        The World Bank gets most of its funds from {{bond sales=>members' quotas=>central banks}}.
- language: en
  passages:
    - |
      Sourdough is raised by a culture of wild yeasts and lactic acid bacteria. The acids give the bread its tang and slow the growth of mould. A starter kept at room temperature needs feeding daily, whereas one in the fridge can go a week. Loaves are commonly proved overnight and baked at 240 degrees in a covered pot.
    - |
      Bagels are boiled for about a minute before baking, which sets the crust and makes them chewy. They are mentioned in community regulations from Kraków dated 1610, and emigrants later took them to New York. The Montreal style is smaller, poached in honey water and baked over wood. Toppings include sesame, poppy seed and onion.
    - |
      Irish soda bread contains no yeast: buttermilk reacts with bicarbonate of soda to release carbon dioxide. The dough should be handled as little as possible and put in the oven at once. A cross is cut in the top. Baking takes around 40 minutes at 200 degrees, and the loaf is best on the day it is made.
    - |
      Ciabatta was created in 1982 by Arnaldo Cavallari, a miller in the Veneto who wanted an Italian rival to the baguette. Its very wet dough produces large, irregular holes. The name means slipper. British supermarkets began stocking it in 1985, and it is now often split and grilled for sandwiches.
  replies:
    - q: When were bagels invented?
      a: |
        Bagels were {{already being written about=>invented}} in Kraków in 1610.
    - q: Why are bagels chewy?
      a: |
        Bagels are chewy because {{they get a short boil ahead of the oven=>their dough is very wet=>they are baked over wood}}.
    - q: Why is a cross cut in soda bread?
      a: |
        <<{{The passages do not say why a cross is cut in soda bread.=>A cross is cut in soda bread to release carbon dioxide.}}>>
    - q: When was ciabatta invented?
      a: |
        Ciabatta was invented in {{1982=>1985}} by Arnaldo Cavallari. He meant it to compete with the {{baguette=>bagel}}.
    - q: How long do you bake sourdough?
      a: |
        You bake sourdough {{in a lidded pot=>for around 40 minutes}} at 240 degrees. <<That is all the detail I have.>>
    - q: How often do I feed a refrigerated starter?
      a: |
        You feed a refrigerated starter {{about weekly=>daily}}.
- language: en
  passages:
    - |
      The Hubble Space Telescope was carried into orbit by the shuttle Discovery in April 1990. Its 2.4-metre mirror had been ground to the wrong shape, blurring images until astronauts fitted corrective optics in 1993. Four more servicing missions followed, the last in 2009. It circles about 530 kilometres up and observes visible and ultraviolet light.
    - |
      The James Webb telescope left French Guiana on an Ariane 5 on 25 December 2021. Eighteen beryllium segments form a mirror 6.5 metres across, coated in gold to reflect infrared light. It operates 1.5 million kilometres from Earth behind a five-layer sunshield. The project cost some ten billion dollars and was repeatedly delayed.
    - |
      Kepler searched for planets by watching 150,000 stars for slight dips in brightness. Launched in 2009, it lost a second reaction wheel in 2013 but carried on in a modified mission called K2. It was retired in 2018 when its fuel ran out, having found more than 2,600 confirmed planets, including Kepler-22b and Kepler-186f.
    - |
      The Chandra observatory has studied X-rays from black holes and supernova remnants since 1999. Its nested mirrors are coated with iridium, and its elongated orbit takes it a third of the way to the Moon. It is named after the astrophysicist Subrahmanyan Chandrasekhar and is operated from a control centre in Massachusetts.
  replies:
    - q: What was the first planet Kepler found?
      a: |
        {{One planet=>The first planet}} Kepler found was Kepler-22b.
    - q: Why was Kepler retired?
      a: |
        Kepler was retired because it {{had no fuel left=>lost a second reaction wheel=>had found 2,600 planets}}. This happened in {{2018=>2013}}.
    - q: How much did Hubble cost?
      a: |
        <<{{The cost of Hubble is not in these passages.=>Hubble cost some ten billion dollars.}}>>
    - q: How many times was Hubble serviced?
      a: |
        Hubble was serviced {{five=>four}} times, from 1993 to 2009.
    - q: Which shuttle launched Chandra?
      a: |
        <<{{The sources don't say which shuttle launched Chandra.=>Chandra was launched by the shuttle Discovery in 1999.}}>>
    - q: What are Webb's mirrors coated with?
      a: |
        Webb's mirrors are coated with {{gold=>beryllium=>iridium}}. The coating reflects {{infrared=>ultraviolet}} light.
- language: en
  passages:
    - |
      Coast redwoods grow in a narrow foggy belt of California and Oregon. The tallest known tree, Hyperion, is a redwood of about 116 metres that was located in 2006. The species can sprout again from its stump, and tannin in the wood deters insects. Logging removed about 95 per cent of the original forest.
    - |
      Giant sequoias occur in scattered groves on the western slope of the Sierra Nevada. General Sherman, 84 metres high, has a greater trunk volume than any other living tree. The cones open in the heat of a fire, which also clears the ground for seedlings. Bark at the base can be 60 centimetres thick.
    - |
      Bristlecone pines survive on dry dolomite soils above 3,000 metres. One specimen, Methuselah, was sampled by Edmund Schulman in 1957 and is more than 4,800 years old; its location is kept secret. Slow growth produces dense, resinous wood that resists rot. Individual needles may stay on the branch for forty years.
    - |
      Baobabs store water in swollen trunks and stand leafless through the dry season. Six of the eight species are native only to Madagascar. The African species opens its white flowers at night and is visited by bats, moths and bushbabies. The fruit pulp is made into drinks, and the bark fibre into rope.
  replies:
    - q: What species is the tallest tree?
      a: |
        The species of the tallest tree is the {{coast redwood=>giant sequoia}}. The record holder is called {{Hyperion=>General Sherman=>Methuselah}}.
    - q: How old is General Sherman?
      a: |
        <<{{General Sherman's age is not given.=>General Sherman is more than 4,800 years old.}}>> It stands {{84=>116}} metres tall.
    - q: What is the main pollinator of the African baobab?
      a: |
        {{The night visitors of the African baobab include=>The main pollinators of the African baobab are}} moths and bats.
    - q: Where are most baobab species from?
      a: |
        Most baobab species are from {{Madagascar=>the Sierra Nevada}}, which has three quarters of them to itself.
    - q: Why is Methuselah's location secret?
      a: |
        <<{{No reason is offered for keeping Methuselah's location secret.=>Methuselah's location is secret because logging removed 95 per cent of the original forest.}}>>
    - q: How does fire help sequoias?
      a: |
        Fire helps sequoias by {{opening their cones and baring the soil for young trees=>making them sprout again from the stump=>deterring insects}}.
- language: en
  passages:
    - |
      A bicycle chain should be replaced once it has lengthened by 0.5 per cent on eleven-speed drivetrains, or 0.75 per cent on those with fewer gears. A worn chain grinds down the cassette teeth. Apply one drop of lubricant to each link and wipe off the excess, because oil left on the outside attracts grit.
    - |
      Road tyres are typically inflated to between 80 and 100 psi, and mountain bike tyres to between 25 and 35. Punctures may be caused by glass, thorns or a displaced rim tape. Two small slits side by side indicate a pinch flat, which happens when an underinflated tube is squeezed against the rim.
    - |
      Hydraulic disc brakes use either mineral oil or DOT fluid, and the two must never be mixed. A spongy lever points to air in the line, which is cured by bleeding. Squealing often means that the pads are contaminated. Clean rotors with isopropyl alcohol, and fit new pads when less than one millimetre of material remains.
    - |
      Set the saddle so that your leg is straight with the heel on the pedal at its lowest point. Pain at the front of the knee suggests a seat that is too low, and rocking hips one that is too high. Carbon seatposts need assembly paste in place of grease and are usually tightened to five newton metres.
  replies:
    - q: What is the most common cause of punctures?
      a: |
        {{A possible=>The most common}} cause of punctures is glass. Thorns can do it too.
    - q: Why is my brake lever spongy?
      a: |
        Your brake lever is likely spongy because {{air has got into the line=>the pads are contaminated}}. The fix is to {{bleed the brakes=>clean the rotors with isopropyl alcohol}}.
    - q: At what wear should a 9-speed chain be replaced?
      a: |
        A 9-speed chain should be replaced at {{0.75=>0.5}} per cent wear.
    - q: What torque for an aluminium seatpost?
      a: |
        The usual torque for {{a carbon=>an aluminium}} seatpost is five newton metres. <<I found no other figure.>>
    - q: What pressure do gravel tyres need?
      a: |
        <<{{The passages don't cover the pressure that gravel tyres need.=>Gravel tyres need between 25 and 35 psi.}}>>
    - q: Why do my hips rock when I pedal?
      a: |
        Your hips probably rock when you pedal because the saddle is too {{high=>low}}.
