- language: en
  passages:
    - |
      # Tarnwick Fitness memberships
      Off-Peak costs £22 a month and admits you on weekdays until 4 pm. Standard costs £35 a month and admits you at any time to your home club. Premier costs £52 a month and admits you to all clubs. Standard members may book classes five days ahead. Premier members may book ten days ahead. Towels are free for Premier members only; everyone else pays £2 a visit.
    - |
      # Freezing and leaving
      You may freeze your membership for up to three months a year. A freeze costs £6 a month unless you provide a doctor's note, in which case it is free. To leave, give us 30 days' notice in writing. During the first 14 days, no notice is needed and the joining fee is refunded. After that, the joining fee is not refundable.
    - |
      # Guests and juniors
      Non-members must show photo ID at reception. Members need only their wristband. A guest pass costs £8 on weekdays and £12 at weekends, and the host pays for it, not the guest. Children aged 12 to 15 may use the gym only with an adult. Those aged 16 or 17 may train alone after an induction. The sauna is for adults only.
  replies:
    - q: I'm on Standard. How early can I book classes and are towels included?
      a: |
        You can book {{five=>ten}} days ahead. Towels are {{£2 a visit=>free}} on your plan.
    - q: I have a doctor's note. Do I pay to freeze?
      a: |
        {{No=>Yes}}. With your note, a freeze {{costs nothing=>costs £6 a month}}, and you can pause for up to {{three months=>30 days}} a year.
    - q: I'm a member, what do I need at the door?
      a: |
        {{Just bring your wristband=>You must show photo ID at reception}}. If a non-member comes with you, they {{need photo ID=>need only their wristband}}.
    - q: Bringing a friend on Saturday, cost?
      a: |
        The guest pass will be {{£12=>£8}}. It is paid for by {{you as the host=>the guest}}, and your friend {{has to=>does not have to}} show photo ID.
    - q: Can my 14 year old train by herself?
      a: |
        {{No, she may use the gym only with an adult=>Yes, she may train alone after an induction}}. She {{cannot=>can}} use the sauna.
    - q: Joined 6 months ago and want to quit.
      a: |
        <<Dear member,>>

        {{Please give us 30 days' written notice=>No notice is needed}}. Your joining fee {{will not be=>will be}} refunded.

        <<Kind regards,>>
        <<Tarnwick Fitness>>
    - q: Premier details as JSON
      a: |
        {"plan": "Premier", "monthly_price": "{{£52=>£35}}", "access": "{{all clubs=>home club only}}", "class_booking": "{{ten=>five}} days ahead"}
    - q: Can I come Sunday with Off-Peak?
      a: |
        {{No=>Yes}}, Off-Peak lets you in {{on weekdays until 4 pm=>at any time}}. Standard, at {{£35=>£22}} a month, would cover Sundays at your home club.
- language: en
  passages:
    - |
      # Returns at Olmery Outfitters (2022 edition)
      Items may be returned within 60 days of delivery. Return postage is free for all customers. Sale items can be returned for a full refund. We pay refunds within ten working days of receiving the parcel. Paper return slips are included in every box, and you can also order a home collection by telephone, Monday to Friday.
    - |
      # Returns, from March 2025
      This page replaces the 2022 edition. Items may be returned within 28 days of delivery. Return postage costs $5 unless the item is faulty, when we pay it. Sale items are returned for store credit only. Refunds are paid within four working days of receipt. We no longer include paper slips or offer home collection; download a label from your account.
    - |
      # Delivery
      Mainland orders arrive in three days and cost $4 to send. Island orders arrive in seven days and cost $11. Mainland delivery is free on orders above $80. Island delivery is never free. A signature is needed only for orders above $200. If a parcel is lost, we contact the courier; you do not need to. You can change the address only before dispatch.
  replies:
    - q: How long do I have to return a coat?
      a: |
        You have {{28=>60}} days from delivery. Once we receive it, your refund is paid within {{four=>ten}} working days.
    - q: The zip arrived broken. Do I pay to send it back?
      a: |
        {{No=>Yes}}. Since the item is faulty, {{we cover the postage=>return postage costs $5}}. {{Download a label from your account=>Use the paper return slip in the box}}.
    - q: Can I get money back on a sale jumper?
      a: |
        {{No, sale items come back for store credit only=>Yes, sale items can be returned for a full refund}}. Send it within {{28=>60}} days of delivery.

        <<Source: Returns page>>
    - q: I live on an island, order is $95. Shipping?
      a: |
        Delivery will be {{$11=>free=>$4}}, and the parcel arrives in {{seven=>three}} days. A signature {{is not=>is}} needed.
    - q: can you collect my return from home
      a: |
        {{No, we have stopped offering home collection=>Yes, you can order a home collection by telephone}}. Return postage is {{$5 unless the item is faulty=>free for all customers}}.
    - q: My parcel is lost, who chases it?
      a: |
        <<Sorry to hear that.>> {{We contact=>You contact}} the courier about lost parcels. You {{don't need=>need}} to get in touch with them yourself.
    - q: Mainland shipping rules please
      a: |
        Mainland orders take {{three=>seven}} days. Delivery is free {{on orders above $80=>on all orders}}. You can change the address {{until=>after}} the order is dispatched.
    - q: Current return terms in JSON
      a: |
        {
          "window_days": {{28=>60}},
          "refund_working_days": {{4=>10}},
          "home_collection": {{false=>true}}
        }
- language: en
  passages:
    - |
      # Vennor Rail fares
      Children under 5 travel free. Children aged 5 to 15 pay half fare. Passengers aged 16 to 25 get a third off with a Youth Card, which costs €30 a year. Passengers over 65 get a quarter off and need no card. Discounts apply in standard class only. Tickets bought on board carry a €10 surcharge, unless your station has no ticket machine.
    - |
      # Changes and delays
      Saver tickets are not refundable. They can be changed for €15 before departure. Flex tickets are fully refundable. They can be changed free of charge. For delays of 30 to 59 minutes we repay 25% of the fare. For delays of 60 minutes or more we repay 50%. Claims must reach us within 21 days. If we cancel the train, every ticket is refunded in full.
    - |
      # Bicycles and luggage
      From May to September, bicycles need a reservation and cost €7. From October to April they travel free with no reservation. Folding bicycles are free all year and never need a reservation. Standard class passengers may bring two bags, and first class passengers three. Passengers load their own bicycles; staff are not allowed to lift them. Electric scooters are no longer permitted on board.
  replies:
    - q: I'm 70. Any discount?
      a: |
        Yes, you get {{a quarter=>a third}} off in {{standard=>first}} class. You need {{no card=>a Youth Card}} to claim it.
    - q: You cancelled my train and I have a Saver. Refund?
      a: |
        {{Yes=>No}}. Because we cancelled the train, your ticket is {{refunded in full=>not refundable}}, whatever its type.
    - q: Train was 45 min late
      a: |
        <<Hello,>>

        You can claim {{25%=>50%}} of your fare. Please make sure the claim reaches us within {{21=>30}} days.

        <<Best wishes,>>
        <<Vennor Rail Support>>
    - q: Taking my full-size bike in July
      a: |
        Your bike {{costs €7=>travels free}} and {{must be reserved=>needs no reservation}}. {{You load=>Staff load}} it onto the train.
    - q: Folding bike in August - reserve?
      a: |
        {{No=>Yes}}, yours {{doesn't need=>needs}} a reservation. Bringing it on the train {{is free=>costs €7}} in August.
    - q: No machine at my station. Extra to buy on the train?
      a: |
        {{No=>Yes}}. As your station has no ticket machine, you {{won't pay=>will pay}} the €10 surcharge on board.
    - q: Can I change my Flex ticket?
      a: |
        Yes, it can be changed {{at no cost=>for €15}}. It is {{also fully=>not}} refundable if you decide against travelling.
    - q: Standard class with my 8 year old and an e-scooter, what applies?
      a: |
        Your child {{pays half fare=>travels free}}. You may bring {{two=>three}} bags. The electric scooter is {{not allowed=>permitted}} on board.
- language: en
  passages:
    - |
      # Quillmark Bank accounts
      The Everyday account has no monthly fee. Its cash withdrawal limit is £300 a day. The Plus account costs £9 a month. Its limit is £750 a day. The Plus fee is waived only if you pay in at least £2,000 that month. Everyday customers pay 2.5% on foreign purchases, while Plus customers pay nothing. Only Plus includes phone insurance.
    - |
      # Payments
      Domestic transfers are free and arrive within two hours. International transfers cost £12 and take three working days. The sender pays this fee; the recipient pays nothing. Transfers above £10,000 need a confirmation call. Until 2024, cheques could be paid in by post. They must now be scanned in the app. A transfer cannot be cancelled once it has been sent.
    - |
      # Cards
      Replacing a lost card costs £6. A stolen card is replaced free if you give us a crime reference. New cards reach UK addresses in four days and overseas addresses in twelve. After three wrong PIN attempts, your card is blocked. You can unblock it in the app, but not by phone. Customers under 18 cannot have an overdraft; adults may apply for up to £1,500.
  replies:
    - q: I have Everyday. ATM limit and fees abroad?
      a: |
        You can withdraw {{£300=>£750}} a day. On foreign purchases you pay {{2.5%=>nothing}}, and your account has {{no=>a £9}} monthly fee.
    - q: Paid £1,200 into Plus this month. Is the fee waived?
      a: |
        {{No=>Yes}}. The {{£9=>£12}} fee is waived {{only when you pay in £2,000 or more that month=>when you pay in that month}}.
    - q: Can I post you a cheque?
      a: |
        {{No, cheques now have to be scanned in the app=>Yes, cheques can be paid in by post}}. Paying in by post {{is no longer=>is still}} possible.
    - q: Sending £500 to another country
      a: |
        The transfer takes {{three working days=>two hours}}. {{You pay=>The recipient pays}} a £12 fee. It {{needs no=>needs a}} confirmation call.
    - q: Card stolen, I have a crime ref, I'm in the UK
      a: |
        Your replacement {{is free=>costs £6}} once you give us the reference. It will reach you in {{four=>twelve}} days.

        <<Source: Cards>>
    - q: Got my PIN wrong once. Am I blocked?
      a: |
        {{No, that takes three wrong attempts=>Yes, your card is blocked}}. A blocked card can be unblocked {{in the app=>by phone}}.
    - q: I'm 17, overdraft?
      a: |
        {{No=>Yes}}. At 17 you {{cannot have an overdraft=>may apply for up to £1,500}}. The most an adult can apply for is {{£1,500=>£2,000}}.
    - q: Plus account as JSON
      a: |
        {"account": "Plus", "daily_cash_limit": "{{£750=>£300}}", "foreign_purchase_fee": "{{none=>2.5%}}", "phone_insurance": {{true=>false}}}
- language: en
  passages:
    - |
      # Halbrook Lettings: repairs
      The landlord maintains the boiler, roof and wiring. The tenant replaces light bulbs and smoke alarm batteries and looks after the garden. Emergency repairs are attended within four hours. Routine repairs are attended within seven days. Loss of heating counts as an emergency from November to March and as routine in other months. We give 24 hours' notice before entering, except in an emergency.
    - |
      # Rent and deposit
      Rent is due on the first of the month. A £25 late fee applies only if it is more than ten days overdue. The deposit is four weeks' rent for unfurnished homes and five weeks' for furnished homes. We return it within 15 days of check-out. We no longer accept cash. Deductions may be made for damage but not for normal wear.
    - |
      # Ending or changing a tenancy
      Tenants must give one month's notice. Landlords must give three months' notice. During a fixed term, you may leave early only if a replacement tenant is found. Painting needs written permission. Hanging pictures does not. Subletting is forbidden in all homes. Guests staying longer than 14 nights must be registered with the office, which is open from Monday to Friday.
  replies:
    - q: I'm the tenant. Who sorts the boiler and who does the garden?
      a: |
        The boiler is {{your landlord's=>your}} responsibility. The garden is looked after by {{you=>the landlord}}. Replacing light bulbs is up to {{you=>the landlord}}.
    - q: No heating and it's January!
      a: |
        That counts as {{an emergency=>routine}} at this time of year. Someone will attend within {{four hours=>seven days}}.
    - q: My rent is 3 days late, will I be charged?
      a: |
        {{No=>Yes}}. The £25 late fee applies {{only once rent is more than ten days overdue=>once rent is overdue}}. Note that we {{don't take=>accept}} cash.
    - q: Deposit for a furnished flat?
      a: |
        <<Dear applicant,>>

        The deposit is {{five=>four}} weeks' rent. You get it back within {{15=>14}} days of check-out, with no deductions for {{normal wear=>damage}}.

        <<Yours sincerely,>>
        <<Halbrook Lettings>>
    - q: I own the flat. How much notice do I give my tenant?
      a: |
        You must give {{three months'=>one month's}} notice. Your tenant would have to give you {{one month=>three months}} to leave.
    - q: Can I leave in my fixed term?
      a: |
        You may leave early{{, but only if a replacement tenant is found=>}}. Subletting the home instead is {{not allowed=>not forbidden}}.
    - q: Do I need permission for pictures?
      a: |
        {{No=>Yes}}, you can hang pictures {{without=>only with}} written permission. Painting {{does need=>does not need}} permission in writing.
    - q: Sister is staying 5 nights. Register her?
      a: |
        {{No, there is no need for five nights=>Yes, guests must be registered with the office}}. Registration is for stays of {{more=>less}} than 14 nights.
- language: en
  passages:
    - |
      # Nimbrel Cloud plans (archived, 2023)
      The Free plan includes 15 GB. The Solo plan includes 200 GB for $4 a month. Deleted files are kept for 90 days on every plan. Sign-in codes can be sent by text message. Telephone support is open to all customers on weekdays. Shared links never expire, and Free accounts stay open however long they go unused.
    - |
      # Nimbrel Cloud plans (current; supersedes 2023)
      The Free plan includes 5 GB. Solo includes 500 GB for $7 a month. Team includes 2 TB for $18 a month. Deleted files are kept for 14 days on Free, 30 days on Solo and 180 days on Team. Telephone support is for Team customers only; others use chat. Free accounts are closed after a year without use.
    - |
      # Security and sharing, 2025
      Sign-in codes are no longer sent by text message; use an authenticator app. Shared links expire after seven days unless the owner pins them. Only the owner can delete a shared folder. Editors can add and rename files. Viewers can only download. Annual subscribers can get a refund within 20 days of payment. Monthly subscribers cannot get a refund, but may cancel at any time.
  replies:
    - q: How much space on Solo and what does it cost?
      a: |
        The Solo plan gives you {{500 GB=>200 GB=>2 TB}} of storage. It costs {{$7=>$4=>$18}} a month.
    - q: Free user here, how long are deleted files kept?
      a: |
        They are kept for {{14=>90=>30}} days on your plan. Moving to Team would extend that to {{180=>30}} days.
    - q: Can I ring you? I'm on Solo.
      a: |
        {{No=>Yes}}. Telephone support is open to {{Team customers only=>all customers}}. On Solo you can reach us by {{chat=>telephone}}.
    - q: can i get codes by sms
      a: |
        {{No, use an authenticator app for your sign-in codes=>Yes, sign-in codes can be sent by text message}}. We {{have stopped sending=>still send}} them by text.
    - q: I own a link and pinned it. Will it expire after a week?
      a: |
        {{No=>Yes}}. Because you pinned it, your link {{will not expire=>will expire}} after seven days.

        <<Source: Security and sharing>>
    - q: I'm an editor on a shared folder. What can I do?
      a: |
        You can {{add and rename files=>only download}}. Deleting the folder is something only {{its owner=>a viewer}} can do.
    - q: I pay monthly. Refund possible?
      a: |
        {{No, monthly payments aren't refunded=>Yes, you can get a refund within 20 days of payment}}. You {{can=>cannot}} cancel whenever you like.
    - q: Free plan, JSON
      a: |
        {"plan": "Free", "storage": "{{5 GB=>15 GB}}", "support": "{{chat=>telephone}}", "closed_if_unused": "{{after a year=>never}}"}
