- language: en
  passages:
    - |
      Personal details of about 210,000 current and former students were copied in a cyber attack on Westmoor University, it has confirmed. The stolen files include names, addresses and dates of birth. For roughly 4,000 people they also contain passport scans. Bank details were held on a separate system and are not thought to have been reached.
      The intruders got in on 6 August using a contractor's password, and went unnoticed for 19 days. The account was not protected by two-step verification. A group calling itself Nightjar has claimed responsibility and demanded a ransom, which the vice-chancellor, Professor Idowu, said would not be paid. Police have not verified the group's claim.
      Students were told on Tuesday, three weeks after the breach was discovered. The students' union called the delay "indefensible". The university says that it informed the data regulator within 72 hours, and needed the time to work out who was affected.
      Those involved are being offered two years of free credit monitoring, and the cost of replacing passports will be reimbursed. Term will start on time, although enrolment will be done on paper.
      An internal audit last year, seen by this newspaper, recommended two-step verification for all outside accounts. The university said that the work had been scheduled for December.
  replies:
    - q: ""
      a: |
        Hackers used {{an outside worker's=>a student's}} login to take data on some 210,000 people from Westmoor, including passport images for {{a small fraction=>most of them}}. Financial records {{appear to be safe=>were also taken}}. The institution {{refuses to pay=>has paid}} the extortion demand from a gang {{that says it was=>that police have confirmed was}} behind the raid.
    - q: Summarise the criticism of the university
      a: |
        {{Student representatives=>Regulators}} condemned a {{three-week=>three-month}} wait before victims were notified, which Westmoor puts down to {{identifying those concerned=>police advice}}. {{Its own auditors=>The police}} had urged stronger sign-in checks the previous year, but the upgrade {{was not due until December=>had been dropped to save money}}.
    - q: What help is on offer?
      a: |
        Victims can have their credit watched {{at no charge=>at a discount}} for {{24=>12}} months and {{claim back the price of=>will automatically be sent}} a new passport{{=>, and a helpline has been set up}}. The academic year begins {{as planned=>a week late}}, with manual registration.
- language: en
  passages:
    - |
      Luis: bad news about the cabin
      Freya: don't
      Luis: host cancelled. burst pipe apparently. full refund, 5-7 days
      Freya: we leave FRIDAY
      Oskar: it's been relisted at double the price btw. just saying
      Luis: wow. ok reporting that
      Freya: options?
      Luis: 1) hostel in the village, one room with six bunks, 22 each a night. 2) proper house, hot tub, 40 mins from the trail, 55 each. 3) camping
      Oskar: forecast says minus two. not camping
      Freya: I want the hot tub but I can't do 55 till the refund lands
      Oskar: hostel's right by the trailhead, we could start at 7
      Freya: you snore
      Oskar: I'll bring earplugs for everyone
      Luis: Nadia says she doesn't mind, she's on a ward till 8 so can't chat
      Freya: fine, hostel. but we eat out Saturday, I'm not cooking in a shared kitchen
      Luis: booked. two nights, on my card, pay me whenever
      Oskar: I'm driving. can take all four of us if Freya brings one bag
      Freya: one bag and one small bag
      Oskar: leaving at 4 from mine
      Luis: I can't get out till 5
      Oskar: 5:30 then, I'll get you from the office
      Freya: are we still doing the ridge?
      Luis: only if it's not icy. otherwise the lake loop
  replies:
    - q: ""
      a: |
        After {{their host=>Luis}} called off a cabin booking, {{citing a plumbing failure=>citing the cold forecast}}, the group settled on {{bunks near the trail=>a house with a hot tub}}. {{Luis=>Oskar}} has put the two nights on his card. They set off on Friday at {{half past five=>four}}, and the ridge walk {{depends on conditions=>is off}}.
    - q: Why did they choose the hostel?
      a: |
        {{Oskar=>Nadia}} vetoed tents because of {{freezing temperatures=>heavy rain}}, and Freya {{could not afford=>did not like}} the house before getting her money back. The hostel also allows an early start, and she gave in on condition of {{a restaurant meal on Saturday=>having her own room}}. Nadia {{had no preference=>voted for it}}.
    - q: ""
      a: |
        Oskar notes that the cancelled cabin is back online at {{twice=>half}} the rate, and Luis {{says he is reporting it=>has won compensation}}. The refund {{should take up to a week=>has already arrived}}. {{Oskar=>Freya}}, who will do the driving for the party of {{four=>six}}, offers earplugs to offset the snoring.
- language: en
  passages:
    - |
      Antenatal visit, 28 weeks. 31-year-old in her second pregnancy. First baby was born by emergency caesarean for breech presentation in labour, weighing 3.9 kg. Feels well apart from heartburn and tiredness. Baby is active. No bleeding, headache or visual symptoms.
      BP 118/74. Urine clear. Fundal height 29 cm. Fetal heart 142.
      Results: glucose tolerance test last week was abnormal (fasting 5.8), in keeping with gestational diabetes. She was tearful on hearing this, since her mother has diabetes and uses insulin. Explained that most women manage with diet or tablets and that it usually resolves after birth. Haemoglobin 101, down from 118 at booking. Blood group A negative; anti-D given today.
      Birth preferences: she would like to try for a vaginal birth. Her partner is anxious and would prefer a planned caesarean. Risks and benefits of both were discussed, and no decision is needed until 36 weeks. Home birth not advised.
      Plan: glucose meter issued, to test four times daily. Dietitian on Thursday. No diabetes medication for now; metformin if targets are not met in two weeks. Start oral iron, and repeat blood count in four weeks. Growth scans at 32 and 36 weeks. Whooping cough vaccine already given at 20 weeks; flu vaccine declined. She intends to work until 37 weeks.
  replies:
    - q: ""
      a: |
        At 28 weeks, a woman expecting her {{second=>first}} child was told she has pregnancy-related diabetes, to be handled initially with {{monitoring and dietary input=>insulin}}. Her haemoglobin has {{dropped=>risen}}, and she is starting iron. {{She hopes for a vaginal delivery while her partner favours surgery=>She favours surgery while her partner hopes for a vaginal delivery}}, and the choice {{remains open=>has been made}}.
    - q: Summarise the diabetes plan
      a: |
        She will check her sugar {{four times a day=>each morning}} and {{is due to see=>has seen}} a nutrition specialist. Metformin {{follows only if=>has been started because}} readings are off target after a fortnight. Upset because {{her mother=>she herself previously}} needed insulin, she was told the condition {{tends to clear=>always clears}} after delivery.
    - q: What injections and scans are mentioned?
      a: |
        She had anti-D {{at this appointment=>at 20 weeks}} and was immunised against {{whooping cough=>flu}} earlier, but {{said no to=>is booked for}} the flu jab{{=> over safety worries}}. {{Two=>Weekly}} scans will track the baby's size.
- language: en
  passages:
    - |
      Podcast: Second Shift
      HOST: You shut your company with money still in the bank. Why?
      TOBIAS: We did meal kits for people on dialysis. Patients loved it. We had 2,000 subscribers and we lost eleven dollars on every box.
      HOST: Couldn't you raise prices?
      TOBIAS: We tried, and a third left in a month. These aren't wealthy people. The whole plan was that insurers would pay, and after two years of meetings we had one pilot.
      HOST: What did your co-founder think?
      TOBIAS: Amara wanted to keep going. She thought we were six months from a contract, and she might have been right. The board sided with me. We didn't speak for most of a year. We're okay now.
      HOST: And the investors?
      TOBIAS: Got back about thirty cents on the dollar. One of them told me it was the first time anybody had returned anything. Staff got three months' pay, and we put all the recipes online for free.
      HOST: Biggest mistake?
      TOBIAS: Building our own kitchen. We should have rented. That was pure ego, mine.
      HOST: Would you found again?
      TOBIAS: Not soon. I work for one of those insurers now, funnily enough, and I finally understand why they never called back. Amara's started something in kidney testing, and I put in a small cheque.
  replies:
    - q: ""
      a: |
        Tobias explains that he wound up his {{popular but unprofitable=>profitable but unpopular}} food service for dialysis patients {{before=>after}} the cash ran out, as insurer funding {{barely materialised=>was withdrawn}}. His co-founder {{opposed=>proposed}} the move. Backers recouped {{under a third=>most}} of their stake, and he is now {{employed by=>suing}} an insurer.
    - q: Summarise his relationship with Amara
      a: |
        She believed a deal was half a year off, and he {{allows that she may have been=>insists that she was not}} correct, but directors backed {{him=>her}}. After a silence of {{many months=>two years}} they have {{made up=>stayed estranged}}, and {{he has invested in her=>she has invested in his}} new venture.
    - q: ""
      a: |
        Each box lost $11, and charging more drove away {{one customer in three=>two customers in three}}. Tobias blames {{his own=>Amara's}} vanity for the decision to {{construct=>lease}} a kitchen. On closing, the firm gave employees a quarter's wages and {{gave away=>sold}} its recipes{{=> to a hospital}}.
- language: en
  passages:
    - |
      Subject: Renewal of cargo policy
      Broker (Anselm): Dear Ms Quaye, your insurer has offered renewal at $58,000, up from $44,000. They cite your two theft claims, and rates are up about 10% across the market anyway. I approached four others. Three declined to quote. Meridian offered $49,000, but with a $25,000 deductible in place of your $5,000, and no cover for unattended vehicles.
      Quaye: Both thefts were from unattended vehicles, so that's useless to us. Does our insurer know that we've fitted trackers and stopped using the Route 9 truck stop? We've had nothing since March.
      Anselm: They didn't, and that's my oversight. I went back to them this morning. With proof of the trackers they'll come down to $53,000, or to $50,500 if you take a $10,000 deductible.
      Quaye: We'll take the higher deductible. Can we pay quarterly? Also, we start carrying pharmaceuticals in July.
      Anselm: Quarterly is fine, with a 3% charge. Pharmaceuticals are excluded at present and would need a separate extension. I'd guess $6,000 to $8,000, but please don't rely on that. Don't carry any until it's confirmed in writing.
      Quaye: Then we'll pay annually. Tracker invoices attached. Please bind the main policy before it lapses on Friday.
      Anselm: Received. I'll send the instruction this afternoon.
  replies:
    - q: ""
      a: |
        Facing a {{roughly one-third=>10%}} premium rise, Quaye chose to {{stay with her insurer=>switch to Meridian}} at $50,500 with a {{doubled=>$25,000}} deductible. The reduction came once {{anti-theft measures were disclosed=>she threatened to leave}}. She will pay {{in one go=>quarterly}}, and the broker {{is about to request=>has confirmed}} cover.
    - q: Why was the alternative quote rejected?
      a: |
        Meridian, the {{only one=>cheapest of three}} of four rivals to bid, was {{cheaper=>dearer}} but carried a {{fivefold=>twofold}} deductible. It also left out vehicles with nobody present, the circumstance of {{both=>one}} of the company's thefts{{=>, which cost $44,000}}.
    - q: Summarise the pharmaceuticals issue
      a: |
        The firm {{will begin=>began}} hauling medicines in July, cargo that the policy {{does not cover=>covers up to $8,000}}. Anselm gave {{a rough guess=>a firm quote}} of $6,000 to $8,000 for an add-on and warned against taking loads without {{written=>verbal}} confirmation{{=> from the regulator}}.
- language: en
  passages:
    - |
      School board, public session
      Superintendent Ames: The proposal is to move the high school start from 7:25 to 8:30 next fall. Since we share buses, the elementary schools would move earlier, to 7:45. In our survey 64% of high school parents were in favor, but only 38% of elementary parents.
      Dr. Rao, pediatrician: Teenagers can't simply go to bed earlier. Districts that did this have seen better attendance and fewer car crashes. The evidence on grades is more mixed.
      Coach Bell: We have no lights on two of our fields. In November we'd lose half of every practice.
      Ms. Tull, parent: My six-year-old would be at the bus stop in the dark. And my teenager is my after-school childcare, and would now get home after her.
      Student representative: Most of us want it. Those with jobs are worried.
      Member Ortiz: What would it cost to add buses and leave the little ones alone?
      Ames: About $900,000 a year, and we're already eleven drivers short.
      Member Chen: I support the goal, but I can't vote for this version. I move that we ask staff to model an 8:10 start and report in February.
      Ortiz: I'll second, reluctantly. We've been studying this for three years.
      The motion carried five to two. The board then approved the roofing contract without discussion.
  replies:
    - q: Summarise what was decided
      a: |
        Trustees {{held off on=>adopted}} the 8:30 high school start and, on {{Chen's=>Ortiz's}} motion, voted {{5-2=>unanimously}} to have staff {{study=>introduce}} an 8:10 compromise by February. A roofing deal passed {{with no=>after lengthy}} debate.
    - q: Summarise the arguments on each side
      a: |
        A children's doctor cited gains in attendance and road safety elsewhere, {{while calling the academic evidence uneven=>along with clear gains in grades}}. {{A coach=>The superintendent}} feared losing training time on {{unlit=>flooded}} pitches. One mother objected that her {{young child=>teenager}} would wait for the bus before daylight, and the student delegate said {{a majority of=>few}} classmates back the change.
    - q: ""
      a: |
        Letting teens start {{about an hour=>two hours}} later would force younger pupils to begin sooner, because {{the schools use the same buses=>of state rules}}. {{Most=>A minority of}} high school parents approve, unlike those at elementary level. Extra vehicles would run to some $900,000 {{annually=>as a one-off}}, and drivers are {{already scarce=>threatening to strike}}.
- language: en
  passages:
    - |
      Sparse retrieval is a stronger baseline than reported
      Neural retrievers are commonly said to outperform keyword search by a wide margin. We re-examine 31 published comparisons and find that 24 used the keyword baseline with default settings, while tuning the neural system extensively. Giving both the same tuning budget shrinks the average gap from 11.2 points to 4.1.
      The remaining advantage is uneven. Neural models lead clearly on conversational questions, but trail on queries containing product codes or rare names. On three legal and patent collections that were not represented in their training data, they lose to keyword search outright. A simple combination of the two beats either alone on 15 of 17 datasets, at the cost of maintaining two indexes. Keyword search used about one fortieth of the energy per query.
      We also found test questions duplicated in the training data of two popular models; removing them lowered those models' scores by about 2 points. We have no reason to think that the overlap was deliberate, and the maintainers of one have since issued a corrected release.
      Our experiments are limited to English and to models under one billion parameters, and larger ones may behave differently. We do not argue that neural retrieval is without value. We ask that reviewers require tuned baselines. Code will be released upon publication.
  replies:
    - q: ""
      a: |
        The paper argues that neural search's lead has been {{overstated=>understated}} since {{most=>all}} earlier comparisons left the keyword rival untuned. On equal terms the margin {{falls by over half=>disappears}}. A hybrid wins {{nearly everywhere=>on every dataset}}, and the authors {{call for fairer baselines=>recommend abandoning neural methods}}.
    - q: Where does each approach do best?
      a: |
        Learned models excel at {{chatty questions=>rare names}}, whereas term matching is ahead for {{item codes=>conversational queries}} and on {{unfamiliar legal and patent=>medical}} material. The {{keyword=>neural}} method also needs {{a small fraction=>about half}} of the power.
    - q: Summarise the contamination finding and limitations
      a: |
        Two widely used models had seen test items in training, {{seemingly by accident=>apparently on purpose}}, which inflated results by around {{two=>four}} points; {{one has=>both have}} been fixed. The study covers {{only English=>17 languages}} and smaller models, and its code {{is not out yet=>is already public}}.
- language: en
  passages:
    - |
      A tent, the night before a battle. QUEEN ISAURE studies a map. Enter MARSHAL BRUNE with a prisoner, CORIN.
      BRUNE: Taken at the ford, madam, with this in his boot. A letter from your brother to our own Lord Sele.
      ISAURE: Saying?
      BRUNE: Thanking him for his promise to hold back the cavalry tomorrow. Give me leave and Sele hangs by dawn.
      ISAURE: Boy, how were you taken?
      CORIN: I was singing, lady.
      ISAURE: A spy who sings. Who told you to cross at the ford, where all my sentries are?
      CORIN: The Duke himself. He gave me a gold piece, and said I might sing if I was frightened.
      ISAURE: You see, Brune? My brother meant this to be read. He would have me hang my best horseman for him.
      BRUNE: Or he knows that you would think so.
      ISAURE: He never thought two moves ahead in his life. Still. Sele shall keep his command, and you shall ride beside him.
      BRUNE: And if he slows?
      ISAURE: Then you'll be near enough to ask him why. He is to hear nothing of this.
      BRUNE: And the boy?
      ISAURE: Feed him. At first light send him back, to say that he saw a gallows built and a lord upon it.
      CORIN: But I didn't, lady.
      ISAURE: Here are two gold pieces. Look again.
  replies:
    - q: ""
      a: |
        On the eve of battle, a captured letter suggests that Lord Sele {{has pledged to betray=>has been betrayed by}} the Queen. {{Brune=>Corin}} wants him executed, but Isaure {{concludes=>gets the boy to confess}} that her {{brother=>husband}} planted it. She {{leaves Sele in post under watch=>strips Sele of his command}} and pays the courier to report {{a hanging that never took place=>that the letter was delivered}}.
    - q: Why does the Queen doubt the letter?
      a: |
        The messenger was sent {{by the Duke=>by Sele}} to the {{most heavily=>least}} guarded crossing and told he could sing, so she infers he was meant to be caught. {{Her marshal=>The prisoner}} raises the chance of a double bluff, {{but she thinks the Duke too simple for that=>and she agrees that the Duke is cunning enough}}{{=>, recalling their childhood chess games}}.
    - q: What orders does she give?
      a: |
        Brune is to {{stay alongside=>replace}} Sele, who must be {{kept in the dark=>told everything}}. Corin is to be {{given food=>flogged}} and released at {{daybreak=>midnight}}, with {{double=>half}} the gold that the Duke gave him.
- language: en
  passages:
    - |
      Employee reviews: Halcyon Customer Care
      Agent, 2 years, current: Pay is a bit above other call centres and always on time. Every second is tracked, including toilet breaks. My team leader is lovely, but it's luck who you get.
      Agent, 5 months, former: Three weeks of training and then you're on your own. I was told the job was remote, and after two months they ordered us in three days a week. That's why I left.
      Team leader, 6 years, current: I started on the phones, as did nearly all the managers. They paid for my diploma. Targets were raised twice this year with no explanation, and I'm the one who has to sell that.
      Agent, 1 year, former: The bonus is nearly impossible. I got it once. One sick day wipes it out for the quarter, so people come in ill. Made friends for life, though.
      IT support, 3 years, current: Systems are ancient and crash weekly. A replacement has been promised since I joined. Rumour is that the night shift is going overseas.
      Agent, part time, current: They've been really flexible around my son's hospital appointments. Free fruit, if you're quick.
      Company response: We are reviewing the sickness rule and will report back in the spring. There are no plans to move any roles abroad.
  replies:
    - q: ""
      a: |
        Staff credit Halcyon with {{slightly better than typical=>industry-leading}} wages and {{promotion from within=>modern systems}}, but dislike close surveillance and {{rising=>vague}} targets. One person quit over {{a reversal on home working=>poor training}}. The employer {{denies=>confirms}} talk of offshoring.
    - q: Summarise what is said about the bonus
      a: |
        {{An ex-employee=>A team leader}} who earned it {{just once=>every quarter}} says a single day off ill forfeits {{three months'=>a year's}} worth, {{so staff work while unwell=>so staff rarely fall ill}}. Management {{is looking again at=>has scrapped}} the policy.
    - q: What are the positives?
      a: |
        A supervisor of {{six=>two}} years had a qualification {{funded by the firm=>paid for by a loan}} and says {{almost every=>every}} manager began as an agent. A part-timer values leeway for {{a child's medical visits=>university classes}}, and a leaver mentions lasting friendships{{=> and good parties}}.
- language: en
  passages:
    - |
      A wildfire that has burned 9,000 hectares in the Serra Alta hills is now 60% contained, authorities said on Wednesday, as cooler air and light rain helped some 700 firefighters.
      Residents of three of the five evacuated villages were allowed home in the morning. Those from Pedral and Vila Cova must wait until power lines have been made safe. Thirty-one houses have been destroyed, most of them holiday homes. No residents have died, but two firefighters are in hospital after their truck overturned; both are stable.
      The fire started on Saturday beside a railway line. Investigators are examining whether sparks from a freight train's brakes were responsible. A man questioned on Monday has been released and is no longer a suspect.
      The mayor of Pedral, Ms Antunes, said that aircraft did not arrive until five hours after the first call. The civil protection agency replied that smoke had made flying unsafe, and that its planes were also committed to two other fires. Two more aircraft lent by a neighbouring country arrived on Tuesday.
      The prime minister, who is to visit on Friday, has promised to pay for rebuilding main residences. Forecasters warn that heat and strong winds could return at the weekend, and commanders said that they would not be reducing crews.
  replies:
    - q: ""
      a: |
        Milder weather has helped crews bring {{more than half=>all}} of the Serra Alta blaze under control, and people from {{three=>five}} villages have been let back. Some thirty homes, {{mainly holiday properties=>mainly main residences}}, were lost, and two {{firefighters=>residents}} were hurt. Conditions {{may=>will}} worsen again by the weekend.
    - q: What caused the fire?
      a: |
        The origin {{is still being investigated=>has been established}}, with attention on the brakes of a {{goods=>passenger}} train, since it began {{next to the tracks=>in Pedral}} on Saturday. A man{{=> from Vila Cova}} who was interviewed {{has been cleared=>remains in custody}}.
    - q: Summarise the official response and criticism of it
      a: |
        {{Pedral's mayor=>The prime minister}} complained of a five-hour wait for planes, which the agency attributed to {{smoke and competing emergencies=>budget cuts}}. Foreign aircraft {{have since come=>have been requested but not arrived}}. The premier {{will tour the area on Friday=>toured the area}} and has pledged to fund reconstruction of {{primary homes=>every property}}.
