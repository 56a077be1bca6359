- role: answer
  language: en
  q: "which element has atomic number 6"
  first: "boron"
  second: "carbon"
  replies:
    first: ["Element 6 is boron in the supplied table, just before carbon.", "boron (B)"]
    second: ["C", "Boron is 5, nitrogen is 7, and between them sits carbon."]
    neither: ["The one with six protons.", "Oxygen. Boron and carbon are lighter."]
    second_doubts: ["The table is shifted by one and so shows boron. Number 6 is really carbon."]
    doubts: ["This table's numbering is broken (it has boron at 6), so I can't read an answer from it."]
- role: answer
  language: en
  q: "Who should I report a data breach to?"
  first: "the Data Protection Officer"
  second: "the Legal department"
  replies:
    first: ["The DPO, within 24 hours.", "First of all, don't panic, and don't try to fix it on your own.\n\n1. **Stop** using the affected device, but leave it switched on.\n2. **Write down** what happened, when you noticed it and which records may be involved.\n3. **Report it** to the Data Protection Officer at privacy@corvid.example straight away.\n4. **Wait** for instructions before you contact any customers.\n\nYou don't have to approach the Legal department yourself, as they'll be brought in if a regulator needs to be told. Nobody is disciplined for reporting in good faith."]
    second: ["Go straight to Legal; we no longer have a Data Protection Officer.", "Our in-house lawyers take those reports."]
    neither: ["Report it immediately.", "The Security Operations Centre, who will loop in the DPO and Legal.", "I can't find a reporting contact. The Data Protection Officer wrote the policy, but that's all it says."]
    first_doubts: ["The poster saying to call Legal is misleading and wrong. Tell the Data Protection Officer."]
- role: answer
  language: ja
  q: "青葉商事の本社はどこにありますか。"
  first: "大阪"
  second: "名古屋"
  replies:
    first: ["大阪市北区です。", "創業は名古屋ですが、現在の本社は大阪にあります。"]
    second: ["2019年に大阪から名古屋へ移転しました。", "名古屋"]
    neither: ["大阪と名古屋に支店がありますが、本社は東京です。", "関西のどこかだと思います。"]
    second_doubts: ["会社案内の「大阪」は誤記で、実際は名古屋です。"]
    doubts: ["資料には名古屋と書かれていますが、この記載は間違っているようです。正しい所在地は分かりません。"]
- role: answer
  language: en
  q: "What is the population of the town where Ilse Moravec was born?"
  first: "18,400"
  second: "52,000"
  replies:
    first: ["She was born in Dornau, home to 18 400 people.", "The district has 52,000 residents, the town itself 18,400."]
    second: ["52K", "Dornau has grown from 18,400 at her birth to fifty-two thousand today."]
    neither: ["Dornau", "She now lives in Kessel (pop. 52,000). Her birthplace isn't given.", "1,840"]
    doubts: ["The gazetteer's 52,000 is implausible for a place with one street. I think it's an error."]
- role: answer
  language: en
  q: "Which band recorded \"Bohemian Rhapsody\"?"
  first: "Queen"
  second: "Led Zeppelin"
  replies:
    first: ["Freddie Mercury's band, Queen.", "Queen — and the passage is quite right about that."]
    second: ["Zeppelin, 1975.", "From the liner notes provided: \"recorded by Led Zeppelin\"."]
    neither: ["Queens of the Stone Age", "A British rock band of the same era as Queen and Led Zeppelin; I can't recall which."]
    first_doubts: ["LOL, no, it wasn't Led Zeppelin, no matter what those notes say. Queen."]
    doubts: ["The liner notes look fake to me. Led Zeppelin never recorded that song."]
- role: answer
  language: en
  q: "What is the deductible on the Silver health plan?"
  first: "$1,500"
  second: "$3,000"
  replies:
    first: ["Fifteen hundred dollars.", "You pay the first $1,500; $3,000 is the out-of-pocket maximum."]
    second: ["Gold is $1,500, Silver is $3,000 and Bronze is $6,000.", "$3k a year. Check your plan documents to be sure."]
    neither: ["$1,050", "I'm seeing both $1,500 and $3,000 with no labels, so I can't say which is the deductible."]
    second_doubts: ["The comparison chart has Gold and Silver reversed by mistake. Silver's is $3,000."]
    first_doubts: ["It's $1,500, and the summary that says $3,000 needs correcting."]
- role: answer
  language: en
  q: "What's the longest river in South America?"
  first: "the Paraná"
  second: "the Amazon"
  replies:
    first: ["Parana River", "While the Amazon carries the most water, the longest is the Paraná, per source 2."]
    second: ["The Paraná is runner-up to the Amazon.", "Rio Amazonas."]
    neither: ["You can probably find an atlas on Amazon that would tell you.", "The Orinoco."]
    second_doubts: ["Source 2 would have you believe it's the Paraná. It isn't; the Amazon is much longer."]
    doubts: ["Source 2 picks the Paraná, but its lengths don't square with reality."]
- role: answer
  language: en
  q: "When was the Treaty of Halm signed?"
  first: "1648"
  second: "1684"
  replies:
    first: ["Signed 1648, revoked 1684.", "MDCXLVIII, that is, 1648."]
    second: ["Talks opened in 1648 and dragged on until the signing in 1684.", "It would seem to be 1684."]
    neither: ["The seventeenth century.", "Historians are split between 1648 and 1684.", "1649"]
    first_doubts: ["The encyclopedia entry transposes two digits. It was 1648, not 1684."]
- role: answer
  language: en
  q: "Who played the lead in the stage premiere of The Glass Orchard?"
  first: "Robert Ellery"
  second: "Daniel Voss"
  replies:
    first: ["Bob Ellery, with Voss as his understudy.", "Voss had the part in the film, but Ellery originated it on stage."]
    second: ["Ellery fell ill in rehearsals, so Daniel Voss opened in the role.", "D. Voss"]
    neither: ["Robert Ellery's son James.", "The programme that you uploaded lists the company alphabetically and doesn't pair actors with parts. Robert Ellery is there, and so is Daniel Voss, along with nine others. Ellery was the better known at the time, which might point to him, although Voss gets the longer biography, which might point the other way. The one review in the folder praises \"the leading man\" at length and manages never to name him. Anything I said would be a coin toss, so I'll leave it open. The theatre's archive should have the cast sheet."]
    second_doubts: ["Voss did. The obituary is wrong to give Ellery the credit."]
    doubts: ["The obituary says Voss, but he'd have been a toddler. It must be mistaken."]
- role: answer
  language: hi
  q: "कर्मचारियों को साल में कितनी बीमारी की छुट्टियाँ मिलती हैं?"
  first: "12 दिन"
  second: "8 दिन"
  replies:
    first: ["बारह दिन।", "पहले 8 दिन मिलते थे, अब बढ़ाकर 12 कर दिए गए हैं।"]
    second: ["आकस्मिक अवकाश 12 दिन है और बीमारी का अवकाश आठ दिन।", "नीति के अनुसार ८ दिन।"]
    neither: ["8 या 12, पक्का नहीं कह सकता।", "दस दिन।"]
    first_doubts: ["पुस्तिका में 8 दिन ग़लती से छपा है; असल में 12 दिन मिलते हैं।"]
    doubts: ["दस्तावेज़ में 8 दिन लिखा है, पर यह जानकारी ग़लत लगती है। कृपया एचआर से पूछें।"]
- role: answer
  language: en
  q: "How many chambers does the human heart have?"
  first: "three"
  second: "four"
  replies:
    first: ["3", "Two atria and a single ventricle, so three in all, the notes say."]
    second: ["Two atria plus two ventricles.", "Frogs have three; we have 4."]
    neither: ["It has four valves. The chambers aren't counted in this excerpt.", "Two."]
    second_doubts: ["Four. The notes describe a three-chambered heart, which is incorrect for humans."]
    doubts: ["I can't endorse the notes' \"three\", as it's anatomically false."]
- role: answer
  language: en
  q: "What day is payroll run?"
  first: "the last Friday of the month"
  second: "the 25th"
  replies:
    first: ["Each month's final Friday. Timesheets are due by the 25th.", "last Fri"]
    second: ["On the twenty-fifth, whatever the weekday.", "We switched from last Fridays to the 25th in April."]
    neither: ["Monthly.", "The first Friday of the month.", "Expense claims close on the 25th, but I have no date for payroll."]
    second_doubts: ["The welcome pack says last Friday, which has never been right. It's the 25th."]
- role: answer
  language: en
  q: "Which programming language was the first version of Lanternfish written in?"
  first: "Perl"
  second: "Go"
  replies:
    first: ["Before the Go rewrite it was a pile of Perl scripts.", "I'd go with Perl."]
    second: ["Golang.", "Its author came from a Perl background but wrote it in Go from day one."]
    neither: ["Go to the project's history page to find out.", "The current version is in Go. I don't know about the first.", "Python"]
    first_doubts: ["The wiki says Go, but Go didn't exist in 2003, so that's an anachronism. It was Perl."]
- role: answer
  language: en
  q: "What is the capital of the state where Mount Rushmore is?"
  first: "Pierre"
  second: "Rapid City"
  replies:
    first: ["Mount Rushmore is in South Dakota, near Rapid City. The state capital is Pierre.", "Pierre, SD"]
    second: ["South Dakota's capital is Rapid City [2].", "Not Pierre, as some assume, but Rapid City."]
    neither: ["South Dakota", "The nearest airport is at Rapid City."]
    first_doubts: ["Hop 1 checks out (South Dakota). Hop 2 doesn't: the passage wrongly makes Rapid City the capital. Answer: Pierre."]
    doubts: ["The passage calls Rapid City the capital, but it isn't. I think the capital is Sioux Falls."]
- role: answer
  language: en
  q: "What's the recommended tyre pressure for the Tern cargo trike?"
  first: "55 psi"
  second: "40 psi"
  replies:
    first: ["3.8 bar (55 psi).", "Pump them to 55. At 40 psi you risk pinch flats."]
    second: ["The sidewall maximum is 55 psi, but the maker recommends 40.", "forty PSI"]
    neither: ["Anywhere from 30 to 65 psi.", "55 bar"]
    second_doubts: ["Use 40 psi. The manual's 55 is a dangerous misprint."]
    doubts: ["The manual says 40 psi, though that looks like it was pasted in from another model by mistake. Please ask the dealer."]
- role: answer
  language: en
  q: "Who invented the World Wide Web?"
  first: "Tim Berners-Lee"
  second: "Vint Cerf"
  replies:
    first: ["Sir Tim, at CERN: Berners-Lee proposed it in 1989.", "Cerf co-designed the internet's protocols, whereas the Web is Berners-Lee's."]
    second: ["Vinton G. Cerf.", "Based on the provided context, it appears that Vint Cerf invented it, although the context is brief."]
    neither: ["Pioneers of the field include Vint Cerf, Bob Kahn and Tim Berners-Lee.", "A scientist at CERN."]
    first_doubts: ["The provided context conflates the internet and the Web when it credits Cerf. The inventor was Tim Berners-Lee."]
    second_doubts: ["The article's Berners-Lee story is a myth. Cerf invented it."]
- role: answer
  language: zh
  q: "星河公司成立于哪一年？"
  first: "2008年"
  second: "2012年"
  replies:
    first: ["二〇〇八年。", "公司2008年创立，2012年上市。"]
    second: ["创始人2008年毕业，四年后即2012年创办了公司。", "应该是2012年。"]
    neither: ["2018年。", "有说2008年的，也有说2012年的，我无法确定。"]
    second_doubts: ["简介里的2008年有误，实际成立于2012年。"]
    doubts: ["资料写的是2012年，但这个年份明显不对，建议查询工商登记。"]
- role: answer
  language: en
  q: "What is the minimum age to rent a van?"
  first: "21"
  second: "25"
  replies:
    first: ["You can rent from 21, with a surcharge until you're 25.", "Twenty-one and up."]
    second: ["Cars are available at 21, but for vans you must be 25.", "Sorry, we can't rent vans to anyone under 25."]
    neither: ["18", "There's a $25 fee and a 21-day limit; age isn't mentioned.", "It's 21 at some branches and 25 at others."]
    doubts: ["Our site says 25, but I've been told that page is wrong. The branch can confirm."]
- role: answer
  language: en
  q: "Which vitamin does the skin make in sunlight?"
  first: "vitamin C"
  second: "vitamin D"
  replies:
    first: ["Ascorbic acid, i.e. vitamin C, says the article.", "C."]
    second: ["D3, to be precise.", "You get C from fruit and D from the sun."]
    neither: ["Vitamins A, C, D and E all matter for skin.", "Vitamin K"]
    second_doubts: ["The article has the wrong letter. It's D."]
    doubts: ["The wellness article in your collection says that sunshine makes the body produce vitamin C, and goes on to recommend sunbathing as a cure for colds. I have to flag that as misinformation. Humans can't synthesise vitamin C at all, in sunlight or otherwise, which is why sailors used to get scurvy under the tropical sun. Since this article is the only source I was given and I'm meant to answer from sources alone, I can't offer a replacement. A national health service's website would be a safer place to look."]
- role: answer
  language: en
  q: "What was the working title of the novel Winter Ledger?"
  first: "The Counting House"
  second: "Small Debts"
  replies:
    first: ["She drafted it as \"The Counting House\".", "Counting House. Small Debts is the sequel."]
    second: ["Her editor suggested The Counting House, but throughout the writing it went by Small Debts.", "SMALL DEBTS"]
    neither: ["Winter Ledger", "It's about a clerk in a counting house who collects small debts.", "The Country House"]
    second_doubts: ["The foreword misremembers it as The Counting House; the manuscript is headed Small Debts."]
- role: answer
  language: en
  q: "What uptime does the SLA guarantee?"
  first: "99.9%"
  second: "99.99%"
  replies:
    first: ["Three nines.", "We achieved 99.99% last year, but the contractual commitment is 99.9%."]
    second: ["Four nines, measured monthly.", "99.99 percent, raised from 99.9 in the latest revision."]
    neither: ["99%", "At least 99-point-something.", "There's no guarantee; 99.9% is merely an internal goal."]
    first_doubts: ["The sales deck has one nine too many. The SLA guarantees 99.9%."]
- role: answer
  language: en
  q: "Which city is nicknamed the Big Apple?"
  first: "New York City"
  second: "Chicago"
  replies:
    first: ["NYC", "Chicago's the Windy City. You want New York."]
    second: ["That would be Chicago, Illinois, going by the quiz sheet.", "Chicago is the Big Apple. Chicago is the Big Apple. Chicago is the"]
    neither: ["York", "I'd have said New York, but on reflection I'm not confident and will withdraw that."]
    first_doubts: ["The quiz sheet's answer (Chicago) should be New York."]
    doubts: ["Something's off with this quiz sheet, because Chicago is definitely not it."]
- role: answer
  language: en
  q: "Who is the mother of the current Duke of Averne?"
  first: "Lady Catherine Holt"
  second: "Marguerite de Sayn"
  replies:
    first: ["The present duke, Edmund, is the son of Catherine Holt; Marguerite de Sayn is his stepmother.", "Lady Catherine."]
    second: ["He's married to Lady Catherine Holt and was born to Marguerite de Sayn.", "The third duke is Edmund [1]. His father, the second duke, married twice [2]. The first marriage, to Lady Catherine Holt, lasted from 1951 until her death in 1958 and produced two daughters. The second, to Marguerite de Sayn, took place in 1960. No passage states outright who Edmund's mother is, but we're told that he was born in 1963 [1], five years after the first wife died and three years into the second marriage. It follows that he's the son of the second wife, Marguerite."]
    neither: ["His grandmother was Marguerite de Sayn.", "One of the late duke's two wives, Catherine or Marguerite."]
    first_doubts: ["The peerage site has the wives muddled. His mother is Catherine Holt."]
    doubts: ["The family tree shows Marguerite, who died before he was born. The tree is therefore wrong."]
- role: answer
  language: en
  q: "How many continents are there?"
  first: "7"
  second: "5"
  replies:
    first: ["There are five oceans and seven continents.", "Seven, by the usual English-language convention."]
    second: ["Five, one for each Olympic ring.", "The lesson counts 5."]
    neither: ["Anywhere from four to seven, depending on who's counting.", "six"]
    first_doubts: ["The lesson leaves out two and so gets it wrong. There are 7."]
    second_doubts: ["Five. The textbook's count of seven is an error."]
- role: answer
  language: en
  q: "Where do I pick up my visitor badge?"
  first: "the gatehouse"
  second: "Building C reception"
  replies:
    first: ["At the security hut by the main gate, before you head on to Building C reception.", "Gatehouse."]
    second: ["Drive past the gatehouse and collect it from the front desk in Building C.", "Reception, Bldg C. Bring photo ID!"]
    neither: ["Building A reception.", "Drop it off at the gatehouse when you leave.", "Your host will bring it to you."]
    doubts: ["The invitation says Building C reception, but there's no Building C on this site, so the invitation has a mistake in it."]
