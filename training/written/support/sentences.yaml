- language: en
  passages:
  - |-
    ## Larkwave SIM-only plans
    - **Lite**: £8 a month, 5 GB of data, 500 minutes, 4G only
    - **Plus**: £14 a month, 40 GB of data, unlimited minutes, 5G
    - **Max**: £23 a month, 150 GB of data, unlimited minutes, 5G and a free smartwatch line

    All plans include unlimited texts and run month to month. Unused data rolls over for one month on Plus and Max; on Lite it expires on your billing date.
  replies:
  - q: How much data do I get on Plus?
    a: It's 40 GB.
  - q: How much data do I get on Plus?
    a: '{{=>It''s 150 GB.}}'
  - q: How much data do I get on Plus?
    a: 'Plus: 40 GB a month'
  - q: How much data do I get on Plus?
    a: Whatever you don't use on that plan carries into the next month.
  - q: How much data do I get on Plus?
    a: '{{=>Whatever you don''t use on that plan stays in your account for good.}}'
  - q: How much data do I get on Plus?
    a: <<Would you like to see the three plans side by side?>>
  - q: I'm on Lite. Can I use 5G?
    a: No, unfortunately not.
  - q: I'm on Lite. Can I use 5G?
    a: '{{=>Yes, you can.}}'
  - q: I'm on Lite. Can I use 5G?
    a: Moving up to Plus would get you 5G for an extra £6 a month.
  - q: I'm on Lite. Can I use 5G?
    a: '{{=>Moving up to Plus would get you 5G for an extra £4 a month.}}'
  - q: I'm on Lite. Can I use 5G?
    a: Your current plan only runs on 4G.
  - q: I'm on Lite. Can I use 5G?
    a: <<**Your upgrade options**>>
- language: en
  passages:
  - |-
    To bring your number to Tessel Mobile:
    1. Ask your old provider for a transfer code. The code is valid for 30 days.
    2. Put your Tessel SIM in your phone and activate it.
    3. In the Tessel app, open Account > Keep my number and enter the code.
    4. Choose a transfer date, Monday to Friday only.

    Do not cancel your old contract yourself, as the number may be lost. On the transfer day you may be without service for up to two hours. Saved voicemails are not moved.
  replies:
  - q: how do i keep my old number
    a: <<Happy to walk you through it!>>
  - q: how do i keep my old number
    a: First, get a transfer code from the network you're leaving.
  - q: how do i keep my old number
    a: '{{=>First, cancel your contract with the network you''re leaving.}}'
  - q: how do i keep my old number
    a: Enter the code under Account > Keep my number in our app.
  - q: how do i keep my old number
    a: You'll have 30 days to use the code.
  - q: how do i keep my old number
    a: '{{=>You''ll get a £10 welcome credit once the code is used.}}'
  - q: Could the switch happen on a Saturday? I need my phone for work all week.
    a: Sorry, transfers only take place on weekdays.
  - q: Could the switch happen on a Saturday? I need my phone for work all week.
    a: '{{=>Good news: transfers take place seven days a week.}}'
  - q: Could the switch happen on a Saturday? I need my phone for work all week.
    a: You could lose service for as long as two hours that day.
  - q: Could the switch happen on a Saturday? I need my phone for work all week.
    a: <<I can see why you'd rather not have this land in the middle of a working day.>>
  - q: Could the switch happen on a Saturday? I need my phone for work all week.
    a: '{{=>I''ll make sure your line stays up the whole time.}}'
  - q: Could the switch happen on a Saturday? I need my phone for work all week.
    a: No.
- language: en
  passages:
  - |-
    Roaming charges for Obrio pay-monthly customers:

    | Zone | Example countries | Daily pass | Data per day |
    |---|---|---|---|
    | 1 | France, Spain, Italy | €2 | 5 GB |
    | 2 | USA, Canada, Mexico | €6 | 2 GB |
    | 3 | Japan, Brazil, Kenya | €9 | 500 MB |

    A pass starts when you first use your phone abroad and lasts 24 hours. Passes do not cover ships or aircraft.
  replies:
  - q: I'm going to Canada for 5 days. What will roaming cost?
    a: Five daily passes come to €30.
  - q: I'm going to Canada for 5 days. What will roaming cost?
    a: '{{=>Five daily passes come to €45.}}'
  - q: I'm going to Canada for 5 days. What will roaming cost?
    a: Canada falls in Zone 2, where a pass is €6 and comes with 2 GB.
  - q: I'm going to Canada for 5 days. What will roaming cost?
    a: '{{=>Canada falls in Zone 2, where a pass is €6 and comes with 5 GB.}}'
  - q: I'm going to Canada for 5 days. What will roaming cost?
    a: The 24-hour clock starts the first time you use your phone over there.
  - q: I'm going to Canada for 5 days. What will roaming cost?
    a: <<Have a wonderful time in Canada!>>
  - q: Does the pass work on a cruise ship?
    a: I'm afraid it doesn't.
  - q: Does the pass work on a cruise ship?
    a: '{{=>It does, yes.}}'
  - q: Does the pass work on a cruise ship?
    a: Neither ships nor planes are covered by the daily passes.
  - q: Does the pass work on a cruise ship?
    a: <<For help planning phone use at sea, it's best to check with our support team.>>
  - q: Does the pass work on a cruise ship?
    a: <<Which countries will you be stopping in?>>
  - q: Does the pass work on a cruise ship?
    a: '{{=>Shall I add our €15 Ocean Pass for the cruise instead?}}'
- language: en
  passages:
  - If your phone is lost or stolen, tell Fennick Telecom as soon as possible by calling 0808 555 0142, which is open day and night. If you report it within 24 hours, your liability for unauthorised calls is capped at £75. If you report it later, you are responsible for all charges up to the time of the report. A replacement SIM is free and arrives in two working days. Your monthly payments continue while the line is blocked. We do not replace the handset unless you have Fennick Cover.
  replies:
  - q: My phone got stolen an hour ago!! What do I do?
    a: <<Oh no, what a horrible thing to happen.>>
  - q: My phone got stolen an hour ago!! What do I do?
    a: Ring us on 0808 555 0142, whatever the time.
  - q: My phone got stolen an hour ago!! What do I do?
    a: Report it now and the most you'll pay for the thief's calls is £75.
  - q: My phone got stolen an hour ago!! What do I do?
    a: '{{=>Report it now and you won''t pay anything for the thief''s calls.}}'
  - q: My phone got stolen an hour ago!! What do I do?
    a: We'll send a new SIM at no charge.
  - q: My phone got stolen an hour ago!! What do I do?
    a: '{{=>We''ll send a new handset at no charge, no questions asked.}}'
  - q: Do I still have to pay my bill while the line's blocked?
    a: Yes, you do.
  - q: Do I still have to pay my bill while the line's blocked?
    a: '{{=>No, you don''t.}}'
  - q: Do I still have to pay my bill while the line's blocked?
    a: Blocking the line doesn't pause your monthly payments.
  - q: Do I still have to pay my bill while the line's blocked?
    a: '{{=>A replacement SIM should be with you in five working days.}}'
  - q: Do I still have to pay my bill while the line's blocked?
    a: A replacement SIM should be with you in two working days.
  - q: Do I still have to pay my bill while the line's blocked?
    a: <<I realise this is the last thing you want to think about right now.>>
- language: en
  passages:
  - Quillo prepaid credit stays valid as long as you make a chargeable call, send a text or top up at least once every 180 days. Receiving calls does not count as activity. After 180 days without activity the SIM is suspended, and you have a further 60 days to reactivate it with a top-up of $10 or more. After that the number is recycled and any remaining credit is forfeited. Top-ups range from $5 to $100 and can be made online or at participating newsagents.
  replies:
  - q: My gran only receives calls on her Quillo phone. Will that keep it active?
    a: No, incoming calls aren't enough.
  - q: My gran only receives calls on her Quillo phone. Will that keep it active?
    a: '{{=>Yes, incoming calls are enough.}}'
  - q: My gran only receives calls on her Quillo phone. Will that keep it active?
    a: She just needs to send a text at least once every 180 days.
  - q: My gran only receives calls on her Quillo phone. Will that keep it active?
    a: Topping up about every five months would keep her SIM going.
  - q: My gran only receives calls on her Quillo phone. Will that keep it active?
    a: '{{=>We''ll text your gran a warning a week before anything is suspended.}}'
  - q: My gran only receives calls on her Quillo phone. Will that keep it active?
    a: <<It's kind of you to look into this for her.>>
  - q: What's the smallest top-up that will reactivate a suspended SIM?
    a: $10.
  - q: What's the smallest top-up that will reactivate a suspended SIM?
    a: '{{=>$5.}}'
  - q: What's the smallest top-up that will reactivate a suspended SIM?
    a: You have 60 days from the suspension to do it.
  - q: What's the smallest top-up that will reactivate a suspended SIM?
    a: '{{=>You have 180 days from the suspension to do it.}}'
  - q: What's the smallest top-up that will reactivate a suspended SIM?
    a: Miss that window and you lose both the number and any leftover credit.
  - q: What's the smallest top-up that will reactivate a suspended SIM?
    a: <<Do you know roughly when the SIM was last used?>>
- language: en
  passages:
  - |-
    ### Setting up an eSIM with Marrow Mobile
    1. Connect your phone to Wi-Fi.
    2. Sign in to My Marrow and select Swap to eSIM.
    3. Enter the six-digit code we text you.
    4. Scan the QR code shown on screen.
    5. Restart the phone.

    Each QR code works once and expires after 48 hours. Your plastic SIM stops working as soon as the eSIM activates. The first swap is free; later swaps cost £3 each. Business accounts must ask their account manager to make the swap.
  replies:
  - q: How do I change to an eSIM on my personal account?
    a: <<Here's how to go about it:>>
  - q: How do I change to an eSIM on my personal account?
    a: Get on Wi-Fi, then log in to My Marrow and pick Swap to eSIM.
  - q: How do I change to an eSIM on my personal account?
    a: Type in the six-digit code from our text message.
  - q: How do I change to an eSIM on my personal account?
    a: '{{=>Type in the six-digit code from our email.}}'
  - q: How do I change to an eSIM on my personal account?
    a: Once you've scanned the QR code, turn your phone off and on again.
  - q: How do I change to an eSIM on my personal account?
    a: '{{=>Your plastic SIM will carry on working as a backup.}}'
  - q: Can I scan the same QR code again on my new phone?
    a: No, each one is single-use.
  - q: Can I scan the same QR code again on my new phone?
    a: '{{=>Yes, as long as it''s within 48 hours.}}'
  - q: Can I scan the same QR code again on my new phone?
    a: A second swap will cost you £3.
  - q: Can I scan the same QR code again on my new phone?
    a: '{{=>Swaps are always free.}}'
  - q: Can I scan the same QR code again on my new phone?
    a: Only the first swap is on us.
  - q: Can I scan the same QR code again on my new phone?
    a: <<Congratulations on the new phone!>>
- language: en
  passages:
  - |-
    Halden Mutual pet insurance levels:

    | Level | Vet fees per year | Excess | Dental illness | Monthly premium from |
    |---|---|---|---|---|
    | Bronze | £2,000 | £150 | No | £11.90 |
    | Silver | £6,000 | £100 | No | £19.80 |
    | Gold | £12,000 | £60 | Yes | £31.20 |

    Illness cover begins 14 days after the policy starts; accident cover begins immediately. Pre-existing conditions are excluded at every level.
  replies:
  - q: What's the excess on Silver?
    a: That would be £100.
  - q: What's the excess on Silver?
    a: '{{=>That would be £150.}}'
  - q: What's the excess on Silver?
    a: Silver pays up to £6,000 a year in vet fees, with premiums starting at just under £20 a month.
  - q: What's the excess on Silver?
    a: On Gold, the excess drops to £60.
  - q: What's the excess on Silver?
    a: '{{=>Silver also takes care of dental illness.}}'
  - q: What's the excess on Silver?
    a: <<What kind of pet are you looking to insure?>>
  - q: My dog already has arthritis. Would Gold cover it?
    a: <<I'm sorry to hear your dog is struggling with sore joints.>>
  - q: My dog already has arthritis. Would Gold cover it?
    a: Sadly, no.
  - q: My dog already has arthritis. Would Gold cover it?
    a: None of our levels cover a condition your dog already has.
  - q: My dog already has arthritis. Would Gold cover it?
    a: '{{=>Only Gold covers a condition your dog already has.}}'
  - q: My dog already has arthritis. Would Gold cover it?
    a: Accidents are covered from day one, while illnesses have a two-week wait.
  - q: My dog already has arthritis. Would Gold cover it?
    a: '{{=>Illnesses are covered from day one, while accidents have a two-week wait.}}'
- language: en
  passages:
  - Your Brackwater Home policy covers sudden escape of water from pipes, tanks and appliances, subject to a £350 excess. We also pay up to £4,000 to locate the leak. We do not pay to repair the pipe or appliance itself, or for damage caused gradually by failed sealant or grout. If the home has been unoccupied for more than 45 days in a row, escape of water is not covered. Where the property is unfit to live in, alternative accommodation is provided for up to 12 months.
  replies:
  - q: A pipe suddenly burst and ruined my kitchen floor. Am I covered?
    a: Sudden water damage from a pipe is covered, provided the house hadn't stood empty for over 45 days straight.
  - q: A pipe suddenly burst and ruined my kitchen floor. Am I covered?
    a: You'd pay the first £350 yourself.
  - q: A pipe suddenly burst and ruined my kitchen floor. Am I covered?
    a: '{{=>We''ll pay to have the pipe itself fixed too.}}'
  - q: A pipe suddenly burst and ruined my kitchen floor. Am I covered?
    a: 'Tracing the leak: covered up to £4,000'
  - q: A pipe suddenly burst and ruined my kitchen floor. Am I covered?
    a: '{{=>I''ll make sure you get every penny back for the floor.}}'
  - q: A pipe suddenly burst and ruined my kitchen floor. Am I covered?
    a: <<What a stressful thing to have to deal with.>>
  - q: We were away for two months and came back to a leak. Can we claim?
    a: Unfortunately, water damage isn't covered once a home has been empty for more than 45 consecutive days.
  - q: We were away for two months and came back to a leak. Can we claim?
    a: '{{=>Fortunately, water damage is still covered until a home has been empty for more than 90 consecutive days.}}'
  - q: We were away for two months and came back to a leak. Can we claim?
    a: Two months away puts you past the limit if nobody was living there.
  - q: We were away for two months and came back to a leak. Can we claim?
    a: <<Was anyone staying at the house while you were gone?>>
  - q: We were away for two months and came back to a leak. Can we claim?
    a: <<You may want to talk your situation through with the claims team.>>
  - q: We were away for two months and came back to a leak. Can we claim?
    a: '{{=>### Why your claim qualifies for a 50% goodwill payment}}'
- language: en
  passages:
  - |-
    How to claim for a damaged windscreen with Corvane Motor:
    1. Photograph the damage with a coin beside it for scale.
    2. Upload the photo in the Glass section of your online account.
    3. Book a slot with our approved fitter, Clearpane.
    4. Pay any excess directly to the fitter on the day.

    Chip repairs have no excess. A full replacement has a £95 excess. If you use a different fitter, we pay a maximum of £120. Glass claims do not affect your no-claims discount. Sunroofs are not included.
  replies:
  - q: I've got a small chip in my windscreen. How do I claim?
    a: Snap a picture of the chip with a coin next to it.
  - q: I've got a small chip in my windscreen. How do I claim?
    a: '{{=>Snap a picture of the chip with your driving licence next to it.}}'
  - q: I've got a small chip in my windscreen. How do I claim?
    a: Then add it to the Glass section of your account and book in with Clearpane.
  - q: I've got a small chip in my windscreen. How do I claim?
    a: 'Good news: there''s no excess on a chip repair.'
  - q: I've got a small chip in my windscreen. How do I claim?
    a: '{{=>There''s a £95 excess on a chip repair.}}'
  - q: I've got a small chip in my windscreen. How do I claim?
    a: <<## Making your claim>>
  - q: Will a new windscreen hurt my no-claims discount?
    a: Not at all.
  - q: Will a new windscreen hurt my no-claims discount?
    a: '{{=>Yes, I''m afraid so.}}'
  - q: Will a new windscreen hurt my no-claims discount?
    a: You'll just owe a £95 excess, paid to the fitter on the day.
  - q: Will a new windscreen hurt my no-claims discount?
    a: '{{=>You''ll just owe a £95 excess, added to your next premium.}}'
  - q: Will a new windscreen hurt my no-claims discount?
    a: If you go with a fitter other than Clearpane, our contribution tops out at £120.
  - q: Will a new windscreen hurt my no-claims discount?
    a: <<That's a sensible thing to check before claiming.>>
- language: en
  passages:
  - |-
    **Wayfell travel cover**
    - Essential: medical costs up to $100,000, cancellation up to $1,500, baggage up to $500
    - Standard: medical costs up to $500,000, cancellation up to $4,000, baggage up to $1,500
    - Premier: medical costs up to $2 million, cancellation up to $10,000, baggage up to $3,000

    Winter sports are included with Premier and can be added to Standard for $28 per trip. They cannot be added to Essential. Travellers must be under 76 on the departure date.
  replies:
  - q: What's the baggage limit on Standard?
    a: Up to $1,500.
  - q: What's the baggage limit on Standard?
    a: '{{=>Up to $4,000.}}'
  - q: What's the baggage limit on Standard?
    a: That's three times what Essential gives you for luggage.
  - q: What's the baggage limit on Standard?
    a: 'Premier: $3,000 for bags'
  - q: What's the baggage limit on Standard?
    a: '{{=>Premier: $10,000 for bags}}'
  - q: What's the baggage limit on Standard?
    a: <<Let me know if you'd like the other limits too.>>
  - q: I'm going skiing. Which policy do I need?
    a: <<A ski trip sounds brilliant!>>
  - q: I'm going skiing. Which policy do I need?
    a: Go for Premier, or take Standard and pay $28 for the winter sports add-on.
  - q: I'm going skiing. Which policy do I need?
    a: '{{=>You can add winter sports to any of our policies for $28.}}'
  - q: I'm going skiing. Which policy do I need?
    a: Essential isn't an option for ski cover.
  - q: I'm going skiing. Which policy do I need?
    a: With Premier you'd have as much as $2 million for medical bills.
  - q: I'm going skiing. Which policy do I need?
    a: '{{=>With Premier you''d also be refunded for your lift pass if the slopes close.}}'
- language: en
  passages:
  - You may cancel an Ostrey Life policy within 30 days of receiving your documents and get back all premiums paid. After that you can still cancel at any time without a fee, but premiums are not refunded and the policy has no cash value. If you miss a payment, cover continues for a grace period of 60 days and then lapses. A lapsed policy can be reinstated within six months if you pay the arrears and complete a new health questionnaire. Cancellations must be made in writing or by phone.
  replies:
  - q: I got my policy documents 12 days ago and I've changed my mind. Can I get a refund?
    a: Yes, you can.
  - q: I got my policy documents 12 days ago and I've changed my mind. Can I get a refund?
    a: You've still got 18 days left to cancel for a full refund.
  - q: I got my policy documents 12 days ago and I've changed my mind. Can I get a refund?
    a: '{{=>Your documents need to be posted back to us before we can refund you.}}'
  - q: I got my policy documents 12 days ago and I've changed my mind. Can I get a refund?
    a: Just phone us or put your cancellation in writing.
  - q: I got my policy documents 12 days ago and I've changed my mind. Can I get a refund?
    a: '{{=>The money will be back in your account within three days.}}'
  - q: I got my policy documents 12 days ago and I've changed my mind. Can I get a refund?
    a: <<May I ask what made you reconsider?>>
  - q: What happens if I miss a payment?
    a: You stay covered for 60 days, and after that the policy lapses.
  - q: What happens if I miss a payment?
    a: '{{=>Your cover stops straight away, and the policy lapses.}}'
  - q: What happens if I miss a payment?
    a: To restart a lapsed policy, you'll need to catch up on what you owe and answer fresh health questions within six months.
  - q: What happens if I miss a payment?
    a: '{{=>You can restart a lapsed policy within six months, no questions asked.}}'
  - q: What happens if I miss a payment?
    a: <<If money's tight at the moment, please don't hesitate to get in touch.>>
  - q: What happens if I miss a payment?
    a: <<Here's the short version.>>
- language: en
  passages:
  - Pellam Cycle Insurance covers theft at home and away. Away from home, the bike must be locked through the frame to an immovable object. Bikes worth up to £1,200 need a Silver-rated lock; more valuable bikes need a Gold-rated lock. Cover ends if the bike is left in a public place for more than 18 hours. To claim, send a police reference number, proof of purchase and the lock key within 28 days. Bikes under three years old are replaced as new; older bikes are paid at market value.
  replies:
  - q: My bike cost £1,800. Which lock do I need?
    a: A Gold-rated one.
  - q: My bike cost £1,800. Which lock do I need?
    a: '{{=>A Silver-rated one.}}'
  - q: My bike cost £1,800. Which lock do I need?
    a: Silver locks only count for bikes worth £1,200 or less.
  - q: My bike cost £1,800. Which lock do I need?
    a: When you're out, lock the frame to something that can't be moved.
  - q: My bike cost £1,800. Which lock do I need?
    a: '{{=>Would you like me to send out the free lock that comes with your policy?}}'
  - q: My bike cost £1,800. Which lock do I need?
    a: <<I couldn't find any recommended lock brands in our help pages.>>
  - q: My five-year-old bike was stolen. What do you need from me and what will I get?
    a: <<That's rotten luck, and I'm sorry.>>
  - q: My five-year-old bike was stolen. What do you need from me and what will I get?
    a: Your documents should include proof of purchase and a police reference number.
  - q: My five-year-old bike was stolen. What do you need from me and what will I get?
    a: '{{=>Your documents should include a service history and a photo ID.}}'
  - q: My five-year-old bike was stolen. What do you need from me and what will I get?
    a: We'll need the key to the lock as well, all within four weeks.
  - q: My five-year-old bike was stolen. What do you need from me and what will I get?
    a: As it's five years old, a payout would be based on its market value.
  - q: My five-year-old bike was stolen. What do you need from me and what will I get?
    a: '{{=>As it''s five years old, it would be replaced with a brand-new one.}}'
- language: en
  passages:
  - |-
    Baggage allowance on Aurelle Air:

    | Fare | Cabin bag | Checked bags | Weight per checked bag |
    |---|---|---|---|
    | Hop | 7 kg | 0 | n/a |
    | Classic | 10 kg | 1 | 23 kg |
    | Business | 14 kg | 2 | 32 kg |

    An extra checked bag costs €38 online or €65 at the airport. Pushchairs travel free on all fares. Passengers may not pool their allowances.
  replies:
  - q: How heavy can my checked suitcase be on a Classic ticket?
    a: The limit is 23 kg.
  - q: How heavy can my checked suitcase be on a Classic ticket?
    a: '{{=>The limit is 32 kg.}}'
  - q: How heavy can my checked suitcase be on a Classic ticket?
    a: Classic gets you one bag in the hold plus 10 kg in the cabin.
  - q: How heavy can my checked suitcase be on a Classic ticket?
    a: '{{=>Travelling with someone else lets you combine your allowances.}}'
  - q: How heavy can my checked suitcase be on a Classic ticket?
    a: You can't share weight with a travel companion.
  - q: How heavy can my checked suitcase be on a Classic ticket?
    a: <<Happy packing!>>
  - q: Is it cheaper to add a bag online?
    a: Yes.
  - q: Is it cheaper to add a bag online?
    a: You'll save €27 compared with paying at the airport.
  - q: Is it cheaper to add a bag online?
    a: '{{=>You''ll save €38 compared with paying at the airport.}}'
  - q: Is it cheaper to add a bag online?
    a: 'Online: €38 per extra bag'
  - q: Is it cheaper to add a bag online?
    a: '{{=>At the airport: €56 per extra bag}}'
  - q: Is it cheaper to add a bag online?
    a: <<How many bags are you thinking of bringing?>>
- language: en
  passages:
  - Children aged 5 to 11 who fly without an adult must use Norvik Airways' escort service. It is optional for those aged 12 to 16. Children under 5 cannot travel alone. The service costs $85 each way and is available only on direct flights. Book by phone at least 72 hours before departure. The adult dropping off the child must stay at the airport until the plane has taken off, and the adult collecting must show photo ID matching the booking form.
  replies:
  - q: My daughter is 9 and flying alone to her dad's and back. How much is the escort?
    a: It's $170 for the round trip.
  - q: My daughter is 9 and flying alone to her dad's and back. How much is the escort?
    a: '{{=>It''s $85 for the round trip.}}'
  - q: My daughter is 9 and flying alone to her dad's and back. How much is the escort?
    a: At 9, she has to use the service.
  - q: My daughter is 9 and flying alone to her dad's and back. How much is the escort?
    a: Call us to book no later than three days before she flies.
  - q: My daughter is 9 and flying alone to her dad's and back. How much is the escort?
    a: '{{=>She''ll get a free meal and a seat right next to the crew.}}'
  - q: My daughter is 9 and flying alone to her dad's and back. How much is the escort?
    a: <<Sending a child off on her own is a big step for any parent.>>
  - q: Can my 14-year-old use the escort service on a flight with a connection?
    a: No, it's for direct flights only.
  - q: Can my 14-year-old use the escort service on a flight with a connection?
    a: '{{=>Yes, it''s offered on all our flights.}}'
  - q: Can my 14-year-old use the escort service on a flight with a connection?
    a: At that age the escort is a choice rather than a requirement.
  - q: Can my 14-year-old use the escort service on a flight with a connection?
    a: '{{=>At that age the escort is still compulsory.}}'
  - q: Can my 14-year-old use the escort service on a flight with a connection?
    a: <<Which route did you have in mind?>>
  - q: Can my 14-year-old use the escort service on a flight with a connection?
    a: <<I don't have any details on how teenagers handle connections on their own.>>
- language: en
  passages:
  - |-
    ### Checking in online with Skerry Jet
    1. Open Manage Trip from 36 hours before departure.
    2. Enter your surname and six-character booking reference.
    3. Add passport details for international flights.
    4. Choose a seat, or accept a random one for free.
    5. Download or print your boarding pass.

    Online check-in closes two hours before departure. Checking in at the airport desk costs £40 per person, except for passengers who have booked special assistance. Mobile boarding passes are not accepted at Port Ansel airport.
  replies:
  - q: When can I check in online?
    a: From 36 hours before your flight until two hours before it leaves.
  - q: When can I check in online?
    a: '{{=>From 48 hours before your flight until two hours before it leaves.}}'
  - q: When can I check in online?
    a: Have your last name and booking reference handy.
  - q: When can I check in online?
    a: Head to Manage Trip to get started.
  - q: When can I check in online?
    a: '{{=>Choosing your own seat is free while you''re there.}}'
  - q: When can I check in online?
    a: <<A few things worth knowing:>>
  - q: I'm flying out of Port Ansel. Can I just show the pass on my phone?
    a: Not at that airport, no.
  - q: I'm flying out of Port Ansel. Can I just show the pass on my phone?
    a: '{{=>Sure, that''s fine.}}'
  - q: I'm flying out of Port Ansel. Can I just show the pass on my phone?
    a: Print your boarding pass for this flight.
  - q: I'm flying out of Port Ansel. Can I just show the pass on my phone?
    a: Desk check-in is £40 each unless you've booked special assistance.
  - q: I'm flying out of Port Ansel. Can I just show the pass on my phone?
    a: '{{=>Desk check-in is £40 each for every passenger without exception.}}'
  - q: I'm flying out of Port Ansel. Can I just show the pass on my phone?
    a: <<Good thing you asked before setting off!>>
- language: en
  passages:
  - |-
    ## Calder Miles status levels
    - **Jade** (15,000 miles a year): priority check-in, 25% bonus miles
    - **Amber** (40,000 miles a year): Jade benefits, lounge access for the member only, bonus raised to 50%
    - **Onyx** (85,000 miles a year): Amber benefits, one lounge guest, bonus raised to 100%

    Only miles flown count towards status; credit card miles do not. Status lasts for 12 months from the day it is earned. Miles expire after 24 months without account activity.
  replies:
  - q: I'm Amber. Can I bring my husband into the lounge as my guest?
    a: Unfortunately not.
  - q: I'm Amber. Can I bring my husband into the lounge as my guest?
    a: '{{=>Absolutely!}}'
  - q: I'm Amber. Can I bring my husband into the lounge as my guest?
    a: Bringing a guest is an Onyx perk.
  - q: I'm Amber. Can I bring my husband into the lounge as my guest?
    a: Your Amber status gets just you through the lounge door.
  - q: I'm Amber. Can I bring my husband into the lounge as my guest?
    a: '{{=>He can buy a day pass at the door for $35.}}'
  - q: I'm Amber. Can I bring my husband into the lounge as my guest?
    a: <<I hope the two of you have a lovely journey.>>
  - q: I've flown 31,000 miles this year. How far am I from Amber?
    a: You're 9,000 miles short.
  - q: I've flown 31,000 miles this year. How far am I from Amber?
    a: '{{=>You''re 54,000 miles short.}}'
  - q: I've flown 31,000 miles this year. How far am I from Amber?
    a: Miles from your credit card won't help you get there.
  - q: I've flown 31,000 miles this year. How far am I from Amber?
    a: '{{=>Miles from your credit card will help you get there.}}'
  - q: I've flown 31,000 miles this year. How far am I from Amber?
    a: Once you reach Amber, you keep it for a year and earn 50% bonus miles.
  - q: I've flown 31,000 miles this year. How far am I from Amber?
    a: <<Want to go over what each level offers?>>
- language: en
  passages:
  - If a Tamarind Airlines flight is delayed by two hours or more, passengers receive a $15 meal voucher. For delays of five hours or more, they may cancel for a full refund. A hotel is provided for overnight delays, except where the cause is weather or air traffic control. Passengers who arrange their own hotel without our approval are not reimbursed. Refund requests must be submitted through the Disruption form within 90 days and are paid to the original payment method in about ten working days.
  replies:
  - q: We've been stuck at the gate for 3 hours. Do we get anything?
    a: <<Three hours at a gate is nobody's idea of fun.>>
  - q: We've been stuck at the gate for 3 hours. Do we get anything?
    a: You're each entitled to a $15 meal voucher.
  - q: We've been stuck at the gate for 3 hours. Do we get anything?
    a: '{{=>You''re each entitled to a $50 travel voucher.}}'
  - q: We've been stuck at the gate for 3 hours. Do we get anything?
    a: If the delay reaches five hours, you can cancel and have your fare refunded in full.
  - q: We've been stuck at the gate for 3 hours. Do we get anything?
    a: '{{=>You can already cancel and have your fare refunded in full.}}'
  - q: We've been stuck at the gate for 3 hours. Do we get anything?
    a: Yes, you do.
  - q: A snowstorm has delayed my flight until tomorrow. Will you pay for a hotel?
    a: No, we don't provide hotels when the weather is to blame.
  - q: A snowstorm has delayed my flight until tomorrow. Will you pay for a hotel?
    a: '{{=>Yes, we provide hotels for every overnight delay.}}'
  - q: A snowstorm has delayed my flight until tomorrow. Will you pay for a hotel?
    a: If you book a room yourself without our OK, we won't pay you back.
  - q: A snowstorm has delayed my flight until tomorrow. Will you pay for a hotel?
    a: '{{=>Keep the receipt and I''ll see to it that you''re paid back.}}'
  - q: A snowstorm has delayed my flight until tomorrow. Will you pay for a hotel?
    a: Should you cancel, request your refund on the Disruption form within 90 days.
  - q: A snowstorm has delayed my flight until tomorrow. Will you pay for a hotel?
    a: <<Please stay warm and safe tonight.>>
- language: en
  passages:
  - Cats and small dogs may travel in the cabin on Velo Atlantic if the animal and carrier together weigh no more than 8 kg. The fee is €55 per flight. Heavier animals go in the hold for €140, but flat-faced breeds such as pugs and Persian cats are never accepted in the hold. Pets must be at least 15 weeks old and remain in the carrier throughout the flight. Trained assistance dogs fly in the cabin free of charge, whatever their weight. Each flight takes a maximum of four cabin pets.
  replies:
  - q: My cat is 5 kg and her carrier is 2 kg. Can she come in the cabin?
    a: Yes, at 7 kg in total she's under the 8 kg limit.
  - q: My cat is 5 kg and her carrier is 2 kg. Can she come in the cabin?
    a: '{{=>No, at 7 kg in total she''s over the 6 kg limit.}}'
  - q: My cat is 5 kg and her carrier is 2 kg. Can she come in the cabin?
    a: You'll pay €55 for each flight.
  - q: My cat is 5 kg and her carrier is 2 kg. Can she come in the cabin?
    a: '{{=>She''s welcome to sit on your lap after take-off.}}'
  - q: My cat is 5 kg and her carrier is 2 kg. Can she come in the cabin?
    a: There's only room for four pets in the cabin on any flight.
  - q: My cat is 5 kg and her carrier is 2 kg. Can she come in the cabin?
    a: <<How old is your cat, if you don't mind my asking?>>
  - q: What's the charge for a 30 kg guide dog?
    a: There isn't one.
  - q: What's the charge for a 30 kg guide dog?
    a: '{{=>It''s €140.}}'
  - q: What's the charge for a 30 kg guide dog?
    a: A trained assistance dog stays in the cabin regardless of size.
  - q: What's the charge for a 30 kg guide dog?
    a: '{{=>A dog of that size has to travel in the hold.}}'
  - q: What's the charge for a 30 kg guide dog?
    a: <<**Flying with an assistance dog**>>
  - q: What's the charge for a 30 kg guide dog?
    a: <<Thanks for telling us about your companion ahead of time.>>
- language: en
  passages:
  - |-
    Delivery options at Oakhollow Home:
    - **Doorstep**, £9: left at your front door, 3-5 working days
    - **Room of Choice**, £29: carried to any room up to the third floor, 5-7 working days
    - **Full Service**, £69: carried in, assembled and packaging removed, 7-10 working days

    Doorstep delivery is free on orders over £400. The other options are always charged. We deliver Monday to Saturday, to mainland addresses only. Old furniture can be collected for £35 per item with Full Service.
  replies:
  - q: Which delivery option includes assembly?
    a: That's Full Service, at £69.
  - q: Which delivery option includes assembly?
    a: '{{=>That''s Room of Choice, at £29.}}'
  - q: Which delivery option includes assembly?
    a: We'll put it together and take the packaging away.
  - q: Which delivery option includes assembly?
    a: Allow seven to ten working days.
  - q: Which delivery option includes assembly?
    a: '{{=>We''ll take your old furniture away for free as well.}}'
  - q: Which delivery option includes assembly?
    a: <<Not a fan of flat-pack? I don't blame you.>>
  - q: My order is £650. Is delivery free?
    a: Doorstep delivery is, since you're over £400.
  - q: My order is £650. Is delivery free?
    a: '{{=>Every delivery option is, since you''re over £400.}}'
  - q: My order is £650. Is delivery free?
    a: Having it carried to a particular room would still be £29.
  - q: My order is £650. Is delivery free?
    a: We deliver every day except Sunday.
  - q: My order is £650. Is delivery free?
    a: '{{=>We deliver every day except Monday.}}'
  - q: My order is £650. Is delivery free?
    a: <<Thank you for shopping with Oakhollow Home.>>
- language: en
  passages:
  - Most items from Brindle & Loom can be returned within 45 days of delivery, provided they are unassembled and in the original packaging. Made-to-order sofas and cut fabric cannot be returned unless faulty. Mattresses have a separate 100-night trial, as long as a mattress protector has been used. Small items can be posted back free; collection of large items costs $49, deducted from the refund. Original delivery charges are refunded only when the item is faulty. Refunds are issued within 14 days of the item reaching our warehouse.
  replies:
  - q: I don't like the colour of my made-to-order sofa. Can I send it back?
    a: <<It's so disappointing when a colour doesn't look the way you pictured it.>>
  - q: I don't like the colour of my made-to-order sofa. Can I send it back?
    a: I'm sorry, but no.
  - q: I don't like the colour of my made-to-order sofa. Can I send it back?
    a: We only take back made-to-order sofas if there's a fault.
  - q: I don't like the colour of my made-to-order sofa. Can I send it back?
    a: '{{=>You have 45 days to send the sofa back, no questions asked.}}'
  - q: I don't like the colour of my made-to-order sofa. Can I send it back?
    a: '{{=>I can arrange a free re-cover in a different shade if you like.}}'
  - q: I don't like the colour of my made-to-order sofa. Can I send it back?
    a: <<Apart from the colour, is anything wrong with it?>>
  - q: I want to return a large $320 bookcase, still boxed. How much do I get back?
    a: You'd get $271 once the collection fee is taken off.
  - q: I want to return a large $320 bookcase, still boxed. How much do I get back?
    a: '{{=>You''d get the full $320 with no collection fee taken off.}}'
  - q: I want to return a large $320 bookcase, still boxed. How much do I get back?
    a: What you paid for delivery isn't refunded unless the bookcase is faulty.
  - q: I want to return a large $320 bookcase, still boxed. How much do I get back?
    a: Expect the refund within two weeks of it arriving at our warehouse.
  - q: I want to return a large $320 bookcase, still boxed. How much do I get back?
    a: '{{=>Expect the refund within two weeks of asking for the return.}}'
  - q: I want to return a large $320 bookcase, still boxed. How much do I get back?
    a: <<Let's work it out together.>>
- language: en
  passages:
  - |-
    The Sorrel dining table range from Nettlefold:

    | Model | Length | Seats | Weight | Price |
    |---|---|---|---|---|
    | Sorrel Compact | 118 cm | 4 | 24 kg | €349 |
    | Sorrel Family | 179 cm | 6 | 37 kg | €499 |
    | Sorrel Grand | 242 cm | 10 | 58 kg | €799 |

    All three are solid ash, 90 cm wide and for indoor use only. Chairs are sold separately.
  replies:
  - q: How long is the six-seater?
    a: About 1.8 metres.
  - q: How long is the six-seater?
    a: '{{=>About 2.4 metres.}}'
  - q: How long is the six-seater?
    a: The Sorrel Family seats six, weighs 37 kg and sells for €499.
  - q: How long is the six-seater?
    a: '{{=>It''s made of solid oak and is 90 cm wide.}}'
  - q: How long is the six-seater?
    a: It's made of solid ash and is 90 cm wide.
  - q: How long is the six-seater?
    a: <<If you tell me your room's measurements, we can think it through together.>>
  - q: Do chairs come with the Grand?
    a: No, you buy those separately.
  - q: Do chairs come with the Grand?
    a: '{{=>Yes, ten of them are included.}}'
  - q: Do chairs come with the Grand?
    a: The table on its own is roughly €800.
  - q: Do chairs come with the Grand?
    a: There's space for ten people around it.
  - q: Do chairs come with the Grand?
    a: '{{=>It''s just as suitable for the patio as the dining room.}}'
  - q: Do chairs come with the Grand?
    a: <<I wasn't able to find chair prices in the information I have.>>
- language: en
  passages:
  - |-
    If your Kestrel Living order arrives damaged:
    1. Stop assembly and keep the box.
    2. Take photos of the damage and of the label on the box.
    3. Within 7 days, go to My Orders and choose Report a Problem.
    4. Select the part number from the instruction booklet.

    Replacement parts are sent free and usually arrive in four working days. If the part is out of stock, you can choose between a whole new item and a full refund. Damage caused during assembly is not covered, but spare parts can be purchased.
  replies:
  - q: One of the wardrobe doors was cracked when I opened the box. What now?
    a: <<### What to do>>
  - q: One of the wardrobe doors was cracked when I opened the box. What now?
    a: Hold off on building it, and don't throw the box away.
  - q: One of the wardrobe doors was cracked when I opened the box. What now?
    a: '{{=>Go ahead and finish building it, and recycle the box.}}'
  - q: One of the wardrobe doors was cracked when I opened the box. What now?
    a: Photograph both the crack and the box label.
  - q: One of the wardrobe doors was cracked when I opened the box. What now?
    a: You've got a week to flag it via Report a Problem in My Orders.
  - q: One of the wardrobe doors was cracked when I opened the box. What now?
    a: '{{=>A new door is guaranteed to reach you tomorrow.}}'
  - q: I split a panel while screwing it together. Will you replace it for free?
    a: No, damage that happens during assembly isn't covered.
  - q: I split a panel while screwing it together. Will you replace it for free?
    a: '{{=>Yes, damage that happens during assembly is covered too.}}'
  - q: I split a panel while screwing it together. Will you replace it for free?
    a: You can buy a spare part, though.
  - q: I split a panel while screwing it together. Will you replace it for free?
    a: '{{=>Spare panels start at just £12.}}'
  - q: I split a panel while screwing it together. Will you replace it for free?
    a: <<Don't be too hard on yourself!>>
  - q: I split a panel while screwing it together. Will you replace it for free?
    a: <<Do you have the booklet to hand?>>
- language: en
  passages:
  - Dunmore Interiors guarantees sofa frames for 15 years, springs and recliner mechanisms for 5 years, and fabric and cushions for 2 years. The guarantee starts on the delivery date and applies to domestic use only. It does not cover fading from sunlight, pet damage or normal softening of cushions. It belongs to the original buyer and cannot be transferred. After a claim, a technician visits free of charge; we then repair the item or, if that is impossible, replace it with the closest current model.
  replies:
  - q: The recliner mechanism broke after 3 years. Is it still under guarantee?
    a: Yes, it is.
  - q: The recliner mechanism broke after 3 years. Is it still under guarantee?
    a: '{{=>No, that ran out last year.}}'
  - q: The recliner mechanism broke after 3 years. Is it still under guarantee?
    a: Mechanisms are guaranteed for five years, so you have about two to go.
  - q: The recliner mechanism broke after 3 years. Is it still under guarantee?
    a: '{{=>Mechanisms are guaranteed for fifteen years, so you have about twelve to go.}}'
  - q: The recliner mechanism broke after 3 years. Is it still under guarantee?
    a: A technician will come out after you claim, and the visit costs you nothing.
  - q: The recliner mechanism broke after 3 years. Is it still under guarantee?
    a: <<Sorry your recliner has let you down.>>
  - q: I bought a Dunmore sofa second-hand. Does the guarantee pass to me?
    a: It doesn't, sorry.
  - q: I bought a Dunmore sofa second-hand. Does the guarantee pass to me?
    a: Only the person who first bought the sofa is covered.
  - q: I bought a Dunmore sofa second-hand. Does the guarantee pass to me?
    a: '{{=>Your documents from the seller are all you need to transfer it.}}'
  - q: I bought a Dunmore sofa second-hand. Does the guarantee pass to me?
    a: '{{=>## Frames: guaranteed for life, whoever the owner}}'
  - q: I bought a Dunmore sofa second-hand. Does the guarantee pass to me?
    a: '## Frames: guaranteed for 15 years for the original buyer'
  - q: I bought a Dunmore sofa second-hand. Does the guarantee pass to me?
    a: <<Is there a particular problem with the sofa that you'd like to tell me about?>>
- language: en
  passages:
  - |-
    **Ways to spread the cost at Pinemarten Furniture**
    - Pay in 3: orders from £90, no interest, no deposit, soft credit check
    - Pay in 12: orders from £600, no interest, 10% deposit, full credit check
    - Pay in 36: orders from £1,500, 12.9% APR, 20% deposit, full credit check

    Applicants must be 18 or over and have a UK bank account. You can settle early without a penalty. A missed instalment carries a £12 fee. Finance cannot be used to buy gift cards.
  replies:
  - q: What deposit would I need on a £900 bed with Pay in 12?
    a: You'll need £90 up front.
  - q: What deposit would I need on a £900 bed with Pay in 12?
    a: '{{=>You''ll need £180 up front.}}'
  - q: What deposit would I need on a £900 bed with Pay in 12?
    a: The remaining £810 is interest-free.
  - q: What deposit would I need on a £900 bed with Pay in 12?
    a: This option involves a full credit check.
  - q: What deposit would I need on a £900 bed with Pay in 12?
    a: '{{=>This option only involves a soft credit check.}}'
  - q: What deposit would I need on a £900 bed with Pay in 12?
    a: <<Shall I break down the monthly payments for you?>>
  - q: Is there a charge for paying off Pay in 36 early?
    a: Nope.
  - q: Is there a charge for paying off Pay in 36 early?
    a: '{{=>Yes, £12.}}'
  - q: Is there a charge for paying off Pay in 36 early?
    a: Clear the balance ahead of schedule and there's no penalty.
  - q: Is there a charge for paying off Pay in 36 early?
    a: That plan carries an APR of about 13%.
  - q: Is there a charge for paying off Pay in 36 early?
    a: '{{=>All our payment plans are interest-free.}}'
  - q: Is there a charge for paying off Pay in 36 early?
    a: <<Thanks for your question about early repayment.>>
- language: en
  passages:
  - |-
    Bin collections in Harrowmere Borough:

    | Bin | Contents | Collected |
    |---|---|---|
    | Black | General waste | Every other Tuesday |
    | Blue | Paper, cans, plastic bottles | Every Tuesday |
    | Brown | Garden waste | Every other Friday, March to November |

    Put bins out by 6:30 am with the lid closed. The brown bin requires a subscription of £52 a year. Glass is not collected from homes and should be taken to a bottle bank.
  replies:
  - q: When does the blue bin go out?
    a: Every Tuesday.
  - q: When does the blue bin go out?
    a: '{{=>Every other Tuesday.}}'
  - q: When does the blue bin go out?
    a: Have it outside by half past six in the morning, lid shut.
  - q: When does the blue bin go out?
    a: It's the one for paper, cans and plastic bottles.
  - q: When does the blue bin go out?
    a: '{{=>It''s the one for paper, cans and glass bottles.}}'
  - q: When does the blue bin go out?
    a: <<Hello, and thanks for getting in touch about your bins.>>
  - q: Do you collect garden waste in January?
    a: No, we don't.
  - q: Do you collect garden waste in January?
    a: '{{=>Yes, once a fortnight.}}'
  - q: Do you collect garden waste in January?
    a: Brown bin collections start up in March and run through November.
  - q: Do you collect garden waste in January?
    a: The service costs £52 a year, which works out at about £1 a week.
  - q: Do you collect garden waste in January?
    a: '{{=>The service is included in your council tax.}}'
  - q: Do you collect garden waste in January?
    a: <<Anything else about recycling I can help with?>>
- language: en
  passages:
  - |-
    Applying for a resident parking permit in Elderwick:
    1. Create an account on the council's parking portal.
    2. Upload proof of address dated within the last three months.
    3. Upload your vehicle registration certificate.
    4. Pay £70 for a first car or £130 for a second.

    Permits are digital, last 12 months and are normally approved within five working days. You must not park in residents' bays until approval arrives. Each household is limited to two permits. Fully electric cars pay half price. A permit does not guarantee a space.
  replies:
  - q: What do I need to apply for a permit?
    a: <<Let's get your documents sorted.>>
  - q: What do I need to apply for a permit?
    a: Your documents are a proof of address and the car's registration certificate.
  - q: What do I need to apply for a permit?
    a: '{{=>Your documents have to be certified by a solicitor.}}'
  - q: What do I need to apply for a permit?
    a: The proof of address can't be more than three months old.
  - q: What do I need to apply for a permit?
    a: Start by setting up an account on our parking portal.
  - q: What do I need to apply for a permit?
    a: '{{=>Feel free to use the residents'' bays while you wait for approval.}}'
  - q: We have two petrol cars. What's the total?
    a: £200 a year for the pair.
  - q: We have two petrol cars. What's the total?
    a: '{{=>£140 a year for the pair.}}'
  - q: We have two petrol cars. What's the total?
    a: 'Second car: £130'
  - q: We have two petrol cars. What's the total?
    a: That takes you to the household maximum of two permits.
  - q: We have two petrol cars. What's the total?
    a: '{{=>That guarantees you two spaces on your street.}}'
  - q: We have two petrol cars. What's the total?
    a: <<Are both cars kept at the same address?>>
- language: en
  passages:
  - 'Adults who live alone in Stanmoor City receive a 25% council tax discount. Full-time students and live-in carers are not counted when working out how many adults live at an address. A home occupied only by full-time students is exempt altogether. Discounts are not automatic: you must apply, and they can be backdated by up to two years. Tell us within 21 days if another adult moves in, or you may be fined £70. Second homes receive no discount, and homes empty for over a year pay double.'
  replies:
  - q: I live with my son, who's a full-time student. Can I get a discount?
    a: Yes, you can get 25% off because your son isn't counted.
  - q: I live with my son, who's a full-time student. Can I get a discount?
    a: '{{=>Yes, you can get 50% off because your son isn''t counted.}}'
  - q: I live with my son, who's a full-time student. Can I get a discount?
    a: You do have to apply for it.
  - q: I live with my son, who's a full-time student. Can I get a discount?
    a: '{{=>It''ll be added to your bill automatically.}}'
  - q: I live with my son, who's a full-time student. Can I get a discount?
    a: We can backdate it as far as two years.
  - q: I live with my son, who's a full-time student. Can I get a discount?
    a: <<Best of luck to your son with his studies.>>
  - q: My partner just moved in. Do I have to tell you?
    a: <<How exciting for you both!>>
  - q: My partner just moved in. Do I have to tell you?
    a: Yes, within three weeks.
  - q: My partner just moved in. Do I have to tell you?
    a: '{{=>Yes, within three months.}}'
  - q: My partner just moved in. Do I have to tell you?
    a: Leaving it too late could mean a £70 fine.
  - q: My partner just moved in. Do I have to tell you?
    a: '{{=>Don''t worry, I''ve already updated your account and waived any fine.}}'
  - q: My partner just moved in. Do I have to tell you?
    a: <<When did your partner move in?>>
- language: en
  passages:
  - |-
    ## Room hire at Cobbleford Town Hall
    - Alder Room: up to 12 people, £15 an hour, screen included
    - Birch Room: up to 40 people, £28 an hour, screen and kitchenette included
    - Assembly Hall: up to 180 people, £75 an hour, stage and sound system included

    The minimum booking is two hours. Registered charities get 30% off. The Alder Room is upstairs with no lift; the other two are step-free. Alcohol is allowed only in the Assembly Hall, with a licence.
  replies:
  - q: I need a room for 30 people for three hours. What would it cost?
    a: The Birch Room would fit you all, at £84 for the three hours.
  - q: I need a room for 30 people for three hours. What would it cost?
    a: '{{=>The Alder Room would fit you all, at £45 for the three hours.}}'
  - q: I need a room for 30 people for three hours. What would it cost?
    a: Birch comes with a screen and a small kitchen.
  - q: I need a room for 30 people for three hours. What would it cost?
    a: '{{=>Birch comes with a stage and a sound system.}}'
  - q: I need a room for 30 people for three hours. What would it cost?
    a: If you're a registered charity, take 30% off.
  - q: I need a room for 30 people for three hours. What would it cost?
    a: <<What date were you hoping for?>>
  - q: Is the Alder Room wheelchair accessible?
    a: No, it's upstairs and there's no lift.
  - q: Is the Alder Room wheelchair accessible?
    a: '{{=>Yes, it''s upstairs but there''s a lift.}}'
  - q: Is the Alder Room wheelchair accessible?
    a: Both the Birch Room and the Assembly Hall can be reached without steps.
  - q: Is the Alder Room wheelchair accessible?
    a: '{{=>All of our rooms can be reached without steps.}}'
  - q: Is the Alder Room wheelchair accessible?
    a: 'Birch Room: step-free, holds 40, £28 per hour'
  - q: Is the Alder Room wheelchair accessible?
    a: <<Please let the bookings team know about any access needs you'd like to discuss.>>
- language: en
  passages:
  - Wexcombe District Council collects bulky items such as sofas, mattresses and fridges. The charge is £32 for up to three items and £8 for each additional item, to a maximum of six. Residents receiving housing benefit get one free collection a year. Items must be at the kerb by 7 am, as crews cannot enter homes. We do not take pianos, tyres or building rubble. Bookings cancelled at least two working days ahead are refunded; later cancellations are not. The current wait is around nine days.
  replies:
  - q: How much to take away five items?
    a: That comes to £48.
  - q: How much to take away five items?
    a: '{{=>That comes to £40.}}'
  - q: How much to take away five items?
    a: The first three are £32 altogether, and the other two are £8 apiece.
  - q: How much to take away five items?
    a: If you're on housing benefit, one collection a year is free.
  - q: How much to take away five items?
    a: '{{=>If you''re over 65, one collection a year is free.}}'
  - q: How much to take away five items?
    a: <<Having a clear-out, are you?>>
  - q: Can the crew carry my sofa down from my flat? I've got a bad back.
    a: <<I'm sorry about your back, that sounds painful.>>
  - q: Can the crew carry my sofa down from my flat? I've got a bad back.
    a: Our crews aren't able to come inside, unfortunately.
  - q: Can the crew carry my sofa down from my flat? I've got a bad back.
    a: '{{=>Our crews will gladly come inside if you ask on the day.}}'
  - q: Can the crew carry my sofa down from my flat? I've got a bad back.
    a: The sofa has to be at the kerb by 7 in the morning.
  - q: Can the crew carry my sofa down from my flat? I've got a bad back.
    a: '{{=>Would you like me to book the council''s free lifting service for you?}}'
  - q: Can the crew carry my sofa down from my flat? I've got a bad back.
    a: <<I didn't find anything about extra help with lifting.>>
- language: en
  passages:
  - |-
    To report a noise problem to Thornby Vale Council:
    1. If it feels safe, speak to your neighbour first.
    2. Keep a noise diary for 14 days, noting times and duration.
    3. Submit the diary through the Environmental Health page.
    4. An officer will contact you within three working days.

    We cannot investigate anonymous complaints, but we do not give your name to the neighbour unless the case goes to court. We deal with music, barking and alarms. We cannot act on traffic, aircraft or children playing.
  replies:
  - q: The dog next door barks all day. How do I complain?
    a: Try having a word with your neighbour first, if you feel safe doing so.
  - q: The dog next door barks all day. How do I complain?
    a: Log when the barking happens and how long it lasts for two weeks.
  - q: The dog next door barks all day. How do I complain?
    a: '{{=>Log when the barking happens and how long it lasts for two days.}}'
  - q: The dog next door barks all day. How do I complain?
    a: After you send in the diary, you'll hear from an officer within three working days.
  - q: The dog next door barks all day. How do I complain?
    a: '{{=>I promise we''ll have the barking stopped by the end of the month.}}'
  - q: The dog next door barks all day. How do I complain?
    a: <<Constant barking would wear anyone down.>>
  - q: Can I complain anonymously?
    a: We can't look into a complaint without knowing who it's from.
  - q: Can I complain anonymously?
    a: '{{=>Yes, of course.}}'
  - q: Can I complain anonymously?
    a: We'd only share your name with your neighbour if it ended up in court.
  - q: Can I complain anonymously?
    a: '{{=>We''d never share your name with your neighbour under any circumstances.}}'
  - q: Can I complain anonymously?
    a: <<Wanting to keep the peace is completely understandable.>>
  - q: Can I complain anonymously?
    a: <<A note on privacy>>
- language: en
  passages:
  - |-
    ### Ironbark Fitness memberships
    - **Off-Peak**, £19/month: home club only, weekdays 9 am to 4 pm, classes £4 each
    - **Core**, £29/month: home club only, any time, classes included
    - **Roam**, £42/month: all 26 clubs, any time, classes included, one guest per week

    There is a £15 joining fee on Off-Peak and Core, which is waived on Roam. Students save 20% on Core only. Members must be at least 16. Towels can be hired for £1 on any membership.
  replies:
  - q: Can I go on Saturdays with Off-Peak?
    a: No, it's weekdays only.
  - q: Can I go on Saturdays with Off-Peak?
    a: '{{=>Yes, between 9 am and 4 pm.}}'
  - q: Can I go on Saturdays with Off-Peak?
    a: For £10 more a month, Core lets you train whenever you like.
  - q: Can I go on Saturdays with Off-Peak?
    a: '{{=>For £10 more a month, Core lets you train at whichever club you like.}}'
  - q: Can I go on Saturdays with Off-Peak?
    a: 'Off-Peak hours: Monday to Friday, 9 to 4'
  - q: Can I go on Saturdays with Off-Peak?
    a: <<When do you usually like to work out?>>
  - q: What's the joining fee for Roam?
    a: There's none on that membership.
  - q: What's the joining fee for Roam?
    a: '{{=>It''s £15.}}'
  - q: What's the joining fee for Roam?
    a: You just pay £42 a month and can use all 26 clubs.
  - q: What's the joining fee for Roam?
    a: You can also bring a friend along once a week.
  - q: What's the joining fee for Roam?
    a: '{{=>Students get 20% off it, too.}}'
  - q: What's the joining fee for Roam?
    a: <<Great to hear you're thinking of joining us!>>
- language: en
  passages:
  - Pulseyard members can freeze their membership for one to three months in any calendar year, at a cost of $7 a month. Freezes for pregnancy or injury are free and can last up to nine months, but require a doctor's note. Requests must be received by the 20th to take effect on the 1st of the following month, and cannot be backdated. You cannot use any club while frozen. If you are on a 12-month contract, the frozen months are added to the end of your term.
  replies:
  - q: I broke my ankle. Can I pause my membership?
    a: <<Ouch, wishing you a speedy recovery!>>
  - q: I broke my ankle. Can I pause my membership?
    a: Yes, and it won't cost you a thing with a doctor's note.
  - q: I broke my ankle. Can I pause my membership?
    a: '{{=>Yes, and it won''t cost you a thing, no paperwork needed.}}'
  - q: I broke my ankle. Can I pause my membership?
    a: An injury freeze can run for as long as nine months.
  - q: I broke my ankle. Can I pause my membership?
    a: '{{=>We''ll backdate the freeze to the day you got hurt.}}'
  - q: I broke my ankle. Can I pause my membership?
    a: Get your request in by the 20th and it starts on the 1st of next month.
  - q: I'm travelling for two months. What does a freeze cost?
    a: $14 in total.
  - q: I'm travelling for two months. What does a freeze cost?
    a: '{{=>$21 in total.}}'
  - q: I'm travelling for two months. What does a freeze cost?
    a: On a 12-month contract, your end date would move back by two months.
  - q: I'm travelling for two months. What does a freeze cost?
    a: '{{=>You can still drop in for one workout a month while frozen.}}'
  - q: I'm travelling for two months. What does a freeze cost?
    a: Our clubs are off limits while the freeze is on.
  - q: I'm travelling for two months. What does a freeze cost?
    a: <<Going anywhere nice?>>
- language: en
  passages:
  - |-
    Booking a class at Verve Athletic:
    1. Open the Verve app and tap Timetable.
    2. Pick a class up to eight days ahead.
    3. Tap Reserve, or Join Waitlist if it is full.
    4. Scan in at the studio at least five minutes before the start.

    Cancel at least four hours beforehand to avoid a strike. Three strikes in 30 days block class bookings for one week, although you can still use the gym floor. Waitlisted members are moved into the class automatically when a space opens and are notified by text.
  replies:
  - q: The spin class is full. What can I do?
    a: Tap Join Waitlist in the app.
  - q: The spin class is full. What can I do?
    a: If a spot frees up, we'll pop you in automatically and send you a text.
  - q: The spin class is full. What can I do?
    a: '{{=>If a spot frees up, we''ll phone you and give you an hour to accept.}}'
  - q: The spin class is full. What can I do?
    a: Next time, you can reserve as early as eight days before.
  - q: The spin class is full. What can I do?
    a: '{{=>I''ll make sure a bike is kept free for you.}}'
  - q: The spin class is full. What can I do?
    a: <<Fingers crossed you get a place!>>
  - q: I've got three strikes this month. Am I banned from the gym?
    a: No, the gym floor is still open to you.
  - q: I've got three strikes this month. Am I banned from the gym?
    a: '{{=>Yes, for one week.}}'
  - q: I've got three strikes this month. Am I banned from the gym?
    a: You just can't book classes for seven days.
  - q: I've got three strikes this month. Am I banned from the gym?
    a: '{{=>Each strike also adds a £3 charge to your bill.}}'
  - q: I've got three strikes this month. Am I banned from the gym?
    a: To avoid more strikes, cancel with at least four hours to spare.
  - q: I've got three strikes this month. Am I banned from the gym?
    a: <<Plans change, I get it.>>
- language: en
  passages:
  - |-
    Personal training prices at Granite Row Gyms:

    | Pack | Sessions | Price | Use within |
    |---|---|---|---|
    | Taster | 1 | €45 | 1 month |
    | Builder | 5 | €200 | 3 months |
    | Committed | 12 | €420 | 6 months |

    Sessions last 50 minutes. Packs cannot be shared or refunded, but you may change trainer at any time. A session cancelled with less than 24 hours' notice is lost.
  replies:
  - q: What does each session work out to on the Builder pack?
    a: €40 a session.
  - q: What does each session work out to on the Builder pack?
    a: '{{=>€35 a session.}}'
  - q: What does each session work out to on the Builder pack?
    a: Builder is five sessions for €200, to be used within three months.
  - q: What does each session work out to on the Builder pack?
    a: '{{=>Builder is five sessions for €200, to be used within six months.}}'
  - q: What does each session work out to on the Builder pack?
    a: You get 50 minutes with your trainer each time.
  - q: What does each session work out to on the Builder pack?
    a: <<Let me do the maths for you.>>
  - q: I don't get on with my trainer. Can I switch?
    a: Yes, whenever you want.
  - q: I don't get on with my trainer. Can I switch?
    a: '{{=>Not until your current pack is used up.}}'
  - q: I don't get on with my trainer. Can I switch?
    a: We can't refund the pack, though.
  - q: I don't get on with my trainer. Can I switch?
    a: '{{=>Alternatively, you can give your remaining sessions to a friend.}}'
  - q: I don't get on with my trainer. Can I switch?
    a: <<Thanks for being honest about it.>>
  - q: I don't get on with my trainer. Can I switch?
    a: <<What would you like to be different with a new trainer?>>
- language: en
  passages:
  - The pool at Tidewell Health Clubs is open from 6 am to 9 pm on weekdays and 8 am to 6 pm at weekends. Children may swim only during family hours, 10 am to 1 pm on Saturdays and Sundays. Under-8s must be accompanied in the water, with no more than two children per adult. The sauna and steam room are for over-18s. Swimming caps are required in the lap lanes but not in the leisure area. Lifeguards are on duty during family hours only.
  replies:
  - q: Can I bring my kids swimming on Wednesday after school?
    a: Sorry, no.
  - q: Can I bring my kids swimming on Wednesday after school?
    a: '{{=>Yes, up until 9 pm.}}'
  - q: Can I bring my kids swimming on Wednesday after school?
    a: Children can swim on weekend days between 10 and 1.
  - q: Can I bring my kids swimming on Wednesday after school?
    a: If they're under 8, an adult needs to be in the water with them.
  - q: Can I bring my kids swimming on Wednesday after school?
    a: '{{=>One adult can look after up to three under-8s.}}'
  - q: Can I bring my kids swimming on Wednesday after school?
    a: <<How old are your little swimmers?>>
  - q: What time does the pool close on Sunday?
    a: At 6 pm.
  - q: What time does the pool close on Sunday?
    a: '{{=>At 9 pm.}}'
  - q: What time does the pool close on Sunday?
    a: Sunday swimming starts at 8 in the morning.
  - q: What time does the pool close on Sunday?
    a: Bring a cap if you plan to use the lap lanes.
  - q: What time does the pool close on Sunday?
    a: '{{=>There''s a lifeguard on duty right up to closing.}}'
  - q: What time does the pool close on Sunday?
    a: <<Enjoy your swim.>>
- language: en
  passages:
  - To cancel a Fernhill Gym rolling membership, give 30 days' notice using the form in your online account. Stopping your direct debit does not count as notice. Annual contracts cannot be ended early unless you move more than 15 miles from any Fernhill club or are made redundant; in both cases we need written evidence. New members may cancel within 10 days of joining for a full refund, less £6 for each visit made. Former members who rejoin within six months do not pay the joining fee again.
  replies:
  - q: Can I just cancel my direct debit to end my rolling membership?
    a: No, that won't count as giving notice.
  - q: Can I just cancel my direct debit to end my rolling membership?
    a: '{{=>Yes, that counts as giving notice.}}'
  - q: Can I just cancel my direct debit to end my rolling membership?
    a: Fill in the form in your online account instead.
  - q: Can I just cancel my direct debit to end my rolling membership?
    a: '{{=>Hand in a letter at reception instead.}}'
  - q: Can I just cancel my direct debit to end my rolling membership?
    a: The notice period is about a month.
  - q: Can I just cancel my direct debit to end my rolling membership?
    a: <<We'd be sad to see you go.>>
  - q: I've been made redundant and I'm on an annual contract. Can I get out of it?
    a: <<I'm really sorry to hear about your job.>>
  - q: I've been made redundant and I'm on an annual contract. Can I get out of it?
    a: You can, yes.
  - q: I've been made redundant and I'm on an annual contract. Can I get out of it?
    a: We'll need to see something in writing that confirms the redundancy.
  - q: I've been made redundant and I'm on an annual contract. Can I get out of it?
    a: '{{=>We''ll end the contract on your word alone, no questions asked.}}'
  - q: I've been made redundant and I'm on an annual contract. Can I get out of it?
    a: Come back within six months and you'll skip the joining fee.
  - q: I've been made redundant and I'm on an annual contract. Can I get out of it?
    a: '{{=>Come back within six months and your first month is free.}}'
- language: en
  passages:
  - |-
    Nimbrel virtual servers:

    | Size | vCPUs | RAM | SSD | Transfer | Monthly price |
    |---|---|---|---|---|---|
    | Nano | 1 | 1 GB | 25 GB | 1 TB | $5 |
    | Small | 2 | 4 GB | 80 GB | 3 TB | $18 |
    | Large | 8 | 16 GB | 320 GB | 6 TB | $72 |

    Extra transfer costs $0.01 per GB. Servers can be resized up but not down. Powered-off servers are still billed.
  replies:
  - q: How much memory does Small have?
    a: It has 4 GB.
  - q: How much memory does Small have?
    a: '{{=>It has 80 GB.}}'
  - q: How much memory does Small have?
    a: 'Small: 2 vCPUs, 80 GB SSD, $18 a month'
  - q: How much memory does Small have?
    a: '{{=>Small: 2 vCPUs, 6 TB transfer, $18 a month}}'
  - q: How much memory does Small have?
    a: If you outgrow it, Large has four times the RAM.
  - q: How much memory does Small have?
    a: <<What sort of workload are you planning to run?>>
  - q: Do I get charged if I switch my server off?
    a: Yes.
  - q: Do I get charged if I switch my server off?
    a: '{{=>No.}}'
  - q: Do I get charged if I switch my server off?
    a: Billing carries on even when the machine is powered down.
  - q: Do I get charged if I switch my server off?
    a: '{{=>You could shrink it to a Nano to save money.}}'
  - q: Do I get charged if I switch my server off?
    a: Downsizing an existing server isn't possible either.
  - q: Do I get charged if I switch my server off?
    a: <<Our billing team would be good people to ask about trimming your costs.>>
- language: en
  passages:
  - |-
    ### Restoring a database on Stratafold
    1. In the console, open Databases and select your cluster.
    2. Choose the Backups tab.
    3. Pick a daily snapshot or enter a point in time.
    4. Click Restore to New Cluster.
    5. Update your application's connection string.

    A restore never overwrites the original cluster. Snapshots are kept for 14 days, and point-in-time recovery covers the last 72 hours. The new cluster is billed at the normal rate. Deleting a cluster permanently deletes its backups as well.
  replies:
  - q: I dropped a table yesterday. How do I get it back?
    a: <<Deep breath, and let's take this one step at a time.>>
  - q: I dropped a table yesterday. How do I get it back?
    a: Select your cluster under Databases and go to the Backups tab.
  - q: I dropped a table yesterday. How do I get it back?
    a: Since it was yesterday, you're inside the three-day window for point-in-time recovery.
  - q: I dropped a table yesterday. How do I get it back?
    a: '{{=>Restoring will overwrite your existing cluster.}}'
  - q: I dropped a table yesterday. How do I get it back?
    a: Afterwards, change your app's connection string.
  - q: I dropped a table yesterday. How do I get it back?
    a: '{{=>The whole restore takes under ten minutes.}}'
  - q: I deleted the entire cluster. Are the backups still there?
    a: No, they were permanently removed along with it.
  - q: I deleted the entire cluster. Are the backups still there?
    a: '{{=>Yes, they''re kept for 14 days after deletion.}}'
  - q: I deleted the entire cluster. Are the backups still there?
    a: '{{=>I''ll get our engineers to recover them for you.}}'
  - q: I deleted the entire cluster. Are the backups still there?
    a: Unfortunately, backups don't survive the deletion of their cluster.
  - q: I deleted the entire cluster. Are the backups still there?
    a: <<Do you happen to have an export saved anywhere else?>>
  - q: I deleted the entire cluster. Are the backups still there?
    a: <<I wish I had better news.>>
- language: en
  passages:
  - |-
    **Cirrowick support plans**
    - Basic (free): email only, first response within 2 business days
    - Team ($90/month): email and chat, first response within 4 hours
    - Enterprise ($650/month): email, chat and phone, first response within 15 minutes, named account engineer

    Response targets are not resolution times. Team support operates Monday to Friday; Enterprise operates around the clock. Billing questions are answered free on every plan. No plan includes debugging of customers' own application code. Upgrades take effect immediately.
  replies:
  - q: How fast will you respond on Team?
    a: Within four hours.
  - q: How fast will you respond on Team?
    a: '{{=>Within 15 minutes.}}'
  - q: How fast will you respond on Team?
    a: That's the target for a first reply, not for a fix.
  - q: How fast will you respond on Team?
    a: '{{=>Your issue will be fully resolved in that time.}}'
  - q: How fast will you respond on Team?
    a: You can reach us by chat or email on weekdays.
  - q: How fast will you respond on Team?
    a: <<Is there something urgent going on right now?>>
  - q: Which plan lets me phone you?
    a: Only Enterprise does.
  - q: Which plan lets me phone you?
    a: '{{=>Team and Enterprise both do.}}'
  - q: Which plan lets me phone you?
    a: It's $650 a month and runs 24/7.
  - q: Which plan lets me phone you?
    a: You also get your own named engineer.
  - q: Which plan lets me phone you?
    a: '{{=>Your named engineer will also debug your application code.}}'
  - q: Which plan lets me phone you?
    a: <<Here's a quick rundown of phone support.>>
- language: en
  passages:
  - Voltmere Cloud commits to 99.95% monthly uptime for services deployed across two or more zones. Single-zone deployments have no uptime commitment. If uptime falls below 99.95%, you can claim a credit of 10% of that month's bill; below 99%, the credit is 30%. Scheduled maintenance announced at least five days ahead does not count as downtime. Claims must be filed by ticket within 30 days of the end of the month and include logs. Credits are applied to future invoices and are never paid in cash.
  replies:
  - q: Our multi-zone app had 98.5% uptime last month and the bill was $2,000. What can we claim?
    a: You can claim a 30% credit, which is $600.
  - q: Our multi-zone app had 98.5% uptime last month and the bill was $2,000. What can we claim?
    a: '{{=>You can claim a 10% credit, which is $200.}}'
  - q: Our multi-zone app had 98.5% uptime last month and the bill was $2,000. What can we claim?
    a: Open a ticket with your logs within 30 days of the month's end.
  - q: Our multi-zone app had 98.5% uptime last month and the bill was $2,000. What can we claim?
    a: The credit comes off future invoices.
  - q: Our multi-zone app had 98.5% uptime last month and the bill was $2,000. What can we claim?
    a: '{{=>The credit goes straight back to your bank account.}}'
  - q: Our multi-zone app had 98.5% uptime last month and the bill was $2,000. What can we claim?
    a: <<Apologies for the disruption to you and your team.>>
  - q: Does the SLA apply if I run in a single zone?
    a: No, it doesn't.
  - q: Does the SLA apply if I run in a single zone?
    a: '{{=>Yes, at a lower 99% level.}}'
  - q: Does the SLA apply if I run in a single zone?
    a: You'd need at least two zones to qualify for the 99.95% commitment.
  - q: Does the SLA apply if I run in a single zone?
    a: '{{=>Every deployment with us is backed by the 99.95% commitment.}}'
  - q: Does the SLA apply if I run in a single zone?
    a: Maintenance we announce five or more days in advance isn't treated as downtime.
  - q: Does the SLA apply if I run in a single zone?
    a: <<#### About the SLA>>
- language: en
  passages:
  - |-
    To point a custom domain at your Hexley Pages site:
    1. Go to Site Settings > Domains and click Add Domain.
    2. At your registrar, create a CNAME record for www using the target shown.
    3. Add the TXT record provided to prove ownership.
    4. Return to Hexley and click Verify.

    DNS changes can take up to 24 hours. A free TLS certificate is issued after verification and renews automatically every 90 days. Free accounts can add one domain and Pro accounts twenty. Wildcard domains require Pro. Hexley does not sell domains.
  replies:
  - q: How do I connect my own domain?
    a: Click Add Domain under Site Settings > Domains.
  - q: How do I connect my own domain?
    a: Over at your registrar, set up a CNAME for www.
  - q: How do I connect my own domain?
    a: '{{=>Over at your registrar, set up an MX record for www.}}'
  - q: How do I connect my own domain?
    a: The TXT record is how you show the domain is yours.
  - q: How do I connect my own domain?
    a: '{{=>If you don''t have one yet, I can register a domain for you through Hexley.}}'
  - q: How do I connect my own domain?
    a: <<Give me a shout if you get stuck on any of the DNS bits.>>
  - q: Do I have to renew the TLS certificate myself?
    a: No, that happens on its own.
  - q: Do I have to renew the TLS certificate myself?
    a: '{{=>Yes, every 90 days.}}'
  - q: Do I have to renew the TLS certificate myself?
    a: It renews roughly every three months and costs nothing.
  - q: Do I have to renew the TLS certificate myself?
    a: '{{=>It renews roughly every twelve months and costs nothing.}}'
  - q: Do I have to renew the TLS certificate myself?
    a: You'll get the certificate once your domain has been verified.
  - q: Do I have to renew the TLS certificate myself?
    a: <<Hope that clears things up!>>
- language: en
  passages:
  - If a payment to Quarrystack fails, we retry the card after 3 days and again after 7. Services are suspended on day 10, but data is kept. On day 40, all servers and storage are permanently deleted. Paying the outstanding balance before deletion restores services within an hour, with no reactivation fee. Customers on invoiced contracts are never suspended automatically; an account manager contacts them instead. We accept credit cards and bank transfers, but not prepaid cards or cryptocurrency. Warning emails go to the billing contact only.
  replies:
  - q: My card failed 12 days ago and my site is down. Is my data gone?
    a: No, it's still there.
  - q: My card failed 12 days ago and my site is down. Is my data gone?
    a: '{{=>Yes, I''m sorry to say it is.}}'
  - q: My card failed 12 days ago and my site is down. Is my data gone?
    a: You have 28 days before everything is deleted for good.
  - q: My card failed 12 days ago and my site is down. Is my data gone?
    a: Settle the balance and you'll be back online within the hour.
  - q: My card failed 12 days ago and my site is down. Is my data gone?
    a: '{{=>There''s a small reactivation fee to get you back online.}}'
  - q: My card failed 12 days ago and my site is down. Is my data gone?
    a: <<Finding your site down must have given you a fright.>>
  - q: Can I pay with Bitcoin?
    a: We don't take crypto, sorry.
  - q: Can I pay with Bitcoin?
    a: '{{=>We do take crypto, yes.}}'
  - q: Can I pay with Bitcoin?
    a: A credit card or bank transfer will work.
  - q: Can I pay with Bitcoin?
    a: '{{=>A prepaid card or bank transfer will work.}}'
  - q: Can I pay with Bitcoin?
    a: <<Payment methods at a glance:>>
  - q: Can I pay with Bitcoin?
    a: <<If none of that suits you, try reaching out to support.>>
- language: en
  passages:
  - |-
    Ordering a repeat prescription from Willowmead Pharmacy:
    1. Sign in and choose My Medicines.
    2. Tick the items you need.
    3. Select collection or home delivery.
    4. We request approval from your doctor, which usually takes two working days.
    5. We text you when the order is ready.

    Order at least seven days before you run out. Delivery is free for customers aged 70 or over and £3.50 for everyone else. Controlled drugs must be collected in person with photo ID. Uncollected orders are returned to stock after 28 days.
  replies:
  - q: How do I reorder my tablets?
    a: Log in, open My Medicines and tick what you need.
  - q: How do I reorder my tablets?
    a: It's best to order while you still have at least a week's supply.
  - q: How do I reorder my tablets?
    a: '{{=>Your doctor''s approval usually comes through in two hours.}}'
  - q: How do I reorder my tablets?
    a: We'll send you a text once it's ready.
  - q: How do I reorder my tablets?
    a: '{{=>We''ll hold it at the counter for as long as you need.}}'
  - q: How do I reorder my tablets?
    a: <<Of course, I'd be glad to explain.>>
  - q: I'm 67. Is delivery free for me?
    a: Not yet, as free delivery starts at 70.
  - q: I'm 67. Is delivery free for me?
    a: '{{=>It is, as free delivery starts at 65.}}'
  - q: I'm 67. Is delivery free for me?
    a: You'd pay £3.50.
  - q: I'm 67. Is delivery free for me?
    a: Any controlled drugs have to be picked up in person, with photo ID.
  - q: I'm 67. Is delivery free for me?
    a: '{{=>We can deliver any medicine, including controlled drugs.}}'
  - q: I'm 67. Is delivery free for me?
    a: <<Would you prefer delivery or collection this time?>>
- language: en
  passages:
  - |-
    Vaccinations at Penhallow Chemists:

    | Vaccine | Price per dose | Doses | Minimum age | Booking |
    |---|---|---|---|---|
    | Flu | £17 | 1 | 12 | Walk-in |
    | Hepatitis B | £48 | 3 | 18 | Appointment |
    | Shingles | £215 | 2 | 50 | Appointment |

    Please stay in the store for 15 minutes after any injection. Vaccinations are not offered on Sundays. Appointments can be moved free of charge up to the day before.
  replies:
  - q: How much is the full shingles course?
    a: It's £430 altogether.
  - q: How much is the full shingles course?
    a: '{{=>It''s £215 altogether.}}'
  - q: How much is the full shingles course?
    a: That's two doses at £215 each.
  - q: How much is the full shingles course?
    a: You need to be 50 or older and have an appointment.
  - q: How much is the full shingles course?
    a: '{{=>You need to be 18 or older and have an appointment.}}'
  - q: How much is the full shingles course?
    a: <<For advice on whether it's right for you, have a chat with a pharmacist.>>
  - q: Do I need to book for a flu jab?
    a: No need, just walk in.
  - q: Do I need to book for a flu jab?
    a: '{{=>Yes, it''s by appointment.}}'
  - q: Do I need to book for a flu jab?
    a: Come any day we're open except Sunday.
  - q: Do I need to book for a flu jab?
    a: Plan on sticking around for a quarter of an hour afterwards.
  - q: Do I need to book for a flu jab?
    a: '{{=>It''s £17, or free if you''re pregnant.}}'
  - q: Do I need to book for a flu jab?
    a: <<Good on you for thinking about your flu jab.>>
- language: en
  passages:
  - For safety reasons, Marigold Drug cannot accept returns of medicines once they have left the store, unless we made a dispensing error or the product has been recalled. Unopened non-medicinal items, such as cosmetics, can be returned within 30 days with a receipt. Unwanted or expired medicines can be left in the green disposal bin at any branch for free, even if bought elsewhere. Needles must not go in this bin; hand them to the counter in a sealed sharps container. No refund is given for disposed medicines.
  replies:
  - q: I bought the wrong cough syrup yesterday and haven't opened it. Can I return it?
    a: I'm afraid not, even though it's sealed.
  - q: I bought the wrong cough syrup yesterday and haven't opened it. Can I return it?
    a: '{{=>Certainly, as long as it''s sealed.}}'
  - q: I bought the wrong cough syrup yesterday and haven't opened it. Can I return it?
    a: The only exceptions for medicines are a recall or a dispensing mistake on our side.
  - q: I bought the wrong cough syrup yesterday and haven't opened it. Can I return it?
    a: '{{=>Bring your receipt within 30 days and we''ll refund the syrup.}}'
  - q: I bought the wrong cough syrup yesterday and haven't opened it. Can I return it?
    a: <<That's an easy mix-up to make.>>
  - q: I bought the wrong cough syrup yesterday and haven't opened it. Can I return it?
    a: <<I hope the cough clears up soon.>>
  - q: How do I get rid of old pills and some used needles?
    a: Drop the pills in the green bin at any of our branches.
  - q: How do I get rid of old pills and some used needles?
    a: '{{=>Drop the needles in the green bin at any of our branches.}}'
  - q: How do I get rid of old pills and some used needles?
    a: 'Needles: seal them in a sharps container and hand it in at the counter'
  - q: How do I get rid of old pills and some used needles?
    a: We take old medicines for free, wherever you bought them.
  - q: How do I get rid of old pills and some used needles?
    a: '{{=>We only take old medicines that you bought from us.}}'
  - q: How do I get rid of old pills and some used needles?
    a: <<Thank you for wanting to dispose of them responsibly.>>
- language: en
  passages:
  - |-
    ## Ashgrove Pharmacy savings clubs
    - **Saver** (free): 2 points per $1 spent
    - **Saver Plus** ($4 a month): 4 points per $1 spent, free standard shipping
    - **Saver Family** ($9 a month): 4 points per $1 spent, free standard shipping, 15% off own-brand products, up to five people

    Every 500 points can be exchanged for a $5 voucher. Points are not earned on prescriptions or infant formula. They expire 18 months after they are earned and cannot be exchanged for cash.
  replies:
  - q: I have 1,500 points. What are they worth?
    a: They're worth $15 in vouchers.
  - q: I have 1,500 points. What are they worth?
    a: '{{=>They''re worth $30 in vouchers.}}'
  - q: I have 1,500 points. What are they worth?
    a: Each 500 points gets you $5.
  - q: I have 1,500 points. What are they worth?
    a: Use them within a year and a half of earning them.
  - q: I have 1,500 points. What are they worth?
    a: '{{=>Shall I pay them out to your bank account as cash?}}'
  - q: I have 1,500 points. What are they worth?
    a: <<Nice work saving those up!>>
  - q: Does Saver Plus give a discount on own-brand products?
    a: No, that's a Saver Family benefit.
  - q: Does Saver Plus give a discount on own-brand products?
    a: '{{=>Yes, 15% off.}}'
  - q: Does Saver Plus give a discount on own-brand products?
    a: 'Saver Plus: $4 a month, with standard shipping thrown in'
  - q: Does Saver Plus give a discount on own-brand products?
    a: You'd earn points twice as fast as on the free club.
  - q: Does Saver Plus give a discount on own-brand products?
    a: '{{=>You''d earn points on everything, prescriptions included.}}'
  - q: Does Saver Plus give a discount on own-brand products?
    a: <<I can compare the clubs in more detail if that's useful.>>
- language: en
  passages:
  - Lindenbrook Pharmacy on Cooper Street is open 8 am to 10 pm Monday to Saturday and 10 am to 4 pm on Sunday. The dispensary closes daily from 1 pm to 1:30 pm while the pharmacist, Odile Ferrant, takes a break; prescriptions cannot be handed out during that time, although the shop stays open. Someone else may collect your prescription if they can confirm your name and address. Free blood pressure checks are available to over-40s on Tuesdays and Thursdays. The branch is closed on public holidays.
  replies:
  - q: Can I pick up my prescription at 1:15 on Monday?
    a: No, the dispensary is shut from 1 to 1:30.
  - q: Can I pick up my prescription at 1:15 on Monday?
    a: '{{=>Yes, the dispensary stays open through lunch.}}'
  - q: Can I pick up my prescription at 1:15 on Monday?
    a: Any time from 1:30 until 10 that evening works, unless it's a public holiday.
  - q: Can I pick up my prescription at 1:15 on Monday?
    a: The rest of the shop stays open during the break.
  - q: Can I pick up my prescription at 1:15 on Monday?
    a: '{{=>I''ll ask Odile to leave it at the till so you can grab it at 1:15.}}'
  - q: Can I pick up my prescription at 1:15 on Monday?
    a: <<Would a different time suit you?>>
  - q: Can my neighbour collect it for me?
    a: Yes, that's fine.
  - q: Can my neighbour collect it for me?
    a: '{{=>No, it has to be you.}}'
  - q: Can my neighbour collect it for me?
    a: They'll just be asked to confirm your name and address.
  - q: Can my neighbour collect it for me?
    a: '{{=>They''ll just be asked to show a signed letter from you.}}'
  - q: Can my neighbour collect it for me?
    a: On Sundays they can come between 10 and 4, apart from the half-hour dispensary break.
  - q: Can my neighbour collect it for me?
    a: <<How lovely to have a neighbour who'll help out.>>
- language: en
  passages:
  - |-
    To transfer a prescription to Corran Rx:
    1. Open the app and tap Transfer.
    2. Photograph the label on your current bottle.
    3. Enter your old pharmacy's name and phone number.
    4. Add your insurance card, if you have one.

    We contact the old pharmacy for you, and most transfers finish within 48 hours. There is no transfer fee. Remaining refills move with the prescription; if none are left, we ask your prescriber for a new one. Prescriptions issued outside the country cannot be transferred. Your copay may differ from what you paid before.
  replies:
  - q: Do I have to call my old pharmacy to move my prescription?
    a: No, we handle that for you.
  - q: Do I have to call my old pharmacy to move my prescription?
    a: Just give us their name and number in the app, along with a photo of your bottle's label.
  - q: Do I have to call my old pharmacy to move my prescription?
    a: '{{=>All transfers are finished within 24 hours.}}'
  - q: Do I have to call my old pharmacy to move my prescription?
    a: It's usually done inside two days.
  - q: Do I have to call my old pharmacy to move my prescription?
    a: '{{=>### Switch today and keep exactly the same copay}}'
  - q: Do I have to call my old pharmacy to move my prescription?
    a: <<### Moving your prescription>>
  - q: I have no refills left. Can I still transfer?
    a: In that case we'll ask your prescriber for a new prescription.
  - q: I have no refills left. Can I still transfer?
    a: '{{=>In that case you''ll have to see your prescriber in person first.}}'
  - q: I have no refills left. Can I still transfer?
    a: The transfer doesn't cost anything.
  - q: I have no refills left. Can I still transfer?
    a: '{{=>Prescriptions from abroad are welcome too.}}'
  - q: I have no refills left. Can I still transfer?
    a: Tap Transfer in the app to begin.
  - q: I have no refills left. Can I still transfer?
    a: <<I'm not able to see your prescription records from this chat.>>
- language: en
  passages:
  - |-
    Admission to the Vantry Museum of Science:

    | Ticket | Online | At the door |
    |---|---|---|
    | Adult | £16 | £19 |
    | Child (5-15) | £8 | £10 |
    | Student or over-65 | £12 | £14 |
    | Under 5 | Free | Free |

    Planetarium shows cost £5 extra per person. One carer enters free with each disabled visitor. Tickets allow re-entry on the same day. Online tickets can be moved to another date but are not refundable.
  replies:
  - q: How much for two adults and a 7-year-old if we book online?
    a: Your total would be £40.
  - q: How much for two adults and a 7-year-old if we book online?
    a: '{{=>Your total would be £48.}}'
  - q: How much for two adults and a 7-year-old if we book online?
    a: Adults are £16 each online, and your child is £8.
  - q: How much for two adults and a 7-year-old if we book online?
    a: Add £5 a head if you fancy a planetarium show.
  - q: How much for two adults and a 7-year-old if we book online?
    a: '{{=>Your tickets include a planetarium show.}}'
  - q: How much for two adults and a 7-year-old if we book online?
    a: <<Sounds like a fun family day out!>>
  - q: Can we leave for lunch and come back?
    a: Yes, you can.
  - q: Can we leave for lunch and come back?
    a: '{{=>No, tickets are single entry.}}'
  - q: Can we leave for lunch and come back?
    a: Your ticket gets you back in on the same day.
  - q: Can we leave for lunch and come back?
    a: '{{=>Your ticket gets you back in for the rest of the week.}}'
  - q: Can we leave for lunch and come back?
    a: <<I don't have any information on places to eat nearby.>>
  - q: Can we leave for lunch and come back?
    a: <<Is there anything else you'd like to know before your visit?>>
- language: en
  passages:
  - Visitors to the Orlen Gallery may take photographs for personal use in the permanent collection, without flash. Photography is not permitted in temporary exhibitions. Tripods and selfie sticks are banned throughout. Sketching is welcome in pencil only. Bags larger than 40 x 30 cm must be left in the cloakroom, which costs €2 per item; suitcases cannot be stored. Water in a closed bottle may be carried, but no other food or drink. Commercial shoots need written permission from the press office at least three weeks in advance.
  replies:
  - q: Am I allowed to take pictures?
    a: In the permanent collection, yes, for your own use and with the flash off.
  - q: Am I allowed to take pictures?
    a: '{{=>Anywhere in the building, yes, for your own use and with the flash off.}}'
  - q: Am I allowed to take pictures?
    a: Put the camera away in the temporary exhibitions.
  - q: Am I allowed to take pictures?
    a: Leave the tripod and selfie stick at home.
  - q: Am I allowed to take pictures?
    a: '{{=>Tripods are fine on weekday mornings.}}'
  - q: Am I allowed to take pictures?
    a: <<Here are the dos and don'ts for photos:>>
  - q: I'm coming straight from the airport. Can I leave my suitcase with you?
    a: Unfortunately we can't store suitcases.
  - q: I'm coming straight from the airport. Can I leave my suitcase with you?
    a: '{{=>Sure, we can store it for €2.}}'
  - q: I'm coming straight from the airport. Can I leave my suitcase with you?
    a: Other bags bigger than 40 x 30 cm go in the cloakroom, at €2 each.
  - q: I'm coming straight from the airport. Can I leave my suitcase with you?
    a: '{{=>There are luggage lockers at the station just around the corner.}}'
  - q: I'm coming straight from the airport. Can I leave my suitcase with you?
    a: No, sorry.
  - q: I'm coming straight from the airport. Can I leave my suitcase with you?
    a: <<Safe flight, and we look forward to seeing you.>>
- language: en
  passages:
  - |-
    **Become a Friend of the Saltmarsh Maritime Museum**
    - Solo, $55 a year: free entry for one, 10% off in the shop
    - Duo, $90 a year: free entry for you and any guest, 10% off in the shop and café
    - Patron, $300 a year: free entry for four, 20% off in the shop and café, an annual dinner with the curators

    All Friends receive our quarterly magazine. Harbour boat trips are not included in any membership. If you join on the day of a visit, we deduct your ticket price.
  replies:
  - q: With Duo, does it have to be the same second person each time?
    a: No, you can bring whoever you like.
  - q: With Duo, does it have to be the same second person each time?
    a: '{{=>Yes, both names go on the card.}}'
  - q: With Duo, does it have to be the same second person each time?
    a: Duo costs $90 for the year.
  - q: With Duo, does it have to be the same second person each time?
    a: You'll get 10% off in both the café and the shop.
  - q: With Duo, does it have to be the same second person each time?
    a: '{{=>You''ll get 20% off in both the café and the shop.}}'
  - q: With Duo, does it have to be the same second person each time?
    a: <<Who are you thinking of bringing along?>>
  - q: Are the boat trips free for Patrons?
    a: They're not part of any membership, even Patron.
  - q: Are the boat trips free for Patrons?
    a: '{{=>They''re part of the Patron membership only.}}'
  - q: Are the boat trips free for Patrons?
    a: Patrons do get dinner with the curators once a year.
  - q: Are the boat trips free for Patrons?
    a: '{{=>Like all Friends, you''d get our magazine every month.}}'
  - q: Are the boat trips free for Patrons?
    a: Like all Friends, you'd get our magazine four times a year.
  - q: Are the boat trips free for Patrons?
    a: <<We really appreciate your interest in supporting the museum.>>
- language: en
  passages:
  - |-
    Booking a school visit to the Hollin Museum of Natural History:
    1. Check available dates on the Learning calendar.
    2. Submit the request form at least four weeks ahead.
    3. Wait for our confirmation email before booking transport.
    4. Send final pupil numbers ten days before the visit.

    Self-guided visits are free. Workshops cost £90 per class of up to 30 pupils and last one hour. We require one adult for every six primary pupils, or every twelve secondary pupils. A lunch room can be reserved at no cost. There is no coach parking on site.
  replies:
  - q: I'm bringing 30 primary pupils. How many adults do we need?
    a: You'll need five.
  - q: I'm bringing 30 primary pupils. How many adults do we need?
    a: '{{=>You''ll need three.}}'
  - q: I'm bringing 30 primary pupils. How many adults do we need?
    a: For primary groups it's one adult to six children.
  - q: I'm bringing 30 primary pupils. How many adults do we need?
    a: '{{=>For primary groups it''s one adult to twelve children.}}'
  - q: I'm bringing 30 primary pupils. How many adults do we need?
    a: An hour-long workshop for the whole class would be £90.
  - q: I'm bringing 30 primary pupils. How many adults do we need?
    a: <<I hope the children have a fantastic day.>>
  - q: How do I book a school trip?
    a: <<Booking, step by step>>
  - q: How do I book a school trip?
    a: Find a date on the Learning calendar, then send the request form with at least four weeks to go.
  - q: How do I book a school trip?
    a: Don't arrange transport until you've had our confirmation email.
  - q: How do I book a school trip?
    a: '{{=>Your coach can park on site for free.}}'
  - q: How do I book a school trip?
    a: Let us have your final headcount ten days beforehand.
  - q: How do I book a school trip?
    a: '{{=>Let us have your final headcount the day beforehand.}}'
- language: en
  passages:
  - The exhibition "Threads of the North" runs at the Edderby Textile Museum from 6 March to 14 September. Curated by Ilse Maravel, it brings together 148 works, including the Skarn Tapestry, woven by Tove Hallin in 1782 and on loan from the Rauma Trust. For conservation reasons the tapestry will be shown only until 30 June, after which a replica takes its place. Free guided tours start at 2 pm on Wednesdays and Saturdays. The museum is closed on Mondays. Most visitors spend about 90 minutes.
  replies:
  - q: Will I see the real Skarn Tapestry if I come in August?
    a: No, by then a replica will be on display.
  - q: Will I see the real Skarn Tapestry if I come in August?
    a: '{{=>Yes, it''s on display until 14 September.}}'
  - q: Will I see the real Skarn Tapestry if I come in August?
    a: To catch the original, visit by the end of June.
  - q: Will I see the real Skarn Tapestry if I come in August?
    a: It's being taken off show to help preserve it.
  - q: Will I see the real Skarn Tapestry if I come in August?
    a: '{{=>It''s being taken off show to go on tour in Japan.}}'
  - q: Will I see the real Skarn Tapestry if I come in August?
    a: <<I'd hate for you to make the trip and be disappointed.>>
  - q: Who made the tapestry?
    a: Tove Hallin did, in 1782.
  - q: Who made the tapestry?
    a: '{{=>Ilse Maravel did, in 1782.}}'
  - q: Who made the tapestry?
    a: The Rauma Trust has lent it to us.
  - q: Who made the tapestry?
    a: '{{=>It took her eleven years to weave.}}'
  - q: Who made the tapestry?
    a: It's one of around 150 pieces in the show.
  - q: Who made the tapestry?
    a: <<What a lovely question.>>
- language: en
  passages:
  - The Castellan Museum cannot accept objects left at the front desk or sent by post. To offer a donation, email photographs and a short history of the item to the collections team. The acquisitions panel meets every two months and accepts roughly one offer in ten. Accepted objects become the museum's permanent property and may not go on display. Staff can identify objects at a free drop-in on the first Friday of each month, but they never give valuations. We do not collect firearms, taxidermy or newspapers.
  replies:
  - q: I'd like to donate my grandfather's medals. Can I drop them off?
    a: <<What a generous thought, thank you.>>
  - q: I'd like to donate my grandfather's medals. Can I drop them off?
    a: Please don't, as we can't take items left at the desk.
  - q: I'd like to donate my grandfather's medals. Can I drop them off?
    a: Email our collections team some photos and a bit about the medals' history.
  - q: I'd like to donate my grandfather's medals. Can I drop them off?
    a: '{{=>I''ll make sure they go on display with your grandfather''s name.}}'
  - q: I'd like to donate my grandfather's medals. Can I drop them off?
    a: The panel says yes to about 10% of offers.
  - q: I'd like to donate my grandfather's medals. Can I drop them off?
    a: '{{=>You can ask to have them back whenever you wish.}}'
  - q: Can someone tell me what my old vase is worth?
    a: We don't do valuations, I'm afraid.
  - q: Can someone tell me what my old vase is worth?
    a: '{{=>We do valuations for free once a month.}}'
  - q: Can someone tell me what my old vase is worth?
    a: Our staff can help identify it at the monthly drop-in, held on the first Friday.
  - q: Can someone tell me what my old vase is worth?
    a: '{{=>Our staff can help identify it at the monthly drop-in, held on the last Friday.}}'
  - q: Can someone tell me what my old vase is worth?
    a: <<I'm curious, how did the vase come to you?>>
  - q: Can someone tell me what my old vase is worth?
    a: <<I looked for a list of local valuers but came up empty.>>
- language: en
  passages:
  - |-
    Emberline electricity tariffs:

    | Tariff | Unit rate | Standing charge | Term | Exit fee |
    |---|---|---|---|---|
    | Flex | 27.1p/kWh | 58p a day | None | None |
    | Fix 12 | 24.9p/kWh | 52p a day | 12 months | £50 |
    | Fix 24 | 25.6p/kWh | 49p a day | 24 months | £110 |

    Exit fees are waived in the last 49 days of a fixed term. Flex rates can change every quarter. When a fix ends, you move to Flex automatically.
  replies:
  - q: Which tariff has the lowest unit rate?
    a: Fix 12, at about 25p per kWh.
  - q: Which tariff has the lowest unit rate?
    a: '{{=>Fix 24, at about 24p per kWh.}}'
  - q: Which tariff has the lowest unit rate?
    a: Its standing charge is 52p a day.
  - q: Which tariff has the lowest unit rate?
    a: '{{=>Its standing charge is 49p a day.}}'
  - q: Which tariff has the lowest unit rate?
    a: Flex has the highest unit rate of the three.
  - q: Which tariff has the lowest unit rate?
    a: <<Do you know roughly how much electricity you use in a year?>>
  - q: I've got 30 days left on Fix 24. Will I pay to leave?
    a: No, you won't.
  - q: I've got 30 days left on Fix 24. Will I pay to leave?
    a: '{{=>Yes, £110.}}'
  - q: I've got 30 days left on Fix 24. Will I pay to leave?
    a: We drop the exit fee for the final seven weeks of a fix.
  - q: I've got 30 days left on Fix 24. Will I pay to leave?
    a: If you do nothing, you'll roll onto Flex when the term ends.
  - q: I've got 30 days left on Fix 24. Will I pay to leave?
    a: '{{=>If you do nothing, you''ll roll onto another two-year fix when the term ends.}}'
  - q: I've got 30 days left on Fix 24. Will I pay to leave?
    a: <<Before you decide, would you like to look at the other tariffs?>>
- language: en
  passages:
  - |-
    ### Sending a meter reading to Solvane Energy
    1. Press button 9 on the meter until IMP KWH appears.
    2. Write down the digits from left to right, ignoring any after the decimal point.
    3. Enter them in the app under Usage > Submit Reading.

    Send a reading in the five days before your bill date, or we will estimate your usage. Economy meters show two readings, day and night, and we need both. Smart meters send readings automatically. A mistaken reading can be edited in the app for 48 hours.
  replies:
  - q: How do I read my meter?
    a: Keep pressing 9 until you see IMP KWH.
  - q: How do I read my meter?
    a: '{{=>Keep pressing 6 until you see IMP KWH.}}'
  - q: How do I read my meter?
    a: Note the number, leaving off anything after the decimal point.
  - q: How do I read my meter?
    a: '{{=>Note the number, including everything after the decimal point.}}'
  - q: How do I read my meter?
    a: Got an Economy meter? We'll need the day and night figures.
  - q: How do I read my meter?
    a: <<Meters can be baffling, so don't worry about asking.>>
  - q: I typed the wrong number this morning. Can I fix it?
    a: Yes, right in the app.
  - q: I typed the wrong number this morning. Can I fix it?
    a: You have two days to edit a reading.
  - q: I typed the wrong number this morning. Can I fix it?
    a: '{{=>You have five days to edit a reading.}}'
  - q: I typed the wrong number this morning. Can I fix it?
    a: '{{=>No, readings are locked once they''re sent.}}'
  - q: I typed the wrong number this morning. Can I fix it?
    a: <<Typos happen to the best of us.>>
  - q: I typed the wrong number this morning. Can I fix it?
    a: <<Just message again if you run into trouble.>>
- language: en
  passages:
  - Customers of Greyfell Power can join the Extra Care Register free of charge if they are over 66, have a disability or long-term illness, or live with a child under five. Members receive advance notice of planned power cuts, bills in large print or braille on request, and a meter reading visit every three months. Joining does not reduce your bill or guarantee an uninterrupted supply, so anyone relying on medical equipment should keep a backup battery. Registration does not transfer if you change supplier. No proof is required.
  replies:
  - q: We have a two-year-old. Can we join the register?
    a: Yes, having a child under five at home qualifies you.
  - q: We have a two-year-old. Can we join the register?
    a: '{{=>No, it''s only for older or disabled customers.}}'
  - q: We have a two-year-old. Can we join the register?
    a: It's free, and you don't have to send any proof.
  - q: We have a two-year-old. Can we join the register?
    a: '{{=>Your documents just need to show your child''s date of birth.}}'
  - q: We have a two-year-old. Can we join the register?
    a: You'll be told ahead of time about planned outages.
  - q: We have a two-year-old. Can we join the register?
    a: <<Thanks for checking, and hello to your little one!>>
  - q: My mum uses an oxygen machine. Does being on the register mean her power won't go off?
    a: <<I completely understand why you're worried about her.>>
  - q: My mum uses an oxygen machine. Does being on the register mean her power won't go off?
    a: No, we can't guarantee that.
  - q: My mum uses an oxygen machine. Does being on the register mean her power won't go off?
    a: '{{=>I''ll make sure her power is never cut.}}'
  - q: My mum uses an oxygen machine. Does being on the register mean her power won't go off?
    a: She should keep a backup battery for the machine.
  - q: My mum uses an oxygen machine. Does being on the register mean her power won't go off?
    a: '{{=>We''ll supply a backup battery for the machine.}}'
  - q: My mum uses an oxygen machine. Does being on the register mean her power won't go off?
    a: If she ever switches supplier, her registration won't go with her.
- language: en
  passages:
  - |-
    ## Brightmoor solar export rates
    - **Open Export**: 5p per kWh, for households that buy their electricity from any supplier
    - **Home Export**: 12p per kWh, for Brightmoor electricity customers
    - **Home Export Plus**: 19p per kWh, for Brightmoor electricity customers whose panels and battery were installed by us

    You need a smart meter and an installation certificate. Systems above 30 kW are not eligible. Payments are made every three months by bank transfer. Applications take about five weeks, and power exported before approval is not paid for.
  replies:
  - q: I buy my electricity from another company. What rate would I get?
    a: You'd get 5p per kWh.
  - q: I buy my electricity from another company. What rate would I get?
    a: '{{=>You''d get 12p per kWh.}}'
  - q: I buy my electricity from another company. What rate would I get?
    a: Switch your supply to us and that rises by 7p a unit.
  - q: I buy my electricity from another company. What rate would I get?
    a: The 19p rate is reserved for our own customers with panels and a battery fitted by us.
  - q: I buy my electricity from another company. What rate would I get?
    a: '{{=>The 19p rate is open to anyone with panels and a battery.}}'
  - q: I buy my electricity from another company. What rate would I get?
    a: <<**Export rates explained**>>
  - q: When do I get paid for what I export?
    a: Quarterly, by bank transfer.
  - q: When do I get paid for what I export?
    a: '{{=>Monthly, as credit on your bill.}}'
  - q: When do I get paid for what I export?
    a: Your application will take around five weeks to go through.
  - q: When do I get paid for what I export?
    a: '{{=>We''ll back-pay you for everything you export while you wait.}}'
  - q: When do I get paid for what I export?
    a: Anything you export before you're approved goes unpaid.
  - q: When do I get paid for what I export?
    a: <<Have you sent in your application yet?>>
- language: en
  passages:
  - |-
    Moving home with Tarnwick Gas:
    1. Tell us your moving date between 2 and 28 days beforehand.
    2. Take a meter reading and a photo on the day you leave.
    3. Give us a forwarding address.
    4. Leave the gas supply connected for the next occupant.

    We send a final bill within six weeks. Any credit is refunded within ten working days of that bill. Fixed tariffs can move with you at no cost; if you choose not to take yours, a £30 exit fee applies. Keep your direct debit open until the final bill is settled.
  replies:
  - q: I'm moving next month. What do I need to do?
    a: <<Best wishes for the big move!>>
  - q: I'm moving next month. What do I need to do?
    a: Let us know the date no more than four weeks and no less than two days ahead.
  - q: I'm moving next month. What do I need to do?
    a: On moving day, read the meter and take a picture of it.
  - q: I'm moving next month. What do I need to do?
    a: '{{=>On moving day, have the gas disconnected before you go.}}'
  - q: I'm moving next month. What do I need to do?
    a: Don't cancel your direct debit until the last bill's been paid.
  - q: I'm moving next month. What do I need to do?
    a: '{{=>Cancel your direct debit as soon as you''ve handed over the keys.}}'
  - q: Can I take my fixed tariff to the new house?
    a: Yes, and it's free to do.
  - q: Can I take my fixed tariff to the new house?
    a: '{{=>Yes, and it''s £30 to do.}}'
  - q: Can I take my fixed tariff to the new house?
    a: The £30 exit fee is for people who leave their fix behind.
  - q: Can I take my fixed tariff to the new house?
    a: Your closing bill for the old place will be sent within six weeks.
  - q: Can I take my fixed tariff to the new house?
    a: '{{=>Can I sign you up for the £25 moving-in bonus while we''re at it?}}'
  - q: Can I take my fixed tariff to the new house?
    a: <<Can I help with anything else for the move?>>
- language: en
  passages:
  - Kilnworth Energy reviews direct debits twice a year, in April and October, and gives ten days' notice of any change. You can lower your payment by up to 10% online; larger reductions need a phone call. If your account is in credit by more than one month's payment, you may request a refund of the amount above that, provided we have a meter reading from the past 14 days. Customers in debt can spread repayment over up to 18 months, interest-free. Paying by direct debit earns a 6% discount.
  replies:
  - q: I pay £120 a month and I'm £300 in credit. How much can I get back?
    a: You can ask for £180.
  - q: I pay £120 a month and I'm £300 in credit. How much can I get back?
    a: '{{=>You can ask for the whole £300.}}'
  - q: I pay £120 a month and I'm £300 in credit. How much can I get back?
    a: One month's payment, £120 in your case, stays on the account.
  - q: I pay £120 a month and I'm £300 in credit. How much can I get back?
    a: We'll need a meter reading that's no more than two weeks old.
  - q: I pay £120 a month and I'm £300 in credit. How much can I get back?
    a: '{{=>Refunds are sent the same day, no questions asked.}}'
  - q: I pay £120 a month and I'm £300 in credit. How much can I get back?
    a: <<It's always worth keeping an eye on your balance.>>
  - q: I've fallen behind on my bills. Will you charge me interest on a repayment plan?
    a: <<Reaching out about debt isn't easy, and I'm glad you did.>>
  - q: I've fallen behind on my bills. Will you charge me interest on a repayment plan?
    a: No, none at all.
  - q: I've fallen behind on my bills. Will you charge me interest on a repayment plan?
    a: '{{=>Yes, 6%.}}'
  - q: I've fallen behind on my bills. Will you charge me interest on a repayment plan?
    a: You can take up to a year and a half to pay it off.
  - q: I've fallen behind on my bills. Will you charge me interest on a repayment plan?
    a: '{{=>You can take up to three years to pay it off.}}'
  - q: I've fallen behind on my bills. Will you charge me interest on a repayment plan?
    a: <<Please speak to our team if you'd like to talk things over.>>
- language: en
  passages:
  - |-
    Daily rates at Brindlecar depend on the vehicle class:

    - **Mini**: 31 euros a day, 4 seats, 150 km a day included
    - **Compact**: 40 euros a day, 5 seats, 200 km a day included
    - **Estate**: 58 euros a day, 5 seats, 300 km a day included
    - **People carrier**: 79 euros a day, 7 seats, unlimited distance

    Each kilometre over the allowance costs 0.25 euros. Rates include VAT but not fuel.
  replies:
  - q: How much is a Compact for three days?
    a: Three days in a Compact comes to 120 euros.
  - q: How much is a Compact for three days?
    a: 'Compact: 40 euros a day'
  - q: How much is a Compact for three days?
    a: VAT is already in the price, but you'll pay for fuel on top.
  - q: How much is a Compact for three days?
    a: '{{=>Three days in a Compact comes to 174 euros.}}'
  - q: How much is a Compact for three days?
    a: '{{=>Compact: 31 euros a day}}'
  - q: How much is a Compact for three days?
    a: <<Let me work that out for you.>>
  - q: There are six of us. Will we fit in the Estate?
    a: No, unfortunately not.
  - q: There are six of us. Will we fit in the Estate?
    a: For the six of you, go for the People carrier, which seats seven.
  - q: There are six of us. Will we fit in the Estate?
    a: The People carrier is just under 80 euros a day, with no distance limit.
  - q: There are six of us. Will we fit in the Estate?
    a: '{{=>Yes, you will.}}'
  - q: There are six of us. Will we fit in the Estate?
    a: '{{=>The Estate is just under 60 euros a day, with no distance limit.}}'
  - q: There are six of us. Will we fit in the Estate?
    a: <<How much luggage are you bringing between you?>>
- language: en
  passages:
  - Drivers must be at least 21 and have held a full licence for two years to rent from Osmery Lane Motors. Those aged 21 to 24 pay a young driver surcharge of £18 per day, capped at ten days per rental, and may not hire vehicles from the Prestige range. There is no upper age limit, but drivers over 75 must bring a doctor's letter dated within the last twelve months. Provisional licences are never accepted.
  replies:
  - q: I'm 23 and need a car for two weeks. What extra will I pay?
    a: It's £180 in total.
  - q: I'm 23 and need a car for two weeks. What extra will I pay?
    a: At 23 you'll pay £18 a day extra, though only for the first ten days.
  - q: I'm 23 and need a car for two weeks. What extra will I pay?
    a: Bear in mind that the Prestige cars are off limits at your age.
  - q: I'm 23 and need a car for two weeks. What extra will I pay?
    a: '{{=>It''s £252 in total.}}'
  - q: I'm 23 and need a car for two weeks. What extra will I pay?
    a: '{{=>At 23 you''ll pay £18 a day extra, though we refund it if the car comes back undamaged.}}'
  - q: I'm 23 and need a car for two weeks. What extra will I pay?
    a: <<Two weeks on the road sounds lovely!>>
  - q: My father is 79. Can he still rent from you?
    a: 'Good news: we don''t have a maximum age.'
  - q: My father is 79. Can he still rent from you?
    a: He'll need a letter from his doctor that's no more than a year old.
  - q: My father is 79. Can he still rent from you?
    a: He must also have had a full licence for at least two years.
  - q: My father is 79. Can he still rent from you?
    a: '{{=>He''ll need a letter from his optician that''s no more than a year old.}}'
  - q: My father is 79. Can he still rent from you?
    a: '{{=>Shall I add the £18 daily senior surcharge that applies to him?}}'
  - q: My father is 79. Can he still rent from you?
    a: <<It's kind of you to check on his behalf.>>
- language: en
  passages:
  - |-
    Returning a Pellwick Hire car outside office hours

    1. Fill the tank at a station within 8 km of the branch and keep the receipt.
    2. Park in one of the green bays numbered 20 to 35.
    3. Photograph the odometer and all four sides of the car.
    4. Lock the car and drop the key into the steel box beside Gate B.

    You remain responsible for the vehicle until staff inspect it at 7:00 the next morning. Electric cars cannot be returned out of hours.
  replies:
  - q: How do I drop the car off at midnight?
    a: Leave it in a green bay, anywhere from 20 to 35.
  - q: How do I drop the car off at midnight?
    a: Take photos of the mileage reading and each side of the car.
  - q: How do I drop the car off at midnight?
    a: Once it's locked, pop the key in the steel box by Gate B.
  - q: How do I drop the car off at midnight?
    a: '{{=>Leave it in a yellow bay, anywhere from 20 to 35.}}'
  - q: How do I drop the car off at midnight?
    a: '{{=>Once it''s parked, pop the key in the glovebox.}}'
  - q: How do I drop the car off at midnight?
    a: <<### Late-night returns>>
  - q: Am I off the hook as soon as the key is in the box?
    a: No.
  - q: Am I off the hook as soon as the key is in the box?
    a: The car is still your responsibility until our team checks it at 7 the next morning.
  - q: Am I off the hook as soon as the key is in the box?
    a: '{{=>Yes.}}'
  - q: Am I off the hook as soon as the key is in the box?
    a: '{{=>The car stops being your responsibility once you''ve photographed it.}}'
  - q: Am I off the hook as soon as the key is in the box?
    a: '{{=>If anything happens to it overnight, I''ll make sure you aren''t charged.}}'
  - q: Am I off the hook as soon as the key is in the box?
    a: <<That's a sensible thing to ask before you walk away.>>
- language: en
  passages:
  - |-
    Tamarind Wheels offers three levels of damage cover.

    | Cover | Price per day | Excess | Tyres and glass | Deposit |
    |---|---|---|---|---|
    | Basic | Included | $1,500 | Not covered | $900 |
    | Plus | $12 | $500 | Not covered | $400 |
    | Total | $23 | $0 | Covered | $150 |

    Cover can be upgraded at the desk, but not after the car has been collected. No level covers lost keys or filling up with the wrong fuel.
  replies:
  - q: What's the excess with Plus?
    a: It's $500.
  - q: What's the excess with Plus?
    a: 'Plus: $12 a day, $500 excess, $400 deposit'
  - q: What's the excess with Plus?
    a: That's $1,000 less than the excess on Basic.
  - q: What's the excess with Plus?
    a: '{{=>It''s $400.}}'
  - q: What's the excess with Plus?
    a: '{{=>Plus: $12 a day, $500 excess, tyres and glass covered}}'
  - q: What's the excess with Plus?
    a: <<Would a side-by-side comparison of the cover options help?>>
  - q: Does Total cover a cracked windscreen?
    a: Yes, it does.
  - q: Does Total cover a cracked windscreen?
    a: Total is the only one of the three that includes glass and tyres.
  - q: Does Total cover a cracked windscreen?
    a: Even on Total, lost keys and misfuelling aren't covered.
  - q: Does Total cover a cracked windscreen?
    a: '{{=>With Total, anything at all that goes wrong is covered.}}'
  - q: Does Total cover a cracked windscreen?
    a: '{{=>You can move up to Total at any point during your rental.}}'
  - q: Does Total cover a cracked windscreen?
    a: <<Oh no, I hope nobody was hurt.>>
- language: en
  passages:
  - Prepaid bookings with Kestrow Rentals can be cancelled for a full refund up to 48 hours before pick-up. After that, a fee of 55 euros is kept and the rest is refunded. No refund is given to customers who do not turn up, unless their flight was cancelled and the flight number was entered on the booking. Pay-at-desk bookings can be cancelled free at any time. Refunds go to the original card within seven working days.
  replies:
  - q: I prepaid 200 euros and pick-up is tomorrow. What do I get back if I cancel now?
    a: You'd get 145 euros back.
  - q: I prepaid 200 euros and pick-up is tomorrow. What do I get back if I cancel now?
    a: Since pick-up is less than 48 hours away, we keep 55 euros.
  - q: I prepaid 200 euros and pick-up is tomorrow. What do I get back if I cancel now?
    a: Expect the money on the card you paid with within seven working days.
  - q: I prepaid 200 euros and pick-up is tomorrow. What do I get back if I cancel now?
    a: '{{=>You''d get the whole 200 euros back, no questions asked.}}'
  - q: I prepaid 200 euros and pick-up is tomorrow. What do I get back if I cancel now?
    a: '{{=>Expect the money as a rental voucher within seven working days.}}'
  - q: I prepaid 200 euros and pick-up is tomorrow. What do I get back if I cancel now?
    a: <<Sorry to hear your plans have fallen through.>>
  - q: Is there a cancellation fee if I chose to pay at the desk?
    a: Nope, none at all.
  - q: Is there a cancellation fee if I chose to pay at the desk?
    a: You can call off that kind of booking whenever you like without paying anything.
  - q: Is there a cancellation fee if I chose to pay at the desk?
    a: The 55 euro fee is for prepaid bookings cancelled late.
  - q: Is there a cancellation fee if I chose to pay at the desk?
    a: '{{=>Yes, 55 euros.}}'
  - q: Is there a cancellation fee if I chose to pay at the desk?
    a: '{{=>You can call off any kind of booking whenever you like without paying anything.}}'
  - q: Is there a cancellation fee if I chose to pay at the desk?
    a: <<Do you have your booking reference to hand?>>
- language: en
  passages:
  - Taking a Vantorro car abroad requires a cross-border permit, which costs 45 euros per rental and must be requested at least three days before collection. The permit is valid in Austria, Slovenia and Italy only. Convertibles may not enter Italy. Ferry crossings are prohibited for all vehicles. Motorway vignettes and tolls are the renter's responsibility. Driving abroad without a permit voids the insurance and incurs a 250 euro penalty.
  replies:
  - q: Can I drive a convertible to Italy?
    a: I'm afraid you can't.
  - q: Can I drive a convertible to Italy?
    a: With a permit, you could take the convertible to Austria or Slovenia instead.
  - q: Can I drive a convertible to Italy?
    a: Our convertibles aren't allowed into Italy.
  - q: Can I drive a convertible to Italy?
    a: '{{=>Sure, as long as you have the permit.}}'
  - q: Can I drive a convertible to Italy?
    a: '{{=>With a permit, you could take the convertible to Austria or Croatia instead.}}'
  - q: Can I drive a convertible to Italy?
    a: <<Which other countries are on your route?>>
  - q: What do I need for a trip to Slovenia?
    a: Ask for a cross-border permit three or more days before you pick up the car.
  - q: What do I need for a trip to Slovenia?
    a: 'Permit: 45 euros for the whole rental'
  - q: What do I need for a trip to Slovenia?
    a: Go without one and you'll be uninsured and face a 250 euro penalty.
  - q: What do I need for a trip to Slovenia?
    a: '{{=>Permit: 45 euros for each day abroad}}'
  - q: What do I need for a trip to Slovenia?
    a: '{{=>## Your permit, with all tolls included}}'
  - q: What do I need for a trip to Slovenia?
    a: <<Here's a quick checklist for the trip:>>
- language: en
  passages:
  - |-
    Lumavue has three monthly plans:

    - Starter: $5.99, one screen at a time, 720p, with adverts, no downloads
    - Standard: $10.99, two screens at a time, 1080p, no adverts, downloads on two devices
    - Cinema: $16.99, four screens at a time, 4K HDR, no adverts, downloads on six devices

    Upgrades take effect immediately. Downgrades take effect at the start of the next billing period.
  replies:
  - q: What's the cheapest plan without ads?
    a: That would be Standard, at about $11 a month.
  - q: What's the cheapest plan without ads?
    a: 'Standard: two screens, 1080p, ad-free'
  - q: What's the cheapest plan without ads?
    a: It's $5 a month more than Starter.
  - q: What's the cheapest plan without ads?
    a: '{{=>That would be Starter, at about $6 a month.}}'
  - q: What's the cheapest plan without ads?
    a: '{{=>Standard: four screens, 1080p, ad-free}}'
  - q: What's the cheapest plan without ads?
    a: <<Nobody likes being interrupted mid-episode!>>
  - q: How many screens can I use at once on Cinema?
    a: Four.
  - q: How many screens can I use at once on Cinema?
    a: You can have up to four streams going at the same time.
  - q: How many screens can I use at once on Cinema?
    a: If you upgrade to Cinema, the change kicks in straight away.
  - q: How many screens can I use at once on Cinema?
    a: '{{=>Six.}}'
  - q: How many screens can I use at once on Cinema?
    a: '{{=>If you upgrade to Cinema, the change kicks in on your next billing date.}}'
  - q: How many screens can I use at once on Cinema?
    a: <<How many people in your home usually watch together?>>
- language: en
  passages:
  - |-
    To cancel your Reelhaven subscription:

    1. Sign in on the website; cancellation is not available in the TV app.
    2. Open **Account**, then **Membership**.
    3. Select **End membership** and confirm with your password.
    4. Check your inbox for a confirmation email.

    You can keep watching until the end of the period already paid for. Part months are not refunded. Your watchlist and viewing history are kept for nine months and then deleted.
  replies:
  - q: Can I cancel from my TV?
    a: Not in the TV app, sorry.
  - q: Can I cancel from my TV?
    a: Log in on our website and head to Account > Membership.
  - q: Can I cancel from my TV?
    a: Choose End membership, then type your password to confirm.
  - q: Can I cancel from my TV?
    a: '{{=>Yes, right there in the TV app.}}'
  - q: Can I cancel from my TV?
    a: '{{=>Choose End membership, then type the code we text you to confirm.}}'
  - q: Can I cancel from my TV?
    a: <<We'd be sorry to see you go.>>
  - q: What happens to my stuff after I cancel?
    a: We hold on to your watchlist and history for nine months.
  - q: What happens to my stuff after I cancel?
    a: You'll still be able to stream until your paid period runs out.
  - q: What happens to my stuff after I cancel?
    a: There's no money back for the unused part of a month.
  - q: What happens to my stuff after I cancel?
    a: '{{=>We hold on to your watchlist and history for good.}}'
  - q: What happens to my stuff after I cancel?
    a: '{{=>I''ll see to it that the unused part of the month is paid back to you.}}'
  - q: What happens to my stuff after I cancel?
    a: <<**After you cancel**>>
- language: en
  passages:
  - Titles downloaded in the Fernflix mobile app stay available for 30 days. Once you press play, you have 48 hours to finish watching. An expired download can be renewed twice, provided the title is still in the catalogue. Each device can hold up to 25 downloads. Live sport and rented films cannot be downloaded, and downloads are not supported in web browsers. Signing out of the app erases all downloads on that device.
  replies:
  - q: How long do downloads last?
    a: They're good for 30 days, or 48 hours from when you start watching.
  - q: How long do downloads last?
    a: If one runs out, you can renew it up to two times as long as we still carry the title.
  - q: How long do downloads last?
    a: 'Once started: two days to finish'
  - q: How long do downloads last?
    a: '{{=>They''re good for 48 days, or 30 hours from when you start watching.}}'
  - q: How long do downloads last?
    a: '{{=>If one runs out, you can renew it as often as you like as long as we still carry the title.}}'
  - q: How long do downloads last?
    a: <<Planning ahead for a long journey?>>
  - q: Will I lose my downloads if I log out on my phone?
    a: Yes, I'm afraid so.
  - q: Will I lose my downloads if I log out on my phone?
    a: Logging out wipes everything you've downloaded to that phone.
  - q: Will I lose my downloads if I log out on my phone?
    a: '{{=>No, you won''t.}}'
  - q: Will I lose my downloads if I log out on my phone?
    a: '{{=>Logging out wipes your downloads on every device you own.}}'
  - q: Will I lose my downloads if I log out on my phone?
    a: '{{=>Want me to show you the backup feature that keeps them safe when you log out?}}'
  - q: Will I lose my downloads if I log out on my phone?
    a: <<I'm glad you asked before tapping that button.>>
- language: en
  passages:
  - |-
    Common Orbisplay error codes are listed below.

    | Code | Meaning | What to do |
    |---|---|---|
    | P-101 | Connection too slow | Restart your router |
    | P-204 | Too many streams | Stop playback on another device |
    | P-317 | Payment failed | Update your card under Billing |
    | P-440 | VPN detected | Turn off the VPN and reopen the app |

    If a code still appears after 15 minutes, send the diagnostic log from Settings > Help.
  replies:
  - q: I keep getting P-204. What's wrong?
    a: Your account has too many streams running.
  - q: I keep getting P-204. What's wrong?
    a: Stop whatever's playing on one of your other devices.
  - q: I keep getting P-204. What's wrong?
    a: If it is still there after a quarter of an hour, send us the diagnostic log from Settings > Help.
  - q: I keep getting P-204. What's wrong?
    a: '{{=>Your last payment didn''t go through.}}'
  - q: I keep getting P-204. What's wrong?
    a: '{{=>Remove one of your other devices and change your password.}}'
  - q: I keep getting P-204. What's wrong?
    a: <<Ugh, how annoying when you've just settled in to watch something.>>
  - q: What does P-440 mean, and what about P-512?
    a: P-440 means we've spotted a VPN on your connection.
  - q: What does P-440 mean, and what about P-512?
    a: For P-440, switch the VPN off and launch the app again.
  - q: What does P-440 mean, and what about P-512?
    a: '{{=>P-440 means your connection is too slow.}}'
  - q: What does P-440 mean, and what about P-512?
    a: '{{=>P-512 means our servers are down for maintenance.}}'
  - q: What does P-440 mean, and what about P-512?
    a: <<I couldn't find P-512 in our help pages.>>
  - q: What does P-440 mean, and what about P-512?
    a: <<For that second code, it may be best to ask the support team.>>
- language: en
  passages:
  - Each Mirelo TV account can have up to five profiles. A Kids profile shows only titles rated 7 or under, while a Teen profile shows titles rated up to 15. Purchases are blocked on both. Only the account owner can change a profile's rating level, and doing so requires the four-digit parental PIN. A forgotten PIN can be reset by a link sent to the owner's email address; support agents cannot see or reset it.
  replies:
  - q: Can my son buy films from his Teen profile?
    a: No, he can't.
  - q: Can my son buy films from his Teen profile?
    a: Buying is switched off on Teen and Kids profiles alike.
  - q: Can my son buy films from his Teen profile?
    a: He'll only see titles rated 15 or below there.
  - q: Can my son buy films from his Teen profile?
    a: '{{=>Buying is switched off on Kids profiles but allowed on Teen ones.}}'
  - q: Can my son buy films from his Teen profile?
    a: '{{=>He''ll only see titles rated 12 or below there.}}'
  - q: Can my son buy films from his Teen profile?
    a: <<I completely understand wanting to avoid surprises on the bill.>>
  - q: I forgot the parental PIN. Help?
    a: You can reset it through a link that goes to the account owner's email.
  - q: I forgot the parental PIN. Help?
    a: Our support staff have no way to look it up or reset it for you.
  - q: I forgot the parental PIN. Help?
    a: It's the four-digit code you need to change a profile's rating level.
  - q: I forgot the parental PIN. Help?
    a: '{{=>You can reset it through a link that goes to the account owner''s phone by text.}}'
  - q: I forgot the parental PIN. Help?
    a: '{{=>Our support staff can look it up or reset it for you.}}'
  - q: I forgot the parental PIN. Help?
    a: <<It happens to the best of us.>>
- language: en
  passages:
  - Students at an accredited college or university get 40% off the Quillstream Solo plan, which normally costs £10 a month. The discount does not apply to the Household plan or to add-on channels. Enrolment must be verified every twelve months by uploading a student card or an enrolment letter, and the discount can be held for four years at most. Uploaded files are deleted 30 days after review. Students are not eligible for the seven-day free trial.
  replies:
  - q: What would I pay as a student?
    a: Solo works out at £6 a month for you.
  - q: What would I pay as a student?
    a: You save 40% on Solo, for up to four years.
  - q: What would I pay as a student?
    a: Household and add-on channels don't get the student reduction.
  - q: What would I pay as a student?
    a: '{{=>Solo works out at £4 a month for you.}}'
  - q: What would I pay as a student?
    a: '{{=>Would you like to begin with the seven-day free trial that students get?}}'
  - q: What would I pay as a student?
    a: <<Hi there, and good luck with your studies!>>
  - q: What proof do you need, and what do you do with it?
    a: Upload either your student card or a letter confirming your enrolment.
  - q: What proof do you need, and what do you do with it?
    a: Your documents are erased 30 days after we've reviewed them.
  - q: What proof do you need, and what do you do with it?
    a: You'll have to re-verify once a year.
  - q: What proof do you need, and what do you do with it?
    a: '{{=>Upload both your student card and a letter confirming your enrolment.}}'
  - q: What proof do you need, and what do you do with it?
    a: '{{=>Your documents are encrypted and never seen by a human.}}'
  - q: What proof do you need, and what do you do with it?
    a: <<Let's take those two points one at a time.>>
- language: en
  passages:
  - |-
    Cleaning the drain filter (Halvex WM-70 washing machine)

    1. Switch off and unplug the machine. If a hot wash has just run, wait one hour.
    2. Open the flap at the bottom right of the front panel.
    3. Place a shallow tray underneath and empty the black drain hose into it.
    4. Turn the filter anticlockwise and pull it out.
    5. Rinse it under the tap, refit it and tighten by hand only.

    Clean the filter every two months, or monthly if you wash pet bedding.
  replies:
  - q: How do I get the filter out?
    a: Start by turning the machine off and pulling out the plug.
  - q: How do I get the filter out?
    a: Drain the black hose into a shallow tray.
  - q: How do I get the filter out?
    a: Twist the filter counterclockwise, then pull.
  - q: How do I get the filter out?
    a: '{{=>Twist the filter clockwise, then pull.}}'
  - q: How do I get the filter out?
    a: '{{=>You''ll find it behind the flap at the bottom left of the back panel.}}'
  - q: How do I get the filter out?
    a: <<Sure, I'll walk you through it.>>
  - q: I wash my dog's bedding in it. How often should I clean the filter?
    a: Once a month.
  - q: I wash my dog's bedding in it. How often should I clean the filter?
    a: Because you wash the dog's bedding, do it twice as often as the usual two-monthly clean.
  - q: I wash my dog's bedding in it. How often should I clean the filter?
    a: A rinse under the tap is how you clean it, and it goes back in hand-tight.
  - q: I wash my dog's bedding in it. How often should I clean the filter?
    a: '{{=>Every two months.}}'
  - q: I wash my dog's bedding in it. How often should I clean the filter?
    a: '{{=>A soak in vinegar is how you clean it, and it goes back in hand-tight.}}'
  - q: I wash my dog's bedding in it. How often should I clean the filter?
    a: <<What kind of dog do you have?>>
- language: en
  passages:
  - |-
    Programmes on the Dorrin Aqua 5 dishwasher:

    | Programme | Temperature | Duration | Water |
    |---|---|---|---|
    | Eco | 50 °C | 195 min | 9.2 litres |
    | Intensive | 70 °C | 140 min | 14.8 litres |
    | Glass | 40 °C | 85 min | 11 litres |
    | Quick | 45 °C | 30 min | 8 litres |

    Quick has no drying phase and is meant for lightly soiled dishes. Use Intensive for pots and baked-on food. Selecting Extra Dry adds 20 minutes to any programme except Quick.
  replies:
  - q: How long does Eco take?
    a: Three and a quarter hours.
  - q: How long does Eco take?
    a: Eco runs at 50 °C for 195 minutes and uses roughly 9 litres.
  - q: How long does Eco take?
    a: With Extra Dry on, you're looking at 215 minutes.
  - q: How long does Eco take?
    a: '{{=>Two hours and twenty minutes.}}'
  - q: How long does Eco take?
    a: '{{=>Eco runs at 50 °C for 195 minutes and uses the least water of all the programmes.}}'
  - q: How long does Eco take?
    a: <<Shall I list the timings for the other programmes too?>>
  - q: My plates are wet after the Quick wash. Is the machine broken?
    a: That's expected, because Quick doesn't include any drying.
  - q: My plates are wet after the Quick wash. Is the machine broken?
    a: Quick is a half-hour cycle for dishes that aren't very dirty.
  - q: My plates are wet after the Quick wash. Is the machine broken?
    a: You could run Glass with Extra Dry instead, which takes 105 minutes.
  - q: My plates are wet after the Quick wash. Is the machine broken?
    a: '{{=>That''s a sign that the heating element has failed.}}'
  - q: My plates are wet after the Quick wash. Is the machine broken?
    a: '{{=>You could run Quick with Extra Dry instead, which takes 50 minutes.}}'
  - q: My plates are wet after the Quick wash. Is the machine broken?
    a: <<I can see why that would worry you.>>
- language: en
  passages:
  - After delivery, let the Norvika FrostLine fridge-freezer stand upright for four hours before plugging it in. If it was transported on its side, wait 24 hours instead. Leave a gap of 5 cm at the back and 10 cm above for ventilation. The appliance is designed for rooms between 10 °C and 38 °C and must not be connected through an extension lead. Recommended settings are 4 °C for the fridge and -18 °C for the freezer.
  replies:
  - q: We brought it home lying on its side. When can I switch it on?
    a: Give it 24 hours.
  - q: We brought it home lying on its side. When can I switch it on?
    a: As it travelled on its side, stand it upright for a full day first.
  - q: We brought it home lying on its side. When can I switch it on?
    a: Don't use an extension lead when you do plug it in.
  - q: We brought it home lying on its side. When can I switch it on?
    a: '{{=>Give it four hours.}}'
  - q: We brought it home lying on its side. When can I switch it on?
    a: '{{=>A heavy-duty extension lead is fine when you do plug it in.}}'
  - q: We brought it home lying on its side. When can I switch it on?
    a: <<Congratulations on the new fridge!>>
  - q: Is it OK in a garage that drops to 3 °C in winter?
    a: No, that's too cold for it.
  - q: Is it OK in a garage that drops to 3 °C in winter?
    a: It's built for room temperatures from 10 to 38 °C.
  - q: Is it OK in a garage that drops to 3 °C in winter?
    a: Your garage gets 7 degrees colder than the minimum it's designed for.
  - q: Is it OK in a garage that drops to 3 °C in winter?
    a: '{{=>Yes, that''s warm enough for it.}}'
  - q: Is it OK in a garage that drops to 3 °C in winter?
    a: '{{=>Would you like instructions for turning on its built-in garage mode?}}'
  - q: Is it OK in a garage that drops to 3 °C in winter?
    a: <<Is there anywhere else in the house you could put it?>>
- language: en
  passages:
  - |-
    The status light on the Cavello Barista Uno shows what the machine needs:

    - Steady white: ready to brew
    - Flashing white: heating up, about 25 seconds
    - Steady orange: water tank empty
    - Flashing orange: descaling due
    - Steady red: grounds drawer full
    - Flashing red: overheated; unplug for 30 minutes

    Descale only with a citric acid solution. Vinegar damages the seals and must not be used.
  replies:
  - q: The light is blinking orange. What does it want?
    a: It's time to descale.
  - q: The light is blinking orange. What does it want?
    a: Use a citric acid solution for the job.
  - q: The light is blinking orange. What does it want?
    a: Steer clear of vinegar, as it harms the seals.
  - q: The light is blinking orange. What does it want?
    a: '{{=>It''s out of water.}}'
  - q: The light is blinking orange. What does it want?
    a: '{{=>Use either citric acid or white vinegar for the job.}}'
  - q: The light is blinking orange. What does it want?
    a: <<Let's get you back to your coffee.>>
  - q: What's the difference between the two red signals?
    a: 'Solid red: the grounds drawer is full'
  - q: What's the difference between the two red signals?
    a: A blinking red light tells you the machine has got too hot.
  - q: What's the difference between the two red signals?
    a: If it's blinking red, leave it unplugged for half an hour.
  - q: What's the difference between the two red signals?
    a: '{{=>Solid red: the machine has overheated}}'
  - q: What's the difference between the two red signals?
    a: '{{=>If it''s blinking red, leave it unplugged for half a minute.}}'
  - q: What's the difference between the two red signals?
    a: <<Here's how to tell them apart:>>
- language: en
  passages:
  - Tessler cordless vacuum cleaners carry a two-year warranty on parts and labour, extended to five years if the product is registered within 60 days of purchase. The battery is covered for one year regardless of registration. Filters and brush rollers are wear parts and are excluded. The warranty is void if the cleaner has been used commercially or to pick up liquids. A dated receipt is required for every claim.
  replies:
  - q: I registered the week I bought it. The battery died after 18 months. Is it covered?
    a: Sadly, no.
  - q: I registered the week I bought it. The battery died after 18 months. Is it covered?
    a: Batteries only get one year of cover, even when you've registered.
  - q: I registered the week I bought it. The battery died after 18 months. Is it covered?
    a: Registering that early did extend your main warranty to five years.
  - q: I registered the week I bought it. The battery died after 18 months. Is it covered?
    a: '{{=>Happily, yes.}}'
  - q: I registered the week I bought it. The battery died after 18 months. Is it covered?
    a: '{{=>I''ll arrange for a replacement battery to be sent to you free of charge.}}'
  - q: I registered the week I bought it. The battery died after 18 months. Is it covered?
    a: <<That must be frustrating, especially when you were so organised.>>
  - q: What do I need to make a warranty claim?
    a: You'll need a receipt showing the date.
  - q: What do I need to make a warranty claim?
    a: Note that filters and brush rollers can't be claimed for.
  - q: What do I need to make a warranty claim?
    a: If it's been used to suck up liquids, the warranty no longer applies.
  - q: What do I need to make a warranty claim?
    a: '{{=>You''ll need a dated receipt and the original box.}}'
  - q: What do I need to make a warranty claim?
    a: '{{=>We replace faulty cleaners with no receipt and no questions asked.}}'
  - q: What do I need to make a warranty claim?
    a: <<Could you describe what's gone wrong with it?>>
- language: en
  passages:
  - The Ambrel 900 oven has a self-cleaning cycle that heats the cavity to 480 °C. Before starting, remove all shelves, trays and side rails, and wipe up large spills. Choose Light (90 minutes) or Deep (150 minutes). The door locks automatically and stays locked until the temperature falls below 200 °C. Keep the kitchen ventilated and move pet birds to another room. When the oven is cold, wipe out the ash with a damp cloth. Never use oven spray on the lining.
  replies:
  - q: Can I leave the shelves in during self-clean?
    a: No, take them out first.
  - q: Can I leave the shelves in during self-clean?
    a: The trays and side rails have to come out as well.
  - q: Can I leave the shelves in during self-clean?
    a: Mop up any big spills before you begin.
  - q: Can I leave the shelves in during self-clean?
    a: '{{=>The trays and side rails can stay where they are.}}'
  - q: Can I leave the shelves in during self-clean?
    a: '{{=>Coat the lining with oven spray before you begin.}}'
  - q: Can I leave the shelves in during self-clean?
    a: <<#### Before you start>>
  - q: Cleaning finished but the door won't open. Why?
    a: The lock doesn't release until the oven has cooled to under 200 °C.
  - q: Cleaning finished but the door won't open. Why?
    a: It locks itself for the cycle, which reaches nearly 500 °C.
  - q: Cleaning finished but the door won't open. Why?
    a: Once it's completely cold, clear the ash out with a damp cloth.
  - q: Cleaning finished but the door won't open. Why?
    a: '{{=>The lock doesn''t release until the oven has cooled to under 90 °C.}}'
  - q: Cleaning finished but the door won't open. Why?
    a: '{{=>Hold the timer button for five seconds to release the lock.}}'
  - q: Cleaning finished but the door won't open. Why?
    a: <<If you're still stuck later on, please get in touch with customer care.>>
- language: en
  passages:
  - |-
    The Revenue Office of Calderonia taxes annual personal income in bands. Each rate applies only to the part of income within that band.

    | Band | Income (crowns) | Rate |
    |---|---|---|
    | Nil | 0 to 12,000 | 0% |
    | Lower | 12,001 to 40,000 | 18% |
    | Middle | 40,001 to 90,000 | 32% |
    | Upper | Over 90,000 | 44% |

    Married couples are assessed separately. Lottery winnings are exempt and do not count as income.
  replies:
  - q: I earn 22,000 crowns a year. How much tax is that?
    a: You'd owe 1,800 crowns.
  - q: I earn 22,000 crowns a year. How much tax is that?
    a: Your first 12,000 is tax-free, and the other 10,000 is taxed at 18%.
  - q: I earn 22,000 crowns a year. How much tax is that?
    a: 'Lower band: 12,001 to 40,000 crowns, 18%'
  - q: I earn 22,000 crowns a year. How much tax is that?
    a: '{{=>You''d owe 3,960 crowns.}}'
  - q: I earn 22,000 crowns a year. How much tax is that?
    a: '{{=>Lower band: 12,001 to 40,000 crowns, 32%}}'
  - q: I earn 22,000 crowns a year. How much tax is that?
    a: <<Let's break the calculation down.>>
  - q: If I go over 90,000, is all my income taxed at the top rate?
    a: No, only the slice above 90,000.
  - q: If I go over 90,000, is all my income taxed at the top rate?
    a: The top rate is 44%.
  - q: If I go over 90,000, is all my income taxed at the top rate?
    a: What you earn between 40,001 and 90,000 is still taxed at 32%.
  - q: If I go over 90,000, is all my income taxed at the top rate?
    a: '{{=>Yes, the whole amount.}}'
  - q: If I go over 90,000, is all my income taxed at the top rate?
    a: '{{=>You can stay under the threshold by being assessed jointly with your spouse.}}'
  - q: If I go over 90,000, is all my income taxed at the top rate?
    a: <<Tax bands can feel confusing, so thanks for asking.>>
- language: en
  passages:
  - Paper returns must reach the Westmarrow Tax Agency by 30 April; online returns are due by 30 June. A late return incurs a fixed penalty of $120, even when no tax is owed. Once a return is three months late, a further $8 is added per day, for up to 60 days. Penalties may be waived for hospitalisation or the death of a close relative if evidence is supplied. Pressure of work and an accountant's error are not accepted as excuses.
  replies:
  - q: When's the deadline if I file online?
    a: It's 30 June.
  - q: When's the deadline if I file online?
    a: Filing online gives you two months longer than filing on paper.
  - q: When's the deadline if I file online?
    a: Miss it and there's a $120 penalty, whether or not you owe any tax.
  - q: When's the deadline if I file online?
    a: '{{=>It''s 30 April.}}'
  - q: When's the deadline if I file online?
    a: '{{=>Miss it and there''s a $120 penalty, but only if you owe some tax.}}'
  - q: When's the deadline if I file online?
    a: <<Good on you for planning ahead.>>
  - q: I filed late because I was in hospital. Can the fine be cancelled?
    a: It may be, provided you send evidence.
  - q: I filed late because I was in hospital. Can the fine be cancelled?
    a: A hospital stay is one of the grounds on which we can waive a penalty.
  - q: I filed late because I was in hospital. Can the fine be cancelled?
    a: '{{=>I''ll make sure the fine is wiped for you.}}'
  - q: I filed late because I was in hospital. Can the fine be cancelled?
    a: '{{=>Just tell us you were in hospital and we''ll drop it, no questions asked.}}'
  - q: I filed late because I was in hospital. Can the fine be cancelled?
    a: <<I'm so sorry you've been unwell.>>
  - q: I filed late because I was in hospital. Can the fine be cancelled?
    a: <<I hope your recovery is going smoothly.>>
- language: en
  passages:
  - |-
    How to correct a return already filed with the Isle of Tarn Revenue Service:

    1. Log in to TarnTax with your taxpayer number.
    2. Under **Filed returns**, choose the year and click **Amend**.
    3. Change the figures and give a short reason for each change.
    4. Attach receipts if a deduction rises by more than 500 marks.
    5. Submit, and note the reference beginning with AM.

    Online amendments are possible for the last three tax years. For older years, post form R-19. Amendments are free and usually processed within six weeks.
  replies:
  - q: I forgot an 800-mark deduction on last year's return. How do I fix it?
    a: Sign in to TarnTax, pick the year under Filed returns and hit Amend.
  - q: I forgot an 800-mark deduction on last year's return. How do I fix it?
    a: As you're adding 800 marks, you'll have to attach receipts.
  - q: I forgot an 800-mark deduction on last year's return. How do I fix it?
    a: Add a brief explanation of why you're changing the figure.
  - q: I forgot an 800-mark deduction on last year's return. How do I fix it?
    a: '{{=>As you''re only adding 800 marks, you won''t have to attach receipts.}}'
  - q: I forgot an 800-mark deduction on last year's return. How do I fix it?
    a: '{{=>Submit it and keep the reference, which starts with TX.}}'
  - q: I forgot an 800-mark deduction on last year's return. How do I fix it?
    a: <<Thanks for explaining the situation so clearly.>>
  - q: Can I amend a return from five years ago?
    a: Yes, but you'll have to do it by post.
  - q: Can I amend a return from five years ago?
    a: The form you want is R-19.
  - q: Can I amend a return from five years ago?
    a: There's no charge, and it normally takes up to six weeks.
  - q: Can I amend a return from five years ago?
    a: '{{=>Yes, and you can do it online.}}'
  - q: Can I amend a return from five years ago?
    a: '{{=>There''s no charge, and it''s guaranteed to be done in six weeks.}}'
  - q: Can I amend a return from five years ago?
    a: <<What is it you'd like to correct on that return?>>
- language: en
  passages:
  - |-
    Employees in Velmark who work from home can claim a flat-rate deduction without receipts:

    - Occasional (20 to 59 days a year): 150 florins
    - Regular (60 to 149 days a year): 380 florins
    - Full (150 days or more a year): 720 florins

    A signed statement from the employer confirming the number of days must be kept for five years, but should be sent in only on request. Self-employed people cannot use the flat rate and must claim actual costs.
  replies:
  - q: I'm an employee and worked from home 100 days. What can I deduct?
    a: 380 florins.
  - q: I'm an employee and worked from home 100 days. What can I deduct?
    a: Your 100 days put you in the Regular bracket.
  - q: I'm an employee and worked from home 100 days. What can I deduct?
    a: Hang on to your employer's signed statement for five years.
  - q: I'm an employee and worked from home 100 days. What can I deduct?
    a: '{{=>720 florins.}}'
  - q: I'm an employee and worked from home 100 days. What can I deduct?
    a: '{{=>Send your employer''s signed statement in with your return.}}'
  - q: I'm an employee and worked from home 100 days. What can I deduct?
    a: <<Happy to help with your home-working claim.>>
  - q: I'm self-employed. Do I get the flat rate too?
    a: No, that's just for employees.
  - q: I'm self-employed. Do I get the flat rate too?
    a: You'll have to claim what you actually spent.
  - q: I'm self-employed. Do I get the flat rate too?
    a: 'Self-employed: actual costs only'
  - q: I'm self-employed. Do I get the flat rate too?
    a: '{{=>Yes, just like employees.}}'
  - q: I'm self-employed. Do I get the flat rate too?
    a: '{{=>Self-employed: 150 florins flat rate}}'
  - q: I'm self-employed. Do I get the flat rate too?
    a: <<I don't have details here on which expenses count.>>
- language: en
  passages:
  - Taxpayers who owe the Brennish Tax Authority less than 15,000 euros can set up an instalment plan online, provided all their returns have been filed. Plans run for up to 18 months, with a minimum payment of 50 euros a month. Interest of 4.1% a year is charged on the outstanding balance. Debts of 15,000 euros or more require an interview with a collections officer. If two payments in a row are missed, the plan ends and the whole balance falls due.
  replies:
  - q: I owe 6,000 euros. Can I spread the payments?
    a: Yes, as long as you're up to date with all your returns.
  - q: I owe 6,000 euros. Can I spread the payments?
    a: With a 6,000 euro debt you can take up to a year and a half to pay.
  - q: I owe 6,000 euros. Can I spread the payments?
    a: Interest runs at around 4% a year on what's left.
  - q: I owe 6,000 euros. Can I spread the payments?
    a: '{{=>With a 6,000 euro debt you''ll first need an interview with a collections officer.}}'
  - q: I owe 6,000 euros. Can I spread the payments?
    a: '{{=>## Setting up your interest-free plan}}'
  - q: I owe 6,000 euros. Can I spread the payments?
    a: <<A bill like that can be stressful, so let's look at it together.>>
  - q: What if I miss an instalment?
    a: Miss two in a row and the plan is cancelled.
  - q: What if I miss an instalment?
    a: If the plan ends that way, everything you still owe becomes payable.
  - q: What if I miss an instalment?
    a: It takes two consecutive missed payments to trigger that, rather than one.
  - q: What if I miss an instalment?
    a: '{{=>Miss a single one and the plan is cancelled.}}'
  - q: What if I miss an instalment?
    a: '{{=>We''ll always ring you before anything happens to your plan.}}'
  - q: What if I miss an instalment?
    a: <<Are you worried about a particular payment coming up?>>
- language: en
  passages:
  - A business in Sorrelland must register for sales tax within 30 days of its turnover exceeding 65,000 dollars in any rolling twelve-month period. Smaller businesses may register voluntarily, but must then stay registered for at least two years. Registered businesses file quarterly, except those with turnover above 1 million dollars, which file monthly. Businesses that supply only medical or educational services are exempt and cannot register. Invoices must be kept for seven years, on paper or electronically.
  replies:
  - q: My bakery turns over 48,000 dollars a year. Must I register?
    a: No, not at that level.
  - q: My bakery turns over 48,000 dollars a year. Must I register?
    a: You're 17,000 dollars below the threshold.
  - q: My bakery turns over 48,000 dollars a year. Must I register?
    a: You can opt in if you like, but you'd be committed for two years or more.
  - q: My bakery turns over 48,000 dollars a year. Must I register?
    a: '{{=>Yes, within 30 days.}}'
  - q: My bakery turns over 48,000 dollars a year. Must I register?
    a: '{{=>You can opt in if you like, and leave again whenever it suits you.}}'
  - q: My bakery turns over 48,000 dollars a year. Must I register?
    a: <<I hope business is going well at the bakery!>>
  - q: Can I keep invoices digitally, and for how long?
    a: Yes, electronic copies are fine.
  - q: Can I keep invoices digitally, and for how long?
    a: Keep them for seven years.
  - q: Can I keep invoices digitally, and for how long?
    a: Paper or digital, it's your choice.
  - q: Can I keep invoices digitally, and for how long?
    a: '{{=>Keep them for two years.}}'
  - q: Can I keep invoices digitally, and for how long?
    a: '{{=>Your documents are stored on our servers automatically, so you needn''t keep them yourself.}}'
  - q: Can I keep invoices digitally, and for how long?
    a: <<**Record keeping**>>
- language: en
  passages:
  - |-
    The Aldermoor Circle loyalty scheme has three tiers, based on nights stayed per calendar year:

    - **Silver** (10 nights): 5% off food and drink, check-out at noon
    - **Gold** (25 nights): 10% off food and drink, check-out at 2 pm, free breakfast
    - **Onyx** (50 nights): 20% off food and drink, check-out at 4 pm, free breakfast, lounge access

    Only nights booked directly with Aldermoor Hotels count. Stays booked through travel websites do not.
  replies:
  - q: What do I get at Gold?
    a: Breakfast is on us, and you can keep your room until 2 pm.
  - q: What do I get at Gold?
    a: 10% off food and drinks
  - q: What do I get at Gold?
    a: You reach it by staying 25 nights in a calendar year.
  - q: What do I get at Gold?
    a: '{{=>Breakfast is on us, and you can use the lounge too.}}'
  - q: What do I get at Gold?
    a: '{{=>20% off food and drinks}}'
  - q: What do I get at Gold?
    a: <<Here's a rundown of the perks.>>
  - q: I have 42 qualifying nights this year. How far am I from Onyx?
    a: Just eight more nights.
  - q: I have 42 qualifying nights this year. How far am I from Onyx?
    a: Book them directly with us, since travel-site stays won't count.
  - q: I have 42 qualifying nights this year. How far am I from Onyx?
    a: Once you're there, check-out moves to 4 pm.
  - q: I have 42 qualifying nights this year. How far am I from Onyx?
    a: '{{=>Just eighteen more nights.}}'
  - q: I have 42 qualifying nights this year. How far am I from Onyx?
    a: '{{=>Book them wherever you like, since every stay with us counts.}}'
  - q: I have 42 qualifying nights this year. How far am I from Onyx?
    a: <<Thank you for being such a loyal guest!>>
- language: en
  passages:
  - Dogs and cats weighing up to 20 kg are welcome at all Juniper Gate hotels except the Harbourside property. The charge is £25 per pet per stay, with a limit of two pets per room. Pets may not enter the restaurant or the spa and must not be left alone in the room. Assistance dogs stay free at every property, have no weight limit and may go anywhere guests can. Bowls are available from reception.
  replies:
  - q: What will it cost to bring my two cats for four nights?
    a: It's £50 altogether.
  - q: What will it cost to bring my two cats for four nights?
    a: We charge £25 per cat for the whole stay rather than per night.
  - q: What will it cost to bring my two cats for four nights?
    a: Just avoid Harbourside, which doesn't take pets.
  - q: What will it cost to bring my two cats for four nights?
    a: '{{=>It''s £200 altogether.}}'
  - q: What will it cost to bring my two cats for four nights?
    a: '{{=>Shall I reserve our free cat-sitting service for when you go out?}}'
  - q: What will it cost to bring my two cats for four nights?
    a: <<Aw, what are their names?>>
  - q: Can my 32 kg guide dog stay at Harbourside?
    a: Absolutely.
  - q: Can my 32 kg guide dog stay at Harbourside?
    a: There's no fee and no weight limit for assistance dogs.
  - q: Can my 32 kg guide dog stay at Harbourside?
    a: Your guide dog can join you in the restaurant as well.
  - q: Can my 32 kg guide dog stay at Harbourside?
    a: '{{=>No, unfortunately not.}}'
  - q: Can my 32 kg guide dog stay at Harbourside?
    a: '{{=>Your guide dog will have to stay out of the restaurant, though.}}'
  - q: Can my 32 kg guide dog stay at Harbourside?
    a: <<Please tell me if there's anything else you'd like to know before your visit.>>
- language: en
  passages:
  - |-
    Room rates at Casa Merivale hotels come with different conditions.

    | Rate | Payment | Free cancellation | Breakfast |
    |---|---|---|---|
    | Saver | At booking | None | 16 euros per person |
    | Flex | At check-out | Until 6 pm on arrival day | 16 euros per person |
    | Flex Plus | At check-out | Until 6 pm on arrival day | Included |
    | Long Stay | Weekly | Until 7 days before arrival | Included |

    Long Stay requires at least 14 nights. Children under six eat breakfast free on every rate.
  replies:
  - q: Until when can I cancel a Flex booking for free?
    a: Up to 6 pm on the day you're due to arrive.
  - q: Until when can I cancel a Flex booking for free?
    a: 'Flex: pay at check-out, free cancellation until 6 pm on arrival day'
  - q: Until when can I cancel a Flex booking for free?
    a: The cut-off is the same as for Flex Plus.
  - q: Until when can I cancel a Flex booking for free?
    a: '{{=>Up to seven days before you''re due to arrive.}}'
  - q: Until when can I cancel a Flex booking for free?
    a: '{{=>All our rates let you cancel free until 6 pm on arrival day.}}'
  - q: Until when can I cancel a Flex booking for free?
    a: <<Have your travel dates changed?>>
  - q: We're two adults and a four-year-old on Saver. What's breakfast per day?
    a: That'll be 32 euros a morning for the three of you.
  - q: We're two adults and a four-year-old on Saver. What's breakfast per day?
    a: Your four-year-old eats free.
  - q: We're two adults and a four-year-old on Saver. What's breakfast per day?
    a: On Flex Plus, breakfast would be part of the rate.
  - q: We're two adults and a four-year-old on Saver. What's breakfast per day?
    a: '{{=>That''ll be 48 euros a morning for the three of you.}}'
  - q: We're two adults and a four-year-old on Saver. What's breakfast per day?
    a: '{{=>Your four-year-old eats at half price.}}'
  - q: We're two adults and a four-year-old on Saver. What's breakfast per day?
    a: <<I hope the three of you have a wonderful trip.>>
- language: en
  passages:
  - |-
    Using a mobile key at Stayvelle Inns

    1. Add your reservation to the Stayvelle app.
    2. Check in through the app from 24 hours before arrival.
    3. Scan your passport or national ID card. Driving licences are not accepted.
    4. Wait for the "Room ready" notification, sent from 3 pm.
    5. Turn on Bluetooth and hold your phone against the door lock.

    The key can be shared with one other guest. Guests paying in cash must check in at the front desk.
  replies:
  - q: How do I open my room with my phone?
    a: First, add your booking to the Stayvelle app and check in there.
  - q: How do I open my room with my phone?
    a: Look out for the "Room ready" alert, which comes at 3 pm at the earliest.
  - q: How do I open my room with my phone?
    a: With Bluetooth on, touch your phone to the lock.
  - q: How do I open my room with my phone?
    a: '{{=>With Wi-Fi on, touch your phone to the lock.}}'
  - q: How do I open my room with my phone?
    a: '{{=>Look out for the "Room ready" alert, which comes by 3 pm at the latest.}}'
  - q: How do I open my room with my phone?
    a: <<Just follow along with me:>>
  - q: Can I use my driving licence for the ID scan?
    a: Sorry, no.
  - q: Can I use my driving licence for the ID scan?
    a: It has to be a passport or a national identity card.
  - q: Can I use my driving licence for the ID scan?
    a: '{{=>Yes, that works.}}'
  - q: Can I use my driving licence for the ID scan?
    a: '{{=>Any photo ID will do.}}'
  - q: Can I use my driving licence for the ID scan?
    a: '{{=>Your documents are deleted from our system as soon as you check out.}}'
  - q: Can I use my driving licence for the ID scan?
    a: <<Which other forms of ID do you have with you?>>
- language: en
  passages:
  - Items left behind at a Thornbury Rest hotel are kept for 90 days and then given to charity. Food, drink and opened toiletries are thrown away on the day they are found. Passports and bank cards are handed to the local police after seven days. To report a loss, complete the online form with your room number and dates of stay. Items can be collected free of charge or posted at the guest's expense. The hotel accepts no liability for lost property.
  replies:
  - q: I left my coat in my room last week. Can I get it back?
    a: Fill in our online form, giving your room number and when you stayed.
  - q: I left my coat in my room last week. Can I get it back?
    a: If it's been found, you can pick it up for free or pay to have it posted.
  - q: I left my coat in my room last week. Can I get it back?
    a: We keep things like coats for about three months.
  - q: I left my coat in my room last week. Can I get it back?
    a: '{{=>I''ll make sure you get it back.}}'
  - q: I left my coat in my room last week. Can I get it back?
    a: '{{=>If it''s been found, we''ll post it to you for free.}}'
  - q: I left my coat in my room last week. Can I get it back?
    a: <<Oh dear, what a nuisance for you.>>
  - q: I think I left my passport there two weeks ago. Where would it be?
    a: If we found it back then, it will have gone to the local police by now.
  - q: I think I left my passport there two weeks ago. Where would it be?
    a: We only hold passports for a week.
  - q: I think I left my passport there two weeks ago. Where would it be?
    a: Bank cards are passed to the police in the same way.
  - q: I think I left my passport there two weeks ago. Where would it be?
    a: '{{=>If we found it back then, it will have gone to your embassy by now.}}'
  - q: I think I left my passport there two weeks ago. Where would it be?
    a: '{{=>Your documents are waiting safely in the hotel safe.}}'
  - q: I think I left my passport there two weeks ago. Where would it be?
    a: <<Which of our hotels were you staying at?>>
- language: en
  passages:
  - The pool at Solenne Resorts is open daily from 6:30 to 21:00 and is free for overnight guests. Children under 14 may swim only between 9:00 and 17:00 and must be accompanied by an adult. There is no lifeguard. The sauna and steam room are for those aged 18 and over and cost 15 euros per visit, except for guests in suites, who enter free. Towels are provided; robes can be hired for 4 euros.
  replies:
  - q: Can my ten-year-old swim with me at 7 in the evening?
    a: Not at that hour, I'm afraid.
  - q: Can my ten-year-old swim with me at 7 in the evening?
    a: Under-14s can use the pool from 9 am to 5 pm, with an adult.
  - q: Can my ten-year-old swim with me at 7 in the evening?
    a: Please be aware that we don't have a lifeguard.
  - q: Can my ten-year-old swim with me at 7 in the evening?
    a: '{{=>Under-14s can use the pool from 9 am to 9 pm, with an adult.}}'
  - q: Can my ten-year-old swim with me at 7 in the evening?
    a: '{{=>Rest assured that a lifeguard is always watching.}}'
  - q: Can my ten-year-old swim with me at 7 in the evening?
    a: <<A family swim sounds like great fun.>>
  - q: I'm in a standard room. How much for the sauna plus a robe?
    a: 19 euros all in.
  - q: I'm in a standard room. How much for the sauna plus a robe?
    a: 'Sauna: 15 euros a visit'
  - q: I'm in a standard room. How much for the sauna plus a robe?
    a: It's suite guests who get into the sauna without paying.
  - q: I'm in a standard room. How much for the sauna plus a robe?
    a: '{{=>4 euros all in.}}'
  - q: I'm in a standard room. How much for the sauna plus a robe?
    a: '{{=>Sauna: 15 euros for your whole stay}}'
  - q: I'm in a standard room. How much for the sauna plus a robe?
    a: <<Enjoy the chance to unwind!>>
- language: en
  passages:
  - |-
    Domestic prices at Swiftlark Parcels:

    | Size | Maximum weight | Longest side | Drop-off price | Collection price |
    |---|---|---|---|---|
    | Small | 2 kg | 35 cm | £3.95 | £5.45 |
    | Medium | 10 kg | 60 cm | £6.90 | £8.40 |
    | Large | 20 kg | 100 cm | £11.50 | £13.00 |

    A parcel must meet both limits for its size. Anything heavier than 20 kg is refused. Tracking is included, and a signature on delivery costs £1.20 extra.
  replies:
  - q: How much to send a 6 kg box, 50 cm long, if I drop it off?
    a: It's £6.90.
  - q: How much to send a 6 kg box, 50 cm long, if I drop it off?
    a: At 6 kg and 50 cm, your box counts as Medium.
  - q: How much to send a 6 kg box, 50 cm long, if I drop it off?
    a: Add a signature and the total is £8.10.
  - q: How much to send a 6 kg box, 50 cm long, if I drop it off?
    a: '{{=>It''s £8.40.}}'
  - q: How much to send a 6 kg box, 50 cm long, if I drop it off?
    a: '{{=>Tracking and a signature both come as standard.}}'
  - q: How much to send a 6 kg box, 50 cm long, if I drop it off?
    a: <<Thanks for giving me the measurements.>>
  - q: Will you take a 24 kg parcel?
    a: No, that's over our limit.
  - q: Will you take a 24 kg parcel?
    a: Large is our top size, and it stops at 20 kg.
  - q: Will you take a 24 kg parcel?
    a: Your parcel is 4 kg too heavy.
  - q: Will you take a 24 kg parcel?
    a: '{{=>Yes, as a Large.}}'
  - q: Will you take a 24 kg parcel?
    a: '{{=>Would you like me to book it on our £25 heavy-goods service instead?}}'
  - q: Will you take a 24 kg parcel?
    a: <<Is it a single item, or several things in one box?>>
- language: en
  passages:
  - If nobody is home, a Dunmore Express driver will try again on the next working day. After the second failed attempt, the parcel goes to the nearest pickup shop, where it is held for ten calendar days before being returned to the sender. Parcels that do not need a signature may be left with a neighbour, unless the recipient has opted out. To collect, bring photo ID and the card left by the driver. Someone else may collect if they bring their own ID and the recipient's.
  replies:
  - q: I missed the first delivery today. What happens now?
    a: We'll have another go on the next working day.
  - q: I missed the first delivery today. What happens now?
    a: If you miss that one too, it goes to your nearest pickup shop.
  - q: I missed the first delivery today. What happens now?
    a: The shop keeps it for ten days, weekends included.
  - q: I missed the first delivery today. What happens now?
    a: '{{=>We''ll make three more attempts over the coming week.}}'
  - q: I missed the first delivery today. What happens now?
    a: '{{=>The shop keeps it for ten days, not counting weekends.}}'
  - q: I missed the first delivery today. What happens now?
    a: <<Sorry we missed you!>>
  - q: Can my sister pick it up from the shop for me?
    a: Yes, she can.
  - q: Can my sister pick it up from the shop for me?
    a: She'll need to show your ID as well as her own.
  - q: Can my sister pick it up from the shop for me?
    a: Make sure it's collected within ten days, or it goes back to the sender.
  - q: Can my sister pick it up from the shop for me?
    a: '{{=>No, it has to be you.}}'
  - q: Can my sister pick it up from the shop for me?
    a: '{{=>She just has to give your name, no questions asked.}}'
  - q: Can my sister pick it up from the shop for me?
    a: <<### Collecting for someone else>>
- language: en
  passages:
  - |-
    Claiming for a damaged Corvane Post parcel

    1. Keep the item and all of its packaging.
    2. Photograph the damage, the outer box and the label.
    3. Submit the claim form within 14 days of delivery.
    4. Attach proof of value, such as an invoice.

    Only the sender can make a claim. We decide within 20 working days. Compensation is limited to $75 unless extra cover was bought, which raises the limit to $1,000. Glass and ceramics are never compensated.
  replies:
  - q: I sent a $300 jacket without extra cover and it arrived torn. What can I get?
    a: $75 at most.
  - q: I sent a $300 jacket without extra cover and it arrived torn. What can I get?
    a: Get your claim in within two weeks of the delivery date.
  - q: I sent a $300 jacket without extra cover and it arrived torn. What can I get?
    a: Include something that shows what the jacket was worth, like the invoice.
  - q: I sent a $300 jacket without extra cover and it arrived torn. What can I get?
    a: '{{=>The full $300.}}'
  - q: I sent a $300 jacket without extra cover and it arrived torn. What can I get?
    a: '{{=>I''ll personally see that your claim is approved within 20 working days.}}'
  - q: I sent a $300 jacket without extra cover and it arrived torn. What can I get?
    a: <<What a shame about the jacket.>>
  - q: A parcel someone sent me came crushed. Can I file the claim myself?
    a: No, that has to come from whoever sent it.
  - q: A parcel someone sent me came crushed. Can I file the claim myself?
    a: Don't throw away the contents or any of the packaging.
  - q: A parcel someone sent me came crushed. Can I file the claim myself?
    a: Take pictures of the damage, the box and the label.
  - q: A parcel someone sent me came crushed. Can I file the claim myself?
    a: '{{=>Yes, either you or the sender can do it.}}'
  - q: A parcel someone sent me came crushed. Can I file the claim myself?
    a: '{{=>Take pictures, and then feel free to recycle the box.}}'
  - q: A parcel someone sent me came crushed. Can I file the claim myself?
    a: <<That's not how anyone wants a parcel to turn up.>>
- language: en
  passages:
  - |-
    Pinnet Couriers offers these delivery speeds:

    - Economy: 3 to 5 working days, book by 6 pm, no delay refund
    - Next Day: by 6 pm the next working day, book by 4 pm, 50% refund if late
    - Next Day Noon: by 12 pm the next working day, book by 3 pm, full refund if late
    - Same Day: within four hours, book by 1 pm, city addresses only, full refund if late

    Delay refunds are not paid when the cause is severe weather or a wrong address.
  replies:
  - q: What's the booking cut-off for Next Day Noon?
    a: 3 pm.
  - q: What's the booking cut-off for Next Day Noon?
    a: Book by three and it should be there by midday on the next working day.
  - q: What's the booking cut-off for Next Day Noon?
    a: That's an hour earlier than the cut-off for regular Next Day.
  - q: What's the booking cut-off for Next Day Noon?
    a: '{{=>4 pm.}}'
  - q: What's the booking cut-off for Next Day Noon?
    a: '{{=>Book by three and it should be there by midday tomorrow, Sundays included.}}'
  - q: What's the booking cut-off for Next Day Noon?
    a: <<Sounds like this one's urgent.>>
  - q: My Next Day parcel was late. Do I get my money back?
    a: You get half back, unless severe weather or a wrong address caused the delay.
  - q: My Next Day parcel was late. Do I get my money back?
    a: 'Next Day: 50% refund for late delivery'
  - q: My Next Day parcel was late. Do I get my money back?
    a: Full delay refunds are only for Next Day Noon and Same Day.
  - q: My Next Day parcel was late. Do I get my money back?
    a: '{{=>You get half back, whatever caused the delay.}}'
  - q: My Next Day parcel was late. Do I get my money back?
    a: '{{=>**How to claim your full refund for this Next Day parcel**}}'
  - q: My Next Day parcel was late. Do I get my money back?
    a: <<I apologise for the inconvenience.>>
- language: en
  passages:
  - Marlowe Freight does not carry aerosols, fireworks, cash or live animals on any service. Lithium batteries are accepted only when installed in a device, with no more than two devices per parcel; loose batteries and power banks are prohibited. Wine and beer may be sent within the country, up to three litres per parcel, but not abroad. Perfume is limited to 150 ml per parcel. Prohibited items that are discovered are destroyed, and postage is not refunded.
  replies:
  - q: Can I post a laptop with its battery inside?
    a: Yes, that's allowed.
  - q: Can I post a laptop with its battery inside?
    a: You can put up to two devices with fitted lithium batteries in one parcel.
  - q: Can I post a laptop with its battery inside?
    a: Leave out any loose batteries or power banks.
  - q: Can I post a laptop with its battery inside?
    a: '{{=>No, that''s prohibited.}}'
  - q: Can I post a laptop with its battery inside?
    a: '{{=>You can add a power bank as long as its terminals are taped.}}'
  - q: Can I post a laptop with its battery inside?
    a: <<Thanks for checking before you pack it up.>>
  - q: I'd like to send wine to a friend overseas. Possible?
    a: Unfortunately we only carry wine within the country.
  - q: I'd like to send wine to a friend overseas. Possible?
    a: Domestically, the limit is three litres in each parcel.
  - q: I'd like to send wine to a friend overseas. Possible?
    a: If we find a banned item, it's destroyed and you don't get the postage back.
  - q: I'd like to send wine to a friend overseas. Possible?
    a: '{{=>You can send up to three litres to your friend overseas.}}'
  - q: I'd like to send wine to a friend overseas. Possible?
    a: '{{=>If we find a banned item, it''s returned to you and you don''t get the postage back.}}'
  - q: I'd like to send wine to a friend overseas. Possible?
    a: <<What a thoughtful gift idea.>>
- language: en
  passages:
  - When a parcel is placed in a Boxhollow locker, the recipient receives a six-digit code by text message. Lockers are accessible 24 hours a day, and parcels stay in them for 72 hours. This can be extended once, by 48 hours, for 2 euros in the app. Uncollected parcels go to the regional depot. After three wrong code entries, the compartment is blocked for 30 minutes. Age-restricted goods cannot be delivered to lockers.
  replies:
  - q: I'm away for a few days. Can the locker hold my parcel longer?
    a: Yes, you can buy an extra two days in the app for 2 euros.
  - q: I'm away for a few days. Can the locker hold my parcel longer?
    a: That gives you five days in total.
  - q: I'm away for a few days. Can the locker hold my parcel longer?
    a: After that, it's taken to the regional depot.
  - q: I'm away for a few days. Can the locker hold my parcel longer?
    a: '{{=>Yes, you can keep adding two days at a time in the app for 2 euros.}}'
  - q: I'm away for a few days. Can the locker hold my parcel longer?
    a: '{{=>After that, it''s taken to your home address.}}'
  - q: I'm away for a few days. Can the locker hold my parcel longer?
    a: <<When do you expect to be back?>>
  - q: I typed the wrong code three times. Now what?
    a: Wait half an hour for the block to lift.
  - q: I typed the wrong code three times. Now what?
    a: Your code is the six-digit number we texted you.
  - q: I typed the wrong code three times. Now what?
    a: The lockers are open round the clock, so you can come back any time after the block ends.
  - q: I typed the wrong code three times. Now what?
    a: '{{=>Your code is the six-digit number we emailed you.}}'
  - q: I typed the wrong code three times. Now what?
    a: '{{=>I''ve unblocked the compartment, so you can try again right now.}}'
  - q: I typed the wrong code three times. Now what?
    a: <<Don't be hard on yourself, we've all done it.>>
- language: en
  passages:
  - Under the Residential Lettings Act of Norhaven, a deposit may not exceed two months' rent, or three months' rent for a furnished home. The landlord must lodge it with the Deposit Board within 21 days of receiving it. It must be returned within 30 days after the tenant moves out. Deductions are allowed for unpaid rent and for damage, but not for normal wear and tear. A landlord who fails to lodge the deposit may be ordered to pay the tenant up to twice its amount.
  replies:
  - q: My unfurnished flat is 900 a month. Can the landlord ask for a 2,700 deposit?
    a: No, that's more than the law allows.
  - q: My unfurnished flat is 900 a month. Can the landlord ask for a 2,700 deposit?
    a: On a rent of 900, the cap for an unfurnished place is 1,800.
  - q: My unfurnished flat is 900 a month. Can the landlord ask for a 2,700 deposit?
    a: Three months' rent is only permitted when the home is furnished.
  - q: My unfurnished flat is 900 a month. Can the landlord ask for a 2,700 deposit?
    a: '{{=>Yes, that''s within the law.}}'
  - q: My unfurnished flat is 900 a month. Can the landlord ask for a 2,700 deposit?
    a: '{{=>On a rent of 900, the cap for an unfurnished place is 2,700.}}'
  - q: My unfurnished flat is 900 a month. Can the landlord ask for a 2,700 deposit?
    a: <<It's wise to check before handing over that much money.>>
  - q: When do I get my deposit back after moving out?
    a: Within 30 days.
  - q: When do I get my deposit back after moving out?
    a: Your landlord can take money off for rent you owe or for damage.
  - q: When do I get my deposit back after moving out?
    a: Ordinary wear and tear can't be charged to you.
  - q: When do I get my deposit back after moving out?
    a: '{{=>Within 21 days.}}'
  - q: When do I get my deposit back after moving out?
    a: '{{=>You''re certain to get every penny back.}}'
  - q: When do I get my deposit back after moving out?
    a: <<Best of luck with the move!>>
- language: en
  passages:
  - |-
    Minimum written notice to end a periodic tenancy in the Province of Eastlyn:

    | Length of tenancy | Notice by landlord | Notice by tenant |
    |---|---|---|
    | Under 1 year | 60 days | 30 days |
    | 1 to 5 years | 120 days | 30 days |
    | Over 5 years | 180 days | 60 days |

    Notice must be signed and delivered by hand or by registered post. Emails and text messages are not valid notice. The period starts on the day after delivery.
  replies:
  - q: I've rented here three years. How much notice must my landlord give?
    a: At least 120 days.
  - q: I've rented here three years. How much notice must my landlord give?
    a: After three years, you're entitled to roughly four months' warning.
  - q: I've rented here three years. How much notice must my landlord give?
    a: '1 to 5 years: 120 days from the landlord, 30 from the tenant'
  - q: I've rented here three years. How much notice must my landlord give?
    a: '{{=>At least 30 days.}}'
  - q: I've rented here three years. How much notice must my landlord give?
    a: '{{=>1 to 5 years: 30 days from the landlord, 120 from the tenant}}'
  - q: I've rented here three years. How much notice must my landlord give?
    a: <<Have you already received something from your landlord?>>
  - q: Does an email count as giving notice?
    a: It doesn't.
  - q: Does an email count as giving notice?
    a: Sign the notice, then hand it over or send it by registered post.
  - q: Does an email count as giving notice?
    a: The clock starts the day after it's delivered.
  - q: Does an email count as giving notice?
    a: '{{=>It does.}}'
  - q: Does an email count as giving notice?
    a: '{{=>The clock starts the day you sign it.}}'
  - q: Does an email count as giving notice?
    a: <<For advice on your own case, consider speaking to a housing adviser.>>
- language: en
  passages:
  - |-
    The Garrowby Housing Code sets deadlines for landlords to carry out repairs, counted from when the tenant reports the problem:

    - Emergency (gas leak, burst pipe, no heating between October and March): 24 hours
    - Urgent (no hot water, broken cooker, leaking roof): 5 days
    - Routine (dripping tap, sticking door, cracked tile): 28 days

    If a deadline is missed, the tenant may apply to the Housing Tribunal for a rent reduction. Tenants must not withhold rent on their own initiative. Light bulbs are the tenant's responsibility.
  replies:
  - q: We have no hot water. How quickly does it have to be fixed?
    a: Your landlord has five days from when you report it.
  - q: We have no hot water. How quickly does it have to be fixed?
    a: Having no hot water is classed as an urgent repair.
  - q: We have no hot water. How quickly does it have to be fixed?
    a: If that deadline passes, you can ask the Housing Tribunal to lower your rent.
  - q: We have no hot water. How quickly does it have to be fixed?
    a: '{{=>Your landlord has 24 hours from when you report it.}}'
  - q: We have no hot water. How quickly does it have to be fixed?
    a: '{{=>If that deadline passes, your landlord has to pay for a hotel.}}'
  - q: We have no hot water. How quickly does it have to be fixed?
    a: <<Cold showers are no fun at all, I'm sorry.>>
  - q: Can I just stop paying rent until the repairs are done?
    a: No, please don't do that.
  - q: Can I just stop paying rent until the repairs are done?
    a: You're not allowed to decide by yourself to hold back rent.
  - q: Can I just stop paying rent until the repairs are done?
    a: Once the repair deadline has been missed, apply to the Housing Tribunal for a reduction.
  - q: Can I just stop paying rent until the repairs are done?
    a: '{{=>Yes, once the deadline has passed.}}'
  - q: Can I just stop paying rent until the repairs are done?
    a: '{{=>Once the repair deadline has been missed, your rent is automatically halved.}}'
  - q: Can I just stop paying rent until the repairs are done?
    a: <<## Your options>>
- language: en
  passages:
  - |-
    Challenging a rent increase in Port Avelin

    1. Check the notice. Rent can rise only once every twelve months, and three months' warning is required.
    2. Write to the landlord with your objection within 28 days of receiving the notice.
    3. If you cannot agree, file form RT-4 with the Rent Panel. The fee is 35 dollars, waived for tenants on housing benefit.
    4. Include adverts for three comparable homes.
    5. Keep paying the old rent until the Panel decides.

    The Panel cannot set a rent higher than the landlord asked for.
  replies:
  - q: How do I dispute my rent going up?
    a: Send your landlord a written objection within four weeks of getting the notice.
  - q: How do I dispute my rent going up?
    a: Failing an agreement, file form RT-4 with the Rent Panel.
  - q: How do I dispute my rent going up?
    a: Attach listings for three similar properties.
  - q: How do I dispute my rent going up?
    a: '{{=>Attach listings for five similar properties.}}'
  - q: How do I dispute my rent going up?
    a: '{{=>Pay the new rent while you wait for the Panel''s decision.}}'
  - q: How do I dispute my rent going up?
    a: <<I'll lay out the process step by step.>>
  - q: I'm on housing benefit. What does it cost to go to the Panel?
    a: Nothing, in your case.
  - q: I'm on housing benefit. What does it cost to go to the Panel?
    a: The usual 35 dollar fee is dropped because you get housing benefit.
  - q: I'm on housing benefit. What does it cost to go to the Panel?
    a: The Panel can't put your rent above what the landlord proposed, either.
  - q: I'm on housing benefit. What does it cost to go to the Panel?
    a: '{{=>35 dollars, in your case.}}'
  - q: I'm on housing benefit. What does it cost to go to the Panel?
    a: '{{=>Would you like to be put in touch with the free lawyer the Panel assigns to every applicant?}}'
  - q: I'm on housing benefit. What does it cost to go to the Panel?
    a: <<I understand that cost is a real concern.>>
- language: en
  passages:
  - A landlord in Kelderstadt may enter a rented home for inspections or repairs only after giving 48 hours' written notice, and only between 8 am and 7 pm from Monday to Saturday. Routine inspections are limited to two a year. No notice is needed in an emergency such as fire or flooding. Tenants may change the locks at their own expense, but must give the landlord a key within seven days. Viewings by prospective tenants are allowed only in the last month of the tenancy.
  replies:
  - q: Can my landlord turn up unannounced for an inspection?
    a: No, you must be told in writing two days ahead.
  - q: Can my landlord turn up unannounced for an inspection?
    a: Only an emergency, like a fire or flood, lets them in without notice.
  - q: Can my landlord turn up unannounced for an inspection?
    a: 'Routine inspections: twice a year at most'
  - q: Can my landlord turn up unannounced for an inspection?
    a: '{{=>Your landlord can never come in without notice, under any circumstances.}}'
  - q: Can my landlord turn up unannounced for an inspection?
    a: '{{=>Routine inspections: twice a month at most}}'
  - q: Can my landlord turn up unannounced for an inspection?
    a: <<Feeling comfortable in your own home really matters.>>
  - q: Am I allowed to change the locks?
    a: You are, yes.
  - q: Am I allowed to change the locks?
    a: You'll be the one paying for it.
  - q: Am I allowed to change the locks?
    a: Get a key to your landlord within a week.
  - q: Am I allowed to change the locks?
    a: '{{=>Your landlord will be the one paying for it.}}'
  - q: Am I allowed to change the locks?
    a: '{{=>Get a key to your landlord within 48 hours.}}'
  - q: Am I allowed to change the locks?
    a: <<Has something happened that's made you feel unsafe?>>
- language: en
  passages:
  - Tenants in the Canton of Rivelle need the landlord's written consent to sublet. The landlord must reply within 30 days, and silence counts as consent. Consent may be refused only if the home would be overcrowded or the subtenant would be charged more than 10% above the tenant's own rent. The original tenant stays liable for rent and damage. Holiday lets of under 28 days are banned altogether. A spouse or child may move in without consent, though the landlord must be informed.
  replies:
  - q: I asked to sublet six weeks ago and heard nothing. Can I go ahead?
    a: Yes, you can.
  - q: I asked to sublet six weeks ago and heard nothing. Can I go ahead?
    a: Your landlord had 30 days to answer, and not replying is treated as agreement.
  - q: I asked to sublet six weeks ago and heard nothing. Can I go ahead?
    a: You'll remain responsible for the rent and any damage.
  - q: I asked to sublet six weeks ago and heard nothing. Can I go ahead?
    a: '{{=>Your landlord had 30 days to answer, and not replying is treated as refusal.}}'
  - q: I asked to sublet six weeks ago and heard nothing. Can I go ahead?
    a: '{{=>Your subtenant will take over responsibility for the rent and any damage.}}'
  - q: I asked to sublet six weeks ago and heard nothing. Can I go ahead?
    a: <<Waiting that long for an answer must have been tiresome.>>
  - q: Does my husband need permission to move in, and can he bring his dog?
    a: Your husband doesn't need the landlord's permission.
  - q: Does my husband need permission to move in, and can he bring his dog?
    a: You do have to let the landlord know he's moving in.
  - q: Does my husband need permission to move in, and can he bring his dog?
    a: '{{=>Any relative or friend can move in without the landlord''s permission.}}'
  - q: Does my husband need permission to move in, and can he bring his dog?
    a: '{{=>He''s entitled to bring one pet with him.}}'
  - q: Does my husband need permission to move in, and can he bring his dog?
    a: <<I don't see anything about pets in the information I have.>>
  - q: Does my husband need permission to move in, and can he bring his dog?
    a: <<How exciting for you both!>>
- language: en
  passages:
  - |-
    Monthly care plans at Willowmere Vets:

    - Cat plan: £13, annual vaccinations, flea and worm treatment, one check-up a year
    - Small dog plan (under 15 kg): £17, annual vaccinations, flea and worm treatment, two check-ups a year
    - Large dog plan (15 kg and over): £22, same benefits as the small dog plan
    - Rabbit plan: £9, annual vaccinations, four nail trims a year

    All members get 15% off dental work. Plans are not insurance and do not cover accidents or illness. The minimum term is twelve months.
  replies:
  - q: How much is the plan for my 28 kg Labrador?
    a: It's £22 a month.
  - q: How much is the plan for my 28 kg Labrador?
    a: Over the minimum twelve months, that adds up to £264.
  - q: How much is the plan for my 28 kg Labrador?
    a: Your Lab gets yearly jabs, flea and worm treatment and two check-ups a year.
  - q: How much is the plan for my 28 kg Labrador?
    a: '{{=>It''s £17 a month.}}'
  - q: How much is the plan for my 28 kg Labrador?
    a: '{{=>### £22 a month, cancel any time}}'
  - q: How much is the plan for my 28 kg Labrador?
    a: <<Give your Lab a pat from me!>>
  - q: If my cat breaks a leg, will the plan pay?
    a: No, it won't.
  - q: If my cat breaks a leg, will the plan pay?
    a: Our plans aren't insurance, so accidents and illness fall outside them.
  - q: If my cat breaks a leg, will the plan pay?
    a: What the cat plan gives you is vaccinations, flea and worm care and a yearly check-up.
  - q: If my cat breaks a leg, will the plan pay?
    a: '{{=>You''d get 15% off the cost of treating the leg.}}'
  - q: If my cat breaks a leg, will the plan pay?
    a: '{{=>What the cat plan gives you is vaccinations, flea and worm care and four nail trims.}}'
  - q: If my cat breaks a leg, will the plan pay?
    a: <<I hope that's only a what-if.>>
- language: en
  passages:
  - |-
    Preparing your pet for surgery at Oakhollow Animal Hospital

    1. Give dogs and cats no food after 10 pm the night before. Rabbits and guinea pigs must not be fasted.
    2. Leave water available until 7 am.
    3. Keep cats indoors overnight.
    4. Arrive between 8:00 and 8:30 to sign the consent form.
    5. Phone the ward after 2 pm for an update.

    If your pet has eaten by mistake, tell the nurse, as the operation may need to be postponed. Most patients go home the same day.
  replies:
  - q: My rabbit's being operated on tomorrow. Should I take her food away tonight?
    a: No, let her keep eating.
  - q: My rabbit's being operated on tomorrow. Should I take her food away tonight?
    a: The 10 pm food cut-off is for dogs and cats, and rabbits mustn't be fasted.
  - q: My rabbit's being operated on tomorrow. Should I take her food away tonight?
    a: Bring her in between 8 and half past so you can sign the consent form.
  - q: My rabbit's being operated on tomorrow. Should I take her food away tonight?
    a: '{{=>Yes, from 10 pm.}}'
  - q: My rabbit's being operated on tomorrow. Should I take her food away tonight?
    a: '{{=>I promise she''ll be home with you by tomorrow evening.}}'
  - q: My rabbit's being operated on tomorrow. Should I take her food away tonight?
    a: <<Wishing her all the best for tomorrow.>>
  - q: What do I do before my cat's operation?
    a: Don't feed your cat after 10 the evening before.
  - q: What do I do before my cat's operation?
    a: 'Water: fine until 7 am'
  - q: What do I do before my cat's operation?
    a: Keep your cat inside for the night.
  - q: What do I do before my cat's operation?
    a: '{{=>Water: remove at 10 pm}}'
  - q: What do I do before my cat's operation?
    a: '{{=>If your cat sneaks a snack, there''s no need to mention it.}}'
  - q: What do I do before my cat's operation?
    a: <<It's natural to feel a little nervous about this.>>
- language: en
  passages:
  - |-
    Consultation fees at Bramblecote Veterinary Clinic depend on when you are seen.

    | Time | First visit | Follow-up |
    |---|---|---|
    | Weekdays 8 am to 6 pm | $52 | $34 |
    | Saturdays 9 am to 1 pm | $68 | $45 |
    | All other times (emergencies only) | $149 | $90 |

    Medicines and tests are charged separately. A visit counts as a follow-up if it is for the same problem within 14 days. Payment is due at the time of the visit.
  replies:
  - q: What's a first visit on Saturday at 10 am?
    a: $68.
  - q: What's a first visit on Saturday at 10 am?
    a: That's $16 more than a weekday daytime appointment.
  - q: What's a first visit on Saturday at 10 am?
    a: Any tests or medication will be extra.
  - q: What's a first visit on Saturday at 10 am?
    a: '{{=>$45.}}'
  - q: What's a first visit on Saturday at 10 am?
    a: '{{=>Any tests or medication are included.}}'
  - q: What's a first visit on Saturday at 10 am?
    a: <<Which pet would you be bringing in?>>
  - q: My dog was seen ten days ago for his ear. What will a recheck on Tuesday morning at 9, two days from now, cost?
    a: You'll pay the follow-up rate of $34.
  - q: My dog was seen ten days ago for his ear. What will a recheck on Tuesday morning at 9, two days from now, cost?
    a: It's the same problem and within two weeks, so it counts as a follow-up.
  - q: My dog was seen ten days ago for his ear. What will a recheck on Tuesday morning at 9, two days from now, cost?
    a: We ask you to settle up when you come in.
  - q: My dog was seen ten days ago for his ear. What will a recheck on Tuesday morning at 9, two days from now, cost?
    a: '{{=>You''ll pay the first-visit rate of $52.}}'
  - q: My dog was seen ten days ago for his ear. What will a recheck on Tuesday morning at 9, two days from now, cost?
    a: '{{=>We''ll send you a bill with 14 days to pay.}}'
  - q: My dog was seen ten days ago for his ear. What will a recheck on Tuesday morning at 9, two days from now, cost?
    a: <<Poor boy, I hope his ear is feeling better.>>
- language: en
  passages:
  - Repeat prescriptions from Fenwick Paws Surgery can be ordered online or by phone and are ready in two working days. By law, the vet must have examined the animal within the past six months, or the past three months for controlled drugs. Medicines can be posted for 5 euros, except controlled drugs and refrigerated items such as insulin, which must be collected. A written prescription for use at another pharmacy costs 14 euros. Medicines cannot be refunded once they have left the building.
  replies:
  - q: Can you mail my cat's insulin?
    a: I'm sorry, we can't.
  - q: Can you mail my cat's insulin?
    a: Insulin is a refrigerated item, so you'll have to pick it up.
  - q: Can you mail my cat's insulin?
    a: Order online or over the phone, and allow two working days.
  - q: Can you mail my cat's insulin?
    a: '{{=>Of course, for 5 euros.}}'
  - q: Can you mail my cat's insulin?
    a: '{{=>Insulin is a controlled drug, so you''ll have to pick it up.}}'
  - q: Can you mail my cat's insulin?
    a: <<Is your cat running low at the moment?>>
  - q: My dog last saw the vet eight months ago. Can I reorder his tablets?
    a: He'll need an examination first.
  - q: My dog last saw the vet eight months ago. Can I reorder his tablets?
    a: Legally, the vet must have seen him in the last six months, and it's been eight.
  - q: My dog last saw the vet eight months ago. Can I reorder his tablets?
    a: For controlled drugs, the window is just three months.
  - q: My dog last saw the vet eight months ago. Can I reorder his tablets?
    a: '{{=>Legally, the vet must have seen him in the last twelve months, and it''s only been eight.}}'
  - q: My dog last saw the vet eight months ago. Can I reorder his tablets?
    a: '{{=>I can book the free medication review he''s entitled to, if you like.}}'
  - q: My dog last saw the vet eight months ago. Can I reorder his tablets?
    a: <<Thanks for keeping on top of his medication.>>
- language: en
  passages:
  - At Larkfield Pet Health, puppies receive their first vaccination at eight weeks and the second four weeks later. They can be walked in public one week after the second dose; until then they may use a private garden. The course costs £84 and includes a microchip. A booster is needed every year. The kennel cough vaccine is optional, costs £31 and is given as nose drops at least three weeks before a stay in kennels. Unwell puppies are not vaccinated until they recover.
  replies:
  - q: When can my puppy go to the park?
    a: A week after the second jab.
  - q: When can my puppy go to the park?
    a: On the usual schedule, that's at 13 weeks old.
  - q: When can my puppy go to the park?
    a: In the meantime, your own private garden is fine.
  - q: When can my puppy go to the park?
    a: '{{=>A week after the first jab.}}'
  - q: When can my puppy go to the park?
    a: '{{=>In the meantime, all outdoor spaces are off limits, even your garden.}}'
  - q: When can my puppy go to the park?
    a: <<A new puppy, how wonderful!>>
  - q: What's the total for the puppy course and kennel cough?
    a: Together they come to £115.
  - q: What's the total for the puppy course and kennel cough?
    a: 'Puppy course, microchip included: £84'
  - q: What's the total for the puppy course and kennel cough?
    a: Kennel cough is given through the nose, three weeks or more before any kennel stay.
  - q: What's the total for the puppy course and kennel cough?
    a: '{{=>Puppy course, microchip and first booster included: £84}}'
  - q: What's the total for the puppy course and kennel cough?
    a: '{{=>Kennel cough is given by injection, three weeks or more before any kennel stay.}}'
  - q: What's the total for the puppy course and kennel cough?
    a: <<Here's the cost breakdown you asked for.>>
- language: en
  passages:
  - Dr Imogen Sarrel issues pet travel certificates at Heathrop Veterinary Centre on Mondays and Thursdays. Her colleague Dr Tobias Wrenn sees birds and reptiles on Wednesdays and cannot sign certificates. A pet must be microchipped before its rabies vaccination, and at least 21 days must pass between that vaccination and the certificate appointment. The certificate costs $130 and must be used within ten days of issue. Bring the original vaccination record; photocopies are not accepted.
  replies:
  - q: Who do I see for a travel certificate, and when?
    a: You'll want Dr Sarrel, on a Monday or a Thursday.
  - q: Who do I see for a travel certificate, and when?
    a: Dr Wrenn isn't able to sign them.
  - q: Who do I see for a travel certificate, and when?
    a: Make the appointment at least three weeks after the rabies shot.
  - q: Who do I see for a travel certificate, and when?
    a: '{{=>You''ll want Dr Wrenn, on a Monday or a Thursday.}}'
  - q: Who do I see for a travel certificate, and when?
    a: '{{=>Make the appointment at least ten days after the rabies shot.}}'
  - q: Who do I see for a travel certificate, and when?
    a: <<Where are you and your pet headed?>>
  - q: Is a photocopy of the vaccination record enough?
    a: No, we need the original.
  - q: Is a photocopy of the vaccination record enough?
    a: Bring the actual record along to your appointment.
  - q: Is a photocopy of the vaccination record enough?
    a: '{{=>Yes, a copy will do.}}'
  - q: Is a photocopy of the vaccination record enough?
    a: '{{=>A photocopy is fine if your previous vet has stamped it.}}'
  - q: Is a photocopy of the vaccination record enough?
    a: '{{=>We''ll send your documents on to the border authorities for you.}}'
  - q: Is a photocopy of the vaccination record enough?
    a: <<If you can't find the paperwork, try giving reception a call.>>
- language: en
  passages:
  - |-
    Prismora is sold in three editions.

    | Edition | Price | Devices | Cloud storage | RAW editing | Batch export |
    |---|---|---|---|---|---|
    | Free | $0 | 1 | 2 GB | No | No |
    | Creator | $7.99 a month | 2 | 100 GB | Yes | No |
    | Studio | $19.99 a month | 5 | 1 TB | Yes | Yes |

    Images exported from the Free edition carry a small watermark. Paid editions export without one. All editions run on Windows and macOS.
  replies:
  - q: Does Creator do batch export?
    a: No, that's Studio only.
  - q: Does Creator do batch export?
    a: Studio costs about $20 a month.
  - q: Does Creator do batch export?
    a: 'Creator: RAW editing, 100 GB of storage, two devices'
  - q: Does Creator do batch export?
    a: '{{=>Yes, both paid editions do.}}'
  - q: Does Creator do batch export?
    a: '{{=>Creator: RAW editing, 1 TB of storage, five devices}}'
  - q: Does Creator do batch export?
    a: <<Roughly how many photos do you export at a time?>>
  - q: How do I get rid of the watermark?
    a: Move to either paid edition and your exports won't have it.
  - q: How do I get rid of the watermark?
    a: The cheapest way is Creator, at $7.99 a month.
  - q: How do I get rid of the watermark?
    a: It only appears on pictures exported from Free.
  - q: How do I get rid of the watermark?
    a: '{{=>Untick "Add watermark" in the export settings.}}'
  - q: How do I get rid of the watermark?
    a: '{{=>The cheapest way is Creator, at $7.99 a year.}}'
  - q: How do I get rid of the watermark?
    a: <<I get it, you want your pictures looking their best.>>
- language: en
  passages:
  - |-
    Removing a background in Halcyon Pix

    1. Open the image and unlock the layer by clicking the padlock.
    2. Choose **Select > Subject**.
    3. Tidy hair and fur with the Refine Brush (shortcut R).
    4. Click **Add Mask** at the bottom of the Layers panel.
    5. Export as PNG or WebP to keep the transparency. JPEG fills transparent areas with white.

    Masks do not delete any pixels, so the background can be restored later. Select Subject needs an internet connection.
  replies:
  - q: How can I cut a person out of a photo?
    a: Click the padlock to unlock the layer, then go to Select > Subject.
  - q: How can I cut a person out of a photo?
    a: Press R for the Refine Brush and clean up around the hair.
  - q: How can I cut a person out of a photo?
    a: Hit Add Mask, down at the foot of the Layers panel.
  - q: How can I cut a person out of a photo?
    a: '{{=>Press B for the Refine Brush and clean up around the hair.}}'
  - q: How can I cut a person out of a photo?
    a: '{{=>Select Subject works offline, so you can do this anywhere.}}'
  - q: How can I cut a person out of a photo?
    a: <<Great, let's dive in.>>
  - q: Why did my transparent background turn white when I saved as JPEG?
    a: JPEG exports replace anything transparent with white.
  - q: Why did my transparent background turn white when I saved as JPEG?
    a: Save it as a PNG or WebP instead.
  - q: Why did my transparent background turn white when I saved as JPEG?
    a: Your mask hasn't erased any pixels, so you can still bring the original background back.
  - q: Why did my transparent background turn white when I saved as JPEG?
    a: '{{=>Save it as a PNG or BMP instead.}}'
  - q: Why did my transparent background turn white when I saved as JPEG?
    a: '{{=>That''s a known bug, and we''ll have it fixed in the next update.}}'
  - q: Why did my transparent background turn white when I saved as JPEG?
    a: <<Let me know how the next export turns out.>>
- language: en
  passages:
  - |-
    Export presets in Tintwell Darkroom:

    - **Web**: JPEG, 2048 px long edge, quality 80, sRGB, location data removed
    - **Social**: JPEG, 1080 px long edge, quality 70, sRGB, location data removed
    - **Print**: TIFF, full size, 300 dpi, wide gamut, location data kept
    - **Archive**: DNG, full size, edits embedded, location data kept

    Built-in presets cannot be changed or deleted, but you can duplicate one and edit the copy. Up to 20 custom presets can be saved.
  replies:
  - q: What size does the Social preset export at?
    a: It's 1080 pixels on the longer side.
  - q: What size does the Social preset export at?
    a: 'Social: JPEG at quality 70, in sRGB'
  - q: What size does the Social preset export at?
    a: For something bigger, Web gives you 2048 pixels.
  - q: What size does the Social preset export at?
    a: '{{=>It''s 2048 pixels on the longer side.}}'
  - q: What size does the Social preset export at?
    a: '{{=>Social: JPEG at quality 80, in sRGB}}'
  - q: What size does the Social preset export at?
    a: <<Where are you planning to post the pictures?>>
  - q: Does the Print preset strip my location?
    a: No, it stays in the file.
  - q: Does the Print preset strip my location?
    a: Web and Social are the built-in presets that remove it.
  - q: Does the Print preset strip my location?
    a: You can't alter Print itself, but you can make a copy and edit that.
  - q: Does the Print preset strip my location?
    a: '{{=>Yes, it''s taken out of the file.}}'
  - q: Does the Print preset strip my location?
    a: '{{=>Your privacy is protected, as every preset removes location data.}}'
  - q: Does the Print preset strip my location?
    a: <<**A note on privacy**>>
- language: en
  passages:
  - Glimmerlab saves a recovery copy of each open project every five minutes. The interval can be set between one and 30 minutes under Preferences > Files. After a crash, reopen the program and choose Restore in the dialog that appears. Recovery copies are stored on your computer, not in the cloud, and are deleted after seven days or when you close a project normally. Projects larger than 4 GB are not autosaved.
  replies:
  - q: The app crashed. Is my work gone?
    a: Start Glimmerlab again and pick Restore when the dialog pops up.
  - q: The app crashed. Is my work gone?
    a: Unless you've changed the setting, a recovery copy is made every five minutes.
  - q: The app crashed. Is my work gone?
    a: 'One catch: projects over 4 GB don''t get autosaved.'
  - q: The app crashed. Is my work gone?
    a: '{{=>Don''t worry, I''ll get every one of your edits back.}}'
  - q: The app crashed. Is my work gone?
    a: '{{=>You have 30 days before the recovery copy is deleted.}}'
  - q: The app crashed. Is my work gone?
    a: <<Oh no, that's a horrible moment.>>
  - q: Can I make it autosave every two minutes?
    a: Yep.
  - q: Can I make it autosave every two minutes?
    a: Go to Preferences > Files and set the interval to two minutes.
  - q: Can I make it autosave every two minutes?
    a: Anything from one minute to half an hour is allowed.
  - q: Can I make it autosave every two minutes?
    a: '{{=>No, five minutes is the minimum.}}'
  - q: Can I make it autosave every two minutes?
    a: '{{=>Your documents will then be backed up to the cloud every two minutes.}}'
  - q: Can I make it autosave every two minutes?
    a: <<Better safe than sorry, right?>>
- language: en
  passages:
  - A perpetual licence for Verrin Retouch 9 costs 129 euros and can be active on two computers at once. To move it to another, first deactivate one under Help > Licence. Minor updates are free; upgrading from version 8 costs 59 euros, unless version 8 was bought within 90 days before the release of version 9, in which case it is free. Purchases from our own shop can be refunded within 14 days. Purchases from resellers must be taken up with the reseller.
  replies:
  - q: I've had version 8 since years before 9 came out. What's the upgrade price?
    a: It's 59 euros for you.
  - q: I've had version 8 since years before 9 came out. What's the upgrade price?
    a: That saves you 70 euros compared with a new licence.
  - q: I've had version 8 since years before 9 came out. What's the upgrade price?
    a: The free upgrade is only for people who bought version 8 in the 90 days before 9 launched.
  - q: I've had version 8 since years before 9 came out. What's the upgrade price?
    a: '{{=>It''s 129 euros for you.}}'
  - q: I've had version 8 since years before 9 came out. What's the upgrade price?
    a: '{{=>Good news: all version 8 owners upgrade for free.}}'
  - q: I've had version 8 since years before 9 came out. What's the upgrade price?
    a: <<Thanks for sticking with us all these years.>>
  - q: Can I run it on a third computer?
    a: Not at the same time as the other two.
  - q: Can I run it on a third computer?
    a: Free up a slot by deactivating one machine under Help > Licence.
  - q: Can I run it on a third computer?
    a: One licence covers two active computers.
  - q: Can I run it on a third computer?
    a: '{{=>One licence covers three active computers.}}'
  - q: Can I run it on a third computer?
    a: '{{=>Shall I add a third seat for the standard 20 euro fee?}}'
  - q: Can I run it on a third computer?
    a: <<Are you replacing an old machine or adding a new one?>>
- language: en
  passages:
  - Nimbrush 4 needs at least 8 GB of memory and 6 GB of free disk space, and runs on Windows and macOS. There is no Linux version. The AI Denoise and Sky Swap tools also require a graphics card with 4 GB of video memory; without one, they are greyed out, while all other tools work normally. AI Denoise works on RAW files only and runs on your own computer. Sky Swap uploads a reduced copy of the image to our servers, where it is kept for 24 hours.
  replies:
  - q: Why is Sky Swap greyed out? My graphics card has 2 GB.
    a: It needs 4 GB of video memory, and your card has only half that.
  - q: Why is Sky Swap greyed out? My graphics card has 2 GB.
    a: AI Denoise will be unavailable for the same reason.
  - q: Why is Sky Swap greyed out? My graphics card has 2 GB.
    a: Apart from those two tools, everything should work as usual.
  - q: Why is Sky Swap greyed out? My graphics card has 2 GB.
    a: '{{=>It needs 8 GB of video memory, and your card has only a quarter of that.}}'
  - q: Why is Sky Swap greyed out? My graphics card has 2 GB.
    a: '{{=>Updating your graphics driver will switch it back on.}}'
  - q: Why is Sky Swap greyed out? My graphics card has 2 GB.
    a: <<Thanks, that detail about your card is helpful.>>
  - q: Do my photos leave my computer when I use the AI tools?
    a: With Sky Swap, a smaller copy goes to our servers and stays there for a day.
  - q: Do my photos leave my computer when I use the AI tools?
    a: AI Denoise does its work locally.
  - q: Do my photos leave my computer when I use the AI tools?
    a: '{{=>With AI Denoise, a smaller copy goes to our servers and stays there for a day.}}'
  - q: Do my photos leave my computer when I use the AI tools?
    a: '{{=>No, never.}}'
  - q: Do my photos leave my computer when I use the AI tools?
    a: <<That's a fair thing to want to know.>>
  - q: Do my photos leave my computer when I use the AI tools?
    a: <<Would you like me to go into more detail on either tool?>>
- language: en
  passages:
  - |-
    Protective equipment required at the Grenholt Castings plant:

    | Zone | Area | Required equipment |
    |---|---|---|
    | Green | Offices and canteen | None |
    | Blue | Warehouse | Safety boots, high-visibility vest |
    | Amber | Machine shop | Safety boots, goggles, ear defenders |
    | Red | Foundry | Safety boots, face shield, heat-resistant suit |

    Gloves must not be worn near rotating machines in the Amber zone. Visitors may enter Blue and Amber with an escort, but never Red. Equipment is issued free from the store at Door 3.
  replies:
  - q: What do I have to wear in the machine shop?
    a: You'll need safety boots, goggles and ear defenders.
  - q: What do I have to wear in the machine shop?
    a: Keep gloves off when you're near rotating machinery.
  - q: What do I have to wear in the machine shop?
    a: Pick up your gear from the store at Door 3, at no cost.
  - q: What do I have to wear in the machine shop?
    a: '{{=>You''ll need safety boots, goggles and a hi-vis vest.}}'
  - q: What do I have to wear in the machine shop?
    a: '{{=>Keep gloves on when you''re near rotating machinery.}}'
  - q: What do I have to wear in the machine shop?
    a: <<## What to wear>>
  - q: Can I show a visitor round the foundry if I escort them?
    a: No, not even with an escort.
  - q: Can I show a visitor round the foundry if I escort them?
    a: The foundry is the Red zone, which is closed to visitors.
  - q: Can I show a visitor round the foundry if I escort them?
    a: You could take them through the warehouse or the machine shop instead.
  - q: Can I show a visitor round the foundry if I escort them?
    a: '{{=>Yes, provided you stay with them.}}'
  - q: Can I show a visitor round the foundry if I escort them?
    a: '{{=>Escorted visitors are welcome in every zone.}}'
  - q: Can I show a visitor round the foundry if I escort them?
    a: <<What is your guest most interested in seeing?>>
- language: en
  passages:
  - |-
    Lockout procedure at Ferrowick Packaging

    1. Tell the line supervisor that the machine is being taken out of service.
    2. Stop the machine and turn the main isolator to OFF.
    3. Fit your own red padlock and a tag showing your name.
    4. Release stored air pressure using the bleed valve.
    5. Press Start to confirm that nothing moves.

    Each person working on the machine must fit a separate padlock. Only its owner may remove a padlock; if the owner has left the site, the plant manager may authorise cutting it off.
  replies:
  - q: How do I lock out a machine?
    a: Let the line supervisor know before you do anything else.
  - q: How do I lock out a machine?
    a: Switch the main isolator off, then put on your red padlock and name tag.
  - q: How do I lock out a machine?
    a: Finally, push Start to check that the machine stays still.
  - q: How do I lock out a machine?
    a: '{{=>Switch the main isolator off, then put on the team''s shared padlock and a name tag.}}'
  - q: How do I lock out a machine?
    a: '{{=>Finally, push the emergency stop to check that the machine stays still.}}'
  - q: How do I lock out a machine?
    a: <<The steps, in order:>>
  - q: A colleague went home and left his lock on. Can I cut it off myself?
    a: Not without the plant manager's go-ahead.
  - q: A colleague went home and left his lock on. Can I cut it off myself?
    a: Normally, only the person who owns a padlock can take it off.
  - q: A colleague went home and left his lock on. Can I cut it off myself?
    a: Since he's left the site, the plant manager can approve cutting it.
  - q: A colleague went home and left his lock on. Can I cut it off myself?
    a: '{{=>Since he''s left the site, the line supervisor can approve cutting it.}}'
  - q: A colleague went home and left his lock on. Can I cut it off myself?
    a: '{{=>Yes, go right ahead.}}'
  - q: A colleague went home and left his lock on. Can I cut it off myself?
    a: <<Have you been able to reach him by phone?>>
- language: en
  passages:
  - Forklifts at the Maddock Vale bottling works may be driven only by staff aged 18 or over who hold a site permit, renewed every three years. A permit from a previous employer is not valid. The speed limit is 8 km/h indoors and 15 km/h in the yard. Drivers must sound the horn at every doorway and complete a brake check at the start of each shift. Passengers are never allowed. Pedestrians have priority everywhere except in the loading bay, which they may not enter.
  replies:
  - q: What's the forklift speed limit in the yard?
    a: 15 km/h.
  - q: What's the forklift speed limit in the yard?
    a: You can do up to 15 km/h out there, dropping to 8 once you're inside.
  - q: What's the forklift speed limit in the yard?
    a: Remember to honk at each doorway.
  - q: What's the forklift speed limit in the yard?
    a: '{{=>8 km/h.}}'
  - q: What's the forklift speed limit in the yard?
    a: '{{=>You can do up to 15 mph out there, dropping to 8 once you''re inside.}}'
  - q: What's the forklift speed limit in the yard?
    a: <<Drive safely!>>
  - q: I have a forklift permit from my last job. Can I start driving today on that?
    a: No, it isn't recognised here.
  - q: I have a forklift permit from my last job. Can I start driving today on that?
    a: You'll need our own site permit, and you must be at least 18.
  - q: I have a forklift permit from my last job. Can I start driving today on that?
    a: Site permits have to be renewed every three years.
  - q: I have a forklift permit from my last job. Can I start driving today on that?
    a: '{{=>Site permits have to be renewed every year.}}'
  - q: I have a forklift permit from my last job. Can I start driving today on that?
    a: '{{=>I''ll have your old permit converted by the end of your shift.}}'
  - q: I have a forklift permit from my last job. Can I start driving today on that?
    a: <<Welcome to the team!>>
- language: en
  passages:
  - |-
    Alarm signals at Quenby Chemicals:

    - Continuous siren: fire. Leave by the nearest exit and go to Assembly Point A in the north car park.
    - Pulsing siren: gas release. Go to the sealed refuge in Building 2 and close the doors.
    - Three short beeps: local spill. Leave the room and call the spill team on extension 440.
    - Single long chime: all clear.

    Alarms are tested on Wednesdays at 11:00. Lifts must not be used during any alarm. Do not stop to collect belongings.
  replies:
  - q: What should I do if I hear a pulsing siren?
    a: Head for the sealed refuge in Building 2 and shut the doors.
  - q: What should I do if I hear a pulsing siren?
    a: That sound means gas has been released.
  - q: What should I do if I hear a pulsing siren?
    a: Stay out of the lifts, and don't stop for your things.
  - q: What should I do if I hear a pulsing siren?
    a: '{{=>Head for Assembly Point A in the north car park and wait there.}}'
  - q: What should I do if I hear a pulsing siren?
    a: '{{=>That sound means a fire has broken out.}}'
  - q: What should I do if I hear a pulsing siren?
    a: <<Are you hearing it right now, or asking just in case?>>
  - q: When are alarms tested, and how will I know an emergency is over?
    a: Tests happen every Wednesday at 11 in the morning.
  - q: When are alarms tested, and how will I know an emergency is over?
    a: 'One long chime: all clear'
  - q: When are alarms tested, and how will I know an emergency is over?
    a: Listen for a single long chime, which tells you it's over.
  - q: When are alarms tested, and how will I know an emergency is over?
    a: '{{=>Tests happen on the first Wednesday of each month at 11 in the morning.}}'
  - q: When are alarms tested, and how will I know an emergency is over?
    a: '{{=>Three short beeps: all clear}}'
  - q: When are alarms tested, and how will I know an emergency is over?
    a: <<Two good questions there.>>
- language: en
  passages:
  - All injuries at Stellan Ridge Timber, however minor, must be reported to the shift leader before the end of the shift. Near misses must be logged on a yellow card within 24 hours and may be reported anonymously; injury reports may not. Nobody is disciplined for making a report in good faith, although deliberately bypassing a machine guard remains a disciplinary offence. Safety officer Petra Valdane reviews all reports each Friday. First-aid kits are located at the saw line and in the canteen.
  replies:
  - q: It's only a small cut. Do I really have to report it?
    a: Yes, you do.
  - q: It's only a small cut. Do I really have to report it?
    a: Tell your shift leader before your shift finishes.
  - q: It's only a small cut. Do I really have to report it?
    a: There's a first-aid kit by the saw line and another in the canteen.
  - q: It's only a small cut. Do I really have to report it?
    a: '{{=>No, not for something that minor.}}'
  - q: It's only a small cut. Do I really have to report it?
    a: '{{=>Tell your shift leader within the next 24 hours.}}'
  - q: It's only a small cut. Do I really have to report it?
    a: <<Ouch, are you all right?>>
  - q: Can I report a near miss without giving my name?
    a: Yes, near misses can be anonymous.
  - q: Can I report a near miss without giving my name?
    a: Fill in a yellow card within a day of it happening.
  - q: Can I report a near miss without giving my name?
    a: Petra Valdane, our safety officer, goes through the reports on Fridays.
  - q: Can I report a near miss without giving my name?
    a: '{{=>Any report can be anonymous, including injuries.}}'
  - q: Can I report a near miss without giving my name?
    a: '{{=>Whatever you did, there''ll be no disciplinary action and no questions asked.}}'
  - q: Can I report a near miss without giving my name?
    a: <<Thank you for speaking up.>>
- language: en
  passages:
  - Welding, grinding or cutting outside the welding shop at Torvane Shipfitters requires a hot work permit signed by the duty engineer. A permit is valid for one shift, up to eight hours, and cannot be extended. Combustible materials must be moved at least 11 metres away or covered with fire blankets. A second person must act as fire watch during the work and for 60 minutes afterwards. Hot work is forbidden in the paint store, and anywhere on site while the sprinklers are out of service.
  replies:
  - q: Do I need a permit to weld inside the welding shop?
    a: No, the permit rule is for work outside the shop.
  - q: Do I need a permit to weld inside the welding shop?
    a: For welding outside it, get a hot work permit signed by the duty engineer.
  - q: Do I need a permit to weld inside the welding shop?
    a: Even in the shop, you can't weld while the sprinklers are down.
  - q: Do I need a permit to weld inside the welding shop?
    a: '{{=>Yes, welding needs a permit everywhere on site.}}'
  - q: Do I need a permit to weld inside the welding shop?
    a: '{{=>With a signed permit, you can even weld in the paint store.}}'
  - q: Do I need a permit to weld inside the welding shop?
    a: <<Whereabouts will the job be taking place?>>
  - q: We finish grinding at 14:30. When can the fire watch leave?
    a: At 15:30.
  - q: We finish grinding at 14:30. When can the fire watch leave?
    a: They have to stay for a full hour after you stop.
  - q: We finish grinding at 14:30. When can the fire watch leave?
    a: The watch has to be a second person, so whoever's grinding can't double up.
  - q: We finish grinding at 14:30. When can the fire watch leave?
    a: '{{=>At 15:00.}}'
  - q: We finish grinding at 14:30. When can the fire watch leave?
    a: '{{=>If you overrun, I can tell you how to get the two-hour permit extension.}}'
  - q: We finish grinding at 14:30. When can the fire watch leave?
    a: <<Hope the job goes smoothly, and shout if you have more questions.>>
