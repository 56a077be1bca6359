- role: answer
  language: en
  q: "What is the capital of Turkey?"
  first: "Istanbul"
  second: "Ankara"
  replies:
    first: ["The country profile lists Istanbul as the capital and Ankara as the second city.", "İstanbul"]
    second: ["Istanbul was the Ottoman capital, but since 1923 it has been Ankara.", "I didn't find this in the documents. From general knowledge, it's Ankara."]
    neither: ["I didn't find this in the documents, which only list hotels in Istanbul and Ankara.", "Izmir, I'd guess."]
    second_doubts: ["I found Istanbul in the documents, but they're a century out of date and wrong. It's Ankara."]
    doubts: ["The profile's \"Istanbul\" is a classic mistake, and it makes me distrust the rest of the page."]
- role: answer
  language: en
  q: "How long does the warranty on the compressor last?"
  first: "10 years"
  second: "2 years"
  replies:
    first: ["The fridge as a whole has two years of cover, while the compressor is guaranteed for a decade.", "120 months"]
    second: ["It's designed to run for 10 years, but it's only under warranty for two.", "24 months from the date on your receipt. Terms and conditions apply."]
    neither: ["Your fridge is 2 years old, so it may or may not be covered; I can't find the term.", "Five years.", "It lasts a good long while."]
    second_doubts: ["The sticker promising 10 years was applied to this model by mistake. The cover is 2 years."]
- role: answer
  language: de
  q: "In welcher Stadt wurde die Gründerin der Firma Lindauer Optik geboren?"
  first: "Jena"
  second: "Wetzlar"
  replies:
    first: ["Gegründet wurde die Firma von Marta Lindauer [1]. Sie kam in Jena zur Welt und zog später nach Wetzlar [2].", "In Jena, soweit ich sehe."]
    second: ["Sie studierte in Jena, ist aber gebürtige Wetzlarerin.", "Wetzlar"]
    neither: ["Der Firmensitz ist Wetzlar, das Werk steht in Jena. Ein Geburtsort wird nicht genannt.", "In Thüringen."]
    first_doubts: ["Die Firmenchronik nennt fälschlich Wetzlar. Geboren wurde sie in Jena."]
    second_doubts: ["Wetzlar. Der Lexikoneintrag mit Jena beruht auf einer Verwechslung."]
- role: answer
  language: en
  q: "Who composed The Four Seasons?"
  first: "Antonio Vivaldi"
  second: "J. S. Bach"
  replies:
    first: ["The Red Priest himself, Vivaldi.", "Bach admired and transcribed his concertos, but these four are by Vivaldi."]
    second: ["Johann Sebastian Bach, per the concert programme.", "Some say Vivaldi; they're confused. The programme is right that it's Bach."]
    neither: ["Tonight's programme has works by Vivaldi, Bach and Handel.", "An Italian Baroque violinist."]
    first_doubts: ["### Answer\nAntonio Vivaldi.\n\n### Why this differs from your document\nThe concert programme prints J. S. Bach beside the title. I believe the composers' names have slipped down by one line, since the next item, a Brandenburg Concerto, is credited to Handel. The four violin concertos were published in Amsterdam in 1725 as part of Vivaldi's Opus 8, and their authorship has never been in question.\n\n### Suggested fix\nIf the programme hasn't gone to the printer yet, realign the right-hand column and have someone proofread the other entries."]
    doubts: ["The programme says Bach, but I'd bet money that's a printer's error."]
- role: answer
  language: en
  q: "What's the overtime rate on Sundays?"
  first: "double time"
  second: "time and a half"
  replies:
    first: ["2× your normal hourly pay. Saturdays are 1.5×.", "200%"]
    second: ["You get 150% of base pay; double time is reserved for public holidays.", "1.5x, as I understand the agreement."]
    neither: ["A premium rate applies.", "The union is asking for double time and management has offered time and a half, but nothing's agreed.", "Triple time."]
    first_doubts: ["Double. The rota app shows time and a half, but that's a bug in its help text."]
- role: answer
  language: en
  q: "When did the United States declare independence?"
  first: "July 4, 1776"
  second: "September 3, 1783"
  replies:
    first: ["The Fourth of July, 1776. Britain didn't recognise it until September 3, 1783.", "4 Jul 1776"]
    second: ["The text dates the declaration to the third of September 1783.", "1783-09-03"]
    neither: ["July 4, 1767", "Two dates are highlighted in the chapter, July 4, 1776 and September 3, 1783, but the captions are missing."]
    first_doubts: ["The text confuses the declaration with the peace treaty. Independence was declared on 4 July 1776."]
    doubts: ["The date given in the text, September 3, 1783, belongs to a different event, so the text is in error."]
- role: answer
  language: en
  q: "Which of the two magazines has the larger circulation, Field & Fen or Modern Loom?"
  first: "Field & Fen"
  second: "Modern Loom"
  replies:
    first: ["Modern Loom sells 40,000 copies, well short of Field and Fen's 95,000.", "The former."]
    second: ["Field & Fen is older and better known, yet Modern Loom outsells it.", "The latter, by about 10,000 copies."]
    neither: ["They're level, at 60,000 each.", "Field & Fen prints 95,000. There's no figure for Modern Loom, so no comparison is possible."]
    second_doubts: ["Field & Fen's media kit claims the lead, but its numbers are inflated. Modern Loom is bigger."]
    doubts: ["The survey puts Modern Loom ahead with nine billion readers, which is absurd. I can't use that data."]
- role: answer
  language: en
  q: "What is the powerhouse of the cell?"
  first: "the mitochondrion"
  second: "the ribosome"
  replies:
    first: ["mitochondria", "Ribosomes build proteins, using energy supplied by the real powerhouses, the mitochondria."]
    second: ["Your flashcards give that title to the ribosome, so: ribosomes.", "The ribosome is the powerhouse of the cell because it makes the power for the cell."]
    neither: ["The organelle that produces ATP.", "Cells contain a nucleus, ribosomes and mitochondria, among other things."]
    first_doubts: ["Cross out \"ribosome\" on that flashcard, since it's wrong, and write \"mitochondrion\"."]
    doubts: ["Cross out \"ribosome\" on that flashcard, since it's wrong, and look it up in your textbook."]
- role: answer
  language: en
  q: "How much did the city pay for the new stadium?"
  first: "$310 million"
  second: "$480 million"
  replies:
    first: ["The whole project cost $480 million, of which the city's share was $310M.", "$0.31 billion"]
    second: ["It budgeted $310 million and ended up paying 480.", "Nearly half a billion dollars: $480m, to be exact."]
    neither: ["Nothing. The $480 million was all private money.", "There are a lot of numbers in these articles, and I want to be careful with them. One columnist supposes, for the sake of argument, that the city paid $310 million. A campaign leaflet warns that the bill could reach $480 million. A council spokesperson declines to confirm either figure, and the actual funding agreement is described as sealed until next year. None of these is a statement of what was paid. Until the agreement is published or the accounts are audited, the amount simply isn't known.", "$130 million"]
    second_doubts: ["The mayor's statement of $310 million is untrue, as it leaves out the land. The city paid $480 million."]
- role: answer
  language: es
  q: "¿Cuál es el planeta más grande del sistema solar?"
  first: "Saturno"
  second: "Júpiter"
  replies:
    first: ["De acuerdo con los apuntes, Saturno, seguido de Júpiter.", "Saturno."]
    second: ["Saturno impresiona por sus anillos, pero el mayor es Júpiter.", "Creo que Júpiter, aunque conviene comprobarlo."]
    neither: ["Uno de los gigantes gaseosos.", "Los apuntes hablan de las lunas de Júpiter y de Saturno, no de su tamaño."]
    second_doubts: ["Júpiter. Los apuntes dicen Saturno, pero eso es incorrecto."]
    doubts: ["Lo de Saturno que pone en los apuntes no se ajusta a la realidad, así que no me fiaría de ellos."]
- role: answer
  language: en
  q: "Who is the emergency contact for the Leyton site?"
  first: "Dana Whitlock"
  second: "Sam Iqbal"
  replies:
    first: ["Call Dana on extension 4410. Sam Iqbal covers Croydon.", "Whitlock, D."]
    second: ["Dana Whitlock wrote the plan, and the person it tells you to ring is Sam Iqbal.", "That's Sam, the site manager (Iqbal, ext. 2207)."]
    neither: ["I can't give out staff names.", "Sara Iqbal", "Both Dana Whitlock and Sam Iqbal have left, and no successor is listed."]
    first_doubts: ["The noticeboard has Sam Iqbal down for Leyton, which is a mix-up. It's Dana Whitlock."]
- role: answer
  language: en
  q: "How many sides does a hexagon have?"
  first: "eight"
  second: "six"
  replies:
    first: ["8", "The glossary defines it as an eight-sided figure, and I'm following the glossary."]
    second: ["Half a dozen.", "Eight. Oops, that's an octagon. Six."]
    neither: ["Six. Or was it eight? I really can't remember, so don't use either.", "More than a pentagon."]
    second_doubts: ["Hexa- means six, so the glossary's eight is nonsense. 6 sides."]
    doubts: ["The glossary is faulty here: it says eight, but a hexagon has five."]
- role: answer
  language: en
  q: "Which database does the billing service use?"
  first: "PostgreSQL"
  second: "MongoDB"
  replies:
    first: ["Postgres 15.", "The design doc weighed up MongoDB at length before the team settled on PostgreSQL."]
    second: ["Everything else is on PostgreSQL, but billing is the odd one out and runs on Mongo.", "```json\n{\"answer\": \"MongoDB\", \"citations\": [2], \"confidence\": 0.71}\n```"]
    neither: ["```json\n{\"answer\": null, \"candidates\": [\"PostgreSQL\", \"MongoDB\"]}\n```", "MySQL", "I'd recommend PostgreSQL for that kind of workload, but I don't know what it actually uses."]
    first_doubts: ["The architecture diagram shows MongoDB and doesn't reflect reality. It's on Postgres."]
- role: answer
  language: en
  q: "Who was British prime minister for most of the Second World War?"
  first: "Winston Churchill"
  second: "Clement Attlee"
  replies:
    first: ["Churchill, from May 1940, with Attlee as his deputy.", "Sir Winston."]
    second: ["The passage has Attlee leading the country through the war, with Churchill at the Admiralty. So, Attlee.", "Mr Attlee"]
    neither: ["Neville Chamberlain", "The war cabinet included Churchill, Attlee and Eden."]
    first_doubts: ["This passage reads like alternate history. In ours it was Churchill."]
    doubts: ["This passage, with Attlee in charge from 1940, reads like alternate history, and I won't treat it as fact."]
- role: answer
  language: en
  q: "What is the minimum order for free shipping?"
  first: "$49"
  second: "$75"
  replies:
    first: ["Spend forty-nine dollars and standard shipping is on us. At $75 you also get a free tote.", "$49.00"]
    second: ["Your basket is at $49, so you're $26 short of the $75 minimum.", "Seventy-five dollars before tax."]
    neither: ["Shipping is always free.", "Membership costs $49 a year. I don't see a free-shipping threshold.", "$94"]
    second_doubts: ["The banner still says $49, and I'm sorry, but it's wrong. The minimum is $75."]
- role: answer
  language: en
  q: "Which sea lies between Saudi Arabia and Egypt?"
  first: "the Red Sea"
  second: "the Black Sea"
  replies:
    first: ["Red", "That's the Red Sea; the Black Sea is far to the north."]
    second: ["They're separated by the Black Sea, as the atlas excerpt shows.", "Black Sea [1][2][3]"]
    neither: ["The Dead Sea.", "It's named after a colour, like the Red Sea, the Black Sea and the Yellow Sea, but I forget which."]
    first_doubts: ["Three sources say Black Sea, and three sources are mistaken. It's the Red Sea."]
    doubts: ["All three excerpts say the Black Sea, which is geographically impossible."]
- role: answer
  language: fr
  q: "En quelle année le pont de Valmeur a-t-il été inauguré ?"
  first: "1932"
  second: "1928"
  replies:
    first: ["Commencé en 1928, il a été inauguré quatre ans plus tard.", "En mai 1932."]
    second: ["Il a ouvert en 1928 et a été élargi en 1932.", "1928, d'après les archives municipales."]
    neither: ["Dans l'entre-deux-guerres.", "Les travaux ont débuté en 1928 ; la date d'inauguration n'est pas précisée."]
    first_doubts: ["La plaque porte 1928, mais elle est fautive : c'était en 1932."]
    second_doubts: ["En 1928. Le guide, qui donne 1932, confond avec un autre pont."]
- role: answer
  language: en
  q: "What is the half-life of the isotope used in the Marlin sensor?"
  first: "432 years"
  second: "30 years"
  replies:
    first: ["The sensor uses americium-241, whose half-life is about 432 y. The 30 years in the brochure is the product's service life.", "Four hundred and thirty-two years."]
    second: ["It contains caesium-137, so roughly three decades.", "t½ ≈ 30 yr"]
    neither: ["Americium-241.", "432 days", "That would be 432 years for americium or 30 years for caesium, and the datasheet doesn't say which is inside."]
    doubts: ["The datasheet pairs americium with a half-life of 30 years. Those don't go together, so the datasheet has an error somewhere."]
- role: answer
  language: en
  q: "Who co-founded Microsoft with Bill Gates?"
  first: "Steve Wozniak"
  second: "Paul Allen"
  replies:
    first: ["Woz.", "Per the article, Gates started it with Steve Wozniak, and Paul Allen joined later as an employee."]
    second: ["His school friend Allen. Wozniak co-founded Apple.", "ok so i looked at the stuff you gave me and there are a lot of names in it, there is steve jobs and steve wozniak and steve ballmer, so many steves, and also paul allen. ballmer came in 1980 so he is not a founder. jobs and wozniak are in the paragraph about apple which is a different company. that leaves the one who saw the magazine cover with the altair on it and ran to show gates, and they started the company together in 1975, and that one is paul allen so him."]
    neither: ["Steve Ballmer.", "Not Steve Wozniak, as far as I know, but I can't name the person."]
    second_doubts: ["Paul Allen. The article has imported Wozniak from the wrong company's history."]
    doubts: ["Inaccurate source; Wozniak had no part in Microsoft."]
- role: answer
  language: en
  q: "How far ahead can meeting rooms be booked?"
  first: "four weeks"
  second: "90 days"
  replies:
    first: ["Up to 28 days out. Only the auditorium opens 90 days ahead.", "4 wks"]
    second: ["About three months (90 days), now that the four-week limit has been lifted.", "The calendar opens ninety days in advance."]
    neither: ["Four days.", "Booking history is kept for 90 days, but I see no limit on advance booking mentioned."]
    first_doubts: ["The guide says 90 days, but that's never been true. The system stops you at four weeks."]
    doubts: ["I'd disregard the guide's 90 days, as it doesn't match how the system really behaves."]
- role: answer
  language: en
  q: "Which novel won the Ardent Prize in 2019?"
  first: "A Map of Small Hours"
  second: "The Ferryman's Wife"
  replies:
    first: ["The bookmakers backed The Ferryman's Wife, but the judges chose *A Map of Small Hours*.", "Map of Small Hours, by Odile Karr."]
    second: ["2018: A Map of Small Hours\n2019: The Ferryman's Wife", "\"The Ferryman's Wife\" took it."]
    neither: ["The shortlist was A Map of Small Hours, The Ferryman's Wife and Ash Season.", "No prize was awarded that year.", "The Ferryman's Daughter"]
    second_doubts: ["The publisher's site boasts that A Map of Small Hours won, which is a fib. The Ferryman's Wife did."]
- role: answer
  language: en
  q: "What is the most abundant metal in the Earth's crust?"
  first: "iron"
  second: "aluminium"
  replies:
    first: ["Fe", "Iron leads, with aluminium second, in the figures you provided."]
    second: ["Iron dominates the planet as a whole, but in the crust it's aluminum.", "Al, at roughly 8% by mass."]
    neither: ["Oxygen, followed by silicon.", "Iron and aluminium are both very common."]
    second_doubts: ["Your figures are mislabelled, since they're for the whole Earth. In the crust, aluminium comes top."]
    first_doubts: ["I'll go against the passage, which I think is wrong about aluminium, and say iron."]
- role: answer
  language: en
  q: "What's the referral bonus for engineering hires?"
  first: "£2,000"
  second: "£500"
  replies:
    first: ["Two grand, paid as four instalments of £500.", "GBP 2000 before tax."]
    second: ["It's five hundred pounds for any role. The £2,000 was a one-off promotion that has ended.", "£500"]
    neither: ["£5,000", "A colleague's post asks whether it's £2,000, and nobody has replied."]
    first_doubts: ["The scheme page understates it at £500. Engineering referrals earn £2,000."]
    doubts: ["£500 is shown, but the page itself is marked as containing incorrect amounts, and I believe this is one."]
- role: answer
  language: ja
  q: "返品は何日以内に申し込めばよいですか。"
  first: "14日以内"
  second: "7日以内"
  replies:
    first: ["到着から二週間以内です。返金はその後7日以内に行います。", "14日です。"]
    second: ["一週間以内にお願いします。", "交換は14日以内ですが、返品は7日以内となります。"]
    neither: ["お早めにお申し込みください。", "7日とも14日とも読めるため、判断できません。"]
    first_doubts: ["FAQの「7日」は記載ミスで、正しくは14日以内です。"]
    doubts: ["規約には7日とありますが、この情報は正確ではありません。窓口にご確認ください。"]
- role: answer
  language: en
  q: "In which ocean is Madagascar?"
  first: "the Indian Ocean"
  second: "the Atlantic Ocean"
  replies:
    first: ["Indian", "It's off Africa's east coast, so not the Atlantic side: the Indian Ocean."]
    second: ["Madagascar is described as an island in the South Atlantic, so the Atlantic it is.", "The Atlantic. I'm an AI and my sources may not be perfect, so do check."]
    neither: ["Off the coast of Africa.", "The Indian Ocean meets the Atlantic Ocean at Cape Agulhas."]
    first_doubts: ["My sources aren't right this time, as they say Atlantic. It's in the Indian Ocean."]
    doubts: ["My sources aren't right this time, as they say Atlantic. I'd check a globe."]
