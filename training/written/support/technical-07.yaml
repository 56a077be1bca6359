- language: en
  passages:
    - |
      Table `subscriptions` (warehouse, schema `core`), refreshed nightly at 01:00 UTC
      - `sub_id` bigint, primary key
      - `account_id` bigint, references `core.accounts`
      - `plan` text: 'solo', 'team' or 'corp'
      - `mrr_cents` integer, monthly revenue in US cents
      - `started_on` date
      - `cancelled_on` date, NULL while the subscription is active
      - `is_test` boolean; always exclude these rows from reporting
    - |
      The view `legacy.subs` is frozen since January and should not be used. Analysts have read-only access to `core` and may create tables in `scratch`, where they are dropped after 30 days. Queries are cancelled after 10 minutes. Email addresses are masked unless you hold the `pii_reader` role, which the data protection officer grants. An account may have several subscriptions.
  replies:
    - q: SQL for current MRR in dollars by plan
      a: |
        ```sql
        SELECT plan, SUM(mrr_cents) / {{100.0=>1000.0}} AS mrr
        FROM {{core.subscriptions=>legacy.subs}}
        WHERE {{cancelled_on IS NULL=>status = 'active'}} AND NOT is_test
        GROUP BY plan;
        ```

        The division is there because amounts are stored in {{cents=>thousandths of a dollar}}. Sign-ups from this morning {{won't show until the next overnight load=>appear within a few minutes}}.
    - q: can I count rows to get number of customers
      a: |
        {{That could overcount, since one account can hold more than one subscription=>Yes, each account has exactly one row}}. Count distinct `{{account_id=>customer_id}}` values, and leave out {{test rows=>solo plans}}.
    - q: my scratch table disappeared
      a: |
        Tables in that schema are {{cleared out after about a month=>cleared out every Sunday}}.{{=> An admin can recover it within seven days.}} You {{can't=>can}} save it in `core` instead with analyst access.
    - q: emails show as stars
      a: |
        They're hidden from anyone without `{{pii_reader=>core_admin}}`. Ask {{the data protection officer=>your manager}} for that role.
    - q: plan values?
      a: |
        `solo`, `team` and `{{corp=>enterprise}}`.
- language: en
  passages:
    - |
      Coastal Express, northbound (daily)
      Averly dep 21:40
      Stonehithe arr 23:05, dep 23:15
      Carrow Junction arr 02:30, dep 02:55
      Port Isk arr 06:50
      Distance from Averly: Stonehithe 130 km, Carrow Junction 455 km, Port Isk 825 km.
    - |
      One-way fares for the full route: seat €49, couchette €79, private cabin €190 (sleeps two, priced per cabin). Railcard holders get a third off seats and couchettes only, rounded to the nearest euro. Bicycles €10.
      Delay compensation: 25% of the fare for 60 to 119 minutes, 50% for 120 minutes or more. The dining car closes at 23:30 and reopens at 05:45. Breakfast is included for cabin passengers.
  replies:
    - q: how long is the ride and how much of it is stopped
      a: |
        End to end it takes {{9 hours 10 minutes=>8 hours 50 minutes=>9 hours 50 minutes}}. The train stands at stations for {{35=>25}} minutes of that, with the longer halt at {{Carrow Junction=>Stonehithe}}{{=> for a change of locomotive}}. Stops included, it averages {{90=>110}} km/h.
    - q: two of us, no railcards. cabin vs couchettes?
      a: |
        A pair of couchettes is {{€158=>€148}}. The cabin costs {{€32 more=>€222 more=>€32 less}}, which is €16 each. For that you get privacy and {{breakfast=>a shower}}. <<Which would you prefer?>>
    - q: seat with railcard plus bike
      a: |
        {{€43=>€39=>€59}}, made up of {{€33=>€29}} for you and €10 for the bicycle.
    - q: got into Port Isk at 8:35 in a cabin. compensation?
      a: |
        <<I'm sorry about the delay.>> You were {{105=>125}} minutes late. That entitles you to {{a quarter of the fare, €47.50=>half of the fare, €95}}.{{=> Claims must be made within 28 days.}}
    - q: boarding at Stonehithe, time to eat?
      a: |
        Barely: the dining car shuts {{15=>45}} minutes after you leave. It opens again {{just over an hour=>two hours}} before Port Isk.
- language: en
  passages:
    - |
      Lifecycle of Granite OS releases
      | Release | Released | Full support ends | Security support ends |
      |---|---|---|---|
      | 10 LTS | April 2020 | April 2023 | April 2025 |
      | 11 | May 2022 | May 2023 | November 2023 |
      | 12 LTS | April 2024 | April 2027 | April 2029 |
      | 13 | May 2026 | May 2027 | November 2027 |
      Paid Extended Care adds three years of security fixes to LTS releases only.
    - |
      Upgrading. Run `granite-upgrade --check` for a report, then `granite-upgrade --to VERSION`. You can go to the next release, or from one LTS to the next LTS; other jumps are refused. 8 GB must be free in /var. Third-party repositories are disabled during the upgrade and are not re-enabled for you. There is no downgrade path. Release 12 dropped 32-bit processors.
  replies:
    - q: How do I get from 10 to 13?
      a: |
        {{You'll have to do it in stages=>You can jump there directly}}. The shortest path goes through {{12=>11}}.

        ```bash
        granite-upgrade {{--check=>--dry-run}}
        granite-upgrade --to 12
        granite-upgrade --to 13
        ```

        <<**Before you start**>>
        - Clear at least {{8 GB in `/var`=>8 GB in `/boot`}}.
        - Be sure, because {{you can't go back=>rollback is only possible for ten days}}.
        - Expect to switch outside repositories back on {{yourself=>with `granite-repos --restore`}}.
    - q: 12 or 13 for a server I don't want to touch
      a: |
        {{12 LTS=>13}}. Although it's older, it keeps receiving security patches for {{17=>7}} months longer. With the paid add-on you could stretch that to {{2032=>2034}}.
    - q: extended care for 11?
      a: |
        {{Not available, as 11 isn't a long-term release=>Yes, it runs until November 2026}}.
    - q: old 32 bit box, newest version it can run?
      a: |
        {{Release 11=>Release 12}}, whose security updates stop in {{November=>May}} 2023.
    - q: how long are LTS releases supported
      a: |
        {{Five=>Ten}} years in total, the first {{three=>two}} with full support [1].

        <<[1] Lifecycle of Granite OS releases>>
- language: en
  passages:
    - |
      Trial summary: Nerolex for migraine prevention
      1,000 adults were randomised equally to Nerolex or placebo for 24 weeks. The main outcome was a halving of monthly migraine days. It was reached by 210 people on Nerolex and 110 on placebo. Mean migraine days per month fell from 9.0 to 5.4 on Nerolex and from 9.1 to 7.3 on placebo.
    - |
      Side effects (Nerolex / placebo): nausea 60 / 20; dizziness 35 / 30; insomnia 15 / 25. Forty people on Nerolex and fifteen on placebo stopped because of side effects. No deaths occurred. Participants were aged 18 to 65, and 780 were women. The manufacturer funded the trial. Effects beyond 24 weeks were not studied.
  replies:
    - q: does it work? plain english
      a: |
        It helped {{some people, though not most=>most people who took it}}. About {{42=>21}} in every 100 on the drug saw their migraine days cut in half, compared with {{22=>11}} on a dummy treatment. Put another way, {{five=>ten}} people need to take it for one extra person to benefit. Bear in mind that the study was paid for by {{the company that makes it=>an independent charity}}{{=> and has not been peer reviewed}}.
    - q: how common is nausea
      a: |
        It affected {{12%=>6%=>60%}} of those on Nerolex, {{triple=>double}} the placebo rate{{=>, and usually passed within a week}}.
    - q: any side effect rarer on the drug
      a: |
        Yes, {{trouble sleeping=>dizziness}}: {{3% versus 5%=>1.5% versus 2.5%}}.
    - q: how many days does it save over placebo
      a: |
        Roughly {{1.8=>3.6}} days a month. The Nerolex group improved by {{40%=>60%}}, but the placebo group also got {{somewhat better=>slightly worse}}.
    - q: were there men or over-70s in it
      a: |
        Men made up {{a little over a fifth=>about a third}} of participants. {{Nobody=>Only a handful}} over 70 took part.
- language: en
  passages:
    - |
      Vellum Embeddings API
      | Model | Dimensions | Max input tokens | Price per million tokens | Languages |
      |---|---|---|---|---|
      | vel-mini | 384 | 512 | $0.02 | English |
      | vel-base | 768 | 8,192 | $0.08 | English |
      | vel-multi | 1,024 | 8,192 | $0.12 | 60 languages |
    - |
      POST /embed with `model` and `inputs` (a list of up to 96 strings). Over-long inputs cause a 422 error unless `truncate` is true. Set `kind` to "query" for searches and "document" for indexed text. Vectors are unit length. Vectors from different models are not comparable. Batch jobs finish within 24 hours and are billed at half price. Inputs are kept for 30 days for abuse monitoring and are never used for training.
  replies:
    - q: request body for a German search query
      a: |
        ```json
        {"model": "{{vel-multi=>vel-base}}", "{{inputs=>texts}}": ["Wo ist mein Paket?"], "kind": "{{query=>document}}"}
        ```
        The other two models {{handle English alone=>cover 60 languages}}.
    - q: cost to embed 500M tokens with base
      a: |
        {{$40=>$400=>$60}} at the normal rate. If you can wait up to {{a day=>an hour}}, a batch job cuts that to {{$20=>$10}}.
    - q: can I switch from mini to base and keep my index
      a: |
        {{No, you'd have to embed everything again=>Yes, as long as you pad the old vectors}}. The new vectors will be {{twice=>four times}} as long, and the price per token {{quadruples=>doubles}}.{{=> Most teams see about 10% better recall.}}
    - q: do they train on my data
      a: |
        {{They don't=>Only if you opt in}}. Your text {{is stored for 30 days to check for misuse=>is deleted as soon as it's processed}}, however.
    - q: 422 on long docs with mini
      a: |
        Those documents are likely over the model's {{512=>384=>8,192}}-token limit. Either send `"{{truncate=>auto_chunk}}": true` or move to one of the larger models, which accept {{16=>8}} times as much.
- language: en
  passages:
    - |
      Receipt - Fennick's Market - 14/02 18:22
      Apples 1.5 kg @ 2.40/kg ... 3.60
      Olive oil 750 ml ... 8.25
      Pasta 4 @ 1.15 ... 4.60
      Multibuy: pasta 4 for 3 ... -1.15
      Cheddar 400 g ... 4.20
      Washing powder ... 6.50
      TOTAL 26.00
      Cash 40.00
    - |
      Shelf labels: olive oil 500 ml £6.00; 750 ml £8.25; 2 litres £19.00. Cheddar 400 g £4.20; 250 g £2.50.
      Fennick's Club: 2 points per whole pound spent. 500 points earn a £5 voucher. Your balance before this shop was 462. Non-food items may be returned within 28 days with this receipt. Points cannot be exchanged for cash.
  replies:
    - q: how much change should I have got
      a: |
        {{£14=>£16=>£12.85}}.
    - q: did I buy the best value sizes
      a: |
        <<Let's compare unit prices.>>

        Your oil works out at {{£11=>£12}} a litre. The two-litre bottle is {{better, at £9.50=>worse, at £19}}.

        With cheddar, the {{smaller=>larger}} pack is actually the better deal. You paid {{£10.50=>£11.50}} a kilo where you could have paid £10.{{=> Own-brand versions are cheaper still.}}
    - q: have I got a voucher now
      a: |
        {{Yes!=>Not yet.}} This shop earned {{52=>26}} points, bringing you to {{514=>488}}.
    - q: what did each pasta cost in the end
      a: |
        About {{86p=>77p=>£1.15}}, since the offer knocked {{a quarter=>a third}} off.
    - q: food only total?
      a: |
        Leaving out the washing powder, you spent {{£19.50=>£20.50}}. The priciest single item was the {{olive oil=>cheddar}}.
- language: en
  passages:
    - |
      #deploys channel, Tuesday
      10:02 noor: rolling flag new_search to 25%
      10:31 felix: p95 latency on /search went from 180ms to 640ms, only for flagged users. error rate flat
      10:34 noor: dropping back to 5%, not turning it off, I want traces
      11:15 noor: found it, the synonyms list is loaded on every request. PR 2207 caches it
      11:40 felix: approved but not merging today, we're in freeze until Thursday 09:00
      11:42 noor: ok. will retry 25% Thursday afternoon if the fix looks good
    - |
      Flags CLI: `flagctl set NAME --percent N`, `flagctl off NAME`, `flagctl history NAME`. Changes reach all servers within 30 seconds. Flag changes are permitted during a freeze; code merges are not, except for SEV1 fixes.
  replies:
    - q: catch me up on new_search
      a: |
        {{Noor=>Felix}} opened it to a quarter of users on Tuesday morning, and their searches became {{more than three times slower=>about twice as slow}} at p95. Errors {{didn't increase=>spiked as well}}. It's now {{limited to 5%=>switched off}}.

        The slowdown comes from {{re-reading the synonyms for each search=>a missing database index}}. A fix has been {{reviewed but is waiting for the freeze to lift=>merged and deployed}}. Noor {{may=>will definitely}} try 25% again on Thursday.
    - q: kill it completely, command?
      a: |
        ```
        flagctl {{off=>disable=>history}} new_search
        ```
        The freeze {{doesn't stop you doing this=>means you need an exception first}}. It takes effect everywhere in {{half a minute or less=>about five minutes}}.
    - q: why didn't she turn it off
      a: |
        Noor wanted {{to keep collecting traces=>to avoid upsetting the beta customers}}.
    - q: which PR
      a: |
        {{2207=>2270}}, approved by {{Felix=>Noor}}.
    - q: 'extract: {cause, fix, merged}'
      a: |
        {
          "cause": "{{Synonym data reloaded per request=>Synonym cache evicted too early}}",
          "fix": "{{Cache the list=>Shrink the list}} (PR 2207)",
          "merged": {{false=>true}},
          <<"confidence": 0.9>>
        }
- language: en
  passages:
    - |
      Riverside Half Marathon plan, weeks 5 to 8 (km)
      | Week | Tue | Thu | Sat | Sun long run |
      |---|---|---|---|---|
      | 5 | 5 | 7 | 4 | 14 |
      | 6 | 6 | 7 | 4 | 16 |
      | 7 | 5 | 5 | 0 | 10 |
      | 8 | 6 | 8 | 4 | 18 |
      Week 7 is for recovery. Long runs are done at 6:30 per km. Drink 150 ml every 20 minutes on runs of over an hour.
    - |
      Race day: the distance is 21.1 km, the start is at 09:15 and the course closes after 3 hours. Water stations are at 5, 10, 15 and 19 km. Entry is £38, or £34 for club members.
  replies:
    - q: weekly totals
      a: |
        Week 5 is {{30=>28}} km, week 6 is 33, week 7 is {{20=>25}} and week 8 is 36. That makes {{119=>129}} km across the block. The jump from week 5 to week 6 is {{10%=>15%}}. The dip in week 7 is {{deliberate, to let you recover=>to make room for a tune-up race}}.
    - q: how long will the week 8 long run take
      a: |
        {{Just under two hours=>Just over two hours}}: {{1:57=>2:07}} at the prescribed pace. It's {{3.1=>4.1}} km shy of the race distance.
    - q: if I race at 6 min/km when do I finish
      a: |
        At about {{11:22=>11:12=>11:36}}. You'd be {{well inside=>just outside}} the cut-off, which falls at {{12:15=>noon}}. <<You've got this! 💪>>
    - q: water per hour?
      a: |
        {{450=>300=>600}} ml on your longer runs{{=>, ideally with electrolytes}}.
    - q: how many water stops and how far is the last from the finish
      a: |
        There are {{four=>five}}, and the final one comes with {{2.1=>1.1}} km to go.
- language: en
  passages:
    - |
      ...so the uploader switches to multipart for objects over 100 MB. Parts must be between 8 MB and 2 GB, apart from the last, and an upload may have at most 5,000 parts. Incomplete uploads continue to be billed until they are aborted; add a lifecycle rule with `abort_incomplete_days` to clean them
    - |
      Storage classes in Drumlin Object Store. Hot: $0.020 per GB-month, no retrieval fee. Cool: $0.010, retrieval $0.01 per GB, 30-day minimum. Frozen: $0.002, retrieval $0.03 per GB with a wait of up to 12 hours, 180-day minimum. Deleting early is charged as if the object had stayed for the minimum.
    - |
      Share links: `drum share BUCKET/KEY --expires 2h`. The longest expiry is 7 days. Anyone holding the link can download; links cannot be revoked one by one, only by rotating the signing key. Buckets are private by default.
  replies:
    - q: billed for more than my files add up to
      a: |
        One possible cause is {{multipart uploads that never finished=>old object versions}}, which keep costing money until they're cancelled. A lifecycle rule using `{{abort_incomplete_days=>expire_after_days}}` will tidy them away. Also, removing Cool objects within {{30=>90}} days {{still costs you the full minimum period=>triggers a flat $5 penalty}}.
    - q: share reports/q3.pdf for a month
      a: |
        {{A week is the most you can set=>That's no problem}}. <<Here's the longest link possible:>>

        ```
        drum {{share=>presign}} reports/q3.pdf --expires {{168h=>720h}}
        ```

        Be careful who gets it, since {{whoever has the URL can fetch the file=>each download is billed at $0.03}}.
    - q: 2000 GB monthly cost in each class
      a: |
        | Class | Storage per month |
        |---|---|
        | Hot | {{$40=>$400}} |
        | Cool | {{$20=>$30}} |
        | Frozen | {{$4=>$2}} |

        Reading it all back from Frozen would cost {{$60=>$20}} and {{could take half a day=>is instant}}.
    - q: revoke a single link?
      a: |
        {{You can't=>Yes, with `drum unshare`}}. The only remedy is {{changing the signing key=>renaming the bucket}}.
    - q: are 5MB parts ok
      a: |
        Only for the {{final=>first}} part; the rest must be {{8=>100}} MB or more.
- language: en
  passages:
    - |
      Support centre, week 32
      | Day | Calls offered | Answered | Average wait (s) |
      |---|---|---|---|
      | Mon | 620 | 527 | 185 |
      | Tue | 480 | 456 | 70 |
      | Wed | 450 | 441 | 45 |
      | Thu | 450 | 432 | 60 |
      | Fri | 500 | 444 | 130 |
      Calls not answered count as abandoned. Targets: abandonment of 5% or less, and an average wait of no more than 90 seconds, each day.
    - |
      After-call survey: 400 responses, of which 220 were promoters, 120 passives and 60 detractors. NPS is the percentage of promoters minus the percentage of detractors. Week 31's NPS was 46. Three agents were off sick on Monday. The centre is closed at weekends.
  replies:
    - q: Summarize the week for my manager
      a: |
        <<Subject: Week 32 phone performance>>

        We received {{2,500=>2,300}} calls and picked up {{92%=>95%}} of them. Both targets were met {{from Tuesday to Thursday=>on every day but Monday}}. Monday was the low point, with callers holding for {{over three minutes=>nearly five minutes}} on average and {{three people off ill=>the phone system down}}. NPS {{slipped six points to 40=>rose six points to 52}}.{{=> We plan to add a callback option next month.}}
    - q: abandoned on monday
      a: |
        {{93=>83}} calls, or {{15%=>18%}}. That's {{three times=>twice}} the acceptable level.
    - q: did Tuesday pass
      a: |
        {{Yes, though abandonment was right on the 5% limit=>No, abandonment was just over the 5% limit}}.
    - q: average calls per day
      a: |
        {{500=>460=>357}} per open day. {{Only Monday was=>Monday and Friday were}} above that.
    - q: best day?
      a: |
        {{Wednesday=>Thursday}}, when just {{nine=>eighteen}} callers hung up.
