- language: en
  passages:
    - |
      [domains/expiry.md] When a domain registered with Mossgate expires, the website and email stop the same day. Days 1–28: renew at the normal price ($16 for most endings). Days 29–58: redemption, normal price plus $85. From day 59 the name is released to the public. Auto-renew is attempted 14 days before expiry and once more 3 days before.
    - |
      [domains/transfer.md] To transfer away, turn off Registrar Lock and request the authorisation code, which is emailed to the registrant contact, not to the account login. Domains cannot be transferred within 60 days of registration or of a change of registrant. Transfers complete in up to 7 days. We charge no exit fee.
    - |
      [hosting/refunds.md] Hosting is refundable for 45 days. Domain registrations and SSL certificates are never refundable.
  replies:
    - q: My site went down, apparently the domain lapsed 5 weeks ago. Is it gone?
      a: |
        <<I'm sorry, I know how much a site outage hurts.>> **{{You can still get the name back.=>The name has already been released.}}**

        At five weeks it's in the {{redemption=>normal renewal}} stage, so for most endings you'd pay {{$101=>$85=>$16}} in all. Please don't leave it too long: {{anyone can register it=>we auction it to our partners}} once day {{59=>90}} arrives. (Source: expiry.md)

        <<Would you like help with anything else?>>
    - q: never got my auth code
      a: |
        The code goes to {{whoever is listed as the registrant=>the address you log in with}}, so that's the inbox to check.{{=> It can take up to 24 hours to show up.}} Be aware that changing the registrant {{blocks a move for about two months=>has no effect on transfers}}.
    - q: Bought hosting and a domain 3 weeks ago, changed my mind about the whole project.
      a: |
        <<No problem, plans change!>>

        | Purchase | Money back? |
        |---|---|
        | Hosting | {{Yes, you're inside the 45 days=>No, the 14 days have passed}} |
        | Domain | {{No=>Yes, less a $16 fee}} |

        You also {{can't take the domain to another provider just yet=>can take the domain to another provider right away}}.
    - q: how many times do you try my card
      a: |
        {{Twice=>Three times}}: two weeks ahead of the expiry date, and again with {{three days=>one day}} to go.
    - q: Do you charge for leaving?
      a: |
        We're sorry to lose you, {{but moving out is free on our side=>and there is a $16 exit fee}}. It should be wrapped up within {{a week=>48 hours}}.
- language: en
  passages:
    - |
      Hearthguard boiler plans
      Ember £12/mo: boiler and controls, £60 per call-out, no annual service.
      Flame £19/mo: boiler, controls and radiators, no call-out charge, annual service.
      Blaze £27/mo: as Flame plus plumbing, drains and home electrics.
      Boilers over 15 years old cannot join. If a boiler under 7 years old cannot be repaired we replace it; for older boilers we give £300 toward a new one. Sludge damage is excluded.
    - |
      Response targets: no heating or hot water, 24 hours from October to March, 48 hours otherwise. Households with someone over 75 or under 2 are seen the same day if they call before noon. If you smell gas, leave the property and call the national gas emergency line, not us.
  replies:
    - q: No heating, it's January, 9am, and I've got a 6 month old baby
      a: |
        <<I'm so sorry, that's worrying with a baby in the house.>> Phone us {{before midday=>before 5pm}} and an engineer will come {{today=>within two hours}}. You get that priority because {{your child is under two=>it's between October and March}}.{{=> We can drop off portable heaters in the meantime.}}
    - q: Engineer says my 10 year old boiler is beyond repair. Do I get a new one?
      a: |
        <<Hello,>>

        <<Thank you for your message, and I regret the trouble this has caused.>>

        A full replacement is provided only for boilers younger than {{seven=>five}} years. In your case we would {{contribute £300 to the cost of another=>fit a reconditioned model at no charge=>contribute £600 to the cost of another}}.

        <<Best wishes,>>
        <<Priya>>
        <<Hearthguard Support>>
    - q: I can smell gas
      a: |
        **{{Get out of the house now=>Open the boiler cover and check the valve}}.** Then ring {{the national gas emergency number=>our Hearthguard call-out line}}. <<Please stay safe.>>
    - q: Ember vs Flame if I need two callouts a year?
      a: |
        <<Let's compare a full year:>>
        - **Ember:** £144 in premiums plus {{£120=>£60}} for visits
        - **Flame:** {{£228=>£324}}, with visits included

        Flame comes out {{£36 cheaper=>£36 dearer}}. It also throws in {{a yearly check-up=>drains and home electrics}}.
    - q: blocked sink covered on flame?
      a: |
        {{No, you'd need Blaze for that=>Yes, with no call-out charge}}.
- language: en
  passages:
    - |
      Slicewise pay-later options. Pay in 4: 25% at checkout, then every two weeks; no interest; soft credit check; orders $40–$1,000. Monthly: 6 to 24 months at 19.9% APR; hard credit check; orders from $300. You may move one Pay in 4 due date per order by up to 7 days. Late fee $7, charged after a 3-day grace period. Paying early is free.
    - |
      Returns: send the item back to the store, then tap Report a return to pause payments for 21 days. Partial refunds are taken off your last instalments first. We cannot issue a refund until the store confirms it.
  replies:
    - q: Buying a $260 bike. What are my options?
      a: |
        <<Nice, enjoy the ride! 🚲>> At that price, {{Pay in 4 is the only one open to you=>you can choose Pay in 4 or Monthly}}. You'd put down {{$65=>$52}} today and the same again {{every fortnight=>every month}} until it's cleared. There's {{no interest=>19.9% APR}}, and the credit check is {{a soft=>a hard}} one.
    - q: payday is 5 days after my instalment is due :(
      a: |
        <<That happens to lots of us, no judgement here.>> On Pay in 4 you can push a payment back by as much as {{a week=>two weeks}}, which {{would get you past payday=>costs a $7 fee}}. You can do this {{once for each purchase=>once for each instalment}}.
    - q: returned the shoes but you're still charging me
      a: |
        <<Sorry about the hassle!>> Choose **Report a return**, and we'll stop collecting for {{three weeks=>30 days}}. We need {{the retailer's confirmation=>your postage receipt}} before any money can come back to you.{{=> Most stores respond within a few days.}}
    - q: $200 order, paid the first 50, got a $50 refund for one item. What changes?
      a: |
        The refund wipes out your {{final=>next}} payment. That leaves {{two=>three}} more of $50.
    - q: penalty for paying it off now?
      a: |
        {{None at all! 🎉=>Just $7! 🎉}}
- language: en
  passages:
    - |
      Switching to Finch Mobile: keep your number by getting a porting code from your old network and entering it at My Finch > Number. Codes last 30 days. Submit before 5 pm on a working day and the number moves the next working day. Do not cancel your old contract yourself; the port closes it, and cancelling first may lose you the number. Voicemails do not transfer. Service may drop for up to two hours.
    - |
      eSIM: the QR code can be scanned once only and needs Wi-Fi. If you delete the eSIM or change phone, request a new code in the app (free twice a year, then £3). Your phone must be unlocked. Smartwatch eSIMs are not supported yet.
  replies:
    - q: Should I cancel with my old provider before I bring my number?
      a: |
        **{{No, please don't=>Yes, do that first}}!** {{The transfer shuts the old account for you=>The old account stays open until you close it}}. Ending it early {{could=>will always}} cost you your number.

        <<Here's what to do instead:>>
        1. Ask {{your current network=>Finch support}} for a porting code.
        2. Type it in under **My Finch > Number** within {{30=>14}} days.
        3. Listen to any voicemails you care about, since {{they won't come with you=>they take two hours to transfer}}.
    - q: entering code Friday at 3pm, no holidays coming up. when does it switch
      a: |
        {{On Monday=>On Saturday=>On Tuesday}}. You {{might be=>will be}} without signal for a couple of hours at most.
    - q: New phone and the QR from my email says invalid
      a: |
        <<Congrats on the new phone!>> Each QR code {{works just one time=>expires after 30 days}}. Grab a fresh one {{from the app=>from a Finch store}}; the first {{two=>three}} each year are on us. Make sure you're {{connected to Wi-Fi=>off Wi-Fi}} when you scan it.
    - q: watch?
      a: |
        Sorry, we {{don't offer eSIMs for watches at the moment=>charge £3 extra for watch eSIMs}}.{{=> Support is planned for next spring.}}
    - q: What's the coverage like in the Highlands?
      a: |
        <<I'm afraid I have no coverage details to go on.>> <<I'd rather not guess and steer you wrong.>> <<Do you have any questions about switching or eSIMs?>>
- language: en
  passages:
    - |
      Nestaway guest cancellation policies (chosen by the host)
      Relaxed: full refund until 24 hours before check-in.
      Firm: full refund until 14 days before; 50% of the nightly rate until 7 days before; nothing after.
      Cleaning fees are always refunded if you do not check in. The Nestaway service fee is refunded only with a full refund.
    - |
      If the host cancels you receive everything back plus a 10% rebooking coupon. If the home is materially different from the listing, report it with photos within 72 hours of check-in. Never pay a host outside Nestaway: such payments are not protected.
    - |
      Booking HX-2291: Juniper Cottage, host Marguerite, policy Firm. 4 nights × $150, cleaning $70, service fee $66.
  replies:
    - q: If I cancel Juniper Cottage 10 days out what do I get back?
      a: |
        <<I'm sorry your plans have changed.>> Marguerite uses the {{Firm=>Relaxed}} policy, so you'd receive **{{$370=>$436=>$300}}**.

        - Accommodation: {{$300, which is half=>$600, which is all}} of what the nights cost
        - Cleaning: {{the whole $70=>half of the $70}}
        - Our fee: {{not returned=>returned in full}}

        <<Take your time deciding.>>
    - q: Host says I can get a discount if I wire her directly
      a: |
        <<Thanks for flagging this.>> {{Please keep all payments on Nestaway=>That's fine as long as you keep the receipt}}. Money sent any other way {{has none of our protection=>is protected for 72 hours}}.{{=> I've reported the host to our trust team.}}
    - q: what if SHE cancels on me
      a: |
        You'd get the entire {{$736=>$670}} back. On top of that comes a voucher for {{10%=>20%}} toward another stay{{=>, valid for a year}}.
    - q: Arrived last night, there's no kitchen though the listing showed one
      a: |
        <<That's not okay, and I'm sorry you walked into it.>> Take {{some pictures=>a video}} and send us a report within {{three days of your arrival=>three days of check-out}}. <<The information I have doesn't say what remedy follows.>>
    - q: how much did I pay for the nights alone
      a: |
        {{$600=>$736}}.
- language: en
  passages:
    - |
      Tern Roadside. Local (£39 a year): help at the roadside more than a quarter mile from home, tow up to 10 miles. National (£79): adds recovery to any UK address for the car and up to seven people. Complete (£119): adds help at home and a hire car for 3 days. Cover starts 24 hours after purchase. Joining while already broken down costs an extra £95 and gives Local cover only for that incident.
    - |
      Vehicle cover applies to one named car, whoever drives. Personal cover (+£20) applies to you in any car, as driver or passenger. Five call-outs a year; repeat call-outs for the same unrepaired fault are chargeable. Parts are not included.
  replies:
    - q: Car won't start on my driveway. I have National.
      a: |
        <<What a rotten start to the day.>> Unfortunately, breakdowns at your own address are {{only included with Complete=>included only after 24 hours}}. Your plan kicks in once you're over {{a quarter of a mile=>10 miles}} away.
    - q: Not a member, stuck on the road now, cheapest way to get help?
      a: |
        <<I hope you're somewhere safe.>> You can sign up on the spot for {{£134=>£95=>£39}}, which is the Local plan plus the emergency surcharge. If we have to tow you today, it'll be {{ten miles at most=>to any UK address}}.{{=> A patrol normally arrives within 45 minutes.}}
    - q: My husband sometimes takes my car. Is he covered on vehicle cover?
      a: |
        {{He is, since the policy follows the car=>He isn't, unless you add him for £20}}.
    - q: If you fit a new battery do I pay
      a: |
        {{Yes, the battery itself is at your expense=>No, parts are included}}. <<Anything else I can clear up?>>
    - q: summarise top plan
      a: |
        # Complete: {{£119=>£79}} a year
        - Assistance on the road {{and at your house=>and across Europe}}
        - Transport to anywhere in the UK for your vehicle and as many as {{seven=>five}} people
        - A replacement car for {{three days=>a week}}
        - {{Five=>Unlimited}} call-outs annually{{=>
        - Overnight hotel if you're stranded}}
- language: en
  passages:
    - |
      Parlo language app, help centre
      Streaks: complete one lesson before midnight in your device's time zone. A Streak Shield covers one missed day; free users hold one, Parlo Gold users hold three. Support can restore a streak only if it was lost in an outage.
      Trial: Gold has a 7-day trial and then bills €72 a year. Cancel at least 24 hours before the trial ends. Deleting the app does not cancel. Web purchases are refundable within 14 days of the charge; monthly plans (€10) are not refundable.
      Family: €108 a year for up to six people, who need not live together. Progress is kept separately.
  replies:
    - q: I deleted the app during the trial and just got charged 72 euros 3 days ago!! Signed up on your website.
      a: |
        <<Nobody likes a surprise charge, so I get why you're upset.>> Removing the app {{leaves the subscription running=>cancels only monthly plans}}. The good news is that {{you qualify for a refund=>I've already issued your refund}}, because you bought on the web and {{fewer than 14 days have gone by=>haven't taken any lessons}}.
    - q: lost my 400 day streak because I was sick. pleeease restore
      a: |
        <<400 days is amazing, and I'm gutted for you. 💔>> We can bring a streak back {{only when our service being down caused the break=>once a year as a courtesy}}. For the future, Gold lets you keep {{three=>five}} Shields, each good for {{a single day off=>a whole weekend}}.
    - q: Me and my sister in another city both want Gold for a year.
      a: |
        Family is the {{cheaper=>pricier}} route: €108, compared with {{€144=>€120}} for two annual plans. Living apart {{is no obstacle=>means you each need to verify an address}}. You'll {{each have your own progress=>share one progress record}}, and there's room for {{four=>six}} more people.
    - q: yearly saving vs monthly?
      a: |
        {{€48=>€36}}.
    - q: I'm travelling, which midnight counts
      a: |
        Whichever {{your phone or tablet is set to=>applied when you created the account}}. <<Happy travels!>>
- language: en
  passages:
    - |
      Holloway Home large-item delivery
      Doorstep £15: ground-floor entrance only. Room of choice £39: up to the third floor without a lift, any floor with one. White glove £89: room of choice, assembly and packaging removal. Orders over £1,200 get Room of choice free. We text a three-hour window the evening before. We do not remove doors or windows.
    - |
      Made-to-order sofas take 8–10 weeks and may be cancelled within 48 hours of ordering; after that a 30% charge applies. If an item does not fit through your door, the same 30% charge applies. Report transit damage within 7 days. Fabric swatches are free, up to eight.
  replies:
    - q: 5th floor, there's a lift, sofa is £1,450. Delivery cost?
      a: |
        {{Nothing, if you just want it carried into the room=>It's £39 to have it carried into the room}}. Your floor {{isn't an issue thanks to the lift=>carries a small surcharge}}. Having it put together means choosing {{White glove=>Doorstep}}, which is listed at £89.
    - q: ordered a custom £900 sofa last week, want to cancel
      a: |
        <<Thanks for letting us know.>> The penalty-free period was {{two days=>five days}}, so cancelling now would cost you {{£270=>£300}}.{{=> That's because the fabric has already been cut.}} <<Do you still want to go ahead?>>
    - q: What if it doesn't go through the door? Can the crew take the door off?
      a: |
        {{The crew won't take doors off=>The crew can do that on White glove}}. If it won't go in, you'd be charged {{30%=>only the delivery fee}}. <<It's a fair thing to worry about!>>
    - q: what time will they come
      a: |
        You'll get {{a text=>a phone call}} {{the night before=>on the morning}} narrowing it down to {{three hours=>one hour}}.
    - q: Unwrapped it 2 days after delivery and the leg is cracked
      a: |
        <<Oh, how disappointing after all that waiting.>> You're {{still in time=>too late}} to report it, as we allow {{a week=>48 hours}} for damage in transit.{{=> A technician will visit to replace the leg.}}
- language: en
  passages:
    - |
      Voltway public charging prices
      | | Pay as you go | Voltway Club (£8/month) |
      |---|---|---|
      | Standard, 7 kW | 48p/kWh | 40p/kWh |
      | Rapid, 50 kW | 70p/kWh | 54p/kWh |
      | Ultra, 150 kW | 80p/kWh | 62p/kWh |
      Contactless payments place a £40 hold, released within 5 days. Idle fee on Rapid and Ultra: 30p a minute starting 10 minutes after charging ends.
    - |
      Cable stuck? End the session in the app, unlock your car twice, then push the plug in before pulling. Do not press the red emergency stop, as it takes the unit out of service. Standard chargers need your own cable.
  replies:
    - q: charged £12 worth but my bank shows £40
      a: |
        <<I can see why that looks wrong!>> The £40 is {{a temporary reservation made when you tap your card=>our minimum charge for contactless payments}}. It should drop off within {{five days=>24 hours}}.
    - q: I use 100 kWh a month on rapids, is club worth it
      a: |
        {{Yes, it pays for itself=>No, you'd lose money}}. Without it you'd spend £70, and with it {{£62=>£54}} including the subscription. You break even at {{50=>80}} kWh a month.
    - q: cant get the plug out!!!
      a: |
        <<Okay, let's get you moving.>>

        1. Stop the charge {{from the app=>with the red emergency button}}.
        2. Hit unlock on your car {{two=>three}} times.
        3. Press the connector {{inward=>downward}}, then pull.

        ⚠️ {{Leave the red button alone=>Hold the red button if that fails}}, because it {{knocks the charger offline=>resets the lock}}.
    - q: Came back 40 min after the Ultra finished. Damage?
      a: |
        That'll be {{£9=>£12}} in idle fees.
    - q: do I need to bring a lead
      a: |
        For the {{7 kW=>150 kW}} posts, yes{{=>, and it must be a Type 2}}.
- language: en
  passages:
    - |
      Chat transcript, 8 Feb
      Customer (Odile): My Sonaro Buds left side is silent. Bought 14 months ago from your site.
      Agent (Kwame): Sorry to hear that. Please put both buds in the case and hold the rear button for 15 seconds until it flashes amber.
      Odile: Did that, no change.
      Kwame: Then it's a hardware fault. I've opened case 5521 and emailed a prepaid label. Send both buds and the case, but keep the cable and ear tips. We ship the replacement once the courier scans your parcel.
    - |
      Sonaro warranty: 24 months when bought direct, 12 months from other retailers. Replacement units inherit the remaining warranty. A lost single bud can be bought for €45, a case for €55.
  replies:
    - q: Remind me what I have to send back?
      a: |
        <<Of course, Odile!>>

        <<**Put in the parcel:**>>
        - {{The left and right earbuds=>Only the silent left earbud}}
        - The charging case{{=>
        - A copy of your receipt}}

        <<**Hang on to:**>>
        - The cable and {{the tips=>the case}}

        Postage is {{already paid for=>refunded afterwards}} with the label Kwame emailed.
    - q: how long is the warranty on the new pair
      a: |
        About {{ten months=>24 months=>12 months}}, because {{it carries on from your original purchase=>it restarts on delivery}}.
    - q: do I wait until you've inspected them?
      a: |
        {{No, the new set goes out as soon as the carrier logs your package=>Yes, we ship the replacement once our workshop has tested them}}. Your reference is {{5521=>5512}} if you need to chase it.
    - q: Summarize my last contact
      a: |
        On 8 February you told {{Kwame=>Odile}} that your {{left=>right}} earbud had no sound. A reset {{didn't help=>helped briefly}}. He concluded that {{the hardware was at fault=>the firmware was out of date}} and set up an exchange.
    - q: my friend lost one of hers, does warranty help
      a: |
        She can buy a single one for {{€45=>€55}}. <<I hope she's back to listening soon! 🎧>>
