- language: en
  passages:
    - |
      # Crispfold Laundry prices
      Shirts cost £3, suits £14 and coats £18. Cotton items are ready in two days. Leather takes ten days. Same-day service costs 50% more and is available only if you drop off before 9 am. It is not offered for leather. Loose buttons are sewn on free. Zip repairs cost £12. We no longer clean rugs or curtains at any branch.
    - |
      # Collection
      Home collection is free on orders above £30 and costs £5 otherwise. We visit the east side on Mondays and the west side on Thursdays. Customers empty their own pockets; we do not check them. Bring your ticket to collect from the shop. Without a ticket, you need photo ID. Uncollected items are given to charity after 90 days, following two reminders.
    - |
      # If something goes wrong
      We clean an item again free if you tell us within five days. Stain removal is not guaranteed. For lost items under a year old, we pay the full price. For older items, we pay half. Claims above £100 need a receipt. Items without a care label are cleaned at the customer's risk. Compensation is paid by bank transfer, not in vouchers.
  replies:
    - q: Leather jacket same day?
      a: |
        {{No=>Yes}}, same-day service {{isn't=>is}} offered for leather. The normal wait is {{ten=>two}} days.
    - q: West side, £20 order
      a: |
        Collection {{costs £5=>is free}} for that order. We come to your side on {{Thursdays=>Mondays}}.
    - q: I have my ticket. ID too?
      a: |
        {{No, the ticket is enough=>Yes, you need photo ID}}. Uncollected items go to charity after {{90=>30}} days.
    - q: You lost my three-year-old coat.
      a: |
        <<Dear customer,>>

        We will pay {{half the=>the full}} price. The money is paid {{by bank transfer=>in vouchers}}.

        <<Crispfold Laundry>>
    - q: Do you check pockets? Clean rugs?
      a: |
        We {{don't check=>check}} pockets for you. We {{no longer=>also}} clean rugs at our branches.
    - q: Prices as JSON
      a: |
        {"suit": "{{£14=>£18}}", "shirt": "£3", "zip_repair": "{{£12=>free}}", "loose_buttons": "{{free=>£3}}"}
    - q: Receipt for a £60 claim?
      a: |
        {{No=>Yes}}. You need a receipt for {{claims over £100=>all claims}} that you make with us.
    - q: No care label, and it's stained
      a: |
        It will be cleaned at {{your=>our}} risk. Removal of the stain {{isn't=>is}} guaranteed.
- language: en
  passages:
    - |
      # Starlane Cinemas: 2022 guide
      All tickets cost $9. Booking online is free. Tickets cannot be refunded or exchanged. You may bring any food of your own. Parking is free for the whole day with a ticket. The monthly pass costs $15 and includes 3D films. Senior screenings take place on Monday mornings and include a hot drink at no extra charge.
    - |
      # 2025 guide, which replaces the 2022 guide
      Tickets cost $8 before 5 pm and $13 afterwards. Online booking adds $1, except for pass holders. Tickets are refundable until two hours before the film. You may bring cold snacks only. Parking is free for three hours. The monthly pass costs $21 and no longer includes 3D, which is $3 extra. Senior screenings are on Wednesday mornings.
    - |
      # Ages and access
      Children under 10 must be with an adult. After 9 pm, everyone under 16 must be with an adult. Babies are admitted only to parent-and-baby screenings. A carer goes free when the disabled guest buys a ticket. Subtitled films are shown on Tuesdays, and relaxed screenings on Sundays. Screens 1 to 4 are step-free. Screen 5 can be reached only by stairs.
  replies:
    - q: 7 pm ticket price? No pass.
      a: |
        A ticket at that time costs {{$13=>$8=>$9}}. Booking online {{adds $1=>is free}}.
    - q: Refund for tomorrow's film?
      a: |
        {{Yes, you can get a refund=>No, tickets cannot be refunded or exchanged}}. The cut-off is {{two=>three}} hours before the film.
    - q: Pass in JSON
      a: |
        {"monthly_price": "{{$21=>$15}}", "includes_3d": {{false=>true}}, "online_booking_fee": "{{none=>$1}}"}
    - q: Can I bring hot pizza? Parking?
      a: |
        You may bring {{only cold snacks=>any food of your own}}. Parking is free for {{three hours=>the whole day}}.
    - q: 13 year old alone at 4 pm?
      a: |
        {{Yes, that is fine=>No, everyone under 16 must be with an adult}}. The ticket costs {{$8=>$13}}.
    - q: Senior and subtitled days?
      a: |
        Senior screenings are on {{Wednesday=>Monday}} mornings. Subtitled films are shown on {{Tuesdays=>Sundays}}.
    - q: Is Screen 5 step-free?
      a: |
        {{No, it has stairs only=>Yes, it is step-free}}. {{A carer=>The disabled guest}} goes free when the other buys a ticket.
    - q: Baby at a normal screening?
      a: |
        {{No=>Yes}}. Babies are admitted {{only to parent-and-baby screenings=>to all screenings}}.

        <<Source: Ages and access>>
- language: en
  passages:
    - |
      # Boxwright Removals quotes
      Local moves are charged at £70 an hour. Long-distance moves have a fixed price. Friday moves cost 15% more; other days have no surcharge. Homes with three or more bedrooms need a survey visit. Smaller homes are quoted by video. Quotes last 60 days. Boxes are free only if you book our packing service, and otherwise cost £2 each. We no longer move pianos.
    - |
      # On the day
      The customer arranges parking permits. We dismantle beds and wardrobes. We do not disconnect washing machines. Clothes may stay in drawers, but books must be boxed. Plants are carried on local moves only. The first hour of waiting for keys is free. After that, waiting costs £40 an hour. Our crew enters lofts only if they have a fixed ladder and a light.
    - |
      # Cover and cancellation
      Items we packed are covered for breakage and loss. Items you packed are covered for loss only. Jewellery is never covered. Report damage within seven days. Cancelling more than ten days ahead is free. Within ten days, we keep the 20% deposit. If your house sale is delayed, we change the date free at any time. The balance is due before unloading.
  replies:
    - q: One-bed flat, Saturday. Survey? Surcharge?
      a: |
        Your flat {{is quoted by video=>needs a survey visit}}. There is {{no=>a 15%}} surcharge on Saturday.
    - q: Packing myself. Free boxes?
      a: |
        {{No, they cost £2 each=>Yes, boxes are free}}. What you pack is covered for {{loss only=>breakage and loss}}.
    - q: Who does permits and beds?
      a: |
        {{You arrange=>We arrange}} the parking permits. The beds are dismantled by {{us=>the customer}}.
    - q: Plants on a long-distance move?
      a: |
        {{No=>Yes}}. We carry plants on {{local moves only=>local and long-distance moves}}.

        <<Source: On the day>>
    - q: Keys 30 minutes late
      a: |
        That wait {{is free=>costs £40 an hour}}. The balance is due {{before=>after}} we unload.
    - q: Cancelling four days ahead
      a: |
        At that point, {{we keep your deposit=>cancelling is free}}. The deposit is {{20%=>15%}} of the price.
    - q: Piano? Jewellery cover?
      a: |
        We {{don't=>still}} move pianos. Jewellery is {{never covered=>covered for loss only}} during the move.
    - q: Can books stay in drawers?
      a: |
        {{No, books must be boxed=>Yes, books may stay in drawers}}. Clothes {{can=>cannot}} be left in them.
- language: en
  passages:
    - |
      # Linden Community Fund grants
      Small grants go up to £2,000 and are decided in four weeks. Large grants go up to £25,000 and are decided in twelve weeks. Informal groups can apply for small grants only. Registered charities can apply for either. Large grants need 20% match funding; small ones need none. We no longer fund individuals. Salaries can be paid only from large grants.
    - |
      # Applying
      The spring round closes on 15 March and the autumn round on 30 September. Rural groups are handled by the Thornby office and town groups by the Aldwick office. First-time applicants must supply two references. Previous recipients need none. Any purchase above £500 needs two quotes. If refused, you may reapply after six months. You nominate the referees, and we contact them.
    - |
      # After an award
      Small grants are paid at once and must be spent within a year. Large grants are paid quarterly and must be spent within three years. Unspent money must be returned unless it is under £50. Keep receipts for six years, but do not send them unless we ask. Budget changes above 10% need our approval. Costs from before the award cannot be claimed.
  replies:
    - q: We're an informal group. Large grant?
      a: |
        {{No=>Yes}}. Your group can apply for {{small grants only=>either grant}}. A small grant goes up to {{£2,000=>£25,000}}.
    - q: Small grant JSON
      a: |
        {"maximum": "{{£2,000=>£25,000}}", "decision_weeks": {{4=>12}}, "match_funding": "{{none=>20%}}"}
    - q: Rural group, autumn round
      a: |
        Your deadline is {{30 September=>15 March}}. The {{Thornby=>Aldwick}} office will handle your application.
    - q: You funded us before. References?
      a: |
        {{No, you need none=>Yes, you must supply two references}}. You need two quotes for any purchase{{ above £500=>}}.
    - q: £30 left over
      a: |
        <<Dear grant holder,>>

        You {{don't have to=>must}} return that amount. Please keep your receipts for {{six=>three}} years.

        <<Linden Community Fund>>
    - q: How is a large grant paid?
      a: |
        It is paid {{every quarter=>at once}}, and you must spend it within {{three years=>a year}}.
    - q: Can I apply as an individual?
      a: |
        {{No, we have stopped funding=>Yes, we fund}} individuals. Registered charities can apply for {{either grant=>small grants only}}.
    - q: Moving 5% of the budget. Approval?
      a: |
        {{No=>Yes}}, a change of that size {{doesn't need=>needs}} our approval. Costs from before the award {{can't=>can}} be claimed.
