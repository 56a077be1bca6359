- language: de
  passages:
    - |
      Das Morland-Syndrom ist eine seltene erbliche Stoffwechselstörung, die etwa eines von 80.000 Neugeborenen betrifft. Jungen und Mädchen erkranken gleich häufig. Ursache ist ein Mangel des Enzyms Lysarase. Erste Anzeichen, meist Muskelschwäche, zeigen sich gewöhnlich im zweiten Lebensjahr; bei rund einem Drittel kommt Schwerhörigkeit hinzu. Die geistige Entwicklung ist nicht beeinträchtigt. Beschrieben wurde die Krankheit 1963 von der Kinderärztin Ruth Morland, das verantwortliche Gen fand 1998 eine Gruppe um Kenji Arai. Eine Heilung gibt es nicht, eine eiweißarme Diät kann den Verlauf jedoch verlangsamen.
  replies:
    - q: Ist das Morland-Syndrom heilbar?
      a: |
        {{Nein=>Ja}}. Wer wenig {{Protein=>Fett}} zu sich nimmt, kann das Fortschreiten aber {{bremsen=>vollständig stoppen}}.{{=> Ergänzend wird Physiotherapie empfohlen.}}
    - q: Welche Symptome treten auf?
      a: |
        Typischerweise fallen die Kinder {{nach dem ersten Geburtstag=>gleich nach der Geburt}} durch schwache Muskeln auf. {{Etwa jedes dritte=>Fast jedes}} hört außerdem schlecht. Kognitiv entwickeln sie sich {{normal=>verzögert}}.
    - q: Wer entdeckte das Gen?
      a: |
        Das gelang einem Team um {{Kenji Arai=>Ruth Morland}}{{=> in Osaka}}, 35 Jahre nach der Erstbeschreibung.
    - q: Sind Jungen öfter betroffen?
      a: |
        {{Nein, das Geschlecht spielt für die Häufigkeit keine Rolle=>Ja, etwa doppelt so oft wie Mädchen}}.
- language: es
  passages:
    - |
      Academia Lingua Sur — Cursos de inglés
      Grupal (máx. 10 alumnos): S/ 280 al mes, tres clases por semana. Semiprivado (máx. 3): S/ 520. Individual: S/ 70 por hora. Los libros se pagan aparte (S/ 95 por nivel). Hermanos matriculados: 10 % de descuento para el segundo.
    - |
      Para aprobar se exige nota mínima de 14/20 y 80 % de asistencia. Quien obtenga entre 11 y 13 puede rendir un examen de recuperación (S/ 40). Solo las clases individuales se reprograman, avisando con 24 horas. El certificado digital es gratuito; el impreso cuesta S/ 25.
  replies:
    - q: Saqué 12, ¿ya jalé?
      a: |
        <<¡Ánimo!>> Con esa nota {{todavía tienes una segunda oportunidad=>debes repetir el nivel}}. El examen de recuperación cuesta {{40=>25}} soles{{=> y se rinde el sábado siguiente}}.
    - q: Somos dos hermanos para el grupal, ¿cuánto sería al mes?
      a: |
        Entre los dos pagarían {{S/ 532=>S/ 504=>S/ 560}}. La rebaja se aplica {{solo a uno=>a ambos}}. Ojo: los libros {{no están incluidos=>ya vienen incluidos}}.
    - q: Mañana falto a mi clase semiprivada, ¿la puedo mover?
      a: |
        {{Lamentablemente no, eso es solo para la modalidad individual=>Sí, se reprograma avisando con 24 horas}}. Cuida tus faltas, porque no puedes perder más {{de una quinta parte=>del 30 %}} de las clases si quieres aprobar.
    - q: ¿El certificado cuesta?
      a: |
        {{Solo si lo quieres en papel=>Sí, tanto el digital como el impreso}}.{{=> Tiene validez internacional.}}
- language: fr
  passages:
    - |
      Port Averil Cathedral was built between 1211 and 1340 on the site of a wooden church. Its north tower is 88 m high; the south tower was never finished and stops at 52 m. The rose window, 11 m across, was paid for by the drapers' guild, and the organ of 1734 by Bishop Lorne. Lightning destroyed the spire in 1688. The stained glass was removed for safety in 1939 and put back in 1948. The architect of the choir is unknown, though some scholars suggest Master Gervase. The cathedral receives about 400,000 visitors a year.
  replies:
    - q: Pourquoi les deux tours sont-elles inégales ?
      a: |
        Celle du {{sud=>nord}} est restée inachevée{{=>, faute d’argent}}. Il lui manque {{36=>52}} m pour égaler l’autre.
    - q: Qui a financé la rosace ?
      a: |
        {{La corporation des drapiers=>L’évêque Lorne}}.
    - q: Qui a conçu le chœur ?
      a: |
        {{Son architecte est resté anonyme=>Son architecte est identifié par les archives}}. Le nom de maître Gervase est avancé par {{quelques=>presque tous les}} chercheurs.
    - q: Le bâtiment a-t-il subi des dégâts ?
      a: |
        Oui, la flèche a été anéantie par {{la foudre=>une tempête de neige}} en 1688{{=> puis rebâtie à l’identique}}. Les vitraux, eux, ont été {{mis à l’abri=>détruits}} en 1939.
    - q: Combien de temps a duré le chantier ?
      a: |
        Près de {{130=>230}} ans. Une église {{en bois=>romane en pierre}} occupait auparavant les lieux.
- language: hi
  passages:
    - |
      यात्रा भत्ता नियम, गंगोत्री फ़ार्मा (1 अप्रैल 2025 से लागू)
      | श्रेणी | रेल | होटल (प्रति रात) | दैनिक भत्ता |
      |---|---|---|---|
      | प्रतिनिधि | 3AC | ₹2,000 | ₹500 |
      | प्रबंधक | 2AC | ₹3,500 | ₹800 |
      हवाई यात्रा तभी मान्य है जब दूरी 800 कि.मी. से अधिक हो और विभागाध्यक्ष ने पहले से स्वीकृति दी हो। निजी कार पर ₹11 और दोपहिया पर ₹4 प्रति कि.मी. मिलते हैं। बिल लौटने के 10 दिन के भीतर जमा करें। पुरानी दर (कार ₹9 प्रति कि.मी.) अब लागू नहीं है।
  replies:
    - q: अपनी कार से 150 किमी गया, कितना मिलेगा?
      a: |
        आपको {{₹1,650=>₹1,350=>₹600}} मिलेंगे।{{=> टोल और पार्किंग अलग से दिए जाएँगे।}} वापसी के बाद {{दस=>तीस}} दिन में बिल दे दीजिएगा।
    - q: 1200 किमी दूर जाना है, फ़्लाइट ले लूँ?
      a: |
        दूरी के हिसाब से आप {{पात्र हैं=>पात्र नहीं हैं}}। बस {{उड़ान से पहले=>लौटने के बाद}} अपने विभाग के प्रमुख की मंज़ूरी ले लें। <<यात्रा शुभ हो!>>
    - q: मैं प्रतिनिधि हूँ। मेरी पात्रता मेल में लिख दीजिए।
      a: |
        <<प्रिय महोदय,>>

        ट्रेन में आप {{थर्ड=>सेकंड}} एसी से सफ़र कर सकते हैं। ठहरने के लिए एक रात की सीमा {{दो हज़ार=>साढ़े तीन हज़ार}} रुपये है। रोज़ के ख़र्च के लिए ₹500 मिलते हैं{{=>, जो अग्रिम भी लिए जा सकते हैं}}।

        <<सादर,>>
        <<लेखा विभाग>>
    - q: बाइक का रेट?
      a: |
        {{चार=>ग्यारह}} रुपये किलोमीटर।
- language: ja
  passages:
    - |
      桐生澄江（きりゅう すみえ、1921年5月2日 - 2003年1月18日）は、日本の映画監督。看護婦を経て1946年に東峰映画へ入社し、監督の森川達三のもとで記録係を務めた。1955年に『雨の停車場』で監督デビュー。第4作『母の椅子』（1961年）はリエナ映画祭で審査員賞を受けたが、興行的には振るわなかった。最大のヒット作は喜劇『おかみさん万歳』（1964年）である。生涯に11本を監督し、うち7本の脚本は夫の桐生良平が書いた。1972年以降はテレビに活動の場を移した。
  replies:
    - q: 桐生澄江の一番のヒット作は？
      a: |
        {{『おかみさん万歳』=>『母の椅子』}}です。1964年の{{コメディー=>時代劇}}作品{{です=>で、300万人を動員しました}}。
    - q: 監督になる前は何をしていましたか。
      a: |
        もとは{{看護の仕事=>教員}}をしていました。映画会社に入ってからは、{{森川達三=>桐生良平}}の下で記録係として働きました。
    - q: 受賞歴を教えてください。
      a: |
        『母の椅子』でリエナ映画祭の{{審査員賞=>最高賞}}に輝いています。{{=>日本の女性監督としては初の快挙でした。}}この作品の客入りは{{よくありませんでした=>上々でした}}。
    - q: 何歳で亡くなりましたか。
      a: |
        {{81歳=>82歳}}です。
    - q: 脚本は自分で書いたのですか。
      a: |
        監督作の{{半数以上=>すべて}}は、{{夫=>兄}}の良平が執筆しました。<<本人が脚本を書いたかどうかは、資料からは分かりません。>>
- language: zh
  passages:
    - |
      Brightpath Online Courses: a single course costs ¥399 with lifetime access. The All-Access pass costs ¥1,299 a year and covers every course except live bootcamps. Certificates require a final test score of 70% or more; you may retake the test twice, at least 48 hours apart. Videos can be downloaded in the mobile app only.
    - |
      Refunds are given within 7 days if you have watched less than 20% of the course. Company invoices are issued by e-mail within three working days. Accounts may not be shared.
  replies:
    - q: 买了三天，看了一半，想退款
      a: |
        <<理解您的心情。>>虽然还没过七天，但{{您的观看进度已超过两成，没法退了=>您已看过一半，只能退50%}}。{{=>不过可以免费换一门课。}}
    - q: 一年想学四门课，怎么买划算？
      a: |
        论第一年的花费，{{年卡更省=>单买更省}}。四门单买要{{1596=>1196}}元，年卡是1299元。

        <<**两点提醒：**>>
        - 单买的课{{可以一直看=>只能看一年}}
        - 年卡{{不含=>包含}}直播训练营
    - q: 考了65分能拿证吗（满分100）
      a: |
        {{还差5分=>刚好达标}}。您最多能补考{{两=>三}}次，两次之间至少隔两天。<<加油！💪>>
    - q: 电脑上能下载视频吗？
      a: |
        {{不能，只有手机App可以=>可以，电脑和手机都支持}}。
    - q: 公司发票怎么给？
      a: |
        我们会在三个工作日内{{发到您的邮箱=>快递给您}}{{=>，类目为“培训服务费”}}。
- language: de
  passages:
    - |
      Möbelhaus Tannhof – Lieferung & Montage
      Bordsteinlieferung: 39 €. Lieferung in die Wohnung: 79 € (ab dem 4. OG ohne Aufzug zzgl. 30 €). Montage: 12 % des Warenwerts, mindestens 60 €. Inhaber der TannhofCard erhalten die Bordsteinlieferung ab 500 € Einkaufswert gratis. Elektro- und Wasseranschlüsse führen wir nicht aus.
    - |
      Liefertermine lassen sich bis 48 Std. vorher kostenfrei verschieben, danach berechnen wir 45 €. Die Spedition ruft ca. 30 Min. vor Ankunft an. Maßanfertigungen und ausgepackte Matratzen sind vom 30-tägigen Rückgaberecht ausgenommen.
  replies:
    - q: 5. Stock, kein Lift. Was kostet es bis in die Wohnung?
      a: |
        Das macht zusammen {{109 €=>79 €=>69 €}}. Etwa eine halbe Stunde vorher {{klingelt Ihr Telefon=>erhalten Sie eine SMS mit Live-Standort}}.
    - q: Aufbau für ein Regal für 300 Euro?
      a: |
        Hier greift der Mindestpreis von {{60 €=>36 €}}{{=>, Wandbefestigung inklusive}}.
    - q: Lieferung ist morgen früh, ich muss verschieben
      a: |
        <<Guten Tag,>>

        so kurzfristig {{fallen dafür leider 45 € an=>ist das noch kostenfrei möglich}}. Gratis geht es nur mit mindestens {{zwei Tagen=>einer Woche}} Vorlauf.{{=> Ihren Termin habe ich auf Freitag gelegt.}}

        <<Mit freundlichen Grüßen>>
        <<Ihr Tannhof-Team>>
    - q: Schließt ihr auch den Herd an?
      a: |
        {{Nein, solche Anschlüsse gehören nicht zu unserem Service=>Ja, das ist in der Montage enthalten}}. <<Wenden Sie sich dafür bitte an einen Fachbetrieb.>>
    - q: Matratze schon ausgepackt und probegelegen, zu hart. Zurück?
      a: |
        {{Ohne Verpackung nehmen wir sie leider nicht mehr zurück=>Kein Problem, dafür gilt das 30-tägige Rückgaberecht}}. 😕
- language: es
  passages:
    - |
      El desierto de Almagra ocupa unos 48.000 km² entre la sierra Parda y el océano. Recibe de media 14 mm de lluvia al año, porque la sierra bloquea los vientos húmedos del este. Solo una décima parte está cubierta de dunas; el resto es llanura pedregosa. La niebla costera, llamada «garuma», permite vivir a varios cactus y líquenes. La temperatura máxima registrada es de 44,6 °C (Pozo Seco, 1998), y la mínima, de −9 °C (El Alto, 1972). Entre 1880 y 1930 se explotó el salitre; hoy la principal actividad es la extracción de litio.
  replies:
    - q: ¿Por qué llueve tan poco en Almagra?
      a: |
        Las montañas cortan el paso al aire húmedo que llega {{del este=>del océano}}.{{=> También influye una corriente marina fría.}} Por eso caen apenas {{14=>44}} mm anuales.
    - q: ¿Es un desierto de arena?
      a: |
        En su mayor parte, {{no: cerca del 90 % es terreno de piedras=>sí: cerca del 90 % está cubierto de dunas}}.
    - q: ¿Dónde se midió el récord de frío?
      a: |
        En {{El Alto=>Pozo Seco}}, con nueve grados bajo cero. Ocurrió en {{1972=>1998=>julio de 1972}}.
    - q: ¿De qué vive la región?
      a: |
        En la actualidad, sobre todo del {{litio=>salitre}}{{=> y del turismo astronómico}}. La etapa salitrera duró {{medio siglo=>un siglo}}.
    - q: ¿Qué es la garuma?
      a: |
        Es {{la bruma del litoral=>un viento húmedo del este}}, gracias a la cual subsisten líquenes y cactus.
- language: fr
  passages:
    - |
      De : Service paie
      Objet : Avantages 2025
      Bonjour à toutes et à tous,
      Le titre-restaurant passe de 9 € à 10 € au 1er mars, pris en charge à 60 % par l’entreprise. Il n’est pas dû pour les demi-journées. L’abonnement de transport est remboursé à 75 %. Le forfait vélo (400 €/an) n’est pas cumulable avec ce remboursement. Prime de cooptation : 800 € pour un CDI, 300 € pour un CDD, versée à la fin de la période d’essai de la recrue ; les managers en sont exclus pour leur propre équipe.
      Cordialement,
      Nadia Berthier
  replies:
    - q: Je paie combien sur chaque ticket resto à partir de mars ?
      a: |
        Votre part sera de {{4 €=>6 €=>3,60 €}}. À noter : si vous ne travaillez que le matin, {{vous n’en recevez pas=>vous en recevez un de 5 €}}.
    - q: vélo + pass transport, je peux avoir les deux ?
      a: |
        {{Non, il faut choisir=>Oui, les deux sont cumulables}} 🚲
        - Vélo : 400 € {{à l’année=>par semestre}}{{=>, sur facture}}
        - Transports : {{les trois quarts=>60 %}} de l’abonnement
    - q: Mon amie a signé un CDD grâce à moi (je ne suis pas manager). Je touche quand ?
      a: |
        <<Bravo pour la recommandation !>> Vous percevrez {{300=>800}} € une fois {{son essai terminé=>son contrat signé}}.{{=> La somme est exonérée d’impôt.}}
    - q: Qui a envoyé ces infos ?
      a: |
        Ces informations viennent de Nadia Berthier, {{du service paie=>directrice des ressources humaines}}.
    - q: Il y a un 13e mois ?
      a: |
        <<Ce courriel n’en parle pas.>> <<Le mieux est de poser la question aux RH.>>
- language: hi
  passages:
    - |
      झूमरा पश्चिमी सरगुना अंचल का लोकनृत्य है, जो वर्षा के आगमन पर किया जाता है। इसमें 12 से 16 नर्तक गोल घेरे में नाचते हैं। परंपरागत रूप से इसे केवल पुरुष करते थे; 1970 के दशक से महिलाएँ भी भाग लेने लगीं। संगत में ढोल और बाँसुरी बजती है, पर गीत नहीं गाए जाते। इसका पहला लिखित उल्लेख 1872 के एक ज़िला गज़ेटियर में है। गुरु मंगलराम ने इसे पहली बार शहरी मंच पर उतारा और उनकी शिष्या फूलवती बाई इसे विदेश ले गईं। पूर्वी अंचल का 'डंडार' नृत्य दीवाली पर लाठियों के साथ होता है।
  replies:
    - q: झूमरा कब किया जाता है?
      a: |
        यह {{बरसात शुरू होने=>दीवाली}} के मौक़े पर होता है{{=>, ताकि इंद्र देव प्रसन्न हों}}।
    - q: क्या इसमें स्त्रियाँ नाचती हैं?
      a: |
        हाँ, {{सत्तर के दशक से=>शुरू से ही}}। पुरानी परंपरा में यह {{मर्दों तक सीमित था=>केवल विवाहित लोगों के लिए था}}।
    - q: इसे विदेश में किसने पहुँचाया?
      a: |
        इसका श्रेय {{फूलवती बाई=>गुरु मंगलराम}} को जाता है।{{=> पहली विदेशी प्रस्तुति पेरिस में हुई थी।}}
    - q: इसका संगीत कैसा होता है?
      a: |
        साथ में ढोल और {{बाँसुरी=>शहनाई}} बजाई जाती है। गायन {{इसका हिस्सा नहीं है=>भी साथ-साथ चलता है}}।
    - q: यह नृत्य कितना पुराना है?
      a: |
        <<इसकी शुरुआत का समय अंश में नहीं दिया गया।>> {{लिखित रूप में इसका ज़िक्र सबसे पहले 1872 में मिलता है=>इसकी रचना 1872 में हुई थी}}।
- language: ja
  passages:
    - |
      スマホ修理のリペア堂 料金表（税込）
      | 修理内容 | 通常 | 安心パック加入者 | 所要時間 |
      |---|---|---|---|
      | 画面交換 | 14,800円 | 3,300円 | 約60分 |
      | 電池交換 | 6,600円 | 無料（年1回） | 約30分 |
      | 水没処置 | 8,800円 | 4,400円 | 2〜3日 |
      安心パックは月額550円で、加入から30日間は利用できません。水没処置は、復旧しなかった場合も料金をいただきます。修理後の保証は90日間です（水没処置を除く）。データの保全は保証いたしかねますので、事前のバックアップをお願いします。代替機は2日以上のお預かり時に無料で貸し出します。
  replies:
    - q: 画面割れた。今日パックに入れば安くなる？
      a: |
        残念ながら、{{入ってから30日たつまでは割引を使えません=>加入当日から使えるのは電池交換だけです}}。本日の修理ですと{{14,800円=>3,300円}}です。作業は{{1時間=>30分}}ほどで終わります。
    - q: 水に落としました。直らなくてもお金かかりますか
      a: |
        <<それはご心配ですね。>>{{はい、結果にかかわらずお支払いが必要です=>いいえ、復旧しなかった場合は料金をいただきません}}。お預かり中は、代わりの端末を{{無償で=>1日550円で}}お使いいただけます。{{=>ご来店まで電源は入れないでください。}}
    - q: 写真は消えない？
      a: |
        {{残るとはお約束できません=>データの保全は保証しております}}。お持ち込みの前に、控えを取っておいてくださいね📱
    - q: 電池交換の保証期間は？
      a: |
        {{約3か月=>30日間=>1年間}}です。
- language: zh
  passages:
    - |
      通济渠闸位于漯川下游，始建于1074年，由转运使韩维岳主持修筑，初为木闸，1421年改为石闸。闸分上下两道，相距110米，可使船只克服约3米的水位差。明代每年过闸漕船约四千艘。1855年漯川改道后，该闸逐渐淤废。1998年修建公路时遗址被发现，次年由考古学家邵敏带队发掘，出土瓷器六百余件及石碑两通。民间相传闸下埋有镇水铁牛，但发掘中并未见到。
  replies:
    - q: 这座闸一开始就是石头的吗？
      a: |
        不是，最初用的是{{木料=>夯土}}。过了{{三百多年=>一百多年}}才改用石材{{=>，石料采自附近的青龙山}}。
    - q: 它为什么被废弃？
      a: |
        1855年{{河流换了河道=>铁路通车}}，此后它{{慢慢被泥沙淤塞=>当年就被拆除}}。
    - q: 遗址是怎么发现的？
      a: |
        是1998年{{修路=>清淤}}时发现的。正式发掘在{{1999=>1998}}年，领队是{{邵敏=>韩维岳}}。
    - q: 挖出了什么？有铁牛吗？
      a: |
        出土物包括六百多件瓷器和两块石碑{{=>，还有大量铜钱}}。铁牛{{只见于传说，并没有挖到=>也在闸下被找到}}。
