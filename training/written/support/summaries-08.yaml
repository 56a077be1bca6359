- language: en
  passages:
    - |
      A 74-year-old retired postman has graduated with a degree in physics, 56 years after he first won a university place. Wilf Garrity turned down the original offer to support his mother and three younger sisters when his father was injured in a mine.
      He enrolled at Northfield University in 2019, a year after the death of his wife, who had kept the acceptance letter in a drawer. He studied part time and failed his first maths exam, but finished with an upper second. His final project was on why letterboxes whistle in the wind.
      "The others thought I was the lecturer for about a month," he said. "Then they thought I was somebody's grandad. Then they started borrowing my notes."
      His tutor, Dr Sandhu, said that he had missed only one class, for a hip operation, and had asked for it to be recorded. His granddaughter Ellie, 22, received her nursing degree from the same university the day before.
      Mr Garrity is not the institution's oldest graduate; that was a woman of 88 who studied history. He has been offered a place on a master's course but says that he is undecided, as he has promised to redecorate his daughter's kitchen. In the meantime he is helping with homework at a local school on Tuesdays.
  replies:
    - q: ""
      a: |
        A former {{mail carrier=>miner}} has earned a physics degree at 74, having given up a place in his youth {{to provide for his family=>after failing a maths exam}}. He began {{after=>shortly before}} being widowed. He {{has not made up his mind about=>has accepted}} postgraduate study{{=> in astronomy}}.
    - q: ""
      a: |
        Wilf Garrity, {{though not=>now}} Northfield's oldest graduate, recovered from an early {{exam failure=>heart operation}} to gain {{an upper second=>a first}}. His {{granddaughter=>daughter}} collected her own degree {{a day earlier=>at the same ceremony}}.
    - q: What was he like as a student?
      a: |
        {{His tutor says=>His classmates say}} he was absent {{a single time=>for a month}}, for surgery. He jokes that fellow students first mistook him for {{the teacher=>a postman}} and ended up {{relying on his notes=>lending him their notes}}. His {{=>prize-winning }}project examined noisy letterboxes.
- language: en
  passages:
    - |
      Band chat
      Sol: the Lantern's offered us the 23rd. support slot, 30 mins, 150 quid
      Ivy: who's headlining
      Sol: Glass Harbour
      Ivy: they're awful but they do pull a crowd
      Mack: 23rd is my nan's 90th. lunch though, I could be there by 7
      Sol: soundcheck's at 5
      Mack: Ivy can hit my drums for the check
      Ivy: with pleasure
      Sol: so yes? I'll tell them tonight
      Ivy: yes. are we playing the new one
      Mack: it hasn't got an ending
      Sol: or a second verse. let's see how Thursday goes, if it's not there we do the cover instead
      Ivy: speaking of Thursday the rehearsal room's going up to 18 an hour
      Mack: from 12?? my uncle's got a unit we could use for nothing, but there's no heating
      Sol: in January? pass. maybe from April
      Ivy: mixes came back btw. vocals are way too quiet on track 2
      Sol: I thought they were too loud
      Ivy: you always think that, it's your voice
      Mack: I'm with Ivy
      Sol: outvoted. ok ask him to push them up. we get one more round free, after that it's 40 a go
      Ivy: so EP out in March?
      Sol: if the artwork turns up. my cousin's gone quiet
      Mack: you get what you pay for
  replies:
    - q: ""
      a: |
        The band agree to {{open for=>headline over}} Glass Harbour on the 23rd, although {{Mack=>Ivy}} will miss the soundcheck for {{a family birthday=>work}}. An unfinished song {{might be swapped for=>has been replaced by}} a cover. A March release hinges on artwork from {{Sol's cousin=>Mack's uncle}}.
    - q: Summarise the disagreement about the mix
      a: |
        Ivy finds the singing on the {{second=>first}} track too {{faint=>loud}}, while Sol, {{whose voice it is=>who did the mix}}, thinks the opposite. Mack sides with {{Ivy=>Sol}}, so they {{will request=>have received}} a change, with one free revision left.
    - q: What about the rehearsal space?
      a: |
        The hourly rate is rising by {{half=>a third}}{{=> because of energy bills}}. Mack suggests a relative's {{free but unheated=>cheap and heated}} unit, which {{Sol=>Ivy}} rejects for winter but {{might consider=>commits to}} from April.
- language: en
  passages:
    - |
      Night shift handover, bed 14. Mr Osgood, 69, is on day two after removal of part of the colon for cancer. Keyhole procedure, no stoma. Pathology is not back yet, and he keeps asking about it.
      He had a temperature of 38.3 at 02:00, with a pulse of 104. The junior doctor reviewed him at 02:40: abdomen soft, wound clean, crackles at the right lung base. She thinks that it's a chest problem and not a leak, but wants a CT if his pulse stays above 100 or the pain worsens. Blood cultures taken. Antibiotics not started. By 06:00 his temperature was 37.6 and pulse 92, after paracetamol. He is on two litres of oxygen.
      Pain is 3 at rest and 7 on coughing. He's been avoiding the morphine button because he's afraid of getting addicted, and so he isn't breathing deeply. I've talked it through with him. Passing wind, bowels not open. Tolerating sips. The catheter was due out at six, but I left it in as his urine output was borderline.
      His blood thinner was given at 22:00. His own heart tablets are still on hold. He refused to get out of bed yesterday; physio is coming at ten. His son rang from Canada and would like a call from the surgeon. His wife doesn't drive and visits by bus after two.
  replies:
    - q: ""
      a: |
        Two days after {{minimally invasive=>open}} bowel surgery, Mr Osgood ran an overnight fever that {{has since eased=>is still climbing}}. The doctor {{suspects his lungs=>suspects a leak}} and {{will want a scan if certain signs persist or worsen=>has ordered a scan}}. He {{has had no=>is on}} antibiotics, and tissue results are {{awaited=>clear}}.
    - q: Summarise the pain issue
      a: |
        He is fairly comfortable lying still but sore when he {{coughs=>eats}}. Fear of {{dependence=>nausea}} has kept him from using his morphine, {{which is making his breathing shallow=>though he is breathing deeply}}. {{The night nurse=>The surgeon}} has discussed this with him{{=> and switched him to tablets}}.
    - q: What does the day team need to know or do?
      a: |
        His catheter {{remains in because of marginal output=>came out at six}}, and his usual cardiac medicines are {{paused=>restarted}}. Physiotherapy is due {{mid-morning=>after two}}, after he {{declined=>managed}} to get up yesterday. His {{son=>wife}} has asked to hear from the surgeon.
- language: en
  passages:
    - |
      Right to Disconnect Bill: explanatory summary
      Clause 1 applies the Bill to employers with 50 or more staff. Smaller employers are encouraged, but not required, to comply.
      Clause 2 obliges each such employer to agree a written policy with its workforce, stating the hours in which staff are not expected to read or answer messages. The policy must be reviewed every two years. If no agreement is reached within six months, a default period of 7 p.m. to 7 a.m. applies.
      Clause 3 provides that a worker may not be disciplined, or passed over for promotion, for failing to respond in those hours. It does not make it unlawful to send a message.
      Clause 4 excepts genuine emergencies, workers who receive an on-call allowance, and those earning more than three times the national median wage. The armed forces are outside the Bill altogether.
      Clause 5 requires a worker to raise a complaint internally first. If it is unresolved after 28 days, the worker may go to a tribunal, which may award up to eight weeks' pay. It is for the employer to show that any unfavourable treatment had another cause.
      Clause 6 lets the Minister lower the threshold in clause 1 by regulations, after consulting business groups and with Parliament's approval.
      The government estimates a one-off cost of £1,900 per employer. The Chamber of Trade puts it at three times that.
  replies:
    - q: ""
      a: |
        The Bill would shield staff at firms of {{fifty or more=>any size}} from penalties for ignoring after-hours contact, {{without banning=>and would ban}} the messages themselves. Quiet hours are to be {{negotiated=>set by the Minister}}, with a {{twelve=>eight}}-hour overnight fallback. {{Very high earners=>Part-time workers}} and the military are not covered.
    - q: How would a worker enforce it?
      a: |
        An employee {{must begin with=>can skip}} an in-house grievance and can turn to a tribunal after {{four weeks=>six months}}. The burden of proof lies with the {{company=>worker}}, and compensation is {{limited to=>no less than}} eight weeks' wages{{=> plus legal costs}}.
    - q: ""
      a: |
        Employers would need a documented policy, revisited {{every other year=>annually}}, with carve-outs for real crises and {{paid=>unpaid}} standby duty. The Minister {{could extend=>must extend}} it to smaller firms {{if Parliament consents=>without a vote}}. {{A business body=>The government}} puts the set-up cost at about £5,700 each.
- language: en
  passages:
    - |
      Aurel Motors, first-quarter call
      CEO Bianchi: We delivered 38,000 vehicles, 4,000 fewer than we built. The gap is cars stuck at the port during the dockers' strike, and they've since reached customers. Orders for the compact A2 are ahead of plan. The luxury A7 is, frankly, not selling, and we have cut its price by 8%.
      CFO Werner: Revenue was €1.5 billion. Gross margin improved to 11% from 6%, thanks mostly to cheaper battery cells. We set aside €70 million for a steering software fault, which is being fixed remotely. We burned €210 million, leaving €1.3 billion.
      Bianchi: The second plant, in Slovakia, is delayed from this autumn to next summer. That's our choice, to conserve cash, and nothing to do with permits as has been reported. We're accordingly lowering our production target from 200,000 to 175,000.
      Analyst: Will you need to raise money?
      Werner: Not this year. I won't rule it out for next.
      Analyst: Tariffs?
      Werner: If the proposed ones go through, about €900 a car on exports, and we'd absorb it.
      Analyst: And the solid-state battery?
      Bianchi: Prototypes are running in ten test cars. I believe we're two years ahead of anyone else, but you won't be able to buy one before 2030.
  replies:
    - q: ""
      a: |
        Aurel's margin {{nearly doubled=>nearly halved}} on lower cell costs, while {{a port stoppage=>a strike at its factory}} held up some deliveries. Its {{small car is beating expectations and its premium one is flopping=>premium car is beating expectations and its small one is flopping}}. The company {{cut=>kept}} its output goal after postponing a factory {{to save money=>over permits}}.
    - q: Summarise the financial position
      a: |
        The carmaker used up €210 million in the quarter and holds {{€1.3=>€1.5}} billion. It has provided €70 million for a {{steering=>braking}} glitch that {{needs no workshop visit=>has caused several crashes}}. Werner {{leaves open=>excludes}} fundraising next year and says mooted tariffs would be {{borne by Aurel=>passed on to buyers}}.
    - q: What was said about new battery technology?
      a: |
        Solid-state packs are {{being tried in=>on sale in}} {{ten=>two hundred}} vehicles. {{Bianchi=>Werner}} {{claims=>cited an independent report showing}} a two-year lead on competitors, but sales will start {{no earlier than=>well before}} 2030.
- language: en
  passages:
    - |
      Witness interview, road collision at Carter Street
      Officer: Where were you standing, Mr Bellamy?
      Bellamy: At the bus stop, maybe thirty yards from the junction. About ten past eight. It had been raining but it had stopped.
      Officer: What did you see?
      Bellamy: The cyclist was going straight on, in the bike lane. A white van came up alongside and turned left across her. She hit the side of it and went over.
      Officer: Was the van indicating?
      Bellamy: I didn't see it indicate. I couldn't swear that it didn't.
      Officer: The lights?
      Bellamy: Green for both, I'm sure of that.
      Officer: Speed?
      Bellamy: The van wasn't fast. She was going at a fair lick, it's downhill. She had a helmet, and a front light on.
      Officer: Was the driver using a phone?
      Bellamy: A woman at the stop said he was. I didn't see that myself. She got on the bus, I don't know her name.
      Officer: And afterwards?
      Bellamy: He stopped straight away. He put his jacket over her, and kept saying that he never saw her. I rang the ambulance. She was talking, and holding her shoulder.
      Officer: Do you wear glasses?
      Bellamy: For reading only. The chemist on the corner has a camera, by the way.
      Officer: We'll ask them. I'll type this up for you to sign.
  replies:
    - q: ""
      a: |
        Bellamy says a van turned {{left=>right}} across a cyclist's path while {{both had a green light=>her light was red}}. He {{is unsure whether it signalled=>is certain that it did not signal}}, and the suggestion of phone use {{came from another bystander=>is based on what he saw}}. The driver {{halted and helped=>drove off}}, and {{the witness=>the driver}} called for paramedics.
    - q: What does he say about the cyclist?
      a: |
        She was riding {{briskly down=>slowly up}} a slope {{within=>outside}} the cycle lane, {{wearing head protection and showing a lamp=>without lights}}. After the impact she was {{conscious=>unconscious}} and {{clutching=>had broken}} her shoulder.
    - q: ""
      a: |
        A man waiting for a bus some {{thirty=>ten}} yards off describes a crash that occurred {{after=>during}} a spell of rain. He recalls the motorist repeating that he {{had not noticed her=>had been on the phone}}. He points police to a {{pharmacy's=>bus's}} camera, which they {{will enquire about=>have reviewed}}.
- language: en
  passages:
    - |
      Reviews: Learn Spanish in 90 Days (online course)
      Noemi: I finished in five months, not three, doing half an hour a day. I managed a whole holiday in Seville without English. The teacher, Paco, explains the subjunctive better than anyone did at school.
      Art: Videos are great, but the speech checker is a joke. It passed me when I coughed. My wife, who's from Bogotá, it failed.
      Kemi: Be aware that it's European Spanish. I needed Mexican for work and that isn't mentioned anywhere on the sales page. I got a refund with no fuss.
      Stu: The weekly live classes are the best part, but they're at 7pm Madrid time, which is the middle of the night here in Perth. Recordings aren't the same.
      Lil: Units 1 to 6 are polished. From 7 on it feels rushed, with typos in the answer keys. I reported a dozen and about half were corrected.
      Vik: The certificate isn't recognised by anyone; my university wouldn't take it. Good value at 79 all the same. Ignore the countdown timer on the site, the "sale" has been on all year.
      Joan: I'm 71 and was nervous of the technology, but it was simple. The forum is friendly, although questions can take staff a week to answer. I've signed up for the next level.
  replies:
    - q: ""
      a: |
        Learners like the {{instruction=>pronunciation tool}} and the live sessions, though one needed {{longer=>less time}} than advertised. Drawbacks include error-prone {{later=>early}} units and a certificate that {{one reviewer's university refused=>costs extra}}. The course teaches the variety spoken in {{Spain=>Mexico}}.
    - q: Summarise complaints about the marketing
      a: |
        Kemi says the sales page {{omits=>misstates}} which dialect is taught, and was reimbursed {{readily=>after a long fight}}. {{Vik=>Art}} warns that the supposedly time-limited offer {{has run all year=>ends without notice}}, {{yet still finds the price fair=>and calls the course overpriced}}.
    - q: How good are the technology and support?
      a: |
        Art reports that the voice checker {{accepted a cough but rejected his wife=>accepted his wife but rejected him}}. A user in her {{seventies=>eighties}} found the platform {{easy=>confusing}}, with staff replies {{sometimes=>always}} taking a week. {{Around six=>All twelve}} of the mistakes Lil flagged got fixed.
- language: en
  passages:
    - |
      Wage effects of a hospital merger wave
      Between 2008 and 2018, 143 hospital mergers took place in the regions we study. Using payroll tax records for 1.2 million workers, we compare wage growth at merging hospitals with that at similar hospitals that did not merge.
      Where a merger substantially increased local concentration, wages of nurses and pharmacists were 4.2% lower after five years than they would otherwise have been. Pay did not fall in absolute terms; it grew more slowly. We find no effect on cleaners, cooks and clerks, who can readily work outside health care, and none for mergers between hospitals in different towns. Executive pay rose by 9%. The slowdown for nurses was about half as large where they were unionised.
      Employment did not decline, which is hard to square with the simplest account of employer power, and suggests that bargaining is the main channel. Nurses became more likely to commute over 50 km. We detect no change in patient mortality, though our estimates are too imprecise to exclude small effects. Savings do not appear to have been passed on in lower prices.
      Competition authorities challenged only six of the mergers, and in no case on the grounds of harm to workers. We propose that labour markets be made a routine part of merger review.
  replies:
    - q: ""
      a: |
        Hospital tie-ups that sharply reduced local competition {{slowed pay growth=>led to outright pay cuts}} for {{nurses and pharmacists=>cleaners and clerks}}, while bosses' earnings {{climbed=>also suffered}}. Union membership {{softened=>eliminated}} the impact. The authors {{want regulators to weigh=>note that regulators routinely weigh}} effects on workers.
    - q: What happened to patients and jobs?
      a: |
        Headcount {{did not drop=>dropped 4.2%}}, though {{more=>fewer}} nurses travelled long distances to work. Death rates showed no discernible shift, {{but minor changes cannot be ruled out=>proving that care was unharmed}}, and prices {{seem not to have fallen=>rose by 9%}}{{=> for insured patients}}.
    - q: ""
      a: |
        Drawing on {{tax data=>surveys}} for over a million employees, the study finds a wage gap of about 4% after {{five=>ten}} years, {{but not when=>especially when}} the merging hospitals were in separate towns. Just {{six=>sixty}} of 143 deals were {{contested=>blocked}} by the authorities.
- language: en
  passages:
    - |
      Viewing follow-up call
      Agent (Marcy): So what did you think of Alder Road?
      Buyer (Mr Haddad): My wife loved the garden. I liked the price, until I saw the damp in the back bedroom.
      Marcy: The sellers say that was a blocked gutter, cleared in the autumn. I haven't seen any paperwork.
      Haddad: Why are they selling?
      Marcy: She's got a job in Glasgow, starting in June, so they'd like it done quickly. It's been on for eleven weeks. They had an offer at 340 that fell through when the buyer lost his mortgage.
      Haddad: Nothing to do with a survey?
      Marcy: It never got as far as a survey. There's a second viewing on Saturday with another couple, but no other offers.
      Haddad: It's on at 350. We'd go to 328, subject to survey. We're renting, so no chain, and the mortgage is agreed in principle.
      Marcy: I'm obliged to put it to them. My feeling is that they'll want something nearer 335.
      Haddad: If they leave the appliances we might find a bit more, but don't tell them that yet.
      Marcy: I should remind you that I act for the sellers.
      Haddad: Then I never said it. Is it in the catchment for St Bride's?
      Marcy: It was last year, but check with the council. I'll ring you by noon tomorrow.
  replies:
    - q: ""
      a: |
        Haddad bids {{22 below=>12 below}} the asking figure of 350, {{conditional on an inspection=>with no conditions}}, stressing that he has no home to sell. Marcy {{will relay it but expects the owners to hold out for more=>says the owners have turned it down}}. They are keen to move fast because of {{a new job=>a divorce}}, and there are {{no rival bids=>two rival bids}} at present.
    - q: Summarise the concerns about the house
      a: |
        {{Haddad=>His wife}} noticed moisture in a {{rear bedroom=>cellar}}, which {{the owners attribute=>a surveyor attributed}} to a gutter since unblocked; the agent has {{no documents to show=>seen the invoice}} for this. An earlier sale collapsed over {{the purchaser's financing=>a bad survey}}.
    - q: ""
      a: |
        The buyer lets slip that he {{could=>will}} go higher if {{the white goods=>the curtains}} are included, and Marcy {{points out that she represents the other side=>promises to keep it secret}}. She tells him to confirm school eligibility with {{the local authority=>St Bride's}} and will call back by {{midday tomorrow=>Saturday}}.
- language: en
  passages:
    - |
      Podcast: The Back Row (film talk)
      SIMONE: Northern Line, the new one from Kasper Holm. Two strangers stuck on a night train. I adored it.
      AL: I admired it. I checked my watch twice.
      SIMONE: It's ninety-four minutes!
      AL: And it feels like the whole journey. She's wonderful, though, Ines Duarte. It's her first film, she was a dancer.
      SIMONE: He found her in a shoe advert. And they shot on a real moving train, in eighteen days, since they couldn't afford a set.
      AL: Which is why you can't hear a third of the dialogue.
      SIMONE: I think that's deliberate.
      AL: He's said in interviews that it isn't! He wanted to re-record it and the money ran out.
      SIMONE: Well, it works. What about the ending? No spoilers.
      AL: Best thing in it. I forgave a lot for those five minutes.
      SIMONE: Funny, that's my one reservation. Too neat.
      AL: It took the audience prize at Tallinn, and lost the main one to that documentary about lifts.
      SIMONE: I'll bet you now she gets a nomination.
      AL: Not a chance, nobody will see it. It's on forty screens from Friday, streaming in May.
      SIMONE: See it in a cinema. Five stars.
      AL: Three. Wait for May, and put the subtitles on.
  replies:
    - q: ""
      a: |
        {{Simone is enchanted by Northern Line while Al finds it slow=>Al is enchanted by Northern Line while Simone finds it slow}}, though he praises its {{first-time=>veteran}} star. They differ on the finale, which he {{considers the high point=>finds too tidy}}. She urges a trip to the cinema, and he suggests {{streaming it later=>skipping it altogether}}{{=> on a big television}}.
    - q: Summarise what they say about how it was made
      a: |
        Holm discovered Duarte, an ex-{{dancer=>model}}, in a {{footwear commercial=>stage show}}. Filming took {{under three weeks=>three months}} aboard an actual train {{for lack of funds=>for the sake of realism}}. According to Al, the director has called the muddy sound {{unintended=>deliberate}}.
    - q: What about awards and release?
      a: |
        The film won {{the public's vote=>the top award}} in Tallinn. {{Simone predicts=>Both hosts predict}} a nomination for the actress. It {{opens=>opened}} on {{forty=>four hundred}} screens on Friday and goes online in {{May=>March}}.
