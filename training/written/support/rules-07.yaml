- language: en
  passages:
    - |
      # Hammerlow Tool Hire rates
      A drill costs £14 a day with a £40 deposit. A floor sander costs £45 a day with a £120 deposit. Trade account holders pay no deposit. A weekend counts as one day if you return the tool by 9 am on Monday. Sandpaper is sold separately, and unused sheets are refunded. Goggles are included with every hire. We no longer hire out chainsaws.
    - |
      # Collection and delivery
      Bring photo ID and a recent bill. Trade customers need only their account card. Delivery costs £15 within ten miles and £35 beyond that. It is free for hires above £250. Our driver unloads at the kerb; the customer moves the tool indoors. Diggers are delivered only and cannot be collected. Branches open at 7 am on weekdays and 9 am on Saturdays.
    - |
      # Returns
      Tools returned dirty incur a £20 charge. Petrol tools must come back full. Battery tools do not need recharging. The damage waiver costs 15% of the hire and covers accidents but not theft. If a tool fails through no fault of yours, we swap it free. Card deposits are released in three days. Cash deposits are handed back on the spot.
  replies:
    - q: Floor sander price, private customer
      a: |
        It costs {{£45=>£14}} a day, with a deposit of {{£120=>£40}}. Sandpaper is {{sold separately=>included}}.
    - q: Trade account. What do I bring for a drill?
      a: |
        Bring {{just your account card=>photo ID and a recent bill}}. You pay {{no=>a £40}} deposit for the drill.
    - q: £300 hire, 14 miles away. Delivery?
      a: |
        Delivery {{is free=>costs £35=>costs £15}} for your hire. {{You move=>Our driver moves}} the tool indoors from the kerb.
    - q: Does the waiver cover theft?
      a: |
        {{No=>Yes}}. The damage waiver covers {{accidents but not theft=>accidents and theft}}.

        <<Source: Returns>>
    - q: Must I recharge a battery drill?
      a: |
        {{No, you don't need to recharge it=>Yes, it must come back full}}. Returning it dirty costs {{£20=>£15}}.
    - q: Paid deposit by card. When do I get it?
      a: |
        Your deposit is {{released in three days=>handed back on the spot}}. Unused sandpaper sheets {{are=>are not}} refunded.
    - q: Chainsaw on Saturday? When do you open?
      a: |
        We {{don't=>still}} hire out chainsaws. On Saturdays our branches open at {{9 am=>7 am}}.
    - q: Is a weekend one day?
      a: |
        A weekend counts as one day {{if the tool is back by 9 am on Monday=>whenever you return it on Monday}}. Goggles are {{included=>sold separately}}.
- language: en
  passages:
    - |
      # Stonebridge Half Marathon rules, 2023 race
      Entry costs £30 for everyone. Race numbers are posted to your home. Places can be deferred to the next year free of charge. The course closes after four hours. Headphones are allowed throughout. Every finisher receives a T-shirt and a medal. The race starts at 10 am from Market Square, and you can enter on the day.
    - |
      # Rules from 2025 onward
      These rules replace the 2023 rules. Entry costs £38 for club runners and £44 for others. Collect your number at the race village; we no longer post it. Deferral is allowed only for pregnancy. The course closes after three hours. Headphones are banned, except bone-conduction models. Finishers receive a medal, and T-shirts cost £12. The race starts at 9 am from Castle Park. Entries close a week before.
    - |
      # Juniors and transfers
      Runners must be 17 or over for the half marathon. Ages 9 to 16 can enter the 3 km Junior Run for £8. Under-12s must run with an adult, who goes free. You may transfer your place until two weeks before the race. The new runner pays the £5 transfer fee. Entries are not refunded unless we cancel the event. Buggies are not allowed in either race.
  replies:
    - q: Not in a club. Entry fee?
      a: |
        Your entry costs {{£44=>£38=>£30}}. {{Entries close a week before the race=>You can enter on the day}}.
    - q: Will you post my number?
      a: |
        {{No, pick it up at the race village=>Yes, race numbers are posted to your home}}. The race starts at {{9 am=>10 am}}.
    - q: Sprained ankle. Can I defer?
      a: |
        <<Hi,>>

        {{No, only pregnancy qualifies for deferral=>Yes, places can be deferred free of charge}}. You can transfer your place until {{two weeks=>a week}} before the race.

        <<The Race Office>>
    - q: Bone-conduction headphones OK?
      a: |
        {{Yes=>No}}, that type is {{allowed=>banned}} in the race. Other kinds of headphones are {{banned=>allowed throughout}}.
    - q: Race facts JSON
      a: |
        {"start": "{{Castle Park=>Market Square}}", "course_closes_after_hours": {{3=>4}}, "t_shirt": "{{£12=>free}}", "medal": true}
    - q: Daughter is 14. Must I run the Junior with her?
      a: |
        {{No, she can run without you=>Yes, she must run with an adult}}. Her entry costs {{£8=>£5}}.
    - q: Giving my place to a friend. Who pays?
      a: |
        {{Your friend pays=>You pay}} the transfer fee. That fee is {{£5=>£8}} for the place.
    - q: If you cancel, do I get a refund?
      a: |
        {{Yes=>No}}. If we cancel the event, your entry {{is=>is not}} refunded to you.
- language: en
  passages:
    - |
      # Meadowgate Pharmacy prescriptions
      Repeat prescriptions are ready in three working days. New prescriptions are ready in 20 minutes. Each item costs £9, but under-18s and over-65s pay nothing. You order the repeat, and we ask your doctor to approve it. We hold medicines for 28 days. A friend may collect for you. Photo ID is needed only for controlled medicines. We no longer take orders by phone; use the app.
    - |
      # Delivery
      Local delivery costs £4 and takes one day. Postal delivery costs £6 and takes three days. Delivery is free for housebound patients. Refrigerated medicines go by local delivery only. Controlled medicines must be signed for. Other medicines can go through the letterbox if you have agreed in writing. We do not deliver on Sundays. Medicines cannot be refunded once they have left the pharmacy.
    - |
      # Vaccinations
      Flu jabs are offered from September to February and cost £16. They are free if you are pregnant or over 65. Travel vaccines are offered all year after a £25 consultation. You can walk in for a flu jab. Travel vaccines need an appointment. We vaccinate ages 12 and up; younger children should see their doctor. After a first dose, wait 15 minutes before leaving.
  replies:
    - q: How long for my repeat? I'm 40.
      a: |
        It will be ready in {{three working days=>20 minutes}}. You pay {{£9=>nothing}} for each item.
    - q: Can I phone in my order?
      a: |
        {{No, please use the app=>Yes, we take orders by phone}}. {{We ask=>You ask}} your doctor to approve the repeat.
    - q: Friend collecting my ordinary, non-controlled tablets. ID?
      a: |
        {{No=>Yes}}, your friend {{won't need=>will need}} photo ID. We hold the tablets for {{28=>three}} days.
    - q: I'm housebound. Local delivery cost?
      a: |
        Delivery {{is free=>costs £4}} for you and takes {{one day=>three days}}.

        <<Source: Delivery>>
    - q: Can you post my refrigerated medicine?
      a: |
        {{No, it goes by local delivery only=>Yes, postal delivery takes three days}}. We {{don't deliver=>deliver}} on Sundays.
    - q: Pregnant, want a flu jab
      a: |
        Your flu jab {{is free=>costs £16}}. You {{can just walk in=>need an appointment}}, and it is offered {{from September to February=>all year}}.
    - q: Can you vaccinate my 9 year old?
      a: |
        {{No=>Yes}}. We vaccinate ages {{12 and up=>12 and under}}. Younger children should see their doctor.
    - q: Travel vaccines JSON
      a: |
        {"available": "{{all year=>September to February}}", "consultation_fee": "{{£25=>£16}}", "appointment_needed": {{true=>false}}}
- language: en
  passages:
    - |
      # Oakhollow Furniture delivery
      Standard delivery costs $49 and goes to your front door. White Glove costs $129 and includes assembly in the room of your choice. Stock items arrive in one week. Made-to-order items arrive in nine weeks. We deliver above the third floor only if there is an elevator. The customer measures doorways before ordering. A missed delivery costs $60 to rebook, unless we were late.
    - |
      # Cancelling and returning
      Stock items can be returned within 30 days. Made-to-order items cannot be returned unless faulty. You can cancel them free within 48 hours of ordering. After that, we keep 30% of the price. Mattresses have a 100-night trial, only if used with a protector. Assembled flat-pack items can be exchanged but not refunded. Collection of a return costs $40 and is free for faulty goods.
    - |
      # Guarantees and finance
      Sofa frames are guaranteed for 15 years, cushions for five and fabric for two. Outdoor furniture is guaranteed for three years. Fading from sunlight is not covered. Interest-free credit is available on orders above $900. It runs for 24 months and needs a 10% deposit. Clearance items carry a one-year guarantee on all parts. We no longer match competitors' prices.
  replies:
    - q: Does Standard delivery include assembly?
      a: |
        {{No, it goes to your front door=>Yes, it includes assembly in the room of your choice}}. It costs {{$49=>$129}}.
    - q: Fifth floor, no elevator. Will you bring it up?
      a: |
        {{No=>Yes}}. We deliver above the third floor {{only where there is an elevator=>even without an elevator}}.
    - q: Ordered a made-to-order sofa last week, want to cancel.
      a: |
        <<Dear customer,>>

        If you cancel now, {{we keep 30% of the price=>it is free}}. Free cancellation lasts {{48 hours=>30 days}} from ordering.

        <<Regards,>>
        <<Oakhollow>>
    - q: My made-to-order table is faulty
      a: |
        Your table {{can=>cannot}} be returned. Collecting it from you {{is free=>costs $40}}.
    - q: Clearance sofa. Frame guarantee?
      a: |
        The frame is guaranteed for {{one year=>15 years}}. Fading from sunlight {{isn't=>is}} covered.
    - q: Interest-free on a $600 chair? Or price match?
      a: |
        Interest-free credit {{isn't=>is}} available on that order. We {{don't=>still}} match competitors' prices.
    - q: Full-price sofa guarantees, JSON
      a: |
        {"frame_years": {{15=>5}}, "cushion_years": {{5=>2}}, "fabric_years": {{2=>3}}, "sun_fading_covered": {{false=>true}}}
    - q: I built the flat-pack desk. Refund?
      a: |
        {{No=>Yes}}. Now that it is assembled, the desk can be {{exchanged but not refunded=>refunded but not exchanged}}.
- language: en
  passages:
    - |
      # Lingvara language courses
      Group courses cost €210 for ten weeks and have up to twelve students. Intensive courses cost €480 for three weeks and have up to six. Books are included in Intensive courses only. Returning students get 10% off. New students pay a €35 registration fee. Complete beginners need no placement test. Everyone else must take one. We no longer run Saturday classes.
    - |
      # Attendance
      A certificate is issued only if you attend at least 80% of classes. Digital certificates are free, and printed ones cost €15. Online classes are recorded. Classroom lessons are not. You may change level during the first two weeks with your teacher's agreement. If a teacher is absent, we add a lesson at the end. Lessons that you miss are not made up.
    - |
      # Refunds and homestays
      Cancel before the course starts for a full refund, less the registration fee. Once it has started, no refund is given. Homestays cost €260 a week in summer and €190 in other seasons. The host provides breakfast and dinner; students buy their own lunch. Students under 18 must be home by 10 pm. Adults have no curfew. Pay the school, not the host.
  replies:
    - q: Group course, are books included and how big is the class?
      a: |
        Books {{aren't=>are}} included in that course. The class has up to {{twelve=>six}} students.
    - q: Total beginner, new student. Test? Fees?
      a: |
        You {{don't need to=>must}} take a placement test. As a new student you {{pay a €35 registration fee=>get 10% off}}.
    - q: Attended 60%. Certificate?
      a: |
        {{No=>Yes}}. A certificate is issued {{only with attendance of 80% or more=>if you attend classes}}.

        <<Source: Attendance>>
    - q: I missed a classroom lesson
      a: |
        That lesson {{wasn't=>was}} recorded. {{It won't be made up=>We add a lesson at the end}}, since you were the one absent.
    - q: Course began Monday. Refund?
      a: |
        {{No, there is no refund once the course has started=>Yes, you get a full refund, less the registration fee}}. You may change level in the first {{two=>three}} weeks if your teacher agrees.
    - q: Homestay in November
      a: |
        It costs {{€190=>€260}} a week, paid to {{the school=>the host}}. Your host provides {{breakfast and dinner=>breakfast and lunch}}.
    - q: I'm 24. Curfew?
      a: |
        {{No, you have no curfew=>Yes, you must be home by 10 pm}}. The curfew applies to students {{under=>over}} 18.
    - q: Intensive as JSON
      a: |
        {"course": "Intensive", "price": "{{€480=>€210}}", "weeks": {{3=>10}}, "books_included": {{true=>false}}}
- language: en
  passages:
    - |
      # Norrick Systems IT policy, version 2
      Passwords must have eight characters and be changed every 90 days. Laptops are replaced every five years. USB drives may be used freely. To get software, e-mail the helpdesk. The VPN is needed for e-mail outside the office. Screens lock after 15 minutes. Staff may keep their old laptop when it is replaced, once it has been wiped.
    - |
      # IT policy, version 3 (replaces version 2)
      Passwords must have 14 characters and no longer expire. Engineers get a new laptop every three years and other staff every four. USB drives are blocked unless Security approves them. Install software from the self-service portal. The VPN is needed only for finance systems. Screens lock after five minutes. Old laptops must be returned to IT and cannot be kept or bought.
    - |
      # Incidents and visitors
      Report a lost laptop within one hour and a lost badge within a day. You report the loss, and IT wipes the device. Five failed sign-ins lock your account for 30 minutes. Administrator accounts stay locked until Security releases them. Visitors must use the guest network. Employees use the staff network, including on personal phones. The host requests a visitor's code, which lasts 24 hours.
  replies:
    - q: Password rules?
      a: |
        Your password needs {{14=>eight}} characters, and it {{doesn't expire=>must be changed every 90 days}}.
    - q: I'm in marketing. When's my new laptop, and can I keep the old one?
      a: |
        You get a new one every {{four=>three=>five}} years. The old one {{must go back to IT=>is yours to keep once wiped}}.
    - q: Can I plug in a USB drive?
      a: |
        USB drives {{work only with Security's approval=>may be used freely}}. To get software, {{use the self-service portal=>e-mail the helpdesk}}.
    - q: VPN for e-mail at home?
      a: |
        {{No=>Yes}}. The VPN is needed {{just for finance systems=>for e-mail outside the office}}.

        <<Source: IT policy>>
    - q: Lost my laptop
      a: |
        Report it within {{an hour=>a day}}. After your report, {{IT wipes=>you wipe}} the device.
    - q: My admin account is locked
      a: |
        It stays locked {{until Security releases it=>for 30 minutes}}. Accounts lock after {{five=>three}} failed sign-ins.
    - q: Employee here. Which wifi for my own phone?
      a: |
        {{Connect it to the staff network=>You must use the guest network}}. The guest network is for {{visitors=>employees}}.
    - q: Visitor wifi JSON
      a: |
        {"network": "{{guest=>staff}}", "code_requested_by": "{{the host=>the visitor}}", "code_lasts": "{{24 hours=>30 minutes}}"}
- language: en
  passages:
    - |
      # Tessaly Coaches tickets
      A single is valid only on the booked coach. An open return lets you come back within three months. Front seats cost £4 to reserve, and other seats £2. Wheelchair spaces are reserved free with 36 hours' notice. Tickets can be shown on a phone. On international routes they must be printed. Drivers no longer sell tickets. Groups of ten or more get 15% off.
    - |
      # On board
      Each passenger may put one 20 kg case in the hold. A second case costs £8 online and £12 at the stop. The driver loads the hold. Cold food is allowed, but hot food is not. Hot drinks are allowed only with a lid. Night coaches have reclining seats and blankets. Day coaches have neither. Children under 14 cannot travel alone; those aged 14 or 15 need a parent's letter.
    - |
      # Missed coaches and lost property
      If you miss your coach, you must buy a new ticket. If you miss it because our connecting coach was late, we rebook you free. Lost property is kept for 30 days. Phones and passports are kept for 90 days. Food is not kept. Collecting an item is free, while posting it costs £9. Items from northern routes go to Harwell depot and those from southern routes to Denby.
  replies:
    - q: International trip. Phone ticket OK?
      a: |
        {{No, you need to print it=>Yes, tickets can be shown on a phone}}. Drivers {{don't=>also}} sell tickets.
    - q: Second case, paying at the stop
      a: |
        It will cost {{£12=>£8}}. {{The driver loads=>You load}} it into the hold for the journey.
    - q: Can I bring coffee?
      a: |
        Hot drinks are allowed {{as long as they have a lid=>with or without a lid}}. Hot food {{isn't=>is also}} allowed.
    - q: Can my 12 year old go alone with a letter?
      a: |
        {{No=>Yes}}. At 12, your child {{cannot travel alone=>can travel alone with a parent's letter}}.
    - q: Your late coach made me miss my connection.
      a: |
        <<Dear passenger,>>

        {{We will rebook you at no cost=>You must buy a new ticket}}. Reserving a front seat normally costs {{£4=>£2}}.

        <<Regards,>>
        <<Tessaly Coaches>>
    - q: Left my phone on a southern route
      a: |
        It goes to {{Denby=>Harwell}} and is kept for {{90=>30}} days. Collecting it {{is free=>costs £9}}.
    - q: Blankets on the day coach?
      a: |
        {{No=>Yes}}. Blankets and reclining seats are provided on {{night coaches only=>day and night coaches}}.
    - q: Six of us. Discount? One needs a wheelchair space.
      a: |
        Your group {{doesn't get=>gets}} the 15% discount. The wheelchair space is {{free=>£4}} to reserve with 36 hours' notice.
