- language: en
  passages:
    - |
      Compass Rose travel insurance
      | Benefit | Bronze | Silver | Gold |
      |---|---|---|---|
      | Cancellation | £1,000 | £3,000 | £7,500 |
      | Baggage | £750 | £1,500 | £2,500 |
      | Single item limit | £150 | £300 | £500 |
      | Excess | £125 | £75 | Nil |
      | Missed departure | No | £500 | £1,000 |
    - |
      Baggage delayed over 12 hours on the outward journey: £100 for essentials, no excess, all levels. Nothing is paid for delay on the way home. Medical conditions treated in the last two years must be declared. Deciding not to travel is not covered. Annual policies cover trips of up to 31 days each. Call the assistance line before any hospital admission unless it is an emergency.
  replies:
    - q: Silver policy, my £900 camera was stolen from my luggage. What's the most it is insured for?
      a: |
        <<I'm sorry, that's a rotten thing to happen on holiday.>> Although your luggage as a whole is insured for {{£1,500=>£2,500}}, any one possession is capped at **{{£300=>£500}}**. Your policy also carries an excess of {{£75=>£125}}.{{=> We'll deduct a little for wear and tear as well.}} <<Let me know if you have any questions about claiming.>>
    - q: suitcase took 2 days to reach me after flying home
      a: |
        <<How annoying!>> Unfortunately, late bags are only compensated {{on the way out=>on Gold}}, so {{there's no payment this time=>you'll get half the usual £100}}.
    - q: Had asthma treatment last year, need to mention it?
      a: |
        {{Yes, you do=>No, mild conditions are exempt}}. We need to hear about anything you've been treated for in the past {{24 months=>five years}}.
    - q: Trip costs 4k and lasts 5 weeks. Is annual Silver OK?
      a: |
        {{It falls short in two ways=>It falls short in just one way}}.

        1. **Length:** five weeks is {{four days=>ten days}} longer than a yearly policy allows for one trip.
        2. **Value:** if you had to cancel, Silver would stop at {{£3,000=>£1,000}}.

        {{Only Gold has=>Both Bronze and Gold have}} a cancellation limit high enough for your booking.
    - q: I just don't feel like going any more
      a: |
        <<I understand.>> A change of heart {{isn't something you can claim for=>is covered on Gold}}.
- language: en
  passages:
    - |
      Huddlecall meeting limits. Basic (free): 45 minutes for three or more people, one-to-one calls up to 24 hours, 50 participants, local recording only. Pro ($13 per host): 24 hours, 150 participants, 10 GB cloud recording. Business ($20 per host): 400 participants, transcripts, unlimited cloud recording. Limits follow the plan of the person who scheduled the meeting. Guests never need an account.
    - |
      Deleted cloud recordings stay in Trash for 30 days and do not count toward storage. Echo is usually caused by two devices with audio in the same room. Phone dial-in is included on paid plans; toll-free numbers cost extra.
  replies:
    - q: I pay for Pro but our team call cut off at 45 min!
      a: |
        <<That's embarrassing mid-meeting, and I'm sorry.>> The time limit depends on {{whoever set up the call=>the lowest plan among the attendees}}. A cutoff at that point suggests it was booked from {{a free account=>a Pro account with an expired card}}. If you send the invitation yourself next time, you can talk for {{a full day=>up to eight hours}}. <<Do you know who created this one?>>
    - q: webinar for 220 people, which plan
      a: |
        {{Business=>Pro}}, at {{$20=>$13}} per host. Your attendees {{can join without signing up=>each need a free account}}.
    - q: everyone hears themselves twice
      a: |
        The {{most common=>only possible}} culprit is a pair of devices with their sound on in one room.{{=> Updating your audio drivers can help as well.}} <<Is anyone sitting together?>>
    - q: I tutor one student at a time for 90 min. Need to pay?
      a: |
        **{{No, the free plan has you covered=>Yes, you'll need Pro}}.** The 45-minute cap applies only once {{a third person joins=>you start recording}}. If you want to record lessons, they'll be saved {{on your own computer=>in 10 GB of cloud storage}}. <<Happy teaching! 📚>>
    - q: deleted a cloud recording 2 weeks ago, oops
      a: |
        It should still be in your Trash, with about {{16=>7}} days to spare.
- language: en
  passages:
    - |
      Order #A-90233, placed 4 Dec, Ingrid Solheim
      1. Walnut desk lamp, £68: delivered 7 Dec
      2. Wool throw (moss), £85: shipped 8 Dec with Parcelfox, due 10 Dec
      3. Stoneware mugs ×4, £44: back-ordered, expected in stock 19 Dec
      Paid by card ending 4471. Items are charged when they ship.
    - |
      Tarn & Timber: unshipped items can be cancelled from your order page. Addresses cannot be changed after dispatch. The last dispatch date for Christmas delivery is 18 December. Split shipments carry no extra postage. Discount codes cannot be added after an order is placed.
  replies:
    - q: Only the lamp came. Where's the rest?
      a: |
        <<Hi Ingrid! 👋>> <<Let me pull that up.>>

        Your order is coming in separate parcels, {{at no added cost to you=>with £3 postage for each}}.

        - 🧶 **Throw:** {{on its way, and expected on the 10th=>delivered on the 8th}}
        - ☕ **Mugs:** {{out of stock, with more due around the 19th=>shipped with Parcelfox, due on the 19th}}

        <<Sorry for not making that clearer!>>
    - q: Will the mugs make it for Christmas?
      a: |
        {{It doesn't look like it=>Yes, just in time}}. We expect them {{one day after=>one day before}} our final send-out for Christmas. If you'd rather not wait, you can {{drop them from the order yourself on the order page=>swap them for the blue set, which is in stock}}. <<I'm sorry to disappoint.>>
    - q: how much have I been charged so far
      a: |
        {{£153=>£197=>£68}}, on your card ending in {{4471=>9023}}.
    - q: send the throw to my office instead
      a: |
        {{I'm sorry, it has already left us, so the destination is fixed=>Done, I've redirected it to your office}}.
    - q: forgot my 10% code
      a: |
        <<Ah, that's so easily done.>> Codes {{can't be applied once you've checked out=>can still be applied to unshipped items}}.{{=> Yours will still be valid on your next order.}}
- language: en
  passages:
    - |
      Gridline Networks power cut guidance. First check your trip switches and whether neighbours have power. Keep fridge and freezer doors shut: a fridge stays cold about 4 hours, a full freezer about 48. Stay at least 10 metres from fallen lines. We give at least five days' notice of planned work.
    - |
      Payments: in normal weather, homes off for 12 hours or more receive £90, plus £40 for each further full 12 hours. In severe storms the first payment is due only after 48 hours. Claim within three months. We do not pay for spoiled food. Customers on the Priority Register are paid automatically and get a call during outages. The register is free and open to people of pension age, those who rely on medical equipment, and homes with children under five.
  replies:
    - q: Power was off 38 hours, calm weather. What can I get, and what about my fridge contents?
      a: |
        <<That's a very long time in the dark, and we apologise.>>

        You're due **{{£170=>£210=>£130}}**. That's £90 for the first twelve hours and {{two=>three}} additional payments of £40. Unless you're on our Priority Register, you'll need to apply within {{three months=>30 days}}.

        Food that went off {{isn't something we reimburse=>is reimbursed up to £40}}.{{=> Your home insurance will normally cover it.}}
    - q: my dad uses an oxygen machine, I worry about outages
      a: |
        <<Of course you do, and thank you for thinking ahead.>> He {{qualifies for=>would need a doctor's letter for}} our Priority Register, which {{costs nothing=>costs £5 a year}}. If the power fails, we'll {{phone him=>deliver a generator}}, and any compensation will reach him without a claim.
    - q: cable down in the lane
      a: |
        **Keep well back, no closer than {{10=>5}} metres.** <<Please take care.>>
    - q: 30 hours off in the big storm, severe one
      a: |
        Sorry, {{that's below the two-day threshold used for severe weather=>that earns only the first £90}}.
    - q: lights just went out, what do I do
      a: |
        <<Let's start with the basics.>>
        1. See whether {{a switch has tripped=>your meter has credit}}.
        2. Find out if next door is affected too.
        3. Avoid opening the fridge, which should hold its chill for roughly {{four=>48}} hours.{{=>
        4. Unplug sensitive electronics.}}
- language: en
  passages:
    - |
      Hearsay audiobooks. One-Credit plan £8 a month; Two-Credit plan £14. One credit buys any title. Books bought with credits are yours to keep after cancelling. The Open Shelf catalogue is available only while you are a member. Credits expire 12 months after issue, and immediately on cancellation. You can hold a maximum of six.
    - |
      Pause once a year for up to three months: no charges, no new credits, existing credits usable, no Open Shelf. Exchanges: titles bought with a credit can be swapped within 60 days, up to three times a year. Cash purchases cannot be exchanged. Some titles are unavailable in certain countries for rights reasons.
  replies:
    - q: Want to cancel, have 4 credits left. Anything I should know?
      a: |
        <<Thanks for listening with us!>> **{{Spend those four credits first=>Your four credits stay valid for 12 months}}.** {{They vanish the moment you leave=>They're converted to cash when you leave}}.

        <<After you cancel:>>
        - Anything you got with a credit {{remains yours=>stays for 60 days}}.
        - Open Shelf titles {{stop being available=>you've downloaded remain playable}}.

        If you simply need a breather, how about pausing for up to {{three=>six}} months with nothing to pay?
    - q: can't stand the narrator. used a credit last week
      a: |
        <<A voice can make or break a book!>> You can trade it for another, since you're {{well within the 60 days=>less than a quarter of the way in}}. Just note that swaps are limited to {{three=>six}} a year.
    - q: per book cost on the bigger plan
      a: |
        {{£7=>£8=>£14}}.
    - q: why can't I find a book my friend in Canada has
      a: |
        It could be down to {{licensing, which differs from country to country=>your plan, as some titles need two credits}}. <<I can't check that particular title from here.>>
    - q: can I use credits while paused
      a: |
        {{Yes, the ones you already have=>No, they're frozen until you return}}. You won't receive more during the break.
- language: en
  passages:
    - |
      Axle & Oak Auto Service. Interim service $119: oil, filter, 25-point check, about 90 minutes. Full service $229: adds air and cabin filters and brake inspection, about 3 hours. Diagnostics $85, waived if you have the repair done with us. We always call for approval before any work beyond the estimate. Parts and labor are guaranteed for 24 months or 24,000 miles, whichever comes first. Customer-supplied parts carry no guarantee.
    - |
      Free shuttle within 5 miles. Loaner cars for jobs over four hours, drivers 25+. Night drop box by the side door. Tires bought from us get free rotation and puncture repair for life. We service hybrids but not fully electric vehicles.
  replies:
    - q: You replaced my alternator 14 months ago, I've driven 27,000 miles since and it failed.
      a: |
        <<I'm sorry to hear it's giving you trouble again.>> Our guarantee ends at {{the earlier=>the later}} of two years or 24,000 miles. You're {{3,000 miles past that=>still covered for ten months}}. If you'd like us to look at it, the {{$85=>$119}} testing charge is dropped when {{we carry out the fix=>you're a returning customer}}.
    - q: loaner during a full service? I'm 40, office is 3 miles away
      a: |
        {{That job is too short for a loaner=>Yes, a loaner is included}}, as it takes around {{three hours=>five hours}}. Your office is {{close enough=>too far}} for our complimentary shuttle. <<Would that work for you?>>
    - q: I'm nervous about surprise bills
      a: |
        <<Totally understandable.>> We {{never go past the quote without phoning for your OK=>only call if the extra work tops $100}}.{{=> We'll also text you photos of any worn parts.}}
    - q: EV?
      a: |
        {{Only if it's a hybrid=>Yes, both hybrid and fully electric}}.
    - q: nail in a tire I bought from you
      a: |
        We'll patch it {{at no charge=>for $25}}. 🔧 If you arrive after hours, there's a drop box next to the {{side=>front}} entrance.
- language: en
  passages:
    - |
      Kindred dating app: safety and billing. Blocking someone removes the match for both of you and they are not notified. Reports are anonymous and reviewed within 24 hours. Pause hides your profile from new people but you can keep chatting with existing matches. Deleting your account is permanent after 28 days and does not cancel a subscription billed by an app store.
    - |
      Kindred Spark: $24 for one month, $54 for three, $84 for six, paid up front. Includes seeing who liked you, unlimited likes and one Boost a week. Free members get 12 likes a day. Messaging matches is always free. Photo verification is free and gives a green tick. Date of birth can be changed only by support, with ID.
  replies:
    - q: someone's being creepy. will he know if I report him
      a: |
        <<I'm really sorry you're dealing with that.>> {{Your name is kept out of it=>He'll see your first name only}}, and our team will look at it within {{a day=>an hour}}. You can block him too, which {{makes the match disappear on both sides=>hides the match on your side only}}. {{He won't get an alert=>He'll get a brief notification}} about the block.{{=> He'll also be banned if others have complained.}} <<Your comfort matters to us.>>
    - q: Met someone! Want to hide but not lose my chats
      a: |
        <<Aww, that's lovely news! 🥰>> **{{Pause=>Delete account}}** is what you want. Newcomers won't see you, and {{your current conversations carry on=>your subscription is frozen too}}.
    - q: monthly price on each spark option
      a: |
        | Term | Works out at |
        |---|---|
        | 1 month | $24 |
        | 3 months | {{$18=>$21}} a month |
        | 6 months | {{$14=>$12}} a month |

        The whole amount is {{taken at the start=>spread across the term}}.
    - q: do i have to pay to message
      a: |
        {{Never, once you've matched=>Only after 12 messages a day}}.
    - q: my age is wrong
      a: |
        That's one thing {{our support staff have to fix for you=>you can edit once in Settings}}. They'll ask for {{identification=>a verification selfie}}.
- language: en
  passages:
    - |
      Suds & Press laundry pickup. Wash and fold $2.20 per lb, minimum $33. Dry cleaning: shirt $5, trousers $9, two-piece suit $20, coat $24. Standard turnaround 48 hours; next-day adds $10 and is not available for leather or duvets. Pickup and delivery are free.
    - |
      Wash and fold is washed cold, separated into lights and darks, and tumble dried on medium; we do not read individual care labels for this service. Orders are never mixed. Fragrance-free detergent on request at no charge. We attempt stains but cannot promise removal. Lost or damaged dry-cleaned items are compensated up to ten times the cleaning price if reported within five days.
  replies:
    - q: I've only got 10 lbs of washing
      a: |
        By weight that would be {{$22=>$20}}, but our smallest charge is {{$33=>$25}}. You could add another {{five=>ten}} pounds without paying any more. Collection and drop-off {{are included=>add $10}}. <<Time to strip the beds! 🧺>>
    - q: can I toss my cashmere sweater in the wash and fold bag
      a: |
        <<I'm glad you asked first.>> Everything in that bag {{goes through the dryer=>is air dried}}, and our staff {{don't check the tags=>pull out delicates by checking the tags}}. <<The price list doesn't show a dry cleaning rate for sweaters, so please ask the team about that.>>
    - q: you ruined my suit, got it back yesterday
      a: |
        <<Dear customer,>>

        <<We are extremely sorry to hear this.>> You have raised it {{in good time=>too late}}, as we allow five days. For a dry-cleaned two-piece suit, we can pay as much as {{$200=>$240=>its full replacement value}}.{{=> A manager will telephone you today.}}

        <<With apologies,>>
        <<Suds & Press>>
    - q: 3 shirts and a wool coat by tomorrow
      a: |
        That's {{$49=>$39}} with the rush fee.
    - q: sensitive skin, and is my stuff washed with strangers'?
      a: |
        Just ask and we'll use {{unscented soap for free=>unscented soap for $2}}. Your clothes {{always get washed apart from other people's=>share a machine only on small orders}}.
- language: en
  passages:
    - |
      Acorn Junior prepaid card, for ages 6–17. £3 a month per child. Parents load money from their own debit card; credit cards are not accepted. Relatives can send money by Gift Link. Default limits: £50 a day spending, £30 a day at cash machines; parents may lower or raise these to a maximum of £200 and £100. The card cannot go overdrawn.
    - |
      Gambling, off-licences and pay-at-pump fuel are always blocked. Online payments are off until a parent turns them on. No fees abroad on purchases; overseas cash withdrawals cost £1.50. First replacement card free, then £5. At 18 the account converts to Acorn Adult.
  replies:
    - q: My son's card was declined on a website but he has £40 on it
      a: |
        <<Sorry about that, I bet he wasn't impressed!>> A likely reason is that internet shopping {{starts out disabled=>is blocked for under-13s}}. {{You can enable it as his parent=>He can enable it himself}}. Bear in mind that some places, such as {{betting sites=>app stores}}, are barred no matter what. <<Let me know if it still doesn't work.>>
    - q: school trip to France, any fees?
      a: |
        <<Bon voyage to your little traveller! 🇫🇷>>

        - **Paying in shops:** {{free=>£1.50 each time}}
        - **Taking out cash:** {{£1.50=>£3}}

        Unless you've changed it, they can withdraw {{£30=>£50}} daily. You can lift that as high as {{£100=>£200}}.
    - q: can she get into debt with it
      a: |
        {{No, it's impossible to spend more than what's loaded=>Only up to a £5 buffer}}.
    - q: yearly cost for 3 kids
      a: |
        {{£108=>£36=>£90}}{{=>, with the first month free}}.
    - q: Grandad wants to send birthday money, and she's lost the card for the second time (replaced once already)
      a: |
        He can use {{a Gift Link=>his credit card in the parent app}}. As for the card, this replacement will be {{£5=>free}}{{=> and should arrive within a week}}.
- language: en
  passages:
    - |
      SkyReach satellite internet. Hardware $420. Home: $95 a month, fixed address, typical 80–180 Mbps. Wander: $130 a month, use anywhere on the continent, can be paused month to month, lower priority at busy times. Home cannot be paused; if you cancel, your area may be full when you return. Return hardware within 30 days for a full refund.
    - |
      The dish needs a clear view of the northern sky; use the app's obstruction scan before drilling. It melts snow automatically and operates from −30°C to 50°C. Heavy rain may cause short dropouts. Average draw is 60 W. Use in a moving vehicle is prohibited. The supplied cable is 15 m; do not cut or splice it. A 45 m cable is $70.
  replies:
    - q: Summer cabin, 4 months a year. Which plan?
      a: |
        **{{Wander suits you best=>Home suits you best}}**, because {{it's the one you can put on hold=>it has priority at busy times}}.

        Four months of it costs {{$520=>$380}}, while keeping Home running all year would be {{$1,140=>$1,560}}. You could cancel Home each autumn, but {{there might be no room for you=>there's a reconnection fee}} when you come back. With either plan, the equipment is {{$420=>$130}}.

        <<Enjoy the cabin! 🌲>>
    - q: do I need to go up and brush snow off
      a: |
        {{No, it clears itself by melting it=>Yes, after heavy falls}}. It keeps working down to {{30=>50}} below zero Celsius.
    - q: lots of trees here, worried it won't work
      a: |
        <<Sensible to check first!>> Run the scan in our app {{before making any holes=>after mounting the dish}}, looking for open sky to the {{north=>south}}. If the best spot is far from the house, there's a {{45=>70}}-metre lead for sale. And if it still doesn't work out, you have {{30=>45}} days to send the kit back for {{all your money=>store credit}}.
    - q: can the kids stream while I drive the RV
      a: |
        {{No, it mustn't be used on the move=>Yes, on the Wander plan}}.
    - q: what's the ping like
      a: |
        <<I don't see any latency figures in my sources.>>{{=> Most customers get around 40 ms.}} The information I do have puts Home speeds {{typically=>at a guaranteed level}} between 80 and 180 Mbps.
