- language: en
  passages:
    - |
      Annual leave (HR-12, effective 1 April 2025, supersedes all earlier versions)
      Full-time staff receive 25 days, rising to 28 after five years' continuous service. Part-time entitlement is pro rata to a five-day week. Up to 3 unused days may be carried forward with the line manager's written agreement and lapse on 30 June. Leave is not paid out except on termination.
    - |
      Annual leave (HR-12, 2021)
      Full-time staff receive 23 days. Up to 8 days carry forward automatically and must be taken by 30 September.
    - |
      Booking time off: submit requests in Peoplegate. Absences longer than ten consecutive working days need the department head's approval; anything else is approved by the line manager. The office shuts from 27 to 31 December, and these days are not deducted from your allowance.
  replies:
    - q: I have 6 days left at year end. Can I roll them over?
      a: |
        {{Only some of them=>Yes, all of them}}. You can take {{three days at most=>up to 8 days}} into the new year, {{provided your manager signs off in writing=>and they carry forward automatically}}. Use them by {{the end of June=>30 September}}, or they're gone.{{=> Any remaining days can be donated to a colleague.}}

        <<Would you like me to draft the request?>>
    - q: I work 3 days a week and joined two years ago. What's my allowance?
      a: |
        <<Let's work it out:>>

        - Full-time allowance at your length of service: **{{25=>28=>23}} days**
        - Your share of a full week: **{{60%=>75%}}**

        That gives you **{{15=>17}} days** a year{{=>, plus your birthday off}}. Keep in mind that the late-December closure {{won't eat into that=>is deducted from your allowance}}.
    - q: who approves a three week holiday (full time)
      a: |
        {{Your department head=>Your line manager=>HR}}.
    - q: Write a note to Dana explaining whether she can cash in unused leave. She's staying with us.
      a: |
        <<Hi Dana,>>

        <<Thanks for getting in touch about your holiday balance.>> I'm sorry to say we only exchange leave for money when {{someone's employment ends=>someone has five years' continuous service}}. You {{may be able to=>are guaranteed to be able to}} move up to three days into next year instead. {{=>I've already asked your manager to approve this. }}Time off is booked through {{Peoplegate=>the payroll mailbox}}.

        <<Best wishes,>>
        <<The People Team>>
    - q: What changed from the old policy?
      a: |
        <<## Old and new rules compared>>

        | Item | 2021 | Now |
        |---|---|---|
        | Starting allowance | 23 days | {{25=>28}} days |
        | Rollover cap | {{8=>5}} days | 3 days |
        | Rollover permission | {{Not needed=>Department head}} | Manager, in writing |

        **Bottom line:** you get {{two more days but less room to bank them=>two more days and more room to bank them}}.
- language: en
  passages:
    - |
      14.1 Either party may terminate this Agreement for convenience on ninety (90) days' written notice, provided that no such notice may be served during the first twelve months.
      14.2 The Customer may terminate immediately if the Supplier commits a material breach and fails to remedy it within thirty (30) days of being notified.
      14.3 Where the Customer terminates under 14.1 it shall pay 25% of the Fees remaining for the Term. No such charge arises under 14.2.
    - |
      14.5 Within 45 days after termination the Supplier shall return Customer Data in CSV format and thereafter delete all copies, save those it is required by law to retain.
      19.1 Notices shall be delivered by hand or recorded post to the registered office. Notice by e-mail is not valid.
      Schedule 1: Term 36 months. Fees: $4,000 per month.
  replies:
    - q: We're the customer. If we exit for convenience with 10 months left, what's the cost?
      a: |
        You'd owe an exit charge of **{{$10,000=>$40,000=>$12,000}}**. Ten months of fees come to $40,000, and clause {{14.3=>14.5}} makes you pay {{a quarter=>a third}} of what's outstanding. You also need to give {{roughly three months'=>thirty days'}} warning in writing.

        <<This is general information rather than legal advice.>>
    - q: can i just email the termination letter
      a: |
        {{No, an email wouldn't count=>Yes, an email is enough}}. Have it hand-delivered or sent by recorded mail to {{their registered office=>their account manager}}{{=>, and it will be deemed received two days later}}.
    - q: What happens to our data afterwards?
      a: |
        <<Here's what the agreement provides:>>

        1. **Handback:** {{The supplier has to send it back to you=>You have to export it yourself}} as CSV, no later than {{45=>30}} days after the contract ends.
        2. **Erasure:** Its own copies must then be wiped{{, apart from any it legally has to keep=>, without exception}}.
        {{=>3. **Certification:** A director must confirm the deletion in writing.}}

        <<*Source: clause 14.5*>>
    - q: We're the customer, in month 7, and the vendor is in serious breach. Options?
      a: |
        <<That sounds frustrating.>> The no-fault exit {{isn't open to you yet=>is already open to you}}, since it's barred for the first year. You can, however, notify them of a material breach, which gives them {{30=>90}} days to put it right. If they don't, {{you're entitled to walk away at once=>the agreement ends automatically}}. That route {{carries no early-exit charge=>costs 25% of the remaining Fees}}.
    - q: Which country's law governs this?
      a: |
        <<The excerpts I have don't include a governing law clause.>>{{=> Since the fees are in dollars, New York law applies.}} <<If you can share the rest of the agreement, I'll take a look.>>
- language: en
  passages:
    - |
      HEARTHWELL HOME INSURANCE: limits
      | Cover | Essential | Plus |
      |---|---|---|
      | Contents | £40,000 | £80,000 |
      | Single valuable | £1,000 | £2,500 |
      | Bicycles away from home | Not covered | £750 |
      | Standard excess | £250 | £100 |
      | Escape of water excess | £500 | £350 |
    - |
      We do not cover theft or escape of water if the home has been unoccupied for more than 45 days in a row. Damage by gradual seepage is excluded. Report theft to the police within 24 hours and to us within 14 days. We may send a loss adjuster. Keep damaged items until we tell you otherwise. Emergency repairs up to £300 can be arranged without our consent.
  replies:
    - q: Pipe burst while we were at work, £2,100 of damage to furniture. I'm on Plus. What do I get?
      a: |
        <<I'm so sorry, that's a horrible thing to come home to.>> If the claim is accepted, you should receive **{{£1,750=>£2,000=>£1,600}}**. That's because water leaks carry {{their own £350 excess=>the standard £100 excess}} on your plan.

        <<A couple of tips:>>
        - {{Don't throw out the ruined furniture until the insurer says so=>Throw out the ruined furniture once you've photographed it}}.
        - Urgent fixes costing {{£300=>£500}} or less need no prior approval.
        - Someone {{might=>will}} be sent to assess the loss.
    - q: bike nicked at the station, essential policy
      a: |
        Unfortunately, {{your policy doesn't insure bikes once they leave the house=>you can only claim up to £750}}. Plus does, with a cap of {{£750=>£2,500}}{{=> as long as you use an approved lock}}.
    - q: We'll be abroad for two months and the house will be empty. Any problem?
      a: |
        ### {{A two-month absence creates a gap in cover=>A two-month absence leaves your cover intact}}

        Once nobody has lived there for over {{45=>60}} consecutive days, you lose protection against {{burglary and water leaks=>fire and storms}}.{{=> Having a neighbour pop in weekly resets the clock.}} <<It's worth speaking to Hearthwell before you go.>>
    - q: Is my £1,800 ring fully within the limit?
      a: |
        <<Which plan are you on?>> It fits under the {{Plus=>Essential}} per-item cap of £2,500. On the lower tier, it would be {{£800=>£300}} over the limit.
    - q: deadlines after a break-in?
      a: |
        - Police: {{one day=>48 hours}}
        - Hearthwell: {{two weeks=>24 hours}}
        {{=>- Receipts for stolen goods: 30 days}}
- language: en
  passages:
    - |
      Veldoran 200 mg tablets. Package leaflet, section 3.
      Adults and children aged 12 and over: one tablet every 8 hours with food. Do not take more than 3 tablets in 24 hours. People over 70 or with kidney disease: no more than 2 tablets in 24 hours. Not for children under 12. If you forget a dose take it when you remember, unless the next is due within 3 hours; in that case skip it. Never double up. See a doctor if symptoms last over 5 days.
    - |
      Section 2. Do not take Veldoran if you have a stomach ulcer or are in the last three months of pregnancy. Talk to your pharmacist first if you take blood thinners or have asthma.
      Section 4. Common (up to 1 in 10): nausea, headache. Uncommon (up to 1 in 100): dizziness, rash. Stop and seek urgent help if you have black stools or facial swelling. Do not drive if dizzy.
  replies:
    - q: My mum is 76. How much can she have per day?
      a: |
        At her age the daily ceiling is **{{two tablets (400 mg)=>three tablets (600 mg)=>two tablets (200 mg)}}**. She should take them {{with something to eat=>on an empty stomach}}{{=> and stay upright for half an hour}}. If she's no better after {{five days=>a fortnight}}, it's time to see a doctor.
    - q: Missed my 2pm tablet, it's 8pm now, next is 10pm
      a: |
        {{Leave the missed one out=>Take the missed one now}}. Your next dose is only two hours off, and the leaflet's cut-off is {{three hours=>one hour}}. At 10pm, have {{just the usual single tablet=>two tablets to catch up}}.
    - q: I have asthma, is it forbidden?
      a: |
        {{It isn't ruled out, but you should check with a pharmacist before starting=>Yes, the leaflet says do not take Veldoran if you have asthma}}.{{=> It can tighten the airways in sensitive people.}} The people told to avoid it altogether are those with {{a stomach ulcer=>kidney disease}} and women in their {{third=>first}} trimester.
    - q: side effects?
      a: |
        <<Here's an overview 💊>>

        <<**More frequent**>>
        - {{Feeling sick=>Rash}}
        - Headache
        {{=>- Dry mouth}}

        <<**Less frequent**>>
        - Dizziness, in {{at most 1%=>about 10%}} of people
        - Skin rash

        ⚠️ A swollen face or black stools means you should {{quit the tablets and get help right away=>halve the dose and call your doctor}}. <<Take care!>>
    - q: ok for a 10 year old?
      a: |
        {{No=>Yes=>Yes, at half the dose}}.
- language: en
  passages:
    - |
      Skilled Employment Permit, Republic of Marenia
      The employer first obtains a sponsorship number from the Labour Office. The worker then files the application online within 60 days of the number being issued. Minimum salary: 42,000 crowns, or 33,000 for applicants under 26 and for shortage occupations (nurses, welders, maths teachers). The employer pays the 900-crown levy and must not recover it from the worker. The worker pays the 310-crown application fee.
    - |
      Family: spouses and children under 18 may accompany the holder. Spouses may work without a separate permit. Parents are not eligible.
      If the job ends, the holder has 90 days to find a new sponsor or leave. Permanent residence may be sought after four years, provided absences did not exceed 120 days in any year.
  replies:
    - q: I'm a 34 year old welder with an offer of 36,000. Enough?
      a: |
        {{Yes, that clears the bar=>No, that falls short}}. Because {{your trade is on the shortage list=>you are under 35}}, the threshold for you is {{33,000=>42,000}} crowns. Your offer is {{3,000 above=>6,000 below}} it.

        <<Good luck with the move!>>
    - q: Boss wants to take the levy out of my wages
      a: |
        {{Your boss isn't allowed to do that=>Your boss may do that with your consent}}. The 900 crowns is {{the company's cost to bear=>split between you}}, while your part is the {{310=>130}}-crown application fee.{{=> You can report this anonymously to the Labour Office.}}
    - q: Who does what in the application?
      a: |
        | Step | Responsible |
        |---|---|
        | Get the sponsorship number | {{Employer=>Worker}} |
        | Submit the online form inside {{60=>90}} days | Worker |
        | Pay the levy | {{Employer=>Labour Office}} |
        | Pay the application fee | Worker |

        Together, the two charges add up to {{1,210=>1,310}} crowns.
    - q: Can I bring my husband, our 19yo son and my mother?
      a: |
        Of the three, {{only your husband qualifies=>your husband and son qualify}} to accompany you. He {{is free to take a job=>needs a separate permit to take a job}} once there. Your son is {{past the age limit=>within the age limit}}, and the scheme doesn't extend to parents{{=> unless they depend on you financially}}.

        <<I don't have information on other routes, so an immigration adviser may be able to help.>>
    - q: laid off yesterday. do i have to leave right now
      a: |
        <<I'm really sorry to hear that.>> {{No, you have about three months=>No, you have 120 days}} to line up another sponsoring employer. Without one by then, {{you'd have to go=>you'd be moved to a visitor visa}}.
- language: en
  passages:
    - |
      Aldermoor University Assessment Regulations, part 6
      Coursework submitted late loses 5 marks for each 24 hours or part thereof, up to 72 hours, after which it receives zero. A late penalty cannot take a passing mark below the pass mark (40 for undergraduates, 50 for postgraduates).
      Students may self-certify a seven-day extension twice per academic year, before the deadline. Self-certification is not available for group work or examinations. Longer extensions are decided by the Mitigation Panel and require evidence. Module tutors cannot grant extensions.
    - |
      Resits take place in August. The resit mark is capped at the pass mark unless mitigation was accepted. Appeals go to the Academic Registrar within 15 working days of results. Disagreement with academic judgement is not a ground of appeal; procedural error is.
  replies:
    - q: I handed in 26 hours late and the essay was worth 68. Final mark?
      a: |
        You'd end up with **{{58=>63}}**. Going even slightly into a second day counts as {{two full periods=>one period}}, and each one costs {{five marks=>5% of your score}}.
    - q: Masters student, got 53 but a day late. Do I fail?
      a: |
        {{No, you still pass=>Yes, you fail}}. Lateness {{can't drag passing work under the pass line=>is ignored on a first offence}}, so your mark would be {{50=>48=>40}}. <<Hope that's a relief! 😊>>
    - q: Could my tutor give our group an extra week?
      a: |
        {{Tutors have no power to do that=>Your tutor can do that at their discretion}}. The self-service one-week extension {{doesn't cover team assignments either=>also covers team assignments}}. Longer extensions are a matter for the {{Mitigation Panel=>Academic Registrar}}, which will want proof{{=> from every member of the group}}.
    - q: I think the marker was too harsh. How do I appeal
      a: |
        <<I understand the disappointment.>> Feeling that the marking was too strict {{isn't an accepted basis=>is an accepted basis}} for a challenge.

        <<**If something went wrong with the process**>>
        - Take it to the {{Academic Registrar=>module tutor}}.
        - Do so within {{15 working days=>15 calendar days}} of getting your results.
        {{=>- A second marker will then review the paper blind.}}

        <<Do you think a procedure wasn't followed?>>
    - q: Undergrad resit, no mitigation. best I can get?
      a: |
        {{40=>50=>100}}
- language: en
  passages:
    - |
      Purchasing thresholds (excluding tax)
      Under €2,000: one quote, budget holder approves.
      €2,000 to €24,999: three written quotes, Head of Department approves.
      €25,000 and above: open tender run by Procurement, CFO approves.
      The value is the total over the contract's life. Orders must not be split to avoid a threshold.
    - |
      A single-source waiver may be granted by the Procurement Director where only one supplier is technically capable or in a genuine emergency. Poor planning is not an emergency. All software, whatever its value, needs an IT Security review before ordering. Invoices without a purchase order number are returned unpaid. The requester cannot also approve.
  replies:
    - q: Cleaning contract, €900 a month for three years. Which route?
      a: |
        This one needs {{**an open tender**=>**three written quotes**}}. What counts is the {{whole-life cost, which is €32,400=>annual cost, which is €10,800}}. {{Procurement handles the competition and the CFO signs it off=>The CFO handles the competition and Procurement signs it off}}.{{=> Allow around twelve weeks for the process.}}
    - q: Can I buy a €300 design app with just one quote?
      a: |
        One quote is {{fine=>not sufficient}} at that price, with sign-off from {{the budget holder=>your Head of Department}}. One catch: IT Security has to vet it {{before you place the order=>within a month of installation}}, as {{there's no minimum value for that check=>it handles personal data}}.
    - q: we forgot to renew and now there's no time for quotes. waiver?
      a: |
        {{Forgetting to renew doesn't qualify as an emergency=>Forgetting to renew qualifies as an emergency}}. The other ground is that {{no other vendor is technically able to do the job=>the vendor is the cheapest on the market}}. Even then, the {{Procurement Director=>CFO}} {{can choose whether to=>is obliged to}} grant it.
    - q: Draft a reply to a supplier whose invoice had no PO number.
      a: |
        <<Dear Supplier,>>

        <<Thank you for your invoice.>> We need {{a purchase order number=>a purchase order number and a signed delivery note}} on it before we can pay. Invoices that lack one are {{sent back without payment=>paid after a 30-day hold}}.{{=> Once corrected, it will go into Friday's payment run.}}

        <<Apologies for the inconvenience.>>

        <<Kind regards,>>
        <<Accounts Payable>>
    - q: Could I do two orders of 1,500 rather than one of 3,000?
      a: |
        {{No, breaking up a purchase to duck under a limit is prohibited=>Yes, as long as they fall in different months}}. At €3,000 you'll have to collect {{three quotes in writing=>two quotes in writing}}. Also remember that {{someone other than you=>you as the requester}} must approve it.
- language: en
  passages:
    - |
      Tenant handbook, Brackenfield Homes
      We repair: structure, roof, boiler, wiring, drains. You look after: light bulbs, smoke alarm batteries, lost keys, toilet seats and sinks you have blocked. Tenants aged 70 or over can have these small jobs done free by our handyperson, except for key replacement.
    - |
      Response times
      Emergency (gas leak, burst pipe, no heating between 1 November and 31 March): 4 hours
      Urgent (no hot water, no heating at other times of year): 3 working days
      Routine: 20 working days
      If we miss an appointment you can claim £15. If you miss one we may charge £25. We give 48 hours' notice of entry, except in emergencies.
  replies:
    - q: Heating died, it's 12 May. How fast will they come?
      a: |
        Expect a response within **{{three working days=>4 hours}}**. Loss of heat is only treated as an emergency {{from November through March=>from October through April}}. The boiler is {{Brackenfield's=>your}} responsibility to fix.{{=> They'll lend you electric heaters in the meantime.}}
    - q: I'm 74 and lost my keys, also the toilet seat's cracked
      a: |
        <<Oh dear, let's get those sorted.>>

        * **Toilet seat:** thanks to your age, the handyperson can deal with it {{at no cost=>for £15}}.
        * **Keys:** {{these are down to you, as the free service leaves them out=>these are replaced free as well}}.

        <<Is there anything else I can help with?>>
    - q: nobody showed up for my repair slot
      a: |
        Sorry about that, you're entitled to ask for {{£15=>£25}}{{=>, which is credited to your rent account}}. <<The handbook doesn't say how to claim it.>>
    - q: Can the landlord come in unannounced?
      a: |
        {{Only in an emergency=>Never=>Yes, at any time}}. Ordinarily you get {{two days'=>a day's}} warning.
    - q: Will I be fined if I'm out when they call?
      a: |
        {{Possibly=>Definitely}}. A no-show on your side {{could=>will always}} cost you £25.{{=> The first one is waived.}} <<Would you like help wording a message to rearrange?>>
- language: en
  passages:
    - |
      Site method statement MS-07: concrete slabs
      Do not pour when air temperature is below 5°C unless heated enclosures are in use, or above 32°C. Concrete must be discharged within 90 minutes of batching. Water shall not be added on site. Slump: 100 to 150 mm; loads outside this range are rejected. Take one set of three cubes per 25 m³ or part thereof.
    - |
      The site engineer inspects reinforcement and signs the pour card. The foreman checks delivery tickets. Only the temporary works coordinator may authorise striking of formwork.
      Minimum striking times: vertical faces 24 hours; slab soffits 7 days; beam soffits 14 days. Double these times where the mean temperature is under 10°C. Keep slabs damp for 7 days.
  replies:
    - q: 60 cubic metre pour, how many cubes
      a: |
        {{Nine cubes, in three sets=>Six cubes, in two sets=>Three cubes, in one set}}. The leftover 10 m³ {{needs its own set=>can be ignored}}.
    - q: Truck batched 08:10, it's now 09:55, slump 90. Can we wet it up and use it?
      a: |
        **{{Send it back.=>Go ahead and use it.}}**

        1. It's {{105=>85}} minutes old, against a limit of an hour and a half.
        2. The slump is {{10 mm under the minimum=>within the permitted range}}.
        3. Topping up with water is {{banned on site=>allowed if the foreman agrees}}.
        {{=>4. The supplier must replace the load at its own cost.}}
    - q: Averaging 7 degrees this week. When can slab soffit forms come off?
      a: |
        Not before {{two weeks=>7 days=>four weeks}} have passed, since the cold {{doubles=>adds half to}} the normal wait. You'll also need the go-ahead from the {{temporary works coordinator=>site engineer}}.
    - q: responsibilities?
      a: |
        <<According to MS-07, duties are divided as follows:>>

        - **Site engineer** – {{looks over the rebar=>checks delivery tickets}} and signs the pour card
        - **Foreman** – {{verifies the paperwork for each delivery=>inspects reinforcement}}
        - **Temporary works coordinator** – {{the sole person=>one of several people}} who can approve form removal
    - q: Can we pour at 3°C?
      a: |
        Based on the provided context, pouring at 3°C is permitted {{only inside heated enclosures=>only with an accelerating admixture=>without any special measures}}.
- language: en
  passages:
    - |
      Gifts and hospitality standard
      Gifts worth up to $50 may be accepted and need not be recorded. From $50.01 to $200: record in the Gift Register within 10 days. Above $200: obtain prior approval from Compliance. Values from one source are added together over a calendar year. Cash and gift cards are never acceptable. Nothing may be accepted from a bidder during a live tender.
    - |
      Q: What about public officials?
      A: Anything offered to an official, even a coffee, needs the General Counsel's advance approval.
      Q: What if refusing would cause offence?
      A: Accept on the company's behalf and hand it to Compliance, who may donate it to charity. This does not apply to cash or gift cards.
  replies:
    - q: Vendor sent a $20 gift card, fine right?
      a: |
        {{Actually, no=>Yes, that's fine}}. Gift cards are {{off limits however small the amount=>treated like any other gift up to $50}}.{{=> Return it with the standard decline letter from the intranet.}}
    - q: Same supplier gave me a $40 bottle in March and a $45 hamper in November.
      a: |
        <<Thanks for checking!>> The two {{count together, making $85=>count separately, so both are under $50}}. That means {{an entry in the Gift Register is required=>Compliance had to approve it beforehand}}. You have {{ten=>thirty}} days to log it.
    - q: taking a customs inspector to lunch, about $18
      a: |
        You'll need a yes from {{the General Counsel=>Compliance=>your manager}} {{beforehand=>within 10 days afterwards}}. With government staff, {{even trivial amounts are caught=>amounts up to $50 are exempt}}.
    - q: Give me a short summary for new hires
      a: |
        <<# Gifts: the essentials>>

        - 🟢 **$50 or less:** {{no paperwork=>tell your manager}}
        - 🟡 **Over $50, up to $200:** log it
        - 🔴 **More than $200:** {{ask Compliance first=>always refuse}}
        - 🚫 **Money, or anything from a firm {{that's bidding in an ongoing tender=>that has ever bid for our work}}:** never

        If turning down a present would be rude, you can take it for the company and pass it to Compliance, which {{might=>will}} give it to a good cause. <<When in doubt, ask!>>
    - q: What's the punishment for not registering?
      a: |
        <<I couldn't find any penalties in these documents.>> They do require gifts in the middle band to be recorded {{inside ten days=>by year end}}.{{=> A first lapse usually results in a written warning.}}
- language: en
  passages:
    - |
      Revenue Service of Tolland: filing your 2026 return
      Paper returns are due 30 April; online returns 15 June. Tax owed is payable by 30 April either way. You must file if self-employment income exceeded T$1,500 or rental income exceeded T$3,000. People whose only income is wages need not file.
    - |
      Late filing: T$100, plus T$20 for each full month, to a maximum of T$300 in total. The penalty may be cancelled for serious illness or bereavement. Reliance on an accountant is not a reasonable excuse.
      Home office: claim T$4 per day worked at home, up to 150 days, without receipts; or claim actual costs with receipts. You cannot use both methods in one year. Keep records for six years.
  replies:
    - q: If I file online can I pay in June too?
      a: |
        {{No, the money is still due at the end of April=>Yes, payment also moves to 15 June}}. Going digital buys you until {{mid-June=>the end of June}} for the return itself.{{=> Interest runs at 5% on anything paid late.}}
    - q: Worked from home 190 days. Flat rate claim?
      a: |
        Your claim would be **{{T$600=>T$760}}**, as only {{150=>190}} days can be counted. {{No receipts are needed=>Receipts are needed}} for this method. If your real expenses were higher, you could deduct those {{instead=>on top}}.
    - q: My accountant filed 4 full months late. What now?
      a: |
        The fine works out at {{T$180=>T$80=>T$300}}. Unfortunately, blaming the accountant {{won't get it lifted=>will normally get it lifted}}. The grounds listed for cancelling it are being seriously unwell or {{losing a loved one=>being abroad}}.

        <<You may want to speak to a tax adviser about your options.>>
    - q: Wages plus T$2,000 freelancing and T$2,000 rent. Must I file?
      a: |
        **{{Yes=>No}}.**

        - Freelance earnings: {{T$500 over=>T$1,000 under}} the limit
        - Rent: {{not enough on its own to trigger a return=>also over its limit}}

        Tip: hang on to your paperwork for {{six=>three}} years.
    - q: max late penalty
      a: |
        {{T$300=>T$100=>T$400}} in all.
