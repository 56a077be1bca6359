- language: de
  passages:
    - |
      Johann Melchior Tauber (1711–1779) war ein Komponist und Organist aus Gotha. Er lernte bei Georg Anselm in Erfurt und wurde 1742 Hofkapellmeister in Rudolfsburg. Erhalten sind 90 Kantaten, zwölf Sinfonien und die 1751 uraufgeführte Oper Alcesta. 1768 erblindete er; zwei Jahre später zog er zu seiner Tochter nach Jena.
    - |
      Georg Anselm wirkte von 1709 bis zu seinem Tod 1748 als Kantor in Erfurt. Auf einer Reise nach Venedig lernte er den italienischen Konzertstil kennen. Sein Lehrbuch Der getreue Generalbassist erschien 1726 in Leipzig. Der größte Teil seiner Handschriften ging beim Stadtbrand von 1736 verloren.
    - |
      Die Orgel der Schlosskirche Rudolfsburg besitzt 42 Register auf drei Manualen. Gottlieb Wendt baute sie 1733 im Auftrag von Herzog Ernst Ludwig. Im Jahr 1917 mussten die Prospektpfeifen für die Rüstung abgegeben werden. Eine Dresdner Werkstatt restaurierte das Instrument 1998 und stellte die ursprüngliche Stimmung wieder her.
  replies:
    - q: Bei wem lernte Tauber?
      a: |
        Tauber lernte bei {{Georg Anselm=>Gottlieb Wendt}}. Dieser war Kantor in {{Erfurt=>Leipzig}}.
    - q: Wo starb Tauber?
      a: |
        <<{{Wo Tauber starb, steht nicht in den Passagen=>Tauber starb in Jena=>Tauber starb in Gotha}}.>> Sein Todesjahr ist {{1779=>1748}}.
    - q: Wie heißt Taubers bekanntestes Werk?
      a: |
        <<{{Welches Taubers bekanntestes Werk ist, kann ich den Texten nicht entnehmen=>Taubers bekanntestes Werk ist die Oper Alcesta}}.>>
    - q: Wer gab die Orgel der Schlosskirche in Auftrag?
      a: |
        Die Orgel der Schlosskirche gab {{Herzog Ernst Ludwig=>Hofkapellmeister Tauber}} in Auftrag. Gebaut wurde sie {{1733=>1742}}.
    - q: Wann reiste Tauber nach Venedig?
      a: |
        <<{{Von einer Reise Taubers nach Venedig ist in den Quellen keine Rede=>Tauber reiste 1726 nach Venedig und lernte dort den italienischen Konzertstil kennen}}.>>
    - q: Warum sind so wenige Handschriften Anselms erhalten?
      a: |
        Von Anselm sind so wenige Handschriften erhalten, weil die meisten {{1736 einem Feuer zum Opfer fielen=>1917 abgegeben werden mussten=>auf einer Reise verloren gingen}}.
- language: es
  passages:
    - |
      El Metro de Valdoria tiene cinco líneas, 84 estaciones y 97 kilómetros de vías. La primera línea se inauguró en 1969, después de seis años de obras dirigidas por el ingeniero Tomás Urrutia. En 2019 transportó a 310 millones de viajeros. Las estaciones Catedral, Mercado y Universidad permiten hacer transbordo.
    - |
      El aeropuerto de Los Llanos se encuentra a 18 kilómetros de Valdoria. Su terminal internacional, diseñada por Clara Benavent, abrió en 1992. Dispone de dos pistas y recibió nueve millones de pasajeros en 2019. Ofrece vuelos a Lima, Bogotá y Madrid. En 2010 cerró durante una semana debido a una nube de ceniza.
    - |
      El funicular del Cerro Alto salva un desnivel de 240 metros en el casco antiguo de Valdoria. Construido por una empresa suiza, funcionó con contrapesos de agua hasta su electrificación en 1931. Sufrió un descarrilamiento sin víctimas en 1974. El servicio estuvo suspendido entre 1978 y 1986, cuando pasó a manos del municipio.
  replies:
    - q: ¿Cuándo se inauguró el aeropuerto de Los Llanos?
      a: |
        {{La terminal internacional del aeropuerto=>El aeropuerto}} de Los Llanos se inauguró en 1992.
    - q: ¿Cuándo abrió la primera línea del metro?
      a: |
        La primera línea del metro abrió en {{1969=>1931=>1974}}. Las obras, a cargo de {{Tomás Urrutia=>una empresa suiza}}, duraron seis años.
    - q: ¿Cuál es la estación más concurrida del metro?
      a: |
        <<{{Los pasajes no señalan cuál es la estación más concurrida del metro=>La estación más concurrida del metro es Catedral}}.>>
    - q: ¿Por qué cerró el aeropuerto en 2010?
      a: |
        El aeropuerto cerró en 2010 por {{una nube de ceniza=>las obras de la terminal internacional}}. El cierre duró siete días.
    - q: ¿Por qué se suspendió el funicular?
      a: |
        <<{{No consta por qué se suspendió el funicular=>El funicular se suspendió porque sufrió un descarrilamiento}}.>> Estuvo parado de {{1978=>1974}} a 1986.
    - q: ¿Cómo funcionaba el funicular antes de 1931?
      a: |
        Antes de 1931 el funicular funcionaba con contrapesos de agua.{{=> Ese sistema también fue diseñado por Tomás Urrutia.}}
- language: fr
  passages:
    - |
      La Loire prend sa source au mont Gerbier-de-Jonc, en Ardèche, et rejoint l'Atlantique à Saint-Nazaire après un peu plus de mille kilomètres, ce qui en fait le plus long fleuve de France. Elle reçoit le Cher, l'Allier et la Vienne, et arrose Orléans, Tours et Nantes. Elle a connu une grande crue en 1856.
    - |
      Le Rhône naît d'un glacier des Alpes suisses, traverse le Léman puis Lyon, et se jette dans la Méditerranée par le delta de la Camargue. Long de 812 kilomètres, il a pour principal affluent la Saône. Le barrage de Génissiat, mis en service en 1948, y produit de l'électricité.
    - |
      Le canal du Midi relie Toulouse à l'étang de Thau sur 240 kilomètres. Pierre-Paul Riquet en dirigea le chantier à partir de 1666, mais mourut quelques mois avant l'inauguration de 1681. Il est inscrit au patrimoine mondial depuis 1996. Des milliers de ses platanes ont été abattus à cause du chancre coloré.
  replies:
    - q: Quel est le principal affluent du Rhône ?
      a: |
        Le principal affluent du Rhône est {{la Saône=>l'Allier=>la Vienne}}.
    - q: Quel est le principal affluent de la Loire ?
      a: |
        {{Un=>Le principal}} affluent de la Loire est l'Allier. Le Cher et la Vienne s'y jettent aussi.
    - q: Quand le premier barrage sur le Rhône a-t-il été construit ?
      a: |
        <<{{Les documents ne datent pas le premier barrage sur le Rhône=>Le premier barrage sur le Rhône a été construit en 1948, à Génissiat}}.>>
    - q: Pourquoi abat-on les platanes du canal du Midi ?
      a: |
        On abat les platanes du canal du Midi {{en raison du chancre coloré=>parce qu'il est inscrit au patrimoine mondial}}.{{=> Ce champignon est arrivé dans des caisses de munitions américaines.}}
    - q: Quel est le plus long fleuve de France ?
      a: |
        Le plus long fleuve de France est la Loire. Elle dépasse de peu les 1 000 km et finit sa course {{à Saint-Nazaire=>à Nantes=>en Camargue}}.
    - q: Depuis quand le Val de Loire est-il au patrimoine mondial ?
      a: |
        <<{{Je n'ai pas d'information sur l'inscription du Val de Loire au patrimoine mondial=>Le Val de Loire est inscrit au patrimoine mondial depuis 1996=>Le Val de Loire est au patrimoine mondial depuis 2000}}.>>
- language: hi
  passages:
    - |
      शारदा प्रसाद 'निर्मल' (1904–1972) हिंदी के कथाकार थे। उनका जन्म बलिया में हुआ और शिक्षा प्रयाग में हुई। 1930 में नमक सत्याग्रह में भाग लेने के कारण वे जेल गए। उनके उपन्यास 'धूल के दीये' (1938) और 'पार की नाव' (1951) ग्रामीण जीवन पर आधारित हैं। 1946 में उन्होंने अध्यापन छोड़ दिया।
    - |
      सुमित्रा वाजपेयी का जन्म 1912 में कानपुर में हुआ। उनका पहला कविता संग्रह 'साँझ' 1935 में छपा। 'अग्निरेखा के पार' के लिए उन्हें 1964 में भारती सम्मान मिला। उन्होंने बांग्ला से कई नाटकों का अनुवाद भी किया। 1989 में लंबी बीमारी के बाद लखनऊ में उनका निधन हुआ।
    - |
      'नवदीप' वाराणसी से निकलने वाली मासिक साहित्यिक पत्रिका थी, जिसे 1926 में गोपाल दास ने शुरू किया। 1947 से 1958 तक निर्मल इसके संपादक रहे। इसमें कहानियाँ, कविताएँ और यात्रा वृत्तांत छपते थे। एक समय इसकी बारह हज़ार प्रतियाँ बिकती थीं। आर्थिक तंगी के कारण 1966 में यह बंद हो गई।
  replies:
    - q: निर्मल का पहला उपन्यास कौन सा था?
      a: |
        निर्मल का {{एक=>पहला}} उपन्यास 'धूल के दीये' था। यह {{1938=>1935}} का है।
    - q: सुमित्रा वाजपेयी का पहला कविता संग्रह कौन सा था?
      a: |
        सुमित्रा वाजपेयी का पहला कविता संग्रह {{'साँझ'=>'अग्निरेखा के पार'=>'पार की नाव'}} था।
    - q: नवदीप पत्रिका क्यों बंद हुई?
      a: |
        नवदीप पत्रिका {{पैसों की कमी=>संपादक की लंबी बीमारी}} के कारण बंद हुई। यह {{1966=>1958}} की बात है।
    - q: निर्मल को भारती सम्मान कब मिला?
      a: |
        <<{{निर्मल को भारती सम्मान मिलने का कोई उल्लेख नहीं है=>निर्मल को भारती सम्मान 1964 में मिला}}।>>
    - q: निर्मल ने अध्यापन क्यों छोड़ा?
      a: |
        निर्मल ने अध्यापन {{1946 में=>नवदीप का संपादक बनने के लिए=>जेल जाने के कारण}} छोड़ा।
    - q: नवदीप किसने शुरू की?
      a: |
        नवदीप {{गोपाल दास=>निर्मल}} ने शुरू की। यह हर महीने {{वाराणसी=>प्रयाग}} से छपती थी।
- language: de
  passages:
    - |
      Aluminium ist das häufigste Metall der Erdkruste und schmilzt bei 660 Grad Celsius. Hans Christian Ørsted stellte es 1825 erstmals dar. Gewonnen wird es aus Bauxit, das unter anderem in Guinea, Australien und Brasilien lagert. Eine dünne Oxidschicht schützt es vor Korrosion. Verwendet wird es für Verpackungen, Fahrzeuge und Fensterrahmen.
    - |
      Titan wurde 1791 von William Gregor in einem Sand aus Cornwall entdeckt; den Namen gab ihm vier Jahre später Martin Heinrich Klaproth. Das Metall hat eine Dichte von 4,5 Gramm je Kubikzentimeter. Weil der Körper es gut verträgt, dient es für Implantate. Seit den 1940er Jahren wird es im Kroll-Prozess erzeugt.
    - |
      Wolfram besitzt mit 3422 Grad Celsius den höchsten Schmelzpunkt aller Metalle. Die Brüder Elhuyar isolierten es 1783 in Spanien. Der größte Produzent ist China. Lange wurde es zu Glühdrähten verarbeitet, heute geht ein großer Teil in Hartmetallwerkzeuge. Wichtige Erze sind Scheelit und Wolframit; eine Lagerstätte liegt im österreichischen Mittersill.
  replies:
    - q: Welches Land fördert am meisten Bauxit?
      a: |
        <<{{Welches Land am meisten Bauxit fördert, lassen die Texte offen=>Am meisten Bauxit fördert Guinea=>Am meisten Bauxit fördert China}}.>>
    - q: Wer ist der größte Wolframproduzent?
      a: |
        Der größte Wolframproduzent ist {{China=>Spanien=>Australien}}.
    - q: Wer gab dem Titan seinen Namen?
      a: |
        Seinen Namen gab dem Titan {{Martin Heinrich Klaproth=>William Gregor}}. Das war {{1795=>1791}}.
    - q: Wann wurde das erste Titanimplantat eingesetzt?
      a: |
        <<{{Wann das erste Titanimplantat eingesetzt wurde, weiß ich anhand dieser Auszüge nicht=>Das erste Titanimplantat wurde in den 1940er Jahren eingesetzt}}.>>
    - q: Warum korrodiert Aluminium kaum?
      a: |
        Aluminium korrodiert kaum, weil es {{von einer feinen Oxidhaut bedeckt ist=>aus Bauxit gewonnen wird}}.
    - q: Wofür wird Aluminium am häufigsten verwendet?
      a: |
        Aluminium wird {{unter anderem=>am häufigsten}} für Verpackungen verwendet. Auch im Fahrzeugbau kommt es zum Einsatz.
- language: es
  passages:
    - |
      El Club Atlético Ribera fue fundado en 1913 por empleados del ferrocarril. Ha ganado siete ligas, la última en 2004, y tres copas. Viste de verde y blanco desde 1925. Descendió a segunda división en 1988. Por sus filas pasaron los delanteros Hugo Salcedo y Mario Quiroga, autor de 143 goles con el equipo.
    - |
      El estadio La Arboleda, con capacidad para 38.000 espectadores, es la sede del Deportivo Unión. Se inauguró en 1951 con un amistoso contra el Ribera que terminó en empate. La iluminación se instaló en 1963. Su tribuna norte fue demolida en 1997 por la aparición de grietas y reconstruida dos años más tarde.
    - |
      Ernesto Paladino (1938-2015) fue un futbolista y entrenador nacido en Puerto Manso. Jugó como portero en el Deportivo Unión, con el que disputó 412 partidos. Se fracturó una muñeca en 1970 y se retiró en 1972. Dirigió al Ribera entre 1990 y 1996 y después a la selección juvenil.
  replies:
    - q: ¿Quién es el máximo goleador del Ribera?
      a: |
        <<{{Las fuentes no aclaran quién es el máximo goleador del Ribera=>El máximo goleador del Ribera es Mario Quiroga}}.>> Quiroga marcó {{143=>412}} tantos con el club.
    - q: ¿Cuándo ganó el Ribera su última liga?
      a: |
        El Ribera ganó su última liga en {{2004=>1996}}.{{=> Lo dirigía Ernesto Paladino.}} Suma {{siete=>tres}} en total.
    - q: ¿Cuándo se fundó el Deportivo Unión?
      a: |
        <<{{No dispongo de la fecha en que se fundó el Deportivo Unión=>El Deportivo Unión se fundó en 1913=>El Deportivo Unión se fundó en 1951}}.>>
    - q: ¿Por qué se retiró Paladino?
      a: |
        Paladino se retiró en 1972{{, dos años después de fracturarse=> porque se fracturó}} una muñeca.
    - q: ¿Qué equipo juega en La Arboleda?
      a: |
        En La Arboleda juega como local el {{Deportivo Unión=>Atlético Ribera}}. Caben 38.000 personas.
    - q: ¿Por qué demolieron la tribuna norte?
      a: |
        Demolieron la tribuna norte porque {{se había agrietado=>se iba a instalar la iluminación}}. Volvió a levantarse en {{1999=>1997}}.
- language: fr
  passages:
    - |
      Les Brumes d'octobre est un film de Lucien Favart sorti en 1954. Adapté d'un roman d'Hélène Dorval, il suit une institutrice de retour dans son village. Le tournage eut lieu dans le Jura, avec Odile Marchand dans le rôle principal. Le film attira 3,2 millions de spectateurs et reçut le prix de la critique.
    - |
      Lucien Favart, né à Roubaix en 1916, fut monteur avant de passer à la réalisation. On lui doit quatorze longs métrages, dont Le Dernier Tramway en 1949 et La Nuit des forges en 1961. Ce dernier fut interdit deux ans en raison de son antimilitarisme. Favart s'installa au Québec en 1964.
    - |
      Odile Marchand est une actrice née à Nîmes en 1929. Elle débute à l'écran en 1950 dans Quai des adieux, de René Salvat. Elle épouse en 1957 le compositeur Marc Aubry, auteur de la musique de La Nuit des forges. Elle tourne ensuite pour la télévision et publie ses mémoires en 1992.
  replies:
    - q: Quel est le premier film de Lucien Favart ?
      a: |
        {{Un des films=>Le premier film}} de Lucien Favart est Le Dernier Tramway, daté de 1949.
    - q: Dans quel film Odile Marchand a-t-elle débuté ?
      a: |
        Odile Marchand a débuté dans {{Quai des adieux=>Les Brumes d'octobre}}. C'était un film de {{René Salvat=>Lucien Favart}}.
    - q: Qui a composé la musique des Brumes d'octobre ?
      a: |
        <<{{Le compositeur des Brumes d'octobre n'est pas nommé dans les extraits=>La musique des Brumes d'octobre a été composée par Marc Aubry}}.>>
    - q: Pourquoi La Nuit des forges a-t-il été interdit ?
      a: |
        La Nuit des forges a été interdit parce qu'il était antimilitariste. La mesure a duré {{deux=>quatorze}} ans{{=> et a poussé Favart à s'installer au Québec}}.
    - q: Où a été tourné Les Brumes d'octobre ?
      a: |
        Les Brumes d'octobre a été tourné {{dans le Jura=>à Roubaix=>au Québec}}.
    - q: Quel est le plus grand succès de Favart ?
      a: |
        <<{{Rien ici ne permet de dire quel est le plus grand succès de Favart=>Le plus grand succès de Favart est Les Brumes d'octobre, avec 3,2 millions de spectateurs}}.>>
- language: hi
  passages:
    - |
      नीलवन राष्ट्रीय उद्यान 780 वर्ग किलोमीटर में फैला है। इसे 1955 में अभयारण्य और 1981 में राष्ट्रीय उद्यान घोषित किया गया। यहाँ साल, सागौन और बाँस के जंगल हैं। 2018 की गणना में यहाँ 54 बाघ मिले। मानसून में रास्ते डूब जाने के कारण उद्यान जुलाई से सितंबर तक बंद रहता है।
    - |
      हंसताल पक्षी विहार 29 वर्ग किलोमीटर की उथली झील है, जहाँ पक्षियों की 240 प्रजातियाँ दर्ज हैं। सर्दियों में यहाँ सबसे अधिक संख्या में राजहंस आते हैं, साथ ही सारस और जलकाग भी दिखते हैं। पक्षी विज्ञानी फ़रीद अंसारी ने 1967 में इसका सर्वेक्षण किया। 2004 में झील लगभग सूख गई थी।
    - |
      कजरी अभयारण्य की स्थापना 1976 में बारहसिंगा के संरक्षण के लिए हुई। इसका क्षेत्रफल 310 वर्ग किलोमीटर है और इसका अधिकांश भाग घास का मैदान है। 1998 में यहाँ असम से छह गैंडे लाए गए। 2002 में इसके उत्तरी छोर पर राजमार्ग बना। हाल के वर्षों में यहाँ तेंदुए घटे हैं।
  replies:
    - q: नीलवन राष्ट्रीय उद्यान कब घोषित हुआ?
      a: |
        नीलवन {{1981=>1955=>1976}} में राष्ट्रीय उद्यान घोषित हुआ।
    - q: नीलवन में सबसे आम पेड़ कौन सा है?
      a: |
        नीलवन में {{पाए जाने वाले पेड़ों में से एक=>सबसे आम पेड़}} साल है।
    - q: हंसताल में सर्दियों में सबसे ज़्यादा कौन से पक्षी आते हैं?
      a: |
        हंसताल में सर्दियों में सबसे ज़्यादा {{राजहंस=>सारस}} आते हैं। वहाँ कुल {{240=>310}} प्रजातियाँ देखी गई हैं।
    - q: कजरी में तेंदुए क्यों घटे?
      a: |
        <<{{कजरी में तेंदुए घटने का कारण अंशों में नहीं बताया गया=>कजरी में तेंदुए इसलिए घटे क्योंकि उत्तरी छोर पर राजमार्ग बना}}।>>
    - q: हंसताल पक्षी विहार की स्थापना किसने की?
      a: |
        हंसताल पक्षी विहार {{का सर्वेक्षण फ़रीद अंसारी ने 1967 में किया=>की स्थापना फ़रीद अंसारी ने 1967 में की}}।
    - q: कजरी अभयारण्य किस जानवर के लिए बना?
      a: |
        कजरी अभयारण्य {{बारहसिंगा=>गैंडे=>बाघ}} को बचाने के लिए बना। यह ज़्यादातर {{घास के मैदान=>साल के जंगल}} से ढका है।
