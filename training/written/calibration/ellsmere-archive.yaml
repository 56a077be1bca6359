- language: en
  passages:
    - |
      Visiting Ellsmere University Library Archive
      The reading room is on Level 4 of the Harcourt Library. It is open Tuesday to Friday from 9:30 to 16:45, and on the first Saturday of each month in term time from 10:00 to 14:00. Anyone aged 16 or over may use it free of charge; no academic affiliation is needed. Book a seat at least two working days ahead at archive.ellsmere.example.
      On their first visit, external readers must show photo ID and a separate proof of address. Ellsmere staff and students need only their university card. Reader tickets last two years. The archive closes for stocktaking during the second week of August.
    - |
      Ordering and handling material
      On-site material is fetched at 10:00, 12:00 and 14:30. Off-site material, marked OS in the catalogue, needs five working days' notice. Nothing is fetched on Saturdays, so Saturday readers must order by noon on Thursday. You may order ten items a day and have three at your desk at once. Nothing may be borrowed.
      - Use pencils only. Laptops are welcome.
      - Leave bags and coats in the free lockers.
      - No food or drink, including water.
      - Handle paper and parchment with clean, bare hands. Wear the nitrile gloves provided for photographs.
      - Keep loose papers in the order you found them.
      Staff can hold items for you for up to two weeks.
    - |
      Copies and permissions
      Readers may take their own photographs for private research free of charge, without flash, after signing a copyright form. Personal scanners and tripods are not allowed.
      | Staff service | Price | Turnaround |
      |---|---|---|
      | Reference PDF | £0.60 a page | 10 working days |
      | High-resolution TIFF | £14 an image | 15 working days |
      | Audio transfer | £35 a recording | 20 working days |
      The minimum charge is £6 an order. Ellsmere students pay half price for PDFs only. Reproducing an image in a commercial publication costs £55; theses and academic articles are exempt. The researcher is responsible for obtaining permission from any copyright holder.
    - |
      Closed and restricted records
      Student files are closed for 80 years from the date the student left, staff files for 75 years from the end of employment, and medical records for 100 years from the last entry. Council minutes are closed for 20 years.
      You may see your own file at any time with proof of identity. Relatives may see a closed student file if they supply a death certificate. Other researchers must apply to the University Archivist with ethics approval from their institution; decisions take up to 30 days. Closed records may never be photographed, even when access is granted. The archive does not issue degree transcripts, which come from the Academic Registry.
    - |
      Principal collections
      The Ada Verrin Papers (MS 12) comprise 46 boxes of the poet's letters, diaries and drafts, dated 1902 to 1958. They are held on site. Her diaries are digitised, but the letters are not.
      The Dunmoor Colliery Records (MS 31) fill 210 boxes, dated 1861 to 1974, and include wage books and accident registers. They are held off site. Wage books for 1914 to 1919 were lost in a flood.
      The Harbour Voices collection (OH 4) contains 128 interviews with dock workers, recorded from 1979 to 1984. Transcripts are online; recordings can be heard only in the reading room.
      The student newspaper, The Beacon, is online from 1923 to 1999. Later issues are in print only.
    - |
      Enquiries, teaching and donations
      Email enquiries@ellsmere.example and we will reply within ten working days. The first 30 minutes of staff research are free. Further research costs £20 per half hour, up to a maximum of two paid hours. We do not value or translate documents.
      Class visits take up to 18 students and need four weeks' notice. They are free for Ellsmere courses and state schools; other groups pay £90.
      To offer a donation, email a description and photographs first. Do not post or drop off material unannounced. The Collections Panel considers offers every quarter. We do not accept long-term loans, photocopies or academic gowns. Donors sign a deed of gift and may request closure for up to 25 years.
  replies:
    - q: "I'm not an academic. Can I still visit?"
      retrieved: [1, 2, 6]
      a: |
        Absolutely. The archive is free to anyone aged 16 or over.

        **Before you come**
        1. Book a seat at archive.ellsmere.example, at least two working days ahead.
        2. Bring photo ID and a separate proof of address for your first visit.

        You'll find the reading room on Level 4 of the Harcourt Library.
    - q: "How much notice to see the colliery accident registers?"
      retrieved: [5, 2, 1]
      a: |
        The accident registers belong to the Dunmoor Colliery Records (MS 31), which are stored off site [1]. Please allow **{{=>two}} working days** for them to be brought in [2].
    - q: "Do I need gloves?"
      retrieved: [2, 3, 4]
      a: |
        Only for **photographs**, and nitrile gloves are provided. Paper and parchment should be handled with clean, bare hands. Thanks for checking first!
    - q: "I'm an Ellsmere student. Cost of 3 TIFFs?"
      retrieved: [3, 6, 1]
      a: |
        High-resolution TIFFs are £14 each, {{=>and your student discount halves the total to **£21**}}. The turnaround is 15 working days. Good luck with your project!
    - q: "My late grandmother left Ellsmere in 1975. Can I see her student file?"
      retrieved: [4, 1, 6, 3]
      a: |
        Yes. Although her file is closed until 2055, relatives can see it by supplying a **death certificate**. Please note that you won't be able to photograph it, as that's never permitted for closed records.

        I hope you find something special.
    - q: "Are Ada Verrin's letters online?"
      retrieved: [5, 3, 1]
      a: |
        {{=>Yes, both her letters and her diaries have been digitised.}} The Ada Verrin Papers (MS 12) run to 46 boxes covering 1902–1958, and the originals are kept on site.
    - q: "Can I take pictures with my phone?"
      retrieved: [2, 3, 4]
      a: |
        Yes, it's free for private research. A few rules apply:

        - Sign a copyright form first.
        - Keep the flash off.
        - Don't use a tripod.
        - Closed records can't be photographed.
    - q: "How do I donate my father's papers?"
      retrieved: [6, 5, 4]
      a: |
        Thank you for thinking of the archive.

        1. Email a description and photographs first, rather than posting or dropping anything off.
        2. The Collections Panel, which considers offers {{=>every month}}, will review it.
        3. If it goes ahead, you sign a deed of gift.

        You may also request closure for up to 25 years.
    - q: "PDF of 5 pages, I'm external. Price?"
      retrieved: [3, 1, 6]
      a: |
        It will be **£6**. Five pages at £0.60 only come to £3, so the minimum order charge applies. Turnaround is 10 working days.
    - q: "Who clears copyright for an image in my commercial book?"
      retrieved: [6, 3, 5, 4]
      a: |
        {{=>The archive obtains permission from the copyright holder for you.}} There's a **£55** fee to reproduce an image in a commercial publication, and a high-resolution TIFF costs £14 if you need one.
    - q: "Looking for my great-grandfather's 1916 wages at Dunmoor."
      retrieved: [5, 2, 6]
      a: |
        I'm sorry to bring disappointing news: the wage books for **1914–1919 were lost in a flood**.

        The wider collection (MS 31) spans 1861 to 1974 and includes other wage books and accident registers. It's held off site, so give five working days' notice if you'd like to look.
    - q: "Can I bring a water bottle and laptop in?"
      retrieved: [1, 2, 3]
      a: |
        Laptops are welcome{{=>, and so is water in a sealed bottle}}. Bags and coats go in the free lockers, and please use only pencil for handwritten notes.
    - q: "open mondays?"
      retrieved: [1, 6, 2]
      a: |
        No. The reading room opens Tuesday to Friday, 9:30–16:45, plus the first Saturday of the month in term time, 10:00–14:00.
    - q: "What would 90 minutes of staff research cost in total?"
      retrieved: [6, 3, 1]
      a: |
        Ninety minutes would cost **{{=>£60}}**. The first half hour is free, and further time is charged at £20 per half hour. You can send your request to enquiries@ellsmere.example.
    - q: "Can you send me my degree transcript?"
      retrieved: [3, 4, 6]
      a: |
        Degree transcripts are issued by the **Academic Registry** rather than the archive, so that's the office to ask. You can, however, see your own student file here with proof of identity.
    - q: "How long are records closed for?"
      retrieved: [4, 5, 1, 2]
      a: |
        ## Closure periods

        | Record | Closed for |
        |---|---|
        | Student files | 80 years from leaving |
        | Staff files | {{=>50}} years from end of employment |
        | Medical records | 100 years from last entry |
        | Council minutes | 20 years |

        You can see your own file at any time with proof of identity.
    - q: "I teach at a state school. Can I bring 15 pupils?"
      retrieved: [6, 1, 2]
      a: |
        Yes, class visits are **free for state schools**, and 15 is within the limit of 18. Please give four weeks' notice. Is there anything else I can help you plan?
    - q: "Can I listen to Harbour Voices from home?"
      retrieved: [1, 5, 3]
      a: |
        The recordings can only be heard in the reading room, but you can read the **transcripts online**. The collection has 128 interviews with {{=>fishermen}}, recorded between 1979 and 1984.
    - q: "I'm coming on a Saturday. When must I order on-site items?"
      retrieved: [2, 1, 5]
      a: |
        By **noon on Thursday**, because nothing is fetched on Saturdays. You can order up to ten items for the day and have three on your desk at a time.
    - q: "How many things can I look at in a day?"
      retrieved: [5, 1, 2, 3, 4]
      a: |
        You can order **ten items a day**, with three at your desk at once. On-site material is fetched at 10:00, 12:00 and 14:30. {{=>If you need more, the duty archivist can raise your limit to fifteen.}}
    - q: "Is a 2004 issue of The Beacon online?"
      retrieved: [5, 1, 2]
      a: |
        No, the online run of *The Beacon* covers 1923 to 1999. A 2004 issue is available in print only. Would you like help planning a visit?
    - q: "I'm a current Ellsmere student, what ID do I need?"
      retrieved: [4, 1, 2]
      a: |
        Just your **university card**! Reader tickets are valid for {{=>three}} years. Remember to book your seat at least two working days before you come.
    - q: "Is there a reproduction fee for images in my PhD thesis?"
      retrieved: [3, 4, 5]
      a: |
        No, theses are **exempt** from the £55 reproduction fee. You're still responsible for getting permission from any copyright holder, though. Best of luck with the writing!
    - q: "Can you tell me what my old letter is worth?"
      retrieved: [6, 5, 3]
      a: |
        I'm afraid the archive doesn't value documents{{=>, but staff can send you a list of approved valuers}}. If you ever consider donating the letter, start by emailing a description and photographs.
    - q: "I'm a historian wanting closed medical records. Process?"
      retrieved: [1, 4, 6, 3]
      a: |
        Here's what's involved:

        1. Obtain **ethics approval** from your institution.
        2. Apply to the **University Archivist**.
        3. Allow up to **30 days** for a decision.

        Even if access is granted, the records can't be photographed [2].
    - q: "Any summer closures I should plan around?"
      retrieved: [2, 6, 1]
      a: |
        Yes, the archive shuts for stocktaking in the **second week of {{=>July}}**. Also bear in mind that the monthly Saturday opening only runs during term time.
