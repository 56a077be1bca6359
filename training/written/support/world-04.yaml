- language: de
  passages:
    - |
      Kreditkarten der Isarquell Bank
      | Karte | Jahrespreis | Fremdwährung | Reiserücktritt |
      |---|---|---|---|
      | Start | 0 € | 2 % | nein |
      | Plus | 48 € | 1 % | nur wenn die Reise mit der Karte bezahlt wurde |
      | Premium | 120 € | 0 % | unabhängig vom Zahlungsmittel |
      Bei Plus entfällt der Jahrespreis ab 6.000 € Jahresumsatz; Barabhebungen zählen nicht mit.
    - |
      Bis zur Sperrung haftet der Kunde mit höchstens 50 €, danach gar nicht. Wurde die PIN zusammen mit der Karte aufbewahrt, haftet er bis zur Sperrung voll. Eine Sperrung ist endgültig. Die Ersatzkarte kostet 12 €, nach angezeigtem Diebstahl nichts. Bei nicht gelieferter Ware muss sich der Kunde zuerst an den Händler wenden; nach 15 Tagen ohne Lösung übernimmt die Bank die Reklamation.
  replies:
    - q: Mit der Plus habe ich 5.200 € eingekauft und 1.000 € abgehoben. Ist sie jetzt gratis?
      a: |
        <<Hallo! Ich habe nachgerechnet.>> {{Leider noch nicht=>Ja, das ist sie}}. Bargeld {{bleibt beim Umsatz außen vor=>zählt zum Umsatz dazu}}. Mit weiteren Einkäufen für **{{800 €=>1.800 €}}** haben Sie die Schwelle erreicht, sonst werden {{48 €=>120 €}} fällig.
    - q: Karte gestohlen!! Was kommt auf mich zu?
      a: |
        <<Oh nein, das tut mir sehr leid.>>{{=> Ich habe die Karte soeben gesperrt.}}

        - **Vor der Sperre:** Sie tragen maximal 50 €, {{es sei denn, die Geheimzahl lag bei der Karte=>selbst wenn die PIN bei der Karte lag}}.
        - **Nach der Sperre:** Sie zahlen für Missbrauch {{keinen Cent=>höchstens 12 €}}.
        - **Neue Karte:** Sie ist kostenlos{{, wenn Sie Anzeige erstatten=>, auch ohne Anzeige}}.

        Rückgängig machen lässt sich die Sperre {{nicht=>jederzeit}}.
    - q: Urlaub per Überweisung bezahlt. Greift der Reiserücktritt meiner Plus?
      a: |
        Tut mir leid, diese Reise ist {{nicht=>nur zur Hälfte}} abgesichert. Auf die Zahlungsart kommt es nur bei {{Premium=>Start}} nicht an. Übrigens: Wenn Sie unterwegs umgerechnet 500 € in fremder Währung ausgeben, kostet Sie das {{5 €=>10 €}} extra. <<Schönen Urlaub! 🌴>>
    - q: Der Onlineshop liefert nicht. Holt ihr mein Geld zurück und wie lange dauert das?
      a: |
        <<Das ist ärgerlich. So gehen Sie vor:>>

        1. Sprechen Sie zunächst {{den Verkäufer=>die Bank}} an{{=>, und zwar per Einschreiben}}.
        2. Ist die Sache nach 15 Tagen ungeklärt, {{kümmern wir uns um die Beanstandung=>erhalten Sie garantiert Ihr Geld zurück}}.

        <<Wie lange die Bearbeitung dauert, steht nicht in meinen Unterlagen.>>
- language: es
  passages:
    - |
      La huelga de las cigarreras de Villamar comenzó el 3 de marzo de 1907, cuando la dirección anunció que rebajaría el pago por pieza. Participaron unas 1.800 de las 2.400 obreras. Los estibadores se sumaron en la segunda semana; los ferroviarios enviaron dinero, pero no pararon.
    - |
      El conflicto duró cuarenta días y terminó con la mediación del alcalde, Fermín Losada. La empresa retiró la rebaja y abrió una sala de lactancia, aunque rechazó la jornada de nueve horas. Todas las huelguistas fueron readmitidas salvo la portavoz, Rosario Benavente, que emigró a Cuba.
    - |
      En la huelga minera de 1917, en la misma provincia, el gobernador envió al ejército y hubo catorce muertos. Algunos historiadores consideran que se inspiró en la de las cigarreras.
  replies:
    - q: ¿Por qué empezó la huelga de las cigarreras?
      a: |
        El detonante fue el aviso de que la fábrica {{pagaría menos por cada unidad elaborada=>despediría a parte de la plantilla}}{{=> tras la llegada de las máquinas de liar}}. La protesta estalló en marzo de 1907 y la secundaron {{cerca de tres cuartas partes de=>todas}} las trabajadoras.
    - q: ¿Qué consiguieron?
      a: |
        Tras casi seis semanas de paro, y gracias a la intervención del {{alcalde=>gobernador}}, lograron {{que se anulara el recorte=>una subida salarial}} y un espacio para amamantar a sus hijos. La petición de trabajar nueve horas diarias {{quedó sin atender=>también fue aceptada}}, y Rosario Benavente fue la {{única que no recuperó=>primera que recuperó}} su puesto.
    - q: ¿Recibieron apoyo de otros gremios?
      a: |
        Los {{cargadores del puerto=>mineros}} se unieron al paro {{cuando ya había pasado una semana=>desde el primer día}}. El personal del ferrocarril, por su parte, ayudó económicamente {{sin dejar de trabajar=>y detuvo los trenes}}.
    - q: ¿Hubo muertos en 1907?
      a: |
        <<Los textos no informan de víctimas en esa huelga.>> Los catorce fallecidos que se citan corresponden al paro de los {{mineros=>estibadores}}, ocurrido {{una década después=>una década antes}}, en el que intervinieron los militares. {{Hay historiadores que ven=>Todos los historiadores ven}} en las cigarreras el modelo de aquella protesta.
- language: fr
  passages:
    - |
      La valdurite est un minéral bleu-vert, un phosphate de cuivre identifié en 1952 dans une mine du Haut-Valdur. Tendre, elle se raye avec une pièce de monnaie, ce qui l'exclut de la joaillerie. Insoluble dans l'eau, elle se dissout dans les acides et noircit au-dessus de 300 °C.
    - |
      On ne connaît que quatre gisements de valdurite, dont un seul hors d'Europe, en Namibie. Elle se forme près de la surface, par altération de minerais de cuivre. Des traces relevées sur une fresque romane laissent penser qu'elle a pu servir de pigment, mais il pourrait aussi s'agir d'un produit de dégradation.
    - |
      La pseudovaldurite, d'aspect presque identique, est un arséniate toxique, plus dense et fluorescent sous ultraviolet, contrairement à la valdurite. Elle fut décrite par Inès Carrel en 1978.
  replies:
    - q: Peut-on faire des bijoux en valdurite ?
      a: |
        Les bijoutiers ne l'emploient pas, car elle est {{si peu dure qu'une simple pièce l'entame=>toxique au contact de la peau}}. Cette pierre {{résiste à l'eau mais pas aux acides=>résiste aux acides mais pas à l'eau}}, et une forte chaleur la fait virer au {{noir=>rouge}}.{{=> Elle reste très recherchée des collectionneurs.}}
    - q: Où trouve-t-on la valdurite ?
      a: |
        Sur les quatre sites répertoriés, {{trois sont européens=>un seul est européen}} et l'on en compte un en {{Namibie=>Zambie}}. Le minéral apparaît {{à faible profondeur=>à grande profondeur}}, là où des minerais cuivreux se décomposent{{=> sous un climat aride}}.
    - q: A-t-elle été utilisée en peinture ?
      a: |
        {{C'est une possibilité, que suggèrent=>C'est une certitude, que démontrent}} des résidus observés sur une peinture murale {{d'époque romane=>de l'Antiquité romaine}}. Il {{n'est pas exclu=>est exclu}} que ces traces soient simplement nées d'une détérioration.
    - q: Comment la distinguer de la pseudovaldurite ?
      a: |
        À l'œil nu, les deux espèces {{se confondent presque=>se distinguent aisément}}, mais seule la {{pseudovaldurite=>valdurite}} s'illumine sous une lampe UV. À volume égal, la vraie valdurite est aussi la plus {{légère=>lourde}} des deux, et elle appartient à la famille des {{phosphates=>arséniates}}.
- language: hi
  passages:
    - |
      रंगरेज़ फ़ैशन वापसी नीति: कपड़े डिलीवरी के 14 दिन के भीतर टैग सहित लौटाए जा सकते हैं। सेल का सामान केवल बदला जाता है, पैसा वापस नहीं होता। नाप से सिले ब्लाउज़ और गहने न लौटते हैं, न बदलते हैं। ख़राब सामान की फ़ोटो 48 घंटे में भेजने पर हर श्रेणी में पूरा पैसा मिलता है।
    - |
      पिकअप शुल्क ₹79 है, जो रिफ़ंड से कटता है; क्लब सदस्यों के लिए मुफ़्त है। पैकिंग ग्राहक करता है और लेबल कूरियर वाला लाता है। ऑनलाइन भुगतान का रिफ़ंड उसी माध्यम में 5 दिन में आता है। नकद भुगतान का रिफ़ंड स्टोर वॉलेट में जाता है, जिसे बैंक में नहीं भेजा जा सकता।
    - |
      क्लब सदस्यता ₹499 सालाना है और अपने आप नवीनीकृत नहीं होती।
  replies:
    - q: 1500 का कुर्ता कैश में लिया था, सेल का नहीं है। लौटाने पर कितना मिलेगा? मेंबर नहीं हूँ।
      a: |
        <<नमस्ते! 😊>> घर से उठाने का खर्च काटकर आपको **{{₹1,421=>₹1,500}}** मिलेंगे। यह रकम {{दुकान के वॉलेट=>आपके बैंक खाते}} में आएगी।

        - सामान मिलने के {{दो हफ़्ते=>एक महीने}} के अंदर लौटाएँ।
        - टैग {{लगा रहना चाहिए=>हटा दिया हो तो भी चलेगा}}।
    - q: आज झुमके आए और एक टूटा हुआ है
      a: |
        <<इसके लिए हमें सचमुच खेद है।>> टूटे सामान पर {{गहनों में भी सारी रकम लौटाई जाती है=>गहनों में केवल बदलाव होता है}}। इसके लिए {{दो दिन=>14 दिन}} के भीतर उसकी तस्वीर भेज दीजिए{{=> और डिब्बा खोलने का वीडियो भी}}।

        <<क्या मैं किसी और चीज़ में मदद करूँ?>>
    - q: सेल वाली साड़ी पसंद नहीं आई। पिकअप कैसे होगा, कितने बजे?
      a: |
        <<कोई बात नहीं!>> सेल की साड़ी {{के बदले दूसरा सामान मिल सकता है, रुपये नहीं=>का पूरा पैसा वापस मिल सकता है}}।

        1. पार्सल {{आपको बाँधना होगा=>कूरियर वाला पैक करेगा}}।
        2. लेबल {{लेने आने वाला साथ लाएगा=>आपको छापना होगा}}।

        <<पिकअप के समय के बारे में नीति में कुछ नहीं लिखा है।>>
    - q: क्लब लेना फ़ायदे का है? साल में 8 बार रिटर्न करती हूँ।
      a: |
        <<चलिए तुलना करते हैं:>>

        | विकल्प | साल का खर्च |
        |---|---|
        | हर बार पिकअप शुल्क | {{₹632=>₹552}} |
        | क्लब | ₹499 |

        यानी सदस्य बनकर आप {{₹133 बचाएँगी=>₹133 ज़्यादा देंगी}}। साल पूरा होने पर सदस्यता {{खुद आगे नहीं बढ़ती=>अपने आप नवीनीकृत होती है}}।{{=> सदस्यों को सेल में पहले प्रवेश भी मिलता है।}}
- language: ja
  passages:
    - |
      鳴瀬焼は17世紀初めに始まった陶器で、鉄分の多い赤土と、松の灰を使った青白い釉薬を特徴とする。当初は藩主への献上品だけを焼き、庶民への販売が許されたのは1780年以降である。絵付けは行わない。
    - |
      明治期には安価な磁器に押され、40軒あった窯元は2軒に減った。1931年、評論家の柏木宗平が陶工の戸田ミネの作品を雑誌で称賛したことから再評価が進んだ。現在は15軒が操業し、うち登り窯を使うのは3軒で、残りはガス窯である。
    - |
      同じ県の白鷺焼は、色鮮やかな絵付けを施した磁器で、明治期に欧州へ盛んに輸出された。1900年の博覧会で金賞を受けている。原料の陶石は県外から運ばれた。
  replies:
    - q: 鳴瀬焼の特徴は何ですか。
      a: |
        鉄を{{豊富に含む=>ほとんど含まない}}赤い土で形を作り、{{松を燃やした灰=>わらの灰}}の釉薬で青みがかった白に仕上げる焼き物です。表面に{{絵を描かない=>色鮮やかな絵付けを施す}}のも持ち味です。{{=>使い込むほど色合いが深まることでも知られます。}}
    - q: 鳴瀬焼はどのように衰退し、復活したのですか。
      a: |
        明治に入ると{{値段の安い磁器との競争に敗れ=>原料の赤土が枯渇し}}、窯元の数はかつての{{20分の1=>半分}}にまで落ち込みました。見直されるきっかけは、1931年に{{戸田ミネの器を柏木宗平が=>柏木宗平の器を戸田ミネが}}誌上で高く評価したことでした。
    - q: 江戸時代、庶民も使えましたか。
      a: |
        初めのうちは{{殿様に納める品に限って=>欧州への輸出用に}}作られており、一般の人は買うことが{{できませんでした=>できました}}。{{=>藩の財政難を背景に、}}広く売ることが認められたのは、{{18世紀=>17世紀}}の終わり近くになってからです。
    - q: 今も登り窯で焼いているのですか。
      a: |
        登り窯を使っているのは{{全体の5分の1にあたる3軒だけ=>15軒すべて}}です。現在の主流は{{ガス=>電気}}で焼く方法で、{{12軒=>2軒}}の窯元がこれを採用しています。
- language: zh
  passages:
    - |
      临溪市住房公积金提取指南：租房提取须连续缴存满3个月，且本人及配偶在本市无房。单身职工每月最多1500元，已婚家庭合计2400元，三孩家庭按实际租金提取，不设上限。装修和购买车位不能提取。
    - |
      离职提取：外地户籍职工在账户封存满6个月且未在异地继续缴存的，可全额提取。封存手续由原单位办理，提取申请由职工本人提交。本市户籍职工不适用此项。
    - |
      租房提取可在线办理，无需提供合同（三孩家庭除外）；离职提取须到柜台。资金只转入本人一类银行卡。有未结清公积金贷款的，只能办理还贷提取。
  replies:
    - q: 我单身没房，连续交了半年，月租2000，能提多少？
      a: |
        <<您好！>>您{{已经满足=>还没达到}}缴存时间的要求。每个月可以取出 **{{1500元=>2000元}}**。

        - {{在网上就能申请=>须到柜台申请}}，租约{{不用交=>也要提交}}。
        - 钱会打到{{您自己名下的=>房东的}}一类卡上。

        <<祝您办理顺利！>>
    - q: 我是外地户口，刚辞职，想全取出来
      a: |
        <<明白，流程是这样的：>>

        1. 先由{{之前的公司=>您本人}}把账户封存。
        2. 等满半年，{{其间不能在别的城市接着缴=>其间在异地继续缴存也不影响}}。
        3. 再由您{{去现场=>在线}}提出申请{{=>，并带上离职证明}}。

        如果还有公积金贷款没还完，就{{只能为还贷而提取=>可以同时办理两种提取}}。
    - q: 装修能提吗？多久到账？
      a: |
        很抱歉，装修{{不属于可以提取的情形=>每月最多只能提1500元}}。买停车位{{也一样不行=>倒是可以}}。{{=>不过加装电梯可以申请。}}

        <<指南里没有写到账时间，建议您向公积金中心确认。>>
    - q: 我们家三个孩子，租金每月4000，有额度限制吗
      a: |
        <<感谢咨询😊>> 像您这样的家庭，**{{房租付多少就能取多少=>每月合计最多2400元}}**。办理时{{需要=>无需}}出示租房合同。另外，{{夫妻双方都得=>只要申请人本人}}在临溪没有住房，并且已连续缴满三个月。
- language: de
  passages:
    - |
      Das Rauschenbach-Experiment von 1968 untersuchte, wie Lärm das Gedächtnis beeinflusst. Die Psychologin Marga Lenz ließ 120 Studierende Wortlisten lernen. Bei gleichmäßigem Rauschen blieb die Leistung unverändert, bei Gesprächen im Hintergrund sank sie um ein Fünftel, selbst wenn die Sprache den Teilnehmern unbekannt war. Musik wurde nicht getestet.
    - |
      Eine Wiederholung durch Osei und Brandt im Jahr 2015 mit 2.000 Personen bestätigte den Effekt, fand ihn aber nur halb so groß. Das Alter spielte keine Rolle. Kritiker wenden ein, dass sich Wortlisten nur bedingt auf den Büroalltag übertragen lassen.
    - |
      Die Tannberg-Studie (1974) ergab, dass Kinder aus Schulen nahe Flughäfen schlechter lasen. Einen ursächlichen Zusammenhang konnte sie nicht belegen, da das Einkommen der Eltern nicht erhoben wurde.
  replies:
    - q: Was kam beim Rauschenbach-Experiment heraus?
      a: |
        Wer beim Lernen Stimmen hörte, behielt rund {{20=>50}} Prozent weniger, und zwar {{auch dann, wenn er kein Wort verstand=>nur dann, wenn er die Sprache kannte}}. Ein monotones Geräusch {{wirkte sich dagegen gar nicht aus=>verbesserte die Leistung dagegen}}{{=>, weil das Gehirn es rasch ausblendet}}.
    - q: Ließ sich das Ergebnis replizieren?
      a: |
        {{Osei und Brandt=>Lenz und Brandt}} stießen 2015 mit einer weit {{größeren=>kleineren}} Stichprobe auf denselben Effekt, der jedoch {{deutlich schwächer=>doppelt so stark}} ausfiel. Ältere Teilnehmer waren dabei {{nicht anders=>stärker}} betroffen als jüngere.
    - q: Stört Musik beim Lernen?
      a: |
        <<Das lässt sich anhand der Texte nicht beantworten.>> Marga Lenz hat Musik in ihrem Versuch {{gar nicht untersucht=>als harmlos eingestuft}}. Ohnehin bezweifeln {{kritische Stimmen=>die Autoren selbst}}, dass das Einprägen von Wörtern {{ohne Weiteres=>überhaupt irgendwelche}} Schlüsse auf die Arbeit im Büro erlaubt.
    - q: Macht Fluglärm Kinder zu schlechteren Lesern?
      a: |
        In der {{Tannberg-Studie=>Rauschenbach-Studie}} schnitten Schüler aus der Umgebung von Flughäfen beim {{Lesen=>Lesen und Rechnen}} zwar schwächer ab. Dass der Lärm daran schuld ist, {{bleibt aber unbewiesen=>ist damit widerlegt}}, denn die Forscher hatten die finanzielle Lage der Familien {{nicht erfasst=>herausgerechnet}}.
- language: es
  passages:
    - |
      Trenes Vía Serena: abonos
      | Abono | Precio | Validez |
      |---|---|---|
      | Diez Viajes | 32 € | 60 días; se puede compartir |
      | Mensual | 75 € | 30 días, viajes ilimitados; personal |
      | Dorado (65 años o más) | 25 € | 30 días; personal; no vale en días laborables antes de las 9:30 |
      La validez se cuenta desde el primer viaje. Ningún abono sirve en los trenes Exprés.
    - |
      Solo se emiten duplicados de los abonos personales (5 €). Un abono sin estrenar se reembolsa íntegro; una vez usado, no se devuelve nada.
    - |
      La asistencia a personas con movilidad reducida es gratuita y debe pedirse con 12 horas de antelación. El personal acompaña al viajero hasta su asiento, pero no carga equipaje. El acompañante paga la mitad.
  replies:
    - q: Tengo 70 años y cojo el tren los martes a las 8. ¿Me sirve el Dorado?
      a: |
        <<¡Buenos días!>> Por edad {{le corresponde=>aún no le corresponde}}, pero un martes laborable a esa hora {{no podría usarlo=>pagaría un suplemento}}. Para un trayecto semanal puede valerle el **Diez Viajes**, que sale a {{3,20 €=>2,50 €}} el viaje. Sus dos meses de vigencia empiezan a correr {{cuando lo estrene=>el día de la compra}}.
    - q: He perdido el bono de diez, me quedaban 6 viajes
      a: |
        <<Qué rabia, lo siento mucho.>> De ese título {{no hacemos copias=>hacemos un duplicado por 5 €}}. La reposición está reservada a los abonos {{de uso individual, como el Mensual=>que se pueden compartir}}. Al estar ya empezado, {{tampoco cabe devolución=>se te reembolsan los viajes restantes}}.{{=> Prueba en la oficina de objetos perdidos de la estación central.}}
    - q: Mi madre va en silla de ruedas y yo la acompaño. ¿Qué ayuda hay?
      a: |
        <<Con mucho gusto te lo explico ♿>>

        - **Reserva:** avisa al menos {{doce horas=>dos horas}} antes; no cuesta nada.
        - **En el tren:** la llevarán hasta su plaza{{, aunque las maletas corren de vuestra cuenta=> y cargarán su equipaje}}.
        - **Billetes:** {{tú viajas=>ella viaja}} con un 50 % de descuento.
    - q: ¿Puedo prestarle el mensual a mi novio para el Exprés? ¿Hay wifi?
      a: |
        Me temo que el Mensual {{solo puede usarlo su titular=>solo se puede compartir con familiares}}. Además, en los Exprés {{no se admite ninguno de los abonos=>únicamente vale el Dorado}}. Si queréis uno para los dos en los demás trenes, mirad el de {{32 €=>25 €}}.

        <<Sobre el wifi no encuentro información.>>
- language: fr
  passages:
    - |
      Mutuelle Bréhane, garanties
      | Poste | Éco | Équilibre | Intégrale |
      |---|---|---|---|
      | Lunettes (tous les deux ans) | 100 € | 220 € | 380 € |
      | Ostéopathie | non couverte | 3 séances par an, 30 € chacune | 5 séances par an, 45 € chacune |
      | Chambre seule | non couverte | 40 €/nuit | 80 €/nuit |
      Pour les moins de 16 ans, le forfait lunettes est annuel. La chambre seule est exclue en chirurgie esthétique.
    - |
      On peut monter de formule à tout moment, avec effet le mois suivant, mais on ne peut descendre qu'après douze mois. Les enfants restent couverts jusqu'à 21 ans, ou 26 ans s'ils sont étudiants. La cotisation est offerte à partir du troisième enfant. En cas de changement de mutuelle, le nouvel organisme se charge de résilier l'ancien contrat.
  replies:
    - q: Formule Équilibre, 4 séances d'ostéo à 55 €. Il me reste quoi à payer ?
      a: |
        <<Bonjour ! Voici le calcul :>>

        - Dépense totale : 220 €
        - Notre participation : **{{90 €=>120 €}}**
        - Pour votre poche : **{{130 €=>100 €}}**

        La quatrième consultation {{dépasse votre quota annuel=>est couverte sur ordonnance}}. <<Prenez soin de vous !>>
    - q: Mon fils de 10 ans a eu des lunettes il y a 14 mois. Il peut en changer ? On est en Éco.
      a: |
        <<Bonne nouvelle 👓>> À son âge, le forfait se renouvelle {{chaque année=>tous les six mois}}. Vous disposez de {{100 €=>220 €}}{{=>, à utiliser chez un opticien partenaire}}. Le rythme de deux ans ne s'impose {{qu'à partir de 16 ans=>qu'à partir de 21 ans}}.
    - q: Je peux passer en Intégrale juste pour mon opération puis redescendre ?
      a: |
        <<Je comprends l'idée.>> La hausse s'applique {{dès le mois qui suit=>le jour même}}, mais pour revenir en arrière, {{il faudra patienter un an=>il n'y a aucun délai}}. Vous auriez droit à 80 € par nuit en chambre individuelle, {{sauf s'il s'agit=>même s'il s'agit}} d'une intervention esthétique.

        <<Le prix de cette formule ne figure pas dans mes documents.>>
    - q: Je viens chez vous avec 3 enfants, dont une étudiante de 23 ans. Des démarches ?
      a: |
        <<Bienvenue à toute la famille !>>

        1. Votre fille {{peut figurer sur votre contrat grâce à ses études=>a dépassé l'âge limite}}.
        2. Vous ne cotisez que pour {{deux enfants=>un enfant}}.
        3. {{Nous mettons fin pour vous à=>Vous devez résilier vous-même}} votre ancienne couverture.{{=> Votre carte arrivera sous huit jours.}}
- language: hi
  passages:
    - |
      कवि हरिदत्त 'निर्मोही' (1902–1968) का जन्म एक बुनकर परिवार में हुआ। उन्होंने औपचारिक शिक्षा केवल पाँचवीं तक पाई। आरंभ में वे ब्रजभाषा में लिखते थे, 1930 के बाद खड़ी बोली में। उनका संग्रह 'करघे का गीत' 1932 में सरकार ने ज़ब्त कर लिया, पर उन्हें गिरफ़्तार नहीं किया गया।
    - |
      निर्मोही का एकमात्र उपन्यास 'सूखा घाट' उनकी मृत्यु के तीन वर्ष बाद उनकी शिष्या कमला जोशी ने छपवाया। कुछ आलोचक इसे आत्मकथात्मक मानते हैं। 1960 में उन्होंने राजकीय सम्मान लेने से मना कर दिया और इसका कारण कभी नहीं बताया।
    - |
      उनके समकालीन शिवनंदन 'अरुण' प्राध्यापक और 'प्रभात' पत्रिका के संपादक थे। अरुण 1942 में दो वर्ष के लिए जेल गए। निर्मोही की पहली कविता उन्होंने ही छापी थी।
  replies:
    - q: क्या निर्मोही जेल गए थे?
      a: |
        1932 में उनकी किताब 'करघे का गीत' {{=>राजद्रोह के आरोप में }}ज़ब्त ज़रूर हुई, {{लेकिन उस मामले में उनकी गिरफ़्तारी नहीं हुई=>और उन्हें गिरफ़्तार भी किया गया}}। 1942 में दो साल की कैद {{उनके दौर के संपादक शिवनंदन 'अरुण'=>उनकी शिष्या कमला जोशी}} को हुई थी।
    - q: सूखा घाट के बारे में बताइए
      a: |
        यह निर्मोही का लिखा {{अकेला=>दूसरा}} उपन्यास है, जो {{1971=>1965}} में उनकी {{शागिर्द=>बेटी}} कमला जोशी के प्रयास से पाठकों तक पहुँचा। {{कुछ=>सभी}} समीक्षकों की राय है कि इसमें लेखक ने अपने ही जीवन की कहानी कही है।
    - q: उन्होंने सम्मान क्यों ठुकराया?
      a: |
        निर्मोही ने 1960 में सरकारी सम्मान अस्वीकार किया था, {{मगर इसके पीछे की वजह उन्होंने ज़ाहिर नहीं की=>क्योंकि वे बुनकरों की उपेक्षा से नाराज़ थे}}। यह घटना उनके निधन से {{आठ=>तीन}} साल पहले की है।{{=> इस फ़ैसले की देश भर में चर्चा हुई।}}
    - q: निर्मोही का शुरुआती जीवन और लेखन कैसा था?
      a: |
        वे {{कपड़ा बुनने वालों=>प्राध्यापकों}} के घर में पैदा हुए और उनकी स्कूली पढ़ाई {{प्राथमिक कक्षाओं से आगे नहीं बढ़ी=>कभी शुरू ही नहीं हुई}}। लेखन में वे {{ब्रज से खड़ी बोली=>खड़ी बोली से ब्रज}} की ओर गए, और उनकी पहली रचना को प्रकाशित करने का श्रेय 'अरुण' को जाता है।
- language: ja
  passages:
    - |
      ひだまり家電 延長保証
      | プラン | 料金 | 期間 | 落下・水ぬれ |
      |---|---|---|---|
      | ライト | 商品価格の5％ | 3年 | 対象外 |
      | ワイド | 商品価格の8％ | 5年 | 期間中1回まで |
      加入は購入から30日以内。中古品と業務用途は加入できません。電池などの消耗品、地震による故障はどちらも対象外です。
    - |
      購入後1年間はメーカーが、2年目以降は当店が修理を受け付けます。大型家電は出張修理、小型家電はお客様が店舗へ持ち込みます。修理できない場合は同等品と交換し、その時点で保証は終了します。現金での返金と代替機の貸出は行いません。譲渡した場合、名義変更をすれば保証を引き継げます。
  replies:
    - q: 10日前に新品のテレビを10万円で買いました。自宅用です。今から入れる？
      a: |
        <<お買い上げありがとうございます！>>{{まだ間に合います=>残念ながら受付は終了しています}}。

        | プラン | お支払い | 保証の長さ |
        |---|---|---|
        | ライト | {{5,000円=>3,000円}} | 3年 |
        | ワイド | 8,000円 | {{5年=>8年}} |

        うっかり落としたときに備えるなら、{{ワイド=>ライト}}をお選びください。
    - q: ワイドに入っていて3年目。小型のカメラを初めて水没させました。
      a: |
        <<それは大変でしたね。>>今回の故障は{{保証でカバーされます=>対象外です}}。

        - 窓口は{{当店=>メーカー}}です。
        - カメラは{{お店までお持ちください=>係員が引き取りに伺います}}。
        - 修理中、代わりのカメラは{{ご用意できません=>無料でお貸しします}}。

        <<修理日数については、資料に記載がございません。>>
    - q: 直らなかったら返金してもらえますか
      a: |
        申し訳ありませんが、{{お金でのお返しはしておりません=>返金は購入額の半分までです}}。直せないときは、{{同じクラスの製品=>最新の上位機種}}にお取り替えします。取り替えた後、残りの保証期間は{{なくなります=>そのまま引き継がれます}}。<<ご了承いただけますと幸いです。>>
    - q: 冷蔵庫を妹に譲ります。保証は？地震で壊れても大丈夫？
      a: |
        <<ご相談ありがとうございます。>>{{契約者のお名前を妹さんに変えれば=>手続きをしなくても}}、保証は続きます。{{=>手数料は550円です。}}地震が原因の故障は、{{どのプランでも保証されません=>ワイドなら1回まで保証されます}}。冷蔵庫のような大きな製品は、{{こちらから修理に伺います=>店舗への持ち込みが必要です}}。
- language: zh
  passages:
    - |
      白鹭关之战发生于1127年秋，交战双方为北梁与南越国。北梁主将韩崇率军五万南下，南越守将黎仲只有八千人。黎仲坚守不出，并派副将阮青夜袭敌军粮道。北梁军断粮后于第四十天撤退，双方始终没有进行大规模决战。
    - |
      战后北梁主动遣使求和，两国以白鹭河为界，此后约六十年未再交兵。韩崇被削去官职，但免于处死。《南越纪》称北梁损失三万人，现代学者普遍认为这一数字有所夸大。
    - |
      白鹭关现存关楼为1580年重建，宋代城墙仅余地基。关外的青石滩是1189年另一场战役的战场，那一次南越因内应开门而失守。
  replies:
    - q: 南越为什么能守住白鹭关？
      a: |
        兵力处于{{明显劣势=>明显优势}}的黎仲选择闭关防守，同时让{{部下阮青=>副将韩崇}}趁夜打击对方的补给线。北梁军{{粮食耗尽=>断粮又遭瘟疫}}，相持四十天后只得退兵，两军主力{{从未正面决战=>最终在青石滩决战}}。
    - q: 北梁损失了多少人？
      a: |
        按照{{《南越纪》=>北梁官方史书}}的说法，北梁折损了三万人，相当于出征兵力的{{六成=>八成}}。不过如今的研究者{{大多觉得实际没有这么多=>普遍认为这一数字可信}}。
    - q: 这场战役的结果如何？
      a: |
        {{北梁先向南越=>南越先向北梁}}提出议和，双方把白鹭河定为国界{{=>并开放边境贸易}}，换来了六十年上下的太平。败将韩崇{{丢了官，却保住了性命=>被削去官职后处死}}。
    - q: 现在看到的关楼是当年的吗？
      a: |
        今天的关楼{{是十六世纪后期重新修建的=>正是1127年的原物}}，宋代的墙体{{只剩下基础部分=>大部分保存完好}}。这座关口在1189年曾被攻破，原因是{{有人从里面打开了门=>守军断粮}}。
