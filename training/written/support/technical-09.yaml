- language: en
  passages:
    - |
      Idempotency (Coinlatch Payments)
      Send an `Idempotency-Key` header with any POST. If we see the same key again within 48 hours we return the stored response and do not repeat the operation. Reusing a key with a different body gives 409. GET and DELETE ignore the header. Retry on 5xx and on timeouts; do not retry other errors.
    - |
      POST /v2/refunds
      `charge_id` (required). `amount` (optional; integer in the currency's smallest unit; defaults to all that remains). `reason` (optional): "duplicate", "fraud" or "requested". A charge may be refunded several times, up to its total, for 120 days. The processing fee is not returned. Refunds cannot be cancelled.
    - |
      Sandbox base URL: https://sandbox.coinlatch.example. Live: https://api.coinlatch.example. Sandbox data is reset each Sunday.
  replies:
    - q: refund $12.50 of charge ch_88 in sandbox
      a: |
        ```http
        POST https://{{sandbox=>api}}.coinlatch.example/v2/{{refunds=>charges/refund}}
        Idempotency-Key: YOUR_UNIQUE_KEY

        {"charge_id": "ch_88", "amount": {{1250=>12.50}} }
        ```

        The amount is given in {{cents=>dollars}}. Double-check it, because {{there's no undoing a refund=>you only have an hour to cancel}}. You {{can=>can't}} refund more of the same charge later.
    - q: request timed out, safe to resend?
      a: |
        Yes, {{so long as you reuse the same key and body within two days=>so long as you generate a new key=>whether or not you sent a key}}. If the first attempt went through, you'll {{just get its result again=>get a 409}}.{{=> Exponential backoff with jitter is recommended.}}
    - q: what's 409 mean here
      a: |
        You sent {{a key you'd used before with different content=>too many requests with one key}}. Trying again {{isn't advised=>after a short wait is advised}} for that kind of error.
    - q: refund a 6 month old charge?
      a: |
        {{That's too late, as the cut-off is about four months=>Yes, you have a full year}}. <<You could ask Coinlatch support about alternatives.>>
    - q: my test charges vanished on monday
      a: |
        The test environment is {{wiped weekly, on Sundays=>wiped every 48 hours}}{{=> at midnight UTC}}.
- language: en
  passages:
    - |
      Nutrition per 100 g
      | Cereal | kcal | Sugar g | Fibre g | Protein g | Salt g |
      |---|---|---|---|---|---|
      | Morning Crunch | 450 | 24 | 5 | 8 | 0.4 |
      | Bran Twists | 340 | 14 | 20 | 12 | 1.0 |
      | Plain Oats | 370 | 1 | 9 | 11 | 0 |
      Suggested serving: 50 g. Morning Crunch is sold in 600 g boxes at £3.60, Bran Twists in 500 g boxes at £2.00 and oats in 1 kg bags at £1.40.
    - |
      Labelling guide: a food is "high sugar" above 22.5 g per 100 g and "low sugar" at 5 g or below. Adults should aim for 30 g of fibre a day. 200 ml of semi-skimmed milk adds 100 kcal. One teaspoon of sugar is 4 g.
  replies:
    - q: a bowl of crunch with milk - calories and sugar?
      a: |
        A 50 g bowl with 200 ml of semi-skimmed has {{325=>550=>225}} kcal. The cereal alone brings {{three=>six}} teaspoons of sugar. It {{does=>doesn't quite}} count as a high-sugar food.{{=> Adding berries is a healthier way to sweeten it.}}
    - q: best for fibre
      a: |
        {{Bran Twists=>Plain Oats}}, with one serving giving you {{a third=>two thirds}} of the daily goal.
    - q: cost per serving
      a: |
        Oats: {{7p=>14p}}
        Bran Twists: {{20p=>25p}}
        Morning Crunch: {{30p=>36p}}
    - q: are bran twists low sugar
      a: |
        {{No, they fall between the low and high bands=>Yes, they qualify as low sugar}}. They're also the {{saltiest=>least salty}} of the three.
    - q: how long does a bag of oats last two people, one serving each a day
      a: |
        {{Ten days=>Twenty days=>A week}}.
- language: en
  passages:
    - |
      Halcyon 27Q monitor: specifications
      Panel 27-inch IPS, 2560 x 1440. Refresh: 165 Hz over DisplayPort 1.4; 144 Hz over HDMI; 60 Hz over USB-C. USB-C supplies up to 65 W to a laptop. Brightness 350 nits. No speakers; 3.5 mm headphone jack. Stand: tilt, swivel and 130 mm height adjustment. VESA 100 x 100. Weight 6.4 kg with stand, 4.1 kg without. In the box: power lead and DisplayPort cable.
    - |
      Halcyon 27U: 27-inch IPS, 3840 x 2160, 60 Hz on all inputs, USB-C 90 W, two 3 W speakers, built-in KVM switch, 400 nits.
    - |
      Pixel policy (both models): we replace a panel with one or more bright pixels, or five or more dark pixels, within three years of purchase.
  replies:
    - q: my 27Q only shows 60hz from my laptop over usb-c
      a: |
        <<Good question.>> That connection {{is limited to 60 Hz on this model=>needs overclocking enabled in the menu}}. For the full 165 Hz you need {{DisplayPort=>HDMI}}. A DisplayPort cable {{came with the monitor=>has to be bought separately}}.
    - q: Q or U for office work with a laptop that wants 85W?
      a: |
        The **{{27U=>27Q}}** is the one that can keep up with your laptop's power needs. The 27Q falls {{20=>10}} W short.

        <<Other points for the 27U:>>
        - {{A sharper picture=>A faster refresh rate}}
        - Sound without extra hardware
        - {{50=>100}} nits more brightness{{=>
        - Factory colour calibration}}
    - q: arm rated for 5kg, ok with 27Q?
      a: |
        {{Yes, the screen is 4.1 kg once the stand is off=>No, it weighs 6.4 kg without the stand}}. The arm needs a {{100=>75}} mm VESA plate.
    - q: 3 dead black pixels after a year
      a: |
        {{Sorry, that's two fewer than the policy requires=>That qualifies for a new panel}}. With {{bright=>dark}} pixels, a single one is enough.
    - q: response time?
      a: |
        <<That isn't listed in the specifications I have.>>{{=> IPS panels like this are typically around 4 ms.}}
- language: en
  passages:
    - |
      Project Larch schedule (working days, Monday to Friday, no holidays)
      | Task | Days | Depends on |
      |---|---|---|
      | Survey | 3 | - |
      | Design | 7 | Survey |
      | Permit | 10 | Design |
      | Order steel | 6 | Design |
      | Build | 15 | Permit and Order steel |
      Work starts on Monday 2 March.
    - |
      Budget £90,000, of which £10,000 is contingency. Committed so far: survey £2,500, design £11,000, steel £26,500. The build crew costs £2,400 a day and has not been committed yet. The contract sets a penalty of £500 for each working day after Friday 24 April. The client has asked for weekly progress reports.
  replies:
    - q: when do we finish
      a: |
        The longest chain adds up to {{35=>41}} working days, or {{seven=>eight}} weeks. That puts completion on **Friday {{17=>10=>24}} April**. You have {{one week=>two weeks}} in hand before penalties begin.
    - q: can steel slip?
      a: |
        By up to {{four=>six}} working days, because {{the permit takes longer and runs alongside it=>the build can start without it}}.
    - q: money left after the build?
      a: |
        You've committed {{£40,000=>£42,000}}, and the crew will add {{£36,000=>£24,000}}. That leaves {{£14,000=>£4,000}} of the total budget, contingency included.
    - q: if the permit takes 18 days what's the penalty
      a: |
        An eight-day slip would make you {{three=>eight}} working days late. The penalty would be {{£1,500=>£4,000}}{{=>, unless the council is at fault}}.
    - q: first day of build
      a: |
        Monday {{30=>23}} March.
- language: en
  passages:
    - |
      Load test report: gateway 3.1 against 3.0
      Both versions ran on the same 8-core host for 20 minutes, three runs each, with 1 KB responses.
      | | 3.0 | 3.1 |
      |---|---|---|
      | Requests per second | 12,000 | 15,000 |
      | p50 latency | 8 ms | 6 ms |
      | p99 latency | 90 ms | 135 ms |
      | Peak memory | 600 MB | 900 MB |
      | Errors | 0 | 0 |
    - |
      Discussion. The throughput gain comes from connection reuse. We suspect, but have not confirmed, that the worse tail is due to garbage collection pauses. TLS was off in all runs, and large responses were not tested. Our objective is p99 under 120 ms. Production containers are limited to 1 GB. Recommendation: hold the rollout until the tail latency is understood.
  replies:
    - q: is 3.1 faster
      a: |
        <<Let me go through the results.>> It handles {{25%=>20%=>50%}} more traffic, thanks to {{reusing connections=>a new JSON parser}}. The typical request is {{2 ms quicker=>twice as quick}}. But the slowest one percent take {{half as long again=>a third less time}}, which {{breaks=>still meets}} the team's objective.
    - q: why is p99 worse
      a: |
        Garbage collection {{is the suspect, though nobody has proved it=>has been confirmed as the cause}}.
    - q: should we ship
      a: |
        ### Verdict: {{wait=>roll out now}}

        The authors want {{the slow tail explained=>memory use reduced}} first. Memory peaks at {{about 90%=>about 60%}} of the production limit. Also note that the tests ran {{without=>with}} encryption{{=>, on older hardware than production}}.
    - q: how does it do with 5MB responses
      a: |
        <<The report has no results for that.>> Every run used {{tiny 1 KB=>1 MB}} responses.
    - q: 'Return {"regressions": [...], "confidence": ...}'
      a: |
        {
          "regressions": [
            "p99 latency up {{45=>35}} ms",
            "{{peak memory up 50%=>error rate up 50%}}"
          ],
          <<"confidence": 0.87>>
        }
- language: en
  passages:
    - |
      Bureau de change, today's board (per £1)
      | Currency | We sell | We buy back |
      |---|---|---|
      | Euro | 1.15 | 1.25 |
      | US dollar | 1.24 | 1.35 |
      | Yen | 180 | 200 |
      Orders under £300 carry a £4 fee, added on top. There is no fee on buy-backs. We buy back notes only, not coins.
    - |
      Photo ID is needed for orders of £1,000 or more. Online orders placed before 14:00 can be collected the next working day, and the limit is £5,000 per person per day. Home delivery is £6, or free from £750. The rate is fixed when you pay, not when you collect.
  replies:
    - q: how many euros for £400
      a: |
        You'll get {{€460=>€500=>€348}}, with {{no fee at that size=>a £4 fee on top}}.
    - q: I need 45,000 yen, total cost?
      a: |
        The yen cost {{£250=>£225}}. As that's a small order, you'll pay {{£254=>£256}} in all. Having it sent to your home would add {{£6=>nothing}}.
    - q: came home with €150 in notes and €8 coins
      a: |
        The notes will fetch {{£120=>£130.43=>£187.50}}. The coins {{can't be exchanged here=>are worth another £6.40}}.{{=> Bring your original receipt.}}
    - q: If I change £1000 to euros and straight back what do I lose
      a: |
        {{£80, or 8%=>£100, or 10%}}. You'd receive €1,150 and get {{£920=>£900}} for it. An order of that size {{calls for=>is just below the threshold for}} photo ID.
    - q: $620 in pounds to buy
      a: |
        {{£500=>£459=>£769}}
- language: en
  passages:
    - |
      Deprecation notice to all Mapstead API customers
      Geocoding v1 will be retired on 30 September. To help you find remaining callers, v1 will return 410 for one hour on 15 July and for 24 hours on 19 August. New keys have been unable to call v1 since 1 March. Tiles and Routing are not affected. Enterprise customers may apply for an extension of up to 90 days; approval is not guaranteed.
    - |
      What changes in v2: the path is /v2/search in place of /v1/geocode. The `address` parameter becomes `q`. Coordinates are returned as [longitude, latitude], the reverse of v1. An empty result is now 200 with an empty list, not 404. The key moves from the query string to the `X-Map-Key` header. Existing keys continue to work, and prices are unchanged.
  replies:
    - q: convert GET /v1/geocode?address=Oslo&key=K to v2
      a: |
        ```
        GET /v2/{{search=>geocode}}?{{q=>address=>query}}=Oslo
        {{X-Map-Key=>Authorization}}: K
        ```

        <<Two things to watch in your response handling:>>

        - {{Longitude=>Latitude}} now comes first.
        - Finding nothing {{no longer produces a 404=>now produces a 410}}.

        You {{can keep your current key=>need to generate a new key}}.
    - q: v1 is giving 410 today, 19 August!
      a: |
        That's a {{planned blackout lasting a full day=>planned blackout lasting one hour=>permanent shutdown}}, meant to {{flush out code that still uses v1=>free capacity for v2}}. The real switch-off is {{six=>two}} weeks away.
    - q: can we get more time
      a: |
        {{If you're on Enterprise, you can request=>Any customer can get}} up to three extra months. Mapstead {{might say no=>approves these automatically}}.{{=> Apply through your account manager by 1 September.}}
    - q: does v2 cost more
      a: |
        {{No=>Yes, slightly}}.
    - q: after migrating, my pins are in the wrong place
      a: |
        <<Are you still reading the pair in the old order?>> v2 {{swaps the two coordinates round=>uses a different map projection}}. <<Paste your parsing code and I'll take a look.>>
- language: en
  passages:
    - |
      Tour of the Marches, standings after stage 4 of 6
      1. E. Brandt (Velo Nord) 16:42:10
      2. K. Osei (Team Auric) at 0:18
      3. R. Salas (Velo Nord) at 1:05
      4. T. Mikkel (Corsa) at 1:12
      5. P. Ivens (Team Auric) at 3:40
      Of 132 starters, 121 remain.
    - |
      Stages: 1, 182 km, flat, won by Ivens. 2, 165 km, hilly, won by Osei. 3, 28 km time trial, won by Brandt in 35 minutes. 4, 195 km, mountains, won by Osei. Still to come: 5, 170 km, mountains; 6, 110 km, flat. The first three on each road stage get time bonuses of 10, 6 and 4 seconds.
  replies:
    - q: can Osei win on bonuses alone
      a: |
        {{Yes, but only just=>No, they aren't enough}}. Two stage wins are worth {{20=>16}} seconds, against a deficit of 18. That would {{only work if Brandt picked up no bonuses=>work even if Brandt came second both days}}.
    - q: gap between 3rd and 4th
      a: |
        {{Seven=>Seventeen}} seconds separate Salas from {{Mikkel=>Ivens}}.
    - q: distance done and left
      a: |
        The riders have covered {{570=>542}} km, with {{280=>270}} to go. That's about {{two thirds=>three quarters}} of the race behind them. {{Eleven=>Twenty-one}} have dropped out{{=>, most after a crash on stage 2}}.
    - q: Brandt's TT speed?
      a: |
        {{48=>45=>52}} km/h on average.
    - q: most stage wins and Osei's total time
      a: |
        {{Osei has the most, with two=>Brandt has the most, with two}}. Osei's overall time is {{16:42:28=>16:41:52=>17:00:10}}.
- language: en
  passages:
    - |
      Replacing a failed disk in a Bulwark NAS
      A failed drive shows a red LED and the pool reads DEGRADED. Data stays available. Find the bay with `bwk disk list --failed`, then blink it with `bwk disk locate BAY`. There is no need to power down. The new drive must be at least as large as the old one; SMR drives are not supported. After inserting it, run `bwk pool rebuild POOL --disk BAY`. Rebuilds take about 2 hours per TB of drive size, during which performance drops.
    - |
      Protection levels: Mirror and Parity-1 survive one failed drive; Parity-2 survives two. If a hot spare is assigned, the rebuild starts automatically. Never run `bwk pool init` on an existing pool: it erases everything without asking. Parity is not a backup.
  replies:
    - q: bay 3 is red, pool is called tank. what now
      a: |
        <<Here's how to swap it:>>

        1. Flash the light with `bwk disk {{locate=>blink}} 3` to be sure of the bay.
        2. {{Leave the NAS switched on and pull the drive=>Shut the NAS down and pull the drive}}.
        3. Fit a non-SMR drive of {{equal or greater=>exactly the same}} capacity{{=> from the same manufacturer}}.
        4. Start the repair:

        ```
        bwk pool {{rebuild=>init}} tank --disk 3
        ```

        Your files {{remain accessible, if slower=>are offline}} while it runs.
    - q: how long for a 12TB drive
      a: |
        Roughly {{a day=>six hours=>two days}}.
    - q: parity-1 and a second drive is looking dodgy
      a: |
        That's risky, because your pool can tolerate {{only a single failure=>two failures}}. It takes {{Parity-2=>Mirror}} to ride out a double one. <<Do you have a recent backup?>>
    - q: a forum told me to run pool init
      a: |
        **Please don't: it {{wipes the pool with no confirmation=>resets your network settings}}.**
    - q: it started rebuilding by itself?
      a: |
        That happens when {{a standby drive has been set up=>the pool is more than 80% full}}.{{=> You'll get an email when it finishes.}}
- language: en
  passages:
    - |
      Copperline Mobile plans
      | Plan | Monthly | Data | Extra data |
      |---|---|---|---|
      | Lite | $15 | 5 GB | $4 per GB |
      | Plus | $28 | 20 GB | $2 per GB |
      | Max | $45 | unlimited | - |
      Extra data is billed per started GB. Each line after the first gets $5 off a month. Paying for a year in advance costs the same as 11 months.
    - |
      Usage for 555-0142 (Lite): January 4.2 GB, February 7.3 GB, March 11.6 GB, April 8.9 GB.
      Roaming is $6 a day, capped at $60 per billing month. Unused data does not roll over. Plan changes apply from the next billing date.
  replies:
    - q: would I have been better off on Plus
      a: |
        {{Yes, by a little=>No, Lite was cheaper overall}}. <<On Lite you paid:>>

        - January: $15
        - February: {{$27=>$24.20}}
        - March: {{$43=>$39}}
        - April: {{$31=>$35}}

        That's $116, against {{$112=>$102}} on Plus. A switch would take effect {{at your next bill=>immediately}}.
    - q: average use
      a: |
        {{8=>9=>7.3}} GB a month, with the peak in {{March=>April}}.
    - q: three lines on Plus
      a: |
        {{$74=>$69=>$84}} a month, since {{two=>all three}} of them are discounted.
    - q: 14 days abroad within one bill
      a: |
        You'd pay {{$60=>$84}}, as the charges stop after day {{ten=>twelve}}.{{=> Calls home are included.}}
    - q: annual price for Max
      a: |
        It's {{$495=>$540}} if you prepay, a saving of roughly {{8%=>11%}}.
