- language: de
  passages:
    - |
      Der Grauensteintunnel ist ein 7,8 km langer, eingleisiger Eisenbahntunnel zwischen Obermatt im Norden und Sankt Ulmen im Süden. Die Bauarbeiten begannen 1899 unter Ingenieur Ruedi Zgraggen; nach dessen Tod 1903 übernahm Ida Castelli die Leitung. Der Durchschlag gelang am 2. Mai 1905, eröffnet wurde die Strecke 1907. Beim Bau starben 61 Arbeiter, 25 davon bei einem Wassereinbruch auf der Südseite. Die Kosten lagen mit 19 Mio. Franken um 5 Mio. über dem Voranschlag. Eine zweite Röhre wird seit 2015 diskutiert, ist aber nicht beschlossen.
  replies:
    - q: Wer leitete den Bau beim Durchschlag?
      a: |
        Zu diesem Zeitpunkt war {{Ida Castelli=>Ruedi Zgraggen}} verantwortlich{{=>, die erste Ingenieurin des Landes}}.
    - q: Gab es Unfälle?
      a: |
        Ja, insgesamt kamen {{61=>86}} Arbeiter ums Leben. Allein 25 Todesopfer forderte {{eindringendes Wasser=>eine Sprengstoffexplosion}} im {{südlichen=>nördlichen}} Abschnitt.
    - q: Wie teuer sollte der Tunnel ursprünglich werden?
      a: |
        Veranschlagt waren {{14=>19=>24}} Millionen Franken.{{=> Die Mehrkosten gingen auf das brüchige Gestein zurück.}}
    - q: Wann kommt die zweite Röhre?
      a: |
        <<Ein Termin geht aus dem Text nicht hervor.>> Über das Vorhaben wird seit 2015 gesprochen, {{eine Entscheidung steht jedoch aus=>und es ist inzwischen beschlossen}}. Bislang gibt es im Tunnel {{nur ein Gleis=>zwei Gleise}}.
- language: es
  passages:
    - |
      Convenio interno de Aceros Belmonte, S. A. — Permisos retribuidos
      Mudanza: 1 día (2 si es a otra provincia). Hospitalización de un familiar de primer grado: 5 días. Exámenes oficiales: el tiempo indispensable, con justificante. Asuntos propios: 3 días al año, que no pueden unirse a las vacaciones.
    - |
      Vacaciones: 23 días laborables; 25 a partir de los diez años de antigüedad. Al menos 10 deben disfrutarse entre junio y septiembre. Se solicitan en el portal con un mes de antelación. Los días pendientes caducan el 31 de enero del año siguiente, salvo que el trabajador haya estado de baja médica.
  replies:
    - q: Llevo 12 años en la empresa, ¿cuántas vacaciones tengo?
      a: |
        Le corresponden {{25=>23}} días laborables. Tenga en cuenta que debe reservar {{como mínimo=>como máximo}} diez para el periodo de junio a septiembre. Hay que pedirlas con {{un mes=>quince días}} de margen{{=>, y tienen preferencia quienes tengan hijos en edad escolar}}.
    - q: me mudo dos calles más allá, me dan algo?
      a: |
        <<¡Enhorabuena por la casa nueva! 🏠>> Tienes {{un día pagado=>dos días pagados=>un día sin sueldo}}.{{=> Solo debes presentar el nuevo padrón.}}
    - q: ¿Puedo pegar los asuntos propios a mis vacaciones de agosto?
      a: |
        {{No=>Sí}}.
    - q: Estuve de baja y no gasté mis días. ¿Los pierdo el 31 de enero?
      a: |
        {{No, la baja médica es justamente la excepción a esa caducidad=>Sí, los días pendientes caducan el 31 de enero en todos los casos}}. <<Si tienes dudas sobre tu caso, consulta con RR. HH.>>
    - q: Han ingresado a mi madre.
      a: |
        <<Lo siento mucho; espero que se recupere pronto.>> Puedes ausentarte {{cinco=>tres}} días sin perder salario{{=>, ampliables si tienes que viajar}}.
- language: fr
  passages:
    - |
      La saxifrage de Vaudrey est une plante vivace endémique du massif des Aiguilles Noires. Haute de 5 à 12 cm, elle pousse dans les fissures des parois calcaires exposées au nord, entre 1 800 et 2 600 m. Ses fleurs blanches ponctuées de pourpre s’ouvrent en juillet et sont pollinisées principalement par des mouches. Une rosette ne fleurit qu’une fois, au bout d’une dizaine d’années, puis meurt. On la confond parfois avec la saxifrage dorée, à fleurs jaunes, qui préfère le granite. Autrefois employée contre la toux, sans efficacité démontrée, elle est protégée depuis 1982.
  replies:
    - q: Où pousse la saxifrage de Vaudrey ?
      a: |
        On la trouve {{uniquement=>notamment, mais pas seulement,}} dans les Aiguilles Noires. Elle s’accroche aux falaises de {{calcaire=>granite}} tournées vers le nord, à partir de 1 800 m d’altitude.
    - q: A-t-elle des vertus médicinales ?
      a: |
        On s’en servait jadis pour calmer la toux{{=>, sous forme de tisane}}. {{Rien ne prouve toutefois que cela fonctionne=>Son efficacité a depuis été démontrée}}.
    - q: Fleurit-elle chaque année ?
      a: |
        Non, chaque rosette attend environ {{dix=>deux}} ans avant son unique floraison. Elle {{n’y survit pas=>entre ensuite en dormance}}. Ce sont surtout des {{mouches=>abeilles}} qui assurent la pollinisation.
    - q: Peut-on la cueillir ?
      a: |
        L’espèce bénéficie d’une protection depuis {{1982=>1992}}.{{=> Les contrevenants risquent 750 € d’amende.}} <<Le texte ne détaille pas les règles de cueillette.>>
- language: hi
  passages:
    - |
      Suraksha Health Cover. Silver: sum insured ₹3 lakh, room rent up to ₹3,000 a day, no maternity cover. Gold: ₹10 lakh, any single room, maternity up to ₹50,000 after two years. Pre-existing diseases are covered after 36 months on Silver and 24 months on Gold. Accidents are covered from day one. Dental treatment is excluded unless caused by an accident.
    - |
      Cashless treatment is available at network hospitals only. Elsewhere, pay first and send the original bills and the discharge summary within 30 days of discharge. Members over 60 bear 20% of each claim.
  replies:
    - q: मेरी माँ 65 की हैं, एक लाख का क्लेम है। हमें कितना देना होगा?
      a: |
        उनकी उम्र साठ से ऊपर है, इसलिए {{₹20,000=>₹10,000=>₹80,000}} आपको ख़ुद भरने होंगे।{{=> अतिरिक्त प्रीमियम देकर यह शर्त हटवाई जा सकती है।}} <<उनके जल्द स्वस्थ होने की कामना है।>>
    - q: अस्पताल नेटवर्क में नहीं है, अब?
      a: |
        वहाँ भुगतान पहले {{आपको करना होगा=>कंपनी करेगी}}।

        <<फिर ये काग़ज़ भेजिए:>>
        - {{असली बिल=>बिलों की फ़ोटोकॉपी}}
        - डिस्चार्ज समरी{{=> और रद्द किया हुआ चेक}}

        इसके लिए {{छुट्टी मिलने=>भर्ती होने}} के दिन से 30 दिन का समय है।
    - q: सिल्वर में डिलीवरी का ख़र्च मिलता है?
      a: |
        {{नहीं, यह सुविधा गोल्ड में है=>हाँ, ₹50,000 तक मिलता है}}। गोल्ड में भी इसके लिए {{दो=>तीन}} साल इंतज़ार करना पड़ता है।
    - q: पहले से शुगर है, गोल्ड में कब से कवर होगी?
      a: |
        {{दो साल पूरे होने पर=>36 महीने बाद=>पहले दिन से}}।
    - q: दाँत का इलाज?
      a: |
        दाँतों का ख़र्च {{तभी मिलेगा जब वजह कोई दुर्घटना हो=>किसी भी हाल में नहीं मिलेगा}}।
- language: ja
  passages:
    - |
      The Lindqvist Calculator, or LK-1, was an early computer built at Norrby Technical College between 1949 and 1952. Karin Lindqvist designed its logic, while Olof Berg built the magnetic drum memory, which held 1,024 words. It used 2,300 vacuum tubes and weighed four tonnes. Although funded by the navy, it was mostly used for weather forecasting. It ran for about six hours between failures on average. Its successor, the transistor-based LK-2 of 1959, was twenty times faster. The LK-1 was dismantled in 1961, and only the console survives.
  replies:
    - q: LK-1は何に使われましたか。
      a: |
        主な用途は{{天気の予測=>海軍の弾道計算}}でした。資金を出したのは{{海軍=>陸軍=>気象庁}}です。
    - q: 記憶装置を作ったのは誰ですか。
      a: |
        {{オロフ・ベリ=>カーリン・リンドクヴィスト}}です。磁気ドラム式で、容量は{{1,024語=>2,300語}}でした。{{=>当時としては欧州最大の容量です。}}
    - q: LK-2とはどう違いますか。
      a: |
        LK-1が真空管を用いたのに対し、LK-2はトランジスタ式です。処理速度は{{後継機が20倍=>後継機が2倍}}{{でした=>で、消費電力は10分の1でした}}。
    - q: 実物は残っていますか。
      a: |
        1961年に解体され、現存するのは{{操作卓=>磁気ドラム}}だけです。<<保管場所については記載がありません。>>
    - q: 故障は多かった？
      a: |
        平均すると、およそ{{6時間=>6日}}に1回の割合で故障していました。{{=>原因の大半は真空管の焼損です。}}
- language: zh
  passages:
    - |
      星幕视频会员权益
      | 类型 | 月卡 | 连续包月 | 同时播放 | 电视端 |
      |---|---|---|---|---|
      | 黄金 | 25元 | 19元 | 2台 | 不支持 |
      | 钻石 | 45元 | 35元 | 4台 | 支持 |
      会员可跳过片头广告，但体育赛事直播需单独购买。学生认证后，黄金月卡享五折。
    - |
      连续包月在到期前24小时自动扣费，可在“我的—续费管理”中关闭，关闭后权益保留至本期结束。扣费后72小时内且未使用会员权益的，可申请全额退款。
  replies:
    - q: 我是黄金会员，为啥电视上看不了？
      a: |
        因为{{大屏观看只对钻石会员开放=>您的电视端版本过低}}。如果选连续包月，钻石每月比黄金贵{{16=>20}}元。<<需要我再介绍一下吗？😊>>
    - q: 昨天被自动扣钱了，我没看过，能退不
      a: |
        {{可以申请，一分不少退给您=>可以申请，但只退一半}}。记得在扣款后{{三天=>24小时=>七天}}内提出。不想再被扣的话，去“我的—续费管理”里关掉就行。{{=>我这边已经帮您提交退款了。}}
    - q: 关了续费会员马上就没了吗？
      a: |
        {{不会，这一期还能用到最后一天=>是的，关闭后权益立即结束}}。
    - q: 学生买多少钱？
      a: |
        通过认证后，{{黄金=>钻石}}月卡只要{{12.5=>9.5}}元{{=>，每年需重新认证一次}}。
    - q: 开钻石能看球赛直播吗
      a: |
        不好意思，比赛直播{{得另外付费=>只有钻石年卡才包含}}。
- language: de
  passages:
    - |
      Ticket #48213 – IT-Servicedesk, Wissensartikel „Passwort & Geräte“
      Kennwörter müssen mind. 14 Zeichen lang sein und laufen nach 180 Tagen ab (Admin-Konten: 90 Tage). Nach fünf Fehlversuchen wird das Konto für 30 Min. gesperrt; der Servicedesk (Durchwahl 4400) kann es früher freischalten. Kennwörter werden nie per E-Mail verschickt.
    - |
      Notebooks werden alle vier Jahre getauscht, in der Entwicklung alle drei. Private USB-Sticks sind untersagt. Software gibt es über das Self-Service-Portal; kostenpflichtige Lizenzen muss die Kostenstellenleitung freigeben. Verlorene Geräte sind binnen 2 Std. zu melden.
  replies:
    - q: konto gesperrt, hab gleich nen termin!!
      a: |
        <<Oh je, das kommt ungelegen.>> Am schnellsten geht’s, wenn du unter der {{4400=>4821}} anrufst{{=> und deine Personalnummer nennst}}. Sonst hebt sich die Sperre nach {{einer halben Stunde=>fünf Minuten}} wieder auf.
    - q: Schickt mir das neue Passwort bitte per Mail.
      a: |
        Tut mir leid, auf diesem Weg versenden wir Passwörter {{grundsätzlich nicht=>nur mit Freigabe der Kostenstellenleitung}}.{{=> Du erhältst stattdessen eine SMS.}}
    - q: Ich bin Entwicklerin, mein Laptop ist dreieinhalb Jahre alt. Gibt's einen neuen?
      a: |
        {{Ja, der Austausch ist bei dir sogar schon überfällig=>Noch nicht, Notebooks werden bei dir alle vier Jahre getauscht}}. In deinem Bereich gilt ein Turnus von {{36=>48}} Monaten. <<Kann ich sonst noch helfen?>>
    - q: Wie komme ich an ein Bezahlprogramm?
      a: |
        <<So geht’s:>>
        1. Das Programm {{im Self-Service-Portal=>per E-Mail beim Einkauf}} anfordern.
        2. Die Lizenz von {{der Leitung deiner Kostenstelle=>dem Servicedesk}} absegnen lassen.{{=> Das dauert meist zwei Tage.}}
    - q: Wie oft muss ich als Admin wechseln?
      a: |
        Etwa {{vierteljährlich=>halbjährlich}}.
- language: es
  passages:
    - |
      El Club Atlético Ferroviario de Puerto Lanza fue fundado el 3 de agosto de 1919 por obreros de los talleres del ferrocarril. Ha ganado cuatro ligas (1948, 1951, 1977 y 2004) y fue subcampeón de la Copa Austral en 1978. Juega en el estadio La Caldera, con aforo para 21.000 espectadores. Su máximo goleador es Evaristo Pino, con 187 tantos, mientras que el arquero Lucho Barrenechea tiene el récord de partidos (512). Descendió una sola vez, en 1993, y regresó dos años después. Su clásico rival es Unión Portuaria, que suma seis ligas.
  replies:
    - q: ¿Qué títulos tiene Ferroviario?
      a: |
        Se ha coronado en la liga {{cuatro=>seis}} veces, la última en 2004. En 1978 {{se quedó a las puertas de=>conquistó}} la Copa Austral.
    - q: ¿Quién jugó más partidos?
      a: |
        {{Lucho Barrenechea=>Evaristo Pino}}, con 512 encuentros{{=> a lo largo de diecisiete temporadas}}.
    - q: ¿Alguna vez bajó de categoría?
      a: |
        Sí, en una única ocasión, en 1993{{=>, en medio de una grave crisis económica}}. Recuperó la categoría en {{1995=>1994}}.
    - q: ¿Quién tiene más ligas, Ferroviario o su rival?
      a: |
        Unión Portuaria {{le saca dos de ventaja=>tiene dos menos}}.
    - q: ¿Por qué el estadio se llama La Caldera?
      a: |
        <<La información disponible no lo aclara.>>{{=> El nombre alude a las locomotoras de vapor.}} Sí se sabe que el club nació de la mano de {{trabajadores ferroviarios=>obreros del puerto}}.
- language: fr
  passages:
    - |
      Mutuelle Horizon – garanties 2025
      | Poste | Essentiel | Confort | Sérénité |
      |---|---|---|---|
      | Lunettes (tous les 2 ans) | 100 € | 250 € | 400 € |
      | Ostéopathie | — | 3 séances à 30 € | 5 séances à 40 € |
      | Chambre individuelle | — | 45 €/nuit | 80 €/nuit |
      La cotisation est offerte à partir du 3e enfant. Un changement de formule prend effet le 1er du mois suivant et n’est possible qu’après douze mois d’adhésion. Les factures sont à déposer dans l’espace adhérent ; remboursement sous 72 h.
  replies:
    - q: Lunettes à 320 €, je suis en Confort. Il me reste quoi à payer, hors Sécu ?
      a: |
        Il restera {{70 €=>220 €}} de votre poche. Ce forfait se renouvelle {{une année sur deux=>chaque année}}.{{=> Nos opticiens partenaires accordent en outre 15 % de remise.}}
    - q: L’ostéo est pris en charge ?
      a: |
        <<Tout dépend de votre formule :>>
        - **Essentiel** : {{rien n’est prévu=>une séance à 30 €}}
        - **Confort** : jusqu’à {{90 €=>120 €}} au total
        - **Sérénité** : jusqu’à 200 €, en {{cinq=>quatre}} consultations

        <<Laquelle avez-vous souscrite ?>>
    - q: Adhérent depuis 5 mois, je peux passer en Sérénité ?
      a: |
        Pas encore : il vous faudra patienter {{sept=>douze}} mois de plus. Le changement s’appliquera ensuite {{au début du mois qui suit=>immédiatement}}.
    - q: On attend notre troisième !
      a: |
        <<Toutes nos félicitations ! 🍼>> Vous {{ne paierez aucune cotisation=>paierez demi-tarif}} pour cet enfant{{=> et recevrez une prime de naissance}}.
    - q: J’envoie ma facture où ?
      a: |
        {{Dans votre espace adhérent=>Par courrier, à votre agence}}. L’argent vous est versé en {{trois jours=>24 h}} au plus.
- language: hi
  passages:
    - |
      नीलकंठी गिलहरी केवल मलयगिरि के सदाबहार वनों में पाई जाती है। इसका शरीर लगभग 35 सें.मी. और पूँछ 45 सें.मी. लंबी होती है। यह दिन में सक्रिय रहती है और ज़मीन पर बहुत कम उतरती है। इसका मुख्य भोजन फल और बीज हैं, पर कभी-कभी यह कीड़े भी खा लेती है। मादा साल में एक बार एक या दो बच्चे देती है। 2018 की गणना में इनकी संख्या क़रीब 3,200 थी। सबसे बड़ा ख़तरा सड़क निर्माण से वनों का बँटना है। इसी क्षेत्र की भूरी उड़न गिलहरी रात्रिचर है और पत्तियाँ खाती है।
  replies:
    - q: नीलकंठी गिलहरी क्या खाती है?
      a: |
        यह ज़्यादातर {{फलों और बीजों=>पत्तियों}} पर निर्भर रहती है। {{यदा-कदा=>रोज़ाना}} कीट भी इसके आहार में शामिल होते हैं।{{=> बरसात के लिए यह बीज जमा करके रखती है।}}
    - q: इसे किससे ख़तरा है?
      a: |
        मुख्य संकट यह है कि {{सड़कें बनने से जंगल टुकड़ों में कट रहे हैं=>खाल के लिए इसका शिकार होता है}}। 2018 में इनकी आबादी {{तीन हज़ार से कुछ ऊपर=>तीन हज़ार से कम}} थी।
    - q: क्या इसकी पूँछ शरीर से लंबी है?
      a: |
        हाँ, क़रीब {{दस=>पैंतालीस}} सेंटीमीटर ज़्यादा{{=>, जिससे छलाँग के समय संतुलन बना रहता है}}।
    - q: यह कितने साल जीती है?
      a: |
        <<क्षमा करें, इसकी आयु के बारे में यहाँ कुछ नहीं बताया गया है।>>{{=> आम तौर पर ऐसी गिलहरियाँ आठ-दस साल जीती हैं।}}
- language: ja
  passages:
    - |
      ひかりリンク 料金・解約のご案内
      戸建てプランは月額5,280円、マンションプランは月額3,960円です。2年契約で、更新月（契約満了月とその翌月）以外の解約には月額1か月分の違約金がかかります。工事費26,400円は24回の分割払いで、途中解約時は残額を一括でご請求します。
    - |
      ルーターは解約後20日以内にご返却ください（送料はお客様負担）。未返却の場合は11,000円を申し受けます。お引っ越し先で継続利用される場合、違約金は不要で、移転手数料2,200円のみかかります。解約のお手続きはマイページで24時間受け付けています。
  replies:
    - q: マンションプランで、更新月じゃないけど解約したい。何がかかる？
      a: |
        <<かかる費用は以下のとおりです。>>
        - 違約金：{{3,960円=>5,280円}}
        - 工事費：未払い分があれば{{まとめてお支払い=>引き続き分割でお支払い}}
        - ルーターの返送料{{=>と回線の撤去費}}

        お手続きはマイページから{{いつでも=>平日のみ}}できます。
    - q: 引っ越し先でも使いたいです
      a: |
        <<引き続きのご利用、ありがとうございます！>>ご負担は{{2,200円の手数料だけ=>違約金と移転手数料2,200円}}です。{{=>移転の1か月前までにご連絡ください。}}
    - q: ルーター返し忘れたらどうなる？
      a: |
        {{1万1,000円=>2万6,400円}}のご請求となります。期限は解約から{{20日=>24日}}ですので、ご注意ください。
    - q: 工事費って月々いくら？
      a: |
        {{1,100円=>2,200円}}です。
- language: zh
  passages:
    - |
      《南溟杂记》是一部笔记体著作，共十二卷，今存九卷。作者顾允中曾任琼川通判，书成于1587年，记录了沿海的物产、方言和风俗，其中卷五对制盐工艺的记载尤为详细。该书长期以抄本流传，直到1794年才由藏书家鲍以宁刊刻。书前序言为作者友人汤显之所撰。有学者怀疑卷九系后人增补，但尚无定论。1983年出版了林秀文的点校本。
  replies:
    - q: 《南溟杂记》保存完整吗？
      a: |
        不完整，已有{{三=>九}}卷失传{{=>，均毁于战乱}}。
    - q: 这本书最早是什么时候刻印的？
      a: |
        首次付印是在{{1794=>1587}}年，主持者是{{鲍以宁=>汤显之}}。此前的两百来年里，它靠人们手抄传世。
    - q: 全书都是顾允中写的吗？
      a: |
        序言出自他的{{朋友=>门生}}汤显之。至于第九卷，{{有人疑心是后人添上的，不过还没有结论=>学界已公认是后人增补的}}。
    - q: 书里主要写了什么？
      a: |
        内容涉及海边地区的出产、土话和民间习俗{{=>，以及抗击海盗的经过}}。{{第五卷=>第九卷}}把盐的制法讲得格外细致。{{=>它被誉为研究海洋史的百科全书。}}
    - q: 点校者是谁？
      a: |
        {{林秀文=>鲍以宁}}。
