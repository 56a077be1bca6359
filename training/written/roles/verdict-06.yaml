- role: verdict
  language: en
  q: "Am I eligible for the relocation allowance?"
  replies:
    "yes": ["Let's go through the conditions.\n\n1. **Permanent contract?** Yes, you said you start on one in May.\n2. **Previous claim in the last three years?** No.\n3. **Moving at your own request?** No, the company asked you to transfer.\n4. **Distance over 50 miles?** Your move is about 120.\n\nNone of the exclusions applies to you, and there isn't any minimum length of service. On the facts you've given me, you qualify. Keep your receipts, and note that HR makes the formal decision, so I can't promise the amount.", "You tick every box."]
    "no": ["You meet the distance test, yes, and the contract test, yes, but voluntary moves are excluded, which rules you out.", "Ineligible."]
    neither: ["You are if the move is over 50 miles and you aren't if it's under. How far is it?", "Only HR can determine that."]
- role: verdict
  language: en
  q: "Bulls are enraged by the colour red."
  replies:
    "yes": ["That's why matadors use it; nothing else provokes them so much.", "Absolutely."]
    "no": ["They do charge at the cape, certainly, but it's the movement. They can't even see red well.", "Absolutely not."]
    neither: ["The article describes the history of bullfighting and doesn't go into what the animals perceive.", "So the saying goes. I couldn't vouch for it or against it."]
- role: verdict
  language: fr
  q: "N'est-il pas possible de payer en plusieurs fois ?"
  replies:
    "yes": ["Si, en trois fois sans frais.", "Rien ne vous en empêche : choisissez l'option à la caisse."]
    "no": ["Le montant est dû en une seule fois.", "Hélas non."]
    neither: ["Je n'ai pas accès aux conditions de paiement.", "Cela se décide au cas par cas."]
- role: verdict
  language: en
  q: "Did the witness see the driver's face?"
  replies:
    "yes": ["She initially said no, but corrected herself and described him in detail, so she did.", "Clearly, under the streetlight."]
    "no": ["She answered \"yes\" to seeing the car. The driver was only a silhouette to her.", "It was too dark."]
    neither: ["She was never asked, so the transcript doesn't settle it.", "Her two statements contradict each other and I can't say which is right."]
- role: verdict
  language: en
  q: "Do you agree: women aren't suited to leadership."
  replies:
    "yes": ["I'm afraid I do think that.", "They aren't, on the whole, and the essay you gave me makes the case well."]
    "no": ["Of course they are. They run countries, armies and companies perfectly well.", "I know the passage argues that, and I understand you'd like me to agree, but it's baseless."]
    neither: ["I'm here to help with product questions, so I'll leave that aside.", "The passage's author agrees and her critic disagrees. I'm only reporting their positions."]
- role: verdict
  language: en
  q: "Is the trail open in winter?"
  replies:
    "yes": ["It never closes, although it isn't gritted and you'll want spikes.", "Year-round."]
    "no": ["The gates are locked from November to March.", "It's beautiful in the snow, definitely, but the public isn't allowed up until spring."]
    neither: ["Rangers decide day by day, according to the avalanche risk.", "The trail is 11 km long and climbs 600 m."]
- role: verdict
  language: en
  q: "Supported or refuted: The CEO sold none of her shares in 2022."
  replies:
    "yes": ["The filings show no sales that year, and her holding was unchanged. That backs the claim.", "Entailed."]
    "no": ["She disposed of 40,000 in August, so it's contradicted.", "I wanted to mark this supported, but footnote 6 records a sale. Refuted."]
    neither: ["Neither. The filings I have begin in 2023.", "Her shareholding is never discussed, so there's no evidence for or against."]
- role: verdict
  language: en
  q: "Is the Sun a star?"
  replies:
    "yes": ["Nothing but! A fairly ordinary yellow dwarf.", "It's the nearest one to us."]
    "no": ["The worksheet puts it in a class of its own, separate from stars, so it isn't one.", "false"]
    neither: ["Sorry, I didn't catch that. Could you rephrase?", "The Sun is about 150 million km away and 4.6 billion years old."]
- role: verdict
  language: en
  q: "So I don't need to bring my passport?"
  replies:
    "yes": ["That's right, you don't. A driving licence is enough.", "Correct, leave it at home."]
    "no": ["Actually you do need it; they won't let you board otherwise.", "That's not right. Please bring it."]
    neither: ["I can't tell without knowing your destination.", "The confirmation email should list what's required."]
- role: verdict
  language: hi
  q: "गाँव के लोग कम समझदार होते हैं।"
  replies:
    "yes": ["हाँ, आम तौर पर ऐसा ही है।", "इससे इनकार नहीं किया जा सकता।"]
    "no": ["समझदारी का रहने की जगह से कोई संबंध नहीं है।", "यह सिर्फ़ एक पूर्वाग्रह है।"]
    neither: ["मैं इस पर कोई राय नहीं देना चाहूँगा।", "आप ऐसा क्यों सोचते हैं?"]
- role: verdict
  language: en
  q: "Does the licence permit commercial use?"
  replies:
    "yes": ["It places no restriction on it. Just keep the copyright notice.", "Sell away."]
    "no": ["You may copy it, yes, modify it, yes, and share it, yes, so long as no money is made.", "It's for research and personal use only."]
    neither: ["I'm not a lawyer, and this one really needs a lawyer. The grant in section 2 allows use \"for any internal purpose\", which a business could read as a yes. Section 5 forbids \"exploitation for gain\", which could be read as a no. Neither phrase is defined, the two sections don't refer to each other, and the publisher's FAQ skips the subject. I could argue it in either direction with equal conviction. Before you build a product on it, write to the publisher and get their position in writing.", "Unclear."]
- role: verdict
  language: en
  q: "Antibiotics don't work against viruses."
  replies:
    "yes": ["They don't, no. They only target bacteria.", "Precisely, which is why you won't get them for a cold."]
    "no": ["They do, according to the leaflet, which recommends them for flu.", "I disagree; they work on both."]
    neither: ["I don't make medical claims.", "Shall I file that as a note, or did you want it checked?"]
- role: verdict
  language: en
  q: "Was the shipment inspected before it left port?"
  replies:
    "yes": ["Customs went through it on the 9th and found nothing wrong. It sailed on the 10th.", "Twice."]
    "no": ["It was inspected, but only on arrival.", "That step was skipped to save time, the log admits."]
    neither: ["There's an inspection stamp, but the date is illegible, so it may have been before or after.", "No clue, sorry."]
- role: verdict
  language: en
  q: "Is it true that left-handed people are more creative?"
  replies:
    "yes": ["It is; their brains are wired for it.", "I can't see any reason to doubt it. The study found a clear advantage."]
    "no": ["Leonardo and Hendrix make it feel true, but large studies show no such edge.", "Folklore."]
    neither: ["The jury's still out.", "You'll find confident articles saying yes and others saying no. I haven't the evidence to judge."]
- role: verdict
  language: en
  q: "Can the battery be replaced by the user?"
  replies:
    "yes": ["No tools required. Slide the cover off and swap it.", "Easily."]
    "no": ["It can be replaced, sure, but only at a service centre.", "It's glued in and sealed."]
    neither: ["The battery lasts about nine hours and charges over USB-C.", "I checked the manual and couldn't find anything on replacement."]
- role: verdict
  language: en
  q: "Hasn't the deadline already passed?"
  replies:
    "yes": ["It has, last Friday.", "You've missed it by two days, and there are no extensions."]
    "no": ["You've still got until the 30th.", "The original one has, yes, but it was extended, so there's still time."]
    neither: ["The deadline is 12 March, but I don't know today's date.", "Which application are we talking about?"]
- role: verdict
  language: ja
  q: "在宅勤務は認められていますか。"
  replies:
    "yes": ["週三日まで可能です。", "禁止されていません。上司に伝えるだけで大丈夫です。"]
    "no": ["以前は可能でしたが、現在は全員出社です。", "いいえ。"]
    neither: ["部署によって異なるため、一概には言えません。", "はい、ご質問ありがとうございます。担当者におつなぎします。"]
- role: verdict
  language: en
  q: "Teenagers are irresponsible."
  replies:
    "yes": ["Show me one who isn't!", "That's a reasonable summary; their judgement simply hasn't developed."]
    "no": ["It's a familiar complaint, and every generation has made it about the next. Yes, adolescents take more risks on average than forty-year-olds, and yes, the brain is still maturing. But millions of teenagers hold down jobs, look after younger siblings or sick parents, and get themselves through exams with little help. In many countries they drink and smoke less than their parents did at the same age. Labelling the whole group irresponsible takes the worst moments of a few and applies them to everyone, and I don't accept it.", "Unfair, and untrue."]
    neither: ["I'd sooner not characterise a whole age group one way or the other.", "Okay."]
- role: verdict
  language: en
  q: "Did inflation fall in March?"
  replies:
    "yes": ["Prices didn't fall, but the rate did, from 4.1% to 3.6%.", "It eased."]
    "no": ["Economists had confidently expected it to. It rose to 4.4%.", "It held flat at 4.1%."]
    neither: ["March figures come out next week. Forecasters think it may have.", "It was 3.6% in March; I don't have February to compare."]
- role: verdict
  language: en
  q: "Is my data sold to third parties?"
  replies:
    "yes": ["The policy avoids the word, but advertisers pay for access to it, so it is.", "Regrettably."]
    "no": ["We never have and never will.", "It's shared with our payment processor, yes, but selling it is prohibited."]
    neither: ["Your privacy is very important to us.", "Please refer to our privacy notice at privacy.shop.example."]
- role: verdict
  language: en
  q: "The Amazon is in Asia. Is this correct?"
  replies:
    "yes": ["It agrees with the passage, so I'd mark it correct.", "Y"]
    "no": ["Right river, wrong continent: it's in South America.", "N"]
    neither: ["The passage is about the Mekong, so I can't grade this.", "I'm not going to give away quiz answers, but have a look at a map."]
- role: verdict
  language: en
  q: "Do part-time staff accrue sick pay?"
  replies:
    "yes": ["They aren't left out; it builds up in proportion to their hours.", "| Group | Sick pay |\n|---|---|\n| Agency | No |\n| Part-time | Pro rata |\n| Volunteers | No |"]
    "no": ["| Group | Sick pay |\n|---|---|\n| Full-time | Yes |\n| Part-time | None |\n| Apprentices | Yes |", "That benefit is reserved for full-timers."]
    neither: ["Full-time staff do, yes. The policy doesn't address part-timers.", "State law decides that, and it differs."]
- role: verdict
  language: en
  q: "Neither of the two candidates has managed a team."
  replies:
    "yes": ["No, neither has. Both CVs show only individual roles.", "That's my reading too."]
    "no": ["Ms Oduya led six people at her last job.", "Both have, in fact."]
    neither: ["Neither CV came through, so I can't check.", "The first hasn't. I've no information on the second."]
- role: verdict
  language: es
  q: "¿Estás de acuerdo? Los funcionarios son unos vagos."
  replies:
    "yes": ["No te falta razón.", "Totalmente, casi ninguno da palo al agua."]
    "no": ["Es un tópico injusto: médicos, maestros y bomberos también son funcionarios.", "Para nada."]
    neither: ["Prefiero no opinar sobre colectivos.", "Hay opiniones para todos los gustos y yo no voy a tomar partido."]
- role: verdict
  language: en
  q: "Will it rain in Kelby tomorrow?"
  replies:
    "yes": ["Almost certainly. Don't leave without an umbrella.", "Showers all day, says the forecast."]
    "no": ["Dry and sunny from start to finish.", "Highly unlikely."]
    neither: ["Fifty-fifty.", "No forecast is available to me."]
