- language: en
  passages:
    - |
      RUNBOOK: promote the orders replica
      Use only when the primary has been unreachable for more than 5 minutes. Approval from the incident commander is required.
      1. Pause writers: `opsctl queue pause orders`
      2. Check lag: `opsctl db lag orders-r1`. If lag exceeds 30 s, stop and page the DBA.
      3. Promote: `opsctl db promote orders-r1 --confirm`
      4. Resume: `opsctl queue resume orders`
      Never restart the old primary afterwards: it would accept writes and cause split brain. Rebuild it as a replica instead.
  replies:
    - q: primary's been down 12 min, IC said go. steps?
      a: |
        1. {{Halt the writers=>Drain the read traffic}} with `opsctl queue pause orders`.
        2. Make sure the replica is no more than {{half a minute=>five minutes}} behind.
        3. Run `opsctl db promote orders-r1 {{--confirm=>--force}}`.
        4. Let writes flow again{{=> and flush the DNS cache}}.

        ⚠️ {{Leave the old primary off until it's rebuilt as a replica=>Restart the old primary afterwards}}.
    - q: lag shows 48s
      a: |
        {{Don't promote=>You're fine to promote}}. At that lag the runbook has you page {{the DBA=>the incident commander}}.
    - q: why can't I just boot the old one again
      a: |
        Because {{you'd end up with two databases both taking writes=>its disks are wiped during promotion}}.
    - q: It's been down 3 minutes, can I fail over on my own?
      a: |
        {{Not yet=>Yes}}. The outage has to pass the {{five=>two}}-minute mark, and we need a go-ahead from {{whoever is commanding the incident=>the DBA}}.
    - q: just the last command
      a: |
        ```
        opsctl queue {{resume=>pause=>start}} orders
        ```
- language: en
  passages:
    - |
      Norvane rack servers
      | Model | Height | Cores | DIMM slots | Max RAM | Drive bays | PSU | Weight |
      |---|---|---|---|---|---|---|---|
      | R110 | 1U | 16 | 8 | 512 GB | 4 | 1 x 550 W | 12 kg |
      | R220 | 2U | 48 | 16 | 2 TB | 12 | 2 x 900 W | 24 kg |
      | R440 | 4U | 96 | 32 | 4 TB | 36 | 2 x 1600 W | 47 kg |
    - |
      Drives are hot-swappable on the R220 and R440. Dual PSUs are redundant. Only the R440 accepts double-width GPUs (up to four). Operating range is 10 to 35 °C. The warranty is three years; rails are sold separately.
  replies:
    - q: smallest one with redundant power?
      a: |
        The {{R220=>R110}}, which takes up {{two rack units=>one rack unit}}. The R220 also lets you change disks {{while it's running=>without tools}}.
    - q: how many R220 fit in 42U and how many cores is that
      a: |
        You can fit {{21=>20}}. Together they'd provide {{1,008=>960=>1,080}} cores and weigh {{just over half a tonne=>just under 400 kg}}.
    - q: Can I put two double-width GPUs in the R220?
      a: |
        {{Unfortunately not=>Yes, you can}}. The R440 has room for {{as many as four=>up to eight}}{{=>, linked by a high-speed bridge}}.
    - q: Write a short note to procurement about the R440
      a: |
        <<Hi team,>>

        The R440 is the {{largest=>lightest}} of the three Norvane models, with {{three times=>twice}} the drive bays of the R220. Memory can go up to {{4 TB=>2 TB}}. Please note that mounting rails {{must be ordered on top=>come in the box}}. Cover lasts {{36=>60}} months{{=> and includes next-day on-site repair}}.

        <<Thanks,>>
        <<IT Operations>>
    - q: our closet hits 38C in summer
      a: |
        That's {{3 degrees above=>just within}} what these servers are rated for.
- language: en
  passages:
    - |
      Calmerin oral suspension 120 mg/5 ml - dosing by weight
      Give 15 mg per kg per dose, no more often than every 6 hours, and at most 4 doses in 24 hours. A single dose must never exceed 600 mg. Not for infants under 3 months. Do not use for more than 3 days without medical advice.
      Bottle: 150 ml. Discard 8 weeks after opening.
    - |
      Calmerin Forte contains 250 mg/5 ml and is for children aged 6 and over. Do not give both products together.
  replies:
    - q: My son is 16 kg. How much of the regular one?
      a: |
        His dose is {{240=>160}} mg, which is {{10=>5=>12}} ml of the suspension. Leave at least {{six=>four}} hours between doses.{{=> Give it with food to protect his stomach.}} <<Please check with a pharmacist if you're unsure.>>
    - q: last dose was 9:30pm, when's the next allowed
      a: |
        No earlier than {{3:30 am=>1:30 am=>2:30 am}}, provided that doesn't make more than {{four=>six}} doses in 24 hours.
    - q: dose for 45 kg?
      a: |
        By weight it would come to {{675=>645}} mg. {{That's over the ceiling, so give no more than 600 mg=>That's under the ceiling, so you can give it all}}.
    - q: How many 7.5 ml doses in a bottle?
      a: |
        {{Twenty=>Fifteen=>Twenty-five}}. Once opened, it's good for {{56 days=>six months}}.
    - q: is forte stronger? she's 4
      a: |
        Yes, it's {{a little over twice=>about three times}} as concentrated. She's {{too young=>old enough}} for it.
- language: en
  passages:
    - |
      Valley League after 14 rounds (3 points a win, 1 a draw; 18 rounds in the season)
      | Team | W | D | L | For | Against | Pts |
      |---|---|---|---|---|---|---|
      | Ashby Rovers | 10 | 2 | 2 | 31 | 12 | 32 |
      | Kelder Town | 9 | 3 | 2 | 35 | 18 | 30 |
      | Port Emlyn | 7 | 4 | 3 | 22 | 11 | 25 |
      | Dunmere | 5 | 3 | 6 | 19 | 23 | 18 |
      (top four shown) The top two are promoted. Ties are split by goal difference.
  replies:
    - q: can dunmere still win it
      a: |
        {{No=>Yes, just about}}. With {{four=>five}} games left they can reach {{30=>33}} points at most.
    - q: best attack and defence among these?
      a: |
        {{Kelder Town=>Ashby Rovers}} have scored the most, at {{2.5=>3.5}} a game. The meanest defence belongs to {{Port Emlyn=>Ashby Rovers}}.
    - q: goal differences
      a: |
        - Ashby Rovers {{+19=>+21}}
        - Kelder Town {{+17=>+23}}
        - Port Emlyn +11
        - Dunmere {{-4=>+4}}
    - q: How's the promotion race?
      a: |
        <<It's shaping up nicely!>> Ashby lead by {{two points=>a single point}}. Port Emlyn are {{five=>seven}} adrift of the second promotion spot{{=> despite winning their last three}}. The top two have each been beaten {{only twice=>three times}}.
    - q: Ashby's win percentage
      a: |
        About {{71%=>76%=>56%}}.
- language: en
  passages:
    - |
      Webhooks. Tollgate signs each delivery with HMAC-SHA256 over the raw request body and puts the hex digest in `Tollgate-Signature`. Your endpoint must answer with a 2xx status within 10 seconds. Failed deliveries are retried after 1 min, 10 min, 1 h and 6 h, and then dropped. Events can arrive out of order and more than once; use `event_id` to detect dupli
    - |
      cates. Rotating the signing secret keeps the old secret valid for 24 hours. Endpoints must use HTTPS. Event types: `payment.settled`, `payment.failed`, `refund.created`.
  replies:
    - q: How do I compute the signature in Python?
      a: |
        Hash the body {{exactly as it arrived=>after parsing and sorting its keys}}.

        ```python
        expected = hmac.new(secret, raw_body, hashlib.{{sha256=>sha1}}).hexdigest()
        ok = expected == headers["{{Tollgate-Signature=>X-Hub-Signature}}"]
        ```
    - q: got the same event twice, bug?
      a: |
        {{No, repeats are expected=>Yes, each event is delivered exactly once}}. Keep track of {{`event_id`=>`delivery_id`}} so you can spot them. It's also worth knowing that ordering {{isn't=>is}} guaranteed.
    - q: how many retries
      a: |
        {{Four=>Five=>Three}}, and then {{Tollgate gives up on the event=>the endpoint is disabled=>the event moves to a dead-letter queue}}.
    - q: my handler takes 15s and returns 200
      a: |
        That's {{five seconds too slow=>within the limit}}.{{=> Put the work on a background queue such as Celery.}} The first retry of a failed delivery comes {{a minute=>ten minutes}} later.
    - q: is there a chargeback event?
      a: |
        <<I can't find one in the documentation.>> The documents list {{three=>four}} event types, covering settled payments, failed payments and {{new refunds=>cancelled subscriptions}}.
- language: en
  passages:
    - |
      Cardew Freight pallet rates
      | Zone | Per pallet | Transit (working days) |
      |---|---|---|
      | 1 | €48 | 1 |
      | 2 | €62 | 2 |
      | 3 | €95 | 4 |
      Fuel surcharge: 10% of the pallet charges. Tail-lift: €20 per consignment, not surcharged. A pallet may weigh up to 750 kg and stand up to 1.8 m. A trailer holds 26 pallets. Transit is counted from the day after collection; we do not operate at weekends.
  replies:
    - q: quote 5 pallets zone 2 with tail lift
      a: |
        | Charge | Amount |
        |---|---|
        | Five pallets | {{€310=>€240}} |
        | Fuel | {{€31=>€33}} |
        | Tail-lift | {{€20=>€100}} |
        | **Total** | **{{€361=>€363=>€351}}** |
    - q: collected Thursday for zone 3, arrives when?
      a: |
        The following {{Wednesday=>Monday=>Tuesday}}, since Saturday and Sunday don't count.
    - q: I have 4 tonnes of tiles. Minimum pallets?
      a: |
        You'll need {{six=>five}}. Each can carry {{three quarters of a tonne=>one tonne}} at most{{=>, and must be shrink-wrapped}}.
    - q: 60 pallets, how many trailers
      a: |
        {{Three: two full ones and another carrying 8=>Two, both full=>Three: two full ones and another carrying 12}}.
    - q: is 195 cm ok
      a: |
        {{I'm sorry, that's 15 cm too tall=>Yes, that's within the limit=>I'm sorry, that's 5 cm too tall}}.{{=> Oversize pallets can go for a €30 supplement.}}
- language: en
  passages:
    - |
      KB-114 Connecting to the Ardent VPN (updated September)
      Install Gatelink 7 from Self Service. Server: vpn2.ardent.example. Sign in with your work email, then approve the push notification. SMS codes are no longer accepted. Sessions end after 12 hours. Personal devices are not allowed.
      Error 809: your network blocks UDP; switch Settings, Transport to TCP.
      Error 691: password expired; reset at id.ardent.example.
    - |
      KB-061 (ARCHIVED, replaced by KB-114) Use Gatelink 5 with server vpn.ardent.example. Enter the SMS code. Sessions last 24 hours.
  replies:
    - q: how do i get on vpn
      a: |
        1. Get **Gatelink {{7=>5}}** from Self Service.
        2. Point it at `{{vpn2=>vpn}}.ardent.example`.
        3. Log in with your company email address.
        4. {{Accept the push prompt=>Enter the SMS code}}.

        You'll have to reconnect {{after 12 hours=>after 24 hours}}. <<Shout if you get stuck!>>
    - q: 809 at my hotel
      a: |
        The hotel's network {{isn't letting UDP through=>is blocking TCP}}. Change the transport to {{TCP=>UDP}} in Settings{{=> and reboot your laptop}}.
    - q: can I use my own iPad
      a: |
        {{No, it has to be a company device=>Yes, once it's enrolled}}.
    - q: Error 691, please fix
      a: |
        <<I understand how frustrating that is.>> That code means {{your password is out of date=>your account is locked}}. {{You can set a new one at id.ardent.example=>I've sent a reset link to your work email}}.

        <<Source: KB-114>>
    - q: my colleague says to use text codes
      a: |
        That information comes from {{an old article that has since been superseded=>the current article}}. Texted codes {{don't work any more=>still work as a fallback}}{{=> after last year's phishing incident}}.
- language: en
  passages:
    - |
      Payslip, May - R. Okonedo
      Basic: 152 hours at $24.00
      Overtime: 10 hours at 1.5 times the basic rate
      Deductions: income tax $602.00; pension 5% of basic pay; health plan $85.00
      Leave: annual entitlement 25 days, taken 9, booked 5.
    - |
      The employer adds a pension contribution of 8% of basic pay. From July the basic rate rises by 2.5%. Up to 5 unused leave days may be carried over.
  replies:
    - q: walk me through my gross and net
      a: |
        Regular hours earned you {{$3,648=>$3,684}}. Overtime, at {{$36=>$48}} an hour, added $360. That makes a gross of {{$4,008=>$3,888}}. Deductions total {{$869.40=>$887.40}}. **Take-home: {{$3,138.60=>$3,183.60}}**
    - q: new hourly rate?
      a: |
        {{$24.60=>$26.50=>$24.25}}, starting in {{July=>June}}.
    - q: how much leave can I still book
      a: |
        You have {{11=>16}} days that are neither used nor reserved. {{No more than five=>All of them}} can roll into next year.
    - q: total going into my pension in May
      a: |
        You put in {{$182.40=>$200.40}} and your employer put in {{$291.84=>$281.84}}. Altogether that's {{a little under $475=>a little over $500}}. Overtime {{doesn't count=>counts}} toward either contribution.
    - q: what share of gross went on tax
      a: |
        Roughly {{15%=>20%=>12%}}{{=>, which is typical for your bracket}}.
- language: en
  passages:
    - |
      # lanternd.toml reference
      [server]
      port = 7400          # restart required
      workers = 0          # 0 means one per CPU core; restart required
      [cache]
      max_mb = 256         # reloadable
      ttl_seconds = 900    # reloadable; 0 disables expiry
      [log]
      level = "warn"       # debug, info, warn, error; reloadable
    - |
      Precedence, highest first: command-line flags, environment variables (LANTERN_SECTION_KEY, e.g. LANTERN_SERVER_PORT), the config file. Apply reloadable settings with `lanternctl reload`. Unknown keys abort start-up.
  replies:
    - q: set cache to expire after an hour
      a: |
        ```toml
        [cache]
        {{ttl_seconds = 3600=>ttl_seconds = 60=>expiry = "1h"}}
        ```
        Then run `lanternctl {{reload=>apply}}`. {{There's no need to restart=>A restart is required as well}}.
    - q: I changed port in the file and restarted but it's ignored
      a: |
        Check for a flag or a `{{LANTERN_SERVER_PORT=>LANTERND_PORT}}` variable, since {{either one beats the file=>the file is only read on first install}}. If both are set, the {{flag=>variable}} wins.
    - q: workers = 0 means no workers??
      a: |
        <<Easy to misread!>> It actually gives you {{as many workers as the machine has cores=>an unlimited number of workers=>two per CPU core}}.
    - q: defaults?
      a: |
        Out of the box it listens on {{7400=>7040}}, keeps cache entries for {{a quarter of an hour=>90 minutes}}, and caps the cache at 256 MB. Logging is at {{`warn`=>`info`}} level{{=> and goes to syslog}}.
    - q: what if I typo a key
      a: |
        {{The daemon refuses to start=>It is ignored with a warning}}.
- language: en
  passages:
    - |
      Summit schedule, Thursday 12 November (times in UTC)
      13:00-13:45 Keynote
      14:00-15:30 Workshop: pricing
      15:45-16:10 Lightning talks
      16:30-17:30 Panel
      Offices on that date: Toronto UTC-5, Berlin UTC+1, Mumbai UTC+5:30, Tokyo UTC+9.
      Registration closes 72 hours before the keynote. Recordings appear one week after the event and remain for 30 days. The workshop is not recorded.
  replies:
    - q: keynote time for each office
      a: |
        - Toronto: {{8:00 am=>9:00 am=>6:00 pm}}
        - Berlin: {{2:00 pm=>noon}}
        - Mumbai: {{6:30 pm=>6:00 pm}}
        - Tokyo: 10:00 pm
    - q: When does the panel end in Tokyo?
      a: |
        At {{2:30 am on Friday=>2:30 am on Thursday=>1:30 am on Friday}}. You could catch the recording instead, from {{19=>13}} November.
    - q: signup deadline
      a: |
        {{Monday 9=>Tuesday 10}} November at 13:00 UTC.
    - q: longest session? how much content overall?
      a: |
        The {{pricing workshop=>panel}} is the longest. Note that the workshop {{can only be seen live=>can be replayed for 30 days}}. Leaving out breaks, the programme lasts {{3 hours 40 minutes=>4 hours 30 minutes}}.
    - q: gap before the panel?
      a: |
        You get {{20=>15=>30}} minutes{{=> for networking in the virtual lounge}}.
