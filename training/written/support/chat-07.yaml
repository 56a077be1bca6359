- language: en
  passages:
    - |
      # Neon signs from Glowworm Signworks
      | Type | Per letter | Lead time | Warranty | Outdoor use |
      |---|---|---|---|---|
      | LED flex | $22 | 2 weeks | 2 years | With $80 sealing |
      | Glass neon | $48 | 5 weeks | 5 years | Under a canopy only |

      Prices are for letters up to eight inches tall; taller letters cost 50% more. Spaces are free. The minimum order is $150. A power supply and wall fixings are included, and a dimmer is $25.

      LED flex stays cool and does not shatter, so we recommend it for children's rooms and for signs that travel. Glass neon gives a warmer, all-round glow and can be repaired tube by tube. Only LED signs can change color, an option that adds $60.
    - |
      # Ordering and installation
      We email a free mock-up within two days. Lead time starts when you approve it and pay in full. You may cancel for a full refund until then. Custom signs cannot be returned afterward, and spelling mistakes in an approved mock-up are your responsibility. We will not reproduce a logo without its owner's permission.

      ## Getting your sign
      LED signs ship nationwide for $20 and take three days to arrive. They plug into a normal outlet, and you can hang them yourself. Glass signs are never shipped: collect them from the workshop, or book installation for $180 within 40 miles.

      Report shipping damage within 48 hours, with photos, for a free remake. Any permit for a street-facing sign must be obtained by the customer.
    - |
      # Repairs and care
      The warranty covers dead sections, flicker and power supply failure. It does not cover breakage, or water damage to unsealed signs.

      ## Prices outside warranty
      - Glass tube replacement: $70 per letter.
      - New power supply: $45 for LED, $110 for glass.
      - Failed LED strips cannot be repaired; we offer 30% off a replacement sign.

      We repair glass signs by other makers after a $40 inspection, which is credited toward the repair.

      ## Care
      Unplug the sign and dust it with a dry, soft brush. Do not use sprays. Both types can be left on around the clock. If a glass tube cracks, switch off at the wall and do not touch it. Hang glass signs at least seven feet above the floor in public spaces.
  replies:
    - q: Want "OLIVIA" for my 4 year old's bedroom, small letters, shipped. Which type and how much?
      a: |
        **Go with {{LED flex=>glass neon}}**, since it won't get hot or smash.

        Six letters come to $132, which is under the minimum order, so you'd pay {{$170=>$152}} with shipping. A seventh letter would add only {{$4=>$22}} to that, if you'd like an initial too.

        From approval and payment, allow about {{17 days=>five weeks}} for it to reach you. You {{can put it up yourself=>will need an electrician to put it up}}, and the fixings are in the box{{=> with a remote control}}.

        <<Would you like to hear about the dimmer or color options?>>
    - q: Bar opens in 3 weeks. Want "OPEN LATE" in 12 inch letters on an exposed outside wall.
      a: |
        **Sealed LED is your only real option.** Glass would arrive {{about two weeks too late=>just in time}}, and it needs a canopy outdoors.

        | Item | Cost |
        |---|---|
        | Eight tall letters | {{$264=>$176}} |
        | Weather sealing | $80 |
        | Shipping | $20 |

        That's {{$364=>$276}} in total. The schedule is tight, so you'd want to order today and approve the mock-up as soon as it comes.

        **Note:** if the sign faces the street, any permit is {{up to you=>handled by Glowworm}}.{{=> Those typically take about ten days.}}

        <<Good luck with the opening!>>
    - q: My sign says "Resturant". I just checked and the mock-up I approved did too. Free remake?
      a: |
        <<Oh no, that's an easy one to miss.>> Unfortunately, {{a remake would be at your expense=>a remake would be half price}}. Once you've signed off on the mock-up, its spelling is {{down to you=>shared between you and the designer}}, and custom work can't be sent back.

        A corrected ten-letter sign in the standard size would cost:
        - {{$220=>$198}} in LED, ready in two weeks
        - {{$480=>$700}} in glass, ready in five

        The 30% replacement discount is meant for {{failed LED strips=>returning customers}}, so I wouldn't count on it here. You'll get a new mock-up for free before anything is made.

        <<Can I help with the new order?>>
    - q: LED sign, 3 years old, totally dead. Fixable?
      a: |
        **It depends on which part has failed.** Either way you'd be paying, because the warranty ran out {{a year ago=>last month}}.

        - **If it's the power supply:** a new one is {{$45=>$110}}.
        - **If it's the strip:** it {{can't be mended=>can be mended for $70 a letter}}, but you'd get {{30%=>50%}} off a new sign.

        If you've been leaving it on day and night, that's within the care guidance.{{=> Nine times out of ten, the power supply is the culprit.}}

        Should you end up replacing it, glass costs more but has a five-year warranty and can be fixed one tube at a time. <<Want a quote for either?>>
    - q: Bought an old glass sign at a flea market, two letters cracked. Do you fix those? Can I plug it in to test?
      a: |
        Yes, they repair other makers' glass signs, but **{{leave it switched off=>test it for a few seconds only}}** and keep your hands off the cracked tubes.

        Two new letters would be {{$140=>$96}}. You'd pay $40 for an inspection first, which {{comes off the repair bill=>is added to the repair bill}}. If the power supply turns out to be bad too, the total rises to {{$250=>$185}}.

        Once it's working, clean it with a dry brush while it's unplugged{{=>, about once a month}}. If it's going somewhere public, mount it seven feet up or higher.

        <<Anything else you'd like to know?>>
    - q: I'm 300 miles away and want real glass neon that changes color. Can you ship it?
      a: |
        Sorry, that combination isn't possible. Glass {{can't change color=>changes color only with a $60 add-on}}, and it {{never goes out by carrier=>ships only in a crate}}.

        <<**Your two choices**>>
        1. **Real glass, no color changing.** You'd have to fetch it yourself, as you're far beyond the {{40-mile=>100-mile}} installation area.
        2. **Color-changing LED.** The effect adds $60, and it can be sent to you for {{$20=>$80}}.

        Given the distance, LED is the practical pick, and it's {{less than half=>about a quarter of}} the price per letter. What you'd give up is the warmer glow.

        <<Which matters more to you?>>
    - q: Sign arrived yesterday afternoon with the backing snapped.
      a: |
        <<I'm sorry, that's not what you want to unbox.>> You can have it **{{remade for free=>refunded in full}}**, but you need to act by {{tomorrow afternoon=>the end of next week}}.

        1. Take pictures of the damage{{=> and of the shipping label}}.
        2. Send them to Glowworm with your report.

        I'd do it today to be safe. The warranty {{doesn't cover breakage=>covers breakage for two years}}, so you can't fall back on it if you miss the {{48-hour=>72-hour}} window for shipping damage.

        <<Would you like me to draft the message for you?>>
- language: en
  passages:
    - |
      # Walking the Drovers' Way with Packhorse Transfers
      We move your luggage between overnight stops while you walk. The season runs from 20 March to 15 October.

      | Service | Price per bag | Weight limit |
      |---|---|---|
      | Single stage | £11 | 20 kg |
      | Whole route, up to 8 stages | £72 | 20 kg |
      | Whole route, up to 12 stages | £99 | 20 kg |

      Bags of 21 to 25 kg cost £4 extra per stage. We refuse anything heavier. Rest days are free and do not count as stages. Stops more than two miles off the trail cost £6 extra per booking for each such stop.

      Book by 6 pm the day before your first stage. Groups with ten or more bags receive one bag free.
    - |
      # Each day on the trail
      Leave your bag at reception by 8:30 am with our tag attached. We deliver by 4:30 pm. If a bag is not ready and the driver has to come back, the charge is £20. We deliver to hotels, hostels and staffed campsites, but not to wild camps or unattended cottages.

      ## Packing
      Each bag must be a single item, with nothing strapped to the outside. Gas canisters are not allowed. Carry medicines, passports and electronics yourself. Bags are insured for £400, excluding cash and electronics.

      ## Tired or injured?
      You can ride in the van with your bag for £15 a stage. Ring by 8 am, as there are only three seats. We are not a rescue service and cannot collect from the hills.
    - |
      # Parking, storage and changes
      Secure parking at our Kirkby yard, at the start of the route, costs £5 a day. The return minibus leaves the finish at Saltby at 9 am daily, takes three hours and costs £32 per person. We will store a spare bag at the yard for £10 for the whole trip, or free if you park with us.

      ## Changes
      Changes of accommodation are free until 6 pm the evening before, and £10 after that. Tell the office, not the driver.

      ## Cancelling
      Cancel 14 or more days before your start for a refund less £10. After that we refund half. Once you have started, unused stages are not refunded, unless you stop through injury, in which case they are credited for two years.
  replies:
    - q: Doing it in 7 walking days plus a rest day, one 18 kg bag. Per stage or whole route?
      a: |
        **The eight-stage package is cheaper**, though only by {{£5=>£16}}.

        - Seven single stages: {{£77=>£88}}
        - Package: £72

        Your day off {{doesn't use up a stage=>uses up the eighth stage}}, so you'd have one in hand if you decide to split a long day. At 18 kg, your bag has {{2 kg=>7 kg}} to spare before any surcharge.

        Just get the booking in by {{6 pm on the eve of your walk=>noon two days before your walk}}, and check whether any of your stops are over two miles from the path, as those add £6 each.

        <<Would you like packing advice?>>
    - q: Bag's 23 kg with my tent strapped on and a stove with gas inside. 8 stages, wild camping twice. OK?
      a: |
        Not as it stands. <<Here's what needs to change:>>

        1. **Tent:** it has to go {{inside the bag=>in a separate tagged sack}}.
        2. **Gas:** take the canister out{{=> and buy one at each campsite}}.
        3. **Wild camps:** the van {{won't deliver to them=>delivers to them for £6 extra}}, so you'd need a staffed site or to carry your kit on those nights.

        The weight is accepted, but adds {{£32=>£4}} over eight stages. Shed {{3 kg=>1 kg}} and you'd pay just the basic £72.

        <<Want help deciding what to leave out?>>
    - q: It's 7:15am, awful blisters, can't walk today. Options?
      a: |
        <<Poor you, blisters are miserable.>> You can **travel in the van with your bag** for {{£15=>£32}}.

        Phone now, because you have {{45 minutes=>over an hour}} until the cut-off and there's room for only {{three=>eight}} passengers. Your bag still needs to be at reception by 8:30.

        Don't set off hoping for a lift halfway, as the drivers {{can't fetch you from the hills=>charge £20 to fetch you from the hills}}.

        If an injury ends your walk altogether, the stages you haven't used become {{credit that lasts two years=>a cash refund}}. <<I hope a day's rest does the trick!>>
    - q: Two of us, car at Kirkby for 10 days, need to get back to it, and leave a suitcase. Cost? Can we be back by 11am?
      a: |
        That comes to **{{£114=>£124=>£82}}**, but you won't reach the car until {{about noon=>about 1 pm}}.

        | Item | Cost |
        |---|---|
        | Parking | £50 |
        | Two minibus seats | {{£64=>£32}} |
        | Suitcase storage | {{Free, as you're parking=>£10}} |

        The minibus sets off from Saltby at 9 each morning, so plan to sleep at the finish and travel back the next day. Remember to count that morning in your parking days.{{=> You'll need to leave your keys with the yard.}}

        <<Shall I add the luggage transfers to the total?>>
    - q: Can I put my laptop and insulin in the transferred bag?
      a: |
        **Keep both with you.** Packhorse asks walkers to carry {{medicines and electronics=>medicines and food}} themselves.

        - **Insulin:** you could be apart from your bag for up to {{eight hours=>four hours}} between the morning deadline and delivery.{{=> The vans also get very hot in summer.}}
        - **Laptop:** it {{wouldn't be insured at all=>would be insured only up to £400}}.

        The same advice goes for your passport, and cash isn't covered either. Clothes and other ordinary belongings are protected up to {{£400=>£720}}.

        If you can manage without the laptop, leaving it at home would lighten your daypack. <<Any other packing questions?>>
    - q: It's 8pm and I've switched tomorrow's hotel. I'll just tell the driver in the morning, right?
      a: |
        No, changes have to go through **{{the office=>your current hotel's reception}}**. As you're two hours past the free deadline, it will cost {{£10=>£20}}.

        <<Check two things about the new place:>>
        - It needs to be somewhere they deliver, and a hotel {{is fine=>must be on their approved list}}.
        - If it's over {{two miles=>one mile}} from the trail, there's another £6 to pay.

        Then leave your tagged bag at reception by 8:30 as usual, and it should be at the new hotel by {{half past four=>half past two}}.

        <<Enjoy tomorrow's stage!>>
    - q: Club trip, 11 bags, 10 stages, starting 10 October. Price?
      a: |
        The price would be **{{£990=>£1,089}}**, but your dates don't work. Transfers stop on {{15 October=>12 October}}, and ten daily stages would take you to the 19th.

        You'd want to set off by **{{6 October=>9 October}}**, or earlier if you plan any rest days.

        <<How the price is reached:>>
        - The 12-stage package is {{£11=>£27}} a bag cheaper than paying stage by stage.
        - With a group your size, {{one bag goes free=>two bags go free}}.

        If the trip falls through, cancelling at least a fortnight ahead loses you only £10. <<Would you like parking details too?>>
- language: en
  passages:
    - |
      # Donating hair to Second Crown
      We make wigs for people with medical hair loss.

      | Hair | Accepted? |
      |---|---|
      | 12 inches or longer | Yes |
      | Gray | Yes |
      | Dyed a natural color | Yes |
      | Bleached or highlighted | No |
      | Dreadlocks | No |

      Measure curly hair pulled straight. Hair cut years ago is fine if it was stored dry and tied.

      ## How to send it
      1. Wash it and let it dry completely. Use no styling products.
      2. Tie it into at least four ponytails and cut above the bands.
      3. Seal it in a plastic bag and mail it with the donor form.

      We cannot use hair swept from the floor. Certificates are emailed within six weeks. For privacy, we never tell donors who received their hair.
    - |
      # Getting a wig
      Wigs are free for anyone under 21. Adults aged 21 and over contribute according to household income.

      | Income | Contribution |
      |---|---|
      | Under $40,000 | Nothing |
      | $40,000 to $80,000 | $200 |
      | Over $80,000 | $500 |

      Every applicant needs a doctor's letter confirming a medical cause. We do not supply wigs for age-related thinning.

      ## Stock or custom
      Stock wigs are fitted within two weeks, and suit people about to begin chemotherapy. Custom wigs take four months and are reserved for long-term conditions such as alopecia. Fittings take place at our salon or by video. Recipients under 21 may have a new wig every year, and others every two years. One styling cut is included with each wig.
    - |
      # Caring for your wig
      Wash the wig after every ten wears, in cool water with sulfate-free shampoo. Let it dry on its stand, which takes about 12 hours. Brush from the ends upward.

      - Heated tools are fine up to 300°F.
      - Do not sleep or swim in the wig.
      - Do not color it at home. Our salon can darken it for $60, but cannot lighten it.

      ## Repairs
      Repairs and refitting are free for the first six months and $35 afterward. Refitting is always free for children under 12, whose heads are still growing. Allow ten days, and ask for a loan wig if you need one. If you no longer need your wig, mail it back and we will clean it for use as a loan wig.
  replies:
    - q: My curls hang 10 inches but are 14 stretched. Going gray, dyed brown. Can I donate?
      a: |
        **Yes, your hair qualifies.** Curls are measured {{stretched out=>while wet}}, so you have {{two inches=>four inches}} to spare. Neither the gray nor the brown dye is a problem, as long as there's no bleach in it.

        <<**On cutting day**>>
        1. Arrive with it clean, fully dry and free of product.
        2. Have it tied in {{four or more=>two}} ponytails before the scissors come out.
        3. Bag it and send it with the form{{=> in a padded envelope}}.

        Your certificate should arrive {{by email=>by mail}} within six weeks. <<Thank you for doing this!>>
    - q: I'm 46, start chemo in 3 weeks, household income 55k. What can I get?
      a: |
        <<I'm sorry you're facing this.>> A **{{stock=>custom}} wig** is the right choice, and if you apply now it could be fitted about a week before treatment begins.

        - **Your contribution:** {{$200=>$500}}
        - **What you need:** a letter from your doctor{{=> and last year's tax return}}
        - **The fitting:** at the salon, or {{by video=>at the hospital}} if you'd prefer to stay home

        A cut to style it {{comes with the wig=>is $35 extra}}. Made-to-measure wigs are kept for long-term hair loss, and would take four months in any case.

        <<Would you like some care tips as well?>>
    - q: My 9 year old's wig is tight after 8 months. We earn 100k. What will it cost?
      a: |
        **Nothing.** At her age, refitting is {{free however long she's had the wig=>free once a year}}, and your income doesn't come into it.

        The work takes {{about ten days=>about four months}}, so ask to borrow a wig if she'd like one in the meantime.

        She'll also be eligible for a brand-new one in {{four months=>sixteen months}}, again at no cost. That yearly replacement continues until she turns {{21=>12}}.

        **Note:** repairs, as opposed to refitting, are now {{$35=>$60}}, since she's past the first six months. <<Is there anything else I can help with?>>
    - q: Can I go blonde with my brown wig and use my 400°F straightener?
      a: |
        I'm afraid it's a no to going blonde, and the straightener needs turning down.

        **Color:** the salon can {{only go darker=>lighten it by two shades at most}}, for {{$60=>$35}}. Dyeing it yourself is ruled out as well{{=>, because bleach dissolves the knots}}.

        **Heat:** your setting is {{100 degrees=>50 degrees}} too hot. If the straightener can be set to 300°F or lower, go ahead and use it.

        To keep the wig looking good, brush it starting {{at the tips=>at the roots}}, and take it off for bed and swimming.

        <<Would you like washing instructions too?>>
    - q: Found my braid from 15 years ago, 16 inches, kept tied in a drawer. Could I get a photo of the child who gets it?
      a: |
        The braid {{should be welcome=>is too old to use}}, provided it stayed dry and was never bleached or highlighted. It's {{four inches=>two inches}} longer than the minimum.

        A photo {{isn't possible=>is possible if the family agrees}}, though. Second Crown keeps recipients' identities from donors {{to protect their privacy=>because each wig mixes several donations}}. Your hair might also go to an adult, as the wigs aren't only for children.

        What you will get is a certificate, within about a month and a half. Just seal the braid in a plastic bag and mail it with the donor form.

        <<Anything else you'd like to know?>>
    - q: I wear mine daily. How often do I wash it and can I do it before work?
      a: |
        With daily wear, that's **about {{three times a month=>twice a week}}**. A morning wash won't work, because it needs {{around 12 hours=>around three hours}} to dry.

        Try this instead:
        1. Wash it early in the evening, so it has all night.
        2. Use {{cool=>warm}} water and a shampoo without sulfates.
        3. Leave it {{on its stand=>flat on a towel}} to dry.{{=> Finish with a leave-in conditioner.}}

        For example, a wash finished at 7 pm should be ready by about 7 the next morning. Don't wear it to bed in the meantime.

        <<Let me know if you'd like more care tips.>>
    - q: Mum is 78, hair thinning with age, income 20k. Is hers free?
      a: |
        <<It's kind of you to look into this for her.>> Unfortunately, she {{wouldn't be eligible=>would have to pay the $500 rate}} if age is the only cause. Second Crown's wigs are for medical hair loss, whatever someone's income.

        If a doctor did find a medical reason, the picture changes:
        - She'd need that confirmed {{in a letter=>by two specialists}}.
        - On her income, she'd pay {{nothing=>$200}}.
        - She could have a replacement {{every other year=>every year}}.

        Loan wigs are mentioned only for people whose own wig is being repaired or refitted.{{=> Returned wigs are sometimes sold at a discount, though.}} <<Can I help with anything else?>>
- language: en
  passages:
    - |
      # Assignments: Plainsight Mystery Shopping
      | Assignment | Fee | Purchase repaid up to | Level needed |
      |---|---|---|---|
      | Phone enquiry | £5 | Nothing | Bronze |
      | Coffee shop | £8 | £7 | Bronze |
      | Restaurant | £15 | £60 | Silver |
      | Hotel night | £40 | £180 | Gold |

      Everyone starts at Bronze. Silver requires ten reports with an average score of at least 8. Gold requires 40 reports with an average of at least 9. Levels are reviewed on the first of each month.

      You pay for purchases yourself and are repaid with your fee on the 15th of the following month. Alcohol and travel are never repaid. We never charge to join and never send cheques to be cashed; any such message is a scam.
    - |
      # Writing your report
      Submit your report within 12 hours of leaving. Reports that are up to 24 hours late lose half the fee, though purchases are still repaid. After that, nothing is paid. Upload an itemised receipt; a card slip is not enough, and without the receipt the purchase cannot be repaid.

      ## What editors look for
      - Exact times of arrival, service and departure.
      - Staff names, or a description if no badge was worn.
      - Facts instead of opinions.

      Editors may send questions, which you must answer within a day. Each report is scored out of ten. Positive and negative reports are paid the same. You can appeal a score within seven days, and a different editor will review it.
    - |
      # Staying anonymous
      Never reveal that you are a shopper, even if asked. Do not take notes in view of staff, and do not record audio or video. If you are recognised, finish normally and tell us; you will be paid, but cannot visit that branch again.

      ## Who can go
      You may bring one adult guest to restaurant and hotel assignments, within the same spending limit. Children may not come on any assignment. You cannot assess a company where you or a relative have worked in the past two years. Wait 90 days before revisiting a branch.

      ## Dropping an assignment
      Release it in the app at least 24 hours ahead. Two no-shows close your account. If the branch is shut, photograph the door and you will receive half the fee.
  replies:
    - q: Restaurant job in March. Food was £52, wine £14, bus £4. What do I get and when?
      a: |
        You'll receive **{{£67=>£75=>£85}}** on {{15 April=>31 March}}.

        - Your fee: £15
        - The food: {{all £52=>£45 of it}}
        - The wine and bus: {{nothing=>£8, up to the limit}}

        Although you had room left under the spending cap, drinks with alcohol and fares are always your own cost. Overall, that leaves you {{£3=>£18}} down in cash, with a meal out to show for it.

        Make sure you upload the receipt that lists each item, as the card slip won't do. <<Anything else I can work out?>>
    - q: Got a letter from "Plainsight" with a £900 cheque, asking me to bank it and buy gift cards. Legit?
      a: |
        **No, it's a scam.** Please don't pay it in or buy anything. Plainsight {{never sends cheques for you to cash=>sends cheques only to Gold shoppers}}.

        <<Here's how real jobs work:>>
        - You spend your own money first and are paid back {{the next month=>within 12 hours}}.
        - The biggest fee is {{£40=>£180}}, for a hotel stay.
        - Joining {{costs nothing=>costs a one-off £5}}.

        Even the top assignment, with its purchase repaid in full, comes to £220, nowhere near that cheque.{{=> The fraud team has been alerted on your behalf.}}

        <<If you've already banked it, please speak to your bank straight away.>>
    - q: Left the coffee shop at 3pm yesterday, it's 9am now and I forgot the report. Spent £6. Too late?
      a: |
        **No, send it now.** You're {{six hours=>eighteen hours}} past the deadline, which halves your fee but doesn't wipe it out.

        You'd get {{£10=>£14}}, made up of £4 for the job and your £6 back. That holds until {{3 am tomorrow=>3 pm today}}, after which you'd get nothing.

        <<**Include:**>>
        - The itemised receipt
        - When you arrived, were served and left
        - Who served you, {{by name or description=>with a photo of their badge}}

        Keep an eye out afterwards, as any editor's query needs an answer within a day. <<Want help with the wording?>>
    - q: 25 reports, average 8.6. Can I do hotels?
      a: |
        Not yet, as hotels are for {{Gold=>Silver}} shoppers and your record puts you at Silver.

        | | You | Needed |
        |---|---|---|
        | Reports | 25 | {{40=>30}} |
        | Average | 8.6 | 9 |

        So you need {{15=>five}} more reports and higher marks. Stick to facts and precise timings, which is what editors reward. If a recent score seems unfair, you have {{a week=>a month}} to challenge it, and {{someone else=>the same editor}} will take a look.

        In the meantime, restaurant jobs are open to you. <<Would you like details on those?>>
    - q: Can I bring my husband and our toddler on the restaurant visit? Also my sister waitressed for that chain last year.
      a: |
        Unfortunately, **you can't do this job at all**. Your sister's time there falls within the {{two-year=>five-year}} rule, which applies to {{the whole company=>her own branch only}}.

        Release it in the app at least {{a day=>three days}} ahead. Don't simply stay away, because {{two no-shows=>three no-shows}} would end your account.

        <<For a different restaurant:>>
        - Your husband can come, with {{£60 covering you both=>£60 allowed for each of you}}.
        - Your toddler would need to stay at home.

        <<Is there anything else I can clarify?>>
    - q: The barista said "you're the mystery shopper, aren't you?" Have I blown it?
      a: |
        <<That must have been awkward!>> **You'll {{still be paid=>get half the fee}}**, so it isn't a disaster.

        1. Don't confirm it, even when asked outright.
        2. {{Carry on with the visit as usual=>Leave straight away}}.
        3. Let Plainsight know what happened.

        The only consequence given is that this branch is {{off your list for good=>off your list for 90 days}}.{{=> Your score for the report won't be affected.}}

        Your write-up is still due within {{12 hours=>24 hours}} of leaving. On future visits, keep any note-taking out of sight of the staff.

        <<Anything else I can help with?>>
    - q: Drove 20 miles to the restaurant and it's closed for refurbishment. Anything for me?
      a: |
        <<How annoying, sorry about the wasted trip.>> You can get **{{£7.50=>£15}}**, which is half the usual fee.

        Before you drive off, {{take a picture of the door=>phone the office}}, since that's the proof you need.{{=> The job will be offered to you again when it reopens.}}

        Your petrol {{isn't refundable=>is refunded for closed branches}}, I'm afraid. And I wouldn't eat at another branch expecting to claim it, as the guidance says nothing about swapping locations.

        The money should arrive {{in the middle of next month=>at the end of this week}}. <<Can I help with anything else?>>
- language: en
  passages:
    - |
      # Cold lockers at Frostline Ice House
      We rent freezer space to households and small food businesses.

      | Space | Holds | Monthly | Access |
      |---|---|---|---|
      | Drawer | 60 lb | $18 | Staffed hours |
      | Locker | 250 lb | $42 | Staffed hours |
      | Cage | 1,000 lb | $120 | 24 hours, by key fob |

      Staffed hours are 8 am to 6 pm, Monday to Saturday. All spaces are kept at minus 10°F. Prepay six months and the seventh is free. Businesses must rent a Cage and show a food license.

      There is a $25 key deposit, returned when you leave. You may name one other keyholder at no charge. Moving to a larger space is free at any time; moving to a smaller one takes effect on the first of the next month.
    - |
      # What you can store
      Food must be sealed and labeled with your name and the date. Use vacuum bags or lidded tubs. Glass is not allowed. Fish must be double wrapped. We do not accept medicines, dry ice or anything that is not food.

      ## Unfrozen food
      You may put up to 20 lb of unfrozen food a day directly into your space. Larger loads must go through our blast freezer first, at 20 cents a pound for the whole load. Book it one day ahead; freezing takes four hours, and staff will move the food to your space afterward. Cooked food must be cooled before you bring it.

      Vacuum sealing is available at the counter for $1 a bag. Coats and carts are free to borrow.
    - |
      # Outages, late payment and leaving
      A generator starts within one minute of a power cut and has fuel for five days. If your space rises above 15°F for more than four hours, we notify you and pay $4 per pound of spoiled food, up to the capacity of your space. Freezer burn is not covered. Cage renters can download temperature logs.

      ## Late payment
      Rent is due on the first. A $10 fee is added after the 7th, and access is suspended after the 15th. Food is given to a food bank once rent is 60 days overdue.

      ## Leaving
      Give ten days' notice and empty your space. Part months are not refunded. Unused prepaid whole months are refunded, but the free month is forfeited.
  replies:
    - q: Bringing 180 lb of fresh beef on Friday. What do I need and what's the first bill?
      a: |
        You'll want a **{{Locker=>Drawer}}**, which leaves 70 lb of room to spare. Expect to pay {{$103=>$67}} to start.

        - First month: $42
        - Blast freezing: {{$36=>$32}}
        - Key deposit, refundable: $25

        That much fresh meat can't go straight in, so book the blast freezer by {{Thursday=>Monday}}. You {{don't have to wait around=>must come back after four hours}}, as staff will put it away for you. Have every pack sealed and marked with your name and the date.

        <<Would you like to hear about the prepay offer?>>
    - q: I sell homemade pies, only about 50 lb of stock. Can I just take a Drawer?
      a: |
        Unfortunately not. Your stock would fit, but businesses are {{required to take a Cage=>required to take at least a Locker}}, which is {{$102=>$24}} a month more than a Drawer. You'll also be asked for your food license{{=> and proof of insurance}}.

        <<What you get for the money:>>
        - Entry {{at any hour=>until 10 pm}}, handy for early baking
        - Temperature records you can download
        - Room for twenty times your current stock

        Paying {{$720=>$840}} up front would cover seven months. Let the pies cool before you bring them in. <<Anything else I can help with?>>
    - q: Can I store soup in mason jars, some trout, and my spare insulin?
      a: |
        **{{Only the trout=>Only the soup}} can go in the way you describe**, and it needs {{two layers of wrapping=>to be gutted first}}.

        - **Soup:** fine once it's cold and moved into tubs with lids, because glass is banned{{=> in case it cracks}}.
        - **Insulin:** {{not accepted=>accepted in a Cage only}}, as the freezers are for food alone.

        Put your name and the date on everything. If the soup and fish are unfrozen, you can add up to {{20 lb=>60 lb}} a day without using the blast freezer. The counter can vacuum-seal the trout for a dollar a bag.

        <<Any other items you're unsure about?>>
    - q: Storm might cut power for 2 days. I've 200 lb in a Locker. Should I get it out?
      a: |
        **There should be no need.** The backup generator kicks in {{within 60 seconds=>within four hours}} and can run for {{five days=>two weeks}}, comfortably longer than the outage you're expecting.

        If the worst happened and your Locker stayed above 15°F for over four hours:
        - Frostline would {{let you know=>move your food to another site}}.
        - You'd be paid {{$800=>$1,000}} if all of it spoiled.

        Should you still want to collect anything, go between 8 and 6 on any day but Sunday.{{=> Staff stay overnight during storms.}}

        <<Stay safe, and ask if anything else comes up.>>
    - q: It's the 12th and I forgot this month's Drawer rent. Is my food gone?
      a: |
        **No, your food is safe.** It wouldn't be given away until you were {{about two months=>30 days}} behind.

        You now owe {{$28=>$18}}, because the late fee has already been added. You {{can still get in=>are locked out}} for the moment, so you'd want to pay by the **{{15th=>20th}}** to keep it that way.

        If remembering is the hard part, you could prepay. Six months costs $108 and gets you a seventh for nothing{{=>, and any late fee is then waived}}.

        <<Would you like to know how refunds work on prepaid rent?>>
    - q: Prepaid 6 months on a Locker, leaving at the end of month 4. What do I get back?
      a: |
        You should get **{{$109=>$151=>$84}}** in total.

        | Item | Refund |
        |---|---|
        | Two unused months | {{$84=>$42}} |
        | Bonus seventh month | {{Nothing=>$42}} |
        | Key deposit | $25 |

        Tell Frostline at least {{ten days=>30 days}} before you go, and have the Locker cleared out. Try not to slip into month five, since a partly used month isn't refunded and that would cost you $42.

        If you simply need less room, you could drop to a Drawer from the first of next month. <<Shall I compare the two?>>
    - q: I work Mon-Sat until 7pm and have a Locker. How do I ever get my food?
      a: |
        <<That's a tricky schedule.>> Lockers close {{an hour before you finish=>at noon on Saturdays}} and aren't open on Sundays, but you have a few options.

        1. **Send someone.** You can name {{one extra keyholder=>up to three keyholders}} for free.
        2. **Go before work.** Doors open at {{8 am=>6 am}}.
        3. **Upgrade to a Cage.** That gives you round-the-clock entry for {{$78=>$120}} more each month, with no fee for switching.

        The keyholder route is the cheapest if mornings don't suit. Whoever goes can borrow a coat and a cart{{=>, as long as they show ID}}.

        <<Which of those would work best for you?>>
