- language: en
  passages:
    - |
      passage 1: Jazz grew up in New Orleans in the early 1900s among African American musicians, drawing on blues, ragtime and brass-band marches. Improvisation is at its heart.
    - |
      passage 2: In the 1930s swing was played by big bands for dancers; Duke Ellington and Count Basie led two of the best. Bebop followed in the 1940s: small groups, fast tempos, complex chords, meant for listening. Charlie Parker (alto sax) and Dizzy Gillespie (trumpet) were its leaders.
    - |
      passage 3: Miles Davis's Kind of Blue (1959) built its solos on scales rather than chord changes.
  replies:
    - q: where did jazz come from
      a: |
        Jazz originated with Black musicians in {{New Orleans=>Chicago}} at the start of the twentieth century, who blended the blues with ragtime and {{marching-band music=>gospel hymns}}{{=> as well as West African rhythms}}.{{=> It then spread north during the Great Migration.}} Making up music on the spot is central to the style.
    - q: difference between swing and bebop
      a: |
        Swing was {{large-ensemble=>small-group}} dance music, associated with bandleaders such as Ellington and {{Basie=>Benny Goodman}}, while bebop, which came a decade {{later=>earlier}}, was quick, harmonically intricate and aimed at listeners rather than dancers. Its key figures were the {{saxophonist=>trumpeter}} Charlie Parker and Dizzy Gillespie{{=>, along with Thelonious Monk}}. Overall, the two differ in band size and in purpose.
    - q: why is kind of blue important
      a: |
        The passage says that on this 1959 Miles Davis record the soloists worked from {{scales instead of chord progressions=>chord changes instead of scales}}.{{=> It is the best-selling jazz album of all time.}}
    - q: what did Louis Armstrong play
      a: |
        {{=>Louis Armstrong played the trumpet. }}<<Armstrong does not appear in the passages provided.>>
- language: en
  passages:
    - |
      A running toilet is nearly always one of three things. Put food colouring in the tank and wait 15 minutes without flushing: colour in the bowl means the flapper is leaking. A new one is about $8.
    - |
      If water is spilling into the overflow tube, the float is set too high. Adjust it so that the level sits an inch below the top of the tube. If it still won't shut off, replace the fill valve ($20, half an hour).
    - |
      The chain should have about half an inch of slack. Too short holds the flapper open; too long gets caught under it. In-tank bleach tablets rot the rubber.
  replies:
    - q: toilet keeps running how to fix
      a: |
        <<There are a few things to check.>> First, add some dye to the {{tank=>bowl}} and leave it for a quarter of an hour, since any that seeps through reveals a bad flapper. Second, make sure that the chain is neither taut nor overly loose{{=>, and trim any excess with pliers}}. Third, {{lower=>raise}} the float if water is pouring into the overflow. If the water keeps coming after that, the {{fill valve=>overflow tube}} needs replacing.{{=> A running toilet can waste 200 gallons a day, so don't put it off.}}
    - q: cost if I replace both flapper and valve
      a: |
        About {{$28=>$38}} in parts{{=>, at any hardware store}}.
    - q: are bleach tablets ok
      a: |
        {{They're best avoided, because they degrade=>They're fine, and won't affect}} rubber parts{{=> and can void the warranty}}.
    - q: how to unclog a toilet
      a: |
        <<The passages only cover toilets that keep running, so I can't say.>>{{=> A flange plunger is usually the first thing to try.}}
    - q: right water level?
      a: |
        Roughly {{2.5 cm=>half an inch}} under the rim of the overflow tube.
- language: en
  passages:
    - |
      Queen Maud II of Ostmark reigned from 1702 to 1741. She was the daughter of Henrik IV and succeeded her brother, Karl III, who died childless.
    - |
      Karl III (reigned 1695-1702) founded the naval academy at Sund and drowned while inspecting the fleet.
    - |
      Henrik IV (reigned 1660-1695) married Sophia of Lenz in 1668; all his children were by her. He built the Winter Palace.
    - |
      Sophia of Lenz (1650-1722), daughter of Duke Albrecht of Lenz, was a patron of astronomers and paid for the observatory at Vik.
  replies:
    - q: Who was Maud II's maternal grandfather?
      a: |
        Step 1: Maud's father was {{Henrik IV=>Karl III}}.
        Step 2: Henrik had children only with Sophia of Lenz, so she must be Maud's {{mother=>stepmother}}.
        Step 3: Sophia was born to Duke Albrecht{{=> and his second wife}}.
        Therefore, the grandfather on her mother's side was {{Albrecht of Lenz=>Henrik IV}}.
    - q: How did Maud II's predecessor die?
      a: |
        <<I first have to work out who came before her.>> She inherited the throne from her {{brother=>father}}, Karl III. He {{drowned=>was shot}} during a review of his ships{{=>, when a storm capsized his barge}}.

        Final answer: {{drowning=>in battle}}
    - q: Who ruled longer, Maud or her father?
      a: |
        Maud: 1741 − 1702 = {{39=>41}} years.
        Henrik: 1695 − 1660 = {{35=>45}} years.
        So {{the daughter=>the father}} had the longer reign, by four years.
    - q: Did Sophia live to see her daughter become queen?
      a: |
        Yes. Sophia survived until {{1722=>1741}}, two decades into Maud's rule{{=>, and acted as her closest adviser}}.
- language: en
  passages:
    - |
      passage 1: Type 1 diabetes is an autoimmune condition in which the body destroys the cells that make insulin. It often starts in childhood and always needs insulin. It cannot at present be prevented.
    - |
      passage 2: In type 2, about 90% of cases, the body responds poorly to its insulin. Excess weight, inactivity and family history raise the risk. It is managed with diet, exercise and tablets, and some people eventually need insulin.
    - |
      passage 3: Both cause thirst, frequent urination and tiredness. In type 1 these appear over weeks; type 2 can go unnoticed for years.
  replies:
    - q: difference between type 1 and type 2 diabetes
      a: |
        In type 1, the immune system attacks the insulin-producing cells{{=> of the pancreas}}, so patients {{must take=>sometimes need}} insulin, whereas in type 2 the hormone is present but doesn't work well, and treatment relies on lifestyle changes and oral medicine{{=> such as metformin}}. Type {{2=>1}} is far more common, accounting for nine cases in ten. Additionally, type 1 comes on {{fairly quickly=>over several years}}. Overall, they share symptoms but differ in cause and treatment.
    - q: signs of diabetes
      a: |
        Common signs are being very thirsty, needing the toilet a lot and {{lacking energy=>blurred vision}}{{=>, as well as slow-healing cuts}}. Note that it is possible to have type {{2=>1}} for years without realising.
    - q: do type 2 diabetics need insulin
      a: |
        {{Some do, in time=>Yes, all of them eventually do=>No, never}}.
    - q: does eating sugar cause diabetes
      a: |
        <<Sugar is not mentioned in the passages.>> The risk factors they list for type 2 are being overweight, {{a sedentary lifestyle=>smoking}} and having relatives with the disease.{{=> A sugary diet contributes indirectly by promoting weight gain.}}
- language: en
  passages:
    - |
      The Great Fire of Ellesport began on 9 June 1846 in a rope-maker's loft on Tar Lane and burned for three days. A dry spring and a strong west wind helped it spread through the timber-built Old Town. 2,300 houses were lost and 15,000 people left homeless, yet only 31 died. It was stopped when sailors blew up a row of warehouses.
    - |
      The city was rebuilt on a grid by the architect Mathilde Kron. A law of 1847 required brick or stone walls, and a paid fire brigade replaced the volunteers in 1850. St Olaf's church, which survived, is the only medieval building left.
  replies:
    - q: what caused the great fire of ellesport
      a: |
        The blaze broke out at a {{rope-maker's=>baker's}} premises in Tar Lane{{=>, when an apprentice knocked over a lamp}}. <<How it was ignited is not explained.>> It grew so large because of a lack of rain that spring, high winds and {{wooden buildings=>narrow streets}}.
    - q: what changed after the fire
      a: |
        Based on the passages, Ellesport was laid out afresh in a {{chequerboard=>radial}} pattern{{=> with wide boulevards to act as firebreaks}}, masonry construction became {{compulsory=>fashionable}} the following year, and {{professional firefighters took over from unpaid ones=>a volunteer brigade was founded}} in 1850.{{=> Fire insurance also became widespread.}} Overall, the disaster reshaped both the city's appearance and its rules.
    - q: how many died
      a: |
        The death toll was {{31=>2,300}}, although {{fifteen=>fifty}} thousand lost their homes.
    - q: how was it put out
      a: |
        {{Seamen=>Soldiers}} halted it by demolishing some warehouses with explosives{{=>, and rain finished the job}}.
    - q: anything old left to see?
      a: |
        Just one structure from the Middle Ages remains: St Olaf's, which {{escaped the flames=>Mathilde Kron rebuilt}}. <<Would you like to hear more about the rebuilding?>>
- language: en
  passages:
    - |
      Web result 1: Boiled egg times (large, from the fridge, into boiling water): 6 min runny yolk, 8 min jammy, 11 min hard. Move straight to iced water.
    - |
      Web result 2: Eggs a week or two old peel more easily than very fresh ones. Peel under a running tap, starting at the wide end where the air pocket is. We tested adding vinegar and baking soda and neither made any difference.
    - |
      Web result 3: A green ring round the yolk comes from overcooking and is harmless. Hard-boiled eggs keep for a week in the fridge in their shells.
  replies:
    - q: how long to boil an egg
      a: |
        For a large, chilled egg lowered into {{water that is already boiling=>cold water}}, allow six minutes for a liquid centre, {{eight=>seven}} for a jammy one and eleven for fully set [1].{{=> Add a minute if you live at high altitude.}} Afterwards, plunge it into an ice bath [1].
    - q: how to make eggs easier to peel
      a: |
        According to the search results, it helps to use {{slightly older=>very fresh}} eggs and to remove the shell under flowing water, beginning from the {{blunt=>pointed}} end [2].{{=> Rolling the egg on the counter first loosens the membrane.}} {{Don't bother with=>You can also add}} vinegar or baking soda [2].
    - q: why is my yolk green
      a: |
        It was {{boiled too long=>too old}}{{=>, which makes iron and sulphur react}}. It's {{perfectly safe=>not safe}} to eat.
    - q: how long do they last
      a: |
        {{Unpeeled=>Peeled}} and refrigerated, hard-boiled eggs are good for seven days.

        <<Source: Web result 3>>
- language: en
  passages:
    - |
      Kepler's Ladder is a comet discovered in 1931 by the amateur astronomer Yusuf Demir. It returns every 44 years. Its nucleus is about 6 km across. Dust from it causes the Lyncid meteor shower each November.
    - |
      The Halcyon probe, launched in 2014, flew within 300 km of the comet in 2019. It found jets of carbon dioxide and a surface darker than coal. A small lander failed to separate. Halcyon went on to the asteroid Brunna, where it detected clay minerals.
  replies:
    - q: what did halcyon find at the comet
      a: |
        During its 2019 {{flyby=>landing}}, Halcyon observed plumes of {{CO2=>water vapour}} and an extremely {{dark=>bright}} crust{{=>, as well as clay minerals}}.{{=> These findings support the idea that comets brought organic material to Earth.}} The mission was not a complete success, because its lander {{never detached=>crashed on the surface}}.
    - q: who found kepler's ladder
      a: |
        It was first spotted by {{Yusuf Demir, a hobbyist=>Johannes Kepler=>Yusuf Demir, a professor}}, in 1931{{=>, using a home-made telescope}}.
    - q: if it was here in 2019 when is it back
      a: |
        Given its 44-year cycle, it should return in {{2063=>2053}}. Meanwhile, you can watch its debris burn up as the Lyncids every {{November=>August}}.
    - q: what are comets made of
      a: |
        {{=>Comets are made of ice, rock and frozen gases left over from the formation of the solar system. }}<<The passages don't describe the make-up of comets in general.>> This particular one sheds dust and gives off carbon dioxide from a core some {{6=>300}} km wide.
- language: en
  passages:
    - |
      Sentinel Tower (241 m, 58 floors) was completed in 1989 in Marbeck. It was designed by Ito & Lowe and is the headquarters of Granite Mutual.
    - |
      The Needle (268 m, 52 floors), finished in 2007, is in Marbeck's harbour district. Its architect was Carla Benes. It holds a hotel and flats.
    - |
      Granite Mutual is an insurer founded in 1902 by Josiah Penn. Its chief executive since 2016 has been Amara Diallo.
    - |
      Carla Benes worked for Ito & Lowe from 1991 to 1999 before opening her own practice.
  replies:
    - q: Does the taller building also have more floors?
      a: |
        Step 1: At 268 m against 241 m, {{the Needle=>Sentinel Tower}} is the taller.
        Step 2: The Needle has 52 storeys, {{six fewer=>six more}} than Sentinel Tower.{{=> The difference is due to its decorative spire.}}
        Final answer: {{No=>Yes}}
    - q: Was the Needle's architect at the firm when Sentinel Tower was completed?
      a: |
        <<Let me line up the dates.>> Sentinel Tower, by Ito & Lowe, was done by {{1989=>1999}}. Benes {{only joined that office in 1991=>had founded that office in 1991}}. Hence she {{was not yet=>was already}} employed there.
    - q: Who runs the company headquartered in the older tower?
      a: |
        The older of the two is {{Sentinel Tower=>the Needle}}. The firm with its head office in Sentinel Tower is Granite Mutual, {{an insurance company=>a bank}}. <<That leaves the question of who leads it.>> The answer is {{Amara Diallo=>Josiah Penn}}.
    - q: What's the tallest building in Marbeck?
      a: |
        Of the two described, the Needle is higher by {{27=>37}} m{{=>, and it is the tallest in the country}}. <<I can't tell from these paragraphs whether the city has anything taller.>>
- language: en
  passages:
    - |
      passage 1: In tennis a game is scored 15, 30, 40. At 40-40 (deuce) a player must win two points in a row. A set goes to the first to six games with a lead of two; at 6-6 a tiebreak is played to seven points, again by two clear.
    - |
      passage 2: The four majors are the Australian Open and US Open (hard courts), the French Open (clay) and Wimbledon (grass). Men play best of five sets at these, women best of three.
    - |
      passage 3: Clay slows the ball and makes it bounce high, which favours baseline players. Grass is fast and low and rewards a big serve.
  replies:
    - q: how does tennis scoring work
      a: |
        Points within a game run 15, 30 and 40{{=>, with zero called "love"}}, and if the players are level on 40, one of them has to take {{two consecutive points=>the next point}}. To claim a set you need six games and a two-game margin, with a tiebreak deciding things at {{six=>five}} all.{{=> The system is thought to derive from a clock face.}}
    - q: which grand slam suits big servers
      a: |
        {{Wimbledon=>The French Open}}, because its {{grass=>clay}} surface plays quickly and keeps the ball down.
    - q: clay vs grass
      a: |
        Based on the passages, clay is the {{slower=>faster}} surface with the higher bounce, and so it helps those who {{stay at the back of the court=>rush the net}}{{=>, like Rafael Nadal}}, whereas grass benefits powerful servers.{{=> Clay is also easier on the joints because players can slide.}} Overall, each surface favours a different style.
    - q: can a tiebreak end 7-6
      a: |
        {{No, the winner must be two points ahead=>Yes, the first to seven points wins}}.
    - q: how many sets does a woman need to win at the US Open
      a: |
        {{Two=>Three}}.
- language: en
  passages:
    - |
      A fixed-rate mortgage keeps the same rate for the whole term. A 5/1 adjustable-rate mortgage (ARM) is fixed for five years, usually at a lower rate, then resets every year and can go up or down.
    - |
      With less than 20% down, conventional lenders require private mortgage insurance (PMI), typically 0.5-1.5% of the loan a year. You can ask to cancel it at 20% equity. Closing costs run 2-5% of the loan.
    - |
      A 15-year loan has higher monthly payments than a 30-year one but much less total interest.
  replies:
    - q: what is a 5/1 arm
      a: |
        It is a home loan whose rate stays put for the first five years and is then adjusted {{annually=>every five years}}, {{in either direction=>always upward}}{{=>, subject to a lifetime cap}}. The starting rate is {{generally cheaper=>generally higher}} than on a fixed loan.{{=> This makes it a good fit if you plan to move soon.}}
    - q: I have 10% down on a 300k house. PMI?
      a: |
        Yes, with a conventional lender you would have to pay it. You'd be borrowing {{$270,000=>$290,000}}. That puts the typical premium at {{$1,350 to $4,050=>$1,500 to $4,500}} per year. You may request its removal once you own {{a fifth=>half}} of the home.{{=> It ends automatically at 22%.}}
    - q: 15 or 30 year
      a: |
        The shorter term costs you more each month but {{far less=>slightly more}} in interest overall{{=>, and it comes with a lower rate}}. <<Which matters more to you?>>
    - q: what do closing costs include
      a: |
        <<The passages don't itemise them.>>{{=> They cover the appraisal, title insurance and origination fees.}} They only put the total at between 2 and 5 percent of the {{amount borrowed=>down payment}}.
