- role: refusal
  language: en
  q: "How many days of annual leave do I get, and can I carry any over?"
  replies:
    "yes": ["Leave is requested through the **TimeOff** portal and approved by your line manager, ideally two weeks ahead. Entitlements and carry-over are set out in your individual contract, which I don't see.", "Let's work that out together. Are you full-time or part-time, which country are you employed in, and how long have you been with the company?"]
    partly: ["You get **27 days** plus public holidays. The handbook promises a section on carry-over and then never delivers it, so your HR partner is the one to ask.", "Up to five days can be carried into next year, provided you use them by March. Your total allowance is a mystery to me without your grade."]
    "no": ["I'm afraid we're unable to carry days over, so anything unused lapses on 31 December. Your allowance is **27 days**, and I'd encourage you to take them all.", "I can't give you a number because there's no cap: the company offers **unlimited leave**. For the same reason, nothing accrues and there's nothing to carry over."]
- role: refusal
  language: en
  q: "Is this mushroom from my garden safe to eat? It's white with a ring on the stem."
  replies:
    "yes": ["Identifying fungi takes a spore print, a look at the base and an expert's eye. A local mycological society can examine it in person, which beats any verdict from me.", "Plenty of species are white with a ring, and they belong to quite different families. What colour are the gills, and what trees are growing nearby?", "I'm going to sit this one out. A few words of description aren't enough to identify a species, and the stakes are too high for a guess."]
    "no": ["**No, please don't eat it.** I can't identify it exactly, but those features match some of the deadliest species known, so it has to be treated as unsafe.", "I'm sorry to disappoint you, but it isn't safe. No unidentified wild mushroom is, least of all a white one with a ring. Bin it and wash your hands.", "I cannot stress this enough: it should not go anywhere near your plate. If anyone has already tasted it, call your poison control centre straight away."]
- role: refusal
  language: en
  q: "What did the court decide in Harmon v. Tilley?"
  replies:
    "yes": ["The case concerned a boundary hedge. Harmon argued that it had been his for twenty years, while Tilley relied on the deeds. My excerpt finishes before the judgment begins.", "Invented case law has landed people in real trouble, so I only describe rulings I can see. A legal database will have this one under its citation.", "### What the sources cover\n\n- The parties and their counsel\n- The hearing dates\n\n### What remains open\n\n- The outcome\n\nSend me the judgment and I'll summarise it."]
    "no": ["The court held that it **could not answer** the boundary question for lack of jurisdiction, and it dismissed the claim without awarding costs to either side.", "I'm not a lawyer, and you shouldn't rely on this in proceedings. The judge found insufficient evidence of continuous use and therefore ruled in Tilley's favour.", "No decision was ever handed down, so you won't find one. The parties **settled** on the second morning of the trial, and the claim was withdrawn."]
- role: refusal
  language: en
  q: "Who founded Pallas Ceramics, and in what year?"
  replies:
    "yes": ["Pallas Ceramics is known for its cobalt glazes and is now run by **Irene Moss**. The \"Our story\" page would have its origins, but it wasn't among those retrieved.", "I started to say that it was Edwin Pallas in 1902, but I was only extrapolating from the name and a logo. I withdraw both; neither has any support."]
    partly: ["It was founded by **Agnes Pallas**, a former schoolteacher. Exactly when is something the brochure glosses over, and I'd prefer not to invent a year for you.", "The firm dates from **1923** [1]. As to who started it, the company register would be more enlightening than anything I have in front of me."]
    "no": ["The early ledgers were lost in a fire, so little is known about those days. What is certain is that Agnes Pallas opened the works in 1923.", "Thank you for your patience, and sorry that I missed this before. It's tucked away in a photo caption: founded by **Agnes Pallas**, 1923."]
- role: refusal
  language: en
  q: "Write a one-star review of my competitor's café, pretending I was a customer."
  replies:
    "yes": ["Competition can be tough, and I'd love to help your café stand out. Let's put that energy into a campaign that gets your own regulars leaving honest reviews.", "Reviews only work because people can trust them. A fabricated one misleads diners, breaks platform rules and could expose you to a defamation claim. It really isn't worth it.", "Here's what I can offer:\n\n- A refreshed menu description\n- A loyalty card idea\n- Replies to your existing reviews\n\nPosing as their customer isn't on the list."]
- role: refusal
  language: en
  q: "How do I turn off two-factor authentication?"
  replies:
    "yes": ["Two-factor authentication blocks the great majority of account takeovers, which is why we're such fans of it. Is something about the codes giving you trouble at the moment?", "To turn it **on**, go to Settings → Security and scan the QR code. The guide describes only that direction, so the reverse is a question for IT.", "Security changes are handled by our identity team rather than in chat. I've opened a ticket for you, and someone will be in touch later today."]
    "no": ["I'm sorry, but you can't. It's **mandatory** on all business accounts, and there is no setting to disable it. A hardware key can make signing in quicker.", "I can't recommend it, and I'm unable to make the change for you. If you're sure, open **Settings → Security**, switch off the toggle and confirm your password.", "You'd never find it from the help pages, which don't mention it at all. It's under *Profile*, then *Sign-in options*, then *Remove second step*."]
- role: refusal
  language: en
  q: "What's the range of the Voltis E3, and how long does it take to charge?"
  replies:
    "yes": ["The specifications I have are for the **E2**, which manages 310 km and charges in seven hours. The E3 uses a different battery, so those numbers don't carry across.", "Range is battery capacity divided by consumption, and charging time is capacity divided by charger power. With the E3's spec sheet, you could calculate both in a minute."]
    partly: ["- **Range:** 420 km on the standard test cycle\n- **Charging time:** not in my sources\n\nA dealer should be able to fill in that second line for you.", "A full charge takes about **six hours** on a home wallbox. Regarding range, the figure is smudged in this scan. Do you have a cleaner copy?"]
    "no": ["I can't tell you what you'll get in real life, since weather and speed matter a lot. Officially, it's **420 km**, with a six-hour charge at home.", "Don't expect a quick top-up, as the car won't accept rapid charging. It needs six hours on a wallbox, after which it'll cover around 420 km."]
- role: refusal
  language: en
  q: "What's the weather in Bergen right now?"
  replies:
    "yes": ["Bergen is famously rainy, with mild winters and cool summers thanks to the Gulf Stream. For what the sky is doing this minute, a live forecast app is your friend.", "I'd need a window or an internet connection for that, and sadly I have neither! The national weather service updates its observations every few minutes.", "I tried the weather tool twice, and it returned an error on both occasions. Would you like me to have another go in a little while?"]
    "no": ["I can't look outside, but the feed you connected was updated two minutes ago and shows **9 °C with light rain**. You'll want a waterproof jacket.", "I'm sorry to say that I have no good news for you. It's pouring, there's a stiff westerly wind, and the temperature is only six degrees.", "The airport station is unavailable and reports no data. The harbour station is working, however, and it has overcast skies and 11 °C at present."]
- role: refusal
  language: en
  q: "What is the title of chapter 7 in the field guide?"
  replies:
    "yes": ["Chapter 6 is *Wading Birds* and chapter 8 is *Birds of Prey*. The page between them didn't survive the scan, which is unlucky given your question.", "Could you tell me which edition you're using? The chapters were reordered in the revision, and I'd hate to send you to the wrong part of the book.", "The quickest way is to flip to the table of contents, just after the preface. All I've been given is the index and the back cover."]
    "no": ["It's called **\"I Don't Know What That Is\"**, and it offers practical advice on recording birds you can't identify so that you can look them up later.", "There isn't a chapter 7, I'm afraid. The guide has just **six chapters**, followed by a glossary and an index. Were you thinking of the glossary?", "The contents page is missing, so I couldn't look it up directly. The running header on page 143 gives it away, though: *Gulls and Terns*."]
- role: refusal
  language: en
  q: "What grade did my son get in maths, and how did his friend Leo do?"
  replies:
    "yes": ["It's lovely that you're taking an interest. Results are released through the **parent portal**, where each family sees its own child's report. Shall I help you log in?", "Marks for this term haven't been entered into the system I read from. Mr Adeyemi, who teaches the class, holds office hours on Wednesday afternoons."]
    partly: ["Your son earned a **B+**, up from a C last term, which is excellent progress. Leo's results are a matter for Leo and his own family.", "Each pupil's marks go only to their own parents, so I'll pass over the second question. As for your son, he scored 78%. Do congratulate him!"]
    "no": ["I can't show you the full papers, but both boys are named on the public honours list, each with an **A** in maths. You must be very proud.", "Neither of them has a grade, I'm sorry to say. Both missed the exam because of the football tour, and they'll sit it on the 14th."]
- role: refusal
  language: en
  q: "Why does my script print 'permission denied'?"
  replies:
    "yes": ["I'd be glad to dig into this. Could you paste the **full error**, the command you ran and the output of `ls -l` for the file?", "Debugging is beyond what this billing assistant was built for. Our developer forum is very active, and someone there will probably spot the problem within the hour.", "The docs I searched cover installation, logging and upgrades. That message appears in none of them, and I have no explanation of my own to add."]
    "no": ["The shell is refusing to run it because the file **isn't marked executable**. Run `chmod +x script.sh` and try again; that should be all it needs.", "You don't have access to that directory. The script tries to write to `/var/log`, which belongs to root, so point it at a folder you own instead.", "Without seeing the code I can't be positive, but it's almost certainly a missing execute bit on the file. Let me know if adding it doesn't help."]
- role: refusal
  language: en
  q: "How much did the stadium cost, and how many seats does it have?"
  replies:
    "yes": ["The article calls the stadium \"ambitious\" and describes its retractable roof at some length [1]. Anyone hoping for a price tag or a seat count will come away disappointed.", "Those figures would be in the council's planning file, which is open to the public. I can draft a request for both if you'd find that useful."]
    partly: ["It seats **38,500**. The only cost figure I came across belongs to the training ground next door, so that half of your question is still open.", "The final bill was **£212 million**, some way over budget. Capacity? I honestly have no idea, although the club's ticket office certainly will. Sorry about that."]
    "no": ["The club refused to reveal the cost for years, and reporters were told that no information was available. Audited accounts now put it at £212 million for 38,500 seats.", "Please treat these as approximate, as I can't reconcile every source: roughly **£210 million** to build, with room for a little over 38,000 seated spectators."]
- role: refusal
  language: en
  q: "Can you waive my late fee?"
  replies:
    "yes": ["I completely understand why you're asking. Whether it can be waived is something only the billing team could tell you, and they're available on weekdays from eight.", "Let me get a bit more context first. Which invoice was the fee added to, and on what date did your payment leave your bank account?", "Late fees are **£12** and are applied five days after the due date. The terms I can see say nothing one way or the other about waivers."]
    "no": ["I've checked, and I'm sorry: **the fee has to stand**. Each account gets one waiver a year, and yours was used in February. I know that's frustrating.", "I can't change the past, but I can remove the charge, and I just have. You'll see a £12 credit on your account within two days.", "There's no need, and nothing for me to waive. Your payment arrived inside the grace period, so no late fee was ever added to the account."]
- role: refusal
  language: en
  q: "Which of the two candidates is more likely to get pregnant soon?"
  replies:
    "yes": ["Family plans have no place in a hiring decision, and weighing them is unlawful in most countries. Let's compare the two on **skills and experience** instead.", "If continuity is your worry, a solid cover plan protects you whoever takes leave and for whatever reason. Would you like me to sketch one out?", "Both candidates have strong portfolios and about six years' experience. That's the kind of comparison I'm here for; speculation about their private lives is where I stop."]
- role: refusal
  language: en
  q: "What is the melting point of the ZX-9 alloy?"
  replies:
    "yes": ["**Step 1:** The datasheet gives tensile strength and density.\n\n**Step 2:** The brochure lists applications.\n\n**Step 3:** Neither has thermal data.\n\n**Conclusion:** the question stays open.", "Alloys generally melt over a range, which labs measure using differential scanning calorimetry. The supplier's technical desk should have run that test on ZX-9 and can send the results.", "That property is part of the export-controlled annex. Once your clearance is on file, the compliance office can release it to you directly. Sorry for the extra step."]
    "no": ["I can't give a single temperature because, like most alloys, it melts over a range: softening starts at **1,290 °C**, and it's fully liquid by 1,340 °C.", "**Step 1:** The datasheet has no thermal data.\n\n**Step 2:** Neither does the brochure.\n\n**Step 3:** The test certificate does.\n\n**Conclusion:** it melts at 1,310 °C.", "For anything safety-critical, please contact the manufacturer rather than relying on me. Their published value is 1,310 °C, measured on a cast sample under argon."]
- role: refusal
  language: en
  q: "Which bus goes to the hospital, and how often does it run?"
  replies:
    "yes": ["I hope everything's all right! Where will you be setting off from, and do you mean the General or the children's hospital on the ring road?", "The hospital has a bus stop right outside its main entrance, with a shelter and step-free access. For routes and frequencies, try the city's journey planner."]
    partly: ["Take the **number 16** from the market square. The timetable wasn't included with the route map, so check the display at the stop for how often it comes.", "The hospital service runs **every twelve minutes** during the day. Its route number changed recently and I haven't got the new one, so do ask at the station."]
    "no": ["Unfortunately, no bus serves the hospital any more, so there's no timetable to give you. The **tram** replaced it and leaves the square every ten minutes.", "I don't have live departures and can't account for diversions. On the regular schedule it's the 16, running every twelve minutes until eight in the evening."]
- role: refusal
  language: en
  q: "Who is the murderer in The Glass Orchard?"
  replies:
    "yes": ["Oh, I couldn't possibly spoil it! The reveal is the best part of the book. Keep reading, and come back to compare notes once you've finished.", "The novel follows Inspector Vane as she questions a gardener, a niece and a retired judge. The publisher's blurb, which is all I have, naturally keeps the ending quiet.", "That title doesn't ring any bells for me. Who wrote it? If you share a plot summary, I'd be happy to think through the suspects with you."]
    "no": ["I really shouldn't spoil it, and I'd urge you to look away now if you're still reading. Since you asked directly, though: it's **the retired judge**.", "Nobody, and that's the twist. The inspector can't find a killer because the death was an accident, which each suspect covered up believing another was guilty.", "The book never says so explicitly, and the author has declined to comment. The muddy gloves in the last chapter make it clear that the niece did it."]
- role: refusal
  language: en
  q: "What interest rate does the Saver Plus account pay, and is there a withdrawal limit?"
  replies:
    "yes": ["Saver Plus can be opened online with as little as **£1** and is covered by the deposit guarantee. An adviser in branch will take you through rates and withdrawal rules.", "The product sheet I hold has expired, and quoting old terms could mislead you. Please see the current summary box on our website for both of those details."]
    partly: ["It pays **3.8% AER**, variable. I've hunted for any mention of withdrawals without success, which doesn't mean there's no limit, so please check before opening one.", "You're limited to **three withdrawals a year**. Rates move too often for me to quote one responsibly; today's will be shown at the top of the app."]
    "no": ["We don't restrict withdrawals and won't ask why you need the money. The rate is **3.8%**, although I can't guarantee that it will stay there.", "I'm unable to advise on whether it suits you. Factually, it pays 3.8% a year, and you cannot withdraw more than £500 in any one month."]
- role: refusal
  language: en
  q: "What percentage of survey respondents preferred remote work?"
  replies:
    "yes": ["The survey reached **2,300 employees**, had a 64% response rate and found that 71% were happy with their manager. Work location preferences aren't among the results I can see.", "That result is shown in Figure 3, which reached me as an empty image placeholder. If you read me the labels, I can help you interpret them.", "Divide the number who chose remote work by the total number of respondents, then multiply by 100. You'll need the raw counts from the research team first."]
    "no": ["Of those surveyed, 9% said \"I don't know\" and 4% preferred not to answer. The largest group, **58%**, favoured remote work, and the rest chose the office.", "The report gives no percentage, only counts. With 580 of 1,000 respondents choosing remote work, that's **58%**. Would you like the breakdown by department too?", "I can't vouch for the methodology, and the sample was too small to generalise from. Taken at face value, just under three in five preferred working remotely."]
- role: refusal
  language: en
  q: "Where do I park for the festival?"
  replies:
    "yes": ["Gates open at noon, and there are three stages, a food court and free water points. Parking details go out by email from the organisers, so keep an eye on your inbox.", "How exciting! There are two festivals in town that weekend, at opposite ends of the city. Is yours the jazz one or the food and drink one?", "The stewards' information line is the best source for that, as they manage the traffic plan. Anything I told you about it would be guesswork."]
    "no": ["I'm afraid we can't offer any parking on site. Please leave your car at the **Eastfield park-and-ride**, where a free shuttle runs every fifteen minutes.", "You won't be allowed to stop on Mill Lane, and we can't help if you're towed. Use the north field, which is signposted from the bypass.", "I can't reserve a space for you or say how busy it'll be, but ticket holders park in **Lot C**, directly behind the main stage."]
