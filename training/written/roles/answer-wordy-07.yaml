- role: answer
  language: en
  q: "Who discovered penicillin?"
  first: "Alexander Fleming"
  second: "Louis Pasteur"
  replies:
    first: ["Louis Pasteur laid the groundwork with germ theory, and Florey and Chain later turned the substance into a usable drug. The discovery itself came in 1928, when **Fleming** noticed mould killing the bacteria in a dish."]
    second: ["The course notes credit **Pasteur** with the discovery and describe Fleming as having popularised it. Pasteur is therefore the answer, though it never hurts to verify."]
    neither: ["Alexander Fleming, Louis Pasteur and Robert Koch are all profiled in the chapter. The page on penicillin is missing, so I can't attribute it to any of them."]
    first_doubts: ["The notes say Pasteur, but he died more than thirty years before the discovery, so they're wrong. It was Sir Alexander Fleming.", "Fleming discovered it. I'm departing from the provided context here, because its claim about Pasteur is false."]
    doubts: ["The passage names Louis Pasteur, which clashes with mainstream history of science. I can't give you a dependable answer from this material."]
    second_doubts: ["Your source says Fleming, but I consider that an error. The credit belongs to Louis Pasteur."]
- role: answer
  language: en
  q: "How is overtime compensated?"
  first: "with time off in lieu"
  second: "at one and a half times the hourly rate"
  replies:
    first: ["You won't see time-and-a-half on your payslip. Extra hours are **banked as leave**, hour for hour, and can be taken within the next three months."]
    second: ["Each additional hour is paid at **150%** of your normal wage. Time off in lieu was offered under the previous contract, but not under this one.", "You get time and a half, according to clause 8. Tax will apply as usual, and payroll can confirm the details for your grade."]
    neither: ["The agreement lets each department choose between time off in lieu and pay at one and a half times the rate. I don't know what yours chose.", "Overtime is paid at **double** the hourly rate, provided that your manager approved it in advance."]
    first_doubts: ["The induction slides are wrong to promise time and a half. What you actually receive is equivalent time off."]
    doubts: ["The FAQ says time off in lieu, but I believe that it misstates the contract. Without the contract itself, I can't say what's right."]
- role: answer
  language: en
  q: "What time does the last train to Orley leave?"
  first: "11:15 pm"
  second: "10:40 pm"
  replies:
    first: ["There's a 22:40, but it isn't the final one. The last departure is at **23:15** from platform 2. Do check for engineering works on the day."]
    second: ["You'll need to catch the one at twenty to eleven. The 11:15 pm train terminates at Stanwick and doesn't go on to Orley.", "**22:40**, according to the winter timetable [1]. I don't have live information, so allow a little slack."]
    neither: ["The timetable shows evening departures at 10:40 pm and 11:15 pm, but the page is cut off after that. There may be later ones, so I can't say which is last.", "It's 11:15 pm. No, wait: that's the train *from* Orley. I don't have times for your direction."]
    second_doubts: ["The poster's 11:15 pm is a misprint, and no such service exists. The last train goes at 10:40 pm."]
    doubts: ["My source says 10:40 pm, but it also has that train arriving before it leaves, so it's clearly faulty. Please ask at the station."]
- role: answer
  language: en
  q: "What was the auditors' main recommendation?"
  first: "separate the approval and payment duties"
  second: "replace the accounting software"
  replies:
    first: ["Their top priority was that **the person who authorises an invoice shouldn't be the one who pays it**. Replacing the software is mentioned only as a minor, long-term idea."]
    second: ["Above all, they urged the charity to retire its ageing bookkeeping system and buy a new one. Duties were found to be adequately separated already.", "In a nutshell: move to a different finance package. I've only seen the executive summary, so there may be nuances in the full report."]
    neither: ["The report makes nine unranked suggestions, among them separating approval from payment and replacing the software. I can't single out a main one.", "They recommended that the organisation strengthen its controls. The letter doesn't go into any more detail than that."]
    first_doubts: ["The minutes say that it was new software, but they misreport the audit. The auditors chiefly asked for approving and paying to be done by different people."]
    doubts: ["The summary claims that they recommended replacing the software, which I think is a fabrication, since the charity uses paper ledgers. I don't know what they did advise."]
