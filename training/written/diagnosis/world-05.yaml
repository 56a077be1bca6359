- passages:
    - "Tungsten: Tungsten is a dense grey metal that melts at 3,422 degrees Celsius, higher than any other metal. Its symbol, W, comes from its alternative name, wolfram."
    - "Tungsten: The Elhuyar brothers isolated the element in Spain in 1783. China now mines about four-fifths of the world's supply, with Vietnam a distant second."
    - "Tungsten carbide: This compound of tungsten and carbon is about twice as stiff as steel. It is used in drill bits, cutting tools and the balls of ballpoint pens."
    - "Molybdenum: Molybdenum, atomic number 42, sits just above tungsten in the periodic table. It boils at 4,639 degrees Celsius and is mostly used in steel alloys."
    - "Tungsten, Northwest Territories: Tungsten is a former mining settlement in northern Canada. Its families left when the mine shut in 1986 because of low prices."
  questions:
    - q: "Why is tungsten's symbol W?"
      needs: [1]
      on: "The metal is also known as wolfram."
      off: "Tungsten's symbol is the letter W."
    - q: "Which country produces the most tungsten?"
      needs: [2]
      on: "Vietnam is the leader."
      off: "It was first isolated in Spain."
    - q: "Which metal has the highest melting point?"
      needs: [1]
      on: "Tungsten, at 3,422 C."
      off: "Molybdenum boils at 4,639 C."
    - before:
        - user: "What is tungsten carbide?"
        - assistant: "A compound of tungsten and carbon."
      q: "what's it for?"
      needs: [3]
      on: "Drills, cutters and pen tips."
      off: "It is twice as stiff as steel."
    - q: "What is the boiling point of tungsten?"
      needs: []
      on: "It boils at 4,639 degrees Celsius [4]."
      off: "It melts at 3,422 degrees Celsius [1]."
    - q: "Who discovered molybdenum?"
      needs: []
      on: "Carl Wilhelm Scheele, in 1778."
      off: "The Elhuyar brothers isolated tungsten."
    - q: "When did the mine at Tungsten in Canada open?"
      needs: []
      on: "Production began in 1962."
      off: "The mine shut in 1986."
  rivals:
    - of: 2
      question: 2
      contradicts: "Mineral markets: Bolivia today digs more tungsten than all other nations put together."
      agrees: "Mineral markets: Bolivia is South America's top tungsten producer, though its output is tiny beside China's."
    - of: 1
      question: 3
      contradicts: "Metal records: Titanium has the highest melting point of all metals, several hundred degrees above tungsten's."
      agrees: "Metal records: Carbon stays solid at higher temperatures than tungsten does, but it is not a metal."
- passages:
    - "Odile Varenne: Odile Varenne (1902-1988) was a Belgian crime novelist. A pharmacist until she was forty, she wrote 31 books, most featuring Inspector Claes."
    - "The Ninth Stair: The Ninth Stair (1943) was Varenne's debut. Rejected by seven publishers, it appeared under the pen name Paul Orme and sold out in a month."
    - "Inspector Claes: Claes is a fictional Ostend detective who keeps pigeons. He was played on television by Marc Devos from 1975 to 1982."
    - "Luc Varenne-Smet: The novelist's nephew is a poet, born in Namur in 1940. He won the state literature prize in 1991 for his collection Low Tide."
    - "Varenne Museum: The museum occupies the writer's seaside villa at De Haan. Opened in 1995, it displays her typewriter and her cabinet of poisons."
  questions:
    - q: "What did Odile Varenne do before writing?"
      needs: [1]
      on: "She worked in pharmacy."
      off: "She wrote 31 crime books."
    - q: "What was Odile Varenne's first novel?"
      needs: [2]
      on: "Low Tide, published in 1943."
      off: "Seven publishers rejected her first novel."
    - q: "Did Varenne use a pseudonym?"
      needs: [2]
      on: "Her debut was credited to Paul Orme."
      off: "Varenne used Inspector Claes in most books."
    - before:
        - user: "Who is Varenne's detective?"
        - assistant: "Inspector Claes."
      q: "who was he on TV?"
      needs: [3]
      on: "Marc Devos had the role."
      off: "It ran from 1975 to 1982."
    - q: "Where was Odile Varenne born?"
      needs: []
      on: "She came from Liege."
      off: "Her nephew was born in Namur."
    - q: "What was Odile Varenne's last book?"
      needs: []
      on: "Claes Goes Home, from 1984."
      off: "Her books began with The Ninth Stair."
    - q: "Who is the murderer in The Ninth Stair?"
      needs: []
      on: "The concierge turns out to have done it."
      off: "The Ninth Stair sold out in a month."
  rivals:
    - of: 2
      question: 2
      contradicts: "Belgian crime fiction: Varenne's first published novel was Salt Fog in 1938; The Ninth Stair was her fourth."
      agrees: "Belgian crime fiction: Salt Fog, from 1946, was the first novel Varenne published under her own name."
    - of: 1
      question: 1
      contradicts: "Writers' day jobs: The only job Odile Varenne ever held before literature was teaching the piano."
      agrees: "Writers' day jobs: Odile Varenne learned her poisons during long years behind a chemist's counter."
- passages:
    - "Tarn Valley Marathon: The race has been run every October since 1981. It starts at Eskby Castle and finishes on the quay at Lowmouth, 300 metres lower."
    - "Tarn Valley Marathon records: The men's best is 2:07:41, set by Daniel Kiprop in 2019. Ruth Alemu has held the women's mark of 2:22:10 since 2016."
    - "2001 Tarn Valley Marathon: Floodwater forced a detour that left the course 800 metres short. Times from that year were therefore struck from the books."
    - "Tarn Valley Half Marathon: The shorter race takes place in April and is limited to 6,000 runners. Entry costs 38 pounds, and entrants must be at least seventeen."
    - "Daniel Kiprop: Daniel Kiprop is a Ugandan distance runner born in 1992. He began in the steeplechase and moved to the roads in 2017."
  questions:
    - q: "Where does the Tarn Valley Marathon end?"
      needs: [1]
      on: "On Lowmouth quay."
      off: "It starts at Eskby Castle."
    - q: "What country is the men's Tarn Valley Marathon record holder from?"
      needs: [2, 5]
      on: "Kiprop is Kenyan."
      off: "His record is 2:07:41."
    - q: "Why don't the 2001 Tarn Valley times count?"
      needs: [3]
      on: "A flood diversion made the route too short."
      off: "The 2001 times were struck from the books."
    - before:
        - user: "Is there a half marathon in the Tarn Valley?"
        - assistant: "Yes, each April."
      q: "how old do I have to be?"
      needs: [4]
      on: "Seventeen or over."
      off: "You have to pay 38 pounds."
    - q: "How much is entry to the full Tarn Valley Marathon?"
      needs: []
      on: "A place costs 65 pounds."
      off: "The half marathon costs 38 pounds."
    - q: "Who won the first Tarn Valley Marathon?"
      needs: []
      on: "A local postman, Alan Firth."
      off: "The first race was run in 1981."
    - q: "When was Ruth Alemu born?"
      needs: []
      on: "In 1992 [5]."
      off: "In Ethiopia."
  rivals:
    - of: 1
      question: 1
      contradicts: "Autumn races: The Tarn Valley Marathon is a loop that has always finished where it begins, at Eskby Castle."
      agrees: "Autumn races: After the Tarn Valley Marathon, buses carry finishers from the Lowmouth waterfront back to Eskby Castle."
    - of: 3
      question: 3
      contradicts: "Running mishaps: The 2001 Tarn Valley course was the full distance; its times were voided solely because the clock failed."
      agrees: "Running mishaps: Tarn Valley runners in 2001 covered only about 41.4 kilometres, and their results were annulled."
- passages:
    - "Machu Picchu: Machu Picchu is a fifteenth-century Inca site on a ridge in southern Peru, 2,430 metres up. Most archaeologists think it was an estate for the emperor Pachacuti."
    - "Machu Picchu: Local farmers already knew the ruins when the American Hiram Bingham publicised them in 1911. UNESCO added the site to its heritage list in 1983."
    - "Huayna Picchu: Huayna Picchu is the steep peak seen behind the ruins in most photographs. Its name means 'young mountain' in Quechua."
    - "Inca Trail: The classic route to Machu Picchu is about 43 kilometres long and takes four days. It is shut each February for repairs."
    - "Cusco: Cusco was the capital of the Inca Empire until the Spanish took it in 1533. The modern city has around 430,000 inhabitants."
  questions:
    - q: "Who was Machu Picchu built for?"
      needs: [1]
      on: "Probably the emperor Pachacuti."
      off: "It was built in the fifteenth century."
    - q: "When did Machu Picchu become a World Heritage Site?"
      needs: [2]
      on: "In 1911."
      off: "UNESCO listed it."
    - q: "Is the Inca Trail open all year?"
      needs: [4]
      on: "Not in February, when it is repaired."
      off: "The Inca Trail takes four days in all."
    - q: "What is the altitude of Machu Picchu?"
      needs: [1]
      on: "2,430 metres."
      off: "It sits on a ridge in Peru."
    - q: "How many people lived at Machu Picchu?"
      needs: []
      on: "About 750 at its height."
      off: "Around 430,000 people live in Cusco."
    - before:
        - user: "What's the peak behind Machu Picchu?"
        - assistant: "Huayna Picchu."
      q: "how high is it exactly?"
      needs: []
      on: "It rises to 2,693 metres."
      off: "It means 'young mountain'."
    - q: "How many kilometres is Machu Picchu from Cusco?"
      needs: []
      on: "Some 80 km to the north-west."
      off: "Cusco was the capital of the Inca Empire."
  rivals:
    - of: 1
      question: 4
      contradicts: "Andes travel: The ruins of Machu Picchu stand 3,400 metres above the sea."
      agrees: "Andes travel: Coming from Cusco at 3,400 metres, you descend almost a thousand to reach Machu Picchu."
    - of: 4
      question: 3
      contradicts: "Trekking Peru: The classic Inca Trail never closes and can be walked in all twelve months."
      agrees: "Trekking Peru: Machu Picchu itself never closes for the season, even in the month when the classic trail does."
- passages:
    - "Ostrava Variations: The Ostrava Variations is a piano work by Karel Benda-Roth, written in 1926 in memory of his mother. A performance lasts about 35 minutes."
    - "Karel Benda-Roth: The Czech composer wrote five symphonies and a single opera, The Miller's Clock. He emigrated to Argentina in 1939 and never returned."
    - "The Miller's Clock: This comic opera in three acts opened in Brno in 1931. The libretto, by Jana Vesela, is drawn from a Moravian folk tale."
    - "Symphony No. 3 (Benda-Roth): The symphony in D minor is nicknamed 'The Ferry'. It was first performed in 1944 under Erich Stahl."
    - "Pavel Benda-Roth: Pavel, the composer's younger brother, was a cellist. He taught in Prague for forty years and died there in 1979."
  questions:
    - q: "How many symphonies did Benda-Roth write?"
      needs: [2]
      on: "Three."
      off: "One opera."
    - q: "Where did Benda-Roth's only opera premiere?"
      needs: [2, 3]
      on: "It was first staged in Brno."
      off: "It premiered in 1931."
    - q: "How long are the Ostrava Variations?"
      needs: [1]
      on: "A little over half an hour."
      off: "They date from as long ago as 1926."
    - before:
        - user: "Did Karel Benda-Roth have a brother?"
        - assistant: "Yes, Pavel."
      q: "what did he play?"
      needs: [5]
      on: "The cello."
      off: "He taught in Prague."
    - q: "When did Karel Benda-Roth die?"
      needs: []
      on: "The composer died in 1979 [5]."
      off: "His brother Pavel died in 1979 [5]."
    - q: "Why is Benda-Roth's third symphony called The Ferry?"
      needs: []
      on: "Its opening imitates a boat's horn."
      off: "The Ferry is its nickname, and it is in D minor."
    - q: "Who first performed the Ostrava Variations?"
      needs: []
      on: "The composer gave the premiere himself."
      off: "They were written in memory of his mother."
  rivals:
    - of: 2
      question: 1
      contradicts: "Czech music in exile: Benda-Roth completed nine symphonies, all of which have been recorded."
      agrees: "Czech music in exile: Benda-Roth wrote two symphonies in Europe and three more in Buenos Aires."
    - of: 5
      question: 4
      contradicts: "Prague musicians: Pavel Benda-Roth, Karel's brother, was an oboist who never learned a stringed instrument."
      agrees: "Prague musicians: Pavel Benda-Roth married an oboist, and the pair gave recitals for oboe and violoncello."
- passages:
    - "Pellam's frog: Pellam's frog is a small tree frog confined to the cloud forests of western Panama. It feeds at night on ants and mites."
    - "Pellam's frog: Males carry the eggs on their backs until they hatch, about three weeks after laying. The bright orange skin is harmless, merely mimicking a toxic neighbour."
    - "Pellam's toad: This unrelated species from Bolivia grows to 14 centimetres. It can live for twenty years in captivity."
    - "Arthur Pellam: Arthur Pellam was an English collector who made four journeys to the Americas. He drowned in the Orinoco in 1902."
    - "Amphibian decline in Panama: A chytrid fungus swept the country after 1996. Pellam's frog, now rated critically endangered, survives at only two sites."
  questions:
    - q: "What does Pellam's frog eat?"
      needs: [1]
      on: "Ants and mites."
      off: "It feeds at night."
    - q: "Is Pellam's frog poisonous?"
      needs: [2]
      on: "Yes, its orange skin is highly toxic."
      off: "Pellam's frog has bright orange skin."
    - q: "Is Pellam's frog endangered?"
      needs: [5]
      on: "Critically so, with two populations left."
      off: "It is a small frog of the cloud forests."
    - before:
        - user: "Who was Arthur Pellam?"
        - assistant: "An English collector."
      q: "how did he die?"
      needs: [4]
      on: "By drowning."
      off: "In 1902."
    - q: "How long does Pellam's frog live?"
      needs: []
      on: "Four or five years."
      off: "Pellam's toad can live for twenty years."
    - q: "How many eggs does Pellam's frog lay?"
      needs: []
      on: "A clutch usually has about a dozen."
      off: "The eggs hatch after three weeks."
    - q: "What does Pellam's toad eat?"
      needs: []
      on: "The toad takes beetles and worms."
      off: "The toad grows to 14 centimetres."
  rivals:
    - of: 2
      question: 2
      contradicts: "Rainforest hazards: The skin of one Pellam's frog holds enough poison to kill a dog."
      agrees: "Rainforest hazards: The species that Pellam's frog imitates holds enough poison to kill a dog."
    - of: 5
      question: 3
      contradicts: "Conservation list: Pellam's frog is currently rated least concern and thrives at hundreds of sites."
      agrees: "Conservation list: Pellam's toad is currently rated least concern and thrives at hundreds of sites."
