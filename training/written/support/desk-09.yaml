- language: de
  passages:
    - |
      Travel insurance: Single Trip costs €18 and covers up to 30 days. Annual costs €59 and covers any number of trips of up to 56 days each. Medical costs are paid without excess. Lost luggage is covered up to €1,500. Diving is excluded. Buy before you leave; cover cannot start abroad.
  replies:
    - q: Ich verreise viermal im Jahr je eine Woche. Was ist günstiger?
      a: |
        Mit {{dem Jahresschutz=>Einzelpolicen}} fahren Sie besser. Sie sparen so {{dreizehn=>einundvierzig}} Euro.
    - q: Bin schon im Ausland, kann ich noch abschließen?
      a: |
        {{Nein, das hätte vor der Abreise geschehen müssen=>Ja, der Schutz beginnt dann am Folgetag}}. <<Es tut mir leid.>>
    - q: Muss ich beim Arzt etwas selbst zahlen?
      a: |
        Eine Selbstbeteiligung {{gibt es bei Behandlungskosten nicht=>von 59 € fällt an}}.
    - q: Mein Koffer ist weg!
      a: |
        <<Wie ärgerlich!>> Wir ersetzen Ihnen bis zu {{1.500=>15.000=>500}} Euro.{{=> Ihren Schadensfall habe ich bereits angelegt.}}
    - q: Sechs Wochen am Stück, welcher Tarif?
      a: |
        Dafür brauchen Sie den Jahrestarif, der Reisen bis zu {{acht=>zwölf}} Wochen abdeckt.
- language: es
  passages:
    - |
      Farmacia en línea Salvia: no vendemos medicamentos con receta. Envío en 24-48 horas por 3,90 €, gratis desde 49 €. Recogida en tienda sin coste a las dos horas. Los medicamentos no admiten devolución; la cosmética sí, precintada y en 14 días. El chat con el farmacéutico atiende de 9:00 a 21:00.
  replies:
    - q: ¿Me mandan un antibiótico que me recetaron y requiere receta?
      a: |
        {{Lo sentimos, no despachamos nada que exija prescripción=>Sí, basta con subir una foto de la receta}}.
    - q: Llevo 45 € en la cesta
      a: |
        Le faltan {{cuatro=>diez}} euros para que el porte le salga gratis. Si no, son {{tres con noventa=>cuatro con noventa}}.
    - q: Abrí la crema y no me gusta
      a: |
        <<Qué pena que no le haya convencido.>> Una vez abierta, {{ya no podemos aceptarla de vuelta=>tiene 14 días para devolverla}}.
    - q: Lo necesito hoy, son las diez de la mañana
      a: |
        Puede pasar a buscarlo por la tienda a partir {{del mediodía=>de las cinco}}, sin pagar nada extra.{{=> Le avisaremos por SMS.}}
    - q: ¿Hay farmacéutico en el chat a las once de la noche?
      a: |
        {{No, termina a las nueve=>Sí, atiende las 24 horas}}.
- language: fr
  passages:
    - |
      Résidence étudiante Les Tilleuls : studio 520 € par mois, eau et internet compris, électricité à la charge du locataire. Dépôt de garantie : un mois de loyer. Un garant est obligatoire, sauf pour les boursiers. Préavis de départ : un mois. Un invité peut dormir sur place 3 nuits par mois. Sous-location interdite.
  replies:
    - q: Je suis boursière, il me faut un garant ?
      a: |
        {{Non, vous en êtes dispensée=>Oui, c'est obligatoire pour tous}}. <<Bonne rentrée !>>
    - q: Tout est compris dans le loyer ?
      a: |
        Pas tout à fait : {{le courant=>l'eau=>la connexion}} reste à payer de votre côté.
    - q: Combien pour la caution ?
      a: |
        Vous déposerez {{cinq cent vingt=>mille quarante}} euros{{=>, restitués sous quinze jours après votre départ}}.
    - q: Mon copain peut rester une semaine ?
      a: |
        {{Non=>Oui}}. Tu peux héberger quelqu'un trois nuits par {{mois=>semaine}}, pas davantage.
    - q: Je peux louer mon studio à une amie cet été ?
      a: |
        <<Merci d'avoir posé la question.>> {{Le règlement ne le permet pas=>C'est possible avec un mois de préavis}}.
- language: hi
  passages:
    - |
      जाँच केंद्र आरोग्यम्: शुगर जाँच ₹80, थायरॉइड ₹350, लिपिड प्रोफ़ाइल ₹500। लिपिड के लिए 12 घंटे का उपवास ज़रूरी है, थायरॉइड के लिए नहीं। घर से नमूना लेने का शुल्क ₹100; 60 वर्ष से ऊपर वालों के लिए निःशुल्क। रिपोर्ट उसी दिन शाम 7 बजे तक व्हाट्सऐप पर भेजी जाती है।
  replies:
    - q: थायरॉइड के लिए ख़ाली पेट आना है?
      a: |
        {{नहीं, आप खा-पीकर आ सकते हैं=>हाँ, 12 घंटे का उपवास ज़रूरी है}}।
    - q: माँ 72 साल की हैं, घर आकर सैंपल लेने का कितना?
      a: |
        उनकी उम्र को देखते हुए घर आने का {{कोई पैसा नहीं लगेगा=>शुल्क सौ रुपये होगा}}। <<माताजी को हमारा प्रणाम।>>
    - q: सुबह आठ बजे लिपिड टेस्ट है
      a: |
        तो पिछली रात {{आठ=>ग्यारह}} बजे के बाद कुछ न खाएँ।{{=> सुबह की दवाइयाँ भी न लें।}}
    - q: रिपोर्ट लेने आना पड़ेगा?
      a: |
        नहीं, वह {{उसी शाम=>अगली शाम}} सात बजे तक आपके {{व्हाट्सऐप=>ईमेल}} पर पहुँच जाएगी।
    - q: शुगर और थायरॉइड दोनों का?
      a: |
        दोनों जाँचें {{चार सौ तीस=>पाँच सौ अस्सी}} रुपये में हो जाएँगी।
- language: ja
  passages:
    - |
      オンライン英会話トークル：月8回コース4,400円、毎日コース7,700円。1回25分。予約は開始15分前まで、取消は1時間前まで。未受講分の翌月繰越はできません。講師都合の休講には振替チケットを1枚進呈。休会は最長3か月で、その間の料金は無料です。
  replies:
    - q: 月8回だと1回あたりいくら？
      a: |
        一レッスン{{五百五十円=>四百四十円}}の計算になります{{=>（教材費込み）}}。
    - q: 今月2回余りました。来月使えますか。
      a: |
        {{申し訳ございませんが、月をまたいでのご利用はできません=>はい、振替チケットとして来月お使いいただけます}}。
    - q: 先生が来ませんでした
      a: |
        <<大変失礼いたしました。>>講師側の事情でお休みとなった場合は、代わりに受講できるチケットを{{一枚=>二枚}}差し上げております。
    - q: 2か月ほど休みたい
      a: |
        {{三か月=>半年}}までお休みいただけます。その期間、月謝は{{発生いたしません=>半額になります}}。
    - q: 30分後のレッスンをキャンセルできる？
      a: |
        {{いいえ、締め切りの一時間前を過ぎております=>はい、開始15分前まで可能です}}。
- language: zh
  passages:
    - |
      洁净家政：日常保洁每小时45元，三小时起订；深度保洁每小时70元，含油烟机清洗。工具和清洁剂由保洁员自带。不提供室外高空擦窗。对服务不满意可在24小时内申请免费返工一次。春节期间价格上浮50%。
  replies:
    - q: 日常保洁只约两个小时行吗？
      a: |
        不好意思，最少要约{{三=>四}}个钟头，也就是{{一百三十五=>二百一十}}元。
    - q: 我要准备抹布什么的吗
      a: |
        {{不用，阿姨会把要用的东西都带过来=>要的，工具和清洁剂需您自备}}。
    - q: 今天上午做的，没打扫干净
      a: |
        <<实在抱歉，让您失望了。>>您在{{一天=>三天}}之内提出，我们可以{{不收钱重做一遍=>全额退款}}。
    - q: 20楼外面的玻璃能擦吗？
      a: |
        {{擦不了，高处的外窗我们不接=>能擦，深度保洁包含这一项}}。
    - q: 过年深度保洁啥价？
      a: |
        春节要加价一半，每小时{{一百零五=>一百四十}}元。{{=>建议至少提前一周预约。}}
- language: de
  passages:
    - |
      Thermalbad Auenquell: 2 Stunden 14 €, Tageskarte 22 €, Sauna jeweils 6 € Zuschlag. Zeitüberschreitung: 2 € je angefangene halbe Stunde. Saunazutritt ab 16 Jahren; dienstags nur für Frauen. Geburtstagskinder jeden Alters baden mit Ausweis gratis. Mitgebrachte Speisen sind nicht erlaubt. Bademantelverleih 5 €.
  replies:
    - q: Ganzer Tag mit Sauna?
      a: |
        Dafür zahlen Sie {{achtundzwanzig=>zwanzig}} Euro{{=>, ein Handtuch ist dabei}}. <<Wir wünschen gute Erholung!>>
    - q: Kann mein Mann am Dienstag in die Sauna?
      a: |
        {{Nein, an diesem Tag ist sie den Damen vorbehalten=>Ja, dienstags ist gemischte Sauna}}.
    - q: Ich werde morgen 50!
      a: |
        <<Wie schön!>> An Ihrem Ehrentag ist das Baden für Sie {{umsonst=>zum halben Preis zu haben}}. Bringen Sie einfach Ihren Ausweis mit.
    - q: Ich war 40 Minuten zu lange drin.
      a: |
        Dann sind {{vier=>zwei}} Euro nachzuzahlen.
    - q: Dürfen wir Brote mitnehmen?
      a: |
        Eigenes Essen {{muss leider draußen bleiben=>ist auf der Terrasse erlaubt}}.
- language: es
  passages:
    - |
      Conductores de RutaYa: la plataforma retiene el 20 % de cada viaje; las propinas son íntegras para el conductor. Pagamos cada martes. El auto debe tener cuatro puertas y no más de 10 años. Si el pasajero no aparece en 5 minutos, el conductor cobra $30. Con calificación inferior a 4,5 la cuenta puede ser revisada.
  replies:
    - q: Viaje de $100 más $20 de propina, ¿qué gano?
      a: |
        Te llevas {{cien=>noventa y seis}} pesos en total. De la propina {{no descontamos nada=>retenemos el 20 %}}.
    - q: Mi carro tiene 12 años
      a: |
        <<Gracias por su interés.>> {{Por desgracia, supera la antigüedad permitida=>Sirve mientras tenga cuatro puertas}}.
    - q: Esperé ocho minutos y nadie salió
      a: |
        Por ese plantón le corresponden {{treinta=>cincuenta}} pesos.{{=> Ya los aboné a su cuenta.}}
    - q: Bajé a 4,3, ¿me van a sacar?
      a: |
        Con esa nota {{es posible que revisemos su cuenta=>su cuenta se cerrará automáticamente}}.
    - q: ¿Cada cuánto depositan?
      a: |
        {{Una vez por semana, los martes=>Cada quince días, los martes}}. <<¡Buen camino!>>
- language: fr
  passages:
    - |
      Paniers-repas Cuistot : 3 recettes pour 2 personnes, 39 € par semaine ; pour 4 personnes, 66 €. Livraison offerte le samedi ou le lundi. Vous pouvez sauter une semaine jusqu'au mardi minuit précédent. Sans engagement. Sel, poivre et huile ne sont pas fournis. Tout ingrédient manquant est crédité sur la commande suivante.
  replies:
    - q: Pour deux, ça fait combien l'assiette ?
      a: |
        Chaque portion revient à {{6,50 €=>5,50 €=>13 €}}, et le port {{ne vous coûte rien=>est en supplément}}.
    - q: Il manquait les champignons
      a: |
        <<Oups, toutes nos excuses !>> Leur valeur sera {{déduite de votre prochain panier=>remboursée sur votre carte}}.
    - q: Je pars en vacances, je peux faire une pause ?
      a: |
        Bien sûr, signalez-le au plus tard le {{mardi=>jeudi}} soir qui précède la livraison.
    - q: Je dois avoir quoi dans mes placards ?
      a: |
        Prévoyez de l'huile, du sel et du poivre{{=>, ainsi que du beurre et de la farine}}.
    - q: Je suis lié pour combien de temps ?
      a: |
        {{Aucune durée minimale ne vous est imposée=>L'engagement est de trois mois}}. <<Au plaisir de vous régaler !>>
- language: hi
  passages:
    - |
      Kapda Ghar returns: clothes can be returned within 10 days if unworn and tagged. Innerwear and stitched-to-order items cannot be returned. The first size exchange is free; later ones cost Rs 75. Card refunds take 7 days. Cash orders are refunded as store credit, valid for one year.
  replies:
    - q: कुर्ता छोटा है, पहली बार बदलवा रहा हूँ
      a: |
        <<कोई बात नहीं।>> इस बार साइज़ बदलने का {{आपसे कुछ नहीं लिया जाएगा=>शुल्क पचहत्तर रुपये है}}।
    - q: नाप देकर सिलवाया ब्लाउज़ लौटाना है
      a: |
        {{खेद है, ऑर्डर पर सिले कपड़े हम वापस नहीं लेते=>टैग लगा हो तो दस दिन में लौटा सकती हैं}}।
    - q: नकद दिया था, रिफ़ंड कैसे मिलेगा?
      a: |
        रकम {{स्टोर क्रेडिट के रूप में=>आपके बैंक खाते में}} मिलेगी। उसे आप {{बारह=>छह}} महीने तक इस्तेमाल कर सकते हैं।
    - q: एक बार पहनी शर्ट वापस होगी?
      a: |
        {{नहीं=>हाँ}}। वापसी के लिए कपड़ा बिना पहना और टैग के साथ होना चाहिए{{=>, और डिब्बा भी सलामत होना चाहिए}}।
    - q: कार्ड में पैसे कब आएँगे?
      a: |
        इसमें {{एक हफ़्ता लगता है=>दस दिन लगते हैं}}। <<आपके धैर्य के लिए आभार।>>
- language: ja
  passages:
    - |
      引越しのこぐま便：単身パックは同一市内18,000円、市外26,000円。3月と4月は2割増。段ボールは10箱まで無料、追加は1箱200円。エアコンの取外しは別料金6,600円。現金・貴金属は運べません。破損のお申し出は引越し日から3か月以内。
  replies:
    - q: 3月に市内で単身の引越し。いくらですか。
      a: |
        その時期は割増となり、{{二万千六百円=>一万八千円=>三万千二百円}}でございます。
    - q: 箱が15個ほしい
      a: |
        十箱は差し上げますので、残り五箱分の{{千円=>三千円}}のみご負担ください。{{=>ガムテープもお付けします。}}
    - q: エアコンを外すのも込み？
      a: |
        {{いいえ、別に六千六百円を申し受けます=>はい、単身パックに含まれております}}。
    - q: 先月の引越しで棚が傷ついていました
      a: |
        <<誠に申し訳ございません。>>{{まだお申し出いただける期間内です=>お申し出の期限を過ぎております}}。<<詳しい状況をお聞かせいただけますか。>>
    - q: 金の指輪も運んでもらえますか。
      a: |
        恐れ入りますが、{{そうしたお品はお運びいたしかねます=>別料金でのお運びとなります}}。
- language: zh
  passages:
    - |
      小绿充电站：谷时（23:00至7:00）每度0.8元，其余时段每度1.4元。充满后30分钟内须挪车，超时每分钟收0.5元占位费。充电车辆免2小时停车费。充电枪拔不出时，先在App点“结束充电”，再解锁车辆。发票在App内申请，仅提供电子版。
  replies:
    - q: 半夜一点充50度多少钱？
      a: |
        那会儿是低谷价，一共{{四十=>七十}}块钱。
    - q: 枪拔不下来了！
      a: |
        <<您先别急。>>请在App里{{把充电结束掉=>重新扫码}}，然后给车解锁。{{=>还不行就按一下红色急停按钮。}}
    - q: 充满后过了50分钟才开走
      a: |
        前半小时不收费，后面二十分钟要付{{十=>二十五}}元。
    - q: 能开纸质发票吗
      a: |
        {{不能，我们只开电子发票=>能，在App申请后邮寄给您}}。
    - q: 充一个半小时要交停车费吗？
      a: |
        {{不用=>要}}。来充电的车，{{两=>三}}个小时以内停车都免费。
