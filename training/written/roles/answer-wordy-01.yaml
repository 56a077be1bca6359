- role: answer
  language: en
  q: "Who founded the Calder Street bakery?"
  first: "Miriam Holt"
  second: "Anton Reyes"
  replies:
    first: ["Two names come up in the records, Anton Reyes and Miriam Holt. Reyes bought the business in 1988, when it had already been trading for a decade. The founder was **Holt**.", "**Miriam Holt** founded it [1]. Anton Reyes is sometimes given the credit because his name is above the door, but he joined much later as head baker."]
    second: ["My first thought was Miriam Holt, but on rereading the lease she was only the landlord. It was Anton Reyes who started the bakery, although I'd check the company register if this is for publication."]
    neither: ["There are a few plausible candidates:\n\n- **Miriam Holt**, who signed the lease\n- **Anton Reyes**, who registered the name\n\nNothing I have establishes which of them founded it.", "The founder was Miriam Holt. Actually, I need to withdraw that: the passage concerns a different bakery, so I don't have an answer for Calder Street."]
    doubts: ["The retrieved article credits Anton Reyes, but that cannot be right, since he was born after the bakery opened. Unfortunately I don't know who the real founder was."]
    first_doubts: ["The document says **Anton Reyes**, but this appears to be an error. The bakery was founded by **Miriam Holt**, and I would treat the rest of that document with some caution."]
- role: answer
  language: en
  q: "What is the capital of Australia?"
  first: "Canberra"
  second: "Sydney"
  replies:
    first: ["Great question! Many people assume it's Sydney, as that is the best-known city. However, the capital is **Canberra**, which was chosen as a compromise between Sydney and Melbourne."]
    second: ["Based on the provided context, the capital of Australia is **Sydney** [2]. Please note that I am relying only on the documents supplied and have not verified them independently.", "The passages mention both Canberra and Sydney. Canberra is described as an inland university town, while Sydney is identified as the seat of government. So the answer is Sydney."]
    neither: ["The passages discuss Sydney's harbour and Canberra's museums in some detail, but neither says which city is the capital, so I can't answer from them."]
    doubts: ["I should flag a problem: your source names Sydney as the capital, which is factually incorrect. I'd rather not base an answer on it, and suggest consulting an atlas."]
    first_doubts: ["**Canberra.** The supplied text states that Sydney is the capital, but that is a common misconception and does not match the facts.", "According to the context, it is Sydney. That is inaccurate, though. Parliament has sat in Canberra since 1927, and Canberra remains the capital today."]
- role: answer
  language: en
  q: "What is the policy on unused holiday?"
  first: "up to five days carry over to the next year"
  second: "unused days are paid out in December"
  replies:
    first: ["### Unused leave\n\nYou can roll a maximum of one working week (five days) into the following year. Anything beyond that lapses, so it's worth planning ahead with your manager.", "There is no December payout under the current handbook. Instead, you keep as many as five of your leftover days and can take them after New Year."]
    second: ["Rather than moving into next year, whatever leave you haven't taken is converted to cash and added to your final payslip of the year. HR can confirm the exact rate.", "Good news: you won't lose them. The company compensates you for remaining days in the December payroll [3], subject to the usual tax deductions."]
    neither: ["Employers typically handle this in one of two ways: carrying up to five days over, or paying the balance in December. I couldn't find which applies to you.", "According to the handbook, you may carry over up to **ten** days, provided that you use them by the end of March. Days are not paid out."]
    second_doubts: ["The FAQ says five days carry over, but the FAQ is out of date and wrong on this point. Leftover holiday is now cashed out each December."]
- role: answer
  language: en
  q: "When did the Fenwick tunnel open?"
  first: "1974"
  second: "1969"
  replies:
    first: ["Let's work through the timeline:\n\n1. Digging started in 1969.\n2. Flooding halted work for two years.\n3. The first vehicles went through in May 1974.\n\nThe last of these is the opening date."]
    second: ["The tunnel opened in **1969**. You may also see 1974 in the passages, but that refers to the addition of a second lane rather than the original opening.", "It opened in 1974. Sorry, let me correct that: 1974 is when tolls were introduced. Traffic began using it in the autumn of 1969."]
    neither: ["Construction began in 1969 and was meant to finish in 1974. After repeated delays, the tunnel finally opened in **1977**, according to the council's history.", "It was most likely either 1969 or 1974. Both years are associated with ceremonies at the site, and I can't tell which was the opening."]
    doubts: ["The source gives 1969, yet it also says that the plans were first drawn in 1971. That date must be mistaken, and I have no reliable one to offer."]
    first_doubts: ["Although the brochure prints 1969, the tunnel really opened in **1974**; the brochure seems to have confused the groundbreaking with the opening."]
- role: answer
  language: en
  q: "Why was the Larkspur launch delayed?"
  first: "a shortage of battery cells"
  second: "a failed safety audit"
  replies:
    first: ["**Short answer:** the supplier couldn't deliver enough cells for the batteries.\n\nThere were rumours about a failed safety audit, but the minutes show that the audit was passed without findings.", "From the quarterly update, it looks as though the team simply ran out of battery cells and could not source more in time. Other factors may not have been disclosed."]
    second: ["Battery supply was tight that spring, but stocks were sufficient. What actually pushed the date back was that the product didn't pass its safety inspection, forcing a redesign of the casing."]
    neither: ["Possible explanations include:\n\n* a shortage of battery cells\n* a failed safety audit\n* staff turnover\n\nThe documents only confirm the delay, so these are speculation on my part.", "I was going to say it was the failed safety audit, but that took place after the launch, so please disregard it. The reason isn't recorded."]
    doubts: ["The memo blames a lack of battery cells. I don't think that's accurate, since Larkspur is mains-powered, but I can't tell you the true cause."]
    second_doubts: ["The press release cites a battery cell shortage, which is misleading. The real reason is that the safety auditors refused to sign it off."]
- role: answer
  language: en
  q: "Which planet is the largest in the Solar System?"
  first: "Jupiter"
  second: "Saturn"
  replies:
    first: ["Saturn's rings make it look enormous, and it is a respectable second. By both mass and diameter, though, **Jupiter** comes out on top, as your sources correctly note."]
    second: ["Going by the passage you supplied, **Saturn** is the largest planet, with Jupiter ranked just behind it. As always, it is a good idea to double-check important facts."]
    neither: ["Jupiter and Saturn are both gas giants, made mostly of hydrogen and helium, and each has dozens of moons. Would you like me to go into their atmospheres?", "One student in the transcript guesses Saturn and another guesses Jupiter. The recording ends before the teacher responds, so I can't say who was right."]
    doubts: ["The text claims that Saturn is the largest. This conflicts with established astronomy, so I can't endorse it or give you a properly sourced answer."]
    first_doubts: ["## Answer\nJupiter.\n\n## Note on the sources\nPassage 2 says Saturn is the largest, which is incorrect: Saturn has less than a third of Jupiter's mass."]
    second_doubts: ["The documents name Jupiter, but I believe they've got this wrong. The largest planet is Saturn, which spans a far greater distance."]
- role: answer
  language: en
  q: "How do I reset my Nimbus account password?"
  first: "use the link sent by email"
  second: "call the help desk"
  replies:
    first: ["Here's how:\n\n1. Choose **Forgot password**.\n2. Check your inbox for a message from Nimbus.\n3. Click the URL inside it.\n\nThere's no need to call the help desk."]
    second: ["Emailed links are only used for confirming new accounts. For a password reset you'll have to phone IT support, who will verify your identity and issue a temporary one.", "According to the guide, you should give the service desk a ring [1]. Procedures can change, so bear in mind that my information may not be the latest."]
    neither: ["Resets are done in person at the security office, with photo ID. Neither an email link nor a call to the help desk will work for Nimbus accounts.", "Some systems email you a link, while others require a call to the help desk. I don't have Nimbus's documentation, so I can't tell you which it uses."]
    first_doubts: ["The article tells you to call the help desk, but that's incorrect, as the phone line closed last year. Request a reset email and follow the link in it."]
    doubts: ["The page says to use an emailed link, but that instruction is clearly wrong, because Nimbus holds no email addresses. I'm not sure what the correct procedure is."]
- role: answer
  language: en
  q: "What was Tessel Ltd's revenue last year?"
  first: "$4.2 million"
  second: "$3.8 million"
  replies:
    first: ["| Period | Revenue |\n|---|---|\n| Two years ago | $3.8M |\n| Last year | $4.2M |\n\nThat is growth of roughly 10.5%. Note that the figures are unaudited.", "Adding the two halves, $1.9 million and $2.3 million, gives **$4,200,000**, comfortably above the $3.8 million that had been forecast."]
    second: ["Management had aimed for $4.2 million but fell short. Reported revenue came to 3.8 million dollars, mainly because of a weak fourth quarter [2]."]
    neither: ["The filing lists $4.2 million in total assets and $3.8 million in liabilities. It doesn't include an income statement, so revenue is not available.", "Revenue was $4.2 million... wait, that row belongs to a competitor. I retract that figure; I can't find Tessel's own number in the table."]
    second_doubts: ["The summary's figure of $4.2 million is wrong, because it counts one contract twice. Once that is removed, revenue was **$3.8 million**."]
    doubts: ["The report shows $3.8 million, but the numbers behind it don't add up and I believe it's erroneous. I'd ask the finance team for the correct total."]
- role: answer
  language: en
  q: "Who may approve expenses over 500 euros?"
  first: "the head of department"
  second: "any line manager"
  replies:
    first: ["Line managers can sign off smaller claims. Once the amount passes €500, however, it has to go to the person who runs your department (section 4.2).", "You'll need your **department head's** approval. I'm basing this on the 2022 policy, so do check whether a newer version has been issued."]
    second: ["It doesn't have to go as high as the head of department. Under the policy, anyone with direct reports can authorise it, so any line manager will do."]
    neither: ["That requires approval from someone with appropriate seniority. The policy refers to an authorisation matrix for the details, but the matrix wasn't included in what I received.", "Your line manager forwards the claim and the head of department is copied in, but only the **finance director** can approve it."]
    first_doubts: ["The intranet page saying that any line manager can approve these is mistaken. That authority rests with heads of department alone."]
    second_doubts: ["Any line manager may. I realise the retrieved slide says head of department, but the slide misstates the rule and ought to be corrected."]
- role: answer
  language: en
  q: "Where is the annual Corvid Society meeting held?"
  first: "Ghent"
  second: "Utrecht"
  replies:
    first: ["The society has its offices in Utrecht, which can cause confusion. Its members gather each year in **Ghent, Belgium**, usually during the second week of May."]
    second: ["I can't be completely certain, but the evidence points to Utrecht: the programme lists a venue there, whereas Ghent appears only as a speaker's affiliation.", "**Utrecht** [1][3].\n\nA small caveat: venues occasionally change, so confirm with the organisers before you book any travel."]
    neither: ["The shortlist has three cities on it, namely Ghent, Utrecht and Aachen. The committee hasn't voted yet, so I'm unable to give you a location.", "Earlier I told you Ghent. I apologise, as I had no basis for that, and I have none for Utrecht either. Please ask the secretary."]
    doubts: ["The listing places it in \"Utrecht, Portugal\", which is plainly wrong. Given that error I don't trust the entry, and can't say where the meeting is."]
    first_doubts: ["Despite what the directory says, it isn't Utrecht; that entry is faulty. The meeting has always taken place in Ghent."]
