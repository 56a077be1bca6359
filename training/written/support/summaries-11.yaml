- language: en
  passages:
    - |
      A privately built lunar lander has touched down on the Moon but is lying on its side, its operator said on Friday. The craft, Heron 2, is sending data, though at a fraction of the intended rate because its main antenna points at the ground.
      Engineers at Altair Dynamics think that one leg caught the rim of a small crater. The laser altimeter had failed 12 minutes before landing, forcing the craft to rely on cameras. Four of its six instruments are working. A drill meant to search for ice cannot reach the surface, and a shoebox-sized rover built by students remains trapped inside.
      The mission was meant to last ten days, but the batteries are now expected to run out on Monday. Chief executive Noor Rahimi called it "eighty percent of a success". The company's first attempt crashed two years ago.
      The national space agency, which paid $95m to fly three of the instruments, said it had always accepted that low-cost missions carried more risk, and that its contract for a third flight stands. An independent analyst, Mr Coyle, said that tall, narrow landers were "asking to fall over".
      Altair's shares fell 22%. The firm says that it will study a wider base for Heron 3, currently scheduled for late next year. No pictures from the surface have been released so far.
  replies:
    - q: ""
      a: |
        Heron 2 reached the Moon but {{tipped over=>broke apart}}, {{possibly=>definitely}} after snagging a crater edge. {{Two thirds=>All}} of its instruments function, though the ice drill is {{unusable=>already digging}}. Its power should give out {{ahead of schedule=>after ten days}}.
    - q: ""
      a: |
        Altair's {{second=>first}} lunar attempt lost its height sensor {{shortly before=>just after}} touchdown and is now transmitting slowly. {{Its boss=>The space agency}} rated the mission largely successful, but investors {{sold off=>snapped up}} the stock. A broader footprint {{will be examined=>has been adopted}} for the next craft.
    - q: What did outsiders say?
      a: |
        The government agency, a {{$95m=>$22m}} customer, said it {{knew cheap missions were riskier=>had been misled about the risk}} and is {{sticking with=>reviewing}} the next flight. Coyle{{=>, a former astronaut,}} criticised the {{high, slim shape=>reliance on cameras}} of such landers.
- language: en
  passages:
    - |
      Jade: I think I've been scammed
      Marlon: what happened
      Jade: bought two tickets for Saturday off a girl in the fan group. 180. she's blocked me
      Marlon: oh no. how did you pay
      Jade: bank transfer. she said the app was charging her fees
      Marlon: ring your bank NOW
      Jade: on hold already. I feel so stupid, she sent a photo of her ID and everything
      Marlon: probably someone else's ID. you're not stupid, my brother lost 400 on a fake flat
      Jade: ok they've opened a case. up to 15 working days, and they said no guarantee
      Marlon: did you tell the group admin
      Jade: yes, she's been removed. two other people paid her for the same seats
      Marlon: report it to the police too, there's an online form
      Jade: tomorrow, I can't face it tonight. worst part is they were for Tia's birthday and I already told her
      Marlon: the venue sometimes releases extra tickets the day before. I'm off Friday, I can sit in the queue
      Jade: I can't afford to pay twice
      Marlon: I'll front it, pay me back when the bank does. or in instalments
      Jade: I'll cry
      Marlon: don't tell Tia anything till Friday
      Jade: no, I'm going to tell her now, I'd rather she didn't get her hopes up
      Marlon: your call
  replies:
    - q: ""
      a: |
        Jade paid 180 by {{direct transfer=>payment app}} for tickets to a seller who then cut contact. Her bank {{is investigating without promising a refund=>will refund her in 15 days}}, and she {{plans to tell=>has told}} the police. Marlon offers to {{lend=>give}} her the money and try for last-minute seats on {{Friday=>Saturday}}.
    - q: ""
      a: |
        A fraudster in a fan group sold the same seats to {{three=>two}} people in all and has been {{ejected=>arrested}}. Marlon consoles Jade by recalling how {{his brother=>he}} was once conned. The tickets were a birthday treat for Tia{{=>, her sister}}, whom Jade decides to tell straight away, {{against=>on}} his advice.
    - q: Why did Jade trust the seller?
      a: |
        The seller sent a picture of an identity document, which {{Marlon=>the bank}} {{guesses=>has confirmed}} belonged to another person, and explained away the payment method by citing {{app charges=>a frozen account}}{{=> and a sick relative}}. Jade now feels {{foolish=>blameless}}.
- language: en
  passages:
    - |
      Paediatric clinic note. Four-year-old boy, brought by both parents because nursery is concerned about his speech. He uses sentences of four to five words, but strangers understand only about half. He turns the television up and often says "what?". Five ear infections in the past year, the last one six weeks ago. Snores most nights; father has noticed no pauses in breathing. Born at term, and passed the newborn hearing screen. Plays well with other children, with good eye contact and pretend play. Mother is worried about autism, as a cousin has the diagnosis. Father smokes, outdoors only.
      Exam: height and weight on the 50th centile. Both eardrums dull, with fluid behind them. Tonsils moderately large. Hearing test today shows a mild to moderate conductive loss in both ears, worse on the right.
      Impression: glue ear, which probably accounts for the unclear speech. Nothing today to suggest autism.
      Plan: repeat the hearing test in three months, as about half of cases clear by themselves. If there is no better result, refer for grommets, with or without removal of the adenoids. Father would have liked surgery straight away but accepts waiting. Antibiotics and decongestants are not helpful. Speech therapy referral made today. Letter to nursery asking that he sit at the front. Swimming is fine. Father given details of the stop-smoking service.
  replies:
    - q: ""
      a: |
        A four-year-old's indistinct speech is {{likely=>certainly}} due to fluid in {{both ears=>the right ear only}}, which has dulled his hearing. The clinician saw {{no signs=>early signs}} of autism. He will be retested in three months, with grommets {{only if he has not improved=>to be fitted beforehand}}, and {{has been referred for=>has completed}} speech therapy.
    - q: Summarise the parents' concerns
      a: |
        His {{mother=>father}} feared autism because {{a cousin=>a sibling}} has it. His father {{wanted an immediate operation but agreed to hold off=>refused to consider an operation}} and reports {{no=>frequent}} gaps in the boy's breathing at night. It was {{the nursery's worry=>a failed newborn screen}} that prompted the visit.
    - q: ""
      a: |
        The boy, who has had {{five=>two}} ear infections in twelve months, is {{growing normally=>underweight}} and {{sociable=>withdrawn}}. Watchful waiting was chosen since {{roughly one case in two=>nearly every case}} resolves unaided, and he {{can still=>must not}} swim.
- language: en
  passages:
    - |
      Mirador Streaming, second-quarter call
      CEO Lachlan Frey: We added 1.9 million subscribers, for a total of 48 million. Nearly all the growth came from Latin America and Asia. At home we lost 200,000 after April's price rise, which was fewer than we'd feared. The plan with adverts now accounts for 45% of sign-ups.
      CFO Mei Tan: Revenue grew 13%. Operating profit was $110 million, flattered by about $40 million because the writers' dispute pushed production spending into next year. Advertising is growing, but more slowly than we told you it would; we have more viewers than we can sell. We wrote off $65 million on two cancelled series.
      Frey: The Glass Coast was our most watched show ever, and we've ordered two more seasons. We did bid for the football rights, and we were outbid. At that price I'm glad to have lost. We'll begin limiting password sharing in the autumn, starting with three small markets.
      Analyst: Do you expect cancellations from that?
      Tan: For a quarter or so, then a net gain, judging from what competitors have seen.
      Analyst: Why will you stop reporting subscriber numbers next year?
      Frey: Because revenue is the better measure. It's not that we expect them to fall.
      Analyst: Any more price rises?
      Tan: None this year.
  replies:
    - q: ""
      a: |
        Mirador gained almost two million customers, {{driven by overseas markets=>driven by its home market}}, and lifted sales by 13%. Profit was {{inflated=>depressed}} by delayed production costs, while ad income {{lagged=>beat}} its own forecasts. Curbs on shared logins {{start in the autumn=>caused 200,000 cancellations}}, and prices {{stay put for the rest of the year=>will rise again this year}}.
    - q: Summarise the content news
      a: |
        The Glass Coast broke {{the service's=>industry}} viewing records and is renewed for {{two seasons=>a final season}}. Axing a pair of shows cost {{$65=>$40}} million. Mirador {{lost the auction=>chose not to bid}} for football, an outcome Frey says he {{welcomes given the cost=>regrets}}.
    - q: ""
      a: |
        A spring price increase drove away {{fewer=>more}} domestic users than anticipated, and {{nearly half=>most}} of newcomers pick the ad tier. {{Tan=>Frey}} predicts only brief churn from the password crackdown, based on {{rivals' experience=>the firm's own trials}}. The company will cease publishing member counts, {{denying that it foresees=>admitting that it foresees}} a decline.
- language: en
  passages:
    - |
      Exit interview, warehouse operations
      HR (Colette): You've been with us seven years, Imre. Why now?
      Imre: People will assume it's money. The new place pays about the same. It's the rota. Since the software came in, I get my shifts five days ahead. I share custody of my daughter, and I can't plan anything.
      Colette: Did you raise it?
      Imre: Twice with Dean. He was sympathetic, but he said he can't override it. I don't blame him, he's the best manager I've had.
      Colette: He can, in fact. That may be a training gap on our side.
      Imre: Well, that's a pity.
      Colette: If we offered fixed shifts, would you stay?
      Imre: A month ago, yes. I've given them my word now.
      Colette: Anything else that we should know?
      Imre: The new scanners are good. Safety's much better than when I started. But the door on bay four sticks, and people duck under it. I reported that in May. And agency staff get one day's training, and then we're marked down for their errors.
      Colette: I'll get the door looked at today. Are others thinking of leaving?
      Imre: I know of three. I won't give names.
      Colette: Would you ever come back?
      Imre: I wouldn't say never.
      Colette: Your last day's the 28th, and you've four days' holiday that we'll pay out. May I share this with Dean?
      Imre: All of it.
  replies:
    - q: ""
      a: |
        Imre is leaving after seven years because {{short-notice scheduling=>low pay}} clashes with {{childcare=>his studies}}. He {{speaks highly of=>blames}} his manager, who {{wrongly believed he could not=>was forbidden to}} alter the rota. He {{turns down=>accepts}} the idea of staying on fixed hours.
    - q: What problems did he flag besides the rota?
      a: |
        A jamming door that he reported in {{May=>March}} leads workers to stoop beneath it{{=> and has injured one}}, and Colette {{undertakes to have it checked=>says it has been fixed}}. Temps get {{a single day's=>no}} instruction, with their mistakes counted against {{regular staff=>the agency}}.
    - q: ""
      a: |
        In his leaving interview, a warehouse worker says that safety has {{improved=>slipped}} and that three colleagues, whom he {{declines to identify=>names}}, {{may also go=>have resigned}}. He {{does not exclude=>rules out}} returning and is happy for {{everything=>only the praise}} to be passed to Dean.
- language: en
  passages:
    - |
      Who answers the phone? Nonresponse and error in election polls
      Response rates to telephone polls have fallen below 2%. We matched 410,000 sampled numbers to voter files in three national elections, allowing us to compare those who answered with those who did not.
      Respondents were older, more often graduates and far more likely to vote. Standard weighting removed the differences in age and education, but not in civic engagement: even after adjustment, respondents were twice as likely to volunteer. This mattered little in the first election, when engagement was unrelated to party choice. In the next two, less engaged voters leaned towards the populist party, whose support was understated by about three points.
      We find little evidence for the popular idea that respondents conceal their preference. Those who answered reported their party registration accurately. The trouble is who takes part, and not whether they lie. Weighting by recalled past vote cut the error by roughly half. A $5 incentive doubled the response rate, but drew in more of the same kind of people and did not improve accuracy. Text-message invitations reached younger voters at a third of the cost, with a similar bias.
      Since the link between engagement and party can change, corrections that worked in one election may fail in the next. We suggest that published margins of error be roughly doubled.
  replies:
    - q: ""
      a: |
        Phone surveys underestimated a populist party in {{two of three=>all three}} elections because its {{less civically active supporters tended not to take part=>supporters hid their views}}. Adjusting for earlier voting {{halved=>removed}} the miss, while cash rewards raised {{participation but not accuracy=>both participation and accuracy}}. The authors recommend {{wider=>narrower}} stated margins.
    - q: Which fixes were tried?
      a: |
        Conventional weights corrected for {{age and schooling=>civic engagement}}. Paying five dollars brought in {{twice=>three times}} as many people, {{of much the same type=>mostly disengaged voters}}. Texting was {{cheaper=>costlier}} and found younger people, {{yet was skewed in a similar way=>and was free of bias}}.
    - q: ""
      a: |
        By linking sampled numbers with {{electoral records=>census forms}}, researchers {{=>in the United States }}show that people who pick up are unusually {{community-minded=>young}}, and they {{cast doubt on=>confirm}} the theory of dishonest answers while warning that today's remedies {{might=>will}} not work next time.
- language: en
  passages:
    - |
      A lighthouse kitchen turned guest house. Morning. BRIDIE is frying eggs. A guest, MR ASH, enters with a notebook.
      ASH: There was no hot water.
      BRIDIE: There was at six.
      ASH: And someone was weeping in the corridor.
      BRIDIE: That's the pipes. Or my husband.
      (He writes. FINN, her husband, beckons her aside.)
      FINN: It's him. The inspector, from the guide. Look at the notebook. Give him the good bacon.
      BRIDIE: I gave the good bacon to the woman in number two.
      FINN: The one with the knitting? What for? I've put her in the box room and told her to carry her own bags.
      BRIDIE: She looked tired. (To ASH.) Is it a report you're writing, sir?
      ASH: A poem. I've been at it for nine years. I ought to mention that I can't pay until Thursday.
      (FINN removes ASH's toast. Enter MISS ORR, with knitting and a suitcase.)
      MISS ORR: I'll settle up now, if I may. And I'm to leave you this card.
      FINN: (reading, faintly) The Travellers' Guide.
      MISS ORR: The room was a cupboard, and the porter is a disgrace. But somebody left a hot-water bottle in my bed without being asked, and that hasn't happened to me in thirty years. It isn't up to me alone, but I shall recommend one star.
      FINN: I've always said that it's the little touches.
      BRIDIE: Give the poet back his toast.
  replies:
    - q: ""
      a: |
        {{Finn=>Bridie}} mistakes a guest with a notebook for a guidebook inspector, but the man is a {{hard-up poet=>wealthy novelist}}. The real assessor is Miss Orr, whom {{Finn has treated shabbily=>Finn has pampered}}. Touched by {{a hot-water bottle=>the view}}, she {{will put the house forward for=>awards the house}} a star.
    - q: ""
      a: |
        Ash complains of cold water and admits that he {{cannot settle his bill yet=>is an inspector}}, whereupon Finn confiscates his {{toast=>notebook}}. Bridie had given the best bacon to a woman {{out of sympathy=>whom she knew to be the inspector}}. At the close, {{her husband acts as if he had always valued small kindnesses=>her husband apologises}}, and she orders the food {{returned=>thrown out}}.
    - q: What is Miss Orr's verdict?
      a: |
        She finds her room {{minuscule=>filthy}} and the {{porter=>cook}} shameful, but was moved by {{an unrequested=>a requested}} kindness, her first of the sort in {{three decades=>nine years}}. The final decision {{is not hers alone=>rests with her}}.
- language: en
  passages:
    - |
      Patient reviews: Riverside Family Practice
      Anon: You have to ring at 8 sharp, and by 8:10 everything's gone. I was 31st in the queue. Once you're in the room, the care is excellent.
      Mrs Kowal: Dr Amin noticed a mole on my neck when I'd come about my knee. It turned out to be an early cancer and it's been removed. I can't thank her enough.
      Declan: The new online form is much better than phoning. I filled it in at 9 and had a prescription by lunchtime. My father, who's 86, can't use it at all.
      S.P.: Seen five different doctors in a year, and had to explain my history to each. One locum called me by the wrong name throughout.
      Hyun: Receptionists get a bad press, but one of them stayed past closing to sort out my insulin before a bank holiday. You can hear everything that's said at the desk, though.
      Gwen: My referral was never sent. I found out after four months, when I rang the hospital. The practice manager apologised in writing and they did then mark it urgent.
      Practice reply: Two of our six doctors retired last year, and we have so far replaced one. A call-back phone system goes live in June. Anyone who can't use the online form may come to the desk, and we'll complete it for them.
  replies:
    - q: ""
      a: |
        Patients {{praise the treatment but struggle to get appointments=>get appointments easily but fault the treatment}}. One credits a doctor with spotting a cancer {{by chance=>after others had missed it}}, while another lost {{four months=>a year}} to a referral that {{was not dispatched=>the hospital mislaid}}. The surgery says it is still {{one doctor=>two doctors}} down.
    - q: Summarise comments on booking
      a: |
        Slots vanish within {{ten minutes=>an hour}} of lines opening, according to one caller. Declan got medicine {{the same day=>the next day}} via the web form, which {{his elderly father=>he}} finds impossible. Staff {{will fill it in for those who cannot=>insist that everyone use it unaided}}, and call-backs {{begin in June=>began last year}}.
    - q: ""
      a: |
        Hyun commends a {{receptionist=>nurse}} for working late over insulin but notes a lack of {{privacy=>seating}} at the desk. Another reviewer laments {{constantly changing=>rude}} doctors. Gwen received a {{written apology=>payout}} from {{the manager=>Dr Amin}}.
- language: en
  passages:
    - |
      Draft Act on Automated Decisions in Hiring
      Article 1. This Act applies to software that scores, ranks or rejects job applicants. It does not apply to tools that only schedule interviews or check spelling.
      Article 2. An employer shall tell applicants, before they apply, that such software is used and what it assesses. An applicant with a disability may request an alternative assessment.
      Article 3. Software that claims to infer emotion or personality from a face or voice is prohibited.
      Article 4. The employer shall have the software audited for bias each year by an independent party, and shall publish a summary. Employers with fewer than 100 staff may rely on an audit commissioned by the vendor.
      Article 5. A rejected applicant may, within 30 days, ask for the main reasons and for review by a person. The employer shall answer within 21 days. Nothing in this Article confers a right to be hired.
      Article 6. Recordings shall be deleted within six months, unless the applicant agrees otherwise. They may not be sold in any circumstances.
      Article 7. The Labour Inspectorate may impose fines of up to 2% of turnover. Employer and vendor are jointly liable. For the first year, only warnings shall be issued.
      Note: trade unions have welcomed the draft, but want it extended to promotion and dismissal. Public comment closes on 30 November.
  replies:
    - q: ""
      a: |
        The {{draft=>newly enacted}} law would make employers disclose algorithmic screening {{in advance=>after a rejection}} and have it checked for bias {{yearly=>every six months}}. It {{bans=>regulates but permits}} reading feelings from faces or voices. Unions {{like it but want it broadened=>oppose it as too broad}}.
    - q: What rights would applicants have?
      a: |
        Those turned down get {{about a month=>21 days}} to seek an explanation and a human second look, {{with no entitlement to the job=>and must be hired if an error is found}}. {{Disabled candidates=>All candidates}} can ask to be assessed another way. Footage must be erased in half a year {{absent consent=>without exception}} and can {{never be sold=>be sold only with consent}}.
    - q: ""
      a: |
        Penalties could reach 2% of {{revenue=>profit}} and fall on {{both buyer and supplier of the software=>the vendor alone}}, following a {{twelve-month=>two-year}} grace period of warnings. Smaller firms {{can use the supplier's audit=>need no audit}}, and mere scheduling tools are {{out of scope=>covered}}.
- language: en
  passages:
    - |
      Podcast: Kitchen Table Science
      MAYA: Listener question: does cold weather give you colds? Our guest is virologist Dr Oyelaran.
      OYELARAN: Viruses give you colds. No virus, no cold, however wet your hair is. But your grandmother wasn't completely wrong.
      MAYA: She'll be thrilled.
      OYELARAN: We crowd indoors in winter, which I think is the biggest factor. Some viruses survive longer in dry air. And there's newer work suggesting that a chilled nose mounts a weaker defence, though that's mostly from tissue in dishes.
      MAYA: Vitamin C?
      OYELARAN: Doesn't stop you catching them. Taken every day, it shortens them by about half a day. Starting once you're ill does nothing.
      MAYA: Zinc? I swear by zinc.
      OYELARAN: The trials are all over the place. And never the nasal spray, people have lost their sense of smell. Honey does help a cough, but not for babies under one.
      MAYA: Why's there no vaccine?
      OYELARAN: There are about 160 types of rhinovirus alone. My lab is working on a piece that they all share. It's protected mice. Human trials are five years away, if we get the funding.
      MAYA: What do you do yourself?
      OYELARAN: Open windows, wash my hands, and sleep. In one study, people on under six hours were four times as likely to fall ill. And I still get three a year, because I have twins in nursery.
  replies:
    - q: ""
      a: |
        A virologist explains that chilly weather {{cannot cause colds without a virus=>causes colds directly}}, and {{considers indoor crowding=>says a chilled nose is}} the main winter driver. Daily vitamin C {{trims their length slightly=>prevents them}}, and evidence on zinc is {{inconsistent=>strong}}. A vaccine from the guest's lab has worked in {{mice=>volunteers}}.
    - q: Summarise the remedies discussed
      a: |
        Vitamin C is {{useless=>most useful}} if begun after symptoms appear. {{Maya=>Oyelaran}} is a zinc devotee, but the {{spray=>lozenge}} form has robbed some users of {{smell=>taste}}. Honey soothes coughs, {{except that infants should not have it=>especially in infants}}.
    - q: ""
      a: |
        Oyelaran relies on ventilation, hand hygiene and rest, citing {{a single study=>many studies}} in which short sleepers had {{quadruple=>double}} the risk, yet catches three colds annually thanks to {{young twins=>lab work}}. Testing a shot on people {{hinges on money and is years off=>begins next year}}, the obstacle being the {{sheer number of strains=>speed of mutation}}.
