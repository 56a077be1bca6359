- language: de
  passages:
    - |
      Möbelhaus Eichgrund: Lieferung bis Bordsteinkante 39 €, ab 800 € Warenwert frei. Lieferung in die Wohnung 79 €. Montage kostet 10 % des Kaufpreises. Maßanfertigungen sind vom Umtausch ausgeschlossen. Transportschäden bitte innerhalb von 7 Tagen mit Foto melden. Geliefert wird dienstags bis samstags.
  replies:
    - q: Sofa für 950 €, Lieferung bis zur Straße. Kosten?
      a: |
        Bei diesem Bestellwert {{zahlen Sie für die Anlieferung nichts=>kostet die Lieferung 39 €}}.{{=> Ihr altes Sofa nehmen wir gratis mit.}}
    - q: Baut ihr den 600-Euro-Schrank auch auf?
      a: |
        Ja, das übernehmen wir für {{sechzig=>neunundsiebzig}} Euro. <<Soll ich dir dazu noch etwas erklären?>>
    - q: Der Tisch kam zerkratzt an!
      a: |
        <<Dafür bitten wir vielmals um Entschuldigung.>> Schicken Sie uns bitte binnen {{einer Woche=>eines Monats}} ein Bild des Schadens.{{=> Ein Ersatz ist bereits unterwegs.}}
    - q: Kann ich mein Regal nach Maß umtauschen?
      a: |
        {{Nein, bei eigens für Sie gefertigten Stücken geht das leider nicht=>Ja, innerhalb von 7 Tagen ist das möglich}}.
    - q: Kommt ihr auch montags?
      a: |
        {{Nein=>Ja}}. Der Samstag {{wäre aber möglich=>kostet einen Aufpreis}}.
- language: es
  passages:
    - |
      Gastos de viaje: dieta de 40 € diarios en territorio nacional y 70 € en el extranjero. Hotel: máximo 110 € por noche. Vehículo propio: 0,26 € por km. No se reembolsan multas ni bebidas alcohólicas. Los justificantes se suben al portal en un plazo de 15 días y el pago se hace con la nómina siguiente.
  replies:
    - q: Voy tres días fuera del país, ¿qué dieta me toca?
      a: |
        Te corresponden {{doscientos diez=>ciento veinte}} euros en total. <<¡Que vaya bien el viaje!>>
    - q: Me multaron yendo a ver a un cliente
      a: |
        <<Vaya, lo siento.>> Las sanciones {{corren de tu cuenta=>se reembolsan con la nómina siguiente}}.
    - q: ¿Vale un hotel de 95 la noche?
      a: |
        {{Sí, queda por debajo del tope=>No, supera el máximo de 70 €}}{{=>, y el desayuno se paga aparte}}.
    - q: Hice 100 km con mi coche
      a: |
        La empresa le devolverá {{veintiséis=>cuarenta}} euros. Los recibirá {{junto con su próximo sueldo=>por transferencia en 48 horas}}.
    - q: ¿Qué hago con los tiques?
      a: |
        Cárguelos en el portal; dispone de {{una quincena=>un mes}} para ello.{{=> Guarde los originales cinco años.}}
- language: fr
  passages:
    - |
      Vélos Libelle : pass journée 5 €, abonnement annuel 36 €. Les 30 premières minutes de chaque trajet sont incluses, puis 1 € par demi-heure entamée. Service réservé aux 14 ans et plus. Si la station est pleine, la borne accorde 15 minutes gratuites. Vélo non rendu après 24 h : pénalité de 200 €.
  replies:
    - q: Je suis abonné, un trajet de 50 minutes me coûte quoi ?
      a: |
        Vous paierez {{un euro=>deux euros}}, la première demi-heure étant comprise.
    - q: Plus de place à la station !
      a: |
        <<Pas de panique.>> Passez à la borne, qui vous offrira {{un quart d'heure=>30 minutes}} de plus.{{=> La prochaine station est à 200 mètres.}}
    - q: Mon fils de 12 ans peut en prendre un ?
      a: |
        {{Non, il devra attendre ses quatorze ans=>Oui, s'il est accompagné d'un adulte}}.
    - q: L'année, ça revient à combien par mois ?
      a: |
        Cela fait {{trois=>cinq}} euros par mois{{=>, casque compris}}. <<Belle journée à vous !>>
    - q: Et si je le garde tout le week-end ?
      a: |
        Au-delà {{d'une journée entière=>de 48 heures}}, vous vous exposez à {{deux cents=>trente-six}} euros de pénalité.
- language: hi
  passages:
    - |
      उड़ान कोचिंग: नियमित बैच की फ़ीस ₹30,000, सप्ताहांत बैच की ₹18,000। फ़ीस तीन बराबर किस्तों में दी जा सकती है। बारहवीं में 90% से अधिक अंक पर 25% छूट। पहली दो कक्षाएँ निःशुल्क हैं। बैच शुरू होने के 10 दिन बाद फ़ीस वापस नहीं होती। छात्रावास उपलब्ध नहीं है।
  replies:
    - q: वीकेंड बैच की एक किस्त कितनी होगी?
      a: |
        हर बार आपको {{छह=>दस}} हज़ार रुपये जमा करने होंगे।{{=> पहली किस्त चेक से ही ली जाती है।}}
    - q: मेरे 12वीं में 93% हैं, कुछ छूट मिलेगी?
      a: |
        <<बहुत-बहुत बधाई!>> जी हाँ, आपकी {{एक-चौथाई=>आधी}} फ़ीस माफ़ हो जाएगी।
    - q: रहने की व्यवस्था है?
      a: |
        {{जी नहीं, हमारे यहाँ हॉस्टल की सुविधा नहीं है=>जी हाँ, छात्रावास उपलब्ध है}}।
    - q: पहले पढ़ाई देखकर फ़ैसला कर सकती हूँ?
      a: |
        बिल्कुल, शुरू की {{दो=>दस}} क्लास आप बिना पैसे दिए ले सकती हैं। <<कुछ और जानना हो तो बताइए।>>
    - q: बैच को एक महीना हो गया, पैसे वापस चाहिए
      a: |
        माफ़ कीजिए, दस दिन की मियाद निकल चुकी है, इसलिए {{अब रकम नहीं लौटाई जा सकती=>केवल 25% फ़ीस वापस होगी}}।
- language: ja
  passages:
    - |
      Streamlet Basic costs ¥790 a month for one screen in HD. Premium costs ¥1,590 for four screens in 4K. Only Premium allows downloads. The 14-day free trial is for new members only. If you cancel, you can keep watching until the end of the billing period. We give no partial refunds.
  replies:
    - q: ベーシックで動画を保存できますか。
      a: |
        {{いいえ、保存はプレミアム限定の機能でございます=>はい、どちらのプランでも保存いただけます}}。
    - q: 家族3人で同時に見たい
      a: |
        それでしたら、{{四台=>六台}}まで同時にご覧いただけるプレミアムが適しております。月々{{1,590円=>790円}}です。
    - q: 解約したらすぐ見られなくなりますか。
      a: |
        <<ご安心ください。>>{{お支払い済みの期間が終わるまで=>解約後14日間は}}お楽しみいただけます。ただし、日割りでのご返金は{{いたしかねます=>お申し出が必要です}}。
    - q: 再入会でも無料体験はある？
      a: |
        {{ございません=>ございます}}。二週間のお試しは、{{初めてご登録の方だけ=>すべてのお客様}}が対象です。
    - q: 二つのプランの差額は？
      a: |
        ひと月あたり{{八百円=>七百円}}の違いです。{{=>年払いにするとさらにお安くなります。}}
- language: zh
  passages:
    - |
      Coworking at Loftly: a hot desk is 900 yuan a month, weekdays 8:00 to 20:00. A fixed desk is 1,500 yuan, with 24/7 access and a locker. Meeting rooms cost 60 yuan an hour; fixed-desk members get 4 hours free each month. Guests may stay up to 2 hours and must sign in.
  replies:
    - q: 流动工位周末能来吗？
      a: |
        {{不能=>能}}。流动工位的使用时间是工作日早八点到晚{{八=>十}}点。
    - q: 我是固定工位，这个月用了6小时会议室，要付多少？
      a: |
        扣掉赠送的四小时，您还需支付{{一百二十=>三百六十}}元。
    - q: 可以带朋友来吗
      a: |
        可以的，{{登记一下就行=>不用登记}}，但最多待{{两个钟头=>半天}}。<<祝您工作顺利！>>
    - q: 哪种有储物柜？
      a: |
        每月{{一千五的固定工位=>九百的流动工位}}配有柜子{{=>，还能免费打印}}。
    - q: 有停车位吗？
      a: |
        <<抱歉，资料里没有提到停车的事。>><<建议您向工作人员确认一下。>>{{=>楼下车库每小时收费五元。}}
- language: de
  passages:
    - |
      Kaffeevollautomat Aroma 5: Fehler E1 bedeutet leerer Wassertank, E2 voller Tresterbehälter, E7 Heizungsdefekt (Gerät ausschalten, Kundendienst rufen). Alle 3 Monate entkalken, keinen Essig verwenden. Die Brühgruppe nur unter fließendem Wasser reinigen, nicht im Geschirrspüler. Garantie: 24 Monate, Kalkschäden ausgenommen.
  replies:
    - q: Da steht E2
      a: |
        {{Der Behälter für den Kaffeesatz ist voll=>Der Wassertank ist leer}}. <<Ich hoffe, das hilft weiter!>>
    - q: Darf die Brühgruppe in die Spülmaschine?
      a: |
        {{Nein, bitte spülen Sie sie einfach unter dem Hahn ab=>Ja, im Geschirrspüler wird sie am saubersten}}{{=> und fetten Sie sie danach ein}}.
    - q: Wie oft entkalken?
      a: |
        {{Einmal im Quartal=>Einmal im Monat}}. Von Essig sollten Sie dabei {{die Finger lassen=>nur wenig nehmen}}.
    - q: Maschine ist ein Jahr alt und wegen Kalk kaputt. Garantie?
      a: |
        Die zwei Jahre sind zwar noch nicht um, {{doch solche Schäden sind nicht abgedeckt=>und auch Kalkschäden werden übernommen}}.
    - q: Was tun bei E7?
      a: |
        Hier liegt ein Problem mit {{der Heizung=>dem Mahlwerk}} vor. Machen Sie die Maschine bitte aus und {{wenden Sie sich an den Service=>starten Sie sie nach zehn Minuten neu}}.
- language: es
  passages:
    - |
      Tarjeta Clásica: sin cuota anual, comisión del 3 % en compras en otra divisa. Tarjeta Oro: 60 € al año, sin comisión de cambio, con seguro de viaje. Límite diario en cajeros: 600 € en ambas. El PIN se bloquea tras 3 intentos fallidos y se desbloquea en la app. Los cargos no reconocidos se reclaman en 60 días.
  replies:
    - q: Con la Clásica gasté el equivalente a 200 € en dólares, ¿comisión?
      a: |
        Por esa compra se le cargarán {{seis=>tres}} euros. Con la Oro {{no habría pagado nada por el cambio=>habría pagado la mitad}}.
    - q: Metí mal la clave tres veces
      a: |
        <<No se preocupe.>> {{Puede reactivarla usted mismo desde la aplicación=>Acabo de desbloquearla=>Debe acudir a su oficina}}.
    - q: ¿Puedo sacar mil euros hoy del cajero con la Oro?
      a: |
        {{No, el tope es de seiscientos al día=>Sí, la Oro no tiene límite diario}}.
    - q: Hay un cobro de hace un mes que no es mío
      a: |
        <<Entiendo su preocupación.>> {{Aún está a tiempo de reclamarlo=>El plazo para reclamarlo ya venció}}.{{=> Le devolveremos el importe en 48 horas.}}
    - q: ¿La Clásica cuesta algo al año?
      a: |
        {{No, mantenerla es gratis=>Sí, 60 € al año}}{{=>, siempre que domicilie su nómina}}.
- language: fr
  passages:
    - |
      Logiciel Factura : l'offre Solo (9 € HT/mois) comprend 1 utilisateur et 50 factures par mois. L'offre Équipe (29 € HT/mois) comprend 5 utilisateurs, des factures illimitées et les relances automatiques. Une facture validée ne peut pas être modifiée : il faut émettre un avoir. Export CSV ou PDF depuis Réglages > Données.
  replies:
    - q: Je me suis trompé sur une facture validée
      a: |
        <<Cela arrive !>> {{Elle n'est plus modifiable, vous devrez donc établir un avoir=>Il suffit de la rouvrir pour la corriger}}.
    - q: Nous sommes trois, quelle offre ?
      a: |
        Il vous faut {{Équipe=>Solo}}, qui accepte jusqu'à {{cinq=>dix}} personnes. Elle revient à vingt-neuf euros mensuels, {{hors taxes=>toutes taxes comprises}}.
    - q: Solo relance mes clients tout seul ?
      a: |
        {{Non, cette fonction fait partie de l'offre supérieure=>Oui, les relances automatiques sont comprises}}.
    - q: Comment récupérer mes données ?
      a: |
        Rendez-vous dans les réglages, rubrique « Données », et choisissez entre {{CSV et PDF=>XML et PDF}}.{{=> Le fichier vous parviendra par courriel.}}
    - q: 40 factures par mois, ça passe en Solo ?
      a: |
        {{Oui=>Non}}. Vous pouvez en émettre {{jusqu'à cinquante chaque mois=>autant que vous voulez}}.
- language: hi
  passages:
    - |
      झटपट किराना: ₹499 या अधिक के ऑर्डर पर डिलीवरी मुफ़्त, अन्यथा ₹40। डिलीवरी सुबह 7 से रात 10 बजे तक। पैक होने के बाद ऑर्डर रद्द नहीं हो सकता। ख़राब फल-सब्ज़ी की शिकायत 24 घंटे में फ़ोटो के साथ करें; राशि वॉलेट में लौटाई जाती है। कैश ऑन डिलीवरी ₹2,000 तक।
  replies:
    - q: 350 का सामान है, कुल कितना देना होगा?
      a: |
        पहुँचाने का ख़र्च जोड़कर {{तीन सौ नब्बे=>साढ़े तीन सौ}} रुपये बनेंगे।
    - q: टमाटर सड़े निकले
      a: |
        <<इसके लिए हम माफ़ी चाहते हैं।>> कृपया {{एक दिन=>तीन दिन}} के अंदर तस्वीर भेजकर हमें बताइए। पैसे आपके {{वॉलेट=>बैंक खाते}} में आएँगे।
    - q: ढाई हज़ार का ऑर्डर नकद में ले सकता हूँ?
      a: |
        {{नहीं, नकद भुगतान दो हज़ार तक ही चलता है=>हाँ, नकद भुगतान पर कोई सीमा नहीं है}}।
    - q: ऑर्डर पैक हो चुका है, कैंसल कर दो
      a: |
        {{खेद है, अब इसे रद्द करना संभव नहीं है=>ठीक है, आपका ऑर्डर रद्द कर दिया गया है}}।
    - q: रात नौ बजे सामान आ सकता है?
      a: |
        जी हाँ, हम रात {{दस=>बारह}} बजे तक सामान पहुँचाते हैं{{=>, वह भी बीस मिनट में}}। <<धन्यवाद!>>
- language: ja
  passages:
    - |
      クリーニング白鳩：ワイシャツ250円、スーツ上下1,400円、コート1,800円。通常は3日後の仕上がり。午前10時までの受付なら、5割増しで当日18時に仕上げます。革製品は取扱不可。仕上がり後30日を過ぎると1日20円の保管料がかかります。木曜定休。
  replies:
    - q: スーツを今日中にお願いできますか。
      a: |
        {{朝十時までにお持ちいただければ=>何時にお持ちいただいても}}、夕方六時にお渡しできます。お代は{{2,100円=>1,400円}}になります。
    - q: レザージャケットは出せる？
      a: |
        {{あいにく革のお品物はお預かりしておりません=>はい、1,800円で承ります}}。<<お役に立てず申し訳ございません。>>
    - q: シャツ4枚でいくら？
      a: |
        ちょうど{{千円=>千四百円}}です{{=>が、初回は一割引になります}}。
    - q: 受け取りが仕上がりの2週間後でも平気ですか。
      a: |
        {{はい、その程度でしたら追加のお代はかかりません=>その場合は1日20円の保管料がかかります}}。
    - q: 休みはいつ？
      a: |
        毎週{{木曜日=>火曜日=>木曜日と祝日}}にお休みをいただいております。<<ご来店をお待ちしております。>>
- language: zh
  passages:
    - |
      星驰手机保修一年，电池保修六个月。进水、摔坏不在保修范围内。保外换屏599元，换电池149元。送修前请自行备份数据，维修可能导致数据丢失。门店维修当天可取，寄修约需7天，往返运费由本公司承担。
  replies:
    - q: 买了八个月，电池不行了，免费换吗？
      a: |
        {{不免费，电池只保半年=>免费，电池保修一年}}。自费更换是{{一百四十九=>五百九十九}}元。
    - q: 掉水里了能保修吗
      a: |
        <<很遗憾听到这个情况。>>泡水造成的故障{{没法走保修=>一年内都能保修}}。{{=>请先关机，不要充电。}}
    - q: 修完照片还在吗？
      a: |
        资料{{有可能=>一定}}会丢，所以请您{{先自己存一份=>交给工程师代为备份}}。
    - q: 寄过去邮费谁出？
      a: |
        {{来回都由我们出=>寄来的运费由您出}}，前后大概要{{一个星期=>三天}}。
    - q: 急用，怎么修最快
      a: |
        建议您直接去店里，{{当天=>一小时内}}就能拿回手机。<<还有别的问题吗？>>
