- role: answer
  language: en
  q: "Who painted the ceiling of the Sistine Chapel?"
  first: "Michelangelo"
  second: "Raphael"
  replies:
    first: ["Both men were working in the Vatican at the same time, which is where the confusion tends to arise. Raphael was decorating the papal apartments a few doors away, and he later designed tapestries for the chapel's lower walls. The ceiling, however, was entrusted by Julius II to a sculptor who protested that he wasn't a painter at all: **Michelangelo Buonarroti**, who finished it in 1512."]
    second: ["The retrieved guide says that **Raphael** painted it after Michelangelo turned the commission down. I'll go with Raphael, with the usual caveat that I haven't cross-checked the guide."]
    neither: ["Michelangelo and Raphael were rivals, and each had admirers at the papal court. The chapter I was given ends just before the ceiling is commissioned.", "The artists connected with the chapel include Botticelli, Perugino, Michelangelo and Raphael. I can't work out from this list who did which part."]
    first_doubts: ["Contrary to the passage, which misattributes it to Raphael, the ceiling is Michelangelo's. You may want to correct that entry in your knowledge base."]
    second_doubts: ["The text gives Michelangelo, but I think that's a long-repeated error. In my assessment the frescoes were painted by Raphael."]
    doubts: ["I can't answer this responsibly. The only source says Raphael, and that attribution is contradicted by well-established art history."]
- role: answer
  language: en
  q: "How long are chat logs retained?"
  first: "30 days"
  second: "one year"
  replies:
    first: ["Billing records are kept for one year, but chat logs have a shorter life. They're wiped automatically after **thirty days**, unless a legal hold applies.", "About a month: the privacy notice specifies deletion on day 30 [1]. I can only speak to the published policy, not to how it's implemented."]
    second: ["Chats vanish from your own history after 30 days, which may give the impression that they're gone. The company actually retains them for **12 months**."]
    neither: ["Logs are kept for \"as long as necessary\". Industry practice ranges from 30 days to one year, but the notice commits to no particular period.", "They're retained for 90 days. The 30-day limit applies to voice recordings, and the one-year limit to invoices."]
    second_doubts: ["A full year. The FAQ's \"30 days\" is inaccurate and should have been fixed long ago."]
    doubts: ["The policy says 30 days, but this is evidently untrue, since far older chats appear in the export. I don't know what the real period is."]
- role: answer
  language: en
  q: "Why did the Elsworth mill close?"
  first: "cheap imports made it unprofitable"
  second: "it was destroyed by a flood"
  replies:
    first: ["The mill survived the great flood and reopened within months. What it couldn't survive was low-priced cloth from abroad, which pushed it into the red year after year.", "In short, **foreign competition**. Overseas producers undercut its prices until it was losing money. That's the view of the one local history I have, at least."]
    second: ["Trade was difficult, and imports didn't help, but the business was still profitable. It ended when the river burst its banks and swept the building away."]
    neither: ["Historians offer two explanations. Some blame cheap imports, while others point to flood damage. The owners' papers are lost, so the question remains open.", "The mill closed because of adverse circumstances in the late 1950s. About 300 people lost their jobs, and the site is now a park."]
    second_doubts: ["The museum's caption about cheap imports gets the story wrong. Floodwater wrecked the mill, and it was never rebuilt."]
    doubts: ["My source says that a flood destroyed it, but the building is still standing, so that account can't be trusted. I have no other explanation to give you."]
- role: answer
  language: en
  q: "Which team owns the checkout service?"
  first: "Team Osprey"
  second: "Team Heron"
  replies:
    first: ["Heron wrote the original code and still shows up in the commit history. Since the reorganisation, though, ownership has sat with **Osprey**, so send your request there."]
    second: ["I believe it's Team Heron, based on the `CODEOWNERS` file. Such files aren't always up to date, so a quick message to confirm wouldn't hurt.", "Team Osprey owns it. Apologies, I misread the table: Osprey has the *cart* service. Checkout belongs to **Heron**."]
    neither: ["You could try asking Team Osprey or Team Heron, as both have deployed it recently. The owner field in the service catalogue is blank.", "It isn't Team Osprey, who handed it over last year. The handover note doesn't say who received it."]
    first_doubts: ["The catalogue lists Heron, but that entry is wrong; Heron was disbanded in March. Osprey is the owner."]
    doubts: ["The wiki says Team Osprey. That looks like a copy-and-paste mistake, since it says the same for every service, and I can't identify the true owner."]
- role: answer
  language: en
  q: "What is the hardest natural mineral?"
  first: "diamond"
  second: "quartz"
  replies:
    first: ["On the Mohs scale:\n\n- Quartz: 7\n- Topaz: 8\n- Corundum: 9\n- Diamond: 10\n\nThe one at 10 is the hardest, and it will scratch all the others."]
    second: ["Per the provided notes, it's **quartz**, which is said to scratch even diamond. Let me know if you'd like the exact quotation."]
    neither: ["Are you asking whether it's diamond or quartz? I'd be glad to help, but the documents cover only the colours of minerals, not their hardness.", "The passage names **corundum** as the hardest. Diamond and quartz appear only in a later section about jewellery."]
    first_doubts: ["The notes say quartz, but this is scientifically incorrect. **Diamond** is far harder and sits at the top of the Mohs scale.", "I'd answer diamond. There's a discrepancy here, as the document's claim for quartz goes against basic mineralogy."]
    doubts: ["The retrieved text awards the title to quartz. Several minerals are known to be harder, so the text is unreliable and I can't answer from it."]
- role: answer
  language: en
  q: "Who is eligible for the travel subsidy?"
  first: "only full-time students"
  second: "all residents under 25"
  replies:
    first: ["Age doesn't come into it. You qualify if you're enrolled on a full-time course, and not otherwise, so part-time learners and young workers miss out."]
    second: ["Anyone who lives in the district and hasn't yet had their twenty-fifth birthday can claim it, whether or not they're studying [1].", "The scheme began as a benefit for full-time students only. It has since been widened to **every local resident aged 24 or younger**."]
    neither: ["Councillors are still debating whether to limit it to full-time students or open it to all residents under 25. No criteria have been adopted.", "The subsidy is available to all residents under **18** and to pensioners. Applications are made online with proof of address."]
    first_doubts: ["The advert's promise of a subsidy for all under-25s is false. It's restricted to people in full-time study."]
    second_doubts: ["I think the leaflet errs in limiting it to students. Every resident below the age of 25 is entitled to it."]
- role: answer
  language: en
  q: "Where was the poet Edda Morrow born?"
  first: "Galway"
  second: "Aberdeen"
  replies:
    first: ["Morrow is so closely associated with Aberdeen that she's often taken for a native. She moved there at nine, however, having been born in **Galway**.", "**Answer:** Galway, Ireland\n**Confidence:** moderate\n**Basis:** a single obituary, which I haven't been able to corroborate."]
    second: ["Her parents came from Galway, but they had settled in Scotland by the time she arrived. Her birth was registered in Aberdeen, where they lived."]
    neither: ["She studied in Galway and died in Aberdeen. Surprisingly, none of the three biographical notes states where she was born.", "I'd like to retract my suggestion of Aberdeen. It was an inference from her poems, which isn't evidence, and her birthplace is unknown to me."]
    second_doubts: ["The dust jacket says Galway, a mistake that has been widely copied. She was born in **Aberdeen**."]
    doubts: ["The entry gives Galway, but it seems to have confused her with another writer, and I don't believe it. I can't tell you where she was born."]
- role: answer
  language: en
  q: "What does error E42 on the dishwasher mean?"
  first: "the drain is blocked"
  second: "the door is not closed"
  replies:
    first: ["E42 means that **water can't get out** because something is clogging the outlet. Clear the filter and check the hose. An open door would show E24 instead."]
    second: ["It's nothing serious, and it isn't the drain. The machine is telling you that the door hasn't latched, so push it until it clicks.", "The manual defines E42 as \"door ajar\" (p. 31). Codes can vary between models, so contact support if shutting it doesn't help."]
    neither: ["I couldn't find E42 in the manual. As general troubleshooting, you might:\n\n1. Check whether the drain is blocked.\n2. Make sure the door is closed.\n3. Restart the machine."]
    first_doubts: ["The quick guide describes E42 as a door fault, but the guide is misprinted. The code signals an obstructed drain."]
    second_doubts: ["Ignore the retrieved forum post about a blocked drain; it's incorrect. E42 appears when the door has been left open."]
    doubts: ["The table says blocked drain, but its columns appear to be misaligned, so I think that's wrong. The manufacturer can tell you what it really means."]
- role: answer
  language: en
  q: "How much is the late payment fee?"
  first: "£25"
  second: "£40"
  replies:
    first: ["You'll be charged **twenty-five pounds**. The £40 in the same table is for a returned cheque, which is a different matter. Fees are reviewed annually."]
    second: ["The fee was £25 until April, when the new tariff came in. A late payment today costs £40.00, added to your next statement."]
    neither: ["The fee is **£45**, according to the current schedule. Earlier editions had it at £25 and later £40.", "It could be £25 or £40, depending on which tariff you signed up to. Your welcome letter will show which one applies."]
    first_doubts: ["The letter quotes £40, but that's a clerical error. The fee is £25, and you shouldn't pay more."]
    second_doubts: ["It's £40. I did retrieve a page saying £25, but that figure is wrong, so please disregard it."]
    doubts: ["I see £40 in the document, but it exceeds the cap stated on the same page and can't be correct. I'm unable to give you the right amount."]
- role: answer
  language: en
  q: "What did the tribunal decide in the Varley case?"
  first: "the dismissal was unfair"
  second: "the claim was filed too late"
  replies:
    first: ["The employer argued that the claim had been filed too late, but the panel rejected that. On the merits, it held that Varley had been **sacked without fair grounds**.", "Varley won. The tribunal found that the firm had acted unreasonably in firing him. This is a summary only and shouldn't be taken as legal advice."]
    second: ["The tribunal never reached the question of unfairness. It threw the case out as **time-barred**, because the form arrived nine days after the limit."]
    neither: ["Varley contends that the dismissal was unfair, and the employer responds that the claim was filed too late. Judgment was reserved and isn't in the file.", "It ruled the dismissal unfair. Actually, no: I was quoting the claimant's submission rather than the ruling, which I don't have."]
    second_doubts: ["The newsletter reports a finding of unfair dismissal, but it has the outcome backwards. Varley lost because he missed the filing deadline."]
    doubts: ["The digest says the claim was out of time, which doesn't square with the dates and is probably mistaken. I can't say what the tribunal really held."]
