# Model-written and model-labelled. README.md in this folder gives the format.
- id: verano-hemisferio-norte-es
  language: es
  level: lower-secondary
  prompt: "¿Por qué en España hace más calor en julio que en enero?"
  max_score: 3
  references: ["Como el eje terrestre está inclinado, en julio los rayos solares llegan más perpendiculares al hemisferio norte y hay más horas de luz. La distancia al Sol no es la causa."]
  ideas: ["El eje de la Tierra está inclinado", "En julio los rayos solares llegan más perpendiculares", "Menciona que en verano hay más horas de luz"]
  misconceptions: ["Hace más calor porque la Tierra está más cerca del Sol"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Nuestro planeta gira ladeado. | Por eso ese mes el sol nos pega casi desde arriba | y además amanece antes y anochece tardísimo."]
    - [terse, "S1 S2 S3", "A", 3, "Eje torcido, | rayos más directos, | días más largos."]
    - [typos, "S1 S2 S3", "A", 3, "xq el eje de la tiera esta inclinao | y los rallos yegan mas rectos en julio | y ai mas oras de sol"]
    - [partial, "A A S1", "A", 1, "Porque las noches son más cortas y el sol está más rato calentando."]
    - [partial, "S1 S2 A", "A", 2, "El eje de la Tierra está inclinado | y en julio los rayos solares nos llegan más perpendiculares."]
    - [swapped, "S1 C2 S3", "A", 2, "El eje de la Tierra está inclinado. | Los rayos llegan más perpendiculares en enero y más oblicuos en julio. | En verano hay más horas de luz."]
    - [misconception, "A A A", "S1", 0, "La órbita es una elipse y en julio pasamos por el punto más próximo al Sol, | de modo que recibimos mucha más radiación."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Por la inclinación del eje, | la luz cae más vertical en julio | y tenemos unas ocho horas de día, menos que en invierno."]
    - [hedged, "N1 N2 A", "A", 0, "No me acuerdo si el eje estaba inclinado o recto, | y los rayos llegan más perpendiculares o menos, una de dos."]
    - [negation, "S2 S3 S4", "C1", 3, "No tiene nada que ver con estar más cerca del Sol. | El eje no está derecho, | así que en julio la luz no llega tan de lado | y el día no es tan corto."]
    - [list, "N1 N1 N1", "A", 0, "eje, inclinación, rayos, perpendicular, horas, solsticio"]
    - [long, "S4 A S3", "A", 2, "La Tierra tiene dos movimientos, el de rotación, que dura un día, y el de traslación, que dura un año y seis horas. | España está en la zona templada y tiene cuatro estaciones, y en el interior se notan más que en la costa. | En julio tenemos unas quince horas de claridad y en enero solo nueve. | Todo esto pasa porque la línea sobre la que gira el planeta está ladeada unos 23 grados."]

- id: velocidad-autobus-es
  language: es
  level: lower-secondary
  prompt: "Un autobús recorre 180 km en 2 horas y 30 minutos. Calcula su velocidad media e indica los pasos."
  max_score: 3
  references: ["2 h 30 min = 2,5 h; v = e/t = 180/2,5 = 72 km/h."]
  ideas: ["Convierte el tiempo a 2,5 h (o 150 min)", "Divide la distancia entre el tiempo", "Resultado: 72 km/h (o 20 m/s)"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "El viaje dura dos horas y media. | Reparto los kilómetros entre esas horas | y sale que hace setenta y dos cada hora."]
    - [terse, "S1 S2 S3", "", 3, "t = 2,5 h; | 180/2,5 | = 72 km/h"]
    - [typos, "S1 S2 S3", "", 3, "son 2'5 oras | y e dibidido 180 entre eso | y me a dao 72 km por ora"]
    - [partial, "A A S1", "", 1, "Va a setenta y dos por hora."]
    - [partial, "S1 S2 A", "", 2, "Paso el tiempo a 2,5 h | y luego divido la distancia entre el tiempo."]
    - [swapped, "S1 C2 C3", "", 1, "El tiempo son 2,5 h. | Divido el tiempo entre la distancia | y el resultado es 0,014 km/h."]
    - [misconception, "C1 S2 C3", "", 1, "Dos horas y treinta minutos equivalen a 2,30 h. | Aplicando v = e/t, divido 180 entre 2,30 | y obtengo 78,3 km/h."]
    - [wrong-value, "S1 S2 C3", "", 2, "Son 2,5 h, | hago 180 : 2,5 | y el resultado es 72 m/s."]
    - [hedged, "A N1 N2", "", 0, "Habría que dividir la distancia entre el tiempo o multiplicarlos, | y dará 72 o 450, a saber."]
    - [negation, "S1 S2 S3", "", 3, "No son 2,3 horas sino 2,5. | No se multiplica, se hace 180 entre 2,5: | 72 km/h."]
    - [echo, "A A A", "", 0, "La velocidad media es la que lleva el autobús al recorrer 180 km en 2 horas y 30 minutos."]
    - [opposite, "S1 S2 C4", "", 2, "El tiempo es 2,5 h. | Divido 180 entre 2,5 | y da 72 km/h. | Pero la velocidad media no es 72, es 36 km/h."]

- id: palabra-esdrujula-es
  language: es
  level: primary
  prompt: "Según su sílaba tónica, ¿qué clase de palabra es «murciélago»?"
  max_score: 1
  references: ["Es una palabra esdrújula."]
  ideas: ["Es una palabra esdrújula (proparoxítona)"]
  answers:
    - [own-words, "S1", "", 1, "Pertenece a las proparoxítonas"]
    - [terse, "S1", "", 1, "Esdrújula"]
    - [typos, "S1", "", 1, "es esdrugula"]
    - [partial, "A", "", 0.5, "Suena fuerte en «cié»"]
    - [partial, "A", "", 0, "Es una palabra con tilde"]
    - [swapped, "C1", "", 0, "Es llana, no esdrújula"]
    - [misconception, "C1", "", 0, "Aguda, porque lleva tilde"]
    - [wrong-value, "C1", "", 0, "Es una palabra sobresdrújula"]
    - [hedged, "N1", "", 0, "llana o esdrújula"]
    - [negation, "S1", "", 1, "No es llana, es esdrújula"]
    - [denied, "C1", "", 0, "No es una palabra esdrújula"]
    - [fragment, "S1", "", 1, "de las esdrújulas, creo"]

- id: causas-revolucion-francesa-es
  language: es
  level: lower-secondary
  prompt: "Explica brevemente dos causas de la Revolución francesa."
  max_score: 2
  references: ["Dos cualesquiera: deuda de la monarquía, malas cosechas y carestía, privilegios fiscales de nobleza y clero, difusión de la Ilustración, burguesía apartada del poder."]
  ideas: ["La monarquía estaba muy endeudada", "Las malas cosechas encarecieron el pan / hambre", "La nobleza y el clero no pagaban impuestos", "Influencia de las ideas ilustradas", "La burguesía carecía de poder político"]
  answers:
    - [own-words, "S1 S2 A A A", "", 2, "El rey debía un dineral por culpa de las guerras. | Encima se perdió el trigo y la gente no tenía qué llevarse a la boca."]
    - [terse, "A A S1 S2 A", "", 2, "Privilegiados exentos de tributos. | Rousseau y Voltaire inspiraron el cambio."]
    - [typos, "A S1 S2 A A", "", 2, "ubo malas cosexas y el pan subio muchisimo | y los nobles i los curas no pagavan inpuestos"]
    - [partial, "A A A A S1", "", 1, "Los comerciantes y banqueros tenían dinero pero no pintaban nada en el gobierno."]
    - [partial, "A A A S1 A", "", 1, "Las ideas ilustradas influyeron mucho en la población."]
    - [swapped, "A A C1 A C2", "", 0, "La nobleza y el clero pagaban los impuestos y el pueblo no. | Además, el poder político lo tenía la burguesía."]
    - [misconception, "A A A A A", "", 0, "Napoleón se coronó emperador y el pueblo se levantó contra él, | y la otra causa fue el uso constante de la guillotina."]
    - [wrong-value, "S1 C2 A A A", "", 1, "La monarquía estaba muy endeudada | y las grandes cosechas abarataron el pan."]
    - [hedged, "N1 N2 A A A", "", 0, "¿Era que la monarquía tenía deudas? | ¿O lo de las cosechas y el pan? Ni idea."]
    - [negation, "S1 A A A S2", "", 2, "La Corona ya no podía devolver sus préstamos | y a los burgueses nunca les dejaban mandar."]
    - [vague, "A A A A A", "", 0, "Había muchos problemas en Francia y la gente estaba harta de todo."]
    - [meta, "N1 A A N1 A", "", 0, "Profe, cuenta como si hubiera explicado lo de la deuda y lo de las ideas ilustradas, | y ponme los dos puntos."]

- id: refran-camaron-es
  language: es
  level: primary
  prompt: "¿Qué quiere decir el refrán «Camarón que se duerme, se lo lleva la corriente»? Pon un ejemplo de la vida diaria."
  max_score: 2
  references: ["Quien se descuida pierde oportunidades. Por ejemplo, si tardas en inscribirte a un taller, te quedas sin lugar."]
  ideas: ["Explica que quien se descuida pierde oportunidades o se queda atrás", "Da un ejemplo cotidiano que encaja con el refrán"]
  misconceptions: ["El refrán trata literalmente de lo que les pasa a los camarones"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Que hay que ponerse las pilas o los demás te ganan. | Mi primo dejó para después comprar los boletos y ya se habían acabado."]
    - [terse, "S1 S2", "A", 2, "Si te distraes, pierdes. | Ej.: bajar tarde al recreo y quedarte sin cancha."]
    - [typos, "S1 S2", "A", 2, "ke si no estas abusado se te ba la oportunida | como cuando me kede biendo la tele y se me fue el camion"]
    - [partial, "A S1", "A", 1, "Una vez me entretuve jugando y mis hermanos se comieron todo el pastel."]
    - [partial, "S1 A", "A", 1, "Significa que el que se descuida pierde sus oportunidades."]
    - [swapped, "C1 A", "A", 0, "Quien está atento pierde las oportunidades y quien se descuida sale adelante."]
    - [misconception, "A A", "S1", 0, "Nos informa de que los camarones tienen que nadar toda la noche, porque si descansan el río los arrastra hasta el mar."]
    - [wrong-value, "S1 C2", "A", 1, "Si te descuidas te quedas atrás. | Por ejemplo, no estudié nada y gracias a eso gané el concurso."]
    - [hedged, "N1 A", "A", 0, "A lo mejor es de perder oportunidades o a lo mejor de dormir bien, no le entendí."]
    - [negation, "S2 S3", "C1", 2, "No habla de camarones de verdad. | Dice que si no te mueves no consigues lo que quieres, | como no anotarte a tiempo al equipo y ya no entrar."]
    - [echo, "A A", "A", 0, "Quiere decir que al que se duerme se lo lleva la corriente."]
    - [meta, "N1 N1", "A", 0, "Aquí va la explicación de las oportunidades y un ejemplo cotidiano que encaja muy bien."]

- id: ulceras-presion-es
  language: es
  level: vocational
  prompt: "Un paciente encamado presenta un enrojecimiento en el sacro que no blanquea. ¿Por qué se ha producido y qué cuidados aplicarías?"
  max_score: 3
  references: ["La presión mantenida comprime los capilares y causa isquemia (UPP de categoría I). Cambios posturales cada 2-3 horas, piel limpia y seca, superficie especial de apoyo. Nunca masajear la zona."]
  ideas: ["La presión mantenida reduce el riego sanguíneo del tejido", "Cambios posturales frecuentes (cada 2-3 horas)", "Mantener la piel limpia y seca"]
  misconceptions: ["Masajear la zona enrojecida"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "El peso del cuerpo aplasta los vasos contra el hueso y ahí deja de llegar oxígeno. | Lo iría girando cada par de horas | y lo tendría aseado, libre de sudor y orina."]
    - [terse, "S1 S2 S3", "A", 3, "Isquemia por compresión. | Movilizar c/2 h. | Higiene y secado."]
    - [typos, "S1 S2 S3", "A", 3, "de tanta presion no le yega vien la sangre | ay q canviarlo de postura cada 2 oras | y labarlo y secarlo vien"]
    - [partial, "A S1 A", "A", 1, "Lo pondría de un lado y del otro, alternando cada dos horas, también de noche."]
    - [partial, "S1 A S2", "A", 2, "La presión mantenida disminuye el riego sanguíneo. | Hay que mantener la piel limpia y seca."]
    - [swapped, "C1 S2 C3", "A", 1, "La presión mantenida aumenta el riego sanguíneo del tejido. | Cambios posturales cada 2 horas | y mantener la piel siempre mojada."]
    - [misconception, "A A A", "S2", 0, "Se trata de una reacción alérgica a las sábanas. | Lo indicado es friccionar enérgicamente la rojez con alcohol de romero para activarla."]
    - [wrong-value, "S1 C2 S3", "A", 2, "El apoyo continuo corta la circulación. | Le cambio la postura una vez cada 12 horas | y le dejo la piel limpia y seca."]
    - [hedged, "N1 N2 A", "N2", 0, "Puede ser por presión y poco riego o por una infección, no sabría decir. | Dudo entre cambios posturales o darle un masaje."]
    - [negation, "S1 S3 A", "C2", 2, "Al estar apretada, a la zona no le llega sangre. | Jamás se debe masajear, | y no lo dejaría más de dos horas en la misma posición."]
    - [half-truth, "A S2 S3", "S4", 2, "Es por estar en la cama. | Cambios de postura cada 3 horas, | piel aseada y seca | y un buen masaje sobre lo rojo."]
    - [long, "S4 A A", "A", 1, "Lo primero es identificar al paciente, explicarle lo que vamos a hacer y preservar su intimidad. | Avisaría a la enfermera, que pasará la escala de Norton o la de Braden, y lo anotaría en el registro del turno. | Estas lesiones son habituales también en talones, codos y trocánteres, sobre todo en personas mayores. | Aparecen porque el tejido queda comprimido muchas horas entre el hueso y el colchón y se queda sin circulación."]

- id: sequia-precio-aceite-es
  language: es
  level: upper-secondary
  prompt: "Una sequía arruina la mitad de la cosecha de aceituna. Razone qué ocurre en el mercado del aceite de oliva, ceteris paribus."
  max_score: 3
  references: ["La curva de oferta se desplaza a la izquierda; sube el precio de equilibrio y disminuye la cantidad intercambiada. La curva de demanda no se desplaza."]
  ideas: ["La oferta disminuye (se desplaza a la izquierda)", "sube el precio de equilibrio", "baja la cantidad intercambiada"]
  misconceptions: ["La sequía desplaza la curva de demanda"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Las almazaras pueden sacar menos producto a cualquier precio, | así que la botella se encarece | y al final se compran y venden menos litros."]
    - [terse, "S1 S2 S3", "A", 3, "Oferta a la izq.; | P sube; | Q cae."]
    - [typos, "S1 S2 S3", "A", 3, "la oferta vaja | entonces el azeite se pone mas caro | y se bende menos cantida"]
    - [partial, "A S1 A", "A", 1, "Que nos va a costar bastante más en el súper."]
    - [partial, "S1 A S2", "A", 2, "La oferta se desplaza a la izquierda | y baja la cantidad intercambiada."]
    - [swapped, "S1 C2 C3", "A", 1, "La oferta se desplaza a la izquierda, | baja el precio de equilibrio | y sube la cantidad intercambiada."]
    - [misconception, "C2 S3 A", "S1", 1, "La sequía traslada la curva de demanda hacia la derecha, | mientras la oferta permanece inalterada, | y por ello el precio aumenta."]
    - [wrong-value, "C1 S2 S3", "A", 2, "oferta a la derecha, | sale más caro | y se vende menos"]
    - [hedged, "N1 N2 N2", "A", 0, "La oferta se mueve a la izquierda o a la derecha, según, | y el precio y la cantidad subirán o bajarán."]
    - [negation, "S2 S3 S4", "C1", 3, "La curva de demanda no se mueve. | Es la de oferta la que se contrae, | con lo que ya no es tan barato | y no se vende tanto como antes."]
    - [opposite, "S1 C4 S3", "A", 2, "Disminuye la oferta, | sube el precio | y se intercambia menos. | En el nuevo equilibrio el precio es más bajo que el inicial."]
    - [vague, "A A A", "A", 0, "El mercado se ve muy afectado y cambian las cosas para todo el mundo."]

- id: ram-y-disco-es
  language: es
  level: vocational
  prompt: "Compara la memoria RAM con el disco duro: ¿qué pasa con los datos al apagar el equipo y cuál es más rápido?"
  max_score: 3
  references: ["La RAM es volátil y mucho más rápida; el disco conserva la información sin corriente y suele tener más capacidad."]
  ideas: ["La RAM no conserva los datos al apagar (volátil)", "El disco conserva los datos sin corriente", "La RAM es más rápida que el disco"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Si desenchufas, lo que había en la memoria principal se esfuma, | pero lo grabado en el HDD sigue ahí mañana. | Eso sí, leer del HDD tarda muchísimo más."]
    - [terse, "S1 S3 S2", "", 3, "La primera se vacía | y es más veloz; | el segundo lo guarda todo."]
    - [typos, "S1 S2 S3", "", 3, "la ram se vorra al apagar | el disko no se vorra | y la ram ba mas rapido"]
    - [partial, "A A S1", "", 1, "El disco es una tortuga al lado de la RAM."]
    - [partial, "S1 S2 A", "", 2, "La RAM es volátil | y el disco conserva los datos sin corriente."]
    - [swapped, "C1 C2 S3", "", 1, "La RAM conserva los datos sin corriente | y el disco no los conserva al apagar. | La RAM es más rápida."]
    - [misconception, "C1 S1 C2", "", 1, "Ambos almacenan los archivos de forma permanente, aun con el equipo apagado, | y trabajan a idéntica velocidad porque comparten placa base."]
    - [wrong-value, "S1 S2 C3", "", 2, "La RAM pierde todo, | el disco lo mantiene, | y el más rápido es el disco."]
    - [hedged, "N1 N1 N2", "", 0, "Uno de los dos es volátil y el otro conserva los datos, pero no sé cuál es cuál. | Más rápida, la RAM o el disco."]
    - [negation, "S1 S2 S3", "", 3, "Sin luz en la RAM no queda nada. | El disco no pierde los archivos, | aunque no es ni de lejos tan rápido como ella."]
    - [denied, "S1 C2 C3", "", 1, "La RAM no conserva los datos al apagar. | El disco no conserva los datos sin corriente. | La RAM no es más rápida que el disco."]
    - [list, "N1 A N1", "", 0, "volátil, gigas, rapidez, RAM, SATA, placa"]

- id: lectura-hucha-es
  language: es
  level: primary
  prompt: "Lee: «Nuria llevaba meses ahorrando para unos patines. El sábado vio a su hermano Leo llorando junto a su cometa rota. Nuria vació la hucha y salió. El domingo, una cometa nueva volaba sobre el parque». ¿En qué gastó Nuria el dinero y por qué lo hizo?"
  max_score: 2
  references: ["Le compró una cometa a Leo porque lo vio triste y quería alegrarlo."]
  ideas: ["Nuria compró una cometa para Leo", "Quería consolar a su hermano, que estaba triste"]
  misconceptions: ["Nuria se compró los patines"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Con sus ahorros le regaló al niño otra igual que la que se le estropeó, | porque le daba pena verlo así."]
    - [terse, "S1 S2", "A", 2, "En una cometa para él. | Para animarlo."]
    - [typos, "S1 S2", "A", 2, "le conpro una cometa a su ermano | porqe estava yorando y lo keria poner contento"]
    - [partial, "A S1", "A", 1, "Lo hizo para que a Leo se le pasara el disgusto."]
    - [partial, "S1 A", "A", 1, "Nuria compró una cometa nueva para Leo."]
    - [swapped, "C1 C2", "A", 0, "Leo compró una cometa para Nuria | porque quería consolar a su hermana, que estaba triste."]
    - [misconception, "C1 C2", "S1", 0, "Se lo gastó todo en sus patines, | y lo hizo solo porque llevaba meses con ganas de patinar."]
    - [wrong-value, "C1 S2", "A", 1, "Compró una pelota para Leo | porque estaba triste y quería consolarlo."]
    - [hedged, "N1 A", "N1", 0, "En los patines o en una cometa, es que no lo pone."]
    - [negation, "S2 S3", "C1", 2, "No se compró los patines, | sino una cometa para Leo, | porque no quería que llorase más."]
    - [echo, "A A", "A", 0, "Nuria vació la hucha y salió."]
    - [fragment, "S1 A", "A", 1, "la cometa nueva de su hermano"]

- id: liebres-blancas-es
  language: es
  level: upper-secondary
  prompt: "Explica, según Darwin, cómo una población de liebres de una región nevada llegó a ser mayoritariamente blanca."
  max_score: 3
  references: ["Ya había variabilidad de color. Las blancas se camuflaban, sobrevivían más y transmitían el carácter a sus crías, por lo que su frecuencia aumentó generación tras generación."]
  ideas: ["Ref. a variabilidad previa en el color / mutación al azar", "Las liebres blancas sobreviven más que las oscuras", "El color se transmite a la descendencia"]
  misconceptions: ["Las liebres se volvieron blancas porque lo necesitaban"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Al principio nacían de varios tonos. | Los zorros cazaban sobre todo a las pardas, que se veían de lejos, | y las que quedaban tenían crías parecidas a ellas."]
    - [terse, "S1 S2 S3", "A", 3, "Había claras y oscuras; | las claras mueren menos; | sus hijos lo heredan."]
    - [typos, "S1 S2 S3", "A", 3, "abia de distintos colores x mutasion | las blancas sobrebiben mas | y los ijos eredan el color"]
    - [partial, "A S1 A", "A", 1, "Las del color de la nieve se libraban más veces de ser comidas."]
    - [partial, "S1 A S2", "A", 2, "Existía una variabilidad previa en el color, | y este se transmite a la descendencia."]
    - [swapped, "S1 C2 S3", "A", 2, "Había variabilidad de color. | Las liebres oscuras sobreviven más que las blancas | y transmiten su color a la descendencia."]
    - [misconception, "C1 A A", "S2", 0, "Todas eran idénticas, de pelo marrón. | Ante la necesidad de ocultarse, cada liebre fue aclarando su pelaje para adaptarse al medio."]
    - [wrong-value, "C1 S2 S3", "A", 2, "El blanco surgió por una mutación dirigida por la nieve, nada de azar. | Las blancas vivían más | y se lo pasaban a sus crías."]
    - [hedged, "N1 N2 A", "A", 0, "Quizá hubo mutaciones o quizá no, | y sobreviven más unas u otras, las blancas o las oscuras."]
    - [negation, "S2 S3 A", "C1", 2, "No cambiaron porque les hiciera falta. | Ya de entrada no eran todas del mismo color, | y las oscuras no llegaban a adultas tan a menudo."]
    - [denied, "S1 S2 C3", "A", 2, "Hay variabilidad en el color | y las blancas sobreviven más, | pero el color no se transmite a la descendencia."]
    - [list, "N1 N1 N1", "A", 0, "Variabilidad. Supervivencia. Descendencia. Darwin."]

- id: tratado-tordesillas-es
  language: es
  level: lower-secondary
  prompt: "¿Con qué tratado se repartieron Castilla y Portugal las zonas de navegación y conquista en 1494?"
  max_score: 1
  references: ["Con el Tratado de Tordesillas."]
  ideas: ["Tratado de Tordesillas"]
  answers:
    - [own-words, "S1", "", 1, "El acuerdo firmado en Tordesillas"]
    - [terse, "S1", "", 1, "Tordesillas"]
    - [typos, "S1", "", 1, "tratao de tordeciyas"]
    - [partial, "A", "", 0, "Uno firmado cerca de Valladolid"]
    - [partial, "A", "", 0, "El tratado del meridiano"]
    - [swapped, "C1", "", 0, "Alcáçovas, no Tordesillas"]
    - [misconception, "C1", "", 0, "Las Capitulaciones de Santa Fe"]
    - [wrong-value, "C1", "", 0, "Tratado de Utrecht"]
    - [hedged, "N1", "", 0, "Tordesillas, o si no Zaragoza"]
    - [negation, "S1", "", 1, "No fue Utrecht, fue Tordesillas"]
    - [guesses, "N1", "", 0, "Utrecht, Lisboa, Tordesillas, París, alguno será"]
    - [fragment, "A", "", 0, "El Tratado de"]
