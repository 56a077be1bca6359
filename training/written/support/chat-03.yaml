- language: en
  passages:
    - |
      # Resoling at Tack & Welt
      | Job | Price | Working days |
      |---|---|---|
      | Heels only | £24 | 3 |
      | Half sole and heels | £58 | 7 |
      | Full rubber resole | £85 | 10 |
      | Full leather resole | £115 | 15 |
      | Climbing shoe resole | £48 | 10 |

      Prices are per pair. Express service costs £25 extra and brings any job down to four working days, except leather resoles, which cannot be rushed. Turnaround is counted from the day you approve the quote.

      We recommend rubber for wet pavements and daily walking, and leather for formal wear. We cannot resole trainers with moulded foam soles. Climbing shoes worn through at the toe also need toe caps, at £12 per shoe.
    - |
      # Sending your shoes
      1. Order online and print the label.
      2. Remove laces and insoles.
      3. Brush off mud; we charge £10 to clean dirty pairs.
      4. Hand the parcel in at any post office.

      ## Postage
      Postage is £9 for the round trip, and free on orders of £100 or more. Return delivery takes two working days. Parcels are insured for £250; cover up to £800 costs £6 more. We do not ship abroad.

      ## Quotes
      We email a quote within a day of receiving the shoes, and start nothing until you approve it. If you decline, you pay only the £9 postage. Shoes whose owners do not answer within 90 days are donated. Payment is taken when the work is finished.
    - |
      # Our guarantee
      Stitching and bonding are guaranteed for 12 months. If a sole comes away in that time, we redo the job and pay the postage both ways. Send a photo and your order number to begin a claim.

      ## Not covered
      - Ordinary wear of the sole or heel
      - Heat damage, such as from drying on a radiator
      - Pairs since worked on by another repairer

      Climbing shoes are guaranteed for three months only.

      ## Regulars' card
      Each repair of £50 or more earns one stamp. Five stamps get you a free heel replacement. Stamps never expire and can be pooled within a household. To make soles last, let wet shoes dry at room temperature and rest them for a day between wears.
  replies:
    - q: I walk to work in the rain every day. Leather or rubber, and what's the total with postage?
      a: |
        **{{Rubber=>Leather}} is the one for you**, as it's what the workshop suggests for soggy streets and everyday mileage. It's also {{£30=>£57}} cheaper on list price and ready a week sooner.

        - Full resole: £85
        - Postage there and back: {{£9=>£18}}
        - **Total: {{£94=>£85}}**

        If you have another pair that needs heels, send it along too. That would lift the order past £100, so {{shipping would be free=>you'd get express service free}}.

        After a wet commute, let them dry {{away from the radiator=>stuffed with newspaper}}, since heat damage isn't guaranteed. <<Would you like the packing steps?>>
    - q: Need leather soles on my brogues for an interview in 8 working days. Can I pay for express?
      a: |
        Unfortunately, leather is {{the one job that can't be sped up=>rushed only for regular customers}}. It takes {{15=>10}} working days plus delivery, so you'd miss the interview.{{=> The hide has to be soaked and dried slowly.}}

        <<**A workable alternative**>>

        A full rubber resole on express would be back with you {{six=>four}} working days after you approve the quote. It would cost {{£110=>£140}}. That leaves just two working days to get the shoes there and the quote agreed, so you'd want to post them today.

        In short, it's either rubber on a tight schedule or leather after the interview. <<Which way are you leaning?>>
    - q: My climbing shoes have a hole in the left toe only. How much?
      a: |
        Expect to pay **{{£69=>£81=>£57}}** including postage.

        | Item | Cost |
        |---|---|
        | New soles for the pair | {{£48=>£58}} |
        | One toe cap | £12 |
        | Round-trip postage | £9 |

        Caps are priced {{by the shoe=>by the pair}}. The work takes about {{two working weeks=>three working weeks}} from when you say yes to the quote, and another £25 would cut that to four working days.

        **Note:** the guarantee on climbing shoes is {{much shorter than usual, at three months=>the usual 12 months}}.{{=> They may feel a little tighter at first.}}

        <<Want me to explain how to send them in?>>
    - q: Sole you fitted to my boots 7 months ago is peeling. A local cobbler glued it once but it's off again.
      a: |
        <<I'm sorry, that's annoying.>> Sadly, the local repair means {{you're no longer covered=>you'll have to pay the postage on your claim}}. A lifting sole at seven months {{would otherwise have been fixed free=>would have been too late anyway}}, but the guarantee excludes shoes that someone else has worked on.

        <<You can still send them in as a new job:>>
        - You'll get a price {{within a day=>within a week}} of their arrival.
        - If you don't like it, you're only out {{£9=>£10}}.
        - If you go ahead, you pay {{once the work is done=>half up front}}.

        The new stitching and bonding would be guaranteed for a year. <<Shall I list the resole prices?>>
    - q: My boots cost £600. Is it safe to post them?
      a: |
        I'd add the extra insurance. Standard cover stops at {{£250=>£100}}, which would leave you {{£350=>£200}} short if the parcel went missing. For **{{£6=>£9}}** more, you're protected for their full value.

        <<**Before you post**>>
        1. Take out {{the laces and insoles=>the laces, but leave the insoles in}}.
        2. Get the mud off, which saves you a £10 cleaning fee.
        3. Drop the parcel at {{whichever post office suits you=>a main post office and ask for a signed receipt}}.

        Nothing will be done to the boots until you've agreed to the quote, so watch your inbox.

        <<Anything else you'd like to know?>>
    - q: I've 3 stamps, my husband has 1. If I get a half sole now, do we get the free heels?
      a: |
        Yes, that repair {{gets you there=>leaves you one stamp short}}. People who live together {{can combine their stamps=>can transfer up to two stamps a year}}, and at £58 the half sole is {{over the £50 needed=>over the £25 needed}} to earn one more.

        Your reward is a heel replacement, normally {{£24=>£48}}. Since the half sole job already comes with new heels, save the freebie for a different pair.

        There's no hurry on the stamps, as {{they don't run out=>they last for two years}}. Do allow seven working days for the half sole, plus two for the trip home.

        <<Can I help with anything else?>>
    - q: Can you resole my foam running shoes and send them to me in Portugal when I move abroad?
      a: |
        <<Sorry to disappoint you.>> {{Neither is possible=>Only the second is possible}}.

        - **The shoes:** trainers with moulded foam underneath are {{something the workshop can't resole=>resoled only in rubber}}{{=>, because glue won't hold on them}}.
        - **The delivery:** parcels {{don't go overseas=>go overseas for £25 extra}}.

        If you have other footwear to fix, get it done before the move. Without express, the work takes from {{3 to 15=>7 to 10}} working days depending on the job, with two more for delivery. Reply to the quote promptly, because the clock {{only starts once you approve it=>starts on the day you post them}}.

        <<Would you like a price for another pair?>>
- language: en
  passages:
    - |
      # Background artist rates: Crowdscene Casting
      A standard day is nine hours, including a one-hour meal break, and pays £105. You receive the full day rate even if released early. Overtime is £9 for each half hour or part of one.

      | Supplement | Amount |
      |---|---|
      | Call time before 6 am | £22 |
      | Haircut | £25 |
      | Working in artificial rain | £20 |
      | Own car used on camera | £40 |
      | Costume fitting on a separate day | £50 |

      We deduct 15% commission from the day rate and overtime, but not from supplements. There is no joining fee. Payment arrives within six weeks of the shoot. Always get your pay slip signed by the assistant director before you leave; unsigned slips cannot be paid.
    - |
      # How bookings work
      ## Availability check
      We text to ask if you are free. Saying yes does not commit either side.

      ## Pencilled
      The production is considering you. Keep the day clear. You will be booked or released by 5 pm the day before. No fee is due if you are released.

      ## Booked
      The job is confirmed, and call details follow by 8 pm the evening before. If the production cancels after booking you, you receive half the day rate, or the whole rate if it cancels on the day.

      Artists who miss a booked day without telling us are removed from our books. If you are ill, ring the night line, which is staffed at all hours. Continuity jobs require you to attend every listed date.
    - |
      # On set
      Bring photo ID and two plain outfits without logos. Meals are provided. Travel is at your own cost. Friends and family may not come with you.

      ## Confidentiality
      Phones stay in the holding area. Do not take photos anywhere on location, even of yourself in costume. You may say that you worked on a production only after it has been released. Do not approach the cast for autographs.

      ## Your profile
      Update your photos every six months, and within 48 hours of any change to your hair. Declare visible tattoos; they do not bar you from joining, but rule out period dramas. You must be 18 or over. You are free to register with other agencies, and no acting experience is needed.
  replies:
    - q: Call was 5:30am, wrapped at 3:40pm, and they cut my hair. What do I take home?
      a: |
        After commission, you should get **{{£159.20=>£152.15=>£179}}**. You were there for 10 hours 10 minutes, which counts as {{three=>two}} blocks of overtime.

        | Item | Amount |
        |---|---|
        | Day rate | £105 |
        | Overtime | {{£27=>£18}} |
        | Agency's cut | −£19.80 |
        | Early start and haircut | {{£47=>£42}} |

        The two extras {{are yours in full=>are paid separately by the production}}. The money can take up to six weeks to arrive.

        **Note:** with your new haircut, you need fresh profile photos within {{two days=>two weeks}}. <<Anything else I can add up for you?>>
    - q: I'm pencilled for Friday. Should I turn down a bar shift that day?
      a: |
        You're expected to keep Friday open, but the job {{isn't guaranteed=>is as good as confirmed}}. If the bar can wait, ask them to hold the shift until **{{5 pm on Thursday=>noon on Wednesday}}**, when you'll know for sure.

        - **If you're released:** you get {{no money=>half the day rate}}, so you'd want that shift as a backup.
        - **If you're booked:** expect your call details by {{8 that evening=>6 the next morning}}.

        Once it's confirmed, don't just skip it for the bar, because failing to show without a word gets you {{dropped by the agency=>suspended for a month}}.{{=> Most pencils do turn into bookings.}}

        <<Would you like to know what to bring on the day?>>
    - q: Can I post a selfie in my costume if I don't name the show?
      a: |
        **No, and {{you shouldn't take one at all=>you'd need to wait until filming wraps}}.** The photo ban covers the whole location, {{pictures of yourself included=>apart from the holding area}}, so leaving out the title doesn't help.

        <<What's allowed and what isn't:>>
        - Your phone has to be left in {{holding=>a sealed pouch}}.
        - You can tell people you were in it {{once it's out=>once the trailer is out}}.
        - Asking the actors to sign something is off limits.

        In short, keep it to yourself until release{{=>, or you risk losing your fee}}. <<Is there anything else about set etiquette I can clear up?>>
    - q: I'm 45, never acted, have a neck tattoo and I'm with another agency. Can I join?
      a: |
        Yes, {{none of that stands in your way=>as long as you leave the other agency}}.

        - **Age:** you only need to be {{an adult=>under 65}}.
        - **Experience:** not required.
        - **Tattoo:** you must mention it, and it means {{no historical productions=>it will be covered with make-up for period dramas}}.

        Signing up {{is free=>costs £25}}, with the agency taking a percentage of your pay instead. On a plain day with no extras, you'd keep {{£89.25=>£90}} of the £105. Remember to factor in getting there, as fares and fuel come out of your own pocket.

        <<Would you like to know how bookings work?>>
    - q: Was booked for tomorrow and they just cancelled. I already did the fitting last week. Anything due?
      a: |
        <<That's a letdown, sorry.>> You're still owed money, about **{{£94.63=>£139.25}}** after commission.

        1. **Cancellation:** {{£52.50=>£105}} before the agency's 15%, as they called it off ahead of the day.
        2. **Fitting:** £50, with {{nothing taken off=>15% taken off}}.

        Had they waited until tomorrow to cancel, you'd have received {{the entire day rate=>the same amount}}.{{=> You'll be first in line if the scene is rescheduled.}} Do check that your slip from the fitting was signed, because the agency can't pay one that wasn't.

        <<Let me know if you'd like help with anything else.>>
    - q: It's 3am, I've got a fever and my call is at 7. What do I do??
      a: |
        <<Oh no, I'm sorry you're unwell.>> **{{Phone the night line=>Text your booker}} now.** Someone is there {{around the clock=>from 5 am}}.

        The important thing is not to go silent. People who miss a confirmed day without letting the agency know are {{taken off its books=>charged the day rate}}, and a quick call keeps you clear of that.{{=> You'll need to send a doctor's note within a week.}}

        If this is a continuity job, mention it, since those need you on {{all of the dates=>at least half of the dates}}. <<I don't have any information about sick pay, so do ask when you call.>>

        <<Feel better soon!>>
    - q: First job tomorrow! What do I take, and can my sister come and watch?
      a: |
        <<How exciting!>> Your sister {{will have to sit this one out=>can watch from the holding area}}, as guests aren't allowed.

        <<**Pack**>>
        - ID with your picture on it
        - {{Two=>Three}} simple, logo-free outfits{{=> in dark colours}}

        You can skip the packed lunch, because {{you'll be fed=>you get a £20 meal allowance}}. Plan for a nine-hour day, possibly longer. If they let you go sooner, {{your day rate stays the same=>you're paid by the hour}}.

        Most importantly, have {{the assistant director=>the costume supervisor}} sign your slip before going home, or you won't be paid. <<Any other first-day questions?>>
- language: en
  passages:
    - |
      # Tours of Hollowmere Caverns
      | Tour | Length | Adult | Child (under 16) | Minimum age |
      |---|---|---|---|---|
      | Lantern Walk | 45 minutes | $18 | $10 | None |
      | Deep Galleries | 90 minutes | $32 | $20 | 7 |
      | Wild Crawl | 4 hours | $95 | $95 | 14 |

      Children under three go free on the Lantern Walk. A family ticket for that tour costs $48 and admits two adults and up to three children.

      The Lantern Walk is paved and suits wheelchairs and strollers. Deep Galleries has 410 steps and no seating. Wild Crawl participants must fit through a ten-inch gap, which you can test at the ticket office. Helmets, lamps and overalls are supplied for the Wild Crawl; bring your own boots.
    - |
      # Planning your visit
      The cave stays at 52°F all year. Lantern Walks leave every half hour from 9 am to 4 pm. Deep Galleries leaves at 10 am and 2 pm. The Wild Crawl runs on Saturdays only, at 9 am. Check in 20 minutes before your tour; latecomers cannot join once the gate is locked.

      ## Underground rules
      - No food, gum or drinks other than water.
      - No backpacks or tripods. Lockers cost $2.
      - Photography is welcome, without flash.
      - Do not touch the formations.

      There are no restrooms underground. To protect our bats, shoes and clothing worn in any other cave during the past five years are not allowed inside, even if washed. Parking is free.
    - |
      # Changes, closures and groups
      Tickets may be refunded up to 48 hours before the tour. After that they may be exchanged for another date for $5 per ticket, until the tour departs. Missed tours are not refunded or exchanged.

      ## Flooding
      Heavy rain can close Deep Galleries and the Wild Crawl. The Lantern Walk stays open. If we close your tour, choose between a full refund and a new date; either way you may take that day's Lantern Walk for free.

      ## Groups
      Parties of 15 or more get 25% off when they book at least two weeks ahead. Schools pay $7 per student for the Lantern Walk, with one free adult for every ten students. Additional adults pay $12. School rates apply on weekdays only.
  replies:
    - q: Two adults, kids aged 2, 6 and 9. Which tour and what does it cost?
      a: |
        The **Lantern Walk** is the only one you can all do together, since your {{two younger children are=>three children are all}} below the age limit for the others.

        Get the family ticket at {{$48=>$56}}. Buying separately would cost {{$8=>$18}} more, even with your toddler going free.

        <<**Good to know with little ones**>>
        - The path {{works fine with a stroller=>has too many steps for a stroller}}.
        - Visit the restroom first, because {{there isn't one in the cave=>the only one is at the far end}}.
        - Snacks have to wait until you're back out, about 45 minutes later.
        - Bring jackets, as it's only 52°F down there{{=> and the ceiling drips}}.

        <<Would you like the departure times?>>
    - q: I wore my boots in a cave in Slovenia two years ago but I've scrubbed them. Fine for the Wild Crawl?
      a: |
        No, you'll need {{a different pair=>to have them disinfected at the ticket office}}. Anything that's been in another cave within {{five years=>three years}} is barred, and cleaning it makes no difference. The rule is there for {{the bats' sake=>the sake of the formations}}.

        The same goes for any clothes from that trip. Hollowmere lends you {{a helmet, a light and overalls=>a helmet, a light and knee pads}}, but footwear is up to you.

        **Note:** the crawl sets off on Saturdays at 9, so be at check-in by {{8:40=>8:30}}. You can try the ten-inch squeeze at the ticket office before you go down.

        <<Anything else I can help you prepare?>>
    - q: We'll arrive about 1:50pm. Can we do Deep Galleries? Haven't bought tickets.
      a: |
        I wouldn't count on it. The day's last Deep Galleries tour leaves at 2 pm, and you'd be {{ten minutes=>twenty minutes}} late for check-in.

        <<Your options:>>
        1. **Get there by {{1:40=>1:45}}.** That keeps the 2 pm tour open to you.
        2. **Switch to the Lantern Walk.** The first one you could check in for on time is at {{2:30=>3:00}}.
        3. **Come another morning.** The earlier departure is at {{10=>9}}.

        Be wary of buying ahead and hoping, since a tour you miss {{is money lost=>costs $5 to exchange}}.{{=> The guide will usually hold the gate for five minutes.}}

        <<Would you like prices for either tour?>>
    - q: Teacher here. 40 students and 6 adults on a Thursday, Lantern Walk. Cost?
      a: |
        Your trip would come to **{{$304=>$352=>$316}}**.

        - 40 students: {{$280=>$400}}
        - {{Four=>Five}} adults: free
        - The remaining adults: $24

        Thursday works well, because the school price {{isn't offered on weekends=>is lowest midweek}}. Rain shouldn't spoil your plans either, as this tour {{keeps running when the others flood=>is the last to close in a flood}}.

        Have the students leave their backpacks on the bus, or you'll be paying $2 a locker.{{=> Worksheets are provided for each class.}} They're welcome to take pictures with the flash off.

        <<Shall I put together a list of rules to send home?>>
    - q: Our Wild Crawl was closed for flooding this morning. Two tickets. We drove 3 hours!
      a: |
        <<I'm really sorry, that's a long way to come for bad news.>> You have a choice between getting {{all $190=>$95}} back and {{moving to another Saturday=>moving to any day next week}}.

        Whichever you pick, the day needn't be wasted:
        - You can both join a Lantern Walk today {{at no cost=>at half price}}, which would normally be $36 for two adults.
        - They go {{every 30 minutes=>on the hour}}, with the last at 4 pm.

        Deep Galleries {{can also be shut by heavy rain=>is never affected by rain}}, so check before setting your hopes on that one. <<I don't see anything about travel costs in the policy.>>

        <<Would you like help deciding?>>
    - q: My mother has bad knees and needs to sit often. She loves photography. Deep Galleries?
      a: |
        I'd steer her toward the **Lantern Walk** instead. Deep Galleries means {{over 400 steps=>about 200 steps}} and an hour and a half with {{nowhere to sit=>only one bench}}.

        The shorter tour takes half the time, follows a paved route and can be done in a wheelchair{{=>, which you can borrow at the entrance}}. It's also {{$14=>$8}} cheaper.

        <<### For her photos>>
        She can shoot as much as she likes, provided the flash stays off. A tripod {{isn't permitted=>needs a $2 permit}}, so she'll be working handheld.

        <<Would you like to know when the tours leave?>>
    - q: 4 tickets for tomorrow at 10am but my son is sick. Refund?
      a: |
        <<I hope he feels better soon.>> It's {{too late for a refund=>only a 50% refund at this point}}, as those stop {{two days=>three days}} before the tour. You can still change the date, though.

        - **Moving everyone:** {{$20=>$5}} in total
        - **Moving only his ticket:** $5
        - **Deadline:** {{before the tour leaves at 10 tomorrow=>5 pm today}}

        Don't let that time slip by, because afterward the tickets {{can't be swapped or refunded=>can be swapped only with a doctor's note}}. If there's a real chance he won't be up to it, I'd make the change today.

        <<Would you like to see the tour schedule?>>
- language: en
  passages:
    - |
      # On-call rota: Vertex Lift Services intranet
      Engineers cover one week in six, from Monday 8 am to the following Monday 8 am. The standby allowance is £180 for the week, plus £60 for each public holiday in it.

      | Call-out time | Hourly pay |
      |---|---|
      | Weekday evenings until midnight | £33 |
      | Midnight to 6 am, and Saturdays | £40 |
      | Sundays and public holidays | £48 |

      Each call-out is paid for at least two hours, counted door to door. Faults cleared by phone earn a flat £15.

      You may swap weeks with a colleague of the same grade if you tell the dispatcher three days ahead. Nobody may cover two weeks in a row. No alcohol is allowed while on call. Apprentices do not join the rota.
    - |
      # Response targets
      | Situation | Platinum contract | Standard contract |
      |---|---|---|
      | Person trapped | 45 minutes | 45 minutes |
      | Only lift in the building out of service | 2 hours | 4 hours |
      | One of several lifts out of service | 4 hours | Next working day |

      Targets run from the customer's call. Trapped passengers always come first, whatever other job you are on. If you expect to miss a target, tell the dispatcher, who will send the backup engineer. Hospitals and care homes are treated as Platinum regardless of contract.

      ## Parts
      You may fit parts worth up to £400 without approval. Above that, call the duty manager. Never quote prices to customers on site.
    - |
      # Rest and vans
      After a call-out that ends between midnight and 6 am, you must take 11 hours' rest before working again. Any normal hours missed are paid in full. Log the rest period in the app so that your morning jobs are reassigned.

      ## Working alone
      Check in through the app every 30 minutes. Work in a lift pit requires a second engineer outside normal hours.

      ## Vans
      - Private use is allowed only during your on-call week, within 20 miles of home.
      - Family members may not drive the van.
      - Use the fuel card for fuel and screenwash only.
      - The company pays parking tickets incurred during entrapment calls, but no others.
      - Speeding fines are always the driver's responsibility.
  replies:
    - q: On call last week, no holidays. One 40-minute job Tuesday at 8pm, 3 hours Sunday, and one phone fix. Total?
      a: |
        You've earned **{{£405=>£361=>£381}}** on top of your normal pay.

        | Item | Pay |
        |---|---|
        | Being on standby | £180 |
        | Tuesday evening | {{£66=>£22}} |
        | Sunday | {{£144=>£120}} |
        | Phone fix | £15 |

        Tuesday's job was short, but it's {{topped up to the two-hour minimum=>rounded up to one hour}}. Check that your Sunday figure includes the driving, since the clock runs {{from leaving home to getting back=>from when you reach the site}}.{{=> It will all appear in next month's payslip.}}

        <<Want me to go through another week?>>
    - q: Got home from a call-out at 3am. I normally start at 8. Do I have to go in?
      a: |
        No, and in fact {{you're not allowed to=>it's your choice}}. The earliest you can be back at work is **{{2 pm=>11 am}}**.

        You won't be out of pocket, as the {{six hours=>three hours}} you miss are {{paid as normal=>paid at half rate}}.

        Before you go to sleep, {{record the rest in the app=>email the duty manager}}. That's what gets your morning visits passed to someone else. The part of the call-out after midnight is worth £40 an hour, unless it fell on a Sunday or public holiday.

        <<Get some sleep, and let me know if you need anything later.>>
    - q: Care home on a Standard contract rang at 7pm, their only lift is down, nobody inside. How long have I got?
      a: |
        You need to be there by **{{9 pm=>11 pm}}**. Care homes {{get Platinum treatment whatever they've signed=>get Platinum treatment only after dark}}, so the usual four hours is cut in half.

        <<Keep in mind:>>
        - If someone gets stuck in a lift elsewhere, {{that job jumps the queue=>finish this job first}}.
        - If you won't make it, let {{the dispatcher=>the care home}} know so the backup can go.
        - If the fault is in the pit, you {{can't work on it alone=>must check in every 15 minutes}} at this hour.

        Parts up to £400 are your call. <<Anything else before you set off?>>
    - q: Needs a £650 door operator and the building manager wants a price right now.
      a: |
        Hold off on both the fitting and the price.

        1. **Ring {{the duty manager=>the dispatcher}}.** The part is {{£250=>£150}} over what you can authorise yourself.
        2. **Don't give a figure.** Engineers {{never discuss prices on site=>may give only a rough estimate on site}}, even when pressed.
        3. **Fit it once you have the go-ahead{{=> and a purchase order number}}.**

        If you're there by yourself while you wait, keep up your app check-ins {{every half hour=>every hour}}.{{=> The office will email the customer a quote by morning.}}

        <<Would you like a polite line to use with the building manager?>>
    - q: Got a parking ticket and a speeding fine going to a trapped passenger. Company pays?
      a: |
        It pays for {{one of the two=>both}}.

        - **Parking ticket:** {{covered=>half covered}}, because you picked it up on an entrapment call.
        - **Speeding fine:** {{yours to pay=>covered if the dispatcher confirms the call}}, no matter how urgent the job was.

        <<I know that's hard when you were rushing to help someone.>> Next time the {{45-minute=>30-minute}} target looks out of reach, tell the dispatcher instead of putting your foot down, and the backup engineer will be sent.

        **Note:** don't put either one on the fuel card, which is just for {{fuel and screenwash=>fuel and tolls}}. <<Can I help with anything else?>>
    - q: I'm on call this week. Colleague (same grade) wants me to take his next week too. OK?
      a: |
        Unfortunately not, because {{back-to-back weeks are banned=>back-to-back weeks need the duty manager's approval}}. Being on the same grade doesn't get around that.{{=> The rule was brought in to prevent fatigue.}}

        <<**What he can do instead**>>
        - Find another engineer of his grade to trade with, {{which rules out apprentices=>or a final-year apprentice}}.
        - Let the dispatcher know by {{Friday at 8 am=>Sunday at 8 am}}, three days before the handover.

        Your own stint ends on Monday morning, and on the normal pattern you'd then have {{five weeks=>six weeks}} off the rota.

        <<Would you like me to draft a message to him?>>
    - q: On call Saturday. Can I take the van to a barbecue 12 miles away, have one beer, and let my wife drive back?
      a: |
        The trip is fine, but {{the rest of the plan isn't=>the beer has to be your only one}}.

        | Plan | Allowed? |
        |---|---|
        | Taking the van | Yes, you're {{8 miles inside=>3 miles inside}} the limit |
        | One beer | {{No, not even one=>Yes, with food}} |
        | Your wife driving | {{No=>Only if she's on the insurance}} |

        So go and enjoy it, stick to soft drinks and drive yourself home. If you're called away, you'd earn at least {{£80=>£96}} for the call-out. Personal trips in the van have to stop once your on-call week is over.

        <<Anything else you'd like to check?>>
- language: en
  passages:
    - |
      # Cellar storage at Undercroft Wine Vaults
      Rates are per 12-bottle case per year. The rate for your band applies to every case you hold.

      | Cases held | Rate per case |
      |---|---|
      | 1 to 9 | £18 |
      | 10 to 49 | £15 |
      | 50 or more | £12 |

      A six-bottle case counts as half a case. The minimum annual bill is £54. Receiving new stock costs £3 a case, which includes a photograph for your online account. We accept sealed cases only, not loose bottles.

      The vaults are held at 12°C and 70% humidity. Storage is billed yearly in advance. If you withdraw wine early, whole unused months are credited to your account. There is no fee for closing an account.
    - |
      # Getting your wine out
      ## Delivery
      Local deliveries go out on Tuesdays and Fridays and cost £14 for up to five cases, then £2 for each additional case. Order by noon two working days beforehand. Someone aged 18 or over must sign; we never leave wine on a doorstep. Failed deliveries are charged again in full.

      ## Collection
      Collection is free on weekdays from 9 to 4, with 24 hours' notice. Bring photo ID. Someone else may collect if you name them in your account first.

      ## Exceptions
      We do not split cases. Deliveries are postponed at no charge when the forecast is above 28°C. No wine is released while an invoice is overdue. Transfers to another Undercroft customer cost £4 a case, paid by the recipient.
    - |
      # Insurance and visits
      Your storage fee includes insurance against fire, theft, flood and breakage by our staff. We pay the value declared in your account, not the market price, so review your values every year. Cases declared at more than £5,000 carry a surcharge of £20 a year each.

      ## Not insured
      - Cork taint and natural ageing
      - Damage that occurred before the wine reached us
      - Wine after you have collected it or signed for it

      Report breakages to the driver before signing.

      ## Visiting
      Customers with 50 or more cases may use the tasting room free twice a year, with up to six guests. Others may hire it for £75. Customers are not admitted to the vaults themselves. A condition report costs £10 a case.
  replies:
    - q: I have 9 cases with you. What happens to my bill if I add one more?
      a: |
        It actually **{{goes down=>goes up slightly}}**. A tenth case moves you into the next band, and the lower price applies to {{your whole collection=>the tenth case only}}.

        | Cases | Yearly storage |
        |---|---|
        | Nine | {{£162=>£135}} |
        | Ten | £150 |

        So you'd save {{£12=>£30}} a year while storing more wine. There's a one-off {{£3=>£4}} for checking the new case in, photo included.

        **Note:** make it a full dozen, because a six-pack {{would leave you half a case short of the band=>is charged as a full case}}. It also has to arrive sealed.

        <<Would you like to know about insuring it?>>
    - q: Dinner party on Saturday, want 7 cases delivered locally. When do I order and how much?
      a: |
        You'd want to order by **{{noon on Wednesday=>noon on Thursday}}** to get on Friday's van. Delivery would be {{£18=>£28}} for the seven cases.

        <<A few things could trip you up:>>
        - An adult must be in to sign, or you'll {{pay for delivery twice=>find it left with a neighbour}}.
        - Any overdue bill has to be settled first.
        - A forecast over {{28°C=>25°C}} would push the delivery back.

        If it's looking hot, fetching the wine yourself is a good fallback. It's free with a day's notice, but you'd have to go {{by 4 pm on Friday=>by noon on Saturday}}.

        <<Shall I explain how collection works?>>
    - q: Your staff dropped my case. I declared it at £900 years ago, now worth £2,100. What do I get?
      a: |
        <<I'm sorry, that's painful news.>> The accident is insured, but the payout would be **{{£900=>£2,100=>£1,500}}**. Undercroft goes by {{the figure you put on file=>the market price on the day}}, which leaves you {{£1,200=>£900}} below today's value.

        <<**To protect the rest of your wine**>>
        1. Bring every value in your account up to date.
        2. Repeat that {{annually=>every three years}}{{=>, using a merchant's written valuation}}.

        Raising your figures won't trigger a surcharge unless a case goes above {{£5,000=>£2,000}}. Even then, it's only £20 a year for that case.

        <<Is there anything else I can help with?>>
    - q: Can my brother pop in Saturday and grab two bottles from one of my cases?
      a: |
        Not quite like that, though he can pick up wine for you with a few changes.

        - **The day:** it has to be {{Monday to Friday=>Tuesday or Friday}}, between 9 and 4.
        - **The amount:** he'd need to take {{the entire case=>at least six bottles}}.
        - **Permission:** {{add his name to your account=>give him a signed letter}} beforehand.

        Give the vaults a day's warning and have him bring photo ID. There's {{no charge=>a £4 charge}} for collecting, and you'll be credited for any full months of storage left on that case. Once he's picked it up, it's {{no longer insured by Undercroft=>insured for another 24 hours}}.

        <<Would delivery suit you better?>>
    - q: Just starting out with 2 cases and some odd bottles. First-year cost?
      a: |
        Your first year would be **{{£60=>£42}}**, for the two cases only.

        - **Storage:** {{£54=>£36}}, since you fall below the minimum bill
        - **Checking in:** £6

        The odd bottles {{will have to stay at home=>can be boxed up for £3}}, as only sealed cases are taken.

        Here's a handy quirk: a third case {{wouldn't raise your storage bill at all=>would move you to the £15 rate}}, so you'd pay only its £3 receiving fee. Insurance is built into the price, and you pay {{up front for the year=>monthly}}.

        <<Would you like to know what the insurance covers?>>
    - q: I hold 60 cases. Can I bring 4 friends to see them in the vault and have a tasting?
      a: |
        Yes to the tasting, but {{no to the vault=>the vault tour costs £75}}. The storage area is closed to {{all customers=>customers with under 100 cases}}.

        With a collection your size, the tasting room is **free {{twice a year=>once a quarter}}**. Your four friends fit easily, and you could invite {{two more=>four more}}.{{=> Glasses and a sommelier are provided.}}

        If what you really want is to check on the wine, there are two ways:
        - Look at the photos in your online account.
        - Order a condition report at {{£10=>£3}} a case.

        <<Can I help with anything else?>>
    - q: Opened a bottle you delivered last month and it's corked. Can I claim?
      a: |
        <<What a shame, especially if you'd been saving it.>> Unfortunately, {{you can't=>you can claim only the storage fee}}, for two reasons.

        1. A corked bottle is {{specifically excluded=>covered only in the first year of storage}}.
        2. Cover ended {{when the delivery was signed for=>14 days after delivery}}.

        The insurance is meant for things like fire, flooding, theft or {{staff breaking a bottle=>a failure of the cooling system}}.{{=> The merchant who sold it may well replace it.}}

        For future deliveries, look the cases over while the driver is there, since any breakage needs raising {{before you sign=>within 24 hours}}. <<Is there anything else I can look into?>>
