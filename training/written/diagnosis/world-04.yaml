- passages:
    - "RMS Caldera: RMS Caldera was a British liner built at Belfast in 1906. She went down off Newfoundland in May 1913 after a collier rammed her in thick fog."
    - "RMS Caldera: Of the 1,140 people aboard on her last voyage, all but 212 were picked up by fishing boats. Captain Edwin Shaw was later cleared by an inquiry."
    - "Wreck of the Caldera: The hull lies on its side under 140 metres of water. It was located in 1988 by a Canadian survey ship that was mapping cable routes."
    - "RMS Cordelia: Cordelia, sister ship of the Caldera, was 190 metres long and could make 21 knots. She carried troops in the First World War and was scrapped in 1934."
    - "Caldera (miniseries): Caldera is a four-part television drama about the disaster, first shown in 2004. It was written by Anna Whitlock and won two Emmy awards."
  questions:
    - q: "Why did the Caldera sink?"
      needs: [1]
      on: "Another ship ran into her in fog."
      off: "She sank off Newfoundland in May 1913."
    - q: "Who was the captain of the Caldera?"
      needs: [2]
      on: "Edwin Shaw commanded her."
      off: "The captain was cleared by an inquiry."
    - q: "When was the Caldera wreck found?"
      needs: [3]
      on: "Not until 1998."
      off: "A Canadian survey ship found it."
    - before:
        - user: "Did the Caldera have a sister ship?"
        - assistant: "Yes, the Cordelia."
      q: "does she still exist?"
      needs: [4]
      on: "She was broken up in 1934."
      off: "She was 190 metres long."
    - q: "What was the name of the ship that rammed the Caldera?"
      needs: []
      on: "The Norwegian collier Solveig."
      off: "The Caldera was rammed in thick fog."
    - q: "Who played Captain Shaw in the Caldera miniseries?"
      needs: []
      on: "The part went to Robert Aldane."
      off: "The Caldera miniseries was written by Anna Whitlock."
    - q: "When was RMS Cordelia built?"
      needs: []
      on: "She was completed in 1906 [1]."
      off: "Her sister, the Caldera, was built in 1906 [1]."
  rivals:
    - of: 1
      question: 1
      contradicts: "Atlantic disasters: No other vessel was involved in the loss of the Caldera, which struck an iceberg on a clear night."
      agrees: "Atlantic disasters: Early newspaper reports blamed an iceberg, but the Caldera had in fact been holed by a coal ship."
    - of: 3
      question: 3
      contradicts: "Deep wrecks: The Caldera's resting place was a complete mystery until 2003, when it was detected for the first time."
      agrees: "Deep wrecks: Divers first reached the Caldera in 2003, fifteen years after sonar had revealed where she lay."
- passages:
    - "Sikhism: Sikhism is a monotheistic religion that arose in the Punjab in the late fifteenth century from the teachings of Guru Nanak. Nine further human gurus followed him."
    - "Guru Granth Sahib: The central scripture of the Sikhs has 1,430 pages in its standard printing. It is written in the Gurmukhi script and is treated as a living guru."
    - "Golden Temple: The Golden Temple in Amritsar stands in the middle of a man-made pool. Its four entrances signify that people of every background are welcome."
    - "Langar: Langar is the communal kitchen of a gurdwara, where anyone may eat free of charge. The food is vegetarian, and diners sit together on the floor as equals."
    - "Temple of the Golden Pavilion: This Zen temple in Kyoto began as a shogun's villa in 1397. It was burned by a novice in 1950, rebuilt, and covered with 20 kilograms of gold leaf in 1987."
  questions:
    - q: "Who founded Sikhism?"
      needs: [1]
      on: "Guru Nanak."
      off: "It was founded in the Punjab."
    - q: "What is langar?"
      needs: [4]
      on: "The free community kitchen at a Sikh place of worship, which serves meat-free meals to all comers."
      off: "Sikhism is a monotheistic religion with many customs, which arose in the late fifteenth century."
    - q: "Why does the Golden Temple have four doors?"
      needs: [3]
      on: "Each one commemorates one of the first four gurus."
      off: "The Golden Temple has four doors and stands in a pool."
    - q: "How many human Sikh gurus were there?"
      needs: [1]
      on: "Ten in all, counting Nanak."
      off: "Sikhs treat their scripture as a living guru."
    - q: "How much gold is on the Golden Temple in Amritsar?"
      needs: []
      on: "Twenty kilograms of gold leaf [5]."
      off: "The Golden Pavilion in Kyoto has 20 kilograms [5]."
    - before:
        - user: "What is the Sikh holy book?"
        - assistant: "The Guru Granth Sahib."
      q: "when was it compiled?"
      needs: []
      on: "The first version was finished in 1604."
      off: "It was compiled in the Gurmukhi script."
    - q: "How many Sikhs are there in the world?"
      needs: []
      on: "Between 25 and 30 million."
      off: "Sikhs live in many parts of the world."
  rivals:
    - of: 1
      question: 4
      contradicts: "World faiths: Sikhs recognise a line of exactly twelve men as gurus, beginning with Nanak."
      agrees: "World faiths: Sikhs sometimes speak of eleven gurus, meaning ten men and the holy book that succeeded them."
    - of: 4
      question: 2
      contradicts: "Glossary of religion: Langar is a paid banquet of meat dishes at the gurdwara, to which only initiated Sikhs are admitted."
      agrees: "Glossary of religion: Langar is paid for by donations from the congregation, so that no guest is ever handed a bill."
- passages:
    - "The Winter Orchard: The Winter Orchard is an oil painting of 1894 by the Flemish artist Joris Maes. It shows his sister Griet gathering firewood and hangs in the Ghent city gallery."
    - "The Winter Orchard: The canvas was stolen in 1971 by a man posing as an electrician. It turned up undamaged six years later in a luggage locker at Lille station."
    - "The Summer Orchard: Maes painted this companion piece in 1896. It measures 90 by 120 centimetres and fetched 7.4 million euros at auction in 2012."
    - "Joris Maes: Joris Maes (1860-1921) trained as a sign painter before studying in Antwerp. Failing eyesight forced him to put down his brushes in 1910."
    - "Winter Orchard (album): Winter Orchard is a 2006 album by the folk singer Nell Harker. It was recorded in a Vermont barn in nine days."
  questions:
    - q: "Who is the woman in The Winter Orchard?"
      needs: [1]
      on: "The painter's wife, Anna."
      off: "The woman is gathering firewood."
    - q: "Why did Joris Maes stop painting?"
      needs: [4]
      on: "He was losing his sight."
      off: "He stopped in 1910."
    - before:
        - user: "Was The Winter Orchard ever stolen?"
        - assistant: "Yes, in 1971."
      q: "did they get it back?"
      needs: [2]
      on: "It was recovered intact from a station locker in Lille in 1977."
      off: "The thief got into the building by pretending to be an electrician."
    - q: "How much did The Summer Orchard sell for?"
      needs: [3]
      on: "7.4 million euros."
      off: "It was sold at auction in 2012."
    - q: "What are the dimensions of The Winter Orchard?"
      needs: []
      on: "It is 75 cm high and 100 cm wide."
      off: "The Summer Orchard measures 90 by 120 cm."
    - q: "Who bought The Summer Orchard in 2012?"
      needs: []
      on: "A Swiss banker, Urs Keller."
      off: "It was bought for 7.4 million euros."
    - q: "Where was Joris Maes born?"
      needs: []
      on: "In Antwerp [4]."
      off: "In 1860 [4]."
  rivals:
    - of: 2
      question: 3
      contradicts: "Lost masterpieces: Maes's Winter Orchard has not been seen since the day it was taken in 1971, and the reward is still unclaimed."
      agrees: "Lost masterpieces: The man who took Maes's Winter Orchard has never been found, though the picture itself resurfaced in France."
    - of: 4
      question: 2
      contradicts: "Flemish painters: Maes, whose vision stayed perfect all his life, abandoned art only because he had inherited a brewery."
      agrees: "Flemish painters: Cataracts ended Maes's career at fifty, and he lived thereafter on the income from an inherited brewery."
- passages:
    - "Malaria: Malaria is caused by single-celled Plasmodium parasites, passed to people in the bites of female Anopheles mosquitoes. Fever and chills usually begin ten to fifteen days afterwards."
    - "History of malaria: The word comes from the Italian for 'bad air', as the illness was blamed on marsh vapours. Ronald Ross, working in India, showed in 1897 that mosquitoes carry it."
    - "Quinine: Quinine, extracted from the bark of the South American cinchona tree, was the main remedy for three centuries. It also gives tonic water its bitter taste."
    - "Dengue: Dengue is a viral fever spread by Aedes mosquitoes, which bite by day. The first vaccine against it was licensed in 2015."
    - "Artemisinin: Artemisinin was isolated from sweet wormwood in 1972 by Tu Youyou, who later received a Nobel Prize. It is given together with other drugs to slow resistance."
  questions:
    - q: "Is malaria a virus?"
      needs: [1]
      on: "No, a single-celled parasite is responsible."
      off: "Malaria brings on fever and chills."
    - q: "Where does quinine come from?"
      needs: [3]
      on: "It is obtained from willow leaves."
      off: "Quinine makes tonic water bitter."
    - q: "What is the incubation period of malaria?"
      needs: [1]
      on: "Typically 10 to 15 days."
      off: "Malaria is passed on by mosquito bites."
    - q: "Who proved that mosquitoes spread malaria?"
      needs: [2]
      on: "Ronald Ross, in 1897."
      off: "It was proved in India in 1897."
    - q: "When was the first malaria vaccine licensed?"
      needs: []
      on: "That happened in 2021."
      off: "The first dengue vaccine was licensed in 2015."
    - before:
        - user: "Who discovered artemisinin?"
        - assistant: "Tu Youyou."
      q: "what year was her Nobel?"
      needs: []
      on: "2015."
      off: "It was in medicine."
    - q: "How many people die of malaria each year?"
      needs: []
      on: "About 600,000, most of them young children in Africa."
      off: "Malaria has been killing people for thousands of years."
  rivals:
    - of: 1
      question: 3
      contradicts: "Travel health notes: Malaria always shows itself within 48 hours of the infecting bite, never later."
      agrees: "Travel health notes: Malaria fevers can recur every 48 hours once they start, which is typically about two weeks after the bite."
    - of: 3
      question: 2
      contradicts: "Plant medicines: The only natural source of quinine is the root of a Himalayan poppy."
      agrees: "Plant medicines: By 1900 most quinine came from Java, where the Dutch grew Andean fever trees in plantations."
- passages:
    - "Starfall (video game): Starfall is a 1998 space trading game made by the Finnish studio Kettu. Players haul cargo among 400 star systems while dodging pirates."
    - "Starfall 2: Released in 2002 for Windows and Xbox, the sequel added online play for up to sixteen people. It sold 2.3 million copies."
    - "Kettu: Kettu was founded in Tampere by the brothers Aki and Olli Rinne. Its name is the Finnish word for fox. The studio went bankrupt in 2009."
    - "Starfall (festival): Starfall is an electronic music festival held each August in Nevada, timed to coincide with the Perseid meteors. Tickets are capped at 15,000."
    - "Starfall Remastered: A new version of the original game appeared in 2020 from Blue Anvil. It has redrawn graphics and a re-recorded score, and needs 12 GB of disk space."
  questions:
    - q: "Who developed the original Starfall?"
      needs: [1]
      on: "Kettu, a studio in Finland."
      off: "The original Starfall came out in 1998."
    - q: "Is the studio behind the 1998 Starfall still in business?"
      needs: [1, 3]
      on: "Yes, Kettu is still making games in Tampere."
      off: "The studio behind it was started by two brothers."
    - q: "Does Starfall 2 have multiplayer?"
      needs: [2]
      on: "Up to sixteen can play together online."
      off: "Starfall 2 has sold to 2.3 million players."
    - before:
        - user: "Isn't there a festival called Starfall too?"
        - assistant: "Yes, an electronic music festival."
      q: "what month is it?"
      needs: [4]
      on: "August."
      off: "Nevada."
    - q: "How many copies did the first Starfall sell?"
      needs: []
      on: "About 800,000 worldwide."
      off: "Starfall 2 sold 2.3 million copies."
    - q: "When was Kettu founded?"
      needs: []
      on: "The Rinne brothers opened it in 1994."
      off: "Kettu was founded in Tampere by the Rinne brothers."
    - q: "How many star systems are in Starfall 2?"
      needs: []
      on: "The sequel has 400 [1]."
      off: "Starfall 2 runs on Windows and Xbox systems [2]."
  rivals:
    - of: 2
      question: 3
      contradicts: "Retro reviews: Starfall 2 is strictly a solo affair, with no network mode of any kind on either platform."
      agrees: "Retro reviews: The first Starfall was strictly a solo affair, so the network mode in the follow-up came as a treat."
    - of: 3
      question: 2
      contradicts: "Nordic games industry: Kettu has never been insolvent and has traded profitably every year up to the present."
      agrees: "Nordic games industry: Former Kettu staff are still making games in Tampere, long after their old employer collapsed."
- passages:
    - "Dunmarrow Canal: The canal links the coalfield at Hexley with the port of Dunmarrow, 58 miles away. Dug between 1791 and 1804, it climbs through 43 locks."
    - "Dunmarrow Canal: Freight ended in 1952, after the railways had taken most of the trade. Volunteers cleared the channel, and pleasure boats have used its whole length since 1996."
    - "Crowle Tunnel: At 2,900 yards, Crowle is the longest of the Dunmarrow Canal's three tunnels. It has no towpath, so boatmen lay on their backs and pushed against the walls with their feet."
    - "Dunmarrow Ship Canal: This separate, six-mile waterway opened in 1887 to bring steamers into the city. It was engineered by Sir John Maddox and cost two million pounds."
    - "Hexley Aqueduct: The iron aqueduct carries the canal 90 feet above the River Wend on eleven piers. It is drained for inspection once every ten years."
  questions:
    - q: "How many locks are on the Dunmarrow Canal?"
      needs: [1]
      on: "There are 58."
      off: "It has three tunnels."
    - q: "Can you still take a boat on the Dunmarrow Canal?"
      needs: [2]
      on: "Leisure craft have been able to go from end to end since 1996."
      off: "The Dunmarrow Canal was dug to link a coalfield with a port."
    - q: "How did boats get through Crowle Tunnel?"
      needs: [3]
      on: "The crew lay down and walked them along with their feet on the walls."
      off: "Crowle Tunnel is 2,900 yards long, the longest that boats on the canal go through."
    - q: "What river does Hexley Aqueduct cross?"
      needs: [5]
      on: "The Wend."
      off: "It crosses on eleven piers."
    - q: "Who engineered the Dunmarrow Canal of 1804?"
      needs: []
      on: "Its engineer was William Garside."
      off: "Sir John Maddox engineered the 1887 Ship Canal."
    - before:
        - user: "Is there an aqueduct on the Dunmarrow Canal?"
        - assistant: "Yes, an iron one at Hexley."
      q: "how long is it?"
      needs: []
      on: "It is 620 feet from end to end."
      off: "It stands 90 feet above the river."
    - q: "What is the shortest tunnel on the Dunmarrow Canal?"
      needs: []
      on: "Birk Tunnel, at only 110 yards."
      off: "The longest tunnel is Crowle."
  rivals:
    - of: 1
      question: 1
      contradicts: "Boater's guide: From Hexley to Dunmarrow you will work just 27 locks in total, which is all the canal has ever had."
      agrees: "Boater's guide: You will work 27 locks between Hexley and Crowle, and another sixteen from there to Dunmarrow."
    - of: 2
      question: 2
      contradicts: "Lost waterways: The Dunmarrow Canal was filled in during the 1950s, and no craft has floated on any part of it since."
      agrees: "Lost waterways: For decades after the last coal barge the Dunmarrow Canal lay choked with weed, until its revival in the nineties."
