# Model-written and model-labelled. README.md gives the format.
- id: references-abroad-rins-pt
  language: pt
  level: lower-secondary
  prompt: "Qual é a principal função dos rins?"
  max_score: 4
  references: ["filtrar o sangue, formando a urina"]
  ideas: []
  answers:
    - [right, "S", "", 4, "filtram sangue e fazem urina"]
    - [right, "S", "", 4, "Bom, eles filtram o sangue nos nefrons tirando ureia e excesso de sais e assim formam a urina que desce pra bexiga. Tambem ajudam a controlar a pressao"]
    - [right, "S", "", 4, "tirar as impurezas da circulaçao e mandar embora no xixi"]
    - [partial, "", "", 3, "limpar o sangue"]
    - [partial, "", "", 2, "tem a ver com fazer xixi"]
    - [partial, "", "", 2, "Filtram a comida do estomago e formam a urina"]
    - [partial, "", "", 1, "eles mexem com a agua do corpo"]
    - [wrong, "C", "", 0, "Filtrar a urina para formar o sangue"]
    - [vague, "A", "", 0, "a gente tem dois e parecem um feijao"]
    - [vague, "A", "", 0, "Os rins tem uma funçao muito importante no organismo"]
- id: references-abroad-mata-ciliar-pt
  language: pt
  level: lower-secondary
  prompt: "Como a mata ciliar protege os rios?"
  max_score: 4
  references: ["raízes seguram o solo, evita assoreamento"]
  ideas: []
  answers:
    - [right, "S", "", 4, "Segura o solo e impede o assoreamento"]
    - [right, "S", "", 4, "Ela fica nas margens, tipo os cilios no olho, e as raizes prendem o solo pra chuva nao levar e assorear o rio. Alem disso da sombra e abrigo pros animais e é protegida por lei"]
    - [right, "S", "", 4, "as arvores firmam o barranco ai a terra nao cai na agua deixando o leito raso"]
    - [partial, "", "", 3, "as raizes seguram a terra"]
    - [partial, "", "", 2, "evita o asoreamento"]
    - [partial, "", "", 1, "Ela é tipo uma barreira"]
    - [partial, "", "", 2, "As raizes seguram o solo e isso aumenta o assoreamento"]
    - [wrong, "C", "", 0, "As raízes soltam o solo para dentro do rio garantindo o assoreamento"]
    - [vague, "A", "", 0, "muita gente desmata pra criar gado, isso e crime"]
    - [vague, "A", "", 0, "a mata ciliar da proteçao aos rios"]
- id: references-abroad-habeas-corpus-pt
  language: pt
  level: upper-secondary
  prompt: "Para que serve o habeas corpus?"
  max_score: 4
  references: ["Proteger a liberdade contra prisão ilegal"]
  ideas: []
  answers:
    - [right, "S", "", 4, "contra prisao ilegal"]
    - [right, "S", "", 4, "É um remedio constitucional do art 5 que garante o direito de ir e vir de quem foi preso ilegalmente ou esta ameaçado disso. É gratuito e nem precisa de advogado"]
    - [right, "S", "", 4, "se te botam na cadeia sem base na lei vc pede isso pro juiz te soltar"]
    - [partial, "", "", 2, "pra tirar alguem da cadeia"]
    - [partial, "", "", 3, "Garantir a liberdade de ir e vir"]
    - [partial, "", "", 1, "defender os direitos da pessoa"]
    - [partial, "", "", 3, "Solta quem foi preso ilegalmente, mas so advogado pode pedir"]
    - [wrong, "C", "", 0, "Serve para a polícia tirar a liberdade de alguém mesmo com prisão ilegal"]
    - [vague, "A", "", 0, "e uma expressao em latim q aparece muito no jornal"]
    - [vague, "A", "", 0, "serve pra quando a pessoa precisa de um habeas corpus"]
- id: references-abroad-agulha-pt
  language: pt
  level: vocational
  prompt: "Como se descarta uma agulha depois de aplicar uma injeção?"
  max_score: 4
  references: ["caixa de perfurocortantes, sem reencapar"]
  ideas: []
  answers:
    - [right, "S", "", 4, "No perfurocortante, nao reencapa"]
    - [right, "S", "", 4, "Vai na hora pra caixa de perfurocortantes junto com a seringa, sem reencapar nem entortar, porque pode furar o dedo e pegar hepatite. A caixa so enche ate a linha"]
    - [right, "S", "", 4, "joga direto naquele coletor amarelo rigido e nunca poe a tampinha de volta"]
    - [partial, "", "", 3, "na caixa de perfuro cortantes"]
    - [partial, "", "", 2, "Nao pode reencapar"]
    - [partial, "", "", 2, "reencapa com cuidado e coloca na caixa de perfurocortantes"]
    - [partial, "", "", 1, "num lixo separado"]
    - [wrong, "C", "", 0, "Tem que reencapar e jogar no lixo comum, fora da caixa de perfurocortantes"]
    - [vague, "A", "", 0, "antes de aplicar tem q conferir o nome do paciente"]
    - [vague, "A", "", 0, "Descartando a agulha do jeito certo apos a injeçao"]
- id: references-abroad-camoes-fogo-pt
  language: pt
  level: upper-secondary
  prompt: "O que Camões diz sobre o amor em «é ferida que dói, e não se sente; é um contentamento descontente»?"
  max_score: 4
  references: ["O amor é contraditório: traz prazer e sofrimento ao mesmo tempo."]
  ideas: []
  answers:
    - [right, "S", "", 4, "É contraditorio, alegra e doi"]
    - [right, "S", "", 4, "Nesse soneto do classicismo ele usa varios paradoxos pra mostrar que o amor é cheio de contradiçoes, da prazer e faz sofrer junto. O Legiao Urbana ate usou numa musica"]
    - [right, "S", "", 4, "quem ta apaixonado fica feliz e arrasado de uma vez so, nao tem logica"]
    - [partial, "", "", 3, "que o amor e um paradoxo"]
    - [partial, "", "", 2, "Que amar faz sofrer"]
    - [partial, "", "", 1, "que é um sentimento complicado ne"]
    - [partial, "", "", 2, "o amor da prazer no começo e so anos depois traz sofrimento"]
    - [wrong, "C", "", 0, "O amor não é contraditório, só traz prazer e nenhum sofrimento"]
    - [vague, "A", "", 0, "Camoes escreveu os Lusiadas e perdeu um olho"]
    - [vague, "A", "", 0, "ele diz que o amor é uma ferida e um contentamento descontente"]
- id: references-abroad-cafe-com-leite-pt
  language: pt
  level: upper-secondary
  prompt: "O que foi a política do café com leite?"
  max_score: 4
  references: ["Acordo entre as oligarquias de SP e MG para se revezarem na presidência. República Velha."]
  ideas: []
  answers:
    - [right, "S", "", 4, "elites de SP e MG alternando na presidencia"]
    - [right, "S", "", 4, "Na Republica Velha as oligarquias de Sao Paulo (cafe) e Minas (leite) se revezavam na presidencia, com ajuda dos coroneis e do voto de cabresto. Acabou em 1930 com Getulio"]
    - [right, "S", "", 4, "os fazendeirões paulistas e mineiros combinavam: uma vez um escolhia quem governava o Brasil, depois o outro"]
    - [partial, "", "", 3, "Quando Sao Paulo e Minas mandavam na politica do pais"]
    - [partial, "", "", 2, "um revesamento de presidentes"]
    - [partial, "", "", 2, "As oligarquias de SP e da Bahia se revezavam na presidencia"]
    - [partial, "", "", 1, "foi uma coisa dos fazendeiros na republica velha"]
    - [wrong, "C", "", 0, "Acordo para impedir que as oligarquias de SP e MG chegassem à presidência"]
    - [vague, "A", "", 0, "o Brasil exporta muito cafe ate hoje"]
    - [vague, "A", "", 0, "Foi uma politica que ficou conhecida como cafe com leite"]
- id: references-abroad-vacina-pt
  language: pt
  level: lower-secondary
  prompt: "Como uma vacina nos protege?"
  max_score: 4
  references: ["Estimula o corpo a produzir anticorpos e células de memória. Num contato futuro a resposta é mais rápida."]
  ideas: []
  answers:
    - [right, "S", "", 4, "Gera anticorpos e memoria, ai o corpo reage rapido depois"]
    - [right, "S", "", 4, "Ela tem o microbio morto ou enfraquecido e faz os linfocitos produzirem anticorpos e celulas de memoria, entao se a gente pegar o virus a resposta vem bem mais rapida. Foi assim que acabou a variola"]
    - [right, "S", "", 4, "é um treino: nossas defesas aprendem a reconhecer o invasor e quando ele vem de verdade ja atacam na hora"]
    - [partial, "", "", 3, "faz o corpo produzir anticorpos contra aquela doença"]
    - [partial, "", "", 2, "Ela ativa o sistema imunologico"]
    - [partial, "", "", 1, "colocam um pouco do virus na gente"]
    - [partial, "", "", 3, "faz as hemacias criarem anticorpos e memoria, da proxima vez a defesa e mais rapida"]
    - [wrong, "C", "", 0, "Ela já traz os anticorpos prontos, o corpo não produz nada nem cria células de memória"]
    - [vague, "A", "", 0, "tem de graça no posto, é so levar a carteirinha"]
    - [vague, "A", "", 0, "A vacina protege pq deixa a gente protegido"]
- id: references-abroad-ilha-calor-pt
  language: pt
  level: lower-secondary
  prompt: "Por que o centro de uma grande cidade costuma ser mais quente que o campo ao redor?"
  max_score: 4
  references: ["Asfalto e prédios retêm calor e há pouca vegetação (ilha de calor)."]
  ideas: []
  answers:
    - [right, "S", "", 4, "muito asfalto guardando calor, pouca arvore"]
    - [right, "S", "", 4, "É a ilha de calor. Os predios e o asfalto acumulam calor de dia e soltam a noite, quase nao tem vegetaçao, e ainda tem os carros e os ar condicionados esquentando tudo"]
    - [right, "S", "", 4, "Trocaram o verde que refrescava por ruas e construçoes que ficam quentes por horas"]
    - [partial, "", "", 2, "pq tem menos arvores"]
    - [partial, "", "", 3, "O asfalto e os predios seguram o calor"]
    - [partial, "", "", 1, "tem muito carro e muita gente"]
    - [partial, "", "", 2, "Falta vegetaçao e o buraco de ozonio fica em cima do centro"]
    - [wrong, "C", "", 0, "Porque é a vegetação que retém calor e o centro tem mais dela, o asfalto esfria"]
    - [vague, "N", "", 0, "talvez o vento, ou asfalto, ou altitude, ou chuva sei la"]
    - [vague, "A", "", 0, "porque no campo a temperatura e menor que no centro"]
- id: references-abroad-morcegos-pt
  language: pt
  level: lower-secondary
  prompt: "Por que os morcegos conseguem caçar no escuro?"
  max_score: 4
  references: ["Emitem sons e usam o eco para localizar presas e obstáculos (ecolocalização). São ultrassons, em geral acima de 20 kHz, produzidos na laringe. O tempo de retorno indica a distância e a diferença entre as orelhas dá a direção. Não são cegos. Golfinhos e sonares usam o mesmo princípio."]
  ideas: []
  answers:
    - [right, "S", "", 4, "soltam sons e acham a presa pelo eco"]
    - [right, "S", "", 4, "Eles usam ecolocalizaçao, emitem um som agudo que bate no inseto e volta, ai sabem onde ele esta. Sao os unicos mamiferos que voam e alguns comem frutas"]
    - [right, "S", "", 4, "Dao gritinhos e escutam o barulho rebatendo nas coisas, assim montam um mapa do que tem em volta"]
    - [partial, "", "", 3, "eles se guiam pelo eco"]
    - [partial, "", "", 2, "Tem uma audiçao muito boa"]
    - [partial, "", "", 3, "como sao totalmente cegos eles emitem sons e o eco mostra onde ta a presa"]
    - [partial, "", "", 1, "usam outro sentido sem ser o olho"]
    - [wrong, "C", "", 0, "Não emitem sons nem usam eco, localizam presas e obstáculos pela luz que sai dos olhos"]
    - [vague, "A", "", 0, "vivem em cavernas e dormem de cabeça pra baixo"]
    - [vague, "A", "", 0, "Porque eles tem a capacidade de caçar a noite"]
- id: references-abroad-sabedoria-socrates-pt
  language: pt
  level: upper-secondary
  prompt: "Explique a frase «Só sei que nada sei»."
  max_score: 4
  references: ["Reconhecer a própria ignorância é o ponto de partida para buscar o conhecimento. A frase é atribuída a Sócrates, a partir da Apologia de Platão: o oráculo de Delfos o declarou o mais sábio porque não julgava saber o que não sabia. Liga-se à ironia e à maiêutica, contra os sofistas."]
  ideas: []
  answers:
    - [right, "S", "", 4, "Admitir a ignorancia é o primeiro passo pra aprender"]
    - [right, "S", "", 4, "Socrates achava que so quem reconhece a propria ignorancia vai atras do conhecimento. Por isso ele ficava fazendo perguntas em Atenas, incomodou muita gente e foi condenado a tomar cicuta"]
    - [right, "S", "", 4, "quem se acha o sabichao para de procurar, ja quem percebe o tanto que lhe falta começa a descobrir as coisas"]
    - [partial, "", "", 3, "Ele reconhece que o conhecimento dele é limitado"]
    - [partial, "", "", 2, "que sempre da pra aprender mais"]
    - [partial, "", "", 1, "fala de humildade"]
    - [partial, "", "", 2, "devemos reconhecer nossa ignorancia e por isso nem vale a pena estudar"]
    - [wrong, "C", "", 0, "Para Sócrates o mais sábio é quem nunca reconhece a própria ignorância, pois já tem todo o conhecimento"]
    - [vague, "A", "", 0, "A filosofia surgiu na grecia antiga e teve varios pensadores"]
    - [vague, "A", "", 0, "significa q ele so sabe que nao sabe nada"]
- id: references-abroad-cheiro-gas-pt
  language: pt
  level: vocational
  prompt: "Por que não se deve acender a luz ao sentir cheiro de gás na cozinha do restaurante?"
  max_score: 4
  references: ["O interruptor pode gerar uma faísca e fazer o gás acumulado explodir. O correto é fechar o registro, abrir portas e janelas, retirar as pessoas e ligar para os bombeiros do lado de fora. O GLP é mais denso que o ar e se concentra perto do chão."]
  ideas: []
  answers:
    - [right, "S", "", 4, "a faisca pode explodir o gas"]
    - [right, "S", "", 4, "Porque quando aperta o interruptor sai uma faisca pequena e com o gas no ar pode ter explosao. Tambem nao pode ligar a coifa, e depois tem que testar a mangueira com espuma de sabao"]
    - [right, "S", "", 4, "O contato eletrico solta uma centelha e ai vai tudo pelos ares"]
    - [partial, "", "", 3, "pq pode esplodir"]
    - [partial, "", "", 2, "o interruptor faz faisca"]
    - [partial, "", "", 2, "A claridade da lampada reage com o gas e ele explode"]
    - [partial, "", "", 1, "e perigoso, pode dar acidente"]
    - [wrong, "C", "", 0, "O interruptor não gera faísca nem faz o gás explodir, é só para economizar energia"]
    - [vague, "A", "", 0, "restaurante usa botijao maior que o de casa"]
    - [vague, "A", "", 0, "Porque com cheiro de gas a luz nao deve ser acesa"]
- id: references-abroad-plano-marshall-pt
  language: pt
  level: upper-secondary
  prompt: "Qual era o objetivo dos EUA com o Plano Marshall?"
  max_score: 4
  references: ["Reconstruir a economia da Europa Ocidental e conter o avanço do comunismo. Anunciado em 1947, no quadro da Doutrina Truman, repassou cerca de 13 bilhões de dólares em doações e empréstimos. Também garantiu mercado para produtos americanos. A URSS recusou a ajuda e respondeu com o Comecon."]
  ideas: []
  answers:
    - [right, "S", "", 4, "reconstruir a Europa e barrar o comunismo"]
    - [right, "S", "", 4, "Depois da segunda guerra paises como França e Italia estavam destruidos e com partidos comunistas fortes, entao os EUA financiaram a reconstruçao pra conter o comunismo. Era o inicio da guerra fria"]
    - [right, "S", "", 4, "Dar grana pros europeus se reerguerem e nao irem pro lado sovietico"]
    - [partial, "", "", 2, "ajudar a reconstruir a europa"]
    - [partial, "", "", 3, "mandar dinheiro pra outros paises pra nao virarem comunistas"]
    - [partial, "", "", 2, "Reconstruir a America Latina e conter o comunismo"]
    - [partial, "", "", 1, "ganhar influencia"]
    - [wrong, "C", "", 0, "Reconstruir a economia da URSS e ajudar o avanço do comunismo na Europa Ocidental"]
    - [vague, "A", "", 0, "Marshall era um general e o plano levou o nome dele"]
    - [vague, "A", "", 0, "era um plano dos eua pra alcançar os objetivos deles"]
