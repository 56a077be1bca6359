- language: en
  passages:
    - |
      Alexander Fleming noticed in September 1928 that a mould had killed staphylococci on a culture dish. A team at Oxford under Howard Florey and Ernst Chain purified the substance, penicillin, and treated a policeman with it in 1941. The drug stops bacteria from building their cell walls. Mass production was achieved in American deep fermentation tanks.
    - |
      Streptomycin was isolated from a soil bacterium in 1943 by Albert Schatz, a student of Selman Waksman. It was the first antibiotic to work against tuberculosis. It blocks protein synthesis and must be injected, since the gut does not absorb it. Adverse effects include hearing loss, dizziness and kidney damage.
    - |
      Vancomycin, obtained from a soil sample collected in Borneo, was approved in 1958. Early batches were so impure that they were nicknamed Mississippi mud. It is reserved for serious infections such as those caused by MRSA, and blood levels are monitored during treatment. Resistant enterococci were reported in Europe in 1988.
    - |
      Prontosil, a red dye, was shown by Gerhard Domagk to cure streptococcal infections in mice in 1932. French researchers later found that the body converts it into sulfanilamide, the active compound. Sulfa drugs interfere with the bacterial production of folate. Domagk was awarded a Nobel Prize in 1939 but was forced to decline it.
  replies:
    - q: When was vancomycin discovered?
      a: |
        Vancomycin was {{approved=>discovered}} in 1958. It came from soil gathered in {{Borneo=>Mississippi}}.
    - q: What was the first antibiotic effective against TB?
      a: |
        The first antibiotic effective against TB was {{streptomycin=>penicillin=>Prontosil}}. {{Albert Schatz=>Ernst Chain}} isolated it in 1943.
    - q: When did Fleming get his Nobel Prize?
      a: |
        <<{{The passages do not say when Fleming got a Nobel Prize.=>Fleming got his Nobel Prize in 1939.}}>>
    - q: How does penicillin work?
      a: |
        Penicillin works by {{preventing bacteria from making cell walls=>blocking protein synthesis=>interfering with the production of folate}}.
    - q: When was MRSA first reported?
      a: |
        <<{{I can't tell from this when MRSA was first reported.=>MRSA was first reported in Europe in 1988.}}>>
    - q: Why is streptomycin injected?
      a: |
        Streptomycin is injected because {{it is not taken up from the intestine=>it blocks protein synthesis=>blood levels are monitored}}.
- language: en
  passages:
    - |
      The Sahara covers about nine million square kilometres, more than any other hot desert. Most of its surface is rocky plateau and gravel plain; dunes account for roughly a quarter. Its highest point is Emi Koussi in Chad. Rock paintings of hippos and giraffes recall a wetter period that ended some 5,000 years ago.
    - |
      The Atacama in northern Chile is extremely dry because the Andes block moist air from the east and the cold Humboldt Current suppresses rain from the west. Nitrate mining boomed there in the nineteenth century, and copper and lithium are extracted today. The ALMA radio observatory was inaugurated on a high plateau in 2013.
    - |
      Stretching across Mongolia and northern China, the Gobi is a cold desert where winter temperatures fall to minus 40. An American expedition led by Roy Chapman Andrews found dinosaur eggs at the Flaming Cliffs in 1923. Its wildlife includes gazelles, wild asses and Bactrian camels. Spring dust storms regularly reach Beijing.
    - |
      The Namib runs for 2,000 kilometres along the Atlantic coast of southern Africa and has been arid for at least 55 million years. Beetles there drink by collecting fog on their backs. Iron oxide colours the dunes at Sossusvlei red, and some exceed 300 metres. Diamonds were found near Lüderitz in 1908.
  replies:
    - q: What is the Sahara mostly made of?
      a: |
        The Sahara is mostly made of {{stony plateaus and gravel=>dunes}}.
    - q: Why is the Gobi so dry?
      a: |
        <<{{The passages do not explain why the Gobi is so dry.=>The Gobi is so dry because winter temperatures fall to minus 40.=>The Gobi is so dry because a cold current suppresses rain.}}>>
    - q: Why are the Sossusvlei dunes red?
      a: |
        The Sossusvlei dunes are red because of {{iron oxide=>copper}}. They lie in the {{Namib=>Atacama}}.
    - q: When was copper discovered in the Atacama?
      a: |
        <<{{There is no date here for the discovery of copper in the Atacama.=>Copper was discovered in the Atacama in the nineteenth century.=>Copper was discovered in the Atacama in 1908.}}>>
    - q: What's the most numerous animal in the Gobi?
      a: |
        {{One animal found=>The most numerous animal}} in the Gobi is the gazelle.
    - q: What is the highest point of the largest hot desert?
      a: |
        The highest point of the largest hot desert is {{Emi Koussi=>the Flaming Cliffs}}, in {{Chad=>Chile}}.
- language: en
  passages:
    - |
      The de Havilland Comet became the first jet airliner in scheduled service in May 1952, flying from London to Johannesburg. Two broke up in flight in 1954, and tests in a water tank traced the failures to metal fatigue in the pressurised fuselage. The redesigned Comet 4 began crossing the Atlantic in 1958.
    - |
      Boeing's 747 made its maiden flight in February 1969 and entered service with Pan Am the following January. The cockpit was placed on an upper deck so that freighters could load through the nose. Joe Sutter led the design team. A total of 1,574 were built at Everett, the last being delivered in 2023.
    - |
      Concorde cruised at twice the speed of sound with about a hundred passengers. Its nose drooped to let the pilots see the runway. British Airways and Air France began services in 1976, and both withdrew the aircraft in 2003. Twenty were built, and each was powered by four Olympus engines with afterburners.
    - |
      The Airbus A380 has two full-length decks and is certified for up to 853 passengers. Singapore Airlines flew the first commercial service in October 2007, after wiring problems had delayed deliveries. Emirates took 123 of the 251 produced. Other operators include Lufthansa, Qantas and British Airways. Assembly in Toulouse ended in 2021.
  replies:
    - q: When did Concorde first fly?
      a: |
        Concorde {{entered airline service=>first flew}} in 1976.
    - q: When did the 747 enter service?
      a: |
        The 747 entered service in {{January 1970=>January 1969=>February 1969}} with Pan Am.
    - q: Who was the second largest A380 customer?
      a: |
        <<{{The passages don't identify the second largest A380 customer.=>The second largest A380 customer was Lufthansa.}}>> Emirates received {{123=>251}} of the aircraft.
    - q: Why did the Comets crash?
      a: |
        The Comets crashed because of {{fatigue in the metal of the fuselage=>wiring problems=>failures in a water tank}}.
    - q: Why did A380 production end?
      a: |
        A380 production ended {{in 2021=>because wiring problems had delayed deliveries}}. <<I see no explanation for it.>>
    - q: Why does the 747 have its cockpit upstairs?
      a: |
        The 747 has its cockpit upstairs so that {{cargo can go in at the front=>the pilots can see the runway}}.
- language: en
  passages:
    - |
      Varnholt Instruments was founded in Tessby in 1962 by the engineer Ilse Varnholt to make barometers. It moved into medical sensors in 1984 and was listed on the stock exchange in 1997. The company employs 2,300 people. Its products include pulse oximeters, flow meters and thermometers, sold in more than forty countries.
    - |
      Corrow Optics, a maker of endoscope lenses, was bought by Varnholt in 2009 for 140 million euros. At the time it was run by Pavel Dressin and had 310 staff. Its factory at Lune was closed in 2015 after a flood, and production was transferred to Tessby. The brand name is still used.
    - |
      Hallam Medical is the leading supplier of infusion pumps in the region, with 46 per cent of the market against 22 for Ostrava-Kline. Pumps bring in three quarters of its revenue. In 2018 the firm recalled 12,000 units owing to a software fault. Chief executive Nora Quill stepped down the same year.
    - |
      Ostrava-Kline was formed by a merger in 2001 and has its head office in Brennick. It reported sales of 880 million euros in 2022, up six per cent, and a profit of 71 million. A research centre opened in Lune in 2019. The group holds about 900 patents, covering pumps, catheters and dialysis filters.
  replies:
    - q: Who founded Corrow Optics?
      a: |
        Corrow Optics was {{headed at its takeover=>founded}} by Pavel Dressin.
    - q: What is Hallam's main product?
      a: |
        Hallam's main product is {{infusion pumps=>catheters=>medical sensors}}, which earn {{75=>46}} per cent of its revenue.
    - q: Why did Nora Quill step down?
      a: |
        Nora Quill stepped down {{in 2018, the year of a recall=>because of a software fault and recall}}.
    - q: Who owns Corrow Optics?
      a: |
        Corrow Optics is owned by {{Varnholt Instruments=>Ostrava-Kline=>Pavel Dressin}}, which paid €140 million in {{2009=>2015}}.
    - q: What is Varnholt's best-selling product?
      a: |
        <<{{The passages do not reveal Varnholt's best-selling product.=>Varnholt's best-selling product is the pulse oximeter.}}>>
    - q: What did Varnholt originally make?
      a: |
        Varnholt originally made {{barometers=>thermometers=>endoscope lenses}}. Medical sensors came 22 years later.
- language: en
  passages:
    - |
      Wimbledon, first held in 1877, is the oldest tennis tournament and the only major still played on grass. Spencer Gore won the inaugural title, and a ladies' singles was added in 1884. Players must dress almost entirely in white. Centre Court seats nearly 15,000 and has had a retractable roof since 2009.
    - |
      The French Open is played on crushed brick, which slows the ball and makes it bounce high. Its stadium, built in 1928 for a Davis Cup defence, is named after the aviator Roland Garros. Rafael Nadal won the men's singles a record fourteen times. In 1968 it became the first major to admit professionals.
    - |
      The US Open moved from Forest Hills to Flushing Meadows in 1978 and has used hard courts ever since. It introduced the tiebreak in 1970 and equal prize money for women in 1973. Arthur Ashe Stadium holds more than 23,000 spectators. Past champions include Chris Evert, Pete Sampras and Serena Williams.
    - |
      The Australian Open takes place in Melbourne each January. It switched from grass to hard courts in 1988, on leaving Kooyong. Play can be suspended under an extreme heat policy. Few foreign players entered in the early decades, as the sea voyage from Europe took about 45 days. The main arena honours Rod Laver.
  replies:
    - q: When did the French Open start?
      a: |
        <<{{The passages do not say when the French Open started.=>The French Open started in 1928.=>The French Open started in 1968.}}>>
    - q: Who has won the most men's French Opens?
      a: |
        The most men's French Opens have been won by {{Rafael Nadal=>Rod Laver=>Pete Sampras}}, with 14.
    - q: Who won the first ladies' title at Wimbledon?
      a: |
        <<{{The winner of the first ladies' title at Wimbledon isn't named.=>The first ladies' title at Wimbledon was won by Spencer Gore.}}>> That event began in {{1884=>1877}}.
    - q: Why did foreigners skip the early Australian Open?
      a: |
        Foreigners skipped the early Australian Open because of {{the long journey by ship=>the extreme heat in January}}.
    - q: When did Wimbledon bring in equal prize money?
      a: |
        <<{{I found nothing on when Wimbledon brought in equal prize money.=>Wimbledon brought in equal prize money in 1973.}}>>
    - q: Which majors use hard courts?
      a: |
        The majors that use hard courts are the US Open and the {{Australian=>French}} Open.
- language: en
  passages:
    - |
      Saffron consists of the dried stigmas of a crocus, three to a flower. It is costly because about 150,000 blooms must be picked by hand for one kilogram. Iran supplies some ninety per cent of the world's crop, with smaller amounts from Spain and Kashmir. The pigment crocin gives paella and risotto their yellow colour.
    - |
      Vanilla is the fruit of a climbing orchid native to Mexico. In 1841 Edmond Albius, a twelve-year-old on Réunion, worked out a quick way to pollinate it by hand. The pods are scalded and cured for months. Most vanilla flavouring today is synthetic vanillin, which was first made in 1874 from pine bark.
    - |
      Black pepper is produced by drying the unripe berries of a vine from India's Malabar Coast, while white pepper is the seed with its skin soaked off. The heat comes from piperine. Peppercorns were found in the mummy of Ramesses II. Exporting countries include Brazil, Vietnam, Indonesia and Sri Lanka.
    - |
      Nutmeg and mace come from the same tree: one is the seed and the other its red covering. For centuries the tree grew only on the Banda Islands, which the Dutch seized in 1621. The British later planted it in Grenada, whose flag shows a nutmeg. Large doses are toxic owing to myristicin.
  replies:
    - q: Why is saffron expensive?
      a: |
        Saffron is expensive because {{a huge number of flowers have to be hand-picked=>it must be pollinated by hand=>it is cured for months}}.
    - q: Which country exports the most pepper?
      a: |
        {{A country that exports=>The country that exports the most}} pepper is Brazil.
    - q: Who first synthesised vanillin?
      a: |
        Vanillin was first synthesised {{from pine bark=>by Edmond Albius}} in 1874.
    - q: Which country produces the most saffron?
      a: |
        The country that produces the most saffron is {{Iran=>Spain=>India}}.
    - q: When was nutmeg brought to Grenada?
      a: |
        Nutmeg was brought to Grenada {{by the British=>in 1621=>by the Dutch}}. <<The passages supply no year for this.>>
    - q: What makes pepper hot?
      a: |
        What makes pepper hot is {{piperine=>myristicin=>crocin}}.
- language: en
  passages:
    - |
      The electron was identified in 1897 by J. J. Thomson, who deflected cathode rays with electric and magnetic fields. Robert Millikan measured its charge in 1909 using drops of oil. It has about one 1,836th of the mass of a proton and, as far as experiments can tell, no internal structure.
    - |
      James Chadwick discovered the neutron in 1932 by bombarding beryllium with alpha particles. Having no charge, neutrons can enter a nucleus without being repelled. Outside the nucleus they decay after about fifteen minutes on average. Each consists of one up quark and two down quarks, bound together by the strong force.
    - |
      Wolfgang Pauli proposed the neutrino in 1930 to account for energy missing in beta decay, and Enrico Fermi gave it its name. Cowan and Reines finally detected it at a nuclear reactor in 1956. Three kinds are known. Neutrinos are produced in the Sun, in supernovae and by cosmic rays striking the atmosphere.
    - |
      The Higgs boson was predicted in 1964 and observed at CERN in July 2012 by the ATLAS and CMS experiments. Its mass is about 125 gigaelectronvolts. It decays almost at once, for example into two photons or two Z bosons. Peter Higgs and François Englert received the Nobel Prize the year after the discovery.
  replies:
    - q: When was the neutrino first detected?
      a: |
        The neutrino was first detected in {{1956=>1930=>1932}}, by {{Cowan and Reines=>Pauli and Fermi}}.
    - q: Who named the electron?
      a: |
        The electron was {{discovered=>named}} by J. J. Thomson in 1897.
    - q: What is the most frequent Higgs decay?
      a: |
        {{One=>The most frequent}} Higgs decay is into a pair of photons.
    - q: When did Higgs win the Nobel Prize?
      a: |
        Higgs won the Nobel Prize in {{2013=>2012=>1964}}, together with Englert.
    - q: Who discovered the proton?
      a: |
        <<{{The passages do not state who discovered the proton.=>The proton was discovered by James Chadwick.=>The proton was discovered by Robert Millikan in 1909.}}>>
    - q: Why can neutrons get into a nucleus?
      a: |
        Neutrons can get into a nucleus because they {{are electrically neutral=>have no internal structure=>decay after fifteen minutes}}.
- language: en
  passages:
    - |
      A radiator that is cold at the top but warm below contains trapped air. Switch off the heating, let it cool and open the bleed valve with a key until water appears. Cold patches at the bottom indicate sludge, which has to be flushed out. Afterwards check that the boiler gauge reads between 1 and 1.5 bar.
    - |
      Limescale forms in kettles when hard water is heated and calcium carbonate comes out of solution. Fill the kettle with equal parts of water and white vinegar, boil, and leave it for an hour. Citric acid also works and leaves no smell. Shower heads can be soaked overnight, unless they are gold-plated or nickel-plated.
    - |
      Black mould appears where moist air condenses on cold walls. Cooking, showering and drying clothes indoors all add moisture. Aim for a relative humidity of 40 to 60 per cent and run the extractor fan for twenty minutes after a shower. Patches larger than one square metre should be left to a specialist.
    - |
      A dripping compression tap usually needs a new rubber washer, whereas a quarter-turn tap needs a ceramic cartridge. Close the isolation valve first and put the plug in so that screws cannot fall down the drain. Leaks from the base of the spout come from a worn O-ring. The job takes about half an hour.
  replies:
    - q: Why is my radiator cold at the bottom?
      a: |
        Your radiator is cold at the bottom because of {{sludge=>trapped air=>limescale}}. It needs {{flushing=>bleeding with a key}}.
    - q: What is the biggest source of moisture in a home?
      a: |
        {{One source=>The biggest source}} of moisture in a home is drying laundry inside.
    - q: What does a dripping quarter-turn tap need?
      a: |
        A dripping quarter-turn tap needs a new {{ceramic cartridge=>rubber washer}}.
    - q: How long does flushing a radiator take?
      a: |
        <<{{The passages do not say how long flushing a radiator takes.=>Flushing a radiator takes about half an hour.}}>>
    - q: How do I descale a kettle without a smell?
      a: |
        You descale a kettle without a smell by using {{citric acid=>white vinegar=>calcium carbonate}}.
    - q: How long should I soak a gold-plated shower head?
      a: |
        You should {{not soak=>soak}} a gold-plated shower head overnight.
