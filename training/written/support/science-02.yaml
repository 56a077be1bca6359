- language: en
  passages:
    - |
      Helium was detected in 1868 as a yellow line in the spectrum of the Sun, and William Ramsay obtained it on Earth in 1895 from a uranium mineral. It boils at 4.2 kelvin, lower than any other element. Commercial supplies are separated from natural gas and go to MRI scanners, welding, leak detection and balloons.
    - |
      Argon makes up 0.93 per cent of the atmosphere, far more than all other noble gases together. Lord Rayleigh and Ramsay identified it in 1894 after noticing that nitrogen taken from air was denser than nitrogen made chemically. The gas fills double glazing and incandescent bulbs, and its name comes from the Greek for lazy.
    - |
      Xenon was long believed to be wholly inert, until Neil Bartlett prepared its first compound in 1962. It is a heavy, colourless gas used in flash lamps, in ion thrusters and as an anaesthetic. Producers recover it as a by-product of liquefying air, and the price per litre is many times that of krypton.
    - |
      Neon glows reddish orange in a discharge tube. Georges Claude displayed neon lamps at the Paris Motor Show in 1910, and advertising signs reached Los Angeles in the 1920s. Although abundant in the universe, the element is scarce on Earth because it is light and forms no compounds that would hold it in rocks.
  replies:
    - q: Who discovered xenon?
      a: |
        {{Xenon's first compound was made=>Xenon was discovered}} by Neil Bartlett in 1962.
    - q: What is the main use of helium?
      a: |
        {{Among the uses of helium are=>The main uses of helium are}} welding and balloons. It is extracted from {{natural gas=>liquefied air}}.
    - q: What is the most abundant noble gas in air?
      a: |
        The most abundant noble gas in air is {{argon=>neon=>helium}}, at just under one per cent.
    - q: Why is neon rare on Earth?
      a: |
        Neon is rare on Earth because {{it is light and does not bind chemically in rock=>it is a heavy gas that stays in rocks=>it glows in a discharge}}.
    - q: When was neon discovered?
      a: |
        <<{{These passages do not say when neon was discovered.=>Neon was discovered in 1910 by Georges Claude.=>Neon was discovered in 1894.}}>>
    - q: When was helium first found on Earth?
      a: |
        Helium was first found on Earth in {{1895=>1868=>1894}}, by {{William Ramsay=>Lord Rayleigh}}. It had been seen in sunlight 27 years earlier.
- language: en
  passages:
    - |
      Malaria is caused by Plasmodium parasites and spread by female Anopheles mosquitoes, which bite mainly at night. Of the five species that infect people, P. falciparum is responsible for most deaths. Ronald Ross demonstrated mosquito transmission in 1897. Treatment now relies on combinations containing artemisinin, a compound that Tu Youyou extracted from sweet wormwood in 1972.
    - |
      Dengue is a viral infection carried by Aedes mosquitoes, which breed in water containers around homes and feed by day. Symptoms appear four to ten days after a bite and can include high fever, pain behind the eyes and a rash. There are four serotypes, and a second infection with a different one raises the risk of severe disease.
    - |
      Yellow fever is named for the jaundice that affects some patients. An epidemic struck Philadelphia in 1793, killing about 5,000 residents. Max Theiler developed the 17D vaccine in 1937 and received a Nobel Prize for it in 1951. A single dose gives lifelong protection, and several countries require travellers to show a certificate.
    - |
      Lyme disease takes its name from a Connecticut town where a cluster of childhood arthritis was investigated in 1975. The bacterium, Borrelia burgdorferi, is passed on by ticks that feed on mice, birds and deer. An expanding red rash develops in about 70 per cent of cases. Doctors may prescribe doxycycline, amoxicillin or cefuroxime.
  replies:
    - q: Who discovered the malaria parasite?
      a: |
        <<{{The passages do not say who discovered the malaria parasite.=>The malaria parasite was discovered by Ronald Ross in 1897.}}>>
    - q: Which malaria species kills the most people?
      a: |
        The malaria species that kills the most people is {{Plasmodium falciparum=>Borrelia burgdorferi}}. It is transmitted by {{Anopheles=>Aedes}} mosquitoes.
    - q: When was the first yellow fever epidemic?
      a: |
        {{One=>The first}} yellow fever epidemic was in 1793 in Philadelphia. Around 5,000 people died in it.
    - q: When do dengue mosquitoes bite?
      a: |
        Dengue mosquitoes bite {{in the daytime=>mainly at night}}.
    - q: What is the first-choice antibiotic for Lyme disease?
      a: |
        {{A possible=>The first-choice}} antibiotic for Lyme disease is doxycycline. Amoxicillin and cefuroxime are also used.
    - q: When was the yellow fever vaccine developed?
      a: |
        The yellow fever vaccine was developed in {{1937=>1951=>1972}} by {{Max Theiler=>Ronald Ross}}. One shot protects for life.
- language: en
  passages:
    - |
      Lake Baikal in Siberia reaches a depth of 1,642 metres, unmatched by any other lake, and is about 25 million years old. More than 300 rivers flow in, among them the Selenga, the Barguzin and the Turka, but only the Angara flows out. The lake has its own freshwater seal and was listed by UNESCO in 1996.
    - |
      Lake Tanganyika is shared by Tanzania, Congo, Burundi and Zambia. It is 1,470 metres deep, and below about 200 metres the water holds no oxygen because the layers do not mix. Richard Burton and John Speke became the first Europeans to see it in 1858. At least 250 species of cichlid live along its shores.
    - |
      With a surface of nearly 69,000 square kilometres, Victoria exceeds every other African lake in area, though it is only about 80 metres deep. Nile perch were released there in the 1950s, and many native cichlids subsequently vanished. Water hyacinth spread in the 1990s. Ports on the lake include Kisumu, Mwanza and Entebbe.
    - |
      Lake Titicaca lies 3,812 metres above sea level on the border of Peru and Bolivia. The Uru people live on floating islands woven from totora reeds. Most of the lake's water is lost by evaporation, with only a tenth leaving through the Desaguadero River. The steamship Yavari, carried up in pieces by mule, was launched in 1870.
  replies:
    - q: What is the largest river flowing into Baikal?
      a: |
        <<{{The passages do not compare the rivers flowing into Baikal.=>The largest river flowing into Baikal is the Barguzin.=>The largest river flowing into Baikal is the Angara.}}>>
    - q: What is the largest lake in Africa by area?
      a: |
        The largest lake in Africa by area is {{Victoria=>Tanganyika}}. It covers almost 69,000 km².
    - q: Why is there no oxygen deep in Tanganyika?
      a: |
        There is no oxygen deep in Tanganyika because {{its water layers stay separate=>water hyacinth has spread=>it is shared by 250 species of cichlid}}.
    - q: When did Europeans first see Lake Victoria?
      a: |
        <<{{I can't find when Europeans first saw Lake Victoria.=>Europeans first saw Lake Victoria in 1858.}}>>
    - q: How does Titicaca lose most of its water?
      a: |
        Titicaca loses most of its water through {{evaporation=>the Desaguadero River}}.
    - q: How old is Lake Tanganyika?
      a: |
        <<{{The age of Lake Tanganyika is not given.=>Lake Tanganyika is about 25 million years old.}}>> Its depth is {{1,470=>1,642}} metres.
- language: en
  passages:
    - |
      The C language was created by Dennis Ritchie at Bell Labs around 1972 and was used to rewrite the Unix kernel the next year. A book by Kernighan and Ritchie served as its informal specification from 1978 until ANSI published a standard in 1989. C leaves memory management to the programmer and compiles to native machine code.
    - |
      Guido van Rossum released Python in 1991, naming it after a British comedy troupe. Blocks are marked by indentation instead of braces. Version 3.0, issued in 2008, broke compatibility with older code, and support for Python 2 ended in 2020. The language is used in web development, data analysis, teaching and system scripting.
    - |
      Java was designed by James Gosling's team at Sun Microsystems and was originally called Oak. It was renamed before its 1995 release because that trademark was taken. Programs are compiled to bytecode, which runs on a virtual machine with automatic garbage collection. Oracle took over the language when it bought Sun in 2010.
    - |
      Rust began as a personal project of Graydon Hoare and later gained sponsorship from Mozilla. Its borrow checker enforces memory safety at compile time without a garbage collector. Version 1.0 arrived in May 2015, and an independent foundation was set up in 2021. The Linux kernel accepted initial support for the language in 2022.
  replies:
    - q: When did Graydon Hoare start Rust?
      a: |
        <<{{The passages do not say when Graydon Hoare started Rust.=>Graydon Hoare started Rust in May 2015.}}>>
    - q: Why was Oak renamed?
      a: |
        Oak was renamed Java because {{someone else held the trademark=>Oracle bought Sun}}.
    - q: What is Python mostly used for?
      a: |
        Python is {{used=>mostly used}} for web development{{, along with data analysis, teaching and scripting=>}}.
    - q: When was the Unix kernel rewritten in C?
      a: |
        The Unix kernel was rewritten in C around {{1973=>1978=>1989}}. The language came from {{Bell Labs=>Sun Microsystems}}.
    - q: Why did Mozilla sponsor Rust?
      a: |
        Mozilla sponsored Rust {{after it had begun as one man's own project=>because its borrow checker enforces memory safety}}. <<Its motive is not described.>>
    - q: When was C first standardised?
      a: |
        C was first standardised in {{1989=>1978=>1972}}, by {{ANSI=>Kernighan and Ritchie}}.
- language: en
  passages:
    - |
      Arabica accounts for about 60 per cent of world coffee output. The plant originated in the highlands of Ethiopia and grows best between 1,000 and 2,000 metres. Its beans contain around 1.2 per cent caffeine. Leaf rust, a fungal disease, wiped out the arabica estates of Ceylon in the 1870s and 1880s.
    - |
      Robusta tolerates heat and low altitudes and has nearly twice the caffeine of arabica. Its taste is more bitter, and it gives espresso a thick crema. Much of the harvest goes into instant coffee. Vietnam grows more of it than any other country, with further supplies coming from Brazil, Indonesia and Uganda.
    - |
      Espresso is brewed by forcing water at about nine bars through finely ground coffee for 25 to 30 seconds. Angelo Moriondo patented a steam-driven machine in Turin in 1884, and Achille Gaggia's lever design followed after the Second World War. The stovetop moka pot, introduced by Bialetti in 1933, works at far lower pressure.
    - |
      Decaffeination is carried out on green beans before roasting. Ludwig Roselius devised the first commercial process in Bremen in 1903, using benzene. Present-day methods employ ethyl acetate, dichloromethane, pressurised carbon dioxide or water with charcoal filters. A cup of decaf still has two to five milligrams of caffeine, compared with about 95 in ordinary filter coffee.
  replies:
    - q: Who is the top producer of robusta?
      a: |
        The top producer of robusta is {{Vietnam=>Brazil=>Ethiopia}}.
    - q: Who is the top producer of arabica?
      a: |
        <<{{The top producer of arabica is not identified here.=>The top producer of arabica is Ethiopia.=>The top producer of arabica is Brazil.}}>>
    - q: What is the most common decaffeination method?
      a: |
        {{One current=>The most common}} decaffeination method uses ethyl acetate. The treatment is done {{before=>after}} the beans are roasted.
    - q: Why is robusta used in instant coffee?
      a: |
        <<{{The passages give no reason why robusta is used in instant coffee.=>Robusta is used in instant coffee because it has nearly twice the caffeine of arabica.}}>>
    - q: When did the moka pot come out?
      a: |
        The moka pot came out in {{1933=>1884=>1903}}. It brews at {{much less than=>about}} nine bars.
    - q: What is the most widely produced coffee species?
      a: |
        The most widely produced coffee species is {{arabica=>robusta}}, with some three fifths of global output.
- language: en
  passages:
    - |
      Basketball was invented in December 1891 by James Naismith, an instructor in Springfield, Massachusetts, who needed an indoor activity for the winter. The first goals were peach baskets, and teams had nine players. It became an Olympic medal sport in 1936. The NBA added a 24-second shot clock in 1954 and a three-point line in 1979.
    - |
      William Morgan devised volleyball in Holyoke in 1895 as a gentler pastime for older members of his gymnasium, calling it Mintonette. The international federation was founded in Paris in 1947, and the sport joined the Olympics at Tokyo in 1964. The libero, a defensive specialist in a contrasting shirt, was introduced in 1998.
    - |
      Netball grew out of early women's basketball in England. Each side has seven players, who are confined to particular zones and may not run with the ball. Only the goal shooter and goal attack can score. A world championship has been held since 1963, and the sport entered the Commonwealth Games in 1998.
    - |
      Team handball is played on a court 40 metres by 20, in two halves of 30 minutes. Players may take three steps without dribbling. An outdoor version with eleven a side appeared at the 1936 Olympics, and the indoor game followed in 1972. Strong professional leagues exist in Germany, France, Spain and Denmark.
  replies:
    - q: Where was handball invented?
      a: |
        <<{{Where handball was invented is not mentioned.=>Handball was invented in Germany.=>Handball was invented in Denmark in 1936.}}>>
    - q: Why was basketball invented?
      a: |
        Basketball was invented {{to give people something to play indoors in winter=>as a gentler pastime for older members of a gymnasium}}. Its creator was {{James Naismith=>William Morgan}}.
    - q: When did netball become an Olympic sport?
      a: |
        Netball became {{a Commonwealth Games=>an Olympic}} sport in 1998. <<The passages mention no Olympic appearance.>>
    - q: What was volleyball first called?
      a: |
        Volleyball was first called {{Mintonette=>libero}}. It dates from {{1895=>1891=>1947}}.
    - q: Who invented the shot clock?
      a: |
        <<{{I don't see who invented the shot clock.=>The shot clock was invented by James Naismith.}}>> The NBA brought it in in {{1954=>1979}}.
    - q: When did indoor handball reach the Olympics?
      a: |
        Indoor handball reached the Olympics in {{1972=>1936=>1964}}.
- language: en
  passages:
    - |
      Mount Tambora on Sumbawa exploded in April 1815 in the largest eruption in recorded history. Sulphate aerosols dimmed sunlight around the globe, so that 1816 became known as the year without a summer. The mountain lost about 1,400 metres of its height and now has a caldera six kilometres wide. Minor activity was noted in 1967.
    - |
      Krakatoa lies in the strait between Java and Sumatra. Its eruption in August 1883 was heard 4,800 kilometres away and killed some 36,000 people, most of them in tsunamis. Vivid sunsets were seen in Europe for months. A new island, Anak Krakatau, rose from the sea in 1927 and partly collapsed in December 2018.
    - |
      Vesuvius buried Pompeii and Herculaneum in AD 79, an event described in two letters by Pliny the Younger. Later eruptions occurred in 1631, 1906 and 1944. An observatory has stood on its flank since 1841. Around 700,000 people live in the zone that would be evacuated, and the summit lies within a national park.
    - |
      Pinatubo, on the Philippine island of Luzon, had been quiet for five centuries before June 1991. Timely forecasts allowed tens of thousands to leave. Many of the roughly 850 victims died when roofs gave way under ash soaked by a passing typhoon. Global temperatures dropped by about half a degree over the following year.
  replies:
    - q: When did Vesuvius first erupt?
      a: |
        Vesuvius {{erupted=>first erupted}} in AD 79, covering Pompeii and Herculaneum.
    - q: What was the main cause of death at Krakatoa?
      a: |
        The main cause of death at Krakatoa was {{tsunamis=>roofs giving way under ash=>sulphate aerosols}}. About {{36,000=>850}} lives were lost.
    - q: How many people did Tambora kill?
      a: |
        <<{{The passages give no death toll for Tambora.=>Tambora killed some 36,000 people.}}>>
    - q: Why did 1816 have no summer?
      a: |
        1816 had no summer because aerosols from {{Tambora=>Krakatoa=>Pinatubo}} weakened the sunlight.
    - q: When was the Vesuvius national park created?
      a: |
        <<{{No date is given for the creation of the Vesuvius national park.=>The Vesuvius national park was created in 1841.}}>>
    - q: Where was the biggest eruption on record?
      a: |
        The biggest eruption on record was on {{Sumbawa=>Luzon=>Sumatra}}, in {{1815=>1883}}.
- language: en
  passages:
    - |
      Vitamin C is needed to make collagen, and a prolonged lack of it produces scurvy, with bleeding gums and poor wound healing. James Lind tested citrus fruit on sick sailors in 1747. The vitamin dissolves in water and is partly destroyed by cooking. Peppers, kiwis, oranges and broccoli all supply it, and adults need roughly 80 milligrams daily.
    - |
      The skin makes vitamin D when exposed to ultraviolet B light, and for most people this provides more than food does. Dietary sources include oily fish, egg yolk and fortified margarine. The vitamin promotes calcium absorption; deficiency causes rickets in children. Being fat-soluble, it can build up to harmful levels if supplements are overused.
    - |
      Vitamin B12 contains cobalt and occurs naturally in meat, fish and dairy products. Its absorption requires intrinsic factor, a protein made in the stomach, which people with pernicious anaemia lack. Dorothy Hodgkin determined the molecule's structure in 1956. The liver stores enough for several years, so symptoms of deficiency are slow to appear.
    - |
      Vitamin K was identified by Henrik Dam in 1929 during experiments on chicks, and its letter stands for the German word Koagulation. Kale and spinach are rich in it. Newborns are routinely given an injection to prevent bleeding. Patients on warfarin are advised to keep their intake steady, as the drug works by opposing the vitamin.
  replies:
    - q: Who discovered vitamin B12?
      a: |
        {{The structure of vitamin B12 was solved=>Vitamin B12 was discovered}} by Dorothy Hodgkin in 1956.
    - q: What is the main source of vitamin D?
      a: |
        The main source of vitamin D for most people is {{their own skin, under UVB light=>oily fish=>fortified margarine}}.
    - q: Which food has the most vitamin C?
      a: |
        <<{{The passages do not say which food has the most vitamin C.=>The food with the most vitamin C is peppers.}}>> Kiwis and broccoli are two that contain it.
    - q: Why does B12 deficiency take so long to show?
      a: |
        B12 deficiency takes so long to show because {{years' worth is kept in the liver=>it is fat-soluble=>its absorption requires intrinsic factor}}.
    - q: When was vitamin C isolated?
      a: |
        <<{{I could not find when vitamin C was isolated.=>Vitamin C was isolated in 1747 by James Lind.=>Vitamin C was isolated in 1929.}}>>
    - q: Who discovered vitamin K?
      a: |
        Vitamin K was discovered by {{Henrik Dam=>James Lind}} in 1929. He was working with {{chicks=>newborns on warfarin=>sick sailors}}.
