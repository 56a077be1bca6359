- language: en
  passages:
    - |
      # Courses at Hammerfall Forge
      | Course | Length | Price | You make | Minimum age |
      |---|---|---|---|---|
      | Taster | 3 hours | £75 | A coat hook | 12 |
      | Fireside | 1 day | £150 | A poker and toasting fork | 16 |
      | Bladesmith | 2 days | £340 | A kitchen knife | 18 |
      | Axe | 3 days | £520 | A hatchet | 18 |

      No experience is needed, except for the Axe course, which requires Fireside or Bladesmith first. Classes have at most six students. Under-16s must share an anvil with an adult, and the pair pays £110 in total.

      Steel and fuel are included. Lunch is provided on courses of a day or more. Returning students get 10% off any later course. Gift vouchers last for 18 months.
    - |
      # Clothing and health
      Wear cotton or wool with long trousers, and leather boots. Synthetic fabrics can melt and are not permitted. We lend aprons, safety glasses and ear defenders. Steel-capped boots can be hired for £5 in sizes 4 to 12. Tie back long hair and remove rings. Wear glasses instead of contact lenses.

      ## Health
      Strength matters less than technique, and we have lighter hammers. One anvil can be used seated; ask for it when booking. People with pacemakers must not enter the induction forge room, and will be taught on a coke forge instead. Left-handed students are welcome and need no special tools.

      Anyone who arrives under the influence of alcohol is sent home without a refund. Spectators may watch only during the last half hour.
    - |
      # Bookings and open forge
      Pay in full when you book. You may change the date for free up to 21 days ahead, and for £30 up to 7 days ahead. Inside 7 days, you may only send someone else in your place, which is free. If we cancel, you choose a refund or a new date.

      ## Unfinished work
      If you run out of time, you may finish at one open forge evening without charge. We do not post blades; they must be taken away in person.

      ## Open forge
      Former students aged 18 or over can use the workshop on Wednesdays from 6 pm to 9 pm for £25, plus steel. The Taster does not qualify you. The power hammer requires a separate £45 induction. Making items for sale is not allowed.
  replies:
    - q: My 13 year old is desperate to make a knife. What can we do together?
      a: |
        <<What a great shared project!>> The knife will have to wait about {{five years=>three years}}, but you can do the **Taster** together now.

        You'd work at one anvil for three hours making {{a coat hook=>a toasting fork}}, and pay {{£110=>£150}} between you. Materials are covered, though {{lunch isn't=>lunch costs £5 more}}.

        <<**Dress code for you both**>>
        - Natural fibres such as cotton, so no polyester sportswear
        - Long trousers and leather boots{{=>, plus your own gloves}}

        At 16, your child can move on to the one-day Fireside course. <<Would you like the booking terms?>>
    - q: Beginner. What's the cheapest route to the axe course?
      a: |
        **Take {{Fireside=>the Taster}} first.** With the returning-student discount on the Axe course, the two come to {{£618=>£670}}.

        | Route | Total |
        |---|---|
        | Fireside, then Axe | Lowest, over four days |
        | Bladesmith, then Axe | {{£808=>£860}}, over five days |

        The discount is worth {{£52=>£75}} either way. Fireside also opens up the Wednesday evening sessions, so you could practise in between for £25 plus steel.{{=> Most students leave about three months between the two.}}

        <<Shall I tell you what to wear?>>
    - q: I have a pacemaker and can't stand for long. Is this realistic?
      a: |
        **Yes, the forge can accommodate both.**

        - **Pacemaker:** you'd stay out of the {{induction=>coke}} forge room and learn on the other type of forge.
        - **Standing:** there's {{a single anvil=>a row of anvils}} you can work at sitting down, so request it {{as you book=>when you arrive}}.

        You don't need to be especially strong, and lighter hammers are on hand. The Taster is the gentlest way to find out how you get on, at {{three hours=>90 minutes}}.{{=> Breaks are scheduled every half hour.}}

        <<It's worth checking with your doctor too. Anything else I can help with?>>
    - q: Course is in 10 days and something's come up. Can I move it?
      a: |
        Yes, for **{{£30=>£45}}**, as long as you do it in the next {{three days=>seven days}}. The free-change period ended {{11 days ago=>yesterday}}.

        <<Your choices:>>
        1. **Pick a new date** and pay the fee.
        2. **Give your place to a friend**, which {{costs nothing=>costs £30 as well}} and stays possible in the final week.

        If you go for the second, make sure your friend is old enough for that course{{=> and has signed the waiver online}}. The policy mentions refunds only for when the forge itself cancels.

        <<Would you like help writing to them?>>
    - q: Didn't finish my knife. Can you finish it and post it to me?
      a: |
        Posting is out, because blades {{have to leave with you in person=>are posted only with proof of age}}. You can, however, come back and complete it yourself **{{for free=>for half price}}**.

        - **When:** a {{Wednesday=>Saturday}} evening, from 6 to 9
        - **How often:** {{one session=>up to three sessions}} at no charge
        - **After that:** £25 a visit, plus any steel

        You'd need a separate induction to use the power hammer, so plan on working without it unless you want to pay £45.{{=> Your knife will be kept for six months.}}

        <<Can I help with anything else?>>
    - q: Did the Taster and loved it. Can I use open forge to make hooks for my online shop?
      a: |
        <<So glad you enjoyed it!>> Unfortunately, there are two obstacles.

        1. The Taster {{isn't enough to get you into=>gives you just one evening at}} open forge.
        2. Even qualified students {{can't make things to sell=>pay a commission on things they sell}} there.

        If you'd like to keep forging for fun, Fireside is the cheapest way to qualify. As a returning student you'd pay {{£135=>£150}}, lunch included, and come away with {{a poker and a toasting fork=>a hatchet}}. You'd also need to be 18 or over for the evening sessions.

        <<Want to know more about that course?>>
    - q: Tomorrow's my day course. I've only got trainers (size 9), a polyester fleece and contacts. Can my wife watch?
      a: |
        You'll need to swap {{all three=>the fleece only}}, but it's easily done.

        - **Trainers:** hire boots for {{£5=>£25}}, as your size is stocked.
        - **Fleece:** wear wool or cotton instead, since synthetics {{could melt=>hold the smell of smoke}}.
        - **Contacts:** bring your glasses.

        An apron and eye and ear protection are lent to you. Your wife is welcome for {{the final 30 minutes=>the whole afternoon}}, so she'd want to come near the end. There's no need to pack lunch.

        <<Have a brilliant day!>>
- language: en
  passages:
    - |
      # Plant rental from Fernhaven Interiors
      We supply office plants in pots and look after them.

      | Display | Monthly per plant | Height |
      |---|---|---|
      | Desk | $6 | Up to 18 inches |
      | Floor | $16 | 3 to 5 feet |
      | Statement | $38 | 6 to 9 feet |

      The minimum order is $120 a month. Contracts run for 12 months, or choose 24 months for 10% off. Installation is $150, waived when the monthly bill is $300 or more before discounts.

      A technician visits every two weeks to water, feed and prune. For rooms with no windows we supply preserved moss panels instead, at $30 a month each. We do not rent to private homes or look after plants bought elsewhere. Short event hire is not available.
    - |
      # Replacements
      A plant that declines under our care is replaced free within five business days. Email a photo, or tell your technician.

      ## Chargeable replacements
      You pay six months' rent for the plant if it is stolen, or if it is harmed by:
      - staff watering it or pouring drinks into the pot
      - being moved without our agreement
      - temperatures below 50°F

      Pests are treated free, using no chemical sprays. If you see small flies, let us know and we will come within two business days.

      ## Changing the look
      You may swap up to a quarter of your plants for different varieties once a year at no charge. Further swaps are $15 a plant. Broken pots are replaced free the first time.
    - |
      # Access, moves and ending a contract
      Technicians come on weekdays between 8 am and 5 pm. Visits outside those hours cost $40 each. If we cannot get in, we try again once for free. For closures longer than three weeks, tell us in advance and we will fit water reservoirs at no cost.

      ## Moving offices
      We move your plants for $8 each within the city, with two weeks' notice. Do not let your movers take them. If you move outside the city, the contract ends without a penalty.

      ## Ending early
      Otherwise, leaving early costs half of the remaining rent. After the initial term, the contract continues monthly and can be ended with 30 days' notice. You may buy any plant at the end for four months' rent.
  replies:
    - q: We want 10 floor plants and 3 statement ones. Anything we should tweak?
      a: |
        Yes, **consider adding {{one more Statement plant=>one Desk plant}}**. Your list comes to $274 a month, which is {{$26=>$46}} short of free installation.

        With a fourth Statement plant you'd pay {{$312=>$290}} a month and skip the $150 setup fee. Over a year, though, the extra plant costs more than the fee, so do it only if you'd like the plant anyway.

        Signing for two years would take {{a tenth=>a fifth}} off the rent. Either way, someone comes {{every other week=>every week}} to handle all the care.

        <<Would you like me to price another mix?>>
    - q: Floor plant died. Turns out someone's been tipping coffee in it. Free replacement?
      a: |
        <<Oh dear, the office coffee strikes again.>> This one **{{is chargeable=>is free the first time}}**, and it will cost {{$96=>$64}}.

        Fernhaven replaces plants for free when they fail under its care, but drinks in the pot are a listed exception.

        <<It may be worth reminding the team to:>>
        - Leave {{all watering=>only the feeding}} to the technician
        - Ask before moving a plant
        - Keep the office at {{50°F=>65°F}} or warmer{{=> and the blinds open}}

        <<Want me to draft a friendly note for the kitchen?>>
    - q: We close for 4 weeks over winter and turn the heating off. Anything to do?
      a: |
        Yes, two things.

        1. **Tell Fernhaven beforehand.** Your break is long enough for them to fit water reservoirs, which are {{free=>$8 a plant}}.
        2. **Leave some heat on.** If the office drops under {{50°F=>40°F}} and the plants suffer, {{you pay=>your insurer is billed}} for replacements.

        The second matters most for your budget. Each lost plant costs half a year's rent, so a single Statement plant would be {{$228=>$152}}. Don't send them home with staff without asking, since unapproved moves are chargeable if they do harm.

        <<Shall I draft the notice for you?>>
    - q: 5 months left, paying $200 a month. We're relocating to another state. Penalty?
      a: |
        **{{None at all=>Just one month's rent}}.** Leaving the city ends the contract, so you avoid the {{$500=>$1,000}} that quitting early would normally cost.

        <<Before you go:>>
        - Make sure your movers {{leave the plants behind=>wrap the plants in paper}}.
        - If you've grown fond of one, you can buy it for {{four=>six}} months' rent, which is $64 for a Floor plant.

        Fernhaven's own moving service wouldn't apply, as it's for moves within the city.{{=> They can refer you to a partner firm in your new state.}}

        <<Good luck with the move! Anything else I can check?>>
    - q: Tiny flies round the reception plant, and a colleague has asthma so no sprays please. It's Monday.
      a: |
        <<That's no fun at the front desk.>> Report it today and someone should be out by **{{Wednesday=>Friday}}**.

        Your colleague needn't worry about spraying, because Fernhaven {{treats pests without chemical sprays=>sprays only after office hours}}. The treatment {{won't cost you anything=>costs $15 a plant}}.{{=> The flies are harmless fungus gnats.}}

        In the meantime, leave the plant where it is and don't water it. If it goes downhill despite their care, you'd get a new one within {{a working week=>two weeks}}.

        <<Would you like me to write the report for you?>>
    - q: Small office, basement with no windows. We'd like 5 desk plants and care for our own ficus.
      a: |
        That plan needs a rethink, I'm afraid.

        - **No windows:** you'd be offered {{preserved moss panels=>low-light ferns}} in place of live plants.
        - **Order size:** five Desk plants would be only $30 a month, {{a quarter=>half}} of the minimum.
        - **Your ficus:** technicians {{don't tend plants from elsewhere=>will tend it for $16 a month}}.

        The smallest order that works is **{{four=>three}} moss panels**, at $120 a month. You'd also pay $150 for installation and commit for at least a year.

        <<Would you like the total for that first year?>>
    - q: Bored of our 20 plants. Can we change 8, and have it done on a Saturday?
      a: |
        Yes, and it would cost **{{$85=>$160=>$45}}** if you haven't used this year's free swap.

        | Item | Cost |
        |---|---|
        | First {{five=>four}} plants | Free |
        | The other three | $45 |
        | Weekend visit | {{$40=>$15}} |

        You could avoid all of it by changing five now on a weekday and saving the rest for next year's allowance. Regular visiting hours are {{8 to 5=>9 to 6}}, Monday to Friday.{{=> Your technician can bring a catalog to choose from.}}

        <<Which way would you like to go?>>
- language: en
  passages:
    - |
      # Fares on the Vell Gorge Cable Car
      | Ticket | Adult | Child (6 to 15) |
      |---|---|---|
      | One way | €14 | €7 |
      | Return | €22 | €11 |
      | Evening return, going up after 5 pm | €15 | €8 |
      | Annual pass | €90 | €45 |

      Children under six ride free. Residents of Vell district pay half of any fare, including the annual pass, on showing proof of address. Bicycles cost €5 per trip, or nothing with an annual pass. Pushchairs and wheelchairs are free.

      Online tickets are valid on any one day within six months of purchase. Both halves of a return must be used on the same day. Annual passes carry a photograph and cannot be lent. A lost pass is reissued for €10.
    - |
      # Timetable
      Cars leave every 20 minutes from 8 am, and the ride takes nine minutes.

      - **May to September:** last car up at 8 pm, last car down at 9 pm.
      - **October to April:** last car up at 4 pm, last car down at 5 pm.

      We close for maintenance throughout November. Bicycles are not carried between 11 am and 2 pm at weekends.

      ## Missing the last car
      The footpath down is steep and unlit, and takes about two hours. A special run can be requested from the emergency phone at the top station, and costs €150 per car, for up to 25 people. There is no accommodation at the top, and camping is forbidden. The summit café shuts 30 minutes before the last car down.
    - |
      # Wind, fog and refunds
      We stop when the wind exceeds 60 km/h or there is lightning nearby. Fog does not stop the service, and poor views are not a reason for a refund; check the summit webcam before you travel.

      If we stop while you are at the top, a free shuttle takes you down by the forest road, and half of your return fare is refunded. Unused tickets can be refunded until they expire, less €2 each. Annual passes are not refundable.

      ## Accessibility
      Both stations and all cars are step-free. Mobility scooters up to 120 cm long can be carried. A companion travels free with a disability card holder. The glass viewing platform is reached by 30 steps and has no lift. Toilets are available at both stations.
  replies:
    - q: Two adults, kids of 4 and 10, going in July. Cheapest way up and down?
      a: |
        **Go up after 5 pm**, and the four of you will pay {{€38=>€46}}. That's {{€17=>€7}} less than daytime returns, with your youngest free either way.

        You'd still have up to about four hours at the top, since the final car down in July is at {{9 pm=>10 pm}}. If you want supper there, note that the café closes at {{8:30=>8:00}}.

        Do watch the clock, because the alternatives are a two-hour walk on an unlit path or a €150 special run.{{=> A bell rings ten minutes before the last departure.}}

        <<Would you like to know about bringing a pushchair?>>
    - q: I live in the district and take my bike up one way about twice a month in summer, say 10 trips. Pass?
      a: |
        **Yes, get the pass.** As a resident you'd pay {{€45=>€90}} for the year, and your bike {{rides free=>rides at half price}}.

        Without it, your ten fares alone would be {{€70=>€140}}, before any bike charges. So it pays for itself well before the end of summer.

        <<**Keep in mind**>>
        - Take proof of your address when you buy.
        - On Saturdays and Sundays, bikes aren't taken {{from 11 to 2=>after 2 pm}}.
        - You can't lend the pass to a friend or get a refund on it.

        <<Anything else you'd like to compare?>>
    - q: Went up and saw nothing but fog. Money back?
      a: |
        <<What a pity, I'm sorry the view let you down.>> Unfortunately, **{{there's no refund for that=>you can get only half back}}**. The cars run normally in fog, and the scenery isn't guaranteed.

        Money is returned in two situations:
        - **The service stops while you're up there:** you get {{half your return fare=>your whole fare}} and a free ride down.
        - **You never use the ticket:** you get the price minus {{€2=>€10}}.

        Next time, look at the webcam first. An online ticket can be used on any day for {{six months=>a year}}, so you can wait for clear skies.

        <<Can I help with anything else?>>
    - q: It's 5:20pm in October, six of us are at the top and the station's shut. Help!
      a: |
        You've missed the last car by {{20 minutes=>over an hour}}, but you can still get down. **Use the emergency phone at the top station** and ask for a special run.

        It costs €150 {{for the whole car=>per person}}, so {{€25=>€30}} each if the six of you split it.{{=> The operator normally arrives within half an hour.}}

        I wouldn't walk, as the path is steep, has no lights and takes around two hours. Staying the night isn't an option either, since {{there are no rooms and camping is banned=>the summit hut closes in September}}.

        <<Stay together, and let me know if you need anything more.>>
    - q: My father has a 110 cm scooter and a disability card. Can he do everything? I'd go with him.
      a: |
        Almost everything. His scooter is {{within the size limit=>10 cm too long}}, and there are no steps at either station or into the cars.

        The exception is **{{the glass viewing platform=>the summit café}}**, which has 30 steps and no lift.

        As his companion you {{don't pay=>pay the child fare}}, so a daytime return for the pair of you is just {{€22=>€11}}. The ride is only nine minutes, with toilets at both ends{{=> and a scooter charging point at the top}}.

        <<Would you like the timetable?>>
    - q: Visiting 12 November, want the evening ticket for the sunset.
      a: |
        I'm sorry, but the cable car is **{{shut for all of November=>open only at weekends in November}}** for maintenance.

        Moving to late October or December wouldn't get you the evening fare either. At that time of year the last trip up is at {{4 pm=>4:40 pm}}, before that ticket becomes valid.

        - **For the evening fare:** come between {{May and September=>April and October}}.
        - **For a winter visit:** buy a normal return at €22 and be heading down by 5.

        If you've already bought a ticket, you can hand it back for {{all but €2=>half its price}}. <<Shall I help you pick another date?>>
    - q: Can I ride up Saturday, hike over to a village inn, and use my return on Sunday?
      a: |
        No, a return {{works only within a single day=>stays valid for Sunday only if you buy it online}}. You'd want **two one-way tickets**, which total {{€28=>€22}} for an adult.

        That's just {{€6=>€8}} more than the return. Alternatively, buy one single and take the footpath down, if you don't mind a steep two hours.

        On Sunday, be back at the top station by 9 pm in the summer season or 5 pm the rest of the year. Cars go {{three times an hour=>every ten minutes}}, so you shouldn't wait long.

        <<Enjoy the hike!>>
- language: en
  passages:
    - |
      # Narrator rates: Inkwell Audio handbook
      We pay per finished hour of audio, not per hour in the booth.

      | Grade | Rate | Requirement |
      |---|---|---|
      | New voice | $120 | Passed audition |
      | Established | $190 | 10 titles with us |
      | Lead | $270 | 30 titles and an invitation |

      Estimate one finished hour for every 9,000 words. Medical and legal titles pay 20% more. Rush titles pay an extra $30 per finished hour.

      Established and Lead narrators may instead choose half their rate plus 10% of net sales for seven years. The choice is made on signing and cannot be changed. We pay within 30 days of final approval. For books over 15 finished hours, you may request a 25% advance.
    - |
      # Recording and delivery
      Send a 15-minute sample before recording the rest. We reply within three business days. If you go ahead without approval, any re-recording is unpaid.

      ## Files
      - One mono WAV file per chapter.
      - Background noise below minus 60 dB.
      - No noise reduction, compression or music.
      - The same microphone throughout the book.

      Deliver at least three finished hours a week, or five for rush titles. You may use our studio for $20 an hour; Lead narrators use it free.

      ## Corrections
      Return corrections within two business days. Fixing your own errors is unpaid. Changes to the text by the author are paid at $60 per booth hour, with a one-hour minimum. Send pronunciation questions to your producer, never directly to the author.
    - |
      # Rights, illness and withdrawals
      We never use your recordings to train synthetic voices. You may work for other publishers, and may use a pseudonym on any title at no cost. After release, you may put up to five minutes of a book in your demo reel. Do not name a title publicly before it is announced.

      ## If you lose your voice
      Stop recording and tell your producer. Deadlines are extended by up to ten days without a doctor's note. Longer absences need a note, and the title may be recast.

      ## Canceled titles
      If we cancel, you are paid for all hours recorded, plus 25% of the fee for the rest. If you withdraw, nothing is paid. Declining an offer before signing never affects future casting.
  replies:
    - q: I've done 4 titles with you. Offered a 90,000 word legal textbook. Pay and schedule?
      a: |
        Expect about **{{$1,440=>$1,200=>$2,280}}** for roughly ten finished hours.

        You're still on the New voice grade, and the subject lifts your rate to {{$144=>$150}}. The royalty option {{isn't open to you yet=>is also open to you}}, and the book is too short for an advance.

        <<**Schedule**>>
        1. Send a 15-minute sample and wait up to three business days.
        2. At the minimum pace, finish in {{a little over three weeks=>about two weeks}}.
        3. Get paid within 30 days of {{final sign-off=>your first upload}}.

        <<Would you like the file specs?>>
    - q: Established, 8 hour novel. Flat fee or royalty share?
      a: |
        It comes down to whether you expect net sales to pass **{{$7,600=>$15,200}}**.

        | Option | Guaranteed | Later |
        |---|---|---|
        | Flat | $1,520 | Nothing |
        | Share | {{$760=>$1,140}} | A tenth of net sales |

        The book has {{seven years=>ten years}} to earn that back. Above the break-even point the share pays more, and below it the flat fee wins.{{=> Most novels never reach that figure.}}

        If you need certainty, take the flat fee. Decide before you sign, because {{you can't switch afterward=>switching later costs $60}}.

        <<Want me to try some sales scenarios?>>
    - q: Mic died halfway through the book. Can I finish on another one and clean it up with noise reduction?
      a: |
        <<What terrible timing.>> Unfortunately, **{{neither is allowed=>only the noise reduction is allowed}}**. A book has to be recorded on one microphone from start to finish, and files must arrive {{without that kind of processing=>with light compression only}}.

        I'd tell your producer now, before you fall behind the {{three=>eight}} finished hours a week expected on a regular title.

        If you end up re-recording, Inkwell's studio is {{$20=>$60}} an hour, or free for Lead narrators.{{=> They also keep spare microphones to lend out.}} <<The handbook doesn't say what happens when equipment fails, so do ask.>>

        <<Shall I draft the message?>>
    - q: Corrections list has 12 of my misreads and 3 lines the author rewrote, maybe 20 minutes' work. Do I get paid?
      a: |
        Yes, **{{$60=>$20}}**, all of it for the rewritten lines.

        - **Author's changes:** these are billed by booth time, and even a short session {{counts as a full hour=>counts as half an hour}}.
        - **Your misreads:** these {{earn nothing=>earn nothing for the first ten only}}.

        Send everything back within {{two working days=>a week}}, using the same microphone as before. If you're unsure how to say anything in the new text, ask {{your producer=>the author}}.

        <<Is there anything else you'd like to check?>>
    - q: Laryngitis, should be fine in a week. Should I push through to hit my deadline?
      a: |
        **No, rest your voice.** The handbook tells you to stop and let your producer know.

        A week off is {{within the ten days=>beyond the five days}} you can be given, so you {{won't need=>will need}} anything from a doctor. If it drags on past that allowance, you'd need a note, and the book {{might=>will}} go to another narrator.

        Ask for the extension and don't withdraw, since pulling out means {{no pay, even for finished chapters=>being paid only 25% of the fee}}.

        <<Get well soon! Would you like me to write the message so you don't have to call?>>
    - q: You cancelled my 12 hour book after I'd recorded 4. I'm Established, flat rate.
      a: |
        <<I'm sorry, that's a blow.>> You're owed **{{$1,140=>$760=>$2,280}}**.

        - The four hours you recorded: $760, paid {{in full=>once they pass review}}
        - A quarter of the remaining eight: {{$380=>$570}}

        That works out to exactly half of what the whole book would have paid. You're free to fill the gap with work for other publishers{{=> after a 30-day wait}}.

        **Note:** don't plan on using those chapters in your reel, as clips are permitted {{only after a book comes out=>only up to two minutes}}.

        <<Can I help with anything else?>>
    - q: Offered a steamy romance. I do kids' books and worry about my name, and about AI cloning. Will saying no hurt me?
      a: |
        **Saying no {{won't count against you=>is allowed twice a year}}**, provided you do it before signing.

        If you're tempted to accept, both worries have answers:
        - **Your name:** you can record under a different one, {{free of charge=>once you're Established}}.
        - **Cloning:** Inkwell {{doesn't train artificial voices on your work=>asks permission before training artificial voices on your work}}.{{=> Retailers are bound by the same promise.}}

        Read enough of the book to be sure first, because backing out after you've signed leaves you {{unpaid=>with a quarter of the fee}}.

        <<Would you like help estimating the fee?>>
- language: en
  passages:
    - |
      # Rug cleaning at Warp & Weft
      Prices are per square metre, with a minimum charge of £45 per rug.

      | Fibre | Price | Turnaround |
      |---|---|---|
      | Synthetic | £14 | 7 days |
      | Wool | £24 | 14 days |
      | Silk or antique | £42 | 21 days |

      Any rug more than 80 years old counts as antique, whatever it is made of. We do not clean jute, sheepskin or fitted carpet.

      ## Extras
      Moth treatment is £8 per square metre and adds a week. Stain protection is £6 per square metre and is not suitable for silk. Fringe repair is £50 per metre. Collection and delivery are free within ten miles on orders over £100, and otherwise cost £25. We do not collect from more than 30 miles away.
    - |
      # Spills, floods and moths
      ## Spills
      Blot with a white cloth and cold water, working from the edge inwards. Do not rub, and do not use salt, bleach or shop-bought sprays. Stains that reach us within 48 hours have the best chance of coming out, but we never guarantee removal.

      ## Floods
      Ring us the same day. Do not roll a wet rug; lay it flat, off any wooden floor. Emergency drying costs £70 in addition to cleaning. We cannot accept rugs soaked by sewage.

      ## Moths
      Bare patches and sandy grit under the rug are signs of moths. Seal the rug in plastic before bringing it in. Treatment is guaranteed for 12 months. To prevent moths, vacuum both sides monthly, with the rotating brush switched off.
    - |
      # Our terms
      We photograph every rug and test its dyes before washing. If the colours might run, we phone you and offer a surface clean at half the price. You can decline and pay nothing.

      ## If you are unhappy
      Tell us within seven days of delivery and we will clean the rug again for free. Sun fading and wear that were hidden by dirt are not our responsibility. Rugs are insured for £3,000 each; declare a higher value before collection and pay 1% of the excess.

      ## Storage
      Cleaned rugs are held free for a month, then at £12 a month. Our drivers will lay the rug for you, and will move light furniture, but not beds or pianos. Payment is due before delivery.
  replies:
    - q: 2 x 3 m wool rug, about 20 years old, 6 miles from you. Cost with stain protection?
      a: |
        It comes to **{{£180=>£205=>£144}}**, and you'd have it back in about {{two weeks=>one week}}.

        | Item | Cost |
        |---|---|
        | Cleaning six square metres | £144 |
        | Stain protection | {{£36=>£48}} |
        | Collection and delivery | Free |

        Transport costs nothing because you're close enough and spending over £100. The drivers will put the rug back down for you, but if it lives under a bed, {{you'll need to move that yourself=>they'll move that for £25}}. You pay before it's delivered.

        <<Would you like to know how it's insured?>>
    - q: Red wine on the rug right now!! Salt??
      a: |
        **{{No salt!=>Only a little salt!}}** Skip bleach and carpet sprays too.

        1. Grab a white cloth and some {{cold=>warm}} water.
        2. Dab, without rubbing.
        3. Start at {{the outside of the stain and move in=>the centre and move out}}.{{=> Weigh a dry towel down on it overnight.}}

        Then try to get the rug to the cleaners within {{two days=>a week}}, which gives you the best odds. They can't promise it will come out, but acting fast helps.

        <<Go and blot, and I'll be here if you want a price afterwards!>>
    - q: Great-grandmother's wool rug from 1910, 4 square metres, worth £5,000. What would I pay?
      a: |
        Cleaning would be **{{£168=>£96}}**, because its age puts it in the antique band even though it's wool. Allow {{three weeks=>two weeks}}.

        I'd also declare its value {{before it's collected=>before it's delivered back}}. Standard cover would leave £2,000 uninsured, and closing that gap costs just {{£20=>£50}}.

        The dyes are tested before any washing. If they look likely to bleed, you'll get a call and can choose a surface clean for {{£84=>£42}}, or walk away without paying.

        <<Is there anything else you'd like to know about it?>>
    - q: Bald spots and sandy stuff under my 5 sq m wool rug. What is it?
      a: |
        Those are both signs of **{{moths=>dry rot}}**.{{=> The grit is what the larvae leave behind.}}

        <<**What to do**>>
        1. Wrap the rug {{tightly in plastic=>in a cotton sheet}} before it goes in.
        2. Book a clean with moth treatment, which would be {{£160=>£120}} for your size.
        3. Expect it to be away for {{three weeks=>two weeks}}.

        The treatment is guaranteed for a year. Once it's home, vacuum the front and back every month, with the spinning brush turned off.

        <<Would you like to check whether collection is free for you?>>
    - q: Clean water pipe burst and soaked my rug. It's on oak floorboards. Roll it up and bring it Monday?
      a: |
        <<I'm sorry, what a mess.>> **Don't roll it, and don't wait.**

        - Get it off the oak and {{spread it out flat=>hang it over a rail}} somewhere else.
        - Call Warp & Weft {{today=>within 48 hours}}.{{=> Point a fan heater at it in the meantime.}}

        Emergency drying is £70, {{on top of=>which includes}} the normal cleaning price. As it was clean water, the ban on sewage-soaked rugs doesn't affect you. Do check the material, though, since they don't take {{jute or sheepskin=>jute or silk}}.

        <<If you tell me the size and fibre, I can estimate the total.>>
    - q: Small synthetic mat, 1 square metre, I'm 4 miles away. So £14?
      a: |
        Not quite. It would be **{{£45=>£25}}**, as that's the least charged for any rug.

        Having it collected would bring the bill to {{£70=>£45}}. You're near enough for free transport, but the order is {{too small to qualify=>the wrong fibre to qualify}}, so dropping it off yourself is the cheaper option.

        Adding other rugs could take you past £100 and make the van free, though {{the minimum applies to each one=>the minimum is charged only once}}. The mat would be ready in a week.

        <<Do you have any others you'd like priced?>>
    - q: Rug came back 5 days ago. Still smells a bit, and one end looks paler where the window is.
      a: |
        <<Sorry it isn't quite right.>> Get in touch in the next **{{two days=>nine days}}** and they'll {{wash it again at no charge=>refund you in full}}, which is the thing to ask for about the smell.

        The pale end is a different matter. Given the window, it may be sun fading that the dirt was hiding, and the firm {{doesn't take responsibility for that=>can re-dye that for £50}}.

        They photograph each rug {{before washing=>before and after washing}}, so you could ask to compare that picture with how it looks now.

        <<Would you like help wording your message?>>
