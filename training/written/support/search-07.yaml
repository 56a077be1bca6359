- language: en
  passages:
    - |
      Mount Kilimanjaro in Tanzania is a dormant volcano with three cones: Kibo, Mawenzi and Shira. Kibo rises to 5,895 metres. The missionary Johannes Rebmann reported its snow in 1848, and Hans Meyer and Ludwig Purtscheller reached the top in 1889. The Chagga people live on its southern slopes. A national park was declared in 1973.
    - |
      Mount Kenya is an extinct volcano just south of the equator. Its highest peaks are Batian, at 5,199 metres, and Nelion, at 5,188, while walkers usually aim for Point Lenana. Johann Ludwig Krapf sighted it in 1849. Halford Mackinder's party made the first ascent of Batian in 1899. The mountain is sacred to the Kikuyu.
    - |
      Lake Victoria is shared by Tanzania, Uganda and Kenya and covers nearly 69,000 square kilometres. John Hanning Speke reached it in 1858 and named it after the queen. It drains northward into the Nile at Jinja. Nile perch were introduced in the 1950s. Towns on its shore include Kisumu, Mwanza and Entebbe, the site of an international airport.
    - |
      Nairobi began in 1899 as a supply depot on the railway from Mombasa, which reached Lake Victoria in 1901. It replaced Mombasa as the seat of the British administration a few years later and became the capital of independent Kenya in 1963. The city lies at about 1,795 metres and hosts the United Nations Environment Programme.
  replies:
    - q: Who first climbed Nelion?
      a: |
        <<{{The passages do not say who first climbed Nelion.=>Nelion was first climbed by Halford Mackinder's party in 1899.}}>>
    - q: When did Kilimanjaro last erupt?
      a: |
        <<{{No eruption date is given for Kilimanjaro.=>Kilimanjaro last erupted in 1848.}}>> The volcano is {{dormant=>extinct}}.
    - q: Who named Lake Victoria?
      a: |
        Lake Victoria was named by {{John Hanning Speke=>Johannes Rebmann=>the queen}}.
    - q: What is the biggest town on Lake Victoria?
      a: |
        {{One town=>The biggest town}} on Lake Victoria is Kisumu.
    - q: What is the highest peak of Mount Kenya?
      a: |
        The highest peak of Mount Kenya is {{Batian=>Kibo=>Point Lenana}}, at {{5,199=>5,895}} metres.
    - q: Where was the British administration before Nairobi?
      a: |
        Before Nairobi, the British administration was in {{Mombasa=>Entebbe=>Kisumu}}.
- language: en
  passages:
    - |
      Inspector Maro is a fictional Marseille detective created by Colette Vidal. He appears in 34 novels, beginning with The Blue Tram (1952) and ending with Maro Goes Home (1988). A widower who keeps pigeons, he is assisted by Sergeant Bastide and often obstructed by the magistrate Lenoir. Vidal said that she modelled him on her uncle, a customs officer.
    - |
      Colette Vidal (1919–1996) was a court reporter in Toulon before she took up fiction. She published two romances during the war under a pseudonym. Death at the Fish Market won the Grand Prix for crime writing in 1959. She moved to Switzerland in 1970. Her books have been translated into English by Peter Lowe and into German by Uta Kranz.
    - |
      Maro was a French television series of 52 episodes, broadcast from 1974 to 1985. Jean Roche played the inspector until his death in 1980, after which Michel Aubert took over. The accordion theme was by Louis Ferrand. An episode shown at Christmas 1978 drew seventeen million viewers. The series was sold to thirty countries.
    - |
      The Blue Tram is a 1955 film directed by Henri Castel, with Pierre Vaneau as Maro and Simone Lac as a conductor's widow. The ending was changed so that the murderer escapes. Vidal disliked the result and refused further offers from the cinema for twenty years. The film was restored in 2010 from a negative found in Brussels.
  replies:
    - q: Who played Maro on television after 1980?
      a: |
        After 1980 Maro was played on television by {{Michel Aubert=>Jean Roche=>Pierre Vaneau}}.
    - q: Why did Vidal move to Switzerland?
      a: |
        <<{{Her reason for moving is not given.=>Vidal moved to Switzerland because she disliked the film of The Blue Tram.}}>>
    - q: What was the first Maro novel?
      a: |
        The first Maro novel was {{The Blue Tram=>Death at the Fish Market}}, from {{1952=>1955}}.
    - q: What was the series' average audience?
      a: |
        {{One Christmas episode's=>The series' average}} audience was seventeen million.
    - q: Who is the murderer in The Blue Tram?
      a: |
        <<{{The passages do not reveal the murderer.=>The murderer in The Blue Tram is a conductor's widow.=>The murderer in The Blue Tram is the magistrate Lenoir.}}>>
    - q: Who was Maro based on?
      a: |
        Maro was based on {{the author's uncle=>a court reporter in Toulon}}, according to Vidal.
- language: en
  passages:
    - |
      The War of the Two Rivers (1864–1867) was fought between the republics of San Telmo and Costa Alta over the border district of Yaguar. About 60,000 people died, two thirds of them from cholera. Engagements included the siege of Fort Rosario and the Battle of Paso Hondo. Peace was made through the mediation of Brazil, and the district was divided.
    - |
      General Eusebio Larra (1815–1879) commanded the army of San Telmo from 1865, when he replaced Marshal Quiroga. He was wounded at Paso Hondo. He seized the presidency in 1870, introduced civil marriage and confiscated church lands. He was stabbed to death on the steps of the cathedral by a student, Julio Mena, who was shot without trial.
    - |
      Fort Rosario was put up by the Spanish in 1776 on a bluff above the Yaguar River. In 1866 a Costa Altan garrison of 1,400 under Colonel Inés Prado held out for 112 days before surrendering for lack of water. The fort was later a prison and was declared a national monument in 1940.
    - |
      The national anthem of Costa Alta has words by the poet Andrés Soler and music by an Italian bandmaster, Giulio Neri. It was sung at a banquet in 1868 and officially adopted in 1902. Of its seven verses only the first and last are normally performed. A line insulting San Telmo was removed in 1975.
  replies:
    - q: Who won the Battle of Paso Hondo?
      a: |
        <<{{The passages do not say who won at Paso Hondo.=>The Battle of Paso Hondo was won by the army of San Telmo under General Larra.}}>>
    - q: How many died of cholera in the war?
      a: |
        About {{40,000=>60,000}} died of cholera in the war.
    - q: Why was Larra assassinated?
      a: |
        <<{{The killer's motive is not stated.=>Larra was assassinated because he confiscated church lands.}}>> He was {{knifed=>shot}} by Julio Mena.
    - q: Why did Fort Rosario surrender?
      a: |
        Fort Rosario surrendered because {{the defenders had too little to drink=>the garrison died from cholera}}.
    - q: When was the Costa Altan anthem written?
      a: |
        The Costa Altan anthem was {{made official=>written}} in 1902.
    - q: Who led San Telmo's army before Larra?
      a: |
        Before Larra, San Telmo's army was led by {{Marshal Quiroga=>Colonel Prado}}.
- language: en
  passages:
    - |
      The kelvara is a bowed lute of the eastern Carpathians, with three gut strings and a body carved from maple. It is depicted in a church fresco of 1540 and is played at dances and feasts, usually with a drum. Steel strings came into use in the 1930s. The instrument was added to a heritage register in 2014.
    - |
      Ion Bratu (1902–1981) was a kelvara player from the village of Runcu. He learned from his grandfather and worked as a woodcutter. The folklorist Ana Petrescu recorded 140 of his tunes on wax cylinders in 1934. He appeared at the Paris exhibition of 1937 and from 1950 was a soloist with the state folk ensemble.
    - |
      Ana Petrescu (1895–1970) studied composition in Leipzig and joined the Bucharest folklore archive in 1928. She collected more than 8,000 melodies and published a study of laments in 1939. She was dismissed in 1949 on account of her brother's politics and reinstated in 1956. Her field notebooks were edited by her student Radu Ionel.
    - |
      The Runcu Festival has been held every August since 1971, except in 1990 and 2020. It features contests for fiddlers, pipers and dancers, and a fair of instrument makers. The top award, renamed the Bratu Prize in 1982, has gone three times to Maria Lupu. The open-air stage, with 3,000 seats, was roofed in 2006.
  replies:
    - q: When was the kelvara invented?
      a: |
        The kelvara was {{shown in a fresco=>invented}} in 1540. <<The passages do not date its origin.>>
    - q: Who founded the Runcu Festival?
      a: |
        <<{{The festival's founder is not named.=>The Runcu Festival was founded by Ion Bratu in 1971.}}>>
    - q: Why was Petrescu dismissed?
      a: |
        Petrescu was dismissed because of {{her brother's political views=>her study of laments}}. She got her job back in {{1956=>1950}}.
    - q: How many of Bratu's tunes did Petrescu record?
      a: |
        Petrescu recorded {{140=>more than 8,000}} of Bratu's tunes in {{1934=>1937}}.
    - q: Who has won the Bratu Prize most often?
      a: |
        <<{{The passages do not say who has won it most often.=>Maria Lupu has won the Bratu Prize most often, three times.}}>>
    - q: Who taught Bratu to play?
      a: |
        Bratu was taught to play by {{his grandfather=>Ana Petrescu=>a woodcutter}}.
- language: en
  passages:
    - |
      Napoleon Bonaparte was born in Ajaccio, Corsica, in 1769. He took power in the coup of November 1799 and crowned himself emperor in 1804. He defeated Austria and Russia at Austerlitz in 1805 and invaded Russia in 1812. Exiled to Elba in 1814, he returned the next year, lost at Waterloo and died on Saint Helena in 1821.
    - |
      The Arc de Triomphe was commissioned by Napoleon in 1806 and designed by Jean Chalgrin. It was inaugurated in 1836 under King Louis-Philippe. The arch is 50 metres high and carries reliefs by several sculptors, including François Rude. An unknown soldier of the First World War lies beneath it, and a flame has burned there since 1923.
    - |
      Joséphine de Beauharnais (1763–1814) was born in Martinique. Her first husband, Alexandre, was guillotined in 1794, and she married Napoleon two years later. As she bore him no heir, the marriage was annulled in 1810, and he wed Marie Louise of Austria. Joséphine retired to Malmaison, where she cultivated roses. Her grandson became Napoleon III.
    - |
      Horatio Nelson (1758–1805) lost the sight of an eye in Corsica and an arm at Tenerife. He destroyed a French fleet at the Nile in 1798 and was killed at Trafalgar, where he defeated the French and Spanish under Villeneuve. He was buried in St Paul's Cathedral. His column in London was completed in 1843.
  replies:
    - q: Who designed Nelson's Column?
      a: |
        <<{{The designer of Nelson's Column is not given.=>Nelson's Column was designed by Jean Chalgrin.}}>>
    - q: Where did Nelson lose his arm?
      a: |
        Nelson lost his arm at {{Tenerife=>the Nile=>Trafalgar}}.
    - q: When was the unknown soldier buried under the arch?
      a: |
        <<{{The passages do not date the burial.=>The unknown soldier was buried under the arch in 1923.}}>>
    - q: When did Joséphine marry Napoleon?
      a: |
        Joséphine married Napoleon in {{1796=>1794=>1810}}. He was her {{second=>first}} husband.
    - q: Where did Joséphine die?
      a: |
        Joséphine {{spent her retirement at Malmaison=>died in Martinique=>died on Saint Helena}}. <<Her place of death is not stated.>>
    - q: Did Napoleon see the Arc de Triomphe inaugurated?
      a: |
        Napoleon {{never saw=>saw}} the Arc de Triomphe inaugurated. The ceremony was in {{1836=>1806}}.
- language: en
  passages:
    - |
      Port Lydia is a city on the south coast of Western Tasland, settled in 1827 as a penal station under Major Edward Lockyer Grey. It was named after the governor's wife. Transportation ended in 1853, by which time 9,600 convicts had passed through. Gold was struck inland in 1887. The city now has 88,000 residents and exports wool and nickel.
    - |
      Sir Ralph Denison (1779–1850) governed Western Tasland from 1824 to 1833. A veteran of the Peninsular War, he licensed the press, set up a supreme court and granted large estates to fellow officers. He quarrelled with the chief justice, Francis Bent. He was recalled in 1833 and later sat in Parliament for a Cornish borough.
    - |
      Mary Wade Connor (1806–1889) was transported from Cork in 1829 for stealing a shawl. Freed in 1836, she married a baker and, once widowed, built up a chain of inns. She gave the land for St Brigid's Church. Her letters, discovered in an attic in 1972, formed the basis of a novel by Helen Tarr.
    - |
      The Port Lydia Gaol was built by convict labour between 1831 and 1835 and extended in 1890. Forty-three people were hanged there, the last in 1951. Prisoners rioted in 1968 over the food. The gaol closed in 1984, when its 310 inmates were moved to Mount Barker, and the cell blocks now house a youth hostel.
  replies:
    - q: Whose wife was Port Lydia named after?
      a: |
        Port Lydia was named after the wife of {{the governor=>Major Grey=>the chief justice}}.
    - q: Why was Denison recalled?
      a: |
        Denison was recalled {{in 1833=>because he quarrelled with the chief justice=>for granting large estates to fellow officers}}.
    - q: When was the first hanging at the gaol?
      a: |
        The {{final=>first}} hanging at the gaol was in 1951. <<No other hanging is dated.>>
    - q: Why was Mary Connor transported?
      a: |
        Mary Connor was transported for {{the theft of a shawl=>stealing food}}. She regained her liberty in {{1836=>1853}}.
    - q: Who found Connor's letters?
      a: |
        <<{{The passages do not say who found the letters.=>Connor's letters were found by Helen Tarr in an attic in 1972.}}>>
    - q: How many prisoners did the gaol hold when it closed?
      a: |
        The gaol held {{310=>9,600=>forty-three}} prisoners when it closed in {{1984=>1968}}.
