- language: en
  passages:
    - |
      Family leave at Corvane
      Birth parents: 20 weeks at full pay. Non-birth parents: 8 weeks at full pay, which may be split into two blocks within the first year. Adoptive primary carers are treated as birth parents. Employees with under 9 months' service at the due date receive the same time off at half pay. Contractors are not eligible.
    - |
      Tell your manager at least 10 weeks before leave begins. HR, not your manager, collects the medical certificate. Stock continues to vest during leave; the commuter allowance is paused. For the first 4 weeks back you may work 80% hours on full salary. Anyone who resigns within six months of returning may be asked to repay a quarter of the leave pay.
  replies:
    - q: My wife is due in May, I'll have been here 6 months by then. What do I get?
      a: |
        <<Congratulations! 🎉>> You can take {{eight=>twenty}} weeks off. Since you'll be short of the nine-month mark, it'll be paid at {{50% of=>100% of}} your salary. You {{don't have to take it all at once=>must take it in two blocks}}.

        Just give your manager {{ten weeks'=>four weeks'}} heads-up{{=> using the Family Leave form}}.
    - q: do my RSUs stop while I'm out
      a: |
        {{No, vesting carries on as normal=>Yes, vesting is paused}}. What does go on hold is {{your commuting benefit=>your pension contribution}}.
    - q: What if I quit three months after coming back?
      a: |
        Corvane {{could ask for=>will automatically deduct}} {{25%=>half}} of what it paid you during your leave. That possibility ends once you've been back for {{half a year=>a full year}}.{{=> Repayment can be spread over twelve months.}}
    - q: I'm adopting and will be main carer, 3 years' service. Summarise pls
      a: |
        <<## Your adoption leave>>

        **Time off:** {{20=>8}} weeks, the same as someone giving birth
        **Pay:** {{your normal salary throughout=>half pay}}
        **Easing back in:** the option of {{four-fifths=>half}} of your hours for four weeks, {{with no pay cut=>paid pro rata}}

        <<Let me know if you'd like a timeline.>>
    - q: Who gets the doctor's note?
      a: |
        That document goes to {{HR=>your manager}}.
- language: en
  passages:
    - |
      MUTUAL NON-DISCLOSURE AGREEMENT between Ostrel Ltd and Fenwick Dynamics
      3. The Recipient may share Confidential Information with employees and professional advisers who need to know it. Disclosure to subcontractors requires the Discloser's prior written consent. The Recipient is liable for its representatives' breaches.
      4. Information is not confidential if it is public through no fault of the Recipient, was already known to it, or is independently developed.
      5. If compelled by a court, the Recipient may disclose the minimum required and shall, where lawful, first notify the Discloser.
    - |
      8. Obligations last three years from disclosure, except for trade secrets, which remain protected as long as they stay secret.
      9. On request the Recipient shall destroy materials within 10 days. Automatic backups need not be purged.
      10. No licence is granted, and neither party is obliged to enter any further deal.
  replies:
    - q: We're Ostrel. Can we show Fenwick's specs to our outside lawyer and a subcontractor?
      a: |
        - **Lawyer:** {{Yes, if they have a need to see them=>Only with written consent}}.
        - **Subcontractor:** Only after {{Fenwick=>Ostrel}} agrees in writing.

        Bear in mind that if one of your representatives leaks the material, {{you're on the hook=>they alone are liable}}{{=>, up to a cap of £1 million}}.
    - q: Does everything expire after three years?
      a: |
        {{Not everything=>Yes, everything}}. Trade secrets stay covered {{until they cease to be secret=>for ten years}}. For other information, the clock starts {{when it's shared=>when the NDA is signed}}.
    - q: we got a court order for their documents
      a: |
        The documents can be handed over, {{but no more than the order demands=>in their entirety, whatever the order covers}}. You have to warn the other side beforehand {{unless the law forbids it=>even where the law forbids it}}.{{=> They must reimburse your legal costs.}} <<I'd recommend involving counsel straight away.>>
    - q: They asked us to delete everything. Backups too?
      a: |
        According to clause 9, automated backup copies {{can stay=>must be purged}}. The rest has to be destroyed within {{ten days=>ten working days=>a month}}.
    - q: Is this one-sided? Does it commit us to anything commercially?
      a: |
        It {{binds both companies=>binds only Ostrel}}. Signing it {{doesn't commit either of you to=>commits both of you to negotiating}} a later transaction, and it {{gives no=>gives a limited}} licence. <<Want me to go through any clause in more detail?>>
- language: en
  passages:
    - |
      {"plan":"Silver PPO","deductible":{"in_network":1500,"out_of_network":4000},"member_coinsurance_after_deductible":{"in_network":"20%","out_of_network":"50%"},"out_of_pocket_max_in_network":6000,"copays":{"primary_care":25,"specialist":60,"emergency_room":300},"notes":"ER copay waived if admitted. In-network preventive care is free and not subject to the deductible."}
    - |
      Prior authorization is needed for MRI, CT and planned surgery. In-network providers request it for you. If you go out of network you must request it yourself. Emergencies never need authorization. Referrals are not required for specialists. Add a newborn within 31 days of birth; otherwise wait for open enrollment in November. Denials can be appealed within 180 days.
  replies:
    - q: In-network surgery costs $5,500 and I haven't paid anything this year. My share?
      a: |
        <<Here's the math:>>

        1. You cover the first **{{$1,500=>$4,000}}** yourself.
        2. You then pay a fifth of the remaining $4,000, or **{{$800=>$1,100}}**.

        **Total: {{$2,300=>$2,600}}**

        Planned operations need advance approval, which {{your provider will ask for=>you must request yourself}}.
    - q: Went to ER and was kept in as an inpatient. $300?
      a: |
        {{No, that charge is dropped because you were admitted=>Yes, the copay applies even though you were admitted}}. You {{didn't need=>have 48 hours to obtain}} approval, either. <<I hope you're feeling better!>>
    - q: baby is 6 weeks old and I forgot to add her
      a: |
        <<I'm sorry, I know those first weeks are a blur.>> The {{31=>60}}-day window has {{already closed=>not closed yet}}. Your next chance is {{November's=>January's}} open enrollment.{{=> She may qualify for a state program until then.}}
    - q: Do I need my GP's OK to see a dermatologist and what's it cost
      a: |
        You {{can book directly=>need a referral first}}, and the copay is {{$60=>$25}}.
    - q: Compare in and out of network
      a: |
        | | In network | Out of network |
        |---|---|---|
        | Deductible | $1,500 | {{$4,000=>$6,000}} |
        | Plan pays afterwards | {{80%=>20%}} | Half |
        | Who arranges approvals | {{Your provider=>The insurer}} | You |

        Overall, staying in network means {{a lower deductible and a smaller share of the bill=>a lower deductible and shorter waiting times}}.
- language: en
  passages:
    - |
      Trust guideline CG-41: adult fever pathway (version 4, replaces version 3)
      Calculate the Harlow score at triage. Score 0-2: observations every 4 hours. Score 3-5: hourly observations and junior doctor review within 60 minutes. Score 6 or more: senior review within 15 minutes and antibiotics within one hour. Patients on chemotherapy are treated as score 6 regardless of observations. Take blood cultures before antibiotics provided this causes no delay.
    - |
      First line is cefrolam 2 g IV every 8 hours. In severe penicillin allergy use tavomycin 400 mg once daily. Halve cefrolam doses if eGFR is below 30. The pharmacist reviews all prescriptions at 48 hours. Consider oral switch once afebrile for 24 hours. This guideline does not apply in pregnancy; see CG-58.
    - |
      CG-41 version 3: first line is amoxiterin 1 g every 6 hours. Senior review within 30 minutes for score 6 or more.
  replies:
    - q: Chemo patient, febrile, score 2. What's the plan?
      a: |
        Manage them as {{**top tier**, despite the low score=>**low risk**, given the score}}.

        - A senior clinician should see them within {{a quarter of an hour=>30 minutes}}.
        - Start antibiotics inside {{60 minutes=>4 hours}}.
        - Draw cultures first, {{as long as that doesn't hold up treatment=>even if that holds up treatment}}.
        {{=>- Move them to a side room for protective isolation.}}
    - q: first line dose with eGFR 22, no allergies
      a: |
        {{Cefrolam 1 g=>Cefrolam 2 g=>Amoxiterin 500 mg}} intravenously, {{three times=>twice}} a day.
    - q: Do we have to switch to tablets after a day without fever?
      a: |
        {{It's something to weigh up, not a requirement=>Yes, the switch is mandatory}}. Separately, {{pharmacy=>the junior doctor}} rechecks every prescription after two days{{=> and stops it if cultures are negative}}.
    - q: She's 28 weeks pregnant with score 4
      a: |
        {{CG-41 isn't meant for pregnant patients=>CG-41 applies as usual to pregnant patients}}, {{so turn to CG-58=>so use version 3}}. <<I don't have the text of the other guideline, so I can't tell you what it recommends.>>
    - q: What's different in v4?
      a: |
        <<Two changes stand out.>> The drug of choice is now {{cefrolam rather than amoxiterin=>amoxiterin rather than cefrolam}}. The time allowed for a senior to see the highest scorers has been {{halved=>doubled}}.{{=> Both changes followed an audit of resistance rates.}}
- language: en
  passages:
    - |
      Oakhurst Primary admissions. The school has 60 Reception places. If oversubscribed, priority is: (1) children in or previously in care; (2) exceptional medical need supported by a consultant's letter; (3) siblings of pupils who will still attend in September; (4) children of staff employed two years or more; (5) straight-line distance. Attending our nursery gives no priority.
    - |
      Apply to the county council, not the school, by 15 January. Offers are sent 16 April and must be accepted within two weeks. Late applications are handled after all on-time ones. The waiting list is ranked by the same criteria, not by date, so a child's position can go down. Appeals are heard by an independent panel. Last year the furthest distance offered was 0.7 miles; this is no guarantee for future years.
  replies:
    - q: My older son leaves Oakhurst this July. Does my daughter get sibling priority for September?
      a: |
        I'm afraid {{she doesn't=>she only gets it if you apply early}}. The brother or sister has to {{still be at the school in September=>have attended for two years or more}}. Unless another category fits, she'll be ranked on {{how far away you live as the crow flies=>your shortest walking route}}.
    - q: we're 0.5 miles away so we're safe?
      a: |
        {{Not necessarily=>Yes, you're certain of a place}}. You'd have been {{inside=>outside}} last year's cut-off of 0.7 miles, but that promises nothing for this year. Distance is {{the last=>the first}} of the five criteria.
    - q: Why did we drop from 3rd to 5th on the list?
      a: |
        <<That must be worrying.>> The list {{isn't first come, first served=>is ordered by application date}}. It follows the admission priorities, so {{a child with a stronger claim can move ahead of yours=>children from the nursery move ahead of yours}}. Any appeal would go before {{an independent panel=>the school governors}}.
    - q: key dates
      a: |
        <<📅 **Dates for your diary**>>
        - **15 January:** application due with {{the council=>the school office}}
        - **{{16 April=>1 March}}:** offers go out
        - **{{30 April=>16 May}}:** last day to say yes
        {{=>- **Early July:** settling-in visits}}
    - q: Is a GP letter enough for medical priority?
      a: |
        {{No, it has to come from a consultant=>Yes, any doctor's letter will do}}.
- language: en
  passages:
    - |
      Travel & expenses wiki (last edited by Priyam, Finance)
      Flights under 6 hours: economy. 6 to 10 hours: premium economy. Over 10 hours: business, with VP approval. Hotel caps per night: London and New York $320; elsewhere $190. Meals: up to $70 a day, alcohol excluded. Receipts are needed for items over $25. Submit within 45 days. Mileage is $0.50 a mile; your ordinary commute is deducted.
    - |
      #finance-announce, 3 March: Heads up, from today the "elsewhere" hotel cap is $220 and the submission window is 30 days. The wiki hasn't been updated yet. Everything else stays. For team meals the most senior person present pays and claims. Parking fines are never reimbursed.
  replies:
    - q: Is a $205 hotel in Denver ok for next week?
      a: |
        {{Yes, it's within policy=>No, it's over the cap}}. Finance {{raised=>lowered}} the nightly limit for cities like Denver to {{$220=>$320}} on 3 March. The wiki {{still shows the old figure=>already shows the new figure}}.
    - q: Drove 90 miles to a client, my normal commute is 20. Claim?
      a: |
        You can put in for {{**$35**=>**$45**}}, which is {{70=>90}} miles at fifty cents each. Get it filed within {{30=>45}} days{{=> with a screenshot of the route}}.
    - q: Team dinner with me (analyst), my manager and her boss the director. who pays
      a: |
        {{The director=>Your manager=>Whoever organised it}}.
    - q: 8 hour flight to London, 3 nights. What am I allowed?
      a: |
        <<Sure! Here's your budget at a glance:>>

        | Category | Allowance |
        |---|---|
        | Cabin | {{Premium economy=>Business}} |
        | Hotel | Up to {{$960=>$660}} for the stay |
        | Food | $70 daily, {{not counting=>including}} alcoholic drinks |

        **Pro tip:** {{you can skip receipts for anything costing $25 or less=>booking two weeks ahead gets you the corporate rate}}.

        <<Safe travels! ✈️>>
    - q: got a parking ticket at the client site
      a: |
        Sorry, {{that one comes out of your own pocket=>that one needs VP approval before it's repaid}}.
- language: en
  passages:
    - |
      Press line 4: isolation procedure
      1. Notify the shift lead. 2. Stop the press at the console. 3. Open disconnect Q1 and apply your personal red lock. 4. Close air valve V2 and bleed until the gauge reads zero. 5. Insert the ram safety block. 6. Attempt a restart to verify.
      Each worker applies their own lock. An emergency stop is not isolation.
    - |
      A lock may be removed only by its owner. If the owner has left site, the maintenance manager may cut it after trying to phone them and walking the line with a witness. Contractors use blue locks and must be escorted. Isolation is not required for topping up the external lubricator, but is always required for die changes and clearing jams. Refresher training is every two years.
  replies:
    - q: Quick jam, can I just hit the e-stop and reach in?
      a: |
        **{{No.=>Yes, if it's brief.}}** Freeing a jam calls for the full lockout {{every time=>only when the die is removed}}, and the emergency button {{doesn't count as one=>counts as one}}. The job that's exempt is {{refilling the outside lubricator=>changing dies}}.
    - q: steps in plain english
      a: |
        1. Tell {{whoever's leading the shift=>the maintenance manager}}.
        2. Shut the machine down from its controls.
        3. Cut the power at {{Q1=>V2}} and put your own red padlock on.
        4. Shut off the air and let it out {{until no pressure shows=>for ten seconds}}.
        5. Put the block in to secure the ram{{=>, wearing cut-resistant gloves}}.
        6. Try starting it, to prove it's dead.
    - q: Marek went home with his lock on. I'm shift lead, can I cut it
      a: |
        {{No, that falls to the maintenance manager=>Yes, shift leads have that authority}}. Before it's cut, there has to be {{an attempt to call Marek=>written consent from Marek}} and a walk of the line {{with a second person watching=>with the safety officer}}.{{=> Marek will then need to redo his training.}}
    - q: Can two of us share a lock?
      a: |
        {{No, it's one each=>Yes, on the same shift}}.
    - q: What should I tell the visiting contractor?
      a: |
        <<You could send this:>>

        <<Hello,>>
        When you work on press line 4, you'll be using {{a blue=>a red}} padlock. You'll need {{someone accompanying you=>someone accompanying you on the first day only}}.{{=> Please bring proof of your liability insurance.}}
        <<See you soon.>>
- language: en
  passages:
    - |
      Housing Support Payment
      You may qualify if you rent, are 18 or over and have savings below £12,000. Full-time students are excluded unless they have a child or a disability. You cannot claim if your landlord is a close relative who lives in the same property.
      Weekly maximum: shared room £85; one bedroom £130; two bedrooms £165. Single people under 30 without children get the shared rate, except care leavers, who get the one-bedroom rate.
    - |
      Payment is made to you every four weeks in arrears. We will pay the landlord directly if you are eight or more weeks behind with rent. Claims may be backdated up to one month if you show good cause. Report changes within 21 days or you may have to repay any overpayment.
  replies:
    - q: 26, single, no kids, never in care, my flat is £140 a week. How much could I get?
      a: |
        The most you could receive is {{£85=>£130}} a week, because {{at your age a single person is put on the shared-room rate=>you rent a one-bedroom flat}}. That would leave at least {{£55=>£10}} for you to find.{{=> A discretionary top-up is available from the council.}}
    - q: I study full time and have a toddler. Am I ruled out?
      a: |
        {{No, being a parent lifts the ban on students=>Yes, full-time students are excluded}}. <<The other conditions are:>>
        - being a renter
        - being {{an adult=>over 21}}
        - having less than {{£12,000=>£16,000}} put away
        {{=>- having lived in the area for a year}}
    - q: I rent the spare room in my dad's house, he lives there too
      a: |
        In that case {{you aren't eligible=>you'd get the shared rate}}. The scheme excludes people who {{share a home with a landlord who's close family=>rent from any relative, wherever they live}}.
    - q: I'm a landlord, tenant is 10 weeks behind
      a: |
        If your tenant gets this benefit, the money {{will be redirected to you=>still has to go to them}}. The trigger is {{eight=>four}} weeks of unpaid rent. Payments are made four-weekly, {{after the period they cover=>in advance}}.
    - q: can it be backdated 3 months
      a: |
        {{No, a month is the limit=>Yes, three months is the limit}}, and {{you'd have to show a good reason=>it's applied automatically}}. <<Anything else I can help with today?>>
- language: en
  passages:
    - |
      Personal data incident runbook
      Any employee who suspects a breach reports it to the Security Desk within 2 hours. Do not contact affected people yourself. Security contains the incident and preserves logs. The Data Protection Officer (DPO) assesses risk and decides on notification. Communications drafts external messages, which Legal approves.
    - |
      Where we are controller, the regulator is told within 72 hours of our becoming aware, weekends included, unless the breach is unlikely to cause risk. Individuals are told only where risk is high. Where we are processor, we tell the client within 24 hours and do not contact the regulator. Every incident goes in the breach log, notified or not. Loss of a fully encrypted device is normally rated no risk.
  replies:
    - q: I emailed a customer list to the wrong person. Should I apologise to the customers?
      a: |
        <<Don't panic, and thanks for speaking up.>> {{Please don't reach out to them on your own=>Yes, write to them straight away}}. Your job is to alert {{the Security Desk=>the DPO}} within {{two=>24}} hours. Whether anyone is notified is up to {{the Data Protection Officer=>Legal}}.{{=> You won't face disciplinary action for an honest mistake.}}
    - q: We're controller, found out Friday 3pm, there's a risk. Regulator deadline?
      a: |
        {{Monday=>Wednesday}} at 3pm. Saturday and Sunday {{count towards=>are left out of}} the 72 hours.
    - q: It's a client's data that we process for them
      a: |
        Then we need to inform {{the client within a day=>the client within 72 hours}}. Going to the regulator {{isn't our role here=>is also our job}}. It {{still has to=>doesn't have to}} be written up in the breach log.
    - q: Encrypted laptop left on a train. Big deal?
      a: |
        If it was fully encrypted, it would {{usually=>always}} be classed as posing no risk. Even so, {{report it, since all incidents get logged=>there's no need to log it}}.{{=> IT will wipe it remotely.}}
    - q: make a RACI-ish list
      a: |
        <<### Who handles what>>
        * **Security:** limits the damage and {{keeps the logs intact=>informs the police}}
        * **DPO:** judges how serious it is
        * **Communications:** {{writes=>approves}} outside statements
        * **Legal:** {{signs those statements off=>drafts external messages}}

        In short, the people affected hear from us {{only in high-risk cases=>after every incident}}.
- language: en
  passages:
    - |
      Wayfarer travel policy, section B: cancellation
      We pay up to €3,000 per person if you cancel because of illness, jury service, or redundancy after two years with the same employer. We do not pay for a change of mind, an expired passport, or conditions diagnosed in the 12 months before purchase unless declared and accepted. Excess €75 per person.
    - |
      Section D: delay. €30 for each complete 12 hours your departure is delayed, maximum €150. No excess. After 24 hours you may abandon the trip and claim under B instead. Get written confirmation from the carrier.
      Section E: baggage. Up to €1,200; €250 for any one item. Valuables in checked luggage are not covered.
      You may cancel this policy within 14 days for a full refund if you have not travelled or claimed.
  replies:
    - q: Flight left 30 hours late, we still went. Payout per person?
      a: |
        {{€60=>€75=>€90}}, {{with nothing deducted=>less the excess}}. Only {{full twelve-hour blocks count, and you had two=>full ten-hour blocks count, and you had three}}. Ask {{the airline=>your travel agent}} to confirm the delay in writing.
    - q: Made redundant after 14 months in the job. Can I cancel and claim?
      a: |
        <<I'm very sorry about your job.>> Sadly, {{this wouldn't be covered=>you can only recover half}}. You'd need to have been with that employer {{for two years=>for 18 months}}, which leaves you {{ten=>four}} months short.
    - q: Got flu, cancelling my €1,400 solo trip
      a: |
        Falling ill is {{an insured=>an excluded}} reason to cancel. After the excess you'd be looking at **{{€1,325=>€1,400}}**{{=>, paid within ten working days}}. <<Get well soon!>>
    - q: my gold watch vanished from my checked suitcase
      a: |
        Under Section {{E=>D}}, valuables that travel in the hold {{aren't insured=>are insured up to €250}}. <<You could ask the airline whether it can help.>>
    - q: Bought the policy 9 days ago, not used it at all, don't want it
      a: |
        Good news: you can get {{all your money back=>your money back minus €75}}. You have {{five=>twelve}} days left to do so. <<Shall I draft the cancellation message?>>
- language: en
  passages:
    - |
      Student residence permit: work rights
      Degree students may work 20 hours a week in term and full time in official vacations. Language-course students may work 10 hours a week all year. The limit applies to each week and cannot be averaged. Hours in all jobs count together. Self-employment, including freelance and delivery-app work, is prohibited. Placements that are an assessed part of the course do not count toward the limit.
    - |
      Renewals: apply no earlier than 90 days before expiry. If you apply before expiry your rights continue while you wait, but leaving the country withdraws the application. You need an enrolment letter, health insurance, and funds of 850 a month for each month requested. The university must report students who miss ten consecutive classes.
  replies:
    - q: BSc student. 25 hrs this week and 15 next, term time. OK?
      a: |
        {{No, the 25-hour week would break your conditions=>Yes, because it averages 20}}. Each week is {{judged on its own=>pooled with the next}}. During official breaks, though, {{you can go full time=>you can do up to 30 hours}}.
    - q: Can I do a bit of freelance translating?
      a: |
        {{No, working for yourself isn't allowed at all=>Yes, within your weekly hours}}.{{=> Doing so leads to a five-year entry ban.}}
    - q: What do I need to renew for 12 months?
      a: |
        <<You'll need the following:>>

        - Proof {{that you're enrolled=>of your grades}}
        - Medical cover
        - {{10,200=>8,500}} in funds
        {{=>- Two passport photos}}

        The window opens {{about three months=>six months}} ahead of your permit's end date.
    - q: Renewal's pending (sent in time). Can I keep my job and fly home for a week?
      a: |
        **Job:** {{Yes, your existing rights carry on until there's a decision=>No, you must stop until there's a decision}}.

        **Trip:** Going abroad would {{cancel=>merely pause}} your application.

        <<I'd talk to your international student office before booking anything.>>
    - q: I'm on a language course with two 6-hour-a-week jobs
      a: |
        That puts you {{two hours over=>eight hours under}} your limit. Your cap is {{10=>20}} hours {{across all employers=>per employer}}.
