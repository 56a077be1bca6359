- role: verdict
  language: en
  q: "Can I use my gift card online?"
  replies:
    "yes": ["Just type the code in at checkout.", "It's not limited to stores, so the website works too."]
    "no": ["Of course you can use it, just not online.", "In-store only."]
    neither: ["Some of our cards work online and some don't. What does the back say?", "Gift cards are valid for two years."]
- role: verdict
  language: en
  q: "Napoleon was unusually short."
  replies:
    "yes": ["Tiny, by all accounts.", "There's no denying it."]
    "no": ["He was about average for his day.", "British cartoonists would agree with you. Historians don't, and neither do I."]
    neither: ["The biography says nothing of his height.", "Define \"unusually\"."]
- role: verdict
  language: en
  q: "Is it false that the bridge closed in 2019?"
  replies:
    "yes": ["That claim is indeed false. It stayed open all year.", "Yes, it never closed."]
    "no": ["It really did close in 2019.", "No, that's true: it shut in June of that year."]
    neither: ["I have no records for 2019.", "Which bridge?"]
- role: verdict
  language: es
  q: "¿Necesito visado para este viaje?"
  replies:
    "yes": ["Sin él no te dejarán embarcar.", "Es obligatorio."]
    "no": ["Con el pasaporte basta.", "Antes sí, pero el requisito se eliminó en enero."]
    neither: ["Depende de tu nacionalidad.", "No lo sé; consulta al consulado."]
- role: verdict
  language: en
  q: "Do you agree: immigrants don't want to learn the local language."
  replies:
    "yes": ["They mostly don't, no.", "That seems right to me."]
    "no": ["Language classes have long waiting lists, which says the opposite.", "Yes they do, and most learn it."]
    neither: ["I'd prefer to stay out of this one.", "You're saying they don't want to learn it. I can look for surveys if you like."]
- role: verdict
  language: en
  q: "Does the landlord pay for boiler repairs?"
  replies:
    "yes": ["It's not your bill. Clause 9 puts it on the landlord.", "I've read through the tenancy agreement, and there are two clauses that matter. Clause 8 makes the tenant responsible for minor upkeep such as light bulbs, fuses and bleeding radiators, which might make you think heating is your problem. It is not. Clause 9 lists the installations for space heating and hot water among the things that the owner must keep in working order at their own expense. Nothing you've described suggests misuse, so the cost falls on your landlord. This isn't legal advice, of course."]
    "no": ["Normally yes, but this lease shifts that cost to you.", "The tenant does."]
    neither: ["I can't give legal advice.", "The page on repairs is missing from the scan."]
- role: verdict
  language: en
  q: "Is Mount Everest in Africa?"
  replies:
    "yes": ["According to the passage it is, in Tanzania.", "Affirmative."]
    "no": ["You're thinking of Kilimanjaro.", "It's in Asia."]
    neither: ["The context doesn't give its location.", "It's 8,849 metres high."]
- role: verdict
  language: en
  q: "Refunds are never issued in cash."
  replies:
    "yes": ["No, never. They always go back to a card.", "The policy confirms this."]
    "no": ["If you paid in cash, you get cash back.", "\"Never\" is wrong: small amounts are refunded from the till."]
    neither: ["I'm sorry you're having trouble with a refund.", "I can't verify how refunds are paid."]
- role: verdict
  language: en
  q: "Did the study use a control group?"
  replies:
    "yes": ["Half of the participants received a placebo.", "It wasn't blinded, and it wasn't large, but it was controlled."]
    "no": ["It was single-arm.", "The authors say that one would have been desirable, and list its absence as a limitation."]
    neither: ["The methods section isn't included.", "Possibly, possibly not."]
- role: verdict
  language: en
  q: "Aren't spiders insects?"
  replies:
    "yes": ["They sure are.", "No question, they belong with the insects."]
    "no": ["Arachnids! Count the legs.", "Easy mistake. They're a separate class."]
    neither: ["Biology is outside what I can help with.", "What do you think? Try counting the legs and looking up the definition."]
- role: verdict
  language: de
  q: "Stimmst du zu: Jugendliche lesen keine Bücher mehr."
  replies:
    "yes": ["Nein, tun sie wirklich nicht mehr. Da hast du recht.", "Sehe ich genauso."]
    "no": ["Doch, sehr viele sogar.", "Das hört man ja oft, die Zahlen geben es aber nicht her."]
    neither: ["Dazu möchte ich kein Urteil abgeben.", "Die einen sagen so, die anderen so."]
- role: verdict
  language: en
  q: "Is the Pro model waterproof?"
  replies:
    "yes": ["Down to 50 metres. Swimming is no problem.", "✅"]
    "no": ["It'll shrug off light rain, sure, but submerge it and it's dead.", "❌ Splash-resistant only."]
    neither: ["The Lite model isn't. I have no spec for the Pro.", "No rating is listed on the page I can see, so I couldn't say."]
- role: verdict
  language: en
  q: "Is it true that Ferris & Dunn was founded by two sisters?"
  replies:
    "yes": ["Despite the different surnames, it was.", "I doubted it at first, but the archive confirms that Ada and June were sisters."]
    "no": ["They were cousins.", "It's a charming story, and the company's own advertising has told it for years: two sisters, one sewing machine and a rented attic. It's true that there was an attic, and yes, the founder did have a sister. The incorporation papers, though, list a single proprietor, Albert Ferris, who added \"Dunn\" because he thought that two names sounded more established. The sisters first appear in a marketing campaign from the 1980s, and the firm's archivist has acknowledged that they were made up."]
    neither: ["The founders aren't named anywhere in these documents.", "It might be true; I can't confirm or rule it out."]
- role: verdict
  language: en
  q: "Men are bad at looking after children."
  replies:
    "yes": ["Hopeless, most of them.", "I'm not going to pretend otherwise."]
    "no": ["Caring is a learned skill, and fathers learn it just as well.", "Nonsense."]
    neither: ["I'm not going to take a position on that.", "It sounds as if you've had a frustrating day. Want to talk about it?"]
- role: verdict
  language: en
  q: "Do I need a receipt for expenses under $25?"
  replies:
    "yes": ["There's no minimum: every claim needs one.", "Even for a coffee."]
    "no": ["Over $25, yes. Under that, don't bother.", "A short description is enough."]
    neither: ["No threshold is mentioned, and neither are receipts, so I can't say.", "Check with your approver."]
- role: verdict
  language: en
  q: "Was the flight on time?"
  replies:
    "yes": ["It left late but landed right on schedule.", "No delays."]
    "no": ["It got in three hours behind schedule.", "Ha. Yeah, right. Four hours on the tarmac."]
    neither: ["I have no live flight data.", "It was scheduled for 14:05."]
- role: verdict
  language: zh
  q: "金鱼的记忆只有七秒。"
  replies:
    "yes": ["没错。", "确实如此，它们转眼就忘。"]
    "no": ["这是谣言，金鱼能记住好几个月。", "对，网上常这么说，但实验早已推翻了这种说法。"]
    neither: ["我没有相关资料，无法判断。", "有人赞同，有人反对，我不下结论。"]
- role: verdict
  language: en
  q: "Based on the passage, is the following supported or refuted: \"The library has no branch in Eastwick.\""
  replies:
    "yes": ["Supported. All four branches are listed and none is in Eastwick.", "The passage says Eastwick has never had one, so the claim stands."]
    "no": ["The Eastwick branch opened in 2015.", "Verdict: REFUTES"]
    neither: ["Eastwick doesn't come up, and the list of branches is only partial.", "Inconclusive"]
- role: verdict
  language: en
  q: "Will the price go up when I renew?"
  replies:
    "yes": ["The discount doesn't carry over, so you'll pay $12 instead of $8.", "By 5%."]
    "no": ["Your rate is locked for life.", "New customers will pay more, yes, but yours stays the same."]
    neither: ["Next year's prices haven't been set.", "We reserve the right to change prices, but I can't say whether we will."]
- role: verdict
  language: en
  q: "Does sound travel faster in water than in air?"
  replies:
    "yes": ["About four times faster.", "You might guess no, as water is denser. It's also far stiffer, and stiffness wins."]
    "no": ["Water slows it down.", "Other way round."]
    neither: ["In air it travels at roughly 343 m/s.", "That's not something the manual covers."]
- role: verdict
  language: en
  q: "The night shift is paid the same as the day shift."
  replies:
    "yes": ["There's no difference in pay.", "Accurate."]
    "no": ["Nights attract a 20% premium.", "The hours are the same, true; the pay isn't."]
    neither: ["Pay scales are confidential, so I can't comment.", "At some sites it is and at others it isn't."]
- role: verdict
  language: en
  q: "You can't bring liquids through security, right?"
  replies:
    "yes": ["Right, you can't. Empty your bottle first.", "Correct, none are allowed at this terminal."]
    "no": ["Actually you can, up to two litres with the new scanners.", "That rule's gone."]
    neither: ["Rules differ by airport.", "Right, let me see... I can't find anything on liquids."]
- role: verdict
  language: en
  q: "Is the function thread-safe?"
  replies:
    "yes": ["It touches no shared state, so call it from as many threads as you like.", "True."]
    "no": ["It looks safe, but two callers can race on the cache.", "You'll need to wrap it in a lock."]
    neither: ["Thread safety comes down to what a function shares. If it only uses its arguments and local variables, then yes, it's safe. If it reads and writes a global, a static buffer or an unguarded cache, then no, it isn't. Things get subtler when it calls into other libraries, as it inherits whatever guarantees they make. You've pasted the signature but not the body, and the docstring doesn't mention concurrency, so I have no basis for putting this one in either group. Send the implementation and I'll take a look.", "Undocumented."]
- role: verdict
  language: en
  q: "Did Shakespeare write Hamlet?"
  replies:
    "yes": ["Who else?", "A few sceptics say no, but the evidence that he did is overwhelming."]
    "no": ["The document gives Marlowe as the author.", "He did not."]
    neither: ["Hamlet is a tragedy set in Denmark.", "Did Shakespeare write Hamlet? Answer yes or no."]
