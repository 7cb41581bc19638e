# Model-written and model-labelled. README.md gives the format.
- id: explanations-vacuna-suero-es
  language: es
  level: lower-secondary
  prompt: "Compara una vacuna con un suero: qué contienen y cómo protegen."
  max_score: 3
  references: ["La vacuna lleva antígenos que hacen que el cuerpo fabrique sus propios anticuerpos. El suero aporta anticuerpos ya fabricados por otro organismo. La protección de la vacuna dura mucho más."]
  ideas: ["La vacuna contiene antígenos que estimulan al cuerpo a fabricar anticuerpos", "El suero aporta anticuerpos ya fabricados por otro organismo", "La protección de la vacuna dura más que la del suero"]
  misconceptions: ["La vacuna es un medicamento que mata directamente a los microbios"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Con la primera te pinchan trocitos del germen para que tú mismo crees defensas. | Con el segundo te las dan listas, sacadas de un caballo o un donante. | Estas se pierden en semanas; aquellas te acompañan años."]
    - [own-words, "S2 S3 S1", "A", 3, "Vacunarse inmuniza por décadas y la seroterapia apenas un mes. | En un caso se inocula el patógeno atenuado y nuestros linfocitos generan inmunoglobulinas; | en la seroterapia se transfieren las de un animal inmunizado."]
    - [terse, "S1 S2 S3", "A", 3, "vacuna: antigenos, los anticuerpos los haces tu | suero: anticuerpos hechos x otro ser vivo | y se pasa antes el efecto del suero"]
    - [partial, "S1 A A", "A", 1, "La vacuna introduce antígenos y el cuerpo responde fabricando anticuerpos. | El suero también se inyecta y da protección al organismo, por ejemplo tras la mordedura de una víbora."]
    - [partial, "A S2 A", "A", 1, "La vacuna se pone a personas sanas siguiendo un calendario. | El suero se usa en urgencias y lleva anticuerpos que ha producido otro ser vivo."]
    - [partial, "A A S2", "A", 1, "Tanto la vacuna como el suero tienen que ver con los anticuerpos y se administran en centros sanitarios. | El suero protege durante menos tiempo que la vacuna."]
    - [swapped, "C1 C2 S3", "A", 1, "El suero contiene antígenos que estimulan al cuerpo a fabricar anticuerpos, | mientras que la vacuna aporta anticuerpos ya fabricados por otro organismo. | La protección de la vacuna dura más."]
    - [swapped, "C1 S2 C3", "A", 1, "La vacuna contiene anticuerpos que estimulan al cuerpo a fabricar antígenos. | El suero aporta anticuerpos fabricados por otro organismo. | La protección del suero dura más que la de la vacuna."]
    - [misconception, "C1 S2 A", "S1", 1, "La vacuna contiene un fármaco que mata los microbios y sus antígenos sin que el cuerpo fabrique nada. | El suero trae anticuerpos hechos por otro organismo."]
    - [half-truth, "S1 C2 C3", "A", 1, "Los antígenos de la vacuna hacen que produzcamos anticuerpos. | El suero aporta anticuerpos que ha fabricado el propio paciente, nunca otro organismo, | y los dos protegen el mismo tiempo."]
    - [hedged, "N1 N1 N2", "A", 0, "Uno de los dos lleva antígenos y el otro anticuerpos ya fabricados, pero no recuerdo cuál. | Puede que dure más la vacuna o puede que el suero."]
- id: explanations-eclipses-es
  language: es
  level: lower-secondary
  prompt: "¿En qué se diferencian un eclipse de Sol y uno de Luna?"
  max_score: 3
  references: ["En el eclipse solar la Luna se interpone entre el Sol y la Tierra; en el lunar, la Tierra proyecta su sombra sobre la Luna. El lunar se ve desde una zona mucho más amplia del planeta."]
  ideas: ["En el eclipse solar la Luna se sitúa entre el Sol y la Tierra", "En el eclipse lunar la Tierra proyecta su sombra sobre la Luna", "El lunar es visible desde una zona más amplia que el solar"]
  misconceptions: ["Durante un eclipse el Sol deja de emitir luz"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "En el primero nuestro satélite pasa por delante de la estrella y nos la tapa. | En el segundo somos nosotros quienes lo dejamos a oscuras al cortarle los rayos. | Este lo contempla medio mundo; aquel, una franja estrecha."]
    - [own-words, "S3 S2 S1", "A", 3, "Muy pocos países pillan el de Sol, y el otro cualquiera que esté de noche. | Ese otro ocurre cuando el satélite entra en la umbra de nuestro planeta, | y el primero cuando se nos cruza delante del astro rey."]
    - [terse, "S1 S2 S3", "A", 3, "solar = luna en medio de sol y tierra | lunar = la tierra le hace sombra a la luna | este se ve en mas sitios"]
    - [partial, "S2 A A", "A", 1, "En ambos eclipses el Sol, la Tierra y la Luna están alineados. | En el solar la Luna queda en medio, y hay que mirarlo con gafas especiales."]
    - [partial, "A S1 A", "A", 1, "En el eclipse lunar la sombra terrestre cubre la Luna, que se pone rojiza. | El eclipse solar dura menos y solo ocurre con luna nueva."]
    - [partial, "A A S2", "A", 1, "El eclipse solar se observa de día y el lunar de noche, con luna llena. | Además, el solar se aprecia desde una región más pequeña de la Tierra."]
    - [swapped, "C1 C2 S3", "A", 1, "En el eclipse solar la Tierra se sitúa entre el Sol y la Luna. | En el lunar la Luna proyecta su sombra sobre la Tierra. | El lunar es visible desde una zona más amplia."]
    - [swapped, "S1 S2 C3", "A", 2, "En el solar la Luna se sitúa entre la Tierra y el Sol; | en el lunar la Tierra proyecta su sombra sobre la Luna. | El solar es visible desde una zona más amplia que el lunar."]
    - [misconception, "C1 C2 A", "S1", 0, "En el eclipse solar nada se sitúa entre el Sol y la Tierra: el Sol se apaga unos minutos. | En el lunar tampoco hay sombra, es la Luna la que deja de brillar."]
    - [half-truth, "S1 C2 A", "A", 1, "Hay eclipse solar cuando la Luna se coloca entre el Sol y nosotros, | y lunar cuando Marte proyecta su sombra sobre la Luna y la oscurece."]
    - [vague, "A A A", "A", 0, "Depende de cómo se sitúen el Sol, la Tierra y la Luna, porque hay sombras distintas y cada uno es visible en su zona."]
- id: explanations-glucemia-es
  language: es
  level: upper-secondary
  prompt: "Explica cómo regula el páncreas la cantidad de glucosa en la sangre."
  max_score: 4
  references: ["Cuando la glucemia sube, el páncreas libera insulina, que hace que el hígado almacene glucosa como glucógeno. Cuando baja, libera glucagón, que hace que el hígado degrade el glucógeno a glucosa."]
  ideas: ["Cuando la glucosa en sangre sube, el páncreas libera insulina", "La insulina hace que el hígado convierta glucosa en glucógeno", "Cuando la glucosa en sangre baja, el páncreas libera glucagón", "El glucagón hace que el hígado convierta glucógeno en glucosa"]
  misconceptions: ["La insulina destruye ella misma el azúcar de la sangre"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "Ante una hiperglucemia las células beta secretan insulina, | que activa la glucogenogénesis hepática. | Ante una hipoglucemia las alfa secretan glucagón, | que dispara la glucogenólisis en ese mismo órgano."]
    - [own-words, "S3 S4 S1 S2", "A", 4, "Si andas corto de azúcar sale glucagón, | que manda a los hepatocitos trocear su almidón animal y soltarlo como azúcar. | Si te sobra sale insulina, | que les manda guardarlo encadenado en esa reserva."]
    - [terse, "S1 S2 S3 S4", "A", 4, "glucosa alta -> insulina | -> higado la guarda d glucogeno | glucosa baja -> glucagon | -> higado lo rompe y da glucosa"]
    - [partial, "S1 A S2 A", "A", 2, "El páncreas libera insulina si la glucosa sube | y glucagón si baja. | Las dos hormonas viajan por la sangre hasta el hígado y mantienen el equilibrio."]
    - [partial, "S1 S2 A A", "A", 2, "Después de comer aumenta la glucosa en sangre y el páncreas segrega insulina. | Gracias a ella el hígado transforma la glucosa en glucógeno, y el nivel vuelve a la normalidad."]
    - [partial, "A A A S2", "A", 1, "El páncreas fabrica dos hormonas en los islotes de Langerhans, la insulina y el glucagón. | Este último ordena al hígado obtener glucosa a partir del glucógeno."]
    - [swapped, "C1 C2 C3 C4", "A", 0, "Cuando la glucosa sube, el páncreas libera glucagón, | que hace que el hígado convierta glucosa en glucógeno. | Cuando baja, libera insulina, | que hace que convierta glucógeno en glucosa."]
    - [swapped, "S1 C2 S3 C4", "A", 2, "Si sube la glucosa el páncreas libera insulina, | y con ella el hígado convierte glucógeno en glucosa. | Si baja libera glucagón, | y con él el hígado convierte glucosa en glucógeno."]
    - [misconception, "S1 C2 A A", "S2", 1, "Al subir la glucosa el páncreas libera insulina. | La insulina disuelve y destruye el azúcar en la propia sangre, así que el hígado no lo convierte en nada."]
    - [half-truth, "S1 S2 C3 A", "A", 2, "Con la glucosa alta se libera insulina, | que lleva al hígado a almacenarla como glucógeno. | Con la glucosa baja el páncreas deja de liberar glucagón por completo."]
    - [hedged, "N1 N2 N1 N2", "A", 0, "El páncreas libera insulina o glucagón, una al subir y otra al bajar, no sé cuál. | El hígado quizá pase glucosa a glucógeno o quizá al revés."]
- id: explanations-sal-carretera-es
  language: es
  level: lower-secondary
  prompt: "¿Por qué se echa sal en las carreteras heladas?"
  max_score: 2
  references: ["La sal se disuelve en la fina capa de agua que cubre el hielo. La disolución se congela a menor temperatura que el agua pura, de modo que el hielo se funde."]
  ideas: ["La sal se disuelve en la capa de agua que cubre el hielo", "El agua salada se congela a menor temperatura que el agua pura"]
  misconceptions: ["La sal desprende calor y así derrite el hielo"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Los granos se deshacen en la humedad de la superficie y forman salmuera, | y ese líquido necesita bastante más frío de lo normal para ponerse sólido."]
    - [own-words, "S2 S1", "C3", 2, "Es un descenso crioscópico: el punto de solidificación cae bajo cero | cuando el NaCl pasa a solución en la película líquida superficial. | No es que caliente nada."]
    - [terse, "S1 S2", "A", 2, "pq se disuelve en el aguita d encima del hielo | y asi ya no congela a 0 sino a -10 o por ahi"]
    - [partial, "S1 A", "A", 1, "Sobre el hielo siempre hay un poco de agua, y la sal se disuelve en ella. | Después los neumáticos reparten el agua salada por toda la calzada."]
    - [partial, "A S1", "A", 1, "Porque el agua pura se congela a una temperatura más alta que la salada, | igual que un lago se hiela antes que el mar."]
    - [partial, "A A", "A", 0, "Se echa sal para quitar la capa de hielo cuando baja la temperatura, y así los coches no patinan y hay menos accidentes."]
    - [swapped, "S1 C2", "A", 1, "La sal se disuelve en la capa de agua del hielo, | y el agua pura se congela a menor temperatura que el agua salada."]
    - [swapped, "A C1", "A", 0, "La sal eleva la temperatura a la que se congela el agua respecto al agua pura, | y por eso desaparece la capa de hielo de la carretera."]
    - [misconception, "S1 C2", "S1", 1, "Al disolverse en el agua que cubre el hielo, la sal suelta mucho calor y lo derrite, | aunque el agua salada se congela a la misma temperatura que la pura."]
    - [opposite, "C1 A", "A", 0, "La sal no se disuelve en el agua que cubre el hielo: | se queda entera encima, como gravilla, y las ruedas agarran mejor."]
    - [vague, "A A", "A", 0, "La sal tiene unas propiedades químicas que afectan al agua y al hielo, y eso está relacionado con la temperatura que haga."]
- id: explanations-alta-tension-es
  language: es
  level: upper-secondary
  prompt: "Explica por qué la electricidad se transporta a alta tensión y qué se hace antes de que llegue a las casas."
  max_score: 3
  references: ["Para una misma potencia, elevar la tensión reduce la intensidad. Con menos intensidad los cables pierden menos energía en forma de calor. Cerca de las casas un transformador baja la tensión."]
  ideas: ["Para la misma potencia, una tensión mayor supone una intensidad menor", "Con menor intensidad se pierde menos energía como calor en los cables", "Indica que un transformador reduce la tensión antes de las viviendas"]
  misconceptions: ["La alta tensión sirve para que la electricidad viaje más deprisa"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Con muchos voltios bastan pocos amperios para mandar iguales vatios, | y así el tendido apenas desperdicia nada calentándose. | En el barrio, un aparato de dos bobinas deja esos miles de voltios en 230."]
    - [own-words, "S2 S3 S1", "A", 3, "Un trafo rebaja el voltaje junto al consumidor. | En la línea va elevado porque, con P fija, al crecer V cae I, | y con ella la disipación por efecto Joule."]
    - [terse, "S1 S2 S3", "A", 3, "misma potencia con mas tension = menos corriente | = menos perdidas x calor | luego el transformador la baja pa las casas"]
    - [partial, "S1 A A", "A", 1, "Como la potencia es tensión por intensidad, al subir la tensión hace falta menos intensidad. | Los cables van en torres altas hasta llegar cerca de las viviendas."]
    - [partial, "A A S2", "A", 1, "La alta tensión es la opción más económica para llevar energía por cables largos. | Como sería peligrosa en una vivienda, antes se disminuye con un transformador."]
    - [partial, "S1 S2 A", "A", 2, "Subir la tensión permite enviar la misma potencia con menor intensidad, | de modo que se escapa menos energía en forma de calor. | En la central hay un transformador para subirla."]
    - [swapped, "C1 C2 S3", "A", 1, "Para la misma potencia, una tensión mayor supone una intensidad mayor, | y con mayor intensidad se pierde menos calor en los cables. | Un transformador reduce la tensión antes de las viviendas."]
    - [swapped, "S1 S2 C3", "A", 2, "A igual potencia, más tensión da menos intensidad | y los cables pierden menos calor. | Antes de las viviendas un transformador reduce la intensidad y aumenta la tensión."]
    - [misconception, "A A S2", "S1", 1, "Con una tensión mayor la energía corre más rápido por los cables y tarda menos en llegar. | Al final un transformador reduce la tensión para las casas."]
    - [wrong-value, "S1 A C2", "A", 1, "Con alta tensión la intensidad es más baja para una potencia dada. | Antes de las viviendas un transformador lleva la tensión de 20 000 a 400 000 voltios."]
    - [hedged, "N1 N2 N3", "A", 0, "Con más tensión la intensidad sube o baja, una de dos. | A lo mejor se pierde más calor, o menos. | ¿Y el transformador reduce o aumenta? Ni idea."]
- id: explanations-temple-recocido-es
  language: es
  level: vocational
  prompt: "Compara el temple y el recocido de un acero: cómo se enfría la pieza y qué se consigue."
  max_score: 4
  references: ["En el temple la pieza caliente se enfría rápidamente y queda más dura. En el recocido se enfría lentamente y queda más blanda y fácil de trabajar."]
  ideas: ["En el temple la pieza caliente se enfría rápidamente", "El temple aumenta la dureza del acero tratado", "En el recocido la pieza caliente se enfría lentamente", "El recocido ablanda el acero y facilita su mecanizado"]
  misconceptions: ["En ambos tratamientos hay que fundir el acero"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "Para templar metes el hierro al rojo de golpe en un cubo de agua, | y luego ni la lima lo raya. | Para recocer lo dejas toda la noche en el horno apagado, | y sale dócil, se taladra sin esfuerzo."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "El primero baja cientos de grados en segundos | y dispara los Rockwell. | El segundo pierde temperatura a lo largo de horas | y deja un material dúctil, cómodo de tornear."]
    - [terse, "S1 S2 S3 S4", "A", 4, "temple enfriao rapido | y keda mas duro | recocido enfriao despacio | y keda blando pa mecanizar facil"]
    - [partial, "S1 A S2 A", "A", 2, "Tras calentar el acero, en el temple se enfría muy deprisa | y en el recocido poco a poco. | Cada tratamiento da a la pieza propiedades distintas."]
    - [partial, "A S1 A S2", "A", 2, "El temple se aplica a cuchillos para endurecerlos, | y el recocido a piezas que conviene ablandar antes del mecanizado. | Ambos incluyen un calentamiento y un enfriamiento."]
    - [partial, "S1 S2 A A", "A", 2, "En el temple se enfría bruscamente la pieza en aceite, | con lo que gana dureza. | El recocido es otro tratamiento térmico del acero muy habitual en el taller."]
    - [swapped, "C1 S2 C3 S4", "A", 2, "En el temple la pieza caliente se enfría lentamente | y aumenta su dureza. | En el recocido se enfría rápidamente, | lo que ablanda el acero y facilita su mecanizado."]
    - [swapped, "S1 C2 S3 C4", "A", 2, "El temple enfría rápidamente la pieza, | ablanda el acero y facilita su mecanizado. | El recocido la enfría lentamente | y aumenta la dureza del acero."]
    - [misconception, "A S2 A A", "S1", 1, "En los dos se calienta el acero hasta que está líquido y se enfría en un molde. | Con el temple la pieza sale más dura."]
    - [half-truth, "S1 S2 S3 C4", "A", 3, "El temple usa un enfriamiento rápido | y endurece. | El recocido usa uno lento | y deja el acero todavía más duro y difícil de mecanizar."]
    - [vague, "A A A A", "A", 0, "En el temple y en el recocido la pieza caliente se enfría a la velocidad adecuada para que el acero tenga la dureza que toca."]
- id: explanations-peste-salarios-es
  language: es
  level: upper-secondary
  prompt: "¿Por qué mejoró la situación de muchos campesinos de Europa occidental tras la peste negra?"
  max_score: 3
  references: ["La enorme mortandad provocó escasez de mano de obra. Los señores tuvieron que pagar salarios más altos a los campesinos. Además, al sobrar tierras, bajaron las rentas."]
  ideas: ["La gran mortandad provocó una escasez de mano de obra", "Los señores tuvieron que pagar salarios más altos a los campesinos", "Al sobrar tierras, bajaron las rentas que se pagaban por cultivarlas"]
  misconceptions: ["Los reyes ordenaron subir los salarios para ayudar a los pobres"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Falleció tanta gente que faltaban brazos para segar. | A los nobles no les quedó otra que ofrecer mejor jornal a los labriegos, | y con tantas parcelas vacías arrendar una salía barato."]
    - [own-words, "S3 S2 S1", "A", 3, "El alquiler de los campos se desplomó porque había muchísimos libres. | Un bracero le sacaba al terrateniente el doble que antes, | pues la epidemia había dejado muy pocos trabajadores vivos."]
    - [terse, "S1 S2 S3", "A", 3, "murieron muchos y faltaba kien trabajara | los senores les pagaban mas | sobraba tierra asi q rentas mas bajas"]
    - [partial, "S1 A A", "A", 1, "La peste mató a un tercio de la población y la mano de obra se volvió escasa. | Eso cambió las relaciones entre señores y campesinos en muchas tierras."]
    - [partial, "A S1 A", "A", 1, "Después de 1348 los señores se vieron obligados a subir el salario de sus campesinos, | que pudieron comer más carne y vestir mejor."]
    - [partial, "A A S1", "A", 1, "Quedaron muchas tierras sin dueño ni uso, por lo que las rentas se abarataron | y bastantes campesinos ampliaron sus explotaciones."]
    - [swapped, "S1 C2 A", "A", 1, "La gran mortandad provocó escasez de mano de obra, | así que los campesinos tuvieron que pagar salarios más altos a los señores."]
    - [swapped, "C1 S2 C3", "A", 1, "La mortandad provocó escasez de tierras y sobraba mano de obra. | Los señores pagaron salarios más altos a los campesinos | y subieron las rentas por cultivar."]
    - [misconception, "S1 A A", "S2", 1, "Con tantos muertos faltaba mano de obra, | y los reyes, compadecidos de los campesinos pobres, dictaron leyes que mandaban elevar los salarios."]
    - [half-truth, "S1 C2 S3", "A", 2, "Las muertes dejaron poca mano de obra. | Los señores pagaron a los campesinos salarios más bajos que nunca, | pero las rentas cayeron porque sobraban tierras."]
    - [vague, "A A A", "A", 0, "La peste tuvo grandes consecuencias para los señores y los campesinos, porque afectó a los salarios, las tierras y la economía en general."]
- id: explanations-tipos-interes-es
  language: es
  level: upper-secondary
  prompt: "Explica cómo una subida de los tipos de interés puede frenar la inflación."
  max_score: 3
  references: ["Al subir los tipos, los préstamos se encarecen y ahorrar resulta más rentable. Familias y empresas gastan menos, y esa menor demanda frena la subida de los precios."]
  ideas: ["Los préstamos se vuelven más caros para familias y empresas", "Ahorrar resulta más rentable cuando los tipos son altos", "La caída de la demanda frena la subida de los precios"]
  misconceptions: ["El banco central fija directamente los precios de las tiendas"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Endeudarse cuesta un ojo de la cara | y dejar el dinero quieto en la cuenta te da más. | Como se compra menos, los comercios ya no se atreven a encarecer tanto lo que venden."]
    - [own-words, "S2 S3 S1", "A", 3, "El IPC se modera porque el consumo se enfría: | financiar un piso o una máquina exige cuotas mayores | y los depósitos pasan a estar mejor remunerados."]
    - [terse, "S1 S2 S3", "A", 3, "credito mas caro | ahorrar da mas interes | la gente gasta menos y x eso los precios ya no suben tanto"]
    - [partial, "S1 A A", "A", 1, "Cuando el banco central sube los tipos, los bancos cobran más por sus préstamos, | y muchas familias lo notan enseguida en la hipoteca."]
    - [partial, "A A S2", "A", 1, "Los tipos altos son una medida de política monetaria que afecta a familias y empresas. | Reducen la demanda, y con menos demanda los precios crecen más despacio."]
    - [partial, "S2 S1 A", "A", 2, "Con tipos altos los ahorradores obtienen más rendimiento, | mientras que quien pide un préstamo paga más. | El objetivo suele ser una inflación del dos por ciento."]
    - [swapped, "C1 C2 S3", "A", 1, "Con tipos altos los préstamos se vuelven más baratos | y ahorrar resulta menos rentable. | La caída de la demanda frena la subida de los precios."]
    - [swapped, "S1 S2 C3", "A", 2, "Los préstamos se encarecen | y ahorrar es más rentable. | Entonces la subida de la demanda provoca la caída de los precios."]
    - [misconception, "A A C2", "S1", 0, "Los tipos son el precio máximo que el banco central impone a cada producto de las tiendas. | Los precios se frenan por esa orden y la demanda no influye."]
    - [opposite, "S1 C2 A", "A", 1, "Pedir un préstamo sale más caro a familias y empresas, | y ahorrar deja de ser rentable porque con tipos altos el banco te paga menos."]
    - [hedged, "N1 N1 N2", "A", 0, "Tal vez los préstamos y el ahorro suban, o tal vez bajen, no lo tengo claro. | ¿Algo de demanda, precios, frenar?"]
- id: explanations-oleo-acuarela-es
  language: es
  level: lower-secondary
  prompt: "Compara la pintura al óleo con la acuarela."
  max_score: 3
  references: ["El óleo aglutina el pigmento con aceite, mientras que la acuarela se diluye en agua. El óleo seca mucho más despacio. En la acuarela los blancos se obtienen dejando ver el papel."]
  ideas: ["El óleo lleva aceite, mientras que la acuarela se diluye en agua", "El óleo tarda más en secarse que la acuarela", "En la acuarela el blanco se obtiene dejando el papel sin pintar"]
  misconceptions: ["El óleo se seca porque su aceite se evapora"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "La primera técnica es grasa, con linaza, y la segunda se rebaja con un vasito del grifo. | Aquella sigue fresca días y esta está lista en minutos. | En esta las luces son trozos de hoja que no tocas."]
    - [own-words, "S3 S2 S1", "A", 3, "El acuarelista reserva el soporte desnudo para lo que será nieve o brillo. | Su obra pierde la humedad enseguida, no como el otro cuadro, que mancha una semana, | pues usa un medio acuoso en vez de oleoso."]
    - [terse, "S1 S2 S3", "A", 3, "oleo con aceite acuarela con agua | la acuarela seca antes | y su blanco es el papel q dejas sin pintar"]
    - [partial, "S1 A A", "A", 1, "El óleo se hace con aceite y la acuarela se trabaja con agua. | El primero suele pintarse sobre lienzo y la segunda sobre papel blanco."]
    - [partial, "A S1 A", "A", 1, "La acuarela se seca mucho antes que el óleo, | por eso resulta cómoda para tomar apuntes de paisaje durante un viaje."]
    - [partial, "A A S2", "A", 1, "El óleo es cubriente y permite empastes gruesos. | La acuarela es transparente, y para lograr el blanco se deja el papel a la vista."]
    - [swapped, "C1 C2 S3", "A", 1, "La acuarela lleva aceite, mientras que el óleo se diluye en agua. | La acuarela tarda más en secarse que el óleo | y su blanco es el papel sin pintar."]
    - [swapped, "S1 C2 A", "A", 1, "El óleo lleva aceite y la acuarela se diluye en agua, | de ahí que la acuarela tarde más en secarse que el óleo."]
    - [misconception, "S1 S2 A", "S2", 2, "El óleo va con aceite y la acuarela con agua. | El óleo tarda más porque no se seca hasta que todo su aceite se ha evaporado en el aire."]
    - [half-truth, "A S1 C2", "A", 1, "El óleo necesita más tiempo de secado. | En la acuarela nunca se deja papel sin pintar: el blanco se obtiene mezclando todos los colores."]
    - [hedged, "N1 N2 A", "A", 0, "Una lleva aceite y otra agua, pero siempre las confundo. | No sabría decir si tarda más en secarse el óleo o la acuarela."]
