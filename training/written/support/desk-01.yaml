- language: de
  passages:
    - |
      Tarif Klein: 8 GB, 9,99 € monatlich, monatlich kündbar. Tarif Groß: 40 GB, 24,99 € monatlich, Mindestlaufzeit 24 Monate. Nach Verbrauch des Datenvolumens wird auf 64 kbit/s gedrosselt; Zusatzkosten entstehen nicht.
    - |
      Die Rufnummernmitnahme ist kostenlos. Eine Ersatz-SIM kostet 15 € und wird binnen 3 Werktagen zugestellt.
  replies:
    - q: Wie lange bin ich bei Groß gebunden?
      a: |
        <<Danke für Ihre Nachricht!>> Sie legen sich damit für {{zwei Jahre=>ein Jahr=>einen Monat}} fest.
    - q: Wird es teurer, wenn meine Daten alle sind?
      a: |
        {{Nein=>Ja}}. Sie surfen dann lediglich {{langsamer=>mit 128 kbit/s}} weiter.
    - q: Hab meine Karte verloren
      a: |
        <<Oh, wie ärgerlich.>> Für {{fünfzehn Euro=>9,99 €}} bekommst du eine neue, die spätestens nach drei Werktagen bei dir ist.{{=> Die alte Karte habe ich schon gesperrt.}}
    - q: Kann ich meine alte Nummer behalten?
      a: |
        Ja, und dafür berechnen wir Ihnen {{nichts=>einmalig 15 €}}. <<Kann ich sonst noch etwas für Sie tun?>>
    - q: Ich brauche etwa 20 GB. Was passt?
      a: |
        Bei diesem Bedarf reicht {{nur der große=>schon der kleine}} Tarif aus. Er schlägt mit knapp {{25=>10}} Euro im Monat zu Buche{{=> und enthält eine SMS-Flat}}.
- language: es
  passages:
    - |
      Gimnasio Brío. Cuota Mañanas: 25 € al mes, acceso de 7:00 a 14:00. Cuota Total: 40 € al mes, sin límite horario, piscina incluida. Las bajas se comunican en recepción antes del día 20; de lo contrario se cobra el mes siguiente. Edad mínima: 16 años. La cuota puede congelarse hasta 2 meses con justificante médico.
  replies:
    - q: Tengo la de Mañanas, ¿puedo ir a las seis de la tarde?
      a: |
        {{No=>Sí}}. Su modalidad le permite entrenar hasta las {{dos de la tarde=>ocho de la tarde}}.
    - q: Hoy es 23 y quiero darme de baja
      a: |
        <<Lamentamos que nos deje.>> Como ya pasó el día veinte, {{todavía tendrá que abonar una mensualidad más=>no se cobra el mes siguiente}}. El trámite se hace {{en recepción=>por correo electrónico}}.
    - q: ¿Cuánto más pago si paso de Mañanas a Total?
      a: |
        Serían {{quince=>cuarenta}} euros más cada mes, y podría ir a nadar{{=> y usar la sauna}}.
    - q: Me lesioné, ¿puedo pausar?
      a: |
        <<¡Que te mejores pronto!>> Puedes dejarla en pausa un par de meses como mucho{{ si traes un papel del médico=>, sin presentar nada}}.
    - q: mi hija tiene 17, se puede apuntar?
      a: |
        {{Sí, ya tiene edad suficiente=>No, solo admitimos a mayores de edad=>Sí, con una autorización firmada por usted}}.
- language: fr
  passages:
    - |
      Retours : sous 30 jours après réception, étiquette attachée. Retour gratuit en boutique ; par la poste, 4,90 € sont déduits du remboursement. Les articles soldés sont échangés mais non remboursés. Les maillots de bain ne sont ni repris ni échangés. Remboursement sous 14 jours sur le moyen de paiement initial.
  replies:
    - q: J'ai reçu mon pull il y a trois semaines, c'est trop tard ?
      a: |
        {{Non, vous êtes encore dans les temps=>Oui, le délai de 14 jours est dépassé}}. Veillez simplement à {{ne pas retirer l'étiquette=>conserver la boîte d'origine}}.
    - q: Je renvoie une robe à 50 € par courrier, je récupère combien ?
      a: |
        <<Bonjour Madame,>>

        Une fois les frais d'envoi retenus, il vous reviendra {{45,10 €=>50 €=>44,10 €}}.
    - q: Et un jean acheté en soldes ?
      a: |
        Nous {{ne pourrons pas vous rendre l'argent, mais un échange reste possible=>pourrons vous le rembourser, mais pas l'échanger}}. <<Merci de votre compréhension.>>
    - q: Quand aurai-je mon argent ?
      a: |
        Comptez {{deux semaines=>30 jours}} tout au plus. La somme vous est reversée {{par le même moyen que lors de l'achat=>sous forme d'avoir}}.{{=> Un SMS vous en avertira.}}
    - q: Je peux rendre un bikini ?
      a: |
        {{Malheureusement non, ce type d'article est exclu des retours=>Oui, s'il a encore son étiquette}}.
- language: hi
  passages:
    - |
      सरल बचत खाते में न्यूनतम शेष ₹1,000 और प्रीमियम खाते में ₹25,000 रखना अनिवार्य है। शेष कम होने पर ₹150 मासिक शुल्क लगता है। सरल खाते में हर माह 5 एटीएम निकासी निःशुल्क हैं, उसके बाद ₹20 प्रति निकासी। प्रीमियम में सभी निकासी निःशुल्क हैं।
    - |
      खोया कार्ड ऐप से ब्लॉक करें। नया कार्ड 7 दिन में पंजीकृत पते पर पहुँचता है।
  replies:
    - q: प्रीमियम में कितना पैसा रखना पड़ेगा?
      a: |
        <<नमस्ते!>> आपको खाते में कम से कम {{पच्चीस हज़ार=>एक हज़ार}} रुपये बनाए रखने होंगे।
    - q: सरल खाता है, इस महीने सात बार एटीएम से पैसे निकाले। चार्ज?
      a: |
        पहली {{पाँच=>तीन}} बार का कोई पैसा नहीं लगेगा। कुल मिलाकर आपके {{चालीस=>एक सौ चालीस}} रुपये कटेंगे।
    - q: मेरा कार्ड गुम हो गया
      a: |
        <<यह सुनकर खेद हुआ।>> {{कृपया ऐप में जाकर उसे बंद कर दीजिए=>मैंने आपका कार्ड ब्लॉक कर दिया है}}। दूसरा कार्ड {{हफ़्ते भर=>दो दिन}} में आपके दर्ज पते पर आ जाएगा।
    - q: सरल खाते में 800 रुपये बचे हैं, जुर्माना लगेगा?
      a: |
        {{जी हाँ=>जी नहीं}}। तय सीमा से कम रकम रहने पर हर महीने {{डेढ़ सौ=>ढाई सौ=>बीस}} रुपये देने पड़ते हैं।
    - q: प्रीमियम में ATM का चार्ज है?
      a: |
        नहीं, आप जितनी बार चाहें मुफ़्त में पैसे निकाल सकते हैं{{=> और साथ में दुर्घटना बीमा भी मिलता है}}।
- language: ja
  passages:
    - |
      ホテル青葉：チェックインは15:00、チェックアウトは10:00。延長は1時間1,500円で、13:00まで。キャンセル料は2日前まで無料、前日50%、当日100%。朝食は大人2,000円、小学生1,000円、未就学児無料。駐車場は要予約、1泊800円。
  replies:
    - q: 正午まで部屋にいたいのですが。
      a: |
        <<お問い合わせありがとうございます。>>二時間のご延長となりますので、{{三千円=>千五百円}}を頂戴いたします。
    - q: 明日の予約を取り消すといくらかかりますか。
      a: |
        恐れ入りますが、ご宿泊代の{{半額=>全額}}をご負担いただきます。{{=>お取り消しの手続きは完了しております。}}
    - q: 3歳の子の朝ごはん代は？
      a: |
        小学校に上がる前のお子様は、{{お代をいただいておりません=>1,000円でございます}}。<<ほかにご不明な点はございますか。>>
    - q: 車は予約なしで停められますか。
      a: |
        {{いいえ、あらかじめお申し込みが必要でございます=>はい、ご予約なしでお停めいただけます}}。料金は一晩につき{{八百円=>二千円}}です。
    - q: 何時から入れますか
      a: |
        お部屋には{{午後三時=>午後一時}}よりお入りいただけます。{{=>それまでお荷物はフロントでお預かりします。}}<<どうぞお気をつけてお越しくださいませ。>>
- language: zh
  passages:
    - |
      迅达快递：标准件首重1公斤12元，续重每公斤4元，3天送达；特快件首重20元，续重每公斤8元，次日送达。未保价包裹丢失最高赔偿300元，已保价的按声明价值赔偿。锂电池不可寄特快。包裹在驿站免费存放5天，逾期退回寄件人。
  replies:
    - q: 三公斤寄标准件多少钱？
      a: |
        <<您好！>>算下来一共是{{二十=>三十六}}块，{{三天=>第二天}}能到。
    - q: 锂电池能走特快吗？
      a: |
        {{不能=>可以}}。<<还有什么可以帮您的吗？>>
    - q: 没保价，东西丢了怎么办
      a: |
        <<非常抱歉给您添麻烦了。>>这种情况我们{{最多只能赔您三百元=>会按声明价值赔偿}}{{=>，运费也会一并退还}}。
    - q: 我出差十天，包裹能一直放驿站吗？
      a: |
        恐怕不行，驿站只替您保管{{五=>七}}天。到时没取，就会{{寄回给发件的一方=>按每天4元收费}}。
    - q: 想明天就到，选哪个？
      a: |
        请选{{特快=>标准件}}，一公斤以内收{{二十=>十二}}元。{{=>我已经帮您约好上门取件了。}}
- language: de
  passages:
    - |
      Passwords expire every 90 days and must have at least 12 characters. Five failed sign-ins lock the account for 30 minutes. VPN works only on company laptops. Software requests need your manager's approval. The service desk is open Monday to Friday, 07:00 to 18:00.
  replies:
    - q: Ich bin ausgesperrt, was nun?
      a: |
        <<Das tut mir leid.>> Nach {{einer halben Stunde=>90 Minuten}} ist Ihr Konto wieder frei.{{=> Ich habe Ihnen einen Link zum Zurücksetzen geschickt.}}
    - q: Geht das VPN auf meinem privaten Mac?
      a: |
        {{Nein, dafür benötigen Sie ein Firmennotebook=>Ja, das klappt auch auf Privatgeräten}}.
    - q: Reichen zehn Zeichen fürs Kennwort?
      a: |
        Leider nicht, es müssen {{zwölf=>vierzehn}} oder mehr sein{{=>, darunter ein Sonderzeichen}}. Ein neues ist etwa alle {{drei Monate=>30 Tage}} fällig.
    - q: Erreiche ich euch samstags?
      a: |
        Am Wochenende ist der Service Desk {{nicht=>ebenfalls}} besetzt. Unter der Woche sind wir von sieben bis {{18=>20}} Uhr für dich da.
    - q: Ich brauche ein neues Programm.
      a: |
        Dem muss zunächst {{Ihre Führungskraft=>der Einkauf}} zustimmen. <<Um welches Programm geht es denn?>>
- language: es
  passages:
    - |
      The Light fare includes one 8 kg cabin bag. The Plus fare adds one 23 kg checked bag. An extra bag costs $35 online or $60 at the airport. Plus tickets can be changed free up to 24 hours before departure. Light tickets cannot be changed. Check-in closes 45 minutes before departure.
  replies:
    - q: ¿Mi tarifa Light incluye maleta facturada?
      a: |
        {{No=>Sí}}. Puede subir a bordo un bulto de hasta {{ocho=>veintitrés}} kilos.
    - q: ¿Dónde sale más barata la maleta extra?
      a: |
        Le conviene comprarla {{por internet=>en el aeropuerto}}: se ahorra {{veinticinco=>treinta y cinco}} dólares.
    - q: Tengo Plus y vuelo en tres días. ¿Puedo cambiar?
      a: |
        <<Con mucho gusto le ayudo.>> Sí, y no le costará nada{{ siempre que lo haga con al menos un día de antelación=>, incluso a última hora}}.
    - q: Salgo a las 10:00, ¿hasta qué hora hago el check-in?
      a: |
        Tiene hasta las {{nueve y cuarto=>diez menos cuarto}}.{{=> El embarque empieza a las 9:30.}} <<¡Buen viaje!>>
    - q: Quiero mover mi boleto Light al viernes
      a: |
        Lo siento, esa tarifa {{no admite modificaciones=>cobra 60 dólares por el cambio}}.
- language: fr
  passages:
    - |
      Assurance habitation. Formule Essentielle : incendie et dégât des eaux, franchise de 300 €. Formule Confort : mêmes garanties plus le vol, franchise de 150 €.
    - |
      Déclarez un vol sous 2 jours ouvrés, dépôt de plainte à l'appui, et tout autre sinistre sous 5 jours ouvrés. Un expert peut être mandaté au-delà de 1 600 € de dommages.
  replies:
    - q: J'ai l'Essentielle et j'ai été cambriolé. Suis-je couvert ?
      a: |
        <<Je suis navré de l'apprendre.>> {{Hélas non, seule la formule Confort prend ce risque en charge=>Oui, avec une franchise de 300 €}}.
    - q: Fuite d'eau chez moi, j'ai combien de temps ?
      a: |
        Vous disposez de {{cinq=>deux}} jours ouvrés pour nous prévenir.{{=> Pensez à photographier les dégâts.}}
    - q: 2 000 € de dégâts, un expert va venir ?
      a: |
        {{C'est possible=>C'est obligatoire}}, puisque le montant dépasse {{mille six cents=>mille}} euros.
    - q: Que reste-t-il à ma charge en Confort ?
      a: |
        {{Cent cinquante=>Trois cents}} euros restent de votre poche. <<Je reste à votre disposition.>>
    - q: Faut-il aller à la police pour un vol ?
      a: |
        {{Oui, nous vous demanderons d'avoir porté plainte=>Non, une déclaration sur l'honneur suffit}}.
- language: hi
  passages:
    - |
      बस टिकट रद्दीकरण: प्रस्थान से 24 घंटे से अधिक पहले 90% वापसी, 6 से 24 घंटे पहले 50%, उसके बाद कोई वापसी नहीं। 5 वर्ष से छोटे बच्चों का टिकट नहीं लगता। प्रति यात्री 15 किलो सामान निःशुल्क, अतिरिक्त पर ₹10 प्रति किलो। यात्रा में फ़ोटो पहचान पत्र अनिवार्य है; टिकट मोबाइल पर दिखाया जा सकता है।
  replies:
    - q: बस दस घंटे बाद है, 800 का टिकट कैंसल करूँ तो?
      a: |
        अभी रद्द करने पर आपको {{आधा किराया, यानी चार सौ रुपये,=>90%, यानी 720 रुपये,}} वापस मिलेगा।
    - q: तीन साल की बेटी का टिकट लेना होगा?
      a: |
        {{जी नहीं, इतनी छोटी बच्ची मुफ़्त सफ़र कर सकती है=>जी हाँ, उसका आधा किराया लगेगा}}। <<आपकी यात्रा शुभ हो!>>
    - q: मेरे पास 20 किलो सामान है
      a: |
        ऊपर के पाँच किलो के लिए आपको {{पचास=>दो सौ}} रुपये देने होंगे।{{=> यह रकम कंडक्टर को नकद दीजिए।}}
    - q: प्रिंटआउट चाहिए क्या?
      a: |
        {{नहीं, फ़ोन पर टिकट दिखा देना काफ़ी है=>हाँ, मोबाइल पर टिकट मान्य नहीं है}}। बस {{तस्वीर वाली कोई आईडी=>दो पासपोर्ट फ़ोटो}} साथ रखना न भूलें।
    - q: दो घंटे पहले रद्द करने पर पैसा मिलेगा?
      a: |
        <<क्षमा कीजिए।>> इतनी देर से रद्द करने पर {{कुछ भी नहीं लौटाया जाता=>50% वापसी होती है}}।
- language: ja
  passages:
    - |
      年次有給休暇は入社6か月後に10日付与する。申請は3営業日前までに勤怠システムで行う。半日単位の取得は可、時間単位は不可。未消化分は翌年度に限り繰り越せる。
    - |
      在宅勤務は週2日まで。試用期間中の社員は対象外。手当は1日250円。
  replies:
    - q: 入社4か月目ですが有休はありますか。
      a: |
        {{いいえ、まだございません=>はい、すでに10日ございます}}。付与されるのは、入社から{{半年=>三か月}}たった時点です。
    - q: 1時間だけ有休を使えますか？
      a: |
        あいにく{{一時間刻みではお取りいただけません=>時間単位の取得は管理職に限られます}}。半休{{でしたら可能です=>も認められていません}}。
    - q: 今月8日在宅しました。手当は？
      a: |
        <<お疲れさまです。>>八日分で{{二千円=>二千五百円}}になります{{=>ので、来月の給与と一緒に振り込まれます}}。
    - q: 余った有休は消えますか
      a: |
        使い切れなかった分は、{{次の年度までなら=>何年でも}}持ち越せます。
    - q: 試用期間中でもテレワークできますか。
      a: |
        {{できません=>週2日までできます}}。<<ご希望に沿えず申し訳ありません。>>
- language: zh
  passages:
    - |
      云匣网盘：免费版10GB，单个文件上限2GB；会员版2TB，单个文件上限50GB，每月18元或每年180元。已删除文件在回收站保留，免费版7天，会员版30天。会员到期后文件不会删除，但超出容量时无法上传。会员费不予退还。
  replies:
    - q: 免费用户能传5个G的视频吗？
      a: |
        {{传不了=>可以传}}。您的账号每个文件最大只能到{{2GB=>10GB}}。
    - q: 包年划算吗
      a: |
        比按月付一年能省{{三十六=>十八}}块钱{{=>，还额外送一个月}}。
    - q: 我是会员，两周前误删的照片还在吗？
      a: |
        <<别着急。>>{{还在回收站里，会员有三十天的保留期=>已经没有了，回收站只保留7天}}。{{=>我已为您恢复到原文件夹。}}
    - q: 不续费的话资料会没吗？
      a: |
        {{不会，您存的东西都还在=>会，到期后文件将被删除}}。只是{{空间超了的话，=>无论用了多少空间，都}}没法再传新文件。
    - q: 刚买的会员能退吗
      a: |
        很抱歉，{{这笔费用付了就退不了=>只有7天内才能退款}}。<<感谢您的理解。>>
