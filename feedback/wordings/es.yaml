# Built-in hints, model-written. `feedback.ladder` says how they are put together.
# `prompts` holds the words by which `feedback.prompt_parts` finds what a prompt asks for.
prompts:
  commands: >-
    explica explique describe describa da di diga indica indique nombra nombre enumera enumere cita
    cite menciona mencione calcula calcule halla define defina identifica compara compare distingue
    justifica justifique resume razona pon señala escribe determina
  asking: qué cómo cuál cuáles quién quiénes cuándo dónde cuánto cuánta cuántos cuántas
  prepositions: a con de en para por
  and: y e
part:
  open: "Falta por responder esta parte de la pregunta: «{part}». Dedícale una frase propia."
  begun: Has empezado a responder a «{part}», pero ahí todavía falta un punto. ¿Qué más hace falta decir?
  wrong: La parte marcada no parece la respuesta correcta a «{part}». Revisa cada término y cada valor, y reescríbela.
  neutral: Comprueba que has respondido de forma completa y precisa a «{part}».
contradiction:
  - La parte marcada no parece correcta. Comprueba cada término y cada valor con tus apuntes, y reescríbela.
  - También parece haber un error en la parte marcada. Razónalo de nuevo y compáralo con lo que escribiste.
  - La parte marcada también necesita una corrección. ¿Qué palabra o valor no coincide con tus apuntes?
still_wrong:
  - La parte marcada sigue sin ser correcta. Busca dónde se trata en tus apuntes y escríbela de nuevo.
  - La nueva redacción no ha corregido la parte marcada. ¿Podría ser al revés, o podría fallar algún valor?
named:
  - La parte marcada nombra algo, pero no afirma nada. Decídete por una sola afirmación y explícala.
  - La parte marcada aún no dice cómo son las cosas. Decide qué piensas y da tu razón.
nudges:
  - Todavía falta un punto importante. ¿Qué más necesitaría saber alguien de tu clase?
  - Aquí cabe otra parte del tema. ¿Qué parte de tus apuntes no has usado aún?
  - Aún no aparece algo que se espera aquí. ¿Qué te preguntaría después una persona experta?
neutral:
  - Comprueba si falta algún punto importante. ¿Qué más necesitaría saber alguien de tu clase?
  - Compara tu respuesta con tus apuntes. ¿Hay alguna parte del tema que no hayas usado?
  - Lee tu respuesta como lo haría una persona experta. ¿Qué te preguntaría después?
cue: Uno de los puntos que pide la pregunta tiene que ver con la palabra «{word}». Piensa de qué manera y añádelo en una frase completa.
initial: Busca en tus apuntes un término que empiece por «{letters}». ¿Qué significa aquí?
key_phrase: Explica con tus palabras qué tiene que ver «{phrase}» con esto.
misconception:
  - La afirmación marcada es un error frecuente. Compruébala con tus apuntes.
  - Pon a prueba la afirmación marcada con un ejemplo. ¿Qué palabra habría que cambiar para que fuera cierta?
  - Deja a un lado la afirmación marcada y razona ese punto desde el principio.
used_up: No quedan más pistas para esta respuesta. Repasa las anteriores o pregunta a tu docente.
unrelated: ¿Cómo ayuda la parte marcada a responder la pregunta? Aclara la relación o quítala.
doubts:
  loose_words: Convierte las palabras marcadas en frases completas que digan cómo se relacionan.
  repetition: Dices algo más de una vez. Déjalo una sola vez y aprovecha para añadir otro punto.
  aside: El comentario marcado no cuenta para la nota. Aprovecha para añadir otro punto.
  markup: La parte marcada parece código para un programa. Quítala y responde con tus propias frases.
  unrelated_paragraph: ¿Qué aporta el párrafo marcado a tu argumento? Aclara la relación o quítalo.
  paragraph_order: Fíjate en el párrafo marcado. ¿Empieza tu texto con el tema y termina con la conclusión?
trait: Donde más puedes mejorar es en «{trait}».
last_paragraph: Empieza por tu último párrafo.
next_level: "Para llegar al siguiente nivel, apunta a esto:"
trait_kinds:
  ending:
    cue: 'conclu|propuest|interven|soluci'
    advice: "Termina diciendo qué se sigue de tu argumento: qué debería hacerse, quién debería hacerlo y por qué."
  evidence:
    cue: 'eviden|prueba|ejemplo|fuente|\bcitas?\b|\bdatos'
    advice: Apoya cada afirmación importante con un dato o un ejemplo concreto, y di qué demuestra.
  argument:
    cue: 'argu|tesis|razon|an[aá]lis|l[oó]gic|cr[ií]tic'
    advice: Expón tu postura en una frase, da una razón para cada paso y responde a la objeción más fuerte.
  correctness:
    cue: 'gram[aá]t|ortograf|puntuaci|sinta|correcci|norma'
    advice: Revisa las frases una a una. Comprueba que cada una está completa, y después sus verbos, su ortografía y su puntuación.
  organisation:
    cue: 'cohe|organiz|estructur|p[aá]rrafo|conector'
    advice: Dedica cada párrafo a una sola idea, y empiézalo con palabras que lo enlacen con el anterior.
  vocabulary:
    cue: 'vocab|l[eé]xic|palabra|terminolog'
    advice: Cambia las palabras vagas o repetidas por otras precisas, y usa los términos del curso.
  clarity:
    cue: 'clar|estilo|expresi|lengua|redacci|escrit'
    advice: Lee tu respuesta en voz alta. Divide las frases en las que tropieces, y di cada idea con sencillez.
  content:
    cue: 'contenido|\btema|idea|adecuaci|conocimiento|comprensi|desarrollo'
    advice: Comprueba que tratas todas las partes de la pregunta, y después explica más a fondo tu idea principal.
any_trait: Busca el pasaje en el que tu respuesta menos lo consigue, y reescríbelo primero.
general:
  - Vuelve a leer la pregunta, parte por parte. ¿Qué parte no has tratado todavía?
  - Elige tu frase más débil y explica cómo o por qué, con los términos del curso.
  - Añade un ejemplo o una prueba, y di qué demuestra.
language: Escribe tu respuesta en el idioma de la pregunta.
