- language: de
  passages:
    - |
      Der Hortfund von Wesselbach wurde 1962 von dem Baggerführer Alois Kern beim Straßenbau entdeckt. Er umfasst 214 Silbermünzen, drei Armringe und eine Gürtelschnalle aus Bronze. Die jüngste Münze wurde im Jahr 254 geprägt; der Schatz kann also frühestens damals vergraben worden sein.
    - |
      Die Archäologin Renate Voigt grub von 1963 bis 1968 in der Umgebung und legte Reste einer römischen Straßenstation frei. Sie hielt den Hort für das Vermögen eines Händlers. Ihr Kollege Dieter Maas deutete ihn dagegen als Opfergabe.
    - |
      Wesselbach wurde 1140 erstmals urkundlich erwähnt und gehört seit 1972 zur Stadt Hohenau. Das Ortswappen zeigt drei silberne Ringe auf blauem Grund. Im Dorf leben knapp 700 Menschen, von denen viele zur Arbeit in die Kreisstadt pendeln.
    - |
      Der Antoninian war eine römische Münze, deren Silbergehalt im Lauf des dritten Jahrhunderts stark sank.
  replies:
    - q: Wer hat den Schatz von Wesselbach gefunden?
      a: |
        Auf den Schatz stieß {{Alois Kern bei Bauarbeiten an einer Straße=>Renate Voigt bei Grabungen in einer Straßenstation}}.{{=> Er erhielt dafür einen Finderlohn.}}
    - q: Wann wurde der Hort vergraben?
      a: |
        Den Quellen zufolge kam er {{nicht vor dem Jahr=>im Jahr=>spätestens im Jahr}} 254 in den Boden. Das ergibt sich aus der {{zuletzt geprägten=>ältesten}} Münze.
    - q: Wem gehörte der Schatz?
      a: |
        {{Die Fachleute sind sich uneins=>Der Hort war das Vermögen eines Händlers}}. {{Voigt dachte an einen Kaufmann, Maas an ein Opfer=>Maas dachte an einen Kaufmann, Voigt an ein Opfer}}.
    - q: Seit wann gibt es Wesselbach?
      a: |
        Wesselbach {{ist seit 1140 schriftlich belegt=>wurde 1140 gegründet}}.
- language: es
  passages:
    - |
      El metro de Santa Aurelia se inauguró en 1978 y tiene cuatro líneas y 67 estaciones. Transporta alrededor de 900 000 viajeros en un día laborable. La línea 1 es la más utilizada, y la línea 3, de 24 kilómetros, la más larga. Solo la línea 4, abierta en 2016, funciona sin conductor.
    - |
      El tranvía de Santa Aurelia circuló entre 1899 y 1964. Al principio los coches eran tirados por mulas; la red se electrificó en 1908. El alcalde Rogelio Paz ordenó sustituirlo por autobuses.
    - |
      El aeropuerto de Los Llanos se encuentra a 18 kilómetros del centro. Existe un proyecto para prolongar hasta él la línea 2, pero aún carece de financiación. En 2022 recibió siete millones de pasajeros.
    - |
      La arquitecta Celia Montoro diseñó doce estaciones de la línea 1, reconocibles por sus bóvedas de ladrillo.
  replies:
    - q: ¿Cuál es la línea más larga del metro?
      a: |
        La de mayor recorrido es la {{línea 3=>línea 1}}, con {{24=>18}} kilómetros{{=> y veinte estaciones}}.
    - q: ¿Llega el metro al aeropuerto?
      a: |
        {{Todavía no=>Sí, desde 2022}}. La ampliación de la línea 2 {{está planteada, pero falta el dinero=>ya cuenta con financiación}}.
    - q: ¿Por qué desapareció el tranvía?
      a: |
        Según la información disponible, {{el alcalde Paz mandó reemplazarlo por autobuses=>fue sustituido por el metro=>el alcalde Paz lo suprimió porque daba pérdidas}}. Había prestado servicio durante unos {{65=>56}} años.
    - q: ¿Hay trenes automáticos?
      a: |
        Sí, {{en una de las cuatro líneas=>desde 2016 en las cuatro líneas}} los trenes circulan sin maquinista.
- language: fr
  passages:
    - |
      La grève des dentellières de Vaubourg dura du 4 mars au 20 mai 1907. Déclenchée par une baisse des salaires, elle mobilisa près de 3 000 ouvrières, menées par Léonie Fabre. Les grévistes obtinrent le retour aux anciens tarifs, mais pas la journée de dix heures qu'elles réclamaient également.
    - |
      Léonie Fabre (1874-1950) entra à l'atelier à douze ans. Licenciée après la grève, elle tint une mercerie, puis fut élue conseillère municipale en 1945. Ses souvenirs ont été publiés par sa nièce en 1963.
    - |
      La maison Hennequin, fondée en 1838, était l'un des principaux fabricants de dentelle de Vaubourg. Elle exportait la moitié de sa production vers les États-Unis. Elle a fermé en 1974.
    - |
      Le préfet Octave Marin, en poste de 1904 à 1910, refusa d'envoyer la troupe contre les grévistes, malgré la demande du maire.
  replies:
    - q: Qu'ont obtenu les grévistes ?
      a: |
        D'après les passages, elles ont obtenu {{l'annulation de la baisse de leur paie=>les anciens tarifs et la journée de dix heures}}. Le conflit a duré environ {{deux mois et demi=>quatre mois}}.
    - q: L'armée est-elle intervenue ?
      a: |
        {{Le maire la réclamait, mais le préfet s'y est opposé=>Le préfet la réclamait, mais le maire s'y est opposé=>Le préfet a envoyé la troupe à la demande du maire}}.
    - q: Qu'est devenue Léonie Fabre ?
      a: |
        Elle a perdu son emploi {{=>chez Hennequin }}et s'est faite mercière. En 1945, elle est {{entrée au conseil municipal=>devenue maire de Vaubourg}}.
    - q: Quand ses souvenirs ont-ils paru ?
      a: |
        Ils ont paru {{à titre posthume=>de son vivant}}, grâce à sa {{nièce=>fille}}.
- language: hi
  passages:
    - |
      मेघदूत-2 एक मौसम उपग्रह है, जिसे मार्च 2009 में प्रक्षेपित किया गया। इसका भार लगभग 1,400 किलोग्राम था। इसे सात वर्ष के लिए बनाया गया था, पर इसने 2020 तक काम किया। इसका मुख्य कार्य चक्रवातों पर नज़र रखना था। परियोजना की निदेशक अनुराधा पिल्लै थीं।
    - |
      मेघदूत-1 को 2003 में छोड़ा गया था, लेकिन रॉकेट के तीसरे चरण में खराबी के कारण वह कक्षा तक नहीं पहुँच सका। जाँच समिति के अध्यक्ष विक्रम साठे थे। समिति के अनुसार संभवतः एक वाल्व जाम हो गया था।
    - |
      भूस्थिर कक्षा पृथ्वी से करीब 36,000 किलोमीटर ऊपर है। इसमें स्थित उपग्रह धरती से देखने पर एक ही जगह ठहरा हुआ लगता है। कई संचार और मौसम उपग्रह इसी कक्षा में रखे जाते हैं, जबकि कुछ मौसम उपग्रह ध्रुवीय कक्षा में घूमते हैं।
  replies:
    - q: मेघदूत-2 ने कितने साल काम किया?
      a: |
        संदर्भ के अनुसार यह उपग्रह करीब {{ग्यारह=>सात}} साल सक्रिय रहा। {{यह तय अवधि से ज़्यादा था=>इसके बाद इसका ईंधन खत्म हो गया}}।
    - q: मेघदूत-1 क्यों विफल हुआ?
      a: |
        रॉकेट का {{तीसरा=>दूसरा}} चरण ठीक से नहीं चला। जाँच में वाल्व अटकने {{की आशंका जताई गई=>की पुष्टि हुई}}।
    - q: मेघदूत-2 परियोजना का नेतृत्व किसने किया?
      a: |
        इस परियोजना की अगुवाई {{अनुराधा पिल्लै=>विक्रम साठे}} ने की।
    - q: मेघदूत-2 का काम क्या था?
      a: |
        यह मुख्यतः {{=>भूस्थिर कक्षा से }}चक्रवाती तूफ़ानों की निगरानी करता था। इसका वज़न {{कोई 1.4 टन=>ठीक 1,400 किलोग्राम}} था।
- language: de
  passages:
    - |
      Anton Zirngibl (1811–1868) war ein Komponist und Organist. Er schrieb vier Sinfonien, von denen die letzte unvollendet blieb, sowie mehr als 150 Lieder. Ab 1840 wirkte er als Domorganist in Eichstein. Zu Lebzeiten war er vor allem für seine Chorwerke bekannt.
    - |
      Die dritte Sinfonie in d-Moll entstand 1859 und ist der Pianistin Clara Wendt gewidmet. Uraufgeführt wurde sie erst 1881 unter Hans Rother. Den Beinamen „Die Herbstliche“ erhielt sie vom Verleger.
    - |
      Clara Wendt (1830–1902) unternahm Konzertreisen durch ganz Europa. Als Jugendliche hatte sie bei Zirngibl Unterricht in Harmonielehre. Dass die beiden ein Liebespaar waren, wird in einem Roman von 1925 behauptet, lässt sich aber nicht belegen.
    - |
      Die Orgel des Eichsteiner Doms besitzt 54 Register. Sie wurde 1790 gebaut und zuletzt 2003 überholt. Im Sommer finden dort wöchentlich Konzerte statt.
  replies:
    - q: Wie viele Sinfonien hat Zirngibl vollendet?
      a: |
        Laut den Texten hat Zirngibl {{drei=>vier}} Sinfonien fertiggestellt.{{=> Die Arbeit an der letzten brach er wegen einer Krankheit ab.}}
    - q: Woher hat die dritte Sinfonie ihren Beinamen?
      a: |
        Den Namen „Die Herbstliche“ gab ihr {{der Verleger=>der Komponist selbst=>der Verleger Hans Rother}}{{=> wegen ihrer wehmütigen Stimmung}}.
    - q: In welcher Beziehung stand Clara Wendt zu ihm?
      a: |
        Sie war seine {{Schülerin=>Lehrerin=>Klavierschülerin}}, und er widmete ihr eine Sinfonie. Eine Liebesbeziehung ist {{unbewiesen=>widerlegt=>seit 1925 belegt}}.
    - q: Hat er die Uraufführung der Dritten erlebt?
      a: |
        {{Nein, sie fand 13 Jahre nach seinem Tod statt=>Ja, sie wurde 1859 unter Hans Rother uraufgeführt}}.
- language: es
  passages:
    - |
      La rana de cristal de Yumbe es un anfibio de unos dos centímetros que vive en bosques de niebla, entre los 1200 y los 1900 metros de altitud. La hembra pone los huevos en hojas que cuelgan sobre los arroyos y el macho los vigila durante unas dos semanas. Es de hábitos nocturnos.
    - |
      La especie fue descrita en 1974 por Ernesto Valdivia. Se la dio por extinta en 1996, hasta que la estudiante Paola Rengifo encontró once ejemplares en 2012. Entre las causas de su declive podría estar un hongo que ataca la piel.
    - |
      La reserva de Yumbe protege 8000 hectáreas de bosque. La creó en 1989 una asociación de vecinos y recibe unos 5000 visitantes al año. En ella se han registrado 46 especies de anfibios y más de trescientas de orquídeas.
  replies:
    - q: ¿Quién cuida los huevos de la rana de Yumbe?
      a: |
        De la puesta se ocupa {{el padre=>la hembra}}, durante {{unos quince días=>unos dos meses}}{{=>, para protegerla de las avispas}}.
    - q: ¿Está extinta la especie?
      a: |
        No, según los pasajes fue {{redescubierta=>descrita}} en 2012 por Paola Rengifo{{=>, alumna de Valdivia}}. {{Llevaba dieciséis años considerándose desaparecida=>En el mundo quedan solo once ejemplares}}.
    - q: ¿Por qué disminuyó su población?
      a: |
        {{Se sospecha, entre otros factores, de un hongo cutáneo=>La causa de su declive fue un hongo que ataca la piel}}.
    - q: ¿Quién fundó la reserva?
      a: |
        La reserva nació en 1989 por iniciativa {{vecinal=>del Gobierno=>de Ernesto Valdivia}}.
- language: fr
  passages:
    - |
      La république de Sélandie est un État insulaire indépendant depuis 1968. Sa capitale est Port-Clément, mais la ville la plus peuplée est Maravo. Le français et le sélandais sont langues officielles ; l'anglais est répandu dans le commerce. Le pays compte environ 1,2 million d'habitants.
    - |
      Selon la Constitution de 1992, le président est élu par le Parlement pour six ans et ne peut exercer qu'un mandat. Il nomme le Premier ministre. Les 75 députés sont élus au suffrage universel pour quatre ans.
    - |
      Joseph Ranaï fut le premier chef du gouvernement, de 1968 à 1979. Il nationalisa les mines de nickel. Renversé par le colonel Marc Tévi, il vécut en exil au Canada jusqu'en 1991.
    - |
      Le tourisme représente près du quart du produit intérieur brut, devant le nickel. La saison des cyclones s'étend de décembre à mars.
  replies:
    - q: Comment le président de Sélandie est-il choisi ?
      a: |
        Le chef de l'État est désigné {{par les parlementaires=>au suffrage universel}}. Son mandat de six ans {{n'est pas renouvelable=>est renouvelable une fois}}.
    - q: Quelle est la plus grande ville ?
      a: |
        D'après les extraits, c'est {{Maravo=>Port-Clément}} qui compte le plus d'habitants{{=>, avec environ 1,2 million de personnes}}.
    - q: Comment Ranaï a-t-il quitté le pouvoir ?
      a: |
        Il en a été chassé par un officier, Marc Tévi{{=>, pour avoir nationalisé les mines de nickel}}. Il {{s'est ensuite réfugié=>est mort en 1991}} au Canada.
    - q: Qu'est-ce qui rapporte le plus, le nickel ou le tourisme ?
      a: |
        Le {{tourisme=>nickel}} pèse davantage, avec {{presque 25 %=>plus de 25 %}} du PIB.
- language: hi
  passages:
    - |
      झुमरा एक लोकनृत्य है, जो मुख्य रूप से पलाशपुर ज़िले में किया जाता है। इसमें स्त्रियाँ गोल घेरे में नाचती हैं और पुरुष ढोल तथा बाँसुरी बजाते हैं। यह आम तौर पर होली पर होता है। कुछ विद्वान इसे चार सौ वर्ष पुराना मानते हैं, पर इसका पहला लिखित उल्लेख 1872 का है।
    - |
      फूलमती देवी (1931–2008) झुमरा की प्रसिद्ध कलाकार थीं। उन्होंने यह नृत्य अपनी नानी से सीखा। 1975 में उन्होंने इसे पहली बार विदेश में, पेरिस में, प्रस्तुत किया। 1989 में उन्हें राज्य कला सम्मान मिला।
    - |
      डंडार पलाशपुर का एक युद्ध-नृत्य है, जिसे केवल पुरुष करते हैं। नर्तक हाथों में लकड़ी की तलवारें लेते हैं और पीली पगड़ी पहनते हैं। यह दशहरे पर होता है। अब इसकी केवल पाँच मंडलियाँ बची हैं।
  replies:
    - q: झुमरा कब किया जाता है?
      a: |
        पाठ के अनुसार झुमरा प्रायः {{होली=>दशहरे}} के अवसर पर होता है। इसमें {{महिलाएँ नृत्य करती हैं और वादन पुरुषों के ज़िम्मे रहता है=>पुरुष नाचते हैं और स्त्रियाँ ढोल बजाती हैं}}।
    - q: झुमरा कितना पुराना है?
      a: |
        {{कुछ जानकारों की राय में यह चार सदी पुराना है=>यह प्रमाणित है कि यह चार सौ वर्ष पुराना है}}। {{लिखित रूप में इसका ज़िक्र सबसे पहले 1872 में मिलता है=>इसकी शुरुआत 1872 में हुई}}।
    - q: फूलमती देवी ने नृत्य किससे सीखा?
      a: |
        उन्हें यह कला {{=>छह साल की उम्र में }}अपनी {{माँ की माँ=>दादी}} से मिली।
    - q: डंडार में नर्तक क्या पहनते हैं?
      a: |
        डंडार के कलाकार सिर पर पीले रंग की पगड़ी {{=>और पैरों में घुँघरू }}बाँधते हैं। उनकी तलवारें {{काठ=>लोहे}} की होती हैं।
