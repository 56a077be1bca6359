- language: de
  passages:
    - |
      Die Sturmflut vom 12. Januar 1854 war eine der schwersten an der Küste von Nordmarsch. Die Deiche brachen an 31 Stellen, schätzungsweise 480 Menschen ertranken. Die Insel Süderoge wurde in zwei Teile gerissen. Der Pegel in Tönsiel erreichte 4,60 Meter.
    - |
      Bei der Flut von 1936 stieg das Wasser in Tönsiel sogar auf 4,95 Meter. Da die Deiche inzwischen erhöht worden waren, blieb es bei Sachschäden. Der Sturm deckte allerdings das Dach des Rathauses ab.
    - |
      Der Deichgraf Momme Harksen setzte nach 1854 gegen den Widerstand vieler Grundbesitzer eine allgemeine Deichabgabe durch. Sein Nachfolger Peter Lorenzen ließ 1888 das erste dampfbetriebene Schöpfwerk der Gegend bauen.
    - |
      Tönsiel ist ein staatlich anerkanntes Seeheilbad mit 5200 Einwohnern. Wahrzeichen der Stadt ist ein achteckiger Wasserturm aus rotem Backstein, der 1911 errichtet wurde und heute Ferienwohnungen enthält.
  replies:
    - q: Bei welcher Flut stand das Wasser höher?
      a: |
        Den höheren Stand erreichte das Wasser in Tönsiel im Jahr {{1936=>1854}}. Der Unterschied betrug {{35=>45}} Zentimeter.
    - q: Wie viele Tote gab es 1854?
      a: |
        Nach Angaben der Texte kamen {{wohl um die=>genau=>mindestens}} 480 Menschen ums Leben{{=>, die meisten davon auf Süderoge}}.
    - q: Warum starb 1936 niemand?
      a: |
        Dass es keine Opfer gab, lag an {{den mittlerweile höheren Deichen=>dem dampfbetriebenen Schöpfwerk=>der rechtzeitigen Warnung}}.
    - q: Wer führte die Deichabgabe ein?
      a: |
        Die Abgabe geht auf {{Momme Harksen=>Peter Lorenzen}} zurück. {{Zahlreiche Landeigentümer waren dagegen=>Alle Grundbesitzer leisteten Widerstand}}.
- language: es
  passages:
    - |
      El Nilo recorre unos 6650 kilómetros y desemboca en el Mediterráneo. Sus dos ramas principales, el Nilo Blanco y el Nilo Azul, se unen en Jartum. El Azul, que nace en el lago Tana, en Etiopía, aporta la mayor parte del agua que llega a Egipto.
    - |
      El Amazonas es el río más caudaloso del mundo. Nace en los Andes peruanos y termina en el Atlántico. Algunos estudios sostienen que también supera al Nilo en longitud, pero el resultado depende de dónde se sitúen el nacimiento y la desembocadura.
    - |
      La presa alta de Asuán se construyó entre 1960 y 1970 con ayuda soviética. Acabó con las crecidas anuales y formó el lago Nasser. También retiene el limo que antes llegaba al delta.
    - |
      El Danubio atraviesa diez países y pasa por cuatro capitales antes de llegar al mar Negro.
  replies:
    - q: ¿Dónde se juntan los dos Nilos?
      a: |
        Según los pasajes, ambos ríos confluyen en {{Jartum=>Asuán=>Jartum, la capital de Sudán}}. El que más caudal lleva hacia Egipto es el {{Azul=>Blanco}}.
    - q: ¿Es el Amazonas más largo que el Nilo?
      a: |
        {{Hay investigaciones que así lo afirman, aunque todo varía según los puntos que se midan=>Sí, los estudios demuestran que supera al Nilo en longitud}}. En volumen de agua {{ningún río lo iguala=>solo lo supera el Nilo}}.
    - q: ¿Qué efectos tuvo la presa de Asuán?
      a: |
        La presa puso fin a las inundaciones de cada año y dio origen al lago {{Nasser=>Tana}}. Además, {{impide que el limo alcance el delta=>obligó a trasladar los templos de Abu Simbel}}.
    - q: ¿Por cuántas capitales pasa el Danubio?
      a: |
        El Danubio baña {{cuatro=>diez}} capitales{{=>, entre ellas Viena y Budapest}}.
- language: fr
  passages:
    - |
      Suzanne Orliac (1869-1941) est une peintre de paysages. Refusée à l'école des beaux-arts, elle se forma dans l'atelier privé de Paul Garnaud. Elle ne vendit qu'une vingtaine de toiles de son vivant. À partir de 1912, sa vue déclinant, elle abandonna l'huile pour le pastel.
    - |
      Le Verger bleu, peint en 1904, est son tableau le plus connu. Volé en 1983 chez un collectionneur de Genève, il fut retrouvé en 1997 dans un grenier d'Anvers. Les voleurs n'ont jamais été identifiés.
    - |
      Le groupe de Saint-Aubin réunit, entre 1895 et 1910, une dizaine d'artistes autour de Paul Garnaud. Ils travaillaient en plein air et rejetaient l'usage du noir. Orliac exposa deux fois avec eux sans jamais en être membre.
    - |
      Le pastel est un bâtonnet fait de pigments et d'un liant. Fragile, il supporte mal les frottements et l'humidité.
  replies:
    - q: Où Suzanne Orliac a-t-elle appris la peinture ?
      a: |
        Elle a appris son métier {{auprès de Paul Garnaud=>à l'école des beaux-arts}}{{=>, à Paris}}.
    - q: Faisait-elle partie du groupe de Saint-Aubin ?
      a: |
        {{Non, elle n'y a jamais appartenu=>Oui, elle en fut membre entre 1895 et 1910}}. Elle a participé à {{deux=>une dizaine}} de ses expositions.
    - q: Qu'est-il arrivé au Verger bleu ?
      a: |
        Selon les textes, la toile a été dérobée à {{Genève=>Anvers}} et a refait surface quatorze ans plus tard. {{On ignore toujours qui a commis le vol=>Elle a été rendue au collectionneur}}.
    - q: Pourquoi est-elle passée au pastel ?
      a: |
        Elle a changé de technique parce qu'elle {{voyait de moins en moins bien=>rejetait l'usage du noir=>ne vendait pas ses toiles}}.
- language: hi
  passages:
    - |
      सूर्यपुर विश्वविद्यालय की स्थापना 1921 में व्यापारी सेठ गोकुलदास के दान से हुई। ज़मीन महाराजा प्रतापसिंह ने दी थी। पहले कुलपति गणितज्ञ रामनाथ अय्यर थे। शुरू में यहाँ केवल तीन विभाग थे; छात्राओं को 1934 से प्रवेश मिलने लगा।
    - |
      रामनाथ अय्यर (1870–1946) ने संख्या सिद्धांत पर लगभग चालीस शोधपत्र लिखे। सूर्यपुर आने से पहले वे मद्रास में पढ़ाते थे। 1930 में छात्रों की गिरफ़्तारी के विरोध में उन्होंने पद छोड़ दिया।
    - |
      सूर्यपुर प्रौद्योगिकी संस्थान 1962 में विश्वविद्यालय से अलग होकर बना। इसमें करीब 5,000 विद्यार्थी हैं, जबकि विश्वविद्यालय में करीब 22,000 पढ़ते हैं। संस्थान में दाखिला प्रवेश परीक्षा से होता है।
    - |
      सूर्यपुर का घंटाघर 1905 में बना था। इसकी घड़ी इंग्लैंड से मँगाई गई थी और आज भी उसमें हर सप्ताह हाथ से चाबी भरी जाती है।
  replies:
    - q: विश्वविद्यालय के लिए ज़मीन किसने दी?
      a: |
        अंशों के अनुसार भूमि {{महाराजा प्रतापसिंह=>सेठ गोकुलदास}} से मिली थी{{=> और वह पाँच सौ एकड़ थी}}।
    - q: अय्यर ने इस्तीफ़ा क्यों दिया?
      a: |
        वे {{विद्यार्थियों को गिरफ़्तार किए जाने=>छात्राओं को प्रवेश न मिलने}} के खिलाफ़ थे, इसलिए पद से हट गए। यह {{1930=>1934}} की घटना है।
    - q: क्या शुरू से लड़कियाँ पढ़ सकती थीं?
      a: |
        {{नहीं, उनके लिए दरवाज़े स्थापना के तेरह साल बाद खुले=>हाँ, छात्राओं को 1921 से प्रवेश मिलने लगा था}}।
    - q: प्रौद्योगिकी संस्थान में कितने छात्र हैं?
      a: |
        संस्थान में लगभग {{पाँच=>बाईस}} हज़ार छात्र पढ़ते हैं। {{पहले यह विश्वविद्यालय का ही हिस्सा था=>यह आज भी विश्वविद्यालय का हिस्सा है}}।
- language: de
  passages:
    - |
      Der „Rheinauer Bote“ ist eine Tageszeitung, die 1848 von dem Drucker Jakob Stehle gegründet wurde. Zunächst erschien er zweimal wöchentlich, seit 1872 täglich. Von 1935 bis 1946 war das Blatt verboten. Die Auflage sank von 96.000 Exemplaren im Jahr 1990 auf rund 48.000 im Jahr 2020.
    - |
      Lotte Brandeis leitete die Redaktion von 1961 bis 1983 und war eine der ersten Chefredakteurinnen des Landes. In ihre Zeit fällt die Aufdeckung der Kiesgruben-Affäre durch den Reporter Max Uhl, die 1974 zum Rücktritt des Oberbürgermeisters führte.
    - |
      Die Mediengruppe Südwest besitzt sieben Zeitungen und zwei Radiosender. 2008 erwarb sie 60 Prozent der Anteile am „Boten“; der Rest blieb bei der Familie Stehle. Sitz der Gruppe ist Karlsbrunn.
    - |
      Das „Rheinauer Abendblatt“ erschien von 1920 bis 1967 und stand den Gewerkschaften nahe. Es war für seinen Sportteil bekannt.
  replies:
    - q: Wer deckte die Kiesgruben-Affäre auf?
      a: |
        Ans Licht brachte die Affäre {{der Journalist Max Uhl=>die Chefredakteurin Lotte Brandeis}}. Der Oberbürgermeister {{gab daraufhin sein Amt auf=>wurde daraufhin wegen Bestechlichkeit verurteilt}}.
    - q: Wem gehört der Bote?
      a: |
        Gemäß den Passagen gehört die Zeitung seit 2008 {{mehrheitlich=>vollständig}} der Mediengruppe Südwest.
    - q: Wie hat sich die Auflage entwickelt?
      a: |
        Sie hat sich binnen drei Jahrzehnten etwa {{halbiert=>gedrittelt}}{{=>, weil viele Leser ins Internet abwanderten}}.
    - q: Wer war Lotte Brandeis?
      a: |
        Lotte Brandeis stand {{22=>32}} Jahre an der Spitze der Redaktion. {{Sie gehörte landesweit zu den ersten Frauen auf einem solchen Posten=>Sie war die erste Chefredakteurin des Landes}}.
- language: es
  passages:
    - |
      La catedral de Monteagudo se empezó en 1248 sobre los restos de una mezquita y se consagró en 1391. Es de estilo gótico, salvo la fachada principal, que se rehízo en estilo barroco tras el derrumbe de 1703. De las dos torres previstas solo se levantó la del norte, de 71 metros.
    - |
      El retablo mayor fue encargado por el obispo Lope de Haro al escultor flamenco Juan de Malinas. Está tallado en nogal y lo doró Pedro Alcaraz. Se terminó en 1506.
    - |
      La iglesia de San Gil, románica, es el edificio más antiguo de la ciudad. Su campanario mide 34 metros. Según la leyenda, en ella veló armas el rey Sancho antes de partir a la guerra.
    - |
      Monteagudo vivió su esplendor en el siglo XV gracias al comercio de paños. Su casco histórico está protegido desde 1966.
  replies:
    - q: ¿Cuántas torres tiene la catedral?
      a: |
        La catedral tiene {{una sola torre=>dos torres}}{{=>, porque se agotaron los fondos}}. Su torre norte se eleva {{71=>34}} metros.
    - q: ¿Quién hizo el retablo mayor?
      a: |
        Conforme a los textos, el encargo de esculpirlo recayó en {{Juan de Malinas=>Lope de Haro}}. Pedro Alcaraz se ocupó {{del dorado=>de la talla en nogal}}.
    - q: ¿Por qué la fachada es barroca?
      a: |
        Hubo que reconstruirla después de que se viniera abajo en 1703{{=> a causa de un terremoto}}. El resto del templo es {{gótico=>románico}}.
    - q: ¿Cuál es el edificio más antiguo de Monteagudo?
      a: |
        Ningún edificio de la ciudad supera en antigüedad a {{la iglesia de San Gil=>la catedral}}. {{Se cuenta=>Está documentado}} que el rey Sancho veló armas en San Gil.
- language: fr
  passages:
    - |
      La verlanite est un minéral vert pâle, composé de phosphate de cuivre et de zinc. Sa dureté est de 4 sur l'échelle de Mohs. Certains échantillons deviennent jaunes sous lumière ultraviolette. Trop fragile pour la joaillerie, elle n'intéresse que les collectionneurs.
    - |
      Le minéral a été découvert en 1931 dans la mine de Roc-Noir par le contremaître Jules Amiel. La chimiste Berthe Kahn l'a analysé et nommé en l'honneur de son professeur, Auguste Verlan. Un second gisement a été signalé en Namibie en 1988.
    - |
      La mine de Roc-Noir a produit du plomb et du zinc de 1856 à 1969. Ses galeries descendent à 420 mètres. Elle a fermé en raison de la chute des cours, alors que le filon n'était pas épuisé.
    - |
      L'échelle de Mohs classe les minéraux de 1, pour le talc, à 10, pour le diamant.
  replies:
    - q: D'où vient le nom de la verlanite ?
      a: |
        Ce nom rend hommage à Auguste Verlan, {{dont Berthe Kahn avait été l'élève=>qui a découvert le minéral=>un élève de Berthe Kahn}}.
    - q: En fait-on des bijoux ?
      a: |
        Non, d'après les passages, elle {{se casse trop facilement=>est trop rare=>est toxique}} pour cet usage.
    - q: Pourquoi la mine a-t-elle fermé ?
      a: |
        L'exploitation a cessé parce que {{les prix s'étaient effondrés=>le filon était épuisé}}. Elle avait duré {{plus=>un peu moins}} d'un siècle.{{=> Trois cents mineurs ont perdu leur emploi.}}
    - q: Où trouve-t-on ce minéral ?
      a: |
        On en connaît à Roc-Noir{{=>, à 420 mètres de profondeur,}} ainsi qu'en Namibie.
- language: hi
  passages:
    - |
      हरितपुर की संधि 1779 में कंचनगढ़ और वेलूर राज्यों के बीच हुई। इसके तहत वेलूर ने कंचनगढ़ को बारह लाख रुपये दिए और बदले में अपना सीमावर्ती दुर्ग वापस पाया। संधि केवल छह वर्ष टिकी।
    - |
      रानी चंद्रप्रभा ने 1771 से 1802 तक कंचनगढ़ पर शासन किया। उन्होंने चाँदी के सिक्के चलाए और कई सरायें बनवाईं। उनके सेनापति यूसुफ़ खान थे और दीवान माधवराव। संधि की बातचीत दीवान ने की थी। रानी के बाद उनका दत्तक पुत्र गद्दी पर बैठा।
    - |
      वेलूर राज्य सूती कपड़े के व्यापार से समृद्ध हुआ। एक डच यात्री ने इसकी राजधानी की आबादी लगभग एक लाख बताई थी, पर आधुनिक इतिहासकार इस आँकड़े को बढ़ा-चढ़ा मानते हैं। 1810 में राज्य का अंत हो गया और राजपरिवार को पेंशन देकर दूसरे नगर भेज दिया गया।
  replies:
    - q: हरितपुर की संधि में पैसा किसने दिया?
      a: |
        अनुच्छेदों के अनुसार रकम {{वेलूर=>कंचनगढ़}} ने चुकाई। यह राशि बारह लाख रुपये {{=>सालाना }}थी।
    - q: संधि की बातचीत किसने की?
      a: |
        वार्ता का ज़िम्मा {{माधवराव=>यूसुफ़ खान}} ने संभाला। यह समझौता {{1785 के आसपास=>1802 में}} टूट गया।
    - q: वेलूर की राजधानी की आबादी कितनी थी?
      a: |
        {{एक डच यात्री का अनुमान करीब एक लाख का था, जिसे आज के इतिहासकार अतिशयोक्ति समझते हैं=>आधुनिक इतिहासकारों के अनुसार राजधानी की आबादी लगभग एक लाख थी}}।
    - q: चंद्रप्रभा का उत्तराधिकारी कौन था?
      a: |
        उनके बाद राज{{=> अंग्रेज़ों की मंज़ूरी से}} उनके {{गोद लिए बेटे=>छोटे भाई}} को मिला।
