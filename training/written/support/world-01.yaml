- language: de
  passages:
    - |
      Die Abtei Lautenrode wurde 1147 von Gräfin Irmgard von Sellin gestiftet und mit Zisterziensern aus Marbrück besetzt. Nach einem Brand im Jahr 1312, dessen Ursache ungeklärt ist, ließ Abt Konrad den Chor in gotischen Formen erneuern. Das romanische Langhaus blieb vom Feuer verschont.
    - |
      Im Zuge der Säkularisation fiel Lautenrode 1803 an das Herzogtum. Der Fabrikant Emil Thoss kaufte die Gebäude 1821 vom Herzog und richtete darin eine Spinnerei ein, die bis 1931 bestand. Ein Teil der Mönche zog nach Böhmen, die übrigen wurden Dorfpfarrer.
    - |
      Das benachbarte Stift Oberlauten war ein Haus der Augustiner-Chorfrauen. Es wurde 1525 von aufständischen Bauern geplündert und nicht wieder besiedelt. Seine Glocke soll nach örtlicher Überlieferung im Mühlteich liegen.
  replies:
    - q: Wer hat die Abtei Lautenrode gegründet?
      a: |
        Das Kloster geht auf eine Stiftung {{der Gräfin Irmgard von Sellin=>von Abt Konrad}} zurück, die um die Mitte des {{zwölften=>elften}} Jahrhunderts erfolgte{{=> und dem Seelenheil der Familie dienen sollte}}. Die ersten Bewohner waren {{Mönche des Zisterzienserordens=>Augustiner-Chorfrauen}}, die man aus Marbrück geholt hatte.
    - q: Warum hat es 1312 gebrannt und was wurde zerstört?
      a: |
        {{Wodurch das Feuer ausbrach, hat sich bis heute nicht feststellen lassen=>Das Feuer wurde von aufständischen Bauern gelegt}}. Neu errichtet werden musste danach der Chor, der dabei ein {{gotisches=>romanisches}} Aussehen erhielt, während das Langhaus die Katastrophe {{unbeschadet=>nur schwer beschädigt}} überstand.
    - q: Was geschah nach der Auflösung des Klosters?
      a: |
        Die Anlage kam zunächst in herzoglichen Besitz, bevor {{der Herzog sie 1821 an den Unternehmer Emil Thoss=>der Fabrikant Emil Thoss sie 1821 an den Herzog}} veräußerte. Rund {{110=>130}} Jahre lang wurde dort anschließend Garn hergestellt{{=>, bis die Weltwirtschaftskrise den Betrieb ruinierte}}. Von den Ordensleuten gingen {{manche=>alle}} nach Böhmen.
    - q: Wo ist die Glocke von Oberlauten heute?
      a: |
        {{Wie man sich im Ort erzählt,=>Wie Untersuchungen belegen,}} ruht sie im Teich der Mühle. Das Stift selbst wurde 1525 von {{rebellierenden Landleuten=>Truppen des Herzogs}} ausgeraubt und {{blieb seither verlassen=>später wieder besiedelt}}.
- language: es
  passages:
    - |
      Banco Almendral: cuentas
      | Cuenta | Mantenimiento | Cajeros ajenos |
      |---|---|---|
      | Clara | 6 €/mes; gratis con nómina de 900 € o más | 2 € por retirada |
      | Joven (18 a 29 años) | 0 € | 3 gratis al mes, luego 1 € |
      | Selecta | 15 €/mes | gratis |
    - |
      Al cumplir 30 años, la cuenta Joven pasa automáticamente a Clara y conserva el IBAN. Las pensiones cuentan como nómina; las transferencias entre particulares, no. Solo el titular puede cancelar la cuenta, en oficina y sin saldo negativo. Las personas autorizadas pueden consultar movimientos y sacar efectivo.
  replies:
    - q: Cobro una pensión de 1.050 €. ¿Pagaría algo con la Clara?
      a: |
        <<¡Hola! Gracias por escribirnos 😊>>

        Si la domicilias, **{{te ahorras=>tendrás que pagar}} el mantenimiento**. Para el banco, una pensión {{vale lo mismo que=>no cuenta como}} un sueldo, y la tuya supera el mínimo de {{900=>1.000}} €. Eso sí, sacar dinero en cajeros de otra entidad {{te costará 2 € cada vez=>es gratis tres veces al mes}}.

        <<¿Te ayudo con algo más?>>
    - q: cumplo 30 en mayo, qué pasa con mi cuenta joven?
      a: |
        <<¡Felicidades por adelantado! 🎂>>

        <<### Qué cambia>>
        - Se convertirá en una cuenta {{Clara=>Selecta}} {{sin que tengas que hacer nada=>cuando lo firmes en la oficina}}.
        - Tu número de cuenta {{seguirá siendo el mismo=>cambiará}}.
        - Pagarás 6 € mensuales{{, salvo que ingreses una nómina de al menos 900 €=>, tengas o no nómina}}.{{=> Los tres primeros meses están bonificados.}}
    - q: Estoy autorizada en la cuenta de mi padre. ¿Puedo cerrarla? ¿Cuánto tarda?
      a: |
        <<Siento no traer mejores noticias.>> El cierre tiene que pedirlo **{{tu padre=>la persona autorizada}}**, {{acudiendo a una sucursal=>desde la aplicación}} y {{siempre que la cuenta no esté=>aunque la cuenta esté}} en números rojos. Tú {{sí puedes=>tampoco puedes}} ver las operaciones y retirar dinero.

        <<La documentación no indica cuánto tarda el trámite.>>
    - q: Saco dinero 5 veces al mes en otros bancos, tengo 24 años y no tengo nómina. Compárame.
      a: |
        <<¡Claro! Aquí va la comparación:>>

        | Cuenta | Total mensual |
        |---|---|
        | Joven | {{2 €=>5 €}} |
        | Clara | {{16 €=>10 €}} |
        | Selecta | {{15 €=>25 €}} |

        La que más te conviene por precio es la **{{Joven=>Selecta}}**{{=>, que además incluye tarjeta de crédito}}.
- language: fr
  passages:
    - |
      Le triton de Valcreuse est un amphibien endémique de trois vallées calcaires. La femelle, plus grande que le mâle, atteint 14 cm. Seul le mâle porte une crête, et uniquement en période nuptiale. Les adultes se nourrissent surtout de vers, occasionnellement de têtards.
    - |
      Décrite en 1908 par Léonie Barral d'après des spécimens récoltés par l'instituteur Paul Estève, l'espèce fut tenue pour une simple variété jusqu'aux analyses génétiques de 1994. Ses effectifs ont chuté de moitié entre 1980 et 2010. L'introduction de truites est la cause principale de ce recul ; le rôle d'un champignon parasite est soupçonné, sans avoir été établi.
    - |
      La salamandre cendrée, qui fréquente les mêmes vallées, met au monde des larves déjà formées. Sa peau sécrète une toxine irritante et elle peut vivre vingt ans.
  replies:
    - q: Comment distinguer le mâle de la femelle chez le triton de Valcreuse ?
      a: |
        La taille fournit un premier indice, puisque le mâle reste {{plus petit=>plus grand}} que sa partenaire, laquelle peut mesurer jusqu'à quatorze centimètres. Il est en outre le seul à arborer une crête, visible {{le temps de la saison des amours=>tout au long de l'année}}{{=> et bordée d'un liseré orange}}.
    - q: Qui a découvert ce triton ?
      a: |
        On doit sa description scientifique à {{Léonie Barral=>l'instituteur Paul Estève}}, qui a travaillé en 1908 sur des animaux {{ramassés par un maître d'école=>conservés à Paris}}. Il a toutefois fallu attendre {{l'étude de son patrimoine génétique=>l'étude de son squelette}}, en 1994, pour qu'on cesse d'y voir une simple variété.
    - q: Pourquoi l'espèce décline-t-elle ?
      a: |
        Si la population a été divisée par {{deux=>trois}} en trente ans, c'est avant tout parce que {{des truites ont été lâchées dans son milieu=>les mares ont été asséchées}}. Un champignon parasite {{pourrait aussi y avoir contribué, mais la preuve manque=>y a aussi contribué, comme cela a été établi}}.{{=> Le réchauffement climatique aggrave encore la situation.}}
    - q: Combien de temps vit le triton de Valcreuse et que mange-t-il ?
      a: |
        <<Les extraits ne précisent pas la longévité de ce triton.>> Le chiffre de vingt ans qui y figure concerne {{la salamandre cendrée=>la femelle du triton}}. Quant au régime de l'adulte, il repose {{pour l'essentiel sur les vers=>surtout sur les insectes}}, auxquels s'ajoutent {{de temps à autre=>chaque jour}} des têtards.
- language: hi
  passages:
    - |
      सुरक्षादीप स्वास्थ्य बीमा: सिल्वर योजना में बीमा राशि ₹3 लाख और कमरे का किराया ₹3,000 प्रतिदिन तक है। गोल्ड में बीमा राशि ₹8 लाख है और कमरे के किराये की कोई सीमा नहीं है। प्रसूति का खर्च केवल गोल्ड में, 24 महीने की प्रतीक्षा के बाद मिलता है।
    - |
      पहले 30 दिनों में बीमारी का दावा स्वीकार नहीं होता; दुर्घटना पहले दिन से कवर है। कैशलेस सुविधा केवल नेटवर्क अस्पतालों में है, जहाँ मंज़ूरी का अनुरोध अस्पताल भेजता है। अन्य अस्पतालों में मरीज़ स्वयं भुगतान करे और छुट्टी के 15 दिन के भीतर मूल बिल जमा करे। 60 वर्ष से अधिक आयु पर हर दावे का 20% बीमाधारक को देना होगा।
  replies:
    - q: पॉलिसी लिए 10 दिन हुए हैं और बाइक दुर्घटना हो गई। क्लेम मिलेगा?
      a: |
        <<यह सुनकर बहुत दुख हुआ, आशा है आप ठीक हैं।>>

        हादसे का इलाज **{{पॉलिसी शुरू होते ही=>30 दिनों के बाद ही}}** बीमे के दायरे में आ जाता है। शुरुआती इंतज़ार की शर्त {{बीमारियों=>दुर्घटनाओं}} पर लागू होती है। {{नेटवर्क वाले=>किसी भी}} अस्पताल में आप कैशलेस इलाज करा सकते हैं।{{=> साथ में एफ़आईआर की प्रति ज़रूर रखें।}}
    - q: पापा 67 के हैं, मंज़ूर बिल 1 लाख का है। हमें कितना देना होगा?
      a: |
        <<नमस्ते! हिसाब इस तरह है:>>

        | कौन देगा | रकम |
        |---|---|
        | आपके पिता | {{₹20,000=>₹80,000}} |
        | बीमा कंपनी | {{₹80,000=>₹1,00,000}} |

        साठ पार के ग्राहकों को {{प्रत्येक क्लेम में=>केवल पहले दावे में}} पाँचवाँ हिस्सा अपनी जेब से भरना पड़ता है। <<और कुछ पूछना चाहेंगे?>>
    - q: अस्पताल नेटवर्क में नहीं है तो क्या करूँ?
      a: |
        <<चिंता न करें, तरीका यह है:>>

        1. पहले बिल {{आपको खुद=>बीमा कंपनी को}} चुकाना होगा।
        2. {{डिस्चार्ज=>भर्ती}} होने के बाद पंद्रह दिन के अंदर काग़ज़ जमा करें।
        3. बिलों की {{असली प्रति देनी होगी=>फ़ोटोकॉपी भी चलेगी}}।

        <<पैसा कितने दिन में लौटेगा, यह उपलब्ध जानकारी में नहीं लिखा है।>>
    - q: सिल्वर में डिलीवरी कवर है क्या?
      a: |
        माफ़ कीजिए, सिल्वर में बच्चे के जन्म का खर्च {{शामिल नहीं है=>आधा ही मिलता है}}। गोल्ड में यह लाभ {{दो साल पूरे होने पर=>पहले दिन से}} मिलता है। उस योजना में कुल कवर {{आठ=>तीन}} लाख रुपये का है{{=> और नवजात के टीके भी मुफ़्त हैं}}। <<क्या मैं दोनों योजनाओं की तुलना कर दूँ?>>
- language: ja
  passages:
    - |
      霧生用水は、1684年に庄屋の真壁与右衛門が計画し、石工の宗助が工事を指揮した全長18キロメートルの水路である。藩は資金援助を断ったため、費用は城下の商人からの借入で賄われた。完成は1691年で、与右衛門はその前年に没している。
    - |
      用水の最大の難所は鷹ノ巣隧道で、両側から手掘りで進められた。夜間に提灯を並べて勾配を測ったと伝えられるが、これを裏付ける同時代の記録はない。1958年の改修で水路の約3分の1がコンクリート化された。現在は主に防火用水として使われる。
    - |
      隣接する白沢疏水は1889年に県が建設したもので、オランダ人技師が設計した。製糸工場の動力源となったが、1965年に廃止された。
  replies:
    - q: 霧生用水は誰がどのように造ったのですか。
      a: |
        構想を立てたのは庄屋の真壁与右衛門で、現場を率いたのは{{宗助という石工=>オランダ人技師}}でした。{{藩の支援が得られなかったため=>藩の資金援助に加えて}}、城下の商人に{{お金を借りて=>寄付を募って}}工事を進め、計画から{{7年=>18年}}後に完成させています。
    - q: 与右衛門は用水の完成を見届けましたか。
      a: |
        与右衛門は1690年に{{=>過労のため}}世を去っており、出来上がった水路を{{目にすることはありませんでした=>自分の目で確かめています}}。工事が終わったのは、その死の{{翌年=>前年}}にあたります。
    - q: 提灯で測量したというのは本当ですか。
      a: |
        夜に灯りを並べて傾きを調べたという話は{{言い伝えにとどまり、当時の史料では確認できません=>同時代の記録によって裏付けられています}}。なお、工事で最も苦労した鷹ノ巣隧道は、{{両端から=>上流側だけから}}{{人力で=>火薬を使って}}掘り進められました。
    - q: 霧生用水は今も使われていますか。
      a: |
        霧生用水は{{今も現役で、火災への備えが主な役割となっています=>1965年に廃止され、今は使われていません}}。1958年に手が加えられた際、{{およそ6キロメートル分=>全区間}}がコンクリート造りに変わりました。一方、製糸工場を動かしていたのは、隣にある{{県=>藩}}が造った白沢疏水です。
- language: zh
  passages:
    - |
      青禾家电退换货规则：普通会员签收后7天内可无理由退货，金卡会员为15天。商品须未经使用；已安装的空调和定制商品不适用无理由退货。无理由退货的运费由买家承担，质量问题的运费由商家承担。
    - |
      退款在仓库验收后3个工作日内原路退回。已使用的优惠券不予返还，积分退回账户。赠品须一并寄回，否则按标价从退款中扣除。
    - |
      价格保护：下单后30天内同款商品在本店降价，可申请补差价，每单限一次。秒杀活动价及其他平台的价格不在价保范围内。
  replies:
    - q: 我是金卡，电饭煲签收10天了没拆封，能退吗？
      a: |
        <<您好，很高兴为您服务！>>

        **{{可以退=>已经不能退了}}。**金卡用户有{{15=>7}}天的考虑时间。

        - 寄回的快递费需要{{您自己出=>商家承担}}。
        - 钱会在{{仓库查验完毕=>您寄出商品}}后三个工作日内回到原付款账户。{{=>我已经为您提交了退货申请。}}
    - q: 退货的话优惠券和积分还给我吗？赠品弄丢了怎么办
      a: |
        <<别着急，给您整理如下：>>

        | 项目 | 处理方式 |
        |---|---|
        | 用掉的优惠券 | {{无法恢复=>退回账户}} |
        | 积分 | {{会还给您=>不予返还}} |
        | 丢失的赠品 | 退款会少掉{{它的标价=>标价的一半}} |

        <<还有其他问题随时找我哦～>>
    - q: 上周买的冰箱，今天你们秒杀便宜了300，能补吗？
      a: |
        <<非常理解您的心情。>>很抱歉，秒杀造成的差价{{补不了=>只能补一半}}。如果{{下单=>签收}}后30天内{{本店=>任何平台}}出现秒杀以外的降价，您仍可以提出申请。同一笔订单{{只有一次机会=>可以多次申请}}。
    - q: 空调装好了但不喜欢颜色，能退吗？拆机费多少？
      a: |
        <<抱歉让您失望了。>>空调{{一旦装好，就不能=>即使装好，也可以}}仅因为不喜欢而退货。按需定做的商品{{同样不能=>则可以}}无理由退回。若是机器本身有毛病，运费由{{店家=>买家}}负责。

        <<关于拆机费，现有资料没有说明，建议咨询人工客服。>>
- language: de
  passages:
    - |
      Nordtakt Regio – Fahrgastgarantie: Ab 30 Minuten Verspätung am Zielort erstatten wir 25 % des Fahrpreises, ab 60 Minuten 50 %. Abokunden erhalten stattdessen pauschal 3 € je Fall. Bei Unwetter besteht kein Anspruch, bei Streik des eigenen Personals schon. Anträge sind binnen 14 Tagen online zu stellen.
    - |
      Fällt der letzte Zug des Tages aus, übernehmen wir Taxikosten bis 60 €. Der Fahrgast legt den Betrag aus und reicht die Quittung ein.
    - |
      Fahrräder kosten 4,50 € pro Tag und sind montags bis freitags von 6 bis 9 Uhr ausgeschlossen. Zusammengeklappte Falträder fahren jederzeit gratis mit. Rollstühle und Kinderwagen haben Vorrang.
  replies:
    - q: Einzelticket 28 €, wegen eures Streiks 70 Minuten zu spät angekommen. Bekomme ich was?
      a: |
        <<Das tut mir wirklich leid!>> Ihnen stehen **{{14 €=>7 €}}** zu. Ein Arbeitskampf unserer Beschäftigten {{ändert daran nichts=>gilt dabei wie ein Unwetter}}. Melden Sie den Fall bitte innerhalb von zwei Wochen {{über das Internet=>am Schalter}}.{{=> Das Geld ist dann nach fünf Werktagen auf Ihrem Konto.}}

        <<Gute Weiterreise!>>
    - q: Letzter Zug ausgefallen, Taxi kostet 85 €. Wie läuft das?
      a: |
        <<Oje, wie ärgerlich. So geht es weiter:>>

        1. {{Sie bezahlen die Fahrt zunächst selbst=>Der Fahrer rechnet direkt mit uns ab}}.
        2. Danach schicken Sie uns den Beleg{{=> samt einer Bestätigung des Zugpersonals}}.
        3. Sie bekommen {{60 €=>den vollen Betrag}} zurück.

        **An Ihnen bleiben also {{25 €=>15 €}} hängen.**
    - q: Kann ich Dienstag um halb acht mein Rad mitnehmen?
      a: |
        <<Hallo! 🚲>> Mit einem normalen Rad geht das um diese Zeit {{leider nicht=>gegen Aufpreis}}. Die Sperrzeit endet um {{neun=>acht}} Uhr. Ein Faltrad darf dagegen immer kostenlos mit, {{sofern es zusammengelegt ist=>auch aufgeklappt}}. Denken Sie daran, dass {{Räder gegenüber Kinderwagen=>Kinderwagen gegenüber Rädern}} zurückstehen müssen.
    - q: Hab ein Abo. Was gibt es bei Verspätung, und gilt das auch im Bus?
      a: |
        <<Gern erkläre ich das.>>

        - **Höhe:** Sie erhalten {{einen Festbetrag von 3 €=>25 % des Fahrpreises}} pro Vorfall.
        - **Schwelle:** Sie müssen mindestens eine halbe Stunde zu spät {{ankommen=>abfahren}}.
        - **Wetter:** Bei schwerem Sturm {{gehen Sie leer aus=>besteht der Anspruch ebenfalls}}.

        <<Zu Bussen finde ich in den Unterlagen leider nichts.>>
- language: es
  passages:
    - |
      Amalia Quiroga Ferrán (Puerto Lindero, 1889 - Lisboa, 1961) fue una poeta y traductora. Trabajó como telegrafista hasta 1920. Su primer libro, «Sal de invierno» (1917), apareció bajo el seudónimo de Tomás Arce y pasó casi inadvertido. La fama le llegó con «Los patios» (1932).
    - |
      Quiroga se exilió en 1938 y nunca regresó. En Lisboa tradujo al castellano a varios novelistas portugueses. Fue candidata en dos ocasiones al Premio Meridiano, que no obtuvo. Algunos críticos ven en su obra tardía la influencia de Ismael Roda, aunque ella siempre la negó.
    - |
      Ismael Roda (1880-1944), fundador de la revista «Brújula», ganó el Premio Meridiano en 1929. Escribió el prólogo de «Los patios» y ejerció la medicina durante toda su vida adulta.
  replies:
    - q: ¿Cómo empezó la carrera de Amalia Quiroga?
      a: |
        Se estrenó en 1917 con «Sal de invierno», que firmó {{con un nombre de varón=>con su propio nombre}}{{=> para esquivar los prejuicios de la época}} cuando aún se ganaba la vida {{en el telégrafo=>ejerciendo la medicina}}. El libro {{apenas tuvo eco=>fue un éxito inmediato}}, y el reconocimiento le vino quince años más tarde con «Los patios».
    - q: ¿Ganó Quiroga algún premio?
      a: |
        Su nombre se barajó {{dos=>tres}} veces para el Premio Meridiano, {{pero en ninguna se lo llevó=>y en la última lo obtuvo}}. Quien sí recibió ese galardón, en 1929, fue {{Ismael Roda=>Tomás Arce}}. <<Los textos no mencionan otros premios.>>
    - q: ¿Qué relación tuvo con Ismael Roda?
      a: |
        {{Roda prologó el libro que hizo célebre a Quiroga=>Quiroga prologó el libro que hizo célebre a Roda}}{{=>, y ambos mantuvieron una larga correspondencia}}. {{Parte de la crítica=>La crítica unánime}} percibe la huella de él en los últimos escritos de la poeta, algo que ella {{jamás admitió=>acabó reconociendo}}.
    - q: ¿Qué hizo en el exilio?
      a: |
        Tras abandonar su país en 1938{{=> por sus ideas republicanas}}, se dedicó en la capital portuguesa a verter {{narrativa lusa al español=>narrativa española al portugués}}. Murió en 1961 {{en esa misma ciudad, sin haber vuelto a su tierra=>en Puerto Lindero, poco después de regresar}}.
- language: fr
  passages:
    - |
      Centre dentaire des Tilleuls : rendez-vous
      Toute annulation est gratuite jusqu'à 48 heures avant la séance. Ensuite, 35 € sont facturés, sauf sur présentation d'un certificat médical. Au-delà de 15 minutes de retard, le praticien peut reporter le soin. Les moins de 16 ans doivent être accompagnés d'un parent ; de 16 à 17 ans, une autorisation écrite suffit.
    - |
      | Soin | Tarif | Acompte |
      |---|---|---|
      | Détartrage | 45 € | aucun |
      | Couronne | 520 € | 30 % |
      | Implant | 1 400 € | 40 % |
      Paiement en trois fois sans frais à partir de 600 €, blanchiment exclu. Le centre transmet la feuille de soins à la caisse ; il revient au patient d'envoyer le devis à sa mutuelle.
  replies:
    - q: J'ai la grippe, je dois annuler pour demain. Je vais payer ?
      a: |
        <<Bonjour, et bon rétablissement ! 🤒>>

        Le délai pour annuler sans frais est {{déjà dépassé=>encore ouvert}}. Vous échapperez cependant aux **{{35 €=>45 €}}** {{si vous fournissez une attestation de votre médecin=>sans avoir de justificatif à fournir}}.{{=> Vous avez huit jours pour régulariser la situation.}}

        <<Souhaitez-vous chercher une autre date ?>>
    - q: Je peux payer ma couronne en plusieurs fois ?
      a: |
        <<Merci pour votre question.>> {{Malheureusement non, son prix reste sous le=>Oui, son prix dépasse le}} seuil de 600 €.

        - À verser d'avance : **{{156 €=>208 €}}**
        - Solde : **{{364 €=>312 €}}**

        Pour la mutuelle, c'est {{à vous=>au centre}} de lui adresser le devis.
    - q: Ma fille de 17 ans peut venir seule pour un détartrage ? C'est remboursé combien ?
      a: |
        Oui, elle peut venir sans vous{{, à condition d'apporter une autorisation écrite=>, sans aucune formalité}}. La séance coûte 45 €, {{sans rien à régler à l'avance=>dont 30 % d'acompte}}. La feuille de soins est envoyée à la caisse {{par nos soins=>par le patient}}.

        <<Je n'ai pas d'information sur le montant du remboursement, désolé.>>
    - q: je vais avoir 20 min de retard pour mon implant
      a: |
        <<Merci de prévenir !>> Passé {{un quart d'heure=>dix minutes}}, votre dentiste {{a la possibilité de remettre=>remet systématiquement}} l'intervention à un autre jour.{{=> J'ai averti l'accueil de votre retard.}} Au passage, sachez que l'implant {{est payable=>n'est pas payable}} en trois versements sans surcoût.
- language: hi
  passages:
    - |
      धवलगढ़ दुर्ग का निर्माण 1438 में राजा वीरभान ने शुरू कराया और उनकी पुत्री रानी चंद्रावती ने 1461 में पूरा कराया। यह लाल बलुआ पत्थर से बना है। इसके सात द्वारों में से अब केवल चार बचे हैं। पानी के लिए दुर्ग पूरी तरह वर्षा से भरने वाले कुंडों पर निर्भर था।
    - |
      1572 में सेनापति बहराम ने आठ महीने तक धवलगढ़ को घेरे रखा, पर उसे जीत नहीं सका। 1819 में दुर्ग बिना युद्ध के एक संधि के तहत अंग्रेज़ों को सौंप दिया गया। लोककथा के अनुसार यहाँ से नदी तक एक सुरंग जाती है, किंतु खुदाई में इसका प्रमाण नहीं मिला।
    - |
      पास का नीलकोट महल सफ़ेद संगमरमर से 1710 में राजा उदयभान ने बनवाया। यह अपने भित्तिचित्रों के लिए प्रसिद्ध है और अब एक होटल है।
  replies:
    - q: धवलगढ़ किसने बनवाया?
      a: |
        इस किले की नींव राजा {{वीरभान=>उदयभान}} ने रखवाई थी, जबकि काम को अंजाम तक उनकी {{बेटी=>पत्नी}} चंद्रावती ने पहुँचाया। इसे तैयार होने में लगभग {{तेईस=>तैंतीस}} वर्ष लगे और इसमें {{लाल रंग का बलुआ पत्थर=>सफ़ेद संगमरमर}} लगाया गया।
    - q: क्या बहराम ने किला जीत लिया था?
      a: |
        बहराम की आठ माह लंबी घेराबंदी {{नाकाम रही=>सफल रही}}{{=>, क्योंकि उसकी सेना में महामारी फैल गई थी}}। बहुत बाद में, 1819 में, यह किला {{एक समझौते के ज़रिए, लड़ाई के बगैर=>भीषण युद्ध के बाद}} अंग्रेज़ों के हाथ में गया।
    - q: किले में पानी कहाँ से आता था? सुरंग से?
      a: |
        किले में रहने वालों का {{एकमात्र=>एक छोटा-सा}} जलस्रोत वे कुंड थे जिनमें {{बारिश=>नदी}} का पानी जमा होता था। नदी तक जाने वाले भूमिगत रास्ते की बात {{जनश्रुति में मिलती है, पर उत्खनन से उसकी पुष्टि नहीं हुई=>खुदाई में प्रमाणित हो चुकी है}}।
    - q: आज धवलगढ़ और नीलकोट किस हालत में हैं?
      a: |
        धवलगढ़ के मूल सात दरवाज़ों में से {{तीन=>चार}} अब मौजूद नहीं हैं{{=>, और बाकी की देखरेख पुरातत्व विभाग करता है}}। अठारहवीं सदी का नीलकोट महल, जिसकी ख्याति {{दीवारों पर बनी चित्रकारी=>जालीदार झरोखों}} से है, आजकल {{होटल के रूप में चलता है=>खाली पड़ा है}}।
- language: ja
  passages:
    - |
      みなと台市 証明書の交付
      | 証明書 | 窓口 | コンビニ |
      |---|---|---|
      | 住民票の写し | 300円 | 200円 |
      | 印鑑登録証明書 | 350円 | 250円 |
      | 戸籍謄本 | 450円 | 取扱なし |
      コンビニ交付は6時30分から23時まで。マイナンバーカードと暗証番号が必要で、15歳未満は利用できません。
    - |
      窓口は平日8時30分から17時まで。住民票を代理人が請求する場合は、本人が書いた委任状が必要です。ただし同一世帯の方は不要です。生活保護受給者の手数料は窓口に限り免除します。暗証番号を3回続けて間違えるとロックされ、解除は本人の来庁が必要です。
  replies:
    - q: 住民票2通と戸籍謄本1通、コンビニで取れますか？
      a: |
        <<お問い合わせありがとうございます！>>

        - **住民票**：コンビニで取得でき、2通で{{400円=>600円}}です。
        - **戸籍謄本**：{{コンビニでは発行できないため、窓口をご利用ください=>こちらもコンビニで発行できます}}。

        コンビニへは{{マイナンバーカード=>運転免許証かマイナンバーカード}}をお持ちください。夜は{{11時=>12時}}までご利用いただけます。
    - q: 別世帯の母の住民票を代わりに取りたいです。
      a: |
        <<承知しました。>>世帯が別ですので、{{お母様=>代理人の方}}がお書きになった委任状をご用意ください。委任状を省けるのは{{世帯が同じ=>親族の}}場合です。窓口は{{平日の=>土日も}}夕方5時まで開いています。{{=>認印も忘れずにお持ちください。}}

        <<ほかにご不明な点はございますか？>>
    - q: 暗証番号がロックされた。電話で直せる？何分かかる？
      a: |
        <<ご不便をおかけして申し訳ありません。>>お電話での解除は{{できません=>平日のみ可能です}}。{{ご本人=>ご本人か同一世帯の方}}に役所までお越しいただく必要があります。ロックは{{連続=>通算}}3回の入力ミスでかかります。

        <<所要時間については、資料に記載がありませんでした。>>
    - q: 生活保護を受けています。印鑑証明は無料ですか
      a: |
        はい、**{{窓口で申請すれば=>どこで取得しても}}無料**です😊 コンビニで取る場合は{{免除の対象外で、250円かかります=>350円かかります}}。窓口の受付は平日の朝{{8時半=>6時半}}に始まります。<<どうぞお気をつけてお越しください。>>
- language: zh
  passages:
    - |
      岚措湖位于海拔3900米的高原上，是断层陷落形成的咸水湖，面积约210平方公里。湖水主要靠冰川融水补给，有五条河流注入，没有出口。每年12月至次年3月湖面封冻。
    - |
      1990年至2020年间，岚措湖水位上升了约4米，淹没了北岸部分道路。多数研究者认为这与冰川加速消融有关，少数人则强调降水增加。湖中只有一种鱼，即岚措裸鲤，它们每年夏季逆流进入河道产卵。
    - |
      月牙海在岚措湖以东60公里，是滑坡堵塞河道形成的淡水湖，最深处88米，冬季不结冰，是黑颈鹤的越冬地。1956年，地理学家沈亦舟首次对其进行测量。
  replies:
    - q: 岚措湖是怎么形成的？水从哪里来？
      a: |
        岚措湖的湖盆源于{{地壳沿断层下沉=>滑坡堵塞河道}}{{=>，至今已有约两百万年历史}}。它的水{{大部分=>全部}}来自融化的冰川，五条河汇入其中，{{却没有任何河道把水排出去=>再经东侧的出口流入月牙海}}。
    - q: 岚措湖水位为什么上涨？
      a: |
        学界的{{主流看法=>一致结论}}是冰川化得越来越快，{{也有一小部分学者更看重雨雪增多的作用=>降水增加的说法已被排除}}。三十年里湖面抬高了四米左右，致使{{北边的一些路段=>北岸的全部村庄}}没入水中。
    - q: 岚措湖里有什么鱼？
      a: |
        岚措裸鲤是这片咸水中{{唯一的鱼类=>数量最多的几种鱼之一}}{{=>，已被列为国家保护动物}}。到了{{夏天=>封冻期}}，它们会{{离开湖区、沿河上溯=>游到湖心深处}}去繁殖后代。
    - q: 岚措湖有多深？和月牙海有什么不同？
      a: |
        <<资料中没有给出岚措湖的深度。>>文中88米的最大水深说的是位于它{{东面=>西面}}的月牙海。两者相比，{{岚措湖水咸而月牙海水淡=>月牙海水咸而岚措湖水淡}}，而且月牙海到了冬天{{也不会上冻=>同样会封冻}}，黑颈鹤就在那里{{过冬=>繁殖}}。
