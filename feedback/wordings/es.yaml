# Built-in hints, model-written. `feedback.wording` says how they are put together.
kinds:
  direction:
    cues: ['\b(desde|hacia|contra)\b']
    nudge: Falta algo sobre la dirección. ¿Qué se mueve, de dónde sale y adónde llega?
  reason:
    cues: ['\b(porque|ya que|por eso|causa|provoca|produce|debido a)\b']
    nudge: Falta una relación de causa y efecto. ¿Por qué ocurre y qué resulta de ello?
  contrast:
    cues: ['\b(no|sin|mientras que|pero|sino)\b']
    nudge: Falta una diferencia. ¿Qué es cierto en un caso, pero no en otro?
  amount:
    cues: ['\d', '\b(cantidad|número|tamaño)\b']
    nudge: Falta una cantidad. ¿Cuánto, cuántos o durante cuánto tiempo?
  means:
    cues: ['\b(usa|utiliza|mediante|a través|necesita|requiere|toma)\b']
    nudge: Falta un medio. ¿Qué hace el trabajo, o qué se necesita para ello?
  condition:
    cues: ['\b(cuando|si|hasta que|después|antes)\b']
    nudge: Falta una condición. ¿Cuándo ocurre y cuándo deja de ocurrir?
  definition:
    cues: ['\b(es|son|llama|significa)\b']
    nudge: Queda un término por nombrar y explicar. ¿Cómo se lo definirías a alguien de tu clase?
nudges:
  - Todavía falta un punto importante. ¿Qué más necesitaría saber alguien de tu clase?
  - Aquí cabe otra parte del tema. ¿Qué parte de tus apuntes no has usado aún?
  - Tu respuesta deja fuera un caso. ¿Se te ocurre un ejemplo que no explique?
  - Aún no aparece algo que se espera aquí. ¿Qué te preguntaría después una persona experta?
topic: Tiene que ver con «{word}».
number: Es el punto {number} de los {count} que se esperan.
cue: Piensa en la palabra «{word}». ¿Qué relación tiene con la pregunta?
initial: Busca en tus apuntes un término que empiece por «{letters}». ¿Qué significa aquí?
key_phrase: Explica con tus palabras qué tiene que ver «{phrase}» con esto.
misconception:
  - La afirmación marcada es un error frecuente. Compruébala con tus apuntes.
  - Pon a prueba la afirmación marcada con un ejemplo. ¿Qué palabra habría que cambiar para que fuera cierta?
named: La parte marcada nombra algo, pero no afirma nada. Decídete por una sola afirmación y explícala.
concerns: Tiene que ver con el punto {number} de los {count} que se esperan.
unrelated: ¿Cómo ayuda la parte marcada a responder la pregunta? Aclara la relación o quítala.
doubts:
  loose_words: Convierte las palabras marcadas en frases completas que digan cómo se relacionan.
  contradiction: Vuelve a leer la parte marcada. ¿Dice lo que quieres decir, o lo contrario?
  repetition: Dices algo más de una vez. Déjalo una sola vez y aprovecha para añadir otro punto.
  aside: El comentario marcado no cuenta para la nota. Aprovecha para añadir otro punto.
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
