- language: en
  passages:
    - |
      A bakery chain with 46 shops has been rescued from administration by its founder's granddaughter, saving about 520 of its 700 jobs. Tilly Marchant, who left the board of Marchant's in 2018 after a dispute over expansion, bought 33 of the branches and the main bakery for an undisclosed sum. The other 13 shut on Wednesday.
      The company, founded in 1931, was sold to an investment fund six years ago and doubled its number of outlets, mostly in railway stations and office districts. Administrators blamed the collapse on home working and on the cost of butter and energy. Ms Marchant said that the real cause was debt. "They borrowed to open shops nobody had asked for," she said. The fund declined to comment.
      Suppliers, who are owed £3.8m, are likely to get less than 10p in the pound. One flour merchant said he had been assured a week before the collapse that he would be paid. Gift cards will be honoured until the end of March. The staff pension scheme is not affected.
      Ms Marchant, who remortgaged her house and is backed by two local businessmen, beat a higher offer from a coffee chain that wanted only the leases. She said she would bring back the lardy cake, dropped in 2020, and hoped to offer employees shares within three years.
  replies:
    - q: ""
      a: |
        The {{granddaughter=>daughter}} of its founder has bought {{most=>all}} of the failed Marchant's chain, preserving roughly {{three quarters=>half}} of its workforce. {{She blames borrowing, while administrators cite remote work and costs=>Administrators blame borrowing, while she cites remote work and costs}}. Trade creditors {{can expect very little=>will be paid in full}}.
    - q: ""
      a: |
        Tilly Marchant, who had {{quit as a director in a row over growth=>been fired for poor results}}, won the bakery {{despite a bigger bid=>with the biggest bid}}{{=>, paying £3.8m}}. Thirteen outlets {{have closed=>are under review}}. She {{would like to give=>has given}} staff a stake and will revive a discontinued cake.
    - q: Who loses out and who is protected?
      a: |
        About {{180=>520}} posts go, and vendors will {{probably=>certainly}} recoup under a tenth of their money, with one {{saying he was promised payment=>planning to sue}} days earlier. Pensions are {{untouched=>frozen}}, and vouchers stay valid {{through March=>indefinitely}}.
- language: en
  passages:
    - |
      Ren: passed!!!!!
      Abi: YESSS. third time lucky
      Ren: fourth but thank you
      Abi: how many minors
      Ren: six. stalled at the first roundabout and thought that's it, so I relaxed and drove fine after
      Abi: same examiner as last time?
      Ren: no thank god. a woman, really calm. made me do the parallel park, the one thing I can do
      Abi: are you getting a car
      Ren: grandad's giving me his Fiesta, he's stopped driving since his eyes. but the cheapest insurance I can find is 1900
      Abi: that's more than the car
      Ren: 1300 if I have the black box
      Abi: I had one. it's fine except it marks you down for driving after 11
      Ren: I finish at the restaurant at midnight 🙃
      Abi: ask them, some don't have a curfew. and add your mum as a named driver, knocked 200 off mine
      Ren: ooh will try
      Abi: so you're driving us to the coast in August
      Ren: not on the motorway I'm not. Pete does a motorway lesson for 40, might book that first
      Abi: have you told him?
      Ren: he was in the car park, he cried a bit. two years he's had me
      Abi: you've paid for his conservatory
      Ren: drinks tonight?
      Abi: can't, early shift. Sunday?
      Ren: Sunday. I'll walk
  replies:
    - q: ""
      a: |
        Ren has passed the driving test at the {{fourth=>third}} attempt {{despite an early stall=>with no faults}}. {{A grandfather=>Abi}} is handing down a car, but cover is expensive. Abi suggests {{putting Ren's mother on the policy=>insuring it in Ren's mother's name}}, and they will celebrate {{on Sunday=>tonight}}.
    - q: Summarise the insurance discussion
      a: |
        A tracking box would cut the best quote by {{600=>1300}}. Abi, who {{used to have one=>refused to have one}}, warns that it penalised {{late-night trips=>motorway trips}}, awkward as Ren's shifts end at {{twelve=>eleven}}. Ren {{will try=>has saved 200 by}} adding a second driver.
    - q: ""
      a: |
        Believing the test already lost {{helped Ren calm down=>made Ren panic}}, and the examiner was {{a different one from=>the same as}} last time. Pete, who has taught Ren for {{two years=>six months}}, {{shed a few tears=>has not been told}}. Ren {{may take=>has booked}} a motorway lesson before any seaside trip.
- language: en
  passages:
    - |
      Occupational health assessment. 41-year-old secondary school chemistry teacher, off work for nine weeks with persistent fatigue after glandular fever. Referred by the head teacher, who asks when she will return and whether this is likely to recur.
      She can now manage about three hours of light activity before needing to rest, compared with one hour a month ago. Concentration fades in the afternoon. An attempt to return full time in week four lasted two days and set her back. Sleep is unrefreshing. Mood is frustrated but not depressed. Liver tests, which were abnormal at first, are now normal. She lives with her partner and has a 50-minute drive to work. She is keen to come back, and feels guilty about her exam classes. She reports no problems with colleagues.
      Opinion: not fit at present, but likely to be fit for a phased return in three weeks. I suggest three mornings a week to begin with, building up over eight weeks, with no playground duty or parents' evenings, and a single classroom so that she need not carry equipment between floors. Whether these can be accommodated is for the employer to decide. Most people recover fully within six months, and recurrence is uncommon. The condition is unlikely to count as a disability at this stage.
      She has seen this report and consents to its release. Review by telephone in six weeks.
  replies:
    - q: ""
      a: |
        A teacher exhausted after glandular fever is {{improving but not yet ready=>deteriorating and unable}} to work. The assessor {{expects=>guarantees}} that she can start a gradual return in {{three=>eight}} weeks, {{mornings=>afternoons}} only at first. Relapse is {{unusual=>common}}.
    - q: What adjustments are recommended?
      a: |
        She should begin with three half-days weekly, increasing over {{about two months=>six months}}, and be excused {{yard supervision and parents' evenings=>exam classes}}. Teaching in one room would spare her {{hauling kit between storeys=>the long drive}}{{=>, and a technician should assist her}}. The school {{has the final say=>is legally bound to comply}}.
    - q: ""
      a: |
        Her stamina has {{tripled=>halved}} in a month, though an earlier full-time comeback {{failed after two days=>lasted four weeks}}. She is {{not depressed=>mildly depressed}}, her liver results have {{returned to normal=>stayed abnormal}}, and she {{wants=>is reluctant}} to resume teaching.
- language: en
  passages:
    - |
      Pitch meeting: Loopwell and Harrow Ventures
      Founder (Sana): We make a sensor that clips onto factory motors and predicts failures about two weeks ahead. We have eleven paying customers and $600,000 in annual revenue, tripled in a year. We're raising three million.
      Partner (Mr Voss): How concentrated is that?
      Sana: One paper mill is 45%.
      Voss: And when does it renew?
      Sana: February. They've told us verbally that they will.
      Associate (Kip): What stops the motor makers from building this in?
      Sana: They are, on new motors. But motors last twenty years, and we work on any brand.
      Kip: False alarms?
      Sana: One in five at first, and one in twelve now. We did miss a failure in June, and lost that customer.
      Voss: I appreciate your volunteering that. Who sells?
      Sana: Me. My co-founder does the hardware. Half of the round is for a sales team.
      Voss: Runway?
      Sana: Seven months.
      Voss: I like it more than I expected to. Fifteen million is too rich for me, though; I'd be thinking nearer ten. And we wouldn't lead without that renewal in writing.
      Sana: We have another fund doing diligence, but no term sheet.
      Voss: Let Kip ring three customers, including the one that left. If that goes well, I'll bring you to the full partnership on the 16th.
      Sana: I'll send the names tonight.
  replies:
    - q: ""
      a: |
        Sana is seeking $3 million for a start-up whose device {{forecasts=>repairs}} motor breakdowns. Voss is {{interested but finds the valuation high=>unimpressed and passes}}, and wants {{written=>verbal}} confirmation that her largest client will stay. Kip {{is to phone=>has phoned}} references, and a partners' meeting {{may follow=>is confirmed regardless}}.
    - q: What risks came up?
      a: |
        {{Nearly half=>Most}} of sales come from one mill, and cash will last {{seven months=>two years}}. Manufacturers {{already fit=>have no plans to fit}} similar technology to new motors. A client left after {{an undetected breakdown=>too many false alarms}}, as {{Sana herself disclosed=>Kip had discovered}}.
    - q: ""
      a: |
        Loopwell's income has {{grown threefold=>doubled}} to $600,000, and spurious alerts have become {{rarer=>more frequent}}. {{Sana=>Her co-founder}} does all the selling, and {{$1.5 million=>the whole round}} would go on hiring salespeople. A second investor {{is looking but has made no offer=>has issued a term sheet}}.
- language: en
  passages:
    - |
      Tern Rail, annual results call
      Managing director Ms Achebe: Passenger journeys rose 9% to 31 million, finally above their earlier peak. Leisure is driving that. Season tickets are still 30% down, and Saturday is now our busiest day. Punctuality was 81%, against a target of 88, and I'm not proud of it. About two thirds of the delays came from track and signals, which we don't control, and the rest were ours, chiefly a lack of drivers.
      Finance director Mr Lund: Revenue was up 12%. Profit was flat at €44 million, since electricity cost more once our old hedge expired, and we paid €13 million in passenger compensation. We're claiming part of that from the track owner.
      Achebe: The first of our 20 new trains was due in May. The builder now says December, because of a door fault, and will pay damages. We have 90 drivers in training, which takes 14 months.
      Analyst: A low-cost operator starts on your main route next year.
      Achebe: With four trains a day, to our thirty. We think they'll mostly take people from coaches and cars. We won't match their fares, but we'll offer more cheap advance tickets.
      Analyst: Is first class going?
      Achebe: It's under review on short routes only.
      Lund: And the dividend is up 3%, subject to the shareholders' vote.
  replies:
    - q: ""
      a: |
        Tern Rail carried {{more people than ever=>fewer people than at its peak}}, thanks to {{leisure trips=>commuters}}, yet earnings {{did not grow=>rose 12%}} as power and compensation costs bit. Timekeeping {{missed=>met}} its goal. New trains are running {{seven months=>two years}} late.
    - q: Summarise what was said about delays
      a: |
        Achebe attributes {{most=>all}} of the lateness to infrastructure and the remainder mainly to {{too few drivers=>faulty doors}}. The company {{is seeking=>has recovered}} some of its €13 million in payouts from the {{network's owner=>train builder}}, and ninety recruits {{are being trained=>have qualified}}.
    - q: ""
      a: |
        Management {{expects=>has data showing}} that a budget newcomer will chiefly lure road travellers, and will respond with {{extra discounted advance seats=>matching fares}}. Premium seating {{could go on shorter lines=>is being abolished}}. A {{slightly=>sharply}} higher dividend {{needs investor approval=>has been paid}}.
- language: en
  passages:
    - |
      Mediation session, neighbours at 14 and 16 Birch Row
      Mediator: Mrs Lal, would you begin?
      Mrs Lal: His hedge is four metres high. My kitchen's dark by two o'clock. I've asked nicely for three years. 
      Mr Stroud: And then in April, while I was away, she had a metre taken off it.
      Mrs Lal: Off my side only.
      Mr Stroud: Off the top. I've got photographs.
      Mrs Lal: The man may have got carried away. I didn't ask him to.
      Mediator: Mr Stroud, what does the hedge do for you?
      Mr Stroud: Her loft extension looks straight into my bedroom. I only let it grow after that was built. And my late wife planted it.
      Mrs Lal: I didn't know that. About either. That window's only a landing.
      Mediator: Could it be frosted?
      Mrs Lal: I suppose so. I'd pay for that.
      Mr Stroud: Then I could come down to two and a half metres. Not before September, there are blackbirds nesting. And I can't do ladders any more.
      Mrs Lal: I'd hoped for two. But all right. My son could trim it each year.
      Mr Stroud: I'd prefer a professional for the first cut.
      Mediator: It's about four hundred. Shared?
      Both: Yes.
      Mrs Lal: I'll withdraw my complaint to the council once it's done. And I am sorry about April.
      Mediator: I'll write this up. It isn't legally binding, but most people keep to it.
  replies:
    - q: ""
      a: |
        Two neighbours settled a row over a hedge that {{darkens her kitchen=>darkens his kitchen}}. Stroud will lower it to {{2.5=>two}} metres {{once nesting is over=>immediately}}, and Mrs Lal will obscure a window at {{her own=>their shared}} expense. The deal {{has no legal force=>is enforceable in court}}.
    - q: Why did Mr Stroud keep the hedge high?
      a: |
        He let it shoot up {{after=>before}} her loft conversion gave a view of his {{bedroom=>garden}}, and it was planted by his {{wife, who has died=>mother}}. Mrs Lal says she was {{unaware of both reasons=>aware of the first reason}}{{=> and offers to plant a tree in her memory}}.
    - q: ""
      a: |
        Mrs Lal {{apologises for=>denies any}} cutting done in April during Stroud's absence, saying that the workman {{may have exceeded=>followed}} her instructions. They will {{share the cost of=>ask the council to fund}} a professional first trim, and she {{will then drop=>has dropped}} her official complaint. {{Her son=>His son}} might handle yearly upkeep.
- language: en
  passages:
    - |
      A shorter antibiotic course for childhood pneumonia: a randomised trial
      Background. Ten days of amoxicillin is customary, with little evidence behind it. Methods. At 19 clinics we enrolled 1,204 children aged six months to ten years who were well enough to be treated at home. All received five days of amoxicillin, followed by five more days of either amoxicillin or placebo. Families and doctors did not know which. Children with chronic lung disease were excluded.
      Results. At three weeks, 89.1% of the short-course group and 90.3% of the long-course group were cured, which is within our prespecified margin for non-inferiority. Seven and six children respectively were admitted to hospital, and none died. Diarrhoea and rash were less frequent with the short course (12% against 19%). Cough lasted about one day longer. Throat swabs at one month showed fewer resistance genes after the short course, but the difference had gone by six months. Parents missed the same amount of work.
      Interpretation. Five days appears sufficient for uncomplicated cases. Diagnosis was clinical, without X-rays, so some children probably had viral infections that would have improved anyway; this would tend to make the groups look alike. The findings should not be applied to children in hospital. The national guideline committee is due to consider the results next year. The trial was publicly funded.
  replies:
    - q: ""
      a: |
        In a {{blinded=>non-blinded}} trial of about 1,200 {{outpatient=>hospitalised}} children, five days of amoxicillin worked {{about as well as=>better than}} ten. The briefer regimen caused {{fewer=>no}} side effects, though coughing lingered {{slightly longer=>a week longer}}. Guidelines {{have not yet been reconsidered=>have been changed}}.
    - q: ""
      a: |
        Roughly nine in ten youngsters recovered on either course, with {{no deaths=>one death}} and {{similar=>sharply different}} admission numbers. An advantage in drug resistance was {{temporary=>lasting}}. The {{taxpayer=>industry}}-funded study's authors caution that {{some=>most}} participants likely had viruses.
    - q: Who do the results apply to?
      a: |
        They cover {{straightforward=>severe}} cases managed at home, in children from {{half a year=>birth}} to ten, {{but not=>as well as}} inpatients. Those with long-term lung conditions were {{left out=>analysed separately}}, and diagnoses were made {{without=>with}} imaging.
- language: en
  passages:
    - |
      The cockpit of a grounded spaceship. CAPTAIN ORLA and the engineer, DEX. The ship's computer, MOTHER, speaks from above.
      ORLA: How long have we got?
      MOTHER: Air for three people for nine days. The relief ship arrives in twelve.
      DEX: And for two people?
      ORLA: Don't.
      DEX: I'm only doing the sum. There's the cold berth. One of us sleeps, and the others breathe.
      MOTHER: The berth was damaged on landing. I estimate one chance in four that the sleeper does not wake.
      ORLA: Then it's me. Captain's privilege.
      DEX: You're the only one who can dock us. And it can't be Pim, he's nineteen. Besides, it's my fault we're here. I signed off that fuel line without looking. I was hung over.
      ORLA: I know. I've known since the first day. I left it out of the log.
      DEX: Why?
      ORLA: Because I saw the state of you, and I let you sign.
      (Pause.)
      DEX: Toss for it, then.
      ORLA: With your coin? I've seen both sides of your coin.
      MOTHER: Forgive me. The question is no longer open. Cadet Pim entered the berth eleven minutes ago.
      ORLA: And you didn't tell me?
      MOTHER: He asked me not to. He had done the sum yesterday. His signs are steady so far. He has left a note: he would like his pudding saved.
      (DEX picks up his tools.)
      DEX: One in four. I can get that down. Hold the torch.
  replies:
    - q: ""
      a: |
        A stranded crew's oxygen will run out {{three days before=>just after}} rescue unless someone enters a {{risky=>safe}} sleep pod. While Orla and Dex {{each volunteer=>each refuse}}, the computer reveals that {{the cadet has already gone in=>the cadet has died}}. Dex {{sets out to improve=>succeeds in improving}} the odds.
    - q: What do Dex and Orla confess?
      a: |
        {{The engineer=>The captain}} approved a fuel line unchecked while {{suffering from a hangover=>distracted by bad news}}. Orla {{already knew=>is stunned}} and {{omitted it from=>entered it in}} the record, because she had noticed his condition and {{did not stop him=>had ordered him to hurry}}.
    - q: ""
      a: |
        Pim, aged {{nineteen=>sixteen}}, takes a {{25%=>75%}} chance of never waking, having worked out the problem {{a day before the others discuss it=>by overhearing the others}}. Mother kept quiet {{at his request=>on Orla's orders}} and reports him {{stable for now=>out of danger}}.
- language: en
  passages:
    - |
      Customer reviews: Swift & Sons Removals
      Olga: Three men, four hours, a three-bedroom house, nothing broken. They took the wardrobe apart and rebuilt it without being asked. The final bill matched the quote to the penny.
      Terence: Quoted 650 over the phone and charged 910, because of "undeclared items" in the garage. I did forget to mention the garage. Even so, I'd have liked to be told before they loaded it.
      Bilal: Our keys were delayed until five, and the crew sat outside for three hours and stayed cheerful. The waiting charge was waived. Ask for Marek's team.
      Sue: They cracked a mirror that belonged to my grandmother. The driver owned up at once, but the insurance has a 250 excess and pays only for things that they packed, so I got nothing. The office was curt.
      Ángel: Used their storage for two months. Clean and dry, but you need to give 48 hours' notice to get at anything. The boxes are free if you return them.
      Harriet: Van came 90 minutes late, after a breakdown. They did ring ahead. They got the piano down a spiral staircase, which two other firms had refused even to try.
      Owner's reply: Sue, I'm sorry about how you were spoken to, and I'd like to pay for the glass myself. Please call me. We now do video surveys for all quotes.
  replies:
    - q: ""
      a: |
        Clients {{mostly commend=>mostly criticise}} the crews, who shifted a piano that {{rivals had turned down=>rivals had damaged}} and waited hours {{at no extra cost=>for a fee}}. {{One customer=>Several customers}} paid well over the estimate. The proprietor {{offers to cover=>has paid for}} a broken mirror.
    - q: Summarise the complaints
      a: |
        Terence's bill rose by {{260=>910}} for garage contents that he {{admits he had not mentioned=>insists he had declared}}. Sue got no insurance payout for {{an heirloom=>a newly bought}} mirror and found {{the office=>the driver}} brusque. Harriet's van was delayed by {{a mechanical fault=>traffic}}, though she was warned.
    - q: ""
      a: |
        Olga's move cost {{exactly what was quoted=>less than quoted}}, with a wardrobe reassembled {{unprompted=>for a small charge}}. {{Bilal=>Ángel}} recommends Marek's crew. Stored goods can be reached {{with two days' warning=>at any time}}, and estimates are now based on {{video=>in-person}} surveys.
- language: en
  passages:
    - |
      The government of Tavria and rebels in its eastern highlands have agreed to a 60-day ceasefire, mediators announced on Sunday, after nine days of indirect talks. It is due to start at midnight on Wednesday.
      Under the deal, the army will reopen two roads to aid convoys, and the Highland Front will free 140 captured soldiers in exchange for 300 of its own members. Unarmed observers from three neighbouring states will monitor the truce. The question of self-rule, the rebels' main demand, has been left for a second round in March, as has disarmament.
      The four-year conflict has displaced some 800,000 people, according to aid agencies. Two earlier truces collapsed within weeks, with each side blaming the other. A smaller armed faction, the Sons of the Ridge, was not invited and says that it will fight on.
      President Kolar called the agreement "a door, not a destination". The Front's spokeswoman said that its fighters would keep their positions and their weapons. The two delegations never met face to face, and signed separate copies.
      Hours after the announcement, residents reported shelling near the town of Brez. The army denied responsibility, and the reports could not be independently verified. A relief official said that 90 lorries were waiting at the border, and that snow could close the passes within a month.
  replies:
    - q: ""
      a: |
        Tavria and the Highland Front have accepted a {{two-month truce=>permanent peace}} that {{takes effect midweek=>took effect on Sunday}}. It provides for aid access and a prisoner swap, {{while postponing=>and grants}} autonomy. A lesser militia that {{was excluded=>walked out}} vows to continue. {{Unconfirmed reports of shelling=>Army shelling}} followed the news.
    - q: Summarise the terms
      a: |
        The insurgents will release {{140=>300}} troops and get back {{about twice as many=>the same number}} of their own. {{The military=>The Front}} is to unblock two routes for relief, watched by {{weaponless regional monitors=>armed UN peacekeepers}}. Giving up arms {{will be discussed=>must be completed}} in March.
    - q: ""
      a: |
        Negotiators who {{never met in person=>shook hands}} reached a pause in a war that has {{uprooted=>killed}} around 800,000 people, by aid groups' count. {{Two=>Four}} previous ceasefires quickly failed{{=> because of rebel attacks}}. Ninety trucks {{are poised at the frontier=>have crossed the frontier}}, with winter weather threatening the mountain roads.
