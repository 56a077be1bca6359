- language: en
  passages:
    - |
      Workflow syntax for Relay CI (.relay.yml)
      Each job has `image` and `run`. Jobs start in parallel unless they list other jobs under `after`. Restrict a job with `only_branch`. `timeout` is in minutes (default 20, maximum 180). `retries` may be 0 to 3. Paths under `keep` are saved as artifacts for 14 days.
    - |
      Secrets are set in project settings and exposed as environment variables. They are masked in logs, and are withheld from builds triggered by forks. Caches are keyed on the file named in `cache_key`, and are evicted after 7 days without use.
    - |
      Billing: the free tier includes 1,500 credits a month. Linux uses 1 credit per minute, Windows 2 and macOS 8. When credits run out, running jobs finish and new ones wait. Self-hosted runners use no credits.
  replies:
    - q: deploy job that waits for test and only runs on main
      a: |
        <<Add this to your config:>>

        ```yaml
        deploy:
          image: YOUR_IMAGE
          {{after=>needs=>depends_on}}: [test]
          {{only_branch=>branches}}: main
          run: YOUR_DEPLOY_COMMAND
        ```

        Without the dependency, the two jobs would {{run side by side=>run in file order}}. The job gets {{20=>60}} minutes unless you say otherwise.
    - q: API_TOKEN is empty on an outside contributor's PR
      a: |
        If their PR comes from a fork, that's {{intended, as such builds aren't given secrets=>just log masking, and the value is still there}}.{{=> A maintainer can comment `/ok-to-test` to release them.}}
    - q: how many 15 min mac builds do I get free
      a: |
        {{Twelve=>Fifty=>A hundred}} complete builds a month, at {{120=>30}} credits apiece. Using your own machine as a runner {{wouldn't touch your allowance=>would halve that rate}}.
    - q: will my build be killed when credits hit zero
      a: |
        {{No, anything already in progress gets to complete=>Yes, running jobs are cancelled}}. Later jobs {{sit in the queue=>are billed as overage}}.
    - q: 'can I set timeout: 240'
      a: |
        {{That's an hour more than the maximum=>Yes, that's within the maximum}}. <<Would it be possible to split the job?>>
- language: en
  passages:
    - |
      Loan offer from Tamber Credit Union
      Car price: $24,000. Down payment: $4,000.
      | Term | APR | Monthly payment |
      |---|---|---|
      | 36 months | 5.0% | $599 |
      | 48 months | 5.5% | $465 |
      | 60 months | 6.0% | $387 |
      A $150 arrangement fee is paid separately at signing. There is no penalty for paying early.
    - |
      Eligibility: total monthly debt payments, including this loan, may not exceed 35% of gross monthly income. Applicant: J. Whitlow, gross salary $48,000 a year, existing debt payments $900 a month. The first payment falls 45 days after signing. This offer is subject to a final credit check and does not include insurance.
  replies:
    - q: which terms do I qualify for
      a: |
        On the income test, {{the 48- and 60-month loans=>all three loans=>only the 60-month loan}}. You earn {{$4,000=>$4,800}} a month, so your debts can total {{$1,400=>$1,680}}. After existing commitments, {{$500=>$600}} is left for the car. Approval {{still depends on a credit check=>is guaranteed}}.
    - q: total interest for each
      a: |
        <<Interest on the amount borrowed:>>
        - Three years: {{$1,564=>$1,654}}
        - Four years: {{$2,320=>$2,230}}
        - Five years: {{$3,220=>$3,600}}

        The longest loan costs {{about twice=>about three times}} as much in interest as the shortest.
    - q: cash needed on the day
      a: |
        {{$4,150=>$4,000=>$4,615}}, covering the down payment and the fee.
    - q: sign on March 1, first payment?
      a: |
        {{April 15=>April 1=>April 17}}{{=>, collected by automatic debit}}.
    - q: can I take 60 months and clear it sooner
      a: |
        {{Yes, at no extra charge=>Yes, for a $150 fee}}. Its rate is {{half a point=>a full point}} above the four-year option, though.
- language: en
  passages:
    - |
      Post-incident review: search outage, 8 October
      At 22:47 one of three index nodes filled its disk. The cluster moved its shards to the other two, which then filled as well, and by 23:20 all search requests were failing. The disk alert did fire at 85%, but it was routed to a chat channel that had been archived in a reorganisation. We learned of the outage from a customer at 23:38. The on-call engineer first restarted the nodes, which did not help, then doubled the volumes. Search was back at 01:05.
    - |
      The disks filled because debug logging had been left on after an investigation on 29 September. We considered, and ruled out, a traffic spike. What went well: browsing and checkout stayed up. Where we were lucky: it was outside peak hours. Follow-ups: route disk alerts to the pager (done); make debug logging expire after 4 hours (in progress).
  replies:
    - q: root cause?
      a: |
        {{Verbose logging that nobody switched off=>A traffic spike}} ate up the disk space, {{nine days=>two days}} after it was used for an investigation. When the first node filled, {{its data was shifted onto the remaining two and swamped them too=>the other two were shut down as a precaution}}.
    - q: why didn't monitoring catch it
      a: |
        The alert {{did go off, but into a channel that was no longer in use=>never fired, because its threshold was too high}}. As a result the first word came from {{a customer=>the on-call engineer}}, {{18=>51}} minutes after search had failed completely. Disk alerts {{now go to the pager=>will be moved to the pager next quarter}}.
    - q: duration of the total outage
      a: |
        {{1 hour 45 minutes=>2 hours 18 minutes=>1 hour 27 minutes}}.
    - q: Write a short customer apology.
      a: |
        <<Dear customer,>>

        <<We are very sorry for the disruption.>> Search was unavailable late on 8 October and into the early hours of the next day, after our servers {{ran out of storage=>lost power}}. You could {{still browse and place orders=>not browse or check out}} during that time. We have {{doubled=>tripled}} the storage and {{are working on=>have completed}} a safeguard to turn off extra logging automatically.{{=> A credit will appear on your next invoice.}}

        <<Sincerely,>>
        <<The Engineering Team>>
    - q: did the restart fix it
      a: |
        {{No, enlarging the disks did=>Yes, after a few minutes}}.
- language: en
  passages:
    - |
      Hotel Marisol, monthly figures (80 rooms)
      | Month | Nights in month | Room-nights sold | Room revenue |
      |---|---|---|---|
      | April | 30 | 1,440 | €144,000 |
      | May | 31 | 1,860 | €204,600 |
      | June | 30 | 2,160 | €280,800 |
    - |
      Booking sites brought in 40% of room revenue each month and charge 15% commission on it. Housekeeping takes 30 minutes per room-night sold. Staff receive a bonus in any month when occupancy is above 75%. The restaurant is accounted for separately. Guests' mean review score was 8.4 in April, 8.7 in May and 8.1 in June, with most June complaints being about the air conditioning.
  replies:
    - q: occupancy and average rate by month
      a: |
        | Month | Occupancy | Average rate |
        |---|---|---|
        | April | {{60%=>64%}} | €100 |
        | May | 75% | {{€110=>€115}} |
        | June | {{90%=>87%}} | €130 |

        Both measures {{climbed every month=>peaked in May}}{{=> as the holiday season began}}.
    - q: which months earn the bonus
      a: |
        {{June alone=>May and June}}. May landed {{exactly on=>two points below}} the 75% line, and the rule requires beating it.
    - q: quarter revenue, roughly
      a: |
        Rooms brought in about {{€630,000=>€680,000=>€6.3 million}}. June was {{nearly double=>more than double}} April. Restaurant takings {{aren't in that number=>are included}}.
    - q: april commission
      a: |
        {{€8,640=>€21,600=>€57,600}}, equal to {{6%=>15%}} of the month's room revenue.
    - q: were guests happiest when we were fullest?
      a: |
        {{Quite the opposite=>Yes, they were}}. Your busiest month scored {{0.6 below=>0.3 below}} May, with {{the air conditioning=>slow check-in}} the main gripe.
- language: en
  passages:
    - |
      pakt - package manager commands
      `pakt add NAME` adds a dependency; `--dev` marks it as development-only. `pakt drop NAME` removes one. `pakt sync` installs exactly what is in pakt.lock and removes anything else; with `--frozen` it fails if the lock file is out of date instead of updating it. `pakt bump [NAME]` upgrades within the allowed range; `--major` ignores the range. `pakt why NAME` shows what pulled a package in. `pakt audit` reports known vulnerabilities but does not fix them.
    - |
      Version ranges: `^1.4.2` allows anything from 1.4.2 up to but not including 2.0.0. `~1.4.2` allows from 1.4.2 up to but not including 1.5.0. Pre-releases are never chosen unless named exactly. Commit pakt.lock for applications; do not commit the .pakt directory. Set PAKT_OFFLINE=1 to use the local cache only.
  replies:
    - q: what should CI run
      a: |
        ```sh
        pakt sync {{--frozen=>--locked=>--ci}}
        ```
        With that flag, a stale lock file {{stops the build=>is quietly regenerated}}. You can follow it with `pakt audit`, which {{lists security problems and leaves the fixing to you=>patches known vulnerabilities}}.
    - q: does ~1.4.2 accept 1.6.0? and ^?
      a: |
        The tilde range {{doesn't=>does}}. The caret range does, since it accepts everything from 1.4.2 {{until version 2=>through 2.0.0 inclusive}}.
    - q: cheat sheet please
      a: |
        <<# pakt cheat sheet>>
        - Add a dev tool: `pakt add NAME {{--dev=>-D}}`
        - Uninstall: `pakt {{drop=>remove}} NAME`
        - Find out where a package came from: `pakt {{why=>tree}} NAME`
        - Upgrade past your range: `pakt bump NAME {{--major=>--latest}}`
        - Work without a network: set `PAKT_OFFLINE=1`{{=>
        - Empty the cache: `pakt clean`}}
    - q: what goes in git for my app
      a: |
        Check in {{the lock file, but keep `.pakt` out=>`.pakt`, but keep the lock file out}}.
    - q: sync deleted a package I'd copied in by hand
      a: |
        <<Ouch, sorry.>> That's {{normal, because it clears out whatever the lock file doesn't list=>a known bug in recent versions}}. Register the package with `pakt add`{{=>, or pass `--keep-extra` next time}}.
- language: en
  passages:
    - |
      Garden patio: materials guide
      Slabs are 600 x 600 mm and cost £7.50 each. Ignore joints when estimating. Lay them on 100 mm of compacted hardcore; one cubic metre of hardcore weighs 2 tonnes and is sold in 800 kg bags at £55. Mortar is 4 parts sand to 1 part cement. The surface should fall 1 in 60 away from the house. Keep off the patio for 48 hours after laying. Do not lay when the temperature is below 5°C.
    - |
      Customer's sketch: patio 4.8 m along the house wall by 3.6 m out into the garden. Budget for slabs and hardcore: £600.
      Plate compactor hire: £35 for the first day and £20 for each further day. Delivery is free within 10 miles.
  replies:
    - q: how many slabs
      a: |
        You need {{48=>54=>42}}, laid {{eight=>nine}} along the wall by six deep. They'll cost {{£360=>£336}}.{{=> Buy 10% extra in case of breakages.}}
    - q: hardcore amount, and am I in budget
      a: |
        The patio covers {{about 17.3=>about 16.8}} m². At the recommended depth that's {{roughly 3.5=>roughly 1.7}} tonnes. You'll have to buy {{five=>four}} bags. Slabs and hardcore together come to £635, {{£35 over=>£35 under}} your limit.
    - q: what drop do I need at the far edge
      a: |
        {{6 cm=>8 cm=>3.6 cm}}, sloping {{towards the garden=>towards the house}}.
    - q: cement for 100 kg of sand?
      a: |
        {{25=>20=>40}} kg, if you measure the parts by weight.
    - q: compactor for 3 days
      a: |
        That's {{£75=>£105=>£60}}. <<Anything else you'd like me to price up?>>
- language: en
  passages:
    - |
      {"tool":"get_usage","account":"acme-dev","period":"2026-09","currency":"USD","lines":[
        {"service":"compute","cost":1840.00,"prev":1790.00},
        {"service":"storage","cost":410.00,"prev":400.00},
        {"service":"egress","cost":1250.00,"prev":250.00},
        {"service":"logging","cost":100.00,"prev":160.00}],
       "budget":3000.00,"budget_action":"notify_only"}
    - |
      {"tool":"get_recommendations","items":[
        {"id":"r1","text":"3 unattached disks","monthly_saving":90,"risk":"low"},
        {"id":"r2","text":"1-year commitment on compute","monthly_saving":460,"risk":"medium","note":"cannot be cancelled"},
        {"id":"r3","text":"serve bucket media-prod through the CDN","monthly_saving":700,"risk":"low"}],
       "applied":[]}
  replies:
    - q: why's the bill so high
      a: |
        <<I pulled your September usage.>> The total rose from $2,600 to {{$3,600=>$3,500}}. The jump is down to {{outbound data transfer=>compute}}, which cost {{five=>four}} times what it did the month before{{=> because of a bot scraping your images}}. Small rises elsewhere were cancelled out by cheaper {{logging=>storage}}.
    - q: we're over budget, will stuff get shut off?
      a: |
        {{No, the budget is only set to send a notice=>Yes, resources are paused once the budget is passed}}. You're {{20%=>60%}} over it.
    - q: do the safe savings
      a: |
        {{Nothing has been applied so far=>I've applied both of them}}. <<The low-risk items are:>>

        1. Putting `media-prod` behind the CDN, worth {{$700=>$460}} a month
        2. Dealing with {{three=>nine}} disks that aren't connected to anything, worth $90

        Together they'd bring a bill like September's to {{$2,810=>$2,350}}. <<Shall I go ahead?>>
    - q: catch with r2?
      a: |
        You're {{locked in for twelve months=>charged a fee if you cancel}}. In return, compute gets {{a quarter=>a third}} cheaper.
    - q: largest line, JSON
      a: |
        {"service": "{{compute=>egress}}", "cost_usd": {{1840=>1790}}, <<"sources": ["get_usage"]>>}
- language: en
  passages:
    - |
      Census brief: Lorne County
      | District | 2010 | 2020 | Area km² |
      |---|---|---|---|
      | Northfield | 480,000 | 552,000 | 240 |
      | Easterby | 310,000 | 294,500 | 950 |
      | Saltings | 125,000 | 162,500 | 650 |
      | Highmoor | 85,000 | 81,000 | 2,700 |
      | County | 1,000,000 | 1,090,000 | 4,540 |
    - |
      In 2020 the median age was 41.2, up from 38.9. People aged 65 or over made up 20% of residents and children 18%. There were 436,000 households. Projections suggest between 1.14 and 1.21 million residents by 2030, depending on migration. Students are counted at their term-time address, and figures are rounded to the nearest 500.
  replies:
    - q: which district grew fastest
      a: |
        {{Saltings, by 30%=>Northfield, by 15%=>Saltings, by 37.5%}}. In sheer numbers, Northfield added the most people, {{72,000=>62,000}}. {{Two districts=>Only one district}} shrank{{=> as young people moved away}}.
    - q: population in a sentence
      a: |
        Lorne County had nearly {{1.1 million=>1.9 million}} inhabitants in 2020, {{9%=>19%}} more than a decade before, with {{just over half=>two thirds}} living in Northfield.
    - q: densest and emptiest
      a: |
        Northfield packs in {{2,300=>2,000=>230}} people per km² on the 2020 count. Highmoor has just {{30=>300}}, although it covers {{more than half=>about a third}} of the county.
    - q: how many over 65s, and household size
      a: |
        About {{218,000=>196,000}} residents are 65 or older, so they {{outnumber=>are outnumbered by}} children. The average household has {{2.5=>2.3}} people.
    - q: will it pass 1.2m by 2030
      a: |
        {{It could, but only near the top of the projected range=>Yes, every projection says so}}. The outcome hinges on {{how many people move in and out=>birth rates}}.
- language: en
  passages:
    - |
      Setting up single sign-on for Notewell (Enterprise plan only)
      Notewell supports SAML 2.0; OpenID Connect is not supported. In your identity provider, set the ACS URL to https://app.notewell.example/saml/acs and the entity ID to urn:notewell:sp. NameID must be the user's email. Upload the provider's metadata XML under Admin, Security. Use "Test connection" before you choose "Enforce". Once SSO is enforced, password login is disabled for all except workspace owners, who keep it for emergencies. Guests are not affected.
    - |
      Errors. S101: assertion expired, usually from clock drift of more than 3 minutes. S102: signature does not match; upload fresh metadata. S103: the email domain has not been verified.
      SCIM syncs every 40 minutes. Deprovisioned users are suspended and their notes are kept.
  replies:
    - q: values for the IdP side?
      a: |
        <<Use the following:>>

        * **ACS URL:** `https://app.notewell.example/saml/{{acs=>callback}}`
        * **Entity ID:** `urn:notewell:{{sp=>idp}}`
        * **NameID:** the person's {{email address=>employee number}}

        Do a trial run {{before=>after}} making SSO mandatory.{{=> Assertions must be encrypted with AES-256.}}
    - q: if our IdP goes down are we all locked out
      a: |
        {{Not entirely, as owners can still sign in with a password=>Yes, enforcement disables passwords for everybody}}. Enforcement {{doesn't apply to=>also covers}} guests.
    - q: S102 since this morning
      a: |
        Notewell {{can't validate the signature from your provider=>hasn't verified your email domain}}. The remedy is to {{load an up-to-date metadata file=>correct your server clock}}.
    - q: we removed someone via SCIM, is their stuff gone
      a: |
        No, {{what they wrote stays put=>their notes are transferred to their manager}} and the account is merely suspended. The change may take up to {{40=>3}} minutes to come through.
    - q: OIDC on Business plan?
      a: |
        {{No on both counts: it's SAML only, and only for Enterprise=>Yes, though SAML needs Enterprise}}.
- language: en
  passages:
    - |
      Sales commission plan
      Each rep has a quarterly quota of $200,000. Commission is 5% of sales up to quota and 8% of anything above it. No commission is paid if sales are below half of quota. The top seller each quarter gets a $1,000 bonus. Commission is paid with the salary in the month after the quarter ends. Deals that are refunded within 90 days are clawed back.
    - |
      Q3 (July to September) results
      Amara: $260,000 from 13 deals
      Bastian: $180,000 from 20 deals
      Chen: $95,000 from 5 deals (joined in August)
      Dervla: $225,000 from 9 deals
      No refunds so far.
  replies:
    - q: payouts for Q3
      a: |
        <<Here's what each person is due:>>

        1. **Amara:** {{$15,800=>$14,800=>$21,800}}, including the top-seller bonus
        2. **Dervla:** {{$12,000=>$11,250}}
        3. **Bastian:** {{$9,000=>$14,400}}
        4. **Chen:** {{nothing=>$4,750}}

        The money goes out in {{October=>September}}.
    - q: did the team make quota
      a: |
        As a group, {{no: they reached 95%=>yes: they reached 105%}}. Individually, {{two=>three}} of the four did.
    - q: how close was chen
      a: |
        Chen missed the commission floor by {{$5,000=>$105,000}}. <<The plan doesn't say whether quotas are adjusted for new starters.>>
    - q: biggest average deal
      a: |
        {{Dervla, at $25,000=>Amara, at $20,000=>Dervla, at $22,500}}. Bastian closed the most deals but had the {{smallest=>second-largest}} average{{=>, as he covers small businesses}}.
    - q: how far over quota was Amara
      a: |
        {{30%=>60%=>23%}} over.
