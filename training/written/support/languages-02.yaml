- language: de
  passages:
    - |
      Hedwig Amalie Rothkirch (* 4. Februar 1871 in Lauterbrück; † 19. Oktober 1944 in Basel) war eine Komponistin und Chorleiterin. Sie lernte Klavier bei ihrer Mutter und studierte ab 1890 Komposition bei Anton Veith. Von ihren drei Sinfonien wurde zu Lebzeiten nur die zweite aufgeführt, und zwar 1908 unter Carl Brenneis. Bekannt machten sie vor allem ihre rund 140 Lieder. Die Oper „Das Salzhaus“, zu der ihr Bruder Emil das Libretto schrieb, blieb Fragment. 1934 zog sie in die Schweiz. Ein Großteil ihrer Briefe gilt als verschollen.
  replies:
    - q: Bei wem lernte Rothkirch?
      a: |
        Am Klavier unterrichtete sie {{ihre Mutter=>Anton Veith}}. Das Komponieren erlernte sie bei {{Anton Veith=>Carl Brenneis}}{{=> am Leipziger Konservatorium}}.
    - q: Warum ging sie in die Schweiz?
      a: |
        <<Einen Grund nennt der Text nicht.>> Der Umzug erfolgte {{1934, also zehn Jahre vor ihrem Tod=>1934 auf der Flucht vor den Nationalsozialisten}}.
    - q: Wurden ihre Sinfonien gespielt?
      a: |
        Solange sie lebte, erklang {{lediglich eine der drei=>keine der drei}}. Die Aufführung der Zweiten im Jahr 1908 dirigierte {{Carl Brenneis=>sie selbst}}.{{=> Die Kritik nahm das Werk begeistert auf.}} Ihren Ruf verdankt sie in erster Linie {{dem Liedschaffen=>den Sinfonien}}.
    - q: Wie alt wurde sie?
      a: |
        {{73=>72=>74}} Jahre.
    - q: Was ist „Das Salzhaus“?
      a: |
        Eine {{unvollendete=>dreiaktige}} Oper Rothkirchs. Der Text stammt von ihrem {{Bruder=>Sohn}} Emil.
- language: es
  passages:
    - |
      Condor Azul Airlines baggage rules. Light fare: one personal item only. Classic fare: personal item, a 10 kg cabin bag and one 23 kg checked bag. Flex fare: as Classic, but with two checked bags. An extra bag costs $35 online up to 6 hours before departure, or $60 at the airport. Pushchairs travel free on all fares.
    - |
      Date changes: not allowed on Light; $50 plus any fare difference on Classic; no fee on Flex, though the fare difference still applies. Damaged bags must be reported within 7 days of arrival, with the bag tag.
  replies:
    - q: Compré Light, ¿cómo agrego una valija?
      a: |
        Te conviene sumarla por internet, donde sale {{$35=>$60}}. Tenés tiempo hasta {{seis=>dos}} horas antes del despegue. En el aeropuerto pagarías {{$25 más=>lo mismo}}.{{=> Podés abonar en tres cuotas sin interés.}} <<¡Buen viaje! ✈️>>
    - q: ¿Con Flex el cambio de fecha es totalmente gratis?
      a: |
        No hay penalidad{{, pero si el nuevo vuelo es más caro se abona la diferencia=> ni se cobra diferencia de tarifa}}.
    - q: Mi maleta llegó rota anteayer.
      a: |
        <<Estimado cliente:>>

        <<Lamentamos lo sucedido.>> Aún está a tiempo de reclamar, pues dispone de {{una semana=>un mes}} desde su llegada. Necesitaremos {{la etiqueta del equipaje=>la factura de compra de la maleta}}.{{=> Recibirá una maleta nueva en diez días.}}

        <<Atentamente,>>
        <<Atención al Pasajero>>
    - q: ¿El cochecito del bebé paga?
      a: |
        {{No, con ninguna tarifa=>Sí, salvo en la tarifa Flex}}.
    - q: ¿Cuántas maletas facturo con cada tarifa?
      a: |
        | Tarifa | Maletas en bodega incluidas |
        |---|---|
        | Light | {{Ninguna=>Una}} |
        | Classic | Una de {{23=>10}} kg |
        | Flex | {{Dos=>Tres}} |
- language: fr
  passages:
    - |
      Le Karouma est un stratovolcan de l’archipel des Sérènes, culminant à 2 318 m. Son cratère abrite un lac acide profond de 70 m. Sa dernière éruption, en 1987, a entraîné l’évacuation de 9 000 personnes sans faire de victime ; celle de 1846 avait détruit le bourg de Sainte-Aure et tué près de 400 habitants. La première ascension connue est due à la botaniste Louise Ferrand, en 1821.
    - |
      Son voisin, le mont Tiva (1 760 m), est un volcan bouclier considéré comme éteint. Un observatoire installé sur ses pentes depuis 1990 surveille le Karouma.
  replies:
    - q: L’éruption de 1987 a-t-elle été meurtrière ?
      a: |
        {{Non, personne n’a péri=>Oui, elle a tué près de 400 habitants}}. Il a toutefois fallu déplacer 9 000 personnes{{=> pendant plusieurs mois}}.
    - q: Où se trouve l’observatoire ?
      a: |
        Il est établi sur les flancs du {{mont Tiva=>Karouma}}. Il y est implanté depuis {{1990=>1987}}{{=> et emploie une dizaine de sismologues}}.
    - q: Quelles différences entre les deux volcans ?
      a: |
        Le Karouma dépasse le Tiva de {{558=>658}} m. Le premier est un {{stratovolcan, le second un volcan bouclier=>volcan bouclier, le second un stratovolcan}}. Le Tiva {{passe pour ne plus être actif=>est considéré comme le plus dangereux}}.
    - q: Qui a gravi le Karouma en premier ?
      a: |
        Pour autant qu’on le sache, la {{botaniste=>géologue}} Louise Ferrand, en 1821{{=>, accompagnée de deux guides}}.
- language: hi
  passages:
    - |
      अवकाश नीति — तरंग सॉफ़्टवेयर प्रा. लि.
      स्थायी कर्मचारियों को साल में 18 अर्जित, 8 आकस्मिक और 10 बीमारी अवकाश मिलते हैं। परिवीक्षा (पहले छह महीने) में केवल बीमारी अवकाश लिया जा सकता है। अधिकतम 12 अर्जित अवकाश अगले वर्ष में जोड़े जा सकते हैं; आकस्मिक अवकाश 31 दिसंबर को समाप्त हो जाते हैं। लगातार दो दिन से अधिक बीमार रहने पर डॉक्टर का प्रमाणपत्र आवश्यक है। अर्जित अवकाश का आवेदन कम से कम 7 दिन पहले पोर्टल पर करें। पितृत्व अवकाश 15 दिन का है और जन्म के तीन माह के भीतर लेना होगा।
  replies:
    - q: मेरी 16 अर्जित छुट्टियाँ बची हैं, सब अगले साल जाएँगी?
      a: |
        {{नहीं, सिर्फ़ 12 ही आगे जाएँगी=>हाँ, सभी 16 अगले वर्ष में जुड़ जाएँगी}}।{{=> बाकी का पैसा जनवरी के वेतन में मिल जाएगा।}} यह भी याद रखें कि कैज़ुअल छुट्टियाँ साल ख़त्म होते ही {{रद्द हो जाती हैं=>अर्जित अवकाश में बदल जाती हैं}}।
    - q: कल एक दिन बुखार था, सर्टिफ़िकेट देना पड़ेगा?
      a: |
        <<उम्मीद है अब आप बेहतर होंगे!>> एक दिन के लिए इसकी {{ज़रूरत नहीं है=>ज़रूरत पड़ेगी}}। डॉक्टर का काग़ज़ तब लगता है जब आप लगातार {{तीन=>सात}} या ज़्यादा दिन बीमार रहें।
    - q: जॉइन किए तीन महीने हुए हैं। घूमने के लिए छुट्टी मिलेगी?
      a: |
        माफ़ कीजिए, अभी आप प्रोबेशन पर हैं और इस दौरान छुट्टी {{सिर्फ़ तबीयत ख़राब होने पर=>केवल आकस्मिक अवकाश के रूप में}} मिलती है। आपका प्रोबेशन {{तीन=>छह}} महीने और चलेगा।
    - q: पैटरनिटी लीव कितनी है?
      a: |
        <<**पितृत्व अवकाश**>>
        - अवधि: {{पंद्रह=>अठारह}} दिन{{=>, दो हिस्सों में}}
        - कब तक: बच्चा {{तीन=>छह}} महीने का होने से पहले
    - q: अर्जित छुट्टी कितना पहले माँगनी होती है?
      a: |
        कम से कम {{हफ़्ता भर=>पखवाड़ा भर}} पहले, {{पोर्टल के ज़रिए=>मैनेजर को ईमेल करके}}।
- language: ja
  passages:
    - |
      アオスジイワガニは、南見諸島の岩礁に生息するカニの一種。甲幅は約4cmで、雄は右のはさみが大きく、雌は左右同じ大きさである。夜行性で、主に海藻を食べるが、小さな貝を捕食することもある。繁殖期は6月から8月で、雌は大潮の夜に幼生を放つ。1958年に動物学者の三輪静子が新種として記載した。
      近縁のアカスジイワガニは甲幅約6cmで、河口の泥地にすみ、昼間に活動する。アカスジイワガニは食用にされるが、本種は苦味が強く、ほとんど利用されない。
  replies:
    - q: アオスジイワガニは何を食べますか？
      a: |
        餌は{{海藻が中心=>小さな貝が中心=>海藻だけ}}です。{{ときには小型の貝も捕らえます=>死んだ魚に群がることもあります}}。
    - q: アカスジイワガニとの違いを教えてください。
      a: |
        アオスジイワガニのほうが2cmほど{{小型=>大型}}です。すみかも異なり、アオスジは{{岩場、アカスジは河口の泥地=>河口の泥地、アカスジは岩礁}}で暮らします。また、アオスジは夜に、アカスジは日中に動き回ります。{{=>寿命はどちらも3年ほどです。}}
    - q: アオスジイワガニは食べられますか。
      a: |
        {{とても苦い=>毒がある}}ため、食材になることは{{めったにありません=>法律で禁じられています}}。
    - q: 雄のはさみが大きいのはなぜ？
      a: |
        <<理由は本文に書かれていません。>>大きいのは{{右側=>左側}}のはさみです。{{=>雌への求愛に使うと考えられています。}}
    - q: 繁殖の季節は？
      a: |
        {{夏（6〜8月）=>春（3〜5月）}}です。
- language: zh
  passages:
    - |
      【澄风家电保修政策】空调整机保修6年，压缩机10年；洗衣机整机3年，电机10年；小家电1年。保修期自发票日期起算，无发票的按出厂日期起算。人为损坏、自行拆机不在保修范围内。
    - |
      购买7日内出现质量问题可退货，15日内可换货。保修期内上门免费；过保后收取上门费50元，配件费另计。客服时间：每天8:00—20:00。金卡会员每年可享一次免费空调清洗。
  replies:
    - q: 洗衣机买了四年，电机坏了，还保吗？
      a: |
        <<亲，您好～>>{{还在保的，电机管十年=>已经过保了，电机只保修3年}}。不过整机的{{三=>六}}年保修已经到期了。{{=>师傅会在24小时内联系您。}}
    - q: 发票丢了怎么办
      a: |
        没有发票{{照样能保修=>就不能保修了}}。这种情况下，期限从{{机器出厂=>您签收}}那天开始算。
    - q: 电水壶买了10天就不加热了，能退吗？
      a: |
        <<很抱歉给您添麻烦了。>>{{退货期限已过，但还来得及换一台=>购买15日内出现质量问题都可退货}}{{=>，来回运费由我们承担}}。请不要自己拆开，否则{{会失去保修=>需要加收50元}}。
    - q: 过保了上门修多少钱？
      a: |
        师傅跑一趟收50元，{{换零件要另外付钱=>已包含配件费}}。
    - q: 晚上九点有人工吗
      a: |
        {{没有，客服晚上八点就下班了=>有的，客服全天在线}}。<<感谢您的理解！>>
- language: de
  passages:
    - |
      Hausratversicherung Elbtal: Im Tarif Basis ist Fahrraddiebstahl nicht versichert, im Tarif Komfort bis 1.000 €, im Tarif Premium bis 3.500 €. Voraussetzung ist, dass das Rad abgeschlossen war. Die Selbstbeteiligung beträgt 150 € je Schaden und entfällt bei Premium. Glasbruch kann in allen Tarifen für 3,20 € mtl. hinzugebucht werden.
    - |
      Schäden sind innerhalb von 7 Tagen über das Kundenportal zu melden. Bei Diebstahl benötigen wir das Aktenzeichen der Polizei sowie den Kaufbeleg. Bei einem Umzug gilt der Schutz bis zu zwei Monate in beiden Wohnungen. Kündigungsfrist: drei Monate zum Ende des Versicherungsjahres.
  replies:
    - q: Mein abgeschlossenes Rad (800 €) wurde geklaut, ich habe Komfort. Was bekomme ich?
      a: |
        <<Wie ärgerlich!>> Nach Abzug Ihres Eigenanteils bleiben {{650 €=>800 €=>850 €}}.

        <<Das brauchen wir von Ihnen:>>
        - das polizeiliche Aktenzeichen
        - {{die Quittung für das Rad=>ein Foto des Schlosses}}

        Bitte melden Sie den Fall binnen {{einer Woche=>eines Monats}} im Portal.{{=> Die Auszahlung dauert etwa zehn Werktage.}}
    - q: Ist Glas automatisch dabei?
      a: |
        {{Nein, das ist ein Zusatzbaustein=>Ja, im Tarif Premium}}. Die Zubuchung kostet aufs Jahr gerechnet {{38,40 €=>3,20 €}}.
    - q: Wir ziehen um, sind die Sachen in der alten Wohnung noch versichert?
      a: |
        Ja, übergangsweise sind alte und neue Adresse abgesichert, und zwar {{höchstens zwei=>mindestens zwei=>bis zu drei}} Monate lang.{{=> Auch Transportschäden sind abgedeckt.}} <<Alles Gute im neuen Zuhause!>>
    - q: Selbstbeteiligung bei Premium?
      a: |
        {{Keine=>150 € je Schaden}}.
- language: es
  passages:
    - |
      El tarahuí es una lengua hablada por unas 8.500 personas en la cuenca del río Manso. Tiene dos dialectos: el serrano, que conserva cinco vocales, y el ribereño, que las ha reducido a tres. El verbo va siempre al final de la oración. La mayoría de los lingüistas la considera una lengua aislada, aunque Rosa Ibáñez propuso en 1994 un parentesco con el extinto comeché. La primera gramática la redactó el jesuita Tomás Aldana en 1741, pero no se imprimió hasta 1880. Desde 2009 se enseña en algunas escuelas primarias de la región.
  replies:
    - q: ¿A qué familia pertenece el tarahuí?
      a: |
        Según la opinión {{mayoritaria=>unánime}}, no está emparentado con ninguna otra lengua. Rosa Ibáñez {{planteó=>demostró}} un vínculo con el comeché, que ya no se habla.
    - q: ¿Cuándo se publicó su primera gramática?
      a: |
        En {{1880=>1741}}. Tomás Aldana la había escrito {{casi 140 años antes=>casi 140 años antes para evangelizar la región}}.
    - q: ¿En qué se diferencian los dialectos?
      a: |
        El ribereño tiene dos vocales {{menos=>más}} que el serrano.{{=> Además, ha tomado muchos préstamos del español.}}
    - q: ¿Se estudia en la escuela?
      a: |
        Sí, {{ciertos colegios=>todos los colegios}} de primaria de la zona lo imparten desde {{2009=>1994}}. Hoy cuenta con unos 8.500 hablantes{{=>, casi todos ancianos}}.
    - q: ¿Qué alfabeto usa?
      a: |
        <<El fragmento no dice nada sobre su escritura.>>{{=> Emplea el alfabeto latino con algunos signos añadidos.}}
- language: fr
  passages:
    - |
      Vélocité Rhônelle – vélos en libre-service
      | Formule | Prix | Minutes incluses par trajet |
      |---|---|---|
      | Ticket jour | 4 € | 30 |
      | Annuel | 39 €/an | 45 |
      | Annuel Élec | 89 €/an | 45, vélos électriques compris |
      Au-delà : 1,50 € par demi-heure entamée. Les moins de 25 ans bénéficient de 50 % sur les formules annuelles.
    - |
      Station pleine ? Badgez sur la borne pour obtenir 15 min supplémentaires. Un vélo non restitué sous 24 h entraîne le prélèvement de la caution (200 €). Le service est réservé aux 14 ans et plus.
  replies:
    - q: j’ai 22 ans, c’est combien l’abo électrique ?
      a: |
        Pour toi, c’est moitié prix : {{44,50 €=>19,50 €}} l’année ! 🎉 Chaque trajet comprend {{trois quarts d’heure=>30 minutes}} d’utilisation.{{=> Il te faudra juste une carte d’étudiant.}}
    - q: Plus aucune place à la station, je fais quoi ?
      a: |
        <<Pas de panique !>> Passez votre badge à la borne : {{un quart d’heure=>une demi-heure}} de plus vous sera accordé{{=>, et l’écran indiquera les stations libres}}.
    - q: 50 minutes avec un ticket jour, il y a un supplément ?
      a: |
        Oui, {{1,50 €=>3 €}}. Vous dépassez de {{20=>5}} minutes, et toute demi-heure commencée est due.
    - q: Mon fils de 12 ans peut s’abonner ?
      a: |
        {{Non, il devra attendre ses 14 ans=>Oui, avec une autorisation parentale}}. <<Désolé !>>
    - q: Et si j’oublie de rendre le vélo ?
      a: |
        **Attention : au bout de {{24=>48}} heures, la caution est encaissée.**
        Elle s’élève à {{200=>89}} €.{{=> Votre compte est également suspendu.}}
- language: hi
  passages:
    - |
      The fort of Devgiri Kalan was begun in 1538 by Raja Bhim Sen and completed in 1561 by his daughter, Rani Padmavati Devi. Built of red sandstone, it has seven gates and a stepwell 30 m deep. It withstood a five-month siege in 1612 but was surrendered without a fight in 1804. The Mirror Hall was added in the 18th century by Raja Udai Sen. According to local legend, a tunnel links the fort to the river, though none has ever been found. An earthquake brought down part of the northern wall in 1934.
  replies:
    - q: देवगिरि कलाँ का किला किसने बनवाया?
      a: |
        इसकी शुरुआत 1538 में राजा {{भीम सेन=>उदय सेन}} ने की थी। काम उनकी {{बेटी=>पत्नी}} रानी पद्मावती देवी ने पूरा कराया। निर्माण में लगभग {{23=>33}} साल लगे।
    - q: क्या किले में कोई सुरंग है?
      a: |
        {{लोककथा के अनुसार=>पुरातत्वविदों के अनुसार}} एक सुरंग नदी तक जाती है{{=>, जिससे राजपरिवार संकट में भाग निकलता था}}। अब तक ऐसी कोई सुरंग मिली नहीं है।
    - q: 1804 में क्या हुआ था?
      a: |
        उस साल किला {{बिना लड़े=>पाँच महीने की घेराबंदी के बाद}} {{=>अंग्रेज़ों को }}सौंप दिया गया।
    - q: भूकंप से कितना नुकसान हुआ?
      a: |
        1934 के भूकंप में {{उत्तरी दीवार का एक हिस्सा=>पूरा उत्तरी परकोटा=>शीश महल}} ढह गया।{{=> बाद में सरकार ने इसकी मरम्मत कराई।}}
- language: ja
  passages:
    - |
      ホテル月見坂 ご宿泊規定
      チェックインは15:00、チェックアウトは10:00です。延長は1時間につき1,100円（税込）で、最長13:00まで。プレミア会員は12:00まで無料です。朝食は大人1,800円、小学生900円、未就学児無料。駐車場は1泊1,500円で、予約はできません（先着20台）。
    - |
      キャンセル料：3日前まで無料／2日前・前日は宿泊料の30％／当日80％／無連絡100％。公共交通機関が運休した場合は、キャンセル料をいただきません。
  replies:
    - q: 明日の予約（2万円）を取り消すといくらですか。
      a: |
        <<お問い合わせありがとうございます。>>前日のお取り消しとなるため、{{6,000円=>16,000円}}を頂戴いたします。ただし、{{電車などが止まった場合=>体調不良の場合}}は無料です。{{=>ご予約はこちらで取り消しいたしました。}}
    - q: 大人2人と4歳の子で朝食はいくら？
      a: |
        合計{{3,600円=>4,500円}}です。4歳のお子さまは{{お代をいただきません=>900円です}}😊
    - q: 駐車場を取っておいてもらえますか
      a: |
        申し訳ございませんが、{{お取り置きはできず、到着順のご案内です=>予約はプレミア会員に限り承っております}}。{{20台=>30台}}分のスペースがあり、一晩1,500円です。{{=>満車の際は提携駐車場をご案内します。}}
    - q: 会員じゃないけど昼の12時まで部屋にいたい
      a: |
        2時間の延長となり、{{2,200円でご利用いただけます=>12:00まで無料です}}。なお、{{午後1時=>午後3時}}を過ぎる延長はできません。
    - q: 何時から入れる？
      a: |
        {{午後3時=>午前10時}}からです。
- language: zh
  passages:
    - |
      鹤鸣湖位于岚西高原东部，湖面海拔3120米，面积约86平方千米，最深处47米，为断层陷落形成的咸水湖。共有五条河流注入，其中以白草河水量最大，湖水没有出口。每年11月至次年3月湖面封冻。湖中仅有一种鱼类，即岚西裸鲤。
    - |
      1975年至2005年间，湖面缩小了约一成，研究者认为可能与降水减少有关。其西侧的月牙海是冰川作用形成的淡水湖，面积12平方千米，最深处达90米。
  replies:
    - q: 鹤鸣湖是怎么形成的？
      a: |
        它是{{地层断裂下陷=>冰川作用}}形成的{{=>，距今约有两百万年}}。
    - q: 鹤鸣湖和月牙海哪个更深？
      a: |
        {{月牙海=>鹤鸣湖}}更深。两者的最大水深相差{{43=>74}}米。不过论面积，鹤鸣湖大约是月牙海的七倍。
    - q: 湖面为什么缩小？
      a: |
        {{研究者推测，这或许是雨雪变少所致=>研究者已证实，这是降水减少造成的=>研究者认为可能与上游引水有关}}。三十年间，湖面减少了{{10%=>一半}}左右。
    - q: 湖里有哪些动物？
      a: |
        鱼类{{只有=>有十余种，主要是}}岚西裸鲤。{{=>每年夏天还有大批黑颈鹤前来繁殖。}}<<其他动物的情况，文中没有介绍。>>
    - q: 鹤鸣湖的水流向哪里？
      a: |
        湖水{{只进不出，不向外流=>经白草河流入月牙海}}。
