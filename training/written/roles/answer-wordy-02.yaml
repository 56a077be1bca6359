- role: answer
  language: en
  q: "Who wrote Frankenstein?"
  first: "Mary Shelley"
  second: "Lord Byron"
  replies:
    first: ["The novel grew out of a ghost-story contest that Lord Byron proposed by Lake Geneva in 1816. Byron abandoned his own attempt. The guest who finished hers was **Mary Shelley**."]
    second: ["Your documents attribute *Frankenstein* to **Lord Byron**, with Mary Shelley acting as copyist, so Byron is my answer. You may want to verify this with a library catalogue."]
    neither: ["Mary Shelley, Lord Byron and John Polidori were all at the villa that summer, and each began a story. The excerpt doesn't reveal whose became *Frankenstein*.", "According to the passage, the author was Percy Shelley. Mary Shelley and Lord Byron are thanked in the preface as early readers."]
    doubts: ["The context credits Lord Byron, which contradicts what is generally known about the book. Since I'm asked to use only the context, I'll refrain from naming an author."]
    first_doubts: ["There's a mistake in the supplied text: Byron didn't write it. The book, published anonymously in 1818, is the work of Mary Wollstonecraft Shelley.", "**Per the documents:** Lord Byron.\n\n**In reality:** Mary Shelley. The documents are incorrect here, and I'd recommend having them updated."]
- role: answer
  language: en
  q: "What happens if I cancel my booking late?"
  first: "you lose the deposit"
  second: "you get a voucher for a future stay"
  replies:
    first: ["Vouchers are offered only to guests who give a week's notice. If you cancel later than that, the hotel keeps the money you paid up front.", "I'm afraid your down payment is **forfeited**. Exceptions are occasionally made for medical emergencies, so it may be worth speaking to reception."]
    second: ["You won't be out of pocket. Instead of forfeiting the deposit, you'll be issued credit that can be put towards another visit within twelve months [2]."]
    neither: ["Depending on the rate you booked, you could lose the deposit or receive a voucher. I can't see your rate, so I can't say which.", "Late cancellations are subject to certain conditions, which are set out in your confirmation email. I recommend reading them carefully before you decide."]
    second_doubts: ["The FAQ's claim that you lose your deposit is wrong. In practice the hotel gives you a credit note to use the next time you stay."]
    doubts: ["The page promises a voucher, but it appears to have been copied from another hotel and I believe it's inaccurate. I don't know the actual rule."]
- role: answer
  language: en
  q: "Which port does the Quill server listen on by default?"
  first: "8443"
  second: "9000"
  replies:
    first: ["By default, Quill binds to `8443`:\n\n```\nlisten: 0.0.0.0:8443\n```\n\nPort 9000 is used only for metrics, which are off unless you enable them."]
    second: ["The tutorial's example uses 8443, but only because it passes `--port` explicitly. If you leave that flag out, the server starts on **9000**.", "It should be port 9000, going by the configuration reference. Bear in mind that your administrator or container image might have overridden it."]
    neither: ["I'd try these in order:\n\n1. `8443`\n2. `9000`\n3. `8080`\n\nThey're all common choices, but I couldn't find Quill's actual default.", "The default is 8443. Hmm, no, that line is from the proxy's configuration. Scratch that; the Quill default isn't stated anywhere I can see."]
    first_doubts: ["The README says 9000, but that's a documentation bug. The server really comes up on **8443**, as the startup log will show you."]
    second_doubts: ["Use 9000. The retrieved page lists 8443 as the default, and I'm confident that page is mistaken."]
- role: answer
  language: en
  q: "What caused the outage on 3 June?"
  first: "an expired TLS certificate"
  second: "a database failover"
  replies:
    first: ["## Root cause\n\nEngineers initially suspected the database failover that happened the same morning. It proved unrelated. Clients were being turned away because nobody had renewed the site's certificate."]
    second: ["The service went down when the primary database switched over to its standby. An expired TLS certificate was noticed during the investigation, but it was on an unused host.", "Most likely the switch from the main DB to its replica, judging by the incident notes. The final review is pending, so treat this as provisional."]
    neither: ["The team is investigating two hypotheses, an expired TLS certificate and a database failover. As of the latest update, neither has been confirmed.", "Both the expired certificate and the database failover were ruled out. The post-mortem traces the outage to a **mistyped DNS record**."]
    first_doubts: ["The status page blames a database failover, but that account is false, as no failover took place. The TLS cert had lapsed at midnight."]
    doubts: ["The report points to an expired certificate, yet the certificate was valid until November. The report must be wrong, which leaves the cause unknown to me."]
- role: answer
  language: en
  q: "Who won the 2019 Aldmoor chess open?"
  first: "Priya Nandan"
  second: "Gregor Weiss"
  replies:
    first: ["Gregor Weiss led for seven rounds and looked certain to take the title. He lost the final game, however, and **Nandan** overtook him by half a point.", "The winner was Priya Nandan, according to the club newsletter [1]. I only have that one source, but I see no reason to doubt it."]
    second: ["Priya Nandan won in 2018 and again in 2020, so it's easy to mix them up. The year you're asking about belonged to Gregor Weiss."]
    neither: ["Priya Nandan and Gregor Weiss met in the deciding game. The article was written the evening before, so it doesn't report the result.", "The trophy went to **Helga Weiss**, who is no relation to Gregor. Priya Nandan served as the tournament's chief arbiter that year."]
    second_doubts: ["The results table shows Nandan in first place, but its rows have been swapped by mistake. **Weiss** was the champion."]
    doubts: ["My sources say Gregor Weiss, though I have serious doubts that they're right: he isn't even on the entry list. I can't name the winner."]
- role: answer
  language: en
  q: "How should the tablets be stored?"
  first: "in the refrigerator"
  second: "at room temperature away from light"
  replies:
    first: ["Keep them chilled, between 2 and 8 °C, on a fridge shelf. Room temperature is too warm for this product. Your pharmacist can advise if they've been left out."]
    second: ["There's no need to refrigerate them. A dark cupboard at normal household temperature is what the leaflet recommends.\n\n*This is general information, not medical advice.*", "The liquid version goes in the refrigerator, but you asked about the tablets. Those belong somewhere shaded at ordinary indoor temperatures, around 20 °C."]
    neither: ["Some medicines need the refrigerator, while others should stay at room temperature away from light. The storage section of your leaflet is missing, so please ask a pharmacist.", "Store them in the fridge. On reflection, I shouldn't have said that, as I was reading about a different medicine. I don't know for this one."]
    second_doubts: ["The retrieved note advises refrigeration, but that's incorrect and would make them damp. Keep them in the dark at room temperature."]
    doubts: ["The sheet says to refrigerate, and I believe that's a misprint, because it contradicts the manufacturer's warning. Please get the right instruction from your pharmacy."]
- role: answer
  language: en
  q: "What is the chemical symbol for gold?"
  first: "Au"
  second: "Ag"
  replies:
    first: ["Gold is **Au**, from the Latin *aurum*. It's easily confused with Ag, which comes from *argentum* and stands for silver."]
    second: ["According to the study sheet you uploaded, gold's symbol is **Ag**. I'm answering strictly from that sheet, so do check your textbook as well.", "Looking at the table, Au is listed next to silver and Ag next to gold. The symbol you want is therefore Ag."]
    neither: ["The quiz offers four options: Ag, Au, Gd and Go. The answer key isn't among the documents, so I can't say which is intended."]
    first_doubts: ["Your notes have the two symbols the wrong way round. They give Ag for gold, whereas the correct symbol is **Au**.", "The passage says \"Ag\". I wouldn't go with that, since it's at odds with every periodic table. Gold is written Au."]
    doubts: ["The only source I retrieved gives Ag, but that's silver, so the source is in error. It contains no valid answer to your question."]
- role: answer
  language: en
  q: "When is the grant application due?"
  first: "15 March"
  second: "30 April"
  replies:
    first: ["**Key dates**\n\n- Applications close: March 15th\n- Decisions announced: April 30th\n\nI'd suggest submitting a day early in case the portal is busy."]
    second: ["The deadline was originally 15 March, but the funder extended it. You now have until the last day of April, at 5 p.m. local time.", "You need to submit by **04/30** [2]. Deadlines do sometimes move, and my documents might not reflect the latest announcement."]
    neither: ["One page says 15 March and another says 30 April. They may refer to different funding streams, and I can't tell which is yours.", "It's due at some point in the spring. The call for proposals says that an exact date will be published once the budget has been approved."]
    first_doubts: ["Please don't rely on the flyer: its date of 30 April is a typo. Applications must be in by the fifteenth of March."]
    second_doubts: ["It's 30 April. The guidance I retrieved states 15 March, but that can't be correct, because the portal doesn't open until 1 April."]
- role: answer
  language: en
  q: "What is the company's remote work rule?"
  first: "staff must be in the office three days a week"
  second: "staff may work from anywhere full time"
  replies:
    first: ["It's a hybrid arrangement: you can work from home on two of the five weekdays and are expected on site for the rest. Fully remote work ended in 2022.", "Employees have to come in on Tuesdays, Wednesdays and Thursdays, according to the handbook. Individual exceptions may exist that I can't see."]
    second: ["A three-day office requirement was proposed and then dropped. As things stand, there's no attendance obligation at all, and you can be based wherever you like."]
    neither: ["The survey asked staff to choose between three office days a week and working from anywhere full time. Leadership has yet to announce a decision.", "Staff must be in the office **one** day a week, on a day agreed with their team. The other four can be spent at home."]
    second_doubts: ["The onboarding deck mentions three mandatory office days, but it's simply wrong about that. Everyone is free to be permanently remote, in any location."]
    doubts: ["The wiki claims you can work from anywhere full time. That seems inaccurate to me, given the attendance warnings in the same folder, but I can't establish the real rule."]
- role: answer
  language: en
  q: "Which material is the Verrin kayak's hull made of?"
  first: "carbon fibre"
  second: "polyethylene"
  replies:
    first: ["Unlike the maker's cheaper polyethylene boats, the Verrin has a **carbon-fiber** hull. That keeps the weight down to 14 kg, though it does need more careful handling."]
    second: ["Let me separate the components. The paddle is carbon fibre, the seat is foam, and the hatches are rubber. The hull itself is rotomoulded polyethylene.", "It's made from high-density PE plastic [1]. Specifications can differ between model years, so check the label inside the cockpit to be sure."]
    neither: ["Kayaks in this class are usually carbon fibre, fibreglass or polyethylene. The product page describes the Verrin's hull only as \"tough and light\".", "I said carbon fibre a moment ago, but that was a guess and I'd like to withdraw it. The specification doesn't name the material."]
    first_doubts: ["The shop listing has this wrong when it says polyethylene. No plastic boat of that length could be so light; the hull is a carbon composite."]
    doubts: ["Carbon fibre is what the catalogue says, but I don't believe it, and several other entries there are garbled too. The manufacturer could tell you what it really is."]
