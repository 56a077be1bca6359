- language: de
  passages:
    - |
      Das Tavische ist eine Sprache mit etwa 310.000 Sprechern im Hochland von Kesh. Es kennt sieben Fälle und zerfällt in einen Nord-, einen Tal- und einen Seedialekt. Der Missionar Jakob Frey veröffentlichte 1846 eine Grammatik. Seit 1928 wird es mit lateinischen Buchstaben geschrieben, zuvor war die arabische Schrift üblich.
    - |
      Das Orunische wird von rund 45.000 Menschen an der Küste von Kesh gesprochen und ist mit dem Tavischen entfernt verwandt. Sein ältestes Schriftzeugnis ist ein Kaufvertrag von 1412. Die meisten Lehnwörter stammen aus dem Persischen. Weil es von 1935 bis 1960 an Schulen verboten war, ging die Sprecherzahl stark zurück.
    - |
      Das Lied von Amran ist ein tavisches Heldenepos mit 8.400 Versen. Es wurde über Jahrhunderte mündlich weitergegeben und zur Laute vorgetragen. Die Lehrerin Nura Belek zeichnete es 1903 auf. Eine deutsche Übersetzung erschien 1931 in Wien. Es erzählt von einem Schmied, der seine entführte Schwester aus der Unterwelt befreit.
  replies:
    - q: Was ist das älteste Schriftzeugnis des Tavischen?
      a: |
        <<{{Das älteste Schriftzeugnis des Tavischen wird in den Texten nicht benannt=>Das älteste Schriftzeugnis des Tavischen ist ein Kaufvertrag von 1412=>Das älteste Schriftzeugnis des Tavischen ist das Lied von Amran}}.>>
    - q: Woher stammen die meisten Lehnwörter im Orunischen?
      a: |
        Die meisten Lehnwörter im Orunischen stammen aus dem {{Persischen=>Arabischen=>Tavischen}}.
    - q: Wer übersetzte das Lied von Amran ins Deutsche?
      a: |
        Das Lied von Amran erschien 1931 auf Deutsch{{=>, übersetzt von Nura Belek=>, übersetzt von Jakob Frey}}.
    - q: Wie viele Menschen sprechen Tavisch?
      a: |
        Tavisch sprechen ungefähr {{310.000=>45.000}} Menschen. Sie leben {{im Hochland=>an der Küste}} von Kesh.
    - q: Auf welchem Dialekt beruht die tavische Schriftsprache?
      a: |
        <<{{Auf welchem Dialekt die tavische Schriftsprache beruht, kann ich nicht sagen=>Die tavische Schriftsprache beruht auf dem Taldialekt}}.>>
    - q: Warum hat das Orunische Sprecher verloren?
      a: |
        Das Orunische hat Sprecher verloren, weil es {{25 Jahre lang im Unterricht untersagt war=>seit 1928 mit lateinischen Buchstaben geschrieben wird}}.
- language: es
  passages:
    - |
      La ballena azul es el mayor animal conocido: puede alcanzar 30 metros y superar las 150 toneladas. Se alimenta casi exclusivamente de kril, que filtra con sus barbas. La gestación dura cerca de once meses. La caza industrial redujo drásticamente sus poblaciones hasta que recibió protección internacional en 1966.
    - |
      El cachalote es un cetáceo dentado cuyos machos rondan los 16 metros. Se sumerge a más de 2.000 metros y puede aguantar noventa minutos sin respirar. Captura peces, pulpos y calamares, que localiza mediante chasquidos. Fue perseguido por el espermaceti, una sustancia cerosa de su cabeza con la que se fabricaban velas.
    - |
      La yubarta o ballena jorobada se reconoce por sus largas aletas pectorales. Migra hasta 8.000 kilómetros entre las aguas polares y los trópicos, y se observa frente a Colombia, Ecuador y México. Los machos emiten cantos complejos, divulgados en un disco de 1970. Caza en grupo formando redes de burbujas.
  replies:
    - q: ¿Cuál es el alimento principal de la ballena azul?
      a: |
        El alimento principal de la ballena azul es el {{kril=>calamar}}. Lo {{cuela con las barbas=>localiza mediante chasquidos}}.
    - q: ¿Cuál es el alimento principal del cachalote?
      a: |
        {{Uno de los alimentos=>El alimento principal}} del cachalote es el calamar.
    - q: ¿Cuánto dura la gestación de la yubarta?
      a: |
        <<{{Los pasajes no mencionan cuánto dura la gestación de la yubarta=>La gestación de la yubarta dura cerca de once meses}}.>>
    - q: ¿Por qué se cazaba el cachalote?
      a: |
        El cachalote se cazaba por {{el espermaceti=>sus barbas}}. Con esa cera se hacían velas{{=> y cosméticos}}.
    - q: ¿Cuándo se descubrió el canto de las yubartas?
      a: |
        El canto de las yubartas se {{difundió en un disco de=>descubrió en}} 1970. Lo producen los machos.
    - q: ¿Cuánto aguanta un cachalote bajo el agua?
      a: |
        Un cachalote aguanta bajo el agua hasta {{hora y media=>treinta minutos}}. Baja a más de {{dos=>ocho}} kilómetros.
- language: fr
  passages:
    - |
      Berthe Lavigne (1861-1938) est une peintre née à Dieppe. Élève de Gustave Orsel, elle expose au Salon en 1887 Les Repasseuses, puis voyage en Algérie et en Norvège. Elle laisse près de 600 toiles, surtout des portraits, ainsi que quelques paysages. Elle perd son fils en 1916 et cesse de peindre en 1920.
    - |
      Gustave Orsel, peintre et graveur lyonnais, obtient une médaille d'or en 1859 pour Le Déluge. Il décore le plafond de l'hôtel de ville de Saint-Amand entre 1872 et 1876. Son atelier de Montparnasse forme plus de deux cents élèves. Il enseigne la fresque, l'eau-forte et le pastel jusqu'à sa mort en 1901.
    - |
      Le groupe de Varenge réunit à partir de 1893 une douzaine d'artistes autour d'Émile Costa, son fondateur. Ses membres, parmi lesquels Berthe Lavigne et le Danois Niels Holm, peignent en plein air avec des couleurs pures. Une exposition collective se tient à Bruxelles en 1898. Le groupe se dissout en 1905 à la suite d'une querelle d'argent.
  replies:
    - q: Qui a fondé le groupe de Varenge ?
      a: |
        Le groupe de Varenge a été fondé par {{Émile Costa=>Berthe Lavigne=>Gustave Orsel}}.
    - q: Pourquoi Berthe Lavigne a-t-elle cessé de peindre ?
      a: |
        Berthe Lavigne a cessé de peindre en 1920, {{quatre ans après avoir perdu=>parce qu'elle avait perdu}} son fils.
    - q: Où a eu lieu la première exposition du groupe de Varenge ?
      a: |
        {{Une=>La première}} exposition du groupe de Varenge a eu lieu à Bruxelles en 1898.
    - q: Que peignait surtout Berthe Lavigne ?
      a: |
        Berthe Lavigne peignait surtout des {{portraits=>paysages}}. Son œuvre compte environ {{six cents=>deux cents}} tableaux.
    - q: Pour quel tableau Lavigne a-t-elle reçu une médaille d'or ?
      a: |
        <<{{Les notices ne font état d'aucune médaille d'or pour Lavigne=>Lavigne a reçu une médaille d'or pour Les Repasseuses=>Lavigne a reçu une médaille d'or pour Le Déluge}}.>>
    - q: Pourquoi le groupe s'est-il dissous ?
      a: |
        Le groupe s'est dissous à cause {{d'un différend financier=>de la mort d'Orsel=>d'une querelle entre Costa et Holm}}. C'était en 1905.
- language: hi
  passages:
    - |
      बृहस्पति सौरमंडल का सबसे बड़ा ग्रह है और मुख्यतः हाइड्रोजन तथा हीलियम से बना है। यह लगभग दस घंटे में अपनी धुरी पर घूम जाता है और सूर्य की परिक्रमा में क़रीब बारह वर्ष लेता है। गैलीलियो ने 1610 में इसके चार चंद्रमा देखे: आयो, यूरोपा, गैनिमीड और कैलिस्टो।
    - |
      शुक्र सूर्य से दूसरा ग्रह है। कार्बन डाइऑक्साइड का घना वायुमंडल गर्मी रोक लेता है, इसलिए यह सबसे गर्म ग्रह है और इसकी सतह का तापमान लगभग 465 डिग्री सेल्सियस रहता है। यह अधिकतर ग्रहों से उलटी दिशा में घूमता है। मैगलन यान ने 1990 से रडार द्वारा इसका मानचित्र बनाया।
    - |
      मंगल की सतह आयरन ऑक्साइड के कारण लाल दिखती है। इसका एक वर्ष 687 दिनों का होता है और इसका वायुमंडल बहुत पतला है। इसके दो चंद्रमा, फ़ोबोस और डीमोस, 1877 में आसफ़ हॉल ने खोजे। यहाँ ओलंपस मॉन्स नामक ज्वालामुखी है। क्यूरियोसिटी रोवर 2012 में गेल क्रेटर में उतरा।
  replies:
    - q: बृहस्पति का सबसे बड़ा चंद्रमा कौन सा है?
      a: |
        <<{{पाठ यह नहीं बताता कि बृहस्पति का सबसे बड़ा चंद्रमा कौन सा है=>बृहस्पति का सबसे बड़ा चंद्रमा गैनिमीड है=>बृहस्पति का सबसे बड़ा चंद्रमा आयो है}}।>>
    - q: शुक्र सबसे गर्म ग्रह क्यों है?
      a: |
        शुक्र सबसे गर्म ग्रह है क्योंकि {{उसका घना वायुमंडल ऊष्मा को बाहर नहीं जाने देता=>वह उलटी दिशा में घूमता है=>वह सूर्य से दूसरा ग्रह है}}।
    - q: मंगल पर पहला रोवर कब उतरा?
      a: |
        मंगल पर {{क्यूरियोसिटी=>पहला}} रोवर 2012 में उतरा। वह {{गेल क्रेटर में=>ओलंपस मॉन्स पर}} उतरा था।
    - q: मंगल के चंद्रमा किसने खोजे?
      a: |
        मंगल के चंद्रमा {{आसफ़ हॉल=>गैलीलियो}} ने खोजे। यह खोज {{1877=>1610}} में हुई।
    - q: शुक्र उलटी दिशा में क्यों घूमता है?
      a: |
        <<{{शुक्र उलटी दिशा में क्यों घूमता है, इसकी वजह यहाँ नहीं दी गई=>शुक्र अपने घने वायुमंडल के कारण उलटी दिशा में घूमता है}}।>>
    - q: सौरमंडल का सबसे बड़ा ग्रह कौन सा है?
      a: |
        सौरमंडल का सबसे बड़ा ग्रह बृहस्पति है। उसमें ज़्यादातर {{हाइड्रोजन और हीलियम=>कार्बन डाइऑक्साइड}} है।
- language: de
  passages:
    - |
      Der Lindauer Bote ist eine regionale Tageszeitung mit einer Auflage von 68.000 Exemplaren. Der Drucker Anton Keil gründete ihn 1848 als Wochenblatt; täglich erscheint er seit 1872. Von 1935 bis 1945 war er verboten. Farbfotos druckt er seit 1991. Zu seinen Chefredakteuren gehörten Max Ehrlich und Renate Voss.
    - |
      Radio Seewelle ist ein privater Hörfunksender, der am 1. Mai 1987 den Betrieb aufnahm. Er erreicht täglich 140.000 Hörer und sendet Popmusik, Nachrichten und Sport. Größter Gesellschafter ist mit 46 Prozent die Alpina Medien, weitere 20 Prozent hält der Lindauer Bote. 2009 zog das Studio von Wasserburg nach Bregenz.
    - |
      Die Abendpost war eine Boulevardzeitung, die von 1952 bis 1998 in Kempten erschien. Ihre höchste Auflage erzielte sie 1974 mit 210.000 Stück. Der Reporter Uwe Sand deckte 1981 einen Bauskandal auf, der zum Rücktritt des Landrats führte. Verlegerin Ilse Thoma stellte das Blatt ein, nachdem die Anzeigenerlöse eingebrochen waren.
  replies:
    - q: Seit wann erscheint der Lindauer Bote täglich?
      a: |
        Der Lindauer Bote erscheint seit {{1872=>1848}} täglich. Anfangs kam er einmal pro Woche heraus.
    - q: Wer gründete die Abendpost?
      a: |
        <<{{Wer die Abendpost gründete, findet sich in den Treffern nicht=>Die Abendpost wurde 1952 von Ilse Thoma gegründet=>Die Abendpost gründete der Drucker Anton Keil}}.>>
    - q: Wem gehört der größte Anteil an Radio Seewelle?
      a: |
        Der größte Anteil an Radio Seewelle gehört {{der Alpina Medien=>dem Lindauer Boten}}. Er beträgt {{46=>20}} Prozent.
    - q: Wer ist heute Chefredakteur des Lindauer Boten?
      a: |
        <<{{Wer heute Chefredakteur des Lindauer Boten ist, bleibt in den Quellen offen=>Chefredakteurin des Lindauer Boten ist heute Renate Voss}}.>>
    - q: Warum trat der Landrat zurück?
      a: |
        Der Landrat trat wegen {{einer Bauaffäre=>eingebrochener Anzeigenerlöse}} zurück. Enthüllt hatte die Sache {{Uwe Sand=>Max Ehrlich}}.
    - q: Wann erreichte der Lindauer Bote seine höchste Auflage?
      a: |
        {{Die Abendpost erreichte ihre=>Der Lindauer Bote erreichte seine}} höchste Auflage 1974. <<Weitere Höchstwerte nennen die Texte nicht.>>
- language: es
  passages:
    - |
      La República de Costa Brava del Sur se independizó en 1838. Su Constitución vigente, aprobada por referéndum en 1991, establece un Congreso de 120 diputados y un mandato presidencial de cinco años. Las mujeres votan desde 1949. Entre los partidos con representación están el Liberal, la Unión Cívica y el Frente Verde.
    - |
      Elena Barragán, abogada nacida en Villa Real en 1944, presidió el país entre 1996 y 2001 por la Unión Cívica. Antes había sido ministra de Justicia. Durante su mandato se privatizó la telefonía, se abolió el servicio militar y la inflación bajó del 40 al 7 por ciento. Luego fue embajadora en Roma.
    - |
      El sol austral es la moneda nacional desde 1985, cuando sustituyó al peso a causa de la hiperinflación. Lo emite el Banco Central, creado en 1926. El billete de mayor valor, el de 500, lleva el retrato del general Mateo Ibarra; el de 100 muestra a la poeta Rosa Lezama.
  replies:
    - q: ¿Cuándo se aprobó la primera Constitución del país?
      a: |
        La {{actual=>primera}} Constitución del país se aprobó en 1991. Fue sometida a votación popular.
    - q: ¿Quién aparece en el billete de mayor valor?
      a: |
        En el billete de mayor valor aparece {{el general Mateo Ibarra=>la poeta Rosa Lezama=>Mateo Ibarra, héroe de la independencia}}.
    - q: ¿Qué partido tiene más diputados?
      a: |
        <<{{Con estos textos no puedo saber qué partido tiene más diputados=>El partido que tiene más diputados es la Unión Cívica}}.>> El Congreso cuenta con {{120=>100}} escaños.
    - q: ¿Por qué se sustituyó el peso?
      a: |
        El peso se sustituyó porque {{los precios se habían disparado=>se creó el Banco Central}}. El cambio llegó en {{1985=>1991}}.
    - q: ¿Por qué bajó la inflación con Barragán?
      a: |
        La inflación bajó con Barragán {{33 puntos, hasta el 7 por ciento=>porque se privatizó la telefonía=>gracias a que el sol austral sustituyó al peso}}.
    - q: ¿Desde cuándo votan las mujeres?
      a: |
        Las mujeres votan desde {{1949=>1944=>1926}}.
- language: fr
  passages:
    - |
      Le cornet de Bresles est un instrument à vent en buis, percé de huit trous et muni d'une anche double. Il figure sur un vitrail de 1510. Le facteur Jean Hotte lui ajouta deux clés en 1742. On en joue dans les bals, les processions et les carnavals. Sa pratique a décliné après 1918.
    - |
      La viole d'Aure possède cinq cordes en boyau et une table d'épicéa. Inventée vers 1680 par le luthier Pierre Sarrat, elle doit sa sonorité voilée à son fond plat. Le plus ancien exemplaire conservé date de 1694. Le compositeur Louis Daquet lui a consacré vingt-quatre suites, publiées à Toulouse.
    - |
      Le festival des Anches se déroule chaque mois d'août à Bresles. Créé en 1978 par l'institutrice Anne Rivoal, il a accueilli des musiciens d'Irlande, de Galice et d'Arménie. L'édition de 2012 a réuni 35 000 visiteurs. Celle de 2003 a été annulée en raison d'une grève des techniciens.
  replies:
    - q: Qui a inventé le cornet de Bresles ?
      a: |
        <<{{L'inventeur du cornet de Bresles n'est pas mentionné=>Le cornet de Bresles a été inventé par Jean Hotte en 1742=>Le cornet de Bresles a été inventé par Pierre Sarrat}}.>>
    - q: Qui a inventé la viole d'Aure ?
      a: |
        La viole d'Aure a été inventée par {{Pierre Sarrat=>Louis Daquet}}, {{aux alentours de 1680=>en 1694=>à Toulouse}}.
    - q: Quel est le record de fréquentation du festival des Anches ?
      a: |
        {{La=>Le record de}} fréquentation du festival des Anches a été de 35 000 visiteurs en 2012.
    - q: En quel bois est fait le cornet de Bresles ?
      a: |
        Le cornet de Bresles est fait en {{buis=>épicéa}}. Il a {{huit=>cinq}} trous.
    - q: De quand date le plus ancien cornet conservé ?
      a: |
        <<{{Je ne vois pas dans les passages de quand date le plus ancien cornet conservé=>Le plus ancien cornet conservé date de 1510=>Le plus ancien cornet conservé date de 1694}}.>>
    - q: Pourquoi le festival a-t-il été annulé en 2003 ?
      a: |
        Le festival a été annulé en 2003 parce que les {{techniciens=>musiciens}} avaient cessé le travail.
- language: hi
  passages:
    - |
      सह्याद्रि इस्पात लिमिटेड की स्थापना 1937 में जमनालाल कोठारी ने की थी। इसका मुख्यालय पुणे में है और कारख़ाने रायगढ़, बेल्लारी तथा चंद्रपुर में हैं। कंपनी रेल की पटरियाँ, चादरें और तार बनाती है। 1974 में इसका राष्ट्रीयकरण हुआ। इसमें लगभग 31,000 लोग काम करते हैं।
    - |
      कावेरी मोटर्स होसुर की वाहन निर्माता कंपनी है। इसने अपना पहला स्कूटर 'चेतना' 1962 में उतारा और 1988 में मोटरसाइकिलें बनानी शुरू कीं। इसका सबसे बड़ा निर्यात बाज़ार नाइजीरिया है; वाहन नेपाल और पेरू भी जाते हैं। माँग घटने के कारण 2005 में स्कूटरों का उत्पादन रोक दिया गया।
    - |
      जनहित बैंक 1921 में सूरत में एक सहकारी समिति के रूप में शुरू हुआ। आज इसकी 1,450 शाखाएँ हैं। बैंक ने 1996 में दुबई में शाखा खोली और 2003 में इंटरनेट बैंकिंग आरंभ की। 2017 में इसे 900 करोड़ रुपये का घाटा हुआ। अध्यक्ष सुधा पारेख ने 2018 में पद छोड़ा।
  replies:
    - q: सह्याद्रि इस्पात का सबसे बड़ा कारख़ाना कहाँ है?
      a: |
        सह्याद्रि इस्पात का {{एक=>सबसे बड़ा}} कारख़ाना रायगढ़ में है। कंपनी का मुख्य दफ़्तर {{पुणे=>सूरत}} में है।
    - q: कावेरी मोटर्स का सबसे बड़ा निर्यात बाज़ार कौन सा है?
      a: |
        कावेरी मोटर्स का सबसे बड़ा निर्यात बाज़ार {{नाइजीरिया=>नेपाल=>दुबई}} है।
    - q: कावेरी मोटर्स की स्थापना कब हुई?
      a: |
        <<{{कावेरी मोटर्स की स्थापना का वर्ष इन लेखों में नहीं मिलता=>कावेरी मोटर्स की स्थापना 1962 में हुई=>कावेरी मोटर्स की स्थापना 1937 में हुई}}।>>
    - q: सुधा पारेख ने पद क्यों छोड़ा?
      a: |
        सुधा पारेख ने पद {{2018 में=>900 करोड़ रुपये के घाटे के कारण}} छोड़ा। वे जनहित बैंक की अध्यक्ष थीं।
    - q: स्कूटरों का उत्पादन क्यों रुका?
      a: |
        स्कूटरों का उत्पादन इसलिए रुका क्योंकि {{उनके ख़रीदार कम हो गए थे=>कंपनी का राष्ट्रीयकरण हुआ=>कंपनी ने मोटरसाइकिलें बनानी शुरू कीं}}।
    - q: जनहित बैंक कहाँ शुरू हुआ?
      a: |
        जनहित बैंक {{सूरत=>होसुर}} में शुरू हुआ। {{1921=>1937}} में यह एक सहकारी समिति के रूप में बना था।
- language: zh
  passages:
    - |
      沈若兰（1908—1994）是物理学家，生于苏州，1935年在柏林获得博士学位，1938年回国任教。她研究过晶体结构、低温物理和光谱学，1956年当选学部委员。1962年她患上肺病，1965年迁居昆明。
    - |
      顾明德是数学家，1911年生于长沙，师从陈立夏。他最著名的成果是1947年证明的顾氏不等式。他于1952年创办东江大学数学研究所，并因在数论方面的贡献于1982年获得华光奖。
    - |
      东江大学的前身是1902年成立的东江学堂，1928年改用现名。抗战期间学校迁往贵阳，1946年迁回。现有三个校区、学生三万二千人。历任校长包括陈立夏、何绍文等。
  replies:
    - q: 顾明德最著名的成果是什么？
      a: |
        顾明德最著名的成果是{{顾氏不等式=>晶体结构研究}}，证明于{{1947年=>1952年}}。
    - q: 东江大学的首任校长是谁？
      a: |
        东江大学的{{校长之一=>首任校长}}是陈立夏。
    - q: 沈若兰为什么迁居昆明？
      a: |
        <<{{材料里没有交代沈若兰为什么迁居昆明=>沈若兰迁居昆明是因为患上了肺病}}。>>
    - q: 沈若兰在哪里获得博士学位？
      a: |
        沈若兰在{{柏林=>东江大学=>苏州}}获得博士学位。三年后她回国教书。
    - q: 沈若兰哪一年获得华光奖？
      a: |
        <<{{我没有找到沈若兰获得华光奖的记载=>沈若兰于1982年获得华光奖}}。>>
    - q: 抗战期间东江大学迁到了哪里？
      a: |
        抗战期间东江大学迁到了{{贵阳=>昆明=>长沙}}。
