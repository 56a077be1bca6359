- language: en
  passages:
    - |
      Restructuring FAQ for affected colleagues
      Severance is two weeks' pay per completed year of service, with a minimum of 6 and a maximum of 30 weeks. It is paid within 14 days of your signing the release. You have 21 days to consider the release and may revoke it for 7 days after signing. Unused vacation is paid whether or not you sign. Health cover continues for three months.
    - |
      If you turn down a comparable role (same pay, within 25 miles), you forfeit severance. You may trial a different role for four weeks without losing it. Unvested options lapse on your last day; vested ones can be exercised for 90 days. You can keep your monitor and chair but must return the laptop. References confirm dates and job title only.
  replies:
    - q: 7 years 10 months of service, $1,500 a week. What's my package?
      a: |
        <<I'm sorry you've been affected by this.>> <<Here's what the FAQ means for you.>>

        **Severance:** {{14 weeks, or $21,000=>16 weeks, or $24,000}}. Part years {{don't count=>are rounded up}}.

        **Medical plan:** It runs on for {{a further quarter=>six months}}.

        **Vacation:** Leftover days are cashed out {{even if you never sign the release=>once you sign the release}}.

        {{=>**Career support:** You get six sessions with an outplacement coach.}}

        You can take {{three weeks=>one week}} to think the release over. <<It may be worth having a lawyer read it.>>
    - q: only been here 1 year
      a: |
        You'd still get {{six weeks' pay, the guaranteed floor=>two weeks' pay}}.
    - q: They offered me same pay at a site 40 miles away. If I say no do I lose everything?
      a: |
        {{No, your severance is safe=>Yes, you forfeit severance}}. A job only counts as comparable if it's {{no more than 25 miles off=>on the same pay, wherever it is}}. If you're curious, you could try it for {{four weeks=>three months}} and keep your entitlement.
    - q: signed 3 days ago, regret it
      a: |
        {{There's still time to take it back=>Unfortunately a signed release is final}}. You have about {{four=>eighteen}} days left.{{=> An email to your HR partner is all it takes.}}
    - q: what do I keep
      a: |
        - Screen and chair: {{yours=>go back}}
        - Laptop: {{goes back=>yours after wiping}}
        - Vested options: usable for {{roughly three months=>a year}}
        - Unvested options: lost when you leave
- language: en
  passages:
    - |
      Consumer Purchases Act: plain-language summary
      Faulty goods may be rejected for a full refund within 30 days of delivery. After that the seller gets one chance to repair or replace; if that fails you may claim a refund. In the first six months a fault is presumed to have been there at delivery; later the buyer must prove it. Your rights are against the seller, not the manufacturer. Sale items have the same protection, except for defects pointed out before purchase.
    - |
      For online and phone orders you may cancel without reason within 14 days of delivery. This excludes personalised goods, perishables and unsealed hygiene products. You pay return postage unless the goods are faulty. There is no legal right to return non-faulty goods bought in a shop. The Act does not cover purchases from private individuals.
  replies:
    - q: TV died after 4 months. Shop says contact the maker.
      a: |
        The shop is {{wrong, as the legal responsibility sits with whoever sold it=>right, as the manufacturer takes over after 30 days}}.

        At four months, {{you don't have to prove=>it's up to you to prove}} that the problem was there from the start. It's too late to demand your money straight back, so they're allowed {{a single attempt=>three attempts}} at fixing or swapping it. If that doesn't work, you can ask for a refund{{=> plus compensation for the inconvenience}}.

        <<Would you like a template letter?>>
    - q: ordered a mug online with my name printed, changed my mind
      a: |
        Sorry, {{custom-made items are outside the cooling-off right=>you'll have to pay the return postage to get your refund}}.
    - q: Bought jeans in store, don't like the colour. They must refund right?
      a: |
        {{No, the law doesn't make them=>Yes, within 14 days}}. The change-of-mind right is for things ordered {{over the internet or by telephone=>in a shop or online}}.{{=> Most retailers will offer store credit anyway.}}
    - q: Sale coat was marked "missing button". A week later the zip broke.
      a: |
        The two defects are treated differently. You can't complain about the button, since {{you were told before buying=>sale items have no protection}}. If the zip is faulty, you can {{hand the coat back for everything you paid=>get a partial refund only}}, because you're within {{the first 30 days=>the first 60 days}}.
    - q: does it apply to a sofa I got from a neighbour
      a: |
        {{No, private sales fall outside it=>Yes, for 30 days}}.
- language: en
  passages:
    - |
      CyberShield policy schedule: Pellam Dental Group
      Aggregate limit $1,000,000. Retention $10,000 per claim. Sub-limits: ransomware $250,000; funds transfer fraud $100,000; regulatory fines $50,000 where insurable. Business interruption begins after a 12-hour waiting period and runs for up to 90 days. Hardware replacement is excluded.
    - |
      Conditions. Notify the breach hotline within 48 hours of discovery. Use panel forensic firms; others need our prior consent. No ransom may be paid without our written agreement. Ransomware cover is void if multi-factor authentication was not enabled for remote access. Funds transfer cover applies only if the payment was verified by call-back. This is a claims-made policy; incidents known before 1 March 2025 are excluded. Hotline advice is free and does not erode the retention.
  replies:
    - q: We've been hit by ransomware. What now?
      a: |
        <<I'm sorry, that's a stressful situation.>> <<Here's what the policy requires:>>

        1. **Ring the breach hotline** within {{two days=>72 hours}} of finding out. The advice {{costs nothing=>is billed against your retention}}.
        2. **Don't pay the attackers** unless the insurer has agreed {{in writing=>by phone}}.
        3. **Choose investigators from the insurer's list**, or get permission first.
        {{=>4. **Disconnect affected machines** but leave them powered on.}}

        The most you can recover for ransomware is {{$250,000=>$1,000,000}}. That protection disappears if remote logins {{lacked multi-factor authentication=>weren't logged}}.
    - q: bookkeeper wired 40k to a scammer, no call back was made
      a: |
        Unfortunately, this loss {{isn't covered=>is covered up to $100,000}}. Phoning to verify the payment is {{a precondition for that part of the policy=>recommended but optional}}.
    - q: systems were down 9 hours. lost revenue claim?
      a: |
        {{No, the outage ended three hours before cover would kick in=>Yes, for all nine hours}}.
    - q: Will it buy us new servers? And do we pay anything ourselves?
      a: |
        New equipment is {{not something the policy pays for=>paid for up to $50,000}}. You bear the first {{$10,000 of each claim=>$10,000 per year}}. <<Your broker can tell you more.>>
    - q: What's the premium?
      a: |
        <<The premium isn't stated in the documents provided.>> The schedule does show an overall limit of {{$1 million=>$2 million}}.
- language: en
  passages:
    - |
      Bowel screening programme
      People aged 50 to 74 registered with a GP are posted a home test every two years. Those 75 and over are not invited but may request a kit by phone. People with Lynch syndrome are offered colonoscopy instead. Screening is for people without symptoms: if you have bleeding or weight loss, see your GP and do not wait for a kit.
    - |
      Collect one sample, write the date on the tube and post it within two days. No change of diet is needed. Avoid testing during a period. Results come by letter in two weeks. About 2 in 100 people are asked to have further tests; of those, around 1 in 10 has cancer. A normal result does not rule out cancer. The screening nurse, not your GP, arranges follow-up. You may opt out and rejoin at any time.
  replies:
    - q: I got a letter saying I need further tests. Do I have cancer??
      a: |
        <<It's very understandable to be frightened.>> The letter {{doesn't mean that you do=>means that you probably do}}. Roughly {{nine in ten=>half of the}} people called back turn out not to have cancer.{{=> The usual cause is piles or harmless polyps.}}

        Your next steps will be organised by {{the screening nurse=>your GP}}.

        <<Is there someone you can talk to in the meantime?>>
    - q: I'm 77, kits stopped coming
      a: |
        Automatic invitations end after age {{74=>70}}. You can still get one {{by ringing up=>by paying a small fee}}.
    - q: Normal result last year but I've noticed blood. Wait for next kit?
      a: |
        **{{No, please see your GP.=>Yes, the next kit will pick it up.}}** The programme is designed for people who {{have no symptoms=>have mild symptoms}}, and an all-clear {{is no guarantee=>rules out cancer for two years}}.
    - q: how do I do it
      a: |
        <<It's quite simple:>>

        1. Eat {{as you normally would=>no red meat for three days}}.
        2. Take {{a single sample=>three samples}}.
        3. Date the tube{{=> and keep it in the fridge}}.
        4. Mail it within {{48 hours=>a week}}.

        You should hear back {{by post in a fortnight=>by text in two days}}.
    - q: Out of 10,000 screened how many cancers are found via follow up?
      a: |
        Around {{20=>200=>1,000}}.
- language: en
  passages:
    - |
      Student housing contract 2026/27, Kestrel Halls
      Standard room £140 a week; en suite £175; studio £220. Contracts run 40 weeks, except studios (51). Bills and contents insurance are included; laundry is not. First-years who apply by 30 June are guaranteed a room, though not their preferred type. Couples may apply for studios only.
    - |
      You may cancel free until 1 September, or at any time before arrival if your visa is refused or you miss your grades. After moving in you stay liable for rent until a replacement student is found. If you withdraw from the university, liability ends four weeks after you return the keys. Damage in shared kitchens is divided among all flatmates unless someone is identified. Overnight guests: two nights a week, aged 18 or over. Candles and e-scooters are banned.
  replies:
    - q: total cost for each room type
      a: |
        <<Here's the full-contract price for each option:>>

        | Room | Weeks | Total |
        |---|---|---|
        | Standard | 40 | {{£5,600=>£7,140}} |
        | En suite | 40 | £7,000 |
        | Studio | {{51=>40}} | £11,220 |

        Having your own bathroom in an en suite adds {{£1,400=>£700}} over the year. Utilities are covered, but {{washing your clothes=>contents insurance}} costs extra.
    - q: I'm a fresher, applied in May for en suite. Guaranteed?
      a: |
        You're sure to get {{a room, but it may not be an en suite=>an en suite, as you applied before 30 June}}.{{=> Allocations are emailed in mid-August.}}
    - q: Hate my flat, want to move in with a friend in town but stay on my course
      a: |
        <<I'm sorry it isn't working out.>> You can move, but you'll keep paying {{until another student takes the room=>for four weeks after you return the keys}}. The four-week exit is reserved for people who {{leave the university altogether=>have a medical reason}}. <<It might be worth talking to the accommodation team first.>>
    - q: visa refused on 10 Sept, haven't arrived
      a: |
        You can {{still pull out at no cost=>cancel, but you'll owe four weeks' rent as it's past 1 September}}.
    - q: Can my 16yo sister stay over? also someone broke our microwave and no one's owning up
      a: |
        {{She can't, as overnight visitors must be adults=>She can, for two nights a week}}. As for the microwave, {{everyone in the flat shares the cost=>the contents insurance pays}} if the culprit stays unknown.
- language: en
  passages:
    - |
      Freedom of Information: how we handle requests
      Anyone, of any nationality, may ask in writing and need not give a reason. We respond within 20 working days and may add 20 more to weigh the public interest. The clock stops while we wait for clarification. Requests are free unless locating the records would take over 18 hours, in which case we may refuse or charge 25 an hour for the excess. We need not create new records.
    - |
      Requests for your own personal data are handled under the Privacy Act instead, within one month. If unhappy, ask for an internal review within 40 working days; it is carried out by an officer not involved in the original decision. Only after that review can you complain to the Information Ombudsman. Released material is published on our disclosure log with the requester's name removed.
  replies:
    - q: I'm a foreign journalist. Do I have to say why I want it, and will my name be public?
      a: |
        {{You don't have to explain yourself=>Journalists must state their purpose}}, and your nationality {{is no barrier=>means you need a local address}}. Whatever is released goes on a public log, {{minus your name=>along with your name}}.{{=> Publication is delayed by a week so that you can run your story first.}}
    - q: They say it's 26 hours of searching
      a: |
        That's eight hours past the free allowance. They can either turn you down or bill you {{200=>650}}. <<You might ask them how to narrow the request.>>
    - q: refused. going straight to the ombudsman ok?
      a: |
        {{Not yet=>Yes, within 40 working days}}.

        1. First ask the authority to look again, within {{40=>20}} working days.
        2. The case goes to {{someone who had no part in the refusal=>the officer who made the original decision}}.
        3. If you're still dissatisfied, the Ombudsman is your next stop.

        <<I can help draft the review request if you'd like.>>
    - q: I want my own case file
      a: |
        Information about yourself falls under {{privacy law rather than FOI=>the normal FOI process}}, with a deadline of {{a month=>20 working days}}.
    - q: Can I ask them to analyse trends and write me a report?
      a: |
        They're {{under no obligation to produce documents that don't already exist=>obliged to if it takes under 18 hours}}.
- language: en
  passages:
    - |
      Installation manual: Ferrodoor FD60 fire door set
      Gap between leaf and frame: 2 to 4 mm at head and sides. Bottom gap: up to 8 mm, or 3 mm where smoke control is required. Fit three hinges, or four on leaves taller than 2,200 mm. Up to 5 mm may be trimmed from the bottom edge. Never trim the top, which carries the certification label. Glazing apertures are cut at the factory only.
    - |
      Fill frame-to-wall gaps up to 15 mm with intumescent mastic; from 15 to 25 mm use mineral wool capped with mastic. Ordinary expanding foam voids certification. Seals may be painted once but smoke brushes must never be painted. A closer is required except on locked cupboards. The installer signs the certificate; the building owner inspects every six months. Warranty: ten years on the leaf, two on hardware.
  replies:
    - q: 2,300 leaf on a smoke control corridor, 20mm gap to the wall. Spec?
      a: |
        <<For that opening you'll want:>>

        - **Hinges:** {{four=>three}}, because of the height
        - **Clearance at the floor:** {{3=>8}} mm at most
        - **Around the frame:** {{mineral wool with mastic over it=>mastic alone}}
        - **Self-closer:** required
        {{=>- **Fixings:** 100 mm screws at 500 mm centres}}

        Whatever you do, keep standard expanding foam away from it, or {{the door loses its certification=>the hardware warranty is halved}}.
    - q: door's 4mm too tall, plane the top?
      a: |
        {{Take it off the bottom instead=>Yes, up to 5 mm can come off the top}}. The top edge is where {{the certification label=>the smoke brush}} sits.
    - q: Client wants a vision panel added on site
      a: |
        {{That can't be done on site, as only the factory may cut openings for glass=>That's fine if you use fire-rated glass}}.{{=> A replacement leaf takes about four weeks.}}
    - q: Closer failed after 3 years. Warranty? And who should have been checking?
      a: |
        Hardware is guaranteed for {{two years, so it has expired=>ten years, so it's covered}}. Twice-yearly checks are the job of {{whoever owns the building=>the installer}}.
    - q: Note for the decorators please
      a: |
        <<Hi all,>>

        <<A quick word about the fire doors.>> The seals can take {{one coat=>up to three coats}} of paint{{=>, water-based only}}. Please keep paint {{completely off=>to a thin layer on}} the smoke brushes.

        <<Cheers,>>
        <<Site office>>
- language: en
  passages:
    - |
      Records retention schedule (rev. 6)
      Payroll records: 7 years from end of tax year. Owner: Finance.
      Unsuccessful job applications: 6 months from decision, or 2 years with the candidate's consent. Owner: HR.
      Contracts: 6 years from expiry; 12 if executed as a deed. Owner: Legal.
      CCTV: 30 days. Owner: Facilities.
      Board minutes: permanent. Owner: Company Secretary.
    - |
      A legal hold overrides this schedule. Only Legal may issue or lift one. While it is in force nothing relevant may be deleted, including chat messages and drafts. Otherwise the record owner authorises disposal and IT carries it out. Paper originals may be shredded after scanning, except deeds and share certificates. E-mail is auto-deleted after three years unless filed. Revision 5, which kept CCTV for 90 days, is withdrawn.
  replies:
    - q: I need camera footage from 7 weeks ago
      a: |
        Unless it was under a legal hold, it's {{probably gone=>still available}}, since recordings are kept for {{about a month=>90 days}}. {{Facilities=>IT}} owns those records. <<It can't hurt to ask them.>>
    - q: Contract (a deed) expired 2019. We've scanned it. Shred?
      a: |
        **{{Please keep it.=>Go ahead.}}** Deeds are held for {{twelve=>six}} years after they end, which takes you to {{2031=>2025}}. They're also one of the {{two=>five}} kinds of document whose paper copy must survive scanning.
    - q: Case settled so I can delete the held chats?
      a: |
        {{Not until Legal releases the hold=>Yes, a hold ends automatically on settlement}}. Until then, {{even drafts and chat messages have to stay=>only formal documents have to stay}}.{{=> Deleting them could be treated as contempt of court.}}
    - q: A great candidate didn't get the job. Can I keep her CV?
      a: |
        You can hold it for half a year from the decision. With her permission, that stretches to {{24 months=>five years}}. When time's up, {{HR approves the deletion and IT performs it=>IT approves the deletion and HR performs it}}.

        <<Hope that helps!>>
    - q: anything kept forever?
      a: |
        {{Board minutes=>Payroll records=>Board minutes and contracts}}.
- language: en
  passages:
    - |
      Property tax: Garrow County Assessor
      Tax is 1.2% of assessed value after exemptions. Homestead exemption: $40,000 off a primary residence. Owners 65 or older with income under $45,000 get a further $30,000. Veterans with a total disability pay no tax on their home. Apply once by 1 March; there is no need to reapply unless you move. Rentals and second homes do not qualify.
    - |
      The Assessor sets values, the County Commission sets the rate, and the Treasurer collects. Half is due 15 May and half 15 October; paying the whole by 15 May earns a 2% discount. Protest your valuation to the Review Board within 30 days of the notice. You must pay on time while a protest is pending. The Board may raise as well as lower a value.
  replies:
    - q: I'm 68, income 38k, live in my house assessed at 270,000. Tax?
      a: |
        Your bill should be **{{$2,400=>$2,760=>$3,240}}** a year, once you've applied for your exemptions.

        You qualify for {{both the homestead and the senior reduction=>the homestead reduction only}}, which bring the taxable value down to $200,000. Settling it all by mid-May would save you another {{$48=>$120}}.

        📌 Get your application in by {{1 March=>15 May}}. You {{won't have to repeat it while you stay put=>must renew it every year}}.
    - q: Any downside to protesting?
      a: |
        Yes, your valuation {{could go up instead of down=>will go up if you lose}}. And the bill {{remains due on the usual dates=>is frozen, with interest,}} while you wait.{{=> There's also a $50 filing fee.}}
    - q: who do I yell at about the rate
      a: |
        That would be the {{County Commission=>Assessor=>Treasurer}}. 😄
    - q: Can my lake cabin get homestead too?
      a: |
        No, it's just for {{the home you mainly live in=>properties worth over $40,000}}.
    - q: I'm a veteran with 50% disability
      a: |
        <<Thank you for your service.>> The complete exemption is for veterans whose disability is {{total=>rated 50% or higher}}. <<I don't see anything about partial ratings in this information.>> You can still take {{$40,000=>$30,000}} off your main home through the homestead exemption.
- language: en
  passages:
    - |
      Learning budget and tuition support
      Everyone past probation has €1,200 a year for books, courses and conferences. It does not roll over. Travel comes from the team budget, not this one. Purchases under €200 need no approval. Certification exams are paid for two attempts.
    - |
      Degree support is separate: after two years' service we reimburse 75% of tuition, up to €5,000 a year, for job-related programmes. Get your director's approval before enrolling. You pay first and are reimbursed on passing. If you resign within 12 months of a payment you repay all of it; within 24 months, half. Nothing is repayable on redundancy. Degree students get five paid study days a year.
    - |
      Comment from Wen (L&D): language classes now count for the learning budget even if unrelated to your role. Hardware still doesn't.
  replies:
    - q: MSc costs 8,000 a year, related to my job, I've been here 3 years. What will the company pay?
      a: |
        You'd get back **{{€5,000=>€6,000}}** a year, leaving {{€3,000=>€2,000}} for you to fund.

        <<A few things to keep in mind:>>

        - Your {{director=>line manager}} has to agree before you sign up.
        - {{You front the money and recover it after you pass=>The company pays the university directly}}.
        - You also get {{a working week=>ten days}} of paid time to study each year.

        This {{doesn't touch=>uses up}} your regular €1,200 allowance. <<Exciting step, good luck!>>
    - q: got 4000 tuition 18 months ago, thinking of quitting
      a: |
        Resigning now would mean returning {{€2,000=>€4,000}}. Hold on {{another six months=>another year and a half}} and the obligation ends.{{=> It would be taken from your final salary.}}
    - q: Italian lessons for fun? And a tablet to study on?
      a: |
        The lessons are {{a yes, work-related or not=>a no, as they're unrelated to your role}}. The tablet is {{a no=>fine if it's under €200}}.
    - q: Conference ticket 900, flights 500. Over budget?
      a: |
        {{No, because the flights are charged to your team=>Yes, by €200}}. If you've spent nothing else, you'd have {{€300=>€700}} left, which {{disappears=>carries over}} at the end of the year.
    - q: failed my cert exam once
      a: |
        <<Chin up, it happens!>> The company will fund {{one more try=>unlimited retakes}}.
- language: en
  passages:
    - |
      Asylum procedure: information for applicants
      You are registered by the Border Police and interviewed by the Protection Office. You may ask for an interviewer and interpreter of your own sex. What you say is not shared with your home country. Legal aid is free at appeal but not at the first stage, except for unaccompanied children, who also receive a guardian.
      You may work once six months have passed without a first decision. Children attend school from the start. Emergency health care is free.
    - |
      Refugee status gives a five-year permit and immediate family reunion. Subsidiary protection gives a two-year permit, with family reunion after 18 months. Appeal a refusal to the Administrative Court in 30 days, or 7 days under the accelerated procedure. In the ordinary procedure you may stay during the appeal; in the accelerated one you must ask the court for permission. Report a new address within three days.
  replies:
    - q: please simple english. I wait 4 months. can I work? my son can go school?
      a: |
        {{You cannot work now=>You can work now}}. If there is no decision after {{two more months=>six more months}}, you can work.

        Your son {{can go to school now=>must wait six months too}}.{{=> The school bus is free for him.}}

        <<Do you have more questions? I am happy to help.>>
    - q: Refused under accelerated procedure yesterday
      a: |
        <<I'm sorry. Please act quickly.>>

        - You have {{one week=>30 days}} from the refusal to appeal to the Administrative Court.
        - {{You need to ask the judge to let you remain=>You can automatically stay}} while it's heard.
        - A lawyer {{costs you nothing at this stage=>must be paid for by you}}.
    - q: I am a woman and afraid to tell my story to a man. Will my government find out?
      a: |
        <<That is a very understandable fear.>> You can request that {{both the interviewer and the interpreter are women=>the interview is done in writing}}. Your account {{is kept from=>may be checked with}} the country you left. The interview is run by the {{Protection Office=>Border Police}}.
    - q: difference between the two statuses
      a: |
        Refugees get a permit lasting five years and can bring family {{right away=>after 18 months}}. With subsidiary protection, the permit is {{three years shorter=>the same length}} and relatives must wait {{a year and a half=>two years}}.{{=> Both lead to citizenship after ten years.}}
    - q: moved house today
      a: |
        Report your new address within {{three=>seven}} days.
