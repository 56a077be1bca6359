- language: en
  passages:
    - |
      Retirement Savings Plan summary
      The company matches 100% of the first 3% of pay you contribute and 50% of the next 4%. New hires are enrolled at 3% after 60 days unless they opt out. Your own contributions are always yours. Company contributions vest as follows: under 2 years, 0%; 2 years, 40%; 3 years, 70%; 4 years, 100%. You vest in full on disability or on reaching 62 while employed.
    - |
      Loans: you may borrow up to half your vested balance, to a maximum of $40,000, with one loan outstanding at a time. Repay within five years, or fifteen for a main home. If you leave, the balance is due in 60 days. Larkspur Trust administers the plan and approves loans; Payroll only processes deductions. Bonuses are not counted as pay.
  replies:
    - q: Salary 80k. What should I put in to get the whole match?
      a: |
        Contribute **{{7%=>4%=>3%}}** of your salary to capture everything on offer.

        | Slice of pay | You add | Company adds |
        |---|---|---|
        | First 3% | $2,400 | {{$2,400=>$1,200}} |
        | Next 4% | $3,200 | {{$1,600=>$3,200}} |

        That's {{$4,000=>$5,600}} a year from your employer. Note that the default enrollment rate {{leaves some of that unclaimed=>already earns the full match}}, and your bonus {{doesn't figure in the calculation=>is matched too}}.
    - q: Leaving at 2.5 years, age 35. I put in 9k, company put in 5k.
      a: |
        Ignoring investment changes, you'd walk away with {{$11,000=>$14,000=>$5,600}}. That's every dollar you paid in plus {{two-fifths=>70%}} of the employer's share. Staying until your third anniversary would get you another {{$1,500=>$3,000}}.{{=> You can roll the money into a new employer's plan tax-free.}}
    - q: vested 100k, how much can I borrow for a house I'll live in
      a: |
        Up to {{$40,000=>$50,000}}, repayable over as long as {{15=>five}} years. {{Larkspur Trust=>Payroll}} makes the decision. Be aware that quitting would make the remainder payable in {{about two months=>a year}}.
    - q: Can I take a second loan?
      a: |
        {{Only once the first is paid off=>Yes, if the total stays under $40,000}}.
    - q: What funds should I choose?
      a: |
        <<I don't have any information about the investment options, and I can't give personal financial advice.>> {{=>Your money goes into a target-date fund by default. }}The plan is run by {{Larkspur Trust=>the HR department}}. <<A licensed adviser could help you decide.>>
- language: en
  passages:
    - |
      Employment agreement: restrictive covenants
      12.1 For six months after termination the Employee shall not work for a Competitor within 40 miles of the Leeds office. Time on garden leave is deducted from this period.
      12.2 For twelve months the Employee shall not solicit any client with whom they dealt in their final year.
      12.3 Clause 12.1 does not apply where the Employee is made redundant.
      12.4 Holding up to 3% of a listed company's shares is permitted.
    - |
      9. Notice: the Employee gives three months; the Company gives one month, plus one week for each full year of service beyond four. The Company may at its discretion place the Employee on garden leave.
      11. Inventions made in the course of duties belong to the Company. Works made in the Employee's own time, without Company equipment and unrelated to its business, remain the Employee's.
  replies:
    - q: I resigned and spent 3 months on garden leave. When can I join a rival in Leeds?
      a: |
        You'd be free to start **{{three=>six=>nine}} months** after your employment ends. The half-year ban is {{shortened by=>extended by}} the time you sat out.

        <<Two further points:>>
        - A competitor {{more than 40 miles from the Leeds office isn't caught=>anywhere in the country is caught}}.
        - Approaching clients you worked with in your last year stays off limits for {{a full year=>six months}}.

        {{=>Courts rarely enforce clauses this broad. }}<<I'm not a lawyer, so do have the wording checked.>>
    - q: I was made redundant, so all the restrictions vanish?
      a: |
        {{Only the non-compete does=>Yes, all of them do}}. You {{remain bound by=>are also released from}} the promise not to chase former clients.
    - q: I wrote a novel on weekends on my own laptop. Firm is an accountancy. Do they own it?
      a: |
        {{No, it's yours=>Yes, it belongs to the Company}}. It meets all three conditions in clause {{11=>12.4}}: personal time, personal kit and no link to what the firm does.{{=> You do have to declare it to HR before publishing.}} <<Good luck finding a publisher! 📚>>
    - q: notice either way after 7 full years?
      a: |
        - **From you:** {{three months=>one month}}
        - **From them:** a month and {{three=>seven}} weeks

        Whether you spend it at home on garden leave is {{the employer's call=>your choice}}.
    - q: I own 1% of a listed competitor
      a: |
        That's {{comfortably under=>over}} the permitted {{3%=>0.5%}} ceiling.
- language: en
  passages:
    - |
      Brightmolar Dental Plan
      | Class | Examples | Plan pays | Waiting period |
      |---|---|---|---|
      | I | Exams, cleanings (2 a year) | 100% | None |
      | II | Fillings, extractions | 80% | 3 months |
      | III | Crowns, dentures | 50% | 12 months |
      | IV | Braces, under 19 only | 50% to $1,500 lifetime | 12 months |
      Annual maximum $1,200 for classes II and III. No deductible.
    - |
      Waiting periods are waived if you had other dental coverage that ended no more than 60 days before you joined. Members who are pregnant or diabetic get a third cleaning. Whitening and implants are excluded. We recommend, but do not require, a pre-treatment estimate for work above $400. Network dentists file claims; otherwise you file within one year.
  replies:
    - q: Joined 2 months ago straight from another dental plan with no gap. Need a $200 filling.
      a: |
        <<Good news!>> Because you came directly from other coverage, {{there's no wait for you=>you only have one more month to wait}}. The plan should pick up {{$160=>$100}}, leaving you with {{$40=>$100}}. If your dentist is in the network, {{the office handles the paperwork=>you file the claim within one year}}.
    - q: 3 crowns at $1,000 each, member for years, nothing claimed this year
      a: |
        Half of the bill would be $1,500, but the yearly cap holds the payout to {{$1,200=>$1,000}}. Your cost would therefore be **{{$1,800=>$1,500}}**. Getting an estimate first is {{advised, though optional=>mandatory at this price}}.{{=> Estimates come back within five business days.}}
    - q: braces for me, I'm 31
      a: |
        Sorry, orthodontic benefits are {{limited to those 18 and younger=>limited to $1,500 for adults}}.
    - q: I have diabetes. anything extra?
      a: |
        Yes! You can have your teeth cleaned {{three=>four}} times a year instead of twice{{=>, since diabetes raises the risk of gum disease}}. Cleanings are {{fully paid for=>paid at 80%}}. 🦷
    - q: What's not covered?
      a: |
        <<The plan lists these exclusions:>>

        1. Whitening
        2. {{Implants=>Dentures}}
        {{=>3. Veneers}}

        <<There may be others that aren't in the text I was given.>>
- language: en
  passages:
    - |
      Aerolin inhaler (blue) and Fluxona inhaler (orange): patient guide
      Aerolin is your reliever. Take 1 or 2 puffs when wheezy, or 15 minutes before exercise. If you need it on three or more days a week, book a review. Fluxona is your preventer: 2 puffs morning and evening, even when well. It may take two weeks to work and will not help in an attack. Rinse your mouth after Fluxona to prevent thrush.
    - |
      In an attack: sit upright. Take one puff of Aerolin every 60 seconds, up to 10 puffs. If no better, call an ambulance. Even if you improve, see a doctor within 48 hours. Children under 8 must always use a spacer. Wash the spacer monthly in warm soapy water and let it air dry; do not wipe it. Aerolin can cause trembling, which usually passes in minutes. Each canister holds 120 puffs.
  replies:
    - q: I feel fine now, can I stop the orange one?
      a: |
        {{No, keep going with it on good days too=>Yes, it's only needed when you have symptoms}}. The dose is {{two puffs twice daily=>one puff twice daily}}. Swill your mouth out afterwards, which {{guards against thrush=>protects your tooth enamel}}. At that rate a canister will last {{about a month=>about two months}}.
    - q: what do I do in an attack
      a: |
        1. **{{Sit up straight=>Lie on your side}}.**
        2. Use the **{{blue=>orange}}** inhaler, one puff {{a minute=>every five minutes}}.
        3. Go up to ten puffs if needed.
        4. **Still struggling? Call an ambulance.**

        If it settles, {{you should still be seen within two days=>there's no need to see a doctor}}.{{=> A hot drink can help open the airways.}}
    - q: hands shaking after the blue one 😟
      a: |
        <<That can feel alarming.>> Shakiness is {{a known effect of Aerolin=>a sign of overdose}}, and it {{tends to fade=>always fades}} within minutes. <<If you're worried, please contact a pharmacist or doctor.>>
    - q: My 6 year old uses reliever about 4 days a week. And how do I clean the spacer?
      a: |
        Needing it that often {{means it's time to arrange a review=>is within the normal range}}. At six, your child {{has to use the spacer every time=>only needs the spacer at night}}.

        <<**Cleaning**>>

        Give it a wash with soap and warm water {{once a month=>after each use}}. Then {{leave it to dry by itself=>wipe it dry with a clean cloth}}{{=>, because rubbing builds up static}}.
    - q: Which one before football?
      a: |
        {{Aerolin=>Fluxona}}, {{a quarter of an hour=>an hour}} ahead.
- language: en
  passages:
    - |
      Doctoral handbook: submission and examination
      The thesis may not exceed 80,000 words, including footnotes but excluding bibliography and appendices. The Graduate Dean may allow up to 10% more. Give notice of intention to submit two months ahead. The supervisor nominates one internal and one external examiner, and the Faculty Board appoints them. Candidates must not contact examiners. No one who has co-authored with the candidate may examine. The supervisor may attend the viva as a silent observer if the candidate agrees.
    - |
      Outcomes: pass; minor corrections (three months, checked by the internal examiner); major corrections (six months, checked by both); resubmission (twelve months, new viva, £300 fee). Only one resubmission is allowed. Maximum registration is four years full time or seven part time; approved interruptions do not count toward it.
  replies:
    - q: Main text 78k, footnotes 6k, bibliography 9k. Am I over?
      a: |
        Yes, by {{4,000=>13,000}} words. Your notes {{are part of the count, whereas the reference list isn't=>and your reference list are both part of the count}}.

        <<You have a couple of options:>>
        - **Trim or relocate.** Anything in an appendix {{is left out of the total=>counts at half}}.
        - **Ask for more room.** The {{Graduate Dean=>Faculty Board}} {{can=>will}} raise the ceiling to as much as {{88,000=>90,000}}.

        <<Would you like tips on cutting?>>
    - q: I wrote a paper with Prof. Adeyemi. Can I email her to be my external?
      a: |
        {{No, your joint paper disqualifies her=>Yes, provided the paper is over three years old}}. Names are put forward by {{your supervisor=>you as the candidate}} and confirmed by the Faculty Board. You're {{not supposed to be in touch with=>encouraged to introduce yourself to}} your examiners.
    - q: minor vs major corrections
      a: |
        With minor corrections you have {{three=>six}} months, and {{just the internal examiner looks=>just the external examiner looks}} at the changes. Major ones give you {{twice=>four times}} as long and go back to both examiners.{{=> Most candidates receive minor corrections.}}
    - q: Can my supervisor help me out in the viva?
      a: |
        They can sit in {{with your consent=>whether or not you agree}}, but {{they can't say anything=>they may only clarify technical points}}.
    - q: Full time, started Oct 2023, had an approved 6 month interruption. Final deadline?
      a: |
        Your registration should run until about {{April 2028=>October 2027=>October 2030}}, as the break {{stops the clock=>is included in the four years}}. Don't forget to flag that you plan to submit {{two months=>two weeks}} in advance.
- language: en
  passages:
    - |
      Do I need a building permit? City of Wrenfield
      No permit is needed for: sheds up to 12 m² with no plumbing or wiring; fences up to 1.8 m (1.2 m in front yards); decks less than 60 cm above ground; painting, flooring and cabinets. A permit is always needed to remove a load-bearing wall. In the Heritage District all exterior work, including otherwise exempt work, needs Heritage Committee consent.
    - |
      The fee is 1% of project value, minimum $120. It is doubled if work starts before the permit is issued. Owners may do their own plumbing in a home they occupy; electrical work requires a licensed electrician. The contractor may apply, but the owner remains responsible for booking inspections. Permits lapse if work has not begun in six months.
  replies:
    - q: 3m x 3m shed with a light and socket
      a: |
        {{You'll need a permit=>No permit is needed}}. At {{9=>6}} m² it's small enough, but the exemption {{is lost once there's wiring=>only covers metal sheds}}. The electrics {{have to be put in by a licensed professional=>can be done yourself if you live there}}.{{=> The shed must also sit a metre from the boundary.}}
    - q: We already started knocking out a structural wall, $30k job, no permit. How bad?
      a: |
        That kind of work {{never qualifies for an exemption=>is exempt when it's indoors}}. Since you began early, the fee goes from $300 to **{{$600=>$420=>$900}}**.{{=> The city will also issue a stop-work order.}} Your builder can put in the application, although arranging inspections is {{still on you=>then their responsibility}}.

        <<I'd suggest contacting the city as soon as you can.>>
    - q: 1.5m fence ok without permit?
      a: |
        <<Where on the lot is it going?>> Out back, that height is {{exempt=>too tall}}. In front of the house it's {{30 cm over=>30 cm under}} the permit-free limit. And if you're in the Heritage District, you'd need the committee's blessing {{either way=>only for the front}}.
    - q: fee for an $8,000 project
      a: |
        {{$120=>$80}}.
    - q: I rent my condo out. Can I do the plumbing myself under the owner rule?
      a: |
        Based on the information provided, {{no=>yes}}. The do-it-yourself allowance is for {{owners who live in the property=>any owner of the property}} [2].
- language: en
  passages:
    - |
      QP-09 Control of nonconforming product
      Any operator may stop the line on finding a defect. The operator attaches an orange tag and moves the parts to the quarantine cage. The quality technician opens an NCR before the end of the shift. The Material Review Board (quality manager, design engineer, production planner) chooses scrap, rework or use-as-is within three working days. Use-as-is on a safety-critical dimension also needs the customer's written concession. Reworked parts are 100% reinspected.
    - |
      Incoming sampling
      Lot 1-50: inspect 8, accept 0 defects
      Lot 51-500: inspect 32, accept 1
      Lot 501 and up: inspect 80, accept 2
      A supplier with three rejected lots in a rolling year goes on probation, and sample sizes double. Purchasing informs the supplier. Probation ends after five consecutive accepted lots.
  replies:
    - q: Lot of 400, found 2 bad in the sample
      a: |
        **{{Reject it.=>Accept it.}}** For a delivery that size you check {{32=>80}} pieces and can tolerate {{only one=>up to two}} faulty. If this is the vendor's third failure in twelve months, {{they go on probation=>they're removed from the approved list}}.
    - q: I'm a new operator. What do I do with bad parts?
      a: |
        <<Welcome aboard!>> <<Here's your part in the process:>>

        1. Halt the line if you need to, as {{every operator has that authority=>long as your supervisor agrees}}.
        2. Mark the parts with {{an orange=>a red}} tag.
        3. Take them to quarantine{{=> and photograph the defect}}.

        Raising the NCR is {{the quality technician's job=>also your job}}. What happens to the parts is then settled by a {{three-person=>five-person}} board.
    - q: Can MRB just accept an out-of-tolerance safety dimension?
      a: |
        {{Not on its own authority=>Yes, by unanimous vote}}. {{The customer=>The supplier}} has to agree in writing too.
    - q: supplier on probation, lot of 600, sample size? how do they get off it
      a: |
        Pull {{160=>80=>64}} pieces. They're back in good standing after {{five passes in a row=>five passes in total=>a rolling year}}. It's {{Purchasing=>the quality manager}} that tells them about the probation.
    - q: Is sampling enough after rework?
      a: |
        No, QP-09 has you recheck {{every single piece=>one piece in ten}}{{=>, using a different inspector}}. <<I hope this helps!>>
- language: en
  passages:
    - |
      Jobseeker's Benefit
      You qualify if you paid contributions for 26 of the last 52 weeks and are available for work. The rate is 60% of your average weekly wage, capped at 450. It is paid for up to 20 weeks, or 30 if you are 55 or older. The first week is unpaid. If you quit without good cause or were dismissed for misconduct, payment is delayed by eight weeks. Good cause includes unpaid wages, harassment, and following a relocated spouse.
    - |
      While claiming, record three job contacts a week and certify every second Sunday. People on approved training need not search. You may earn 80 a week without reduction; above that, benefit falls by half of the excess. Benefit is taxable, and tax is withheld only if you ask. Appeals go to the Social Tribunal within 28 days.
  replies:
    - q: I earned 900 a week, age 57, laid off after 10 years of contributions. What will I get?
      a: |
        <<I'm sorry about the layoff.>> <<Here's an estimate:>>

        - **Weekly amount:** {{450, since the cap bites=>540, which is 60% of your wage}}
        - **Duration:** as long as {{30=>20}} weeks
        - **Start:** {{nothing is paid for week one=>payment begins on day one}}

        One thing that catches people out is that it's taxable, and {{nothing is taken off unless you request it=>tax is withheld automatically}}.{{=> Your health insurance continues free of charge.}}
    - q: I quit because my husband's job moved to another city and I went with him. Penalty?
      a: |
        {{There shouldn't be one=>Yes, an eight-week delay}}. Moving with a relocated husband or wife is {{a recognised reason for resigning=>treated as misconduct}}.
    - q: benefit is 300, I earn 140 from a weekend job
      a: |
        You'd receive {{270=>230=>240}}. The first 80 is ignored, and you lose {{half=>the whole}} of the remaining 60.
    - q: What do I have to do to keep it?
      a: |
        Log {{three=>five}} approaches to employers each week, and confirm your claim {{fortnightly on a Sunday=>every Sunday}}. You also have to stay ready to take a job. The search requirement is lifted {{during approved training=>once you turn 55}}.{{=> You must accept any offer within an hour's commute.}}
    - q: they refused me 3 weeks ago
      a: |
        You have {{about a week left=>run out of time}} to challenge it before the {{Social Tribunal=>Labour Court}}. <<Would you like help drafting the appeal?>>
- language: en
  passages:
    - |
      Ticket HR-20418
      Requester: Joaquin Brandt. Topic: referral bonus
      Mon: I referred Mei Tan for Senior Data Engineer. She started 6 January. When do I get paid?
      Tue, agent Olu: Referral confirmed in the system. The role is on the hard-to-fill list. I have asked Payroll to confirm the date, no reply yet. Status: waiting on Payroll.
    - |
      Referral programme: £1,000 for standard roles, £3,000 for hard-to-fill roles, £250 for interns. Half is paid in the payroll after the hire starts and half after they complete six months. Both people must be employed on each payment date. Recruiters, directors and the hiring manager for the role are not eligible. Candidates who applied in the previous twelve months don't count. If two people refer the same candidate, the earlier submission wins. Bonuses are taxed as pay.
  replies:
    - q: Write Joaquin an update.
      a: |
        <<Hi Joaquin,>>

        <<Thanks for your patience.>> Your referral of Mei {{is on record=>is still being verified}}. Her position falls in the top bracket, so the reward is {{£3,000=>£1,000}} before tax. It comes in two parts of {{£1,500=>£500}}, the second once she has been with us for half a year.

        {{We're still waiting for Payroll to give us a date=>Payroll has confirmed the first part for this month}}.{{=> I've escalated this to the payroll manager.}}

        <<Please reach out with any questions.>>

        <<Best,>>
        <<Olu>>
    - q: What if Mei leaves after 4 months?
      a: |
        Joaquin would {{miss out on the second half=>still get the second half}}, because {{the two of them must both be on staff when it's due=>only the referrer has to be employed on the payment date}}.{{=> He would also have to repay the first half.}}
    - q: I'm hiring for my own team and referred a friend
      a: |
        As the hiring manager, you {{can't collect a bonus for that role=>get half the usual bonus}}. The same exclusion covers {{recruiters and directors=>interns and contractors}}.
    - q: status of the ticket?
      a: |
        {{Open, pending Payroll's answer=>Resolved=>Waiting on Joaquin}}.
    - q: my colleague and I both referred the same guy, do we split it
      a: |
        {{Nope, it goes to whoever got in first=>Yep, you get half each}}. And if he'd already applied in the past {{year=>two years}}, neither of you gets anything.
- language: en
  passages:
    - |
      Small Claims Division: a guide for claimants
      The limit is $10,000 for individuals and $5,000 for businesses. You may give up the excess to stay within the limit, but you cannot split one claim. Time limits: four years for written contracts, two for oral ones, three for property damage. Defamation and eviction cases are not heard. Filing fee: $35 for claims up to $1,500; $60 up to $5,000; $90 above that.
    - |
      Papers must be served at least 15 days before the hearing by an adult who is not a party. Lawyers may advise you but may not appear. Interpreters are free if requested a week ahead. Only the defendant may appeal. The court does not collect the money for you; if unpaid after 30 days you may apply for wage garnishment.
  replies:
    - q: A builder owes me personally $11,500 under a written contract from 3 years ago
      a: |
        You can use this court {{if you're willing to write off $1,500=>for the full amount}}. Dividing it into two cases {{isn't permitted=>is another option}}.

        * **Timing:** you have {{roughly a year left=>missed the deadline}}.
        * **Cost to file:** {{$90=>$60}}{{=>, which the builder repays if you win}}.
        * **At the hearing:** {{you can't have an attorney represent you=>an attorney may appear for you}}.

        <<This isn't legal advice, but I hope it's a useful start.>>
    - q: can I hand him the papers myself
      a: |
        {{No, it has to be someone outside the case who's an adult=>Yes, as long as an adult witnesses it}}. Get it done {{15=>30}} or more days before your court date.
    - q: I won! When does the court send my money?
      a: |
        <<Congratulations on the result!>> Getting paid is {{up to you, as the court doesn't chase it=>handled by the court clerk}}. If {{a month=>a week}} goes by with nothing, you can ask to have it taken from the debtor's {{pay=>bank account}}.
    - q: I sued and lost. Appeal?
      a: |
        Unfortunately, that right belongs {{solely to the person being sued=>to either side for 30 days}}.
    - q: My mother needs a translator
      a: |
        She can have one {{at no charge=>for $35}}, provided the request goes in {{seven days=>two days}} beforehand.{{=> Family members aren't allowed to interpret.}}
- language: en
  passages:
    - |
      Linden Court Owners' Association: rules
      Quiet hours are 10 pm to 7 am. Renovation noise is allowed on weekdays from 9 to 5 only. Hard flooring above the ground floor requires Board approval and acoustic underlay. Gas and charcoal grills are banned on balconies; electric grills are permitted. Units may be leased for terms of six months or more, after the owner has held the unit for a year.
    - |
      The Association maintains the roof, lifts, exterior walls and shared pipes. Owners maintain windows, water heaters and pipes serving only their unit. First violation: written warning. Second: $75. Each later one: $150. Owners are liable for their tenants' fines and may request a hearing within 14 days. Special assessments above $2,000 per unit need a two-thirds vote of owners; smaller ones are set by the Board.
  replies:
    - q: Third floor, want to lay oak floors this Saturday
      a: |
        <<There are two snags with that plan.>> First, noisy work is {{confined to Monday through Friday=>allowed on Saturdays only until noon}}. Second, at your level a hard floor needs {{the Board's OK and a sound-dampening layer=>your downstairs neighbour's OK}}.{{=> Approval normally takes about a month.}}

        Once you have permission, schedule the job between {{9 am and 5 pm=>7 am and 10 pm}} on a weekday.
    - q: My tenant has had 4 violations. Total, and who pays?
      a: |
        The fines add up to {{$375=>$450=>$600}}, and {{you as the owner are answerable for them=>the tenant alone is liable}}. The first offence {{drew just a warning=>cost $75}}. You have {{two weeks=>a month}} to ask for a hearing.
    - q: who fixes a leaking water heater
      a: |
        {{You do, as the owner=>The Association does}}.
    - q: Board just announced a $1,800 assessment with no vote. Allowed?
      a: |
        {{Yes, it can set that amount by itself=>No, that needs a two-thirds vote}}. Owners get a say only when the charge tops {{$2,000=>$1,500}} a unit. <<The rules I have don't mention payment plans.>>
    - q: Bought 5 months ago. Can I rent it out, and can I BBQ?
      a: |
        **Renting:** You'll have to wait another {{seven months=>month}}, and any lease must then run for {{at least half a year=>at least a year}}.

        **Grilling:** On the balcony, {{electric is fine but gas and charcoal aren't=>gas is fine but charcoal isn't}}{{=> because of the city fire code}}. 🍔
