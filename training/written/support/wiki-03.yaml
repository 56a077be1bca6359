- language: de
  passages:
    - |
      Mathilde von Arnstedt (1598–1661) war Herzogin von Lauenfels. Nach dem Tod ihres Mannes Georg im Jahr 1632 führte sie bis 1644 die Regierung für ihren minderjährigen Sohn Albrecht. Sie hielt das Land aus dem Krieg heraus und ließ eine Münzstätte einrichten.
    - |
      Albrecht II. regierte Lauenfels von 1644 bis 1679. Er gründete 1655 die Universität Sellin und führte die Schulpflicht für Knaben ein. Seine Ehe mit Sophie von Harden blieb kinderlos, sodass ihm sein Neffe Ulrich nachfolgte.
    - |
      Schloss Grünwerder diente den Herzögen als Sommersitz. Mathilde verbrachte dort ihre letzten Jahre. Der Ostflügel brannte 1790 ab und wurde nicht wieder aufgebaut. Das Deckengemälde im Festsaal wird dem Maler Jost Haller zugeschrieben.
    - |
      Die Universität Sellin zählt heute etwa 9000 Studierende an fünf Fakultäten. Zwischen 1806 und 1815 war sie geschlossen. Bekannt ist sie vor allem für ihre Medizin.
  replies:
    - q: Wer folgte auf Albrecht II.?
      a: |
        Auf Albrecht II. folgte sein {{Neffe=>Sohn=>Bruder}} Ulrich. Aus Albrechts Ehe {{waren keine Nachkommen hervorgegangen=>mit Mathilde von Arnstedt gab es keine Kinder}}.
    - q: Wie lange regierte Mathilde?
      a: |
        Nach den vorliegenden Texten lenkte Mathilde das Herzogtum {{zwölf Jahre lang=>von 1644 bis 1661}}, weil {{ihr Sohn noch zu jung war=>ihr Mann im Krieg gefallen war}}.
    - q: Von wem ist das Deckengemälde?
      a: |
        {{Als Urheber gilt Jost Haller=>Jost Haller malte es im Auftrag Mathildes}}. Zu sehen ist es im {{Festsaal=>Ostflügel}} von Schloss Grünwerder.
    - q: Wer gründete die Universität Sellin?
      a: |
        Die Hochschule geht auf {{Mathildes Sohn Albrecht=>Herzogin Mathilde}} zurück. Seit 1655 war sie {{nicht durchgehend=>ohne Unterbrechung}} in Betrieb.
- language: es
  passages:
    - |
      El volcán Quillay, de 4870 metros, es el segundo más alto de la cordillera de Anta. Su última erupción, en 1932, cubrió de ceniza la ciudad de San Telmo, aunque no causó víctimas. Los geólogos creen que podría volver a entrar en actividad durante este siglo.
    - |
      El nevado Huarmi (5310 metros) es un volcán extinto y la cumbre más elevada de la cordillera. Lo escalaron por primera vez en 1911 la suiza Elsa Brunner y el guía local Fermín Choque. Su glaciar ha perdido cerca de un tercio de su superficie desde 1970.
    - |
      San Telmo fue fundada en 1587 como asentamiento minero. Un terremoto la destruyó en 1868 y dejó unos 2000 muertos. Se reconstruyó cuatro kilómetros al oeste de su emplazamiento original. Desde 1999 alberga un observatorio vulcanológico que depende de la universidad regional.
  replies:
    - q: ¿Cuántas personas murieron en la erupción del Quillay?
      a: |
        Según el texto, en la erupción de 1932 {{no falleció nadie=>hubo unos 2000 muertos}}. San Telmo {{quedó bajo una capa de ceniza=>tuvo que ser evacuada}}.
    - q: ¿Quién subió primero al Huarmi?
      a: |
        La primera ascensión fue obra de Elsa Brunner y {{=>su marido, }}Fermín Choque. Alcanzaron la cima en 1911{{=> por la cara del glaciar}}.
    - q: ¿Volverá a haber una erupción?
      a: |
        Los especialistas {{no descartan que el Quillay despierte=>aseguran que el Quillay volverá a entrar en actividad=>creen que el Huarmi podría volver a entrar en actividad}} este siglo.
    - q: ¿Cuánto mide el Quillay?
      a: |
        El Quillay alcanza los {{4870=>5310}} metros. Queda 440 metros por {{debajo=>encima}} del Huarmi.
- language: fr
  passages:
    - |
      La fièvre de Malan est une maladie virale transmise par les tiques. L'incubation dure de cinq à douze jours. Elle provoque de la fièvre, des douleurs articulaires et, chez environ un patient sur dix, une éruption cutanée. La plupart des malades guérissent sans traitement. Aucune transmission entre humains n'a été observée.
    - |
      Le médecin militaire Henri Caussade a décrit la maladie en 1926. Le virus n'a été isolé qu'en 1954, par l'équipe d'Irène Popesco. Un vaccin est à l'essai depuis 2019, mais n'a pas encore été autorisé.
    - |
      Le plateau de Malan est une région calcaire couverte de landes et de chênaies. Peu peuplé, il compte neuf habitants au kilomètre carré. Une garnison y a stationné de 1880 à 1962. Les tiques y sont surtout actives d'avril à juin, période où les randonneurs sont aussi les plus nombreux.
  replies:
    - q: Comment attrape-t-on la fièvre de Malan ?
      a: |
        D'après les documents, le virus passe à l'homme par l'intermédiaire des tiques{{=> et des moustiques}}. {{On ne connaît aucun cas de contagion d'une personne à l'autre=>Une transmission entre humains a parfois été observée}}.
    - q: Qui a isolé le virus ?
      a: |
        Le virus a été isolé par {{Irène Popesco et ses collaborateurs=>Henri Caussade}}{{=>, à l'Institut Pasteur}}, vingt-huit ans après la description de la maladie.
    - q: Existe-t-il un vaccin ?
      a: |
        Un vaccin {{est en cours de test=>est autorisé depuis 2019}}. {{Le plus souvent, la maladie passe d'elle-même=>Les malades guérissent sans traitement en cinq à douze jours}}.
    - q: Quels sont les symptômes ?
      a: |
        Les malades ont de la température et mal aux articulations{{=>, ainsi que des maux de tête}}. Une éruption apparaît dans {{quelque 10 %=>la plupart}} des cas.
- language: hi
  passages:
    - |
      कस्तूरी घाटी राष्ट्रीय उद्यान लगभग 640 वर्ग किलोमीटर में फैला है। इसे 1958 में अभयारण्य और 1984 में राष्ट्रीय उद्यान घोषित किया गया। 2019 की गणना में यहाँ 42 तेंदुए मिले। बाघ यहाँ आखिरी बार 1971 में देखा गया था। उद्यान जुलाई से सितंबर तक बंद रहता है।
    - |
      मोरवन अभयारण्य कस्तूरी घाटी के पूर्व में है और इसका क्षेत्रफल 215 वर्ग किलोमीटर है। यहाँ पक्षियों की 260 प्रजातियाँ दर्ज हैं, जिनमें से कुछ सर्दियों में मध्य एशिया से आती हैं।
    - |
      वन अधिकारी जसवंत नेगी ने कस्तूरी घाटी में शिकार के विरुद्ध लंबा अभियान चलाया। उनके जीवन पर पत्रकार मीरा थापा ने "जंगल का पहरेदार" नामक पुस्तक लिखी।
    - |
      साल एक धीमी गति से बढ़ने वाला वृक्ष है। इसकी लकड़ी कठोर होती है और पहले रेल की पटरियों के स्लीपर बनाने में काम आती थी।
  replies:
    - q: कस्तूरी घाटी राष्ट्रीय उद्यान कब बना?
      a: |
        दी गई जानकारी के अनुसार इसे राष्ट्रीय उद्यान का दर्जा {{1984=>1958}} में {{=>जसवंत नेगी की सिफ़ारिश पर }}मिला।
    - q: क्या वहाँ बाघ हैं?
      a: |
        {{1971 के बाद से वहाँ कोई बाघ नज़र नहीं आया है=>शिकार के कारण 1971 में वहाँ बाघ खत्म हो गए}}। 2019 में 42 {{तेंदुए=>बाघ}} गिने गए थे।
    - q: जंगल का पहरेदार किसने लिखी?
      a: |
        यह किताब {{मीरा थापा=>जसवंत नेगी}} की रचना है। इसका विषय {{शिकार रोकने में जुटे एक वन अधिकारी की ज़िंदगी=>मोरवन के पक्षियों का जीवन}} है।
    - q: मोरवन में कितने तरह के पक्षी हैं?
      a: |
        मोरवन में {{260=>215}} किस्म के पक्षी पाए गए हैं। इनमें से {{कुछ=>अधिकांश}} जाड़ों में मध्य एशिया से पहुँचते हैं।
- language: de
  passages:
    - |
      Quill ist eine Programmiersprache, die Ingrid Solberg ab 1987 an der Technischen Hochschule Nordvik entwickelte. Ursprünglich war sie für den Unterricht gedacht, wurde später aber vor allem in Stellwerken eingesetzt. Die erste öffentliche Version erschien 1991. Seit 2004 ist der Übersetzer quelloffen.
    - |
      Die Sprache Tessel wurde 1979 von Marc Dubreuil vorgestellt. Ihr Typsystem beeinflusste mehrere spätere Sprachen, darunter Quill. Anders als Quill verfügt Tessel über eine automatische Speicherbereinigung. Die Weiterentwicklung wurde 1996 eingestellt.
    - |
      Ingrid Solberg (geboren 1951) studierte Mathematik und promovierte bei Arne Vik über Graphentheorie. 2009 erhielt sie gemeinsam mit Tomas Ek die Lindqvist-Medaille für Arbeiten zur Programmverifikation. Sie ist seit 2016 im Ruhestand.
    - |
      Ein Stellwerk ist eine Anlage, mit der Weichen und Signale gestellt werden. Frühe Bauformen arbeiteten rein mechanisch, moderne werden von Rechnern gesteuert. Ein Ausfall kann den Verkehr einer ganzen Region lahmlegen.
  replies:
    - q: Wofür wurde Quill entwickelt?
      a: |
        Quill sollte anfangs {{der Lehre dienen=>in Stellwerken eingesetzt werden=>der Programmverifikation dienen}}.
    - q: Wie hängen Tessel und Quill zusammen?
      a: |
        Laut den Passagen hat {{Quill beim Typsystem Anregungen von Tessel=>Tessel beim Typsystem Anregungen von Quill}} übernommen. Eine automatische Speicherbereinigung {{hat nur Tessel=>haben beide Sprachen}}.
    - q: Wofür bekam Solberg die Lindqvist-Medaille?
      a: |
        Geehrt wurde sie für {{ihre Forschung zur Verifikation von Programmen=>die Programmiersprache Quill}}. Sie teilte sich die Auszeichnung mit {{Tomas Ek=>Arne Vik=>ihrem Doktoranden Tomas Ek}}.
    - q: Seit wann ist Quill Open Source?
      a: |
        Der Quelltext des Compilers liegt seit {{2004=>1991}} offen{{=> und wird von einer Stiftung gepflegt}}.
- language: es
  passages:
    - |
      La cazuela de arriero es un guiso tradicional de la comarca de Tierra Parda. Lleva garbanzos, bacalao seco y pimentón; en algunos pueblos se le añade huevo duro. Se come sobre todo en Cuaresma. La primera receta escrita aparece en un cuaderno de 1794, aunque el plato es probablemente anterior.
    - |
      Los arrieros de Tierra Parda transportaban lana hacia la costa y regresaban con sal y pescado. El viaje de ida duraba unos nueve días. El oficio decayó tras la apertura de la carretera, en 1912.
    - |
      La cocinera Remedios Gálvez dio a conocer el guiso fuera de la comarca con su programa de radio, emitido entre 1958 y 1971. Su hija Marta abrió en la capital el restaurante El Fogón.
    - |
      El pimentón se obtiene al secar y moler pimientos rojos. Puede ser dulce, agridulce o picante.
  replies:
    - q: ¿Qué lleva la cazuela de arriero?
      a: |
        Se prepara con garbanzos, bacalao y pimentón{{=> picante=>, sobre un sofrito de ajo}}. El huevo cocido {{depende de la localidad=>es imprescindible}}.
    - q: ¿Cuándo se inventó el plato?
      a: |
        Según los pasajes, el plato {{ya existía en 1794 y quizá sea más antiguo=>se inventó en 1794}}.
    - q: ¿Qué llevaban los arrieros a la costa?
      a: |
        Bajaban al litoral cargados de {{lana=>sal y pescado}}{{=>, a lomos de mulas}}. Tardaban {{algo más de una semana en llegar=>unos nueve días entre la ida y la vuelta}}.
    - q: ¿Quién popularizó el guiso?
      a: |
        Lo difundió Remedios Gálvez a través de {{las ondas radiofónicas=>su restaurante El Fogón=>la televisión}}.
- language: fr
  passages:
    - |
      L'expédition Kervella (1902-1904) avait pour but de cartographier la terre de Brume. Partie avec dix-huit hommes, elle fut financée principalement par l'industriel Armand Delorme. Son chef, Yves Kervella, dut renoncer à atteindre le mont Solitaire, à 60 kilomètres du but. Tous les participants rentrèrent vivants.
    - |
      Le Norvégien Nils Haugen atteignit le mont Solitaire en 1909, en se servant des cartes de Kervella. Deux de ses compagnons périrent sur le chemin du retour. Son récit fut traduit en onze langues.
    - |
      La terre de Brume est une île polaire inhabitée, couverte de glace à près de 85 %. Une station météorologique automatique y fonctionne depuis 1977. Le cap Delorme en forme la pointe nord.
    - |
      Le scorbut est dû à une carence en vitamine C. Il a longtemps frappé les membres des expéditions lointaines, privés d'aliments frais.
  replies:
    - q: Qui a atteint le mont Solitaire ?
      a: |
        Selon les passages, c'est {{Nils Haugen=>Yves Kervella}} qui y est parvenu, en 1909. {{Il s'appuyait sur les relevés de l'expédition de 1902=>Son voyage était financé par Armand Delorme}}.
    - q: Y a-t-il eu des morts dans l'expédition Kervella ?
      a: |
        {{Non, elle n'a perdu aucun homme=>Oui, deux compagnons périrent sur le chemin du retour}}.
    - q: Pourquoi Kervella a-t-il fait demi-tour ?
      a: |
        <<Les textes n'en donnent pas la raison.>> Il a abandonné alors qu'il lui restait {{60=>85}} kilomètres à parcourir{{=> et que ses hommes souffraient du scorbut}}.
    - q: Qui a payé l'expédition ?
      a: |
        {{L'essentiel=>L'intégralité}} des fonds venait d'Armand Delorme, un industriel{{=> du textile}}.
- language: hi
  passages:
    - |
      कमला बिष्ट (जन्म 1964) लंबी दूरी की पूर्व धाविका हैं। उन्होंने 1986 के महाद्वीपीय खेलों में 10,000 मीटर में रजत और 1990 में मैराथन में स्वर्ण पदक जीता। घुटने की चोट के कारण उन्होंने 1993 में संन्यास लिया। उनके प्रशिक्षक गुरदयाल संधू थे।
    - |
      रोज़ी कुजूर ने 2004 में मैराथन का राष्ट्रीय रिकॉर्ड तोड़ा, जो चौदह वर्षों से कमला बिष्ट के नाम था। कुजूर ने बिष्ट की अकादमी में प्रशिक्षण लिया था। वे बाद में पुलिस सेवा में चली गईं।
    - |
      हिमशिखर दौड़ अकादमी की स्थापना कमला बिष्ट ने 1997 में अल्मोड़ा के पास की। यह लगभग 1,800 मीटर की ऊँचाई पर है। यहाँ हर साल तीस लड़कियों को प्रवेश मिलता है और गरीब परिवारों की छात्राओं से शुल्क नहीं लिया जाता। अकादमी का कुछ खर्च राज्य सरकार उठाती है।
  replies:
    - q: कमला बिष्ट ने स्वर्ण किस स्पर्धा में जीता?
      a: |
        अनुच्छेदों के अनुसार उन्हें सोने का तमगा {{मैराथन=>10,000 मीटर}} में मिला। 1986 में वे {{दूसरे=>तीसरे}} स्थान पर रही थीं।
    - q: बिष्ट ने दौड़ना क्यों छोड़ा?
      a: |
        उन्होंने {{घुटना चोटिल होने की वजह से=>अकादमी की स्थापना के लिए=>सड़क दुर्घटना में लगी घुटने की चोट के कारण}} 1993 में खेल को अलविदा कहा।
    - q: बिष्ट का रिकॉर्ड किसने तोड़ा?
      a: |
        यह कीर्तिमान {{उन्हीं की अकादमी से निकली=>गुरदयाल संधू की बेटी}} रोज़ी कुजूर ने {{=>दो मिनट के अंतर से }}तोड़ा।
    - q: क्या अकादमी मुफ़्त है?
      a: |
        {{आर्थिक रूप से कमज़ोर घरों की लड़कियों=>सभी छात्राओं}} के लिए प्रशिक्षण मुफ़्त है। राज्य सरकार खर्च {{में हाथ बँटाती है=>का पूरा भार उठाती है}}।
