- language: de
  passages:
    - |
      Quill is a programming language created in 1994 by Marta Ilves at the University of Torva, originally for teaching. Version 2 (2003), led by Devon Achebe, added static types and broke compatibility with older code. The compiler was at first written in C and has been written in Quill itself since 2008. The language is mainly used in railway signalling and, to a lesser extent, in banking. It has been open source since 1999. Critics point to slow compilation. The name is sometimes said to be an acronym, which Ilves has denied.
  replies:
    - q: Wozu wurde Quill entwickelt?
      a: |
        Gedacht war die Sprache zunächst für {{den Unterricht=>Eisenbahnsignale}}. Marta Ilves schuf sie 1994{{=> im Rahmen ihrer Doktorarbeit}}. Heute liegt der Schwerpunkt {{in der Signaltechnik der Bahn=>im Bankwesen}}.
    - q: Was änderte sich mit Version 2?
      a: |
        Unter Federführung von {{Devon Achebe=>Marta Ilves}} kam eine statische Typisierung hinzu. Mit älteren Programmen war die neue Version {{nicht mehr=>weiterhin voll}} verträglich.
    - q: Wofür steht der Name?
      a: |
        Dass es sich um eine Abkürzung handelt, hat die Erfinderin {{bestritten=>bestätigt}}.{{=> Er spielt auf die Schreibfeder an.}} <<Mehr steht dazu nicht im Text.>>
    - q: War Quill von Anfang an quelloffen?
      a: |
        Nein, erst {{fünf=>neun}} Jahre nach der Entstehung.
    - q: Was wird kritisiert?
      a: |
        {{Die langen Übersetzungszeiten=>Die langsame Ausführung der Programme}}{{=> und die dürftige Dokumentation}}.
- language: es
  passages:
    - |
      Clínica Dental Arrayán — Planes (valores en pesos chilenos)
      | Prestación | Sin plan | Plan Sonrisa ($9.900/mes) |
      |---|---|---|
      | Limpieza | $35.000 | 2 gratis al año |
      | Tapadura | $48.000 | $24.000 |
      | Blanqueamiento | $160.000 | $128.000 |
      El plan no cubre ortodoncia ni implantes. La primera evaluación es gratuita para todos.
    - |
      Las horas se anulan sin costo hasta 24 h antes; la inasistencia se cobra $10.000. Con más de 15 minutos de atraso, la hora se reagenda. Urgencias: lunes a sábado, solo en la sede Centro. Los menores deben venir con un adulto.
  replies:
    - q: cuánto me ahorro en una tapadura con el plan?
      a: |
        Pagas {{la mitad=>un 20 % menos}}. 🦷 O sea, te quedan {{$24.000=>$32.000}} en el bolsillo.{{=> La anestesia va incluida.}}
    - q: ¿El plan sirve para frenillos?
      a: |
        {{No, la ortodoncia queda fuera=>Sí, cubre ortodoncia, pero no implantes}}. De todos modos, la evaluación inicial {{no se cobra, tengas plan o no=>es gratuita solo con el plan}}. <<¿Quieres que te cuente algo más?>>
    - q: Voy 20 minutos tarde
      a: |
        <<Gracias por avisar.>> Con ese retraso {{habrá que buscarle otro horario=>todavía alcanzamos a atenderle}}. El margen es de {{un cuarto de hora=>media hora}}.
    - q: Es sábado y me duele mucho una muela
      a: |
        <<¡Qué mal, lo siento!>> Hoy sí vemos urgencias, {{pero únicamente en la sede Centro=>en cualquiera de nuestras sedes}}.{{=> Mientras tanto, toma un ibuprofeno.}}
    - q: ¿Mi hijo de 15 puede ir solo?
      a: |
        {{No, tiene que acompañarlo alguien mayor de edad=>Sí, con una autorización firmada}}.
- language: fr
  passages:
    - |
      Le lumisme est un mouvement pictural né à Valmeuse vers 1905 autour d’Odile Carrère et de Marius Thévenot. Ses membres peignaient de nuit, en extérieur, et bannissaient le noir de leur palette. Le nom fut forgé par dérision par le critique Léon Faure, avant d’être adopté par le groupe. Trois expositions eurent lieu entre 1907 et 1912 ; seule la dernière rencontra un certain succès. Le groupe se dispersa en 1914. Thévenot se tourna ensuite vers la sculpture, tandis que Carrère resta fidèle à ce style jusqu’à sa mort, en 1951. Sa toile « Quai sous la lune » en est l’œuvre la plus connue.
  replies:
    - q: D’où vient le mot « lumisme » ?
      a: |
        Léon Faure l’a inventé pour {{se moquer de=>rendre hommage à}} ces peintres{{=> dans un article du Figaro}}. Les intéressés ont fini par {{le reprendre à leur compte=>le faire interdire}}.
    - q: Qu’est-ce qui caractérise ces peintres ?
      a: |
        Ils travaillaient {{dehors, une fois la nuit tombée=>en atelier, à la bougie}}. Ils {{n’utilisaient pas de=>utilisaient surtout du}} noir.{{=> Ils s’inspiraient des estampes japonaises.}}
    - q: Que sont devenus les fondateurs ?
      a: |
        {{Thévenot=>Faure}} est devenu sculpteur. Carrère, elle, {{n’a jamais changé de manière=>a cessé de peindre en 1914}}.
    - q: Leurs expositions ont-elles marché ?
      a: |
        {{Une seule sur trois a eu quelque succès=>Toutes trois ont eu un certain succès=>Une seule sur trois, mais ce fut un triomphe international}}.
    - q: Pourquoi le groupe s’est-il séparé ?
      a: |
        <<La raison n’est pas donnée.>> La séparation date de 1914{{=> et s’explique par la mobilisation de ses membres}}.
- language: hi
  passages:
    - |
      सहयोग फ़ाइनेंस — व्यक्तिगत ऋण
      वेतनभोगी आवेदकों की मासिक आय कम से कम ₹25,000 और स्वरोज़गार वालों की ₹40,000 होनी चाहिए। आयु: 21 से 58 वर्ष। प्रोसेसिंग शुल्क ऋण राशि का 2% (अधिकतम ₹5,000) है। दस्तावेज़: पैन, आधार और छह महीने का बैंक स्टेटमेंट। गारंटर की आवश्यकता नहीं।
    - |
      EMI हर महीने की 5 तारीख़ को कटती है; बाउंस होने पर ₹450 लगते हैं। पहली 6 किस्तों से पहले ऋण बंद नहीं किया जा सकता। 7वीं से 24वीं किस्त के बीच बंद करने पर बकाया का 3% शुल्क है, उसके बाद कोई शुल्क नहीं।
  replies:
    - q: मेरी अपनी दुकान है, महीने के 30 हज़ार कमाता हूँ। लोन मिलेगा?
      a: |
        खेद है, आपकी कमाई ज़रूरी सीमा से {{दस=>पाँच}} हज़ार रुपये कम है। ₹25,000 वाली शर्त {{नौकरीपेशा लोगों=>महिला आवेदकों}} के लिए है।{{=> आप पत्नी की आय जोड़कर आवेदन कर सकते हैं।}}
    - q: 4 लाख पर प्रोसेसिंग फ़ीस?
      a: |
        {{₹5,000=>₹8,000}}।
    - q: कौन-कौन से काग़ज़ चाहिए?
      a: |
        <<ये तैयार रखिए:>>
        * पैन कार्ड
        * {{आधार=>पासपोर्ट}}
        * बैंक खाते का {{आधे साल=>तीन महीने}} का ब्योरा

        किसी की ज़मानत {{नहीं चाहिए=>भी देनी होगी}}।
    - q: 30 किस्तें भर चुका हूँ, लोन बंद करना है
      a: |
        <<बहुत बढ़िया!>> अब आप {{बिना किसी जुर्माने के=>बकाया का 3% शुल्क देकर}} इसे चुका सकते हैं।{{=> NOC सात दिन में आपके पते पर पहुँच जाएगी।}}
    - q: खाते में पैसे न हुए तो?
      a: |
        किस्त लौटने पर {{साढ़े चार सौ=>साढ़े पाँच सौ}} रुपये देने पड़ेंगे{{=> और क्रेडिट स्कोर भी गिरेगा}}। इसलिए {{पाँच=>सात}} तारीख़ को खाते में रकम रखिए।
- language: ja
  passages:
    - |
      ハルデン効果とは、待ち時間の残りが表示されると、実際より短く感じられる現象をいう。1974年に心理学者のエヴァ・ハルデンが、郵便局の利用者240人を対象とした実験で報告した。この実験では、体感時間が平均18％短くなった。名称は後に同僚のトマス・リードが付けたものである。2016年の大規模な追試でも効果は確認されたが、その大きさは7％にとどまった。表示より実際の待ち時間が長引いた場合は、かえって不満が強まる。子どもでも生じるかどうかは分かっていない。
  replies:
    - q: ハルデン効果とは何ですか。
      a: |
        あとどれだけ待つかが示されると、{{待ち時間を短く感じる=>実際の待ち時間が短くなる}}という現象です。{{=>脳内のドーパミンが関係しています。}}最初の報告は1974年で、実験の対象は{{郵便局=>病院}}の利用者でした。
    - q: 再現されていますか。
      a: |
        はい、2016年に改めて確かめられました。ただし効果は当初の{{半分以下=>2倍以上}}でした。
    - q: 名付けたのは本人？
      a: |
        {{いいえ、同僚のリードです=>はい、ハルデン自身です=>いいえ、教え子のリードです}}。
    - q: 子どもにも効果がありますか。
      a: |
        子どもに当てはまるかは{{まだ解明されていません=>すでに検証され、効果はないと判明しています}}。
    - q: 逆効果になることは？
      a: |
        あります。案内された時間を{{超えて待たされると=>待たずに呼ばれると}}、不満が増します。
- language: zh
  passages:
    - |
      安途车险理赔指引：出险后请在48小时内报案。损失在5000元以下且无人员受伤的，可通过小程序拍照自助理赔，赔款1个工作日到账；有人受伤的必须报警，并等待查勘员到场。酒驾、无证驾驶一律不赔。
    - |
      增值服务：标准版每年免费道路救援2次，拖车限50公里；尊享版不限次数，拖车限100公里，另送代驾3次。超出里程每公里8元。上一年度未出险的，续保享八五折。
  replies:
    - q: 自己蹭了柱子，估计两千块，人没事
      a: |
        <<人没事就好！>>您这种情况{{在小程序里传照片就能办=>必须等待查勘员到场}}。记得{{两天=>一周}}之内报案。赔款{{一个工作日=>两小时}}就能到{{=>，而且不影响明年保费}}。
    - q: 标准版，拖车70公里要加钱吗？
      a: |
        {{要，多出的20公里共160元=>不用，拖车限100公里=>要，一共560元}}。
    - q: 两个版本的服务差在哪？
      a: |
        | 项目 | 标准版 | 尊享版 |
        |---|---|---|
        | 免费救援 | 一年{{两=>三}}次 | 次数不限 |
        | 免费拖车 | 50公里 | {{100公里=>不限里程}} |

        另外，{{尊享版=>标准版}}还附赠三次代驾。
    - q: 去年没出过险，原价4000续保多少？
      a: |
        能省{{600=>850}}元。<<感谢您一直以来的信任！>>
    - q: 喝了点酒开车撞了，能赔吗
      a: |
        很遗憾，酒后开车{{一分都不赔=>只赔5000元以下的部分}}。
- language: de
  passages:
    - |
      Rheinblick Kurier – Abo-FAQ
      Digital: 14,90 €/Monat, bis zu drei Geräte. Print: 42,90 €/Monat, Zustellung Mo.–Sa. bis 6:30 Uhr. Print-Abonnenten können Digital für 4 € dazubuchen. Das Probeabo (vier Wochen) endet automatisch.
      Zeitung nicht erhalten? Bei Meldung bis 10 Uhr liefern wir am selben Tag nach, sonst schreiben wir die Ausgabe gut.
      Urlaub: Die Nachsendung im Inland ist kostenlos, ins Ausland fällt Porto an. Unterbrechungen werden ab dem siebten Erscheinungstag erstattet. Bitte geben Sie uns drei Werktage vorher Bescheid.
  replies:
    - q: Es ist 11 Uhr und meine Zeitung war nicht im Kasten.
      a: |
        <<Das bitten wir zu entschuldigen!>> Für eine Nachlieferung ist es heute {{leider zu spät=>noch früh genug}}. Sie erhalten für das fehlende Exemplar {{eine Gutschrift=>einen Gratismonat Digital}}.{{=> Ihren Zusteller habe ich verständigt.}}
    - q: Muss ich das Probeabo kündigen?
      a: |
        {{Nein, es läuft von selbst aus=>Ja, sonst verlängert es sich automatisch}}.
    - q: Papier plus digital, was macht das?
      a: |
        Zusammen {{46,90 €=>57,80 €}} monatlich{{=>, das Archiv inklusive}}.
    - q: Wir sind zwei Wochen in Italien, kommt die Zeitung mit?
      a: |
        <<Wie schön! 🌞>> Wir schicken sie Ihnen gern hinterher, {{die Versandkosten kommen dann allerdings dazu=>und zwar kostenlos}}. Sagen Sie uns einfach {{drei Werktage=>sieben Tage}} vor der Abreise Bescheid.
- language: es
  passages:
    - |
      El pez linterna de Coral Negro habita entre los 400 y los 1.100 m de profundidad en el golfo de Anaya. Mide hasta 9 cm. De noche asciende hacia la superficie para alimentarse de pequeños crustáceos. Su luz azulada no la produce él mismo, sino bacterias alojadas bajo los ojos; se cree que le sirve para reconocer a sus congéneres. Vive unos tres años. Es presa habitual de atunes y calamares. Fue capturado por primera vez en 1926, aunque Elvira Montaner no lo describió hasta 1949. Carece de interés comercial y su población se considera estable.
  replies:
    - q: ¿Cómo produce luz este pez?
      a: |
        El brillo procede de {{unos microorganismos que hospeda=>unas glándulas propias situadas}} debajo de los ojos. Es de tono {{azul=>verdoso}}. {{Al parecer, le permite identificar a otros de su especie=>Le sirve para atraer a sus presas}}.
    - q: ¿Qué come?
      a: |
        {{Crustáceos de poco tamaño=>Calamares pequeños}}{{=> y larvas de otros peces}}. Para comer sube {{cuando oscurece=>al mediodía}}.
    - q: ¿Está amenazado?
      a: |
        Su número {{se tiene por estable=>está disminuyendo}}.{{=> Aun así, el calentamiento del mar podría afectarle.}} No tiene valor en el mercado.
    - q: ¿Cuándo se describió la especie?
      a: |
        En {{1949=>1926}}, por obra de Elvira Montaner.
- language: fr
  passages:
    - |
      FacturEasy – centre d’aide
      L’offre Micro (gratuite) permet 5 factures par mois, pour un seul utilisateur. L’offre Pro (12 € HT/mois) est illimitée et ajoute les relances automatiques. L’offre Cabinet (35 € HT/mois) inclut en plus 5 utilisateurs et l’export comptable.
    - |
      Une facture validée ne peut être ni modifiée ni supprimée : il faut émettre un avoir (Factures > Actions > Créer un avoir). Les brouillons restent modifiables. Après résiliation, vos documents demeurent consultables 12 mois en lecture seule. L’assistance répond par chat du lundi au vendredi, de 9 h à 18 h.
  replies:
    - q: je me suis trompé de montant sur une facture validée, comment je corrige ?
      a: |
        <<Ça arrive à tout le monde !>> Une fois validé, le document {{est figé=>reste modifiable pendant 24 h}}.
        1. Ouvrez la rubrique **{{Factures=>Paramètres}}**.
        2. Dans **Actions**, choisissez **{{Créer un avoir=>Repasser en brouillon}}**.{{=> Votre client sera prévenu automatiquement.}}
    - q: Il me faut l’export comptable, Pro suffit ?
      a: |
        {{Non, il n’existe que dans Cabinet=>Oui, Pro inclut l’export comptable}}. L’écart entre les deux offres est de {{23=>35}} € {{hors taxes=>TTC}} par mois.
    - q: Si je pars, je perds mes documents ?
      a: |
        Vos documents restent visibles pendant {{un an=>dix ans}}. Vous {{ne pourrez simplement plus y toucher=>pourrez encore les modifier}}.
    - q: vous êtes là le samedi ?
      a: |
        Nous répondons à vos questions {{en semaine seulement=>aussi le samedi matin}}, par chat{{=> ou par téléphone}}.
    - q: 8 factures par mois en gratuit c’est bon ?
      a: |
        {{Non, c’est trois de trop=>Oui, c’est illimité}}.
- language: hi
  passages:
    - |
      देवेंद्र सिंह राठी (जन्म 1948) भारत के पूर्व लंबी दूरी के धावक हैं। सेना में भर्ती होने के बाद 19 वर्ष की उम्र में उन्होंने दौड़ना शुरू किया; उनके प्रशिक्षक सूबेदार करनैल सिंह थे। 1973 के पूर्वी खेलों में उन्होंने 10,000 मीटर में स्वर्ण और 5,000 मीटर में कांस्य जीता। 10,000 मीटर का उनका राष्ट्रीय रिकॉर्ड 14 वर्ष बाद उन्हीं के शिष्य मोहन नेगी ने तोड़ा। घुटने की चोट के कारण वे 1976 की विश्व प्रतियोगिता में नहीं जा सके और अगले वर्ष संन्यास ले लिया। 1985 में उन्होंने अपने गाँव में निःशुल्क अकादमी खोली।
  replies:
    - q: राठी ने 1973 में कौन-से पदक जीते?
      a: |
        दस हज़ार मीटर की दौड़ में वे {{पहले=>दूसरे}} स्थान पर रहे। पाँच हज़ार मीटर में उन्हें {{तीसरा स्थान=>रजत पदक}} मिला।{{=> दोनों दौड़ें उन्होंने नंगे पैर दौड़ी थीं।}}
    - q: उनका रिकॉर्ड किसने तोड़ा?
      a: |
        {{उनसे ही प्रशिक्षण पाने वाले मोहन नेगी=>उनके प्रशिक्षक करनैल सिंह}} ने। वह कीर्तिमान {{चौदह=>उन्नीस}} साल क़ायम रहा था।
    - q: उन्होंने खेल कब छोड़ा?
      a: |
        {{1977=>1976=>1985}} में।
    - q: क्या वे बचपन से दौड़ते थे?
      a: |
        नहीं, शुरुआत {{फ़ौज में जाने के बाद=>कॉलेज में}} हुई। तब वे उन्नीस साल के थे{{=> और लद्दाख में तैनात थे}}।
    - q: उनकी अकादमी की फ़ीस कितनी है?
      a: |
        उन्होंने इसे {{मुफ़्त=>मामूली शुल्क वाली}} अकादमी के रूप में खोला था{{=>, जिसका ख़र्च उनकी पेंशन से चलता है}}।
- language: ja
  passages:
    - |
      つばめ引越センター よくあるご質問
      Q. 段ボールはもらえますか？ A. 単身プランは10箱、家族プランは50箱まで無料です。追加は1箱220円です。
      Q. 荷造りは？ A. おまかせプランのみスタッフが行います。
      Q. 運べないものは？ A. 現金、貴金属、灯油はお運びできません。ピアノは別料金（33,000円〜）です。
      Q. 割引は？ A. 平日は10％引き、時間指定なしの便は15％引きです。併用はできず、3月15日〜4月10日はどちらも適用されません。
      Q. 破損があったら？ A. お引っ越しから3か月以内にご連絡ください。
  replies:
    - q: 単身で段ボール15箱ほしい
      a: |
        <<かしこまりました。>>無料分を超える{{5箱=>15箱}}が有料です。お代は{{1,100円=>3,300円}}になります。{{=>ガムテープも2本お付けします。}}
    - q: 3月25日の平日なら安くなりますか
      a: |
        申し訳ありませんが、その日は{{割引のない期間に当たります=>10％引きのみの適用となります}}。{{4月11日=>4月1日}}以降の平日でしたら、1割お安くなります。<<ご検討ください。>>
    - q: 平日で時間おまかせなら25％引き？
      a: |
        {{いいえ、使える割引はどちらか一方です=>はい、併用できます}}。
    - q: 先月の引越しで棚に傷がついてました
      a: |
        <<大切な家具を傷つけてしまい、誠に申し訳ございません。>>お申し出の期限は{{3か月ですので、まだ間に合います=>2週間ですので、すでに過ぎております}}。{{=>新品と交換させていただきます。}}
    - q: ピアノとストーブの灯油も運べる？
      a: |
        - ピアノ：{{追加料金で対応（最低33,000円）=>一律33,000円で対応}}
        - 灯油：{{お預かりできません=>密閉容器なら運べます}}
- language: zh
  passages:
    - |
      白鹭洲市位于沅江北岸，辖三区两县，2020年常住人口214万，其中城镇人口占58%。该市原名鹭县，1958年因发现铜矿而设市。铜矿于2003年枯竭后，经济转向电池制造和物流，2022年电池产业占工业产值的四成。市政府驻东城区，人口最多的则是临江区。当地属亚热带季风气候，年均降水量1350毫米，多集中在5月至7月。高铁于2016年开通，机场尚在规划中。
  replies:
    - q: 白鹭洲市的支柱产业是什么？
      a: |
        如今主要靠{{造电池和物流=>铜矿开采和冶炼}}。2022年，电池贡献了{{工业产值=>全市生产总值}}的40%。{{=>产品大量出口欧洲。}}
    - q: 市政府在哪个区？
      a: |
        在{{东城区=>临江区}}。
    - q: 可以坐飞机去吗？
      a: |
        当地的机场{{还停留在规划阶段=>正在施工=>已于2016年启用}}。不过那里已经通了高铁{{=>，到省会只要一小时}}。
    - q: 它为什么设市？
      a: |
        因为当地{{找到了铜矿=>修通了铁路}}。设市之前，这里叫鹭县。矿产在设市{{45=>35}}年后采尽。
    - q: 城镇人口大约多少？
      a: |
        按2020年的数据推算，约{{124=>90=>214}}万人。
