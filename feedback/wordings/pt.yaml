# Built-in hints, model-written. `feedback.ladder` says how they are put together.
# `prompts` holds the words by which `feedback.prompt_parts` finds what a prompt asks for.
prompts:
  commands: >-
    explique explica descreva descreve dê diga indique indica cite nomeie liste enumere mencione
    calcule defina identifique compare distinga diferencie justifique resuma aponte apresente
    escreva determine discuta
  asking: que quê como qual quais quem quando onde quanto quanta quantos quantas porquê
  prepositions: o a com de em para por
  and: e
part:
  open: "Falta responder a esta parte da pergunta: “{part}”. Dedique uma frase a ela."
  begun: Você começou a responder a “{part}”, mas ainda falta um ponto aí. O que mais precisa ser dito?
  wrong: O trecho marcado não parece ser a resposta certa para “{part}”. Confira cada termo e cada valor, e reescreva-o.
  neutral: Confira se você respondeu de forma completa e precisa a “{part}”.
contradiction:
  - O trecho marcado não parece certo. Confira cada termo e cada valor nas suas anotações, e reescreva-o.
  - Também parece haver um engano no trecho marcado. Refaça o raciocínio e compare com o que você escreveu.
  - O trecho marcado também precisa de correção. Que palavra ou valor não bate com as suas anotações?
still_wrong:
  - O trecho marcado ainda não está certo. Procure onde ele aparece nas suas anotações e escreva-o de novo.
  - A nova redação não corrigiu o trecho marcado. Poderia ser o contrário, ou algum valor poderia estar errado?
named:
  - O trecho marcado cita algo, mas não afirma nada. Decida-se por uma única afirmação e explique-a.
  - O trecho marcado ainda não diz como as coisas são. Decida o que você pensa e dê o motivo.
nudges:
  - Ainda falta um ponto importante. O que mais alguém da turma precisaria saber?
  - Cabe aqui outra parte do tema. Que parte das suas anotações você ainda não usou?
  - Ainda não aparece algo que se espera aqui. O que uma pessoa especialista perguntaria a seguir?
neutral:
  - Confira se falta algum ponto importante. O que mais alguém da turma precisaria saber?
  - Compare sua resposta com suas anotações. Há alguma parte do tema que você não usou?
  - Leia sua resposta como uma pessoa especialista leria. O que ela perguntaria a seguir?
cue: Um dos pontos que a pergunta pede tem a ver com a palavra “{word}”. Pense de que maneira e acrescente isso numa frase completa.
initial: Procure nas suas anotações um termo que comece com “{letters}”. O que ele significa aqui?
key_phrase: Explique com suas palavras o que “{phrase}” tem a ver com isso.
misconception:
  - A afirmação marcada é um erro comum. Confira-a nas suas anotações.
  - Teste a afirmação marcada com um exemplo. Que palavra teria de mudar para que ela fosse verdadeira?
  - Deixe de lado a afirmação marcada e pense nesse ponto desde o começo.
used_up: Não há mais dicas para esta resposta. Releia as anteriores ou fale com quem dá a aula.
unrelated: Como o trecho marcado ajuda a responder à pergunta? Deixe a relação clara ou retire-o.
doubts:
  loose_words: Transforme as palavras marcadas em frases completas que digam como elas se ligam.
  repetition: Você diz algo mais de uma vez. Deixe uma vez só e aproveite para trazer outro ponto.
  aside: O comentário marcado não conta para a nota. Aproveite para trazer outro ponto.
  markup: A parte marcada parece código para um programa. Retire-a e responda com as suas próprias frases.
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
