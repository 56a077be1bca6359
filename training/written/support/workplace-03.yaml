- language: en
  passages:
    - |
      Disciplinary procedure, section 4
      An investigating officer, who must not be the employee's line manager, gathers evidence. The hearing is chaired by a different manager. HR attends to advise and take notes but does not decide the outcome. The employee gets five working days' notice and copies of the evidence, and may bring a colleague or union representative. Solicitors and family members are not permitted. The companion may address the hearing but may not answer questions for the employee.
    - |
      Sanctions: first written warning (live for 6 months); final written warning (12 months); dismissal. Gross misconduct may result in dismissal without prior warnings. Suspension is on full pay and is not a sanction. Appeals must be lodged in writing with the HR Director within seven days. An appeal cannot increase the sanction. This procedure does not apply during probation.
  replies:
    - q: I've been suspended and have a hearing next week. I'm terrified. Can my sister come?
      a: |
        <<I'm sorry you're going through this, and it's completely natural to feel anxious.>>

        {{Relatives aren't allowed in, unfortunately=>Your sister is welcome as long as she stays silent}}. You can have {{a workmate or someone from your union=>a colleague or a solicitor}} beside you instead. That person can speak to the meeting, {{though you'll have to answer questions yourself=>and can answer questions for you}}.

        It may help to know that being suspended {{isn't a punishment and doesn't reduce your wages=>counts as a first written warning}}.{{=> You also have access to free counselling while you wait.}} You should also be {{sent the evidence=>sent the likely outcome}}.

        <<Would you like help preparing what to say?>>
    - q: Could appealing make things worse?
      a: |
        The penalty {{can't be made harsher=>can be raised by one level}} on appeal. To start one, write to {{the HR Director=>the manager who chaired the hearing}} within {{a week=>five working days}}.
    - q: I manage Tom. Can I investigate and then chair?
      a: |
        <<Short answer first, then the detail.>>

        As Tom's own boss, you're {{barred from investigating=>expected to investigate}}. In any case, {{one person can't fill both roles=>one person can fill both roles in minor cases}}. HR will be in the room {{as adviser and note-taker=>to decide the outcome}}{{=> and will book the venue for you}}.
    - q: got a first written warning 8 months ago, still active?
      a: |
        {{No, it ran out about two months ago=>Yes, it has four months left}}.
    - q: Do they always have to warn you before firing you?
      a: |
        No. For gross misconduct, the company {{has the option of letting=>is required to let}} someone go with no earlier warning.{{=> Examples include theft, violence and fraud.}} Note too that {{people still on probation fall outside this procedure=>probationers get the same protections as everyone else}}.

        <<**Sources**>>
        - <<Disciplinary procedure, section 4>>
- language: en
  passages:
    - |
      RESIDENTIAL LEASE, Unit 3B
      5. Rent is $1,600, due on the 1st. If not received by the 5th, a late fee of 4% applies.
      7. Security deposit: $2,400. Landlord shall return it within 21 days after move-out with an itemized list of deductions. No deduction shall be made for ordinary wear.
      11. Tenant shall not sublet without written consent, which shall not be unreasonably withheld. Short-stay rentals are prohibited in all cases.
      12. Guests may stay up to 14 nights in any six months.
    - |
      16. Tenant may end the lease early on 60 days' notice and payment of two months' rent. The payment is waived for military orders or a job transfer of more than 75 miles.
      18. Landlord pays water and gas; Tenant pays electricity and internet.
    - |
      Addendum signed by both parties 2 August: Clause 18 is amended so that Tenant pays gas. In exchange, parking space 9 is provided at no charge.
  replies:
    - q: My company is moving me 200 miles away. How much to break the lease?
      a: |
        **{{You shouldn't owe a break fee.=>You'll owe a $3,200 break fee.}}**

        Leaving early normally costs {{$3,200=>$2,400}}, but that's dropped when work relocates you over {{75=>100}} miles. You {{still need to give about two months'=>only need to give 21 days'}} notice.{{=> Attach a letter from your employer, as the lease requires one.}}

        Once you're out, the landlord has {{three weeks=>60 days}} to send back your deposit. <<Best of luck in the new city!>>
    - q: which bills are mine
      a: |
        <<You're responsible for:>>
        - Power
        - {{Internet=>Water}}
        - Gas, {{following the August amendment=>but only in winter}}

        The landlord picks up {{the water bill=>water and gas}}. As a trade-off for the change, you got {{a free parking spot=>a rent reduction}}.
    - q: paid on the 4th, late fee?
      a: |
        {{None, provided it reached the landlord by the 5th=>Yes, because rent is due on the 1st}}. After that date you'd be charged {{$64=>$80=>$40}}.
    - q: Can I list the place for weekend stays if the landlord says OK?
      a: |
        As the lease is written, short-term letting is {{banned outright=>allowed with written consent}}. A regular sublet is different, because {{it's possible with permission in writing=>it needs no permission}}. The landlord {{needs a sensible reason to refuse=>may refuse for any reason}}{{=> and must answer within ten days}}.
    - q: Write to my landlord, who kept $300 for normal carpet wear.
      a: |
        <<Subject: Deposit deduction>>

        <<Dear Landlord,>>

        <<I hope you are well.>> I understand that $300 was withheld from my {{$2,400=>$1,600}} deposit for wear to the carpet. Clause {{7=>11}} of our lease {{rules out charges for everyday wear=>caps charges for ordinary wear at $100}}.{{=> State law entitles me to double damages for wrongful deductions.}} <<Could you please look at this again?>>

        <<Sincerely,>>
        <<[Your name]>>
- language: en
  passages:
    - |
      Drivewise motor policy: no-claim discount (NCD)
      An at-fault claim reduces your NCD by two years. Glass claims, and claims where we recover all costs from the other party, do not affect it. With NCD Protection you may make one at-fault claim in three years without losing discount; your base premium may still rise.
    - |
      Excesses: accidental damage £300; additional £250 if the driver is under 25; additional £200 if you use a non-approved repairer. Windscreen replacement £90; chip repair nil.
      A courtesy car is supplied while an approved repairer has your vehicle, subject to availability. It is not supplied if the car is stolen or written off. Social and commuting use are covered; deliveries for payment are not. Cover in Europe: up to 30 days a trip.
  replies:
    - q: My 22 yo son (named driver) dented the car and I want my own garage, not on your list. Total excess?
      a: |
        <<Thanks for the details.>> Your excess would be **{{£750=>£550=>£500}}**, made up of:

        | Part | Amount |
        |---|---|
        | Standard damage excess | £300 |
        | Young driver | {{£250=>£200}} |
        | Garage outside our network | £200 |

        Switching to one of our garages would save you {{£200=>£250}}. You'd also get a loan car, {{if one is free=>guaranteed}}{{=>, and a five-year warranty on the work}}.
    - q: I've got protection so my price can't go up after a crash, right?
      a: |
        {{Not quite=>That's right}}. The add-on shields {{your discount, but the underlying price could still climb=>both your discount and your base premium}}. It stretches to {{a single at-fault claim=>two at-fault claims}} over three years.
    - q: chip in windscreen
      a: |
        Getting it mended is {{free=>£90}}, and your no-claim record {{stays untouched=>drops by a year}}. 👍 If the whole screen needs changing, you'd pay {{£90=>£300}}.{{=> A technician can come to your home or workplace.}}
    - q: Car was stolen, when do I get the courtesy car?
      a: |
        <<I'm so sorry to hear about the theft.>> Unfortunately, {{the policy doesn't provide one for stolen vehicles=>you'll have to wait 48 hours for one}}. The benefit applies {{during repairs at an approved garage=>when a car is written off}}. {{=>I've flagged your case to our claims team. }}<<Is there anything else I can explain?>>
    - q: 5 years NCD, unprotected, one crash my fault. And can I do pizza delivery to pay for it
      a: |
        You'd drop to {{three years=>zero}}. As for the pizza job, paid delivery work is {{outside your cover=>covered as commuting}}.
- language: en
  passages:
    - |
      Before your colonoscopy: Northgate Endoscopy Unit
      Seven days before, stop iron tablets. Three days before, start a low-fibre diet: white bread, eggs, chicken, fish; no seeds, nuts or vegetables. From 1 pm the day before, take clear fluids only, avoiding red or purple drinks. Stop drinking two hours before your appointment.
      Morning appointment: take sachet one at 2 pm and sachet two at 7 pm the day before. Afternoon appointment: sachet one at 7 pm the day before and sachet two at 6 am on the day.
    - |
      Do not stop blood thinners yourself; ring the nurse line. Blood pressure tablets should be taken as usual. If you choose sedation, an adult must collect you and stay for 12 hours, and you must not drive for 24 hours. With gas and air you may drive after 30 minutes and need no escort. Biopsy results go to your GP in about four weeks.
  replies:
    - q: Appointment is Thursday 2:30pm. Give me a schedule
      a: |
        <<Of course! Here's your countdown:>>

        - **The Thursday before:** no more {{iron supplements=>blood pressure tablets}}
        - **{{Monday=>Tuesday}}:** switch to low-fibre meals
        - **Wednesday, 1 pm:** clear liquids only from here on
        - **Wednesday, {{7 pm=>2 pm}}:** first sachet
        - **Thursday, 6 am:** second sachet{{=>, mixed with a litre of cold water}}
        - **Thursday, {{12:30 pm=>10:30 am}}:** nothing more to drink

        Steer clear of anything {{red or purple=>fizzy}} in your glass. <<I hope it all goes smoothly.>>
    - q: I live alone and nobody can pick me up
      a: |
        {{Gas and air=>Sedation}} would suit your situation, as it doesn't call for anyone to accompany you. You could even get behind the wheel {{half an hour=>ten minutes}} later. Being sedated means having a grown-up fetch you and remain with you for {{12=>24}} hours.{{=> The unit can arrange an overnight bed if you prefer that.}}
    - q: should i stop my blood thinner
      a: |
        {{Not on your own initiative=>Yes, seven days before}}. Call {{the nurse line=>your GP}} about it.
    - q: Can I have scrambled eggs on white toast two days before? With tomatoes and spinach?
      a: |
        The eggs and toast are {{both fine=>both off the menu}}. {{Skip the greens, though, since vegetables are out by then=>The spinach is fine too if it's well cooked}}. Other things you can eat include {{poultry and fish=>nuts and fish=>yoghurt and rice}}.
    - q: Will it hurt and when do I hear about biopsies?
      a: |
        <<The leaflet doesn't describe how the procedure feels.>> Results are sent to {{your family doctor=>you by post}} after {{roughly a month=>about four days}}.
- language: en
  passages:
    - |
      Naturalisation in Estoria
      General route: six years of lawful residence. Spouses of citizens: three years, if married for at least two. Recognised refugees: four years. Time on a student permit counts at half. Applicants need language level B1 and a pass in the civics test (30 of 40 questions). People aged 65 or over are exempt from both.
    - |
      The fee is 480 and is not refunded on refusal. Children included in a parent's application pay 60 each. A prison sentence of over a year bars the application permanently; traffic fines are disregarded. The municipality checks documents, the Interior Ministry decides, and the mayor administers the oath. You become a citizen on taking the oath, which must be within six months of approval.
    - |
      Notice, January 2026: the requirement to renounce a previous nationality has been abolished.
  replies:
    - q: 4 years here as a student then 3 on a work permit. Single. Can I apply?
      a: |
        **{{Not just yet.=>Yes, you can apply now.}}**

        Your study years are worth {{two=>four}} for this purpose. Adding your time in work brings you to {{five=>seven}}, and the standard route asks for six. {{One more year=>Two more years}} on your work permit would close the gap.

        In the meantime, you could prepare for the civics exam, where the pass mark is {{75%=>60%}}.{{=> Free practice papers are on the Ministry's website.}}
    - q: Do I have to give up my current passport's nationality
      a: |
        {{No, that rule was scrapped=>Yes, you must renounce it}}{{=> for citizens of neighbouring states only}}.
    - q: Cost for me and 3 kids? do I get it back if rejected
      a: |
        The total is {{660=>540=>1,920}}. If you're turned down, the 480 fee {{isn't returned=>is returned minus a handling charge}}.
    - q: I got my approval letter! Am I a citizen?
      a: |
        <<Wonderful news, congratulations!>> {{There's one step left, because citizenship only starts with the oath=>Yes, citizenship starts on the date of approval}}. You'll swear it before {{the mayor=>an Interior Ministry official}}. Make sure that happens within {{half a year=>a year}} of being approved{{=>, and bring two witnesses}}.
    - q: My father is 68, a recognised refugee, 5 years of lawful residence, speaks little of the language, has a speeding fine.
      a: |
        <<Taking each point in turn:>>

        1. **Residence:** He {{has more than the four years he needs=>is one year short}}.
        2. **Language:** His age {{frees him from both this and the civics questions=>frees him from the civics test only}}.
        3. **The fine:** It {{won't be held against him=>delays him by a year}}.

        His documents would be checked by {{the municipality=>the Interior Ministry}}. <<Please confirm the details with an official adviser.>>
- language: en
  passages:
    - |
      Office of Financial Aid: Satisfactory Academic Progress
      To keep aid, undergraduates must hold a cumulative GPA of 2.0 and complete 67% of attempted credits. Withdrawals count as attempted but not completed. After one term below standard you are placed on Warning and still receive aid. After a second consecutive term aid is suspended. You may appeal with an academic plan signed by your advisor; the Aid Committee's decision is final.
    - |
      The Provost Scholarship ($6,000 a year, paid in two equal parts) requires a 3.3 GPA and 12 credits each semester, and renews for up to four years. It cannot be used in summer or combined with the Employee Dependent Waiver.
    - |
      Tuition refunds on withdrawal: week 1, 100%; weeks 2-3, 60%; week 4, 30%; later, none. Fees are non-refundable.
  replies:
    - q: GPA 2.4, attempted 30 credits, withdrew from 12, passed the rest. First time this happened. Do I lose aid?
      a: |
        {{Not at this stage=>Yes, it stops immediately}}.

        - ✅ Your grades are {{above=>below}} the 2.0 minimum.
        - ❌ You finished {{60%=>40%}} of what you took on, short of the 67% needed.

        A first slip puts you on Warning, and {{the money keeps coming=>your aid is cut in half}}. Fall short again next term and it will be {{put on hold=>cancelled permanently}}.{{=> You must meet a success coach monthly while on Warning.}}

        <<You've got this!>>
    - q: Dropping out in week 3, tuition was $5,000 plus $400 fees
      a: |
        You'd get back {{$3,000=>$3,240=>$1,500}}. The $400 {{stays with the school=>is refunded at the same rate}}. Waiting until the fourth week would {{halve=>wipe out}} your refund.
    - q: How much Provost money per payment, can I use it for July summer classes?
      a: |
        Each installment is {{$3,000=>$6,000}}. Summer courses {{aren't eligible=>are eligible if you take 12 credits}}.
    - q: Does my advisor decide the appeal?
      a: |
        No. Your advisor's role is to {{sign your study plan=>present your case in person}}, while the ruling comes from {{the Aid Committee=>the Provost}}. There's {{no further=>one further}} level of review after that.
    - q: Mom works at the university so I have the dependent waiver. Stack with Provost?
      a: |
        <<Great question.>> According to the second passage, {{you can have one or the other, but not both=>the two can be combined for up to four years}}. <<The documents don't say what the waiver is worth, so I can't tell you which is better.>> For comparison, the scholarship could total {{$24,000=>$48,000}} if you keep it the full four years.
- language: en
  passages:
    - |
      Invitation to Tender 26/114: school transport
      Bids close at 12:00 on 18 September and must be uploaded to the portal. Late or e-mailed bids will be rejected. Clarification questions close on 4 September; answers are shared with all bidders anonymously. Scoring: quality 50%, price 35%, social value 15%. Bidders must show annual turnover of £800,000; consortium members may combine turnover. Public liability cover of £10m must be in place by contract start, and need not be held at bid stage.
    - |
      Addendum 1: The closing date is moved to 12:00 on 25 September. The clarification deadline is unchanged. The site visit is now optional.
    - |
      The contract runs three years; the Council may extend by up to two more. The Council is not bound to accept the lowest or any bid and will not pay bid costs. A ten-day standstill follows the award notice.
  replies:
    - q: when's it due
      a: |
        {{Noon on 25 September=>Noon on 18 September=>Midnight on 25 September}}.
    - q: We turn over 500k, our partner 400k, and we only have £5m liability cover. Can we bid?
      a: |
        Yes, {{if you go in together as a consortium=>and you could also qualify alone}}.

        **Turnover:** Your joint {{£900,000=>£950,000}} beats the threshold.

        **Insurance:** Your present level is no obstacle to bidding, but you'd have to {{double it before the work begins=>double it before the award notice}}.

        {{=>One of you must be named as lead member. }}Remember that you'll be preparing the bid {{at your own expense=>with costs refunded if you win}}.
    - q: Summarise for my director in an email
      a: |
        <<Hi Helen,>>

        <<Here are the key points on the tender.>>

        The job is school transport for three years, {{with up to two extra at the Council's option=>with a guaranteed two-year extension}}. {{Quality=>Price}} carries the most weight, at half the marks. Our submission has to go through the portal by midday on 25 September, {{a week=>a fortnight}} later than first announced. Any questions must be in by {{4=>11}} September. We {{can skip=>must attend}} the site visit.{{=> The current operator is expected to bid again.}}

        <<Happy to discuss.>>

        <<Thanks,>>
        <<Ravi>>
    - q: Will competitors see our questions?
      a: |
        The answers go to {{everyone bidding=>you alone}}, {{without saying who asked=>together with the name of the firm that asked}}.
    - q: cheapest wins?
      a: |
        Not automatically. Cost makes up {{just over a third=>half}} of the score, and the Council {{is free to award nothing at all=>has to accept one of the bids}}.
- language: en
  passages:
    - |
      ...shall be inspected by a competent person before first use, every seven days, and after any alteration or winds above 60 km/h. Tags: GREEN, complete and safe; YELLOW, usable only with harness clipped on; RED or no tag, do not use. Only the scaffolding contractor may alter a scaffold, including removing a single board or tie. Trades must check the tag at the start of each
    - |
      Table 3 Load classes
      Light duty | 150 kg per bay | painting, inspection
      General | 300 kg per bay | plastering, glazing
      Heavy | 450 kg per bay | bricklaying
      Loads include workers and tools. Top guardrail at least 950 mm. Ladders extend 1 m above the landing. Work stops when wind exceeds 40 km/h. The site manager keeps inspection reports for three months after the project ends.
  replies:
    - q: Two guys at 90kg each plus 150kg of plaster on a general bay?
      a: |
        **{{That's overloaded.=>That's within the limit.}}** The crew's weight {{counts too, so you're at 330 kg=>doesn't count, so you're at 150 kg}}. A general bay is rated for {{300=>450}} kg. Take off at least {{30=>15}} kg, and more to allow for tools.
    - q: There's no tag on it but it looks fine
      a: |
        {{Stay off it=>You can use it with a harness clipped on}}. A missing tag means the same as {{a red=>a yellow}} one.{{=> Cordon off the base with barrier tape.}}
    - q: I just need to pop one tie out to fit a window
      a: |
        <<I get that it seems minor.>> Even one tie is {{a job for the scaffolding firm alone=>something the site manager may remove for you}}. Afterwards, the scaffold {{has to be looked over again=>can go straight back into use without a check}} by someone competent.
    - q: Gusts of 50 km/h yesterday. What should have happened?
      a: |
        Work {{should have been halted=>could have carried on}}, since the cut-off is {{40=>60}} km/h. The wind {{wasn't strong enough to trigger=>was strong enough to trigger}} an extra inspection. The routine {{weekly=>monthly}} check still applies.

        <<Let me know if you need the load table too.>>
    - q: toolbox talk bullet points please
      a: |
        <<**Toolbox talk: scaffolds**>>

        <<Morning, everyone!>>

        * Look at the tag before you go up.
        * Yellow means {{clip your harness on=>keep off}}.
        * Brickwork belongs on {{heavy-duty=>general}} bays.
        * Ladders should stick up {{a metre=>half a metre}} past the platform.
        {{=>* Keep three points of contact when climbing.}}
        * Never change the structure yourself.

        <<Any questions?>>
- language: en
  passages:
    - |
      Customer due diligence manual, chapter 2
      Low-risk customers are reviewed every five years, medium every three, high annually. Politically exposed persons (PEPs) and their immediate family are always high risk, and remain so for 18 months after leaving office. Opening a high-risk account requires evidence of source of wealth and approval by the Head of Financial Crime. For companies, identify every individual owning more than 25%. If there is none, identify the most senior executive.
    - |
      Staff must send suspicions to the Reporting Officer the same day, whatever the amount. Only the Reporting Officer files with the authorities. Never tell the customer a report has been made. Proof of address must be under three months old; mobile phone bills are not accepted. Records are kept five years from account closure.
  replies:
    - q: Company has four owners with 25% each. Whom do I identify?
      a: |
        {{The top executive=>All four owners}}. The test is a stake {{above=>of at least}} one quarter. <<Let me know if the ownership changes and we can go through it again.>>
    - q: Applicant is the wife of a minister who stepped down a year ago
      a: |
        She should be rated **{{high=>medium}} risk**. Close relatives share a politician's status, and it lingers for a year and a half, so there are {{about six=>about twelve}} months to go.

        <<Before opening the account:>>
        1. Get proof of {{where her wealth came from=>her husband's resignation}}.
        2. Obtain sign-off from the {{Head of Financial Crime=>Reporting Officer}}.
        {{=>3. Run an adverse media search on both spouses.}}

        While she holds that rating, her file is revisited {{every year=>every three years}}.
    - q: odd £200 deposit, too small to bother?
      a: |
        If it makes you suspicious, {{size is irrelevant=>it only needs reporting above £1,000}}. Pass it to {{the Reporting Officer=>the authorities}} {{before the day is out=>within three days}}. Don't let on to the customer{{=>, as that carries a two-year prison term}}.
    - q: Customer brought last week's mobile bill as proof of address. What do I tell him?
      a: |
        <<You might say something like this:>>

        "I'm sorry, but we can't take {{a mobile phone bill=>any kind of utility bill}} as proof of where you live. We need a different document dated within the past {{three=>six}} months.{{=> A bank statement or driving licence would be perfect.}}"
    - q: Account opened 2015, closed March 2024. When can records go?
      a: |
        {{March 2029=>2020=>March 2027}}.
- language: en
  passages:
    - |
      Driver Licensing Agency: renewals
      Licences last ten years, or three years once you are 70. Renew online (28 dollars) or at a service centre (40 dollars). Renewal is free at 70 and over. You cannot renew online if your licence expired over two years ago, you changed your name, or your last renewal was also online. An eye test is done at every in-person renewal.
    - |
      If expired for more than five years you must retake the written and road tests. There is no grace period for driving on an expired licence. A temporary paper licence is valid for 45 days and is not accepted as identification. Cards arrive in 10 to 15 working days. Address changes are free and must be reported within 14 days. Service members posted abroad are extended automatically until 90 days after their return.
  replies:
    - q: I'm 45, renewed online last time. Can I again?
      a: |
        {{Not twice running, I'm afraid=>Yes, as often as you like}}. You'll need to visit a service centre, where it costs {{$12 more than=>the same as}} online. {{They'll check your eyesight=>They may ask you to retake the written test}} while you're there.{{=> Booking an appointment will cut your wait.}} The new card should turn up in {{two to three weeks=>45 days}} and last {{a decade=>three years}}.
    - q: expired yesterday can i drive to work
      a: |
        {{No, not even for a day=>Yes, for up to 14 days}}.
    - q: Can I use the paper one as ID at the bank?
      a: |
        The paper version {{doesn't work as proof of identity=>works as proof of identity for 45 days}}. <<You could ask your bank what else it accepts.>>
    - q: Grandad is 72 and his ran out 6 years ago
      a: |
        <<Here's what applies to him.>>

        ### {{He'll have to pass both tests again=>He only needs an eye test}}
        That's the rule once a licence has been out of date for over {{five=>two}} years.

        ### {{The online route is closed to him=>He can do it all online}}
        On the bright side, there's {{no renewal fee=>a reduced 28-dollar fee}} at his age. His new licence would be good for {{three=>ten}} years.
    - q: I'm deployed overseas with the army and mine's about to lapse
      a: |
        <<Thank you for your service.>> Your licence {{stays valid without you doing anything=>can be extended if you send in your posting orders}}. After you get home, you'll have {{about three months=>45 days}} before it runs out.{{=> The same extension applies to your spouse.}}
- language: en
  passages:
    - |
      From: Ingrid Salo (People Ops)
      To: All staff
      Subject: Hybrid working from 1 February

      This replaces the 2022 "Work Anywhere" guide. Everyone living within 50 km of an office attends three days a week, one of which must be Tuesday. Those further away attend two days a month. Staff with an approved medical adjustment are exempt. You may work from another country for up to 20 working days a year with approval from both your manager and Tax. Sales staff may not sign contracts while abroad.
    - |
      Work Anywhere (2022): No office attendance is required. Work abroad for up to 90 days with manager approval. Home office stipend of €600 each year.
    - |
      Hybrid FAQ. Is the stipend staying? It becomes a one-off €400 for new joiners only. Do public holidays count as office days? Yes. Is travel to the office reimbursed? Only for people beyond 50 km.
  replies:
    - q: Can I spend two months working from Portugal?
      a: |
        {{No, that's well beyond the current allowance=>Yes, you can work abroad for up to 90 days}}. The yearly limit is now {{20 working days, or about four weeks=>20 working days per country}}. For a shorter stay you'd need a green light from {{your manager and the Tax team=>your manager alone}}. If you're in Sales, {{hold off on signing deals while you're away=>you can't work abroad at all}}.
    - q: I live 80km away
      a: |
        At that distance you're expected in {{twice a month=>three days a week}}, and the company {{covers=>doesn't cover}} your journey{{=> and a night in a hotel}}.
    - q: been here since 2020, when's my 600 coming?
      a: |
        <<I'm sorry to be the bearer of bad news.>> The annual payment {{has been discontinued=>will arrive in February}}. In its place is a single {{€400=>€600}} grant, which {{only new hires receive=>everyone receives}}.{{=> The savings are going toward office refurbishment.}}
    - q: Is Mon/Wed/Thu ok? I'm 10km out.
      a: |
        That's the right number of days, but {{Tuesday has to be among them=>Friday has to be among them}}. {{Mon/Tue/Thu=>Mon/Wed/Fri}} would work, for example. In a week with a public holiday, that day {{is credited as one of your three=>has to be made up}}.
    - q: Why did they change it?
      a: |
        <<Neither the announcement nor the FAQ gives a reason.>>{{=> Leadership felt that collaboration had suffered.}} <<You could put the question to People Ops.>> The e-mail came from {{Ingrid Salo=>the CEO}}.
