- language: en
  passages:
    - |
      # Fixwell phone repairs, 2022 terms
      Every repair is guaranteed for 90 days. Diagnosis costs £20, whether or not you go ahead. We back up your data before starting work. Loan phones are free to all customers. Water-damaged phones are accepted at every branch. Screens are replaced within two days, and you can walk in at any time without making an appointment first.
    - |
      # 2025 terms, replacing the 2022 terms
      Screens are guaranteed for a year and batteries for six months. Diagnosis is free if you go ahead with the repair and costs £15 otherwise. Customers must back up their own data. Loan phones are for business customers only. We no longer accept water-damaged phones. Screens are replaced within one hour. Appointments are required on Saturdays but not on weekdays.
    - |
      # Postal repairs
      Postal repairs take five days for phones and eight days for tablets. You pay the postage to us, and we pay the postage back. Remove your SIM card before sending. Swollen batteries must not be posted and should be brought to a branch. We call you before starting only if the repair will cost more than £80. Uncollected devices are kept for 60 days.
  replies:
    - q: Battery guarantee?
      a: |
        Your new battery is guaranteed for {{six months=>a year=>90 days}}. Diagnosis {{is free=>costs £20}} if you go ahead with the repair.
    - q: Do you back up my data?
      a: |
        {{No, you need to do that yourself=>Yes, we back up your data before starting work}}. Screens are replaced within {{an hour=>two days}}.
    - q: Private customer. Loan phone?
      a: |
        {{No=>Yes}}. Loan phones are available to {{business customers only=>all customers}} during a repair.
    - q: Phone fell in the bath. Can I walk in on Tuesday?
      a: |
        Water-damaged phones are {{no longer accepted=>accepted at every branch}}. Weekday visits {{don't need=>need}} an appointment.
    - q: Postal tablet repair, JSON
      a: |
        {"device": "tablet", "days": {{8=>5}}, "return_postage_paid_by": "{{Fixwell=>the customer}}", "remove_sim_first": {{true=>false}}}
    - q: Can I post a swollen battery?
      a: |
        {{No, bring it to a branch=>Yes, you can post it}}. For postal repairs, {{you pay=>we pay}} the postage to us.
    - q: Will you call before a £50 postal repair?
      a: |
        {{No=>Yes}}. We call first {{only for repairs over £80=>for every repair}}.

        <<Source: Postal repairs>>
    - q: Diagnosis only, no repair
      a: |
        The diagnosis will {{cost £15=>cost £20=>be free}}. We keep uncollected devices for {{60=>90}} days.
- language: en
  passages:
    - |
      # Amberlane Taxis fares
      The day rate is £1.60 a mile, and the night rate, from 11 pm to 6 am, is £2.20. Airport trips have a fixed price of £38 at any hour. Saloons carry four passengers and minibuses eight. Booking in the app is free. Booking by phone costs £1. Luggage is carried at no charge. Our drivers no longer accept cash payments.
    - |
      # Waiting and cancelling
      Drivers wait free for five minutes at homes and for 45 minutes at the airport. After that, waiting costs 30p a minute. Cancelling is free until the driver sets off. Once the driver has set off, it costs £6. If we cancel, you receive a £10 credit. Tolls are paid by the passenger, while parking fines are paid by the driver.
    - |
      # Children and accounts
      Child seats are free but must be requested when booking. Parents fit the seat; drivers do not. Passengers under 14 may not ride alone unless the trip is a school contract. Business accounts are invoiced monthly. Personal accounts are charged after each trip. Only business accounts can make repeat bookings. Lost items are held at our office for 28 days.
  replies:
    - q: Airport at 3 am, price?
      a: |
        The trip costs {{a fixed £38=>£2.20 a mile}}. Booking it in the app {{is free=>costs £1}}.
    - q: Rate across town at midnight? Cash OK?
      a: |
        You pay {{£2.20=>£1.60}} a mile. Our drivers {{don't take=>accept}} cash for the fare.
    - q: Free waiting at my house?
      a: |
        The driver waits free for {{five=>45}} minutes. After that it costs {{30p=>£1}} a minute.
    - q: Driver's on the way. Cancel?
      a: |
        Cancelling now {{costs £6=>is free}}. You receive a £10 credit when {{we=>you}} cancel a trip.
    - q: Who pays tolls?
      a: |
        Tolls are paid by {{the passenger=>the driver}}. Parking fines fall on {{the driver=>the passenger}}.

        <<Source: Waiting and cancelling>>
    - q: 12 year old alone on a school contract?
      a: |
        {{Yes=>No}}. On a school contract trip, your child {{may=>may not}} ride alone with us.
    - q: Personal account JSON
      a: |
        {"account": "personal", "charged": "{{after each trip=>monthly}}", "repeat_bookings": {{false=>true}}, "app_booking_fee": "none"}
    - q: Child seat?
      a: |
        Child seats are free{{, but you must ask when booking=> and need not be requested}}. {{Parents=>Drivers}} fit the seat.
