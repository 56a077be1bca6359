- language: de
  passages:
    - |
      Die Ravensteiner Schule war eine Gruppe von Philosophen, die sich von 1924 bis 1936 wöchentlich in der Wohnung der Mathematikerin Edith Korn traf. Sie vertrat die Ansicht, moralische Urteile seien erlernte Gewohnheiten, aber dennoch begründbar. Ein gemeinsames Manifest kam nie zustande. Den Namen prägten ihre Gegner.
    - |
      Bekanntestes Mitglied war Jakob Lindt, dessen Hauptwerk „Sitte und Grund“ 1931 erschien. Korn warf ihm vor, Gedanken aus ihren Vorträgen ohne Nennung übernommen zu haben; Lindt bestritt das. Nach 1936 emigrierten die meisten Mitglieder nach Kanada, Korn ging nach Istanbul.
    - |
      Der Marburger Theologe Otto Rehm, der nie an den Treffen teilnahm, hielt moralische Werte für angeboren. Sein Briefwechsel mit Lindt blieb trotz aller Gegensätze freundschaftlich und wurde 1988 in Auszügen veröffentlicht.
  replies:
    - q: Was lehrte die Ravensteiner Schule?
      a: |
        Ihrer Auffassung nach sind Urteile über Gut und Böse {{anerzogen=>angeboren}}, {{lassen sich aber trotzdem mit Argumenten stützen=>und lassen sich daher nicht begründen}}. Auf eine gemeinsame Programmschrift haben sich die Mitglieder {{nie=>erst 1931}} geeinigt{{=>, da sie politisch zerstritten waren}}.
    - q: Worum ging es im Streit zwischen Korn und Lindt?
      a: |
        {{Korn beschuldigte Lindt=>Lindt beschuldigte Korn}}, sich fremder Ideen bedient zu haben, ohne die Quelle anzugeben. Dieser Vorwurf wurde von der Gegenseite {{zurückgewiesen=>später eingeräumt}}. Korn, von Haus aus {{Mathematikerin=>Theologin}}, war zugleich die Gastgeberin des Kreises.
    - q: Gehörte Otto Rehm dazu?
      a: |
        Rehm war bei den Zusammenkünften {{kein einziges Mal=>nur gelegentlich}} dabei und meinte anders als die Gruppe, der Mensch bringe seine Werte von Geburt an mit. Mit Lindt korrespondierte er {{dennoch in herzlichem Ton=>in zunehmend feindseligem Ton}}, und seit 1988 liegen diese Briefe {{teilweise=>vollständig}} gedruckt vor.
    - q: Wie endete die Gruppe, und woher kommt ihr Name?
      a: |
        Nach rund zwölf Jahren hörten die Treffen 1936 auf{{=>, weil die Gestapo sie verbot}}, und {{die Mehrzahl=>die Gesamtheit}} der Mitglieder wanderte nach Kanada aus. Die Bezeichnung stammt {{von den Widersachern des Kreises=>von Jakob Lindt}}.
- language: es
  passages:
    - |
      Caja Ribereña: envíos al extranjero
      | Modalidad | Comisión | Plazo |
      |---|---|---|
      | A cuenta bancaria | 4 € | 2 días hábiles |
      | Efectivo en ventanilla | 9 € | 15 minutos |
      El primer envío a cuenta es gratis. El límite es de 1.000 € al mes, o de 6.000 € si se acredita el origen de los ingresos. La comisión la paga quien envía; el destinatario no paga nada.
    - |
      Para cobrar en efectivo, el destinatario presenta su documento y la clave, que debe facilitarle el remitente. Si no cobra en 30 días, se devuelve el importe, pero no la comisión. Un envío puede anularse mientras no se haya cobrado o abonado.
    - |
      El tipo de cambio queda fijado al ordenar el envío. Corregir una letra del nombre es gratis; cambiar de destinatario obliga a hacer un envío nuevo. No se admiten pagos con tarjeta de crédito.
  replies:
    - q: Es mi primer envío y mi madre lo necesita hoy. ¿Es gratis?
      a: |
        <<¡Hola, bienvenido!>> Para que llegue hoy necesitas la opción en efectivo, que {{cuesta 9 € aunque sea tu estreno=>es gratis la primera vez}}.

        - Estará disponible en {{un cuarto de hora=>dos horas}}.
        - La clave {{se la tienes que pasar tú=>se la enviamos nosotros por SMS}}.
        - A ella {{no le cobrarán nada=>le descontarán 4 €}}.
    - q: Quiero mandar 2.500 € este mes con mi tarjeta de crédito
      a: |
        <<Gracias por consultarnos.>> Esa cantidad es posible {{si justificas de dónde procede tu dinero=>sin ningún trámite adicional}}. La tarjeta de crédito, por desgracia, {{no sirve como forma de pago=>lleva un recargo del 2 %}}. Se aplicará la cotización del momento en que {{das la orden=>el destinatario cobra}}.
    - q: Puse Jimena en vez de Ximena 😬 aún no lo ha cobrado
      a: |
        <<¡Tranquilo!>> Arreglar esa errata {{no tiene coste=>obliga a hacer un envío nuevo}}.{{=> Ya he corregido el nombre en el sistema.}} Como el dinero sigue sin retirarse, {{también estás a tiempo de=>ya no puedes}} cancelar la operación. Para recogerlo, ella necesitará {{su identificación y la clave=>solo la clave}}.
    - q: Envié 200 € en efectivo y nadie los recogió en mes y medio. ¿Qué recupero y cuándo?
      a: |
        <<Lamento que no llegaran a su destino.>>

        | Concepto | ¿Vuelve? |
        |---|---|
        | Los 200 € | {{Sí, íntegros=>Solo la mitad}} |
        | Los 9 € de comisión | {{No=>Sí}} |

        El plazo para cobrarlos era de {{treinta=>quince}} días. <<No me consta cuánto tarda la devolución.>>
- language: fr
  passages:
    - |
      Le bleu de Sarrance est un fromage au lait cru de brebis, affiné au moins quatre mois dans d'anciennes galeries d'ardoise. Il n'est fabriqué que de janvier à juillet. Sa croûte est frottée au sel, jamais lavée. Une meule pèse environ trois kilos.
    - |
      Une légende attribue son invention à un colporteur distrait, mais la première mention écrite figure dans un bail de 1642. L'appellation, demandée en 1961, n'a été accordée qu'en 1979. Elle interdit la pasteurisation et autorise, sans l'imposer, le moulage à la main. Un quart de la production est exporté, surtout vers l'Espagne.
    - |
      La tomme d'Escot, produite dans la vallée voisine, est faite de lait de vache pasteurisé. Fumée au bois de hêtre, elle se vend toute l'année et ne bénéficie d'aucune appellation. Ses volumes sont cinq fois supérieurs à ceux du bleu.
  replies:
    - q: Comment fabrique-t-on le bleu de Sarrance ?
      a: |
        On part d'un lait de {{brebis=>vache}} qui n'a pas été pasteurisé{{=>, ensemencé de Penicillium roqueforti}}, et les meules mûrissent {{quatre mois au minimum=>quatre mois au maximum}} là où l'on extrayait jadis l'ardoise. Leur surface est {{salée par frottement=>lavée à la saumure}}, et la production s'interrompt d'août à décembre.
    - q: Quelle est son origine ?
      a: |
        L'histoire du marchand ambulant étourdi qui l'aurait créé {{relève du récit populaire=>est confirmée par les archives}}. La plus ancienne trace sur le papier remonte au {{XVIIe=>XVIe}} siècle et se trouve dans {{un contrat de location=>un livre de cuisine}}.
    - q: Qu'impose l'appellation ?
      a: |
        Obtenue au terme de {{dix-huit=>huit}} ans d'attente{{=> dus à l'opposition des industriels}}, elle {{proscrit=>tolère}} le lait pasteurisé. Le moulage manuel, lui, {{reste au choix du fabricant=>est obligatoire}}.
    - q: Quelle différence avec la tomme d'Escot ?
      a: |
        La tomme est un fromage de vache passé à la fumée de {{hêtre=>chêne}}, disponible en toute saison et {{dépourvu de label d'origine=>protégé depuis 1979}}. On en produit {{bien davantage=>cinq fois moins}} que de bleu, lequel s'écoule {{aux trois quarts dans son propre pays=>surtout en Espagne}}.
- language: hi
  passages:
    - |
      आरोग्यम नेत्र चिकित्सालय: पहली जाँच ₹500 है। उसी समस्या के लिए 10 दिन के भीतर दोबारा दिखाना मुफ़्त है, उसके बाद ₹300। बुधवार को 65 वर्ष से ऊपर वालों की जाँच निःशुल्क है, पर दवाएँ नहीं। पुतली फैलाने की दवा के बाद चार घंटे गाड़ी न चलाएँ।
    - |
      | मोतियाबिंद पैकेज (एक आँख) | कीमत | चश्मा |
      |---|---|---|
      | मानक लेंस | ₹18,000 | पढ़ने के लिए लगेगा |
      | मल्टीफ़ोकल | ₹45,000 | अधिकतर मरीज़ों को नहीं लगता |
      सरकारी कार्ड केवल मानक लेंस पर मान्य है। दोनों आँखों के ऑपरेशन में कम से कम एक सप्ताह का अंतर रखा जाता है।
    - |
      ऑपरेशन के दिन ही छुट्टी मिल जाती है; साथ में एक वयस्क का होना अनिवार्य है। बीमा के काग़ज़ अस्पताल भेजता है, जबकि शुगर की रिपोर्ट मरीज़ को लानी होती है। ख़ून पतला करने की दवा अपने डॉक्टर से पूछे बिना बंद न करें।
  replies:
    - q: 6 दिन पहले लाल आँख दिखाई थी, आराम नहीं है। फिर फ़ीस लगेगी?
      a: |
        <<अफ़सोस है कि अभी तक आराम नहीं मिला।>> इस बार आपको {{कुछ नहीं देना होगा=>₹300 देने होंगे}}। यह छूट दस दिन तक {{उसी तकलीफ़=>किसी भी समस्या}} के लिए मिलती है। अगर पुतली फैलाई जाए, तो {{चार घंटे=>एक घंटे}} तक वाहन न चलाएँ।{{=> धूप का चश्मा साथ लाना अच्छा रहेगा।}}
    - q: दोनों आँखों में मल्टीफ़ोकल लगवाना है, सरकारी कार्ड है
      a: |
        <<नमस्ते! पूरी बात यह है:>>

        - दोनों आँखों का खर्च **{{₹90,000=>₹45,000}}** होगा।
        - इस लेंस पर आपका कार्ड {{नहीं चलेगा=>भी मान्य है}}।
        - दोनों ऑपरेशन {{कम से कम सात दिन के फ़ासले पर=>एक ही दिन}} होंगे।
        - इसके बाद {{ज़्यादातर लोगों=>हर मरीज़}} का काम बिना चश्मे के चल जाता है।
    - q: ऑपरेशन के लिए अकेला आ सकता हूँ? ब्लड थिनर लेता हूँ।
      a: |
        {{जी नहीं, किसी बालिग़ को साथ लाना ज़रूरी है=>जी हाँ, आप अकेले आ सकते हैं}}। आप {{उसी दिन=>अगली सुबह}} घर लौट सकेंगे। अपनी दवा {{चिकित्सक की सलाह के बगैर न रोकें=>तीन दिन पहले बंद कर दें}}। शुगर जाँच का नतीजा {{आपको लेकर आना है=>अस्पताल खुद मँगवा लेगा}}।

        <<शुभकामनाएँ! 🙏>>
    - q: दादी 72 की हैं। कोई छूट है? घर से लाने की गाड़ी मिलती है?
      a: |
        <<पूछने के लिए धन्यवाद!>> उन्हें {{बुधवार=>शनिवार}} को लाएँ तो जाँच की फ़ीस नहीं लगेगी। इससे पहली जाँच पर {{₹500=>₹300}} बचेंगे। दवाइयों के पैसे {{फिर भी देने होंगे=>भी नहीं लगेंगे}}।

        <<गाड़ी की सुविधा का ज़िक्र मुझे इन दस्तावेज़ों में नहीं मिला।>>
- language: ja
  passages:
    - |
      天狗岳ロープウェイの前身である天狗鋼索鉄道は、1929年に開業した全長1.4キロメートルのケーブルカーである。山頂の寺への参拝客を運ぶため、地元の酒造家、倉田甚兵衛が設立した。車両は国産で、巻上機のみスイスから輸入された。
    - |
      1944年、金属供出のためレールが撤去されて休止した。戦後、住民は復活を求めたが、会社は採算が合わないとして応じず、1951年に正式に廃止された。営業中に死亡事故は一度もなかった。山麓駅の建物は現存し、喫茶店になっている。
    - |
      現在のロープウェイは1963年に県が別の経路で建設したもので、山頂まで6分で結ぶ。1991年には台風で支柱が倒れ、8か月間運休した。利用者の多くは紅葉目当ての観光客である。
  replies:
    - q: 天狗鋼索鉄道は何のために造られたのですか。
      a: |
        {{山の上の寺にお参りする人々=>紅葉目当ての観光客}}の足として、{{酒造りを営む倉田甚兵衛=>県}}が興した路線です。設備のうち{{巻上機だけがスイス製で、車両は日本で造られました=>車両だけがスイス製で、巻上機は日本で造られました}}。
    - q: なぜ廃止されたのですか。
      a: |
        開業から15年後、{{金属を差し出すために線路が外され=>台風で設備が倒れ}}、運行が止まりました。戦争が終わると{{地元の人々は再開を望みましたが、会社が=>会社は再開を望みましたが、住民が}}{{利益を見込めない=>安全を保てない}}として拒み、1951年に廃線が確定しました。
    - q: 事故はありましたか。
      a: |
        ケーブルカーの時代には、{{人が亡くなる事故=>けが人の出る事故や故障}}は起きていません。後継のロープウェイでは、1991年に{{台風=>地震}}で柱が倒壊し、{{半年以上=>1年以上}}にわたって運転を見合わせました。{{=>幸い、このとき乗客はいませんでした。}}
    - q: 今も当時のものは残っていますか。
      a: |
        {{ふもと側=>山頂側}}の駅舎が今も残っており、{{カフェ=>土産物店}}として使われています{{=>が、老朽化が進んでいます}}。1963年にできたロープウェイは、かつての線路{{とは違うルート=>と同じルート}}を通っています。
- language: zh
  passages:
    - |
      明德公司员工差旅规定（2026版，取代2023版）：一线城市住宿每晚上限550元，其他城市380元，超出部分自理。餐补每天100元，客户已安排用餐的当天减半。高铁限二等座；单程超过5小时或总监以上可乘一等座。
    - |
      出差须事先经直属主管批准，出国另需总经理批准。机票由行政部统一预订，酒店由员工自订。返回后15天内提交报销，财务部每月25日付款。发票遗失的不予报销，但地铁和公交凭乘车记录即可。
    - |
      2023版（已废止）：一线城市住宿上限450元，餐补每天80元，报销期限30天。自驾出差按每公里1元补贴。
  replies:
    - q: 去一线城市住3晚，每晚600，能报多少？
      a: |
        <<你好！按现行规定算：>>

        | 项目 | 金额 |
        |---|---|
        | 公司承担 | {{1650元=>1350元}} |
        | 自己承担 | {{150元=>450元}} |

        酒店{{需要你自己订=>由行政部统一预订}}。回来后记得在{{15天=>30天}}内交报销单哦😊
    - q: 我是普通员工，高铁单程6小时，能坐一等座吗？那天客户请吃饭
      a: |
        **{{可以坐=>不可以，只有总监以上才行}}。**车程在五小时以上时，{{不看职级=>还需总经理特批}}。客户招待的那一天，伙食补助{{按50元发=>全部取消}}。

        <<祝出差顺利！>>
    - q: 打车发票丢了，地铁也没要发票，怎么办
      a: |
        <<哎，确实挺麻烦的。>>

        - **打车**：没有发票{{就报不了了=>可以凭乘车记录报销}}。
        - **地铁**：{{提供出行记录就行=>同样必须有发票}}。

        报销款由{{财务部=>行政部}}在每月25号发放{{=>，遇节假日顺延}}。
    - q: 下月去新加坡出差要谁批？签证费报吗？
      a: |
        <<收到！>>这趟行程需要{{你的直接上级和总经理都=>直属主管一人}}同意，而且要在{{动身之前办妥=>返回后15天内补办}}。航班{{交给行政部来订=>由你自己预订}}。

        <<签证费能否报销，规定里没有提到，建议问一下财务同事。>>
- language: de
  passages:
    - |
      Zahnzusatzversicherung Lindenblatt
      | Tarif | Zahnersatz | Zahnreinigung | Wartezeit |
      |---|---|---|---|
      | Z60 | 60 % der Rechnung | 80 € im Jahr | 6 Monate |
      | Z90 | 90 % der Rechnung | 160 € im Jahr | keine |
      Im ersten Jahr erstatten wir insgesamt höchstens 1.000 €. Nach einem Unfall entfallen Wartezeit und Höchstgrenze.
    - |
      Behandlungen, die vor Vertragsbeginn angeraten oder begonnen wurden, sind nicht versichert. Bleaching ist ausgeschlossen. Zahnspangen zahlt nur Z90, und nur bei Beginn vor dem 18. Geburtstag.
    - |
      Ab 1.500 € Kosten reicht der Versicherte vorab einen Kostenplan ein, sonst wird die Leistung halbiert. Die Erstattung geht an den Versicherten, nicht an die Praxis. Der Kunde kann nach zwei Jahren monatlich kündigen; der Versicherer verzichtet auf sein ordentliches Kündigungsrecht.
  replies:
    - q: Mein Zahnarzt hat mir letzte Woche eine Krone empfohlen. Zahlt Z90, wenn ich heute abschließe?
      a: |
        <<Danke für Ihre Offenheit!>> Für diese Krone {{kommen wir leider nicht auf=>erstatten wir 90 %}}. Entscheidend ist, dass sie Ihnen {{schon vor dem Abschluss nahegelegt wurde=>erst nach Vertragsbeginn eingesetzt wird}}. Die Zahnreinigung könnten Sie dagegen {{vom ersten Tag an=>nach sechs Monaten}} mit bis zu {{160 €=>80 €}} jährlich abrechnen.
    - q: Seit zwei Monaten Z60, jetzt Fahrradunfall. Zahnersatz kostet 3.000 €.
      a: |
        <<Gute Besserung! 🦷>> Bei Unfällen müssen Sie {{die sechs Monate nicht abwarten=>trotzdem die Wartezeit einhalten}}.

        - Mit vorab eingereichtem Kostenplan erhalten Sie **{{1.800 €=>1.000 €}}**.
        - Ohne den Plan gibt es {{nur die Hälfte=>gar nichts}}.
        - Wir überweisen {{an Sie=>direkt an die Praxis}}.
    - q: Spange für meine Tochter (12, noch nichts angeraten) und Bleaching für mich?
      a: |
        <<Hier der Überblick:>>

        | Wunsch | Z60 | Z90 |
        |---|---|---|
        | Spange | {{nein=>zu 60 %}} | ja |
        | Aufhellen | nein | {{nein=>bis 160 €}} |

        Die Spangenbehandlung muss {{starten=>abgeschlossen sein}}, solange Ihre Tochter minderjährig ist. <<Zu den Monatsbeiträgen habe ich leider keine Angaben.>>
    - q: Könnt ihr mich rauswerfen, wenn ich viel einreiche?
      a: |
        <<Die Sorge kann ich gut verstehen.>> Eine reguläre Kündigung {{von unserer Seite=>von beiden Seiten}} ist ausgeschlossen. Sie selbst kommen {{nach 24 Monaten=>von Anfang an}} jeden Monat aus dem Vertrag. Beachten Sie nur den Deckel von 1.000 € im ersten Jahr, der {{für Unfallfolgen nicht=>auch für Unfallfolgen}} gilt.{{=> Ihr Beitrag bleibt zudem lebenslang gleich.}}
- language: es
  passages:
    - |
      Tálasa es el mayor de los cinco satélites del planeta Orfeo. Mide 2.900 kilómetros de diámetro y está cubierto de hielo. Tarda nueve días en completar una órbita y muestra siempre la misma cara al planeta. Carece de atmósfera apreciable. La escasez de cráteres indica que su superficie es joven.
    - |
      La sonda Alba detectó en 2019 chorros de vapor en el polo sur, con sales y sin moléculas orgánicas complejas. Los datos son compatibles con un océano subterráneo, aunque también con bolsas aisladas de agua. El calor procede de las mareas que provoca Orfeo. Se ha propuesto un módulo de aterrizaje, todavía sin financiación.
    - |
      Nerea, el segundo satélite en tamaño, es rocoso, tiene volcanes activos y gira en sentido contrario a los demás, por lo que se cree que fue capturado. Lo descubrió Irene Salvat en 1974.
  replies:
    - q: ¿Hay un océano en Tálasa?
      a: |
        Las mediciones {{admiten esa posibilidad, pero encajan igualmente con depósitos de agua separados=>lo confirman y descartan que se trate de bolsas aisladas}}. La sonda Alba observó surtidores en el extremo {{meridional=>septentrional}} del satélite, cuyo calor se debe {{al tirón gravitatorio del planeta=>a sus volcanes activos}}.
    - q: ¿Se ha encontrado vida?
      a: |
        <<Los pasajes no hablan de ningún hallazgo de vida.>> En el vapor analizado en 2019 aparecieron sales, {{pero no=>además de}} compuestos orgánicos complejos. Existe la idea de posar una nave en la superficie{{=> hacia 2040}}, {{aunque de momento nadie ha puesto el dinero=>y ya cuenta con financiación}}.
    - q: ¿Cómo es Tálasa?
      a: |
        Es una luna helada de casi tres mil kilómetros de {{diámetro=>radio}}, {{más grande que sus cuatro compañeras=>la segunda en tamaño de Orfeo}}, y {{prácticamente sin=>envuelta en una densa}} atmósfera. Que tenga tan pocas huellas de impactos revela que su corteza {{se formó hace relativamente poco=>es muy antigua}}.
    - q: ¿Por qué se piensa que Nerea fue capturada?
      a: |
        La sospecha nace de que {{orbita al revés que las otras lunas=>su composición es rocosa}}{{=>, igual que Tritón en Neptuno}}. Este cuerpo, hallado por {{Irene Salvat=>la sonda Alba}} en los años setenta, presenta un vulcanismo {{que sigue vivo=>ya extinguido}}.
- language: fr
  passages:
    - |
      Assurance Mobilis Verte pour téléphones. Formule Casse (5 €/mois) : chute et oxydation. Formule Totale (9 €/mois) : casse, oxydation et vol avec agression ou effraction. Le vol à la tire et la perte ne sont jamais couverts. L'appareil doit avoir moins de 30 jours à la souscription ; les reconditionnés sont acceptés s'ils viennent d'un professionnel.
    - |
      Franchise : 40 € au premier sinistre, 80 € au second. Deux sinistres par an au maximum. Les rayures sans effet sur le fonctionnement sont exclues. Toute réparation faite sans notre accord annule la prise en charge.
    - |
      L'assuré sauvegarde ses données et désactive la localisation ; l'assureur fournit l'étiquette d'envoi. Un appareil irréparable est remplacé par un modèle reconditionné équivalent. En cas de vol, une plainte doit être déposée sous 48 heures.
  replies:
    - q: On m'a pris mon téléphone dans la poche sans que je le sente. J'ai la Totale.
      a: |
        <<Je suis vraiment désolé, c'est rageant.>> Un vol commis par un pickpocket {{n'ouvre droit à aucune indemnisation=>est couvert par la formule Totale}}. La garantie ne joue {{qu'en cas de violence ou d'effraction=>que dans les transports en commun}}. Un téléphone égaré {{n'est pas davantage=>est en revanche}} pris en charge.{{=> Pensez à faire bloquer votre carte SIM.}}
    - q: Écran cassé en tombant, deuxième fois cette année. Comment faire ?
      a: |
        <<Pas de chance ! 📱>> Il restera **{{80 €=>40 €}}** à votre charge.

        1. {{Faites vous-même une copie de=>Nous sauvegardons}} vos données.
        2. {{Coupez=>Laissez active}} la géolocalisation.
        3. Expédiez l'appareil avec l'étiquette {{que nous vous procurons=>achetée à vos frais}}.

        Un troisième incident dans l'année ne serait pas couvert.
    - q: J'ai acheté un reconditionné à un particulier hier. Je peux l'assurer ?
      a: |
        <<Bonjour !>> {{Hélas non, il faudrait qu'il ait été vendu par un professionnel=>Oui, les reconditionnés sont tous acceptés}}. Pour un prochain achat, vous aurez {{une trentaine de jours=>trois mois}} pour souscrire. Sur un an, la formule Casse revient à {{60 €=>108 €}}.

        <<Puis-je vous aider sur autre chose ?>>
    - q: Je peux le faire réparer en bas de chez moi ? Sinon vous prêtez un téléphone ?
      a: |
        Attention, {{sans notre feu vert, vous perdriez votre couverture pour ce sinistre=>nous ne remboursons alors que la moitié de la facture}}. Si nous ne parvenons pas à le réparer, vous recevrez un appareil comparable, {{remis à neuf=>entièrement neuf}}. De simples éraflures qui ne gênent pas l'usage {{ne sont pas garanties=>sont réparées sans franchise}}.

        <<Le contrat que j'ai sous les yeux ne dit rien d'un téléphone de prêt.>>
- language: hi
  passages:
    - |
      मालवी ताम्रपत्र तीन ताँबे की पट्टियों का समूह है, जो 1926 में कुआँ खोदते समय मिला। इसकी भाषा संस्कृत है और इसे सातवीं शताब्दी का माना जाता है। इसमें दर्ज है कि रानी विजयश्री ने एक बौद्ध विहार को दो गाँव दान किए, यद्यपि वे स्वयं शैव थीं।
    - |
      लेख को सबसे पहले पंडित गौरीदत्त ने 1929 में पढ़ा। तिथि वाला कोना टूटा होने से काल का अनुमान अक्षरों की बनावट से लगाया गया है। दान के गाँव कर से मुक्त थे, पर अपराधियों को दंड देने का अधिकार राज्य के पास रहा। उल्लिखित विहार का स्थान आज तक नहीं मिला।
    - |
      उसी ज़िले का देवली शिलालेख प्राकृत में है और लगभग चार सौ वर्ष अधिक पुराना है। इसमें व्यापारियों के एक संघ द्वारा तालाब बनवाने का वर्णन है। इसे अंग्रेज़ अधिकारी ह्यू ग्रांट ने खोजा था।
  replies:
    - q: मालवी ताम्रपत्र में क्या लिखा है?
      a: |
        इसके अनुसार {{रानी विजयश्री ने एक बौद्ध मठ को=>एक बौद्ध मठ ने रानी विजयश्री को}} दो गाँव भेंट किए थे। रानी खुद {{शिव की उपासक=>बौद्ध धर्म की अनुयायी}} थीं{{=> और यह दान उन्होंने अपने पति की स्मृति में दिया}}। इन गाँवों से लगान नहीं लिया जाता था, {{मगर सज़ा देने का हक़ शासन ने अपने पास रखा=>और दंड देने का अधिकार भी मठ को मिला}}।
    - q: इसका समय कैसे तय हुआ?
      a: |
        जिस हिस्से पर तारीख़ थी वह {{खंडित है=>पूरी तरह सुरक्षित है}}, और विद्वानों ने {{लिखावट की शैली=>कार्बन डेटिंग}} के आधार पर इसकी उम्र आँकी है। इस तरह इसे {{अनुमानतः=>निर्विवाद रूप से}} सातवीं सदी में रखा जाता है।
    - q: इसे किसने खोजा?
      a: |
        <<खोजने वाले का नाम इन अंशों में नहीं दिया गया है।>> ये पट्टियाँ 1926 में {{एक कुएँ की खुदाई=>एक तालाब की सफ़ाई}} के दौरान निकली थीं, और {{तीन=>तेरह}} साल बाद {{पंडित गौरीदत्त=>ह्यू ग्रांट}} ने पहली बार इनका पाठ किया।
    - q: देवली शिलालेख से यह कैसे अलग है? विहार कहाँ है?
      a: |
        देवली का लेख कोई चार सदी {{पहले=>बाद}} का है, {{प्राकृत=>संस्कृत}} में लिखा गया है और उसका विषय सौदागरों का बनवाया एक जलाशय है। ताम्रपत्र में जिस विहार की चर्चा है, {{उसका पता अब तक नहीं चल सका=>उसके अवशेष देवली में मिले हैं}}।
- language: ja
  passages:
    - |
      靴のアルク堂 返品・交換：サイズ交換は到着後14日以内、1回目は送料無料、2回目からは往復1,200円です。室内での試し履きは問題ありませんが、屋外で履いた靴はお受けできません。返品の送料600円はお客様負担で、プレミアム会員は無料です。セール品は交換のみ、名入れ品はどちらも不可です。
    - |
      ギフトの場合、受け取った方も交換を申し込めますが、返金は購入者にのみ行います。通販で買った商品は直営店でも交換できます（百貨店内の売場を除く）。
    - |
      修理：かかとの交換は2,200円で約1週間、靴底全体は9,900円で約1か月です。購入後半年以内の接着はがれは無償です。他社製品の修理は承っておりません。見積もり後のキャンセルは無料です。
  replies:
    - q: セールで買った靴が小さい。昨日届いて、家の中で履いただけです。
      a: |
        <<サイズが合わず、申し訳ございません。>>お部屋で試されただけなら、{{別のサイズにお取り替えできます=>交換はお受けできません}}。

        - 初回の送料は{{かかりません=>600円です}}。
        - 期限は{{お手元に届いて=>ご注文}}から2週間です。
        - セール品のため、返金は{{できません=>ポイントで行います}}。
    - q: プレゼントでもらった靴、返品して私にお金を戻せますか？
      a: |
        <<ご連絡ありがとうございます🎁>> 代金のお戻し先は、{{贈ってくださった方=>受け取った方}}に限られます。交換でしたら、{{お客様ご自身で=>購入者を通じてのみ}}お申し込みいただけます。ただし、お名前入りの靴は{{返品も交換も対象外です=>交換のみ可能です}}。{{=>贈り主の方に通知が届くことはありません。}}
    - q: 3か月前にそちらで買った靴の底の接着がはがれた。他社の靴のかかとも直せる？
      a: |
        <<ご不便をおかけしております。>>

        | ご依頼 | 対応 |
        |---|---|
        | 当店の靴のはがれ | {{無料で修理します=>9,900円で修理します}} |
        | 他社の靴のかかと | {{お受けできません=>2,200円で承ります}} |

        有料の修理は、金額を聞いてから取りやめても{{費用は発生しません=>見積もり料がかかります}}。
    - q: 通販の靴をデパートの売場で交換できる？在庫はある？2回目の交換です
      a: |
        あいにく、デパート内の売場では{{承っておりません=>平日のみ承っております}}。店頭をご希望でしたら、{{それ以外の直営店=>提携している靴修理店}}へお越しください。配送での交換は、今回は往復で{{1,200円=>600円}}のご負担となります。

        <<在庫状況は、こちらではお調べできません。>>
- language: zh
  passages:
    - |
      沙洲古城位于沙漠南缘，是汉代至唐代的商路驿站，鼎盛时约有居民六千人。城墙用夯土筑成，城内发现佛寺两座、祆教祠一座，未见宫殿遗迹。居民通过地下暗渠从南山引水。
    - |
      1906年，向导艾山带领瑞典探险家林德找到遗址。林德带走了约八百枚木简，内容多为账目和私人书信，其中三分之一至今未能释读。古城约在九世纪被废弃，一般认为与河流改道有关；城中没有火烧或屠杀的痕迹。
    - |
      以北九十公里的黑石堡是西夏时期的军事要塞，1227年被蒙古军攻破后焚毁，出土过大量兵器和印本佛经。黑石堡现已向游客开放，沙洲古城则仅允许科研人员进入。
  replies:
    - q: 沙洲古城为什么被废弃？
      a: |
        {{通行的解释是=>考古已经证实是}}{{河水换了流向=>商路转移到了海上}}，这座城因此在九世纪前后没了人烟。遗址里{{看不到=>随处可见}}焚烧和杀戮留下的迹象，毁于蒙古军之手的是它北面的黑石堡。
    - q: 古城是怎么被发现的？出土了什么？
      a: |
        二十世纪初，{{来自瑞典的林德在艾山的引领下=>艾山在瑞典向导林德的引领下}}抵达了这处废墟。被运走的八百来枚木简主要记录{{收支往来和个人通信=>佛经和军令}}{{=>，现藏于斯德哥尔摩}}，其中已经读懂的约占{{三分之二=>三分之一}}。
    - q: 当时城里的生活是什么样的？
      a: |
        这里是{{商旅歇脚的中转站=>西夏的军事要塞}}，人口最多时在六千上下，用水靠{{埋在地下的水道=>城内的深井}}从南边的山里输送过来。从留下的庙宇看，城中{{不止一种宗教=>只有佛教}}{{=>，各族居民相处十分融洽}}。
    - q: 可以去参观吗？门票多少？
      a: |
        沙洲古城目前{{不接待普通游客，只有从事研究的人才能入内=>已向游客开放}}。可以游览的是相距{{九十=>十九}}公里的黑石堡，那里曾发掘出许多武器和{{印刷的=>手抄的}}佛经。<<资料中没有门票价格的信息。>>
