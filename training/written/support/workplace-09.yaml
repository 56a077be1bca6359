- language: en
  passages:
    - |
      Hiring manager guide
      Finance approves headcount before anything is posted. Roles are advertised internally for five days first. Every panel has at least three interviewers, one from outside the team. Submit scorecards within 24 hours and before speaking to other panellists. Never ask about age, family plans or current salary; you may ask about salary expectations and right to work.
    - |
      Only the recruiter makes offers. Offers up to the band midpoint need the hiring manager's approval alone; above midpoint, the HR partner's too; above the band maximum, the Chief People Officer's. Engineer II band: 70,000 to 90,000. Engineer III band: 88,000 to 116,000. Background checks start after acceptance. Internal candidates need 12 months in role and must tell their manager before the final interview, though not before applying.
  replies:
    - q: I want to offer 85k for Engineer II. Can I ring her tonight?
      a: |
        <<Glad you've found someone you like!>> <<There are two things to sort out first.>>

        The middle of that range is {{80,000=>88,000}}, so your figure also needs a yes from {{your HR partner=>the Chief People Officer}}. And the call itself has to come from {{the recruiter rather than you=>Finance rather than you}}.

        Vetting {{doesn't begin until she has accepted=>has to be finished before the offer}}{{=> and takes about a week}}.
    - q: Can I ask what they make now?
      a: |
        {{No, but asking what they're hoping for is fine=>Yes, as long as you ask every candidate}}.
    - q: I've been in my job 2 yrs and want to apply internally without my boss knowing
      a: |
        You can {{put in the application quietly=>apply only with your manager's consent}}. Your boss has to hear about it {{ahead of the last interview round=>only once you have an offer}}. Your two years {{more than satisfy=>fall just short of}} the tenure rule.{{=> Managers aren't allowed to block a move.}}
    - q: Panel is me and two of my reports. We'll debrief then fill in scorecards.
      a: |
        <<I'd adjust both parts of that plan.>>

        1. The panel is {{big enough, but it lacks an outsider=>too small, as five are needed}}.
        2. Everyone should record their scores {{before comparing notes=>after the debrief}}, and within {{a day=>a week}}.

        {{=>This guards against groupthink. }}<<Want help finding another interviewer?>>
    - q: midpoint for Eng III
      a: |
        {{102,000=>98,000=>116,000}}
- language: en
  passages:
    - |
      Commercial lease, Unit 7, Harrow Mill
      Term: ten years from 1 June 2024. Rent £36,000 a year, payable quarterly in advance; the first six months are rent free. Rent is reviewed on the fifth anniversary, upward only. The Tenant may break on 31 May 2029 by six months' notice, provided that all rent is paid and the unit is handed back empty. The Landlord has no break right.
    - |
      The Landlord insures the building and the Tenant reimburses the premium. The Tenant repairs the interior and shopfront but need not put them in better condition than the photographic schedule shows. Non-structural alterations need consent; structural ones are prohibited. Permitted use: retail, excluding hot food. If fire makes the unit unusable, rent is suspended for up to three years unless the Tenant caused it.
  replies:
    - q: Explain the break clause like I'm five. I'm the tenant.
      a: |
        <<Sure thing!>> You get {{one chance=>a chance every year}} to leave early, halfway through the ten years. To use it, you tell the landlord {{half a year=>three months}} ahead. You also have to be up to date with rent and {{clear all your stuff out=>repaint the whole shop}}. The landlord {{doesn't get=>gets}} the same early way out.
    - q: Market rents have fallen. Will mine drop at review?
      a: |
        {{No, the review can't bring it down=>Yes, it follows the market}}. The best case is that you go on paying {{£9,000=>£12,000}} a quarter.{{=> Disputes over the figure go to an independent surveyor.}}
    - q: Want to sell toasted hot sandwiches and knock through a supporting wall
      a: |
        Based on the lease, {{neither is allowed=>both are possible with consent}}. Hot food is {{carved out of=>included in}} the permitted retail use. Changes that leave the structure alone would be possible {{with permission=>without asking}}.
    - q: who pays building insurance
      a: |
        {{The landlord arranges it, but the cost lands on the tenant=>The tenant arranges it, but the cost lands on the landlord}}.
    - q: Fire spread from next door, we can't trade. Shopfront was already cracked when we moved in, it's in the photos.
      a: |
        <<I'm sorry, what an awful thing to happen.>>

        ### {{Your rent is paused=>Your rent is halved}}
        As you didn't start the fire, the pause can last up to {{three years=>six months}} while the unit is unusable.{{=> The landlord must also find you temporary premises.}}

        ### The old crack {{isn't yours to fix=>is yours to fix}}
        Your repair duty goes no further than the state recorded in the photographs.
- language: en
  passages:
    - |
      Claims handling authority matrix (internal)
      Handlers may settle up to 5,000; senior handlers up to 25,000; the claims manager up to 100,000. Larger claims go to the Large Loss Committee. Any denial needs a second signature from a senior handler or above. Goodwill payments are capped at 150 and must not be described as an admission of liability. Never handle a claim for someone you know.
    - |
      Refer to the fraud unit if two or more apply: loss within 30 days of inception; no proof of ownership; three or more claims in two years; cover increased just before the loss. A referral does not mean the claim is fraudulent and must not be mentioned to the customer. Update customers every 10 working days. Complaints get a final response in eight weeks, after which the customer may go to the ombudsman.
  replies:
    - q: Policy started 3 weeks before the loss, has receipts, first ever claim, no cover changes. Refer?
      a: |
        {{No referral is needed=>Yes, refer it}}. The timing is {{the only indicator present=>enough on its own}}, and it takes {{at least two=>three}}.
    - q: I'm a handler. 7,200 claim, and another one for 900 I want to decline.
      a: |
        - **The 7,200 claim** is {{2,200 beyond=>within}} your authority. {{A senior handler can approve it=>It has to go to the Large Loss Committee}}.
        - **The 900 refusal** {{needs countersigning despite its size=>is small enough to decide alone}}.

        Meanwhile, keep both customers posted {{every two working weeks=>monthly}}.{{=> Log each contact in the diary system.}}
    - q: Draft a holding email for a customer whose claim I referred to fraud
      a: |
        <<Dear Ms Varga,>>

        <<Thank you for your patience, and I'm sorry for the wait.>> I'll be in touch with an update at least every {{ten=>three}} working days.{{=> We expect to pay your claim in full by the end of the month.}}

        <<If you have any questions, please reply to this message.>>

        <<Yours sincerely,>>
        <<Claims Team>>
    - q: Can I give 200 as a sorry-we-messed-up?
      a: |
        That's {{50 more than=>within what}} the rules allow for goodwill. Whatever you pay, {{avoid presenting it as accepting blame=>make clear that we admit liability}}.
    - q: claimant is my neighbour
      a: |
        {{You can't work on this one=>You can handle it if you declare the link}}.
- language: en
  passages:
    - |
      After your hip replacement
      Most people go home on day two. You may put full weight on the leg straight away. For six weeks do not cross your legs or bend the hip past a right angle. Use two crutches for about four weeks. Keep the dressing dry; the practice nurse removes clips at 14 days. Give yourself the blood-thinning injection daily for 28 days.
    - |
      Driving: from six weeks, or four if it was your left hip and the car is automatic. Desk work: about six weeks; manual work: twelve. Short flights after six weeks, long-haul after three months. Swim once the wound has healed, but avoid breaststroke for three months. Ankle swelling is normal for several months. Ring the ward for calf pain, fever or a leaking wound. Call an ambulance for chest pain or breathlessness.
  replies:
    - q: right hip, automatic car, when can I drive
      a: |
        After {{six=>four}} weeks. The earlier date is only for people who had the {{left=>right}} side done.
    - q: Ankle's puffy and now my calf hurts. 9 days post op
      a: |
        A swollen ankle {{is to be expected for a few months=>should have gone by now}}, but a sore calf is a reason to **{{phone the ward=>wait for your clip removal}}**.{{=> It could be a sign of a blood clot.}} If you get short of breath or your chest hurts, {{call an ambulance=>see the practice nurse}}.

        <<Please don't put it off.>>
    - q: Give me a recovery timeline. I'm a roofer.
      a: |
        <<Here's a rough guide to what lies ahead:>>

        | When | Milestone |
        |---|---|
        | Day 2 | {{Likely=>Guaranteed}} discharge |
        | 2 weeks | Clips taken out by {{the practice nurse=>your surgeon}} |
        | 4 weeks | {{Injections finish=>You can cross your legs again}} |
        | 6 weeks | Short flights allowed |
        | {{12=>6}} weeks | Back to physical work |

        Encouragingly, you can {{stand fully on the new hip from the outset=>expect to be pain-free within a month}}. <<Wishing you a smooth recovery!>>
    - q: wound's healed, week 7. Pool?
      a: |
        Yes, you can swim again, {{just leave breaststroke until the three-month mark=>and breaststroke is the best stroke to start with}}. 🏊
    - q: Can I sleep on my side?
      a: |
        <<The leaflet doesn't address sleeping positions.>> It does tell you to keep your legs uncrossed for {{the first month and a half=>three months}}.{{=> A pillow between the knees will help.}} <<Your physiotherapist would be the best person to ask.>>
- language: en
  passages:
    - |
      Employer guide to right-to-work checks
      Check every new hire before their first day, whatever their nationality. Citizens may show a passport, current or expired, or a birth certificate together with a tax number letter. Non-citizens provide an online share code, valid for 30 days; physical residence cards have not been accepted since April 2025. A driving licence is never sufficient. For agency temps, the agency does the check.
    - |
      Repeat the check before time-limited permission expires. If the worker has a pending renewal, obtain a Verification Notice, which protects you for six months. Keep copies throughout employment and for two years after. The penalty is up to 20,000 per worker for a first breach and 45,000 for a repeat.
    - |
      Onboarding checklist (2023): photocopy both sides of the residence card and sign and date the copy.
  replies:
    - q: New hire is a non-citizen and brought her residence card. Copy both sides?
      a: |
        {{No, that method is out of date=>Yes, then sign and date the copy}}. Ask her for {{an online share code=>her birth certificate}} and use it within {{30=>90}} days. The check must be complete {{before she starts=>by the end of her first week}}.

        <<Sources: Employer guide to right-to-work checks; Onboarding checklist.>>
    - q: citizen, passport expired 2019
      a: |
        {{That's acceptable=>That's not acceptable}}.
    - q: We missed checks on 3 people, never been in trouble before. Exposure?
      a: |
        At worst you're looking at {{60,000=>135,000=>20,000}}. That's {{a ceiling rather than a fixed amount=>a fixed amount}}.{{=> Reporting it yourself cuts the figure in half.}} If any of the three are agency temps, checking them was {{the agency's job=>still your job}}. <<I'd recommend getting legal advice promptly.>>
    - q: His visa ends Friday but he has applied to renew. Must we let him go?
      a: |
        The guide offers another route, which is to get a {{Verification Notice=>letter from his lawyer}}. That keeps you covered for {{half a year=>as long as the application takes}}.
    - q: Can I only check people with foreign accents? how long do I keep the docs
      a: |
        No, {{all recruits are checked, citizens included=>you check anyone born abroad}}. Hold on to the documents until {{two=>six}} years after the person leaves.
- language: en
  passages:
    - |
      Apprenticeship programme handbook: electrical installation
      The programme lasts 42 months. Apprentices spend one day a week at college, which counts as paid working time. Hourly pay is 55% of the qualified rate in year one, 65% in year two, 80% in year three and 90% thereafter. The qualified rate is £20. The employer supplies protective equipment and power tools; apprentices buy hand tools, with a one-off £150 grant from the college.
    - |
      Apprentices must never work live. Those under 18 may not work more than 40 hours a week or at night. The workplace mentor signs the logbook monthly; the college assessor visits every 12 weeks. The final assessment is set by an independent body and can be retaken twice, with the employer paying for the first retake only. A job at the end is not guaranteed. If the employer closes, the college will try to find a new placement.
  replies:
    - q: 2nd year, boss isn't paying me for college day
      a: |
        {{He should be=>He doesn't have to}}. Your day in class is {{treated as work=>treated as unpaid study leave}}, so it's payable at your usual {{£13=>£11=>£16}} an hour.{{=> You can claim up to two years of back pay.}} <<Want help raising it with him?>>
    - q: My daughter is 17 and starting. What should I know as a parent?
      a: |
        <<That's great news! Here are the main points.>>

        **Safety:** She won't be allowed to work on live circuits{{=> until her final year}}. Until she's 18, {{night shifts are out=>night shifts need your consent}} and her week is capped at 40 hours.

        **Money:** She'll start on {{£11=>£13}} an hour. She has to buy her own {{hand tools=>protective equipment}}, with £150 of help from {{the college=>her employer}}.

        **Outlook:** The course takes {{three and a half=>four}} years, and {{there's no promise of a job afterwards=>a permanent job follows}}.
    - q: fail the final twice, then what
      a: |
        You have {{one more go=>no attempts left}}. The employer {{doesn't fund=>also funds}} a second retake.
    - q: who signs my logbook
      a: |
        {{Your mentor at work=>The college assessor}}, {{once a month=>every 12 weeks}}.
    - q: firm's going bust
      a: |
        <<Sorry, that's a real worry.>> The college {{will do its best to place=>guarantees to place}} you elsewhere{{=> and will pay your wages in the meantime}}.
- language: en
  passages:
    - |
      Purchase terms: delivery and acceptance
      Goods are delivered DAP to Buyer's Ghent warehouse. Seller bears freight and transit risk; Buyer clears import and pays duty. Risk passes on delivery and title on payment. Buyer may reject for visible defects within 10 days and for hidden defects within 18 months. Signing a delivery note is not acceptance. Quantities within 3% of the order are accepted and invoiced as delivered.
    - |
      For late delivery Seller credits 1% of the order value per full week, up to 6%. After six weeks Buyer may cancel. Force majeure includes floods, war and port closures but not strikes by Seller's own workforce or raw material price rises. Prices are fixed for twelve months; thereafter Seller may propose an increase on 90 days' notice, effective only if Buyer agrees in writing.
  replies:
    - q: €80k order arrived 25 days late. Seller blames a strike at their plant.
      a: |
        You're due a credit of **{{€2,400=>€3,200=>€4,800}}**, reflecting {{three complete weeks=>four weeks}} of delay. A walkout by the supplier's own staff {{is no excuse under these terms=>counts as force majeure}}. The delay {{wasn't long enough=>was long enough}} to give you a right to cancel.

        <<I can draft the credit request if that helps.>>
    - q: Our guy signed for it, then we spotted dents 4 days later
      a: |
        {{The signature doesn't stop you rejecting the goods=>Signing the delivery note counts as acceptance}}. You have {{six=>ten}} more days to act.{{=> The seller has to collect them at its own cost.}}
    - q: truck crashed on the way. whose loss? and who pays customs
      a: |
        The crash is {{the seller's=>the buyer's}} problem, since the goods hadn't reached Ghent. Import duty falls on {{the buyer=>the seller}}.
    - q: ordered 1000, got 980
      a: |
        A 2% shortfall is {{inside=>outside}} the agreed tolerance. You'll be billed for {{the 980 you received=>the full 1,000}}.
    - q: In month 14 they sent notice of a 9% rise. Stuck with it?
      a: |
        Not at all. It's {{merely a proposal until you accept it in writing=>binding only once 90 days have passed}}.{{=> Increases are capped at 5% anyway.}}
- language: en
  passages:
    - |
      Lifting plan LP-3, tower crane TC1
      The appointed person writes the plan. The lift supervisor briefs the team and controls each lift. Only the designated signaller directs the operator, but anyone may give the stop signal. Capacity: 8 t up to 20 m radius; 5 t up to 35 m; 2.5 t up to 50 m. Include rigging in the load. Lifts above 90% of capacity, and any lift of people, are critical lifts needing a separate written plan.
    - |
      Stop lifting at wind speeds of 14 m/s, or 9 m/s for shutters and panels. Never slew loads over the school playground to the east. Slings are examined every six months and the crane every twelve; this period's sling colour is green. Out of service, leave the hook raised and the slew brake off. If radio contact is lost, the operator stops until it is restored.
  replies:
    - q: 4.4t beam plus 300kg of chains at 30m
      a: |
        The total on the hook is {{4.7=>4.4}} t, against a limit of {{5=>8}} t at that reach. That's {{94%=>88%}} of capacity. It's therefore {{a critical lift, with its own written plan required=>a routine lift under LP-3}}.{{=> A trial lift to 300 mm is also required.}}
    - q: wind 11 m/s, can we fly wall panels? rebar bundles?
      a: |
        Panels: {{no, their limit is 9 m/s=>yes, the limit is 14 m/s}}.
        Rebar: {{yes, the wind is still below the general cut-off=>no, all lifting stops at 9 m/s}}.
    - q: I'm just a labourer. Can I stop a lift if it looks wrong?
      a: |
        {{Absolutely, that signal is open to everybody=>No, only the designated signaller can}}. All other directions come from {{the signaller=>the appointed person}}. <<Thanks for looking out for your mates.>>
    - q: end of day - brake on?
      a: |
        The slewing brake should be {{released=>applied}}, with the hook {{up=>lowered to the ground}}{{=>, so the jib can turn with the wind}}.
    - q: Reply to the head teacher next door who is worried about the crane
      a: |
        <<Dear Mrs Lindqvist,>>

        <<Thank you for raising this with us.>> Our lifting plan {{forbids carrying any load above your playground=>allows loads above your playground only outside school hours}}. The crane is examined {{annually=>every six months}}, and we stop work in high winds.{{=> We will also pause lifting at drop-off and pick-up times.}}

        <<I'd be glad to answer any further questions.>>

        <<Kind regards,>>
        <<The site team>>
- language: en
  passages:
    - |
      State pension: how it is worked out
      You need 10 qualifying years to get anything and 40 for the full 240 a week; in between it is proportional. Years spent caring for a child under 12 or receiving sickness benefit count. Pension age is 66 for people born before 1965 and 67 for everyone else. It is not paid automatically: claim up to four months ahead.
    - |
      Deferring adds 5% for each full year, for up to five years. You cannot take it early. You may keep working while drawing it. You can buy missing years from the last six only, at 800 each. The pension is paid abroad, but annual increases apply only in treaty countries.
    - |
      Forum post, 2014: you only need 30 years for the full amount and women can claim at 63. [Moderator: these rules no longer apply.]
  replies:
    - q: Born 1968, 24 years working and 6 other years at home with my toddlers. What will I get on that record?
      a: |
        <<Let's add it up.>> Your time raising young children {{counts, giving you 30 years=>doesn't count, leaving you 24 years}}. That earns {{three-quarters of the full rate, or 180=>the full 240}} a week. You can draw it from age {{67=>66=>63}}.

        Do remember that {{you have to apply for it=>it starts automatically}}.{{=> You'll get a reminder letter nearer the time.}}
    - q: I've 8 years. Missed the last 3.
      a: |
        As things stand you'd get {{nothing=>48 a week}}. Buying two of those recent years for {{1,600=>800}} would take you to the minimum, which pays {{60=>120}} a week.

        <<A pensions adviser can tell you whether that's right for you.>>
    - q: full record, delay 2 yrs?
      a: |
        About {{264=>252=>288}} a week.
    - q: Retiring overseas, do I lose it
      a: |
        No, it follows you. Whether it rises each year {{depends on there being a treaty with your new country=>depends on how long you contributed}}.
    - q: can I take a reduced one at 62
      a: |
        {{There's no early option=>Yes, with 5% off for each year}}.
- language: en
  passages:
    - |
      IT acceptable use and device standard
      Company data is Public, Internal, Confidential or Restricted. Personal phones may access e-mail and chat once enrolled in device management. IT can wipe the work profile but cannot see personal photos, messages or location. Restricted data (payroll, health, card numbers) may be opened only on company laptops. USB storage is blocked unless Security grants an exception, which lasts 90 days.
    - |
      The approved assistant, Quill, may be used with data up to Confidential. Public chatbots may be used with Public data only. Passwords need 14 characters and no longer expire; the 90-day rotation was dropped in May. Report a lost device within four hours. Reasonable personal use of laptops is fine, but family members may not use them. Managers cannot read your mailbox without approval from both HR and Legal.
  replies:
    - q: If I enrol my phone can you see my stuff?
      a: |
        <<That's a very reasonable thing to ask.>> Your pictures, private chats and whereabouts {{stay invisible to IT=>are visible to IT only during an investigation}}. What IT can do is erase {{the work section of the phone=>the entire phone}}.{{=> It can also see a list of your installed apps.}} If the phone goes missing, report it within {{four=>24}} hours.
    - q: can i paste the payroll sheet into Quill
      a: |
        **{{No.=>Yes.}}** Payroll information is classed as {{Restricted=>Confidential}}. Quill is cleared for {{the three lower tiers only=>all four tiers}}.
    - q: when do I need to change my password
      a: |
        {{There's no schedule any more=>Every 90 days}}. Just make sure it's at least {{14=>12}} characters long{{=> and includes a symbol}}.
    - q: Employee is on leave, I'm her manager and need into her inbox
      a: |
        You'll need sign-off from {{HR as well as Legal=>either HR or Legal=>Security}}. {{=>I've opened a request for you. }}<<Would you like help writing the justification?>>
    - q: TL;DR of do's and don'ts
      a: |
        <<**Do:**>>
        - Use your laptop for {{a sensible amount of=>unlimited}} personal stuff
        - Ask {{Security=>your manager}} if you need a thumb drive

        <<**Don't:**>>
        - Lend the laptop to your kids
        - Feed {{anything non-public=>anything at all}} to outside chatbots
        {{=>- Connect to café Wi-Fi without the VPN}}

        <<That's the gist!>>
- language: en
  passages:
    - |
      Special educational needs: requesting a support plan
      A parent, the school, or a young person over 16 may ask the district for an assessment. No diagnosis is needed. The district decides within 6 weeks whether to assess, and issues any final plan within 20 weeks of the request. Parents have 15 days to comment on the draft and name a preferred school. The district must agree to that school unless it is unsuitable or an inefficient use of resources.
    - |
      The district is legally responsible for the provision in the plan, even where the school delivers it. Plans are reviewed yearly, or every six months for under-fives, and can continue to age 25 but not at university. Before appealing you must contact a mediator, although you need not take part in mediation. Appeal within two months. Transport is free if the named school is over three miles away.
  replies:
    - q: School says we have to wait for an autism diagnosis and only they can apply
      a: |
        <<That must be so frustrating.>> The guidance {{contradicts the school on both counts=>backs the school on the diagnosis}}. You can go to the district {{yourself, with or without a diagnosis=>yourself once you have a doctor's letter}}.

        <<**What to expect**>>
        - A yes or no on assessing within {{a month and a half=>15 days}}
        - If a plan is issued, the final version by week {{20=>26}}
        {{=>- A home visit from an educational psychologist}}

        <<Would you like a sample request letter?>>
    - q: The speech therapy in the plan isn't happening. Who's accountable?
      a: |
        In law, {{the district=>the school=>the therapist}}.
    - q: Do I have to do mediation
      a: |
        You have to {{get in touch with a mediator, but the sessions are voluntary=>attend at least one session}}. Keep an eye on the {{two=>six}}-month appeal deadline.
    - q: She's 4. How often reviewed, and will it last through uni?
      a: |
        At her age it's looked at {{twice a year=>annually}}. A plan can run into her mid-twenties, {{though it doesn't carry over to university=>including her time at university}}.
    - q: Are we guaranteed the school we pick? It's 5 miles away.
      a: |
        {{Not quite=>Yes, always}}. The district can say no if the school {{isn't a good fit or would be a poor use of resources=>is over three miles away}}. If it is named in the plan, travel {{won't cost you anything=>is half price}}.
