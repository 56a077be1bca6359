- language: en
  passages:
    - |
      Kiko Reyes (born 1988 in San Juan) is a Puerto Rican singer and rapper. She posted songs online while studying nursing and was signed by Isla Records in 2012. Her albums include Marea (2014), Sal y Humo (2017) and Norte (2022). She has won three Latin Grammys. In 2018 she set up a foundation to rebuild schools.
    - |
      "Dímelo Lento" is a song from Sal y Humo, written by Reyes with Mateo Luna and produced by DJ Faro. It topped the charts in Spain for nine weeks and in Mexico for four. A remix featuring the Colombian singer Andrés Gil reached number 14 in the United States. The video was directed by Carla Soto in Havana.
    - |
      The Norte Tour comprised 58 concerts between March and December 2023, of which 22 were in North America. It grossed $71 million. The opening act in Europe was the duo Las Primas. Two dates in Chile were cancelled because of a transport strike. A concert film, shot in Madrid, was released for streaming the following spring.
    - |
      Isla Records is a label based in Miami, started in 1999 by the radio host Nelson Vega. Its roster has included Tito Marín, Grupo Coral and Kiko Reyes. It opened an office in Bogotá in 2010. Vega sold a majority stake to an investment fund in 2019 for $120 million and stayed on as chairman until 2021.
  replies:
    - q: Who is the best-selling artist on Isla Records?
      a: |
        <<{{The passages contain no sales ranking of the label's artists.=>The best-selling artist on Isla Records is Kiko Reyes.}}>>
    - q: Who produced Dímelo Lento?
      a: |
        "Dímelo Lento" was produced by {{DJ Faro=>Mateo Luna=>Carla Soto}}. It is on an album from {{2017=>2014}}.
    - q: Which album won Reyes her first Latin Grammy?
      a: |
        <<{{It is not stated what her awards were for.=>The album that won Reyes her first Latin Grammy was Marea (2014).}}>>
    - q: Why were the Chile concerts cancelled?
      a: |
        The Chile concerts were cancelled because {{transport workers were on strike=>a concert film was being shot in Madrid}}.
    - q: How much did the Norte Tour gross in North America?
      a: |
        The Norte Tour grossed $71 million {{overall=>in North America}}. {{Twenty-two=>Fifty-eight}} of its shows were on that continent.
    - q: Where was Dímelo Lento number one for longer, Spain or Mexico?
      a: |
        "Dímelo Lento" was number one for longer in {{Spain=>Mexico}}. It stayed there for {{nine=>14}} weeks.
- language: en
  passages:
    - |
      Augustus, born Gaius Octavius in 63 BC, was the great-nephew and adopted heir of Julius Caesar. His general Agrippa defeated Antony and Cleopatra at Actium in 31 BC, and the Senate gave him his new name four years later. He banished the poet Ovid to Tomis in AD 8. He died at Nola in AD 14 and was succeeded by his stepson Tiberius.
    - |
      The Colosseum was begun by Vespasian on the site of a lake belonging to Nero's palace and inaugurated by his son Titus in AD 80 with a hundred days of games. Domitian added the underground passages. It could hold perhaps 50,000 spectators. An earthquake in 1349 brought down much of the south side, whose stone was reused in other buildings.
    - |
      Hadrian ruled from 117 to 138, following his kinsman Trajan. He gave up Trajan's conquests in Mesopotamia and spent half his reign touring the provinces. He visited Britain in 122 and ordered a wall from the Tyne to the Solway. In Rome he completed the rebuilding of the Pantheon, keeping the inscription of its original builder, Agrippa.
    - |
      Virgil (70–19 BC) was born near Mantua and enjoyed the patronage of Maecenas. After the Eclogues and the Georgics he spent his last decade on the Aeneid, an epic in twelve books. He died of a fever at Brundisium, asking that the poem be burned, but Augustus had it published. Dante made him his guide through Hell.
  replies:
    - q: Who built the original Pantheon?
      a: |
        The original Pantheon was built by {{Agrippa=>Hadrian=>Trajan}}. The same man won the battle of {{Actium=>Nola}}.
    - q: Why did Augustus banish Ovid?
      a: |
        Augustus banished Ovid {{to Tomis in AD 8=>for asking that the Aeneid be burned}}. <<The grounds are not stated.>>
    - q: When did work on the Colosseum begin?
      a: |
        Work on the Colosseum began {{under Vespasian=>in AD 80=>under Nero}}.
    - q: How long is Hadrian's Wall?
      a: |
        <<{{The passages do not give the wall's length.=>Hadrian's Wall is 122 miles long.}}>>
    - q: Where did the author of the Aeneid die?
      a: |
        The author of the Aeneid died at {{Brundisium=>Mantua=>Nola}} in {{19 BC=>AD 14}}.
    - q: In what year did Octavius receive the name Augustus?
      a: |
        Octavius received the name Augustus in {{27 BC=>31 BC=>63 BC}}.
- language: en
  passages:
    - |
      Miriam Adeyemi-Cole (1868–1941) was a physician and campaigner from Freetown. Refused admission in London, she qualified in Edinburgh in 1897. She opened a maternity clinic in 1903 and was elected to the city council in 1930. She wrote for the Weekly Mail under the name Deborah. Her brother Samuel was a barrister and her niece Grace a composer.
    - |
      The Women's Progress League was a West African organisation active from 1919 to 1952. Its members included Miriam Adeyemi-Cole, the headmistress Hannah Wright and the trader Yema Kallon. It petitioned for girls' secondary schools and against market fees. Branches were formed in Accra and Lagos, the latter with 900 members. Its papers were deposited at Fourah Bay in 1960.
    - |
      Grace Cole (1905–1988) studied the piano in London on a church scholarship and returned home in 1931 to teach. She collected some 400 Mende and Temne songs. Her cantata The River Crossing was sung at the independence celebrations of 1961. She directed the national broadcasting choir until 1975, when she was succeeded by her pupil John Bangura.
    - |
      Hill Station Hospital was built in 1912 for European officials and opened to all patients in 1946. It absorbed the Adeyemi-Cole maternity clinic in 1950. The hospital was damaged in fighting in 1999 and reopened in 2004 with 220 beds, forty of them for children. A school of midwifery is attached to it.
  replies:
    - q: Who founded the Women's Progress League?
      a: |
        <<{{The passages list members of the League but no founder.=>The Women's Progress League was founded by Miriam Adeyemi-Cole in 1919.=>The Women's Progress League was founded by the headmistress Hannah Wright.}}>>
    - q: Where did Adeyemi-Cole qualify as a doctor?
      a: |
        Adeyemi-Cole qualified as a doctor in {{Edinburgh=>London=>Freetown}} in {{1897=>1903}}.
    - q: How many members did the League have?
      a: |
        {{The Lagos branch of the League=>The League}} had 900 members.
    - q: How was Grace Cole related to Miriam?
      a: |
        Grace Cole was Miriam's {{niece=>pupil}}. She {{gathered about 400 songs=>wrote under the name Deborah}}.
    - q: Who was the first woman elected to the Freetown city council?
      a: |
        <<{{The passages do not say who was first.=>The first woman elected to the Freetown city council was Miriam Adeyemi-Cole, in 1930.}}>>
    - q: What happened to the maternity clinic?
      a: |
        The maternity clinic {{became part of Hill Station Hospital in 1950=>was opened to European officials in 1946}}.
- language: en
  passages:
    - |
      The Great Fire of Marlstad broke out on 2 August 1728 in the Tanners' Quarter and burned for three days. It destroyed 1,600 houses, five churches and the town hall, leaving 14,000 people homeless. The summer had been unusually dry. New regulations the next year banned thatch and required streets to be at least twelve metres wide.
    - |
      Johan Ekman (1690–1761) was court architect to Queen Ulrika. Having studied in Rome and Paris, he drew up the grid plan on which Marlstad was rebuilt. His works include the Exchange, the Garrison Church and the country palace of Solvik. He was ennobled in 1745 and dismissed in 1756, when the post went to his rival Carl Broman.
    - |
      Marlstad Town Hall, the third on the site, was erected from 1733 to 1740 to a design by the master mason Nils Berg. Its tower was raised to 61 metres in 1802 and given a carillon of 37 bells in 1928. The council moved to modern offices in 1971, and the hall is now used for receptions.
    - |
      The plague of 1711 reached Marlstad in June and killed about 9,000 of its 31,000 inhabitants. The court withdrew to Solvik, and the gates were closed until the following February. The city physician, Olof Rehn, kept a diary of the epidemic that was printed in 1890. The dead were buried outside the walls, where a park now lies.
  replies:
    - q: How many people died in the Great Fire of Marlstad?
      a: |
        <<{{The passages give no death toll for the fire.=>About 9,000 people died in the Great Fire of Marlstad.=>In the Great Fire of Marlstad 14,000 people died.}}>>
    - q: Who designed Marlstad Town Hall?
      a: |
        Marlstad Town Hall was designed by {{Nils Berg=>Johan Ekman=>Carl Broman}}. Building took about {{seven=>twelve}} years.
    - q: What caused the fire?
      a: |
        The fire {{started in the Tanners' Quarter=>was caused by tanners burning thatch}}. <<Its cause is not given.>>
    - q: When was thatch banned in Marlstad?
      a: |
        Thatch was banned in Marlstad in {{1729=>1728=>1733}}.
    - q: When was the first town hall built?
      a: |
        The {{third=>first}} town hall was built between 1733 and 1740.
    - q: Who replaced Ekman as court architect?
      a: |
        Ekman was replaced as court architect by {{Carl Broman=>Nils Berg=>Olof Rehn}} in {{1756=>1745}}.
- language: en
  passages:
    - |
      Tomás Iriarte Luna (1913–1986) was a Chilean poet and diplomat. He worked as a telegraph clerk in Antofagasta and published Salitre at his own expense in 1936. He was cultural attaché in Mexico and ambassador to Greece. After the coup of 1973 he lived in Stockholm. Other collections include Odes to Small Tools (1954) and Letters from the Snow (1980).
    - |
      The Generation of the Pampa was a circle of writers who met at the Café Oriente in Santiago in the 1940s. It included Iriarte, the novelist Elena Bravo and the critic Raúl Pinto, who coined the name in 1951. They favoured plain speech and working-class subjects and opposed surrealism. Their magazine, Caliche, ran for 31 issues.
    - |
      Elena Bravo (1918–2005) wrote nine novels, among them The Company Store (1947), about a massacre of nitrate miners, and Low Water (1969). She was married to Raúl Pinto from 1944 to 1958. She received the National Prize in 1992. The Company Store was filmed by Diego Araya in 1971 and is a set text in schools.
    - |
      Letters from the Snow consists of forty poems addressed to the author's dead mother. It was issued in a bilingual edition with Swedish versions by Karin Lind and woodcuts by Pablo Ossa. Copies circulated secretly in Chile, where it was not legally printed until 1989. Six of the poems were set to music by the group Altiplano.
  replies:
    - q: Who named the Generation of the Pampa?
      a: |
        The Generation of the Pampa was named by {{Raúl Pinto=>Iriarte=>Elena Bravo}}. He was at that time married to {{Elena Bravo=>Karin Lind}}.
    - q: Who edited Caliche?
      a: |
        <<{{The editor of Caliche is not named in the passages.=>Caliche was edited by the critic Raúl Pinto.}}>> It lasted {{31=>forty}} issues.
    - q: For which novel did Bravo win the National Prize?
      a: |
        Bravo won the National Prize {{in 1992=>for The Company Store=>for Low Water}}.
    - q: Who illustrated Letters from the Snow?
      a: |
        Letters from the Snow was illustrated by {{Pablo Ossa=>Karin Lind=>Diego Araya}}.
    - q: Where did Iriarte die?
      a: |
        <<{{The passages do not say where Iriarte died.=>Iriarte died in Stockholm in 1986.=>Iriarte died in Santiago.}}>>
    - q: Did Iriarte live to see Letters from the Snow legally printed in Chile?
      a: |
        Iriarte {{did not live=>lived}} to see Letters from the Snow legally printed in Chile. That happened in {{1989=>1980}}.
- language: en
  passages:
    - |
      The Khanate of Uzgar was a Central Asian state that existed from 1512 to 1873. It was established by Temir Bek, a chief of the Karluk tribe, and at its height under Yusuf Khan controlled eleven oases. Caravans carried silk, horses and dried fruit to Russia and China. It became a Russian protectorate in 1868 and was annexed five years later.
    - |
      The Blue Madrasa in Uzgar was commissioned in 1619 by the vizier Nadir Divan and finished in 1636. It has 114 student cells around a courtyard, and its portal is 33 metres high. It was closed in 1924 and used to store cotton. One of its two minarets was straightened by engineers in 1965. Teaching resumed in 1992.
    - |
      Yusuf Khan (reigned 1608–1642) came to the throne by deposing his cousin Murad. He repelled a Persian invasion in 1615, dug the Shah Canal and wrote verse under the name Gharib. In old age he went blind. He abdicated in favour of his brother Ismail and died in Medina in 1644 while on pilgrimage.
    - |
      Baba Sharif (1540–1603) was a Sufi teacher of the Naqshbandi order, born in Balkh. He settled in Uzgar in 1571, where he earned his living as a potter and refused gifts from the court. His sayings were collected by his follower Mulla Qasim. The dome over his tomb was retiled in 1890 at the expense of a tea merchant.
  replies:
    - q: Under which khan was the Blue Madrasa built?
      a: |
        The Blue Madrasa was built under {{Yusuf Khan=>Temir Bek=>Ismail}}. It was ordered by {{the vizier Nadir Divan=>Baba Sharif}}.
    - q: What was the main export of Uzgar?
      a: |
        <<{{The passages do not say which export was the main one.=>The main export of Uzgar was silk.=>The main export of Uzgar was cotton.}}>>
    - q: How tall are the madrasa's minarets?
      a: |
        The madrasa's {{portal is=>minarets are}} 33 metres tall.
    - q: Who built Baba Sharif's tomb?
      a: |
        <<{{The builder of the tomb is not mentioned.=>Baba Sharif's tomb was built by a tea merchant in 1890.=>Baba Sharif's tomb was built by his follower Mulla Qasim.}}>>
    - q: When did Russia annex Uzgar?
      a: |
        Russia annexed Uzgar in {{1873=>1868}}.
    - q: Who succeeded Yusuf Khan?
      a: |
        Yusuf Khan was succeeded by {{his brother Ismail=>his cousin Murad}}. He gave up the throne {{two years before his death=>because he went blind}}.
- language: en
  passages:
    - |
      Casablanca is a 1942 romantic drama directed by Michael Curtiz for Warner Bros. Humphrey Bogart plays the nightclub owner Rick Blaine, Ingrid Bergman plays Ilsa Lund and Paul Henreid her husband, Victor Laszlo. Max Steiner wrote the score, which draws on Herman Hupfeld's older song "As Time Goes By". The film won three Academy Awards, including Best Picture.
    - |
      Humphrey Bogart (1899–1957) was born in New York and served in the navy. After years of gangster parts he became a star with High Sierra and The Maltese Falcon in 1941. He married Lauren Bacall, his fourth wife, in 1945. He won his only Oscar for The African Queen, in which he appeared opposite Katharine Hepburn.
    - |
      Ingrid Bergman (1915–1982) was born in Stockholm and brought to Hollywood by David O. Selznick in 1939. She won Academy Awards for Gaslight, Anastasia and Murder on the Orient Express. She made three films with Alfred Hitchcock, among them Notorious, and several in Italy with Roberto Rossellini, whom she married in 1950. She died in London.
    - |
      John Huston (1906–1987) worked as a screenwriter before making his debut as a director with The Maltese Falcon, from the novel by Dashiell Hammett. The Treasure of the Sierra Madre brought Oscars to both him and his father, Walter. He shot The African Queen partly in the Congo and Uganda, and became an Irish citizen in 1964.
  replies:
    - q: Who wrote As Time Goes By?
      a: |
        "As Time Goes By" was written by {{Herman Hupfeld=>Max Steiner}}.
    - q: Who was Bogart's first wife?
      a: |
        Bogart's {{fourth=>first}} wife was Lauren Bacall. <<His earlier wives are not named.>>
    - q: Who directed the film for which Bogart won his Oscar?
      a: |
        The film for which Bogart won his Oscar was directed by {{John Huston=>Michael Curtiz=>Alfred Hitchcock}}. It was {{The African Queen=>Casablanca}}.
    - q: Who directed Gaslight?
      a: |
        <<{{The passages do not say who directed Gaslight.=>Gaslight was directed by Alfred Hitchcock.=>Gaslight was directed by David O. Selznick.}}>>
    - q: Where was Casablanca shot?
      a: |
        <<{{Its filming locations are not covered.=>Casablanca was shot in Casablanca.=>Casablanca was shot partly in the Congo and Uganda.}}>>
    - q: What was the first film Huston directed?
      a: |
        The first film Huston directed was {{The Maltese Falcon=>High Sierra=>The Treasure of the Sierra Madre}}, in {{1941=>1942}}.
- language: en
  passages:
    - |
      New Albion is a province on the Pacific coast with an area of 212,000 square kilometres and 3.1 million people. It entered the federation in 1889. Its legislature has a single chamber of 65 members, the upper house having been abolished in 1928. Cities include Kingsport, Vernon Bay and Lytton. Women gained the provincial vote in 1917.
    - |
      Walter Struthers (1884–1966) was premier of New Albion from 1935 to 1952. A former Baptist minister, he led the People's Commonwealth Party to four majorities. His governments brought in public hospital insurance and rural electrification. He was defeated by the Liberals under Helen Marsh, and sat in the federal senate from 1954 until his death.
    - |
      The Kingsport general strike lasted from 3 May to 19 June 1931. It began among dockers protesting at a wage cut and spread to 28,000 workers. Two marchers were shot by police on 11 June. Eight organisers, among them Walter Struthers and the printer Ida Novak, were jailed for sedition. A royal commission reported in 1932.
    - |
      The Struthers Dam, on the Lytton River, is 168 metres high and generates 1,900 megawatts. Approved in 1956 and completed in 1963, it was called the High Canyon Dam until 1967. Its reservoir flooded three Indigenous villages, whose people received compensation in 2008. A fish ladder was added in 1984, and two further turbines in 2015.
  replies:
    - q: What is the largest city in New Albion?
      a: |
        <<{{The passages do not say which city is largest.=>The largest city in New Albion is Kingsport.=>The largest city in New Albion is Kingsport, with 3.1 million people.}}>>
    - q: Why did the Kingsport strike begin?
      a: |
        The Kingsport strike began because {{dock workers objected to lower pay=>two marchers were shot by police=>eight organisers were jailed}}.
    - q: Who was New Albion's first female premier?
      a: |
        <<{{No one is described as the first female premier.=>New Albion's first female premier was Helen Marsh.=>New Albion's first female premier was Ida Novak.}}>>
    - q: Was the Struthers Dam built while Struthers was premier?
      a: |
        The Struthers Dam was {{not built=>built}} while Struthers was premier. It got the go-ahead in {{1956=>1952}}.
    - q: What was the dam's original name?
      a: |
        The dam's original name was the {{High Canyon=>Lytton River}} Dam. It was renamed in {{1967=>1963}}.
    - q: How many dockers went on strike in 1931?
      a: |
        In 1931, 28,000 {{workers in all=>dockers}} went on strike.
