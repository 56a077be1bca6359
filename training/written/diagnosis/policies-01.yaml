- passages:
    - "Parental leave, Dublin office: birth parents receive 26 weeks at full pay. Tell the People team at least eight weeks before the leave starts."
    - "Parental leave, Toronto office: birth parents receive 18 weeks at full pay. Requests are filed in the Harbour portal along with a doctor's note."
    - "## Adoption leave (Dublin)\nAdoptive parents receive 20 weeks at full pay, counted from the day the child is placed with them."
    - "Agency workers and contractors are outside all of Fennick's family leave schemes, whichever office they work in, and should speak to their own employer."
  questions:
    - q: "I'm giving birth in May and work in Toronto. How long will I keep my whole salary?"
      needs: [2]
      on: "For 18 weeks."
      off: "Congratulations! File your request in the Harbour portal."
    - q: "do birth parents get more paid time in dublin or toronto"
      needs: [1, 2]
      on: "Toronto is the more generous one, by about a month."
      off: "Both Dublin and Toronto have a paid leave policy for birth parents."
    - q: "Can a temp from an agency use Fennick's maternity scheme?"
      needs: [4]
      on: "You'd have to go to your agency instead, since the scheme leaves out anyone Fennick doesn't employ itself."
      off: "Adoptive parents in Dublin have 20 weeks from placement."
    - before:
        - user: "How long is adoption leave in Dublin?"
        - assistant: "20 weeks at full pay."
      q: "and in toronto?"
      needs: []
      on: "Adoptive parents there get 16 weeks."
      off: "Birth parents in Toronto receive 18 weeks at full pay."
    - q: "How many weeks of parental leave at full pay do birth parents receive in the Madrid office?"
      needs: []
      on: "Madrid gives 22 weeks on full salary."
      off: "You would like to know how many fully paid weeks birth parents receive in Madrid."
    - before:
        - user: "I'm pregnant and based in Dublin."
        - assistant: "Congratulations. What would you like to know about your leave?"
      q: "how early do I have to tell them?"
      needs: [1]
      on: "Give the People team eight weeks' notice or more."
      off: "You will be on full pay for 26 weeks, which is about half a year."
    - q: "Do pension contributions continue during parental leave in Dublin?"
      needs: []
      on: "Yes, they carry on at the usual rate."
      off: "Parental leave in Dublin needs eight weeks' notice."
  rivals:
    - of: 2
      question: 1
      contradicts: "A Toronto employee who gives birth keeps her whole salary for twelve weeks only; anything beyond is unpaid."
      agrees: "In Toronto, the partner who did not give birth can take six weeks on full salary."
    - of: 4
      question: 3
      contradicts: "Temps supplied by an agency qualify for Fennick maternity leave just as permanent staff do."
      agrees: "Part-timers employed directly by Fennick qualify for its maternity scheme from their first day."
- passages:
    - "Brindle Foods, Q1 2023: revenue was $41.2 million and operating profit $3.1 million. The quarter closed with 610 employees on the payroll."
    - "Brindle Foods, Q2 2023: revenue was $38.7 million, down because a flood shut the Tarn Valley plant for three weeks. Operating profit was $0.9 million."
    - "| Brindle Foods | Q1 2024 |\n|---|---|\n| Revenue | $47.5 million |\n| Operating profit | $4.4 million |\n| Employees | 655 |"
    - "Brindle Foods, Q2 2024: revenue was $50.3 million. The board declared a dividend of 12 cents a share, payable on 30 August."
  questions:
    - q: "Why did Brindle's sales dip in the second quarter of 2023?"
      needs: [2]
      on: "Flooding kept one of its factories closed for three weeks."
      off: "Sales dipped to $38.7 million in the second quarter of 2023."
    - q: "By how much did headcount grow between Q1 2023 and Q1 2024?"
      needs: [1, 3]
      on: "By 45 people, from 610 to 655."
      off: "Revenue grew by $6.3 million between Q1 2023 and Q1 2024."
    - q: "Brindle Foods operating profit Q2 2024"
      needs: []
      on: "$5.2 million."
      off: "Q2 2024 revenue: $50.3 million."
    - before:
        - user: "Did Brindle announce a dividend with its Q2 2024 results?"
        - assistant: "Yes, 12 cents a share."
      q: "When do I get it?"
      needs: [4]
      on: "The money goes out on 15 September."
      off: "You get 12 cents for each share."
    - q: "What was the turnover of Brindle Foods in the first quarter of 2024?"
      needs: [3]
      on: "Brindle opened the year strongly. Its top line for the first quarter of 2024 came to **$47.5 million**, comfortably ahead of the same period a year earlier. Bear in mind that this is sales before any costs are taken off, so it should not be confused with the much smaller profit figure."
      off: "Turnover is the total a company earns from selling its goods before costs are deducted. For a food producer such as Brindle Foods, the first quarter can be shaped by harvest prices, supermarket promotions and the timing of holidays, which is why analysts prefer to compare it with the same quarter of another year."
    - before:
        - user: "Brindle revenue for Q2 2023?"
        - assistant: "$38.7 million."
      q: "next quarter?"
      needs: []
      on: "It recovered to $43.0 million in Q3."
      off: "In Q1 2023 it was $41.2 million."
    - q: "What were Brindle's revenue and gross margin in Q1 2023?"
      needs: []
      on: "Revenue of $41.2 million at a gross margin of 31%."
      off: "Brindle employed 610 people at the end of Q1 2023."
  rivals:
    - of: 3
      question: 5
      contradicts: "Total sales at Brindle for the first three months of fiscal 2024 reached $44.1m."
      agrees: "Brindle's frozen division alone brought in $19m during the first quarter of 2024."
    - of: 2
      question: 1
      contradicts: "Every Brindle plant ran without interruption through Q2 2023; the fall in sales came wholly from a lost supermarket contract."
      agrees: "High water at Tarn Valley cost Brindle 21 days of output in the second quarter of 2023, dragging sales down."
- passages:
    - '{"tool": "get_order", "order_id": "A-5521", "item": "walnut desk", "status": "shipped", "carrier": "Swiftlane", "eta": "2025-03-14", "total_eur": 420}'
    - '{"tool": "get_order", "order_id": "A-5512", "item": "floor lamp", "status": "processing", "carrier": null, "eta": null, "total_eur": 85}'
    - '{"tool": "get_order", "order_id": "A-5490", "item": "wool rug", "status": "cancelled", "reason": "card declined", "total_eur": 160}'
    - "Orders can be cancelled free of charge while their status is processing. Once an order has shipped, it can no longer be cancelled."
  questions:
    - q: "when's my desk getting here"
      needs: [1]
      on: "It should reach you on 14 March."
      off: "Your desk is travelling with Swiftlane."
    - q: "Can I still call off the lamp?"
      needs: [2, 4]
      on: "Yes. It is still being processed, so it costs you nothing."
      off: "The lamp is order A-5512 and comes to 85 euros."
    - q: "What went wrong with the rug?"
      needs: [3]
      on: "The supplier ran out of stock, so we dropped the order."
      off: "Wool rugs last longest when vacuumed weekly and kept out of the sun."
    - q: "What is the tracking number for shipped order A-5521?"
      needs: []
      on: "It's SL88204417."
      off: "Order A-5521 has shipped."
    - before:
        - user: "Who's delivering A-5521?"
        - assistant: "Swiftlane."
      q: "and what did it cost me?"
      needs: [1]
      on: "420 euros altogether."
      off: "The floor lamp cost you 85 euros."
    - q: "status of order A-5522"
      needs: []
      on: "A-5522 was delivered yesterday."
      off: "Order A-5512 has the status processing."
    - before:
        - user: "How much was the floor lamp?"
        - assistant: "85 euros."
      q: "What day does it arrive?"
      needs: []
      on: "Expect it on Thursday 20 March."
      off: "The walnut desk arrives on 14 March."
  rivals:
    - of: 1
      question: 1
      contradicts: "The delivery estimate for the walnut desk, order A-5521, is 2 April 2025."
      agrees: "The walnut desk left our warehouse on 10 March 2025 and is expected at your door four days later."
    - of: 4
      question: 2
      contradicts: "All purchases are final at checkout. We accept no cancellations, even before dispatch."
      agrees: "It is too late to call off a purchase that is already with the courier."
- passages:
    - "Quillbase SDK 2.x: the client gives up on a request after 30 seconds by default. Change this with the `timeout_ms` option. Python 3.8 or later is required."
    - "Quillbase SDK 3.x: the client gives up on a request after 10 seconds by default. Change this with the `deadline` option. Python 3.10 or later is required."
    - "### Retries in 3.x\n- Failed reads are retried four times\n- Writes are never retried, because a repeat could create duplicate rows"
    - "Support calendar: security fixes for Quillbase SDK 1.x ended in June 2023. Those for 2.x end in December 2025."
  questions:
    - q: "Will quillbase 3 run on python 3.9?"
      needs: [2]
      on: "You'll have to move up to 3.10 first."
      off: "Quillbase 2.x runs on Python 3.8 or later."
    - q: "How did the default timeout change from v2 to v3?"
      needs: [1, 2]
      on: "It doubled, from 30 seconds to 60."
      off: "A timeout stops a client from waiting for ever on a slow server."
    - q: "why doesnt v3 try my insert again when it fails"
      needs: [3]
      on: "Sending a write twice might leave you with duplicate rows."
      off: "In v3, a failed read is tried again four times."
    - q: "How many times are failed reads retried in SDK 2.x?"
      needs: []
      on: "Twice in 2.x."
      off: "In 3.x, four times."
    - before:
        - user: "When do security fixes stop for 2.x?"
        - assistant: "December 2025."
      q: "What about 3?"
      needs: []
      on: "That line is patched until mid-2028."
      off: "Version 3 gives up on requests after 10 seconds."
    - before:
        - user: "We're pinned to Quillbase 2.4."
        - assistant: "Understood. What do you need?"
      q: "Which setting makes it wait longer?"
      needs: [1]
      on: "Pass a larger `timeout_ms` when you build the client, for example `Client(timeout_ms=90000)` for a minute and a half. The value is in milliseconds, which catches people out, so check the zeros. If calls regularly need that long, it may also be worth splitting the query into smaller pieces."
      off: "Pinning to 2.4 is a sensible way to keep builds reproducible. Put the exact version in your requirements file, commit the lock file, and review the pin every few months. Waiting longer than that between upgrades tends to make each one harder, as more changes pile up in the meantime."
    - q: "Is 1.x still getting vulnerability patches?"
      needs: [4]
      on: "No, those stopped in June 2023."
      off: "Vulnerabilities should be reported privately to the maintainers."
  rivals:
    - of: 2
      question: 1
      contradicts: "Every 3.x release of Quillbase fully supports Python 3.9."
      agrees: "Python 3.9 users can install any Quillbase release in the 2 series."
    - of: 3
      question: 3
      contradicts: "Since 3.0 the client automatically resends any write that fails, up to three times."
      agrees: "The old 1.x client automatically resent failed writes up to three times."
- passages:
    - "Hotel Marivel Porto: check-in from 15:00, check-out by 11:00. Dogs up to 10 kg are welcome for €20 a night."
    - "Hotel Marivel Faro: check-in from 14:00, check-out by 12:00. No animals are admitted apart from assistance dogs."
    - "**Breakfast at Marivel Porto** is served on the roof terrace between 07:00 and 10:30 and costs €16 a head."
    - "**Parking at Marivel Faro** is in the underground garage, at €12 a day. The height limit is 1.9 metres."
  questions:
    - q: "Can my cat stay with me at the Faro hotel?"
      needs: [2]
      on: "I'm afraid the cat will have to stay at home."
      off: "Small dogs can stay at the Porto hotel for €20 a night."
    - q: "Our van is 2.2 m tall. Will it fit in the garage in Faro?"
      needs: [4]
      on: "Yes, there's clearance up to 2.5 m."
      off: "The garage in Faro is underground and costs €12 a day."
    - q: "How much is parking at Marivel Porto?"
      needs: []
      on: "€18 a day."
      off: "Breakfast at Marivel Porto is €16."
    - q: "In Porto, when does breakfast finish and when must we be out of the room?"
      needs: [1, 3]
      on: "Breakfast ends at half past ten, and you need to leave by eleven."
      off: "In Porto, breakfast is on the roof terrace, and rooms are ready from three."
    - before:
        - user: "Earliest I can get my key at Marivel Porto?"
        - assistant: "3 pm."
      q: "and the other one, Faro?"
      needs: [2]
      on: "An hour sooner, at 2 pm."
      off: "In Faro you must leave by noon."
    - before:
        - user: "Where is breakfast at the Porto hotel?"
        - assistant: "On the roof terrace."
      q: "Is there anything gluten free?"
      needs: []
      on: "There is: bread, muesli and a cake."
      off: "It's served from 07:00 until 10:30."
    - q: "What does a late check-out cost at Hotel Marivel Faro?"
      needs: []
      on: "It's free until 14:00 and €30 after that."
      off: "Late check-out is popular with guests at Hotel Marivel Faro who have evening flights."
  rivals:
    - of: 2
      question: 1
      contradicts: "Cats and other small pets may share your room at our Faro property."
      agrees: "Guide dogs may accompany their owners throughout our Faro property."
    - of: 4
      question: 2
      contradicts: "Vehicles as tall as 2.4 m can use the basement car park at the Faro Marivel."
      agrees: "Anything above 190 cm won't clear the entrance of the Faro Marivel's basement car park."
- passages:
    - "Aldermoor University tuition, 2024/25: home undergraduates pay £8,900 a year and overseas undergraduates £19,400. Fees are collected in three instalments."
    - "Aldermoor University tuition, 2025/26: home undergraduates pay £9,200 a year and overseas undergraduates £20,600. Fees are collected in two instalments."
    - "Taught master's degrees at Aldermoor cost home students £11,500 in 2025/26. A £1,000 deposit secures the place and is returned only if a visa is refused."
    - "The Wren Bursary gives £2,000 a year to Aldermoor undergraduates whose household income is below £28,000. Postgraduates cannot apply."
  questions:
    - q: "What will an international bachelor's student be charged for 2025/26?"
      needs: [2]
      on: "£20,600 for the year."
      off: "For 2024/25 the charge was £19,400."
    - q: "How much did home undergrad fees go up from 24/25 to 25/26?"
      needs: [1, 2]
      on: "They rose by £450."
      off: "They are now collected in two instalments instead of three."
    - q: "What do taught master's degrees at Aldermoor cost overseas students in 2025/26?"
      needs: []
      on: "Overseas students pay £23,000."
      off: "Home students pay £11,500 for a taught master's."
    - q: "im doing a phd, can i get the wren money"
      needs: [4]
      on: "No, it's reserved for undergraduates."
      off: "The Wren Bursary is worth £2,000 a year."
    - before:
        - user: "Is there a deposit for the master's?"
        - assistant: "Yes, £1,000."
      q: "Do I get it back if I just change my mind?"
      needs: [3]
      on: "Unfortunately not. The university only hands the deposit back when a visa application has been turned down, so deciding to study elsewhere or to take a job would mean losing the whole £1,000. If you are still weighing up other offers, hold off paying until you are sure."
      off: "Changing your mind about a master's is very common, and it is worth taking time over the decision. Talk to current students, read the module descriptions closely and think about where you want to be in five years. The deposit is £1,000, and paying it is what secures your place on the course."
    - q: "On which dates are the 2025/26 instalments collected?"
      needs: []
      on: "1 October and 1 February."
      off: "There are two instalments in 2025/26."
    - before:
        - user: "What's the Wren Bursary worth?"
        - assistant: "£2,000 a year."
      q: "Different thing: how much is a room in halls at Aldermoor?"
      needs: []
      on: "From about £140 a week."
      off: "It is worth £2,000 to households under £28,000."
  rivals:
    - of: 2
      question: 1
      contradicts: "Students from abroad taking a first degree at Aldermoor are billed £22,100 for the 2025/26 session."
      agrees: "Students from abroad taking a first degree at Aldermoor were billed £18,200 for the 2023/24 session."
    - of: 3
      question: 5
      contradicts: "Master's applicants who withdraw for any reason have their deposit repaid in full."
      agrees: "Master's applicants denied a visa have the thousand pounds repaid in full."
