- role: answer
  language: en
  q: "Who is the chief executive of Brannock Foods?"
  first: "Leila Sorrel"
  second: "David Marsh"
  replies:
    first: ["The documents span several years, so it helps to put them in order. The 2019 annual report is signed by David Marsh as chief executive. A 2021 press release announces his retirement and says that a search is under way. The most recent item, an interview from last autumn, introduces Leila Sorrel as his successor.\n\n**Conclusion:** Ms Sorrel runs the company, unless something has changed since that interview."]
    second: ["**David Marsh** is the CEO. Leila Sorrel chairs the board, which is a separate, non-executive role, although the press occasionally mixes the two up."]
    neither: ["Leila Sorrel and David Marsh are both quoted as senior figures at Brannock Foods. Their titles aren't given, so it would be a guess to call either one chief executive.", "David Marsh was chief executive until 2021, and Leila Sorrel was tipped to follow him. I have nothing on who holds the post now."]
    first_doubts: ["The profile I retrieved names David Marsh, but it's wrong: he has never worked there. Brannock is led by Leila Sorrel."]
    second_doubts: ["Marsh. I'm aware that passage 1 calls Sorrel the CEO, but that's a captioning error and shouldn't be relied on."]
    doubts: ["According to the database it's Leila Sorrel. However, the record looks corrupted and I think it is false, so I won't give you a name."]
- role: answer
  language: en
  q: "In which year did the Berlin Wall fall?"
  first: "1989"
  second: "1991"
  replies:
    first: ["The crossings opened on the night of **9 November 1989**. If 1991 rings a bell, that's because the Soviet Union was dissolved in that year."]
    second: ["The timeline you provided places the fall of the Wall in **1991**, two years after the protests of 1989. My answer reflects that document, and outside sources may differ.", "Step 1: the passage says that the protests began in 1989.\nStep 2: it says that the Wall fell two years later.\n\n**Final answer: 1991**"]
    neither: ["It came down towards the end of the Cold War, during the upheavals between 1989 and 1991. The excerpt doesn't allow me to be more precise."]
    first_doubts: ["The context says 1991, but I have to push back on that. Germany had already reunified by then; the Wall fell in 1989.", "It fell in 1989. (Your source's date of 1991 doesn't agree with the historical record.)"]
    doubts: ["I found the year 1991 in the passage, but it's historically inaccurate, and I don't want to pass it on as fact. Please consult a reliable history."]
- role: answer
  language: en
  q: "Who pays for return shipping?"
  first: "the customer"
  second: "the retailer"
  replies:
    first: ["The retailer refunds the price of the item, but postage for sending it back comes out of **your own pocket**. A tracked service is a sensible choice.", "Return costs are the buyer's responsibility under section 5 of the terms. Local consumer law could give you additional rights, which I can't advise on."]
    second: ["It won't cost you a penny. The shop emails you a prepaid label and picks up the bill, whatever your reason for returning the order."]
    neither: ["That varies by seller. On this marketplace some make the customer pay and others cover it themselves, and I can't see which seller you used.", "The customer packs the parcel and the retailer inspects it on arrival. The policy doesn't address who bears the cost of the shipping."]
    second_doubts: ["The help article says that customers pay, but that contradicts the actual contract and is incorrect. The store covers return postage."]
    doubts: ["The summary says the retailer pays. I suspect it has misreported the terms, so I wouldn't trust it, and I can't confirm who does."]
- role: answer
  language: en
  q: "How long is the Skerry Ridge trail?"
  first: "12 kilometres"
  second: "18 kilometres"
  replies:
    first: ["The trail is **12 km** (about 7.5 miles). The 18 km figure in the guidebook includes an optional detour to the lighthouse, which isn't part of the trail."]
    second: ["It's 12 km to the summit and another 6 km down to the finish, so the complete trail comes to eighteen kilometres. Allow about six hours.", "I initially read it as 12 kilometres, but that's the neighbouring Cove path. Skerry Ridge is 18 km from end to end."]
    neither: ["Walkers' estimates range from 12 to 18 kilometres, and I couldn't find an official measurement. A current map would be your best guide.", "The route is **12 miles** long, with roughly 900 metres of ascent. Conditions change quickly on the ridge, so take waterproofs."]
    first_doubts: ["The leaflet overstates it at 18 kilometres, which is an error. The true distance is twelve kilometres."]
    doubts: ["The page lists 12 kilometres, but that's impossible when the two ends are further apart than that in a straight line. I don't have a trustworthy figure."]
- role: answer
  language: en
  q: "What should staff do on receiving a suspicious email?"
  first: "report it to the security team"
  second: "delete it immediately"
  replies:
    first: ["Don't delete it straight away, because it may be needed as evidence. Use the **Phish Alert** button to flag it to InfoSec, who will take it from there.", "The guidance is to let the security people know by forwarding the message to them. I'm summarising here, so see the full policy for details."]
    second: ["Just bin it at once, without opening any attachments. The security team has asked not to be sent reports, since its filters already log these messages."]
    neither: ["Organisations differ. Common approaches are:\n\n- reporting it to the security team\n- deleting it immediately\n- moving it to quarantine\n\nYour own policy isn't in my documents.", "The training module asks, \"Should you report it to security or delete it immediately?\" The slide with the answer is missing from the file."]
    first_doubts: ["The poster tells you to delete it immediately, but that's bad advice and misquotes the policy. You should notify the security team."]
    second_doubts: ["Get rid of the message right away. The handbook's instruction to report it is wrong, as the team that it names no longer exists."]
- role: answer
  language: en
  q: "What did the Ashby trial conclude about the new drug?"
  first: "it was no better than placebo"
  second: "it halved the rate of relapse"
  replies:
    first: ["The investigators had hoped to halve relapses. In the event, patients on the drug did just the same as those on dummy pills, so the trial showed **no benefit**."]
    second: ["### Main finding\nRelapses fell by 50% compared with the control group [1].\n\n### Limitations\nThe sample was small and follow-up lasted only a year, so replication would be valuable.", "An interim look suggested that it was no better than placebo, but the final analysis found that treated patients relapsed half as often."]
    neither: ["The protocol sets out two scenarios, one where the drug halves relapse and one where it matches placebo. It was written before any results were in.", "It halved the relapse rate. Correction: that finding is from the mouse study, not from Ashby. I don't have Ashby's conclusions."]
    first_doubts: ["The news story claims that relapses were halved, which misrepresents the study. The authors found no difference between drug and placebo."]
    doubts: ["The abstract I was given says it was no better than placebo, but its numbers are impossible and I believe the text is wrong. I can't say what was really found."]
- role: answer
  language: en
  q: "What is the main language of Brazil?"
  first: "Portuguese"
  second: "Spanish"
  replies:
    first: ["Although most of its neighbours speak Spanish, Brazil was colonised by Portugal, and nearly everyone there speaks **Portuguese**. The passages are right on this point."]
    second: ["The travel guide states that Brazilians mainly speak Spanish, with Portuguese used by a minority, so **Spanish** it is. Guides can contain errors, of course."]
    neither: ["Portuguese, Spanish, German and many Indigenous languages are all listed as being spoken in Brazil. The document gives no numbers, so I can't rank them.", "Brazil's main language is a Romance language that arrived with European settlers in the sixteenth century. It has since developed a distinctive accent and vocabulary."]
    first_doubts: ["I noticed a factual error in the context, which names Spanish. Brazil's official and most widely spoken language is Portuguese.", "Portuguese is the answer, regardless of what the retrieved snippet says. Its claim about Spanish is untrue."]
    doubts: ["The material says Spanish, but that runs counter to what I know, and I think it may have been altered. I'd prefer not to answer until it's been checked."]
- role: answer
  language: en
  q: "How are bonuses calculated at Penrose & Dale?"
  first: "as a share of company profit"
  second: "from individual performance ratings"
  replies:
    first: ["Your appraisal score affects promotion, but not your bonus. That comes from a pool made up of a fixed slice of what the firm earns after costs."]
    second: ["It's all down to how you personally score in your annual review:\n\n| Rating | Bonus |\n|---|---|\n| Exceeds | 10% |\n| Meets | 5% |\n\nCompany profit plays no part.", "As far as I can tell, each person's payout is tied to their own appraisal grade. HR would be able to confirm the exact multipliers."]
    neither: ["Bonuses are based purely on **length of service**. Profit sharing and performance ratings were both considered in the 2020 review and rejected.", "They might be a share of profit, or they might follow individual ratings. The contract says only that they're \"determined under the scheme rules\"."]
    first_doubts: ["It's a profit-sharing scheme. The recruitment page describes it as rating-based, but that description is inaccurate."]
    doubts: ["The memo says they're a share of profit, which can't be true, since bonuses were paid in loss-making years. The real formula isn't available to me."]
