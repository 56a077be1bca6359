- language: en
  passages:
    - |
      Collective agreement, Article 18: hours and premiums
      18.1 Hours beyond 38 in a week are paid at time and a half. Hours on a public holiday are paid at double time. Premiums do not stack; the higher applies.
      18.2 Overtime is offered in order of seniority. If no one volunteers, the Employer may assign it in reverse order of seniority.
      18.3 An employee called back after leaving the site receives at least three hours' pay.
      18.4 Employees are entitled to eleven hours' rest between shifts.
    - |
      Article 22: grievances
      Step 1: the employee raises the matter with the supervisor within 10 days. Step 2: the steward submits it in writing to the plant manager, who replies in 5 days. Step 3: the Union, and not the individual, may refer it to arbitration. The arbitrator's fee is shared equally by the Union and the Employer. Dismissal grievances begin at Step 2.
  replies:
    - q: $20/hr, worked 44 hours, no holiday. Gross?
      a: |
        <<Let's break this down step by step.>>

        **Step 1.** Your first 38 hours come to {{$760=>$800}}.

        **Step 2.** The other six are paid at {{$30=>$40}} apiece.

        **Step 3.** Adding the two amounts gives **{{$940=>$880=>$1,000}}**.

        Had the extra hours fallen on a public holiday, they'd have earned {{$40 each, because only the better premium is used=>$60 each, because both premiums are applied}}.{{=> You can also bank overtime as time off.}}
    - q: I'm the newest hire. Can they force me to stay late?
      a: |
        They can, {{but only when nobody else puts their hand up=>even when others have volunteered}}. Extra hours are first offered to {{the longest-serving people=>the newest people}}. Compulsory overtime starts from the other end, so you'd be {{first=>last}} in line. You're still owed {{an eleven-hour=>an eight-hour}} break before your next shift.
    - q: got called back in from home for 40 mins
      a: |
        You should be paid for {{no less than three hours=>one full hour}}{{=>, plus mileage}}.
    - q: I was fired. Can I take it to arbitration myself and who pays
      a: |
        <<I'm sorry to hear that.>>

        Dismissal cases {{skip the conversation with the supervisor=>skip straight to arbitration}}. Your steward puts the complaint in writing to the plant manager, who has {{five=>ten}} days to respond. Going on to arbitration is {{the union's decision rather than yours=>your decision alone}}. The arbitrator's bill is {{split down the middle between union and company=>paid by whichever side loses}}.

        <<I'd contact your steward today.>>
    - q: shift ends 11pm, next starts 7am. ok?
      a: |
        {{No, that gap is three hours too short=>Yes, eight hours is enough}}.
- language: en
  passages:
    - |
      PUBLISHING AGREEMENT between Thistledown Press and the Author
      The Author grants exclusive print and e-book rights in English worldwide. Translation, audio and film rights are reserved to the Author. Copyright remains with the Author. The advance is £9,000, paid in thirds on signature, acceptance and publication. It is not repayable if sales are poor.
      Royalties: hardback 10% of cover price on the first 5,000 copies and 12.5% thereafter; paperback 7.5% of cover price; e-book 25% of net receipts.
    - |
      The Publisher shall consult the Author on the cover but has the final decision. The title may be changed only by mutual agreement. The Author obtains and pays for third-party permissions. If the Work is not published within 18 months of acceptance, or sells fewer than 100 copies in two consecutive years, the Author may by notice reclaim all rights. Statements are issued in March and September.
  replies:
    - q: I hate the cover. Can I veto it?
      a: |
        <<That's a rotten feeling.>> {{You get a say, but not a veto=>Yes, the cover needs your approval}}. You're on firmer ground with the title, which {{can't be altered unless you both agree=>you can change whenever you like}}.{{=> You may commission your own artwork at your expense.}}
    - q: A studio wants to make a movie and a German house wants to translate. Do I need Thistledown's OK?
      a: |
        No, {{you kept both sets of rights=>as long as you give them 10% of the proceeds}}. Thistledown's exclusive licence covers {{English-language printed and electronic books=>print, e-book and audio}}, in every country. The copyright itself {{is still yours=>passes to the Publisher}}.
    - q: 6,000 hardbacks at £20. royalties?
      a: |
        Those sales earn **{{£12,500=>£15,000=>£12,000}}**.

        - First 5,000 copies at £2 each: £10,000
        - Next 1,000 at {{£2.50=>£1.50}} each

        You'll see statements {{twice a year=>every quarter}}.
    - q: Signed and accepted, not out yet. How much advance should I have had, and do I owe it back if it flops?
      a: |
        You should have received {{£6,000=>£4,500}} so far, with the last instalment due {{when the book comes out=>a year after publication}}. Weak sales {{don't oblige you to return any of it=>mean you repay the unearned part}}.
    - q: It's been 20 months since acceptance, still unpublished
      a: |
        The publisher is {{two=>eight}} months past its window. You can now take your rights back, {{though you have to give notice to do so=>and in fact they've already reverted automatically}}.{{=> You'd also be owed the final third of the advance.}} <<An agent or solicitor could help with the letter.>>
- language: en
  passages:
    - |
      Keystone Term Life: questions and answers
      How much can I get without a medical? Up to $500,000 if you are under 45, or $250,000 from 45 to 60.
      Who counts as a smoker? Anyone who has used tobacco or nicotine, including vapes, in the last 24 months.
      Can my premium change? It is fixed for the term. After the term you may renew yearly at a higher rate.
      Can I convert to permanent cover? Yes, with no health questions, during the first ten years or until age 65, whichever comes first.
    - |
      Terminal illness: if a doctor certifies life expectancy below 12 months you may draw up to 60% early; this reduces the final payout. We may contest the policy for misstatements in the first two years. Only the policy owner can change the beneficiary. A lapsed policy may be reinstated within three years on payment of arrears and new evidence of health.
  replies:
    - q: I'm 48, want 400k, quit cigarettes 5 yrs ago but I vape
      a: |
        <<Thanks for sharing that.>> <<Two things to be aware of:>>

        1. **{{You'd need a medical.=>You can skip the medical.}}** The exam-free limit at your age is {{a quarter of a million dollars=>$500,000}}.
        2. **{{You'd be classed as a smoker.=>You'd be classed as a non-smoker.}}** It takes {{two years=>one year}} free of nicotine to lose that label.

        Whatever price you're given {{stays the same for the whole term=>is reviewed every five years}}.{{=> Smokers typically pay about double.}}
    - q: Bought at 58. How long to convert?
      a: |
        About {{seven=>ten}} years, as you'll reach 65 before the decade is up. {{You won't be asked about your health=>You'll need new evidence of health}}.
    - q: My husband has been given 6 months. His policy is $300,000.
      a: |
        <<I am so very sorry.>>

        With a doctor's certificate, he can access as much as {{$180,000=>$300,000=>$150,000}} now. Whatever is taken early {{comes off the amount paid later=>has no effect on the final payout}}.{{=> These claims are fast-tracked and settled within five days.}}

        <<Please take your time, and let me know if I can help with anything.>>
    - q: I'm the beneficiary, not the owner. can i add my brother
      a: |
        {{No, that's solely up to whoever owns the policy=>Yes, with a signed form}}.
    - q: stopped paying 18 months ago and it lapsed, can I get it back
      a: |
        You're {{still inside=>already outside}} the three-year window. Keystone would want the missed premiums {{along with fresh proof of your health=>but no health information}}.
- language: en
  passages:
    - |
      Marivane (anticoagulant): your yellow booklet
      Take your dose at the same time each evening. Your target INR is 2.0 to 3.0, or 2.5 to 3.5 if you have a mechanical heart valve. Tests are weekly at first and up to 12 weeks apart once stable. The clinic sets the dose; your GP issues prescriptions. Tablets: white 1 mg, green 3 mg, pink 5 mg.
      Missed dose: take it if you remember before midnight. Otherwise leave it, note it down and tell the clinic at your next test.
    - |
      You need not avoid green vegetables, but keep the amount steady. Avoid cranberry juice and St John's wort. Paracetamol is suitable; do not take ibuprofen. Have an extra test 3 to 5 days after starting any antibiotic. Go to the emergency department after any blow to the head, or a nosebleed lasting over 15 minutes. Tell your dentist; most dental work can go ahead if INR is below 4.
  replies:
    - q: INR 3.3, I have a mechanical valve. Too high?
      a: |
        {{No, that's inside your range=>Yes, that's above your range}}. People with your kind of valve aim for {{2.5–3.5=>2.0–3.0}}. Any change of dose is for {{the clinic=>your GP}} to make.
    - q: What foods and meds do I need to watch?
      a: |
        <<Great question! Here's a handy guide.>>

        <<✅ **OK**>>
        - Greens, {{so long as you eat a consistent amount=>but no more than once a week}}
        - {{Paracetamol=>Ibuprofen}}

        <<❌ **Avoid**>>
        - {{Cranberry=>Orange}} juice
        - St John's wort
        {{=>- Alcohol}}

        If you're put on antibiotics, get your blood checked {{a few days in=>once the course has finished}}. <<Your pharmacist can advise on anything else.>>
    - q: woke up and realised I forgot last night
      a: |
        {{Let that one go=>Take it now}}, as the cut-off is {{midnight=>noon the next day}}. Jot it down and mention it {{when you're next tested=>to your GP today}}.
    - q: bumped my head on a cupboard, feel ok
      a: |
        **{{Please go to the emergency department=>Just rest and keep an eye on it}}.** The booklet's advice covers {{every knock to the head=>only knocks that leave you dizzy}}.{{=> You'll be given a CT scan on arrival.}}
    - q: how to make 8mg with two tablets
      a: |
        One pink and one {{green=>white}}.
- language: en
  passages:
    - |
      Partner visa: financial and relationship requirements
      The sponsor must be a citizen or permanent resident and earn 29,000 a year, plus 3,500 for the first child and 2,000 for each further child. Children who are already citizens are not counted. The applicant's earnings count only if they are already working lawfully in the country. Savings held for six months may cover a shortfall at 3 units of savings per 1 of income. Sponsors on disability benefit are exempt from the income rule.
    - |
      Unmarried couples must show two years of living together. Documents not in English need a certified translation; the applicant or relatives may not translate. Standard processing is about 24 weeks; priority service (extra 550) aims for 6 weeks but does not affect the outcome. The visa lasts 30 months. Holders who suffer domestic abuse may apply to stay in their own right.
  replies:
    - q: I'm the sponsor on 30,000. Wife and two non-citizen kids are abroad, she earns 15,000 there. Do we meet it?
      a: |
        <<Let's check your figures against the rule.>>

        For your family the target is **{{34,500=>36,000=>29,000}}**. Your wife's overseas salary {{can't be included=>can be added to yours}}, so you're {{4,500=>6,000}} short.

        You could bridge that with {{13,500=>4,500}} in savings, provided the money has been yours for {{half a year=>28 days}}.{{=> A gift from a parent is also acceptable.}}

        <<Immigration rules are complex, so consider getting professional advice.>>
    - q: my brother is fluent, can he translate our marriage certificate
      a: |
        {{No, family members are ruled out=>Yes, if he signs a declaration}}. You need a certified translation{{=> stamped by a notary}}.
    - q: Is priority worth it? Better odds?
      a: |
        Paying the extra 550 {{has no bearing on whether you're approved=>slightly improves your odds}}. It {{targets=>guarantees}} a decision in six weeks, compared with {{five to six months=>about a year}} normally. <<Whether that's worth it depends on your plans.>>
    - q: Together 4 years, moved in 14 months ago, not married
      a: |
        What matters is {{time under the same roof=>the total length of the relationship}}. You need another {{ten=>four}} months.
    - q: I'm on this visa and my partner hurts me. If I leave him do I have to go home?
      a: |
        <<I'm so sorry, and I'm glad you reached out.>> People abused by a partner {{can apply to remain independently=>are automatically granted permanent residence}}.{{=> The application is free and he won't be told.}} <<I don't have details of the process, so please speak to an immigration adviser or a support service.>>
- language: en
  passages:
    - |
      Generative AI and academic integrity, Halden College (2026 policy)
      Each assignment is labelled Red (no AI), Amber (brainstorming and grammar checks only) or Green (any use). If there is no label, treat it as Amber. In Amber and Green work, declare the tools used. Approved disability software is allowed in all categories. A detector score alone is not sufficient evidence of misconduct.
    - |
      The marker refers suspected cases to the Integrity Officer and must not impose a penalty. For a first minor offence the Officer may require resubmission, capped at 50. Repeat offences and purchased essays go to the Senate Panel, which alone can expel. Reusing your own previously graded work without permission is misconduct, as is letting another student copy.
    - |
      Archived, 2023 interim statement (withdrawn): All use of AI tools is prohibited in assessed work.
  replies:
    - q: My essay brief has no colour on it. Can I use AI?
      a: |
        {{Yes, in a limited way=>No, all use of AI tools is prohibited}}. Unlabelled work defaults to {{Amber=>Green}}.

        - 👍 Coming up with ideas
        - 👍 {{Checking your grammar=>Drafting paragraphs}}
        - 👎 Having it write the essay

        Be sure to {{say which tools you used=>attach your full chat history}}. <<Good luck with the essay!>>
    - q: I'm a lecturer. Detector says 92%. Can I give a zero?
      a: |
        No. Markers {{have no authority to penalise=>can deduct at most ten marks}}, and a detector result {{can't prove a case by itself=>counts as proof only above 95%}}. Pass your concerns to the {{Integrity Officer=>Senate Panel}}{{=> within five working days}}.
    - q: I let my roommate copy my problem set. I did the work so I'm fine?
      a: |
        I'm afraid {{sharing it for copying is an offence too=>you're only in the clear if you report it}}. If it's treated as minor and it's your first, you {{might be=>will be}} told to redo it for a maximum of {{50=>40}}. Expulsion is something only {{the Senate Panel=>the Integrity Officer}} can order.
    - q: approved dyslexia software in a Red assignment?
      a: |
        {{Allowed=>Not allowed}}.
    - q: A friend says AI is totally banned here
      a: |
        That {{was the position in 2023, but it's been dropped=>is still the position}}. Today a total ban applies just to {{Red=>Red and Amber}} assignments. <<Would you like me to explain the categories?>>
- language: en
  passages:
    - |
      Supplier onboarding (Confluence > Finance > Vendors)
      The requester opens a vendor ticket. The supplier uploads a tax certificate and bank letter to the portal. Compliance screens for sanctions. Treasury verifies bank details by calling a number found independently, never one given in an e-mail. Vendor Master then creates the record. Suppliers with expected spend above $100,000 a year, or any access to personal data, also complete a risk questionnaire. Typical time: eight working days.
    - |
      Standard terms are net 60. Firms with under 50 employees are paid net 20. Prepayment needs the Controller's approval and cannot exceed 30% of the order. Invoices are matched to PO and goods receipt; differences of up to 2% or $100, whichever is lower, pass automatically. Records unused for 18 months are deactivated and must be onboarded again.
  replies:
    - q: Supplier emailed new bank details with a phone number to confirm. Ring it?
      a: |
        **{{Don't use that number.=>Yes, ring it to confirm.}}** The check is made by {{Treasury=>Compliance}}, using contact details {{it has sourced for itself=>from the e-mail signature}}.{{=> Payments to the supplier are frozen for five days after any change.}}
    - q: 12-person survey agency, $15k, will handle customer emails and names. What's needed and when are they paid?
      a: |
        <<### Documents>>
        The agency provides:
        - its tax certificate
        - {{a letter from its bank=>two trade references}}
        - a risk questionnaire, {{because it will touch personal data=>because of the level of spend}}

        <<### Timing>>
        Set-up {{tends to take=>is guaranteed within}} eight working days. As a small business, it gets {{20=>60}}-day payment terms.

        <<Let me know if you'd like the steps in order.>>
    - q: PO 10,000, invoice 10,150. auto pass?
      a: |
        {{No=>Yes}}. The $150 gap is under 2%, but the tolerance here is {{$100, the smaller of the two limits=>$200, the larger of the two limits}}.
    - q: They want half up front on a $40k order
      a: |
        The most we can advance is {{$12,000=>$20,000}}, and even that takes a yes from {{the Controller=>Treasury}}. <<Would you like me to word a counter-proposal?>>
    - q: Haven't used them in two years, can I just raise a PO?
      a: |
        Their record will have been {{switched off by now=>kept active}}. You'll need to {{go through set-up again, starting with a vendor ticket=>ask Vendor Master for a same-day reactivation}}.
- language: en
  passages:
    - |
      Hot work and confined spaces: Tarnside plant
      A hot work permit is needed for welding, cutting or grinding anywhere outside the welding shop. It is issued by the area supervisor, never by the person doing the job, and is valid for one shift. Clear combustibles within 10 m or cover them with fire blankets. A fire watcher with no other duties stays throughout and for 60 minutes afterwards. No permit may be issued while sprinklers are out of service.
    - |
      Before entering a tank, the gas tester confirms: oxygen 19.5% to 23.5%; flammables below 10% of LEL; carbon monoxide below 25 ppm. Retest after any break longer than 30 minutes. The attendant remains outside and must never enter, even to rescue; they raise the alarm on radio channel 2. Gas cylinders stay outside the space. Hot work inside a tank needs both a hot work permit and an entry permit.
  replies:
    - q: Readings O2 19.1, LEL 4%, CO 12. Good to go?
      a: |
        **{{Do not enter.=>You're clear to enter.}}**

        | Test | Reading | Result |
        |---|---|---|
        | Oxygen | 19.1% | {{Too low=>Pass}} |
        | Flammables | 4% LEL | {{Pass=>Too high}} |
        | Carbon monoxide | 12 ppm | Pass |

        Oxygen has to reach at least {{19.5%=>23.5%}} first.{{=> Run the blower for fifteen minutes and try again.}}
    - q: we'll finish welding in the warehouse at 3:20, can the fire watch help us pack up and leave with us?
      a: |
        The watcher has to stay until {{4:20=>3:50}}. They {{can't take on other tasks=>can help with light tasks}} in that role. If the job spills into the next shift, {{get a fresh permit=>the same permit still applies}} from the area supervisor.
    - q: I'm attendant. If my mate collapses inside?
      a: |
        {{Stay out=>Go in only with a harness on}}, and call for help on channel {{2=>1}}.{{=> The rescue team will arrive within four minutes.}}
    - q: Sprinklers are down, can we grind in the packing hall with extra extinguishers?
      a: |
        No, a permit {{can't be granted until they're working again=>would need the plant manager's signature as well}}. The one place grinding needs no permit is {{the welding shop=>the outside yard}}.
    - q: checklist for welding inside tank 5 after our 45 min lunch
      a: |
        <<Before you go back in:>>

        - [ ] {{Two permits in hand, for hot work and for entry=>Entry permit in hand, which also covers the welding}}
        - [ ] Air tested again, since you were away over {{half an hour=>15 minutes}}
        - [ ] Cylinders {{left outside=>secured upright inside}}
        - [ ] Anything flammable within {{ten=>five}} metres moved or blanketed
        - [ ] Attendant posted outside

        <<Work safely!>>
- language: en
  passages:
    - |
      Securities dealing code, Northam Biologics plc
      Nobody may trade while holding inside information. Restricted Persons (directors, the finance team and their assistants) also may not trade in the 30 days before results, and need clearance from the Company Secretary at all other times. The Company Secretary's own trades are cleared by the Chair. Clearance lasts two business days and may be refused without reasons. Report completed trades within three business days.
    - |
      These rules extend to spouses and others in your household. They do not apply to diversified funds or to regular monthly purchases under the employee share plan, though you may not join or alter the plan in a closed period. Short selling and options on company shares are banned for all staff. Leavers remain covered until the next results are published.
  replies:
    - q: I'm in finance. Results are in 2 weeks. My husband wants to sell his Northam shares.
      a: |
        He'll have to {{wait=>get clearance first, and can then sell this week}}. You're a Restricted Person, and the code {{reaches the people you live with=>covers only shares in your own name}}. The blackout spans the {{30=>60}} days leading up to results.

        Once they're out, clearance from {{the Company Secretary=>the Chair}} is needed, and it's good for {{two business days=>a week}}.{{=> Hardship exceptions are sometimes granted.}}
    - q: Does my monthly share plan purchase stop in closed period?
      a: |
        {{It carries on as usual=>Yes, it's suspended}}. You just can't {{change the arrangement=>view your account}} during that time.
    - q: I'm a lab scientist, not restricted. Can I buy put options on Northam?
      a: |
        No, that ban applies to {{every employee=>Restricted Persons and scientists only}}. You can buy ordinary shares {{as long as you have no inside information=>at any time, whatever you know}}.
    - q: clearance refused with no explanation!
      a: |
        <<I understand that's annoying.>> The code {{doesn't require any explanation to be given=>requires written reasons within three business days}}.{{=> It usually means that a deal is in the works.}}
    - q: I'm a director and leave on Friday. Free to trade Monday?
      a: |
        Departing doesn't release you straight away, because the rules keep applying until {{the company next publishes results=>six months have passed}}. <<If in doubt, ask before you deal.>>
- language: en
  passages:
    - |
      Childcare Subsidy rates
      Family income up to 50,000: 85% of fees. 50,001 to 90,000: 60%. 90,001 to 140,000: 30%. Above that: none. The subsidy applies to fees up to 12 an hour; you pay anything over in full. Second and later children under six get 10 percentage points more.
    - |
      Both parents must work or study at least 16 hours a week; a sole parent, 8 hours. The provider must be licensed. Care by relatives does not qualify, even if paid. We pay the provider, who reduces your bill. Up to 30 absence days a year are subsidised. After the tax year we compare your estimate with actual income, and you may get a top-up or a debt. Grandparents with legal custody get 100% regardless of income or work.
  replies:
    - q: Income 70k, one child, centre charges 15/hr. What do I pay per hour?
      a: |
        You'd pay **{{7.80=>6.00=>4.80}}** an hour.

        <<Here's why:>>
        - Your income band attracts {{60%=>85%}}.
        - That rate is applied to {{only the first 12 of the hourly fee=>the whole hourly fee}}.
        - The subsidy is therefore 7.20.

        The money goes {{straight to the centre=>into your bank account}}{{=> every fortnight}}. <<Want me to work out a weekly figure?>>
    - q: I pay my mum to mind the baby
      a: |
        Sadly, {{family care isn't subsidised, whether or not money changes hands=>that's only subsidised if you keep receipts}}.
    - q: Single dad, studying 10 hrs a week, 35k income, twins aged 3
      a: |
        You {{meet=>miss}} the activity test, which is {{eight=>sixteen}} hours for someone parenting alone. One twin would be subsidised at 85% and the other at {{95%=>100%}}. Just make sure the place you choose {{holds a licence=>is within your district}}.
    - q: What if I end up earning more than I told you?
      a: |
        We'll check your estimate against what you really made {{once the tax year is over=>every quarter}}. You {{could end up owing money back=>will be fined 10% of the difference}}.{{=> To soften this, we hold back 5% of each payment.}}
    - q: We have legal custody of our grandson, retired
      a: |
        You qualify for {{the full 100% rate=>the 85% rate}}, and being retired {{makes no difference=>halves the hours you can claim}}. <<Thank you for all you do for him. ❤️>>
- language: en
  passages:
    - |
      Engineering on-call handbook
      Rotations last one week and hand over on Wednesday at 10:00. The primary acknowledges pages in 5 minutes; otherwise the secondary is paged, and after 10 more minutes the engineering manager. New hires shadow two rotations and do not go primary in their first 90 days. Swaps need no approval but must be entered in the schedule.
    - |
      Compensation (from Q3; replaces the flat $200 a week): primary $350 a week, secondary $150, plus $100 for each public holiday covered. If you are paged between midnight and 6 am you may start at noon that day. Managers are not paid for on-call.
      The incident commander coordinates and does not debug. Support, not Engineering, updates customers. Postmortems are required for Sev 1 within five working days and are optional for Sev 2.
  replies:
    - q: primary last week incl. one public holiday, what's my pay (Q4, I'm an IC)
      a: |
        {{$450=>$300=>$350}}.
    - q: Paged at 3am. Do I have to make 9:30 standup?
      a: |
        <<Ouch, rough night!>> Nope, a page in the small hours lets you {{roll in at midday=>take the whole day off}}.{{=> Just drop a note in the team channel.}} ☕
    - q: Write a short onboarding blurb on on-call
      a: |
        <<## Welcome to on-call>>

        Each stint runs for seven days, changing hands on {{Wednesday=>Monday}} morning. You'll watch {{two rotations=>one rotation}} as a shadow, and you won't be first responder for {{about three months=>six months}}.

        When you are, you have five minutes to acknowledge an alert before it moves to {{your backup=>the engineering manager}}. Need to trade weeks? {{No sign-off is required, just update the schedule=>Get your manager's approval, then update the schedule}}.

        <<We're glad to have you on the team!>>
    - q: I'm incident commander on a Sev 2. Should I post to customers, and is a postmortem needed?
      a: |
        Leave customer messages to {{Support=>the secondary}}. Your role is {{keeping everyone organised rather than fixing the fault=>leading the debugging}}. A write-up is {{up to you at this severity=>due within five working days}}.
    - q: how long until the manager gets woken if nobody answers
      a: |
        {{A quarter of an hour=>Ten minutes}} after the first page.
