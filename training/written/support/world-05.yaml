- language: de
  passages:
    - |
      Physiotherapie am Stadtgraben: Kassenrezepte müssen innerhalb von 28 Tagen nach Ausstellung begonnen werden, als dringlich markierte innerhalb von 14 Tagen. Änderungen am Rezept darf nur die Arztpraxis vornehmen. Die Zuzahlung beträgt 10 € je Rezept plus 3 € je Termin; Minderjährige und Patienten mit Befreiungsausweis zahlen nichts.
    - |
      Hausbesuche machen wir im Umkreis von 8 km und nur, wenn sie ärztlich verordnet sind. Massagen ohne Rezept kosten 34 € für 30 Minuten, die Zehnerkarte 290 €. Sie ist übertragbar und verfällt nach zwei Jahren.
    - |
      Termine, die weniger als 24 Stunden vorher abgesagt werden, berechnen wir mit 25 €, es sei denn, wir können sie neu vergeben. Die Kasse erstattet diese Gebühr nicht. Bitte ein Handtuch mitbringen; Laken stellt die Praxis.
  replies:
    - q: Mein Rezept ist 20 Tage alt, da steht dringlich drauf. Könnt ihr das Datum ändern?
      a: |
        <<Hallo, danke für Ihre Nachricht!>> Die Frist für den Behandlungsstart ist {{seit sechs Tagen abgelaufen=>noch acht Tage offen}}. Korrigieren darf die Verordnung {{allein Ihre Arztpraxis=>auch unser Empfang}}. Vier Wochen hätten Sie nur {{ohne=>mit}} Dringlichkeitsvermerk gehabt.{{=> Meist genügt dort ein kurzer Anruf.}}
    - q: Was zahle ich für 6 Termine auf Rezept, und was mein 15-jähriger Sohn?
      a: |
        <<Gern, hier die Übersicht:>>

        | Person | Eigenanteil |
        |---|---|
        | Sie, ohne Befreiung | {{28 €=>18 €}} |
        | Ihr Sohn | {{0 €=>10 €}} |

        Packen Sie bitte {{ein Handtuch=>ein Laken}} ein. <<Bis bald! 💪>>
    - q: Ich muss heute Nachmittag absagen, sorry
      a: |
        <<Schade, aber danke fürs Bescheidgeben.>> So kurzfristig fallen 25 € an{{, falls niemand für Sie einspringt=>, auch wenn wir den Termin neu vergeben}}. Von Ihrer Krankenversicherung bekommen Sie das Geld {{nicht=>auf Antrag}} zurück. Kostenlos bleibt eine Absage sicher, wenn sie {{mindestens einen vollen Tag=>zwölf Stunden}} vorher kommt.

        <<Möchten Sie einen neuen Termin?>>
    - q: Kommt ihr zu meiner Oma (5 km)? Und darf sie meine Massagekarte nutzen?
      a: |
        <<Wie lieb, dass Sie sich kümmern!>>

        - **Hausbesuch:** Die Entfernung {{passt=>ist zu groß}}. {{Der Arzt muss den Besuch allerdings verschrieben haben=>Eine ärztliche Verordnung ist dafür nicht nötig}}.
        - **Zehnerkarte:** Sie dürfen sie {{weitergeben=>nur selbst nutzen}}. Gegenüber zehn Einzelmassagen spart sie {{50 €=>34 €}}.
- language: es
  passages:
    - |
      El quebrillo es un árbol de hoja perenne propio de laderas entre 2.800 y 3.600 metros. Crece muy despacio y rara vez supera los nueve metros. Sus flores rojas son polinizadas por colibríes, y las semillas las dispersa un zorzal. Soporta las heladas, pero no rebrota tras un incendio.
    - |
      La corteza del quebrillo se ha usado tradicionalmente contra la fiebre, aunque ningún ensayo clínico ha evaluado su eficacia. La tala para obtener carbón redujo sus bosques a una décima parte durante el siglo XIX. Desde 1987 está prohibido cortarlo; las comunidades locales pueden recoger ramas caídas.
    - |
      El quebrillo blanco, pese a su nombre, pertenece a otra familia. Es un arbusto de hoja caduca, llegado de Asia, que invade las riberas y da frutos comestibles.
  replies:
    - q: ¿Cómo se reproduce el quebrillo?
      a: |
        Este árbol depende de las aves por partida doble, ya que {{los colibríes llevan el polen y un zorzal esparce las semillas=>un zorzal lleva el polen y los colibríes esparcen las semillas}}. Sus flores son de color {{rojo=>blanco}}{{=> y se abren al comienzo de las lluvias}}.
    - q: ¿Sirve el quebrillo como medicina?
      a: |
        La medicina popular recurre a su {{corteza=>raíz}} para bajar la calentura{{=>, normalmente en infusión}}. Ahora bien, ese remedio {{nunca se ha puesto a prueba=>ha resultado ineficaz}} en estudios con pacientes.
    - q: ¿Está amenazado?
      a: |
        En el siglo XIX desapareció {{el noventa=>el diez}} por ciento de sus bosques, convertidos en {{carbón=>pastos}}. A ello se suma que su desarrollo es lentísimo y que {{el fuego le impide volver a brotar=>no soporta las heladas}}. Su tala es ilegal desde 1987, {{si bien los vecinos pueden aprovechar la leña que cae=>salvo para las comunidades locales}}.
    - q: ¿Es el quebrillo blanco una variedad suya?
      a: |
        {{No, solo comparten el nombre, pues son de familias distintas=>Sí, se trata de una variedad de la misma familia}}. El blanco es una planta invasora de origen {{asiático=>africano}} que prospera junto a los ríos y {{pierde el follaje cada año=>conserva la hoja todo el año}}, mientras que el auténtico vive en pendientes de gran altitud.
- language: fr
  passages:
    - |
      Caisse du Ponant : prêts personnels
      | Prêt | Montant | Taux | Frais de dossier |
      |---|---|---|---|
      | Études (18 à 27 ans) | jusqu'à 20 000 € | 1,4 % | aucuns |
      | Auto | jusqu'à 40 000 € | 4,6 % (3,9 % si électrique) | 90 € |
      | Travaux | jusqu'à 60 000 € | 4,2 % | 150 € |
      Les hybrides relèvent du taux normal. Le prêt Études exige la caution d'un proche, sauf pour les boursiers. Pour les travaux, la banque paie directement l'artisan sur facture.
    - |
      Après six mois de remboursement sans incident, l'emprunteur peut demander deux reports d'échéance par an ; la banque reste libre de refuser. Les intérêts continuent de courir. Le remboursement anticipé est gratuit jusqu'à 10 000 € par an ; une indemnité de 1 % s'applique à la part excédentaire. L'assurance est facultative.
  replies:
    - q: Quel taux pour une voiture hybride ?
      a: |
        <<Bonjour, beau projet ! 🚗>> Votre taux serait de **{{4,6 %=>3,9 %}}**. Le tarif réduit {{est réservé aux modèles électriques=>vaut pour les électriques et les hybrides}}. Prévoyez aussi {{90 €=>150 €}} pour l'ouverture du dossier. Quant à l'assurance, {{rien ne vous oblige à la prendre=>elle est obligatoire}}.
    - q: Boursière de 20 ans, personne ne peut se porter garant. C'est fichu ?
      a: |
        <<Rassurez-vous !>> Votre bourse {{vous dispense de garant=>ne vous dispense pas de caution}}.

        - Vous pouvez solliciter au plus {{20 000 €=>40 000 €}}, à 1,4 %.
        - L'étude du dossier {{ne vous coûte rien=>coûte 90 €}}.{{=> Vous ne commencez à rembourser qu'après le diplôme.}}

        <<Voulez-vous d'autres précisions ?>>
    - q: Je rembourse depuis un an sans souci, je peux sauter une mensualité ?
      a: |
        <<Merci de nous en parler.>> Vous avez l'ancienneté requise pour en faire la demande, {{sans que l'accord soit garanti=>et la banque ne peut pas refuser}}. C'est possible {{deux=>trois}} fois dans l'année. Pendant la pause, les intérêts {{s'accumulent toujours=>sont suspendus}}.

        <<Mes documents n'indiquent pas le délai de réponse.>>
    - q: 'Prêt travaux : qui reçoit l''argent ? Et si je rembourse 14 000 € d''un coup ?'
      a: |
        <<### Versement>>
        Les fonds vont {{à l'entreprise qui réalise le chantier=>sur votre compte}}, au vu {{de sa facture=>d'un simple devis}}.

        <<### Remboursement anticipé>>
        La pénalité porte sur {{les 4 000 € au-dessus du seuil=>la totalité de la somme}}. Sans autre versement anticipé dans l'année, elle s'élève à **{{40 €=>140 €}}**.
- language: hi
  passages:
    - |
      सुवर्णा नदी कालिंजर पठार के एक झरने से निकलकर 410 किलोमीटर पश्चिम की ओर बहती है और अरब सागर में गिरती है। यह डेल्टा नहीं, ज्वारनदमुख बनाती है। वर्षा पर निर्भर होने से इसका ऊपरी भाग गर्मियों में प्रायः सूख जाता है। मंदा इसकी सबसे बड़ी सहायक नदी है।
    - |
      सुवर्णा पर बना देवघाट बाँध 1976 में पूरा हुआ। इसका मुख्य उद्देश्य सिंचाई था; बिजलीघर 1990 में जोड़ा गया। जलाशय में 34 गाँव डूबे और लगभग आधे विस्थापित परिवारों को ही ज़मीन मिली। बाँध के बाद बाढ़ कम हुई है, पर समाप्त नहीं हुई।
    - |
      रजतधारा नदी उसी पठार से निकलकर पूर्व की ओर बहती है। उस पर 90 मीटर ऊँचा जलप्रपात है और कोई बाँध नहीं है। उसके तट पर हर बारह वर्ष में मेला लगता है।
  replies:
    - q: सुवर्णा नदी कहाँ से कहाँ तक बहती है?
      a: |
        इसका उद्गम कालिंजर पठार का एक {{सोता=>हिमनद}} है, जहाँ से चार सौ किलोमीटर से कुछ अधिक का सफ़र तय करके यह {{अरब सागर=>बंगाल की खाड़ी}} में मिल जाती है। मुहाने पर {{डेल्टा के बजाय ज्वारनदमुख=>ज्वारनदमुख के बजाय डेल्टा}} बनता है{{=>, क्योंकि नदी में गाद बहुत कम होती है}}।
    - q: देवघाट बाँध क्यों बनाया गया?
      a: |
        यह बाँध मूल रूप से {{सिंचाई का पानी देने=>बिजली बनाने}} के लिए खड़ा किया गया था, और बिजलीघर उसके पूरा होने के {{चौदह=>चार}} साल बाद लगा। इसके बनने से सैलाब {{घटे हैं, हालाँकि अब भी आते हैं=>आने पूरी तरह बंद हो गए हैं}}।
    - q: बाँध का लोगों पर क्या असर पड़ा?
      a: |
        बाँध की झील ने {{चौंतीस=>नब्बे}} गाँवों को अपने भीतर समा लिया{{=>, जिनमें अधिकतर आदिवासी रहते थे}}। उजड़े हुए परिवारों में से {{करीब पचास फ़ीसदी=>लगभग सभी}} को बदले में भूमि मिल सकी।
    - q: क्या सुवर्णा में साल भर पानी रहता है? कोई जलप्रपात है?
      a: |
        यह नदी {{बरसात=>पिघलती बर्फ़}} के भरोसे बहती है, इसलिए गर्मी के मौसम में इसके {{शुरुआती=>निचले}} हिस्से में अक्सर पानी नहीं बचता। <<सुवर्णा पर किसी जलप्रपात की जानकारी इन अंशों में नहीं है।>> नब्बे मीटर वाला प्रपात {{पूरब को जाने वाली रजतधारा=>इसकी सहायक नदी मंदा}} पर है।
- language: ja
  passages:
    - |
      さくら坂内科クリニック インフルエンザ予防接種：13歳以上は1回3,800円。13歳未満は2回接種で各2,800円、間隔は2〜4週間です。市内在住の65歳以上は助成により1,500円ですが、助成は12月末までで、市から届く予診票が必要です。37.5度以上の発熱がある方は接種できません。
    - |
      予防接種はウェブ予約のみで、支払いは現金に限ります。通常の診察ではカードも使えます。中学生以下は保護者の同伴が必要です。高校生は保護者の署名があれば一人で受けられます。
    - |
      オンライン診療は再診の方のみ対象です。処方箋は当院から患者様指定の薬局へ送ります。システム利用料は500円で、睡眠薬は処方できません。
  replies:
    - q: 40歳の私と8歳の子で、全部でいくらですか？
      a: |
        <<こんにちは！料金をご案内します。>>

        | 受ける方 | 費用 |
        |---|---|
        | ご本人（1回） | {{3,800円=>2,800円}} |
        | お子様（2回分） | {{5,600円=>7,600円}} |

        お会計は合わせて9,400円で、カードは{{お使いいただけません=>各種ご利用いただけます}}。ご予約は{{インターネット=>お電話かインターネット}}でお願いします。
    - q: 市内に住む70歳の父が1月に受けたいそうです。
      a: |
        <<お問い合わせありがとうございます。>>あいにく1月には{{市の補助が終わっているため、3,800円になります=>予約が混み合いますが、1,500円で受けられます}}。年内であれば、{{市から送られる予診票をお持ちいただくと=>予診票がなくても}}{{2,300円=>1,500円}}安くなります。<<ぜひご検討ください。>>
    - q: 高1の息子だけで行かせてもいい？今朝37.8度あったけど
      a: |
        <<それはご心配ですね。>>その熱が続いている間は、接種を{{受けられません=>医師の判断で受けられます}}。{{=>解熱後2週間は空けてください。}}付き添いについては、{{親御さん=>ご本人}}のサインがあれば{{なくても大丈夫です=>1回目だけ必要です}}。

        <<どうぞお大事になさってください。>>
    - q: 初めてですがオンラインで睡眠薬をもらえますか。診療時間は？
      a: |
        <<申し訳ございません。>>

        - オンラインは、{{以前に受診されたことのある方に限られます=>初診の方もご利用いただけます}}。
        - 睡眠薬は、オンラインでは{{再診でもお出しできません=>再診の方にのみ処方できます}}。
        - ほかのお薬の処方箋は、{{クリニックが=>患者様が}}ご希望の薬局へ送付します。

        <<診療時間は、いただいた資料からは確認できませんでした。>>
- language: zh
  passages:
    - |
      赤岭龙是一种生活在约1.3亿年前的植食性恐龙，体长约7米，用四足行走，尾部有两对骨刺。目前只发现一具不完整的骨架，缺少头骨，其食性是根据腹腔内的蕨类残渣判断的。
    - |
      化石于1987年由修路工人发现，1993年由古生物学家邱文澜命名。起初它被归入甲龙类，2010年的重新研究将其改归剑龙类。骨骼切片显示该个体死亡时尚未成年。有学者推测它们群居，但尚无直接证据。
    - |
      同一地层出土的迅羽盗龙体长不足两米，全身覆盖羽毛，以蜥蜴和小型哺乳动物为食，已发现三十多具标本及数窝蛋。它有翅状前肢，但不会飞。
  replies:
    - q: 人们怎么知道赤岭龙吃植物？
      a: |
        科学家的依据是{{它肚子里残留的蕨类=>它牙齿的形状}}，因为仅有的那副骨架{{连头部都没有保存下来=>带有完整的头骨}}。这种动物身长七米上下，靠{{四条腿=>两条后腿}}走路{{=>，每天要吃掉上百公斤植物}}。
    - q: 赤岭龙是怎么被发现和分类的？
      a: |
        最先碰到这批化石的是{{筑路的工人=>古生物学家邱文澜}}，{{六=>十六}}年之后它才有了正式名称。研究者一开始把它当作{{甲龙，后来才认定它属于剑龙=>剑龙，后来才认定它属于甲龙}}一类。
    - q: 赤岭龙是群居的吗？
      a: |
        成群生活{{只是部分研究者的猜想，还缺乏直接的佐证=>已经得到三十多具标本的证实}}。迄今找到的个体仅有一只，而且从{{骨头的切片=>尾刺的长度}}来看，它死的时候{{还没有长大=>已经步入老年}}。
    - q: 迅羽盗龙会捕食赤岭龙吗？
      a: |
        <<资料没有提到两者之间是否存在捕食关系。>>它们的化石出自{{相同=>不同}}的岩层，而迅羽盗龙已知的猎物是蜥蜴和{{个头不大的兽类=>鱼类}}。这种小恐龙浑身长着羽毛，{{却没有飞行能力=>能够短距离飞行}}。
- language: de
  passages:
    - |
      Die Republik Sankt Aurel ist ein Inselstaat mit 310.000 Einwohnern. Hauptstadt ist Port Amiel, größte Stadt jedoch Belrive. Amtssprache ist Französisch; im Alltag sprechen die meisten ein Kreol, das keinen amtlichen Status hat. Von den 14 Inseln sind fünf bewohnt.
    - |
      Sankt Aurel wurde 1971 nach einer Volksabstimmung unabhängig. Das Parlament wählt den Präsidenten für sechs Jahre; eine Wiederwahl ist ausgeschlossen. Der Präsident kann Gesetze einmal zurückverweisen, aber nicht verhindern. Eine Armee gibt es nicht. Der Tourismus hat in den 1990er Jahren den Phosphatabbau als wichtigste Einnahmequelle abgelöst.
    - |
      Die benachbarten Corvo-Inseln stimmten 1971 gegen die Unabhängigkeit und sind bis heute ein Überseegebiet. Sie beherbergen einen Luftwaffenstützpunkt. Sankt Aurel erhebt Anspruch auf zwei ihrer Riffe.
  replies:
    - q: Wie funktioniert das politische System von Sankt Aurel?
      a: |
        Das Staatsoberhaupt wird {{von den Abgeordneten=>direkt vom Volk}} bestimmt und darf {{nur eine einzige sechsjährige Amtszeit=>zwei sechsjährige Amtszeiten}} absolvieren. Ein Gesetz kann es {{zwar zur erneuten Beratung zurückschicken, jedoch nicht endgültig stoppen=>mit seinem Veto dauerhaft verhindern}}.{{=> Die Regierungsgeschäfte führt ein Premierminister.}}
    - q: Welche Sprachen spricht man dort?
      a: |
        Offiziell gilt {{allein das Französische=>neben Französisch auch Kreol}}. Im täglichen Leben verständigt sich {{der Großteil=>eine Minderheit}} der gut 300.000 Menschen hingegen in einer Kreolsprache{{=>, die stark von afrikanischen Sprachen geprägt ist}}.
    - q: Wovon lebt das Land, und wo wohnen die Leute?
      a: |
        Das meiste Geld bringen seit den Neunzigern {{die Urlauber=>die Phosphatminen}} ein{{=>, nachdem die Rohstoffvorkommen erschöpft waren}}. {{Neun=>Fünf}} der vierzehn Inseln sind menschenleer, und keine Stadt zählt mehr Einwohner als {{Belrive=>Port Amiel}}.
    - q: Gehören die Corvo-Inseln zu Sankt Aurel?
      a: |
        Nein, ihre Bevölkerung hat die Eigenständigkeit 1971 {{abgelehnt=>knapp befürwortet}}, und sie haben weiterhin den Status eines Überseegebiets. Allerdings beansprucht {{Sankt Aurel zwei Riffe der Nachbarn=>Corvo zwei Riffe von Sankt Aurel}} für sich. Eigene Streitkräfte unterhält die Republik {{keine=>nur auf einem Luftwaffenstützpunkt}}.
- language: es
  passages:
    - |
      Ayuntamiento de Torrealba: zona de estacionamiento regulado. Zona azul: 1,20 €/hora, máximo dos horas. Zona verde: gratuita para residentes con distintivo de ese barrio; los demás pagan 2 €/hora, máximo una hora. Horario: de lunes a viernes de 9 a 20 y sábados de 9 a 14. Los vehículos eléctricos no pagan, pero deben respetar el tiempo máximo. Las motos están exentas de todo.
    - |
      El distintivo cuesta 30 € al año y exige estar empadronado y no tener multas pendientes. Se concede uno por persona. Para coches de empresa, el empleador debe certificar el uso.
    - |
      Exceder el tiempo se sanciona con 40 €; la denuncia se anula pagando 5 € en el parquímetro si el exceso no supera una hora. Aparcar sin tique son 70 €, sin anulación posible. Pagar en 20 días reduce la multa a la mitad, pero supone renunciar al recurso.
  replies:
    - q: Me he pasado 25 minutos y tengo denuncia 😩
      a: |
        <<¡Ánimo, vamos a verlo!>> Como el retraso no llega a {{una hora=>las dos horas de margen}}, puedes dejarla sin efecto abonando **{{5 €=>20 €}}** {{en la propia máquina=>en el ayuntamiento}}. Si no lo haces, la sanción es de {{40 €=>70 €}}.
    - q: Multa por no poner tique. ¿Puedo pagar con descuento y luego recurrir?
      a: |
        <<Entiendo tu enfado.>> {{Lamentablemente, hay que elegir entre una cosa y otra=>Sí, ambas cosas son compatibles}}.

        | Opción | Importe |
        |---|---|
        | Pago en 20 días | {{35 €=>20 €}} |
        | Sin descuento | 70 € |

        Este tipo de denuncia {{no se puede anular=>se anula en el parquímetro}}. <<No tengo información sobre cómo se presenta el recurso.>>
    - q: Con un eléctrico, ¿puedo dejarlo todo el lunes en la azul?
      a: |
        <<¡Hola! ⚡>> Aparcas sin pagar, {{pero el tope de dos horas también va contigo=>y sin límite de tiempo}}. Quienes se libran de todas las normas son {{las motocicletas=>los híbridos}}. Los lunes el control acaba a las {{ocho de la tarde=>dos de la tarde}}.{{=> En agosto no hay regulación.}}
    - q: Quiero el distintivo para mi coche de empresa
      a: |
        <<Perfecto. Necesitarás lo siguiente:>>

        - Figurar en el padrón{{=> desde hace al menos un año}}.
        - {{Estar al día=>Tener como mucho un impago}} en materia de multas.
        - Un certificado de uso emitido por {{tu empresa=>el ayuntamiento}}.

        Por 30 € anuales aparcarás gratis en las plazas verdes {{de tu barrio=>de toda la ciudad}}.
- language: fr
  passages:
    - |
      Les Heures basses est un film muet réalisé en 1927 par Odile Vasseur, d'après une nouvelle de Marcel Thuin. Tourné presque entièrement en décors naturels, il suit une standardiste pendant une nuit. L'actrice Lise Aubrac, alors inconnue, remplaça Mona Delys, qui avait refusé le rôle.
    - |
      Le producteur imposa une fin heureuse, contre l'avis de la réalisatrice. Échec commercial en France, le film connut un vif succès en Allemagne. Longtemps cru perdu, il fut retrouvé en 1996 à Montevideo, dans une copie à laquelle manque une bobine sur six. La fin d'origine n'a jamais été retrouvée.
    - |
      Vasseur ne tourna qu'un film parlant, Quai nord (1932), primé à Venise, avant de devenir monteuse. Un remake des Heures basses, annoncé en 1955, ne vit pas le jour.
  replies:
    - q: Les Heures basses a-t-il eu du succès ?
      a: |
        Le public {{français le bouda, alors que les Allemands lui firent un triomphe=>allemand le bouda, alors que les Français lui firent un triomphe}}{{=>, sans doute en raison de son esthétique expressionniste}}. La récompense vénitienne évoquée dans les textes revient à {{Quai nord, l'unique film sonore de la cinéaste=>son remake de 1955}}.
    - q: Peut-on voir le film aujourd'hui ?
      a: |
        Alors qu'on le pensait disparu, un exemplaire a refait surface {{à Montevideo=>à Venise}} en 1996{{=>, chez un collectionneur privé}}. Il en subsiste {{cinq bobines sur six=>une bobine sur six}}, et le dénouement initial {{demeure introuvable=>y figure en entier}}.
    - q: Qui joue le rôle principal ?
      a: |
        Les textes citent Lise Aubrac, une comédienne {{dont personne n'avait encore entendu parler=>déjà très célèbre}}, engagée après que Mona Delys {{eut décliné la proposition=>fut tombée malade}}. L'intrigue, tirée d'un {{court récit=>roman}} de Marcel Thuin, accompagne une employée du téléphone le temps d'une nuit.
    - q: La réalisatrice était-elle libre de ses choix ?
      a: |
        Pas entièrement, puisque le dénouement optimiste {{lui fut dicté par le producteur=>fut imposé par elle au producteur}}{{=> sous la pression de la censure}}. Le tournage, lui, se déroula {{pour l'essentiel hors des studios=>presque entièrement en studio}}.
- language: hi
  passages:
    - |
      जनसेवा केंद्र, रामनगर
      | प्रमाणपत्र | शुल्क | समय | वैधता |
      |---|---|---|---|
      | आय | ₹30 | 10 कार्यदिवस | 1 वर्ष |
      | निवास | ₹50 | 15 कार्यदिवस | आजीवन |
      | जन्म | 21 दिन के भीतर मुफ़्त, बाद में ₹100 | 7 कार्यदिवस | आजीवन |
      बीपीएल कार्डधारकों का शुल्क माफ़ है, पर जन्म पंजीकरण का विलंब शुल्क नहीं। तत्काल सेवा (₹200 अतिरिक्त, 2 कार्यदिवस) केवल आय प्रमाणपत्र के लिए है।
    - |
      अस्पताल में हुए जन्म की सूचना अस्पताल देता है; घर पर हुए जन्म की परिवार। निवास प्रमाणपत्र के लिए ज़िले में कम से कम तीन वर्ष रहना ज़रूरी है। जाँच पटवारी करता है और हस्ताक्षर तहसीलदार। आवेदन अस्वीकार होने पर शुल्क नहीं लौटता, पर 30 दिन में निःशुल्क अपील हो सकती है।
  replies:
    - q: आय और निवास दोनों तीन दिन में चाहिए। हो जाएगा?
      a: |
        <<नमस्ते! आपकी जल्दी समझ सकता हूँ।>>

        - **आय:** तत्काल में दो कामकाजी दिनों में बनेगा, सामान्य आवेदक का कुल खर्च {{₹230=>₹200}} होगा।
        - **निवास:** इसमें जल्दी वाली सुविधा {{नहीं है=>भी उपलब्ध है}}।

        ध्यान दें, आय वाला प्रमाणपत्र {{साल भर ही=>जीवन भर}} मान्य रहता है।
    - q: बेटी घर पर पैदा हुई थी, डेढ़ महीना हो गया। बीपीएल कार्ड है।
      a: |
        <<बिटिया के जन्म की बहुत बधाई! 🎉>> जन्म की जानकारी {{आपके परिवार=>नज़दीकी अस्पताल}} को देनी होगी। देर हो जाने के कारण सौ रुपये लगेंगे, {{जिनमें बीपीएल पर भी छूट नहीं है=>जो बीपीएल कार्ड दिखाने पर माफ़ हैं}}। प्रमाणपत्र {{सात=>पंद्रह}} कामकाजी दिनों में तैयार होगा।{{=> दो पड़ोसियों की गवाही भी लगेगी।}}
    - q: दो साल से इस ज़िले में हूँ, निवास बनेगा?
      a: |
        माफ़ कीजिए, अभी आपको {{एक साल और=>तीन साल और}} इंतज़ार करना होगा। आवेदन के बाद सत्यापन {{पटवारी=>तहसीलदार}} के ज़िम्मे होता है। एक बार बन जाने पर इसे {{दोबारा बनवाने की ज़रूरत नहीं, यह हमेशा मान्य है=>हर वर्ष नया कराना पड़ता है}}। <<और कुछ जानना चाहेंगे?>>
    - q: मेरा आवेदन खारिज हो गया। क्यों? पैसे वापस मिलेंगे?
      a: |
        <<यह सुनकर खेद हुआ।>> <<खारिज होने का कारण मुझे उपलब्ध जानकारी में नहीं दिखता।>>

        जमा की गई फ़ीस {{वापस नहीं होती=>30 दिन में लौटा दी जाती है}}। आप {{तीस=>साठ}} दिन के अंदर फ़ैसले को चुनौती दे सकते हैं, और इसका {{कोई पैसा नहीं लगता=>शुल्क ₹50 है}}।
- language: ja
  passages:
    - |
      久遠寺の変は1486年、守護の高梨政景が家臣の大熊長秀に襲われた事件である。政景は負傷したものの城を脱出し、妻の実家である芦名氏のもとへ逃れた。長秀は政景の幼い甥を当主に立てて実権を握った。
    - |
      動機については、所領を没収されたことへの恨みとする説と、隣国の誘いに応じたとする説があり、定まっていない。政景は2年後に芦名氏の援軍を得て復帰した。長秀は降伏し、助命されて出家した。事件を詳しく記す『高梨軍記』は約150年後の成立で、信頼性は低いとされる。
    - |
      1521年の桂川の戦いでは、政景の子の政頼が芦名氏と争って敗死し、高梨氏は滅亡した。この戦いの経過は僧の日記に同時代の記録が残る。
  replies:
    - q: 久遠寺の変とはどんな事件ですか。
      a: |
        15世紀後半に、{{大熊長秀が主君の高梨政景を=>高梨政景が家臣の大熊長秀を}}{{=>酒宴の席で}}襲撃した出来事です。政景は{{傷を負いながらも=>無傷で}}妻の生家へ落ち延び、長秀は{{年少の傀儡を据えて=>自ら当主となって}}家中を支配しました。
    - q: 長秀はなぜ謀反を起こしたのですか。
      a: |
        領地を取り上げられた遺恨によるとも、隣の国にそそのかされたためとも言われ、{{結論は出ていません=>現在は前者が定説です}}。詳しい経緯を伝える『高梨軍記』は{{1世紀半ほど後に=>事件の直後に}}書かれたもので、史料としては{{あまり当てにならない=>信頼性が高い}}と見られています。
    - q: 長秀は最後どうなりましたか。
      a: |
        {{1488年=>1521年}}に政景が{{芦名氏=>幕府}}の兵を借りて返り咲くと、長秀は抵抗をやめて下りました。その後は{{命を許され、仏門に入っています=>切腹を命じられています}}。
    - q: 高梨氏はこの事件で滅んだのですか。
      a: |
        高梨氏が滅んだのは事件の{{35年後=>2年後}}で、政景の{{息子=>甥}}の政頼が桂川で命を落としたときです。その相手は、かつて政景を{{かくまった=>襲った}}芦名氏でした。{{=>両家は領地の境界をめぐって対立していました。}}
- language: zh
  passages:
    - |
      安澜旅行险（境外）
      | 保障 | 经济版 | 全面版 |
      |---|---|---|
      | 医疗 | 10万元 | 50万元 |
      | 行李延误 | 不保 | 每满6小时赔300元，最高900元 |
      | 行程取消 | 不保 | 最高1万元 |
      须在出境前投保。既往病症、跳伞和攀岩两个版本均不保；浮潜可保。
    - |
      行程取消仅限本人或直系亲属住院，拒签和工作变动不赔。行李延误须由航空公司出具证明，回程不赔。
    - |
      住院应先致电救援中心，由保险公司直接向医院付款；门诊由被保险人垫付，回国后30天内申请报销。保单生效前可全额退保，生效后不退。
  replies:
    - q: 全面版，去程行李晚了14个小时，赔多少？
      a: |
        <<哎呀，这太影响心情了！>>您可以获赔 **{{600元=>900元}}**。记得请{{航空公司=>酒店}}开一份延误证明{{=>，并保留购买日用品的小票}}。提醒一下，返程时再遇到这种情况{{就没有赔偿了=>同样可以理赔}}。
    - q: 签证被拒了，保单还没生效，能赔机票吗
      a: |
        <<很遗憾听到这个消息。>>签证没通过{{不在赔付范围内=>只有全面版能赔}}。取消行程的保障只针对{{您或直系家人住院=>住院或工作变动}}的情形。好在保险还没开始，现在退保可以{{拿回全部保费=>退还八成保费}}。

        <<需要我说明其他条款吗？>>
    - q: 在国外看病要自己先掏钱吗？
      a: |
        <<分两种情况：>>

        - **门诊**：{{您先付=>保险公司先垫付}}，{{回国=>就诊}}后三十天内来报销。
        - **住院**：先给救援中心打电话，费用{{由我们和医院结算=>由被保险人垫付}}。

        出发前就有的老毛病，{{哪个版本都不管=>全面版可以报销}}。
    - q: 我已经到泰国了，明天浮潜，现在买来得及吗？多少钱？
      a: |
        抱歉，这款保险{{必须在离境之前购买，现在已经买不了了=>出境后24小时内仍可补买}}。下次提前投保的话，浮潜{{是有保障的=>需要另外加费}}，跳伞则{{不行=>仅限全面版}}。

        <<保费金额在资料中没有列出。>><<祝您玩得开心，注意安全🌊>>
