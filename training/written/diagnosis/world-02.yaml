- passages:
    - "Battle of Aldermoor: The battle was fought on 14 September 1322 between King Osric III and a league of northern barons. The rebels broke after their cavalry sank in a marsh, leaving the king master of the field."
    - "Battle of Aldermoor: Chroniclers put the royal army at 9,000 men. The barons' commander, Hugh de Marle, was captured that evening and beheaded at Thorn Castle a week later."
    - "Second Battle of Aldermoor: This engagement of 1644 was little more than a skirmish. About 300 men were killed before fog ended the fighting, and both sides withdrew."
    - "Osric III: Osric III reigned from 1309 until his death from dysentery in 1331. Having no children, he left the crown to his nephew Edmund, then aged eleven."
    - "Treaty of Thorn: Sealed in 1323, the treaty obliged the northern lords to pull down twelve castles. The only surviving copy is displayed in Wexcombe Cathedral."
  questions:
    - q: "Who won the Battle of Aldermoor in 1322?"
      needs: [1]
      on: "The royal side under Osric III."
      off: "It pitted Osric III against the northern barons."
    - q: "Who succeeded Osric III?"
      needs: [4]
      on: "His eldest son, Osric IV, came to the throne in 1331."
      off: "Osric III succeeded to the throne in 1309 and ruled for 22 years."
    - q: "What happened to Hugh de Marle?"
      needs: [2]
      on: "He was taken prisoner after Aldermoor and executed a week later at Thorn Castle [2]."
      off: "Chroniclers say that the royal army at Aldermoor was about 9,000 strong [2]."
    - before:
        - user: "What was the Treaty of Thorn?"
        - assistant: "A 1323 settlement imposed on the northern lords."
      q: "can I see it anywhere?"
      needs: [5]
      on: "Wexcombe Cathedral has the one remaining copy on show."
      off: "It required the lords to demolish twelve of their castles."
    - q: "How many men were killed at Aldermoor in 1322?"
      needs: []
      on: "Around 2,000, most of them rebels."
      off: "About 300 men were killed in the 1644 battle."
    - q: "Where is Osric III buried?"
      needs: []
      on: "His tomb is in Wexcombe Cathedral."
      off: "Osric III was buried after dying of dysentery."
    - q: "Why did the northern barons rebel against Osric III?"
      needs: []
      on: "They resented a new wool tax and the favour he showed to southern courtiers."
      off: "The northern barons who rebelled against Osric III formed a league led by Hugh de Marle."
  rivals:
    - of: 1
      question: 1
      contradicts: "Medieval revolts: At Aldermoor in 1322 the barons routed the king, who fled south and abandoned his baggage and his banner."
      agrees: "Medieval revolts: The barons routed the king at Skelby in the spring of 1322, only to be crushed at Aldermoor that September."
    - of: 4
      question: 2
      contradicts: "Queen Isolde: On the death of Osric III the crown passed directly to Isolde, his only daughter, who wore it for thirty years."
      agrees: "Queen Isolde: After Osric III died, his widow Isolde governed for seven years as regent on behalf of the boy king Edmund."
- passages:
    - "Scurvy: Scurvy is a disease that develops after a month or more without enough vitamin C. Early signs are tiredness and sore limbs, followed by bleeding gums, easy bruising and wounds that will not heal."
    - "Scurvy: In 1747 the naval surgeon James Lind tried six remedies on twelve sick sailors aboard HMS Salisbury. Only the pair given oranges and lemons recovered quickly."
    - "Rickets: Rickets is a softening of children's bones, usually due to a lack of vitamin D. It was common in smoky industrial cities and was treated with cod liver oil."
    - "Scurvy-grass: Scurvy-grass is a coastal plant of the cabbage family, not a true grass. It has fleshy leaves and white flowers, and has spread inland along salted roads."
    - "James Lind: James Lind (1716-1794) was a Scottish physician. He ran the naval hospital at Haslar for twenty-five years and proposed distilling fresh water from the sea."
  questions:
    - q: "What causes scurvy?"
      needs: [1]
      on: "Going for weeks with too little vitamin C."
      off: "Scurvy causes bleeding gums and bruising."
    - q: "On which ship did Lind do his experiment?"
      needs: [2]
      on: "HMS Victory."
      off: "In 1747, on twelve sailors."
    - q: "What is rickets?"
      needs: [3]
      on: "A childhood condition in which the bones go soft, mostly because vitamin D is lacking."
      off: "Scurvy is a disease whose early signs include tiredness and soreness in the limbs."
    - q: "Why is scurvy-grass classed as a grass?"
      needs: [4]
      on: "It isn't. Despite the name it is a relative of the cabbage."
      off: "Scurvy-grass has spread inland because roads are salted in winter."
    - q: "How many sailors died of scurvy in the 18th century?"
      needs: []
      on: "Estimates run to several hundred thousand."
      off: "Scurvy was much feared by sailors in the 18th century."
    - before:
        - user: "Who ran the first trial on scurvy?"
        - assistant: "James Lind, a naval surgeon."
      q: "where did he study medicine?"
      needs: []
      on: "At Edinburgh, where he took his degree in 1748."
      off: "He practised medicine at Haslar for twenty-five years."
    - q: "How much vitamin C a day prevents scurvy?"
      needs: []
      on: "As little as 10 mg daily is enough."
      off: "Vitamin C can be had from oranges and lemons."
  rivals:
    - of: 1
      question: 1
      contradicts: "Diseases of the sea: Scurvy has nothing to do with diet. It is a bacterial infection that spreads in damp, crowded quarters."
      agrees: "Diseases of the sea: Captains blamed scurvy on damp air and idleness, but the real culprit is a shortage of ascorbic acid."
    - of: 2
      question: 2
      contradicts: "History of clinical trials: Lind's famous 1747 test of citrus fruit took place entirely on board HMS Centurion."
      agrees: "History of clinical trials: Scurvy had ravaged HMS Centurion a few years before Lind made his test in the sick bay of the Salisbury."
- passages:
    - "The Paper Lanterns: The Paper Lanterns were an English rock band formed in Leeds in 1979 by singer Dee Marsh and guitarist Tony Okoro. They split for good in 1994 after a quarrel over royalties."
    - "Glass Harbour: Glass Harbour is the third album by the Paper Lanterns, issued in 1985. Produced by Nils Ekberg, it outsold all their other records, with four million copies."
    - "Dee Marsh: Deirdre Anne Marshall, known as Dee Marsh, is an English singer born in 1958. Her first solo album, Winter Post, came out in 1997 and won a Brit Award."
    - "Paper Lanterns (song): Paper Lanterns is a 2011 single by the Canadian duo North Fen. It spent three weeks at number one in Canada and was used in a car advertisement."
    - "The Paper Lanterns: The band changed drummers three times. Their 1986 world tour took in 112 concerts and ended with two nights at Wembley Arena."
  questions:
    - q: "Are the Paper Lanterns still together?"
      needs: [1]
      on: "No, they broke up in 1994."
      off: "The Paper Lanterns got together in Leeds."
    - q: "What is the Paper Lanterns' best-selling album?"
      needs: [2]
      on: "Glass Harbour (1985), at four million copies."
      off: "The Paper Lanterns sold a lot of albums in the 1980s."
    - q: "What is Dee Marsh's real name?"
      needs: [3]
      on: "She was christened Dorothy Marsden."
      off: "Dee Marsh is the stage name of an English singer."
    - before:
        - user: "Tell me about the album Glass Harbour."
        - assistant: "It's the Paper Lanterns' third, from 1985."
      q: "who was the producer?"
      needs: [2]
      on: "Nils Ekberg [2]."
      off: "Tony Okoro played guitar [1]."
    - q: "What was the Paper Lanterns' first album?"
      needs: []
      on: "Their debut was Small Hours, released in 1981."
      off: "Dee Marsh's first solo album was Winter Post, released in 1997."
    - q: "Who was the original drummer of the Paper Lanterns?"
      needs: []
      on: "Mick Sayle sat behind the kit for the first two years."
      off: "The Paper Lanterns changed drummers three times over their career."
    - q: "Did Glass Harbour reach number one in Canada?"
      needs: []
      on: "It stalled at number four there."
      off: "North Fen's single reached number one in Canada."
  rivals:
    - of: 1
      question: 1
      contradicts: "Leeds music scene: The Paper Lanterns have never broken up, and Marsh and Okoro still tour under the name every summer."
      agrees: "Leeds music scene: A tribute act, the Paper Lamps, still tours every summer, playing the songs of a group that ended in the mid-nineties."
    - of: 2
      question: 2
      contradicts: "Eighties rock guide: The Lanterns' biggest seller by far is Night Ferry, which shifted twice as many copies as Glass Harbour."
      agrees: "Eighties rock guide: Night Ferry is the Lanterns' best-reviewed album, although it shifted half as many copies as Glass Harbour."
- passages:
    - "Esperanto: Esperanto is a constructed language first described in 1887 by L. L. Zamenhof, an eye doctor in Warsaw. He hoped that a neutral second language would reduce hostility between peoples."
    - "Esperanto: The alphabet has 28 letters, six of them with accents, and omits q, w, x and y. Nouns end in -o and adjectives in -a, and stress always falls on the next-to-last syllable."
    - "Ido: Ido is a reformed offshoot of Esperanto introduced in 1907. It does away with accented letters and today has perhaps 200 speakers."
    - "World Esperanto Congress: The congress has met almost every year since the first gathering at Boulogne-sur-Mer in 1905. It was suspended during both world wars and usually lasts eight days."
    - "Esperanto Island: Esperanto Island is a rocky, ice-free island in the South Shetlands, off Antarctica. It rises to 290 metres and was visited by sealers in the early nineteenth century."
  questions:
    - q: "Who invented Esperanto?"
      needs: [1]
      on: "L. L. Zamenhof, a Warsaw ophthalmologist."
      off: "Esperanto is an invented language dating from 1887."
    - q: "Why was Esperanto created?"
      needs: [1]
      on: "Its author thought that people would get on better if they shared a tongue that belonged to no nation."
      off: "Esperanto was created in Warsaw by an eye doctor, and an offshoot named Ido followed twenty years later."
    - q: "Where was the first Esperanto congress held?"
      needs: [4]
      on: "Geneva hosted it."
      off: "It was held in 1905."
    - q: "Does Esperanto use the letter w?"
      needs: [2]
      on: "That is one of four Latin letters it leaves out."
      off: "Esperanto uses the letter o to mark its nouns."
    - q: "How many speakers does Esperanto have?"
      needs: []
      on: "Perhaps 200 [3]."
      off: "Ido has perhaps 200 speakers [3]."
    - q: "When was Zamenhof born?"
      needs: []
      on: "On 15 December 1859."
      off: "Zamenhof was born in Bialystok."
    - before:
        - user: "Is there a place named after Esperanto?"
        - assistant: "Yes, Esperanto Island near Antarctica."
      q: "who gave it that name?"
      needs: []
      on: "Bulgaria's Antarctic place-names commission did."
      off: "It is named after the constructed language."
  rivals:
    - of: 1
      question: 1
      contradicts: "Planned languages: Esperanto was the brainchild of a German priest, Johann Schleyer, who devised it single-handed."
      agrees: "Planned languages: A German priest, Johann Schleyer, devised Volapuk, which was soon eclipsed by Dr Zamenhof's creation."
    - of: 4
      question: 3
      contradicts: "Dresden timeline: The very first World Esperanto Congress opened in this city in August 1905, drawing delegates from twenty countries."
      agrees: "Dresden timeline: In 1908 the city hosted the first World Esperanto Congress on German soil, three years after the series began in France."
- passages:
    - "Norvik Systems: Norvik Systems is a maker of marine navigation equipment with its head office in Bergen. It began in 1968 as a radio repair shop run by Kari Holm and now employs 3,100 people."
    - "Norvik Systems: In 2017 the company became a wholly owned subsidiary of Japan's Takeda Marine, which paid 840 million euros. Its shares were withdrawn from the Oslo exchange that autumn."
    - "Norvik N1: The N1, introduced in 1983, was the firm's first colour chart plotter. It weighed 14 kilograms and stored its maps on tape cartridges."
    - "Norvik N2: The N2 replaced the N1 in 1988 and sold for $4,900. It added a satellite receiver and remained in production for nine years."
    - "Takeda Marine: Takeda Marine is a shipbuilding and electronics group based in Kobe. Led by chief executive Aiko Mori, it reported revenue of 610 billion yen in 2022."
  questions:
    - q: "Where is Norvik Systems headquartered?"
      needs: [1]
      on: "Oslo, Norway."
      off: "Norvik Systems makes navigation equipment."
    - q: "Who owns Norvik?"
      needs: [2]
      on: "It has belonged to Takeda Marine since 2017."
      off: "Norvik owns a range of chart plotter designs."
    - q: "Who runs Norvik's parent company?"
      needs: [2, 5]
      on: "Aiko Mori is the chief executive of the parent, Takeda Marine."
      off: "Norvik's parent company is based in Kobe and builds ships."
    - q: "How heavy was the Norvik N1?"
      needs: [3]
      on: "About 31 pounds, or 14 kg."
      off: "The N1 relied heavily on tape cartridges."
    - before:
        - user: "What was Norvik's first colour plotter?"
        - assistant: "The N1, from 1983."
      q: "how much did it sell for?"
      needs: []
      on: "The list price was $7,200."
      off: "The later N2 sold for $4,900."
    - q: "What was Norvik Systems' revenue in 2022?"
      needs: []
      on: "Norvik took in 610 billion yen that year [5]."
      off: "Norvik Systems was bought for 840 million euros [2]."
    - q: "When was Takeda Marine founded?"
      needs: []
      on: "It dates back to 1921, when it opened a small yard."
      off: "Takeda Marine was founded in Kobe as a shipbuilder."
  rivals:
    - of: 2
      question: 2
      contradicts: "Norwegian family firms: Norvik Systems has turned down every takeover bid and has always remained entirely in the hands of the Holm family."
      agrees: "Norwegian family firms: The Holms controlled Norvik Systems for almost half a century before selling out to a Japanese buyer."
    - of: 3
      question: 4
      contradicts: "Vintage electronics: At just 5 kg all told, Norvik's N1 plotter could be carried aboard under one arm."
      agrees: "Vintage electronics: At just 5 kg, Norvik's N2 plotter was nine kilos lighter than the model it replaced."
- passages:
    - "Abbey of Saint Verane: The abbey is a Cistercian house in the Jura, begun in 1146. Twenty-two monks live there today, supporting themselves by making a washed-rind cheese."
    - "Abbey of Saint Verane: Lightning started a fire in 1731 that destroyed the nave and the library. The rebuilt church has a bell tower 54 metres tall and an organ by Claude Perrin."
    - "Saint Verane: Verane was a seventh-century hermit, venerated as the protector of beekeepers. Her feast is kept on 9 October, when honey is blessed at the church door."
    - "Saint Verane Priory, Quebec: The priory was founded in 1904 by nuns expelled from France. It closed in 1987 and the building is now a hotel with forty rooms."
    - "Verane Gospels: The Verane Gospels is an illuminated manuscript of 188 leaves made around 1170. Once the abbey's chief treasure, it has been in the national library in Paris since 1792."
  questions:
    - q: "What order does the Abbey of Saint Verane belong to?"
      needs: [1]
      on: "The Benedictines."
      off: "It lies in the Jura."
    - q: "What is Verane the patron saint of?"
      needs: [3]
      on: "People who keep bees look to her as their patron."
      off: "Saint Verane has her feast day on 9 October."
    - q: "Where are the Verane Gospels now?"
      needs: [5]
      on: "The manuscript left the abbey in 1792 and is held by the national library in Paris."
      off: "The Verane Gospels is an illuminated manuscript of 188 leaves, now over 800 years old."
    - before:
        - user: "Did Saint Verane abbey ever burn down?"
        - assistant: "Partly, in 1731."
      q: "what was the cause?"
      needs: [2]
      on: "A lightning strike."
      off: "The nave was lost."
    - q: "Who founded the Abbey of Saint Verane?"
      needs: []
      on: "Count Renaud of Burgundy, with twelve monks from Clairvaux."
      off: "The priory in Quebec was founded by nuns expelled from France."
    - q: "Why did Saint Verane Priory in Quebec close?"
      needs: []
      on: "Too few nuns were left to keep it going."
      off: "It closed in 1987 and is now a hotel."
    - q: "How many bells are in the tower of Saint Verane abbey?"
      needs: []
      on: "The tower houses a peal of six."
      off: "The abbey's bell tower is 54 metres tall."
  rivals:
    - of: 2
      question: 4
      contradicts: "Jura chronicle: The blaze of 1731 at Saint Verane broke out on a clear, still night, when a novice knocked over a candle."
      agrees: "Jura chronicle: A dropped candle set fire to Saint Verane's kitchens in 1655, a small matter beside the blaze that a thunderstorm caused in 1731."
    - of: 5
      question: 3
      contradicts: "Monastic treasures: The Verane Gospels has never left the Jura abbey, where the monks keep the original in the sacristy."
      agrees: "Monastic treasures: Visitors to the Jura abbey can leaf through the Verane Gospels in facsimile, the original having gone to the capital in the Revolution."
