- language: en
  passages:
    - |
      Regional airline Skylark has cancelled about a fifth of its flights for the rest of the month after pilots began refusing overtime. The carrier said 42,000 passengers would be affected and that most had been rebooked on the same day.
      The pilots' association, which is seeking a 12% rise over two years, has rejected an offer of 7%. It insists that the action is not a strike. "Our members are working exactly the hours in their contracts," said its general secretary, Ms Varga. "If the timetable collapses, that tells you the airline hasn't hired enough people."
      Skylark's chief executive, Tom Ellery, said the claim was unaffordable for a company that returned to profit only last year. He accused the union of timing the dispute to hit the school holidays.
      Routes to the northern islands, which are subsidised by the government, will run as normal. The worst-hit airport is Calder, which loses nine of its 20 daily departures.
      The aviation regulator reminded travellers that they may be entitled to compensation, and said it was looking into complaints that some had been offered only vouchers. Talks are due to resume on Wednesday with a mediator. Cabin crew, who belong to a different union, accepted 6% in April. Shares in the airline closed 4% lower.
  replies:
    - q: ""
      a: |
        {{An overtime ban=>A strike}} by {{pilots=>cabin crew}} has led Skylark to scrap roughly {{20%=>half}} of this month's remaining services. The two sides are {{five=>twelve}} percentage points apart on pay and {{will meet=>met}} with a go-between on Wednesday. Island links are {{spared=>the worst hit}}.
    - q: Summarise each side's position
      a: |
        Varga {{argues=>has proved}} that the disruption exposes understaffing, since her members are {{merely sticking to=>refusing to work}} their contracted hours. {{Airline boss=>Airline founder}} Ellery counters that the {{newly profitable=>loss-making}} business cannot bear the demand and {{alleges that=>has documents showing that}} the action was scheduled to coincide with children's time off school.
    - q: ""
      a: |
        Some 42,000 travellers face changed plans, {{the majority=>all of them}} moved to another flight that day, with Calder losing {{nearly half=>most}} of its departures. The watchdog {{is examining=>has upheld}} reports that some customers were given nothing but vouchers{{=> and has threatened fines}}. The stock {{slipped=>rallied}}.
- language: en
  passages:
    - |
      Ayo: so the landlord's selling
      Kit: WHAT
      Ayo: letter came this morning. two months notice, out by 31 August
      Kit: he told me at Christmas he'd never sell
      Ayo: he says it's because his mortgage went up
      Mina: I reckon it's because we complained about the mould
      Ayo: maybe, can't prove it though
      Kit: do we look for somewhere together?
      Mina: so I was going to tell you both on Sunday... Joel asked me to move in with him and I said yes
      Kit: omg congrats!! also, traitor
      Ayo: happy for you Mina. Kit, two-bed then?
      Kit: yes but I can't go over 700 each, and it has to be on the tram line
      Ayo: I could stretch to 800 but 700's fine. I'll set up alerts tonight
      Mina: you two can keep the sofa, Joel has one. I'm taking the coffee machine
      Kit: that's the only thing in this flat I love
      Ayo: what about the deposit? there's the burn on the carpet
      Kit: that was me and the straighteners, take it out of my share
      Mina: take photos of the mould before we go so he can't pin it on us
      Ayo: did that in March, they're in the shared folder
      Kit: also he wants to do viewings from next week
      Ayo: only with 24 hours notice, I've told him
  replies:
    - q: ""
      a: |
        Three flatmates must leave by the {{end=>start}} of August as the owner {{is putting the place on the market=>has sold the place}}. {{Mina=>Kit}} announces she is going to live with Joel{{=>, her fiancé}}, so the others will hunt for a two-bedroom home at up to {{700=>800}} apiece.
    - q: Why is the landlord selling?
      a: |
        His stated reason is {{a costlier home loan=>the cost of treating mould}}, though {{Mina=>Kit}} {{suspects=>has learned that it is}} payback for their complaint about mould. Ayo thinks that {{possible but unprovable=>ridiculous}}, and Kit recalls him {{ruling out=>hinting at}} a sale at Christmas.
    - q: Summarise what they say about belongings and the deposit
      a: |
        Mina leaves behind the {{couch=>coffee machine}}, since Joel owns one already. {{Kit=>Ayo}} owns up to scorching the carpet{{=> with a cigarette}} and {{volunteers=>refuses}} to bear the cost. Pictures of the mould {{already exist=>still need to be taken}}.
- language: en
  passages:
    - |
      Emergency department note. Nine-year-old girl brought in by her grandfather at 16:20 with lip swelling, hives and wheeze, starting ten minutes after she ate a biscuit at a friend's house. Known egg allergy, outgrown according to her mother (by phone). No previous reaction to nuts. The packet lists cashew. Mild asthma; uses a salbutamol inhaler about once a month. Grandfather gave cetirizine in the car.
      On arrival: anxious, speaking in short sentences, sats 93%, BP normal, widespread urticaria. Intramuscular adrenaline given at 16:24, with marked improvement within five minutes. One salbutamol nebuliser. A second dose of adrenaline was not required. Vomited once. Tryptase sent, result pending.
      Observed for six hours with no recurrence. Eating and drinking, chest clear, rash faded.
      Impression: anaphylaxis, presumed to be due to cashew; not confirmed.
      Plan: home with mother, who arrived at 18:00. Two adrenaline auto-injectors supplied, and mother and grandfather both trained with a dummy pen. Avoid all tree nuts until seen in the allergy clinic; referral sent, wait is about eight weeks. She eats peanut butter regularly and may continue. Mother will inform the school tomorrow. Written action plan given. Steroids not prescribed. Call an ambulance if it happens again; do not drive her in.
  replies:
    - q: ""
      a: |
        A girl of nine had a severe allergic reaction, {{thought=>proven}} to have been set off by {{cashew=>egg}} in a biscuit eaten {{at a friend's=>at school}}. {{A single injection=>Two injections}} of adrenaline brought rapid relief. She stayed well over {{six hours=>a night}} of monitoring and was cleared to leave with her {{mother=>grandfather}}.
    - q: Summarise the discharge advice
      a: |
        She must steer clear of {{tree nuts, though not peanuts,=>tree nuts and peanuts}} pending a specialist appointment some {{two months=>two weeks}} away. {{Two relatives=>Her teachers}} were shown how to use the emergency pens. Her school {{is to be=>has been}} told, and next time the family should {{phone for an ambulance=>drive her straight in}}.
    - q: ""
      a: |
        The child, who has {{mild=>severe}} asthma and had {{never=>once}} reacted to nuts before, was given cetirizine {{on the way to=>after reaching}} hospital by {{her grandfather=>paramedics}}. She arrived wheezy with a rash and {{normal=>low}} blood pressure. A tryptase test {{has not come back=>was raised}}.
- language: en
  passages:
    - |
      SEC. 1. SHORT TITLE. The Rural Clinician Retention Act.
      SEC. 2. LOAN REPAYMENT. (a) The Secretary shall establish a program to repay up to $25,000 a year of the educational debt of a nurse, midwife or pharmacist who works full time in a county of fewer than 20,000 residents. (b) Payments may be made for no more than four years. (c) Physicians are not eligible under this section. (d) Priority shall be given to applicants who attended high school in such a county.
      SEC. 3. SERVICE OBLIGATION. A participant shall serve at least two years. One who leaves earlier shall return half of the amounts received, unless the departure results from disability or closure of the facility.
      SEC. 4. HOUSING GRANTS. The Secretary may award grants to counties to build or renovate housing for clinical staff. A county shall contribute one dollar for every three dollars of grant funds. No grant may be used to buy land.
      SEC. 5. TAX TREATMENT. Payments under section 2 are excluded from gross income.
      SEC. 6. EVALUATION. Not later than three years after enactment, the Auditor General shall report on how many participants remain in rural practice.
      SEC. 7. FUNDING. There is authorized to be appropriated $60 million for each of five fiscal years, of which not more than 15 percent may be used for section 4.
  replies:
    - q: ""
      a: |
        The bill {{directs=>permits, but does not require,}} the Secretary to pay off as much as {{$100,000=>$25,000}} in total of student loans for {{certain health workers other than doctors=>doctors and nurses}} in thinly populated counties. The money is {{untaxed=>taxable}}. It authorises {{$300 million=>$60 million}} in all across five years.
    - q: Summarise the conditions on participants
      a: |
        Recipients must work {{full=>at least part}} time and stay a minimum of {{two=>four}} years, or else hand back {{50% of=>all of}} what they got, with exceptions if they become disabled or {{their workplace shuts=>their spouse relocates}}. People who went to high school in a small county {{get preference=>are the only ones eligible}}.
    - q: What does it do about housing?
      a: |
        {{Counties=>Individual nurses}} {{could=>are guaranteed to}} receive money to put up or refurbish staff accommodation, {{but not=>and also}} to purchase sites, if they add {{a third as much=>an equal sum}} themselves. This strand is {{capped at=>assured of at least}} 15% of the budget.
- language: en
  passages:
    - |
      Podcast: Small Change, episode 88
      JO: This week's letter is from a listener who lent her brother eight thousand to start a food truck. That was three years ago. The truck's doing well, he's just been to Japan, and she hasn't seen a cent. Nothing in writing.
      MARCUS: She should treat it as a gift and move on. I lent money to a cousin once, chased it, got it all back, and we haven't spoken since. Not worth it.
      JO: See, I completely disagree. She says she's putting off dental work. And she admits she has never actually asked him.
      MARCUS: Never?
      JO: She's dropped hints. He might honestly think she's in no hurry.
      MARCUS: Okay, that changes it a bit. Ask once. But don't mention Japan.
      JO: Definitely don't mention Japan. Ask in person, propose a number, say two-fifty a month, and have him set up an automatic transfer.
      MARCUS: Interest?
      JO: I wouldn't, not after the fact.
      MARCUS: Nor would I. And don't bring the parents into it.
      JO: If he says no, there's small claims court, though without paperwork I'm not sure how she'd do. We're not lawyers.
      MARCUS: That's where I get off. I would never sue family.
      JO: Write back and tell us how it goes. After the break, is phone insurance ever worth it?
  replies:
    - q: ""
      a: |
        The hosts discuss a woman whose {{brother=>cousin}} has repaid {{none=>only part}} of an informal business loan. Marcus at first advises writing it off but {{softens=>digs in}} on hearing that she {{has never directly requested=>has repeatedly demanded}} the money. They settle on {{a face-to-face request for instalments=>a letter demanding a lump sum}}, {{interest-free=>with modest interest}}.
    - q: Where do the hosts disagree?
      a: |
        {{Jo=>Marcus}} sees legal action as a fallback, {{while doubting the odds=>and is confident it would succeed}} given the lack of documents. Her co-host, who {{recovered a family loan but lost the relationship=>never got a family loan back}}, {{would not=>would reluctantly}} take a relative to court{{=> on his lawyer's advice}}.
    - q: ""
      a: |
        A listener{{=> from Japan}} is delaying {{treatment for her teeth=>a holiday}} while the sibling she staked {{three=>eight}} years ago runs a {{thriving=>failing}} food truck. Jo {{thinks he may not realise she is in a hurry=>says he is deliberately avoiding her}} and suggests 250 {{monthly=>weekly}}.
- language: en
  passages:
    - |
      Residents' association, Linden Court. Annual meeting, 23 of 40 flats represented.
      The chair, Mr Abara, reported that the roof survey had found the felt near the end of its life. Two quotes were received: £84,000 from Hartley and £71,000 from Stroud & Sons. Mrs Weiss said Stroud had done poor work at her sister's block. The treasurer, Ms Doan, noted that the reserve fund holds £52,000, so either quote would need a levy. After discussion it was agreed to get a third quote and to vote at a special meeting in May.
      A proposal by Mr Pike to ban short holiday lets was carried by 17 votes to 6. It takes effect in January, so that existing bookings can be honoured.
      A proposal to install two car chargers was defeated by 13 to 10. Several members said they supported the idea but not in the same year as the roof.
      The service charge will rise by 5%, mainly because of the insurance premium. Ms Doan said three flats were in arrears, down from seven.
      Bicycles continue to be left in the stairwell. The chair will write to all residents, but will not have them removed for now.
      Mr Abara is standing down after six years. Mrs Weiss was elected unopposed. Ms Doan continues as treasurer.
  replies:
    - q: Summarise what was decided
      a: |
        Owners voted {{comfortably=>unanimously}} to prohibit holiday rentals {{from January=>with immediate effect}} and {{narrowly rejected=>narrowly approved}} vehicle charging points. The choice of roofer {{was put off until May=>went to Stroud}}. {{Weiss succeeds Abara=>Abara succeeds Weiss}} in the chair.
    - q: Summarise the roof discussion
      a: |
        The covering is {{almost worn out=>leaking into several flats}}, and savings {{fall short of both bids=>cover only the cheaper bid}}. {{Weiss=>Doan}} criticised the {{cheaper=>dearer}} contractor on the basis of a job at {{a relative's building=>Linden Court}}. One more estimate {{will be sought=>has come in}}.
    - q: ""
      a: |
        With {{just over half=>nearly all}} of the flats represented, Linden Court heard that fees will climb 5%, largely {{because cover costs more=>to pay for the roof}}, and that {{fewer=>more}} households are behind on payments. Bikes on the stairs will prompt {{a letter=>removal}}{{=> as they are a fire hazard}}.
- language: en
  passages:
    - |
      Do reminders make people save? Evidence from 61,000 bank customers
      We partnered with a retail bank to test text messages encouraging transfers to a savings account. Customers were randomised to no message, a generic monthly reminder, or a reminder naming a goal that they had chosen earlier. Messages ran for twelve months.
      Goal reminders raised savings balances by 9% relative to control. Generic reminders raised them by 2%, an estimate that cannot be distinguished from zero. Messages sent on payday were roughly three times as effective as those sent mid-month. Effects were largest among customers under 30.
      However, linked credit records show that about 40% of the additional saving was offset by higher credit card debt, on which customers paid far more interest than their savings earned. The offset was concentrated in those who already carried a card balance; for everyone else, net wealth rose. Six months after the messages ended, half of the gain in balances remained. Four percent of recipients opted out.
      We cannot observe accounts at other banks, so some of the increase may be money moved from elsewhere. We conclude that reminders should be withheld from customers with expensive debt, or should prompt them to repay it instead. One author has previously consulted for the bank, which had no right to review the results.
  replies:
    - q: ""
      a: |
        A large bank experiment found that texts {{tied to a personal target=>of any kind}} reliably lifted savings, especially {{when wages arrived=>mid-month}} and among {{younger=>older}} clients. {{A sizeable minority=>Nearly all}} of the gain was cancelled out by card borrowing. The authors {{advise against nudging indebted people to save=>report that the bank has stopped texting indebted people}}.
    - q: Summarise the caveats
      a: |
        Extra borrowing clustered among people {{with existing=>with no previous}} card debt, and the boost had {{halved=>vanished}} half a year after texts stopped. Part of the rise {{could be=>was shown to be}} cash shifted from other institutions. {{One researcher=>Every researcher}} once advised the partner bank, which {{could not vet=>approved}} the findings.
    - q: One-sentence summary please
      a: |
        <<Here is a summary:>>
        Over {{a year=>six months}}, goal-specific prompts increased the balances of {{retail bank=>credit union}} customers by {{9%=>40%}}, {{unlike=>just like}} plain ones, but {{pushed some into costlier debt=>helped many clear their cards}}.
- language: en
  passages:
    - |
      SCENE 4. A railway waiting room, night. COLONEL VANE asleep under a newspaper. LOTTIE enters with a suitcase, followed by the PORTER.
      PORTER: Last one's gone, miss. Next is the milk train at five.
      LOTTIE: But I must be in the city by nine. I've an audition.
      PORTER: Milk train gets in at ten.
      VANE: (from under the paper) What do you play?
      LOTTIE: The cello. That is, I would. My aunt has locked it in the attic. She thinks I'm at choir practice.
      VANE: You propose to audition without an instrument?
      LOTTIE: I hoped they'd lend me one.
      VANE: (sitting up) I have a motor car outside.
      PORTER: Then why's he been sleeping here three nights, you might ask.
      VANE: I am waiting for someone.
      PORTER: His son, miss. Wrote that he'd come Tuesday.
      VANE: He did not say which Tuesday. We had words, some years ago. The fault was mine.
      LOTTIE: Then you can't leave. Suppose he came?
      VANE: No. I suppose I can't. (He holds out a key.) Can you drive?
      LOTTIE: Not at all.
      PORTER: I can. And I'm off at midnight. But I'll want my breakfast paid for.
      VANE: Done. Have it back by dusk, and don't grind the gears.
      (LOTTIE kisses the top of his head. He retreats under the newspaper.)
  replies:
    - q: ""
      a: |
        Lottie, a {{cellist=>singer}} who has slipped away {{without her aunt's knowledge=>with her aunt's blessing}}, finds that no train will get her to an audition in time. Vane, keeping vigil for his {{estranged son=>dead son}}, {{lends his car=>decides to drive her}}. The porter offers to take the wheel in return for {{a meal=>a day's wages}}.
    - q: What do we learn about the Colonel?
      a: |
        He has spent {{three nights=>three weeks}} at the station because his son {{wrote promising=>telephoned promising}} to come, a fact disclosed by {{the porter=>Lottie}}. He blames {{himself=>the young man}} for their old quarrel{{=> over money}} and {{will not=>agrees to}} abandon his post.
    - q: ""
      a: |
        A stranded musician whose instrument is {{shut away at home=>in her suitcase}} {{is counting on borrowing=>has been promised}} another. The dawn service would arrive {{an hour late=>just in time}}. As she {{cannot drive=>is too tired to drive}}, a railway worker will take her in {{Colonel Vane's=>his own}} vehicle, due back by {{nightfall=>midnight}}.
- language: en
  passages:
    - |
      Subject: Catalogue print run
      Helen (Ashgrove Furniture): The 5,000 catalogues arrived this morning and the sofas on pages 12 to 19 are green. They should be grey. Our trade show opens on the 14th. What can you do?
      Mustafa (Quill Press): I'm very sorry. I've pulled the job. The files you sent for that section were in RGB, and our software converted them. We did email a proof, which was approved by your colleague Sam on the 2nd.
      Helen: Sam looked at it on his phone. In previous years you've always couriered a paper proof, and this time nobody did.
      Mustafa: That's true, we dropped paper proofs in January and should have told you. I think there's fault on both sides. A full reprint is £6,400 and takes ten days, which misses your show. Alternatively I can run 800 digitally by the 12th, on slightly thinner paper, and do the other 4,200 afterwards.
      Helen: 800 is enough for the show. Who pays?
      Mustafa: The 800 are on us. For the rest I'd propose splitting the cost equally.
      Helen: Go ahead with the 800. I'll have to put the split to my director, who is away until Monday. Corrected files will be with you by three. And I want a paper proof this time.
      Mustafa: You'll have it tomorrow.
  replies:
    - q: ""
      a: |
        A furniture firm's brochures came back with {{one section's=>every page's}} sofas {{green rather than grey=>grey rather than green}}. The printer will rush {{800=>4,200}} replacements {{at its own expense=>at half price}} ahead of a trade fair. Sharing the bill for the remainder {{awaits approval=>has been agreed}}.
    - q: Who was at fault?
      a: |
        {{Mustafa=>Helen}} considers the blame shared. Ashgrove supplied artwork in RGB, and Sam signed off {{after viewing it on a mobile=>without opening the proof}}{{=> while on holiday}}. Quill, for its part, had stopped sending hard copies {{without informing the client=>at the client's request}}, {{which it acknowledges=>which it denies}}.
    - q: Summarise the next steps
      a: |
        Helen {{is to send=>has sent}} fixed artwork by three and will get a physical proof {{the next day=>on Monday}}. The short run, on {{lighter=>heavier}} stock, is due {{two days=>ten days}} before the show opens. {{Her=>Mustafa's}} director will be asked about a fifty-fifty split.
- language: en
  passages:
    - |
      Two walkers missing overnight on Ben Corrach have been found alive after a search involving 60 volunteers. The pair, a man aged 64 and his 29-year-old niece, were spotted shortly after 7am on Sunday by a search dog, sheltering behind a boulder about a mile from the path.
      They had set off on Saturday morning in clear weather but lost their way when cloud came down. Their only phone, which they were using as a map, ran out of power. The alarm was raised by the owner of their guest house when they failed to appear for dinner.
      A helicopter was unable to fly because of high winds, so the man, who had mild hypothermia and a twisted knee, was carried down on a stretcher. He is expected to leave hospital on Monday. The woman walked off the hill unaided.
      Team leader Ishbel Munro said an orange survival bag had probably saved their lives. "They did one thing wrong and several things right," she said. "They stopped moving when it got dark, and they'd told someone where they were going." She urged walkers to carry a paper map.
      It was the team's 48th call-out this year, already more than the 41 in the whole of last year. The family has said it will make a donation.
  replies:
    - q: ""
      a: |
        A man and his {{niece=>daughter}} survived a night on a mountain after {{poor visibility and a dead phone=>a fall and a broken compass}} left them lost. {{A dog=>A helicopter crew}} located them the next morning. He {{was stretchered off and should be discharged soon=>was airlifted out and has been discharged}}, while she {{descended on foot=>was treated for hypothermia}}.
    - q: What did the rescuers say?
      a: |
        Munro{{=>, a retired nurse,}} thinks an emergency bag {{likely=>undoubtedly}} kept the two alive. She {{commended=>criticised}} them for staying put after nightfall and sharing their plans, and recommended taking {{a printed map=>a spare battery}}.
    - q: ""
      a: |
        Sixty {{unpaid searchers=>police officers}} turned out after {{the walkers' host=>a relative}} reported them overdue. {{Strong winds=>Low cloud}} grounded air support. The team has now been summoned {{more=>less}} often than in all of last year, and relatives {{have pledged=>have handed over}} a gift.
