# Built-in hints, model-written. `feedback.wording` says how they are put together.
kinds:
  direction:
    cues: ['\b(desde|em direção|contra|para dentro|para fora)\b']
    nudge: Falta algo sobre a direção. O que se move, de onde sai e aonde chega?
  reason:
    cues: ['\b(porque|pois|já que|por isso|causa|provoca|produz|devido)\b']
    nudge: Falta uma relação de causa e efeito. Por que isso acontece, e o que resulta daí?
  contrast:
    cues: ['\b(não|sem|enquanto|mas|do que)\b']
    nudge: Falta uma diferença. O que vale num caso, mas não em outro?
  amount:
    cues: ['\d', '\b(quantidade|número|tamanho)\b']
    nudge: Falta uma quantidade. Quanto, quantos ou por quanto tempo?
  means:
    cues: ['\b(usa|utiliza|por meio|através|precisa|requer)\b']
    nudge: Falta um meio. O que faz o trabalho, ou o que é preciso para isso?
  condition:
    cues: ['\b(quando|caso|até que|depois|antes)\b']
    nudge: Falta uma condição. Quando isso acontece, e quando para de acontecer?
  definition:
    cues: ['\b(é|são|chama|significa)\b']
    nudge: Ainda há um termo por nomear e explicar. Como você o definiria para alguém da turma?
nudges:
  - Ainda falta um ponto importante. O que mais alguém da turma precisaria saber?
  - Cabe aqui outra parte do tema. Que parte das suas anotações você ainda não usou?
  - Sua resposta deixa um caso de fora. Você conhece um exemplo que ela não explica?
  - Ainda não aparece algo que se espera aqui. O que uma pessoa especialista perguntaria a seguir?
topic: Isso tem a ver com “{word}”.
number: É o ponto {number} dos {count} que se esperam.
cue: Pense na palavra “{word}”. Que relação ela tem com a pergunta?
initial: Procure nas suas anotações um termo que comece com “{letters}”. O que ele significa aqui?
key_phrase: Explique com suas palavras o que “{phrase}” tem a ver com isso.
misconception:
  - A afirmação marcada é um erro comum. Confira-a nas suas anotações.
  - Teste a afirmação marcada com um exemplo. Que palavra teria de mudar para que ela fosse verdadeira?
named: O trecho marcado cita algo, mas não afirma nada. Decida-se por uma única afirmação e explique-a.
concerns: Isso diz respeito ao ponto {number} dos {count} que se esperam.
unrelated: Como o trecho marcado ajuda a responder à pergunta? Deixe a relação clara ou retire-o.
doubts:
  loose_words: Transforme as palavras marcadas em frases completas que digam como elas se ligam.
  contradiction: Releia o trecho marcado. Ele diz o que você quer dizer, ou o contrário?
  repetition: Você diz algo mais de uma vez. Deixe uma vez só e aproveite para trazer outro ponto.
  aside: O comentário marcado não conta para a nota. Aproveite para trazer outro ponto.
  unrelated_paragraph: O que o parágrafo marcado acrescenta ao seu argumento? Deixe a relação clara ou retire-o.
  paragraph_order: Observe o parágrafo marcado. Seu texto abre com o tema e termina com a conclusão?
trait: Você tem mais a ganhar em “{trait}”.
last_paragraph: Comece pelo seu último parágrafo.
next_level: "Para chegar ao próximo nível, busque isto:"
trait_kinds:
  ending:
    cue: 'conclu|propost|interven|solu[cç]'
    advice: "Termine dizendo o que decorre do seu argumento: o que deve ser feito, por quem, como e para quê."
  evidence:
    cue: 'evid[eê]n|\bprovas?\b|exemplo|fonte|repert[oó]rio|\bdados'
    advice: Sustente cada afirmação importante com um fato ou exemplo concreto, e diga o que ele mostra.
  argument:
    cue: 'argu|\btese|racioc|an[aá]lis|l[oó]gic|cr[ií]tic'
    advice: Apresente sua posição em uma frase, dê uma razão para cada passo e responda à objeção mais forte.
  correctness:
    cue: 'gram[aá]t|ortograf|pontua|sinta|norma|formal'
    advice: Revise uma frase de cada vez. Veja se ela está completa, e depois confira a concordância, a ortografia e a pontuação.
  organisation:
    cue: 'coes|coer|organiz|estrutur|par[aá]grafo|conectiv'
    advice: Dedique cada parágrafo a uma só ideia, e comece-o com palavras que o liguem ao anterior.
  vocabulary:
    cue: 'vocab|l[eé]xic|palavra|terminolog'
    advice: Troque as palavras vagas ou repetidas por outras precisas, e use os termos do curso.
  clarity:
    cue: 'clar|estilo|express|l[ií]ngua|escrit'
    advice: Leia sua resposta em voz alta. Divida as frases em que você tropeça, e diga cada ideia com simplicidade.
  content:
    cue: 'conte[uú]do|\btema|ideia|adequa|conhecimento|compreens|desenvolv'
    advice: Confira se você trata de todas as partes do tema, e depois aprofunde sua ideia principal.
any_trait: Procure o trecho em que sua resposta menos atende a esse critério, e reescreva-o primeiro.
general:
  - Releia a pergunta, parte por parte. De que parte você ainda não tratou?
  - Escolha sua frase mais fraca e explique como ou por quê, com os termos do curso.
  - Acrescente um exemplo ou uma evidência, e diga o que isso mostra.
language: Escreva sua resposta no idioma da pergunta.
