- language: en
  passages:
    - |
      ## Delivery semantics
      When a consumer receives a message from a Pigeonhole queue, the message is hidden from other consumers for the visibility timeout (default 45 seconds, maximum 6 hours). If the consumer does not call `ack()` in that time, the message becomes visible again. Long jobs can call `msg.extend(seconds)` to buy time. After five unsuccessful receives the message is moved to the dead-letter queue, if one is configured; otherwise it is discarded.
    - |
      ## Queue types
      Standard queues offer best-effort ordering and have no throughput cap. Ordered queues keep strict order within a `group_key` and are limited to 400 messages per second. The type is chosen at creation and cannot be changed. Messages of up to 128 KB are kept for 4 days by default, and at most 10.
    - |
      Create a queue: `pigeon create NAME [--ordered] [--dlq NAME] [--retention DAYS]`
  replies:
    - q: My jobs take 2 minutes and keep getting processed twice. Why?
      a: |
        <<That's a classic one, so let's work through it.>>

        Unless you've changed the setting, a message is only reserved for your worker for {{45=>90}} seconds. Your job outlasts that, so {{the queue offers the message again=>the queue moves it straight to the dead-letter queue}} before you've acknowledged it.

        <<**Two ways out**>>
        1. Lengthen the visibility timeout, which can go as high as {{six hours=>twelve hours}}.
        2. Ask for more time from inside the job with `{{msg.extend(120)=>msg.heartbeat(120)}}`.{{=> Keep the handler idempotent by storing message IDs in Redis.}}
    - q: create an ordered queue called payments keeping messages a week, failures to payments-dead
      a: |
        ```shell
        pigeon create payments {{--ordered=>--fifo}} --dlq payments-dead --retention {{7=>168}}
        ```

        Keep in mind that order is only guaranteed {{among messages sharing a `group_key`=>for the first 400 messages}}. You also {{won't be able to=>can easily}} convert it to a standard queue later.
    - q: what happens to poison messages with no DLQ
      a: |
        They're {{thrown away after the fifth failed attempt=>retried until someone deletes them=>thrown away after the third failed attempt}}.
    - q: We need 1,500 msg/s. Which type?
      a: |
        Go with {{a standard=>an ordered}} queue. The other kind would handle {{barely a quarter=>about half}} of your load. The trade-off is that messages {{may occasionally arrive out of sequence=>are kept for only one day}}. <<Does your consumer depend on order?>>
    - q: can I send a 1MB pdf
      a: |
        {{No, that's about eight times the size limit=>Yes, that's within the size limit}}.{{=> The recommended pattern is to upload it to object storage and send a link.}}
- language: en
  passages:
    - |
      From: Greta Solheim, Solheim Interiors
      Subject: Quote for the back room
      Dear Mr Adeyemi, we measured the room at 5 m by 4 m, with a ceiling height of 2.5 m. Oak boards are sold in whole packs covering 1.8 m² at €72 a pack, and we add 10% to the floor area for offcuts. Underlay is €4 per m² of actual floor. Fitting is €18 per m² of actual floor and takes two days. Skirting is not included. We ask for a 30% deposit on ordering, with the rest due on completion. This quote is dated 10 August and holds for 21 days.
    - |
      Alternative: laminate, packs of 2.2 m² at €44. Same allowance for offcuts, same underlay and fitting. Oak is guaranteed for 25 years and laminate for 10.
  replies:
    - q: Work out the full oak price for me
      a: |
        <<Sure, here's the breakdown.>>

        Your floor is {{20=>18}} m², or 22 m² once offcuts are allowed for. That means buying {{13=>12}} packs.

        | Item | Cost |
        |---|---|
        | Oak boards | {{€936=>€864}} |
        | Underlay | {{€80=>€88}} |
        | Fitting | €360 |
        | Total | {{€1,376=>€1,367=>€1,304}} |

        Skirting {{isn't part of that figure=>is covered by that figure}}.
    - q: how much cheaper is laminate
      a: |
        You'd save {{€496=>€364=>€440}}. It takes {{exactly ten=>eleven}} packs, and the labour and underlay {{don't change=>are cheaper too}}. On the other hand, the guarantee is {{15 years shorter=>10 years shorter}}{{=> and doesn't cover water damage}}.
    - q: deposit for laminate?
      a: |
        {{€264=>€132=>€294}} up front, then the remaining {{€616=>€661}} when the work is finished.
    - q: Is the quote still good on 2 September?
      a: |
        {{No, it lapses on 31 August=>Yes, it runs to 10 September}}. <<You may want to ask Greta about it.>>
    - q: room size in square feet?
      a: |
        Around {{215=>66=>250}} sq ft.
- language: en
  passages:
    - |
      Backups (Cobalt Postgres, managed)
      A full snapshot is taken daily at 02:00 UTC. Retention is 7 days on Basic and 35 days on Business. Point-in-time recovery (PITR) is available on Business only and can target any second within the retention window, except the most recent 5 minutes.
      A restore always creates a new instance with a new hostname; the source instance is left as it is. Users and extensions are carried over. Firewall rules and read replicas are not.
    - |
      cobalt restore --source NAME --target NEW_NAME (--snapshot ID | --at TIMESTAMP)
      Timestamps must be in UTC. Restores run at roughly 100 GB per hour. When an instance is deleted, its automatic snapshots are deleted with it; manual snapshots are kept until you remove them.
  replies:
    - q: On Business. Someone dropped a table at 14:20 UTC on 2026-03-05 (an hour ago) in db "shop". Help!
      a: |
        <<Deep breath, let's sort this out.>> Your plan {{lets you rewind to just before the drop=>only lets you go back to the 02:00 snapshot}}.

        ```bash
        cobalt restore --source shop --target shop-recovered {{--at=>--time}} 2026-03-05T{{14:19:00Z=>14:25:00Z}}
        ```

        This {{builds a separate copy and leaves `shop` alone=>overwrites `shop` in place}}. Afterwards you'll need to set up {{firewall rules=>users and extensions}} again. The copy will have {{a different=>the same}} hostname.
    - q: how long for 250GB
      a: |
        Expect about {{two and a half hours=>25 minutes=>four hours}}{{=>, plus time to rebuild indexes}}.
    - q: On Basic, how much data could I lose?
      a: |
        Up to {{a day's worth=>five minutes' worth}}, since your only automatic protection is the daily snapshot. Those are held for {{one week=>five weeks}}. Business keeps them {{five=>three}} times as long{{=> and copies them to a second region}}.
    - q: If I delete the instance do backups survive
      a: |
        {{Only the ones you took yourself=>Only the automatic ones=>Yes, all of them}}. **Tip: take a manual snapshot first, as those {{stay until you delete them=>are kept for 90 days}}.**
    - q: can I change the snapshot hour
      a: |
        <<The provided context does not say whether the time can be changed.>> It only states that the snapshot runs at {{2 am=>2 pm}} UTC. <<I recommend contacting Cobalt support.>>
- language: en
  passages:
    - |
      Lumen & Leaf online shop, second quarter
      | Channel | Visits | Orders | Revenue | Ad spend |
      |---|---|---|---|---|
      | Search ads | 40,000 | 1,200 | $72,000 | $18,000 |
      | Social ads | 75,000 | 750 | $30,000 | $15,000 |
      | Email | 12,000 | 600 | $42,000 | $0 |
      | Direct | 23,000 | 460 | $23,000 | $0 |
    - |
      Notes from Priya: Q1 revenue was $152,000 in total. Our Q2 goal was $175,000. Policy is to pause any paid channel whose revenue is less than three times its ad spend. Returns, which are not deducted above, came to $8,350. The social campaign only started on 20 April. We have not yet looked at repeat purchase rates, and mobile versus desktop will be covered next month.
  replies:
    - q: Give me a quick read on Q2
      a: |
        <<## Q2 at a glance>>

        Revenue totalled {{$167,000=>$176,000}}, about {{10%=>15%}} above the first quarter. That left you {{$8,000 short of=>$8,000 ahead of}} the goal.

        - **Top earner:** {{search ads=>email}}
        - **Best conversion:** email, where one visit in {{twenty=>twelve}} ends in an order
        - **Most traffic:** {{social ads=>search ads}}{{=>, driven by short videos}}

        <<Would you like a chart of this?>>
    - q: should we pause anything
      a: |
        Under your own rule, {{social=>search}} should be paused. It brings back just {{$2=>$2.50}} for each dollar spent. Search {{clears the bar=>misses the bar}} at $4.
    - q: average order value by channel, as json
      a: |
        ```json
        {
          "search_ads": {{60=>65}},
          "social_ads": {{40=>20}},
          "email": {{70=>60}},
          "direct": 50,
          <<"sources": ["passage 1"]>>
        }
        ```
    - q: what's left after returns
      a: |
        {{$158,650=>$159,650}}. Returns ate up {{5%=>8%}} of sales{{=>, mostly damaged lampshades}}.
    - q: cost per order on the paid channels?
      a: |
        Each search order cost {{$15=>$18}} in advertising, against {{$20=>$25}} on social. In fairness, social {{didn't run for the whole quarter=>had the bigger budget}}.
- language: en
  passages:
    - |
      Wrenboard Nano 2 datasheet (extract)
      Dual-core MCU at 160 MHz, 512 KB SRAM, 8 MB flash. Radio: 2.4 GHz Wi-Fi and Bluetooth LE. Supply: 5 V over USB-C, or 3.6 to 12 V on VIN. Logic level is 3.3 V; GPIO pins are NOT 5 V tolerant. Each pin can source 12 mA at most. 22 GPIO, of which 6 (A0 to A5) have a 12-bit ADC. A4 and A5 cannot be read while Wi-Fi is active.
      I2C: SDA on GP8, SCL on GP9. Current draw: 95 mA with Wi-Fi, 30 mA idle, 10 µA in deep sleep.
    - |
      Flashing: hold BOOT, tap RESET, release BOOT. The board appears as a drive named WREN. Copy the .uf2 file to it and the board restarts by itself.
    - |
      The original Nano (discontinued) has 4 MB flash, micro-USB and 5 V tolerant inputs. I2C is on GP4 and GP5.
  replies:
    - q: can I wire a 5V sensor output straight to a Nano 2 pin
      a: |
        {{No, its pins aren't built to take 5 V=>Yes, it has 5 V tolerant inputs}}. They work at {{3.3=>1.8}} V.{{=> A pair of 10 kΩ and 20 kΩ resistors makes a suitable divider.}} You may be thinking of the {{first-generation board=>Nano 2 Pro}}, which could handle it.
    - q: How do I load firmware?
      a: |
        1. Keep {{BOOT=>RESET}} pressed down.
        2. Briefly press RESET, then let go of BOOT.
        3. Look for a drive called `{{WREN=>NANO2}}` on your computer.
        4. Drag your `{{.uf2=>.hex}}` file onto it.

        {{It reboots on its own afterwards=>Unplug it afterwards to make it reboot}}. <<Have fun! 🔧>>
    - q: A5 gives garbage once I connect to my router
      a: |
        That's {{a documented limitation=>a sign of a faulty board}}: A5 is unavailable whenever {{Wi-Fi=>Bluetooth}} is on. Move the wire to {{any of A0 to A3=>A4}}.
    - q: runtime on 1900 mAh with wifi always on
      a: |
        On paper, about {{20=>63=>30}} hours. Idling draws {{less than a third=>about half}} as much current.
    - q: i2c pins nano 2
      a: |
        - Data: {{GP8=>GP4=>GP9}}
        - Clock: {{GP9=>GP5}}
- language: en
  passages:
    - |
      Booking QX4T7 - passenger L. Moreau
      Flight 1: Lisbon (UTC+0) dep 10 Jan 07:15, Frankfurt (UTC+1) arr 11:25
      Flight 2: Frankfurt dep 10 Jan 13:50, Singapore (UTC+8) arr 11 Jan 09:05
      Fare €640.00, taxes €187.40, seat selection €36.00.
      Bag drop closes 50 minutes before departure. Boarding begins 35 minutes before departure.
    - |
      Baggage on Altair Air economy: one checked bag of up to 23 kg. Bags between 23 and 32 kg cost €15 for each kilo over the allowance. Bags above 32 kg are refused. A second bag of up to 23 kg is €90. Cabin bag: 8 kg.
      If you cancel, taxes are refunded in full together with half the fare; extras are not refunded.
  replies:
    - q: how long is my whole trip
      a: |
        From take-off in Lisbon to landing in Singapore it's **{{17 h 50 min=>25 h 50 min=>18 h 50 min}}**.

        - First flight: {{3 h 10 min=>4 h 10 min}}
        - Wait in Frankfurt: {{2 h 25 min=>2 h 35 min}}
        - Second flight: {{12 h 15 min=>11 h 15 min}}

        You land {{the next morning=>the same evening}}, local time.{{=> You won't need to collect your bag in Frankfurt.}}
    - q: my case is 30kg. cheaper to split it?
      a: |
        {{Yes, slightly=>No}}. The seven extra kilos would be charged at {{€105=>€115}}. Checking a second bag is {{€15 less=>€25 less}} than that.
    - q: latest I can drop my bag in Lisbon
      a: |
        {{06:25=>06:40=>06:15}}.
    - q: What would I get back if I cancelled?
      a: |
        <<Dear L. Moreau,>>

        <<Thank you for your enquiry.>> You paid {{€863.40=>€827.40}} in all. On cancellation we would return {{€507.40=>€431.70=>€543.40}}. The charge for choosing your seat {{would be forfeited=>would be returned as a voucher}}.{{=> Refunds reach your card within 14 days.}}

        <<Kind regards,>>
        <<Altair Air Customer Care>>
    - q: allowance in lbs
      a: |
        Just over {{50=>55}} lb for the hold, and about {{17.6=>22}} lb for the cabin.
- language: en
  passages:
    - |
      Device authorization with Keyhaven ID
      For TVs and CLIs without a browser. First POST `client_id` and `scope` to /oauth/device. The response holds `device_code`, `user_code` and `verification_uri`. Show the user the `user_code` and the URI; never display the `device_code`. Then poll POST /oauth/token every 5 seconds. `authorization_pending` means keep polling. `slow_down` means add 5 seconds to your interval. `expired_token` is returned after 10 minutes, and you must start over.
    - |
      Tokens. Access tokens last 3600 seconds. A refresh token is only issued when the `offline` scope was requested. Refresh tokens are single-use: each refresh returns a new one, and presenting a used token revokes the whole session. Unused refresh tokens lapse after 90 days. Public clients must not embed a client secret.
  replies:
    - q: Explain the flow for my CLI
      a: |
        <<Certainly! Here is an overview:>>

        1. **Request codes.** Your tool sends its client ID and scopes to `{{/oauth/device=>/oauth/authorize}}`.
        2. **Prompt the person.** Print the link together with the `{{user_code=>device_code}}`{{=> and a QR code}}.
        3. **Wait for approval.** Check the token endpoint {{twelve times a minute=>once a second}}.
        4. **Handle a timeout.** If {{ten=>five}} minutes pass, begin again from the first step.

        Your binary {{shouldn't contain=>also needs}} a client secret.
    - q: no refresh_token in the response
      a: |
        You only get one if you {{include `offline` among your scopes=>include `offline_access` among your scopes=>send a client secret}}. Without it, you have just the access token, good for {{an hour=>a day}}.
    - q: users get logged out when two threads refresh at once
      a: |
        Each refresh token works {{only once=>twice at most}}. When the second thread presents the same one, Keyhaven {{kills the entire session=>rejects just that request}}.{{=> You can enable a 30-second grace period in the dashboard.}}
    - q: got slow_down once. new interval?
      a: |
        {{10=>5=>15}} seconds.
    - q: is authorization_pending fatal
      a: |
        {{Not at all, just carry on polling=>Yes, you must start over}}. <<Anything else I can help with?>>
- language: en
  passages:
    - |
      Statistics 201: how your grade is made up
      Homework 20%, midterm 30%, final exam 50%. Homework is the mean of your best four of five sheets. Late sheets lose 5 marks per day.
      Grade boundaries: A 85 and above, B 70 to 84.9, C 55 to 69.9, fail below 55. You must also attend at least 75% of the 24 seminars to sit the final.
    - |
      Student record: Tomasz Reyl
      Homework sheets: 80, 92, 40, 88, 100
      Midterm: 70 (class mean 64, highest 96)
      Seminars attended: 15 of the 20 held so far
      Final exam: not yet taken. It will be held on 14 June at 09:30 and lasts 150 minutes. Students with an access plan get 20% more time.
  replies:
    - q: what do I need on the final for an A
      a: |
        With your {{lowest=>first}} sheet dropped, your homework average is {{90=>80}}. Homework and the midterm have banked you {{39=>37}} points so far. To reach 85 you need **{{92=>88=>85}}** on the final. For a B, {{62=>70}} would do. <<Good luck with the revision!>>
    - q: can I skip the rest of the seminars
      a: |
        {{No=>Yes}}. The requirement works out to {{18=>15}} seminars. You can miss {{only one=>two}} of the remaining four.
    - q: I have an access plan, when do I finish
      a: |
        You get an extra {{half hour=>20 minutes}}, so you'll finish at {{12:30=>12:00=>12:20}}{{=> in a separate room}}.
    - q: how was my midterm compared to others
      a: |
        You were six marks {{above=>below}} average and {{26=>16}} behind the top scorer{{=>, which puts you in the top third}}.
    - q: could I still fail?
      a: |
        {{Yes, if you score under 32 on the final=>No, you already have enough to pass=>Yes, if you score under 55 on the final}}.
- language: en
  passages:
    - |
      $ orbit get pods -n billing
      NAME            READY  STATUS            RESTARTS  AGE
      invoicer-7f9c   0/1    CrashLoopBackOff  14        52m
      ledger-55ab     1/1    Running           0         9d
      ledger-81de     1/1    Running           1         9d
      mailer-c02e     0/1    Pending           0         6m
    - |
      $ orbit describe pod invoicer-7f9c -n billing
      Image: registry.example/invoicer:2.14.0 (previous: 2.13.2)
      Limits: memory 256Mi, cpu 500m
      Last state: Terminated, reason OOMKilled, exit code 137
      $ orbit describe pod mailer-c02e -n billing
      Events: 0/3 nodes available: 3 node(s) did not match selector disk=ssd
    - |
      Team wiki: roll back with `orbit rollout undo APP -n NAMESPACE`. Memory limits above 1Gi need sign-off from the platform team. Do not edit live objects by hand; change the manifest in the deploy repo.
  replies:
    - q: what's wrong in billing?
      a: |
        <<I looked through the output.>> {{Half=>Three}} of the four pods are unhealthy, for {{unrelated reasons=>the same reason}}.

        **invoicer is {{running out of memory=>failing its health check}}**
        It's capped at {{256Mi=>500Mi}} and has restarted 14 times in {{under an hour=>nine days}}.{{=> Version 2.14.0 added a PDF cache that leaks.}}

        **mailer can't be placed on a node**
        None of the three nodes {{matches `disk=ssd`=>has enough free CPU}}.
    - q: roll invoicer back
      a: |
        <<You can run this:>>
        ```
        orbit rollout {{undo=>revert}} invoicer -n {{billing=>default}}
        ```
        The image before the current one was {{2.13.2=>2.13.0}}.
    - q: can I just double the limit
      a: |
        Going to {{512Mi=>1Gi}} {{doesn't need the platform team's approval=>needs sign-off from the platform team}}. Make the change {{in the deploy repo's manifest=>directly on the live object}}. <<I can't tell whether that will be enough.>>
    - q: ledger ok?
      a: |
        Yes, both pods are up, with {{a single restart=>no restarts}} between them in nine days.
    - q: status as JSON for the bot
      a: |
        {
          "healthy": [{{"ledger-55ab", "ledger-81de"=>"ledger-55ab", "mailer-c02e"}}],
          "summary": "invoicer is crash-looping with exit code {{137=>143}} and mailer is {{waiting to be scheduled=>failing to pull its image}}.",
          <<"needs_more_context": false>>
        }
- language: en
  passages:
    - |
      Monthly climate summary, Orrin Bridge station
      | Month | Mean high °C | Mean low °C | Rain mm | Rainy days | Sun hours |
      |---|---|---|---|---|---|
      | January | 4 | -3 | 88 | 16 | 45 |
      | April | 13 | 4 | 52 | 11 | 150 |
      | July | 25 | 14 | 31 | 5 | 279 |
      | October | 15 | 7 | 127 | 15 | 93 |
    - |
      Annual rainfall averages 840 mm. Last year brought 1,008 mm, the most since records began in 1961. The record high is 36.5 °C (August 2019) and the record low is -18.5 °C (February 1986). The station stands 410 m above sea level and is read daily at 09:00.
  replies:
    - q: july weather in fahrenheit?
      a: |
        Afternoons typically reach {{77°F=>72°F=>82°F}}, and nights dip to around {{57°F=>50°F}}. It's the {{driest=>wettest}} of the four months listed, with about {{nine=>twelve}} hours of sunshine a day ☀️{{=> Evenings can be humid, so pack light layers.}}
    - q: how unusual was last year
      a: |
        It was {{the wettest on record=>the second wettest on record}}. Rainfall ran {{20%=>17%=>25%}} above normal, an excess of {{168=>186}} mm{{=>, and the river flooded twice}}.
    - q: january or october, which is rainier
      a: |
        <<It depends on what you measure.>> {{October=>January}} gets more water, by {{39=>49}} mm. January has {{one more wet day=>one fewer wet day}}.
    - q: range between the records
      a: |
        {{55=>18=>54}} degrees Celsius, and the two were set {{33=>23}} years apart.
    - q: October rain in inches, and the altitude in feet
      a: |
        October averages {{5=>12.7}} inches. The station is roughly {{1,345=>1,230}} feet up.
