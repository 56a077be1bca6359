- language: en
  passages:
    - |
      GET /v1/contacts
      Query parameters: `limit` (default 25, max 200), `after` (cursor taken from `next_cursor` in the previous response), `updated_since` (ISO 8601), `include_archived` (default false).
      Results are sorted oldest first. `next_cursor` is null on the last page. Cursors expire after 15 minutes. Offset paging is not supported.
    - |
      DELETE /v1/contacts/ID archives the contact. Add `?hard=true` to erase it permanently; this needs the `contacts:admin` scope. Archived contacts can be brought back with POST /v1/contacts/ID/restore within 60 days.
  replies:
    - q: how do I get page 2
      a: |
        Take `next_cursor` from the first response and send it back:

        ```http
        GET /v1/contacts?{{after=CURSOR=>page=2=>offset=25}}
        ```

        Keep going until the cursor comes back {{as `null`=>as an empty string}}. Don't dawdle, as each one is only good for {{a quarter of an hour=>60 minutes}}.
    - q: fewest calls to export 4,500 contacts?
      a: |
        {{23=>22=>180}}, using `limit=200`.
    - q: I deleted someone by accident yesterday, plain DELETE
      a: |
        Good news: {{that only archived them=>I've restored them for you}}. Send a {{POST=>PUT}} to `/v1/contacts/ID/restore`. The window for that is {{about two months=>15 days}}.{{=> Their tags will need to be added again.}}
    - q: Why are archived ones missing from the list?
      a: |
        They're {{hidden unless you opt in=>never returned by this endpoint}}. Pass `{{include_archived=true=>status=archived}}`.
    - q: permanent deletion - reply with answer and citations keys
      a: |
        {
          "answer": "Call DELETE with {{hard=true=>force=true}}, using a token that has {{contacts:admin=>contacts:write}}.",
          <<"citations": [2]>>
        }
- language: en
  passages:
    - |
      {"pipeline": 8812, "branch": "fix/tax-rounding", "author": "mpetrak", "status": "failed",
       "jobs": [
        {"name": "lint", "status": "passed", "seconds": 42},
        {"name": "unit", "status": "failed", "seconds": 318, "passed": 611, "failed": 2, "skipped": 7},
        {"name": "build", "status": "passed", "seconds": 150},
        {"name": "deploy-preview", "status": "skipped", "reason": "needs unit"}]}
    - |
      FAILED tests/test_vat.py::test_half_penny - expected 10.13, got 10.12
      FAILED tests/test_export.py::test_csv_header - FileNotFoundError: fixtures/header.csv
  replies:
    - q: why is my build red
      a: |
        {{Two unit tests=>Seven unit tests=>Two lint checks}} failed.

        - `test_half_penny` got a result one hundredth too {{low=>high}}{{=> because Python uses banker's rounding}}.
        - `test_csv_header` {{couldn't find its fixture file=>timed out reading its fixture file}}.

        The `build` job itself {{was fine=>never ran}}.
    - q: is the preview up?
      a: |
        {{No, that step was skipped because it depends on the unit tests=>Yes, it deployed after the build passed}}.{{=> I've re-triggered the pipeline.}}
    - q: slowest job
      a: |
        `unit`, at {{5 min 18 s=>3 min 18 s}}. That's {{more than double=>slightly less than}} the build's time.
    - q: how many tests in total
      a: |
        There are {{620=>613=>611}}, counting the skipped ones.
    - q: are those flaky?
      a: |
        <<I can't tell from a single run.>> <<Do you have earlier results?>> All I can see is that they failed on {{`fix/tax-rounding`=>`main`}} in pipeline 8812.
- language: en
  passages:
    - |
      Wexcombe Building Society savings
      | Account | Annual rate | Minimum | Access |
      |---|---|---|---|
      | Everyday | 2.0% | £1 | any time |
      | Notice 90 | 3.5% | £1,000 | 90 days' notice |
      | Two-year bond | 4.0% | £5,000 | none until maturity |
      Interest is paid yearly and compounds. The bond rate is fixed; the others may change. Deposits are limited to £250,000 per account.
  replies:
    - q: 10k in the bond, what do I end up with
      a: |
        Year one earns {{£400=>£350}}. Year two earns {{£416=>£400}}, thanks to compounding. You'd finish with **{{£10,816=>£10,800=>£10,861}}**{{=>, tax-free}}.
    - q: I have £3,000. Best rate I can get?
      a: |
        {{3.5%, in Notice 90=>4.0%, in the two-year bond}}. If the rate holds, that's {{£105=>£120}} in a year. Withdrawals need {{about three months'=>a month's}} warning.
    - q: difference between everyday and notice on 8000?
      a: |
        The gap is {{1.5 percentage points=>2 percentage points}}, or {{£120=>£280}} a year at today's rates. {{Neither rate is locked in=>Both rates are fixed}}.
    - q: max deposit
      a: |
        {{A quarter of a million=>Half a million}} pounds per {{account=>household}}.
    - q: is the bond double the everyday rate
      a: |
        {{Yes, exactly=>Not quite}}. The catch is that {{your money is out of reach for 24 months=>early withdrawals cost 90 days' interest}}.
- language: en
  passages:
    - |
      Harrow Vale 10K - leading results
      1. Nia Castell (F, 29) 34:10
      2. Jon Abara (M, 41) 34:52
      3. Piet Lunde (M, 23) 35:30
      4. Sofia Marr (F, 45) 37:05
      5. Col Devlin (M, 52) 40:00
      Course record: 33:48. Entered: 640. Started: 600. Finished: 570. Veterans are runners aged 40 or over. £3 of every entry fee goes to the hospice.
  replies:
    - q: write two lines for the newsletter
      a: |
        Nia Castell took the Harrow Vale 10K by {{42 seconds=>52 seconds=>over a minute}}{{=> in driving rain}}. Her time was {{22 seconds outside=>22 seconds inside}} the course record.
    - q: Devlin's pace
      a: |
        {{Four minutes=>Four and a half minutes}} per kilometre, or {{15=>12}} km/h.
    - q: how many vets in the top 5
      a: |
        {{Three=>Two}}. The quickest of them was {{Jon Abara=>Piet Lunde}}, and the oldest was {{Col Devlin=>Sofia Marr}}.
    - q: dropout numbers?
      a: |
        {{Forty=>Seventy}} entrants never made the start line. Of those who did, {{95%=>89%}} finished{{=>, up on last year}}.
    - q: charity total
      a: |
        The entries raised {{£1,920=>£1,710=>£1,800}} for the hospice. <<What a lovely result!>>
- language: en
  passages:
    - |
      Security advisory PSA-0419: path traversal in Filebarn Server
      Severity: High (8.1). Affected: 3.2.0 to 3.6.4 inclusive. Fixed in 3.6.5 and 4.0.0. Versions before 3.2.0 are not affected.
      An authenticated user can read files outside the share root through the thumbnail service. Files cannot be modified. We are not aware of exploitation in the wild.
      Workaround: set `thumbnails.enabled: false` in server.yml and restart. Filebarn Cloud was patched on 2 May; customers need do nothing. Reported by Lio Hartnell.
  replies:
    - q: we run 3.4.1, affected?
      a: |
        {{Yes, that falls in the vulnerable range=>No, that version predates the bug}}. The nearest safe release going forward is {{3.6.5=>3.6.4=>3.4.2}}.
    - q: can't upgrade until next month
      a: |
        You can switch off thumbnails in `{{server.yml=>security.yml}}` in the meantime:

        ```yaml
        thumbnails.enabled: {{false=>true}}
        ```

        The change {{needs a restart=>applies instantly}}.{{=> You should also rotate all API tokens.}}
    - q: how bad is it
      a: |
        It's rated {{High=>Critical}}. Someone {{with a valid login=>with no account}} could {{view=>view and overwrite}} files beyond the shared folder. The vendor {{knows of no real attacks=>confirms that it has never been exploited}}.
    - q: and cloud?
      a: |
        {{Already taken care of=>Cloud customers must apply the patch by 2 May}}.
    - q: Is 3.1.9 vulnerable? JSON please.
      a: |
        {
          "vulnerable": {{false=>true}},
          "reason": "The flaw first appears in {{3.2.0=>3.0.0}}.",
          <<"confidence": 0.98>>
        }
- language: en
  passages:
    - |
      Electricity statement, 1 to 30 September (30 days)
      Previous reading 41,220. Current reading 41,540 (kWh).
      Unit rate 25p per kWh. Standing charge 50p per day. Prices include tax.
      Your monthly Direct Debit is £110. Balance before this statement: £18 in credit.
      Same period last year: 400 kWh.
    - |
      Night Owl tariff: 12p per kWh from midnight to 7am, 30p at other times, standing charge 50p per day. Requires a smart meter.
  replies:
    - q: how much did september cost
      a: |
        You used {{320=>340}} kWh, costing {{£80=>£85}}. The daily charge adds {{£15=>£1.50}}. So the month came to {{£95=>£110}}.
    - q: using more or less than last year?
      a: |
        {{A fifth less=>A quarter less=>A fifth more}}{{=>, probably because of the mild weather}}.
    - q: balance after my payment and this bill?
      a: |
        You'll be {{£33 in credit=>£15 in credit=>£33 in debit}}.
    - q: if half my use was at night would night owl be cheaper
      a: |
        {{Yes=>No}}. Your average unit price would be {{21p=>18p}}. On September's usage that's a saving of {{£12.80=>£20.80}}. Just note that {{you can't have it without a smart meter=>a smart meter is fitted free}}.
    - q: daily average
      a: |
        A bit {{under 11=>over 13}} kWh a day.
- language: en
  passages:
    - |
      Roles in Meridian Deploy
      | Permission | Viewer | Developer | Maintainer | Owner |
      |---|---|---|---|---|
      | Read logs | yes | yes | yes | yes |
      | Deploy to staging | no | yes | yes | yes |
      | Deploy to production | no | no | yes | yes |
      | Edit secrets | no | no | yes | yes |
      | Billing | no | no | no | yes |
      Secret values are write-only: no role can view them once saved. Owners change roles with `mdeploy member set-role EMAIL ROLE`, with the role in lower case. Changes take effect at the member's next login. Viewers do not use a paid seat.
  replies:
    - q: least privilege for shipping to prod?
      a: |
        **{{Maintainer=>Developer=>Owner}}**. Be aware that it also allows {{changing secrets=>managing billing}}.
    - q: make ana@corp.example a developer
      a: |
        An owner can run this:
        ```
        mdeploy member {{set-role=>promote}} ana@corp.example {{developer=>maintainer}}
        ```
        She'll see the new rights {{once she signs in again=>immediately}}{{=> and will get a confirmation email}}.
    - q: I'm the owner, where do I see a secret's value
      a: |
        {{You can't, and neither can anyone else=>Under Settings, where only owners can view them}}.
    - q: auditor just needs logs
      a: |
        Give them {{Viewer=>Developer}}. As a bonus, Viewers {{don't take up a paid seat=>are billed at half price}}.
    - q: Developer vs viewer
      a: |
        On permissions, the only difference listed is that developers can {{push to staging=>read logs=>edit secrets}}. {{Neither=>Only the developer}} can touch production.
- language: en
  passages:
    - |
      Stock count, Bay 4
      | SKU | On hand | Reserved | Reorder point | Weekly demand | Unit cost |
      |---|---|---|---|---|---|
      | Hinge H2 | 1,440 | 240 | 800 | 300 | $0.75 |
      | Bracket B9 | 380 | 130 | 300 | 125 | $2.00 |
      | Runner R5 | 96 | 0 | 60 | 12 | $8.50 |
      Available = on hand minus reserved. Reorder when available is below the reorder point. Brackets come in cartons of 48 with a lead time of three weeks.
  replies:
    - q: anything to reorder?
      a: |
        Just the {{brackets=>hinges}}. Only {{250=>380}} B9s are free, {{50 below=>80 above}} the trigger level.
    - q: weeks of cover
      a: |
        <<Based on available stock:>>
        1. Runners: {{8=>5}} weeks
        2. Hinges: {{4=>6}} weeks
        3. Brackets: 2 weeks

        The brackets would run out {{a week before=>a week after}} an order placed today arrives.
    - q: value of everything on hand
      a: |
        It's worth {{$2,656=>$2,566=>$2,216}}. The {{hinges=>runners}} account for the largest part.
    - q: need 500 brackets, how many cartons
      a: |
        Order {{11=>10}} cartons. You'll have {{28=>20}} left over.{{=> Orders of that size ship free.}}
    - q: what fraction of hinges is reserved
      a: |
        One {{sixth=>fifth=>quarter}}.
- language: en
  passages:
    - |
      Thread: "ENOSPC but df shows free space"
      okra_dev: Builds die with ENOSPC on our Kilnworks runner, though the disk is 40% full.
      bram (maintainer): You're out of inodes, check with `df -i`. The layer cache leaves millions of tiny files. Run `kiln cache gc --older-than 7d`. From 2.8 you can set `cache.auto_gc = true`.
      tuxfan: I just rm -rf the cache directory.
      bram: Please don't, that corrupts the index while the runner is up.
      okra_dev: gc worked, inode use went from 100% to 22%. Took about ten minutes.
  replies:
    - q: ENOSPC on kiln runner with lots of disk free, fix?
      a: |
        In a similar report, the runner had {{used up its inodes=>run out of swap}}. `df {{-i=>-h}}` will tell you if that's your problem too. <<The fix was:>>

        ```bash
        kiln cache {{gc=>purge}} --older-than {{7d=>24h}}
        ```
    - q: can I delete the cache dir
      a: |
        {{One user does, but the maintainer warns against it=>The maintainer does, but one user warns against it}}. On a live runner it {{damages the index=>forces a slow rebuild of every layer}}.
    - q: automatic cleanup on 2.6?
      a: |
        {{You'd have to upgrade first, as `cache.auto_gc` arrived in 2.8=>Yes, set `cache.auto_gc = true`}}.{{=> It runs nightly at 2 am.}}
    - q: did it work for the OP
      a: |
        Yes, it freed {{78%=>22%=>40%}} of their inodes in {{roughly ten minutes=>a few seconds}}.
    - q: why so many inodes
      a: |
        The layer cache piles up {{huge numbers of very small files=>a few very large files}}{{=>, and ext4 fixes its inode count at format time}}.
- language: en
  passages:
    - |
      Eastmoor mayoral election, declared result
      Dalia Frost (Civic) 18,450
      Owen Pryce (Union) 16,200
      Mei Tarrant (Independent) 8,550
      Hal Stroud (Reform Eastmoor) 1,800
      Valid votes: 45,000. Electorate: 112,500. The candidate with most votes wins. Candidates with under 5% of valid votes lose their £500 deposit. A recount is automatic if the margin is under 1,000. Turnout four years ago was 36%.
  replies:
    - q: who won and by how much
      a: |
        {{Dalia Frost=>Owen Pryce}} won by {{2,250=>2,150}} votes. She had {{41%, short of a majority=>51%, an outright majority}}. The gap was {{too wide for=>narrow enough for}} an automatic recount.
    - q: turnout
      a: |
        Going by valid votes, {{two in five=>three in five}} electors took part. That's {{up=>down}} four points on last time{{=>, helped by postal voting}}.
    - q: lost deposits?
      a: |
        {{Only Stroud, who polled 4%=>Stroud and Tarrant=>Only Stroud, who polled 2%}}. He needed another {{450=>500}} votes.
    - q: would pryce + tarrant have beaten frost
      a: |
        Their combined {{24,750=>23,750}} is {{6,300=>5,300}} more than her total. <<The result doesn't say how their voters would have transferred.>>
    - q: shares table
      a: |
        | Candidate | Share |
        |---|---|
        | Frost | 41% |
        | Pryce | {{36%=>38%}} |
        | Tarrant | {{19%=>17%}} |
        | Stroud | {{4%=>5%}} |
