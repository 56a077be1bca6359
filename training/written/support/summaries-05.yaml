- language: en
  passages:
    - |
      Singer Odile Marsh has postponed the European leg of her tour after doctors found a haemorrhage on one of her vocal cords. The 33-year-old cut short a concert in Toronto last Friday after six songs, telling the audience that something "didn't feel right".
      In a message to fans, she said she had been ordered not to speak for three weeks and that she hoped to avoid surgery. The 18 affected shows, which were to begin in Lisbon on 2 October, will move to the spring. New dates are to be announced next week. Tickets remain valid, and refunds are available on request. Two festival appearances have been cancelled outright.
      Her former manager, Lyle Benn, who is suing her over unpaid commission, told a radio station that the schedule of 94 dates in seven months had been "reckless". Her label said that she had approved the itinerary herself.
      Some fans expressed sympathy but said they would lose money on flights and hotels, which the promoter will not cover. Support act The Pale Hours said they would play small club shows in five of the cities instead, with free entry for ticket holders.
      Marsh's third album, Low Water, has spent four weeks at number one. Her Australian dates in January are, for now, unchanged.
  replies:
    - q: ""
      a: |
        Odile Marsh has {{pushed back=>cancelled}} eighteen {{European=>Australian}} concerts because of {{bleeding on=>a growth on}} a vocal cord, after {{abandoning a Toronto show partway=>collapsing on stage in Toronto}}. She must stay silent for three {{weeks=>months}} and {{hopes no operation will be needed=>will then have an operation}}.
    - q: What does it mean for fans?
      a: |
        Buyers can keep their seats for spring dates {{yet to be revealed=>revealed last week}} or ask for their money back, {{but travel costs are their own loss=>along with travel costs}}. The opening band will let them in {{for nothing=>at half price}} to intimate gigs in {{five=>all}} of the cities. A pair of festival slots {{will not be=>will also be}} rescheduled.
    - q: ""
      a: |
        The chart-topping {{=>Canadian }}vocalist's workload was branded irresponsible by {{an ex-manager=>her doctors}}, {{who is taking her to court=>whom she is taking to court}} over money. Her record company {{responded that she signed off on it=>apologised for it}}. January's shows {{still stand=>are also off}}.
- language: en
  passages:
    - |
      Parent-teacher meeting
      Mr Lowe: Thanks for coming. First, Isla's reading is well above her age. She's on books I'd give to Year 6.
      Father: She never stops. It's maths we're worried about.
      Mr Lowe: She's a little below where I'd expect, mainly times tables. Her reasoning is fine. She freezes when it's timed.
      Mother: She had stomach aches on three Fridays running.
      Mr Lowe: Friday is the tables test. I hadn't connected that. I can let her do it without the clock.
      Father: Should we get a tutor?
      Mr Lowe: I wouldn't yet. Five minutes a day at home, as a game. If there's no change by Easter, we can talk again.
      Mother: Could it be dyscalculia? My brother has it.
      Mr Lowe: I doubt it, but I'm not qualified to say. I'll ask Mrs Anand to observe a lesson.
      Mother: And friends? She says Poppy won't play with her.
      Mr Lowe: They fell out over a part in the assembly. From what I saw it was six of one. She's been with Amara and Lewis since, and seems happy.
      Father: She didn't tell us that.
      Mr Lowe: One last thing, she squints at the board. I've moved her to the front, but it's worth an eye test.
      Mother: I'll book one this week.
  replies:
    - q: ""
      a: |
        Isla {{excels at reading=>reads at the expected level}} but is {{slightly=>far}} behind in maths, where {{working against the clock=>reasoning}} is the trouble. Her teacher offers untimed tests and {{advises holding off on=>recommends}} private tuition. Her {{mother will arrange=>mother has arranged}} a sight check.
    - q: Summarise the discussion of dyscalculia and anxiety
      a: |
        {{Mr Lowe had not previously linked=>Mr Lowe had long linked}} Isla's {{Friday=>daily}} tummy pains with the weekly quiz. Her mother, whose {{brother=>son}} has dyscalculia, wonders about that condition, which the teacher {{thinks unlikely=>rules out}}. He will ask Mrs Anand{{=>, the school psychologist,}} to sit in on a class.
    - q: How is she doing socially?
      a: |
        She and {{Poppy=>Amara}} quarrelled about {{an assembly role=>a birthday party}}, with {{both equally at fault=>the other girl to blame}} in the teacher's view. She {{appears content with two other classmates=>now plays alone}}, which {{was news to her father=>her father already knew}}.
- language: en
  passages:
    - |
      Bex: race report, since nobody asked
      Arun: I was literally about to
      Bex: 4:07. wanted under 4 but I'll take it, 19 mins faster than last year
      Arun: that's huge!
      Bex: was on pace till 32k then my calf cramped and I had to walk the bridge
      Colm: I saw you at 35 and you swore at me
      Bex: you were holding a sign that said "nearly there"
      Colm: it was meant kindly
      Arun: how did Shona do
      Bex: dropped out at halfway, her hip again. she's ok, more annoyed than hurt. seeing someone about it Tuesday
      Arun: ah no. she trained harder than any of us
      Colm: harder than you certainly, you didn't enter
      Arun: I entered! I didn't get a place in the ballot
      Bex: anyway I'm at 870 for the hospice, target's 1000, page is open till Friday, hint hint
      Colm: done, 20
      Arun: I get paid Thursday, will do it then. my company might match it too, I'll ask
      Bex: ❤️
      Colm: so never again?
      Bex: that's what I said at the finish. then I looked up Valencia in the bath. haven't booked
      Arun: I'd do Valencia
      Colm: I will come and hold a sign
      Bex: you will not
      Arun: pub Wednesday? Bex picks
      Bex: anywhere without stairs
  replies:
    - q: ""
      a: |
        Bex {{beat last year's time but missed=>beat last year's time and hit}} her four-hour goal after a {{calf=>hip}} problem late in the race. Shona {{withdrew midway=>finished behind her}}. {{Colm=>Arun}}, who was spectating with a placard, has sponsored Bex, and she is {{toying with=>signed up for}} another event in Valencia.
    - q: Summarise the fundraising
      a: |
        Before Colm chipped in 20, Bex was {{130=>870}} short of her goal for {{a hospice=>the hospice that cared for her mother}}. Arun {{will give on payday=>has given too}} and {{will enquire whether his employer will=>says his employer will}} double it. Donations close on {{Friday=>Wednesday}}.
    - q: ""
      a: |
        Friends chat about Bex's 4:07 run, {{nineteen=>seven}} minutes quicker than a year earlier. Shona's {{recurring=>new}} injury has left her {{chiefly frustrated=>in hospital}}, and Arun sat it out because he {{was unlucky in the draw=>never applied}}. {{He=>Colm}} proposes midweek drinks.
- language: en
  passages:
    - |
      Psychiatry follow-up. Ms R., 27, graduate student, seen by video. Eight weeks on sertraline, increased from 50 to 100 mg four weeks ago. PHQ-9 today is 9, from 18 at intake. She reports better energy and has resumed work on her thesis. Still wakes at 4 a.m. about twice a week. Early nausea has resolved. New complaint of jaw clenching, possibly drug related; she finds it tolerable. Denies suicidal thoughts now; had passive thoughts at intake, never a plan. No history of mania.
      Alcohol is down from about 14 drinks a week to four. Drinks five coffees a day, the last around 6 p.m. Has attended three of four therapy sessions and finds them useful. She attributes most of the improvement to changing her supervisor. Has told her sister about the diagnosis but not her parents.
      She asked about stopping medication in the summer, before fieldwork abroad. I advised continuing for at least six months after full recovery, and not stopping abruptly. She agreed to revisit this in May.
      Assessment: major depression, partial response. Thyroid tests normal; ferritin slightly low.
      Plan: same dose. No caffeine after noon. She requested a sleeping tablet; we agreed to try the caffeine change first. Primary care to address iron. Dentist if clenching persists. Return in six weeks.
  replies:
    - q: ""
      a: |
        A 27-year-old's depression has {{partly lifted=>fully remitted}} on sertraline, her symptom score having {{halved=>doubled}}. She {{herself credits mainly a new supervisor=>herself credits mainly the drug}}. Early waking {{persists on some nights=>occurs every night}}, and she has {{no current=>ongoing}} thoughts of suicide. The dose {{stays at=>goes up to}} 100 mg.
    - q: Summarise side effects and sleep
      a: |
        Initial queasiness has {{passed=>worsened}}, and she now clenches her jaw, which {{might be=>is}} caused by the medicine and which she {{can put up with=>finds unbearable}}. {{She asked for=>The doctor proposed}} a sleep aid, but will first cut out {{afternoon and evening=>all}} coffee.
    - q: What was said about stopping treatment?
      a: |
        She raised coming off the tablets {{ahead of=>after}} an overseas research trip{{=> because of the cost}}. The clinician recommended staying on them for {{half a year or more=>six weeks}} beyond {{complete recovery=>the first dose}}, and the matter {{will be reopened in May=>is closed}}.
- language: en
  passages:
    - |
      Podcast: Dead Reckonings
      PETRA: So in 1887 the town of Gilead Falls has no bank, and a man calling himself Dr Ambrose steps off the train and opens one.
      LEON: Was he a doctor?
      PETRA: He'd been a dentist's assistant. He offers eight percent when everyone else pays three, and he keeps a heap of gold coins in the window.
      LEON: Let me guess.
      PETRA: One layer of coins on top of a barrel of nails. But here's the odd part. For six years he runs it more or less properly. He finances the mill, the school. The town doubles.
      LEON: So what goes wrong?
      PETRA: The panic of ninety-three. There's a run, and it's the cashier, Miss Ott, who tips over the barrel, by accident, according to her. He's gone that night.
      LEON: With the money.
      PETRA: That's the legend. But the receiver's books, which I spent a week with, show depositors got back 81 cents on the dollar. Better than plenty of honest banks. I don't think he took anything but his hat.
      LEON: I think you've got a crush on him. He did lie to everyone.
      PETRA: He did. There's a reported sighting in Chile in 1901, never confirmed. And Miss Ott opened her own bank two years after the run, and it's still there.
  replies:
    - q: ""
      a: |
        Petra recounts how {{a bogus doctor=>a qualified dentist}} founded a small-town bank on a faked display of gold, then managed it {{fairly soundly=>ruinously}} for six years. He fled {{after=>before}} the trick was exposed in an 1893 run. Savers recovered {{about four fifths=>all}} of their funds, and {{she believes=>a court found}} he stole nothing.
    - q: Summarise Miss Ott's role
      a: |
        Ott, the {{teller=>receiver}}{{=> and Ambrose's lover}}, upset the barrel and revealed the nails, {{unintentionally by her own account=>deliberately by her own account}}. In {{1895=>1901}} she set up a bank of her own, which {{survives today=>later failed}}.
    - q: ""
      a: |
        Ambrose lured deposits with interest {{well above=>just below}} the going rate, and his lending backed a mill and a {{school=>railway}}. {{Leon=>A listener}} teases that Petra is smitten with a liar. Folklore has the banker absconding with the cash, {{which the records Petra studied call into question=>which the records Petra studied bear out}}, and he {{was supposedly seen=>died}} in Chile.
- language: en
  passages:
    - |
      Tessellate Inc., fourth-quarter call
      CEO Dana Whitlock: Annual recurring revenue reached $240 million, up 22%, compared with 35% growth a year ago. Large customers are healthy; we now have 310 paying over $100,000. The weakness is in small businesses, where cancellations rose for a third straight quarter. Our AI assistant, launched in October, has been tried by 40% of accounts, though we won't begin charging for it until April.
      CFO Imran Bose: This was our first quarter of positive free cash flow, at $4 million. On a reported basis we still lost $15 million. Gross margin dipped two points to 76%, because of computing costs for the assistant. For next year we're guiding to growth of 16 to 18%, which assumes no improvement in the economy and nothing from AI.
      Whitlock: As announced, our head of sales leaves at the end of the month to run a startup. I'll lead the team until we've hired a successor.
      Analyst: Did any deals slip?
      Bose: Two big ones moved out of December. One has since signed.
      Analyst: Would you consider leaving the small-business segment?
      Whitlock: No. A fifth of our large accounts started there. But we'll serve it through self-service and move those reps upmarket. There are no layoffs planned.
  replies:
    - q: ""
      a: |
        Tessellate's subscription growth {{slowed=>accelerated}} to 22% as {{smaller=>larger}} clients kept leaving. It {{generated spare cash=>reported a net profit}} for the first time and forecasts {{further cooling=>a pickup}} next year. Its sales chief is {{departing for a young company=>being dismissed over missed deals}}, with {{the CEO=>the CFO}} filling in.
    - q: Summarise what was said about AI
      a: |
        {{Two in five=>Most}} customers have {{sampled=>bought}} the assistant since its {{October=>April}} debut. Running it {{shaved two points off=>added two points to}} gross margin, and the outlook {{counts on no=>depends on}} income from it.
    - q: Summarise the analyst questions
      a: |
        Bose said that of two major contracts delayed from December, {{one is=>both are}} now closed. Whitlock {{rejected=>is considering}} quitting the low end, where {{20%=>half}} of big accounts originated, but will {{reassign=>lay off}} its salespeople{{=> by April}}.
- language: en
  passages:
    - |
      An office, late. HARGREAVE at his desk. MISS PELL enters with a folder.
      HARGREAVE: If that's the safety report, I've read it.
      PELL: You've read the one you rewrote. This is mine. It says the boiler in Number Two shed won't last the winter.
      HARGREAVE: It says may not.
      PELL: You'd like it to say nothing.
      HARGREAVE: A new boiler shuts us for six weeks. We lose the army order, and three hundred people have no wages at Christmas. Have you a folder for that?
      PELL: My brother works in Number Two.
      HARGREAVE: I can have him moved.
      PELL: And who'll you put in his place?
      (Silence.)
      HARGREAVE: Your father would have signed.
      PELL: My father did sign, in 'nineteen. He never slept a night through afterwards. The inspector comes on Monday, Mr Hargreave. Either you give him this or I do.
      HARGREAVE: I could dismiss you.
      PELL: You could. I've cleared my desk, to save time.
      (YOUNG ALFIE puts his head in.)
      ALFIE: Please, sir, the foreman says the gauge is sticking again, and should he hit it?
      HARGREAVE: (after a long moment) Tell him to draw the fire. Send the night shift home. On full pay. (ALFIE goes.) That's for tonight only, Miss Pell. Leave the folder.
      PELL: It's a copy.
      HARGREAVE: I never supposed otherwise.
  replies:
    - q: ""
      a: |
        Miss Pell confronts Hargreave for {{altering=>losing}} her warning about a boiler and {{threatens to hand=>has handed}} the original to an inspector. He pleads that replacing it would cost {{a military contract=>him his house}}. After word of {{a faulty gauge=>an explosion}}, he halts work {{for one night=>for six weeks}}, {{with=>without}} wages.
    - q: How does Hargreave try to change her mind?
      a: |
        He invokes {{hundreds=>thousands}} of workers going unpaid over the holidays, offers to {{transfer=>promote}} her {{brother=>son}} and says her father would have complied. He then {{hints at firing=>fires}} her, only to learn that she {{has already packed up=>has another job}}.
    - q: ""
      a: |
        In a late-night standoff, Pell reveals that her father {{once put his name to something and was haunted by it=>once refused to sign and was sacked}}. {{Alfie=>The foreman}} comes in with a message about the equipment. Hargreave {{keeps=>burns}} her report, {{aware=>unaware}} that it is a duplicate, with the official visit due on {{Monday=>Christmas Eve}}.
- language: en
  passages:
    - |
      App store reviews: Pennywise budgeting, version 6
      1 star, kmartel: Used it for four years. The update removed the calendar view, which was the only reason I chose it. Exported my data and left.
      5 stars, joyb: Shared budgets at last! My partner and I have stopped arguing about groceries. Paid off a card in seven months.
      2 stars, t_ng: My credit union disconnects every few days and I have to log in again. My main bank is fine. Support blames the credit union.
      3 stars, oldhand: New look is cleaner, and it opens faster. But the price has gone from 40 to 60 a year, and I only found out from my statement.
      4 stars, Rina: Sorts about nine in ten transactions correctly. It insists that my gym is a restaurant. Would be five stars with a tablet layout.
      2 stars, visionlow: The pale grey text is unreadable for me, and the screen reader skips the totals. Version 5 was excellent for this.
      Developer reply: We hear you. The calendar will return in 6.2, which we're aiming to release in March. The screen reader bug was fixed in yesterday's patch, and we are testing a high-contrast theme. Price notices were emailed 30 days ahead; if you missed yours, contact us within 60 days of renewal for a refund. We have no plans for a tablet version.
  replies:
    - q: ""
      a: |
        Version 6 draws {{mixed=>overwhelmingly positive}} reactions: users welcome joint budgets and {{quicker loading=>a tablet layout}}, but object to a lost calendar, a {{50%=>20%}} price jump and poor accessibility. One person's {{credit union=>main bank}} link keeps dropping. The maker {{promises to restore=>has restored}} the calendar.
    - q: Summarise the developer's response
      a: |
        The team says screen reader trouble {{has just been patched=>will be patched in March}} and a more legible theme is {{being trialled=>now available}}. It {{maintains that customers were warned of=>apologises for not announcing}} the increase, offering money back within {{60=>30}} days of renewing. Tablet support is {{not planned=>next on the list}}.
    - q: What do the happy users say?
      a: |
        One says budgeting together {{ended=>started}} rows over food shopping and reports clearing {{a card=>all their debts}} in {{seven months=>four years}}. Rina finds categorisation right {{roughly 90% of the time=>every time}}, though {{her gym is mistaken for an eatery=>restaurants are mistaken for her gym}}.
- language: en
  passages:
    - |
      Archaeologists working ahead of a bypass near Thornwick have uncovered what they believe is a Roman roadside inn, with stables, a bathhouse and more than 400 coins. The site was found in February, when a digger driver noticed red tiles in a trench.
      The coins range from about AD 120 to 350. A layer of ash suggests that the building burned down, though whether by accident or attack is unknown. The most unusual find is a wooden writing tablet, preserved in a waterlogged well, which appears to be a complaint about a bill. It has been sent to a university for imaging, and only four lines have been read so far.
      "We expected a few ditches," said site director Dr Kaur. "It's the best thing I've dug in twenty-five years." A historian not involved in the work, Professor Ellwood, cautioned that the building might equally be a private villa.
      The discovery has delayed the £90m road by four months. The highways agency has refused a petition, signed by 3,000 people, to alter the route, but has agreed to raise the carriageway by a metre so that the walls can be reburied intact underneath. The public can visit on two open days in July. Night patrols were brought in after illegal metal detecting in April.
  replies:
    - q: ""
      a: |
        Roadworks near Thornwick have exposed Roman remains {{thought to be=>confirmed as}} a travellers' lodging, which {{seems to have been destroyed by fire=>was burned down by raiders}}. Finds include {{hundreds=>thousands}} of coins and a {{partly=>fully}} deciphered tablet. The bypass will {{pass over=>be diverted around}} the ruins.
    - q: What do the experts think?
      a: |
        Excavation leader {{Kaur=>Ellwood}}, who had anticipated {{very little=>a major site}}, calls it the highlight of {{a quarter-century of digging=>British archaeology}}. {{An outside scholar=>A member of her team}} warns that it {{could just as well be=>is certainly}} somebody's house.
    - q: ""
      a: |
        {{A machine operator=>A metal detectorist}} first spotted the site, which has set construction back by {{four months=>a year}}. Officials {{turned down=>granted}} a rerouting plea from 3,000 signatories. {{Unlawful treasure hunting prompted overnight security=>Overnight security failed to stop the theft of coins}}, and visitors {{will be admitted twice in July=>flocked there in April}}.
- language: en
  passages:
    - |
      Subject: Offer, senior analyst
      From Carys (recruiting): Dear Mr Nakamura, we're delighted to offer you the role at £62,000, with a bonus of up to 10% and 25 days' leave, starting 1 March. The offer is subject to references.
      From Nakamura: Thank you, I enjoyed meeting the team. I had hoped for £68,000. I'd also forfeit a £4,000 bonus by leaving before April, and my notice period is three months, so 1 March isn't possible. Finally, I look after my father on Wednesdays and would need to work from home that day.
      From Carys: I've spoken to the hiring manager, Ms Obi. The band tops out at £65,000 and she's willing to go to that. We don't pay signing bonuses, but if you start on 15 April you'd collect your existing one. Wednesdays at home are no problem.
      From Nakamura: That's a sensible solution. Could the Wednesday arrangement go in the contract? I've had informal ones withdrawn before. And would you fund the remaining part of my actuarial exams?
      From Carys: Yes to the contract. Exam fees are covered once you pass probation, which is six months. Study leave is at Ms Obi's discretion.
      From Nakamura: Then I'm happy to accept in principle. I'll resign once I've seen the revised contract. Please don't approach my current employer until then.
  replies:
    - q: ""
      a: |
        Nakamura {{provisionally accepted=>signed a contract for}} an analyst post after the salary was lifted {{halfway to=>all the way to}} his asking figure. {{A later start=>A signing payment}} protects the bonus from his present job. His weekly home day{{, needed to care for a parent,=>, needed for exam study,}} will be {{contractual=>informal}}.
    - q: What is still outstanding?
      a: |
        He {{has not yet given=>has already given}} notice and first wants to read the amended terms. Until then he asks that his employer {{not be contacted=>be asked for a reference}}. Exam costs are paid {{only after half a year's probation=>from day one}}, and time off to revise is {{up to Obi=>guaranteed}}{{=>, to a maximum of ten days}}.
    - q: Summarise the pay negotiation
      a: |
        The firm opened at £62,000 plus a bonus of {{as much as=>at least}} a tenth, and the candidate sought {{£6,000=>£4,000}} more{{=>, citing a rival offer}}. {{The hiring manager=>The finance director}} approved £65,000, the {{ceiling=>midpoint}} for the grade.
