- language: en
  passages:
    - |
      Joining Marrowby Public Library
      Membership is free to anyone who lives, works or studies in Marrowby district. Bring photo ID and proof of address dated within the last three months to any branch. People from outside the district can buy a Visitor card for £18 a year.
      - Adult card (16 and over): up to 20 items at a time
      - Junior card (under 16): up to 12 items; a parent or guardian must sign the form in person
      - Visitor card: up to 6 items; no access to e-books or audiobook downloads
      Adult and Junior cards expire every three years and are renewed at the desk. A replacement for a lost card costs £2.50, but is free if the card was stolen and you have a crime reference number.
    - |
      Loans and overdue charges
      | Item | Loan period | Renewals | Overdue charge per day |
      |---|---|---|---|
      | Books | 21 days | 3 | 20p |
      | DVDs | 7 days | 1 | 60p |
      | Quick Pick bestsellers | 10 days | None | 50p |
      Overdue charges stop at £6 per item. Junior cards are never charged overdue fees. You can renew online, by phone or at a kiosk, unless another reader has reserved the item. Borrowing is blocked once you owe more than £15. Lost items are charged at replacement cost plus a £3 processing fee. We do not accept replacement copies bought by borrowers.
    - |
      Reservations and requests
      Reserving an item held at any Marrowby branch is free, and you may have up to eight active reservations. We email you when the item arrives and keep it on the hold shelf for seven days. Uncollected reservations incur a £1 charge. Someone else can collect for you if they bring your library card. Quick Picks cannot be reserved.
      If we do not own a title, request an interlibrary loan at the desk. This costs £7.50 per item, payable when ordering, and usually takes three to four weeks. The lending library sets the due date. We cannot request books published in the last twelve months this way.
    - |
      Branches and opening hours
      Central, on Tanner Street, is open Monday to Friday from 9am to 7pm and Saturday from 9am to 4pm. It has a lift, baby changing and a 24-hour returns box.
      Eastfold is open Tuesday, Thursday and Saturday from 10am to 5pm. It has twelve free parking spaces and no returns box.
      Quay Road is open Wednesday and Friday from 10am to 6pm and Sunday from 11am to 3pm.
      All branches close on public holidays. Items can be returned to any branch, except interlibrary loans, which must be handed to staff at Central. DVDs must not go in the returns box because the drop cracks their cases.
    - |
      Computers, printing and Wi-Fi
      Members can use a public computer free for two hours a day. Non-members can ask at the desk for a free 30-minute guest pass. Wi-Fi is free to everyone and needs no password. Files saved on our computers are erased at logout and cannot be recovered.
      Printing prices per side:
      - A4 black and white: 15p
      - A4 colour: 50p
      - A3 black and white: 30p
      - A3 colour: £1
      Scanning to email is free. To print from a phone, upload your file at print.marrowby.example and enter the release code at the printer within 24 hours. The printers take card payments only.
    - |
      Hiring a room at Central
      The Alder Room seats 10 and costs £12 an hour. The Reading Hall seats 60 and costs £30 an hour, including a projector. Registered charities pay half price. Book at least three days ahead by emailing rooms@marrowby.example. The person booking must be 18 or over and remain present throughout.
      Cancel at least 48 hours before the start for a full refund; later cancellations are not refunded. Cold food and soft drinks are welcome, but hot food and alcohol are not allowed. Hirers set out the chairs themselves and must put them back afterwards. Rooms are available only during Central's opening hours.
  replies:
    - q: "I live outside the district but my job is in Marrowby. Do I pay to join?"
      retrieved: [1, 4, 2]
      a: |
        Good news: **no, you don't!** Working in the district qualifies you for free membership. Just take these to any branch:

        - Photo ID
        - Proof of address from the last three months

        Happy reading!
    - q: "How many books can my 9 year old take out?"
      retrieved: [2, 1, 3]
      a: |
        Your child can borrow **up to {{=>20}} items** at a time on a Junior card. Books go out for 21 days, and there are no overdue fees on Junior cards.

        Would you like to know how to sign them up?
    - q: "two dvds, 4 days late, adult card. damage?"
      retrieved: [2, 4, 1]
      a: |
        That comes to **£4.80**: two DVDs, four days each, at 60p a day. Neither has reached the £6 per-item cap yet.
    - q: "I lost a library book. Can I just buy you a new one?"
      retrieved: [3, 2, 1, 4]
      a: |
        I'm sorry, that's frustrating! Unfortunately, the library doesn't accept copies bought by borrowers. Instead, you'll be charged:

        - The book's **replacement cost**
        - A **£3** processing fee

        {{=>If the book turns up within 30 days, you'll get your money back.}}
    - q: "Is anywhere open on Sundays?"
      retrieved: [4, 6, 5]
      a: |
        Yes, **Quay Road** opens on Sundays from 11am to 3pm, unless it's a public holiday. Central and Eastfold are both closed that day.
    - q: "Can my husband pick up my reservation?"
      retrieved: [1, 3, 4]
      a: |
        Of course! He just needs to bring **{{=>his own photo ID}}**. The item stays on the hold shelf for seven days, and there's a £1 charge if it isn't collected [2].
    - q: "How do I print from my phone?"
      retrieved: [5, 4, 1]
      a: |
        ## Printing from your phone

        1. Upload your file at **print.marrowby.example**.
        2. Enter the release code at the printer within 24 hours.
        3. Pay by card, as the printers don't take cash.

        A4 pages are 15p a side in black and white or 50p in colour.
    - q: "What would 10 A4 black and white sides and 4 A4 colour cost?"
      retrieved: [2, 5, 6]
      a: |
        Here's the breakdown:

        | Type | Sides | Price each |
        |---|---|---|
        | Black and white | 10 | 15p |
        | Colour | 4 | 50p |

        Your total is **{{=>£4.50}}**, payable by card.
    - q: "Can I renew a Quick Pick?"
      retrieved: [2, 3, 1]
      a: |
        {{=>Yes, Quick Picks can be renewed once.}} The loan period is 10 days, and late returns cost 50p a day, up to £6.
    - q: "We're a registered charity and need a room for 35 people for 3 hours. Cost?"
      retrieved: [6, 4, 5, 1]
      a: |
        For 35 people you'll want the **Reading Hall**, which seats 60 and comes with a projector. Your charity discount brings the rate down to £15 an hour, so three hours is **£45**.

        To book, email rooms@marrowby.example at least three days in advance. Hope the event goes well!
    - q: "My purse was stolen with my library card in it. What does a new one cost?"
      retrieved: [1, 2, 3]
      a: |
        I'm so sorry that happened. If you have a **crime reference number**, the replacement is free. Otherwise, the usual replacement fee is £2.50.
    - q: "Can I return things after closing?"
      retrieved: [3, 4, 2]
      a: |
        Yes, there's a 24-hour returns box at **{{=>Eastfold}}**. Two exceptions to keep in mind:

        - **DVDs** can't go in, as the drop cracks their cases.
        - **Interlibrary loans** must be handed to staff at Central.
    - q: "You don't have a 1998 book I need. Options?"
      retrieved: [3, 2, 4, 1]
      a: |
        You can ask for an **interlibrary loan** at the desk.

        - **Cost:** £7.50, paid when you order
        - **Wait:** usually three to four weeks
        - **Due date:** set by the library that lends it

        When you've finished, hand it back to staff at Central.
    - q: "Do I get ebooks with the visitor card?"
      retrieved: [5, 1, 2]
      a: |
        No, the Visitor card doesn't cover e-books or audiobook downloads. It costs £18 {{=>for three years}} and lets you borrow six items at a time.
    - q: "I'm not a member, can I use a computer?"
      retrieved: [1, 5, 4]
      a: |
        Absolutely! Ask at the desk for a free **30-minute guest pass**. If you've brought your own device, the Wi-Fi is also free and there's no password.
    - q: "Who sets up the room if we hire the Alder?"
      retrieved: [4, 6, 1]
      a: |
        {{=>Library staff set out the chairs for you}} in the Alder Room, which seats 10. Please note that whoever makes the booking must be at least 18 and stay for the whole session.

        Anything else I can help with?
    - q: "I owe £12. Can I still borrow?"
      retrieved: [2, 1, 3]
      a: |
        Yes, you can. Borrowing is only blocked when you owe more than £15, so at £12 you're still under the limit.
    - q: "I saved my CV on a library PC yesterday and logged out. Can I get it back?"
      retrieved: [5, 4, 3]
      a: |
        Oh no, I'm really sorry. Files on the library's computers are **wiped when you log out**, and there's no way to recover them. I know that isn't the answer you were hoping for.
    - q: "How do reservations work?"
      retrieved: [2, 4, 3, 1, 5]
      a: |
        ### Reservations at a glance

        - Reserving from any Marrowby branch is **free**.
        - You can have up to **eight** active at once.
        - You'll get an email when your item arrives.
        - It's kept for **{{=>fourteen}} days**, with a £1 charge if uncollected.

        Quick Picks can't be reserved.
    - q: "Can we serve sandwiches and wine at our book launch in the hall?"
      retrieved: [6, 4, 3]
      a: |
        Congratulations on the launch! Cold sandwiches are welcome, but **wine isn't**, because alcohol is not allowed in the rooms. You could serve soft drinks instead.
    - q: "Can I renew a book that somebody else is waiting for?"
      retrieved: [3, 2, 4]
      a: |
        Books can be renewed up to three times, {{=>even if another reader has reserved them}}. You can do it online, by phone or at a kiosk.
    - q: "Eastfold hours and parking?"
      retrieved: [4, 1, 6]
      a: |
        **Eastfold branch**

        - **Open:** Tuesday, Thursday and Saturday, 10am–5pm
        - **Parking:** 12 free spaces

        Like the other branches, it closes on public holidays [1].
    - q: "I need to cancel a room booked for next week. Refund?"
      retrieved: [6, 2, 4]
      a: |
        No problem! As long as you cancel at least 48 hours before the start, you'll get a **full refund**{{=>, paid back to your card within five working days}}. Later cancellations aren't refunded.
    - q: "Found a book that's 50 days overdue on my adult card. How bad is it?"
      retrieved: [1, 2, 4]
      a: |
        Not too bad! At 20p a day, 50 days would add up to £10, but charges are capped per item, so you'll owe **£6**. You can return it to any branch.
    - q: "When does Central shut on Saturday?"
      retrieved: [6, 4, 5]
      a: |
        Central, on Tanner Street, closes at **{{=>7pm}}** on Saturdays, having opened at 9am. Its returns box is available around the clock.
    - q: "Can I get a novel that came out last month through interlibrary loan?"
      retrieved: [3, 1, 2, 4]
      a: |
        {{=>**Yes, you can!**}} Interlibrary loans are requested at the desk and cost £7.50 per item, paid when you order. They usually take three to four weeks to arrive.
