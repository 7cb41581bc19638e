# Words of grammar, not of any subject. `scoring.language.lexicon` says what each list is for.
grammar: >-
  ab aber alle als also am an andere anderen auch auf aus bei beim bis da dabei damit dann darf das
  dass dem den denn der des die diese diesem diesen dieser dieses doch dort du durch ein eine einem
  einen einer eines er es für gegen habe haben hat hier ich ihm ihn ihr ihre im in ins ist kann
  können man mehr mein meine mich mir mit muss müssen nach noch nur ob oder sehr sein seine sich sie
  sind so soll sollte sondern sowie über um und uns unter vom von vor während war was weil welche
  wenn werde werden wie wir wird wo wurde zu zum zur zwischen
joins: [und, aber, weil, während, sondern, denn, obwohl, dann, da]
listing: nenne nennen zähle zählen welche
explaining: beschreibe beschreiben erkläre erklären warum wie vergleiche begründe
closings: [zusammenfassend, abschließend, alles in allem, als fazit, zum schluss]
continuations: [außerdem, darüber hinaus, zudem, des weiteren, zweitens, drittens, ein weiterer,
  ein weiteres, andererseits, jedoch, allerdings, ferner, schließlich]
marking: >-
  antwort note punkte punktzahl bewertung bewerten kriterien lehrer lehrerin professor prüfer
  korrektor anweisungen bitte verdient verdiene richtig bestehen
clauses:
  reasons: [weil, wohingegen]
  after_comma: [aber, denn, da, während, obwohl, sodass, deshalb, daher]
  additions: [und]
  contrasts: [aber]
  subjects: [es, er, sie]
  not_joins: [nicht weil, "nicht, weil", nur weil, sondern weil, und weil, aber nicht, aber nur, aber auch,
    und nicht, und zwar]
  conditions: [wenn, falls, sofern, ob]
exact:
  framing: der die das ein eine es ist sind war beträgt lautet antwort
  before_value: von bei auf um
  joining: und dann danach zuerst zuletzt schließlich
  alternatives: oder vielleicht
  spelling: buchstabiere rechtschreibung schreibweise rechtschreibfehler
  counts: eins zwei drei vier fünf sechs
  numerals: >-
    null ein zwei drei vier fünf sech sieb acht neun zehn elf zwölf zwanzig hundert tausend milli
    halb hälfte anderthalb drittel dutzend doppelt pi
  ordering: [reihenfolge, der reihe nach, sortiere, sortieren, chronologisch]
  not_ordering: [beliebiger reihenfolge, reihenfolge ist egal]
  cycles: [kreislauf, zyklus]
