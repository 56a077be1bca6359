- language: en
  passages:
    - |
      Harlow Quay is a market town on the River Senn. Its first stone bridge, which replaced a ferry run by the monks of Ansley, was swept away in the flood of 1683. The present bridge of five arches was designed by Thomas Garrod and opened in 1791. Tolls were collected until 1868, when the county bought out the trustees for £4,200.
    - |
      Ansley Priory was founded in 1142 by Maud de Lacey for twelve Augustinian canons. It held three mills and the right to a weekly market. The priory was dissolved in 1537, and its bells were sold to the parish of Kelby. Only the gatehouse survives, having served in turn as a prison, a granary and a school.
    - |
      Kelby lies six miles downstream of Harlow Quay and had 8,400 inhabitants at the 2011 census. The railway reached the town in 1849, two years before it was extended to Harlow Quay. Employers include a brewery, a paper mill and the district hospital. The town hall, by Edwin Marsh, was completed in 1874.
    - |
      Thomas Garrod (1744–1812) was an English engineer, born in Kelby to a family of masons. He trained in Bristol and was appointed county surveyor in 1780. He lost the sight of one eye in 1799. Garrod retired in 1805 and spent his last years in Bath, where he wrote a treatise on lime mortar.
  replies:
    - q: When was the first stone bridge at Harlow Quay built?
      a: |
        <<{{The passages do not say when the first stone bridge at Harlow Quay was built.=>The first stone bridge at Harlow Quay was built in 1683.=>The first stone bridge at Harlow Quay was built in 1791.}}>>
    - q: When did Harlow Quay get a railway?
      a: |
        Harlow Quay got a railway in {{1851=>1849=>1868}}. The line had come to Kelby {{first=>two years later}}.
    - q: What is the largest employer in Kelby?
      a: |
        <<{{The passages do not say which employer in Kelby is the largest.=>The largest employer in Kelby is the district hospital.=>The largest employer in Kelby is a brewery.}}>>
    - q: Where was the designer of the present Harlow Quay bridge born?
      a: |
        The designer of the present Harlow Quay bridge, {{Thomas Garrod=>Edwin Marsh}}, was born in {{Kelby=>Bristol=>Bath}}.
    - q: Why did Thomas Garrod retire?
      a: |
        Thomas Garrod retired {{in 1805=>because he lost the sight of one eye=>to write a treatise on lime mortar}}. His final years were passed in {{Bath=>Bristol}}.
    - q: What is left of Ansley Priory?
      a: |
        What is left of Ansley Priory is {{its gatehouse=>the gatehouse and three mills}}. That building has been used as a {{jail=>brewery}} and a school.
- language: en
  passages:
    - |
      Ilse Varnay (1902–1979) was an Austrian novelist. Her second novel, The Salt Stair, appeared in 1931 and was banned in 1938. She left Vienna for Lisbon in 1939 and settled in Toronto two years later, working as a proofreader. Her other books include Winter Lodgers (1948) and the memoir A Borrowed Coat (1966), which won the Aldous Prize.
    - |
      The Salt Stair is a 1957 film directed by Peter Lenz and adapted by Hanna Roth from the novel of the same name. It stars Greta Moll as a widowed pharmacist and Karl Ebner as her brother. The exteriors were shot in Trieste over seven weeks, while the interiors were filmed in Munich. The score is by Otto Faber.
    - |
      The Aldous Prize is awarded annually for non-fiction by a trust established in 1950 under the terms of a gift from the publisher Miriam Aldous. Past winners include the historian Colin Frere, in 1954, and the travel writer Joan Petty, who won twice. The purse was raised to $25,000 in 1998, and the ceremony moved to Ottawa in 2004.
    - |
      Peter Lenz (1911–1984) was a German director who began as an editor of newsreels. He made nineteen features, among them Night Tram (1952) and The Glass Orchard (1961), the latter in colour. He married the screenwriter Hanna Roth in 1955. Lenz turned to television in 1968 and died in Zurich while preparing a series about Schiller.
  replies:
    - q: When was Ilse Varnay's first novel published?
      a: |
        <<{{The passages do not give the date of Ilse Varnay's first novel.=>Ilse Varnay's first novel was published in 1931.=>Ilse Varnay's first novel, Winter Lodgers, was published in 1948.}}>>
    - q: Who wrote the screenplay of The Salt Stair?
      a: |
        The screenplay of The Salt Stair was written by {{Hanna Roth=>Ilse Varnay=>Otto Faber}}. She was the wife of {{its director=>Karl Ebner}}.
    - q: Who was the first winner of the Aldous Prize?
      a: |
        <<{{The first winner of the Aldous Prize is not identified in these passages.=>The first winner of the Aldous Prize was the historian Colin Frere.}}>>
    - q: When did Varnay move to Toronto?
      a: |
        Varnay moved to Toronto in {{1941=>1939=>1938}}. She earned her living there as {{a proofreader=>an editor of newsreels}}.
    - q: How long did The Salt Stair take to film?
      a: |
        {{The outdoor scenes of The Salt Stair=>The Salt Stair}} took seven weeks to film. <<No figure is given for the interiors.>>
    - q: Where did the director of Night Tram die?
      a: |
        The director of Night Tram died in {{Zurich=>Munich=>Vienna}} in {{1984=>1979=>1968}}.
- language: en
  passages:
    - |
      The Danube rises in the Black Forest and flows about 2,850 kilometres to the Black Sea, passing through or along ten countries. Four capitals stand on its banks: Vienna, Bratislava, Budapest and Belgrade. Its tributaries include the Inn, the Drava, the Tisza and the Sava. The delta, shared by Romania and Ukraine, became a World Heritage Site in 1991.
    - |
      The Rhine runs some 1,230 kilometres from the Swiss Alps to the North Sea. It passes through Lake Constance and turns north at Basel, after which it marks part of the border between France and Germany. The Main joins it at Mainz and the Moselle at Koblenz. A canal linking the Main with the Danube was finished in 1992.
    - |
      Budapest was formed in 1873 by the union of Buda, Pest and Óbuda. The Chain Bridge, designed by William Tierney Clark and built under the supervision of Adam Clark, had opened in 1849. It was blown up by retreating German troops in January 1945 and reopened in 1949. The city's underground railway began running in 1896.
    - |
      The Sava is formed in Slovenia and flows for roughly 990 kilometres through Croatia and along the northern edge of Bosnia and Herzegovina before meeting the Danube at Belgrade. Zagreb lies on its upper middle course and suffered a severe flood in 1964. Larger vessels can navigate as far upstream as Sisak, where the Kupa enters the river.
  replies:
    - q: What is the longest tributary of the Danube?
      a: |
        <<{{The passages do not rank the Danube's tributaries by length.=>The longest tributary of the Danube is the Sava, at roughly 990 kilometres.=>The longest tributary of the Danube is the Inn.}}>>
    - q: Who designed the Chain Bridge?
      a: |
        The Chain Bridge was designed by {{William Tierney Clark=>Adam Clark}}. It came into use {{before=>after}} Buda and Pest were united.
    - q: When did construction of the Budapest underground start?
      a: |
        <<{{The passages do not say when construction started.=>Construction of the Budapest underground started in 1896.=>Construction of the Budapest underground started in 1873.}}>>
    - q: Where does the Moselle meet the Rhine?
      a: |
        The Moselle meets the Rhine at {{Koblenz=>Mainz=>Basel}}.
    - q: How many countries does the Rhine pass through?
      a: |
        <<{{I can't find the number of countries on the Rhine here.=>The Rhine passes through ten countries.}}>> It ends in the {{North Sea=>Black Sea}}.
    - q: In which capital does the Sava end?
      a: |
        The capital in which the Sava ends is {{Belgrade=>Zagreb=>Budapest}}. There it empties into the {{Danube=>Kupa}}.
- language: en
  passages:
    - |
      The Republic of Maravia became independent on 4 May 1962. Its constitution, amended in 1977 to allow a third presidential term, provides for a National Assembly of 120 seats and a Senate of 36. Portuguese is the official language, and Tembi, Oru and Kasha are also spoken. Exports include copper, timber and coffee. The capital was moved from Porto Alvo to Sembe in 1981.
    - |
      Joaquim Ndale (1921–1994) was the second president of Maravia, serving from 1969 to 1984. A former schoolteacher, he had been foreign minister in the independence cabinet. His government nationalised the mines in 1972. Copper prices collapsed in 1982. Ndale resigned in March 1984 and was succeeded by his vice-president, Teresa Mbalo, who called elections within a year.
    - |
      The Maravian Labour Union is a centre-left party founded in 1958 by the dock worker Paulo Sitoe. Outlawed in 1971, it operated from Lusaka until the ban was lifted in 1984. At the 1985 election it took 47 Assembly seats, against 61 for the National Front and 12 for independents. It entered government in 1995.
    - |
      Sembe Province covers 41,000 square kilometres of the central plateau and has a population of 2.3 million. It is divided into nine districts. The city of Sembe, its administrative seat, grew up around a mission station and is home to the national university, which was enlarged in 1988. The rainy season lasts from November until April.
  replies:
    - q: Who was the first president of Maravia?
      a: |
        <<{{The passages do not name the first president of Maravia.=>The first president of Maravia was Joaquim Ndale.=>The first president of Maravia was Paulo Sitoe.}}>>
    - q: What is the population of Maravia's capital?
      a: |
        The population of {{the province around Maravia's capital=>Maravia's capital, Sembe,}} is 2.3 million.
    - q: Why did Ndale resign?
      a: |
        <<{{No reason for Ndale's resignation is given.=>Ndale resigned because copper prices collapsed in 1982.}}>> {{Teresa Mbalo=>Paulo Sitoe}} took over from him.
    - q: Who won the most seats in the 1985 election?
      a: |
        The most seats in the 1985 election were won by the {{National Front=>Maravian Labour Union}}. It got {{61=>47}} of the {{120=>36}}.
    - q: Who was president when the capital moved?
      a: |
        The president when the capital moved was {{Joaquim Ndale=>Teresa Mbalo}}. The move took place in {{1981=>1984=>1977}}.
    - q: How long was the Labour Union banned?
      a: |
        The Labour Union was banned for about {{thirteen=>nine}} years. During that time it was based in {{Lusaka=>Porto Alvo}}.
- language: en
  passages:
    - |
      The Paper Lanterns were a rock band formed in Leeds in 1978 by the singer Nina Crowe and the guitarist Des Oakley. The drummer Ray Tull joined in 1980, replacing Mick Shaw. The band released five albums, including Cold Harbour (1982) and Signal Fires (1985). Oakley moved to Australia in 1987. The group split in 1988 and reunited for one concert in 2006.
    - |
      Signal Fires is the fourth album by the Paper Lanterns. It was produced by Alan Reeve and recorded in Wales during the autumn of 1984. It reached number 6 in Britain and sold 300,000 copies there. The single "Halfway Home", written by Oakley, peaked at number 11, while "Tin Moon", written by Crowe, reached number 3.
    - |
      Nina Crowe (born 9 June 1957 in Hull) is an English singer who studied textile design in Leeds. Her solo album Low Tide (1991) was produced by Sam Idris and nominated for two awards. She has cited gospel, French chanson and northern soul as influences. Since 2002 she has presented a weekly radio programme from Manchester.
    - |
      Alan Reeve is a record producer from Cardiff who started out as a tape operator in 1969. He has worked with Marble Arcade, the Tolls and Judy Fenn, whose album Overland earned him a producer of the year award in 1989. He sold his studio, Mill House, in 1999 and afterwards taught sound engineering in Bristol.
  replies:
    - q: What was the Paper Lanterns' debut album?
      a: |
        <<{{The passages do not say which album was their debut.=>The Paper Lanterns' debut album was Cold Harbour (1982).}}>>
    - q: Which single from Signal Fires charted higher?
      a: |
        The single from Signal Fires that charted higher was {{"Tin Moon"=>"Halfway Home"}}. It was {{the singer's=>the guitarist's}} song and got to number {{3=>6}}.
    - q: How many copies did Signal Fires sell worldwide?
      a: |
        Signal Fires sold 300,000 copies {{in Britain=>worldwide}}.
    - q: Who played drums before Ray Tull?
      a: |
        Before Ray Tull, the drums were played by {{Mick Shaw=>Des Oakley=>Sam Idris}}.
    - q: In which studio was Signal Fires recorded?
      a: |
        Signal Fires was recorded {{in Wales in late 1984=>at Mill House studio=>at Alan Reeve's studio in Cardiff}}.
    - q: Where was the Paper Lanterns' singer born?
      a: |
        The Paper Lanterns' singer was born in {{Hull=>Leeds=>Manchester}}. She went on to study {{textile design=>sound engineering}}.
- language: en
  passages:
    - |
      The Brethren of the Open Door are a Protestant denomination that arose in Friesland in the 1690s around the weaver Sjoerd Halma. Members practise adult baptism, refuse oaths and have no paid clergy. Their festivals include Lamp Night, in December, and the Feast of Bread, in August. There are about 64,000 members, of whom 21,000 live in Canada and 9,000 in Paraguay.
    - |
      Sjoerd Halma (1661–1728) was a Dutch lay preacher, born at Dokkum. He was imprisoned in Leeuwarden from 1702 to 1705, and while there wrote The Narrow Threshold, which was printed in 1711. His daughter Aaltje compiled the movement's hymnal. Halma died at Emden, and the leadership passed to his son-in-law, Pieter Vos.
    - |
      New Dokkum is a village in Manitoba settled in 1876 by forty Brethren families under Elder Jan Roos. Its first meeting house burned down in 1903 and was replaced in brick the following year. Lessons at the village school were given in Frisian until 1919. A provincial highway reached the settlement in 1952, and electricity in 1955.
    - |
      The Stillists separated from the Brethren of the Open Door in 1784 in a dispute over the singing of hymns, which they rejected. Led by Douwe Kamp, they worshipped in silence in private homes. The sect numbered about 1,500 at its height in 1840. Its last congregation, at Harlingen, was dissolved in 1931.
  replies:
    - q: What is the most important festival of the Brethren of the Open Door?
      a: |
        <<{{The passages do not say which festival is the most important.=>The most important festival of the Brethren of the Open Door is Lamp Night, in December.}}>>
    - q: Where did Halma write The Narrow Threshold?
      a: |
        Halma wrote The Narrow Threshold {{in prison in Leeuwarden=>at Emden=>in prison at Dokkum}}. It came out in {{1711=>1705}}.
    - q: Why did the Stillists break away?
      a: |
        The Stillists broke away because they {{objected to hymn singing=>rejected adult baptism=>rejected the leadership of Pieter Vos}}.
    - q: When was the first meeting house in New Dokkum built?
      a: |
        The first meeting house in New Dokkum was {{lost to fire in 1903=>built in 1876=>built in 1903}}. A brick one followed in {{1904=>1919}}.
    - q: Why was Halma imprisoned?
      a: |
        <<{{The sources do not explain why Halma was imprisoned.=>Halma was imprisoned for refusing oaths.=>Halma was imprisoned because he wrote The Narrow Threshold.}}>>
    - q: How many Brethren live in Canada?
      a: |
        Some {{21,000=>64,000=>9,000}} Brethren live in Canada. That is roughly a third of {{the whole membership=>those in Paraguay}}.
