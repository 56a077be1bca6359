- language: fr
  passages:
    - |
      L'Aquilon 40 est un avion de ligne bimoteur conçu par Marcel Thibon pour la société Aérolor. Il effectua son premier vol en 1957 et entra en service deux ans plus tard. Il emportait 64 passagers sur 1 800 kilomètres. Un exemplaire s'écrasa près d'Oran en 1966. La production s'arrêta en 1968, après 172 appareils.
    - |
      Air Ponant était une compagnie aérienne basée à Brest, créée en 1946 par d'anciens pilotes militaires. Elle desservait Londres, Dublin et Lisbonne, et exploita douze Aquilon. Elle ouvrit une ligne vers Montréal en 1972. Ruinée par la hausse du prix du kérosène, elle fut absorbée par Transeurope en 1981.
    - |
      Suzanne Kerbrat, aviatrice née à Morlaix en 1909, obtint son brevet en 1930. Elle battit en 1936 le record féminin d'altitude en montant à 12 100 mètres, puis relia Paris à Saïgon en cinq jours. Pilote d'essai chez Aérolor de 1950 à 1962, elle totalisa 7 000 heures de vol.
  replies:
    - q: Qui pilotait l'Aquilon 40 lors de son premier vol ?
      a: |
        <<{{Les textes ne nomment pas la personne qui pilotait l'Aquilon 40 lors de son premier vol=>Lors de son premier vol, l'Aquilon 40 était piloté par Suzanne Kerbrat}}.>>
    - q: Quand l'Aquilon 40 est-il entré en service ?
      a: |
        L'Aquilon 40 est entré en service en {{1959=>1957}}. Il offrait {{64=>172}} places.
    - q: Pourquoi la production de l'Aquilon a-t-elle cessé ?
      a: |
        La production de l'Aquilon a cessé en 1968{{=>, parce qu'un exemplaire s'était écrasé près d'Oran=>, à cause de la hausse du prix du kérosène}}.
    - q: Qui a racheté Air Ponant ?
      a: |
        Air Ponant a été reprise par {{Transeurope=>Aérolor}} en 1981. Le carburant devenu plus cher l'avait ruinée.
    - q: Quelle fut la première destination d'Air Ponant ?
      a: |
        {{Une=>La première}} destination d'Air Ponant fut Londres.
    - q: Quel record Suzanne Kerbrat a-t-elle battu ?
      a: |
        Suzanne Kerbrat a battu le record féminin {{d'altitude=>d'heures de vol=>de Paris à Saïgon}} en 1936.
- language: hi
  passages:
    - |
      विटामिन सी पानी में घुलने वाला पोषक तत्व है, जो आँवले, अमरूद और संतरे में मिलता है। शरीर को कोलेजन बनाने के लिए इसकी ज़रूरत होती है और इसकी कमी से स्कर्वी होता है। जेम्स लिंड ने 1747 में रोगियों पर खट्टे फलों का परीक्षण किया था। देर तक पकाने से यह नष्ट हो जाता है।
    - |
      विटामिन डी वसा में घुलता है और इसका मुख्य स्रोत धूप है, जिससे यह त्वचा में बनता है। मछली और अंडे में भी इसकी कुछ मात्रा होती है। यह कैल्शियम के अवशोषण में मदद करता है। बच्चों में इसकी कमी से रिकेट्स होता है, जिसमें हड्डियाँ नरम होकर मुड़ जाती हैं।
    - |
      विटामिन ए आँखों, त्वचा और रोग प्रतिरोधक क्षमता के लिए आवश्यक है। गाजर, पालक और पपीते का बीटा-कैरोटीन शरीर में इसमें बदल जाता है। इसका भंडार यकृत में रहता है। इसकी कमी से रतौंधी होती है। भारत ने 1970 में बच्चों को इसकी ख़ुराक देने का राष्ट्रीय कार्यक्रम शुरू किया।
  replies:
    - q: विटामिन सी की खोज किसने की?
      a: |
        <<{{विटामिन सी की खोज किसने की, यह दी गई सामग्री में नहीं है=>विटामिन सी की खोज जेम्स लिंड ने 1747 में की}}।>>
    - q: विटामिन डी का मुख्य स्रोत क्या है?
      a: |
        विटामिन डी का मुख्य स्रोत {{सूरज की रोशनी=>मछली}} है। यह शरीर को {{कैल्शियम सोखने=>कोलेजन बनाने}} में सहायता देता है।
    - q: सबसे ज़्यादा विटामिन सी किस फल में होता है?
      a: |
        {{विटामिन सी=>सबसे ज़्यादा विटामिन सी}} आँवले में होता है। यह अमरूद और संतरे से भी मिल जाता है।
    - q: रतौंधी किस विटामिन की कमी से होती है?
      a: |
        रतौंधी विटामिन {{ए=>डी=>सी}} की कमी से होती है।
    - q: पकाने से विटामिन सी क्यों नष्ट होता है?
      a: |
        <<{{पकाने से विटामिन सी क्यों नष्ट होता है, यह अंशों में समझाया नहीं गया=>पकाने से विटामिन सी इसलिए नष्ट होता है क्योंकि यह पानी में घुलता है}}।>>
    - q: विटामिन ए शरीर में कहाँ जमा होता है?
      a: |
        विटामिन ए शरीर में {{लिवर=>त्वचा=>हड्डियों}} में जमा होता है।
- language: de
  passages:
    - |
      Die Bürgerliche Reformpartei wurde 1919 in Kassel gegründet und vertrat vor allem Handwerker und Beamte. Ihr bestes Ergebnis erzielte sie 1924 mit 14 Prozent. Den Vorsitz führten unter anderem Hugo Wendland und Clara Sieber. 1929 spaltete sich der linke Flügel ab. Die Partei löste sich 1932 auf.
    - |
      Clara Sieber (1878–1956) war eine Lehrerin und Politikerin aus Fulda. Sie saß von 1920 bis 1930 im Landtag und setzte dort ein Gesetz über Schulspeisungen durch. 1934 floh sie vor einer drohenden Verhaftung in die Schweiz. Ihre Erinnerungen erschienen 1949 in Zürich unter dem Titel Wider den Strom.
    - |
      Das Landtagsgebäude am Friedrichsplatz wurde 1886 im Stil der Neorenaissance vollendet. Architekt war Theodor Ruhl, die Wandbilder malte Hans Ebert. Der Plenarsaal bietet 96 Abgeordneten Platz. Nach Kriegsschäden erhielt das Haus 1951 ein flaches Dach, 2002 kam eine gläserne Eingangshalle hinzu, die elf Millionen Euro kostete.
  replies:
    - q: Wer gründete die Bürgerliche Reformpartei?
      a: |
        Die Bürgerliche Reformpartei wurde 1919 {{in Kassel=>von Hugo Wendland und Clara Sieber}} gegründet.
    - q: Was war das beste Wahlergebnis der Partei?
      a: |
        Das beste Wahlergebnis der Partei waren 14 Prozent im Jahr {{1924=>1929}}.{{=> Damit stellte sie 96 Abgeordnete.}}
    - q: Warum ging Clara Sieber in die Schweiz?
      a: |
        Clara Sieber ging in die Schweiz, weil {{sie festgenommen zu werden drohte=>sich ihre Partei aufgelöst hatte}}.
    - q: Was kostete der Bau des Landtagsgebäudes?
      a: |
        <<{{Zu den ursprünglichen Baukosten des Landtagsgebäudes liegt mir nichts vor=>Der Bau des Landtagsgebäudes kostete elf Millionen Euro}}.>>
    - q: Warum löste sich die Partei auf?
      a: |
        <<{{Einen Grund für die Auflösung der Partei geben die Texte nicht an=>Die Partei löste sich auf, weil sich der linke Flügel abgespalten hatte}}.>>
    - q: Wer malte die Wandbilder im Landtag?
      a: |
        Die Wandbilder im Landtag malte {{Hans Ebert=>Theodor Ruhl}}.
- language: es
  passages:
    - |
      El Hospital de San Lázaro de Montalbo fue fundado en 1542 por la condesa Beatriz de Luna para atender a peregrinos. Su claustro renacentista es obra de Juan de Orea. Sirvió de cuartel durante la ocupación francesa. Incorporó un aparato de rayos X en 1912 y dejó de recibir enfermos en 1968.
    - |
      Andrés Valcárcel (1871-1949) fue un cirujano formado en Viena. Dirigió el Hospital de San Lázaro durante veinte años y diseñó unas pinzas que llevan su nombre. En 1921 operó del corazón a un soldado herido. Escribió un tratado de anestesia en tres tomos y fue elegido senador en 1923.
    - |
      La epidemia de cólera de 1885 causó 2.100 muertes en Montalbo, que tenía entonces 30.000 vecinos. El barrio más afectado fue el de Curtidores, aunque también hubo casos en San Gil y La Vega. El contagio se propagó por los pozos contaminados. El alcalde Ramón Soler inauguró el alcantarillado en 1894.
  replies:
    - q: ¿Quién fundó el Hospital de San Lázaro?
      a: |
        El Hospital de San Lázaro lo fundó {{la condesa Beatriz de Luna=>Juan de Orea}}. Estaba destinado a {{peregrinos=>soldados heridos}}.
    - q: ¿Cuándo se hizo la primera operación de corazón en Montalbo?
      a: |
        <<{{Los documentos no establecen cuándo se hizo la primera operación de corazón en Montalbo=>La primera operación de corazón en Montalbo se hizo en 1921}}.>>
    - q: ¿Qué barrio sufrió más el cólera?
      a: |
        El barrio que más sufrió el cólera fue {{Curtidores=>San Gil=>Curtidores, con 2.100 muertes}}.
    - q: ¿Quién llevó los rayos X al hospital?
      a: |
        Los rayos X llegaron al hospital en 1912{{=> de la mano de Andrés Valcárcel=> desde Viena}}.
    - q: ¿Cómo se propagó el cólera?
      a: |
        El cólera se propagó por {{el agua contaminada de los pozos=>el alcantarillado=>los peregrinos}}. Mató al 7 % de la población.
    - q: ¿Quién era alcalde durante la epidemia?
      a: |
        <<{{No queda claro en los textos quién era alcalde durante la epidemia=>El alcalde durante la epidemia era Ramón Soler}}.>>
- language: fr
  passages:
    - |
      La tour Eiffel a été construite pour l'Exposition universelle de 1889, en un peu plus de deux ans. Faite de fer puddlé, elle mesurait 312 mètres à l'origine et resta la plus haute structure du monde jusqu'en 1930. Elle servit à des essais de radio dès 1898. Elle est repeinte environ tous les sept ans.
    - |
      Le viaduc de Garabit franchit les gorges de la Truyère, dans le Cantal. Imaginé par l'ingénieur Léon Boyer et réalisé par l'entreprise de Gustave Eiffel, il fut achevé en 1884. Long de 565 mètres, il porte une voie ferrée unique, électrifiée en 1932. Il a été repeint en rouge dans les années 1990.
    - |
      Le viaduc de Millau, ouvert en décembre 2004, permet à l'autoroute A75 de traverser la vallée du Tarn. Conçu par Michel Virlogeux avec l'architecte Norman Foster, il s'étend sur 2 460 mètres et repose sur sept piles en béton. Le chantier a duré trois ans et coûté près de 400 millions d'euros.
  replies:
    - q: Pour quelle occasion la tour Eiffel a-t-elle été construite ?
      a: |
        La tour Eiffel a été construite pour {{l'Exposition universelle de 1889=>des essais de radio=>l'Exposition universelle de 1898}}.{{=> Elle célébrait le centenaire de la Révolution.}}
    - q: Quand le premier train a-t-il franchi Garabit ?
      a: |
        <<{{La date à laquelle le premier train a franchi Garabit ne figure pas dans les passages=>Le premier train a franchi Garabit en 1884=>Le premier train a franchi Garabit en 1932}}.>>
    - q: Quelle est la longueur du viaduc de Millau ?
      a: |
        La longueur du viaduc de Millau est de {{près de 2,5 kilomètres=>565 mètres}}. Il enjambe {{le Tarn=>la Truyère}}.
    - q: Quel est le plus long pont de France ?
      a: |
        <<{{Ces résultats ne me permettent pas de désigner le plus long pont de France=>Le plus long pont de France est le viaduc de Millau, avec 2 460 mètres}}.>>
    - q: Qui a imaginé le viaduc de Garabit ?
      a: |
        Le viaduc de Garabit a été imaginé par {{Léon Boyer=>Gustave Eiffel=>Michel Virlogeux}}.
    - q: À quelle fréquence repeint-on Garabit ?
      a: |
        Garabit {{a été repeint dans les années 1990=>est repeint environ tous les sept ans}}. <<Je n'ai pas d'autre précision.>>
- language: hi
  passages:
    - |
      पश्चिमगिरि पर्वतीय रेल 64 किलोमीटर लंबी छोटी लाइन है, जो कोटद्वारा को मेघपुर से जोड़ती है। इसे 1906 में यात्रियों के लिए खोला गया। मार्ग में 41 सुरंगें हैं, जिनमें सबसे लंबी देवल सुरंग है। 1965 से इस पर डीज़ल इंजन चलते हैं। भूस्खलन के कारण 2013 में सेवा आठ महीने बंद रही।
    - |
      मेघपुर समुद्र तल से 2,050 मीटर की ऊँचाई पर बसा पहाड़ी नगर है। कप्तान हेनरी ब्लेक ने 1838 में यहाँ एक बंगला बनाया था। नगरपालिका 1872 में बनी और बिजली 1913 में आई। यहाँ साल में औसतन 1,800 मिलीमीटर वर्षा होती है। पर्यटक नीली झील, माल रोड और गिरजाघर देखने आते हैं।
    - |
      कोटद्वारा जंक्शन पर छह प्लेटफ़ॉर्म हैं और यहाँ से रोज़ 48 गाड़ियाँ गुज़रती हैं। इसकी इमारत का नक़्शा वास्तुकार जॉर्ज विल्सन ने बनाया था। स्टेशन 1891 में खुला और 1999 में इसका विद्युतीकरण हुआ। यहाँ से लकड़ी और चूना पत्थर की ढुलाई होती है। 2010 में नया पैदल पुल बना।
  replies:
    - q: पर्वतीय रेल की सबसे लंबी सुरंग कौन सी है?
      a: |
        पर्वतीय रेल की सबसे लंबी सुरंग देवल सुरंग है{{=>, जो 2,050 मीटर लंबी है}}। पूरे रास्ते में {{41=>48}} सुरंगें पड़ती हैं।
    - q: मेघपुर की स्थापना किसने की?
      a: |
        मेघपुर {{में कप्तान हेनरी ब्लेक ने 1838 में एक बंगला बनाया था=>की स्थापना कप्तान हेनरी ब्लेक ने 1838 में की थी}}।
    - q: पर्वतीय रेल का विद्युतीकरण कब हुआ?
      a: |
        <<{{पर्वतीय रेल के विद्युतीकरण का ज़िक्र इन अंशों में नहीं है=>पर्वतीय रेल का विद्युतीकरण 1999 में हुआ=>पर्वतीय रेल का विद्युतीकरण 1913 में हुआ}}।>>
    - q: 2013 में रेल सेवा क्यों बंद रही?
      a: |
        2013 में रेल सेवा {{ज़मीन खिसकने=>1,800 मिलीमीटर वर्षा}} के कारण बंद रही। यह रुकावट {{आठ=>छह}} महीने चली।
    - q: मेघपुर का सबसे लोकप्रिय पर्यटन स्थल कौन सा है?
      a: |
        मेघपुर का {{एक=>सबसे लोकप्रिय}} पर्यटन स्थल नीली झील है।
    - q: कोटद्वारा स्टेशन कब खुला?
      a: |
        कोटद्वारा स्टेशन {{1891=>1906=>1872}} में खुला।
- language: de
  passages:
    - |
      Die Stieleiche ist ein bis zu 40 Meter hoher Laubbaum, der in fast ganz Europa vorkommt. Sie blüht im April und Mai, ihre Früchte verbreitet vor allem der Eichelhäher. Das Holz ist wegen seines hohen Gerbstoffgehalts sehr dauerhaft und dient für Fässer, Parkett und Möbel. Ein Exemplar bei Erlau wird auf 800 Jahre geschätzt.
    - |
      Die Gemeine Fichte ist ein immergrüner Nadelbaum mit hängenden Zapfen. Da sie flach wurzelt, wird sie leicht von Stürmen umgeworfen. Seit dem 19. Jahrhundert pflanzte man sie großflächig im Tiefland an. Ihr Holz wird zu Balken, Papier und Geigendecken verarbeitet. Nach 2018 starben viele Bestände durch Dürre und Borkenkäfer.
    - |
      Die Douglasie stammt aus dem Westen Nordamerikas und wurde 1827 von David Douglas nach Europa gebracht. Ihre Nadeln duften zerrieben nach Orangen. Sie wächst schnell und erträgt trockene Sommer vergleichsweise gut. In Deutschland nimmt sie etwa zwei Prozent der Waldfläche ein; ein Baum bei Freiburg misst über 67 Meter.
  replies:
    - q: Welcher ist der älteste Baum Deutschlands?
      a: |
        <<{{Den ältesten Baum Deutschlands nennen die Auszüge nicht=>Der älteste Baum Deutschlands ist eine 800-jährige Stieleiche bei Erlau}}.>>
    - q: Warum fallen Fichten bei Sturm leicht um?
      a: |
        Fichten fallen bei Sturm leicht um, weil {{ihre Wurzeln nicht tief reichen=>sie schnell wachsen=>man sie im Tiefland anpflanzte}}.
    - q: Wann wurde die erste Douglasie in Deutschland gepflanzt?
      a: |
        Die {{Douglasie kam 1827 nach Europa=>erste Douglasie in Deutschland wurde 1827 bei Freiburg gepflanzt}}.
    - q: Wer verbreitet die Früchte der Stieleiche?
      a: |
        Die Früchte der Stieleiche verbreitet in erster Linie der {{Eichelhäher=>Borkenkäfer}}.
    - q: Wie hoch wird eine Fichte?
      a: |
        <<{{Wie hoch eine Fichte wird, steht dort leider nicht=>Eine Fichte wird bis zu 40 Meter hoch}}.>>
    - q: Woher stammt die Douglasie?
      a: |
        Die Douglasie stammt aus dem westlichen Nordamerika. Mit Trockenheit kommt sie recht gut zurecht{{=>, weil sie schnell wächst}}.
- language: es
  passages:
    - |
      El Gran Premio de Sierra Alta es una carrera ciclista por etapas que se disputa desde 1935. La edición inaugural la ganó el belga Luc Maes. El récord de victorias pertenece a Íñigo Larrea, con cinco. Suele subir los puertos de La Cruz y El Mirador. El maillot del líder es naranja desde 1977.
    - |
      Fermín Otero, nacido en Lugo en 1951, fue ciclista profesional durante doce temporadas. Destacó como escalador y venció en Sierra Alta en 1976 y 1979. Corrió para los equipos Fagosa y Zeta. Abandonó la edición de 1980 por una caída. Tras retirarse abrió una tienda de bicicletas y comentó carreras en la radio.
    - |
      El puerto de La Cruz es un paso de montaña de 1.840 metros de altitud. Su vertiente norte tiene trece kilómetros, con una pendiente media del ocho por ciento y rampas del diecisiete. La carretera se abrió en 1928 para dar acceso a una mina. En la cima hay un monumento a Fermín Otero.
  replies:
    - q: ¿Quién ganó la primera edición de Sierra Alta?
      a: |
        La primera edición de Sierra Alta la ganó {{Luc Maes=>Íñigo Larrea}}, en {{1935=>1928}}.
    - q: ¿Quién fue el primer español en ganarla?
      a: |
        <<{{Los pasajes no dicen quién fue el primer español en ganarla=>El primer español en ganarla fue Fermín Otero, en 1976}}.>>
    - q: ¿Quién la ha ganado más veces?
      a: |
        Quien más veces la ha ganado es {{Íñigo Larrea=>Fermín Otero}}. Acumula cinco triunfos.
    - q: ¿Cuándo se retiró Otero del ciclismo?
      a: |
        Otero se retiró del ciclismo {{después de doce temporadas como profesional=>en 1980, por una caída}}.
    - q: ¿Cuál es el puerto más duro de la carrera?
      a: |
        {{Un puerto habitual=>El puerto más duro}} de la carrera es La Cruz. Por el norte promedia un {{8=>17}} % de desnivel.
    - q: ¿Para qué se abrió la carretera de La Cruz?
      a: |
        La carretera de La Cruz se abrió para {{llegar a una explotación minera=>dar acceso a la carrera ciclista}}.
- language: fr
  passages:
    - |
      Les Grands Magasins Delorme furent ouverts à Lille en 1872 par Auguste Delorme, un ancien colporteur. L'enseigne lança un catalogue en 1885 et compta jusqu'à 34 succursales, notamment à Reims, Amiens et Gand. Le bâtiment lillois reçut des escaliers mécaniques en 1931. Le groupe fut vendu à un distributeur néerlandais en 1994.
    - |
      La chocolaterie Vanier est une entreprise familiale installée à Arras depuis 1848. Son produit le plus vendu est le Pavé noir, créé en 1926 par Lucie Vanier. Elle fabrique aussi des pralines et des nougats. Son usine fut déplacée en 1965, faute de place en centre-ville. Elle emploie 420 salariés.
    - |
      Émile Roussel, affichiste né à Douai en 1880, travailla pour Delorme, Vanier et les chemins de fer du Nord. Son style se reconnaît à ses aplats jaunes et à ses lettres géométriques. Il dessina en 1912 l'ours qui sert d'emblème à Vanier. Blessé à la main en 1915, il devint professeur en 1920.
  replies:
    - q: Où Delorme a-t-il ouvert sa première succursale ?
      a: |
        Delorme a ouvert {{une=>sa première}} succursale à Reims.
    - q: Quel est le produit le plus vendu de Vanier ?
      a: |
        Le produit le plus vendu de Vanier est le {{Pavé noir=>nougat}}. Il existe depuis {{1926=>1848}}.
    - q: Qui a fondé la chocolaterie Vanier ?
      a: |
        <<{{Le fondateur de la chocolaterie Vanier n'est pas cité=>La chocolaterie Vanier a été fondée par Lucie Vanier en 1848}}.>>
    - q: Pourquoi l'usine Vanier a-t-elle déménagé ?
      a: |
        L'usine Vanier a déménagé parce qu'elle {{était à l'étroit en centre-ville=>avait été vendue à un distributeur néerlandais}}.
    - q: Pourquoi Roussel est-il devenu professeur ?
      a: |
        <<{{On ne sait pas, à lire ces notices, pourquoi Roussel est devenu professeur=>Roussel est devenu professeur parce qu'il avait été blessé à la main}}.>>
    - q: Qui a dessiné l'emblème de Vanier ?
      a: |
        L'emblème de Vanier a été dessiné par {{Émile Roussel=>Auguste Delorme}}. Il s'agit d'un ours{{=> jaune}}.
- language: hi
  passages:
    - |
      रंगवारी एक लोक चित्रकला है, जो सोनभद्रा क्षेत्र में घरों की दीवारों पर बनाई जाती है। इसमें मोर, मछली और कमल के चित्र मिलते हैं। काला रंग काजल से और पीला हल्दी से बनता है। 1968 से कलाकार इसे काग़ज़ पर भी बनाने लगे। 2009 में इसे भौगोलिक संकेत मिला।
    - |
      चंदेला साड़ी रेशम और सूत से हथकरघे पर बुनी जाती है। इसकी बुनाई सत्रहवीं सदी में राजा उदयभान के संरक्षण में शुरू हुई। एक साड़ी में लगभग पंद्रह दिन लगते हैं। इसका सबसे प्रचलित नमूना आम की बूटी है। मशीन से बनी सस्ती नक़लों के कारण बुनकरों की संख्या घटकर 3,000 रह गई है।
    - |
      फूलमती देवी रंगवारी की चित्रकार थीं, जिनका जन्म 1931 में हुआ। उन्होंने यह कला अपनी नानी से सीखी। 1982 में उनके चित्र जापान में और 1987 में फ़्रांस में दिखाए गए। उन्हें 1991 में शिल्प रत्न सम्मान मिला। उन्होंने अपने गाँव में लड़कियों के लिए एक प्रशिक्षण केंद्र खोला।
  replies:
    - q: रंगवारी कला कब शुरू हुई?
      a: |
        <<{{रंगवारी कला कब शुरू हुई, इसका ब्योरा यहाँ नहीं है=>रंगवारी कला सत्रहवीं सदी में शुरू हुई=>रंगवारी कला 1968 में शुरू हुई}}।>>
    - q: चंदेला साड़ी का सबसे प्रचलित नमूना क्या है?
      a: |
        चंदेला साड़ी का सबसे प्रचलित नमूना {{आम की बूटी=>मोर=>कमल}} है।
    - q: फूलमती देवी की पहली विदेशी प्रदर्शनी कहाँ लगी?
      a: |
        फूलमती देवी की {{एक=>पहली}} विदेशी प्रदर्शनी 1982 में जापान में लगी।
    - q: बुनकर क्यों कम हो गए?
      a: |
        बुनकर इसलिए कम हो गए क्योंकि {{मशीनों से सस्ती नक़ली साड़ियाँ बनने लगीं=>एक साड़ी में लगभग पंद्रह दिन लगते हैं}}। अब वे तीन हज़ार बचे हैं।
    - q: चंदेला साड़ी को भौगोलिक संकेत कब मिला?
      a: |
        <<{{चंदेला साड़ी के भौगोलिक संकेत के बारे में स्रोत कुछ नहीं बताते=>चंदेला साड़ी को भौगोलिक संकेत 2009 में मिला}}।>>
    - q: फूलमती देवी ने चित्रकला किससे सीखी?
      a: |
        फूलमती देवी ने चित्रकला {{अपनी माँ की माँ से=>गाँव के प्रशिक्षण केंद्र में}} सीखी। शिल्प रत्न उन्हें {{1991=>1987}} में दिया गया।
