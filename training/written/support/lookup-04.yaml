- language: de
  passages:
    - |
      Die Universität Marenburg wurde 1607 von Landgraf Philipp gestiftet und zählt heute 24.000 Studierende. Sie gliedert sich in neun Fakultäten, darunter Medizin, Recht und Theologie. Während der Pest von 1635 wich der Lehrbetrieb nach Oberau aus. Die Chemikerin Lotte Brandis erhielt hier 1923 einen Lehrstuhl. Der Campus Nord entstand ab 1968.
    - |
      Die Technische Hochschule Oberau ging 1879 aus einer Gewerbeschule hervor. Das Promotionsrecht bekam sie 1900, Frauen wurden 1908 erstmals zugelassen. Mit 4.100 der insgesamt 11.000 Studierenden ist der Maschinenbau ihr größter Fachbereich. Ihr erster Rektor war der Brückenbauer Wilhelm Stroh. Seit 1957 betreibt sie einen Windkanal.
    - |
      Die Sternwarte Marenburg steht auf dem 410 Meter hohen Galgenberg. Ihr Direktor Ernst Lauer entdeckte dort 1892 einen Kometen. Das Hauptinstrument ist ein Refraktor mit 38 Zentimetern Öffnung. Da die Stadtbeleuchtung den Himmel zu stark aufhellte, endete der Forschungsbetrieb 1974. Ein Verein bietet seither öffentliche Führungen an.
  replies:
    - q: Seit wann dürfen Frauen an der Universität Marenburg studieren?
      a: |
        <<{{Seit wann Frauen an der Universität Marenburg studieren dürfen, wird nicht erwähnt=>Frauen dürfen seit 1908 an der Universität Marenburg studieren=>Frauen dürfen seit 1923 an der Universität Marenburg studieren}}.>>
    - q: Wer war der erste Rektor der TH Oberau?
      a: |
        Der erste Rektor der TH Oberau war {{Wilhelm Stroh=>Ernst Lauer}}.{{=> Er entwarf auch den Windkanal.}}
    - q: Wer war die erste Professorin in Marenburg?
      a: |
        {{Eine=>Die erste}} Professorin in Marenburg war Lotte Brandis. Sie wurde {{1923=>1908}} berufen.
    - q: Was ist der größte Fachbereich in Oberau?
      a: |
        Der größte Fachbereich in Oberau ist {{der Maschinenbau=>die Medizin}}. Dort sind {{4.100=>11.000}} Menschen eingeschrieben.
    - q: Warum wird an der Sternwarte nicht mehr geforscht?
      a: |
        An der Sternwarte wird nicht mehr geforscht, weil {{das Licht der Stadt störte=>der Campus Nord den Himmel zu stark aufhellte=>ein Verein öffentliche Führungen anbietet}}.
    - q: Wann wurde die Sternwarte gegründet?
      a: |
        <<{{Ein Gründungsjahr der Sternwarte nennen die Artikel nicht=>Die Sternwarte wurde 1892 von Ernst Lauer gegründet}}.>>
- language: es
  passages:
    - |
      Machu Picchu es un asentamiento inca del siglo XV situado a 2.430 metros sobre el valle del Urubamba. Su construcción se atribuye a Pachacútec. Hiram Bingham lo dio a conocer internacionalmente en 1911 y la Unesco lo inscribió en 1983. Entre sus edificios figuran el Templo del Sol y el de las Tres Ventanas.
    - |
      Chan Chan, capital del reino chimú, se extiende por unos veinte kilómetros cuadrados cerca de Trujillo. Está construida en adobe y comprende varias ciudadelas amuralladas, decoradas con relieves de peces y aves. Los incas la conquistaron hacia 1470. Se considera en peligro porque las lluvias de El Niño erosionan sus muros.
    - |
      Caral se halla en el valle de Supe, al norte de Lima, y tiene unos cinco mil años de antigüedad. La arqueóloga Ruth Shady comenzó a excavarla en 1994. Cuenta con pirámides escalonadas y plazas circulares hundidas; en una de ellas aparecieron 32 flautas de hueso. Es Patrimonio de la Humanidad desde 2009.
  replies:
    - q: ¿De qué material está hecha Chan Chan?
      a: |
        Chan Chan está hecha de adobe. Sus muros lucen figuras de {{peces y aves=>flautas y pirámides}}.
    - q: ¿Quién descubrió Caral?
      a: |
        Caral fue {{excavada por Ruth Shady a partir de=>descubierta por Ruth Shady en}} 1994.
    - q: ¿Por qué fue abandonada Caral?
      a: |
        <<{{Los textos no cuentan por qué fue abandonada Caral=>Caral fue abandonada por las lluvias de El Niño=>Caral fue abandonada porque los incas la conquistaron}}.>>
    - q: ¿Cuándo conquistaron los incas Chan Chan?
      a: |
        Los incas conquistaron Chan Chan alrededor de 1470{{=>, bajo el mando de Pachacútec}}. Era la capital de los chimúes.
    - q: ¿Cuál es el templo más importante de Machu Picchu?
      a: |
        <<{{No se dice cuál es el templo más importante de Machu Picchu=>El templo más importante de Machu Picchu es el Templo del Sol}}.>>
    - q: ¿En qué año inscribió la Unesco Machu Picchu?
      a: |
        La Unesco inscribió Machu Picchu en {{1983=>2009=>1911}}.
- language: fr
  passages:
    - |
      La fièvre de Kolmar est une maladie virale transmise par les tiques, décrite en 1937 par le médecin Anton Weiss. Après une incubation de cinq à douze jours, elle provoque des maux de tête, des courbatures et une éruption. Le virus a été isolé en 1952. Un vaccin est commercialisé depuis 1981.
    - |
      La maladie de Darrieux est une infection bactérienne contractée le plus souvent en buvant de l'eau souillée, plus rarement par une plaie. Son symptôme le plus fréquent est la jaunisse. Elle se traite par dix jours d'antibiotiques. Une épidémie a touché 2 400 personnes à Port-Lannes en 1966, l'année de la rupture d'une digue.
    - |
      L'Institut Sérane est un centre de recherche fondé à Montpellier en 1921 grâce au legs d'un banquier. Dirigé de 1948 à 1970 par la virologue Claire Monnier, il a travaillé sur la rage, la grippe et la fièvre de Kolmar. Il emploie 650 personnes et possède des antennes à Dakar et à Hanoï.
  replies:
    - q: Qui a isolé le virus de la fièvre de Kolmar ?
      a: |
        Le virus de la fièvre de Kolmar a été isolé en 1952{{=> par Claire Monnier=> par Anton Weiss=> à l'Institut Sérane}}.
    - q: Quel est le symptôme le plus fréquent de la maladie de Darrieux ?
      a: |
        Le symptôme le plus fréquent de la maladie de Darrieux est {{la jaunisse=>une éruption}}.
    - q: Quel est le premier symptôme de la fièvre de Kolmar ?
      a: |
        <<{{Les passages ne précisent pas quel est le premier symptôme de la fièvre de Kolmar=>Le premier symptôme de la fièvre de Kolmar est le mal de tête}}.>> L'incubation dure {{entre 5 et 12 jours=>dix jours}}.
    - q: Comment attrape-t-on la fièvre de Kolmar ?
      a: |
        On attrape la fièvre de Kolmar par {{les tiques=>l'eau souillée}}. On peut se faire vacciner depuis {{1981=>1952}}.
    - q: Quel antibiotique soigne la fièvre de Kolmar ?
      a: |
        <<{{Aucun antibiotique n'est cité dans les textes pour la fièvre de Kolmar=>La fièvre de Kolmar se soigne par dix jours d'antibiotiques}}.>>
    - q: Où l'Institut Sérane a-t-il été fondé ?
      a: |
        L'Institut Sérane a été fondé à {{Montpellier=>Port-Lannes}} en 1921{{=> par Claire Monnier}}. L'argent venait de la succession d'un banquier.
- language: hi
  passages:
    - |
      ताजमहल आगरा में यमुना के किनारे बना सफ़ेद संगमरमर का स्मारक है। शाहजहाँ ने इसे मुमताज़ महल की याद में बनवाया और काम 1632 के आसपास शुरू हुआ। इसके चारों कोनों पर मीनारें हैं। माना जाता है कि लगभग बीस हज़ार कारीगर इसमें लगे। 1983 में यह विश्व धरोहर घोषित हुआ।
    - |
      फ़तेहपुर सीकरी को अकबर ने 1571 में अपनी राजधानी बनाया। लाल बलुआ पत्थर के इस नगर में पंच महल, दीवान-ए-ख़ास और जामा मस्जिद हैं। बुलंद दरवाज़ा गुजरात विजय की स्मृति में बनवाया गया था। नगर के पास एक कृत्रिम झील थी। 1585 में दरबार लाहौर चला गया।
    - |
      दिल्ली की क़ुतुब मीनार लगभग 73 मीटर ऊँची है और इसमें पाँच मंज़िलें हैं। क़ुतुबुद्दीन ऐबक ने इसका निर्माण शुरू कराया और इल्तुतमिश ने तीन मंज़िलें जोड़ीं। बिजली गिरने से हुए नुकसान के बाद फ़िरोज़ शाह तुग़लक़ ने इसकी मरम्मत कराई। इसके भीतर 379 सीढ़ियाँ हैं और परिसर में लौह स्तंभ खड़ा है।
  replies:
    - q: ताजमहल कितना ऊँचा है?
      a: |
        <<{{ताजमहल कितना ऊँचा है, यह इन अनुच्छेदों में नहीं लिखा=>ताजमहल लगभग 73 मीटर ऊँचा है}}।>>
    - q: बुलंद दरवाज़ा क्यों बनवाया गया?
      a: |
        बुलंद दरवाज़ा {{गुजरात की जीत=>लाहौर विजय=>मुमताज़ महल}} की याद में बनवाया गया।
    - q: क़ुतुब मीनार का निर्माण किसने शुरू कराया?
      a: |
        क़ुतुब मीनार का निर्माण {{क़ुतुबुद्दीन ऐबक=>इल्तुतमिश}} ने शुरू कराया। बाद में इसमें तीन मंज़िलें {{इल्तुतमिश=>फ़िरोज़ शाह तुग़लक़}} ने बढ़ाईं।
    - q: अकबर का दरबार फ़तेहपुर सीकरी से क्यों गया?
      a: |
        अकबर का दरबार फ़तेहपुर सीकरी से {{1585 में=>पानी की कमी के कारण=>गुजरात विजय के कारण}} लाहौर गया।
    - q: लौह स्तंभ किसने बनवाया?
      a: |
        <<{{लौह स्तंभ किसने बनवाया, इसका उत्तर मुझे स्रोतों में नहीं मिला=>लौह स्तंभ फ़िरोज़ शाह तुग़लक़ ने बनवाया=>लौह स्तंभ चंद्रगुप्त द्वितीय ने बनवाया}}।>>
    - q: ताजमहल में कितने कारीगर लगे थे?
      a: |
        माना जाता है कि ताजमहल में क़रीब 20,000 कारीगर लगे थे। काम लगभग {{1632 में शुरू=>1632 में पूरा=>1571 में शुरू}} हुआ।
- language: de
  passages:
    - |
      Der Grauhorn-Tunnel ist ein 14,2 Kilometer langer Eisenbahntunnel zwischen Sankt Veit und Aldrin. Der Vortrieb begann 1898, der Durchschlag gelang 1904, und 1906 fuhr der erste Zug. Bei einem Wassereinbruch kamen 23 Arbeiter ums Leben. Die Bauleitung hatte Ferdinand Moser. Seit 1959 werden auch Autos durch den Tunnel verladen.
    - |
      Das Grauhorn ist ein 3.612 Meter hoher Gipfel aus Gneis. Die Erstbesteigung glückte 1865 dem Engländer John Ashby mit dem Führer Peter Imboden über den Südgrat. Die Nordwand wurde 1934 durchstiegen. Als Stützpunkte dienen die Aldriner Hütte und das Moserbiwak. Der Gletscher an der Ostflanke hat seit 1900 die Hälfte seiner Fläche verloren.
    - |
      Der Aldrinpass liegt auf 2.140 Metern und wurde schon von römischen Händlern begangen. Mönche unterhielten dort seit 1240 ein Hospiz, das 1799 von französischen Truppen geplündert wurde. Die Passstraße mit ihren 27 Kehren wurde 1962 asphaltiert. Wegen Lawinengefahr ist sie von November bis Mai gesperrt. Der Postkutschenverkehr endete 1911.
  replies:
    - q: Wann fuhr der erste Zug durch den Grauhorn-Tunnel?
      a: |
        Der erste Zug fuhr {{1906=>1904=>1898}} durch den Grauhorn-Tunnel.
    - q: Wann wurde die Straße über den Aldrinpass gebaut?
      a: |
        Die Straße über den Aldrinpass wurde 1962 {{asphaltiert=>gebaut}}. <<Mehr zu ihrer Entstehung steht nicht in den Texten.>>
    - q: Wer durchstieg als Erster die Grauhorn-Nordwand?
      a: |
        <<{{Wer die Grauhorn-Nordwand als Erster durchstieg, ist nicht angegeben=>Als Erster durchstieg John Ashby die Grauhorn-Nordwand}}.>>
    - q: Wie hoch ist das Grauhorn?
      a: |
        Das Grauhorn ist {{3.612=>2.140}} Meter hoch. Erstmals bestiegen wurde es {{1865=>1934}}.
    - q: Warum ist die Passstraße im Winter zu?
      a: |
        Die Passstraße ist im Winter zu, weil {{Lawinen drohen=>die Autos durch den Tunnel verladen werden=>sie 27 Kehren hat}}.
    - q: Nach wem ist das Moserbiwak benannt?
      a: |
        <<{{Nach wem das Moserbiwak benannt ist, verraten die Passagen nicht=>Das Moserbiwak ist nach dem Bauleiter Ferdinand Moser benannt}}.>>
- language: es
  passages:
    - |
      Lumen es un lenguaje de programación creado por Sofía Arriaga en la Universidad de Tarsis. Su primera versión pública apareció en 1996 y la 2.0, que añadió tipos genéricos, en 2003. Se emplea en banca, telecomunicaciones y enseñanza. Su compilador se reescribió en 2011 para reducir el consumo de memoria.
    - |
      Orbix fue un sistema operativo desarrollado por la empresa Datanor para sus estaciones de trabajo. Estaba escrito mayoritariamente en C e incorporó una interfaz gráfica en 1989. Llegó a instalarse en 400.000 equipos. En 1998 se descubrió un fallo grave en su sistema de archivos. El soporte terminó en 2001.
    - |
      Datanor es una compañía informática con sede en Bilbao, fundada en 1974 por los hermanos Etxeberria. Comenzó fabricando cajas registradoras y salió a bolsa en 1987. Vendió los ordenadores D-100 y D-300. Bajo la dirección de Pablo Irigoyen compró en 2005 la firma Softalia. Hoy cuenta con 5.200 empleados.
  replies:
    - q: ¿Cuándo salió la primera versión de Orbix?
      a: |
        <<{{Los artículos no dan la fecha de la primera versión de Orbix=>La primera versión de Orbix salió en 1989=>La primera versión de Orbix salió en 1996}}.>>
    - q: ¿Cuándo salió la primera versión pública de Lumen?
      a: |
        La primera versión pública de Lumen salió en {{1996=>2003}}. Su autora es Sofía Arriaga{{=>, de la empresa Datanor}}.
    - q: ¿Cuál es el uso más común de Lumen?
      a: |
        {{Uno de los usos=>El uso más común}} de Lumen es la banca. También sirve para enseñar.
    - q: ¿Por qué se reescribió el compilador de Lumen?
      a: |
        El compilador de Lumen se reescribió {{para que gastara menos memoria=>porque se descubrió un fallo grave=>para añadir tipos genéricos}}.
    - q: ¿Por qué terminó el soporte de Orbix?
      a: |
        El soporte de Orbix terminó en 2001{{=> por un fallo grave en su sistema de archivos}}.
    - q: ¿Qué fabricaba Datanor al principio?
      a: |
        Al principio Datanor fabricaba {{cajas registradoras=>estaciones de trabajo}}. La {{crearon los hermanos Etxeberria=>creó Pablo Irigoyen}} en 1974.
- language: fr
  passages:
    - |
      La bataille de Roncières opposa le 12 juin 1347 le duché d'Arvenne au comté de Belmont. Le duc Raoul II, à la tête de 9 000 hommes, y vainquit une armée deux fois plus nombreuse, dont la cavalerie s'était enlisée dans un marais. Le comte Aymar fut capturé et son frère Hugues tué.
    - |
      Le traité de Saint-Elme, signé en 1351, mit fin à la guerre des Deux Rives. Négocié par l'évêque Guillaume de Prat, il attribuait à l'Arvenne les villes de Corbeil-le-Haut et de Vaux, ainsi qu'un péage sur le sel. Il prévoyait une indemnité de 40 000 florins. Il fut rompu en 1368.
    - |
      Raoul II d'Arvenne, dit le Hardi, naquit en 1312 et succéda à son père en 1334. Il épousa Mahaut de Lorris, qui lui donna cinq enfants, dont Jean et Isabelle. Il créa une chambre des comptes et fit frapper une monnaie d'or. Il mourut de la peste à Vaux en 1361.
  replies:
    - q: Qui a gagné la bataille de Roncières ?
      a: |
        La bataille de Roncières a été gagnée par {{le duc Raoul II=>le comte Aymar}}. Ses adversaires étaient pourtant environ {{18 000=>9 000=>40 000}}.
    - q: Quand la guerre des Deux Rives a-t-elle commencé ?
      a: |
        <<{{Le début de la guerre des Deux Rives n'est pas daté dans ces extraits=>La guerre des Deux Rives a commencé le 12 juin 1347}}.>> Elle s'est achevée en {{1351=>1368}}.
    - q: Qui a succédé à Raoul II ?
      a: |
        <<{{J'ignore, au vu des textes, qui a succédé à Raoul II=>C'est son fils Jean qui a succédé à Raoul II}}.>>
    - q: De quoi Raoul II est-il mort ?
      a: |
        Raoul II est mort de la peste, à {{Vaux=>Saint-Elme}}, en {{1361=>1368}}.
    - q: Quelle était la cause de la guerre des Deux Rives ?
      a: |
        <<{{La cause de la guerre des Deux Rives n'est pas donnée=>La cause de la guerre des Deux Rives était un péage sur le sel}}.>>
    - q: Qui a négocié le traité de Saint-Elme ?
      a: |
        Le traité de Saint-Elme a été négocié par {{Guillaume de Prat, un évêque=>Mahaut de Lorris}}. Il fixait un dédommagement de 40 000 florins{{=> pour libérer le comte Aymar}}.
- language: hi
  passages:
    - |
      मीरा नायडू भारत की पूर्व बैडमिंटन खिलाड़ी हैं, जिनका जन्म 1968 में विजयवाड़ा में हुआ। उन्होंने छह बार राष्ट्रीय ख़िताब जीता और 1994 में पूर्वी एशिया कप में रजत पदक पाया। उनके प्रशिक्षक हरीश मेनन थे। 1996 में उनके घुटने का ऑपरेशन हुआ। उन्होंने 1999 में संन्यास लिया।
    - |
      अर्जुन राठी लंबी दूरी के धावक हैं और रोहतक के रहने वाले हैं। उन्होंने अपना पहला अंतरराष्ट्रीय पदक 2006 में कोलंबो में जीता। 2010 में उन्होंने दस हज़ार मीटर का राष्ट्रीय रिकॉर्ड बनाया। टखने की चोट के कारण वे 2012 का पूरा सत्र नहीं खेल सके। वे रेलवे में अधिकारी हैं।
    - |
      दक्कन खेल अकादमी हैदराबाद में चालीस एकड़ में फैली है। उद्योगपति वी. के. राव ने 2001 में इसकी स्थापना की। यहाँ बैडमिंटन, तैराकी और तीरंदाज़ी का प्रशिक्षण दिया जाता है और लगभग 350 खिलाड़ी रहते हैं। 2008 से मीरा नायडू इसकी निदेशक हैं। 2015 में यहाँ नया तरणताल बना।
  replies:
    - q: मीरा नायडू ने अपना पहला पदक कब जीता?
      a: |
        मीरा नायडू ने {{एक रजत=>अपना पहला}} पदक 1994 में जीता।
    - q: अर्जुन राठी ने पहला अंतरराष्ट्रीय पदक कहाँ जीता?
      a: |
        अर्जुन राठी ने पहला अंतरराष्ट्रीय पदक {{कोलंबो=>हैदराबाद}} में जीता। यह {{2006=>2010}} में हुआ था।
    - q: अर्जुन राठी के कोच कौन हैं?
      a: |
        <<{{अर्जुन राठी के कोच का नाम उपलब्ध जानकारी में नहीं है=>अर्जुन राठी के कोच हरीश मेनन हैं}}।>>
    - q: दक्कन खेल अकादमी किसने स्थापित की?
      a: |
        दक्कन खेल अकादमी {{वी. के. राव=>मीरा नायडू}} ने 2001 में स्थापित की।
    - q: मीरा नायडू ने संन्यास क्यों लिया?
      a: |
        <<{{मीरा नायडू ने संन्यास क्यों लिया, यह स्पष्ट नहीं किया गया है=>मीरा नायडू ने घुटने के ऑपरेशन के कारण संन्यास लिया}}।>> उन्होंने {{1999=>1996}} में खेलना छोड़ा।
    - q: राठी 2012 में क्यों नहीं दौड़े?
      a: |
        राठी 2012 में इसलिए नहीं दौड़े क्योंकि {{उनका टखना चोटिल था=>उनके घुटने का ऑपरेशन हुआ था=>वे रेलवे में अधिकारी हैं}}।
- language: ja
  passages:
    - |
      鷹森城は標高210メートルの山に築かれた城で、1583年に大村景久が石垣を改修した。五層の天守は1749年に落雷で焼失した。1873年に廃城となり、現在は大手門と二つの櫓が残っている。
    - |
      蓮光寺は1238年に僧の道円が開いた禅寺である。本尊は木造の薬師如来で、ほかに観音像や地蔵像も伝わる。庭園は江戸時代に小野宗春が造った。三重塔は1952年に重要文化財に指定された。
    - |
      鷹森焼は、1620年ごろ藩主の大村忠久が陶工を招いたことに始まる陶器である。鉄分の多い土を使うため赤褐色になる。茶碗、花瓶、水がめなどが作られる。明治時代には窯の数が40から6に減った。
  replies:
    - q: 鷹森城を築いたのは誰ですか？
      a: |
        <<{{鷹森城を築いた人物については記載がありません=>鷹森城を築いたのは大村景久です}}。>>
    - q: 鷹森焼はなぜ赤褐色なのですか？
      a: |
        鷹森焼が赤褐色なのは、{{土に鉄が多く含まれる=>窯の数が減った}}からです。
    - q: 蓮光寺の本尊は何ですか？
      a: |
        蓮光寺の本尊は{{薬師如来=>観音像}}です。寺を開いたのは{{道円=>小野宗春}}です。
    - q: 蓮光寺の三重塔はいつ建てられましたか？
      a: |
        蓮光寺の三重塔は{{1952年に重要文化財になりました=>1238年に建てられました=>江戸時代に建てられました}}。
    - q: 鷹森城の天守はいつ失われましたか？
      a: |
        鷹森城の天守は{{1749年=>1873年}}に失われました。雷による火災が原因です。
    - q: 鷹森焼で最も多く作られるものは？
      a: |
        <<{{鷹森焼で何が最も多く作られるかは、資料からは判断できません=>鷹森焼で最も多く作られるものは茶碗です}}。>>
