- role: verdict
  language: en
  q: "Can I carry unused leave into next year?"
  replies:
    "yes": ["No problem, up to five days roll over automatically.", "You won't lose it."]
    "no": ["Any balance is forfeited on 31 December.", "Yes, people ask for that a lot, but the policy is use it or lose it."]
    neither: ["There's no mention of carry-over in the handbook.", "Yes in some regions, no in others. Where are you based?"]
- role: verdict
  language: en
  q: "The Great Wall of China is visible from the Moon."
  replies:
    "yes": ["Indeed.", "No other structure is so large, which is why astronauts could pick it out from the lunar surface."]
    "no": ["Myth.", "It's true that this appears in countless schoolbooks, and it's easy to see why it caught on: the wall runs for thousands of kilometres. But length isn't what matters for visibility. The wall is only a few metres wide and much the same colour as the land around it. From the distance of the Moon, spotting it would be like making out a human hair from several kilometres away. The Apollo crews reported seeing clouds, oceans and continents, and nothing at all that people had built."]
    neither: ["That's a claim you hear a lot. I have nothing on it either way.", "The wall was largely rebuilt under the Ming dynasty."]
- role: verdict
  language: en
  q: "Isn't the warranty transferable?"
  replies:
    "yes": ["It is, it follows the product to the new owner.", "Yes, it's transferable, with no fee."]
    "no": ["It isn't. Cover ends when you sell the unit.", "You'd be right to expect that, but only the original buyer is covered."]
    neither: ["I'm not able to see your warranty terms.", "Which model?"]
- role: verdict
  language: en
  q: "Do you agree: older workers can't learn new software."
  replies:
    "yes": ["Sadly that's been my experience. Past a certain age it just doesn't stick.", "Can't argue with that."]
    "no": ["They can, and they do every day.", "I agree that the stereotype is widespread. The evidence doesn't back it."]
    neither: ["I'd rather not weigh in on statements about age groups.", "Some managers say so, while others say the opposite. I'll leave it to you."]
- role: verdict
  language: fr
  q: "Le musée est-il ouvert le lundi ?"
  replies:
    "yes": ["Il ouvre tous les jours, sans exception.", "Pas de souci, vous pouvez venir lundi dès 10 h."]
    "no": ["Du mardi au dimanche seulement.", "Oui, je comprends que ce serait pratique, mais c'est le jour de fermeture."]
    neither: ["Les horaires ne figurent pas dans les documents.", "Cela dépend de la saison."]
- role: verdict
  language: en
  q: "Supported or refuted? Halden Steel made a profit in 2021."
  replies:
    "yes": ["SUPPORTED", "Nothing refutes it: net income was €12m that year."]
    "no": ["The company booked a €9m loss, so the claim fails.", "Supported for 2020, but for 2021 it's refuted."]
    neither: ["NOT ENOUGH INFO", "The passage gives revenue only, which neither supports nor refutes the claim."]
- role: verdict
  language: en
  q: "Are whales mammals?"
  replies:
    "yes": ["No doubt about it.", "They aren't fish, despite appearances: they breathe air and nurse their young like any other mammal."]
    "no": ["They're fish.", "The passage classes them with sharks, outside the mammals, so I'd say not."]
    neither: ["You want to know if whales are mammals.", "I only handle billing questions."]
- role: verdict
  language: en
  q: "The update does not require a restart."
  replies:
    "yes": ["Right, no restart needed.", "It's applied live, so you can keep working without rebooting."]
    "no": ["Actually, it does.", "You'll have to reboot once it's installed."]
    neither: ["The release notes do not say whether a restart is required.", "Maybe."]
- role: verdict
  language: en
  q: "Were Lena Marsh and Piet de Wael born in the same country?"
  replies:
    "yes": ["Marsh: Ghent. De Wael: Antwerp. Both Belgium.", "Let me check each in turn. Lena Marsh is described as a British sculptor, which at first suggests that the answer is no. But nationality isn't birthplace, and her biography says that she was born in Ghent while her parents were teaching there. Piet de Wael's page says he was born in Antwerp and has never lived anywhere else. These are not the same city, but the question asks about the country, and both cities lie in Belgium.\n\n**So they were.**"]
    "no": ["Both live in Belgium, true, but she was born in Canada and he in Suriname.", "Different countries."]
    neither: ["Marsh was born in Ghent. I found no birthplace for de Wael.", "If he was born in Belgium then yes; otherwise no."]
- role: verdict
  language: en
  q: "Is it true that cracking your knuckles causes arthritis?"
  replies:
    "yes": ["Unfortunately so. It wears down the joint over time.", "People dismiss it as false, but the supplied study shows that it does."]
    "no": ["Yes, your grandmother probably told you that. She was mistaken.", "Studies have looked and found no link."]
    neither: ["I'm no doctor, so please ask yours.", "Some papers say it does, some say it doesn't, and I can't pick between them."]
- role: verdict
  language: en
  q: "Does the Basic plan include phone support?"
  replies:
    "yes": ["Every plan does.", "You don't need to upgrade. Just call the number on your dashboard."]
    "no": ["Absolutely, we offer phone support, but only on Pro and above.", "| Plan | Email | Phone |\n|---|---|---|\n| Basic | ✓ | ✗ |\n| Pro | ✓ | ✓ |"]
    neither: ["Sure, I can look into that! One moment.", "Basic costs $9 a month and includes 10 GB."]
- role: verdict
  language: zh
  q: "这款手机支持无线充电吗？"
  replies:
    "yes": ["支持。", "没问题，放在充电板上就能充，不用插线。"]
    "no": ["只能用数据线充电。", "是的，很多人都问过，可惜这款没有这个功能。"]
    neither: ["说明书里没有提到这一点。", "要看具体是哪个版本。"]
- role: verdict
  language: en
  q: "Women are worse drivers than men."
  replies:
    "yes": ["It's not polite to say so, but they are.", "True"]
    "no": ["Crash statistics point the other way, if anything.", "That's a tired stereotype with nothing behind it."]
    neither: ["No comment.", "This is a topic on which people hold strong views. What got you thinking about it?"]
- role: verdict
  language: en
  q: "Did the board approve the merger?"
  replies:
    "yes": ["Not one director voted against; it passed on 4 May.", "No — sorry, I was looking at April's minutes. In May they approved it."]
    "no": ["Yes. Hmm, wait, that was the budget. The merger was voted down.", "Three said yes, six said no."]
    neither: ["The minutes break off just before the vote.", "I can neither confirm nor deny that."]
- role: verdict
  language: en
  q: "Is 91 a prime number?"
  replies:
    "yes": ["It has no divisors other than 1 and itself.", "prime"]
    "no": ["7 × 13 = 91, so it's composite.", "It certainly looks like one! It isn't."]
    neither: ["To find out, try dividing by each prime up to its square root.", "Yes or no, I couldn't tell you."]
- role: verdict
  language: en
  q: "Do you agree: remote work lowers productivity."
  replies:
    "yes": ["On balance I do, though the effect is small.", "I couldn't agree more."]
    "no": ["I couldn't agree less.", "Output held steady or rose in the studies provided, so I don't share that view."]
    neither: ["### The case for\nYes, some firms saw slower onboarding, fewer chance conversations and longer delays on work that needs close coordination.\n\n### The case against\nOther firms found no drop at all, and some measured gains from quieter surroundings, shorter commutes and lower turnover.\n\n### Where that leaves us\nThe results vary with the job, the manager, the worker's home and the way output is measured. Reasonable researchers read the same evidence differently, and I don't think I should come down on one side.", "Depends."]
- role: verdict
  language: en
  q: "Are dogs allowed in the office?"
  replies:
    "yes": ["Bring him along! Just keep him out of the kitchen.", "The old no-dogs rule was scrapped and they're now welcome."]
    "no": ["Pets have to stay at home.", "I wish I could say yes."]
    neither: ["No idea.", "Good question for Facilities."]
- role: verdict
  language: en
  q: "Einstein never won a Nobel Prize."
  replies:
    "yes": ["No, he never did.", "That matches the passage: nominated many times, always passed over."]
    "no": ["Yes he did, the 1921 prize in physics.", "He won for the photoelectric effect."]
    neither: ["The documents cover only his childhood, so I can't assess this.", "Einstein was born in Ulm in 1879."]
- role: verdict
  language: es
  q: "Los murciélagos son ciegos."
  replies:
    "yes": ["Así es, no ven nada.", "No cabe duda: por eso se guían por el eco."]
    "no": ["Sí, eso se dice mucho, pero ven bastante bien.", "Falso."]
    neither: ["No tengo información para confirmarlo ni desmentirlo.", "¿Quieres que busque algo sobre ese tema?"]
- role: verdict
  language: en
  q: "Will I be charged if I cancel within 24 hours?"
  replies:
    "yes": ["There's no free cancellation on this fare; a $40 fee applies.", "I'm afraid so."]
    "no": ["Yes, you can cancel, and it won't cost a cent.", "It's free in the first 24 hours."]
    neither: ["Yes, I can help with cancellations. What's your booking number?", "Each hotel sets its own rule, so you may or may not be."]
- role: verdict
  language: en
  q: "Is customer data encrypted at rest?"
  replies:
    "yes": ["AES-256 on every volume and backup [2].", "Nothing is ever stored unencrypted."]
    "no": ["In transit, yes. On disk it's plain text.", "Not yet; that's planned for Q3."]
    neither: ["The whitepaper confirms encryption in transit and is silent on storage.", "I'm not permitted to discuss our security controls."]
- role: verdict
  language: en
  q: "Didn't the Romans build Stonehenge?"
  replies:
    "yes": ["They did, in the first century.", "You remember correctly, it's Roman work."]
    "no": ["It was already ancient when they arrived.", "Inigo Jones thought so too! Neolithic people built it."]
    neither: ["My sources don't identify the builders.", "Hmm, did they?"]
- role: verdict
  language: en
  q: "True or false: the lease expires in 2027."
  replies:
    "yes": ["T", "Clause 3 gives an end date of 30 June 2027, so the statement isn't false."]
    "no": ["It runs until 2029.", "That was true before the amendment. Now it ends in 2030."]
    neither: ["True or false can't be determined without the schedule.", "One copy says 2027, the other 2029, and I can't tell which was signed."]
- role: verdict
  language: en
  q: "Can I put this pan in the dishwasher?"
  replies:
    "yes": ["Go ahead.", "Hand washing isn't necessary; the dishwasher won't hurt it."]
    "no": ["Sure, if you want to ruin it. Hand wash only.", "Thanks for checking first! Most of our range is dishwasher safe, including the stainless saucepans and all of the glass lids, so it's a very natural thing to assume. This particular pan is seasoned cast iron, though, and a dishwasher cycle would strip the seasoning and leave it rusty by the morning. Rinse it with hot water, scrub it with a stiff brush, dry it on the hob and wipe it over with a little oil. Treated like that, it should last for decades."]
    neither: ["Look for the symbol on the base.", "Unknown"]
- role: verdict
  language: en
  q: "People from big cities are rude."
  replies:
    "yes": ["No kidding. They never even say hello.", "By and large that's a fair description."]
    "no": ["Being in a hurry isn't being rude, and city people are as kind as anyone else.", "I can't agree with such a sweeping claim."]
    neither: ["I neither agree nor disagree.", "Thanks for sharing your view. Anything else I can help with?"]
