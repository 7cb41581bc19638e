# Built-in hints, model-written. `feedback.wording` says how they are put together.
kinds:
  direction:
    cues: ['\b(von|vom)\b.*\b(zu|zum|zur|nach)\b', '\b(gegen|entlang|hinein|hinaus)\b']
    nudge: Es fehlt etwas zur Richtung. Was bewegt sich, woher kommt es und wohin gelangt es?
  reason:
    cues: ['\b(weil|da|deshalb|daher|sodass|führt|verursacht)\b']
    nudge: Es fehlt ein Zusammenhang von Ursache und Wirkung. Warum geschieht es, und was folgt daraus?
  contrast:
    cues: ['\b(nicht|keine?n?|ohne|während|aber|sondern)\b']
    nudge: Es fehlt ein Unterschied. Was gilt im einen Fall, im anderen aber nicht?
  amount:
    cues: ['\d', '\b(menge|anzahl|größe)\b']
    nudge: Es fehlt eine Mengenangabe. Wie viel, wie viele oder wie lange?
  means:
    cues: ['\b(nutzt|verwendet|durch|mithilfe|braucht|benötigt)\b']
    nudge: Es fehlt ein Mittel. Was leistet die Arbeit, oder was ist dafür nötig?
  condition:
    cues: ['\b(wenn|falls|bis|nachdem|bevor)\b']
    nudge: Es fehlt eine Bedingung. Wann geschieht es, und wann hört es auf?
  definition:
    cues: ['\b(ist|sind|heißt|bedeutet)\b']
    nudge: Ein Begriff ist noch zu nennen und zu erklären. Wie würdest du ihn jemandem aus dem Kurs erklären?
nudges:
  - Ein wichtiger Punkt fehlt noch. Was müsste jemand aus dem Kurs außerdem wissen?
  - Ein weiterer Teil des Themas gehört hierher. Welchen Teil deiner Notizen hast du noch nicht genutzt?
  - Deine Antwort lässt einen Fall aus. Fällt dir ein Beispiel ein, das sie nicht erklärt?
  - Etwas, das hier erwartet wird, steht noch nicht da. Was würde eine Fachperson als Nächstes fragen?
topic: Es hat mit „{word}“ zu tun.
number: Gemeint ist der Punkt {number} von den {count} erwarteten.
cue: Denk an das Wort „{word}“. Was hat es mit der Frage zu tun?
initial: Suche in deinen Notizen einen Begriff, der mit „{letters}“ beginnt. Was bedeutet er hier?
key_phrase: Erkläre in eigenen Worten, was „{phrase}“ damit zu tun hat.
misconception:
  - Die markierte Aussage ist ein häufiger Irrtum. Prüfe sie anhand deiner Notizen.
  - Teste die markierte Aussage an einem Beispiel. Welches Wort müsste sich ändern, damit sie stimmt?
named: Die markierte Stelle nennt etwas, sagt aber nichts darüber aus. Leg dich auf eine Aussage fest und erkläre sie.
concerns: Es geht um Punkt {number} von den {count} erwarteten.
unrelated: Wie hilft die markierte Stelle, die Frage zu beantworten? Mach den Bezug klar oder streiche sie.
doubts:
  loose_words: Mach aus den markierten Wörtern ganze Sätze, die sagen, wie sie zusammenhängen.
  contradiction: Lies die markierte Stelle noch einmal. Sagt sie, was du meinst, oder das Gegenteil?
  repetition: Du sagst etwas mehrmals. Lass es einmal stehen und nutze den Platz für einen neuen Punkt.
  aside: Die markierte Bemerkung zählt nicht für die Bewertung. Nutze den Platz für einen neuen Punkt.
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
