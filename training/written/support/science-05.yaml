- language: en
  passages:
    - |
      Monarch butterflies from eastern North America fly up to 4,800 kilometres to spend the winter in Mexican fir forests. The roosts became known to science in 1975. Their caterpillars eat only milkweed, whose toxins make the adults unpalatable to birds. The return journey north takes three or four generations to complete.
    - |
      Periodical cicadas spend thirteen or seventeen years underground sucking sap from roots. They emerge when the soil reaches 18 degrees, in such numbers that predators cannot eat them all. Males call by buckling ribbed membranes called tymbals. Adults live for about five weeks and are eaten by birds, squirrels and turtles.
    - |
      Fireflies are beetles that make light by oxidising luciferin in the abdomen. Each species has its own pattern of flashes for attracting mates. The larvae hunt snails and slugs in damp soil. Females of the genus Photuris mimic the signals of other species and devour the males that respond. About 2,000 species have been described.
    - |
      Leafcutter ants do not eat the foliage they carry, but use it to grow a fungus on which the colony feeds. A mature nest may hold eight million workers and reach six metres deep. The queen can live for more than ten years. Bacteria on the workers' bodies produce antibiotics that suppress parasitic moulds.
  replies:
    - q: Why do birds avoid monarchs?
      a: |
        Birds avoid monarchs because {{milkweed poisons make them taste bad=>they mimic the signals of other species=>they emerge in such numbers}}.
    - q: When was the monarch first described?
      a: |
        {{The monarch's winter roosts were first documented by scientists=>The monarch was first described}} in 1975.
    - q: What do leafcutter ants eat?
      a: |
        Leafcutter ants eat {{a fungus that they cultivate=>the foliage they carry=>sap from roots}}.
    - q: How long do adult fireflies live?
      a: |
        <<{{How long adult fireflies live is not covered.=>Adult fireflies live for about five weeks.}}>>
    - q: What is the chief predator of cicadas?
      a: |
        {{The predators of cicadas include=>The chief predators of cicadas are}} squirrels.
    - q: What triggers cicadas to emerge?
      a: |
        Cicadas are triggered to emerge by {{the ground warming to 18 degrees=>damp soil=>the calls of the males}}.
- language: en
  passages:
    - |
      Wilhelm Röntgen discovered X-rays in November 1895 and soon made an image of his wife's hand. Bone absorbs the rays more strongly than soft tissue and therefore appears white. A chest film delivers about 0.1 millisieverts, comparable to ten days of natural background. Radiographs are used for fractures, pneumonia and dental decay.
    - |
      Computed tomography combines X-ray views from many angles into cross-sections. Godfrey Hounsfield built the first scanner at EMI, and a patient's brain was imaged in 1971. A chest scan takes seconds and gives about seven millisieverts. Iodine contrast may be injected to show blood vessels, with caution in people whose kidneys are weak.
    - |
      Magnetic resonance imaging uses a strong magnet and radio waves, with no ionising radiation. The loud knocking is caused by gradient coils vibrating as they switch. Examinations last from twenty minutes to an hour, and gadolinium is sometimes given as contrast. Paul Lauterbur and Peter Mansfield shared a Nobel Prize for the method in 2003.
    - |
      Medical ultrasound sends pulses of high-frequency sound into the body and times the echoes. Gel is spread on the skin because an air gap would reflect the waves. Ian Donald published on its use in obstetrics in Glasgow in 1958. The Doppler mode measures blood flow, and portable machines are now carried in ambulances.
  replies:
    - q: When was MRI invented?
      a: |
        <<{{The passages do not give the year MRI was invented.=>MRI was invented in 2003.=>MRI was invented in 1971.}}>>
    - q: Why is an MRI so loud?
      a: |
        An MRI is so loud because {{its gradient coils shake when switched=>it sends pulses of high-frequency sound=>it uses radio waves}}.
    - q: What is the radiation dose of a chest CT?
      a: |
        The radiation dose of a chest CT is around {{7=>0.1}} mSv. That is about seventy times a plain chest X-ray.
    - q: Who invented ultrasound?
      a: |
        Ultrasound {{in obstetrics was written up=>was invented}} by Ian Donald in 1958.
    - q: What contrast agent is used in MRI?
      a: |
        The contrast agent used in MRI is {{gadolinium=>iodine=>gel}}.
    - q: When did Hounsfield win the Nobel Prize?
      a: |
        <<{{Nothing here mentions a Nobel Prize for Hounsfield.=>Hounsfield won the Nobel Prize in 2003.}}>> He made the earliest CT scanner.
- language: en
  passages:
    - |
      The Suez Canal opened in November 1869 after ten years of digging directed by Ferdinand de Lesseps. It runs 193 kilometres and needs no locks, because the two seas are at nearly the same level. Egypt nationalised it in 1956. In March 2021 the container ship Ever Given blocked it for six days.
    - |
      A French attempt to cut through Panama collapsed in 1889 amid disease and bankruptcy. The United States resumed work in 1904 and finished in 1914. Locks lift vessels 26 metres to Gatun Lake. Panama assumed control at the end of 1999, and wider locks opened in 2016. Cargoes include grain, gas and cars.
    - |
      The Kiel Canal joins the North Sea to the Baltic and spares traffic the passage around Jutland. Completed in 1895, it was widened between 1907 and 1914 to take battleships. The waterway is 98 kilometres long and handles about 27,000 transits a year. The Treaty of Versailles opened it to all nations.
    - |
      Governor DeWitt Clinton championed the Erie Canal, which linked Albany with Buffalo in 1825. Freight costs between the Great Lakes and New York fell by around ninety per cent. The original channel had 83 locks and was only 1.2 metres deep. Commercial traffic dwindled after the St Lawrence Seaway opened in 1959.
  replies:
    - q: When did work on the Suez Canal begin?
      a: |
        Work on the Suez Canal began in about {{1859=>1869=>1889}}.
    - q: When did work on the Kiel Canal begin?
      a: |
        <<{{The passages don't say when work on the Kiel Canal began.=>Work on the Kiel Canal began in 1907.=>Work on the Kiel Canal began in 1895.}}>>
    - q: Why does Suez have no locks?
      a: |
        Suez has no locks because {{the sea level is almost equal at both ends=>the channel is only 1.2 metres deep}}.
    - q: What is the top cargo through Panama?
      a: |
        {{One cargo=>The top cargo}} through Panama is grain.
    - q: Who led the French attempt at Panama?
      a: |
        <<{{The leader of the French attempt at Panama is not given.=>The French attempt at Panama was led by DeWitt Clinton.}}>> The effort failed in {{1889=>1904}}.
    - q: Why was the Kiel Canal widened?
      a: |
        The Kiel Canal was widened {{so that battleships would fit=>because the Treaty of Versailles opened it to all nations}}.
- language: en
  passages:
    - |
      The Orlen marsh frog was described in 1911 by Agathe Runn from specimens caught near Lake Sevrin. Adults are four centimetres long and breed in April in flooded meadows. Numbers have fallen by half since 1990, chiefly through drainage; road traffic and a skin fungus play smaller parts. It eats midges, spiders and small snails.
    - |
      The banded cave newt lives in only three limestone caverns of the Dorrat hills. It is blind, grows to eleven centimetres and can go two years without food. The species was given legal protection in 1974. Tomas Ferrel bred it in captivity in 1998, and forty young were released six years later.
    - |
      Kessler's toad occupies dunes and heath along the northern coast. It spawns in June in shallow pools, and the tadpoles transform within five weeks. Glands behind the eyes give off a bitter secretion. Herons, grass snakes and crows prey on it. A survey in 2017 counted 6,400 adults at nineteen sites.
    - |
      The Sevrin wetland reserve was established in 1983 and covers 5,200 hectares of reedbed and meadow. It was enlarged in 2005 with land from a former airfield. Some 210 bird species have been recorded there. The eastern boardwalk is closed from March to July so that nesting bitterns are not disturbed.
  replies:
    - q: Who discovered the banded cave newt?
      a: |
        The banded cave newt was {{bred in captivity=>discovered}} by Tomas Ferrel in 1998.
    - q: What is the main cause of the marsh frog's decline?
      a: |
        The main cause of the marsh frog's decline is {{drainage=>a skin fungus=>road traffic}}.
    - q: Why was the Sevrin reserve established?
      a: |
        The Sevrin reserve was established {{in 1983=>so that nesting bitterns are not disturbed=>because marsh frog numbers had fallen by half}}. <<Its purpose is not spelled out.>>
    - q: When were captive-bred newts released?
      a: |
        Captive-bred newts were released in {{2004=>1998=>2005}}. There were {{forty=>nineteen}} of them.
    - q: What does Kessler's toad eat?
      a: |
        <<{{The passages do not describe what Kessler's toad eats.=>Kessler's toad eats midges, spiders and small snails.=>Kessler's toad eats grass snakes.}}>>
    - q: When does Kessler's toad breed?
      a: |
        Kessler's toad breeds in {{June=>April}}, in {{shallow pools=>flooded meadows}}.
- language: en
  passages:
    - |
      Bakelite, announced by Leo Baekeland in 1909, was the first fully synthetic plastic. It is made from phenol and formaldehyde and cannot be melted again once set. Because it resists heat and does not conduct electricity, it was moulded into switches, telephones and radio cases. Jewellery made from it is now collected.
    - |
      Wallace Carothers synthesised nylon at DuPont in 1935. Its first commercial use was in toothbrush bristles in 1938, and stockings went on national sale two years later. During the war, output was diverted to parachutes and ropes. The fibre is strong and elastic but weakens after long exposure to sunlight.
    - |
      Polyethylene is produced in greater quantity than any other plastic. Chemists at ICI made it by accident under high pressure in 1933, and it was used to insulate radar cables. Karl Ziegler's catalysts allowed a denser form in 1953. Today it goes into pipes, bottles, bags and artificial joints.
    - |
      Roy Plunkett found PTFE in 1938 when a cylinder of refrigerant gas turned out to contain a slippery white powder. It was trademarked as Teflon in 1945. The strength of its carbon-fluorine bonds makes it almost inert. A French engineer, Marc Grégoire, applied it to frying pans in the 1950s.
  replies:
    - q: What was nylon first used for?
      a: |
        Nylon was first used commercially for {{toothbrush bristles=>stockings=>parachutes}}.
    - q: What is most polyethylene used for?
      a: |
        {{Some=>Most}} polyethylene is used for pipes.
    - q: When was Teflon discovered?
      a: |
        Teflon was discovered in {{1938=>1945=>1933}} by {{Roy Plunkett=>Marc Grégoire}}.
    - q: Why does nylon weaken in sunlight?
      a: |
        <<{{The passages give no explanation of why nylon weakens in sunlight.=>Nylon weakens in sunlight because of its carbon-fluorine bonds.=>Nylon weakens in sunlight because it is elastic.}}>>
    - q: What is the most produced plastic?
      a: |
        The most produced plastic is {{polyethylene=>nylon=>Bakelite}}.
    - q: When did Bakelite go out of production?
      a: |
        <<{{I can't find that Bakelite went out of production, or when.=>Bakelite went out of production during the war.}}>>
- language: en
  passages:
    - |
      Uruguay hosted and won the first football World Cup in 1930, beating Argentina 4–2. Thirteen teams took part, only four of them from Europe, as the crossing took two weeks. Lucien Laurent of France scored the opening goal, and Guillermo Stábile finished with eight, more than anyone else. There was no qualifying competition.
    - |
      The 1970 tournament in Mexico was the first to allow substitutes and to use yellow and red cards, though nobody was sent off. Brazil defeated Italy in the final and kept the Jules Rimet Trophy, having won it three times. Pelé, Gérson, Jairzinho and Carlos Alberto scored in that match. Some games began at noon.
    - |
      The first Women's World Cup was staged in China in 1991 with twelve teams and matches of eighty minutes. The United States beat Norway 2–1, with both goals coming from Michelle Akers. The field grew to 24 in 2015 and to 32 in 2023, when Spain took the title in Sydney.
    - |
      The European Championship was the idea of Henri Delaunay, whose name the trophy bears. The Soviet Union won the first edition in Paris in 1960. Denmark triumphed in 1992 despite failing to qualify, having been called in to replace Yugoslavia. Greece were surprise winners in 2004, beating the hosts, Portugal, twice.
  replies:
    - q: Who was top scorer at the 1930 World Cup?
      a: |
        The top scorer at the 1930 World Cup was {{Guillermo Stábile=>Lucien Laurent}}, with eight goals.
    - q: Who was top scorer at the 1970 World Cup?
      a: |
        {{One scorer in the final of=>The top scorer at}} the 1970 World Cup was Pelé.
    - q: Who got the first red card at the 1970 World Cup?
      a: |
        {{No player=>Carlos Alberto}} got a red card at the 1970 World Cup.
    - q: Why was Yugoslavia replaced in 1992?
      a: |
        Yugoslavia was replaced in 1992 {{by Denmark=>because it failed to qualify}}. <<The passages leave out the reason.>>
    - q: Who won the first Women's World Cup?
      a: |
        The first Women's World Cup was won by {{the United States=>Norway=>China}}.
    - q: Who won the 2015 Women's World Cup?
      a: |
        <<{{The winner of the 2015 Women's World Cup is not stated.=>The 2015 Women's World Cup was won by Spain.}}>> It had {{24=>32}} teams.
- language: en
  passages:
    - |
      A government bond pays a fixed coupon and returns its face value at maturity. When interest rates rise, existing bonds fall in price because new issues offer better returns. Long maturities are the most sensitive. Holders include pension funds, insurers and foreign central banks. Britain began issuing inflation-linked gilts in 1981.
    - |
      John Bogle launched the first index fund for ordinary investors in 1976, raising just eleven million dollars. Such funds copy a market benchmark instead of picking shares, which keeps their fees low. Exchange-traded funds, which can be bought throughout the day, appeared in Canada in 1990 and in the United States in 1993.
    - |
      The Dow Jones Industrial Average was first published in 1896 with twelve companies and has had thirty since 1928. It is weighted by share price. On 19 October 1987 it lost 22.6 per cent, its worst single day. General Electric, the last original member, was dropped from the list in 2018.
    - |
      The S&P 500 took its present form in 1957 and weights companies by market value. A committee selects the members, which must be profitable at the time they join. The index covers about eighty per cent of American stock market capitalisation. It fell by 57 per cent between October 2007 and March 2009.
  replies:
    - q: Who holds the most government bonds?
      a: |
        {{Some=>The most}} government bonds are held by pension funds.
    - q: Where did ETFs first appear?
      a: |
        ETFs first appeared in {{Canada=>the United States=>Britain}}, in {{1990=>1976}}.
    - q: What was the S&P 500's worst day?
      a: |
        <<{{The passages do not identify the S&P 500's worst day.=>The S&P 500's worst day was 19 October 1987, when it lost 22.6 per cent.}}>>
    - q: How is the Dow weighted?
      a: |
        The Dow is weighted by {{the price of each share=>market value}}.
    - q: Why was GE dropped from the Dow?
      a: |
        GE was dropped from the Dow {{in 2018=>because members must be profitable=>because it was the last original member}}. <<No cause is mentioned.>>
    - q: Why are index funds cheap?
      a: |
        Index funds are cheap because they {{track a benchmark and do no stock picking=>can be bought throughout the day}}.
- language: en
  passages:
    - |
      Tropical cyclones form over seas warmer than about 26.5 degrees and seldom within five degrees of the equator, where the Coriolis effect is too weak. They are called hurricanes in the Atlantic and typhoons in the western Pacific. Storm surge has historically caused most of the deaths. The five-step Saffir-Simpson scale rates wind speed only.
    - |
      Tornadoes are rotating columns of air that descend from thunderstorms. The United States records about 1,200 a year, in states such as Kansas, Oklahoma and Texas. Tetsuya Fujita introduced a damage scale in 1971, and an enhanced version replaced it in 2007. The Tri-State tornado of 1925 killed 695 people.
    - |
      Hail grows as updraughts hold ice pellets aloft among supercooled droplets. Clear layers form when water freezes slowly, and cloudy layers when rapid freezing traps air. A stone twenty centimetres across fell in South Dakota in 2010. Cars, roofs and aircraft are all vulnerable, and yearly insured losses run into billions.
    - |
      A lightning channel heats the air to nearly 30,000 degrees, and the sudden expansion is heard as thunder. The sound travels a kilometre in about three seconds. Lake Maracaibo in Venezuela has the highest density of flashes on Earth. Benjamin Franklin described his kite experiment in 1752 and promoted the lightning rod.
  replies:
    - q: Which state has the most tornadoes?
      a: |
        <<{{The passages do not say which state has the most tornadoes.=>The state with the most tornadoes is Kansas.=>The state with the most tornadoes is South Dakota.}}>>
    - q: What kills most people in hurricanes?
      a: |
        Historically, most people in hurricanes have been killed by {{storm surge=>wind=>tornadoes}}.
    - q: When was the Saffir-Simpson scale introduced?
      a: |
        <<{{When the Saffir-Simpson scale was introduced is not recorded here.=>The Saffir-Simpson scale was introduced in 1971.}}>> It has five levels.
    - q: Why are cyclones rare at the equator?
      a: |
        Cyclones are rare at the equator because {{there is too little Coriolis effect=>the seas are warmer than 26.5 degrees}}.
    - q: What was the deadliest tornado in the world?
      a: |
        {{One deadly tornado=>The deadliest tornado in the world}} was the Tri-State tornado of 1925, with 695 victims.
    - q: Where is lightning most frequent?
      a: |
        Lightning is most frequent at {{Lake Maracaibo=>the equator in the western Pacific}}.
