- language: de
  passages:
    - |
      Stadtwerke Lindau-Nord: Der Abschlag wird am 15. jedes Monats abgebucht. Zählerstände sind bis 31.12. online zu melden, andernfalls wird der Verbrauch geschätzt. Guthaben erstatten wir binnen 14 Tagen nach der Jahresabrechnung. Nachzahlungen über 200 € können in bis zu 6 zinsfreien Raten beglichen werden. Umzüge bitte 6 Wochen vorher anzeigen.
  replies:
    - q: Ich muss 360 € nachzahlen. Geht das in Raten?
      a: |
        Ja, Sie können den Betrag zum Beispiel auf sechsmal {{60=>50}} Euro verteilen. Zinsen fallen dabei {{keine=>nur in geringer Höhe}} an.
    - q: Was, wenn ich das Ablesen vergesse?
      a: |
        Liegt uns bis {{Jahresende=>Mitte Dezember}} kein Wert vor, {{rechnen wir mit einer Schätzung=>schicken wir einen Ableser vorbei}}.
    - q: Wann geht das Geld ab?
      a: |
        <<Guten Tag!>> Wir ziehen den Betrag immer {{zur Monatsmitte, am Fünfzehnten,=>am Monatsersten}} ein.
    - q: Ich habe zu viel gezahlt, kriege ich das wieder?
      a: |
        {{Ja=>Nein}}. Nach der jährlichen Abrechnung dauert die Rückzahlung höchstens {{zwei=>sechs}} Wochen.
    - q: Wir ziehen bald um.
      a: |
        Geben Sie uns bitte {{sechs Wochen=>14 Tage}} im Voraus Bescheid{{=> und legen Sie das Übergabeprotokoll bei}}. <<Alles Gute im neuen Zuhause!>>
- language: es
  passages:
    - |
      Clínica Dental Albor. Primera revisión gratuita. Limpieza: 45 €. Empaste: 60 €. Anular con menos de 24 horas supone un cargo de 20 €. Los tratamientos de más de 500 € pueden financiarse a 12 meses sin intereses. Los menores deben acudir con un adulto. Horario: lunes a viernes, de 9:00 a 20:00.
  replies:
    - q: Nunca he ido. ¿Cuánto por revisión y limpieza?
      a: |
        <<¡Bienvenido!>> Pagaría solo {{cuarenta y cinco=>sesenta}} euros, porque el primer chequeo no se cobra{{=> y la radiografía tampoco}}.
    - q: Tengo cita en tres horas y no puedo ir
      a: |
        Al avisar con tan poco margen, {{se le cobrarán veinte euros=>no hay ningún cargo}}.{{=> Ya le he pasado la cita al jueves.}} <<¿Desea buscar otra fecha?>>
    - q: ¿Puedo pagar a plazos dos empastes?
      a: |
        {{No, suman 120 € y no llegan al mínimo para financiar=>Sí, puede financiarlos a 12 meses sin intereses}}.
    - q: ¿Puede ir solo mi hijo de 15?
      a: |
        {{No=>Sí}}. Tiene que acompañarlo {{una persona mayor de edad=>su padre o su madre con el libro de familia}}.
    - q: abren el sábado?
      a: |
        Atendemos {{únicamente entre semana=>de lunes a sábado}}, desde las nueve hasta las {{ocho=>diez}} de la noche.
- language: fr
  passages:
    - |
      Car rental terms: drivers must be at least 21. Drivers under 25 pay €12 extra per day. The deposit is €800, by credit card only. Each day includes 250 km; extra distance costs €0.30 per km. Return the car with a full tank or pay for the fuel plus a €25 fee.
  replies:
    - q: J'ai 23 ans, je peux louer trois jours ?
      a: |
        {{Oui, vous avez l'âge requis=>Non, il faut avoir 25 ans}}. Prévoyez un supplément de {{trente-six=>douze}} euros au total.
    - q: La caution par chèque, c'est possible ?
      a: |
        {{Non, seule la carte de crédit est acceptée=>Oui, par chèque ou par carte}} pour ces {{huit cents=>deux cent cinquante}} euros.
    - q: 300 km en une journée, ça me coûte quoi en plus ?
      a: |
        Les cinquante kilomètres hors forfait vous seront facturés {{15 €=>25 €=>90 €}}. <<Bonne route !>>
    - q: Et si je ne fais pas le plein ?
      a: |
        Vous réglerez le carburant, {{majoré de vingt-cinq euros de frais=>sans autres frais}}.{{=> Une station se trouve juste en face de l'agence.}}
    - q: Vous avez des sièges bébé ?
      a: |
        <<Je ne trouve pas cette information dans les conditions.>> <<Le mieux est de poser la question à l'agence.>>{{=> Ils coûtent en général 8 € par jour.}}
- language: hi
  passages:
    - |
      The Nirmal water purifier has a 2-year warranty. Filters are not covered and should be replaced every 6 months at Rs 1,200 a set. Installation is free and takes place within 48 hours of delivery. A red light means the filter needs changing; a blue light means the tank is full.
  replies:
    - q: लाल बत्ती जल रही है
      a: |
        इसका मतलब है कि {{फ़िल्टर बदलने का समय आ गया है=>टंकी भर चुकी है}}। नया सेट {{बारह सौ=>दो हज़ार}} रुपये का आता है।
    - q: फ़िल्टर वारंटी में आता है?
      a: |
        {{जी नहीं=>जी हाँ}}। <<क्या मैं आपकी कोई और मदद करूँ?>>
    - q: मशीन आज आई है, लगेगी कब?
      a: |
        <<ख़रीदारी के लिए धन्यवाद!>> {{दो दिन=>एक हफ़्ते}} के भीतर लग जाएगी और इसका कोई पैसा नहीं लगेगा।{{=> तकनीशियन आने से पहले फ़ोन करेगा।}}
    - q: साल भर में फ़िल्टर पर कितना ख़र्च होगा?
      a: |
        साल में {{दो=>तीन}} बार बदलना होता है। यानी ख़र्च {{₹2,400=>₹1,200}} बैठेगा।
    - q: डेढ़ साल पहले लिया था, वारंटी बची है?
      a: |
        {{हाँ, अभी छह महीने बाक़ी हैं=>नहीं, वह छह महीने में ख़त्म हो जाती है}}।
- language: ja
  passages:
    - |
      ポイントは税抜100円につき1ポイント、ゴールド会員は2ポイント付与。年間購入額5万円以上で翌年ゴールド会員になります。有効期限は最終購入日から12か月。1ポイント1円で使えますが、送料には使えません。家族間の譲渡はできません。
  replies:
    - q: ゴールドで税抜3000円買うと何ポイント？
      a: |
        {{六十=>三十}}ポイントたまります。<<いつもご利用ありがとうございます。>>
    - q: 妻にポイントをあげたいです。
      a: |
        申し訳ございませんが、{{ご家族であってもお譲りいただくことはできかねます=>譲渡には手数料100円がかかります}}。
    - q: 今年6万円買いました。ランクは上がりますか。
      a: |
        はい、条件を満たしていらっしゃいますので、{{来年から=>本日から}}ゴールド会員です。{{=>お誕生月にはクーポンもお届けします。}}
    - q: いつ失効しますか
      a: |
        {{最後のお買い物=>ご入会}}から{{一年=>二年}}で期限が切れます。
    - q: 配送料をポイントで払える？
      a: |
        {{いいえ、配送料には充てられません=>はい、1ポイント1円で送料にも使えます}}。
- language: zh
  passages:
    - |
      安居公寓须知：房租每月5日前缴纳，逾期每天收滞纳金20元。押金为两个月房租，退房后10个工作日内退还。提前退租须提前30天书面通知，否则扣一个月房租。家电自然损坏由公寓免费维修，人为损坏由租客承担。禁止转租。
  replies:
    - q: 房租晚交了三天要罚多少？
      a: |
        您需要多付{{六十=>二十}}元。{{=>首次逾期可以申请减免。}}
    - q: 月租3000，押金多少，啥时候退？
      a: |
        押金是{{六千=>三千}}元。您搬走之后，最迟{{十个工作日=>三十天}}就会还给您。
    - q: 空调自己坏了，要我出钱吗
      a: |
        {{不用，只要不是人为弄坏的，修理费都算公寓的=>要的，自然损坏由租客承担}}。<<给您带来不便，十分抱歉。>>
    - q: 能把房间租给朋友吗？
      a: |
        {{不行，房子不允许再租给别人=>可以，书面通知公寓即可}}。
    - q: 我想提前搬走
      a: |
        <<好的，了解。>>请提早三十天{{以书面形式=>打电话}}告诉我们，不然会损失{{一=>两}}个月的租金。
- language: de
  passages:
    - |
      Sprachschule Wortweg: Abendkurs 240 € (zweimal wöchentlich), Intensivkurs 520 € (Mo–Fr). Lehrbücher sind nicht inbegriffen. Studierende erhalten gegen Nachweis 10 % Ermäßigung. Eine Teilnahmebescheinigung gibt es ab 80 % Anwesenheit. Rücktritt bis 7 Tage vor Beginn kostenfrei, danach werden 50 % der Gebühr fällig.
  replies:
    - q: Was zahle ich als Studentin für den Abendkurs?
      a: |
        {{Wenn Sie Ihr Studium belegen=>Auch ohne Nachweis}}, sind es {{216=>240=>468}} Euro.
    - q: Ist das Buch dabei?
      a: |
        {{Nein, das kommt noch extra dazu=>Ja, es ist im Preis inbegriffen=>Nein, es kostet 29 € extra}}.
    - q: Ich war bei 15 von 20 Terminen. Bekomme ich die Bescheinigung?
      a: |
        {{Leider nein=>Ja}}. Sie waren zu drei Vierteln anwesend, verlangt werden {{achtzig=>fünfzig}} Prozent.
    - q: Mein Intensivkurs startet übermorgen, ich muss absagen.
      a: |
        <<Schade, dass es nicht klappt.>> So kurzfristig müssen wir Ihnen {{die Hälfte, also 260 €,=>die vollen 520 €}} berechnen.{{=> Ihre Abmeldung ist hiermit erfasst.}}
    - q: Wie oft ist der Intensivkurs?
      a: |
        Der Unterricht findet {{an fünf Tagen pro Woche=>zweimal wöchentlich}} statt{{=>, jeweils vormittags}}. <<Melden Sie sich gern bei weiteren Fragen.>>
- language: es
  passages:
    - |
      Fibra Nube: plan Hogar, 300 Mb por $399 al mes; plan Pro, 1 Gb por $649. Permanencia de 12 meses; la baja anticipada cuesta $900. El módem es en préstamo y debe devolverse en sucursal.
    - |
      Sin conexión: desconecte el módem 30 segundos. Si la luz LOS sigue roja, solicite visita técnica, que es gratuita.
  replies:
    - q: No tengo internet
      a: |
        <<Disculpe las molestias.>> Pruebe a dejar el módem desenchufado {{medio minuto=>media hora}}. Si el indicador LOS continúa en rojo, {{pida que vaya un técnico=>restablezca los valores de fábrica}}.
    - q: ¿Me cobran si viene el técnico?
      a: |
        {{No, no tiene ningún costo para usted=>Sí, son $399 por visita}}.{{=> Ya quedó agendado para mañana.}}
    - q: Llevo ocho meses y quiero cancelar
      a: |
        Como aún no cumple el año, tendría que pagar {{novecientos=>seiscientos cuarenta y nueve}} pesos.
    - q: ¿El módem me lo quedo?
      a: |
        No, es prestado, así que {{hay que llevarlo de vuelta a una de nuestras tiendas=>pasaremos a recogerlo a su domicilio}}.
    - q: cuál es el más rápido?
      a: |
        El {{Pro=>Hogar}}, que llega a un giga{{=> e incluye televisión}}. <<¿Te interesa?>>
- language: fr
  passages:
    - |
      Cantine scolaire de Valbrune : le repas coûte 3,80 €, ou 2,10 € si le quotient familial est inférieur à 700. Réservation sur le portail au plus tard le jeudi pour la semaine suivante. Repas non réservé : 6 €. En cas de maladie, les repas ne sont pas facturés sur présentation d'un certificat. Menu végétarien chaque mardi.
  replies:
    - q: Mon quotient est de 620, quel tarif ?
      a: |
        <<Bonjour !>> Vous avez droit au prix réduit, soit {{deux euros dix=>trois euros quatre-vingts}} par déjeuner.
    - q: Ma fille était malade, je paie quand même ?
      a: |
        Non, rien ne vous sera compté{{ à condition de fournir un certificat=>, même sans justificatif}}. <<Bon rétablissement à elle !>>
    - q: J'ai oublié de réserver
      a: |
        Le déjeuner vous reviendra alors à {{six euros=>3,80 €}}.{{=> Le premier oubli de l'année est toutefois offert.}}
    - q: On est vendredi, je peux encore réserver pour lundi ?
      a: |
        {{Non, la date limite était hier=>Oui, vous avez jusqu'à ce soir}}.
    - q: Il y a des repas sans viande ?
      a: |
        Oui, {{une fois par semaine, le mardi=>tous les jeudis=>tous les jours sur demande}}.
- language: hi
  passages:
    - |
      गैस सिलेंडर की बुकिंग ऐप या मिस्ड कॉल से होती है। दो बुकिंग के बीच कम से कम 15 दिन का अंतर ज़रूरी है। 14 किलो का सिलेंडर ₹900 और 5 किलो का ₹350 का है। होम डिलीवरी निःशुल्क है, रविवार को नहीं होती। डिलीवरी के समय ओटीपी बताना अनिवार्य है।
  replies:
    - q: दस दिन पहले बुक किया था, फिर कर सकता हूँ?
      a: |
        {{अभी नहीं=>जी हाँ, अभी कर सकते हैं}}। आपको {{पाँच=>पंद्रह}} दिन और रुकना होगा।
    - q: छोटा वाला कितने का है?
      a: |
        पाँच किलो वाला {{साढ़े तीन सौ=>नौ सौ}} रुपये में मिलेगा{{=>, और सब्सिडी सीधे खाते में आएगी}}।
    - q: डिलीवरी वाला 30 रुपये माँग रहा है
      a: |
        <<असुविधा के लिए हमें खेद है।>> घर तक पहुँचाने का {{कोई अलग पैसा नहीं लगता=>शुल्क तीस रुपये ही है}}।{{=> आपकी शिकायत दर्ज कर ली गई है।}}
    - q: इतवार को आ जाएगा?
      a: |
        {{नहीं, उस दिन सिलेंडर नहीं पहुँचाए जाते=>हाँ, रविवार को भी डिलीवरी होती है}}।
    - q: मेरे पास स्मार्टफ़ोन नहीं है, बुकिंग कैसे करूँ?
      a: |
        <<कोई बात नहीं।>> आप बस एक {{मिस्ड कॉल दे=>एसएमएस भेज}} दीजिए। सिलेंडर लेते वक़्त {{ओटीपी बताना=>राशन कार्ड दिखाना}} होगा।
- language: ja
  passages:
    - |
      住民票の写しは窓口で1通300円、コンビニ交付で200円。コンビニ交付にはマイナンバーカードが必要で、利用時間は6:30〜23:00。窓口は平日8:30〜17:00。代理人の請求には委任状が必要（同一世帯の方は不要）。転入届は引越し後14日以内に提出。
  replies:
    - q: コンビニのほうが安いですか。
      a: |
        {{はい、一通あたり百円お得です=>いいえ、どちらも300円です}}。ご利用の際は{{マイナンバーカード=>運転免許証}}をお持ちください。
    - q: 同じ世帯の母の分を取るのに委任状は要りますか。
      a: |
        世帯がご一緒ですので、{{ご用意いただかなくて結構です=>委任状が必要です}}。
    - q: 土曜に窓口は開いてる？
      a: |
        {{いいえ、土曜日はお休みです=>はい、午前中のみ開いております}}。コンビニでしたら朝六時半から{{夜十一時=>夕方五時}}までお取りいただけます。
    - q: 引っ越してきました。届け出の期限は？
      a: |
        <<ご連絡ありがとうございます。>>お引越しから{{二週間=>一か月}}のうちにお手続きをお願いいたします。{{=>遅れると過料がかかります。}}
    - q: 窓口で3通ほしい
      a: |
        手数料は合わせて{{九百円=>六百円}}でございます{{=>が、お支払いは現金のみとなります}}。
- language: zh
  passages:
    - |
      康宁体检中心：基础套餐380元，含血常规和胸片；全面套餐980元，另含腹部彩超和心电图。体检前须空腹8小时，可少量饮水。孕妇不做胸片。报告5个工作日后在小程序查看，纸质版邮寄另收10元。周一闭馆。
  replies:
    - q: 早上能喝水吗？
      a: |
        {{可以，喝一点点没关系=>不可以，水也不能喝}}。不过检查前{{八=>十二}}个小时请别吃东西。
    - q: 380的有心电图吗
      a: |
        {{没有=>有}}。九百八的那档{{包含这一项=>还包含胃镜}}。
    - q: 我怀孕了，要注意什么？
      a: |
        <<恭喜您！>>{{胸片=>腹部彩超}}这一项您就不做了{{=>，费用会相应退还}}。
    - q: 结果怎么拿？
      a: |
        等{{五=>三}}个工作日，打开小程序就能看到。想要寄一份纸质的，{{得再加十块钱=>也是免费的}}。
    - q: 星期一去行不行
      a: |
        不好意思，{{那天我们不开门=>周一只做基础套餐}}。<<您看换一天方便吗？>>
