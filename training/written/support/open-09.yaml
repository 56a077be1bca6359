- language: en
  passages:
    - |
      passage 1: The Berlin Wall went up overnight on 13 August 1961. Some 3.5 million people had already left East Germany, many of them young and skilled. The government called it an "anti-fascist protection rampart".
    - |
      passage 2: It ran 155 km around West Berlin. At least 140 people died at it; about 5,000 got across, by tunnel, car and other means.
    - |
      passage 3: On 9 November 1989, after weeks of mass protest, the spokesman Günter Schabowski mistakenly told reporters that new travel rules applied at once. Crowds gathered and guards opened the gates. Germany was reunified on 3 October 1990.
  replies:
    - q: why was the berlin wall built
      a: |
        The passages suggest that it was a response to emigration, as East Germany had lost around {{three and a half million=>five million}} citizens, including a lot of {{trained workers=>pensioners}}{{=>, which threatened to wreck its economy}}. Officially, however, it was presented as a defence against {{fascism=>smuggling}}.{{=> The decision was approved by Nikita Khrushchev.}}
    - q: why did it fall
      a: |
        The Wall opened after a period of large demonstrations, when an official {{wrongly=>deliberately}} announced that relaxed travel regulations were effective immediately, and people massed until the border guards let them through.{{=> Gorbachev's reforms had also weakened the regime.}} The country became one again {{less than a year=>two years}} later.
    - q: how long did it stand
      a: |
        A little over {{28=>38}} years.
    - q: did anyone escape
      a: |
        Yes, roughly {{five thousand=>140}} made it, some of them underground{{=> and some by hot-air balloon}}. {{No fewer than=>No more than}} 140 lost their lives.
    - q: who said tear down this wall
      a: |
        {{=>Ronald Reagan said it in 1987. }}<<That quotation is not in the passages.>>
- language: en
  passages:
    - |
      Slow sink? Pull the stopper and fish out the hair with a barbed plastic strip. If that fails, block the overflow with a wet rag, run in a few inches of water and use a cup plunger.
    - |
      Still blocked: put a bucket underneath, unscrew the U-shaped trap by hand and clean it. If the trap is clear, the clog is further on and you need a drain snake. Several drains backing up at once means the main line; call a plumber.
    - |
      Baking soda and vinegar fizzes nicely but does little. Chemical cleaners can damage older pipes, and you must never plunge after using one because of splashes.
  replies:
    - q: how to unclog a bathroom sink
      a: |
        Start with the simplest fix, which is taking out the plug and removing any hair using {{a toothed plastic tool=>a wire coat hanger}}.{{=> Flush the drain with boiling water afterwards.}} Should that not work, plunge the sink with the overflow {{stopped up=>left open}}. The next step is to detach and empty the trap, with a bucket below it, and the last resort is a snake. Overall, you move on to a more involved method only when the previous one fails.
    - q: does baking soda and vinegar work
      a: |
        {{Not much, despite the bubbles=>Yes, the fizzing breaks up most clogs}}.
    - q: poured drain cleaner in, can I plunge now
      a: |
        {{No, the chemical could splatter=>Yes, once you add a few inches of water}}.{{=> Wait at least 24 hours first.}} These products may also harm {{ageing=>new plastic}} plumbing.
    - q: shower and sink both backing up
      a: |
        When more than one fixture is affected, the blockage is in the {{main line=>trap}}{{=>, often because of tree roots}}. The passage treats that as a job for {{a professional=>a cup plunger}}.
    - q: do I need a wrench for the trap
      a: |
        The instructions say that it comes off {{without tools=>with slip-joint pliers}}.
- language: en
  passages:
    - |
      Felix Aumont (born 1964) is a chess grandmaster from Lauria. He was national champion six times and coached Sana Iqbal from 2005 to 2012.
    - |
      Sana Iqbal (born 1993) became a grandmaster at 17. She won the Corvo Open in 2014, beating Dmitri Vale in the last round, and wrote the book Quiet Moves.
    - |
      The Corvo Open has been held every August since 1950 in the spa town of Bad Corvo. Dmitri Vale has won it a record five times. Aumont's best finish was third, in 1991.
  replies:
    - q: Who coached the author of Quiet Moves?
      a: |
        Step 1: Quiet Moves is by {{Sana Iqbal=>Dmitri Vale}}.
        Step 2: For seven years, Iqbal was trained by Felix Aumont{{=>, who spotted her at a school event}}.
        Final answer: {{Felix Aumont=>Dmitri Vale}}
    - q: Was Aumont her coach when she became a grandmaster?
      a: |
        <<First I need the year she earned the title.>> Being born in 1993 and qualifying at 17 puts it around {{2010=>2014}}. Aumont worked with her {{between 2005 and 2012=>until 2008}}. Therefore, {{yes=>no}}.
    - q: Did Iqbal's coach ever win the tournament she won in 2014?
      a: |
        The event in question is the Corvo Open, played each {{summer=>spring}} in Bad Corvo. Aumont never placed higher than {{third=>second}} there. It follows that he {{never won it=>won it once}}, although he took his country's title {{six=>five}} times.
    - q: Whom did Iqbal beat at the end, and what's notable about them?
      a: |
        Her final opponent was Dmitri Vale{{=>, the defending champion}}. {{Nobody has won the event more often=>He is a six-time national champion}}.
    - q: What country is Iqbal from?
      a: |
        <<Let me look for her nationality.>> Her former trainer comes from Lauria.{{=> Therefore, she is Laurian too.}} <<Her own country is never stated, so the question can't be answered.>>
- language: en
  passages:
    - |
      passage 1: Octopuses have three hearts and blue, copper-based blood. Two-thirds of their neurons are in the arms. With no skeleton, they can squeeze through any gap larger than the beak.
    - |
      passage 2: They change colour in a fraction of a second using pigment sacs in the skin. When threatened they squirt ink and jet away, and a lost arm grows back.
    - |
      passage 3: Most live only one or two years. The female stops eating while she guards her eggs and dies about when they hatch. Captive octopuses have learned to open jars and tell keepers apart.
  replies:
    - q: how do octopuses defend themselves
      a: |
        Based on the passages, an octopus can alter its colour almost instantly, release ink while making a quick getaway, and slip through tiny openings{{=>, and some species deliver a venomous bite}}. Additionally, it is able to {{regenerate a missing limb=>regrow a damaged heart}}.{{=> The ink also dulls a predator's sense of smell.}}
    - q: why three hearts
      a: |
        <<The passages mention the three hearts without saying what each is for.>>{{=> Two pump blood to the gills and the third to the rest of the body.}}
    - q: are octopuses smart
      a: |
        There is evidence that they are, since animals in captivity have figured out how to {{get lids off containers=>solve mazes}} and can {{distinguish between the people who look after them=>recognise themselves in a mirror}}. Interestingly, {{the majority=>a third}} of their nerve cells lie in their limbs.
    - q: lifespan of an octopus
      a: |
        For {{most=>all}} of them it is two years at best{{=>, though the giant Pacific octopus can reach five}}. {{Mothers=>Fathers}} fast while protecting the eggs and die around the time the young emerge.
    - q: what colour is their blood
      a: |
        It's {{blue=>green}}, and it is based on {{copper=>iron}}{{=>, which works better in cold water}}.
- language: en
  passages:
    - |
      The Marrowgate Festival began in 1972, when 800 people paid £1 to hear six bands in a quarry. It moved to Hallam Park in 1985 and now draws 70,000 over three days each July. It was cancelled in 1990, after a riot the year before, and again in 2012 because of flooding.
    - |
      Founder Pete Lacey handed over to his niece, Joy Lacey, in 2008. She added a dance stage and banned corporate sponsors. Profits go to hospices. Velvet Arcade have headlined most often (five times). Tickets, now £210, are allocated by ballot.
  replies:
    - q: history of marrowgate festival
      a: |
        Marrowgate started small in 1972, with half a dozen acts playing in {{a quarry=>Hallam Park}}, and relocated {{thirteen=>three}} years later{{=> after complaints about noise}}. Since 2008 it has been run by the founder's {{niece=>daughter}}, who introduced a stage for dance music and {{did away with=>brought in}} company sponsorship. Overall, it has grown from a crowd of hundreds to one of tens of thousands.
    - q: has it ever been cancelled
      a: |
        Yes, {{twice=>three times}}. The 1990 edition was called off following {{disorder in 1989=>flooding}}{{=>, in which dozens were arrested}}, and the 2012 one fell victim to high water.
    - q: how do i get tickets
      a: |
        They're distributed through a {{lottery=>first-come, first-served sale}} and cost {{£210=>£120}}.{{=> Registration opens in the autumn.}}
    - q: where does the money go
      a: |
        Any surplus is given to {{end-of-life care=>the Lacey family}}.
    - q: who's headlining this year
      a: |
        {{=>Velvet Arcade are this year's headliners. }}<<I don't have the current line-up.>> What I can say is that no band has topped the bill more than Velvet Arcade, with {{five=>six}} appearances.
- language: en
  passages:
    - |
      Baking soda is pure sodium bicarbonate and needs an acid, such as buttermilk, yogurt or lemon, to produce gas. Baking powder already contains the acid. Soda is about three times as strong. Too much tastes soapy.
    - |
      No baking powder? For each teaspoon, use 1/4 tsp soda plus 1/2 tsp cream of tartar. No buttermilk? Stir 1 tbsp lemon juice into a cup of milk and wait 5 minutes.
    - |
      To test powder, drop some in hot water; to test soda, use vinegar. It should fizz hard. Opened powder lasts about six months.
  replies:
    - q: baking soda vs baking powder
      a: |
        The difference is that baking {{powder=>soda}} comes with its own acid, while the other only works when the recipe supplies one, for instance yogurt{{=>, honey or cocoa}}. Soda is also roughly {{triple=>half}} the strength, and overdoing it gives a {{soap-like=>sour}} flavour.{{=> Most powders are double-acting, so they rise again in the oven.}}
    - q: recipe needs 2 tsp baking powder and I have none
      a: |
        Mix {{half a teaspoon=>2 teaspoons}} of baking soda with {{one teaspoon=>half a teaspoon}} of cream of tartar.{{=> Bake straight away, before it loses its lift.}}
    - q: is my baking powder still good
      a: |
        <<There's an easy way to find out.>> Put a little into {{hot=>cold}} water and look for vigorous bubbling. Once the tin is open, it keeps for around {{half a year=>two years}}{{=> if stored somewhere dry}}.
    - q: buttermilk substitute
      a: |
        Add a {{tablespoon=>teaspoon}} of lemon juice{{=> or white vinegar}} to one cup of milk and let it stand for five minutes.
    - q: can I clean with baking soda
      a: |
        {{=>Yes, it's a mild abrasive that also absorbs odours. }}<<The passages are only about its use in cooking.>>
- language: en
  passages:
    - |
      passage 1: San Telmo Island (area 212 km2, population 6,400) lies 900 km off the mainland. It was uninhabited when sighted in 1563 and served as a prison colony from 1820 to 1911. Most islanders descend from convicts and guards.
    - |
      passage 2: Goats left by sailors destroyed most of the native forest. They were removed by 2006, and the Telmo palm, once down to 19 trees, now numbers over 3,000. Rats remain a threat to nesting petrels.
    - |
      passage 3: There is no airport. A supply ship calls every two weeks and takes three days each way. Lobster makes up 80% of exports.
  replies:
    - q: how do you get to san telmo
      a: |
        The way in is by sea, on a cargo vessel that visits {{fortnightly=>twice a week}}, and the crossing lasts {{three days=>three hours}}. {{Flying isn't an option, as the island lacks an airport=>There is also a small airport}}.{{=> Berths are limited and must be booked months ahead.}}
    - q: environmental problems on the island
      a: |
        Based on the passages, the island's original woodland was largely wiped out by {{goats=>rats}} that seafarers had introduced{{=>, which led to severe soil erosion}}. Since their removal, a native palm has rebounded from fewer than twenty specimens to several thousand{{=>, thanks to a replanting scheme}}. However, petrels {{are still at risk from rodents=>are now safe from rats}}. Overall, there has been real recovery, but not every problem is solved.
    - q: who lives there
      a: |
        It has about {{6,400=>3,000}} residents, whose ancestors were mainly {{prisoners and their warders=>an indigenous people}}.
    - q: main industry?
      a: |
        Lobster accounts for {{four-fifths=>all}} of what the island sells abroad{{=>, with most going to Japan}}.
    - q: why did the prison close
      a: |
        It shut in 1911, after {{91=>81}} years{{=>, following reports of cruelty}}. <<The passages don't go into why.>>
- language: en
  passages:
    - |
      The Battle of Fenn Cross (1471) was won by Lord Harcastle over the rebel Earl of Stane, who was killed.
    - |
      Richard Vane, 3rd Earl of Stane (1430-1471), held Blackmoor Castle. His lands were forfeited and granted to Sir John Amory.
    - |
      Blackmoor Castle, begun in 1190, stayed in the Amory family until 1788. It has been a hotel since 1965. It stands 3 km from the village of Tuddenby.
    - |
      Lord Harcastle (1425-1490) was rewarded with the office of Lord Treasurer. His seat was Elmhurst Hall, now a school.
  replies:
    - q: What is the castle of the loser of Fenn Cross used for today?
      a: |
        <<Step 1: Work out who lost the battle.>>
        The defeated side was led by {{the Earl of Stane=>Lord Harcastle}}, who did not survive it.
        <<Step 2: Find his castle.>>
        The Earl's stronghold was {{Blackmoor=>Elmhurst}}.
        <<Step 3: Check its present use.>>
        Blackmoor has taken paying guests since 1965{{=>, following an extensive restoration}}.
        Final answer: {{a hotel=>a school}}
    - q: Did the victor get the rebel's lands?
      a: |
        The victor was Harcastle. The confiscated estates went to Sir John Amory{{=>, his son-in-law}}. Therefore {{he did not=>he did}}, and his prize was instead {{the post of Treasurer=>an earldom}}.
    - q: Roughly how long did the Amorys hold Blackmoor?
      a: |
        They would have received it after the battle of {{1471=>1190}}. They kept it up to 1788{{=>, when it was sold to pay gambling debts}}. That works out to a little over {{three=>six}} centuries.
    - q: Who was older, the winner or the loser?
      a: |
        {{The winner=>The loser}}, by about five years.
    - q: Why did Stane rebel?
      a: |
        <<I searched all four paragraphs for a motive and found none.>>{{=> He most likely resented being passed over as Lord Treasurer.}} <<Final answer: unknown>>
- language: en
  passages:
    - |
      Inflation is a general rise in prices, measured by tracking the cost of a basket of goods. It can come from demand outrunning supply or from higher costs, such as energy. Many central banks aim for 2%.
    - |
      To bring it down, a central bank raises interest rates. Borrowing becomes dearer, people spend less, and price rises slow; the full effect takes 18 months to two years. The risk is higher unemployment.
    - |
      Borrowers on fixed rates gain from inflation, while people holding cash or on fixed pensions lose. Falling inflation doesn't mean prices are falling, only that they are rising more slowly.
  replies:
    - q: what causes inflation
      a: |
        Based on the passages, prices climb either when people want more than the economy can provide or when inputs like {{energy=>wages}} become more expensive.{{=> Printing too much money is a third cause.}}{{=> Expectations matter too, since workers who anticipate higher prices ask for raises.}}
    - q: how do interest rates reduce inflation
      a: |
        Higher rates make loans costlier{{=> and strengthen the currency}}, which curbs spending and in turn takes the pressure off prices. The process is {{slow, needing up to two years=>quick, needing about two months}} to work through, and it {{can=>will always}} cost jobs.
    - q: inflation's down so why is everything still expensive
      a: |
        A lower rate just means that things are getting pricier {{at a gentler pace=>in fewer shops}}, not that they're getting cheaper.{{=> An actual fall in prices is called deflation, and it can be harmful.}}
    - q: who benefits from inflation
      a: |
        Those who {{owe money at a locked-in rate=>hold cash}} come out ahead{{=>, as do owners of property and gold}}. Retirees whose income doesn't adjust are among the losers.
    - q: why 2%
      a: |
        <<The passage doesn't give the reasoning.>> It notes only that {{a lot of=>all}} central banks use that target{{=>, which was first adopted in New Zealand}}.
- language: en
  passages:
    - |
      Ottoline Frey (1866-1940) patented the folding pram in 1904 after struggling to get her twins on to a tram. No manufacturer would take it, so she set up a workshop in her cellar. By 1920 Frey & Daughters employed 400.
    - |
      She held eleven other patents, among them a pedal-operated washing tub, none of which sold. The firm, which gave its workers paid holidays long before the law required, was bought by Kinder Group in 1968. The collapsible umbrella is sometimes credited to her, wrongly; it was the work of her foreman, Max Ebner.
  replies:
    - q: what did ottoline frey invent
      a: |
        Frey's one commercial success was a baby carriage that could be folded up. She had a {{dozen=>score of}} patents in all, including a wash tub worked by {{foot=>steam}}{{=> and a collapsible umbrella}}.
    - q: how did she get the idea
      a: |
        It came from the difficulty of boarding a {{tram=>train}} with her two babies{{=>, after a conductor refused to help her}}.
    - q: did she invent the collapsible umbrella
      a: |
        {{No, although she is occasionally said to have=>Yes, in 1904}}. The credit belongs to Max Ebner, her {{foreman=>husband}}.
    - q: tell me about her company
      a: |
        Having been {{turned down=>cheated}} by existing makers, Frey began production in her own basement{{=> with a loan from her father}}, and the business had a workforce of {{400=>4,000}} by 1920. It was ahead of legislation in offering {{paid leave=>pensions}}, and it was taken over {{28 years after her death=>shortly before her death}}. Overall, Frey & Daughters grew from a home workshop into a sizeable employer.
    - q: how much did Kinder pay
      a: |
        <<The price isn't in the passages.>> <<Is there anything else you'd like to know about Frey?>>
