- language: en
  passages:
    - |
      The University of Carrow was chartered in 1826 and admitted women to degrees in 1894. It has faculties of arts, law, medicine and engineering, with 22,000 students, of whom 5,500 are postgraduates. The observatory was moved to Beacon Hill in 1911. Alumni include the poet Edith Lorne and two prime ministers, James Tarrant and Neil Brodie.
    - |
      Edith Lorne (1880–1962) was a poet and translator who graduated in classics in 1902. She drove an ambulance in Serbia in 1915. Her collections include Field Dressings (1919) and The Late Swallow (1937), and her version of the Georgics appeared in 1944. She refused a state honour in 1953 and lived her last decade in Crete.
    - |
      James Tarrant (1859–1930) was prime minister from 1912 to 1919. Trained as a doctor, he entered Parliament in 1891 and brought in old-age pensions as finance minister in 1908. His government introduced conscription in 1916 and gave women the vote in 1918. He lost office when his coalition partners, led by Arthur Quill, withdrew over tariffs.
    - |
      Neil Brodie (1917–2001) led the Progressive Party for fourteen years and was prime minister from 1964 to 1971. A lawyer by profession, he abolished the death penalty and adopted decimal currency. He suffered a stroke in 1970. His memoirs, Unfinished Business, were written with the journalist Ann Kerr and sold 80,000 copies.
  replies:
    - q: Who was the first woman to graduate from Carrow?
      a: |
        <<{{The passages do not say who the first woman graduate was.=>The first woman to graduate from Carrow was Edith Lorne, in 1902.}}>> Degrees were opened to women in {{1894=>1918=>1826}}.
    - q: Why did Tarrant lose office?
      a: |
        Tarrant lost office because {{his allies quit in a dispute about tariffs=>he introduced conscription=>he suffered a stroke}}.
    - q: When was the Carrow observatory founded?
      a: |
        The Carrow observatory was {{relocated to=>founded on}} Beacon Hill in 1911.
    - q: Which prime minister gave women the vote?
      a: |
        The prime minister who gave women the vote was {{James Tarrant=>Neil Brodie=>Arthur Quill}}. His training was in {{medicine=>law}}.
    - q: Who succeeded Tarrant as prime minister?
      a: |
        <<{{Tarrant's successor is not named.=>Tarrant was succeeded as prime minister by Arthur Quill.=>Tarrant was succeeded as prime minister by Neil Brodie.}}>>
    - q: What post did Tarrant hold when pensions were brought in?
      a: |
        When pensions were brought in, Tarrant was {{finance minister=>prime minister}}.
- language: en
  passages:
    - |
      The Ashkar Empire dominated the upper Zaran valley from about 620 to 310 BC. Its cities included Dur-Meshat, Kalhun and Tesh. The Ashkari wrote on clay in a script of some 400 signs and worshipped, among others, the storm god Hadu and the river goddess Nanshe. The empire fell to nomads from the north known as the Gimri.
    - |
      Sarduk III reigned over Ashkar from 541 to 509 BC. He conquered the kingdom of Elu in 530 and restored the temple of Hadu at Kalhun. A law code of 212 clauses bears his name. He was murdered by a palace guard, and his widow Tashmet governed for eight years on behalf of their son Ninur.
    - |
      Kalhun is a ruin mound of 90 hectares. It was visited by the traveller Claude Renard in 1838 and excavated by a German team under Ernst Weber from 1903 to 1913. Finds include 6,000 tablets and a pair of basalt lions. The city wall, eleven metres thick, was strengthened in the fourth century BC.
    - |
      The Ashkari script was deciphered in 1927 by the Danish schoolteacher Karen Holm, who worked from a bilingual boundary stone found at Tesh. Earlier attempts by Ernst Weber had established the numerals. The language has no known relatives. Surviving texts comprise receipts, letters, omens and fragments of an epic about a flood.
  replies:
    - q: What was the capital of the Ashkar Empire?
      a: |
        <<{{The passages do not identify a capital.=>The capital of the Ashkar Empire was Kalhun.=>The capital of the Ashkar Empire was Dur-Meshat.}}>>
    - q: Who deciphered the Ashkari script?
      a: |
        The Ashkari script was deciphered by {{Karen Holm=>Ernst Weber}}. The key was an inscription in two languages from {{Tesh=>Kalhun}}.
    - q: Who built the temple of Hadu at Kalhun?
      a: |
        The temple of Hadu at Kalhun was {{repaired=>built}} by Sarduk III.
    - q: Who ruled right after Sarduk III died?
      a: |
        Right after Sarduk III died, {{his widow Tashmet=>a palace guard}} ruled in the name of {{their son=>the Gimri}}.
    - q: Who was the chief god of the Ashkari?
      a: |
        <<{{I found nothing on which god was chief.=>The chief god of the Ashkari was the storm god Hadu.}}>>
    - q: How long did Sarduk III reign?
      a: |
        Sarduk III reigned for about {{32=>eight=>eleven}} years.
- language: en
  passages:
    - |
      Clifford "Deacon" Mays (1919–1977) was an American jazz trumpeter, born in Tulsa and raised in Kansas City. He joined the Earl Dunbar Orchestra in 1938 and served in an army band from 1942 to 1945. He formed a quintet in 1953 and moved to Copenhagen in 1964. His compositions include "Vine Street Nocturne" and "Second Sermon".
    - |
      Blue Ledger is an album by the Deacon Mays Quintet, recorded in New Jersey on two days in May 1957 and released by Crest Records in January 1958. The sidemen are Hal Porter on tenor saxophone, Lucille Grant on piano, Joe Tibbs on bass and Art Neely on drums. Four of its six tracks are by Grant.
    - |
      Crest Records was set up in New York in 1946 by the brothers Sol and Abe Winter. It issued jazz, gospel and comedy, and had a national hit in 1955 with the Harmony Kings. The firm went bankrupt in 1963. Its catalogue was bought by Meridian in 1971 and reissued on compact disc from 1988.
    - |
      Lucille Grant (1927–2009) was a pianist and arranger from Detroit. She accompanied the singer Etta Rawls for five years before joining Mays. In 1962 she gave up touring to raise her children, and later taught at a Michigan college. She returned to recording in 1984 with the trio album Homeroom, which was nominated for a Grammy.
  replies:
    - q: Why did Deacon Mays move to Copenhagen?
      a: |
        Deacon Mays moved to Copenhagen {{in 1964=>because Crest Records went bankrupt=>to join the Earl Dunbar Orchestra}}.
    - q: Who wrote most of Blue Ledger?
      a: |
        Most of Blue Ledger was written by {{the pianist, Lucille Grant=>the trumpeter, Deacon Mays=>the saxophonist, Hal Porter}}.
    - q: What was the first hit on Crest Records?
      a: |
        <<{{The passages don't say which hit came first.=>The first hit on Crest Records was by the Harmony Kings in 1955.}}>>
    - q: Why did Lucille Grant stop touring?
      a: |
        Lucille Grant stopped touring {{so that she could bring up her family=>so that she could accompany Etta Rawls}}. She was back in the studio in {{1984=>1988=>1971}}.
    - q: In what year did Grant win her Grammy?
      a: |
        <<{{The passages do not say that Grant won a Grammy.=>Grant won her Grammy in 1984 for Homeroom.}}>>
    - q: Who founded the label that released Blue Ledger?
      a: |
        The label that released Blue Ledger was founded by {{Sol and Abe Winter=>Earl Dunbar}} in {{1946=>1958}}.
- language: en
  passages:
    - |
      Martin Luther (1483–1546) was a German theologian, born in Eisleben. He entered an Augustinian friary at Erfurt in 1505 and later taught at Wittenberg, where he issued his Ninety-five Theses against indulgences in 1517. Excommunicated in 1521, he was sheltered at the Wartburg and there translated the New Testament. He married Katharina von Bora in 1525.
    - |
      John Calvin (1509–1564) was born at Noyon in France and trained in law at Orléans. His Institutes of the Christian Religion was printed at Basel in 1536. Expelled from Geneva in 1538, he ministered to French refugees in Strasbourg until he was recalled in 1541. He founded the Geneva Academy in 1559, with Theodore Beza as rector.
    - |
      Huldrych Zwingli (1484–1531) led the Reformation in Zurich, where he began preaching at the Grossmünster in 1519. He met Luther at Marburg in 1529, but the two failed to agree about the Eucharist. Zwingli was killed at the Battle of Kappel, fighting the Catholic cantons, and Heinrich Bullinger took his place in the city.
    - |
      The Council of Trent met in three periods between 1545 and 1563. Convoked by Pope Paul III and closed under Pius IV, it defined Catholic teaching on justification and the sacraments, and required bishops to live in their dioceses and set up seminaries. A catechism was published in 1566 and a revised missal in 1570.
  replies:
    - q: When was the Grossmünster built?
      a: |
        <<{{The passages do not say when the Grossmünster was built.=>The Grossmünster was built in 1519.}}>>
    - q: Where did Luther translate the New Testament?
      a: |
        Luther translated the New Testament at {{the Wartburg=>Wittenberg=>Erfurt}}.
    - q: Why was Calvin expelled from Geneva?
      a: |
        <<{{The reason for Calvin's expulsion is not covered.=>Calvin was expelled from Geneva because of his Institutes of the Christian Religion.}}>> He spent the next three years in {{Strasbourg=>Basel=>Orléans}}.
    - q: Who succeeded Zwingli?
      a: |
        Zwingli was succeeded by {{Heinrich Bullinger=>Theodore Beza=>John Calvin}} after his death at {{Kappel=>Marburg}}.
    - q: Which pope excommunicated Luther?
      a: |
        Luther was excommunicated {{in 1521=>by Pope Paul III in 1521}}.
    - q: Was Luther alive when the Council of Trent opened?
      a: |
        Luther was {{still=>no longer}} alive when the Council of Trent opened. It began in {{1545=>1563}}, and he died in {{1546=>1531}}.
- language: en
  passages:
    - |
      Granger County lies in western Nebraska and was organised in 1884. It has an area of 1,420 square miles and a population of 11,300. Communities include Alder, Fort Pruitt and Wynn. The courthouse was enlarged in 1936 with federal relief money. Residents report German, Czech, Swedish and Mexican ancestry. The county was named after Senator Amos Granger.
    - |
      Fort Pruitt was a United States Army post established in 1864 to guard the overland mail. It was named for Lieutenant Caleb Pruitt, who had died at Shiloh. The garrison, at most 400 men, was withdrawn in 1891. During the Second World War the site held 3,000 German prisoners. It became a state park in 1957.
    - |
      Alder is a city of 4,700 people on the North Platte River. It was laid out by the railroad in 1887 and incorporated in 1890. A fire destroyed two blocks of Main Street in 1909. Its newspaper, the Alder Courier, was bought by the Haas family in 1922 and went from daily to weekly publication in 2008.
    - |
      Amos Granger (1820–1893) was a lawyer from Ohio who came west in 1856. He was territorial treasurer, a colonel of volunteers and, from 1871 to 1883, a Republican senator. He supported land grants for railroads and opposed the coinage of silver. His house in Omaha was demolished in 1961 to make way for a highway.
  replies:
    - q: What is the county seat of Granger County?
      a: |
        <<{{The county seat is not specified in the passages.=>The county seat of Granger County is Alder.}}>>
    - q: Why was Fort Pruitt established?
      a: |
        Fort Pruitt was established to {{protect the postal route=>hold German prisoners=>guard the railroad}}. The soldiers left in {{1891=>1957}}.
    - q: When was the Alder Courier founded?
      a: |
        The Alder Courier was {{acquired=>founded}} by the Haas family in 1922.
    - q: What is the most common ancestry in Granger County?
      a: |
        {{One ancestry reported=>The most common ancestry}} in Granger County is German. <<The passages give no proportions.>>
    - q: What party did the county's namesake belong to?
      a: |
        The county's namesake belonged to the Republican Party. He sat in the Senate from {{1871 to 1883=>1856 to 1871}} and was {{against=>for}} silver coinage.
    - q: How many prisoners were held at Fort Pruitt?
      a: |
        Fort Pruitt held {{3,000=>400=>4,700}} prisoners, who were {{German=>Czech}}.
- language: en
  passages:
    - |
      The Ember Cycle is a series of five fantasy novels by the Irish writer Maeve Dolan, published between 1994 and 2009. It has sold eleven million copies in 28 languages. The story follows the mapmaker Orrin and his sister Sefa through the collapse of the kingdom of Vael. Dolan has acknowledged debts to Norse saga and to Ursula Le Guin.
    - |
      The Ash Regent (2001) is the third Ember novel. In it Sefa is imprisoned by the chancellor Maddoc, while Orrin crosses the Glass Desert with the thief Pell. Maddoc is finally poisoned by his own wife, Irene. The book runs to 780 pages, sold two million copies and won the Corvus Award. Its cover was painted by Jon Aker.
    - |
      Ember is a television adaptation that ran for three seasons from 2016. Developed by Priya Nair, it was filmed in Iceland and Croatia, with Tom Hale as Orrin and Ana Ruiz as Sefa. Audiences fell from six million to under two million. The series was cancelled in 2019, leaving the last two books unfilmed.
    - |
      Maeve Dolan was born in Sligo in 1958 and worked for twelve years as a surveyor. She has also written crime fiction under the name M. D. Carrick, including The Weir (2012), and a book for children, Badger's Almanac. She lives in Galway with her partner, the translator Luc Perrin, and rarely gives interviews.
  replies:
    - q: Who kills Maddoc?
      a: |
        Maddoc is killed by {{his wife, Irene=>Sefa=>the thief Pell}}, who uses poison.
    - q: How many copies has The Ash Regent sold?
      a: |
        The Ash Regent has sold {{two=>eleven=>six}} million copies.
    - q: Who translated the Ember Cycle into French?
      a: |
        <<{{The passages name no French translator of the series.=>The Ember Cycle was translated into French by Luc Perrin.}}>>
    - q: Who plays Pell in the TV series?
      a: |
        <<{{I could not find who plays Pell.=>Pell is played by Tom Hale in the TV series.}}>>
    - q: How many of the books were filmed?
      a: |
        {{Three=>Five=>Two}} of the books were filmed. Shooting took place in {{Iceland and Croatia=>Sligo and Galway}}.
    - q: What was Dolan's first crime novel?
      a: |
        {{One of Dolan's crime books=>Dolan's first crime novel}} was The Weir, from 2012. She used the pen name {{M. D. Carrick=>Jon Aker}}.
- language: en
  passages:
    - |
      The Northern Ice Expedition of 1908–1911 was led by the Norwegian officer Leif Aasen and financed by the brewer Carl Ring. Its nineteen members mapped 600 kilometres of the Greenland coast. Three men died on a sledge journey in the second winter, among them the geologist Paul Dahl. The survivors reached Bergen in August 1911.
    - |
      Leif Aasen (1872–1940) was born in Tromsø and attended the military academy in Kristiania. He crossed Spitsbergen on foot in 1901. He lost several toes to frostbite in 1910 and left the army in 1913. He was afterwards consul in Montreal, and his book Three Winters was translated into nine languages.
    - |
      Dahl Glacier is an outlet glacier in north-east Greenland, 74 kilometres long and up to nine wide. It was photographed from the air in 1933 and given its present name in 1938 by the Danish surveyor Eigil Moe, in memory of the geologist. Its front retreated by four kilometres between 1990 and 2015.
    - |
      Ring Station is a weather post on the Greenland coast, operated by Denmark since 1948. It stands near a hut used by trappers in the 1920s. The staff of six is relieved once a year. Temperatures average minus 24 degrees in February and 4 degrees in July. A new radio mast was put up in 1976.
  replies:
    - q: Who discovered Dahl Glacier?
      a: |
        <<{{The passages do not say who discovered Dahl Glacier.=>Dahl Glacier was discovered by Eigil Moe in 1938.=>Dahl Glacier was discovered by the geologist Paul Dahl.}}>>
    - q: Who paid for the Northern Ice Expedition?
      a: |
        The Northern Ice Expedition was paid for by {{Carl Ring=>Leif Aasen=>Denmark}}.
    - q: Why did Aasen leave the army?
      a: |
        Aasen left the army {{in 1913=>because he lost several toes to frostbite}}. He later served as consul in {{Montreal=>Bergen}}.
    - q: What is the lowest temperature recorded at Ring Station?
      a: |
        The {{February average=>lowest temperature recorded}} at Ring Station is minus 24 degrees.
    - q: How long is Dahl Glacier?
      a: |
        Dahl Glacier is {{74=>600=>nine}} kilometres long.
    - q: Where was the expedition's leader born?
      a: |
        The expedition's leader was born in {{Tromsø=>Kristiania=>Bergen}}. He had walked across {{Spitsbergen=>Greenland}} in 1901.
- language: en
  passages:
    - |
      The Lorvian Revolution of 1848 began on 17 March with a printers' strike in the capital, Estra. King Otto IV fled to his summer palace and abdicated in May in favour of his son Frederick. A constituent assembly abolished serfdom and censorship. It was dispersed in November by troops under General Haas, with the loss of about 300 lives.
    - |
      Ludwig Perl (1809–1871) was a journalist who edited the Estra Observer and presided over the constituent assembly of 1848. Sentenced to death in his absence, he lived in Brussels and then London, where he gave German lessons. An amnesty allowed him to return in 1862. His History of the March Days was published by his widow in 1874.
    - |
      Frederick II (1826–1899) was King of Lorvia for fifty-one years. He ruled without a parliament until 1861, when he granted a constitution giving the vote to men of property. His reign saw the building of 2,000 kilometres of railway and a lost war with Austria in 1859. He survived an assassination attempt in 1878.
    - |
      Liberty Square in Estra, known until 1919 as the Horse Market, is bordered by the mint, the cathedral and the Hotel Europa. A bronze statue of Ludwig Perl by Anna Weiss was removed by the occupying army in 1941 and put back in 1990. The square was closed to traffic in 2005 and now hosts a Christmas fair.
  replies:
    - q: When was the statue of Perl first erected?
      a: |
        <<{{The passages do not say when the statue was first erected.=>The statue of Perl was first erected in 1919.=>The statue of Perl was first erected in 1990.}}>> It is the work of {{Anna Weiss=>his widow}}.
    - q: Who was king when the assembly was dispersed?
      a: |
        The king when the assembly was dispersed was {{Frederick II=>Otto IV}}. The soldiers were commanded by {{General Haas=>Ludwig Perl}}.
    - q: Why did Frederick II grant a constitution?
      a: |
        <<{{His motive is not given in the passages.=>Frederick II granted a constitution because he lost a war with Austria.}}>>
    - q: How did the Lorvian Revolution start?
      a: |
        The Lorvian Revolution started when {{printers in Estra stopped work=>King Otto IV abdicated=>the assembly abolished serfdom}}.
    - q: When was Ludwig Perl executed?
      a: |
        Ludwig Perl was {{condemned to death while absent, but came home under an amnesty in 1862=>executed in 1871=>executed in November 1848}}.
    - q: What was Liberty Square called before?
      a: |
        Liberty Square was called {{the Horse Market=>the Europa}} before {{1919=>1941}}.
