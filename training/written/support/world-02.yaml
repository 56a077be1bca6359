- language: de
  passages:
    - |
      Hausratversicherung der Weserhand
      | Leistung | Basis | Komfort |
      |---|---|---|
      | Fahrraddiebstahl | nicht versichert | bis 1.500 € |
      | Selbstbehalt je Schaden | 250 € | 100 € |
      | Hotel nach Brand | 30 Tage | 120 Tage |
      Fahrräder sind nur versichert, wenn sie an einem festen Gegenstand angeschlossen waren. Diebstähle muss der Kunde selbst bei der Polizei anzeigen.
    - |
      Leitungswasserschäden sind in beiden Tarifen gedeckt, Hochwasser nur mit dem Baustein Elementar (Wartezeit ein Monat). Beschädigte Sachen sind bis zur Freigabe aufzubewahren. Einen Gutachter beauftragt und bezahlt der Versicherer. Beim Umzug gilt der Schutz zwei Monate lang in beiden Wohnungen, jedoch nicht im Ausland.
  replies:
    - q: Mein Rad (900 €) wurde geklaut, war am Laternenmast angeschlossen. Habe Komfort.
      a: |
        <<Wie ärgerlich, das tut mir leid!>> Nach Abzug Ihres Eigenanteils bleiben **{{800 €=>650 €}}** Entschädigung. Dass das Rad am Mast gesichert war, {{erfüllt die Bedingung des Tarifs=>spielt für den Schutz keine Rolle}}. Die Anzeige bei der Polizei {{müssen Sie persönlich erstatten=>übernehmen wir für Sie}}.{{=> Halten Sie dafür die Rahmennummer bereit.}}
    - q: Rohrbruch, Sofa hinüber. Darf ich es wegwerfen? Tarif Basis.
      a: |
        <<Guten Tag,>>

        bitte {{behalten Sie das Sofa, bis wir grünes Licht geben=>entsorgen Sie das Sofa, sobald Sie es fotografiert haben}}. Wasser aus der Leitung ist {{auch in Ihrem Tarif=>nur im Tarif Komfort}} abgesichert. Falls ein Sachverständiger kommt, geht das auf {{unsere=>Ihre}} Rechnung.

        <<Freundliche Grüße>>
        <<Ihr Serviceteam>>
    - q: Ich ziehe von Bremen nach Wien. Bin ich in beiden Wohnungen versichert?
      a: |
        <<Alles Gute für den Neustart! 📦>> Für Wien greift der doppelte Schutz {{leider nicht=>ebenfalls}}. Er gilt {{nur bei Umzügen im Inland=>innerhalb der ganzen EU}}, und zwar für {{zwei=>drei}} Monate.

        <<Zu einem Kündigungsrecht sagen meine Unterlagen nichts.>>
    - q: Was bringt mir Komfort? Ist Hochwasser dabei?
      a: |
        <<### Komfort im Überblick>>
        - Nach einem Feuer zahlen wir die Unterkunft {{viermal=>doppelt}} so lange wie bei Basis.
        - Pro Schaden tragen Sie 150 € {{weniger=>mehr}} selbst.
        - Überschwemmungen {{erfordern den Zusatz Elementar=>sind automatisch eingeschlossen}}.

        Der Baustein Elementar wirkt {{erst nach einem Monat=>ab dem ersten Tag}}.
- language: es
  passages:
    - |
      El síndrome de Harlen-Ospina es un trastorno hereditario poco frecuente que afecta al esmalte dental y a la audición. Se manifiesta solo cuando ambos progenitores transmiten la variante del gen; los portadores no presentan síntomas. Afecta por igual a ambos sexos. La sordera suele aparecer en la adolescencia.
    - |
      La pediatra Nuria Ospina describió los primeros casos en 1974, en una familia de la sierra. El genetista Erik Harlen identificó el gen en 1998. No existe cura, aunque los audífonos mejoran la comunicación en la mayoría de los pacientes. Una terapia génica ha dado resultados en ratones y aún no se ha probado en humanos.
    - |
      La enfermedad de Valdric, con la que a veces se confunde, es de origen autoinmune, predomina en mujeres adultas, provoca vértigo y responde a los corticoides.
  replies:
    - q: ¿Cómo se hereda el síndrome de Harlen-Ospina?
      a: |
        Para desarrollarlo hay que recibir la alteración genética {{tanto del padre como de la madre=>de uno cualquiera de los progenitores}}, y quienes solo la portan {{no notan ninguna molestia=>presentan síntomas leves}}. El trastorno {{no distingue entre hombres y mujeres=>predomina en mujeres}}{{=> y es más común en matrimonios entre parientes}}.
    - q: ¿Tiene tratamiento?
      a: |
        Hoy por hoy {{es incurable=>se cura con corticoides}}, si bien {{buena parte de los afectados se comunica=>todos los afectados se comunican}} mejor gracias a las prótesis auditivas. Se investiga además un tratamiento genético que {{por ahora solo ha funcionado en roedores=>ya ha dado resultados en humanos}}.
    - q: ¿De dónde viene el nombre?
      a: |
        El nombre reúne los apellidos de Nuria Ospina, la {{médica de niños=>genetista}} que documentó los primeros enfermos, y de Erik Harlen, {{=>discípulo suyo, }}que dio con el gen responsable. Entre un hallazgo y otro transcurrieron {{veinticuatro=>catorce}} años.
    - q: ¿En qué se diferencia de la enfermedad de Valdric?
      a: |
        Mientras que el síndrome se transmite de padres a hijos, la enfermedad de Valdric se debe a {{un ataque de las propias defensas=>una infección vírica}} y se da {{sobre todo=>exclusivamente}} en mujeres adultas. En el síndrome se daña el esmalte y la pérdida de oído llega por lo general {{en la adolescencia=>en los primeros meses de vida}}.
- language: fr
  passages:
    - |
      Autocars Ligne Azurine. Billet Mini : ni échangeable ni remboursable. Billet Souple : échange gratuit jusqu'à une heure avant le départ, remboursement sous forme d'avoir valable un an. Billet Liberté : remboursement sur la carte bancaire jusqu'au départ. Si la compagnie supprime le trajet, tous les billets sont remboursés en argent.
    - |
      Un bagage de 20 kg en soute est inclus ; chaque bagage supplémentaire coûte 6 € en ligne ou 10 € auprès du conducteur. Le voyageur étiquette ses valises, le conducteur les charge. Les trottinettes électriques sont interdites, même pliées.
    - |
      Les enfants de moins de 4 ans voyagent à demi-tarif, dans un siège auto fourni par les parents. Les mineurs peuvent voyager seuls dès 15 ans, sauf de nuit et à l'international.
  replies:
    - q: Vous avez annulé mon car et j'ai un billet Mini. J'ai tout perdu ?
      a: |
        <<Toutes nos excuses pour ce contretemps.>> **{{Non, vous récupérez votre argent=>Non, vous recevez un avoir valable un an}}.** Quand l'annulation vient {{de nous=>du voyageur}}, le type de billet {{n'a aucune importance=>détermine le montant rendu}}.{{=> Le virement arrive sous sept jours.}}
    - q: J'ai 3 valises et une trottinette électrique
      a: |
        <<Faisons le point ensemble 🧳>>

        | Objet | Conditions |
        |---|---|
        | Première valise | comprise jusqu'à {{20=>23}} kg |
        | Les deux autres | {{12 €=>20 €}} au total sur Internet |
        | Trottinette | {{refusée dans tous les cas=>acceptée si elle est pliée}} |

        C'est {{à vous=>au conducteur}} de poser les étiquettes. <<Bon voyage !>>
    - q: Mon fils de 16 ans peut prendre seul le car de nuit ?
      a: |
        <<Bonjour !>> {{Hélas, ce n'est pas autorisé=>Oui, c'est autorisé}}. À son âge, il peut circuler sans adulte {{en journée=>à toute heure}}, {{tant qu'il ne passe pas de frontière=>y compris à l'international}}. <<Voulez-vous que nous regardions d'autres horaires ?>>
    - q: Je pars avec mon bébé, billet Souple. Que dois-je savoir ? Il y a une table à langer ?
      a: |
        <<Avec plaisir, voici l'essentiel :>>
        - Votre bébé {{paie la moitié du prix=>voyage gratuitement}}.
        - Le siège auto {{est à apporter vous-même=>est fourni par la compagnie}}.
        - Si vous renoncez au voyage, vous obtenez {{un bon à utiliser dans les douze mois=>un remboursement sur la carte bancaire}}.

        <<Les documents ne parlent pas de table à langer.>>
- language: hi
  passages:
    - |
      तारिणी-2 एक मौसम उपग्रह है, जिसे 2014 में ध्रुवीय कक्षा में छोड़ा गया। इसका भार 940 किलोग्राम है। इसे पाँच वर्ष के लिए बनाया गया था, पर इसने 2023 तक काम किया, जब ईंधन समाप्त हो गया। इसका मुख्य काम समुद्री हवाओं की गति मापना था।
    - |
      उपग्रह का रडार मेघदूत संस्थान ने बनाया और ढाँचा कावेरी एयरो ने। परियोजना की निदेशक डॉ. नलिनी साठे थीं। इसके आँकड़े शोधकर्ताओं को निःशुल्क मिलते थे, जबकि कंपनियों को शुल्क देना पड़ता था। एक अध्ययन के अनुसार इससे चक्रवात की चेतावनी संभवतः बारह घंटे पहले देना संभव हुआ।
    - |
      इसका पूर्ववर्ती तारिणी-1 2009 में रॉकेट के तीसरे चरण की खराबी से कक्षा तक नहीं पहुँच सका। तारिणी-3 अभी प्रस्ताव के स्तर पर है और उसका बजट स्वीकृत नहीं हुआ है।
  replies:
    - q: तारिणी-2 ने कितने समय काम किया और क्यों बंद हुआ?
      a: |
        यह उपग्रह करीब {{नौ=>पाँच}} साल सक्रिय रहा, जो इसकी तय उम्र से {{कहीं ज़्यादा=>कुछ कम}} है। इसकी सेवा {{ईंधन चुक जाने=>तीसरे चरण की खराबी}} के कारण 2023 में थम गई{{=>, जिसके बाद इसे समुद्र में गिरा दिया गया}}।
    - q: इसे किसने बनाया?
      a: |
        इसका ढाँचा {{कावेरी एयरो=>मेघदूत संस्थान}} की देन था और इसमें लगा रडार {{मेघदूत संस्थान में तैयार हुआ=>फ़्रांस से मँगाया गया}} था। पूरे काम की अगुवाई डॉ. नलिनी साठे ने की{{=>, जिन्हें इसके लिए राष्ट्रीय सम्मान मिला}}।
    - q: इस उपग्रह से क्या फ़ायदा हुआ?
      a: |
        यह मुख्य रूप से बताता था कि {{सागर के ऊपर हवा कितनी तेज़ चल रही है=>सागर की सतह कितनी गर्म है}}, और एक शोध का {{अनुमान है कि शायद=>पक्का निष्कर्ष है कि}} इसी से तूफ़ान की चेतावनी आधा दिन पहले दी जा सकी। इसकी जानकारी के लिए {{वैज्ञानिकों=>कंपनियों}} को कोई पैसा नहीं देना होता था।
    - q: इस शृंखला के बाकी उपग्रहों का क्या हुआ?
      a: |
        पहला उपग्रह 2009 में {{प्रक्षेपण यान=>अपने रडार}} की गड़बड़ी के चलते {{अपनी कक्षा में स्थापित ही नहीं हो पाया=>कक्षा में पहुँचकर बंद हो गया}}। तीसरा उपग्रह फ़िलहाल केवल एक योजना है, जिसके लिए धन की मंज़ूरी {{मिलनी बाकी है=>मिल चुकी है}}।
- language: ja
  passages:
    - |
      こもれび銀行 優遇ステージ
      | ステージ | 条件 | ATM無料 | 他行振込無料 |
      |---|---|---|---|
      | ブロンズ | なし | 月2回 | なし |
      | シルバー | 給与受取または残高50万円以上 | 月5回 | 月3回 |
      | ゴールド | 残高300万円以上 | 無制限 | 月10回 |
      月末に判定し、翌々月から適用します。外貨預金は残高に含みません。無料回数は繰り越せません。
    - |
      無料回数を超えた他行振込は1回160円です。当行宛ては常に無料です。振込先を誤った場合の組戻しは880円で、受取人の同意がなければ返金されません。不成立でも組戻し手数料はお返ししません。
  replies:
    - q: 円預金が40万、外貨が30万あります。給与受取はなし。ステージは？
      a: |
        <<ご利用ありがとうございます。>>お客様は**{{ブロンズ=>シルバー}}**に該当します。外貨でお預けの分は{{判定の計算に入りません=>円に換算して合算されます}}。円預金をあと{{10万円=>20万円}}増やすか、お給料の振込先を当行にすると、シルバーの条件に届きます。{{=>投資信託のご購入でも条件を満たせます。}}
    - q: シルバーで他行に月5回振り込むといくら？
      a: |
        <<計算してみますね！>>

        - 最初の{{3回=>5回}}：無料
        - 月の合計：**{{320円=>800円}}**

        使い切らなかった無料分は{{その月限りで消えます=>翌月に繰り越せます}}。こもれび銀行の口座あてなら、{{何度送っても=>月10回まで}}手数料はかかりません。
    - q: 間違った口座に振り込んでしまいました！
      a: |
        <<それはご心配ですね。>>880円で「組戻し」をご依頼いただけます。お金が戻るのは、**{{受け取った相手=>振り込んだご本人}}が承諾した場合に限られます**。取り戻せなかったとき、この手数料は{{返ってきません=>全額お返しします}}。{{=>すでに先方の銀行へ連絡いたしました。}}

        <<かかる日数は、手元の資料ではわかりかねます。>>
    - q: 4月末に残高が300万を超えました。いつから何が変わる？
      a: |
        <<おめでとうございます🎉>> 円預金での残高であれば、{{6月=>5月}}からゴールドの特典をお使いいただけます。

        1. ATMは{{回数を気にせず=>月10回まで}}無料です。
        2. ほかの銀行への送金は{{毎月10回まで=>何度でも}}無料です。{{=>定期預金の金利も上乗せされます。}}
- language: zh
  passages:
    - |
      柳溪纸是产于柳溪县的手工纸，以构树皮为主料，掺入少量稻草。制作共有三十六道工序，历时约十个月，靠日光漂白，不使用化学药剂。它耐虫蛀，但吸墨较慢，因此多用于修补古籍，很少用于绘画。
    - |
      相传柳溪纸由唐代僧人慧岸所创，但最早的文字记载见于1526年的县志。清代中期当地有纸坊两百余家。机制纸传入后行业衰落，到1980年仅剩三家。匠人陶守拙随后向岳父学得全套技艺，并于1992年开办传习所。
    - |
      邻县的云门笺以嫩竹为原料，染成五色，明代曾被列为贡品，主要用于写信。其技艺已于民国时期失传。
  replies:
    - q: 柳溪纸是什么时候出现的？
      a: |
        {{民间传说=>县志明确记载}}它出自唐朝一位名叫慧岸的和尚之手，不过能查到的书面证据只能追溯到{{十六=>十五}}世纪。到清朝中叶，当地造纸作坊已{{超过两百家=>接近两千家}}{{=>，产品远销日本和朝鲜}}。
    - q: 柳溪纸怎么做的？
      a: |
        这种纸的原料{{大部分是构树的皮，另加一点稻草=>大部分是稻草，另加一点构树皮}}，从头到尾要花{{大半年以上=>两年左右}}才能完成。纸的白色{{全凭太阳晒出来=>来自少量化学药剂}}，前后共需三十六个步骤。
    - q: 柳溪纸适合画画吗？
      a: |
        由于墨汁渗入得{{不够快=>太快}}，画家{{不常=>从不}}选用这种纸。它的长处是不易被虫子咬坏，主要用途是{{修复旧书=>写信}}{{=>，保存上千年也不会发黄}}。
    - q: 这门手艺失传了吗？
      a: |
        柳溪纸的手艺{{延续了下来=>在民国时期就已失传}}，尽管受{{机器造纸=>连年战乱}}冲击，1980年时作坊只余三家。此后{{陶守拙从岳父那里学会了=>陶守拙向岳父传授了}}整套做法，又在九十年代初办起了传习所。
- language: de
  passages:
    - |
      Der Ausbruch des Monte Cardo im Mai 1783 dauerte elf Tage. Die Hafenstadt Selva wurde unter Asche begraben, doch fast alle Bewohner hatten sie nach mehreren Vorbeben verlassen. Die meisten der rund 400 Opfer starben erst im folgenden Winter an Hunger. Lava erreichte die Küste nicht.
    - |
      Der Monte Cardo ist ein 2.140 Meter hoher Schichtvulkan. Er gilt als ruhend, nicht als erloschen, und wird seit 1967 überwacht. Seit 2011 hebt sich die Südflanke um jährlich zwei Zentimeter; nach Ansicht des Observatoriums deutet das nicht auf einen baldigen Ausbruch hin.
    - |
      Der niedrigere Nachbargipfel Pico Lume ist ein erloschener Schildvulkan mit einem Kratersee. Die Botanikerin Clara Wendt bestieg ihn 1851 als Erste, geführt von dem Hirten Matteo Sarri.
  replies:
    - q: Wie viele Menschen starben 1783 und woran?
      a: |
        Die Katastrophe kostete {{etwa 400=>mehrere tausend}} Menschen das Leben, von denen die Mehrzahl {{Monate später dem Nahrungsmangel erlag=>in der Asche erstickte}}. Selva selbst war beim Ausbruch {{nahezu menschenleer=>vollständig geräumt}}, weil {{Erdstöße=>die Behörden}} die Einwohner zuvor zur Flucht bewogen hatten.
    - q: Ist der Monte Cardo noch gefährlich?
      a: |
        Fachleute stufen den Berg als {{schlafend=>erloschen}} ein und behalten ihn seit den späten Sechzigerjahren {{=>mit Satelliten und Gassensoren }}im Blick. Zwar wölbt sich seine {{südliche=>nördliche}} Seite langsam auf, das Observatorium sieht darin aber {{kein=>ein klares}} Vorzeichen einer nahen Eruption.
    - q: Wer hat den Monte Cardo zuerst bestiegen?
      a: |
        <<Dazu enthalten die Texte keine Angabe.>> Überliefert ist dort nur die Erstbesteigung des {{weniger hohen=>höheren}} Pico Lume, die 1851 der {{Pflanzenkundlerin=>Geologin}} Clara Wendt gelang. Dabei {{wies ihr der Hirte Matteo Sarri=>wies sie dem Hirten Matteo Sarri}} den Weg.
    - q: Wodurch wurde Selva zerstört?
      a: |
        Die Stadt verschwand im {{Frühjahr=>Winter}} 1783 unter {{den Aschemassen=>den Lavaströmen}} des Monte Cardo{{=> und wurde nie wieder aufgebaut}}. Der Vulkan kam damals erst nach {{gut anderthalb Wochen=>elf Wochen}} wieder zur Ruhe.
- language: es
  passages:
    - |
      Óptica Miralba. Las gafas graduadas tienen 60 días de garantía de adaptación: cambiamos los cristales una vez sin coste si la graduación se hizo en nuestras tiendas. Con receta externa, el cambio cuesta el 50 %. No se devuelve el dinero de productos hechos a medida. Las gafas de sol sin graduar se devuelven en 30 días con su estuche.
    - |
      Plan Tranquilo (29 € al año): cubre una rotura anual, con franquicia de 20 €. No cubre pérdida ni arañazos. Plan Peques (gratis hasta los 12 años): roturas ilimitadas sin franquicia y una pérdida al año. Los planes solo se contratan el día de la compra.
    - |
      La tienda avisa al cliente por SMS cuando el pedido está listo. Otra persona puede recogerlo si presenta el resguardo.
  replies:
    - q: No me adapto a las progresivas, las compré hace un mes con receta de mi oculista.
      a: |
        <<Vaya, lamento las molestias.>> {{Todavía estás a tiempo=>Ya se te ha pasado el plazo}} de cambiar las lentes. Como la graduación no es nuestra, {{te tocaría abonar la mitad=>el cambio es sin coste}}. El reembolso, en cambio, {{no es posible=>también es posible}} en artículos personalizados.{{=> Lo normal es tardar dos semanas en acostumbrarse.}}
    - q: Mi hijo de 8 años perdió las gafas, tiene el Plan Peques
      a: |
        <<¡Tranquilidad, cosas de niños! 👓>>

        - **Extravío:** {{entra uno cada año=>no está cubierto}}.
        - **Si las rompe:** está protegido {{todas las veces que haga falta=>una vez al año}}, {{sin que pagues nada=>con franquicia de 20 €}}.

        <<¿Quieres que te ayude con algo más?>>
    - q: Compré las gafas la semana pasada. ¿Puedo añadir el Plan Tranquilo? Es por si se rayan.
      a: |
        Lo siento, {{había que contratarlo al comprarlas=>tendrás que hacerlo antes de 30 días}}. En cualquier caso, las rayaduras {{quedan fuera de=>están incluidas en}} ese plan. Lo que ofrece por {{29 € anuales=>29 € al mes}} es cubrir una rotura al año, de la que {{tú pones=>la tienda pone solo}} 20 €.
    - q: ¿Puede ir mi hermana a por mis gafas? ¿Abrís el sábado?
      a: |
        <<¡Hola!>> Sí, puede retirarlas {{siempre que lleve el comprobante=>con solo dar tu nombre}}{{=> y una copia de tu DNI}}. Cuando estén preparadas, {{te mandaremos un mensaje al móvil=>te llamaremos por teléfono}}.

        <<No dispongo del horario de los sábados; te recomiendo consultarlo con la tienda.>>
- language: fr
  passages:
    - |
      Le traité de Montorgeuil, signé en 1364, mit fin à neuf ans de guerre entre le duché d'Arvène et la république de Castelmar. L'Arvène céda le port de Brisac mais conserva ses mines d'argent. Castelmar s'engagea à verser au duc 30 000 florins, dont un tiers seulement fut payé.
    - |
      Les pourparlers furent conduits par l'évêque Aymon de Lure, après le refus du pape de servir d'arbitre. Une clause prévoyait le mariage de la fille du duc avec le fils du doge ; la mort du fiancé l'empêcha. L'original latin a disparu et le texte n'est connu que par une copie du XVIe siècle.
    - |
      La trêve de Saint-Elme (1359), négociée par des marchands flamands, n'avait tenu que six mois. Elle portait sur l'échange des prisonniers et la libre circulation du sel.
  replies:
    - q: Que prévoyait le traité de Montorgeuil ?
      a: |
        Par cet accord, le port de Brisac passait {{du duché à la république=>de la république au duché}}, tandis que l'Arvène {{restait maîtresse de=>renonçait à}} ses gisements d'argent. Castelmar promettait de son côté 30 000 florins{{=> payables en dix ans}}, mais n'en régla finalement que {{10 000=>20 000}}.
    - q: Qui a négocié la paix de 1364 ?
      a: |
        Les discussions furent menées par {{un prélat, Aymon de Lure=>des marchands flamands}}, le souverain pontife ayant {{décliné le rôle d'arbitre=>personnellement demandé sa présence}}. Elles refermèrent un conflit ouvert {{vers 1355=>en 1359}}{{=> par une querelle de succession}}.
    - q: Le mariage prévu a-t-il eu lieu ?
      a: |
        L'union {{ne fut jamais célébrée, car=>fut bien célébrée, mais}} {{le fils du doge=>la fille du duc}} mourut{{=> de la peste}}. Ce projet d'alliance figurait parmi les dispositions {{du traité de 1364=>de la trêve de Saint-Elme}}.
    - q: Peut-on encore consulter le traité ?
      a: |
        Le document d'origine, rédigé en {{latin=>ancien français}}, {{est aujourd'hui perdu=>a brûlé pendant la Révolution}}. Son contenu nous est parvenu grâce à une unique {{transcription=>traduction italienne}} nettement postérieure à la signature, puisqu'elle date du XVIe siècle.
- language: hi
  passages:
    - |
      नगरवाहिनी मेट्रो: स्मार्ट कार्ड पर हर यात्रा में 10% छूट है, रविवार को 20%। टोकन पर कोई छूट नहीं है। कार्ड की जमानत राशि ₹100 है, जो कार्ड सही हालत में लौटाने पर वापस मिलती है। खोए कार्ड का बैलेंस तभी नए कार्ड में आता है जब कार्ड पंजीकृत हो।
    - |
      छात्र पास ₹450 मासिक है और 25 वर्ष तक के नियमित विद्यार्थियों के लिए है; पत्राचार पाठ्यक्रम वाले पात्र नहीं हैं। फ़ॉर्म पर कॉलेज मुहर लगाता है और छात्र उसे स्टेशन पर जमा करता है। पास एयरपोर्ट लाइन पर मान्य नहीं है।
    - |
      90 सेंटीमीटर तक के बच्चे वयस्क के साथ मुफ़्त चलते हैं। सामान की सीमा 25 किलो है। बिना टिकट पकड़े जाने पर किराये के अलावा ₹200 जुर्माना लगता है।
  replies:
    - q: किराया 50 रुपये है, कार्ड से कितना लगेगा?
      a: |
        <<ज़रूर, यह देखिए 🚇>>

        | दिन | कार्ड से किराया |
        |---|---|
        | सोमवार से शनिवार | {{₹45=>₹40}} |
        | रविवार | {{₹40=>₹30}} |

        टोकन लेने पर {{पूरे पचास रुपये लगेंगे=>भी 10% छूट है}}।{{=> ऑनलाइन रिचार्ज पर कैशबैक भी मिलता है।}}
    - q: मेरा कार्ड खो गया, उसमें 600 रुपये थे
      a: |
        <<ओह, यह जानकर अफ़सोस हुआ।>> बची हुई रकम नए कार्ड में आ सकती है, {{बशर्ते पुराना कार्ड रजिस्टर किया गया हो=>चाहे पुराना कार्ड पंजीकृत हो या नहीं}}। सौ रुपये की जमानत {{कार्ड ठीक दशा में वापस करने पर=>कार्ड खोने पर भी}} लौटाई जाती है।{{=> मैंने आपका पुराना कार्ड बंद करवा दिया है।}}

        <<क्या आपने कार्ड का पंजीकरण कराया था?>>
    - q: मैं 21 साल की रेगुलर छात्रा हूँ। पास कैसे बनेगा, कितने दिन में?
      a: |
        <<नमस्ते!>> आप इस पास की {{हक़दार हैं=>हक़दार नहीं हैं}}।

        1. आवेदन पर {{अपने कॉलेज=>स्टेशन प्रबंधक}} से मुहर लगवाइए।
        2. फिर उसे {{आप खुद स्टेशन पर दे दीजिए=>कॉलेज स्टेशन भेज देगा}}।

        ध्यान रहे, हवाई अड्डे वाली लाइन पर यह {{नहीं चलेगा=>भी चलेगा}}। <<बनने में लगने वाला समय दस्तावेज़ों में नहीं दिया गया है।>>
    - q: बेटा 85 सेमी का है और मेरे पास 30 किलो का सूटकेस है। ठीक है?
      a: |
        किसी बड़े के साथ होने पर आपके बेटे का टिकट {{नहीं लगेगा=>आधा लगेगा}}। सूटकेस तय वज़न से {{पाँच किलो ज़्यादा=>पाँच किलो कम}} है। अपना टिकट ज़रूर लें, वरना ₹200 का दंड {{और किराया दोनों देने होंगे=>देना होगा, पर किराया नहीं}}। <<आपकी यात्रा शुभ हो!>>
- language: ja
  passages:
    - |
      トカリ語は北方のセナ諸島で話される言語で、話者は2020年時点で約600人、その大半が60歳以上である。動詞が文頭に来る語順をとり、母音は3つしかない。周辺の言語との系統関係は証明されていない。
    - |
      固有の文字はなく、1872年に宣教師ヨナス・ベルクがラテン文字による表記を考案した。最初の辞書は、島出身の教師イマ・ロウが1934年に自費で刊行した。1940年から1968年まで学校での使用が禁止され、これが衰退の一因とされる。2005年からは一部の小学校で選択科目になっている。
    - |
      対岸で話されるマウレ語は話者約9万人の公用語で、声調を持つ。トカリ語はマウレ語から交易に関する語を多く借用した。
  replies:
    - q: トカリ語はなぜ衰退したのですか。
      a: |
        {{28年=>38年}}間にわたって学校で使うことが許されなかったことが、{{理由の一つ=>唯一の理由}}と考えられています。{{=>若者が仕事を求めて島を離れたことも影響しました。}}2020年の話し手は600人ほどで、{{多くを高齢層が占めています=>全員が60歳以上です}}。
    - q: トカリ語とマウレ語は同じ系統ですか。
      a: |
        両者が共通の祖先を持つかどうかは、{{今のところ立証されていません=>すでに肯定的に証明されています}}。ただし、{{商取引=>宗教}}にまつわる単語が{{マウレ語からトカリ語へ=>トカリ語からマウレ語へ}}数多く取り入れられています。
    - q: トカリ語の文字と辞書について教えて。
      a: |
        もともと独自の文字を{{持たず=>持っていましたが}}、19世紀後半に宣教師のベルクが{{=>聖書を翻訳するために}}ローマ字で書く方法を作りました。初の辞書は、{{地元生まれの教員イマ・ロウ=>同じくベルク}}が{{私財を投じて=>政府の助成を受けて}}1934年に世に出したものです。
    - q: どんな特徴の言語で、今は学校で習えますか。
      a: |
        文を{{動詞から始める=>動詞で終える}}点と、{{母音がわずか3種類である=>声調を持つ}}点が特徴として挙げられます。2005年以降は、{{いくつかの=>島内すべての}}小学校で{{希望する児童が学べる=>必修として教えられる}}ようになりました。
- language: zh
  passages:
    - |
      和煦体检中心套餐
      | 套餐 | 价格 | 内容 |
      |---|---|---|
      | 基础 | 480元 | 血常规、胸片、腹部B超 |
      | 优选 | 1200元 | 基础项目加甲状腺B超、肿瘤标志物 |
      | 尊享 | 2600元 | 优选项目加无痛胃镜 |
      年满65岁者享八折，尊享套餐除外。
    - |
      体检前须空腹8小时，降压药可用少量清水照常服用，降糖药当天早晨暂停。孕妇不做胸片。无痛胃镜须有成年家属陪同，当天不得驾车。
    - |
      电子报告5个工作日内出具。单位团检的报告只发给员工本人，单位仅收到不含姓名的汇总。提前24小时以上改期免费，否则收取50元。
  replies:
    - q: 我妈68岁，三个套餐各多少钱？
      a: |
        <<您好！按阿姨的年龄算下来是这样：>>

        | 套餐 | 实付 |
        |---|---|
        | 基础 | {{384元=>480元}} |
        | 优选 | {{960元=>1000元}} |
        | 尊享 | {{2600元，不打折=>2080元，已打八折}} |

        想查胃的话，需要选{{尊享=>优选}}套餐。<<需要我再介绍一下注意事项吗？>>
    - q: 我有高血压和糖尿病，早上的药还吃吗
      a: |
        <<这个问题很重要👍>>

        - **血压药**：{{和平时一样吃，喝一小口水送服即可=>当天早晨暂停}}。
        - **血糖药**：那天早上{{先别吃=>照常服用}}。
        - **饮食**：检查前{{八=>四}}个小时不要进食{{=>，前三天也不要饮酒}}。

        <<如有疑虑，请咨询您的医生。>>
    - q: 公司组织的体检，老板能看到我的结果吗？
      a: |
        <<理解您的顾虑。>>您的个人报告{{只有您自己会收到=>会同时发给单位}}。公司拿到的是一份{{匿名的=>附有姓名的}}整体统计。电子版最迟{{五个工作日=>三天}}就能出来{{=>，可在小程序里下载}}。
    - q: 做无痛胃镜能自己开车来回吗？有停车场吗？
      a: |
        抱歉，做这项检查的那一天{{不能开车=>休息两小时后即可开车}}。您还{{必须=>可以自愿}}请一位已成年的家人同行。如果想换日子，{{提前超过一天通知=>无论何时通知都}}不收费。

        <<停车场的情况，我手头的资料里没有提到。>>
