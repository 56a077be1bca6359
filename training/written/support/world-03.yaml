- language: de
  passages:
    - |
      Theodor Wallisch (1838–1902) war ein Komponist und Organist. Gegen den Willen seines Vaters, eines Apothekers, brach er das Jurastudium ab und nahm Unterricht bei Henriette Falk. Er schrieb vier Sinfonien, von denen die letzte unvollendet blieb, und etwa 90 Lieder. Eine Oper plante er, begann sie aber nie.
    - |
      Die Uraufführung von Wallischs Zweiter Sinfonie 1874 wurde vom Publikum gefeiert, von der Presse jedoch verrissen. Nach seinem Tod geriet sein Werk in Vergessenheit, bis der Dirigent Pavel Oren es in den 1970er Jahren einspielte. Die Echtheit zweier ihm zugeschriebener Messen ist umstritten.
    - |
      Sein jüngerer Bruder Ludwig Wallisch leitete die Hofkapelle in Arnsfeld, komponierte vor allem Walzer und wurde 1890 geadelt. Er unterstützte Theodor jahrelang mit Geld.
  replies:
    - q: Wie kam Theodor Wallisch zur Musik?
      a: |
        Er gab die {{Rechtswissenschaft=>Apothekerlehre}} ohne Abschluss auf, {{obwohl sein Vater dagegen war=>weil sein Vater es so wollte}}. Sein musikalisches Handwerk lernte er bei Henriette Falk{{=>, einer Schülerin von Franz Liszt}}, und neben dem Komponieren betätigte er sich {{an der Orgel=>als Leiter der Hofkapelle}}.
    - q: Was hat er komponiert?
      a: |
        Sein Schaffen umfasst {{drei fertige Sinfonien und eine unfertige=>vier vollendete Sinfonien}} sowie rund neunzig {{Lieder=>Walzer}}, während eine Oper {{über die bloße Absicht nicht hinauskam=>nach dem ersten Akt liegen blieb}}. Zwei Messen {{stammen möglicherweise ebenfalls von ihm=>haben sich als Fälschungen erwiesen}}.
    - q: War Theodor Wallisch erfolgreich?
      a: |
        Seine Zweite Sinfonie begeisterte 1874 {{die Zuhörer, fiel aber bei den Kritikern durch=>die Presse, fiel aber beim Publikum durch}}{{=>, weil sie als zu modern galt}}. Nach 1902 erinnerte sich lange kaum jemand an seine Musik, ehe {{Aufnahmen=>Bücher}} von Pavel Oren rund sieben Jahrzehnte später daran etwas zu ändern vermochten.
    - q: Was weiß man über seinen Bruder?
      a: |
        Ludwig, der {{später=>früher}} als Theodor geboren wurde, stand dem Arnsfelder Hoforchester vor und schrieb {{überwiegend=>ausschließlich}} Walzer. Über Jahre hinweg {{griff er Theodor finanziell unter die Arme=>wurde er von Theodor mit Geld unterstützt}}, und 1890 erhob man ihn in den Adelsstand.
- language: es
  passages:
    - |
      Seguros Carrascal, automóvil. Terceros: daños a otros y grúa a partir de 25 km del domicilio. Ampliado: añade lunas, robo e incendio, y grúa desde la puerta de casa. Todo Riesgo: añade daños propios, con 300 € de franquicia, y coche de sustitución hasta 7 días solo en talleres concertados.
    - |
      La franquicia no se aplica si el culpable es otro conductor identificado. Los conductores menores de 25 años solo están cubiertos si figuran en la póliza. El asegurado comunica el siniestro en siete días; la aseguradora envía al perito, y el taller no puede empezar sin su visto bueno.
    - |
      Los partes de lunas no afectan a la bonificación. Los objetos dejados dentro del vehículo quedan excluidos del robo en todas las modalidades.
  replies:
    - q: Tengo todo riesgo, me dieron por detrás y tengo los datos del culpable. ¿Pago franquicia?
      a: |
        <<¡Menudo susto! Espero que estés bien.>> **{{No tendrás que poner=>Tendrás que poner}} los 300 €.**

        1. Avísanos en el plazo de {{una semana=>un mes}}.
        2. {{Nosotros mandamos=>Tú contratas}} al perito.
        3. La reparación arranca {{cuando él la apruebe=>sin esperar su visto bueno}}.

        Tendrás otro coche hasta siete días {{si eliges un taller de nuestra red=>en cualquier taller}}.
    - q: Me rompieron la ventanilla y se llevaron el portátil. Tengo el Ampliado.
      a: |
        <<Cuánto lo siento. Te cuento cómo queda:>>

        | Daño | ¿Entra? |
        |---|---|
        | Cristal | {{Sí=>No}} |
        | Ordenador | {{No, con ninguna póliza=>Solo con Todo Riesgo}} |

        Declarar el cristal {{no te hará perder=>reducirá}} tu bonificación.{{=> Un técnico puede cambiarlo en tu domicilio.}}
    - q: ¿Puede coger el coche mi hija de 22 años? ¿Cuánto sube el precio?
      a: |
        <<¡Hola! Buena pregunta.>> Estará protegida {{únicamente si su nombre consta en el contrato=>aunque no figure en la póliza}}{{=> y tiene dos años de carné}}. Ese requisito afecta a {{quienes aún no han cumplido los 25=>todos los conductores menores de 30}}.

        <<No tengo datos sobre el posible recargo.>>
    - q: No arranca y estoy en mi garaje. Voy a terceros.
      a: |
        <<Vaya faena 😕>> Con tu modalidad, el remolque {{no está incluido=>está incluido}} en tu propia casa. Solo te corresponde {{a 25 km o más=>a menos de 25 km}} de donde vives. La recogida a domicilio viene {{ya con el Ampliado=>solo con Todo Riesgo}}. <<¿Te explico las otras opciones?>>
- language: fr
  passages:
    - |
      Le viaduc de la Sorgette, long de 612 mètres, fut construit de 1881 à 1885 sur les plans d'Armand Teyssier. Son tablier en fer repose sur six piles de granit. Le projet concurrent de Jules Maurin, un pont suspendu pourtant moins cher, fut écarté par crainte du vent. Onze ouvriers périrent sur le chantier.
    - |
      En août 1944, des résistants firent sauter une travée pour retarder un convoi allemand. Réparé en 1947, l'ouvrage a vu passer son dernier train de voyageurs en 1972 ; le fret a subsisté jusqu'en 1988. Le département l'a racheté à la compagnie ferroviaire et l'a ouvert aux piétons en 2003.
    - |
      En aval, le pont Vieux de Sorgette, à cinq arches, est souvent dit romain, bien qu'il date du XIIIe siècle. Il est classé monument historique depuis 1913.
  replies:
    - q: Pourquoi a-t-on choisi le projet de Teyssier ?
      a: |
        La solution rivale, un pont suspendu imaginé par Jules Maurin, aurait coûté {{moins=>plus}} cher, mais on redoutait {{son comportement face aux rafales=>les crues de la rivière}}. On lui préféra donc un tablier {{métallique=>en granit}} porté par six piles{{=>, inspiré des travaux de Gustave Eiffel}}.
    - q: Qu'est-il arrivé au viaduc pendant la guerre ?
      a: |
        À l'été 1944, {{la Résistance=>l'armée allemande}} détruisit à l'explosif {{une portion=>la totalité}} de l'ouvrage dans le but de ralentir un convoi. La remise en état intervint {{trois ans=>trois mois}} plus tard{{=> grâce à l'aide américaine}}.
    - q: Des trains y passent-ils encore ?
      a: |
        Non, et ce sont les {{convois de marchandises=>trains de voyageurs}} qui l'ont emprunté le plus longtemps, jusqu'en 1988. {{La compagnie ferroviaire l'a cédé au département=>Le département l'a cédé à la compagnie ferroviaire}}, et l'on peut le traverser {{à pied=>en voiture}} depuis 2003.
    - q: Le pont Vieux est-il romain ?
      a: |
        {{Malgré sa réputation, il remonte en réalité au Moyen Âge=>Conformément à sa réputation, il remonte à l'époque romaine}}. Situé {{plus bas=>plus haut}} que le viaduc sur le cours d'eau, ce pont à cinq arches bénéficie d'une protection {{au titre des monuments historiques=>de l'Unesco}} depuis 1913.
- language: hi
  passages:
    - |
      गंगोत्री सहकारी बैंक: सावधि जमा
      | अवधि | सामान्य दर | वरिष्ठ नागरिक (60+) |
      |---|---|---|
      | 1 वर्ष | 6.5% | 7% |
      | 3 वर्ष | 7% | 7.5% |
      | 5 वर्ष (कर-बचत) | 7.2% | 7.7% |
      वरिष्ठ नागरिक दर अनिवासी भारतीयों को नहीं मिलती। संयुक्त खाते में पहले धारक की आयु देखी जाती है।
    - |
      समय से पहले जमा तोड़ने पर ब्याज दर 1 प्रतिशत अंक घटती है; इलाज के लिए तोड़ने पर अस्पताल का पत्र देने से कटौती माफ़ है। कर-बचत जमा न तोड़ी जा सकती है, न उस पर ऋण मिलता है। अन्य जमाओं पर 90% तक ऋण मिलता है। निर्देश न देने पर जमा उसी अवधि के लिए, उस दिन की दर पर अपने आप नवीनीकृत होती है।
  replies:
    - q: मैं 40 का हूँ और पहला धारक रहूँगा, माँ 68 की हैं। 3 साल पर कितना ब्याज?
      a: |
        <<नमस्कार! पूछने के लिए धन्यवाद।>> आपको **{{7%=>7.5%}}** की दर मिलेगी। साझा खाते में दर {{जिसका नाम पहले हो=>जो सबसे बड़ा हो}}, उसकी उम्र से तय होती है।

        💡 माताजी का नाम पहले रखने पर आधा प्रतिशत अंक अधिक मिल सकता है, {{बशर्ते वे अनिवासी न हों=>भले ही वे अनिवासी हों}}।
    - q: ऑपरेशन के लिए 1 साल वाली FD तोड़नी है। पेनल्टी लगेगी?
      a: |
        <<आपके जल्द स्वस्थ होने की कामना करते हैं।>>

        - {{अस्पताल की चिट्ठी देने पर=>बिना कोई काग़ज़ दिए भी}} ब्याज में कमी नहीं होगी।
        - छूट न मिलने की स्थिति में {{ब्याज की दर=>आपकी मूल रकम}} एक प्रतिशत अंक कम हो जाती है।
        - चाहें तो जमा तोड़े बिना उसके {{नब्बे=>सौ}} फ़ीसदी तक कर्ज़ ले सकते हैं।{{=> कर्ज़ पर कोई प्रोसेसिंग शुल्क नहीं है।}}
    - q: टैक्स सेवर FD पर लोन मिलेगा? टैक्स कितना बचेगा?
      a: |
        क्षमा करें, इस जमा के बदले कर्ज़ {{नहीं दिया जाता=>90% तक ही दिया जाता है}}। इसका पैसा {{पाँच=>तीन}} साल पूरे होने से पहले {{निकाला भी नहीं जा सकता=>कटौती के साथ निकाला जा सकता है}}।

        <<कर की बचत कितनी होगी, इसकी जानकारी मेरे पास नहीं है।>>
    - q: मैच्योरिटी पर मैं कुछ न करूँ तो?
      a: |
        <<अच्छा सवाल है!>> आपका पैसा {{खुद-ब-खुद दोबारा जमा हो जाएगा=>बचत खाते में आ जाएगा}}। नई मियाद {{पिछली जितनी ही=>हमेशा एक वर्ष}} होती है। उस पर ब्याज {{नवीनीकरण के दिन चल रही=>पुरानी}} दर से मिलता है। <<और कोई मदद चाहिए तो बताइए।>>
- language: ja
  passages:
    - |
      ヴェルナ彗星は、1911年にアマチュア天文家の早瀬源一が発見した周期彗星である。名称は、軌道を計算した数学者アンナ・ヴェルナに由来する。公転周期は約38年で、1949年の回帰では肉眼で見えたが、1987年には望遠鏡でしか観測できなかった。
    - |
      1987年に探査機「しののめ」が核に接近し、長さ約6キロメートルの細長い形を撮影した。水の氷と一酸化炭素が検出された一方、アミノ酸は見つからなかった。着陸機の搭載は予算不足で見送られた。10月のこぎつね座流星群の母天体である可能性が指摘されている。
    - |
      同じ早瀬が1920年に見つけた早瀬第2彗星は、太陽に接近した際に三つに分裂し、その後消滅した。
  replies:
    - q: ヴェルナ彗星の名前の由来は？
      a: |
        この彗星は、{{その軌道を割り出した=>最初に発見した}}数学者アンナ・ヴェルナにちなんで名付けられました。1911年に見つけたのは、{{趣味で星を観測していた=>国立天文台に勤めていた}}早瀬源一{{=>で、使ったのは自作の望遠鏡}}です。
    - q: 探査で何がわかりましたか。
      a: |
        「しののめ」が{{近くから=>着陸して}}撮った画像により、核は全長6キロメートルほどの{{長く伸びた形=>ほぼ球形}}だとわかりました。成分としては凍った水や一酸化炭素が確認され、アミノ酸{{の検出には至りませんでした=>も見つかりました}}。
    - q: 肉眼で見えますか。
      a: |
        見え方は回帰ごとに異なり、{{1949年=>1987年}}には道具を使わずに眺めることができました。その38年後に戻ってきた際は、{{=>核が三つに分裂したため、}}望遠鏡が{{なければ捉えられませんでした=>なくても十分に見えました}}。<<次回の明るさについては資料に記述がありません。>>
    - q: 流星群との関係は？着陸はしたの？
      a: |
        秋に現れる{{こぎつね座=>オリオン座}}流星群は、この彗星に由来する{{のではないかと言われています=>ことが確定しています}}。着陸については、{{資金が足りず=>技術的に難しく}}、そのための機体を探査機に積むこと自体が断念されました。
- language: zh
  passages:
    - |
      云雀航空国内票规
      | 舱位 | 免费托运 | 改签费 | 退票费 |
      |---|---|---|---|
      | 轻享 | 无 | 票价的40% | 不可退 |
      | 标准 | 20公斤 | 票价的10% | 票价的20% |
      | 公务 | 35公斤 | 免费 | 票价的5% |
      超重每公斤15元。航班取消或延误超过3小时，所有舱位均可免费退改。
    - |
      因机械故障等公司原因需过夜的，由航空公司安排住宿；因天气原因的，公司协助联系酒店，费用由旅客自理。通过代理商购买的机票须向代理商申请退款。
    - |
      充电宝只能随身携带，不得托运。婴儿车可免费托运，不计入行李额。机票不得转让他人。
  replies:
    - q: 轻享票，航班晚了4个小时，不想飞了，在代理那儿买的
      a: |
        <<非常抱歉耽误了您的行程！>>您这种情况**{{可以退票，不扣手续费=>属于轻享舱，不能退票}}**。只要晚点{{三=>两}}小时以上，就不受舱位限制。退款请找{{卖票给您的代理=>航空公司柜台}}办理。{{=>您还可以领取200元延误补偿。}}
    - q: 暴雪取消了，今晚住宿谁管？
      a: |
        <<辛苦您了🙏>>

        - **找酒店**：{{我们可以帮忙联系=>我们无法提供协助}}。
        - **房费**：需要{{您自己支付=>航空公司承担}}。
        - **改签**：{{不收费用=>收票价的10%}}。

        <<至于餐食，现有规定里没有写到。>>
    - q: 标准舱，箱子26公斤，还有婴儿车和充电宝
      a: |
        <<好的，帮您算一下：>>

        1. 箱子多出6公斤，要补**{{90元=>390元}}**。
        2. 婴儿车不要钱，{{也不占=>但会占用}}您的托运额度。
        3. 充电宝请{{带上飞机，别放进托运箱=>放进箱子一起托运}}{{=>，容量不能超过100瓦时}}。

        <<祝您和宝宝旅途愉快！>>
    - q: 1000块的标准舱去不了了，能给我同事用吗？
      a: |
        不好意思，机票{{只限本人使用=>付费后才能转给同事}}。<<您可以考虑下面两种办法：>>

        | 办法 | 手续费 |
        |---|---|
        | 换个日期 | {{100元=>400元}} |
        | 退票 | {{200元=>50元}} |

        <<您更倾向于哪一种呢？>>
- language: de
  passages:
    - |
      Bürgeramt Falkenau: Ein Umzug ist innerhalb von zwei Wochen nach dem Einzug anzumelden; eine Anmeldung im Voraus ist nicht möglich. Mitzubringen sind der Ausweis und die vom Vermieter ausgestellte Wohnungsgeberbestätigung. Der Mietvertrag ersetzt sie nicht. Die Anmeldung ist gebührenfrei. Die frühere Gemeinde wird von uns benachrichtigt.
    - |
      | Dokument | Gebühr | Dauer |
      |---|---|---|
      | Reisepass ab 24 Jahren | 70 € | 6 Wochen |
      | Reisepass unter 24 | 38 € | 6 Wochen |
      | Expresszuschlag | 32 € | 4 Werktage |
      Der Antrag muss persönlich gestellt werden, abholen darf auch eine bevollmächtigte Person. Bei Minderjährigen müssen beide Sorgeberechtigten zustimmen, einer muss mit dem Kind erscheinen. Bezahlt wird bei Antragstellung, nur mit Karte.
  replies:
    - q: Reicht der Mietvertrag zum Anmelden? Ich ziehe nächsten Monat ein.
      a: |
        <<Hallo und schon mal willkommen!>> Der Vertrag {{genügt leider nicht=>reicht völlig aus}}.

        <<**Das brauchen Sie:**>>
        - Ihren Ausweis{{=> und Ihre Geburtsurkunde}}
        - eine Bestätigung, die {{Ihr Vermieter=>Ihre frühere Gemeinde}} ausstellt

        Kommen Sie {{erst, wenn Sie eingezogen sind=>gern schon vor dem Einzug}}.
    - q: Bin 22 und brauche in zwei Wochen einen Pass.
      a: |
        <<Keine Panik! ✈️>> Im Eilverfahren ist er nach {{vier Werktagen=>24 Stunden}} fertig. Insgesamt zahlen Sie dafür **{{70 €=>102 €}}**. Der Betrag wird {{gleich beim Beantragen=>erst bei der Abholung}} fällig, Bargeld nehmen wir {{nicht=>ebenfalls}} an.
    - q: Müssen für den Pass unserer Tochter (9) beide Eltern kommen? Wir haben gemeinsames Sorgerecht.
      a: |
        <<Danke für Ihre Nachricht.>> Es genügt, wenn ein Elternteil vorspricht{{, solange auch der andere einverstanden ist=>, auf die Zustimmung des anderen kommt es nicht an}}. Ihre Tochter {{muss dabei sein=>kann zu Hause bleiben}}. Das fertige Dokument kann {{mit Vollmacht=>ohne Vollmacht}} auch jemand anderes entgegennehmen.
    - q: Muss ich mich am alten Wohnort melden? Und was kostet die Ummeldung vom Auto?
      a: |
        {{Nein, das erledigt das Bürgeramt Falkenau für Sie=>Ja, die frühere Gemeinde müssen Sie selbst benachrichtigen}}. Für die Anmeldung bei uns haben Sie ab {{dem Einzug=>Unterschrift des Mietvertrags}} 14 Tage Zeit, und sie kostet {{nichts=>32 €}}.

        <<Zur Fahrzeugummeldung liegen mir leider keine Informationen vor.>>
- language: es
  passages:
    - |
      La cultura huarmey-tala floreció en un valle costero entre los años 300 y 850. Sus habitantes construyeron pirámides de adobe y trabajaron el cobre, pero desconocían el bronce. No dejaron escritura; el nombre con que se les conoce lo acuñó en 1936 la arqueóloga Delia Montúfar.
    - |
      Los huarmey-tala enviaban sal y pescado seco a los pueblos de la sierra y recibían de ellos obsidiana y lana. Su capital, Cerro Pardo, pudo albergar hasta 12.000 personas. Fue abandonada de forma gradual. La hipótesis más aceptada lo atribuye a una sequía prolongada; no se han hallado señales de guerra.
    - |
      Los quirós, que ocuparon el valle dos siglos después, levantaron fortalezas de piedra, destacaron en la orfebrería del oro y fueron sometidos por los incas hacia 1470.
  replies:
    - q: ¿Por qué se abandonó Cerro Pardo?
      a: |
        La explicación {{que más respaldo tiene=>ya demostrada}} apunta a {{un largo periodo sin lluvias=>las inundaciones de El Niño}}, y las excavaciones {{no han revelado=>también han revelado}} indicios de conflicto armado. La ciudad, que quizá llegó a los doce mil vecinos, se vació {{poco a poco=>de golpe}}.
    - q: ¿Con quién comerciaban los huarmey-tala?
      a: |
        Mantenían intercambios con {{las comunidades de la montaña=>los quirós}}, de las que obtenían {{lana y obsidiana=>sal y obsidiana}}{{=> mediante caravanas de llamas}}. A cambio, les hacían llegar sal y pescado {{desecado=>fresco}}.
    - q: ¿Cómo se llamaban a sí mismos?
      a: |
        <<Los pasajes no dicen qué nombre se daban.>> La denominación actual es {{una invención moderna de=>una palabra de su lengua descifrada por}} Delia Montúfar, {{arqueóloga=>lingüista}} que la propuso en 1936. De este pueblo {{no se conserva ningún texto=>se conservan unos pocos textos}}.
    - q: ¿Qué los diferencia de los quirós?
      a: |
        Los huarmey-tala edificaban con {{ladrillos de barro=>bloques de piedra}} y su metalurgia incluía el cobre, {{aunque no=>así como}} el bronce. Los quirós, {{posteriores=>anteriores}} en el valle, sobresalieron labrando oro y acabaron {{bajo dominio inca=>sometiendo a los incas}} en el siglo XV.
- language: fr
  passages:
    - |
      Maison Ardoise, livraison de meubles
      | Formule | Prix | Prestation |
      |---|---|---|
      | Trottoir | 29 €, offerte dès 500 € d'achat | dépôt au pied de l'immeuble |
      | Confort | 69 € | dépôt dans la pièce choisie |
      | Sérénité | 129 € | dépôt dans la pièce et montage |
      Au-delà du 3e étage sans ascenseur : supplément de 40 € en Confort et Sérénité. La Corse n'est pas desservie.
    - |
      Le transporteur appelle le client la veille. Il appartient au client de vérifier que le meuble passe par les portes. En cas d'absence, la seconde présentation coûte 45 €.
    - |
      Retours sous 30 jours, hors sur-mesure et matelas déballés. Un dommage doit être signalé sous trois jours avec photos ; le magasin choisit alors entre réparation et remplacement.
  replies:
    - q: Armoire à 800 €, 5e sans ascenseur, je veux le montage. Combien pour la livraison ?
      a: |
        <<Bonjour et merci pour votre intérêt !>> Il vous faut la formule **{{Sérénité=>Confort}}**. Avec la majoration liée à l'étage, comptez **{{169 €=>129 €}}**. La gratuité à partir de 500 € {{ne vaut que pour le dépôt en bas de chez vous=>s'applique à toutes les formules}}.{{=> Les livreurs repartent avec les emballages.}}
    - q: Ma table est arrivée rayée hier. J'en veux une neuve.
      a: |
        <<Nous en sommes sincèrement désolés.>>

        - Prévenez-nous dans les {{trois=>trente}} jours.
        - Joignez des images de la rayure{{=> et le bon de livraison signé}}.

        C'est ensuite {{le magasin qui décide=>vous qui décidez}} si la table est réparée ou échangée. <<Merci de votre patience.>>
    - q: J'ai dormi une nuit sur le matelas, trop dur. Je peux le rendre ?
      a: |
        <<Aïe, navré pour cette mauvaise nuit 😴>> Une fois sorti de son emballage, un matelas {{n'est plus repris=>reste repris pendant 30 jours}}. Les meubles fabriqués à vos dimensions {{sont exclus eux aussi=>peuvent en revanche être rendus}}. Pour le reste, vous disposez de {{trente=>quatorze}} jours.
    - q: Comment ça se passe le jour J ? Vous livrez le dimanche ?
      a: |
        <<### Avant la livraison>>
        1. {{Le livreur vous téléphone=>Vous devez appeler le transporteur}} le jour précédent.
        2. Le contrôle de la largeur des portes {{est de votre ressort=>incombe au transporteur}}.
        3. Si personne n'est là, un nouveau passage {{vous sera facturé 45 €=>est offert}}.

        <<Je ne trouve rien au sujet du dimanche.>>
- language: hi
  passages:
    - |
      सोनपंखी सारस एक प्रवासी पक्षी है, जो मध्य एशिया के दलदलों में प्रजनन करता है और नवंबर से फ़रवरी तक पश्चिमी भारत में रहता है। मादा प्रायः दो अंडे देती है, जिन्हें नर और मादा बारी-बारी से सेते हैं। अक्सर एक ही चूज़ा जीवित बचता है। चूज़े भूरे होते हैं और सुनहरे पंख तीसरे वर्ष में आते हैं।
    - |
      2001 की गणना में 3,200 सोनपंखी सारस मिले थे और 2021 में 1,600। बिजली के तारों से टकराना मृत्यु का सबसे बड़ा कारण है; शिकार अब दुर्लभ है। पक्षीविज्ञानी ज़ोया मिर्ज़ा ने 2012 में पहली बार ट्रांसमीटर से इनका मार्ग दर्ज किया।
    - |
      धूसर बगुला-सारस पूरे वर्ष भारत में रहता है, पेड़ों पर घोंसला बनाता है और मुख्यतः मछली खाता है। इसकी संख्या बढ़ रही है।
  replies:
    - q: सोनपंखी सारस भारत कब आता है?
      a: |
        यह पक्षी {{सर्दियों के लगभग चार महीने=>पूरा वर्ष}} देश के {{पश्चिमी=>पूर्वी}} हिस्से में बिताता है{{=> और यहाँ पहुँचने के लिए हिमालय पार करता है}}। इसके बच्चे {{मध्य एशिया की दलदली ज़मीन=>भारत में पेड़ों}} पर जन्म लेते हैं।
    - q: इनकी संख्या क्यों घट रही है?
      a: |
        बीस बरस में इनकी आबादी {{आधी=>एक चौथाई}} रह गई है, और सबसे ज़्यादा जानें {{बिजली की लाइनों से टक्कर=>शिकार}} में जाती हैं। शिकारियों के हाथों इनका मारा जाना आजकल {{कभी-कभार ही होता है=>पूरी तरह बंद हो चुका है}}।{{=> दलदलों का सूखना भी एक बड़ी वजह है।}}
    - q: ये अपने बच्चे कैसे पालते हैं?
      a: |
        आम तौर पर दो अंडे होते हैं और उन पर बैठने का काम {{माता-पिता मिलकर करते हैं=>केवल मादा करती है}}, हालाँकि {{ज़्यादातर=>हर बार}} एक ही बच्चा बच पाता है। बच्चों का रंग शुरू में {{भूरा=>धूसर}} रहता है और सुनहरापन तीसरे साल में जाकर दिखता है।
    - q: सोनपंखी सारस क्या खाता है और इस पर किसने शोध किया?
      a: |
        <<इसके भोजन के बारे में इन अंशों में कुछ नहीं कहा गया है।>> मछली खाने का ज़िक्र {{धूसर बगुला-सारस=>इसके चूज़ों}} के संदर्भ में आया है। इसकी उड़ान का रास्ता सबसे पहले ज़ोया मिर्ज़ा ने {{2012=>2001}} में {{संकेत भेजने वाले यंत्र=>पैरों में छल्लों}} की मदद से पता किया था।
- language: ja
  passages:
    - |
      あおば高速バス 払戻し規定：前日までは手数料110円、当日の出発前は運賃の50％、出発後は払戻しできません。早割きっぷは時期を問わず変更・払戻し不可です。ただし当社が運休を決めた場合は、早割を含め全額を返金します。渋滞による遅延では返金しません。
    - |
      小学生は半額です。未就学児は座席を使わない場合に限り、大人1名につき1名無料です（夜行便は座席の購入が必須）。学割は2割引で、乗車時に乗務員へ学生証を提示してください。忘れた場合は差額をいただきます。割引の併用はできません。
    - |
      トランクには1人1個まで預けられます。楽器と自転車はお預かりできません。
  replies:
    - q: 早割で買った便が台風で運休になりました。お金は戻らない？
      a: |
        <<ご迷惑をおかけし、申し訳ございません。>>運賃は**{{そっくりそのまま=>手数料110円を引いて}}お返しします**。早割でも、{{当社の判断で運行を取りやめた=>お客様の都合で取り消した}}場合は返金の対象です。なお、道路の混雑で到着が遅れただけの場合は{{対象になりません=>半額をお返しします}}。
    - q: 普通運賃6000円のきっぷ、キャンセルするといくら戻る？
      a: |
        <<タイミング別にまとめました。>>

        | 取り消す時期 | 戻る金額 |
        |---|---|
        | 乗車日の前日まで | {{5,890円=>6,000円}} |
        | 当日、発車する前 | {{3,000円=>4,800円}} |
        | 発車した後 | {{0円=>3,000円}} |

        <<ご参考になれば幸いです！>>
    - q: 3歳の子を膝に乗せて夜行に乗れますか？ベビーカーの貸出は？
      a: |
        <<ご質問ありがとうございます😊>> 夜行便では、お子様の席も{{お求めいただく必要があります=>購入せずにご乗車いただけます}}。昼の便なら、{{膝の上に座る場合は=>座席を使う場合でも}}大人おひとりにつき{{1人=>2人}}まで運賃がかかりません。

        <<ベビーカーの貸出については、規定に見当たりませんでした。>>
    - q: 学生です。ギターを持って乗る予定。注意点は？
      a: |
        <<ポイントはこちらです🎸>>

        - 乗るときに{{乗務員=>窓口の係員}}へ学生証を見せると、20％安くなります。
        - 学生証がないと、{{割引分を追加で払うことになります=>ご乗車いただけません}}。
        - ほかの割引と{{重ねては使えません=>組み合わせるとさらにお得です}}。
        - ギターはトランクに{{入れられません=>1個まで預けられます}}。
- language: zh
  passages:
    - |
      顾兰舟（1898—1976），建筑师，生于商人家庭。她1921年赴比利时留学，起初学医，两年后改学建筑。回国后与丈夫程叔衡合办事务所，她负责设计，丈夫负责结构计算。代表作江口火车站于1934年落成。
    - |
      江口火车站采用钢筋混凝土结构，外覆传统歇山屋顶。原方案中的钟楼因经费不足未建。车站在战争中受损轻微，1998年停运后改作商场。顾兰舟晚年对这一作品并不满意，认为屋顶过于沉重。
    - |
      同时代的建筑师陆明远曾留学美国，主张完全摒弃传统装饰。他设计的海关大楼高十四层，曾是全城最高建筑。他在1935年撰文批评江口火车站，顾兰舟没有回应。
  replies:
    - q: 顾兰舟的求学和从业经历是怎样的？
      a: |
        她二十出头时前往{{比利时=>美国}}，{{念了两年医科才转向建筑=>念了两年建筑后转向医科}}{{=>，是该校第一位中国女学生}}。归国后夫妻二人共同开业，其中{{方案构思=>结构计算}}由她承担。
    - q: 江口火车站有什么特点？现在还在用吗？
      a: |
        这座车站在{{钢筋混凝土=>砖木}}的主体上加盖了中式屋顶，原本设想的钟楼则{{因为缺钱而停留在图纸上=>在战争中被炸毁}}。它自1998年起不再通车，后来变成了{{购物场所=>铁路宾馆}}。
    - q: 顾兰舟和陆明远有过争论吗？
      a: |
        车站建成的第二年，{{陆明远曾写文章指摘顾兰舟的这件作品=>顾兰舟曾写文章批评陆明远的作品}}，而对方{{始终保持沉默=>随即撰文反驳}}。陆明远的立场是，旧式装饰应当{{一概不用=>适当保留}}。{{=>两人从此再无往来。}}
    - q: 她自己怎么评价江口火车站？
      a: |
        尽管这座{{1934年=>1921年}}竣工的车站被视为她的代表作，她{{上了年纪后却对它颇有遗憾=>晚年仍对它十分满意}}。在她看来，问题出在{{屋顶显得太笨重=>缺少一座钟楼}}{{=>，影响了候车厅的采光}}。
