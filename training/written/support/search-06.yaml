- language: en
  passages:
    - |
      The Aldern Canal runs 47 miles from Stoke Ferrers to the River Wend, with 39 locks and a tunnel of 1,200 yards. Authorised in 1793, it was surveyed by John Ashby and completed in 1805 by his assistant William Crewe. Cargoes included coal, lime and pottery. A railway company bought it in 1847, and it was abandoned in 1944.
    - |
      Stoke Ferrers is a town in the English Midlands, recorded in Domesday Book with sixteen households. It obtained a market charter in 1227. Its grammar school was refounded in 1552 by Sir Richard Hale. The town was held for the king in the Civil War and stormed in 1644. It had 26,000 inhabitants in 2021.
    - |
      Josiah Pell (1751–1823) was a pottery manufacturer and a shareholder in the Aldern Canal. He patented a blue glaze in 1786 and employed 700 people at his Albion Works. A Unitarian, he campaigned against the slave trade and built a school for his workers' children. His sons sold the business in 1840 to the Minter family.
    - |
      The Aldern Canal Trust was formed in 1969 to restore the waterway. Volunteers reopened the eleven miles below Stoke Ferrers in 1988, and a lottery grant of £8 million paid for the repair of the Wend aqueduct in 2002. The tunnel, blocked by a roof fall since 1951, remains closed and shelters a colony of bats.
  replies:
    - q: Who finished the Aldern Canal?
      a: |
        The Aldern Canal was finished by {{William Crewe=>John Ashby=>Josiah Pell}} in {{1805=>1793}}.
    - q: Why was the canal abandoned?
      a: |
        <<{{The passages do not say why the canal was abandoned.=>The canal was abandoned because the tunnel was blocked by a roof fall.}}>>
    - q: When was the grammar school originally founded?
      a: |
        The grammar school was {{refounded=>originally founded}} in 1552 by Sir Richard Hale.
    - q: What did the lottery grant pay for?
      a: |
        The lottery grant paid for {{mending the aqueduct=>the repair of the tunnel=>the eleven miles below Stoke Ferrers}}.
    - q: What was the canal's principal cargo?
      a: |
        {{Among the canal's cargoes was=>The canal's principal cargo was}} coal.
    - q: Who sold the Pell pottery business?
      a: |
        The Pell pottery business was sold by {{Josiah's sons=>Josiah Pell=>the Minter family}} in {{1840=>1847}}.
- language: en
  passages:
    - |
      Queen Isaura of Montelba (1502–1567) inherited the crown from her brother Alfonso in 1529. She married Duke Philip of Arles in 1531 and bore six children, of whom two survived her. She expelled the Genoese bankers in 1544 and founded a university in 1550. Her portrait was painted by Luca Ferri. She was succeeded by her grandson Carlos.
    - |
      Alfonso V (1498–1529) became King of Montelba at the age of nine, under the regency of Cardinal Orsa. He took power himself in 1516 and led two campaigns in North Africa, losing an eye at Tabarka. He was betrothed to a Portuguese princess but died unmarried at his hunting lodge of Valverde, leaving heavy debts.
    - |
      The Revolt of the Vintners was an uprising in southern Montelba in 1546, provoked by a tax on wine. Some 12,000 rebels under the notary Blas Ortega marched on the capital and were routed by the Count of Lera. Ortega was hanged, but the queen pardoned his followers and withdrew the tax in 1548.
    - |
      Luca Ferri (about 1495–1560) was a painter from Verona who trained in Venice. He arrived in Montelba in 1533 in the retinue of the papal envoy. His works include frescoes in the royal chapel and a Last Supper for the Dominicans. About twenty of his portraits survive, and many more were lost when the palace burned in 1698.
  replies:
    - q: How did Alfonso V die?
      a: |
        <<{{The cause of Alfonso V's death is not given.=>Alfonso V died while hunting at Valverde.=>Alfonso V died after losing an eye on campaign in North Africa.}}>>
    - q: Which queen pardoned the vintners?
      a: |
        The queen who pardoned the vintners was Isaura. Their leader, {{Blas Ortega=>the Count of Lera}}, was {{executed=>pardoned}}.
    - q: When did Ferri paint Isaura's portrait?
      a: |
        <<{{The passages do not date the portrait.=>Ferri painted Isaura's portrait in 1533.}}>>
    - q: How many children did Isaura have?
      a: |
        Isaura had {{six=>two=>nine}} children. The throne passed to her {{grandson=>brother}}.
    - q: Why did Isaura expel the Genoese bankers?
      a: |
        Isaura expelled the Genoese bankers {{in 1544=>because Alfonso left heavy debts}}.
    - q: Where was Ferri from?
      a: |
        Ferri was from {{Verona=>Venice=>Arles}}.
- language: en
  passages:
    - |
      Jane Austen (1775–1817) was born at Steventon in Hampshire, where her father was rector. The family moved to Bath in 1801, and from 1809 she lived at Chawton. Sense and Sensibility appeared in 1811, followed by Pride and Prejudice, Mansfield Park and Emma. Persuasion and Northanger Abbey were published after her death in Winchester.
    - |
      Charlotte Brontë (1816–1855) grew up at Haworth in Yorkshire and studied in Brussels in 1842. Jane Eyre was published in 1847 under the name Currer Bell, and was followed by Shirley and Villette. She married her father's curate, Arthur Bell Nicholls, in 1854. Her friend Elizabeth Gaskell wrote her biography two years after she died.
    - |
      Emily Brontë (1818–1848) wrote one novel, Wuthering Heights, issued in 1847 under the name Ellis Bell together with her sister Anne's Agnes Grey. Much of its story is told by the housekeeper Nelly Dean to the tenant Lockwood. Emily also wrote poems about the imaginary land of Gondal. She died of tuberculosis three months after her brother Branwell.
    - |
      George Eliot was the pen name of Mary Ann Evans (1819–1880), who was born in Warwickshire and worked in London as a translator and editor. She lived with the critic George Henry Lewes from 1854. Her novels include Adam Bede, Silas Marner and Middlemarch, the last issued in eight parts in 1871 and 1872.
  replies:
    - q: When was Pride and Prejudice published?
      a: |
        Pride and Prejudice was published {{after Sense and Sensibility=>in 1811=>after Austen's death}}. <<The exact year is not given.>>
    - q: What was Emily Brontë's pen name?
      a: |
        Emily Brontë's pen name was {{Ellis Bell=>Currer Bell=>Agnes Grey}}.
    - q: What did Charlotte Brontë die of?
      a: |
        <<{{The passages do not say what Charlotte died of.=>Charlotte Brontë died of tuberculosis.}}>>
    - q: When was Gaskell's biography of Charlotte written?
      a: |
        Gaskell's biography of Charlotte was written in {{1857=>1855=>1854}}.
    - q: When did George Eliot marry Lewes?
      a: |
        George Eliot {{began living with=>married}} Lewes in 1854.
    - q: Where did Jane Austen die?
      a: |
        Jane Austen died in {{Winchester=>Bath=>Chawton}} in {{1817=>1809}}.
- language: en
  passages:
    - |
      The Namar Desert covers about 190,000 square kilometres, a third of which is dune and the rest gravel plain. Rain averages 40 millimetres a year. Its oases include Bir Salim, Tazra and El Khadra. Rock engravings of cattle and giraffes show that it was grassland until around 3000 BC. Oil was found on its northern edge in 1959.
    - |
      Tazra is an oasis town of 18,000 people, watered by underground channels. It was a stage on the salt route and paid tribute to the sultans of Wadan from 1650. The German traveller Emil Roth stayed there in 1866, disguised as a doctor. French troops occupied it in 1902. A temperature of 51 degrees was measured in July 2018.
    - |
      Emil Roth (1831–1874) was born in Bremen and served in the Foreign Legion, where he learned Arabic. He made three Saharan journeys, the second paid for by the King of Prussia. He received the gold medal of the Paris Geographical Society in 1868. He died of typhoid in Tripoli while preparing an expedition to Lake Chad.
    - |
      The Sultanate of Wadan was a state on the southern margin of the Namar, ruled by the Banu Hilal dynasty from the fifteenth century. Its army relied on 5,000 armoured horsemen. Sultan Idris, who made the pilgrimage to Mecca in 1590, enlarged the Friday mosque. The last sultan, Umar, was deposed by the French in 1909.
  replies:
    - q: Who was the first European to reach Tazra?
      a: |
        <<{{The passages do not say which European got there first.=>The first European to reach Tazra was Emil Roth, in 1866.}}>>
    - q: Is most of the Namar covered by dunes?
      a: |
        Most of the Namar is covered by {{gravel=>dunes}}. Sand hills make up {{a third=>the rest}}.
    - q: What is the largest oasis in the Namar?
      a: |
        <<{{The oases are not compared in size.=>The largest oasis in the Namar is Tazra, with 18,000 people.}}>>
    - q: Where did Roth learn Arabic?
      a: |
        Roth learned Arabic in {{the Foreign Legion=>Tripoli=>Tazra}}.
    - q: Who founded the Friday mosque of Wadan?
      a: |
        The Friday mosque of Wadan was {{extended=>founded}} by Sultan Idris.
    - q: When did the Sultanate of Wadan lose its last ruler?
      a: |
        The Sultanate of Wadan lost its last ruler in {{1909=>1902}}, when the French removed {{Umar=>Idris}}.
- language: en
  passages:
    - |
      Harbour Lights is a stage musical with music by Leon Feld and lyrics by Dorothy Amis. After a trial run in Boston it opened on Broadway in October 1951 and played 884 performances. The dances were by Agnes Korda. Songs include "Wait for the Tide" and "A Room over the Bakery". A London production followed in 1953.
    - |
      Leon Feld (1904–1972) was born in Odessa and taken to New York at the age of three. He worked as a rehearsal pianist and wrote for revues with the lyricist Sam Gold until Gold's death in 1943. His shows with Dorothy Amis include Miss Liberty Bell and Harbour Lights. He moved to California in 1960.
    - |
      The 1956 film of Harbour Lights was directed by George Lyle. The stage lead, Mary Costa, was passed over for Vivian Shaw, whose singing was dubbed by Nan Ellery. Four songs were dropped and a new one, "Sunday Shoes", was added and nominated for an Oscar. The film cost $3 million and took $7 million.
    - |
      Mary Costa, a baker's daughter from Providence, began as a band singer and spent two decades on the New York stage. She won a Tony Award in 1952 and had her own television show from 1957 to 1959. She left show business in 1966 and ran a restaurant in Vermont with her second husband, a retired pilot.
  replies:
    - q: Who sang the lead in the Harbour Lights film?
      a: |
        The lead in the Harbour Lights film was sung by {{Nan Ellery=>Vivian Shaw=>Mary Costa}}.
    - q: Who directed Harbour Lights on Broadway?
      a: |
        <<{{The Broadway director is not named.=>Harbour Lights was directed on Broadway by George Lyle.=>Harbour Lights was directed on Broadway by Agnes Korda.}}>>
    - q: How long did the London production run?
      a: |
        The {{Broadway=>London}} production ran for 884 performances. <<I have no other run length.>>
    - q: Why did Feld stop working with Sam Gold?
      a: |
        Feld stopped working with Sam Gold because {{Gold died=>he moved to California}}.
    - q: What is the best-known song in Harbour Lights?
      a: |
        <<{{The passages don't say which song is best known.=>The best-known song in Harbour Lights is "Wait for the Tide".}}>>
    - q: Which song was new in the film?
      a: |
        The song that was new in the film was {{"Sunday Shoes"=>"A Room over the Bakery"}}. It was up for {{an Academy Award=>a Tony Award}}.
- language: en
  passages:
    - |
      The Green Alliance of Tessary was formed in 1983 by a merger of three anti-nuclear groups. It entered the national parliament in 1990 with six seats and won nineteen in 2011. It was a junior partner in the government of Pavel Dorn from 2011 to 2014. The party has two co-leaders and about 12,000 members.
    - |
      Pavel Dorn (born 1957) is an economist who was governor of the central bank before serving as Social Democratic prime minister of Tessary from 2007 to 2015. He raised the pension age to 67 and took the country into the euro in 2013. He was investigated over party donations in 2016 and cleared two years later.
    - |
      Lena Marek (born 1969) is a biologist and Green politician who was environment minister from 2011. She introduced a carbon tax and created two national parks. She resigned in 2014 in protest at the approval of a motorway through the Olsa valley, taking her party out of the coalition. Since 2018 she has been mayor of Brod.
    - |
      The Kamen nuclear plant has two reactors, connected to the grid in 1979 and 1982, which supply 30 per cent of Tessary's electricity. A coolant leak in 1981 was concealed for six months. Plans for a third reactor were dropped in 1992. Parliament voted in 2012 to shut the plant by 2035. It employs 1,100 people.
  replies:
    - q: Why did the Greens leave Dorn's government?
      a: |
        The Greens left Dorn's government over {{a road through the Olsa valley=>party donations=>plans for a third reactor}}.
    - q: Who leads the Green Alliance?
      a: |
        <<{{The passages do not name the party's leaders.=>The Green Alliance is led by Lena Marek.}}>>
    - q: Why were plans for a third reactor dropped?
      a: |
        Plans for a third reactor were dropped {{in 1992=>because a coolant leak had been concealed=>because parliament voted to shut the plant}}.
    - q: When was Dorn cleared?
      a: |
        Dorn was cleared in {{2018=>2016=>2015}}.
    - q: What was the Greens' best election result?
      a: |
        {{One of the Greens' election results=>The Greens' best ever election result}} was nineteen seats, in 2011.
    - q: Who brought in the carbon tax?
      a: |
        The carbon tax was brought in by {{Lena Marek=>the central bank}}, who trained as {{a biologist=>an economist}}.
- language: en
  passages:
    - |
      The Old Synagogue of Lubrin was built of brick in 1642 with the permission of Prince Janusz, replacing a wooden house of prayer. A women's gallery was added in 1760. The interior was wrecked in 1941, and the building served as a cinema until 1989. It was returned to the Jewish community in 1997 and restored in 2008.
    - |
      Rabbi Meir of Lubrin (1748–1815) was a Hasidic master and a disciple of Elimelech of Tarn. He taught that joy is a form of prayer. His sermons were printed after his death as The Well of Meir. He was opposed by the town's chief rabbi, Saul Landau. His followers, led by his grandson Asher, later moved to Cracow.
    - |
      Lubrin is a town in eastern Poland, granted municipal rights in 1511. It fell to Austria in 1795 and to Russia in 1815. In 1921 Jews made up 4,300 of its 7,000 inhabitants. Trades included tanning, brush-making and dealing in grain. The town lost its charter in 1870 and regained it in 1919.
    - |
      Dvora Landau (1891–1967) was a Yiddish writer, born in Lubrin, who emigrated to Buenos Aires in 1924. She worked as a seamstress and contributed stories to the daily Di Presse. She edited the town's memorial book, published in 1955 with contributions from ninety survivors. A Spanish selection of her work appeared in 2001.
  replies:
    - q: When was the first house of prayer in Lubrin built?
      a: |
        <<{{The passages do not say when the first house of prayer was built.=>The first house of prayer in Lubrin was built in 1642.=>The first house of prayer in Lubrin was built in 1511.}}>>
    - q: Who was Rabbi Meir's teacher?
      a: |
        Rabbi Meir's teacher was {{Elimelech of Tarn=>Saul Landau=>Asher}}.
    - q: How was Dvora Landau related to Saul Landau?
      a: |
        <<{{No relationship between them is mentioned.=>Dvora Landau was related to Saul Landau through his grandson Asher.}}>>
    - q: What was Lubrin's population in 1921?
      a: |
        Lubrin's population in 1921 was {{7,000=>4,300}}. {{More=>Less}} than half were Jewish.
    - q: When did Jews settle in Lubrin?
      a: |
        <<{{I can't find when Jews settled there.=>Jews settled in Lubrin in 1642 with the permission of Prince Janusz.}}>>
    - q: When did the community get the synagogue back?
      a: |
        The community got the synagogue back in {{1997=>1989=>2008}}. It had been used {{to show films=>for tanning}}.
- language: en
  passages:
    - |
      Elsa Brandvold (1899–1937) was an American aviator, born in Duluth. She learned to fly in 1924 from the barnstormer Buck Hanley and set a women's altitude record of 24,600 feet in 1930. She flew alone from Seattle to Lima in 1933. She disappeared over the Gulf of Alaska in November 1937, together with her navigator, Tom Reese.
    - |
      The Corwin Swift was a single-engined monoplane designed by Arthur Corwin and built in Wichita from 1929. It carried four passengers at 150 miles an hour over a range of 700 miles. Of 86 made, twenty went to Mexican airlines. Owners included Elsa Brandvold and the actor Rex Dale. The type was prone to icing of the carburettor.
    - |
      Brandvold Field is a regional airport in Minnesota. Opened in 1928 as Lakeview Airport, it was renamed in 1947. It was used to train glider pilots during the war. Scheduled jet services began in 1968, and the present terminal dates from 2003. The longer of its two runways measures 8,000 feet, and it handled 240,000 passengers in 2019.
    - |
      Into the Weather is a 1994 biographical film with Kate Lindon as Brandvold and Paul Ames as her husband, the publisher Frank Doyle. Directed by Susan Oakes from a book by Martin Frye, it was shot in British Columbia. Historians criticised its invention of a love affair between the pilot and her navigator.
  replies:
    - q: Why did Brandvold's plane go down?
      a: |
        <<{{The passages do not say why she was lost.=>Brandvold's plane went down because of icing of the carburettor.}}>>
    - q: Who was Brandvold married to?
      a: |
        Brandvold was married to {{Frank Doyle=>Tom Reese=>Paul Ames}}, {{a publisher=>her navigator}}.
    - q: What plane did she fly to Lima?
      a: |
        She {{owned a Corwin Swift=>flew a Corwin Swift to Lima}}. <<The aircraft used on that trip is not specified.>>
    - q: When did Lakeview Airport take Brandvold's name?
      a: |
        Lakeview Airport took Brandvold's name in {{1947=>1928=>1937}}, a decade after she vanished.
    - q: When did scheduled flights start at Brandvold Field?
      a: |
        Scheduled {{jet flights=>flights of any kind}} started at Brandvold Field in 1968.
    - q: Who taught Brandvold to fly?
      a: |
        Brandvold was taught to fly by {{Buck Hanley=>Arthur Corwin=>Rex Dale}} in {{1924=>1930}}.
