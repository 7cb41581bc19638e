# Model-written and model-labelled. README.md gives the format.
- id: references-abroad-bilis-es
  language: es
  level: lower-secondary
  prompt: "¿Dónde se produce la bilis y para qué sirve?"
  max_score: 4
  references: ["hígado; ayuda a digerir las grasas"]
  ideas: []
  answers:
    - [right, "S", "", 4, "higado, digerir grasas"]
    - [right, "S", "", 4, "Pues la fabrica el higado, luego se guarda en la vesicula y cuando comemos sale al duodeno donde ayuda a hacer la digestion de las grasas, es de color verdoso"]
    - [right, "S", "", 4, "La segregan las celulas hepaticas y facilita que el intestino descomponga los lipidos"]
    - [partial, "", "", 2, "se produce en el igado"]
    - [partial, "", "", 3, "En el higado y sirve para la digestion de algunos alimentos"]
    - [partial, "", "", 2, "la hace el pancreas y ayuda a digerir las grasas"]
    - [partial, "", "", 1, "es algo para la digestion creo"]
    - [wrong, "C", "", 0, "Se produce en las grasas y ayuda a digerir el hígado"]
    - [vague, "A", "", 0, "es un liquido amarillo que sabe muy amargo cuando vomitas"]
    - [vague, "A", "", 0, "La bilis se produce en un organo y sirve para una funcion importante."]
- id: references-abroad-curvas-nivel-es
  language: es
  level: lower-secondary
  prompt: "¿Qué indica que las curvas de nivel estén muy juntas en un mapa?"
  max_score: 4
  references: ["Pendiente fuerte"]
  ideas: []
  answers:
    - [right, "S", "", 4, "mucha pendiente"]
    - [right, "S", "", 4, "Cada curva une puntos de la misma altitud asi que si estan pegadas se sube mucho en poca distancia, osea hay una pendiente muy grande. Si estan separadas es mas llano"]
    - [right, "S", "", 4, "q el terreno es muy empinado"]
    - [partial, "", "", 3, "que ahi el terreno esta inclinado, hay cuesta"]
    - [partial, "", "", 2, "Que cambia la altura"]
    - [partial, "", "", 1, "que hay una montaña"]
    - [partial, "", "", 3, "Que es muy escarpado y que siempre esta a mas de 2000 metros"]
    - [wrong, "C", "", 0, "Indica que la pendiente es suave, nada fuerte"]
    - [vague, "A", "", 0, "salen en los mapas topograficos y suelen ser marrones"]
    - [vague, "A", "", 0, "que las curvas estan muy cerca unas de otras"]
- id: references-abroad-quemadura-es
  language: es
  level: vocational
  prompt: "Un compañero se quema levemente la mano con el horno. ¿Qué hay que hacer primero?"
  max_score: 4
  references: ["enfriar con agua corriente, 10-20 min"]
  ideas: []
  answers:
    - [right, "S", "", 4, "Agua fresca corriente 15 minutos"]
    - [right, "S", "", 4, "Lo primero es enfriar la mano con agua corriente entre 10 y 20 min, quitarle los anillos por si se hincha y despues tapar con gasa limpia. Nada de hielo ni pasta de dientes"]
    - [right, "S", "", 4, "que la deje debajo del grifo frio un cuarto de hora mas o menos"]
    - [partial, "", "", 3, "ponerla bajo el chorro de agua fria"]
    - [partial, "", "", 2, "enfriarla"]
    - [partial, "", "", 2, "Agua corriente 10 minutos y luego untar mantequilla"]
    - [partial, "", "", 1, "ponerle algo frio, hielo por ejemplo"]
    - [wrong, "C", "", 0, "No hay que enfriar con agua corriente, se deja 20 min al aire"]
    - [vague, "A", "", 0, "tendria que haber usado guantes xq el horno esta muy caliente"]
    - [vague, "A", "", 0, "primero atender la quemadura del compañero"]
- id: references-abroad-nilo-es
  language: es
  level: lower-secondary
  prompt: "¿Por qué eran importantes las crecidas del Nilo para los antiguos egipcios?"
  max_score: 4
  references: ["dejaban limo fértil para los cultivos"]
  ideas: []
  answers:
    - [right, "S", "", 4, "El limo fertilizaba los campos"]
    - [right, "S", "", 4, "Porque cada verano el rio se desbordaba y al retirarse dejaba un limo negro muy fertil donde sembraban trigo, cebada y lino. Hasta hicieron su calendario segun las crecidas"]
    - [right, "S", "", 4, "el barro que traia el rio abonaba la tierra y asi tenian buenas cosechas"]
    - [partial, "", "", 2, "por la agricultura"]
    - [partial, "", "", 2, "xq dejaban limo"]
    - [partial, "", "", 3, "Por que despues la tierra quedaba mejor para plantar"]
    - [partial, "", "", 1, "gracias a eso tenian comida"]
    - [wrong, "C", "", 0, "Se llevaban el limo fértil y ya no servía la tierra para cultivos"]
    - [vague, "A", "", 0, "El Nilo es un rio larguisimo que desemboca en el mediterraneo"]
    - [vague, "A", "", 0, "porque cuando crecia el nilo era muy importante para ellos"]
- id: references-abroad-manrique-es
  language: es
  level: upper-secondary
  prompt: "Interpreta: «Nuestras vidas son los ríos que van a dar en la mar» (Jorge Manrique)."
  max_score: 4
  references: ["La vida avanza sin detenerse y acaba inevitablemente en la muerte (el mar)."]
  ideas: []
  answers:
    - [right, "S", "", 4, "La vida pasa y todos acabamos muriendo"]
    - [right, "S", "", 4, "Es una metafora de las Coplas a su padre. La vida corre como un rio sin poder pararse y termina siempre en la muerte, que es el mar, donde ricos y pobres son iguales"]
    - [right, "S", "", 4, "hagas lo que hagas el tiempo te va arrastrando hacia la tumba, nadie se libra"]
    - [partial, "", "", 3, "el mar simboliza la muerte"]
    - [partial, "", "", 2, "Que la vida va pasando y no se para"]
    - [partial, "", "", 2, "la vida avanza sin parar hasta llegar al mar que es el exito"]
    - [partial, "", "", 1, "habla del tiempo y esas cosas"]
    - [wrong, "C", "", 0, "Que la vida nunca acaba en la muerte, es infinita como el mar"]
    - [vague, "A", "", 0, "Manrique fue un poeta del siglo XV que usaba el pie quebrado"]
    - [vague, "A", "", 0, "quiere decir q nuestras vidas son como rios que van al mar"]
- id: references-abroad-voto-secreto-es
  language: es
  level: lower-secondary
  prompt: "¿Por qué el voto es secreto en una democracia?"
  max_score: 4
  references: ["Para que cada uno vote libremente, sin presiones ni miedo a represalias."]
  ideas: []
  answers:
    - [right, "S", "", 4, "para votar libre, sin presiones"]
    - [right, "S", "", 4, "Por eso hay cabinas y sobres, asi cada persona elige con libertad y nadie la puede amenazar. Ademas es mas dificil comprar votos y lo dice la constitucion"]
    - [right, "S", "", 4, "Asi ni tu jefe ni nadie puede obligarte o castigarte y eliges al que de verdad quieres"]
    - [partial, "", "", 3, "para que no se metan contigo luego"]
    - [partial, "", "", 2, "Por privacidad, es cosa de cada uno"]
    - [partial, "", "", 1, "para que no haya lios"]
    - [partial, "", "", 3, "Para votar sin miedo ni presion, por eso es delito contar a quien votaste"]
    - [wrong, "C", "", 0, "para que el gobierno pueda presionar libremente y tomar represalias con cada uno"]
    - [vague, "A", "", 0, "Se vota cada cuatro años y hay q tener 18"]
    - [vague, "A", "", 0, "porque en democracia se vota en secreto"]
- id: references-abroad-almacen-caducidad-es
  language: es
  level: vocational
  prompt: "¿Cómo se colocan los yogures al reponer el lineal y por qué?"
  max_score: 4
  references: ["Los que caducan antes delante y los nuevos detrás. Así salen primero y no hay que tirarlos."]
  ideas: []
  answers:
    - [right, "S", "", 4, "Fecha mas corta delante, para evitar mermas"]
    - [right, "S", "", 4, "Se miran las fechas, se retiran los rotos y se ponen delante los que caducan antes para que se vendan primero y no acaben en la basura. Todo rapido para no romper la cadena de frio"]
    - [right, "S", "", 4, "lo recien llegado al fondo, asi la gente coje lo viejo y no se nos pasa"]
    - [partial, "", "", 2, "los nuevos detras"]
    - [partial, "", "", 3, "Ordenados por fecha para no tener que tirar ninguno"]
    - [partial, "", "", 2, "Delante los que caducan antes porque son los mas caros"]
    - [partial, "", "", 1, "hay que fijarse en la fecha"]
    - [wrong, "C", "", 0, "Los nuevos delante y los que caducan antes detrás, así salen primero los frescos"]
    - [vague, "A", "", 0, "Los yogures son lacteos y hay de muchas marcas y sabores"]
    - [vague, "A", "", 0, "se colocan bien en el lineal por que hay que reponerlos"]
- id: references-abroad-anemia-es
  language: es
  level: upper-secondary
  prompt: "¿Por qué la falta de hierro produce cansancio?"
  max_score: 4
  references: ["Sin hierro se forma menos hemoglobina, y llega menos oxígeno a los tejidos."]
  ideas: []
  answers:
    - [right, "S", "", 4, "menos hemoglobina = menos O2 a las celulas"]
    - [right, "S", "", 4, "Se llama anemia ferropenica. El hierro hace falta para la hemoglobina y si hay poca los musculos reciben menos oxigeno y producen menos ATP. Tambien te pones palido"]
    - [right, "S", "", 4, "No puedes fabricar bastante proteina roja de la sangre, entonces el cuerpo queda mal oxigenado"]
    - [partial, "", "", 3, "porque la sangre lleva menos oxigeno a los musculos"]
    - [partial, "", "", 2, "baja la emoglobina"]
    - [partial, "", "", 2, "Hay menos hemoglobina, que es la que transporta el azucar"]
    - [partial, "", "", 1, "es por algo de la sangre que se queda floja"]
    - [wrong, "C", "", 0, "Sin hierro se forma más hemoglobina y llega demasiado oxígeno a los tejidos"]
    - [vague, "N", "", 0, "sera por el oxigeno o las hormonas o los huesos o el azucar, nose"]
    - [vague, "A", "", 0, "Porque si te falta hierro estas mas cansado de lo normal"]
- id: references-abroad-continentalidad-es
  language: es
  level: upper-secondary
  prompt: "¿Por qué las temperaturas son más suaves en la costa que en el interior?"
  max_score: 4
  references: ["El mar se calienta y se enfría más despacio que la tierra, por lo que modera las temperaturas. Esto se debe al alto calor específico del agua. En el interior (continentalidad) la amplitud térmica es mayor: compárense Soria y A Coruña. También influyen las brisas y la humedad."]
  ideas: []
  answers:
    - [right, "S", "", 4, "El mar tarda mas en calentarse y enfriarse y las modera"]
    - [right, "S", "", 4, "Como el agua cambia de temperatura mucho mas lento que el suelo, refresca la costa en verano y la templa en invierno. Por eso en Canarias casi no hay heladas junto a la playa y va tanto turismo"]
    - [right, "S", "", 4, "el oceano guarda el calor del verano y lo va soltando poco a poco en invierno, la tierra no puede"]
    - [partial, "", "", 3, "porque el mar regula la temperatura"]
    - [partial, "", "", 2, "Por las brisas y la humedad del mar"]
    - [partial, "", "", 1, "por el agua"]
    - [partial, "", "", 2, "El mar modera las temperaturas gracias a la sal que tiene"]
    - [wrong, "C", "", 0, "El mar se calienta y se enfría más deprisa que la tierra y la amplitud térmica es mayor en la costa"]
    - [vague, "A", "", 0, "Soria esta en el interior y A coruña en Galicia"]
    - [vague, "A", "", 0, "por que en la costa el clima es mas suave que dentro"]
- id: references-abroad-rosetta-es
  language: es
  level: lower-secondary
  prompt: "¿Por qué fue tan importante la piedra de Rosetta?"
  max_score: 4
  references: ["Permitió descifrar los jeroglíficos porque lleva el mismo texto en griego, que sí se conocía. Es un decreto de Ptolomeo V (196 a. C.) en jeroglífico, demótico y griego. La hallaron soldados franceses en 1799 y Champollion anunció el desciframiento en 1822. Hoy está en el Museo Británico."]
  ideas: []
  answers:
    - [right, "S", "", 4, "Se descifraron los jeroglificos comparandolos con su texto griego"]
    - [right, "S", "", 4, "Tenia lo mismo escrito de tres formas y como una era griego Champollion pudo descifrar los geroglificos. Gracias a eso sabemos lo que pone en templos y tumbas y avanzo la egiptologia"]
    - [right, "S", "", 4, "era como un diccionario: traia la traduccion a un idioma conocido y asi aprendieron a leer la escritura de los faraones"]
    - [partial, "", "", 3, "sirvio para entender los jeroglificos"]
    - [partial, "", "", 2, "Tenia el mismo texto en tres escrituras"]
    - [partial, "", "", 3, "Pudieron descifrar los jeroglificos por que ponia lo mismo en latin"]
    - [partial, "", "", 1, "nos ayudo a saber cosas de egipto"]
    - [wrong, "C", "", 0, "Permitió descifrar el griego gracias a los jeroglíficos, que sí se conocían"]
    - [vague, "A", "", 0, "es una piedra oscura muy pesada y la gente le hace fotos"]
    - [vague, "A", "", 0, "Porque fue un descubrimiento de gran importancia"]
- id: references-abroad-bloqueo-maquina-es
  language: es
  level: vocational
  prompt: "¿Para qué se pone un candado en el interruptor de una máquina antes de repararla?"
  max_score: 4
  references: ["Para que nadie pueda ponerla en marcha mientras se trabaja en ella. Forma parte del procedimiento de consignación: desconectar, bloquear, señalizar con tarjeta y verificar que no queda energía residual. Cada operario usa su propio candado y guarda la llave. Evita atrapamientos y descargas eléctricas."]
  ideas: []
  answers:
    - [right, "S", "", 4, "para que nadie la arranque durante la reparacion"]
    - [right, "S", "", 4, "Es el sistema LOTO. Con el candado ningun compañero puede ponerla en marcha mientras estas trabajando, q te podria pillar un brazo. Tambien hay que avisar al encargado y purgar el aire"]
    - [right, "S", "", 4, "Asi no viene otro despistado y le da al boton contigo metido dentro"]
    - [partial, "", "", 3, "para que se quede apagada"]
    - [partial, "", "", 2, "Para evitar descargas y atrapamientos"]
    - [partial, "", "", 1, "por seguridad"]
    - [partial, "", "", 3, "Para que no la enciendan mientras la arreglas, y la llave se deja puesta"]
    - [wrong, "C", "", 0, "Para que siga en marcha mientras se trabaja en ella y nadie pueda desconectar la energía"]
    - [vague, "A", "", 0, "las maquinas necesitan mantenimiento y engrase cada cierto tiempo"]
    - [vague, "A", "", 0, "porque antes de repararla ay que poner el candado"]
- id: references-abroad-goya-razon-es
  language: es
  level: college
  prompt: "¿Qué quiere decir «El sueño de la razón produce monstruos» en su lectura ilustrada?"
  max_score: 4
  references: ["Cuando dejamos de usar la razón aparecen la ignorancia, la superstición y otros males. Es el Capricho 43 de Goya (1799): el artista duerme rodeado de búhos y murciélagos. Refleja la crítica ilustrada a la sociedad española de su tiempo y anticipa el gusto romántico por lo irracional."]
  ideas: []
  answers:
    - [right, "S", "", 4, "Sin razon surgen la supersticion y la barbarie"]
    - [right, "S", "", 4, "Goya, que era amigo de Jovellanos y otros ilustrados, avisa de que si la sociedad deja de razonar la dominan la ignorancia y el fanatismo, como pasaba con la Inquisicion o la creencia en brujas"]
    - [right, "S", "", 4, "si apagas el pensamiento critico te acabas creyendo cualquier cosa y haciendo atrocidades"]
    - [partial, "", "", 2, "que hay que usar la razon"]
    - [partial, "", "", 2, "Los monstruos son la ignorancia y las supersticiones"]
    - [partial, "", "", 3, "que si no piensas pasan cosas malas"]
    - [partial, "", "", 1, "es una critica a la gente de su epoca"]
    - [wrong, "C", "", 0, "Cuando usamos la razón aparecen la ignorancia y la superstición, mejor dejar de usarla"]
    - [vague, "A", "", 0, "Goya nacio en Fuendetodos y se quedo sordo"]
    - [vague, "A", "", 0, "pues que los monstruos los produce el sueño de la razon"]
