# Model-written and model-labelled. README.md gives the format.
- id: explanations-staebchen-zapfen-de
  language: de
  level: lower-secondary
  prompt: "Vergleiche Stäbchen und Zapfen der Netzhaut."
  max_score: 3
  references: ["Stäbchen sind lichtempfindlicher als Zapfen. Zapfen ermöglichen das Farbensehen. Sie liegen vor allem in der Mitte der Netzhaut, die Stäbchen weiter außen."]
  ideas: ["Die Stäbchen sind deutlich lichtempfindlicher als die Zapfen", "Die Zapfen ermöglichen das Sehen von verschiedenen Farben", "Zapfen liegen vor allem in der Netzhautmitte, Stäbchen weiter außen"]
  misconceptions: ["Die Sinneszellen senden Sehstrahlen aus dem Auge aus"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Die erste Sorte springt schon bei Mondschein an, die zweite erst, wenn es hell ist. | Dank der zweiten ist die Welt bunt. | Sie drängt sich im gelben Fleck, die erste sitzt drumherum."]
    - [own-words, "S3 S2 S1", "A", 3, "Letztere dominieren die Fovea, Erstere die Peripherie. | Rot, Grün und Blau unterscheiden wir mit Letzteren, | dafür genügen Ersteren viel weniger Photonen."]
    - [terse, "S1 S2 S3", "A", 3, "staebchen brauchen weniger licht als zapfen | zapfen sind fuer farbe | zapfen mitte, staebchen eher so am rand"]
    - [partial, "S1 A A", "A", 1, "Zapfen reagieren weniger empfindlich auf Licht als Stäbchen. | Beide liegen in der Netzhaut und geben ihre Signale an den Sehnerv weiter."]
    - [partial, "A S2 A", "A", 1, "Der Mensch hat deutlich mehr Stäbchen als Zapfen. | Von den Zapfen gibt es drei Typen, mit denen wir Farben erkennen."]
    - [partial, "A A S2", "A", 1, "Stäbchen und Zapfen sind lichtempfindliche Zellen, die das Sehen ermöglichen. | Im Zentrum der Netzhaut findet man vor allem Zapfen, weiter außen Stäbchen."]
    - [swapped, "C1 C2 S3", "A", 1, "Die Zapfen sind deutlich lichtempfindlicher als die Stäbchen. | Das Sehen von Farben ermöglichen dagegen die Stäbchen. | Zapfen liegen in der Netzhautmitte, Stäbchen weiter außen."]
    - [swapped, "S1 S2 C3", "A", 2, "Stäbchen sind lichtempfindlicher, | Zapfen ermöglichen das Sehen von Farben. | Stäbchen liegen vor allem in der Netzhautmitte, Zapfen weiter außen."]
    - [misconception, "C2 A A", "S1", 0, "Stäbchen und Zapfen schicken Strahlen aus dem Auge, die die Dinge abtasten. | Lichtempfindlich ist deshalb keine der beiden Zellarten."]
    - [half-truth, "S1 S2 C3", "A", 2, "Stäbchen kommen mit weniger Licht aus als Zapfen, | die dafür Farben erkennen. | Beide sind völlig gleichmäßig über die Netzhaut verteilt."]
    - [hedged, "N1 N1 N2", "A", 0, "Die einen sind lichtempfindlicher, die anderen sehen Farben, aber ich weiß nicht, welche. | In der Mitte liegen Zapfen oder vielleicht Stäbchen."]
- id: explanations-see-im-winter-de
  language: de
  level: lower-secondary
  prompt: "Erkläre, warum ein tiefer See im Winter nicht bis zum Grund zufriert."
  max_score: 3
  references: ["Wasser hat bei 4 °C seine größte Dichte und sinkt zum Grund. Eis ist weniger dicht und schwimmt oben. Die Eisdecke bremst die Wärmeabgabe an die Luft."]
  ideas: ["Wasser von 4 °C hat die größte Dichte und sammelt sich am Grund", "Eis schwimmt, weil es eine geringere Dichte als Wasser hat", "Die Eisdecke bremst die Wärmeabgabe des Sees an die Luft"]
  misconceptions: ["Die Fische halten das Wasser mit ihrer Körperwärme flüssig"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Bei vier Grad wiegt ein Liter am meisten, also sackt diese Schicht ganz nach unten. | Gefrorenes ist pro Liter leichter und treibt obenauf. | Dort wirkt es wie ein Federbett gegen das Auskühlen."]
    - [own-words, "S3 S2 S1", "A", 3, "Der feste Panzer isoliert das Gewässer gegen den Frost. | Er bleibt an der Oberfläche, da sein Kristallgitter pro Gramm mehr Platz braucht als die Flüssigkeit. | Die spezifisch schwerste Schicht, vier Grad warm, ruht in der Tiefe."]
    - [terse, "S1 S2 S3", "A", 3, "4 grad wasser am dichtesten also unten | eis weniger dicht also oben | und haelt die waerme im see"]
    - [partial, "S1 A A", "A", 1, "Wasser ist bei 4 °C am dichtesten und sinkt auf den Grund. | Dort überwintern die Fische, während die Luft weit unter null Grad hat."]
    - [partial, "A S1 A", "A", 1, "Die Dichte von Wasser ist größer als die von Eis, deshalb schwimmt das Eis. | So bildet sich auf dem See eine Eisdecke."]
    - [partial, "A A S1", "A", 1, "Sobald der See eine Eisdecke hat, verliert er nur noch langsam Wärme an die Luft. | Der Winter ist vorbei, bevor das Wasser am Grund gefriert."]
    - [swapped, "S1 C2 S3", "A", 2, "Wasser von 4 °C ist am dichtesten und liegt am Grund. | Eis schwimmt, weil Wasser eine geringere Dichte als Eis hat. | Die Eisdecke bremst die Wärmeabgabe an die Luft."]
    - [swapped, "C1 S2 C3", "A", 1, "Wasser von 4 °C hat die geringste Dichte und sammelt sich oben. | Eis schwimmt, da es weniger dicht als Wasser ist. | Die Eisdecke beschleunigt die Wärmeabgabe des Sees an die Luft."]
    - [misconception, "A A A", "S1", 0, "Am Grund sammeln sich die Fische dicht an dicht, und ihre Wärmeabgabe heizt das Wasser so, dass dort kein Eis entsteht."]
    - [wrong-value, "C1 S2 A", "A", 1, "Wasser von 14 °C hat die größte Dichte und sammelt sich am Grund, | während Eis wegen seiner geringeren Dichte oben schwimmt."]
    - [vague, "A A A", "A", 0, "Das liegt an der besonderen Dichte von Wasser und Eis, die sich im See je nach Temperatur auf ihre eigene Weise verhalten."]
- id: explanations-bimetall-de
  language: de
  level: lower-secondary
  prompt: "Wie schaltet ein Bimetallstreifen aus Messing und Stahl ein Bügeleisen ab, wenn es heiß genug ist?"
  max_score: 3
  references: ["Messing dehnt sich beim Erwärmen stärker aus als Stahl. Der Streifen biegt sich daher zur Stahlseite. Dabei öffnet er einen Kontakt und unterbricht den Heizstrom."]
  ideas: ["Messing dehnt sich beim Erwärmen stärker aus als Stahl", "Der erwärmte Streifen biegt sich zur Seite des Stahls hin", "Dadurch öffnet sich ein Kontakt und der Heizstrom wird unterbrochen"]
  misconceptions: ["Eines der Metalle schmilzt bei jedem Abschalten"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Die goldgelbe Schicht wächst bei Hitze mehr in die Länge als die graue. | Das Ganze wird krumm, mit der grauen innen im Bogen, | und hebt vom Anschluss ab, sodass keine Elektrizität mehr fließt."]
    - [own-words, "S3 S2 S1", "A", 3, "Der Schalter trennt die Leitung zur Wendel, | sobald sich das Blech in Richtung der Eisenlegierung wölbt. | Deren thermischer Längenkoeffizient ist nämlich kleiner als der der Kupfer-Zink-Legierung."]
    - [terse, "S1 S2 S3", "A", 3, "messing wird heiss laenger als stahl | ding biegt sich richtung stahl | kontakt auf, strom weg, fertig"]
    - [partial, "S1 A A", "A", 1, "Stahl dehnt sich in der Hitze weniger aus als Messing. | Die beiden Metalle sind im Streifen fest verbunden und sitzen nahe an der Heizung."]
    - [partial, "A A S2", "A", 1, "Der Streifen aus Messing und Stahl reagiert auf das Erwärmen. | Bei der eingestellten Temperatur öffnet er einen Kontakt, und die Heizung bekommt keinen Strom mehr."]
    - [partial, "A S1 S2", "A", 2, "Wird das Bügeleisen heiß, krümmt sich der Streifen zur Stahlseite. | So geht der Kontakt auf und der Heizstrom stoppt, bis alles wieder abgekühlt ist."]
    - [swapped, "C1 C2 S3", "A", 1, "Stahl dehnt sich beim Erwärmen stärker aus als Messing. | Der Streifen biegt sich zur Seite des Messings hin. | Dadurch öffnet sich ein Kontakt und der Heizstrom wird unterbrochen."]
    - [swapped, "S1 S2 C3", "A", 2, "Messing dehnt sich stärker aus als Stahl, | der Streifen biegt sich zum Stahl hin. | Dadurch schließt sich ein Kontakt und der Heizstrom wird eingeschaltet."]
    - [misconception, "A C1 S2", "S1", 1, "Der Streifen biegt sich nicht, sondern das Messing schmilzt beim Erwärmen jedes Mal vom Stahl weg. | So öffnet sich der Kontakt und der Heizstrom ist unterbrochen."]
    - [opposite, "C1 A S2", "A", 1, "Messing und Stahl dehnen sich beim Erwärmen genau gleich stark aus. | Der längere Streifen drückt einen Kontakt auf und unterbricht den Heizstrom."]
    - [hedged, "N1 N2 N3", "A", 0, "Entweder dehnt sich Messing stärker aus oder Stahl. | Er biegt sich zum Stahl oder davon weg, | und ein Kontakt geht auf oder zu, keine Ahnung."]
- id: explanations-kohlenmonoxid-de
  language: de
  level: vocational
  prompt: "Warum ist ein Holzkohlegrill in einem geschlossenen Raum lebensgefährlich?"
  max_score: 3
  references: ["Bei unvollständiger Verbrennung entsteht Kohlenmonoxid. Es bindet fester an Hämoglobin als Sauerstoff und blockiert dessen Transport. Weil es geruchlos ist, bemerkt man es nicht."]
  ideas: ["Bei der unvollständigen Verbrennung der Kohle entsteht Kohlenmonoxid", "Das Gas bindet fester an Hämoglobin als Sauerstoff und verdrängt ihn", "Man bemerkt das Gas nicht, weil es geruchlos ist"]
  misconceptions: ["Solange kein Rauch zu sehen ist, besteht keine Gefahr"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Glut mit zu wenig Luft gibt CO ab. | Das klammert sich stärker an den roten Blutfarbstoff als O2 und nimmt ihm den Platz weg. | Die Nase warnt einen dabei überhaupt nicht."]
    - [own-words, "S1 S3 S2", "C2", 3, "Briketts oxidieren nur teilweise, nämlich zu CO. | Auch ohne Qualm wird man ahnungslos vergiftet, denn es riecht nach nichts. | Wegen seiner höheren Affinität wirft es O2 vom Transportprotein der Erythrozyten."]
    - [terse, "S1 S2 S3", "A", 3, "verbrennt unvollstaendig -> kohlenmonoxid | haelt am haemoglobin besser als sauerstoff u verdraengt den | riecht man nich also merkt mans nich"]
    - [partial, "S1 A A", "A", 1, "Die Kohle verbrennt unvollständig, wobei sich Kohlenmonoxid bildet. | Dieses Gas ist sehr giftig und führt zu Kopfschmerzen, Bewusstlosigkeit und Tod."]
    - [partial, "A S2 A", "A", 1, "Im Raum sammelt sich ein giftiges Gas an. | Es haftet viel fester am Hämoglobin als Sauerstoff und drängt ihn aus dem Blut."]
    - [partial, "A A S1", "A", 1, "Das Gas aus dem Grill hat keinen Geruch und bleibt deshalb unbemerkt. | Man sollte Kohle nur draußen verbrennen und einen Warnmelder anbringen."]
    - [swapped, "S1 C2 S3", "A", 2, "Bei unvollständiger Verbrennung entsteht Kohlenmonoxid. | Sauerstoff bindet fester an Hämoglobin als das Gas und verdrängt es. | Man bemerkt das Gas nicht, weil es geruchlos ist."]
    - [swapped, "C1 C2 A", "A", 0, "Bei der unvollständigen Verbrennung von Kohlenmonoxid entsteht Kohle. | Das Gas bindet fester an Sauerstoff als an Hämoglobin, das es in Ruhe lässt."]
    - [misconception, "S1 A C2", "S3", 1, "Unvollständig verbrannte Kohle liefert Kohlenmonoxid. | Das Gas bemerkt man sofort am beißenden Rauchgeruch, | und wenn nichts mehr qualmt, ist der Grill drinnen harmlos."]
    - [half-truth, "C1 A S2", "A", 1, "Bei der unvollständigen Verbrennung der Kohle entsteht als einziges Gas Stickstoff. | Weil das Gas geruchlos ist, merkt niemand etwas davon."]
    - [vague, "A A A", "A", 0, "Bei der Verbrennung passiert etwas mit dem Sauerstoff und den Gasen im Raum, und das ist für den Körper auf Dauer gar nicht gut."]
- id: explanations-ruhepuls-de
  language: de
  level: upper-secondary
  prompt: "Warum haben Ausdauersportler einen niedrigeren Ruhepuls als Untrainierte?"
  max_score: 2
  references: ["Durch Training wird der Herzmuskel größer und kräftiger. Er pumpt pro Schlag mehr Blut, sodass weniger Schläge genügen."]
  ideas: ["Durch das Training wird der Herzmuskel größer und kräftiger", "Das trainierte Herz pumpt pro Schlag mehr Blut als das untrainierte"]
  misconceptions: ["Das Herz schlägt langsamer, weil es vom Sport erschöpft ist"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Wer jahrelang läuft, dessen Pumpe wächst und legt an Power zu. | Mit jedem Zusammenziehen schickt sie eine üppigere Portion in die Adern als bei Stubenhockern."]
    - [own-words, "S2 S1", "C3", 2, "Ihr Auswurfvolumen je Systole ist erhöht, | denn das Myokard hypertrophiert unter regelmäßiger Belastung und kontrahiert stärker. | Mit Ermüdung hat das nichts zu tun."]
    - [terse, "S1 S2", "A", 2, "herz wird vom training groesser u staerker | schafft pro schlag mehr blut also muss es nich so oft"]
    - [partial, "S1 A", "A", 1, "Wie andere Muskeln wird auch das Herz durch Training größer und stärker. | Man nennt das Sportherz, und der Puls liegt dann oft unter fünfzig."]
    - [partial, "A S1", "A", 1, "Bei Untrainierten fördert ein Herzschlag weniger Blut als bei Sportlern. | Für dieselbe Menge pro Minute brauchen sie also mehr Schläge."]
    - [partial, "A A", "A", 0, "Das trainierte Herz schlägt in Ruhe seltener und versorgt die Muskeln trotzdem mit genug Blut. Auch das Nervensystem passt sich an das Training an."]
    - [swapped, "S1 C2", "A", 1, "Durch das Training wird der Herzmuskel größer und kräftiger. | Das untrainierte Herz pumpt pro Schlag mehr Blut als das trainierte."]
    - [swapped, "C1 C2", "A", 0, "Durch das Training wird der Herzmuskel kleiner und schwächer, | sodass das trainierte Herz pro Schlag weniger Blut pumpt als das untrainierte."]
    - [misconception, "C1 A", "S1", 0, "Das viele Training laugt den Herzmuskel aus, er verliert seine Kraft und ist zu müde, um das Blut noch schneller zu pumpen."]
    - [half-truth, "S1 C2", "A", 1, "Der Herzmuskel wächst durch Sport und wird kräftiger, | pumpt pro Schlag aber genau gleich viel Blut wie bei Untrainierten."]
    - [hedged, "N1 N2", "A", 0, "Vielleicht wird der Herzmuskel größer, vielleicht auch kleiner. | Ob er pro Schlag mehr oder weniger Blut pumpt, kann ich nicht sagen."]
- id: explanations-loeten-schweissen-de
  language: de
  level: vocational
  prompt: "Vergleichen Sie Weichlöten und Schmelzschweißen."
  max_score: 4
  references: ["Beim Löten schmilzt nur das Lot, beim Schweißen auch der Grundwerkstoff. Schweißen braucht höhere Temperaturen und ergibt die festere Verbindung."]
  ideas: ["Beim Löten schmilzt nur das Lot, die Werkstücke bleiben fest", "Beim Schweißen werden die Werkstücke an der Naht selbst aufgeschmolzen", "Das Schweißen erfordert höhere Temperaturen als das Löten", "Eine Schweißnaht ist mechanisch belastbarer als eine Lötstelle"]
  misconceptions: ["Das Flussmittel ist der Klebstoff, der die Teile zusammenhält"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "Beim ersten Verfahren wird allein das Zinn flüssig, die Bleche nicht. | Beim zweiten zerfließen ihre Kanten ineinander. | Dafür muss es viel heißer sein, | und das Ergebnis hält mehr aus."]
    - [own-words, "S3 S2 S4 S1", "A", 4, "Geschweißtes trägt größere Kräfte als Gelötetes, | denn das Grundmaterial verflüssigt sich in der Fügezone. | Der Kolben verflüssigt dagegen bloß den Zusatz | und kommt mit 300 statt mehreren tausend Grad aus."]
    - [terse, "S1 S2 S3 S4", "A", 4, "loeten nur lot fluessig teile nich | schweissen teile schmelzen selber an | schweissen is heisser | und haelt mehr"]
    - [partial, "S1 S2 A A", "A", 2, "Gelötete Werkstücke bleiben fest, da nur das Lot schmilzt. | Geschweißte schmelzen an der Naht selbst auf. | Beide Verfahren brauchen Wärme und saubere Oberflächen."]
    - [partial, "A A S1 A", "A", 1, "Gelötet wird bei niedrigeren Temperaturen als geschweißt. | Lötstellen findet man auf Platinen, Schweißnähte an Werkstücken im Stahlbau."]
    - [partial, "A A A S2", "A", 1, "Löten und Schweißen verbinden Werkstücke stoffschlüssig. | Eine Lötstelle verträgt allerdings weniger Last als eine Schweißnaht."]
    - [swapped, "C1 C2 S3 S4", "A", 2, "Beim Löten werden die Werkstücke selbst aufgeschmolzen, | beim Schweißen bleiben sie fest und nur das Lot schmilzt. | Schweißen erfordert höhere Temperaturen, | und die Schweißnaht ist belastbarer."]
    - [swapped, "S1 S2 C3 C4", "A", 2, "Beim Löten schmilzt nur das Lot, | beim Schweißen das Werkstück an der Naht. | Löten erfordert höhere Temperaturen als Schweißen, | und eine Lötstelle ist mechanisch belastbarer als eine Schweißnaht."]
    - [misconception, "C1 S2 A A", "S1", 1, "Beim Löten schmilzt gar nichts, die Werkstücke werden vom Flussmittel fest zusammengeklebt. | Beim Schweißen schmilzt man sie an der Naht auf."]
    - [half-truth, "C1 S1 S2 A", "A", 2, "Sowohl beim Löten als auch beim Schweißen werden die Werkstücke selbst aufgeschmolzen. | Das Schweißen braucht dabei die höheren Temperaturen."]
    - [vague, "A A A A", "A", 0, "Löten und Schweißen unterscheiden sich bei den Temperaturen, beim Schmelzen und bei der Belastbarkeit, je nachdem, welche Werkstücke man hat."]
- id: explanations-ablass-luther-de
  language: de
  level: lower-secondary
  prompt: "Erkläre, warum Luther 1517 mit der Kirche in Streit geriet und weshalb er überlebte."
  max_score: 3
  references: ["Die Kirche verkaufte den Gläubigen Ablassbriefe. Luther lehrte dagegen, dass der Mensch allein durch Glauben gerettet wird. Kurfürst Friedrich schützte ihn vor dem Kaiser."]
  ideas: ["Die Kirche verkaufte den Gläubigen Ablassbriefe zum Erlass von Sündenstrafen", "Luther lehrte, dass der Mensch durch Glauben und nicht durch Werke gerettet wird", "Der sächsische Kurfürst schützte Luther vor dem Kaiser"]
  misconceptions: ["Luther wollte selbst Papst werden"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Roms Prediger nahmen den Leuten Geld für Zettel ab, die das Fegefeuer verkürzen sollten. | Der Mönch fand, in den Himmel komme man durch Gottvertrauen statt durch Leistungen. | Friedrich der Weise versteckte ihn vor Karl V."]
    - [own-words, "S3 S2 S1", "A", 3, "Sein Landesherr entzog ihn auf der Wartburg dem Zugriff des Reichsoberhaupts. | Für ihn galt sola fide: Fromme Taten bringen kein Heil. | Der Klerus aber bot dem Volk Befreiung von der Buße gegen Münzen an."]
    - [terse, "S1 S2 S3", "A", 3, "kirche vertickt ablassbriefe gegen suendenstrafen | luther sagt nur glaube rettet, werke nich | kurfuerst v sachsen schuetzt ihn vorm kaiser"]
    - [partial, "S1 A A", "A", 1, "Die Kirche verkaufte Ablassbriefe, mit denen Gläubige ihre Sündenstrafen loswerden sollten. | Luther schrieb dagegen 95 Thesen und musste später vor dem Kaiser erscheinen."]
    - [partial, "A S1 A", "A", 1, "Nach Luther rettet allein der Glaube den Menschen, gute Werke tun es nicht. | Damit stellte er die Macht der Kirche über die Gläubigen infrage."]
    - [partial, "A A S2", "A", 1, "Luther kritisierte Missstände in der Kirche und weigerte sich zu widerrufen. | Er überlebte, weil ihn der Kurfürst von Sachsen vor dem Kaiser in Schutz nahm."]
    - [swapped, "S1 C2 C3", "A", 1, "Die Kirche verkaufte Ablassbriefe zum Erlass von Sündenstrafen. | Luther lehrte, dass der Mensch durch Werke und nicht durch Glauben gerettet wird. | Der Kaiser schützte ihn vor dem sächsischen Kurfürsten."]
    - [swapped, "C1 C2 S3", "A", 1, "Luther verkaufte den Gläubigen Ablassbriefe, was die Kirche ablehnte. | Sie lehrte gegen ihn, dass nur der Glaube rettet, er setzte auf Werke. | Der sächsische Kurfürst schützte ihn vor dem Kaiser."]
    - [misconception, "A A S2", "S1", 1, "Luther wollte selbst Papst werden und über alle Gläubigen herrschen, deshalb griff er die Kirche an. | Vor dem Kaiser schützte ihn Sachsens Kurfürst."]
    - [half-truth, "S1 A C2", "A", 1, "Gläubige konnten bei der Kirche Ablassbriefe gegen ihre Sündenstrafen kaufen. | Der sächsische Kurfürst lieferte Luther an den Kaiser aus, doch er konnte fliehen."]
    - [vague, "A A A", "A", 0, "Luther hatte beim Glauben andere Ansichten als die Kirche, und auch Kaiser und Kurfürsten spielten damals in der Sache eine wichtige Rolle."]
- id: explanations-markt-plan-de
  language: de
  level: upper-secondary
  prompt: "Vergleiche Marktwirtschaft und Planwirtschaft."
  max_score: 3
  references: ["In der Marktwirtschaft bilden sich Preise durch Angebot und Nachfrage, in der Planwirtschaft setzt sie der Staat fest. Betriebe sind in der einen überwiegend privat, in der anderen staatlich."]
  ideas: ["In der Marktwirtschaft bilden sich Preise durch Angebot und Nachfrage", "In der Planwirtschaft legt der Staat die Produktionsmengen fest", "Betriebe sind in der Marktwirtschaft meist privat, in der Planwirtschaft staatlich"]
  misconceptions: ["In der Planwirtschaft gibt es kein Geld"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Im ersten System hängt, was etwas kostet, davon ab, wie viel da ist und wie viele es wollen. | Im zweiten befiehlt eine Behörde die Stückzahlen. | Dort gehören Fabriken der öffentlichen Hand, im ersten einzelnen Bürgern."]
    - [own-words, "S3 S2 S1", "A", 3, "Der Kapitalismus hat Firmen in Unternehmerhand, das DDR-Modell volkseigene, | denen die Regierung vorschreibt, wie viel sie herstellen. | Im Kapitalismus pendelt sich zwischen Käufern und Verkäufern ein, was eine Ware kostet."]
    - [terse, "S1 S2 S3", "A", 3, "markt: preis durch angebot/nachfrage | plan: staat sagt wieviel produziert wird | firmen beim markt privat beim plan vom staat"]
    - [partial, "S1 A A", "A", 1, "In der Marktwirtschaft bestimmen Angebot und Nachfrage den Preis. | Eine Planwirtschaft hatten Staaten wie die DDR, wo man lange auf ein Auto wartete."]
    - [partial, "A S1 A", "A", 1, "In der Planwirtschaft gibt der Staat vor, welche Mengen produziert werden. | In der Marktwirtschaft stehen die Betriebe im Wettbewerb, und das Angebot ist vielfältiger."]
    - [partial, "A A S2", "A", 1, "Ein wichtiger Unterschied ist das Eigentum. | Planwirtschaftliche Betriebe gehören dem Staat, marktwirtschaftliche überwiegend Privatleuten."]
    - [swapped, "C1 C2 S3", "A", 1, "In der Planwirtschaft bilden sich Preise durch Angebot und Nachfrage, | in der Marktwirtschaft legt dagegen der Staat Preise und Produktionsmengen fest. | Betriebe sind in der Marktwirtschaft privat, in der Planwirtschaft staatlich."]
    - [swapped, "S1 S2 C3", "A", 2, "Marktpreise entstehen durch Angebot und Nachfrage. | In der Planwirtschaft legt der Staat die Produktionsmengen fest. | Betriebe sind in der Planwirtschaft meist privat, in der Marktwirtschaft staatlich."]
    - [misconception, "A A A", "S2", 0, "In der Marktwirtschaft bezahlt man die Preise der Betriebe mit Geld. | In der Planwirtschaft hat der Staat das Geld abgeschafft, und alle tauschen nur Waren."]
    - [half-truth, "S1 C2 A", "A", 1, "Angebot und Nachfrage regeln in der Marktwirtschaft die Preise. | In der Planwirtschaft plant jeder Betrieb seine Produktionsmengen frei, ohne Vorgaben vom Staat."]
    - [hedged, "N1 N1 N2", "A", 0, "Angebot und Nachfrage oder staatliche Produktionsmengen, eins davon gehört wohl jeweils irgendwo dazu. | Wo die Betriebe privat sind, weiß ich nicht mehr."]
- id: explanations-holzschnitt-kupferstich-de
  language: de
  level: upper-secondary
  prompt: "Vergleiche Holzschnitt und Kupferstich als Drucktechniken."
  max_score: 3
  references: ["Beim Holzschnitt drucken die erhabenen Stellen, beim Kupferstich die mit Farbe gefüllten Vertiefungen. Der Kupferstich erlaubt feinere Linien."]
  ideas: ["Beim Holzschnitt drucken die erhabenen, stehen gelassenen Stellen", "Beim Kupferstich druckt die Farbe aus den vertieften Linien", "Der Kupferstich erlaubt feinere Details als der Holzschnitt"]
  misconceptions: ["Von jeder Druckplatte lässt sich nur ein einziges Bild abziehen"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Das Brett wirkt wie ein Stempel: Aufs Blatt kommt, was man nicht weggeschnitzt hat. | Beim Metall saugt das Papier die Schwärze aus den Rillen. | Damit gelingen zartere Einzelheiten als mit dem Brett."]
    - [own-words, "S3 S2 S1", "A", 3, "Das erste Verfahren wirkt gröber als das zweite. | Beim zweiten geben gravierte Furchen das Pigment ab, | beim ersten übertragen es die hochstehenden Stege."]
    - [terse, "S1 S2 S3", "A", 3, "holz: was oben stehn bleibt druckt | kupfer: farbe kommt aus den ritzen | kupfer geht viel feiner"]
    - [partial, "S1 A A", "A", 1, "Beim Holzschnitt werden nur die erhabenen Stellen eingefärbt und abgedruckt. | Für den Kupferstich braucht man eine Metallplatte, einen Stichel und Farbe."]
    - [partial, "A S2 A", "A", 1, "Dürer beherrschte Holzschnitt und Kupferstich gleichermaßen. | Beim Stich wischt man die Platte blank, sodass nur die Farbe in den Vertiefungen druckt."]
    - [partial, "A A S2", "A", 1, "Beide Techniken drucken Linien seitenverkehrt auf Papier. | Der Holzschnitt ist billiger, erreicht aber nicht so feine Details wie der Kupferstich."]
    - [swapped, "C1 C2 S3", "A", 1, "Beim Holzschnitt druckt die Farbe aus den vertieften Linien, | beim Kupferstich drucken die erhabenen, stehen gelassenen Stellen. | Der Kupferstich erlaubt feinere Details."]
    - [swapped, "S1 S2 C3", "A", 2, "Beim Holzschnitt drucken die erhabenen Stellen, | beim Kupferstich die vertieften Linien. | Daher erlaubt der Holzschnitt feinere Details als der Kupferstich."]
    - [misconception, "A A S2", "S1", 1, "Bei beiden Techniken ist die Platte nach einem einzigen Druck verbraucht, jedes Bild gibt es also nur einmal. | Der Kupferstich zeigt feinere Details."]
    - [half-truth, "S1 C2 A", "A", 1, "Beim Holzschnitt drucken die stehen gelassenen Stellen, | und beim Kupferstich ist es genauso: Die vertieften Linien bleiben ohne Farbe und erscheinen weiß."]
    - [hedged, "N1 N1 N2", "A", 0, "Einmal drucken erhabene und einmal vertiefte Stellen, aber wo was, ist mir entfallen. | Feiner ist möglicherweise der Kupferstich oder doch der Holzschnitt."]
