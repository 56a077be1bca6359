- language: en
  passages:
    - |
      passage 1: To patch a nail hole in drywall, press in lightweight spackle with a putty knife, let dry, sand with 220 grit and paint.
    - |
      passage 2: Holes up to 4 inches: stick a self-adhesive mesh patch over the hole and cover with joint compound in three thin coats, each wider than the last. Allow 24 hours between coats. Prime before painting or the repair will show as a dull spot.
    - |
      passage 3: Anything bigger needs a new piece of board. Cut the damage out square, screw wood strips behind the opening, fasten the patch to them and tape the seams. Look for wires and pipes before you cut!
  replies:
    - q: how to fix a 3 inch hole in drywall
      a: |
        A hole of that size {{can be repaired with stick-on mesh=>needs a new piece of board}}.

        Step 1: Place the patch over the damage.{{=> Make sure it overlaps by two inches on every side.}}
        Step 2: Spread on three light layers of {{joint compound=>lightweight spackle}}, going {{further out=>thicker}} each time.
        Step 3: Wait {{a full day=>an hour}} after each layer before adding the next.
        Step 4: Apply primer, then paint.

        Skipping the primer will leave {{a visible matte patch=>the compound prone to cracking}}.
    - q: how do I repair a big hole in the wall
      a: |
        Based on passage 3, you should first make sure that no cables or plumbing run behind the spot{{=>, using a stud finder}}, and then trim the opening to a {{square=>circle}}. After that, attach {{wooden backing pieces=>metal clips}}, fix a fresh section of drywall onto them, and cover the joints with tape.{{=> Wear a dust mask and goggles throughout.}}
    - q: what sandpaper for spackle
      a: |
        {{220=>120}} grit, once the filler has dried.
    - q: how to fix cracks in plaster
      a: |
        {{=>To fix cracks in plaster, press in lightweight spackle with a putty knife, sand and paint. }}<<The passages are about holes in drywall, and don't address plaster.>> <<Therefore, I am unable to answer.>>
- language: en
  passages:
    - |
      Emeric Saloun (1802-1871) was a chemist and inventor. Apprenticed to a dyer at twelve, he had no formal schooling. In 1836 he patented a fast green dye, "Saloun's verdant", which made him rich. His later scheme for lighting streets with peat gas failed, and he was declared bankrupt in 1858.
    - |
      His assistant, Odile Brasse, discovered the mordant that made the dye hold on cotton; Saloun acknowledged this only in a letter of 1869. Brasse went on to found the Women's Technical Institute at Morlay. Saloun spent his last years in his daughter's house, writing an unfinished memoir.
  replies:
    - q: Give me a short bio of Emeric Saloun
      a: |
        Emeric Saloun was a nineteenth-century chemist who {{never went to school=>studied at Morlay}} and learned the dyeing trade as a boy. He made his fortune from a colourfast {{green=>purple}} dye patented in 1836{{=>, which was used for army uniforms}}, but went bust in 1858, and his venture into {{peat-gas=>electric}} street lamps was a flop. He ended his days living with his {{daughter=>former assistant}}, working on an autobiography that {{he never completed=>appeared in 1869}}.
    - q: what did odile brasse do
      a: |
        Odile Brasse, who worked under Saloun, found the substance that fixed his dye to {{cotton=>wool}}, a contribution that he {{did not admit until two years before he died=>never acknowledged=>credited in the patent}}. She later established a technical school for women{{=>, the first of its kind in the country}}.
    - q: was the dye poisonous
      a: |
        <<There is no mention of toxicity in the passages.>>{{=> Like many green dyes of the period, it probably contained arsenic.}}
    - q: how old was he when he went bankrupt
      a: |
        He was about {{56=>66=>34}}.
- language: en
  passages:
    - |
      The River Tamsel rises on Crow Fell and flows 212 km south to join the Ande at Bickford.
    - |
      The Ande is the country's longest river (640 km). It passes through Bickford and Lorne and empties into the Gulf of Merrow. It is navigable as far up as Lorne.
    - |
      Hatherby is a market town on the Tamsel, known for its twelve-arched bridge of 1410. The poet Wilfred Orme was born there in 1888.
    - |
      Wilfred Orme's collections include Fell Songs (1912) and The Ande in Flood (1920). He lived from 1915 in Lorne, where he died in 1951.
  replies:
    - q: The river through Wilfred Orme's birthplace is a tributary of which river?
      a: |
        Step 1: Orme is a native of {{Hatherby=>Lorne}}.
        Step 2: Hatherby stands on the {{Tamsel=>Ande}}.
        Step 3: The Tamsel feeds the Ande, meeting it at {{Bickford=>Crow Fell}}.
        Final answer: the {{Ande=>Merrow}}.
    - q: Where does water passing under Hatherby bridge end up?
      a: |
        <<Let me trace it one river at a time.>> From Hatherby it runs {{southward=>northward}} down the Tamsel. It then enters the Ande, which {{no other river in the country exceeds in length=>is 212 km long}}. Hence it ultimately reaches {{the Gulf of Merrow=>Lake Lorne}}{{=>, after about nine days}}.
    - q: Were Orme's birthplace and place of death on the same river?
      a: |
        **Reasoning:** His life began in Hatherby, on the Tamsel. It ended in {{Lorne=>Bickford}}, on the Ande. These are two separate rivers{{=>, about 90 km apart}}.

        **Answer:** {{No=>Yes}}
    - q: Which book did Orme publish after moving to Lorne?
      a: |
        <<First, I need the year of the move.>> He settled there in {{1915=>1920}}{{=> to take up a teaching post}}. <<Next, I check the publication dates.>> Of the two titles listed, only {{The Ande in Flood=>Fell Songs}} is later than his move.
- language: en
  passages:
    - |
      A marathon is 42.195 km. The distance was first run at the 1908 London Olympics and was made standard in 1921; earlier races were about 40 km.
    - |
      Beginner plans last 16 to 20 weeks with three to five runs a week. The weekly long run builds to about 32 km. In the last two or three weeks you cut back (the "taper") so as to arrive rested.
    - |
      "Hitting the wall" usually comes around 30 km, when the muscles' glycogen is used up. Taking 30-60 g of carbohydrate an hour delays it. Don't try anything new on race day, shoes above all.
  replies:
    - q: why is a marathon 42.195 km
      a: |
        That length goes back to the Games held in {{London=>Athens}} in 1908{{=>, where the course was extended to finish in front of the royal box}}, and it became official {{thirteen years later=>the following year}}. <<The passages don't say why that exact figure was picked.>>
    - q: how to train for first marathon
      a: |
        Based on the passages, a novice should allow roughly {{four to five months=>eight weeks}} and run {{at least three times a week=>every day}}, gradually stretching the longest session to around {{32=>42}} km.{{=> Strength training twice a week is recommended to prevent injury.}} In the final weeks you should {{ease off=>step up the mileage}} so that your legs are fresh. Additionally, stick to footwear you have already run in for the event itself. Overall, the preparation consists of a steady build-up followed by a rest period.
    - q: what is hitting the wall
      a: |
        It's what happens when your muscles run out of {{glycogen=>oxygen}}, typically with about {{12=>30}} km still to go{{=>, and the body switches to burning fat}}. Eating carbs as you run {{can put it off=>prevents it entirely}}.
    - q: how many carbs for a 4 hour marathon
      a: |
        At the suggested rate you'd take in {{120 to 240=>30 to 60}} grams altogether.{{=> That's about five to ten gels.}}
    - q: marathon world record
      a: |
        <<I don't know, as the passages include no finishing times.>>
- language: en
  passages:
    - |
      passage 1: The grey-crowned tillet is a small songbird of upland heath. Males have a slate cap and an orange throat; females are plain brown. It eats insects in summer and switches to heather seed in winter.
    - |
      passage 2: Tillets nest on the ground in May, laying 4-6 eggs which the female alone incubates for 13 days. Both parents feed the chicks. Northern birds migrate to the coast in October, while southern ones stay put.
    - |
      passage 3: Numbers have fallen 40% since 1990, chiefly because heath has been planted with conifers. The related marsh tillet, which nests in reeds, is increasing.
  replies:
    - q: what does the grey-crowned tillet eat
      a: |
        Its diet varies with the season, consisting of {{insects=>heather seed}} during the warm months and {{seeds=>berries}} during the cold ones.{{=> Chicks are fed mainly on caterpillars.}}
    - q: why are tillets declining
      a: |
        The passages indicate that the {{grey-crowned=>marsh}} tillet has lost two fifths of its population since 1990, mostly as a result of its habitat being turned over to {{forestry=>housing}}{{=> and of predation by foxes}}.{{=> Climate change is thought to be making matters worse.}} Not every tillet is in trouble, however, as the reed-nesting species is {{becoming more common=>holding steady}}.
    - q: do they migrate
      a: |
        {{Some do=>All of them do}}. Those in the {{north=>south}} head for the seaside in autumn{{=>, travelling in flocks by night}}, and the rest remain where they are all year.
    - q: describe tillet breeding
      a: |
        The grey-crowned tillet builds its nest {{at ground level=>in reeds}} in May. A clutch has up to six eggs, and {{only the mother sits=>both parents sit}} on them, for just under two weeks. Once they hatch, the father {{helps bring food=>leaves the territory}}.{{=> The young fledge after about a fortnight.}}
    - q: I saw one with an orange throat, male or female?
      a: |
        {{A male=>A female}}.
- language: en
  passages:
    - |
      The printing press with movable metal type was developed by Johannes Gutenberg, a goldsmith, in Mainz around 1450. His Bible was finished about 1455 in some 180 copies. That year his backer, Johann Fust, sued him and won much of the equipment.
    - |
      By 1500 presses were at work in over 200 European towns, Venice being the busiest. Books became far cheaper. Luther's pamphlets were reprinted across Germany within weeks.
    - |
      Movable type had been made of baked clay in China in the 1040s by Bi Sheng, and a book was printed with metal type in Korea in 1377.
  replies:
    - q: impact of the printing press
      a: |
        Based on the passages, the press spread quickly, reaching more than two hundred towns within about {{half a century=>a decade}}, and it brought the price of books down sharply{{=>, which raised literacy among ordinary people}}. It also allowed writings such as {{Luther's=>Fust's}} to circulate with great speed.{{=> Furthermore, it helped to standardise spelling and fuelled the Scientific Revolution.}} Overall, printing made the written word more affordable and faster to distribute.
    - q: was gutenberg the first to use movable type
      a: |
        No. Bi Sheng was using {{ceramic=>wooden}} characters in China some {{four=>two}} centuries earlier, and {{Korean=>Venetian}} printers had metal ones before Gutenberg did.{{=> Gutenberg had no knowledge of these Asian inventions.}}
    - q: what happened to gutenberg
      a: |
        He {{lost a lawsuit to=>won a lawsuit against}} the man who had financed him, at around the time his Bible was completed.{{=> He died in poverty in 1468.}} <<His later life isn't described.>>
    - q: how many gutenberg bibles survive
      a: |
        Roughly 180 {{were produced=>survive today}}. <<The passages give no further figures on the Bible.>>
    - q: what was his job before
      a: |
        He worked {{as a goldsmith=>as a wine merchant}}.
- language: en
  passages:
    - |
      Forum: Sourdough starter smells like nail polish??
      crumbshot: That smell means it's hungry. Feed twice a day, 1:1:1 by weight starter, flour, water. Grey liquid on top is just hooch, pour it off or stir it in.
    - |
      ryeguy: Pink or orange streaks or any fuzz = bin it, no saving that. It's ready to bake with when it doubles within 4-6 hours of a feed. The float test is unreliable, especially for rye.
    - |
      marta_k: I only bake at weekends so mine lives in the fridge and gets fed once a week. Take it out the night before.
  replies:
    - q: my starter smells of acetone is it dead
      a: |
        No, according to {{crumbshot=>ryeguy}} the odour simply signals that it needs food{{=>, because the yeast has begun producing alcohol}}. Give it equal {{weights=>volumes}} of flour and water, matching the amount of starter, {{two times daily=>once a week}}.{{=> Keeping it at around 25°C will help it bounce back.}}
    - q: when should I throw out a starter
      a: |
        You should discard it if you notice anything furry or streaks that are pink or {{orange=>grey}}. A layer of greyish liquid, by contrast, {{is nothing to worry about=>means it has spoiled}}, and you can either drain it or mix it back in{{=> for a more sour loaf}}.
    - q: how do I know it's ready
      a: |
        Look for it to reach {{twice=>three times}} its size no more than six hours after feeding. {{Don't count on=>You can confirm with}} the float test.{{=> It should also look domed and bubbly.}}
    - q: I have 50g of starter, how much do I feed
      a: |
        Add 50 g of flour and {{50=>100}} g of water, giving {{150=>200}} g in all.
    - q: can I keep it in the fridge
      a: |
        Yes, one poster does just that, feeding hers {{weekly=>monthly}} and getting it out {{the evening before she bakes=>an hour before she bakes}}.
- language: en
  passages:
    - |
      Document 1: Northwind is a 2012 novel by Priya Castellan. It won the Aldous Prize.
    - |
      Document 2: Priya Castellan (born 1970) is a writer and former nurse. She teaches at Marlow University. Her husband is the cellist Owen Tarrant.
    - |
      Document 3: The Aldous Prize has been given every second year since 1964 for a first novel. It is worth 20,000 crowns and is funded by the Aldous brewery.
    - |
      Document 4: Marlow University, founded in 1896, is in Kestrel Falls. Owen Tarrant studied at the rival Danby College, founded 1851, in the same city.
  replies:
    - q: Was Northwind its author's debut novel?
      a: |
        Step 1: Document 1 says that the book received the Aldous Prize.
        Step 2: Document 3 says that this award is {{reserved for first novels=>given for lifetime achievement}}.
        Step 3: It follows that Castellan {{had published no novel before it=>had already published a novel}}.
        Final answer: {{Yes=>No}}
    - q: In what year was the university where the author of Northwind teaches founded?
      a: |
        The author is Priya Castellan, who used to work {{in nursing=>as a cellist}}. She is on the staff of {{Marlow University=>Danby College}}{{=>, where she runs the creative writing programme}}. <<Now I need its founding date.>> The answer is {{1896=>1851}}.
    - q: What instrument does the spouse of the 2012 novel's author play?
      a: |
        <<Thought: I should find the author, then the spouse.>>
        Observation: Castellan is married to Owen Tarrant{{=>, whom she met in Kestrel Falls}}.
        Answer: the {{cello=>violin}}.
    - q: Which is older, Marlow or Danby?
      a: |
        {{Danby=>Marlow}}, by {{45=>55}} years.
    - q: how often is the Aldous given and who pays
      a: |
        It is {{a biennial=>an annual}} award, and the money comes from {{a beer maker=>Marlow University}}.
- language: en
  passages:
    - |
      An index fund buys every share in a market index instead of picking stocks. Fees are low, often 0.05 to 0.2% a year, against about 1% for actively managed funds. Over 15 years most active funds trail their index after costs.
    - |
      ETFs trade throughout the day like shares and can be bought for the price of one unit. Mutual funds are priced once, after the close, and may have a minimum investment. Either can track an index.
    - |
      Index funds fall when the market falls. Money you will need within five years is better kept in savings.
  replies:
    - q: are index funds a good investment
      a: |
        Based on the passages, index funds have the advantage of being cheap to own, and in the long run they beat {{the majority of=>all}} funds run by stock pickers once charges are counted.{{=> They have historically returned about 10% a year.}} However, they {{offer no shelter from=>protect you from}} a market downturn, so they are not suited to cash you expect to spend in the next {{few=>fifteen}} years. Overall, they appear to be a low-cost choice for long-term money{{=> and are especially tax-efficient}}.
    - q: etf vs mutual fund
      a: |
        <<There are two differences given:>>

        1. **Trading:** {{ETFs=>Mutual funds}} can be bought and sold at any point in the session, while the other kind gets one price per day.
        2. **Entry cost:** A single unit is enough to start with an ETF, whereas mutual funds {{sometimes require a set amount=>require at least $3,000}}.{{=> ETFs also tend to have lower expense ratios.}}

        {{Both are=>Only ETFs are}} able to follow an index.
    - q: fees on 10,000 in an active fund?
      a: |
        Around {{100=>10}} a year, compared with {{5 to 20=>50 to 200}} in a typical tracker.
    - q: which index fund should I buy
      a: |
        <<The passages don't recommend any particular fund.>>{{=> A fund tracking the S&P 500 is a popular starting point.}} <<You may want to speak to a financial adviser.>>
- language: en
  passages:
    - |
      passage 1: The Temple of Ushet was built about 600 BC by the Nerai people from yellow sandstone hauled 40 km by river. Its 48 columns were originally painted red. An inscription dedicates it to the goddess of rain.
    - |
      passage 2: Sand buried the site until 1903, when a railway surveyor, Louis Garrod, noticed a carved capital. Excavation under Hanne Vogt lasted from 1906 to 1914. She found 2,000 clay tablets, mostly grain accounts.
    - |
      passage 3: Why the temple was abandoned is debated. Vogt favoured invasion, but no signs of burning have been found; recent pollen studies suggest a long drought.
  replies:
    - q: who discovered the temple of ushet
      a: |
        It was found in 1903 by {{Louis Garrod=>Hanne Vogt}}, who was {{mapping for a railway=>searching for the lost city}} and spotted a piece of carved stonework{{=> exposed by a sandstorm}}. Digging began {{three=>eleven}} years afterwards.
    - q: why was it abandoned
      a: |
        {{Nobody knows for certain=>It was destroyed in an invasion}}. The excavator thought that {{attackers were=>a plague was}} to blame, yet there is no trace of fire, and newer evidence from {{pollen=>tree rings}} {{hints at=>proves}} a prolonged dry spell.{{=> A shift in trade routes has also been proposed.}}
    - q: What was the temple used for?
      a: |
        Based on the passages, the temple honoured a female {{rain=>sun}} deity{{=>, to whom animals were sacrificed each spring}}. Records were also kept there, as shown by some two thousand tablets dealing {{largely with grain=>largely with prayers}}.
    - q: what did it look like
      a: |
        It was a building of {{yellow=>red}} sandstone with four dozen pillars, which were once coloured {{red=>gold}}.{{=> A broad staircase led up to the entrance.}}
    - q: why did the excavation stop in 1914
      a: |
        {{=>Work was halted by the outbreak of the First World War. }}<<No reason is given in the passages.>>
