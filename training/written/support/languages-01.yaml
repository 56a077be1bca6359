- language: de
  passages:
    - |
      Nordfunk Mobil – Tarife (Stand: 01.03.2025)
      | Tarif | Preis/Monat | Daten | Mindestlaufzeit |
      |---|---|---|---|
      | Start | 9,99 € | 8 GB | keine |
      | Plus | 19,99 € | 30 GB | 12 Monate |
      | Max | 34,99 € | unbegrenzt | 24 Monate |
      Nicht verbrauchtes Volumen verfällt am Monatsende. Roaming in der EU ist inklusive, in der Schweiz nur im Tarif Max.
    - |
      Ein Wechsel in einen höheren Tarif ist jederzeit kostenlos möglich, in einen niedrigeren erst nach Ablauf der Mindestlaufzeit. Eine Ersatz-SIM kostet 14,50 € zzgl. 2,50 € Versand und wird i. d. R. binnen drei Werktagen zugestellt. Bei Diebstahl entfallen beide Gebühren, sofern eine polizeiliche Anzeige vorliegt.
  replies:
    - q: hab Plus und fahr nächste woche nach Zürich, ist das mit drin?
      a: |
        {{Leider nicht, die Schweiz deckt nur Max ab=>Ja, Roaming in der Schweiz ist im Tarif Plus inklusive}}. Du kannst aber {{sofort und ohne Wechselgebühr=>erst nach Ablauf der Mindestlaufzeit}} hochstufen. Dann zahlst du monatlich {{15 €=>10 €}} mehr.{{=> Alternativ gibt es einen Wochenpass für 4,99 €.}} <<Gute Reise! 🚆>>
    - q: Mein Handy wurde gestohlen. Was kostet eine neue Karte?
      a: |
        <<Das tut mir sehr leid.>> {{Wenn Sie den Diebstahl bei der Polizei angezeigt haben, zahlen Sie nichts=>Sie zahlen nichts, auch ohne polizeiliche Anzeige}}. Andernfalls kommen samt Porto {{17 €=>14,50 €}} zusammen. Die Karte ist {{meist=>garantiert}} spätestens nach drei Werktagen bei Ihnen{{=> und muss dann in der App aktiviert werden}}.
    - q: Kann ich Restdaten in den nächsten Monat mitnehmen?
      a: |
        {{Nein=>Ja}}.
    - q: Vergleich mal Start und Plus
      a: |
        <<**Die beiden im Überblick:**>>
        - **Start:** {{8=>30}} GB für knapp 10 €, {{ohne feste Bindung=>12 Monate Mindestlaufzeit}}
        - **Plus:** 30 GB für knapp 20 €, {{ein Jahr=>zwei Jahre}} Bindung{{=>, inkl. 5G}}

        Übrigens: Im EU-Ausland surfst du {{mit beiden=>nur mit Plus}} ohne Aufpreis.
    - q: Gibt es Studentenrabatt?
      a: |
        <<Dazu finde ich in den Unterlagen leider nichts.>> Am günstigsten ist {{Start mit 9,99 €=>Plus mit 9,99 €}} im Monat. <<Fragen Sie am besten direkt beim Kundenservice nach.>>
- language: es
  passages:
    - |
      Valdecierzo es un municipio de la comarca del Alto Jerán, situado a 1.140 m s. n. m. Aparece citado por primera vez en 1187, en una donación del conde Munio Téllez al monasterio de San Odón. Llegó a tener 3.400 habitantes en 1930 gracias a las minas de wolframio; tras su cierre, en 1962, muchos vecinos emigraron, y el censo de 2021 registró 612.
    - |
      La iglesia de Santa Olalla, románica, data del siglo XII, aunque su torre fue añadida en 1604 por el cantero Pedro de Arlés. El retablo se atribuye a Inés de Quirós. La ermita del Humilladero, de estilo barroco, sufrió un incendio en 1911 y no se reconstruyó.
  replies:
    - q: ¿Por qué se despobló Valdecierzo?
      a: |
        {{Buena parte de la población se marchó=>Todos los vecinos emigraron}} cuando cesó la extracción de wolframio en {{1962=>1930}}{{=>, sobre todo rumbo a Bilbao y Barcelona}}. En 2021 quedaba {{menos de la quinta parte=>cerca de la mitad}} de los habitantes de 1930.
    - q: ¿Quién hizo el retablo de Santa Olalla?
      a: |
        {{Se cree que es obra de Inés de Quirós=>Se atribuye al cantero Pedro de Arlés=>Está probado documentalmente que lo hizo Inés de Quirós}}.
    - q: ¿Qué causó el incendio de la ermita?
      a: |
        <<El texto no indica la causa.>> Solo consta que ardió en {{1911=>1604}} y que {{nunca volvió a levantarse=>se reconstruyó en estilo barroco}}.
    - q: ¿Cuál es la primera mención del pueblo?
      a: |
        Se remonta a {{finales del siglo XII=>finales del siglo XI}}. Figura en una donación que {{el monasterio de San Odón recibió del conde Munio Téllez=>el monasterio de San Odón hizo al conde Munio Téllez}}.{{=> El documento se conserva en el archivo provincial.}}
    - q: ¿La torre es de la misma época que la iglesia?
      a: |
        No, es {{varios siglos posterior=>algo anterior}}. La levantó {{Pedro de Arlés=>Inés de Quirós}} en 1604{{=> para sustituir una espadaña derruida}}.
- language: fr
  passages:
    - |
      Accord télétravail – Groupe Verlaine & Fils (en vigueur au 1er janvier 2025)
      Les salariés en CDI ayant six mois d’ancienneté peuvent télétravailler deux jours par semaine ; trois jours pour ceux dont le trajet dépasse 1 h 30. Les stagiaires ne sont pas éligibles. Le mardi est un jour de présence obligatoire. Indemnité : 2,70 € par jour télétravaillé, plafonnée à 27 € par mois. Les jours non pris ne sont pas reportables. Le télétravail depuis l’étranger requiert l’accord écrit de la DRH et se limite à 10 jours par an.
    - |
      Note de 2022 (abrogée) : un jour par semaine, indemnité forfaitaire de 15 € par mois.
  replies:
    - q: Je suis en CDI depuis 2 ans, j’ai 1h45 de trajet. J’ai droit à combien de jours ?
      a: |
        Vu la durée de votre trajet, vous pouvez rester chez vous {{trois jours=>deux jours seulement=>un seul jour}} par semaine. Pensez simplement à être au bureau le {{mardi=>jeudi}}{{=>, jour de la réunion d’équipe}}. <<Bonne journée !>>
    - q: 12 jours de TT ce mois-ci, je touche combien ?
      a: |
        {{27 €, car le plafond mensuel est atteint=>32,40 €, soit 2,70 € par jour télétravaillé=>15 €, l’indemnité étant forfaitaire}}.
    - q: Je peux bosser depuis Lisbonne ?
      a: |
        <<Belle destination ! ☀️>> C’est possible, à deux conditions :
        1. obtenir le feu vert {{écrit des ressources humaines=>oral de votre manager}} ;
        2. ne pas dépasser dix jours {{dans l’année=>par trimestre}}.

        {{=>Pensez aussi à activer le VPN, qui est obligatoire. }}<<Voulez-vous que je rédige la demande ?>>
    - q: Mon stagiaire demande à télétravailler le vendredi.
      a: |
        <<Bonjour,>>

        Je suis désolée, mais le dispositif {{n’est pas ouvert aux stagiaires=>n’est ouvert aux stagiaires qu’après six mois d’ancienneté}}. Il s’adresse aux personnes en CDI présentes depuis au moins {{un semestre=>un an}}.{{=> J’ai transmis sa demande à la DRH.}}

        <<Bien cordialement,>>
        <<Le service RH>>
    - q: et si je saute une semaine je récupère mes jours ?
      a: |
        {{Non, ils sont perdus=>Oui, les jours non pris sont reportables}}.
- language: hi
  passages:
    - |
      सुवर्णधारा नदी कालीकूट पहाड़ियों से निकलती है और 412 कि.मी. बहकर नीलसर झील में गिरती है। इसकी दो प्रमुख सहायक नदियाँ हैं: बाईं ओर से मिलने वाली तमसी और दाईं ओर से मिलने वाली केतकी। तमसी में साल भर पानी रहता है, जबकि केतकी गर्मियों में प्रायः सूख जाती है।
    - |
      सन् 1968 में रामदेवपुर के पास इस नदी पर 54 मीटर ऊँचा बाँध बना, जिससे 90 मेगावाट बिजली पैदा होती है। इसके निर्माण से 23 गाँव विस्थापित हुए। कुछ इतिहासकारों का मानना है कि नदी का नाम इसकी रेत में मिलने वाले सोने के कणों पर पड़ा।
  replies:
    - q: सुवर्णधारा का उद्गम कहाँ है?
      a: |
        इसका स्रोत {{कालीकूट पहाड़ियों=>नीलसर झील}} में है। इसकी कुल लंबाई {{चार सौ किलोमीटर से कुछ अधिक=>लगभग 540 किलोमीटर}} है।{{=> यह राज्य की सबसे लंबी नदी है।}}
    - q: कौन-सी सहायक नदी बारहमासी है?
      a: |
        {{तमसी=>केतकी}}।
    - q: नदी का यह नाम क्यों पड़ा?
      a: |
        {{कुछ इतिहासकारों की राय में=>सभी इतिहासकार मानते हैं कि}} इसकी वजह बालू में पाए जाने वाले स्वर्ण-कण हैं{{=>, जिनका उल्लेख पुराणों में भी मिलता है}}।
    - q: बाँध के बारे में बताइए।
      a: |
        यह बाँध रामदेवपुर के नज़दीक {{1968=>1986}} में तैयार हुआ था। इसकी ऊँचाई {{54=>90}} मीटर है। इसके कारण 23 गाँवों के लोगों को {{अपनी जगह छोड़नी पड़ी=>मुफ़्त बिजली मिली}}।
    - q: बाँध बनाने में कितना खर्च आया?
      a: |
        <<दिए गए अंशों में लागत का उल्लेख नहीं है।>>{{=> अनुमानतः इस पर 40 करोड़ रुपये खर्च हुए थे।}}
- language: ja
  passages:
    - |
      【こもれび通販 会員ランク】
      | ランク | 年間購入額 | ポイント還元 | 送料 |
      |---|---|---|---|
      | レギュラー | 3万円未満 | 1％ | 550円（5,000円以上で無料） |
      | シルバー | 3万円以上 | 3％ | 330円（3,000円以上で無料） |
      | ゴールド | 10万円以上 | 5％ | 常に無料 |
      ランクは毎年4月1日に更新されます。ポイントの有効期限は最終購入日から1年です。
    - |
      返品は商品到着後8日以内、未開封の場合に限り承ります。お客様都合の返送料はお客様負担、不良品の場合は当社負担です。セール品は不良品を除き返品できません。
  replies:
    - q: シルバー会員です。2,400円の注文だと送料かかりますか？
      a: |
        はい、{{330円=>550円}}かかります。あと{{600円=>2,600円}}分お買い足しいただくと、送料はかからなくなります。{{=>なお、沖縄・離島は別途料金が必要です。}}
    - q: セールで買った服、サイズが合わないので返したい
      a: |
        <<ご不便をおかけして申し訳ございません。>>あいにくセール品は、{{品物に欠陥がある場合しかお引き取りできません=>不良品であっても返品できません}}。サイズ違いを理由とするご返品は{{お受けいたしかねます=>到着後8日以内なら承ります}}。<<何卒ご了承くださいませ。>>
    - q: ゴールドって何がお得？
      a: |
        <<ポイントは2つです✨>>
        - お買い物額の{{5％=>3％}}がポイントで戻ります
        - {{少額の注文でも=>3,000円以上の注文に限り}}配送料はゼロです{{=>（お急ぎ便も使い放題）}}

        ちなみに、年に{{10万円=>3万円}}以上のお買い物が条件です。
    - q: ポイントはいつ消えますか
      a: |
        {{最後にお買い物をされた日の1年後=>毎年4月1日}}です。
    - q: 壊れた商品が届きました。送り返す費用は？
      a: |
        <<大変失礼いたしました。>>不良品の返送にかかる費用は{{弊社がお支払いします=>お客様負担です}}。{{=>すでに集荷の手配を済ませております。}}
- language: zh
  passages:
    - |
      沈砚秋（1894年—1971年），字子衡，桥梁工程师，生于临澜县。1916年赴比利时留学，1922年回国，在北川工学院任教。他主持设计的青屿大桥于1935年通车，全长860米，是该省第一座公铁两用桥。1938年大桥毁于洪水，1951年由其学生陆明远主持重建。
    - |
      沈砚秋著有《拱桥计算法》，晚年撰写的《古桥考》未能完稿。其妹沈砚冰是儿科医生，曾留学法国，1947年创办了临澜妇幼医院。
  replies:
    - q: 沈砚秋在哪里留学？
      a: |
        他曾在{{比利时=>法国}}求学{{=>，就读于根特大学}}，约{{六=>十}}年后归国教书。
    - q: 青屿大桥是谁重建的？
      a: |
        重建工作由沈砚秋的{{弟子=>老师}}陆明远负责，时间是{{1951=>1938}}年。原桥通车仅三年左右就被{{大水冲垮=>战火炸毁}}了。
    - q: 青屿大桥有什么特别之处？
      a: |
        它是{{全省=>全国}}最早一座既能走汽车又能跑火车的桥梁。桥长860米{{=>，共有十二个桥墩}}。
    - q: 《古桥考》是哪一年出版的？
      a: |
        <<资料中没有提到出版年份。>>这部书是他晚年所作，{{最终没有写完=>完稿后由陆明远整理}}。
    - q: 临澜妇幼医院的创办人是谁？
      a: |
        是沈砚秋的{{妹妹=>妻子=>姐姐}}沈砚冰。
- language: de
  passages:
    - |
      The Harlow tit (Parus harlowi) is a songbird found only on the island of Tessary, in cloud forest above 900 m. Males have a yellow throat, while that of females is grey. It feeds mainly on insects, adding berries in winter. The female alone incubates the three to five eggs, for 14 days; both parents feed the chicks. The species was described in 1902 by Edith Crane, who named it after the collector James Harlow. About 2,400 individuals remained in 2019, down from 6,000 in 1980. Introduced rats are thought to be the main cause of the decline.
  replies:
    - q: Wer hat die Harlow-Meise erstmals beschrieben?
      a: |
        Die Erstbeschreibung stammt von {{Edith Crane=>James Harlow}} aus dem Jahr 1902. Namensgeber war {{der Sammler=>ihr Ehemann}} James Harlow.
    - q: Warum geht der Bestand zurück?
      a: |
        Hauptursache sind {{vermutlich=>nachweislich}} eingeschleppte Ratten{{=> sowie die Abholzung der Wälder}}. Zwischen 1980 und 2019 sank die Zahl der Vögel um {{60=>40}} Prozent.
    - q: Wie unterscheiden sich die Geschlechter?
      a: |
        An der Kehle: Sie ist beim Männchen {{gelb, beim Weibchen grau=>grau, beim Weibchen gelb}}.{{=> Zudem sind die Männchen etwas größer.}}
    - q: Wie läuft die Brut ab?
      a: |
        Das Gelege umfasst drei bis fünf Eier. Es wird zwei Wochen lang {{nur vom Weibchen=>von beiden Eltern}} bebrütet. Um das Futter für die Jungen kümmern sich {{beide Altvögel=>allein die Männchen}}.
- language: es
  passages:
    - |
      Gimnasios Pulso — Cuotas
      Mañanas: 24,90 €/mes, acceso de lun. a vie. hasta las 14:00 h.
      Total: 39,90 €/mes, cualquier horario, clases dirigidas incluidas.
      Élite: 59,90 €/mes, todo lo anterior más spa y un invitado los fines de semana.
      Matrícula: 30 € (gratis para menores de 26 años).
    - |
      Las bajas deben comunicarse por escrito antes del día 20 para que no se cobre el mes siguiente. La cuota puede congelarse un máximo de dos meses al año por 5 € al mes; con parte médico, la congelación es gratuita.
  replies:
    - q: Tengo 23 años, ¿cuánto pago el primer mes con la Total?
      a: |
        <<¡Hola! 💪>> Serían {{39,90=>69,90}} € en total. Por tu edad, {{te ahorras la inscripción=>la matrícula se queda en la mitad}}. Además, {{las clases con monitor van incluidas=>tienes spa y un invitado los fines de semana}}.
    - q: hoy es 23 de mayo, si me doy de baja me cobran junio?
      a: |
        {{Sí, porque el plazo para evitarlo ya ha pasado=>No, todavía estás a tiempo de evitarlo}}. Recuerda que el aviso {{tiene que quedar por escrito=>puede darse por teléfono}}{{=> e incluir una copia del DNI}}. <<Siento no tener mejores noticias.>>
    - q: Me he roto el tobillo, ¿puedo pausar?
      a: |
        <<¡Vaya, que te mejores pronto!>> Puedes pausar hasta {{dos=>tres}} meses por año. {{Si traes un justificante del médico, no=>Aunque no traigas parte médico, no}} te costará nada.{{=> Ya he dejado tu cuota congelada desde hoy.}}
    - q: ¿Con la de Mañanas puedo ir el sábado?
      a: |
        {{No, solo vale entre semana=>Sí, hasta las 14:00 h}}. ¿Te interesaría la Total, que por {{15=>5}} € más al mes no tiene límite de horario?
    - q: ¿Hay aparcamiento?
      a: |
        <<No dispongo de ese dato.>>{{=> Normalmente los socios Élite aparcan gratis.}} <<Te sugiero preguntarlo en recepción.>>
- language: fr
  passages:
    - |
      Le traité de Montclar, signé le 14 mai 1473, met fin à la guerre des Trois Gués, qui opposait depuis neuf ans le duché d’Orvanne au comté de Sault. Négocié par l’évêque Aymar de Brie, il oblige le comte à céder la forteresse de Roquelune, tandis que le duc verse 12 000 florins et renonce aux péages sur la Dive. Le mariage prévu entre leurs héritiers n’eut jamais lieu. La paix dura jusqu’en 1491. L’original a disparu ; le texte n’est connu que par une copie du XVIIe siècle, dont certains historiens contestent la fidélité.
  replies:
    - q: Que prévoyait le traité de Montclar ?
      a: |
        Roquelune devait être abandonnée par le {{comte=>duc}}. De son côté, le duc {{payait=>recevait}} 12 000 florins et cessait de taxer le passage sur la Dive.{{=> Les prisonniers des deux camps devaient être libérés.}}
    - q: Quand la guerre des Trois Gués a-t-elle commencé ?
      a: |
        Vers {{1464=>1473=>1482}}{{=>, à la suite d’une querelle de succession}}.
    - q: Peut-on consulter l’original ?
      a: |
        Non, il {{est perdu=>a brûlé pendant la Révolution}}. Il n’en reste qu’une transcription bien plus tardive, jugée douteuse par {{une partie=>l’ensemble}} des historiens.
    - q: Combien de temps la paix a-t-elle tenu ?
      a: |
        Elle a tenu environ {{dix-huit=>neuf}} ans. <<Le passage ne précise pas ce qui y a mis fin.>>
    - q: Qui a mené les négociations ?
      a: |
        Un {{homme d’Église=>légat du pape}}, Aymar de Brie.
- language: hi
  passages:
    - |
      उन्नति बैंक बचत खाते
      | खाता | न्यूनतम शेष | मुफ़्त ATM निकासी (प्रति माह) | ब्याज |
      |---|---|---|---|
      | सरल | शून्य | 4 | 2.75% |
      | सुविधा | ₹5,000 | 8 | 3.25% |
      | शिखर | ₹1,00,000 | असीमित | 4% |
      मुफ़्त सीमा के बाद हर निकासी पर ₹21 लगते हैं। न्यूनतम शेष न रखने पर ₹150 मासिक शुल्क है; 60 वर्ष या अधिक आयु वालों को इससे छूट है।
    - |
      कार्ड खोने पर उसे ऐप से तुरंत ब्लॉक करें। नया कार्ड ₹200 में सात कार्यदिवसों के भीतर पंजीकृत पते पर पहुँचता है।
  replies:
    - q: मेरा सरल खाता है, इस महीने 6 बार ATM से पैसे निकाले। कितना कटेगा?
      a: |
        आपके कुल {{₹42=>₹126}} कटेंगे। पहली {{चार=>आठ}} बार का कोई पैसा नहीं लगता। <<और कुछ पूछना चाहेंगे? 🙏>>
    - q: पापा 67 साल के हैं, सुविधा खाते में बैलेंस कम हो गया तो जुर्माना लगेगा?
      a: |
        {{जी नहीं, उनकी उम्र के कारण यह जुर्माना माफ़ है=>जी हाँ, उन पर ₹150 मासिक शुल्क लगेगा}}।{{=> उन्हें आधा प्रतिशत अतिरिक्त ब्याज भी मिलेगा।}}
    - q: card kho gaya, kya karun?
      a: |
        <<घबराइए नहीं।>>
        1. बिना देर किए ऐप में जाकर कार्ड बंद कर दीजिए{{=> और थाने में रिपोर्ट लिखवाइए}}।
        2. दूसरे कार्ड के लिए {{दो सौ=>डेढ़ सौ}} रुपये देने होंगे।
        3. वह सात कामकाजी दिनों में {{बैंक में दर्ज आपके पते पर=>आपकी नज़दीकी शाखा में}} आ जाएगा।
    - q: सबसे ज़्यादा ब्याज किसमें है?
      a: |
        **{{शिखर=>सुविधा}}** खाते में, पूरे 4%। ध्यान रहे, शिखर में कम से कम {{एक लाख=>दस लाख=>पाँच हज़ार}} रुपये रखने होते हैं।
- language: ja
  passages:
    - |
      霧ヶ瀬鉄道（きりがせてつどう）は、かつて汐見町と奥霧村を結んでいた全長18.4kmの軽便鉄道である。実業家の大庭源蔵が木材輸送を目的に設立し、1913年（大正2年）に開業した。旅客営業は1920年に始まった。1934年に汐見―中ノ沢間のみ電化されたが、残る区間は最後まで蒸気機関車で運行された。バスとの競合で利用者が減り、1967年に全線が廃止された。跡地の一部は遊歩道となっている。技師の早川徳治が設計した第二霧川橋梁は現存する。
  replies:
    - q: 霧ヶ瀬鉄道は何のために作られましたか。
      a: |
        {{材木を運ぶ=>石炭を運ぶ=>旅客を運ぶ}}ためです。創業者は{{大庭源蔵=>早川徳治}}で、乗客を扱うようになったのは開業の7年後でした。
    - q: 全線が電化されていたのですか。
      a: |
        いいえ、電化されたのは{{汐見から中ノ沢まで=>中ノ沢から奥霧まで}}だけです。それ以外の区間では{{=>、資金不足のため}}廃線までSLが走っていました。
    - q: 廃止の理由は？
      a: |
        {{バスに客を奪われた=>台風で橋梁が流された}}ことから、{{1967=>1934}}年に廃止されました。{{=>最終日には記念列車が運転されました。}}
    - q: 今も残っているものはありますか。
      a: |
        第二霧川橋梁が今も残って{{います=>おり、有形文化財に登録されています}}。また、線路跡は{{部分的に=>全区間が}}散策路として使われています。
- language: zh
  passages:
    - |
      云杉科技差旅报销标准（2025年版）
      | 职级 | 一线城市住宿 | 其他城市住宿 | 高铁 |
      |---|---|---|---|
      | 员工 | 450元/晚 | 300元/晚 | 二等座 |
      | 经理 | 600元/晚 | 420元/晚 | 一等座 |
      餐补每人每天100元，无需发票。超标部分由个人承担。
    - |
      出差结束后15个工作日内须在OA系统提交报销单，逾期需部门总监签字。高铁车程超过5小时的，可改乘飞机经济舱。2023年版“每晚统一350元”的规定已废止。
  replies:
    - q: 我是普通员工，在一线城市住了两晚，每晚500，能全报吗？
      a: |
        {{不能全报=>可以全报}}哦。您每晚最多报{{450=>350=>600}}元。两晚下来，自己要掏{{100=>50}}元。
    - q: 吃饭要留票吗
      a: |
        {{不用留=>要留}}～伙食补贴按一天100元算{{=>，随次月工资一起发放}}。
    - q: 报销拖了一个多月还能交吗？
      a: |
        <<别着急！>>还能交，不过得先找{{部门总监=>财务经理}}签个字。正常期限是回来后的15个{{工作日=>自然日}}。{{=>另外还要附一份书面情况说明。}}<<还有其他问题随时问我。>>
    - q: 经理出差交通怎么规定的？
      a: |
        <<### 交通标准>>
        - **高铁**：可以买{{一等座=>商务座=>二等座}}
        - **飞机**：坐高铁要花5小时以上时，{{可以=>必须}}改订经济舱

        <<来源：差旅报销标准>>
    - q: 打车费能报吗？
      a: |
        <<抱歉，现有资料没有涉及打车费用。>>{{=>一般来说，往返机场的车费可以实报实销。}}<<建议您向财务同事确认。>>
