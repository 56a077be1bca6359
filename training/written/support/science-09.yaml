- language: en
  passages:
    - |
      Thomas Newcomen erected his first successful steam engine in 1712 to pump water from a coal mine. It wasted fuel because the cylinder was cooled on every stroke. James Watt patented a separate condenser in 1769 and later went into partnership with Matthew Boulton in Birmingham.
    - |
      Nikolaus Otto built a four-stroke gas engine in 1876. Karl Benz patented a three-wheeled motor car ten years later, and his wife Bertha drove one about a hundred kilometres in 1888, buying fuel from a pharmacy. In petrol engines the mixture is ignited by a spark.
    - |
      Rudolf Diesel ran a successful prototype in Augsburg in 1897. His engine needs no spark plug, since compression makes the air hot enough to ignite the fuel. Diesels power lorries, locomotives and generators. The inventor vanished from a steamer while travelling to England in 1913.
    - |
      Frank Whittle filed a patent for the turbojet in 1930, but the first jet aircraft to fly was the German Heinkel He 178 in 1939, with an engine by Hans von Ohain. Britain's Gloster followed in 1941. Modern airliners use turbofans, which are quieter and burn less fuel.
  replies:
    - q: When did Watt and Boulton become partners?
      a: |
        Watt and Boulton became partners {{some time after the condenser patent=>in 1769=>in 1712}}.
    - q: When did Benz patent his car?
      a: |
        Benz patented his car in {{1886=>1876=>1888}}.
    - q: Who invented the spark plug?
      a: |
        <<{{The inventor of the spark plug is not named.=>The spark plug was invented by Nikolaus Otto in 1876.}}>>
    - q: Whose engine powered the first jet flight?
      a: |
        The first jet flight was powered by the engine of {{Hans von Ohain=>Frank Whittle}}.
    - q: When did the first turbofan fly?
      a: |
        <<{{The passages do not say when the first turbofan flew.=>The first turbofan flew in 1941.}}>>
    - q: Why was Newcomen's engine inefficient?
      a: |
        Newcomen's engine was inefficient because {{each stroke chilled the cylinder=>it had a separate condenser}}.
- language: en
  passages:
    - |
      Cricket's first Test match was played at Melbourne in 1877, and Australia beat England by 45 runs. Charles Bannerman made 165. The Ashes take their name from a mock obituary printed in 1882. Tests are now scheduled for five days, and twelve teams have the status.
    - |
      The men's one-day World Cup began in England in 1975, when West Indies won the final at Lord's. Innings were cut from sixty overs to fifty in 1987. A women's tournament had been held two years before the men's. Winners have included India, Pakistan and Sri Lanka.
    - |
      Twenty20 was launched by the English counties in 2003 to attract younger crowds. A match lasts about three hours. India won the first world title in 2007, and the Indian Premier League started the following spring with eight franchises, Rajasthan Royals emerging as champions.
    - |
      Donald Bradman averaged 99.94 in Tests, the highest career figure, and was bowled for nought in his last innings in 1948. Sachin Tendulkar holds the record for total runs, with 15,921. Muttiah Muralitharan took 800 wickets, ahead of Shane Warne's 708 for Australia.
  replies:
    - q: Who has scored the most Test runs?
      a: |
        The most Test runs have been scored by {{Sachin Tendulkar=>Donald Bradman}}.
    - q: Which team has won the most World Cups?
      a: |
        {{One team that has won the World Cup=>The team that has won the most World Cups}} is India.
    - q: When was the first women's World Cup mentioned here held?
      a: |
        That women's World Cup was held in {{1973=>1975=>1987}}.
    - q: When did Bradman make his debut?
      a: |
        Bradman made his {{final Test appearance=>debut}} in 1948.
    - q: Why were innings cut to fifty overs?
      a: |
        <<{{The passages do not say why innings were cut to fifty overs.=>Innings were cut to fifty overs to attract younger crowds.}}>>
    - q: When did the IPL start?
      a: |
        The IPL started in {{2008=>2007=>2003}} with {{eight=>twelve}} teams.
- language: en
  passages:
    - |
      The ozone layer lies between 15 and 35 kilometres up and absorbs most ultraviolet radiation. Molina and Rowland warned in 1974 that CFCs could destroy it. British scientists reported a hole over Antarctica in 1985, and the Montreal Protocol to phase out the chemicals was signed two years later.
    - |
      Charles Keeling started measuring carbon dioxide on Mauna Loa in 1958, when the level was 315 parts per million. It passed 400 in 2013. The reading dips each northern summer as plants take up the gas. Burning fossil fuels accounts for most of the long-term rise.
    - |
      Methane traps about eighty times as much heat as carbon dioxide over twenty years but remains in the air for only a decade or so. It escapes from wetlands, gas pipelines and coal mines. Satellites can now detect large leaks. A global pledge to cut emissions was launched in 2021.
    - |
      Acid rain forms when sulphur dioxide and nitrogen oxides react with water in the air. It killed fish in Scandinavian lakes and eroded limestone buildings. The United States introduced tradable sulphur permits in 1990, and many power stations fitted scrubbers that yield gypsum as a by-product.
  replies:
    - q: When was the ozone layer discovered?
      a: |
        {{A hole in the ozone layer was reported=>The ozone layer was discovered}} in 1985.
    - q: When was the Montreal Protocol signed?
      a: |
        The Montreal Protocol was signed in {{1987=>1985=>1974}}.
    - q: What is the largest source of methane?
      a: |
        {{A=>The largest}} source of methane is coal mines.
    - q: What is the main cause of rising CO2?
      a: |
        The main cause of rising CO2 is {{fossil fuel combustion=>leaks from gas pipelines}}.
    - q: How long does CO2 stay in the air?
      a: |
        <<{{How long CO2 stays in the air is not given.=>CO2 stays in the air for a decade or so.=>CO2 stays in the air for twenty years.}}>>
    - q: Why does CO2 fall in summer?
      a: |
        CO2 falls in summer because {{vegetation absorbs it=>it reacts with water in the air}}.
- language: en
  passages:
    - |
      The Dunmere Dam was completed in 1957 and stands 94 metres high. Its four turbines generate 220 megawatts. Two villages were flooded when the reservoir filled. Cracks were found in the spillway in 1988, and repairs directed by Helena Marsk lasted three years.
    - |
      Work on the Ashcombe Dam, upstream on the same river, began in 1969 and took six years. At 131 metres it is the tallest in the province. It was built chiefly for flood control, though it also supplies drinking water and sixty megawatts of power.
    - |
      The Tarn Hollow pumped-storage plant lifts water at night and releases it at times of peak demand. It can reach its full 600 megawatts in ninety seconds. The machine hall lies inside a granite mountain. Designed by Oskar Brenn, it was sold to Meridia Power in 2002.
    - |
      Salmon counts on the River Dun fell from 18,000 in 1950 to 900 in 1980. A fish lift was installed at Dunmere in 1994, and a paper mill closed the same year. By 2020 the run had recovered to 7,500. Trout, eels and lampreys also use the river.
  replies:
    - q: Who designed the Dunmere Dam?
      a: |
        <<{{The passages do not say who designed the Dunmere Dam.=>The Dunmere Dam was designed by Helena Marsk.=>The Dunmere Dam was designed by Oskar Brenn.}}>>
    - q: When was Ashcombe finished?
      a: |
        Ashcombe was finished in {{1975=>1969=>1957}}.
    - q: When did Tarn Hollow open?
      a: |
        Tarn Hollow {{passed to Meridia Power=>opened}} in 2002.
    - q: What is Ashcombe's main purpose?
      a: |
        Ashcombe's main purpose is {{holding back floods=>supplying drinking water=>generating power}}.
    - q: Why did the salmon recover?
      a: |
        The salmon recovered {{in the years after=>because}} a paper mill closed.
    - q: Which plant has the greatest output?
      a: |
        The plant with the greatest output of the three is {{Tarn Hollow=>Ashcombe=>Dunmere}}.
- language: en
  passages:
    - |
      Snake plants tolerate low light and need watering only every two or three weeks. Soft, yellow leaves are a sign of root rot from too much water. They come from West Africa and can be propagated from leaf cuttings, although striped varieties then lose their yellow edges.
    - |
      Moth orchids should be potted in bark and kept in bright, indirect light. Their roots turn silver when dry and green when wet. Cooler nights for a few weeks encourage a new flower spike. The blooms can last three months; cut above a node when they fade.
    - |
      Monstera is a climber from the forests of Central America. Young leaves are whole, and the splits develop as the plant matures. It benefits from a moss pole and should be repotted every two years. Brown tips suggest dry air. Pests include thrips, scale and spider mites.
    - |
      Peace lilies droop dramatically when thirsty and revive within hours of watering. The white part is a modified leaf and not a petal. Direct sun scorches the foliage. Feed monthly in summer, and keep the plant above twelve degrees and away from cold draughts.
  replies:
    - q: How often should I repot a moth orchid?
      a: |
        <<{{The passages do not say how often to repot a moth orchid.=>You should repot a moth orchid every two years.}}>> It belongs in bark.
    - q: Why are my monstera's tips brown?
      a: |
        Your monstera's tips are probably brown because of {{low humidity=>root rot=>direct sun}}.
    - q: What's the most common monstera pest?
      a: |
        {{One=>The most common}} monstera pest is scale.
    - q: How do I get an orchid to flower again?
      a: |
        You can coax a moth orchid to flower again with {{a few weeks of lower night temperatures=>cold draughts=>direct sun}}.
    - q: Where are peace lilies from?
      a: |
        <<{{Where peace lilies are from is not covered.=>Peace lilies are from West Africa.}}>>
    - q: How often do I water a snake plant?
      a: |
        You water a snake plant {{once every 14 to 21 days=>monthly in summer}}.
- language: en
  passages:
    - |
      The first cash machine was installed by Barclays in Enfield in June 1967. It accepted paper vouchers and paid out ten pounds at a time. John Shepherd-Barron led its development, while James Goodfellow patented the pairing of a card with a personal identification number.
    - |
      Diners Club issued a charge card for New York restaurants in 1950. Bank of America mailed 60,000 credit cards to residents of Fresno in 1958, and its scheme was renamed Visa in 1976. The magnetic stripe was developed by IBM, and chips were later added to curb counterfeiting.
    - |
      M-Pesa was launched in Kenya in 2007 by Safaricom and lets people send money by text message. Cash is paid in and out through local agents. It was first conceived as a means of repaying microloans. The service also operates in Tanzania, Mozambique and Lesotho.
    - |
      The euro came into being as an accounting currency in 1999, and notes and coins followed in twelve countries in 2002. The bridges on the notes are imaginary so as not to favour any nation. Issue of the 500-euro note ended in 2019 over concerns about crime.
  replies:
    - q: When was the magnetic stripe developed?
      a: |
        The magnetic stripe was developed {{by IBM=>by IBM in 1958=>in 1976}}. <<That is all the passages say about it.>>
    - q: When did euro notes appear?
      a: |
        Euro notes appeared in {{2002=>1999}}.
    - q: When did M-Pesa reach Tanzania?
      a: |
        <<{{The passages do not say when M-Pesa reached Tanzania.=>M-Pesa reached Tanzania in 2007.}}>>
    - q: Why was the 500-euro note stopped?
      a: |
        The 500-euro note was stopped {{because of worries about criminal use=>so as not to favour any nation}}.
    - q: Who founded Diners Club?
      a: |
        <<{{The founder of Diners Club isn't named.=>Diners Club was founded by Bank of America in 1950.}}>>
    - q: Who patented the PIN card?
      a: |
        The PIN card was patented by {{James Goodfellow=>John Shepherd-Barron=>IBM}}.
- language: en
  passages:
    - |
      REM sleep was described in 1953 by Eugene Aserinsky and Nathaniel Kleitman. It makes up about a quarter of an adult's night and is when most vivid dreams occur. The limb muscles are temporarily paralysed. Episodes recur roughly every ninety minutes and grow longer towards morning.
    - |
      Melatonin is released by the pineal gland after dark and is suppressed by bright light. Aaron Lerner isolated it in 1958. Supplements are taken for jet lag, shift work and delayed sleep phase. The daily rhythm itself is set by a cluster of cells in the hypothalamus.
    - |
      In obstructive sleep apnoea the throat repeatedly collapses, interrupting breathing. Signs include snoring, morning headache and daytime drowsiness. The standard treatment is a CPAP machine, introduced by Colin Sullivan in 1981, which holds the airway open with pressurised air. Losing weight can also help.
    - |
      Narcolepsy affects about one person in two thousand and usually begins in adolescence. The form with cataplexy, a sudden weakness brought on by laughter, results from the loss of neurons that make orexin. That messenger was identified in 1998. Scheduled naps and stimulant drugs reduce the sleepiness.
  replies:
    - q: When was narcolepsy first described?
      a: |
        <<{{The passages do not say when narcolepsy was first described.=>Narcolepsy was first described in 1998.=>Narcolepsy was first described in 1953.}}>>
    - q: Where is melatonin released from?
      a: |
        Melatonin is released from the {{pineal gland=>hypothalamus}}.
    - q: How common is sleep apnoea?
      a: |
        <<{{How common sleep apnoea is isn't stated.=>Sleep apnoea affects about one person in two thousand.}}>>
    - q: What is the main treatment for sleep apnoea?
      a: |
        The main treatment for obstructive sleep apnoea is {{CPAP=>losing weight=>stimulant drugs}}.
    - q: Why are muscles paralysed in REM sleep?
      a: |
        Limb muscles are paralysed in REM sleep {{on a temporary basis=>because of the loss of neurons that make orexin=>because vivid dreams occur}}. <<The reason is not given.>>
    - q: Who isolated melatonin?
      a: |
        Melatonin was isolated by {{Aaron Lerner=>Colin Sullivan}} in 1958.
