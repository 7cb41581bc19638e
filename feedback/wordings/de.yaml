# Built-in hints, model-written. `feedback.ladder` says how they are put together.
# `prompts` holds the words by which `feedback.prompt_parts` finds what a prompt asks for.
prompts:
  commands: >-
    erkläre erklären erläutere erläutern beschreibe beschreiben nenne nennen gib geben berechne
    berechnen bestimme bestimmen definiere definieren vergleiche vergleichen begründe begründen
    unterscheide unterscheiden zeige zeigen beurteile beurteilen skizziere skizzieren
  asking: >-
    was warum weshalb wieso wie welche welcher welches welchem welchen wer wen wem wann wo wozu
    wodurch woran worin womit ob
  prepositions: an auf aus bei durch für in mit nach unter von zu
  and: und sowie
part:
  open: "Dieser Teil der Frage ist noch offen: „{part}“. Beantworte ihn in einem eigenen Satz."
  begun: Zu „{part}“ hast du schon etwas geschrieben, aber ein Punkt fehlt dort noch. Was gehört außerdem dazu?
  wrong: Die markierte Stelle scheint nicht die richtige Antwort auf „{part}“ zu sein. Prüfe darin jeden Begriff und jeden Wert, und schreib sie neu.
  neutral: Prüfe, ob du „{part}“ vollständig und genau beantwortet hast.
contradiction:
  - Die markierte Stelle scheint nicht zu stimmen. Prüfe jeden Begriff und jeden Wert anhand deiner Notizen, und schreib sie neu.
  - Auch in der markierten Stelle scheint ein Fehler zu stecken. Denk es noch einmal durch und vergleiche mit dem, was du geschrieben hast.
  - Auch die markierte Stelle muss korrigiert werden. Welches Wort oder welcher Wert passt nicht zu deinen Notizen?
still_wrong:
  - Die markierte Stelle stimmt immer noch nicht. Such den Abschnitt dazu in deinen Notizen und schreib sie dann neu.
  - Die neue Formulierung hat die markierte Stelle nicht berichtigt. Könnte es umgekehrt sein, oder stimmt ein Wert nicht?
named:
  - Die markierte Stelle nennt etwas, sagt aber nichts darüber aus. Leg dich auf eine Aussage fest und erkläre sie.
  - Die markierte Stelle sagt noch nicht, was zutrifft. Entscheide dich und nenne deinen Grund.
nudges:
  - Ein wichtiger Punkt fehlt noch. Was müsste jemand aus dem Kurs außerdem wissen?
  - Ein weiterer Teil des Themas gehört hierher. Welchen Teil deiner Notizen hast du noch nicht genutzt?
  - Etwas, das hier erwartet wird, steht noch nicht da. Was würde eine Fachperson als Nächstes fragen?
neutral:
  - Prüfe, ob ein wichtiger Punkt fehlt. Was müsste jemand aus dem Kurs außerdem wissen?
  - Vergleiche deine Antwort mit deinen Notizen. Gibt es einen Teil des Themas, den du nicht genutzt hast?
  - Lies deine Antwort wie eine Fachperson. Was würde sie als Nächstes fragen?
cue: Ein Punkt, den die Frage verlangt, hat mit dem Wort „{word}“ zu tun. Überleg dir, wie, und ergänze es in einem ganzen Satz.
initial: Suche in deinen Notizen einen Begriff, der mit „{letters}“ beginnt. Was bedeutet er hier?
key_phrase: Erkläre in eigenen Worten, was „{phrase}“ damit zu tun hat.
misconception:
  - Die markierte Aussage ist ein häufiger Irrtum. Prüfe sie anhand deiner Notizen.
  - Teste die markierte Aussage an einem Beispiel. Welches Wort müsste sich ändern, damit sie stimmt?
  - Leg die markierte Aussage beiseite und denk diesen Punkt von vorn durch.
used_up: Zu dieser Antwort gibt es keine weiteren Hinweise. Geh die bisherigen noch einmal durch oder frag deine Lehrkraft.
unrelated: Wie hilft die markierte Stelle, die Frage zu beantworten? Mach den Bezug klar oder streiche sie.
doubts:
  loose_words: Mach aus den markierten Wörtern ganze Sätze, die sagen, wie sie zusammenhängen.
  repetition: Du sagst etwas mehrmals. Lass es einmal stehen und nutze den Platz für einen neuen Punkt.
  aside: Die markierte Bemerkung zählt nicht für die Bewertung. Nutze den Platz für einen neuen Punkt.
  markup: Der markierte Teil sieht aus wie Code für ein Programm. Streiche ihn und antworte in eigenen Sätzen.
  unrelated_paragraph: Was trägt der markierte Absatz zu deinem Argument bei? Mach den Bezug klar oder streiche ihn.
  paragraph_order: Sieh dir den markierten Absatz an. Beginnt dein Text mit dem Thema und endet er mit dem Fazit?
trait: Am meisten kannst du bei „{trait}“ gewinnen.
last_paragraph: Fang mit deinem letzten Absatz an.
next_level: "Für die nächste Stufe ist das dein Ziel:"
trait_kinds:
  ending:
    cue: 'schluss|fazit|lösung|vorschlag'
    advice: "Sag am Ende, was aus deiner Argumentation folgt: was geschehen soll, wer es tun soll und warum."
  evidence:
    cue: 'beleg|beispiel|quelle|eviden|zit[ai]'
    advice: Stütze jede wichtige Behauptung mit einer konkreten Tatsache oder einem Beispiel, und sag, was das zeigt.
  argument:
    cue: 'argu|these|begründ|analy|logik|urteil'
    advice: Nenne deine Position in einem Satz, begründe jeden Schritt und geh auf den stärksten Einwand ein.
  correctness:
    cue: 'gramm|rechtschreib|orthogra|zeichensetz|satzbau|sprachrichtig|syntax'
    advice: Prüfe Satz für Satz. Sieh nach, ob er vollständig ist, und dann Verbformen, Rechtschreibung und Zeichensetzung.
  organisation:
    cue: 'koh[äa]|aufbau|glieder|struktur|absatz|roter faden'
    advice: Gib jedem Absatz einen Gedanken, und beginne ihn mit Worten, die an den vorigen anknüpfen.
  vocabulary:
    cue: 'wort|vokab|lexik|fachsprach|begriff'
    advice: Ersetze vage oder wiederholte Wörter durch genaue, und benutze die Begriffe aus dem Kurs.
  clarity:
    cue: 'klar|stil|ausdruck|sprach|verständlich|darstellung'
    advice: Lies deine Antwort laut vor. Teile die Sätze, bei denen du stolperst, und sag jeden Gedanken einfach.
  content:
    cue: 'inhalt|thema|aufgabe|wissen|verständnis'
    advice: Prüfe, ob du auf jeden Teil der Frage eingehst, und führe dann deinen Hauptgedanken genauer aus.
any_trait: Such die Stelle, an der deine Antwort das am wenigsten leistet, und überarbeite sie zuerst.
general:
  - Lies die Frage noch einmal Teil für Teil. Auf welchen Teil gehst du noch nicht ein?
  - Nimm deinen schwächsten Satz und erkläre mit den Begriffen aus dem Kurs das Wie oder Warum.
  - Ergänze ein Beispiel oder einen Beleg und sag, was daran zu sehen ist.
language: Schreib deine Antwort in der Sprache der Frage.
