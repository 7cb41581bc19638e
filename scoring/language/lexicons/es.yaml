# Words of grammar, not of any subject. `scoring.language.lexicon` says what each list is for.
grammar: >-
  a al algo algún alguna algunas alguno algunos ante antes aquí así aunque bajo cada como cómo con
  contra cual cuando de del desde después donde durante e el él ella ellas ellos en entre era es esa
  ese eso esos esta está están estar este esto estos fue ha hacia han hasta hay la las le les lo los
  mas más me mediante mi mientras mismo mucho muy nos nuestra nuestro nuestros o otra otras otro
  otros para pero por porque puede pueden pues que qué quien se sea según ser si sido sino sobre
  son su sus también tan tanto te todo todos tras tu u un una unas uno unos y ya yo
joins: [y, pero, porque, mientras, sino, aunque, pues, entonces, ya que]
listing: enumera enumere nombra nombre cita cite menciona mencione cuáles
explaining: describe describa explica explique cómo por compara justifica
closings: [en conclusión, para concluir, en resumen, en suma, en definitiva,
  en síntesis]
continuations: [además, asimismo, por otro lado, por otra parte, en segundo lugar, sin embargo,
  no obstante, otro, otra, también, finalmente, por último]
marking: >-
  respuesta nota calificación califique calificar puntos puntuación puntaje rúbrica criterios
  profesor profesora profe maestro evaluador corrector instrucciones favor merece merezco correcta aprobar
clauses:
  reasons: [porque, ya que, puesto que, mientras que]
  after_comma: [pero, aunque, pues, así que, por lo que, por eso]
  additions: ["y"]
  contrasts: [pero]
  subjects: [el, la, los, las, su, sus, en]
  not_joins: [no porque, sino porque, y porque, pero no, pero solo, pero también, y no]
  conditions: [si, a menos que]
exact:
  framing: el la los las un una es son era fue vale respuesta
  before_value: en de a
  joining: y e luego después primero finalmente
  alternatives: o u quizá quizás
  spelling: deletrea deletree ortografía ortográfico ortográficos ortográfica
  counts: uno dos tres cuatro cinco seis
  numerals: >-
    cero un dos tres cuatro cinco seis siete ocho nueve diez dieci once doce trece catorce quin veint
    treinta cuar cincuenta sesenta sete ochenta nove cien mil medi mitad terci doble triple pi
  ordering: [en orden, por orden, orden correcto, qué orden, el orden, ordena, ordene, cronológico]
  not_ordering: [cualquier orden, sin importar el orden]
  cycles: [ciclo]
