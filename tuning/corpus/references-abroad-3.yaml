# Model-written and model-labelled. README.md gives the format.
- id: references-abroad-insulin-de
  language: de
  level: lower-secondary
  prompt: "Wo wird Insulin gebildet und was bewirkt es?"
  max_score: 4
  references: ["Bauchspeicheldrüse, senkt Blutzucker"]
  ideas: []
  answers:
    - [right, "S", "", 4, "Bauchspeicheldrüse. Blutzucker runter"]
    - [right, "S", "", 4, "Also das ist ein Hormon aus den Betazellen der Bauchspeicheldruese, es wird nach dem essen ausgeschüttet und senkt den Blutzucker. Bei Diabetes Typ 1 muss man es spritzen"]
    - [right, "S", "", 4, "kommt ausm Pankreas und schafft die Glukose aus dem Blut in die Zellen"]
    - [partial, "", "", 2, "es senkt den blutzucker"]
    - [partial, "", "", 3, "In der Bauchspeicheldrüse, es regelt irgendwie den Zucker"]
    - [partial, "", "", 2, "wird in der Leber gebildet und senkt den Blutzuker"]
    - [partial, "", "", 1, "hat was mit Zucker zu tun"]
    - [wrong, "C", "", 0, "Es entsteht im Blutzucker und senkt die Bauchspeicheldrüse"]
    - [vague, "A", "", 0, "meine Oma hat das immer im Kühlschrank"]
    - [vague, "A", "", 0, "Insulin wird im Körper gebildet und hat da eine Wirkung"]
- id: references-abroad-rettungsgasse-de
  language: de
  level: vocational
  prompt: "Wo wird auf einer dreispurigen Autobahn die Rettungsgasse gebildet?"
  max_score: 4
  references: ["zw. linker und mittlerer Spur"]
  ideas: []
  answers:
    - [right, "S", "", 4, "zwischen links und Mitte"]
    - [right, "S", "", 4, "Immer zwischen der linken und der mittleren Spur und zwar schon sobald Schritt gefahren wird, nicht erst bei Blaulicht. Sonst gibts Bußgeld und Punkte"]
    - [right, "S", "", 4, "die auf der äußersten Überholspur weichen nach links aus, alle andern nach rechts"]
    - [partial, "", "", 3, "neben der linken Spur"]
    - [partial, "", "", 2, "eher auf der linken seite"]
    - [partial, "", "", 1, "Zwischen zwei Spuren halt"]
    - [partial, "", "", 3, "zwischen linker und mittlerer, aber erst wenn man die Sirene hört"]
    - [wrong, "C", "", 0, "Zwischen rechter und mittlerer Spur"]
    - [vague, "A", "", 0, "damit der Krankenwagen schnell zum unfall kommt"]
    - [vague, "A", "", 0, "Die bildet man auf der Autobahn mit den drei Spuren"]
- id: references-abroad-ablass-de
  language: de
  level: lower-secondary
  prompt: "Was kritisierte Luther 1517 in seinen 95 Thesen?"
  max_score: 4
  references: ["Ablasshandel: Vergebung ist nicht käuflich"]
  ideas: []
  answers:
    - [right, "S", "", 4, "den Verkauf von Ablässen"]
    - [right, "S", "", 4, "Er war gegen den Ablasshandel von Tetzel, mit dem auch der Petersdom bezahlt wurde. Für Luther kann man Vergebung nicht kaufen sondern nur von Gott bekommen. Daraus wurde die Reformation"]
    - [right, "S", "", 4, "das die Kirche Geld kassiert hat damit man angeblich die Strafe für seine Sünden los wird"]
    - [partial, "", "", 2, "Dass die Kirche den Leuten Geld abgenommen hat"]
    - [partial, "", "", 1, "die kirche"]
    - [partial, "", "", 3, "so Briefe die die Kirche verkauft hat"]
    - [partial, "", "", 2, "Den Ablasshandel, das war eine Steuer auf Getreide"]
    - [wrong, "C", "", 0, "Dass es zu wenig Ablasshandel gab, er wollte dass Vergebung für alle käuflich ist"]
    - [vague, "A", "", 0, "Luther war Mönch und hat auf der Wartburg die Bibel übersetzt"]
    - [vague, "A", "", 0, "er hat in 95 thesen Sachen kritisiert die er schlecht fand"]
- id: references-abroad-zugvoegel-de
  language: de
  level: primary
  prompt: "Warum fliegen Schwalben im Herbst in den Süden?"
  max_score: 4
  references: ["im Winter hier keine Insekten als Futter"]
  ideas: []
  answers:
    - [right, "S", "", 4, "hier fehlen dann Insekten zum fressen"]
    - [right, "S", "", 4, "Schwalben fangen ihr Futter im Flug und im Winter gibt es bei uns fast keine Insekten. Darum fliegen sie bis nach Afrika und kommen im April wider zu ihrem Nest"]
    - [right, "S", "", 4, "sie würden sonst verhungern weil die Mücken und Fliegen weg sind"]
    - [partial, "", "", 3, "weil sie da mehr zu essen finden"]
    - [partial, "", "", 1, "Weil es hir kalt wird"]
    - [partial, "", "", 2, "wegen den Insekten"]
    - [partial, "", "", 2, "Sie finden kein Futter mehr weil die Körner die sie fressen alle sind"]
    - [wrong, "C", "", 0, "Im Winter gibt es hier zu viele Insekten als Futter"]
    - [vague, "A", "", 0, "Sie haben einen gegabelten Schwanz und sind ser schnell"]
    - [vague, "A", "", 0, "weil sie im Herbst in den Süden wollen"]
- id: references-abroad-brecht-fressen-de
  language: de
  level: upper-secondary
  prompt: "Deuten Sie Brechts Satz „Erst kommt das Fressen, dann kommt die Moral“."
  max_score: 4
  references: ["Moralisches Handeln kann man erst erwarten, wenn die Grundbedürfnisse gedeckt sind."]
  ideas: []
  answers:
    - [right, "S", "", 4, "Ohne gesicherte Existenz keine Moral"]
    - [right, "S", "", 4, "Das ist aus der Dreigroschenoper. Brecht meint, Menschen können erst moralisch handeln wenn ihre Grundbedürfnisse erfüllt sind, und kritisiert damit die satten Bürger die den Armen Predigten halten"]
    - [right, "S", "", 4, "wer ums überleben kämpft kann sich anständig sein einfach nicht leisten"]
    - [partial, "", "", 3, "Wenn man Hunger hat klaut man eben auch mal"]
    - [partial, "", "", 2, "Grundbedürfnisse sind dem Menschen am wichtigsten"]
    - [partial, "", "", 1, "es geht um armut"]
    - [partial, "", "", 2, "Moral geht erst wenn man versorgt ist, also sind Reiche laut Brecht immer gute Menschen"]
    - [wrong, "C", "", 0, "Moralisches Handeln muss zuerst kommen, auch wenn die Grundbedürfnisse nicht gedeckt sind"]
    - [vague, "A", "", 0, "Brecht hat das epische Theater geprägt und lebte im Exil"]
    - [vague, "A", "", 0, "Er meint das zuerst das Fressen kommt und danach die Moral"]
- id: references-abroad-sperrklausel-de
  language: de
  level: lower-secondary
  prompt: "Was ist die Fünf-Prozent-Hürde und wozu dient sie?"
  max_score: 4
  references: ["Parteien unter 5 % der Stimmen kommen i. d. R. nicht ins Parlament. Soll Zersplitterung verhindern."]
  ideas: []
  answers:
    - [right, "S", "", 4, "Sitze erst ab 5% der Stimmen, gegen Zersplitterung"]
    - [right, "S", "", 4, "Eine Partei braucht 5 Prozent der Zweitstimmen für den Bundestag, damit er nicht zersplittert wie in der Weimarer Republik. Für nationale Minderheiten wie beim SSW gilt das nicht"]
    - [right, "S", "", 4, "wen nicht mal jeder zwanzigste wählt der bleibt draußen, sonst säßen da lauter Minigruppen und keiner kriegt ne Regierung hin"]
    - [partial, "", "", 2, "man braucht 5% um in den bundestag zu kommen"]
    - [partial, "", "", 3, "Kleine Parteien kommen nicht rein, damit es nicht zu viele werden"]
    - [partial, "", "", 2, "Unter 5% kommt eine Partei nicht ins Parlament, das soll Geld sparen"]
    - [partial, "", "", 1, "eine Grenze für Parteien bei der wahl"]
    - [wrong, "C", "", 0, "Parteien unter 5 % bekommen extra Sitze im Parlament, das soll die Zersplitterung fördern"]
    - [vague, "A", "", 0, "Der Bundestag sitzt in Berlin und macht Gesetze"]
    - [vague, "A", "", 0, "das ist so eine Hürde mit fünf prozent"]
- id: references-abroad-wareneingang-de
  language: de
  level: vocational
  prompt: "Bei der Anlieferung ist ein Karton sichtbar beschädigt. Was tun Sie, solange der Fahrer noch da ist?"
  max_score: 4
  references: ["Schaden auf dem Lieferschein vermerken und vom Fahrer bestätigen lassen."]
  ideas: []
  answers:
    - [right, "S", "", 4, "auf Lieferschein notieren, Fahrer unterschreibt"]
    - [right, "S", "", 4, "Ich mache Fotos, schreibe den Schaden auf den Lieferschein und lass den Fahrer das bestätigen. Danach kommt der Karton ins Sperrlager und ich sag dem Einkauf bescheid wegen Reklamation"]
    - [right, "S", "", 4, "In die Frachtpapiere eintragen was kaputt ist und der Bote muss gegenzeichnen"]
    - [partial, "", "", 3, "den schaden auf dem Lieferschein vermerken"]
    - [partial, "", "", 2, "Fahrer soll das bestätigen"]
    - [partial, "", "", 1, "dem Fahrer bescheid sagen"]
    - [partial, "", "", 2, "Auf den Lieferschein schreiben, der Fahrer braucht davon aber nix zu wissen"]
    - [wrong, "C", "", 0, "Keinen Schaden vermerken, sondern dem Fahrer auf dem Lieferschein bestätigen dass alles ok ist"]
    - [vague, "A", "", 0, "Kartons gehen oft kaputt wenn die Ladung nicht gesichert ist"]
    - [vague, "A", "", 0, "ich kümmer mich drum solange er noch da ist"]
- id: references-abroad-schutzwald-de
  language: de
  level: lower-secondary
  prompt: "Warum schützt ein Bergwald das Dorf unter ihm vor Lawinen?"
  max_score: 4
  references: ["Die Stämme halten die Schneedecke am Hang fest, sodass sie gar nicht erst abrutscht."]
  ideas: []
  answers:
    - [right, "S", "", 4, "Bäume halten den Schnee fest, er rutscht nicht ab"]
    - [right, "S", "", 4, "Die Stämme stützen die Schneedecke so das sie nicht ins Rutschen kommt. Auserdem bleibt viel in den Kronen hängen und gegen Steinschlag hilft so ein Schutzwald auch"]
    - [right, "S", "", 4, "die Fichten sind wie Nägel die das ganze weiße Zeug am Berg verankern, da löst sich nix"]
    - [partial, "", "", 2, "Die Bäume bremsen die Lawine"]
    - [partial, "", "", 3, "es kommt nicht so viel Schnee ins rutschen"]
    - [partial, "", "", 1, "weil da Bäume im weg sind"]
    - [partial, "", "", 3, "Die Stämme halten den Schnee am Hang und heizen ihn dazu noch weg"]
    - [wrong, "C", "", 0, "Die Stämme lockern die Schneedecke am Hang, sodass sie schneller abrutscht"]
    - [vague, "N", "", 0, "vielleicht Wind oder Wurzeln oder Schatten oder Stämme kp"]
    - [vague, "A", "", 0, "Weil das Dorf durch den Wald vor Lawinen sicher ist"]
- id: references-abroad-luftbruecke-de
  language: de
  level: upper-secondary
  prompt: "Warum gab es 1948/49 die Berliner Luftbrücke?"
  max_score: 4
  references: ["Die Sowjetunion blockierte die Land- und Wasserwege nach West-Berlin, daher musste die Stadt aus der Luft versorgt werden. Anlass war die Währungsreform im Juni 1948. Amerikaner und Briten flogen mit „Rosinenbombern“ über zwei Millionen Tonnen ein, vor allem Kohle. Im Mai 1949 gab Stalin auf; früher Höhepunkt des Kalten Krieges."]
  ideas: []
  answers:
    - [right, "S", "", 4, "um Westberlin trotz sowjetischer Blockade zu versorgen"]
    - [right, "S", "", 4, "Berlin war in vier Sektoren geteilt und die Sowjets sperrten alle Wege in die Westsektoren. Also brachten die Westalliierten Essen und Kohle per Flugzeug, zb nach Tempelhof. Manche Piloten warfen Süßigkeiten ab"]
    - [right, "S", "", 4, "Stalin hatte Straßen und Schienen dicht gemacht, Lebensmittel kamen nur noch mit Fliegern in den Westteil"]
    - [partial, "", "", 3, "Westberlin war abgeriegelt und brauchte essen"]
    - [partial, "", "", 2, "damit die Berliner versorgt werden"]
    - [partial, "", "", 2, "Weil die Mauer gebaut wurde und man West-Berlin nur aus der Luft versorgen konnte"]
    - [partial, "", "", 1, "wegen Streit mit den russen"]
    - [wrong, "C", "", 0, "Amerikaner und Briten blockierten die Land- und Wasserwege, daher versorgte die Sowjetunion West-Berlin aus der Luft"]
    - [vague, "A", "", 0, "Dafür steht heute ein Denkmal in Berlin, da waren wir auf Klassenfahrt"]
    - [vague, "A", "", 0, "weil man 1948 eine Luftbrücke gebraucht hat"]
- id: references-abroad-fieber-de
  language: de
  level: lower-secondary
  prompt: "Welchen Nutzen hat Fieber bei einer Infektion?"
  max_score: 4
  references: ["Die höhere Temperatur hemmt die Vermehrung der Erreger und beschleunigt die Immunabwehr. Ausgelöst wird Fieber durch Pyrogene, die den Sollwert im Hypothalamus anheben; deshalb friert man anfangs (Schüttelfrost). Mäßiges Fieber muss man nicht immer senken. Viel trinken, bei sehr hohem oder anhaltendem Fieber zum Arzt."]
  ideas: []
  answers:
    - [right, "S", "", 4, "bremst Erreger, Abwehr arbeitet schneller"]
    - [right, "S", "", 4, "Fieber ist selber keine Krankheit. Bei 39 Grad vermehren sich viele Viren und Bakterien schlechter und das Imunsystem ist aktiver. Man ist auch müde und ruht sich dadurch aus"]
    - [right, "S", "", 4, "Den Keimen wirds zu heiß zum wachsen und die weißen Blutkörperchen kommen richtig auf Touren"]
    - [partial, "", "", 3, "die Bakterien können sich bei Hitze nicht so gut vermehren"]
    - [partial, "", "", 2, "hilft dem immunsystem"]
    - [partial, "", "", 1, "man wird schneller gesund"]
    - [partial, "", "", 2, "Die Abwehr wird schneller und man schwitzt die Viren durch die Haut raus"]
    - [wrong, "C", "", 0, "Die höhere Temperatur beschleunigt die Vermehrung der Erreger und hemmt die Immunabwehr"]
    - [vague, "A", "", 0, "Man misst es mit dem Termometer im Ohr oder unterm Arm"]
    - [vague, "A", "", 0, "Fieber ist nützlich wenn man eine Infektion hat"]
- id: references-abroad-vier-augen-de
  language: de
  level: college
  prompt: "Was bedeutet das Vier-Augen-Prinzip bei Zahlungen und warum wendet man es an?"
  max_score: 4
  references: ["Eine zweite Person muss die Zahlung prüfen und freigeben, um Fehler und Betrug zu verhindern. Es gehört zum internen Kontrollsystem, zusammen mit Funktionstrennung und Dokumentation. Meist gilt es ab einer Betragsgrenze und wird im Banking über getrennte Zugänge umgesetzt. Nachteil: Zeitaufwand; gegen Absprachen hilft es nicht."]
  ideas: []
  answers:
    - [right, "S", "", 4, "Zwei Leute müssen freigeben, gegen Fehler und Betrug"]
    - [right, "S", "", 4, "Bei uns im Betrieb erfasst einer die Überweisung und eine zweite Person prüft IBAN und Betrag und gibt frei. So fallen Fehler auf und Betrug wird schwerer, zb mit Scheinrechnungen. Die Wirtschaftsprüfer achten da auch drauf"]
    - [right, "S", "", 4, "keiner darf allein Geld rausschicken, ein Kollege checkt gegen damit sich niemand vertippt oder was abzweigt"]
    - [partial, "", "", 2, "eine zweite person prüft die Zahlung"]
    - [partial, "", "", 3, "Noch jemand schaut drüber, ist sicherer"]
    - [partial, "", "", 2, "Vier Personen müssen freigeben um Betrug und Fehler zu verhindern"]
    - [partial, "", "", 1, "so ne Art Kontrolle"]
    - [wrong, "C", "", 0, "Dieselbe Person darf die Zahlung allein prüfen und freigeben, eine zweite Person würde nur Fehler machen"]
    - [vague, "A", "", 0, "Zahlungen gehen per Überweisung oder Lastschrift"]
    - [vague, "A", "", 0, "ein Prinzip mit vier Augen das man bei zahlungen anwendet"]
- id: references-abroad-panther-de
  language: de
  level: upper-secondary
  prompt: "Was drücken Rilkes Verse „Ihm ist, als ob es tausend Stäbe gäbe / und hinter tausend Stäben keine Welt“ über den Panther aus?"
  max_score: 4
  references: ["Die Gefangenschaft hat ihn so abgestumpft, dass er außer dem Käfig nichts mehr wahrnimmt. Die Hyperbel „tausend“, die Wiederholung und der ä-Klang bilden die Monotonie nach. Dinggedicht, entstanden in Paris (Jardin des Plantes). Übertragbar auf die Isolation und Entfremdung des modernen Menschen."]
  ideas: []
  answers:
    - [right, "S", "", 4, "Vom Eingesperrtsein abgestumpft, sieht nur noch den Käfig"]
    - [right, "S", "", 4, "Er ist schon so lange gefangen das er innerlich leer ist und die Außenwelt gar nicht mehr wahrnimmt. Das passt zum müden Blick am Anfang und zum gleichmäßigen Jambus, der wie sein Hin und Her klingt"]
    - [right, "S", "", 4, "das Gitter ist sein ganzes Leben geworden, er hat aufgegeben und alles da draußen existiert für ihn nicht mehr"]
    - [partial, "", "", 3, "Er fühlt sich gefangen und hat keine hoffnung mehr"]
    - [partial, "", "", 2, "das er eingesperrt ist und sich langweilt"]
    - [partial, "", "", 1, "er ist traurig"]
    - [partial, "", "", 2, "Er nimmt nur noch den Käfig wahr, weil er eine Augenkrankheit hat"]
    - [wrong, "C", "", 0, "Die Gefangenschaft hat ihn gar nicht abgestumpft, er nimmt die Welt außer dem Käfig neugierig wahr"]
    - [vague, "A", "", 0, "Das Gedicht hat drei Strophen und einen Kreuzreim"]
    - [vague, "A", "", 0, "ihm ist so als gäbe es tausend Stäbe"]
