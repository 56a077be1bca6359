- language: en
  passages:
    - |
      Orchid Wireless device payments. Phones are paid over 24 months at 0%. You can upgrade early once 50% is paid by returning the phone in good condition (powers on, no cracks). If you cancel service, the remaining device balance is due on the final bill and any monthly promotional credits stop. Phones are unlocked automatically 60 days after purchase.
    - |
      First bills are higher because they include a $30 activation fee and a partial month as well as one month in advance. AutoPay takes $5 off per line with a debit card or bank account; credit cards do not qualify. Deployed military members may suspend service free for up to 36 months and keep their number.
  replies:
    - q: I was promised $60 a month and my first bill is $118. Explain.
      a: |
        <<I completely understand the sticker shock, so let me walk you through it.>>

        An opening bill has {{three=>four}} pieces:

        1. **The month ahead**, since we bill {{in advance=>in arrears}}
        2. **A {{$30=>$35}} charge** for setting up the line
        3. **A part-month** of service

        If you'd like to trim future bills, automatic payments from {{a bank account or debit card=>any debit or credit card}} save {{$5=>$10}} on each line.

        <<Thanks for choosing Orchid! 💜>>
    - q: $960 phone, 15 payments made, want to leave
      a: |
        You'd have {{nine=>fifteen}} installments outstanding, or {{$360=>$600}}. That amount {{lands on your last bill in one go=>can still be paid monthly}}. Any promo credits you've been getting {{end too=>must be paid back}}.
    - q: halfway paid but screen's cracked, upgrade?
      a: |
        You've paid enough, but {{the damage rules out an early trade as it stands=>the crack means a $99 fee}}.
    - q: Army is deploying me for a year
      a: |
        <<Thank you for your service.>> You can put your line on hold {{at no cost=>for $5 a month}}, for as long as {{three years=>24 months}}. {{Your number will be waiting for you=>You'll get a new number on your return}}.{{=> Device payments are paused as well.}} <<Stay safe.>>
    - q: how to request unlock
      a: |
        {{You don't have to ask=>Submit a request in the app}}; it happens about {{two months=>two years}} after you buy the phone.
- language: en
  passages:
    - |
      Deskhive coworking. Day pass €25. Flex 10: ten days a month, €170, unused days lapse. Resident: own desk, 24/7 access, locker, €340. Day pass and Flex access is weekdays 8–6. Meeting rooms €20 an hour; Flex includes two hours a month and Resident eight. Business address service €35 a month, included for Residents.
    - |
      Guests may visit free for up to two hours. Phone booths are first come, first served, with a 45-minute limit. Printing: 10 cents mono, 40 cents colour. Notice: Flex can cancel up to the day before renewal; Residents give one full calendar month. The third floor is a silent zone.
  replies:
    - q: I'd come twice a week, about 8 days a month, and need a mailing address
      a: |
        <<Thanks for your interest in Deskhive!>> **{{Flex 10=>Resident}} plus the address add-on** is the most economical, at {{€205=>€170}} a month. Buying eight single days would cost {{€200=>€160}} before the address.

        <<Good to know:>>
        - Days you don't use {{are lost=>roll over}}.
        - You can come in {{during weekday office hours=>at any hour}}.
        - You get {{two=>eight}} hours of meeting space thrown in.

        <<We'd love to see you around!>>
    - q: Resident, used 11 hrs of meeting room
      a: |
        You'll be billed {{€60=>€180=>€220}} for the hours beyond your allowance.
    - q: can a client drop by for an hour
      a: |
        {{Certainly, and there's no charge for a visit that short=>Yes, with a €25 day pass}}.{{=> Just sign them in at reception.}}
    - q: Resident giving notice on 10 May. Last day?
      a: |
        Your membership would run to {{30 June=>10 June=>31 May}}, because we need {{one complete calendar month=>30 days}}. <<We'll miss you!>>
    - q: where can I take a long call
      a: |
        Booths are fine for up to {{45=>90}} minutes and {{can't be reserved=>can be booked in the app}}. For anything longer, you could hire a meeting room. Please avoid the {{third=>second}} floor, which is kept quiet.
- language: en
  passages:
    - |
      Verdant Rewards Visa balance transfers. 0% for 18 months on transfers made in the first 60 days; 3% fee, minimum $5. Later transfers are charged 22.9%. You may transfer up to 90% of your credit limit, and not from another Verdant card. Transfers take up to 7 days; keep paying the old card until it shows.
    - |
      The promotional rate ends if you miss a minimum payment or exceed your limit. Purchases are charged at 22.9% and are not part of the offer. Payments above the minimum go to the highest-rate balance first. You can request a limit increase after six months. You may change your due date twice a year.
  replies:
    - q: New card, limit 5000. Want to move 4800 from another bank.
      a: |
        <<Thanks for the details!>> The most you can bring over is **{{$4,500=>$5,000=>$4,850}}**. On that sum, the fee would be {{$135=>$150}}.

        <<To get the most from the offer:>>
        - ⏱️ Make the move within {{60=>90}} days of opening the account.
        - 💳 {{Carry on paying your other bank=>Stop paying the old card}} until the transfer appears.
        - 📅 Never skip a minimum payment, or {{the 0% deal is over=>you'll pay a $35 fee}}.

        In short, you'd get {{a year and a half=>two years}} without interest on the transferred amount.
    - q: why interest? I thought it was 0%. I only bought groceries
      a: |
        <<I'm sorry for the confusion.>> The zero rate is just for {{debt moved from other cards=>purchases over $100}}, so everyday spending attracts {{22.9%=>3%}}. Anything you pay beyond the minimum clears {{the costlier grocery balance=>the transferred balance}} first.
    - q: from my other Verdant card?
      a: |
        {{That isn't allowed=>Yes, for the same 3% fee}}.
    - q: fee on $100
      a: |
        {{$5=>$3}}.
    - q: had it 4 months, raise my limit please
      a: |
        {{You'll be able to apply in about two months=>I've submitted the request for you}}. <<Thanks for your patience!>>
- language: en
  passages:
    - |
      Heron Holiday Parks: your stay. Lodges from 4 pm, caravans from 3 pm; leave by 10 am. You may use the pool and facilities from 11 am on arrival day. Bed linen is included everywhere; towels only in lodges. Entertainment passes are included when booking direct, and cost £12 per person otherwise. One car per unit; a second is £5 a night.
    - |
      Lodges with hot tubs need a £100 deposit, returned within 7 days. Hot tubs may not be used after 10 pm or by under-5s. Quiet hours 11 pm–7 am. The lead guest must be 21 or over. Travel cots can be hired for £10 a stay, without bedding. Disposable barbecues are banned.
  replies:
    - q: Caravan with a baby, what do we need to bring?
      a: |
        <<How exciting, a family getaway! 🏖️>>

        **{{Pack your own towels=>Towels are provided}}.** Sheets for the main beds {{will be there for you=>cost £12 per person}}. You can rent a cot for {{£10 for the whole holiday=>£10 a night}}, but {{you'll need to bring the baby's bedding=>it must be booked a week ahead}}.{{=> High chairs are free from reception.}}

        <<We can't wait to welcome you!>>
    - q: arriving at noon for a lodge, anything to do?
      a: |
        Your lodge won't be ready for another {{four=>three}} hours, but {{you're welcome to go for a swim=>the pool is for checked-in guests only}} in the meantime.
    - q: group of 19 year olds ok?
      a: |
        Sorry, the person heading the booking has to be at least {{21=>25}}.
    - q: Booked via a deals site, 4 of us, 2 cars, 3 nights. Extras?
      a: |
        | Extra | Cost |
        |---|---|
        | Entertainment for four | {{£48=>Included}} |
        | Additional vehicle | {{£15=>£30}} |
        | **Sum** | **{{£63=>£78}}** |

        If your unit has a hot tub, there's also a {{refundable=>non-refundable}} £100 to put down.
    - q: late night hot tub?
      a: |
        Only until {{10=>11}} pm, I'm afraid.
- language: en
  passages:
    - |
      Tunnelfox VPN troubleshooting. Slow speeds: choose the nearest server, then switch protocol to Swift under Settings > Connection. On networks that block VPNs, use Stealth, which is slower. No internet after disconnecting: the kill switch is on; turn it off or reconnect. Split tunnelling is available on Windows and Android only.
    - |
      One account covers seven devices at once; a router counts as one. Plans: $11 monthly, $60 yearly, or $96 for the first two years, renewing at $60 a year. The 30-day money-back guarantee applies to first purchases only, not renewals. A dedicated IP is $4 a month extra. We keep no browsing logs; we do keep your email and payment record.
  replies:
    - q: turned off the vpn and now NOTHING loads
      a: |
        <<Don't worry, let's get you back online.>> This is {{the kill switch doing its job=>a DNS cache problem}}. You can either {{disable that feature=>reinstall the app}} or connect to the VPN again. <<Let me know if that doesn't help!>>
    - q: Renewed yesterday automatically, want the 30 day refund
      a: |
        <<I'm sorry the renewal took you by surprise.>> Our guarantee covers {{just your initial order=>renewals for 48 hours only}}, so {{this payment isn't eligible under it=>I can refund half}}.
    - q: so slow
      a: |
        <<Two things to try:>>

        1. Pick {{the location closest to you=>the server with the fewest users}}.
        2. Open `Settings > Connection` and select **{{Swift=>Stealth}}**.{{=>
        3. Temporarily disable your antivirus.}}

        Save Stealth for {{networks that don't let VPNs through=>streaming video}}, as it's {{not as quick=>heavier on battery}}.
    - q: exclude my bank app on iPhone
      a: |
        {{That feature isn't offered on iPhone=>Turn on split tunnelling in Settings}}; it's limited to {{Android and Windows=>paid yearly plans}}.
    - q: what do you know about me
      a: |
        The information we hold includes {{your email address and what you've paid=>your email address and home IP address}}. The sites you visit {{aren't recorded=>are logged for 30 days}}.{{=> This has been confirmed by an independent audit.}}
- language: en
  passages:
    - |
      Goldcrest Jewellers aftercare. One free ring resize within 90 days, up to two sizes either way; later resizes £45. Titanium and full eternity rings cannot be resized but can be exchanged once within the same 90 days. Resizing takes ten working days. Engraving is £20 for up to 25 characters and makes an item non-returnable.
    - |
      Cleaning in store is free for life. Stones lost from their setting are replaced free if you have had the piece inspected by us every 12 months. Watch batteries £15, or £35 with pressure testing. Clean pearls with a soft dry cloth only. Insurance valuations cost £55 and are free on purchases above £2,000.
  replies:
    - q: Titanium ring from last month is too loose
      a: |
        <<Thank you for contacting Goldcrest.>> That metal {{can't be altered=>can be resized by up to two sizes}}. Instead, you may {{swap it for another, one time=>have it refunded in full}}, and you have roughly {{two months=>ten days}} left in which to do so. <<We'd be delighted to help you find the right fit.>>
    - q: A diamond fell out. Bought 3 years ago, never brought it in.
      a: |
        <<Oh, I'm so sorry, that must be upsetting.>> A no-cost replacement depends on {{yearly check-ups with us=>having the original receipt}}. As the piece hasn't been in, {{it wouldn't qualify=>you'd pay a flat £55}}. <<Please ask in store about your repair options.>>
    - q: can I return if engraved
      a: |
        {{No=>Yes, less the £20}}.
    - q: how to clean pearls
      a: |
        Wipe them gently with {{a soft cloth and nothing wet=>a soft cloth and warm soapy water}}.{{=> Store them flat so the silk doesn't stretch.}} Our shops also clean jewellery {{without charge, for as long as you own it=>without charge for the first year}}.
    - q: necklace was £2,600, need a valuation for my insurer
      a: |
        At that price, the valuation is {{complimentary=>£55}}{{=> and takes about a week}}.
- language: en
  passages:
    - |
      TaxTern filing software. Simple ($0): wages and standard deduction. Homeowner ($45): adds itemized deductions. Investor ($75): adds shares and rental income. Freelancer ($105): adds self-employment. Each state return is $35, including on Simple. You pay when you file. Paying out of your refund costs an extra $30.
    - |
      To move to a lower edition you must clear your return and start over, and only before paying. Rejected returns can be corrected and resubmitted free within five days. If our calculation error causes a penalty, we pay the penalty and interest, but not the tax owed. Errors in what you entered are not covered. We store returns for seven years. We cannot see or speed up your refund.
  replies:
    - q: Ad said free, why does checkout say $35? Just wages.
      a: |
        <<I understand why that feels misleading.>> The Simple edition itself {{costs nothing=>is free only for first-time users}}, but {{filing with a state=>filing electronically}} is billed separately. That's the $35 you're seeing. To keep it from growing, avoid having it taken from your refund, which would add {{$30=>$45}}.
    - q: Salary plus a rented-out condo, two states. Total?
      a: |
        You'll need **{{Investor=>Homeowner=>Freelancer}}**, and with both states the bill is **{{$145=>$110}}**. Nothing is due until {{you submit=>your refund arrives}}.
    - q: I typed my income wrong and got a penalty. Your guarantee covers it right
      a: |
        <<I'm sorry, that's an unpleasant letter to get.>> {{Unfortunately, typing mistakes fall outside it=>Yes, we'll pay the penalty and interest}}. The guarantee is for cases where {{our software gets the math wrong=>you bought Investor or above}}. <<A tax professional could advise you on next steps.>>
    - q: upgraded by accident, haven't paid
      a: |
        You can still step back down. The drawback is that {{you'll have to re-enter everything from scratch=>there's a $30 switching fee}}.
    - q: where's my refund
      a: |
        {{We have no view of its progress and no way to hurry it=>I've checked, and it's being processed}}.{{=> Most refunds arrive within 21 days.}} <<Sorry I can't be more help.>>
- language: en
  passages:
    - |
      Pedalux Home bike. Bike £1,150; class membership £32 a month for the whole household, up to six profiles. Without membership the bike offers Free Ride mode, showing cadence and resistance, with no classes or saved history. Riders must be 14+, between 150 and 195 cm, and under 135 kg. Needs a 120 × 60 cm space and a 10 Mbps connection.
    - |
      Warranty: frame five years; screen, pedals and other parts 12 months. Buyers of used bikes pay a one-time £75 activation fee and receive no warranty. First-time buyers of new bikes have a 30-day home trial with free collection. Clicking from the pedals: stop riding and tighten with a 15 mm spanner; the left pedal tightens anticlockwise.
  replies:
    - q: Thinking of buying one off a neighbour. Downsides?
      a: |
        <<Good thing to check before you hand over any cash!>>

        - **Setup charge:** you'd pay us {{£75 once=>£75 a year}} to activate it.
        - **Repairs:** {{none of the guarantee carries over=>only the frame guarantee carries over}}.
        - **Trying it out:** the 30-day trial is {{just for new bikes=>cut to 14 days}}.

        Classes would be {{£32=>£39}} monthly, which {{covers up to six people at home=>is charged for each profile}}.
    - q: is it a brick without the sub
      a: |
        {{No, you can still pedal and see basic live readings=>Yes, the screen locks completely}}. Your workouts {{won't be stored=>are stored for 30 days}}, though.
    - q: left pedal clicks
      a: |
        {{Get off the bike and hold off on riding=>It's safe to finish your ride}} until it's fixed. Take a {{15=>12}} mm spanner and turn that pedal {{counter-clockwise=>clockwise}} to snug it up.{{=> A dab of grease on the thread will stop it coming back.}}
    - q: daughter is 12 and 155cm
      a: |
        She's {{tall enough but two years too young=>old enough but 5 cm too short}}.
    - q: screen died at 20 months
      a: |
        <<I'm sorry, that's really frustrating.>> The display is guaranteed for {{one year=>two years}}, so {{this falls outside the warranty=>we'll replace it free}}. Only {{the frame gets=>the pedals get}} the longer five-year term.
- language: en
  passages:
    - |
      From: Lockerly Support
      Your parcel from Northwind Books is in locker bank 12, Canal Street station. Code: 482 913. Collect by 8 pm on Thursday. The station is open 5 am to midnight.
    - |
      Lockerly FAQ. Parcels are held for three days; you can extend once by 48 hours for €1 in the app. Uncollected parcels go back to the retailer, who handles any refund. Anyone with the code can collect; no ID is needed. If the door does not open, re-enter the code within two minutes; after that, call the number on the screen. Tick Easy Reach in your profile to get lower compartments for future deliveries. Maximum parcel size 60 × 40 × 38 cm, 20 kg.
  replies:
    - q: I'm away until Saturday morning, help
      a: |
        <<No stress, you have options!>>

        **Option 1: extend the hold.** For {{€1=>€3}}, the app will move your deadline to {{8 pm on Saturday=>8 pm on Sunday}}. You can do that {{a single time=>up to twice}}.

        **Option 2: send a friend.** All they need is {{the code, 482 913=>the code and their ID}}.

        If nobody collects it, it returns to {{Northwind Books=>our Canal Street depot}}.
    - q: can I go at 2am
      a: |
        {{No, the station is shut between midnight and 5=>Yes, lockers are open around the clock}}.
    - q: typed the code, door stayed shut
      a: |
        <<Sorry about that!>> Punch it in again within {{two=>five}} minutes. If you're past that, ring {{the number shown on the display=>the retailer}}.{{=> We can open the door remotely.}}
    - q: I use a wheelchair and last time it was on the top row
      a: |
        <<I apologise, that shouldn't have been a struggle for you.>> Switch on **{{Easy Reach=>Low Access}}** in your profile. From then on, {{new parcels=>this parcel and all new ones}} will be placed nearer the ground.
    - q: who refunds if it goes back
      a: |
        {{The shop you bought from=>Lockerly}}.
- language: en
  passages:
    - |
      Tablefor restaurant bookings. Booking is free. Some restaurants take a card and charge a no-show fee, shown before you confirm; the restaurant sets and keeps it. Tables are held for 15 minutes. Parties of nine or more must contact the restaurant. Special requests are passed on but not guaranteed. Four no-shows in 12 months close your account.
    - |
      Reservation: Osteria Lume, Saturday 7:30 pm, 6 guests, name Farrokh. Note: "window table, one gluten-free". No-show or cancellation within 24 hours: $20 per guest. Table time: 2 hours. Corkage $25 a bottle.
    - |
      Diners earn 100 points per completed booking; 2,000 points give a $20 dining voucher. Reviews can be left only after a completed visit, within 30 days.
  replies:
    - q: It's Saturday morning and we're all sick. What if I cancel?
      a: |
        <<Oh no, I hope everyone recovers quickly.>> You're now inside the {{24-hour=>48-hour}} window, so the charge for your party would be {{$120=>$20=>$150}}. That money goes to {{Osteria Lume=>Tablefor}}, {{which also decides the amount=>which waives it for illness}}. <<It may be worth contacting the restaurant to explain.>>
    - q: so we've definitely got the window?
      a: |
        {{It's been requested, but it isn't a promise=>Yes, it's confirmed}}. The note also mentions that {{one guest avoids gluten=>one guest is vegan}}.
    - q: how late can we be and when do we have to leave
      a: |
        They'll keep your table until {{7:45=>8:00}}. Your slot finishes at {{9:30=>10:30}}. <<Buon appetito! 🍷>>
    - q: add 4 more people
      a: |
        That would make {{ten=>nine}}, and a group that large has to be arranged {{with the restaurant itself=>through our events team}}.{{=> They'll probably ask you to order from a set menu.}}
    - q: how many meals for a voucher
      a: |
        {{Twenty=>Ten}} completed bookings earn you {{$20=>$25}} to spend on dining.
