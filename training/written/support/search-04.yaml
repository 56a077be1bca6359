- language: en
  passages:
    - |
      Castle Dunmarr stands on a basalt rock above the Firth of Lorne. It is mentioned in a charter of 1249, when it belonged to the MacEwen family, and passed by marriage to the Gordons in 1430. Government troops besieged it for five weeks in 1689. The roof was removed in 1810, and the ruin was given to the state in 1932.
    - |
      Alexander Gordon, 4th Earl of Dunmarr (1641–1702), was a Scottish Jacobite. He was educated at Douai and served in the French army before inheriting the title from his uncle in 1675. He fought at Killiecrankie, forfeited his estates in 1690 and died at Saint-Germain. His daughter Jean recovered part of the lands in 1712.
    - |
      Dunmarr House is a Palladian mansion built between 1748 and 1755 for the 6th Earl, to plans by Robert Milne. A conservatory was added by David Bryce in 1852. The house served as a naval hospital during the First World War and has been a hotel since 1974. The park contains an ice house and an avenue of limes.
    - |
      Port Dunmarr is a planned village laid out in 1788 to encourage the herring fishery. Its population reached 1,900 in 1881 and had dropped to 640 by 2011. The distillery closed in 1983 and the railway station in 1965. The parish church contains a font brought from the castle chapel and a window commemorating men lost at sea.
  replies:
    - q: Who built Castle Dunmarr?
      a: |
        <<{{The passages do not say who built Castle Dunmarr.=>Castle Dunmarr was built by the MacEwen family in 1249.=>Castle Dunmarr was built by Robert Milne.}}>>
    - q: How did the Gordons acquire the castle?
      a: |
        The Gordons acquired the castle {{through a marriage=>by besieging it}} in {{1430=>1689}}.
    - q: Who was the architect of Dunmarr House?
      a: |
        The architect of Dunmarr House was {{Robert Milne=>David Bryce}}. His client was the {{6th=>4th}} Earl.
    - q: Why did Port Dunmarr's population fall?
      a: |
        Port Dunmarr's population fell {{from 1,900 to 640 between 1881 and 2011=>because the distillery and the railway station closed}}.
    - q: Where was the 4th Earl born?
      a: |
        <<{{His birthplace is not mentioned.=>The 4th Earl was born at Castle Dunmarr in 1641.=>The 4th Earl was born at Douai.}}>>
    - q: Where does the church font come from?
      a: |
        The church font comes from {{the chapel of the castle=>Dunmarr House}}.
- language: en
  passages:
    - |
      Ravi Menon (1924–1998) was an Indian film director who worked in Malayalam and Hindi. He was an assistant to Bimal Sen in Calcutta before making The Ferryman in 1958. His 26 films include Monsoon Post (1965) and the historical epic Zamorin (1979). He received a national award for lifetime achievement in 1994 and died in Chennai.
    - |
      Monsoon Post tells of a village postman, played by Prem Das, who forges letters to a blind widow from her dead son. The widow is played by Leela Varma. The songs were composed by K. Raghu, with lyrics by the poet Vasudevan, and sung by Shanti Rao. The film was remade in Tamil in 1970 by S. Balan.
    - |
      Leela Varma (1930–2012) trained as a classical dancer in Thrissur and acted in some 140 films. She married the producer Gopal Nair in 1961, and the couple founded Lotus Studios in 1968. She withdrew from the screen in 1982. Their son Arun is a cricket commentator and their daughter Maya a judge of the Kerala High Court.
    - |
      Zamorin was produced by Lotus Studios at a cost of nine million rupees and took three years to shoot. It used 4,000 extras and a full-size replica of a Portuguese fort. Reviews were mixed, and it ran for only five weeks. A restored print was presented at the Venice festival in 2016, with twelve minutes of recovered footage.
  replies:
    - q: Who sang the songs in Monsoon Post?
      a: |
        The songs in Monsoon Post were sung by {{Shanti Rao=>K. Raghu=>Leela Varma}}. The words were by {{Vasudevan=>S. Balan}}.
    - q: What was Ravi Menon's last film?
      a: |
        <<{{The passages do not establish which film was his last.=>Ravi Menon's last film was Zamorin (1979).}}>>
    - q: How much did Zamorin earn?
      a: |
        Zamorin {{cost=>earned}} nine million rupees. <<Its takings are not reported.>>
    - q: Who founded the studio that made Zamorin?
      a: |
        The studio that made Zamorin was founded by {{Leela Varma and her husband=>Ravi Menon and Gopal Nair}} in {{1968=>1961}}.
    - q: Where did Zamorin premiere?
      a: |
        <<{{I don't see where Zamorin premiered.=>Zamorin premiered at the Venice festival.}}>>
    - q: How many films did Menon make?
      a: |
        Menon made {{26=>some 140}} films. He worked in Hindi and {{Malayalam=>Tamil}}.
- language: en
  passages:
    - |
      Abraham Lincoln was born in Kentucky in 1809 and grew up in Indiana. He practised law in Springfield, Illinois, served one term in Congress and lost a Senate contest to Stephen Douglas in 1858. Elected president in 1860, he issued the Emancipation Proclamation on 1 January 1863. He was shot by John Wilkes Booth in April 1865.
    - |
      Andrew Johnson, a tailor from Tennessee, became vice-president in March 1865, replacing Hannibal Hamlin, and succeeded to the presidency six weeks later. He quarrelled with Congress over Reconstruction and was impeached in 1868 after dismissing Edwin Stanton, the secretary of war. The Senate acquitted him by one vote. Alaska was purchased from Russia during his term.
    - |
      The Battle of Gettysburg was fought in Pennsylvania from 1 to 3 July 1863. The Union army of George Meade repulsed the Confederates under Robert E. Lee, with about 50,000 casualties on the two sides together. At the dedication of the cemetery that November, Edward Everett spoke for two hours and Lincoln for about two minutes.
    - |
      Ulysses S. Grant, born in Ohio in 1822, graduated from West Point in 1843. He captured Vicksburg in July 1863 and received Lee's surrender at Appomattox in April 1865. As president from 1869 to 1877 he signed the act creating Yellowstone National Park. His memoirs, finished days before his death, were published by Mark Twain.
  replies:
    - q: Who commanded the Union army at Gettysburg?
      a: |
        The Union army at Gettysburg was commanded by {{George Meade=>Ulysses S. Grant=>Robert E. Lee}}.
    - q: How many Confederates died at Gettysburg?
      a: |
        About 50,000 {{men of both armies became casualties=>Confederates died}} at Gettysburg.
    - q: Who was vice-president before Johnson?
      a: |
        The vice-president before Johnson was {{Hannibal Hamlin=>Edwin Stanton=>Stephen Douglas}}.
    - q: When was Lincoln first elected to Congress?
      a: |
        <<{{The passages do not date Lincoln's election to Congress.=>Lincoln was first elected to Congress in 1858.=>Lincoln was first elected to Congress in 1860.}}>>
    - q: Who negotiated the Alaska purchase?
      a: |
        <<{{The negotiator is not named here.=>The Alaska purchase was negotiated by Edwin Stanton.}}>> It took place under President {{Johnson=>Grant}}.
    - q: Which president created Yellowstone?
      a: |
        The president who signed Yellowstone into being was {{Grant=>Lincoln=>Johnson}}. He was a native of {{Ohio=>Kentucky}}.
- language: en
  passages:
    - |
      The Tavi are a people of the highlands of northern Laos and Vietnam, numbering about 210,000. Their language has six tones and three dialects, called Black, White and River Tavi. Most households honour ancestral spirits, although there are Buddhist and Christian minorities. Descent is traced through the mother. Tavi communities have existed in France and California since the late 1970s.
    - |
      Henri Aubry (1879–1946) was a French missionary who lived among the Tavi from 1906. He devised a Latin alphabet for their language and published a dictionary of the River dialect in 1924. His translation of the Gospel of Mark followed in 1929. He was interned by the Japanese in 1945 and died in Hanoi the next year.
    - |
      The Song of Nang Oua is a Tavi epic of around 12,000 lines, performed over three nights at the new year to the accompaniment of a mouth organ. It relates how an orphan girl steals fire from the sky. A version sung by the bard Kham Lo was taped in 1964 and put into English by Susan Pryor in 1987.
    - |
      The Tavi revolt of 1918 was a rising against French taxes and forced labour, led by the healer Pa Seng, who claimed that amulets would turn bullets aside. The rebels held the town of Muang Hai for four months. Pa Seng was betrayed and shot in 1921. The colonial government reorganised the province in 1923.
  replies:
    - q: Which Tavi dialect is the most widely spoken?
      a: |
        <<{{The passages do not compare the dialects by number of speakers.=>The most widely spoken Tavi dialect is River Tavi.=>The most widely spoken Tavi dialect is Black Tavi.}}>>
    - q: Who composed the Song of Nang Oua?
      a: |
        The Song of Nang Oua was {{performed on tape=>composed}} by the bard Kham Lo in 1964.
    - q: What caused the Tavi revolt?
      a: |
        The Tavi revolt was caused by {{colonial taxation and compulsory work=>the French missionary Henri Aubry=>the reorganisation of the province}}. Its leader was {{Pa Seng=>Kham Lo}}.
    - q: How many Tavi live in Laos?
      a: |
        About 210,000 Tavi {{are counted in all, with no separate figure for=>live in}} Laos.
    - q: When did Aubry die?
      a: |
        Aubry died in {{1946=>1945=>1929}}, in {{Hanoi=>Muang Hai}}.
    - q: Who translated the Tavi epic into English?
      a: |
        The Tavi epic was translated into English by {{Susan Pryor=>Henri Aubry}} in {{1987=>1964}}.
- language: en
  passages:
    - |
      The Treaty of Aldmoor (1954) created the Northern Customs Union between Estmark, Halland and Varne. Skaria joined in 1967 and the Ice Isles in 1981. The union abolished internal tariffs by 1962 and passport checks in 1975. Its secretariat is in Bergholm and its court in Tarn. Decisions on new members require unanimity, and other decisions a two-thirds majority.
    - |
      Ingrid Falk (1915–2003) was an Estmark diplomat and secretary-general of the Northern Customs Union from 1970 to 1980. She had been ambassador to Canada and a member of the wartime resistance. She settled the Cod Dispute between Halland and Skaria in 1973. Her successor, Olaf Brun, named the union's student exchange scheme after her.
    - |
      A referendum on leaving the customs union was held in Varne on 8 June 1997. It had been promised by Prime Minister Erik Sand to secure the support of the Coastal Party. On a turnout of 78 per cent, 54 per cent voted to remain. The northern province of Ulv voted to leave by 66 per cent. Sand stood down in 1999.
    - |
      Bergholm is a port in Halland with 380,000 inhabitants. It received town rights in 1284 and was the royal residence until 1660. Industries include insurance, engineering and pharmaceuticals. A tunnel under the sound replaced the ferry in 1992. The city has hosted the Northern Games twice, most recently in 2006, and is twinned with Halifax.
  replies:
    - q: Where was the customs union's court set up?
      a: |
        The customs union's court is in {{Tarn=>Bergholm=>Aldmoor}}.
    - q: Who was the first secretary-general of the union?
      a: |
        <<{{The passages do not say who the first secretary-general was.=>The first secretary-general of the union was Ingrid Falk.}}>>
    - q: What share of Varne voted to leave?
      a: |
        About {{46=>66=>54}} per cent of those voting in Varne chose to leave. Turnout was {{78=>54}} per cent.
    - q: When did Bergholm first host the Northern Games?
      a: |
        Bergholm {{last=>first}} hosted the Northern Games in 2006.
    - q: In which country is the secretariat?
      a: |
        The secretariat is in {{Halland=>Estmark=>Varne}}, in the city of Bergholm.
    - q: Why did Erik Sand stand down?
      a: |
        <<{{No explanation is given for Sand's departure.=>Erik Sand stood down because 54 per cent voted to remain.=>Erik Sand stood down to secure the support of the Coastal Party.}}>>
- language: en
  passages:
    - |
      Ludwig van Beethoven was baptised in Bonn in December 1770 and moved to Vienna in 1792, where he had lessons from Joseph Haydn. His hearing began to fail in his late twenties. He completed nine symphonies, 32 piano sonatas and a single opera, Fidelio. The Ninth Symphony, which sets words by Schiller, was first performed in 1824. He died in 1827.
    - |
      Joseph Haydn (1732–1809) was born in Rohrau and sang as a choirboy in Vienna. For nearly thirty years he directed music for the Esterházy princes. The impresario Johann Peter Salomon brought him to London in 1791 and 1794. He wrote more than a hundred symphonies and the oratorios The Creation and The Seasons.
    - |
      Franz Schubert (1797–1828), the son of a Viennese schoolmaster, studied with Antonio Salieri. He composed over 600 songs, including "Erlkönig", to a poem by Goethe, and the cycle Winterreise, to poems by Wilhelm Müller. He was a torchbearer at Beethoven's burial. His B minor symphony, begun in 1822 and left unfinished, was not played until 1865.
    - |
      Wolfgang Amadeus Mozart (1756–1791) was taught by his father Leopold in Salzburg and toured Europe as a child. He settled in Vienna in 1781 and married Constanze Weber the next year. The Marriage of Figaro and Don Giovanni have texts by Lorenzo Da Ponte, and The Magic Flute one by Emanuel Schikaneder. His Requiem was completed by Süssmayr.
  replies:
    - q: Who wrote the words of Winterreise?
      a: |
        The words of Winterreise were written by {{Wilhelm Müller=>Goethe=>Schiller}}.
    - q: When was Fidelio first performed?
      a: |
        <<{{The passages give no date for Fidelio.=>Fidelio was first performed in 1824.}}>>
    - q: Why did Schubert leave his B minor symphony unfinished?
      a: |
        <<{{The passages do not explain why he left it unfinished.=>Schubert left his B minor symphony unfinished because his hearing began to fail.}}>> It had to wait until {{1865=>1828}} for a performance.
    - q: Who wrote the libretto of The Magic Flute?
      a: |
        The libretto of The Magic Flute was written by {{Emanuel Schikaneder=>Lorenzo Da Ponte=>Süssmayr}}.
    - q: What was Mozart's first opera?
      a: |
        <<{{Mozart's first opera is not identified.=>Mozart's first opera was The Marriage of Figaro.}}>>
    - q: Where was Beethoven's teacher in Vienna born?
      a: |
        Beethoven's teacher in Vienna, {{Haydn=>Salieri}}, was born in {{Rohrau=>Bonn=>Salzburg}}.
- language: en
  passages:
    - |
      The Serra Branca is a mountain range extending 340 kilometres through the state of Alvorada. Its peaks include Pico Frade (2,310 m), the Three Marys (2,180 m) and Morro Azul. The eastern slopes receive 2,400 millimetres of rain a year and the western slopes 700. Gold was worked in the foothills in the eighteenth century, and iron ore is mined today.
    - |
      Pico Frade takes its name from a rock resembling a hooded friar. The botanist Karl Meissner attempted it in 1823 but turned back in fog. A party of army surveyors placed an iron cross on the summit in 1922. The usual route starts at Vila Rosa and takes two days. A winter ascent of the south face was made in 1978.
    - |
      Serra Branca National Park was decreed in 1961 with an area of 48,000 hectares and extended by 12,000 hectares in 1997. It shelters maned wolves, giant anteaters and 310 species of bird. A fire in 2007 burned a fifth of the park. Its headquarters are at Campo Alto, and entry is limited to 800 people a day.
    - |
      Vila Rosa was founded by prospectors in 1711 and was the provincial capital from 1745 until 1897. It has eleven baroque churches, of which that of São Bento was decorated by the painter Manuel Costa. The population, 30,000 at the height of the gold rush, is now 14,000. The historic centre was placed under protection in 1938.
  replies:
    - q: When was Pico Frade first climbed?
      a: |
        <<{{The passages do not record the first ascent of Pico Frade.=>Pico Frade was first climbed in 1823 by Karl Meissner.=>Pico Frade was first climbed in 1922 by army surveyors.}}>>
    - q: How large is the national park after its extension?
      a: |
        After its extension the national park covers {{60,000=>48,000=>12,000}} hectares.
    - q: Which side of the Serra Branca is drier?
      a: |
        The drier side of the Serra Branca is the {{western=>eastern}} one. It gets {{700=>2,400}} mm annually.
    - q: What is the oldest church in Vila Rosa?
      a: |
        <<{{The ages of the churches are not given.=>The oldest church in Vila Rosa is São Bento, founded in 1711.}}>>
    - q: How did Pico Frade get its name?
      a: |
        Pico Frade got its name from {{a crag that looks like a friar in a hood=>a friar who placed an iron cross on the summit}}.
    - q: How high is Morro Azul?
      a: |
        <<{{No height is listed for Morro Azul.=>Morro Azul is 2,180 m high.}}>> Pico Frade reaches {{2,310=>2,400}} m.
- language: en
  passages:
    - |
      Saint Aldith (died about 705) was an Anglo-Saxon abbess, a daughter of King Wulfric of the Hwicce. According to a life written by the monk Osbern around 1090, she fled an arranged marriage and founded a convent at Stanwell. Her relics were moved to Wenbury in 1012. Her feast falls on 19 October, and her emblem is a goose.
    - |
      Wenbury Cathedral has a Norman nave, begun under Bishop Roger in 1094, and a Gothic choir consecrated in 1258. The central spire collapsed in 1561 and was never replaced. The shrine of Saint Aldith was destroyed in 1538. The building is 128 metres long. It was restored by Gilbert Scott from 1866, and the organ was rebuilt in 1925.
    - |
      Hugh de Vere was Bishop of Wenbury from 1231 to 1262 and for two years chancellor of England. He studied in Paris, welcomed the Franciscans to his diocese and endowed a hospital for lepers. He was sent on an embassy to Castile in 1254. A petition for his canonisation was rejected by Rome in 1320.
    - |
      Aldith's Way is a walking route of 62 miles between Stanwell and Wenbury, waymarked in 1998 by a group of local parishes. It follows drove roads and a disused canal and is normally covered in five days. About 7,000 people complete it each year. The holy well at Cold Ash, near the midpoint, was reputed to cure eye complaints.
  replies:
    - q: Who was bishop when the Wenbury choir was consecrated?
      a: |
        The bishop when the Wenbury choir was consecrated was {{Hugh de Vere=>Roger=>Osbern}}.
    - q: When was the cathedral's organ first installed?
      a: |
        The cathedral's organ was {{rebuilt=>first installed}} in 1925.
    - q: When was Saint Aldith canonised?
      a: |
        <<{{The passages do not say when Aldith was canonised.=>Saint Aldith was canonised in 1320.=>Saint Aldith was canonised in 1012.}}>>
    - q: How tall was the spire of Wenbury Cathedral?
      a: |
        <<{{The spire's height isn't given.=>The spire of Wenbury Cathedral was 128 metres tall.}}>> It fell in {{1561=>1538}}.
    - q: Who wrote the life of Saint Aldith?
      a: |
        The life of Saint Aldith was written by {{Osbern=>Bishop Roger=>King Wulfric}}, nearly four centuries after her death.
    - q: Where did Aldith found her convent?
      a: |
        Aldith is said to have founded her convent at {{Stanwell=>Wenbury=>Cold Ash}}. She had run away from {{a match made for her=>a hospital for lepers}}.
