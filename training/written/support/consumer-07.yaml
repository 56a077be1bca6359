- language: en
  passages:
    - |
      Postwren email marketing: pricing is by contacts. Free: 500 contacts, 2,000 sends a month, Postwren logo in footer. Grow: $25 for 2,500 contacts, unlimited sends, automations. Scale: $70 for 10,000 contacts, adds A/B testing and five user logins. Unsubscribed contacts count toward your total until archived. If you exceed your limit on a paid plan we move you up at the next bill; on Free, sending is paused.
    - |
      Accounts are suspended for review if a campaign's bounce rate exceeds 8% or complaints exceed 0.3%. Purchased lists are prohibited. Reviews take two business days; reply to the compliance email explaining how addresses were collected. You can export data while suspended. Registered charities receive 30% off.
  replies:
    - q: I have 2,300 subscribers and 400 unsubscribed. Why did you bump me to $70?
      a: |
        <<That's a fair question, and I'm sorry the bill came as a surprise.>>

        ### {{People who opted out still count=>Bounced addresses count twice}}
        Adding both groups gives {{2,700=>2,900}} contacts, which is {{200=>400}} more than Grow allows. When that happens, we shift you to the next tier {{on your following invoice=>immediately, with a prorated charge}}.

        <<### What you can do>>
        {{Archive=>Tag}} the 400 who left, and you'll be back under the line.{{=> We'll then refund the difference automatically.}}

        <<Just shout if you get stuck!>>
    - q: Account suspended after my newsletter bounced 11%. What now?
      a: |
        <<I know this is disruptive, so let's get you through it.>> Your campaign went past our {{8%=>0.3%}} ceiling for undeliverable mail. The information we need is {{where your addresses came from=>a copy of your business registration}}, sent as a reply to the message from compliance. Expect the check to last {{a couple of working days=>about a week}}. In the meantime, {{you're still able to download your data=>exports are paused}}.
    - q: We're a registered charity wanting split tests
      a: |
        For that you'll need {{Scale=>Grow}}, which would cost you {{$49=>$17.50=>$40}} after the nonprofit reduction. It also lets {{five=>ten}} colleagues sign in. <<Thank you for the work you do! 💚>>
    - q: can i upload a list i bought
      a: |
        {{No, that's against our rules=>Yes, if its bounce rate is under 8%}}.
    - q: catch with the free plan?
      a: |
        <<There are a few limits to know about:>>

        - Your audience tops out at {{500=>2,000}} people, and going over {{puts your emails on hold=>moves you up at the next bill}}.
        - You can mail {{2,000=>2,500}} messages monthly.
        - Our branding appears at the {{bottom=>top}} of what you send.{{=>
        - Support ends after the first 30 days.}}

        Would you like to hear about Grow, which {{removes the cap on sending for $25=>adds A/B testing for $25}}?
- language: en
  passages:
    - |
      Thornbury Building Society: mortgage overpayments. During a fixed period you may overpay up to 10% of the balance as at 1 January each calendar year without charge. Above that, the early repayment charge applies to the excess: 3% in year one of the fix, 2% in year two, 1% in year three. Unused allowance does not carry forward. Tracker mortgages have no limit.
    - |
      Overpayments of £500 or more reduce your monthly payment by default; ask us if you would rather shorten the term. A payment holiday of up to three months is possible after 12 on-time payments; interest continues to accrue. You can reserve a new rate four months before your deal ends.
  replies:
    - q: Balance was 180k on 1 Jan, year two of my fix. I inherited 25k and want to put it all in. No overpayments so far.
      a: |
        <<Thanks for laying out the numbers so clearly.>>

        | | Amount |
        |---|---|
        | Penalty-free portion | {{£18,000=>£20,000}} |
        | Portion above that | {{£7,000=>£25,000}} |
        | Rate charged | {{2%=>3%}} |
        | **Cost to you** | **{{£140=>£500}}** |

        Unless you tell us otherwise, the lump sum will {{lower what you pay each month=>bring your end date forward}}. <<It may be worth speaking to a financial adviser before you decide.>>
    - q: didn't overpay last year so do I get 20% now
      a: |
        {{I'm afraid it's use it or lose it=>Yes, unused allowance carries forward}}. On a fix, the limit resets {{every January=>on your mortgage anniversary}}.
    - q: Lost my job. Paid on time for 4 years. Can I take a break?
      a: |
        <<I'm very sorry to hear that, and I'm glad you got in touch.>> Your track record {{more than meets=>falls short of}} the requirement for a pause. It could last as long as {{three=>six}} months. Please bear in mind that {{interest keeps building up=>interest is frozen}} during that time.{{=> It won't appear on your credit file.}} <<Would you like to talk it through with someone?>>
    - q: deal ends 30 November, when can I lock in another
      a: |
        From around the end of {{July=>May=>September}}.
    - q: I'm on a tracker
      a: |
        In that case you can pay off {{as much extra as you like=>up to 10% extra a year}}. <<Anything else you'd like to know?>>
- language: en
  passages:
    - |
      Tixel Live ticket help. Mobile tickets appear in the app 72 hours before the event. Screenshots will not scan because the barcode refreshes. Transfer to a friend is free. Resale is capped at face value; we take 8% from the seller, who is paid five days after the event.
    - |
      Cancelled events are refunded automatically within 14 days, including booking fees but not postage. If an event is postponed your tickets remain valid, or you can request a refund within 21 days of the new date being announced. A change of support act is not grounds for a refund. Limit six tickets per household. Under-16s cannot enter standing areas.
  replies:
    - q: concert is in 2 weeks and I have no tickets in the app, have I been scammed
      a: |
        <<I can understand the panic!>> It's {{normal not to see them yet=>unusual not to see them by now}}, as they only show up {{three days=>one week}} beforehand. On the night, open them in the app itself. A saved picture {{won't get you in=>works as a backup}}, since {{the code keeps changing=>the scanners need full brightness}}. <<Enjoy the show! 🎶>>
    - q: Gig moved to March and I can't make it. Announced last week.
      a: |
        <<What a pity, sorry about that.>> <<You have three options:>>

        1. **Ask for your money back.** {{About two weeks remain=>You have until the day of the show}} to do so.
        2. **Give the tickets to a friend.** {{There's no charge=>There's an 8% charge}}.
        3. **Sell them on.** You {{can't ask more than the original price=>can set any price you like}}, and the payout arrives {{after the show has taken place=>five days after they sell}}.
    - q: resell a £75 ticket at full price, what do I pocket
      a: |
        {{£69=>£67=>£75}}.
    - q: I only bought them for the opening band and they dropped out
      a: |
        <<That's really disappointing.>> Sorry, but a different opener {{doesn't entitle you to your money back=>entitles you to just the booking fee back}}. You could list the tickets for resale instead.
    - q: Show cancelled. Paid 120 tickets, 14 fees, 3 postage
      a: |
        You'll see {{£134=>£137=>£120}} come back within a fortnight, and {{there's nothing you need to do=>you just need to request it in the app}}. The only part we keep is {{the mailing cost=>the booking fee}}.{{=> You'll also get presale access if the tour is rescheduled.}}
- language: en
  passages:
    - |
      Sentry Owl home alarms. Self-Watch (free): app alerts only. Guarded ($18/mo): 24/7 monitoring centre, cellular backup. Guarded Video ($28/mo): adds video verification and recording for up to eight cameras. No contract. The base station battery lasts 24 hours in a power cut.
    - |
      When a monitored alarm sounds we wait 30 seconds, then call your primary number, then your second contact. If neither gives the safe word, we request police dispatch. Entering your duress PIN silences the siren but secretly alerts us. Some cities require an alarm permit; false-alarm fines are the customer's responsibility. Practice Mode lasts seven days after activation, during which no one is dispatched.
  replies:
    - q: walk me through what happens if it goes off. I'm on Guarded
      a: |
        <<Sure, here's the sequence:>>

        1. We hold off for {{half a minute=>two minutes}}.
        2. We {{phone=>text}} your main number.
        3. Next, we try {{your backup person=>a local security guard}}.
        4. If we don't hear the safe word from either, we {{ask the police to attend=>send our own patrol}}.

        One caveat: during your first {{week=>month}}, the system is in Practice Mode and {{nobody will be sent=>only the fire service will be sent}}. <<I hope you never need it!>>
    - q: city fined me $75 for a false alarm, will you cover
      a: |
        <<I'm sorry, that stings.>> Fines like that {{are yours to pay=>are covered once a year}}. It's also worth knowing that {{certain cities=>all cities}} expect you to hold a permit for an alarm.
    - q: what's the duress pin for
      a: |
        It makes the alarm {{go quiet=>sound louder}} while tipping us off without anyone noticing.{{=> By default it's your normal PIN reversed.}}
    - q: If power and wifi go out am I protected on the $18 plan?
      a: |
        {{Yes, for about a day=>Yes, for about three days}}. The hub runs on its own battery, and your plan lets it fall back on {{the mobile network=>your landline}}. <<Stay safe out there!>>
    - q: how long am I tied in
      a: |
        {{You aren't=>Twelve months}}.
- language: en
  passages:
    - |
      Bloomcart flower delivery. Order by 1 pm for same-day in cities, or by 9 pm for next-day nationwide. No Sunday deliveries except Mother's Day. Stems arrive in bud and open in 48 hours. If a variety is unavailable the florist substitutes one of similar colour and equal or greater value. No prices are shown in the box. The sender's name appears only if written in the card message, and we will not reveal it without the sender's permission.
    - |
      Seven-day freshness promise: send a photo and we resend or refund, your choice. Care: trim 3 cm at an angle, remove leaves under the waterline, change the water every two days, keep away from fruit and radiators.
  replies:
    - q: They came all closed up, look nothing like the picture
      a: |
        <<I'm sorry they didn't wow you straight out of the box!>> We send them unopened, and they should bloom in {{about two days=>about a week}}. 🌷

        <<**To help them along:**>>
        - Snip {{3 cm=>1 cm}} off each stem {{on a slant=>straight across}}.
        - Strip any foliage that would sit in the water.
        - Refresh the vase {{every other day=>once a week}}{{=> and add a pinch of sugar}}.
        - Choose a spot {{far from=>close to}} heaters and the fruit bowl.

        <<I hope they brighten up your week.>>
    - q: Got a bouquet with no name. Who sent it?
      a: |
        <<Ooh, a mystery!>> We can tell you {{only if the sender agrees=>once you give us the order number}}.{{=> I've emailed them to ask.}}
    - q: It's Tuesday 4pm. earliest you can deliver?
      a: |
        {{Wednesday=>This evening=>Thursday}}, provided you check out by {{9=>11}} tonight.
    - q: dead after 4 days
      a: |
        <<That's not good enough, and we apologise.>> They ought to last {{a full week=>ten days}}. We need {{a picture of them=>the flowers sent back}}, and then {{you decide=>the florist decides}} between a new bunch and your money back.
    - q: will mum see what I paid
      a: |
        {{She won't=>Only on the packing slip}}. Do sign the card, though, or {{your name won't be shown=>we'll print your billing name}}.
- language: en
  passages:
    - |
      Kitewire TV. Base pack (90 channels) $45. Add-ons: Sports $22, Movies $14, Kids $6. Take any two add-ons and save $5; take all three and save $10. First box included, additional boxes $8 each. Add-ons can be removed with 31 days' notice. Leaving the Base pack during the 24-month term costs $15 per remaining month.
    - |
      If we raise the Base price mid-term, you may leave without penalty within 30 days of our notice. Equipment must be returned within 21 days using the prepaid kit, or we charge $120 per box. Remotes and cables need not be returned. Recordings are stored on the box and are lost when it is swapped.
  replies:
    - q: Price for base, sports, kids and a second box?
      a: |
        <<Let me add that up for you.>>

        - Base: $45
        - Sports: {{$22=>$14}}
        - Kids: $6
        - One more box: {{$8=>free}}
        - Bundle saving: {{−$5=>−$10}}

        **Altogether that's {{$76=>$81=>$71}}.**{{=> Installation is included.}} <<Would you like to change anything?>>
    - q: 16 months in and want out
      a: |
        <<I'm sorry to hear you're thinking of leaving.>> With {{eight=>sixteen}} months still to run, the early exit charge would be {{$120=>$240}}. You could avoid it if we've told you about {{an increase to the Base price=>a change to the channel line-up}} in the past 30 days. Either way, send the hardware back within {{three weeks=>31 days}}; {{the shipping is on us=>shipping costs $15}}.
    - q: lost the remote, will I be charged when I return stuff
      a: |
        {{No, we don't want it back anyway=>Yes, $120}}.
    - q: You're replacing my faulty box. What about my saved shows?
      a: |
        <<I wish I had a happier answer.>> They {{live on the old unit and will disappear with it=>are stored in the cloud and will reappear}}. <<Sorry about that.>>
    - q: drop sports after the season?
      a: |
        Yes, just tell us {{about a month=>21 days}} ahead{{=>, and you can rejoin at the same price next season}}.
- language: en
  passages:
    - |
      Skillhatch course platform FAQ
      Single courses: lifetime access; refundable within 30 days if you have watched less than 25%. All-Access ($39/month): every course while subscribed; no refunds.
      Certificates are issued when you finish all lessons and score at least 70% on the final quiz. You get three attempts, then must wait seven days. Certificates are not accredited and carry no university credit. Certificates remain valid after a subscription ends. To correct the name, edit your profile and press Regenerate.
    - |
      Financial aid covers 80% of one course at a time. Apply with a 150-word statement; decisions take 15 days. Do not buy the course while waiting, as aid cannot be applied afterwards.
  replies:
    - q: Bought a 40 lesson course 10 days ago, watched about half, it's boring. Refund?
      a: |
        <<Thanks for the honest feedback, and sorry it hasn't grabbed you.>> Your timing is {{fine=>too late}}, but you've viewed more than the {{quarter=>third}} of the material that our policy permits. That means {{a refund isn't available=>only a half refund is available}}. The course does stay yours {{for good=>for twelve months}}, should you want to return to it.
    - q: failed the quiz 3 times, best was 66
      a: |
        <<So close, don't give up! 💪>> You were just {{four=>nine}} points off the pass mark. You can have another go in {{a week=>24 hours}}.{{=> The questions are reshuffled each time.}}
    - q: Will my college accept the cert?
      a: |
        Our certificates {{have no official accreditation and don't earn academic credit=>are accredited and carry university credit}}. <<I can't speak for your college, so do ask them directly.>>
    - q: can't afford the $120 course
      a: |
        <<Cost shouldn't stop you from asking, so thanks for reaching out.>>

        **{{Financial aid could bring it down to $24=>Financial aid could make it free}}**

        Write us {{150=>500}} words{{=> and attach proof of income}}, and you'll hear back in roughly {{two weeks=>two days}}. Importantly, {{wait for the answer before you pay=>you can pay now and be reimbursed}}.

        <<Good luck!>>
    - q: name's misspelled on my certificate
      a: |
        Fix the spelling {{in your profile=>by emailing the instructor}}, then click **{{Regenerate=>Reissue}}**.
- language: en
  passages:
    - |
      ...toll tag must be mounted behind the rear-view mirror. CrossPass rates for the Elling Bridge, cars: with tag $3.00 off-peak, $4.50 peak (weekdays 6–9 am and 4–7 pm); without tag, billed by plate, $7.00 at all times. Tolls are collected southbound only. Motorcycles pay half. Your balance reloads by $30 when it falls below
    - |
      $10. Plate invoices are due in 30 days, after which a $25 penalty is added per invoice. If you sold the vehicle, send the bill of sale and we will cancel tolls dated after the sale. For rental cars, add the plate to your account with start and end dates. Report lost tags at once: you are liable for tolls until you do. Replacement tags cost $12.
  replies:
    - q: I commute south at 8am and home north at 5pm, 20 weekdays a month. Cost with a tag?
      a: |
        You'd pay about **{{$90=>$180=>$60}}** a month. Your morning crossing falls in {{rush-hour=>off-peak}} pricing, and the trip home is {{free=>charged at the same rate}}. Going without a tag would push it to {{$140=>$280}}. <<Drive safely!>>
    - q: Getting bills for a car I sold in June!
      a: |
        <<Dear motorist,>>

        <<We apologize for the concern these notices have caused.>> The document we require is {{your bill of sale=>a notarized statement from the buyer}}. Once we have it, we will void {{the charges from after the car changed hands=>all charges on the vehicle}}.{{=> Processing takes ten business days.}}

        <<Respectfully,>>
        <<CrossPass Customer Service>>
    - q: why did you take $30 from my card
      a: |
        That looks like the automatic top-up, which happens whenever your credit dips under {{$10=>$25}}.
    - q: tag's been missing a week, haven't told anyone
      a: |
        Please report it now, because any use {{up to that moment is billed to you=>since it went missing will be refunded}}. A new one is {{$12=>free}}. When it comes, stick it {{behind your rear-view mirror=>on your front plate}}.
    - q: motorbike, tag, Sunday, southbound
      a: |
        {{$1.50=>$2.25=>$3.00}}
- language: en
  passages:
    - |
      Glowbox beauty subscription. Monthly £15, cancel any time. Six-month plan £13 a month; twelve-month plan £11.50 a month. Fixed plans are billed monthly, cannot be ended early, and renew for the same term unless you turn off renewal. We bill on the 1st and ship by the 10th. Monthly members can skip by the 25th of the previous month; fixed plans cannot skip.
    - |
      Each box has five products, at least two full-size. You choose one; the rest follow your Beauty Profile. All are cruelty-free, but not all are vegan. We replace broken items reported within 14 days. Refer a friend and you each get £5 after their first box ships. Gift subscriptions do not renew.
  replies:
    - q: I'm 4 months into the 12 month plan and want to stop
      a: |
        <<Hi lovely, thanks for your message! 💕>> I'm sorry to say {{the plan has to run its course=>you can leave for a £15 fee}}. You have {{eight=>six}} payments to go, adding up to {{£92=>£104}}. What you can do today is switch off renewal, otherwise {{you'll be signed up for another year=>you'll move to the monthly plan}}. <<Sorry it's not the answer you hoped for!>>
    - q: is everything vegan
      a: |
        {{Not everything, though it's all cruelty-free=>Yes, and it's all cruelty-free}}.
    - q: Monthly member. How late can I skip April?
      a: |
        You have until {{25 March=>25 April=>1 April}}.
    - q: what's in a box?
      a: |
        You'll unwrap {{five=>six}} goodies ✨ {{Two or more=>All of them}} come in the full retail size. {{One is your own pick=>Two are your own picks}}, and we match the others to your Beauty Profile.{{=> Every box is worth over £50!}} It'll be on its way by the {{10th=>1st}} of the month.
    - q: referred my friend yesterday, where's my fiver
      a: |
        <<Thanks for spreading the word!>> The reward lands once {{we've sent out your friend's first box=>your friend has paid for three boxes}}. {{Your friend gets £5 too=>Only you get the £5}}.
- language: en
  passages:
    - |
      Tapstone card readers for small businesses. In-person payments 1.7%. Payment links 2.5%. Manually keyed cards 2.9% + 20p. No monthly fee. Money reaches your bank the next working day; Instant Payout costs a further 1%. When you refund a customer, our original fee is not returned.
    - |
      Offline mode stores payments for 24 hours, up to £100 each; you bear the loss if one is later declined. Chargebacks: upload evidence within 7 days. We charge no dispute fee. The cardholder's bank, not Tapstone, decides the outcome, which may take 90 days. The disputed sum is held meanwhile.
  replies:
    - q: Customer wants to pay £200 over the phone. Cheapest way?
      a: |
        {{Send them a payment link=>Key the card in manually}}. That costs you {{£5=>£3.40}}, whereas typing in their card number costs {{£6=>£5.80}}. Either way, the funds arrive {{on the following business day=>within three business days}}. <<Hope business is booming!>>
    - q: Market stall with no signal, can I still take cards?
      a: |
        Yes, thanks to offline mode. <<Keep these points in mind:>>

        - **Size:** no single sale can top {{£100=>£200}}.
        - **Time:** transactions are kept for {{one day=>seven days}}.
        - **Risk:** if a card is refused afterwards, {{you're the one out of pocket=>Tapstone bears the loss}}.{{=>
        - **Cards:** only chip-and-PIN is accepted offline.}}
    - q: Got a chargeback and it's total nonsense. Just reject it.
      a: |
        <<I can tell how unfair this feels.>> The decision rests with {{your customer's bank=>Tapstone's disputes team}}. Your part is to send in proof within {{a week=>90 days}}. We {{won't bill you for the case=>charge £15 if you lose}}, but the money in question {{stays frozen=>stays available to you}} until there's a verdict. That {{can=>will}} take about three months.
    - q: do I get my fee back on refunds
      a: |
        {{You don't=>You do}}.
    - q: which countries can I use it in
      a: |
        <<Unfortunately the passages provided don't list supported countries.>>{{=> The reader works throughout the UK and Ireland.}} <<If you can share more context, I'll gladly take another look.>>
