- language: en
  passages:
    - |
      # Fibrenook broadband
      Essential runs at 70 Mbps and costs £24 a month. Rapid runs at 300 Mbps and costs £33. Giga runs at 900 Mbps and costs £47. Setup is free on a 24-month contract and £50 on a rolling contract. A booster is included with Giga only. Others can rent one for £5 a month. We no longer supply a landline with any package.
    - |
      # Faults
      We fix urban faults within two days and rural faults within five. If we miss that target, you receive £8 for each extra day. Engineer visits are free unless the damage was caused by you, when they cost £90. We maintain the line up to the wall box. You are responsible for wiring beyond it. An adult must be home for the visit.
    - |
      # Moving or leaving
      Moving home is free for customers of more than a year. Newer customers pay £30. If we cannot serve your new address, you can leave without a fee. The router remains our property. Return it within 21 days or pay £45. Cables do not need to be returned. When you switch, your new provider tells us, so you do not have to.
  replies:
    - q: Rapid on a rolling contract, costs?
      a: |
        You pay {{£33=>£47}} a month, and setup is {{£50=>free}}. A booster {{can be rented for £5 a month=>is included}}.
    - q: Rural fault, how long?
      a: |
        We fix it within {{five=>two}} days. You receive £8 for {{each day beyond that target=>each day of the fault}}.
    - q: I drilled through the cable. Is the engineer free?
      a: |
        {{No, the visit costs £90=>Yes, engineer visits are free}}. An adult {{needs=>does not need}} to be home for it.
    - q: Customer for three years, moving house
      a: |
        Your move {{is free=>costs £30}}. If we can't serve the new address, you can leave {{at no charge=>for a £45 fee}}.
    - q: What do I send back?
      a: |
        <<Hello,>>

        Please return the {{router=>router and cables}} within 21 days. If you don't, the charge is {{£45=>£90}}.

        <<Fibrenook Support>>
    - q: Switching. Must I tell you?
      a: |
        {{No, your new provider does that=>Yes, you have to tell us}}. The router remains {{our=>your}} property.
    - q: Giga as JSON
      a: |
        {"package": "Giga", "speed_mbps": {{900=>300}}, "booster_included": {{true=>false}}, "landline_included": {{false=>true}}}
    - q: Who looks after wiring past the wall box?
      a: |
        That wiring is {{your=>our}} responsibility. We maintain the line {{as far as=>beyond}} the wall box.
- language: en
  passages:
    - |
      # Otterly Swim Centre prices (2023)
      An adult swim costs £4.20 and a child swim £2. Over-60s swim free. You can turn up without booking and pay in cash. Lockers take a £1 coin. One adult may supervise up to three young children. The pool closes at 8 pm every day, and swimming caps are optional in all sessions, including lane swimming.
    - |
      # Prices and rules (2025, replacing 2023)
      An adult swim costs £5.50 and a child swim £3. Over-60s pay £3.50. All sessions must be booked online, and we no longer take cash. Lockers open with your wristband. One adult may supervise up to two children under eight. The pool closes at 9 pm on weekdays and 5 pm at weekends. Caps are required in lane sessions only.
    - |
      # Lessons
      Beginner classes have six pupils and last 30 minutes. Improver classes have ten pupils and last 45 minutes. Parents must be in the water with children under four. For older children, parents watch from the gallery. Missed lessons are not credited unless we cancel. Lesson pupils swim free at other times. Teachers, not parents, decide when a child moves up a class.
  replies:
    - q: I'm 67. Is it free?
      a: |
        {{No, you pay £3.50=>Yes, over-60s swim free}}. You {{need to book online=>can turn up without booking}}.
    - q: Adult price, and cash OK?
      a: |
        An adult swim is {{£5.50=>£4.20=>£3.50}}. You {{can't=>can}} pay in cash at the centre.
    - q: Can I bring my three under-8s on my own?
      a: |
        {{No=>Yes}}. One adult may supervise up to {{two=>three}} children of that age.

        <<Source: Prices and rules>>
    - q: Sunday closing time? Coin for lockers?
      a: |
        The pool closes at {{5 pm=>9 pm=>8 pm}} on Sunday. Lockers {{open with your wristband=>take a £1 coin}}.
    - q: Cap for lane swimming?
      a: |
        {{Yes, you need a cap=>No, caps are optional}} for lane swimming. In other sessions a cap is {{not required=>required}}.
    - q: Improver class size and length
      a: |
        The class has {{ten=>six}} pupils and runs for {{45=>30}} minutes. {{The teacher decides=>Parents decide}} when a child moves up.
    - q: My son is six. Do I get in for his lesson?
      a: |
        {{No, you watch from the gallery=>Yes, parents must be in the water}}. As a lesson pupil, he {{swims free=>pays £3}} at other times.
    - q: We skipped a lesson for a holiday. Credit?
      a: |
        {{No=>Yes}}. A missed lesson is credited {{only when we cancel it=>unless we cancel it}}.
- language: en
  passages:
    - |
      # Dashbite courier pay
      Bicycle couriers earn $4 a delivery and car couriers earn $5.50. On Friday and Saturday evenings, each delivery earns $2 more. Couriers keep all tips. After ten minutes at a restaurant, waiting is paid at $0.20 a minute. The first ten minutes are unpaid. Weekly payouts are free and arrive on Tuesday. Instant payouts cost $1 each. Fuel is not reimbursed.
    - |
      # Requirements
      Bicycle couriers must be 18 or over, and car couriers 21 or over. Car couriers must have their own insurance. Dashbite insures bicycle couriers. We supply the thermal bag, and you supply the phone. A uniform is no longer required. Background checks take five days for new applicants and two for returning couriers. You may work for other apps at the same time.
    - |
      # Cancelled orders
      If the customer cancels before pick-up, you receive half the fee. If they cancel after pick-up, you receive the full fee. If you cancel, you receive nothing. When nobody answers, wait seven minutes and leave the food at the door. Alcohol must never be left and goes back to the store. Declining an order does not affect your rating, but dropping an accepted one does.
  replies:
    - q: I ride a bike. Pay per delivery on Monday?
      a: |
        You earn {{$4=>$5.50}} for each delivery. You keep {{all=>half}} of your tips as well.
    - q: Waited six minutes at the restaurant. Paid?
      a: |
        {{No, the first ten minutes are unpaid=>Yes, waiting is paid at $0.20 a minute}}. Waiting pay starts after {{ten=>seven}} minutes.
    - q: I'm 19, can I deliver by car?
      a: |
        {{No=>Yes}}. To deliver by car you must be {{21=>18}} or over. You {{could=>could not}} deliver by bicycle.
    - q: Car courier requirements JSON
      a: |
        {"minimum_age": {{21=>18}}, "insurance_from": "{{the courier=>Dashbite}}", "thermal_bag_from": "{{Dashbite=>the courier}}", "uniform_required": {{false=>true}}}
    - q: Customer cancelled after I picked up
      a: |
        You receive {{the whole=>half the}} fee for that order. Your weekly payout arrives on {{Tuesday=>Friday}}.
    - q: Nobody's answering and it's wine
      a: |
        {{Take the wine back to the store=>Wait seven minutes and leave it at the door}}. Alcohol {{can never=>can}} be left when nobody answers.
    - q: Will declining hurt my rating?
      a: |
        {{No=>Yes}}, declining an order {{has no effect on=>affects}} your rating. Dropping one you accepted {{does=>does not}} affect it.
    - q: Returning courier. How long's the check?
      a: |
        Your background check takes {{two=>five}} days. You {{are free to=>may not}} work for other apps at the same time.
- language: en
  passages:
    - |
      # The Loft Exchange coworking
      A Flex desk costs €140 a month and gives weekday access from 8 to 6. A Fixed desk costs €260 and gives access at all hours. Flex includes two meeting room hours a month, and Fixed includes eight. Unused hours do not roll over. Lockers are included with Fixed and cost €15 a month on Flex. Only Fixed members may use our postal address.
    - |
      # Meeting rooms
      Members pay €12 an hour for extra room time. Non-members pay €30 an hour and must pay when booking. Members are billed at month end. Bookings longer than four hours need the manager's approval. Cancel at least three hours ahead to avoid the charge. Guests are free for two hours; after that, the host must buy a €20 day pass for them.
    - |
      # House rules
      Calls are allowed on the ground floor. The top floor is silent. Hot food may be eaten only in the kitchen. Flex members must clear their desks every night, while Fixed members may leave equipment. Black-and-white printing is free, and colour costs €0.30 a page. Flex members give 14 days' notice to leave and Fixed members 60. We no longer offer parking.
  replies:
    - q: Flex member. Can I come Saturday?
      a: |
        {{No=>Yes}}. Your desk gives you access {{on weekdays from 8 to 6=>at all hours}}.
    - q: Fixed desk, meeting hours?
      a: |
        You get {{eight=>two}} meeting room hours a month. Hours you don't use {{are not carried=>roll}} over.
    - q: I'm a member needing extra room time. Rate?
      a: |
        You pay {{€12=>€30}} an hour and {{are billed at the end of the month=>must pay when booking}}.
    - q: Does a two-hour booking need approval?
      a: |
        {{No=>Yes}}. The manager's approval is needed for {{bookings over four hours=>all bookings}}.

        <<Source: Meeting rooms>>
    - q: My client is staying all day
      a: |
        After two hours, {{you=>your guest}} must buy a day pass for the visit. The pass costs {{€20=>€30}}.
    - q: Calls on the top floor?
      a: |
        {{No, that floor is silent=>Yes, calls are allowed}}. Hot food can be eaten {{only in the kitchen=>anywhere on the ground floor}}.
    - q: Leaving my Flex desk. Notice?
      a: |
        <<Dear member,>>

        You need to give {{14=>60}} days' notice. Until then, you {{must clear your desk each night=>may leave equipment overnight}}.

        <<Best,>>
        <<The Loft Exchange>>
    - q: Colour printing and parking?
      a: |
        Colour printing {{costs €0.30 a page=>is free}}. We {{don't offer=>offer}} parking at the building.
- language: en
  passages:
    - |
      # Voltara charging prices
      Slow chargers cost 35p per kWh. Rapid chargers cost 69p. Subscribers pay £8 a month and get 20% off rapid charging only. Between midnight and 6 am, slow charging drops to 19p. Rapid prices are the same day and night. Contactless payments place a £40 hold on your card. App payments place no hold. There is no longer a connection fee.
    - |
      # Using a bay
      You may stay 90 minutes at a rapid charger and 12 hours at a slow one. After that, an overstay fee of £10 an hour applies. The fee is waived if the charger is faulty. Rapid chargers have a cable attached. For slow chargers, bring your own. Plug-in hybrids may use slow chargers only. Parking tickets are issued by the site owner, not Voltara.
    - |
      # Home chargers
      Installation costs £799 for houses and £1,150 for flats. Tenants need their landlord's written consent; owners need none. The price includes up to ten metres of cable. Longer runs cost £12 per extra metre. We notify the grid operator for you. The unit is guaranteed for three years and the installation work for one. Off-street parking is required in every case.
  replies:
    - q: Rapid price at 2 am, not subscribed?
      a: |
        You pay {{69p=>19p=>35p}} per kWh. There is {{no=>also a}} connection fee for the session.
    - q: Does my subscription cut slow charging?
      a: |
        {{No=>Yes}}. Your 20% discount applies to {{rapid charging only=>slow and rapid charging}}.
    - q: Paying by app. Any hold?
      a: |
        {{No, nothing is held=>Yes, a £40 hold is placed}} on your card. The hold applies to {{contactless=>app}} payments.
    - q: Slow charger rules JSON
      a: |
        {"max_stay": "{{12 hours=>90 minutes}}", "cable": "{{bring your own=>attached}}", "plug_in_hybrids_allowed": {{true=>false}}}
    - q: Overstayed because the charger was faulty
      a: |
        You {{won't pay=>will pay}} the overstay fee. Any parking ticket comes from {{the site owner=>Voltara}}.
    - q: I own a flat. Install cost, consent?
      a: |
        Installation costs {{£1,150=>£799}}. You {{don't need=>need}} a landlord's written consent, but off-street parking is required.
    - q: Who tells the grid operator?
      a: |
        {{We notify=>You notify}} the grid operator. Our installation work is guaranteed for {{one year=>three years}}.
    - q: Eight metre cable run, extra cost?
      a: |
        {{No, that length is included=>Yes, it costs £12 per metre}}. The unit itself has a {{three-year=>one-year}} guarantee.
- language: en
  passages:
    - |
      # The Morrow Courier: subscriber terms, 2021
      A digital subscription costs $8 a month and covers five devices. Readers without a subscription get ten free articles a month. To cancel, you must telephone us. The archive is open to all subscribers. The printed paper is delivered seven days a week. Holiday pauses can last up to eight weeks, and anyone may comment on articles.
    - |
      # Subscriber terms, 2025
      These replace the 2021 terms. Digital costs $12 a month and covers three devices. Print Plus costs $29 and includes Digital. Non-subscribers get two free articles a month. You can cancel online. The archive is for Print Plus subscribers only. There is no longer a Sunday paper. Holiday pauses can last up to four weeks. Only subscribers may comment on articles.
    - |
      # Paper delivery
      City addresses receive the paper by 6:30 am. Country addresses receive it by 9 am. Report a missing paper by noon. In the city we redeliver the same day. In the country we credit your account instead. Carriers leave papers at the main entrance of apartment blocks, unless you have given us a door code. Address changes take three days. Carriers cannot accept payments.
  replies:
    - q: Digital price and devices?
      a: |
        Digital costs {{$12=>$8=>$29}} a month, and you can use it on {{three=>five}} devices.
    - q: Do I have to phone to cancel?
      a: |
        {{No, you can cancel online=>Yes, to cancel you must telephone us}}. Without a subscription you get {{two=>ten}} free articles a month.
    - q: Digital subscriber. Archive access?
      a: |
        {{No=>Yes}}. The archive is open to {{Print Plus subscribers only=>all subscribers}}. You {{can=>cannot}} comment on articles.
    - q: Away for six weeks, can I pause for all of it?
      a: |
        <<Dear reader,>>

        {{No=>Yes}}. A holiday pause can last up to {{four=>eight}} weeks.

        <<Sincerely,>>
        <<Reader Services>>
    - q: Does the paper come on Sunday?
      a: |
        {{No, the Sunday paper has ended=>Yes, the printed paper is delivered seven days a week}}. Print Plus costs {{$29=>$12}} a month.
    - q: Country address, no paper today
      a: |
        Report it by {{noon=>9 am}}. For your address, we {{credit your account=>redeliver the same day}}.
    - q: City delivery time? Can I pay the carrier?
      a: |
        Your paper arrives by {{6:30 am=>9 am}}. Carriers {{can't take=>can accept}} payments from you.
    - q: Can I comment without subscribing?
      a: |
        {{No, comments are for subscribers only=>Yes, anyone may comment on articles}}. You can read {{two=>ten}} articles a month free.
- language: en
  passages:
    - |
      # Brightmop home cleaning
      Weekly cleans cost £17 an hour with a two-hour minimum. One-off cleans cost £23 an hour with a four-hour minimum. Sunday visits cost £5 an hour more. For weekly cleans, the customer supplies the products. For one-off cleans, we bring them. Oven cleaning is included only in end-of-tenancy cleans. We clean the inside of windows but not the outside. Ironing is no longer offered.
    - |
      # Changes and keys
      Weekly customers can cancel a visit free up to 24 hours before. One-off customers must give three days. Later cancellations cost half the visit price. If the cleaner cannot get in, the full price is due. We hold keys for weekly customers only. If your cleaner is ill, we send a substitute unless you have opted out. Pay the office, never the cleaner.
    - |
      # Our guarantee
      Tell us about a poor clean within 48 hours and we will redo it free. For end-of-tenancy cleans, you have seven days. We do not give cash refunds. Breakages above £100 are handled by our insurer. Smaller ones are paid by the office. Cleaners do not move furniture heavier than 15 kg. Damage from bleach is not covered if you supplied the bleach.
  replies:
    - q: One-off clean rate on a Tuesday?
      a: |
        It is {{£23=>£17}} an hour, with a minimum of {{four=>two}} hours. {{We bring=>You supply}} the products.
    - q: Is the oven in my weekly clean?
      a: |
        {{No=>Yes}}. Oven cleaning is included {{only in end-of-tenancy cleans=>in weekly cleans}}.
    - q: Windows and ironing?
      a: |
        We clean windows on the {{inside only=>inside and outside}}. Ironing {{isn't=>is still}} offered as a service.
    - q: Weekly customer terms in JSON
      a: |
        {"free_cancellation_notice": "{{24 hours=>three days}}", "key_holding": {{true=>false}}, "products_supplied_by": "{{customer=>Brightmop}}"}
    - q: Cleaner was locked out. What do I owe?
      a: |
        You owe {{the full=>half the}} price of the visit. Please pay {{the office=>the cleaner}} for it.
    - q: End-of-tenancy clean was poor
      a: |
        You have {{seven days=>48 hours}} to tell us. We will then {{redo it for free=>give a cash refund}}.
    - q: A £40 lamp got broken
      a: |
        A breakage of that value is {{paid by the office=>handled by our insurer}}. The insurer deals with those {{above=>below}} £100.
    - q: I opted out of substitutes and my cleaner's ill.
      a: |
        We {{won't send=>will send}} a substitute in your case. Substitutes go to customers who {{haven't=>have}} opted out.
- language: en
  passages:
    - |
      # Republic of Valdoria visas
      A tourist visa costs 40 crowns and allows 60 days. A business visa costs 110 crowns and allows 180 days. Children under 12 pay no fee but still need a visa. Transit passengers need no visa unless they leave the airport. Tourist visas cannot be extended. Business visas can be extended once. Fees are not refunded if the application is refused.
    - |
      # Applying
      Standard processing takes 15 days. Priority processing takes three days and costs 70 crowns more. First-time applicants must attend in person for fingerprints. Repeat applicants can do everything online. For business visas, the host company writes the invitation and the applicant uploads it. Tourists need no invitation. Until 2024, a paper photograph was required; only digital photographs are now accepted.
    - |
      # At the border
      Your passport must be valid for six months after arrival. Cash above 9,000 crowns must be declared. Visitors staying in hotels are registered by the hotel. Visitors in private homes must register with the police within five days. Fresh fruit may not be brought in, but packaged sweets may. Overstaying costs 25 crowns a day. Tourists may not work, even unpaid.
  replies:
    - q: Tourist visa cost and length?
      a: |
        It costs {{40=>110}} crowns and lets you stay {{60=>180}} days. It {{cannot be extended=>can be extended once}}.
    - q: Does my 6 year old need a visa?
      a: |
        {{Yes, your child needs a visa=>No, children under 12 need no visa}}. The fee for that age is {{nothing=>40 crowns}}.
    - q: In transit but going into town for dinner
      a: |
        You {{need a=>need no}} visa for that trip. Standard processing takes {{15=>three}} days.

        <<Source: Valdoria visa pages>>
    - q: I've applied before. Must I come in?
      a: |
        {{No, you can do it all online=>Yes, you must attend in person for fingerprints}}. You will need a {{digital=>paper}} photograph.
    - q: Who writes the business invitation?
      a: |
        It is written by {{the host company=>the applicant}}. Uploading it is the job of {{the applicant=>the host company}}.
    - q: Staying in a hotel. Do I register with police?
      a: |
        {{No, the hotel registers you=>Yes, you must register with the police within five days}}. Your passport must be valid for {{six months=>60 days}} after arrival.
    - q: Carrying 2,000 crowns and some apples
      a: |
        Your cash {{doesn't need to=>must}} be declared. The fresh apples {{can't=>can}} be brought into the country.
    - q: Refused. Fee back?
      a: |
        <<Dear applicant,>>

        {{No=>Yes}}. The fee {{is not=>is}} refunded when an application is refused.

        <<Yours faithfully,>>
        <<Visa Office>>
