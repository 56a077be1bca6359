- language: en
  passages:
    - |
      The Battle of Orsk Ford was fought on 12 September 1415 between Duke Radomir of Velt and the League of Five Towns. Radomir's army of 9,000, including 2,000 horsemen, was defeated by a smaller force under Henrik Stahl. The duke was captured and his brother Casimir killed. Chroniclers record that heavy rain had fallen for three days.
    - |
      The Treaty of Lindau Abbey, sealed in April 1417, ended the Salt War. Velt gave up the tolls on the River Orsk and paid 30,000 florins for the release of its duke. The terms were negotiated by Bishop Anselm of Treve. The original document was lost in a fire in 1734, and the text is known from two copies.
    - |
      The League of Five Towns was an alliance of Brenn, Halle Minor, Ostwick, Treve and Zell, formed in 1388 to protect merchants from robbery. Its council met each spring in a different town. Zell withdrew in 1460, and the league was dissolved in 1502. Members traded in salt, cloth and herring, and shared a common silver coin.
    - |
      Radomir II (1380–1433) succeeded his father Boleslav as Duke of Velt in 1404. He married Agnes of Marn in 1406 and, following her death, Sophia of Ostwick in 1421. He rebuilt the ducal castle and founded a college for priests. He was followed by his nephew Ludvik, the son of Casimir, who ruled for thirty years.
  replies:
    - q: When did the Salt War begin?
      a: |
        The Salt War {{ended in 1417=>began on 12 September 1415=>began in 1388}}.
    - q: Who won the Battle of Orsk Ford?
      a: |
        The Battle of Orsk Ford was won by {{the League of Five Towns=>Duke Radomir of Velt}}. The victors were led by {{Henrik Stahl=>Casimir=>Bishop Anselm}}.
    - q: Which was the leading town of the League?
      a: |
        <<{{The passages single out no leading town.=>The leading town of the League was Brenn.=>The leading town of the League was Treve, where its council met.}}>>
    - q: How much was Radomir's ransom?
      a: |
        Radomir's ransom was {{30,000=>9,000}} florins.
    - q: How did Agnes of Marn die?
      a: |
        <<{{How Agnes of Marn died is not stated.=>Agnes of Marn died in a fire.=>Agnes of Marn was killed at Orsk Ford.}}>> Her widower remarried in {{1421=>1406}}.
    - q: Who was the father of Duke Ludvik?
      a: |
        The father of Duke Ludvik was {{Casimir=>Radomir II=>Boleslav}}, who fell at Orsk Ford.
- language: en
  passages:
    - |
      Mary Shelley (1797–1851) was the daughter of the philosopher William Godwin and the writer Mary Wollstonecraft, who died days after the birth. She began Frankenstein near Geneva in 1816, and it was published anonymously in London in 1818. A revised edition followed in 1831. Her later novels include Valperga (1823) and The Last Man (1826).
    - |
      Percy Bysshe Shelley (1792–1822) was an English Romantic poet. He was expelled from Oxford in 1811 over a pamphlet on atheism. His works include "Ozymandias", Prometheus Unbound and Adonais, an elegy for John Keats. He moved to Italy in 1818 and drowned off the Tuscan coast four years later. His ashes lie in Rome.
    - |
      John Polidori (1795–1821) took a medical degree at Edinburgh at nineteen and travelled to Switzerland in 1816 as physician to Lord Byron. His tale The Vampyre, developed from a fragment by Byron, was printed in a magazine in 1819 and wrongly credited to the poet. Polidori was an uncle of Christina and Dante Gabriel Rossetti.
    - |
      Frankenstein is a 1931 American horror film directed by James Whale for Universal Pictures. Colin Clive plays the scientist and Boris Karloff the monster, in make-up devised by Jack Pierce. A sequel, Bride of Frankenstein, was released in 1935, with Elsa Lanchester appearing both as the bride and, in a prologue, as Mary Shelley.
  replies:
    - q: When was the first Frankenstein film made?
      a: |
        {{A Frankenstein film by James Whale=>The first Frankenstein film}} was made in 1931.
    - q: Who wrote The Vampyre?
      a: |
        The Vampyre was written by {{John Polidori=>Lord Byron=>Mary Shelley}}. He was {{Byron's=>Keats's}} doctor.
    - q: Why did Percy Shelley move to Italy?
      a: |
        <<{{The passages do not say why Percy Shelley moved to Italy.=>Percy Shelley moved to Italy because he was expelled from Oxford over a pamphlet on atheism.}}>>
    - q: Who played the monster in the 1931 film?
      a: |
        The monster in the 1931 film was played by {{Boris Karloff=>Colin Clive=>Jack Pierce}}.
    - q: What was Mary Shelley's last novel?
      a: |
        <<{{I cannot tell from these passages which novel was her last.=>Mary Shelley's last novel was The Last Man, published in 1826.}}>>
    - q: In what year did Mary Wollstonecraft die?
      a: |
        Mary Wollstonecraft died in {{1797=>1851=>1822}}, shortly after {{her daughter was born=>Frankenstein was published}}.
- language: en
  passages:
    - |
      The Korrin Islands are an archipelago of 23 islands in the southern Indian Ocean with a total land area of 1,870 square kilometres. Four are inhabited: Great Korrin, Sable, Tern and St Brice. They were charted by the Dutch in 1642, annexed by France in 1776 and ceded to Britain in 1814. The population was 52,000 in 2020.
    - |
      Sable Island covers 310 square kilometres and rises to 1,140 metres at Mount Aubert, a volcano that last erupted in 1926. The village of Anse Noire was abandoned in 1931. An airstrip was laid in 1943 and lengthened in 1987. Breeding birds include petrels, albatrosses and an endemic rail, which is threatened by introduced cats.
    - |
      Port Amelie, on Great Korrin, has been the seat of government of the islands since 1820 and has 19,000 residents. Its Catholic cathedral was consecrated in 1869 and its mosque in 1902. A cyclone destroyed much of the lower town in 1960. The economy rests on fish canning, tourism and public administration.
    - |
      Tern Island served as a quarantine station from 1856 to 1922 and as a place of exile for political prisoners between the world wars. Its lighthouse, 34 metres tall, was automated in 1979. The island has no streams, and its 600 inhabitants depend on rainwater and on a desalination plant paid for by the European Union.
  replies:
    - q: What is the highest point of the Korrin Islands?
      a: |
        The highest point of {{Sable, one of the Korrin Islands,=>the Korrin Islands}} is Mount Aubert, at 1,140 metres.
    - q: When was the Tern Island lighthouse built?
      a: |
        <<{{There is no construction date for the lighthouse in the passages.=>The Tern Island lighthouse was built in 1979.=>The Tern Island lighthouse was built in 1856.}}>> It stands {{34=>310}} metres high.
    - q: Why was Anse Noire abandoned?
      a: |
        <<{{The passages give no cause for the abandonment.=>Anse Noire was abandoned because Mount Aubert erupted in 1926.=>Anse Noire was abandoned after a cyclone destroyed it.}}>>
    - q: How many of the Korrin Islands are uninhabited?
      a: |
        {{Nineteen=>Four=>Twenty-three}} of the Korrin Islands are uninhabited.
    - q: From whom did Britain get the islands?
      a: |
        Britain got the islands from {{France=>the Dutch}} in {{1814=>1776=>1820}}.
    - q: On which island is the government based?
      a: |
        The government is based on {{Great Korrin=>St Brice}}, at Port Amelie. The town has {{19,000=>52,000}} people.
- language: en
  passages:
    - |
      Amara Okonjo (born 1948) is a Nigerian-born British politician who was member of Parliament for Eastleigh Vale from 1992 to 2010. She was a barrister before entering politics. She served as a junior health minister from 1997 and as transport secretary from 2001 until her resignation in 2004. She was made a life peer in 2011.
    - |
      Eastleigh Vale is a constituency created in 1974 out of parts of two older seats. Its members have included Sir Hugh Danby, a Conservative, who lost to Labour by 812 votes in 1992, and the Liberal Democrat Tom Reddy, elected in 2010. It takes in the towns of Cray and Millbrook and has an electorate of 71,000.
    - |
      The Railways (Safety) Act 2003 set up an independent inspectorate and required automatic braking on all passenger lines by 2008. It was introduced by the transport secretary following a report by Lord Ferris on the Cray Junction crash of 2000, in which fourteen people died. The bill passed its third reading by 340 votes to 188.
    - |
      Martin Gale (1941–2019) was a Labour politician and former trade union official. He was chief whip from 1998 and replaced Amara Okonjo at the transport department, where he approved a new Thames crossing and abandoned a plan for road pricing. A national rail strike took place in his first month. He published his diaries in 2012.
  replies:
    - q: Who introduced the Railways (Safety) Act 2003?
      a: |
        The Railways (Safety) Act 2003 was introduced by {{Amara Okonjo=>Martin Gale=>Lord Ferris}}, then {{transport secretary=>chief whip}}.
    - q: Why did Okonjo resign as transport secretary?
      a: |
        Okonjo resigned as transport secretary {{in 2004=>over the Cray Junction crash=>after a national rail strike}}. <<The passages offer no reason.>>
    - q: Who was the first MP for Eastleigh Vale?
      a: |
        <<{{The passages do not say who first held the seat.=>The first MP for Eastleigh Vale was Sir Hugh Danby, elected in 1974.}}>>
    - q: Whom did Okonjo defeat in 1992?
      a: |
        In 1992 Okonjo defeated {{Sir Hugh Danby=>Tom Reddy}}. Her margin was {{812=>340=>188}} votes.
    - q: How many people were injured at Cray Junction?
      a: |
        Fourteen people were {{killed=>injured}} at Cray Junction.
    - q: What did Martin Gale do before politics?
      a: |
        Before politics, Martin Gale {{worked for a trade union=>was a barrister}}.
- language: en
  passages:
    - |
      Anton Belik (1838–1904) was a Bohemian composer who studied the organ in Prague with Josef Hradil. He wrote four symphonies, six string quartets and the operas The Miller's Ward and Libuna. From 1881 he directed the conservatory at Brno, where his pupils included Vera Sokol. He became deaf in 1897 and composed nothing after 1900.
    - |
      Belik's Symphony No. 3 in D minor was sketched in 1884 and completed the following summer. It was first played in Vienna on 7 March 1886 under Franz Adler, and was heard in London in 1890 with the composer conducting. Dedicated to Countess Thun, the work lasts about 42 minutes, of which the slow movement takes fifteen.
    - |
      Libuna is an opera in three acts with a libretto by Karel Novy, based on a ballad by Eliska Dorn. The title role, a shepherdess who is taken for a saint, was created by the soprano Marie Lanz in 1892. The opera was revived in 1954 and recorded in stereo in 1967 by the Brno Radio Orchestra.
    - |
      Vera Sokol (1870–1951) was a pianist and composer, born in Olomouc. She toured Russia in 1895 and the United States in 1908, often playing her own Piano Concerto in A. She taught in Chicago from 1914. Her biography of her teacher, issued in 1928, prints more than two hundred of his letters.
  replies:
    - q: Who conducted the premiere of Belik's Third Symphony?
      a: |
        The premiere of Belik's Third Symphony was conducted by {{Franz Adler=>the composer=>Josef Hradil}} in {{Vienna=>London}}.
    - q: What is Belik's most popular opera?
      a: |
        <<{{The passages say nothing about which opera is most popular.=>Belik's most popular opera is Libuna.=>Belik's most popular opera is The Miller's Ward.}}>>
    - q: When was Libuna first recorded?
      a: |
        Libuna was {{recorded in stereo=>first recorded}} in 1967. <<Whether an earlier recording exists is not stated.>>
    - q: Whose biography did Vera Sokol write?
      a: |
        Vera Sokol wrote the biography of {{Anton Belik=>Josef Hradil=>Marie Lanz}}. It appeared in {{1928=>1914}}.
    - q: When did Belik tour the United States?
      a: |
        <<{{No American tour by Belik is mentioned.=>Belik toured the United States in 1908.}}>>
    - q: When was the Third Symphony finished?
      a: |
        The Third Symphony was finished in {{1885=>1884=>1886}}. It runs for around {{42=>fifteen}} minutes.
- language: en
  passages:
    - |
      The Temple of Sun Gate at Haruma is a Buddhist monastery founded in 742 by the monk Eishin. Its main hall was rebuilt in 1203 and again in 1611. The five-storey pagoda, 38 metres high, was struck by lightning in 1788. The precinct holds a bronze bell cast in 1050 and a wooden statue of Kannon attributed to the sculptor Jokei.
    - |
      Eishin (688–761) was a Japanese monk who spent eleven years in China, studying under the master Daoming at Luoyang. He returned in 735 with some 900 scrolls. He is credited with digging wells and building hostels for travellers. His disciple Ryoben wrote an account of his life, and he received a posthumous title in 864.
    - |
      Haruma is a city of 140,000 people in western Honshu. It was the castle town of the Mori clan from 1600 and gained city status in 1889. Local products include lacquerware, paper and sake. The Lantern Festival in July draws around 300,000 visitors, and a smaller plum festival is held in February in the castle grounds.
    - |
      The Moon Spring Shrine is a Shinto sanctuary on a hill north of Haruma, mentioned in a register of 927. Its buildings are renewed every thirty years. It was administered by the monks of Sun Gate until 1868, when the government ordered the separation of the two religions. A stair of 412 steps was donated by rice merchants in 1720.
  replies:
    - q: When was the Sun Gate pagoda built?
      a: |
        <<{{The passages do not date the building of the pagoda.=>The Sun Gate pagoda was built in 742.=>The Sun Gate pagoda was built in 1788.}}>>
    - q: Under whom did the founder of Sun Gate study?
      a: |
        The founder of Sun Gate studied under {{Daoming=>Ryoben=>Jokei}}. His stay in China lasted {{eleven=>thirty}} years.
    - q: Who cast the bell at Sun Gate?
      a: |
        The bell at Sun Gate was cast {{in 1050=>by the sculptor Jokei in 1050}}.
    - q: Why did the monks stop running the Moon Spring Shrine?
      a: |
        The monks stopped running the Moon Spring Shrine because {{the state split Buddhism from Shinto=>it was struck by lightning=>it was donated to rice merchants}}.
    - q: How many people visit Haruma each year?
      a: |
        Around 300,000 people visit Haruma {{for the Lantern Festival=>each year}}.
    - q: Who paid for the steps at the shrine?
      a: |
        The steps at the shrine were paid for by {{rice merchants=>the Mori clan=>the monks of Sun Gate}} in {{1720=>1868}}.
- language: en
  passages:
    - |
      Dust Road is a 1974 Australian drama film written and directed by Lorna Keane. It follows two sisters driving from Adelaide to Darwin to find their brother. Made for A$280,000, it earned A$1.9 million at home and was shown at Cannes in 1975. Judy Marr won a best actress award for her performance as the elder sister, Fay.
    - |
      Lorna Keane (born 1939) made documentaries for public television before turning to fiction. Her features include Dust Road, The Boarding House (1978) and the Hollywood thriller Blind Corner (1986), which lost money. She returned to Sydney in 1988 and headed the national film school for six years. She is married to the cinematographer Ian Voss.
    - |
      Blind Corner stars Carl Whitman as an insurance investigator and Dana Reyes as the witness he is sent to discredit. The script, by Leo Marks, was rewritten four times. It was photographed in Seattle by Bruno Sala on a budget of $14 million. The studio cut twenty minutes before release, and the director's version was issued in 2003.
    - |
      Judy Marr (1946–2015) was an actress born in Perth. She appeared in the police serial Harbour Division from 1969 to 1972 and later in more than thirty films, often as a mother or a nurse. Her sister Colleen was a singer. Marr campaigned for Aboriginal land rights and stood unsuccessfully for the Senate in 1990.
  replies:
    - q: Who was the cinematographer of Dust Road?
      a: |
        <<{{The passages do not name the cinematographer of Dust Road.=>The cinematographer of Dust Road was Ian Voss.=>The cinematographer of Dust Road was Bruno Sala.}}>>
    - q: What was the budget of Keane's Hollywood thriller?
      a: |
        The budget of Keane's Hollywood thriller was {{$14 million=>A$1.9 million=>A$280,000}}. The film {{did not make a profit=>was shown at Cannes}}.
    - q: Who played the younger sister in Dust Road?
      a: |
        The {{elder=>younger}} sister in Dust Road was played by Judy Marr.
    - q: Why did Blind Corner lose money?
      a: |
        <<{{Why it lost money isn't explained.=>Blind Corner lost money because the studio cut twenty minutes before release.}}>>
    - q: Who wrote Blind Corner?
      a: |
        Blind Corner was written by {{Leo Marks=>Lorna Keane=>Carl Whitman}}. The screenplay went through {{four=>six}} rewrites.
    - q: Where was the actress who played Fay born?
      a: |
        The actress who played Fay was born in {{Perth=>Adelaide=>Sydney}} in {{1946=>1939}}.
- language: en
  passages:
    - |
      Lake Titicaca lies on the border of Peru and Bolivia at about 3,810 metres above sea level and covers some 8,370 square kilometres. It is fed by more than twenty rivers, among them the Ramis, the Coata and the Ilave, and drained by the Desaguadero. The Uru people live on floating islands of reed near Puno.
    - |
      Tiwanaku is an archaeological site in western Bolivia, near the southern shore of Titicaca. The city flourished between about 500 and 1000 and was described by the Spanish chronicler Pedro Cieza de León in 1549. Its monuments include the Akapana mound and the Gate of the Sun. It was added to the World Heritage List in 2000.
    - |
      La Paz was founded in 1548 by Alonso de Mendoza and has been the seat of Bolivia's government since the end of the nineteenth century, although Sucre remains the constitutional capital. It sits in a canyon at about 3,640 metres. A cable car network linking it with El Alto opened in 2014. Mount Illimani overlooks the city.
    - |
      Lake Poopó is a shallow salt lake in the Oruro Department of Bolivia, at roughly 3,700 metres. It receives most of its water from the Desaguadero River. Its area has varied greatly, and in 2015 it was declared to have dried up. Tin, silver and lead have long been mined in the surrounding hills.
  replies:
    - q: Who discovered Tiwanaku?
      a: |
        Tiwanaku was {{described=>discovered}} by Pedro Cieza de León in 1549.
    - q: Which river links Titicaca and Poopó?
      a: |
        The river that links Titicaca and Poopó is the {{Desaguadero=>Ramis=>Coata}}. It flows {{out of=>into}} Titicaca.
    - q: How deep is Lake Titicaca?
      a: |
        <<{{The depth of Lake Titicaca is not given.=>Lake Titicaca is about 3,810 metres deep.}}>>
    - q: What is the constitutional capital of Bolivia?
      a: |
        The constitutional capital of Bolivia is {{Sucre=>La Paz}}. The government sits in {{La Paz=>El Alto}}.
    - q: Why did Lake Poopó dry up?
      a: |
        <<{{The passages do not say why Lake Poopó dried up.=>Lake Poopó dried up because tin, silver and lead were mined in the surrounding hills.}}>>
    - q: Which is higher, La Paz or Titicaca?
      a: |
        {{Titicaca is higher than La Paz=>La Paz is higher than Titicaca}}, by about 170 metres.
