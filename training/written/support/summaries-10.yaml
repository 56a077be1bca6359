- language: en
  passages:
    - |
      A water company has been fined £2.3m after 9,000 homes were supplied with discoloured water for eleven days. Brayside Water pleaded guilty to supplying water unfit for consumption in the town of Holt Cross two summers ago.
      The court heard that a contractor opened the wrong valve, stirring up decades of iron deposits in a main. The company received 600 calls in the first 48 hours, but told customers to run their taps, and did not hand out bottled water until the fifth day. Tests showed that the water was unlikely to harm health, although some residents reported stomach upsets and a launderette had to close for a fortnight.
      Judge Amory said that the original mistake was "forgivable" but the response was not. She reduced the fine by a third because of the early plea. The contractor was not prosecuted.
      Brayside apologised, and said that it had paid each household £75 and had since relined four miles of pipe. It said the fine would be met by shareholders and not through bills.
      Campaigner Lorna Beck, who kept a jar of the water on her mantelpiece and brought it to court, said that the penalty amounted to "two days' profit". The money goes to the Treasury. The local MP wants the law changed so that such fines are spent in the affected area.
  replies:
    - q: ""
      a: |
        Brayside Water must pay £2.3m after {{admitting=>being convicted by a jury of}} sending tainted water to thousands of homes for {{over a week=>over a month}}. The trouble began with {{a contractor's valve error=>a burst main}}. The judge was harsher on {{the handling than the blunder=>the blunder than the handling}}. The supply was {{probably not dangerous=>proved to have made people ill}}.
    - q: ""
      a: |
        Residents of Holt Cross waited until day {{five=>two}} for bottled supplies and have since had £75 {{per home=>per person}}. The utility says {{investors=>customers}} will bear the penalty, which was {{discounted for a prompt admission=>increased for past offences}}. The cash {{goes to central government=>will be spent locally}}.
    - q: How did locals respond to the sentence?
      a: |
        {{Activist=>Launderette owner}} Lorna Beck, who took a sample along to the hearing, {{likened the sum to=>showed from accounts that the sum was}} {{48 hours'=>two weeks'}} profit. The area's MP {{is calling for=>has introduced}} legislation to keep such money in the community{{=>, with cross-party backing}}.
- language: en
  passages:
    - |
      Eli: have you started the stats assignment
      Noa: define started
      Eli: it's due Thursday
      Noa: it's due NEXT Thursday, she extended it. check the announcements
      Eli: I stayed up till 3 for nothing??
      Noa: so you've finished? 👀
      Eli: all but Q4. I get a negative variance
      Noa: that's impressive in its way. did you square the differences
      Eli: ...brb
      Eli: ok fixed
      Noa: you're welcome. can I see yours for Q2
      Eli: I'll explain it but I'm not sending it. Jonas and Bea both got zero last term for matching answers
      Noa: fair. tomorrow after the lecture?
      Eli: working till 4. 5 in the canteen?
      Noa: ok. also we need a third for the group project. I was thinking Farid
      Eli: he's already with Bea. what about the exchange student, Yun?
      Noa: she's really good at R. will you ask? I've never spoken to her
      Eli: I'll message her tonight
      Noa: topic: I want to do bike thefts, the city has open data
      Eli: I wanted football but yours is more doable
      Noa: are you going to Kat's thing Saturday
      Eli: wasn't going to because of the assignment. now I suppose I've no excuse
      Noa: I can't, it's my dad's birthday. tell me if she and Jonas are back together
  replies:
    - q: ""
      a: |
        {{Eli=>Noa}} worked into the night, unaware that the statistics deadline had moved {{back a week=>forward a week}}. {{Noa's hint=>The lecturer's hint}} solves a problem with question four. Eli {{will talk Noa through question two but won't share the file=>sends Noa the answer to question two}}, and they fix a meeting for {{five=>four}} the next day.
    - q: Summarise the group project discussion
      a: |
        Since Farid {{has teamed up with Bea=>has dropped the course}}, Eli {{will invite=>has recruited}} Yun, whom Noa rates at R but has {{never talked to=>worked with before}}. Eli concedes that {{stolen bicycles=>football}} is the more practical theme{{=>, having had a bike stolen}}.
    - q: ""
      a: |
        Two classmates discuss coursework, with Eli wary of copying because {{two peers=>the two of them}} {{scored nothing=>were suspended}} for identical work last term. {{Noa=>Eli}} will miss Kat's event for a {{parent's=>sister's}} birthday and {{wonders whether=>reveals that}} Kat and Jonas have reunited.
- language: en
  passages:
    - |
      Dermatology visit. 52-year-old roofer, fair skin, referred for a mole on the upper back that his wife thinks has darkened over six months. He had not noticed it himself. No itching or bleeding. Several blistering sunburns in his twenties. Rarely uses sunscreen. No personal or family history of melanoma. Takes clopidogrel since a stent two years ago.
      Exam: 8 mm asymmetric lesion with two shades of brown on the left upper back, with an irregular network on dermoscopy. No enlarged lymph nodes. Also five rough scaly patches on the scalp and ears, consistent with actinic keratoses. The lump on his forearm, which was what worried him, is a harmless lipoma.
      Assessment: atypical mole, early melanoma cannot be excluded.
      Procedure: the back lesion was excised today with a 2 mm margin and closed with six stitches. Clopidogrel was not interrupted; there was slight oozing, controlled with pressure. Three scalp patches were frozen. The two on the ears will be treated with fluorouracil cream for four weeks, which he prefers to put off until winter, when work is quiet.
      Plan: stitches out at his own surgery in 14 days. No heavy lifting until then; he is self-employed and says that he can manage one week at most. Results in about three weeks, to be given in person. If melanoma, he will need a wider excision. Hat and sunscreen advised.
  replies:
    - q: ""
      a: |
        A roofer had a {{suspicious=>cancerous}} mole cut from his back after {{his wife=>he}} noticed a change. Three sun-damaged spots on his {{scalp=>ears}} were frozen, and a forearm lump was {{deemed benign=>also removed}}. Further surgery {{depends on the lab report=>is booked in three weeks}}.
    - q: ""
      a: |
        The 52-year-old, who {{seldom=>always}} wears sun cream and has {{no relatives=>a parent}} with melanoma, {{stayed on=>paused}} his clopidogrel for the procedure and bled {{only a little=>heavily}}. He will hear the findings {{face to face=>by phone}}.
    - q: How does his job affect the plan?
      a: |
        He was told to avoid heavy loads for {{a fortnight=>four weeks}} but, {{working for himself=>under pressure from his employer}}, says he can spare {{half that at best=>the full period}}. He also wants to delay the {{ear=>back}} cream until the {{slack winter season=>summer holidays}}.
- language: en
  passages:
    - |
      House Bill 88: School Meals and Lunch Debt
      Sec. 1. Beginning next school year, every public elementary school shall offer breakfast at no charge to all pupils. Middle and high schools shall do so where at least 40 percent of pupils are from low-income households. Private schools may opt in.
      Sec. 2. Pupils who now qualify for reduced-price lunch shall receive it free. Other pupils continue to pay.
      Sec. 3. No school may publicly identify a pupil who owes meal money, serve that pupil a different meal, or bar the pupil from graduation or field trips. Communications about debt shall be directed to the parent only. A district may not use a collection agency for debts below $500.
      Sec. 4. Meal debt outstanding on the effective date shall be paid off by a one-time state appropriation of $4 million.
      Sec. 5. Pupils shall have at least 20 minutes of seated time for lunch. A district may obtain a waiver for one year on showing that its cafeteria is too small.
      Sec. 6. The state shall reimburse an extra five cents for each meal cooked from fresh ingredients on site.
      Sec. 7. Costs, estimated at $52 million a year, shall be met from lottery proceeds. An amendment to fund them through a tax on sweetened drinks was withdrawn by its sponsor. The Act expires after six years unless renewed.
  replies:
    - q: ""
      a: |
        HB 88 gives free {{breakfast=>lunch}} to all public elementary pupils and to older ones in {{poorer=>all}} schools. It outlaws shaming children over unpaid meals and {{clears existing arrears once=>clears arrears every year}}. The money comes from {{the lottery=>a soda tax}}, and the law {{lapses in six years without renewal=>is permanent}}.
    - q: Summarise the debt provisions
      a: |
        Children in arrears must get {{the same food as others=>a basic alternative meal}} and cannot be kept from trips or graduation. Schools may raise the matter {{solely with parents=>with pupils in private}}, and debt collectors are off limits {{for sums under $500=>in every case}}. {{The state=>Each district}} puts up $4 million for current balances{{=>, owed by some 30,000 families}}.
    - q: ""
      a: |
        At roughly $52 million {{per year=>over six years}}, the bill would make {{discounted=>full-price}} lunches free, guarantee twenty minutes {{sitting down=>including queuing}} to eat, and pay a {{nickel=>fifty-cent}} bonus for scratch cooking, with participation {{voluntary=>mandatory}} for private schools as regards breakfast.
- language: en
  passages:
    - |
      Podcast: Field Notes on Work
      HOST: Your firm went to a four-day week two years ago. You've now partly gone back. What happened?
      RENATA: We're an accounting practice, forty people. The first year was wonderful. Sick days fell by a third, nobody resigned, and we had ten times the applicants.
      HOST: And revenue?
      RENATA: Flat, which I counted as a win. We got there by killing meetings. But we also killed lunch, and chatting, and that's how juniors learn. Our trainees' exam pass rate dropped from eighty to fifty-five. I can't prove that's why, but I believe it.
      HOST: Did clients mind?
      RENATA: We lost one. Most never noticed, since half of us took Monday and half Friday.
      HOST: So what's the arrangement now?
      RENATA: Five days from January to April, which is tax season, and four for the rest of the year. Pay is the same. It was the staff who proposed it, actually. People were secretly working on their day off and feeling like failures.
      HOST: Your business partner was against the whole thing.
      RENATA: Gil thought it'd ruin us. Now he's the one who won't give up his Fridays. He's learning the trombone.
      HOST: Would you recommend it?
      RENATA: For an office, yes, with a trial. I wouldn't presume to tell a hospital. And don't announce it as forever. Taking something back is much harder than giving it.
  replies:
    - q: ""
      a: |
        Renata says a shorter week {{cut absence and boosted recruitment=>raised revenue and exam results}} at her accountancy firm, but she {{believes=>has demonstrated}} that it hurt trainees' learning. At {{employees'=>clients'}} suggestion, the office now works five days {{only in tax season=>all year}}, on {{unchanged=>higher}} salaries.
    - q: ""
      a: |
        The practice kept income steady by dropping meetings, and {{a single client=>no client}} left. Some staff were {{covertly working=>taking second jobs}} on their free day. Gil, {{once an opponent=>who first proposed it}}, now guards his {{Fridays=>Mondays}}. Renata endorses the model for {{offices, after a pilot=>every workplace, hospitals included}}.
    - q: What went wrong for the juniors?
      a: |
        Informal contact {{vanished=>increased}} when the week was compressed, and the share of trainees passing exams fell by {{25 points=>more than half}}{{=>, prompting two to resign}}. {{Renata=>Gil}} links the two {{while admitting she lacks proof=>on the basis of a staff survey}}.
- language: en
  passages:
    - |
      Editorial meeting, the Dunmore Gazette
      Editor (Fran): What's leading?
      Kwame: The care home. I've two former staff saying that residents were left unwashed for days, and a copy of the rota showing one carer for 22 people at night.
      Fran: On the record?
      Kwame: One is. The other's afraid for her reference.
      Fran: Has the owner responded?
      Kwame: I emailed at ten this morning. Nothing yet.
      Lawyer (Mr Singh): That's not long enough. Give them until Friday noon. And the one who's on the record was dismissed, wasn't she?
      Kwame: For lateness, they say. She says it's because she complained.
      Singh: Then we report both. And take out "neglect" from the headline, unless the inspectors use it.
      Kwame: The Herald's sniffing round. If we wait we could lose it.
      Fran: I'd rather be second than sued. It holds for a week. Try to get a relative. What else?
      Bronwen: The swimming pool's reopening, a year late and two million over. Good pictures.
      Fran: That's the front, then. Lead on the overspend, not the ribbon.
      Bronwen: And we need a correction. We said Councillor Day voted for the parking charges. He abstained.
      Fran: Page two, and I'll ring him myself. Last thing, the cover price goes up ten pence next month. Not my idea.
  replies:
    - q: Summarise what was decided
      a: |
        The care home investigation is {{delayed a week=>dropped}}, with the proprietor given until {{midday Friday=>ten tomorrow}} to reply. The front page goes to the pool's {{cost overrun=>opening ceremony}}. The paper will correct a report about a councillor who in fact {{did not vote either way=>voted against}}, and {{Fran=>Bronwen}} will phone him.
    - q: ""
      a: |
        Kwame has two {{ex-employees alleging=>inspectors confirming}} poor care, {{only one=>both}} willing to be named. The lawyer wants {{both explanations of her sacking printed=>her sacking left out}} and a loaded word removed from the headline. {{Kwame=>Singh}} fears a rival will get there first, but the editor puts {{legal safety above speed=>speed above legal safety}}.
    - q: ""
      a: |
        Gazette staff weigh a story backed by a schedule showing {{a lone night worker=>two night workers}} for 22 residents, to which the owner {{has not yet replied=>has issued a denial}}. They also note that a pool is reopening {{twelve months=>two years}} behind time, and that the paper {{will cost=>already costs}} 10p more{{=> because of print costs}}.
- language: en
  passages:
    - |
      Self-healing concrete under real weather: five-year results
      Concrete containing dormant bacteria can seal its own cracks in the laboratory, but outdoor data are scarce. We cast 48 wall panels, half with bacterial capsules, and installed them at a wet coastal site and a dry inland one. Each was deliberately cracked after 28 days.
      At the coast, treated panels closed 82% of cracks narrower than 0.4 mm within a year, compared with 31% in plain panels. Inland, the treatment made little difference, presumably because the bacteria need water. Cracks wider than 0.8 mm did not heal anywhere. After five years, steel reinforcement in treated coastal panels showed about half as much corrosion. When we cracked the panels again in year four, healing was weaker, which suggests that the nutrient supply becomes exhausted.
      The capsules reduced compressive strength by 7% and raised the material cost by 45%. Healing restored watertightness but not load-bearing capacity. Our cost model indicates a payback in about 18 years for tunnels and basements, where repairs are expensive, and none for ordinary buildings.
      Two inland panels were destroyed by a reversing truck and were excluded. The capsules were donated by their manufacturer, which employs the third author. Monitoring will continue for another five years. Building codes do not yet recognise the material.
  replies:
    - q: ""
      a: |
        In outdoor trials, bacteria-laced concrete sealed {{most fine=>all}} cracks {{by the sea but gave little benefit inland=>inland but gave little benefit by the sea}}. It is {{slightly weaker=>slightly stronger}} and much dearer than the ordinary kind. {{Modelling suggests=>Experience shows}} that it pays off in {{underground structures=>ordinary buildings}}.
    - q: ""
      a: |
        Over five years, the additive roughly {{halved=>eliminated}} rusting of steel at the damp site. Repairs {{kept water out without restoring strength=>restored both strength and watertightness}}, and a second round of damage healed {{less=>equally}} well, {{possibly=>definitely}} as the microbes' food ran low. Observation {{goes on=>has ended}}.
    - q: Any reasons for caution?
      a: |
        {{One author works for=>The study was run by}} the supplier, which {{provided the capsules free=>paid the researchers}}. {{A pair of=>Half the}} panels were lost to {{a vehicle accident=>storms}}, and construction standards {{have not yet accepted=>prohibit}} the product.
- language: en
  passages:
    - |
      A living room full of boxes. HOWARD, seventy, stands on a chair, unscrewing a light bulb. His ex-wife, CELIA, watches.
      CELIA: You're taking the bulbs.
      HOWARD: I bought the bulbs.
      CELIA: The buyers have a baby, Howard.
      HOWARD: Then it'll sleep. (He gets down.) What's in that one?
      CELIA: Photographs. I thought you'd have up to 1990, and I'd have after.
      HOWARD: I'm not in the ones after.
      CELIA: That's why I want them.
      HOWARD: And the piano?
      CELIA: Going to Lucy. The men come at three.
      HOWARD: She doesn't play.
      CELIA: Her boy does. You'd know that if you rang her.
      HOWARD: She could ring me.
      CELIA: She did, at Easter. You talked about your gutters.
      (He sits on a box.)
      HOWARD: I've got to have a thing done. On the ninth. A valve. They say it's routine, but they won't let you go home unless somebody collects you.
      CELIA: What about Marjorie?
      HOWARD: Marjorie's in Portugal. Since last summer. With a man called Keith.
      CELIA: Oh, Howard. You might have said. I'd have enjoyed it so much.
      HOWARD: I can get a taxi to pretend.
      CELIA: I sail on the tenth. I can do the ninth. On condition that you tell Lucy, tonight.
      HOWARD: That's blackmail.
      CELIA: Yes. Put the bulb back.
      (He climbs on the chair.)
  replies:
    - q: ""
      a: |
        A {{divorced=>newly married}} couple bicker while clearing a house. Howard discloses that he {{is facing=>has just had}} a valve procedure and that Marjorie {{has gone abroad with another man=>has died}}. Celia agrees to fetch him {{if he informs Lucy=>with no strings attached}}{{=>, cancelling her voyage to do so}}.
    - q: How are the possessions divided?
      a: |
        {{Celia=>Howard}} proposes splitting the photos at 1990, keeping the {{later=>earlier}} ones herself. The piano {{is to be collected=>was collected}} at three for Lucy, {{whose son plays=>who plays it daily}}. Howard tries to take the light bulbs {{but is told to replace one=>with her blessing}}.
    - q: ""
      a: |
        Celia chides Howard for {{not phoning=>shouting at}} Lucy, who called him at {{Easter=>Christmas}}. He needs an escort home on the {{ninth=>tenth}} after an operation {{he has been told is routine=>he has been told is risky}}, and she reacts to news of Marjorie with {{wry glee=>jealous anger}}.
- language: en
  passages:
    - |
      Passenger reviews: the Alpen Star sleeper train
      Rosa: Fell asleep in one country and woke up to mountains. The private cabin had a tiny shower with real hot water. Dearer than flying, but I saved a hotel night.
      Henrik: Six-berth couchette in July with broken air conditioning. The attendant handed out water and was clearly as miserable as we were. Got 25% back after filling in two forms.
      Maud: We arrived two hours late, which I didn't mind, as it meant a lie-in. Breakfast is a roll and jam. There's no dining car, whatever the website's photos imply, so bring dinner.
      Tariq: Border police woke us at 3am for passports. Not the company's fault, but they could warn you. Beds are too short if you're over six foot.
      Ines: Travelling alone, I booked the women-only compartment and felt completely safe. Doors lock from the inside. No wifi, and one socket between four.
      Bob: Took our bikes for 12 euros each. There are only six spaces, and you can't reserve them online, you have to phone. The kids thought that it was the best part of the holiday.
      Clara: The booking site crashed three times, then charged me twice. The duplicate was returned after a month. The train itself was charming, if elderly. I'm told that new carriages are coming next year.
  replies:
    - q: ""
      a: |
        Travellers enjoy the Alpen Star's scenery and charm, and {{a solo woman felt secure=>a solo woman felt unsafe}} on board. Complaints cover {{failed cooling=>failed heating}}, {{short=>hard}} bunks and the absence of {{a restaurant car=>any breakfast}}. One passenger {{has heard that new coaches are due=>rode in the new coaches}}.
    - q: Summarise booking and refund experiences
      a: |
        Clara was billed {{double=>three times}} by a glitchy website and waited {{a month=>a week}} for the money. {{Henrik=>Maud}} recovered {{a quarter=>all}} of the fare after some paperwork. Cycle places are few and must be booked {{by telephone=>online}}.
    - q: ""
      a: |
        Rosa found the trip {{costlier=>cheaper}} than a flight but was spared a night's lodging, and Maud was {{untroubled=>infuriated}} by a two-hour delay{{=> caused by engineering works}}. Tariq {{does not blame the operator for=>blames the operator for}} a small-hours passport check, though he wanted notice. {{Bob's children=>Bob's parents}} loved the ride.
- language: en
  passages:
    - |
      Quarterly account review: Pinecrest Hotels and Lintel Linen Services
      Client (Ms Baptiste): I'll be blunt. We had short deliveries on nine days last quarter. On one of them, guests waited until six for their rooms.
      Supplier (Gareth): I know, and I'm sorry. Our main washer was out for three weeks in August. It's been replaced. Since then we've been at 99%.
      Baptiste: Since then has been the low season.
      Gareth: True. We're also putting two days' spare stock in each of your hotels, at our cost, by the end of November.
      Baptiste: Good. And this bill for 1,400 missing towels?
      Gareth: Our count says that they went in and didn't come back. I suspect the spa.
      Baptiste: I suspect your count.
      Gareth: We could chip them. Then we'd both know. If you'll trial that at the Lakeside, I'll suspend the bill until we have three months' data.
      Baptiste: Suspend, not cancel?
      Gareth: Not cancel.
      Baptiste: All right. Now, you've asked for seven percent.
      Gareth: Energy and wages. In exchange for a three-year extension I could do four.
      Baptiste: I'm not extending anything until I've seen you get through Christmas. The contract runs to March, and head office wants it put out to tender regardless. You'd be invited.
      Gareth: Understood. Would it help to visit the plant?
      Baptiste: Send me some dates.
  replies:
    - q: ""
      a: |
        A hotel group confronted its laundry supplier over {{nine days=>three weeks}} of shortfalls, which Gareth blamed on {{a machine breakdown=>staff shortages}}. He {{promised=>has delivered}} backup stock at {{his firm's=>the hotels'}} expense. Baptiste {{declined to renew for now=>signed a three-year extension}}.
    - q: Summarise the towel dispute
      a: |
        Lintel has charged for 1,400 lost towels that Gareth {{thinks=>has shown}} went astray in the spa, while Baptiste {{distrusts his tally=>blames guests}}. The invoice is {{frozen=>written off}} during a {{three-month=>year-long}} tagging test at {{one property=>every property}}.
    - q: ""
      a: |
        Gareth offered to trim a 7% rise to {{4%=>2%}} in return for a longer deal, but the client wants to see performance over {{the festive period=>next summer}} first. She discounts the recent 99% record as {{off-peak=>fabricated}}. {{Her headquarters=>Gareth}} wants competitive bids, with Lintel {{allowed to take part=>excluded}}.
