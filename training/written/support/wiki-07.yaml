- language: de
  passages:
    - |
      Das Lichterrollen ist ein Brauch in Oberthann, der jeweils am ersten Samstag im Februar stattfindet. Dabei lassen unverheiratete Männer und seit 1998 auch Frauen brennende Holzräder vom Kapellenberg hinab. Erstmals erwähnt wird der Brauch 1683 in einem Verbot des Pfarrers.
    - |
      Volkskundler des 19. Jahrhunderts sahen darin einen germanischen Sonnenkult. Die heutige Forschung hält das für unwahrscheinlich und nimmt einen Ursprung in der spätmittelalterlichen Fastnacht an.
    - |
      Die Räder bestehen aus Eiche, wiegen bis zu 200 Kilogramm und werden vorher eine Woche im Dorfbach gewässert, damit nur das eingeflochtene Stroh verbrennt. Im Jahr 2011 fiel das Fest wegen eines Sturms aus.
    - |
      Oberthann liegt auf 720 Metern Höhe und hat etwa 1100 Einwohner. Im Nachbarort Unterthann wird zu Pfingsten ein Reiterumzug abgehalten, der bis zu 8000 Zuschauer anzieht. Beide Dörfer teilen sich eine Grundschule.
  replies:
    - q: Ist das Lichterrollen germanischen Ursprungs?
      a: |
        {{Nach heutigem Stand eher nicht=>Ja, es geht auf einen germanischen Sonnenkult zurück}}. Die Wurzeln liegen {{vermutlich=>erwiesenermaßen}} in der Fastnacht des späten Mittelalters.
    - q: Warum werden die Räder gewässert?
      a: |
        Das Bad im Bach soll {{verhindern, dass das Holz mit verbrennt=>die Räder schwerer machen=>verhindern, dass das Stroh verbrennt}}. Es dauert {{sieben=>drei}} Tage.
    - q: Dürfen Frauen mitmachen?
      a: |
        Ja, laut den Passagen sind Frauen seit {{1998=>2011}} dabei{{=>, weil es an jungen Männern fehlte}}.
    - q: Wie alt ist der Brauch?
      a: |
        Der Brauch {{bestand spätestens 1683=>wurde 1683 vom Pfarrer eingeführt}}.{{=> Heute zieht er bis zu 8000 Zuschauer an.}}
- language: es
  passages:
    - |
      Tikanal es un yacimiento arqueológico situado en la selva de Petz. La ciudad estuvo habitada entre los años 300 y 870 y pudo albergar hasta 25 000 personas. Su pirámide principal mide 42 metros. Las causas del abandono se discuten: se han propuesto tanto una sequía como la guerra con la vecina Oxmul.
    - |
      Un recolector de chicle, Eusebio Pech, informó de las ruinas en 1924. Las primeras excavaciones las dirigió Margaret Doyle en 1931. Hasta hoy se ha excavado menos del diez por ciento del sitio.
    - |
      En 1987 el equipo de Raúl Canché halló la tumba de una mujer con una máscara de jade. Probablemente se trata de la reina Ix Kan, mencionada en una estela del año 682.
    - |
      Oxmul se levanta a 35 kilómetros al norte y conserva una muralla de casi cuatro kilómetros.
  replies:
    - q: ¿Por qué se abandonó Tikanal?
      a: |
        {{No hay acuerdo sobre el motivo=>Se abandonó por una sequía que provocó la guerra con Oxmul}}. Se barajan la falta de lluvias{{=>, una epidemia}} y un conflicto con Oxmul.
    - q: ¿Quién encontró la tumba?
      a: |
        Según los pasajes, el enterramiento lo descubrió el grupo de {{Raúl Canché=>Margaret Doyle}}{{=> bajo la pirámide principal}}. La difunta {{podría ser=>es sin duda}} la reina Ix Kan.
    - q: ¿Cuánto se ha excavado?
      a: |
        Más del noventa por ciento del yacimiento {{sigue sin excavar=>ya se ha excavado}}. Los trabajos comenzaron en {{1931=>1924}}.
    - q: ¿Cuántos habitantes tuvo?
      a: |
        Tikanal {{quizá llegó a los 25 000 habitantes=>tenía 25 000 habitantes en el año 870}}.
- language: fr
  passages:
    - |
      Émile Sarrazin (1885-1931) est un aviateur. D'abord mécanicien automobile, il obtint son brevet de pilote en 1911. En 1926, il réussit avec le navigateur Paul Le Goff la première traversée sans escale du désert de Khar, en dix-neuf heures. Il mourut d'une pneumonie à Toulouse.
    - |
      Hélène Vidal avait tenté la même traversée en 1925, mais une fuite d'huile l'avait contrainte à se poser. Elle fut secourue au bout de quatre jours par une caravane. Elle battit en 1929 le record féminin d'altitude, avec 7 300 mètres.
    - |
      Le Brémond 14 est un biplan construit à 220 exemplaires. Conçu pour le transport du courrier, il volait à 160 km/h. Celui de Sarrazin, baptisé L'Obstiné, avait reçu des réservoirs supplémentaires.
    - |
      Le désert de Khar s'étend sur près de 3 000 kilomètres d'est en ouest. Il y pleut moins de dix jours par an.
  replies:
    - q: Comment Sarrazin est-il mort ?
      a: |
        D'après les passages, il a été emporté par {{une maladie pulmonaire=>un accident d'avion}} en {{1931=>1929}}.
    - q: Sarrazin était-il seul pendant la traversée ?
      a: |
        Non, {{Paul Le Goff=>Hélène Vidal=>son ami d'enfance Paul Le Goff}} l'accompagnait. Le vol a duré {{moins d'une journée=>quatre jours}}.
    - q: Pourquoi Hélène Vidal a-t-elle échoué ?
      a: |
        Son appareil{{=>, un Brémond 14,}} perdait {{de l'huile=>du carburant}} et elle a dû atterrir. Elle a attendu les secours quatre jours{{=> sans eau}}.
    - q: À quoi servait le Brémond 14 ?
      a: |
        Cet avion était destiné à {{un usage postal=>la traversée du désert=>la reconnaissance militaire}}.
- language: hi
  passages:
    - |
      "जनदीप" एक हिंदी साप्ताहिक था, जिसे 1919 में वकील शिवनारायण त्रिपाठी ने कानपुर से शुरू किया। इसकी अधिकतम प्रसार संख्या लगभग 14,000 रही। सरकार ने दो बार इसकी ज़मानत ज़ब्त की। धन की कमी से यह 1941 में बंद हो गया।
    - |
      त्रिपाठी को 1930 में एक संपादकीय के कारण दो वर्ष की सज़ा हुई, पर वे ग्यारह महीने बाद छोड़ दिए गए। इस दौरान पत्र का संपादन उनकी बहन सावित्री ने किया। जेल में उन्होंने अपनी आत्मकथा का पहला भाग लिखा।
    - |
      "नारी स्वर" 1926 में इलाहाबाद से निकलने वाली मासिक पत्रिका थी। इसकी संपादक ज़ोहरा बेगम थीं। इसमें स्त्री-शिक्षा पर लेख छपते थे और सावित्री त्रिपाठी की कुछ कविताएँ भी प्रकाशित हुईं।
    - |
      लिथोग्राफ़ी छपाई की एक विधि है, जिसमें चिकने पत्थर पर लिखकर कागज़ पर छाप ली जाती है।
  replies:
    - q: जनदीप क्यों बंद हुआ?
      a: |
        अंशों के मुताबिक यह अखबार {{आर्थिक तंगी=>सरकारी प्रतिबंध=>त्रिपाठी की सज़ा}} के चलते बंद हुआ। यह करीब {{बाईस=>चौदह}} साल निकला।
    - q: त्रिपाठी कितने समय जेल में रहे?
      a: |
        वे {{एक साल से कुछ कम=>दो वर्ष}} कैद में रहे। वहीं उन्होंने आत्मकथा {{का शुरुआती खंड लिखा=>पूरी की}}।
    - q: उनकी गैरमौजूदगी में पत्र किसने चलाया?
      a: |
        तब संपादन की ज़िम्मेदारी {{उनकी बहन सावित्री=>उनकी पत्नी सावित्री=>ज़ोहरा बेगम}} ने उठाई।
    - q: नारी स्वर कहाँ से छपती थी?
      a: |
        यह पत्रिका {{इलाहाबाद=>कानपुर}} से हर {{महीने=>सप्ताह}} {{=>लिथोग्राफ़ी विधि से }}छपती थी।
- language: de
  passages:
    - |
      Der Mont Blanc ist mit rund 4806 Metern der höchste Berg der Alpen. Die Höhe schwankt, weil der Gipfel von einer Eiskappe bedeckt ist. Die Erstbesteigung gelang 1786 Jacques Balmat und Michel-Gabriel Paccard. Der Gelehrte Horace-Bénédict de Saussure hatte dafür einen Preis ausgesetzt und stand ein Jahr später selbst oben.
    - |
      Das Matterhorn (4478 Meter) liegt an der Grenze zwischen der Schweiz und Italien. Edward Whymper erreichte den Gipfel 1865 mit sechs Begleitern. Beim Abstieg stürzten vier Mitglieder der Seilschaft in den Tod.
    - |
      Die Zugspitze ist mit 2962 Metern Deutschlands höchster Gipfel. Sie ist mit Seilbahnen erschlossen und trägt seit 1900 eine Wetterwarte.
    - |
      Die Höhenkrankheit kann ab etwa 2500 Metern auftreten. Typisch sind Kopfschmerzen und Übelkeit. Körperliche Fitness schützt nicht davor, ein langsamer Aufstieg senkt dagegen das Risiko deutlich.
  replies:
    - q: Wer war zuerst auf dem Mont Blanc?
      a: |
        Als Erste standen Balmat und {{Paccard=>de Saussure}} auf dem Gipfel{{=>, beide aus Chamonix}}. De Saussure folgte {{1787=>1865}}.
    - q: Wie viele überlebten die Matterhorn-Besteigung von 1865?
      a: |
        Aus den Texten ergibt sich, dass {{drei=>zwei=>vier}} der sieben Bergsteiger zurückkehrten. Das Unglück geschah {{auf dem Rückweg=>beim Aufstieg}}{{=>, als ein Seil riss}}.
    - q: Warum ändert sich die Höhe des Mont Blanc?
      a: |
        Das liegt {{am Eis auf seiner Spitze=>an der Hebung der Alpen}}.
    - q: Hilft Training gegen Höhenkrankheit?
      a: |
        {{Nein, auch Trainierte können erkranken=>Ja, körperliche Fitness senkt das Risiko deutlich}}. Wer gemächlich aufsteigt, ist {{weniger gefährdet=>sicher davor geschützt}}.
- language: es
  passages:
    - |
      Marina Escudé (nacida en 1972) es una nadadora retirada, especialista en espalda. Participó en tres campeonatos del mundo y logró un bronce en los 200 metros en 1994. Batió once veces el récord nacional. Empezó a nadar a los siete años por consejo médico.
    - |
      Su gran rival fue Noelia Prat, campeona continental de los 100 metros en 1993 y 1995. Ambas entrenaban en el Club Natación Levante, aunque con técnicos distintos: Escudé con Jordi Mas y Prat con la húngara Eva Szabo.
    - |
      El Club Natación Levante se fundó en 1931 y tiene cerca de 6000 socios. Escudé lo presidió entre 2010 y 2018, etapa en la que se cubrió la piscina exterior. Su sección de waterpolo ha ganado cuatro ligas.
    - |
      La espalda es el único estilo en el que la salida se toma desde dentro del agua en las pruebas individuales.
  replies:
    - q: ¿Qué medalla mundial ganó Escudé?
      a: |
        Escudé fue {{tercera=>segunda}} en los {{200=>100}} metros en 1994.
    - q: ¿Quién entrenaba a Noelia Prat?
      a: |
        Según la información proporcionada, Prat trabajaba a las órdenes de {{Eva Szabo=>Jordi Mas=>la exnadadora Eva Szabo}}. {{Compartía club con Escudé=>Ella y Escudé pertenecían a clubes distintos}}.
    - q: ¿Por qué empezó a nadar Escudé?
      a: |
        Se inició de niña porque se lo recomendó un médico{{=> para corregir un problema de espalda}}.
    - q: ¿Qué hizo tras retirarse?
      a: |
        Estuvo ocho años al frente {{del Club Natación Levante=>de la sección de waterpolo}}. Durante su mandato {{se techó la piscina al aire libre=>el club ganó cuatro ligas}}.
- language: fr
  passages:
    - |
      La Banque du Ponant fut fondée à Nantes en 1852 par les frères Isaac et Léon Carvallo. Elle finança surtout des chemins de fer. Sa faillite, en novembre 1889, ruina quelque 30 000 épargnants. Elle résultait de spéculations sur le cuivre menées par le directeur, Gustave Ferrier, à l'insu du conseil d'administration.
    - |
      Ferrier s'enfuit en Argentine et fut condamné par contumace à dix ans de prison. Le caissier Louis Bret, jugé pour complicité, fut acquitté. Les créanciers récupérèrent environ un cinquième de leurs dépôts.
    - |
      La loi du 6 juin 1893 obligea les banques de dépôt à publier leurs comptes chaque trimestre. Défendue par le député Camille Arnoux, elle fut adoptée à douze voix de majorité.
    - |
      Le roman L'Or des autres, paru en 1896, s'inspire librement de l'affaire. Son autrice, Jeanne Mérel, y avait elle-même perdu sa dot.
  replies:
    - q: Pourquoi la Banque du Ponant a-t-elle fait faillite ?
      a: |
        Selon les passages, elle a sombré à cause des paris de son directeur sur {{le cuivre=>les chemins de fer}}. Les administrateurs {{n'étaient pas au courant=>les avaient approuvés}}.
    - q: Quelle peine Ferrier a-t-il reçue ?
      a: |
        Il a {{écopé de dix ans de prison en son absence=>passé dix ans en prison en Argentine}}. Son caissier a été {{mis hors de cause=>condamné pour complicité}}.
    - q: Les épargnants ont-ils été remboursés ?
      a: |
        Ils ont {{perdu=>récupéré}} à peu près 80 % de leur argent{{=>, au terme de dix ans de procédure}}.
    - q: Que prévoit la loi de 1893 ?
      a: |
        Elle impose aux banques de dépôt de rendre leurs comptes publics {{quatre=>trois}} fois par an{{=> et leur interdit de spéculer}}.
- language: hi
  passages:
    - |
      सुनहरी महाशीर जैसी दिखने वाली नीलपंखी मछली केवल रूपा नदी के ऊपरी भाग में मिलती है। यह साठ सेंटीमीटर तक लंबी हो सकती है और ठंडा, तेज़ बहता पानी पसंद करती है। मानसून में यह अंडे देने के लिए धारा के विपरीत जाती है। इसका भोजन मुख्यतः कीड़े और शैवाल हैं।
    - |
      2016 के एक सर्वेक्षण के अनुसार बीस वर्षों में इसकी संख्या लगभग आधी रह गई। शोधकर्ता तेनज़िन भूटिया रेत खनन को इसका सबसे बड़ा कारण मानते हैं। 2018 से जून से अगस्त के बीच इसे पकड़ने पर रोक है।
    - |
      रूपा नदी श्वेतकुंड हिमनद से निकलती है और 175 किलोमीटर बहकर कालिंदी में मिल जाती है। इसके किनारे बसा सबसे बड़ा कस्बा रंगपो बाज़ार है। नदी पर एक झूला पुल है, जो 1936 में बना था।
  replies:
    - q: नीलपंखी मछली कहाँ पाई जाती है?
      a: |
        अनुच्छेदों के अनुसार यह सिर्फ़ {{रूपा के ऊपरी हिस्से=>रूपा और कालिंदी नदियों}} में रहती है। इसे {{शीतल और वेगवान=>ठंडा और ठहरा हुआ}} जल भाता है।
    - q: इसकी संख्या क्यों घटी?
      a: |
        {{तेनज़िन भूटिया की राय में=>यह सिद्ध हो चुका है कि}} प्रमुख वजह {{बालू की खुदाई=>हिमनद का पिघलना}} है।
    - q: क्या इसे पकड़ना मना है?
      a: |
        इसके शिकार पर {{साल में तीन महीने=>पूरे साल}} पाबंदी रहती है। यह नियम {{2018=>2016}} से लागू है।{{=> उल्लंघन पर जुर्माना लगता है।}}
    - q: यह कितनी बड़ी होती है?
      a: |
        इसकी {{अधिकतम=>औसत}} लंबाई साठ सेंटीमीटर है।
