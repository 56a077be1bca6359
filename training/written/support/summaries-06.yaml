- language: en
  passages:
    - |
      The central bank of Estoria left its main interest rate at 4.5% on Thursday, surprising economists, most of whom had predicted a cut. The committee split five to four, with the minority favouring a quarter-point reduction.
      Headline inflation has dropped to 2.6% from a peak of 11%, but Governor Halvard said prices for services were still climbing at more than 5% and that wage settlements remained "uncomfortably strong". He said a cut in the autumn was possible if those figures eased, adding: "I would rather be a month late than a year early."
      The currency rose 0.8% against the dollar after the announcement, while shares in housebuilders fell. About 600,000 households are due to come off cheap fixed-rate mortgages before the end of the year, and face an average increase of 210 crowns a month.
      The finance minister, who faces an election in November, said that she respected the bank's independence. A backbencher from her party was blunter, accusing the governor of "strangling the recovery". The small business federation said that insolvencies were at a ten-year high, while a savers' group welcomed the decision.
      The bank also trimmed its growth forecast for this year from 1.1% to 0.7%, but does not expect a recession. Its next meeting is on 19 September.
  replies:
    - q: ""
      a: |
        {{Against most forecasts=>As widely predicted}}, Estoria's rate-setters {{held=>cut}} borrowing costs by a {{one-vote margin=>wide margin}}. The governor pointed to stubborn {{pay and service-sector=>food and energy}} pressures and said easing {{could=>would}} come in the autumn. The outlook for output was {{lowered=>raised}}.
    - q: Summarise the reactions
      a: |
        Markets pushed the currency {{up and construction stocks down=>down and construction stocks up}}. {{A governing-party lawmaker=>The finance minister}} charged Halvard with choking the economy{{=> and demanded his resignation}}. Savers' representatives were {{pleased=>dismayed}}, while a lobby for small firms noted that failures are the {{worst in a decade=>worst on record}}.
    - q: ""
      a: |
        Rates remain at 4.5% even though inflation has {{fallen to about a quarter of its high=>climbed to 11%}}. Four dissenters wanted {{lower=>higher}} rates. Some 600,000 mortgage holders {{are set to pay=>are already paying}} {{on average=>at least}} 210 crowns more each month, and the bank {{sees no=>warns of a}} recession ahead.
- language: en
  passages:
    - |
      Gita: Dad's appointment is moved to the 9th. I can't do the 9th, I'm in Leeds
      Rohan: I did the last two
      Gita: I know. I'm not having a go
      Anj: I can take him if someone lends me a car
      Rohan: take mine, I'll cycle in
      Anj: ta. what's this one for?
      Gita: cataract assessment, left eye. not the op itself. they put drops in so he can't drive back
      Rohan: he shouldn't be driving at all tbh. there's a new dent
      Gita: he says someone hit him in the car park
      Rohan: he said that about the last one
      Anj: can we not do this by text. let's see what the eye doctor says
      Rohan: fine
      Gita: also he's cancelled the cleaner
      Anj: why??
      Gita: says she moves things. I think it's the money, he asked me twice what she costs
      Rohan: I'd pay, but he'd never accept it
      Anj: tell him it's a birthday present from the three of us
      Gita: that might actually work. 20 each a month?
      Rohan: ok
      Anj: can I start next month, bit skint
      Gita: I'll cover yours this time. I'll ring her and see if she's still got the slot
      Rohan: he beat me at chess on Sunday btw, so the brain's fine
      Anj: that's not a high bar
  replies:
    - q: ""
      a: |
        Three siblings agree that {{Anj=>Gita}} will drive their father to {{an eye check=>cataract surgery}} in {{Rohan's=>his own}} car. They {{defer the question of whether he should give up=>decide that he must give up}} driving. They also {{plan to rehire=>have rehired}} his cleaner, presenting it as a gift.
    - q: Summarise the part about the cleaner
      a: |
        Their dad let her go, {{complaining that she shifts his belongings=>accusing her of theft}}, though {{Gita=>Anj}} {{suspects=>has confirmed}} that cost is the real issue. The three will split the bill at 20 a {{month=>week}} each, with {{Gita paying Anj's=>Anj paying Gita's}} first share.
    - q: What's the worry about driving?
      a: |
        Rohan has noticed {{fresh damage to the car=>him running red lights}} and {{doubts=>accepts}} the explanation that another motorist did it, having {{heard it before=>seen it happen}}. {{Anj=>Rohan}} prefers to wait for the {{specialist's=>insurer's}} opinion.
- language: en
  passages:
    - |
      Dental record. 45-year-old woman, emergency slot. Five days of throbbing pain in the lower right jaw, which keeps her awake and lingers after hot drinks. Taking ibuprofen, with partial relief. Last attended four years ago; says she is very nervous following a painful extraction as a teenager. Allergic to penicillin (rash). Smokes five a day. Type 2 diabetes, diet controlled.
      Findings: large old amalgam filling in the lower right first molar, with decay beneath it. Tender to tapping. No facial swelling, no fever. X-ray shows decay reaching the nerve and a small dark area at one root tip. Incidental: early decay in an upper left premolar and moderate gum inflammation throughout.
      Diagnosis: irreversible pulpitis with early apical involvement.
      Options discussed: root canal treatment and crown (about £900, success roughly 85%) or extraction (£120). She would like to keep the tooth but needs to check her insurance before committing. Today, under local anaesthetic, the nerve was removed and a temporary dressing placed. She coped well, using a hand signal for breaks. She asked for antibiotics; I explained that they are not indicated without signs of spreading infection.
      Next: 90-minute appointment held for the 18th. Hygienist afterwards. Fluoride varnish and monitoring for the premolar, no filling at present. Not interested in stopping smoking at the moment.
  replies:
    - q: ""
      a: |
        An anxious patient came in with toothache caused by decay under an old filling in a {{lower=>upper}} molar. The dentist {{took out the nerve=>took out the tooth}} and fitted a {{stopgap dressing=>crown}}. She {{favours=>has committed to}} root canal work, and antibiotics were {{judged unnecessary=>withheld because of her penicillin allergy}}.
    - q: Summarise the other findings and follow-up
      a: |
        Her gums are {{moderately=>severely}} inflamed{{=> as a result of her diabetes}}, and a premolar with early decay will be {{varnished and watched=>filled}}. A session of {{an hour and a half=>half an hour}} is reserved for the 18th, {{followed=>preceded}} by a hygiene visit. She {{does not wish=>has agreed}} to quit cigarettes for now.
    - q: ""
      a: |
        The woman had not been in for {{four years=>two decades}} and traces her fear to {{having a tooth pulled in her teens=>a failed root canal}}. Her pain, made worse by {{heat=>cold}}, was {{only somewhat=>completely}} eased by ibuprofen. Saving the tooth would cost {{over seven times as much as=>about twice as much as}} removing it.
- language: en
  passages:
    - |
      Senate Bill 412: Consumer Device Repair Act
      Section 1 requires a manufacturer of phones, laptops or household appliances sold in the state to make parts, tools and manuals available to owners and independent shops on the same terms as it offers its authorized repairers. Manuals must be free in digital form.
      Section 2 sets the duration: five years after a model was last made for products priced under $300, and seven years for all others.
      Section 3 forbids the use of software to disable a device, or to reduce its performance, because a replacement part came from another supplier. A one-time notice to the user is permitted.
      Section 4 exempts motor vehicles, medical devices and alarm systems. Nothing requires disclosure of source code or of tools that would defeat an anti-theft lock.
      Section 5 requires independent shops to tell customers in writing that they are not authorized by the manufacturer, and whether parts are new or used. A manufacturer is not liable for damage caused by an independent repair.
      Section 6 gives the Attorney General sole power of enforcement, with penalties of up to $1,000 a day. There is no private right of action.
      The bill passed the Senate 27 to 12 and is now before the House Commerce Committee. It would apply to products first sold after 2026.
  replies:
    - q: ""
      a: |
        The legislation, which has cleared {{one chamber=>both chambers}}, would oblige electronics and appliance makers to supply {{consumers and third-party fixers=>only authorized repairers}} with what they need for repairs. Support lasts {{longer=>less long}} for costlier goods. {{Cars and medical equipment are left out=>Cars and medical equipment are included}}, and {{only the Attorney General=>any owner}} could sue.
    - q: What protections do manufacturers get?
      a: |
        Makers {{may keep secret=>must hand over}} their source code and anything that bypasses theft protection. They {{bear no=>share}} responsibility for botched outside repairs{{=> and may void the warranty}}. They can alert a user {{once=>repeatedly}} to a third-party component, {{but cannot=>and can}} slow the device on that account.
    - q: ""
      a: |
        SB 412 makes {{electronic manuals=>spare parts}} free and guarantees parts for five to seven years from {{the end of production=>the date of purchase}}. Unaffiliated shops must disclose their status {{in written form=>verbally}}. Breaches could cost up to $1,000 {{daily=>per device}}, and {{a House panel has it next=>a House panel has rejected it}}.
- language: en
  passages:
    - |
      Microplastics in indoor air: a survey of 120 homes
      We placed passive collectors in the bedrooms and living rooms of 120 homes for four weeks in winter and again in summer. Particles were identified by infrared spectroscopy, which cannot detect those smaller than 20 micrometres.
      Plastic was found in every home. Fibres made up 88% of particles, and polyester was the most common polymer. Deposition was 60% higher in bedrooms than in living rooms, and about a third higher in winter than in summer. The strongest predictor was drying laundry indoors, followed by wall-to-wall carpet. Contrary to our hypothesis, distance from a main road made no difference. Homes vacuumed at least twice a week had lower levels, but only where the machine had a fine-particle filter; with other machines levels were slightly raised. Air purifiers were present in only nine homes, too few to analyse.
      We estimate that a crawling infant takes in several times more than an adult per kilogram of body weight, though this rests on a model and not on measurements. The study did not examine health effects, and our findings should not be read as evidence of harm. Volunteers were recruited through a university newsletter and were wealthier than average. Twelve collectors were lost or spoiled, mostly by curious children.
  replies:
    - q: ""
      a: |
        Plastic particles, {{mostly=>exclusively}} fibres, turned up in {{all=>88% of}} the dwellings sampled, with more {{where people sleep=>in living rooms}} and in the {{cold=>warm}} season. Hanging washing inside was the top predictor, whereas nearby traffic {{unexpectedly did not matter=>came second}}. The authors {{make no claim about=>warn of}} damage to health.
    - q: Does cleaning help?
      a: |
        Frequent vacuuming went with reduced counts {{solely for machines with fine filters=>whatever the machine}}, and other models were tied to {{a small rise=>a small fall}}{{=> because they stir up dust}}. Purifiers {{were too rare to assess=>proved ineffective}}, being found in {{nine=>twelve}} households.
    - q: Summarise the limitations
      a: |
        The method misses the {{tiniest=>largest}} particles, and participants were {{better off than most=>all students}}. The higher intake for {{babies=>adults}} is {{modelled rather than observed=>directly measured}}. A dozen samplers were ruined or went missing, {{largely thanks to youngsters=>largely in the post}}.
- language: en
  passages:
    - |
      Site meeting, Mill Lane school extension
      Architect (Ms Ferro): Where are we against programme?
      Contractor (Doug): Three weeks behind. Two of those are the drain we hit, which wasn't on any drawing. One is the bricklayers, and that's down to us.
      Head teacher: I have sixty children arriving on the fourth of September.
      Doug: You'll have the two ground-floor classrooms. Upstairs I can't see before half-term.
      Head: Could you work weekends?
      Doug: Saturdays, if planning lets us. It'd claw back a week or so, for about nine thousand.
      Ferro: I'll apply, but I want the council's agreement on the money before anyone starts. The contingency's down to fourteen.
      Doug: The windows you specified are on a twelve-week lead. I can get an equivalent in five, in grey, not green.
      Ferro: Same thermal rating?
      Doug: Slightly better.
      Ferro: Send me the data sheet. If that's right, I'll accept it.
      Head: And no drilling in the week of the twelfth of May, we have exams.
      Doug: We'll do painting that week.
      Head: A parent also saw a lorry reversing at home time with nobody guiding it.
      Doug: That shouldn't have happened. I've spoken to the supplier, and there are now no deliveries between half two and half three.
      Ferro: Good. Same time in a fortnight.
  replies:
    - q: ""
      a: |
        The school extension is running three weeks late, {{mostly=>entirely}} because of an uncharted drain. Only the {{downstairs=>upstairs}} rooms should be ready for September. Saturday shifts {{are being explored=>have begun}}, and substitute windows {{will be approved if their rating checks out=>were rejected over their colour}}. Deliveries {{have been barred=>will continue}} for an hour in the afternoon.
    - q: Summarise the discussion of weekend work
      a: |
        {{The head=>The architect}} suggested it, and Doug reckons it would recover {{roughly one week=>all the lost time}} at a cost of {{nine=>fourteen}} thousand. It needs {{both planning consent and the council's sign-off on cost=>only the head's approval}}, and Ferro {{is to make=>has made}} the application.
    - q: What did the head teacher raise?
      a: |
        The head stressed that {{sixty=>ninety}} pupils are due in early September and asked for quiet during {{May=>June}} exams, when the builders will {{paint=>stay off site}} instead. The head also passed on {{a parent's=>a teacher's}} report of a truck backing up unsupervised{{=> and nearly hitting a child}}.
- language: en
  passages:
    - |
      Diner reviews: Ember & Rye
      Went for our anniversary. The short rib was the best thing I've eaten this year, and they brought a free dessert without being asked. Loud, though. We gave up on conversation by nine. (Talia)
      Booked for 8, seated at 8:45, no apology. Food was good, I'll admit. An 18% service charge is added automatically and it's in tiny print. (Gordon)
      As a vegan I had exactly one option, a roasted cabbage, for $29. It was a very nice cabbage. (Wren)
      I have coeliac disease and the server checked every dish with the kitchen, and warned me off the fries because of the shared oil. Felt safe for once. (Maribel)
      Not the same since the original chef left in the spring. Portions are smaller, or so it seems to me. The cocktails are still excellent. (Hugh)
      Lunch is the secret: three courses for $34, half empty, same kitchen. The toilets are down a steep staircase and there's no lift, so I couldn't bring my mother. (Pat)
      Sent my steak back as overdone. The second was perfect and they took it off the bill. Would return, though only if someone else is paying. They don't take cash, which caught us out. (Ike)
  replies:
    - q: ""
      a: |
        Customers {{generally rate the cooking highly=>generally find the cooking poor}} but grumble about noise and cost. One waited {{three quarters of an hour=>over an hour}} {{despite having=>for lack of}} a reservation. Another recommends {{midday=>late evening}} for better value, and a third {{feels that servings have shrunk=>notes that the drinks have declined}}.
    - q: How does it handle dietary and access needs?
      a: |
        A diner with coeliac disease was {{carefully looked after=>made ill}} and steered {{away from=>towards}} the fries. Plant-based eaters get {{a lone=>no}} dish, which Wren {{enjoyed=>sent back}}. Stairs-only restrooms kept {{Pat's mother=>Pat}} from coming{{=> in her wheelchair}}.
    - q: Summarise comments on service and billing
      a: |
        Staff {{replaced and did not charge for=>refused to replace}} Ike's {{overcooked=>undercooked}} steak and gave Talia {{a complimentary sweet=>free cocktails}}. {{Gordon=>Hugh}} objects to an inconspicuous 18% add-on. Payment in cash is {{not accepted=>required}}.
- language: en
  passages:
    - |
      Radio interview, morning programme
      PRESENTER: Dr Lindgren, you run the regional blood service. How low are stocks?
      LINDGREN: Overall we have about four days' supply, and we like six. For O negative it's under two.
      PRESENTER: Are operations being cancelled?
      LINDGREN: Not so far. Two hospitals have been asked to be ready to delay some planned surgery. Emergencies will always be covered.
      PRESENTER: What's behind it?
      LINDGREN: A bad flu season, mostly, and the snow closed nine sessions. Longer term, our donors are ageing. We've half as many under-25s as ten years ago.
      PRESENTER: Listeners are telling us they've tried to book and can't get a slot.
      LINDGREN: That's fair, and I apologise. We're short of nurses in the rural teams. The city centre has spaces every day, and from Saturday it'll stay open till nine.
      PRESENTER: Why not pay people?
      LINDGREN: Some countries do for plasma. My own view is that it would put off as many as it attracted. I'd much rather employers gave an hour off.
      PRESENTER: Who can't give? I've a tattoo.
      LINDGREN: You only have to wait four months. People rule themselves out wrongly all the time. If you've had flu, leave it two weeks after you recover. And please don't just turn up; book.
      PRESENTER: I shall, live on air, after the news.
  replies:
    - q: ""
      a: |
        Blood reserves are {{a third below=>at half of}} the preferred level, with O {{negative=>positive}} especially scarce, which Lindgren attributes {{chiefly to illness=>chiefly to snow}}. {{No surgery has been called off yet=>Two hospitals have called off surgery}}. The doctor {{says sorry for=>denies}} booking difficulties and announces longer hours in the city.
    - q: Summarise the advice to donors
      a: |
        Would-be givers should {{reserve a slot=>just walk in}}, and the {{downtown site has=>rural teams have}} daily availability. A tattoo means a {{four-month pause=>permanent ban}}, and anyone who has had flu should allow a fortnight from {{getting better=>falling ill}}{{=> and bring a doctor's note}}.
    - q: ""
      a: |
        The head of a {{regional=>national}} blood service says the number of young donors has {{halved=>doubled}} in a decade and that countryside teams lack {{nursing staff=>vehicles}}. Lindgren {{personally doubts=>cites research disproving}} that payment would boost numbers, preferring {{time off work=>tax breaks}}.
- language: en
  passages:
    - |
      Brannock Stores, first-half trading call
      Chair: Like-for-like sales were down 2.4%. A cold, wet May left us with too much summer clothing, and we cleared it at heavy discounts. Homeware rose 5%. Online is now 31% of the business, against 27% a year ago.
      Finance chief: We made a loss of £6 million, versus a £3 million profit last time. Theft cost us £11 million, nearly double. Stock is now 9% lower than a year ago, so we go into autumn clean. We stayed within our banking covenants, and lenders have extended our facility to 2029. There'll be no interim dividend.
      Chair: We closed seven shops and opened two. Of the remaining 140, about twenty lose money, and we'll leave those as leases expire unless landlords cut the rent. We began charging £2 for postal returns in June, and return rates have dropped by a sixth with no visible effect on orders.
      Analyst: Your largest shareholder has called publicly for a sale of the homeware arm.
      Chair: We've met them, and we disagree. It brings people through the door.
      Analyst: Current trading?
      Finance chief: Up 3% in the first five weeks, but against a weak comparison, so please don't extrapolate. We make all our money at Christmas, and we still expect a small profit for the year.
  replies:
    - q: ""
      a: |
        Brannock {{slipped into the red=>stayed in profit}} in the first half as {{poor weather=>a heatwave}} forced markdowns on clothes and losses to stealing {{almost doubled=>tripled}}. The interim payout is {{skipped=>halved}}, though its banks {{have prolonged=>are reviewing}} its credit line. A {{modest=>strong}} full-year profit is still forecast.
    - q: Summarise the store and returns strategy
      a: |
        The estate shrank by a net {{five=>seven}} outlets, and around twenty unprofitable ones {{will go at lease end unless rents fall=>will shut by Christmas}}. A £2 fee for {{mailed=>all}} returns has {{cut send-backs=>raised send-backs}} {{without apparently denting=>at the cost of lower}} demand.
    - q: Summarise the Q&A
      a: |
        The chair {{resisted=>agreed to}} the {{top investor's=>lenders'}} demand to offload homeware, saying it {{draws shoppers in=>would fetch too little}}. Recent sales are {{3% higher=>3% lower}}, but the finance chief {{cautioned against reading much into that=>expects that pace to continue}}.
- language: en
  passages:
    - |
      A hospital corridor. Two plastic chairs. RUTH, sixty, in a good coat. DANNY, thirty, in overalls, comes in with two cups.
      DANNY: They'd no tea. It's soup or it's coffee, I couldn't tell.
      RUTH: You needn't stay. You've done enough, bringing him in.
      DANNY: He was only on the pavement. Anyone would.
      RUTH: Eleven people didn't. The nurse told me. What was he doing in Canal Street? He told me he was at the office.
      DANNY: I couldn't say.
      RUTH: You called him Len just now. Nobody calls him Len.
      (Pause.)
      DANNY: He comes to the garage. Most days, since February. He does our books, and he won't take anything for it.
      RUTH: Since February.
      DANNY: They let him go, Mrs Amory. He didn't know how to tell you.
      RUTH: I've been making him sandwiches.
      DANNY: We know. They're very good.
      RUTH: (She laughs, then stops.) I knew there was something. I thought it was a woman. I'd got quite used to her. Is he happy there?
      DANNY: He sings.
      RUTH: He does not.
      (A DOCTOR appears.)
      DOCTOR: Mrs Amory? He's awake. It wasn't his heart; we think he simply fainted. We'll keep him tonight.
      RUTH: (rising, to DANNY) You haven't told me anything. He'll do it himself when he's ready. What filling do you like?
      DANNY: Egg.
  replies:
    - q: ""
      a: |
        While waiting at a hospital, Ruth learns from {{the man who brought Len in=>a nurse}} that Len {{lost his job=>resigned}} and has been doing a garage's accounts {{unpaid=>for cash}}. She had {{suspected an affair=>suspected nothing}}. Told that he {{probably just passed out=>had a heart attack}}, she decides to {{feign ignorance=>confront him}}.
    - q: How does the secret come out?
      a: |
        Ruth wonders why he was in Canal Street rather than {{at work=>at home}}, and notices that {{Danny=>the doctor}} uses {{a name for him that no one else does=>his surname}}. Danny, {{evasive at first=>eager to tell}}, admits that the visits have been {{near-daily=>weekly}} since February.
    - q: ""
      a: |
        Danny, {{a garage worker=>Ruth's son}}, helped a collapsed man whom {{others had ignored=>nobody else had seen}}. He tells Mrs Amory that Len {{sings=>weeps}} at the garage, to her {{disbelief=>fury}}. The patient {{has come round and will stay overnight=>is still unconscious}}, and she ends by asking Danny's sandwich preference.
