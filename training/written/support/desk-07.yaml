- language: de
  passages:
    - |
      Preisliste 2025 (ersetzt): Bewohnerparkausweis 30 € pro Jahr.
    - |
      Aktuelle Preisliste: Bewohnerparkausweis 90 € pro Jahr, 170 € für zwei Jahre. Voraussetzung ist der Hauptwohnsitz in der Zone. Pro Person wird ein Ausweis erteilt. Kennzeichenänderung: 10 €. Der Ausweis kommt per Post; bis dahin gilt die ausgedruckte Bestätigung.
  replies:
    - q: Was kostet der Ausweis fürs Jahr?
      a: |
        Derzeit zahlen Sie {{neunzig=>dreißig}} Euro. Wenn Sie gleich zwei Jahre nehmen, sparen Sie {{zehn=>zwanzig}} Euro.
    - q: Ich habe dort nur einen Zweitwohnsitz.
      a: |
        Dann {{können wir Ihnen leider keinen Ausweis ausstellen=>kostet der Ausweis 170 €}}. <<Ich bedaure, Ihnen nichts anderes sagen zu können.>>
    - q: Darf ich schon parken, bevor der Brief da ist?
      a: |
        Ja, übergangsweise genügt {{ein Ausdruck Ihrer Bestätigung=>die Bestätigung auf dem Handy}}.{{=> Der Brief braucht etwa eine Woche.}}
    - q: Ich habe zwei Autos, bekomme ich zwei Ausweise?
      a: |
        {{Nein, jeder bekommt nur einen=>Ja, der zweite kostet 10 €}}.
    - q: Neues Nummernschild, was nun?
      a: |
        <<Sehr geehrte Frau Okur,>>

        das Umschreiben kostet Sie {{zehn Euro=>nichts}}.
- language: es
  passages:
    - |
      Seguro de auto. Terceros: responsabilidad civil y grúa hasta 100 km. Todo Riesgo: añade lunas, robo y daños propios con franquicia de 250 €, y grúa sin límite. El parte se comunica en 7 días. Los conductores menores de 25 años solo están cubiertos si figuran en la póliza. Coche de sustitución: solo en Todo Riesgo, máximo 10 días.
  replies:
    - q: Tengo Terceros y se rompió el parabrisas
      a: |
        <<Lamento el percance.>> Su póliza {{no cubre los cristales=>cubre las lunas con franquicia de 250 €}}.
    - q: ¿Puede conducir mi hijo de 22?
      a: |
        Estará protegido {{únicamente si lo incluye en el contrato=>aunque no figure en la póliza}}.{{=> Añadirlo sube la prima un 30 %.}}
    - q: Con Todo Riesgo, un golpe mío de 900 €, ¿qué pago?
      a: |
        Usted pone {{doscientos cincuenta=>cien}} euros. De los {{650=>800}} restantes nos encargamos nosotros.
    - q: Choqué anteayer, ¿llego a tiempo de avisar?
      a: |
        {{Sí=>No}}. Dispone de {{una semana=>diez días}} para contárnoslo.
    - q: ¿Me prestan coche con Terceros?
      a: |
        {{No, ese servicio es exclusivo de la modalidad más completa=>Sí, durante un máximo de 10 días}}.
- language: fr
  passages:
    - |
      Laverie Bulle, ouverte 7 j/7 de 7 h à 22 h, dernier lavage à 21 h. Machine 8 kg : 4,50 € ; machine 18 kg : 9 €, adaptée aux couettes. Séchage : 1 € les 10 minutes. La lessive est dosée automatiquement et comprise. Paiement par carte ou pièces ; les billets ne sont pas acceptés.
  replies:
    - q: Je veux laver ma couette
      a: |
        Prenez la {{grande=>petite}} machine, à neuf euros{{=>, et choisissez le programme délicat}}.
    - q: J'apporte ma lessive ?
      a: |
        {{Pas la peine, elle est déjà incluse dans le prix=>Oui, ou achetez une dose à 1 €}}.
    - q: Une demi-heure de sèche-linge ?
      a: |
        Ça vous fera {{trois euros=>un euro=>4,50 €}}. <<Bonne journée !>>
    - q: Je n'ai qu'un billet de 20
      a: |
        <<Ah, dommage.>> Il vous faudra {{de la monnaie ou une carte=>le changer au distributeur de l'entrée}}.
    - q: Dimanche à 21 h 30, je peux lancer une machine ?
      a: |
        {{Non=>Oui}}. Nous sommes bien ouverts le dimanche, mais on ne démarre plus de cycle de lavage après {{neuf=>huit}} heures du soir.
- language: hi
  passages:
    - |
      PayJhat wallet: basic accounts can hold Rs 10,000; full-KYC accounts Rs 2,00,000. Only full-KYC users can send money to a bank, for a 2% fee. Failed payments are refunded automatically within 5 working days. Video KYC runs from 9 am to 6 pm and needs your original PAN card. Our staff never ask for your PIN.
  replies:
    - q: पैसे कट गए पर पेमेंट फ़ेल हो गया
      a: |
        <<चिंता न करें।>> रकम {{पाँच कामकाजी दिनों=>चौबीस घंटों}} के भीतर {{अपने आप=>शिकायत करने पर ही}} लौट आएगी।
    - q: KYC पूरी है, बैंक में 5000 भेजने पर कितना कटेगा?
      a: |
        इस पर {{सौ=>दो सौ=>पचास}} रुपये का शुल्क लगेगा।
    - q: कोई फ़ोन पर आपकी कंपनी का बताकर पिन माँग रहा है
      a: |
        हमारे कर्मचारी आपसे पिन {{कभी नहीं पूछते=>केवल KYC के समय पूछते हैं}}।{{=> मैंने सुरक्षा के लिए आपका वॉलेट रोक दिया है।}} <<बताने के लिए धन्यवाद।>>
    - q: रात आठ बजे वीडियो KYC हो जाएगी?
      a: |
        {{नहीं, यह सुविधा शाम छह बजे बंद हो जाती है=>हाँ, यह रात नौ बजे तक होती है}}। इसके लिए {{असली पैन कार्ड=>पैन कार्ड की फ़ोटोकॉपी}} पास रखिएगा।
    - q: पूरी KYC के बाद कितना रख सकते हैं?
      a: |
        {{दो लाख=>बीस लाख=>दस हज़ार}} रुपये तक।
- language: ja
  passages:
    - |
      高速バス「つばさ号」：片道4,800円、往復8,600円、小学生は半額。トランクに預けられる荷物は1人1個。自転車は積めません。便の変更は出発前に1回まで無料。乗り遅れた場合、乗車券は無効で払戻しもありません。渋滞による遅延の補償はありません。全便トイレ付き。
  replies:
    - q: 往復で買うと得ですか。
      a: |
        はい、片道を二枚お求めになるより{{千円=>八百円}}お安くなります。
    - q: 小3の息子の片道料金は？
      a: |
        お子様は{{二千四百円=>四千三百円=>無料}}でご乗車いただけます。
    - q: 寝坊して乗れませんでした
      a: |
        <<それは大変でしたね。>>誠に恐縮ですが、{{代金はお返しできず、その切符もお使いになれません=>次の便に1回まで無料でお乗りいただけます}}。
    - q: スーツケース2個預けられる？
      a: |
        {{いいえ、お預かりはお一人様おひとつまでです=>はい、2個目は500円でお預かりします}}。
    - q: お手洗いはありますか
      a: |
        はい、{{どの便にも=>夜行便にのみ}}ございます。{{=>途中で二回休憩もお取りします。}}<<どうぞ快適な旅を。>>
- language: zh
  passages:
    - |
      员工考勤：上班时间9:00至18:00，每月允许3次10分钟以内的迟到。忘记打卡须在2天内补卡。工作日加班可调休，法定节假日加班发三倍工资。调休须在3个月内用完。工龄满1年有5天年假，满10年有10天。
  replies:
    - q: 这个月第一次迟到，晚了六分钟，有事吗？
      a: |
        {{没事，这在允许的范围内=>有，会扣半天工资}}。这个月您还剩{{两=>三}}次这样的机会。
    - q: 工作四年了，年假几天？
      a: |
        按您的工龄，可以休{{五=>十}}天{{=>，没休完的可以折现}}。
    - q: 国庆法定假日那天加班怎么算
      a: |
        <<辛苦了！>>那天{{的工资按平时的三倍发=>只能安排调休}}。
    - q: 昨天忘打卡了
      a: |
        {{还来得及补，期限是两天=>我已经帮您补好了}}。
    - q: 调休能攒到半年后吗？
      a: |
        {{不能=>能}}。有效期是{{一个季度=>一年}}。
- language: de
  passages:
    - |
      Tageszeitung „Der Talbote“: Digital-Abo 19,90 € im Monat, nutzbar auf 3 Geräten. Print-Abo 44,90 €, Digitalzugang inklusive. Zustellung Mo–Sa bis 6:30 Uhr. Fehlt die Zeitung, liefern wir bei Meldung bis 10 Uhr am selben Tag nach. Urlaubspausen werden ab dem 7. Tag gutgeschrieben. Nachsendung im Inland kostenlos.
  replies:
    - q: Es ist 8 Uhr und der Briefkasten ist leer.
      a: |
        <<Das tut uns leid!>> Da Sie sich vor zehn Uhr melden, bekommen Sie Ihr Exemplar {{noch heute=>morgen früh}}.{{=> Als Entschädigung erhalten Sie einen Gutschein.}}
    - q: Muss ich als Printleser fürs Digitale zahlen?
      a: |
        {{Nein, das gehört bei Ihnen schon dazu=>Ja, 19,90 € im Monat}}.
    - q: Ich pausiere fünf Tage, gibt es Geld zurück?
      a: |
        Für eine so kurze Unterbrechung {{leider nicht=>natürlich auch}}. Innerhalb des Landes schicken wir Ihnen die Zeitung aber {{gratis=>gegen Porto}} hinterher.
    - q: Wann kommt die Zeitung morgens?
      a: |
        Sie liegt spätestens um {{halb sieben=>halb sechs}} bei Ihnen, {{außer sonntags=>auch sonntags}}.
    - q: Handy und Tablet, geht beides?
      a: |
        Ja, Sie hätten sogar noch {{ein Gerät=>drei Geräte}} frei.
- language: es
  passages:
    - |
      Hostal Mirador: entrada desde las 14:00, salida hasta las 11:30. Cama en dormitorio: 18 €; habitación doble: 55 €, con desayuno. En dormitorio el desayuno cuesta 4 €. Los menores solo pueden alojarse en habitación privada. Consigna gratuita el día de salida. No hay ascensor. Recepción abierta las 24 horas.
  replies:
    - q: Llego a las tres de la madrugada, ¿habrá alguien?
      a: |
        {{Sí, siempre hay alguien en recepción=>No, la recepción cierra a medianoche}}. <<¡Le esperamos!>>
    - q: Dos noches en dormitorio con desayuno
      a: |
        Te saldría todo por {{cuarenta y cuatro=>treinta y seis}} euros{{=>, toalla incluida}}.
    - q: Voy con mi sobrino de 14, ¿podemos ir al dormitorio compartido?
      a: |
        Me temo que no; por su edad, {{tendrían que reservar un cuarto privado=>necesita un permiso notarial}}.
    - q: Mi tren sale de noche, ¿qué hago con la mochila?
      a: |
        Hay que dejar la habitación a las {{once y media=>dos}} como tarde, pero le guardamos el equipaje {{sin cobrarle=>por 4 €}}.
    - q: ¿Tienen elevador?
      a: |
        {{No, lo siento=>Sí, junto a recepción}}.
- language: fr
  passages:
    - |
      Banque Orée : le plafond de paiement est de 2 000 € sur 30 jours, modifiable dans l'application. Un nouveau bénéficiaire est actif après 48 h. Virement classique gratuit (1 jour ouvré) ; virement instantané 0,80 €, irrévocable. Découvert autorisé : 400 €. L'opposition sur une carte est définitive ; le verrouillage, lui, est réversible.
  replies:
    - q: J'ai retrouvé ma carte après avoir fait opposition
      a: |
        {{Elle ne peut hélas plus être réactivée=>Vous pouvez la réactiver dans l'application}}.{{=> Une nouvelle carte vous a été expédiée.}}
    - q: Pourquoi je ne peux pas virer à la personne ajoutée ce matin ?
      a: |
        <<Je comprends votre impatience.>> Il faut attendre {{deux jours=>un jour ouvré}} après l'ajout.
    - q: Je peux annuler un virement instantané ?
      a: |
        {{Non, une fois parti, il n'y a pas de retour possible=>Oui, pour quatre-vingts centimes}}.
    - q: Je suis à -250 €, c'est dans les clous ?
      a: |
        {{Oui=>Non}}. Il vous reste {{cent cinquante=>quatre cents}} euros de marge.
    - q: Comment augmenter mon plafond ?
      a: |
        Vous pouvez le faire vous-même {{depuis l'appli=>au distributeur}}. <<Puis-je vous aider pour autre chose ?>>
- language: hi
  passages:
    - |
      बिजली बिल: पहली 100 यूनिट ₹4 प्रति यूनिट, उसके ऊपर ₹6 प्रति यूनिट। नियत तिथि के बाद 2% अधिभार। ऑनलाइन भुगतान पर ₹10 की छूट। मीटर जाँच का शुल्क ₹200 है, जो मीटर ख़राब निकलने पर लौटा दिया जाता है। नया कनेक्शन आवेदन के 15 दिन में मिलता है।
  replies:
    - q: 150 यूनिट का कितना बनेगा?
      a: |
        यूनिटों के हिसाब से {{सात सौ=>नौ सौ=>छह सौ}} रुपये बनते हैं।
    - q: लगता है मीटर तेज़ चल रहा है
      a: |
        आप दो सौ रुपये देकर उसकी जाँच करवा सकते हैं। {{गड़बड़ी मिली तो=>नतीजा जो भी हो,}} ये पैसे आपको वापस मिल जाएँगे।
    - q: 1000 का बिल है, तारीख़ निकल गई
      a: |
        देरी की वजह से {{बीस=>दो सौ}} रुपये और जुड़ेंगे।{{=> सात दिन में न भरने पर बिजली काट दी जाएगी।}}
    - q: इंटरनेट से भरने में फ़ायदा है?
      a: |
        जी हाँ, आपके {{दस रुपये=>दस प्रतिशत}} बचेंगे। <<आपका दिन शुभ हो।>>
    - q: नया कनेक्शन कब तक लगेगा?
      a: |
        अर्ज़ी देने के बाद {{पंद्रह दिन=>दो महीने}} के अंदर।
- language: ja
  passages:
    - |
      Self-storage at BoxNest: a small unit is ¥4,000 a month and a large one ¥11,000. Only large units are air-conditioned. Access is from 6:00 to 22:00 daily. Food, cash and fuel may not be stored. The minimum term is 3 months. A lost key card costs ¥2,000 to replace.
  replies:
    - q: 1か月だけ借りられますか。
      a: |
        {{申し訳ございませんが、三か月からのご契約となります=>はい、1か月単位でご契約いただけます}}。
    - q: 小さいほうに空調はある？
      a: |
        {{ございません=>ございます}}。冷暖房付きの大型は、ひと月{{一万一千円=>四千円}}です。
    - q: お米を置いてもいいですか
      a: |
        食べ物は{{お入れいただけない決まりです=>密閉容器に入れれば保管できます}}。{{=>虫がわく原因になるためです。}}
    - q: カードキーをなくしました。
      a: |
        <<お困りのことと存じます。>>{{二千円=>無料}}でお作り直しいたします。
    - q: 日曜の夜9時に出し入れできますか。
      a: |
        はい、曜日を問わず{{夜十時まで=>二十四時間}}ご利用になれます。
- language: zh
  passages:
    - |
      宽带报装：300M每月79元，1000M每月139元。安装费100元，预存一年话费可免。下单后48小时内上门。光猫免费借用，销户时须归还，丢失赔偿200元。同城移机每年免费一次。合约期两年，提前解约需付剩余月费的30%。
  replies:
    - q: 安装费能不能不交？
      a: |
        可以，{{一次存够一年的费用就免了=>办千兆套餐就免了}}。
    - q: 千兆比三百兆贵多少
      a: |
        每个月多{{六十=>七十九}}块{{=>，还送一台路由器}}。
    - q: 我要搬到本市另一个区，今年没移过机
      a: |
        <<祝您乔迁顺利！>>这次迁移{{不收您钱=>需付安装费100元}}。
    - q: 光猫找不到了，销户怎么办？
      a: |
        那您需要赔{{两百=>一百}}元。{{=>可以直接从话费余额里扣。}}
    - q: 师傅什么时候来？
      a: |
        您下单以后，{{两天之内=>当天}}就会有人上门。<<感谢您的耐心等待。>>
