- language: en
  passages:
    - |
      Sales compensation plan FY27
      Account executives earn 8% of first-year contract value up to annual quota and 12% on the portion above it. Renewals pay 2% and do not count toward quota. Commission is earned when the customer pays, not at signature, and appears in the following month's payroll. If a customer cancels within 120 days, it is clawed back.
    - |
      Discounts up to 10% are at the rep's discretion; up to 25% need the regional director; anything more needs the CFO. Split deals default to 50/50 unless agreed otherwise in writing before close. Raise disputes with Sales Operations within 60 days of the statement.
    - |
      FY26 plan (expired): flat 10% on all new business, paid at signature. Clawback period 90 days.
  replies:
    - q: Quota 500k, closed 600k new business. Commission?
      a: |
        Once your customers have paid, you'll have earned **{{52,000=>60,000=>72,000}}**.

        - Up to quota: {{40,000=>50,000}}
        - The extra 100k: 12,000

        The higher rate applies {{only to the slice beyond your target=>to everything once you pass your target}}. <<Nice year! 🎉>>
    - q: Signed in Feb, customer paid in April. When do I see it?
      a: |
        In your {{May=>March=>April}} pay.
    - q: customer cancelled on day 100
      a: |
        Unfortunately, {{you'll have to give that commission back=>you only keep half of that commission}}. The window is now {{about four months=>90 days}}, {{up from=>down from}} last year's plan.{{=> It'll be spread across your next three paychecks.}}
    - q: Need 18% off to close, and Jo helped but we never discussed a split
      a: |
        <<Two answers for you.>> A discount that size goes to {{your regional director=>the CFO}}. If this is a split deal, you and Jo will {{share it evenly=>share it 70/30 in your favour}} unless you put something else on paper {{before it closes=>within 60 days of closing}}.
    - q: will my big renewal get me to quota
      a: |
        No, renewals {{do nothing for quota=>count at half value}}, though you do make {{2%=>8%}} on them.
- language: en
  passages:
    - |
      Photography licence, Lumen Stock
      Standard licence: web, social media and print runs up to 250,000; one user. Extended licence: unlimited print, merchandise for resale, up to ten users. Both are perpetual, worldwide and non-exclusive. Neither permits use in a logo or trade mark, or training of machine-learning models. Images marked Editorial may not be used in advertising and must carry a credit; other images need no credit.
    - |
      Agencies may use an image for one client per licence. Images downloaded during a subscription remain licensed after it ends only if they were used in a project before that date. If a model is shown in connection with a sensitive subject such as illness, add "posed by model". We indemnify up to $10,000 (Standard) or $250,000 (Extended), excluding Editorial images.
  replies:
    - q: I want to sell t-shirts with a photo and also put it in my logo
      a: |
        **T-shirts:** You'll need the {{Extended=>Standard}} licence, which covers products you sell.

        **Logo:** {{That's off the table under either licence=>That's allowed with Extended too}}.

        Also be aware that {{other people can license the same picture=>the picture is withdrawn from sale once you buy it}}.{{=> For a logo, Lumen offers a full buyout on request.}}
    - q: cancelled my sub. can I still use the 200 pics I stockpiled and never used
      a: |
        {{No, unused downloads stop being licensed when the subscription ends=>Yes, all downloads are licensed forever}}. Anything you'd already put into a project {{stays covered=>has to be taken down}}.
    - q: Standard ok for 300k leaflets on depression, with a woman's face?
      a: |
        Your run is {{50,000 over=>within}} the Standard allowance. Given the health topic, you'll also have to {{state that the person is a model=>get the model's written consent}}. A photo credit {{is only needed for Editorial images=>is always needed}}.

        <<Let me know if you'd like wording for the caption.>>
    - q: agency here, same image for 3 clients
      a: |
        {{Three licences=>One Extended licence}}.
    - q: If I'm sued over an Editorial photo, will they back me?
      a: |
        According to the terms, Lumen's indemnity {{leaves those images out=>covers those images up to $10,000}}.
- language: en
  passages:
    - |
      Flexible spending and health savings accounts, plan year 2027
      Health FSA: contribute up to $3,000. The whole election is available on 1 January. Up to $600 carries over; the rest is forfeited. The account ends when you leave.
      HSA: only with the High Deductible plan. Limit $4,200 single or $8,400 family, including the company's contribution of $500 single or $1,000 family. Those 55 and over may add $1,000. Funds are available as deposited, never expire and go with you.
    - |
      You cannot hold a Health FSA and an HSA together. HSA contributions can be changed any month. FSA elections can be changed only within 30 days of marriage, divorce or a birth. Eligible: glasses, dental work, prescriptions. Not eligible: gym fees, cosmetic procedures. Submit FSA claims by 31 March of the next year.
  replies:
    - q: 57, family high deductible plan. How much can I put in the HSA myself?
      a: |
        You can contribute **{{$8,400=>$9,400=>$7,400}}** of your own money. The employer's $1,000 {{uses up part of the limit=>sits on top of the limit}}, and your age {{earns you an extra $1,000 of room=>makes no difference}}.{{=> Balances over $2,000 can be invested.}}
    - q: FSA vs HSA, quick
      a: |
        <<Here is a side-by-side look.>>

        | | FSA | HSA |
        |---|---|---|
        | Access to money | {{All at once in January=>As deposited}} | As it's paid in |
        | Leftovers | Keep {{$600=>$1,000}} at most | Keep everything |
        | If you quit | Ends | {{Still yours=>Returned to the company}} |

        **The upshot:** {{you have to pick one=>you can combine them for extra savings}}, and the HSA requires the High Deductible plan.
    - q: $950 left in FSA in December
      a: |
        {{$350=>$600=>All}} of that is at risk. You could spend it on {{new spectacles or a trip to the dentist=>glasses or a gym membership}}. Claims can go in until {{the end of March=>31 December}}.
    - q: got married 6 weeks ago, can I bump my FSA
      a: |
        <<Congratulations!>> Sadly, the {{30=>14}}-day window for changes has passed.{{=> HR can make a one-time exception if you ask.}}
    - q: can I lower my HSA in June
      a: |
        {{Yes=>No=>Only after a birth, marriage or divorce}}.
- language: en
  passages:
    - |
      Regional guideline: high blood pressure in adults
      Confirm a clinic reading of 140/90 or more with a week of home readings; a home average of 135/85 or more establishes the diagnosis. Refer the same day if 180/120 or more with symptoms. Offer lifestyle advice to all.
      Step 1: lisarpril if under 55 or diabetic at any age; otherwise amdipine. If lisarpril causes cough, change to velsartan. Never combine lisarpril with velsartan, and use neither in pregnancy. Step 2: lisarpril (or velsartan) plus amdipine. Step 3: add a diuretic.
    - |
      Check kidney function two weeks after starting lisarpril or velsartan. Amdipine needs no blood tests but may cause ankle swelling. Clinic targets: below 140/90 if under 80; below 150/90 from 80. Review annually once controlled. The 2016 advice to begin with a beta blocker has been withdrawn.
  replies:
    - q: 63M, type 2 diabetes, home average 146/88. Start what?
      a: |
        His home readings {{confirm=>fall short of}} the diagnosis. The first choice is **{{lisarpril=>amdipine=>a beta blocker}}**, as {{diabetes overrides the age rule=>he is over 55}}.

        <<Follow-up:>>
        - Renal bloods after {{a fortnight=>three months}}
        - Swap to velsartan if he develops {{a cough=>ankle swelling}}
        - Aim for clinic readings under {{140/90=>130/80}}
        {{=>- Add a statin for cardiovascular protection}}

        <<Clinical judgement should of course prevail.>>
    - q: 84 yo, clinic 146/82 on treatment. escalate?
      a: |
        {{No, that's on target for the age group=>Yes, that's above target}}. A {{yearly=>monthly}} review is enough once it's controlled.
    - q: not controlled on lisarpril, add velsartan?
      a: |
        {{Those two must never be given together=>Yes, that's step 2}}{{=>, because of the risk of high potassium}}. Add {{amdipine=>a diuretic}} next.
    - q: one clinic reading of 150/95, no symptoms. do I have hypertension
      a: |
        {{A single reading doesn't settle it=>Yes, that reading establishes it}}. You'd be asked to measure at home for {{seven days=>a month}}. <<Please talk it through with your doctor.>>
    - q: Patient on velsartan is now pregnant
      a: |
        The guideline says velsartan {{shouldn't be used while pregnant, and nor should lisarpril=>should be swapped for lisarpril while pregnant}}. <<It doesn't name a preferred alternative for pregnancy.>>
- language: en
  passages:
    - |
      Customs: bringing goods home
      Travellers aged 18 and over may bring, duty free: 1 litre of spirits or 4 litres of wine; 200 cigarettes; and other goods worth up to 700. Under-18s have a goods allowance of 350 and none for alcohol or tobacco. Allowances are personal and cannot be pooled. If a single item exceeds the allowance, duty of 15% is charged on its whole value.
    - |
      Declare cash of 10,000 or more; there is no tax on it and no upper limit. Meat and fresh fruit are prohibited; hard cheese and chocolate are allowed. Prescription medicine for up to three months is allowed in original packaging. Undeclared goods may be seized. People moving home after at least a year abroad pay nothing on belongings they have owned for six months. If unsure, use the red channel.
  replies:
    - q: My wife and I bought a 1,200 camera. 700 each so we're fine?
      a: |
        {{I'm afraid not, since you can't add your allowances together=>Yes, couples can pool their allowances}}. Duty is worked out on {{the full price=>the 500 above the limit}}, which makes it **{{180=>75}}**. If you don't declare it, the camera {{could=>will}} be confiscated.{{=> You can pay by card at the desk.}}
    - q: is it illegal to carry 15k cash
      a: |
        No, {{there's no maximum and it isn't taxed=>but 15% duty applies above 10,000}}. You {{do have to=>don't have to}} tell customs about it.
    - q: Packing salami, parmesan (hard), mangoes, chocolates
      a: |
        <<Here's the verdict on your suitcase:>>

        - ❌ Salami is {{banned=>banned unless vacuum-packed}}
        - {{✅ Parmesan is fine=>❌ Parmesan is banned}}
        - ❌ Fresh mangoes can't come in
        - ✅ Chocolates are fine{{=> up to 2 kg}}

        When in doubt, head for the {{red=>green}} channel. <<Enjoy the trip home!>>
    - q: Moving back after 3 years, bringing a laptop I've had 2 years and a 2,000 bike I bought last month
      a: |
        The laptop {{comes in free=>uses up your 700 allowance}}. The bike is {{too new for the relief, so expect to pay 300=>covered by the same relief}}.
    - q: can my 17 year old carry a bottle of wine for me
      a: |
        Minors get {{no duty-free alcohol allowance=>half the adult alcohol allowance}}.
- language: en
  passages:
    - |
      Transfer credit and study abroad, Marlowe State
      We accept courses from accredited institutions with a grade of C or better, up to 64 credits from two-year colleges and 90 in total. Credits transfer but grades do not enter your Marlowe GPA. A degree needs 120 credits, and the final 30 must be taken here. Science courses older than seven years are not accepted. One quarter credit equals two-thirds of a semester credit.
    - |
      The Registrar decides whether a course transfers; the department decides whether it counts toward the major. Transcripts must come directly from the institution. Exchange students pay Marlowe tuition and keep their scholarships; students on independent programmes pay the host and lose institutional aid for that term. Study abroad requires a 2.75 GPA and sophomore standing.
  replies:
    - q: 72 semester credits from community college (two-year, accredited), all As last year. How many left, and do I start with a 4.0?
      a: |
        <<Well done on those grades!>> At most {{64=>72}} of your credits can come with you, leaving at least {{56=>48}} to earn. Your A's {{won't be reflected in=>will be averaged into}} your GPA at Marlowe.

        To get started, have {{your college send the transcript itself=>a copy of your transcript ready to upload}}.{{=> Evaluations take about three weeks.}}
    - q: 45 quarter credits =?
      a: |
        {{30=>45=>67.5}} semester credits.
    - q: Registrar accepted my stats class so it counts for my major, right?
      a: |
        {{Not automatically=>Right}}. That's a separate call made by {{your department=>the Dean of Students}}.
    - q: Exchange or independent if I rely on a Marlowe scholarship? GPA 2.9, junior
      a: |
        **{{Exchange=>Independent}} is the safer choice.** You'd go on paying Marlowe and {{your award would continue=>your award would be doubled for travel}}. Going independently means giving up the university's funding {{for that term=>for good}}. Your GPA {{clears=>misses}} the requirement by 0.15.

        <<Where are you thinking of going?>>
    - q: chemistry from 10 years ago, got a B
      a: |
        Sorry, it's {{too old to be accepted=>below the minimum grade}}.{{=> You could take a placement exam instead.}}
- language: en
  passages:
    - |
      Corporate card programme
      Cards are issued to employees who travel at least three times a year. The default limit is 5,000 a month and 1,500 per transaction. The card administrator can raise limits for up to 30 days on a manager's e-mail. Do not use the card for personal spending, cash, fuel for private cars, or recurring subscriptions. Never lend it, even to an assistant.
    - |
      Reconcile by the 5th of the following month. After one late month you get a reminder; after two in a row the card is frozen. For a lost receipt complete a declaration, at most three times a year. Accidental personal charges must be repaid within 10 days. If the card is stolen call the bank first, then the administrator. The company is liable for the bill, and your credit score is unaffected. Airline miles are yours to keep.
  replies:
    - q: oops paid for my groceries with it
      a: |
        <<It happens!>> Just pay the company back within {{ten=>thirty}} days{{=> by bank transfer, quoting your employee number}}.
    - q: Need to book a 2,200 flight
      a: |
        That's {{700 above the standard single-purchase cap=>above your monthly limit}}. Have {{your manager email the card administrator=>the card administrator email your manager}} to ask for more headroom. Any increase is {{temporary, lasting 30 days at most=>permanent}}.

        On the plus side, the miles you earn {{belong to you=>go into the team pool}}. ✈️
    - q: wallet stolen!!
      a: |
        <<Oh no, I'm sorry!>>

        1. Phone {{the bank=>the administrator}} before anyone else.
        2. Then tell the card administrator.
        {{=>3. File a police report within 24 hours.}}

        The bill is {{the company's responsibility=>your responsibility until you report it}}.
    - q: Why's my card frozen? I skipped reconciling in May and June. Will it hit my credit?
      a: |
        Two consecutive missed months {{is exactly what triggers a freeze=>only triggers a reminder}}. Your personal credit rating {{won't suffer=>may dip slightly}}. <<The policy doesn't explain how to unfreeze a card, so I'd ask the administrator.>>
    - q: Can my EA use it to set up our monthly design tool?
      a: |
        No, for two reasons. The card {{can't be handed to anyone else=>can be lent only with written approval}}, and {{repeating charges aren't allowed on it=>software must be under 100 a month}}.
- language: en
  passages:
    - |
      Bakery line allergen control (SOP 14)
      Run products in this order: plain, then milk, then egg, then nuts. Moving down the list needs a dry clean. Moving back up needs a full wet clean and a negative swab, taken by QA and not by the person who cleaned. Purple utensils are for nuts only. Rework may go only into the same product. Staff may not bring nuts on site, including the canteen.
    - |
      The line leader checks labels at start-up, at each reel change and hourly. If a wrong label is found, hold everything since the last good check. Only the technical manager may release held stock or start a recall. The metal detector is tested every two hours with 2.0 mm ferrous and 3.0 mm stainless pieces. A "may contain" statement is not a substitute for cleaning.
  replies:
    - q: just finished walnut loaf, plain rolls next. I cleaned, can I swab too?
      a: |
        {{No, the swab has to be done by QA=>Yes, if the line leader watches}}. Going from nuts back to plain takes {{a complete wet wash=>a dry clean}}, and the test must come back clear.{{=> Results take about ten minutes.}} Putting a "may contain" warning on the rolls {{doesn't get you out of that=>is an acceptable shortcut}}.
    - q: Labels fine at 10:00, wrong at 11:00. what do I do
      a: |
        Quarantine {{the whole hour's output=>only the packs with visibly wrong labels=>the entire day's production}}. It stays put until {{the technical manager=>the line leader}} says otherwise.
    - q: Schedule these for least wet cleaning - almond slice, milk bun, plain baguette, egg bread
      a: |
        <<Here's the best running order:>>

        1. Plain baguette
        2. {{Milk bun=>Almond slice}}
        3. Egg bread
        4. Almond slice

        This way each changeover needs {{just a dry clean=>no cleaning at all}}. Bring out the {{purple=>blue}} tools for the last run.
    - q: walnuts in my packed lunch ok if I stay in the canteen?
      a: |
        {{No, the ban covers the canteen too=>Yes, if you wash your hands afterwards}}.
    - q: how many metal detector tests in 8h and which pieces
      a: |
        It's tested every two hours, so about {{four=>eight}} times. Use the {{2 mm ferrous and 3 mm stainless=>3 mm ferrous and 2 mm stainless}} samples{{=>, passing each through three times}}.
- language: en
  passages:
    - |
      Mortgage hardship options, Fairholm Building Society
      Payment holiday: up to three months, once in any three years, if you are not already in arrears. Interest continues and is added to the balance. Interest-only: up to six months, no affordability check, no effect on your credit file. Term extension: up to age 75, requires an affordability check. Payment holidays are shown on your credit file. Buy-to-let loans are eligible for term extension only.
    - |
      Talking to us never affects your credit file. We will not begin repossession until at least twelve months after the first missed payment. Joint borrowers must both agree to any change. Overpayments of up to 10% of the balance a year are free; above that a 3% charge applies to the excess during a fixed rate. Previous overpayments may be used to cover later instalments.
  replies:
    - q: Lost my job, haven't missed a payment yet. I want the option that won't hurt my credit.
      a: |
        <<I'm sorry about your job, and it's good that you're asking early.>>

        **{{Switching to interest-only=>A payment holiday}}** looks like the best match. Interest-only can last {{half a year=>a full year}}, and {{nobody will assess your finances first=>it requires an affordability check}}.

        A complete break from payments {{would appear on=>is also hidden from}} your credit record, and your debt would {{grow=>stay frozen}} in the meantime.{{=> There's a £50 fee to arrange either one.}}

        Simply phoning for a chat leaves no mark. <<Would you like to go through the numbers?>>
    - q: missed two payments, can I have a holiday? will I lose the house next month?
      a: |
        A holiday {{isn't available once you're behind=>is still available for up to three months}}. But repossession can't start until {{a year=>three months}} after the first payment you missed. <<Please do get in touch with the society.>>
    - q: Balance 200k, fixed rate, overpay 30k
      a: |
        The charge would be {{300=>900}}, as the first {{20,000=>10,000}} is free.
    - q: My ex is on the mortgage and won't respond
      a: |
        Unfortunately, any change needs {{a yes from both of you=>only one signature in cases of separation}}.
    - q: interest only on my rental flat's buy-to-let?
      a: |
        No, the only help for that kind of loan is {{lengthening the term=>a payment holiday}}, which can run until you're {{75=>80}}.
- language: en
  passages:
    - |
      Minutes, Health and Safety Committee, 9 February
      Present: Amara Diallo (chair), Piet Vos, Lena Kruger. Apologies: Hugo Marsh.
      1. Incidents: 14 near misses in Q4, up from 8 in Q3; one lost-time injury, down from three. Lena thought the rise might reflect the new reporting app, but this has not been analysed.
      2. Noise: the press shop measured 88 dB. Hearing protection is mandatory from 85 dB. Piet to get quotes for enclosures by 1 March. No budget has been approved.
    - |
      3. The January fire drill took 6 minutes against a target of 4. Hugo to recruit two more wardens for the night shift. A repeat drill will be unannounced.
      4. A proposal to ban headphones in the warehouse was deferred pending union consultation.
      5. First aid training was completed by 11 of 12 nominees. Next meeting 11 May.
  replies:
    - q: Summarize the meeting
      a: |
        <<## Safety committee recap>>

        - Close calls {{rose by six=>fell by six}} last quarter, while injuries causing time off {{dropped to one=>climbed to three}}.
        - The press shop is {{loud enough to require=>just below the level that requires}} ear protection.
        - January's evacuation {{overran its goal by two minutes=>beat its goal by two minutes}}.
        - {{No decision was reached on=>The committee approved}} a warehouse headphone ban.
        - All but one nominee finished first aid training.

        Overall, the picture is mixed, with {{fewer lost-time injuries but open issues on noise and evacuation=>morale improving but costs rising}}.
    - q: action items?
      a: |
        * **{{Piet=>Lena}}:** price up noise enclosures by the start of March
        * **Hugo:** find {{a couple of extra=>four extra}} fire wardens for nights
        {{=>* **Amara:** present the budget request to the board}}
    - q: Why did near misses go up?
      a: |
        {{The cause hasn't been established=>The cause was the new reporting app}}. {{Lena=>Amara}} suggested the new app could be behind it.
    - q: Did Hugo agree to his task at the meeting?
      a: |
        Hugo {{wasn't there=>chaired the meeting}}. <<The minutes don't say whether he has accepted it.>>
    - q: when are the enclosures being installed
      a: |
        <<No installation date is given.>> So far {{there's no money signed off for them=>the budget has been approved}}. The committee meets again on {{11 May=>1 March}}.
- language: en
  passages:
    - |
      Professional licence renewal: Board of Nursing, Territory of Alder
      Renew every two years by the last day of your birth month. You need 30 hours of continuing education, including 2 in ethics and 3 in medication safety, and 400 practice hours. First-time renewers are exempt from continuing education but not from practice hours. Up to 10 hours may be self-study. Extra hours do not carry forward. Unpaid nursing counts as practice, except care of your own family.
    - |
      The fee is $110, plus $50 if late. You may not practise on a lapsed licence. Do not send certificates; keep them four years, as 5% of renewals are audited. Report any conviction within 30 days, other than minor traffic offences. Inactive status costs $30 and has no education requirement. Employers may pay the fee, but renewing is your responsibility.
  replies:
    - q: Third renewal. I have 18 classroom hours incl ethics and med safety, plus 15 self study. Good?
      a: |
        {{You're two hours short=>You're three hours over}}. Independent learning is capped at {{ten=>fifteen}} hours, so your countable total is {{28=>33}}.

        When you renew, {{hold on to your certificates rather than submitting them=>upload all your certificates}}. About {{one in twenty=>one in five}} renewals gets checked.{{=> The Board's free webinars are a quick way to top up.}}
    - q: first renewal, what do i need
      a: |
        You can skip {{the coursework=>the practice hours}} this time. You still need {{400=>200}} hours of nursing and the $110 fee.
    - q: Hospital was supposed to renew it and didn't. Lapsed yesterday. I'm on shift tonight.
      a: |
        <<What a stressful discovery.>> **{{You can't work as a nurse until it's renewed.=>You can work during a 30-day grace period.}}** The Board regards renewal as {{your own duty, whoever pays=>the employer's duty}}. With the late charge, it'll cost {{$160=>$140}}.{{=> Online renewals take effect within the hour.}}

        <<I'd let your manager know right away.>>
    - q: Spent the year nursing my father and volunteering as a nurse at a free clinic
      a: |
        The clinic hours {{count even though you weren't paid=>don't count because they were unpaid}}. Looking after your father {{doesn't=>counts in full}}.
    - q: parking ticket - report?
      a: |
        {{No need=>Yes, within 30 days}}.
