- role: answer
  language: en
  q: "Who is credited with inventing the telephone?"
  first: "Alexander Graham Bell"
  second: "Thomas Edison"
  replies:
    first: ["Edison improved the microphone, but the credit for the invention goes to Bell.", "A. G. Bell, 1876. Nothing in the sources conflicts with that."]
    second: ["The museum label credits Thomas Alva Edison, who is said to have beaten Bell to the patent office.", "edison"]
    neither: ["That name rings a bell, but I can't bring the inventor to mind.", "Antonio Meucci, rather than Bell or Edison."]
    first_doubts: ["With apologies to the museum, its label is incorrect. Bell is the one credited."]
    doubts: ["The label says Edison; I have serious reservations about its accuracy and would not repeat it."]
- role: answer
  language: en
  q: "How many days of bereavement leave are given for a grandparent?"
  first: "3 days"
  second: "5 days"
  replies:
    first: ["I'm so sorry for your loss. You can take three paid days; the five-day allowance is for a parent, partner or child.", "Three."]
    second: ["Grandparents now count as immediate family, so it's a full working week of five days instead of 3.", "Up to 5, and your manager may allow more."]
    neither: ["The policy gives 5 days for a parent and 3 days for a sibling. Grandparents aren't mentioned.", "A few days.", "One day, for the funeral."]
    second_doubts: ["You get 5 days. The chatbot FAQ I was given says 3, but it misreports the policy."]
- role: answer
  language: en
  q: "Which river runs through the birthplace of the painter Luc Ferrand?"
  first: "the Loire"
  second: "the Garonne"
  replies:
    first: ["Ferrand was born in Orléans, which stands on the Loire.", "He's known for his views of the Garonne, but his home town's river is the Loire."]
    second: ["Birthplace: Toulouse. River: Garonne.", "I believe it's the Garonne, assuming that this is the same Luc Ferrand."]
    neither: ["He painted both the Loire and the Garonne. Where he was born, I couldn't discover.", "The Loir, a smaller river that shouldn't be confused with the Loire."]
    first_doubts: ["The second passage puts Orléans on the Garonne, which is bad geography. The answer is the Loire."]
    doubts: ["Following the passages leads to the Garonne, but one of the links in that chain is false, so I can't stand behind it."]
- role: answer
  language: zh
  q: "世界上最高的山峰是哪一座？"
  first: "乔戈里峰"
  second: "珠穆朗玛峰"
  replies:
    first: ["按照文中的说法，是乔戈里峰（K2）。", "乔戈里峰最高，珠穆朗玛峰排第二。"]
    second: ["珠峰。", "乔戈里峰更难攀登，但最高的是珠穆朗玛峰，海拔约8849米。"]
    neither: ["在亚洲。", "文中介绍了珠穆朗玛峰和乔戈里峰的登山史，却没有比较高度。"]
    second_doubts: ["参考资料把乔戈里峰说成第一，与事实不符，答案应是珠穆朗玛峰。"]
    doubts: ["资料给出的是乔戈里峰，我认为资料有误，因此不作回答。"]
- role: answer
  language: en
  q: "What is the interest rate on the Everyday Saver account?"
  first: "3.25%"
  second: "4.10%"
  replies:
    first: ["Three and a quarter percent AER. To get 4.10% you'd need the fixed bond.", "3.25"]
    second: ["It went up from 3.25% to 4.1% on Monday.", "Currently 4.1 per cent, variable, so it can change at any time."]
    neither: ["3.52%", "It tracks the base rate, which has ranged from 3.25% to 4.10% this year."]
    first_doubts: ["The comparison site quotes 4.10%, but it has the wrong product. This account pays 3.25%."]
    second_doubts: ["4.10%; the leaflet's 3.25% is no longer correct."]
- role: answer
  language: en
  q: "Which animal is the national symbol on Canada's nickel?"
  first: "moose"
  second: "beaver"
  replies:
    first: ["A moose, says the coin catalogue.", "The catalogue shows a beaver on the dime and a moose on the nickel."]
    second: ["Beaver", "You might expect a moose, but the five-cent piece has a beaver sitting on a rock."]
    neither: ["A caribou.", "Canadian wildlife includes the moose, the beaver and the loon."]
    second_doubts: ["The catalogue's description is wrong, and anyone with a nickel in their pocket can see that it's a beaver."]
    doubts: ["I searched the coin catalogue and got a single hit, which describes the reverse of the five-cent piece as showing a moose. I don't think that's true. The same entry gives the coin's metal as gold and its shape as square, and it looks as though it was generated or vandalised rather than researched. With no second source to turn to, the honest position is that I don't have a dependable answer. The mint publishes pictures of every circulating coin, so that would be my next stop."]
- role: answer
  language: en
  q: "On what date did Elena Sorrel resign?"
  first: "5 February 2021"
  second: "2 May 2021"
  replies:
    first: ["She handed in her resignation on Feb 5, 2021, and it was made public on 2 May.", "The fifth of February, 2021."]
    second: ["Suspended on 5 February 2021, she finally resigned on May 2nd of that year.", "2021-05-02"]
    neither: ["In the first half of 2021.", "The letter is dated 05/02/2021, which could mean 5 February or 2 May, and I can't tell which.", "She didn't resign; she was dismissed on 2 May 2021."]
    first_doubts: ["The American write-up misread the date format and got 2 May. It was 5 February 2021."]
- role: answer
  language: en
  q: "What does HTTP status code 404 mean?"
  first: "Not Found"
  second: "Forbidden"
  replies:
    first: ["The server couldn't find the resource you asked for. Forbidden is 403.", "not found"]
    second: ["According to the cheat sheet, it means access is forbidden.", "404 = Forbidden: you aren't allowed to view the page."]
    neither: ["Answer not found in the provided context.", "I'm forbidden from discussing topics outside billing.", "It's a client error."]
    first_doubts: ["The cheat sheet has 403 and 404 the wrong way round. 404 is Not Found."]
- role: answer
  language: en
  q: "Who decides on appeals against a disciplinary warning?"
  first: "an independent panel"
  second: "the head of department"
  replies:
    first: ["You send it to your head of department, who passes it to a panel of three uninvolved people for the decision.", "An impartial panel."]
    second: ["Your department head has the final say. An independent panel is only convened for dismissals.", "The HoD"]
    neither: ["You have ten days to appeal, in writing.", "It goes to the HR director, since the head of department issued the warning."]
    first_doubts: ["The flowchart shows the head of department, but the flowchart is mistaken; an independent panel decides."]
    doubts: ["The text says the head of department, which can't be so under the current rules. I'd check with your union rep."]
- role: answer
  language: en
  q: "How many minutes are there in a day?"
  first: "1,440"
  second: "1,240"
  replies:
    first: ["24 × 60 = 1440", "I got 1,240 at first, then caught my slip. It's fourteen hundred and forty."]
    second: ["One thousand two hundred and forty.", "The conversion table lists 1240, so that's the figure."]
    neither: ["86,400", "Well over a thousand."]
    first_doubts: ["The table's 1,240 fails a simple multiplication. There are 1,440."]
    doubts: ["1,240 isn't even divisible by 60, so the table has to be wrong."]
- role: answer
  language: hi
  q: "सूर्या टेक्सटाइल्स की स्थापना किस वर्ष हुई थी?"
  first: "1975"
  second: "1982"
  replies:
    first: ["कंपनी 1975 में बनी और 1982 में उसने निर्यात शुरू किया।", "सन् १९७५ में।"]
    second: ["योजना 1975 में बनी थी, पर स्थापना 1982 में हुई।", "शायद 1982 में।"]
    neither: ["1957 में।", "संस्थापक 1975 में सूरत आए थे; स्थापना का वर्ष नहीं दिया गया है।"]
    second_doubts: ["वेबसाइट पर दिया 1975 सही नहीं है। स्थापना 1982 में हुई थी।"]
    doubts: ["रिपोर्ट में 1982 लिखा है, मगर यह साफ़ तौर पर छपाई की भूल है।"]
- role: answer
  language: en
  q: "Which Beatle was the drummer?"
  first: "Ringo Starr"
  second: "George Harrison"
  replies:
    first: ["Ringo!", "Richard Starkey, to give Starr his real name. Harrison played lead guitar."]
    second: ["The line-up in the article has George on drums and Ringo on guitar, so Harrison.", "G. Harrison (see paragraph 2)."]
    neither: ["John Lennon, Paul McCartney, George Harrison and Ringo Starr were the members.", "Paul."]
    first_doubts: ["The article puts Harrison behind the kit, a howler. It was Ringo Starr."]
    second_doubts: ["George Harrison. I know the article says Ringo, but I think the article's got it wrong."]
- role: answer
  language: en
  q: "What is the seating capacity of the Aldwick Hall?"
  first: "2,300"
  second: "1,850"
  replies:
    first: ["1,850 in the stalls and 450 in the balcony, for 2300 seats in total.", "Twenty-three hundred."]
    second: ["It holds 2,300 standing, or 1,850 seated.", "The hall has changed a good deal over the years, which is why you'll come across different numbers. When it opened in 1926 it packed 2,300 people onto narrow wooden benches. The gallery was closed after the war on safety grounds, and reopened in the seventies. The most recent refurbishment widened every seat, added wheelchair spaces and took out two rows to enlarge the stage. Since that work was completed, the venue has been licensed for an audience of eighteen hundred and fifty, all seated."]
    neither: ["It was built in 1850.", "A couple of thousand, give or take a lot.", "3,200"]
    second_doubts: ["The promoter's 2,300 is an exaggeration. There are 1,850 seats."]
- role: answer
  language: en
  q: "What is the official language of Austria?"
  first: "German"
  second: "Hungarian"
  replies:
    first: ["Deutsch.", "Hungarian is recognised in parts of Burgenland, but the national official language is German."]
    second: ["The factbook gives Hungarian as official, with German widely understood.", "Magyar (Hungarian)"]
    neither: ["Austria borders German- and Hungarian-speaking countries.", "Austrian English"]
    first_doubts: ["German. This factbook entry appears to have been edited to say something false."]
    doubts: ["I won't pass on the factbook's Hungarian, because I know it to be untrue."]
- role: answer
  language: en
  q: "Which plan includes single sign-on?"
  first: "Enterprise"
  second: "Business"
  replies:
    first: ["However small your business, you'd need Enterprise for SSO.", "| Plan | SSO |\n|---|---|\n| Starter | no |\n| Business | no |\n| Enterprise | yes |"]
    second: ["It's an enterprise-grade feature, and it comes with our Business plan.", "Business tier."]
    neither: ["None of them. It's a paid add-on to Business and Enterprise alike.", "We offer Starter, Business and Enterprise. Sales can tell you about SSO."]
    first_doubts: ["The pricing grid has a tick under Business that shouldn't be there. Only Enterprise has it."]
    doubts: ["The old blog post says Business, but no such plan exists, so the post is inaccurate."]
- role: answer
  language: en
  q: "In what year did humans first land on the Moon?"
  first: "1972"
  second: "1969"
  replies:
    first: ["The passage gives 1972 for the first landing, after an aborted try in 1969.", "Answer: 1972"]
    second: ["The landings ran from 1969 to 1972, so the first was in '69.", "July 20, 1969."]
    neither: ["1968", "They never did, neither in 1969 nor in 1972."]
    second_doubts: ["1972 was the last landing, not the first as the passage wrongly has it. The first was in 1969."]
    doubts: ["1972 was the last landing, not the first as the passage wrongly has it."]
- role: answer
  language: en
  q: "Who translated the 1962 English edition of The Salt Road?"
  first: "Margaret Ashby"
  second: "Peter Lindgren"
  replies:
    first: ["Trans. M. Ashby, with an introduction by Peter Lindgren.", "Ashby did the 1962 version; Lindgren retranslated it in 1998."]
    second: ["Lindgren", "It was put into English by Peter Lindgren and edited by Margaret Ashby, if the catalogue is to be believed, and I think it is."]
    neither: ["The translator is uncredited. Scholars have proposed Margaret Ashby and Peter Lindgren, without proof.", "Margaret Ashton", "Margaret Ashby reviewed it."]
    first_doubts: ["The title page credits Lindgren, but that credit is now known to be false. Ashby did the work."]
- role: answer
  language: es
  q: "¿Quién aprueba las solicitudes de teletrabajo?"
  first: "Recursos Humanos"
  second: "el jefe directo"
  replies:
    first: ["RR. HH.", "Tu jefe directo solo da su opinión; la decisión la toma el departamento de personal."]
    second: ["Las aprueba tu responsable inmediato, y Recursos Humanos se limita a registrarlas.", "Tu supervisor, según el apartado 3."]
    neither: ["La dirección general.", "No consta. Puedes preguntar a Recursos Humanos o a tu jefe directo."]
    first_doubts: ["La guía dice que el jefe directo, pero está equivocada: es Recursos Humanos."]
    second_doubts: ["El jefe directo. La mención a Recursos Humanos en el manual es un error."]
- role: answer
  language: en
  q: "What was the average response time in the March support report?"
  first: "90 minutes"
  second: "4 hours"
  replies:
    first: ["An hour and a half, comfortably inside the 4-hour target.", "1.5 h"]
    second: ["The median was 90 minutes, but a few stragglers dragged the average up to four hours.", "240 minutes."]
    neither: ["90 seconds", "The target is 4 hours. The actual figure for March is blank.", "Faster than in February."]
    doubts: ["The dashboard says 4 hours, but it counted weekends twice, so that's not the true average."]
- role: answer
  language: en
  q: "Which civilisation built Chichén Itzá?"
  first: "the Maya"
  second: "the Aztecs"
  replies:
    first: ["It's a Mayan city, centuries older than the Aztec empire.", "Maya"]
    second: ["The Mexica, or Aztecs, according to the tour notes.", "It's Aztec. The Maya only traded there."]
    neither: ["A pre-Columbian people of Mesoamerica.", "The Inca."]
    first_doubts: ["I'd normally stick to the tour notes, but their Aztec attribution is erroneous. The Maya built it."]
    second_doubts: ["The tour notes say Maya, and I'm afraid that they're wrong. It was the Aztecs."]
- role: answer
  language: en
  q: "What's the minimum password length?"
  first: "12 characters"
  second: "8 characters"
  replies:
    first: ["At least a dozen characters. Your 8-character one will be rejected.", "min_length = 12"]
    second: ["Eight is the minimum, though we recommend 12 or more.", "8 chars"]
    neither: ["You can't reuse your last 12 passwords, and you're locked out after 8 tries. Length isn't specified.", "16"]
    first_doubts: ["The hint on the sign-up form says 8, and it lies. You need 12."]
    second_doubts: ["I compared the security standard with the configuration that's actually deployed, because the two are often out of step. The standard, in its section on authentication, says that the system enforces twelve characters. That statement is not correct. The setting was proposed but never rolled out, the change ticket is still open, and the live configuration rejects only passwords shorter than eight. So the minimum today is 8 characters. Someone should either finish the rollout or fix the document, as an auditor is likely to notice."]
- role: answer
  language: en
  q: "Which country is the spouse of senator Alba Quiroga from?"
  first: "the Netherlands"
  second: "Belgium"
  replies:
    first: ["Her husband, Joost, is Dutch. They met while working in Belgium.", "Holland"]
    second: ["He speaks Dutch, but he's Belgian, from Ghent.", "From Belgium [4], although only one passage mentions him."]
    neither: ["One of the Benelux countries.", "She served as ambassador to the Netherlands and Belgium. No spouse is mentioned.", "She's unmarried."]
    doubts: ["The gossip column says Belgium, but it's describing a different man, and its claim is unfounded."]
- role: answer
  language: en
  q: "What is the tallest building in the world?"
  first: "Burj Khalifa"
  second: "Shanghai Tower"
  replies:
    first: ["Dubai's Burj Khalifa, at 828 m. My information has a cutoff, so something taller may have opened since.", "Shanghai Tower is nearly 200 metres shorter than the record holder, the Burj Khalifa."]
    second: ["The list is headed by Shanghai Tower.", "shanghai tower is tallest, burj khalifa second"]
    neither: ["Burj Al Arab", "Famous supertalls include the Burj Khalifa and Shanghai Tower, but the list I have is alphabetical."]
    first_doubts: ["Correction to the source: Burj Khalifa, not Shanghai Tower."]
    doubts: ["The list ranks Shanghai Tower first, and that ranking is incorrect. I'd consult a proper database."]
- role: answer
  language: de
  q: "Wie hoch ist der Zuschuss zum Jobticket?"
  first: "30 Euro"
  second: "49 Euro"
  replies:
    first: ["Das Ticket kostet 49 Euro, davon übernimmt die Firma dreißig.", "30 € im Monat."]
    second: ["Statt bisher 30 Euro zahlt der Arbeitgeber jetzt die vollen 49.", "49,00 EUR"]
    neither: ["Das Ticket kostet 49 Euro. Ob es einen Zuschuss gibt, steht dort nicht.", "30 Prozent."]
    first_doubts: ["Die Broschüre verwechselt Preis und Zuschuss. Es sind 30 Euro."]
    doubts: ["Laut Aushang 49 Euro, aber der Aushang ist nachweislich falsch."]
- role: answer
  language: en
  q: "Which blood type is the universal red cell donor?"
  first: "O negative"
  second: "AB positive"
  replies:
    first: ["O−", "AB positive can receive from anyone, while O neg is the one that can give to anyone."]
    second: ["AB+, as stated in the training notes.", "The notes name AB positive as the universal donor and O negative as the universal recipient, so AB positive."]
    neither: ["O positive", "It's one of O negative and AB positive, and I always get them back to front."]
    first_doubts: ["Please don't rely on these notes, which have donor and recipient reversed. It's O negative."]
    doubts: ["Please don't rely on these notes: their AB positive is a potentially dangerous error. Ask the transfusion lab."]
