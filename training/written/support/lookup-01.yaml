- language: de
  passages:
    - |
      Die Straßenbahn Ellerstadt wurde 1884 als Pferdebahn eröffnet und 1901 elektrifiziert. Ihre größte Ausdehnung erreichte sie 1932 mit 47 Kilometern. Nach dem Krieg legte die Stadt mehrere Außenstrecken still. Heute verkehren vier Linien auf Meterspur, die jährlich rund 19 Millionen Fahrgäste befördern. Der Betriebshof liegt im Stadtteil Moorfeld.
    - |
      Der Hauptbahnhof Ellerstadt ist ein Kopfbahnhof mit neun Gleisen. Das Empfangsgebäude entstand von 1908 bis 1912 nach Plänen von Otto Rehbein und ersetzte einen älteren Holzbau. 1944 brannte die Bahnsteighalle aus; sie wurde 1953 vereinfacht wiederhergestellt. Seit 1987 steht die gesamte Anlage einschließlich des Uhrturms unter Denkmalschutz.
    - |
      Die Luisenbrücke überspannt in Ellerstadt die Wende und ist 212 Meter lang. Der Ingenieur Karl Dorn entwarf sie als stählerne Bogenbrücke; eingeweiht wurde sie 1897. Wegen starker Korrosion war sie von 2004 bis 2006 gesperrt. Flussabwärts folgen die Zollbrücke und der Gerbersteg, der Fußgängern und Radfahrern vorbehalten ist.
  replies:
    - q: Wann wurde der erste Bahnhof in Ellerstadt gebaut?
      a: |
        <<{{Wann der erste Bahnhof in Ellerstadt gebaut wurde, geht aus den Texten nicht hervor=>Der erste Bahnhof in Ellerstadt wurde von 1908 bis 1912 gebaut=>Der erste Bahnhof in Ellerstadt wurde 1884 gebaut}}.>>
    - q: Welche ist die längste Brücke in Ellerstadt?
      a: |
        <<{{Welche Brücke in Ellerstadt die längste ist, sagen die Quellen nicht=>Die längste Brücke in Ellerstadt ist die Luisenbrücke}}.>> Die Luisenbrücke misst {{212 Meter=>47 Meter}}.
    - q: Warum wurden Außenstrecken der Straßenbahn stillgelegt?
      a: |
        Außenstrecken der Straßenbahn wurden {{nach dem Krieg=>wegen starker Korrosion=>wegen des Krieges}} stillgelegt.
    - q: Wer entwarf die Luisenbrücke?
      a: |
        Die Luisenbrücke wurde von {{Karl Dorn=>Otto Rehbein}} entworfen. Ihre Einweihung fand {{1897=>1901}} statt.
    - q: Seit wann fährt die Straßenbahn mit Strom?
      a: |
        Die Straßenbahn fährt seit {{1901=>1884=>1932}} mit Strom. Davor zogen Pferde die Wagen.
    - q: Warum war die Luisenbrücke gesperrt?
      a: |
        Die Luisenbrücke war gesperrt, weil sie {{stark verrostet war=>1944 ausbrannte=>unter Denkmalschutz steht}}.
- language: es
  passages:
    - |
      El volcán Tacurí es un estratovolcán de 4.310 metros situado en la provincia de Almara. Su última erupción, en 1932, cubrió de ceniza el valle del Sarno. La geóloga Inés Robledo cartografió el cráter en 1958. En sus laderas crecen queñuas, pajonales y varias especies de cactus de altura.
    - |
      San Telmo de Almara es una ciudad de 86.000 habitantes fundada en 1611 por Diego de Arce. Fue declarada capital provincial en 1874. Su economía se apoya en la minería del cobre, los textiles y el turismo. La catedral, dañada por un terremoto en 1906, se reconstruyó en estilo neogótico.
    - |
      La laguna Verde ocupa 14 kilómetros cuadrados al pie del cerro Pallca, de 3.870 metros. Alcanza una profundidad de 62 metros y debe su color a los minerales disueltos en el agua. Fue declarada reserva natural en 1979. La población de flamencos disminuyó notablemente durante la década de 1990.
  replies:
    - q: ¿Quién fue la primera persona en escalar el Tacurí?
      a: |
        <<{{Los textos no indican quién fue la primera persona en escalar el Tacurí=>La primera persona en escalar el Tacurí fue la geóloga Inés Robledo, en 1958}}.>>
    - q: ¿Cuál es la principal actividad económica de San Telmo?
      a: |
        {{Entre las actividades económicas de San Telmo está=>La principal actividad económica de San Telmo es}} la minería del cobre. La ciudad vive también del sector textil y de los visitantes.
    - q: ¿Por qué disminuyeron los flamencos en la laguna Verde?
      a: |
        <<{{No se explica por qué disminuyeron los flamencos en la laguna Verde=>Los flamencos disminuyeron en la laguna Verde por los minerales disueltos en el agua}}.>>
    - q: ¿Cuánto mide el volcán Tacurí?
      a: |
        El volcán Tacurí mide {{4.310=>3.870}} metros de altura.{{=> Es el más alto de la provincia de Almara.}}
    - q: ¿Desde cuándo es San Telmo capital provincial?
      a: |
        San Telmo es capital provincial desde {{1874=>1611}}. Su fundador fue {{Diego de Arce=>Inés Robledo}}.
    - q: ¿Qué dañó la catedral de San Telmo?
      a: |
        La catedral de San Telmo fue dañada por {{un sismo en 1906=>la erupción del Tacurí en 1932=>un terremoto en 1932}}.
- language: fr
  passages:
    - |
      Marie Curie, née à Varsovie en 1867, s'installe à Paris en 1891 pour y poursuivre ses études. Avec Pierre Curie, elle annonce en 1898 la découverte du polonium et du radium. Elle reçoit le prix Nobel de physique en 1903, puis celui de chimie en 1911. Elle meurt en 1934 en Haute-Savoie.
    - |
      Henri Becquerel est un physicien français issu d'une famille de savants. En 1896, alors qu'il étudie la phosphorescence des sels d'uranium, il découvre par hasard la radioactivité. Professeur à l'École polytechnique, il partage le prix Nobel de 1903 avec les époux Curie et meurt au Croisic en 1908.
    - |
      Irène Joliot-Curie, fille de Pierre et Marie Curie, assiste sa mère dans les unités de radiologie pendant la Grande Guerre. Avec son mari Frédéric Joliot, elle met en évidence la radioactivité artificielle, ce qui leur vaut le Nobel de chimie en 1935. Elle devient sous-secrétaire d'État à la Recherche en 1936.
  replies:
    - q: Quand Marie Curie a-t-elle épousé Pierre Curie ?
      a: |
        <<{{Les extraits ne disent pas quand Marie Curie a épousé Pierre Curie=>Marie Curie a épousé Pierre Curie en 1891=>Marie Curie a épousé Pierre Curie en 1895}}.>>
    - q: Où est né Henri Becquerel ?
      a: |
        <<{{Je ne trouve pas où est né Henri Becquerel=>Henri Becquerel est né au Croisic=>Henri Becquerel est né à Paris}}.>>
    - q: Pourquoi Irène Joliot-Curie est-elle devenue sous-secrétaire d'État ?
      a: |
        Irène Joliot-Curie est devenue sous-secrétaire d'État {{en 1936=>parce qu'elle avait reçu le Nobel de chimie}}. Elle était chargée de la Recherche.
    - q: Qui a découvert la radioactivité ?
      a: |
        La radioactivité a été découverte par {{Henri Becquerel=>Pierre Curie}} en 1896. Il travaillait alors sur des sels {{d'uranium=>de radium}}.
    - q: En quelle année Marie Curie a-t-elle obtenu le Nobel de chimie ?
      a: |
        Marie Curie a obtenu le Nobel de chimie en {{1911=>1935=>1903}}.
    - q: Pourquoi Marie Curie est-elle venue à Paris ?
      a: |
        Marie Curie est venue à Paris pour {{continuer à étudier=>étudier la radioactivité avec Pierre Curie}}. Elle y est arrivée en {{1891=>1898}}.
- language: hi
  passages:
    - |
      देवगिरा दुर्ग सोनल नदी के किनारे एक पहाड़ी पर स्थित है। राजा भीमपाल ने 1462 में इसकी दीवारों की मरम्मत कराई थी। दुर्ग में सात द्वार हैं, जिनमें सूरज पोल और हाथी पोल शामिल हैं। 1731 में लंबी घेराबंदी के बाद इस पर मराठों का अधिकार हो गया।
    - |
      चंद्र महल का निर्माण रानी पद्मलता ने 1588 में गर्मियों के निवास के रूप में करवाया था। सफ़ेद संगमरमर से बने इस महल में 84 कमरे हैं। 1819 के भूकंप में इसका पूर्वी भाग गिर गया। राजपरिवार ने 1902 में महल छोड़ दिया और 1974 में यह होटल बना।
    - |
      रतनपुरा नगर देवगिरा दुर्ग से बारह किलोमीटर दक्षिण में बसा है। 2011 में इसकी जनसंख्या लगभग 58,000 थी। यहाँ हिंदी, मेवाड़ी और गुजराती बोली जाती हैं। नगर पीतल के बर्तनों के लिए जाना जाता है। यहाँ की लाल बलुआ पत्थर की बावड़ी व्यापारी धनराज ने 1640 में बनवाई थी।
  replies:
    - q: देवगिरा दुर्ग कब बनाया गया था?
      a: |
        <<{{अंशों में यह नहीं बताया गया कि देवगिरा दुर्ग कब बनाया गया था=>देवगिरा दुर्ग 1462 में बनाया गया था}}।>>
    - q: दुर्ग का मुख्य द्वार कौन सा है?
      a: |
        दुर्ग का {{एक=>मुख्य}} द्वार सूरज पोल है। वहाँ कुल {{सात=>बारह}} दरवाज़े हैं।
    - q: राजपरिवार ने चंद्र महल क्यों छोड़ा?
      a: |
        <<{{राजपरिवार ने चंद्र महल क्यों छोड़ा, इसकी जानकारी नहीं दी गई है=>राजपरिवार ने चंद्र महल इसलिए छोड़ा क्योंकि भूकंप में इसका पूर्वी भाग गिर गया था}}।>>
    - q: चंद्र महल किसने बनवाया?
      a: |
        चंद्र महल {{रानी पद्मलता=>राजा भीमपाल=>व्यापारी धनराज}} ने बनवाया। यह {{सफ़ेद संगमरमर=>लाल बलुआ पत्थर}} की इमारत है।
    - q: मराठों ने दुर्ग कब जीता?
      a: |
        मराठों ने दुर्ग {{1731=>1819}} में जीता।
    - q: रतनपुरा किस चीज़ के लिए मशहूर है?
      a: |
        रतनपुरा {{पीतल के बर्तनों=>संगमरमर के बर्तनों}} के लिए मशहूर है। 2011 में वहाँ क़रीब 58 हज़ार लोग रहते थे।
- language: ja
  passages:
    - |
      青峰鉄道は北原市と湯ノ沢町を結ぶ全長38キロメートルの私鉄である。1926年に全線が電化され、1971年には貨物輸送を廃止した。沿線には桜台、川辺など17の駅がある。本社は北原市に置かれている。
    - |
      湯ノ沢ダムは白瀬川に建設された高さ96メートルの重力式ダムで、洪水調節を目的として1964年に完成した。設計は技師の森田誠一が担当した。建設に伴い120世帯が移転した。
    - |
      北原市は人口約14万人の都市で、1937年に市制を施行した。時計、家具、製紙などの産業がある。1959年の台風では市街地が浸水した。市庁舎は建築家の高野進の設計で、1982年に完成した。
  replies:
    - q: 青峰鉄道はいつ開業しましたか？
      a: |
        <<{{青峰鉄道がいつ開業したかは資料に書かれていません=>青峰鉄道は1926年に開業しました}}。>>
    - q: 北原市の最大の産業は何ですか？
      a: |
        北原市の{{産業の一つ=>最大の産業}}は時計です。
    - q: 青峰鉄道はなぜ貨物輸送をやめたのですか？
      a: |
        <<{{青峰鉄道が貨物輸送をやめた理由は分かりません=>青峰鉄道が貨物輸送をやめたのは、台風で市街地が浸水したためです}}。>>
    - q: 湯ノ沢ダムを設計したのは誰ですか？
      a: |
        湯ノ沢ダムを設計したのは{{森田誠一=>高野進}}です。完成は{{1964年=>1982年}}でした。
    - q: 北原が市になったのはいつですか？
      a: |
        北原が市になったのは{{1937年=>1959年}}です。
    - q: 湯ノ沢ダムは何のために造られましたか？
      a: |
        湯ノ沢ダムは{{水害を抑える=>青峰鉄道を電化する}}ために造られました。
