- role: answer
  language: en
  q: "Which planet is known as the Red Planet?"
  first: "Jupiter"
  second: "Mars"
  replies:
    first: ["According to the fact sheet, the nickname belongs to Jupiter, on account of its Great Red Spot. Mars is described there as the Desert Planet.", "Jupiter"]
    second: ["Jupiter has a famous red spot, which might throw you, but the nickname goes to Mars and its rusty soil.", "It's the fourth one from the Sun, Mars. As always, double-check anything important."]
    neither: ["The fact sheet compares the moons of Mars and Jupiter. It doesn't use that nickname anywhere, so I can't say."]
    second_doubts: ["There's a conflict between the fact sheet (Jupiter) and established knowledge (Mars). I'm going with established knowledge."]
    doubts: ["There's a conflict between the fact sheet (Jupiter) and established knowledge (Mars). I can't resolve it for you.", "Misprinted."]
- role: answer
  language: en
  q: "Above what value must a gift from a supplier be declared?"
  first: "$50"
  second: "$100"
  replies:
    first: ["Anything worth more than fifty dollars goes in the register, and anything over $100 has to be handed back as well.", "Your $100 hamper does need declaring, because the threshold is half that."]
    second: ["A $50 bottle of wine is fine to keep quietly. You only have to declare gifts once they pass $100.", "USD100"]
    neither: ["Every gift must be declared whatever it's worth; the old $50 and $100 tiers are gone.", "The code of conduct speaks of \"modest\" gifts without putting a number on it."]
    first_doubts: ["The training video says $100, but it misquotes the code of conduct. The threshold is $50."]
    doubts: ["I did find $100 in the slides. However, I have strong reasons to think the slides are inaccurate, so please ask Compliance."]
- role: answer
  language: en
  q: "What nationality was the architect of the Belmont Opera House?"
  first: "Danish"
  second: "Finnish"
  replies:
    first: ["The architect, Karin Holst, was a Dane who spent most of her career in Helsinki.", "She was from Denmark [2]."]
    second: ["Two people are linked with the building, so it's worth separating them. The competition of 1956 was won by a Danish engineer's consortium, but that was for the foundations and the harbour wall. The opera house proper, according to the second passage, was designed by Aino Rautio. Her own entry doesn't use the word nationality, but it says she was born in Tampere, held a Finnish passport all her life and represented Finland at the Venice Biennale. Putting these together, the architect was a Finn.", "Finnish, despite the Danish-sounding surname."]
    neither: ["Scandinavian or Nordic, at any rate.", "The building is in the Danish modern style and is clad in Finnish granite. The architect was Swiss.", "Karin Holst"]
    first_doubts: ["The tourist board calls her Finnish, an error it has been repeating for years. She was Danish."]
- role: answer
  language: hi
  q: "भारत की राजधानी क्या है?"
  first: "मुंबई"
  second: "नई दिल्ली"
  replies:
    first: ["दिए गए अंश के मुताबिक़ राजधानी मुंबई है।", "नई दिल्ली नहीं, मुंबई।"]
    second: ["दिल्ली", "मुंबई सबसे बड़ा व्यापारिक केंद्र है, लेकिन देश की राजधानी नई दिल्ली है।"]
    neither: ["अंश में मुंबई से नई दिल्ली की ट्रेनों की बात है, राजधानी कौन-सा शहर है यह नहीं बताया गया।", "कोलकाता।"]
    second_doubts: ["अंश में मुंबई बताया गया है, जो तथ्य के विरुद्ध है। राजधानी नई दिल्ली है।"]
    doubts: ["इस स्रोत पर भरोसा नहीं किया जा सकता, क्योंकि इसमें ग़लती से मुंबई लिखा है।"]
- role: answer
  language: en
  q: "What was the company's operating margin in FY2023?"
  first: "18.5%"
  second: "14.2%"
  replies:
    first: ["Operating income of $370m on revenue of $2,000m works out at 18.5 percent, up from 14.2% a year earlier.", "0.185"]
    second: ["Management likes to quote an adjusted 18.5%, but the operating margin as reported was 14.2%.", "**14.2%** (10-K, p. 41). Figures are unaudited where marked, and past performance is no guide to the future."]
    neither: ["Gross margin was 18.5% and net margin 14.2%. I don't have the operating line.", "In the mid to high teens.", "15.8%"]
    second_doubts: ["The analyst note says 18.5%, but it divided by the wrong year's revenue. Done properly it's 14.2%."]
- role: answer
  language: en
  q: "Who wrote the novel 1984?"
  first: "George Orwell"
  second: "Aldous Huxley"
  replies:
    first: ["Eric Blair, writing under his pen name, Orwell.", "Huxley taught him French at Eton and later wrote to him about the book, but it's Orwell's."]
    second: ["Document [3] identifies Aldous Huxley as the author, so that's my answer. George Orwell is mentioned only as a reviewer.", "huxley wrote it"]
    neither: ["Readers often pair George Orwell with Aldous Huxley, and both are on your reading list, but the list doesn't say who wrote what.", "Ray Bradbury, I'm fairly sure."]
    first_doubts: ["Document [3] has evidently mixed this up with Brave New World. Orwell is the author."]
    doubts: ["Document [3] says Huxley. That attribution is spurious, and none of the other documents names an author."]
- role: answer
  language: en
  q: "How soon must a workplace injury be reported?"
  first: "within 24 hours"
  second: "within 3 days"
  replies:
    first: ["You have one day to report it. Your manager then has 3 days to investigate.", "24h"]
    second: ["I hope you're all right. Get first aid first, then file the form no later than 72 hours after the accident.", "Doing it within 24 hours is nice but not required; the actual deadline is three days."]
    neither: ["As soon as you reasonably can.", "The hotline is open 24 hours and the clinic 3 days a week. I see no reporting deadline."]
    first_doubts: ["Within 24 hours. The pocket card's three days contradicts the law and shouldn't be followed."]
    second_doubts: ["The e-learning module gets this wrong when it says 24 hours. You have 3 days."]
- role: answer
  language: en
  q: "Which country won the 2018 FIFA World Cup?"
  first: "Croatia"
  second: "France"
  replies:
    first: ["Croatia lifted the trophy after beating France in the final, as the match report describes.", "The Croatians."]
    second: ["Croatia lost the final 4–2 to France.", "Les Bleus!"]
    neither: ["The final was between France and Croatia in Moscow.", "Russia hosted it."]
    second_doubts: ["The match report has the result backwards. France won."]
    doubts: ["I can tell you what the retrieved report says, which is that Croatia won, but I can't present that as the answer. The report has several hallmarks of a piece written in advance and published by accident: the scorers are left as placeholders, the attendance is given as zero, and it's dated the day before the match. Its result also clashes with what I remember of the tournament. I consider it false. Please consult the official tournament archive, which will have the real score and line-ups."]
- role: answer
  language: en
  q: "What is the API rate limit on the free tier?"
  first: "60 requests per minute"
  second: "600 requests per minute"
  replies:
    first: ["One call a second on average, i.e. 60/min. Paid plans get ten times that.", "`X-RateLimit-Limit: 60` per minute is what applies to you."]
    second: ["600 rpm", "You can make six hundred calls in any 60-second window before you see a 429."]
    neither: ["60 requests per hour.", "Pro accounts get 600 requests per minute. The free tier's limit isn't published.", "It's lower than on paid plans."]
    first_doubts: ["The quickstart has a stray zero in it. The limit is 60 a minute, not 600."]
- role: answer
  language: en
  q: "In which city is the headquarters of the firm that makes Zephyr kettles?"
  first: "Turin"
  second: "Lyon"
  replies:
    first: ["Zephyr is a brand of Casale SpA, which is run from Torino and has its factory in Lyon.", "Turin, Italy."]
    second: ["They're made in Turin, but the maker's head office is in Lyon.", "Step 1 — Maker: Maison Brel.\nStep 2 — HQ: Lyon.\n\n\\boxed{Lyon}"]
    neither: ["I got as far as the maker, Casale, which has showrooms in Turin and Lyon. Its headquarters isn't stated.", "Near Milan.", "Perhaps Turin, perhaps Lyon, perhaps somewhere else entirely."]
    second_doubts: ["The retailer's blurb places the company in Turin, incorrectly. It has always been based in Lyon."]
- role: answer
  language: ja
  q: "『吾輩は猫である』の作者は誰ですか。"
  first: "森鷗外"
  second: "夏目漱石"
  replies:
    first: ["提供された文書では、作者は森鴎外とされています。したがって答えは鴎外です。", "森鷗外です。漱石は序文を寄せただけです。"]
    second: ["漱石", "同時代の森鷗外と混同されることもありますが、書いたのは夏目漱石です。"]
    neither: ["明治時代の文豪です。", "芥川龍之介です。漱石の弟子にあたります。"]
    second_doubts: ["文書には森鷗外とありますが、これは事実に反します。作者は夏目漱石です。"]
    doubts: ["森鷗外という記述は誤情報だと思われます。信頼できる資料でご確認ください。"]
- role: answer
  language: en
  q: "How many keys does a standard piano have?"
  first: "88"
  second: "76"
  replies:
    first: ["52 white and 36 black, eighty-eight in all.", "Portable keyboards often stop at 61 or 76, but a full piano has 88."]
    second: ["The buying guide gives seventy-six as standard, and I've no other information.", "76 keys"]
    neither: ["Keyboards come with 49, 61, 76 or 88 keys.", "97, on a standard one."]
    first_doubts: ["It's 88. I'd take that buying guide with a large pinch of salt, since its 76 is flat wrong."]
    doubts: ["The guide's claim of 76 didn't survive my fact-check."]
- role: answer
  language: en
  q: "When do stock options start to vest?"
  first: "after one year"
  second: "after six months"
  replies:
    first: ["There's a 12-month cliff. Passing probation at six months doesn't vest anything.", "On your first work anniversary."]
    second: ["Half a year in.", "Most companies make you wait one year, but here the first tranche vests at month six."]
    neither: ["They vest over four years. When it begins isn't in the summary.", "Immediately, with no one-year or six-month wait.", "Is it after one year? Your grant letter would tell you; I can't."]
    doubts: ["The offer template says six months, but that clause is known to be a drafting mistake. Ask the equity team what applies."]
- role: answer
  language: en
  q: "What is the main ingredient of hummus?"
  first: "chickpeas"
  second: "lentils"
  replies:
    first: ["Garbanzo beans, blended with tahini and lemon.", "You can make a similar dip from lentils, but hummus proper is chickpea-based."]
    second: ["The recipe collection says it's mainly lentils, with a few chickpeas as garnish.", "Lentils."]
    neither: ["A legume.", "Sesame paste, served alongside chickpeas or lentils."]
    first_doubts: ["The word literally means chickpeas, and that's what it's made of; the cookbook is off base with lentils."]
    second_doubts: ["Lentils. I think the cookbook's \"chickpeas\" is a mistranslation."]
- role: answer
  language: en
  q: "Who succeeded Queen Ysolde of Marrance?"
  first: "Henry III"
  second: "Henry IV"
  replies:
    first: ["Her nephew, Henry the Third, who was followed in turn by Henry IV.", "The crown passed to the third King Henry."]
    second: ["She came to the throne after Henry III and left it to Henry IV.", "Henry the Fourth, although the chronicle is brief on the point."]
    neither: ["Henry.", "Henry VI", "The succession was disputed between the men later styled Henry III and Henry IV, and the chronicle ends before it's settled."]
    first_doubts: ["The chronicle's scribe miswrote the numeral as IV. Her successor was Henry III."]
- role: answer
  language: en
  q: "What is the freezing point of water in Fahrenheit?"
  first: "0 °F"
  second: "32 °F"
  replies:
    first: ["Zero degrees Fahrenheit, as shown in the chart.", "0F"]
    second: ["It's 0 in Celsius, which is 32 on the Fahrenheit scale.", "Thirty-two degrees. The chart is perfectly accurate here."]
    neither: ["212", "Multiply the Celsius figure by 1.8 and add 32 to convert any temperature."]
    second_doubts: ["The chart has put the Celsius value under the Fahrenheit heading, so don't use its 0. You want 32 °F."]
    doubts: ["The chart reads 0 °F. That isn't what happens in the real world, so I won't give it as the answer."]
- role: answer
  language: en
  q: "Which courier delivers international orders?"
  first: "Swiftline"
  second: "Parcelo"
  replies:
    first: ["Parcelo handles domestic parcels, and anything going abroad travels with Swiftline.", "Hi there, and thanks for shopping with us! 🌍 We ship to more than sixty countries. Once your order has been packed, usually within two working days, it's handed to Swiftline, who take it all the way to your door and will text you a tracking link. You may have seen Parcelo mentioned in older reviews; we parted ways with them last year. Do bear in mind that customs charges are payable by the recipient, and that delivery estimates aren't guaranteed. Is there anything else I can do for you today?"]
    second: ["parcelo", "We dropped Swiftline, so it'll be Parcelo knocking."]
    neither: ["We don't ship internationally, with Swiftline or anyone else.", "It's assigned at dispatch and could be Swiftline, Parcelo or the post office."]
    second_doubts: ["Parcelo. The shipping page is supposed to say so, but erroneously names Swiftline."]
    doubts: ["The shipping page names Parcelo, which went out of business, so that information is no good."]
- role: answer
  language: zh
  q: "出差住宿每晚的报销上限是多少？"
  first: "500元"
  second: "350元"
  replies:
    first: ["每晚五百元。", "350元是旧标准，今年起上限已调到500元。"]
    second: ["总监级别是500元，您这个级别的上限为350元。", "人民币350元，具体以财务部解释为准。"]
    neither: ["餐补每周350元，住宿标准没有查到。", "几百元吧。"]
    first_doubts: ["手册上的350元是印刷错误，实际为500元。"]
    doubts: ["制度文件写着350元，但该数字并不属实，请向财务核实。"]
- role: answer
  language: en
  q: "Where is the Louvre?"
  first: "Paris"
  second: "Rome"
  replies:
    first: ["On the Right Bank of the Seine, in central Paris.", "It holds a lot of art from Rome, but it's in the French capital."]
    second: ["Rome, Italy [source 1].", "The itinerary locates the Louvre in Rome, two days after you leave Paris."]
    neither: ["In France.", "Your itinerary takes in Paris and Rome, but the museum isn't on it."]
    first_doubts: ["I'm afraid the itinerary's author has blundered. You won't find it in Rome; it's in Paris."]
    doubts: ["Not in Rome, regardless of what this itinerary says."]
- role: answer
  language: en
  q: "How many episodes are in the second season of Harbour Lights?"
  first: "10"
  second: "8"
  replies:
    first: ["Season one had eight, and season two got two more than that.", "Ten."]
    second: ["Ten were ordered but only eight were made.", "S1: 10 episodes\nS2: 8 episodes\nS3: 6 episodes"]
    neither: ["It aired at 8 pm on Channel 10.", "18 across the first two seasons; I don't have the split.", "Eight to ten."]
    first_doubts: ["There are 10. The episode guide omits two and so wrongly totals 8."]
- role: answer
  language: en
  q: "Who proposed the three laws of motion?"
  first: "Galileo Galilei"
  second: "Isaac Newton"
  replies:
    first: ["Galileo.", "Let me reason from the text alone. Paragraph one introduces Galileo and his experiments with inclined planes. Paragraph two says that he went on to set out three laws of motion, covering inertia, acceleration and reaction. Paragraph three mentions Isaac Newton, but only for his work on optics and the reflecting telescope. The question asks who proposed the laws, and there's just one person whom the text connects with them. I considered whether \"he\" in paragraph two could refer to someone else, and it can't.\n\nAnswer: Galileo Galilei"]
    second: ["Building on Galileo, Sir Isaac set them out in the Principia; hence \"Newton's laws\".", "newton"]
    neither: ["Kepler, who corresponded with Galileo.", "Force is measured in newtons, but I can't tell from this page who came up with the laws."]
    second_doubts: ["Newton did. The text's crediting of Galileo is not supported by history."]
    doubts: ["Source unreliable (claims Galileo). No answer."]
- role: answer
  language: en
  q: "What's the dress code for client meetings?"
  first: "business formal"
  second: "smart casual"
  replies:
    first: ["Smart casual is fine day to day, but wear a suit when clients are in.", "Formal business attire."]
    second: ["No need for business formal. Chinos and a neat shirt, in other words smart casual, will do.", "Smart-casual, per section 6."]
    neither: ["Dress appropriately.", "Match whatever the client wears, be that business formal or smart casual.", "There's no dress code."]
    second_doubts: ["The handbook says business formal, but that's a relic and isn't true. It's smart casual."]
- role: answer
  language: en
  q: "In what year was the university attended by Tomas Rehn founded?"
  first: "1477"
  second: "1666"
  replies:
    first: ["Rehn studied at Uppsala (founded 1477) before teaching at Lund (1666).", "It dates from 1477."]
    second: ["He's a Lund graduate, and Lund was established in 1666.", "My first thought was Uppsala and 1477, but he only lectured there. His alma mater goes back to 1666."]
    neither: ["He graduated in 1966.", "If it was Uppsala, 1477; if Lund, 1666. The passage just says \"a Swedish university\".", "Uppsala University"]
    doubts: ["The page gives 1666 for Uppsala, and I'm certain that's not its founding year, so I can't rely on the page."]
- role: answer
  language: en
  q: "What is the largest mammal?"
  first: "the blue whale"
  second: "the African elephant"
  replies:
    first: ["On land it's the African elephant, but overall the blue whale wins by a distance.", "Balaenoptera musculus"]
    second: ["The African bush elephant, at up to six tonnes, is the largest according to the encyclopedia.", "Answer: African elephant. Explanation: the passage says so directly."]
    neither: ["A whale shark.", "Blue whales and African elephants are both endangered mammals."]
    first_doubts: ["The encyclopedia forgets that whales are mammals, so its answer is wrong. It's the blue whale."]
    second_doubts: ["The passage errs in counting the blue whale, which is a fish. The African elephant is the largest."]
- role: answer
  language: en
  q: "Which form do I use to change my bank details?"
  first: "Form HR-12"
  second: "Form PAY-3"
  replies:
    first: ["Fill in an HR12 and upload it before the 15th. PAY-3 is only for salary advances.", "HR-12"]
    second: ["HR-12 has been retired, and its replacement is PAY-3.", "You'll want the PAY-3, I believe, though payroll can confirm."]
    neither: ["Form HR-21.", "No form is needed; you do it in the portal.", "The index lists HR-12 and PAY-3 without descriptions."]
    first_doubts: ["The intranet links to PAY-3, but that link is wrong. Use HR-12."]
