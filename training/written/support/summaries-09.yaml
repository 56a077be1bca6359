- language: en
  passages:
    - |
      The health secretary of Norland has resigned after admitting that she failed to declare her husband's shares in a company which won a £14m contract to supply hospital beds. Judith Crale said the omission was "an honest oversight", and that she had played no part in awarding the deal.
      Her departure came two days after the Morning Courier revealed the holding, and only hours after the first minister told reporters that she had his full confidence. An inquiry by the standards commissioner will continue, and is expected to report in the spring.
      The shares, worth about £80,000, were bought in 2016, three years before she entered government. Her husband sold them last week. The company, Medrest, said that it had won the contract in open competition against four other bidders and had never had any contact with the minister.
      Opposition leader Mr Faulds said that she had "jumped before she was pushed", and called for the contract to be suspended. Doctors' leaders, who had been close to a pay deal with Ms Crale, said they were sorry to see her go and feared that talks would stall.
      Her deputy, Owen Pryce, takes over on an interim basis. She will remain a member of parliament. She is the third minister to leave the cabinet this year.
  replies:
    - q: ""
      a: |
        Judith Crale has {{quit=>been sacked}} as health chief over an undisclosed stake held by {{her spouse=>her son}} in a bed supplier. She {{maintains it was an innocent slip=>admits steering the deal}}. The first minister had backed her {{shortly before=>shortly after}} she went. A standards probe {{is ongoing=>has cleared her}}. Pryce steps in {{for the time being=>permanently}}.
    - q: ""
      a: |
        A {{newspaper=>television}} exposé about shares acquired {{well before=>soon after}} she took office has cost a minister her post, {{though not=>and}} her seat. Medrest {{says it beat=>was found to have beaten}} four rivals fairly, but the opposition wants its £14m order {{frozen=>retendered}}.
    - q: Summarise the reaction
      a: |
        {{=>Labour's }}Faulds suggested that she {{would otherwise have been fired=>had been treated unfairly}}. Medical representatives {{regretted=>welcomed}} her exit and worry about a wage agreement that was {{nearly done=>already signed}}. The supplier {{denies any=>admits some}} dealings with her.
- language: en
  passages:
    - |
      Wes: did you take my charger
      Dot: no
      Wes: it was on the counter
      Dot: ok yes. it's in my bag, I'm at work. sorry
      Wes: I'm on 9% and I've got the plumber ringing
      Dot: there's an old one in the drawer with the batteries
      Wes: found it. right, he's been. it's not the boiler
      Dot: oh thank god
      Wes: it's a valve. 140 with labour, he can do it Friday. but he says the boiler's got maybe two winters left
      Dot: they always say that
      Wes: he wasn't selling, he doesn't even fit them
      Dot: so no hot water till Friday??
      Wes: hot water's fine, it's just the radiators. Carol next door's lending us a heater
      Dot: she's an angel. I'll get her some flowers
      Wes: someone has to be in 8-12. I've got the dentist at 9
      Dot: I'll work from home. does that mean no Lisbon
      Wes: 140 doesn't cancel Lisbon. a new boiler might. I think we should start putting 100 a month aside
      Dot: 75
      Wes: fine
      Dot: your mum rang me btw, she wants to come on the 12th instead of the 19th
      Wes: why does she ring you and not me
      Dot: I pick up
      Wes: what did you say
      Dot: that I'd ask you. so this is me asking
      Wes: let me look at my shifts
  replies:
    - q: ""
      a: |
        A plumber has traced the couple's {{heating=>hot water}} failure to {{a valve=>the boiler}} and {{can mend it on Friday=>has mended it}} for 140. {{Dot=>Wes}} will stay in for the visit. They agree to save {{75=>100}} monthly towards an eventual replacement boiler.
    - q: ""
      a: |
        Dot {{first denies and then admits=>flatly denies}} taking Wes's charger. A neighbour is {{loaning=>selling}} them a heater, and {{Dot intends to thank her with=>Dot has given her}} flowers. {{His=>Her}} mother wants to visit a week {{sooner=>later}}, which {{he has yet to agree to=>he agrees to}}.
    - q: What did the plumber say about the boiler?
      a: |
        He thinks it {{might last a couple more winters=>will fail this winter}}{{=> because it is twenty years old}}. {{Dot=>Wes}} is sceptical, but the man {{does not install boilers=>has offered a discount}}, and buying one {{could jeopardise=>has ended}} their Lisbon trip.
- language: en
  passages:
    - |
      Cardiology clinic letter
      Dear Dr Moss, thank you for referring this 66-year-old retired teacher, whose smartwatch alerted her to an irregular pulse in January. She has had perhaps five episodes of fluttering since, each lasting under an hour. She has never blacked out and has no chest pain. She walks three miles a day. She has treated hypertension, and drinks half a bottle of wine most evenings. Her brother had a stroke at 70.
      Today's ECG showed normal rhythm, but the seven-day monitor captured two runs of atrial fibrillation, one of which she did not notice. The echocardiogram shows good pumping function, with a mildly enlarged left atrium. Thyroid function is normal.
      Her stroke risk is high enough to warrant anticoagulation. She was initially reluctant, as a friend had a bleed on warfarin, but has agreed to apixaban 5 mg twice daily, which I have started. She should stop the aspirin that she has been buying herself. I have also given her bisoprolol 2.5 mg. We touched on ablation, which I would consider only if symptoms become troublesome despite tablets. I think that alcohol is probably a trigger, and she will try to halve it.
      She may drive, and may fly to New Zealand next month as planned. Please check her kidney function annually. Our nurse will telephone in three months; I have not booked a further appointment with me.
  replies:
    - q: ""
      a: |
        A woman of 66 has {{intermittent=>permanent}} atrial fibrillation, flagged by a wearable and confirmed on {{a week-long recording=>the clinic ECG}}. Her heart pumps {{well=>poorly}}. After some hesitation she has accepted {{apixaban=>warfarin}}, {{in place of=>on top of}} aspirin. Ablation is {{held in reserve=>scheduled}}.
    - q: ""
      a: |
        The cardiologist {{suspects=>has established}} that wine sets off the patient's palpitations, and she {{aims to cut it by half=>has given it up}}. She has {{never fainted=>fainted five times}} and is {{cleared for=>advised against}} her long-haul trip. Follow-up will be {{a nurse's call=>a consultant visit}} after three months.
    - q: Why was she hesitant about treatment?
      a: |
        {{Someone she knows=>Her brother}} had bled while on {{warfarin=>apixaban}}{{=> and died}}. She nonetheless consented to a {{twice=>once}}-daily blood thinner, which is justified by her chance of {{a stroke=>a heart attack}}.
- language: en
  passages:
    - |
      Charity trustees' meeting, Eastside Food Project
      Bernadette (chair): Numbers first.
      Yusuf (manager): We fed 1,150 households last month, up a quarter on last year. Food donations are down, so we're now buying about 40% of what we give out. It used to be ten.
      Clive (treasurer): At this rate, reserves hit our three-month minimum in October. The lottery bid is in, for ninety thousand, and we hear in July. I'd put it at fifty-fifty.
      Bernadette: Options?
      Yusuf: Limit people to one parcel a fortnight, or close the Saturday session. I hate both. Saturday's the only one that working families can get to.
      Amina: As someone who used to queue here, please don't ration. People will just go without.
      Clive: There's also the betting company's offer. Twenty thousand, with their logo on the van.
      Amina: Half our clients are in debt because of them.
      Clive: I doubt it's half. But I take the point.
      Bernadette: Hands for accepting? Two. Against? Four. So we decline, politely. I suggest that we change nothing until July, and run an appeal in the meantime.
      Clive: I can live with that if we meet the week we hear.
      Bernadette: Agreed. Anything else?
      Yusuf: The freezer died. A butcher has given us his old one. And we need drivers, we're down to three.
  replies:
    - q: ""
      a: |
        With demand {{25% higher=>doubled}} and gifts of food {{falling=>rising}}, the charity expects its savings to {{reach their floor=>run out}} in October. Trustees {{refused=>took}} a gambling firm's sponsorship and {{deferred any cuts=>closed Saturdays}} until a lottery decision in July.
    - q: ""
      a: |
        {{Amina, a former client,=>Yusuf, a former client,}} argued against capping parcels. Clive rates the ninety-thousand application {{an even bet=>a near certainty}}. A fundraising drive {{is proposed for the interim=>has raised twenty thousand}}, a broken freezer {{has been replaced by a donor=>still needs replacing}}, and {{drivers=>cooks}} are in short supply.
    - q: Summarise the sponsorship debate
      a: |
        A bookmaker offered twenty thousand in exchange for branding on the {{vehicle=>parcels}}. {{Amina asserted=>Figures showed}} that it had put half their users in debt, a proportion {{Clive questioned=>Clive confirmed}}. The offer fell by {{four votes to two=>a single vote}}{{=>, with the chair abstaining}}.
- language: en
  passages:
    - |
      Bilingual infants and the timing of first words
      Parents are often warned that two languages will delay speech. We followed 340 children from 10 to 36 months, of whom 160 heard two languages at home. Vocabulary was reported by parents every two months, and a subset of 90 wore audio recorders for one day at each age.
      Age at first word and at first two-word phrase did not differ between groups. Bilingual toddlers knew fewer words in each single language, but an equal number when both were added together. When tested in the majority language only, they were nearly three times as likely to be flagged for language delay; when both were counted, the rates were the same, at about 7%.
      The amount of speech addressed directly to the child predicted vocabulary in that language. Overheard speech and television did not. Parents who mixed languages within a sentence had children who did just as well as those who kept to one language per parent. By age three, a fifth of the bilingual children had largely stopped speaking the minority language, most often after starting daycare, although they still understood it.
      We found no bilingual advantage on two tasks of attention. Families were mostly urban and well educated. We recommend that screening cover all of a child's languages.
  replies:
    - q: ""
      a: |
        Growing up with two languages {{did not postpone=>slightly postponed}} early speech milestones, and {{combined=>per-language}} vocabulary matched that of monolingual peers. Assessing just one tongue {{almost tripled=>halved}} the chance of being marked as delayed. The researchers saw {{no=>a modest}} boost to attention, and {{urge=>report that clinics have adopted}} screening in every language a child has.
    - q: What matters for learning at home?
      a: |
        Talk {{aimed at the toddler=>overheard between adults}} was tied to word knowledge, {{unlike=>as was}} TV. Switching mid-sentence {{did no apparent harm=>held children back}}. {{One in five=>Most}} had mostly ceased {{using=>understanding}} the minority language by three, typically after entering childcare.
    - q: ""
      a: |
        Tracking 340 youngsters, {{just under half=>all}} of them bilingual, mainly through {{parental reports=>laboratory tests}}, a {{=>Canadian }}study {{challenges=>supports}} a common warning about late talking, albeit in a largely {{city-dwelling, educated=>rural, low-income}} sample.
- language: en
  passages:
    - |
      A bare stage. A bench outside a courtroom. MAGS, in a borrowed suit, and her solicitor, MR TIBB, eating an apple.
      TIBB: They've made an offer. Plead to the window, and they'll drop the assault.
      MAGS: There wasn't any assault. He fell over his own sign.
      TIBB: I believe you. The magistrate plays golf with him.
      MAGS: And for the window?
      TIBB: A fine. Two hundred, perhaps. You'd be home for lunch.
      MAGS: I didn't do the window either.
      TIBB: You were found holding the other half of the brick.
      MAGS: I picked it up.
      TIBB: Why?
      (MAGS looks down the corridor, where a boy of fifteen, JOE, is kicking a radiator.)
      TIBB: Ah. Yours?
      MAGS: My sister's. I've had him since he was four. He's got an interview with the navy in March. They don't take you with a record.
      TIBB: I can't let you plead guilty to something you've told me you didn't do.
      MAGS: Then I did it.
      TIBB: You'd lose your job at the school.
      MAGS: It's only dinners.
      (JOE has come up.)
      JOE: Auntie Mags, I've been thinking. I want to talk to the man.
      MAGS: You'll go and get me a tea.
      JOE: I don't want to get you a tea.
      USHER: (off) Margaret Doyle!
      TIBB: (pocketing the core) I shall ask for ten minutes. I suggest that you both use them.
  replies:
    - q: ""
      a: |
        Outside court, Tibb relays a deal under which the {{assault=>window}} charge would go if Mags admits the other. She {{says she is innocent of both=>admits shoving the man}} but is ready to take the blame to shield her {{nephew=>son}}, who hopes to join the {{navy=>police}}. The scene ends {{with nothing settled=>with her pleading guilty}}.
    - q: ""
      a: |
        Mags, who has raised Joe since he was {{four=>born}}, {{stands to lose=>has lost}} her school job. When the teenager {{says he wants to speak up=>confesses to the magistrate}}, she tries to send him off for a drink and he {{resists=>obeys}}. {{Her lawyer=>The usher}} proposes seeking a short delay.
    - q: What is Tibb's advice?
      a: |
        He {{accepts=>doubts}} her account of the fall but hints that the magistrate is friendly with {{the complainant=>him}}. He expects {{a fine=>a short jail term}} for the window{{=> and a bill for the glass}}, yet {{will not allow=>encourages}} a guilty plea from someone who has told him she did not do it.
- language: en
  passages:
    - |
      Owner reviews: Kestrel C3 folding e-bike
      Commuter, 2,000 miles: Folds in about 15 seconds and goes under my desk. I get 28 miles from a charge, not the 40 claimed, but I'm heavy and it's hilly. One puncture, and the rear wheel is a nightmare to remove.
      Retired, 300 miles: We bought two for the camper van. At 19 kg I can't lift mine in, so my wife does it. Lovely smooth motor. The saddle was torture and we've replaced both.
      Student, 900 miles: Brakes squealed from day one, until a shop fitted different pads. The display died in heavy rain. Kestrel sent a new one in three days, free, and I fitted it myself.
      Courier, 5,000 miles: Not built for this and I don't blame it. The hinge developed play at 4,000. They refused the warranty because of commercial use. Battery still holds about 80%.
      Weekend rider, 150 miles: Delivery took nine weeks when I was promised two. Lights and mudguards are included, unlike on the Vento, which I also tried. The Vento rides better, but costs 600 more.
      Nurse, 1,200 miles: Sold my car and haven't missed it. The belt drive means no oil on my uniform. I wish the battery came off for charging, as I have to bring the whole bike indoors.
  replies:
    - q: ""
      a: |
        Riders value the C3's {{quick fold and clean belt drive=>light weight and comfy seat}}, and one has {{given up a car=>given up the bus}} for it. Range fell {{twelve miles=>just a mile}} short of the advertised figure for {{one commuter=>every reviewer}}. The battery is {{fixed in place=>removable}}.
    - q: Summarise experiences with the company
      a: |
        Kestrel {{promptly=>eventually}} sent a student a free display after the original failed in {{wet weather=>a crash}}. It {{rejected=>honoured}} a courier's hinge claim {{as the bike was used for work=>as the warranty had expired}}. One order arrived {{seven weeks=>two weeks}} later than promised.
    - q: ""
      a: |
        A retiree finds the bike too heavy, leaving {{a spouse=>a neighbour}} to load it, and the couple swapped {{both saddles=>both motors}}. Noisy brakes were cured by {{a shop=>the manufacturer}}. One buyer thinks the {{pricier=>cheaper}} Vento {{nicer=>worse}} to ride, though it comes without lights.
- language: en
  passages:
    - |
      Solvik Bank, third-quarter call
      CEO Ms Thorsen: Net profit was 2.1 billion kroner, down 8%. Lending income has peaked, as customers move money from current accounts into fixed-term deposits. Fees from wealth management rose 14%, to a record.
      CFO Mr Dahl: Loan losses were 340 million, three times last year's. Two thirds of that is a single office developer. Mortgages remain very solid, with arrears at 0.3%. Costs were up 5%, mainly because we've hired 200 people in financial crime prevention. Our capital ratio is 18.2%, against a requirement of 16.
      Thorsen: As you know, the supervisor criticised our money-laundering controls in June. It found weaknesses in our checks. It did not find that laundering took place. A fine is possible, and we have made no provision, as we can't estimate it.
      Analyst: Does that affect the buyback?
      Dahl: We've applied for a 1.5 billion programme. We need approval, and I wouldn't expect it before that matter is closed. The dividend policy stands.
      Analyst: More trouble to come in offices?
      Dahl: They're 6% of the book. We've three other names on watch. I think values are near the bottom, but I thought so in the spring as well.
      Analyst: Branches?
      Thorsen: We promised no closures before 2028, and we'll keep to that.
  replies:
    - q: ""
      a: |
        Solvik's earnings {{dipped=>hit a record}} as bad debts {{tripled=>rose 8%}}, {{largely on one property client=>largely on home loans}}. Wealth fees were {{the highest ever=>flat}}. A share repurchase {{awaits permission=>is under way}}, and the bank {{may face=>has received}} a penalty over its anti-laundering checks.
    - q: Summarise the regulatory issue
      a: |
        In June the watchdog identified {{shortcomings in controls but no actual laundering=>laundering through the bank}}. {{Nothing=>340 million}} has been set aside for a fine. Recruiting 200 specialists {{is the main reason expenses grew=>was ordered by the supervisor}}, and {{Dahl=>Thorsen}} expects the buyback to wait until the case ends{{=> next spring}}.
    - q: ""
      a: |
        The lender holds capital {{above=>just below}} its required level, and its mortgage book is {{healthy=>deteriorating}}. The finance chief {{tentatively believes=>is certain}} that office prices are close to their low, while monitoring {{three=>six}} more borrowers. Branches are safe {{until 2028=>indefinitely}}.
- language: en
  passages:
    - |
      Thread: conference keynote
      Organiser (Paloma): Dear Professor Eze, would you give the opening keynote at our water engineering congress in Porto on 9 June? We cover economy travel and three nights, and offer €1,000.
      Eze: I'm honoured, but I'm examining in Lagos until the 9th. I could manage the 11th. I'd also prefer not to speak about desalination again; my current work is on leak detection.
      Paloma: The closing slot on the 11th is promised to Dr Hartmann, but I'll ask whether she'd swap. Leak detection is fine. 
      Paloma (two days later): She's happy to open. So you would close, at 3pm, for 45 minutes including questions.
      Eze: Please thank her. Two requests. I'd like to give up the fee and have you use it to bring my doctoral student, Tunde, who did most of the work. And we'll both need visa letters soon, as it took eleven weeks last time.
      Paloma: The committee has agreed to Tunde's flight, and we'll waive his registration. I can't stretch to a second hotel room, though there are student residences at €30. Letters will go out on Monday. May we record the talk?
      Eze: I'll pay for his room myself. You may record, but please don't post it until our paper is out, probably in September. Title and abstract to follow by the end of the month.
  replies:
    - q: ""
      a: |
        Professor Eze will give the {{final=>opening}} keynote after Dr Hartmann {{agreed to trade slots=>withdrew}}. The subject will be {{finding leaks=>desalination}}. Eze {{asked to forgo the honorarium=>asked for a higher honorarium}} so that a student can attend, and permits filming {{provided release waits for a publication=>for immediate release}}.
    - q: What was arranged for Tunde?
      a: |
        The congress will fund his {{airfare=>hotel}} and let him in free, while {{Eze=>Tunde himself}} covers his lodging. The professor credits him with {{the bulk=>a small part}} of the research{{=> and wants him to co-present}}. Visa letters {{are promised for=>were sent on}} Monday.
    - q: ""
      a: |
        {{Exam duties=>Visa delays}} keep Eze from Porto on 9 June, so the talk moves {{two days=>a week}} later. It will run for three quarters of an hour, {{questions included=>plus questions}}. {{Paloma=>Hartmann}} brokered the change, and the abstract {{is still to come=>has been submitted}}.
- language: en
  passages:
    - |
      Teenager Mira Solano reached her first major tennis semi-final on Tuesday, when defending champion Katya Brandvold retired with a back injury while trailing 6-7, 6-3, 4-1.
      Solano, 18, ranked 112th, had to come through qualifying and had never won a main-draw match at this level before last week. She lost the opening set after holding three set points, and was warned for throwing her racket. Brandvold called the trainer midway through the second set and was visibly struggling to serve thereafter.
      "It's not how you want to win," said Solano, who had a poster of her opponent on her bedroom wall. "She told me at the net to go and take the whole thing."
      Brandvold, 31, said that she had first felt the problem in practice on Sunday, but refused to blame it. "She was outplaying me before it got bad." She will have tests at home, and does not know whether she will be fit for the grass season. She dismissed talk of retirement.
      Solano, who is coached by her mother and has no clothing sponsor, is guaranteed €650,000, about five times her career earnings to date, and will enter the top 50. On Thursday she faces either the second seed, Lin, or the unseeded Moreau, whose match was postponed by rain.
  replies:
    - q: ""
      a: |
        An 18-year-old {{qualifier=>wild card}} is into the last {{four=>eight}} after the title holder {{pulled out hurt=>lost a tie-break}} in the deciding set. Solano had {{dropped=>taken}} the opener. Her next opponent {{is not yet known=>is second seed Lin}}.
    - q: ""
      a: |
        Mira Solano, trained by her {{mother=>father}}, is assured of a payday {{several times=>nearly equal to}} all she has earned before and a place in the top {{fifty=>twenty}}. The {{=>Spanish }}teenager, who {{was cautioned=>was docked a point}} for racket abuse, said her beaten opponent urged her to win the title.
    - q: What did Brandvold say?
      a: |
        Her back began troubling her {{in training two days earlier=>in the second set}}, but she {{credited her rival's play=>blamed it for the loss}}. She is {{unsure about=>out of}} the grass-court events, {{will undergo=>has had}} tests, and {{has no plans=>is ready}} to end her career.
