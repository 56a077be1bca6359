- language: de
  passages:
    - |
      Die Talbrücke Ohlenrode ist eine der längsten steinernen Eisenbahnbrücken des Landes. Sie wurde von 1871 bis 1876 nach Plänen von Ferdinand Rauke errichtet und misst etwa 410 Meter. Nach Raukes Tod im Jahr 1874 übernahm sein Schüler Emil Dorn die Bauleitung. Die Steine stammen überwiegend aus dem Bruch bei Kessau.
    - |
      Der Bahnhof Ohlenrode wurde 1879 eröffnet. Sein Empfangsgebäude entwarf Karl Wiesner. Seit 1994 halten dort keine Personenzüge mehr; Güterzüge befahren die Strecke weiterhin. Im früheren Wartesaal befindet sich heute eine Gaststätte.
    - |
      Kessau ist eine Gemeinde mit rund 2300 Einwohnern am Oberlauf der Lenze. Der dortige Sandsteinbruch beschäftigte zeitweise bis zu 600 Arbeiter und wurde 1932 stillgelegt. Der Heimatforscher Otto Brehm vermutet, dass die Konkurrenz durch Beton dafür ausschlaggebend war. Die Pfarrkirche des Ortes stammt aus dem 14. Jahrhundert.
  replies:
    - q: Wer leitete den Bau der Talbrücke Ohlenrode zuletzt?
      a: |
        Den Texten zufolge lag die Verantwortung für den Bau am Ende bei {{Emil Dorn=>Karl Wiesner=>Ferdinand Rauke}}. Er {{hatte bei dem Planer der Brücke gelernt=>war der Lehrer von Ferdinand Rauke}}.
    - q: Wie lang ist die Brücke?
      a: |
        Die Brücke hat eine Länge von {{gut 400=>genau 410}} Metern{{=> und ruht auf zwölf Pfeilern}}. Damit {{zählt sie landesweit zu den längsten Bahnbrücken=>ist sie die längste Eisenbahnbrücke des Landes}} aus Stein.
    - q: Warum wurde der Steinbruch geschlossen?
      a: |
        Der Betrieb endete 1932, {{nach Ansicht eines Heimatforschers wohl=>nachweislich}} weil Beton dem Sandstein Konkurrenz machte.
    - q: Wann wurde die Brücke fertig?
      a: |
        Laut den Passagen wurde die Talbrücke {{1876=>1879=>1874}} vollendet, also {{erst nach dem Tod=>noch zu Lebzeiten}} ihres Planers.
- language: es
  passages:
    - |
      Amalia Berrocal (Valdeluz, 1888 - Puerto Cande, 1961) fue una poeta y maestra. Publicó su primer libro, Sal de invierno, en 1914, con dinero que le prestó su hermana Inés. En 1937 se trasladó a Puerto Cande, donde dirigió una escuela nocturna. El crítico Julio Arce la consideraba la voz más original de su generación.
    - |
      El Premio Almenara se concede cada dos años desde 1925. Lo han ganado, entre otros, Tomás Urrea (1931) y Clara Montiel (1947). Amalia Berrocal fue finalista en dos ocasiones, pero nunca lo obtuvo. La ceremonia suele celebrarse en octubre.
    - |
      Puerto Cande es una ciudad costera de unos 84 000 habitantes. Su economía depende sobre todo de la industria conservera. El novelista Tomás Urrea nació allí en 1890 y ambientó en sus calles varias de sus obras.
  replies:
    - q: ¿Dónde nació Amalia Berrocal?
      a: |
        Según los pasajes, Amalia Berrocal {{era natural de Valdeluz=>nació en Puerto Cande}}{{=>, en el seno de una familia humilde}}.
    - q: ¿Ganó Berrocal el Premio Almenara?
      a: |
        {{No, el galardón nunca fue para ella=>Sí, obtuvo el Premio Almenara en 1947}}. Llegó a la final {{dos veces=>en 1925 y en 1931}}.
    - q: ¿Cómo financió su primer libro?
      a: |
        Costeó Sal de invierno gracias a {{un préstamo=>un regalo}} de su hermana{{=> mayor}}. La obra salió a la luz en {{1914=>1937}}.
    - q: ¿Por qué se mudó a Puerto Cande?
      a: |
        <<Los textos no explican el motivo de la mudanza.>> Se instaló allí en 1937 {{y estuvo al frente de=>huyendo de la guerra y fundó}} una escuela nocturna.
- language: fr
  passages:
    - |
      Le lac de Sorbeille est un lac d'origine glaciaire situé à 1 340 mètres d'altitude. Sa profondeur maximale atteint 62 mètres. Il est alimenté par la Drance Noire et se déverse dans l'Arvette. Lors des hivers rigoureux, sa surface peut geler entièrement.
    - |
      Le lac des Aulnes, à huit kilomètres au sud, est une retenue artificielle mise en eau en 1958. Profond de 91 mètres, il fournit de l'eau potable à onze communes. Sa création a entraîné la disparition du hameau de Prélong, dont les habitants ont été relogés à Saint-Ferrand.
    - |
      L'omble chevalier est un poisson des eaux froides et bien oxygénées. Il a été introduit dans le lac de Sorbeille vers 1890, probablement par des moines de l'abbaye voisine. Il se nourrit surtout de larves et de petits crustacés, et se reproduit à la fin de l'automne.
  replies:
    - q: Lequel des deux lacs est le plus profond ?
      a: |
        D'après les passages, c'est le lac {{des Aulnes=>de Sorbeille}} qui est le plus profond. L'écart entre les deux est de {{29=>39}} mètres.
    - q: Qui a introduit l'omble à Sorbeille ?
      a: |
        Ce poisson {{y aurait été apporté par des religieux des environs=>y a été introduit par les habitants de Prélong}}, à la fin du XIXe siècle{{=>, pour se nourrir pendant le carême}}.
    - q: Le lac de Sorbeille gèle-t-il ?
      a: |
        Oui, {{il arrive que la glace le recouvre en totalité quand l'hiver est très froid=>sa surface gèle entièrement chaque hiver}}.
    - q: Quelle rivière alimente le lac de Sorbeille ?
      a: |
        Le lac {{reçoit les eaux de la Drance Noire=>est alimenté par l'Arvette}}. Il doit son existence à {{l'action des glaciers=>une retenue mise en eau en 1958}}.
- language: hi
  passages:
    - |
      धवलगढ़ का किला सोनाली नदी के किनारे एक पहाड़ी पर स्थित है। इसका निर्माण राजा वीरभद्र ने 1542 में शुरू करवाया और उनके पुत्र उदयभान ने 1561 में पूरा करवाया। किले में सात द्वार हैं। यह क्षेत्र के सबसे बड़े किलों में से एक है।
    - |
      रानी की बावड़ी धवलगढ़ से लगभग तीन किलोमीटर दूर है। इसे उदयभान की पत्नी रत्नावती ने 1570 में बनवाया था। इसमें 120 सीढ़ियाँ हैं। लोककथा के अनुसार एक सुरंग बावड़ी को किले से जोड़ती है, पर इसका कोई प्रमाण नहीं मिला है।
    - |
      सोनाली नदी करीब 210 किलोमीटर लंबी है। गर्मियों में इसका कुछ भाग सूख सकता है। इसके तट पर हर वर्ष कार्तिक में मेला लगता है, जिसमें आसपास के ज़िलों से व्यापारी कपड़े और पीतल के बर्तन बेचने आते हैं।
  replies:
    - q: धवलगढ़ का किला किसने पूरा करवाया?
      a: |
        अनुच्छेदों के अनुसार किले का काम {{वीरभद्र के बेटे उदयभान=>उदयभान के पुत्र वीरभद्र}} ने पूरा करवाया। इसे बनने में लगभग {{19=>28}} साल लगे।
    - q: क्या बावड़ी और किले के बीच सुरंग है?
      a: |
        {{ऐसी सुरंग की बात लोककथा में आती है, लेकिन उसकी पुष्टि नहीं हुई है=>हाँ, एक सुरंग बावड़ी को किले से जोड़ती है}}।
    - q: बावड़ी किसने बनवाई?
      a: |
        बावड़ी का निर्माण वीरभद्र की {{बहू=>पत्नी}} रत्नावती ने {{=>अकाल से राहत के लिए }}करवाया था। यह सन् {{1570=>1561}} की बात है।
    - q: किला कितना बड़ा है?
      a: |
        {{इसकी गिनती इलाके के विशालतम दुर्गों में होती है=>यह क्षेत्र का सबसे बड़ा किला है}}। इसमें सात {{=>संगमरमर के }}दरवाज़े हैं।
- language: de
  passages:
    - |
      Der Graukehl-Nachtsänger ist ein Singvogel, der nur auf der Insel Tavora vorkommt. Er frisst hauptsächlich Käfer, gelegentlich auch Beeren. Das Weibchen baut das Nest allein und legt meist drei Eier; die Jungen werden von beiden Eltern gefüttert. Der Bestand wurde 2018 auf 900 Paare geschätzt.
    - |
      Tavora ist eine Vulkaninsel mit einer Fläche von 140 Quadratkilometern. Der letzte Ausbruch ereignete sich 1812. Im 19. Jahrhundert gelangten Ratten auf die Insel, die möglicherweise zum Aussterben der Tavora-Ralle beitrugen. Seit 1976 steht der Norden unter Naturschutz.
    - |
      Die Zoologin Hedwig Amsler bereiste Tavora 1903 und sammelte dort zahlreiche Vögel. Anhand ihrer Bälge beschrieb Paul Renner 1907 den Graukehl-Nachtsänger erstmals wissenschaftlich. Renner selbst hat die Insel nie betreten. Amsler lehrte später in Basel und verfasste ein Lehrbuch über Insekten.
  replies:
    - q: Wer hat den Graukehl-Nachtsänger erstmals beschrieben?
      a: |
        Die Erstbeschreibung stammt von {{Paul Renner=>Hedwig Amsler}}. Grundlage waren Exemplare, die {{Amsler vier Jahre zuvor=>Renner 1903}} auf der Insel gesammelt hatte.
    - q: Wovon ernährt sich der Vogel?
      a: |
        Laut den Texten stehen {{vor allem Käfer und ab und zu Beeren=>ausschließlich Käfer=>hauptsächlich Käfer, Spinnen und Beeren}} auf seinem Speiseplan.
    - q: Warum starb die Tavora-Ralle aus?
      a: |
        {{Ratten könnten an ihrem Verschwinden beteiligt gewesen sein=>Die Tavora-Ralle starb durch den Ausbruch von 1812 aus=>Ratten waren die Hauptursache ihres Aussterbens}}.
    - q: Hilft das Männchen bei der Brut?
      a: |
        Das Männchen {{versorgt den Nachwuchs mit=>füttert das Weibchen und bewacht das Revier}}. Am Nestbau beteiligt es sich {{nicht=>ebenfalls}}.
- language: es
  passages:
    - |
      La batalla de Río Tordo se libró el 9 de mayo de 1823 entre las provincias de Alcara y Montesur. El general alcareño Evaristo Luna, con unos 3000 hombres, derrotó a los 4500 del coronel Damián Ríos. Ríos fue capturado y quedó libre al año siguiente. Algunos historiadores atribuyen el resultado a la niebla.
    - |
      El Tratado de Las Cruces, firmado en febrero de 1824, puso fin a la guerra. Montesur cedió a Alcara las salinas de Huaro, pero conservó el paso de Piedra Alta. El obispo Anselmo Vidal actuó como mediador.
    - |
      Las salinas de Huaro se explotan desde época prehispánica. Ocupan cerca de 70 kilómetros cuadrados y fueron una de las principales fuentes de ingresos de la región hasta la llegada del ferrocarril, en 1889. Hoy trabajan en ellas unas doscientas familias.
  replies:
    - q: ¿Quién ganó la batalla de Río Tordo?
      a: |
        De acuerdo con los textos, la victoria fue para {{Alcara=>Montesur}}. Las tropas de Luna se impusieron {{pese a ser menos numerosas=>gracias a su superioridad numérica=>gracias a su caballería}}.
    - q: ¿Qué perdió Montesur con el tratado?
      a: |
        Montesur tuvo que entregar las salinas de Huaro{{=> y el paso de Piedra Alta=> y pagar una indemnización}}.
    - q: ¿Qué le pasó a Damián Ríos?
      a: |
        El coronel cayó prisionero {{=>cuando intentaba huir }}y recuperó la libertad en {{1824=>1823}}.
    - q: ¿Qué papel tuvo Anselmo Vidal?
      a: |
        Vidal era un obispo que {{medió en el acuerdo de paz=>firmó el Tratado de Las Cruces en nombre de Alcara}}. Ese pacto llegó unos {{nueve=>tres}} meses después de la batalla.
- language: fr
  passages:
    - |
      Les Heures creuses est un film réalisé par Odile Marchais, sorti en 1974. Adapté d'un roman de Pierre Vasselin, il raconte la vie d'un veilleur de nuit, interprété par Lucien Barre. Le tournage a duré sept semaines à Roubaix, bien que l'action se déroule à Lyon. Le film a attiré près de 800 000 spectateurs.
    - |
      Odile Marchais (1931-2009) a débuté comme monteuse. Elle a réalisé six longs métrages, dont La Digue (1981), qui lui a valu le prix Aurore de la mise en scène. Selon le critique Jean Tessier, Les Heures creuses reste son meilleur film.
    - |
      Pierre Vasselin est un romancier né à Nantes en 1920. Ancien employé des postes, il a publié quatorze romans, pour la plupart policiers. Il a refusé d'écrire le scénario des Heures creuses, qui fut confié à Anne Rolin.
  replies:
    - q: Où a été tourné Les Heures creuses ?
      a: |
        Selon les passages, les prises de vues ont eu lieu à {{Roubaix=>Lyon}}{{=>, pour des raisons de budget}}. Elles se sont étalées sur {{un peu moins de deux mois=>sept mois}}.
    - q: Qui a écrit le scénario ?
      a: |
        Le scénario est dû à {{Anne Rolin=>Odile Marchais}}, l'auteur du livre {{ayant décliné ce travail=>étant alors malade}}.
    - q: Pour quel film Marchais a-t-elle été primée ?
      a: |
        Elle a reçu le prix Aurore pour {{La Digue=>Les Heures creuses}}. Cette récompense saluait {{sa réalisation=>son travail de monteuse}}.
    - q: Quel est son meilleur film ?
      a: |
        {{Jean Tessier place Les Heures creuses au sommet de son œuvre=>La critique s'accorde à dire que Les Heures creuses reste son meilleur film}}.
- language: hi
  passages:
    - |
      डॉ. सुलोचना वर्तक (1912–1994) एक रसायनशास्त्री थीं। उनका जन्म नागपुर में हुआ और उन्होंने 1938 में लंदन से डॉक्टरेट की। 1951 में उन्होंने अपने सहायक हरीश मेनन के साथ पानी से फ्लोराइड हटाने की एक सस्ती विधि विकसित की। उन्होंने इसका पेटेंट नहीं कराया।
    - |
      मध्य जल संस्थान की स्थापना 1947 में इंदौर में हुई। इसके पहले निदेशक के. आर. भसीन थे। 1960 से 1972 तक सुलोचना वर्तक इसकी निदेशक रहीं। आज संस्थान में लगभग 300 वैज्ञानिक काम करते हैं।
    - |
      फ्लोराइड कई क्षेत्रों के भूजल में प्राकृतिक रूप से पाया जाता है। थोड़ी मात्रा में यह दाँतों के लिए लाभदायक है, लेकिन लंबे समय तक अधिक मात्रा लेने से हड्डियाँ कमज़ोर हो सकती हैं। पानी उबालने से फ्लोराइड दूर नहीं होता।
  replies:
    - q: मध्य जल संस्थान का पहला निदेशक कौन था?
      a: |
        दिए गए अंशों के अनुसार संस्थान की कमान सबसे पहले {{के. आर. भसीन=>सुलोचना वर्तक}} ने संभाली। यह संस्थान {{इंदौर=>नागपुर}} में खोला गया था।
    - q: वर्तक ने क्या खोजा?
      a: |
        उन्होंने कम खर्च में पानी को फ्लोराइड से मुक्त करने का तरीका निकाला{{=>, जिसमें फिटकरी का उपयोग होता है}}। इस काम में उनके {{सहायक=>गुरु}} हरीश मेनन भी शामिल थे।
    - q: ज़्यादा फ्लोराइड से क्या होता है?
      a: |
        लंबे अरसे तक ज़्यादा सेवन से {{हड्डियों को नुकसान का खतरा रहता है=>हड्डियाँ निश्चित रूप से कमज़ोर हो जाती हैं=>हड्डियाँ और गुर्दे कमज़ोर हो सकते हैं}}।
    - q: उन्होंने पेटेंट क्यों नहीं कराया?
      a: |
        <<अनुच्छेदों में इसका कारण नहीं बताया गया है।>> यह विधि {{1951=>1938}} में तैयार हुई थी।
