- language: en
  passages:
    - |
      Corvane Peak lift passes
      | Pass | Adult (18-64) | Youth (6-17) | Senior (65+) |
      |---|---|---|---|
      | Afternoon, from 12:30 | €44 | €26 | €35 |
      | One day | €62 | €36 | €50 |
      | Three days | €168 | €96 | €135 |
      | Six days | €305 | €175 | €245 |
      Children under 6 ski free with a paying adult. Multi-day passes run on consecutive days and cannot be transferred to another person. Buy online at least seven days ahead for 10% off. Passes are loaded on a keycard, which needs a €5 deposit, refunded at any ticket machine. Night skiing is not included in any pass and costs €24 for all ages.
    - |
      Lifts and terrain
      The season runs from 5 December to 11 April. The Eagle gondola operates from 8:30 to 16:30, and chairlifts from 9:00 to 16:00. The Summit T-bar closes at 15:30. Night skiing takes place on the Lantern run on Wednesdays and Fridays from 18:00 to 21:00.
      There are 42 runs: 9 green, 15 blue, 13 red and 5 black. Beginners should start at Marmot Meadow beside the base station. Pedestrians may ride only the gondola, for €19 return. Dogs travel free on the gondola if muzzled. Sledging is forbidden on all ski runs. Helmets are compulsory for under-15s and for everyone in the terrain park. Off-piste areas are not patrolled.
    - |
      Refunds
      If weather closes all lifts for the whole day, you receive a voucher for that day's value, valid until the end of next season. No cash is paid for weather closures, and nothing is given when only some lifts close.
      If you are injured, we refund unused days, counted from the day after the accident. Bring your pass and a certificate from a local doctor to Guest Services within 14 days. Companions' passes are not refunded.
      Unused online passes can be cancelled up to 48 hours before the first day for an €8 fee per order. Lost multi-day passes are replaced for €10 on showing the receipt; one-day and afternoon passes are not replaced.
    - |
      Snow school
      - Little Marmots, ages 3 to 5: €58 per morning, including a snack and skis. Children must be toilet trained.
      - Junior groups, ages 6 to 15: €85 per day, including lunch. Maximum eight per group.
      - Adult groups, 16 and over: €65 for three hours. Maximum ten per group.
      - Private lessons: €80 an hour for one person, plus €20 an hour for each extra person, up to four people in total.
      Lift passes are not included. Equipment is included only for Little Marmots. Snowboard lessons start at age 8. All groups meet at the clock tower at 9:15. Lessons are taught in English, French or German. Cancel by 17:00 two days before for a full refund.
    - |
      Getting here
      Car park P1, beside the gondola, costs €15 a day and is free for cars carrying four or more people. P2 is free and is a ten-minute walk from the lifts. Electric chargers are in P1 only. Camper vans may stay overnight in P2 for €25; overnight parking is forbidden in P1.
      The ski bus leaves Aldrin village every 20 minutes from 7:40 to 17:40. It is free with a lift pass and €3 each way otherwise. Winter tyres are compulsory on the access road, and all vehicles, including four-wheel drives, must carry snow chains. Road reports are posted at road.corvane.example at 6:30 each morning.
    - |
      Services on the mountain
      Lockers at the base station cost €6 a day, or €11 overnight with boot drying. The crèche takes children from 12 months to 3 years at €12 an hour and must be booked a day ahead.
      The Eyrie restaurant, at the top of the gondola, serves lunch from 11:30 to 15:00 and takes cards only. Packed lunches may be eaten in the base station picnic room, but not in the restaurant.
      Piste rescue is charged at €280 unless you added Snow Cover, which costs €3.50 a day and must be bought together with your pass. Snow Cover does not pay for helicopter evacuation or hospital treatment. Lost property is kept at Guest Services for 30 days.
  replies:
    - q: "Day passes for 2 adults, a 10 year old and a 4 year old?"
      retrieved: [1, 4, 3]
      a: |
        Here's your family's day on the slopes ⛷️

        - 2 adults: €124
        - 10-year-old: €36
        - 4-year-old: free with a paying adult

        **Total: €160**, before the refundable €5 deposit per keycard.
    - q: "I'm 68, what's a six day pass?"
      retrieved: [3, 1, 2]
      a: |
        At 68 you get the senior rate, so six consecutive days cost **{{=>€175}}**. Buy online at least a week ahead and you'll save 10%. Enjoy the snow!
    - q: "Wind shut the top lift all day but the rest ran. Refund?"
      retrieved: [3, 2, 1]
      a: |
        I'm sorry, that's disappointing. There's no compensation when only some lifts close. Weather vouchers are issued only if **every lift** is shut for the whole day.
    - q: "When's night skiing and is it in my 3 day pass?"
      retrieved: [2, 1, 6, 5]
      a: |
        Night skiing is on the Lantern run on **Wednesdays and {{=>Saturdays}}**, 18:00–21:00. It isn't included in your pass, so you'll pay an extra €24.
    - q: "I hurt my knee on day 2 of a 6 day pass. Can I get money back?"
      retrieved: [6, 3, 1]
      a: |
        I'm so sorry about your knee! Yes, you can claim for the **four unused days**.

        1. Get a certificate from a local doctor.
        2. Take it, with your pass, to Guest Services within 14 days.

        Companions' passes aren't refunded. Wishing you a quick recovery.
    - q: "Do I need chains with a 4x4?"
      retrieved: [5, 2, 6]
      a: |
        {{=>No, four-wheel drives don't have to carry chains.}} Winter tyres are compulsory on the access road. You can check conditions at road.corvane.example, updated at 6:30 every morning.
    - q: "2 hour private lesson for three of us, how much?"
      retrieved: [4, 1, 2]
      a: |
        That's **{{=>€200}}** in total. Private lessons are €80 an hour for the first person, plus €20 an hour for each additional person. Lift passes and equipment aren't included.
    - q: "My mum doesn't ski. Can she meet us for lunch up top?"
      retrieved: [2, 6, 5, 1]
      a: |
        She certainly can! Pedestrians can ride the Eagle gondola for **€19 return**, and **The Eyrie** at the top serves lunch from 11:30 to 15:00. Bring a card, as the restaurant doesn't accept cash.
    - q: "Parking cost? There's five of us in one car."
      retrieved: [5, 1, 6]
      a: |
        It's free for you. P1, right beside the gondola, waives its €15 charge for cars with four or more people.
    - q: "What does Snow Cover do?"
      retrieved: [3, 6, 1]
      a: |
        ### Snow Cover

        - **Price:** €3.50 a day
        - **Covers:** piste rescue, otherwise €280{{=>, and helicopter evacuation}}
        - **Doesn't cover:** hospital treatment

        You need to buy it at the same time as your pass.
    - q: "Can my 7 year old take snowboard lessons?"
      retrieved: [4, 2, 1]
      a: |
        Not quite yet, as snowboard lessons begin at **age 8**. Your child is old enough for the Junior groups on skis, though, at €85 a day including lunch. Want more details?
    - q: "Lost my one-day pass!!"
      retrieved: [1, 3, 6]
      a: |
        Oh no, sorry to hear that! {{=>Show your receipt and it can be replaced for €10.}} It's also worth checking with Guest Services, where lost property is kept for 30 days.
    - q: "Do adults have to wear helmets?"
      retrieved: [2, 4, 6]
      a: |
        Only in the **terrain park**, where they're compulsory for everyone. Elsewhere on the mountain, the helmet rule applies to under-15s [1].
    - q: "Tell me about the ski bus"
      retrieved: [2, 5, 1, 3]
      a: |
        Happy to! 🚌

        - **From:** Aldrin village
        - **When:** every {{=>10}} minutes, 7:40 to 17:40
        - **Fare:** free with a lift pass, otherwise €3 each way

        Let me know if you'd like parking info as well.
    - q: "Can we sleep in our camper at the resort?"
      retrieved: [6, 5, 2]
      a: |
        Yes, camper vans can stay overnight in **P2** for €25. It's a ten-minute walk from the lifts. Just avoid P1, where overnight parking is forbidden.
    - q: "What's included in Little Marmots?"
      retrieved: [4, 6, 1]
      a: |
        **Little Marmots** is for ages 3 to 5 and costs €58 a morning, including skis and {{=>a hot lunch}}. Children need to be toilet trained, and the group meets at the clock tower at 9:15.
    - q: "Adult 3-day pass bought online two weeks early, price?"
      retrieved: [1, 3, 5]
      a: |
        You'd pay **€151.20**, which is €168 less the 10% advance discount. The keycard needs a €5 deposit, which you can reclaim at any ticket machine.
    - q: "All lifts were closed the entire day because of the storm. What do I get?"
      retrieved: [2, 3, 1, 6]
      a: |
        Sorry you lost a day on the mountain! You're entitled to a **voucher** for that day's value, valid until the end of next season. {{=>It will be emailed to you automatically within 48 hours.}}
    - q: "How many easy runs are there? Total beginner here."
      retrieved: [2, 4, 1]
      a: |
        Welcome to skiing! Of the 42 runs, **9 are green** and **15 are blue**. The place to start is Marmot Meadow, next to the base station.

        If you'd like some instruction, adult group lessons cost €65 for three hours.
    - q: "Can I give my friend the last two days of my pass?"
      retrieved: [3, 1, 4]
      a: |
        Sorry, no: multi-day passes can't be transferred to someone else. Your friend would need to buy a pass of their own.
    - q: "Childcare for an 18 month old?"
      retrieved: [4, 6, 5]
      a: |
        Yes! The crèche welcomes children from 12 months to 3 years, at **€12 an hour**. {{=>There's no need to book, so just drop in.}}
    - q: "last lift times"
      retrieved: [5, 2, 1]
      a: |
        | Lift | Closes |
        |---|---|
        | Summit T-bar | 15:30 |
        | Chairlifts | 16:00 |
        | Eagle gondola | 16:30 |

        There's also night skiing until 21:00 on Wednesdays and Fridays.
    - q: "Can I leave my boots somewhere overnight?"
      retrieved: [6, 5, 4, 2, 1]
      a: |
        Sure thing. Overnight lockers at the base station cost **{{=>€6}}** and include boot drying, so you can pick them up there in the morning.
    - q: "Can we bring our own sandwiches?"
      retrieved: [2, 6, 4]
      a: |
        Yes, you're welcome to eat them in the **picnic room at the base station**. Packed lunches aren't allowed inside The Eyrie restaurant, though.
    - q: "Can I cancel passes I bought online for next month?"
      retrieved: [3, 1, 4]
      a: |
        Yes, unused online passes can be cancelled up to **48 hours** before your first day. The fee is €8 {{=>for each pass in the order}}. Anything else I can do for you?
    - q: "Is my dog allowed on the gondola?"
      retrieved: [5, 6, 2]
      a: |
        Yes, and dogs ride free {{=>with no muzzle required}}. If you're going up on foot, your own return ticket is €19.
