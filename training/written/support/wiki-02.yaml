- language: de
  passages:
    - |
      Der SV Falkenried ist ein 1908 gegründeter Fußballverein. Er gewann 1964 und 1971 den Landespokal; Meister wurde er nie. Rekordtorschütze ist Horst Lemke mit 187 Treffern, die meisten Spiele bestritt Torwart Uwe Sandig (512). Die Vereinsfarben sind Grün und Weiß.
    - |
      Das Auenstadion wurde 1955 eingeweiht und fasst rund 14.000 Zuschauer. Es gehört der Stadt, die es an den SV Falkenried vermietet. Nach einem Hochwasser im Jahr 2002 musste die Mannschaft eine Saison lang im benachbarten Dornau spielen.
    - |
      Der FC Dornau, gegründet 1899, gilt als größter Rivale der Falkenrieder. Er wurde 1971 Landesmeister, unterlag aber im selben Jahr im Pokalfinale dem SV Falkenried mit 1:2. Trainer der Dornauer war damals Willi Krantz, der zuvor als Sportlehrer gearbeitet hatte. Heute spielt der Verein in der fünften Liga.
  replies:
    - q: Wem gehört das Auenstadion?
      a: |
        Eigentümer des Stadions ist laut den Passagen {{die Stadt=>der SV Falkenried}}. Es bietet {{ungefähr 14.000 Menschen Platz=>14.000 überdachte Sitzplätze}}.
    - q: Wer schoss die meisten Tore für Falkenried?
      a: |
        Niemand traf für den Verein öfter als {{Horst Lemke=>Uwe Sandig}}. Er kam auf 187 Tore{{=> in 512 Spielen}}.
    - q: Wie endete das Pokalfinale 1971?
      a: |
        Falkenried setzte sich {{mit einem Tor Vorsprung=>mit 2:1 nach Verlängerung}} gegen Dornau durch. Für den Klub war es der {{zweite=>erste}} Pokalsieg.{{=> Das Siegtor erzielte Horst Lemke.}}
    - q: Welcher Verein ist älter?
      a: |
        Der {{FC Dornau=>SV Falkenried}} besteht neun Jahre länger als sein Rivale.
- language: es
  passages:
    - |
      El tarvés es una lengua hablada en el valle de Oskal por unas 12 000 personas, en su mayoría mayores de cincuenta años. Tiene tres dialectos y carece de género gramatical. Su parentesco es incierto: la lingüista Nora Quiles sostiene que está emparentado con el antiguo lurio, hipótesis que pocos especialistas aceptan.
    - |
      El texto más antiguo conservado en tarvés es un contrato de 1604. La primera gramática la redactó el fraile Mateo Solís en 1742, aunque no se imprimió hasta 1868. En 1991 se aprobó una ortografía unificada basada en el dialecto central.
    - |
      El valle de Oskal comprende nueve municipios y suma 31 000 habitantes. Desde 2005 algunas escuelas ofrecen clases optativas de tarvés. La localidad principal, Brena, es conocida por sus talleres de cuchillería y por un puente medieval de cinco arcos.
  replies:
    - q: ¿Cuánta gente habla tarvés?
      a: |
        Según los documentos, el tarvés cuenta con {{alrededor de 12 000=>unos 31 000=>exactamente 12 000}} hablantes. {{Más de la mitad supera=>Todos superan}} los cincuenta años.
    - q: ¿Cuándo se publicó la primera gramática?
      a: |
        La primera gramática llegó a la imprenta en {{1868=>1742}}. Su autor fue un religioso {{=>franciscano }}llamado Mateo Solís.
    - q: ¿Con qué lengua está emparentado?
      a: |
        {{No se sabe con certeza=>El tarvés está emparentado con el antiguo lurio}}. La propuesta de Nora Quiles tiene {{escaso=>amplio}} respaldo entre los expertos.
    - q: ¿Se enseña en la escuela?
      a: |
        Sí, desde 2005 {{puede estudiarse de forma voluntaria en ciertos centros=>las escuelas de los nueve municipios ofrecen clases de tarvés}}.
- language: fr
  passages:
    - |
      Le grand incendie de Montclar éclata dans la nuit du 3 août 1721 et dura quatre jours. Il détruisit environ 900 maisons, soit les deux tiers de la ville, et fit au moins 40 morts. Le feu serait parti d'une boulangerie, mais l'enquête ne put l'établir. La cathédrale fut épargnée.
    - |
      L'ingénieur Gaspard Thouret fut chargé de la reconstruction par l'intendant Louis de Varenne. Il imposa des rues droites et interdit les façades en bois. Les travaux, financés en partie par une taxe sur le vin, s'achevèrent en 1748, six ans après sa mort.
    - |
      L'hôtel de ville de Montclar, bâti en 1765 par Étienne Roux, borde la place Royale. Son beffroi, haut de 48 mètres, abrite un carillon de vingt-trois cloches. L'édifice a été restauré en 1987 et se visite pendant l'été.
  replies:
    - q: Combien de victimes l'incendie a-t-il faites ?
      a: |
        D'après les textes, le sinistre a coûté la vie à {{40 personnes au minimum=>40 personnes tout au plus=>environ 900 personnes}}{{=>, surtout des enfants}}.
    - q: Quelle est la cause de l'incendie ?
      a: |
        {{On a évoqué, sans pouvoir le prouver, un départ de feu chez un boulanger=>L'enquête a établi que le feu était parti d'une boulangerie}}.
    - q: Qui a reconstruit Montclar ?
      a: |
        {{Varenne a confié le chantier à Thouret=>Thouret a chargé Varenne de la reconstruction}}. L'ingénieur est mort en {{1742, sans en voir la fin=>1748, à la fin des travaux}}.
    - q: Comment les travaux ont-ils été payés ?
      a: |
        Un impôt sur le {{vin=>bois}} a couvert {{une fraction=>la totalité=>les deux tiers}} des dépenses.
- language: hi
  passages:
    - |
      नीलकंठ सागर बाँध तारिणी नदी पर बना है। इसकी नींव 1956 में रखी गई और उद्घाटन 1967 में हुआ। बाँध 94 मीटर ऊँचा है और इसकी बिजली उत्पादन क्षमता 240 मेगावाट है। इसके जलाशय में 38 गाँव डूब गए थे। मुख्य अभियंता एस. एन. कौल थे।
    - |
      भैरवी बाँध इसी नदी पर साठ किलोमीटर नीचे स्थित है। 1982 में बना यह बाँध 51 मीटर ऊँचा है और मुख्य रूप से चंदनपुर शहर को पेयजल देता है। यहाँ बिजली नहीं बनती।
    - |
      चंदनपुर की जनसंख्या 2011 में लगभग छह लाख थी। यह शहर काँच की चूड़ियों के लिए जाना जाता है। 1961 की बाढ़ में इसका पुराना बाज़ार नष्ट हो गया था। कुछ विशेषज्ञों का मानना है कि बाँध बनने से शहर में बाढ़ का खतरा घटा है।
  replies:
    - q: नीलकंठ सागर बाँध कब चालू हुआ?
      a: |
        अनुच्छेदों के मुताबिक इसका लोकार्पण {{1967=>1956=>1982}} में {{=>प्रधानमंत्री के हाथों }}हुआ।
    - q: कौन सा बाँध ऊँचा है?
      a: |
        दोनों में {{नीलकंठ सागर=>भैरवी}} बाँध की ऊँचाई अधिक है। अंतर {{43=>60}} मीटर का है।
    - q: भैरवी बाँध का क्या उपयोग है?
      a: |
        इसका प्रमुख काम चंदनपुर तक {{पीने का पानी=>पेयजल और बिजली}} पहुँचाना है। यह {{तारिणी नदी पर बना है=>एस. एन. कौल की देखरेख में बना था}}।
    - q: कितने गाँव डूबे थे?
      a: |
        नीलकंठ सागर के जलाशय में {{अड़तीस=>अट्ठाईस}} गाँव समा गए थे।{{=> उनके निवासियों को चंदनपुर में बसाया गया।}}
- language: de
  passages:
    - |
      Die Venus ist der zweite Planet von der Sonne aus und fast so groß wie die Erde. Ihre dichte Atmosphäre besteht zu etwa 96 Prozent aus Kohlendioxid. Wegen des starken Treibhauseffekts herrschen am Boden rund 465 Grad Celsius, mehr als auf jedem anderen Planeten. Möglicherweise gab es dort früher Ozeane.
    - |
      Merkur ist der kleinste und sonnennächste Planet. Ein Umlauf dauert 88 Tage. Tagsüber steigt die Temperatur auf bis zu 430 Grad, nachts fällt sie auf etwa minus 170 Grad. Wie die Venus besitzt er keinen Mond.
    - |
      Der Mars verdankt seine rote Farbe Eisenoxid im Staub. Seine beiden Monde Phobos und Deimos entdeckte Asaph Hall im Jahr 1877. Ob es sich um eingefangene Asteroiden handelt, ist umstritten. Für einen Umlauf um die Sonne benötigt der Mars 687 Tage.
  replies:
    - q: Welcher Planet ist am heißesten?
      a: |
        Den Passagen zufolge ist {{die Venus=>der Merkur}} der heißeste Planet. Ursache der Hitze auf der Venus {{ist ein ausgeprägter Treibhauseffekt=>sind der Treibhauseffekt und Wolken aus Schwefelsäure}}.
    - q: Wie lange braucht Merkur um die Sonne?
      a: |
        Merkur umrundet die Sonne in {{knapp drei Monaten=>687 Tagen}}.{{=> Für eine Drehung um sich selbst braucht er 59 Tage.}}
    - q: Woher stammen die Marsmonde?
      a: |
        {{Ob sie einst Asteroiden waren, ist nicht geklärt=>Bei Phobos und Deimos handelt es sich um eingefangene Asteroiden}}. Bekannt sind sie seit 1877.
    - q: Gab es auf der Venus Wasser?
      a: |
        Die Venus {{könnte einst Meere besessen haben=>hatte früher Ozeane}}.
- language: es
  passages:
    - |
      Ferrán y Osorio fue un fabricante de bicicletas fundado en 1921 en Villamar por el mecánico Luis Ferrán y la comerciante Pilar Osorio, que aportó el capital. Su modelo más vendido, la Golondrina, apareció en 1953. En su mejor momento, hacia 1965, empleaba a casi 1200 personas. En 1988 fue comprada por el grupo Nordal.
    - |
      Nordal es un conglomerado industrial con sede en Gotemburgo, creado en 1946. Produce ascensores, motores y electrodomésticos. En 1995 cerró la planta de Villamar y trasladó la producción de bicicletas a Portugal, aunque mantuvo la marca.
    - |
      La Vuelta a la Sierra es una de las carreras ciclistas más antiguas del país. Se disputa desde 1927 y consta de cinco etapas. Andrés Coll la ganó tres veces, dos de ellas con el equipo patrocinado por Ferrán y Osorio.
  replies:
    - q: ¿Quién puso el dinero para fundar la empresa?
      a: |
        Según los pasajes, los fondos los puso {{Pilar Osorio=>Luis Ferrán}}, {{que se dedicaba al comercio=>que los había heredado}}.
    - q: ¿Cuándo cerró la fábrica de Villamar?
      a: |
        La fábrica dejó de funcionar en {{1995=>1988}}{{=> por la caída de las ventas}}. Las bicicletas pasaron a fabricarse en {{Portugal=>Gotemburgo}}.
    - q: ¿Cuántas veces ganó Coll la Vuelta a la Sierra?
      a: |
        Coll logró tres victorias{{=> consecutivas}}. {{Solo una llegó fuera del=>Las tres llegaron con el}} equipo de Ferrán y Osorio.
    - q: ¿Cuántos empleados llegó a tener?
      a: |
        A mediados de los sesenta su plantilla {{rozaba=>superaba}} los 1200 trabajadores.
- language: fr
  passages:
    - |
      La vielle de Carnoux est un instrument à quatre cordes frottées, apparu au XVIIe siècle. Sa caisse est généralement taillée dans du noyer, plus rarement dans du poirier. On en joue assis, l'instrument posé sur les genoux. Elle accompagnait surtout les danses de village.
    - |
      Baptiste Aurel (1902-1985), facteur de profession, est considéré comme le dernier joueur traditionnel. L'ethnologue Marthe Lacaze l'enregistra en 1956 et recueillit auprès de lui plus de cent airs. Ces bandes furent éditées sur disque en 1978 et suscitèrent un regain d'intérêt.
    - |
      Le festival des Cordes de Carnoux se tient chaque mois de juillet depuis 1983. Fondé par le luthier Rémi Jouve, il reçoit environ 6 000 visiteurs. La plupart des concerts sont gratuits. Un stage d'initiation, réservé aux adultes, est proposé pendant la semaine qui précède l'ouverture.
  replies:
    - q: En quel bois est faite la vielle de Carnoux ?
      a: |
        Selon les extraits, on emploie {{le plus souvent=>toujours}} du noyer pour la caisse{{=>, en raison de sa résonance}}.
    - q: Qui a enregistré Baptiste Aurel ?
      a: |
        C'est {{Marthe Lacaze=>Rémi Jouve}} qui l'a enregistré. Le disque n'est paru que {{vingt-deux ans plus tard=>après la mort du musicien}}.
    - q: Quel était le métier d'Aurel ?
      a: |
        Baptiste Aurel {{gagnait sa vie comme facteur=>était luthier de profession}}.
    - q: Le festival est-il payant ?
      a: |
        {{La majorité des concerts ne coûtent rien=>Tous les concerts et le stage sont gratuits}}. La première édition remonte à {{1983=>1978}}.
- language: hi
  passages:
    - |
      "रेत के घर" मोहनलाल अवस्थी का तीसरा उपन्यास है, जो 1968 में छपा। इसमें एक डाकिए और उसकी बेटी गौरी की कहानी है। इसे 1970 में सरस्वती रत्न पुरस्कार मिला। आलोचक नामदेव जोशी इसे उस दशक का सर्वश्रेष्ठ उपन्यास मानते हैं। इसका अंग्रेज़ी अनुवाद लीला फ़र्नांडिस ने किया।
    - |
      मोहनलाल अवस्थी का जन्म 1925 में उन्नाव में हुआ। वे बीस वर्ष तक रेलवे में क्लर्क रहे और बाद में लखनऊ में बस गए। उनका पहला उपन्यास "अधूरी सड़क" 1954 में आया। 1998 में उनका निधन हुआ।
    - |
      फ़िल्म "गौरी" (1977) "रेत के घर" पर आधारित है। इसका निर्देशन प्रकाश सेन ने किया और संगीत अनवर अली ने दिया। फ़िल्म को समीक्षकों ने सराहा, पर यह अपनी लागत नहीं निकाल सकी। इसकी अधिकांश शूटिंग बीकानेर में हुई।
  replies:
    - q: अवस्थी का पहला उपन्यास कौन सा था?
      a: |
        अंशों के अनुसार उपन्यासकार के रूप में उनकी शुरुआत {{"अधूरी सड़क"=>"रेत के घर"}} से हुई{{=>, जो उनके रेलवे के अनुभवों पर आधारित था}}।
    - q: क्या फ़िल्म गौरी सफल रही?
      a: |
        फ़िल्म को तारीफ़ मिली, {{लेकिन कमाई में वह घाटे में रही=>और उसने अपनी लागत भी निकाल ली}}। इसके निर्देशक {{प्रकाश सेन=>अनवर अली}} थे।
    - q: अवस्थी का पेशा क्या था?
      a: |
        उन्होंने दो दशक तक {{रेल विभाग में लिपिक=>उन्नाव में डाकिए}} की नौकरी की।
    - q: रेत के घर को क्या सम्मान मिला?
      a: |
        प्रकाशन के {{दो=>नौ}} साल बाद इसे सरस्वती रत्न से नवाज़ा गया। {{नामदेव जोशी की राय में=>सभी आलोचकों के अनुसार}} यह अपने दशक का सबसे अच्छा उपन्यास है।
