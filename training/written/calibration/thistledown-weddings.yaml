- language: en
  passages:
    - |
      Thistledown Barn: packages
      | Package | Day guests | Monday to Thursday | Friday to Sunday |
      |---|---|---|---|
      | Meadow | Up to 40 | £2,800 | £3,900 |
      | Orchard | Up to 90 | £4,600 | £6,200 |
      | Estate | Up to 140 | £7,000 | £9,400 |
      All prices include VAT, tables, chairs, linen and a coordinator on the day. Food and drink are charged separately. Orchard and Estate include one night in the Dovecote suite; Meadow couples can add it for £240. Only Estate includes access the day before for decorating. Weddings in January and February receive 20% off the package price, except on 14 February.
    - |
      Booking, payment and cancellation
      We hold a date free of charge for ten days. To confirm, sign the contract and pay a non-refundable deposit of £1,000. Half of the remaining balance is due six months before the wedding and the rest six weeks before. We accept bank transfers and debit cards, but not credit cards.
      Cancellations must be made in writing. With more than nine months' notice you lose only the deposit. With three to nine months' notice you owe 50% of the package price, and with less than three months' notice the full price. You may move your date once for £300, provided you give at least six months' notice.
    - |
      Food and drink
      All meals are prepared by our own kitchen; outside caterers are not permitted. A three-course dinner costs £68 per adult and the sharing feast £54 per adult. Children aged 3 to 11 eat for £22, and under-threes eat free. Evening pizza is £13 a head. Vegan and gluten-free menus carry no supplement. Our kitchen handles nuts, so we cannot guarantee any dish is nut-free.
      You may bring a cake from any bakery and we cut it free of charge. Corkage is £14 a bottle for wine and £19 for sparkling wine. You may not bring spirits. A tasting for two is included; extra tasters pay £35 each. Final numbers are due 21 days before the wedding.
    - |
      Ceremonies
      We are licensed for civil ceremonies in the Hayloft, which seats 90, and the outdoor Walled Garden, which seats 140. The Walled Garden is available from May to September only. The ceremony fee is £450 in either space. Couples must book and pay the registrar themselves.
      If rain is forecast, the coordinator decides by 10am on the day whether to move a garden ceremony into the Main Barn, at no extra cost. The Hayloft is reached by stairs and has no lift; the garden and Main Barn are step-free. Up to two dogs may attend the ceremony on leads, but they must leave before the meal. Assistance dogs may stay all day.
    - |
      Music, decorations and house rules
      - Live bands must finish by 11pm and DJs by midnight. The bar closes at 11.30pm and guests must leave by 12.30am.
      - Bands and DJs must send proof of public liability insurance 14 days ahead.
      - Only dried petal confetti is allowed, and only outdoors.
      - Candles must be enclosed in glass.
      - Fireworks and sky lanterns are banned because of nearby livestock. Sparklers are allowed in the courtyard.
      - Nothing may be nailed or taped to the beams.
      Decorations must be collected by 11am the next day. We take a £500 damage bond, which is returned within ten days if nothing is damaged.
    - |
      Staying and getting here
      We have eight guest cottages. Six sleep two people and cost £130 a night; two sleep four and cost £210 a night. Breakfast is included. Check-in is from 2pm and check-out is by 10.30am. Guests book directly at stay.thistledown.example using the couple's code. Unbooked cottages are released to the public 30 days before the wedding. Travel cots are free on request. Camping is not permitted.
      The car park has 70 free spaces. Cars can be left overnight if collected by noon. There are no electric vehicle chargers. The nearest station is Fenwick Halt, six miles away. Taxis are scarce and should be booked in advance.
  replies:
    - q: "How much for 80 guests on a Saturday in June?"
      retrieved: [1, 3, 2]
      a: |
        Congratulations! For 80 guests, the **Orchard package** fits nicely, at **{{=>£4,600}}** on a Saturday. It includes:

        - Tables, chairs and linen
        - A coordinator on the day
        - A night in the Dovecote suite

        Food and drink are extra. Shall I run through the menus?
    - q: "Meadow on a Tuesday, 19 January. Price?"
      retrieved: [2, 1, 4]
      a: |
        It would be **£2,240**, including VAT. The midweek Meadow price is £2,800, and the January discount of 20% takes off £560. Food and drink are charged separately.
    - q: "How do we secure our date?"
      retrieved: [2, 1, 6, 4]
      a: |
        How exciting! Here's how it works:

        1. **Hold your date** for up to ten days, free.
        2. **Sign the contract.**
        3. **Pay the £1,000 deposit**, which is non-refundable.

        After that, half the remaining balance falls due six months before the day, and the rest six weeks before.
    - q: "Do you sort out the registrar?"
      retrieved: [4, 2, 1]
      a: |
        {{=>Your coordinator books the registrar for you}}, and the venue's ceremony fee is **£450**, whether you choose the Hayloft or the Walled Garden. Let me know if you'd like details on either!
    - q: "My sister has a severe nut allergy. Is the food safe for her?"
      retrieved: [3, 5, 1]
      a: |
        I completely understand your concern. The kitchen handles nuts, so **no dish can be guaranteed nut-free**. All meals are prepared in-house, and outside caterers aren't permitted.
    - q: "Corkage on 20 wine and 10 sparkling?"
      retrieved: [1, 3, 5]
      a: |
        Your corkage would total **{{=>£490}}**, based on:

        - 20 bottles of wine at £14 each
        - 10 bottles of sparkling at £19 each

        Just a reminder that you can't bring your own spirits.
    - q: "Can our spaniel be ring bearer?"
      retrieved: [5, 4, 6]
      a: |
        What a lovely idea! 🐾 Your spaniel is welcome at the ceremony, as up to two dogs can attend. They'll need to be **on a lead** and leave **before the meal**.
    - q: "what time does everything have to stop"
      retrieved: [5, 6, 3]
      a: |
        Here are the evening cut-offs:

        | What | Time |
        |---|---|
        | Live band | 11pm |
        | Bar | {{=>Midnight}} |
        | DJ | Midnight |
        | Guests leave | 12.30am |
    - q: "We may have to cancel, wedding is 5 months away, Orchard at £6,200. What do we owe?"
      retrieved: [2, 1, 3]
      a: |
        I'm sorry you're facing this. Five months' notice falls in the three-to-nine-month band, so you'd owe **50% of the package price, or £3,100**. If you decide to go ahead, the cancellation needs to be in writing.
    - q: "Our wedding is in 4 months. Can we move it?"
      retrieved: [1, 2, 4]
      a: |
        Plans change, and I understand! {{=>**Yes, you can move your date**}} one time, for a fee of £300.

        Is there anything else I can help you with?
    - q: "Grandad uses a wheelchair. Which ceremony space works?"
      retrieved: [4, 6, 1, 5]
      a: |
        The **Walled Garden** is the one to choose: it's step-free, though only available from May to September. Its wet-weather backup, the Main Barn, is step-free too.

        The Hayloft has stairs and no lift.
    - q: "Are fireworks or sparklers OK?"
      retrieved: [4, 5, 2]
      a: |
        - **Fireworks:** not allowed, because there's livestock nearby. The same goes for sky lanterns.
        - **Sparklers:** yes, in the courtyard{{=>, as long as a staff member supervises}}.

        Hope that helps with the planning!
    - q: "Can guests leave cars overnight?"
      retrieved: [6, 5, 4]
      a: |
        Yes, as long as they pick them up by noon. Parking is free, and there are 70 spaces in the car park.
    - q: "Where can a family of four stay?"
      retrieved: [1, 6, 3]
      a: |
        There are {{=>six}} cottages that sleep four, at **£210 a night** with breakfast. The family can book at stay.thistledown.example using the couple's code. Check-in starts at 2pm.
    - q: "Dinner cost for 60 adults on the sharing feast and 5 kids aged 6-10?"
      retrieved: [3, 1, 2]
      a: |
        ### Your meal estimate

        | Guests | Rate | Subtotal |
        |---|---|---|
        | 60 adults | £54 | £3,240 |
        | 5 children | £22 | £110 |

        **Total: £3,350.** Final numbers are due 21 days before the wedding.
    - q: "Can I pay with a credit card?"
      retrieved: [2, 3, 1]
      a: |
        Yes, we take bank transfers, debit cards {{=>and credit cards}}. The first payment is the £1,000 non-refundable deposit, which confirms your date along with the signed contract.
    - q: "What if it rains on our garden ceremony?"
      retrieved: [5, 1, 4]
      a: |
        Don't worry, there's a plan B! If rain is forecast, your coordinator makes the call **by 10am** on whether to move into the **Main Barn**. The move costs nothing extra [3].
    - q: "Can we decorate the day before? We have Orchard."
      retrieved: [1, 5, 2, 6]
      a: |
        Day-before access is only included with **Estate**, I'm afraid{{=>, but you can add it to Orchard for £240}}. When you decorate, keep candles enclosed in glass and don't nail or tape anything to the beams.
    - q: "Can both our mums come to the tasting with us?"
      retrieved: [3, 2, 6]
      a: |
        They can! The tasting is included for the two of you, and extra tasters are £35 each, so bringing both mums costs **£70**.
    - q: "Is there a charge for bringing our own cake?"
      retrieved: [5, 3, 1]
      a: |
        You're welcome to bring a cake from any bakery you like. The team will cut it for you {{=>for £1.50 a slice}}. Would you like to hear about evening food too?
    - q: "What does our band need to know?"
      retrieved: [5, 4, 6, 2]
      a: |
        Two key things to pass along:

        1. **Insurance:** they need to send proof of public liability cover 14 days before the wedding.
        2. **Finish time:** the band must wrap up by 11pm.

        If you'd like music after that, a DJ can play until midnight.
    - q: "Could we marry outdoors in October?"
      retrieved: [4, 1, 5]
      a: |
        Unfortunately not, as the Walled Garden is only available from May to September. The **Hayloft** is the alternative: it seats **{{=>140}}**, and the ceremony fee is the same £450.
    - q: "When do we get the damage bond back?"
      retrieved: [2, 5, 1]
      a: |
        Provided nothing is damaged, your £500 bond comes back to you within ten days. Let me know if you have any other questions!
    - q: "Coming by train, how do I get there?"
      retrieved: [6, 4, 1]
      a: |
        Head for **Fenwick Halt**, the nearest station, six miles from the barn. Taxis are scarce, so book one ahead{{=> with Fenwick Cabs, the venue's partner firm}}. Safe travels!
    - q: "Does the winter discount apply on Valentine's Day, the 14th?"
      retrieved: [1, 2, 4, 3, 6]
      a: |
        Sadly, no. **14 February** is the one exception. Any other date in January or February gets 20% off the package price [1].
    - q: "confetti rules?"
      retrieved: [4, 5, 3]
      a: |
        Confetti is welcome as long as it's **dried petals**, and your guests can throw it {{=>indoors or}} outdoors. Other kinds aren't allowed.
