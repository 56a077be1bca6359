- language: en
  passages:
    - |
      # Aerlune baggage
      Light fares include one small bag under the seat. Classic fares add a checked bag of 20 kg. Business fares include two checked bags of 30 kg each. An extra bag costs €35 online and €60 at the airport. Pushchairs travel free on every fare. Spare batteries must go in the cabin and never in the hold. Bags above 32 kg are not accepted.
    - |
      # Check-in
      For domestic flights, the desk closes 40 minutes before departure. For international flights, it closes 75 minutes before. Online check-in opens 48 hours ahead. Airport check-in costs €20, except for Business passengers and those who have booked assistance. On domestic flights a driving licence is enough. On international flights you must show a passport. Gates close 15 minutes before departure on all routes.
    - |
      # Young and expectant travellers
      Children under 7 may not fly alone. Those aged 7 to 13 may fly alone only with our escort service, which costs €55 each way. From 14, no escort is required. After week 28 of pregnancy, you need a doctor's letter. After week 36, you may not fly. Infants under 2 sit on an adult's lap and pay €18 a flight.
  replies:
    - q: Classic fare allowance?
      a: |
        You can check in {{one bag of 20 kg=>two bags of 30 kg each}}. An extra one is {{€35=>€60}} if you buy it online.
    - q: When does the desk shut for my international flight?
      a: |
        The desk closes {{75=>40}} minutes before departure. For ID, {{you must show a passport=>a driving licence is enough}}.
    - q: I'm 20 weeks pregnant. Letter needed?
      a: |
        {{No=>Yes}}. At your stage you {{can fly without=>need}} a doctor's letter. Flying is ruled out after week {{36=>28}}.
    - q: My son is 10 and flying alone.
      a: |
        <<Dear customer,>>

        He can fly alone, {{provided he uses our escort service=>and no escort is required}}. The escort service costs {{€55=>€18}} each way.

        <<Regards,>>
        <<Aerlune Care>>
    - q: I booked assistance. Is airport check-in charged?
      a: |
        {{No, it is free for you=>Yes, airport check-in costs €20}}. If you prefer online check-in, it opens {{48=>20}} hours ahead.
    - q: where do spare batteries go
      a: |
        Pack your spare batteries in {{your cabin bag=>the hold}}. They {{must never=>must}} travel in the hold.
    - q: Light fare, with a pushchair and a baby of 9 months
      a: |
        The pushchair {{goes free=>costs €35}}. Your baby sits on an adult's lap and pays {{€18=>€55}} per flight.
    - q: Domestic deadlines in JSON
      a: |
        {"route": "domestic", "desk_closes": "{{40=>75}} minutes before departure", "gate_closes": "{{15=>40}} minutes before departure"}
- language: en
  passages:
    - |
      # Corvane Ltd leave policy (2021)
      All employees receive 22 days of annual leave. Up to ten unused days may be carried over. Leave is requested on a paper form and approved by HR. Unused leave may be sold back to the company in December. A doctor's note is required from the third day of sickness. Staff may work from home one day a week.
    - |
      # Leave policy (2025), replacing the 2021 policy
      Employees with under five years' service receive 25 days. Those with five years or more receive 29 days. Up to four unused days may be carried over. Request leave in the portal; your line manager approves it. Leave can no longer be sold back. A doctor's note is required from the eighth day of sickness. After probation, staff may work from home three days a week. During probation they may not.
    - |
      # Expenses
      The hotel limit is £160 a night in the capital and £95 elsewhere. Meals are covered up to £30 a day, not including alcohol. Receipts are required only for items above £10. Employees submit claims within 45 days, and Finance pays them within 12 days. Rail travel is standard class unless the journey exceeds four hours, when first class is allowed. Contractors cannot claim expenses.
  replies:
    - q: Been here seven years. How much leave?
      a: |
        You get {{29=>25=>22}} days of annual leave. You can carry over up to {{four=>ten}} unused days.
    - q: How do I book time off?
      a: |
        Put in your request {{through the portal=>on a paper form}}. It is then approved by {{your line manager=>HR=>Finance}}.
    - q: Can I sell spare leave?
      a: |
        {{No, selling leave back has ended=>Yes, unused leave may be sold back to the company in December}}. You can carry {{four=>ten}} days over at most.

        <<Source: Leave policy>>
    - q: Still on probation. WFH?
      a: |
        {{You can't work from home yet=>You may work from home three days a week}}. After probation, the allowance is {{three days=>one day}} a week.
    - q: Off sick four days, need a note?
      a: |
        {{No=>Yes}}. You need a doctor's note from the {{eighth=>third}} day of being off sick.
    - q: Hotel limit for a trip outside the capital, and does wine with dinner count?
      a: |
        You can spend up to {{£95=>£160}} a night. Meals are covered to £30 a day, {{excluding=>including}} alcohol.
    - q: Lost the receipt for a £6 bus fare
      a: |
        You {{don't need=>need}} a receipt for that amount. Submit the claim within {{45=>12}} days, and Finance will pay within {{12=>45}} days.
    - q: Five-hour train for work, first class OK?
      a: |
        {{Yes=>No}}. For a journey of that length, {{you may go first class=>rail travel must be standard class}}. The threshold is {{four=>eight}} hours.
- language: en
  passages:
    - |
      # Brisca Mobile roaming
      In Zone 1, calls come from your allowance and data is free up to 12 GB. In Zone 2, roaming costs £3 a day with a 2 GB daily cap. In Zone 3, it costs £7 a day with a 500 MB daily cap. Pay-as-you-go customers must switch roaming on in the app. Contract customers have it on automatically. Receiving texts is free everywhere.
    - |
      # Leaving us
      Within the minimum term, you must pay the remaining months if you leave. After the minimum term, there is no exit fee. If we raise your price, you may leave free within 30 days, even during the minimum term. To keep your number, ask us for a transfer code and give it to your new network. The code lasts 21 days. Unused credit is not refunded.
    - |
      # SIMs and bills
      A replacement plastic SIM costs £5 and arrives in two days. An eSIM is free and is ready in ten minutes. Paper bills cost £2 each, except for customers over 70, who get them free. Handsets are no longer locked to our network. Only the account holder can order a SIM; named users can view bills but cannot make changes. Bills are issued on the 6th.
  replies:
    - q: Going to a Zone 2 country
      a: |
        Roaming there costs {{£3=>£7}} a day. Your data is capped at {{2 GB=>500 MB=>12 GB}} daily.
    - q: I'm on contract. Anything to switch on before I travel?
      a: |
        {{No, roaming is already on for you=>Yes, you must switch roaming on in the app}}. Receiving texts is free {{wherever you are=>only in Zone 1}}.
    - q: You raised my price last week, I'm in my minimum term. Cost to leave?
      a: |
        <<Hi,>>

        {{You can leave without paying an exit fee=>You must pay the remaining months if you leave}}. The window for leaving free after a price rise is {{30=>21}} days.

        <<Thanks,>>
        <<Brisca Mobile>>
    - q: How do I keep my number?
      a: |
        Get a transfer code from {{us and pass it to your new network=>your new network and give it to us}}. It is valid for {{21=>30}} days.
    - q: eSIM price and wait?
      a: |
        An eSIM {{costs nothing=>costs £5}}, and you will have it in {{ten minutes=>two days}}. It must be ordered by {{the account holder=>a named user}}.
    - q: I'm 76 and want paper bills.
      a: |
        Paper bills {{are free=>cost £2 each}} for you. We issue bills on the {{6th=>21st}}.
    - q: Is my handset locked? And do I get credit back if I go?
      a: |
        Handsets are {{no longer=>still}} locked to our network. Any unused credit {{won't be=>will be}} refunded when you leave.
    - q: I'm a named user. Can I order a SIM?
      a: |
        {{No=>Yes}}. {{Only the account holder=>Any named user}} can order one. You {{are able to=>cannot}} view the bills.
- language: en
  passages:
    - |
      # Pellam Mutual car cover
      Third Party covers damage to other people's vehicles only. Comprehensive also covers your own car and windscreen. The excess is £500 for drivers under 25 and £200 for drivers aged 25 or over. Windscreen repair has no excess. Windscreen replacement has an excess of £75. A courtesy car is provided only if you use an approved garage. Keys left in the car void theft cover.
    - |
      # Claims
      Report theft within 24 hours and accidents within seven days. You send us photographs, and we contact the other driver's insurer. Theft claims need a police reference. Accident claims do not, unless someone was injured. An at-fault claim cuts your no-claims bonus by two years. Windscreen claims do not affect it. We pay the garage directly, and you pay the garage only your excess.
    - |
      # Changes to your policy
      Changes made online are free. Changes made by phone cost £18. In the first 14 days you can cancel without a fee. Later cancellations cost £45. Annual payers pay no interest. Monthly payers are charged 9% interest. Driving abroad is covered for 60 days a year on Comprehensive and for 10 days on Third Party. Until 2023, business use was included; it is now an extra.
  replies:
    - q: I'm 22, what's my excess?
      a: |
        Your excess is {{£500=>£200}}. You pay it to {{the garage=>the other driver's insurer}} when there is a repair claim.
    - q: Comprehensive, windscreen needs replacing.
      a: |
        A replacement carries {{a £75=>no}} excess. The claim {{leaves your no-claims bonus alone=>cuts your no-claims bonus by two years}}.
    - q: Car stolen this morning
      a: |
        <<I'm so sorry.>> Report it to us within {{24 hours=>seven days}}. You {{will need=>do not need}} a police reference.
    - q: Do I get a courtesy car?
      a: |
        A courtesy car is provided {{if you use an approved garage=>at any garage}}. We pay {{the garage=>you}} directly.

        <<Source: Pellam Mutual car cover; Claims>>
    - q: Small bump, nobody hurt. Police ref?
      a: |
        {{No=>Yes}}, your claim {{doesn't need=>needs}} a police reference. Send us photographs, and {{we=>you}} will contact the other driver's insurer.
    - q: Cancel after four months, fee?
      a: |
        Cancelling now {{costs £45=>is free=>costs £18}}. The fee-free period covers the first {{14=>60}} days of the policy.
    - q: Is business use included?
      a: |
        {{No, it is now an extra=>Yes, business use is included}}. Making a change to your policy online {{is free=>costs £18}}.
    - q: Third Party, paid monthly. JSON summary pls
      a: |
        {"own_car_covered": {{false=>true}}, "days_abroad_per_year": {{10=>60}}, "interest": "{{9%=>none}}"}
- language: en
  passages:
    - |
      # Staying at the Marlowe Quay Hotel
      Check-in is from 3 pm and check-out is by 11 am. Gold members may check out as late as 2 pm at no charge. Other guests pay €25 for late check-out. Breakfast costs €16 for adults and €8 for children aged 6 to 12. Younger children eat free. Suites include breakfast for everyone. Parking costs €14 a night and cannot be reserved.
    - |
      # Cancelling
      In high season, June to August, cancel at least 14 days ahead for a full refund. In the rest of the year, two days ahead is enough. Later cancellations are charged one night. Advance Purchase bookings are never refundable. If you booked through an agent, the agent handles the cancellation, not the hotel. Refunds go to the original card and are not paid in cash.
    - |
      # Spa and pool
      Hotel guests use the pool free. Non-residents pay €20 a day and must book ahead. The indoor pool is open all year from 7 am to 9 pm. The roof pool opens only in summer, from 10 am to 6 pm. After 7 pm, the indoor pool is for adults only. Under-14s must be with an adult at all times. Robes are no longer provided.
  replies:
    - q: Gold member. Late checkout?
      a: |
        You can keep your room until {{2 pm=>3 pm}}. As a Gold member, you pay {{nothing=>€25}} for this.
    - q: Breakfast for my kids, 4 and 9, standard room
      a: |
        Your four-year-old {{eats free=>pays €8}}. Breakfast for your nine-year-old is {{€8=>€16=>free}}, and adults pay {{€16=>€14}} each.
    - q: I have a normal booking in October. Cancellation deadline?
      a: |
        <<Dear guest,>>

        Cancel at least {{two=>14}} days ahead for a full refund. The money is paid {{to your original card=>in cash}}.

        <<Warm regards,>>
        <<Reservations>>
    - q: Advance Purchase, a month away. Refund?
      a: |
        {{No=>Yes}}. Your booking {{can't be refunded, however early you cancel=>gets a full refund if you cancel at least 14 days ahead}}.
    - q: Booked via agent, who cancels?
      a: |
        {{Your agent=>The hotel}} handles the cancellation. Any refund goes {{back to the original card=>to you in cash}}.
    - q: I'm staying with you. Pool cost?
      a: |
        {{The pool is free for you=>You pay €20 a day and must book ahead}}. Please note that robes {{aren't=>are}} provided.
    - q: Can I take my child to the indoor pool at 3pm? She's 8.
      a: |
        {{Yes, as long as an adult is with her=>No, the indoor pool is for adults only}}. That pool opens at {{7 am=>10 am}}.
    - q: Roof pool hours, and can I reserve parking?
      a: |
        The roof pool is open {{10 am to 6 pm=>7 am to 9 pm}}, {{in summer only=>all year}}. Parking {{can't=>can}} be reserved.
- language: en
  passages:
    - |
      # Eastmere College assessment rules, 2020
      Late coursework loses ten marks a day. Extensions of up to three days are granted by your tutor. The pass mark is 35 for all students. Resits are free and may be taken twice. Essays are handed in on paper at the faculty office by noon. Results are posted on the noticeboard six weeks after the deadline.
    - |
      # Assessment rules, 2025
      These rules replace those of 2020. Late coursework loses five marks a day unless you have an extension. Extensions of up to seven days are granted by the Registry. The pass mark is 40 for undergraduates and 50 for postgraduates. One resit is allowed and costs £60. Essays must be uploaded by 4 pm; paper is no longer accepted. Results appear online after three weeks.
    - |
      # Tuition and housing
      Home students pay £7,200 a year and may pay in three instalments. International students pay £15,400 and must pay a £2,000 deposit first. Home students pay no deposit. First-year students are guaranteed a room if they apply by 1 July. Returning students join a waiting list. If you withdraw before week four, tuition is refunded in full. From week four, half is refunded.
  replies:
    - q: Postgrad pass mark? And resits?
      a: |
        You need {{50=>40=>35}} to pass. You are allowed {{one resit, which costs £60=>two resits, which are free}}.
    - q: Who gives extensions?
      a: |
        Extensions come from {{the Registry=>your tutor}}, and they can last up to {{seven=>three}} days.

        <<Source: Assessment rules>>
    - q: No extension, a day late. Penalty?
      a: |
        You will lose {{five=>ten}} marks for that day. Essays have to be {{uploaded by 4 pm=>handed in on paper by noon}}.
    - q: Can I hand in a printed essay?
      a: |
        {{No=>Yes}}, paper is {{not accepted any more=>accepted at the faculty office}}. Your result will be {{online after three weeks=>on the noticeboard after six weeks}}.
    - q: Home student fees as JSON
      a: |
        {"tuition_per_year": "{{£7,200=>£15,400}}", "deposit": "{{none=>£2,000}}", "instalments": {{3=>4}}}
    - q: Going into second year. Am I guaranteed a room?
      a: |
        {{No, you join a waiting list=>Yes, you are guaranteed a room if you apply by 1 July}}. The guarantee is for {{first-year=>returning}} students.
    - q: Withdrawing in week six
      a: |
        You will get {{half=>all}} of your tuition back. A full refund applies to withdrawals {{before=>from}} week four.
    - q: I'm international, what do I pay?
      a: |
        Your tuition is {{£15,400=>£7,200}} a year. You {{have to pay a £2,000 deposit first=>pay no deposit}}.
