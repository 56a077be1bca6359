- language: en
  passages:
    - |
      A footbridge over the River Ansel has been shut after inspectors found cracks in two of its six steel hangers. Harbury Council said the closure, which began on Monday, could last until the autumn.
      The bridge, opened in 1998, is used by about 4,000 people a day, many of them pupils at Oakfield School. They now face a 25-minute detour along a road with no pavement for part of its length.
      Councillor Mehta, who is responsible for transport, said a free minibus would run from next week. "Nobody wanted this, but we were told that keeping it open was not an option," she said.
      The cracks were discovered during a routine check. Engineers have not yet established the cause, although a residents' group believes that a lorry which struck one of the supports in January is to blame. The group's chairman, Colin Frayne, said he had written to the council three times about the bridge swaying and had received no reply.
      Repairs are estimated at £600,000. The council has applied to the government for half of the sum and expects an answer in June. A cafe owner on the east bank said her takings had fallen by a third since the barriers went up, and that she might have to let one of her two staff go.
  replies:
    - q: ""
      a: |
        A crossing used by {{thousands=>tens of thousands}} of pedestrians daily {{may=>will}} stay out of action until autumn after {{a scheduled inspection=>an emergency inspection}} revealed damage to {{a third=>most}} of its hangers. The local authority {{is seeking=>has secured}} state help with the £600,000 bill and {{has promised=>is already running}} a no-cost shuttle.
    - q: Summarise what is known about the cause
      a: |
        Why the steel cracked {{remains an open question=>has been established by engineers}}. {{Local campaigners=>Council inspectors}} point to a truck that hit the structure in January{{=> during a storm}}, and their leader, {{Frayne=>Mehta}}, says his {{repeated warnings about movement went unanswered=>three letters about swaying were rejected in writing}}.
    - q: What is the effect on local people?
      a: |
        Schoolchildren must take a route that {{partly=>entirely}} lacks a footway, a diversion of {{nearly half an hour=>nearly an hour}}. One {{=>family-run }}business on the {{eastern=>western}} side reports trade down by about {{33%=>two thirds}} and {{could shed=>has shed}} a worker.
- language: en
  passages:
    - |
      Priya: ok who's actually coming on Saturday, I need to tell the restaurant by 6
      Tom: me, and Jess if her shift gets swapped
      Dani: I'm in but I'll be late, dropping my brother at the airport at 7
      Priya: table's at 7:30, we'll order starters without you
      Dani: rude but fair
      Tom: is it still the Thai place?
      Priya: no they couldn't do more than four. It's Casa Lume now
      Tom: ugh the one with the tiny portions
      Priya: you went ONCE
      Dani: has anyone got Marco a present? it's his 30th, we can't just show up
      Tom: I saw a secondhand record player for 90, was going to look at it tomorrow
      Dani: I'd put in 30
      Priya: same. But check it works first, remember the bike
      Tom: the bike was fine apart from the brakes
      Priya: and does Marco still think it's just him and me?
      Dani: yep. I told him I'm away all weekend, he looked so sad
      Tom: who's doing cake
      Priya: restaurant charges 15 if you bring your own so I just ordered their tiramisu
      Dani: he likes that better anyway
      Priya: right, I'll say five and cancel one if Jess can't make it
      Tom: she'll know Thursday
  replies:
    - q: ""
      a: |
        The friends are arranging a surprise dinner for Marco's {{thirtieth=>fortieth}} at Casa Lume, as the Thai restaurant {{could not seat a group their size=>serves tiny portions}}. {{Dani=>Tom}} will be delayed by an airport run, and Jess {{may come, depending on work=>is coming, having swapped her shift}}. Tom {{intends to inspect=>has bought}} a used turntable as a joint gift{{=> because Marco collects vinyl}}.
    - q: Summarise the plans for the present and dessert
      a: |
        {{Tom=>Dani}} has spotted a {{pre-owned=>brand-new}} record player, and the other two offer {{a third=>half}} of the price each, with {{Priya=>Dani}} urging him to test it. To avoid a fee for outside cake, Priya {{has gone with the venue's=>will bring her own}} tiramisu.
    - q: ""
      a: |
        Priya {{is about to give the restaurant a headcount of=>has told the restaurant to expect}} five for Saturday {{evening=>lunch}}. The birthday boy expects to dine with {{her=>Tom}} alone, and Dani has {{pretended to be out of town=>let the secret slip}}. Whether Jess can join should be clear {{on Thursday=>by 6 today}}.
- language: en
  passages:
    - |
      Corvane Logistics, third-quarter call
      Ms. Adler (CFO): Revenue was $412 million, up 6% on last year. Operating margin slipped to 8.1% from 9.4%, almost entirely because of driver wages. Fuel was actually a small tailwind. Warehousing grew 19%, while long-haul declined 3%. We repaid $50 million of debt in the quarter.
      Mr. Okoye (CEO): We signed an agreement in September to buy Pell Cold Chain, and we expect to close in the first quarter, subject to antitrust review. In my view it is the best refrigerated network in the Midwest. We're narrowing full-year revenue guidance to $1.62 to $1.64 billion, which is the lower half of the previous range.
      Analyst: Can you pass the wage increases on?
      Adler: Partly. About 40% of contracts renew in January, and we'll be asking for mid-single-digit increases. I wouldn't assume we get all of it.
      Analyst: And the buyback?
      Okoye: Paused until Pell is done. The dividend is unchanged.
      Analyst: You lost a large retail account in July. Was that price?
      Okoye: No. They decided to run their own trucks. It was about 2% of revenue, and we've backfilled roughly half of that volume. I'd add that driver turnover is the lowest it has been in five years, and that is what the pay raise bought us.
  replies:
    - q: ""
      a: |
        Corvane's quarterly sales {{rose=>fell}} 6%, but profitability was squeezed by {{higher pay for drivers=>wages and fuel}}. Storage {{expanded strongly=>grew marginally}} while long-distance haulage {{shrank a little=>collapsed}}. Management now points to the {{bottom=>top}} part of its earlier annual forecast and {{has agreed to acquire=>has completed its purchase of}} a refrigerated carrier{{=> for $50 million}}.
    - q: Summarise the Q&A
      a: |
        {{The finance chief=>The chief executive}} expects to recoup {{only some=>all}} of the extra labour cost when {{two in five=>most}} contracts come up in January. {{Share repurchases=>Dividends}} are on hold pending the takeover. Okoye said a big retailer left {{to handle its own transport=>over price}}, and credited {{better pay for better retention=>low turnover with funding the raise}}.
    - q: What was said about Pell?
      a: |
        The deal for Pell, {{which the CEO regards as=>independently ranked as}} the {{Midwest's=>country's}} finest chilled network, was struck in {{September=>July}} and {{still needs=>has passed}} competition clearance, with completion anticipated in {{the first quarter=>the third quarter}}.
- language: en
  passages:
    - |
      Clinic note. 58-year-old man, bus driver, attends with six weeks of dry cough, worse at night. No fever, weight loss or haemoptysis. Denies chest pain. Occasional heartburn after large meals. Ex-smoker, stopped 12 years ago, 15 pack-years. Started ramipril eight weeks ago for hypertension. Wife reports loud snoring; patient denies daytime sleepiness. Father had lung cancer at 74, and the patient is worried that he has the same.
      Examination: comfortable at rest. BP 132/82, pulse 70, sats 97% on air. Chest clear. No clubbing, no lymph nodes. Throat mildly red. Weight 96 kg, up 2 kg since March.
      Impression: most likely ACE inhibitor cough. Reflux is a possible contributor. Malignancy unlikely, but imaging justified given smoking history and duration.
      Plan: stop ramipril, start losartan 50 mg daily. Chest X-ray requested, to be done within two weeks. Kidney function and potassium in 14 days. Advised smaller evening meals; offered omeprazole, which he declined for now as he prefers to change one thing at a time. Explained that the cough may take up to a month to settle. Fit to continue working. Review in six weeks, or sooner if he coughs blood or becomes breathless. Sleep questionnaire given, to bring back at review.
  replies:
    - q: ""
      a: |
        A {{former=>current}} smoker in his late fifties has a {{non-productive=>productive}} cough that began {{after=>before}} he went on a blood pressure drug, which is {{the probable=>the confirmed}} culprit. His lungs sounded normal{{=> and his X-ray was clear}}. He is being moved {{from ramipril to losartan=>from losartan to ramipril}}.
    - q: Summarise the plan
      a: |
        Besides a change of antihypertensive, he is to have chest imaging and blood tests {{in the next fortnight or so=>at the six-week review}}. He {{turned down=>was started on}} omeprazole{{=> for fear of side effects}} and was told to eat {{more lightly at night=>less salt}}. He {{can keep driving his bus=>is signed off work}} and should return early if short of breath.
    - q: ""
      a: |
        The patient, who fears cancer because {{his father=>his wife}} had it, has been coughing for {{about a month and a half=>eight weeks}}, mostly {{overnight=>after large meals}}. The clinician thinks a tumour {{improbable=>impossible}} but has ordered a {{radiograph=>CT scan}}. {{His spouse=>He}} reports snoring, and he has a sleep form to complete.
- language: en
  passages:
    - |
      A BILL to protect tenants from undisclosed charges.
      Section 1. This Act may be cited as the Plain Rent Act.
      Section 2. A landlord who owns more than ten dwelling units shall state in every advertisement the total monthly cost, including all mandatory fees. Utilities billed by metered use need not be included.
      Section 3. An application fee may not exceed $35 or the actual cost of screening, whichever is less. The fee shall be refunded within 14 days if no screening is carried out.
      Section 4. A late fee may not be charged until rent is five days overdue, and may not exceed 4 percent of the monthly rent.
      Section 5. The Attorney General may bring an action for a civil penalty of up to $2,000 for each violation. A landlord who corrects a first violation within 30 days of notice is not liable for a penalty. A tenant may sue to recover any fee unlawfully collected, together with reasonable attorney's fees.
      Section 6. The Housing Department shall publish a model disclosure form, and shall report to the Legislature every two years on complaints received.
      Section 7. Nothing in this Act limits the amount of rent, or prevents a city from adopting stricter rules.
      Section 8. This Act takes effect on July 1 following enactment and does not apply to leases signed before that date.
  replies:
    - q: ""
      a: |
        The measure would make {{larger=>all}} landlords advertise an all-in monthly price, {{apart from=>including}} metered utilities, and would cap charges for {{applying and paying late=>applications and security deposits}}. It {{leaves rent levels alone=>also limits rent increases}} and {{lets municipalities go further=>overrides stricter city rules}}.
    - q: Summarise the enforcement provisions
      a: |
        {{The Attorney General=>The Housing Department}} {{can=>must}} pursue fines of {{at most=>at least}} $2,000 per breach, though {{first-time offenders=>any offenders}} who put things right within 30 days of being notified escape them. Renters can go to court for {{their money back=>triple damages}} plus legal costs.
    - q: ""
      a: |
        Under the Plain Rent Act{{=>, which passed in July}}, applicants would pay the {{lower=>higher}} of $35 and the real price of vetting, returned within {{two weeks=>30 days}} if no check is run. Penalties for overdue rent could start only after five days and would be {{limited to=>fixed at}} 4%. Earlier leases are {{exempt=>covered too}}, and lawmakers would get {{biennial=>twice-yearly}} complaint reports.
- language: en
  passages:
    - |
      Abstract. Short daytime naps are widely recommended to shift workers, but field evidence is thin. We followed 286 call-centre employees at three sites for 16 weeks. Teams were randomly assigned to a 20-minute nap break, a 20-minute walking break, or their usual schedule. The primary outcome was the rate of data-entry errors.
      Findings. Errors fell by 14% in the nap group and by 11% in the walking group relative to controls; the difference between the two interventions was not statistically significant. Benefits were concentrated among night staff, with little change on day shifts. Self-rated mood improved only in the walking group. Call volume per employee did not differ between arms, despite the time away from desks. About a quarter of those assigned to nap said they rarely fell asleep, and some reported grogginess during the first ten minutes back at work. Sick leave was unaffected.
      Limitations. Participants could not be blinded, sleep was self-reported, and all sites belonged to a single employer, which provided the rooms but no funding. We speculate that simply leaving the screen accounts for much of the effect, although the design cannot test this. A longer trial with wrist-worn monitors is planned among hospital porters. Employers without space for rest rooms may find walking breaks a reasonable alternative.
  replies:
    - q: ""
      a: |
        In a {{randomised=>double-blind}} trial lasting roughly {{four months=>a year}}, both napping and strolling made call-centre staff more accurate, {{with no clear winner=>with naps significantly ahead}}. The gains came mainly {{at night=>on day shifts}}, and only {{walkers=>nappers}} felt happier. Output {{held steady=>dropped because of the time away from desks}}.
    - q: Summarise the weaknesses of the study
      a: |
        Workers {{knew=>did not know}} which group they were in, and their sleep was {{taken on their word=>measured with wrist-worn monitors}}. Just one company took part{{=>, and it paid for the research}}. The authors {{suspect=>show}} that time off-screen explains a good deal of the benefit, and {{intend to run=>have run}} a follow-up with {{porters=>nurses}}.
    - q: How did the nap group fare?
      a: |
        Those given time to doze made {{14%=>11%}} fewer mistakes than colleagues {{on a normal routine=>who went walking}}, although {{one in four=>most}} seldom dropped off and {{some=>all}} felt foggy {{briefly=>for hours}} afterwards.
- language: en
  passages:
    - |
      ACT TWO. A kitchen, before dawn. NORA is packing tins into a box. Enter EDMUND in his overcoat.
      EDMUND: You're up early.
      NORA: You're in late.
      EDMUND: I walked. I needed to think. Nora, I've seen Gault. He'll give us nine thousand for the shop.
      NORA: It's worth twenty.
      EDMUND: It was worth twenty when people came into it.
      NORA: Did you sign?
      EDMUND: I can't, can I? Mother put it in both our names. He wants an answer by Friday.
      NORA: And what would my dear brother do with his half?
      EDMUND: Pay what I owe.
      NORA: To whom?
      EDMUND: (after a pause) To Gault.
      NORA: (sitting) So he lends with one hand and buys with the other. How long?
      EDMUND: Since spring. I thought the roof would cost less. I didn't want you to know.
      NORA: You told me the insurance paid for the roof.
      EDMUND: Yes.
      NORA: I've a secret too, then. I was offered the post office at Denby. A month ago. I turned it down, because I thought you couldn't manage without me.
      EDMUND: Is it still open?
      NORA: I don't know. I might write. (She takes a tin back out of the box.) Go to bed. I'll speak to Gault myself, and I'm promising nothing.
      (He goes. She puts out the lamp.)
  replies:
    - q: ""
      a: |
        Edmund tells his {{sister=>wife}} that Gault has bid for their shop, at {{under half=>about double}} what she thinks it is worth. He then admits that {{he is in debt to the buyer=>the buyer is in debt to him}} over {{roof repairs=>gambling losses}}. Nora reveals she {{refused=>accepted}} a job elsewhere for his sake, and {{resolves to see Gault herself=>agrees to sign by Friday}}.
    - q: Summarise the secrets that come out
      a: |
        {{Edmund=>Nora}} has owed Gault money since {{spring=>their mother's death}}, having {{falsely claimed=>truthfully said}} that insurers covered the roof. Nora passed up a postal position in Denby{{=>, her home town,}} believing {{her brother could not cope alone=>she could not manage without him}}, and {{may=>will certainly}} now enquire about it.
    - q: ""
      a: |
        In a kitchen {{in the small hours=>at dusk}}, two siblings discuss a nine-thousand offer for the business they {{own jointly=>rent from their mother}}. Edmund, who {{cannot sell on his own=>has already signed}}, wants his share to {{clear a debt=>move to Denby}}. The scene closes with Nora sending him off to sleep{{=> in tears}} and making no commitment.
- language: en
  passages:
    - |
      Reviews: Brisa 400 cordless vacuum
      ★★★★★ Hana: Light enough to carry upstairs in one hand. Brilliant on wooden floors. I've had it eight months and use it daily.
      ★★☆☆☆ Greg: The box says 45 minutes. I get 30 on normal and about 8 on boost, and you need boost for any carpet. Takes four hours to recharge.
      ★★★★☆ Lucia: Quiet enough to use while the baby sleeps. The bin is tiny, I empty it twice per clean. Wall mount was easy to put up.
      ★☆☆☆☆ Owen: Trigger snapped after five weeks. To be fair, support answered the same day and offered a replacement, but I asked for my money back instead and am still waiting.
      ★★★★☆ Bea: Bought on sale for 149, wouldn't pay the full 220. The headlight shows up dust I wish I'd never seen. Battery is a bit short but my flat is small so it doesn't matter.
      ★★★☆☆ Sunil: Good on tiles, poor on my thick rug. Long hair wraps round the roller and has to be cut off. The filter is washable, which saves money. My old corded one had more suction, but I reach for this one more often because it's so handy.
  replies:
    - q: ""
      a: |
        Owners find the Brisa 400 {{easy to lift and effective on hard surfaces=>heavy but effective on carpet}}, and one praises {{how little noise it makes=>its roomy bin}}. {{A couple of them=>All of them}} mention limited running time. {{One buyer's=>Several buyers'}} trigger broke {{within two months=>after eight months}}{{=> when the cleaner was dropped}}.
    - q: Summarise the complaints
      a: |
        {{Greg=>Owen}} gets only {{two thirds=>a quarter}} of the advertised runtime in standard mode, while Lucia finds the dust container {{too small=>hard to open}}. Sunil has to snip hair from the brush and rates its pull {{below=>above}} that of his previous machine. Owen {{has yet to receive=>was refused}} his refund, {{despite a prompt=>after a slow}} response from customer service.
    - q: What do people say about value?
      a: |
        {{Bea=>Hana}} got hers {{at a discount=>as a gift}} and considers the list price of {{220=>149}} {{too steep=>fair}}. Another reviewer notes that being able to rinse the {{filter=>roller}} keeps costs down.
- language: en
  passages:
    - |
      From: Ingrid Saar (Tallow Software)
      Hi Ben, following Tuesday's demo, here's the quote: 120 seats at €28 a month on a two-year term, onboarding included. That pricing holds until 30 April.

      From: Ben Achterberg (Morrow Dental Group)
      Thanks Ingrid. The receptionists loved the scheduling screen. Two problems. Our finance director won't sign anything longer than a year, since we got stuck with our last supplier. And we need patient data hosted in the EU. Also, we'd only start with 80 seats, as the two northern clinics don't open until October.

      From: Ingrid
      EU hosting is standard, in Frankfurt. For one year and 80 seats the price would be €32, and onboarding would be €1,500. I can ask my manager about waiving that, but can't promise. Seats added later would be at the same rate. Text reminders, which you asked about in the demo, are on the roadmap for the third quarter.

      From: Ben
      €32 is workable if the onboarding fee goes. I should be honest that we're seeing one other vendor on Monday, who are cheaper but looked clunky to me. Could you send a reference from another dental customer? I'll take both offers to the board on the 22nd.

      From: Ingrid
      Will do, by Friday.
  replies:
    - q: ""
      a: |
        After Ben {{rejected a two-year commitment=>asked for a two-year commitment}}, Ingrid offered twelve months for {{fewer=>more}} users at a {{higher=>lower}} unit price. He can live with that {{provided the setup charge is dropped=>even with the setup charge}}, which she {{offered to raise with her boss=>has agreed to waive}}. The board {{has yet to choose between Tallow and a rival=>chose Tallow on the 22nd}}.
    - q: Summarise the customer's concerns
      a: |
        Morrow's {{head of finance=>board}} refuses multi-year deals {{after a bad experience with a previous vendor=>because cash is short}}. The group also insists that records stay in {{the European Union=>Germany}}, and needs {{forty=>eighty}} fewer licences at first since two sites {{are not yet open=>are closing in October}}.
    - q: ""
      a: |
        Tallow is pitching to a dental group whose {{front-desk staff=>dentists}} liked the demo. SMS reminders are {{planned=>already included}}. Ben is also talking to a {{less expensive=>pricier}} competitor {{that struck him as awkward=>that his receptionists found clunky}}, and {{Ingrid=>he}} is to supply a client reference by {{Friday=>Monday}}.
- language: en
  passages:
    - |
      HOST: You swam the Karsk Strait at fifty-one. Were you always a swimmer?
      DELIA: God, no. I learned at thirty-eight. I'd wrecked my knee running, and the physio said it's the pool or the sofa.
      HOST: And the first attempt didn't go well.
      DELIA: They pulled me out after nine hours, two miles short. Everybody assumes it was the cold, but it was seasickness. I couldn't keep my feeds down. My coach, Anders, made the call and I didn't speak to him for a week. He was right, obviously.
      HOST: What changed the second time?
      DELIA: I swapped the sugary drinks for plain broth, and we started at night, when the water's flatter. Eleven hours forty. My daughter was meant to be there at the finish but her train was cancelled, so I was greeted by one confused man with a metal detector.
      HOST: You raised some money too.
      DELIA: Eighteen thousand, for adult swimming lessons. We'd hoped for five. I honestly think every town should offer them free.
      HOST: And next?
      DELIA: People keep saying do it there and back. Absolutely not. I'm writing a book, slowly, about three chapters so far, and I'm still teaching maths four days a week, which is far more tiring.
  replies:
    - q: ""
      a: |
        Delia, who took up swimming {{in her late thirties=>as a child}} {{after a running injury=>and then injured her knee running}}, crossed the strait at the {{second=>third}} try. Her earlier bid was ended by {{nausea=>the cold}}. She collected {{more than triple=>just under}} her charity goal and {{is working on=>has published}} a book.
    - q: Summarise the two attempts
      a: |
        The first time, {{her trainer=>she herself}} halted the swim with two miles left, a decision she {{now accepts=>still disputes}}. She succeeded in {{under twelve=>nine}} hours after switching {{to broth=>from broth to sweet drinks}} and setting off in darkness for {{calmer seas=>warmer water}}. {{A stranger=>Her daughter}} met her at the end.
    - q: ""
      a: |
        A {{maths=>PE}} teacher{{=>, Delia Anders,}} describes {{completing=>setting a record on}} a long open-water swim aged 51. She {{believes lessons for grown-ups ought to be=>has made lessons for grown-ups}} free in every town and {{rules out=>is considering}} a two-way crossing.
