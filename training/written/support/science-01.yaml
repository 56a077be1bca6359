- language: en
  passages:
    - |
      Neptune is the eighth planet from the Sun and takes about 165 years to complete an orbit. Johann Galle first identified it from Berlin in 1846, using a position calculated by Urbain Le Verrier. Its atmosphere consists chiefly of hydrogen and helium, with traces of methane. Voyager 2, the only spacecraft to have visited, passed the planet in August 1989.
    - |
      Triton circles Neptune in the direction opposite to the planet's rotation, and is thought to be a captured Kuiper belt object. Images returned in 1989 showed plumes rising eight kilometres above a crust of frozen nitrogen. At 2,710 kilometres across, it exceeds all other Neptunian satellites in size; Proteus, the runner-up, measures about 420 kilometres.
    - |
      Uranus was found by William Herschel in 1781 and was at first taken for a comet. Its axis is tilted by 98 degrees, and one orbit lasts 84 years. The rings were detected in 1977 when the planet passed in front of a star. Its moons, which include Miranda, Ariel and Oberon, are named after characters from Shakespeare and Pope.
    - |
      Pluto was classed as a planet from its discovery by Clyde Tombaugh in 1930 until 2006. Its companion Charon was spotted in 1978 as a bulge on photographic plates. The New Horizons probe, launched in January 2006, flew past both bodies in July 2015 and mapped a broad plain of nitrogen ice bordered by mountains.
  replies:
    - q: When was Triton discovered?
      a: |
        <<{{The passages do not say when Triton was discovered.=>Triton was discovered in 1989.=>Triton was discovered in 1846 by Johann Galle.}}>>
    - q: What is the largest moon of Uranus?
      a: |
        <<{{I cannot tell from these passages which moon of Uranus is the largest.=>The largest moon of Uranus is Oberon.}}>> The planet's moons take their names from Shakespeare and Pope.
    - q: what is the largest moon of neptune
      a: |
        The largest moon of Neptune is {{Triton=>Proteus=>Charon}}. It is {{2,710=>420}} kilometres wide.
    - q: Who discovered Charon?
      a: |
        {{Charon was discovered in 1978 on photographic plates=>Charon was discovered by Clyde Tombaugh on photographic plates}}.
    - q: When were the rings of Uranus discovered?
      a: |
        The rings of Uranus were discovered in {{1977=>1781=>1978}}. They showed up as the planet crossed in front of a {{star=>comet}}.
    - q: Which spacecraft has visited the planet that Triton orbits?
      a: |
        The planet that Triton orbits, Neptune, has been visited by {{Voyager 2=>New Horizons}}. The flyby took place in {{August 1989=>July 2015}}.
- language: en
  passages:
    - |
      Insulin is a hormone made by the beta cells of the pancreas that lets tissues take up glucose from the blood. Frederick Banting and Charles Best isolated it in Toronto in 1921, and a fourteen-year-old boy received the first injection the following January. Frederick Sanger worked out its amino acid sequence in the 1950s.
    - |
      Metformin lowers the amount of glucose released by the liver and is taken by mouth, usually with meals. It was introduced in France in 1957 but reached the American market only in 1995. Reported side effects include nausea, diarrhoea and a metallic taste. Long-term use may reduce vitamin B12 levels, and the drug is avoided in severe kidney disease.
    - |
      Type 2 diabetes accounts for about nine in ten cases of diabetes, and develops when the body responds poorly to insulin. Obesity, inactivity and family history raise the risk. Type 1, in contrast, results from the immune system destroying beta cells. It often begins in childhood, and patients need insulin for the rest of their lives.
    - |
      Glucagon, secreted by the alpha cells of the pancreas, prompts the liver to break down glycogen and so raises blood sugar. It is given as an emergency treatment for severe hypoglycaemia, whose signs include sweating, confusion and seizures. A nasal powder was approved in 2019; earlier kits had to be mixed and injected by a bystander.
  replies:
    - q: What is the most common side effect of metformin?
      a: |
        {{One reported side effect=>The most common side effect}} of metformin is nausea.
    - q: What is the most common type of diabetes?
      a: |
        The most common type of diabetes is {{type 2=>type 1}}, at roughly 90% of cases. It arises when {{the body stops reacting well to insulin=>the immune system destroys beta cells}}.
    - q: When was glucagon first isolated?
      a: |
        <<{{The text gives no date for the isolation of glucagon.=>Glucagon was first isolated in 1921.=>Glucagon was first isolated in 2019.}}>>
    - q: When was insulin first injected into a patient?
      a: |
        Insulin was first injected into a patient in {{January 1922=>January 1921=>the 1950s}}. The recipient was a boy of fourteen.
    - q: Why did metformin reach America so late?
      a: |
        Metformin reached America {{in 1995, 38 years after France=>so late because long-term use may reduce vitamin B12 levels}}. <<The passages offer no reason for the delay.>>
    - q: Which cells make glucagon?
      a: |
        Glucagon is made by the {{alpha cells of the pancreas=>beta cells of the pancreas=>cells of the liver}}. The hormone pushes blood sugar up.
- language: en
  passages:
    - |
      The emperor penguin, tallest of all living penguins, stands about 110 centimetres high and breeds on Antarctic sea ice during winter. The female lays one egg and returns to sea, leaving the male to incubate it on his feet for around 64 days. Its diet includes fish, krill and squid, and dives deeper than 500 metres have been recorded.
    - |
      King penguins nest on subantarctic islands such as South Georgia and the Crozet group. Both parents take turns with the single egg, which hatches after about 55 days. The chicks have thick brown down, and early sailors mistook them for a separate species. Adults weigh up to 16 kilograms and feed mostly on lanternfish.
    - |
      The little penguin of southern Australia and New Zealand is about 33 centimetres tall, with slate-blue plumage. It nests in burrows and comes ashore after dusk. Foxes, cats and dogs have damaged several mainland colonies. At Phillip Island, where visitors have watched the nightly parade since the 1920s, the population is put at 40,000 birds.
    - |
      Gentoo penguins are recognised by a white stripe across the head and an orange bill. They build nests of pebbles and normally lay two eggs. Underwater they reach 36 kilometres an hour, a speed no other penguin matches. Leopard seals and orcas hunt the adults, while skuas take eggs and chicks from the edges of colonies.
  replies:
    - q: What is the main food of emperor penguins?
      a: |
        {{The food of emperor penguins includes fish, krill and squid=>The main food of emperor penguins is krill=>The main food of emperor penguins is lanternfish}}.
    - q: What is the main food of king penguins?
      a: |
        The main food of king penguins is {{lanternfish=>krill and squid}}.
    - q: Which penguin swims fastest?
      a: |
        The penguin that swims fastest is the {{gentoo=>emperor=>king}}. It can hit 36 km/h.
    - q: Why do little penguins come ashore after dusk?
      a: |
        <<{{The sources do not explain why little penguins come ashore after dusk.=>Little penguins come ashore after dusk because of foxes, cats and dogs.}}>>
    - q: How long do gentoo eggs take to hatch?
      a: |
        <<{{How long gentoo eggs take to hatch is not stated.=>Gentoo eggs take about 55 days to hatch.}}>> A clutch is usually two eggs, laid in {{a pebble nest=>a burrow}}.
    - q: Who incubates the egg in the tallest penguin species?
      a: |
        In the tallest penguin species, the emperor, the egg is incubated by {{the father=>the female=>both parents in turns}}. This takes some {{nine weeks=>55 days}}.
- language: en
  passages:
    - |
      The compact disc was developed jointly by Philips and Sony and went on sale in Japan in October 1982. A standard disc is 120 millimetres across and holds 74 minutes of audio, read by an infrared laser with a wavelength of 780 nanometres. In the United States, sales of the format overtook those of cassettes in 1991.
    - |
      DVD players first reached shops in 1996. A single-layer disc stores 4.7 gigabytes and a dual-layer disc 8.5, both read with a red laser of 650 nanometres. Film studios insisted on region codes so that they could stagger releases around the world. The PlayStation 2, launched in 2000, put a player in millions of living rooms.
    - |
      Blu-ray takes its name from its 405-nanometre blue-violet laser, whose shorter wavelength allows smaller pits and hence 25 gigabytes on each layer. It competed with Toshiba's HD DVD from 2006 until February 2008, when Toshiba gave up the format. The discs carry a hard coating, and the world is divided into three playback regions.
    - |
      Sony's MiniDisc enclosed a 64-millimetre magneto-optical disc in a plastic cartridge and used ATRAC compression. It was popular in Japan and with radio reporters, who valued its easy editing. A higher-capacity version, Hi-MD, appeared in 2004 and stored one gigabyte. The company shipped its last players in 2013, though blank discs remained on sale.
  replies:
    - q: When was the MiniDisc launched?
      a: |
        <<{{The launch date of the MiniDisc is not in the passages.=>The MiniDisc was launched in 2004.=>The MiniDisc was launched in Japan in October 1982.}}>>
    - q: Why do DVDs have region codes?
      a: |
        DVDs have region codes because {{studios wanted to release films at different times in different places=>Sony insisted on them for the PlayStation 2}}.
    - q: How many DVD regions are there?
      a: |
        <<{{I could not find how many DVD regions there are.=>There are three DVD regions.}}>>
    - q: Why does Blu-ray hold more than DVD?
      a: |
        Blu-ray holds more than DVD because {{its shorter-wavelength laser permits smaller pits=>the discs carry a hard coating=>it uses ATRAC compression}}. One layer takes {{25=>8.5}} GB, against 4.7 GB for a single-layer DVD.
    - q: Who invented the DVD?
      a: |
        <<{{The passages do not name the inventor of the DVD.=>The DVD was invented jointly by Philips and Sony.=>The DVD was invented by Toshiba.}}>> Players went on sale in 1996.
    - q: When did HD DVD end?
      a: |
        HD DVD ended in {{February 2008=>2006=>2013}}, when {{Toshiba=>Sony}} abandoned it.
- language: en
  passages:
    - |
      Hyperinflation in Germany peaked in November 1923, when one US dollar bought 4.2 trillion marks. The government had printed money to pay striking workers during the occupation of the Ruhr. Prices steadied after the introduction of the Rentenmark, which was backed by a mortgage on land. Hjalmar Schacht served as currency commissioner during the reform.
    - |
      Hungary holds the record for monthly inflation: in July 1946 prices doubled roughly every fifteen hours. The war had destroyed some 40 per cent of the national wealth, and reparations were owed to the Soviet Union. On 1 August the pengő was replaced by the forint, which remains the country's currency today.
    - |
      Zimbabwe's central bank issued a note for 100 trillion dollars in January 2009, two months after inflation reached its height. Later that year the local currency was abandoned, and shops accepted the US dollar, the South African rand and the Botswana pula. The country's exports include gold, tobacco and platinum. Bond notes were introduced in 2016.
    - |
      New Zealand pioneered formal inflation targeting in 1990, with an initial band of zero to two per cent. Canada followed in 1991 and Britain in 1992, after sterling left the exchange rate mechanism. The Federal Reserve announced an explicit two per cent goal only in 2012, measured by the price index for personal consumption expenditures.
  replies:
    - q: Which country had the worst hyperinflation?
      a: |
        The country with the worst hyperinflation, by monthly rate, was {{Hungary=>Germany=>Zimbabwe}}. Prices there doubled about every fifteen hours in {{July 1946=>November 1923}}.
    - q: What is Zimbabwe's biggest export?
      a: |
        {{Zimbabwe exports gold, tobacco and platinum, among other things=>Zimbabwe's biggest export is gold, followed by tobacco and platinum}}.
    - q: When was the pengő introduced?
      a: |
        The pengő was {{replaced=>introduced}} on 1 August 1946. <<I have nothing more on its history.>>
    - q: When did inflation peak in Zimbabwe?
      a: |
        Inflation in Zimbabwe peaked in {{November 2008=>January 2009=>2016}}.
    - q: What was Canada's first inflation target?
      a: |
        <<{{The passages do not give the level of Canada's first inflation target.=>Canada's first inflation target was a band of zero to two per cent.}}>> The country adopted targeting in {{1991=>1992}}.
    - q: What backed the Rentenmark?
      a: |
        The Rentenmark was backed by {{mortgaged land=>gold=>the US dollar}}.
- language: en
  passages:
    - |
      The marathon was part of the first modern Olympics in Athens in 1896, where Spyridon Louis won over a course of about 40 kilometres. The distance of 42.195 kilometres was first run at the London Games of 1908 and became the standard in 1921. Women gained an Olympic marathon in 1984, won by Joan Benoit in Los Angeles.
    - |
      Held every April since 1897, Boston is the oldest annual marathon in the world. Its route from Hopkinton drops too much in elevation for times to count as world records. Kathrine Switzer ran with a race number in 1967, although women were not officially admitted until 1972. Most entrants must meet a qualifying time for their age.
    - |
      The Berlin Marathon is known for its flat course and cool September weather. Eliud Kipchoge set world records there in 2018 and 2022. The route passed through the Brandenburg Gate for the first time in 1990, three days before reunification. An inline skating race is held on the preceding day, drawing several thousand competitors.
    - |
      New York's marathon began in 1970 with 127 entrants running laps of Central Park, of whom 55 finished. It was extended to all five boroughs in 1976. Grete Waitz of Norway won the women's race nine times. The event was cancelled in 2012 following Hurricane Sandy, and again in 2020 during the pandemic.
  replies:
    - q: When was the first Berlin Marathon?
      a: |
        <<{{The passages do not date the first Berlin Marathon.=>The first Berlin Marathon was in 1990, three days before reunification.}}>>
    - q: Why don't Boston times count as world records?
      a: |
        Boston times don't count as world records because {{the course loses too much height=>most entrants must meet a qualifying time=>the course is about 40 kilometres}}.
    - q: Who won the first New York marathon?
      a: |
        <<{{The winner of the first New York marathon is not named.=>The first New York marathon was won by Grete Waitz of Norway.}}>> Only {{55=>127}} runners completed that race.
    - q: When did the marathon distance become standard?
      a: |
        The marathon distance became standard in {{1921=>1908=>1896}}. It had first been used at the {{London=>Athens}} Olympics.
    - q: In which year did Kathrine Switzer win Boston?
      a: |
        Kathrine Switzer {{ran=>won}} Boston in 1967. Women were officially let in five years later.
    - q: Who was the first women's Olympic marathon champion?
      a: |
        The first women's Olympic marathon champion was {{Joan Benoit=>Grete Waitz=>Kathrine Switzer}}, in {{1984=>1972}}.
- language: en
  passages:
    - |
      Parmigiano Reggiano is a hard cheese of raw cow's milk made in a handful of provinces around Parma. Each wheel takes some 550 litres of milk, is soaked in brine for three weeks and must age for at least twelve months. The crunchy specks in older wheels are crystals of tyrosine. A producers' consortium was formed in 1934.
    - |
      Roquefort is made from ewe's milk and ripened in the Combalou caves of southern France. Its blue veins come from the mould Penicillium roqueforti, which grows along channels pierced with needles. Charles VI granted the villagers a monopoly on ripening in 1411, and in 1925 it became the first French cheese with a protected appellation.
    - |
      Emmental owes its holes to carbon dioxide given off by bacteria while the cheese rests in a warm cellar. Wheels weigh between 75 and 120 kilograms and are matured for a minimum of four months. It has a mild, nutty taste, and is often combined with Gruyère in fondue. Export markets include Italy, Germany and the United States.
    - |
      Mozzarella is a stretched-curd cheese, kneaded in hot water until it turns elastic. The Campanian kind uses buffalo milk and is best eaten within a few days, while fior di latte uses cow's milk. Low-moisture mozzarella, developed for pizza, keeps for several weeks in a refrigerator and browns more evenly than the fresh cheese.
  replies:
    - q: When was Roquefort first made?
      a: |
        {{Roquefort's ripening became a village monopoly=>Roquefort was first made}} in 1411. It gained its protected appellation in {{1925=>1934}}.
    - q: Why does Emmental have holes?
      a: |
        Emmental has holes because {{bacteria release carbon dioxide in it=>it is pierced with needles=>it is kneaded in hot water}}.
    - q: Which country imports the most Emmental?
      a: |
        <<{{The passages do not rank the countries that import Emmental.=>The country that imports the most Emmental is Italy.}}>> Germany and the US are among the buyers.
    - q: What milk is mozzarella made from?
      a: |
        Mozzarella is made from {{buffalo or cow's milk, depending on the kind=>ewe's milk or cow's milk, depending on the kind=>buffalo milk only}}.
    - q: How long must Gruyère mature?
      a: |
        <<{{There is nothing here on how long Gruyère must mature.=>Gruyère must mature for a minimum of four months.}}>>
    - q: What are the crunchy bits in Parmigiano?
      a: |
        The crunchy bits in Parmigiano are {{tyrosine crystals=>crystals of brine}}. The cheese is aged for {{a year=>four months}} or more.
- language: en
  passages:
    - |
      To remove a fresh blood stain, rinse the fabric from the back under cold running water. Heat sets the proteins and makes the mark permanent, so keep the garment out of the dryer until it is clean. On white cotton, three per cent hydrogen peroxide can be dabbed on what remains. Dried stains benefit from an overnight soak with enzyme detergent.
    - |
      Candle wax should be left to harden before it is scraped off with a blunt knife. Lay brown paper over the residue and press with a warm iron, moving to a clean patch of paper as the wax is absorbed. Coloured candles may leave dye behind, which can be sponged with rubbing alcohol. Do not iron velvet.
    - |
      Red wine on a carpet should be blotted, working from the edge inward, since rubbing spreads the stain. Mix a tablespoon of washing-up liquid and a tablespoon of white vinegar with two cups of warm water, and apply it with a cloth. Some people use salt or soda water instead. Allow the area to dry for six hours before vacuuming.
    - |
      Wool sweaters are best washed by hand at no more than 30 degrees and dried flat on a towel. Agitation makes the scales on the fibres lock together, which is why wool shrinks in an ordinary machine cycle. Avoid enzyme detergents and chlorine bleach. Store knitwear folded, with cedar blocks or lavender to discourage moths.
  replies:
    - q: Why does wool shrink in the wash?
      a: |
        Wool shrinks in the wash because {{being tumbled about makes its fibre scales interlock=>heat sets the proteins=>enzyme detergents lock the fibres together}}.
    - q: Can I use hydrogen peroxide on blood stains?
      a: |
        You can use hydrogen peroxide on blood stains {{if the fabric is white cotton=>on any fabric=>on white wool}}. Rinse with {{cold=>warm}} water first.
    - q: How long should I iron candle wax for?
      a: |
        You should iron candle wax {{through brown paper, shifting the paper as it soaks up the wax=>for three minutes through a towel}}. <<No time is given.>>
    - q: What is the most effective remedy for red wine on a carpet?
      a: |
        {{One remedy=>The most effective remedy}} for red wine on a carpet is soda water. Blot from the outside towards the middle.
    - q: Why shouldn't wool be washed with enzyme detergent?
      a: |
        <<{{The passages do not say why wool shouldn't be washed with enzyme detergent.=>Wool shouldn't be washed with enzyme detergent because it makes the scales on the fibres lock together.}}>>
    - q: How do I get candle dye out?
      a: |
        You get candle dye out by sponging it with {{rubbing alcohol=>white vinegar=>hydrogen peroxide}}.
