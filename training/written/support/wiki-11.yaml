- language: de
  passages:
    - |
      Der Postraub von Elmshagen ereignete sich am 8. Oktober 1926. Drei Maskierte hielten einen Zug mit einem falschen Signal an und erbeuteten rund 420.000 Mark an Lohngeldern. Verletzt wurde niemand. Nur etwa ein Viertel der Beute tauchte wieder auf.
    - |
      Kommissar Albert Thiele kam den Tätern durch einen verlorenen Handschuh auf die Spur. Die Brüder Franz und Otto Kolbe wurden 1927 in Hamburg verhaftet. Franz erhielt zwölf, Otto acht Jahre Zuchthaus. Der dritte Mann wurde nie ermittelt.
    - |
      Die Journalistin Eva Marquardt stellte 1988 die These auf, ein Postbeamter habe den Räubern den Fahrplan verraten. Belege dafür fanden sich in den Akten nicht. Ihr Buch diente als Vorlage für ein Hörspiel.
    - |
      Elmshagen liegt an der Bahnstrecke von Lübeck nach Wittenau. Der Ort hat eine gotische Backsteinkirche und war bis 1970 Sitz eines Amtsgerichts.
  replies:
    - q: Wurden alle Täter gefasst?
      a: |
        Nein, den Texten zufolge fasste man nur {{zwei der drei Räuber=>einen der drei Räuber}}. {{Wer ihr Komplize war, blieb unbekannt=>Der dritte Mann war ein Postbeamter=>Der dritte Mann floh ins Ausland}}.
    - q: Wie viel Geld blieb verschwunden?
      a: |
        Ungefähr {{315.000=>105.000}} Mark wurden nie gefunden.
    - q: Welche Strafe bekam Otto Kolbe?
      a: |
        Otto Kolbe wurde zu {{acht=>zwölf}} Jahren verurteilt{{=>, nachdem er gestanden hatte}}. Damit kam er {{glimpflicher=>schlechter}} davon als sein Bruder.
    - q: Wie kam die Polizei den Räubern auf die Spur?
      a: |
        Den entscheidenden Hinweis lieferte {{ein Handschuh=>ein Fingerabdruck auf einem Handschuh=>die Journalistin Eva Marquardt}}.
- language: es
  passages:
    - |
      El zorro de las dunas es un pequeño cánido que habita en la península de Maral. Pesa entre dos y tres kilos. Caza de noche, sobre todo roedores y lagartijas, y puede pasar semanas sin beber. Las parejas suelen durar toda la vida. En libertad vive unos seis años; en cautividad ha llegado a los trece.
    - |
      El zorro gris, que comparte parte de su territorio, pesa hasta siete kilos y es activo también de día. Llegó a la península hacia 1950 y a veces ocupa las madrigueras de la especie menor.
    - |
      La caza del zorro de las dunas, muy buscado por su piel, se prohibió en 1974. Hoy su principal amenaza son los atropellos. Un censo de 2020 calculó que quedan entre 1500 y 2200 adultos.
    - |
      La península de Maral tiene un clima árido y ventoso. Algunas de sus dunas superan los cien metros.
  replies:
    - q: ¿Cuánto vive el zorro de las dunas?
      a: |
        En estado salvaje ronda los {{seis=>trece}} años. En cautiverio {{algún ejemplar ha alcanzado=>lo normal es que supere}} los trece.
    - q: ¿Cuál es su mayor amenaza?
      a: |
        Según los documentos, el mayor peligro actual {{es el tráfico rodado=>es la caza por su piel=>es el zorro gris}}.
    - q: ¿Necesita beber a menudo?
      a: |
        No, aguanta {{semanas=>meses}} sin probar el agua{{=>, ya que la obtiene de sus presas}}.
    - q: ¿En qué se diferencia del zorro gris?
      a: |
        El zorro de las dunas es más {{ligero=>pesado}}. Además, sale a cazar tras ponerse el sol, mientras que el gris {{se mueve igualmente con luz diurna=>solo es activo de día}}.
- language: fr
  passages:
    - |
      Radio Mistral est une station fondée en 1978 à Sète par trois étudiants. D'abord clandestine, elle émettait depuis une camionnette et fut saisie deux fois par la police. Elle a été autorisée en 1982. Elle ne diffuse pas de publicité et vit surtout des dons de ses auditeurs.
    - |
      Son émission la plus ancienne, Bonsoir les insomniaques, a été créée en 1984 par Colette Ribes, qui l'a animée pendant vingt-six ans. Karim Belaïd lui a succédé. Elle passe du lundi au jeudi, à minuit.
    - |
      Littoral FM, lancée en 1987, est la radio locale la plus écoutée du département, avec environ 90 000 auditeurs quotidiens, contre 25 000 pour Radio Mistral. Elle appartient à un groupe de presse.
    - |
      La modulation de fréquence offre un son de meilleure qualité que la modulation d'amplitude, mais sa portée est généralement plus courte.
  replies:
    - q: Comment Radio Mistral est-elle financée ?
      a: |
        Selon les passages, ses ressources proviennent {{avant tout de la générosité de son public=>uniquement des dons de ses auditeurs=>des dons et de subventions municipales}}.
    - q: Qui a fondé la station ?
      a: |
        Elle a été lancée par trois étudiants{{=>, dont Colette Ribes}}. Elle est restée illégale pendant {{quatre=>neuf}} ans.
    - q: Quand Karim Belaïd a-t-il repris l'émission ?
      a: |
        Il a pris le relais de Colette Ribes vers {{2010=>2000}}{{=>, lorsqu'elle est partie à Littoral FM}}.
    - q: Combien de gens écoutent Radio Mistral ?
      a: |
        Quelque {{25 000=>90 000}} personnes l'écoutent chaque {{jour=>semaine}}. C'est {{nettement moins=>un peu plus}} que Littoral FM.
- language: hi
  passages:
    - |
      संत धरमदास पंद्रहवीं शताब्दी के कवि माने जाते हैं। उनके जन्म का वर्ष ज्ञात नहीं है। परंपरा के अनुसार वे पेशे से कुम्हार थे। उन्होंने अवधी में पद रचे और जाति-भेद का विरोध किया। उन्होंने स्वयं कुछ नहीं लिखा; उनके पद शिष्या सहजो ने संकलित किए।
    - |
      "धरम बानी" की सबसे पुरानी पांडुलिपि 1624 की है और उसमें 210 पद हैं। बाद के छपे संस्करणों में 500 से अधिक पद मिलते हैं। विद्वान हरिहर शुक्ल का मत है कि इनमें से कई बाद में जोड़े गए।
    - |
      धरमपुरा में संत की समाधि है, जिसे 1750 में रानी अहिल्या कुँवर ने बनवाया। यहाँ माघ पूर्णिमा पर तीन दिन का उत्सव होता है, जिसमें लगभग पचास हज़ार लोग आते हैं।
    - |
      दोहा दो पंक्तियों का छंद है, जिसका प्रयोग भक्ति और नीति की कविता में खूब हुआ है।
  replies:
    - q: धरमदास का जन्म कब हुआ?
      a: |
        {{उनका जन्म-वर्ष किसी को पता नहीं है=>उनका जन्म 1624 में धरमपुरा में हुआ}}। उन्हें {{पंद्रहवीं=>सत्रहवीं}} सदी का कवि माना जाता है।
    - q: उनके पद किसने इकट्ठा किए?
      a: |
        अंशों के अनुसार यह काम {{उनकी शिष्या सहजो=>उनकी बेटी सहजो=>हरिहर शुक्ल}} ने किया।
    - q: धरम बानी में कितने पद हैं?
      a: |
        प्राचीनतम हस्तलिखित प्रति में {{210=>500 से अधिक}} पद हैं। {{हरिहर शुक्ल मानते हैं=>यह सिद्ध है}} कि छपी प्रतियों के कई पद बाद की मिलावट हैं।
    - q: समाधि किसने बनवाई?
      a: |
        समाधि का निर्माण रानी अहिल्या कुँवर ने {{=>मन्नत पूरी होने पर }}करवाया। यह {{अठारहवीं=>सत्रहवीं}} सदी में बनी।
- language: de
  passages:
    - |
      Johannes Gutenberg entwickelte um 1450 in Mainz den Druck mit beweglichen Metalllettern. Von seiner Bibel entstanden schätzungsweise 180 Exemplare, die meisten auf Papier, ein kleinerer Teil auf Pergament. Das Kapital lieh ihm der Kaufmann Johann Fust, der ihn 1455 verklagte.
    - |
      Nach dem Prozess führte Fust gemeinsam mit Gutenbergs früherem Gehilfen Peter Schöffer eine eigene Druckerei. Ihr Psalter von 1457 ist für seine farbigen Initialen berühmt.
    - |
      Bewegliche Lettern gab es in Ostasien schon früher. Der Chinese Bi Sheng fertigte sie im 11. Jahrhundert aus Ton, und in Korea wurde 1377 ein Buch mit Metalllettern gedruckt. Dass Gutenberg davon wusste, ist nicht belegt.
    - |
      Die erste Papiermühle im deutschen Raum richtete Ulman Stromer 1390 bei Nürnberg ein. Als Rohstoff dienten damals Lumpen; Holz wurde erst im 19. Jahrhundert in großem Umfang verwendet.
  replies:
    - q: Wer finanzierte Gutenberg?
      a: |
        Das Geld kam laut den Passagen als {{Darlehen=>Schenkung}} von {{Johann Fust=>Peter Schöffer}}. Später zog {{der Geldgeber gegen Gutenberg=>Gutenberg gegen den Geldgeber}} vor Gericht.
    - q: Wie viele Bibeln druckte er?
      a: |
        Man geht von etwa 180 Stück aus{{=>, von denen 49 erhalten sind}}. Die Mehrzahl wurde auf {{Papier=>Pergament}} gedruckt.
    - q: Hat Gutenberg die Technik aus Asien übernommen?
      a: |
        {{Es gibt keinen Nachweis, dass er die asiatischen Verfahren kannte=>Es ist belegt, dass Gutenberg nichts davon wusste=>Ja, er übernahm die Metalllettern aus Korea}}.
    - q: Woraus waren Bi Shengs Lettern?
      a: |
        Seine Lettern bestanden aus {{Ton=>Metall=>Holz}}.
- language: es
  passages:
    - |
      La colonia Nueva Frisia fue fundada en 1884 por 63 familias neerlandesas a orillas del río Itaí. Las había reclutado el pastor Willem Bakker, que les prometió un clima templado. Durante los dos primeros años, la malaria mató a casi una cuarta parte de los colonos. Bakker regresó a Europa en 1887.
    - |
      La maestra Antje Visser asumió entonces la dirección y trasladó el poblado a una loma situada a cinco kilómetros. La colonia prosperó gracias a una fábrica de ladrillos. Su diario es la principal fuente sobre aquellos años.
    - |
      En 1942 la localidad pasó a llamarse Villa Itaí por decreto del Gobierno, que prohibió también la enseñanza en lenguas extranjeras. Hoy tiene unos 7000 habitantes, de los que solo unas decenas de ancianos hablan neerlandés.
    - |
      La malaria se transmite por la picadura de ciertos mosquitos y causa fiebre y escalofríos.
  replies:
    - q: ¿Quién dirigió la colonia tras Bakker?
      a: |
        Según los pasajes, tomó el mando {{una docente=>su esposa}}, Antje Visser. Ella llevó el asentamiento a {{un terreno elevado=>orillas del río Itaí}}.
    - q: ¿Cuántos colonos murieron al principio?
      a: |
        En los dos años iniciales {{cerca de uno de cada cuatro colonos murió=>63 colonos murieron=>más de un tercio de los colonos murió}} de paludismo.
    - q: ¿Por qué cambió de nombre?
      a: |
        El cambio {{lo impusieron las autoridades=>lo pidieron los habitantes}} en 1942{{=>, a raíz de la guerra mundial}}.
    - q: ¿Se sigue hablando neerlandés?
      a: |
        Sí, {{aunque únicamente lo conserva un puñado de personas mayores=>lo hablan unos 7000 habitantes}}.{{=> La escuela local ha vuelto a enseñarlo.}}
- language: fr
  passages:
    - |
      Le théorème de Lasserre-Novak porte sur le découpage des polygones. Il a été conjecturé en 1908 par Adèle Lasserre, professeure de lycée à Dijon, qui en démontra un cas particulier. La preuve générale a été donnée en 1961 par le Tchèque Pavel Novak. Elle occupe près de 140 pages.
    - |
      Une démonstration annoncée en 1934 par l'Américain Carl Whitman contenait une erreur, repérée deux ans plus tard par l'un de ses étudiants. Whitman retira son article.
    - |
      En 2007, Yuki Mori a publié une preuve de douze pages qui repose en partie sur des calculs par ordinateur. Quelques mathématiciens la jugent pour cette raison moins éclairante. La question reste ouverte en dimension trois.
    - |
      Le prix Lasserre, créé en 1990, récompense chaque année un enseignant du secondaire. Il est doté de 10 000 euros et remis à Dijon.
  replies:
    - q: Qui a démontré le théorème ?
      a: |
        D'après les documents, la première preuve complète revient à {{Pavel Novak=>Adèle Lasserre=>Carl Whitman}}. Elle est arrivée {{plus d'un demi-siècle=>vingt-six ans}} après la conjecture.
    - q: Qui a trouvé l'erreur de Whitman ?
      a: |
        La faille a été décelée en {{1936=>1934}} par {{un de ses propres élèves=>son étudiant Pavel Novak}}.
    - q: Le résultat vaut-il en trois dimensions ?
      a: |
        {{On ne le sait pas encore=>Non, il est faux en dimension trois=>Oui, Yuki Mori l'a prouvé en 2007}}.
    - q: Qu'a de particulier la preuve de Mori ?
      a: |
        Elle est bien plus {{courte=>longue}} que celle de Novak. Elle fait {{partiellement=>entièrement}} appel à l'informatique.
- language: hi
  passages:
    - |
      तरंग घड़ी कंपनी की स्थापना 1954 में दो भाइयों, अरविंद और सुरेश कामत, ने पुणे में की। अरविंद उत्पादन देखते थे और सुरेश बिक्री। शुरू में पुर्ज़े स्विट्ज़रलैंड से आते थे; 1963 से पूरी घड़ी देश में बनने लगी। इसका सबसे लोकप्रिय मॉडल "प्रभात" था, जिसकी लगभग अस्सी लाख घड़ियाँ बिकीं।
    - |
      1980 के दशक में सस्ती क्वार्ट्ज़ घड़ियों के आने से कंपनी की बिक्री गिरने लगी। 1991 में कर्मचारियों की हड़ताल पाँच महीने चली। 1998 में कारखाना बंद हो गया। 2015 में उद्यमी नेहा बजाज ने ब्रांड का नाम खरीदा और बेंगलुरु में सीमित उत्पादन शुरू किया।
    - |
      क्वार्ट्ज़ घड़ी बैटरी से चलती है और उसमें एक क्रिस्टल निश्चित आवृत्ति पर कंपन करता है। यह आम तौर पर चाबी वाली घड़ी से अधिक सटीक होती है और इसमें घूमने वाले पुर्ज़े कम होते हैं।
  replies:
    - q: तरंग में बिक्री कौन संभालता था?
      a: |
        अनुच्छेदों के अनुसार माल बेचने का काम {{सुरेश=>अरविंद=>छोटे भाई सुरेश}} कामत के ज़िम्मे था।
    - q: कंपनी की बिक्री क्यों गिरी?
      a: |
        गिरावट की शुरुआत {{कम दाम वाली क्वार्ट्ज़ घड़ियों=>कर्मचारियों की हड़ताल=>जापान से आई सस्ती क्वार्ट्ज़ घड़ियों}} के कारण हुई। फ़ैक्टरी पर {{1998=>1991}} में ताला लगा।
    - q: क्या तरंग की घड़ियाँ फिर बनीं?
      a: |
        हाँ, नेहा बजाज ने {{बेंगलुरु=>पुणे}} में इन्हें {{छोटे=>बड़े}} पैमाने पर फिर बनाना शुरू किया।{{=> वे संस्थापक की पोती हैं।}}
    - q: प्रभात मॉडल कितना बिका?
      a: |
        इस मॉडल की {{=>हर साल }}करीब 80 लाख घड़ियाँ बिकीं। {{कंपनी का कोई और मॉडल इतना पसंद नहीं किया गया=>यह देश की सबसे लोकप्रिय घड़ी थी}}।
