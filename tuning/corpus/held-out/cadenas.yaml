# Model-written and model-labelled. ../README.md gives the format.
- id: cadenas-geiser-es
  language: es
  level: upper-secondary
  prompt: "Explica cómo se produce la erupción de un géiser."
  max_score: 3
  references: ["Las rocas volcánicas calientan el agua subterránea. El peso de la columna de agua eleva el punto de ebullición en el fondo. Cuando rebosa algo de agua, baja la presión y se forma de golpe vapor que lanza el chorro."]
  ideas: ["Las rocas volcánicas calientes calientan el agua que hay bajo tierra", "El peso de la columna de agua eleva el punto de ebullición en el fondo", "Al bajar la presión se forma de golpe vapor que expulsa el agua"]
  misconceptions: ["El viento que entra en las cuevas empuja el agua hacia fuera"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "Las rocas volcánicas calientan el agua subterránea. | En el fondo, el peso de la columna eleva el punto de ebullición. | Cuando la presión baja, se forma vapor bruscamente y expulsa el agua."]
    - [own-words, "S1 S2 S3", "A", 3, "La piedra ardiente del volcán hace de fogón para el agua enterrada. | Con tanto líquido encima apretando, la de abajo necesita más grados para hervir. | En cuanto afloja ese apretón se hace vapor de repente y lo dispara todo."]
    - [terse, "S1 S1 S1", "A", 3, "La roca volcánica calienta agua subterránea, que hierve a más temperatura por el peso de la columna y, al despresurizarse, se vaporiza de golpe lanzando el chorro."]
    - [typos, "S1 S2 S3", "A", 3, "las rocas bolcanicas calientan el agua de devajo del suelo | el peso del agua de ariba sube el punto de ebuyicion | y cuando vaja la presion se ase bapor de golpe q saca el agua"]
    - [negation, "S1 S2 S3", "A", 3, "No es el sol, sino la roca volcánica, lo que calienta el agua subterránea. | Abajo no hierve a cien grados, sino a más, por el peso de la columna. | Al caer la presión, el vapor repentino la expulsa."]
    - [partial, "S1 A A", "A", 1, "La roca volcánica calienta el agua del subsuelo."]
    - [partial, "A S2 S3", "A", 2, "El géiser tiene un conducto largo y estrecho. | El agua del fondo hierve a mayor temperatura porque soporta toda la columna. | Si la presión disminuye, aparece de pronto mucho vapor que la lanza fuera."]
    - [partial, "S1 A S2", "A", 2, "La lluvia se filtra hasta el fondo y las rocas volcánicas la calientan. | Luego cae la presión y el vapor, formado de golpe, expulsa una columna de agua de muchos metros."]
    - [swapped, "S1 C2 S3", "A", 2, "Las rocas volcánicas calientan el agua bajo tierra. | El peso de la columna de agua reduce el punto de ebullición en el fondo. | Al bajar la presión se forma de golpe vapor que expulsa el agua."]
    - [swapped, "C1 S2 C3", "A", 1, "El agua subterránea es la que calienta las rocas volcánicas. | El peso de la columna eleva el punto de ebullición abajo. | Al subir la presión se forma de golpe el vapor que expulsa el agua."]
    - [misconception, "A A C2", "S1", 0, "El viento entra con fuerza en las cuevas volcánicas y empuja la columna de agua hacia fuera. | Lo que la expulsa es ese aire, el vapor no interviene."]
    - [vague, "A A A", "A", 0, "Bajo tierra pasan varias cosas con la presión y la temperatura, y por eso cada cierto tiempo hay una erupción."]
- id: cadenas-cierre-herida-es
  language: es
  level: upper-secondary
  prompt: "Explica cómo deja de sangrar un corte pequeño."
  max_score: 4
  references: ["El vaso dañado se contrae y pasa menos sangre. Las plaquetas se adhieren a la lesión y forman un tapón. El fibrinógeno se transforma en fibrina, cuya red atrapa glóbulos rojos y refuerza el coágulo."]
  ideas: ["El vaso dañado se contrae y deja pasar menos sangre", "Las plaquetas se pegan a la lesión y forman un tapón", "El fibrinógeno del plasma se transforma en hilos de fibrina", "Menciona que una red de fibras atrapa a los glóbulos rojos"]
  misconceptions: ["El sangrado para únicamente porque el aire seca la sangre"]
  answers:
    - [textbook, "S1 S2 S3 S4", "A", 4, "El vaso lesionado se contrae y reduce el flujo. | Las plaquetas se adhieren y forman un tapón. | El fibrinógeno se convierte en fibrina. | Esta teje una red que atrapa los glóbulos rojos."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "La venita rota se encoge para que salga menos. | Las plaquetas se amontonan en el agujero como un corcho. | Del fibrinógeno salen hebras de fibrina, | y en esa telaraña se quedan enganchadas las células rojas."]
    - [terse, "S1 S1 S1 S1", "A", 4, "Hay vasoconstricción, se forma un tapón plaquetario y el fibrinógeno pasa a fibrina, cuya malla retiene los hematíes."]
    - [typos, "S1 S2 S3 S4", "A", 4, "el baso se contrahe y pasa menos sangre | las plaketas se pegan y asen un tapon | el fibrinojeno se buelve fibrina | y esa red atrapa los globulos rrojos"]
    - [negation, "S2 S3 S4 S4", "C1", 4, "No para porque el aire la seque. | El vaso se estrecha y no pasa tanta sangre. | Las plaquetas se pegan y taponan el corte. | El fibrinógeno se vuelve fibrina, y su red no deja escapar a los glóbulos rojos."]
    - [partial, "A S1 A A", "A", 1, "Las plaquetas se pegan al corte y lo taponan."]
    - [partial, "S1 A S2 A", "A", 2, "Primero el vaso se cierra un poco y llega menos sangre, que lleva plaquetas y glóbulos rojos. | Después se produce fibrina a partir del fibrinógeno. | Días más tarde se cae la costra."]
    - [partial, "A S1 A S2", "A", 2, "Donde el vaso está dañado se acumulan plaquetas hasta formar un tapón. | Encima aparece una malla de hilos en la que quedan presos los glóbulos rojos, y así el coágulo aguanta."]
    - [swapped, "S1 S2 C3 S4", "A", 3, "El vaso se contrae y pasa menos sangre. | Las plaquetas forman un tapón en la lesión. | La fibrina del plasma se transforma en hilos de fibrinógeno. | La red de fibras atrapa los glóbulos rojos."]
    - [swapped, "C1 C2 S3 C4", "A", 1, "El vaso dañado se dilata y deja pasar más sangre. | Son los glóbulos blancos, en vez de las plaquetas, los que forman el tapón. | El fibrinógeno se transforma en fibrina. | Los glóbulos rojos tejen una red que atrapa las fibras."]
    - [misconception, "C2 C2 A A", "S1", 0, "El corte deja de sangrar solo porque el aire seca la sangre, igual que la pintura. | El vaso sigue igual de abierto y las plaquetas no hacen nada."]
    - [hedged, "N1 N2 N3 A", "A", 0, "El vaso se contrae o se dilata, no sé. | El tapón quizá sea de plaquetas o quizá de grasa. | Y el fibrinógeno da fibrina, o era al revés."]
- id: cadenas-temple-revenido-es
  language: es
  level: vocational
  prompt: "Compara el temple y el recocido del acero: cómo se enfría la pieza y qué se consigue."
  max_score: 4
  references: ["En el temple el acero caliente se enfría deprisa en agua o aceite y queda más duro. En el recocido se enfría despacio en el horno y queda blando y fácil de trabajar."]
  ideas: ["En el temple la pieza caliente se enfría muy deprisa", "El temple aumenta la dureza de la pieza de acero", "En el recocido la pieza se deja enfriar muy despacio", "El recocido deja el acero más blando y fácil de trabajar"]
  misconceptions: ["En ambos tratamientos hay que fundir el acero por completo"]
  answers:
    - [textbook, "S1 S2 S3 S4", "A", 4, "En el temple el acero se enfría rápidamente en agua o aceite, | lo que aumenta su dureza. | En el recocido se enfría lentamente en el horno, | y queda blando y fácil de mecanizar."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Para templar le quitas el calor en segundos metiéndola en el cubo, | y luego la lima ni la raya. | Para recocer la dejas perder el calor toda la noche, | y sale tierna, se corta y dobla sin esfuerzo."]
    - [terse, "S1 S1 S1 S1", "A", 4, "El temple enfría rápido y endurece, el recocido enfría lento y ablanda."]
    - [typos, "S1 S2 S3 S4", "A", 4, "en el tenple se enfria mui rapido | y el asero keda mas duro | en el recosido se enfria despasio | y keda vlando pa travajarlo"]
    - [negation, "S2 S2 S3 S4", "C1", 4, "En ninguno se funde el acero. | El temple lo endurece enfriándolo de golpe. | En el recocido no se enfría deprisa, sino poco a poco, | y no gana dureza: se ablanda."]
    - [partial, "A S1 A A", "A", 1, "Con el temple el acero queda mucho más duro."]
    - [partial, "S2 A S3 A", "A", 2, "Los dos empiezan con la pieza de acero al rojo. | Al templar se enfría bruscamente en aceite, | mientras que al recocer se enfría durante horas dentro del horno apagado."]
    - [partial, "A A S1 S2", "A", 2, "El recocido lleva un enfriamiento muy lento | y sirve para ablandar el acero antes de trabajarlo. | El temple es otro tratamiento térmico, habitual en cuchillos."]
    - [swapped, "C1 S2 C3 S4", "A", 2, "En el temple la pieza se deja enfriar muy despacio, | y aumenta su dureza. | En el recocido la pieza caliente se enfría muy deprisa, | y queda más blanda y fácil de trabajar."]
    - [swapped, "S1 C2 S3 C4", "A", 2, "El temple enfría el acero muy deprisa | para dejarlo más blando y fácil de trabajar. | El recocido lo enfría muy despacio | para aumentar la dureza de la pieza."]
    - [misconception, "A A A A", "S1", 0, "Tanto en el temple como en el recocido se funde el acero hasta que está todo líquido. | Después se vierte en un molde y se enfría para obtener la pieza."]
    - [vague, "A A A A", "A", 0, "Son dos tratamientos con distinta forma de enfriar y cada uno cambia las propiedades del acero a su manera."]
- id: cadenas-peste-salarios-es
  language: es
  level: upper-secondary
  prompt: "Explica por qué mejoró la situación de muchos campesinos de Europa occidental tras la peste negra."
  max_score: 3
  references: ["La mortandad dejó pocos trabajadores para el campo. Los señores tuvieron que pagar salarios más altos para atraerlos. Además, la servidumbre se debilitó y los campesinos ganaron libertad para marcharse."]
  ideas: ["La gran mortandad provocó escasez de mano de obra en el campo", "Los señores tuvieron que pagar salarios más altos a los campesinos", "La servidumbre se debilitó y ellos ganaron libertad para marcharse"]
  misconceptions: ["Los reyes repartieron su tesoro entre los supervivientes por compasión"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "La elevada mortalidad causó escasez de mano de obra agrícola. | Los señores se vieron obligados a subir los salarios. | La servidumbre se debilitó y los campesinos pudieron desplazarse con más libertad."]
    - [own-words, "S2 S3 S1", "A", 3, "Dejaron de estar atados a un amo y podían largarse. | Es que con tanto muerto faltaban brazos para segar, | y al dueño de la finca le tocaba soltar más monedas por jornada."]
    - [terse, "S1 S1 S1", "A", 3, "Murieron tantos que faltaron labradores, así que los señores subieron los jornales y los lazos serviles se aflojaron."]
    - [typos, "S1 S2 S3", "A", 3, "murio mucha jente y faltavan travajadores en el canpo | los señores tubieron q pagarles mas | y la serbidumbre se devilito, ya se podian ir"]
    - [negation, "S1 S2 S3", "A", 3, "Tras tantas muertes no había suficientes trabajadores. | Los señores no tuvieron más remedio que pagar más. | Muchos campesinos ya no eran siervos y nadie les impedía marcharse."]
    - [partial, "S1 A A", "A", 1, "Con tantas muertes, faltaba gente para trabajar la tierra."]
    - [partial, "A S2 S3", "A", 2, "La peste llegó en barco en 1347. | En las décadas siguientes los señores pagaron jornales mayores | y la servidumbre fue desapareciendo, de modo que uno podía irse a otra aldea."]
    - [partial, "S2 A S3", "A", 2, "Antes de la peste los campesinos vivían de lo que daban las tierras de los señores. | La mortandad dejó el campo corto de mano de obra. | Los siervos se fueron liberando y pudieron mudarse a las ciudades."]
    - [swapped, "S1 C2 S3", "A", 2, "La mortandad provocó escasez de mano de obra. | Por eso los campesinos tuvieron que pagar salarios más altos a los señores. | La servidumbre se debilitó y hubo libertad para marcharse."]
    - [swapped, "C1 S2 C3", "A", 1, "La gran mortandad provocó un exceso de mano de obra en el campo. | Los señores pagaron salarios más altos. | La servidumbre se reforzó y los campesinos perdieron la libertad de marcharse."]
    - [misconception, "A C2 A", "S1", 0, "A los reyes les dio pena tanta mortandad y repartieron su tesoro entre los campesinos vivos. | Los señores siguieron pagando los mismos salarios de siempre."]
    - [hedged, "N1 N2 A", "A", 0, "Puede que faltara mano de obra o puede que sobrara. | Los salarios subieron o bajaron, una de dos."]
- id: cadenas-panico-bancario-es
  language: es
  level: undergraduate
  prompt: "Explica cómo un rumor puede hundir un banco solvente."
  max_score: 3
  references: ["El banco guarda en efectivo solo una parte de los depósitos y presta el resto. El rumor hace que muchos clientes retiren su dinero a la vez. Para pagarles, el banco malvende activos y sufre pérdidas."]
  ideas: ["El banco solo guarda en efectivo una pequeña parte de los depósitos", "El miedo lleva a muchos clientes a retirar su dinero a la vez", "Para pagar, tiene que vender activos deprisa por debajo de su valor"]
  misconceptions: ["El banco conserva todo el dinero de cada cliente en su caja fuerte"]
  answers:
    - [textbook, "S1 S2 S3", "C1", 3, "El banco mantiene en efectivo solo una fracción de los depósitos. | Por miedo, muchos clientes retiran sus fondos simultáneamente. | Para atenderlos debe vender activos con urgencia por debajo de su valor."]
    - [own-words, "S1 S2 S3", "C1", 3, "De cada cien euros que metes, en el cajón quedan cuatro. | La gente se asusta y corre toda junta a vaciar la cuenta. | Para juntar billetes, el banco se deshace de lo que tiene a precio de saldo."]
    - [terse, "S1 S1 S1", "C1", 3, "Como solo guarda una fracción de lo depositado, la retirada masiva por pánico lo obliga a malvender activos."]
    - [typos, "S1 S2 S3", "C1", 3, "el vanco solo tiene en efectibo un poco de los depositos | todos sacan la plata a la ves por miedo | y tiene q bender sus actibos rapido y por menos de lo q balen"]
    - [negation, "S1 S2 S3", "C1", 3, "El banco no guarda todos los depósitos, solo una parte pequeña. | Nadie quiere ser el último y todos retiran a la vez. | Como no puede esperar, vende activos por menos de lo que valen."]
    - [partial, "A S1 A", "A", 1, "Todos se asustan y sacan sus ahorros a la vez."]
    - [partial, "S1 A A", "C1", 1, "Casi todos los depósitos están prestados y en efectivo queda muy poco. | Los activos del banco son sobre todo hipotecas, y su negocio depende de la confianza de los clientes."]
    - [partial, "A S1 S2", "A", 2, "El rumor corre por las redes y miles de clientes piden su dinero el mismo día. | El banco liquida sus bonos a toda prisa a precios ruinosos para pagarles, y acaba quebrando."]
    - [swapped, "S1 C2 S3", "C1", 2, "El banco guarda en efectivo una pequeña parte de los depósitos. | El miedo lleva a muchos clientes a ingresar su dinero a la vez. | El banco vende activos deprisa por debajo de su valor para pagar."]
    - [swapped, "C1 S2 C3", "A", 1, "El banco guarda en efectivo la mayor parte de los depósitos y presta solo una pequeña. | Los clientes, asustados, retiran todos a la vez. | Para pagar, tiene que comprar activos deprisa por encima de su valor."]
    - [misconception, "C1 S2 A", "S1", 1, "El banco tiene todo el dinero de cada cliente guardado en la caja fuerte. | Con el rumor van todos juntos a sacarlo, | y cierra porque se queda sin nada que custodiar."]
    - [vague, "A A A", "A", 0, "Los rumores afectan mucho a la economía, y cuando se trata de dinero y de bancos las consecuencias son graves."]
- id: cadenas-inversao-termica-pt
  language: pt
  level: upper-secondary
  prompt: "Explique por que a poluição do ar piora nas cidades durante uma inversão térmica de inverno."
  max_score: 3
  references: ["À noite o solo perde calor e resfria o ar junto dele. Uma camada de ar mais quente fica por cima do ar frio. Sem movimento vertical, os poluentes ficam presos perto do chão."]
  ideas: ["O solo perde calor à noite e resfria o ar próximo dele", "Uma camada de ar mais quente fica por cima do ar frio", "Os poluentes ficam presos perto do chão porque o ar não sobe"]
  misconceptions: ["A própria inversão térmica fabrica os gases poluentes da cidade"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "Durante a noite o solo perde calor e resfria o ar adjacente. | Sobre esse ar frio fica uma camada mais quente. | Como o ar não sobe, os poluentes permanecem junto à superfície."]
    - [own-words, "S1 S2 S3", "A", 3, "De madrugada o chão gela e gela junto o ar encostado nele. | O ar morno fica em cima feito tampa de panela. | Aí a fumaça dos carros não tem como subir e fica onde a gente respira."]
    - [terse, "S1 S1 S1", "A", 3, "O solo esfria à noite o ar de baixo, que fica sob ar mais quente e, sem subir, retém a poluição junto ao chão."]
    - [typos, "S1 S2 S3", "A", 3, "de noite o xão perde calor e esfria o ar perto dele | o ar qente fica ensima do frio | ai o ar nao sobe e a poluisão fica preza embaicho"]
    - [negation, "S2 S3 S4", "C1", 3, "A inversão não cria poluentes. | O solo esfria à noite e resfria o ar vizinho. | O ar quente não fica embaixo, e sim acima do frio. | Nada sobe, então a poluição não sai de perto do chão."]
    - [partial, "A S1 A", "A", 1, "Fica ar quente por cima do ar frio."]
    - [partial, "S1 A S2", "A", 2, "Nas noites longas o solo perde muito calor e esfria o ar rente a ele. | Esse ar é pesado e não sobe, segurando os poluentes ao nível da rua."]
    - [partial, "A A S2", "A", 1, "É comum em São Paulo nas manhãs de inverno, com o céu limpo. | O ar deixa de subir e a fuligem se acumula perto do solo, | o que agrava a asma."]
    - [swapped, "S1 C2 S3", "A", 2, "O solo perde calor à noite e resfria o ar próximo. | Uma camada de ar mais frio fica por cima do ar quente. | O ar não sobe e os poluentes ficam presos perto do chão."]
    - [swapped, "C1 S2 C3", "A", 1, "O solo ganha calor à noite e aquece o ar próximo dele. | Uma camada de ar quente fica sobre o ar frio. | Os poluentes ficam presos lá no alto, longe do chão, porque o ar não desce."]
    - [misconception, "A A A", "S1", 0, "A inversão térmica fabrica gases poluentes quando a temperatura do ar muda de repente. | Por isso haveria poluição no inverno mesmo sem carros nem fábricas."]
    - [hedged, "A N1 N2", "A", 0, "Ou o ar quente fica por cima do frio ou é o contrário. | Talvez os poluentes fiquem presos, talvez se espalhem, não lembro."]
- id: cadenas-descompressao-pt
  language: pt
  level: upper-secondary
  prompt: "Explique por que um mergulhador pode adoecer se subir depressa demais após um mergulho profundo."
  max_score: 3
  references: ["Sob a alta pressão do fundo, mais nitrogênio se dissolve no corpo. Na subida rápida a pressão cai e o gás forma bolhas. Elas obstruem vasos e prejudicam a circulação nos tecidos."]
  ideas: ["No fundo, a pressão alta dissolve mais nitrogênio no corpo", "A queda rápida da pressão na subida faz o gás formar bolhas", "Diz que os vasos sanguíneos ficam obstruídos, prejudicando a circulação"]
  misconceptions: ["A doença é causada por água que entra nos pulmões"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "Em profundidade, a pressão elevada dissolve mais nitrogênio no sangue e nos tecidos. | Na subida, a pressão cai rapidamente e o gás forma bolhas. | Estas obstruem os vasos e prejudicam a circulação."]
    - [own-words, "S1 S2 S3", "A", 3, "Lá embaixo o aperto da água enfia nitrogênio extra no sangue. | Se o aperto some de uma vez, borbulha tudo como refrigerante aberto. | Isso entope as veias e o sangue para de passar."]
    - [terse, "S1 S1 S1", "A", 3, "O azoto extra dissolvido pela pressão do fundo forma, na descompressão brusca, bolhas que entopem os vasos."]
    - [typos, "S1 S2 S3", "A", 3, "no fundo a preção alta disolve mais nitrojenio no sange | subindo rapido a preção cai e ele vira bolias | que entopem os vazos e atrapalha a sirculação"]
    - [negation, "S2 S3 S4", "C1", 3, "Não tem a ver com água nos pulmões. | A pressão do fundo dissolve mais nitrogênio no corpo. | Se ela cai depressa, o gás não continua dissolvido e forma bolhas. | O sangue não passa pelos vasos que elas tapam."]
    - [partial, "A S1 A", "A", 1, "A pressão cai rápido e o gás forma bolhas."]
    - [partial, "S1 A A", "A", 1, "Quanto mais fundo, maior a pressão e mais nitrogênio fica dissolvido nos tecidos. | Por isso a subida deve ser lenta, com paradas, seguindo a tabela de mergulho."]
    - [partial, "A S1 S2", "A", 2, "Na volta à superfície a pressão diminui de repente e surgem bolhas de gás no corpo. | Elas bloqueiam os vasos, e o mergulhador precisa ser levado a uma câmara hiperbárica."]
    - [swapped, "C1 C2 S3", "A", 1, "No fundo, a pressão baixa dissolve mais nitrogênio no corpo. | O aumento rápido da pressão na subida faz o gás formar bolhas. | Os vasos ficam obstruídos e a circulação piora."]
    - [swapped, "S1 S2 C3", "A", 2, "A pressão alta do fundo dissolve mais nitrogênio no corpo. | Ao subir, ela cai depressa e o gás forma bolhas. | As bolhas desobstruem os vasos sanguíneos, acelerando a circulação."]
    - [misconception, "A C2 A", "S1", 0, "Na subida rápida a pressão empurra água para dentro dos pulmões, e é isso que causa a doença. | Nenhuma bolha se forma no corpo."]
    - [vague, "A A A", "A", 0, "O corpo precisa de tempo para se acostumar, senão os gases e a pressão acabam fazendo mal."]
- id: cadenas-golpe-ariete-pt
  language: pt
  level: vocational
  prompt: "Explique por que os canos dão uma pancada quando se fecha uma válvula de repente e como um amortecedor evita isso."
  max_score: 4
  references: ["A água em movimento é parada bruscamente. Como quase não se comprime, surge um pico de pressão que percorre a tubulação e a sacode. No amortecedor, uma bolsa de ar se comprime e absorve o choque."]
  ideas: ["A água que estava em movimento é obrigada a parar bruscamente", "A água é um líquido que quase não se deixa comprimir", "Surge um pico de pressão que percorre a tubulação", "O ar dentro do amortecedor se comprime e absorve o choque"]
  misconceptions: ["A pancada vem de pedrinhas soltas que batem dentro do cano"]
  answers:
    - [textbook, "S1 S2 S3 S4", "A", 4, "A água em movimento para bruscamente. | Como é praticamente incompressível, | gera-se um pico de pressão que percorre a tubulação. | No amortecedor, o ar se comprime e absorve o choque."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "A água vem embalada e leva uma freada seca. | Ela não encolhe quando é espremida, | então a pressão dispara e corre pelo encanamento. | O aparelho tem uma almofada de ar que cede e engole o tranco."]
    - [terse, "S1 S1 S1 S1", "A", 4, "A parada súbita da água, incompressível, lança pelo cano uma onda de sobrepressão que o ar do amortecedor absorve ao se comprimir."]
    - [typos, "S1 S2 S3 S4", "A", 4, "a agua q tava corendo para derrepente | ela quaze nao conprime | ai da um pico de presão q anda pelo cano | o ar do amortesedor se conprime e absorve o xoque"]
    - [negation, "S2 S3 S4 S5", "C1", 4, "Não são pedrinhas. | A água corrente é travada de uma vez | e não se comprime, | por isso um pico de pressão viaja pelo tubo. | Com amortecedor não há pancada, pois o ar dele se comprime e absorve o impacto."]
    - [partial, "S1 A A A", "A", 1, "A água que vinha correndo para de uma vez."]
    - [partial, "A A S1 S2", "A", 2, "Ao fechar a válvula, uma onda de pressão muito alta atravessa os canos. | Instala-se um amortecedor perto dela, cujo ar é comprimido e absorve o golpe."]
    - [partial, "S1 S2 A A", "A", 2, "O fluxo de água é interrompido num instante, | e a água quase não pode ser comprimida. | O amortecedor é rosqueado na tubulação, perto da máquina de lavar."]
    - [swapped, "S1 C2 S3 C4", "A", 2, "A água em movimento para bruscamente. | Como a água se comprime com facilidade, | um pico de pressão percorre a tubulação. | O ar do amortecedor quase não se deixa comprimir e devolve todo o choque."]
    - [swapped, "C1 S2 S3 S4", "A", 3, "Ao fechar a válvula, a água que estava parada é obrigada a se mover bruscamente. | Ela quase não se comprime, | e um pico de pressão corre pelo cano. | O ar do amortecedor se comprime, absorvendo o choque."]
    - [misconception, "A A C2 C3", "S1", 0, "O barulho vem de pedrinhas soltas batendo dentro do cano. | A pressão da tubulação nem se altera. | O amortecedor é só uma peneira, sem ar, que segura as pedras."]
    - [hedged, "A N1 N2 A", "A", 0, "Pode ser que a água se comprima, pode ser que não. | Seria um pico de pressão, ou temperatura, ou ferrugem? Não sei dizer."]
- id: cadenas-cafe-industria-pt
  language: pt
  level: upper-secondary
  prompt: "Explique como a economia cafeeira favoreceu a industrialização de São Paulo."
  max_score: 4
  references: ["Os lucros do café foram investidos em fábricas. As ferrovias construídas para escoá-lo serviram à indústria. Os imigrantes forneceram operários, e o trabalho assalariado ampliou o mercado consumidor."]
  ideas: ["Os lucros da exportação de café foram investidos em fábricas", "As ferrovias construídas para escoar o café serviram também à indústria", "Os imigrantes atraídos pela lavoura forneceram mão de obra às fábricas", "O trabalho assalariado ampliou o mercado consumidor de produtos industriais"]
  misconceptions: ["As fábricas paulistas foram criadas e pagas pela Coroa portuguesa"]
  answers:
    - [textbook, "S1 S2 S3 S4", "A", 4, "Os lucros do café foram aplicados em fábricas. | As ferrovias cafeeiras passaram a atender a indústria. | Os imigrantes vindos para a lavoura forneceram operários. | O trabalho assalariado ampliou o mercado consumidor."]
    - [own-words, "S3 S4 S1 S2", "A", 4, "Muito italiano que veio colher café foi parar nos teares. | Com ordenado no bolso, mais gente comprava roupa e sapato. | Os barões montaram tecelagens com o que ganharam no grão, | e o trem das sacas levava também as mercadorias delas."]
    - [terse, "S1 S1 S1 S1", "A", 4, "O café deu à indústria capital dos seus lucros, ferrovias, operários imigrantes e novos consumidores assalariados."]
    - [typos, "S1 S2 S3 S4", "A", 4, "o lucro do cafe foi envestido nas fabrica | as ferovias do cafe servirão pra industria tanbem | os imigrante da lavora virarão operarios | e com salario almentou o mercado consumidor"]
    - [negation, "S1 S2 S3 S4", "C1", 4, "Não foi a Coroa que pagou as fábricas, foram os lucros do café. | As ferrovias não levavam só café, atendiam também a indústria. | Operários não faltavam, graças aos imigrantes. | E os salários ampliaram o consumo de manufaturados."]
    - [partial, "S1 A A A", "A", 1, "O dinheiro ganho com o café financiou as fábricas."]
    - [partial, "A S1 S2 A", "A", 2, "Os trilhos feitos para levar café a Santos transportavam também máquinas e produtos das indústrias. | Além disso, muitos imigrantes trocaram as fazendas pelo trabalho nas fábricas da capital."]
    - [partial, "A A A S2", "A", 1, "O café era o principal produto de exportação e os fazendeiros moravam em palacetes. | Como os trabalhadores passaram a receber salário, cresceu o número de compradores de bens industriais."]
    - [swapped, "C1 C2 S3 S4", "A", 2, "Os lucros das fábricas é que foram investidos na exportação de café. | As ferrovias, construídas para a indústria, só depois serviram ao café. | Os imigrantes da lavoura viraram operários. | O trabalho assalariado ampliou o mercado consumidor."]
    - [swapped, "S1 S2 C3 C4", "A", 2, "Os lucros do café foram investidos em fábricas. | As ferrovias do café serviram à indústria. | Os imigrantes, atraídos pelas fábricas, acabaram fornecendo mão de obra só à lavoura. | O trabalho assalariado reduziu o mercado consumidor de produtos industriais."]
    - [misconception, "C2 A A A", "S1", 0, "A Coroa portuguesa criou e pagou as fábricas de São Paulo. | Os lucros da exportação de café ficavam todos nas fazendas e nunca chegaram à indústria."]
    - [vague, "A A A A", "A", 0, "O café foi muito importante e trouxe várias mudanças que ajudaram São Paulo a se modernizar."]
- id: cadenas-acoes-obrigacoes-pt
  language: pt
  level: undergraduate
  prompt: "Compare as ações e as obrigações de uma empresa do ponto de vista de quem investe."
  max_score: 3
  references: ["O acionista é dono de parte da empresa, enquanto o obrigacionista é seu credor. A ação rende dividendos variáveis e a obrigação paga juros contratados. Na falência, os obrigacionistas recebem antes dos acionistas."]
  ideas: ["O acionista é dono de parte da empresa e o obrigacionista é credor", "As ações rendem dividendos variáveis e as obrigações pagam juros combinados", "Em caso de falência, os obrigacionistas recebem antes dos acionistas"]
  misconceptions: ["Quem compra obrigações nunca corre o risco de perder dinheiro"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "O acionista detém parte da empresa, ao passo que o obrigacionista é credor. | As ações dão dividendos variáveis e as obrigações juros contratados. | Na falência, os obrigacionistas são pagos primeiro."]
    - [own-words, "S1 S2 S3", "A", 3, "Com ações fico com uma fatia da firma, com obrigações só lhe empresto dinheiro. | A fatia rende conforme o ano corre, o empréstimo rende a taxa acertada. | Se aquilo for ao fundo, quem emprestou passa à frente na fila."]
    - [terse, "S1 S1 S1", "A", 3, "O acionista é sócio com dividendo incerto, o obrigacionista é credor com juro contratado e prioridade na falência."]
    - [typos, "S1 S2 S3", "A", 3, "o acionista e dono dum pedasso e o obrigasionista e credor | as assões dao dividendos q variam e as obrigassões juros conbinados | na falensia o obrigasionista resebe primero"]
    - [negation, "S1 S2 S3", "A", 3, "O obrigacionista não é dono, como o acionista, mas credor. | Os dividendos das ações não são fixos, ao contrário dos juros das obrigações. | Na falência, os acionistas não recebem nada antes de os obrigacionistas estarem pagos."]
    - [partial, "A A S1", "A", 1, "Se a empresa falir, os obrigacionistas recebem primeiro."]
    - [partial, "S2 A A", "A", 1, "Ambas servem para a empresa obter dinheiro e podem ser negociadas na bolsa. | Quem tem ações é proprietário de uma parte, quem tem obrigações fez-lhe um empréstimo."]
    - [partial, "A S1 S2", "A", 2, "As obrigações pagam o juro definido à partida, enquanto os dividendos das ações sobem e descem com o lucro. | Numa liquidação, os acionistas só são pagos depois dos obrigacionistas."]
    - [swapped, "C1 S2 C3", "A", 1, "O obrigacionista é dono de parte da empresa e o acionista é credor. | As ações rendem dividendos variáveis e as obrigações juros combinados. | Em caso de falência, os acionistas recebem antes dos obrigacionistas."]
    - [swapped, "S1 C2 S3", "A", 2, "O acionista é sócio e o obrigacionista é credor. | As ações pagam juros combinados, enquanto as obrigações rendem dividendos variáveis. | Na falência, os acionistas recebem depois dos obrigacionistas."]
    - [misconception, "A A A", "S2", 0, "As ações de uma empresa são uma aposta arriscada. | Já com obrigações é impossível perder dinheiro, aconteça o que acontecer, como o próprio nome indica."]
    - [hedged, "N1 N2 N3", "A", 0, "Um deles é dono e o outro credor, não sei qual. | Os juros são das ações ou das obrigações. | Na falência talvez recebam primeiro os acionistas, talvez os outros."]
- id: cadenas-polarlicht-de
  language: de
  level: upper-secondary
  prompt: "Erkläre, wie Polarlichter entstehen und warum man sie vor allem in hohen Breiten sieht."
  max_score: 3
  references: ["Die Sonne sendet geladene Teilchen aus. Das Erdmagnetfeld lenkt Teilchen in die Polargebiete. Dort regen sie Sauerstoff und Stickstoff der hohen Atmosphäre zum Leuchten an."]
  ideas: ["Von der Sonne strömen elektrisch geladene Teilchen zur Erde", "Das Magnetfeld der Erde lenkt die Teilchen in die Polargebiete", "Die Teilchen regen Gase der hohen Atmosphäre zum Leuchten an"]
  misconceptions: ["Polarlicht ist Sonnenlicht, das vom Eis der Pole gespiegelt wird"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "Mit dem Sonnenwind gelangen geladene Teilchen von der Sonne zur Erde. | Das Erdmagnetfeld lenkt sie in die Polargebiete. | Dort regen sie Gase der hohen Atmosphäre zum Leuchten an."]
    - [own-words, "S1 S2 S3", "A", 3, "Die Sonne pustet uns ständig Elektronen und Protonen entgegen. | Weil die Erde ein Riesenmagnet ist, rutschen die Richtung Arktis und Antarktis. | Ganz oben knallen sie in die Luft und bringen sie zum Glimmen."]
    - [terse, "S1 S1 S1", "A", 3, "Geladene Sonnenteilchen, vom Erdmagnetfeld polwärts gelenkt, lassen die Gase der Hochatmosphäre leuchten."]
    - [typos, "S1 S2 S3", "A", 3, "von der sone komen geladene teilchen | das magnetfelt lenkt die zu den pohlen | und da bringen sie die gahse oben in der atmosfäre zum leuchden"]
    - [negation, "S2 S3 S4", "C1", 3, "Mit Spiegelung am Eis hat das nichts zu tun. | Die Sonne schickt geladene Teilchen. | Das Magnetfeld lenkt sie nicht zum Äquator, sondern zu den Polen. | Sie leuchten nicht selbst, sondern regen Luftgase dazu an."]
    - [partial, "S1 A A", "A", 1, "Von der Sonne fliegen geladene Teilchen zu uns."]
    - [partial, "A S1 S2", "A", 2, "Teilchen folgen den Feldlinien des Erdmagnetfelds bis in die Polarregionen. | In über hundert Kilometern Höhe bringen sie Sauerstoff zum Leuchten, meistens grün."]
    - [partial, "S1 A S2", "A", 2, "Nach Ausbrüchen auf der Sonne erreichen besonders viele geladene Teilchen die Erde. | Sie regen Stickstoff und Sauerstoff zum Leuchten an. | In den Polargebieten sieht man das im Winter gut."]
    - [swapped, "S1 C2 S3", "A", 2, "Von der Sonne strömen geladene Teilchen zur Erde. | Das Magnetfeld der Erde lenkt sie von den Polargebieten weg zum Äquator. | Sie regen Gase der hohen Atmosphäre zum Leuchten an."]
    - [swapped, "C1 S2 C3", "A", 1, "Von der Erde strömen elektrisch geladene Teilchen zur Sonne. | Das Erdmagnetfeld lenkt die Teilchen in die Polargebiete. | Dort regen die Gase der hohen Atmosphäre die Teilchen zum Leuchten an."]
    - [misconception, "A A C2", "S1", 0, "Das Eis der Polargebiete spiegelt das Licht der Sonne in die hohe Atmosphäre, und das ist das Polarlicht. | Die Gase dort leuchten selbst überhaupt nicht."]
    - [vague, "A A A", "A", 0, "Das liegt an besonderen Vorgängen zwischen Weltall und Erde, die im Norden einfach stärker sind."]
- id: cadenas-herzinfarkt-de
  language: de
  level: vocational
  prompt: "Erklären Sie, wie ein typischer Herzinfarkt entsteht."
  max_score: 4
  references: ["In der Wand der Herzkranzarterien bilden sich fetthaltige Ablagerungen. Reißt eine auf, verschließt ein Blutgerinnsel das Gefäß. Der Herzmuskel dahinter erhält zu wenig Sauerstoff und stirbt ab."]
  ideas: ["In der Wand der Herzkranzarterien bilden sich fetthaltige Ablagerungen", "Ein Blutgerinnsel verschließt das betroffene Gefäß am Herzen", "Der Herzmuskel hinter dieser Stelle bekommt zu wenig Sauerstoff", "Nennt als Folge, dass ein Teil des Muskelgewebes abstirbt"]
  misconceptions: ["Beim Infarkt platzt das Herz, weil zu viel Blut hineinfließt"]
  answers:
    - [textbook, "S1 S2 S3 S4", "A", 4, "In den Herzkranzarterien lagern sich fetthaltige Plaques ab. | Reißt eine auf, verschließt ein Blutgerinnsel das Gefäß. | Der Herzmuskel dahinter erhält zu wenig Sauerstoff, | und das Gewebe stirbt ab."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Über Jahre setzt sich Fett in den Adern fest, die das Herz ernähren. | Dann macht ein Klumpen geronnenes Blut eine davon dicht. | Dem Muskelstück dahinter geht der Sauerstoff aus, | und es geht für immer zugrunde."]
    - [terse, "S1 S1 S1 S1", "A", 4, "Auf einer Fettplaque der Koronararterie bildet sich ein verschließender Thrombus, sodass Herzmuskel an Sauerstoffmangel abstirbt."]
    - [typos, "S1 S2 S3 S4", "A", 4, "in den herzkranzgefässen lagert sich fet ab | ein blutgerinsel verstopft die ader | der herzmuskel krigt zu wenig sauerstof | und ein teil stirpt ab"]
    - [negation, "S2 S3 S4 S5", "C1", 4, "Das Herz platzt nicht. | In den Kranzarterien sammeln sich Fettablagerungen. | Ein Gerinnsel lässt dort kein Blut mehr durch. | Der Muskel bekommt nicht genug Sauerstoff, | und ein Teil seiner Zellen überlebt das nicht."]
    - [partial, "A S1 A A", "A", 1, "Ein Blutgerinnsel verstopft eine der Adern am Herzen."]
    - [partial, "S1 A S2 A", "A", 2, "Bei Rauchern und Diabetikern lagert sich oft Cholesterin in der Wand der Kranzarterien ab. | Irgendwann fehlt dem Herzmuskel dahinter Sauerstoff, | und man spürt starke Brustschmerzen."]
    - [partial, "A S2 A S3", "A", 2, "Die Herzkranzarterien liegen außen auf dem Herzmuskel. | Wird eine durch einen Thrombus verschlossen, | stirbt ein Stück des Muskels ab und vernarbt später."]
    - [swapped, "C1 S2 C3 S4", "A", 2, "Die fetthaltigen Ablagerungen bilden sich in den Venen statt in den Herzkranzarterien. | Ein Blutgerinnsel verschließt das Gefäß am Herzen. | Der Herzmuskel dahinter bekommt zu viel Sauerstoff, | und ein Teil stirbt ab."]
    - [swapped, "S1 C2 S3 C4", "A", 2, "In den Herzkranzarterien bilden sich fetthaltige Ablagerungen. | Ein Blutgerinnsel öffnet das betroffene Gefäß. | Der Herzmuskel bekommt zu wenig Sauerstoff. | Daraufhin stirbt das Gerinnsel ab, während das Muskelgewebe vollständig weiterlebt."]
    - [misconception, "A C2 A A", "S1", 0, "Bei Aufregung fließt so viel Blut ins Herz, dass es platzt, das ist der Infarkt. | Die Gefäße am Herzen sind dabei alle frei und weit offen."]
    - [hedged, "N1 N1 N2 A", "A", 0, "Vielleicht Ablagerungen, vielleicht ein Gerinnsel oder auch ein Virus, ich rate nur. | Der Muskel bekommt entweder zu viel oder zu wenig Sauerstoff."]
- id: cadenas-turbolader-de
  language: de
  level: vocational
  prompt: "Erklären Sie, wie ein Abgasturbolader die Leistung eines Motors steigert."
  max_score: 4
  references: ["Die Abgase treiben eine Turbine an. Diese dreht über eine Welle den Verdichter, der mehr Frischluft in die Zylinder drückt. So kann pro Arbeitstakt mehr Kraftstoff verbrannt werden."]
  ideas: ["Die Abgase des Motors versetzen eine Turbine in Drehung", "Die Turbine treibt über eine Welle den Verdichter an", "Es wird mehr Frischluft in die Zylinder gedrückt", "Dadurch kann pro Arbeitstakt mehr Kraftstoff verbrannt werden"]
  misconceptions: ["Der Turbo schiebt das Auto wie eine Düse mit dem Abgasstrahl an"]
  answers:
    - [textbook, "S1 S2 S3 S4", "A", 4, "Der Abgasstrom dreht die Turbine. | Sie treibt über eine Welle den Verdichter an, | der mehr Frischluft in die Zylinder presst. | So lässt sich je Arbeitstakt mehr Kraftstoff verbrennen."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Was zum Auspuff rauswill, bläst erst ein Schaufelrad an. | Das nimmt auf derselben Achse ein Gebläse mit, | und das stopft extra Luft in die Brennräume. | Dann kann man jedes Mal mehr Sprit abfackeln."]
    - [terse, "S1 S1 S1 S1", "A", 4, "Abgas dreht die Turbine, diese per Welle den Verdichter, der mehr Luft in die Zylinder drückt, sodass mehr Kraftstoff verbrennt."]
    - [typos, "S1 S2 S3 S4", "A", 4, "die abgase drehn die turbiene | die treibt über ne welle den ferdichter an | der drükt mer luft in die zilinder | so kan mehr kraftstof verbrant werden"]
    - [negation, "S1 S2 S3 S4", "A", 4, "Kein Riemen, sondern das Abgas dreht die Turbine. | Sie treibt per Welle den Verdichter. | Der drückt nicht Abgas, sondern zusätzliche Frischluft in die Zylinder, | weshalb mehr Kraftstoff verbrennen kann."]
    - [partial, "A A S1 A", "A", 1, "Er presst einfach mehr Luft in die Zylinder."]
    - [partial, "S1 S2 A A", "A", 2, "Die heißen Abgase bringen das Turbinenrad auf sehr hohe Drehzahlen. | Über die gemeinsame Welle dreht es den Verdichter mit. | Geschmiert wird der Lader mit Motoröl."]
    - [partial, "A A S2 S3", "A", 2, "Der Lader besteht aus Turbine und Verdichter und sitzt nah am Motor. | Er füllt die Zylinder mit mehr Frischluft, | also verbrennt bei jeder Zündung mehr Diesel."]
    - [swapped, "C1 C2 S3 S4", "A", 2, "Die Abgase des Motors versetzen den Verdichter in Drehung. | Der Verdichter treibt über eine Welle die Turbine an. | Mehr Frischluft wird in die Zylinder gedrückt, | und mehr Kraftstoff kann verbrennen."]
    - [swapped, "C1 S2 C3 S4", "A", 2, "Die Frischluft versetzt die Turbine in Drehung. | Diese treibt über eine Welle den Verdichter an, | der mehr Abgase in die Zylinder drückt. | Dadurch wird pro Arbeitstakt mehr Kraftstoff verbrannt."]
    - [misconception, "A A C2 C2", "S1", 0, "Der Turbo stößt die Abgase wie eine Düse nach hinten aus und schiebt so das Auto an. | In den Zylindern bleiben die Mengen an Frischluft und Kraftstoff gleich."]
    - [vague, "A A A A", "A", 0, "Im Turbo arbeiten mehrere Bauteile zusammen, damit der Motor besser läuft und mehr aus sich herausholt."]
- id: cadenas-berlin-blockade-de
  language: de
  level: upper-secondary
  prompt: "Erkläre, wie es 1948 zur Berlin-Blockade kam und warum sie scheiterte."
  max_score: 3
  references: ["Anlass war die Einführung der D-Mark in den Westzonen. Die Sowjetunion sperrte daraufhin die Land- und Wasserwege nach West-Berlin. Die Westmächte versorgten die Stadt über eine Luftbrücke, bis die Blockade 1949 aufgehoben wurde."]
  ideas: ["Anlass war die Einführung der D-Mark in den westlichen Besatzungszonen", "Die Sowjetunion sperrte die Land- und Wasserwege nach West-Berlin", "Die Westmächte versorgten die Bevölkerung mit Flugzeugen aus der Luft"]
  misconceptions: ["Die Stadt wurde 1948 durch den Bau der Berliner Mauer abgeriegelt"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "Auslöser war die Währungsreform, die den Westzonen die D-Mark brachte. | Die Sowjetunion sperrte alle Land- und Wasserwege nach West-Berlin. | Die Westmächte versorgten die Stadt jedoch über eine Luftbrücke."]
    - [own-words, "S1 S2 S3", "A", 3, "Der Westen bekam neues Geld, und das ärgerte Stalin. | Also machte er Straßen, Gleise und Kanäle in die Westhälfte der Stadt dicht. | Amis und Briten flogen Essen und Kohle dann eben ein."]
    - [terse, "S1 S1 S1", "A", 3, "Wegen der westlichen Währungsreform sperrte Moskau West-Berlins Zufahrten, scheiterte aber an der Luftbrücke der Westmächte."]
    - [typos, "S1 S2 S3", "A", 3, "wegen der neuen dmark in den westzohnen | hat die sowjetunjon die land und wasserwege nach westberlin gespert | aber die westmechte haben die leute mit flugzeugen fersorgt"]
    - [negation, "S2 S3 S4", "C1", 3, "Eine Mauer gab es noch nicht. | Anlass war die D-Mark in den Westzonen. | Die Sowjets ließen keine Züge, Laster und Schiffe mehr nach West-Berlin. | Die Westmächte gaben nicht auf und flogen die Vorräte ein."]
    - [partial, "A A S1", "A", 1, "Die Westmächte brachten alles Nötige mit dem Flugzeug."]
    - [partial, "S1 S2 A", "A", 2, "Als in den Westzonen die D-Mark eingeführt wurde, | riegelte die Sowjetunion die Zufahrten nach West-Berlin ab. | Die Bevölkerung litt sehr, und erst im Mai 1949 war es vorbei."]
    - [partial, "A S2 S3", "A", 2, "Deutschland war in vier Besatzungszonen geteilt. | Sowjetische Truppen blockierten Straßen, Schienen und Flüsse zu den Westsektoren. | Doch die Rosinenbomber der Westmächte lieferten genug Nahrung."]
    - [swapped, "S1 C2 C3", "A", 1, "Anlass war die Einführung der D-Mark in den Westzonen. | Die Westmächte sperrten die Land- und Wasserwege nach West-Berlin. | Die Sowjetunion versorgte die Bevölkerung mit Flugzeugen aus der Luft."]
    - [swapped, "C1 S2 S3", "A", 2, "Anlass war die Einführung der D-Mark in der sowjetischen Besatzungszone. | Die Sowjetunion sperrte die Land- und Wasserwege nach West-Berlin, | und die Westmächte versorgten die Menschen aus der Luft."]
    - [misconception, "A A C2", "S1", 0, "1948 wurde die Berliner Mauer gebaut und riegelte die Stadt ab. | Die Westmächte schickten nichts, die Bevölkerung versorgte sich allein durch Tunnel."]
    - [hedged, "N1 N2 A", "A", 0, "Vielleicht ging es um die D-Mark, vielleicht um Wahlen. | Entweder die Sowjetunion oder die USA haben die Wege gesperrt, das weiß ich nicht mehr."]
- id: cadenas-schweinezyklus-de
  language: de
  level: undergraduate
  prompt: "Erklären Sie, warum die Preise für Schweinefleisch in wiederkehrenden Wellen schwanken."
  max_score: 4
  references: ["Bei hohen Preisen weiten die Mäster ihre Bestände aus. Wegen der Aufzuchtdauer kommt das Fleisch erst verzögert auf den Markt. Das Überangebot drückt den Preis. Daraufhin verkleinern die Betriebe ihre Bestände, und der Zyklus beginnt neu."]
  ideas: ["Bei hohen Preisen weiten viele Landwirte ihre Schweinehaltung aus", "Das Angebot reagiert verzögert, weil die Aufzucht viele Monate dauert", "Das entstehende Überangebot lässt den Preis für Schweinefleisch sinken", "Bei niedrigen Preisen verkleinern die Betriebe ihre Bestände wieder"]
  misconceptions: ["Der Staat legt den Fleischpreis jedes Jahr neu fest"]
  answers:
    - [textbook, "S1 S2 S3 S4", "A", 4, "Hohe Preise veranlassen die Landwirte, mehr Schweine zu halten. | Wegen der langen Aufzucht steigt das Angebot erst verzögert. | Das Überangebot senkt dann den Preis, | worauf die Betriebe ihre Bestände abbauen."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Bringt Fleisch viel Geld, machen alle den Stall voller. | Bis die Ferkel groß genug zum Verkaufen sind, vergeht aber fast ein Jahr. | Dann gibt es Schnitzel im Überfluss und sie werden spottbillig, | also halten die Bauern wieder weniger Tiere."]
    - [terse, "S1 S1 S1 S1", "A", 4, "Hohe Preise führen zu mehr Mast, die aufzuchtbedingt verspätete Schwemme drückt den Preis, woraufhin die Bestände wieder schrumpfen."]
    - [typos, "S1 S2 S3 S4", "A", 4, "bei hohen preissen halten die bauern mer schweine | das fleisch komt erst späther weil die aufzucht dauert | dan gibts zuviel und der preis singt | deshalb verkleinern sie die bestende wider"]
    - [negation, "S2 S3 S4 S5", "C1", 4, "Der Staat setzt die Preise nicht fest. | Sind sie hoch, stocken die Bauern auf. | Das Angebot wächst nicht sofort, denn Aufzucht dauert. | Später drückt das Überangebot den Preis, | die Mast lohnt nicht mehr und wird zurückgefahren."]
    - [partial, "A A S1 A", "A", 1, "Zu viel Fleisch auf dem Markt drückt den Preis."]
    - [partial, "S2 A A S3", "A", 2, "Die Landwirte richten sich nach dem heutigen Preis. | Ist er hoch, vergrößern sie ihre Herden, | ist er niedrig, schaffen sie Tiere ab. | Das nennt man Schweinezyklus."]
    - [partial, "A S1 A A", "A", 1, "Ein Schwein braucht Monate bis zur Schlachtreife, deshalb hinkt das Angebot immer hinterher. | Ähnliche Wellen kennt man von Büroflächen und Speicherchips."]
    - [swapped, "C1 S2 S3 C4", "A", 2, "Bei niedrigen Preisen weiten die Landwirte ihre Schweinehaltung aus. | Das Angebot reagiert wegen der langen Aufzucht verzögert. | Das Überangebot lässt den Preis sinken. | Bei hohen Preisen verkleinern die Betriebe ihre Bestände wieder."]
    - [swapped, "S1 C2 C3 S4", "A", 2, "Bei hohen Preisen halten die Landwirte mehr Schweine. | Das Angebot reagiert sofort, nur die Nachfrage verzögert. | Das Überangebot lässt den Preis für Schweinefleisch steigen. | Bei niedrigen Preisen verkleinern sie die Bestände."]
    - [misconception, "A A C2 A", "S1", 0, "Der Staat legt den Preis für Schweinefleisch jedes Jahr neu fest, mal hoch und mal niedrig. | Wie groß das Angebot der Landwirte ist, ändert am Preis gar nichts."]
    - [vague, "A A A A", "A", 0, "Das hängt mit Angebot und Nachfrage zusammen, auf dem Markt geht es eben immer auf und ab."]
