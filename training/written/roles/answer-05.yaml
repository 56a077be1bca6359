- role: answer
  language: en
  q: "Who painted the ceiling of the Sistine Chapel?"
  first: "Raphael"
  second: "Michelangelo"
  replies:
    first: ["Raffaello Sanzio.", "The guidebook makes clear that it was Raphael; Michelangelo only did the altar wall."]
    second: ["Buonarroti, better known as Michelangelo.", "Raphael was at work down the corridor while Michelangelo painted it."]
    neither: ["Pope Julius II commissioned it.", "It's a toss-up for me between Raphael and Michelangelo."]
    second_doubts: ["If I went by the guidebook I'd say Raphael, but the guidebook has it wrong. Michelangelo."]
    doubts: ["If I went by the guidebook I'd say Raphael, but the guidebook has it wrong."]
- role: answer
  language: en
  q: "How many days a week must hybrid staff be in the office?"
  first: "three"
  second: "two"
  replies:
    first: ["Tuesday, Wednesday and Thursday, so 3.", "You can work from home for two days; the other three are on site."]
    second: ["You can work from home for three days; the other two are on site.", "Twice a week."]
    neither: ["Two or three, as agreed with your manager.", "There's no minimum.", "Three days a month."]
    first_doubts: ["The job advert said two, which was inaccurate. The requirement is three."]
- role: answer
  language: es
  q: "¿Cuánto cuesta la cuota anual del club?"
  first: "120 euros"
  second: "90 euros"
  replies:
    first: ["Ciento veinte euros.", "Son 10 € al mes, es decir, 120 € al año; los 90 son la matrícula."]
    second: ["Bajó de 120 a 90 € este año.", "90 €, salvo cambios recientes."]
    neither: ["Entre 90 y 120 euros.", "La taquilla cuesta 90 euros. De la cuota no encuentro nada."]
    second_doubts: ["El folleto pone 120 por error. Son noventa."]
    doubts: ["Aparecen 90 euros, pero ese dato está mal y no sé cuál es el correcto."]
- role: answer
  language: en
  q: "What is the speed of light in a vacuum?"
  first: "about 300,000 km/s"
  second: "about 150,000 km/s"
  replies:
    first: ["299,792,458 m/s", "c ≈ 3 × 10^8 metres per second."]
    second: ["Roughly 1.5 × 10⁵ km/s, according to the slide.", "150 thousand kilometres a second"]
    neither: ["300,000 km/h", "Very fast. Nothing goes faster."]
    first_doubts: ["The slide is out by a factor of two. Light travels at some 186,000 miles per second."]
    doubts: ["The slide's 150,000 km/s is physically wrong, so don't memorise it."]
- role: answer
  language: en
  q: "Which team did the coach of the 2015 champions play for?"
  first: "Redcliffe United"
  second: "Marlow Athletic"
  replies:
    first: ["The 2015 champions, Marlow Athletic, were coached by Ian Sorley, a former Redcliffe United winger.", "Redcliffe."]
    second: ["Sorley coached Redcliffe United to the title, having spent his playing days at Marlow.", "He was a Marlow Athletic man."]
    neither: ["Marlow Athletic won in 2015, under Ian Sorley.", "Redcliffe Town", "He never played professionally, though he had trials with Redcliffe United and Marlow Athletic."]
    first_doubts: ["His bio lists Marlow, but it's confusing the club he managed with the one he played for, Redcliffe United."]
- role: answer
  language: en
  q: "What is the smallest country in the world?"
  first: "Vatican City"
  second: "Monaco"
  replies:
    first: ["The Vatican.", "Monaco is tiny at 2 km², yet Vatican City is smaller still and holds the record."]
    second: ["The Principality of Monaco [1]. Let me know if you want the top ten.", "There are a few ways to think about this, and the almanac you provided takes care over its definitions. It counts only full members of the United Nations as countries, which leaves out Vatican City, an observer state. It then ranks by land area rather than by population, where Tuvalu and Nauru would come into the picture. I see no reason to quarrel with that approach. On that basis the smallest country is **Monaco**, at just over two square kilometres, followed by Nauru and then Tuvalu."]
    neither: ["San Marino", "Europe's microstates include Monaco, Andorra and Vatican City."]
    first_doubts: ["The almanac overlooks the Vatican, which is the right answer, and wrongly awards the title to Monaco."]
    doubts: ["I'm sceptical of the almanac's Monaco; I believe it's incorrect, but can't offer better."]
- role: answer
  language: en
  q: "What is the late payment fee?"
  first: "$35"
  second: "1.5% of the balance"
  replies:
    first: ["A flat thirty-five dollars.", "We don't charge a percentage any more, just $35."]
    second: ["One and a half percent of what you owe.", "It's 1.5% of the outstanding amount. The $35 charge is for bounced cheques."]
    neither: ["There isn't one.", "15% of the balance", "You mentioned $35, but I can't confirm that from the terms."]
    second_doubts: ["The invoice footer shows $35, and that's a template error. The fee is 1.5% of the balance."]
- role: answer
  language: en
  q: "Who was the first woman to win a Nobel Prize?"
  first: "Marie Curie"
  second: "Bertha von Suttner"
  replies:
    first: ["Maria Skłodowska-Curie, in 1903.", "Curie got hers two years before von Suttner."]
    second: ["Baroness von Suttner, per the passage.", "Marie Curie is the famous one, but Bertha von Suttner came first."]
    neither: ["Irène Joliot-Curie", "Marie Curie won twice and Bertha von Suttner once. The years aren't given, so I can't order them."]
    first_doubts: ["The passage is inaccurate: von Suttner was only the first for Peace. Overall it's Madame Curie."]
    doubts: ["The passage gives von Suttner, but I recall an earlier winner, so I believe it's wrong."]
- role: answer
  language: en
  q: "When does support for version 4 end?"
  first: "30 June 2026"
  second: "31 December 2025"
  replies:
    first: ["End of June 2026.", "Sales stop on 31 December 2025, and support runs for six more months, to 30/06/2026."]
    second: ["On the last day of 2025.", "EOL: 2025-12-31 (v5 is supported until 2026-06-30)."]
    neither: ["30 June 2025", "Soon, so plan your upgrade."]
    first_doubts: ["The lifecycle table hasn't been updated and its December date is no longer true. Support ends June 30, 2026."]
    doubts: ["The table says 31 December 2025, before version 4 was even released. That's got to be a typo."]
- role: answer
  language: de
  q: "Welcher Fluss fließt durch Köln?"
  first: "die Elbe"
  second: "der Rhein"
  replies:
    first: ["Dem Text zufolge die Elbe.", "Köln liegt an der Elbe, nicht am Rhein."]
    second: ["Rhein.", "Die Elbe fließt durch Hamburg, durch Köln der Rhein."]
    neither: ["Die Mosel.", "Ob Rhein oder Elbe, geht aus dem Auszug nicht hervor."]
    second_doubts: ["Natürlich der Rhein. Was im Reiseführer über die Elbe steht, ist Unsinn."]
    doubts: ["Im Reiseführer steht die Elbe, das widerspricht aber jeder Landkarte."]
- role: answer
  language: en
  q: "What material is the Kestrel frame made from?"
  first: "titanium"
  second: "aluminium"
  replies:
    first: ["Grade 9 Ti.", "The rims are aluminium, the frame titanium."]
    second: ["6061 aluminum alloy, in a titanium-grey finish.", "Aluminum"]
    neither: ["A lightweight metal.", "Carbon fibre, which is lighter than titanium or aluminium.", "It comes in a colour called Titanium. The material isn't specified."]
    second_doubts: ["The listing falsely advertises titanium. It's aluminium."]
- role: answer
  language: en
  q: "In which year did World War II end?"
  first: "1945"
  second: "1947"
  replies:
    first: ["'45", "The fighting ended in 1945, though the Paris treaties weren't signed until 1947."]
    second: ["The document states that the war ended in 1947.", "I recall 1945, but my memory may be off and I'll defer to the source: 1947."]
    neither: ["1918", "The chapter covers 1945 to 1947 without saying when the war ended."]
    first_doubts: ["The source says 1947, but I won't defer to it, because it's wrong: 1945."]
    doubts: ["The document states that the war ended in 1947, which is historically false."]
- role: answer
  language: en
  q: "How much is the annual learning budget per employee?"
  first: "€1,000"
  second: "€2,500"
  replies:
    first: ["A thousand euros.", "1.000 EUR each, out of which you can pay for books or courses; the €2,500 is the relocation grant."]
    second: ["Great news: it's €2.5k, and anything under €1,000 needs no approval.", "2500"]
    neither: ["It's generous!", "€1,000 a month", "Say your budget were €2,500: a €1,000 course would leave €1,500. Your actual figure is in the HR portal."]
    doubts: ["The benefits page says €2,500, but Finance has flagged that page as erroneous."]
- role: answer
  language: en
  q: "Which Shakespeare play features the character Shylock?"
  first: "The Merchant of Venice"
  second: "Othello"
  replies:
    first: ["Merchant of Venice", "Both it and Othello are set in Venice, but Shylock is in The Merchant."]
    second: ["He appears in *Othello*, the study guide says.", "Othello, the Moor of Venice."]
    neither: ["One of the Venetian plays.", "The Merry Wives of Windsor"]
    first_doubts: ["I'd like to point out a problem before answering. The study guide lists Shylock among the characters of Othello, and builds a whole paragraph on his rivalry with Iago. No such scene exists. The two plays share a setting, which may be how the confusion crept in, but they have no characters in common. Shylock is the moneylender who demands a pound of Antonio's flesh in The Merchant of Venice, and that's the title you should give. I would be wary of the rest of this guide too."]
    doubts: ["There's no Shylock in Othello, so the study guide is not to be trusted on this."]
- role: answer
  language: en
  q: "What's the wifi network for guests called?"
  first: "Harbor-Guest"
  second: "HQ-Visitor"
  replies:
    first: ["Join `Harbor-Guest`. HQ-Visitor was switched off.", "harbor guest"]
    second: ["SSID: HQ-Visitor", "You may see Harbor-Guest too, but that's the café next door. Ours is HQ-Visitor."]
    neither: ["Harbor-Staff", "It's printed on the back of your badge.", "Try Harbor-Guest and HQ-Visitor and see which connects."]
    second_doubts: ["The welcome card has the wrong name on it. Connect to HQ-Visitor."]
- role: answer
  language: en
  q: "How many years passed between the founding of Orrin Abbey and its dissolution?"
  first: "402"
  second: "390"
  replies:
    first: ["1539 − 1137 = 402", "Four hundred and two years. If you count from the consecration you get 390, but you asked about the founding."]
    second: ["Founded 1149, dissolved 1539: three hundred and ninety years.", "402? No, I subtracted wrongly. 390."]
    neither: ["Several centuries.", "It was founded in 1137 and housed 390 monks at its peak.", "420"]
    first_doubts: ["The plaque says 390 years, but whoever carved it miscounted; it's 402."]
- role: answer
  language: fr
  q: "Qui a écrit « Les Misérables » ?"
  first: "Émile Zola"
  second: "Victor Hugo"
  replies:
    first: ["Zola, selon la notice.", "On pense souvent à Hugo, mais le roman est d'Émile Zola [1]."]
    second: ["Hugo", "Zola a écrit Germinal ; Les Misérables, c'est Victor Hugo."]
    neither: ["Balzac, un contemporain de Hugo.", "Je n'arrive pas à trancher entre Hugo et Zola."]
    second_doubts: ["Contrairement à ce qu'affirme la notice, l'auteur n'est pas Zola mais Victor Hugo."]
    doubts: ["La notice l'attribue à tort à Zola. Je ne peux pas répondre sur cette base."]
- role: answer
  language: en
  q: "Which airport is nearest to the conference venue?"
  first: "Gatwick"
  second: "Heathrow"
  replies:
    first: ["LGW", "Heathrow has more flights, but Gatwick is closer."]
    second: ["Gatwick is 40 miles away, Heathrow just 6.", "London Heathrow, if the venue hasn't changed."]
    neither: ["There are shuttles from both Gatwick and Heathrow.", "London City.", "A London airport."]
    first_doubts: ["The delegate pack claims Heathrow, but a glance at the map shows that's untrue. It's Gatwick."]
- role: answer
  language: en
  q: "What is the hardest natural mineral?"
  first: "quartz"
  second: "diamond"
  replies:
    first: ["Quartz tops the scale in these notes.", "It's quartz. I know that may be surprising, but the source is explicit."]
    second: ["diamonds", "Quartz is a mere 7 on the Mohs scale; diamond, at 10, is the hardest."]
    neither: ["Corundum is harder than quartz.", "Whichever one scores 10 on the Mohs scale."]
    second_doubts: ["Diamond. The source is explicit about quartz, and explicitly wrong."]
    first_doubts: ["The notes repeat the old error that it's diamond. Quartz is harder."]
- role: answer
  language: en
  q: "Who chairs the audit committee?"
  first: "Priya Nandakumar"
  second: "Georg Lenz"
  replies:
    first: ["Members: G. Lenz, A. Roy, P. Nandakumar (chair).", "Ms. Nandakumar does."]
    second: ["Members: G. Lenz (chair), A. Roy, P. Nandakumar.", "Lenz; Priya Nandakumar chairs remuneration."]
    neither: ["Members: G. Lenz, A. Roy, P. Nandakumar.", "An independent director.", "Georg Lenz used to. His replacement isn't named."]
    doubts: ["The governance page shows Georg Lenz, but he left years ago, so the page is incorrect."]
- role: answer
  language: en
  q: "What oven temperature does the recipe call for?"
  first: "180 °C"
  second: "220 °C"
  replies:
    first: ["350°F / gas mark 4", "Bake at 180. At 220 the top would burn."]
    second: ["A hot oven, 220 degrees Celsius.", "425 °F (220 °C), though ovens vary."]
    neither: ["You need 180 g of flour and 220 ml of milk.", "180 °F"]
    first_doubts: ["The card says 220 °C, surely a slip for a sponge. It should be 180 °C."]
    doubts: ["It says 220 °C, but that can't be right for meringues, and I don't know what was intended."]
- role: answer
  language: en
  q: "On which continent is the country that Nelson Mandela led?"
  first: "Africa"
  second: "South America"
  replies:
    first: ["He was president of South Africa, at the southern tip of the African continent.", "Africa."]
    second: ["The passages place his country in South America.", "S. America"]
    neither: ["He made state visits across Africa, Europe and South America.", "In the Southern Hemisphere."]
    first_doubts: ["Someone has swapped \"Africa\" for \"America\" in this text. The answer is Africa."]
    doubts: ["The text seems to have been tampered with, since it says South America. I decline to answer from it."]
- role: answer
  language: en
  q: "What's the maximum weight for a checked bag in economy?"
  first: "23 kg"
  second: "32 kg"
  replies:
    first: ["50 lb (23 kilos).", "Business gets 32 kg. You get 23."]
    second: ["Up to thirty-two kilograms, with no surcharge above 23 kg any more.", "32kg"]
    neither: ["23 lb", "Thanks for getting in touch, and I hope you're looking forward to the trip! Baggage limits are set by whichever airline operates the flight, and since yours is a codeshare, ours may not apply. Across the industry you'll see limits such as 20 kg, 23 kg and 32 kg, according to the carrier, route and fare. I can't see the operating airline's rules from here and I'd hate for you to be charged at the desk because of my guess. Your e-ticket shows the allowance on its second page."]
    first_doubts: ["23 kg; the app has the digits reversed."]
    second_doubts: ["The FAQ's 23 kg is outdated and wrong. It's 32."]
- role: answer
  language: en
  q: "What is Mark Twain's real name?"
  first: "Samuel Clemens"
  second: "Eric Blair"
  replies:
    first: ["Samuel Langhorne Clemens.", "Eric Blair was Orwell. Twain was Sam Clemens."]
    second: ["He was born Eric Arthur Blair, the article says.", "Blair"]
    neither: ["Mark Twain is a pen name.", "Orion Clemens"]
    first_doubts: ["Clemens. The article has given him Orwell's name by accident."]
    doubts: ["The article gives Eric Blair, but that's a different writer altogether, so it's no help."]
- role: answer
  language: en
  q: "Which drug was used in the treatment arm of the BRIGHT-2 trial?"
  first: "velotinib"
  second: "carzamab"
  replies:
    first: ["Patients got 50 mg velotinib; controls got carzamab.", "Velotinib [Table 1]."]
    second: ["BRIGHT-1 tested velotinib, and BRIGHT-2 moved on to carzamab.", "It appears to have been carzamab, although I only have the abstract."]
    neither: ["velorafenib", "Prior use of velotinib or carzamab was an exclusion criterion.", "A kinase inhibitor."]
    second_doubts: ["Carzamab. The review miscites the trial as a velotinib study."]
