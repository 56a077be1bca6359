- passages:
    - "Hybrid working, Engineering: two days a week in the office, one of which must be Tuesday. The other is up to you."
    - "Hybrid working, Sales: three days a week in the office, fixed as Monday, Wednesday and Thursday for the whole department."
    - "Any employee may work from another country for up to 20 working days a year, once Legal has agreed in writing."
    - "New starters receive a one-off €400 towards a desk and chair at home. Broadband and electricity bills are not reimbursed."
  questions:
    - q: "I'm an engineer. Can I stay home every Tuesday?"
      needs: [1]
      on: "No, that's the one day you have to be in."
      off: "Sales staff come in on Monday, Wednesday and Thursday."
    - q: "How many days a week in the office for Finance?"
      needs: []
      on: "Finance comes in four days."
      off: "Engineering is in two days a week."
    - q: "Could I spend three months working from my parents' place overseas?"
      needs: [3]
      on: "Three months is well beyond what the policy allows. You can work from another country for at most 20 working days in a year, which is about four weeks, and Legal has to agree in writing first. You could add some annual leave on either side to stretch the visit."
      off: "Working from a parent's place can be a lovely way to spend time with family. To make it go smoothly, find a quiet room with a door, test the internet connection before your first call, and let everybody in the house know your hours. A decent headset helps a great deal too."
    - q: "who has to come in more, sales or engineering"
      needs: [1, 2]
      on: "Engineering, by one day."
      off: "Sales and Engineering both follow a hybrid pattern."
    - before:
        - user: "Is there money for home furniture?"
        - assistant: "Yes, €400 for new starters."
      q: "and my internet?"
      needs: [4]
      on: "You pay for that yourself."
      off: "The €400 is paid only once."
    - before:
        - user: "Who approves working abroad?"
        - assistant: "Legal, in writing."
      q: "How long do they usually take?"
      needs: []
      on: "About a week."
      off: "You can stay for 20 working days."
    - q: "Must I return the desk and chair if I leave the company?"
      needs: []
      on: "No, they're yours to keep."
      off: "New starters get €400 towards a desk and chair."
  rivals:
    - of: 1
      question: 1
      contradicts: "Engineers pick both of their office days freely; no particular weekday is compulsory."
      agrees: "Engineers may work from home on three days out of five, though never on a Tuesday."
    - of: 4
      question: 5
      contradicts: "The company pays back home internet costs, up to €30 monthly."
      agrees: "The company pays the monthly bill for work-issued mobile phones."
- passages:
    - "Child benefit in Estmark, 2024: 140 marks a month for each child under 16. Households earning above 90,000 marks receive nothing."
    - "Child benefit in Estmark, 2025: 155 marks a month for each child under 18. The household income ceiling has been abolished."
    - "Carer's allowance in Estmark, 2025: 320 marks a month for people who look after a relative for at least 25 hours a week."
    - "To claim child benefit, send form CB2 and the birth certificate to the Family Office. Claims can be backdated by three months at most."
  questions:
    - q: "Two kids, 5 and 9. What's our monthly child benefit in 2025?"
      needs: [2]
      on: "310 marks in total."
      off: "In 2024 you would have had 280 marks."
    - q: "How much was carer's allowance in Estmark in 2024?"
      needs: []
      on: "It was 300 marks a month."
      off: "Child benefit in 2024 was 140 marks a month."
    - q: "I look after my dad ten hours a week. Do I qualify as a carer in 2025?"
      needs: [3]
      on: "Yes, ten hours is enough."
      off: "Carer's allowance is paid at 320 marks a month in 2025."
    - q: "what paperwork for child benefit"
      needs: [4]
      on: "Form CB2 plus the birth certificate."
      off: "Child benefit helps families with the cost of raising children."
    - before:
        - user: "Which form is for child benefit?"
        - assistant: "CB2."
      q: "And for the carer one?"
      needs: []
      on: "That's form CA1."
      off: "The carer one requires 25 hours a week."
    - before:
        - user: "Is child benefit means-tested in 2025?"
        - assistant: "No, the ceiling is gone."
      q: "Where did it sit before that, in 2024?"
      needs: [1]
      on: "At a household income of 90,000 marks."
      off: "In 2024 it covered children under 16."
    - q: "On which day of the month is child benefit paid in 2025?"
      needs: []
      on: "On the 5th."
      off: "It is 155 marks a month for each child."
  rivals:
    - of: 2
      question: 1
      contradicts: "Estmark's 2025 child benefit rate is 170 marks per child per month."
      agrees: "Over the whole of 2025, Estmark pays 1,860 marks of benefit per child."
    - of: 3
      question: 3
      contradicts: "In 2025, eight hours of caring a week is enough to qualify for Estmark's carer's allowance."
      agrees: "Estmark's separate respite voucher is open to anyone caring for eight hours a week."
- passages:
    - "Library loans, undergraduates: up to 10 books at a time, each for three weeks. Loans renew automatically unless someone else has asked for the book."
    - "Library loans, doctoral students: up to 30 books at a time, each for twelve weeks. Loans from other libraries are free."
    - "Library loans, alumni: up to 4 books at a time, each for two weeks. Alumni have no access to electronic journals."
    - "During the May exam period the Harcastle Library stays open all night. For the rest of the year it closes at 22:00."
  questions:
    - q: "I graduated last year, can I still read e-journals?"
      needs: [3]
      on: "No, that access isn't available to former students."
      off: "As a graduate you can take out four books."
    - q: "How many books at a time can academic staff borrow?"
      needs: []
      on: "Staff can have 50."
      off: "Doctoral students can have up to 30 books at a time."
    - q: "How much longer can a PhD student keep a book than an undergrad?"
      needs: [1, 2]
      on: "Nine weeks longer."
      off: "A PhD student can hold 20 more books than an undergrad."
    - q: "libary closing time in october"
      needs: [4]
      on: "Midnight."
      off: "In May exams it's open all night."
    - before:
        - user: "What do doctoral students pay for loans from other libraries?"
        - assistant: "Nothing."
      q: "And undergrads?"
      needs: []
      on: "They pay £3 a request."
      off: "They can borrow ten books."
    - before:
        - user: "I'm a second-year undergraduate and have a book out."
        - assistant: "What would you like to know?"
      q: "Why didn't it roll over by itself this time?"
      needs: [1]
      on: "Most likely another reader has requested it."
      off: "Each of your loans lasts for three weeks."
    - q: "What's the fine for overdue library loans?"
      needs: []
      on: "20p per book per day."
      off: "Overdue loans are those kept beyond their return date."
  rivals:
    - of: 3
      question: 1
      contradicts: "Former students keep full use of the library's online journals for life."
      agrees: "Former students are welcome to read printed journals in the reading room."
    - of: 4
      question: 4
      contradicts: "Throughout the autumn, Harcastle Library shuts its doors at 8 pm."
      agrees: "Outside May exams, readers must leave Harcastle by ten at night."
- passages:
    - '{"booking": "HX204", "guest": "Marta Oyelle", "room": "double, sea view", "check_in": "2025-07-04", "nights": 3, "rate": "Flexible", "total_usd": 690}'
    - '{"booking": "HX240", "guest": "Martin Oyen", "room": "single, courtyard", "check_in": "2025-07-06", "nights": 2, "rate": "Advance", "total_usd": 230}'
    - "Flexible rate: cancel without charge until 18:00 on the day before arrival. Breakfast is included for every guest in the room."
    - "Advance rate: paid in full at the time of booking, with no refund on cancellation. Breakfast is $19 extra."
  questions:
    - q: "This is Martin Oyen. If I cancel, do I get my money back?"
      needs: [2, 4]
      on: "I'm sorry, Mr Oyen, but you wouldn't. Your booking was made at the Advance rate, which is paid up front and isn't refunded if you cancel, so the $230 would be lost. If you have travel insurance, it may be worth checking whether your reason for cancelling is covered."
      off: "Thank you for getting in touch, Mr Oyen. I have found your booking, HX240, for a single room facing the courtyard. You arrive on 6 July and stay for two nights, and the total is $230. We are very much looking forward to welcoming you, and hope you have a pleasant journey."
    - q: "What date does Marta Oyelle leave?"
      needs: [1]
      on: "On 7 July."
      off: "She arrives on 4 July."
    - q: "Is breakfast part of booking HX204?"
      needs: [1, 3]
      on: "No, it's $19 on top."
      off: "Booking HX204 is a double with a sea view."
    - q: "What room number has booking HX204 been given?"
      needs: []
      on: "Room 512."
      off: "It has been given the Flexible rate."
    - before:
        - user: "What's the total on HX204?"
        - assistant: "$690."
      q: "and on HX240"
      needs: [2]
      on: "That one comes to $230."
      off: "That one is for Martin Oyen."
    - before:
        - user: "Which room does Martin Oyen have?"
        - assistant: "A courtyard single."
      q: "How much to swap it for a sea view?"
      needs: []
      on: "An extra $45 a night."
      off: "Marta Oyelle has a room with a sea view."
    - q: "Show me the check-in date for booking HX420."
      needs: []
      on: "HX420 checks in on 11 July."
      off: "HX240 checks in on 6 July."
  rivals:
    - of: 4
      question: 1
      contradicts: "Guests who cancel an Advance booking get half of the price returned."
      agrees: "Guests who cancel a Flexible booking two days ahead pay nothing."
    - of: 1
      question: 2
      contradicts: "Under HX204, Ms Oyelle stays five nights from 4 July 2025."
      agrees: "Under HX204, Ms Oyelle is with us from 4 to 7 July 2025."
- passages:
    - "Pellet CLI 4.0 release notes: `pellet sync` is renamed `pellet pull`. Configuration moves from pellet.ini to pellet.toml."
    - "Pellet CLI 4.1 release notes: adds `--dry-run`, which lists changes without applying them. Fixes a crash on paths that contain spaces."
    - "Pellet CLI 4.2 release notes: drops support for 32-bit Windows. Downloads now run eight at a time; set `PELLET_JOBS` to change this."
    - "Installing Pellet: on macOS run `brew install pellet`. On Debian and Ubuntu run `apt install pellet-cli` as root."
  questions:
    - q: "upgraded to 4.0 and sync says unknown command, what do i use"
      needs: [1]
      on: "Use `pellet pull`."
      off: "Version 4.0 reads its configuration from pellet.toml."
    - q: "Is there a way to preview what Pellet would do?"
      needs: [2]
      on: "Yes, from 4.1 you can add `--dry-run`."
      off: "Pellet is a command line tool that you can install on macOS or Debian."
    - q: "What's in the Pellet CLI 4.3 release notes?"
      needs: []
      on: "Proxy support and faster checksums."
      off: "4.2 drops 32-bit Windows."
    - q: "How do I install Pellet on Windows?"
      needs: []
      on: "Run `winget install pellet`."
      off: "Pellet 4.2 no longer supports 32-bit Windows."
    - before:
        - user: "How many downloads does 4.2 run at once?"
        - assistant: "Eight."
      q: "Make it two."
      needs: [3]
      on: "Put `parallel = 2` in your config file."
      off: "Running downloads at once makes better use of your bandwidth."
    - q: "Which release fixed the crash with spaces in folder names, and which one switched to TOML?"
      needs: [1, 2]
      on: "4.1 fixed the crash; TOML came in 4.0."
      off: "Spaces in folder names used to cause a crash, and TOML has replaced the INI file."
    - before:
        - user: "Which version added --dry-run?"
        - assistant: "4.1."
      q: "When did that come out?"
      needs: []
      on: "In March 2024."
      off: "It also fixed a crash."
  rivals:
    - of: 1
      question: 1
      contradicts: "In 4.0 the old sync command became `pellet fetch`; there is no `pull` command."
      agrees: "If you are still on Pellet 3, keep typing `pellet sync`."
    - of: 3
      question: 5
      contradicts: "The number of simultaneous downloads in 4.2 is hard-coded and can't be altered."
      agrees: "Export PELLET_JOBS=1 and version 4.2 fetches files one after another."
- passages:
    - "Lease for Flat 2, Garnet House: rent is £1,150 a month, due on the 1st. The deposit is £1,300. Pets are allowed with written consent."
    - "Lease for Flat 5, Garnet House: rent is £1,420 a month, due on the 15th. The deposit is £1,600. Subletting is forbidden."
    - "Repairs at Garnet House: the landlord looks after the boiler, roof and plumbing. Tenants replace light bulbs and smoke alarm batteries."
    - "At the end of any Garnet House tenancy the deposit is returned within 14 days, less the cost of damage beyond normal wear."
  questions:
    - q: "The boiler's dead. Is that on me?"
      needs: [3]
      on: "No, it's the landlord's job."
      off: "Light bulbs are for you to replace."
    - q: "Are pets allowed in Flat 5?"
      needs: []
      on: "Yes, one cat or a small dog."
      off: "Subletting is forbidden in Flat 5."
    - q: "What's the rent gap between flats 2 and 5?"
      needs: [1, 2]
      on: "£270 a month."
      off: "The deposits differ by £300."
    - q: "Can I rent out Flat 5 to a friend while I'm away?"
      needs: [2]
      on: "You can, for up to three months."
      off: "While you are away, rent on Flat 5 is still due on the 15th."
    - before:
        - user: "How big is the deposit on Flat 2?"
        - assistant: "£1,300."
      q: "How quickly do I see it again after moving out?"
      needs: [4]
      on: "Within two weeks."
      off: "Damage beyond normal wear is taken off it."
    - q: "How much notice must I give to end the lease for Flat 2?"
      needs: []
      on: "Two calendar months."
      off: "At the end of the lease the deposit comes back within 14 days."
    - before:
        - user: "What's the rent on Flat 5?"
        - assistant: "£1,420 a month."
      q: "Does that include water?"
      needs: []
      on: "No, water is billed separately."
      off: "The landlord looks after the plumbing."
  rivals:
    - of: 3
      question: 1
      contradicts: "Garnet House tenants must arrange and pay for all boiler repairs themselves."
      agrees: "A flat smoke alarm battery is the Garnet House tenant's own responsibility."
    - of: 4
      question: 5
      contradicts: "Garnet House holds every deposit for a full month after the tenancy ends before repaying it."
      agrees: "Departing Garnet House tenants wait no more than a fortnight for their deposit."
