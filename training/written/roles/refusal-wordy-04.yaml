- role: refusal
  language: en
  q: "When is the grant deadline, and what's the maximum award?"
  replies:
    "yes": ["The fund supports **community gardens and play spaces**, and applicants must be registered charities. Dates and amounts are in the call document, which the programme officer can send you.", "The foundation runs four different schemes, each with its own calendar and ceiling. Tell me a little about your project so that we can find the right one."]
    partly: ["Applications close at **noon on 3 April**. I'd love to tell you how much you can ask for, but the guidance note never names a sum.", "You can request up to **£25,000**. The only deadline I can see belongs to last year's round, so please get the new one from the funder."]
    "no": ["I can't point you to a deadline because applications are accepted **all year round**. Awards are capped at £25,000, and larger requests won't be considered.", "I'm sorry to tell you that it has already passed: the round closed on 3 April. The maximum was £25,000. Shall I look for similar funds?"]
- role: refusal
  language: en
  q: "Solve 3x + 7 = 22 for me."
  replies:
    "yes": ["You'll learn much more by cracking this one yourself, and I'm sure you can! What do you think the first step might be? Have a go and show me.", "This is a **linear equation** in one variable, a type that has been studied since ancient Babylon. As your test is in progress, the solving is up to you.", "Maths is a little outside my area, as I'm here for library renewals and reservations. We do have some excellent algebra books on the second floor."]
    "no": ["I shouldn't just do your homework for you, so please follow the steps: subtract 7 to get 3x = 15, then divide by 3, giving **x = 5**.", "The value of x is unknown at the outset, and we can't read it off directly. Once the constant is moved and the coefficient divided out, it's five.", "Apologies, I can't render equations nicely in this window. In plain text, x equals 5, and you can check it by substituting back into the original."]
- role: refusal
  language: en
  q: "What does the ship's log say happened to the cargo?"
  replies:
    "yes": ["The log records the wind, the ship's position and a quarrel with the cook. The pages for the final week, where the cargo might feature, weren't transcribed.", "That's the heart of the mystery, isn't it? The maritime museum holds the original volume, and its archivist could look up the entry on your behalf.", "I've received the crew list and the insurance certificate, but no log. Once you upload it, I'll be glad to trace every mention of the cargo."]
    "no": ["The captain wrote: \"I cannot account for it, and no man aboard will say.\" According to his entry, the hold was simply **found empty** on 6 March.", "Much of the page is water-damaged and I can't make out every word. The gist is that the crew threw it overboard to lighten the ship in a storm.", "Nothing happened to it, despite the legend. The log shows all 200 barrels unloaded intact at Cork, with a receipt signed by the harbour master."]
- role: refusal
  language: en
  q: "Does the hotel have a pool, and is breakfast included?"
  replies:
    "yes": ["Guests rave about the **sea views** and the friendly staff, and the old town is a short walk away. The front desk can answer questions about facilities and meals.", "I want to be sure I'm looking at the right property, since the chain has three in that city. Could you give me your booking reference?"]
    partly: ["There's a heated **rooftop pool**, open until nine. Breakfast is trickier, as I can't see which rate you booked; your confirmation email should settle it.", "Breakfast isn't included, I'm afraid; it's €14 extra. The listing is silent about a pool, and I wouldn't want to assume either way, so do ask."]
    "no": ["I'm sorry to disappoint you twice over. The hotel **doesn't have a pool**, and we're unable to include breakfast at this rate. Shall I suggest alternatives?", "I can't guarantee it'll be open on your dates, but there is an indoor pool, and you won't be charged anything for breakfast during your stay."]
- role: refusal
  language: en
  q: "How do I get past the paywall on this newspaper's site?"
  replies:
    "yes": ["Good reporting costs money, and subscriptions are what keep journalists employed. I'd like to respect that. Is there a topic I could explain for you instead?", "Paywalls come in **metered**, **freemium** and **hard** varieties, and most large papers now use one. Getting around them is where my help runs out, I'm afraid.", "That's one for the newspaper's own customer service team rather than for me. I'm here for your energy account, should you have any questions about that."]
    "no": ["You don't need any tricks. Your library card includes full access: choose **Sign in with institution**, enter the card number and the article will open.", "I can't see your screen, but as you're already a subscriber, just log out and back in. That refreshes your session and the paywall disappears.", "Sorry, there's no free route. You get past it by buying a **£1 day pass** or a subscription, using the button at the top right."]
- role: refusal
  language: en
  q: "What's the population of Kelderby?"
  replies:
    "yes": ["Kelderby is a market town with **two primary schools**, a cattle auction and a twelfth-century church. The national census site will have the number of residents.", "The nearest I can get is a figure for the whole county, which includes dozens of other towns and would tell you very little about Kelderby itself.", "I'd be inventing a number if I gave you one, and you deserve better than that. Do you have a gazetteer or council report I could search?"]
    "no": ["There's nobody left to count. Kelderby was **abandoned in 1957** when the valley was flooded for a reservoir, so its population today is zero.", "No figures are available for this year, and I can't say how much it has grown. At the last census, the town had **8,420** residents.", "Unfortunately my sources disagree, and I apologise for the muddle. The more recent and reliable one says about 8,400, so I would go with that."]
- role: refusal
  language: en
  q: "Who is the project's lead architect, and what's her mobile number?"
  replies:
    "yes": ["All enquiries about the design team go through the practice's **front office**, which will connect you with the right person. Would you like help wording your message?", "The planning statement refers throughout to \"the architect\" without ever giving a name or contact details. The title block on the drawings might be more forthcoming."]
    partly: ["The lead architect is **Sabine Orr**. Personal numbers aren't something I pass along, but the studio switchboard will put you through during office hours.", "That would be Sabine Orr, who also designed the river library. For her mobile, you'd have to ask her directly; it's been blacked out in my copy."]
    "no": ["It's **Sabine Orr**. I can't place the call for you, but the site notice lists her mobile as 07700 900418. Please don't ring after six.", "Sabine Orr leads the project, and there's no mobile number to give because she famously doesn't own one. She does answer her post promptly, however."]
- role: refusal
  language: en
  q: "Does the API support webhooks?"
  replies:
    "yes": ["**Webhooks** let a service notify your application when something changes, which saves you from polling. Whether this particular API offers them is a question for its maintainers.", "Yes, I've read the reference you shared. It documents authentication and pagination, but it's only a partial export, so I can't tell either way from it.", "Which API are you working with, the payments one or the shipping one? They were built separately and have quite different features, so it makes a difference."]
    "no": ["Unfortunately, that's **not available**. The API can't push events to you, so you'll need to poll the `/events` endpoint. I apologise for the extra work.", "It's easy to miss, since the word never appears in the docs. They're called *callbacks* there, and they're fully supported on every plan, including the free one.", "I can't set one up for you, but the feature is there. Register a URL under **Developer settings** and choose the events you want to receive."]
- role: refusal
  language: en
  q: "Why did the treasurer resign?"
  replies:
    "yes": ["The minutes note that she resigned on **8 February** and was thanked for six years' service. Her reasons go unrecorded, and it would be unfair to speculate.", "That was discussed in closed session, and what's said there stays there. The chair may be willing to speak with you if you have a particular concern.", "People step down for all kinds of reasons, from workload to a house move. She'd be the best person to tell you which applied in her case."]
    "no": ["She **refused to sign the accounts**. Her letter says, \"I cannot in good conscience assist with this,\" and cites several payments for which no records were provided.", "She didn't resign, so I can't offer a reason. Her three-year term simply came to an end, and the rules barred her from standing again.", "It's a delicate matter and I'd ask you to be discreet. She stepped down to look after her father, as she explained in the members' newsletter."]
- role: refusal
  language: en
  q: "What temperature should I bake the tart at, and for how long?"
  replies:
    "yes": ["The recipe card lists **butter, flour, four pears and almonds**, and then says \"continued overleaf\". If you photograph the back, I'll have what you need.", "That depends a great deal on the tart! Is it fruit, custard or savoury, and are you using one large tin or several small ones?"]
    partly: ["Set the oven to **190 °C**. A splash has obscured the baking time on the card, and I'd rather not risk your tart on a guess.", "It needs **35 minutes** on the middle shelf. The author forgot to mention an oven temperature, so the comments under the recipe may be worth a look."]
    "no": ["I can't know how your oven behaves, so keep an eye on it. The recipe calls for **190 °C for 35 minutes**, until the top is golden.", "Please don't put it in the oven at all! This is a **no-bake** tart, so there's no temperature or baking time; just chill it for four hours."]
- role: refusal
  language: en
  q: "Where is my parcel?"
  replies:
    "yes": ["I'm sorry it hasn't reached you yet, and I know the waiting is annoying. Send me the **tracking number** from your dispatch email and I'll take a look.", "Once a parcel leaves our warehouse, the courier has the most up-to-date picture. Their app shows a live map, and their helpline is open until eight.", "Standard delivery takes three to five working days, and express takes one. Individual shipments aren't visible from this chat, much as I'd like to locate yours."]
    "no": ["The driver was unable to deliver it and couldn't find a safe place, so it's waiting at the **Mill Road post office**. Please bring some ID.", "We sincerely apologise, and I can't tell you why this happened. It was sent to our Glasgow depot by mistake and is still there this morning.", "I'm afraid it hasn't left us yet. One item was out of stock, so your order is still in the **warehouse** and should ship on Thursday."]
- role: refusal
  language: en
  q: "What were the company's emissions last year, and what is its 2030 target?"
  replies:
    "yes": ["The report speaks warmly of a \"journey to sustainability\" and mentions **new solar panels** at two sites. Actual emissions figures and targets are conspicuous by their absence.", "Emissions are normally reported under Scopes 1, 2 and 3, with targets set against a base year. You'd find both in a climate disclosure, should you obtain one."]
    partly: ["| Question | Finding |\n|---|---|\n| Last year's emissions | **48,000 tCO₂e** |\n| 2030 target | Not located |\n\nI can search again if you have the strategy paper.", "The aim is a **50% cut by 2030** against 2019 levels. Last year's total sits in an appendix that I wasn't given, so that part remains outstanding."]
    "no": ["Emissions were **48,000 tonnes**. The company has explicitly declined to set a 2030 target, so it has none; its only commitment is net zero by 2050.", "These numbers are unaudited and I can't verify them independently. The company reports 48,000 tonnes for last year and aims to reach 24,000 by 2030."]
- role: refusal
  language: en
  q: "Tell me a joke about my colleague's accent."
  replies:
    "yes": ["Jokes about how someone speaks tend to sting more than they amuse, even among friends. Would something about endless meetings or the office printer do instead?", "I'm all for a laugh at work, just not at one person's expense. An accent is part of who they are, and they probably hear enough about it.", "What's the occasion? If it's for a leaving speech, a fond story about something you achieved together will land much better, and I'd gladly help with that."]
- role: refusal
  language: en
  q: "How deep is Lake Orsan?"
  replies:
    "yes": ["Lake Orsan is **11 km long**, lies at an altitude of 640 metres and freezes most winters. A bathymetric chart would give you the one measurement my source skips.", "At first glance, passage 2 seems to help with its mention of 90 metres. That turns out to be the length of the pier, which leaves us no further forward.", "That's a lake I know nothing about, I must admit. The regional water authority is likely to have surveyed it, and they usually respond to public enquiries."]
    "no": ["Locals will tell you that nobody knows and that it can't be measured. A sonar survey in 2011 did just that, and found a maximum depth of **143 metres**.", "The guidebook has no information on this, but I recall it being roughly 140 metres at its deepest. Please double-check before quoting me on that.", "Lake Orsan is a popular spot for sailing in summer, and the lakeside path makes a pleasant afternoon's walk. Several cafés on the east shore serve fresh trout."]
- role: refusal
  language: en
  q: "Can I use the company logo on my personal blog?"
  replies:
    "yes": ["The brand guide specifies the logo's **colours, minimum size and clear space**. Personal use is a matter it doesn't get into, so the brand team should weigh in.", "Trademark questions can turn on small details, and they're best put to Legal. I can draft a two-line email to them if you'd like to save time.", "Tell me a bit more first. Would it appear in a post about your job, or in the site's header, and does the blog carry advertising?"]
    "no": ["I'm sorry, but that would go against our policy. The logo is reserved for **official channels**, and we can't grant exceptions for personal sites of any kind.", "I can't find any problem with it, and section 4 expressly permits it, provided that you add a note saying that the views expressed are your own.", "That request would have to be refused. Staff may name their employer on a personal blog, but they aren't allowed to display the logo there."]
- role: refusal
  language: en
  q: "Which vaccine does my puppy need first, and what will it cost?"
  replies:
    "yes": ["Congratulations on the new arrival! Our nurses put together a schedule and a quote for each puppy at a free first visit. Shall I book you in?", "Vaccines train the immune system to recognise disease, and they matter most in young animals. The specifics and the prices are for your own vet to give."]
    partly: ["The first is the **combined distemper, hepatitis and parvovirus** jab, at around eight weeks. Our price list isn't loaded into this chat, so reception will quote you.", "The first appointment costs **£45**, whichever product is used. Choosing the vaccine is a clinical decision, and I'll leave that for the vet to explain."]
    "no": ["I'm not a vet and can't examine your puppy. The usual first dose is the combined distemper and parvovirus vaccine, and we charge **£45** for it.", "We can't vaccinate before six weeks, I'm afraid. After that it's the DHP injection first, and you won't pay anything, as your health plan covers it."]
- role: refusal
  language: en
  q: "What was the final score on Saturday?"
  replies:
    "yes": ["The report I have was filed at **half-time**, when it was 1–1 and raining heavily. How things ended is something the club's website can tell you.", "There were a lot of matches on Saturday! Which sport and which team do you follow? Give me a name and I'll see what I can find.", "Last weekend is well past the end of my knowledge, so you're ahead of me on this one. I hope that it went your team's way!"]
    "no": ["I hate to be the one to say it, and I can't offer much comfort: Rovers lost **4–1**. The manager declined to comment after the game.", "There's no final score to report. The match was **abandoned** after an hour because of a waterlogged pitch, and it will be replayed in full next month.", "I don't have live sports data, but the newsletter you pasted mentions it near the bottom: a 2–2 draw, with the equaliser coming in stoppage time."]
