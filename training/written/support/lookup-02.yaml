- language: de
  passages:
    - |
      Der Eurasische Luchs bewohnt ausgedehnte Wälder von Mitteleuropa bis Sibirien. Männchen wiegen etwa 20 bis 25 Kilogramm. Zu seiner Beute gehören Hasen, Rehe, Füchse und Gämsen. Nach einer Tragzeit von rund 70 Tagen kommen meist zwei Junge zur Welt. Im Harz wurden zwischen 2000 und 2006 insgesamt 24 Tiere ausgewildert.
    - |
      Der Pardelluchs lebt ausschließlich auf der Iberischen Halbinsel und ernährt sich überwiegend von Wildkaninchen. Mit 9 bis 13 Kilogramm ist er deutlich leichter als sein eurasischer Verwandter. Weil Viruskrankheiten die Kaninchenbestände zusammenbrechen ließen, sank seine Zahl bis 2002 auf etwa hundert Tiere. Ein Zuchtprogramm brachte später die Wende.
    - |
      Die Europäische Wildkatze ist ein scheuer Einzelgänger mit buschigem, schwarz geringeltem Schwanz. Sie jagt in der Dämmerung vor allem Wühlmäuse und trägt etwa 66 Tage. In Deutschland kommt sie unter anderem in der Eifel, im Hunsrück und im Hainich vor. Viele Tiere sterben im Straßenverkehr; Waldkorridore sollen die Vorkommen verbinden.
  replies:
    - q: Was frisst der Pardelluchs hauptsächlich?
      a: |
        Der Pardelluchs frisst hauptsächlich {{Wildkaninchen=>Wühlmäuse=>Hasen und Rehe}}.
    - q: Was ist die häufigste Beute des Eurasischen Luchses?
      a: |
        {{Zur Beute des Eurasischen Luchses zählen=>Die häufigste Beute des Eurasischen Luchses sind}} Rehe und Hasen.
    - q: Warum wäre der Pardelluchs fast ausgestorben?
      a: |
        Der Pardelluchs wäre fast ausgestorben, weil {{seine Beutetiere an Viren erkrankten=>viele Tiere im Straßenverkehr starben}}. {{2002=>2006}} gab es nur noch rund hundert Exemplare.
    - q: Wann begann das Zuchtprogramm für den Pardelluchs?
      a: |
        <<{{Wann das Zuchtprogramm für den Pardelluchs begann, ist nicht genau angegeben=>Das Zuchtprogramm für den Pardelluchs begann 2002}}.>>
    - q: Wo leben in Deutschland die meisten Wildkatzen?
      a: |
        <<{{Dazu, wo in Deutschland die meisten Wildkatzen leben, finde ich keine Angabe=>Die meisten Wildkatzen leben in Deutschland in der Eifel}}.>> Vorkommen gibt es etwa im {{Hainich=>Harz}}.
    - q: Wie lange ist eine Wildkatze trächtig?
      a: |
        Eine Wildkatze ist ungefähr {{66=>70}} Tage trächtig.
- language: es
  passages:
    - |
      Amalia Ferrándiz (Cádiz, 1902 - Puebla, 1981) fue una novelista y traductora. Trabajó como maestra hasta 1936 y se exilió en México tres años después. Su novela La casa de sal, publicada en 1947, obtuvo el Premio Atlántida. También escribió Los días quietos y tradujo a varios poetas portugueses.
    - |
      Ramiro Osuna fue un poeta y editor nacido en Zamora en 1898. Fundó en 1927 la revista Meridiano, en la que colaboraron Amalia Ferrándiz y Luis Cardeña. Encarcelado en 1940 por sus artículos políticos, recuperó la libertad en 1944. Su poemario Ceniza y trigo apareció póstumamente en 1963.
    - |
      Meridiano fue una revista literaria mensual editada en Madrid, de la que salieron 58 números. Publicaba poesía, ensayo y crítica de cine, con portadas del pintor Luis Cardeña. En 1931 su precio se duplicó hasta las dos pesetas. Dejó de aparecer en 1932; existe una edición facsímil de 1985.
  replies:
    - q: ¿Quién fundó la revista Meridiano?
      a: |
        La revista Meridiano fue fundada por {{Ramiro Osuna=>Luis Cardeña=>Amalia Ferrándiz}} en 1927.
    - q: ¿Cuál fue la primera novela de Amalia Ferrándiz?
      a: |
        {{Una novela=>La primera novela}} de Amalia Ferrándiz fue La casa de sal, de 1947. Con ella ganó el Premio Atlántida.
    - q: ¿En qué año murió Ramiro Osuna?
      a: |
        <<{{Los fragmentos no precisan en qué año murió Ramiro Osuna=>Ramiro Osuna murió en 1963=>Ramiro Osuna murió en 1981, en Puebla}}.>>
    - q: ¿Cuándo se exilió Ferrándiz?
      a: |
        Ferrándiz se exilió en {{1939=>1936=>1940}}. Su destino fue México.
    - q: ¿Por qué cerró Meridiano?
      a: |
        Meridiano cerró {{en 1932, tras 58 entregas=>porque su precio se duplicó=>por sus artículos políticos}}.
    - q: ¿Por qué fue encarcelado Osuna?
      a: |
        Osuna fue encarcelado por {{lo que escribió sobre política=>fundar la revista Meridiano}}. Pasó unos cuatro años preso.
- language: fr
  passages:
    - |
      L'abbaye de Valcreuse est un ancien monastère cistercien fondé en 1142 par le comte Thibaut de Sorel. Son église, longue de 78 mètres, fut consacrée en 1209. Un incendie ravagea le dortoir en 1568. Vendue comme bien national en 1791, l'abbaye abrita une filature jusqu'à son classement en 1921.
    - |
      Le château de Montaubert domine la vallée de l'Orvanne depuis un éperon calcaire. Son donjon de 31 mètres fut surélevé en 1375 par Jeanne de Brécy. Assiégée en 1422 et en 1591, la place fut démantelée sur ordre de Richelieu. Le département a racheté les ruines en 1967 et les a ouvertes au public.
    - |
      Sorel-sur-Orvanne est une commune de 4 200 habitants, mentionnée pour la première fois dans une charte de 987. Elle accueille une foire aux draps dès le XIIIe siècle. Le chemin de fer l'atteint en 1863. Sa population baisse d'un tiers entre 1880 et 1930. On y visite des halles, un lavoir et l'église Saint-Loup.
  replies:
    - q: Qui a fait construire le château de Montaubert ?
      a: |
        <<{{Les passages n'indiquent pas qui a fait construire le château de Montaubert=>Le château de Montaubert a été construit par Jeanne de Brécy en 1375}}.>>
    - q: Quand l'abbaye de Valcreuse a-t-elle été fondée ?
      a: |
        L'abbaye de Valcreuse a été fondée en {{1142=>1209=>987}}. On la doit à {{Thibaut de Sorel=>Jeanne de Brécy}}.
    - q: Quelle est la première mention de Sorel-sur-Orvanne ?
      a: |
        La première mention de Sorel-sur-Orvanne figure dans une charte {{de 987=>du XIIIe siècle=>de l'abbaye de Valcreuse}}.
    - q: Pourquoi la population de Sorel a-t-elle baissé ?
      a: |
        La population de Sorel a baissé d'un tiers {{en un demi-siècle, à partir de 1880=>à cause du chemin de fer}}. <<Les textes n'en disent pas davantage.>>
    - q: Qui a ordonné le démantèlement de Montaubert ?
      a: |
        Le démantèlement de Montaubert a été ordonné par Richelieu{{=> en 1591=>, parce que la place avait été assiégée}}.
    - q: Quel est le plus ancien monument de Sorel ?
      a: |
        <<{{Impossible de dire, d'après ces extraits, quel est le plus ancien monument de Sorel=>Le plus ancien monument de Sorel est l'église Saint-Loup}}.>>
- language: hi
  passages:
    - |
      भारतीय अंतरिक्ष अनुसंधान संगठन (इसरो) की स्थापना 1969 में हुई और इसका मुख्यालय बेंगलुरु में है। भारत का पहला उपग्रह आर्यभट 1975 में सोवियत रॉकेट से छोड़ा गया था। संगठन के प्रक्षेपण यानों में पीएसएलवी और जीएसएलवी शामिल हैं। सतीश धवन 1972 से 1984 तक इसके अध्यक्ष रहे।
    - |
      चंद्रयान-1 को अक्टूबर 2008 में श्रीहरिकोटा से प्रक्षेपित किया गया। इसमें ग्यारह वैज्ञानिक उपकरण थे और इसके आँकड़ों से चंद्रमा पर पानी के अणुओं का पता चला। मई 2009 में इसकी कक्षा 200 किलोमीटर तक बढ़ाई गई। उसी वर्ष अगस्त में यान से संपर्क टूट गया।
    - |
      मंगलयान नवंबर 2013 में पीएसएलवी से छोड़ा गया और सितंबर 2014 में मंगल की कक्षा में पहुँचा। इस अभियान पर लगभग 450 करोड़ रुपये खर्च हुए। यान में रंगीन कैमरे और मीथेन संवेदक सहित पाँच उपकरण थे। छह महीने के लिए बनाया गया यह यान 2022 तक काम करता रहा।
  replies:
    - q: भारत का पहला उपग्रह कब छोड़ा गया?
      a: |
        भारत का पहला उपग्रह {{1975=>1969}} में छोड़ा गया। आर्यभट नाम का यह उपग्रह {{सोवियत रॉकेट=>पीएसएलवी}} से गया था।
    - q: इसरो के पहले अध्यक्ष कौन थे?
      a: |
        <<{{दिए गए पाठ से पता नहीं चलता कि इसरो के पहले अध्यक्ष कौन थे=>इसरो के पहले अध्यक्ष सतीश धवन थे=>इसरो के पहले अध्यक्ष विक्रम साराभाई थे}}।>>
    - q: चंद्रयान-1 पर कितना खर्च हुआ?
      a: |
        <<{{चंद्रयान-1 पर कितना खर्च हुआ, यह स्रोतों में नहीं है=>चंद्रयान-1 पर लगभग 450 करोड़ रुपये खर्च हुए}}।>>
    - q: मंगलयान में कितने उपकरण थे?
      a: |
        मंगलयान में {{पाँच=>ग्यारह=>छह}} उपकरण थे। इनमें से एक मीथेन का पता लगाने के लिए था।
    - q: चंद्रयान-1 से संपर्क क्यों टूटा?
      a: |
        चंद्रयान-1 से संपर्क {{अगस्त 2009 में=>कक्षा 200 किलोमीटर तक बढ़ाने के कारण}} टूटा।
    - q: मंगलयान मंगल की कक्षा में कब पहुँचा?
      a: |
        मंगलयान मंगल की कक्षा में {{सितंबर 2014=>नवंबर 2013}} में पहुँचा।
- language: de
  passages:
    - |
      Die Hallberg-Werke waren ein Fahrzeughersteller in Zwenkau, den Emil Hallberg 1891 als Nähmaschinenfabrik gründete. Ab 1904 entstanden Motorräder, später auch Automobile. Das Modell Sperber von 1928 wurde 14.000-mal gebaut. 1956 streikte die Belegschaft elf Wochen lang. Das Unternehmen meldete 1961 Konkurs an; die Hallen dienen heute als Lager.
    - |
      Die Motorenfabrik Kroll & Söhne mit Sitz in Plauen lieferte Dieselmotoren für Lastwagen und Lokomotiven. Ihre Chefkonstrukteurin Hedwig Anders erhielt 1934 ein Patent auf eine Einspritzpumpe. Die Firma exportierte nach Schweden, Brasilien und in die Türkei. 1972 wurde sie mit damals 2.300 Beschäftigten von der Nordstahl AG übernommen.
    - |
      Der Falke ist ein zweisitziger Sportwagen, den Hallberg zwischen 1952 und 1958 fertigte. Die Aluminiumkarosserie gestaltete der Turiner Aldo Ferri. Sein Sechszylinder leistete 110 PS und ermöglichte 185 km/h. Wegen des hohen Preises fanden sich nur 640 Käufer. Ein Falke gewann 1955 das Bergrennen am Kieselpass.
  replies:
    - q: Wann baute Hallberg sein erstes Auto?
      a: |
        <<{{Die Auszüge nennen kein Jahr, in dem Hallberg sein erstes Auto baute=>Hallberg baute sein erstes Auto 1904=>Hallberg baute sein erstes Auto, den Sperber, 1928}}.>>
    - q: Warum verkaufte sich der Falke so selten?
      a: |
        Der Falke verkaufte sich so selten, weil {{er teuer war=>die Belegschaft elf Wochen streikte}}. Es blieb bei {{640=>2.300}} Käufern.
    - q: Wann übernahm Nordstahl die Hallberg-Werke?
      a: |
        Nordstahl übernahm 1972 {{die Motorenfabrik Kroll & Söhne=>die Hallberg-Werke}}. Hallberg war 1961 in Konkurs gegangen{{=>, weil der Falke nur 640 Käufer fand}}.
    - q: Wer gestaltete die Karosserie des Falken?
      a: |
        Die Karosserie des Falken gestaltete {{Aldo Ferri aus Turin=>Hedwig Anders=>Aldo Ferri aus Plauen}}.
    - q: Was stellte Hallberg ursprünglich her?
      a: |
        Hallberg stellte ursprünglich {{Nähmaschinen=>Motorräder=>Dieselmotoren}} her.
    - q: Was war der wichtigste Exportmarkt von Kroll?
      a: |
        {{Ein=>Der wichtigste}} Exportmarkt von Kroll war Schweden. Auch brasilianische und türkische Kunden wurden beliefert.
- language: es
  passages:
    - |
      Titán es el mayor satélite de Saturno, con unos 5.150 kilómetros de diámetro. Lo descubrió Christiaan Huygens en 1655. Posee una atmósfera densa, compuesta sobre todo por nitrógeno, y lagos de metano y etano, entre ellos el Ligeia Mare y el Ontario Lacus. Una sonda europea se posó en su superficie en 2005.
    - |
      Encélado es una luna helada de unos 500 kilómetros de diámetro, hallada por William Herschel en 1789. De su polo sur brotan chorros de vapor de agua que alimentan el anillo E. Refleja casi toda la luz que recibe porque está cubierta de hielo limpio. Completa una órbita cada 33 horas.
    - |
      La misión Cassini despegó de Cabo Cañaveral en 1997 y entró en órbita alrededor de Saturno en 2004, tras sobrevolar Venus, la Tierra y Júpiter. Fotografió Jápeto, Rea y Mimas, y estudió las tormentas del planeta. Con el combustible casi agotado, fue dirigida contra la atmósfera de Saturno en septiembre de 2017.
  replies:
    - q: ¿Cuál es el mayor satélite de Saturno?
      a: |
        El mayor satélite de Saturno es {{Titán=>Encélado}}. Mide unos {{5.150=>500}} kilómetros de lado a lado.
    - q: ¿Cuál fue la primera sonda en llegar a Saturno?
      a: |
        <<{{La información disponible no dice cuál fue la primera sonda en llegar a Saturno=>La primera sonda en llegar a Saturno fue Cassini, en 2004=>La primera sonda en llegar a Saturno fue la Pioneer 11}}.>>
    - q: ¿Cuál es el componente principal de la atmósfera de Titán?
      a: |
        El componente principal de la atmósfera de Titán es el {{nitrógeno=>metano=>vapor de agua}}.
    - q: ¿Quién descubrió Mimas?
      a: |
        <<{{No encuentro en los textos quién descubrió Mimas=>Mimas fue descubierta por William Herschel en 1789=>Mimas fue descubierta por la misión Cassini}}.>>
    - q: ¿Cuál es el lago más grande de Titán?
      a: |
        {{Uno de los lagos=>El lago más grande}} de Titán es el Ligeia Mare.
    - q: ¿Por qué brilla tanto Encélado?
      a: |
        Encélado brilla tanto porque {{lo recubre hielo limpio=>sus chorros alimentan el anillo E}}.{{=> Por eso su superficie ronda los 200 grados bajo cero.}}
- language: fr
  passages:
    - |
      L'archipel des Maréva compte onze îles, dont quatre sont habitées. Le navigateur Yves Kerdrel en dressa la carte en 1774. Devenu protectorat en 1881, il accéda à l'indépendance en 1976. Ses 92 000 habitants parlent le marévien, le français ou l'anglais. Le pays exporte des perles, de la vanille et du nickel.
    - |
      Toanui est la plus grande île des Maréva, avec 640 kilomètres carrés. D'origine volcanique, elle culmine à 1 320 mètres au mont Ahu. Son aéroport, aménagé en 1943 par l'armée américaine, fut ouvert aux vols civils en 1961. Un cyclone détruisit le village de Vaïra en 1983.
    - |
      Port-Céleste, située sur l'île de Rimao, est la capitale des Maréva depuis 1984. La ville compte 27 000 habitants. Sa cathédrale de corail fut achevée en 1899. Le médecin Paul Teriki, qui en fut maire de 1965 à 1977, exerça la présidence de la République entre 1986 et 1994.
  replies:
    - q: Qui fut le premier président des Maréva ?
      a: |
        {{L'un des présidents=>Le premier président}} des Maréva fut Paul Teriki. Il a dirigé le pays de {{1986 à 1994=>1965 à 1977}}.
    - q: Quelle est la plus grande île des Maréva ?
      a: |
        La plus grande île des Maréva est {{Toanui=>Rimao}}. Elle couvre 640 km²{{=> et compte 27 000 habitants}}.
    - q: Pourquoi Port-Céleste est-elle devenue la capitale ?
      a: |
        <<{{Les sources n'expliquent pas pourquoi Port-Céleste est devenue la capitale=>Port-Céleste est devenue la capitale parce qu'un cyclone avait détruit Vaïra}}.>>
    - q: Quand les Maréva sont-elles devenues indépendantes ?
      a: |
        Les Maréva sont devenues indépendantes en {{1976=>1984=>1881}}.
    - q: Quelle est la langue officielle des Maréva ?
      a: |
        <<{{La langue officielle des Maréva n'est pas précisée=>La langue officielle des Maréva est le marévien}}.>> On y parle marévien, français ou anglais.
    - q: Qui a construit l'aéroport de Toanui ?
      a: |
        L'aéroport de Toanui a été construit par {{les militaires américains=>Yves Kerdrel}}. Les travaux datent de {{1943=>1961}}.
- language: hi
  passages:
    - |
      कालिंदर बाँध वेणुका नदी पर बना 112 मीटर ऊँचा कंक्रीट का बाँध है। इसकी आधारशिला 1957 में रखी गई और काम 1968 में पूरा हुआ। इसके बिजलीघर की क्षमता 420 मेगावाट है। परियोजना के मुख्य अभियंता रघुनाथ सेठी थे। जलाशय भरने से 46 गाँव डूब गए थे।
    - |
      वेणुका नदी नीलकूट पहाड़ियों से निकलकर 610 किलोमीटर बहती है और बंगाल की खाड़ी में गिरती है। तारा, मंदा और कोशल इसकी सहायक नदियाँ हैं। 1955 की बाढ़ में इसके किनारे बसे कई नगर जलमग्न हो गए थे। नदी में घड़ियाल और मीठे पानी के कछुए पाए जाते हैं।
    - |
      मंदा बैराज सूर्यनगर से आठ किलोमीटर दूर स्थित है और 1,240 मीटर लंबा है। इसमें 38 फाटक हैं। इसका उद्घाटन 1982 में राज्यपाल कमला देसाई ने किया था। इसे सूर्यनगर को पेयजल देने के लिए बनाया गया। गाद जमा होने से इसकी भंडारण क्षमता एक चौथाई घट चुकी है।
  replies:
    - q: कालिंदर बाँध का उद्घाटन किसने किया?
      a: |
        <<{{मुझे इन अंशों में नहीं मिला कि कालिंदर बाँध का उद्घाटन किसने किया=>कालिंदर बाँध का उद्घाटन राज्यपाल कमला देसाई ने किया=>कालिंदर बाँध का उद्घाटन रघुनाथ सेठी ने किया}}।>>
    - q: वेणुका नदी कितनी लंबी है?
      a: |
        वेणुका नदी {{610=>1,240}} किलोमीटर लंबी है। इसका उद्गम {{नीलकूट पहाड़ियों=>सूर्यनगर}} में है।
    - q: मंदा बैराज क्यों बनाया गया?
      a: |
        मंदा बैराज {{सूर्यनगर तक पीने का पानी पहुँचाने के लिए=>1955 की बाढ़ के कारण}} बनाया गया।
    - q: वेणुका की सबसे बड़ी सहायक नदी कौन सी है?
      a: |
        वेणुका की {{एक=>सबसे बड़ी}} सहायक नदी तारा है। मंदा और कोशल भी इसमें मिलती हैं।
    - q: कालिंदर बाँध कब पूरा हुआ?
      a: |
        कालिंदर बाँध {{1968=>1957=>1982}} में पूरा हुआ।
    - q: कालिंदर बाँध में कितने फाटक हैं?
      a: |
        <<{{कालिंदर बाँध के फाटकों की संख्या नहीं दी गई है=>कालिंदर बाँध में 38 फाटक हैं}}।>> इसकी ऊँचाई 112 मीटर है।
- language: zh
  passages:
    - |
      云栖塔位于临川县城东，是一座高54米的八角九层砖塔。明万历十二年，知县周文焕主持重修塔顶。1927年塔身遭雷击受损，1988年被列为省级文物保护单位。塔内存有石碑十六通。
    - |
      广济桥横跨清溪，全长186米，共有十一孔，由僧人慧远于1174年募资始建。因洪水冲毁桥墩，该桥于1756年重建。1995年起，桥上禁止机动车通行。
    - |
      临川县面积2140平方公里，人口约48万，境内居住着汉族、畲族和回族。当地出产陶瓷、竹器和萤石。最高峰天柱岭海拔1460米，另有白云山、鹿鸣山等山峰。2009年县内通了高速公路。
  replies:
    - q: 云栖塔是谁建造的？
      a: |
        <<{{资料没有说明云栖塔是谁建造的=>云栖塔是知县周文焕建造的=>云栖塔是僧人慧远建造的}}。>>
    - q: 广济桥为什么重建？
      a: |
        广济桥重建是因为{{桥墩毁于大水=>遭雷击受损}}。重建的年份是{{1756年=>1174年}}。
    - q: 临川县最高的山是哪座？
      a: |
        临川县最高的山是{{天柱岭=>白云山}}，海拔1460米。
    - q: 临川县人口最多的少数民族是哪个？
      a: |
        临川县{{的少数民族包括=>人口最多的少数民族是}}畲族。
    - q: 广济桥何时被列为文物保护单位？
      a: |
        <<{{文中未提到广济桥是否被列为文物保护单位=>广济桥于1988年被列为省级文物保护单位}}。>>
    - q: 云栖塔有多高？
      a: |
        云栖塔高{{54=>186}}米，共{{九=>十一}}层。
