- language: de
  passages:
    - |
      Die Falkensteinhöhle ist mit 11,4 Kilometern vermessener Gänge die drittlängste Höhle des Gebirges. Für Besucher sind etwa 800 Meter erschlossen. Die Temperatur liegt ganzjährig bei acht Grad. Von November bis März bleibt die Höhle zum Schutz überwinternder Fledermäuse geschlossen.
    - |
      Zwei Schüler entdeckten den Eingang 1893. Die erste Vermessung nahm 1901 der Lehrer Josef Prantl vor. Elektrisches Licht gibt es seit 1927. Taucher vermuten hinter dem Endsee weitere Gänge, konnten ihn aber bisher nicht durchqueren.
    - |
      In der benachbarten Bärenkluft wurden Knochen von mindestens 60 Höhlenbären gefunden, außerdem einige Steinwerkzeuge. Ob Menschen die Tiere jagten, ist unklar. Die Kluft ist nur 240 Meter lang und nicht öffentlich zugänglich.
    - |
      Tropfsteine entstehen, wenn kalkhaltiges Wasser Kohlendioxid abgibt. Stalaktiten hängen von der Decke, Stalagmiten wachsen ihnen vom Boden aus entgegen. Ihr Wachstum hängt stark von der Wassermenge ab.
  replies:
    - q: Warum ist die Falkensteinhöhle im Winter zu?
      a: |
        Die Höhle schließt im Winter, damit {{die Fledermäuse dort ungestört bleiben=>Besucher nicht auf vereisten Wegen stürzen}}. Die Pause dauert {{fünf=>drei}} Monate.
    - q: Wer entdeckte die Höhle?
      a: |
        Laut den Abschnitten fanden {{zwei Schüler=>zwei Schüler des Lehrers Josef Prantl=>Taucher}} 1893 den Zugang{{=>, als sie einen entlaufenen Hund suchten}}.
    - q: Wie lang ist die Höhle?
      a: |
        Bislang sind {{gut elf Kilometer=>etwa 800 Meter}} vermessen. Im Gebirge gibt es {{nur zwei längere Höhlen=>keine längere Höhle}}. Jenseits des Endsees {{geht sie womöglich weiter=>haben Taucher weitere Gänge gefunden}}.
    - q: Was wurde in der Bärenkluft gefunden?
      a: |
        Man fand Überreste von 60 oder mehr Höhlenbären sowie Geräte aus Stein{{=>, mit denen Menschen die Tiere jagten}}.
- language: es
  passages:
    - |
      Los Faroles fue un grupo de rock formado en Rosario en 1981 por los hermanos Iván y Lucía Pereda y el baterista Nacho Roldán. Lucía cantaba e Iván escribía casi todas las letras. Grabaron cinco discos y se separaron en 1994. Solo volvieron a tocar juntos una vez, en un concierto benéfico de 2007.
    - |
      Ciudad de lata (1987), su tercer álbum, vendió más de 400 000 copias. Lo produjo Daniel Kohan y se grabó en doce días. Incluye «Último tren», la única canción del grupo compuesta por Roldán.
    - |
      Lucía Pereda inició en 1996 una carrera en solitario orientada al tango. Vive en Madrid desde 2001. En una entrevista afirmó que la banda se disolvió por cansancio, mientras que su hermano lo achacó a disputas por dinero.
    - |
      Rosario es una ciudad argentina situada a orillas del río Paraná.
  replies:
    - q: ¿Quién compuso «Último tren»?
      a: |
        Según los fragmentos, el tema es obra {{del baterista=>de Iván Pereda=>de Daniel Kohan}}. Aparece en el {{tercer=>quinto}} disco de la banda.
    - q: ¿Por qué se separaron Los Faroles?
      a: |
        {{Los hermanos dan versiones distintas=>La banda se disolvió porque Lucía inició una carrera en solitario}}. {{Ella habla de agotamiento y él, de peleas económicas=>Él habla de cansancio y ella, de disputas por dinero}}.
    - q: ¿Se reunieron alguna vez?
      a: |
        Sí, en 2007 ofrecieron {{una única actuación=>una gira}} con fines solidarios{{=> en Rosario}}.
    - q: ¿Cuánto vendió Ciudad de lata?
      a: |
        El disco superó los 400 000 ejemplares{{=> en doce días=>, lo que lo convierte en el más vendido del grupo}}.
- language: fr
  passages:
    - |
      Le tunnel du Grand-Serre relie les vallées de l'Ubre et du Tessan. Long de 9,3 kilomètres, il a été percé entre 1964 et 1970 et ouvert à la circulation en 1972. Dix-sept ouvriers sont morts pendant le chantier. Environ 4 500 véhicules l'empruntent chaque jour, dont un tiers de poids lourds.
    - |
      Le col du Grand-Serre culmine à 2 210 mètres. Sa route, construite par l'armée en 1893, est habituellement fermée d'octobre à mai. Hannibal y serait passé, selon une tradition locale que les historiens rejettent.
    - |
      À la suite de l'incendie d'un camion en 1998, qui fit six blessés, le tunnel resta fermé quatorze mois. Une galerie de secours fut ajoutée en 2005. Le transport de matières dangereuses y est désormais interdit.
    - |
      La vallée du Tessan est connue pour ses ardoisières et ses maisons à balcons de bois.
  replies:
    - q: Quand le tunnel a-t-il ouvert ?
      a: |
        Les véhicules y circulent depuis {{1972=>1970}}. Le creusement avait pris {{six=>quatorze}} ans.
    - q: Quel a été le bilan de l'incendie de 1998 ?
      a: |
        Selon les documents, l'incendie a {{blessé six personnes=>fait dix-sept morts=>fait six morts}}. L'ouvrage n'a rouvert {{qu'au bout de plus d'un an=>qu'en 2005}}.
    - q: Combien de camions passent par jour ?
      a: |
        On compte à peu près {{1 500=>4 500}} camions par jour{{=>, tous soumis à un péage}}.
    - q: Hannibal a-t-il franchi le col ?
      a: |
        {{On le raconte dans la région, mais les historiens n'y croient pas=>Oui, selon les historiens, Hannibal y serait passé}}.
- language: hi
  passages:
    - |
      मंगल सूर्य से चौथा ग्रह है। इसकी मिट्टी में मौजूद लौह ऑक्साइड के कारण यह लाल दिखता है। इसका वायुमंडल बहुत पतला है और मुख्यतः कार्बन डाइऑक्साइड से बना है। सूखी घाटियों से संकेत मिलता है कि यहाँ कभी पानी बहता रहा होगा। जीवन का कोई प्रमाण अब तक नहीं मिला है।
    - |
      बृहस्पति सौरमंडल का सबसे बड़ा ग्रह है। यह अपनी धुरी पर लगभग दस घंटे में घूम जाता है और सूर्य की परिक्रमा में करीब बारह वर्ष लेता है। गैलीलियो ने 1610 में इसके चार बड़े चंद्रमा देखे थे।
    - |
      शनि के छल्ले ज़्यादातर बर्फ़ के टुकड़ों से बने हैं, जिनमें थोड़ी चट्टान और धूल भी है। इसके सबसे बड़े चंद्रमा टाइटन की खोज हाइगेंस ने 1655 में की। शनि का औसत घनत्व पानी से कम है।
  replies:
    - q: मंगल लाल क्यों दिखता है?
      a: |
        अनुच्छेदों के अनुसार इस रंग की वजह {{वहाँ की मिट्टी का आयरन ऑक्साइड=>वायुमंडल की कार्बन डाइऑक्साइड}} है।{{=> इसके दो छोटे चंद्रमा भी हैं।}}
    - q: टाइटन की खोज किसने की?
      a: |
        टाइटन का पता {{हाइगेंस=>गैलीलियो}} ने लगाया था। यह {{शनि के उपग्रहों में सबसे विशाल=>सौरमंडल का सबसे बड़ा चंद्रमा}} है।
    - q: बृहस्पति पर एक दिन कितना लंबा होता है?
      a: |
        बृहस्पति का एक दिन {{तकरीबन दस=>करीब बारह}} घंटे का होता है{{=>, जो सभी ग्रहों में सबसे छोटा है}}।
    - q: शनि के छल्ले किससे बने हैं?
      a: |
        ये छल्ले {{मुख्य रूप से=>पूरी तरह}} बर्फ़ के हैं।
- language: de
  passages:
    - |
      Die Lenz-Kurbel ist eine mechanische Rechenmaschine, die der Uhrmacher Theodor Lenz 1887 patentieren ließ. Sie beherrschte alle vier Grundrechenarten und wog knapp sieben Kilogramm. Bis 1930 wurden etwa 18.000 Stück gebaut, die meisten für Banken und Versicherungen.
    - |
      Lenz fehlte das Geld für eine eigene Fertigung. 1890 verkaufte er das Patent für 5000 Mark an den Fabrikanten Wilhelm Oster, in dessen Werk er danach als Meister arbeitete. Er starb 1909 in Pforzheim.
    - |
      Die Oster-Werke stellten ursprünglich Nähmaschinen her. Ab 1924 bauten sie auch Schreibmaschinen. Den Übergang zur Elektronik verpasste das Unternehmen, 1973 meldete es Konkurs an. Auf dem Gelände stehen heute Wohnhäuser.
    - |
      Der Rechenschieber war bis in die 1970er Jahre das übliche Hilfsmittel von Ingenieuren. Er eignet sich zum Multiplizieren und Dividieren, liefert aber nur Näherungswerte. Verdrängt wurde er vom Taschenrechner.
  replies:
    - q: Wer produzierte die Lenz-Kurbel?
      a: |
        Die Rechte an der Maschine gingen 1890 an {{Wilhelm Oster=>eine Bank in Pforzheim}}. {{Der Erfinder konnte sich eine eigene Produktion nicht leisten=>Lenz wurde danach Teilhaber der Oster-Werke}}.
    - q: Was konnte die Maschine?
      a: |
        Den Texten nach konnte sie {{addieren, subtrahieren, multiplizieren und dividieren=>nur multiplizieren und dividieren=>die vier Grundrechenarten ausführen und Wurzeln ziehen}}.
    - q: Wer kaufte die Geräte?
      a: |
        Abnehmer waren {{überwiegend=>ausschließlich}} Geldinstitute und Versicherer. Bis 1930 entstanden rund {{18.000=>5000}} Exemplare.
    - q: Was bauten die Oster-Werke zuerst?
      a: |
        Am Anfang standen {{Nähmaschinen=>Schreibmaschinen=>Nähmaschinen und Fahrräder}}.
- language: es
  passages:
    - |
      La Constitución de Valdoria de 1917 estableció la separación entre la Iglesia y el Estado y abolió la pena de muerte, salvo en tiempo de guerra. Reconoció el voto a los varones mayores de 21 años que supieran leer. Su principal redactor fue el jurista Aníbal Ferreyra.
    - |
      Las mujeres obtuvieron el voto municipal en 1934 y el nacional en 1946, tras una campaña encabezada por la médica Rosa Illanes. La primera diputada fue Teresa Boix, elegida en 1950. El requisito de saber leer se suprimió en 1962.
    - |
      El Palacio Legislativo se inauguró en 1925. Lo proyectó el italiano Carlo Benedetti, que ganó un concurso al que se presentaron 27 arquitectos. Su cúpula está revestida de cobre.
    - |
      Rosa Illanes (1889-1970) trabajó en el hospital de niños de la capital. Nunca se presentó a unas elecciones.
  replies:
    - q: ¿Abolió la Constitución de 1917 la pena de muerte?
      a: |
        Sí, la eliminó {{para los periodos de paz=>en todos los casos=>salvo para el delito de traición}}.
    - q: ¿Quién fue la primera diputada de Valdoria?
      a: |
        De acuerdo con los pasajes, la primera mujer con un escaño de diputada fue {{Teresa Boix=>Rosa Illanes=>la médica Teresa Boix}}. Lo consiguió {{cuatro años después de=>el mismo año de}} aprobarse el voto femenino nacional.
    - q: ¿Desde cuándo votan los analfabetos?
      a: |
        Saber leer dejó de ser una condición para votar en {{1962=>1946}}{{=>, lo que duplicó el censo}}.
    - q: ¿Quién diseñó el Palacio Legislativo?
      a: |
        El edificio es obra de {{Carlo Benedetti=>Aníbal Ferreyra}}, {{seleccionado mediante concurso=>designado por el presidente}}.
- language: fr
  passages:
    - |
      Le saule-lanterne est un arbuste des marais côtiers de Nouvelle-Ardenne. Il atteint trois mètres et peut vivre jusqu'à quatre-vingts ans. Ses fleurs orangées s'ouvrent la nuit et sont pollinisées par des papillons. Ses baies sont toxiques pour l'homme, mais les oiseaux les mangent sans dommage.
    - |
      Les habitants utilisaient son écorce en tisane contre la fièvre. Une étude de 2014, menée sur des souris, suggère un effet anti-inflammatoire ; aucun essai n'a été conduit chez l'être humain.
    - |
      Introduit en Europe en 1846 par le botaniste Félix Moreau comme plante d'ornement, il est devenu envahissant dans certains estuaires. Sa vente est interdite en Belgique depuis 2017.
    - |
      Les marais côtiers amortissent les tempêtes et stockent de grandes quantités de carbone. Ceux de Nouvelle-Ardenne ont perdu environ 40 % de leur surface au XXe siècle, surtout à cause de l'urbanisation.
  replies:
    - q: Peut-on manger les baies du saule-lanterne ?
      a: |
        Non, ces fruits sont un poison pour {{les humains=>l'homme comme pour les oiseaux}}{{=> et provoquent des vomissements}}.
    - q: L'écorce est-elle efficace contre l'inflammation ?
      a: |
        {{Des travaux sur la souris le laissent penser=>Une étude de 2014 l'a démontré}}. {{Rien n'a été testé sur l'homme=>Les essais chez l'être humain n'ont montré aucun effet}}.
    - q: Pourquoi a-t-il été introduit en Europe ?
      a: |
        D'après le contexte, Félix Moreau l'a fait venir {{à des fins décoratives=>pour lutter contre la fièvre=>pour amortir les tempêtes dans les estuaires}}.
    - q: Combien de temps vit-il ?
      a: |
        Cet arbuste vit {{au maximum=>en moyenne}} quatre-vingts ans.
- language: hi
  passages:
    - |
      देवगिरि पर्वतीय रेल कालापानी से देवगिरि तक 58 किलोमीटर चलती है। यह छोटी लाइन 1908 में खुली और इस पर 31 सुरंगें तथा 140 पुल हैं। पूरी यात्रा में लगभग पाँच घंटे लगते हैं। भाप के इंजन अब केवल रविवार को चलते हैं; बाकी दिन डीज़ल इंजन लगाया जाता है।
    - |
      इस मार्ग का सर्वेक्षण 1896 में इंजीनियर थॉमस हेल ने किया। निर्माण का ठेका लाला किशनचंद को मिला। कहा जाता है कि सबसे लंबी सुरंग का रास्ता भीखू नाम के एक चरवाहे ने सुझाया था।
    - |
      देवगिरि समुद्र तल से 2,050 मीटर ऊँचा एक पहाड़ी नगर है। यह अपने आवासीय विद्यालयों के लिए प्रसिद्ध है। जनवरी में यहाँ कभी-कभी बर्फ़ गिरती है। 1993 के भूस्खलन के बाद रेल सेवा आठ महीने बंद रही थी और लोगों को सड़क से आना पड़ता था।
  replies:
    - q: देवगिरि रेल मार्ग पर कितनी सुरंगें हैं?
      a: |
        दिए गए पाठ के अनुसार रास्ते में {{31=>140=>58}} सुरंगें पड़ती हैं{{=>, जिनमें सबसे लंबी एक किलोमीटर की है}}।
    - q: क्या अब भी भाप का इंजन चलता है?
      a: |
        हाँ, {{पर हफ़्ते में सिर्फ़ एक दिन=>रविवार को छोड़कर हर दिन}}।
    - q: लाइन किसने बनाई?
      a: |
        इसे बनाने का काम {{लाला किशनचंद=>थॉमस हेल}} को सौंपा गया था। सर्वे के {{बारह=>आठ}} साल बाद इस पर यातायात शुरू हुआ।
    - q: 1993 में रेल क्यों बंद हुई?
      a: |
        {{ज़मीन खिसकने=>बर्फ़ गिरने=>भारी बारिश से हुए भूस्खलन}} के कारण गाड़ियाँ आठ माह तक नहीं चलीं।
