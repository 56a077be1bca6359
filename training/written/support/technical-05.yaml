- language: en
  passages:
    - |
      ### `<DataGrid>` props (Tessel UI 3)
      | Prop | Type | Default | Notes |
      |---|---|---|---|
      | rows | array | required | each row needs a unique `id` |
      | pageSize | number | 20 | 0 turns paging off |
      | selectable | "none", "single", "multi" | "none" | |
      | onSelect | function | - | receives an array of ids |
      | virtual | boolean | false | needs a fixed `rowHeight` |
      | emptyText | string | "No data" | |
    - |
      Migrating from 2.x: `data` was renamed `rows`, and `perPage` is now `pageSize`. The `checkboxes` boolean was removed in favour of `selectable`. Styles are no longer injected automatically: import `tessel-ui/grid.css` once at your app's entry point. We recommend `virtual` for more than 1,000 rows. Sorting happens in the browser; server-side sorting is planned but has no date.
  replies:
    - q: grid with 50 per page and multi select
      a: |
        ```jsx
        <DataGrid {{rows=>data}}={users} {{pageSize=>perPage}}={50} selectable="{{multi=>multiple}}" onSelect={handleSelect} />
        ```

        Your handler is given {{the ids of the chosen rows=>the full row objects}}. Make sure no two users share {{an `id`=>a `key`}}.
    - q: upgraded to 3 and the table looks unstyled
      a: |
        That's expected, because version 3 {{stopped adding its CSS for you=>switched to a dark theme}}. <<Add this to your entry file:>>

        ```js
        import "tessel-ui/{{grid.css=>dist/styles.css}}";
        ```

        {{Once is enough for the whole app=>Repeat it in every component that uses the grid}}.
    - q: 20k rows is laggy
      a: |
        At that size the docs advise switching on `{{virtual=>lazy}}`, which is {{off=>on}} to begin with. It only works if {{every row has the same set height=>paging is turned off}}.{{=> Wrapping your cell renderers in `memo` helps too.}}
    - q: when is server-side sort coming
      a: |
        It's on the roadmap, {{with no timing announced=>for version 3.2}}. For now, rows are sorted {{on the client=>in a web worker}}.
    - q: list the renamed props
      a: |
        <<These changed between 2.x and 3:>>
        - `data` → `{{rows=>items}}`
        - `perPage` → `pageSize`
        - `checkboxes` → replaced by `{{selectable=>onSelect}}`{{=>
        - `placeholder` → `emptyText`}}
- language: en
  passages:
    - |
      Expense claim - Hana Brisk - client visit, 6 to 8 May
      Mileage: 212 miles, own car
      Hotel: 2 nights at £135
      Meals: 6 May £28.50; 7 May £47.00; 8 May £19.00
      Parking: £22.00
      Advance already received: £150
    - |
      Expenses policy (current): mileage is paid at 45p a mile. Hotels are reimbursed up to £120 a night. Meals are reimbursed up to £35 a day; unused allowance does not carry between days. Parking is paid in full. Claims whose reimbursable total exceeds £500 need a director's approval; others go to the line manager. Submit within 30 days of the last day of travel.
    - |
      Expenses policy (2021, superseded): 40p a mile, hotels up to £100, meals up to £25.
  replies:
    - q: How much will Hana get?
      a: |
        <<I've applied the policy line by line:>>

        - Driving: {{£95.40=>£84.80}}
        - Hotel: {{£240=>£270=>£200}} after the cap
        - Food: {{£82.50=>£94.50}} after the cap
        - Parking: £22

        The reimbursable total is {{£439.90=>£449.90}}. Taking off her advance, she's still owed **{{£289.90=>£298.90}}**{{=>, payable with her next salary}}.
    - q: who signs it off
      a: |
        {{Her line manager, since it comes in under £500=>A director, since it exceeds £500}}.
    - q: what's she out of pocket
      a: |
        {{£42=>£27=>£30}} in all. The room was {{£15=>£35}} a night over the limit. She overspent on food on {{just one day=>two days}}, by £12.
    - q: deadline to submit?
      a: |
        We need the claim by {{7 June=>5 June=>8 June}}.{{=> Receipts must be attached as PDFs.}}
    - q: how much did the mileage rate go up
      a: |
        By {{5p=>10p}} a mile, or {{12.5%=>5%=>11%}}. On this trip that's worth an extra {{£10.60=>£12.60}}.
- language: en
  passages:
    - |
      Status page: Parcelwire
      [Resolved] 18:40 CET - All queued tracking webhooks have been delivered. No events were lost, but some arrived up to 3 hours late.
      [Monitoring] 17:05 CET - A replacement certificate is in place. Label printing has recovered. We are working through the webhook backlog.
      [Identified] 16:10 CET - An internal TLS certificate expired. Label printing and tracking webhooks are affected. The dashboard and rate quotes are operating normally.
      [Investigating] 15:35 CET - We are seeing errors on label printing, beginning at 15:30.
    - |
      SLA: Enterprise customers receive a 10% credit when monthly label-API uptime falls below 99.9%, and 25% below 99.0%. Credits must be requested within 14 days and are not automatic. Starter and Growth plans have no SLA. A full post-mortem is published within five working days of any major incident.
  replies:
    - q: Draft a message to our warehouse staff about what happened
      a: |
        <<Hi all,>>

        Our shipping provider had trouble printing labels for {{a little over an hour and a half=>more than three hours}}, starting at 15:30. The culprit was {{a security certificate that had run out=>a denial-of-service attack}}{{=> after an auto-renewal job failed}}. Tracking updates were {{delayed, but all have now come through=>lost and will need re-entering}}. Getting shipping quotes {{kept working=>was also affected}}.

        <<Thanks for your patience,>>
        <<Dev>>
    - q: we're on Growth, do we get a credit
      a: |
        {{I'm sorry, credits are reserved for Enterprise=>Yes, you'll receive a 10% credit}}.
    - q: Enterprise here. If that was the only downtime in a 30-day month, what do we get?
      a: |
        Ninety-five minutes of downtime leaves uptime at about {{99.78%=>99.92%=>98.7%}}. That qualifies for the {{10%=>25%}} credit. {{You have to ask for it within two weeks=>It will be applied automatically}}.
    - q: is it over?
      a: |
        Yes, it was closed at {{6:40 pm=>5:05 pm}} CET.

        <<Source: Parcelwire status page>>
    - q: what are they doing to prevent it
      a: |
        <<The updates don't describe any preventive measures.>> For major incidents, a detailed write-up follows within {{five business days=>48 hours}}.{{=> They have promised to add expiry monitoring.}}
- language: en
  passages:
    - |
      Ward 6 infusion chart, bed 12. Patient weight 70 kg.
      Saline 1,000 ml over 8 hours, started 06:00. Giving set: 20 drops per ml.
      Veltracin 5 mg/kg every 12 hours, first dose Monday 08:00, for 10 doses. Vials contain 200 mg; part-used vials are discarded.
    - |
      Fluid balance, Monday
      In: intravenous 1,000 ml; drinks 1,150 ml; medication flushes 100 ml
      Out: urine 1,600 ml; drain 150 ml
      Tell the doctor if the daily balance is more than 750 ml positive, or if temperature is 38.0 °C or higher.
      Temperatures: 06:00 37.2; 12:00 37.9; 18:00 38.3; 22:00 37.6.
      Observations were recorded by the day and night nurses; the drain is due for review on Wednesday.
  replies:
    - q: pump rate and drip rate for the saline
      a: |
        Set the pump to {{125=>120=>80}} ml/h. By gravity that's about {{42=>21=>48}} drops a minute. The bag should be empty at {{2 pm=>4 pm}}.
    - q: vials for the whole veltracin course
      a: |
        Each dose is {{350=>300}} mg, which means opening {{two vials=>one vial}}. Because leftovers {{can't be saved=>can be refrigerated}}, the course uses {{20=>18}} vials. <<Please have a second clinician verify this.>>
    - q: when is the last dose
      a: |
        {{Friday at 20:00=>Saturday at 08:00=>Friday at 08:00}}.
    - q: Anything to escalate from Monday?
      a: |
        **Temperature: {{yes=>no}}.** The {{6 pm=>noon}} reading crossed the 38.0 °C threshold{{=>, which suggests a wound infection}}.

        **Fluids: no.** Intake was {{2,250=>2,150}} ml and output 1,750 ml. That leaves the patient {{500 ml positive=>500 ml negative}}, inside the limit.
    - q: daily veltracin in grams
      a: |
        {{0.7=>7=>0.35}} g over 24 hours.
- language: en
  passages:
    - |
      CONTRIBUTING.md (project Marram)
      Fork the repo and branch from `develop`; `main` only receives release merges. Set up with `make bootstrap`, which needs Go 1.22 or later. Before pushing, run `make check` (lint plus unit tests). Integration tests need Docker and are run with `make e2e`; they are optional locally as CI runs them.
      Every commit must be signed off (`git commit -s`). We do not use a CLA. Pull requests need two approvals, or one if they only touch documentation. Maintainers squash on merge, so there is no need to tidy your history. PRs with no activity for 45 days are closed by a bot and may be reopened.
    - |
      SECURITY.md: Do not open public issues for vulnerabilities. Write to security@marram.example. We aim to reply within 3 days. There is no bug bounty.
  replies:
    - q: first time contributor, what do I do
      a: |
        <<Welcome aboard! 🎉>>

        1. Make your own fork and start a branch off `{{develop=>main}}`.
        2. With Go {{1.22=>1.20}}+ installed, run `make {{bootstrap=>install}}`.
        3. Add a sign-off to {{each commit=>your last commit only}}.
        4. Run `make check` before you push{{=>, and add an entry to the changelog}}.

        Messy history is {{fine, since it's squashed anyway=>a problem, so rebase before review}}. {{There's no contributor agreement to sign=>A bot will ask you to sign the CLA}}.
    - q: README typo fix, how many reviews
      a: |
        {{One=>Two=>None}}.
    - q: I don't have docker
      a: |
        <<No worries.>> It's only needed for the {{integration=>unit}} tests, and {{you can leave those to CI=>you must run those before pushing}}.
    - q: found an auth bypass, where to report
      a: |
        Send it {{privately to security@marram.example=>to the public issue tracker}}. The team {{tries to=>guarantees to}} answer within three days. {{Don't expect a cash reward=>Valid reports earn a bounty}}, though.
    - q: command for committing properly
      a: |
        ```console
        $ git commit {{-s=>-S=>--no-verify}}
        ```
- language: en
  passages:
    - |
      Fleet log, March
      | Van | Distance km | Diesel litres | Deliveries | Late |
      |---|---|---|---|---|
      | V1 | 3,000 | 270 | 500 | 15 |
      | V2 | 2,400 | 264 | 640 | 16 |
      | V3 | 4,200 | 336 | 360 | 27 |
      Diesel averaged €1.60 a litre. The on-time target is 95% for each van.
    - |
      Servicing is due every 20,000 km. Odometers on 31 March: V1 58,900 (last serviced at 40,000); V2 31,000 (last serviced at 20,000); V3 81,500 (last serviced at 60,000). V2 works the city centre and V3 the rural round. The lease on V1 ends in November, and no decision has been made on a replacement.
  replies:
    - q: which van is most economical
      a: |
        {{V3=>V2}}, even though it burned the most fuel overall.

        | Van | L/100 km |
        |---|---|
        | V3 | {{8.0=>8.4}} |
        | V1 | 9.0 |
        | V2 | {{11.0=>10.0}} |

        The thirstiest is the one on the {{city=>rural}} round{{=>, where it idles in traffic}}.
    - q: fuel bill
      a: |
        The three vans took {{870=>860}} litres, so March cost {{just under €1,400=>just over €1,500}}.
    - q: Did we hit on-time?
      a: |
        {{Two of the three vans did=>All three vans did}}. V3 managed only {{92.5%=>94.5%}}. Across the fleet, {{58=>48}} of 1,500 drops were late, which is about {{96%=>98%}} on time.
    - q: any services due
      a: |
        ⚠️ **V3 is {{1,500 km overdue=>due in 1,500 km}}**

        V1 has {{1,100=>2,100}} km to go. V2 is {{the furthest from=>the closest to}} its next visit.{{=> I've booked V3 in for Monday.}}
    - q: total distance in miles roughly
      a: |
        About {{6,000=>9,600=>15,400}} miles.
- language: en
  passages:
    - |
      Pointing a custom domain at Hearthpages
      For a subdomain such as www, add a CNAME to `sites.hearthpages.example`. For the bare domain, add an A record to 203.0.113.40. (The old address 203.0.113.12 stops working on 1 July.) Prove ownership with a TXT record named `_hearth` holding the token from your dashboard. DNS changes can take up to 48 hours.
    - |
      Certificates are issued automatically once the domain is verified and renew 30 days before expiry. If you have CAA records, they must allow `ca.hearthpages.example`. Wildcard domains and uploading your own certificate are Pro features. Free sites may attach one domain and Pro sites twenty. Hearthpages does not host email, and these steps leave your MX records alone.
  replies:
    - q: what records do I need for mysite.example and www
      a: |
        <<You'll want these:>>

        | Type | Name | Value |
        |---|---|---|
        | A | bare domain | {{203.0.113.40=>203.0.113.12}} |
        | {{CNAME=>MX}} | www | sites.hearthpages.example |
        | TXT | {{_hearth=>_verify}} | your dashboard token |

        Allow as much as {{two days=>two hours}} for them to spread. HTTPS {{is set up for you after verification=>has to be enabled under Settings}}.
    - q: will this break my mail
      a: |
        {{It shouldn't, as none of the steps touches your MX records=>Yes, you'll need to move your mailboxes to Hearthpages}}.
    - q: domain verified but no cert, I have CAA set
      a: |
        Check that your CAA entries permit `{{ca=>sites}}.hearthpages.example`.{{=> Then click "Retry issuance" in the dashboard.}} <<Let me know what you find.>>
    - q: wildcard on free?
      a: |
        No, that takes {{Pro=>Enterprise}}. Upgrading also lifts you from a single domain to {{20=>unlimited domains}} and lets you {{bring your own certificate=>host email}}.
    - q: my A record ends in .12, is that ok
      a: |
        {{Only until 1 July=>Yes, permanently}}. Change it to the address ending in {{.40=>.14}} to keep the site reachable.
- language: en
  passages:
    - |
      Box score: Calder Hawks 88, Ironside 84
      Quarters (Hawks first): 18-25, 22-21, 24-20, 24-18
      | Hawks | Min | Pts | Field goals | Reb | Ast |
      |---|---|---|---|---|---|
      | Odell | 36 | 27 | 10/20 | 4 | 6 |
      | Varga | 33 | 19 | 8/10 | 12 | 1 |
      | Ncube | 30 | 14 | 5/15 | 3 | 11 |
      | Sato | 28 | 9 | 3/8 | 7 | 2 |
      | Birk | 25 | 6 | 2/5 | 9 | 0 |
      The five starters are listed; the bench scored the rest.
    - |
      Attendance was 4,560 in an arena that holds 4,800. Ironside's top scorer was Delacroix with 31. The Hawks are now 15-5 with ten games to play. A double-double is ten or more in two categories.
  replies:
    - q: recap pls
      a: |
        The Hawks came from {{six=>seven=>ten}} points down at half-time to edge Ironside by four. They won {{each of the last three quarters=>all four quarters}}. Odell led {{the team=>all scorers}} with 27{{=>, including the go-ahead three}}. The arena was {{95% full=>sold out}}. 🏀
    - q: any double doubles
      a: |
        Two, from Varga and {{Ncube=>Odell=>Birk}}.
    - q: bench points
      a: |
        {{13=>15=>23}}, as the starters combined for {{75=>73}}.
    - q: who shot best / worst
      a: |
        Among the starters, Varga was the most accurate at {{80%=>70%}}. {{Ncube=>Sato}} struggled most, making {{one shot in three=>one shot in four}}.
    - q: what's their record as a percentage and best possible finish
      a: |
        They've won {{three quarters=>two thirds}} of their games. Winning out would take them to {{25-5=>30-5}}{{=> and clinch the top seed}}.
- language: en
  passages:
    - |
      {"tool":"search_tickets","query":"printer floor 3","hits":[
      {"id":"IT-5021","title":"Floor 3 printer offline","status":"in_progress","priority":"P3","assignee":"Yusuf Demir","opened":"2026-04-13","last_note":"Network card faulty. Part ordered, supplier estimates 20 April. Use PRN-2W on floor 2 meanwhile."},
      {"id":"IT-4870","title":"Floor 3 printer streaks","status":"closed","priority":"P4","assignee":"Carla Voss","opened":"2026-03-02","last_note":"Drum replaced."},
      {"id":"IT-5030","title":"Cannot print from floor 3","status":"duplicate","duplicate_of":"IT-5021","opened":"2026-04-14"}]}
    - |
      Adding a printer: open Run and enter \\print01\ followed by the printer name. No admin rights are needed. Jobs are held until you tap your badge on the device, and are deleted if they are not collected within 8 hours. Colour printing is available on PRN-1E only and needs a cost centre code.
  replies:
    - q: 3rd floor printer is dead, does IT know
      a: |
        They do: {{Yusuf Demir=>Carla Voss}} is handling it under {{IT-5021=>IT-4870}}. The trouble is {{a bad network card=>a worn drum}}. A replacement {{is expected around=>will definitely be fitted on}} 20 April. Until then, you can print {{one floor down=>on the first floor}} on PRN-2W.{{=> I've added you to the ticket as a watcher.}}
    - q: how do I add that other printer
      a: |
        <<Type this into the Run box:>>
        ```
        \\{{print01=>printserver}}\{{PRN-2W=>PRN-3W}}
        ```
        You {{can do it from an ordinary account=>will be asked for an admin password}}. Remember your badge, since {{nothing comes out until you tap it=>the print room is locked}}.
    - q: why was 5030 not worked on
      a: |
        It {{reports the same problem as a ticket raised the day before=>was closed after the drum was replaced}}.
    - q: printed yesterday morning and the job's gone
      a: |
        Documents left uncollected are {{wiped after eight hours=>wiped after 48 hours}}{{=> for data protection reasons}}. <<Sorry about that!>>
    - q: can PRN-2W do colour
      a: |
        {{No, only PRN-1E can=>Yes, with a cost centre code}}.
- language: en
  passages:
    - |
      Tenancy summary, Flat 8, Alder Court
      Rent: £1,300 a month, due on the 1st. Term: 12 months from 1 September 2025. Deposit: five weeks' rent, where a week's rent is the annual rent divided by 52. Three tenants share. By their agreement Asha pays 40% and Ben and Cleo split the rest equally.
    - |
      Letter of 5 June 2026: The landlord offers renewal from 1 September at £1,378 a month. Please reply within 28 days of this letter. The agreement caps increases at 7% a year. The average for similar flats nearby is £1,450.
    - |
      Shared monthly bills, split equally: energy £126, water £39, broadband £33, council tax £162. Contents insurance is each tenant's own responsibility.
  replies:
    - q: Is the increase allowed?
      a: |
        {{Yes=>No}}. An extra {{£78=>£87}} a month is a rise of {{6%=>7.8%}}, against a ceiling of 7%. The most they could ask is {{£1,391=>£1,400}}. You'd still be paying {{£72 less=>£72 more}} than the local average{{=>, though there is usually room to negotiate}}.
    - q: I'm Ben. what do I pay a month all in right now
      a: |
        Your share of the rent is {{£390=>£433=>£520}}. The bills total {{£360=>£350}}, a third of which is yours. **Altogether: {{£510=>£520}}.**
    - q: deposit?
      a: |
        {{£1,500=>£1,625=>£1,300}}
    - q: reply by when
      a: |
        They need to hear from you by {{3 July=>5 July=>28 June}}.{{=> Otherwise the tenancy becomes month-to-month.}}
    - q: what would asha pay extra per year
      a: |
        Her rent would go up {{£31.20=>£26.00}} a month. Over twelve months that's {{about £374=>about £312=>£936}}.
