- language: en
  passages:
    - |
      # Quillbase plans
      | Plan | Per seat, monthly | Storage | Version history | SSO |
      |---|---|---|---|---|
      | Sketch | $6 | 20 GB | 7 days | No |
      | Studio | $14 | 250 GB | 90 days | No |
      | Foundry | $29 | 2 TB | Unlimited | Yes |
      Annual billing takes 15% off. Foundry has a minimum of ten seats. Guests with view-only access do not occupy a seat.
    - |
      Upgrades apply immediately and are prorated. Downgrades take effect at the next renewal. If a workspace exceeds its storage quota after a downgrade, it becomes read-only until files are removed. Nothing is deleted. Only the workspace Owner can change the plan; Admins can view invoices.
  replies:
    - q: We're a team of 4 and need single sign-on. What's the cheapest way?
      a: |
        <<Thanks for considering Quillbase!>> Single sign-on comes only with **{{Foundry=>Studio}}**. That tier can't be bought for fewer than {{ten=>five}} people, so even a team of four would pay {{$290=>$116=>$140}} a month.

        💡 **Tip:** {{Paying for a year up front trims the bill by 15%=>Startups under two years old can have the minimum waived=>Monthly billing takes 15% off}}.

        <<Would you like a side-by-side comparison?>>
    - q: If I go from Studio down to Sketch with 60GB stored will you wipe my stuff?
      a: |
        {{No, your files are safe=>Yes, the oldest files are deleted}}. The switch happens {{when your subscription next renews=>immediately and is prorated}}. You'd be {{40 GB=>20 GB}} over the allowance, so {{you won't be able to edit anything=>you won't be able to open anything}} until you clear some space.{{=> We'll email you a reminder a week beforehand.}}
    - q: I'm an admin, why is the change plan button greyed out
      a: |
        <<I can see how that would be confusing.>> Switching tiers is {{reserved for the workspace's Owner=>open to Owners and Admins alike}}. Your role does let you {{look at the bills=>update the payment card}}, though. <<Is there anything else I can help with?>>
    - q: do clients who just look at docs cost anything
      a: |
        {{Nope, people you invite just to read don't count as paid users=>Yes, guests with view-only access each occupy a seat}}{{=>, up to a limit of 25 per workspace}}.
    - q: Compare the two cheaper plans
      a: |
        <<Here's how they stack up:>>

        | | Sketch | Studio |
        |---|---|---|
        | Cost per user | $6/mo | {{$14=>$29}}/mo |
        | Space | {{20 GB=>250 GB}} | 250 GB |
        | Roll back edits | One week | {{About three months=>Unlimited}} |

        {{Neither one supports=>Only Studio supports}} single sign-on.
- language: en
  passages:
    - |
      Roaming with Tessel Mobile (effective 1 March 2026; replaces all earlier roaming terms)
      Zone 1 (France, Spain, Italy, Portugal): £2 per day, use your UK allowance, fair-use cap 15GB per month.
      Zone 2 (USA, Canada, Australia): £6 per day, 2GB per day.
      Zone 3 (everywhere else): pay as you go, £1.80 per minute, £4 per MB.
      The daily charge is triggered only on days when you make a call, send a text or use data. Receiving texts is free everywhere. Customers on Tessel Max pay no daily charge in Zone 1.
    - |
      [Archived 2024] Roam for free in all Zone 1 countries on every pay-monthly plan! Fair-use cap 25GB.
    - |
      A default spending cap of £45 applies to roaming data. To lift it, text UNCAP to 4410. We send a warning at 80% of the cap.
  replies:
    - q: Going to Spain for 9 days on the basic plan. It was free last time, still the case?
      a: |
        <<Have a wonderful trip! ☀️>> {{Unfortunately the free deal has ended for your plan=>Good news, you still roam for free in Zone 1}}. If you use your phone every day, the holiday will add {{£18=>£54}} to your bill. You can get through up to {{15GB=>25GB}} a month while you're there.{{=> A seven-day pass is also available for £10.}}
    - q: will I get charged in Canada if my bank texts me a code
      a: |
        {{No=>Yes}}.
    - q: I have Max. What do I pay in New York?
      a: |
        In New York you'll pay {{£6 for each day you use the phone=>no daily charge}}, which gets you {{2GB a day=>15GB a month}}. The Max perk applies to {{France, Spain, Italy and Portugal=>the USA, Canada and Australia}}.
    - q: My data stopped in Thailand!! help
      a: |
        <<Oh no, I'm sorry, that's stressful when you're far from home.>>

        <<**What to check**>>
        - Data abroad is limited to {{£45=>£80}} of spending by default.
        - You can remove that limit by {{sending UNCAP to 4410=>sending ROAM to 4410=>calling 4410}}.{{=>
        - Restart your handset afterwards so the change registers.}}

        ⚠️ Be careful, because every megabyte there costs {{£4=>£1.80}}.
    - q: Does wifi calling work abroad?
      a: |
        <<I couldn't find anything about Wi-Fi calling in the roaming terms.>> <<Our support team would be the best people to ask.>> What I can tell you is that the daily fee {{isn't charged on days with no calls, outgoing texts or data use=>starts as soon as your phone connects to a foreign network}}.
- language: en
  passages:
    - |
      Harrowgate Bank — Disputing a debit card transaction
      You must raise a dispute within 120 days of the transaction date. For goods not received, contact the merchant first and allow them 14 days to respond. For transactions you do not recognise, there is no need to contact the merchant: freeze the card in the app (Cards > Freeze) and call us. Pending transactions cannot be disputed until they have posted.
    - |
      We may apply a temporary credit within 5 working days. The merchant then has 45 days to challenge. If the challenge succeeds, we reverse the credit after giving you 10 days' notice. There is no fee for raising a dispute. Cash machine disputes are handled by a separate team and are resolved in 7 working days.
  replies:
    - q: Ordered a sofa 2 months ago, never came, shop has ignored my emails for three weeks. Can I dispute?
      a: |
        <<I'm really sorry, that's a long time to be left waiting.>> {{Yes, you're in a position to open a dispute now=>No, it's too early to open a dispute}}. You're {{well inside the 120-day limit=>just outside the 45-day limit}}, and the shop has had more than the {{two weeks=>ten days}} we ask you to give it.

        <<### After you file>>
        1. You {{might=>will}} see the money back provisionally within five working days.
        2. {{The seller gets=>You get}} 45 days to contest the claim.
        3. Should the seller win, we take the money back{{, with ten days' warning=> without notice=> and add a £15 fee}}.
    - q: there's a charge I never made
      a: |
        <<Let's get this sorted right away.>> First, {{lock your card under Cards > Freeze in the app=>contact the merchant and allow them 14 days}}. Then {{give us a ring=>fill in the online fraud form}}.{{=> A replacement card will reach you in three days.}}
    - q: It still says pending, can I start anyway?
      a: |
        {{Not yet, sorry: the payment has to clear first=>Yes, pending transactions can be disputed before they have posted}}.
    - q: ATM didn't give me my money. How long to fix and what does it cost?
      a: |
        <<Dear Customer,>>

        <<Thank you for bringing this to our attention.>> Problems with ATMs go to {{their own team=>the machine's operator}}, and you should have an outcome in {{seven=>five}} working days. Opening a case {{costs you nothing=>costs nothing provided you kept the receipt}}.

        <<Kind regards,>>
        <<Harrowgate Customer Care>>
    - q: Is the temporary credit mine to keep?
      a: |
        {{Not necessarily=>Yes, always}}. It can be withdrawn if {{the retailer successfully contests your claim=>you close your account within 45 days}}.
- language: en
  passages:
    - |
      Aerolune baggage allowance
      | Fare | Under-seat bag | Cabin bag (8 kg) | Checked bag (23 kg) |
      |---|---|---|---|
      | Feather | Included | €22 | €38 |
      | Classic | Included | Included | €30 |
      | Plume | Included | Included | 2 included |
      Prices are per flight when bought online. At the airport add €20 to any price above. Overweight checked bags cost €11 per extra kilo. No single bag may exceed 32 kg. Allowances cannot be pooled between passengers.
    - |
      Travelling with infants: one pushchair and one car seat per infant are carried free on all fares. Spare lithium batteries and power banks must travel in the cabin and are forbidden in the hold.
  replies:
    - q: Feather fare, return trip, one suitcase in the hold each way. Total?
      a: |
        Booked on the website, that's **{{€76=>€60=>€38}}** for the round trip. Leave it until the airport and it climbs to {{€116=>€96}}, so {{adding it beforehand saves you money=>you should add it at least 48 hours before departure}}. <<Safe travels! ✈️>>
    - q: my case is 27kg and my wife's is 18, that averages out right?
      a: |
        <<I wish I had better news.>> {{Each traveller's limit stands alone=>Allowances can be pooled between passengers}}. Yours is {{four=>five}} kilos too heavy, which means a {{€44=>€55=>€11}} charge. Moving those kilos into her case {{would put both within the limit=>would push hers over the limit}}.
    - q: Flying with a baby, what can I bring?
      a: |
        <<Congratulations on the little one!>> <<These go at no charge:>>
        - {{A stroller=>Two strollers}}
        - {{A car seat=>A travel cot}}{{=>
        - A changing bag up to 5 kg}}

        That holds {{whichever ticket you bought=>on Classic and Plume only}}.
    - q: power bank in checked luggage ok?
      a: |
        {{No, keep it with you on board=>Yes, it must travel in the hold}}{{=>, and make sure it's under 100 Wh}}.
    - q: Can I pay extra for a 35 kg trunk?
      a: |
        **{{32 kg is a hard limit=>Any weight is fine for €11 a kilo}}**

        I'm afraid the trunk would need to lose at least {{3 kg=>12 kg}} before we could take it.{{=> Aerolune Cargo can ship heavier items for you.}}

        <<Source: Aerolune baggage allowance>>
- language: en
  passages:
    - |
      The Marlowe Quay Hotel: guest information. Check-in from 3 pm, check-out by 11 am. Late check-out until 2 pm is £35, subject to availability, and complimentary for Amber members. Breakfast is served in the Lantern Room 6:30–10 on weekdays and 7:30–11 at weekends, £19 per adult; under-12s eat free with a paying adult. The pool is adults-only after 7 pm. Valet parking is £28 a night; there is no self-parking.
    - |
      Rate conditions. Flexible: free cancellation until 6 pm on the day before arrival, after which the first night is charged. Saver: prepaid in full, non-refundable, one date change allowed for £25 if requested at least 7 days before arrival. Reservations made through a travel agency must be amended with that agency.
  replies:
    - q: Two adults and our 8 year old, what will breakfast cost on Sunday and when is it?
      a: |
        <<We'd love to have you!>> The three of you will pay {{£38=>£57}} in total, as {{there's no charge for your child=>children pay half price}}. On Sundays you can come down any time from {{7:30 to 11=>6:30 to 10}}. You'll find it in the Lantern Room{{=> on the top floor}}.
    - q: I booked Saver, arriving in 3 days, and I've got flu. Options?
      a: |
        <<I'm so sorry you're unwell.>> Your rate {{doesn't allow money back=>is refundable apart from the first night}}. Moving the stay {{needs a week's notice, so that window has closed=>is still possible for £25}}.{{=> With a doctor's note we can issue a credit voucher instead.}} <<It may still be worth speaking to the front desk.>> <<Feel better soon!>>
    - q: I'm Amber, can I keep the room till 2?
      a: |
        {{If the hotel has availability, yes=>Yes, that's guaranteed}}, and {{it won't cost you a penny=>it will be £35}}.
    - q: can i park the car myself, 3 nights
      a: |
        {{Our staff park all cars, so I'm afraid not=>Of course, self-parking is available}}. Three nights with the valet comes to {{£84=>£105}}{{=>, including electric charging}}.
    - q: Booked via an agent, please move my stay to Friday.
      a: |
        <<Thanks for getting in touch.>> {{You'll need to ask your agent to make that change=>I've moved your reservation to Friday}}. <<Apologies for the extra step!>>
- language: en
  passages:
    - |
      Fenwick & Loom returns FAQ
      Q: How long do I have? A: 30 days from delivery for full-price items, 14 days for sale items. Gifts bought between 1 November and 24 December can be returned until 31 January.
      Q: What can't be returned? A: Pierced jewellery, swimwear without its hygiene strip, and monogrammed items, unless faulty.
      Q: What does it cost? A: Returns to a shop are free. Postal returns cost £3.50, deducted from your refund. Exchanges by post are free.
      Q: When do I get my money? A: Within 10 days of us receiving the parcel, to the original payment method. Gift recipients get store credit. The original delivery charge is refunded only if the whole order is returned.
  replies:
    - q: Got a jumper in the sale, delivered 20 days ago. Too late?
      a: |
        {{Sadly yes=>Not at all}}. Reduced items have to come back within {{a fortnight=>30 days}} of arriving. The exception is {{a present bought from 1 November to Christmas Eve=>anything bought by a loyalty member}}, which has until the end of {{January=>February}}.
    - q: Posting back a £60 dress and keeping the shoes. What do I get?
      a: |
        <<Here's the breakdown:>>

        | Item | Amount |
        |---|---|
        | Dress | £60.00 |
        | Return postage | {{−£3.50=>−£4.95}} |
        | Original shipping | {{Not refunded=>Refunded in full}} |
        | **You receive** | **{{£56.50=>£63.50}}** |

        Did you know you can skip the postage fee by {{taking it into one of our stores=>using a parcel locker}}?
    - q: The bathrobe with my initials arrived with a torn seam
      a: |
        <<Oh dear, that's not the standard we aim for!>> Personalised pieces normally can't go back, {{but defective ones like yours can=>and that applies even if faulty}}.{{=> Just send us a photo of the damage first.}}
    - q: My aunt gave me a scarf, can I get cash for it
      a: |
        As it was a present, you'd get {{credit to spend with us=>a refund to your own card}}{{=>, valid for twelve months}}.
    - q: swap size by mail, fee?
      a: |
        {{None=>£3.50}}.
- language: en
  passages:
    - |
      {"tracking":"PX48820117","service":"Standard","status":"held_at_depot","depot":"Eastmoor","attempts":[{"date":"2026-05-11","result":"no answer"},{"date":"2026-05-12","result":"no answer"}],"hold_until":"2026-05-22","signature_required":true,"sender":"Okapi Audio","customs_due":0}
    - |
      Parcelix makes two delivery attempts. After that the parcel waits at the depot and is returned to the sender once the hold date passes. Collect with photo ID and the tracking number; someone else may collect if they bring their own ID and yours. A third attempt can be booked for £4. Parcels that need a signature cannot be left in a safe place or redirected to a locker. Depots open Monday to Friday 8–7 and Saturday 8–12.
  replies:
    - q: where is my parcel PX48820117
      a: |
        <<Let me take a look for you.>> Your package from {{Okapi Audio=>Eastmoor Audio}} is {{waiting at our Eastmoor depot=>on its way back to the sender}}. The driver called on {{11 and 12 May=>12 and 22 May}}, but {{nobody came to the door=>couldn't find the address}}. We'll keep it until {{22 May=>12 May}}.{{=> I've extended the hold by a week to be safe.}}
    - q: Can you just leave it in the shed
      a: |
        Sorry, {{this one has to be signed for, so the shed isn't an option=>we can only do that once customs charges are paid}}. We can try your door once more {{for £4=>free of charge}}. <<Would you like to know more about that?>>
    - q: Could my son pick it up Saturday afternoon?
      a: |
        He's welcome to fetch it, but on Saturdays the depot {{shuts at noon=>shuts at 7}}.

        <<**He should bring:**>>
        - His own ID
        - {{Your ID as well=>A signed letter from you}}
        - {{The tracking number=>The missed-delivery card}}
    - q: what if I do nothing
      a: |
        After 22 May it {{goes back to Okapi Audio=>is redirected to a locker}}{{=>, and you'll be refunded automatically}}.
    - q: Any import fees, and how heavy is it?
      a: |
        There's {{nothing=>£4}} to pay in customs. <<The tracking record doesn't show a weight, unfortunately.>>
- language: en
  passages:
    - |
      Brightwell Energy electricity tariffs
      Steady 12: 26p/kWh, standing charge 50p/day, fixed for 12 months, exit fee £60.
      Drift: 28p/kWh, standing charge 45p/day, variable, reviewed quarterly, no exit fee.
      Owl: 11p/kWh from midnight to 5 am, 33p/kWh at other times, standing charge 50p/day, smart meter required, no exit fee.
    - |
      Exit fees are waived in the final 49 days of a fixed term, or if you move home and take Brightwell with you. At the end of a fixed term you roll onto Drift unless you choose otherwise. Credit balances above £75 can be withdrawn on request, provided we have had a meter reading in the last 28 days.
  replies:
    - q: My fix ends in a month. Penalty if I leave today?
      a: |
        {{You can walk away without paying anything=>You'd pay a £60 exit fee}}. The charge is dropped for the last {{seven weeks=>28 days}} of the contract. If you stay and take no action, we'll put you on {{our variable tariff, Drift=>another Steady 12}}.
    - q: I charge my car overnight, which tariff?
      a: |
        <<Great question! 🔌>>

        ## {{Owl has the lowest overnight price=>Drift has the lowest overnight price}}
        - **Night rate:** 11p a unit, for {{the five hours after midnight=>the seven hours after midnight}}
        - **Rest of the day:** 33p, {{dearer=>cheaper}} than either of the other tariffs
        - **You'll need:** {{a smart meter=>a smart meter and an approved wall charger}}

        Keep in mind that {{you can leave it without penalty=>its prices are fixed for 12 months}}.
    - q: Estimate 200 kWh over 30 days on Steady 12
      a: |
        <<Let's work it out step by step.>>
        1. Usage: 200 × {{26p = £52=>28p = £56}}
        2. Daily charge: 30 × {{50p = £15=>45p = £13.50}}

        You're looking at about **{{£67=>£77}}**{{=> before VAT}}.
    - q: I'm £210 in credit and last sent a reading in the spring, six months ago. Can I have it back
      a: |
        Your balance is {{high enough=>too low}} to request a payout. We need {{a fresh meter reading=>a recent bank statement}} first, because it can't be more than {{four weeks=>49 days}} old.{{=> The money then takes about five working days to arrive.}}
    - q: how often can Drift prices change
      a: |
        They're looked at {{every three months=>every 12 months}}.
- language: en
  passages:
    - |
      IRONLEAF FITNESS membership terms, s.4–6
      4. Off-Peak (£24/month) admits you weekdays 9am–4pm at your home club. Core (£36) admits you at all hours at your home club. Roam (£49) admits you to all clubs and includes one guest per visit and towel service.
      5. You may freeze for one to three months per year at £6 a month. Freezes for pregnancy or injury are free with a medical note and may last up to nine months.
      6. Cancellation requires 30 days' notice through the member portal. Reception cannot accept cancellations. In the first six months you may cancel only if you are made redundant or move more than 15 miles from any club.
  replies:
    - q: broke my ankle, dont want to pay while I'm out
      a: |
        <<Ouch, I'm sorry to hear that!>> <<Wishing you a quick recovery. 💪>> You can put your membership on hold {{at no cost=>for £6 a month}} for as long as {{nine=>three}} months. All we need is {{a medical note=>30 days' notice}}.{{=> We can also backdate it to the day of your injury.}}
    - q: I told the guy at the front desk I was quitting and you still billed me
      a: |
        <<I completely understand your frustration.>> Unfortunately, {{telling the desk doesn't end a membership=>reception can accept cancellations only in writing}}. It has to be done {{in the member portal=>by email to your club manager}}, with {{30=>15}} days' notice.{{=> I've refunded the latest payment as a goodwill gesture.}}
    - q: Can I come Saturday morning on off peak?
      a: |
        {{No, that plan is Monday to Friday only=>Yes, between 9am and 4pm}}. For {{£12=>£25}} more a month, Core lets you into {{your own gym=>all clubs}} whenever you like.
    - q: Joined 2 months ago and was just made redundant.
      a: |
        <<That's really tough news, and I'm sorry.>> Redundancy is {{one of two reasons=>the only reason}} we accept for leaving within the first half-year, so {{you're allowed to cancel=>you can cancel with no notice}}. <<Take care of yourself.>>
    - q: What's extra with Roam
      a: |
        <<On top of Core, you get:>>
        * {{Entry to every location=>Entry to five locations}}
        * {{A friend=>Two friends}} along each time you train
        * {{Towels=>A private locker}}
- language: en
  passages:
    - |
      ...drivers must have held a licence for at least 12 months. The minimum age at Kestrel Car Hire is 21, or 25 for Prestige vehicles. Drivers aged 21–24 pay a surcharge of €15 per day, capped at 10 days. A deposit is blocked on a credit card in the main driver's name: €400 for Compact, €1,200 for Prestige. Debit and prepaid cards are not accep
    - |
      Cover: Basic (included) has an excess of €1,000. Shield (€12/day) cuts the excess to €250. Shield Total (€21/day) removes the excess and adds tyres and glass. Lost keys and wrong fuel are never covered.
    - |
      Return the tank full, or we charge for the missing fuel plus a €30 service fee. A grace period of 45 minutes applies to returns, after which an extra day is billed.
  replies:
    - q: I'm 23 and want a car for two weeks. Extra costs?
      a: |
        At your age there's a young-driver fee of €15 daily, {{but it stops after day ten=>for every day of the rental}}. For your fortnight that makes **{{€150=>€210}}**. Please note that {{you're too young for the Prestige range=>you're too young for anything above Compact}}. <<Happy to help with anything else!>>
    - q: Can I use my dad's credit card for the deposit if I'm the one driving?
      a: |
        {{No, the card has to be your own=>Yes, as long as he's present at pick-up}}. For a Compact we'd put a hold of {{€400=>€1,200}} on the card{{=>, released within 14 days of return}}.
    - q: Does the top insurance cover everything?
      a: |
        {{Not quite=>Yes, absolutely everything}}.

        <<**Shield Total at a glance**>>
        - ✅ {{Zero=>€250}} excess
        - ✅ {{Windscreen and tyre damage=>Roof and underbody damage}}
        - ❌ Misplacing the keys
        - ❌ {{Filling up with the wrong fuel=>Driving on gravel roads}}

        It's priced at {{€21=>€12}} a day.
    - q: running half an hour late to drop off
      a: |
        <<No need to panic!>> {{Thirty minutes is within the leeway we allow=>Thirty minutes late means an extra day is billed}}. Do top up the tank on the way, or you'll owe {{€30 on top of the fuel itself=>a flat €30 including the fuel}}.
    - q: Can I take it across the border?
      a: |
        <<The documents I have don't mention cross-border travel, so I can't say for sure.>>{{=> Most EU countries are permitted for a small fee.}} <<Please check with the rental desk before you set off.>>
