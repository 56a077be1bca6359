- language: en
  passages:
    - |
      The Evening Standard-Bearer was a Chicago newspaper published from 1881 to 1978. Begun as a Swedish weekly, it changed to English in 1904 and was bought by Horace Platt in 1912. Circulation peaked at 610,000 in 1947. Its writers included the humorist Finn Daly and the war correspondent Ruth Adler. Printers struck for five months in 1975.
    - |
      Horace Platt (1866–1944) made a fortune in meat packing before entering publishing. He ran for mayor in 1923, losing to William Deane, and was minister to Belgium from 1929 to 1933. He opposed Prohibition and the New Deal. Control of his companies passed at his death to his daughter Cornelia, his only son having died in childhood.
    - |
      Ruth Adler (1910–1999) was an American journalist, born in Milwaukee. She reported from Spain in 1937, from Normandy in 1944 and from Korea, where she was briefly taken prisoner. She won a national reporting prize in 1951 for a series on refugees. From 1960 she taught at Northwestern University. Her autobiography is titled No Women Beyond This Point.
    - |
      The Platt Building is a Gothic skyscraper of 31 floors, completed in 1926 to a design by Holm and Rourke. The presses occupied its basement until 1958. The lobby has murals of the history of printing by Edgar Voss. It was designated a city landmark in 1989 and converted into 180 apartments in 2004.
  replies:
    - q: Who founded the Standard-Bearer?
      a: |
        The Standard-Bearer was {{purchased=>founded}} by Horace Platt in 1912. <<Its founder is not named.>>
    - q: Why did the paper close?
      a: |
        <<{{The passages do not say why the paper closed.=>The paper closed because printers struck for five months.}}>>
    - q: Who inherited Platt's companies?
      a: |
        Platt's companies were inherited by {{his daughter=>his only son}} in {{1944=>1933}}.
    - q: What did Adler win her prize for?
      a: |
        Adler won her prize for {{articles about refugees=>reporting from Normandy=>her autobiography}}.
    - q: When did construction of the Platt Building start?
      a: |
        Construction of the Platt Building {{ended=>started}} in 1926.
    - q: Who won the 1923 mayoral race?
      a: |
        The 1923 mayoral race was won by {{William Deane=>Horace Platt}}.
- language: en
  passages:
    - |
      Guru Nanak (1469–1539), the founder of Sikhism, was born at Talwandi, now in Pakistan. After working as a storekeeper in Sultanpur he travelled widely with the musician Mardana and settled at Kartarpur. He taught devotion to one God, honest work and sharing. He passed over his two sons and chose his disciple Angad to follow him.
    - |
      The Golden Temple stands in a pool at Amritsar, a town established by the fourth Guru, Ram Das. The shrine was built under his son, Guru Arjan, who installed the scripture there in 1604. Destroyed more than once by Afghan invaders, it was rebuilt and then gilded under Maharaja Ranjit Singh in 1830. Its kitchen feeds visitors free of charge.
    - |
      Guru Gobind Singh (1666–1708), the tenth Guru, was born in Patna and succeeded his father, Tegh Bahadur, who was executed in Delhi in 1675. He instituted the Khalsa at Anandpur in 1699. All four of his sons died before him. Shortly before his death at Nanded he declared the scripture to be his successor.
    - |
      Ranjit Singh (1780–1839) captured Lahore in 1799 and was proclaimed Maharaja of the Punjab two years later. Smallpox had blinded his left eye in childhood. He hired European officers to train his army and annexed Multan, Kashmir and Peshawar. His kingdom was taken over by the British in 1849, after two wars.
  replies:
    - q: Who was the second Sikh Guru?
      a: |
        The second Sikh Guru was {{Angad=>Mardana=>Ram Das}}, picked by Nanak himself.
    - q: When was Amritsar founded?
      a: |
        Amritsar was founded {{by Guru Ram Das=>in 1604=>in 1699}}. <<No year is given.>>
    - q: Where was Ranjit Singh born?
      a: |
        <<{{His birthplace is not in the passages.=>Ranjit Singh was born in Lahore in 1780.}}>>
    - q: Where was the Khalsa created?
      a: |
        The Khalsa was created at {{Anandpur=>Amritsar=>Nanded}} by the {{tenth=>fourth}} Guru.
    - q: What did Ranjit Singh die of?
      a: |
        <<{{The cause of his death is not stated.=>Ranjit Singh died of smallpox in 1839.}}>>
    - q: When did Ranjit Singh become Maharaja?
      a: |
        Ranjit Singh became Maharaja in {{1801=>1799=>1830}}.
- language: en
  passages:
    - |
      Lake Verrin is a glacial lake of 96 square kilometres, with an average depth of 58 metres. It is fed by the Aune, the Dorbach and several mountain streams and empties through the Sarre. The lake froze over in 1880 and 1963. Fish include perch, char and pike. Its level has been regulated by a weir since 1921.
    - |
      Saint-Luce is a resort on the north shore of Lake Verrin. A hot spring known to the Romans was rediscovered in 1786, and the Grand Hotel opened in 1864. Guests included the Empress Eugénie and the novelist Ivan Orlov. A disarmament conference met there in 1927. The commune has 6,200 residents and 4,000 hotel beds.
    - |
      Ivan Orlov (1829–1891) was a Russian novelist who left St Petersburg in 1867 to escape his creditors. He wrote The Water Cure in Baden and Fathers' Debts in Paris. He was a friend of the critic Annensky and fought a duel with the poet Lev Marin. His remains were taken back to Russia in 1912.
    - |
      The Verrin rack railway climbs 1,100 metres from Saint-Luce to the Col d'Aune over a distance of seven kilometres. It was built by the engineer Emil Roche and opened in 1892, and electric traction replaced steam in 1938. An avalanche destroyed the upper station in 1951. The journey takes 35 minutes, with two intermediate stops.
  replies:
    - q: What is the maximum depth of Lake Verrin?
      a: |
        The {{mean=>maximum}} depth of Lake Verrin is 58 metres.
    - q: Which river flows out of Lake Verrin?
      a: |
        The river that flows out of Lake Verrin is the {{Sarre=>Aune=>Dorbach}}.
    - q: Which novel did Orlov write in Saint-Luce?
      a: |
        <<{{The passages mention no novel written in Saint-Luce.=>The novel Orlov wrote in Saint-Luce was The Water Cure.}}>>
    - q: Why did Orlov leave St Petersburg?
      a: |
        Orlov left St Petersburg because he {{owed money=>fought a duel with Lev Marin}}.
    - q: What was the first hotel in Saint-Luce?
      a: |
        <<{{I cannot tell which hotel was the first.=>The first hotel in Saint-Luce was the Grand Hotel, opened in 1864.}}>>
    - q: When was the rack railway electrified?
      a: |
        The rack railway was electrified in {{1938=>1892=>1951}}.
- language: en
  passages:
    - |
      Starfall Nine is a 1983 Japanese animated film directed by Kenji Aoki at Studio Hoshi. Based on a comic by Yumi Sato, it concerns nine children stranded on a mining asteroid. The music is by Ryo Tanabe. A shortened English dub was issued on video in 1987, and the complete film reached American cinemas in 2003.
    - |
      Studio Hoshi was formed in Tokyo in 1972 by animators who had left the Toho Doga company after a labour dispute. It made commercials and television series, including Captain Turnip, before moving into features. Kenji Aoki was its president from 1985 to 1999. It adopted digital colouring in 1997 and merged with a toy maker in 2008.
    - |
      Yumi Sato (born 1949 in Sapporo) is a comic artist who made her debut at eighteen in a girls' magazine. Her series include Starfall Nine, which ran from 1978 to 1981, and Rose of the Tundra, collected in 23 volumes. She stopped drawing for five years following a wrist injury in 1990. She now teaches in Kyoto.
    - |
      Ryo Tanabe (1944–2016) was a composer and keyboard player, born in Osaka. A member of the progressive rock group Mandala until 1977, he went on to score sixty films and many television dramas. He wrote the fanfare for the 1994 Asian Games. His daughter Mika is a violinist and has recorded an album of his themes.
  replies:
    - q: Who was the first president of Studio Hoshi?
      a: |
        <<{{The studio's first president is not identified.=>The first president of Studio Hoshi was Kenji Aoki.}}>>
    - q: Where was the author of the Starfall Nine comic born?
      a: |
        The author of the Starfall Nine comic was born in {{Sapporo=>Osaka=>Kyoto}}.
    - q: How many volumes does the Starfall Nine comic have?
      a: |
        <<{{No volume count is given for Starfall Nine.=>The Starfall Nine comic has 23 volumes.}}>>
    - q: What band was the film's composer in?
      a: |
        The film's composer was in the band {{Mandala=>Captain Turnip}} until {{1977=>1981}}.
    - q: What was Studio Hoshi's first feature?
      a: |
        {{One Studio Hoshi feature=>Studio Hoshi's first feature}} was Starfall Nine, in 1983.
    - q: When did Starfall Nine come out on video in English?
      a: |
        Starfall Nine came out on video in English in {{1987=>2003}}, in {{a cut=>its complete}} form.
- language: en
  passages:
    - |
      The Peasants' Charter was a petition presented to the Diet of Orland in 1766 with 40,000 marks and signatures. It demanded fixed rents, the right to cut firewood and an end to flogging. The Diet rejected it by 112 votes to 31. Flogging was abolished in 1792, and labour services were commuted to money payments in 1810.
    - |
      Anders Kroll (1725–1784) was a Lutheran pastor and pamphleteer who carried the Peasants' Charter to the capital. He had studied at Halle and promoted inoculation against smallpox in his parish of Nordby. Deprived of his living in 1768, he kept a bookshop in Hamburg. His portrait has appeared on the fifty-crown note since 1985.
    - |
      The Diet of Orland consisted of three estates, the nobles, clergy and burghers, and is recorded as meeting at Vasaborg in 1435. It sat every third year from 1720. A fourth estate for peasants was added in 1809. The Diet was replaced in 1866 by an elected parliament of two chambers, on the proposal of Baron Lind.
    - |
      Christian III of Orland reigned from 1751 to 1788. He founded an academy of sciences, played the flute and corresponded with Voltaire. Real power lay with his chancellor, Count Rehn, until 1772, when the king dismissed him. A failed harvest in 1771 had caused riots in several towns. Christian was followed by his son Gustav.
  replies:
    - q: Who wrote the Peasants' Charter?
      a: |
        The Peasants' Charter was {{taken to the capital=>written}} by Anders Kroll.
    - q: Who was king when the Charter was rejected?
      a: |
        The king when the Charter was rejected was {{Christian III=>Gustav}}. Only {{31=>112}} votes were cast for it.
    - q: When did the Diet first meet?
      a: |
        The Diet {{is known to have met=>first met}} at Vasaborg in 1435.
    - q: Why was Count Rehn dismissed?
      a: |
        <<{{The passages do not give the king's reason.=>Count Rehn was dismissed because a failed harvest had caused riots.}}>>
    - q: When did peasants get a place in the Diet?
      a: |
        Peasants got a place in the Diet in {{1809=>1766=>1866}}.
    - q: Where did Kroll study?
      a: |
        Kroll studied at {{Halle=>Hamburg=>Nordby}}.
- language: en
  passages:
    - |
      Marie Curie was born in Warsaw in 1867 and moved to Paris in 1891. With her husband Pierre she announced the elements polonium and radium in 1898. She shared the 1903 Nobel Prize in Physics with Pierre and Henri Becquerel and won the chemistry prize alone in 1911. She organised mobile X-ray units in the First World War and died in 1934.
    - |
      Pierre Curie (1859–1906) was educated at home by his father, a doctor. He and his brother Jacques discovered piezoelectricity in 1880, and he later studied the effect of heat on magnetism. He became a professor at the Sorbonne in 1904. He was killed by a horse-drawn wagon in a Paris street, and his chair passed to his widow.
    - |
      Irène Joliot-Curie (1897–1956), the elder daughter of Marie and Pierre, married Frédéric Joliot in 1926. The couple received the Nobel Prize in Chemistry in 1935 for artificial radioactivity. She served briefly in the French government in 1936 and died of leukaemia. Her sister Ève, a pianist and journalist, wrote a biography of their mother.
    - |
      Henri Becquerel (1852–1908) came from a family of physicists and trained as an engineer of bridges and roads. In 1896, while investigating phosphorescence, he found that uranium salts darkened photographic plates without exposure to sunlight. He taught at the École Polytechnique and died at Le Croisic in Brittany. A unit of radioactivity bears his name.
  replies:
    - q: What did Marie Curie die of?
      a: |
        <<{{The passages do not give Marie Curie's cause of death.=>Marie Curie died of leukaemia in 1934.}}>>
    - q: Who discovered piezoelectricity?
      a: |
        Piezoelectricity was discovered by Pierre Curie and {{his brother Jacques=>Marie Curie=>Henri Becquerel}}.
    - q: When did Marie and Pierre marry?
      a: |
        <<{{The year of their marriage is not given.=>Marie and Pierre married in 1891.=>Marie and Pierre married in 1898.}}>>
    - q: Who wrote Marie Curie's biography?
      a: |
        Marie Curie's biography was written by her daughter {{Ève=>Irène}}.
    - q: Where was Becquerel born?
      a: |
        Becquerel {{died=>was born}} at Le Croisic in Brittany.
    - q: Who took over Pierre's professorship?
      a: |
        Pierre's professorship was taken over by {{Marie Curie=>Jacques Curie=>Frédéric Joliot}}.
- language: en
  passages:
    - |
      The Sarn Hoard is a collection of 2,140 silver coins and eleven arm rings unearthed by road workers in north Wales in 1932. The latest coin was struck in 927. About 300 of the coins are Arabic, and others come from York, Chester and Francia. The hoard was catalogued by Olwen Price in 1958.
    - |
      Idwal ap Rhun was King of Arfon from about 916 until 942. He submitted to Athelstan of England in 927 and witnessed several of his charters. He later rebelled and was killed in battle with his brother Elisedd. His sons were driven out by Hywel of Dyfed but recovered the kingdom on Hywel's death in 950.
    - |
      Caer Sarn is an Iron Age hillfort of six hectares, with two stone ramparts enclosing about ninety round huts. It was reoccupied in the late Roman period. The antiquary Thomas Pugh sketched it in 1773, and trenches were dug by Harold Hughes in 1906. Part of the north side was destroyed by quarrying in the 1920s.
    - |
      Olwen Price (1911–1994) was a Welsh historian of coinage, born in Bala. She read history at Aberystwyth and worked on codes at Bletchley Park during the war. She lectured at Bangor from 1947 and was given a personal chair in 1969. Her books include Money in Early Wales and a life of Thomas Pugh.
  replies:
    - q: Who buried the Sarn Hoard?
      a: |
        <<{{The passages do not say who buried the hoard.=>The Sarn Hoard was buried by Idwal ap Rhun in 927.}}>>
    - q: Who found the Sarn Hoard?
      a: |
        The Sarn Hoard was found by {{a road crew=>Olwen Price=>Harold Hughes}} in {{1932=>1958}}.
    - q: Where do most of the coins come from?
      a: |
        {{Some=>Most}} of the coins come from York.
    - q: When did Idwal's sons regain Arfon?
      a: |
        Idwal's sons regained Arfon in {{950=>942}}, when {{Hywel=>Athelstan}} died.
    - q: Who killed Idwal?
      a: |
        <<{{His killer is not named.=>Idwal was killed by Hywel of Dyfed.=>Idwal was killed by Athelstan of England.}}>>
    - q: Where did the hoard's cataloguer teach?
      a: |
        The hoard's cataloguer taught at {{Bangor=>Aberystwyth=>Bala}}.
