- language: en
  passages:
    - |
      # Lumireel streaming plans
      Basic costs $6 a month, shows adverts and plays on one screen. Family costs $13 a month, has no adverts and plays on three screens. Ultra costs $19 a month and plays on five screens. Downloads are available on Family and Ultra, but not on Basic. Only Ultra offers 4K. Live sport carries adverts on every plan. Students get half off Basic only.
    - |
      # Billing
      Upgrades take effect immediately. Downgrades take effect at your next billing date. New customers get a seven-day free trial. Returning customers do not. If you subscribed through an app store, you must cancel there. Otherwise, cancel on our website. After cancelling, you can watch until the end of the paid month. We keep your watch history for ten months, then delete it. Gift cards never expire.
    - |
      # Downloads and travel
      An unwatched download lasts 30 days. Once you press play, it lasts 48 hours. Downloads work on phones and tablets but not on laptops. Within Europe you see your home catalogue while travelling. Outside Europe you see the local catalogue. Until 2024, accounts could be shared between households. Each extra household now costs $5 a month. Children's profiles cannot make purchases.
  replies:
    - q: Family plan, how many screens, and is there 4K?
      a: |
        You can watch on {{three=>five}} screens. 4K {{is not=>is}} included in your plan, which costs {{$13=>$19}} a month.
    - q: On Family, will live football have ads?
      a: |
        {{Yes, live sport has adverts=>No, live sport has no adverts}} on your plan. That is the case on {{every plan=>Family only}}.
    - q: When does my downgrade start?
      a: |
        Your downgrade takes effect {{on your next billing date=>immediately}}. An upgrade would apply {{straight away=>at your next billing date}}.
    - q: I was a subscriber last year. Free trial?
      a: |
        {{No, the trial is just for new customers=>Yes, you get a seven-day free trial}}. Watch history is kept for {{ten months=>30 days}} after cancelling.
    - q: Signed up in an app store, want to cancel
      a: |
        <<Hello,>>

        Please cancel {{in the app store=>on our website}}. You can keep watching {{until your paid month ends=>for 48 hours only}}.

        <<The Lumireel team>>
    - q: I've just started a downloaded film. How long have I got?
      a: |
        You have {{48 hours=>30 days}} from pressing play. Downloads work on {{phones and tablets=>phones, tablets and laptops}}.
    - q: Can I share with my mum's house for free?
      a: |
        {{No=>Yes}}. {{An extra household costs $5 a month=>Accounts can be shared between households for free}}.
    - q: Travelling to Japan, what will I see?
      a: |
        In Japan you will see {{the local=>your home}} catalogue. Your home catalogue follows you {{within=>outside}} Europe.
- language: en
  passages:
    - |
      # Kessler Home appliance warranty, 2019 leaflet
      All appliances are guaranteed for one year. You must register by post within 30 days of purchase. The warranty cannot be transferred to a new owner. Customers bring the appliance to a service centre at their own cost. Labour is charged at £40 an hour, while parts are free. Repairs are completed within 20 days of arrival.
    - |
      # Warranty, 2025 (replaces the 2019 leaflet)
      Large appliances are guaranteed for five years and small appliances for two. Registration is no longer required; keep your receipt. The warranty passes to a new owner. An engineer visits your home for large appliances. Small ones are posted to us with a free label. Parts and labour are both free. Repairs are completed within eight days. Appliances in commercial use are covered for six months only.
    - |
      # What is excluded
      Filters, bulbs and seals are not covered. Motors and pumps are covered. Accidental damage is excluded unless you bought Extra Care. If our engineer finds no fault, you pay a £55 call-out fee. If we cannot repair the appliance, we replace it; we do not give refunds. Refurbished appliances are covered for nine months, whatever their size. Scratches must be reported within 48 hours of delivery.
  replies:
    - q: Warranty on a new small appliance at home?
      a: |
        It is guaranteed for {{two years=>five years=>one year}}. For a repair, {{you post it to us with a free label=>an engineer visits your home}}.
    - q: Do I need to register?
      a: |
        {{No, just keep your receipt=>Yes, you must register by post within 30 days of purchase}}. If you sell it, the warranty {{goes to the=>cannot be transferred to a}} new owner.
    - q: Will I pay for labour on a warranty repair?
      a: |
        {{No, labour is free=>Yes, labour is charged at £40 an hour}}. The repair will be done within {{eight=>20}} days.

        <<Source: Warranty>>
    - q: Large dishwasher used in my café. Cover length?
      a: |
        Your dishwasher is covered for {{six months=>five years=>nine months}}. Its pump {{is=>is not}} covered during that time.
    - q: I have Extra Care and dropped my mixer
      a: |
        Accidental damage is {{covered=>excluded}} in your case. If we can't repair the mixer, we will {{replace it=>give a refund}}.
    - q: Refurbished large fridge, JSON of cover
      a: |
        {"cover_length": "{{nine months=>five years}}", "motor_covered": {{true=>false}}, "bulbs_covered": {{false=>true}}}
    - q: Is there a call-out fee?
      a: |
        You pay a £55 call-out fee {{if the engineer finds no fault=>for every engineer visit}}. Parts for a warranty repair are {{free=>charged at £40}}.
    - q: Arrived scratched. Deadline?
      a: |
        Please report the scratch within {{48 hours=>30 days}} of delivery. Registering the appliance is {{not=>still}} required.
- language: en
  passages:
    - |
      # Wexcombe Council parking permits
      A first permit costs £70 a year in the Outer zone and £145 in the Central zone. A second permit costs double. Electric cars pay £20 in either zone. Disabled badge holders pay nothing. Permits are valid only in the zone of issue. Permits are now digital, and you no longer need to display anything. Vans taller than 2.3 metres are not eligible.
    - |
      # Controlled hours
      Central zone controls apply every day from 8 am to 10 pm. Outer zone controls apply on weekdays from 9 am to 5 pm. Outside controlled hours, anyone may park free. Visitor passes cost £4 a day in Central and £1.50 in Outer. The resident books the pass; visitors cannot book their own. Motorcycles need no permit. On public holidays, controls are lifted in Outer only.
    - |
      # Penalties
      Parking on a yellow line brings a £110 penalty. Overstaying in a paid bay brings a £60 penalty. Either is halved if you pay within 14 days. You have 28 days to appeal. You cannot appeal once you have paid. The registered keeper is liable, not the driver. We tow a vehicle only if it blocks the road or has three unpaid penalties. Release costs £200.
  replies:
    - q: First permit, Central, petrol car
      a: |
        Your permit costs {{£145=>£70}} a year. It is valid in {{the Central zone only=>either zone}}.
    - q: Electric car in Central. Price? Do I display it?
      a: |
        You pay {{£20=>£145}} for the permit. You {{don't need=>need}} to display anything in the car.
    - q: Friend visiting me in Outer on Sunday. Pass needed?
      a: |
        {{No=>Yes}}. Controls in your zone apply {{on weekdays from 9 am to 5 pm=>every day from 8 am to 10 pm}}.
    - q: Visitor pass in Central
      a: |
        A pass costs {{£4=>£1.50}} a day. It has to be booked by {{the resident=>the visitor}}.

        <<Source: Controlled hours>>
    - q: Got a ticket for overstaying
      a: |
        The penalty is {{£60=>£110}}. It is halved {{if you pay within 14 days=>if you pay within 28 days=>whenever you pay}}.
    - q: Already paid my fine. Can I appeal?
      a: |
        <<Dear resident,>>

        {{No, paying ends your right to appeal=>Yes, you have 28 days to appeal}}. Liability for a penalty rests with the {{registered keeper=>driver}}.

        <<Parking Services>>
    - q: Are controls lifted on public holidays in Central?
      a: |
        {{No=>Yes}}. On public holidays, controls are lifted {{only in the Outer zone=>in both zones}}. Motorcycles {{never need=>need}} a permit.
    - q: One unpaid penalty, not blocking anything. Will you tow me?
      a: |
        {{No, your car won't be towed=>Yes, we tow your car}} for that. Towing for unpaid penalties starts at {{three=>one}}.
- language: en
  passages:
    - |
      # Panbright meal kits
      The Couple box serves two and costs $54 a week. The Family box serves four and costs $88. Delivery is $7 for the Couple box and free for the Family box. Your first box is 40% off. Later boxes are full price. Vegetarian recipes are available in both boxes. Vegan recipes come in the Couple box only. We cannot guarantee that any recipe is nut-free.
    - |
      # Delivery days
      East Coast boxes arrive on Tuesdays, and changes are due by the previous Thursday. West Coast boxes arrive on Fridays, and changes are due by the previous Sunday. After the deadline, a box cannot be skipped. You need not be at home. In summer, boxes stay cold for six hours outside. In winter they stay cold for twelve. We no longer deliver to offices.
    - |
      # Problems and storage
      For a missing ingredient, we give account credit. For a box that never arrives, we refund your card. Report problems within three days. Photos are needed only for spoiled food. Cook fish within two days and chicken within four. Credit expires after 90 days and cannot be turned into cash. When you refer a friend, you get $25 and your friend gets $40.
  replies:
    - q: Family box cost with delivery?
      a: |
        The box is {{$88=>$54}} a week, and delivery is {{free=>$7}}. You get 40% off {{your first box=>every box}}.
    - q: Vegan for four people?
      a: |
        {{No=>Yes}}, vegan recipes come in {{the Couple box only=>both boxes}}. Vegetarian recipes {{are=>are not}} available in the Family box.
    - q: West Coast schedule as JSON
      a: |
        {"region": "West Coast", "delivery_day": "{{Friday=>Tuesday}}", "change_by": "the previous {{Sunday=>Thursday}}", "must_be_home": {{false=>true}}}
    - q: It's summer and I'm out all day. Will it stay cold?
      a: |
        Your box stays cold for {{six=>twelve}} hours outside. We {{can't=>can}} deliver it to your office instead.
    - q: The garlic was missing
      a: |
        We give {{account credit=>a card refund}} for that. You {{don't need=>need}} to send photos, but report it within {{three=>four}} days.
    - q: How soon must I cook the fish?
      a: |
        Cook the fish within {{two=>four}} days. Chicken keeps for {{four=>two}} days before it needs cooking.
    - q: What do I get for referring my brother?
      a: |
        You get {{$25=>$40}} for the referral, and your brother receives {{$40=>$25}} as the friend you referred.
    - q: Missed the deadline, can I skip? Can I cash out my credit?
      a: |
        That box {{can no longer=>can still}} be skipped. Your credit {{cannot=>can}} be turned into cash, and it expires after 90 days.
- language: en
  passages:
    - |
      # Stowsafe self storage prices
      A small unit costs £18 a week, a medium unit £31 and a large unit £49. Large units are on the ground floor. Small and medium units are upstairs, reached by lift. The first four weeks are half price only if you stay at least three months. We provide trolleys; you provide the padlock. A deposit is no longer required. Only large units have a power socket.
    - |
      # Access
      Personal customers have access from 7 am to 8 pm. Business customers have access around the clock. Staff accept deliveries for business customers only. Reception is open from 9 to 5 on weekdays and from 10 to 2 on Saturdays. Staff will not enter your unit except in an emergency. Food, fuel and paint may not be stored. Wine and empty fridges are allowed.
    - |
      # Payment and notice
      You must insure your goods. Our cover costs £4 a week, unless you show your own policy, in which case you need not buy it. After seven days of arrears, we lock the unit. After 60 days, we may sell the contents. You give 10 days' notice to leave. We give 30 days' notice of a price rise. Unused full weeks are refunded, but part weeks are not.
  replies:
    - q: Medium unit details
      a: |
        It costs {{£31=>£49=>£18}} a week and is {{upstairs=>on the ground floor}}. It {{has no=>has a}} power socket.
    - q: Staying six weeks. Half price offer?
      a: |
        {{No, you would need to stay three months or more=>Yes, the first four weeks are half price}}. You {{won't have=>will have}} to pay a deposit.
    - q: Personal customer. Can I come at 11 pm?
      a: |
        {{No=>Yes}}. Your access runs {{from 7 am to 8 pm=>around the clock}}, and staff {{won't=>will}} accept deliveries for you.
    - q: Can I store wine and paint?
      a: |
        Wine {{is fine=>may not be stored}}. Paint is {{not allowed=>allowed}} in the unit.

        <<Source: Access>>
    - q: I have my own insurance policy.
      a: |
        <<Dear customer,>>

        Show us your policy and you {{won't need to=>must still}} buy our cover. The padlock is provided by {{you=>us}}.

        <<Regards,>>
        <<Stowsafe>>
    - q: I'm ten days behind. What happens?
      a: |
        At this stage we {{lock the unit=>may sell the contents}}. A sale becomes possible after {{60=>seven}} days of arrears.
    - q: Notice to move out?
      a: |
        Give us {{10=>30}} days' notice. We refund any unused {{full weeks=>full weeks and part weeks}} when you go.
    - q: Saturday reception hours? Do staff go in my unit?
      a: |
        Reception is open {{10 to 2=>9 to 5}} on Saturdays. Staff {{enter only in an emergency=>will not enter even in an emergency}}.
- language: en
  passages:
    - |
      # Cartwell Rewards (old scheme, closed June 2024)
      Members earn two points for every £1. Points never expire. You can redeem once you reach 200 points. Fuel purchases earn points too. Vouchers are posted to your home every quarter. Show your plastic card at the till. Every member gets a free coffee with each shop, and missing points can be added for up to a year.
    - |
      # Cartwell Rewards from July 2024
      This scheme replaces the old one. Blue members earn one point per £1, and Silver members earn three. You reach Silver by spending £1,500 in a year. Points expire after 18 months. You can redeem from 500 points. Fuel no longer earns points. Vouchers appear in the app. Free coffee is for Silver members only. Missing points can be added within 30 days with a receipt.
    - |
      # Grocery delivery
      The minimum order is £40 for delivery and £15 for collection. Weekday delivery slots cost £3 and weekend slots £6. Collection is free. Orders can be edited until 11 pm the night before. If a substitute costs more, we pay the difference. Drivers carry shopping to your door but not upstairs, unless you have registered a disability. Alcohol is handed only to someone aged 18 or over.
  replies:
    - q: Blue member, earning rate?
      a: |
        You earn {{one point=>two points=>three points}} for each £1. You can start redeeming at {{500=>200}} points.
    - q: Do points expire?
      a: |
        {{Yes, they last 18 months=>No, points never expire}}. Your vouchers {{show up in the app=>are posted to your home every quarter}}.
    - q: Points on petrol?
      a: |
        {{No, fuel doesn't earn points now=>Yes, fuel purchases earn points too}}. Missing points from other shopping can be added {{within 30 days=>for up to a year}}.
    - q: Blue tier in JSON
      a: |
        {"tier": "Blue", "free_coffee": {{false=>true}}, "redeem_from_points": {{500=>200}}, "points_expire": "{{after 18 months=>never}}"}
    - q: Collecting a £20 order, OK?
      a: |
        {{Yes=>No}}. The minimum for your order is {{£15=>£40}}, and collecting it {{is free=>costs £3}}.
    - q: Sunday delivery price?
      a: |
        A Sunday slot costs {{£6=>£3}}. Your order needs to come to at least {{£40=>£15}}.
    - q: My substitute was dearer. Who pays?
      a: |
        {{We cover=>You pay}} the difference. You can edit an order until 11 pm {{the night before=>on the day}}.
    - q: I've registered my disability. Will the driver come upstairs?
      a: |
        {{Yes=>No}}. In your case, drivers carry the shopping {{upstairs=>to your door but not upstairs}}.
