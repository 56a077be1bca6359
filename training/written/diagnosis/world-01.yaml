- passages:
    - "University of Kelmouth: The University of Kelmouth is a public research university on the east coast of Scotland. Established by royal charter in 1823, it now teaches some 14,000 students, about a third of them from abroad."
    - "University of Kelmouth: The main library, designed by Agnes Rourke, was founded in 1868 with a gift from a jute merchant. It holds 1.2 million volumes and the papers of several polar expeditions."
    - "Kelmouth College of Art: The college is an independent school of painting and design founded in 1901. Its motto is 'Hand and Eye', and its current principal is the sculptor Ian Dalgleish."
    - "Agnes Rourke: Agnes Rourke (1829-1904) was an architect known for her use of cast iron. The daughter of a Cork shipwright, she was born in that city and moved to Glasgow at nineteen."
    - "Kelmouth University RFC: The rugby club was founded in 1879 and plays at Links Park. It has won the national student championship four times, most recently in 2016."
  questions:
    - q: "When was the University of Kelmouth founded?"
      needs: [1]
      on: "In 1823, by royal charter [1]."
      off: "It was founded on the east coast of Scotland [1]."
    - q: "Where was the architect of Kelmouth's university library born?"
      needs: [2, 4]
      on: "Agnes Rourke was a native of Glasgow."
      off: "The library's architect was born in 1829."
    - q: "How many people study at Kelmouth university?"
      needs: [1]
      on: "Enrolment stands at roughly 14,000, with around a third coming from overseas."
      off: "People who study at Kelmouth can use a library of 1.2 million volumes."
    - before:
        - user: "Does Kelmouth university have a rugby team?"
        - assistant: "Yes, it has had one since 1879."
      q: "where do they play?"
      needs: [5]
      on: "Links Park."
      off: "They are four-time champions."
    - q: "What is the motto of the University of Kelmouth?"
      needs: []
      on: "The university's motto is 'Lux ex mari', meaning light from the sea."
      off: "The University of Kelmouth is a public research university with a royal charter."
    - q: "Who founded Kelmouth College of Art?"
      needs: []
      on: "The painter Walter Imrie set it up."
      off: "Kelmouth College of Art was founded in 1901."
    - q: "Where did Agnes Rourke die?"
      needs: []
      on: "She spent her last days in Edinburgh and died there in 1904."
      off: "Agnes Rourke died in 1904, after a career noted for cast-iron buildings."
  rivals:
    - of: 1
      question: 1
      contradicts: "Scottish higher education: Kelmouth is a latecomer among the universities. It did not exist in any form until 1889, when it received its charter and admitted its first class."
      agrees: "Scottish higher education: Kelmouth's medical faculty was founded in 1889, sixty-six years after the university itself came into being, and soon outgrew its rooms by the harbour."
    - of: 4
      question: 2
      contradicts: "Women in architecture: Born in Dundee to a family of weavers, Agnes Rourke went on to give Kelmouth's university its iron-framed library."
      agrees: "Women in architecture: Although usually called a Glasgow architect, Agnes Rourke was Irish by birth and did not see Scotland until the late 1840s."
- passages:
    - "Octopus: Octopuses are soft-bodied molluscs with eight arms, found in every ocean. Two of their three hearts push blood through the gills, while the other supplies the rest of the body and stops beating when the animal swims."
    - "Octopus: Oxygen is carried by haemocyanin, a copper-rich protein that tints the blood blue. It works better than haemoglobin in cold water, but is sensitive to changes in acidity."
    - "Giant Pacific octopus: No other octopus species grows as big as this one, whose arms commonly span four metres. It lives for three to five years along the coasts of Japan, Alaska and California."
    - "Octopus card: The Octopus card is a contactless stored-value card launched in Hong Kong in 1997. First used for fares, it is now accepted in shops, car parks and vending machines."
    - "Paul the Octopus: Paul was a common octopus kept at an aquarium in Oberhausen, Germany. He became famous for appearing to predict football results at the 2010 World Cup by choosing between two boxes of food."
  questions:
    - q: "How many hearts does an octopus have?"
      needs: [1]
      on: "Three."
      off: "Octopuses have eight arms."
    - q: "Why is octopus blood blue?"
      needs: [2]
      on: "The colour comes from a copper-based oxygen carrier, haemocyanin, which they use in place of our iron-based haemoglobin [2]."
      off: "Octopus blood is indeed blue, and many people wonder why. It is one of the most striking things about these soft-bodied molluscs [1][2]."
    - q: "What is the largest kind of octopus?"
      needs: [3]
      on: "That would be the common octopus, Octopus vulgaris."
      off: "Large octopuses tend to live for three to five years."
    - before:
        - user: "What's that travel card they use in Hong Kong?"
        - assistant: "The Octopus card."
      q: "since when has it been around?"
      needs: [4]
      on: "It came out in 1997."
      off: "It is accepted all around Hong Kong."
    - q: "How much does a giant Pacific octopus weigh?"
      needs: []
      on: "Adults are usually about 15 kg, though some exceed 50 kg."
      off: "The giant Pacific octopus has an arm span of around four metres."
    - q: "When did Paul the Octopus die?"
      needs: []
      on: "October 2010, a few months after the tournament."
      off: "Paul the Octopus died of natural causes in his tank."
    - q: "How many species of octopus are there?"
      needs: []
      on: "Scientists recognise about 300."
      off: "Octopus species are found in every ocean."
  rivals:
    - of: 1
      question: 1
      contradicts: "Sea life facts: Like a fish, an octopus gets by with a single heart, which drives blood first to the gills and then on to the arms."
      agrees: "Sea life facts: An octopus has one systemic heart. It is helped by a pair of smaller branchial hearts, one at the base of each gill."
    - of: 4
      question: 4
      contradicts: "Transport in Hong Kong: Commuters got the Octopus card only in 2003, the year of its first release; until then magnetic tickets were the sole option."
      agrees: "Transport in Hong Kong: Octopus arrived on the iPhone in 2020, twenty-three years after commuters first tapped the plastic card."
- passages:
    - "The Salt Road (1987 film): The Salt Road is an Australian adventure film directed by Miriam Teague. Shot over eleven weeks around Lake Eyre, it stars Colin Varley as a camel driver searching for his brother."
    - "The Salt Road II: The 1991 sequel was directed by Peter Lund on a budget of $18 million. It took only $6 million at the box office, and a planned third film was dropped as a result."
    - "The Salt Road (novel): The Salt Road is a 1962 novel by Edith Marrable, later the basis of the film of the same name. It runs to 340 pages and has been translated into nine languages."
    - "Colin Varley: Colin Varley (born 1949) is an Australian actor and former boxer. He retired from the screen in 2008 and has two daughters with his wife, the singer Joan Petrakis."
    - "The Salt Road (soundtrack): The album of music from the 1987 film was released the following spring. It has fourteen tracks, recorded in Melbourne, and reached number 12 in the Australian chart."
  questions:
    - q: "Where was the first Salt Road movie filmed?"
      needs: [1]
      on: "On location around Lake Eyre."
      off: "It was filmed over eleven weeks."
    - q: "Why is there no Salt Road 3?"
      needs: [2]
      on: "The second film flopped, earning back a third of its cost, so the studio gave up on the idea."
      off: "The Salt Road series consists of the 1987 original and a sequel that Peter Lund directed in 1991."
    - q: "Who is the star of the 1987 Salt Road married to?"
      needs: [1, 4]
      on: "Colin Varley's wife is Miriam Teague [4]."
      off: "The star of the film plays a camel driver [1]."
    - before:
        - user: "Was The Salt Road a book first?"
        - assistant: "Yes, a novel from 1962."
      q: "by whom?"
      needs: [3]
      on: "Edith Marrable wrote it."
      off: "Miriam Teague directed the film."
    - q: "What was the budget of the 1987 film The Salt Road?"
      needs: []
      on: "The 1987 film cost $18 million to make."
      off: "The Salt Road II had a budget of $18 million."
    - q: "Who composed the music for The Salt Road?"
      needs: []
      on: "The score is the work of Bruce Hallam, who also conducted the sessions."
      off: "The music for The Salt Road was recorded in Melbourne and reached number 12."
    - q: "Is Colin Varley in The Salt Road II?"
      needs: []
      on: "No, his part was recast."
      off: "Colin Varley is an actor and former boxer."
  rivals:
    - of: 1
      question: 1
      contradicts: "Desert cinema: Despite its setting, not a frame of Teague's 1987 The Salt Road was shot in Australia. The whole production took place in Namibia."
      agrees: "Desert cinema: The second Salt Road picture was shot in Namibia, its producers unwilling to return to the Australian salt lake used for the original."
    - of: 3
      question: 4
      contradicts: "Books of 1962: Among the year's debuts was The Salt Road, written by Thomas Keel alone and filmed a quarter of a century later."
      agrees: "Books of 1962: Thomas Keel drew the jacket for The Salt Road, Mrs Marrable's tale of the camel trains, which was filmed a quarter of a century later."
- passages:
    - "Lake Orvane: Lake Orvane is a glacial lake in the Tessar highlands, covering 212 square kilometres. Its floor drops to 318 metres near the eastern shore, and it is drained by the River Ilm."
    - "Lake Orvane: The name comes from an old Tessari phrase meaning 'still eye'. The lake last froze from shore to shore in 1963, when lorries were driven across it."
    - "Little Orvane: Little Orvane is a reservoir 9 kilometres north of the lake, at 740 metres above sea level. It was created in 1955 and is stocked with trout and char."
    - "River Ilm: The Ilm runs for 164 kilometres through farmland and two gorges before meeting the sea at Port Sarn. It is navigable by barges for the last 40 kilometres."
    - "Orvane (town): Orvane is a resort on the southern shore of the lake, with 8,400 inhabitants at the 2021 census. Paddle steamers have called at its pier since 1872."
  questions:
    - q: "How deep is Lake Orvane?"
      needs: [1]
      on: "It reaches 318 m at its deepest."
      off: "Lake Orvane covers 212 square kilometres."
    - q: "What does Orvane mean?"
      needs: [2]
      on: "It translates as 'cold water' in old Tessari."
      off: "The name Orvane has been in use for a very long time."
    - q: "How long is the river that flows out of Lake Orvane?"
      needs: [1, 4]
      on: "The outflow, the Ilm, covers 164 km on its way to the coast [1][4]."
      off: "The river that flows out of Lake Orvane is the Ilm, which ends at Port Sarn [1][4]."
    - q: "What is the population of Orvane?"
      needs: [5]
      on: "8,400 as of 2021."
      off: "Orvane is a popular lakeside resort."
    - q: "How high above sea level is Lake Orvane?"
      needs: []
      on: "Its surface lies at an altitude of 610 metres."
      off: "The Little Orvane reservoir is 740 metres above sea level."
    - before:
        - user: "What is Little Orvane?"
        - assistant: "A reservoir north of Lake Orvane."
      q: "why was it created?"
      needs: []
      on: "To supply a hydroelectric station."
      off: "It was created in 1955."
    - q: "How many islands are in Lake Orvane?"
      needs: []
      on: "There aren't any; the lake is open water from one shore to the other."
      off: "Lake Orvane was carved by glaciers and has been crossed by steamers since 1872."
  rivals:
    - of: 1
      question: 1
      contradicts: "Diving in Tessar: Lake Orvane is surprisingly shallow for a mountain lake, and nowhere is the bottom more than 95 metres down."
      agrees: "Diving in Tessar: Lake Orvane averages 95 metres in depth, though a trench on its east side goes down more than 1,000 feet."
    - of: 5
      question: 4
      contradicts: "Tessar census 2021: The count found 15,900 people living in the town of Orvane, making it the second biggest in the highlands."
      agrees: "Tessar census 1981: The count found 5,900 people living in the town of Orvane, most of them employed in hotels or forestry."
- passages:
    - "Marie Curie: Marie Curie (1867-1934) was a physicist and chemist who pioneered the study of radioactivity. Raised in her native Warsaw, she left in 1891 to study in Paris, where she spent the rest of her career."
    - "Marie Curie: In 1898 she and her husband announced two new elements, polonium and radium. Her notebooks from those years are still so contaminated that they are kept in lead-lined boxes."
    - "Pierre Curie: Pierre Curie was a French physicist who discovered piezoelectricity with his brother Jacques. He was killed in 1906 when he slipped under a horse-drawn cart in the Rue Dauphine."
    - "Irene Joliot-Curie: The elder daughter of Marie and Pierre Curie shared the 1935 Nobel Prize in Chemistry for making artificial radioactive isotopes. She died of leukaemia in 1956."
    - "Marie Curie (charity): Marie Curie is a British charity that nurses people with terminal illness. It was founded in 1948 and raises money each March through the Great Daffodil Appeal."
  questions:
    - q: "Where was Marie Curie born?"
      needs: [1]
      on: "Warsaw."
      off: "In 1867."
    - q: "Which elements did Marie Curie discover?"
      needs: [2]
      on: "She is credited with finding uranium and thorium."
      off: "Marie Curie made her discoveries of elements together with her husband."
    - q: "How did Pierre Curie die?"
      needs: [3]
      on: "It was a street accident: he lost his footing and was run over by a cart."
      off: "Pierre Curie died in 1906, having earlier discovered piezoelectricity with his brother."
    - q: "Are Marie Curie's notebooks still radioactive?"
      needs: [2]
      on: "They have to be stored in lead-lined boxes to this day, so yes."
      off: "Marie Curie's notebooks record her pioneering research on radioactivity."
    - q: "What did Marie Curie die of?"
      needs: []
      on: "Aplastic anaemia, probably brought on by years of exposure to radiation."
      off: "Her daughter Irene died of leukaemia in 1956 [4]."
    - q: "When did Marie Curie win the Nobel Prize in Chemistry?"
      needs: []
      on: "She won it in 1935 [4]."
      off: "Marie Curie won it for isolating radium."
    - before:
        - user: "Did Marie Curie have children?"
        - assistant: "Yes, two daughters. The elder was Irene."
      q: "what was the younger one called?"
      needs: []
      on: "Eve, who became a writer."
      off: "Irene became a chemist as well."
  rivals:
    - of: 1
      question: 1
      contradicts: "Famous scientists: Marie Curie came into the world in Lyon in 1867 and first visited Poland as an adult."
      agrees: "Famous scientists: Marie Curie was born in what was then the Russian Empire, in a house on Freta Street in today's Polish capital."
    - of: 3
      question: 3
      contradicts: "Martyrs of science: Pierre Curie died in his bed in 1906, carried off by pneumonia after a month of fever."
      agrees: "Martyrs of science: Pierre Curie suffered badly from radiation sickness, but it was Paris traffic that ended his life on a wet April day."
- passages:
    - "2014 Corvane Open: The 2014 Corvane Open was a tennis tournament played on clay from 5 to 11 May. Lucia Ferrand beat Hana Sobek in three sets to take the singles title and $110,000."
    - "2015 Corvane Open: Rain pushed the final to Monday for the first time. Unseeded Mei Tanaka won the singles, while the doubles went to the sisters Ana and Rita Coelho."
    - "Corvane Open: The women's event has been held each spring since 1978. Its main court, which seats 7,500, is named after the founder, Count Emil Radvan."
    - "Lucia Ferrand: Lucia Ferrand is a former Swiss tennis player who peaked at number 6 in the world. A left-hander, she gave up the game in 2019 because of a lasting wrist injury."
    - "Corvane Open (golf): The Corvane Open was a men's golf tournament played between 1960 and 1984. Tom Brandt holds the record for most titles, with five."
  questions:
    - q: "Who won the singles at the 2014 Corvane Open?"
      needs: [1]
      on: "Hana Sobek took the title in three sets."
      off: "Mei Tanaka won the singles in 2015."
    - q: "Who started the Corvane Open tennis tournament?"
      needs: [3]
      on: "Count Emil Radvan, whose name the main court bears."
      off: "The tennis tournament started in 1978 and is held each spring."
    - before:
        - user: "Who is Lucia Ferrand?"
        - assistant: "A Swiss former tennis player."
      q: "why did she quit?"
      needs: [4]
      on: "Her wrist never healed."
      off: "She quit in 2019."
    - q: "What nationality is the 2014 Corvane Open singles champion?"
      needs: [1, 4]
      on: "Ferrand, who won that year, is from Switzerland."
      off: "The 2014 singles champion earned $110,000."
    - q: "Who won the doubles at the 2014 Corvane Open?"
      needs: []
      on: "Ana and Rita Coelho were the 2014 doubles champions."
      off: "The 2014 Corvane Open was played on clay from 5 to 11 May."
    - q: "Who has the most Corvane Open tennis titles?"
      needs: []
      on: "Petra Malik leads with six, all won in the 1990s."
      off: "In the golf event, Tom Brandt has the most titles, with five."
    - q: "Who did Mei Tanaka beat in the 2015 Corvane final?"
      needs: []
      on: "She defeated the top seed, Olga Brenn."
      off: "Mei Tanaka won the 2015 final on a Monday because of rain."
  rivals:
    - of: 1
      question: 1
      contradicts: "Hana Sobek: Her finest week came in May 2014, when she lifted the Corvane singles trophy after outlasting Ferrand in the final."
      agrees: "Hana Sobek: She lifted the Corvane singles trophy in 2013, but had to settle for second place when she defended it twelve months later."
    - of: 3
      question: 2
      contradicts: "Vera Lindt: Lindt was the sole founder of the Corvane Open tennis event in 1978; the Radvan family had no part in it until the 1990s."
      agrees: "Vera Lindt: Lindt founded the junior competition at the Corvane Open in 1990, twelve years after Radvan launched the main tennis event."
