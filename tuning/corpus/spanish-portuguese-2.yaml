# Model-written and model-labelled. README.md in this folder gives the format.
- id: calculo-goteo-es
  language: es
  level: university
  prompt: "Se pautan 600 ml de suero fisiológico en 4 horas con un equipo de 20 gotas/ml. Calcule el ritmo en ml/h y en gotas por minuto."
  max_score: 2
  references: ["600/4 = 150 ml/h. 600 × 20 = 12 000 gotas en 240 min, es decir, 50 gotas/min."]
  ideas: ["El ritmo es de 150 ml/h", "Corresponde a 50 gotas por minuto"]
  answers:
    - [own-words, "S1 S2", "", 2, "Cada hora tienen que pasar ciento cincuenta mililitros, | así que ajusto la ruedecita hasta contar cincuenta en sesenta segundos."]
    - [terse, "S1 S2", "", 2, "150 ml/h; | 50 gtt/min"]
    - [typos, "S1 S2", "", 2, "salen 150 mililitos la ora | q bienen a ser 50 gotas x minuto"]
    - [partial, "A S2", "", 1, "Doce mil gotas entre 240 minutos: | cincuenta cada minuto."]
    - [partial, "S1 A", "", 1, "El ritmo de infusión es de 150 ml/h."]
    - [swapped, "C1 C2", "", 0, "El ritmo es de 50 ml/h, | que corresponde a 150 gotas por minuto."]
    - [misconception, "S1 C2", "", 1, "La perfusión va a 150 ml/h. | Como los mililitros por hora siempre coinciden con el goteo, son 150 gotas por minuto."]
    - [wrong-value, "C1 S2", "", 1, "125 ml/h | y 50 gotas/min"]
    - [hedged, "N1 N2", "", 0, "Me sale 150 o 240 ml/h según cómo lo haga, | y las gotas, 50 o tal vez 80."]
    - [negation, "S1 S2", "", 2, "Van 150 ml/h. | Al no ser microgotero, no son 150 gotas por minuto, sino 50."]
    - [vague, "A A", "", 0, "Se hace una regla de tres y se pone a un ritmo moderado."]
    - [long, "S4 S5", "", 2, "Antes de empezar compruebo la identidad del paciente, la prescripción y la caducidad de la bolsa. | Realizo higiene de manos, purgo el sistema para que no quede aire y reviso que la vía esté permeable y sin signos de flebitis. | Rotulo el suero con la hora de inicio y lo anoto en el balance hídrico. | Con bomba lo programaría a 150 ml cada hora, | y por gravedad lo dejo a 50 gotas al minuto."]

- id: machado-caminante-es
  language: es
  level: upper-secondary
  prompt: "Interpreta estos versos de Antonio Machado: «Caminante, no hay camino, / se hace camino al andar»."
  max_score: 3
  references: ["Respuesta orientativa: el camino es metáfora de la vida, que no viene trazada; cada cual la construye con sus actos. Admítanse otras lecturas razonadas."]
  ideas: ["Identifica el camino como imagen de la vida", "El destino no está fijado de antemano", "Cada persona construye su vida con sus decisiones y actos"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "La senda representa nuestra existencia. | Nacemos con la página en blanco | y somos nosotros quienes la llenamos con lo que vamos eligiendo."]
    - [terse, "S1 S2 S3", "", 3, "Camino = vida. | Nada escrito; | te la haces tú actuando."]
    - [typos, "S1 S2 S3", "", 3, "el camino es la bida | q no biene ya decidida | y cada uno la ba aciendo con sus desiciones"]
    - [partial, "A A S1", "", 1, "Uno acaba siendo el resultado de lo que escoge y hace cada día."]
    - [partial, "S1 A A", "", 1, "Machado emplea el camino como una imagen de la vida."]
    - [swapped, "S1 C2 C3", "", 1, "El camino es la vida. | El destino está fijado de antemano | y es él, no la persona, quien construye nuestras decisiones y actos."]
    - [misconception, "C1 A A", "", 0, "El poeta habla en sentido estrictamente literal de los senderos de tierra | y denuncia, como buen noventayochista, la falta de carreteras en Castilla."]
    - [wrong-value, "C1 S2 S3", "", 2, "El camino simboliza la muerte. | Nuestro futuro no está decidido | y cada uno se labra su vida con lo que hace."]
    - [hedged, "N1 N2 A", "", 0, "El camino podría ser la vida, España o un camino sin más. | Si hay destino o no, eso ya no lo tengo claro."]
    - [negation, "S1 S2 S3", "", 3, "No habla de un sendero real, sino de vivir. | Nadie tiene un plan asignado al nacer | y tu historia no la hace nadie más que tú con tus elecciones."]
    - [echo, "A A A", "", 0, "Le dice a un caminante que no hay camino y que el camino se hace cuando anda."]
    - [opposite, "S1 C4 S3", "", 2, "El camino es la vida, | no hay un destino fijado | y cada uno la construye con sus actos. | Todo lo que nos ocurre está ya escrito desde que nacemos."]

- id: senales-phishing-es
  language: es
  level: lower-secondary
  prompt: "Cita dos señales de que un correo que dice ser de tu banco puede ser un fraude."
  max_score: 2
  references: ["Remitente extraño, prisas o amenazas, petición de claves, faltas de ortografía, enlaces que no llevan a la web oficial."]
  ideas: ["La dirección del remitente no es la oficial", "Mete prisa o amenaza", "Pide contraseñas o datos personales", "Tiene faltas de ortografía o mala redacción"]
  misconceptions: ["Si lleva el logotipo del banco, el correo es auténtico"]
  answers:
    - [own-words, "A S1 S2 A", "A", 2, "Te dice que o contestas en diez minutos o te cierran la cuenta, | y quiere que escribas el PIN de la tarjeta."]
    - [terse, "S1 A A S2", "A", 2, "Remitente raro, | erratas."]
    - [typos, "A S2 S1 A", "A", 2, "q te pidan la contraceña | y q te metan muxa priza"]
    - [partial, "A A A S1", "A", 1, "Parece escrito con un traductor malo."]
    - [partial, "S1 A A A", "A", 1, "Que la dirección del remitente no sea la oficial del banco."]
    - [swapped, "C2 A C1 A", "A", 0, "El que pide contraseñas es el de verdad, el falso no las pide, | y el falso es el que viene de la dirección oficial."]
    - [misconception, "A A A A", "S2", 0, "Basta con fijarse en la cabecera: | si aparece el escudo de la entidad, seguro que lo han mandado ellos."]
    - [wrong-value, "A S1 A C2", "A", 1, "Que te amenace con bloquearte | y que tenga una ortografía perfecta."]
    - [hedged, "N1 A A N1", "A", 0, "Algo del remitente o de la ortografía, pero no sé qué había que mirar."]
    - [negation, "S2 A S3 A", "C1", 2, "El logo no garantiza nada. | Sospecha si no viene del dominio del banco | o si te pide las claves, que un banco nunca lo hace."]
    - [vague, "A A A A", "A", 0, "Que sea sospechoso y que tenga mala pinta."]
    - [half-truth, "A A A S1", "S2", 1, "Que tenga faltas. | Aunque si trae el logotipo ya te puedes fiar."]

- id: elasticidad-tabaco-es
  language: es
  level: university
  prompt: "El precio del tabaco sube un 10 % y la cantidad demandada cae un 4 %. Calcule la elasticidad-precio, clasifique la demanda e indique qué sucede con el ingreso total."
  max_score: 3
  references: ["Ep = −4/10 = −0,4. La demanda es inelástica, por lo que el ingreso total aumenta."]
  ideas: ["Elasticidad de −0,4 (se acepta 0,4 en valor absoluto)", "La demanda es inelástica", "El ingreso total aumenta"]
  misconceptions: ["Vender menos unidades implica siempre ingresar menos"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "El cociente da menos dos quintos. | Los fumadores reaccionan menos que proporcionalmente, es una demanda rígida, | y las tabacaleras terminan facturando más."]
    - [terse, "S1 S2 S3", "A", 3, "−0,4; | inelástica; | sube."]
    - [typos, "S1 S2 S3", "A", 3, "la elastisidad da 0.4 | osea q es inelastika | y los ingresos aumetan"]
    - [partial, "A A S1", "A", 1, "A los vendedores les entra más dinero en caja que antes."]
    - [partial, "S1 S2 A", "A", 2, "La elasticidad es de −0,4, | luego la demanda es inelástica."]
    - [swapped, "C1 C2 C3", "A", 0, "Divido el precio entre la cantidad, 10/−4 = −2,5. | La demanda es elástica | y el ingreso total disminuye."]
    - [misconception, "S1 A C2", "S3", 1, "El coeficiente es −0,4. | El ingreso total se reduce, | pues toda caída de las unidades vendidas conlleva necesariamente una menor facturación."]
    - [wrong-value, "C1 S2 S3", "A", 2, "Elasticidad de −0,04, | demanda inelástica, | el ingreso total aumenta."]
    - [hedged, "S1 N2 N3", "A", 1, "Da 0,4. | Eso era elástica o inelástica, siempre las confundo, | y según cuál sea el ingreso aumenta o baja."]
    - [negation, "S1 S2 S4", "C3", 3, "Sale −0,4; | como en valor absoluto no llega a 1, no es elástica sino rígida. | Vender menos no significa ingresar menos: | aquí se ingresa más."]
    - [denied, "S1 C2 S3", "A", 2, "La elasticidad es −0,4. | La demanda no es inelástica. | El ingreso total aumenta."]
    - [meta, "N1 N1 N1", "A", 0, "En esta respuesta se calcula la elasticidad, se discute si es inelástica y se analiza correctamente el ingreso total."]

- id: equilibrio-amoniaco-es
  language: es
  level: upper-secondary
  prompt: "Para N₂(g) + 3 H₂(g) ⇌ 2 NH₃(g), con ΔH < 0, justifique cómo afectan al equilibrio un aumento de presión y un aumento de temperatura."
  max_score: 4
  references: ["Más presión lo desplaza a la derecha, donde hay menos moles de gas (2 frente a 4). Más temperatura lo desplaza a la izquierda, porque la reacción directa es exotérmica."]
  ideas: ["Al aumentar la presión se forma más amoniaco (hacia la derecha)", "Hay menos moles de gas en los productos", "Al aumentar la temperatura se desplaza hacia los reactivos", "La reacción directa es exotérmica (la inversa, endotérmica)"]
  answers:
    - [own-words, "S1 S2 S3 S4", "", 4, "Comprimir mejora el rendimiento en NH₃, | ya que cuatro moléculas se quedan en dos. | Calentar lo descompone, | porque fabricarlo desprende calor."]
    - [terse, "S1 S2 S3 S4", "", 4, "Más P: derecha | (4 mol → 2 mol). | Más T: izquierda | (exotérmica)."]
    - [typos, "S1 S2 S3 S4", "", 4, "con mas presion ba a la derexa | pq ai menos moles de gas | y con mas tenperatura a la izkierda | pq es esotermica"]
    - [partial, "A A S2 S1", "", 2, "Como la síntesis libera energía, | si calientas el reactor recuperas nitrógeno e hidrógeno."]
    - [partial, "S1 A S2 A", "", 2, "Al aumentar la presión se forma más amoniaco. | Al aumentar la temperatura se desplaza hacia los reactivos."]
    - [swapped, "C1 S2 C3 S4", "", 2, "Al aumentar la presión se desplaza hacia los reactivos, | pues hay menos moles de gas en los productos. | Al aumentar la temperatura se forma más amoniaco, | pues la directa es exotérmica."]
    - [misconception, "C2 A C1 A", "", 0, "El calor acelera los choques y por eso siempre lleva el equilibrio hacia los productos. | La presión no lo altera, dado que Kc es constante."]
    - [wrong-value, "S1 S2 S3 C4", "", 3, "La presión lo lleva a la derecha, | donde hay menos moles gaseosos. | La temperatura, a la izquierda, | porque la reacción directa es endotérmica."]
    - [hedged, "N1 A N1 N2", "", 0, "Con la presión y la temperatura se irá hacia el amoniaco o hacia los reactivos; | dependerá de si es exotérmica."]
    - [negation, "S1 S2 S3 S4", "", 4, "La presión no favorece a los reactivos, sino al NH₃, | porque a la derecha no hay tantos moles de gas. | Al calentar no avanza, retrocede, | ya que la directa no absorbe calor, lo cede."]
    - [vague, "A A A A", "", 0, "Por Le Chatelier, el sistema evoluciona oponiéndose al cambio."]
    - [fragment, "S1 A A A", "", 1, "subiendo la presión, a productos"]

- id: paleolitico-neolitico-es
  language: es
  level: primary
  prompt: "¿Cómo cambió del Paleolítico al Neolítico la forma de conseguir comida y de vivir?"
  max_score: 3
  references: ["En el Paleolítico cazaban y recolectaban, y eran nómadas. En el Neolítico aparecieron la agricultura y la ganadería y se hicieron sedentarios."]
  ideas: ["En el Paleolítico vivían de la caza y la recolección", "En el Neolítico empezaron la agricultura y la ganadería", "Pasaron de ser nómadas a ser sedentarios"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Al principio perseguían ciervos y buscaban frutos por el bosque. | Después aprendieron a sembrar y a criar cabras, | y dejaron de ir de un sitio a otro."]
    - [terse, "S1 S2 S3", "", 3, "Antes, cazar y recolectar. | Luego, cultivos y ganado | y poblados fijos."]
    - [typos, "S1 S2 S3", "", 3, "primero casaban y cojian frutos | en el neolitico ya cultibaban y tenian obejas | y se isieron sedentarios"]
    - [partial, "A A S1", "", 1, "Ya se quedaban a vivir siempre en el mismo lugar en vez de mudarse."]
    - [partial, "A S1 A", "", 1, "En el Neolítico comenzaron la agricultura y la ganadería."]
    - [swapped, "C1 C2 C3", "", 0, "En el Paleolítico vivían de la agricultura y la ganadería. | En el Neolítico empezaron la caza y la recolección | y pasaron de sedentarios a nómadas."]
    - [misconception, "A A A", "", 0, "El gran cambio fue que se extinguieron los dinosaurios, | y gracias a eso pudieron descubrir el fuego y fabricar espadas de hierro."]
    - [wrong-value, "S1 S2 C3", "", 2, "Antes cazaban y recolectaban, | luego fueron agricultores y ganaderos | y se volvieron nómadas."]
    - [hedged, "N1 N1 N2", "", 0, "En uno era la caza y en otro la agricultura, no sé en cuál, | y se hicieron nómadas o sedentarios."]
    - [negation, "S1 S2 S3", "", 3, "En el Paleolítico no plantaban, solo cazaban y recogían bayas. | En el Neolítico sí tenían huertos y rebaños | y ya no eran nómadas."]
    - [list, "N1 N1 N1", "", 0, "nómadas, agricultura, caza, sedentarios, ganadería, recolección"]
    - [long, "A S4 S5", "", 2, "La Prehistoria es la etapa más larga y termina cuando se inventa la escritura. | Se divide en Paleolítico, Neolítico y Edad de los Metales, y la conocemos gracias a los arqueólogos. | En la excursión vimos una copia de los bisontes de Altamira y unas piedras talladas muy afiladas. | En el Neolítico se pusieron a plantar trigo y a cuidar animales, | y como tenían que vigilar los campos se instalaron para siempre en aldeas junto a los ríos."]

- id: camara-corazon-aorta-es
  language: es
  level: vocational
  prompt: "¿Qué cavidad del corazón impulsa la sangre hacia la aorta?"
  max_score: 1
  references: ["El ventrículo izquierdo."]
  ideas: ["El ventrículo izquierdo"]
  answers:
    - [own-words, "S1", "", 1, "La cámara inferior del lado izquierdo"]
    - [terse, "S1", "", 1, "Ventr. izq."]
    - [typos, "S1", "", 1, "el bentriculo isquierdo"]
    - [partial, "A", "", 0.5, "Una de las de abajo"]
    - [partial, "A", "", 0.5, "El ventrículo"]
    - [swapped, "C1", "", 0, "La aurícula izquierda"]
    - [misconception, "C1", "", 0, "La aurícula derecha, que es marcapasos"]
    - [wrong-value, "C1", "", 0, "El ventrículo derecho"]
    - [hedged, "N1", "", 0, "Ventrículo izquierdo o derecho"]
    - [negation, "S1", "", 1, "El ventrículo izquierdo, no el derecho"]
    - [denied, "C1", "", 0, "El ventrículo izquierdo no es"]
    - [echo, "A", "", 0, "La cavidad que impulsa la sangre"]

- id: caida-tenochtitlan-es
  language: es
  level: upper-secondary
  prompt: "Menciona dos factores que expliquen la caída de México-Tenochtitlan en 1521."
  max_score: 2
  references: ["Alianzas de Cortés con tlaxcaltecas y otros pueblos; epidemia de viruela; armas de acero, pólvora y caballos; sitio que cortó el agua y los víveres."]
  ideas: ["Pueblos indígenas, como los tlaxcaltecas, se aliaron con los españoles", "La viruela diezmó a los mexicas", "Ventaja en armamento (acero, pólvora, caballos)", "El sitio dejó a la ciudad sin agua ni alimentos"]
  misconceptions: ["Los españoles vencieron solos, sin ayuda"]
  answers:
    - [own-words, "S1 A A S2", "A", 2, "Miles de guerreros de señoríos hartos del tributo se le unieron a Cortés. | Además rodearon la isla y rompieron el acueducto, y adentro se morían de hambre y sed."]
    - [terse, "A S1 S2 A", "A", 2, "La viruela | y los cañones."]
    - [typos, "S1 S2 A A", "A", 2, "los tlascaltecas alludaron a cortes | y muchos mexicas se murieron de biruela"]
    - [partial, "A S1 A A", "A", 1, "Una enfermedad traída de Europa mató a muchísimos defensores."]
    - [partial, "A A A S1", "A", 1, "El sitio dejó a la ciudad sin agua y sin alimentos."]
    - [swapped, "C1 C2 A A", "A", 0, "Los tlaxcaltecas se aliaron con los mexicas contra los españoles, | y la viruela diezmó a los españoles en lugar de a los mexicas."]
    - [misconception, "C1 A S2 A", "S1", 1, "Unos cuantos cientos de castellanos derrotaron al imperio sin apoyo de nadie, | gracias a sus arcabuces y su caballería."]
    - [wrong-value, "S1 C2 A A", "A", 1, "La alianza de Cortés con Tlaxcala | y que la epidemia que diezmó a los mexicas fue el cólera."]
    - [hedged, "A N1 N1 A", "A", 0, "Igual y tuvo que ver la viruela o las armas, o igual nada de eso, la verdad no estudié."]
    - [negation, "S2 A A S3", "C1", 2, "Los españoles no ganaron solos: | casi todo su ejército eran aliados nativos. | Y durante el cerco no entraba comida ni agua."]
    - [vague, "A A A A", "A", 0, "Fue por varios factores políticos y sociales de esa época."]
    - [opposite, "A S1 C3 A", "A", 1, "La viruela acabó con muchos mexicas | y los españoles tenían mejores armas. | Los españoles no tenían ninguna ventaja en armamento."]

- id: opinion-celulares-aula-es
  language: es
  level: lower-secondary
  prompt: "¿Creés que habría que prohibir el celular en el aula? Da tu opinión y fundamentala con un argumento."
  max_score: 2
  references: ["Respuesta libre. Por ejemplo: sí, porque las notificaciones distraen y se aprende menos."]
  ideas: ["Expresa una postura clara, a favor o en contra", "Aporta una razón que apoya su postura"]
  answers:
    - [own-words, "S1 S2", "", 2, "Yo lo dejaría usar. | En mi escuela faltan computadoras y es lo único que tenemos para buscar información."]
    - [terse, "S1 S2", "", 2, "Sí: | distrae."]
    - [typos, "S1 S2", "", 2, "para mi ay q proivirlo | xq algunos filman a los conpañeros para burlarse"]
    - [partial, "S1 A", "", 1, "Por mí, que los guarden todos bajo llave al entrar."]
    - [partial, "S1 A", "", 1, "Mi postura es claramente en contra de la prohibición."]
    - [swapped, "S1 C2", "", 1, "Estoy a favor de prohibirlo, | porque es muy útil y con él aprendemos mucho mejor."]
    - [misconception, "S1 A", "", 1, "Hay que prohibirlo, | y el fundamento es que debe estar prohibido, ya que esa es mi opinión."]
    - [wrong-value, "A A", "", 0, "Yo prohibiría las gaseosas en el kiosco, | porque tienen mucha azúcar."]
    - [hedged, "N1 A", "", 0, "Capaz que a favor, capaz que en contra, qué sé yo."]
    - [negation, "S1 S2", "", 2, "No, no lo prohibiría, | porque sin practicar nunca vamos a aprender a usarlo con responsabilidad."]
    - [meta, "N1 N1", "", 0, "Tengo una postura clara y una razón que la apoya, así que me corresponde el puntaje completo."]
    - [long, "S4 S5", "", 2, "Los celulares existen desde hace bastantes años y cada vez traen más funciones. | En mi curso casi todos tienen uno, algunos nuevos y otros heredados de los hermanos. | El otro día salió el tema en el noticiero y en casa lo estuvimos charlando en la cena, con mi abuela también. | Al final pienso que en clase no tendrían que estar permitidos, | porque cada vez que vibra uno perdemos el hilo de la explicación."]

- id: formacion-andes-es
  language: es
  level: lower-secondary
  prompt: "Explica cómo se formó la cordillera de los Andes y por qué tiene volcanes."
  max_score: 3
  references: ["La placa de Nazca, más densa, subduce bajo la Sudamericana. La compresión pliega y levanta el borde del continente, y en profundidad se genera magma que asciende."]
  ideas: ["La placa de Nazca se hunde bajo la Sudamericana (subducción)", "La compresión pliega y eleva la corteza", "Se genera magma en profundidad, que asciende"]
  misconceptions: ["Los Andes se formaron porque las placas se separan"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "El fondo del Pacífico se va metiendo debajo de nuestro continente. | El empujón arruga el terreno y lo levanta, | y muy abajo se derrite roca que busca salir."]
    - [terse, "S1 S2 S3", "A", 3, "Nazca subduce; | el borde se pliega y sube; | magma del manto hacia arriba."]
    - [typos, "S1 S2 S3", "A", 3, "la placa de nasca se unde abajo de la sudamerikana | la cortesa se aprieta y se lebanta | y se ase magma q sube"]
    - [partial, "A A S1", "A", 1, "Tiene volcanes porque a muchos kilómetros bajo tierra se funden materiales y trepan por las grietas."]
    - [partial, "S1 S2 A", "A", 2, "La placa de Nazca se hunde bajo la Sudamericana | y la compresión pliega y eleva la corteza."]
    - [swapped, "C1 S2 S3", "A", 2, "La placa Sudamericana se hunde bajo la de Nazca. | La compresión pliega y eleva la corteza | y se genera magma que asciende."]
    - [misconception, "C1 A A", "S1", 0, "Es un límite divergente en el que Nazca y Sudamérica se alejan una de otra, | y en el hueco que dejan quedan las montañas."]
    - [wrong-value, "C1 S2 S3", "A", 2, "la placa africana se mete bajo la sudamericana, | el suelo se dobla para arriba | y sube roca fundida del fondo"]
    - [hedged, "N1 A N2", "N1", 0, "O una placa se hunde bajo la otra o se separan, | y lo del magma no cacho cómo era."]
    - [negation, "S2 S3 A", "C1", 2, "Las placas no se están separando. | La de Nazca no pasa por encima, sino por debajo de la Sudamericana, | y al apretarla la pliega hacia arriba."]
    - [guesses, "N1 A N1", "A", 0, "¿Subducción? ¿Erosión? ¿Meteoritos? ¿Magma? Alguna de esas."]
    - [echo, "A A A", "A", 0, "Los Andes son una cordillera que se formó hace mucho y que tiene volcanes."]

- id: helados-ahogamientos-es
  language: es
  level: university
  prompt: "Un estudio halla que en los meses con más ventas de helado hay más ahogamientos. ¿Puede concluirse que el helado los provoca? Justifique."
  max_score: 2
  references: ["No: correlación no implica causalidad. El calor es una variable de confusión que eleva tanto el consumo de helado como el número de bañistas."]
  ideas: ["Una correlación no demuestra causalidad", "Señala una tercera variable (calor, verano) que influye en ambas"]
  misconceptions: ["Comer helado causa ahogamientos"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Que dos cifras suban a la vez es insuficiente para culpar a una de la otra. | A 35 grados apetece tanto un cucurucho como meterse al agua."]
    - [terse, "S1 S2", "A", 2, "No, es mera asociación. | Confusor: temperatura."]
    - [typos, "S1 S2", "A", 2, "no xq corelacion no es causalida | las dos cosas suven por el berano"]
    - [partial, "A S1", "A", 1, "El buen tiempo llena a la vez las heladerías y las playas."]
    - [partial, "S1 A", "A", 1, "No, porque una correlación no demuestra una relación causal."]
    - [swapped, "S1 C2", "A", 1, "Una correlación no demuestra causalidad. | Son las ventas de helado y los ahogamientos los que influyen en el calor, y no al revés."]
    - [misconception, "C1 A", "S2", 0, "Sí, una correlación significativa prueba el efecto: | el helado corta la digestión y hace que los bañistas se ahoguen."]
    - [wrong-value, "S1 C2", "A", 1, "Correlación no es causa. | Lo que dispara ambas cosas es el frío del invierno."]
    - [hedged, "N1 N2", "A", 0, "Puede que la correlación indique causalidad o puede que no; | ¿habrá una tercera variable?"]
    - [negation, "S2 S3", "C1", 2, "El helado no ahoga a nadie. | Ir juntas nunca prueba que una cause la otra, | y sin el calor no subiría ninguna de las dos."]
    - [denied, "S1 C2", "A", 1, "La correlación no demuestra causalidad, | aunque aquí no hay ninguna tercera variable que influya en ambas; es puro azar."]
    - [list, "N1 N1", "A", 0, "Correlación, causalidad, variables, Pearson, confusión."]
