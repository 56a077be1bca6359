- language: en
  passages:
    - |
      Smallpox killed about three in ten of those it infected. Edward Jenner showed in 1796 that cowpox gave protection. The last natural case occurred in Somalia in 1977, and eradication was declared in 1980. The campaign succeeded partly because the virus had no animal host in which to persist.
    - |
      Polio spreads through contaminated water and paralyses fewer than one in a hundred infected people. Jonas Salk's injected vaccine was licensed in 1955, and Albert Sabin's oral vaccine followed in the early 1960s. A global eradication drive began in 1988. Wild virus still circulates in Pakistan and Afghanistan.
    - |
      Measles is so contagious that one patient may infect eighteen others. Fever and cough precede the rash by several days. Complications include ear infection, pneumonia and encephalitis. A vaccine became available in 1963, and Maurice Hilleman combined it with those for mumps and rubella in 1971.
    - |
      Cholera causes severe watery diarrhoea and can kill within hours through dehydration. John Snow traced a London outbreak to the Broad Street pump in 1854. Oral rehydration with salts and sugar cuts mortality to below one per cent. The seventh pandemic started in Indonesia in 1961 and is continuing.
  replies:
    - q: When was smallpox declared eradicated?
      a: |
        Smallpox was declared eradicated in {{1980=>1977=>1988}}.
    - q: Who discovered the cholera bacterium?
      a: |
        <<{{The passages do not say who discovered the cholera bacterium.=>The cholera bacterium was discovered by John Snow in 1854.}}>>
    - q: What is the commonest complication of measles?
      a: |
        {{One=>The commonest}} complication of measles is pneumonia.
    - q: Who made the oral polio vaccine?
      a: |
        The oral polio vaccine was made by {{Albert Sabin=>Jonas Salk}}.
    - q: Where did the first cholera pandemic start?
      a: |
        The {{seventh=>first}} cholera pandemic started in Indonesia. <<Earlier ones aren't discussed.>>
    - q: When was the MMR combination made?
      a: |
        The MMR combination was made in {{1971=>1963}} by Maurice Hilleman.
- language: en
  passages:
    - |
      The cheetah can exceed 100 kilometres an hour, but only for a few hundred metres. Its claws do not fully retract and give extra grip. It hunts by day, taking gazelles, impalas and hares. About 7,000 remain in the wild, with a tiny Asian population surviving in Iran.
    - |
      Leopards haul their kills into trees to keep them from lions and hyenas. They have the widest range of any big cat, from South Africa to the Russian Far East. Black individuals are commoner in dense forest. Males weigh up to 90 kilograms, and cubs stay with the mother for eighteen months.
    - |
      The jaguar is the biggest cat in the Americas and often kills by biting through the skull. It swims well and preys on caimans and capybaras. Unlike those of the leopard, its rosettes have central spots. Belize created a reserve for the species in the Cockscomb Basin in 1986.
    - |
      Snow leopards live at heights of 3,000 to 5,500 metres in Central Asia. They cannot roar. The thick tail helps with balance and is wrapped round the face during sleep. Blue sheep and ibex make up the bulk of the diet. Their status was changed from endangered to vulnerable in 2017.
  replies:
    - q: Why do cheetahs hunt by day?
      a: |
        <<{{No reason is given for why cheetahs hunt by day.=>Cheetahs hunt by day to keep their kills from lions and hyenas.}}>>
    - q: What do snow leopards mainly eat?
      a: |
        Snow leopards mainly eat {{ibex and blue sheep=>gazelles and hares}}.
    - q: How many jaguars are left?
      a: |
        <<{{The passages do not say how many jaguars are left.=>About 7,000 jaguars are left in the wild.}}>>
    - q: Which big cat is the most widespread?
      a: |
        The most widespread big cat is the {{leopard=>jaguar=>cheetah}}.
    - q: When were snow leopards first listed as endangered?
      a: |
        Snow leopards were {{moved off the endangered category=>first listed as endangered}} in 2017.
    - q: Which has spots inside its rosettes, jaguar or leopard?
      a: |
        The {{jaguar=>leopard}} has spots inside its rosettes.
- language: en
  passages:
    - |
      The Pellam K2 heat pump was released in 2019 and delivers eight kilowatts. It uses propane as its refrigerant and works down to minus 25 degrees. The outdoor unit produces 48 decibels. A firmware update in 2021 added a night mode, and the compressor is guaranteed for seven years.
    - |
      Pellam's earlier K1 used the refrigerant R410A and was rated at six kilowatts. It received a design award in 2014. Owners have reported noisy fans, iced coils and failed sensors. The model was withdrawn in 2020 because its compressor supplier closed, although spare parts will be stocked until 2030.
    - |
      The Norrvik Terra is a ground-source unit that needs a borehole 120 metres deep. It gives twelve kilowatts and achieves a seasonal efficiency of 4.9, the best of eleven models tested by a consumer institute. Installation takes about five days. Norrvik builds it at Halden, where it employs 400 people.
    - |
      The Aldry regional grant pays 4,000 crowns towards an air-source pump and 7,000 towards a ground-source one. Homes must have been built before 2005. Applications doubled in 2022, a year in which gas prices rose and the form was put online. The scheme is administered by the housing office.
  replies:
    - q: When was the K1 released?
      a: |
        The K1 {{won a design award=>was released}} in 2014.
    - q: Why was the K1 withdrawn?
      a: |
        The K1 was withdrawn because {{the firm making its compressor shut down=>owners reported noisy fans=>it used R410A}}.
    - q: How big a grant is there for a Terra?
      a: |
        The grant for a Terra is {{7,000=>4,000}} crowns, provided the home predates 2005.
    - q: Why did grant applications double?
      a: |
        Grant applications doubled {{in 2022, when=>in 2022 because}} gas prices rose.
    - q: How loud is the Terra?
      a: |
        <<{{How loud the Terra is isn't stated.=>The Terra produces 48 decibels.}}>>
    - q: Which model was most efficient in the test?
      a: |
        The most efficient model in the test was the {{Norrvik Terra=>Pellam K2}}, scoring 4.9.
- language: en
  passages:
    - |
      Gregor Mendel crossed thousands of pea plants in Brno and published his laws of inheritance in 1866. He studied seven traits, among them seed shape and flower colour. The paper was largely ignored until three botanists rediscovered it in 1900. He gave up most research after becoming abbot.
    - |
      Friedrich Miescher isolated DNA from pus on surgical bandages in 1869. Oswald Avery showed in 1944 that it carries hereditary information. Watson and Crick proposed the double helix in 1953, drawing on X-ray photographs from Rosalind Franklin's group. Adenine pairs with thymine, and guanine with cytosine.
    - |
      Thomas Hunt Morgan chose fruit flies for his experiments because they breed quickly and cost little to keep. A white-eyed male found in 1910 led him to link a gene to the X chromosome. His student Alfred Sturtevant drew the first genetic map in 1913, while still at Columbia.
    - |
      The Human Genome Project ran from 1990 to 2003 and cost about three billion dollars. It found some 20,000 protein-coding genes, far fewer than expected. Centres in Britain, Japan, France, Germany, China and the United States took part. The last gaps in the sequence were closed in 2022.
  replies:
    - q: Who first isolated DNA?
      a: |
        DNA was first isolated, as these sources tell it, by {{Friedrich Miescher=>Oswald Avery=>Watson and Crick}} in 1869.
    - q: Why did Mendel choose peas?
      a: |
        <<{{The passages do not say why Mendel chose peas.=>Mendel chose peas because they breed quickly and cost little to keep.}}>>
    - q: When was the X chromosome discovered?
      a: |
        <<{{The discovery of the X chromosome is not dated here.=>The X chromosome was discovered in 1910 by Thomas Hunt Morgan.}}>>
    - q: Who made the first genetic map?
      a: |
        The first genetic map was made by {{Alfred Sturtevant=>Thomas Hunt Morgan}}.
    - q: Which country contributed most to the genome project?
      a: |
        Britain contributed {{=>most }}to the genome project.
    - q: How long did the Human Genome Project last?
      a: |
        The Human Genome Project lasted about thirteen years, ending in {{2003=>2022}}.
- language: en
  passages:
    - |
      Japan's Shinkansen opened between Tokyo and Osaka in October 1964, days before the Olympics. Trains then ran at 210 kilometres an hour. Later models have long noses to reduce the boom made on entering tunnels. Seismometers cut the power automatically when an earthquake is detected.
    - |
      The French TGV began carrying passengers from Paris to Lyon in 1981. The prototype had gas turbines, but electric power was adopted after the oil crisis. A modified set reached 574.8 kilometres an hour in 2007, a record for wheeled trains. Lines now serve Marseille, Bordeaux and Strasbourg.
    - |
      The Channel Tunnel is fifty kilometres long and was bored through chalk marl by eleven machines. British and French crews met in December 1990, and the official opening came in May 1994. It consists of two rail tunnels and a service tunnel. Costs ran eighty per cent over budget.
    - |
      At 57 kilometres, Switzerland's Gotthard Base Tunnel is the longest railway tunnel in the world. It opened in 2016 after seventeen years of work and was intended to shift freight from road to rail. Rock temperatures reached 46 degrees. Passenger trains pass through in about twenty minutes.
  replies:
    - q: When did digging of the Channel Tunnel start?
      a: |
        <<{{The passages do not say when digging of the Channel Tunnel started.=>Digging of the Channel Tunnel started in December 1990.}}>>
    - q: When did work on the Gotthard Base Tunnel start?
      a: |
        Work on the Gotthard Base Tunnel started around {{1999=>2016=>1994}}.
    - q: Why do bullet trains have long noses?
      a: |
        Bullet trains have long noses to {{soften the bang when they go into tunnels=>detect earthquakes}}.
    - q: What is the busiest TGV line?
      a: |
        {{The original=>The busiest}} TGV line is Paris to Lyon.
    - q: Why did the Channel Tunnel go over budget?
      a: |
        The Channel Tunnel went over budget {{by 80%=>because it was bored through chalk marl}}. <<The cause is not given.>>
    - q: What's the longest rail tunnel?
      a: |
        The longest rail tunnel is the {{Gotthard Base Tunnel=>Channel Tunnel}}.
- language: en
  passages:
    - |
      Adam Smith published The Wealth of Nations in 1776, illustrating the division of labour with a pin factory. He had taught moral philosophy at Glasgow and later served as a customs commissioner. His earlier book, The Theory of Moral Sentiments, appeared in 1759 and dealt with sympathy.
    - |
      David Ricardo made a fortune as a stockbroker before turning to economics. His Principles of 1817 set out comparative advantage with the example of English cloth and Portuguese wine. He opposed the Corn Laws and sat in Parliament from 1819 until his death four years later.
    - |
      John Maynard Keynes argued in his General Theory of 1936 that weak demand can keep unemployment high. He had resigned from the Treasury in 1919 in protest at the Versailles terms. He managed the endowment of King's College, Cambridge, and led the British delegation at Bretton Woods.
    - |
      Milton Friedman taught at Chicago for thirty years and held that inflation stems from growth in the money supply. With Anna Schwartz he wrote a monetary history that blamed the Federal Reserve for the depth of the Depression. He received the Nobel memorial prize in 1976.
  replies:
    - q: When did Ricardo die?
      a: |
        Ricardo died in {{1823=>1819=>1817}}.
    - q: Who coined the term division of labour?
      a: |
        The division of labour was {{illustrated=>coined as a term}} by Adam Smith in 1776.
    - q: Why did Keynes leave the Treasury?
      a: |
        Keynes left the Treasury {{because he objected to the Versailles settlement=>to manage the endowment of King's College}}.
    - q: What did Friedman win the Nobel for?
      a: |
        Friedman won the Nobel {{in 1976=>for blaming the Federal Reserve for the Depression}}. <<The citation isn't quoted.>>
    - q: When were the Corn Laws repealed?
      a: |
        <<{{The repeal of the Corn Laws is not mentioned.=>The Corn Laws were repealed in 1819.}}>>
    - q: Who used cloth and wine as an example?
      a: |
        Cloth and wine were used as an example by {{Ricardo=>Smith}}, to explain {{comparative advantage=>the division of labour}}.
- language: en
  passages:
    - |
      Diamond is carbon crystallised more than 150 kilometres underground and carried upward in kimberlite pipes. It scores ten on the Mohs scale. Traces of boron make it blue and nitrogen makes it yellow. The Cullinan, found in South Africa in 1905, weighed 3,106 carats before it was cut.
    - |
      Ruby and sapphire are both varieties of corundum, with a hardness of nine. Chromium gives ruby its red, while iron and titanium colour blue sapphire. Stones are mined in Myanmar, Sri Lanka and Mozambique. Auguste Verneuil announced a flame process for making synthetic rubies in 1902.
    - |
      Emerald is a green form of beryl, and Colombia supplies more of it than any other country. Most stones contain fissures and are treated with oil to improve their clarity. Ultrasonic cleaners can damage them. Aquamarine is the same mineral, tinted pale blue by iron.
    - |
      Opal is hydrated silica whose flashes of colour arise when tiny, regularly stacked spheres diffract light. It is fairly soft, at about six on the Mohs scale, and can crack if it dries out. Mining began at Coober Pedy in 1915, where many residents live underground to escape the heat.
  replies:
    - q: What makes a diamond blue?
      a: |
        A diamond is made blue by {{boron=>iron and titanium=>nitrogen}}.
    - q: What makes emerald green?
      a: |
        <<{{The passages do not say what makes emerald green.=>Emerald is made green by iron.=>Emerald is made green by traces of boron.}}>>
    - q: What is the top source of emeralds?
      a: |
        The top source of emeralds is {{Colombia=>Myanmar}}.
    - q: What is the top source of rubies?
      a: |
        {{One=>The top}} source of rubies is Myanmar.
    - q: When was opal first discovered?
      a: |
        Opal was first {{mined at Coober Pedy=>discovered}} in 1915.
    - q: How hard is sapphire?
      a: |
        Sapphire has a hardness of {{nine=>ten=>about six}}.
