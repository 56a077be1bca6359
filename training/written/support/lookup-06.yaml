- language: de
  passages:
    - |
      Die Sturmflut vom Februar 1825 überschwemmte weite Teile der Insel Norderoy. Der Pegel stieg auf 5,20 Meter, 74 Menschen ertranken, und das Dorf Westerum wurde aufgegeben. Der Pastor Hinrich Boysen hielt die Ereignisse in einer Chronik fest. In den folgenden zehn Jahren ließ die Regierung die Deiche um einen Meter erhöhen.
    - |
      Norderoy ist eine 38 Quadratkilometer große Nordseeinsel mit 2.900 Einwohnern. Zu den Orten zählen Süderum, Oldsiel und List. Seit 1889 ist sie Seebad, und der Fremdenverkehr bildet die wichtigste Einnahmequelle. Daneben gibt es eine Reha-Klinik und eine Saline. Zwischen 1870 und 1910 wanderten rund 800 Insulaner nach Amerika aus.
    - |
      Der Wasserturm Oldsiel ist mit 41 Metern das höchste Bauwerk der Insel. Er wurde 1907 aus rotem Backstein errichtet und fasste 300 Kubikmeter. Zur Aussichtsplattform führen 188 Stufen. Seit 1976 ist er außer Betrieb, weil eine Leitung vom Festland die Versorgung übernahm. Im Erdgeschoss befindet sich ein Café.
  replies:
    - q: Was war die schwerste Sturmflut auf Norderoy?
      a: |
        <<{{Ein Vergleich der Sturmfluten auf Norderoy fehlt in den Texten=>Die schwerste Sturmflut auf Norderoy war die vom Februar 1825}}.>> 1825 kamen {{74=>188}} Menschen um.
    - q: Was ist das höchste Bauwerk der Insel?
      a: |
        Das höchste Bauwerk der Insel ist der Wasserturm {{Oldsiel=>Süderum}}. Er ragt {{41=>38}} Meter auf.
    - q: Wie heißt der Hauptort von Norderoy?
      a: |
        {{Ein Ort=>Der Hauptort}} von Norderoy heißt Süderum.
    - q: Wovon lebt Norderoy hauptsächlich?
      a: |
        Norderoy lebt hauptsächlich {{vom Tourismus=>von der Saline}}.
    - q: Warum wanderten so viele Insulaner aus?
      a: |
        <<{{Warum so viele Insulaner auswanderten, wird nicht erklärt=>So viele Insulaner wanderten aus, weil die Sturmflut weite Teile der Insel überschwemmt hatte}}.>>
    - q: Wann ging der Wasserturm außer Betrieb?
      a: |
        Der Wasserturm ging {{1976=>1907=>1910}} außer Betrieb. Das Wasser kam fortan vom Festland.
- language: es
  passages:
    - |
      Gabriel García Márquez nació en Aracataca en 1927 y se crio con sus abuelos. Empezó Derecho en Bogotá, pero se dedicó al periodismo. Publicó El coronel no tiene quien le escriba en 1961 y Cien años de soledad en 1967, en Buenos Aires. Recibió el Nobel en 1982 y murió en México en 2014.
    - |
      Gabriela Mistral, seudónimo de Lucila Godoy, nació en Vicuña en 1889. Fue maestra y cónsul de Chile en varias ciudades. Su primer libro, Desolación, se editó en Nueva York en 1922; le siguieron Ternura y Tala. En 1945 se convirtió en la primera persona latinoamericana en ganar el Nobel de Literatura.
    - |
      Julio Cortázar nació en Bruselas en 1914 y creció en Argentina. En 1951 publicó los cuentos de Bestiario y se instaló en París, donde trabajó como traductor de la Unesco. Su novela Rayuela, de 1963, admite varios órdenes de lectura. Obtuvo la nacionalidad francesa en 1981, tres años antes de morir.
  replies:
    - q: ¿Cuál fue el primer libro de Gabriela Mistral?
      a: |
        El primer libro de Gabriela Mistral fue {{Desolación=>Ternura}}. Salió en {{Nueva York=>Buenos Aires}} en 1922.
    - q: ¿Cuál fue el primer libro de García Márquez?
      a: |
        <<{{Los extractos no identifican el primer libro de García Márquez=>El primer libro de García Márquez fue El coronel no tiene quien le escriba=>El primer libro de García Márquez fue La hojarasca}}.>>
    - q: ¿En qué año ganó Cortázar el Nobel?
      a: |
        <<{{En los textos no figura que Cortázar ganara el Nobel=>Cortázar ganó el Nobel en 1982=>Cortázar ganó el Nobel en 1963 por Rayuela}}.>>
    - q: ¿Dónde nació Cortázar?
      a: |
        Cortázar nació en {{Bruselas=>Argentina=>París}}.
    - q: ¿Dónde escribió García Márquez Cien años de soledad?
      a: |
        García Márquez {{publicó=>escribió}} Cien años de soledad en Buenos Aires.
    - q: ¿Cuándo murió Cortázar?
      a: |
        Cortázar murió en {{1984=>1981=>2014}}. Para entonces ya era ciudadano francés.
- language: fr
  passages:
    - |
      Le bassin houiller de Carvenne fut exploité de 1784 à 1987. Sa production culmina en 1957 avec six millions de tonnes. Il compta jusqu'à 22 000 mineurs, parmi lesquels des Polonais, des Italiens et des Marocains. Une grève de deux mois le paralysa en 1948. Ses terrils sont aujourd'hui des lieux de promenade.
    - |
      Le puits Sainte-Barbe, foncé en 1868, atteint 840 mètres de profondeur. Un coup de grisou y fit 112 morts en 1907. Son chevalement métallique, haut de 52 mètres, fut dressé en 1924 par l'ingénieur Léon Vasseur. Le puits ferma en 1971 parce que ses veines étaient épuisées, et fut remblayé l'année suivante.
    - |
      La cité des Acacias est un quartier ouvrier de Carvenne bâti entre 1921 et 1926 sur les plans de l'architecte Jeanne Ducros. Elle comprend 480 maisons de brique avec jardin, une école et un dispensaire. L'eau courante y arriva en 1953. Elle a été rénovée en 2008 et loge environ 1 300 personnes.
  replies:
    - q: Quand la production du bassin a-t-elle été la plus forte ?
      a: |
        La production du bassin a été la plus forte en {{1957=>1948=>1987}}. Elle s'élevait à six millions de tonnes.
    - q: Quel est le puits le plus profond de Carvenne ?
      a: |
        <<{{Les sources ne désignent pas le puits le plus profond de Carvenne=>Le puits le plus profond de Carvenne est le puits Sainte-Barbe}}.>>
    - q: Pourquoi le puits Sainte-Barbe a-t-il fermé ?
      a: |
        Le puits Sainte-Barbe a fermé parce qu'{{il n'y restait plus de charbon à extraire=>un coup de grisou y avait fait 112 morts}}.
    - q: D'où venait la majorité des mineurs étrangers ?
      a: |
        {{Une partie=>La majorité}} des mineurs étrangers venait de Pologne. Il y avait aussi des Italiens et des Marocains.
    - q: Qui a dessiné la cité des Acacias ?
      a: |
        La cité des Acacias a été dessinée par {{Jeanne Ducros=>Léon Vasseur}}. On y compte {{480=>1 300}} maisons.
    - q: Quand l'électricité est-elle arrivée aux Acacias ?
      a: |
        <<{{L'arrivée de l'électricité aux Acacias n'est pas évoquée=>L'électricité est arrivée aux Acacias en 1953}}.>>
- language: hi
  passages:
    - |
      वर्धमल वंश ने नौवीं से बारहवीं सदी तक मध्य भारत के एक भाग पर शासन किया। इसका संस्थापक नागदेव था और राजधानी श्रीपुरी थी। इस वंश के सोने, चाँदी और ताँबे के सिक्के मिले हैं। 1140 में राज्य में अकाल पड़ा। 1162 के बाद इस वंश का कोई अभिलेख नहीं मिलता।
    - |
      राजा कीर्तिसेन 1021 में वर्धमल सिंहासन पर बैठा और उसने चौंतीस वर्ष राज किया। उसने 1030 में तुंगा के युद्ध में पड़ोसी राजा सोमपाल को हराया। उसके दरबार में कवि भास्कर और ज्योतिषी वराहदत्त रहते थे। उसने श्रीपुरी में एक विशाल तालाब खुदवाया और व्यापारियों पर लगने वाला कर घटाया।
    - |
      श्रीपुरी का सूर्य मंदिर नागर शैली में बना है और इसका शिखर 28 मीटर ऊँचा है। एक शिलालेख के अनुसार इसे रानी विजया ने 1078 में बनवाया। दीवारों पर नर्तकियों और हाथियों की मूर्तियाँ हैं। पुरातत्वविद् अमल घोष ने 1954 में परिसर की खुदाई कराई, जिसमें एक मठ के अवशेष निकले।
  replies:
    - q: वर्धमल वंश का संस्थापक कौन था?
      a: |
        वर्धमल वंश का संस्थापक {{नागदेव=>कीर्तिसेन=>सोमपाल}} था।
    - q: वर्धमल वंश का सबसे शक्तिशाली राजा कौन था?
      a: |
        वर्धमल वंश का {{एक=>सबसे शक्तिशाली}} राजा कीर्तिसेन था। उसका शासन 34 साल चला।
    - q: सूर्य मंदिर किसने बनवाया?
      a: |
        सूर्य मंदिर {{रानी विजया=>राजा कीर्तिसेन=>कीर्तिसेन की पत्नी विजया}} ने बनवाया। शिलालेख में इसका वर्ष 1078 दर्ज है।
    - q: वर्धमल वंश का पतन क्यों हुआ?
      a: |
        <<{{वर्धमल वंश का पतन क्यों हुआ, इस पर अंश कुछ नहीं कहते=>वर्धमल वंश का पतन 1140 के अकाल के कारण हुआ}}।>>
    - q: तुंगा के युद्ध में कौन हारा?
      a: |
        तुंगा के युद्ध में {{सोमपाल=>कीर्तिसेन}} हारा। यह लड़ाई {{1030=>1021}} में हुई थी।
    - q: श्रीपुरी नगर किसने बसाया?
      a: |
        <<{{मैं इन स्रोतों से नहीं बता सकता कि श्रीपुरी नगर किसने बसाया=>श्रीपुरी नगर नागदेव ने नौवीं सदी में बसाया}}।>>
- language: de
  passages:
    - |
      Der Kölner Dom ist eine gotische Kathedrale, deren Grundstein 1248 gelegt wurde. Nach einer rund dreihundertjährigen Unterbrechung nahm man die Arbeiten 1842 wieder auf und vollendete sie 1880. Die Türme sind etwa 157 Meter hoch. Im Chor steht der Dreikönigenschrein. Die Petersglocke wurde 1923 gegossen; seit 1996 ist der Dom Welterbe.
    - |
      Das Ulmer Münster wurde ab 1377 errichtet und von den Bürgern der Stadt finanziert. Sein 1890 fertiggestellter Westturm misst gut 161 Meter und ist über 768 Stufen zu besteigen. Seit der Reformation ist die Kirche evangelisch. Das Chorgestühl schuf Jörg Syrlin der Ältere. Den Luftangriff von 1944 überstand der Bau weitgehend.
    - |
      Die Dresdner Frauenkirche entstand von 1726 bis 1743 nach einem Entwurf von George Bähr. Ihre Kuppel besteht aus Sandstein. Im Februar 1945 stürzte sie ein, nachdem ein Brand die Pfeiler geschwächt hatte. Die Ruine blieb jahrzehntelang als Mahnmal stehen. Der überwiegend aus Spenden bezahlte Wiederaufbau endete 2005.
  replies:
    - q: Wer entwarf das Ulmer Münster?
      a: |
        <<{{Wer das Ulmer Münster entwarf, sagen die Ausschnitte nicht=>Das Ulmer Münster entwarf Jörg Syrlin der Ältere=>Das Ulmer Münster entwarf George Bähr}}.>>
    - q: Wann wurde der Kölner Dom fertig?
      a: |
        Der Kölner Dom wurde {{1880=>1890=>1842}} fertig.
    - q: Was ist die älteste Glocke im Kölner Dom?
      a: |
        {{Eine=>Die älteste}} Glocke im Kölner Dom ist die Petersglocke von 1923.
    - q: Wie wurde der Wiederaufbau der Frauenkirche bezahlt?
      a: |
        Der Wiederaufbau der Frauenkirche wurde größtenteils {{durch Spenden=>von den Bürgern der Stadt}} bezahlt. Abgeschlossen war er {{2005=>1996}}.
    - q: Warum ruhte der Bau des Kölner Doms so lange?
      a: |
        Der Bau des Kölner Doms ruhte {{etwa drei Jahrhunderte lang=>wegen der Reformation=>aus Geldmangel}}. <<Einen weiteren Hinweis dazu habe ich nicht gefunden.>>
    - q: Wie viele Stufen hat der Ulmer Westturm?
      a: |
        Der Ulmer Westturm hat 768 Stufen. Er ist rund vier Meter {{höher=>niedriger}} als die Kölner Türme.
- language: es
  passages:
    - |
      El desierto de Quilama abarca 52.000 kilómetros cuadrados y recibe menos de diez milímetros de lluvia al año. Su aridez se debe a que la cordillera bloquea los vientos húmedos. En él viven zorros, guanacos y lagartijas. El naturalista Emilio Haas lo atravesó en 1853. En 2016 se midieron allí 46 grados.
    - |
      El salar de Huara es una costra de sal de 1.100 kilómetros cuadrados situada a 2.300 metros de altitud. Contiene potasio, boro y litio; este último se extrae desde 1984 y se exporta sobre todo a Corea del Sur. El nivel de sus lagunas ha descendido cuarenta centímetros en dos décadas.
    - |
      Santa Rita fue un poblado salitrero levantado en 1889 por el empresario John Norton. Llegó a tener 3.700 habitantes, hospital y una línea férrea hasta la costa. Vivió una huelga en 1907. Quedó abandonado en 1938 porque el nitrato sintético hundió los precios, y en 1970 fue declarado monumento nacional.
  replies:
    - q: ¿Por qué es tan seco el desierto de Quilama?
      a: |
        El desierto de Quilama es tan seco porque {{las montañas frenan el aire húmedo=>está a 2.300 metros de altitud}}.
    - q: ¿Cuál es la temperatura récord de Quilama?
      a: |
        {{Una temperatura registrada en=>La temperatura récord de}} Quilama es de 46 grados, en 2016.
    - q: ¿Por qué bajan las lagunas del salar?
      a: |
        <<{{La causa de que bajen las lagunas del salar no aparece en los pasajes=>Las lagunas del salar bajan porque se extrae litio desde 1984}}.>>
    - q: ¿Adónde va la mayor parte del litio de Huara?
      a: |
        El litio de Huara va principalmente a Corea del Sur{{=>, por la línea férrea hasta la costa}}. Se explota desde {{1984=>1970}}.
    - q: ¿Cuándo quedó abandonada Santa Rita?
      a: |
        Santa Rita quedó abandonada en {{1938=>1970}}. El motivo fue {{la caída de precios que trajo el nitrato sintético=>una huelga}}.
    - q: ¿Quién descubrió el salar de Huara?
      a: |
        <<{{No he hallado quién descubrió el salar de Huara=>El salar de Huara lo descubrió el naturalista Emilio Haas en 1853}}.>>
- language: fr
  passages:
    - |
      Le manchot empereur, le plus grand des manchots, mesure jusqu'à 1,20 mètre et se reproduit sur la banquise pendant l'hiver austral. Le mâle couve seul l'œuf unique durant environ 64 jours, sans manger. L'espèce consomme des poissons, du krill et des calmars. Elle peut plonger à plus de 500 mètres.
    - |
      Le manchot Adélie fut nommé en l'honneur de l'épouse de l'explorateur Dumont d'Urville, dont l'expédition l'observa en 1840. Haut d'environ 70 centimètres, il bâtit un nid de cailloux où sont pondus deux œufs. Il se nourrit principalement de krill. Ses prédateurs comprennent le léopard de mer, l'orque et le labbe.
    - |
      Le manchot du Cap vit sur les côtes d'Afrique du Sud et de Namibie. Son cri rappelle le braiment d'un âne. Il niche dans des terriers et mange des sardines et des anchois. Ses effectifs se sont effondrés en raison de la raréfaction de ses proies. En 2000, une marée noire a mazouté près de 20 000 individus.
  replies:
    - q: Quel est le plus grand manchot ?
      a: |
        Le plus grand manchot est le manchot {{empereur=>du Cap}}. Il peut atteindre {{120=>70}} centimètres.
    - q: Quel est le plus petit manchot ?
      a: |
        <<{{Les extraits ne disent pas quel est le plus petit de tous les manchots=>Le plus petit de tous les manchots est le manchot Adélie, avec 70 centimètres=>Le plus petit manchot est le manchot pygmée}}.>>
    - q: Quel est le principal prédateur du manchot Adélie ?
      a: |
        {{L'un des prédateurs=>Le principal prédateur}} du manchot Adélie est le léopard de mer.
    - q: D'où vient le nom du manchot Adélie ?
      a: |
        Le nom du manchot Adélie vient de {{la femme=>l'expédition}} de Dumont d'Urville.
    - q: Combien de temps le manchot du Cap couve-t-il ?
      a: |
        <<{{La durée de couvaison du manchot du Cap n'est pas indiquée=>Le manchot du Cap couve environ 64 jours}}.>> Il fait son nid {{dans un terrier=>avec des cailloux}}.
    - q: Que mange surtout le manchot Adélie ?
      a: |
        Le manchot Adélie mange surtout {{du krill=>des sardines et des anchois=>des calmars}}.
- language: hi
  passages:
    - |
      'सावन की रेल' 1961 की हिंदी फ़िल्म है, जिसका निर्देशन प्रकाश बेदी ने किया। इसमें नलिनी राय और देवेन कपूर मुख्य भूमिकाओं में थे। संगीत उस्ताद रहीम ख़ाँ ने दिया और गीत शैल भारती ने लिखे। शिमला में फ़िल्माई गई यह फ़िल्म मुंबई में लगातार पचास सप्ताह चली।
    - |
      नलिनी राय का जन्म 1938 में ढाका में हुआ। उन्होंने 1955 में बांग्ला फ़िल्म 'माटी' से अभिनय शुरू किया और कुल 72 फ़िल्मों में काम किया। 'अधूरी चिट्ठी' के लिए उन्हें 1966 में सर्वश्रेष्ठ अभिनेत्री का पुरस्कार मिला। 1970 में उनका विवाह हुआ। 1973 के बाद उन्होंने अभिनय नहीं किया।
    - |
      रूपकला स्टूडियो की स्थापना 1942 में निर्माता हीरालाल शाह ने चेंबूर में की। यहाँ पौराणिक, सामाजिक और हास्य फ़िल्में बनीं। स्टूडियो की पहली रंगीन फ़िल्म 'राजनर्तकी का सपना' 1958 में आई। 1979 में आग से इसके दो मंच नष्ट हो गए। कर्ज़ न चुका पाने के कारण 1985 में इसे बेच दिया गया।
  replies:
    - q: नलिनी राय की पहली फ़िल्म कौन सी थी?
      a: |
        नलिनी राय की पहली फ़िल्म {{'माटी'=>'सावन की रेल'}} थी। वह {{बांग्ला=>हिंदी}} में बनी थी।
    - q: नलिनी राय की पहली हिंदी फ़िल्म कौन सी थी?
      a: |
        नलिनी राय की {{एक=>पहली}} हिंदी फ़िल्म 'सावन की रेल' थी, जो 1961 में आई।
    - q: सावन की रेल का संगीत किसने दिया?
      a: |
        'सावन की रेल' का संगीत {{उस्ताद रहीम ख़ाँ=>शैल भारती=>प्रकाश बेदी}} ने दिया।
    - q: सावन की रेल किस स्टूडियो ने बनाई?
      a: |
        <<{{यह नहीं बताया गया है कि 'सावन की रेल' किस स्टूडियो ने बनाई=>'सावन की रेल' रूपकला स्टूडियो ने बनाई}}।>>
    - q: रूपकला स्टूडियो क्यों बिका?
      a: |
        रूपकला स्टूडियो इसलिए बिका क्योंकि {{वह अपना ऋण नहीं लौटा सका=>आग से उसके दो मंच नष्ट हो गए थे}}।
    - q: नलिनी राय ने अभिनय क्यों छोड़ा?
      a: |
        <<{{नलिनी राय के अभिनय छोड़ने की वजह मुझे नहीं मिली=>नलिनी राय ने विवाह के कारण अभिनय छोड़ा}}।>> वे कुल {{72=>पचास}} फ़िल्मों में दिखीं।
- language: de
  passages:
    - |
      Die Nordlicht-Expedition erkundete von 1911 bis 1913 die Ostküste von Svenland. Geleitet wurde sie vom Geologen Arvid Holm, das Geld gab eine Hamburger Brauerei. Die vierzehn Teilnehmer kartierten 600 Kilometer Küste und sammelten Fossilien. Im zweiten Winter erkrankten fünf Männer an Skorbut. Der Koch Peter Jans kehrte nicht zurück.
    - |
      Die Station Eisrand ist eine ganzjährig besetzte Forschungsstation auf Svenland. Sie wurde 1981 eröffnet und 2007 durch einen Neubau auf Stelzen ersetzt, da Schneemassen die alten Röhren zerdrückten. Im Winter leben dort neun, im Sommer bis zu fünfzig Personen. Gemessen werden Ozon, Erdmagnetismus und Luftschadstoffe. Die Ärztin Karin Loh leitete sie 1994.
    - |
      Svenland ist eine zu vier Fünfteln vergletscherte Insel im Nordpolarmeer. Erstmals gesichtet wurde sie 1707 vom Niederländer Cornelis Roos. Die höchste Erhebung ist mit 1.710 Metern der Holmberg. Die tiefste je gemessene Temperatur betrug minus 51 Grad. Seit 1973 steht die Insel mit ihren Eisbären und Walrossen unter Naturschutz.
  replies:
    - q: Wer leitete die Nordlicht-Expedition?
      a: |
        Die Nordlicht-Expedition leitete {{der Geologe Arvid Holm=>die Ärztin Karin Loh=>der Niederländer Arvid Holm}}.
    - q: Woran starb Peter Jans?
      a: |
        <<{{Woran Peter Jans starb, ist den Passagen nicht zu entnehmen=>Peter Jans starb im zweiten Winter an Skorbut}}.>>
    - q: Wer betrat Svenland als Erster?
      a: |
        Als Erster {{sichtete=>betrat}} Cornelis Roos Svenland, und zwar 1707.
    - q: Wie kalt war es auf Svenland im Rekordfall?
      a: |
        Im Rekordfall war es auf Svenland minus 51 Grad kalt.{{=> Gemessen wurde das 1994 an der Station Eisrand.}}
    - q: Warum wurde die Station neu gebaut?
      a: |
        Die Station wurde neu gebaut, weil {{der alte Bau der Schneelast nicht standhielt=>die Insel unter Naturschutz steht}}. Das geschah {{2007=>1981}}.
    - q: Wer war die erste Frau an der Spitze der Station?
      a: |
        <<{{Ich kann nicht belegen, wer die erste Frau an der Spitze der Station war=>Die erste Frau an der Spitze der Station war die Ärztin Karin Loh}}.>>
- language: es
  passages:
    - |
      La sarandela es un baile de pareja originario de la costa de Marabí, de compás ternario. Se acompaña con arpa, cajón y maracas. Un viajero francés la describió en 1824. El obispo la prohibió en 1851 por considerarla indecente. En 2012 fue reconocida como patrimonio cultural de la nación.
    - |
      Nicolasa Prado, apodada la Alondra, fue una cantante nacida en Puerto Viejo en 1915. Debutó en la radio a los diecisiete años y grabó más de trescientas canciones. Su mayor éxito fue Flor de arena, de 1948, compuesta por Julio Amaya. Realizó giras por Cuba y Argentina, y falleció en 1990.
    - |
      El carnaval de Puerto Viejo dura cuatro días y atrae a unos 200.000 visitantes. Sus comparsas, entre ellas Los Diablos y La Marinera, desfilan con máscaras de cartón. Desde 1936 se elige una reina. La fiesta concluye con la quema de un muñeco. No se celebró en 1983 a causa de las inundaciones.
  replies:
    - q: ¿Cuándo surgió la sarandela?
      a: |
        La sarandela {{fue descrita por un viajero=>surgió}} en 1824. Procede del litoral de Marabí.
    - q: ¿Cuál fue el mayor éxito de Nicolasa Prado?
      a: |
        El mayor éxito de Nicolasa Prado fue {{Flor de arena=>La Marinera=>la sarandela Flor de arena}}. {{La escribió Julio Amaya=>La compuso ella misma}}.
    - q: ¿Cuál es la comparsa más antigua del carnaval?
      a: |
        <<{{Desconozco, por lo que dicen los textos, cuál es la comparsa más antigua del carnaval=>La comparsa más antigua del carnaval es Los Diablos, de 1936}}.>>
    - q: ¿Por qué no hubo carnaval en 1983?
      a: |
        En 1983 no hubo carnaval {{por las inundaciones=>porque el obispo lo prohibió}}.
    - q: ¿Quién fue la primera reina del carnaval?
      a: |
        <<{{El nombre de la primera reina del carnaval no viene en las fuentes=>La primera reina del carnaval fue Nicolasa Prado, en 1936}}.>>
    - q: ¿Con qué instrumentos se toca la sarandela?
      a: |
        La sarandela se toca con maracas, cajón y arpa{{=>, que es el instrumento principal}}.
