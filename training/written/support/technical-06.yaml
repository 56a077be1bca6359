- language: en
  passages:
    - |
      Siftly query language
      Filter with `field:value`. Terms are joined with AND unless you write OR (capitals required). Negate with a leading minus. Ranges use brackets: `status:[500 TO 599]`. Wildcards are allowed at the end of a value only. Field names are case-sensitive; values are not. Pipe into `count by FIELD` or `top N FIELD` to aggregate. Regular expressions are not supported.
    - |
      Searches cover the last 15 minutes unless you add `since:`, e.g. `since:2h` or `since:7d`. Hot storage holds 14 days. Older logs, up to a year, must first be rehydrated by an admin, which may take several hours. Results in the browser are capped at 5,000 lines; CSV export is capped at 500,000. Common fields: `service`, `status`, `host`, `env`.
  replies:
    - q: 5xx per service over the last day, not staging
      a: |
        ```
        status:[500 TO 599] {{-env:staging=>NOT env:staging}} {{since:24h=>last:24h}} | {{count by=>group by}} service
        ```

        You don't have to write AND, because {{it's implied between terms=>OR is the default}}. Without the time filter you'd only see the past {{quarter of an hour=>hour}}.
    - q: host:*-db finds nothing
      a: |
        The asterisk can only {{come last=>come first}} in a value. A regex {{isn't an option either=>between slashes will work instead}}. <<What do your host names look like?>>
    - q: need logs from three months ago
      a: |
        They {{still exist, but aren't searchable straight away=>have been permanently deleted}}. Anything past {{two weeks=>one week}} has to be brought back by an administrator{{=>, at a cost of $0.10 per GB}}. Plan ahead, as that {{can take hours=>takes a few minutes}}.
    - q: is Service:API the same as service:api
      a: |
        {{No=>Yes}}. Capitals matter in the {{field name but not in the value=>value but not in the field name}}.
    - q: my search has 80,000 results, how to see them all
      a: |
        {{Download them as CSV=>Download them as JSON}}, which allows {{half a million=>five million}} lines. The web view stops at {{5,000=>50,000}}.
- language: en
  passages:
    - |
      Bellweather Catering price list
      Buffet £14.50 a head (minimum 20 guests). Hot lunch £22.00 a head (minimum 30). Tea and coffee £2.50 a head per serving. One server is required for every 25 guests or part thereof, at £90 each. Orders for 100 or more guests get 10% off food, but not drinks or staff. Prices include VAT.
    - |
      Cancellation: free up to 14 days before the event; 50% from 13 to 4 days before; 100% after that. Final numbers are due 5 days before.
    - |
      Enquiry from Dana at Northgate Accountants: training day on 23 October, 60 people, of whom 9 are vegetarian and 3 gluten-free. We'd like coffee morning and afternoon. Our budget is £1,600.
  replies:
    - q: Can Dana afford the hot lunch?
      a: |
        {{Not quite=>Yes, comfortably}}. <<Here's the maths:>>

        - Lunch for 60: {{£1,320=>£1,188}}
        - Two rounds of drinks: {{£300=>£150}}
        - {{Three=>Two}} servers: £270

        That adds up to £1,890, which is {{£290=>£190}} over budget. Switching to the buffet brings it down to {{£1,440=>£1,340}}.
    - q: food cost for 120 buffet
      a: |
        {{£1,566=>£1,740=>£1,556}} once the large-order discount of {{£174=>£120}} comes off. You'd also need {{five=>four}} servers.
    - q: Dana wants to cancel on 15 October
      a: |
        That's {{eight=>twelve}} days ahead, so {{half the bill is payable=>there's no charge}}. The last free day is {{9=>13}} October.{{=> She could move the date instead at no cost.}}
    - q: what % of her group are veggie
      a: |
        {{15%=>9%=>20%}}.
    - q: hot lunch for 24?
      a: |
        Sorry, you're {{six=>four}} guests short of the minimum. The buffet {{would work=>isn't possible either}}, and the food for it would cost {{£348=>£384}}.
- language: en
  passages:
    - |
      Skerry AX router: lights and buttons
      Solid white: online. Pulsing blue: ready for setup. Solid amber: no internet from the modem. Flashing red: overheating. Flashing green: firmware update in progress, do not unplug.
      Press the recessed button for 3 seconds to restart, or for 15 seconds to restore factory settings. A factory reset erases the Wi-Fi name, password and port forwards but keeps the installed firmware.
    - |
      Ports: one 2.5 Gbps WAN, four 1 Gbps LAN, one USB 3.0 (storage only, no printers). Up to 3 satellite units can be added. The admin page is at http://setup.skerry.example; the default password is printed on the base. In bridge mode, parental controls and the guest network are unavailable. Firmware installs automatically between 03:00 and 05:00 unless this is turned off under System.
  replies:
    - q: light is orange and steady
      a: |
        That means {{the router isn't getting a connection from your modem=>the router is too hot=>an update is being installed}}.{{=> Unplug the modem for 30 seconds and it should clear.}} Once you're back online it will turn {{white=>green}}.
    - q: how do I wipe it, what do I lose
      a: |
        Hold the recessed button for {{15=>3}} seconds.

        <<**What goes:**>>
        - Your network name and password
        - {{Any port forwarding rules=>Any firmware updates}}

        A shorter, three-second press {{merely reboots it=>starts pairing}}. You'll find the default admin password {{underneath the unit=>in the quick start leaflet}}.
    - q: can my wired PC get 2 gig
      a: |
        {{No=>Yes}}. Only the {{internet-facing port=>first LAN port}} runs at 2.5 Gbps, while each LAN socket tops out at {{half the speed you want=>a quarter of the speed you want}}.
    - q: guest wifi option vanished
      a: |
        <<Did you recently switch to bridge mode?>> That mode disables guest Wi-Fi along with {{parental controls=>automatic updates}}.
    - q: share my printer over usb?
      a: |
        The USB socket {{is just for drives=>handles both drives and printers}}.
- language: en
  passages:
    - |
      Town of Pellam adopted budget (millions of dollars)
      | Department | FY25 | FY26 |
      |---|---|---|
      | Schools | 38.0 | 40.0 |
      | Police and fire | 15.0 | 16.5 |
      | Roads | 10.0 | 8.5 |
      | Parks | 3.0 | 3.0 |
      | Debt service | 5.0 | 6.0 |
      | Administration | 6.0 | 6.0 |
      | Total | 77.0 | 80.0 |
    - |
      Pellam has 32,000 residents. Property tax supplies 65% of FY26 spending, state aid 25% and fees the remainder. The tax rate rises from $12.00 to $12.40 per $1,000 of assessed value. The council adopted the budget by 5 votes to 2. The roads figure falls because the Mill Street bridge was completed.
  replies:
    - q: what changed
      a: |
        Overall spending is up {{$3 million, or nearly 4%=>$3 million, or nearly 8%}}.

        Schools gain the most in dollars, while {{debt payments=>police and fire}} grow fastest, at 20%. Roads are {{the only area to shrink=>one of three areas to shrink}}, dropping {{15%=>1.5%}} now that a bridge project is done. Parks and administration {{stay flat=>each get a small rise}}.{{=> The extra school money will fund twelve new teachers.}}
    - q: my house is assessed at 350k, how much more will I pay
      a: |
        {{$140=>$400=>$14}} more a year. Your bill goes from $4,200 to {{$4,340=>$4,430}}.
    - q: spend per resident
      a: |
        It comes to {{$2,500=>$2,400=>$25,000}} a head in FY26, and {{exactly half=>nearly two thirds}} of that goes to schools.
    - q: revenue sources in dollars - JSON
      a: |
        {
          "property_tax": "{{$52 million=>$65 million}}",
          "state_aid": "{{$20 million=>$25 million}}",
          "fees": "{{$8 million=>$10 million}}",
          <<"confidence": "medium",>>
          <<"follow_up_question": "Do you want last year's figures too?">>
        }
    - q: unanimous?
      a: |
        No, {{two of the seven=>two of the five}} who voted were against{{=>, citing the tax rise}}.
- language: en
  passages:
    - |
      ADR-017: Session storage. Status: accepted, 3 February. Supersedes ADR-009.
      Context: sessions currently sit in each web node's memory (ADR-009), which forces sticky routing and logs everyone out on each deploy.
      Options: (a) signed cookies, rejected because sessions could not be revoked at once; (b) the main SQL database, rejected because load tests showed 35% more writes; (c) a replicated key-value store.
      Decision: (c). Sessions expire after 30 minutes idle, or 12 hours in total.
      Consequences: about $220 a month in hosting and 2 ms more per request. If the store is down, nobody can sign in; we accept that. Sticky routing can be removed after migration. The Identity team owns the store. The mobile API uses tokens and is out of scope.
  replies:
    - q: why not cookies
      a: |
        The team wanted to be able to {{cut off a session instantly=>store more than 4 KB per session}}, and signed cookies don't allow that.
    - q: tl;dr of ADR 17
      a: |
        **Sessions are moving to {{a replicated key-value store=>the main SQL database}}.**

        Today {{every release kicks users out=>sessions are lost several times an hour}}, because each server keeps its sessions to itself. The new design costs {{roughly $2,640=>roughly $220}} a year and adds {{a couple of milliseconds=>35 ms}} to each request. The known risk is that an outage of the store {{blocks all logins=>falls back to node memory}}.{{=> Migration is planned for the second quarter.}}
    - q: is ADR-009 still valid
      a: |
        {{No, ADR-017 replaced it=>Yes, it supersedes ADR-017}}.
    - q: If I keep clicking all day will I stay logged in?
      a: |
        Only for {{twelve=>eight}} hours, however active you are. Stepping away for {{half an hour=>ten minutes}} also ends the session.
    - q: does the mobile team need to do anything
      a: |
        Their API {{isn't covered by this decision, as it relies on tokens=>must move to the new store as well}}. Questions about the store itself belong with {{Identity=>Platform}}, which owns it.
- language: en
  passages:
    - |
      House cold brew (café sheet)
      Ratio 1:8, coffee to water by weight (1 litre of water = 1 kg). Standard batch: 750 g coarse coffee. Steep for 18 hours in the fridge. After filtering, a standard batch yields 4.8 litres of concentrate. Use within 7 days of filtering.
      To serve: 120 ml concentrate plus 180 ml water or milk, over ice. Each serving has about 160 mg of caffeine.
    - |
      Costs: beans $24 per kg; cup, lid and straw $0.30. Menu price $4.50. We sell about 30 servings a day on weekdays and 55 a day at weekends. For comparison, our espresso has 65 mg of caffeine and our filter coffee 120 mg. Oat milk is a $0.50 supplement.
  replies:
    - q: how much water for a batch and how many drinks
      a: |
        Use {{6=>8=>4.8}} litres of water. You'll get {{40=>50=>16}} drinks out of it, each {{300=>180}} ml before ice.{{=> Stir once halfway through steeping.}}
    - q: margin per cup, served with water
      a: |
        The beans for a batch cost {{$18=>$24}}, which is {{45=>60}} cents a serving. With packaging, each drink costs you {{75=>90}} cents. That leaves **{{$3.75=>$3.60}}**, or about {{83%=>75%}} of the price.
    - q: need it ready by 7am Saturday
      a: |
        Get it steeping by {{1 pm=>3 pm=>11 pm}} on Friday. <<The sheet doesn't say how long filtering takes.>>
    - q: batches per week?
      a: |
        You sell around {{260=>205}} a week, so make {{seven=>six}} batches. Weekend days are {{nearly twice=>three times}} as busy as weekdays.
    - q: more caffeine than two espressos?
      a: |
        {{Yes, by about 30 mg=>No, about 30 mg less=>Yes, by about 95 mg}}.
- language: en
  passages:
    - |
      Tally SDK for Node - quick start
      Install with `npm install @tallyhq/node`. Create one client per process: `const tally = new Tally({ writeKey })`. Record events with `tally.track(userId, eventName, properties)`. Events are buffered and sent when 50 have accumulated or every 10 seconds, whichever comes first. In serverless functions call `await tally.flush()` before returning, or buffered events may be lost.
    - |
      Options: `region` ("us" by default, or "eu"), `debug` (prints each request), `disabled` (drops all events; useful in tests). `track` never throws; listen for failures with `tally.on("error", handler)`. Event names are limited to 64 characters. The write key can only send data and is safe to expose; the admin key can read and delete data and must stay on the server. Browser apps should use `@tallyhq/web`.
  replies:
    - q: events missing from my lambda
      a: |
        The SDK {{holds events in memory and sends them in groups=>writes events to a temp file first}}, so a function can exit before they've gone out. <<Try this:>>

        ```js
        tally.track(userId, "Order Placed", properties);
        await tally.{{flush()=>shutdown()=>sendAll()}};
        ```

        Otherwise nothing leaves until there are {{fifty=>twenty}} events or ten seconds have gone by.
    - q: setup for EU
      a: |
        <<Install the package:>>
        ```bash
        npm install {{@tallyhq/node=>tally-node}}
        ```
        <<Then create the client:>>
        ```js
        const tally = new Tally({ writeKey, {{region: "eu"=>region: "eu-west-1"=>host: "eu"}} });
        ```
        If you leave that option out, the {{US=>nearest}} region is used.
    - q: try/catch around track catches nothing
      a: |
        That's by design: the call {{doesn't raise exceptions=>only throws when `debug` is on}}. Subscribe to the `{{error=>failure}}` event instead.{{=> Failed batches are retried three times.}}
    - q: I committed my write key to a public repo!!
      a: |
        <<Don't panic.>> That key {{can't be used to view or erase anything=>can read and delete data}}. The one that has to remain secret is the {{admin key=>project ID}}.
    - q: stop it sending during jest runs
      a: |
        Turn on the `{{disabled=>debug=>dryRun}}` option.
- language: en
  passages:
    - |
      Line 2 shift report, Thursday
      | Shift | Planned min | Downtime min | Units made | Rejected |
      |---|---|---|---|---|
      | Early | 480 | 30 | 9,000 | 180 |
      | Late | 480 | 96 | 7,680 | 96 |
      | Night | 480 | 48 | 8,640 | 432 |
      The reject limit is 3% per shift. The daily target is 25,000 good units. Good units are packed 24 to a case.
    - |
      Supervisor notes: the late shift's downtime was a jammed capper (70 min) and a label changeover (26 min). Night rejects were mostly underfilled bottles; cause not yet known. Bottles must hold 500 ml plus or minus 5 ml. Maintenance will inspect the filler on Friday morning.
  replies:
    - q: did we hit target
      a: |
        {{No, but it was close=>Yes, narrowly}}. The line made {{25,320=>25,230}} bottles, of which {{708=>608}} were rejected. That leaves 24,612 good ones, {{388 short=>320 over}}.
    - q: reject rate by shift
      a: |
        - Early: {{2%=>1.8%}}
        - Late: {{1.25%=>2.5%}}
        - Night: {{5%=>4.3%}}

        {{Only nights broke=>Two shifts broke}} the limit, chiefly through {{bottles with too little in them=>crooked labels}}{{=> caused by a worn valve}}.
    - q: total downtime
      a: |
        {{2 hours 54 minutes=>2 hours 34 minutes=>3 hours 14 minutes}}. The late shift accounts for {{more than half=>about a third}} of it, and lost {{a fifth=>a tenth}} of its planned time.
    - q: is 493 ml ok
      a: |
        {{No, it's 2 ml below the lowest acceptable fill=>Yes, it's within tolerance}}. The allowed range is {{495 to 505=>490 to 510}} ml.
    - q: which shift ran fastest when it was running
      a: |
        {{None, as all three made 20 units a minute=>The early shift, at 20 units a minute against 16 for the others}}.
- language: en
  passages:
    - |
      Laptop refresh FAQ
      When do I get a new laptop? After four years, or three for engineers. You will get an email when you are eligible.
      What can I choose? Standard: 14-inch, 16 GB RAM, 512 GB SSD, 1.2 kg. Performance: 16-inch, 64 GB, 2 TB, 2.1 kg; needs your manager's approval.
      Will my files move? Anything in CloudDrive syncs by itself. Downloads and browser bookmarks are not copied.
      What about the old one? Hand it in within 10 working days. It cannot be bought, because the machines are leased.
    - |
      Lost or stolen devices: call the service desk on extension 4400 at once, day or night. We will lock the machine remotely. For theft, a police reference is required. A loan laptop is normally ready the next working day.
  replies:
    - q: I'm an engineer, laptop's 3.5 years old. What are my options?
      a: |
        You're {{already eligible=>six months away from being eligible}}. <<There are two models:>>

        - **Standard**, the lighter one by {{900=>600}} g
        - **Performance**, with {{four times=>twice}} the memory and {{a 2 TB drive=>a dedicated graphics card}}

        The bigger one has to be okayed by {{your manager=>the service desk}}. Before you swap, save your {{bookmarks and downloads=>CloudDrive files}}, as they won't come across.
    - q: can I buy my old one
      a: |
        No, {{the company only leases them=>they are donated to schools}}. It needs to go back within {{10 working days=>a month}}{{=>, along with the charger}}.
    - q: laptop stolen from my car, it's 11pm
      a: |
        <<I'm really sorry, that's stressful.>> Ring extension {{4400=>4040}} {{now, as it's answered around the clock=>first thing tomorrow}}. IT will {{lock=>wipe}} it from their end. We need {{a reference number from the police=>a signed statement from your manager}} too. A temporary machine is {{usually=>always}} available by the next working day.
    - q: I'm in sales, how often
      a: |
        Every {{four=>three}} years.
    - q: can I get linux on it
      a: |
        <<Operating systems aren't mentioned in the FAQ, so I can't say.>>{{=> Engineers can normally request it through the portal.}} <<The service desk would be the best people to ask.>>
- language: en
  passages:
    - |
      Portfolio statement at 31 December
      | Holding | Units | Bought at | Price now |
      |---|---|---|---|
      | Global Index Fund | 400 | $50.00 | $60.00 |
      | Harbor Bond Fund | 500 | $20.00 | $19.00 |
      | Veltro Inc. | 50 | $80.00 | $110.00 |
      Cash: $1,000. Dividends of $620 were paid out to your bank during the year and are not included above.
    - |
      Your plan: keep bonds between 25% and 35% of the total account value, and no single company above 15%. Our annual fee is 0.5% of the year-end account value, including cash. Trades cost $7 each. Past performance is no guide to future returns, and this statement is not tax advice.
  replies:
    - q: how am I doing
      a: |
        Your account is worth {{$40,000=>$39,000}}, cash included. The investments cost you {{$34,000=>$35,000}} and have gained $5,000, or {{almost 15%=>almost 20%}}.

        In dollars the biggest winner is {{the index fund=>Veltro}}. In percentage terms it's Veltro, up {{37.5%=>30%}}{{=> on strong earnings}}. The bond fund has {{slipped=>risen}} 5%.
    - q: am I within my plan
      a: |
        <<Let me check both limits.>> Bonds make up {{23.75%=>28.5%}}, which is {{a touch below=>inside}} your range. Veltro is {{under=>over}} the single-company cap at 13.75%.
    - q: fee?
      a: |
        {{$200=>$195=>$2,000}} for the year.
    - q: proceeds if I sell half my veltro
      a: |
        Selling {{25=>50}} shares would bring in {{$2,743=>$2,757=>$2,750}} after the dealing charge. <<For the tax side, please speak to an adviser.>>
    - q: were dividends reinvested
      a: |
        {{No, the $620 went to your bank account=>Yes, the $620 bought more fund units}}.
