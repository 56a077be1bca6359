- language: de
  passages:
    - |
      Johanna Pfister (1864–1939) war eine Pädagogin. 1906 gründete sie am Ammerberg eine Schule, in der Mädchen und Jungen gemeinsam unterrichtet wurden und keine Noten erhielten. Das Grundstück stellte ihr der Brauereibesitzer Ludwig Eder unentgeltlich zur Verfügung. 1934 wurde die Schule von den Behörden geschlossen.
    - |
      In ihrem Hauptwerk „Das tätige Kind“ (1912) vertrat Pfister die Ansicht, dass Handarbeit das Denken stärker fördere als Auswendiglernen. Der Philosoph Georg Reuter warf ihr vor, die Rechtschreibung zu vernachlässigen. Das Buch wurde in sechs Sprachen übersetzt.
    - |
      Ehemalige Schüler eröffneten die Ammerbergschule 1949 neu. Sie hat heute rund 340 Schüler, von denen etwa ein Drittel im Internat wohnt. Ab der neunten Klasse werden Noten vergeben. Zu den Absolventen gehören der Physiker Hans Eckart und die Schauspielerin Mira Dahl.
    - |
      Der Ammerberg ist eine 640 Meter hohe, bewaldete Kuppe mit einem Aussichtsturm.
  replies:
    - q: Gibt es an der Ammerbergschule Noten?
      a: |
        Heute bleiben {{nur die Klassen bis einschließlich der achten=>alle Klassen}} ohne Zensuren. Zu Pfisters Zeit {{verzichtete man ganz darauf=>gab es stattdessen schriftliche Berichte}}.
    - q: Fördert Handarbeit das Denken?
      a: |
        {{Pfister war überzeugt=>Pfister wies nach=>Georg Reuter vertrat die Ansicht}}, dass sie dem Denken mehr nützt als das Auswendiglernen.
    - q: Wer hat die Schule wiedereröffnet?
      a: |
        Den Passagen zufolge waren es {{frühere Schüler=>Hans Eckart und Mira Dahl=>Johanna Pfister und ehemalige Schüler}}. Die Schule war zuvor {{15=>28}} Jahre geschlossen gewesen.
    - q: Was hatte Ludwig Eder mit der Schule zu tun?
      a: |
        Eder {{überließ der Gründerin das Gelände kostenlos=>verkaufte Pfister das Grundstück=>finanzierte den Bau des Internats}}.
- language: es
  passages:
    - |
      El canal de Las Ánimas une los ríos Orbe y Salado a lo largo de 112 kilómetros. Las obras comenzaron en 1771 por orden del ministro Gaspar de Leiva y se interrumpieron dos veces por falta de fondos. Se concluyó en 1829. En el último tramo trabajaron unos 2000 presos, a los que se prometió una rebaja de condena.
    - |
      El ingeniero francés Charles Lemaire trazó el recorrido y diseñó sus 26 esclusas. Fue destituido en 1778 por desavenencias con Leiva y lo reemplazó su ayudante, Juan de Homar.
    - |
      El canal se concibió para transportar carbón, pero el ferrocarril lo dejó sin tráfico hacia 1880. En la actualidad abastece de agua a unas 300 000 personas y sus caminos laterales se usan como ruta ciclista.
    - |
      El río Salado debe su nombre a los terrenos yesosos y salinos que atraviesa en su curso medio.
  replies:
    - q: ¿Cuánto tardó en construirse el canal?
      a: |
        Entre el inicio y el final de las obras pasaron {{casi sesenta=>más de setenta}} años. Hubo dos parones {{porque se acabó el dinero=>por desavenencias con Leiva=>a causa de la guerra}}.
    - q: ¿Quién sustituyó a Lemaire?
      a: |
        Según los pasajes, el puesto pasó a Juan de Homar, que había sido su {{subordinado=>maestro}}{{=> y que terminó el canal en 1829}}.
    - q: ¿Qué recibieron los presos?
      a: |
        A los reclusos se les {{ofreció acortar la pena=>rebajó la condena a la mitad}}. Eran alrededor de dos mil{{=>, y muchos murieron en las obras}}.
    - q: ¿Para qué sirve hoy?
      a: |
        Hoy se emplea para {{el suministro de agua=>transportar carbón}}. Además, se puede pedalear por sus orillas.
- language: fr
  passages:
    - |
      Le Rugby Club de Castelvieil a été fondé en 1911 par des employés de la tannerie. Il a disputé quatre finales du championnat et n'en a gagné qu'une, en 1957, contre Montbrun (9-6). Ses joueurs portent un maillot rayé noir et or. Il évolue en deuxième division depuis 2009.
    - |
      Marcel Duthil, demi de mêlée, était le capitaine de l'équipe de 1957. Sélectionné vingt-deux fois en équipe nationale, il a entraîné Montbrun de 1966 à 1973. Son frère cadet Roger, ailier, a marqué le seul essai de la finale.
    - |
      Le stade des Tanneurs compte 8 500 places, dont 3 000 assises. Son record d'affluence, 11 200 spectateurs, date de 1962, avant la mise aux normes des tribunes.
    - |
      Castelvieil est une sous-préfecture de 17 000 habitants. Le travail du cuir y a longtemps été la première activité, jusqu'à la crise des années 1980.
  replies:
    - q: Combien de titres Castelvieil a-t-il remportés ?
      a: |
        D'après les textes, le club a été sacré champion {{une seule fois=>quatre fois}}. Il s'est incliné dans {{trois=>deux}} finales{{=>, toutes contre Montbrun}}.
    - q: Qui a marqué l'essai en 1957 ?
      a: |
        L'essai est l'œuvre de {{Roger=>Marcel}} Duthil{{=>, à la dernière minute}}. Castelvieil l'a emporté de {{trois=>neuf}} points.
    - q: Quelle est la capacité du stade ?
      a: |
        L'enceinte peut recevoir {{8 500 personnes=>11 200 spectateurs=>8 500 spectateurs assis}}.
    - q: Quel club Marcel Duthil a-t-il entraîné ?
      a: |
        Il a dirigé {{Montbrun, l'adversaire battu en 1957=>Castelvieil de 1966 à 1973=>l'équipe nationale}}.
- language: hi
  passages:
    - |
      चंपानेरी बुनाई रेशम और सूत को मिलाकर की जाने वाली हथकरघा कला है। एक साड़ी बनाने में दो बुनकरों को आम तौर पर बीस दिन लगते हैं। इसके किनारों पर प्रायः मोर की आकृति होती है। 2008 में इसे भौगोलिक संकेतक का दर्जा मिला।
    - |
      माना जाता है कि बुनकरों के चालीस परिवार सत्रहवीं सदी में नवाब दिलावर खान के बुलावे पर सूरत से आए थे। 1950 में यहाँ लगभग 6,000 करघे थे, जो मशीनी कपड़े की होड़ के कारण 2015 तक करीब 900 रह गए।
    - |
      शांता पटेल ने 1984 में बुनकरों की सहकारी समिति बनाई। समिति धागा थोक में खरीदती है और तैयार माल सीधे ग्राहकों को बेचती है। इसके अधिकांश सदस्य महिलाएँ हैं। डिज़ाइनर रोहन देसाई ने 2012 में इसके साथ मिलकर दुपट्टों का एक संग्रह तैयार किया।
  replies:
    - q: एक साड़ी बनने में कितना समय लगता है?
      a: |
        अंशों के अनुसार {{दो=>चालीस}} कारीगर मिलकर इसे सामान्यतः लगभग तीन हफ़्ते में तैयार करते हैं। इसमें {{रेशमी और सूती दोनों धागे लगते हैं=>शुद्ध रेशम और सोने की ज़री लगती है}}।
    - q: बुनकर कहाँ से आए थे?
      a: |
        {{मान्यता है=>शाही दस्तावेज़ बताते हैं}} कि वे सूरत से आए थे।
    - q: करघे क्यों घटे?
      a: |
        इसकी वजह {{मशीन से बने कपड़ों से मुकाबला=>धागे की बढ़ती कीमत}} थी। 2015 में लगभग {{900=>6,000}} करघे बचे थे।
    - q: सहकारी समिति किसने शुरू की?
      a: |
        समिति की नींव {{शांता पटेल=>रोहन देसाई}} ने रखी। इसमें {{पुरुषों से ज़्यादा स्त्रियाँ=>केवल महिलाएँ}} हैं।
- language: de
  passages:
    - |
      Der Lindauer Streifensaurier ist ein pflanzenfressender Dinosaurier, der vor etwa 150 Millionen Jahren lebte. Bekannt ist er nur durch ein einziges Teilskelett ohne Schädel. Seine Länge wird auf sieben bis neun Meter geschätzt. Wahrscheinlich lief er auf vier Beinen.
    - |
      Arbeiter stießen 1978 in einer Tongrube auf die Knochen. Die Bergung leitete Ursula Feld, die sie zunächst für Reste eines Krokodils hielt. Erst 1996 erkannte der Doktorand Timo Raab, dass es sich um eine neue Art handelte.
    - |
      In derselben Schicht fand man Zähne eines Raubsauriers sowie Abdrücke von Farnen. Die Gegend war damals vermutlich ein Flussdelta mit warmem Klima. Bissspuren wurden an den Knochen des Streifensauriers nicht festgestellt.
    - |
      Der Jura ist die mittlere Periode des Erdmittelalters. Er folgte auf die Trias und ging der Kreide voraus. Benannt ist er nach dem gleichnamigen Gebirge.
  replies:
    - q: Wie groß war der Streifensaurier?
      a: |
        Das Tier wurde {{Schätzungen zufolge zwischen sieben und neun Meter lang=>neun Meter hoch=>sieben bis neun Meter lang und zwei Tonnen schwer}}.
    - q: Wer erkannte die neue Art?
      a: |
        Das gelang laut den Texten {{Timo Raab=>Ursula Feld}}, und zwar 18 Jahre nach dem Fund. Anfangs hatte man die Knochen einem {{Krokodil=>Raubsaurier}} zugeordnet.
    - q: Was fraß er?
      a: |
        Er ernährte sich {{von Pflanzen=>vor allem von Farnen}}.
    - q: Wurde das Tier von einem Raubsaurier getötet?
      a: |
        <<Die Todesursache wird in den Texten nicht genannt.>> Am Skelett {{fehlen Spuren von Bissen=>wurden Bissspuren festgestellt}}. Raubsaurierzähne {{lagen allerdings in der gleichen Schicht=>steckten allerdings im Schädel}}.
- language: es
  passages:
    - |
      La penicilina fue descubierta en 1928 por Alexander Fleming, que observó que un moho impedía crecer a las bacterias de un cultivo. Fleming no consiguió purificarla. Eso lo lograron años después, en Oxford, Howard Florey y Ernst Chain. Los tres compartieron el Premio Nobel en 1945.
    - |
      Los antibióticos actúan contra las bacterias y no sirven frente a los virus. Su uso excesivo puede favorecer la aparición de cepas resistentes. Algunas personas son alérgicas a ellos.
    - |
      Edward Jenner ensayó en 1796 la primera vacuna contra la viruela en un niño de ocho años. La enfermedad se declaró erradicada en 1980, tras una campaña mundial; el último contagio natural se había producido en 1977.
    - |
      La estreptomicina, aislada en 1943 por Albert Schatz en el equipo de Selman Waksman, fue el primer antibiótico eficaz contra la tuberculosis. Solo Waksman recibió el Nobel por ella, en 1952.
  replies:
    - q: ¿Quién purificó la penicilina?
      a: |
        De acuerdo con los pasajes, la purificación fue mérito de {{Florey y Chain=>Fleming y Florey}}{{=>, con la ayuda de Norman Heatley}}.
    - q: ¿Cómo descubrió Fleming la penicilina?
      a: |
        Se dio cuenta de que {{un moho frenaba el desarrollo bacteriano=>las bacterias impedían crecer a un moho}}. Ocurrió en 1928{{=>, a la vuelta de sus vacaciones=>, en Oxford}}.
    - q: ¿Cuándo se erradicó la viruela?
      a: |
        La erradicación se proclamó en {{1980=>1977}}, tres años después del último caso de origen natural{{=>, registrado en Somalia}}.
    - q: ¿Ganó Schatz el Nobel por la estreptomicina?
      a: |
        {{No, el premio fue únicamente para Waksman=>Sí, lo compartió con Waksman en 1952}}.
- language: fr
  passages:
    - |
      Le calendrier d'Ourane était en usage dans le royaume du même nom jusqu'en 1873. L'année comptait douze mois de trente jours, suivis de cinq jours de fête pendant lesquels les tribunaux ne siégeaient pas. Elle commençait à l'équinoxe d'automne. La semaine durait six jours.
    - |
      La tradition attribue sa création au roi Temür Ier, mais les plus anciennes inscriptions qui l'emploient sont antérieures d'un siècle à son règne. L'astronome Salima de Kesh le corrigea en 1288 en ajoutant un jour tous les quatre ans.
    - |
      La reine Nour II adopta le calendrier grégorien afin de faciliter le commerce avec l'Europe. Le clergé s'y opposa et continue de fixer les fêtes religieuses d'après l'ancien système.
    - |
      Kesh, ancienne capitale du royaume, conserve les ruines d'un observatoire bâti vers 1420. La ville a perdu son rang au profit de Darvaz en 1655.
  replies:
    - q: Qui a créé le calendrier d'Ourane ?
      a: |
        {{On en fait traditionnellement honneur à Temür Ier=>Il a été créé par le roi Temür Ier=>Il a été créé par Salima de Kesh}}. Des inscriptions montrent qu'il servait {{déjà cent ans avant ce souverain=>seulement un siècle après son règne}}.
    - q: Pourquoi a-t-il été abandonné ?
      a: |
        Selon les passages, la reine voulait {{simplifier les échanges avec les Européens=>affaiblir le clergé}}.
    - q: Est-il encore utilisé ?
      a: |
        Oui, il sert toujours à dater les célébrations religieuses{{=> et les audiences des tribunaux}}.
    - q: Qu'a fait Salima de Kesh ?
      a: |
        En 1288, elle a introduit un jour supplémentaire {{une année sur quatre=>tous les six ans}}{{=>, grâce à ses mesures à l'observatoire de Kesh}}.
- language: hi
  passages:
    - |
      लोहितपुर की गुफाएँ चट्टान काटकर बनाई गई 23 गुफाओं का समूह हैं। इनमें 17 बौद्ध और 6 जैन हैं। इनका निर्माण संभवतः दूसरी से छठी शताब्दी के बीच हुआ। गुफा संख्या 9 सबसे बड़ी है, जबकि चित्र केवल गुफा संख्या 4 में बचे हैं।
    - |
      गुफा 9 के एक अभिलेख के अनुसार उसका खर्च धनदेव नामक इत्र व्यापारी और उसकी माता ने उठाया था। अभिलेख प्राकृत भाषा में है। इसे 1889 में भगवानदास शास्त्री ने पढ़ा।
    - |
      स्थानीय लोग इन गुफाओं को हमेशा से जानते थे, पर इनका पहला छपा हुआ विवरण 1847 में सर्वेक्षक जेम्स बर्टन ने दिया। नमी से चित्रों को हो रहे नुकसान के कारण 2010 से गुफा 4 में एक बार में दस से अधिक लोगों को नहीं जाने दिया जाता। निकटतम रेलवे स्टेशन अठारह किलोमीटर दूर है।
  replies:
    - q: गुफा 9 किसके पैसे से बनी?
      a: |
        अभिलेख बताता है कि धन {{धनदेव और उसकी माँ=>राजा धनदेव=>धनदेव और उसकी पत्नी}} ने दिया था।
    - q: चित्र किस गुफा में हैं?
      a: |
        अनुच्छेदों के अनुसार {{=>बुद्ध के जीवन के }}चित्र अब सिर्फ़ {{चौथी=>नौवीं}} गुफा में देखे जा सकते हैं। उन्हें {{सीलन=>धुएँ}} से क्षति पहुँच रही है।
    - q: बर्टन ने क्या किया?
      a: |
        बर्टन ने 1847 में {{पहली बार इन गुफाओं का वर्णन प्रकाशित किया=>ये गुफाएँ खोजीं, जिनसे स्थानीय लोग अनजान थे=>गुफा 9 का अभिलेख पढ़ा}}।
    - q: ये गुफाएँ किस धर्म की हैं?
      a: |
        {{ज़्यादातर गुफाएँ बौद्ध हैं और बाकी जैन=>ज़्यादातर गुफाएँ जैन हैं और बाकी बौद्ध=>सभी 23 गुफाएँ बौद्ध हैं}}।
