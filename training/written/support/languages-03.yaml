- language: de
  passages:
    - |
      Betriebsvereinbarung Arbeitszeit, Kranich Logistik GmbH
      § 3 Die Kernzeit liegt Mo.–Do. zwischen 9:30 und 15:00 Uhr, freitags endet sie um 12:00 Uhr. Das Gleitzeitkonto darf höchstens 40 Plus- bzw. 10 Minusstunden aufweisen. Darüber hinausgehende Plusstunden verfallen am Quartalsende, es sei denn, sie wurden schriftlich angeordnet.
      § 4 Zuschläge: Nachtarbeit (22–6 Uhr) 25 %, Sonntage 50 %, Feiertage 100 %. Treffen mehrere Zuschläge zusammen, wird nur der höchste gezahlt.
      § 5 Pro Monat können bis zu zwei Gleittage genommen werden; die Teamleitung muss zustimmen. Auszubildende dürfen nicht zu Nachtarbeit eingeteilt werden.
  replies:
    - q: Sonntagnacht gearbeitet, 22 bis 24 Uhr. Krieg ich dann 75 %?
      a: |
        {{Nein, die Zuschläge werden nicht addiert=>Ja, beide Zuschläge werden zusammen gezahlt}}. Du bekommst {{50=>25=>75}} % obendrauf{{=>, und zwar steuerfrei}}.
    - q: Darf ich Freitag um 13 Uhr gehen?
      a: |
        {{Klar, freitags ist die Anwesenheitspflicht schon mittags vorbei=>Leider nein, die Kernzeit geht freitags bis 15:00 Uhr}}. Achte nur darauf, nicht mehr als {{zehn=>40}} Stunden ins Minus zu rutschen. <<Schönes Wochenende! 😎>>
    - q: Ich habe 52 Plusstunden, nichts davon angeordnet. Was passiert damit?
      a: |
        <<Kurz gesagt:>>
        - Zum Quartalsende {{verlieren Sie 12 Stunden=>verfallen alle 52 Stunden=>werden 12 Stunden ausgezahlt}}, wenn Sie bis dahin nichts abbauen.
        - Sie können monatlich {{zwei=>vier}} Tage abfeiern.
        - Dafür brauchen Sie das Okay {{Ihrer Teamleitung=>des Betriebsrats}}.
    - q: Kann unser Azubi die Schicht ab 23 Uhr übernehmen?
      a: |
        {{Nein, das ist laut § 5 ausgeschlossen=>Ja, wenn die Teamleitung zustimmt}}.{{=> Bei Verstößen droht ein Bußgeld.}}
- language: es
  passages:
    - |
      «La casa de los vientos quietos» es la tercera novela de la escritora Amparo Lezcano, publicada en 1956 por Editorial Faro. Narra el regreso de Julián, un telegrafista viudo, a su pueblo natal, y está contada por su hermana Delia. La censura suprimió dos capítulos, que no se restituyeron hasta la edición de 1979. Al principio apenas vendió 800 ejemplares, pese a los elogios del crítico Ramiro Soto. Fue finalista del Premio Almenara. En 1984, Héctor Baigorri la llevó al cine, con un final distinto que disgustó a la autora.
  replies:
    - q: ¿Quién es el narrador de la novela?
      a: |
        La voz narradora es la de {{Delia, hermana de Julián=>Julián, un telegrafista viudo=>Delia, esposa de Julián}}.
    - q: ¿Tuvo éxito al publicarse?
      a: |
        Comercialmente no: se colocaron solo {{ochocientas=>ocho mil}} copias. Aun así, Ramiro Soto {{habló bien de ella=>la consideró la mejor novela de la década}}. Además, {{llegó a la final del=>ganó el}} Premio Almenara.
    - q: ¿Qué se censuró y por qué?
      a: |
        Se eliminaron un par de capítulos{{=> por sus críticas al clero}}. El texto íntegro tardó {{veintitrés=>veintiocho}} años en aparecer. <<No encuentro los motivos en el pasaje.>>
    - q: ¿Hay película?
      a: |
        Sí, la adaptó {{Héctor Baigorri=>Ramiro Soto}} en 1984. A Lezcano {{no le hizo gracia=>le encantó}} el cambio de desenlace.{{=> Se rodó en blanco y negro.}}
    - q: ¿Fue su primera novela?
      a: |
        No, antes había escrito {{otras dos=>otras tres}}.
- language: fr
  passages:
    - |
      Cloudberry Drive plans: Free gives 5 GB and keeps deleted files for 7 days. Solo (€6/month) gives 500 GB and 30 days. Team (€12 per user per month, minimum 3 users) gives 2 TB per user and 180 days. Paying yearly takes 20% off. Phone support is for Team only; Solo customers get e-mail replies within one business day.
    - |
      Yearly plans are refundable within 14 days of purchase; monthly plans are not. If you go over your quota, syncing pauses, but nothing is deleted. Only an admin can remove a user.
  replies:
    - q: Nous sommes deux, combien coûterait Team ?
      a: |
        Il faut compter {{36 €=>24 €}} par mois. En effet, cette offre se facture pour {{trois personnes au minimum=>cinq personnes au minimum}}. Bon à savoir : régler à l’année fait baisser la note {{d’un cinquième=>d’un quart}}.
    - q: J’ai supprimé un fichier il y a trois semaines, je suis en Solo 😱
      a: |
        <<Respirez !>> Votre offre conserve les fichiers effacés {{30=>7=>180}} jours.{{=> Je viens de le restaurer dans votre dossier.}}
    - q: Mon espace est plein, vous allez effacer mes photos ?
      a: |
        {{Non, vos données restent intactes=>Oui, les plus anciennes seront supprimées}}. Seule la synchronisation est mise en pause{{=>, après un délai de grâce de 48 h}}.
    - q: Je veux être remboursé de mon mois.
      a: |
        <<Monsieur,>>

        Nous regrettons de vous informer que les abonnements mensuels {{ne donnent lieu à aucun remboursement=>ne sont remboursables que sous 14 jours}}. {{Seules les formules annuelles y ouvrent droit, pendant deux semaines=>Un avoir vous sera néanmoins accordé}}.

        <<Veuillez agréer nos salutations distinguées.>>
    - q: on peut vous appeler ?
      a: |
        Uniquement avec l’offre {{Team=>Solo}}.
- language: hi
  passages:
    - |
      कमला नारायण 'विरहिणी' (12 मार्च 1909 – 3 जुलाई 1987) हिंदी की कवयित्री और संपादक थीं। उनका जन्म सोनपुरा में हुआ और शिक्षा घर पर ही उनके नाना ने दी। पहला कविता-संग्रह 'धूप के टुकड़े' 1934 में छपा। 1941 से 1958 तक उन्होंने मासिक पत्रिका 'प्रभाती' का संपादन किया, जिसकी स्थापना हरिदत्त जोशी ने की थी। उनके एकमात्र उपन्यास 'कच्ची सड़क' को 1966 में वाग्धारा सम्मान मिला। आत्मकथा 'मेरे हिस्से का आकाश' उनकी मृत्यु के दो वर्ष बाद प्रकाशित हुई।
  replies:
    - q: विरहिणी को पुरस्कार किस रचना पर मिला?
      a: |
        वाग्धारा सम्मान {{'कच्ची सड़क'=>'धूप के टुकड़े'}} के लिए मिला था। उन्होंने जीवन में {{बस एक ही उपन्यास लिखा=>कई उपन्यास लिखे=>बस एक ही उपन्यास लिखा, और वह भी जेल में}}।
    - q: प्रभाती से उनका क्या संबंध था?
      a: |
        वे इस पत्रिका की {{संपादक=>संस्थापक}} थीं। यह ज़िम्मेदारी उन्होंने क़रीब {{सत्रह=>सत्ताईस}} साल निभाई। पत्रिका हर {{महीने=>हफ़्ते}} निकलती थी।
    - q: उनकी आत्मकथा कब छपी?
      a: |
        {{1989=>1987=>1985}} में।
    - q: उन्होंने किस विद्यालय में पढ़ाई की?
      a: |
        उनकी पढ़ाई घर में ही {{माँ के पिता=>पिता}} की देखरेख में हुई।{{=> उस दौर में लड़कियों को स्कूल भेजने का चलन नहीं था।}}
    - q: उनका निधन कहाँ हुआ?
      a: |
        <<स्थान की जानकारी इस अंश में नहीं है।>> उनका देहांत {{78=>68}} वर्ष की आयु में {{=>सोनपुरा में }}हुआ।
- language: ja
  passages:
    - |
      在宅勤務規程（株式会社ミナト電装、令和7年4月改定）
      第2条　勤続1年以上の社員は週3日まで在宅勤務ができる。小学校3年生以下の子を養育する者、または家族を介護する者は週5日まで認める。
      第3条　前営業日の17時までに勤怠システムで申請し、課長の承認を得ること。
      第4条　手当は1日250円とする。モニターは貸与するが、椅子・机は各自で用意する。
      第5条　カフェ等、自宅以外での勤務は禁止する。22時以降の勤務は原則として認めない。
    - |
      旧規程（廃止）：在宅勤務は週2日まで。手当は月額3,000円。
  replies:
    - q: 入社3年目、5歳の子がいます。週何日まで在宅できますか？
      a: |
        お子さんが対象年齢に当たるため、{{最大で週5日=>週3日まで=>週2日まで}}可能です。その際は{{課長=>部長}}のOKをもらってください。{{=>初回のみ住民票の提出が必要です。}}
    - q: 今月8日在宅した。手当いくら？
      a: |
        {{2,000円=>3,000円}}です{{=>（翌月の給与に加算されます）}}。
    - q: 近所の喫茶店で仕事してもいい？
      a: |
        <<気分転換したくなりますよね☕>>でも残念ながら、在宅勤務で働ける場所は{{ご自宅だけです=>自宅か会社指定のシェアオフィスだけです}}。夜10時を過ぎての仕事も{{基本的に=>いかなる場合も}}NGなので、気をつけてくださいね。
    - q: 備品は会社が出してくれますか
      a: |
        <<備品の扱いは次のとおりです。>>

        | 品目 | 扱い |
        |---|---|
        | モニター | {{会社から借りられる=>各自で用意}} |
        | 机・椅子 | {{自分で準備=>1万円まで補助}} |
    - q: 当日の朝に申請しても大丈夫？
      a: |
        {{いいえ、間に合いません=>はい、始業前なら問題ありません}}。締め切りは一つ前の営業日の{{午後5時=>午後7時}}です。
- language: zh
  passages:
    - |
      The Battle of Redmere was fought on 9 October 1322 between King Osric II of Valen and rebel barons led by his cousin, Aldous of Thorne. The king had about 6,000 men and the rebels 9,000. Heavy rain bogged down the rebel cavalry, and royal archers under Maud Ferrers decided the day. Aldous was captured and exiled for life; his ally Hugh Marr died in the fighting. The only contemporary account, by a monk of Selby Vale, puts the dead at 4,000, a figure modern historians consider probably exaggerated.
  replies:
    - q: 雷德米尔战役中哪一方兵力更多？
      a: |
        {{叛军=>国王军}}人数占优，多出约三千人。叛军首领奥尔德斯是国王的{{堂表亲=>亲弟弟}}。
    - q: 叛军为什么失败？
      a: |
        {{大雨=>大雾}}使叛军骑兵陷入泥泞。莫德·费勒斯率领的{{王室弓箭手=>王室骑兵}}最终奠定了胜局。{{=>此外，部分贵族临阵倒戈。}}
    - q: 奥尔德斯的结局如何？
      a: |
        他{{被俘后遭终身放逐=>在战斗中阵亡=>被俘后遭到处决}}。
    - q: 这场战役死了多少人？
      a: |
        当时唯一的记载称有{{四千=>六千}}人丧生，这份记载出自一位修士之手。今天的史学家认为这个数字{{很可能偏高=>很可能偏低=>基本可信}}。
- language: de
  passages:
    - |
      Tellurit-Blau ist ein synthetisches Pigment, das der Apotheker Jonas Merkle 1843 zufällig entdeckte. Die industrielle Herstellung begann 1851 in der Fabrik der Gebrüder Oswald. Es ist lichtecht und hitzebeständig bis etwa 600 °C, wird jedoch von Säuren zersetzt. Verwendet wurde es vor allem für Tapeten, seltener in der Ölmalerei. Nach 1900 wurde es vom billigeren Marinblau weitgehend verdrängt. Der Staub steht im Verdacht, die Atemwege zu schädigen. Die letzte Produktionsstätte schloss 1974.
  replies:
    - q: Wer hat Tellurit-Blau entdeckt?
      a: |
        Das war {{Jonas Merkle, ein Apotheker=>einer der Gebrüder Oswald}}. Er stieß 1843 {{unbeabsichtigt=>nach jahrelanger gezielter Suche}} darauf. In großem Maßstab produziert wurde es acht Jahre später.
    - q: Ist das Pigment gesundheitsschädlich?
      a: |
        Der Staub {{könnte den Atemwegen schaden=>schädigt erwiesenermaßen die Atemwege}}.{{=> Deshalb wurde die Produktion 1974 verboten.}}
    - q: Wie beständig ist es?
      a: |
        Licht kann ihm {{nichts anhaben=>schnell zusetzen}}, und es hält rund 600 Grad aus. Empfindlich reagiert es dagegen auf {{Säuren=>Laugen=>Säuren und Feuchtigkeit}}.
    - q: Wofür nutzte man es?
      a: |
        Hauptsächlich {{bei der Tapetenherstellung=>in der Ölmalerei}}{{=> sowie zum Färben von Uniformen}}.
- language: es
  passages:
    - |
      Envíos de Mercadito Nube (México)
      | Modalidad | Costo | Entrega |
      |---|---|---|
      | Estándar | $79 (gratis desde $599) | 4 a 6 días hábiles |
      | Exprés | $149 | 2 días hábiles |
      | Mismo día | $199 | solo CDMX, pedidos antes de las 11:00 a. m. |
      La paquetería hace dos intentos de entrega; después, el paquete regresa al almacén.
    - |
      Tienes 30 días naturales para devolver un producto. No aceptamos ropa interior ni artículos personalizados. Si pagaste con tarjeta, el reembolso tarda hasta 10 días hábiles; si pagaste en efectivo, recibes saldo en tu monedero electrónico.
  replies:
    - q: llevo $520 en el carrito, me cobran envío?
      a: |
        Sí, el más económico te sale en {{$79=>$149}}. Tip: si agregas {{$79=>$59}} más en productos, el estándar ya no te cuesta. 😉{{=> También puedes recoger gratis en tienda.}}
    - q: Estoy en Monterrey, ¿me llega hoy?
      a: |
        Uy, no: ese servicio {{es exclusivo de la capital=>solo opera en CDMX y Guadalajara}}. Lo más rápido para ti es el exprés, que llega {{en un par de días hábiles=>mañana mismo}}. <<¿Te ayudo con algo más?>>
    - q: Pagué en efectivo, ¿cómo me regresan mi dinero?
      a: |
        Te lo {{abonamos al monedero electrónico=>depositamos en tu tarjeta}}{{=> y tiene vigencia de un año}}.
    - q: ¿Qué pasa si no estoy en casa?
      a: |
        <<No te preocupes.>> El repartidor {{lo intenta una vez más=>lo intenta dos veces más=>lo deja con un vecino}}. Si tampoco hay suerte, tu pedido {{vuelve a nuestra bodega=>se cancela y se reembolsa}}.
    - q: Quiero devolver una taza con mi nombre grabado
      a: |
        Lo siento, {{lo personalizado no tiene devolución=>para artículos personalizados el plazo es de solo 10 días}}.
- language: fr
  passages:
    - |
      Ysolde est une lune de la planète Bréhan, découverte en 1979 par l’astronome Paul Nguyen-Morel sur des clichés pris deux ans plus tôt. D’un diamètre de 940 km, c’est le deuxième satellite de la planète par la taille, après Tristane (2 100 km). Elle en fait le tour en 6,4 jours. Sa surface, faite surtout de glace d’eau, porte peu de cratères, signe d’une relative jeunesse. La sonde Alcyon, qui l’a survolée en 2011, a mesuré des anomalies magnétiques pouvant indiquer un océan souterrain. Contrairement à Tristane, elle n’a pas d’atmosphère.
  replies:
    - q: Y a-t-il un océan sur Ysolde ?
      a: |
        {{C’est une hypothèse=>C’est désormais une certitude}}. Elle repose sur des irrégularités {{du champ magnétique=>de température}} relevées par Alcyon en 2011.{{=> Cet océan pourrait abriter des formes de vie.}}
    - q: Est-ce la plus grosse lune de Bréhan ?
      a: |
        Non, Tristane a un diamètre {{plus de deux fois=>près de quatre fois}} supérieur. Ysolde arrive {{juste derrière au classement=>en troisième position}}.
    - q: De quand datent les clichés de la découverte ?
      a: |
        De {{1977=>1979=>1981}}.
    - q: À quoi ressemble sa surface ?
      a: |
        Elle est {{essentiellement=>exclusivement}} glacée. Les impacts y sont {{rares=>nombreux}}, ce qui révèle un sol assez récent. {{Aucune enveloppe gazeuse ne l’entoure=>Une fine atmosphère l’entoure}}.
    - q: D’où vient son nom ?
      a: |
        <<L’extrait ne l’explique pas.>>{{=> Il fait référence à l’héroïne d’une légende médiévale.}}
- language: hi
  passages:
    - |
      वायुनेट प्रीपेड प्लान
      ₹199: 28 दिन, 1 GB/दिन
      ₹349: 28 दिन, 2.5 GB/दिन, साथ में 'रंगमंच' OTT
      ₹799: 84 दिन, 1.5 GB/दिन
      सभी प्लान में असीमित कॉल और रोज़ 100 SMS हैं। दैनिक डेटा ख़त्म होने पर गति 64 kbps रह जाती है; कोटा रात 12 बजे फिर मिलता है। ₹19 के बूस्टर में 1 GB मिलता है, जो उसी दिन तक मान्य है।
    - |
      रिचार्ज विफल होने पर कटी राशि 5 कार्यदिवसों में उसी खाते में लौटती है। ग़लत नंबर पर हुआ सफल रिचार्ज वापस नहीं होता। वैधता समाप्त होने के 7 दिन बाद इनकमिंग बंद हो जाती है।
  replies:
    - q: पैसे कट गए पर रिचार्ज नहीं हुआ!!
      a: |
        <<असुविधा के लिए हमें खेद है।>> आपका पैसा {{पाँच=>सात}} कामकाजी दिनों में {{जहाँ से कटा था वहीं=>वायुनेट वॉलेट में}} वापस आ जाएगा।{{=> मैंने आपकी शिकायत दर्ज कर दी है।}}
    - q: सबसे लंबा चलने वाला प्लान कौन सा है?
      a: |
        ₹799 वाला, जो पूरे {{12 हफ़्ते=>छह महीने}} चलता है। इसमें हर दिन {{डेढ़=>ढाई}} GB इंटरनेट मिलता है{{=> और OTT भी शामिल है}}। बात आप जितनी चाहें कर सकते हैं 📞
    - q: आज का नेट ख़त्म हो गया
      a: |
        <<आपके पास दो रास्ते हैं:>>
        - {{आधी रात=>सुबह छह बजे}} तक रुकें, तब नया कोटा मिल जाएगा।
        - ₹19 देकर 1 GB लें, जो {{सिर्फ़ आज=>प्लान की वैधता तक}} चलेगा।
    - q: गलती से किसी और का नंबर रिचार्ज हो गया, पैसे मिलेंगे?
      a: |
        {{अफ़सोस, ऐसे में रकम नहीं लौटाई जाती=>जी हाँ, राशि 5 कार्यदिवसों में लौटती है}}।
    - q: प्लान ख़त्म होने पर कॉल आती रहेंगी?
      a: |
        हाँ, पर केवल {{एक हफ़्ते=>28 दिन}} तक।
- language: ja
  passages:
    - |
      白峰焼（しらみねやき）は、久瀬郡で作られる陶器である。1640年代に藩主・有馬忠景が陶工の清兵衛を招いて窯を開かせたのが始まりとされる。鉄分の多い赤土に、藁灰の白い釉薬をかけるのが特徴。当初は藩専用の茶器のみを焼いたが、明治以降は日用の食器が中心となった。最盛期の1920年代には48軒の窯元があったが、2020年時点では7軒である。隣接する黒谷焼は清兵衛の弟子・与助が始めたもので、釉薬を使わない。
  replies:
    - q: 白峰焼を始めたのは誰ですか。
      a: |
        藩主に呼び寄せられた{{清兵衛=>与助}}だと{{伝えられています=>発掘調査で確認されています}}。時期は{{17世紀半ば=>16世紀半ば}}です。
    - q: 白峰焼の特徴は？
      a: |
        鉄を多く含む土と、{{わらの灰=>松の灰}}から作る白いうわぐすりの組み合わせです。{{=>使い込むほど色合いが変化することでも知られます。}}
    - q: 窯元はどのくらい減りましたか。
      a: |
        ピーク時からおよそ100年で{{41軒=>31軒}}減りました。{{=>主な原因は後継者不足です。}}2020年に残っていたのは7軒です。
    - q: 黒谷焼とはどういう関係ですか。
      a: |
        黒谷焼の創始者である与助は、清兵衛{{に学んだ人物=>の師匠=>の息子}}です。白峰焼と違い、{{うわぐすりをかけずに=>黒い釉薬をかけて}}焼きます。
- language: zh
  passages:
    - |
      飞鹿快递寄件须知：同城首重（1kg）8元，续重2元/kg；省内首重10元，续重3元/kg；跨省首重15元，续重6元/kg。不足1kg按1kg计。充电宝只能走陆运，打火机禁止寄递。
    - |
      理赔：已保价的按声明价值赔偿，保价费为声明价值的0.5%，最低1元；未保价的最高赔付运费的7倍。破损须在签收后48小时内提出，并提供外包装照片。快件在驿站免费存放3天，之后每天收费1元。
  replies:
    - q: 寄到外省，2.3公斤多少钱？
      a: |
        一共{{27=>21=>16}}元。您的包裹会按{{3=>2.5}}公斤计费。{{=>首次下单还能立减5元。}}
    - q: 4000块的相机要不要保价？
      a: |
        保价的话，您只需多花{{20=>200}}元。不保价的话，出了问题最多只能拿到{{七倍运费=>声明价值的七成}}。<<您可以权衡一下再决定～>>
    - q: 昨天签收的，打开发现碎了
      a: |
        <<真的非常抱歉！>>您{{仍在两天的申报时限内=>已经超过申报时限}}。我们需要您拍一下{{外面的箱子=>购物发票}}。{{=>赔款将在三个工作日内到账。}}
    - q: 充电宝和打火机能寄吗
      a: |
        - 充电宝：能寄，{{但不能上飞机=>空运陆运都行}}
        - 打火机：{{不能寄=>只能走陆运}}
    - q: 放驿站5天收多少？
      a: |
        {{2=>5}}元。
