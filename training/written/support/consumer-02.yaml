- language: en
  passages:
    - |
      Nimbo+ has three plans. Lite ($5.99) shows ads, streams in 720p on one screen and has no downloads. Plus ($11.99) is ad-free, 1080p, two screens, with downloads on two devices. Ultra ($17.99) is ad-free, 4K, four screens, with downloads on six devices. Live sport carries ads on all plans.
    - |
      Downloads expire 30 days after saving or 48 hours after you first press play, whichever is sooner. Error N-204 means too many simultaneous streams. Error N-310 means a VPN or proxy was detected.
    - |
      If you subscribed through an app store, cancel there; we cannot do it for you. After cancelling you keep access until the end of the paid month. Profiles are retained for ten months.
  replies:
    - q: I pay for Ultra and there were commercials in the football. Why??
      a: |
        <<I hear you, that's annoying when you're on the top plan.>> Live games include commercials {{for every subscriber=>only on Lite and Plus}}{{=>, because the leagues require it}}. The rest of what you watch on Ultra {{has no advertising=>has at most one ad per hour}}.
    - q: N-204 on my tv, I have plus
      a: |
        That code appears when {{more people are watching at once than your plan allows=>a VPN or proxy is detected}}. Your limit is {{two=>four}}. Moving to Ultra would {{double=>triple}} it for another {{$6=>$12}}.
    - q: Started a downloaded film Monday night, will it be there on Friday's flight?
      a: |
        {{No, it will have lapsed by then=>Yes, it stays for 30 days}}. Once you begin watching, you have {{two days at most=>a full week}} to finish.
    - q: Cancel my account, I signed up in the app store
      a: |
        <<We're sad to see you go!>> {{Because the app store handles your subscription, you'll have to end it there=>I've cancelled your subscription for you}}.

        <<A couple of things to know:>>
        - You can carry on watching {{for the time you've already paid for=>for another 48 hours}}.
        - Come back within {{ten months=>two years}} and your profiles will still be there.
    - q: cheapest with offline viewing
      a: |
        {{Plus, at $11.99=>Lite, at $5.99}}.
- language: en
  passages:
    - |
      Vasko DW-600 dishwasher: fault codes
      E1 water not entering. Check the tap is open and the inlet hose is not kinked.
      E3 not draining. Switch off at the wall, remove the lower basket, turn the filter anticlockwise and lift out, rinse under warm water, refit until the arrows align.
      E7 leak detected in base. Close the tap and call service. Do not tilt the appliance.
      To reset, hold Start for 4 seconds. To toggle child lock, hold Eco and Delay together for 3 seconds.
    - |
      The warranty covers parts and labour for 2 years. Registering within 90 days of purchase extends cover on parts only to 5 years. Limescale damage and commercial use are excluded. Out-of-warranty labour is a flat £79 per visit.
  replies:
    - q: E3 and water sitting in the bottom
      a: |
        <<No worries, let's tackle it together.>> E3 tells you the machine {{can't empty itself=>has a leak in its base}}.

        1. Cut the power at the socket.
        2. Take out the {{bottom=>top}} rack.
        3. Twist the filter {{counter-clockwise=>clockwise}} and pull it up.
        4. Wash it {{with warm water=>with vinegar and a brush}}.
        5. Put it back so that {{the arrows line up=>it clicks twice}}.{{=>
        6. Run an empty hot cycle to finish.}}

        <<Let me know how it goes!>>
    - q: Youtube says tip it forward to clear E7
      a: |
        **{{Please don't tip it=>Tipping it gently is fine}}.** That code signals {{water leaking into the base=>water not entering}}. Shut off the supply and {{phone for service=>hold Start for 4 seconds}}.
    - q: 3 years old, registered it the week I bought it, pump died at home. What do I pay?
      a: |
        Thanks to your early registration, the pump itself {{should be covered=>is half price}}, unless {{limescale caused the failure=>it has been repaired before}}. The engineer's time {{is no longer included=>is included for five years}}. Expect to pay {{£79=>£90}} for the call-out.
    - q: toddler keeps pressing buttons
      a: |
        <<Little hands get everywhere! 😄>> Press {{Eco and Delay=>Start and Delay}} at the same time for {{three=>four}} seconds to lock the controls.{{=> A padlock symbol will light up.}} {{The same combination unlocks them=>Unplugging the machine unlocks them}}.
    - q: Is it covered in my cafe?
      a: |
        {{No, business use falls outside the guarantee=>Yes, commercial use is covered for 2 years}}.
- language: en
  passages:
    - |
      | Card | Annual fee | Cashback | Foreign transaction fee | Lounge visits |
      |---|---|---|---|---|
      | Corvid Everyday | $0 | 1% on all | 3% | none |
      | Corvid Table | $60 | 4% dining, 1% other | 3% | none |
      | Corvid Horizon | $195 | 3% travel, 1.5% other | none | 4 a year |
    - |
      Cash advances cost 5% or $10, whichever is greater, accrue interest from the day of withdrawal and earn no cashback. The late fee is $30; the first late fee in any 12 months is waived automatically. Cashback can be redeemed from $25 and does not expire while the account is open. It is forfeited on closure.
  replies:
    - q: I spend about $300 a month in restaurants. Is Table worth it over Everyday?
      a: |
        {{On those numbers, yes=>On those numbers, no}}. A year of dining would earn you {{$144=>$108}} with Table, against {{$36=>$54}} with Everyday. After the $60 fee you'd be {{$48 ahead=>$24 behind}}.{{=> New cardholders also have the fee waived in year one.}}
    - q: taking $100 out of an atm, cost?
      a: |
        You'd be charged {{$10=>$5}}. Interest {{starts running straight away=>starts after your statement date}}, and {{there are no rewards on it=>you'll earn 1% back}}.
    - q: I missed my payment, first time ever. So embarrassed.
      a: |
        <<Please don't be hard on yourself.>> Since it's your first slip, the {{$30=>$25}} penalty {{is dropped without you having to ask=>can be dropped if you call us}}.{{=> It won't affect your credit score either.}} <<Anything else on your mind?>>
    - q: Closing my card with $41 in rewards. Anything I should know
      a: |
        ### {{Cash out before you close=>Your rewards will be mailed as a check}}
        Anything unclaimed {{is lost when the account shuts=>stays available for 12 months}}. Your $41 is {{above=>below}} the minimum for redeeming.
    - q: best one for overseas?
      a: |
        **Horizon** is the only card that {{adds nothing to purchases abroad=>has no annual fee}}. It also gets you into a lounge {{four times a year=>as often as you like}}{{=> with a guest}}. The catch is the {{$195=>$60}} yearly cost.
- language: en
  passages:
    - |
      From: Larkline Broadband
      To: Ms Adeyemi
      Subject: Your installation
      Your Fibre 500 installation is booked for Tuesday 14 April, 8am–1pm. Someone aged 18 or over must be home. The job takes about two hours and the engineer may need to drill a small hole. If you rent, get your landlord's permission beforehand. Your router will arrive by post the day before. Rearranging is free until noon two working days before; later changes or missed visits cost £40. Billing (£34 a month for 18 months) starts on activation.
    - |
      Automatic compensation: £30 if our engineer misses an appointment; £6 for each day of delayed activation. Paid as bill credit within 30 days. No claim is needed.
  replies:
    - q: can my 16yo let the engineer in
      a: |
        {{I'm afraid not, as we need an adult in the house=>Yes, anyone aged 16 or over can be home}}. The slot is {{8am to 1pm=>1pm to 6pm}} on 14 April, and the work lasts roughly {{two=>five}} hours.
    - q: Nobody turned up and I was connected 4 days late. What am I owed?
      a: |
        <<Dear Ms Adeyemi,>>

        <<Please accept our sincere apologies for letting you down.>> You are due {{£54=>£64=>£36}} altogether. This is made up of {{£30=>£40}} for the no-show and £24 for the wait. It will be {{credited to your bill=>paid into your bank account}} within 30 days, and {{you do not have to apply=>you just need to submit a claim}}.

        <<Yours sincerely,>>
        <<Larkline Customer Relations>>
    - q: I'm a tenant, anything to do first?
      a: |
        Yes, {{ask the property's owner for the go-ahead=>have your landlord sign our consent form}}. Some drilling {{could be=>will be}} involved.
    - q: Does the engineer bring the router? Am I paying already?
      a: |
        - **Router:** {{it's mailed separately and is due on 13 April=>the engineer brings it on 14 April}}.
        - **Payments:** {{nothing is billed until the line goes live=>billing starts when the router is posted}}.
    - q: total over the contract
      a: |
        {{£612=>£816}}.
- language: en
  passages:
    - |
      Dashbite help: problems with an order. Report missing or wrong items within 24 hours via Orders > Get help. Wrong items need a photo; missing items do not. Refunds go to Dashbite credit instantly or to your card in 3–5 business days, as you prefer. You can cancel free until the restaurant accepts. After acceptance you pay for the food but not delivery. After courier pickup you pay everything.
    - |
      Dashbite Pass is $8.99 a month: no delivery fee on restaurant orders over $15 and grocery orders over $35. Service fees still apply. Students pay $4.49. Couriers keep 100% of tips, which can be edited for up to two hours after delivery.
  replies:
    - q: they forgot my fries 😡
      a: |
        <<Ugh, the fries are the best part!>> <<Sorry about that. 🍟>> Head to **Orders > Get help** within {{a day=>two hours}} and tell us what was left out. {{There's no need for a picture=>You'll need to attach a photo}}. You can pick {{credit right away=>credit with a 10% bonus}} or wait {{up to five business days=>24 hours}} for the money on your card.
    - q: I have Pass, why was I charged delivery on $28 of groceries
      a: |
        Your basket was {{$7 short of=>$13 above}} the $35 mark that grocery orders have to pass. The lower $15 threshold is for {{restaurant meals=>students}}.
    - q: Restaurant's accepted but driver hasn't got it. Cancel?
      a: |
        You can, but {{you'd still be charged for the meal=>you'd pay everything}}. The delivery fee {{would be dropped=>would come back as credit only}}.
    - q: do you guys take a cut of tips
      a: |
        {{No, every cent goes to the person who delivers=>Only a small processing fee}}. You can even change the amount for {{a couple of hours=>24 hours}} after your food arrives.
    - q: Does pass remove all fees
      a: |
        {{It doesn't: you'll still see a service fee=>It does: service fees no longer apply}}. <<Hope that clears things up!>>
- language: en
  passages:
    - |
      Northvale Rail Delay Repay
      | Arrival delay | Single ticket | Return ticket |
      |---|---|---|
      | 15–29 min | 25% | 12.5% |
      | 30–59 min | 50% | 25% |
      | 60–119 min | 100% | 50% |
      | 120+ min | 100% | 100% |
      Claim within 28 days with a picture of your ticket. The cause of delay does not matter, except that engineering works published in advance are excluded.
    - |
      Advance tickets are valid only on the booked train and are not refundable, but may be changed before departure for £10 plus any fare difference. Anytime tickets are refundable less a £5 fee. If your train is cancelled and you choose not to travel, any ticket is refunded in full without a fee.
  replies:
    - q: £84 return, got in 47 mins late because of a signal fault
      a: |
        <<Sorry we held you up.>> You can get {{a quarter=>half}} of the fare back, which is **{{£21=>£42}}**. Send in your claim within {{four weeks=>14 days}}, along with {{a snap of the ticket=>the original ticket and receipt}}.
    - q: train cancelled so I stayed home. advance ticket. money gone?
      a: |
        {{No, you're entitled to all of it back=>Yes, Advance tickets are not refundable}}. {{We don't deduct anything=>We deduct a £5 fee}} when the cancellation is the reason you didn't go.
    - q: 12 minutes late, anything?
      a: |
        {{No, payouts begin at a quarter of an hour=>Yes, 12.5% of the fare}}.
    - q: Can I just hop on an earlier train with my Advance?
      a: |
        {{Not as it stands, because it's tied to one service=>Yes, it's valid on any train that day}}. You could switch it before you leave for {{£10=>£5}}{{, plus the gap in price if the new train costs more=> with nothing else to pay}}.{{=> The quickest way is in the Northvale app.}}
    - q: does bad weather count
      a: |
        According to the Delay Repay policy, weather delays {{do qualify=>are excluded}}. The only cause ruled out is {{track work announced ahead of time=>strike action announced ahead of time}}.

        <<[1] Northvale Rail Delay Repay>>
- language: en
  passages:
    - |
      Keyhollow account recovery. We never store your master password and cannot reset it. If you have forgotten it: (a) use the 24-word recovery phrase at keyhollow.example/recover; (b) on a phone where biometric unlock is still active, open Settings > Security > Change master password; (c) Family and Business members can ask their organiser to start recovery, which has a 72-hour waiting period. If none applies, the only option is to delete the vault and start again. Your subscription carries over.
    - |
      Lost two-factor device: enter one of your eight backup codes. Each works once. Without codes, support can remove two-factor after an identity check, which takes up to five days.
  replies:
    - q: forgot master password, just email me a reset link
      a: |
        <<I know how stressful being locked out is.>> {{A reset isn't something we're able to do, since we don't hold that password=>I've sent a reset link to your email}}.

        <<You may have other ways in:>>
        1. **Recovery phrase:** type your {{24=>12}} words at {{keyhollow.example/recover=>keyhollow.example/reset}}.
        2. **Biometrics:** if your {{phone=>laptop}} still unlocks that way, set a new password in the security settings.
        3. **Your organiser:** on {{Family or Business=>any paid plan}}, they can begin a recovery that takes {{three=>five}} days.
    - q: None of those work. Do I have to pay again?
      a: |
        <<I'm truly sorry.>> You'll have to {{erase the vault and begin afresh=>pass an identity check to restore the vault}}. {{The plan you paid for stays with you=>You'll need a new subscription}}.
    - q: phone with my authenticator got stolen, no backup codes
      a: |
        Our team can {{switch off the second step=>issue eight new backup codes}} once they've confirmed who you are{{=> on a video call}}. Allow as long as {{five days=>72 hours}}.
    - q: can i reuse a backup code
      a: |
        {{No, they're single-use=>Yes, up to eight times}}.
    - q: Is my data stored in the EU?
      a: |
        <<That's a fair thing to ask.>> <<The articles I can see say nothing about where data is hosted.>> The information I have does confirm that your master password {{is never kept by Keyhollow=>is stored only in encrypted form}}.
- language: en
  passages:
    - |
      Oakhaven Sleep 120-night trial. Sleep on the mattress for at least 30 nights; if you are still unhappy, tell us before night 120 and we collect it free and refund you. Collection from islands costs £50. One trial per household per year. Custom sizes and outlet mattresses are excluded. You do not need the box. Pillows and bedding have a 30-day return window and must be unopened.
    - |
      Care: rotate head to foot monthly for the first six months, then twice a year. Never flip. The cover zips off and washes at 40°C; do not tumble dry. Slats should be no more than 7 cm apart. The 10-year guarantee covers dips deeper than 2.5 cm and is not transferable.
  replies:
    - q: Had it 12 nights and my back hates it. Return?
      a: |
        <<I'm sorry you're not sleeping well.>> You'll need to give it {{18=>30}} more nights first{{=>, as the foam takes time to soften}}. If it's still not right, let us know ahead of night {{120=>100}} and you'll get your money back. And don't worry if you threw out the packaging, because {{it isn't required=>we'll send a new box}}.
    - q: how do I look after it
      a: |
        <<## Caring for your mattress>>
        - **Turn it around** {{every month=>every week}} for half a year, and every six months from then on.
        - **{{Keep the same side facing up=>Flip it twice a year}}.**
        - **Launder the cover** at {{40°C=>60°C}}, and {{keep it out of the dryer=>tumble dry on low}}.{{=>
        - **Vacuum the surface** now and then to remove dust.}}
    - q: Bought mine second hand from a friend, it has a 4cm sag
      a: |
        A sag of that size is {{deep enough=>too shallow}} to count under the guarantee. However, the cover {{doesn't pass to a new owner=>passes to you only with the original receipt}}. <<I realise that's disappointing.>>
    - q: slats are 9cm apart ok?
      a: |
        {{That's 2 cm too wide=>That's within the limit}}.
    - q: I live on an island, is pickup free
      a: |
        {{No, there's a £50 charge where you are=>Yes, we collect free everywhere}}. <<Can I help with anything else today?>>
- language: en
  passages:
    - |
      Ticket #77312 | Customer: Ruben Castellanos | Product: Halden Book 14
      3 Sep, Mina (support): Customer reports flickering screen. Unit received at workshop.
      5 Sep, Theo (technician): Display cable loose, replaced under warranty. Also found liquid residue under keyboard; not covered. Keyboard works at present. Optional replacement quoted at $140.
      6 Sep, Mina: Quote emailed. If no answer by 13 Sep, unit ships back without keyboard work. Drive not wiped.
    - |
      Halden repairs are guaranteed for 90 days or the rest of the original warranty, whichever is longer. Return shipping is free and takes two business days. Loan laptops are available to Halden Pro Care customers only.
  replies:
    - q: What's happening with my laptop?
      a: |
        <<Hi Ruben, thanks for checking in!>> The flicker has been dealt with: {{Theo=>Mina}} fitted a new {{screen cable=>display panel}} {{at no cost to you=>for $140}}. The workshop also spotted {{signs of a spill=>a swollen battery}} beneath the keys. We're waiting to hear whether you'd like {{the keyboard swapped=>the drive wiped}}.
    - q: Do I have to pay the 140?
      a: |
        {{No, it's entirely your choice=>Yes, before the unit ships back}}. The keys {{are working fine for now=>are likely to fail within months}}. If we haven't heard from you by {{September 13=>September 6}}, we'll send the machine home with its current keyboard.
    - q: are my files still there
      a: |
        The ticket says your drive {{hasn't been erased=>was backed up and then erased}}.
    - q: can I borrow one meanwhile
      a: |
        Only if you have {{Pro Care=>an active warranty}}. <<I can't tell from this ticket whether you do.>> <<Do you know which plan you're on?>>
    - q: I've 8 months warranty left. How long is the fix guaranteed?
      a: |
        {{For those eight months=>For 90 days}}, since we go by the {{longer=>shorter}} of the two periods.
- language: en
  passages:
    - |
      Wrenpay transfer limits (policy v5, current)
      Unverified: send up to €500 a month, no cash pickup.
      Verified (photo ID): €10,000 a month.
      Verified Plus (photo ID and proof of income): €50,000 a month.
      Fees: bank-funded 0.5%; card-funded 1.8%. Minimum fee €1.
    - |
      Policy v4 (superseded by v5): Unverified customers may send €1,000 a month. Card-funded transfers cost 1.2%.
    - |
      A transfer can be cancelled while it shows Processing. Once it shows Paid out we can ask the receiving bank to return it, for €20, but cannot guarantee success. The exchange rate is locked for 24 hours from confirmation.
  replies:
    - q: Want to send 800 euro, haven't uploaded any ID
      a: |
        Without ID, {{that's more than you can send, as the monthly ceiling is €500=>that's fine, as you may send €1,000 a month}}. The only document we need to raise it to {{€10,000=>€50,000}} is {{a photo ID=>proof of income}}.{{=> Checks usually take just a few minutes.}}
    - q: fee on 2000 by card vs bank
      a: |
        | Paying by | Fee |
        |---|---|
        | Card | {{€36=>€24}} |
        | Bank | {{€10=>€1}} |

        {{Using your bank account=>Using your card}} saves you €26.
    - q: I SENT IT TO THE WRONG PERSON and it says paid out
      a: |
        <<Take a breath, I'm here to help.>> At this stage {{it's too late for a simple cancellation=>it can still be cancelled}}. We can request the money back from {{the other bank=>the recipient directly}} for {{€20=>free}}. {{There's no promise it will work=>You'll have it back within ten days}}. <<Would you like to go ahead?>>
    - q: rate might drop tonight, I confirmed an hour ago
      a: |
        {{You're protected for another 23 hours=>You'll get whichever rate applies at payout}}.
    - q: A blog says cards are 1.2%
      a: |
        That figure {{comes from an older version of our pricing=>applies to Verified Plus customers}}. Today you'd pay {{1.8%=>0.5%}} with a card. <<Sorry for any confusion!>>
