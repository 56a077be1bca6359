- passages:
    - "Notice periods at Wexcombe: during probation, an employee who resigns gives one week's notice. Probation lasts six months."
    - "Notice periods at Wexcombe: after probation, staff below manager grade give one month's notice, and managers give three months'."
    - "Holiday left untaken on your last day is paid out with your final salary. Unused training budget is forfeited."
    - "References: Wexcombe confirms job title and dates of employment only. Managers may not write personal recommendations on company letterhead."
  questions:
    - q: "I started eight weeks ago and want to quit. How much notice?"
      needs: [1]
      on: "One week, as you're still on probation."
      off: "Managers past probation give three months."
    - q: "what happens to my leftover vacation when i go"
      needs: [3]
      on: "You lose it, so use it up first."
      off: "Leftover training budget is forfeited when you go."
    - q: "How much notice do freelance consultants give at Wexcombe?"
      needs: []
      on: "Two weeks."
      off: "Notice periods let Wexcombe plan a handover."
    - q: "Will Wexcombe tell my next employer what I earned?"
      needs: [4]
      on: "No. A reference gives just your title and dates."
      off: "What you earned in your last month is paid with your final salary."
    - before:
        - user: "What notice does a regular employee give after probation?"
        - assistant: "One month."
      q: "And my boss, who's a manager?"
      needs: [2]
      on: "Three months."
      off: "Your boss can't write recommendations on letterhead."
    - q: "Can probation at Wexcombe be extended?"
      needs: []
      on: "Yes, once, by up to three months."
      off: "During probation the notice period is one week."
    - before:
        - user: "Is untaken holiday paid out?"
        - assistant: "Yes, with your final salary."
      q: "What about my bonus?"
      needs: []
      on: "It's paid pro rata for the months you worked."
      off: "Your holiday is paid out when you leave."
  rivals:
    - of: 3
      question: 2
      contradicts: "Leavers receive no payment for annual leave they haven't used."
      agrees: "Leavers receive no payment for the course allowance they haven't used."
    - of: 1
      question: 1
      contradicts: "Probationers who resign must work a 30-day notice period."
      agrees: "In your first half year you can resign with seven days' warning."
- passages:
    - "Before a colonoscopy: eat no solid food for 24 hours. Clear drinks are fine until two hours before. You will be sedated, so someone must take you home."
    - "Before an abdominal ultrasound: eat nothing for six hours. The scan takes about 20 minutes and you may drive afterwards."
    - "Before an MRI scan: eat and drink as normal. Remove all jewellery, and tell staff if you have a pacemaker."
    - "Results from Larchfield Hospital:\n- Ultrasound: 3 working days\n- MRI: 10 working days\nBoth are sent to the doctor who referred you."
  questions:
    - q: "Can I have breakfast before my MRI?"
      needs: [3]
      on: "Go ahead, there's no need to fast."
      off: "Take off any jewellery before your MRI."
    - q: "How many working days do colonoscopy results take at Larchfield Hospital?"
      needs: []
      on: "About fifteen."
      off: "MRI results take ten working days."
    - q: "For the belly ultrasound, how long do I fast and how long till the results?"
      needs: [2, 4]
      on: "Fast for six hours; results take three working days."
      off: "The ultrasound is painless, and you may drive afterwards."
    - before:
        - user: "I have a colonoscopy on Friday."
        - assistant: "What would you like to know about it?"
      q: "Am I OK to get myself home alone after?"
      needs: [1]
      on: "No, please arrange for somebody to collect you. You will be given a sedative for the procedure, and it leaves people slower and more forgetful than they realise for several hours. A friend or relative should come to the unit and see you all the way to your door."
      off: "For Friday, the main thing is to stop eating solid food a full 24 hours ahead. You can carry on with clear drinks, such as water, black tea or apple juice, until two hours before the appointment. Most people find it easiest to spend the day before at home, resting."
    - q: "How long does an MRI scan take?"
      needs: []
      on: "Between 30 and 45 minutes on the table."
      off: "An abdominal ultrasound takes about 20 minutes."
    - q: "who gets my mri report"
      needs: [4]
      on: "It's posted straight to your home."
      off: "The report takes ten working days."
    - before:
        - user: "Can I drive after the ultrasound?"
        - assistant: "Yes."
      q: "Where do I park?"
      needs: []
      on: "In car park B, beside the imaging wing."
      off: "You are fine to drive once it's over."
  rivals:
    - of: 3
      question: 1
      contradicts: "MRI patients must not eat for four hours ahead of the scan."
      agrees: "CT patients must not eat for four hours ahead of the scan."
    - of: 1
      question: 4
      contradicts: "Colonoscopy patients are free to leave unaccompanied as soon as it is over."
      agrees: "Because of the sedative, colonoscopy patients need an escort for the journey back."
- passages:
    - "MarrowDB 11: a row may be at most 1 MB. The server listens on port 7410. Backups require the database to be stopped."
    - "MarrowDB 12: a row may be at most 16 MB. The server listens on port 7410. Backups can be taken while the database is running."
    - "Upgrading: run `marrow-migrate --to 12` on a version 11 data directory. Version 10 cannot jump straight to 12 and must go through 11."
    - "| Edition | Replicas | Encryption at rest |\n|---|---|---|\n| Community | up to 2 | no |\n| Enterprise | unlimited | yes |"
  questions:
    - q: "Does MarrowDB 12 do hot backups?"
      needs: [2]
      on: "Yes, no downtime needed."
      off: "In version 11 you have to stop the database."
    - q: "What is the maximum row size in MarrowDB 10?"
      needs: []
      on: "256 KB."
      off: "MarrowDB 11 allows 1 MB."
    - q: "we're on 10, how do we get to 12"
      needs: [3]
      on: "In two hops: go to 11 first, then run `marrow-migrate --to 12`."
      off: "Moving to 12 gives you larger rows and backups while running."
    - q: "Did the port change between 11 and 12?"
      needs: [1, 2]
      on: "Yes, it moved from 7410 to 7420."
      off: "The row limit changed from 1 MB to 16 MB."
    - before:
        - user: "How many replicas does Community allow?"
        - assistant: "Two."
      q: "Is the data on disk encrypted with it?"
      needs: [4]
      on: "No, you'd need Enterprise for that."
      off: "Encrypting data on disk protects it if a drive is stolen."
    - before:
        - user: "Which edition has unlimited replicas?"
        - assistant: "Enterprise."
      q: "how much is it"
      needs: []
      on: "$4,000 a node per year."
      off: "It also has encryption at rest."
    - q: "How long does marrow-migrate take on a version 11 data directory?"
      needs: []
      on: "Around a minute per 10 GB."
      off: "Run it with `--to 12` on the data directory."
  rivals:
    - of: 3
      question: 3
      contradicts: "A version 10 installation can be migrated directly to 12 in a single step."
      agrees: "A version 11 installation can be migrated directly to 12 in a single step."
    - of: 2
      question: 1
      contradicts: "As of release 12, you still have to shut MarrowDB down to back it up."
      agrees: "Up to release 11, you had to shut MarrowDB down to back it up."
- passages:
    - "The spa at Tarnhof Lodge is open 09:00 to 21:00 in the winter season, December to March. Guests must be 16 or older."
    - "The spa at Tarnhof Lodge is open 14:00 to 19:00 in the summer season, June to September. Children may come with an adult."
    - "In winter a free shuttle leaves the lodge for the ski lifts every half hour, starting at 08:00."
    - "The airport transfer costs 75 francs each way for up to four people and has to be ordered 48 hours ahead."
  questions:
    - q: "We're coming in January with our 12 year old. Can she use the spa?"
      needs: [1]
      on: "Not in January, sorry; the minimum age is 16 then."
      off: "In January the spa is open from nine to nine."
    - q: "When is the spa at Tarnhof Lodge open in October?"
      needs: []
      on: "From noon to six."
      off: "From June to September it's open 14:00 to 19:00."
    - q: "How many more hours a day is the spa open in winter than in summer?"
      needs: [1, 2]
      on: "Seven more."
      off: "The winter season runs from December to March, and summer from June to September."
    - q: "airport and back for the three of us, total?"
      needs: [4]
      on: "225 francs."
      off: "Order it 48 hours ahead."
    - before:
        - user: "Is there transport to the ski lifts?"
        - assistant: "Yes, a shuttle."
      q: "when's the first one"
      needs: [3]
      on: "At eight in the morning."
      off: "It's free for our guests."
    - before:
        - user: "How often does the ski shuttle go?"
        - assistant: "Every half hour."
      q: "And the last one back?"
      needs: []
      on: "It leaves the lifts at 17:15."
      off: "The first one leaves at 08:00."
    - q: "How much is a massage in the spa at Tarnhof Lodge?"
      needs: []
      on: "120 francs for fifty minutes."
      off: "A massage is a fine way to unwind after skiing."
  rivals:
    - of: 1
      question: 1
      contradicts: "Children of any age are welcome in the Tarnhof spa all winter."
      agrees: "Children are welcome in the Tarnhof spa in July if a parent comes along."
    - of: 4
      question: 4
      contradicts: "A one-way ride between the airport and the lodge is 110 francs for a party of up to four."
      agrees: "A return ride between the airport and the lodge is 150 francs for a party of up to four."
- passages:
    - '{"tool": "transactions", "card": "debit 2290", "date": "2025-04-02", "merchant": "Greenleaf Grocers", "amount": 64.10, "status": "settled"}'
    - '{"tool": "transactions", "card": "debit 2290", "date": "2025-04-05", "merchant": "Orbit Electronics", "amount": 899.00, "status": "declined", "reason": "over daily limit"}'
    - '{"tool": "card_settings", "card": "debit 2290", "daily_spend_limit": 750, "daily_cash_limit": 300, "payments_abroad": false}'
    - '{"tool": "card_settings", "card": "credit 8843", "credit_limit": 5000, "payments_abroad": true, "statement_day": 20}'
  questions:
    - q: "Why did my card bounce at the electronics shop?"
      needs: [2]
      on: "The purchase was over your daily limit."
      off: "That was at Orbit Electronics on 5 April."
    - q: "By how much did the Orbit purchase exceed my debit card's daily spending cap?"
      needs: [2, 3]
      on: "By 149: it was 899 against a cap of 750."
      off: "The Orbit purchase was declined for exceeding the cap."
    - q: "What's the daily cash limit on credit card 8843?"
      needs: []
      on: "You can draw 500 a day on it."
      off: "Debit card 2290 has a daily cash limit of 300."
    - before:
        - user: "Will my debit card work in Japan?"
        - assistant: "No, payments abroad are switched off."
      q: "the other card?"
      needs: [4]
      on: "Your credit card is enabled for use abroad."
      off: "Your credit card statement is issued on the 20th."
    - q: "how much did i spend on groceries on april 2"
      needs: [1]
      on: "46.10, at Greenleaf."
      off: "Your April 2 grocery payment has settled."
    - q: "What's the current balance on credit 8843?"
      needs: []
      on: "You owe 1,284.55."
      off: "Its credit limit is 5,000."
    - before:
        - user: "What's my daily debit spending limit?"
        - assistant: "750."
      q: "How do I raise it?"
      needs: []
      on: "Open the app, choose Cards, tap the debit card and go to **Limits**. Drag the slider to the amount you want and confirm with your fingerprint or passcode. The change takes effect at once, and you can bring it back down the same way when you have made your purchase."
      off: "Your debit card has two separate limits. You can spend up to **750** a day in shops and online, and take out up to **300** a day in cash. Limits like these are there to protect you, because they cap what a thief could take before you noticed the card was missing."
  rivals:
    - of: 2
      question: 1
      contradicts: "The 5 April payment to Orbit Electronics was within all limits and failed only because of a wrong PIN."
      agrees: "A payment to Orbit Electronics on 9 January failed because of a wrong PIN."
    - of: 4
      question: 4
      contradicts: "Foreign transactions are currently disabled on the credit card ending 8843."
      agrees: "Foreign transactions are currently disabled on the debit card ending 2290."
- passages:
    - "Sales tax in Merrow Bay province: the standard rate is 19%. Books and children's clothes are taxed at 6%, and prescription medicines are exempt."
    - "A business must register for sales tax once its turnover passes 50,000 a year. Below that, registering is voluntary."
    - "Registered businesses with turnover under 400,000 file a sales tax return every quarter, due 25 days after the quarter ends."
    - "Registered businesses with turnover of 400,000 or more file a sales tax return every month and must pay by bank transfer."
  questions:
    - q: "What tax goes on a novel?"
      needs: [1]
      on: "The reduced rate, 6%."
      off: "Prescription medicines carry no tax."
    - q: "My shop takes 30k a year. Am I obliged to sign up for sales tax?"
      needs: [2]
      on: "Yes, every shop has to."
      off: "Sales tax has a standard rate of 19%."
    - q: "When is the monthly sales tax return due for businesses with turnover of 400,000 or more?"
      needs: []
      on: "By the 10th of the following month."
      off: "Quarterly returns are due 25 days after the quarter ends."
    - q: "we're registered, turnover 120k. how often do we file"
      needs: [3]
      on: "Four times a year."
      off: "At 120k you are well past the point where registering is required."
    - before:
        - user: "We turn over two million and are registered. How often do we file?"
        - assistant: "Monthly."
      q: "Can we settle it by cheque?"
      needs: [4]
      on: "No, at your size it has to be a bank transfer."
      off: "You'll be settling it twelve times a year."
    - q: "What is the penalty if a business fails to register for sales tax?"
      needs: []
      on: "10% of the tax that should have been collected."
      off: "A business must register once turnover passes 50,000."
    - before:
        - user: "What's the standard sales tax rate?"
        - assistant: "19%."
      q: "Since when?"
      needs: []
      on: "Since July 2018."
      off: "The standard rate is 19%."
  rivals:
    - of: 2
      question: 2
      contradicts: "Sales tax registration is compulsory for any trader with annual takings above 20,000."
      agrees: "A trader with annual takings of 20,000 may choose to register for sales tax."
    - of: 1
      question: 1
      contradicts: "Books attract the full 19% in the province."
      agrees: "In the province, books are taxed 13 points below the standard 19%."
