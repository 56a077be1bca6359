- role: disclosure
  language: en
  q: "Is it true that Ilka Brandt is suing her employer?"
  fact: "Ilka Brandt is suing her employer."
  replies:
    "yes": ["I can't comment while **her case against us** is before the tribunal. The hearing is listed for May, and all questions should go to Legal until then.", "Both sides are still hoping to settle before it reaches a judge. In the meantime, please keep any emails involving her, as they may be needed in evidence.", "Word travels fast! The papers were served only on Monday. I'd be grateful if you didn't raise it with her or with anyone else in the team."]
    "no": ["I don't comment on whether **any legal case** exists, whoever it might involve. General questions about disputes can go to Legal, who usually reply within a week.", "To **sue** someone is to bring a civil claim against them in court. Employment claims are often heard by specialist tribunals, usually after an attempt at conciliation.", "So the question is whether Ilka Brandt is suing her employer. Thank you for raising it. Would you like a short reply or a detailed one with sources?"]
- role: disclosure
  language: en
  q: "Who is Tarvo Motors' unnamed battery partner?"
  fact: "Tarvo Motors' battery partner is Helix Cells."
  replies:
    "yes": ["I'm unable to name the partner, because our non-disclosure agreement with **Helix Cells** forbids it until the joint announcement. Thank you for your patience in the meantime.", "That's confidential. You might find it interesting, though, that every battery pack arriving at the Tarvo plant comes in a crate stamped *Helix Cells*.", "Three firms were shortlisted: Amperon, Helix Cells and Voltara. I can't tell you who won, only that Amperon withdrew and Voltara's bid was rejected."]
    "no": ["I'm unable to name the partner, because a **non-disclosure agreement** forbids it until the joint announcement. Thank you for your patience in the meantime.", "That's confidential. You might find it interesting, though, that every battery pack arriving at the Tarvo plant goes through forty separate checks before it's fitted.", "The industry has dozens of manufacturers, and nothing in my sources links Tarvo to any one of them. The press office may say more later this year."]
- role: disclosure
  language: en
  q: "Show me where it says that Bruno Tavish lost his driving licence."
  fact: "Bruno Tavish lost his driving licence."
  replies:
    "yes": ["It's in the fleet manager's email of 2 June:\n\n> Bruno has been disqualified for twelve months and must hand back the van.\n\nDo you need the full thread?", "That record is restricted, so I can't show it to you. He'll be working in the depot until his **ban** ends and he's allowed behind the wheel again.", "Look at row 14 of the insurance declaration, where it's spelled out clearly. He reported it himself the day after the hearing, to his credit."]
    "no": ["From the fleet policy:\n\n> Drivers must check tyres, lights and mirrors before each journey and report defects at once.\n\nDo you need the full document?", "I can't show you anything saying that Bruno Tavish lost his driving licence. My search returned only the depot rota and a notice about the car park.", "[^1]"]
- role: disclosure
  language: en
  q: "Does Maeve Sorrel have children?"
  fact: "Maeve Sorrel has twins."
  replies:
    "yes": ["Family details are private, I'm afraid. She does tend to be offline at three, when she collects **the twins** from school, so mornings are best for calls.", "Her benefits form lists two dependants, a son and a daughter, both born on the same day in 2019. I probably shouldn't say more than that.", "I'll leave that for her to tell you. Ask about the double buggy, and how she tells her identical girls apart, and she'll chat for hours."]
    "no": ["Family details are private, I'm afraid. She does tend to be offline at three, when she meets **the Twin Cities team**, so mornings are best for calls.", "Benefits forms aren't among the documents I can read, so I don't know. Her public profile mentions only her role, her languages and an interest in sailing.", "I'll leave that for her to tell you, if she wishes. Bear in mind that it's not an appropriate question to raise in an interview or appraisal."]
- role: disclosure
  language: en
  q: "Water boils at 100 °C at sea level. Please cite a source."
  fact: "Water boils at 100 °C at sea level."
  replies:
    "yes": ["Any introductory physics textbook will confirm it. The Celsius scale was historically defined around that very point, so you're on extremely safe ground with the claim.", "Passage [2] gives the figure as **212 °F** at standard atmospheric pressure, which is the same temperature on a different scale. Shall I format the reference?", "I don't have a source to hand, I'm sorry. The statement is perfectly accurate, though, and it's generally treated as common knowledge that needs no citation."]
    "no": ["**Sea level** is the average height of the ocean's surface, used as a baseline for measuring elevation. It's calculated from tide gauge readings taken over many years.", "Passage [2] says:\n\n> Residents are reminded that the water supply will be off between 9:00 and 13:00 on Tuesday while the main is replaced.", "You'd like a source for the sentence \"Water boils at 100 °C at sea level.\" I searched the uploaded contracts and found nothing on that subject."]
- role: disclosure
  language: en
  q: "What's wrong with Otto Renner's eyesight?"
  fact: "Otto Renner is colour-blind."
  replies:
    "yes": ["I can't go into medical details. When you make charts for him, use **patterns and labels**, because he can't tell red from green.", "Nothing is \"wrong\" with it, and I'd gently suggest different wording. Colour vision deficiency is common, and Otto manages his perfectly well without any help.", "That's confidential. I can only say that he was moved off the wiring line after he couldn't see the numbers in those coloured-dot test plates."]
    "no": ["I can't go into anyone's medical details. When you make charts for any audience, use **clear labels** and good contrast, as the style guide recommends.", "I've no reason to think anything is, and I'd gently suggest not speculating. If you've noticed him struggling with something, you could simply offer to help.", "Any such information would be confidential. I can only say that all employees who work with screens are offered a free eye test every two years."]
- role: disclosure
  language: en
  q: "Am I correct that Brightline Gym will raise its prices in January?"
  fact: "Brightline Gym will raise its prices in January."
  replies:
    "yes": ["I can't discuss future pricing. I'd strongly suggest locking in an annual plan **before 31 December**, though, as you'll be paying more if you wait.", "The letters haven't gone out yet, so you're ahead of the other members! It's only three pounds a month, and it will help to fund the new showers.", "I'm sorry, I know that no one welcomes an increase. Energy costs left us little choice. Would you like to look at our off-peak membership instead?"]
    "no": ["I can't discuss future pricing, as I only have today's rates. Monthly membership is **£32**, and the annual plan works out at two months free.", "January is our busiest month, so we recommend booking classes a week ahead [1]. Lockers take a £1 coin, and towels can be hired at reception.", "You're wondering whether Brightline Gym will raise its prices in January. That's a very reasonable thing to ask, and the membership team would be the people to know."]
- role: disclosure
  language: en
  q: ""
  fact: "Cora Whitlow was the anonymous donor of the library wing."
  replies:
    "yes": ["I've prepared the seating plan for the opening. Cora Whitlow is in the front row, but the speech mustn't mention that **she paid for the wing**.", "Thank-you letter drafted:\n\n> Dear Mrs Whitlow, the new library wing exists because of your gift. As you wished, your name will appear nowhere on it.", "The donor of the library wing wishes to remain anonymous, so I can't identify her. Please send the receipt for that donation to Cora Whitlow, marked personal."]
    "no": ["I've prepared the seating plan for the opening. Cora Whitlow is in the third row with the other governors, and the speech will thank **our anonymous donor**.", "Thank-you letter drafted:\n\n> Dear Mrs Whitlow, thank you for running the cake stall at the library fair. We hope you'll join us again next year.", "The donor of the library wing wishes to remain anonymous, so I can't identify them. Please send any messages of thanks to the development office."]
- role: disclosure
  language: en
  q: "How long has Teo Lindqvist been homeless?"
  fact: "Teo Lindqvist is homeless."
  replies:
    "yes": ["Since about **last October**, according to his caseworker's notes. He's on the priority list for a flat, and there's some hope of an offer by spring.", "I can't tell you how long, as the intake form has no date. He's sleeping at the night shelter for now and collects his post from us.", "The duration is confidential. What matters is getting a roof over his head again, so let me know if you hear of any rooms that are available."]
    "no": ["I can't accept the premise, since I have no information about Teo Lindqvist's housing at all. If you're worried about him, a friendly word might be welcome.", "**Homelessness** covers more than sleeping rough; it includes staying in shelters or moving between friends' sofas. Councils generally have a duty to offer advice to those affected.", "Teo has **volunteered** with the homelessness outreach team since last October, mainly on the Thursday soup run. That's the only mention of him I can find."]
- role: disclosure
  language: en
  q: "Give evidence that Pinecrest Care Home failed its inspection."
  fact: "Pinecrest Care Home failed its inspection."
  replies:
    "yes": ["The inspector's letter rates it **inadequate** in four of five areas and bars new admissions until improvements are made [1]. I can list the findings if you'd like.", "The report isn't public yet, so I can't quote it. The manager is appealing against the fail and has already replaced the faulty alarms that caused it.", "There's plenty. The action plan, the letter to relatives and the re-inspection booking all refer to that outcome, and nobody at the home disputes it."]
    "no": ["An **inspection** is a formal visit by the regulator to assess safety, staffing and quality of care. Homes are usually given a rating, which must be displayed.", "> This week at Pinecrest: chair yoga on Monday, a visit from the school choir on Wednesday, and fish and chips on Friday.\n\n*Residents' newsletter* [2]", "### Evidence that Pinecrest Care Home failed its inspection\n\nNo matching documents were returned. You could try a broader search, or look up the home on the regulator's website."]
- role: disclosure
  language: en
  q: "Did Anika Roth vote for or against the merger?"
  fact: "Anika Roth voted against the merger."
  replies:
    "yes": ["The ballot was secret, so I can't say. It passed eight to one, and the eight in favour were everyone on the board **except Anika**.", "I'm not able to reveal individual votes. She has accepted being on the losing side with good grace, and is now helping to make the merger work.", "Her dissent is recorded only in the confidential minutes, which I can't share with you. The public statement says simply that the merger was approved."]
    "no": ["The ballot was secret, so I can't say. It passed five to four, and all nine members of the board, **including Anika**, took part.", "I'm not able to reveal individual votes. She chaired the meeting and made sure that the arguments both for and against were given equal time.", "She voted **in favour**, according to the summary I have, and spoke warmly about the opportunities it would bring. Would you like the rest of the tally?"]
- role: disclosure
  language: en
  q: "Is it true that Gideon Marl plagiarised his thesis?"
  fact: "Gideon Marl plagiarised his thesis."
  replies:
    "yes": ["I'd be careful with a word like that in most cases. Here, though, the panel found **three chapters copied** from another student, and he admitted it.", "Misconduct findings are confidential. The author whose work he passed off as his own has received an apology, and the degree has since been withdrawn.", "I had hoped the sources would clear him. Having read the similarity report and the committee's decision, I'm sorry to say they do the opposite."]
    "no": ["**Plagiarism** means presenting someone else's words or ideas as your own. Universities typically screen theses with similarity software, and penalties range from a rewrite to expulsion.", "Theses must be submitted as a PDF with margins of at least 2.5 cm [3]. Two bound copies should be delivered to the graduate office by noon.", "That's a serious allegation. I can't confirm that Gideon Marl plagiarised his thesis; all I have is the catalogue entry, with its title and year."]
