- language: de
  passages:
    - |
      Fahrgastrechte bei Regiolinie: ab 60 Minuten Verspätung 25 % des Fahrpreises zurück, ab 120 Minuten 50 %. Sparpreis-Tickets gelten nur im gebuchten Zug und sind nicht stornierbar. Flex-Tickets gelten ganztägig und sind bis zum Vortag kostenlos stornierbar. Fahrräder: 6 €, Reservierung erforderlich. Kinder unter 6 fahren frei.
  replies:
    - q: 75 Minuten zu spät, Ticket 48 €. Was bekomme ich?
      a: |
        <<Bitte entschuldigen Sie die Unannehmlichkeiten.>> Ihnen steht {{ein Viertel zu, also zwölf Euro=>die Hälfte zu, also 24 Euro}}.
    - q: Darf ich mit Sparpreis einen Zug früher nehmen?
      a: |
        {{Nein, Sie sind an Ihre gebuchte Verbindung gebunden=>Ja, das Ticket gilt ganztägig=>Ja, gegen 6 € Aufpreis}}.
    - q: Flex-Ticket für nächste Woche, ich will doch nicht fahren
      a: |
        Sie können es {{bis einen Tag vorher=>bis zur Abfahrt}} gebührenfrei zurückgeben.{{=> Das Geld ist dann in drei Tagen auf Ihrem Konto.}}
    - q: Kann das Rad mit?
      a: |
        Klar, für sechs Euro. Denk aber daran, dass du {{reservieren musst=>es zusammenklappen musst}}. <<Gute Fahrt! 🚲>>
    - q: Braucht mein Vierjähriger eine Fahrkarte?
      a: |
        Für Ihren Sohn zahlen Sie {{gar nichts=>50 % des Fahrpreises}}.
- language: es
  passages:
    - |
      Little Acorns nursery takes children from 4 months to 3 years. Full days cost €420 a month with lunch; mornings cost €280 without lunch. Siblings get 15% off. Pick-up after 17:30 costs €10. Children must stay home until fever-free for 24 hours. Staff give medicine only with a prescription. We close in August.
  replies:
    - q: Mi niño tuvo fiebre esta mañana, ¿lo llevo por la tarde?
      a: |
        {{No, debe pasar un día entero sin fiebre antes de volver=>Sí, si ya le ha bajado puede venir}}. <<Ojalá se recupere pronto.>>
    - q: ¿La media jornada lleva comida?
      a: |
        {{No=>Sí}}. El almuerzo entra en la jornada completa, que sale por {{cuatrocientos veinte=>doscientos ochenta}} euros mensuales.
    - q: Llegaré a las seis a recogerla
      a: |
        <<Gracias por avisar.>> A esa hora se aplica un recargo de {{diez=>quince}} euros.{{=> Ya se lo he comunicado a su educadora.}}
    - q: ¿Le pueden dar el jarabe?
      a: |
        Podemos dárselo{{ siempre y cuando nos traiga la receta=> sin necesidad de receta}}.
    - q: ¿Abren todo el verano?
      a: |
        No, la escuela permanece cerrada en {{agosto=>julio y agosto}}{{=>, y ese periodo no se cobra}}.
- language: fr
  passages:
    - |
      Parking Gare Sud: the first 20 minutes are free, then €2 per hour, capped at €18 a day. A lost ticket is charged at €30. Maximum vehicle height is 1.90 m. Charging points for electric cars are on level -2. The monthly pass costs €95 and does not guarantee a space.
  replies:
    - q: Je dépose quelqu'un, un quart d'heure maxi. C'est payant ?
      a: |
        {{Non, pour une durée aussi courte vous ne paierez rien=>Oui, toute heure commencée coûte 2 €}}.
    - q: J'ai égaré mon ticket
      a: |
        <<Désolé pour ce contretemps.>> Il vous en coûtera {{trente=>dix-huit}} euros.{{=> Présentez votre carte grise à l'accueil.}}
    - q: Mon fourgon fait 2,10 m
      a: |
        Il {{ne passera malheureusement pas=>passera sans difficulté}}. La hauteur est limitée à {{un mètre quatre-vingt-dix=>deux mètres vingt}}.
    - q: Où recharger ma voiture ?
      a: |
        Vous trouverez les bornes au {{deuxième sous-sol=>deuxième étage}}{{=>, et la recharge est offerte}}.
    - q: Avec l'abonnement, je suis sûr d'avoir une place ?
      a: |
        {{Non=>Oui}}. <<N'hésitez pas si vous avez d'autres questions.>>
- language: hi
  passages:
    - |
      स्वास्थ्य बीमा: सिल्वर योजना में ₹3 लाख और गोल्ड में ₹10 लाख का कवर। पहले से मौजूद बीमारियों की प्रतीक्षा अवधि 3 वर्ष है। दुर्घटना पहले दिन से कवर है। कैशलेस इलाज केवल नेटवर्क अस्पतालों में; अन्य अस्पतालों के बिल छुट्टी के 30 दिन के भीतर जमा करें। दाँतों का इलाज शामिल नहीं।
  replies:
    - q: पिछले हफ़्ते पॉलिसी ली, कल एक्सीडेंट हो गया। क्लेम बनेगा?
      a: |
        <<आशा है आप ठीक होंगे।>> {{जी हाँ, हादसों के लिए कोई इंतज़ार नहीं करना पड़ता=>जी नहीं, इसकी प्रतीक्षा अवधि 3 वर्ष है}}।
    - q: मुझे पहले से शुगर है
      a: |
        इसके इलाज का ख़र्च {{तीन साल=>तीस दिन}} पूरे होने के बाद ही मिल सकेगा।{{=> आपका प्रीमियम भी थोड़ा ज़्यादा होगा।}}
    - q: अस्पताल आपकी सूची में नहीं है, क्या करूँ?
      a: |
        वहाँ कैशलेस सुविधा {{नहीं मिलेगी=>भी मिल जाएगी}}। {{डिस्चार्ज=>भर्ती}} होने के तीस दिन के अंदर बिल हमें दे दीजिए।
    - q: रूट कैनाल कवर है?
      a: |
        {{नहीं, दाँतों से जुड़ा ख़र्च इस बीमा में नहीं आता=>हाँ, लेकिन केवल गोल्ड योजना में}}।
    - q: गोल्ड में कितना ज़्यादा कवर है?
      a: |
        सिल्वर के मुक़ाबले {{सात=>दस}} लाख रुपये ज़्यादा। <<और कोई सवाल हो तो ज़रूर पूछिए।>>
- language: ja
  passages:
    - |
      みなと自動車学校：AT限定は28万円、MTは30万円。技能教習は1日2時限まで。当日キャンセルは2,200円。教習期限は開始日から9か月です。
    - |
      送迎バスは港駅東口から毎時10分発、無料、予約不要。託児室は平日のみ、1歳以上が対象。
  replies:
    - q: マニュアルだとどのくらい高い？
      a: |
        オートマ限定より{{二万円=>三万円}}高くなります{{=>が、学生の方には割引がございます}}。
    - q: 今日の教習を休みたいです。
      a: |
        <<ご連絡ありがとうございます。>>本日分のお取り消しには、{{二千二百円を申し受けます=>料金はかかりません}}。
    - q: 日曜に2歳の子を預けられますか。
      a: |
        年齢は問題ございませんが、{{日曜日はお預かりしておりません=>日曜日は予約が必要です}}。
    - q: 駅からどう行けばいいですか
      a: |
        港駅の{{東口=>西口}}から、一時間に{{一本=>六本}}バスが出ております。お申し込みも運賃も要りません。
    - q: 1日に3コマ運転できますか。
      a: |
        {{いいえ、お乗りいただけるのは一日二コマが上限です=>はい、空きがあれば3時限まで可能です}}。
- language: zh
  passages:
    - |
      差旅报销规定：一线城市住宿每晚上限500元，其他城市350元。餐补每天100元，无需发票。高铁限二等座，总监及以上可乘一等座。出差结束后15天内提交报销单，5000元以上须财务总监审批。
  replies:
    - q: 我是普通员工，能坐一等座吗？
      a: |
        {{不能，按您的级别只能选二等座=>能，车程超过四小时就可以}}。
    - q: 出差四天吃饭能补多少？要票吗？
      a: |
        一共{{四百=>五百}}元，{{不用提供发票=>需凭发票领取}}。
    - q: 在三线城市住了400一晚
      a: |
        这比标准高出了{{五十=>一百}}元。{{=>超出部分可以用餐补抵扣。}}<<还需要我帮您看看别的吗？>>
    - q: 这次花了六千八，谁批？
      a: |
        金额过了五千，得请{{财务总监=>部门经理}}审批。记得在回来后{{十五天=>一个月}}内交单子。
    - q: 一线城市酒店标准？
      a: |
        <<您好，已为您查到。>>住一晚最多可报{{五百=>三百五十}}块。
- language: de
  passages:
    - |
      PrintPals photo books: softcover €19, hardcover €29, each with 24 pages. Extra pages cost €0.50 each. Production takes 4 working days and shipping 2 more. Orders can be changed within one hour of payment. We reprint free for printing faults, but not for customers' typos. Drafts are stored for 6 months.
  replies:
    - q: Hardcover mit 40 Seiten, was kostet das?
      a: |
        Mit den sechzehn Zusatzseiten kommen Sie auf {{37,00 €=>27,00 €=>49,00 €}}.
    - q: Ich habe mich im Titel vertippt. Druckt ihr gratis neu?
      a: |
        <<Das ist wirklich ärgerlich.>> Eigene Schreibfehler sind vom kostenlosen Nachdruck {{leider ausgenommen=>ebenfalls abgedeckt}}.
    - q: Wann ist das Buch bei mir?
      a: |
        Rechnen Sie alles in allem mit {{sechs=>vier}} Arbeitstagen.{{=> Per Express geht es auch schneller.}}
    - q: Vor 20 Minuten bezahlt, kann ich noch ein Foto tauschen?
      a: |
        {{Ja=>Nein}}. Ihnen bleiben noch rund {{vierzig Minuten=>zwei Stunden}}.
    - q: Wie lange bleibt mein Entwurf erhalten?
      a: |
        Wir bewahren ihn {{ein halbes Jahr=>ein Jahr=>unbegrenzt}} für dich auf. <<Viel Spaß beim Gestalten!>>
- language: es
  passages:
    - |
      Universidad del Valle Alto. La matrícula ordinaria va del 1 al 20 de julio; fuera de plazo hay un recargo del 10 %. Cada crédito cuesta 22 € en primera matrícula y 44 € en segunda. Las familias numerosas pagan la mitad. Para conservar la beca hay que aprobar el 80 % de los créditos. Los certificados se piden en la sede electrónica.
  replies:
    - q: Repito una asignatura de 6 créditos, ¿cuánto es?
      a: |
        Al cursarla por segunda vez, te sale por {{264=>132}} euros.
    - q: Es 25 de julio, ¿aún me puedo matricular?
      a: |
        Sí, aunque pagarás un {{diez=>veinte}} por ciento más{{=> y necesitarás el permiso del decano}}.
    - q: Aprobé 54 de 60 créditos. ¿Cumplo para la beca?
      a: |
        <<¡Enhorabuena!>> {{Sí, con un noventa por ciento superas el mínimo exigido=>No, hay que aprobar todos los créditos}}.
    - q: Somos familia numerosa
      a: |
        En ese caso tienen {{un descuento del 50 %=>la matrícula gratuita}}. <<Quedo a su disposición.>>
    - q: Necesito un certificado de notas
      a: |
        Puede solicitarlo {{en línea, a través de la sede electrónica=>en persona, en la secretaría}}.{{=> Suele tardar dos días.}}
- language: fr
  passages:
    - |
      Déménagements Roussel. Formule Éco : transport seul, le client emballe. Formule Sérénité : emballage et démontage des meubles inclus. Acompte de 30 % à la signature, solde à la livraison. Report gratuit jusqu'à 10 jours avant la date. Nous ne transportons ni bijoux ni bouteilles de gaz. Le devis est gratuit et valable 2 mois.
  replies:
    - q: Devis de 1 200 €, je verse combien en signant ?
      a: |
        Vous avancez {{360=>300=>840}} euros. Le reste se règle {{une fois vos affaires livrées=>la veille du départ}}.
    - q: En Éco, vous faites les cartons ?
      a: |
        {{Non, c'est à vous de les préparer=>Oui, l'emballage est inclus}}{{=>, et nous vous fournissons le ruban adhésif}}.
    - q: Je déménage dans trois semaines, puis-je décaler ?
      a: |
        <<Bonjour Monsieur,>>

        À ce stade, vous pouvez changer de date {{sans débourser un centime=>moyennant 30 % de frais}}.

        <<Bien cordialement>>
    - q: Vous prenez la bonbonne du barbecue ?
      a: |
        {{Non, le gaz ne peut pas voyager avec nous=>Oui, en formule Sérénité uniquement}}.
    - q: Mon devis date de cinq semaines, il tient toujours ?
      a: |
        {{Oui=>Non}}, il court sur {{deux=>trois}} mois.
- language: hi
  passages:
    - |
      Leave policy: employees get 12 casual days and 18 earned days a year. Casual leave lapses on 31 December; up to 30 earned days can be carried forward. Sick leave of more than 2 days needs a doctor's note. Paternity leave is 10 days. Apply in the HR portal; your manager approves.
  replies:
    - q: बची हुई कैज़ुअल छुट्टियाँ अगले साल जुड़ेंगी?
      a: |
        {{नहीं, वे साल ख़त्म होते ही समाप्त हो जाती हैं=>हाँ, तीस दिन तक जुड़ जाती हैं}}।
    - q: चार दिन बीमार रहा, कुछ जमा करना है?
      a: |
        <<उम्मीद है अब आप बेहतर हैं।>> आपको {{डॉक्टर का पर्चा देना होगा=>कोई काग़ज़ नहीं देना होगा}}, क्योंकि छुट्टी दो दिन से लंबी रही।
    - q: मैं पिता बनने वाला हूँ
      a: |
        <<ढेरों शुभकामनाएँ!>> इस मौक़े पर आप {{दस=>अठारह}} दिन का अवकाश ले सकते हैं{{=>, जो जन्म के तीन महीने के भीतर लेना होता है}}।
    - q: छुट्टी कैसे लूँ?
      a: |
        एचआर पोर्टल पर अर्ज़ी डाल दीजिए। मंज़ूरी {{आपके मैनेजर=>एचआर प्रमुख}} देंगे।
    - q: कैज़ुअल और अर्जित मिलाकर कितनी हैं?
      a: |
        साल भर में कुल {{तीस=>बयालीस}} छुट्टियाँ बनती हैं।
- language: ja
  passages:
    - |
      Overseas transfers with Kumo Pay cost ¥500 up to ¥100,000 and ¥1,200 above that. Money arrives in 1 to 3 business days. The daily limit is ¥1,000,000. Identity verification is required before your first transfer. A transfer can be cancelled only while its status is "Pending". The recipient's bank may charge its own fee.
  replies:
    - q: 15万円送ると手数料は？
      a: |
        十万円を超えますので、{{千二百円=>五百円}}を頂戴します。このほか、お受取側の銀行で費用が{{かかる場合もございます=>必ずかかります}}。
    - q: 送金を取り消したい
      a: |
        {{状況が「保留中」の間に限り、=>着金後でも}}お取り消しいただけます。{{=>手数料も全額お返しいたします。}}
    - q: 今日200万円送れますか。
      a: |
        {{いいえ、一日に送れるのは百万円までです=>はい、1日1,000万円まで送金できます}}。
    - q: 初めて使います。何か必要ですか。
      a: |
        <<ご利用ありがとうございます。>>お送りになる前に、{{ご本人様の確認=>収入証明のご提出}}をお済ませください。
    - q: いつ届く？
      a: |
        遅くとも{{三営業日=>翌営業日}}でお相手に届きます。<<ほかにもお気軽にお尋ねください。>>
- language: zh
  passages:
    - |
      碧波游泳馆：单次票成人40元、儿童20元；次卡20次600元，有效期一年，可多人共用。入池必须戴泳帽。12岁以下儿童须成人陪同。深水区需持深水合格证。开放时间9:00至21:30，闭馆前一小时停止入场。
  replies:
    - q: 两个大人一个小孩多少钱？
      a: |
        三位合计{{一百=>一百二十}}元{{=>，含储物柜使用费}}。<<祝您玩得开心！>>
    - q: 次卡能给我老婆用吗？
      a: |
        {{可以，这张卡不限本人使用=>不可以，次卡仅限本人}}。平均下来游一次{{三十=>二十}}块。
    - q: 晚上九点到还能进吗
      a: |
        {{进不了=>能进}}。最晚得在{{八点半=>九点一刻}}之前入场。
    - q: 十岁孩子自己去行吗？
      a: |
        不好意思，这个年龄{{得有大人陪着才行=>得先考深水合格证才能入馆}}。
    - q: 不戴泳帽可以吗
      a: |
        不可以，下水都得戴。{{=>忘带的话前台有售。}}<<谢谢您的配合。>>
