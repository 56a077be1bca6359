- language: en
  passages:
    - |
      [sickness_policy.pdf, p. 2] Telephone your supervisor at least one hour before your shift. Texts and messages through colleagues are not accepted. For absences up to five calendar days complete a self-certificate on return; from the sixth day a doctor's note is required. After vomiting or diarrhoea, food handlers must stay away until 48 hours symptom-free.
    - |
      [sickness_policy.pdf, p. 3] Company sick pay per rolling year: under 1 year's service, none; 1 to 3 years, 4 weeks full pay then 4 weeks half; over 3 years, 12 weeks full then 12 half. Three separate absences in six months trigger a review meeting, which is not disciplinary. Pregnancy-related absences are not counted. If you fall ill on holiday you can reclaim the days, but only with a doctor's note, however short the illness.
  replies:
    - q: I work in the kitchen, last threw up Monday 6pm, feel ok now. When can I go back?
      a: |
        The earliest is **{{Wednesday=>Tuesday}} at 6 pm**, assuming nothing comes back. Anyone who works with food needs {{two clear days=>a doctor's clearance}} first (Source: sickness_policy.pdf). Let your supervisor know {{with a phone call=>by text}}, no later than an hour before you're due in.{{=> Drink plenty of fluids to replace what you've lost.}} <<Feel better!>>
    - q: 2 years service, off 10 weeks for surgery, no other sickness. pay?
      a: |
        <<Here's how company sick pay would break down:>>

        | Weeks | Company sick pay |
        |---|---|
        | 1–4 | Normal wages |
        | 5–8 | {{50%=>100%}} |
        | 9–10 | {{Nothing=>50%}} |

        For an absence this long, you'll have to provide {{a note from your doctor=>only a self-certificate}}.
    - q: Off three times since March, two were morning sickness. Am I in trouble?
      a: |
        {{No, just one of those goes on your tally=>All three go on your tally}}, as anything tied to pregnancy is {{set aside=>counted at half}}. Even when someone does reach three in six months, the meeting {{isn't a disciplinary matter=>results in a first warning}}. <<Please don't worry, and take care of yourself.>>
    - q: Had flu for 2 days of my vacation. Self cert to get them back?
      a: |
        {{Self-certifying won't do here=>Self-certifying is fine, as it's under five days}}. You can recover the days {{if a doctor confirms the illness=>if you apply within a week}}.
    - q: can my friend tell the boss for me
      a: |
        {{No=>Yes}}.
- language: en
  passages:
    - |
      Master Services Agreement, clause 10 (Liability)
      10.1 Each party's total liability is capped at 150% of fees paid in the preceding twelve months.
      10.2 For data protection breaches the cap is instead the greater of €1,000,000 and 300% of those fees.
      10.3 Nothing limits liability for fraud, death or personal injury.
      10.4 Neither party is liable for lost profits or indirect loss.
    - |
      Clause 11 (Indemnity). The Provider shall defend the Client against third-party claims that the Deliverables infringe intellectual property, provided the Client gives notice within 20 days and makes no admission. The indemnity does not cover modifications made by the Client. The Provider controls the defence. The Provider may, at its option, obtain a licence, replace the item or refund its price.
      Clause 17. Disputes go first to senior executives for 30 days, then to mediation, then to arbitration in Vienna. Either party may seek an injunction in court at any time.
  replies:
    - q: We paid €200k in the last year. What are the caps?
      a: |
        <<Based on clause 10, there are three levels:>>

        1. **Ordinary claims:** {{€300,000=>€200,000}}.
        2. **Data protection failures:** {{€1 million, because it's higher than triple your fees=>€600,000, which is triple your fees}}.
        3. **Fraud, death or bodily harm:** {{no ceiling=>€5 million}}.

        **Key takeaway:** the limits {{apply to both sides=>protect only the Provider}}, and profits you miss out on {{can't be recovered=>are recoverable up to the cap}}.

        <<Let me know if you'd like suggested redlines.>>
    - q: We're the client and got sued for patent infringement over code we altered ourselves
      a: |
        If the claim stems from your own changes, the Provider {{has no duty to step in=>must still defend you}}. For anything it delivered unaltered, protection depends on telling it within {{20=>30}} days and {{not conceding fault=>paying the first €10,000}}. In that event {{the Provider=>your own counsel}} would run the case.
    - q: Can we insist on a refund for an infringing deliverable?
      a: |
        {{No, the remedy is for the Provider to pick=>Yes, the remedy is for the Client to pick}}. A refund is one of {{three=>two}} possibilities.
    - q: can we go straight to court
      a: |
        {{Only to get an injunction=>Yes, for any claim}}. Everything else follows this ladder:

        - A month of talks between top managers
        - Mediation{{=>, with costs shared equally}}
        - Arbitration, held in {{Vienna=>Geneva}}
    - q: Is this contract fair?
      a: |
        <<That's a judgement I can't make from two excerpts.>> I can point out that the infringement indemnity in clause 11 runs {{from the Provider to the Client=>from the Client to the Provider}}.{{=> A 150% cap is standard for this industry.}} <<A commercial lawyer could review the full text.>>
- language: en
  passages:
    - |
      Steadfast Income Protection: key facts
      We pay 65% of your pre-tax earnings, up to £4,000 a month, once you have been unable to work for your chosen deferred period (4, 13 or 26 weeks). For the first 24 months, incapacity means being unable to do your own job; afterwards, any job you are suited to. Payments stop at recovery or at age 67. Continuing sick pay from an employer is deducted; state benefits and savings are not.
    - |
      You need not pay premiums while we are paying you. If the same illness returns within six months of going back to work, no new deferred period applies. Unemployment is not covered. Tell us if you move abroad; you need not tell us if you change job or start smoking. If you miss a premium, cover continues for 35 days. The policy has no cash-in value.
  replies:
    - q: I earn £84,000 a year. Monthly benefit?
      a: |
        You'd receive {{£4,000=>£4,550}} a month. The percentage formula gives £4,550, which is {{above the policy's ceiling=>within the policy's ceiling}}. Any {{sick pay your employer keeps paying=>state benefits you receive}} would be subtracted.{{=> The payments are free of income tax.}}
    - q: Back at work 4 months and my back has gone again, same problem. Another 13 week wait?
      a: |
        <<I'm sorry it's flared up.>> {{No, you skip the wait this time=>Yes, the deferred period starts again}}, because the relapse came {{inside half a year=>more than three months after your return}}. And while the claim is being paid, {{your premiums are on hold=>your premiums are halved}}.
    - q: Do I need to tell you I took up smoking and became a roofer
      a: |
        {{Neither change has to be reported=>Only the job change has to be reported}}. We do need to hear from you if you {{go to live in another country=>get married}}.
    - q: Will it pay until I retire if I can't be a surgeon any more?
      a: |
        It depends on what other work you could do.

        For two years, the question is simply whether you can {{work as a surgeon=>do any job at all}}. After that, the test {{gets tougher and looks at any suitable occupation=>stays the same}}. At the latest, the money ends when you turn {{67=>65}}.{{=> Steadfast will fund retraining if you need it.}}
    - q: If I cancel after 10 yrs without claiming what do I get back
      a: |
        {{Nothing=>A tenth of your premiums}}.
- language: en
  passages:
    - |
      Ward guideline: falls
      Assess every patient aged 65 or over within six hours of admission, and younger patients if they have fallen in the past year. Reassess weekly and after any transfer. The registered nurse completes the assessment; healthcare assistants may record lying and standing blood pressure. Bed rails must not be used for confused patients who are mobile.
    - |
      After a fall, check for injury before moving the patient. If a hip fracture is suspected, use the flat-lifting kit, never a sling hoist. For head injury or any unwitnessed fall do neurological observations every 30 minutes for two hours, then hourly for four. A doctor reviews within 30 minutes if the patient is injured or on anticoagulants; otherwise within 12 hours. Inform next of kin, with the patient's consent. File an incident report before the shift ends.
  replies:
    - q: Found a patient on the floor, nobody saw it, no obvious injury, on anticoagulants.
      a: |
        <<**Immediate actions**>>

        1. Look for injuries {{while they're still where they fell=>once they're back in bed}}.
        2. Get a doctor there within {{half an hour, given the blood thinners=>12 hours, as there's no injury}}.
        3. Start neuro obs, which run for {{six=>four}} hours in total.
        {{=>4. Withhold the next anticoagulant dose.}}

        <<**Afterwards**>>

        - Contact the family {{if the patient agrees=>regardless of the patient's wishes}}.
        - Write up the incident {{before you go off duty=>within 48 hours}}.
    - q: I'm an HCA, can I do the falls assessment?
      a: |
        {{That has to be done by a registered nurse=>Yes, if a nurse countersigns it}}. You can contribute by taking {{blood pressure lying down and standing up=>the medication history}}.
    - q: 52yo admitted, fell at home 3 months ago. assess?
      a: |
        Yes. Although they're under 65, {{a fall in the last twelve months brings them into scope=>all adults are assessed}}. Repeat it {{every seven days=>daily}} and whenever they're transferred.
    - q: confused man keeps getting up and wandering, rails?
      a: |
        {{No, the guideline forbids rails for someone like him=>Yes, the guideline recommends rails for someone like him}}{{=>, as he could climb over them and fall further}}. <<It doesn't suggest an alternative, so please ask the nurse in charge.>>
    - q: possible broken hip - hoist?
      a: |
        {{Use the flat-lifting kit instead of a sling=>Use the sling hoist with two staff}}.
- language: en
  passages:
    - |
      Visiting Calvera: entry rules
      Group A nationals need no visa for stays up to 60 days but must get an electronic travel permit (ETP, 12 dollars, valid two years) at least 72 hours before departure. Group B nationals need a visitor visa (85 dollars, single entry, 30 days). Group B nationals who hold a residence card from a Group A country may use the ETP instead. Children need their own ETP or visa; under-12s pay no fee.
    - |
      Passports must be valid six months beyond the date of departure from Calvera. Visitors may attend meetings and conferences but may not take paid work. Airside transit under 24 hours requires no documents beyond a passport. An ETP is tied to the passport and ends when that is replaced. Neither an ETP nor a visa guarantees entry; the border officer decides. Overstay fine: 25 dollars a day.
  replies:
    - q: Group A family, two adults, kids 14 and 8. What do we need and what's the cost?
      a: |
        <<How exciting! 🌍>> {{All four of you need=>Only the adults need}} an electronic travel permit. The bill comes to **{{$36=>$48=>$24}}**, since your youngest goes free.

        <<**Before you fly:**>>
        - Have the permits sorted {{three days=>one day}} ahead at the latest.
        - Check that each passport has half a year left {{after you leave=>after you arrive in}} Calvera.
        {{=>- Print your return tickets and hotel booking.}}

        You can stay for up to {{60=>30}} days.
    - q: I'm Group B but have a residence card in a Group A country
      a: |
        Then {{the ETP is open to you=>you still need the visitor visa}}, which is {{$73 cheaper than=>the same price as}} a visa.
    - q: got a new passport, ETP from last year still good?
      a: |
        {{No, it died with your old passport=>Yes, it's valid for two years}}.{{=> You can transfer it online for free.}}
    - q: So with the visa I'm definitely getting in? Going to a conference.
      a: |
        {{Not for certain, as the final word lies with the officer at the border=>Yes, a visa guarantees entry}}. Conferences are {{an allowed activity=>allowed only with an invitation letter}}, but earning money from work there is not. <<Have a good trip!>>
    - q: 9 hour layover, staying in the terminal airside
      a: |
        Your passport {{is all you need=>and an ETP are both needed}}.
- language: en
  passages:
    - |
      Riverside High family handbook: attendance
      Report absences to the front office by 9:00 am. Illness, religious observance, court dates and up to three college visits (juniors and seniors only) are excused. Family vacations are unexcused. Three tardies equal one unexcused absence. At five unexcused absences the counselor calls home; at ten the principal may withhold course credit. Students get one make-up day for each excused day. Athletes must attend at least half the day to play that evening.
    - |
      Phones (revised August; replaces the lunchtime allowance in last year's handbook): phones stay in lockers from first bell to last bell. Students with a documented medical need are exempt. First offense: the student collects the phone at dismissal. Second: a parent collects it. All medicine is kept by the nurse, except inhalers and epinephrine pens, which students may carry with a doctor's form.
  replies:
    - q: We're taking our sophomore to tour a college on Friday. Excused?
      a: |
        {{Unfortunately not=>Yes, up to three visits are}}. Campus tours are excused only in {{the last two years of high school=>senior year}}. You should still let the {{front office=>counselor}} know by nine that morning.
    - q: My son has 3 unexcused days and 6 tardies. What happens
      a: |
        Those late arrivals convert to {{two=>three}} more absences, putting him at {{five=>six}}. You can expect {{a phone call from the counselor=>a letter from the principal}}.{{=> He'll also be assigned Saturday detention.}} If he gets to ten, he {{could=>will}} lose credit for his classes.

        <<Would you like help writing to the school?>>
    - q: can i use my phone at lunch
      a: |
        {{Not anymore=>Yes, lunchtime use is allowed}}! It has to stay {{in your locker=>switched off in your bag}} all school day unless you have a medical reason on file. Get caught twice and {{a parent has to come get it=>you lose it for a week}}.
    - q: Draft a note to parents about medicines
      a: |
        <<Dear Families,>>

        <<We hope the year is off to a great start.>>

        Please remember that medication is held by {{the school nurse=>the front office}}{{=> and must arrive in its original packaging}}. The only exceptions are inhalers and {{epinephrine pens=>over-the-counter painkillers}}. For your child to keep one of these on hand, we need {{a form from their doctor=>a signed note from you}}.

        <<Thank you for your partnership.>>

        <<Warmly,>>
        <<Riverside High>>
    - q: out sick 4 days, how long for homework
      a: |
        {{Four days=>One day=>Eight days}}.
- language: en
  passages:
    - |
      Subcontract conditions: payment and variations
      The Subcontractor submits an application by the 25th of each month. The Quantity Surveyor values it within 7 days, and the Contractor pays within 30 days of the application. Retention of 5% is withheld; half is released at practical completion and the rest after the 12-month defects period. Materials off site are not paid for unless a vesting certificate is supplied.
    - |
      Only the Project Manager may instruct a variation, in writing. Verbal instructions from site staff carry no entitlement to payment. Delay must be notified within 10 days of the event, failing which the claim is lost. Exceptional weather gives extra time but no money; late drawings give both. Delay damages are £600 a day, capped at 10% of the subcontract sum. The Subcontractor may suspend for non-payment on 7 days' notice.
  replies:
    - q: Job's worth £120k. How much retention and when do we see it?
      a: |
        A total of {{£6,000=>£12,000}} is held back. You'd get {{£3,000=>all of it}} when the works reach practical completion. The remainder follows {{once the year-long defects period is over=>30 days later}}{{=>, with interest}}.
    - q: Foreman told us to add two extra doors. Will we be paid?
      a: |
        **{{Not on his word alone.=>Yes, at your usual rates.}}** Extra work counts only when it's ordered {{in writing by the Project Manager=>in writing by the Quantity Surveyor}}.{{=> If you confirm it by email and hear nothing for a week, it's deemed approved.}} <<Shall I draft a request for you?>>
    - q: Lost a week to freak storms and another to late drawings
      a: |
        The two events are treated differently:

        | Cause | More time? | More money? |
        |---|---|---|
        | Extreme weather | Yes | {{No=>Yes}} |
        | Drawings issued late | {{Yes=>No}} | Yes |

        ⚠️ Give notice of each within {{ten=>seven}} days, or {{you forfeit the claim=>the claim is reduced by half}}.
    - q: 30 days late on a £120k subcontract, damages?
      a: |
        {{£12,000=>£18,000}}. The daily rate would add up to £18,000, {{but the total can't exceed a tenth of the contract price=>and no cap applies}}.
    - q: They haven't paid in 45 days since our application. Can we down tools tomorrow?
      a: |
        Payment is {{15 days overdue=>not yet due}}. You're entitled to stop work, {{but only after a week's warning=>with no warning at all}}.
- language: en
  passages:
    - |
      Speak Up policy
      Employees, contractors and suppliers may raise concerns about fraud, bribery or safety via the hotline, run by an outside firm, Clearline. Reports may be anonymous. You need a reasonable belief, not proof. Personal grievances such as pay disputes go to HR instead. We acknowledge reports in 7 days and give feedback within three months, though we may be unable to share what action was taken against an individual.
    - |
      Internal Audit investigates. Concerns about an executive or about Internal Audit go to the Chair of the Audit Committee. Do not investigate yourself. Retaliation is a dismissible offence. A mistaken report made honestly carries no penalty; a knowingly false one may lead to discipline. Nothing here prevents you from going to a regulator, and you need not tell us first.
  replies:
    - q: I think our CFO is faking invoices but I can't prove it. What if I'm wrong?
      a: |
        <<It takes courage to raise something like this.>>

        **{{You don't need evidence.=>You need documentary evidence first.}}** Having sensible grounds for your suspicion is enough, and an honest error {{won't be punished=>may lead to discipline}}.

        **Who would look at it:** since it involves a top executive, it goes to {{the head of the Audit Committee=>Internal Audit}}.

        **What to avoid:** {{digging into it on your own=>speaking to a regulator}}.

        You can leave your name off the report if you wish.{{=> You'll be given a PIN to check on progress.}}
    - q: my overtime was underpaid, hotline?
      a: |
        That's one for {{HR=>Clearline}}, as it's {{a personal pay issue=>classed as fraud}}.
    - q: Will I find out if he got fired?
      a: |
        {{Not necessarily=>Yes, always}}. You'll get confirmation of your report within {{a week=>a day}} and an update inside three months. Information about steps taken against a particular person {{might be withheld=>is included in that update}}.
    - q: I'm a supplier. Who picks up the phone, your staff?
      a: |
        The line is operated by {{an independent company called Clearline=>our Internal Audit team}}{{=> around the clock}}. Suppliers are {{welcome to use it=>asked to go through their buyer instead}}.
    - q: Must I report internally before the regulator?
      a: |
        {{No=>Yes}}.
- language: en
  passages:
    - |
      Sales tax guide for small businesses, Province of Ardel
      Register within 30 days once taxable sales exceed 60,000 in any rolling twelve months. Voluntary registration is possible below that. The standard rate is 15%. Books and children's clothing are zero-rated and count toward the threshold. Residential rent and medical care are exempt and do not count.
    - |
      Returns are quarterly, due one month after the quarter ends, even if there were no sales. Businesses under 150,000 turnover may opt to file annually. You can reclaim tax on business purchases if you hold a tax invoice, but never on client entertainment. For cars with any private use, only half may be reclaimed. Errors under 2,000 can be fixed on the next return; larger errors need form ST-9.
    - |
      Budget bulletin: from 1 July 2026 the registration threshold is 75,000. Rates are unchanged.
  replies:
    - q: It's October 2026. Last 12 months I had 50k consulting, 18k book sales, 20k rent from a flat. Register?
      a: |
        <<Let me work through the figures.>>

        - Consulting: 50,000, included
        - Books: 18,000, {{included even though the rate is zero=>excluded because the rate is zero}}
        - Rent from the flat: {{left out=>included}}

        Your relevant sales are {{68,000=>88,000}}. Since July the line has been drawn at {{75,000=>60,000}}, so you aren't obliged to sign up yet. You {{could still choose to=>aren't allowed to until you cross it}}.
    - q: no sales this quarter, skip the return?
      a: |
        {{You have to file anyway=>Yes, you can skip it}}, within {{a month=>two months}} of the quarter closing.{{=> A missed nil return costs 100.}}
    - q: Paid 3,000 tax on a car I also use on weekends and 90 tax on a client dinner
      a: |
        You can recover {{1,500=>1,590=>3,000}} in total, provided you have the tax invoice. Personal driving {{cuts the car claim in half=>makes no difference to the car claim}}, and wining and dining customers {{never qualifies=>qualifies with a receipt}}.
    - q: found a 2,600 mistake
      a: |
        That's {{too big to roll into your next return=>small enough to fix on your next return}}. Use form {{ST-9=>ST-2}}. <<An accountant can help if you're unsure how to complete it.>>
    - q: Did the budget raise the rate?
      a: |
        No, it's still {{15%=>12%}}. The budget {{lifted=>lowered}} the registration threshold by 15,000{{=> to ease the burden on start-ups}}.
- language: en
  passages:
    - |
      Forklift operating rules, Dunmore distribution centre
      Operators must be 18 or over and hold a site authorisation, renewed every three years. A certificate from a previous employer is not enough on its own; a half-day site assessment is required. Complete the checklist before each shift. Faulty brakes, horn or steering: remove the key and tag out. A broken work light may be reported and the truck used in daylight.
    - |
      Speed: 8 km/h indoors, 12 in the yard, 5 at dock doors. Travel with forks 15 cm off the floor. On ramps keep the load uphill. If the load blocks your view, reverse. No passengers. Pedestrians always have priority.
      Rated capacity, model FT25: 2,500 kg up to 3 m lift; 2,100 kg up to 4.5 m; 1,600 kg up to 6 m. A clamp attachment reduces each figure by 300 kg.
  replies:
    - q: 1,900kg to a 4m rack with the clamp on the FT25?
      a: |
        {{No, that's 100 kg too heavy=>Yes, with 200 kg to spare}}. At that height the truck is good for {{2,100=>2,500}} kg, and the clamp brings it down to 1,800. Without the attachment, the load {{would be within the rating=>would still be over the rating}}.
    - q: I've got a ticket from my last job. Can I drive today?
      a: |
        {{Only after you've been assessed and authorised here=>Yes, your old certificate is enough}}. The assessment takes {{half a day=>two days}}{{=> and includes a written quiz}}. Your authorisation then lasts {{three years=>a year}}.
    - q: horn's dead but everything else works
      a: |
        {{Take the truck out of service=>Report it and carry on in daylight}}. Pull the key and put a tag on it.{{=> Maintenance keeps spare trucks in bay 2.}}
    - q: Quick driving rules refresher
      a: |
        <<Certainly! Here are the main points.>>

        <<#### Speed>>
        - Inside: {{8=>12}} km/h
        - Around the dock doors: {{slowest of all, at 5 km/h=>same as indoors}}

        <<#### Handling>>
        - Carry the forks {{low, 15 cm up=>at knee height}}.
        - On a slope, the load faces {{the top=>the bottom}}.
        - Can't see past it? {{Drive backwards=>Lean out to the side}}.

        Above all, {{people on foot go first=>loaded trucks have priority}}, and nobody rides along. <<Stay safe!>>
    - q: Can our 17 year old apprentice drive if supervised?
      a: |
        The rules set a minimum age of {{18=>21}}{{=>, though supervised trainees are exempt}}.
- language: en
  passages:
    - |
      First Key shared ownership
      Buy between 25% and 75% of a home and pay rent of 3% a year on the share you do not own. Household income must be under £70,000. You must not own another property at completion. The minimum deposit is 5% of your share. Serving military personnel get priority. You pay the full service charge and all internal repairs whatever your share.
    - |
      After one year you may buy further shares in steps of at least 10%, at the market value on that date; you pay for the valuation. In designated rural villages ownership is capped at 80%; elsewhere you may reach 100%. When you sell, First Key has eight weeks to find a buyer before you may use an estate agent. Subletting the whole home is forbidden, but you may take a lodger.
  replies:
    - q: 40% of a £250,000 flat. Deposit and rent?
      a: |
        <<Here are the numbers:>>

        - **Your share:** £100,000
        - **Smallest deposit:** {{£5,000=>£12,500}}
        - **Rent:** {{£375=>£250=>£625}} a month, charged on the £150,000 you don't own

        Do budget for the service charge too, because you pay {{all of it=>40% of it}}.{{=> The rent rises each April in line with inflation.}}
    - q: I earn 42k and my partner 31k
      a: |
        Together you're {{£3,000 over=>just under}} the limit, which applies to {{the household as a whole=>each applicant separately}}. <<I'm sorry if that's not the answer you hoped for.>>
    - q: Can I buy the rest later at today's price?
      a: |
        {{No, extra shares cost whatever the home is worth at the time=>Yes, the price is fixed at purchase}}. You can begin after twelve months, adding {{a tenth or more=>as little as 1%}} each time. The valuation is {{at your expense=>paid for by First Key}}. Full ownership is possible {{except in certain rural villages=>everywhere}}.
    - q: rent out spare room?
      a: |
        {{Yes, lodgers are fine=>No, lodgers are forbidden}}{{=> once you own 50%}}.
    - q: how does selling work
      a: |
        First Key gets {{roughly two months=>six months}} to line up a purchaser. If it doesn't, you {{can go to an estate agent=>can require it to buy your share back}}. <<The passages don't mention any selling fees.>>
