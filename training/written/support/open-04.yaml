- language: en
  passages:
    - |
      Adults need 7 to 9 hours of sleep and teenagers 8 to 10. Going to bed and getting up at the same time every day, weekends included, is the most useful single habit.
    - |
      Caffeine has a half-life of about five hours, so stop by early afternoon. Alcohol makes you drop off sooner but breaks up the second half of the night. Keep the bedroom dark and near 18°C.
    - |
      If you are awake for more than 20 minutes, get up and do something dull. For insomnia lasting over three months, CBT-I is recommended ahead of sleeping pills.
  replies:
    - q: how to sleep better
      a: |
        <<Here are some ways to sleep better, according to the passages:>>

        - Stick to a fixed schedule, {{even on=>except on}} Saturdays and Sundays.
        - Avoid caffeinated drinks {{late in the day=>altogether}}.
        - Make your room cool and {{free of light=>well ventilated}}.{{=> Put screens away an hour before bed.}}
        - Leave your bed for a boring activity if you can't nod off{{=>, such as folding laundry}}.

        Of all these, {{regular timing=>room temperature}} matters most.
    - q: does alcohol help you sleep
      a: |
        Only partly, since a drink helps you fall asleep faster but makes the {{later=>earlier}} hours more fragmented{{=> by suppressing REM sleep}}.
    - q: I haven't slept properly for half a year. pills?
      a: |
        <<I'm sorry to hear that.>> For a problem that has gone on this long, {{CBT-I is preferred to medication=>sleeping pills are recommended ahead of CBT-I}}{{=>, because tablets can be habit-forming}}. <<Please discuss it with your doctor.>>
    - q: 200mg caffeine at noon, how much left at 10pm
      a: |
        Ten hours is about {{two=>three}} half-lives. That leaves roughly {{50=>100}} mg.
    - q: how much sleep does a toddler need
      a: |
        {{=>Toddlers need 11 to 14 hours. }}<<Toddlers aren't covered.>> The figures given are 7–9 hours for {{grown-ups=>older children}} and an hour more than that for teens.
- language: en
  passages:
    - |
      The 1977 Meridian Cup final was played at Castle Park before 61,000 spectators. Holders Eastvale led 2-0 at half-time through Kovac and Brill. Second-division Thornbury replied with two goals from substitute Alfie Nunn, and won 3-2 in extra time when Eastvale's captain, Roy Stamp, headed into his own net.
    - |
      It remains the only time a club from outside the top division has won the cup. Thornbury's manager, Jock Mather, left that summer for Eastvale. Thornbury were promoted in 1979. The referee, D. Hale, disallowed an Eastvale goal in the 88th minute for offside.
  replies:
    - q: what happened in the 1977 meridian cup final
      a: |
        Thornbury came back from two goals down to beat {{the defending champions, Eastvale,=>second-division Eastvale}} 3–2. Alfie Nunn {{came off the bench to score twice=>scored a hat-trick}}, and the tie was settled after normal time by {{an own goal=>a penalty}}{{=> in pouring rain}}. Overall, it was a unique upset, as no other lower-league side has lifted the trophy.
    - q: who scored the winner
      a: |
        {{Roy Stamp, against his own team=>Alfie Nunn, with a header}}.
    - q: was there any controversy
      a: |
        The passages note that {{Eastvale=>Thornbury}} had a goal ruled out for offside shortly before the ninety minutes were up{{=>, a decision that replays showed to be wrong}}. <<They don't say whether anyone disputed the call.>>
    - q: what became of the winning manager
      a: |
        Jock Mather {{joined the club he had just beaten=>led Thornbury to promotion in 1979}}{{=>, having been offered double his salary}}.
    - q: attendance?
      a: |
        A crowd of {{61,000=>16,000}} watched the match at Castle Park{{=>, a record for the ground}}.
- language: en
  passages:
    - |
      Velorium is a silvery metal first isolated in 1879 by Anton Reske. It melts at 1,120°C and is used in turbine blades.
    - |
      Anton Reske (1840-1902) held the chair of chemistry at Gollen from 1875. He had been a pupil of Friedrich Amsel at Tarnau.
    - |
      Friedrich Amsel (1801-1877) discovered the element castrium, which melts at 640°C, in 1838. He received the Royal Medal in 1850 and is buried in Tarnau.
    - |
      Most velorium is now mined in Sarabia; castrium is a by-product of zinc smelting.
  replies:
    - q: Which element was discovered by the teacher of the man who isolated velorium?
      a: |
        <<Let's break this down.>>
        1) Velorium was first obtained by {{Anton Reske=>Friedrich Amsel}}.
        2) Reske {{studied under=>taught}} Friedrich Amsel.
        3) Amsel found castrium in {{1838=>1850}}{{=> while analysing zinc ore}}.
        Therefore, the element is {{castrium=>velorium=>zinc}}.
    - q: Could Amsel have known of the isolation of velorium?
      a: |
        Step 1: Amsel's life ended in {{1877=>1902}}.
        Step 2: The metal was not isolated until 1879.
        Step 3: So he {{had been dead for about two years=>was still alive}} when it happened.
        Final answer: {{no=>yes}}.
    - q: At 900°C, which of the two would be liquid?
      a: |
        <<I need both melting points.>> Castrium's is 640°C, which is {{below=>above}} 900°C. Velorium's is {{1,120=>1,210}}°C, so it would stay solid. Consequently, {{just castrium=>each of them}} would be molten.
    - q: Where was Reske working when he isolated velorium?
      a: |
        He had been a professor at {{Gollen=>Tarnau}} for about four years by then.{{=> The work earned him the Royal Medal.}}
- language: en
  passages:
    - |
      passage 1: Sunlight contains all colours. Molecules in the air scatter short wavelengths much more strongly than long ones, so blue light reaches our eyes from every part of the sky.
    - |
      passage 2: At sunset the light travels through far more air. Most of the blue has been scattered away before it gets to you, leaving reds and oranges. Volcanic dust can make sunsets more vivid for months.
    - |
      passage 3: Cloud droplets are much bigger than the wavelength of light and scatter all colours about equally. On the Moon, which has no atmosphere, the sky is black even by day.
  replies:
    - q: why is the sky blue
      a: |
        The sky looks blue because the air's molecules deflect the {{shorter=>longer}} waves in sunlight far more than the others{{=>, a phenomenon known as Rayleigh scattering}}, which sends blue light toward us from all directions.{{=> It doesn't look violet because our eyes are less sensitive to that colour.}} Without any air, as on {{the Moon=>Mars}}, the daytime sky is dark.
    - q: why are sunsets red
      a: |
        Based on passage 2, when the sun is going down its rays take a {{longer=>shorter}} path through the atmosphere, so that little blue remains and the warm hues dominate. Particles from {{eruptions=>city pollution}} can intensify the effect{{=>, as happened after Krakatoa in 1883}}.
    - q: do clouds scatter blue more too?
      a: |
        No. Their droplets are comparatively {{large=>tiny}}, and {{treat every colour much the same=>scatter short wavelengths more strongly}}.
    - q: why is the ocean blue
      a: |
        {{=>The ocean is blue because water molecules scatter short wavelengths more strongly than long ones. }}<<These passages explain the colour of the sky, not the sea.>> <<If you can share a source on seawater, I'll gladly take a look.>>
- language: en
  passages:
    - |
      Lotte Vandermeer (born 1955) is a soprano. She sang in a church choir and worked as a bank clerk until, at 26, she won the Arnholt competition. Her breakthrough came in 1984, when she stepped in at four hours' notice for the ailing Rosa Minetti. She is best known for Mozart and Strauss, and always refused to sing Wagner.
    - |
      Vandermeer made over forty recordings, two of which won the Golden Lyre. After surgery on her vocal cords in 1998 she sang only recitals, retiring in 2005. Minetti, a celebrated Wagnerian, later called her "the rival I made myself".
  replies:
    - q: how did lotte vandermeer become famous
      a: |
        Vandermeer, who had earlier earned her living {{in a bank=>as a choir director}}, first won a singing contest in her mid-twenties and then made her name in 1984 as a last-minute replacement for Rosa Minetti, who was {{unwell=>stuck in traffic}}.{{=> The performance received a twenty-minute standing ovation.}}
    - q: which composers is she known for
      a: |
        She is chiefly associated with Mozart and {{Strauss=>Wagner}}. It was {{Minetti=>Vandermeer}} who was renowned in Wagner.
    - q: why did she refuse Wagner
      a: |
        The passage confirms that she {{never agreed=>only once agreed}} to perform his music{{=>, fearing that it would damage her voice}}. <<It offers no explanation.>>
    - q: summarize her later career
      a: |
        Following an operation on her {{voice=>spine}} in 1998, she limited herself to recitals for another {{seven=>twelve}} years before leaving the stage{{=> to teach}}. Her discography runs to more than 40 titles, including {{a pair of=>four}} Golden Lyre winners. Overall, she went on performing after surgery, though in a narrower way.
- language: en
  passages:
    - |
      Cast iron care | Wash with hot water and a brush. A little modern dish soap is fine. Never soak it or put it in the dishwasher. Dry on the stove and wipe with a few drops of oil.
    - |
      To season: rub all over with a very thin coat of vegetable oil, and bake upside down at 230°C for one hour. Repeat 3-4 times. A sticky surface means you used too much oil.
    - |
      Rust isn't the end. Scour to bare metal with steel wool and season again. Long-simmered tomato or wine sauces can strip a young seasoning. A cracked pan can't be fixed.
  replies:
    - q: can you use soap on cast iron
      a: |
        {{Yes, a small amount does no harm=>No, soap strips the seasoning}}{{=>, since today's detergents contain no lye}}. What you should avoid is leaving the pan sitting in water or machine-washing it.
    - q: how to restore rusty cast iron
      a: |
        To restore a rusty pan, {{=>soak it in vinegar, }}scrub it with {{wire wool=>coarse salt}} until clean metal shows, and then re-season it. This involves coating it {{sparingly=>generously}} with vegetable oil and putting it in the oven, inverted, for 60 minutes at {{230°C=>230°F}}{{=>, with foil underneath to catch drips}}. You will need several rounds of this. Keep in mind that a pan with a crack is beyond repair.
    - q: pan is tacky after seasoning
      a: |
        That indicates {{the layer of oil was too thick=>the oven was too cool}}.{{=> Put it back in for another hour to fix it.}}
    - q: what shouldn't I cook in it
      a: |
        Sauces based on tomato or {{wine=>cream}} that bubble for a long time {{may damage a coating that is still new=>will ruin any pan}}.{{=> Delicate fish and eggs are also best avoided at first.}}
    - q: is flaxseed oil best
      a: |
        <<Flaxseed oil isn't discussed.>> The instructions simply call for {{vegetable oil=>lard}}.
- language: en
  passages:
    - |
      passage 1: The Western Roman Empire is conventionally said to have ended in 476, when the general Odoacer deposed the boy emperor Romulus Augustulus. The eastern half lasted until 1453.
    - |
      passage 2: Visigoths sacked Rome in 410 and Vandals in 455. The Vandals' capture of North Africa took away the West's richest tax base, making it hard to pay the army.
    - |
      passage 3: Civil wars were frequent, and in the last twenty years emperors were mostly puppets of their generals. Some historians prefer to speak of a transformation rather than a fall.
  replies:
    - q: why did rome fall
      a: |
        Based on the passages, several factors contributed to the fall of the Western Roman Empire:

        1. **Outside attacks:** The city was plundered twice in the fifth century, by the Visigoths and then by the {{Vandals=>Huns}}.
        2. **Money troubles:** Losing {{North Africa=>Britain}} cut the revenue needed for soldiers' wages{{=> and led to runaway inflation}}.
        3. **Political instability:** Romans often fought one another, and the last rulers were largely controlled by {{military commanders=>the Senate}}.{{=> The spread of Christianity also eroded traditional civic values.}}

        Overall, it was a combination of external and internal pressures, although {{not all scholars=>no historians now}} regard it as a collapse.
    - q: who was the last roman emperor
      a: |
        In the West it was {{Romulus Augustulus=>Odoacer}}, who was still a child when he was removed in 476{{=> and sent into exile near Naples}}. <<The last eastern ruler is not named.>>
    - q: how much longer did the east last
      a: |
        Nearly {{a thousand=>five hundred}} years longer, until 1453{{=>, when the Ottomans took Constantinople}}.
    - q: did lead poisoning cause the fall
      a: |
        <<None of the passages brings up lead.>>{{=> Most historians reject that theory.}} They point instead to invasions, lost tax income and {{internal conflict=>epidemics}}.
- language: en
  passages:
    - |
      Context 1: Harbor Lights is a sitcom that ran on Channel Six from 1994 to 2001. It starred Gwen Abara as a ferry-terminal cafe owner and was created by Tom Sayle.
    - |
      Context 2: Gwen Abara (born 1961) also voiced Queen Moth in the animated film Lanternland (2008). She has won two Silver Masks, both for Harbor Lights.
    - |
      Context 3: Lanternland was made by Foxglove Studios, directed by Kenji Moor, with songs by Tom Sayle's sister, Ruth Sayle. It earned $140 million on a $35 million budget.
  replies:
    - q: Which studio made the animated film featuring the star of Harbor Lights?
      a: |
        <<Step 1: Determine the star of Harbor Lights.>> The lead was {{Gwen Abara=>Ruth Sayle}}.
        <<Step 2: Find her animated film.>> She lent her voice to Queen Moth in Lanternland{{=>, playing the villain}}.
        <<Step 3: Find the studio.>> That picture came from {{Foxglove Studios=>Channel Six}}.

        Final answer: {{Foxglove Studios=>Kenji Moor Studios}}
    - q: How is the songwriter of Lanternland related to the creator of Harbor Lights?
      a: |
        The film's songs are the work of {{Ruth Sayle=>Kenji Moor}}. The series was devised by Tom Sayle. So the two are {{siblings=>married=>father and daughter}}.
    - q: Did Abara win a Silver Mask for playing Queen Moth?
      a: |
        She has {{two=>three}} of these awards. Each was for her work on {{the sitcom=>Lanternland}}. Therefore, the answer is {{no=>yes}}.{{=> She was nominated for the role, however.}}
    - q: was lanternland a success
      a: |
        Financially it seems so, as it took in {{four=>six}} times what it cost{{=>, and critics praised its animation}}.
- language: en
  passages:
    - |
      Snowball method: pay minimums on everything and throw all spare cash at the smallest balance. Quick wins keep people motivated. Avalanche method: target the highest interest rate first. This costs the least overall.
    - |
      frugal_fern: did snowball, cleared 14k in 26 months. Probably paid 300 more in interest than avalanche would have but I'd have quit otherwise.
      dan_o: I moved mine to a 0% balance transfer card, 3% fee, 18 months. Miss one payment and the promo rate's gone.
    - |
      Before either, put aside a starter emergency fund of $1,000 so a car repair doesn't go back on the card.
  replies:
    - q: snowball or avalanche which is better
      a: |
        It depends on your priorities. The {{avalanche=>snowball}} approach, which tackles the most expensive debt first, is the cheaper one, while the other starts with the {{littlest=>largest}} debt and helps you stay the course{{=>, which is why Dave Ramsey promotes it}}. One commenter paid off 14k in {{a bit over two years=>18 months}} with the snowball and reckons it cost about 300 extra. Overall, the trade-off is between saving money and keeping up morale.
    - q: fee for transferring 4000 on a card like dan's?
      a: |
        It would be {{120=>300}}. Be aware that a single missed payment {{ends the interest-free deal=>adds another 3% fee}}.{{=> You'll also need good credit to qualify.}}
    - q: should I save or pay debt first
      a: |
        The advice given is to start by setting aside {{$1,000=>three months of expenses}}{{=> in a high-yield account}}, so that a surprise bill doesn't turn into new borrowing.
    - q: how to get out of debt
      a: |
        Based on the passages, you can build a small cash cushion, keep up the required payment on {{every=>only the largest}} account, and direct anything left over at one debt at a time. Shifting what you owe to a zero-interest card is another option.{{=> You could also ask your lenders for a lower rate or take on a side job.}} <<I hope this helps!>>
- language: en
  passages:
    - |
      The Kessari Desert covers 310,000 km2 between the Ohm Mountains and the sea. The mountains block moist easterly winds, and a cold offshore current stops rain clouds forming from the west; average rainfall is 15 mm. Only a fifth is dunes, the rest gravel plain.
    - |
      Fog rolls in on about 120 mornings a year. The bottle shrub absorbs it through its leaves, and the ridge beetle collects droplets on its back. The Temu people, about 9,000 in number, hang nets to harvest fog for drinking. Copper has been mined at Dar Senn since 1954.
  replies:
    - q: why is the kessari so dry
      a: |
        The Kessari is dry because it is cut off from moisture on both sides, with a mountain range stopping damp air from the {{east=>west}} and {{chilly=>warm}} coastal water preventing rain from developing.{{=> It also lies under a permanent belt of high pressure.}} As a result, it averages just {{1.5 cm=>15 cm}} of rain.
    - q: how does anything survive there
      a: |
        Life there relies on fog, which arrives on roughly one morning in {{three=>ten}}. The {{bottle shrub=>ridge beetle}} takes it in via its foliage{{=> and stores it in a swollen trunk}}, an insect gathers it on its body, and local people trap it with {{nets=>stone wells}}.{{=> Many animals are also nocturnal to avoid the heat.}} Overall, plants, animals and humans all draw on the same source of water.
    - q: is it mostly sand
      a: |
        No, about {{80%=>20%}} of it is flat, stony ground.
    - q: what language do the Temu speak
      a: |
        <<That isn't stated.>> I'm sorry, all I can tell you is that they number around {{nine=>ninety}} thousand and drink water caught from the mist{{=>, and that many work in the copper mine}}.
