- language: en
  passages:
    - |
      Performance and pay cycle
      Self-reviews are due 10 November. Managers propose ratings, and the calibration committee finalises them. Employees who joined after 1 October are not rated and receive no bonus for that year; others who joined during the year are pro-rated by full months worked. Target bonus: levels 1-3, 8% of salary; levels 4-5, 15%. Multipliers: Developing 0.5; Strong 1.0; Outstanding 1.5.
    - |
      Bonuses are discretionary and paid in March to those employed and not serving notice on the payment date. Parental leave does not reduce the bonus. Promotion needs at least 12 months in level and a sponsor outside your team; an Outstanding rating does not guarantee it. There is no forced distribution. Peer feedback is shared with you without names.
  replies:
    - q: L4, 100k, Outstanding, full year. Bonus?
      a: |
        The formula gives **{{22,500=>15,000=>12,000}}**. Your level has a 15% target, and the top rating {{adds half as much again=>doubles it}}.

        Just note that the payout is {{at the company's discretion=>contractually guaranteed}}. It arrives in {{March=>December}}, and you'd miss it if you {{were working out your notice by then=>had taken parental leave}}.

        <<Congrats on the rating! 🌟>>
    - q: started 20 october, do i need to worry about ratings
      a: |
        {{Not this year, as you joined too late to be rated=>Yes, everyone is rated}}. The flip side is {{no bonus for the year=>a bonus pro-rated to two months}}.
    - q: My boss says only 10% can be Outstanding and that his rating is final
      a: |
        Neither point matches the policy. It says there are {{no quotas for ratings=>quotas of 20% for Outstanding}}. A manager only puts a rating forward, and the last word belongs to {{the calibration committee=>the head of HR}}.{{=> You can appeal within two weeks of hearing the result.}}
    - q: What do I need for promo?
      a: |
        <<Two things are required:>>
        1. {{A year=>Two years}} or more at your current level
        2. A backer from {{a different team=>your own team}}

        Top marks {{won't by themselves secure it=>make it automatic}}.
    - q: will I see who wrote my peer feedback
      a: |
        You'll see {{the comments but not the authors=>both the comments and the names}}.
- language: en
  passages:
    - |
      Franchise agreement digest: Crumb & Kettle cafés
      Initial fee $30,000. Royalty 6% of gross sales and marketing levy 2%, both monthly. The royalty, but not the levy, is waived for the first three months. Coffee must be bought from the Franchisor; milk and produce may be sourced locally. The Franchisor may recommend prices but the Franchisee sets them. The Franchisor provides initial training, and the Franchisee bears travel costs.
    - |
      The Franchisor will not open another café within 2 km, except in airports and railway stations. The term is ten years, renewable once for five if the premises are refitted. On a proposed sale the Franchisor has 30 days to match the offer. The transfer fee of $8,000 is not charged on transfers to a spouse or child. Three failed audits in 24 months entitle the Franchisor to terminate.
  replies:
    - q: Sales 50k a month. What do I pay in month 2 vs month 5?
      a: |
        In month two you'd pay {{$1,000=>nothing}}, because {{the marketing levy is due from the start=>both charges are waived at first}}. By month five the royalty has kicked in, bringing it to {{$4,000=>$3,000}}.

        <<Would a full first-year projection be useful?>>
    - q: They're opening in the train station 800m from me! Breach?
      a: |
        <<I can see why you're upset.>> It {{doesn't appear to be=>clearly is}} a breach. Your 2 km protected zone has carve-outs for {{stations and airports=>stations and shopping centres}}.{{=> You do have first refusal on running the new site.}}
    - q: How much freedom do I really have?
      a: |
        <<**Your call**>>
        - {{What you charge customers=>Your opening hours}}
        - Where you get {{dairy and fresh produce=>coffee and milk}}

        <<**Not your call**>>
        - Your coffee supplier

        In summary, head office can {{suggest=>dictate}} prices, and it can end the deal if you flunk {{three audits in two years=>a single audit}}.
    - q: handing it to my daughter, fee?
      a: |
        {{None=>$8,000=>$4,000}}.
    - q: longest I can run it under this agreement?
      a: |
        {{Fifteen=>Twenty}} years, and the last five depend on {{refurbishing the café=>paying the initial fee again}}.
- language: en
  passages:
    - |
      Injured at work? Workers' compensation in brief
      Tell your employer within 30 days. The employer must notify its insurer within 5 days. The insurer accepts or denies within 21 days. Fault does not matter, but injuries caused by intoxication or on the ordinary commute are excluded. Travel between job sites is covered. Independent contractors are not covered.
    - |
      Medical care is paid in full. For the first 28 days the employer chooses the doctor; afterwards you may choose. Wage benefits are two-thirds of average weekly pay, up to $1,000. The first three days are unpaid unless you are off for more than 14 days. If you refuse light duty that your doctor has approved, wage benefits may stop. There is no payment for pain and suffering. It is unlawful to dismiss you for claiming.
  replies:
    - q: I slipped because I wasn't looking, my own fault. I earn 1,200/wk and will be out 5 weeks.
      a: |
        <<I'm sorry you're hurt.>> Being careless {{doesn't disqualify you=>reduces your benefit by a third}}.

        You should receive about **{{$800=>$1,000}} a week**. Because you'll be away for over a fortnight, {{even the opening three days get paid=>the first three days are unpaid}}. Treatment {{costs you nothing=>is paid at two-thirds}}.

        **Next step:** let {{your employer=>the insurer}} know within 30 days.{{=> Take photos of the spot where you fell.}}
    - q: crashed driving from one client site to another
      a: |
        {{That kind of journey is covered=>That counts as commuting and is excluded}}, assuming you're an employee and weren't intoxicated.
    - q: Can I see my own doctor? It's day 10.
      a: |
        The choice is {{your employer's for another 18 days=>yours from day one=>the insurer's for another 18 days}}.
    - q: Boss offered desk work, doc okayed it, I'd rather stay home. Also can they fire me for claiming?
      a: |
        Turning it down {{puts your wage payments at risk=>automatically ends your medical cover}}. Sacking someone for making a claim is {{against the law=>allowed during probation}}{{=> and carries a $25,000 fine}}.

        <<For advice on your own situation, consider talking to an attorney.>>
    - q: anything for the pain I went through?
      a: |
        I'm sorry, but the scheme {{doesn't compensate for that=>caps that at $1,000}}.
- language: en
  passages:
    - |
      Pyrexol oral suspension for children
      Infant strength contains 120 mg in 5 ml. Six Plus contains 250 mg in 5 ml.
      3-5 months: 2.5 ml Infant. 6-23 months: 5 ml Infant. 2-3 years: 7.5 ml Infant. 4-5 years: 10 ml Infant. 6-7 years: 5 ml Six Plus. 8-9 years: 7.5 ml Six Plus.
      Leave at least 4 hours between doses. No more than 4 doses in 24 hours. Do not use for over 3 days without medical advice. Under 3 months: only if a doctor tells you to.
    - |
      Shake well and use the syringe supplied, not a kitchen spoon. Do not give with other products containing the same ingredient. If too much is given, get medical help at once even if the child seems well, because of the risk of delayed liver damage. Store below 25°C; do not refrigerate. Use within six months of opening. Sugar free. Contains sorbitol, which may have a mild laxative effect.
  replies:
    - q: 18 month old, how much
      a: |
        Give **{{5 ml=>7.5 ml=>2.5 ml}} of the {{Infant=>Six Plus}} version**. Measure it with {{the syringe from the pack=>a teaspoon}} after a good shake. You can repeat it after {{four=>two}} hours, up to four times in a day.{{=> Mixing it into milk can make it easier to give.}}

        <<Hope your little one feels better soon. 💛>>
    - q: I gave my 4yo 10ml of Six Plus by mistake. She seems fine
      a: |
        **{{Get medical help right now=>Watch her for the next four hours}}, even though she looks well.** She's had {{500 mg, about double=>250 mg, just over}} the dose for her age. Harm to the {{liver=>kidneys}} can show up later.{{=> Don't try to make her sick.}}
    - q: doses at 6am 10am 2pm 6pm. another at 10pm?
      a: |
        {{No, that would be a fifth in 24 hours=>Yes, four hours will have passed}}. The next can be given at {{6 am=>2 am}}.
    - q: Opened it 8 months ago, kept in the fridge
      a: |
        {{Don't use it=>It's still fine to use}}, as an open bottle lasts {{half a year=>a year}}. For next time, it {{shouldn't go in=>is best kept in}} the fridge.
    - q: Can it cause runny poo?
      a: |
        It {{can=>always does}}, because of the {{sorbitol=>sugar}} in it. <<Check with a pharmacist if you're concerned.>>
- language: en
  passages:
    - |
      Research Office: managing your Meridian Foundation grant
      The principal investigator (PI) may move up to 10% of a budget line to another without permission. Larger transfers, and any transfer out of student stipends, need the Foundation's approval. Overheads are 20% of direct costs, excluding equipment. Equipment may not be bought in the final six months. Alcohol and visa fines are ineligible; open-access fees are eligible.
    - |
      The PI writes the annual scientific report. The Research Office submits the financial report and is the only body that may sign agreements. One no-cost extension of up to 12 months may be requested at least 60 days before the end date; unspent money alone is not a justification. Leftover funds above €500 are returned. Papers must be open access within six months of publication.
  replies:
    - q: Direct costs 300k of which 50k equipment. Overhead?
      a: |
        {{€50,000=>€60,000}}, since the kit {{is taken out before the 20% is applied=>is included in the base}}.
    - q: Want to move 2% of the stipend line to travel
      a: |
        Small as it is, that {{has to be cleared by the funder=>needs no permission}}. Stipend money is {{the exception to=>covered by}} the usual 10% leeway.{{=> Requests are normally answered in three weeks.}}
    - q: Grant ends in 4 months and I have lots left. Buy a microscope or extend?
      a: |
        Both options have a catch.

        **Microscope:** {{Ruled out, because you're already in the last half-year=>Allowed until the final three months}}.

        **Extension:** You can ask for up to a year more, and you have {{about two months=>about four months}} left to do it. You'll need {{a better reason than having cash left over=>only to show that money is unspent}}.

        Otherwise, leftover funds over {{€500=>€5,000}} go back to the Foundation. <<Shall I help outline a justification?>>
    - q: I'm the PI. Can I sign the collaboration agreement?
      a: |
        No, signing is reserved for {{the Research Office=>your head of department}}. Your own duty is the yearly {{account of the science=>financial report}}.
    - q: can i charge the journal's OA fee and wine for the launch
      a: |
        Journal fee {{yes=>no}}, wine {{no=>yes, up to €500}}.
- language: en
  passages:
    - |
      Eviction for rent arrears: the steps in Belmark
      1. The landlord serves a 14-day written notice. If the tenant pays in full in that time, the notice is cancelled; this right can be used twice in twelve months. 2. The landlord applies to the Tenancy Tribunal. 3. After a hearing the Tribunal may order possession or a payment plan. 4. Only a court bailiff may remove a tenant.
    - |
      Changing locks or cutting utilities is an offence with fines up to 15,000. Removals are not carried out from 1 December to the end of February where a child under 12 lives in the home, though rent continues to accrue. Tenants may not withhold rent over repairs but may ask the Tribunal to hold it in escrow. Lodgers who share a kitchen with the owner are outside these rules and need only reasonable notice.
  replies:
    - q: Got a 14 day notice, first time ever. Do I have to be out in two weeks?
      a: |
        <<Take a breath.>> **{{No, the notice is only the first stage.=>Yes, unless you appeal.}}**

        Clear {{everything you owe=>at least half of what you owe}} within the fortnight and it falls away. If you can't, your landlord has to go to the Tenancy Tribunal, which {{might let you pay in instalments=>will always offer a payment plan first}}. Nobody but {{a court bailiff=>the police}} can actually put you out.{{=> The whole process takes at least three months.}}

        <<A local housing adviser may be able to help.>>
    - q: I'm the landlord and have the possession order. Can I change the locks myself?
      a: |
        {{No, that's an offence=>Yes, once you have the order}}, and the fine can reach {{15,000=>1,500}}.
    - q: It's January, I have a 7 year old, order was granted
      a: |
        With a child that age at home, you can't be removed before {{March=>April}}. The rent {{keeps adding up=>is frozen}} in the meantime.
    - q: boiler's been broken for weeks so I'm stopping rent
      a: |
        <<That sounds miserable.>> Simply not paying {{isn't allowed=>is allowed after 14 days}}. What you can do is apply to have the money {{held by the Tribunal=>spent on your own repairer}}.
    - q: I rent a room and share the kitchen with the owner. Same protections?
      a: |
        {{No, you're just entitled to reasonable warning=>Yes, the same four steps apply}}{{=>, which normally means 28 days}}.
- language: en
  passages:
    - |
      CNC lathe TL-400 maintenance chart
      Every shift (operator): check way oil, clear chips, check chuck pressure 25-30 bar.
      Weekly (operator): test coolant concentration, 6-8% for steel, 8-10% for aluminium.
      Every 500 hours (maintenance): replace hydraulic filter.
      Every 2,000 hours (maintenance): change hydraulic oil, ISO 32.
      Yearly (manufacturer's engineer): geometry check.
      Never use compressed air to clear chips. Replace the encoder battery with power ON or home positions will be lost.
    - |
      Service bulletin SB-17 (overrides the chart): on serial numbers 4100 and above, replace the hydraulic filter every 1,000 hours and use ISO 46 oil. Earlier machines are unchanged.
    - |
      Alarms: E21 low way oil, the current cycle finishes; E34 chuck pressure low, immediate stop; E50 encoder battery low, replace within 7 days.
  replies:
    - q: serial 4275, filter interval and oil?
      a: |
        Swap the filter every {{1,000=>500}} running hours and fill with {{ISO 46=>ISO 32}}. Your machine falls under bulletin SB-17, which takes precedence over the chart. The oil change itself {{stays at 2,000 hours=>moves to 4,000 hours}}.
    - q: E50 showing. Shut down and swap the battery?
      a: |
        {{Leave the machine switched on while you change it=>Yes, power off first}}, or {{it will forget its home positions=>you risk an electric shock}}. You have {{a week=>until the end of the shift}} to get it done.{{=> It takes two lithium AA cells.}}
    - q: What's on me as operator?
      a: |
        <<**Each shift**>>
        - Look at the way oil level
        - Remove swarf, {{without using an air line=>using compressed air}}
        - Confirm the chuck reads {{25 to 30=>20 to 25}} bar

        <<**Once a week**>>
        - Measure the coolant mix
        {{=>- Grease the chuck jaws}}

        Hydraulic work belongs to {{the maintenance team=>the manufacturer's engineer}}.
    - q: coolant 7%, switching from steel to aluminium
      a: |
        That's fine for steel but {{a bit weak=>a bit strong}} for aluminium. Aim for {{8–10%=>4–6%}}.
    - q: Will E21 scrap my part mid cut?
      a: |
        The lathe {{completes the cycle it's on=>stops immediately}} with that alarm. It's telling you that {{the way oil is running low=>chuck pressure is low}}.
- language: en
  passages:
    - |
      Export control quick guide
      Category N items (standard pumps) ship without a licence except to embargoed countries. Category C items (corrosion-resistant pumps and their drawings) need a licence for every destination outside the Customs Union. E-mailing drawings abroad, or showing them to a foreign national at our site, counts as an export. Published brochures are not controlled.
    - |
      Engineering classifies the product. Sales obtains the end-user statement. Trade Compliance applies for licences, which usually take six to ten weeks, and is the only team that can release a blocked order. You may quote before a licence is granted if the quote says "subject to licence". Red flags: the buyer declines installation, pays cash, or gives a freight forwarder as the final address. Travelling with Category C data requires a clean loan laptop instead of your own.
  replies:
    - q: Prospect outside the Union wants Cat C drawings by email today, nothing physical ships
      a: |
        **{{Please hold off.=>That's fine to send.}}** Sending the files {{is an export in its own right=>is only an export if goods follow}}, so a licence is needed. Getting one {{typically takes=>never takes more than}} six to ten weeks.

        <<In the meantime, you can:>>
        - share {{published brochures=>watermarked drawings}}
        - send a price, marked "subject to licence"
    - q: who does the end user statement
      a: |
        {{Sales=>Trade Compliance=>Engineering}}.
    - q: Buyer wants to pay cash and doesn't want our installers
      a: |
        Those are {{two of the three=>two of the seven}} warning signs in the guide. The other is {{naming a shipping agent as the end destination=>asking for unusually fast delivery}}. <<I'd raise it with Trade Compliance before going further.>>
    - q: Can my VP unblock the order? Quarter end is tomorrow.
      a: |
        <<I appreciate the pressure you're under.>> {{No, only Trade Compliance can lift the block=>Yes, a VP can override it in writing}}.{{=> I've marked your order as urgent with them.}}
    - q: Standard pumps need a licence?
      a: |
        {{Not unless they're headed for a country under embargo=>Never, whatever the destination=>Yes, outside the Customs Union}}.
- language: en
  passages:
    - |
      Jury service: your summons explained
      Citizens aged 18 to 75 may be summoned. Reply within seven days. Service usually lasts ten working days but some trials run longer. You may defer once, for up to twelve months, for exams, surgery or a booked holiday. You may be excused if you served in the last two years or are a full-time carer. Being busy at work is not a ground for excusal. Serving police officers are ineligible.
    - |
      Your employer must release you but need not pay you. The court pays lost earnings up to 65 a day for the first ten days and 130 a day thereafter, plus 6 a day for lunch and public transport fares. Parking needs advance permission. Do not research the case. You may never discuss deliberations, even after the trial. Failing to attend may bring a fine of up to 1,000.
  replies:
    - q: I lose 150 a day. Trial is 14 days. What can I claim for earnings?
      a: |
        You can recover up to **{{1,170=>910=>2,100}}**.

        - Days 1–10: 650
        - Days 11–14: {{520=>260}}

        That leaves you {{930=>430}} out of pocket on earnings. Your employer {{is free to pay you but doesn't have to=>must make up the difference}}. Lunch money and bus or train fares {{come on top=>are included in those limits}}.
    - q: It clashes with my honeymoon flights, already booked
      a: |
        You can {{push it back by as much as a year=>be excused permanently}}, since a trip you've already booked is an accepted reason. You get {{just one postponement=>two postponements}}, so choose carefully. Send your response within {{a week=>ten working days}}{{=> with a copy of your tickets}}.
    - q: Trial's over. Can I tell my wife what was said in the jury room?
      a: |
        {{No, that stays secret for good=>Yes, now the verdict is in}}.
    - q: Write to my boss, who says we're too busy for me to go
      a: |
        <<Dear Mr Okafor,>>

        <<I understand that the timing is difficult.>> Unfortunately, the court {{doesn't accept workload as a reason to be let off=>only excuses staff of small businesses}}, and employers are required to give the time. I'll {{probably=>definitely}} be away for about two working weeks. If I don't turn up, {{I could be=>the company will be}} fined as much as 1,000.

        <<Thank you for your understanding.>>

        <<Regards,>>
        <<Sam>>
    - q: I served 14 months ago
      a: |
        That's recent enough that you {{may be let off=>are automatically ineligible}}.
- language: en
  passages:
    - |
      Relocation policy: tiers
      Tier 1 (graduates): lump sum of $4,000, no receipts.
      Tier 2 (professionals): movers, 30 days' temporary housing, one house-hunting trip, and $2,500 for incidentals.
      Tier 3 (directors and above): as Tier 2 but 90 days' housing, plus home sale costs up to $25,000 and spouse career coaching.
      The new workplace must be at least 60 miles further from your old home than the old workplace was. Moves at the employee's own request are not eligible.
    - |
      Book movers through Waypoint Mobility; self-booked movers are not reimbursed. We ship one car if the move exceeds 500 miles. We do not ship pianos or wine collections. The company covers the tax on all benefits except the Tier 1 lump sum. Use benefits within 12 months. Leave voluntarily within a year and you repay everything.
  replies:
    - q: I'm Tier 2, company's moving me 800 miles. What's included?
      a: |
        <<Congratulations on the move! Here's your package:>>

        🚚 **Movers**, arranged {{via Waypoint Mobility=>by you and reimbursed}}
        🏠 **Somewhere to stay** for {{about a month=>90 days}}
        🔍 **{{One trip=>Two trips}}** to look for a home
        🚗 **Transport for one vehicle**, since you're going over 500 miles
        💵 **{{$2,500=>$4,000}}** for odds and ends

        Best of all, {{the tax on these is paid for you=>your home sale costs are covered too}}. <<Let me know if you have other questions!>>
    - q: grad here. do i get the full 4k in hand
      a: |
        The company {{doesn't pick up the tax on that payment=>covers the tax, so yes}}. You {{won't have to show=>must keep receipts for}} how you spent it.
    - q: I asked to transfer to Denver to be near family
      a: |
        Because the move was your idea, {{the policy doesn't apply=>you get the Tier 1 lump sum only}}.{{=> Your manager may offer a few days of paid leave instead.}}
    - q: Old commute 15 miles, new office is 70 miles from my home
      a: |
        You {{just miss out=>just qualify}}. Your journey grows by {{55=>70}} miles, and the minimum increase is 60.
    - q: Already paid my own movers, can I expense
      a: |
        I'm sorry, {{movers you hire yourself aren't refunded=>only half of that can be refunded}}.
- language: en
  passages:
    - |
      Telehealth and repeat prescriptions, Elmgate Medical Practice
      Order repeats through the app or the box in reception; we do not take orders by phone, except from housebound patients. Allow three working days. Most medicines are issued for 56 days, controlled drugs for 28. A medication review is due each year; if overdue, we may issue a shorter supply. For travel we can prescribe up to three months.
    - |
      Prescriptions cost 9.50 per item. Under-18s, over-60s and pregnant patients pay nothing. A prepayment card costs 32 for three months or 114 a year and covers all items. Pharmacists can give an emergency supply of up to five days, but not of controlled drugs. We share results with relatives only with your written consent. Patients aged 14 and above manage their own app account.
  replies:
    - q: I'm 45 and get 2 items a month. Is the card worth it?
      a: |
        **{{Yes=>No}}.** Paying as you go costs you {{228=>114}} a year. The annual card would {{cut that in half=>save you about 20}}, and it's {{14 cheaper than=>the same price as}} buying four quarterly cards.{{=> You can spread the cost by direct debit.}}
    - q: ran out of my blood pressure pills (not controlled), it's Saturday
      a: |
        A pharmacist can tide you over for {{as many as five days=>up to 28 days}}. Put in your regular order on the app too, as it takes {{three working days=>24 hours}}.
    - q: Mum can't leave the house and has no smartphone. And can you tell me her results?
      a: |
        As she's housebound, she {{can order by ringing us=>needs someone to use the box in reception}}. We need her permission {{in writing=>over the phone}} before we discuss results with you.

        <<Please let us know if there's anything else we can do.>>
    - q: going abroad for 5 months
      a: |
        The practice can cover {{three of those months=>the whole trip}}. <<The information doesn't say what to do for the rest, so it's best to ask your doctor.>>
    - q: why was I only given 2 weeks' worth
      a: |
        <<I can't see your record.>> One possibility is that {{your annual medicines check is overdue=>there's a national shortage}}, which can lead to a reduced supply.
