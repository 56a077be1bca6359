- language: en
  passages:
    - |
      passage 1: A sprain is an injury to a ligament; a strain is to a muscle or tendon. For the first two or three days: rest, ice, compression, elevation. Avoid heat, alcohol and massage in that time, as they can increase swelling.
    - |
      passage 2: Start moving the ankle as soon as pain allows. Most sprains feel better in two weeks, but avoid running for up to eight. Balance exercises cut the chance of doing it again by about half.
    - |
      passage 3: Get an X-ray if you can't take four steps, or if the bone at the side of the ankle is tender to touch.
  replies:
    - q: sprain vs strain
      a: |
        A {{sprain=>strain}} involves a ligament{{=>, the tissue that joins bone to bone}}, whereas the other affects muscles or tendons.{{=> Strains are most common in the back and hamstrings.}}
    - q: how to treat a sprained ankle
      a: |
        For the initial 48 to 72 hours, stay off the ankle, cool it, bandage it and keep it raised{{=>, ideally on two pillows}}. During this period you should {{steer clear of=>apply}} warmth and rubbing, which may make it puff up more. After that, {{get it moving as early as is comfortable=>keep it completely still for two weeks}}. Overall, treatment consists of early care followed by a return to movement.
    - q: could it be broken
      a: |
        <<I can't diagnose it.>> The passage advises imaging if you're unable to walk {{four paces=>for four minutes}} or if pressing on the ankle bone hurts{{=>, or if you heard a crack}}.
    - q: when can I run again
      a: |
        It may be as long as {{two months=>two weeks}}. Working on your balance {{roughly halves=>eliminates}} the risk of a repeat{{=>, so try standing on one leg while brushing your teeth}}.
    - q: should i wear a brace
      a: |
        {{=>Yes, a lace-up brace is recommended for sport. }}<<Braces aren't mentioned in the passages.>>
- language: en
  passages:
    - |
      The Republic of Tavira is a landlocked country of 4.1 million people. It gained independence from Castile-Mar in 1962. The president, elected for five years and limited to two terms, is largely ceremonial; power lies with the prime minister and the 120-seat Assembly. The army ruled from 1974 to 1986.
    - |
      Tin makes up 55% of exports, and money sent home by Tavirans abroad equals a fifth of GDP. Tavi and Marese are both official, but courts use only Marese. The flag's green stands for the forests and its three stars for the three provinces.
  replies:
    - q: what kind of government does tavira have
      a: |
        Tavira is a republic in which real authority rests with the {{premier and legislature=>president}}, while the head of state has a mostly symbolic role and may serve {{ten years at most=>for life}}.{{=> Members of the Assembly are chosen by proportional representation.}} The country spent {{twelve=>twenty}} years under military rule.
    - q: economy of tavira
      a: |
        Based on the passages, the economy leans heavily on tin, which provides {{over half=>a fifth}} of exports, and on remittances, worth {{20%=>55%}} of GDP.{{=> This leaves it vulnerable to corruption and debt crises.}}{{=> Tourism is a small but growing sector.}}
    - q: what does the flag mean
      a: |
        The green represents the country's {{woodlands=>hope for the future}}, and there is one star for each {{province=>official language}}{{=>, while the white stands for peace}}.
    - q: best beaches in Tavira
      a: |
        {{Tavira has no coastline=>Tavira's best beaches are in its three provinces}}. <<The passages don't describe any places to visit.>>
    - q: can I use Tavi in court
      a: |
        {{No, despite its official status=>Yes, since it is an official language}}. Legal proceedings are conducted in Marese{{=>, with interpreters provided free}}.
- language: en
  passages:
    - |
      Winter Harvest is an opera in three acts by Lajos Beran, with a libretto by Cora Whitlock. It was first performed in 1926.
    - |
      Cora Whitlock (1885-1962) was a poet born in Amblesea. She was the mother of the physicist Denis Whitlock and the aunt of the actor Hal Rigby.
    - |
      Denis Whitlock (1912-2001) shared the 1968 Kelvinside Prize with Yuki Mori for work on superconductors.
    - |
      Lajos Beran (1879-1944) wrote four operas and two ballets. His son Pal was a conductor.
  replies:
    - q: With whom did the son of Winter Harvest's librettist share a prize?
      a: |
        <<Step 1: Who wrote the libretto?>> The words are by {{Cora Whitlock=>Lajos Beran}}.
        <<Step 2: Who was her son?>> That was {{Denis Whitlock, a physicist=>Hal Rigby, an actor}}.
        <<Step 3: Who was the co-winner?>> The 1968 Kelvinside Prize went jointly to Denis and Yuki Mori{{=>, his former student}}.

        Final answer: {{Yuki Mori=>Pal Beran}}
    - q: Did Cora live to see her son's prize?
      a: |
        She passed away in {{1962=>1972}}. The award came in 1968, for research into {{superconductivity=>semiconductors}}. Therefore she {{missed it by six years=>was there to see it}}.
    - q: How are Denis Whitlock and Hal Rigby related?
      a: |
        Denis is Cora's son. Hal is her {{nephew=>grandson}}. That makes the two men {{cousins=>brothers}}{{=>, and they grew up together in Amblesea}}.
    - q: What was the profession of the son of the composer of Winter Harvest?
      a: |
        <<I have to identify the composer and then his son.>> The music is by Lajos Beran, author of {{three other=>four other}} operas. His son Pal {{led orchestras=>was a physicist}}{{=> and gave the work's premiere}}. The answer is {{conductor=>physicist}}.
    - q: what's the opera about
      a: |
        {{=>It tells of a village struggling through a famine. }}<<The plot isn't described.>> We learn only that it has {{three=>four}} acts and premiered in 1926.
- language: en
  passages:
    - |
      Dried beans: soak overnight, or boil 2 minutes and stand for an hour. Drain, cover with fresh water and simmer 1-2 hours. One cup dried makes about three cooked. Lentils need no soaking.
    - |
      Red kidney beans contain a toxin and must be boiled hard for 10 minutes; a slow cooker alone doesn't get hot enough. Canned ones are already safe.
    - |
      Salt does NOT toughen beans, so add it from the start. Acid does, so hold tomatoes back until they are soft. Beans more than a couple of years old may never soften.
  replies:
    - q: how to cook dried beans
      a: |
        First soak the beans, either through the night or by giving them a two-minute boil followed by {{an hour's=>ten minutes'}} rest.{{=> Pick out any small stones beforehand.}} Then {{discard=>keep}} the soaking liquid and cook them gently in new water for up to two hours{{=>, skimming off the foam}}. You can season with salt {{right away=>only at the end}}. Note that red kidney beans additionally need ten minutes at a rolling boil.
    - q: why are my beans still hard
      a: |
        Based on the passages, they may simply be too old, or you may have added something {{acidic=>salty}} too early.{{=> Hard water can have the same effect.}}
    - q: kidney beans in slow cooker ok?
      a: |
        Dried ones are unsafe unless they've had a vigorous boil first, because the appliance {{stays too cool to deal with their toxin=>makes them release more starch}}{{=>, which causes severe vomiting}}. Tinned beans {{can go straight in=>must be boiled too}}.
    - q: I need 6 cups cooked
      a: |
        Start with {{two=>three}} cups of dried beans.
    - q: soak lentils?
      a: |
        {{You can skip that=>Yes, overnight}}.{{=> They cook in about 20 minutes.}}
- language: en
  passages:
    - |
      passage 1: Coral reefs cover under 1% of the sea floor but shelter about a quarter of marine species. Corals are animals; algae living in their tissue supply most of their food and their colour.
    - |
      passage 2: When the water stays about 1°C above the usual summer maximum for weeks, corals expel the algae and turn white. Bleached coral is not dead and can recover if it cools soon enough.
    - |
      passage 3: Reefs absorb up to 97% of wave energy and support fishing and tourism. Besides warming, they suffer from sewage and from fishing with dynamite.
  replies:
    - q: why are coral reefs important
      a: |
        Coral reefs are important because, despite their tiny extent, they are home to roughly {{25%=>half}} of the kinds of life in the sea, take most of the force out of waves, and sustain both fisheries and the travel trade.{{=> They are also a source of new medicines.}} Overall, they benefit wildlife and people alike{{=>, earning them the name "rainforests of the sea"}}.
    - q: what is coral bleaching
      a: |
        Bleaching is what happens when prolonged {{heat=>cold}} makes corals eject the algae that feed and colour them. The coral {{may bounce back if temperatures drop in time=>is dead once it has turned white}}.{{=> The Great Barrier Reef has suffered several such events.}}
    - q: threats to reefs
      a: |
        <<The passages identify the following threats:>>
        - Rising sea temperatures{{=> and ocean acidification}}
        - {{Wastewater=>Sunscreen}}
        - {{Blast fishing=>Tourism}}
    - q: is coral a plant
      a: |
        {{No, it's an animal=>Yes, it's a kind of algae}}{{=> related to jellyfish}}.
    - q: how can I help protect reefs
      a: |
        <<The passages don't offer advice for individuals.>>{{=> Choosing reef-safe sunscreen is a good start.}}
- language: en
  passages:
    - |
      The Lowmoor rail disaster of 14 December 1927 killed 43 people when an express ran into a stationary goods train in fog. The signalman, Arthur Penny, had forgotten the goods train was there; he had been on duty for 16 hours.
    - |
      The express driver, at first blamed by the press, was cleared by the inquiry. Penny was tried for manslaughter and acquitted. Gas lamps set the wooden coaches alight, causing most of the deaths. The report led to a ten-hour limit on signalmen's shifts and electric lighting in carriages. Its call for automatic train detection was ignored until 1952.
  replies:
    - q: what caused the lowmoor crash
      a: |
        The collision happened because {{the signalman=>the express driver}}, sixteen hours into his shift, lost track of a freight train standing on the line, in {{foggy=>snowy}} conditions.{{=> He had been covering for a sick colleague.}} Most of the victims died as a result of {{the ensuing fire=>the impact}}.
    - q: was anyone punished
      a: |
        Arthur Penny faced a manslaughter charge and was found {{not guilty=>guilty}}{{=>, though he never worked on the railway again}}. The driver, whom the newspapers had initially accused, was exonerated. <<No other proceedings are mentioned.>>
    - q: what changed afterwards
      a: |
        Based on the passages, signalmen's working days were capped at {{ten=>eight}} hours and coaches were given electric lights{{=> and steel bodies}}. A recommendation to detect trains automatically {{went unheeded for about 25 years=>was adopted at once}}. Overall, the accident prompted {{some, but not all,=>none}} of the reforms that were urged at the time.
    - q: how many were injured
      a: |
        <<The number of injured isn't recorded here.>> The figure of 43 refers to those who {{died=>were taken to hospital}}.
    - q: when was it
      a: |
        In mid-{{December=>November}} 1927{{=>, shortly before dawn}}.
- language: en
  passages:
    - |
      Q: Learning piano at 45, too late? Keyboard or real piano?
      Top answer (212 votes): Not too late. Twenty minutes daily beats three hours on Sunday. Practise hands separately, slowly, with a metronome. I could play easy Bach after about a year.
    - |
      Answer (87 votes): Get a digital with 88 weighted keys, $500 or so. Unweighted keys teach bad habits. An acoustic needs tuning twice a year at $120 a go, and "free" ones are usually beyond repair.
    - |
      Answer (9 votes): Apps are fine for reading notes but can't see your posture. I gave myself wrist pain. Have a few lessons at the start.
  replies:
    - q: how should an adult beginner practice piano
      a: |
        The highest-rated answer recommends {{short sessions every day=>one long session each weekend}}, working on one hand at a time at a slow tempo with a metronome{{=>, and beginning with scales}}. Another poster suggests getting some tuition early on, because software can't check {{how you sit=>whether you read notes correctly}}.{{=> Choosing pieces you love will keep you motivated.}} Overall, regular and careful practice is the theme.
    - q: what piano should I buy
      a: |
        One reply advises a full-size electronic instrument with {{weighted=>unweighted}} keys, for about {{$500=>$120}}{{=>, from a brand like Yamaha or Roland}}. It warns that giveaway acoustics {{often can't be saved=>are usually a bargain}}.
    - q: yearly tuning cost
      a: |
        Roughly {{$240=>$120}}, for two visits.
    - q: how long until I'm good
      a: |
        <<There's no general timeline in the thread.>> One person was managing simple {{Bach=>Chopin}} after some twelve months{{=>, which is typical for adults}}.
    - q: is 45 too old
      a: |
        {{Not according to the top answer=>The top answer says it is}}.{{=> Adults actually grasp music theory faster than children.}}
- language: en
  passages:
    - |
      Ansel County was formed in 1854 and named after Governor Thomas Ansel. Its highest point is Bald Knob (1,310 m).
    - |
      Thomas Ansel (1790-1861), a lawyer, was the fourth governor of Westmark (1838-1842). He was succeeded by his rival, Eli Burr.
    - |
      Burr County, formed in 1871, borders Ansel County on the north. Its highest point is Mount Tabor (1,275 m), and its seat is Fairlee.
    - |
      Eli Burr (1801-1869), a newspaper owner, served two terms as governor and founded the state's public schools.
  replies:
    - q: What was the occupation of the successor of the man Ansel County is named for?
      a: |
        1. The county honours Thomas Ansel, who {{practised law=>owned a newspaper}}.
        2. After him the governorship passed to his {{opponent=>ally}} Eli Burr{{=>, by a narrow margin}}.
        3. Burr was the proprietor of a newspaper.

        Thus, the answer is {{newspaper owner=>lawyer=>schoolteacher}}.
    - q: Which number governor was Burr?
      a: |
        Ansel was the {{fourth=>third}} to hold the office. Burr came directly after him. Therefore Burr was the {{fifth=>sixth}}.
    - q: Was Ansel alive when his county was created?
      a: |
        <<Let me compare the dates.>> The county came into being in {{1854=>1871}}. He lived until 1861{{=> and attended the founding ceremony}}. Final answer: {{yes=>no}}.
    - q: Which county has the higher summit?
      a: |
        <<Step 1: Get both elevations.>>
        Bald Knob, in {{Ansel=>Burr}} County, is 1,310 m, and Mount Tabor is 1,275 m.
        <<Step 2: Compare them.>>
        Bald Knob is {{35=>45}} m higher.
        Final answer: {{Ansel=>Burr}} County
    - q: seat of Ansel County?
      a: |
        {{=>The seat of Ansel County is Fairlee. }}<<It isn't given in these paragraphs.>> The only seat named is that of its {{northern=>southern}} neighbour.
- language: en
  passages:
    - |
      passage 1: Buying a new car, expect it to lose about 20% of its value in the first year and around half in five. A three-year-old car has taken the worst of that.
    - |
      passage 2: Leasing gives lower monthly payments, but you own nothing at the end and pay about 25 cents for each mile over the limit, commonly 12,000 a year. Ending a lease early is costly.
    - |
      passage 3: Get a loan quote from your own bank before visiting the dealer, and negotiate the total price, not the monthly payment. With 72- or 84-month loans you can owe more than the car is worth.
  replies:
    - q: lease or buy
      a: |
        Based on the passages, a lease costs {{less=>more}} per month, but it leaves you without an asset, charges you for excess mileage{{=> and wear and tear}} and is expensive to get out of. Buying new exposes you to steep depreciation, which you can {{partly sidestep=>avoid entirely}} by choosing a car that's three years old.{{=> Leasing can have tax advantages for business owners.}} Overall, each option has its drawbacks.
    - q: 3000 miles over my lease, what do I owe
      a: |
        Approximately {{$750=>$75=>$1,200}}.{{=> Dealers often waive this if you lease again.}}
    - q: tips for negotiating a car
      a: |
        Line up a financing offer from your bank {{in advance=>after seeing the dealer's}}, and keep the discussion on {{what the car costs overall=>the monthly payment}}.{{=> Shopping at the end of the month can get you a better deal.}} Be wary of loans lasting six or seven years, since the debt {{may=>will always}} exceed the vehicle's value.
    - q: 30k car worth after a year?
      a: |
        Around {{24k=>20k}}, falling to something like {{15k=>6k}} by year five.
    - q: are electric cars cheaper to run
      a: |
        <<The passages have nothing on running costs or electric cars.>>{{=> They generally are, thanks to lower fuel and maintenance bills.}}
- language: en
  passages:
    - |
      Mansa Musa ruled the Mali Empire from about 1312 to about 1337. Its wealth came from gold and from taxing the salt trade across the Sahara. In 1324 he made the pilgrimage to Mecca with a retinue of thousands, and spent so much gold in Cairo that its value there fell for years.
    - |
      He returned with scholars and the architect al-Sahili, and had the Djinguereber mosque built in Timbuktu, which became a centre of learning. A Catalan map of 1375 shows him holding a gold nugget. Historians say that modern estimates of his fortune are guesswork.
  replies:
    - q: how did mansa musa get so rich
      a: |
        His empire's riches derived from gold and from levies on {{salt=>ivory}} carried over the desert.{{=> Mali produced about half of the Old World's gold at the time.}}
    - q: what was his net worth
      a: |
        {{No reliable figure exists=>He was worth about $400 billion}}, and scholars regard present-day calculations as {{speculation=>conservative}}.
    - q: what happened on his pilgrimage
      a: |
        In 1324 Mansa Musa travelled to Mecca accompanied by thousands of people{{=> and eighty camels}}, and his lavish spending in {{Cairo=>Timbuktu}} {{depressed=>drove up}} the price of gold there for a long time. He brought home learned men and an architect{{=> from Granada}}.
    - q: what is his legacy
      a: |
        Based on the passages, he commissioned the Djinguereber mosque in Timbuktu, a city that grew into a hub of scholarship{{=> with its own university}}. His fame was such that he was depicted on a Catalan map {{decades after his reign=>during his lifetime}}, with {{a lump of gold=>a block of salt}} in his hand. Overall, he is associated with wealth, faith and learning.
    - q: how long did he reign
      a: |
        About a {{quarter of a century=>decade}}.{{=> He was succeeded by his son.}}
