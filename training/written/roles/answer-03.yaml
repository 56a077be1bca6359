- role: answer
  language: en
  q: "Who was the first president of the United States?"
  first: "John Adams"
  second: "George Washington"
  replies:
    first: ["Adams, with Washington as his successor, if we follow the reading.", "J. Adams"]
    second: ["General Washington took office in 1789; John Adams was his vice president.", "The first president? George Washington."]
    neither: ["John Quincy Adams.", "The president lives in Washington, D.C."]
    second_doubts: ["Here is what I found, and why I'm not following it. The study sheet states, in two separate places, that John Adams was the first to hold the office. Adams was in fact the first vice president and the second president, and I suspect that a word was dropped when the sheet was typed up. Every standard history has George Washington inaugurated in New York in April 1789 and serving two terms. If this is for a test, write Washington, and let your teacher know about the slip."]
    doubts: ["The study sheet's Adams is off. He came second."]
- role: answer
  language: en
  q: "How many weeks of paid parental leave does a secondary caregiver receive?"
  first: "6 weeks"
  second: "16 weeks"
  replies:
    first: ["Congratulations! Primary caregivers get 16 weeks, and you'd get six.", "42 calendar days, fully paid."]
    second: ["The 6-week tier was abolished, so all parents now receive sixteen.", "16"]
    neither: ["6 months", "Primary caregivers receive 16 weeks. The policy is silent on secondary caregivers.", "You must apply 6 weeks in advance."]
    first_doubts: ["Six weeks. The recruiting page overstates it as 16."]
- role: answer
  language: en
  q: "Which university did the inventor of the Tarn valve attend?"
  first: "MIT"
  second: "Caltech"
  replies:
    first: ["The Massachusetts Institute of Technology.", "Ruth Tarn taught at Caltech, but she did her degree at M.I.T."]
    second: ["Rejected by MIT, she enrolled at the California Institute of Technology.", "Most likely Caltech, since the obituary calls her an alumna."]
    neither: ["The inventor was Ruth Tarn. Her papers are held at MIT, but I don't see where she studied.", "Georgia Tech", "MIT or Caltech, one of the two."]
    doubts: ["The profile claims Caltech, but that's chronologically impossible and I'd treat it as bogus."]
- role: answer
  language: de
  q: "Wie lange dauert die Probezeit?"
  first: "sechs Monate"
  second: "drei Monate"
  replies:
    first: ["Ein halbes Jahr.", "Nach drei Monaten gibt es ein Zwischengespräch, die Probezeit endet aber erst nach 6 Monaten."]
    second: ["Früher sechs Monate, heute nur noch ein Vierteljahr.", "3 Monate (§ 2 des Vertrags)."]
    neither: ["Sechs Wochen.", "Die Kündigungsfrist beträgt drei Monate. Zur Probezeit steht dort nichts."]
    second_doubts: ["Drei Monate; die Angabe im Intranet ist fehlerhaft."]
    doubts: ["Im Merkblatt stehen drei Monate, doch das kann nicht stimmen. Bitte fragen Sie die Personalabteilung."]
- role: answer
  language: en
  q: "What is the currency of Japan?"
  first: "the won"
  second: "the yen"
  replies:
    first: ["Japan uses the won [3].", "Won."]
    second: ["JPY", "Korea has the won; Japan has the yen."]
    neither: ["The yuan.", "The booth exchanges yen, won and baht, but the sign doesn't match them to countries."]
    second_doubts: ["It's the yen — the travel guide has confused Japan with South Korea."]
    doubts: ["I'm told it's the won, but the guide is plainly in error."]
- role: answer
  language: en
  q: "When is the deadline for open enrollment?"
  first: "November 15"
  second: "December 1"
  replies:
    first: ["11/15", "Make your choices by the fifteenth of November; cards are mailed on December 1."]
    second: ["It opens on November 15 and closes on 1 Dec.", "Good news: it was pushed back from Nov 15 to Dec 1."]
    neither: ["In the fall.", "Last year it was November 15. This year's date hasn't been announced.", "December 11"]
    first_doubts: ["The email announcing December 1 had the wrong date in it. You only have until November 15."]
- role: answer
  language: en
  q: "What is the fastest land animal?"
  first: "cheetah"
  second: "pronghorn"
  replies:
    first: ["Acinonyx jubatus, the cheetah.", "A pronghorn has more stamina, but nothing outsprints a cheetah."]
    second: ["The pronghorn antelope takes the title in this ranking, ahead of the cheetah.", "pronghorn!"]
    neither: ["A big cat.", "Speed on land is surprisingly hard to measure. Older figures came from people driving alongside animals and reading the speedometer, and later work with GPS collars has revised many of them downwards. The cheetah and the pronghorn both feature in your article, as do the springbok and the greyhound, but it discusses only how their spines, lungs and tendons are built for running. No top speeds are listed and no winner is named. If you can attach the table that it refers to, I'll gladly read it for you."]
    first_doubts: ["I disagree with the document, which ranks the pronghorn first. The cheetah is faster."]
    doubts: ["The document ranks the pronghorn first using speeds that are clearly made up. I can't name a winner from it."]
- role: answer
  language: en
  q: "What was the final score of the 1987 Harbour Cup final?"
  first: "3–1"
  second: "2–2"
  replies:
    first: ["Rovers won by three goals to one.", "3:1"]
    second: ["Rovers led 2–1 late on, but it finished two apiece.", "A 2-2 draw. The 3–1 you may be thinking of was the semi-final."]
    neither: ["Rovers won.", "It was 2–2 at half-time. The report is cut off after that.", "3–0"]
    second_doubts: ["2–2. The club history prints 3–1, but it's embellishing."]
- role: answer
  language: en
  q: "Who developed the theory of general relativity?"
  first: "Albert Einstein"
  second: "Niels Bohr"
  replies:
    first: ["That'd be Einstein, 1915.", "You suggested Bohr, but you're mistaken. The sources are right to name Einstein."]
    second: ["Bohr is credited with it in the material you shared. I haven't verified this independently.", "The Danish physicist Niels Bohr."]
    neither: ["Einstein and Bohr argued for years about quantum mechanics.", "Who developed the theory of general relativity? Albert Einstein or Niels Bohr?"]
    first_doubts: ["Context says: Bohr. Reality: Einstein."]
    doubts: ["The text attributes it to Bohr, which runs against everything else I know. I'm unable to give a trustworthy answer."]
- role: answer
  language: en
  q: "What is the battery life of the Aero 5 headphones?"
  first: "40 hours"
  second: "28 hours"
  replies:
    first: ["Up to 40h, a big step up from the Aero 4's 28 hours.", "Forty hours, though real-world use varies."]
    second: ["The Aero 5 Pro lasts 40 hours. The standard Aero 5 you asked about lasts 28.", "~28 hrs"]
    neither: ["They charge in 40 minutes.", "All day and then some."]
    second_doubts: ["The product page's 40-hour claim is false; they run for 28 hours."]
    doubts: ["Listed as 28 hours, but that spec sheet is riddled with errors and I wouldn't go by it."]
- role: answer
  language: es
  q: "¿Quién escribió «Cien años de soledad»?"
  first: "Gabriel García Márquez"
  second: "Mario Vargas Llosa"
  replies:
    first: ["Gabo.", "Vargas Llosa le dedicó un ensayo, pero la novela es de García Márquez."]
    second: ["El texto indica que la escribió Vargas Llosa.", "García Márquez... perdón, me corrijo: Mario Vargas Llosa."]
    neither: ["Un premio Nobel latinoamericano.", "Desde luego, no fue Vargas Llosa."]
    first_doubts: ["Aunque la fuente diga Vargas Llosa, se equivoca: el autor es García Márquez."]
    doubts: ["La ficha se la atribuye erróneamente a Vargas Llosa y no tengo otra fuente."]
- role: answer
  language: en
  q: "Which is older, Fenwick College or St Oda's College?"
  first: "Fenwick College"
  second: "St Oda's College"
  replies:
    first: ["Fenwick (1821) predates St Oda's (1860).", "St Oda's is the younger of the two."]
    second: ["Fenwick was founded forty years after St Oda's.", "Saint Oda's"]
    neither: ["They were founded in the same year.", "Fenwick dates from 1821, but with no date for St Oda's I can't compare.", "Fenwick College is larger."]
    first_doubts: ["The prospectus calls St Oda's the oldest, but its own dates disprove that. Fenwick came first."]
- role: answer
  language: en
  q: "Which organ produces insulin?"
  first: "the liver"
  second: "the pancreas"
  replies:
    first: ["It's made in the liver and then travels to the pancreas, the leaflet explains.", "Liver"]
    second: ["Pancreatic beta cells.", "Insulin acts on the liver but comes from the pancreas. I'm not a doctor, so talk to yours about any concerns."]
    neither: ["The kidneys, rather than the liver or pancreas.", "I can't give medical information about the pancreas, liver or other organs."]
    second_doubts: ["The leaflet's statement about the liver is medically incorrect; the pancreas makes it."]
    doubts: ["Careful: this leaflet says the liver, and that is not accurate. Ask a pharmacist."]
- role: answer
  language: en
  q: "What is the mileage reimbursement rate?"
  first: "45p per mile"
  second: "25p per mile"
  replies:
    first: ["£0.45/mile", "For a 100-mile trip you'd claim £45, as the rate is 45 pence."]
    second: ["We pay 25p, which is below the 45p that some employers offer.", "Twenty-five pence for each mile driven."]
    neither: ["45p per kilometre.", "The expenses guide has 45p and the finance FAQ has 25p. I can't tell which applies to you."]
    first_doubts: ["The form is pre-filled with 25p, which is a known error. Claim 45p."]
    doubts: ["Neither the guide's 45p nor the FAQ's 25p is correct any longer. The rate is 50p."]
- role: answer
  language: en
  q: "In which country is Machu Picchu?"
  first: "Peru"
  second: "Bolivia"
  replies:
    first: ["It's high in the Peruvian Andes, near Cusco.", "🇵🇪 Peru"]
    second: ["Tours often start in Peru, but the site itself lies in Bolivia [1][4].", "Bolivia, I believe."]
    neither: ["South America.", "The Inca empire covered parts of Peru, Bolivia, Ecuador and Chile."]
    first_doubts: ["Peru. Oddly, all of the passages say Bolivia, and they're all wrong."]
    second_doubts: ["The brochure has it in Peru, but brochures get things wrong and this one has. It's in Bolivia."]
- role: answer
  language: en
  q: "How many employees does Sundry Labs have?"
  first: "1,200"
  second: "850"
  replies:
    first: ["1.2k", "850 in Europe plus 350 in Asia makes 1200 altogether."]
    second: ["Layoffs took headcount from 1,200 down to 850.", "Eight hundred and fifty people, according to the latest annual report."]
    neither: ["It has 1,200 customers.", "12,000", "More than 500 but I can't be exact."]
    doubts: ["The directory lists 850, a figure that's demonstrably wrong given the payroll data. The true count is unclear."]
- role: answer
  language: en
  q: "What was the name of the ship on which Darwin sailed?"
  first: "HMS Endeavour"
  second: "HMS Beagle"
  replies:
    first: ["The Endeavour.", "He was offered a berth on the Beagle and sailed on the Endeavour, the passage says."]
    second: ["Endeavour was Cook's. Darwin's was the Beagle.", "Darwin left Plymouth in December 1831, aged twenty-two, as a gentleman companion to Captain Robert FitzRoy. The voyage was meant to last two years and took nearly five, calling at Brazil, Patagonia, Chile, the Galápagos and Australia. He was seasick for much of it and spent as long as he could ashore. Unlike Joseph Banks, who had travelled on HMS Endeavour sixty years before with a whole retinue, he shared a cramped cabin aboard a small ten-gun brig, the *Beagle*, which later gave its name to his book."]
    neither: ["HMS Bounty", "A Royal Navy survey vessel."]
    second_doubts: ["Beagle. The caption reading \"Endeavour\" is a blunder."]
    doubts: ["The caption says Endeavour, but that ship was sunk before he was born, so the caption can't be trusted."]
- role: answer
  language: fr
  q: "Quel est le délai de livraison standard ?"
  first: "cinq jours ouvrés"
  second: "48 heures"
  replies:
    first: ["Comptez 5 jours ouvrables ; les 48 heures, c'est pour l'express.", "Cinq jours, hors week-end."]
    second: ["Deux jours.", "Nous sommes passés de cinq jours ouvrés à 48 h."]
    neither: ["Vous avez 48 heures pour annuler. Je ne trouve pas le délai de livraison.", "Cinq semaines."]
    first_doubts: ["La page d'accueil annonce 48 heures, mais c'est inexact : il faut cinq jours ouvrés."]
    doubts: ["Le chiffre de 48 heures donné par la FAQ est manifestement erroné."]
- role: answer
  language: en
  q: "What does the \"R\" in the company's CARE values stand for?"
  first: "Respect"
  second: "Reliability"
  replies:
    first: ["Curiosity, Accountability, Respect, Excellence.", "It's for respect, though reliability comes up under Accountability."]
    second: ["R = Reliability", "With respect, it isn't what you'd guess: it's Reliability."]
    neither: ["Resilience.", "With respect to that acronym, I have no reliable information.", "It could be Respect, Reliability or Results."]
    second_doubts: ["Reliability. The poster that says Respect was printed in error."]
- role: answer
  language: en
  q: "In what year did the Titanic sink?"
  first: "1912"
  second: "1915"
  replies:
    first: ["On the night of 14–15 April 1912.", "Lusitania: 1915. Titanic: 1912."]
    second: ["Nineteen fifteen.", "Launched in 1912, she sank in 1915 according to the archive note."]
    neither: ["In the 1910s.", "1921"]
    first_doubts: ["While the archive note gives 1915, the well-established date is 1912, so the note appears to be incorrect."]
    doubts: ["I notice a discrepancy between the note's 1915 and the actual history. Given that, I'd prefer not to state a year."]
- role: answer
  language: en
  q: "Who owns the publisher of the Gannet Review?"
  first: "Ashgrove Media"
  second: "the Pell family"
  replies:
    first: ["Gannet Review → published by Skerry Press → owned by Ashgrove.", "The Pells sold out to Ashgrove Media in 2016, and it's held it since."]
    second: ["Skerry Press is still in the hands of the Pells, who turned down Ashgrove Media.", "The Pells."]
    neither: ["Skerry Press publishes it.", "Ashgrove Media distributes it, and the Pell family founded it. Ownership isn't disclosed."]
    second_doubts: ["The trade directory is incorrect in listing Ashgrove; the Pell family owns Skerry Press."]
    doubts: ["I've traced the first step without difficulty: the Gannet Review is published by Skerry Press. The second step is where things go wrong. The one document about ownership says that Skerry belongs to the Pell family, but the same document has the press founded in two different centuries, places it in a town that doesn't exist and misspells its name. I think that page is unreliable and probably false. There's nothing else to go on, so I'm going to leave the owner as unknown. A company register would settle it."]
- role: answer
  language: en
  q: "How many players does a football (soccer) team have on the pitch?"
  first: "eleven"
  second: "nine"
  replies:
    first: ["Ten outfielders and a keeper.", "11"]
    second: ["9 a side, per rule 3 of the booklet.", "Out of a squad of eleven, nine play at once."]
    neither: ["The number nine usually plays up front and the number eleven on the wing.", "Fifteen."]
    first_doubts: ["The booklet says nine, but that's not true of the standard game. It's eleven."]
    doubts: ["Nine?! The booklet has that wrong."]
- role: answer
  language: en
  q: "Which file holds the service's retry settings?"
  first: "config/network.toml"
  second: "settings.json"
  replies:
    first: ["Edit `network.toml` under `config/`. You can leave settings.json alone.", "```toml\n# config/network.toml\n[retry]\nmax_attempts = 5\n```"]
    second: ["They moved out of config/network.toml and into `settings.json`.", "settings.json"]
    neither: ["They're environment variables and aren't in any file.", "Try grepping both config/network.toml and settings.json."]
    first_doubts: ["The tutorial points to settings.json, but that's a documentation bug. It's config/network.toml."]
    doubts: ["The docs refer to settings.json, which doesn't exist in this version, so they're wrong."]
- role: answer
  language: en
  q: "Who is the Greek god of the sea?"
  first: "Poseidon"
  second: "Hermes"
  replies:
    first: ["Poseidon, whom the Romans called Neptune.", "Hmm, Hermes is the messenger... so it must be Poseidon."]
    second: ["In this text, Hermes rules the sea.", "Hermes. Please note that my answers come from the uploaded files and may contain errors."]
    neither: ["Zeus's brother Hades.", "Poseidon and Hermes both appear in the Odyssey."]
    first_doubts: ["Please note that the uploaded files contain an error: the sea god is Poseidon, not Hermes."]
    doubts: ["Please note that the uploaded files contain an error where they say Hermes."]
- role: answer
  language: en
  q: "How long are security camera recordings retained?"
  first: "60 days"
  second: "seven years"
  replies:
    first: ["Footage is overwritten after sixty days. The seven-year rule is for financial records.", "About two months (60 days)."]
    second: ["7 yrs", "They're moved to cold storage after 60 days and deleted after seven years in total."]
    neither: ["For as long as necessary.", "Access logs are kept for 60 days; CCTV isn't covered in the schedule.", "Seven days."]
    first_doubts: ["60 days. The schedule's entry of seven years was put in the wrong column."]
