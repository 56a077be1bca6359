- language: en
  passages:
    - |
      Incident review, checkout outage
      Noor: Timeline first. Checkout was down from 09:12 to 10:05. We lost an estimated 3,400 orders, though some of those people came back later.
      Stefan: The certificate on the payment gateway expired. The renewal job had been failing for three weeks, and its alerts went to a channel we archived in the reorg.
      Noor: Why did it take fifty minutes?
      Stefan: Because there'd been a deploy at nine, and I assumed that was it. I rolled back, which took twenty minutes and did nothing. Then Wen noticed the handshake errors.
      Wen: Only because a customer pasted one into a support ticket.
      Noor: This is blameless, the rollback was a reasonable guess. Any data exposed?
      Wen: None. And nobody was charged twice, I checked.
      Noor: Actions?
      Stefan: Alerts are already repointed to the on-call pager. I'll audit the other certificates by Friday. There are about sixty.
      Wen: I'd like to move to the managed service, so that we never do this by hand.
      Noor: That's a quarter's work. Write it up and we'll look at it in planning, no promises. Support wants to send a ten percent voucher.
      Stefan: To everyone?
      Noor: Only those with a failed payment. I've approved it, it goes out tomorrow. And the status page stayed green throughout, which is embarrassing. I'll take that one.
  replies:
    - q: ""
      a: |
        Customers could not pay for {{just under an hour=>most of the day}} because {{a certificate lapsed=>of a faulty deploy}}, and warnings had been going to {{a retired channel=>the on-call pager}}. Recovery was slowed when {{Stefan=>Wen}} reverted an unrelated release. {{No=>A little}} data leaked. Affected shoppers {{will get=>have received}} a discount.
    - q: Summarise the action items
      a: |
        Alert routing {{has been fixed=>will be fixed by Friday}}, and Stefan is to check some {{five dozen=>sixteen}} other certificates. Wen's idea of a managed service {{will merely be considered=>was approved for next quarter}}. {{Noor=>Wen}} takes on the status page, which {{never showed=>was slow to clear}} the failure.
    - q: How was the cause found?
      a: |
        A rollback{{=> ordered by Noor}} used up {{twenty=>fifty}} minutes to no effect, a step Noor called {{sensible=>careless}}. {{Afterwards=>Before that}}, Wen saw the telltale error in {{a shopper's message to support=>the monitoring dashboard}}.
- language: en
  passages:
    - |
      Lumen Biologics, second-quarter call
      Dr. Sato, CEO: Our migraine drug Veltra had sales of $96 million, up 31%, and about a third of prescriptions now come from family doctors. On the pipeline, I'm disappointed to say that LB-204 did not beat placebo in the mid-stage eczema trial. There were no safety problems, but we are ending the program. Our late-stage study of Veltra in adolescents is fully enrolled, with results due in the first half of next year.
      Mr. Quigley, CFO: Net loss narrowed to $22 million from $47 million. We have $380 million in cash, which we believe takes us to profitability without issuing shares. About $8 million of this quarter's sales was wholesalers stocking up, and that should reverse next quarter. Ending 204 saves about $30 million next year, and some 45 roles will go.
      Analyst: Europe?
      Sato: We filed in May. We'd expect a decision in about twelve months, and we'd prefer to launch with a partner. We're in early talks with several.
      Analyst: A competitor's pill launches in the fall. Will you have to discount?
      Quigley: We've assumed somewhat higher rebates. But theirs is daily and ours is a monthly injection, and we think they appeal to different patients.
      Analyst: Any comment on takeover rumors?
      Sato: We don't comment on those.
  replies:
    - q: ""
      a: |
        Lumen {{more than halved its loss=>swung to a profit}} as revenue from its {{migraine=>eczema}} treatment grew by nearly a third, {{helped a little=>held back}} by distributor stockpiling. It is dropping a skin drug {{for lack of efficacy=>over safety problems}}, costing about 45 jobs. Executives {{see no need to=>plan to}} raise equity.
    - q: Summarise the pipeline and regulatory news
      a: |
        LB-204 {{did no better than=>did worse than}} a dummy treatment in a {{mid=>late}}-stage test. A trial of Veltra in teenagers has {{finished recruiting=>reported positive results}}. European clearance was {{applied for=>granted}} in May, and partnership discussions are {{preliminary=>nearly complete}}.
    - q: What did they say about competition and a takeover?
      a: |
        {{Quigley=>Sato}} has budgeted for {{moderately=>sharply}} bigger rebates once a rival {{tablet=>injection}} arrives, yet {{believes=>cited surveys showing}} the two products suit distinct groups. The chief executive {{would not discuss=>denied}} buyout speculation.
- language: en
  passages:
    - |
      Reviews of the novel The Salt Clerk, by I. M. Rourke
      Fenella: I nearly gave up in the first hundred pages, which are mostly about customs ledgers. So glad I didn't. Once the sister turns up it's unputdownable, and I cried at the end.
      Mo: Not a patch on her first book. The prose is as lovely as ever, but I guessed the twist by chapter six, and the villain is a cartoon.
      Harriet: Our book club split down the middle. I loved the period detail. My grandfather worked in a port office and it rang completely true. Could have used a list of characters, since three of them are called John.
      Dev: Listened to the audiobook. The narrator is superb, apart from a dreadful Irish accent. At 19 hours it's too long by about a quarter.
      Cass: Marketed as a thriller, and it is not one. That's the publisher's fault and not the author's. As a quiet study of guilt it's the best thing I've read this year. I hear there may be a TV series.
      Piotr: Did not finish. No quotation marks, and the timeline jumps about for no reason that I could see. The cover is gorgeous, which is why it gets two stars and not one. Gave my copy to a neighbour, who adored it.
  replies:
    - q: ""
      a: |
        Readers are {{divided over=>united in praise of}} Rourke's {{novel=>debut novel}}. Admirers cite its authentic setting and {{moving conclusion=>gripping opening}}, whereas critics mention a {{predictable=>baffling}} twist and {{excessive length=>a rushed ending}}. One reviewer faults {{the publisher=>the author}} for billing it as a thriller.
    - q: Summarise the negative comments
      a: |
        Mo ranks it {{below=>above}} the writer's debut and finds the antagonist crude, {{while still admiring=>and also dislikes}} the style. {{Piotr=>Fenella}} abandoned it over punctuation and chronology. Harriet would have liked help telling {{three namesakes=>three sisters}} apart, and Dev winced at {{one accent in=>the whole of}} the narration.
    - q: ""
      a: |
        Fenella was won over {{after a slow start=>from the first page}}, and Cass names it a favourite of {{the year=>all time}}, adding that a screen version {{is rumoured=>is being filmed}}. Harriet, whose {{grandfather=>father}} did port office work, vouches for its accuracy, {{though only about half her reading group agreed on the book=>and her whole reading group loved it}}.
- language: en
  passages:
    - |
      Zoe: how was the interview???
      Hamid: weird. good weird? they were 40 mins late starting
      Zoe: ugh
      Hamid: then the head of design walks in and it's Clare. from my old job
      Zoe: Clare whose presentation you accidentally deleted??
      Hamid: the same. she brought it up within a minute, but she was laughing
      Zoe: how did the portfolio go
      Hamid: they loved the hospital signage project. I totally blanked on the question about managing people though
      Zoe: you trained both our interns!
      Hamid: I KNOW, thought of it on the bus home
      Zoe: put it in your thank you email
      Hamid: ooh. ok will do tonight
      Zoe: money?
      Hamid: 48, so 6 more than now. but it's four days in the office and it's an hour each way
      Zoe: hmm. you'd spend half the raise on trains
      Hamid: more like a third, I worked it out
      Zoe: when do you hear
      Hamid: they've two more people to see, so end of next week. if I get through there's a task
      Zoe: would you take it
      Hamid: honestly 60/40 yes. don't say anything to Martin, he thinks I was at the dentist
      Zoe: he asked me how your tooth was. I said it looked painful
      Hamid: you're a true friend
      Zoe: I'm a friend who expects lunch
  replies:
    - q: ""
      a: |
        Hamid tells Zoe that one of his interviewers was {{an ex-colleague=>his former boss}} whose presentation he once wiped {{by mistake=>out of spite}}. His work samples went down well, but he fumbled a question on {{leadership=>signage}}. He {{leans towards accepting if offered=>has been offered}} the job, and Zoe has {{covered for him with=>told the truth to}} Martin.
    - q: Summarise the pros and cons of the job
      a: |
        It pays {{48, up from 42=>54, up from 48}}, but means {{two hours=>one hour}} of travel in total on {{four=>five}} days a week. By {{his=>Zoe's}} calculation, fares would swallow about a third of the increase{{=> after tax}}.
    - q: What happens next?
      a: |
        At {{Zoe's=>Clare's}} suggestion, Hamid {{will mention=>has mentioned}} his coaching of interns in a follow-up note. With {{a couple of=>no}} candidates still to be seen, news should come late {{next=>this}} week, and success would lead to {{an exercise=>an immediate offer}}.
- language: en
  passages:
    - |
      Physiotherapy progress note, visit 6. 34-year-old amateur footballer, 14 weeks after reconstruction of the right anterior cruciate ligament with a hamstring graft.
      Subjective: Pain 1/10 day to day, down from 4/10 at the last visit. Knee swelled for two days last week after he helped a friend move house. No giving way. Doing home exercises about three times a week rather than the five prescribed; blames a new baby. Back at his desk job full time. Admits to one short jog, against advice. Keen to play in a tournament in June, which would be seven months after surgery.
      Objective: Full extension. Flexion 128 degrees, against 140 on the left. Trace effusion. Quadriceps strength 68% of the other side. Single-leg squat shows the knee drifting inward. Scar well healed.
      Assessment: Range is on track; strength is somewhat behind. Not ready to run, for which we need 80% and no swelling. I told him that June is unrealistic and that returning before nine months carries a higher risk of re-rupture. He was disappointed but accepted this.
      Plan: Shorten the home programme to four exercises so that it fits in 15 minutes. Add leg press and stationary cycling. Retest strength in four weeks. Surgeon's review is on 12 March; I will write beforehand. No brace needed.
  replies:
    - q: ""
      a: |
        Some three months after {{right=>left}} knee ligament surgery, the patient has {{much less=>no}} pain and good movement, but his thigh strength {{lags=>is ahead of schedule}}. He has been exercising {{less=>more}} often than instructed, citing {{a newborn=>long office hours}}. He {{reluctantly accepted=>rejected}} that a June comeback is not feasible.
    - q: Summarise the plan
      a: |
        His routine will be {{trimmed to a quarter of an hour=>extended by 15 minutes}}, with {{an exercise bike=>swimming}} and leg press introduced. Running must wait until the swelling is gone and strength reaches {{four fifths=>68%}} of the good leg. The therapist {{will update=>has updated}} the surgeon and remeasure in about {{a month=>nine months}}.
    - q: Were there any setbacks?
      a: |
        The joint puffed up for {{a couple of days=>two weeks}} following {{a friend's house move=>a football match}}, although it {{has not buckled=>buckled only once}}. He also confessed to {{a single brief run=>regular runs}} {{contrary to=>in line with}} instructions.
- language: en
  passages:
    - |
      Voters in the city of Maren have narrowly rejected a plan to charge drivers for entering the centre. With all ballots counted, 51.6% opposed the scheme, on a turnout of 58%, the highest for a local referendum there.
      The charge of four euros a day would have paid for a second tram line. Central districts backed it by two to one, but it was heavily defeated in the outer suburbs, where buses are infrequent.
      Mayor Elke Dorn, who had championed the plan, said that she would respect the result although it is not legally binding. She dismissed calls to resign. "We asked people to pay first and ride later, and I think that was our mistake," she said.
      The No campaign was led by a driving instructor, Bastian Roth, and financed largely by retailers. He called the result a victory for people who start work before the first bus. Supporters of the charge have complained to the election commission about a leaflet which claimed that the fee would double within two years. The commission has not said whether it will investigate.
      The city still has to meet national limits on nitrogen dioxide by 2029, and officials say that a ban on older diesel cars is now one of several options. The tram project is suspended until other funding can be found.
  replies:
    - q: ""
      a: |
        Maren's proposed congestion fee was defeated {{by a slim margin=>in a landslide}}, sunk by {{outlying=>central}} neighbourhoods. The mayor will abide by the {{advisory=>binding}} vote {{but is staying on=>and is stepping down}}. A new tram route is {{on hold=>scrapped for good}}, and curbs on old diesels {{are a possibility=>will follow}}.
    - q: Summarise the campaign and the complaint
      a: |
        Opposition was fronted by Roth, who {{teaches people to drive=>drives a bus}}, with money {{mostly=>entirely}} from {{shop businesses=>car makers}}. The {{losing=>winning}} side has objected to a flyer {{=>falsely }}predicting a doubling of the charge, and {{it is unknown whether an inquiry will follow=>an inquiry is under way}}.
    - q: ""
      a: |
        On a {{record=>low}} turnout for a local referendum, residents turned down a €4 {{daily=>hourly}} toll, which {{Dorn=>Roth}} puts down to {{asking for money before delivering the service=>a misleading leaflet}}, while air quality rules for 2029 {{still apply=>have been relaxed}}.
- language: en
  passages:
    - |
      Oral history interview with Mrs Adeyemi, retired telephone operator
      Q: How did you come to the exchange?
      A: By accident. I went with my cousin to keep her company at her interview, and they took me and not her. She didn't forgive me for a year. That was 1961, I was seventeen.
      Q: What was the training?
      A: Six weeks, mostly on how to speak. They measured your arms, too, to see if you could reach the top of the board.
      Q: Was it strict?
      A: You put your hand up to go to the lavatory. The supervisor, Miss Crane, we were terrified of her. But when my father died she paid my train fare home out of her own purse, and never mentioned it again.
      Q: Did people listen in?
      A: It was a sacking offence. Some did. I never, well, I never did on purpose.
      Q: You were there during the flood.
      A: In sixty-eight. Five of us stayed two nights with water on the ground floor, putting through the emergency calls by candlelight. The engineers got a medal. We got a box of chocolates.
      Q: And when it went automatic?
      A: Seventy-four. Eighty girls, and they kept twelve. I was offered a place in directory enquiries but I'd had enough, and I went to train as a midwife. I still think people were politer when there was a person on the line.
  replies:
    - q: ""
      a: |
        Mrs Adeyemi recalls being hired as a teenager {{instead of=>along with}} the cousin she had accompanied. She describes rigid discipline under a {{feared yet generous=>feared and stingy}} overseer. When machines took over {{thirteen=>seven}} years after she joined, she {{chose to leave=>was dismissed}} for {{midwifery=>directory enquiries}}.
    - q: Summarise what she says about the flood
      a: |
        In {{1968=>1974}} she and {{four=>eleven}} colleagues kept urgent calls going for two nights {{by the light of candles=>using a generator}}. {{The engineers were decorated while the operators got sweets=>The operators were decorated while the engineers got sweets}}{{=>, which prompted a formal protest}}.
    - q: ""
      a: |
        Training at the exchange centred on {{diction=>wiring}}, and eavesdropping, which could cost you your job, {{went on among some staff=>never happened}}. Miss Crane {{personally funded=>docked her wages for}} the interviewee's trip home after her {{father's=>mother's}} death. {{Most=>Twelve}} of the eighty posts vanished with automation, and {{she feels manners have declined since=>complaints of rudeness rose afterwards}}.
- language: en
  passages:
    - |
      Discovery call: Fenwick Fleet Cards and Oduya Plumbing
      Rep: How many vans are you running?
      Mrs Oduya: Fourteen, and two more coming in spring, both electric. Right now the lads pay for fuel themselves and bring me receipts. I lose every other Sunday to it.
      Rep: Our card gives you one weekly invoice and feeds straight into your accounts package. It's three cents a litre off at about 70% of stations.
      Mrs Oduya: The one by our yard is a Petrona.
      Rep: Petrona accepts the card, but there's no discount there, I'm afraid.
      Mrs Oduya: Hm. Charging?
      Rep: Public chargers, yes. Home charging reimbursement is in a pilot, and I can't give you a date.
      Mrs Oduya: I had a fellow last year filling up his wife's car on us. Could it stop that?
      Rep: It can't stop it outright, but it asks for the mileage and flags anything odd. Customers tell us they save up to ten percent.
      Mrs Oduya: Fees?
      Rep: Two dollars a card a month, no minimum term. There is a credit check.
      Mrs Oduya: I'm not rolling it out to everyone. Give me four cards for two months and we'll see. My husband does the banking, so he'll have to sign.
      Rep: I'll email the form today, and I'll waive the fees for the trial.
  replies:
    - q: ""
      a: |
        A plumbing business with {{fourteen=>sixteen}} vans on the road wants to escape {{time-consuming receipt handling=>its current card provider}}. Mrs Oduya opts for a {{small two-month test=>fleet-wide rollout}}, {{free of card charges=>at two dollars a card}}. The paperwork {{still needs her husband's signature=>has been signed by her husband}}.
    - q: Summarise the product's limitations
      a: |
        The station beside the depot {{takes the card but at full price=>refuses the card}}. Paying staff back for charging {{at home=>in public}} is only being trialled, {{with no launch date=>with launch due in spring}}. Misuse {{can be highlighted but not prevented=>is blocked automatically}}, a concern since {{a worker=>her husband}} once fuelled a spouse's car at the firm's expense.
    - q: What did the rep claim?
      a: |
        The seller promised a single bill every {{week=>month}}, a link to bookkeeping software and a per-litre saving at {{most=>all}} forecourts, with {{no lock-in=>no credit check}}. {{Clients reportedly cut costs by as much as=>Clients are guaranteed to cut costs by}} a tenth{{=> in the first year}}.
- language: en
  passages:
    - |
      Ordinance 27: Outdoor dining and street performance
      1. A restaurant may place tables on the sidewalk under an annual permit, provided that a clear path of six feet remains. The fee is $12 per seat. Establishments with fewer than 20 indoor seats pay half.
      2. Outdoor service shall end at 10 p.m., or 11 p.m. on Fridays and Saturdays. Gas heaters are prohibited from January 1 of the second year after adoption; electric heaters are allowed.
      3. Structures built in parking lanes under the emergency order shall be removed within 120 days, unless the owner obtains an engineer's certificate.
      4. Street performers need no permit. They may not use amplification within 100 feet of a residence or school, nor remain at one spot for longer than two hours.
      5. A first violation shall result in a written warning, a second in a fine of $150, and a third within twelve months may result in suspension of any permit. Appeals go to the Licensing Board, and must be filed within 21 days.
      6. Fee revenue shall be spent only on sidewalk repair and curb ramps.
      7. The Director of Public Works may close any outdoor dining area for up to five days for snow removal or utility work, without compensation.
      Introduced by Councilmember Tran. First reading held March 4; the final vote has not been scheduled.
  replies:
    - q: ""
      a: |
        Tran's {{proposed=>newly adopted}} ordinance licenses sidewalk dining for a per-seat charge, {{discounted=>waived}} for small venues, with closing time an hour {{later=>earlier}} on Fridays and Saturdays. It phases out {{gas=>all}} heaters{{=> to cut emissions}}. Proceeds are reserved for {{walkway upkeep and ramps=>snow removal}}.
    - q: Summarise the rules for buskers and the penalties
      a: |
        Buskers {{can play without=>must obtain}} a licence but have to move on after {{two hours=>an hour}} and stay unamplified near {{homes and schools=>restaurants}}. Offenders are first {{cautioned=>fined $150}}, and a third breach in a year {{can=>automatically will}} get a permit suspended.
    - q: ""
      a: |
        Eateries would have to leave {{six=>twelve}} feet free for pedestrians and dismantle {{uncertified=>all}} emergency-era parking-lane structures in about {{four months=>three weeks}}. {{The public works chief=>The Licensing Board}} could shut terraces briefly for snow or utility jobs {{with no payout=>in return for a fee rebate}}.
- language: en
  passages:
    - |
      Handwriting, typing and recall in secondary school: a replication
      An influential earlier experiment reported that students who take notes by hand understand lectures better than those who type. We attempted to replicate it with 912 pupils aged 14 to 16 in eleven schools, a sample about eight times larger than the original. The analysis plan was registered in advance.
      Pupils watched two recorded history lessons, taking notes by pen in one and by laptop in the other, in random order. Laptops were disconnected from the internet. Tests followed immediately and after one week.
      Typists recorded 45% more words and copied more phrases verbatim, as in the original. Yet we found no difference in factual or conceptual scores at either time. What did predict performance was whether pupils reread their notes before the delayed test, although this was their own choice and may reflect motivation. In an exploratory analysis, pupils with dyslexia scored slightly higher when typing; this subgroup was small (n = 54) and the result needs confirmation. Sixty percent of pupils believed that they had learned more by hand.
      Our results do not speak to distraction, which may be the main cost of laptops in real classrooms, or to subjects that rely on diagrams. We see no basis for banning laptops on the grounds of note-taking alone.
  replies:
    - q: ""
      a: |
        A much {{bigger=>smaller}} rerun of a well-known study {{failed to confirm=>confirmed}} that pen beats keyboard for learning. {{Teenagers=>Undergraduates}} wrote more when typing but tested {{equally well=>worse}}, even though {{a majority=>few}} felt longhand had served them better. The work {{leaves open=>rules out}} the issue of distraction.
    - q: Summarise the secondary findings
      a: |
        Going back over notes {{was linked to=>was shown to cause}} test results, but pupils {{decided for themselves whether=>were randomly assigned}} to do it. There was a {{tentative=>firm}} sign that dyslexic children do {{a bit=>far}} better {{on a keyboard=>with a pen}}.
    - q: How was the study done?
      a: |
        In a {{preregistered=>government-funded}} design, over 900 pupils {{each tried both methods=>were each given one method}} during {{videos of history classes=>live history classes}}, with the computers {{offline=>online}}. They were quizzed straight away and again {{seven days=>a month}} on.
