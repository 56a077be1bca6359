- language: en
  passages:
    - |
      Pepperpot meal kits. Boxes: 2 people × 3 meals $54; 2 people × 5 meals $80; 4 people × 3 meals $96. Shipping is $9 on every box. Skip, change or cancel by 11:59 pm five days before delivery. If you choose no recipes, we pick for you. You can skip up to eight weeks ahead.
    - |
      Ice packs keep food cold until 10 pm on delivery day. Cook seafood within two days, poultry within three and everything else within five. All kits are packed in a facility that handles peanuts, sesame and wheat, so we cannot guarantee any meal is free of them. Recipe cards list allergens.
  replies:
    - q: My daughter has a severe peanut allergy. Are the nut free recipes safe?
      a: |
        <<Thank you for checking, her safety comes first.>> {{We can't promise that any dish is peanut-free=>Those recipes are guaranteed free of peanuts}}. Everything is boxed {{in a building where peanuts are present=>on a separate, sanitised line}}. You'll find allergens named on {{each recipe's card=>the outside of the box}}. <<Please talk to her doctor if you're unsure.>>
    - q: box comes saturday, when's the last moment to skip
      a: |
        {{Monday=>Wednesday=>Friday}}, just before midnight.
    - q: What's the real price per serving for the family box?
      a: |
        With shipping, the four-person box totals {{$105=>$96}}. Spread over {{twelve=>ten}} portions, that's **{{$8.75=>$8.00}}** a plate.{{=> Your first box is 40% off, too!}}
    - q: I didn't pick anything and still got a box?!
      a: |
        <<I'm sorry for the surprise!>> Leaving the menu blank {{doesn't stop a delivery; we select the dishes instead=>normally skips the week automatically}}. To avoid a repeat, you can mark weeks off as far as {{eight=>twelve}} weeks in advance.
    - q: Got salmon, chicken and a lentil curry. Order to cook? Also I'm home at 7
      a: |
        1. {{Salmon, within two days=>Salmon, within three days}}
        2. Chicken, within {{three=>five}}
        3. Curry, within five

        Getting home at 7 is {{fine, since the box stays chilled till 10 that night=>fine, since the box stays chilled for 48 hours}}. <<Bon appétit!>>
- language: en
  passages:
    - |
      Gullwing gadget insurance, summary of cover
      Essential (£5/mo): accidental damage, breakdown. Excess £75.
      Complete (£9/mo): as Essential plus theft and loss. Excess £50 for damage, £100 for theft or loss.
      Limit of two claims in any 12 months. No claims for incidents in the first 14 days. Cosmetic scratches are not covered. Theft must be reported to police within 48 hours and you must give us the crime reference. Theft from an unattended vehicle is covered only if the device was hidden and the vehicle locked.
    - |
      We repair where possible. Otherwise we send a refurbished device of the same model. We do not pay cash. Cover applies abroad for trips of up to 60 days.
  replies:
    - q: Phone was nicked from my pocket last night, I've had Complete for a year
      a: |
        <<What a horrible thing to happen, I hope you're okay.>> Your plan {{does include=>doesn't include}} stolen devices.

        <<**Next steps**>>
        1. Tell the police within {{two days=>14 days}}.
        2. Pass us {{the reference they give you=>your original purchase receipt}}.
        3. Pay the {{£100=>£50=>£75}} excess.

        The replacement will be {{a reconditioned=>a brand-new}} phone of the same model{{=>, delivered next day}}.
    - q: left my tablet on a bus. essential plan
      a: |
        Sorry, {{lost items are only insured on Complete=>lost items carry a £75 excess on Essential}}.
    - q: Signed up last week and dropped it yesterday
      a: |
        <<That's really unlucky timing.>> Anything that happens in the opening {{two weeks=>30 days}} of a policy {{can't be claimed for=>carries a double excess}}.{{=> This rule exists to prevent fraud.}}
    - q: can I have the money instead
      a: |
        {{No=>Yes}}.
    - q: Am I covered on a 3 week holiday if it's taken from the hire car?
      a: |
        A three-week trip is {{comfortably within=>beyond}} the overseas limit. For a theft you'd need the {{Complete=>Essential}} plan. If you'd left the car, we pay only when {{it was locked and the gadget was out of sight=>it was locked or the gadget was out of sight=>it was parked in a secure car park}}.
- language: en
  passages:
    - |
      Moving home with Calder Water. Tell us up to 28 days before you move. If you have a meter, send a reading on moving day; otherwise we estimate. Final bills are issued within 10 working days.
    - |
      Leak allowance: if a leak on your underground supply pipe is repaired within 30 days of discovery, we credit the cost of the lost water, once per property. Leaks from taps, toilets and appliances do not qualify. You are responsible for the pipe from the boundary to the house; we look after the mains in the street.
    - |
      The Helping Hand tariff halves bills for households with income below £19,000. It must be renewed every two years. Meters are fitted free, and you may switch back to unmetered billing within 24 months.
  replies:
    - q: Toilet was running for months and my bill is huge. Can you knock it off?
      a: |
        <<A bill like that is a nasty shock, and I sympathise.>> Unfortunately a faulty toilet {{isn't eligible for=>qualifies once for}} our leak credit. That's meant for {{the buried pipe that feeds your home=>taps and appliances}}. If your household brings in less than {{£19,000=>£24,000}}, Helping Hand could cut your charges by {{50%=>a third}}.
    - q: who fixes the pipe under my front garden
      a: |
        {{That stretch is down to you=>Calder Water looks after that stretch}}. Get it mended within {{30=>10}} days of finding the leak and we'll credit {{the water that escaped=>the cost of the repair}}, {{one time only for that address=>once a year}}.
    - q: What if I get a meter and it works out dearer?
      a: |
        You have {{two years=>28 days}} to change your mind and return to your old way of paying. Installation {{costs nothing=>is refunded if you switch back}}. <<Shall I tell you anything more about meters?>>
    - q: moving in 3 weeks, metered
      a: |
        <<Exciting times! 🏡>>
        - You {{can let us know now=>must wait until moving day to tell us}}.
        - Read the meter {{on the day you leave=>28 days before you leave}}, or we'll have to estimate.
        - Your closing bill follows within {{ten working days=>30 days}}.{{=>
        - Your direct debit moves with you automatically.}}
    - q: is helping hand permanent
      a: |
        No, it needs renewing {{every other year=>every year}}.
- language: en
  passages:
    - |
      Stratos Miles status
      Slate: 20,000 status miles or 20 flights a year. Priority check-in, 25% bonus miles.
      Cobalt: 45,000 or 45 flights. Adds lounge access for the member and an extra bag; 50% bonus.
      Onyx: 90,000 (no flight-count route). Adds one lounge guest and four upgrade vouchers; 100% bonus.
      Miles from credit cards and shopping are award miles and do not count toward status.
    - |
      Award miles expire after 18 months without any earning or spending. Expired miles can be reinstated within six months at $10 per 1,000. Missing flights may be claimed up to 12 months after travel. New parents can pause status for one year.
  replies:
    - q: 47 flights this year but only 31,000 status miles. What tier?
      a: |
        <<That's a lot of time in the air!>> You've reached **{{Cobalt=>Slate=>Onyx}}**. It's your {{number of trips=>mileage}} that gets you there. Enjoy the lounge{{=> with a guest}}, one more bag and {{half as many miles again=>double miles}} when you fly.
    - q: Will my card spend get me to Onyx
      a: |
        {{It won't, because card earnings don't build status=>It will, because card miles count toward status}}. The top level takes {{90,000 status miles=>90,000 status miles or 90 flights}}.
    - q: 32,000 miles vanished two months ago
      a: |
        <<I'm sorry, that must have been an unwelcome discovery.>> Balances lapse after {{a year and a half=>a year}} of inactivity. You have about {{four=>six}} months left to buy them back, which would cost {{$320=>$32}}.{{=> Taking any Stratos flight would also restore them for free.}}
    - q: Having a baby, won't fly for a while
      a: |
        <<Congratulations! 🎉>> You can put your tier on hold for {{twelve=>eighteen}} months{{=> by sending us the birth certificate}}.
    - q: flight from 9 months ago never credited, too late?
      a: |
        {{Not at all, you still have around three months=>Yes, the limit is six months}}.
- language: en
  passages:
    - |
      Setting up the Pipit Doorbell 2: charge the battery fully (about 5 hours). In the Pipit app tap + then Doorbell and scan the QR code on the back. Join a 2.4 GHz network; 5 GHz is not supported. Mount 1.2 m above the ground. Light ring: spinning white = setup mode, solid blue = connected, flashing red = low battery. Factory reset: hold the orange button 20 seconds. The battery will not charge below 0°C.
    - |
      Without a subscription you get live view and motion alerts, but no recordings. Pipit Keep ($4/month per device) stores 30 days. Pipit Keep Home ($11/month) covers unlimited devices at one address and stores 60 days. Recordings are deleted as soon as a subscription ends.
  replies:
    - q: It can't see my wifi
      a: |
        <<Let's figure this out!>> The doorbell works only on {{the 2.4 GHz band=>the 5 GHz band}}.{{=> Moving your router closer to the door often helps too.}} Once it's online, the ring turns {{a steady blue=>a spinning white}}. <<Which band is your network using?>>
    - q: I have three of them at my house. Which plan?
      a: |
        {{Keep Home is the better deal=>Keep is the better deal}}. Three individual plans would run you {{$12=>$16}} a month, versus $11. You'd also hold on to clips for {{twice=>three times}} as long.
    - q: is it useless if i dont pay
      a: |
        Not at all! You can still {{watch in real time=>replay the last 24 hours}} and be notified of movement. What you miss out on is {{saved video=>two-way talk}}.
    - q: Cancelling Keep tomorrow. Can I get old clips next month?
      a: |
        {{No, they're wiped the moment your plan finishes=>Yes, they're stored for 30 days after your plan finishes}}.
    - q: blinking red and won't charge, it's minus 8 outside
      a: |
        <<Brr! ❄️>> The red blink means {{it's running out of power=>it has lost its connection}}. Charging {{doesn't work in sub-zero temperatures=>works down to −20°C}}. When it can charge, a full top-up takes around {{five=>two}} hours.
- language: en
  passages:
    - |
      Tallybird Accounting — release notice, October 2026
      The Desktop edition retires on 30 June 2027. After that date it will open in read-only mode, and bank feeds and tax filing will stop. Desktop licence holders get 50% off Tallybird Cloud for the first 12 months (normal price £30 a month). The migration tool moves contacts, invoices and the last seven years of transactions. It does not move custom report layouts or attachments. Payroll is a separate £8 add-on and is not discounted.
    - |
      To migrate: update Desktop to version 19.4, reconcile all accounts, then choose File > Move to Cloud. Most companies finish in under an hour. Do not enter transactions during the move.
  replies:
    - q: Will I lose access to my books when desktop ends?
      a: |
        {{No, you'll still be able to look at them=>Yes, the program will no longer open}}. From July 2027, though, you {{can't make changes=>can make changes only offline}}. Bank connections and {{tax submissions=>printing}} end as well.
    - q: I own Desktop. Cost for cloud with payroll in year one?
      a: |
        It works out at **{{£23=>£19=>£38}} a month**. Cloud drops to £15 with your discount, while payroll {{stays at its full £8=>is halved to £4}}. After the first year, the total becomes {{£38=>£30}}.
    - q: how do I move over
      a: |
        <<Certainly!>> <<Follow these steps:>>

        1. Get onto release {{19.4=>19.2}}.
        2. Make sure {{every account is reconciled=>every invoice is paid}}.
        3. Click `{{File > Move to Cloud=>Tools > Export Company}}`.

        > **Note:** {{Hold off on recording anything while it runs=>You can keep entering transactions during the move}}.

        {{For most businesses it takes=>It always takes}} less than 60 minutes.
    - q: Do my scanned receipts attached to bills come across
      a: |
        {{They don't, and neither do any report designs you've made=>They do, for the last seven years}}. <<I know that's not ideal.>>
    - q: Is there a Mac app for Cloud?
      a: |
        <<I don't have any information on a Mac app.>> <<You may want to ask the Tallybird team directly.>> <<Is there something else about the move I can look up?>>
- language: en
  passages:
    - |
      Zephyr Rides fees. Cancel free within 2 minutes of a driver accepting; afterwards the fee is $5 (Zephyr Go) or $10 (Zephyr Lux). No fee if the driver is more than 5 minutes behind the estimate. Waiting time is $0.40 a minute, starting 3 minutes after arrival. Cleaning fees range from $30 to $150 and require photos from the driver.
    - |
      Lost something? Open Trips, choose the ride and tap Find my item to call the driver through a masked number. A $18 return fee goes entirely to the driver. Unclaimed items are taken to the city hub after 3 days and held for 30. Riders must be 18; teens aged 13–17 can ride through a Family profile.
  replies:
    - q: Driver was 11 min later than the app said so I cancelled. Should I be charged?
      a: |
        <<Sorry you were left standing around.>> {{You shouldn't be=>Yes, $5}}. Cancelling is free once a driver is running over {{five=>two}} minutes late.{{=> I've removed the charge from your account.}}
    - q: left my glasses in the car
      a: |
        <<Oh no! 👓>> Find the journey under **Trips** and hit **{{Find my item=>Report a problem}}** to ring your driver. {{The call goes through a disguised number=>You'll be shown their personal number}}. Getting them brought back costs {{$18=>$30}}, {{all of which the driver keeps=>half of which the driver keeps}}.
    - q: I came down 8 minutes after he arrived, what's the charge
      a: |
        {{$2.00=>$3.20}}, as the first {{three=>two}} minutes are free.
    - q: Can my 15 year old use it
      a: |
        Yes, {{as part of a Family profile=>with an account of their own}}{{=>, between 6 am and 10 pm}}.
    - q: $80 cleaning fee, is that even allowed
      a: |
        <<I understand why you'd question that.>> The amount {{falls within=>is above}} our $30–$150 scale. {{The driver has to=>You have to}} back it up with pictures. <<The policy I have doesn't describe how to appeal, so I'd suggest contacting support.>>
- language: en
  passages:
    - |
      Alder Mutual savings
      | Account | Rate | Access | Minimum |
      |---|---|---|---|
      | Easy Saver | 2.5% variable | Any time | £1 |
      | Notice 60 | 3.4% variable | 60 days' notice | £1,000 |
      | One-Year Bond | 4.0% fixed | None until maturity | £2,000 |
      | Monthly Builder | 6.0% fixed | One withdrawal a year | £25–£200 a month |
    - |
      Monthly Builder is for Alder current account holders only. Bonds accept deposits only in the first 14 days. At maturity, bond funds move to Easy Saver unless you instruct us otherwise. We give 30 days' notice of rate cuts on variable accounts. Notice 60 allows immediate access on loss of 60 days' interest.
  replies:
    - q: I have £5000 I won't need for a year. What would I earn?
      a: |
        The One-Year Bond would pay you {{£200=>£300=>£170}}, and {{the rate can't change=>the rate is variable}}. Just be sure about the timing, as {{the money is locked away for the whole term=>early access costs 60 days' interest}}. <<This isn't personal financial advice.>>
    - q: Can I put it all in the 6% one? I bank elsewhere
      a: |
        <<I can see the appeal!>> <<There are two snags:>>
        - You'd need {{an everyday bank account with us=>to have been a customer for a year}}.
        - It takes no more than {{£200=>£2,000}} each month.
    - q: emergency, need my Notice 60 money today
      a: |
        <<I hope everything's all right.>> {{You can have it straight away=>You'll have to wait 60 days}}. The price of skipping the wait is {{about two months' interest=>30 days' interest}}{{=> plus a £25 admin fee}}.
    - q: top up my bond from 3 months ago?
      a: |
        {{That's no longer possible=>Sure, from £2,000}}; top-ups are accepted for {{the first fortnight=>the first 60 days}}.
    - q: what happens when the bond ends
      a: |
        If we don't hear from you, the balance {{lands in an Easy Saver=>rolls into a new bond}}. Easy Saver pays {{2.5%=>3.4%}} at the moment and lets you dip in whenever you want.
- language: en
  passages:
    - |
      Boxwood Self Storage, Millbrook site. Units: 25 sq ft £16/week; 50 sq ft £27; 100 sq ft £45. A 50 sq ft unit holds a one-bedroom flat; 100 holds a two- or three-bedroom house. First eight weeks half price on stays of three months or more. Gate access 6am–10pm daily; 24-hour access is for business customers only. Bring your own padlock or buy one for £12.
    - |
      Contents must be insured, through us or your own provider. No food, fuel, gas bottles or fireworks. Give 14 days' notice to leave; unused full weeks are refunded. If rent is 10 days overdue we overlock the unit and add £20.
  replies:
    - q: One bed flat, storing for 6 months. Size and starting price?
      a: |
        <<Happy to help you plan!>> Go for the **{{50=>25}} sq ft** room. Because you're staying long enough for the offer, you'd start at {{£13.50=>£8}} a week. It goes up to £27 from week {{nine=>thirteen}}.{{=> We'll also lend you a van on move-in day.}}
    - q: can I get in at midnight, personal stuff
      a: |
        {{No, private customers have to be there between 6am and 10pm=>Yes, 24-hour access is for all customers}}.
    - q: Do I have to buy your insurance and lock
      a: |
        {{Neither has to come from us=>The insurance has to come from us}}. Your belongings {{do need cover of some kind=>don't need cover below £1,000}}. If you don't have a lock, ours are {{£12=>£20}}.
    - q: storing a bbq with its propane tank
      a: |
        Please leave the tank at home, as {{gas cylinders are banned=>gas cylinders need a ventilated unit}}. <<Thanks for asking first!>>
    - q: There's a second lock on my door!
      a: |
        <<That must have been alarming.>> We fit an extra lock when {{payment is ten days late=>insurance has lapsed=>payment is 14 days late}}, and a {{£20=>£12}} charge goes on the account. <<I can't see your balance from here, so please speak to the site team.>>
- language: en
  passages:
    - |
      Lumen Optical online orders. We need a prescription less than two years old (one year if you are over 70). Single-vision lenses are included with frames and ship in 7 days. Varifocals add £90 and ship in 14 days. Thin lenses add £40 and are recommended above ±4.00. We cannot make prescriptions above ±9.00 online; visit a store.
    - |
      Home try-on: four frames for five days, free both ways. Glasses can be returned within 30 days for any reason. Varifocal wearers have 60 days to swap to two single-vision pairs at no charge. Second pair is 30% off when bought in the same order.
  replies:
    - q: I'm 74, eye test was 18 months ago. OK to order?
      a: |
        <<Thank you for asking.>> {{You'll need a newer prescription first=>That prescription is still fine}}. For customers your age, it has to date from the past {{twelve months=>two years}}.{{=> Eye tests are free for you in any of our stores.}}
    - q: £110 frames, varifocal, thin. price and wait?
      a: |
        Your pair would be **{{£240=>£200}}** and would leave us in {{two weeks=>one week}}. If you fancy a spare, add it {{to the same basket=>within 30 days}} for 30% off.
    - q: what if I can't get used to varifocals
      a: |
        <<That's a very reasonable worry.>> <<You have two safety nets:>>

        - Send them back within {{30=>60}} days, {{whatever the reason=>if they're unworn}}.
        - Trade them within 60 days for {{two pairs=>one pair}} of single-vision glasses, {{free=>for £40}}.
    - q: my rx is -10.5
      a: |
        That's {{too strong for a web order, so you'd need to come into a branch=>fine online as long as you choose thin lenses}}.
    - q: how many can I try at home
      a: |
        {{Four=>Five}}.
