- language: en
  passages:
    - |
      Running Inkwell Wiki in a container
      Image: registry.inkwell.example/wiki. Tags: `stable`, `edge` (nightly, not for production), or a version such as `4.2`. The app listens on port 3080 and keeps everything under /var/lib/inkwell; without a volume there, data is lost when the container is removed. `INKWELL_URL` is required. `INKWELL_DB` is optional and defaults to an embedded SQLite file, which we recommend for up to 25 users; use PostgreSQL beyond that. MySQL is not supported.
    - |
      The process runs as UID 1500, so mounted directories must be writable by that user. The first account to register becomes the administrator. The health endpoint is /-/ready. The image does not terminate TLS; put a reverse proxy in front. Images are built for amd64 and arm64. Minimum memory is 512 MB.
  replies:
    - q: docker command to get it on port 80 with persistence
      a: |
        ```bash
        docker run -p 80:{{3080=>8080}} \
          -v /YOUR/DIR:{{/var/lib/inkwell=>/data}} \
          -e {{INKWELL_URL=>INKWELL_HOST}}=http://YOUR_HOST \
          registry.inkwell.example/wiki:{{stable=>latest}}
        ```

        Sign up straight away, since {{whoever registers first gets admin rights=>the default admin password expires in an hour}}. For HTTPS you'll need {{a separate proxy=>to mount a certificate into the container}}.
    - q: permission denied on the volume
      a: |
        The wiki runs as user {{1500=>1000=>root}}, and that user needs write access to your folder.{{=> On SELinux hosts, add `:z` to the mount.}}
    - q: 80 people, we already have mysql
      a: |
        {{Inkwell can't use MySQL=>MySQL will work fine}}. At your size the advice is {{PostgreSQL=>the embedded SQLite file}}, as you have more than {{three=>six}} times the users suggested for the built-in database.
    - q: arm board with 1GB?
      a: |
        {{Yes, provided it's 64-bit=>Yes, 32-bit or 64-bit}}. You have {{double=>exactly}} the minimum memory.
    - q: healthcheck path
      a: |
        `{{/-/ready=>/healthz=>/-/health}}`
- language: en
  passages:
    - |
      Income tax in the Republic of Veldra, current year
      | Band | Rate |
      |---|---|
      | First 12,000 crowns | 0% |
      | 12,001 to 40,000 | 20% |
      | 40,001 to 100,000 | 35% |
      | Above 100,000 | 45% |
      Each rate applies only to the income within its band. Pension contributions of up to 6,000 are deducted from income before tax.
    - |
      Returns are due on 30 April. Filing late costs 100 crowns plus 10 for each day, to a maximum of 700 in all. Last year the tax-free band was 11,000 and the second rate was 22%. Married couples are taxed separately. Records must be kept for five years.
  replies:
    - q: tax on 50,000?
      a: |
        You'd owe **{{9,100=>17,500=>9,600}} crowns**.

        - Nothing on the first 12,000
        - {{5,600=>8,000}} on the next 28,000
        - {{3,500=>4,500}} on the last 10,000

        Overall that's about {{18%=>35%}} of your income.
    - q: I earn 50k. what if I put 5,000 in a pension
      a: |
        Your tax would fall by {{1,750=>1,000=>5,000}} crowns. You could add another {{1,000=>6,000}} before reaching the limit for relief.
    - q: will a raise from 39k to 41k leave me worse off
      a: |
        {{No, the higher rate only touches the part above 40,000=>Yes, all your income moves to 35%}}. You'd keep {{1,450=>1,300}} of the extra 2,000.
    - q: filed on 20 May, fine?
      a: |
        {{Twenty=>Twenty-one}} days late means {{300=>200=>700}} crowns.{{=> First-time offenders can have it waived.}}
    - q: what changed from last year
      a: |
        You can earn {{1,000 more=>1,000 less}} before tax starts. The second rate {{dropped=>rose}} by two points{{=> to offset inflation}}.
- language: en
  passages:
    - |
      {"tool":"repo.get_pull_request","number":914,"title":"Stream CSV exports","author":"dkovac","state":"open","draft":false,"base":"main","additions":212,"deletions":340,"changed_files":6,"mergeable":false,"conflicts":["export/writer.go"],
      "reviews":[{"user":"amy-l","state":"APPROVED"},{"user":"rsingh","state":"CHANGES_REQUESTED","body":"Close the file handle when the client disconnects."}],
      "checks":[{"name":"test","result":"success"},{"name":"licence-scan","result":"success"},{"name":"coverage","result":"failure","detail":"78.5% (threshold 80%)","required":false}]}
    - |
      Branch rules for main: one approval, no outstanding change requests, no conflicts, and all required checks green. Force pushes are blocked. Administrators cannot bypass these rules. Source branches are deleted after merging.
  replies:
    - q: what's blocking 914
      a: |
        {{Two=>Three}} things stand in the way:

        1. There's a merge conflict in `export/{{writer=>reader}}.go`.
        2. {{rsingh=>amy-l}} wants the file handle released when {{a client drops the connection=>an export is empty}}.

        Coverage is {{1.5=>2.5}} points under its target, but that check {{is optional=>must pass too}}.
    - q: can an admin just merge it
      a: |
        {{No, the rules bind admins as well=>Yes, administrators can bypass these rules}}.
    - q: how big is it
      a: |
        It touches {{half a dozen=>a dozen}} files and leaves the codebase {{128 lines shorter=>128 lines longer=>552 lines shorter}}{{=>, mostly by removing the old buffer code}}.
    - q: do we need another approval
      a: |
        One is enough, and {{amy-l=>dkovac}} has given it. <<Would you like me to draft a reply to the other review?>>
    - q: machine readable status
      a: |
        {
          "pr": 914,
          "can_merge": {{false=>true}},
          "tests": "{{passing=>failing}}",
          <<"sources": ["repo.get_pull_request", "branch rules"],>>
          <<"confidence": 1.0>>
        }
- language: en
  passages:
    - |
      Voltaro E5 range and charging
      Usable battery: 60 kWh. Consumption: 15 kWh per 100 km in town, 20 kWh per 100 km on the motorway. In freezing weather range falls by a quarter. Home wallbox: 7.5 kW. Household socket: 2 kW. Rapid charger: 10% to 80% in 28 minutes. For daily use we advise charging to 80%. Figures ignore charging losses.
    - |
      Prices used in our examples: home electricity €0.25 per kWh; rapid charging €0.70 per kWh; petrol €1.80 a litre, for a comparable car using 6 litres per 100 km. The battery is guaranteed to keep 70% of its capacity for 8 years or 160,000 km, whichever comes first.
  replies:
    - q: can I do 250 km of motorway in winter without stopping
      a: |
        {{Not in freezing weather=>Yes, with room to spare}}. A full battery is good for {{300=>400}} km at motorway speeds, and the cold trims that to {{225=>275}}. You'd come up {{25=>50}} km short.{{=> Preheating the cabin while plugged in will help.}}
    - q: empty to full at home
      a: |
        About {{eight=>six}} hours on the wallbox, or {{30=>20}} from an ordinary socket. It costs {{€15=>€42}} either way.
    - q: cheaper than petrol on the motorway?
      a: |
        That depends on where you charge.

        | Energy | Per 100 km |
        |---|---|
        | Home charging | {{€5.00=>€3.75}} |
        | Petrol | {{€10.80=>€9.80}} |
        | Rapid charging | {{€14.00=>€10.50}} |

        Relying on rapid chargers is {{the dearest of the three=>still cheaper than petrol}}.
    - q: I drive 32,000 km a year, how long is the battery warranty for me
      a: |
        {{Five=>Eight}} years, because you'll hit the {{distance=>time}} limit first. It promises at least {{42=>48}} kWh of capacity.
    - q: kWh added in one rapid session
      a: |
        Going from 10% to 80% adds {{42=>48}} kWh in {{just under half an hour=>a quarter of an hour}}.
- language: en
  passages:
    - |
      Error reference: Lattice compiler
      L0412 "value used after move". A value passed to a function is moved unless you pass it with `ref`. Either borrow it, as in `process(ref items)`, or copy it first with `items.dup()`. Copying a large list can be slow. Numbers and booleans are always copied, so never raise this error.
      L0413 "cannot change a borrowed value". Use `ref mut` at both the call and the declaration.
      W0020 "unused variable". Prefix the name with an underscore to silence it.
    - |
      Run `latc explain CODE` for a longer description. Warnings become errors under `--strict`, which is on by default in release builds. `latc fix` can repair W-series warnings by itself but never touches L-series errors. Errors cannot be suppressed.
  replies:
    - q: L0412 when I call process(items) and then print items
      a: |
        Calling `process` {{hands the list over, so you can't use it afterwards=>frees the list on another thread}}. <<The simplest fix is to lend it instead:>>

        ```
        process({{ref items=>&items=>borrow items}})
        ```

        Alternatively, pass `items.{{dup=>clone}}()`, though that {{may be slow if the list is big=>is always slower}}.
    - q: builds in debug but fails in release with W0020
      a: |
        Release builds {{treat warnings as fatal=>run an extra lint pass}} by default. {{Start=>End}} the variable's name with `_`, or let `latc {{fix=>fmt}}` deal with it.
    - q: can latc fix handle L0413
      a: |
        {{No, it only repairs warnings=>Yes, in most cases}}. You'll have to write `ref mut` {{where the function is declared and where it's called=>at the call only}}.
    - q: why don't ints trigger this
      a: |
        Numbers {{get duplicated rather than moved=>are passed by reference}}, and the same goes for {{booleans=>strings}}.
    - q: how to turn off L0412
      a: |
        {{There's no way to=>Pass `--no-strict`}}. For more information, run `latc {{explain=>help}} L0412`.
- language: en
  passages:
    - |
      Oakhill Primary: Year 5 trip costing
      84 pupils are going. We need one adult for every 8 pupils, rounded up. Coaches have 53 passenger seats and cost £420 each for the day. Entry to the activity centre is £9 a pupil; adults go free. The parents' association will contribute £336. The rest is split equally among the pupils.
    - |
      Timings: leave school at 08:45; the drive is 1 hour 20 minutes each way; we must be back by 15:15. Lunch is 45 minutes. So far 63 consent forms have come back, and the deadline is Friday. Seven adults have volunteered, including the three class teachers. Pupils should bring a packed lunch and a raincoat.
  replies:
    - q: what do we charge per child
      a: |
        **{{£15=>£19=>£13}} each.**

        Transport is {{£840=>£420}} and admission is {{£756=>£855}}. After the parents' association's gift, {{£1,260=>£1,596}} remains to be shared.
    - q: enough adults?
      a: |
        {{Not yet=>Yes}}. We need {{eleven=>ten}}, so {{four=>three}} more must be found.{{=> All helpers need a background check.}}
    - q: how long do we get there
      a: |
        You arrive at {{10:05=>10:15}} and must set off by {{13:55=>14:15}}. Take away lunch and there's {{just over three hours=>nearly four hours}} for activities.
    - q: forms outstanding
      a: |
        {{21=>19}}, which is {{a quarter=>a third}} of the year group going.
    - q: spare seats with the full number of adults
      a: |
        There will be {{11=>22=>15}} empty seats across the two coaches.
- language: en
  passages:
    - |
      Mail migration notice from IT
      Mailboxes move from the old server to Postbright in three waves: Finance and HR on the weekend of 7 March, Sales on 14 March, everyone else on 21 March. Mail sent to you during the move is held and delivered afterwards. Your address and password stay the same. The quota goes from 5 GB to 50 GB; the attachment limit stays at 25 MB.
      Moved for you: mail, calendars, contacts. Not moved: inbox rules, signatures, local archive files.
    - |
      After the move: desktop clients reconfigure themselves on restart. On phones, remove the account and add it again. Manual settings: IMAP imap.postbright.example port 993; SMTP smtp.postbright.example port 587 with STARTTLS. POP is disabled. The old webmail stays readable until 30 April.
  replies:
    - q: I'm in marketing. what do I need to know
      a: |
        Your turn comes on **{{21=>14=>7}} March**, in the {{last=>first}} wave.

        - You'll sign in {{exactly as you do now=>with a temporary password}}.
        - Make a note of your {{rules and signature=>contacts and calendar}}, which won't carry over.
        - Your phone will need the account {{deleted and set up afresh=>left alone, as it reconfigures itself}}.
        - You get {{ten=>five}} times the space{{=> and larger attachments}}.

        <<Hope that helps!>>
    - q: will emails bounce that weekend
      a: |
        {{No, they'll wait and reach you once the move is done=>Some may, so warn your contacts}}.
    - q: smtp config for my script
      a: |
        ```ini
        host = {{smtp=>imap=>mail}}.postbright.example
        port = {{587=>993=>465}}
        security = STARTTLS
        ```
    - q: I use POP
      a: |
        That {{won't be available on=>will keep working with}} Postbright. IMAP is offered on port {{993=>143}}.
    - q: can I look at the old system afterwards
      a: |
        Yes, you can {{read=>read and send}} mail there until the end of {{April=>March}}.

        <<(Source: IT mail migration notice)>>
- language: en
  passages:
    - |
      Streamly investor letter, Q4
      We ended the year with 8.46 million subscribers, against 7.05 million a year earlier. In the quarter we added 910,000 and lost 550,000. Revenue for the quarter was $298 million. Content spending was $179 million and marketing $45.5 million. Net loss narrowed to $12 million from $48 million in the same quarter last year.
    - |
      By region: North America 4.23 million, Europe 2.82 million, rest of world 1.41 million. The standard plan goes from $12 to $13.50 a month in February. We hope to break even in the second half of next year, although this depends on advertising demand. No dividend is planned.
  replies:
    - q: headline numbers
      a: |
        Streamly now has about {{8.5=>8.9=>7.1}} million subscribers, {{a fifth=>a tenth}} more than a year ago. Quarterly revenue was {{just shy of=>just above}} $300 million. The company {{is still losing money, though 75% less than before=>turned a $12 million profit=>is still losing money, though 25% less than before}}.
    - q: net adds and marketing cost per gross add
      a: |
        Net additions were {{360,000=>460,000=>910,000}}. Marketing came to {{$50=>$126=>$45}} for each new sign-up{{=>, down from the previous quarter}}.
    - q: price rise in %
      a: |
        {{12.5%=>15%=>11%}}, which adds {{$18=>$15}} over a year.
    - q: regional split
      a: |
        Half are in North America and {{a third=>a quarter}} in Europe. The remaining {{sixth=>tenth}} live elsewhere{{=>, mainly in Brazil}}.
    - q: when profitable?
      a: |
        Management {{is aiming=>has committed}} to break even in the {{latter=>first}} half of next year, {{if the ad market cooperates=>regardless of advertising}}. <<This isn't investment advice.>>
- language: en
  passages:
    - |
      Keystone UPS 1500: user guide (extract)
      Capacity 1500 VA / 900 W. Runtime: 60 minutes at 100 W, 18 minutes at 300 W, 7 minutes at 600 W, 3 minutes at 900 W. The four black outlets are battery-backed; the two grey outlets have surge protection only. Do not connect laser printers or heaters to the black outlets. Charge for 8 hours before first use.
    - |
      Alarms. One beep every 30 seconds: running on battery. Rapid beeping: under 2 minutes left. Continuous tone: overload. Two chirps every 5 hours: replace the battery (part KB-12, user-replaceable, typical life 3 to 5 years). Hold MUTE for 2 seconds to silence the on-battery alarm; the others cannot be muted. Connect the USB cable and install KeyMon to shut a computer down automatically.
  replies:
    - q: my PC died in a power cut even though it's plugged into the UPS
      a: |
        <<Which socket is it in?>> The {{grey=>black}} ones guard against surges but get no battery power. There are {{four=>six}} that do.{{=> You can check the battery by holding the power button for a self-test.}}
    - q: 220W PC and 80W monitor, how long
      a: |
        Together they draw {{300=>320}} W, so expect around {{18=>7=>30}} minutes. That's {{a third=>a fifth}} of the unit's maximum load. With KeyMon and {{a USB=>an Ethernet}} connection, the PC can power off by itself.
    - q: it chirps twice every few hours
      a: |
        It's telling you {{the battery is worn out=>it's overloaded}}. Order a {{KB-12=>KB-15}}, which {{you can fit yourself=>a technician must install}}. That particular alert {{can't be silenced=>stops if you hold MUTE for 2 seconds}}.
    - q: laser printer on battery side?
      a: |
        {{No=>Yes, if it's under 900 W}}.
    - q: can it run 1200W
      a: |
        {{No, that's 300 W beyond its rating=>Yes, it's rated for 1500 W}}. An overload is signalled by {{one unbroken tone=>rapid beeping}}.
- language: en
  passages:
    - |
      Northway car park tariff
      Up to 30 minutes free. Up to 2 hours £3.00. Up to 4 hours £5.50. Up to 8 hours £9.00. Up to 24 hours £14.00. Evening rate (enter after 18:00 and leave by midnight) £2.50. Lost ticket £25. Monthly season ticket £135. Height limit 2.1 m.
    - |
      Live status at 11:40: Level 1, 120 spaces, 4 free. Level 2, 140 spaces, 21 free. Level 3, 140 spaces, 55 free. Charging bays are on level 1. After paying you have 15 minutes to leave. The machines take cards only, and the lifts on the east side are out of order until further notice.
  replies:
    - q: in at 9:50, out at 14:05
      a: |
        That's {{4 hours 15 minutes=>3 hours 15 minutes}}, so you'll pay {{£9.00=>£5.50}}. Leaving {{a quarter of an hour=>five minutes}} earlier would have saved you £3.50.
    - q: how full is it
      a: |
        It's {{80%=>70%=>20%}} full, with {{80=>76}} spaces left. Your best bet is {{level 3=>level 1}}.{{=> It usually fills up by lunchtime.}}
    - q: season ticket worth it? I park 7 hours, 18 days a month
      a: |
        {{Yes=>No}}. Paying daily would cost you {{£162=>£126}}, so you'd save {{£27=>£37}}. The two options cost the same at {{15=>10}} days.
    - q: dinner 7 till 11pm
      a: |
        Just {{£2.50=>£5.50}} 🙂 Bring {{a card, as the machines don't take cash=>coins for the machine}}.
    - q: van is 7ft 2in
      a: |
        That's about {{2.18=>2.08}} m, which {{won't fit=>just fits}} under the limit.
