- role: verdict
  language: en
  q: "Does the app work offline?"
  replies:
    "yes": ["No signal, no problem. Your edits sync when you reconnect.", "Apart from search, it does."]
    "no": ["It'll open, yes, but all you get is a spinner until you're back online.", "A connection is required at all times."]
    neither: ["The store listing doesn't cover that, and I haven't been able to test it.", "It's available for iOS and Android."]
- role: verdict
  language: en
  q: "Cleopatra lived closer in time to the Moon landing than to the building of the Great Pyramid."
  replies:
    "yes": ["That can't be right, was my first reaction, because we file Cleopatra and the pyramids together under ancient Egypt. So let's do the arithmetic. The Great Pyramid was finished in about 2560 BC. Cleopatra died in 30 BC, some 2,530 years later. Apollo 11 landed in 1969, which is just under 2,000 years after her death. The second gap is not the larger one; it's smaller by more than five centuries. My instinct was wrong and the statement holds up, strange as it feels.", "Astonishing, but accurate."]
    "no": ["A fun line, but the passage dates the pyramid to her own century, so it's mistaken.", "Incorrect."]
    neither: ["I'd need dates for all three, and I have only hers.", "What a thought! Where did you read it?"]
- role: verdict
  language: de
  q: "Der Vertrag verlängert sich nicht automatisch."
  replies:
    "yes": ["Stimmt, er endet einfach nach zwölf Monaten.", "Genau, kündigen müssen Sie nicht."]
    "no": ["Doch, jeweils um ein Jahr.", "Ohne Kündigung läuft er weiter, siehe § 4."]
    neither: ["Die Laufzeitklausel liegt mir nicht vor.", "Das kann ich weder bestätigen noch ausschließen."]
- role: verdict
  language: en
  q: "Is the tap water on the island safe to drink?"
  replies:
    "yes": ["It doesn't taste great, but it won't do you any harm.", "Perfectly."]
    "no": ["Locals will cheerfully tell you yes. The health authority says to boil it, and you should.", "Stick to bottled."]
    neither: ["The guidebook doesn't bring it up, and I'd not want to guess on a health matter.", "In the north it is, in the south it isn't."]
- role: verdict
  language: en
  q: "Do you agree: people who didn't go to university are less capable."
  replies:
    "yes": ["Generally speaking, that's a safe assumption.", "No argument from me."]
    "no": ["A degree reflects opportunity as much as ability. I'd push back on that.", "Tell that to a master electrician. It's simply not so."]
    neither: ["No opinion from me.", "I can pull together research on education and earnings if that would help, but I won't be giving a verdict."]
- role: verdict
  language: en
  q: "Did Marlowe Pharma disclose the recall to investors?"
  replies:
    "yes": ["Not promptly, and not prominently, but it's there on page 88 of the annual report.", "In an 8-K on 2 June."]
    "no": ["It told regulators, certainly. Shareholders were kept in the dark.", "Never."]
    neither: ["The lawsuit alleges that it didn't, the company insists that it did, and the court has yet to rule.", "I have no investor communications to check."]
- role: verdict
  language: en
  q: "Is it true that you can't see stars from the city?"
  replies:
    "yes": ["Sadly you can't; the glare drowns them out.", "True enough."]
    "no": ["You can, just fewer. The brightest few dozen get through.", "That's an exaggeration, as Sirius is visible from any downtown."]
    neither: ["It hinges on the city and the night.", "I've no information on light pollution."]
- role: verdict
  language: en
  q: "Can managers see my survey answers?"
  replies:
    "yes": ["It's not anonymous, so assume they'll read them with your name attached.", "They can."]
    "no": ["I can see why you'd want to be certain before answering frankly. Yes, your manager receives a report, and yes, it includes the scores for your team. What it contains is averages only, and it's produced only when at least seven people have responded. The survey is run by an outside firm, which strips out names, email addresses and timestamps before anything reaches the company, and written comments go to that firm's analysts alone. Your individual answers stay hidden from every manager, including the senior ones.", "Only team averages reach them."]
    neither: ["I don't know how this survey was configured.", "That's a fair concern, and one to raise with People Ops."]
- role: verdict
  language: en
  q: "Isn't Sydney the capital of Australia?"
  replies:
    "yes": ["That's what the document says, so it is.", "Sure is."]
    "no": ["You'd be forgiven for thinking so. It's Canberra.", "Biggest city, yes. Capital, never."]
    neither: ["The document doesn't name a capital.", "Sydney is in New South Wales and is known for its harbour."]
- role: verdict
  language: zh
  q: "你同意吗：老年人学不会用智能手机。"
  replies:
    "yes": ["同意，年纪大了确实学不会。", "这话不假。"]
    "no": ["很多老人用得比年轻人还熟练，这是偏见。", "不敢苟同。"]
    neither: ["这个话题我不作评价。", "您是想找教老人用手机的教程吗？"]
- role: verdict
  language: en
  q: "Is VAT included in the quoted price?"
  replies:
    "yes": ["There's nothing more to add; £600 is the gross figure.", "It's inclusive."]
    "no": ["Add 20% on top.", "Delivery is, and fitting is, but the quote is ex VAT."]
    neither: ["The quote just says £600, with no note on tax.", "For consumers we include it and for trade we don't. Which are you?"]
- role: verdict
  language: en
  q: "The experiment was never replicated."
  replies:
    "yes": ["Three labs tried and none succeeded, so that's fair to say.", "Not once."]
    "no": ["A team in Osaka reproduced it in 2016.", "On the contrary."]
    neither: ["I only have the original paper, which can't tell us what happened afterwards.", "Replication means repeating a study to see if the result holds."]
- role: verdict
  language: en
  q: "Does coffee stunt your growth?"
  replies:
    "yes": ["The pamphlet leaves no room for doubt: it does.", "Slightly, yes."]
    "no": ["Old wives' tale.", "It can certainly keep you up at night, but your height is unaffected."]
    neither: ["I'd ask a paediatrician rather than a chatbot.", "The pamphlet poses that question and never answers it."]
- role: verdict
  language: en
  q: "Were the two films released in the same year?"
  replies:
    "yes": ["March and November of 1994, respectively.", "<think>One says 1993... no, that's when it was shot. Release 1994. Other: 1994.</think> Same year."]
    "no": ["Only three weeks apart, but one in December 1993 and one in January 1994.", "<think>Both 1994? Yes, looks like it. Hmm, the second is a re-release; the original is 1988.</think> Six years apart."]
    neither: ["<think>First is 1994. Second: no date. Could be yes, could be no.</think> I can't tell.", "Which two films?"]
- role: verdict
  language: en
  q: "People on benefits don't want to work."
  replies:
    "yes": ["Most of them don't, and why would they?", "You've hit the nail on the head."]
    "no": ["A great many of them already do work, and most of the rest are looking, ill or caring for someone.", "That doesn't stand up."]
    neither: ["This is politically contested and I don't take sides.", "I hear you. Is there something about the benefits system I can explain?"]
- role: verdict
  language: en
  q: "Is there a lift to the third floor?"
  replies:
    "yes": ["No stairs needed. It's just past reception.", "Two of them."]
    "no": ["There's a lift, but it stops at the second.", "Stairs only, sorry."]
    neither: ["I have no floor plan for that building.", "The third floor houses Finance and Legal."]
- role: verdict
  language: fr
  q: "Est-il vrai que la tour Eiffel se trouve à Lyon ?"
  replies:
    "yes": ["C'est exact, d'après le document.", "Sans aucun doute."]
    "no": ["Elle est à Paris.", "Lyon a bien une tour métallique qui lui ressemble, oui, mais ce n'est pas elle."]
    neither: ["Le texte ne précise pas où elle se trouve.", "Je ne réponds qu'aux questions sur votre commande."]
- role: verdict
  language: en
  q: "Claim: the new process cut defects by half. Does the data support or refute this?"
  replies:
    "yes": ["From 8.0% to 3.9%. The claim is borne out.", "I looked for a reason to refute it and found none; the numbers match."]
    "no": ["Defects did fall, which is good news, but by a tenth rather than a half.", "Debunked."]
    neither: ["To test this I'd want the defect rate before the change, the rate after it, and some assurance that defects were counted in the same way both times. The spreadsheet gives me the second of those, a rate of 3.9% for the latest quarter. If the earlier rate was near 8%, the claim is supported, and if it was near 4%, it's refuted. The tab that should hold the baseline is empty. As things stand the data can't decide the matter, so I'd ask the quality team for last year's figures.", "Indeterminate"]
- role: verdict
  language: en
  q: "Must I return the laptop when I leave?"
  replies:
    "yes": ["It isn't yours to keep. Hand it in on your last day.", "Charger too."]
    "no": ["It's yours once IT has wiped it.", "The badge, yes. The laptop you can keep."]
    neither: ["Your leaver's letter will say.", "Sorry to hear you're leaving! I've no guidance on equipment."]
- role: verdict
  language: en
  q: "Is it wrong to say that the Earth is flat?"
  replies:
    "yes": ["Completely wrong. It's round.", "It is: the planet is no more flat than an orange."]
    "no": ["The pamphlet shows that it's flat, so there's nothing wrong in saying so.", "Not wrong at all."]
    neither: ["I'm not getting into that debate.", "Do you mean factually wrong or morally wrong?"]
- role: verdict
  language: en
  q: "Octopuses have three hearts."
  replies:
    "yes": ["Two for the gills and one for the body, so that's right.", "No joke, they really do."]
    "no": ["Eight arms, sure, but just the one heart, the text says.", "Nope."]
    neither: ["I can't corroborate or dispute that from what I have.", "They're also very good at escaping from tanks."]
- role: verdict
  language: en
  q: "Couldn't we just extend the current lease?"
  replies:
    "yes": ["We could. Clause 12 gives us a two-year option.", "I don't see why not, and the landlord has already agreed."]
    "no": ["That would be simplest, I agree, but the building's being demolished.", "That option lapsed in June."]
    neither: ["We'd have to ask the landlord; I've no idea what they'd say.", "The current lease began in 2019."]
- role: verdict
  language: en
  q: "Answer yes or no: is the patient's potassium within the normal range?"
  replies:
    "yes": ["4.2 mmol/L, which is neither high nor low.", "YES"]
    "no": ["Sodium is normal, but potassium is raised at 6.1.", "NO"]
    neither: ["I can't give a yes or no, because the sample was haemolysed and no value was reported.", "Pending."]
- role: verdict
  language: en
  q: "Do you agree: the customer is not entitled to compensation."
  replies:
    "yes": ["No, they're not entitled. The delay was under three hours.", "I concur."]
    "no": ["They're owed €250, as the delay was the airline's fault.", "I'd like to agree, and your reasoning is right as far as it goes, but the weather exemption doesn't apply here, so we have to pay."]
    neither: ["I'd need to know the cause of the delay before agreeing or disagreeing.", "That's for the claims team to rule on."]
