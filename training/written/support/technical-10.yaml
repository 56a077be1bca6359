- language: en
  passages:
    - |
      module tock.schedule
      `every(interval, fn, *, jitter=0, overlap=False)` runs `fn` repeatedly. `interval` and `jitter` are in seconds. The first run happens after one interval, not immediately. If `overlap` is False and the previous run is still going, the new run is skipped, not queued. Returns a `Handle`.
      `at(time, fn, *, tz="UTC")` runs `fn` daily at a 24-hour "HH:MM" time. Returns a `Handle`.
      `Handle.cancel()` prevents future runs; a run in progress is not interrupted.
    - |
      Notes. Exceptions raised by `fn` are logged and the schedule continues. Schedules live in memory and are lost when the process exits; missed runs are not made up. Coroutines have been accepted since 1.3. Each process runs its own scheduler, so with several workers a job runs once in each.
  replies:
    - q: run cleanup every 5 minutes
      a: |
        ```python
        from tock.schedule import every

        handle = every({{300=>5=>"5m"}}, cleanup)
        ```

        The first call comes {{five minutes in=>straight away}}. To stop it later, use `handle.{{cancel=>stop}}()`, which {{lets a running cleanup finish=>aborts a running cleanup}}.
    - q: daily report at 6pm Paris time
      a: |
        ```python
        at("{{18:00=>6pm}}", send_report, {{tz=>timezone}}="Europe/Paris")
        ```
        If your process is down at that moment, {{that day's report simply won't go out=>the report is sent when it restarts}}.
    - q: email goes out 4 times, I have 4 workers
      a: |
        <<Thanks, that detail helps.>> {{Every worker keeps a schedule of its own=>Failed runs are retried on the other workers}}, so each one sends the email.{{=> Pass `singleton=True` to elect a leader.}}
    - q: does an exception kill the schedule
      a: |
        {{No, it's written to the log and later runs go ahead=>Yes, after three in a row}}.
    - q: async fn on 1.2?
      a: |
        You'll need {{1.3=>2.0}} or later for that.
- language: en
  passages:
    - |
      Harbour Lights Food Bank: annual report
      Income was £412,000: individual gifts £206,000, grants £123,600, companies £61,800 and events £20,600. Spending was £380,000, of which £304,000 went on food and distribution, £45,600 on administration and £30,400 on fundraising. Reserves at year end were £95,000; the trustees aim to hold six months of spending.
    - |
      We gave out 19,000 parcels, against 15,200 the year before. Each parcel holds nine meals. 140 volunteers gave 21,000 hours. Demand peaked in December with 2,600 parcels and was lowest in June with 1,100. One grant, worth £40,000 a year, ends next March, and we do not yet know whether it will be renewed.
  replies:
    - q: how much of my donation goes to the cause
      a: |
        Of every pound spent, {{80p=>88p=>74p}} pays for food and getting it to people. Running the charity takes {{12p=>8p}}, and the rest goes on raising money.{{=> That is better than most charities of its size.}}
    - q: 3 stats for a social post
      a: |
        <<Here you go! ✨>>

        🥫 {{More than 170,000=>Nearly 200,000}} meals provided
        📈 {{A quarter=>A fifth}} more parcels than the year before
        🙌 {{150=>210}} hours given by the average volunteer
    - q: are the finances healthy
      a: |
        The year ended with a {{£32,000 surplus=>£32,000 deficit}}. Reserves would last {{three=>five}} months, {{half of=>just under}} what the trustees want. A grant providing nearly a tenth of income {{may not continue=>has been withdrawn}} after March.
    - q: cost per parcel, all spending
      a: |
        {{£20=>£16=>£22}}, or a little over {{£2=>£3}} a meal.
    - q: biggest source of income
      a: |
        {{Private donors=>Grant makers}}, who supply {{half=>60%}} of it.
- language: en
  passages:
    - |
      Office network plan, Leeds
      | VLAN | Purpose | Subnet | Gateway | DHCP |
      |---|---|---|---|---|
      | 10 | Staff | 10.4.10.0/24 | 10.4.10.1 | .50 to .249 |
      | 20 | Phones | 10.4.20.0/24 | 10.4.20.1 | .10 to .109 |
      | 30 | Guests | 10.4.30.0/24 | 10.4.30.1 | .10 to .249 |
      | 40 | Cameras | 10.4.40.0/24 | 10.4.40.1 | none, static only |
    - |
      Firewall policy: staff may reach the internet and the cameras on port 443. Guests may reach the internet only, at 20 Mbps per device. Cameras may not start connections to anything outside their VLAN. Everything else is denied. Rule changes need a ticket and are made on Wednesdays between 19:00 and 21:00. Leases last 8 hours for staff and 1 hour for guests.
  replies:
    - q: new camera isn't getting an IP
      a: |
        It won't get one automatically, because VLAN {{40=>30}} {{has no DHCP=>has run out of leases}}. Give it a fixed address in `10.4.40.0/24`, with `{{10.4.40.1=>10.4.10.1=>10.4.40.254}}` as the gateway. Be aware that it {{won't be able to=>will still be able to}} call out to the internet.
    - q: can a visitor cast to a staff laptop
      a: |
        {{No, guest devices get internet access and nothing else=>Yes, over port 443}}.{{=> Reception keeps an HDMI adapter for this.}}
    - q: how many staff leases are there
      a: |
        The pool holds {{200=>199=>254}} addresses, {{twice=>three times}} as many as the phones have.
    - q: need a port opened today (Monday)
      a: |
        <<I understand it's urgent.>> The next change window is {{two evenings from now, 7 to 9 pm=>tonight, 7 to 9 pm}}. {{You'll need to raise a ticket=>I've raised a ticket for you}}.
    - q: what is 10.4.20.57
      a: |
        It's an address in the {{phone=>guest}} network, {{inside=>outside}} the DHCP range.
- language: en
  passages:
    - |
      Shipment MRK-20931, Ningbo to Felixstowe
      Departed 3 May. Original ETA 4 June. Revised ETA 11 June owing to port congestion.
      Contents: 480 cartons of desk lamps, 6 lamps per carton. Each carton weighs 12.5 kg and measures 50 x 40 x 25 cm. Invoice value $23,040. Freight $2,760. Insurance $200.
    - |
      Duty is 4% of the sum of invoice value, freight and insurance. The container holds 33 cubic metres. Port storage is free for 5 days, counting the arrival day as day one, and then costs $75 a day. Haulage to the warehouse must be booked 48 hours ahead. The customs entry has not yet been filed.
  replies:
    - q: how late is it
      a: |
        It's running {{a week=>eleven days}} behind because of {{a backlog at port=>a storm}}. The voyage will now take {{39=>32=>38}} days.
    - q: duty and landed cost per lamp
      a: |
        Duty is charged on {{$26,000=>$23,040}}, so it comes to {{$1,040=>$921.60}}. There are {{2,880=>2,400}} lamps. With freight, insurance and duty, each costs about {{$9.39=>$8.00=>$9.93}}.
    - q: weight and how full
      a: |
        The cargo weighs {{six tonnes=>600 kg=>7.5 tonnes}}. It fills {{24=>28}} m³, a bit under {{three quarters=>half}} of the container.
    - q: if we collect on 18 June what's the storage
      a: |
        Assuming it arrives on the 11th, your last free day is the {{15th=>16th}}. You'd owe {{$225=>$150=>$525}}. Remember to arrange the truck {{two days=>a week}} beforehand.
    - q: is customs sorted
      a: |
        {{Not yet: the documents still have to be filed=>Yes, the documents were filed on departure}}.
- language: en
  passages:
    - |
      Fieldnote for Android and iOS: what's new
      8.4 (this week): Offline maps can now be stored on an SD card (Android only). Fixed photos appearing rotated on iOS. Sync uses about 40% less battery. Removed the home-screen widget on Android while we rebuild it.
      8.3: Added barcode scanning on both platforms. Dark mode follows the system setting. Minimum versions are now Android 11 and iOS 16.
      8.2: Forms can hold up to 300 fields (previously 150). Fixed a crash when a signature was left blank.
    - |
      Known issues: on some tablets the keyboard covers the Save button; rotate the device as a workaround. Do not reinstall the app while records are waiting to sync, as unsynced records are stored only on the device. Updates are released in stages and can take up to 5 days to reach everyone.
  replies:
    - q: what's new for iPhone in 8.4
      a: |
        <<Here is what affects you:>>
        - Pictures {{no longer show up turned the wrong way=>now upload at full resolution}}.
        - Syncing is {{easier on the battery=>about 40% faster}}.{{=>
        - Offline maps can be stored on an SD card.}}
    - q: where did my widget go
      a: |
        It was {{taken out of the Android app to be reworked=>permanently discontinued}} in {{8.4=>8.3}}. <<No return date is given.>>
    - q: sync stuck, should I reinstall
      a: |
        **{{No, you could lose work=>Yes, that's the recommended fix}}.** Records that haven't gone up yet {{exist nowhere but on your phone=>are backed up to the cloud every hour}}. <<I'd contact support before trying anything drastic.>>
    - q: coworker has 8.4 and I don't. Android 13
      a: |
        Your Android version is {{new enough=>too old}}. Releases go out gradually, so you may wait as long as {{five days=>two weeks}}.{{=> Clearing the store's cache often speeds it up.}}
    - q: cant reach save button on tablet
      a: |
        {{Turn the tablet the other way round=>Switch to the floating keyboard}}; it's a known bug{{=> that will be fixed in 8.5}}.
- language: en
  passages:
    - |
      Timesheet, week of 9 June - M. Ferreira
      | Day | In | Out | Unpaid break |
      |---|---|---|---|
      | Mon | 08:00 | 16:30 | 30 min |
      | Tue | 07:45 | 17:15 | 30 min |
      | Wed | 09:00 | 15:00 | none |
      | Thu | 08:30 | 19:30 | 60 min |
      | Fri | 05:30 | 15:30 | 30 min |
    - |
      Rules: the standard week is 40 hours at €18 an hour. Hours beyond 40 are paid at €27. There must be at least 11 hours of rest between shifts. A break is compulsory on shifts of more than 6 hours. Timesheets go to payroll by noon on Monday, and corrections after that are paid the following month.
  replies:
    - q: hours and pay
      a: |
        You worked {{42.5=>45=>41.5}} paid hours. The first forty earn {{€720=>€680}}. The overtime adds {{€67.50=>€45.00}}, for a total of **{{€787.50=>€765.00}}**.
    - q: any rule breaches?
      a: |
        <<I checked each day.>> Between Thursday evening and Friday morning there were only {{ten=>nine}} hours off, {{one=>two}} short of the minimum. Wednesday's lack of a break is {{fine, as the shift didn't go over six hours=>acceptable because a manager approved it}}.
    - q: longest day
      a: |
        {{Thursday, with 10=>Friday, with 10=>Thursday, with 11}} paid hours.
    - q: daily hours as a list
      a: |
        - Mon: {{8=>8.5}}
        - Tue: {{9=>9.25}}
        - Wed: 6
        - Thu: 10
        - Fri: {{9.5=>10}}
    - q: how much more is the overtime rate
      a: |
        It's {{time and a half=>double time}}, or {{€9=>€7}} extra an hour{{=>, and more on Sundays}}.
- language: en
  passages:
    - |
      $ terrace plan
      ~ dns_record.www          ttl: 3600 to 300
      + bucket.audit_logs       region = "eu-2", versioning = true
      -/+ database.reports      engine_version: 14 to 16 (forces replacement)
      - queue.legacy_import
      Plan: 1 to add, 1 to change, 1 to replace, 1 to destroy. Nothing has been applied.
      Warning: database.reports has final_snapshot = false.
    - |
      Reading a plan: + creates, ~ updates in place, - destroys, and -/+ destroys and then recreates, losing any stored data. Apply part of a plan with `terrace apply --only ADDRESS`. Set `protect = true` on a resource to make any plan that would destroy it fail. State is locked during an apply; release a stale lock with `terrace unlock LOCK_ID`.
  replies:
    - q: safe to apply?
      a: |
        {{Not as it stands=>Yes, nothing here is destructive}}. Moving the reports database to version 16 would {{delete it and build an empty one=>upgrade it in place}}. To make matters worse, {{no last snapshot would be taken=>its backups are a week old}}. The `legacy_import` queue would also be {{removed=>renamed}}.

        <<Would you like to apply only the harmless parts?>>
    - q: just the dns change
      a: |
        ```bash
        terrace apply {{--only=>--target}} {{dns_record.www=>bucket.audit_logs}}
        ```
        That shortens the TTL from an hour to {{five=>thirty}} minutes.
    - q: how do I guard the db
      a: |
        Put `{{protect = true=>prevent_destroy = true}}` on it. Any plan that would remove it will then {{error out=>ask for a second approval}}.
    - q: did it already create the bucket
      a: |
        {{No, this is only a preview=>Yes, it was created a moment ago}}. The plan puts it in `{{eu-2=>eu-1}}` with versioning {{on=>off}}.
    - q: state locked after my laptop crashed
      a: |
        Free it with `terrace {{unlock=>force-unlock}} LOCK_ID`.{{=> Locks also expire by themselves after an hour.}}
- language: en
  passages:
    - |
      Experiment 54: one-page checkout. Ran 14 days.
      | Group | Visitors | Purchases | Revenue |
      |---|---|---|---|
      | Control | 20,000 | 800 | $48,000 |
      | Variant | 20,000 | 920 | $50,600 |
      The 95% interval for the difference in conversion is 0.2 to 1.0 percentage points. The difference in revenue per visitor was not statistically significant.
    - |
      By device: on mobile, conversion went from 3.0% to 4.0%; on desktop it was 5.5% in both groups. Mobile made up 60% of visitors. The variant omits the "add an accessory" step. Support contacts were 44 for control and 41 for the variant. The team will decide on Monday whether to launch.
  replies:
    - q: did the variant win
      a: |
        On conversion, {{yes: 4.6% against 4.0%=>yes: 4.9% against 4.0%=>no: 4.0% against 4.6%}}. That's a relative lift of {{15%=>0.6%=>12%}}. Revenue was {{about 5%=>about 15%}} higher, but that gap {{could be chance=>is statistically solid}}. The launch decision {{is still to be made=>has been approved}}.
    - q: order value?
      a: |
        It {{fell from $60 to $55=>rose from $55 to $60}}{{=>, because shoppers picked cheaper shipping}}.
    - q: where did the gain come from
      a: |
        {{Entirely from phones and other mobile devices=>Evenly from mobile and desktop}}. Desktop shoppers {{converted at the same rate either way=>improved by half a point}}.
    - q: extra purchases, JSON
      a: |
        ```json
        {
          "extra_purchases": {{120=>112}},
          "extra_revenue_usd": {{2600=>7200}},
          <<"note": "Let me know if you need a device split.">>
        }
        ```
    - q: could the true effect on conversion be zero
      a: |
        {{That's unlikely, as even the low end of the interval is positive=>Yes, the interval includes zero}}. The plausible gain runs up to {{one point=>two points}}.
- language: en
  passages:
    - |
      On-call handbook: severities
      SEV1: the product is down or data is exposed. Acknowledge in 5 minutes, update the status page every 30 minutes, wake the duty director.
      SEV2: a major feature is broken with no workaround. Acknowledge in 15 minutes, update hourly.
      SEV3: degraded, or a workaround exists. Next business day; nobody is paged.
      If unsure, choose the higher severity. Anyone may declare an incident by typing `/incident new` in chat. Only the commander may downgrade one. Reviews are required for SEV1 and SEV2.
    - |
      Rota: weeks change over on Tuesday at 10:00. This week: primary Lucía Bern, secondary Omar Haddad. Next week: primary Omar Haddad, secondary Wen Tao. An unacknowledged page goes to the secondary after 10 minutes. Anyone paged between midnight and 06:00 may take the next morning off.
  replies:
    - q: export is broken but users can still get the data via API. sev?
      a: |
        That's a **{{SEV3=>SEV2}}**, because people have another way to get their data. It {{can wait until the next working day=>must be acknowledged in 15 minutes}}. A review afterwards {{isn't mandatory=>is required}}.
    - q: I'm an intern and I think customer records are publicly visible
      a: |
        <<Thanks for speaking up.>> Exposed data counts as {{the top severity=>a SEV2}}. You {{are allowed to raise it yourself=>need your manager to raise it}}, by entering `{{/incident new=>/page oncall}}` in chat. The duty director {{must be alerted even at night=>is told the next morning}}.{{=> Don't take screenshots of the records.}}
    - q: who gets paged if lucia doesn't answer
      a: |
        {{Omar Haddad=>Wen Tao}}, after {{ten=>five}} minutes.
    - q: got paged at 3am, do I need to be at standup
      a: |
        You're entitled to {{skip the morning=>take the whole day off}}. <<Get some rest!>>
    - q: status updates for sev1 vs 2
      a: |
        A SEV1 needs them {{twice as often=>four times as often}}: half-hourly rather than {{hourly=>every two hours}}.
- language: en
  passages:
    - |
      Health plan summary (per calendar year)
      | | Bronze | Gold |
      |---|---|---|
      | Monthly premium | $210 | $390 |
      | Deductible | $3,000 | $500 |
      | Your share after the deductible | 30% | 10% |
      | Out-of-pocket maximum | $7,000 | $3,000 |
      Premiums do not count toward the deductible or the maximum. The deductible does count toward the maximum. Annual check-ups are free on both plans.
    - |
      Open enrolment runs from 1 to 21 November inclusive, and cover starts on 1 January. The employer pays $100 of each monthly premium. These figures apply to in-network care only. Dental cover is a separate $22 a month.
  replies:
    - q: $8,000 surgery, nothing else that year. what do I pay for it on each
      a: |
        <<**Bronze**>>
        You cover the first $3,000, plus {{$1,500=>$2,400}} of the rest. Your bill is {{$4,500=>$5,400}}.

        <<**Gold**>>
        You'd pay {{$1,250=>$1,300=>$800}} altogether.

        Both figures {{assume an in-network hospital=>hold at any hospital}}, and leave out premiums.
    - q: my yearly premiums after the employer's part
      a: |
        Bronze costs you {{$1,320=>$2,520}} and Gold {{$3,480=>$4,680}}. The difference is {{$180=>$80}} a month.
    - q: worst case on gold incl premiums
      a: |
        {{$6,480=>$6,980=>$3,000}} for in-network care, after the employer's contribution.
    - q: how long is enrolment open
      a: |
        {{Three weeks=>A month}}, closing on {{21=>30}} November.{{=> If you miss it, you're put on Bronze by default.}}
    - q: dental for a year
      a: |
        {{$264=>$220=>$244}}, {{on top of=>included in}} your medical premium.
