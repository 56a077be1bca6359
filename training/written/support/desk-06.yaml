- language: de
  passages:
    - |
      Trailhead boots: we repair sole separation free for 3 years with proof of purchase. Normal wear is not covered. Resoling costs €70 and takes about 4 weeks. Our boots run small, so order half a size up. Dry them at room temperature, never on a radiator.
  replies:
    - q: Die Sohle löst sich nach zwei Jahren.
      a: |
        <<Das sollte natürlich nicht passieren, entschuldigen Sie bitte.>> {{Gegen Vorlage des Kassenbons=>Auch ohne Kaufbeleg}} bringen wir das kostenlos in Ordnung.
    - q: Ich trage sonst 42.
      a: |
        Dann nimm am besten {{42,5=>41,5=>43,5}}, denn die Schuhe fallen {{knapp=>groß}} aus.
    - q: Darf ich sie auf die Heizung stellen?
      a: |
        {{Bitte nicht=>Ja, gern}}. Lassen Sie sie einfach bei Zimmertemperatur trocknen{{=> und stopfen Sie sie mit Zeitungspapier aus}}.
    - q: Profil ist abgelaufen, was kostet eine neue Sohle?
      a: |
        Das macht {{siebzig=>vierzig}} Euro und dauert ungefähr {{einen Monat=>vier Tage}}.
    - q: Ist normale Abnutzung ein Garantiefall?
      a: |
        {{Nein=>Ja, drei Jahre lang}}.
- language: es
  passages:
    - |
      Vende en Mercadillo: publicar es gratis; cobramos un 8 % por venta. El vendedor tiene 3 días para enviar o el pedido se cancela. El dinero se libera 48 horas después de la entrega si el comprador no reclama. Retiro mínimo: $200. Está prohibido vender medicamentos y réplicas.
  replies:
    - q: Si vendo algo en $500, ¿cuánto me queda?
      a: |
        Descontada nuestra comisión, recibes {{$460=>$492=>$420}}.
    - q: ¿Cuándo cobro?
      a: |
        Tendrá su dinero {{dos días=>tres días}} después de que llegue el paquete{{, salvo que el cliente presente una queja=>, haya o no reclamación}}.
    - q: Tengo $150 de saldo, ¿los puedo sacar?
      a: |
        {{Todavía no, te faltan $50 para llegar al mínimo=>Sí, puedes retirar cualquier cantidad}}. <<¡Suerte con tus ventas!>>
    - q: ¿Puedo anunciar un bolso de imitación?
      a: |
        {{No, las copias no están permitidas=>Sí, si indica que es una réplica}}.{{=> Su cuenta quedaría suspendida treinta días.}}
    - q: No puedo enviar hasta la otra semana, en 7 días
      a: |
        <<Entiendo.>> En ese caso {{la venta se anulará=>se le cobrará un 8 % adicional}}, ya que el plazo es de tres días.
- language: fr
  passages:
    - |
      Camping Les Pins Bleus, ouvert du 1er avril au 30 septembre. Emplacement : 24 € la nuit, électricité 5 € en sus. Mobil-home : 85 € la nuit, 7 nuits minimum en juillet-août. Draps non fournis, location 12 €. Silence de 23 h à 7 h. Barbecues à charbon interdits, à gaz autorisés.
  replies:
    - q: Deux nuits en tente avec électricité ?
      a: |
        <<Bonjour et merci de votre intérêt !>> Le séjour vous reviendra à {{cinquante-huit=>quarante-huit}} euros.
    - q: Un mobil-home juste un week-end en août ?
      a: |
        {{Ce n'est pas possible, il faut rester au moins une semaine à cette période=>Oui, c'est possible à 85 € la nuit}}.
    - q: Dois-je apporter mes draps ?
      a: |
        Oui, à moins de les louer pour {{douze=>cinq}} euros.{{=> Les serviettes, elles, sont fournies.}}
    - q: On peut faire des grillades ?
      a: |
        Oui, avec un appareil {{à gaz, mais pas au charbon=>au charbon, mais pas à gaz}}. <<Bon appétit !>>
    - q: Vous êtes ouverts mi-octobre ?
      a: |
        {{Non=>Oui}}. Notre saison s'achève fin {{septembre=>octobre}}.
- language: hi
  passages:
    - |
      सावधि जमा पर ब्याज: 1 वर्ष 6.5%, 3 वर्ष 7% वार्षिक। 60 वर्ष या अधिक आयु वालों को 0.5% अतिरिक्त। न्यूनतम जमा ₹5,000। समय से पहले तोड़ने पर ब्याज दर 1% घट जाती है। 5 वर्ष की कर-बचत जमा समय से पहले नहीं तोड़ी जा सकती। नामांकन वैकल्पिक है।
  replies:
    - q: पिताजी 67 के हैं, तीन साल की FD पर क्या दर मिलेगी?
      a: |
        वरिष्ठ नागरिक होने के नाते उन्हें सालाना {{साढ़े सात=>सात=>साढ़े छह}} प्रतिशत मिलेगा।
    - q: तीन हज़ार से शुरू कर सकता हूँ?
      a: |
        {{जी नहीं=>जी हाँ}}। कम से कम {{पाँच=>दो}} हज़ार रुपये लगाने होंगे।
    - q: टैक्स सेवर FD से बीच में पैसा निकालना है
      a: |
        <<मैं आपकी ज़रूरत समझती हूँ।>> इसमें पैसा {{पाँच साल पूरे होने पर ही निकलता है=>1% ब्याज घटाकर निकाला जा सकता है}}।
    - q: नॉमिनी ज़रूरी है?
      a: |
        {{नहीं, यह आपकी मर्ज़ी पर है=>हाँ, नामांकन अनिवार्य है}}।
    - q: एक साल वाली जल्दी तोड़ूँ तो?
      a: |
        तब आपको {{एक=>आधा}} फ़ीसदी कम ब्याज मिलेगा{{=> और ₹500 का शुल्क भी कटेगा}}।
- language: ja
  passages:
    - |
      格安SIM「そらモバ」：3GBプラン月額990円、20GBプラン月額2,090円。余ったデータは翌月末まで繰越。追加は1GBあたり550円。通話は30秒22円。プラン変更は25日までの申請で翌月から適用。解約金なし。海外でのデータ通信は利用不可。
  replies:
    - q: 5分電話するといくら？
      a: |
        五分間のご通話で{{二百二十円=>百十円}}です。
    - q: 今日は4月10日。20GBに変えるといつから？
      a: |
        本日お申し込みいただくと、{{五月=>六月=>本日}}から新しいプランになります。{{=>変更手数料はかかりません。}}
    - q: やめるときお金はかかりますか。
      a: |
        ご解約に伴う違約金は{{一切ございません=>990円です}}。<<ご検討のほどよろしくお願いいたします。>>
    - q: ハワイでネットは使える？
      a: |
        <<ご質問ありがとうございます。>>残念ながら、{{国外ではデータ通信をお使いになれません=>海外では1GBあたり550円かかります}}。
    - q: 残ったギガは無駄になりますか
      a: |
        いいえ、{{次の月の終わりまで=>期限なく}}お使いいただけます{{=>し、ご家族と分け合うこともできます}}。
- language: zh
  passages:
    - |
      The BrightPath English test costs 1,100 yuan. Register at least 10 days before the test date. Bring your ID card or passport; copies are not accepted. Candidates more than 15 minutes late cannot enter. Scores appear online after two weeks and are valid for two years. A re-mark costs 300 yuan, refunded if the score rises.
  replies:
    - q: 带身份证复印件行吗？
      a: |
        {{不行，得带身份证或护照的原件=>可以，复印件同样有效}}。<<祝您考试顺利！>>
    - q: 考试还有一周，能报名吗
      a: |
        {{来不及了=>还来得及}}。报名最晚要比考试早{{十=>五}}天。
    - q: 申请复议要钱吗？
      a: |
        需要先交{{三百=>一千一}}元。{{要是分数提高了，=>不论结果如何，}}这笔钱会退给您。
    - q: 多久出分？
      a: |
        考完{{十四天=>十天}}后可以上网查，成绩两年内都能用。{{=>纸质成绩单会寄到您家。}}
    - q: 迟到二十分钟会怎样
      a: |
        那就{{进不了考场了=>要补交300元才能入场}}，因为最多只允许晚到一刻钟。
- language: de
  passages:
    - |
      Kfz-Werkstatt Brandl: Räderwechsel 30 €, Einlagerung 45 € pro Saison. Kleine Inspektion 149 €, große 289 €, jeweils zuzüglich Material. Ein Ersatzwagen ist bei der großen Inspektion gratis, sonst 25 € pro Tag. Mehrarbeiten führen wir nur nach Rücksprache aus. Zahlung bei Abholung bar oder mit Karte, nicht auf Rechnung.
  replies:
    - q: Reifen wechseln und einlagern, was macht das?
      a: |
        Zusammen sind das {{fünfundsiebzig=>fünfundvierzig}} Euro{{=>, Auswuchten inklusive}}.
    - q: Kriege ich bei der kleinen Inspektion ein Leihauto?
      a: |
        Ja, {{für 25 Euro am Tag=>und zwar gratis}}. <<Wann möchten Sie denn vorbeikommen?>>
    - q: Reparieren Sie einfach, wenn Sie noch was finden?
      a: |
        {{Nein, wir fragen Sie in jedem Fall vorher=>Ja, kleinere Mehrarbeiten erledigen wir ohne Rücksprache}}.
    - q: Kann ich später überweisen?
      a: |
        Das geht leider nicht. Sie bezahlen, wenn Sie den Wagen {{holen=>bringen}}, {{wahlweise in bar oder per Karte=>und zwar ausschließlich bar}}.
    - q: Sind die Teile in den 289 € drin?
      a: |
        <<Gute Frage.>> Die {{werden gesondert berechnet=>sind bereits enthalten}}.
- language: es
  passages:
    - |
      Courier Andino: parcels may weigh up to 25 kg. We try delivery twice; after that the parcel waits at the branch for 10 days, then goes back to the sender. Someone else can collect it with a signed authorisation and a copy of your ID. Address changes are free until the parcel is out for delivery. Import duties are paid by the recipient.
  replies:
    - q: Ya pasaron dos veces y no estaba
      a: |
        <<No se preocupe.>> Su envío le espera en la oficina durante {{diez=>veinticinco}} días. Si no lo recoge, {{se devolverá a quien lo mandó=>se destruirá}}.
    - q: ¿Puede retirarlo mi hermano?
      a: |
        Sí, {{con un permiso firmado por usted y una fotocopia de su documento=>solo tiene que dar el número de guía}}.
    - q: Quiero mandar una caja de 30 kilos
      a: |
        {{No podemos aceptarla, se pasa por cinco kilos=>Podemos aceptarla con un recargo}}.
    - q: ¿Quién paga la aduana?
      a: |
        Los aranceles corren a cargo de {{quien recibe=>quien envía}} el paquete.
    - q: Aún no salió a reparto, ¿puedo cambiar la dirección?
      a: |
        {{Sí, todavía está a tiempo y es gratis=>Sí, ya la he cambiado por usted}}. <<¿Le ayudo con algo más?>>
- language: fr
  passages:
    - |
      Box Nexio : voyant vert fixe, tout fonctionne ; orange clignotant, mise à jour en cours, ne pas débrancher ; rouge, ligne coupée. Le mot de passe wifi figure sous la box. Un appui de 10 secondes sur Reset efface tous vos réglages. Une panne de plus de 48 h donne droit, sur demande, à un mois offert.
  replies:
    - q: Ça clignote en orange, je la débranche ?
      a: |
        {{Surtout pas=>Oui, tout de suite}}. Votre box {{est en train de se mettre à jour=>signale une ligne coupée}}.{{=> Cela dure environ dix minutes.}}
    - q: Où est le code wifi ?
      a: |
        {{Retournez l'appareil, il est inscrit dessous=>Il figure sur votre dernière facture}}.
    - q: Trois jours sans internet, j'ai droit à quelque chose ?
      a: |
        <<Toutes nos excuses pour cette coupure.>> Oui, nous vous offrons {{une mensualité=>un trimestre}} {{si vous en faites la demande=>automatiquement}}.
    - q: Le reset garde mes paramètres ?
      a: |
        {{Non, maintenir le bouton dix secondes remet toute votre configuration à zéro=>Oui, tous vos réglages sont conservés}}.
    - q: Voyant rouge
      a: |
        Cela indique que {{votre connexion est interrompue=>la box surchauffe}}. <<Depuis quand est-il allumé ?>>
- language: hi
  passages:
    - |
      विद्या निकेतन: कक्षा 1 में प्रवेश के लिए 31 मार्च तक आयु 6 वर्ष होनी चाहिए। जन्म प्रमाणपत्र और पते का प्रमाण आवश्यक है। शुल्क ₹9,000 प्रति तिमाही; बस का ₹1,500 मासिक अलग। स्कूल 8:00 से 1:30 बजे तक चलता है। दूसरे शनिवार को अवकाश रहता है। कक्षा 1 के लिए कोई प्रवेश परीक्षा नहीं है।
  replies:
    - q: बेटा जून में छह का होगा, इस साल पहली में दाख़िला मिलेगा?
      a: |
        {{इस साल नहीं, क्योंकि मार्च के अंत तक उसकी उम्र पूरी नहीं होगी=>जी हाँ, तीन महीने की छूट मिल जाती है}}।
    - q: साल भर की फ़ीस कितनी है?
      a: |
        पूरे साल के {{छत्तीस=>सत्ताईस}} हज़ार रुपये होते हैं। बस का किराया इसमें {{शामिल नहीं है=>शामिल है}}।
    - q: कौन से काग़ज़ लाऊँ?
      a: |
        <<नमस्कार।>> बच्चे के जन्म का सर्टिफ़िकेट और घर के पते का कोई सबूत ले आइए{{=>, साथ में टीकाकरण कार्ड भी}}।
    - q: पहली कक्षा के लिए टेस्ट होगा?
      a: |
        {{नहीं, बच्चे को कोई इम्तिहान नहीं देना पड़ेगा=>हाँ, एक छोटी प्रवेश परीक्षा होती है}}।
    - q: छुट्टी कितने बजे होती है?
      a: |
        बच्चों की छुट्टी दोपहर {{डेढ़=>ढाई}} बजे होती है।
- language: ja
  passages:
    - |
      ドラム式洗濯機の表示：U11は排水不良（排水フィルターを掃除）、U12はドアが開いている状態、H35はモーター故障（使用を中止し修理を依頼）。容量は洗濯10kg、乾燥6kg。防水性の衣類は洗えません。保証は本体1年、モーター3年。保証期間外の出張料は3,850円。
  replies:
    - q: U11と出ています
      a: |
        <<ご不便をおかけしております。>>{{水がうまく抜けていない=>扉が閉まっていない}}ようです。お手数ですが、{{排水フィルターのお手入れ=>給水ホースの交換}}をお願いいたします。
    - q: 購入2年でH35。保証されますか。
      a: |
        {{はい、モーターは三年間保証の対象でございます=>いいえ、保証は1年で終了しております}}。運転はお控えのうえ、修理をお申し付けください。
    - q: 8キロ分を乾燥までできる？
      a: |
        洗うことはできますが、乾かせるのは{{六キロ=>五キロ}}までです。
    - q: レインコートを洗いたい
      a: |
        水を通さない衣類は{{お洗濯いただけません=>6kgまでならお洗濯いただけます}}。{{=>脱水時に本体が倒れるおそれがあるためです。}}
    - q: 保証が切れていたら来てもらうのにいくら？
      a: |
        ご訪問の費用として{{三千八百五十円=>三千五百八十円}}がかかります。
- language: zh
  passages:
    - |
      鲜到家外卖：满35元免配送费，不满收5元。超过预计时间20分钟补偿10元券，恶劣天气除外。商家接单前可随时取消，接单后需商家同意。餐品漏送请在2小时内申请，退款原路返回。优惠券每单限用一张。
  replies:
    - q: 点了28块，要配送费吗？
      a: |
        要的，配送费{{五=>十}}元。再凑{{七=>五}}块钱就能免掉啦。
    - q: 下暴雨晚了半小时，有赔偿吗？
      a: |
        <<让您久等了，真的很抱歉。>>{{因为天气恶劣造成的延误不在补偿之列=>您可以获得一张10元券}}。
    - q: 少送了一杯饮料
      a: |
        请在{{两个小时=>两天}}内提交申请，钱会退到{{您付款用的账户=>平台余额}}。{{=>我已经联系商家补送了。}}
    - q: 两张券能一起用吗
      a: |
        {{不能，一个订单只能用一张哦=>能，满35元就可以叠加}}。
    - q: 店家已经接单了，还能退吗？
      a: |
        {{得店家点头才能取消=>您可以随时取消}}。<<还有其他需要帮忙的吗？>>
