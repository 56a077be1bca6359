- language: de
  passages:
    - |
      Weiterbildungsrichtlinie der Auerbach AG
      Fachlich notwendige Schulungen zahlt das Unternehmen vollständig; sie gelten als Arbeitszeit. Sprachkurse werden zu 50 % bezuschusst (max. 600 €/Jahr) und finden in der Freizeit statt. Für ein berufsbegleitendes Studium gibt es nach zwei Jahren Betriebszugehörigkeit bis zu 4.000 € jährlich sowie fünf freie Tage für Prüfungen. Wer innerhalb von 12 Monaten nach dem Abschluss selbst kündigt, zahlt die Studienförderung ganz zurück, im zweiten Jahr zur Hälfte. Anträge sind vor Kursbeginn bei Frau Dr. Yilmaz (Personalentwicklung) einzureichen; eine nachträgliche Erstattung ist ausgeschlossen.
  replies:
    - q: Mein Spanischkurs kostet 1.500 € im Jahr. Wie viel übernimmt die Firma?
      a: |
        Du bekommst {{600 €, denn dort ist der Zuschuss gedeckelt=>750 €, also die Hälfte}}. Die Unterrichtsstunden {{zählen nicht als=>gelten als}} Arbeitszeit. Wichtig: Stell den Antrag, {{bevor es losgeht=>sobald du das Zertifikat hast}}. <<¡Mucha suerte!>>
    - q: Ich will 18 Monate nach meinem Master kündigen. Gefördert wurden 8.000 €.
      a: |
        In diesem Fall müssten Sie {{4.000 €=>8.000 €=>nichts}} erstatten.{{=> Eine Ratenzahlung ist auf Antrag möglich.}}
    - q: Kurs ist schon vorbei, kann ich die Rechnung noch einreichen?
      a: |
        Sorry, im Nachhinein {{gibt es kein Geld mehr=>wird nur noch die Hälfte erstattet}}. Wende dich beim nächsten Mal vorab an {{Frau Dr. Yilmaz=>die Buchhaltung}}.
    - q: Was gibt es fürs Studium?
      a: |
        ### Studienförderung: bis zu {{4.000=>6.000}} € im Jahr
        - Voraussetzung: seit {{24=>12}} Monaten in der Firma{{=> und unbefristet angestellt}}
        - Dazu {{fünf=>zehn}} Tage Freistellung für Prüfungen

        <<Quelle: Weiterbildungsrichtlinie>>
- language: es
  passages:
    - |
      Ingrid Solheim (1868–1939) was a polar explorer and cartographer. She led three expeditions to the Varn Islands. The first, in 1901, turned back because of pack ice. On the second, in 1904–06, she mapped 700 km of coast and her deputy, Per Aske, climbed Mount Hvit. The third, in 1912, was paid for by the brewer Nils Dahl and lost two men to scurvy. She claimed to have sighted land further north, but later flights found only sea. Her diaries were published by her niece in 1952.
  replies:
    - q: ¿Qué logró Solheim en su segunda expedición?
      a: |
        Cartografió {{setecientos=>novecientos}} kilómetros de litoral. La subida al monte Hvit la hizo {{su segundo, Per Aske=>ella misma}}.{{=> A su regreso fue condecorada por el rey.}}
    - q: ¿Por qué fracasó el primer viaje?
      a: |
        {{El hielo marino=>El escorbuto}} obligó a dar media vuelta.
    - q: ¿Descubrió tierras más al norte?
      a: |
        Ella {{aseguró haberlas divisado=>llegó a desembarcar en ellas}}. Sin embargo, los reconocimientos aéreos posteriores {{no hallaron más que agua=>demostraron que había mentido a propósito}}.
    - q: ¿Quién pagó las expediciones?
      a: |
        {{La de 1912=>Cada una de las tres}} corrió a cargo de Nils Dahl, un {{cervecero=>banquero}}. <<No tengo más datos sobre la financiación.>>
    - q: ¿Publicó sus diarios?
      a: |
        Salieron a la luz {{trece años después de su muerte=>poco antes de su muerte}}, gracias a su {{sobrina=>nieta}}.
- language: fr
  passages:
    - |
      Crèche Les Petits Lutins – règlement
      Accueil du lundi au vendredi, de 7 h 30 à 18 h 30. Tout retard le soir est facturé 8 € par quart d’heure commencé. Les repas et les couches sont fournis ; le lait infantile reste à la charge des familles. Fermeture : trois semaines en août et entre Noël et le jour de l’An.
    - |
      Un enfant ayant plus de 38,5 °C de fièvre n’est pas accueilli. Aucun médicament n’est donné sans ordonnance. Les absences pour maladie sont déduites à partir du 4e jour, sur certificat ; en cas d’hospitalisation, dès le premier. Seuls les majeurs inscrits sur la fiche peuvent récupérer l’enfant.
  replies:
    - q: Je vais arriver à 18h50, désolée !
      a: |
        <<Merci de nous prévenir.>> Ces vingt minutes vous seront comptées {{16 €=>8 €}}.{{=> J’ai averti l’équipe de votre retard.}}
    - q: Sa grande sœur de 16 ans peut venir le chercher ?
      a: |
        {{Non, il faut avoir 18 ans=>Oui, il suffit d’avoir 16 ans}} et figurer sur la fiche{{=>, pièce d’identité à l’appui}}.
    - q: Je dois apporter quoi ?
      a: |
        Prévoyez {{le lait infantile=>les couches}}{{=> et une tenue de rechange}}. Nous nous occupons des repas. <<À très vite ! 😊>>
    - q: Léo a été malade 5 jours à la maison, j’ai un certificat. Je paie tout ?
      a: |
        Non, {{deux journées=>les cinq journées}} seront retirées de votre facture. La déduction immédiate ne vaut {{que pour un séjour à l’hôpital=>que pour les maladies contagieuses}}. <<J’espère qu’il va mieux.>>
    - q: 39 ce matin, je peux le déposer ?
      a: |
        {{Hélas non, c’est au-dessus du seuil admis=>Oui, à condition d’avoir une ordonnance}}.
- language: hi
  passages:
    - |
      चंद्रकेतु वंश ने लगभग 640 से 910 ई. तक वेणा घाटी पर शासन किया। संस्थापक जयवर्मा की राजधानी शिलापुर थी, जिसे उसके पौत्र विक्रमवर्मा ने बदलकर कनकनगर कर दिया। विक्रमवर्मा के समय राज्य का सबसे अधिक विस्तार हुआ और चाँदी के सिक्के चले। राजा शैव थे, पर उन्होंने बौद्ध विहारों को भी दान दिया। दरबारी कवि सोमदत्त ने संस्कृत में 'केतुचरित' लिखा। वंश की जानकारी मुख्यतः 31 ताम्रपत्रों से मिलती है। पतन का कारण स्पष्ट नहीं है; संभवतः सामंतों के विद्रोह की इसमें भूमिका थी।
  replies:
    - q: चंद्रकेतु वंश की राजधानी क्या थी?
      a: |
        आरंभ में शासन {{शिलापुर=>वेणापुर}} से चलता था। बाद में जयवर्मा का {{पोता=>बेटा}} राजधानी को कनकनगर ले गया{{=>, क्योंकि वह स्थान अधिक सुरक्षित था}}।
    - q: इस वंश का अंत कैसे हुआ?
      a: |
        {{पक्के तौर पर वजह मालूम नहीं है=>इसकी वजह ताम्रपत्रों में साफ़ दर्ज है}}। {{हो सकता है कि=>यह प्रमाणित है कि}} सामंतों की बग़ावत का इसमें हाथ रहा।
    - q: राजा किस धर्म को मानते थे?
      a: |
        वे {{शिव=>विष्णु=>बुद्ध}} के उपासक थे। फिर भी बौद्ध मठों {{=>और जैन मंदिरों }}को उनसे सहायता मिलती थी।
    - q: केतुचरित किसकी रचना है?
      a: |
        {{राजदरबार के कवि सोमदत्त=>राजा विक्रमवर्मा}} की।
    - q: इनका शासन कितने साल रहा?
      a: |
        क़रीब {{270=>370}} वर्ष। राज्य {{विक्रमवर्मा=>जयवर्मा}} के दौर में सबसे बड़ा था।
- language: ja
  passages:
    - |
      慶弔・特別休暇（就業規則 第28条）
      配偶者の出産：3日（出産日から2週間以内）
      リフレッシュ休暇：勤続5年で3日、10年で5日、20年で10日。付与から1年以内に連続して取得すること。分割は不可。
      ボランティア休暇：年2日（無給）
      上記は、ボランティア休暇を除き有給とする。契約社員にはリフレッシュ休暇を付与しない。
    - |
      年次有給休暇は半日単位でも取得できる。時間単位での取得は年40時間まで。未使用分は翌年度に限り繰り越せる。会社は年休の買い取りを行わない。
  replies:
    - q: 正社員で勤続10年になりました。リフレッシュ休暇を2回に分けたいです。
      a: |
        <<勤続10年、おめでとうございます🎉>>お休みは{{5日間=>10日間}}もらえます。ただ、{{まとめて一度に取る決まりです=>分割は2回までです}}。使える期間は付与から1年ですので、お忘れなく。{{=>あわせて旅行券3万円分も支給されます。}}
    - q: ボランティア休暇って給料出る？
      a: |
        {{出ません=>出ます}}。
    - q: 余った有休はお金になりますか
      a: |
        いいえ、{{現金化の制度はありません=>買い取りは年40時間までです}}。残った分は{{次の年度まで=>3年先まで}}持ち越せます。
    - q: 来月、妻が出産予定です。
      a: |
        <<お疲れさまです。人事部です。>>

        ご出産に際しては、{{給与の出る=>無給の}}お休みを3日取得できます。お子さんが生まれてから{{14日=>1か月}}以内にお使いください。{{=>後日、母子手帳の写しをご提出ください。}}

        <<どうぞよろしくお願いいたします。>>
    - q: 契約社員もリフレッシュ休暇ある？
      a: |
        {{あいにく対象外です=>はい、勤続5年で3日付与されます}}。
- language: zh
  passages:
    - |
      栖霞调是流行于澧南地区的地方戏曲，清代道光年间由采茶歌发展而来，用当地方言演唱。早期只有小旦、小丑两个行当，20世纪初才增加小生。主奏乐器为大筒，不用唢呐。传统剧目约120出，多表现家庭生活，代表作有《借伞》《卖花记》。艺人白玉楼于1924年组建了第一个职业戏班，其徒筱兰芳则是首位登台的女演员。2008年列入省级非物质文化遗产名录，目前仅存一个专业剧团。
  replies:
    - q: 栖霞调起源于什么？
      a: |
        它脱胎于{{采茶时唱的歌谣=>船工号子}}，形成于清朝{{道光=>乾隆}}时期。{{=>后来又吸收了京剧的身段。}}
    - q: 第一位女演员是谁？
      a: |
        是{{筱兰芳=>白玉楼}}{{=>，她十四岁便登台演出}}。
    - q: 它是国家级非遗吗？
      a: |
        据资料，它在2008年入选的是{{省一级=>国家级}}名录。如今专业演出团体{{只剩一家=>已全部解散}}。
    - q: 有哪些行当？
      a: |
        起初只有小旦和{{小丑=>小生}}。到二十世纪初，行当增加到了{{三=>四}}个。
    - q: 《借伞》讲的是什么故事？
      a: |
        <<文中没有介绍这出戏的情节。>>{{=>它讲的是一对青年男女雨中相识的故事。}}这个剧种的老戏{{大多=>全部}}取材于家庭日常。
- language: de
  passages:
    - |
      Der Weberaufstand von Tiefenau war eine Erhebung von etwa 1.500 Heimarbeitern im März 1838. Auslöser war eine Lohnkürzung um ein Viertel durch den Verleger Gottlob Haas. Die Weber verwüsteten dessen Lagerhaus, verschonten aber den Betrieb des Fabrikanten Lindner, der Brot verteilen ließ. Nach vier Tagen schlug Militär den Aufstand nieder; elf Menschen starben. Die Wortführerin Anna Pohl wurde zu neun Jahren Haft verurteilt und 1842 begnadigt. Anders als oft behauptet richtete sich der Protest nicht gegen Maschinen. Die Löhne blieben zunächst unverändert niedrig.
  replies:
    - q: Was löste den Aufstand aus?
      a: |
        {{Gottlob Haas=>Der Fabrikant Lindner}} hatte die Bezahlung um {{25=>40}} Prozent gesenkt.{{=> Hinzu kam eine Missernte im Vorjahr.}}
    - q: Waren die Weber Maschinenstürmer?
      a: |
        {{Nein, das ist ein verbreiteter Irrtum=>Ja, der Protest richtete sich gegen Maschinen}}. Zerstörungen gab es am Lager von Haas{{=> und an seiner Villa}}.
    - q: Was geschah mit Anna Pohl?
      a: |
        Das Urteil lautete auf {{neun=>elf}} Jahre Gefängnis. 1842 {{wurde ihr die Reststrafe erlassen=>wurde sie nachträglich freigesprochen}}.
    - q: Hatte der Aufstand Erfolg?
      a: |
        Soldaten beendeten ihn schon nach vier {{Tagen=>Wochen}}. Mehr Geld bekamen die Weber {{vorerst nicht=>nie wieder}}.
- language: es
  passages:
    - |
      Luz del Norte — Tarifas del hogar
      Plan Fijo: 0,16 €/kWh a cualquier hora, permanencia de 12 meses. Plan Noche: 0,09 €/kWh de 0:00 a 8:00 y 0,21 €/kWh el resto del día, sin permanencia. Romper la permanencia cuesta 40 €. El cambio de titular es gratuito y requiere el DNI de ambas partes.
    - |
      Las facturas superiores a 150 € pueden fraccionarse hasta en tres plazos sin intereses, siempre que no haya otra deuda pendiente. Un recibo devuelto genera un cargo de 5 €. Nunca cortamos el suministro en viernes ni en víspera de festivo. Averías: atención las 24 h.
  replies:
    - q: Me han llegado 240 € y no puedo pagarlo de golpe. No debo nada más.
      a: |
        <<Tranquilo, vamos a verlo.>> Puede dividirlo en {{tres pagos de 80 €=>seis pagos de 40 €}}. Hacerlo {{no encarece la factura=>tiene un cargo de 5 €}}.{{=> Acabo de activarle el fraccionamiento.}}
    - q: cargo el coche de madrugada, qué plan tiene mejor precio a esa hora?
      a: |
        El {{Noche=>Fijo}}, con diferencia. ⚡ A esas horas el kWh se queda en {{9=>16}} céntimos. Eso sí, a partir de las ocho de la mañana el Plan Noche {{sale más caro que=>cuesta lo mismo que}} el Fijo.
    - q: Llevo 5 meses en el Fijo y me quiero ir
      a: |
        Como aún te quedan {{siete=>cinco}} meses de compromiso, pagarías 40 €{{=> por cada mes restante}}.
    - q: ¿Cómo pongo el contrato a nombre de mi hija?
      a: |
        Necesitamos el documento de identidad {{de usted y el de ella=>de su hija únicamente}}{{=>, además de la última lectura del contador}}. El trámite no tiene coste. <<Quedo a su disposición.>>
- language: fr
  passages:
    - |
      Le bleu de Chavanne est un fromage au lait cru de brebis, produit dans 34 communes du haut Vernois. Il est affiné au moins 90 jours dans d’anciens tunnels ferroviaires. Une meule pèse environ 2,5 kg. Mentionné dès 1612 dans un registre d’octroi, il bénéficie d’une appellation depuis 1976. La production, de 820 t en 2022, est exportée à 15 %, surtout vers la Belgique. Selon la légende, il serait né de l’oubli d’un colporteur. Il ne faut pas le confondre avec la tomme de Chavanne, au lait de vache pasteurisé, affinée six semaines.
  replies:
    - q: Avec quel lait fait-on le bleu de Chavanne ?
      a: |
        Avec du lait de {{brebis non pasteurisé=>vache pasteurisé=>brebis de race lacaune}}.
    - q: Comment est-il affiné ?
      a: |
        Il mûrit {{environ trois mois au minimum=>six semaines=>90 jours au maximum}}. Cela se passe dans des {{galeries où passaient autrefois des trains=>grottes naturelles}}{{=>, à 9 °C}}.
    - q: Se vend-il à l’étranger ?
      a: |
        Oui, mais {{85 %=>la moitié}} de la production reste dans le pays. Son premier débouché extérieur est la Belgique{{=>, devant l’Allemagne}}.
    - q: Quelle est son origine ?
      a: |
        {{On raconte=>Les archives prouvent}} qu’on le doit à l’étourderie d’un marchand ambulant. On en trouve une trace écrite au début du {{XVIIe=>XVIe}} siècle.
    - q: Avec quel vin le servir ?
      a: |
        <<Le texte ne propose aucun accord.>>{{=> Un blanc moelleux lui convient généralement très bien.}}
- language: hi
  passages:
    - |
      निर्मल RO सेवा योजनाएँ
      बेसिक (₹1,499/वर्ष): दो सर्विस विज़िट; फ़िल्टर और पुर्ज़े अलग से।
      स्टैंडर्ड (₹2,999/वर्ष): तीन विज़िट और फ़िल्टर शामिल; मेम्ब्रेन शामिल नहीं।
      संपूर्ण (₹4,499/वर्ष): असीमित विज़िट, फ़िल्टर, मेम्ब्रेन और पंप शामिल।
      बिना योजना के विज़िट शुल्क ₹350 है। मेम्ब्रेन की क़ीमत ₹2,200 है।
    - |
      तकनीशियन शहरों में 24 घंटे और ग्रामीण क्षेत्रों में 72 घंटे के भीतर आता है। रविवार को सेवा बंद रहती है। काम पूरा होने के बाद ही तकनीशियन को OTP बताएँ। घर बदलने पर मशीन दोबारा लगाने का शुल्क ₹500 है।
  replies:
    - q: स्टैंडर्ड प्लान है, मेम्ब्रेन बदलने के पैसे लगेंगे?
      a: |
        {{जी हाँ, उसके ₹2,200 अलग से देने होंगे=>जी नहीं, मेम्ब्रेन आपकी योजना में शामिल है}}। क्या आप संपूर्ण योजना देखना चाहेंगे, जो साल में {{₹1,500=>₹500}} ज़्यादा की है?
    - q: टेक्नीशियन आते ही OTP माँग रहा है
      a: |
        **{{अभी मत बताइए=>अभी बता दीजिए}}।** कोड तभी देना है जब {{काम निपट जाए=>वह पहचान-पत्र दिखा दे}}।
    - q: गाँव में रहता हूँ, कब तक कोई आएगा?
      a: |
        <<नमस्ते जी!>> आपके इलाक़े में {{तीन दिन=>24 घंटे}} तक लग सकते हैं। इतवार को {{हमारी छुट्टी रहती है=>सेवा दोपहर तक मिलती है}}।{{=> तब तक पानी उबालकर पीजिए।}}
    - q: नए फ़्लैट में RO लगवाना है, पुराने घर से ला रहे हैं
      a: |
        फिर से फ़िट करने के {{पाँच सौ=>साढ़े तीन सौ}} रुपये लगेंगे{{=>, जिसमें पाइप भी शामिल है}}। <<नए घर की बधाई! 🏡>>
- language: ja
  passages:
    - |
      鳴神島（なるかみじま）は、本土の南西約42kmに位置する面積13.6km²の火山島である。最高峰は御岳（612m）。人口は1955年の2,870人をピークに減少し、2020年には410人となった。集落は北岸の湊と東岸の日向の二つで、役場と診療所は湊に、小中学校は日向にある。川がないため、1978年に海底送水管が完成するまでは雨水に頼っていた。本土とは1日2便のフェリーで約90分で結ばれるが、冬季は欠航が多い。空港はない。江戸時代には流刑地であった。
  replies:
    - q: 鳴神島へはどうやって行きますか。
      a: |
        本土から船で{{1時間半=>2時間半}}ほどです。{{飛行場はありません=>小型機の定期便もあります}}。{{冬=>夏の台風シーズン}}は船が出ない日も少なくありません。
    - q: 学校はどこにありますか。
      a: |
        島の{{東側の日向=>北岸の湊}}地区にあります。{{=>高校はないため、卒業生は本土へ進学します。}}
    - q: 水はどうしているのですか。
      a: |
        かつては{{雨水=>井戸水}}が頼りでした。1978年に{{海の底を通る水道管=>海水の淡水化施設}}ができています。
    - q: 人口はどう変わりましたか。
      a: |
        65年間で約{{7分の1=>3分の1}}にまで減りました。{{=>現在は住民の半数以上が高齢者です。}}
    - q: 最後に噴火したのはいつ？
      a: |
        <<噴火の時期については記述がないため、お答えできません。>>{{=>御岳は江戸時代に噴火したとされています。}}
- language: zh
  passages:
    - |
      恒岳集团考勤与加班办法
      第三条 上班时间为9:00，每月可有3次10分钟以内的迟到不作处理；超出的每次扣50元。忘记打卡每月可补卡2次。
      第四条 加班须事先经直属主管审批，未经审批的不计加班。工作日加班按1:1调休；周末加班可选择调休或2倍工资；法定节假日只发3倍工资，不安排调休。调休须在6个月内用完，过期作废。
      第五条 加班至21:00以后可报销打车费，至20:00以后可领25元晚餐补贴。总监及以上不计加班。
  replies:
    - q: 昨天经批准加班到八点半，有啥补贴？
      a: |
        <<辛苦啦！>>您可以领{{25=>50}}元饭补。打车费{{报不了，得干到晚上九点以后才行=>也可以报销}}。
    - q: 国庆法定假日加班能换成调休吗？
      a: |
        {{不能，只能拿三倍工资=>可以，调休或2倍工资任选}}。{{=>加班费会在节后第一个发薪日到账。}}
    - q: 这个月迟到了5次，每次都是五六分钟
      a: |
        前{{三=>两}}次不追究。本月一共会扣{{100=>250}}元{{=>，全勤奖也会取消}}。<<下个月争取早点出门吧⏰>>
    - q: 周末加班怎么算
      a: |
        1. 先找{{您的顶头上司=>人力资源部}}批准，不然不算数。
        2. 补休和双倍工资{{二选一=>可以同时享受}}。
        3. 选补休的话，{{半年=>一年}}内不休就没了。
    - q: 总监有加班费吗
      a: |
        {{没有=>有}}。
