- language: en
  passages:
    - |
      A former bookkeeper has gone on trial accused of taking £310,000 from the roofing firm where she worked for 14 years. Maureen Tasker, 56, denies five counts of fraud.
      Prosecutor Mr Whitlow told Elmsford Crown Court that she set up two fictitious suppliers and paid their invoices into an account in her son's name. The son has not been charged, and the prosecution accepts that he knew nothing about it. The payments came to light when Mrs Tasker was in hospital and a temporary worker could not find a phone number for one of the suppliers, the jury heard.
      The firm's owner, Ray Dunmore, said in evidence that he had laid off three men in 2021 because he believed the business was losing money. "I trusted her like a sister," he said.
      Under cross-examination he admitted that he had sometimes paid workers in cash, but rejected the suggestion that he had told her to create the accounts in order to hide income from the tax authorities. The defence says that she withdrew the money and handed it back to him in envelopes.
      Police found no evidence of lavish spending, a detective said. Mrs Tasker is expected to give evidence on Thursday, and the trial is due to last two weeks.
  replies:
    - q: ""
      a: |
        A long-serving employee {{allegedly siphoned=>siphoned}} over £300,000 from a roofing company through {{a pair of=>five}} sham vendors, a jury has been told. She {{contests=>admits}} the charges, and her lawyers say the cash went {{back to her boss=>to her son}}. She {{has yet to testify=>testified on Thursday}}.
    - q: Summarise the owner's evidence
      a: |
        Dunmore said he cut three jobs {{thinking the company was unprofitable=>after discovering the payments}} and had had complete faith in {{the defendant=>the defendant, who is his sister}}. He {{conceded=>denied}} paying wages in cash {{on occasion=>as a rule}} but {{denied=>acknowledged}} ordering a scheme to dodge tax.
    - q: ""
      a: |
        Prosecutors{{=>, led by James Whitlow,}} say bogus invoices were spotted by {{a stand-in=>an auditor}} while Tasker was {{hospitalised=>on holiday}}. They accept that her son, whose name was on the account, was {{unaware=>an accomplice}}. Investigators turned up {{no sign=>signs}} of high living.
- language: en
  passages:
    - |
      Product sync, Wednesday
      Lena: The Android build is crashing for about three percent of beta users, all on older phones. I don't want to ship Monday.
      Raf: Marketing has the newsletter booked for Monday.
      Lena: Then ship iOS Monday and Android a week later.
      Raf: I'd rather do both together, but fine. I'll reword the newsletter.
      Kofi: I think it's the image library, but I haven't proved it. Give me until Friday.
      Lena: Okay. Second thing, dark mode. Yuki?
      Yuki: Designs are finished. Nobody's started building. It's our most requested feature, for what it's worth.
      Kofi: It's three weeks of work, minimum. I'd do offline sync first, because the Dalby contract requires it by June.
      Lena: Agreed, contract wins. Dark mode goes to the summer.
      Yuki: Noted, with sadness.
      Raf: Can we talk about raising the price? Five to six dollars.
      Lena: Not without churn numbers. Can you bring those next week?
      Raf: Sure. I'd leave existing customers on the old price anyway.
      Yuki: One more, the user interviews. I've done four of ten. Three of them couldn't find the export button.
      Lena: Move it to the top bar, that's a small change. Kofi, after the crash.
      Kofi: After the crash.
  replies:
    - q: Summarise what was decided
      a: |
        The {{iPhone=>Android}} version goes out Monday, with the other platform following {{seven days=>a month}} later. Offline sync takes priority over dark mode {{owing to a contractual deadline=>because it is the most requested feature}}. Export {{will be=>has been}} relocated to the top bar, and a price rise was {{left open pending data=>approved for new customers}}.
    - q: ""
      a: |
        Crashes on {{ageing=>the newest}} handsets led the team to stagger its launch, though {{Raf=>Kofi}} would have preferred a joint release. Kofi {{suspects=>has traced the fault to}} the image library. Dark mode, which is {{designed but not coded=>half built}}, was {{postponed=>cancelled}}.
    - q: What did Yuki report?
      a: |
        Yuki has {{completed=>not started}} the dark mode designs and was {{disappointed=>relieved}} to see the feature slip to {{summer=>next year}}. With {{fewer than half=>all}} of the ten interviews done, {{most=>all}} participants so far had failed to locate the export control{{=> because its icon is unclear}}.
- language: en
  passages:
    - |
      Mum: Did you get there ok?
      Callum: yeah eventually. missed the connection at Crewe, got in at 11
      Mum: Oh no! Was the landlady still up?
      Callum: no, one of the housemates let me in. Femi. he's doing pharmacy, seems nice, gave me half his pizza
      Mum: And the room?
      Callum: bigger than the photos actually. radiator doesn't work though
      Mum: You must tell her today. Shall I ring her?
      Callum: please don't. I've already texted, she says someone's coming Thursday
      Mum: I'll post your thick duvet.
      Callum: it'll cost more to post than to buy one. but can you send my glasses? they're by the bathroom sink I think
      Mum: Found them, they were in the car. Dad will take them to the post office tomorrow.
      Callum: legend
      Mum: Has your loan come in?
      Callum: not till I enrol, which is Monday. I've got 60 quid, I'll survive
      Mum: I can send 100.
      Callum: I'm fine honestly. there's a cafe on the corner looking for weekend staff, might drop a CV in
      Mum: Don't let it get in the way of studying. Your sister has already moved her drums into your room by the way
      Callum: I've been gone ONE DAY
  replies:
    - q: ""
      a: |
        Callum reached his new lodgings late {{after missing a connection=>because his train broke down}} and was let in by {{a fellow tenant=>the landlady}}. The room is {{roomier=>smaller}} than pictured, but its heater {{awaits repair=>was fixed on Thursday}}. His {{father=>sister}} will mail his spectacles.
    - q: Summarise Callum's money situation
      a: |
        His loan {{won't arrive until he registers=>came in}} on Monday, and he has {{£60=>£100}} for now. He {{declines=>accepts}} his mother's offer of cash and {{is thinking of applying for=>has applied for}} {{Saturday and Sunday=>evening}} work at a nearby cafe.
    - q: ""
      a: |
        {{Callum's mother offers=>Callum asks his mother}} to phone the landlady about a faulty radiator, but he has messaged her himself. He thinks mailing a duvet {{uneconomical=>a good idea}}. His glasses turned up in the {{car=>bathroom}}, and his {{=>younger }}sister has put her drum kit in his old bedroom. {{Femi=>Callum}}, who studies pharmacy, shared some food.
- language: en
  passages:
    - |
      Varrow Town came from two goals down to beat league leaders Ashby United 3-2 on Saturday and climb out of the relegation zone for the first time since October.
      Ashby were in control at the break thanks to a header from Lindqvist and a penalty by captain Osei. But the game turned in the 55th minute when their goalkeeper, Marsh, was sent off for handling outside the area. Substitute Teo Baptiste scored from the resulting free kick, and levelled with a quarter of an hour left. Defender Quinn, who had conceded the penalty, bundled in the winner in stoppage time, his first goal for the club.
      "I nearly took Quinn off at half-time," said Varrow manager Sandra Holt. "Shows what I know."
      Her opposite number, Pavlik, called the red card "a disgrace" and said the club would consider an appeal. Replays were inconclusive. Ashby, whose 12-match unbeaten run is over, stay top but their lead is cut to one point.
      The afternoon was marred for the hosts by an ankle injury to winger Doyle, who left on a stretcher and will have a scan on Monday. The crowd of 6,112 was Varrow's largest of the season. They travel to bottom side Kelby next weekend.
  replies:
    - q: ""
      a: |
        Struggling Varrow overturned a {{two=>three}}-goal deficit against {{ten-man=>nine-man}} Ashby, with Baptiste {{netting twice off the bench=>scoring a hat-trick}} before Quinn's {{last-gasp=>headed}} decider. The losers {{remain in first place=>drop to second}}, and their boss {{may challenge=>has appealed against}} the dismissal.
    - q: Summarise Quinn's afternoon
      a: |
        Having {{given away=>missed}} a spot kick, the {{defender=>captain}} was {{almost withdrawn=>withdrawn}} at the interval by {{Holt=>Pavlik}}, yet in added time he {{opened his Varrow account=>scored his second goal for the club}}.
    - q: ""
      a: |
        Ashby's dozen games without defeat ended {{away from home=>at home}} after their keeper was {{=>wrongly }}dismissed {{early in the second half=>just before the break}}. Varrow escaped the drop zone before their best gate {{of the campaign=>ever}}, but lost Doyle to {{an ankle problem=>a broken ankle}}.
- language: en
  passages:
    - |
      Discharge summary. Mrs Halloran, 81, was admitted on 3 May after a fall at home. She tripped on a rug and lay on the floor for about four hours until a neighbour found her. No loss of consciousness. X-rays showed a fracture of the left wrist; hip films were normal. CT head showed no bleed.
      The wrist was set in plaster and did not need surgery. On day two she became confused and was found to have a urinary infection, treated with five days of nitrofurantoin, now completed. The confusion resolved fully. Blood pressure dropped markedly on standing, so her bendroflumethiazide has been stopped. Amlodipine continues unchanged. Vitamin D was low and a supplement has been started.
      She lives alone in a bungalow and was previously independent. She now walks with one stick. Her daughter would like her to move to a care home, but Mrs Halloran has capacity and wishes to return to her own house. Carers will visit twice daily for six weeks. The occupational therapist has recommended a pendant alarm, which has not yet been ordered.
      Discharged 11 May. Fracture clinic in two weeks. GP: please recheck blood pressure in one week and consider a bone density scan.
  replies:
    - q: ""
      a: |
        An 81-year-old spent {{just over a week=>three weeks}} in hospital after {{stumbling=>fainting}} and breaking her {{left wrist=>left hip}}, which was managed {{without an operation=>surgically}}. She had a {{temporary=>persistent}} spell of confusion alongside a urine infection. She goes {{home with short-term help=>to a care home}}.
    - q: Summarise the medication changes
      a: |
        {{Bendroflumethiazide=>Amlodipine}} was withdrawn because her pressure {{fell=>rose}} when she got up. She is newly on vitamin D{{=> and calcium}}, and {{has finished=>must finish}} a {{five=>seven}}-day course of nitrofurantoin.
    - q: What are the arrangements after discharge?
      a: |
        {{Although her daughter favours residential care=>As her daughter wishes}}, she returns to her bungalow with {{two=>three}} care calls a day. A personal alarm {{has been advised=>has been fitted}}. Her family doctor is asked to measure her blood pressure after {{seven days=>two weeks}} and {{think about=>urgently book}} a bone scan.
- language: en
  passages:
    - |
      INTERVIEWER: Minister, you promised 30,000 new childcare places by this year. How many are there?
      BRANDT: Nineteen thousand, and I won't pretend that's what I wanted.
      INTERVIEWER: Why the gap?
      BRANDT: Staff. We have the buildings. Some are standing empty because we can't recruit. That's why from January trainees will be paid during their course.
      INTERVIEWER: The union says the problem is that qualified workers earn less than supermarket cashiers.
      BRANDT: In some regions that's true. But wages are set by the municipalities, not by me.
      INTERVIEWER: The opposition wants to let each worker look after six toddlers instead of five.
      BRANDT: And I think that would drive even more people out of the job. I won't do it.
      INTERVIEWER: Will fees go up?
      BRANDT: They're frozen until the end of next year. Beyond that I can't say.
      INTERVIEWER: A newspaper reported that you threatened to resign over the budget.
      BRANDT: I had a frank conversation with the finance minister. I never mentioned resigning. And I got about two thirds of what I asked for, which in this climate isn't bad.
      INTERVIEWER: So when do we reach thirty thousand?
      BRANDT: I hope within two years. I've learned not to use the word promise.
  replies:
    - q: ""
      a: |
        Brandt {{concedes=>denies}} that the childcare pledge has been missed by {{11,000=>19,000}} places, blaming a shortage of {{workers=>buildings}}. Students {{are to be=>are already}} paid while they train. The minister {{hopes=>promises}} to close the gap in two years and {{disputes=>confirms}} a report of a threat to quit.
    - q: Summarise the discussion of staffing
      a: |
        {{According to the union=>According to the opposition}}, trained carers make less than checkout staff, which Brandt accepts {{for certain areas=>for the whole country}} while noting that pay is a matter for {{local government=>the finance minister}}. The minister {{rejects=>backs}} a {{looser=>tighter}} ratio of one adult to six children, {{fearing more departures=>citing child safety}}.
    - q: ""
      a: |
        {{Some=>Most}} childcare premises sit unused {{for want of recruits=>for want of demand}}, says {{=>education }}minister Brandt, who won {{the bulk=>all}} of the money requested in the budget. Charges to parents will hold through next year{{=> and rise after that}}.
- language: en
  passages:
    - |
      Hollin Foods, full-year results call
      Chief executive Marta Reyes: This was a year of two halves. Sales finished flat at £880 million: prices were up 7% and volumes down by about the same. Shoppers moved to supermarket own brands, particularly in cereals. Snack bars were the bright spot, up 12%.
      Finance director Paul Imrie: Pre-tax profit fell to £41 million from £58 million. That includes £9 million for the recall of our granola in March, after a supplier's packaging fault. No one was harmed. We are pursuing the supplier for the cost, but have booked nothing for any recovery. Net debt fell slightly, and the board proposes to hold the dividend.
      Reyes: We've begun consulting on closing the Wexcombe factory, which employs 240 people. No final decision has been taken. If it goes ahead, production would move to Leeds and we would save around £6 million a year.
      Analyst: Will you cut prices to win back volume?
      Reyes: Not list prices. We'll run more promotions, and raise advertising by a fifth.
      Analyst: Cocoa?
      Imrie: We're hedged until September. After that, it's a real risk. Overall we expect profit to recover modestly next year, though not to where it was two years ago.
  replies:
    - q: ""
      a: |
        Hollin's annual turnover {{stood still=>rose 7%}} as dearer products offset {{weaker=>stronger}} volumes, and earnings dropped by {{nearly 30%=>more than half}}, {{partly=>wholly}} because of a product withdrawal. The company {{is weighing the closure of=>has closed}} a plant with 240 staff and foresees {{a limited=>a full}} rebound.
    - q: Summarise the recall
      a: |
        {{Granola was=>Snack bars were}} pulled in March over {{defective packaging=>contamination}}, at a cost of {{£9m=>£6m}} and with {{no=>only minor}} injuries. Hollin {{is trying to get=>has got}} the money back from the vendor responsible.
    - q: What is the plan for next year?
      a: |
        {{Reyes=>Imrie}} will fight for lost custom with {{extra deals=>lower list prices}} and {{20%=>5%}} more advertising{{=> on television}}. Protection against cocoa costs {{runs out=>begins}} in September, and shifting output {{from Wexcombe to Leeds=>from Leeds to Wexcombe}} could save some £6 million annually.
- language: en
  passages:
    - |
      Street trees and summer heat in a mid-sized city
      We mounted temperature sensors on 14 buses and collected 2.1 million readings over two summers, then matched them to canopy maps. Streets with more than 30% canopy cover were on average 1.8°C cooler in the afternoon than streets with under 10%. Below about 20% cover, we detected almost no benefit. At night the pattern weakened, and in narrow streets it reversed: dense crowns were associated with temperatures 0.3°C higher, possibly because they trap heat rising from the pavement.
      Mature limes and planes were linked to about twice the cooling of ornamental cherries. The poorest fifth of neighbourhoods had half the canopy of the richest fifth, although they had received more new saplings in the last decade; 38% of those saplings died within three years, mostly from lack of watering.
      We did not measure humidity or health outcomes, and bus routes over-represent main roads. Since the study is observational, other differences between streets could explain part of the gap. We recommend that the city concentrate planting so as to push selected streets past the threshold, instead of spreading trees evenly, and that it shift part of its budget from planting to aftercare. The parks department has said it will review the findings.
  replies:
    - q: ""
      a: |
        Using {{bus-borne=>satellite}} thermometers, researchers found leafy roads to be almost two degrees cooler {{after midday=>around the clock}}, while sparse cover made {{hardly any=>a large}} difference. Deprived districts have {{less=>more}} shade{{=> and more heat-related illness}}. The authors urge {{clustering new trees=>spreading trees evenly}} and spending more on upkeep.
    - q: Summarise the findings about poorer areas
      a: |
        The least affluent areas have {{50%=>a fifth}} of the tree cover of the wealthiest, {{despite getting more=>because they got fewer}} young trees over the past ten years. {{Over a third=>Most}} of these perished inside three years, {{chiefly=>solely}} through {{thirst=>vandalism}}.
    - q: ""
      a: |
        A two-summer {{observational study=>experiment}} suggests that {{grown limes and planes outperform cherries=>cherries outperform grown limes and planes}} at cooling. After dark, thick foliage in tight streets went with {{slightly=>much}} warmer air, {{perhaps=>demonstrably}} by holding in warmth. City officials {{are to look at=>have adopted}} the results.
- language: en
  passages:
    - |
      Guest reviews, Hotel Marisol
      "Ten minutes' walk to the old town, and the roof terrace has the best view in the city. Our room faced the street and the bar opposite went on until 3am. They moved us to the courtyard side the next day at no charge, and it was silent." (Annika, June)
      "Breakfast is 18 euros and not worth it. Go to the bakery next door. Beds very comfortable." (Rob, July)
      "The lift was out of order for our whole stay and my husband uses a cane. Nobody warned us. The young man on reception carried our bags up four floors and couldn't have been kinder, but the manager never answered my email." (Mrs Pereira, July)
      "Pool is more of a large bath. Spotless everywhere, though. Air conditioning worked well." (Jun, August)
      "Third stay. Prices have gone up a lot, and I suspect new owners. Still the friendliest staff around. Parking is in a public garage two streets away, 25 a night." (Didier, September)
      Response from the hotel: Thank you all. The lift was repaired in August. We plan to fit double glazing to the street-facing rooms this winter. The hotel has belonged to the same family since 1974.
  replies:
    - q: ""
      a: |
        Visitors compliment the Marisol's {{helpful employees=>attentive manager}}, cleanliness and rooftop outlook. Gripes include late-night noise on the {{street=>courtyard}} side, {{an overpriced=>a cold}} breakfast and a {{tiny=>dirty}} pool. Management says the elevator {{is working again=>will be repaired this winter}} and that better windows {{are coming=>have been installed}}.
    - q: Summarise Mrs Pereira's experience
      a: |
        She and her husband, who {{walks with a stick=>uses a wheelchair}}, had {{no notice=>been told}} that the elevator was broken {{throughout=>on the first day of}} their visit. {{A receptionist=>The manager}} hauled their luggage upstairs, but her message to the manager {{was ignored=>brought only an apology}}.
    - q: ""
      a: |
        One guest bothered by a noisy bar was {{relocated for free=>given a refund}} {{the following day=>that same night}}. A {{returning=>first-time}} customer notes {{steep=>slight}} price rises and {{guesses=>confirms}} that the place has changed hands, which the hotel's reply contradicts. Cars must be left {{off-site=>in the hotel's garage}} for a fee.
- language: en
  passages:
    - |
      Call transcript, Northway Broadband retention desk
      Agent: I see you've asked to cancel, Mr Iqbal. May I ask why?
      Customer: My bill went from 29 to 47 with no warning, and the connection drops every evening.
      Agent: The introductory rate ended in February. We did send an email in January.
      Customer: Well, I never saw it.
      Agent: I'm sorry about that. I can see eleven dropouts this week. It may be the router, yours is the older model, but it could also be the line.
      Customer: Fibrely are offering me 26.
      Agent: I can't match that. I can do 32 for eighteen months, with a new router free.
      Customer: I don't want to be tied in if it still doesn't work. My wife teaches online in the evenings.
      Agent: Understood. Suppose I send an engineer first, at no cost, and hold the offer for fourteen days?
      Customer: When?
      Agent: Wednesday morning or Saturday afternoon.
      Customer: Saturday. And I want the extra eighteen back for last month.
      Agent: I can't refund it, since it was billed correctly, but I've just put a ten pound credit on for the outages.
      Customer: All right. Leave the cancellation for now. If it's not fixed, I'm off.
      Agent: That's fair. I'll ring you on Monday.
  replies:
    - q: ""
      a: |
        Mr Iqbal wanted to leave over a higher bill and {{nightly=>morning}} outages. The agent proposed a rate {{above=>matching}} a rival's, and he {{put his departure on hold=>signed for eighteen months}} until a technician has visited on {{Saturday=>Wednesday}}. He received {{a £10 credit=>an £18 refund}}.
    - q: Summarise the billing dispute
      a: |
        The monthly charge jumped by {{£18=>£47}} when {{a starter discount expired=>he upgraded his router}}. The company says it gave notice {{the month before=>by letter}}, which the customer {{says he did not see=>admits he deleted}}. The agent {{declined=>agreed}} to return the difference.
    - q: What is wrong with the connection and what happens next?
      a: |
        The service has cut out {{eleven times=>twice}} this week, {{possibly=>definitely}} owing to dated equipment, which matters as {{his wife gives=>he gives}} lessons over the internet. A {{free=>chargeable}} engineer visit is arranged, and {{the agent will phone him=>he must phone the agent}} on Monday.
