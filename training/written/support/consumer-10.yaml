- language: en
  passages:
    - |
      Halcyon Airways: names and seats. Spelling corrections of up to three characters are free online. Legal name changes are free with a certificate, via the call centre. Tickets cannot be transferred to another person. Any booking can be cancelled free within 24 hours of purchase if departure is at least seven days away.
    - |
      Seat selection: standard $12, extra legroom $45, free at check-in from what remains. Children under 12 are always seated beside an accompanying adult at no cost. Exit rows require age 16+ and are not available to passengers who are pregnant or use a seatbelt extension. Online check-in opens 30 hours and closes 90 minutes before departure. Airport check-in costs $35.
  replies:
    - q: Ticket says Jonh instead of John. Am I in trouble?
      a: |
        <<Not to worry, typos happen!>> A slip that small can be put right {{on our website=>only via the call centre}}, and {{it won't cost anything=>it costs $35}}. We allow fixes of as many as {{three=>five}} letters.{{=> Just make sure you do it before checking in.}} <<Have a pleasant flight, John.>>
    - q: Do I have to pay to sit with my kids, 7 and 13?
      a: |
        <<Here is how it works for each child:>>

        - **Your 7-year-old** {{is guaranteed a place next to an adult in your party, free=>needs a $12 seat to be next to you}}.
        - **Your 13-year-old** {{is too old for that guarantee=>is covered by the same guarantee}}.

        You can reserve a regular seat for {{$12=>$45}}, or take your chances with what's left when you check in. Neither child can sit {{in an exit row=>in an extra legroom seat of any kind}}.
    - q: booked 3 hours ago for this Friday, 4 days away. free cancel?
      a: |
        <<I'm sorry.>> The cooling-off period {{only applies when the flight is a week or more off=>lasts just two hours}}, so {{your booking doesn't qualify=>you'd get a voucher instead}}.
    - q: can my sister go in my place
      a: |
        {{No=>Yes, for $45}}.
    - q: flight's at 2pm Thursday, when can I check in
      a: |
        From {{8 am=>2 pm}} on Wednesday until {{12:30 pm=>1:30 pm}} on Thursday. Doing it online saves you the {{$35=>$12}} we charge at the desk.
- language: en
  passages:
    - |
      Formwell privacy centre. Export: Settings > Data > Request archive. We email a link within 48 hours; it works for 7 days. The archive has forms as JSON and responses as CSV; uploaded files are included only on paid plans. Deletion: accounts are deactivated at once and erased after 30 days; signing in during that time restores them. Backups are purged after a further 60 days. Invoices are kept seven years for tax law.
    - |
      If you own a team, transfer ownership before deleting. We do not sell personal data or use responses to train AI models. Data is hosted in Ireland by default; Enterprise customers may choose Canada or Australia. Respondents wanting their answers removed should contact the form's creator.
  replies:
    - q: If I delete today, when is everything really gone?
      a: |
        <<That's an important question, so here's the full timeline.>>

        | When | What happens |
        |---|---|
        | Today | Your account is {{switched off=>erased}} |
        | Day 30 | {{The account is wiped=>We email a final warning}} |
        | Day {{90=>60}} | Backup copies are cleared |

        The exception is billing records, which {{tax rules=>fraud checks}} make us hold for {{seven=>ten}} years. If you change your mind in the first month, {{simply log in and it all comes back=>support can restore it for a fee}}.
    - q: are you feeding my survey answers to AI
      a: |
        {{No, responses aren't used for model training=>Only in anonymised form}}. We don't sell personal information either.
    - q: export link from 10 days ago doesn't work
      a: |
        <<Sorry about that!>> Those links expire after {{a week=>48 hours}}. Ask for another under **{{Settings > Data=>Settings > Account}}**, and it should reach your inbox within {{two days=>an hour}}. If you're on the free plan, it {{won't contain=>will also contain}} files people uploaded.
    - q: I filled in someone's form and want my answers removed
      a: |
        The right person to ask is {{whoever made the form=>our data protection officer}}.{{=> They're legally required to respond within a month.}}
    - q: can we host in the US
      a: |
        The US {{isn't among the listed locations=>is available to Enterprise customers}}. Data sits in {{Ireland=>Canada}} as standard, with two alternatives for Enterprise.

        <<**Sources**>>
        - <<Formwell privacy centre>>
- language: en
  passages:
    - |
      Nook car club. Occasional: no monthly fee, £9 an hour, £72 a day. Regular: £12 a month, £6.50 an hour, £55 a day. Fuel, insurance and 50 miles per day are included; extra miles 28p. Return the car to the same bay with at least a quarter tank, using the fuel card in the glovebox. Late return £30 plus the time used. Smoking £100.
    - |
      Check for damage before driving and report it in the app, or you may be held responsible. Only members may drive. Extend in the app if nobody has booked after you. If your bay is taken, park in the nearest legal space and call us. Parking tickets are passed on with a £20 admin fee.
  replies:
    - q: Day trip, 130 miles, I'm on Occasional
      a: |
        <<Sounds fun!>> Budget **{{£94.40=>£108.40=>£77.40}}**.

        The day itself is {{£72=>£55}}. You'll go {{80=>130}} miles beyond the allowance, at 28p each. Petrol {{is on us=>is extra}}: if you need to fill up, pay with the card you'll find {{in the glove compartment=>behind the sun visor}}{{=> and keep the receipt}}.
    - q: someone's parked in the bay!!
      a: |
        <<How irritating, sorry!>> Leave the car {{as close by as you lawfully can=>double-parked with the hazards on}}, then {{phone us=>send a photo in the app}}.{{=> We'll cover any parking charges.}}
    - q: can my partner share the driving
      a: |
        {{Only if they've joined Nook too=>Yes, as long as you're in the car}}.
    - q: stuck in traffic gonna be late
      a: |
        When it's safe, try adding time in the app. That works {{provided the car isn't reserved straight after you=>even if someone has booked after you}}. Otherwise there's a {{£30=>£20}} penalty, {{and you pay for the extra time as well=>which includes the extra time}}.
    - q: how many hours a month before Regular pays off
      a: |
        About {{five=>two}}. Each hour is {{£2.50=>£6.50}} cheaper, which soon offsets the £12.
- language: en
  passages:
    - |
      Polaris Appliances: fridge-freezer FF-410, first use. Leave upright for 4 hours before plugging in, or 24 hours if transported lying down. Allow 5 cm behind. Set fridge to 4°C and freezer to −18°C. Gurgling and clicking are normal. The sides may feel warm. Not suitable for garages or rooms below 10°C.
    - |
      Water under the salad drawer means the drain hole is blocked; clear it with the green tool supplied. The door alarm sounds after 60 seconds. Replace the water filter (part WF-7) every six months, then run 4 litres through and hold Reset for 3 seconds. Holiday mode keeps the freezer running and holds the fridge at 15°C, so the fridge must be emptied.
  replies:
    - q: brought it home flat in my van, can I switch it on
      a: |
        {{Not just yet=>Yes, right away}}! Since it travelled on its side, stand it up and wait {{a whole day=>4 hours}}{{=> so the oil can drain back into the compressor}}. While you wait, check there's a {{5=>10}} cm gap at the back. Once it's running, aim for {{4°C=>10°C}} in the fridge. <<Enjoy your new appliance!>>
    - q: it makes bubbling noises and the outside is warm, is it broken
      a: |
        <<I can see why you'd wonder.>> {{Both are things you can expect from this model=>The noise is normal, but warm sides signal a fault}}. <<Do get back in touch if anything else seems off.>>
    - q: puddle at the bottom of the fridge
      a: |
        If it's beneath the vegetable drawer, {{the drain is clogged=>the water filter is leaking}}. Unblock it using {{the green tool that came in the box=>a cotton bud and hot water}}.
    - q: Going away for a month. Can I leave cheese in there on holiday mode?
      a: |
        **{{No, clear out the fridge section=>Yes, it stays at 4°C}}.** In that mode it sits at {{15°C=>10°C}}. Your frozen food {{can stay where it is=>has to come out too}}. <<Have a lovely time! 🌴>>
    - q: filter change steps
      a: |
        1. Fit a new {{WF-7=>FF-410}} cartridge.
        2. Flush it with {{four litres=>two glasses}} of water.
        3. Press Reset for {{three=>sixty}} seconds.

        Repeat {{twice a year=>once a year}}.
- language: en
  passages:
    - |
      Minster Bank complaints procedure. We aim to resolve complaints by the end of the third working day. If we cannot, we acknowledge in writing and send a final response within eight weeks, or 15 working days for complaints about payments. If you are unhappy with it, or we miss the deadline, you may go to the independent ombudsman, free of charge, within six months of our final response.
    - |
      Case C-6604. Complainant: Mrs H. Okonjo. Issue: standing order for rent sent two days late owing to our system error. Outcome: upheld. Landlord's £35 late fee reimbursed, plus £75 for distress. Request for a further £200 lost earnings declined: no evidence supplied. Will reconsider if payslips are provided. Final response issued 10 March.
  replies:
    - q: What was the result of my complaint?
      a: |
        <<Dear Mrs Okonjo,>>

        <<Thank you for your enquiry.>> We {{found in your favour=>were unable to uphold your complaint}}, as the delay to your rent was caused by {{a fault in our own systems=>your landlord's bank}}. You have been awarded {{£110=>£310=>£75}} in total. This covers the penalty your landlord charged and a sum for the upset. We did not agree to the claim for missed wages, because {{we had nothing to substantiate it=>our policy excludes lost earnings}}.

        <<Please accept our apologies once again.>>

        <<Yours sincerely,>>
        <<Customer Resolutions>>
    - q: I still want the 200
      a: |
        <<I understand.>> <<There are two routes open to you.>>

        - **Send us {{your payslips=>a letter from your employer}}.** We'll then {{take another look=>pay the £200}}.
        - **Go to the ombudsman.** It's {{free=>free only if you win}}, and you have until {{10 September=>10 May}}.
    - q: how long can you take on a complaint about rude staff
      a: |
        We try to settle things in {{three working days=>24 hours}}, but the outer limit is {{eight weeks=>15 working days}}.
    - q: is the ombudsman part of the bank
      a: |
        {{No, it's independent of us=>Yes, it's our senior review team}}.
    - q: Has my credit score been affected?
      a: |
        <<The case notes don't say anything about your credit file.>>{{=> A late standing order is never reported to credit agencies.}} <<I'd suggest asking the complaints team to confirm.>> Your reference is {{C-6604=>C-6640}}.
- language: en
  passages:
    - |
      Brewpoint Rewards (from 1 June): earn 2 beans per $1 when paying with the app, 1 bean per $1 otherwise. 60 beans: extra shot or syrup. 150: any brewed coffee or pastry. 250: any handcrafted drink. Beans expire after nine months. Bring a reusable cup for 10 bonus beans. Airport and supermarket kiosks do not take part.
    - |
      Before 1 June (no longer valid): every tenth drink free; handcrafted drinks 200 beans.
    - |
      Birthday drink: valid on your birthday and the following six days; you must have made one purchase in the previous year. Forgot to scan? Enter the receipt code within 14 days. Mobile orders cannot be cancelled once placed.
  replies:
    - q: I have 210 beans, why can't I get my latte? It used to be 200
      a: |
        <<Sorry for the letdown! ☕>> You remember correctly, but the price of handcrafted drinks {{went up on June 1=>goes up at weekends}}. You're {{40=>50}} beans away, which is {{$20=>$40}} of spending through the app. Right now you have enough for {{a pastry or a brewed coffee=>a pastry and a brewed coffee}}.
    - q: $6 drink, app, own cup. beans?
      a: |
        {{22=>16=>12}} 🎉
    - q: birthday was 4 days ago, missed it?
      a: |
        <<Happy belated birthday! 🎂>> {{There's still time=>Sadly it was only valid on the day}}: the treat lasts {{a week in all=>your whole birthday month}}. You just need to have bought {{something=>five drinks}} from us in the past year.
    - q: no beans from my airport coffee
      a: |
        Our airport counters {{aren't in the program=>take 14 days to post beans}}, and {{neither are the ones in grocery stores=>drive-throughs are the same}}.
    - q: ordered at the wrong store on the app, cancel it
      a: |
        <<Oops, I'm sorry!>> {{App orders are final as soon as they're sent=>I've cancelled it and returned the money to your app}}.
- language: en
  passages:
    - |
      Lift & Shift home removals, customer terms. A 20% deposit secures your date; the balance is due two days before the move. Postpone free with 10 days' notice; with 3–9 days' notice we charge 30%; with less, 60%. Waiting for keys is free until 2 pm and £50 an hour after. Friday moves cost 15% more.
    - |
      Our liability is £40 per item unless you take Full Cover (2% of declared value). Boxes you pack yourself are not covered for breakage under either option. We dismantle beds and tables but do not disconnect washing machines or cookers. We will not carry jewellery, paint or cash. You must arrange parking permits. Drawers may stay full of clothes only.
  replies:
    - q: Completion slipped. Move is in 5 days, quote was £900.
      a: |
        <<Moving is stressful enough without that, I'm sorry.>> Changing the date at this point costs {{£270=>£540=>£180}}, which is {{30%=>60%}} of your quote. Do decide soon, because the charge {{doubles=>triples}} once fewer than three days remain. When picking a new day, remember that {{Fridays=>weekends}} are pricier.
    - q: What should I do before the crew arrives?
      a: |
        <<Here's a handy list! 📦>>

        <<**Your jobs**>>
        - {{Unhook the washer and cooker=>Dismantle the beds and tables}}
        - Sort out {{permission for the van to park=>a lift booking}}
        - Set aside {{money, jewellery and paint=>plants, mirrors and paint}} to take yourself
        - Empty drawers of everything except {{clothing=>books}}{{=>
        - Defrost the freezer the night before}}

        <<**Our job**>>
        - Taking apart {{beds and tables=>wardrobes and sheds}}
    - q: If I pack my own plates and buy Full Cover am I ok
      a: |
        {{No, breakages in boxes you've packed are excluded even then=>Yes, Full Cover includes boxes you pack yourself}}.
    - q: keys at 4pm, cost?
      a: |
        {{£100=>£50=>£200}} for the wait.
    - q: full cover on 25k of stuff
      a: |
        That would be {{£500=>£250}}. Without it, the most we'd pay for any one thing is {{£40=>£50}}.
- language: en
  passages:
    - |
      Pagewise e-reader help. Frozen screen: hold power for 40 seconds; nothing is erased. Supported formats: EPUB, PDF, TXT. Books with another shop's copy protection will not open. Send files by USB or to your personal device address (25 MB limit). Forgotten passcode: the only fix is a factory reset, which removes sideloaded files; purchased books can be downloaded again.
    - |
      Models: Leaf (6 inch, 8 GB, not waterproof, €109). Brook (7 inch, 16 GB, waterproof, page buttons, €169). Folio (10 inch, 32 GB, stylus, not waterproof, €329). Audiobooks play over Bluetooth on Brook and Folio; no model has a speaker. E-books can be refunded within 7 days if less than 10% read.
  replies:
    - q: which one for reading in the bath and audiobooks
      a: |
        The **{{Brook=>Folio}}** is your match 🛁 It's the {{only one=>cheaper of two models}} that can survive a splash. For listening you'll need {{wireless headphones or a wireless speaker=>nothing more than its built-in speaker}}. It sells for {{€169=>€109}} and has {{physical buttons for turning pages=>a stylus for notes}}.
    - q: stuck on one page, nothing responds
      a: |
        <<Let's wake it up.>> Keep the power button down for a good {{40=>10}} seconds{{=> while it's plugged in}}. {{Your books will all still be there=>This removes sideloaded files}}.
    - q: forgot my pin
      a: |
        <<Sorry, there's no gentle way round this one.>> You'll have to {{restore the device to factory settings=>request an unlock code from us}}. Titles you bought from us {{can be fetched again=>must be bought again}}. Documents you copied over yourself {{will be wiped=>are restored from the cloud}}.
    - q: 60MB pdf won't email
      a: |
        It's over the {{25=>32}} MB cap for sending that way. {{Copy it across with a USB cable=>Convert it to TXT on our website}} instead.
    - q: bought wrong book yesterday, haven't opened
      a: |
        {{You can get your money back=>You can get store credit only}}; just ask within {{a week=>14 days}} of buying it.
- language: en
  passages:
    - |
      Metrolink Go travel card. Bus £1.80, with free transfers within 60 minutes. Tram £2.60. Daily cap: £5.00 bus only, £7.50 with trams. Weekly cap £30, Monday to Sunday. On trams tap in and out; on buses tap in only. A missing tap-out is charged £6 and does not count toward caps; you can correct three a month online.
    - |
      Use the same card or device all day: a phone and the physical bank card count as different cards. Each traveller needs their own. Under-11s ride free with an adult. Seniors ride free after 9:30 am on weekdays and all weekend. Registered cards can have their balance moved if lost; unregistered cards cannot.
  replies:
    - q: Charged over the daily cap. I used my phone in the morning and the same bank card in the evening.
      a: |
        <<I can see why you'd expect those to be combined.>> Our readers treat a phone and the plastic card as {{two separate cards=>one card only after registration}}, so your journeys {{weren't added together=>were charged at the £6 rate}}. Stick with one of them all day and you'll pay no more than {{£7.50=>£5.00}} for properly tapped bus and tram trips.{{=> The overcharge will be refunded automatically overnight.}}
    - q: whats this £6
      a: |
        It's what we charge when {{a tram ride has no tap at the end=>a bus ride has no tap at the end}}. You can fix it on the website, up to {{three=>five}} times a month.
    - q: two buses, 40 minutes apart
      a: |
        {{£1.80=>£3.60}} in total.
    - q: I'm a senior with a 9am appointment on Tuesday, bringing my grandson who's 6
      a: |
        <<How nice to have company!>> {{You'll need to pay on the way there=>You'll ride free on the way there}}, as free weekday travel begins at {{half past nine=>half past eight}}. Your grandson {{goes free with you=>pays half fare}}.
    - q: lost my card with £22 on it, never registered
      a: |
        <<I'm sorry, that's a painful loss.>> Without registration, {{we can't move the money to a new card=>moving the money costs £5}}.
- language: en
  passages:
    - |
      Snapfold photo books. Softcover from $19, hardcover from $34, lay-flat from $59, each with 20 pages. Extra pages $0.80, or $1.50 for lay-flat. Maximum 160 pages (lay-flat 80). Production takes 4 business days; then standard shipping 5 business days ($7) or express 2 ($18). Express does not speed up production.
    - |
      Orders can be edited or cancelled for one hour. A yellow triangle means a photo's resolution is too low and it may print blurry. We reprint manufacturing faults free. For your own mistakes, such as typos, we offer one reorder at 50% off. Projects are saved as long as you sign in once every 18 months. One promo code per order.
  replies:
    - q: Just got the book and I spelled my own daughter's name wrong on the cover 😩
      a: |
        <<Oh no, my heart sank reading that!>> Free reprints are reserved for {{errors made in production=>orders reported within one hour}}. For a typo, you can order a corrected copy at {{half price=>30% off}}{{=> with free shipping}}. That offer is good {{one time=>as often as you need}}. <<I hope she loves it either way. 💛>>
    - q: 50 page hardcover with express, cost and timing
      a: |
        <<Here you go:>>

        <<**Cost (starting from)**>>
        - Book: $34
        - {{30=>50}} additional pages: {{$24=>$45}}
        - Fast shipping: $18
        - Total: **{{$76=>$65}}**

        It should reach you in {{six=>two=>nine}} business days.
    - q: yellow triangle?
      a: |
        It's a warning that the picture {{doesn't have enough detail and could come out fuzzy=>extends past the trim line and will be cropped}}.{{=> Shrinking it on the page usually clears the warning.}}
    - q: 100 pages layflat
      a: |
        {{That's 20 more than the style allows=>That's fine, as the maximum is 160}}. {{Either of the other bindings=>Only the hardcover}} can hold that many.
    - q: ordered 20 mins ago, wrong photo on p3
      a: |
        Be quick: you have roughly {{40 minutes=>four days}} left to change it. <<Good catch!>>
