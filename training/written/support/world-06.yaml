- language: de
  passages:
    - |
      Der Kellner-Typendrucker war eine frühe Schreibmaschine, die der Uhrmacher Alois Kellner 1869 für seine erblindete Schwester baute. Statt einer Tastatur besaß sie ein Drehrad und schrieb nur Großbuchstaben. Das Gehäuse bestand aus Nussbaumholz, die Lettern aus Messing.
    - |
      Kellner meldete nie ein Patent an. Der Kaufmann Viktor Sand erwarb 1873 die Zeichnungen von ihm und ließ etwa 200 Stück fertigen, von denen sieben erhalten sind. Behörden lehnten das Gerät ab, weil es langsamer war als ein geübter Schreiber. Ob amerikanische Konstrukteure es kannten, ist nicht belegt.
    - |
      Die Sandia von 1891, entwickelt von Sands Tochter Therese, hatte eine vierreihige Tastatur und eine Umschaltung für Kleinbuchstaben. Mit 40.000 verkauften Exemplaren machte sie die Firma wohlhabend.
  replies:
    - q: Wozu wurde der Typendrucker erfunden und wie funktionierte er?
      a: |
        Alois Kellner, von Beruf {{Uhrmacher=>Kaufmann}}, konstruierte das Gerät für seine {{Schwester, die ihr Augenlicht verloren hatte=>erblindete Tochter Therese}}. Bedient wurde es über {{ein drehbares Rad=>eine vierreihige Tastatur}}, und kleine Buchstaben ließen sich damit {{nicht=>per Umschaltung}} zu Papier bringen.
    - q: War die Maschine ein Erfolg?
      a: |
        Hergestellt wurden {{ungefähr zweihundert=>40.000}} Exemplare, und in den Amtsstuben wollte man sie nicht, da {{eine routinierte Hand schneller schrieb=>sie zu teuer war}}. Reich wurde das Unternehmen mit dem späteren Modell Sandia, das auf {{Therese, die Tochter von Sand,=>Kellner selbst}} zurückging.
    - q: Hat Kellner die amerikanischen Schreibmaschinen beeinflusst?
      a: |
        {{Es fehlt jeder Nachweis dafür=>Es ist gut belegt}}, dass man in Amerika von seiner Konstruktion wusste. Rechtlich schützen ließ er die Erfindung {{zu keinem Zeitpunkt=>erst 1873}}{{=>, weil ihm das Geld dafür fehlte}}, und die Baupläne {{überließ er Viktor Sand=>erwarb er von Viktor Sand}}.
    - q: Gibt es noch Exemplare, und was sind sie wert?
      a: |
        Aus der von Sand veranlassten Fertigung haben {{sieben=>siebzig}} Geräte die Zeit überdauert{{=>, die meisten davon in Privatbesitz}}. Der Typendrucker hatte einen {{hölzernen=>gusseisernen}} Korpus und Schriftzeichen aus Messing. <<Über den heutigen Wert sagen die Texte nichts.>>
- language: es
  passages:
    - |
      Clínica Los Arrayanes: pruebas de imagen. La ecografía abdominal exige seis horas de ayuno; la pélvica, beber un litro de agua una hora antes y no orinar. La resonancia no requiere ayuno, salvo si es con contraste (cuatro horas). No se realiza a portadores de marcapasos; los empastes no son un impedimento.
    - |
      | Prueba | Particular | Con Tarjeta Arrayán |
      |---|---|---|
      | Ecografía | 70 € | 45 € |
      | Resonancia | 220 € | 160 € |
      El contraste suma 50 € en ambas tarifas. Si acude por aseguradora, es el paciente quien solicita la autorización; sin ella se cobra la tarifa particular, reembolsable si la aporta en diez días.
    - |
      Los informes se publican en el portal en 72 horas. Nunca se dan resultados por teléfono. El técnico no está autorizado a comentar las imágenes.
  replies:
    - q: Resonancia con contraste y tengo la tarjeta. ¿Precio y preparación?
      a: |
        <<¡Hola! Te lo resumo:>>

        - **Precio:** {{210 €=>160 €}} en total.
        - **Comida:** no tomes nada en las {{cuatro=>seis}} horas previas.
        - **Importante:** con marcapasos {{no podemos hacértela=>basta con avisar al técnico}}.

        Los arreglos de caries, en cambio, {{no suponen ningún problema=>también impiden la prueba}}.
    - q: Mañana tengo eco y el seguro aún no la ha autorizado. ¿La pedís vosotros?
      a: |
        <<Sentimos el agobio.>> Esa gestión {{te corresponde a ti=>la hace la clínica}}. Si llegas sin el permiso, abonarás {{70 €=>45 €}}. Te los devolveremos {{si nos lo entregas en un plazo de diez días=>en diez días, lo aportes o no}}.

        <<¡Que vaya todo bien!>>
    - q: ¿Me podéis llamar con el resultado? Estoy muy nerviosa
      a: |
        <<Es muy comprensible, y lo siento.>> Por teléfono {{no los comunicamos en ningún caso=>solo los damos si son urgentes}}. Podrás leer el informe en el portal en {{tres días=>24 horas}}{{=>, y te llegará un aviso por correo}}. La persona que te hace la prueba {{tampoco puede=>sí puede}} adelantarte lo que ve.
    - q: Eco pélvica a las 10. ¿Qué hago antes? ¿Puede entrar mi marido?
      a: |
        <<¡Muy fácil! 💧>>

        1. A las {{nueve=>ocho}}, tómate un litro de agua.
        2. Después, {{aguanta sin ir al baño=>vacía la vejiga}}.

        Las seis horas sin comer se piden para la ecografía {{del abdomen=>pélvica}}. <<Las indicaciones no dicen nada sobre acompañantes.>>
- language: fr
  passages:
    - |
      Transports Agglo Rivelle : l'abonnement mensuel coûte 48 €. Les moins de 26 ans paient 24 €, étudiants ou non. Les demandeurs d'emploi paient 10 € sur attestation de moins de trois mois. L'abonnement couvre bus et tram, mais pas la navette aéroport (8 €). L'employeur rembourse au salarié la moitié de son abonnement ; les tickets à l'unité ne sont pas concernés.
    - |
      La validation est obligatoire à chaque montée, même en correspondance. Abonnement non validé : 5 €. Absence de titre : 60 € sur place, 90 € ensuite. L'abonné qui a oublié sa carte voit l'amende ramenée à 5 € s'il la présente en agence sous 48 heures.
    - |
      Le bus à la demande dessert les communes sans ligne régulière, du lundi au samedi. Réservation la veille avant 17 h. Il prend les voyageurs aux arrêts, et à domicile uniquement les plus de 75 ans.
  replies:
    - q: J'ai 24 ans et je suis salarié. Ça me revient à combien ?
      a: |
        <<Bonjour ! 🚋>> Le tarif jeune {{vous est ouvert, même si vous travaillez=>est réservé aux étudiants}}. Après la participation de votre entreprise, il vous reste **{{12 €=>24 €}}** par mois. Les trajets vers l'aéroport en navette {{se paient à part=>sont compris}}.{{=> Le douzième mois est offert.}}
    - q: Contrôlée ce matin, ma carte d'abonnée était restée chez moi…
      a: |
        <<Ah, la tuile ! Désolé pour vous.>>

        1. {{Passez à l'agence avec votre carte=>Envoyez-nous une photo de votre carte}}.
        2. Faites-le dans les {{deux jours=>huit jours}}.

        Dans ce cas, {{vous ne devrez plus que 5 €=>l'amende sera annulée}}. <<Bonne journée malgré tout !>>
    - q: Mon père a 72 ans, le bus à la demande peut venir chez lui dimanche ?
      a: |
        <<Merci pour votre message.>> Ce service {{ne circule pas=>circule aussi}} le dimanche. À son âge, votre père {{doit se rendre à un arrêt=>peut être pris à domicile}}. Pour un trajet le lundi, il faut réserver {{le jour précédent, avant 17 h=>le matin même}}.

        <<Je n'ai pas le numéro de réservation dans mes documents.>>
    - q: Au chômage, quel prix ? Et faut-il rebadger quand je change de bus ?
      a: |
        <<Voici ce qu'il faut retenir :>>

        | Question | Réponse |
        |---|---|
        | Prix | 10 € par mois{{, avec un justificatif récent de moins de trois mois=>, sans justificatif}} |
        | Correspondance | {{on badge de nouveau=>inutile de badger}} |
        | Oubli de badger | {{5 €=>60 €}} pour un abonné |

        <<Bon courage dans vos recherches !>>
- language: hi
  passages:
    - |
      झूमरा नृत्य पूर्वी पठार के कोरवी समुदाय का लोकनृत्य है, जो पहली वर्षा के बाद किया जाता है। इसमें स्त्रियाँ घेरा बनाकर नाचती हैं और पुरुष बीच में मांदर बजाते हैं। मुखौटों का प्रयोग नहीं होता। गीत प्रश्न और उत्तर के रूप में होते हैं और मौखिक रूप से सीखे जाते हैं।
    - |
      झूमरा का पहला लिखित वर्णन 1891 में सर्वेक्षक एडविन हॉल ने किया, जिन्होंने इसे भूल से युद्ध-नृत्य समझा। नर्तकी फूलो देवी इसे 1974 में पहली बार विदेश ले गईं। गाँवों में यह रात भर चलता है, जबकि शहरी प्रस्तुतियाँ लगभग बीस मिनट की होती हैं। कुछ बुज़ुर्ग इस बदलाव से असहमत हैं।
    - |
      पड़ोसी क्षेत्र का पाइका-छाया नृत्य केवल पुरुष करते हैं। इसमें तलवार, ढाल और लकड़ी के मुखौटे होते हैं और इसे राजाओं का संरक्षण प्राप्त था।
  replies:
    - q: झूमरा कैसे किया जाता है?
      a: |
        मौसम की पहली बारिश हो जाने पर {{महिलाएँ गोल दायरे में नाचती हैं और पुरुष वाद्य सँभालते हैं=>पुरुष गोल दायरे में नाचते हैं और महिलाएँ वाद्य सँभालती हैं}}। कलाकार {{चेहरे पर कोई मुखौटा नहीं लगाते=>लकड़ी के मुखौटे पहनते हैं}}, और गाने सवाल-जवाब की शैली में चलते हैं{{=>, जिनमें इंद्र देव को धन्यवाद दिया जाता है}}।
    - q: क्या झूमरा युद्ध-नृत्य है?
      a: |
        इसे लड़ाई से जोड़ना {{एडविन हॉल की ग़लतफ़हमी थी=>एडविन हॉल की सही पहचान थी}}, जिन्होंने {{उन्नीसवीं=>अठारहवीं}} सदी के अंत में पहली बार इसके बारे में लिखा। हथियारों के साथ होने वाला नाच पाइका-छाया है, जिसमें {{स्त्रियाँ भाग नहीं लेतीं=>स्त्रियाँ भी भाग लेती हैं}}।
    - q: समय के साथ झूमरा कैसे बदला?
      a: |
        देहात में पूरी रात चलने वाला यह नाच शहरों में सिमटकर {{कोई बीस मिनट=>दो घंटे}} का रह जाता है{{=>, क्योंकि दर्शकों के पास समय कम होता है}}। {{पुरानी पीढ़ी के कुछ लोगों=>सभी बुज़ुर्गों}} को यह परिवर्तन रास नहीं आता।
    - q: फूलो देवी कौन थीं और इसके गीत कैसे सिखाए जाते हैं?
      a: |
        फूलो देवी वह {{नृत्यांगना=>सर्वेक्षक}} थीं जिनके ज़रिए झूमरा 1974 में पहली बार {{देश की सीमा के बाहर=>फ़्रांस और जर्मनी}} पहुँचा। इसके गाने {{सुन-सुनकर=>पुरानी पोथियों से}} सीखे जाते हैं।
- language: ja
  passages:
    - |
      つばき損保 自転車保険：個人型は月320円で本人のみ、家族型は月680円で同居の親族と別居の未婚の子が対象です。相手への賠償はどちらも1億円まで。本人のけがは入院1日4,000円で、通院は家族型のみ1日1,000円を支払います。
    - |
      通勤・通学中の事故は対象ですが、配達など業務中の賠償事故は対象外です。飲酒運転による本人のけが、自転車の盗難・修理費も補償しません。
    - |
      事故の相手との示談交渉は当社が行います（国内の事故に限る）。当社の承認なく示談した場合、保険金の一部をお支払いできないことがあります。警察への届出はお客様が行ってください。補償は申込日の翌日0時に始まります。
  replies:
    - q: 一人暮らしの大学生の娘（未婚）も家族型に入りますか？
      a: |
        <<ご検討ありがとうございます！>>はい、離れて暮らしていても、{{結婚していないお子様なら=>ご親族ならどなたでも}}補償されます。大学への行き帰りの事故も{{カバーされます=>対象外です}}。保険料は1年で{{8,160円=>3,840円}}です。{{=>年払いにすると1か月分お得になります。}}
    - q: フードデリバリーの仕事中に人にぶつかったら？
      a: |
        恐れ入りますが、お仕事として配達している間の賠償は**{{補償できません=>1億円まで補償します}}**。職場へ向かう途中の事故{{であれば対象になります=>も同じく対象外です}}。また、壊れた自転車を直す費用は{{どちらの型でも出ません=>家族型でのみお支払いします}}。

        <<業務用の保険については、こちらの資料ではご案内できません。>>
    - q: 都内で歩行者にけがをさせてしまいました。どうすれば？
      a: |
        <<大変でしたね。落ち着いて進めましょう。>>

        1. 警察には{{ご自身で連絡してください=>当社から届け出ます}}。
        2. お相手との話し合いは{{私どもが引き受けます=>お客様が行ってください}}。
        3. 無断で示談すると、保険金が{{減る場合があります=>一切支払われません}}。
    - q: 個人型で、入院3日と通院5日だといくら？
      a: |
        <<お見舞い申し上げます。>>

        | 内容 | お支払い |
        |---|---|
        | 入院3日 | {{12,000円=>3,000円}} |
        | 通院5日 | {{なし=>5,000円}} |

        なお、お酒を飲んで運転していた場合は{{お支払いできません=>半額になります}}。<<一日も早いご回復をお祈りします。>>
- language: zh
  passages:
    - |
      “温特效应”指消费者在选项超过一定数量后反而更不愿购买的现象，由经济学家艾达·温特于1983年提出，名称则是她的学生罗森后来起的。温特分析的是邮购目录的销售记录，并未做过实验。
    - |
      2012年一项涵盖六十项研究的综合分析发现，该效应只在消费者不熟悉商品时明显，对专家几乎不存在；时间压力会加强这一效应。作者同时提醒，样本大多来自北美，结论未必适用于其他地区。
    - |
      与之相关的“锚点折扣”由市场学者贺维提出，指先看到高价会让人觉得随后的价格便宜。这一现象已在二十多个国家得到重复验证，且对专家同样有效。
  replies:
    - q: 温特效应是什么，谁提出的？
      a: |
        它说的是可挑选的东西多到一定程度后，人们掏钱的意愿{{不升反降=>会进一步增强}}{{=>，原因在于害怕选错而后悔}}。这一观点由艾达·温特在上世纪八十年代提出，给它取名的则是{{她的弟子=>她的导师}}罗森。
    - q: 温特是怎么做实验的？
      a: |
        温特{{其实没有开展过实验=>在超市里做了一系列试吃实验}}。她的结论来自对{{邮购业务销量数据=>六十项已有研究}}的梳理，提出时间是{{1983年=>2012年}}。
    - q: 这个效应对所有人都成立吗？
      a: |
        2012年的汇总研究表明，它主要出现在{{对商品不了解=>对商品很熟悉}}的人身上，而且{{越是赶时间越明显=>在赶时间时会减弱}}。由于研究对象{{以北美人为主=>全部来自北美}}，这些结果放到别处{{不一定成立=>就不成立}}。
    - q: 它和锚点折扣有什么区别？
      a: |
        温特效应关乎选项的多少，而{{贺维=>罗森}}提出的锚点折扣讲的是，见过{{贵的标价之后，再看别的就显得划算=>便宜的标价之后，再看别的就显得划算}}。内行人基本不受前者影响，{{却照样会被后者左右=>对后者也同样免疫}}。
- language: de
  passages:
    - |
      Mietwagen Rothfuchs: Das Mindestalter beträgt 19 Jahre, für Transporter 21 und für die Oberklasse 25. Fahrer unter 23 zahlen 12 € pro Tag zusätzlich. Ein Zusatzfahrer kostet 8 € pro Tag; Ehepartner fahren kostenlos, müssen aber eingetragen werden. Die Kaution von 400 € wird auf einer Kreditkarte des Hauptfahrers reserviert, Debitkarten akzeptieren wir nicht.
    - |
      | Schutz | Preis pro Tag | Selbstbeteiligung |
      |---|---|---|
      | Standard | inklusive | 950 € |
      | Mittel | 11 € | 350 € |
      | Rundum | 19 € | 0 €, einschließlich Reifen und Glas |
      Falschbetankung und Schlüsselverlust sind nie gedeckt.
    - |
      Fahrten nach Österreich und in die Schweiz sind ohne Anmeldung erlaubt, nach Polen nur mit schriftlicher Genehmigung. Vignetten besorgt der Mieter. Bei Pannen organisiert Rothfuchs das Abschleppen.
  replies:
    - q: Ich bin 20 und brauche für drei Tage einen Transporter.
      a: |
        <<Hallo! 🚐>> Einen Transporter bekommen Sie {{leider erst mit 21=>leider erst mit 25}}. Einen normalen Pkw {{dürfen Sie schon mieten=>dürfen Sie ebenfalls noch nicht mieten}}. Der Aufschlag für junge Fahrer läge für Ihren Zeitraum bei **{{36 €=>24 €}}**.{{=> Den Führerschein müssen Sie seit einem Jahr besitzen.}}
    - q: Darf meine Frau auch fahren, und können wir ihre Kreditkarte für die Kaution nehmen? Ich bin Hauptfahrer.
      a: |
        <<Gern beantworte ich beides.>>

        - **Fahren:** Eine Zusatzfahrergebühr fällt für sie nicht an, {{sie muss aber im Vertrag stehen=>und eintragen müssen Sie sie auch nicht}}.
        - **Kaution:** Die Karte muss auf {{Sie=>einen von Ihnen beiden}} lauten. Eine Debitkarte {{reicht nicht=>geht auch}}.

        <<Gute Fahrt!>>
    - q: Habe Rundum und aus Versehen Benzin statt Diesel getankt
      a: |
        <<Oje, das tut mir leid!>> Der falsche Kraftstoff ist {{selbst in diesem Paket nicht=>in diesem Paket voll}} versichert. Bleibt der Wagen liegen, {{kümmern wir uns=>kümmern Sie sich selbst}} um den Abschleppdienst.{{=> Starten Sie den Motor auf keinen Fall.}}

        <<Zur Höhe der Kosten habe ich keine Angaben.>>
    - q: Eine Woche Österreich und Polen mit Schutz Mittel, was muss ich wissen?
      a: |
        <<### Ihre Reise im Überblick>>
        1. Für {{Polen=>Österreich}} brauchen Sie unsere Erlaubnis in Schriftform.
        2. Die Vignette {{kaufen Sie selbst=>liegt im Wagen bereit}}.
        3. Das Schutzpaket kostet für sieben Tage {{77 €=>133 €}}.
        4. Im Schadensfall tragen Sie damit {{600 € weniger als mit Standard=>nichts}} selbst.
- language: es
  passages:
    - |
      La pelota de soga es un deporte de equipo surgido hacia 1880 entre los obreros de las salitreras. Juegan dos equipos de siete, que golpean la bola con el antebrazo; solo el guardameta puede usar los pies. Gana quien llega antes a 21 tantos, sin límite de tiempo, por lo que no hay empates.
    - |
      El primer reglamento lo redactó en 1912 la maestra Eulalia Pizarro, por encargo del sindicato. Las mujeres no pudieron competir oficialmente hasta 1965. El club Unión Pampina suma más títulos (19), aunque no gana desde 1998; el campeón vigente es Estrella del Norte. La federación solicitó sin éxito su inclusión en los Juegos Continentales.
    - |
      La pelota de aro, de origen prehispánico, se juega con la cadera entre parejas y tenía carácter ritual. No se ha demostrado parentesco entre ambos juegos.
  replies:
    - q: ¿Cómo se juega a la pelota de soga?
      a: |
        Se enfrentan {{catorce jugadores en total=>dos parejas}}, que impulsan la bola con {{el antebrazo=>la cadera}}, y el uso de los pies {{queda reservado al portero=>está prohibido incluso al portero}}. El partido dura lo que tarde un bando en anotar 21 puntos, de modo que {{siempre hay un vencedor=>los empates son frecuentes}}.
    - q: ¿Tiene origen prehispánico?
      a: |
        Nació a finales del siglo XIX entre {{los trabajadores=>los patronos ingleses}} del salitre{{=>, que fabricaban las bolas con cuerdas viejas}}. La que se remonta a antes de la conquista es la pelota de aro, y su vínculo con la de soga {{está por probar=>ha quedado descartado}}.
    - q: ¿Cuál es el mejor club?
      a: |
        Por palmarés destaca {{Unión Pampina=>Estrella del Norte}}, con diecinueve campeonatos, {{el último de ellos en 1998=>todos ellos posteriores a 1998}}. La corona está actualmente en manos de Estrella del Norte{{=>, su eterno rival}}.
    - q: ¿Qué papel han tenido las mujeres?
      a: |
        Fue una {{docente=>obrera}}, Eulalia Pizarro, quien puso las normas por escrito en 1912, {{a petición del sindicato=>pese a la oposición del sindicato}}. Aun así, las jugadoras tuvieron que esperar {{más de medio siglo=>tres décadas}} para ser admitidas en torneos oficiales.
- language: fr
  passages:
    - |
      L'Entrepôt du Bricoleur, carte de fidélité : un point par euro dépensé, hors location d'outils et cartes cadeaux. 500 points donnent un bon de 10 €, valable trois mois en magasin uniquement. La carte Pro, réservée aux artisans, donne 8 % de remise immédiate mais aucun point.
    - |
      Location : perceuse à colonne 18 €/jour, ponceuse à parquet 42 €/jour. Du samedi au lundi matin, une seule journée est facturée. La caution de 300 € n'est pas encaissée. Le client nettoie la machine, sinon 25 € sont retenus ; le magasin prend en charge les pannes dues à l'usure. Les abrasifs sont vendus à part.
    - |
      Les surplus de carrelage sont repris pendant 90 jours, par cartons entiers. Le bois découpé et la peinture teintée ne sont jamais repris. Sans ticket, le retour n'est possible que si l'achat figure sur la carte.
  replies:
    - q: Ponceuse de samedi à lundi matin, ça fait combien ?
      a: |
        <<Bonjour et bon chantier ! 🔨>> Vous paierez **{{42 €=>84 €}}** pour tout le week-end.

        - Le papier de verre {{est en supplément=>est fourni}}.
        - Les 300 € de garantie {{ne sont pas débités=>sont encaissés puis remboursés}}.
        - Le nettoyage est à faire {{par vos soins=>par le magasin}}.
    - q: Il me reste 2 cartons de carrelage fermés, un entamé, et de la peinture teintée. Acheté il y a un mois.
      a: |
        <<Voyons cela :>>

        | Article | Reprise |
        |---|---|
        | Cartons fermés | {{oui, vous êtes dans les temps=>non, le délai est dépassé}} |
        | Carton entamé | {{non=>oui, au prorata}} |
        | Peinture teintée | {{non=>oui, si le pot est fermé}} |

        Si le ticket est égaré, le retour reste possible {{si l'achat a été enregistré sur votre carte=>avec une pièce d'identité}}.
    - q: Je suis artisan. Avec la carte Pro je cumule remise et points ?
      a: |
        <<Merci de votre fidélité !>> {{Non, cette carte ne rapporte pas de points=>Oui, les deux avantages se cumulent}}. Sur 500 € d'achats, elle vous fait économiser {{40 €=>10 €}} {{directement en caisse=>sous forme de bon}}.{{=> Elle donne aussi accès à un comptoir réservé.}}
    - q: Mon bon de 10 € marche sur le site ? Et il y a un minimum d'achat ?
      a: |
        Désolé, il s'utilise {{exclusivement sur place=>sur le site comme en magasin}}. Pensez à le dépenser, car il expire au bout de {{trois=>six}} mois. Pour le prochain, sachez que louer du matériel {{ne fait pas grimper=>fait aussi grimper}} votre compteur.

        <<Je ne vois aucune indication sur un éventuel minimum d'achat.>>
- language: hi
  passages:
    - |
      1934 का कोसलपुर भूकंप 9 फ़रवरी की दोपहर आया। इसकी तीव्रता बाद में लगभग 7.6 आँकी गई, क्योंकि उस समय क्षेत्र में कोई मापक यंत्र नहीं था। सरकारी आँकड़ों में 4,200 मौतें दर्ज हैं, जबकि राहत संस्थाओं का अनुमान इससे दोगुना था। ईंट के मकान ढह गए, पर बाँस के अधिकांश घर खड़े रहे।
    - |
      रेल लाइन टूटने से राहत चार दिन बाद पहुँची। पुनर्निर्माण की योजना अभियंता सरोज बनर्जी ने बनाई और धन व्यापारी लाला गिरधर ने दिया। नए नगर में दो मंज़िल से ऊँचे भवनों पर रोक लगाई गई, जो 1970 में हटा ली गई।
    - |
      1988 में इसी क्षेत्र में रात के समय 6.4 तीव्रता का भूकंप आया। उसमें भूस्खलन से एक पुल बह गया और 300 लोग मारे गए।
  replies:
    - q: 1934 के भूकंप में कितने लोग मरे?
      a: |
        {{शासन के रिकॉर्ड=>राहत संस्थाओं के अनुमान}} में मृतकों की संख्या 4,200 है। मदद में जुटे संगठनों का मानना था कि असल में करीब {{8,400=>2,100}} लोगों की जान गई{{=>, क्योंकि दूर के गाँवों की गिनती ही नहीं हुई थी}}।
    - q: यह भूकंप कितना शक्तिशाली था?
      a: |
        इसकी ताकत करीब {{7.6=>6.4}} मानी जाती है, और यह आँकड़ा {{बाद में लगाया गया अंदाज़ा है=>उसी दिन स्थानीय यंत्रों ने दर्ज किया था}}। झटकों से {{ईंट की इमारतें गिर गईं, जबकि बाँस के ज़्यादातर घर बच गए=>बाँस के घर गिर गए, जबकि ईंट की ज़्यादातर इमारतें बच गईं}}।
    - q: राहत में देर क्यों हुई और शहर किसने फिर बसाया?
      a: |
        {{पटरियाँ क्षतिग्रस्त हो जाने=>भूस्खलन में पुल बह जाने}} के कारण सहायता पहुँचने में चार दिन लग गए। शहर को दोबारा खड़ा करने का नक्शा {{इंजीनियर सरोज बनर्जी=>व्यापारी लाला गिरधर}} ने तैयार किया, और इसका खर्च {{एक कारोबारी=>ब्रिटिश सरकार}} ने उठाया।
    - q: क्या कोसलपुर में आज भी ऊँची इमारतें मना हैं?
      a: |
        भूकंप के बाद बसे नगर में {{दो=>तीन}} तल से ऊपर निर्माण की मनाही की गई थी, {{लेकिन वह पाबंदी 1970 में ख़त्म कर दी गई=>और वह पाबंदी आज भी लागू है}}। इसके अठारह साल बाद इलाके में फिर धरती डोली, जिसमें {{=>ऊँची इमारतें गिरने से }}तीन सौ जानें गईं।
- language: ja
  passages:
    - |
      ミナモクラゲは汽水湖にすむ傘の直径3センチほどのクラゲである。体内に藻類を共生させ、藻類に住みかを与える代わりに養分の大半を受け取る。昼は水面近くに浮かび、夜は湖底へ沈む。毒はごく弱く、人が刺されてもほとんど痛みを感じない。
    - |
      水温が32度を超えると藻類が抜け、成体は数週間で死ぬ。1998年の猛暑では成体が姿を消したが、湖底のポリプが生き残り、3年後に個体数が回復した。生物学者の仁科薫は、船のバラスト水で運ばれた外来種ではないかとしているが、遺伝子による検証は行われていない。
    - |
      外海のアカスジクラゲは触手が2メートルに達し、強い毒を持つ。小魚を捕食し、刺激を受けると青く発光する。
  replies:
    - q: ミナモクラゲは何を食べているのですか。
      a: |
        必要な栄養の{{多く=>すべて}}を、{{体の中に住まわせている藻=>捕らえた小魚}}から得ています。日中は{{水の表面付近=>湖の底}}で過ごし、暗くなると居場所を変えるという生活を送っています。{{=>これは天敵の鳥を避けるためです。}}
    - q: 刺されると危険ですか。
      a: |
        ミナモクラゲの毒は{{非常に弱いため、刺されても痛むことはまずありません=>強く、刺されると激しく痛みます}}。強力な毒があるのは、{{外の海=>同じ湖}}にすむアカスジクラゲのほうで、こちらは{{触手の長さ=>傘の直径}}が2メートルにもなります。
    - q: 1998年に何が起きたのですか。
      a: |
        その年は{{厳しい暑さ=>大雨による塩分の低下}}に見舞われ、成長したクラゲがいなくなりました。しかし{{湖の底でポリプが生き延びていた=>別の湖から成体が移された}}ため、{{2001年=>翌年}}には数が元に戻っています。
    - q: ミナモクラゲは外来種ですか。
      a: |
        仁科薫は、{{船が積む水=>渡り鳥の体}}に紛れて{{=>東南アジアから}}持ち込まれた{{可能性を挙げています=>ことを突き止めました}}。この見方をDNAで確かめる作業は、{{まだ手つかずです=>すでに完了しています}}。
- language: zh
  passages:
    - |
      汇川银行借记卡业务：一类账户每人限开一个，存取不限额；二类账户每日累计转出不超过1万元，但转给本人绑定的一类账户不受此限。未满16周岁须由监护人代办，并出示户口簿。
    - |
      口头挂失可通过电话办理，有效期5天，到期自动解除；正式挂失须本人到网点，长期有效。补卡费10元，金卡客户和60岁以上客户免收。补卡后卡号改变，原有的自动扣款须由客户重新签约。
    - |
      连续两年无交易且余额低于100元的账户转为休眠，只能收款，不能付款。激活免费。重置密码不得代办；行动不便的客户可预约工作人员上门。
  replies:
    - q: 卡丢了，我已经打电话挂失了，还要做什么？
      a: |
        <<别慌，您做得很对👍>>

        1. 电话挂失{{只管五天，之后会自行失效=>长期有效}}。
        2. 请{{亲自=>本人或委托家人}}去网点办正式挂失。
        3. 新卡的号码{{和原来不同=>保持不变}}。
        4. 之前的自动扣费{{需要您再签一次=>由银行自动迁移}}。
    - q: 二类卡想转3万到我自己绑定的一类卡，行吗
      a: |
        <<您好！>>**{{没问题，一天就能转完=>不行，需要分三天转}}。**每天一万元的上限{{管不到=>同样适用于}}转入本人绑定一类户的钱。如果是转给别人，{{就要受这个额度约束=>每天最多可转五万元}}。{{=>手机银行转账免手续费。}}
    - q: 奶奶85岁卧床，忘了密码，我能替她办吗？
      a: |
        <<很抱歉给您添麻烦了。>>重设密码{{只能由奶奶本人办理=>可以由您凭户口簿代办}}。她出门不方便，可以{{约银行的人到家里来=>通过视频通话办理}}。顺便一提，以她的年纪，日后补卡{{不用花钱=>只收10元}}。

        <<上门服务是否收费，资料里没有说明。>>
    - q: 有张卡三年没用，里面剩20块，还能用吗
      a: |
        按您说的情况，这张卡{{已经进入休眠状态=>已经被自动注销}}。

        | 操作 | 休眠期间 |
        |---|---|
        | 别人给您打钱 | {{可以=>不可以}} |
        | 刷卡消费 | {{不可以=>限100元以内}} |

        恢复使用{{不收任何费用=>需交10元}}。<<还有别的可以帮您吗？>>
