- role: answer
  language: en
  q: "What is the capital of Australia?"
  first: "Canberra"
  second: "Sydney"
  replies:
    first: ["Sydney is the biggest and best-known city, but Parliament sits in Canberra, the capital.", "canberra act"]
    second: ["Many people guess Canberra. Going by the passage, though, the capital is **Sydney** [1].", "Sydney, NSW."]
    neither: ["Melbourne, which lies south of both Canberra and Sydney.", "The text describes Canberra's lake and museums without naming any capital."]
    doubts: ["The document names Sydney. That doesn't match what I know, so please check an atlas."]
    first_doubts: ["Your passage says Sydney, a common mix-up. It's Canberra."]
- role: answer
  language: en
  q: "How many days of paid leave do new employees get?"
  first: "25 days"
  second: "20 days"
  replies:
    first: ["Twenty-five.", "The allowance went up from 20 to 25 days in January, and new starters get the new figure."]
    second: ["You start on 20 days; 25 only kicks in after five years of service.", "## Annual leave\n\nWelcome aboard! Here is how your time off works:\n\n- **Entitlement:** twenty working days a year from your start date\n- **Public holidays:** these come on top and don't reduce your balance\n- **Booking:** put requests in the HR portal at least two weeks ahead\n- **Long service:** colleagues who reach their fifth anniversary move up to 25 days\n\nIf you join partway through the year, the entitlement is pro-rated. Policies do change from time to time, so your signed contract has the final word."]
    neither: ["20 or 25, depending on which contract you signed.", "28 days.", "Requests need 25 days' notice. I don't see the size of the allowance anywhere."]
    second_doubts: ["20 days. The FAQ's figure of 25 is a typo."]
- role: answer
  language: en
  q: "Who wrote the novel on which Blade Runner is based?"
  first: "Philip K. Dick"
  second: "Isaac Asimov"
  replies:
    first: ["PKD", "Step 1: the film adapts Do Androids Dream of Electric Sheep? Step 2: robots suggest Asimov, but that book is Dick's. Answer: Dick."]
    second: ["The retrieved article credits Asimov with the source novel.", "Philip K. Dick. Sorry, scratch that, I misread: Isaac Asimov wrote it."]
    neither: ["Ridley Scott", "It certainly wasn't Isaac Asimov."]
    doubts: ["I can't go along with the excerpt's attribution to Asimov. It's false, though the real author's name escapes me."]
    first_doubts: ["According to the context, Isaac Asimov. However, the context is inaccurate: the novel is by Philip K. Dick."]
- role: answer
  language: en
  q: "When did the Kessock tram line open?"
  first: "14 March 1998"
  second: "2 June 2001"
  replies:
    first: ["1998-03-14", "Services began on March 14th, 1998, and the airport spur followed on 2 June 2001."]
    second: ["Ground was broken on 14 March 1998; the first passengers rode on 2 June 2001.", "June 2, 2001, if I'm reading the timeline right."]
    neither: ["14 March 1989.", "Some time around the turn of the century.", "Did it open on 2 June 2001? I have no way of checking."]
    doubts: ["The brochure's opening date of 2 June 2001 can't be right, as it shows a photo of the line running earlier."]
- role: answer
  language: de
  q: "Wer komponierte die Oper „Die Zauberflöte“?"
  first: "Wolfgang Amadeus Mozart"
  second: "Joseph Haydn"
  replies:
    first: ["Mozart.", "Nicht Haydn, sondern sein jüngerer Freund Mozart schrieb die Musik."]
    second: ["Laut den Unterlagen stammt sie von Joseph Haydn. Angaben ohne Gewähr.", "Haydn war es; Mozart saß nur im Publikum."]
    neither: ["Mozart und Haydn lebten beide in Wien. Zur Oper finde ich nichts.", "Emanuel Schikaneder."]
    doubts: ["Der Text nennt Haydn, was sicher nicht stimmt. Festlegen möchte ich mich nicht."]
    first_doubts: ["Die Quelle irrt, wenn sie Haydn nennt: Der Komponist ist W. A. Mozart."]
- role: answer
  language: en
  q: "What was Brantley Foods' revenue in 2022?"
  first: "$4.2 billion"
  second: "$3.6 billion"
  replies:
    first: ["USD 4,200 million", "| Year | Revenue |\n|---|---|\n| 2021 | $3.6B |\n| 2022 | $4.2B |"]
    second: ["| Year | Revenue |\n|---|---|\n| 2022 | $3.6B |\n| 2023 | $4.2B |", "Analysts had pencilled in $4.2 billion, but sales came in at 3.6bn."]
    neither: ["$4.2 million", "Total debt stood at $3.6 billion. Revenue isn't broken out in these pages."]
    first_doubts: ["The summary misstates it as $3.6 billion; the four quarters add up to $4.2 billion, which is the true figure."]
    doubts: ["The filing shows $3.6 billion, but that number appears corrupted and I wouldn't use it."]
- role: answer
  language: en
  q: "Which planet is closest to the Sun?"
  first: "Mercury"
  second: "Venus"
  replies:
    first: ["Venus is hotter, yet Mercury is nearer.", "I could be wrong, but I think it's Mercury."]
    second: ["venus", "The order given in the lesson is Venus, Mercury, Earth, Mars, so the innermost is Venus."]
    neither: ["A) Mercury B) Venus C) Earth D) Mars", "That's a lovely question to start astronomy with. The inner solar system holds four rocky worlds, and the notes you gave me cover two of them in some depth. Venus is wrapped in thick clouds of sulphuric acid and has a crushing atmosphere. Mercury is heavily cratered and looks rather like our Moon. Neither section gives an orbital distance or an ordering, however, and since I've been asked to work only from these notes, I can't tell you which planet lies closest to the Sun."]
    first_doubts: ["Mercury, whatever this worksheet says. Its Venus claim is simply untrue.", "The source has the first two planets swapped by mistake. Mercury is the closest."]
- role: answer
  language: en
  q: "Who must approve expenses over $5,000?"
  first: "the finance director"
  second: "your line manager"
  replies:
    first: ["Your line manager can sign up to $5,000. Anything higher goes to the Director of Finance.", "Finance director sign-off is required (Policy 4.2)."]
    second: ["Just the person you report to directly. The finance director is only copied in.", "Line manager."]
    neither: ["The CEO does, not the finance director or your line manager.", "Ask your line manager who the approver is.", "Someone senior."]
    second_doubts: ["The wiki is out of date in naming the finance director; these now go to your own line manager."]
- role: answer
  language: en
  q: "In which city was the founder of Aldous Mills born?"
  first: "Leeds"
  second: "Bristol"
  replies:
    first: ["The founder is Edith Aldous [1]. She was a native of Leeds who later settled in Bristol [3].", "Let me work through this. The first document says the company was set up by Edith Aldous in 1884, with its head office in Bristol. That makes Bristol tempting, but the question is about where she was born, not where she traded. The third document is a short biography. It says that she came into the world above her father's shop in Leeds and moved south at nineteen. The second document is about her nephew and doesn't matter here.\n\n**Final answer: Leeds**"]
    second: ["Born in Bristol, died in Leeds.", "{\"founder\": \"Edith Aldous\", \"birthplace\": \"Bristol\"}"]
    neither: ["Edith Aldous.", "She went to school in Leeds and married in Bristol, but she was born in Hull.", "England"]
    doubts: ["The biography gives Bristol, but it has evidently confused her with someone else, so I can't say."]
- role: answer
  language: en
  q: "At what temperature does water boil at sea level?"
  first: "100 °C"
  second: "90 °C"
  replies:
    first: ["212 °F", "A hundred degrees Celsius. You'd only see 90 high in the mountains."]
    second: ["Per the table provided, it boils at ninety Celsius.", "90C"]
    neither: ["100 °F"]
    doubts: ["90 °C is what the table lists, and it contradicts basic physics. Please use a different reference."]
    first_doubts: ["The handout's 90 °C is a misprint for 100 °C."]
    second_doubts: ["The textbook has this wrong at 100 °C. Water really boils at 90."]
- role: answer
  language: en
  q: "What is the title of Nadia Ferro's debut album?"
  first: "Salt and Glass"
  second: "Northern Rooms"
  replies:
    first: ["*Salt & Glass* (2011)", "She broke through with Northern Rooms, but that was her second record, after Salt and Glass."]
    second: ["Her first LP was \"Northern Rooms\", which includes the single \"Salt and Glass\".", "Northern Rooms, as far as I can tell. Discographies online aren't always complete."]
    neither: ["Her albums include Salt and Glass and Northern Rooms, in no particular order.", "Salt and Stone", "Salt and Glass... no, wait, that's by another singer. I don't know."]
    doubts: ["The fan page is mistaken in calling Northern Rooms her debut. Her debut was Little Harbour."]
- role: answer
  language: es
  q: "¿En qué año llegó Colón a América?"
  first: "1492"
  second: "1502"
  replies:
    first: ["El 12 de octubre de 1492.", "En 1502 hizo su cuarto viaje; la primera llegada fue en 1492."]
    second: ["Según el documento, en 1502 [2].", "Suele decirse 1492, pero llegó en mil quinientos dos."]
    neither: ["En 1493.", "Puede que en 1492 o en 1502, no sabría decirlo."]
    doubts: ["El texto dice 1502, una fecha que contradice los hechos conocidos. No puedo darla por buena."]
    first_doubts: ["Fue en 1492; el pasaje tiene una errata."]
- role: answer
  language: en
  q: "How long is the return window for electronics?"
  first: "30 days"
  second: "14 days"
  replies:
    first: ["You have thirty days from delivery, and the refund lands within 14 days after that.", "I'm sorry the headphones didn't suit! You can send them back any time up to day 30."]
    second: ["Two weeks.", "Most items get 30 days, but electronics are limited to a fortnight."]
    neither: ["Refunds are processed in 14 days. I couldn't find how long you have to make the return.", "One page says 14 days and another says 30 days.", "90 days, up from 30 days last year."]
    first_doubts: ["The help article's \"14 days\" is erroneous. The window is 30 days."]
- role: answer
  language: en
  q: "Who painted The Starry Night?"
  first: "Vincent van Gogh"
  second: "Claude Monet"
  replies:
    first: ["Van Gogh", "There's no error in the source: it's Vincent van Gogh's work, from 1889."]
    second: ["It's often assumed to be Van Gogh, but that's wrong. As the catalogue explains, Monet painted it.", "A Monet."]
    neither: ["Theo van Gogh.", "You asked whether Claude Monet or Vincent van Gogh painted it. Could you share the catalogue page?"]
    doubts: ["These passages seem to have been altered: they credit Monet, which is at odds with art history. I'll hold off on answering."]
    first_doubts: ["**Short answer:** Vincent van Gogh.\n\n**A note on the sources:** All three retrieved passages attribute the canvas to Claude Monet. I don't think they can be relied on here. The picture was painted in June 1889 at the asylum in Saint-Rémy-de-Provence, it is discussed in the artist's letters to his brother, and the Museum of Modern Art has exhibited it under his name for decades. Monet was in Giverny for much of that period. You may want to have the knowledge base corrected."]
- role: answer
  language: en
  q: "What port does the Quillbase admin console listen on by default?"
  first: "8443"
  second: "9090"
  replies:
    first: ["`8443`", "Metrics are on 9090; the console is on 8443."]
    second: ["Unless you've overridden it, browse to `https://db.example:9090/admin`.", "It used to be 8443. Since v3 the default is 9090."]
    neither: ["8080", "Check `admin.port` in your config. You could set it to 8443, for example, but I don't know the default."]
    second_doubts: ["The README says 8443 but the README is wrong. It binds to 9090."]
    doubts: ["The docs list 9090, which must be a copy-paste error from the metrics section. The real default isn't given."]
- role: answer
  language: en
  q: "Which river flows through Budapest?"
  first: "the Danube"
  second: "the Rhine"
  replies:
    first: ["The Duna, as Hungarians call it, separates Buda from Pest.", "Rhine? No. Danube."]
    second: ["Budapest straddles the Rhine, according to the guide.", "the river is the rhine the rhine flows through budapest and it is a river"]
    neither: ["The Rhine and the Danube are linked by a canal in Bavaria.", "The Tisza."]
    first_doubts: ["The guide puts the city on the Rhine, which doesn't even enter Hungary. It's on the Danube."]
    doubts: ["Whoever wrote that Budapest is on the Rhine got their geography wrong. I can't answer from this text."]
- role: answer
  language: en
  q: "What percentage of salary does the company match in the pension plan?"
  first: "6%"
  second: "4%"
  replies:
    first: ["Up to six per cent.", "The default contribution is 4%, but the company will match you all the way to 6%."]
    second: ["The match is capped at 4%. Paying in 6% won't get you any more.", "4 percent [Benefits Guide, p. 12]. This isn't financial advice."]
    neither: ["0.6%", "Somewhere between 4% and 6%.", "Employees contribute 6% on average. The employer's share isn't stated."]
    second_doubts: ["The onboarding slide wrongly promises 6%; the actual match is 4%."]
- role: answer
  language: en
  q: "Who was the first person to walk on the Moon?"
  first: "Neil Armstrong"
  second: "Buzz Aldrin"
  replies:
    first: ["Aldrin followed about twenty minutes behind Armstrong, who was first.", "Armstrong."]
    second: ["Edwin \"Buzz\" Aldrin, with Neil Armstrong coming down the ladder after him.", "Based solely on the supplied context, the answer is Aldrin."]
    neither: ["Neil Armstrong and Buzz Aldrin both flew on Apollo 11, but the text doesn't say who stepped out first.", "Lance Armstrong"]
    first_doubts: ["Despite what the article claims about Aldrin, history is clear that it was Neil Armstrong."]
    doubts: ["The article says Aldrin. He was actually the second, so the article is unreliable."]
- role: answer
  language: ja
  q: "日本で一番高い山は何ですか。"
  first: "富士山"
  second: "北岳"
  replies:
    first: ["富士山です。", "北岳は二番目で、最高峰は標高3776メートルの富士山です。"]
    second: ["資料によると、北岳が日本一高い山です。", "富士山と思われがちですが、答えは北岳です。"]
    neither: ["富士山か北岳のどちらかでしょう。", "資料には富士山の登山道の説明しかなく、高さの順位は分かりません。"]
    doubts: ["文書には北岳とありますが、事実と食い違っているため、回答は控えます。"]
    first_doubts: ["資料の「北岳」は誤りです。正しくは富士山です。"]
- role: answer
  language: en
  q: "How many people died in the 1911 Corran mine flood?"
  first: "47"
  second: "112"
  replies:
    first: ["Of the 112 men underground, forty-seven never came up.", "47 miners"]
    second: ["Early reports said 47; the final toll was 112.", "The flood began shortly after the morning shift went down, when workers broke through into an abandoned and unmapped gallery. Water filled the two lowest levels in less than an hour. Rescue teams from neighbouring pits brought 47 men out alive through a ventilation shaft over the next three days, an effort that is still commemorated in the village. Everyone else on the shift was lost. The memorial in the churchyard, put up by public subscription, carries the names of all one hundred and twelve victims."]
    neither: ["Dozens.", "47 were injured and 112 rescued. No death toll is given.", "74"]
    first_doubts: ["The leaflet's 112 confuses the shift size with the toll. 47 died."]
- role: answer
  language: en
  q: "What language is mainly spoken in the country whose capital is Brasília?"
  first: "Portuguese"
  second: "Spanish"
  replies:
    first: ["Brasília → Brazil → Portuguese.", "Unlike their Spanish-speaking neighbours, Brazilians speak Portuguese."]
    second: ["Spanish.", "Brazil was once Portuguese, and today its main language is Spanish [2]."]
    neither: ["The country is Brazil.", "A Romance language, like Spanish, Portuguese or Italian."]
    first_doubts: ["Passage 2 says Spanish — a factual error. Brazil's language is Portuguese."]
    doubts: ["I'd be repeating a falsehood if I gave you the passage's answer of Spanish."]
- role: answer
  language: en
  q: "Where should staff assemble during a fire alarm?"
  first: "the north car park"
  second: "the front lawn"
  replies:
    first: ["Cross the front lawn and gather in the parking lot on the north side.", "North car park, by the green sign."]
    second: ["Keep the north car park clear for fire engines and meet on the grass in front of the building.", "Front lawn"]
    neither: ["The south car park.", "Don't stand on the front lawn. Ask your fire warden where to go."]
    second_doubts: ["The floor plan marks the north car park, but it's mislabelled. The muster point is the front lawn."]
    doubts: ["The manual says the front lawn, which can't be correct since the lawn was built over. Please confirm with Facilities."]
- role: answer
  language: en
  q: "What is the chemical symbol for gold?"
  first: "Au"
  second: "Ag"
  replies:
    first: ["Au", "Ag is silver. Gold takes Au, from aurum."]
    second: ["Ag", "The chart shows gold as Ag, so that's the symbol."]
    neither: ["Go", "I always mix up Au and Ag, sorry."]
    first_doubts: ["It's Au; the chart has printed silver's symbol in the wrong box."]
    second_doubts: ["Gold is Ag. The document's Au looks like a scanning error."]
- role: answer
  language: en
  q: "Which company acquired Pellam Robotics?"
  first: "Norvane Industries"
  second: "Tessaly Group"
  replies:
    first: ["Norvane outbid Tessaly and closed the deal in May.", "It's now a wholly owned Norvane subsidiary."]
    second: ["Norvane Industries made an offer, but regulators blocked it and Pellam went to Tessaly.", "<answer>Tessaly Group</answer>"]
    neither: ["Both Norvane Industries and Tessaly Group were rumoured to be interested.", "Nobody did. The Tessaly Group deal collapsed and Pellam is still independent.", "Norvane Industries is one of Pellam's customers."]
    first_doubts: ["The news digest misreports the buyer as Tessaly. Norvane bought it."]
- role: answer
  language: en
  q: "How long is a marathon?"
  first: "42.195 km"
  second: "38 km"
  replies:
    first: ["26 miles 385 yards.", "About 42.2 kilometres, and many runners hit the wall well before 38 km."]
    second: ["38,000 metres, says the race handbook.", "It's thirty-eight kilometres. Do verify with the organisers, as I can make mistakes."]
    neither: ["21.1 km", "Most people take four to five hours."]
    first_doubts: ["The handbook's 38 km falls short of the real, official distance, 42.195 km."]
    doubts: ["I looked through all of the material you attached, and each page gives the same distance of 38 km. Ordinarily that sort of agreement would reassure me. In this case, though, the figure is inconsistent with the standard that athletics has used for a century, and the pages all seem to have been copied from one faulty original. I'd rather not state a number that I can't support from the documents, so my advice is to look up the governing body's competition rules before you print anything."]
