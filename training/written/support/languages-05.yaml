- language: de
  passages:
    - |
      Roadly car hire: drivers must be at least 21 and have held a licence for one year. Under-25s pay €12 a day extra. The excess is €1,200 with Basic cover, €400 with Plus (€9/day) and zero with Complete (€19/day). Tyres and glass are covered only by Complete. A credit card in the main driver's name is required; debit cards are not accepted.
    - |
      Return the car with a full tank, or we charge the fuel plus a €25 fee. There is a 59-minute grace period, after which a full extra day is billed. Driving to Austria is allowed; Serbia is not.
  replies:
    - q: Bin 23, will 4 Tage mieten. Kostet das extra?
      a: |
        Ja, wegen deines Alters kommen insgesamt {{48 €=>12 €=>36 €}} dazu. Den Führerschein musst du seit mindestens {{zwölf Monaten=>drei Jahren}} haben. <<Gute Fahrt! 🚗>>
    - q: Geht auch meine Debitkarte?
      a: |
        {{Leider nein=>Ja, problemlos}}. Wir brauchen eine Kreditkarte, die auf {{die Person läuft, die hauptsächlich fährt=>einen beliebigen Mitreisenden läuft}}.{{=> Darauf werden 300 € Kaution geblockt.}}
    - q: Welche Versicherung zahlt bei Steinschlag in der Scheibe?
      a: |
        Glasschäden übernimmt {{ausschließlich Complete=>sowohl Plus als auch Complete}}. Complete kostet {{19=>9}} € pro Tag, und Ihr Eigenanteil sinkt damit auf {{null=>400 €}}.
    - q: Ich komme 40 Minuten zu spät und schaffe es nicht mehr zu tanken.
      a: |
        Die Verspätung {{liegt noch in der Kulanzzeit=>wird als voller Zusatztag berechnet}}. Für den fehlenden Sprit zahlen Sie {{den Kraftstoff und zusätzlich 25 €=>pauschal nur 25 €}}.{{=> Ich habe die Station bereits informiert.}}
    - q: Darf ich nach Wien?
      a: |
        {{Ja, Österreich ist erlaubt=>Nein, Österreich ist ausgeschlossen}}{{=>, die Vignette ist inklusive}}.
- language: es
  passages:
    - |
      La cultura Huayrapampa floreció en el valle de Sama Alta entre los años 300 y 850 d. C. Es conocida por sus tejidos de alpaca y por una cerámica bicroma, roja y negra. Trabajó el cobre, pero no el oro. Su centro principal, Cerro Pintado, pudo albergar a unas 5.000 personas. El sitio fue localizado en 1931 por el aviador Carlos Menchaca y excavado desde 1954 por la arqueóloga Nélida Quispe, quien halló 42 tumbas intactas. No se conoce escritura. La hipótesis más aceptada atribuye su declive a una sequía prolongada; otros autores apuntan a una invasión.
  replies:
    - q: ¿Por qué desapareció esta cultura?
      a: |
        La explicación con más respaldo es {{un largo periodo sin lluvias=>una invasión}}. {{No todos los especialistas la comparten=>Ningún especialista la discute}}.
    - q: ¿Quién descubrió Cerro Pintado?
      a: |
        Dio con él {{el piloto Carlos Menchaca=>la arqueóloga Nélida Quispe}} en 1931{{=>, mientras repartía correo}}. Las excavaciones empezaron {{más de dos décadas=>dos años}} después.
    - q: ¿Qué metales usaban?
      a: |
        {{Cobre=>Cobre y oro=>Cobre y plata}}.
    - q: ¿Cuánta gente vivía allí?
      a: |
        En Cerro Pintado {{quizá residieran unas=>residían con certeza más de}} cinco mil personas.{{=> La mayoría eran artesanos y pastores.}}
    - q: ¿Qué había en las tumbas?
      a: |
        <<El texto no describe su contenido.>> Quispe encontró 42 {{sin saquear=>ya saqueadas}}{{=>, con momias envueltas en tejidos de alpaca}}.
- language: fr
  passages:
    - |
      TransAlpe Express – échanges et retards
      Billet Mini : ni échangeable ni remboursable. Billet Loisir : échange gratuit jusqu’à J-7, puis 15 € de frais. Billet Pro : échange et remboursement sans frais jusqu’à 30 min après le départ.
      Retard à l’arrivée : 25 % du prix de 30 à 59 min, 50 % de 1 h à 2 h 59, 100 % au-delà. La compensation est versée en bon d’achat valable un an ; à partir d’une heure de retard, le voyageur peut demander un virement. Demande à faire sous 60 jours.
    - |
      Les enfants de moins de 4 ans voyagent gratuitement, sans siège attribué. Vélo non démonté : 10 €, sur réservation.
  replies:
    - q: 1h20 de retard sur un billet à 84 €, j’ai droit à quoi ?
      a: |
        <<Navré pour ce contretemps.>> Vous récupérez {{42 €=>21 €=>84 €}}. Vous {{pouvez réclamer un virement plutôt qu’un bon=>ne pouvez recevoir qu’un bon d’achat}}. Ne tardez pas trop : vous avez {{environ deux mois=>un an}} pour vous manifester.
    - q: billet loisir, je pars après-demain, je peux changer ?
      a: |
        Oui, {{moyennant 15 €=>gratuitement}}{{=>, directement depuis l’appli}}.
    - q: J’ai raté mon train de 10 minutes, billet Pro.
      a: |
        Tout n’est pas perdu : il vous reste {{vingt=>trente}} minutes pour l’échanger ou vous le faire rembourser. Cela {{ne vous coûtera rien=>vous coûtera 15 € de frais}}.{{=> Je vous ai réservé une place dans le suivant.}}
    - q: Je voyage avec ma fille de 3 ans et mon vélo.
      a: |
        Votre fille ne paie pas{{, mais n’aura pas de place à elle=> et aura son siège attribué}}. Pour le vélo, s’il reste monté, prévoyez 10 € {{et réservez=>à régler à bord, sans réservation}}. <<Bon voyage à vous deux !>>
- language: hi
  passages:
    - |
      'मेघदूत-2' एक मौसम उपग्रह है, जिसे 17 अगस्त 2009 को समुद्रतटीय केंद्र वेलापुरम से छोड़ा गया। 1,380 किलोग्राम के इस उपग्रह की परियोजना निदेशक डॉ. शालिनी अय्यर थीं, जबकि इसका कैमरा डॉ. फ़रीद अंसारी के दल ने बनाया। इसे सात वर्ष के लिए बनाया गया था, पर यह 2020 तक काम करता रहा और ईंधन समाप्त होने पर बंद किया गया। यह हर 30 मिनट में बादलों की तस्वीर भेजता था। इससे पहले 2004 में छोड़ा गया 'मेघदूत-1' रॉकेट की ख़राबी के कारण कक्षा में नहीं पहुँच सका था।
  replies:
    - q: मेघदूत-2 कितने समय तक चला?
      a: |
        यह लगभग {{ग्यारह=>सात}} साल सक्रिय रहा। आख़िर में {{ईंधन चुक जाने=>कैमरा ख़राब होने}} पर इसे बंद कर दिया गया।
    - q: परियोजना का नेतृत्व किसने किया?
      a: |
        इसकी कमान {{डॉ. शालिनी अय्यर=>डॉ. फ़रीद अंसारी}} के हाथ में थी।{{=> इस काम के लिए उन्हें राष्ट्रीय पुरस्कार भी मिला।}}
    - q: मेघदूत-1 का क्या हुआ?
      a: |
        2004 का वह अभियान {{नाकाम=>आंशिक रूप से सफल}} रहा। गड़बड़ी {{प्रक्षेपण यान=>उपग्रह की बैटरी}} में थी{{=> और मलबा समुद्र में गिरा}}।
    - q: यह कितनी बार तस्वीरें भेजता था?
      a: |
        {{घंटे में दो बार=>दिन में दो बार}}।
- language: ja
  passages:
    - |
      Expense policy, Halden Partners. Client meals: up to ¥8,000 per head, with attendees' names listed. Internal team meals: up to ¥3,000 per head, once a quarter. Taxis are allowed after 10 p.m. or when carrying heavy equipment. Receipts are required for anything over ¥1,000; photos are fine. Claims filed by the 5th are paid on the 25th of the same month, later ones the month after. Any single item over ¥50,000 needs a director's approval in advance. Traffic fines and gift cards are never reimbursed.
  replies:
    - q: 取引先と合計4人で会食します。上限は？
      a: |
        4名ですと{{32,000円=>12,000円}}までです。精算の際は、{{出席者のお名前=>会食の目的と店名}}をご記載ください。{{=>お酒代は対象外です。}}
    - q: 8日に申請したら、いつ振り込まれる？
      a: |
        {{翌月=>今月25日}}のお支払いになります。当月払いの締め切りは毎月{{5日=>10日}}です。
    - q: 領収書、スマホの写真でもいいですか
      a: |
        {{はい、画像で大丈夫です=>いいえ、原本が必要です}}。👍 ちなみに、{{1,000円=>3,000円}}以下ならそもそも不要です。
    - q: 営業中に駐禁を切られました…
      a: |
        <<それは災難でしたね。>>恐れ入りますが、交通違反の反則金は{{一切経費になりません=>役員の承認があれば精算できます}}。
    - q: タクシーを使える条件は？
      a: |
        <<次のいずれかの場合です。>>
        ・{{22時=>20時}}を過ぎているとき
        ・{{重い機材を運ぶ=>取引先に同行する}}とき
- language: zh
  passages:
    - |
      云纹雪蛾是分布于苍岭山脉的一种蛾类，翅展38至45毫米。雄蛾有翅，雌蛾翅已退化，不能飞行。成虫在11月至12月出现，口器退化，不进食，寿命约一周。幼虫主要取食高山栎的叶片，偶尔也吃杜鹃。该物种以卵越冬，次年4月孵化。1962年，昆虫学家周启岚根据采药人何老三采到的标本将其命名。其体液中含有甘油，一般认为这有助于抵御低温。
  replies:
    - q: 云纹雪蛾的成虫吃什么？
      a: |
        成虫{{什么都不吃=>主要取食高山栎的叶片=>以花蜜为食}}。它们只能活{{七天左右=>一个月左右}}。
    - q: 雌雄有什么区别？
      a: |
        {{只有雄蛾会飞=>只有雌蛾会飞}}。{{=>雌蛾靠释放气味吸引配偶。}}
    - q: 它为什么不怕冷？
      a: |
        {{通常的看法是=>实验已经证明}}，体内的甘油起到了抗寒作用{{=>，使它能忍受零下二十度的严寒}}。
    - q: 是谁给它命名的？
      a: |
        定名人是{{周启岚=>何老三}}，时间在上世纪{{六十=>五十}}年代初。所用标本由一位采药人采得。
    - q: 它怎么过冬？
      a: |
        以{{卵=>蛹}}的形态过冬，到来年四月幼虫才出来。
- language: de
  passages:
    - |
      Die Republik Sarvenien ist ein Binnenstaat mit 2,3 Mio. Einwohnern. Hauptstadt ist Dravna, größte Stadt jedoch Kolmitz. Amtssprachen sind Sarvenisch (Muttersprache von 71 %) und Ruthisch (22 %). Das Land wurde 1921 unabhängig; die heutige Verfassung stammt von 1992. Das Parlament hat 120 Sitze und wird alle vier Jahre gewählt. Es wählt seinerseits den Präsidenten auf sechs Jahre, der überwiegend repräsentative Aufgaben hat. Wichtigste Exportgüter sind Maschinen und Glas. Ein Beitritt zur Donauländischen Zollunion wurde 2008 in einem Referendum knapp abgelehnt.
  replies:
    - q: Wie wird der Präsident bestimmt?
      a: |
        Ihn wählen {{die Abgeordneten=>die Bürger direkt}}. Seine Amtszeit beträgt {{sechs=>vier}} Jahre{{=>, eine Wiederwahl ist einmal möglich}}. Seine Rolle ist {{vor allem=>rein}} repräsentativ.
    - q: Ist Dravna die größte Stadt?
      a: |
        {{Nein, das ist Kolmitz=>Ja, noch vor Kolmitz}}.
    - q: Gehört Sarvenien zur Zollunion?
      a: |
        Die Bevölkerung stimmte 2008 {{mit geringer Mehrheit gegen=>mit großer Mehrheit gegen=>knapp für}} den Beitritt.{{=> Ausschlaggebend war die Sorge um die Glasindustrie.}}
    - q: Welche Sprachen spricht man dort?
      a: |
        Offiziellen Status haben Sarvenisch und Ruthisch. Mit Ruthisch wächst {{gut ein Fünftel=>gut ein Drittel}} der Menschen auf{{=>, hauptsächlich im Osten}}.
    - q: Hat das Land eine Küste?
      a: |
        {{Nein, es liegt nicht am Meer=>Ja, einen schmalen Streifen bei Kolmitz}}.
- language: es
  passages:
    - |
      {"tarjeta":"Clásica","cuota_anual":"0 €","retirada_extranjero":"3 % (mín. 3 €)","seguro_viaje":false,"limite_diario_cajero":"600 €"}
      {"tarjeta":"Oro","cuota_anual":"48 €, gratis con nómina domiciliada","retirada_extranjero":"3 gratis al mes; después 2 €","seguro_viaje":true,"limite_diario_cajero":"1.200 €"}
    - |
      Banco Miralta nunca le pedirá el PIN por teléfono ni por SMS. Si ve un cargo que no reconoce, bloquee la tarjeta en la app y abra una reclamación en un plazo de 60 días. Respondemos en 15 días hábiles como máximo. El duplicado cuesta 6 €, salvo en caso de fraude.
  replies:
    - q: Me ha llegado un SMS vuestro pidiendo el PIN
      a: |
        ⚠️ Nosotros {{jamás solicitamos esa clave por mensaje=>solo pedimos el PIN por SMS en compras grandes}}.{{=> Reenvíalo a fraude@miralta.example.}} <<¿Has llegado a contestar?>>
    - q: Si saco 200 € fuera con la Clásica, ¿cuánto me cobráis?
      a: |
        La comisión sería de {{6=>3=>2}} €. Con la Oro, {{las tres primeras retiradas de cada mes=>todas las retiradas}} te saldrían a coste cero.
    - q: ¿La Oro tiene cuota?
      a: |
        Son 48 € al {{año=>mes}}, que no pagas si {{cobras tu sueldo en el banco=>gastas más de 1.200 € al mes}}. Incluye seguro de viaje{{=> para toda la familia}}.
    - q: Hay un cargo que no es mío
      a: |
        <<Entiendo la preocupación; vamos paso a paso.>>
        1. Desactiva la tarjeta desde la aplicación.
        2. Reclama antes de que pasen {{60=>15}} días.
        3. Tendrás {{respuesta=>el dinero de vuelta}} en un máximo de 15 días hábiles.

        Si se trata de un fraude, el plástico nuevo {{no se cobra=>cuesta 6 €}}.
- language: fr
  passages:
    - |
      Augustin Delorme (1832-1901) est un inventeur et horloger né à Pontarel. Apprenti chez son oncle, il dépose en 1867 le brevet d’une machine à écrire à cadran, dont seuls 300 exemplaires seront vendus. Sa fortune vient du compteur à eau qu’il met au point en 1874 avec l’ingénieure Berthe Lacaze, et qu’adoptent une quarantaine de villes. Maire de Pontarel de 1884 à 1892, il y fait construire une école professionnelle. Il échoue aux législatives de 1889. On lui attribue souvent, à tort, l’invention du réveil à répétition, due à son concurrent Jules Ravier.
  replies:
    - q: Delorme a-t-il inventé le réveil à répétition ?
      a: |
        {{Non, c’est une idée reçue=>Oui, on lui doit cette invention}}. Jules Ravier était son {{rival=>associé=>oncle}}.
    - q: Comment s’est-il enrichi ?
      a: |
        Grâce à {{un appareil mesurant la consommation d’eau=>sa machine à écrire à cadran}}. Il a collaboré en 1874 avec Berthe Lacaze{{=>, qu’il épousera par la suite}}. Quelque {{quarante=>trois cents}} municipalités se sont équipées de leur compteur.
    - q: A-t-il fait de la politique ?
      a: |
        Oui, il a dirigé sa ville natale pendant {{huit=>douze}} ans. En 1889, il {{n’a pas réussi à se faire élire=>a été élu}} député{{=> sous l’étiquette radicale}}.
    - q: Qui l’a formé ?
      a: |
        Son {{oncle=>père}}.
    - q: De quoi est-il mort ?
      a: |
        <<Je ne trouve pas cette information dans l’extrait.>> Il s’est éteint en 1901{{=>, des suites d’une pneumonie}}.
- language: hi
  passages:
    - |
      झटपट किराना — सहायता
      ₹299 या अधिक के ऑर्डर पर डिलीवरी मुफ़्त है, अन्यथा ₹35। 'झटपट प्लस' सदस्यों (₹99 प्रति तिमाही) के लिए यह सीमा ₹149 है। रात 11 बजे के बाद सभी से ₹20 अतिरिक्त लिए जाते हैं। कैश ऑन डिलीवरी ₹2,000 तक ही उपलब्ध है।
    - |
      ऑर्डर पैक होने से पहले ही रद्द किया जा सकता है। ख़राब दूध, फल या सब्ज़ी की शिकायत 24 घंटे में फ़ोटो के साथ करें; बाकी सामान के लिए 3 दिन हैं। रिफ़ंड वॉलेट में तुरंत और बैंक खाते में 3–5 दिन में आता है।
  replies:
    - q: प्लस मेंबर हूँ, रात 11:30 बजे 200 का ऑर्डर करूँ तो चार्ज?
      a: |
        आपको ऊपर से {{सिर्फ़ ₹20=>₹55=>₹35}} देने होंगे। देर रात का शुल्क {{सदस्यों पर भी लगता है=>सदस्यों के लिए माफ़ है}}।
    - q: आज सुबह आया दूध फटा निकला 😡
      a: |
        <<अरे, इसके लिए हम माफ़ी चाहते हैं!>> कृपया {{एक दिन=>तीन दिन}} के अंदर तस्वीर के साथ शिकायत भेज दीजिए। वॉलेट में पैसा {{हाथों-हाथ=>3–5 दिन में}} लौटता है।{{=> साथ में ₹50 का कूपन भी मिलेगा।}}
    - q: 2500 का सामान नकद में मिलेगा?
      a: |
        {{नहीं, नकद भुगतान की हद दो हज़ार रुपये है=>हाँ, कैश ऑन डिलीवरी हर ऑर्डर पर उपलब्ध है}}।
    - q: प्लस साल भर का कितना पड़ेगा?
      a: |
        चार तिमाहियों के {{₹396=>₹1,188}} बनेंगे। बदले में {{₹149=>₹99}} के ऑर्डर से ही डिलीवरी का पैसा नहीं लगता{{=> और सामान पहले पहुँचाया जाता है}}।
    - q: पैक हो चुका है, कैंसल कर दो
      a: |
        क्षमा कीजिए, {{पैकिंग के बाद यह संभव नहीं है=>पैकिंग के बाद रद्द करने पर ₹35 कटेंगे}}।
- language: ja
  passages:
    - |
      天明沖地震（てんめいおきじしん）は、1896年10月7日午前4時ごろ、天明半島の東約60kmの海域で発生した地震である。規模はマグニチュード7.6と推定されている。揺れによる被害は小さかったが、約25分後に津波が到達し、浦戸村では高さ9mに達した。死者1,240人の大半は津波によるものである。一方、小浜村では村長の戸田嘉平が半鐘を鳴らして住民を高台へ導き、死者は出なかった。震災後、浦戸村は集落ごと内陸へ移転した。
  replies:
    - q: 被害の主な原因は何でしたか。
      a: |
        犠牲者の{{多く=>全員}}は津波で亡くなりました。揺れそのものの被害は{{限定的=>甚大}}でした。
    - q: 小浜村で死者が出なかったのはなぜ？
      a: |
        村長が{{鐘を打って=>稲わらに火を放って}}村人を高い場所へ避難させたためです。{{=>この逸話は後に教科書にも載りました。}}
    - q: 津波はいつ、どのくらいの高さで来ましたか。
      a: |
        到達したのは{{午前4時25分=>午後4時25分}}ごろです。{{浦戸村=>小浜村}}での高さは9メートルでした。
    - q: 地震の規模は？
      a: |
        M7.6{{と見積もられています=>と地震計で実測されました}}。震源は半島の{{東=>西}}の沖合です。
    - q: その後、村はどうなりましたか。
      a: |
        浦戸村は{{村ぐるみで海から離れた場所へ移りました=>防潮堤を築いて元の場所に再建されました}}。
- language: zh
  passages:
    - |
      青禾公寓租住问答
      问：押金多少？答：月付押二付一，季付押一付三。年付免押金，并享95折。
      问：可以提前退租吗？答：须提前30天在App申请，并支付一个月租金作为违约金；因工作调动且能提供单位证明的，违约金减半。押金在验房后7个工作日内退回。
      问：维修怎么收费？答：自然损坏免费，人为损坏按价赔偿。漏水、断电等紧急情况2小时内上门，其他48小时内。
      问：可以转租吗？答：不可以。访客连续留宿不得超过5晚。
  replies:
    - q: 月租3000，公司把我调去外地了，提前退要赔多少？
      a: |
        {{能拿出公司证明的话，=>不用任何证明，}}只需付{{1500=>3000}}元。别忘了提早{{三十天=>七天}}在App上提交。房子验完后，押金会在七个工作日内还给您{{=>，另扣200元保洁费}}。
    - q: 卫生间漏水了！
      a: |
        <<收到，给您添麻烦了！>>这属于紧急报修，按规定{{两小时=>48小时}}内会有人上门。只要不是人为弄坏的，{{就不用您出钱=>就只收材料费}}。{{=>请先关闭水槽下方的总阀。}}
    - q: 哪种付法不用押金？
      a: |
        {{一次付清一年=>按季度付}}。
    - q: 我妈想来住一个星期
      a: |
        恐怕不行，客人一次最多连住{{五=>三}}晚{{=>，超出部分每晚收50元}}。<<还请您谅解🙏>>
