- language: de
  passages:
    - |
      Blumenversand Flora Nord: Bei Bestellung bis 14 Uhr liefern wir am nächsten Tag, außer sonntags und montags. Versand 5,95 €, Zustellung vor 12 Uhr 9 € Aufpreis. Die Grußkarte ist gratis (max. 200 Zeichen). Wir garantieren 7 Tage Frische; andernfalls senden wir gegen Foto einen neuen Strauß. Kein Versand ins Ausland.
  replies:
    - q: Mittwoch, 11 Uhr. Kommt der Strauß morgen an?
      a: |
        {{Ja, wenn Sie bis zwei Uhr nachmittags bestellen=>Ja, wenn Sie bis Mitternacht bestellen=>Nein, erst am Freitag}}.
    - q: Die Rosen waren nach drei Tagen welk.
      a: |
        <<Wie schade, das bedauern wir sehr.>> Schicken Sie uns ein Bild, dann {{erhalten Sie frischen Ersatz=>erstatten wir den Kaufpreis}}.
    - q: Was kostet der Versand mit Vormittagslieferung?
      a: |
        Insgesamt {{14,95 €=>9,00 €}}. Ein paar persönliche Zeilen legen wir {{kostenlos=>für 2 €}} bei.
    - q: Meine Tante wohnt im Ausland, liefert ihr dahin?
      a: |
        {{Nein, wir verschicken nur im Inland=>Ja, gegen 9 € Aufpreis}}.
    - q: Kann ich eine Vase dazubestellen?
      a: |
        <<Dazu liegen mir leider keine Angaben vor.>>{{=> Meist lässt sie sich im Warenkorb ergänzen.}} <<Fragen Sie gern beim Kundenservice nach.>>
- language: es
  passages:
    - |
      Cita para el pasaporte: se pide por internet y es gratuita. Lleve una foto reciente con fondo blanco y su documento de identidad. Tasa ordinaria: 30 €, entrega en 10 días hábiles. Urgente: 75 €, en 48 horas, acreditando el viaje. Los menores necesitan el consentimiento de ambos progenitores. Vigencia: 5 años hasta los 30 de edad; después, 10.
  replies:
    - q: Vuelo el viernes y hoy es lunes, ¿qué hago?
      a: |
        Pida el trámite urgente, que tarda {{dos días=>diez días hábiles}} y cuesta {{setenta y cinco=>treinta}} euros. Tendrá que demostrar que va a viajar.
    - q: Tengo 42 años, ¿cuánto me dura?
      a: |
        En su caso será válido durante {{una década=>cinco años}}.
    - q: ¿Basta con mi firma para el de mi hija de 8?
      a: |
        {{No, deben estar de acuerdo los dos padres=>Sí, basta con el consentimiento de un progenitor}}.
    - q: ¿Qué llevo?
      a: |
        <<Buenos días.>> Traiga su identificación y {{una fotografía actual=>dos fotografías actuales}} sobre fondo blanco{{=>, además del certificado de nacimiento}}.
    - q: Una web me cobra por la cita
      a: |
        Reservar turno {{no cuesta nada=>cuesta 30 €}}. <<Gracias por avisarnos.>>
- language: fr
  passages:
    - |
      Auto-école du Canal : forfait 20 heures à 1 100 €, code en ligne inclus. Heure supplémentaire : 48 €. Toute leçon non décommandée 48 h à l'avance est due, sauf certificat médical. Conduite accompagnée dès 15 ans. Paiement possible en 4 fois sans frais. Pas de cours sur boîte automatique.
  replies:
    - q: En quatre fois, ça donne quoi ?
      a: |
        Vous réglerez quatre échéances de {{275=>250=>290}} euros, {{sans aucun surcoût=>plus des frais de dossier}}.
    - q: Je suis malade pour ma leçon de demain
      a: |
        <<Soignez-vous bien.>> Elle ne vous sera pas facturée{{ si vous nous remettez un mot du médecin=>, un simple appel suffit}}.
    - q: Ma fille a 16 ans, elle peut commencer ?
      a: |
        {{Oui, elle a l'âge pour la conduite accompagnée=>Non, elle doit attendre ses 17 ans}}.
    - q: Vous avez des automatiques ?
      a: |
        {{Non, nous n'enseignons pas sur ce type de véhicule=>Oui, à 48 € de l'heure}}.
    - q: Cinq heures en plus du forfait ?
      a: |
        Il faudra ajouter {{deux cent quarante=>deux cent soixante-quinze}} euros.{{=> La plupart des élèves en ont besoin.}}
- language: hi
  passages:
    - |
      होटल नीलकमल: साधारण कमरा ₹2,200, डीलक्स ₹3,500 प्रति रात। नाश्ता केवल डीलक्स में शामिल है। अतिरिक्त बिस्तर ₹600। चेक-इन दोपहर 12 बजे, चेक-आउट सुबह 10 बजे। सभी वयस्क अतिथियों का पहचान पत्र ज़रूरी है; पैन कार्ड मान्य नहीं। स्टेशन से लाने की सुविधा पूर्व सूचना पर निःशुल्क है।
  replies:
    - q: डीलक्स में दो रात का कितना?
      a: |
        दो रातों के {{सात हज़ार=>चार हज़ार चार सौ}} रुपये होंगे, जिसमें सुबह का नाश्ता {{भी मिलेगा=>नहीं मिलेगा}}।
    - q: पैन कार्ड चल जाएगा?
      a: |
        {{माफ़ कीजिए, पहचान के तौर पर हम उसे स्वीकार नहीं करते=>जी हाँ, पैन कार्ड मान्य है}}।
    - q: स्टेशन पर गाड़ी भेजेंगे?
      a: |
        <<आपका स्वागत है!>> {{पहले से बता दें तो=>बिना बताए भी}} हम आपको मुफ़्त में लेने आ जाएँगे।{{=> ड्राइवर मुख्य द्वार पर मिलेगा।}}
    - q: कमरा कब ख़ाली करना है?
      a: |
        कृपया सुबह {{दस=>ग्यारह}} बजे तक कमरा छोड़ दीजिए।
    - q: साधारण कमरे में एक और बेड लगवाना है, एक रात
      a: |
        बिस्तर समेत कुल {{अट्ठाईस सौ=>बाईस सौ=>इकतालीस सौ}} रुपये लगेंगे।
- language: ja
  passages:
    - |
      さくら内科：診療は9:00〜12:30、15:00〜18:00。水曜と土曜は午前のみ、日祝休診。発熱のある方は来院前に電話してください。インフルエンザ予防接種は予約制で3,500円、65歳以上は1,500円。診断書は3,300円で、発行に1週間かかります。支払いは現金のみ。
  replies:
    - q: 70歳の父のインフル注射はいくら？
      a: |
        お父様は{{千五百円=>三千五百円}}でお受けになれます。{{前もってご予約をお願いいたします=>ご予約は不要です}}。
    - q: 土曜の4時に行けますか
      a: |
        {{いいえ、土曜の診察は十二時半で終了いたします=>はい、18時まで診療しております}}。
    - q: 38度あります。直接行っていい？
      a: |
        <<おつらいですね。>>お越しになる前に、{{まずお電話でご一報ください=>抗原検査をお済ませください}}。<<どうぞお大事になさってください。>>
    - q: カードは使えますか。
      a: |
        {{あいにくお使いいただけません=>はい、各種お使いいただけます}}。{{=>ATMは隣のコンビニにございます。}}
    - q: 診断書は今日もらえる？
      a: |
        お渡しまで{{七日=>三日}}ほどお時間を頂戴しております。費用は三千三百円です。
- language: zh
  passages:
    - |
      云鹤航空：经济舱免费托运20公斤，公务舱30公斤，超重每公斤15元。起飞前40分钟停止值机。特价票不可退票，可付200元改期。延误4小时以上且属航司原因的，补偿300元。5至11岁儿童单独乘机须提前48小时申请。
  replies:
    - q: 经济舱，箱子26公斤
      a: |
        您的行李超了六公斤，需要补{{九十=>三百九十}}元。
    - q: 特价票不想飞了能退吗？
      a: |
        很遗憾，{{这类机票退不了=>退票要扣200元}}。不过您可以花{{两百=>三百}}元换个日期。
    - q: 因为台风晚点五小时，有补偿吗
      a: |
        <<耽误了您的行程，我们深表歉意。>>{{台风不是航空公司造成的，所以不符合补偿条件=>只要延误4小时以上，就补偿300元}}。
    - q: 八岁孩子能自己坐飞机吗？
      a: |
        可以，请至少提早{{两天=>一天}}办理申请{{=>，全程会有专人陪护}}。
    - q: 下午三点的航班最晚几点值机？
      a: |
        请在{{两点二十=>两点四十}}之前办好。<<祝您旅途愉快！>>
- language: de
  passages:
    - |
      Fahrradleasing für Beschäftigte: möglich nach der Probezeit, für Räder von 750 bis 7.000 €. Laufzeit 36 Monate; die Rate wird vom Bruttogehalt abgezogen. Die Versicherung zahlt der Arbeitgeber. Private Nutzung ist erlaubt, auch durch Haushaltsangehörige. Maximal zwei Räder pro Person. Diebstahl ist nur versichert, wenn das Rad angeschlossen war.
  replies:
    - q: Darf mein Mann, der bei mir wohnt, damit fahren?
      a: |
        {{Ja, wer mit Ihnen zusammenlebt, darf das Rad mitbenutzen=>Nein, es ist nur für Beschäftigte gedacht}}.
    - q: Geht ein Rad für 600 €?
      a: |
        {{Nein, dafür ist es 150 Euro zu günstig=>Ja, eine Untergrenze gibt es nicht}}. <<Hast du noch ein anderes Modell im Blick?>>
    - q: Wie lange läuft der Vertrag?
      a: |
        Er läuft {{drei=>zwei}} Jahre.{{=> Danach gehört das Rad Ihnen.}}
    - q: Was, wenn es geklaut wird?
      a: |
        Dann springt die Versicherung ein{{, vorausgesetzt, Sie hatten es angeschlossen=>, egal wie es abgestellt war}}. Die Beiträge dafür trägt {{die Firma=>der Mitarbeiter}}.
    - q: Bin noch in der Probezeit.
      a: |
        <<Willkommen im Team!>> Mit dem Leasing {{musst du warten, bis sie vorbei ist=>kannst du trotzdem sofort starten}}.
- language: es
  passages:
    - |
      Tarjetas regalo Almacenes Roble: de 10 a 300 €, válidas 18 meses desde la compra. Sirven en tienda y en la web, salvo en la cafetería. Pueden usarse en varias compras. No se recargan ni se cambian por efectivo. Si se pierde, emitimos un duplicado presentando el tique. El saldo se consulta en caja.
  replies:
    - q: Tengo una de 50 y gasto 32, ¿pierdo el resto?
      a: |
        No, te quedan {{dieciocho=>veintiocho}} euros para otra ocasión.
    - q: ¿Cuándo caduca?
      a: |
        Dura {{año y medio=>un año}} a partir del día en que {{se compró=>se usa por primera vez}}.
    - q: ¿Me dan el dinero en vez de la tarjeta?
      a: |
        {{No, no es posible convertirla en dinero=>Sí, en caja y presentando el tique}}. <<Disculpe las molestias.>>
    - q: La perdí
      a: |
        <<¡Qué lástima!>> {{Si conserva el comprobante de compra, le=>Aunque no tenga el comprobante, le}} hacemos otra.{{=> La anterior ya está anulada.}}
    - q: ¿Puedo pagar un café con ella en su cafetería?
      a: |
        {{No=>Sí}}.
- language: fr
  passages:
    - |
      TeamChat Free keeps messages for 90 days and allows calls with up to 5 people. Business costs €6 per user per month, with unlimited history and calls of up to 100. Only admins can delete channels. Deleted channels cannot be restored. Invitations expire after 7 days. Guests are free on both plans.
  replies:
    - q: Où sont mes messages de l'an dernier ? Je suis en gratuit.
      a: |
        Votre formule ne conserve qu'environ {{trois mois=>six mois}} d'historique.{{=> Ils réapparaîtront si vous passez à Business.}}
    - q: Business pour 15 personnes ?
      a: |
        Cela représente {{quatre-vingt-dix=>soixante-quinze}} euros par mois. Vos invités, eux, {{ne coûtent rien=>paient moitié prix}}.
    - q: On a supprimé un canal par erreur
      a: |
        <<Je suis vraiment désolé.>> {{Il n'existe aucun moyen de le récupérer=>Un administrateur peut le restaurer sous 7 jours}}.
    - q: Mon lien d'invitation d'il y a dix jours ne marche pas
      a: |
        C'est normal, il n'est valable {{qu'une semaine=>que 48 heures}}.{{=> Je viens de vous en renvoyer un.}}
    - q: Un appel à huit en gratuit ?
      a: |
        {{Non, vous êtes limités à cinq participants=>Oui, jusqu'à cent participants}}.
- language: hi
  passages:
    - |
      ई-स्कूटर वेग: सिटी मॉडल एक चार्ज में 80 किमी और मैक्स 140 किमी चलता है। पूरा चार्ज होने में 5 घंटे लगते हैं। बैटरी की वारंटी 3 वर्ष या 30,000 किमी, जो पहले हो। पहली तीन सर्विस मुफ़्त हैं। प्रेशर वॉशर से न धोएँ। बुकिंग राशि ₹999 पूरी तरह वापसी योग्य है।
  replies:
    - q: रोज़ 100 किमी चलाना है, बीच में चार्ज नहीं कर सकता
      a: |
        आपके लिए {{मैक्स=>सिटी}} ठीक रहेगा। वह एक बार में {{एक सौ चालीस=>एक सौ अस्सी}} किलोमीटर तक जाता है।
    - q: दो साल में 35,000 किमी चला, बैटरी वारंटी में है?
      a: |
        {{जी नहीं, किलोमीटर की सीमा पार हो चुकी है=>जी हाँ, अभी तीन वर्ष पूरे नहीं हुए हैं}}।
    - q: बुकिंग रद्द करूँ तो पैसे डूबेंगे?
      a: |
        <<निश्चिंत रहिए।>> आपको {{पूरे=>आधे}} पैसे वापस मिलेंगे{{=>, और वह भी तीन दिन के भीतर}}।
    - q: रात 11 बजे ख़ाली बैटरी लगाऊँ तो कब भरेगी?
      a: |
        सुबह {{चार=>छह}} बजे तक पूरी चार्ज हो जाएगी।
    - q: चौथी सर्विस फ़्री है?
      a: |
        {{नहीं, बिना पैसे वाली सर्विस शुरू की तीन ही हैं=>हाँ, वारंटी तक हर सर्विस मुफ़्त है}}।
- language: ja
  passages:
    - |
      社内IT窓口：貸与PCの交換は4年ごと。故障時は代替機を当日貸し出します。メール添付は25MBまでで、超える場合は共有ドライブを使用。USBメモリは使用禁止。端末を紛失したら、時間帯を問わず直ちに内線7700へ連絡。来客用Wi-Fiのパスワードは毎週月曜に変わります。
  replies:
    - q: 40MBの資料を送りたい
      a: |
        メールに付けるには大きすぎますので、{{共有ドライブ=>USBメモリ}}をお使いください。
    - q: 夜中にPCをなくしました。朝の連絡でいいですか。
      a: |
        {{いいえ、深夜でも今すぐ内線7700までお知らせください=>はい、翌朝に内線7700へご連絡ください}}。{{=>端末はこちらで遠隔ロックしました。}}
    - q: パソコンが壊れて仕事になりません
      a: |
        <<ご不便をおかけします。>>{{本日中に=>4日以内に}}代わりの一台をご用意いたします。
    - q: 3年使ったPC、そろそろ替えてもらえる？
      a: |
        入れ替えの時期まで、あと{{一年=>二年}}ございます。
    - q: 先週のゲストWi-Fiのパスワードが通りません
      a: |
        {{週に一度、月曜日に=>毎月一日に}}新しくなるためです。{{=>最新のものは受付に掲示しています。}}
- language: zh
  passages:
    - |
      Sleepwell mattresses come with a 100-night trial, but you must try yours for at least 30 nights before returning it. Return pickup is free. Custom sizes are excluded from the trial. The warranty lasts 10 years and covers sagging deeper than 3 cm. The cover is machine washable at 30°C; do not tumble dry.
  replies:
    - q: 睡了十天不舒服，能退吗？
      a: |
        现在还不行，您得再试睡{{二十=>九十}}晚。到时候我们{{免费上门来取=>上门取货，运费由您承担}}。
    - q: 定做的尺寸也能试睡吗
      a: |
        {{不能，定制款不参加这个活动=>能，同样是100晚}}。
    - q: 用了五年，中间塌了四厘米
      a: |
        <<抱歉影响您休息了。>>这种情况{{属于保修范围=>不在保修范围内}}。{{=>我们会直接给您换一张新的。}}
    - q: 外套怎么洗？
      a: |
        可以放洗衣机，水温设{{三十=>六十}}度。洗完{{别用烘干机=>用烘干机低温烘干}}。
    - q: 质保多久
      a: |
        {{十年=>三年}}。<<希望能帮到您。>>
