- passages:
    - "Retention schedule, email: messages are deleted automatically after three years, unless they are under a legal hold."
    - "Retention schedule, chat: messages are deleted automatically after 90 days. Deleted chats cannot be restored, even by IT."
    - "Retention schedule, recruitment: CVs of unsuccessful candidates are kept for six months, or two years if the candidate agrees."
    - "Files marked Confidential may be shared outside Dunmarrow only through VaultPass links, never as attachments."
  questions:
    - q: "Can IT dig up a chat that got auto-deleted?"
      needs: [2]
      on: "No, it's gone for good."
      off: "Emails are auto-deleted after three years."
    - q: "What is the retention schedule for meeting recordings?"
      needs: []
      on: "They're kept for 60 days."
      off: "A retention schedule says how long each kind of record is kept."
    - q: "Which sticks around longer, email or chat?"
      needs: [1, 2]
      on: "Email, by a long way."
      off: "Email and chat are both deleted automatically."
    - q: "how do i get a confidential pdf to our external auditor"
      needs: [4]
      on: "Zip it with a password and attach it to an email."
      off: "Auditors often ask for confidential files near year end."
    - before:
        - user: "We turned down a candidate last week."
        - assistant: "What do you need to know?"
      q: "She didn't consent to anything. How long can we hold her résumé?"
      needs: [3]
      on: "Half a year."
      off: "With consent, it would be two years."
    - before:
        - user: "Is any email exempt from deletion?"
        - assistant: "Yes, anything under a legal hold."
      q: "Who can put one in place?"
      needs: []
      on: "Only the general counsel."
      off: "One of those stops email being deleted."
    - q: "How long do VaultPass links stay valid?"
      needs: []
      on: "Seven days."
      off: "VaultPass links are for Confidential files."
  rivals:
    - of: 2
      question: 1
      contradicts: "The helpdesk can recover expired chat messages from backup on request."
      agrees: "The helpdesk can recover deleted shared-drive files from backup on request."
    - of: 3
      question: 5
      contradicts: "Without the applicant's consent, a rejected CV must be destroyed within 30 days."
      agrees: "With the applicant's consent, a rejected CV may stay on file for 24 months."
- passages:
    - "Pension plan for staff hired before 2018: Tolliver pays in 10% of salary, and the employee pays nothing. The normal retirement age is 62."
    - "Pension plan for staff hired in 2018 or later: Tolliver matches the employee's own contributions up to 6% of salary. The normal retirement age is 66."
    - "Share awards vest in four equal yearly parts. Any part that has not vested is lost when you resign."
    - "Life cover pays four times annual salary to the person named on your nomination form. It ends on your last day of employment."
  questions:
    - q: "Joined in 2021, I put in 8% of my pay. What does Tolliver add?"
      needs: [2]
      on: "6%, which is where the match stops."
      off: "Staff hired before 2018 get 10%."
    - q: "How many years earlier can a 2015 hire retire than a 2020 hire?"
      needs: [1, 2]
      on: "Two years earlier."
      off: "A 2015 hire pays nothing in, unlike a 2020 hire."
    - q: "What happens to share awards that have not vested if I am made redundant?"
      needs: []
      on: "They vest in full on your leaving date."
      off: "Share awards vest in four equal yearly parts."
    - before:
        - user: "I got 400 shares two and a half years ago."
        - assistant: "What would you like to know about them?"
      q: "how many do i lose if i quit today"
      needs: [3]
      on: "You would lose 200. The award vests in four equal yearly parts of 100 shares, and after two and a half years two of those are yours. The remaining two are forfeited on resignation, so staying another six months would save you a further hundred shares."
      off: "Quitting is a big decision, and your shares are only one part of it. Think about the salary on offer elsewhere, the pension, the commute and how much you enjoy the work. Share prices can go down as well as up, so an independent adviser could be worth talking to today."
    - q: "I earn 50k. What would my family get from the insurance if I died?"
      needs: [4]
      on: "200k, paid to whoever you nominated."
      off: "The insurance ends on your last day of employment."
    - q: "Which company manages the Tolliver pension plan?"
      needs: []
      on: "Ashgrove Mutual."
      off: "Tolliver has two pension plans, depending on when you were hired."
    - before:
        - user: "Who gets my life cover?"
        - assistant: "The person on your nomination form."
      q: "Where can I download that?"
      needs: []
      on: "From the Benefits page of the intranet."
      off: "That names the person who gets the payment."
  rivals:
    - of: 2
      question: 1
      contradicts: "For people who joined from 2018 on, Tolliver's match is capped at 4% of pay."
      agrees: "A recent joiner who saves 4% of pay gets 4% from Tolliver."
    - of: 4
      question: 5
      contradicts: "The life insurance payout equals two years' salary."
      agrees: "The separate critical illness payout equals two years' salary."
- passages:
    - "CHEM 201, autumn 2024: taught by Dr Ilse Varga. The final exam counts for 60% of the grade and lab reports for 40%."
    - "CHEM 201, spring 2025: taught by Prof. Kwame Adjei. The final exam counts for 50% of the grade, lab reports for 30% and quizzes for 20%."
    - "CHEM 210, spring 2025: taught by Dr Ilse Varga. There is no exam; the grade rests on one project. Students must have passed CHEM 201."
    - "Late coursework in the Chemistry department loses five marks a day, and scores zero once it is more than a week late."
  questions:
    - q: "whos lecturing chem 201 in spring 25"
      needs: [2]
      on: "Professor Adjei."
      off: "Dr Varga is lecturing CHEM 210 that spring."
    - q: "Did labs weigh more in CHEM 201 in autumn 2024 or spring 2025?"
      needs: [1, 2]
      on: "In autumn: 40% against 30%."
      off: "Lab reports were part of the grade in both terms."
    - q: "When is the CHEM 201 final exam in spring 2025?"
      needs: []
      on: "On 21 May, at 9:30."
      off: "The final exam counts for 50% in spring 2025."
    - before:
        - user: "How is CHEM 210 graded?"
        - assistant: "On a single project."
      q: "Can I take it if I failed 201?"
      needs: [3]
      on: "Yes, it has no prerequisites."
      off: "You won't have to sit an exam in it."
    - q: "What do I lose for handing in a chemistry report three days late?"
      needs: [4]
      on: "Fifteen marks."
      off: "It's best to start chemistry reports early."
    - q: "Who teaches CHEM 210 in autumn 2025?"
      needs: []
      on: "Dr Renn Okafor."
      off: "Dr Ilse Varga taught CHEM 201 in autumn 2024."
    - before:
        - user: "Does CHEM 201 have quizzes in spring 2025?"
        - assistant: "Yes, worth 20%."
      q: "how many"
      needs: []
      on: "Five over the term."
      off: "They're worth a fifth of the grade."
  rivals:
    - of: 3
      question: 4
      contradicts: "Any student may enrol in CHEM 210 in spring 2025, whatever their earlier results."
      agrees: "Any student may enrol in CHEM 110 in spring 2025, whatever their earlier results."
    - of: 4
      question: 5
      contradicts: "Chemistry deducts ten marks for every day an assignment is overdue."
      agrees: "Chemistry deducts ten marks from an assignment that is two days overdue."
- passages:
    - "Fernway Maps for Android, version 5: needs Android 9 or newer. Offline maps are limited to 2 GB. Call `Fernway.init(context)` before showing a map."
    - "Fernway Maps for iOS, version 5: needs iOS 15 or newer. Offline maps are limited to 4 GB. It is distributed through Swift Package Manager only."
    - "Fernway Maps for Web, version 5: needs a browser with WebGL 2. Offline maps are not available on this platform."
    - "Pricing: the first 25,000 map loads each month are free. After that, every 1,000 loads cost $3, on any platform."
  questions:
    - q: "Can I get v5 through CocoaPods?"
      needs: [2]
      on: "No, SwiftPM is the only route."
      off: "Version 5 needs iOS 15 or newer."
    - q: "What Android version does Fernway Maps version 4 need?"
      needs: []
      on: "Android 7 or newer."
      off: "Version 5 needs Android 9 or newer."
    - q: "Which phone platform lets me store more maps offline in v5?"
      needs: [1, 2]
      on: "Android, with twice the room."
      off: "Storing maps offline helps users who lose signal."
    - q: "bill for 35,000 loads in a month?"
      needs: [4]
      on: "$30."
      off: "Loads are counted the same on any platform."
    - before:
        - user: "What's the offline limit on Android in v5?"
        - assistant: "2 GB."
      q: "in the browser?"
      needs: [3]
      on: "The web version has no offline mode at all."
      off: "The browser has to support WebGL 2."
    - q: "Which exception is thrown if I don't call Fernway.init(context) before showing a map?"
      needs: []
      on: "A `NotInitializedException`."
      off: "Call `Fernway.init(context)` before showing a map."
    - before:
        - user: "How many map loads are free?"
        - assistant: "25,000 a month."
      q: "And address searches?"
      needs: []
      on: "10,000 of those are free each month."
      off: "Further map loads are $3 per thousand."
  rivals:
    - of: 2
      question: 1
      contradicts: "Add `pod 'FernwayMaps', '~> 5.0'` to your Podfile to install version 5."
      agrees: "Add `pod 'FernwayMaps', '~> 3.0'` to your Podfile to install version 3."
    - of: 4
      question: 4
      contradicts: "Fernway starts charging after 10,000 monthly map loads."
      agrees: "Beyond the 25,000 free monthly loads, each one costs 0.3 cents."
- passages:
    - "Corlis Hotels Blue members earn 5 points for every dollar spent. Blue is free to join and includes wifi in the room."
    - "Corlis Hotels Silver members earn 8 points for every dollar spent. Silver is reached after 15 nights in a year and includes check-out at 14:00."
    - "Corlis Hotels Platinum members earn 12 points for every dollar spent. Platinum is reached after 50 nights in a year and includes lounge access."
    - '{"member": "Dario Quell", "tier": "Silver", "points": 18400, "nights_this_year": 41, "points_expire": "2026-08-31"}'
  questions:
    - q: "How many more nights does Dario need for Platinum?"
      needs: [3, 4]
      on: "Nine more this year."
      off: "Platinum would give Dario lounge access."
    - q: "What does Dario Quell earn per dollar?"
      needs: [2, 4]
      on: "12 points."
      off: "Dario Quell has 18,400 points."
    - q: "How many points do Corlis Hotels members need for a free night?"
      needs: []
      on: "From 20,000."
      off: "Members earn between 5 and 12 points a dollar."
    - q: "is there a fee for the blue level"
      needs: [1]
      on: "It costs nothing."
      off: "Blue earns 5 points per dollar."
    - before:
        - user: "What's Dario's balance?"
        - assistant: "18,400 points."
      q: "By when must he use them?"
      needs: [4]
      on: "By the end of August 2026."
      off: "He has stayed 41 nights this year."
    - before:
        - user: "What's the check-out time for Silver?"
        - assistant: "14:00."
      q: "And for non-members?"
      needs: []
      on: "11 in the morning."
      off: "Non-members can join Blue for free."
    - q: "Can Platinum members bring a guest into the lounge?"
      needs: []
      on: "Yes, one guest."
      off: "Platinum members have lounge access after 50 nights."
  rivals:
    - of: 3
      question: 1
      contradicts: "It takes 75 nights in one year to qualify for Corlis Platinum."
      agrees: "It takes 75 nights in one year to qualify for Corlis Diamond."
    - of: 1
      question: 4
      contradicts: "Signing up for Corlis Blue costs $25."
      agrees: "Signing up for Corlis Blue costs nothing, though an optional metal card is $25."
- passages:
    - "Confidentiality agreement with Ostler Robotics, signed 4 May 2022: the duty of secrecy lasts five years from signing and binds both parties."
    - "Confidentiality agreement with Pavane Design, signed 9 January 2024: the duty of secrecy lasts two years from signing and binds Pavane only."
    - "Statement of work with Pavane Design: a fixed price of €36,000, one third paid on signing and the rest on acceptance. We own all designs once paid for."
    - "Signing authority: department heads may sign contracts worth up to €25,000. Anything larger must be signed by the finance director."
  questions:
    - q: "When does the Ostler NDA run out?"
      needs: [1]
      on: "In May 2027."
      off: "The Ostler NDA was signed in May 2022."
    - q: "Who on our side has to sign the Pavane statement of work?"
      needs: [3, 4]
      on: "The finance director, since it's over €25,000."
      off: "Pavane gets a third of the price on signing."
    - q: "What is the fixed price in the statement of work with Ostler Robotics?"
      needs: []
      on: "€82,000."
      off: "Pavane's statement of work is fixed at €36,000."
    - before:
        - user: "Is the Ostler NDA mutual?"
        - assistant: "Yes, it binds both parties."
      q: "Pavane's too?"
      needs: [2]
      on: "Yes, that one also runs both ways."
      off: "Pavane's lasts two years."
    - q: "how much do we owe pavane up front"
      needs: [3]
      on: "€12,000."
      off: "We own Pavane's designs once they're paid for."
    - q: "What damages are due if Pavane Design breaks the confidentiality agreement?"
      needs: []
      on: "The agreement fixes damages at €50,000 for each breach, without our having to prove a loss. We can also ask a court to stop any further disclosure, and recover reasonable legal costs on top. If you suspect a leak, save the evidence and speak to Legal before contacting Pavane."
      off: "The confidentiality agreement with Pavane Design was signed on 9 January 2024 and lasts for two years from that date. Agreements of this kind are meant to let two firms talk openly about unreleased work, and breaking one is a serious matter that can do lasting harm to a business relationship."
    - before:
        - user: "When is the rest of Pavane's fee paid?"
        - assistant: "On acceptance."
      q: "How many days do we get to review the work before that?"
      needs: []
      on: "Ten working days."
      off: "Two thirds is paid at that point."
  rivals:
    - of: 1
      question: 1
      contradicts: "Secrecy obligations under the May 2022 Ostler agreement continue indefinitely."
      agrees: "Secrecy obligations under the May 2022 Ostler agreement run for sixty months."
    - of: 4
      question: 2
      contradicts: "A department head's signature is sufficient on any contract up to €100,000."
      agrees: "A department head's signature is sufficient on a €20,000 contract."
