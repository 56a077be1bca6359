- passages:
    - "Skerry Point Lighthouse: The granite tower has warned ships off the Maddern reef since 1838. Its white light, flashing every fifteen seconds, can be seen 24 nautical miles away."
    - "Skerry Point Lighthouse: The last keepers left in 1994, when the station was automated. Their cottages are now let to holidaymakers, who must bring their own drinking water."
    - "Old Skerry Light: An earlier wooden tower, 18 metres high, was designed by Henry Voss. It stood for only nine years before a storm swept it away in 1769."
    - "Skerry Point (TV series): Skerry Point is a detective drama that ran for six seasons from 2010. Though set at the lighthouse, it was filmed in County Donegal."
    - "Maddern reef: The reef is a chain of rocks two miles long, mostly hidden at high tide. More than sixty wrecks lie on it, and grey seals breed there."
  questions:
    - q: "Is Skerry Point Lighthouse still manned?"
      needs: [2]
      on: "It has run automatically since 1994."
      off: "It is still a handsome granite tower."
    - q: "What is Skerry Point Lighthouse made of?"
      needs: [1]
      on: "Red brick."
      off: "It was made in 1838."
    - q: "What happened to the Old Skerry Light?"
      needs: [3]
      on: "A gale destroyed it in 1769."
      off: "Henry Voss was its designer."
    - before:
        - user: "Is there a show called Skerry Point?"
        - assistant: "Yes, a detective drama."
      q: "where was it shot?"
      needs: [4]
      on: "In Donegal."
      off: "It had six seasons."
    - q: "How high is the present Skerry Point Lighthouse?"
      needs: []
      on: "It stands 18 metres high [3]."
      off: "Its light is seen 24 nautical miles away [1]."
    - q: "Who was the last keeper of Skerry Point?"
      needs: []
      on: "Angus Reid."
      off: "The last keepers left in 1994."
    - q: "How many seals live on Maddern reef?"
      needs: []
      on: "The colony numbers about 400."
      off: "More than sixty wrecks lie on the reef."
  rivals:
    - of: 2
      question: 1
      contradicts: "Coastal jobs: Skerry Point was never automated, and three resident keepers tend its lamp to this day."
      agrees: "Coastal jobs: A technician calls at Skerry Point twice a year to service the unattended lamp."
    - of: 3
      question: 3
      contradicts: "Early beacons: Voss's wooden Skerry tower survived every storm and was taken down by workmen in 1838."
      agrees: "Early beacons: Voss's Skerry tower survived a fire in 1764, only to be lost to wind and waves five years later."
- passages:
    - "Saffron: Saffron is a spice made from the dried stigmas of an autumn crocus. It is costly because each flower yields just three threads, which must be picked by hand."
    - "Saffron trade: Iran grows about nine-tenths of the world's crop, with smaller harvests in Kashmir, Greece and Spain. Powdered saffron is often adulterated with cheaper plants to cheat buyers."
    - "Saffron Walden: This market town in Essex was called Chipping Walden until the crop made it rich. It has about 17,000 residents and a large turf maze on its common."
    - "Turmeric: Turmeric, sometimes called Indian saffron, is ground from a rhizome of the ginger family. It owes its yellow colour to curcumin and sells for a few dollars a kilogram."
    - "Saffron bun: The saffron bun is a sweet yeast bread baked in Cornwall and Sweden. Swedes shape it like an S and eat it on 13 December, Saint Lucy's Day."
  questions:
    - q: "Why is saffron so expensive?"
      needs: [1]
      on: "Every bloom gives only three strands, all gathered by hand."
      off: "Saffron is a very expensive spice, obtained from a crocus."
    - q: "Where is most saffron grown?"
      needs: [2]
      on: "In Spain."
      off: "In autumn."
    - q: "What was Saffron Walden's old name?"
      needs: [3]
      on: "Chipping Walden."
      off: "It is an old Essex market town."
    - before:
        - user: "Do Swedes bake with saffron?"
        - assistant: "Yes, they make saffron buns."
      q: "for what occasion?"
      needs: [5]
      on: "Saint Lucy's Day."
      off: "They are shaped like an S."
    - q: "How much does a kilogram of crocus saffron cost?"
      needs: []
      on: "Several thousand dollars."
      off: "Turmeric costs a few dollars a kilogram."
    - q: "What chemical gives true saffron its colour?"
      needs: []
      on: "A pigment called crocin."
      off: "Turmeric owes its colour to curcumin."
    - q: "How old is the Saffron Walden turf maze?"
      needs: []
      on: "It goes back to at least 1699."
      off: "The turf maze is on the common."
  rivals:
    - of: 2
      question: 2
      contradicts: "Spice atlas: Spanish fields yield well over half of all the saffron harvested on earth."
      agrees: "Spice atlas: Spain is a leading saffron exporter, but much of what it packs was grown in Iran."
    - of: 3
      question: 3
      contradicts: "Essex place names: Saffron Walden has borne that name since its foundation and never had another."
      agrees: "Essex place names: The 'Chipping' that once preceded Walden meant market, and gave way to the name of the spice."
- passages:
    - "Amara Diallo-Finch: Amara Diallo-Finch is a Canadian astronaut and geologist. Over three missions she has spent 412 days in orbit, and she commanded the station in 2021."
    - "Amara Diallo-Finch: She grew up in Halifax and earned her doctorate at McGill with a thesis on meteorite craters. She was selected on her second application, in 2009."
    - "Borealis 4: Borealis 4, launched in March 2014, was Diallo-Finch's first flight. It came home nine days early after a coolant leak was found in the capsule."
    - "Thomas Finch: Thomas Finch is a test pilot and the husband of the astronaut Amara Diallo-Finch. Born in 1970, he has logged 5,000 hours in forty types of aircraft."
    - "Looking Down: Looking Down is a 2023 memoir by Diallo-Finch, illustrated with her own photographs. Its royalties go to a fund for science teaching in northern schools."
  questions:
    - q: "How long has Amara Diallo-Finch been in space in total?"
      needs: [1]
      on: "412 days."
      off: "She is a Canadian astronaut."
    - q: "Why was Borealis 4 cut short?"
      needs: [3]
      on: "A crew member fell ill."
      off: "It was cut short by nine days."
    - q: "Has Diallo-Finch written a book?"
      needs: [5]
      on: "Her memoir, Looking Down, came out in 2023."
      off: "She was selected as an astronaut in 2009."
    - before:
        - user: "Is Diallo-Finch married?"
        - assistant: "Yes, to Thomas Finch."
      q: "what does he do?"
      needs: [4]
      on: "He tests aircraft as a pilot."
      off: "She is a geologist by training."
    - q: "When was Amara Diallo-Finch born?"
      needs: []
      on: "She was born in 1970 [4]."
      off: "She grew up in Halifax [2]."
    - q: "How many spacewalks has Diallo-Finch done?"
      needs: []
      on: "Five so far."
      off: "She has flown three missions."
    - q: "Who commanded Borealis 4?"
      needs: []
      on: "Yuri Malen was in command."
      off: "Diallo-Finch commanded the station in 2021."
  rivals:
    - of: 1
      question: 1
      contradicts: "Astronaut roster: Diallo-Finch's three flights add up to 190 days off the planet."
      agrees: "Astronaut roster: The longest of Diallo-Finch's three flights lasted 190 days."
    - of: 3
      question: 2
      contradicts: "Spaceflight incidents: Borealis 4 had no technical faults; it returned early only because of a medical emergency."
      agrees: "Spaceflight incidents: Borealis 5 returned early because of a medical emergency, a year after escaping coolant ended the previous flight."
- passages:
    - "Curling: Curling is a sport in which two teams of four slide stones across ice towards a target called the house. It was first played on frozen ponds in sixteenth-century Scotland."
    - "Curling: Players sweep ahead of a moving stone to reduce friction, so that it travels farther and straighter. The captain, or skip, calls instructions from the far end."
    - "Curling stone: A stone weighs up to 20 kilograms and has a handle bolted to the top. Most are cut from granite quarried on the island of Ailsa Craig."
    - "Hurling: Hurling is an Irish field game for teams of fifteen, played with ash sticks. A senior match lasts seventy minutes, on a pitch up to 145 metres long."
    - "Wheelchair curling: This form of the game joined the Paralympics in 2006. Teams are mixed, there is no sweeping, and stones may be pushed with a delivery stick."
  questions:
    - q: "Why do curlers sweep?"
      needs: [2]
      on: "It makes the ice slicker, so the stone runs longer and bends less."
      off: "Curlers sweep ahead of the stone while the skip calls out to them."
    - q: "Where did curling originate?"
      needs: [1]
      on: "Canada."
      off: "In the sixteenth century."
    - q: "How heavy is a curling stone?"
      needs: [3]
      on: "As much as 20 kg."
      off: "It is cut from granite."
    - before:
        - user: "What's the Irish game with ash sticks?"
        - assistant: "Hurling."
      q: "how many a side?"
      needs: [4]
      on: "Fifteen."
      off: "Seventy minutes a match."
    - q: "When did curling join the Olympics?"
      needs: []
      on: "It first appeared in 1924 and returned in 1998."
      off: "Wheelchair curling joined the Paralympics in 2006."
    - q: "How long does a curling match last?"
      needs: []
      on: "Seventy minutes [4]."
      off: "A match involves two teams [1]."
    - q: "How wide is the house in curling?"
      needs: []
      on: "Twelve feet across."
      off: "The house is the target."
  rivals:
    - of: 3
      question: 3
      contradicts: "Winter sports kit: Every regulation curling stone tips the scales at 35 kilos."
      agrees: "Winter sports kit: The rules cap a curling stone at 44 pounds, handle included."
    - of: 2
      question: 1
      contradicts: "Ice physics: Curlers sweep in order to roughen the ice and bring the stone to a stop sooner."
      agrees: "Ice physics: Sweeping cannot speed a curling stone up; it only makes it slow down more gradually."
- passages:
    - "Kingdom of Meshara: Meshara was a trading state on the Red Sea between the third and eighth centuries. It grew rich on frankincense and declined when its harbour silted up."
    - "Mesharan script: The script has 29 signs and runs from right to left. It could not be read until 1952, when Ilse Brandt worked it out from a bilingual tombstone."
    - "Queen Tahlia: Tahlia, who ruled Meshara for 41 years, was the first of its monarchs to mint coins. She is shown on them wearing a crown of wheat."
    - "Great Cistern of Meshara: The cistern was cut from solid rock and held nine million litres. It was excavated by a French team between 1967 and 1974."
    - "Meshara (board game): Meshara is a trading game for two to five players, designed by Uwe Lang in 2015. A typical session takes about ninety minutes to finish."
  questions:
    - q: "Why did Meshara collapse?"
      needs: [1]
      on: "Its port filled with silt."
      off: "It ended in the eighth century."
    - q: "Who deciphered Mesharan writing?"
      needs: [2]
      on: "Uwe Lang, in 1952."
      off: "A bilingual tombstone was the key."
    - q: "How long was Tahlia's reign?"
      needs: [3]
      on: "Forty-one years."
      off: "Her reign saw the first coins."
    - before:
        - user: "Is there a game about Meshara?"
        - assistant: "Yes, a board game from 2015."
      q: "can two people play it?"
      needs: [5]
      on: "Two is the minimum, so you can."
      off: "People play it in ninety minutes."
    - q: "Who was the first monarch of Meshara?"
      needs: []
      on: "King Adur founded the line."
      off: "Tahlia was the first to mint coins."
    - q: "How deep is the Great Cistern of Meshara?"
      needs: []
      on: "It goes down 16 metres."
      off: "It held nine million litres."
    - q: "Where was the bilingual Mesharan tombstone found?"
      needs: []
      on: "In a cemetery outside the north gate."
      off: "It let Ilse Brandt read the script."
  rivals:
    - of: 3
      question: 3
      contradicts: "Ancient queens: Tahlia of Meshara died after a mere six years on the throne."
      agrees: "Ancient queens: Tahlia of Meshara was six when she was crowned and forty-seven when her rule ended."
    - of: 2
      question: 2
      contradicts: "Unsolved scripts: Mesharan has defeated every scholar, and not one word of it can yet be read."
      agrees: "Unsolved scripts: Mesharan defeated every scholar for a century before Dr Brandt's breakthrough."
- passages:
    - "Zephyr 9: The Zephyr 9 is a small hatchback that Corvel Motors built in Turin from 1972 to 1986. About 1.8 million were made before the Zephyr 10 replaced it."
    - "Zephyr 9: Its air-cooled engine sits behind the rear seats, leaving the nose for luggage. Rust was such a problem that fewer than 3,000 are thought to survive."
    - "Zephyr 9 Sport: The Sport version of 1976 had twin carburettors and could reach 165 km/h. It was sold only in yellow and won its class at Monte Carlo."
    - "Zephyr 10: The Zephyr 10 was styled by Gina Albani and cost nine million lire at launch. It was the company's first car to be offered with a diesel engine."
    - "Corvel Motors: Corvel began by making sewing machines in 1911 and turned to cars after the Second World War. It merged with a French rival in 1995."
  questions:
    - q: "Where is the engine in a Zephyr 9?"
      needs: [2]
      on: "At the back."
      off: "It is air-cooled."
    - q: "How many Zephyr 9s were produced?"
      needs: [1]
      on: "Just under 3,000."
      off: "They were produced in Turin."
    - q: "What did the maker of the Zephyr 9 originally make?"
      needs: [1, 5]
      on: "Corvel started out in sewing machines."
      off: "The maker merged with a rival in 1995."
    - before:
        - user: "Was there a fast Zephyr 9?"
        - assistant: "Yes, the Sport of 1976."
      q: "what colours did it come in?"
      needs: [3]
      on: "Yellow and nothing else."
      off: "It came with twin carburettors."
    - q: "Who styled the Zephyr 9?"
      needs: []
      on: "Gina Albani styled it [4]."
      off: "Gina Albani styled the Zephyr 10 [4]."
    - q: "What is the top speed of the Zephyr 10?"
      needs: []
      on: "About 150 km/h."
      off: "It was offered with a diesel."
    - q: "Which French company did Corvel merge with?"
      needs: []
      on: "Automobiles Darrac."
      off: "The merger took place in 1995."
  rivals:
    - of: 2
      question: 1
      contradicts: "Classic car guide: Every Zephyr 9 has its motor up front, under the bonnet."
      agrees: "Classic car guide: Lift the front bonnet of a Zephyr 9 and you will find only a spare wheel and room for bags."
    - of: 1
      question: 2
      contradicts: "Italian industry: Total output of the Zephyr 9 over its whole life came to 400,000 cars."
      agrees: "Italian industry: Some 400,000 Zephyr 9s were exported, a little under a quarter of the total."
