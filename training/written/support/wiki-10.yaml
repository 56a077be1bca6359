- language: de
  passages:
    - |
      Die Freie Bürgerliste war eine politische Partei in Marland, die von 1967 bis 2001 bestand. Sie trat für Volksabstimmungen und niedrigere Steuern ein. Ihr bestes Ergebnis erzielte sie 1979 mit 14,2 Prozent. Von 1979 bis 1983 regierte sie als kleinerer Partner mit den Sozialdemokraten.
    - |
      Der Apotheker Konrad Wyss gründete die Partei und führte sie bis 1985. In der Koalition war er Verkehrsminister, während seine Stellvertreterin Elsa Brand das Justizressort leitete. Die Regierung zerbrach am Streit über eine Autobahngebühr.
    - |
      Bei der Wahl 1999 scheiterte die Bürgerliste mit 3,8 Prozent an der Vierprozenthürde. Zwei Jahre später ging sie in der Liberalen Union auf; eine Minderheit der Mitglieder lehnte den Zusammenschluss ab.
    - |
      Das Parlament von Marland hat 120 Sitze und wird alle vier Jahre gewählt. Das Wahlalter wurde 1991 von zwanzig auf achtzehn Jahre gesenkt.
  replies:
    - q: Welches Ministerium leitete Konrad Wyss?
      a: |
        Wyss war für {{den Verkehr=>die Justiz=>die Finanzen}} zuständig.
    - q: Warum endete die Koalition?
      a: |
        Nach den Passagen {{konnten sich die Partner nicht über eine Maut einigen=>zerbrach sie am Streit über niedrigere Steuern=>lehnte Wyss eine Autobahngebühr der Sozialdemokraten ab}}. Das Bündnis hielt {{vier=>sechs}} Jahre.
    - q: Kam die Partei 1999 ins Parlament?
      a: |
        Nein, ihr fehlten {{0,2=>1,2}} Prozentpunkte.{{=> Wyss legte daraufhin den Vorsitz nieder.}}
    - q: Was wurde aus der Partei?
      a: |
        Sie schloss sich 2001 {{der Liberalen Union=>den Sozialdemokraten}} an. {{Nicht alle Mitglieder waren damit einverstanden=>Die meisten Mitglieder lehnten den Zusammenschluss ab}}.
- language: es
  passages:
    - |
      Doña Tormenta es una historieta creada en 1958 por el guionista Félix Aranda y la dibujante Pura Lasheras. Narra las peripecias de una portera malhumorada y su sobrino Quique. Se publicó en el semanario Chispa hasta 1979. La censura obligó en 1962 a eliminar al personaje del guardia.
    - |
      Chispa fue una de las revistas infantiles más vendidas de su época, con tiradas de hasta 250 000 ejemplares. Pertenecía a la editorial Brisa, que se quedaba con los derechos de los personajes. Cerró en 1986.
    - |
      Lasheras firmaba como «P. Lasheras» para ocultar que era mujer. En 1991 ganó un pleito contra Brisa y recuperó sus originales, aunque no los derechos. Aranda había fallecido en 1984.
    - |
      En 2003 se estrenó una serie de animación de 26 capítulos basada en la historieta. Tuvo poca audiencia y no se renovó.
  replies:
    - q: ¿Quién dibujaba Doña Tormenta?
      a: |
        Según los textos, las ilustraciones corrían a cargo de {{Pura Lasheras=>Félix Aranda}}{{=>, que se inspiró en su propia portera}}.
    - q: ¿Por qué firmaba con la inicial?
      a: |
        {{No quería que se supiera que era una mujer=>La editorial la obligó a ocultar que era mujer=>Lo hacía para evitar la censura}}.
    - q: ¿Qué consiguió en el juicio?
      a: |
        La dibujante logró que le devolvieran {{sus dibujos originales=>los originales y los derechos}}. Para entonces el guionista llevaba {{siete=>cinco}} años muerto.
    - q: ¿Hasta cuándo se publicó la historieta?
      a: |
        Apareció en Chispa hasta {{1979=>1986=>el cierre de la revista}}.
- language: fr
  passages:
    - |
      La tour Horizon est un gratte-ciel de bureaux de 212 mètres, achevé en 1994 à Valmont. Elle fut le plus haut immeuble du pays jusqu'en 2011. Son architecte, Mina Takeda, avait prévu soixante étages, mais l'aviation civile en a fait retrancher huit.
    - |
      La tour Sillage, haute de 247 mètres, l'a dépassée en 2011. Dessinée par Marc Olivier, elle abrite des logements et un hôtel. Sa terrasse est la seule de la ville ouverte au public. Elle a coûté près de 480 millions d'euros.
    - |
      Le quartier d'affaires des Docks a été aménagé à partir de 1985 sur d'anciens entrepôts. Environ 70 000 personnes y travaillent, mais moins de 5 000 y résident. Ses détracteurs le jugent froid et désert le soir.
    - |
      Mina Takeda, née à Kobe en 1946, a également conçu la gare de Valmont-Est et plusieurs ponts.
  replies:
    - q: Combien d'étages compte la tour Horizon ?
      a: |
        Il ressort des passages qu'elle en compte {{cinquante-deux=>soixante}}. Le projet a été revu à la baisse {{à la demande des autorités aériennes=>faute d'argent}}.
    - q: Quel est le plus haut des deux immeubles ?
      a: |
        La tour {{Sillage=>Horizon}} est la plus haute, de {{35=>45}} mètres.
    - q: Peut-on monter sur une terrasse ?
      a: |
        Oui, celle de la tour {{Sillage=>Horizon}} accueille les visiteurs{{=> gratuitement}}.
    - q: Comment est le quartier des Docks ?
      a: |
        On y vient {{bien plus pour travailler que pour habiter=>surtout pour habiter}}. {{Certains lui reprochent de manquer de vie en soirée=>Ses habitants le jugent unanimement froid et désert le soir}}.
- language: hi
  passages:
    - |
      मालवी गणराज्य हिंद महासागर में चौदह द्वीपों का एक देश है, जिनमें से नौ पर आबादी है। यह 1971 में स्वतंत्र हुआ। राजधानी पोर्ट अमारा है, पर सबसे बड़ा द्वीप तेलुवा है। देश की जनसंख्या लगभग चार लाख है और मुद्रा का नाम रुफ़ा है।
    - |
      स्वतंत्रता आंदोलन का नेतृत्व शिक्षक इब्राहीम नाडू ने किया, लेकिन आज़ादी से एक वर्ष पहले उनकी मृत्यु हो गई। पहली राष्ट्रपति उनकी सहयोगी लीला रामदीन बनीं, जो दो कार्यकाल तक पद पर रहीं।
    - |
      देश की आय का लगभग 45 प्रतिशत पर्यटन से और 20 प्रतिशत बैंकिंग से आता है। ईंधन पूरी तरह आयात किया जाता है। एक रिपोर्ट के अनुसार समुद्र का स्तर बढ़ने से 2080 तक तीन द्वीप डूब सकते हैं।
    - |
      प्रवाल भित्तियाँ गर्म और उथले समुद्र में बनती हैं और तटों को लहरों से बचाती हैं।
  replies:
    - q: मालवी का पहला राष्ट्रपति कौन था?
      a: |
        दिए गए अंशों के अनुसार यह पद सबसे पहले {{लीला रामदीन=>इब्राहीम नाडू=>नाडू की पत्नी लीला रामदीन}} ने संभाला। वे {{दो बार=>दस वर्ष तक}} राष्ट्रपति रहीं।
    - q: कितने द्वीप निर्जन हैं?
      a: |
        {{पाँच=>नौ}} द्वीपों पर कोई नहीं रहता{{=>, क्योंकि वहाँ मीठा पानी नहीं है}}।
    - q: क्या द्वीप डूब जाएँगे?
      a: |
        एक रिपोर्ट में {{आशंका जताई गई है कि 2080 तक तीन द्वीप जलमग्न हो सकते हैं=>कहा गया है कि 2080 तक तीन द्वीपों का डूबना तय है}}।
    - q: देश की राजधानी कहाँ है?
      a: |
        मालवी की राजधानी पोर्ट अमारा है{{=>, जो सबसे बड़े द्वीप तेलुवा पर है}}।
- language: de
  passages:
    - |
      Das Hochmoor Schwarzes Venn umfasst etwa 1900 Hektar. Es entstand nach der letzten Eiszeit und wird ausschließlich von Regenwasser gespeist. Die Torfschicht ist stellenweise bis zu acht Meter dick und wächst jährlich um ungefähr einen Millimeter.
    - |
      Von 1860 bis 1984 wurde im Südteil Torf abgebaut, zuerst als Brennstoff, später für Heilbäder. Seit 1991 werden die Entwässerungsgräben verschlossen. Im Jahr 2006 brütete erstmals wieder ein Kranichpaar; das Birkhuhn ist dagegen nicht zurückgekehrt.
    - |
      1952 fanden Torfstecher die Leiche eines etwa vierzehnjährigen Jungen aus der Eisenzeit. Lange galt er als Menschenopfer. Eine Untersuchung von 2010 ergab jedoch, dass die Schädelbrüche erst nach dem Tod durch den Druck des Torfs entstanden.
    - |
      Der Sonnentau ist eine fleischfressende Pflanze, die mit klebrigen Blättern Insekten fängt. So gleicht er den Mangel an Stickstoff im Boden aus. Er blüht im Hochsommer weiß.
  replies:
    - q: Wie dick ist der Torf im Schwarzen Venn?
      a: |
        Der Torf misst {{an manchen Stellen=>überall=>im Durchschnitt}} acht Meter. In zehn Jahren kommt rund ein {{Zentimeter=>Millimeter}} hinzu.
    - q: Woher stammen die Schädelbrüche der Moorleiche?
      a: |
        Laut den Passagen {{verursachte sie das Gewicht des Torfs, als der Junge schon tot war=>entstanden sie bei einem Menschenopfer=>verursachten sie die Torfstecher}}.
    - q: Welche Vögel sind zurückgekehrt?
      a: |
        Zurückgekehrt {{ist der Kranich=>sind der Kranich und das Birkhuhn}}. Die erste neue Brut gab es {{2006=>1991}}{{=> im Südteil}}.
    - q: Woher bekommt das Moor sein Wasser?
      a: |
        Es lebt {{allein vom Regen=>von Regenwasser und mehreren Quellen}}.
- language: es
  passages:
    - |
      El peso de Corvania fue la moneda del país entre 1851 y 1986. Se dividía en cien centavos. En 1985 la inflación superó el 8000 por ciento y llegó a imprimirse un billete de cinco millones. Al año siguiente lo sustituyó el cóndor, a razón de un cóndor por cada millón de pesos.
    - |
      El plan de estabilización lo diseñó la economista Beatriz Roca, aunque lleva el nombre del entonces ministro de Hacienda, Óscar Medina. Congeló los salarios durante seis meses y eliminó el subsidio a la gasolina. Los precios se contuvieron, pero el desempleo se duplicó.
    - |
      El Banco Central de Corvania se fundó en 1928 y es independiente del Gobierno desde 1994. Su presidente es nombrado por el Senado para un periodo de siete años.
    - |
      Los billetes actuales muestran aves autóctonas y se imprimen en Canadá. Las monedas se acuñan en el propio país.
  replies:
    - q: ¿Quién ideó el plan Medina?
      a: |
        Según los pasajes, su autoría corresponde a {{Beatriz Roca=>Óscar Medina=>la entonces ministra Beatriz Roca}}.
    - q: ¿Funcionó el plan?
      a: |
        El plan {{frenó la subida de los precios=>redujo la inflación al ocho por ciento}}. A cambio, {{el paro se multiplicó por dos=>los salarios se redujeron a la mitad}}.
    - q: ¿Cuánto valía el billete de cinco millones en la nueva moneda?
      a: |
        Ese billete equivalía a {{cinco=>cinco mil}} cóndores. El cambio de moneda se produjo en {{1986=>1985}}.
    - q: ¿Dónde se fabrica el dinero de Corvania?
      a: |
        El papel moneda viene de Canadá{{=>, donde resulta más barato producirlo}}. Las piezas metálicas {{son de fabricación nacional=>se acuñan también allí}}.
- language: fr
  passages:
    - |
      Théodore Valcourt (1712-1779) est un philosophe. Fils d'un tanneur, il fut précepteur à Genève puis à Leyde. Son Traité de l'habitude, publié anonymement en 1751, soutient que toutes nos idées morales viennent de l'éducation. L'ouvrage fut condamné par le parlement l'année suivante.
    - |
      Madame de Sérigny tint un salon à Paris de 1745 à 1770. Elle versa une pension à Valcourt, qu'elle ne rencontra pourtant jamais. De leur correspondance subsistent 312 lettres, presque toutes de la main du philosophe.
    - |
      L'abbé Morel publia en 1753 une Réfutation du Traité, dans laquelle il accusait son auteur d'athéisme. Valcourt, qui se disait croyant, ne répondit pas.
    - |
      Leyde possède la plus ancienne université des Pays-Bas, fondée en 1575. La ville était au XVIIIe siècle un centre important d'imprimerie, où paraissaient de nombreux livres interdits en France.
  replies:
    - q: Valcourt était-il athée ?
      a: |
        {{L'abbé Morel l'en accusait, mais lui-même affirmait avoir la foi=>Oui, Valcourt était athée, bien qu'il se dît croyant}}. {{Il a laissé l'attaque sans réplique=>Il a répondu par une Réfutation en 1753}}.
    - q: Quel lien avait-il avec Madame de Sérigny ?
      a: |
        D'après les extraits, {{elle le soutenait financièrement=>il lui versait une pension}}. {{Ils s'écrivaient sans s'être jamais vus=>Il fréquentait son salon à Paris}}.
    - q: Comment le Traité a-t-il été publié ?
      a: |
        Il a paru {{=>à Leyde }}sans nom d'auteur. Sa condamnation date de {{1752=>1751}}.
    - q: D'où viennent les idées morales ?
      a: |
        {{Pour Valcourt=>Comme l'a prouvé Valcourt=>Pour l'abbé Morel}}, elles sont entièrement le fruit de l'éducation.
- language: hi
  passages:
    - |
      गंगा गंगोत्री हिमनद से भागीरथी के रूप में निकलती है। देवप्रयाग में अलकनंदा से मिलने के बाद इसे गंगा कहा जाता है। यह हरिद्वार में मैदान में उतरती है और लगभग 2,500 किलोमीटर बहकर बंगाल की खाड़ी में गिरती है। प्रयागराज में यमुना इससे मिलती है।
    - |
      नर्मदा अमरकंटक से निकलकर पश्चिम की ओर बहती है और अरब सागर में गिरती है। इसकी लंबाई करीब 1,300 किलोमीटर है। यह डेल्टा नहीं बनाती। जबलपुर के पास यह संगमरमर की चट्टानों के बीच से गुज़रती है।
    - |
      गोदावरी प्रायद्वीपीय भारत की सबसे लंबी नदी है। इसका उद्गम नासिक के पास है और यह पूर्व की ओर बहती है। प्रायद्वीप की अधिकांश नदियाँ वर्षा पर निर्भर हैं, इसलिए गर्मियों में उनका प्रवाह बहुत घट जाता है, जबकि हिमालय की नदियों को पिघलती बर्फ़ से भी पानी मिलता है।
  replies:
    - q: गंगा को यह नाम कहाँ मिलता है?
      a: |
        अनुच्छेदों के अनुसार यह नाम {{देवप्रयाग=>हरिद्वार=>प्रयागराज}} से शुरू होता है। उस स्थान पर भागीरथी और {{अलकनंदा=>यमुना}} का संगम होता है।
    - q: नर्मदा कहाँ गिरती है?
      a: |
        नर्मदा का सफ़र {{=>भरूच के पास }}{{अरब सागर=>बंगाल की खाड़ी}} में खत्म होता है।
    - q: गोदावरी के बारे में बताइए।
      a: |
        गोदावरी {{प्रायद्वीप=>भारत}} की सबसे लंबी नदी है। यह नासिक के निकट से निकलती है{{=> और इसे दक्षिण गंगा भी कहते हैं}}।
    - q: प्रायद्वीप की नदियों में गर्मी में पानी कम क्यों होता है?
      a: |
        ऐसा इसलिए है कि उनमें से {{ज़्यादातर बारिश के भरोसे रहती हैं=>अधिकांश पिघलती बर्फ़ पर निर्भर हैं=>ज़्यादातर पर बड़े बाँध बने हैं}}।
