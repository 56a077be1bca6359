- language: en
  passages:
    - |
      Cirrus Air disruption commitments. When the cause is within our control (crew, maintenance, IT): delay of 3+ hours, $15 meal voucher; overnight delay away from your home city, hotel and transfers; delay of 6+ hours, $150 travel credit. When the cause is weather or air traffic control: free rebooking on the next Cirrus flight only. For any cancellation you may choose a refund rather than rebooking.
    - |
      If we cannot provide a hotel, book your own and we reimburse up to $180 a night with an itemised receipt submitted within 30 days. Alcohol, and prepaid costs at your destination, are not reimbursed. Travel credits expire after one year and may be used for anyone.
  replies:
    - q: Stuck overnight because of a snowstorm. Will you pay for my hotel?
      a: |
        <<I'm very sorry, being stranded is exhausting.>> {{We don't cover rooms when weather is to blame=>We'll reimburse up to $180 for your room}}. What we can do is put you on {{our next departure=>the next flight with any airline}} at no charge. If your flight was cancelled outright, you're free to {{take your money back instead=>take a $150 credit as well}}.
    - q: 7 hour delay, mechanical problem. What do I get
      a: |
        A mechanical issue counts as {{our responsibility=>outside our control}}, so you're entitled to:

        - 🍽️ **{{$15=>$25}}** to spend on food
        - 🎟️ **{{$150=>$180}}** {{toward a future trip=>in cash}}{{=>
        - 🛋️ Lounge access while you wait}}

        The credit is good for twelve months, and {{you can spend it on someone else's ticket=>only you can use it}}.
    - q: Crew shortage, you had no rooms, I paid $230 for a hotel away from home. Also missed a prepaid tour.
      a: |
        <<Dear traveller,>>

        <<We apologise for the disruption to your journey.>> We can repay {{$180 of=>all of}} your hotel bill, leaving {{$50=>nothing}} for you to bear. The documents we need are simple: {{a receipt showing each charge=>a receipt and your boarding pass}}, sent within {{30=>60}} days. Regrettably, the tour {{is not something we compensate=>can only be repaid as travel credit}}.

        <<Sincerely,>>
        <<Cirrus Air Guest Relations>>
    - q: 2 hr delay, voucher?
      a: |
        {{No, meal vouchers start at three hours=>Yes, a $15 one}}.
    - q: What about my missed connection on another airline?
      a: |
        <<I've gone through both passages, and neither deals with connections on other carriers.>>{{=> Separate tickets are generally at your own risk.}} <<An agent at the airport may be able to advise you.>>
- language: en
  passages:
    - |
      Inkling print subscription
      Occasional: 30 pages, $2.49/month. Regular: 100 pages, $5.99. Busy: 300 pages, $11.99. Extra pages are $1 per set of 10. Unused pages roll over, up to twice your monthly allowance. A page is any side with ink on it; a full-colour photo counts the same as one line of text. Paper is not included.
    - |
      Your printer orders cartridges itself and must connect to the internet at least once every 30 days or it stops printing with them. Subscription cartridges stop working at the end of your final billing cycle, even if full. Shop-bought cartridges work at any time, but pages printed with them still count while you are subscribed.
  replies:
    - q: I cancelled and now my printer refuses a full cartridge. Is this a bug??
      a: |
        <<I understand how maddening that is.>> {{It's expected behaviour=>It's a known bug}}. Ink supplied through the plan {{is switched off when your last paid month ends=>keeps working until it's empty}}. To get printing again, {{put in a cartridge from a store=>reset the printer to factory settings}}.
    - q: On Regular with no rollover, printed 140 this month
      a: |
        Your bill will be {{$9.99=>$11.99=>$6.99}}. The 40 additional pages are charged as {{four=>two}} blocks at a dollar apiece.
    - q: does double sided count as one
      a: |
        {{Two=>One}}.
    - q: are photos more expensive
      a: |
        {{Not at all=>Yes, a little}}! A glossy holiday snap uses {{one page of your allowance, just like a short note=>three pages of your allowance}}. You do have to {{supply the paper yourself=>use Inkling-branded paper}}. <<Have fun printing! 📸>>
    - q: Taking the printer to a cabin with no wifi for 2 months
      a: |
        <<Sounds peaceful!>> There's a catch, though: after {{about a month=>two weeks}} offline, it {{won't print with our ink=>won't print with any cartridge}}. Retail cartridges {{will carry on working=>need the connection too}}.
- language: en
  passages:
    - |
      Pennant Bank current accounts: overdrafts. Arranged overdraft interest is 34.9% EAR. Premier customers have the first £500 interest-free; Standard customers the first £25; Student customers £1,000 in year one and £1,500 after. We send a text when you go overdrawn; pay in by 11 pm that day to avoid interest. We no longer charge for refused payments.
    - |
      Tariff leaflet, January 2022 (withdrawn): Refused payment fee £8. Daily overdraft fee £1.
    - |
      Premier costs £14 a month, waived in any month when you pay in £3,000 or more. Transfers between your own Pennant accounts do not count towards this.
  replies:
    - q: direct debit bounced, is that the £8 fee?
      a: |
        <<You can relax on that front.>> {{That fee has been scrapped, so a bounced payment costs nothing with us=>A refused payment costs £8, taken at month end}}. <<Is there anything else worrying you?>>
    - q: Why was I charged £14? I put in 2,400 salary plus 800 from my Pennant savings
      a: |
        <<Thanks for the details, that helps.>> Money moved from {{another of your accounts with us=>an employer}} is ignored when we check the £3,000 target. That left you {{£600=>£200}} short, so the monthly Premier charge applied.{{=> As it's the first time, I can waive it for you.}}
    - q: second year student, £1,200 overdrawn, interest?
      a: |
        {{None=>Yes, on £200 of it}}. Your free buffer is now {{£1,500=>£1,000}}.
    - q: just got the overdrawn text at lunchtime
      a: |
        **{{You have until 11 tonight=>You have until 11 tomorrow morning}}**

        Top the account up by then and you won't owe any interest. Otherwise, {{34.9% EAR=>a £1 daily fee}} applies to arranged borrowing beyond your interest-free amount.
    - q: list the free amounts
      a: |
        - Standard: {{£25=>£250}}
        - Premier: {{£500=>£3,000}}
        - Student: £1,000 at first, {{rising=>falling}} after a year
- language: en
  passages:
    - |
      Crema Uno espresso machine manual, p. 18. Descale when the orange drop lights, roughly every 200 cups. Remove the water filter. Dissolve one sachet in 1 litre of water. Place a 1.5 litre jug under the spout. Hold both cup buttons for 5 seconds. The cycle lasts 20 minutes. Refill with fresh water and press the steam button to rinse. Never use vinegar: it damages the seals and voids the warranty.
    - |
      p. 21 Troubleshooting. Coffee runs too fast or tastes sour: grind finer. Drips slowly or tastes bitter: grind coarser. Adjust the grinder only while it is running. No steam: clear the wand with the pin stored under the tank. Only the drip tray is dishwasher-safe.
  replies:
    - q: orange light is on, what do I do
      a: |
        That light means {{it's time to remove limescale=>the water tank is empty}}. <<Here's how:>>

        1. **Prepare**
           - {{Take the filter out of=>Fit a new filter in}} the machine.
           - Mix a sachet into {{a litre=>1.5 litres}} of water.
           - Stand a jug beneath the spout.
        2. **Run**
           - Keep {{the two cup buttons=>the steam button}} pressed for five seconds.
           - Wait {{20=>45}} minutes.
        3. **Rinse**
           - Fill up with clean water and push {{the steam button=>the power button}}.

        <<Enjoy your next cup! ☕>>
    - q: can i just use vinegar
      a: |
        {{Please don't=>Yes, if you dilute it}}. It {{harms the seals=>leaves a sour taste}}, and {{you'd lose your guarantee=>your guarantee is unaffected}}.
    - q: Shots are really sharp and acidic and done in 10 secs
      a: |
        Try a {{finer=>coarser}} grind{{=> and tamp a bit harder}}. Move the setting {{with the grinder going=>with the grinder switched off}}. <<Let me know how the next one tastes.>>
    - q: milk thing does nothing
      a: |
        If no steam is coming out, poke the wand clear with the pin, which you'll find {{beneath the water tank=>inside the drip tray}}.{{=> Soaking the tip in hot water overnight also works.}}
    - q: Portafilter in dishwasher?
      a: |
        {{No, nothing but the drip tray can go in=>Yes, everything except the drip tray can go in}}.
- language: en
  passages:
    - |
      Swaplane buyer protection covers items that never arrive, arrive damaged, or are significantly not as described, including fakes. It does not cover poor fit or change of mind. You have 2 days from delivery to press I have an issue; after that the money is released to the seller. The protection fee is 5% plus €0.70, paid by the buyer. Return postage is paid by the buyer unless the item is counterfeit.
    - |
      Sellers pay no commission. Ship within 5 working days or the order cancels automatically. Withdrawals to a bank take up to 4 working days. Sellers who pass 30 sales or €2,000 in a calendar year must complete a tax form.
  replies:
    - q: jeans are as listed but too tight. refund?
      a: |
        <<Ah, that's a shame!>> Sizing problems {{fall outside our protection=>are covered for 2 days}}.{{=> You can relist them for free with one tap.}}
    - q: Bag delivered this morning is clearly a knockoff
      a: |
        <<I'm sorry, that's really upsetting.>> Counterfeits {{are covered=>are covered only above €100}}. Tap **I have an issue** within {{48 hours=>five working days}} of delivery, or {{the seller gets paid=>the order cancels automatically}}. For a fake, {{you won't be the one paying=>you'll have to pay}} to send it back.
    - q: I'm selling a coat for €40. What do I lose in fees?
      a: |
        {{You pay no commission on it=>You lose 5% plus €0.70}}. It's {{the purchaser=>the seller}} who pays for protection, {{€2.70=>€2.00}} in this case. Just remember to post it within {{five=>two}} working days. <<Good luck with the sale! 🧥>>
    - q: 34 sales this year but only made 500 euros, why the tax form
      a: |
        {{Crossing either threshold is enough=>You must cross both thresholds}}, and you've gone over {{30 sales=>€2,000}}.{{=> It doesn't mean you'll owe any tax.}} <<For questions about your own tax position, please ask an adviser.>>
    - q: payout time
      a: |
        {{Four working days at most=>At least four working days}}.
- language: en
  passages:
    - |
      The Daily Meridian subscriptions. Digital: $4 every four weeks for the first year, then $20 every four weeks. Weekend Print + Digital: $32 every four weeks. Seven-Day Print + Digital: $58. The puzzles app is included with print plans and costs $3 extra with Digital. All subscribers can gift ten articles a month; print subscribers also get one bonus login.
    - |
      Missed paper: report by 10 am for same-day redelivery (weekdays only), otherwise you get a credit. Holiday holds of 3 to 60 days need two days' notice; digital access continues during a hold. Cancel online or by chat. We do not refund part periods.
  replies:
    - q: my bill jumped from 4 to 20 dollars with no explanation
      a: |
        <<I'm sorry that caught you off guard.>> The $4 price was {{an introductory rate lasting twelve months=>a six-month student offer}}. You're now on the regular rate, which is billed {{every 28 days=>once a calendar month}}.{{=> I can offer you $8 for another year if you stay.}}
    - q: No paper this Sunday morning, it's 8am. Can you bring one
      a: |
        <<Apologies for the empty doorstep!>> {{We don't make second trips at weekends=>Since it's before 10, we'll redeliver today}}. Report it and you'll {{be credited for the issue=>get a free week}}.
    - q: Away for 3 weeks. Can I pause and still read online?
      a: |
        {{Yes to both=>You can pause, but online reading pauses too}}. Tell us {{a couple of days=>a week}} before you'd like deliveries to stop. <<Have a lovely break!>>
    - q: can my wife have her own sign in, I'm digital only
      a: |
        The extra login is a perk of {{the plans that include the printed paper=>all plans}}. You can still share {{ten stories=>twenty stories}} with her each month.
    - q: do I have to phone to quit
      a: |
        {{No, the website or chat will do=>Yes, cancellations are by phone}}. Note that {{there's no money back for=>we refund}} the unused days.
- language: en
  passages:
    - |
      Spoke city bikes. Single ride: $1 unlock + $0.20/min (classic) or $0.35/min (e-bike). Day pass $14: unlimited 45-minute classic rides. Annual $130: no unlock fees, 45-minute classic rides included, e-bikes $0.15/min. Reduced fare annual: $10 for residents on food assistance. Over 45 minutes, pass holders pay $0.20 per extra minute.
    - |
      A ride ends only when the dock shows a green light. If a station is full, tap Station full on the kiosk for 15 free minutes to reach another. Bikes missing more than 24 hours incur a $900 charge. For a faulty bike, redock within 2 minutes and press the wrench button; you will not be charged.
  replies:
    - q: 20 mins on an ebike without any pass?
      a: |
        {{$8.00=>$7.00=>$5.00}}, including the dollar to unlock it.
    - q: I put the bike back but the timer's still going
      a: |
        <<Yikes, let's stop that clock.>> Your trip is only closed once the dock {{lights up green=>beeps twice}}. It's worth going back to check, since a bike that's unaccounted for beyond {{a day=>two hours}} leads to a {{$900=>$130}} bill.
    - q: does the day pass mean I can keep one bike all day
      a: |
        {{Not without paying more=>Yes, at no extra cost}}. Each trip on a classic bike is included for {{three quarters of an hour=>half an hour}}, and then it's {{20=>35}} cents a minute. The number of trips {{has no cap=>is capped at ten}}, so docking and starting again keeps the cost down.
    - q: no free docks here
      a: |
        Press **Station full** {{at the kiosk=>on the handlebar}}. That buys you {{a quarter of an hour=>30 minutes}} at no cost to find another station.{{=> The app shows which ones nearby have space.}}
    - q: Any discount? I live here and get food assistance
      a: |
        <<I'm glad you asked!>> You can get a whole year for {{$10=>$14}}, which is {{$120=>$100}} less than the standard price.
- language: en
  passages:
    - |
      Greenbasket online grocery: minimum order £35. Slots cost £1.50 to £6; click-and-collect is free. Edit until 11 pm the night before. If an item is out of stock we send a substitute, and you never pay more than the price of what you ordered. Hand unwanted substitutes to the driver for a refund. We never substitute baby formula or free-from products. You can switch substitutes off per item.
    - |
      Alcohol requires ID from anyone who looks under 25, and cannot be left unattended. Fresh food is guaranteed at least three days' life, or it is free. Offers are applied by delivery date, not by order date.
  replies:
    - q: ordered £2 pasta, got a £3.20 one. which do I pay
      a: |
        {{Just the £2=>The £3.20}}. <<Enjoy the upgrade! 🍝>>
    - q: I'm coeliac and scared of getting swapped to normal bread
      a: |
        <<That's a completely valid concern.>> Free-from items {{are never replaced with something else=>are only replaced with another free-from brand}}. For anything else in your trolley, you can {{turn swaps off one product at a time=>leave a note for the picker}}.
    - q: The 2 for 1 was on when I ordered but I paid full price
      a: |
        <<Sorry for the disappointment.>> A promotion has to be running on the day {{your shopping arrives=>you place the order}}.{{=> I've added a £5 voucher to your account to make up for it.}}
    - q: chicken that came today expires tomorrow
      a: |
        That {{falls short of=>meets}} our freshness promise of {{three=>two}} days. {{You shouldn't have to pay for it=>You can have it at half price}}. <<Thanks for telling us.>>
    - q: can driver leave my order with wine on the porch, and can I add eggs the same morning
      a: |
        <<Two answers for you:>>

        1. **Wine:** {{someone has to be there to take it=>it can be left if you've verified your ID online}}.
        2. **Eggs:** {{changes close at 11 the previous evening=>changes close at 11 on the morning of delivery}}.
- language: en
  passages:
    - |
      Vaultic Backup service levels
      Solo: email support, reply within 2 business days, no uptime commitment.
      Team: chat 8am–8pm Eastern on weekdays, 99.9% uptime.
      Enterprise: 24/7 phone, 1-hour response for critical issues, 99.99% uptime, named account manager.
      Service credits: 10% of the monthly fee if uptime is below the commitment; 25% if below 99.0%. Request within 30 days. Credits are not paid in cash. Scheduled maintenance is not downtime.
    - |
      Incident report, 9 July: restores failed in the Frankfurt region from 02:10 to 05:40 UTC following an expired internal certificate. Backups continued normally. No data was lost. Other regions were unaffected. July uptime for Frankfurt was 99.53%.
  replies:
    - q: We're on Team in Frankfurt paying $400/mo. Do we get anything for July?
      a: |
        <<Thank you for your patience during the incident.>> Availability came in at {{99.53%=>99.0%}}, which {{misses=>meets}} the level promised on your plan. You can therefore ask for **{{$40=>$100}}**.

        <<A few things to bear in mind:>>
        - {{You need to request it within 30 days=>It will be applied automatically}}.
        - It comes {{as account credit rather than money=>as a refund to your card}}.
    - q: what happened on 9 july, did we lose anything
      a: |
        For {{three and a half=>five and a half}} hours, Frankfurt customers were unable to {{recover files=>back up files}}. The cause was {{a certificate of ours that had run out=>a failed storage cluster}}. {{All data is intact=>A small amount of data was lost}}.{{=> We've since added monitoring to prevent a repeat.}}
    - q: can I call someone on sunday, Team plan
      a: |
        {{No, phone help is an Enterprise feature=>Yes, from 8am to 8pm Eastern}}. Your chat support runs {{Monday to Friday=>every day}}.
    - q: Solo user, credit for me too?
      a: |
        I'm sorry, but Solo {{comes without an availability guarantee=>earns credits only below 99.0%}}, so there's nothing to claim for July.
    - q: was Singapore hit
      a: |
        {{No=>Briefly, yes}}.
- language: en
  passages:
    - |
      Ashgrove Pharmacy online repeat service. Order 7 days before you run out. Your surgery normally approves in 2 working days; we then dispatch within 1. Standard post is free and takes 2–3 days. Next-day is £4.95. Refrigerated medicines always go next-day at no charge and are not dispatched on Fridays. Controlled medicines need an adult's signature.
    - |
      We cannot take back or refund medicines once they have left the pharmacy, unless we made an error. Our chat assistant cannot give dosing advice; pharmacists are available by phone 9–6, Monday to Saturday. To order for a relative, add them under Family with their consent.
  replies:
    - q: do I pay extra for my insulin, it has to stay in the fridge
      a: |
        {{No, chilled items travel overnight for free=>Yes, next-day delivery is £4.95}}. Just plan around the fact that we don't send them out on {{Fridays=>Mondays}}.{{=> They're packed to stay cold for 48 hours.}}
    - q: I missed a tablet, should I take two?
      a: |
        <<I'm not able to advise on doses, sorry.>> You can ring one of our pharmacists between 9 and 6 on {{any day but Sunday=>any day of the week}}.{{=> In general, it's best not to double up.}} <<If you feel unwell, please seek medical help.>>
    - q: Doctor changed my meds, can I return the unopened box
      a: |
        <<I appreciate you not wanting it to go to waste.>> {{Even sealed packs can't be returned=>Sealed packs can be returned within 7 days}} after they've been sent. The one exception is {{a mistake on our part=>an error by your surgery}}.
    - q: how does timing work
      a: |
        <<Here's the typical journey:>>

        | Stage | Time |
        |---|---|
        | Your doctor's sign-off | {{Usually two working days=>Always the same day}} |
        | We pack and send | Up to {{one working day=>three working days}} |
        | Free post | {{Two to three days=>Next day}} |

        We ask you to order {{a week=>a fortnight}} before your supply ends.
    - q: can I handle mum's prescriptions
      a: |
        Yes, provided {{she agrees=>you hold power of attorney}}. Add her in the **{{Family=>Carers}}** section. <<It's kind of you to help her out.>>
