- language: de
  passages:
    - |
      Neu-Salzach ist eine Planstadt, die ab 1951 für die Beschäftigten eines Aluminiumwerks angelegt wurde. Den Wettbewerb gewann der Architekt Rudolf Haas; gebaut wurde aus Kostengründen jedoch der zweitplatzierte Entwurf von Edith Kranz. Das Stadtrecht erhielt der Ort 1958.
    - |
      Die Einwohnerzahl erreichte 1981 mit 52.000 ihren Höchststand. Nach der Schließung des Werks im Jahr 1993 zogen vor allem junge Menschen fort. 2021 lebten noch 29.000 Menschen in der Stadt. Etwa 6000 Wohnungen wurden abgerissen.
    - |
      Größter Arbeitgeber ist heute das Klinikum, gefolgt von einem Hersteller von Fahrradrahmen. Seit 2005 besteht eine Partnerschaft mit der polnischen Stadt Nowa Góra.
    - |
      Aluminium wird durch Elektrolyse aus Tonerde gewonnen. Das Verfahren benötigt sehr viel Strom, weshalb Hütten häufig in der Nähe von Wasserkraftwerken stehen. Das Metall ist leicht und bildet an der Luft eine schützende Oxidschicht.
  replies:
    - q: Nach wessen Plänen wurde Neu-Salzach gebaut?
      a: |
        Verwirklicht wurden die Pläne von {{Edith Kranz=>Rudolf Haas}}. Den Ausschlag gab {{das Geld=>der erste Platz im Wettbewerb}}.
    - q: Wie viele Einwohner hat die Stadt verloren?
      a: |
        Zwischen 1981 und 2021 schrumpfte die Bevölkerung um {{23.000=>29.000}} Personen. Unter den Fortgezogenen waren {{besonders viele Jüngere=>fast nur Familien}}.
    - q: Wann und warum schloss das Werk?
      a: |
        Das Werk stellte 1993 den Betrieb ein{{=>, weil der Strom zu teuer wurde}}. <<Mehr kann ich den Passagen dazu nicht entnehmen.>>
    - q: Wer beschäftigt heute die meisten Leute?
      a: |
        Die meisten Arbeitsplätze bietet den Angaben zufolge {{das Krankenhaus=>ein Hersteller von Fahrradrahmen}}{{=> mit etwa 6000 Stellen}}.
- language: es
  passages:
    - |
      El cometa Ibarra-Sato fue descubierto en enero de 1976, de forma independiente, por la aficionada chilena Luz Ibarra y, dos noches después, por el astrónomo japonés Kenji Sato. Tarda unos 58 años en dar una vuelta al Sol. Su núcleo mide aproximadamente seis kilómetros.
    - |
      En su paso de 1976 pudo verse a simple vista durante tres semanas, solo desde el hemisferio sur. Se espera que regrese en 2034. Es posible que sea el mismo objeto que anotaron unos cronistas en 1744.
    - |
      Luz Ibarra (1929-2015) era farmacéutica en Ovalle y observaba con un telescopio construido por ella misma. Descubrió además dos estrellas variables. Un asteroide lleva su nombre.
    - |
      La cola de un cometa se forma cuando el calor del Sol evapora sus hielos. Apunta en dirección contraria al Sol, sea cual sea el sentido en el que avance el cometa.
  replies:
    - q: ¿Quién vio primero el cometa?
      a: |
        Según los textos, se adelantó {{Luz Ibarra=>Kenji Sato}}, por un margen de dos {{noches=>semanas}}. Los dos descubridores trabajaron {{cada uno por su cuenta=>en colaboración}}.
    - q: ¿Cuándo volverá?
      a: |
        Su regreso está previsto para 2034{{=>, y podrá verse a simple vista durante tres semanas}}.
    - q: ¿A qué se dedicaba Ibarra?
      a: |
        Ibarra {{ejercía la farmacia=>era astrónoma profesional}} en Ovalle. Su telescopio era {{de fabricación propia=>un regalo de Sato}}.
    - q: ¿Se había observado antes de 1976?
      a: |
        {{Tal vez, pues podría coincidir con un astro registrado en 1744=>Sí, unos cronistas lo anotaron en 1744}}.
- language: fr
  passages:
    - |
      L'abbaye de Clairlieu fut fondée en 1132 par la comtesse Aélis de Brenne, qui y fut ensuite enterrée. À son apogée, au XIIIe siècle, elle abritait environ 120 moines. Il n'en restait que neuf en 1790.
    - |
      Vendue comme bien national en 1791, elle devint une filature, puis une prison de 1830 à 1926. L'église fut démolie en 1805 et ses pierres servirent à bâtir un pont. Seuls le cloître et le réfectoire subsistent de l'époque médiévale.
    - |
      Le moine Guérin de Clairlieu rédigea vers 1210 une chronique qui constitue l'une des rares sources sur la région à cette époque. L'original est perdu ; le texte est connu par deux copies du XVe siècle.
    - |
      Le département a racheté les bâtiments en 1971. Ils accueillent aujourd'hui un centre de formation aux métiers de la pierre, qui reçoit une soixantaine d'apprentis par an.
  replies:
    - q: Que reste-t-il de l'abbaye médiévale ?
      a: |
        D'après les extraits, il n'en demeure que le cloître et {{le réfectoire=>l'église}}. Les matériaux de l'église ont été réemployés dans {{un pont=>une prison}}.
    - q: Qui a fondé Clairlieu ?
      a: |
        L'abbaye doit sa création à {{Aélis de Brenne=>Guérin de Clairlieu}}{{=>, en mémoire de son époux}}. {{Elle a aussi servi de sépulture à la comtesse=>La comtesse y a fini ses jours}}.
    - q: A-t-on le manuscrit de Guérin ?
      a: |
        Non, {{seules deux transcriptions plus tardives nous sont parvenues=>l'original a été détruit en 1791}}. Cette chronique est {{l'un des rares témoignages=>l'unique source}} sur la région à cette période.
    - q: Combien de temps a-t-elle servi de prison ?
      a: |
        Des détenus y ont été enfermés pendant {{près d'un siècle=>plus d'un siècle}}.
- language: hi
  passages:
    - |
      उस्ताद रहमत अली खान (1898–1972) सारंगी वादक थे और मिर्ज़ापुर घराने से जुड़े थे। उन्होंने पहले गायन सीखा, पर बीमारी में आवाज़ खराब हो जाने पर सारंगी अपनाई। उनके गुरु उनके मामा बशीर खान थे। 1940 से 1962 तक वे लखनऊ रेडियो में कार्यरत रहे।
    - |
      पंडित देवकीनंदन मिश्र रहमत अली के सबसे प्रसिद्ध शिष्यों में गिने जाते हैं। उन्होंने 1965 में राग "संध्यावली" की रचना की और उसे अपने गुरु को समर्पित किया। वे 1980 में कनाडा जाकर बस गए।
    - |
      सारंगी गज़ से बजाया जाने वाला वाद्य है, जो प्रायः लकड़ी के एक ही टुकड़े से बनता है। इसमें तीन मुख्य तार और लगभग पैंतीस सहायक तार होते हैं। लंबे समय तक इसका उपयोग मुख्यतः गायकों की संगत में होता रहा, एकल वादन बाद में लोकप्रिय हुआ।
  replies:
    - q: रहमत अली ने सारंगी क्यों चुनी?
      a: |
        संदर्भ के अनुसार {{रोग से उनका गला बिगड़ गया था=>उनके मामा ने उन्हें गाने से मना किया था=>टाइफ़ाइड से उनकी आवाज़ खराब हो गई थी}}, इसलिए वे सारंगी की ओर मुड़े।
    - q: राग संध्यावली किसने बनाया?
      a: |
        यह राग {{देवकीनंदन मिश्र=>रहमत अली खान}} की देन है। इसे {{रहमत अली=>बशीर खान}} को समर्पित किया गया।
    - q: सारंगी में कितने तार होते हैं?
      a: |
        सारंगी में कुल मिलाकर करीब {{अड़तीस=>पच्चीस}} तार होते हैं। इनमें तीन प्रमुख हैं{{=>, जो आँत से बनते हैं}}।
    - q: मिश्र और रहमत अली का क्या संबंध था?
      a: |
        {{मिश्र ने रहमत अली से=>रहमत अली ने मिश्र से}} {{=>लखनऊ रेडियो में }}तालीम पाई थी।
- language: de
  passages:
    - |
      „Die Nachtschicht“ ist eine Krimiserie, die von 1996 bis 2004 in acht Staffeln mit insgesamt 104 Folgen ausgestrahlt wurde. Sie spielt in Bremen, die Innenaufnahmen entstanden aber in Köln. Die Idee stammt von der früheren Gerichtsreporterin Ute Sander. Im Schnitt sahen rund fünf Millionen Menschen zu.
    - |
      Die Hauptrolle der Kommissarin Rehberg spielte in den ersten fünf Staffeln Karin Moll. Als sie auf eigenen Wunsch ausstieg, übernahm Petra Lindt als Kommissarin Yilmaz die Ermittlungen. Einziger Darsteller, der in allen Folgen auftrat, war Bruno Tesch als Pförtner.
    - |
      Karin Moll (geboren 1955 in Kiel) erhielt 1999 den Fernsehpreis Goldene Antenne. Später arbeitete sie überwiegend als Hörbuchsprecherin.
    - |
      Ein Kinofilm zur Serie wurde 2007 angekündigt, aber nie gedreht. Die Titelmelodie des Saxofonisten Jan Roos hielt sich elf Wochen lang in der Hitparade.
  replies:
    - q: Wo spielt Die Nachtschicht?
      a: |
        Schauplatz der Handlung ist {{Bremen=>Köln=>Kiel}}. In Köln wurden {{die Szenen in Innenräumen=>sämtliche Szenen}} gedreht.
    - q: Wer war in jeder Folge dabei?
      a: |
        Laut den Passagen wirkte allein {{Bruno Tesch=>Karin Moll}} in allen 104 Episoden mit.
    - q: Warum verließ Karin Moll die Serie?
      a: |
        Sie ging {{freiwillig=>nach einem Streit mit Ute Sander=>auf eigenen Wunsch, um als Hörbuchsprecherin zu arbeiten}}. Ihre Nachfolgerin Petra Lindt spielte {{eine andere Figur=>dieselbe Kommissarin}}.
    - q: Gibt es einen Film zur Serie?
      a: |
        {{Nein, es blieb bei der Ankündigung=>Ja, ein Kinofilm zur Serie wurde 2007 gedreht=>Nein, das Vorhaben scheiterte am Geld}}.
- language: es
  passages:
    - |
      El desierto de Sarama ocupa unos 46 000 kilómetros cuadrados y es uno de los lugares más secos del continente. Recibe de media ocho milímetros de lluvia al año. Su aridez se debe a una corriente marina fría y a la barrera de la sierra Negra. Algunos años, tras lluvias excepcionales, se cubre de flores en septiembre.
    - |
      La oficina salitrera Esperanza funcionó entre 1894 y 1931 y llegó a tener 3500 habitantes. Los obreros cobraban en fichas que solo valían en la tienda de la compañía. Cerró por la competencia del nitrato sintético.
    - |
      En el pueblo de Chañaral Alto se instalaron en 1992 mallas que captan agua de la niebla. Cada una puede recoger hasta 150 litros diarios. El sistema, ideado por la geógrafa Inés Carvajal, cubre cerca de la mitad del consumo local; el resto llega en camiones.
  replies:
    - q: ¿Por qué es tan seco el desierto de Sarama?
      a: |
        Los pasajes lo explican por las aguas frías del mar y por {{una cadena montañosa que hace de obstáculo=>su gran altitud}}. {{Figura entre las zonas más áridas=>Es el lugar más seco}} del continente.
    - q: ¿Cómo se pagaba a los obreros de Esperanza?
      a: |
        Recibían fichas {{inservibles fuera del comercio de la empresa=>que podían cambiar por dinero en la tienda de la compañía}}.{{=> Eso provocó varias huelgas.}}
    - q: ¿De dónde saca el agua Chañaral Alto?
      a: |
        {{Más o menos la mitad=>Casi toda}} procede de la niebla. Una malla rinde {{como mucho=>como mínimo}} 150 litros al día.
    - q: ¿Florece el desierto?
      a: |
        Sí, {{pero solo ciertos años en que llueve más de lo normal=>se cubre de flores cada septiembre}}.
- language: fr
  passages:
    - |
      Le cœur humain comporte quatre cavités : deux oreillettes et deux ventricules. Le ventricule droit envoie le sang vers les poumons, le gauche vers le reste du corps. La paroi de ce dernier est nettement plus épaisse. Au repos, le cœur d'un adulte bat en général de 60 à 100 fois par minute.
    - |
      William Harvey publia en 1628 sa démonstration de la circulation sanguine. Il supposait l'existence de passages entre artères et veines, sans pouvoir les voir. Marcello Malpighi observa ces capillaires au microscope en 1661, chez la grenouille.
    - |
      Les globules rouges transportent l'oxygène grâce à l'hémoglobine. Produits dans la moelle osseuse, ils vivent environ 120 jours et sont détruits principalement dans la rate.
    - |
      René Laennec inventa le stéthoscope en 1816. Son premier modèle était un simple cahier de papier roulé, qu'il remplaça ensuite par un cylindre de bois.
  replies:
    - q: Qui a observé les capillaires ?
      a: |
        Selon les passages, c'est {{Malpighi=>Harvey}} qui les a vus, {{sur un batracien=>chez l'homme=>dans des poumons de grenouille}}.
    - q: Où sont fabriqués les globules rouges ?
      a: |
        Ils naissent dans {{la moelle des os=>la rate}}. Leur durée de vie est d'à peu près {{quatre=>six}} mois.{{=> Ils sont dépourvus de noyau.}}
    - q: Que fait le ventricule gauche ?
      a: |
        Il propulse le sang vers {{l'ensemble de l'organisme, poumons exceptés=>les poumons}}{{=>, en passant par l'aorte}}.
    - q: En quoi était le premier stéthoscope ?
      a: |
        Le tout premier était en {{papier=>bois}}. Laennec l'a imaginé en 1816{{=>, à l'hôpital Necker}}.
- language: hi
  passages:
    - |
      सागरपट्टनम का भूकंप 14 फ़रवरी 1938 को तड़के आया। इसकी तीव्रता 7.2 आँकी गई है। सरकारी आँकड़ों में 3,100 मौतें दर्ज हैं, जबकि कुछ इतिहासकार यह संख्या पाँच हज़ार से अधिक मानते हैं। शहर के लगभग दो-तिहाई पक्के मकान गिर गए, पर लकड़ी के अधिकतर घर बच गए।
    - |
      राहत कार्य का नेतृत्व डॉक्टर मरियम जोसेफ़ ने किया। धन जुटाने के लिए व्यापारी हाजी इस्माइल ने एक कोष बनाया, जिसमें नौ लाख रुपये जमा हुए। रेल लाइन टूटने से बाहरी मदद तीन दिन बाद पहुँची।
    - |
      1941 में लागू भवन नियमों ने शहर में तीन मंज़िल से ऊँची इमारतों पर रोक लगा दी। यह रोक 1985 में हटाई गई।
    - |
      1967 में इसी क्षेत्र में 5.8 तीव्रता का भूकंप आया था, जिसमें बारह लोग घायल हुए और किसी की जान नहीं गई।
  replies:
    - q: 1938 के भूकंप में कितने लोग मरे?
      a: |
        {{आधिकारिक गिनती 3,100 की है=>सरकारी आँकड़ों में पाँच हज़ार से अधिक मौतें दर्ज हैं}}। {{कुछ=>सभी}} इतिहासकारों को लगता है कि मृतक 3,100 से कहीं ज़्यादा थे।
    - q: मदद देर से क्यों पहुँची?
      a: |
        अनुच्छेदों के अनुसार {{पटरियाँ क्षतिग्रस्त होने=>धन की कमी=>सड़कें और रेल लाइन टूटने}} के कारण सहायता आने में तीन दिन लगे।
    - q: राहत कोष किसने बनाया?
      a: |
        कोष की पहल {{हाजी इस्माइल=>मरियम जोसेफ़}} ने की। {{इसमें कुल नौ लाख रुपये इकट्ठा हुए=>उन्होंने इसमें अपने नौ लाख रुपये दिए}}।
    - q: क्या आज भी ऊँची इमारतों पर रोक है?
      a: |
        {{नहीं, वह पाबंदी 1985 में खत्म कर दी गई=>हाँ, तीन मंज़िल से ऊँची इमारतों पर 1941 से रोक है}}।
