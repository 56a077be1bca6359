- language: de
  passages:
    - |
      Paketdienst Eilfalke
      | Produkt | Preis | Haftung | Zustellung |
      |---|---|---|---|
      | Päckchen bis 2 kg | 4,20 € | keine | Briefkasten oder Nachbar |
      | Paket bis 10 kg | 7,90 € | bis 500 € | Empfänger oder Nachbar |
      | Wertpaket bis 10 kg | 16,50 € | bis 2.500 € | nur Empfänger mit Ausweis |
      Bargeld ist von jeder Versandart ausgeschlossen, Schmuck nur im Wertpaket erlaubt.
    - |
      Einen Nachforschungsauftrag kann nur der Absender stellen, frühestens nach sechs Tagen. Schäden meldet der Empfänger binnen einer Woche mit der Originalverpackung in einer Filiale. Entschädigt wird der Absender, und zwar zum Zeitwert.
    - |
      Nicht zugestellte Sendungen lagern sieben Werktage in der Filiale und gehen dann zurück; eine Verlängerung ist nicht möglich. Mit einer Abstellerlaubnis endet unsere Haftung, sobald die Sendung abgelegt ist.
  replies:
    - q: Ich will eine Goldkette (400 €) und 50 € in bar verschicken.
      a: |
        <<Hallo! Gut, dass Sie vorher fragen.>>

        - **Kette:** Dafür {{kommt allein das Wertpaket infrage=>genügt bei diesem Wert das normale Paket}}.
        - **Geldschein:** Den dürfen Sie {{überhaupt nicht=>nur im Wertpaket}} mitschicken.

        Das Wertpaket kostet {{16,50 €=>7,90 €}} und wird {{ausschließlich dem Adressaten=>dem Empfänger oder einem Nachbarn}} ausgehändigt.
    - q: Ich warte seit 9 Tagen auf meine Bestellung. Sucht ihr bitte danach?
      a: |
        <<Entschuldigen Sie die lange Wartezeit!>> Die Suche muss {{der Versender=>der Empfänger}} in Auftrag geben. Die Mindestwartezeit dafür ist {{bereits verstrichen=>noch nicht erreicht}}. Eine etwaige Entschädigung geht {{an den Absender=>direkt an Sie}} und richtet sich nach dem {{aktuellen Wert=>Neupreis}} der Ware.
    - q: Paket wurde mit meiner Erlaubnis vor die Tür gelegt und ist weg.
      a: |
        <<Das ist wirklich bitter, tut mir leid. 😞>> Ab dem Moment der Ablage {{stehen wir dafür nicht mehr ein=>haften wir noch 24 Stunden}}. Die Absicherung bis {{500 €=>2.500 €}} für ein normales Paket {{hilft Ihnen hier deshalb nicht=>bleibt davon unberührt}}.{{=> Oft springt aber die Hausratversicherung ein.}}
    - q: Bin drei Wochen weg. Hebt die Filiale mein Paket so lange auf? Kann es jemand anders holen?
      a: |
        <<Schöne Reise!>> Wir bewahren es nur {{sieben Werktage=>vierzehn Tage}} auf. Diese Frist lässt sich {{nicht ausdehnen=>einmal online verlängern}}. Anschließend wird die Sendung {{zurückgeschickt=>erneut zugestellt}}.

        <<Ob Dritte abholen dürfen, geht aus meinen Unterlagen nicht hervor.>>
- language: es
  passages:
    - |
      El real de Almadra fue la moneda de la República de Almadra entre 1831 y 1927. Se dividía en ocho cuartillos y al principio se acuñaba en plata. Como el país carecía de ceca, las piezas se encargaron a Birmingham hasta 1874. Los billetes los emitían tres bancos privados.
    - |
      Para costear la guerra de 1919, el Gobierno suspendió la convertibilidad y los precios se multiplicaron por cuarenta en cinco años. Los asalariados fueron los más perjudicados, mientras que muchos deudores salieron ganando. La ministra Berta Olmedo, desoyendo al asesor extranjero Paul Kemmer, creó un banco central estatal en 1926.
    - |
      El cóndor sustituyó al real en 1927, a razón de uno por cada mil. Se divide en cien centavos y estuvo ligado al oro hasta 1932. Los reales pudieron canjearse durante dos años.
  replies:
    - q: ¿Por qué perdió valor el real de Almadra?
      a: |
        Las autoridades dejaron de garantizar su conversión con el fin de {{financiar un conflicto bélico=>pagar la deuda con Birmingham}}, y en un lustro la vida se encareció {{cuarenta veces=>un cuarenta por ciento}}. La peor parte se la llevaron quienes {{vivían de un sueldo=>tenían deudas}}{{=>, lo que desató una ola de huelgas}}.
    - q: ¿Dónde se fabricaba el dinero?
      a: |
        Hasta 1874 las monedas venían de Birmingham, porque la república {{no tenía dónde acuñarlas=>no tenía minas de plata}}. El papel moneda corría a cargo de {{tres entidades particulares=>tres bancos estatales}}. Las primeras piezas eran de {{plata=>oro}}{{=> y llevaban el escudo nacional}}.
    - q: ¿Quién creó el banco central?
      a: |
        La institución, de titularidad {{pública=>privada}}, nació en 1926 por obra {{de la ministra Berta Olmedo=>del asesor Paul Kemmer}}. La decisión se tomó {{sin hacer caso al=>siguiendo el consejo del}} experto venido de fuera, un año antes del cambio de moneda.
    - q: ¿Cómo fue el paso al cóndor?
      a: |
        En 1927 se entregaba {{un cóndor por cada mil reales=>un real por cada mil cóndores}}, y hubo de plazo hasta {{1929=>1932}} para deshacerse del dinero antiguo. La nueva unidad, fraccionada en {{cien centavos=>ocho cuartillos}}, mantuvo su vínculo con el oro unos cinco años.
- language: fr
  passages:
    - |
      Mairie de Beaulac, service urbanisme. Abris de jardin : aucune formalité jusqu'à 5 m², déclaration préalable de 5 à 20 m², permis au-delà. Dans le centre ancien, toute construction exige au moins une déclaration. Repeindre une façade à l'identique est libre ; changer de couleur impose une déclaration.
    - |
      L'instruction dure un mois pour une déclaration et deux pour un permis, avec un mois de plus dans le centre ancien. Le silence de la mairie vaut accord, sauf dans le centre ancien. Le dépôt est gratuit. Un locataire peut déposer un dossier avec l'accord écrit du propriétaire.
    - |
      Le demandeur affiche l'autorisation sur son terrain pendant tout le chantier. Les voisins ont deux mois à compter de l'affichage pour la contester. Les travaux doivent commencer dans les trois ans.
  replies:
    - q: Petit abri de 4 m² dans le centre ancien, je peux y aller ?
      a: |
        <<Bonjour, merci d'avoir vérifié !>> Dans ce quartier, {{il faut déclarer même un si petit abri=>aucune formalité n'est requise jusqu'à 5 m²}}.

        - L'examen prend {{deux mois=>un mois}}.
        - Une absence de réponse {{ne signifie pas que c'est accepté=>vaut accord}}.
        - La démarche {{ne coûte rien=>coûte 25 €}}.
    - q: Locataire, je veux passer ma façade du blanc au bleu
      a: |
        <<Jolie idée ! 🎨>> Une nouvelle teinte suppose {{une déclaration=>un permis}}. Vous pouvez monter le dossier vous-même, {{pourvu que votre bailleur y consente par écrit=>sans consulter le propriétaire}}. En restant sur le même blanc, vous {{n'auriez aucun papier à remplir en mairie=>devriez aussi faire une déclaration}}.

        <<Je ne sais pas si le bleu fait partie des couleurs admises.>>
    - q: J'ai mon permis ! Et maintenant ?
      a: |
        <<Félicitations ! Voici la suite :>>

        1. {{C'est à vous d'afficher=>La mairie vient afficher}} l'autorisation sur place{{=>, sur un panneau d'au moins 80 cm}}.
        2. Le voisinage peut s'y opposer pendant deux mois à partir de {{cet affichage=>la signature}}.
        3. Vous avez trois ans pour {{démarrer=>terminer}} le chantier.
    - q: Abri de 25 m² hors centre ancien, pas de nouvelles depuis 10 semaines, dossier déposé
      a: |
        <<Navré pour ce silence.>> Pour cette surface, c'est {{un permis=>une déclaration préalable}} qui s'applique. Le délai d'examen de deux mois {{est écoulé=>court encore}}. Là où vous habitez, ne pas recevoir de réponse équivaut à {{un feu vert=>un refus}}.{{=> Je vous envoie une attestation dès aujourd'hui.}}
- language: hi
  passages:
    - |
      नीलज्वर एक विषाणुजनित रोग है, जो बालू-मक्खी के काटने से फैलता है। यह एक व्यक्ति से दूसरे में सीधे नहीं फैलता। लक्षण काटने के चार से आठ दिन बाद दिखते हैं, जिनमें तेज़ बुखार और जोड़ों का दर्द प्रमुख हैं। लगभग 60% संक्रमित लोगों में कोई लक्षण नहीं होता। बुज़ुर्गों में गंभीर रोग का ख़तरा बच्चों से अधिक है।
    - |
      विषाणु को 1957 में डॉ. सुशीला राव ने अलग किया; मक्खी की भूमिका छह वर्ष बाद कीटविज्ञानी जॉन मथाई ने सिद्ध की। इसकी कोई विशेष दवा नहीं है। एक टीका परीक्षण के दूसरे चरण में है। एक बार संक्रमण होने पर प्रतिरक्षा संभवतः कई वर्ष रहती है।
    - |
      मिलते-जुलते लक्षणों वाला घाटी-ज्वर जीवाणु से होता है, दूषित पानी से फैलता है और एंटीबायोटिक से ठीक हो जाता है। उसमें त्वचा पर चकत्ते भी निकलते हैं।
  replies:
    - q: नीलज्वर कैसे फैलता है?
      a: |
        इसका वायरस {{बालू-मक्खी के दंश=>दूषित पानी}} के ज़रिए शरीर में पहुँचता है{{=>, ख़ासकर बरसात के मौसम में}}। मरीज़ से यह बीमारी सीधे किसी और को {{नहीं लगती=>भी लग सकती है}}, और तकलीफ़ शुरू होने में चार से आठ {{दिन=>हफ़्ते}} लगते हैं।
    - q: इसका इलाज या टीका है?
      a: |
        इस बीमारी के लिए {{अलग से कोई औषधि मौजूद नहीं है=>एंटीबायोटिक कारगर हैं}}, और टीका {{अभी आज़माया ही जा रहा है=>दो चरणों में लगाया जाता है}}। जो लोग एक बार इसकी चपेट में आ चुके हैं, वे {{शायद कई साल तक=>निश्चित रूप से जीवन भर}} इससे बचे रहते हैं।{{=> मरीज़ को आराम और भरपूर तरल लेने की सलाह दी जाती है।}}
    - q: इसकी खोज किसने की?
      a: |
        वायरस को पृथक करने का श्रेय {{डॉ. सुशीला राव=>जॉन मथाई}} को है, जिन्होंने यह काम 1957 में {{=>पुणे में }}किया। यह बात कि इसे मक्खी फैलाती है, {{1963=>1951}} में कीड़ों का अध्ययन करने वाले एक वैज्ञानिक ने साबित की।
    - q: यह कितना ख़तरनाक है?
      a: |
        हर दस संक्रमितों में से करीब {{चार=>छह}} में ही बीमारी के संकेत उभरते हैं, जो मुख्यतः ऊँचा ताप और {{जोड़ों की पीड़ा=>त्वचा के चकत्ते}} हैं। हालत बिगड़ने की आशंका {{बच्चों के मुकाबले वृद्धों=>वृद्धों के मुकाबले बच्चों}} में ज़्यादा रहती है। <<मृत्यु दर का कोई आँकड़ा इन अंशों में नहीं है।>>
- language: ja
  passages:
    - |
      シェアオフィス「結」料金表
      | プラン | 月額 | 利用時間 | 会議室 | 法人登記 |
      |---|---|---|---|---|
      | ナイト | 8,000円 | 平日18時以降と土日 | 1時間1,000円 | 不可 |
      | デイ | 15,000円 | 平日9〜18時 | 月2時間まで無料 | 月3,000円追加 |
      | フル | 26,000円 | 24時間 | 月6時間まで無料 | 無料 |
      無料枠を超えた会議室利用は1時間1,000円です。
    - |
      来客は会議室利用時に限り3名まで無料で、会員が受付まで迎えに出てください。郵便物はスタッフが受け取りますが、現金書留と冷蔵品は受け取れません。通話は専用ブースでのみ可能です。
    - |
      退会は前月10日までに申請してください。日割り返金はありません。休会は最長3か月、月1,000円ですが、登記中の会員は休会できません。
  replies:
    - q: 平日の昼だけ使って登記もしたい。会議室は月4時間。いくら？
      a: |
        <<お問い合わせありがとうございます！デイプランで試算しました。>>

        | 項目 | 月額 |
        |---|---|
        | 基本料金 | 15,000円 |
        | 登記 | {{3,000円=>無料}} |
        | 会議室 | {{2,000円=>4,000円}} |

        フルプランと比べると、毎月{{6,000円安く=>6,000円高く}}なります。
    - q: お客さんを2人呼びたいです
      a: |
        <<かしこまりました😊>> {{会議室をお使いになる場合は=>どの席でも}}、お二人とも料金はかかりません。到着されたら、{{会員様ご自身が受付でお出迎えください=>スタッフがお席までご案内します}}。{{=>お飲み物も無料でお出しします。}}お電話をされる際は、{{専用のブースへ移動をお願いします=>小声であれば自席でも構いません}}。
    - q: 登記したまま2か月休会できますか？
      a: |
        申し訳ございませんが、当オフィスで登記をされている間は{{お休みの制度を使えません=>月3,000円で休会できます}}。登記のない方であれば、2か月で{{2,000円=>1,000円}}です。お辞めになる場合は{{前の月=>当月}}の10日が締め切りで、使わなかった日数分は{{戻りません=>日割りで返金します}}。
    - q: ナイト会員です。土曜の昼は使える？クール便の受取と駐輪場は？
      a: |
        <<順にお答えします。>>

        - **土曜の昼**：{{ご利用いただけます=>18時以降のみご利用いただけます}}。
        - **冷蔵のお荷物**：{{お預かりいたしかねます=>スタッフが受け取ります}}。
        - **普通の郵便**：{{スタッフが代わりに受け取ります=>ご自宅へ転送します}}。

        <<駐輪場については情報がなく、お答えできません。>>
- language: zh
  passages:
    - |
      《寒江渔话》是清代的一部笔记小说集，共十二卷，今存九卷。作者署名“芦中客”，真实身份不详；有学者认为是落第秀才方砚农，但证据仅为两人籍贯相同。书中故事多写商人和工匠，很少涉及鬼神。
    - |
      该书约成于1760年，起初只以抄本流传，1823年才由书商汪氏刊刻。1868年因“讥讽官府”在江苏遭禁，其他省份仍可买到。1931年，日本学者森川将其中二十篇译成日文，这是它最早的外文译本。
    - |
      《续寒江渔话》是光绪年间女作家沈佩秋的仿作，共四卷，以狐仙故事为主。其销量一度超过原书，但评论界普遍认为文笔不及原作。
  replies:
    - q: 《寒江渔话》的作者是谁？
      a: |
        这部书只留下了“芦中客”这个笔名，背后究竟是谁{{至今没有定论=>现已考证清楚}}。有研究者把它归到{{科场失意的方砚农=>书商汪氏}}名下，{{可依据不过是两人同乡=>依据是两人的笔迹完全一致}}。
    - q: 这本书讲什么？保存完整吗？
      a: |
        书里的主角大多是{{做买卖的和手艺人=>狐仙和鬼神}}{{=>，生动反映了江南市镇的繁荣}}。原有的十二卷中已有{{三=>九}}卷散失，而它在正式印行之前，靠{{手抄=>说书人口头}}流传了六十多年。
    - q: 它被禁过吗？
      a: |
        1868年，它因被认为{{嘲讽衙门=>宣扬迷信}}而遭到查禁，禁令{{只限于江苏一地=>遍及全国各省}}。六十多年后，森川把{{部分篇目=>全书}}翻译成日语，使它第一次有了外语版本。
    - q: 续书是同一个人写的吗？
      a: |
        续书是{{沈佩秋模仿原著=>芦中客晚年}}写成的，内容转向了狐仙一类的题材。它{{有一阵子=>始终}}比原书卖得更好，不过论文字功力，评论者大多觉得{{原书更胜一筹=>续书青出于蓝}}。
- language: de
  passages:
    - |
      Das Hollermoor ist ein 1.900 Hektar großes Hochmoor, das ausschließlich von Regen gespeist wird. Seine Torfschicht ist bis zu sieben Meter dick und wächst um etwa einen Millimeter im Jahr. Der Nordteil wurde bis 1984 abgetorft, der Südteil blieb weitgehend unberührt.
    - |
      Seit 1992 werden die Gräben verschlossen. Das Land bezahlt die Arbeiten, ein Verein führt sie aus. Der Kranich ist 2004 zurückgekehrt, das Birkhuhn trotz zweier Auswilderungen nicht. Die vernässten Flächen geben weniger Kohlendioxid ab, vorübergehend aber mehr Methan.
    - |
      Im nahen Eschenbruch, einem vom Grundwasser gespeisten Niedermoor, fanden Arbeiter 1936 einen Bohlenweg aus der Bronzezeit. Er könnte dem Transport von Erz gedient haben. Das Gebiet ist für seine Orchideen bekannt.
  replies:
    - q: Was unterscheidet das Hollermoor vom Eschenbruch?
      a: |
        Das Hollermoor bezieht sein Wasser {{einzig aus Niederschlägen=>überwiegend aus dem Grundwasser}}{{=> und ist deshalb sehr sauer und nährstoffarm}}. Der Eschenbruch wird hingegen {{aus dem Untergrund=>von einem Fluss}} versorgt und hat sich mit seinen {{Orchideen=>Kranichen}} einen Namen gemacht.
    - q: War die Renaturierung erfolgreich?
      a: |
        Die Bilanz fällt gemischt aus, denn {{Kraniche leben wieder dort, während die Ansiedlung des Birkhuhns scheiterte=>Birkhühner leben wieder dort, während die Ansiedlung des Kranichs scheiterte}}. Der Ausstoß von CO₂ ist auf den nassen Flächen {{gesunken=>auf null gefallen}}, der von Methan liegt dafür {{eine Zeit lang=>dauerhaft}} höher.
    - q: Wurde im Hollermoor Torf gestochen, und wer repariert das?
      a: |
        Bis Mitte der Achtzigerjahre baute man im {{nördlichen=>südlichen}} Abschnitt Torf ab{{=>, vor allem als Brennstoff}}. Das Abdichten der Gräben {{übernimmt ein Verein auf Kosten des Landes=>übernimmt das Land auf Kosten eines Vereins}}. Neuer Torf bildet sich nur langsam, nämlich rund {{einen Zentimeter=>einen Meter}} pro Jahrzehnt.
    - q: Gab es archäologische Funde im Hollermoor?
      a: |
        <<Für das Hollermoor selbst nennen die Texte keine Funde.>> Im benachbarten Eschenbruch stießen {{Arbeiter=>Archäologen}} 1936 auf einen hölzernen Weg, der aus der {{Bronzezeit=>Römerzeit}} stammt. Auf ihm wurde {{möglicherweise=>nachweislich}} Erz befördert.
- language: es
  passages:
    - |
      Farmacias Nogal, pedidos a domicilio. El envío cuesta 3,90 € y es gratis a partir de 35 € o para mayores de 70 años. Los pedidos hechos antes de las 13:00 llegan el mismo día en la capital; en el resto de la provincia, en 48 horas. Los medicamentos con receta no se envían: se reservan en la web y se recogen en el mostrador.
    - |
      Los medicamentos no admiten devolución, salvo error de la farmacia, en cuyo caso los recogemos sin coste. La cosmética precintada puede devolverse en 14 días; el porte lo paga el cliente.
    - |
      Servicio de pastillero semanal: 12 € al mes, gratuito para quien toma ocho o más medicamentos. El paciente aporta la hoja de tratamiento firmada por su médico y la farmacia prepara las dosis. No incluye jarabes ni productos de nevera. Los cambios de pauta los comunica el paciente.
  replies:
    - q: Tengo 74 años, vivo en la capital y son las 11. ¿Me traéis hoy una crema de 15 € y mi antibiótico con receta?
      a: |
        <<¡Buenos días! Le cuento:>>

        - **Crema:** si la pide ahora, la tendrá {{hoy mismo=>en 48 horas}}, y {{por su edad no paga portes=>el envío le costará 3,90 €}}.
        - **Antibiótico:** {{hay que ir a buscarlo a la farmacia=>se lo llevamos si nos manda la receta}}.

        Puede dejarlo apartado {{por internet=>por teléfono}}. <<¡Que se mejore!>>
    - q: Me habéis mandado un jarabe distinto del que pedí
      a: |
        <<Te pedimos disculpas.>> Al ser un fallo nuestro, {{sí puedes devolverlo=>solo podemos darte un vale}}. {{Pasaremos a por él sin cobrarte nada=>El porte lo paga el cliente}}.{{=> El jarabe correcto ya está en camino.}} Fuera de estos casos, los fármacos {{no se pueden devolver=>se devuelven en 14 días}}.
    - q: Mi madre toma 9 medicamentos, uno de nevera. ¿Cómo va el pastillero?
      a: |
        <<¡Con gusto te lo explico! 💊>> En su caso el servicio **{{no cuesta nada=>cuesta 12 € al mes}}**.

        1. Traed la pauta con la firma {{de su médico=>de un familiar}}.
        2. Nosotros organizamos las tomas, {{menos la del medicamento refrigerado=>incluida la del medicamento refrigerado}}.
        3. Si el tratamiento varía, {{tenéis que avisarnos=>nos avisa el centro de salud}}.
    - q: ¿Puedo devolver un sérum que abrí ayer? ¿Tenéis muestras?
      a: |
        Lo siento, {{una vez abierto ya no lo aceptamos=>abierto solo te devolvemos la mitad}}. Con el precinto intacto habrías tenido {{dos semanas=>un mes}}, con los gastos de envío {{a tu cargo=>a nuestro cargo}}.

        <<Sobre muestras no aparece nada en la información de que dispongo.>>
- language: fr
  passages:
    - |
      L'expédition Kerjean (1897-1899) devait atteindre le pôle magnétique Sud. Financée par une souscription publique après le refus de l'État, elle comptait dix-neuf hommes sous les ordres d'Yves Kerjean. Bloquée par les glaces, elle hiverna treize mois et renonça à 300 kilomètres du but.
    - |
      Le médecin Anton Riis enraya le scorbut en imposant de la viande de phoque crue, que Kerjean refusa d'abord de manger. Tous les hommes revinrent, sauf le géologue Luc Ferrand, tombé dans une crevasse. Les relevés météorologiques, les premiers à couvrir une année entière dans la région, ne furent publiés qu'en 1912.
    - |
      L'expédition britannique Harlow, partie en 1908 avec des poneys et des traîneaux à moteur, parvint au pôle magnétique en utilisant les cartes de Kerjean. Son chef fut anobli à son retour.
  replies:
    - q: L'expédition Kerjean a-t-elle réussi ?
      a: |
        Prisonnière de la banquise pendant {{un peu plus d'un an=>près de trois ans}}, elle {{dut abandonner avant d'avoir touché=>finit par atteindre}} son objectif. Elle rapporta néanmoins un cycle annuel complet d'observations {{du temps=>des aurores}}, ce que personne n'avait encore obtenu dans ces parages.
    - q: Y a-t-il eu des morts ?
      a: |
        On déplora {{une seule victime,=>trois victimes, dont}} Luc Ferrand, le {{géologue=>médecin}} du groupe, qui {{fit une chute dans une crevasse=>succomba au scorbut}}. La maladie fut quant à elle jugulée grâce au phoque consommé sans cuisson{{=>, riche en vitamine C}}.
    - q: Qui a payé l'expédition, et qui a eu l'idée du régime ?
      a: |
        L'argent provint {{de dons du public, les autorités ayant dit non=>de l'État, après l'échec d'une souscription}}. Le régime carné fut prescrit par {{le docteur Riis=>Kerjean lui-même}}{{=>, qui l'avait appris chez les Inuits}}, et le chef de l'expédition {{commença par le rejeter=>fut le premier à l'adopter}}.
    - q: Qui a finalement atteint le pôle magnétique ?
      a: |
        Ce succès revient à l'équipe {{britannique=>norvégienne}} de Harlow, qui se mit en route en 1908 avec des {{poneys=>chiens}} et des engins motorisés. Elle {{tira parti des=>se passa des}} cartes de son prédécesseur, et son commandant reçut ensuite un titre de noblesse.
- language: hi
  passages:
    - |
      राजपथ ट्रैवल्स: बस टिकट रद्द करने पर कटौती
      | प्रस्थान से पहले | कटौती |
      |---|---|
      | 24 घंटे से अधिक | 10% |
      | 6 से 24 घंटे | 50% |
      | 6 घंटे से कम | कोई रिफ़ंड नहीं |
      फ़्लेक्सी टिकट (₹60 अतिरिक्त) में 2 घंटे पहले तक पूरा किराया लौटता है, पर ₹60 नहीं। त्योहार विशेष बसों के टिकट रद्द नहीं होते।
    - |
      गुलाबी सीटें केवल महिलाओं के लिए हैं। टिकट परिवार के सदस्य के नाम किया जा सकता है, मित्र के नहीं। कंबल केवल एसी स्लीपर में मिलता है।
    - |
      बस ख़राब होने पर कंपनी दो घंटे में दूसरी बस भेजती है, वरना पूरा किराया लौटाती है। टैक्सी या होटल का खर्च नहीं दिया जाता। बस का नंबर प्रस्थान से एक घंटा पहले एसएमएस से आता है। देर से आने वाले यात्री के लिए बस नहीं रुकती।
  replies:
    - q: 900 का सामान्य टिकट है, बस 10 घंटे बाद है। कैंसल करूँ तो?
      a: |
        <<नमस्ते! 🙏>> अभी रद्द करने पर आपके हाथ में **{{₹450=>₹810}}** आएँगे। चार घंटे से ज़्यादा और रुके तो {{कुछ भी वापस नहीं मिलेगा=>केवल 10% वापस मिलेगा}}। चाहें तो टिकट {{घर के किसी सदस्य=>किसी दोस्त}} के नाम करवा सकते हैं।
    - q: बस रास्ते में ख़राब है, तीन घंटे हो गए, दूसरी नहीं आई। टैक्सी ले लूँ?
      a: |
        <<इस परेशानी के लिए हम दिल से क्षमा चाहते हैं।>>

        - तय समय में दूसरी गाड़ी न आने से आपको {{टिकट का सारा=>टिकट का आधा}} पैसा वापस मिलेगा।
        - टैक्सी का भाड़ा {{आपको खुद उठाना होगा=>कंपनी देगी}}।
        - रात में ठहरने का बिल {{भी हम नहीं भरते=>रसीद देने पर मिल जाएगा}}।
    - q: फ़्लेक्सी लिया था, 700 किराया और 60 ऊपर से। 3 घंटे बचे हैं, आम बस है।
      a: |
        <<अच्छी ख़बर है!>> रद्द करने की समय-सीमा {{अभी बाकी है=>निकल चुकी है}}। आपको **{{₹700=>₹760}}** लौटाए जाएँगे। फ़्लेक्सी के लिए दी गई अतिरिक्त रकम {{वापस नहीं होती=>अगली यात्रा में काम आएगी}}।

        <<रिफ़ंड कितने दिन में आएगा, यह मेरे पास की जानकारी में नहीं है।>>
    - q: नॉन-एसी स्लीपर में पहली बार जा रहा हूँ, कुछ ध्यान रखना है?
      a: |
        <<ज़रूर, कुछ काम की बातें:>>

        1. आपकी बस में कंबल {{नहीं दिया जाएगा=>मुफ़्त मिलेगा}}।
        2. गाड़ी का नंबर चलने से घंटा भर पहले {{मैसेज पर आएगा=>ड्राइवर फ़ोन करके बताएगा}}।
        3. समय पर पहुँचें, क्योंकि बस {{लेट होने वालों का इंतज़ार नहीं करती=>केवल दस मिनट रुकती है}}।
        4. गुलाबी सीटें {{स्त्रियों=>बुज़ुर्गों}} के लिए आरक्षित हैं।
- language: ja
  passages:
    - |
      ハルデン憲章は1921年に7か国が結んだ、国際河川の水利用に関する条約である。上流国がダムを建設する際、下流国へ事前に通知することを義務づけたが、下流国に拒否権は与えなかった。地下水は対象に含まれない。
    - |
      草案は法学者エリン・ソーレが起草した。最上流のカルニア王国は署名したものの、議会の反対で批准しなかった。紛争は常設委員会が調停するが、その勧告に拘束力はない。これまでに付託された12件のうち9件が合意に至っている。
    - |
      1978年のリュネ議定書は、工場排水の基準を定め、汚染した国が浄化費用を負担する原則を導入した。違反国には制裁金が科される。こちらにはカルニアも加盟している。
  replies:
    - q: ハルデン憲章は何を定めていますか。
      a: |
        ダムを造ろうとする{{川上の国は、前もって川下の国に=>川下の国は、前もって川上の国に}}知らせなければならないと定めています。知らせを受けた側は、計画を{{差し止める権限までは持ちません=>拒否することができます}}。また、地下の水に{{はこの決まりは及びません=>も同じ規則が適用されます}}。
    - q: カルニアは参加していますか。
      a: |
        カルニアは憲章に調印しましたが、{{国会の賛成が得られず=>国王が反対したため}}、正式な承認には{{至りませんでした=>10年を要しました}}。{{=>水力発電への制約を恐れたことが背景にあります。}}一方、半世紀あまり後にできたリュネ議定書には{{加わっています=>参加していません}}。
    - q: 紛争解決の仕組みは機能していますか。
      a: |
        争いは常設の委員会が仲立ちし、持ち込まれた案件の{{4分の3=>すべて}}で話がまとまっています。委員会が示す解決案に、各国が従う法的な義務は{{ありません=>あり、違反すれば制裁金が科されます}}。なお、憲章の原案を書いたのは{{法律の研究者=>外交官}}のエリン・ソーレです。
    - q: 水質汚染についてのルールはありますか。
      a: |
        工場から出る水の基準は、{{1978年の議定書=>1921年の憲章}}で設けられました。{{=>きっかけは化学工場の大規模な事故でした。}}川をきれいにするための費用は{{汚した側の国=>被害を受けた国}}が支払い、決まりを破れば金銭的な罰を受けます。
- language: zh
  passages:
    - |
      顺途搬家收费标准
      | 车型 | 起步价（含10公里） | 超出里程 | 搬运工 |
      |---|---|---|---|
      | 小面 | 180元 | 4元/公里 | 1人 |
      | 厢货 | 420元 | 6元/公里 | 2人 |
      有电梯免楼层费；无电梯的，二楼起每层加20元。钢琴仅限厢货，另收300元。过路费和停车费由客户承担。
    - |
      家具拆装由师傅负责，衣物由客户自行打包。空调移机不在服务范围内。小面可跟车1人，厢货不可跟车。
    - |
      未保价物品损坏，最高赔运费的3倍；已保价的按声明价值赔偿，保价费为声明价值的1%。现金和首饰不予承运。师傅出发前取消免费，出发后收50元；师傅迟到超过30分钟的，客户可免费取消。
  replies:
    - q: 25公里，两边都有电梯，有架钢琴，多少钱？
      a: |
        <<您好！帮您估算如下🚚>>

        - 车型：{{必须用厢货=>小面或厢货都可以}}
        - 超出的15公里：{{90元=>60元}}
        - 合计：**{{810元=>510元}}**

        路上的通行费和停车费{{需要您另付=>已经包含在内}}。
    - q: 衣柜和空调你们管拆吗？我能坐厢货一起走吗？
      a: |
        <<给您逐项说明：>>

        | 事项 | 安排 |
        |---|---|
        | 衣柜拆装 | {{师傅来做=>客户自行完成}} |
        | 空调拆装 | {{我们不提供=>另收300元}} |
        | 随厢货同行 | {{不可以=>可以坐1人}} |

        柜子里的衣服请{{您自己装好=>留给师傅打包}}。
    - q: 师傅晚了45分钟还没到，我不想等了
      a: |
        <<实在对不起，让您久等了！>>现在取消{{不会扣您的钱=>需要支付50元}}。只要{{师傅=>客户}}晚到半小时以上，就适用这条规定。{{=>我们还会补偿您一张30元优惠券。}}

        <<师傅目前的位置我这边查不到。>>
    - q: 电视值8000，要不要保价？运费180
      a: |
        <<这个问题问得好。>>不保价的话，摔坏了最多只能拿到 **{{540元=>1800元}}**。花{{80元=>800元}}保价后，赔偿就以{{您申报的金额=>折旧后的市场价}}为准。另外，现金和珠宝首饰{{我们不能运=>保价后也可以承运}}。
