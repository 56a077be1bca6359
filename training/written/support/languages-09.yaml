- language: de
  passages:
    - |
      Stadtwerke Bad Lindau – Bewohnerparken
      Der Ausweis kostet in Zone A (Altstadt) 120 € und in Zone B 60 € pro Jahr. Er gilt nur in der eigenen Zone und begründet keinen Anspruch auf einen Stellplatz. Berechtigt ist, wer dort mit Hauptwohnsitz gemeldet ist und keine Garage hat. Pro Person wird ein Ausweis ausgestellt, auf dem bis zu zwei Kennzeichen stehen können. Wohnmobile über 5,50 m sind ausgeschlossen.
    - |
      Kennzeichenänderung: 10 €. Ersatz bei Verlust: 15 €. Bei Wegzug wird die Gebühr nicht anteilig erstattet. Besucherkarten (3 €/Tag) gibt es im Bürgerbüro, max. 20 Stück im Quartal.
  replies:
    - q: Ich habe einen Zweitwohnsitz in der Altstadt. Bekomme ich einen Ausweis?
      a: |
        {{Leider nicht, ein Nebenwohnsitz reicht dafür nicht aus=>Ja, sofern Sie keine Garage haben}}.{{=> Für Studierende gibt es eine Ausnahme.}}
    - q: neues auto, was nun?
      a: |
        <<Glückwunsch! 🚙>> Das neue Nummernschild eintragen zu lassen kostet {{10=>15}} €{{=> und geht auch online}}. Auf den Ausweis passen übrigens {{zwei=>drei}} Kennzeichen.
    - q: Meine Eltern kommen für 4 Tage mit dem Auto.
      a: |
        Holen Sie am besten {{im Bürgerbüro=>am Parkautomaten}} Besucherkarten. Für den ganzen Aufenthalt zahlen Sie {{12 €=>20 €}}. Mehr als 20 Karten gibt es pro {{Vierteljahr=>Monat}} nicht.
    - q: Ziehe nach 3 Monaten weg, Geld zurück?
      a: |
        {{Nein, auch nicht teilweise=>Ja, die Gebühr wird anteilig erstattet}}.
    - q: Ist mir ein Platz sicher?
      a: |
        Eine Garantie auf eine freie Lücke {{haben Sie nicht=>haben Sie nur in Zone A}}. In die andere Zone dürfen Sie mit dem Ausweis {{ebenfalls nicht=>nach 18 Uhr}} ausweichen.
- language: es
  passages:
    - |
      Leandro Urquiza Paz (1811-1879) fue presidente de la República de Costa Alba entre 1858 y 1866. Abogado de formación, llegó al poder tras vencer en las urnas al general Fermín Robledo. Durante su mandato se abolió la prisión por deudas y se fundó el Banco Nacional, obra de su ministra de Hacienda, Clara Echeverría. Inició el ferrocarril al Pacífico, que inauguraría su sucesor, Matías Luna. Su intento de reformar la Constitución para optar a un tercer mandato fue rechazado por el Senado. Se exilió voluntariamente en Lisboa, donde murió.
  replies:
    - q: ¿Cómo llegó Urquiza a la presidencia?
      a: |
        {{Ganó unas elecciones frente a=>Dio un golpe de Estado contra}} Fermín Robledo{{=>, con el apoyo de los comerciantes}}. Gobernó {{ocho=>doce}} años.
    - q: ¿Inauguró él el ferrocarril?
      a: |
        {{No, solo puso en marcha el proyecto=>Sí, al final de su mandato}}. Quien lo sucedió en el cargo fue {{Matías Luna=>Fermín Robledo}}.
    - q: ¿Qué reformas hizo?
      a: |
        Bajo su gobierno se dejó de encarcelar a los deudores{{=> y se abolió la esclavitud}}. También nació el Banco Nacional, impulsado por {{Clara Echeverría=>Matías Luna}}.
    - q: ¿Lo expulsaron del país?
      a: |
        {{No, se marchó por decisión propia=>Sí, lo desterró el Senado}}. Falleció en Lisboa en 1879{{=>, sumido en la pobreza}}.
    - q: ¿Era militar?
      a: |
        Su formación era {{jurídica=>castrense}}.
- language: fr
  passages:
    - |
      Maison Céleste – programme de fidélité
      1 € dépensé = 1 point. 200 points = un bon de 10 €, valable 3 mois, non utilisable pendant les soldes. Statut Perle (dès 400 € d’achats par an) : retouches offertes. Statut Diamant (dès 1 000 €) : retouches et livraison offertes, ventes privées. Les cartes cadeaux ne rapportent pas de points.
    - |
      …etours sous 30 jours, article non porté et étiqueté. Gratuits en boutique ; par la poste, 4,90 € sont retenus sur le remboursement. Les boucles d’oreilles ne sont pas reprises, pour des raisons d’hygiène. Sans ticket, seul un avoir est propo…
  replies:
    - q: J’ai 650 points, ça fait quoi ?
      a: |
        De quoi obtenir {{trois bons, soit 30 €=>un bon de 65 €}}. 🛍️ Chaque bon s’utilise dans {{le trimestre=>l’année}}, {{hors période de soldes=>même pendant les soldes}}.
    - q: Je renvoie une robe à 79 € par la poste, je récupère combien ?
      a: |
        Vous recevrez {{74,10 €=>79 €}}{{=> sous cinq jours}}. Petite astuce : en la rapportant au magasin, {{vous évitez ces frais=>vous gagnez 50 points}}. Veillez à laisser l’étiquette.
    - q: Je suis Perle, la livraison est gratuite ?
      a: |
        {{Non, cet avantage commence au statut Diamant=>Oui, retouches et livraison sont offertes}}. Vous ne payez pas les retouches{{=>, dans la limite de trois par an}}.
    - q: Pourquoi vous refusez mes boucles d’oreilles ?
      a: |
        <<Je comprends votre déception.>> C’est une question {{d’hygiène=>d’obligation légale}}.
- language: hi
  passages:
    - |
      श्वेतशिला हिमनद उत्तरी हिमाद्रि श्रेणी में 4,100 से 6,300 मीटर की ऊँचाई पर फैला है। 19 कि.मी. लंबा यह हिमनद इस श्रेणी में दूसरा सबसे लंबा है; पहला स्थान 26 कि.मी. लंबे नागतुंग का है। इससे धवला नदी निकलती है। पहला सर्वेक्षण 1907 में पंडित किशन रावत ने किया था। 1970 से यह औसतन 15 मीटर प्रति वर्ष पीछे हट रहा है। इसके मुहाने पर बनी झील वैज्ञानिकों के अनुसार भविष्य में बाढ़ का कारण बन सकती है, इसलिए 2021 में वहाँ चेतावनी यंत्र लगाए गए।
  replies:
    - q: क्या श्वेतशिला अपनी श्रेणी का सबसे लंबा हिमनद है?
      a: |
        {{नहीं, नागतुंग इससे सात किलोमीटर बड़ा है=>हाँ, 26 कि.मी. के साथ यह पहले स्थान पर है}}।
    - q: यह कितनी तेज़ी से पिघल रहा है?
      a: |
        1970 के बाद से यह हर दशक में औसतन {{150=>15}} मीटर सिकुड़ा है।{{=> इसका मुख्य कारण वैश्विक तापमान में वृद्धि है।}}
    - q: वहाँ चेतावनी यंत्र क्यों लगे हैं?
      a: |
        वैज्ञानिकों {{को आशंका है कि झील से कभी बाढ़ आ सकती है=>का कहना है कि झील से बाढ़ आना तय है}}। ये उपकरण {{2021=>2012}} में लगे थे{{=> और उपग्रह से जुड़े हैं}}।
    - q: इससे कौन-सी नदी निकलती है?
      a: |
        {{धवला=>नागतुंग}}।
    - q: इसका सर्वे सबसे पहले किसने किया?
      a: |
        यह काम {{बीसवीं=>उन्नीसवीं}} सदी की शुरुआत में पंडित किशन रावत ने {{=>ब्रिटिश सरकार के आदेश पर }}किया था।
- language: ja
  passages:
    - |
      はやてペイ ご利用ガイド
      本人確認前：残高上限10万円、送金は1日1万円まで、出金不可。
      本人確認後：残高上限100万円、送金は1日30万円まで、銀行口座への出金可（手数料220円。はやて銀行宛ては無料）。
      本人確認にはマイナンバーカードまたは運転免許証が必要です。健康保険証は使えません。審査は最長3日かかります。
    - |
      相手が受け取る前の送金は、履歴画面から取り消せます。4日間受け取られなかった場合は自動で返金されます。不正利用は、発生から60日以内の届け出で原則全額を補償します。
  replies:
    - q: 友達に3万円送れないんだけど。本人確認はしてない
      a: |
        今の状態だと、1日に送れるのは{{1万円=>10万円}}までなんです。💦本人確認を済ませれば、{{30万円=>100万円}}まで広がります。審査は{{長くても3日=>数分}}で終わりますよ。
    - q: 保険証で本人確認できますか
      a: |
        {{できません=>できます}}。使える書類は、免許証かマイナンバーカード{{=>、またはパスポート}}です。
    - q: 間違えて送金しちゃった！
      a: |
        <<落ち着いて確認しましょう。>>{{先方がまだ受け取っていなければ、=>先方が受け取った後でも、}}履歴からキャンセルできます。受け取りがないまま{{4日=>60日}}たつと、お金は自動的に戻ります。
    - q: 先週、身に覚えのない支払いがありました。
      a: |
        <<ご不安なことと存じます。>>不正利用であれば、60日以内のお届けで{{基本的に全額が戻ります=>必ず全額が戻ります=>10万円まで補償されます}}。{{=>アカウントは先ほど停止いたしました。}}
    - q: 出金手数料をタダにする方法は？
      a: |
        振込先を{{はやて銀行にする=>給与口座にする}}ことです。
- language: zh
  passages:
    - |
      阿依古丽·萨迪克（1936年—2015年）是药物化学家。1959年毕业于西岭医学院后，她进入省药物研究所工作。1974年，她的团队从沙地植物灰叶蒿中分离出“蒿宁碱”，其分子结构则由同事方志恒于1978年测定。该药1986年获准用于治疗哮喘，对儿童的疗效至今缺乏充分证据。她放弃了专利收益，用于设立奖学金。她曾两次被提名为院士，均未当选。1991年至1998年任研究所副所长。
  replies:
    - q: 蒿宁碱的结构是她测定的吗？
      a: |
        {{不是，这项工作由方志恒完成=>是的，她于1978年完成测定}}。她的团队在1974年把这种物质从灰叶蒿里提取了出来{{=>，前后试验了两百多次}}。
    - q: 这种药能治什么？
      a: |
        它获批的用途是治疗{{哮喘=>疟疾=>哮喘和慢性支气管炎}}。用在孩子身上{{是否有效，证据还不够=>已被证明无效}}。
    - q: 她是院士吗？
      a: |
        她获得过两次提名，{{但都落选了=>第二次成功当选}}。{{=>这与她没有留学经历有关。}}
    - q: 她担任过什么职务？
      a: |
        上世纪九十年代，她当过约七年的研究所{{副所长=>所长}}。
    - q: 专利的钱去哪了？
      a: |
        她没有留给自己，而是{{拿来资助学生=>用来修建实验楼}}。
- language: de
  passages:
    - |
      Der Zwergmoorfrosch ist mit höchstens 28 mm die kleinste Froschart des Harlinger Tieflands. Er bewohnt saure Hochmoore und meidet Gewässer mit Fischen. Zur Paarungszeit im April färben sich die Männchen für wenige Tage violett; die Weibchen bleiben braun. Ein Laichballen enthält 80 bis 150 Eier. Die Tiere überwintern nicht im Wasser, sondern im Torfmoos. Lange hielt man sie für Jungtiere des Heidefroschs, erst Erbgutanalysen belegten 1997 den Artstatus. Durch Entwässerung gingen zwei Drittel der Vorkommen verloren. In einigen wiedervernässten Mooren erholen sich die Bestände.
  replies:
    - q: Warum wurde die Art so spät erkannt?
      a: |
        Man verwechselte die Tiere mit {{dem Nachwuchs=>den Weibchen}} des Heidefroschs. Klarheit brachten 1997 {{genetische Untersuchungen=>Aufnahmen der Paarungsrufe}}.
    - q: Welche Farbe hat der Frosch?
      a: |
        Die Weibchen sind braun. Die Männchen werden im April {{kurzzeitig=>für mehrere Monate}} violett{{=>, um Rivalen abzuschrecken}}.
    - q: Wo verbringt er den Winter?
      a: |
        {{Im Torfmoos=>Im Wasser, am Grund von Tümpeln}}.
    - q: Wie steht es um den Bestand?
      a: |
        Weil Flächen trockengelegt wurden, ist nur noch {{ein Drittel=>die Hälfte}} der Vorkommen übrig. Wo Moore wieder vernässt wurden, geht es {{mancherorts=>überall}} aufwärts.{{=> Die Art steht auf der Roten Liste.}}
- language: es
  passages:
    - |
      Manual del repartidor — RapiYa Colombia
      Pago base por pedido: $4.500 en bicicleta y $5.500 en moto. Recargo por lluvia: $1.500 por pedido. Las propinas son 100 % del repartidor. Las ganancias se consignan los martes; el retiro anticipado cuesta $2.000.
    - |
      Si el cliente no aparece, espere 10 minutos y llámelo dos veces; luego reporte en la app y se le pagará el pedido completo. Los pedidos con licor exigen verificar la cédula. Tres cancelaciones en un día suspenden la cuenta por 24 horas. El seguro de accidentes solo cubre mientras haya un pedido activo.
  replies:
    - q: hice 10 pedidos en bici lloviendo, cuánto es?
      a: |
        <<¡Qué juicio, parce! 🚴>> Son {{$60.000=>$70.000=>$45.000}}, sin contar propinas. Esas {{van enteras para usted=>se reparten con la plataforma}}. La plata le llega el {{martes=>viernes}}.
    - q: El cliente no sale, ¿qué hago?
      a: |
        1. Dele {{diez=>cinco}} minutos.
        2. Márquele un par de veces{{=> y tome una foto de la fachada}}.
        3. Si nada, avise por la aplicación.

        Tranquilo, que {{su pago no se ve afectado=>se le paga la mitad del pedido}}.
    - q: Me caí volviendo a casa, ya sin pedidos. ¿Me cubre el seguro?
      a: |
        <<Lamento mucho lo de la caída.>> {{Por desgracia no, pues la póliza aplica únicamente durante un servicio=>Sí, el seguro de accidentes cubre también el regreso}}. <<Si tiene dolor, consulte a un médico.>>
    - q: Ya cancelé dos hoy
      a: |
        Ojo: con una más {{queda bloqueado un día entero=>le cierran la cuenta definitivamente}}.
- language: fr
  passages:
    - |
      Le Grand Incendie de Brissac-le-Port ravagea la ville du 2 au 5 septembre 1721. Parti de l’atelier d’un cordier, il fut attisé par un vent d’ouest et détruisit 850 des 2 000 maisons. On ne dénombra officiellement que 17 morts, bilan sans doute sous-estimé. La rumeur accusa des soldats étrangers, mais l’enquête conclut à un accident. L’intendant Morvan fit abattre une rue entière, ce qui sauva l’hôtel de ville. La reconstruction, confiée à l’architecte Gabrielle Huet, dura trente ans ; elle imposa la pierre et un plan en damier.
  replies:
    - q: L’incendie était-il criminel ?
      a: |
        D’après les enquêteurs, {{non=>oui}}. Le feu a pris chez un {{fabricant de cordes=>boulanger}}{{=>, à cause d’une chandelle renversée}}.
    - q: Quel fut le bilan ?
      a: |
        {{Un peu plus de 40 %=>Plus des trois quarts}} des habitations ont disparu. Le décompte officiel fait état de 17 victimes, chiffre {{probablement inférieur=>sans doute supérieur}} à la réalité.
    - q: Comment l’hôtel de ville a-t-il été épargné ?
      a: |
        {{Morvan=>Gabrielle Huet}} a ordonné de raser toute une rue{{=> à la poudre à canon}}.
    - q: Qu’a changé la reconstruction ?
      a: |
        On a rebâti en {{pierre=>brique}}, avec des rues {{se coupant à angle droit=>disposées en étoile}}. Le chantier s’est étalé sur trois décennies.{{=> Il fut financé par un impôt sur le sel.}}
- language: hi
  passages:
    - |
      ज्ञानदीप कोचिंग — शुल्क नियम (सत्र 2025–26)
      कक्षा कार्यक्रम: ₹60,000; ऑनलाइन: ₹24,000। प्रवेश परीक्षा में 90% या अधिक अंक पर 50% और 75–89% पर 25% छात्रवृत्ति मिलती है। शुल्क तीन बराबर किस्तों में दिया जा सकता है। अध्ययन सामग्री शुल्क में शामिल है, छात्रावास नहीं।
    - |
      सत्र शुरू होने के 15 दिन के भीतर नाम वापस लेने पर ₹2,000 काटकर बाकी राशि लौटाई जाती है; उसके बाद कुछ नहीं। बैच एक बार निःशुल्क बदला जा सकता है। छूटी कक्षाओं की रिकॉर्डिंग ऐप पर 30 दिन रहती है।
  replies:
    - q: बेटी के प्रवेश परीक्षा में 82% आए हैं, क्लासरूम की फ़ीस कितनी होगी?
      a: |
        <<बिटिया को बहुत-बहुत बधाई! 🎉>> उसकी {{एक-चौथाई=>आधी}} फ़ीस माफ़ होगी। आपको कुल {{₹45,000=>₹30,000}} देने होंगे। चाहें तो इसे {{तीन=>छह}} बार में चुका सकते हैं।
    - q: हॉस्टल और किताबें फ़ीस में हैं?
      a: |
        पढ़ाई की सामग्री का अलग पैसा {{नहीं लगता=>लगता है}}। हॉस्टल का ख़र्च अलग है{{=>, लगभग ₹7,000 महीना}}।
    - q: क्लास शुरू हुए एक महीना हो गया, छोड़ने पर पैसे वापस?
      a: |
        {{अब कोई रकम वापस नहीं होगी=>₹2,000 काटकर बाकी राशि लौटाई जाएगी}}। वापसी की मोहलत शुरू के {{पंद्रह=>तीस}} दिन की होती है।
    - q: कल की क्लास मिस हो गई
      a: |
        <<कोई बात नहीं!>> उसका वीडियो आप {{महीने भर=>पूरे सत्र}} ऐप में देख सकते हैं।{{=> सवाल हों तो रविवार की डाउट क्लास में आ जाइए।}}
- language: ja
  passages:
    - |
      The Orlan script was used to write the Teshic language from about the 3rd to the 9th century. It has 46 signs, each standing for a syllable, and runs from right to left. Around 900 inscriptions are known, most of them tax records on clay; only twelve are religious. A bilingual stone found by a road worker in 1928 allowed the schoolteacher Ana Petrel to decipher it in 1953. The rival reading by Professor Emil Roth is now rejected. Five signs remain unread. The script may derive from an earlier system of merchants' marks.
  replies:
    - q: オルラン文字を解読したのは誰ですか。
      a: |
        {{学校教師のアナ・ペトレル=>エミール・ロート教授}}です。手がかりは、二つの言語が記された石で、{{道路工事の作業員=>彼女自身}}が1928年に見つけたものでした。
    - q: すべて読めるのですか。
      a: |
        いいえ、読めるのは46字のうち{{41字=>34字}}です。{{=>残りは王の名にだけ使われる文字です。}}
    - q: どんな内容が書かれていますか。
      a: |
        大部分は{{税に関する記録=>宗教に関する文章}}です。見つかっている資料は全部で約900点です。
    - q: 起源は？
      a: |
        商人が使っていた印から生まれた{{可能性があります=>ことが確実視されています}}。使われ始めたのは{{3世紀=>紀元前3世紀}}ごろです。
    - q: 書く方向は？
      a: |
        {{右から左=>左から右}}です。
- language: zh
  passages:
    - |
      康悦体检中心预约须知
      基础套餐399元，含血常规、腹部彩超、胸片；优选套餐899元，另加甲状腺彩超和肿瘤标志物；尊享套餐1999元，在优选基础上再加胃镜。体检前须空腹8小时，可少量饮水；降压药照常服用，降糖药请暂停。孕妇不做胸片。抽血10:30截止，周一休息。
    - |
      改期请提前1天在公众号操作，每单限改2次。电子报告5个工作日后可查；纸质报告可自取，邮寄需付12元。检后提供一次免费电话解读。
  replies:
    - q: 我有高血压，早上的药还吃吗？
      a: |
        按须知，降压药{{和平时一样吃=>请暂停}}。水{{可以喝一点=>一口也不能喝}}。<<如有疑问，请咨询您的医生。>>
    - q: 想查甲状腺，最便宜选哪个？
      a: |
        选{{优选=>基础}}套餐就行。它比399元那档贵{{500=>600}}元，还多了{{肿瘤标志物=>胃镜}}这一项{{=>，并赠送营养早餐}}。
    - q: 周一上午11点去行吗
      a: |
        不行哦，周一{{我们不营业=>只接待团检}}。换别的日子也请早点来，{{十点半=>九点半}}以后就不采血了。
    - q: 报告怎么拿？
      a: |
        <<您好，方式如下：>>
        ① 电子版：等{{五=>三}}个工作日就能查看
        ② 纸质版：自己来拿，或者{{花12元寄给您=>免费寄给您}}

        报告看不懂的话，可以{{免费听一次电话讲解=>不限次数免费找医生面谈}}。<<祝您健康！>>
