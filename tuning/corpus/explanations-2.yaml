# Model-written and model-labelled. README.md gives the format.
- id: explanations-mitose-meiose-pt
  language: pt
  level: upper-secondary
  prompt: "Compare a mitose e a meiose no corpo humano."
  max_score: 3
  references: ["A mitose gera duas células e a meiose gera quatro. A meiose reduz o número de cromossomos à metade. A mitose serve ao crescimento, e a meiose forma gametas."]
  ideas: ["A mitose gera duas células-filhas, enquanto a meiose gera quatro", "A meiose reduz o número de cromossomos à metade", "A mitose serve para o crescimento e a meiose para formar gametas"]
  misconceptions: ["A meiose é o encontro do espermatozoide com o óvulo"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Da primeira sai um par; da segunda, dois pares, | e nesta os 46 viram 23. | Aquela faz a criança ficar maior, esta fabrica óvulos e espermatozoides."]
    - [own-words, "S3 S2 S1", "A", 3, "O processo mitótico aumenta os tecidos e o meiótico produz as unidades sexuais, | que passam de diploides a haploides. | No mitótico uma vira 2; no outro, uma vira 4."]
    - [terse, "S1 S2 S3", "A", 3, "mitose da 2 celulas meiose da 4 | essas so c metade dos cromossomo | mitose eh pra crescer e meiose pra gameta"]
    - [partial, "S1 A A", "A", 1, "Ao fim da mitose há duas células, e ao fim da meiose há quatro. | Nos dois casos os cromossomos se condensam e ficam visíveis ao microscópio."]
    - [partial, "A S2 A", "A", 1, "Ambas são divisões que geram células-filhas. | A mitose conserva o número de cromossomos, ao passo que a meiose deixa apenas metade deles."]
    - [partial, "A A S1", "A", 1, "O corpo cresce graças à mitose e produz gametas graças à meiose, | que ocorre nos ovários e nos testículos."]
    - [swapped, "C1 C2 S3", "A", 1, "A meiose gera duas células-filhas, enquanto a mitose gera quatro. | É a mitose, e não a meiose, que reduz os cromossomos à metade. | A mitose serve ao crescimento e a meiose forma gametas."]
    - [swapped, "S1 S2 C3", "A", 2, "A mitose gera duas células e a meiose quatro, | com metade dos cromossomos. | A meiose serve para o crescimento e a mitose para formar gametas."]
    - [misconception, "C1 C2 A", "S1", 0, "A mitose gera duas células, mas a meiose gera uma só, pois é a união do espermatozoide com o óvulo, | somando os cromossomos dos dois."]
    - [wrong-value, "C1 C2 S3", "A", 1, "A mitose gera duas células-filhas e a meiose gera oito, | cada uma com um quarto dos cromossomos. | A primeira faz crescer e a segunda forma gametas."]
    - [hedged, "N1 N2 N2", "A", 0, "Uma gera duas células e a outra quatro, só não lembro qual. | Talvez alguma delas mexa nos cromossomos, e pode ser para crescimento ou gametas."]
- id: explanations-garrafa-termica-pt
  language: pt
  level: lower-secondary
  prompt: "Explique como uma garrafa térmica mantém o café quente."
  max_score: 3
  references: ["O vácuo entre as paredes impede a condução de calor. As superfícies espelhadas refletem a radiação de volta ao café. A tampa impede a saída de ar quente e vapor."]
  ideas: ["O vácuo entre as paredes impede a perda de calor por condução", "As superfícies espelhadas refletem a radiação de volta para o líquido", "A tampa impede que o ar quente e o vapor escapem"]
  misconceptions: ["A garrafa produz calor para aquecer a bebida"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "No vão do vidro duplo não há nada, então faltam partículas para passar a energia por contato. | O revestimento prateado devolve o infravermelho à bebida. | E a rolha segura aquele bafo lá dentro."]
    - [own-words, "S3 S2 S1", "C4", 3, "Bem rosqueada em cima, ela prende os gases aquecidos e a fumacinha. | O brilho metálico rebate as ondas térmicas para dentro, | e a camada evacuada barra a transmissão de molécula a molécula. | Ela não esquenta nada."]
    - [terse, "S1 S2 S3", "A", 3, "vacuo = sem conducao | espelho manda a radiacao d volta pro cafe | tampa n deixa sair vapor nem ar quente"]
    - [partial, "S1 A A", "A", 1, "Entre as duas paredes existe vácuo, que bloqueia a condução. | A garrafa também tem superfícies espelhadas, uma tampa e uma capa de plástico."]
    - [partial, "A S1 A", "A", 1, "As paredes são espelhadas para refletir a radiação do café de volta para ele, | e assim o líquido demora horas para esfriar."]
    - [partial, "A A S2", "A", 1, "A garrafa reduz as trocas de calor entre o líquido e o ambiente. | Com a tampa fechada, o vapor e o ar quente não conseguem sair."]
    - [swapped, "C1 C2 S3", "A", 1, "O vácuo entre as paredes não barra a condução, e sim reflete a radiação. | As superfícies espelhadas impedem a condução em vez de refletir. | A tampa segura o vapor e o ar quente."]
    - [swapped, "S1 C2 S3", "A", 2, "O vácuo impede a perda de calor por condução. | As superfícies espelhadas refletem a radiação do líquido para fora da garrafa. | A tampa impede que ar quente e vapor escapem."]
    - [misconception, "C1 A A", "S1", 0, "O vácuo entre as paredes gera calor o tempo todo e o passa por condução ao líquido, | como um pequeno fogão que fica aquecendo o café."]
    - [half-truth, "S1 C2 A", "A", 1, "Não há condução através do vácuo das paredes, | e as superfícies espelhadas absorvem toda a radiação, sem refletir nada para o líquido."]
    - [vague, "A A A", "A", 0, "Ela tem paredes e superfícies especiais, feitas com materiais próprios, que cuidam do calor do líquido de um jeito bem eficiente."]
- id: explanations-navio-flutua-pt
  language: pt
  level: lower-secondary
  prompt: "Por que um navio de aço flutua, se um prego de aço afunda?"
  max_score: 2
  references: ["O casco oco contém ar, por isso a densidade média do navio é menor que a da água. A água deslocada exerce um empuxo para cima que equilibra o peso do navio."]
  ideas: ["Por ser oco, o navio tem densidade média menor que a da água", "A água exerce um empuxo para cima que equilibra o peso do navio"]
  misconceptions: ["É o motor que impede o navio de afundar"]
  answers:
    - [own-words, "S1 S2", "A", 2, "O barco é quase todo ar por dentro, então cada litro dele tem menos massa que um litro de mar. | E o mar o empurra para o alto tanto quanto a gravidade o puxa."]
    - [own-words, "S2 S1", "A", 2, "A força de Arquimedes, ascendente, anula a gravitacional. | Com os porões vazios, a razão entre massa e volume da embarcação fica abaixo da do fluido."]
    - [terse, "S1 S2", "A", 2, "pq eh oco ai no total fica menos denso q a agua | e o empuxo pra cima empata c o peso"]
    - [partial, "S1 A", "A", 1, "O navio é oco e, contando o ar, fica menos denso que a água. | Já o prego é maciço, apesar de ter um peso muito menor."]
    - [partial, "A S1", "A", 1, "O navio recebe da água um empuxo para cima igual ao seu peso. | No caso do prego esse empuxo é insuficiente."]
    - [partial, "A A", "A", 0, "O aço tem densidade maior que a da água, por isso o prego afunda. O navio é do mesmo material, mas tem outro formato."]
    - [swapped, "C1 S2", "A", 1, "Como o navio é oco, a água tem densidade menor que a densidade média dele. | O empuxo da água, para cima, equilibra o peso do navio."]
    - [swapped, "S1 C2", "A", 1, "Por ser oco, o navio tem densidade média menor que a da água. | A água exerce um empuxo para baixo, que equilibra o peso do navio, dirigido para cima."]
    - [misconception, "A C1", "S1", 0, "Quem equilibra o peso do navio é a força do motor, não a água. | Se o motor desligar, ele afunda igual ao prego."]
    - [wrong-value, "S1 C2", "A", 1, "O casco oco deixa o navio menos denso do que a água, | e enquanto ele flutua parado o empuxo para cima vale dez vezes o seu peso."]
    - [hedged, "N1 N2", "A", 0, "A densidade média do navio deve ser maior ou menor que a da água, sei lá. | Pode ter empuxo e peso no meio, ou não."]
- id: explanations-exo-endotermica-pt
  language: pt
  level: upper-secondary
  prompt: "Explique, em termos de ligações químicas, por que algumas reações são exotérmicas."
  max_score: 3
  references: ["Quebrar as ligações dos reagentes absorve energia, e formar as dos produtos libera energia. Numa reação exotérmica, a energia liberada supera a absorvida."]
  ideas: ["A quebra das ligações dos reagentes absorve energia", "A formação das ligações dos produtos libera energia", "Numa reação exotérmica a energia liberada é maior que a absorvida"]
  misconceptions: ["A reação cria energia nova a partir do nada"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Separar os átomos das moléculas iniciais tem um custo. | Quando eles se juntam de outro jeito, devolvem calor. | Se a devolução supera o gasto, o frasco esquenta."]
    - [own-words, "S2 S3 S1", "A", 3, "Nesses processos saem mais joules do que entram: | é preciso investir alguns para dissociar as espécies de partida, | e a união dos átomos nas substâncias finais desprende outros."]
    - [terse, "S1 S2 S3", "A", 3, "quebrar ligacao gasta energia | formar ligacao solta | na exo solta mais doq gasta e por isso esquenta"]
    - [partial, "S1 A A", "A", 1, "Para romper as ligações dos reagentes é necessário fornecer energia, | como a faísca do fogão. | Depois os átomos se reorganizam e formam os produtos."]
    - [partial, "A S2 A", "A", 1, "Em toda reação há quebra de ligações nos reagentes. | Quando surgem as ligações dos produtos, há liberação de energia, como se vê na combustão."]
    - [partial, "A A S1", "A", 1, "Uma reação é exotérmica quando, no total, absorve menos energia do que libera. | Por isso a variação de entalpia tem sinal negativo."]
    - [swapped, "C1 C2 S3", "A", 1, "A quebra das ligações dos reagentes libera energia, | e a formação das ligações dos produtos absorve energia. | Na exotérmica a energia liberada é maior que a absorvida."]
    - [swapped, "S1 S2 C3", "A", 2, "Quebrar as ligações dos reagentes absorve energia | e formar as dos produtos libera. | Numa reação exotérmica a energia absorvida é maior que a liberada."]
    - [misconception, "C2 A A", "S1", 0, "A reação exotérmica cria do nada uma energia que antes não existia, | pois as ligações dos reagentes se quebram sem absorver energia alguma."]
    - [half-truth, "S1 S2 C3", "A", 2, "Romper ligações consome energia | e fazer ligações novas libera, | sendo que na reação exotérmica as duas quantidades são exatamente iguais."]
    - [vague, "A A A", "A", 0, "As ligações dos reagentes e dos produtos envolvem energia, e conforme o que acontece com ela a reação acaba sendo exotérmica ou não."]
- id: explanations-diabetes-tipos-pt
  language: pt
  level: vocational
  prompt: "Compare o diabetes tipo 1 com o tipo 2."
  max_score: 3
  references: ["No tipo 1 o sistema imunológico destrói as células que produzem insulina. No tipo 2 os tecidos respondem mal à insulina. O tipo 2 é muito mais frequente."]
  ideas: ["No tipo 1 o sistema imunológico destrói as células produtoras de insulina", "No tipo 2 os tecidos respondem mal à insulina", "O tipo 2 é mais frequente que o tipo 1"]
  misconceptions: ["O tipo 1 é causado por comer doces demais"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "No primeiro as próprias defesas da pessoa acabam com a parte do pâncreas que fabrica o hormônio. | No segundo ele existe, mas o corpo quase não lhe dá ouvidos. | Nove em cada dez doentes têm o segundo."]
    - [own-words, "S3 S2 S1", "A", 3, "O DM2 predomina amplamente na população | e decorre de resistência periférica ao hormônio. | O DM1 resulta de agressão autoimune que elimina a linhagem beta das ilhotas."]
    - [terse, "S1 S2 S3", "A", 3, "t1 a imunidade mata as celula q faz insulina | t2 o corpo fica resistente a ela | t2 tem bem mais gente"]
    - [partial, "S1 A A", "A", 1, "O tipo 1 surge quando o sistema imunológico elimina as células que fazem insulina. | O tipo 2 costuma aparecer em adultos e pode ser tratado com comprimidos."]
    - [partial, "A S2 A", "A", 1, "O tipo 1 muitas vezes começa na infância e exige injeções de insulina. | No tipo 2, músculos e fígado reagem pouco a esse hormônio."]
    - [partial, "A A S2", "A", 1, "Os dois tipos elevam a glicose e, com o tempo, lesam células e tecidos. | O tipo 1 é mais raro que o tipo 2."]
    - [swapped, "C1 C2 S3", "A", 1, "No tipo 2 o sistema imunológico destrói as células produtoras de insulina, | enquanto no tipo 1 os tecidos respondem mal à insulina. | O tipo 2 é o mais frequente."]
    - [swapped, "C1 S2 C3", "A", 1, "No tipo 1 as células produtoras de insulina destroem o sistema imunológico. | No tipo 2 os tecidos respondem mal à insulina. | O tipo 1 é mais frequente que o tipo 2."]
    - [misconception, "C1 S2 A", "S1", 1, "No tipo 1 quem destrói as células produtoras de insulina é o excesso de doces que a criança come. | No tipo 2 há resistência à insulina."]
    - [opposite, "S1 C2 A", "A", 1, "No tipo 1 há destruição autoimune das células que produzem insulina. | No tipo 2 os tecidos respondem bem demais à insulina, com sensibilidade exagerada."]
    - [hedged, "N1 N1 N2", "A", 0, "Num deles seria o sistema imunológico e no outro os tecidos, mas não sei em qual. | O mais frequente é o 1 ou o 2."]
- id: explanations-prensa-hidraulica-pt
  language: pt
  level: vocational
  prompt: "Explique como uma prensa hidráulica permite levantar uma carga pesada com pouco esforço."
  max_score: 3
  references: ["O óleo transmite a pressão igualmente de um pistão ao outro. Como tem maior área, o pistão grande exerce uma força maior. Em troca, ele se desloca menos que o pequeno."]
  ideas: ["O óleo transmite a mesma pressão de um pistão para o outro", "O pistão de maior área exerce uma força maior", "O pistão grande percorre uma distância menor que o pequeno"]
  misconceptions: ["A prensa multiplica a energia que o operador fornece"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Os bars que você põe num lado chegam iguaizinhos ao outro pelo fluido. | O êmbolo largo, tendo mais superfície, empurra bem mais, | só que sobe um dedo enquanto o fino desce um palmo."]
    - [own-words, "S3 S2 S1", "C4", 3, "O curso do cilindro de saída é mais curto que o do de entrada, | mas sua seção ampla rende mais newtons, | já que os pascais são idênticos em todo o líquido. | Não se ganha trabalho nenhum."]
    - [terse, "S1 S2 S3", "A", 3, "oleo leva pressao igual pros 2 lado | pistao maior faz mais forca | so q anda menos q o pequeno"]
    - [partial, "S1 A A", "A", 1, "Pelo princípio de Pascal, a pressão aplicada ao pistão pequeno chega sem alteração ao grande através do óleo, | que é praticamente incompressível."]
    - [partial, "A S2 A", "A", 1, "A prensa tem dois pistões ligados por um tubo com óleo. | A carga fica sobre o de maior área, porque é nele que a força é maior."]
    - [partial, "A A S1", "A", 1, "O pistão pequeno precisa percorrer uma distância bem maior que o grande, | e por isso o mecânico bombeia a alavanca muitas vezes."]
    - [swapped, "C1 C2 S3", "A", 1, "O óleo transmite a mesma força, mas não a mesma pressão, de um pistão para o outro. | O de maior área tem pressão maior e força igual, | e percorre uma distância menor."]
    - [swapped, "S1 C2 C3", "A", 1, "O óleo transmite a mesma pressão entre os pistões. | O pistão de menor área exerce uma força maior, | e o pequeno percorre uma distância menor que o grande."]
    - [misconception, "A S1 C2", "S3", 1, "O pistão de maior área faz mais força | e percorre a mesma distância que o pequeno, | de modo que sai da prensa muito mais energia do que entrou."]
    - [half-truth, "C1 S2 A", "A", 1, "O óleo aumenta a pressão no caminho de um pistão para o outro, | e o pistão de área maior acaba exercendo uma força maior."]
    - [vague, "A A A", "A", 0, "Funciona com óleo, pressão e pistões de certa área, que juntos fazem o serviço pesado de acordo com as leis da física."]
- id: explanations-crise-1929-cafe-pt
  language: pt
  level: upper-secondary
  prompt: "Explique como a crise de 1929 atingiu o café brasileiro e como o governo reagiu."
  max_score: 3
  references: ["Os Estados Unidos reduziram as compras de café do Brasil, e o preço internacional despencou. O governo Vargas comprou e queimou estoques dos fazendeiros."]
  ideas: ["Os Estados Unidos reduziram as compras de café do Brasil", "O preço do café despencou no mercado internacional", "O governo comprou estoques dos fazendeiros e os queimou"]
  misconceptions: ["A crise do café foi causada por uma geada que destruiu as lavouras"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Os americanos, quebrados, passaram a encomendar bem menos do nosso grão. | A saca ficou valendo uma ninharia lá fora. | Getúlio pagou aos produtores pelo que sobrava e tacou fogo."]
    - [own-words, "S3 S2 S1", "A", 3, "O poder público adquiriu e incinerou o excedente dos cafeicultores, | pois a cotação mundial tinha desabado | com a retração das importações norte-americanas do nosso produto."]
    - [terse, "S1 S2 S3", "A", 3, "eua comprou menos cafe da gente | o preco caiu mto la fora | ai vargas comprou dos fazendeiro e queimou"]
    - [partial, "S1 A A", "A", 1, "Com a quebra da bolsa, os Estados Unidos diminuíram as compras de café brasileiro. | Os fazendeiros, preocupados com os estoques, pediram ajuda ao governo."]
    - [partial, "A S2 A", "A", 1, "A crise começou nos Estados Unidos e logo chegou ao Brasil. | O preço internacional do café caiu a menos da metade, arruinando muitas famílias."]
    - [partial, "A A S2", "A", 1, "O café era o principal produto do Brasil no mercado internacional. | Para proteger o setor, o governo comprou milhões de sacas dos fazendeiros e mandou queimá-las."]
    - [swapped, "C1 S2 C3", "A", 1, "O Brasil reduziu as compras de café dos Estados Unidos, | e o preço despencou no mercado internacional. | Os fazendeiros compraram estoques do governo e os queimaram."]
    - [swapped, "C1 C2 S3", "A", 1, "Os Estados Unidos ampliaram as compras de café do Brasil, | o preço disparou no mercado internacional | e o governo comprou e queimou os estoques dos fazendeiros."]
    - [misconception, "A C2 A", "S1", 0, "A crise veio de uma geada que queimou as lavouras dos fazendeiros em 1929. | Faltou café, e o preço subiu muito no mercado internacional."]
    - [half-truth, "S1 A C2", "A", 1, "Os Estados Unidos cortaram as compras do café brasileiro. | O governo comprou os estoques dos fazendeiros e, em vez de queimar, distribuiu tudo aos pobres."]
    - [vague, "A A A", "A", 0, "O que houve nos Estados Unidos mexeu com o café do Brasil e com o preço, e o governo tomou medidas a respeito dos estoques."]
- id: explanations-acoes-titulos-pt
  language: pt
  level: adult
  prompt: "Qual é a diferença entre comprar ações e comprar debêntures de uma empresa?"
  max_score: 4
  references: ["O acionista torna-se sócio, e o debenturista empresta dinheiro à empresa. Ações rendem dividendos e debêntures rendem juros. Na falência, os debenturistas recebem antes dos acionistas."]
  ideas: ["Quem compra ações torna-se dono de uma parte da empresa", "Quem compra debêntures está emprestando dinheiro à empresa", "As ações pagam dividendos, enquanto as debêntures pagam juros", "Em caso de falência, os debenturistas recebem antes dos acionistas"]
  misconceptions: ["As ações garantem um ganho fixo todo ano"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "No primeiro caso você vira sócio do negócio; | no segundo, credor dele. | O sócio leva uma fatia do lucro e o credor, uma taxa combinada. | Se a firma quebrar, o sócio fica por último na fila."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Aquelas são frações da propriedade da companhia; | estas, uma dívida dela com você. | Aquelas distribuem resultados, estas remuneram a tantos por cento ao ano | e têm prioridade sobre aquelas na liquidação."]
    - [terse, "S1 S2 S3 S4", "A", 4, "acao vc eh dono d um pedaco | debenture vc empresta pra firma | a 1a da dividendo a 2a juros | faliu, debenturista recebe primeiro"]
    - [partial, "S1 S2 A A", "A", 2, "Com ações, o investidor passa a ter uma parte da empresa. | Com debêntures, faz um empréstimo a ela. | Nos dois casos há risco de falência."]
    - [partial, "A A S2 A", "A", 1, "Ambas são formas de a empresa captar dinheiro e podem ser compradas numa corretora. | Das ações vêm dividendos e das debêntures vêm juros."]
    - [partial, "A A A S2", "A", 1, "Quem compra ações costuma correr mais risco do que quem compra debêntures, | porque numa falência os acionistas só recebem depois dos debenturistas."]
    - [swapped, "C1 C2 S3 A", "A", 1, "Quem compra debêntures torna-se dono de uma parte da empresa, | e quem compra ações só está emprestando dinheiro a ela. | Ações pagam dividendos e debêntures pagam juros."]
    - [swapped, "S1 C2 C3 C4", "A", 1, "O acionista é dono de parte da empresa. | Nas debêntures, a empresa empresta dinheiro a quem compra. | Ações pagam juros e debêntures pagam dividendos. | Na falência, os acionistas recebem antes dos debenturistas."]
    - [misconception, "S1 A A A", "S2", 1, "Quem compra ações vira dono de parte da empresa | e por isso tem garantido o mesmo ganho todo ano, haja lucro ou prejuízo."]
    - [half-truth, "S1 S2 A C3", "A", 2, "Ações tornam você sócio, | e debêntures são um empréstimo seu à empresa. | Em caso de falência, debenturistas e acionistas recebem juntos, sem preferência."]
    - [hedged, "N1 N1 N2 N3", "A", 0, "Numa delas você é dono e na outra empresta, não sei em qual. | Pagam dividendos ou juros, talvez. | Na falência, quem recebe antes? Esqueci."]
- id: explanations-piano-cravo-pt
  language: pt
  level: lower-secondary
  prompt: "Compare o modo como o som é produzido no piano e no cravo e o efeito disso no volume."
  max_score: 3
  references: ["No piano, martelos batem nas cordas; no cravo, plectros as beliscam. Só o piano permite variar bastante o volume pela força do toque."]
  ideas: ["No piano as cordas são golpeadas por martelos", "No cravo as cordas são beliscadas por plectros", "O piano permite variar o volume pela força do toque, ao contrário do cravo"]
  misconceptions: ["O som do cravo vem de ar soprado em tubos"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "No primeiro, pecinhas com feltro batem nos fios de aço. | No segundo, uma unha de pena os puxa e solta. | Só naquele apertar com vontade faz sair mais alto e apertar de leve, baixinho."]
    - [own-words, "S3 S2 S1", "A", 3, "O cravista não obtém dinâmica com o peso dos dedos, e o pianista sim, | porque o mecanismo daquele pinça o encordoamento com palhetas | e o deste o percute com macetes."]
    - [terse, "S1 S2 S3", "A", 3, "piano martelo bate na corda | cravo o plectro belisca | so no piano da pra mudar volume tocando mais forte"]
    - [partial, "S1 A A", "A", 1, "Cada tecla do piano lança um martelo contra as cordas. | O cravo também tem cordas e teclado e foi muito usado no período barroco."]
    - [partial, "A S1 A", "A", 1, "No cravo, pequenos plectros beliscam as cordas, o que dá um timbre metálico. | O piano foi inventado mais tarde, na Itália."]
    - [partial, "A A S2", "A", 1, "Nos dois o som vem de cordas que vibram. | No cravo o volume quase não muda com a força do toque, mas no piano muda muito."]
    - [swapped, "C1 C2 S3", "A", 1, "No piano as cordas são beliscadas por plectros, | e no cravo são golpeadas por martelos. | Só o piano permite variar o volume pela força do toque."]
    - [swapped, "S1 S2 C3", "A", 2, "No piano martelos golpeiam as cordas | e no cravo plectros as beliscam. | O cravo permite variar o volume pela força do toque, ao contrário do piano."]
    - [misconception, "S1 C2 A", "S2", 1, "O piano tem cordas golpeadas por martelos, | ao passo que o cravo nem tem cordas: suas teclas mandam ar para tubos, que apitam."]
    - [half-truth, "S1 C2 C3", "A", 1, "No piano os martelos batem nas cordas. | No cravo as cordas são friccionadas por um arco, | e os dois variam igualmente o volume com a força do toque."]
    - [vague, "A A A", "A", 0, "No piano e no cravo as cordas são acionadas de maneiras diferentes, e isso tem bastante influência no som e no volume de cada um."]
