- language: de
  passages:
    - |
      Die Falke Motorenwerke waren ein Automobilhersteller aus Neuenrode. 1906 von Wilhelm Strack als Nähmaschinenfabrik gegründet, bauten sie ab 1924 Autos. Erfolgreichstes Modell war der Kleinwagen Spatz (1953–1961) mit 212.000 Exemplaren, konstruiert von Lotte Wernicke. Die Limousine Kondor fand dagegen nur 3.100 Käufer; ihre Entwicklungskosten trugen wesentlich zum Konkurs von 1964 bei. Zuletzt hatte das Unternehmen 5.800 Beschäftigte. Das Werk ging an den Lkw-Hersteller Brandt, die Markenrechte blieben bei der Familie. Ein 2011 angekündigter Neustart kam nicht zustande.
  replies:
    - q: Hat Falke von Anfang an Autos gebaut?
      a: |
        Nein, zuerst stellte die Firma {{Nähmaschinen=>Fahrräder=>Lkw}} her. Autos kamen {{18=>28}} Jahre nach der Gründung ins Programm.
    - q: Warum ging die Firma pleite?
      a: |
        {{Ein wichtiger=>Der einzige}} Grund war die teure Entwicklung des {{Kondor=>Spatz}}.{{=> Außerdem verweigerten die Banken neue Kredite.}} Das Aus kam 1964.
    - q: Wer hat den Spatz entworfen?
      a: |
        {{Lotte Wernicke=>Wilhelm Strack}}. Kein anderes Falke-Modell war so erfolgreich{{=>, auch dank des Preises von 2.900 Mark}}.
    - q: Wem gehörte die Marke nach dem Konkurs?
      a: |
        Den Namen behielt {{die Familie=>der Lkw-Hersteller Brandt}}. Aus der 2011 in Aussicht gestellten Wiederbelebung {{wurde nichts=>ging ein Elektroauto hervor}}.
    - q: Wie schnell fuhr der Kondor?
      a: |
        <<Technische Daten enthält der Abschnitt nicht.>>{{=> Er dürfte etwa 160 km/h erreicht haben.}}
- language: es
  passages:
    - |
      Espacio Colmena — coworking
      | Plan | Precio (sin IVA) | Acceso | Sala de reuniones |
      |---|---|---|---|
      | Nómada | 95 €/mes | 10 días al mes, de 8 a 20 h | no incluida |
      | Flexible | 170 €/mes | laborables, de 8 a 20 h | 4 h/mes |
      | Fijo | 240 €/mes | 24/7, mesa propia | 10 h/mes |
      Hora adicional de sala: 15 €. Las horas no usadas no se acumulan. La domiciliación fiscal cuesta 25 €/mes y va incluida en el plan Fijo. Café e impresiones en blanco y negro, gratis. Las visitas pueden quedarse hasta dos horas. Baja: preaviso de 15 días.
  replies:
    - q: Tengo el Flexible y este mes necesito 7 horas de sala.
      a: |
        Tu plan cubre {{cuatro=>diez}}. El extra te saldría por {{45=>105}} €.{{=> Te las dejo ya reservadas.}} <<¿Algo más en lo que pueda echarte una mano?>>
    - q: ¿Puedo ir en domingo?
      a: |
        Con el plan {{Fijo=>Flexible}} sí, a la hora que quieras{{=>, usando tu huella}}.
    - q: Quiero poner ahí la dirección de mi empresa, soy Nómada
      a: |
        <<Buenos días:>>

        Es posible, con un suplemento mensual de {{25=>15}} €. Con el plan {{Fijo=>Flexible}} no tendría que abonarlo.{{=> Le avisaremos cada vez que reciba correo.}}

        <<Un cordial saludo,>>
        <<Equipo Colmena>>
    - q: imprimir es gratis?
      a: |
        {{En blanco y negro, sí=>Sí, incluso en color}}. 🖨️ Y el café también corre de nuestra cuenta.
    - q: ¿Las horas de sala que sobran pasan al mes siguiente?
      a: |
        {{No, se pierden=>Sí, se acumulan}}.
- language: fr
  passages:
    - |
      Le kalimbé est un instrument à cordes pincées originaire des hauts plateaux du Nyassé. Il se compose d’une demi-calebasse tendue de peau de chèvre et de sept cordes, jadis en boyau, aujourd’hui le plus souvent en nylon. Longtemps réservé aux conteurs de la cour, il se transmettait d’oncle à neveu. Le voyageur Ibn Harun le décrit en 1412. Sira Konaté, première femme à en jouer en public, l’a fait connaître à l’étranger dans les années 1980 ; son fils Moussa en a créé une version électrique à neuf cordes. Le dondo, plus grave, se joue avec un archet.
  replies:
    - q: Combien de cordes a le kalimbé ?
      a: |
        Le modèle traditionnel en compte {{sept=>neuf}}. De nos jours, elles sont {{généralement=>toujours}} en nylon{{=>, plus résistant à l’humidité}}.
    - q: Qui a inventé la version électrique ?
      a: |
        On la doit {{à Moussa, le fils de Sira Konaté=>à Sira Konaté=>à Moussa, le neveu de Sira Konaté}}.
    - q: Comment en joue-t-on ?
      a: |
        {{En pinçant les cordes=>Avec un archet}}. Son registre est plus {{aigu=>grave}} que celui du dondo.{{=> Le musicien le tient entre les genoux.}}
    - q: Depuis quand existe-t-il ?
      a: |
        <<Sa date d’apparition n’est pas indiquée.>> Il existait déjà au début du {{XVe=>XIVe}} siècle, puisque Ibn Harun {{en parle=>en rapporta un exemplaire}}.
    - q: Tout le monde pouvait-il en jouer ?
      a: |
        Non, ce fut longtemps le privilège des conteurs de la cour. Un garçon le tenait de son {{oncle=>père}}.
- language: hi
  passages:
    - |
      राजपथ बस सेवा — टिकट नियम
      प्रस्थान से 24 घंटे से अधिक पहले रद्द करने पर 90%, 6 से 24 घंटे पहले 50% किराया लौटता है; 6 घंटे से कम पर कुछ नहीं। कंपनी बस रद्द करे तो पूरा किराया वापस होता है। पाँच वर्ष से छोटे बच्चे बिना सीट मुफ़्त चलते हैं। वरिष्ठ नागरिकों को केवल नॉन-एसी बसों में 20% छूट है।
    - |
      हर यात्री 20 किलो सामान ले जा सकता है; उससे ऊपर ₹10 प्रति किलो। मोबाइल पर टिकट मान्य है, साथ में फ़ोटो पहचान-पत्र दिखाना होगा। कंबल केवल एसी स्लीपर में मिलता है।
  replies:
    - q: 10 घंटे बाद बस है, ₹1200 का टिकट कैंसल करूँ तो?
      a: |
        आपको {{आधा पैसा, यानी ₹600=>90%, यानी ₹1,080}} वापस मिलेगा। ज़्यादा देर न करें, आख़िरी {{छह=>दो}} घंटों में कुछ भी नहीं लौटता।
    - q: दादाजी को एसी बस में छूट मिलेगी?
      a: |
        {{जी नहीं, बुज़ुर्गों की रियायत बिना एसी वाली बसों तक सीमित है=>जी हाँ, वरिष्ठ नागरिकों को 20% छूट है}}।{{=> हाँ, नीचे की सीट उन्हें ज़रूर दी जाएगी।}}
    - q: प्रिंट निकालना ज़रूरी है क्या
      a: |
        {{नहीं, फ़ोन वाला टिकट चल जाएगा=>हाँ, मोबाइल पर टिकट मान्य नहीं है}}। 📱 तस्वीर वाला कोई आईडी ज़रूर रखिए{{=> और आधा घंटा पहले पहुँचिए}}। <<सफ़र मंगलमय हो!>>
    - q: 32 किलो सामान है
      a: |
        अतिरिक्त वज़न के {{₹120=>₹320}} लगेंगे।
    - q: आपने ही बस कैंसल कर दी, अब मेरे पैसे?
      a: |
        <<हुई परेशानी के लिए हम क्षमाप्रार्थी हैं।>> ऐसे में {{एक रुपया भी नहीं कटता=>90% किराया लौटता है}}।{{=> अगली यात्रा पर आपको 10% छूट भी मिलेगी।}}
- language: ja
  passages:
    - |
      灯籠坂の火祭り（とうろうざかのひまつり）は、毎年8月23日に八重垣町で行われる祭りである。1732年の疫病の終息を祈ったのが起源と伝わるが、文献で確認できるのは1805年以降である。上組と下組が高さ8mの大松明を1本ずつ立て、先に燃え尽きた側が勝ちとなる。上組が勝てば商売繁盛、下組が勝てば無病息災とされる。1944年から1947年まで中断し、青年団長の宮下勇の尽力で翌年復活した。担い手不足のため、2010年からは町外の人も参加できる。雨天でも行われる。
  replies:
    - q: この祭りはいつ始まりましたか。
      a: |
        {{言い伝えでは=>文献によれば}}、1732年に{{はやり病=>大火}}が収まるよう願ったのが始まりです。記録でたどれるのは19世紀初めからです。
    - q: 勝敗はどう決まるのですか。
      a: |
        たいまつが{{早く燃え切った=>最後まで燃え残った}}組の勝ちです。下組の勝利は{{健康に過ごせる=>商売が繁盛する}}しるしとされています。
    - q: なぜ中断したのですか。
      a: |
        <<中断の理由は書かれていません。>>{{=>戦時中の灯火管制によるものと思われます。}}再開は{{1948年=>1947年}}で、宮下勇が力を尽くしました。
    - q: 町民でなくても参加できますか。
      a: |
        はい、{{人手が足りなくなった=>観光客を増やしたい}}ことから、2010年に門戸が開かれました。{{=>参加には事前の申し込みが必要です。}}
    - q: 雨なら中止？
      a: |
        {{いいえ、決行されます=>はい、翌日に延期されます}}。
- language: zh
  passages:
    - |
      鲸选商城商家入驻规则
      个人店保证金2000元，技术服务费为成交额的2%；企业店保证金1万元，费率3%；旗舰店保证金5万元，费率5%，须持有注册商标。个人店不得销售食品和化妆品。新店前三个月免技术服务费。
    - |
      订单须在48小时内发货（预售除外），超时每单赔付买家10元。货款在买家确认收货后第7天结算。售假者扣除全部保证金并永久关店。主动退店的，保证金在30天公示期结束后退还。
  replies:
    - q: 我想以个人名义卖自己做的饼干
      a: |
        抱歉，个人店{{不能卖吃的=>卖食品需多交2000元}}。如果改开企业店，押金是{{一万=>五万}}元{{=>，审核一般三天就能通过}}。
    - q: 企业店开了半年，这个月卖了8万，平台抽多少？
      a: |
        抽{{2400=>1600=>4000}}元。您的{{三个月=>一个月}}免费期已经结束了。
    - q: 有6单普通订单发晚了会怎样
      a: |
        需要一共赔给{{顾客=>平台}}60元{{=>，店铺评分也会下调}}。以后请在{{两天=>24小时}}内把货发出去。<<祝生意兴隆！🧧>>
    - q: 不干了，保证金退吗？
      a: |
        {{退，不过要先公示三十天=>退，申请后第7天到账=>不退，平台会扣除全部保证金}}。
    - q: 钱什么时候到我账上？
      a: |
        从{{买家点确认收货=>您发货}}算起，一周后结算。
- language: de
  passages:
    - |
      Kantine & Zuschüsse – Intranet der Helmstedt Pharma
      Das Tagesgericht kostet für Beschäftigte 4,80 €, für Auszubildende 2,40 € und für Gäste 8,50 €. Bezahlt wird ausschließlich mit dem Werksausweis; Gäste erhalten am Empfang eine Wertkarte. Geöffnet ist von 11:30 bis 14:00 Uhr. Wer in der Spätschicht arbeitet, kann bis 13 Uhr ein Essen vorbestellen und es aus dem Kühlautomaten holen.
    - |
      Das Jobticket kostet Vollzeit- wie Teilzeitkräfte 19 € im Monat. Wer es nutzt, verzichtet auf den Tiefgaragenplatz. Während der Elternzeit ruht der Zuschuss. Bestellschluss ist der 10. des Vormonats.
  replies:
    - q: Ich bringe morgen zwei Kunden mit zum Essen. Geht Barzahlung?
      a: |
        Bargeld nehmen wir {{nicht=>nur von Gästen}} an. Ihre Besucher bekommen {{an der Rezeption=>an der Kasse}} eine Karte zum Bezahlen. Für beide zusammen kostet das Tagesgericht {{17 €=>9,60 €}}{{=>, Getränke inklusive}}.
    - q: was zahl ich als azubi
      a: |
        {{2,40 €, also den halben Mitarbeiterpreis=>4,80 €, wie alle Beschäftigten}}. <<Guten Appetit! 🍝>>
    - q: Heute ist der 14. März. Ab wann kann ich das Jobticket haben?
      a: |
        Frühestens ab {{Mai=>April}}. Es kostet 19 € monatlich, {{auch in Teilzeit=>in Teilzeit die Hälfte}}. Beachte, dass du dann {{nicht mehr=>weiterhin}} in der Tiefgarage parken kannst.
    - q: Gibt's was für die Spätschicht?
      a: |
        Ja, bestell einfach bis {{13=>14}} Uhr vor. Dein Essen wartet dann gekühlt im Automaten.{{=> Eine Mikrowelle steht direkt daneben.}}
- language: es
  passages:
    - |
      El cometa Ferrer-Okada fue descubierto el 11 de enero de 1965, de forma independiente, por la aficionada Montserrat Ferrer y, seis horas más tarde, por el astrónomo Jun Okada. Completa una órbita cada 71 años. Su núcleo mide unos 6 km. En abril de aquel año pudo verse a simple vista durante tres semanas, solo desde el hemisferio sur. Es el origen de la lluvia de meteoros de las Veláridas, que se produce cada octubre. Podría tratarse del mismo astro que recogen unas crónicas de 1610. No supone riesgo de impacto para la Tierra.
  replies:
    - q: ¿Quién lo vio primero?
      a: |
        Se adelantó {{Montserrat Ferrer=>Jun Okada}}, por unas horas. Ambos {{lo hallaron cada uno por su cuenta=>trabajaban juntos en el mismo observatorio}}.
    - q: ¿Cuándo volverá?
      a: |
        Dado su periodo, hacia {{2036=>2026=>2041}}.{{=> Se espera que entonces brille mucho más.}}
    - q: ¿Se vio sin telescopio?
      a: |
        Sí, durante unos {{veinte días=>cinco días}} de abril de 1965. Fue visible así {{únicamente al sur del ecuador=>desde ambos hemisferios}}.
    - q: ¿Se había observado antes?
      a: |
        {{Es posible que sea=>Se ha confirmado que es}} el objeto mencionado en unas crónicas {{=>chinas }}de 1610.
    - q: ¿Es peligroso?
      a: |
        {{No hay peligro de que choque con nuestro planeta=>Existe un pequeño riesgo de impacto cada octubre}}.
- language: fr
  passages:
    - |
      Dépann’Chaudière – contrats d’entretien
      Contrat Simple (119 €/an) : visite annuelle ; dépannages facturés 79 € le déplacement. Contrat Plus (179 €/an) : visite annuelle, déplacements et main-d’œuvre inclus. Contrat Intégral (259 €/an) : idem, pièces comprises, réservé aux chaudières de moins de 10 ans.
    - |
      Délai d’intervention : 48 h ; 24 h d’octobre à mars pour les contrats Plus et Intégral. Un rendez-vous manqué est facturé 35 €. L’attestation d’entretien est envoyée par courriel sous 15 jours. Le contrat est reconduit tacitement, sauf résiliation un mois avant l’échéance. En cas de déménagement, il peut être transféré au nouvel occupant.
  replies:
    - q: Ma chaudière a 13 ans, je peux prendre l’Intégral ?
      a: |
        {{Non, elle a dépassé l’âge limite=>Oui, après une visite de contrôle}}. La formule Plus, à {{179=>119}} € par an, couvre la venue et le travail du technicien. Les pièces {{resteront à votre charge=>y sont comprises}}.
    - q: Plus de chauffage, on est en janvier, contrat Simple 🥶
      a: |
        <<Oh non, courage !>> Nous intervenons sous {{deux jours=>24 h}}. Le déplacement vous coûtera {{79=>35}} €.{{=> En attendant, coupez l’arrivée de gaz.}}
    - q: Je dois faire quelque chose pour renouveler ?
      a: |
        {{Rien du tout, c’est automatique=>Oui, il faut signer un nouveau contrat}}. Pour arrêter, prévenez-nous {{un mois=>15 jours}} avant la date anniversaire.
    - q: Où est mon attestation ? La visite date d’hier.
      a: |
        Ce document vous parviendra {{par e-mail=>par la poste}} d’ici une quinzaine de jours{{=>, avec copie à votre assureur}}. <<Merci de votre patience.>>
- language: hi
  passages:
    - |
      The Nilgaon Salt March of 1931 was a 140 km protest walk led by the lawyer Savitri Desai. It set out on 2 February with 60 volunteers and reached the coast eleven days later with about 8,000. Desai was arrested on the fifth day, after which the teacher Yusuf Mirza took over. The march remained peaceful, although police used batons at Kheri bridge, injuring 40 people. The local salt tax was halved that year but was not abolished until 1946. No photographs of the march are known to exist.
  replies:
    - q: नीलगाँव यात्रा का नेतृत्व किसने किया?
      a: |
        शुरुआत में अगुवाई {{वकील=>शिक्षिका}} सावित्री देसाई ने की। {{पाँचवें=>ग्यारहवें}} दिन उनके पकड़े जाने पर यूसुफ़ मिर्ज़ा ने कमान सँभाली।{{=> देसाई को दो साल की सज़ा हुई।}}
    - q: क्या इससे नमक कर ख़त्म हुआ?
      a: |
        उस साल कर {{केवल आधा किया गया=>में कोई बदलाव नहीं हुआ}}। पूरी तरह हटने में {{पंद्रह=>पाँच}} साल और लगे।
    - q: क्या हिंसा हुई थी?
      a: |
        {{यात्रा शांतिपूर्ण रही=>यात्रियों ने पथराव किया}}, पर खेरी पुल पर पुलिस ने लाठियाँ चलाईं। इसमें चालीस लोग {{ज़ख़्मी हुए=>मारे गए}}।
    - q: यात्रा समुद्र तट पर कब पहुँची?
      a: |
        {{13=>11}} फ़रवरी 1931 को। तब तक साथ चलने वालों की संख्या क़रीब आठ हज़ार हो चुकी थी{{=>, जिनमें आधी महिलाएँ थीं}}।
- language: ja
  passages:
    - |
      青葉ドライビングスクール 料金案内（普通車）
      AT限定：298,000円／MT：314,500円。学生は10,000円引き、2名以上の同時入校は1人5,000円引き（併用可）。技能の補習は1時限5,500円、再検定は1回7,700円です。「安心パック」（22,000円）を付けると補習・再検定が無料になりますが、申し込みは入校時に限ります。
    - |
      技能予約の取り消しは前日18時まで無料、それ以降は2,200円です。教習期限は開始日から9か月。無料送迎バスは青葉駅から30分おきに出ています。託児室は平日のみ利用できます。
  replies:
    - q: 大学生で、友達と一緒にAT限定で入ります。いくら？
      a: |
        割引は{{両方とも使えます=>どちらか一方のみです}}。🚗お一人{{283,000円=>288,000円=>299,500円}}です。{{=>教材費もこの中に含まれています。}}
    - q: 通い始めてから安心パックを付けられますか
      a: |
        恐れ入りますが、{{途中からの追加はできません=>追加できるのは仮免許の取得前までです}}。パックなしの場合、補習は1コマ{{5,500円=>7,700円}}かかります。
    - q: 今日の教習、休みたいです
      a: |
        <<承知しました。>>当日のキャンセルは{{2,200円かかります=>18時まで無料です}}。{{=>診断書があれば免除されます。}}
    - q: 土曜に子どもを預けられる？
      a: |
        {{いいえ、週末はお預かりしていません=>はい、予約すれば利用できます}}。
    - q: 駅からの行き方は？
      a: |
        青葉駅から、{{1時間に2本=>1時間に1本}}のスクールバスをご利用ください。運賃はかかりません。<<お待ちしております！>>
- language: zh
  passages:
    - |
      巨齿岭龙是一种植食性恐龙，生活在约1.6亿年前的侏罗纪。化石于1987年由石匠赵德贵在红岩沟发现，1992年经古生物学家唐若云研究命名。目前仅有一具骨架，完整度约七成，缺少尾部。据估计，其体长约11米，体重约6吨。它的颈部较短，可能以低矮的蕨类为食。骨骼切片显示，该个体死亡时尚未成年。同一地层还出土了肉食性的红岩盗龙，体长约4米，但没有证据表明两者存在捕食关系。
  replies:
    - q: 巨齿岭龙是谁发现的？
      a: |
        发现化石的是{{一位名叫赵德贵的石匠=>古生物学家唐若云}}。{{五=>十五}}年后，它才有了正式名称。
    - q: 它吃什么？
      a: |
        它{{吃植物=>是肉食动物}}。研究推测，它的食物{{或许是贴近地面的蕨类=>是高处的针叶}}。{{=>它还会吞下石子帮助消化。}}
    - q: 它有多大？
      a: |
        估算身长11米上下，重约{{六=>四}}吨。这只恐龙死的时候{{还没有长成=>已经步入老年}}。
    - q: 红岩盗龙会捕食它吗？
      a: |
        {{目前找不到这方面的证据=>会，骨架上留有红岩盗龙的咬痕=>已有证据表明不会}}。两者的化石出自同一地层。
    - q: 化石完整吗？
      a: |
        唯一的一具骨架保存了大约{{70%=>90%}}，{{尾巴=>头骨}}没有找到。
