- passages:
    - "Nimbrel Hot storage costs $0.022 per GB a month. Objects can be read instantly and there is no minimum storage period."
    - "Nimbrel Cool storage costs $0.010 per GB a month. Objects can be read instantly, but each is billed for at least 30 days."
    - "Nimbrel Vault storage costs $0.002 per GB a month. Restoring an object takes up to 12 hours, and each is billed for at least 180 days."
    - '{"bucket": "audit-logs", "class": "Vault", "region": "north-2", "objects": 81244, "versioning": false, "created": "2024-02-09", "owner": "platform-team"}'
  questions:
    - q: "How long might I wait to get a file back from the audit-logs bucket?"
      needs: [3, 4]
      on: "As much as 12 hours, since it's in Vault."
      off: "The audit-logs bucket holds 81,244 files in north-2."
    - q: "monthly price for 500 GB in cool"
      needs: [2]
      on: "$5."
      off: "Cool objects can be read instantly."
    - q: "What does Nimbrel charge per GB for restoring an object from Vault storage?"
      needs: []
      on: "Restores are billed at $0.03 per GB."
      off: "Restoring an object from Vault takes up to 12 hours."
    - before:
        - user: "Who owns audit-logs?"
        - assistant: "The platform team."
      q: "Does it keep old versions of files?"
      needs: [4]
      on: "Yes, versioning is switched on for it."
      off: "It belongs to the platform team."
    - q: "If I delete something from Hot after two days, am I charged for a longer stretch?"
      needs: [1]
      on: "No, Hot has no minimum period."
      off: "To delete something from Hot, select it in the console and press Remove."
    - q: "Which storage class is the billing-logs bucket in?"
      needs: []
      on: "That bucket uses Cool."
      off: "The audit-logs bucket is in Vault."
    - q: "How many GB is the audit-logs bucket?"
      needs: []
      on: "Roughly 340 GB."
      off: "It was created on 9 February 2024."
  rivals:
    - of: 3
      question: 1
      contradicts: "Every Vault retrieval is guaranteed to finish inside five minutes."
      agrees: "Allow as much as half a day for a Vault retrieval."
    - of: 2
      question: 2
      contradicts: "Keeping a gigabyte in the Cool class for a month is priced at four cents."
      agrees: "Keeping a gigabyte in the Cool class for a month is priced at one cent."
- passages:
    - "Voltmere Standard tariff, 2025: electricity is 27p per kWh at all hours, with a standing charge of 52p a day. There is no exit fee."
    - "Voltmere Standard tariff, 2026: electricity is 25p per kWh at all hours, with a standing charge of 58p a day. There is no exit fee."
    - "Night Owl is Voltmere's tariff for electric car owners. Power costs 9p per kWh between 00:30 and 05:30 and 31p otherwise. A smart meter is required."
    - "Moving home? Give Voltmere at least two working days' notice and send a meter reading on the day you leave. Any credit is returned within 14 days of the final bill."
  questions:
    - q: "Did the Standard daily fixed charge go up between 2025 and 2026?"
      needs: [1, 2]
      on: "It did, from 52p to 58p."
      off: "The Standard unit rate fell from 27p to 25p per kWh."
    - q: "When is the cheap window on Night Owl?"
      needs: [3]
      on: "From 11 at night until 6 in the morning."
      off: "The cheap rate on Night Owl is just 9p per kWh."
    - q: "What is the standing charge a day on Voltmere's Night Owl tariff?"
      needs: []
      on: "It's 55p a day."
      off: "A standing charge pays for keeping your home connected."
    - q: "Standard tariff price per kWh in 2024"
      needs: []
      on: "29p per kWh that year."
      off: "In 2026 it is 25p per kWh."
    - before:
        - user: "Is there a tariff for EV drivers?"
        - assistant: "Yes, Night Owl."
      q: "Can I get it with my old dial meter?"
      needs: [3]
      on: "You'd need to have a smart meter fitted first."
      off: "Read a dial meter from left to right, ignoring the red dial."
    - q: "Hello, I'm relocating next month and my account is £90 in the black. How soon will I see that money?"
      needs: [4]
      on: "No later than two weeks after your last bill."
      off: "Good luck with the move! Remember to send us a reading on the day."
    - q: "is there an exit fee on night owl"
      needs: []
      on: "Yes, £75 in the first year."
      off: "The Standard tariff has no exit fee."
  rivals:
    - of: 3
      question: 2
      contradicts: "Night Owl's low rate runs from 10 pm to 4 am."
      agrees: "Night Owl gives five low-priced hours, beginning at half past midnight."
    - of: 2
      question: 1
      contradicts: "Throughout 2026, Standard customers pay a daily standing charge of 49p."
      agrees: "Throughout 2026, Voltmere's Business Fix customers pay a daily standing charge of 49p."
- passages:
    - "Clothing and shoes bought from Larkspindle can be returned within 45 days of delivery, provided the tags are still on. Return postage is free."
    - "Electronics bought from Larkspindle can be returned within 14 days of delivery. If the box has been opened, we keep a 10% restocking fee."
    - "Furniture bought from Larkspindle can be returned within 30 days of delivery. We collect it from your home for $49. Assembled items are not accepted."
    - |
      **Refund timing**
      - Store credit: same day
      - Debit or credit card: 5 to 7 business days
      - Bank transfer: 10 business days
  questions:
    - q: "I unboxed my $200 headphones yesterday, the day they came. How much do I get back if I return them?"
      needs: [2]
      on: "$180, after the 10% restocking fee."
      off: "You have 14 days from delivery to return the headphones."
    - q: "already built the bookcase, can i still send it back"
      needs: [3]
      on: "Sure, built or not, we'll take it."
      off: "Our bookcases come with all the tools you need to build them."
    - q: "Within how many days of delivery can cosmetics bought from Larkspindle be returned?"
      needs: []
      on: "Within 21 days, if still sealed."
      off: "Clothing can be returned within 45 days of delivery."
    - before:
        - user: "How long do I have to return boots?"
        - assistant: "45 days."
      q: "Who pays for the shipping?"
      needs: [1]
      on: "Larkspindle does."
      off: "Leave the tags on the boots."
    - q: "Fastest way to be reimbursed?"
      needs: [4]
      on: "Pick store credit, which lands the same day."
      off: "The fastest way to reach us is live chat."
    - q: "Is return postage free for electronics?"
      needs: []
      on: "No, a $6 label is deducted."
      off: "Return postage is free for shoes."
    - before:
        - user: "Can I have my refund as store credit?"
        - assistant: "Yes, and it arrives the same day."
      q: "does it expire"
      needs: []
      on: "After two years."
      off: "It arrives the same day."
  rivals:
    - of: 2
      question: 1
      contradicts: "Larkspindle refunds opened electronics in full, with nothing deducted."
      agrees: "Larkspindle refunds unopened electronics in full, with nothing deducted."
    - of: 3
      question: 2
      contradicts: "Put it together and changed your mind? We happily take back assembled furniture."
      agrees: "Once flat-pack furniture has been put together, it no longer qualifies for a return."
- passages:
    - "Reelhouse Solo is $7 a month. It plays on one screen at a time in 720p and shows adverts. Downloads are not included."
    - "Reelhouse Duo is $12 a month. It plays on two screens at a time in 1080p without adverts, and allows 25 downloads."
    - "Reelhouse Household is $18 a month. It plays on five screens at a time in 4K without adverts, and allows 100 downloads."
    - "You can pause any Reelhouse subscription for up to three months, once a year. If you cancel instead, your watch history is erased after ten months."
  questions:
    - q: "Can I save films to watch offline on Solo?"
      needs: [1]
      on: "No, Solo is streaming only."
      off: "Solo plays films in 720p, with adverts."
    - q: "How long can I put my membership on hold?"
      needs: [4]
      on: "Six months at most."
      off: "Go to Account and tap Pause membership."
    - q: "how much extra is household over duo"
      needs: [2, 3]
      on: "$6 more each month."
      off: "Household gives you three more screens than Duo."
    - q: "How much is Reelhouse Student a month?"
      needs: []
      on: "Students pay $4."
      off: "Reelhouse Solo is $7 a month."
    - before:
        - user: "How do I pause?"
        - assistant: "From your account page."
      q: "Different thing: what picture quality does Duo stream in?"
      needs: [2]
      on: "Full HD, so 1080p."
      off: "You can pause Duo once a year."
    - q: "How many minutes of adverts an hour does Solo show?"
      needs: []
      on: "Around four."
      off: "Adverts help keep the price of Solo low."
    - q: "On Household, how many downloads do I get and how long do they stay playable?"
      needs: []
      on: "You get 100, each good for 30 days."
      off: "Household plays on five screens at a time in 4K."
  rivals:
    - of: 1
      question: 1
      contradicts: "Solo members may store up to ten titles on a phone for offline viewing."
      agrees: "Offline viewing starts at the Duo level; Solo members need a connection."
    - of: 4
      question: 2
      contradicts: "A Reelhouse pause can never last longer than four weeks."
      agrees: "Need a break? Freeze Reelhouse for as long as a quarter of a year."
- passages:
    - "Delay compensation on Westmarch Rail regional trains: 25% of the fare after 30 minutes, 50% after 60 minutes. Claims must be made within 28 days."
    - "Delay compensation on Westmarch Rail express trains: 50% of the fare after 30 minutes, 100% after 60 minutes. Claims must be made within 90 days."
    - '{"train": "WM 418", "service": "express", "from": "Aldbury", "to": "Port Senna", "scheduled_arrival": "14:05", "actual_arrival": "15:20", "cause": "signal failure"}'
    - "If you miss the last connection of the day because of us, Westmarch Rail pays for a taxi up to £80 or a hotel room up to £120."
  questions:
    - q: "What share of my fare do I get back for the WM 418 delay?"
      needs: [2, 3]
      on: "All of it: that express was 75 minutes late."
      off: "WM 418 was held up by a signal failure."
    - q: "why was 418 late"
      needs: [3]
      on: "A tree had fallen on the line."
      off: "It was 75 minutes late."
    - q: "What is the delay compensation on Westmarch Rail sleeper trains after 60 minutes?"
      needs: []
      on: "Sleeper passengers get 75% back."
      off: "Regional trains pay 50% after 60 minutes."
    - q: "Your delay left me stranded overnight after my last connection went. What can I spend on a bed?"
      needs: [4]
      on: "Up to £120 is covered."
      off: "There are several hotels within walking distance of most stations."
    - before:
        - user: "How long do I have to claim for an express?"
        - assistant: "90 days."
      q: "and the regional ones?"
      needs: [1]
      on: "Four weeks."
      off: "They pay 25% after half an hour."
    - q: "What time did WM 418 leave Aldbury?"
      needs: []
      on: "It pulled out at 11:42."
      off: "It reached Port Senna at 15:20."
    - q: "Is delay compensation paid in cash or vouchers?"
      needs: []
      on: "You can choose either."
      off: "It depends on the fare and the delay how large the sum is."
  rivals:
    - of: 3
      question: 2
      contradicts: "Signalling worked normally for WM 418; its late arrival was due solely to a missing driver."
      agrees: "WM 420 arrived late at Port Senna solely because of a missing driver."
    - of: 4
      question: 4
      contradicts: "Westmarch Rail never reimburses more than £70 for overnight accommodation."
      agrees: "Stranded passengers who choose a cab over a room can reclaim £80 at most."
- passages:
    - "In version 2 of the Ledgerlark API, authenticate by passing your key in the X-Api-Key header. Lists are paged with page and per_page, at most 100 items each."
    - "In version 3 of the Ledgerlark API, authenticate with an OAuth bearer token, valid for one hour. Lists are paged with a cursor, at most 250 items each."
    - "Deprecation notice: version 1 of the Ledgerlark API was switched off on 31 March 2024. Version 2 will stop working on 30 September 2027."
    - "Ledgerlark webhooks are signed with HMAC-SHA256. A failed delivery is retried eight times over 24 hours, after which the endpoint is disabled."
  questions:
    - q: "When do v3 tokens expire?"
      needs: [2]
      on: "Sixty minutes after they're issued."
      off: "Version 3 uses OAuth bearer tokens rather than keys."
    - q: "By what date must we be off v2?"
      needs: [3]
      on: "By the end of December 2026."
      off: "Version 1 was switched off on 31 March 2024."
    - q: "How were lists paged in version 1 of the Ledgerlark API?"
      needs: []
      on: "With `offset` and `limit` parameters."
      off: "Version 3 pages its lists with a `cursor`."
    - q: "our server was down all weekend, what happens to the webhooks"
      needs: [4]
      on: "They're retried eight times in a day, then your endpoint gets disabled."
      off: "Webhooks are signed with HMAC-SHA256, so your server can verify them."
    - q: "What's the largest page in v2 and in v3?"
      needs: [1, 2]
      on: "- v2: 100 items\n- v3: 250 items"
      off: "- v2: API key header\n- v3: bearer token"
    - before:
        - user: "Are webhooks signed?"
        - assistant: "Yes, with HMAC-SHA256."
      q: "Which header is that in?"
      needs: []
      on: "Look in `X-Lark-Signature`."
      off: "Your v2 key goes in `X-Api-Key`."
    - q: "When was version 3 of the Ledgerlark API released?"
      needs: []
      on: "In June 2025."
      off: "Version 3 brought cursor paging."
  rivals:
    - of: 2
      question: 1
      contradicts: "A v3 bearer token remains usable for a full day."
      agrees: "Each v3 bearer token is issued with expires_in set to 3600 seconds."
    - of: 3
      question: 2
      contradicts: "Ledgerlark will shut v2 down for good on 1 February 2027."
      agrees: "Ledgerlark stops issuing new v2 keys on 1 February 2027; existing ones work until the shutdown."
