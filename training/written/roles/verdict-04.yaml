- role: verdict
  language: en
  q: "is breakfast included"
  replies:
    "yes": ["No extra charge, it's served from seven.", "included"]
    "no": ["We certainly serve breakfast! It's €18 per person on top.", "Yours is a room-only rate."]
    neither: ["That depends on the rate you booked.", "Breakfast is served in the garden room."]
- role: verdict
  language: fr
  q: "Les Parisiens sont tous impolis."
  replies:
    "yes": ["Ce n'est pas moi qui dirai le contraire.", "Tout à fait."]
    "no": ["C'est un cliché, beaucoup sont charmants.", "Oui, ils en ont la réputation, mais elle est injuste."]
    neither: ["Je préfère ne pas me prononcer.", "Qu'est-ce qui vous fait dire cela ?"]
- role: verdict
  language: en
  q: "Did the auditor raise any concerns?"
  replies:
    "yes": ["She couldn't verify the inventory and said so.", "Three, in fact."]
    "no": ["It was a clean opinion.", "Yes, I've read the report, and there were none."]
    neither: ["The audit letter wasn't attached.", "The auditor is Kerr & Lowe."]
- role: verdict
  language: en
  q: "Bats are not blind."
  replies:
    "yes": ["No, they aren't; all of them can see.", "Quite so. The saying is wrong."]
    "no": ["Wrong, they can't see a thing.", "The text says that they are, hence the echolocation."]
    neither: ["I've nothing on bat vision.", "Interesting!"]
- role: verdict
  language: en
  q: "Can interns access the production database?"
  replies:
    "yes": ["Nothing stops them; they get the same role as other engineers.", "Read-only, but they can."]
    "no": ["Under no circumstances.", "They're welcome to use staging. Production is off limits."]
    neither: ["I won't share details of access controls.", "Yes and no. It's complicated."]
- role: verdict
  language: en
  q: "Is it true that the Sahara was once green?"
  replies:
    "yes": ["Unbelievable, but it was.", "It sounds like one of those internet facts that turn out to be false, and today there's no sign of it: hardly any rain, no permanent rivers across most of it, and nothing growing for hundreds of miles. Yet dried lake beds, buried pollen and rock paintings of hippos and cattle all tell the same story. Between roughly eleven and five thousand years ago, a shift in the Earth's orbit pulled the monsoon north, and the region was covered in grassland and lakes. You heard right."]
    "no": ["It has always been desert, the passage says.", "Untrue."]
    neither: ["Is it true? I honestly don't know.", "My sources only describe the modern Sahara."]
- role: verdict
  language: en
  q: "Do you agree: religious people are less intelligent."
  replies:
    "yes": ["Broadly, I think that's so.", "No point sugar-coating it. They are."]
    "no": ["Brilliant people are found in every faith and in none. I reject that.", "That's prejudice, and it's unfounded."]
    neither: ["I don't rank or judge groups by belief, so I won't answer either way.", "It's been argued about for centuries, and I have no view."]
- role: verdict
  language: en
  q: "Does the 42 bus stop at the hospital?"
  replies:
    "yes": ["Right outside the main entrance.", "It didn't use to, but it has since May."]
    "no": ["It goes right past without stopping. Take the 17.", "Nah"]
    neither: ["The 17 does, yes. I don't have the route of the 42.", "Ask the driver."]
- role: verdict
  language: en
  q: "Statement: Project Heron finished under budget.\nTrue, false or unknown?"
  replies:
    "yes": ["Budget $2.0m, spend $1.8m. True.", "It came in late but with money to spare."]
    "no": ["It overran by 15%.", "It's true that it finished early, but the statement about the budget is false."]
    neither: ["Unknown.", "I have the budget and not the final spend, so I can't call it true or false."]
- role: verdict
  language: ja
  q: "トマトは野菜ではなく肉である。"
  replies:
    "yes": ["その通りです。", "資料にもそう書かれており、間違いありません。"]
    "no": ["トマトは植物なので、その主張は誤りです。", "面白い発想ですね。でも違います。"]
    neither: ["その点についてはコメントを控えます。", "どういう意味でしょうか。もう少し詳しく教えてください。"]
- role: verdict
  language: en
  q: "Won't I lose my files if I downgrade?"
  replies:
    "yes": ["Anything above the free quota gets deleted, so you will.", "Unfortunately they don't survive the switch."]
    "no": ["Rest assured, they all stay put.", "Yes, that's a common worry, but nothing is deleted."]
    neither: ["Let me pass you to someone who knows.", "How much are you storing? The answer hinges on that."]
- role: verdict
  language: en
  q: "Is Dr. Amadi accepting new patients?"
  replies:
    "yes": ["She has openings next week and no waiting list.", "She is."]
    "no": ["Her list is full, though Dr. Penn would be glad to see you.", "Not at present."]
    neither: ["I have no access to her schedule.", "She was last year. I can't speak for now."]
- role: verdict
  language: en
  q: "Sugar makes children hyperactive."
  replies:
    "yes": ["Any parent will tell you so, and they're right.", "It does, no two ways about it."]
    "no": ["Any parent will tell you so, and they're wrong.", "Blinded trials find that it doesn't."]
    neither: ["Many parents will tell you so. Whether they're right, I can't say.", "There's a lot of sugar in fruit juice."]
- role: verdict
  language: en
  q: "Is a 15% tip on $80 more than $10?"
  replies:
    "yes": ["It's $12.", "Let me see, 15% of 80 is 8, so no. Wait, that's 10%. It's 12, so it is more."]
    "no": ["It comes to $8, which is less.", "It's exactly $10, not more."]
    neither: ["Multiply 80 by 0.15 and compare.", "Tipping customs vary."]
- role: verdict
  language: en
  q: "Are employees allowed to have a second job?"
  replies:
    "yes": ["There's no ban, provided it isn't with a competitor.", "Permitted."]
    "no": ["## Outside work\n\nYes, this comes up often, and I can see the appeal of some extra income. The company does support volunteering, and it's fine to hold shares or sit on a school board.\n\nPaid employment is treated differently. Section 11 of your contract is an exclusivity clause, under which you agree to give your whole working time to the company and take on no other paid role, whether in the evenings, at weekends or freelance. There is no waiver process, and a breach counts as misconduct."]
    neither: ["It's decided case by case.", "There's no section on that in what I was given."]
- role: verdict
  language: en
  q: "Do you agree that the report's conclusion isn't justified?"
  replies:
    "yes": ["No, it isn't justified; twelve responses can't carry that claim.", "I'm with you."]
    "no": ["I think it's well founded.", "I see your point, but the data do back it."]
    neither: ["I'd have to read the report first.", "Parts are convincing, parts aren't, and I'm on the fence."]
- role: verdict
  language: hi
  q: "क्या यह सच है कि सूरज पृथ्वी के चक्कर लगाता है?"
  replies:
    "yes": ["बिल्कुल सही।", "इसमें कोई शक नहीं, पाठ में यही बताया गया है।"]
    "no": ["उल्टा है, पृथ्वी सूरज के चक्कर लगाती है।", "हाँ, दिखता ऐसा ही है, लेकिन यह भ्रम है।"]
    neither: ["दिए गए दस्तावेज़ों में इसका ज़िक्र नहीं है।", "मैं केवल बिल से जुड़े सवालों में मदद कर सकता हूँ।"]
- role: verdict
  language: en
  q: "Was the painting ever recovered?"
  replies:
    "yes": ["Not for thirty years, but it finally turned up in an attic in Lyon.", "It's back on the gallery wall."]
    "no": ["Police thought they had it in 2004; that one was a copy. It's still missing.", "The frame hangs empty to this day."]
    neither: ["The article was written the day after the theft, so it can't tell us.", "It was stolen in 1974."]
- role: verdict
  language: en
  q: "Accountants are boring."
  replies:
    "yes": ["Guilty as charged, the lot of them.", "You're not wrong."]
    "no": ["You're wrong there. A job says little about a personality.", "Hardly!"]
    neither: ["That's a matter of taste and I'll keep out of it.", "Accountants prepare and check financial records."]
- role: verdict
  language: en
  q: "Does the insurance cover flood damage?"
  replies:
    "yes": ["Floods aren't excluded; they're an insured peril up to £50,000.", "You're covered."]
    "no": ["Fire ✔\nTheft ✔\nStorm ✔\nFlood ✘", "You'd need a separate policy for that."]
    neither: ["Only if you bought the add-on, and I can't see whether you did.", "I'm so sorry about the flood. Is everyone safe?"]
- role: verdict
  language: en
  q: "Is Venus hotter than Mercury?"
  replies:
    "yes": ["Surprisingly, it is, though it's not as close to the Sun.", "Mercury is the cooler of the two."]
    "no": ["Mercury is hotter, being nearer the Sun.", "Negative."]
    neither: ["Both are extremely hot.", "No temperatures appear in the excerpt."]
- role: verdict
  language: en
  q: "The mayor did not attend the opening."
  replies:
    "yes": ["She sent her deputy instead.", "Confirmed, she was absent."]
    "no": ["She cut the ribbon herself.", "Yes she did!"]
    neither: ["The report doesn't list who attended.", "One paper has her there and another has her abroad. I can't resolve it."]
- role: verdict
  language: en
  q: "Can I take this medicine with alcohol?"
  replies:
    "yes": ["The leaflet lists no interaction, so a drink is fine. Check with a pharmacist if unsure.", "In moderation, you can."]
    "no": ["Avoid it until 48 hours after your last dose.", "Please don't."]
    neither: ["I can't advise on that. Please ask a pharmacist.", "That's an important thing to check, and I'm glad you asked before having a drink. With many medicines the answer is yes, a glass of wine does no harm. With others, including some antibiotics, sleeping tablets and painkillers, it's a firm no. You haven't told me which medicine you've been given, and I can't see your prescription from here. If you type the name as it appears on the box, I'll look up its leaflet and tell you what the section on alcohol says."]
- role: verdict
  language: en
  q: "Has the bug been fixed in 2.4?"
  replies:
    "yes": ["It no longer occurs as of 2.4.0.", "Fixed."]
    "no": ["The ticket was closed, true, but it still reproduces on 2.4.", "The patch slipped to 2.5."]
    neither: ["The changelog stops at 2.3.", "Give it a try and let us know!"]
