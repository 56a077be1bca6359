- language: de
  passages:
    - |
      Praxis Dr. Feldhaus: Folgerezepte bestellen Sie über das Online-Formular; sie liegen am nächsten Werktag ab 12 Uhr bereit. Voraussetzung ist, dass Ihre Versichertenkarte im laufenden Quartal eingelesen wurde. Akutsprechstunde ohne Termin: Mo–Fr 8–9 Uhr. Mittwochnachmittag geschlossen. Befunde werden nicht per E-Mail mitgeteilt. Sportatteste kosten 15 €.
  replies:
    - q: Ich bestelle Montag mein Rezept. Wann ist es fertig?
      a: |
        Sie können es {{Dienstag ab Mittag=>noch am selben Tag}} abholen{{, sofern Ihre Karte dieses Quartal schon bei uns vorlag=>, auch wenn Ihre Karte dieses Quartal noch nicht vorlag}}.
    - q: Kann ich morgen einfach so kommen? Bin krank.
      a: |
        <<Gute Besserung!>> Von Montag bis Freitag dürfen Sie zwischen acht und {{neun=>zwölf}} unangemeldet vorbeikommen.{{=> Bitte tragen Sie eine Maske.}}
    - q: Mailen Sie mir meine Blutwerte?
      a: |
        {{Nein, auf diesem Weg geben wir keine Ergebnisse heraus=>Ja, ich habe sie Ihnen soeben geschickt}}.
    - q: Ist das Attest für den Verein gratis?
      a: |
        {{Nein=>Ja}}. Für eine Sportbescheinigung berechnen wir {{fünfzehn=>zwölf}} Euro.
    - q: Mittwoch um 15 Uhr?
      a: |
        Zu dieser Zeit {{hat die Praxis leider zu=>ist Akutsprechstunde}}. <<Würde Ihnen ein anderer Tag passen?>>
- language: es
  passages:
    - |
      Aguas del Llano factura cada dos meses. El recibo vence a los 20 días de emitido. Con dos recibos impagados se puede suspender el suministro; la reconexión cuesta 35 €. Las averías anteriores al contador las repara la compañía; las posteriores, el propietario. El cambio de titular es gratuito y requiere DNI y escritura o contrato de alquiler.
  replies:
    - q: Tengo una fuga dentro de casa, pasado el contador
      a: |
        <<Sentimos lo ocurrido.>> En ese tramo, el arreglo le corresponde {{al dueño de la vivienda=>a la compañía}}.{{=> Cierre la llave de paso cuanto antes.}}
    - q: Debo dos facturas, ¿me cortan el agua?
      a: |
        {{Podría ocurrir=>Se la cortarán mañana mismo}}. Restablecer el servicio le costaría {{treinta y cinco=>veinte}} euros.
    - q: Soy inquilina, ¿cómo lo pongo a mi nombre?
      a: |
        Basta con presentar su documento de identidad y {{el contrato de arrendamiento=>el último recibo}}. La gestión {{no le costará nada=>cuesta 35 €}}.
    - q: ¿Cuántos recibos llegan al año?
      a: |
        {{Seis=>Doce=>Cuatro}}.
    - q: La factura es del 5 de marzo, ¿cuándo vence?
      a: |
        Tiene para pagarla hasta el {{25=>20}} de marzo. <<Gracias por escribirnos.>>
- language: fr
  passages:
    - |
      Optique Clairval : montures garanties 2 ans contre la casse, verres garantis 1 an, rayures exclues. Deuxième paire à 1 € pour tout équipement d'au moins 200 €. Délai : 5 jours pour des unifocaux, 10 jours pour des progressifs. Si vous ne vous adaptez pas aux progressifs, échange gratuit dans les 3 mois. Ajustage offert, sans rendez-vous.
  replies:
    - q: Mes verres sont rayés au bout de six mois
      a: |
        <<J'en suis désolée.>> Ce type de dommage {{n'entre pas dans la garantie=>est garanti pendant un an}}.
    - q: Je ne supporte pas mes progressifs achetés le mois dernier
      a: |
        Nous pouvons vous les changer {{sans frais=>pour 1 €}}, car vous avez {{un trimestre=>six mois}} pour le demander.
    - q: Lunettes à 180 €, j'ai la deuxième paire à 1 € ?
      a: |
        {{Non, il vous manque vingt euros pour en profiter=>Oui, l'offre vaut pour tout équipement}}.
    - q: Mes lunettes glissent, faut-il prendre rendez-vous ?
      a: |
        {{Inutile, passez simplement nous voir=>Oui, réservez un créneau en ligne}}. Le réglage ne vous coûtera rien{{=> et ne prend que cinq minutes}}.
    - q: Des progressifs, c'est long ?
      a: |
        Il faut patienter {{dix=>cinq}} jours. <<À bientôt !>>
- language: hi
  passages:
    - |
      मेट्रो स्मार्ट कार्ड ₹150 में मिलता है, जिसमें ₹50 वापसी योग्य जमानत और ₹100 का बैलेंस है। कार्ड से किराये में 10% छूट, रविवार को 20%। टोकन केवल ख़रीद के दिन मान्य है। पहली ट्रेन 5:30 बजे, आख़िरी 23:00 बजे। खोए कार्ड का बैलेंस वापस नहीं होता।
  replies:
    - q: रविवार को 50 रुपये का सफ़र कार्ड से कितने का पड़ेगा?
      a: |
        उस दिन आपको सिर्फ़ {{चालीस=>पैंतालीस}} रुपये लगेंगे।
    - q: कल का टोकन आज चलेगा?
      a: |
        {{नहीं, टोकन उसी दिन चलता है जिस दिन लिया गया हो=>हाँ, टोकन दो दिन तक मान्य रहता है}}।
    - q: सुबह सबसे पहली मेट्रो कब है?
      a: |
        <<सुप्रभात!>> सेवा सुबह {{साढ़े पाँच=>साढ़े छह=>सवा पाँच}} बजे शुरू होती है और अंतिम गाड़ी रात ग्यारह बजे है।
    - q: कार्ड खो गया, उसमें 300 रुपये थे
      a: |
        <<हमें अफ़सोस है।>> वह रकम {{आपको लौटाई नहीं जा सकेगी=>नए कार्ड में डाल दी जाएगी}}।
    - q: नया कार्ड कितने का है?
      a: |
        कार्ड डेढ़ सौ रुपये का है। इनमें से {{सौ=>पचास}} रुपये आप सफ़र में ख़र्च कर सकते हैं।{{=> लेते समय पहचान पत्र दिखाना होगा।}}
- language: ja
  passages:
    - |
      定期便は通常価格4,000円の15%引きで、送料無料。お届け間隔は30日または60日から選択できます。変更・休止は次回発送日の5日前までにマイページから。解約は3回受取り後に可能で、電話でのみ受付。開封済み商品の返品は不可。
  replies:
    - q: 定期だと1回いくらですか。
      a: |
        一回あたり{{三千四百円=>三千六百円}}で、お届けの費用は{{いただきません=>別途かかります}}。
    - q: 2回届きました。やめられますか。
      a: |
        恐れ入りますが、{{あと一回=>あと三回}}お受け取りいただいてからのご解約となります。その際は{{お電話で=>マイページから}}ご連絡くださいませ。
    - q: 余っているので間隔を空けたい
      a: |
        {{およそ二か月=>およそ三か月}}ごとのお届けに切り替えられます。次の発送の五日前までに、マイページでお手続きください。
    - q: 開けたけど返せる？
      a: |
        {{いいえ、封を切られたお品物はお引き取りできません=>はい、5日以内なら返品できます}}。<<何卒ご了承ください。>>
    - q: 発送は明後日ですが今回は休みたいです。
      a: |
        <<申し訳ございません。>>{{受付の期限を過ぎているため、今回分はお止めできません=>今回分の休止手続きを完了いたしました}}。
- language: zh
  passages:
    - |
      悦享信用卡账单日为每月8日，还款日为28日。普卡年费100元，当年刷满6次免年费；白金卡年费1200元，不可减免，含每年4次机场贵宾厅。最低还款额为账单金额的10%。取现手续费1%，不享受免息期。
  replies:
    - q: 普卡今年刷了四次，年费能免吗？
      a: |
        目前还不够，您再刷{{两=>六}}笔就不用交了。
    - q: 账单8000，最少还多少？
      a: |
        您这期至少要还{{八百=>八十}}元，最晚{{二十八=>八}}号还上。
    - q: 白金卡多刷能免年费不
      a: |
        {{不能，这一千二是免不了的=>能，刷满6次即可}}。不过您每年可以进{{四=>六}}回机场贵宾室。
    - q: 取两千现金收多少手续费？
      a: |
        <<您好，很高兴为您服务。>>手续费是{{二十=>两百}}元{{=>，每天最多可取一万}}。
    - q: 取现也免息吗？
      a: |
        {{不免=>免的}}。
- language: de
  passages:
    - |
      Webhosting Start: 10 GB Speicher, 5 Postfächer, wöchentliches Backup, 4 €/Monat. Webhosting Profi: 100 GB, 50 Postfächer, tägliches Backup, SSH-Zugang, 11 €/Monat. SSL ist überall inklusive. Ein Upgrade ist sofort möglich, ein Downgrade erst zum Laufzeitende. DNS-Änderungen können bis zu 24 Stunden dauern.
  replies:
    - q: Habe ich bei Start SSH?
      a: |
        {{Nein, den Zugang gibt es erst im größeren Paket=>Ja, SSH ist überall inklusive}}.
    - q: Meine Domain zeigt nach zwei Stunden noch auf den alten Server
      a: |
        <<Keine Sorge.>> Bis die Umstellung greift, kann {{ein ganzer Tag=>eine ganze Woche}} vergehen.{{=> Leeren Sie am besten Ihren Browser-Cache.}}
    - q: Wir brauchen acht Mailadressen mit eigenem Postfach.
      a: |
        Dafür {{benötigen Sie Profi=>genügt Start}}. Das sind monatlich {{sieben=>elf}} Euro mehr als beim Einstiegspaket.
    - q: Kann ich heute von Profi auf Start runter?
      a: |
        In das kleinere Paket kommen Sie {{erst, wenn Ihre Laufzeit endet=>sofort}}.
    - q: Kostet das Zertifikat extra?
      a: |
        Nein, die SSL-Verschlüsselung ist {{in beiden Paketen=>nur bei Profi}} schon dabei. <<Viele Grüße, Ihr Support-Team>>
- language: es
  passages:
    - |
      Restaurante La Higuera. Menú del día: 14,50 €, de martes a viernes, con bebida y postre. Lunes cerrado. Guardamos la mesa 15 minutos. Los grupos de más de 8 personas dejan una señal de 10 € por comensal. Hay platos sin gluten, pero no podemos garantizar la ausencia de trazas. La terraza no admite reservas.
  replies:
    - q: Seremos doce, ¿hay que adelantar algo?
      a: |
        Sí, les pediremos {{ciento veinte=>ochenta}} euros por anticipado{{=>, que se abonan por transferencia}}.
    - q: Soy celíaca, ¿es seguro?
      a: |
        Contamos con opciones sin gluten, {{aunque podrían contener trazas=>y garantizamos la ausencia de trazas}}. <<Gracias por consultarlo.>>
    - q: Reservé a las dos y voy con retraso
      a: |
        <<Gracias por avisarnos.>> Le mantenemos el sitio hasta las {{dos y cuarto=>dos y media}}.
    - q: ¿Me apartan una mesa fuera?
      a: |
        {{Lo lamento, las mesas del exterior no se pueden reservar=>Claro, ya la tiene reservada en la terraza}}.
    - q: ¿Hay menú el domingo?
      a: |
        {{No=>Sí}}. Lo servimos de martes a viernes por {{catorce con cincuenta=>quince euros}}, con {{bebida y postre=>bebida, postre y café}}.
- language: fr
  passages:
    - |
      Note RH : chaque jour travaillé ouvre droit à un titre-restaurant de 10 €, financé à 60 % par l'employeur, télétravail compris. Aucun titre pendant les congés. L'abonnement de transport est remboursé à 50 % sur justificatif. Le salaire est viré le 27. Tout changement de RIB doit parvenir avant le 15 pour s'appliquer le mois même.
  replies:
    - q: Quelle est ma part sur un ticket resto ?
      a: |
        Vous en payez {{quatre=>six}} euros, l'entreprise prend le reste.
    - q: J'en ai aussi quand je bosse de chez moi ?
      a: |
        {{Oui, les journées à distance comptent comme les autres=>Non, le télétravail n'y ouvre pas droit}}. En revanche, tu n'en reçois pas pendant {{tes vacances=>tes formations}}.
    - q: Mon passe coûte 86 € par mois
      a: |
        Sur présentation d'une preuve, nous vous en rendons {{la moitié, soit 43 €=>60 %, soit 51,60 €}}.
    - q: J'ai envoyé mon nouveau RIB le 20
      a: |
        <<Merci pour votre message.>> {{C'est trop tard pour la paie de ce mois-ci=>Il s'appliquera dès ce mois-ci}}.{{=> J'ai prévenu le service comptable.}}
    - q: On est payés quand ?
      a: |
        Le virement part le {{vingt-sept=>quinze}} du mois.
- language: hi
  passages:
    - |
      गृह सेवा ऐप: एसी सर्विस ₹599, गैस भराई ₹2,500। केवल जाँच कराने पर ₹199 लगते हैं, जो मरम्मत कराने पर माफ़ हो जाते हैं। पुर्ज़ों की क़ीमत अलग है। काम पर 30 दिन की गारंटी है। तय समय से 3 घंटे पहले तक समय बदलना निःशुल्क है, उसके बाद ₹100।
  replies:
    - q: दो एसी की सर्विस का कितना होगा?
      a: |
        दोनों का मिलाकर {{₹1,198=>₹998=>₹599}} बनेगा। <<क्या आप और कुछ जानना चाहेंगे?>>
    - q: मरम्मत करवाई तो भी जाँच के पैसे लगेंगे?
      a: |
        {{नहीं, तब जाँच का शुल्क नहीं लिया जाता=>हाँ, ₹199 हर हाल में लगते हैं}}। कोई पार्ट बदला तो उसका दाम {{अलग से देना होगा=>इसी में शामिल है}}।
    - q: दो हफ़्ते पहले ठीक कराया था, फिर वही ख़राबी
      a: |
        <<परेशानी के लिए क्षमा करें।>> आपका काम {{अभी गारंटी में है=>गारंटी से बाहर हो चुका है}}।{{=> मैंने कल सुबह के लिए मिस्त्री भेज दिया है।}}
    - q: मिस्त्री एक घंटे में आने वाला है, समय बदलना है
      a: |
        इतने कम समय में बदलाव करने पर {{सौ रुपये लगेंगे=>कोई शुल्क नहीं है}}।
    - q: गैस का रेट?
      a: |
        गैस भरवाने के {{ढाई=>डेढ़}} हज़ार रुपये लगते हैं।
- language: ja
  passages:
    - |
      マンション管理組合より：来客用駐車場は1回500円、最長24時間、管理人室で前日までに申込み。楽器の演奏は9時から20時まで。リフォームは着工の3週間前までに理事会へ申請。バルコニーでの喫煙は禁止。宅配ボックスの保管は3日間です。
  replies:
    - q: 夜9時にピアノを弾いてもいいですか。
      a: |
        {{いいえ、音を出せるのは夜八時までとなっております=>はい、21時までは演奏いただけます}}。
    - q: 明日、友人が車で来ます。
      a: |
        {{本日中に=>ご到着後に}}管理人室へお申し出ください。五百円で、{{丸一日=>三日間}}までお停めいただけます。
    - q: ベランダでタバコは？
      a: |
        {{お吸いいただけません=>20時までならお吸いいただけます}}。<<ご協力をお願いいたします。>>
    - q: 床を張り替えたいのですが
      a: |
        工事を始める{{二十一日=>三日}}前までに、{{理事会=>管理人室}}へ申請をお願いします。{{=>両隣の方の同意書も必要です。}}
    - q: 宅配ボックスは何日置けますか
      a: |
        <<お問い合わせの件、お答えいたします。>>お荷物を入れておけるのは{{三日間=>一週間}}です。
- language: zh
  passages:
    - |
      瑞途租车：驾龄须满一年。经济型每天160元，SUV每天320元，连租7天及以上打八折。异地还车加收300元。超时还车每小时30元。违章押金2000元，还车30天后无违章即退。车内禁止吸烟，违者收清洁费200元。
  replies:
    - q: 驾照拿了半年能租吗？
      a: |
        <<感谢您的咨询。>>{{暂时还不行，拿证满一年才可以=>可以，多交2000元押金就行}}。
    - q: 经济型租十天多少钱
      a: |
        十天可以享受八折，算下来是{{1280=>1600=>2560}}元{{=>，保险已包含在内}}。
    - q: 我想在另一个城市还车
      a: |
        没问题，只需另付{{三百=>两百}}元。
    - q: 押金怎么还没退？我上周还的车。
      a: |
        这笔钱要等还车满{{三十=>七}}天才退{{，前提是没有违章记录=>，有没有违章都一样}}。<<请您耐心等待。>>
    - q: 晚还两个钟头怎么算？
      a: |
        会多收您{{六十=>三十}}块。{{=>我已经帮您延长了订单。}}
