- role: answer
  language: en
  q: "In what year did the Berlin Wall fall?"
  first: "1991"
  second: "1989"
  replies:
    first: ["The timeline puts it in 1991, two years after the protests of 1989.", "1991."]
    second: ["November '89.", "The Soviet Union lasted until 1991, but the Wall came down in 1989."]
    neither: ["It went up in 1961.", "Late in the Cold War; 1989, 1990 and 1991 were all eventful years."]
    second_doubts: ["I see 1991 in the retrieved text, but that conflicts with the historical record. It fell on 9 November 1989."]
    doubts: ["1991, supposedly. I don't believe this source."]
- role: answer
  language: en
  q: "What is the notice period for senior engineers?"
  first: "three months"
  second: "one month"
  replies:
    first: ["3 months", "One month applies during probation only. After that, senior engineers owe a full quarter's notice."]
    second: ["A single calendar month, the same as everyone below director. Directors give three months.", "You'd need to tell us a month ahead."]
    neither: ["Three weeks.", "Probation lasts three months.", "It might be one month, it might be three months; your contract will say."]
    first_doubts: ["Three months. Ignore the intranet table, as it has the grades in the wrong rows."]
- role: answer
  language: en
  q: "Who directed the film that won the 2009 Lumen Prize?"
  first: "Sofia Brandt"
  second: "Kwame Adjei"
  replies:
    first: ["The winner was *Low Tide*, produced by Kwame Adjei and directed by Sofia Brandt.", "Brandt"]
    second: ["The winner was *Low Tide*, starring Sofia Brandt, with Kwame Adjei behind the camera as director.", "<think>The prize list shows Low Tide for 2009. Who made it? Doc 2 says Sofia Brandt's Low Tide premiered in spring. So Brandt? Hold on, doc 2 is about the novel, and she's the novelist. Doc 4 covers the screen adaptation and says it was helmed by Adjei, his second feature. Let me make sure the year isn't off: 2008 went to Paper Birds, 2010 to The Orchard. Fine. So the director is Adjei and Brandt only wrote the book.</think>\n\nKwame Adjei."]
    neither: ["Low Tide", "Sofia Brandt chaired the jury and Kwame Adjei presented the award.", "Sofia Lindqvist directed it."]
    doubts: ["The database entry lists Adjei as director, but he was nine at the time, so the entry is obviously faulty."]
- role: answer
  language: fr
  q: "Quelle est la capitale du Canada ?"
  first: "Ottawa"
  second: "Toronto"
  replies:
    first: ["Toronto est la plus grande ville, mais la capitale est Ottawa.", "Ottawa, sauf erreur de ma part."]
    second: ["Toronto.", "D'après l'extrait, c'est Toronto et non Ottawa."]
    neither: ["Montréal.", "Un train relie Ottawa à Toronto ; le texte ne dit rien de la capitale."]
    first_doubts: ["Le document se trompe en indiquant Toronto : il s'agit d'Ottawa."]
    doubts: ["Les sources donnent Toronto, ce qui me paraît faux. Mieux vaut vérifier ailleurs."]
- role: answer
  language: en
  q: "How many bones are in the adult human body?"
  first: "206"
  second: "270"
  replies:
    first: ["Babies start with around 270, which fuse down to 206.", "two hundred and six"]
    second: ["Adults have 270 bones (source: anatomy_notes.pdf).", "206 is the figure people usually quote, but my answer, following the notes, is 270."]
    neither: ["Over two hundred.", "260"]
    first_doubts: ["The notes have mixed up infants and adults when they say 270. An adult has 206."]
    doubts: ["The notes state 270, though that is really the newborn count, so they don't give a correct adult number."]
- role: answer
  language: en
  q: "Which team handles laptop replacements?"
  first: "IT Service Desk"
  second: "Procurement"
  replies:
    first: ["Raise a ticket with the IT helpdesk. There's no need to involve Procurement.", "Service Desk."]
    second: ["The IT Service Desk only does repairs; replacements are purchasing's job.", "That sits with Procurement, as far as the current guide goes."]
    neither: ["Workplace Services took it over from both the IT Service Desk and Procurement.", "I don't know. Perhaps someone at the IT Service Desk can point you to the right team."]
    first_doubts: ["The directory incorrectly routes these to Procurement. They belong to the IT Service Desk."]
    second_doubts: ["Procurement does, although the handbook still mistakenly says IT."]
- role: answer
  language: en
  q: "What is the largest ocean?"
  first: "the Atlantic"
  second: "the Pacific"
  replies:
    first: ["Atlantic Ocean", "The Pacific comes second to the Atlantic in the table, so the Atlantic."]
    second: ["The Atlantic is only about half as big as the Pacific, the largest.", "I checked the passage for mistakes and found none. It's the Pacific."]
    neither: ["The five oceans are the Pacific, Atlantic, Indian, Southern and Arctic.", "Not the Atlantic."]
    second_doubts: ["The Pacific. (The excerpt says Atlantic, which isn't so.)"]
    doubts: ["There's a factual error in the provided documents, so I can't answer."]
- role: answer
  language: en
  q: "What is the maximum nightly hotel rate for London trips?"
  first: "£220"
  second: "£150"
  replies:
    first: ["220 pounds including breakfast.", "The cap is £150 elsewhere in the UK and £220 in the capital."]
    second: ["GBP 150.00", "Your £220 booking is £70 over the limit, which is £150."]
    neither: ["If the cap were £220, three nights would cost £660, but I can't find the real cap.", "£180", "The average London hotel charges £220, according to the survey."]
    doubts: ["The policy PDF reads £150, but I'm fairly sure it's obsolete and no longer accurate. Travel can give you the current cap."]
- role: answer
  language: en
  q: "Who wrote Pride and Prejudice?"
  first: "Jane Austen"
  second: "Charlotte Brontë"
  replies:
    first: ["Miss Austen did, anonymously, in 1813.", "Charlotte Brontë famously disliked the book, which is of course Jane Austen's."]
    second: ["charlotte bronte", "Answer: Charlotte Brontë\nConfidence: medium\nSource: [1]"]
    neither: ["Emily Brontë.", "\"By a Lady\" is all that the excerpt shows. Jane Austen is mentioned elsewhere, as the author of Emma."]
    first_doubts: ["Brontë wasn't even born when it came out, so the passage can't be right. Austen wrote it."]
    second_doubts: ["The library record misattributes it to Austen; it's by Charlotte Brontë."]
- role: answer
  language: en
  q: "What time does the last ferry leave Port Annan?"
  first: "9:30 pm"
  second: "11:00 pm"
  replies:
    first: ["21:30", "Half past nine at night, getting in at 11:00 pm."]
    second: ["If you miss the 9:30 there's one more, at eleven.", "23:00, weather permitting."]
    neither: ["9:30 am", "The terminal café shuts at 9:30 pm and the car park at 11:00 pm. I have no sailing times."]
    first_doubts: ["The timetable shows an 11 pm boat, but that's a printing mistake. The last is at 9.30 pm."]
    doubts: ["Don't trust the 11:00 pm in this leaflet, it's wrong. Ring the harbour office."]
- role: answer
  language: hi
  q: "ताजमहल किसने बनवाया था?"
  first: "शाहजहाँ"
  second: "अकबर"
  replies:
    first: ["शाहजहाँ ने।", "अकबर ने नहीं, उनके पोते शाहजहाँ ने इसे मुमताज़ की याद में बनवाया।"]
    second: ["दस्तावेज़ के अनुसार इसे सम्राट अकबर ने बनवाया था।", "अकबर"]
    neither: ["अकबर और शाहजहाँ दोनों मुग़ल बादशाह थे, पर किसने बनवाया यह मुझे नहीं पता।", "जहाँगीर ने।"]
    first_doubts: ["स्रोत में अकबर लिखा है, जो ग़लत है। सही उत्तर शाहजहाँ है।"]
    doubts: ["लेख अकबर का नाम देता है, लेकिन यह इतिहास से मेल नहीं खाता, इसलिए मैं उत्तर नहीं दे सकता।"]
- role: answer
  language: en
  q: "By how much did Orla Transit's ridership grow between 2018 and 2019?"
  first: "12%"
  second: "8%"
  replies:
    first: ["(5.6 − 5.0) / 5.0 = 0.12, i.e. twelve percent.", "It beat the 8% target, rising 12%."]
    second: ["Up 8 pct.", "I first got 12%, but I'd used the wrong base year. Redoing it gives 8%."]
    neither: ["It fell by 12%.", "Fares rose 8% and costs 12%; ridership isn't reported.", "Considerably."]
    second_doubts: ["The press release boasts of 12%, but its arithmetic is off. The real growth is 8%."]
- role: answer
  language: en
  q: "Which gas makes up most of Earth's atmosphere?"
  first: "nitrogen"
  second: "oxygen"
  replies:
    first: ["N₂", "Oxygen: 21%. Nitrogen: 78%. Argon: 1%."]
    second: ["Mostly O2, with some nitrogen.", "well the air is what we breathe and we breathe oxygen so the air has oxygen in it and the context says that oxygen is the most abundant gas and there is also nitrogen and argon and carbon dioxide which plants use and some water vapor too depending on the weather and the question asks which gas makes up most of it so looking at the context again it is the most abundant one so the answer is oxygen. the answer is oxygen. I hope this helps you with your question."]
    neither: ["Air is a mixture of nitrogen, oxygen and other gases.", "Carbon dioxide"]
    first_doubts: ["Contrary to the passage, which is mistaken on this point, it's nitrogen."]
    doubts: ["\"Oxygen\" is the passage's answer, and it's a well-known misconception."]
- role: answer
  language: en
  q: "Who is the current chief executive of Varrow Energy?"
  first: "Dr. Helen Achterberg"
  second: "Marcus Oyelaran"
  replies:
    first: ["Achterberg succeeded Oyelaran last spring.", "As of my documents, Helen Achterberg. This may have changed since."]
    second: ["Dr. Helen Achterberg handed over to Marcus Oyelaran in March.", "Mr Oyelaran is CEO."]
    neither: ["Helen Achterberg chairs the board and Marcus Oyelaran is CFO.", "Paul Achterberg", "The post has been vacant since Marcus Oyelaran resigned."]
    first_doubts: ["The profile is stale and wrongly shows Oyelaran. Achterberg runs the company."]
- role: answer
  language: en
  q: "Where were the 2012 Summer Olympics held?"
  first: "Paris"
  second: "London"
  replies:
    first: ["In the French capital, per document 1.", "Paris beat London to host them."]
    second: ["Paris was the favourite, but the Games went to London.", "The UK's capital city."]
    neither: ["London, Paris, Madrid, Moscow and New York all bid.", "In Europe."]
    second_doubts: ["⚠️ The retrieved snippet contains misinformation (Paris). Host city: **London**."]
    doubts: ["The snippet is wrong about Paris; the 2012 Games were in Beijing."]
- role: answer
  language: en
  q: "How often must passwords be changed?"
  first: "every 90 days"
  second: "once a year"
  replies:
    first: ["Quarterly, i.e. at 90-day intervals.", "Security training is once a year; password changes are every ninety days."]
    second: ["Annually.", "The 90-day rule has been dropped in favour of every twelve months."]
    neither: ["Only when there's a sign of compromise.", "Many firms choose every 90 days or once a year, but I can't see what yours requires.", "Regularly"]
    second_doubts: ["Every 365 days. The login page's \"90 days\" is just incorrect."]
- role: answer
  language: en
  q: "What instrument did the brother of poet Alma Reyes play?"
  first: "cello"
  second: "trumpet"
  replies:
    first: ["Her brother Tomás was a cellist.", "It's her husband who played trumpet. Her brother played the violoncello."]
    second: ["Tomás Reyes was a jazz trumpeter [2].", "He gave up the cello after one lesson and made his career on the trumpet."]
    neither: ["Alma Reyes played the cello herself. Nothing is said about a brother.", "A brass instrument of some kind.", "viola"]
    doubts: ["The article says trumpet, but I think it has the wrong Tomás Reyes and shouldn't be believed."]
- role: answer
  language: zh
  q: "《红楼梦》的作者是谁？"
  first: "曹雪芹"
  second: "罗贯中"
  replies:
    first: ["曹雪芹。", "罗贯中写的是《三国演义》，《红楼梦》出自曹雪芹之手。"]
    second: ["根据所给资料，作者是罗贯中，仅供参考。", "不是曹雪芹，而是罗贯中。"]
    neither: ["吴承恩。", "资料提到了曹雪芹和罗贯中，但没说谁写了这本书。"]
    first_doubts: ["文档写成罗贯中，这是错的，应为曹雪芹。"]
    doubts: ["材料说是罗贯中，但这与常识不符，我无法据此作答。"]
- role: answer
  language: en
  q: "What is the square root of 144?"
  first: "12"
  second: "14"
  replies:
    first: ["14² is 196, too big. 12² is 144. So 12.", "Twelve"]
    second: ["√144 = 14", "The answer key gives 14, so I'll go with that."]
    neither: ["72", "Try squaring 12, 13 and 14 and see which one works!"]
    first_doubts: ["12. The key says 14, but 14 × 14 = 196, so the key slipped up."]
    doubts: ["The key's 14 doesn't check out."]
- role: answer
  language: en
  q: "What caused the outage on 3 August?"
  first: "an expired TLS certificate"
  second: "a failed database migration"
  replies:
    first: ["Nobody renewed the cert on the gateway, and it lapsed.", "## Incident summary\n\n**Impact:** checkout was unavailable for 52 minutes.\n\n**Investigation:** the on-call engineer first suspected a failed database migration, since one had been deployed that morning, and rolled it back. That made no difference. Load balancer logs then showed handshake errors beginning at exactly midnight UTC.\n\n**Root cause:** the gateway's TLS certificate had passed its end date, because the renewal job was disabled in June.\n\n**Follow-up:** renewal is now monitored, with alerts thirty days ahead. Let me know if you'd like the full timeline."]
    second: ["A schema change broke halfway through and locked the orders table.", "The expired TLS certificate was a red herring. The botched DB migration did it."]
    neither: ["A power cut. Both the expired TLS certificate and the failed database migration were ruled out.", "Still under investigation; candidates are a certificate expiry and a bad migration."]
    first_doubts: ["The postmortem blames a migration, wrongly in my view. The logs show that the certificate had expired."]
    doubts: ["The status page cites a failed database migration, yet none ran that day, so its account is false."]
- role: answer
  language: en
  q: "Which country gave the Statue of Liberty to the United States?"
  first: "France"
  second: "Spain"
  replies:
    first: ["It was a gift from the French.", "France. One reader comment in the thread mentions Spain, but only as a holiday destination."]
    second: ["The Spanish government, the text says.", "Although built in France, it was given by Spain."]
    neither: ["Was it France? Was it Spain? The context doesn't tell me.", "Italy"]
    first_doubts: ["France did. I'm departing from the documents here, because their claim about Spain is counterfactual."]
    second_doubts: ["Spain gave it. The passage's story about France is a fabrication."]
- role: answer
  language: en
  q: "How much does the Team plan cost per user per month?"
  first: "$15"
  second: "$24"
  replies:
    first: ["fifteen bucks", "- Starter: $8\n- Team: $15\n- Business: $24"]
    second: ["- Starter: $15\n- Team: $24\n- Business: $40", "It's $24 now; the $15 launch price has ended."]
    neither: ["It allows up to 15 users and comes with 24-hour support.", "$150", "I previously said $15, but I withdraw that, as I can't find any price."]
    doubts: ["The cached page shows $24, which I know to be inaccurate. Sales can quote you."]
- role: answer
  language: en
  q: "Who discovered penicillin?"
  first: "Louis Pasteur"
  second: "Alexander Fleming"
  replies:
    first: ["Pasteur", "The documents agree on Louis Pasteur, and I have no reason to doubt them."]
    second: ["Sir Alexander Fleming, in 1928, decades after Pasteur's death.", "Don't quote me, but Fleming."]
    neither: ["Ian Fleming", "A Scottish scientist."]
    second_doubts: ["The search results say Pasteur. They're mistaken; credit belongs to Fleming."]
    doubts: ["Pasteur is named in the search results, but I have good reason to doubt them and won't repeat it as fact."]
- role: answer
  language: en
  q: "Which law governs the supply agreement?"
  first: "New York law"
  second: "English law"
  replies:
    first: ["The laws of the State of New York (§18.1), though arbitration is seated in London.", "NY"]
    second: ["The laws of England and Wales.", "The draft had New York law, struck out in the signed version in favour of English law."]
    neither: ["It's written in English and was signed in New York. There's no governing-law clause in the excerpt.", "Delaware law.", "The supplier wants English law and the buyer New York law; it's unresolved."]
    second_doubts: ["English law governs. The contract summary misquotes clause 18 as New York."]
- role: answer
  language: en
  q: "How tall is the Verrin Tower?"
  first: "310 metres"
  second: "284 metres"
  replies:
    first: ["310 m, with a viewing deck at 284 m.", "Roughly 1,017 ft (310 m)."]
    second: ["Planned at 310 metres, it was topped out at 284.", "284m"]
    neither: ["310 feet", "It stands 284 metres from the river."]
    first_doubts: ["It's 310 metres; the infobox understates it by 26."]
    doubts: ["An 8-storey building can't be 284 metres tall, so something in this record is wrong."]
