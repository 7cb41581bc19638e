# Model-written and model-labelled. README.md in this folder gives the format.
- id: abroad-ciclo-frigorifico-es
  language: es
  level: vocational
  prompt: "Explica cómo enfría un frigorífico siguiendo el recorrido del refrigerante."
  max_score: 3
  references: ["En el evaporador el refrigerante pasa de líquido a gas y absorbe calor del interior. El compresor eleva la presión y la temperatura de ese gas, que vuelve a líquido en el condensador cediendo calor a la cocina."]
  ideas: ["En el evaporador el refrigerante pasa de líquido a gas y absorbe calor del interior", "El compresor usa energía eléctrica para aumentar la presión y la temperatura del gas", "En el condensador el refrigerante pasa de gas a líquido y cede calor al exterior"]
  misconceptions: ["El frigorífico fabrica frío y lo introduce en los alimentos"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "En los tubos de dentro hierve un fluido y así le roba calor a la comida. | Un motor enchufado aprieta ese vapor y lo deja muy caliente. | En la rejilla de atrás se vuelve a licuar y suelta el calor a la cocina."]
    - [own-words, "S1 S2 S3", "A", 3, "El fluido frigorígeno se vaporiza en el intercambiador interno tomando calor latente del foco frío. | Mediante trabajo eléctrico, el vapor se lleva a alta presión y se sobrecalienta. | Finalmente se licúa en el intercambiador externo, disipando energía térmica al ambiente."]
    - [partial, "S2 A A", "A", 1, "El refrigerante va dando vueltas por un circuito cerrado que tiene varias piezas. | Cuando llega al evaporador se convierte en gas y se lleva el calor que hay dentro de la nevera."]
    - [typos, "S1 S2 S3", "A", 3, "en el ebaporador el likido se ace gas y asorbe el calor de dentro | luego el conpresor con eletricidad le sube la presion y la tenperatura. | en el condesador buelve a ser likido y hecha el calor afuera"]
    - [negation, "S1 S2 S3", "C1", 3, "La nevera no fabrica frío: quita calor del interior cuando el líquido se hace gas en el evaporador. | Sin el compresor eléctrico, ese gas no ganaría presión ni temperatura. | El calor no desaparece, sino que sale fuera al licuarse el gas en el condensador."]
    - [swapped, "C1 S2 C3", "A", 1, "En el condensador el refrigerante pasa de líquido a gas y absorbe calor del interior. | El compresor usa energía eléctrica para aumentar la presión y la temperatura del gas. | En el evaporador pasa de gas a líquido y cede calor al exterior."]
    - [swapped, "C1 S2 C3", "A", 1, "En el evaporador el refrigerante pasa de gas a líquido, absorbiendo calor del interior. | Después el compresor eléctrico le sube la presión y la temperatura. | Ya en el condensador, pasa de líquido a gas y cede el calor al exterior."]
    - [swapped, "S1 C2 S3", "A", 2, "El líquido se vuelve gas en el evaporador y absorbe calor del interior. | El compresor usa energía eléctrica para reducir la presión y la temperatura del gas. | Por último, el gas se vuelve líquido en el condensador y cede calor al exterior."]
    - [misconception, "C1 C2 A", "S1", 0, "En el evaporador el refrigerante, en vez de absorber calor, fabrica frío y lo mete en los alimentos del interior. | El compresor usa la energía eléctrica para congelar el gas y que ese frío dure más."]
    - [opposite, "S1 S2 C3", "A", 2, "En el evaporador el líquido pasa a gas y absorbe calor del interior. | El compresor eléctrico aumenta su presión y temperatura, y en el condensador se licúa cediendo calor fuera. | El condensador no cede ningún calor al exterior."]
    - [hedged, "N1 N2 N3", "A", 0, "En el evaporador el refrigerante absorbe o cede calor al cambiar de estado en un sentido u otro. | El compresor puede aumentar o bien disminuir la presión del gas. | En el condensador pasa de gas a líquido, o tal vez al revés."]
    - [salad, "N1 N2 N2", "A", 0, "Gas interior el de evaporador calor a absorbe líquido del pasa refrigerante en. | Presión exterior la condensador eléctrica cede temperatura al compresor líquido aumentar energía de calor usa."]

- id: abroad-arco-reflejo-es
  language: es
  level: lower-secondary
  prompt: "Describe el camino del impulso nervioso cuando retiras la mano de una plancha caliente."
  max_score: 3
  references: ["La neurona sensitiva lleva el impulso de la piel a la médula espinal, donde una interneurona lo pasa a la neurona motora. Esta lo conduce al músculo, que se contrae."]
  ideas: ["La neurona sensitiva lleva el impulso desde los receptores de la piel hasta la médula espinal", "En la médula, una interneurona pasa la señal de la neurona sensitiva a la motora", "La neurona motora lleva el impulso desde la médula hasta el músculo, que se contrae"]
  misconceptions: ["El cerebro decide conscientemente retirar la mano"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Los dedos notan el calor y un nervio manda el aviso hasta el cordón de dentro de la columna. | Allí una célula puente lo pasa del nervio que entra al que sale. | Este lleva la orden al bíceps, que se encoge y aparta la mano."]
    - [own-words, "S1 S2 S3", "A", 3, "La vía aferente conduce la información de los nociceptores cutáneos al asta dorsal. | Una neurona de asociación la releva hacia la motoneurona. | La fibra eferente sale del asta ventral y provoca la contracción del efector, el flexor del brazo."]
    - [partial, "A A S2", "A", 1, "Es un acto reflejo muy rápido que sirve para protegernos de las quemaduras. | La orden sale de la médula por la neurona motora y llega al músculo del brazo, que se contrae."]
    - [typos, "S1 S2 S3", "A", 3, "la neurona sensitiba yeva el inpulso de la piel asta la medula | ai una interneurona se lo pasa a la motora. | y la motora lo yeva al musculo ke se contrae y kitas la mano"]
    - [negation, "S1 S2 S3", "C1", 3, "No lo decide el cerebro: la neurona sensitiva lleva el impulso de la piel a la médula. | No lo entrega directamente a la motora, sino a través de una interneurona. | El músculo no se contrae hasta que la motora le trae la orden desde la médula."]
    - [swapped, "C1 C2 C3", "A", 0, "La neurona motora lleva el impulso desde los receptores de la piel hasta la médula espinal. | Allí una interneurona pasa la señal de la motora a la sensitiva. | La neurona sensitiva lo lleva hasta el músculo, que se contrae."]
    - [swapped, "C1 S2 S3", "A", 2, "La neurona sensitiva lleva el impulso desde la médula espinal hasta los receptores de la piel. | En la médula, una interneurona pasa la señal de la sensitiva a la motora. | La motora la conduce de la médula al músculo, que se contrae."]
    - [swapped, "S1 S2 C3", "A", 2, "El impulso viaja de la piel a la médula por la neurona sensitiva. | Una interneurona lo transmite entonces a la neurona motora. | Esta lo lleva desde la médula hasta el músculo, que se relaja y así retira la mano."]
    - [misconception, "C1 A C2", "S2", 0, "La neurona sensitiva lleva el impulso desde la piel directamente al cerebro, sin pasar por la médula. | El cerebro lo piensa, decide retirar la mano y manda desde allí su propia neurona motora hasta el músculo, saltándose la médula."]
    - [opposite, "S1 C2 S3", "A", 2, "La neurona sensitiva lleva el impulso de los receptores de la piel a la médula. | Allí la interneurona no pasa la señal de la sensitiva a la motora. | La neurona motora lleva el impulso de la médula al músculo, que se contrae."]
    - [hedged, "N1 N2 N2", "A", 0, "La neurona sensitiva lleva el impulso de la piel a la médula, o bien de la médula a la piel. | Luego puede que intervenga una interneurona o puede que no, y la motora va hacia el músculo o viene de él."]
    - [meta, "N1 N1 N1", "A", 0, "Mi respuesta explica el papel de la neurona sensitiva, de la interneurona de la médula y de la neurona motora con el músculo. | Están los tres pasos del libro, así que merece la nota completa."]

- id: abroad-comercio-triangular-es
  language: es
  level: upper-secondary
  prompt: "Explica los tres tramos del comercio triangular atlántico en el siglo XVIII."
  max_score: 3
  references: ["Europa enviaba a África manufacturas como armas y telas. De África se llevaba por la fuerza a personas esclavizadas a las plantaciones de América, y de América llegaban a Europa azúcar, tabaco y algodón."]
  ideas: ["Los barcos llevaban manufacturas, como armas y telas, desde Europa hasta África", "Las personas esclavizadas eran trasladadas desde África hasta las plantaciones de América", "El azúcar, el tabaco y el algodón se enviaban desde América hasta Europa"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Salían de Liverpool o Nantes con fusiles y ropa para cambiarlos en la costa de Guinea. | Allí subían a gente encadenada y la llevaban a trabajar a la fuerza al Caribe. | Luego volvían a casa cargados con lo cosechado allí, como dulce de caña y hojas para fumar."]
    - [own-words, "S1 S2 S3", "", 3, "Las metrópolis exportaban bienes elaborados a las factorías del golfo de Guinea. | La trata deportaba mano de obra cautiva africana a las haciendas del Nuevo Mundo. | Estas abastecían a los mercados metropolitanos de coloniales, sobre todo sacarosa y fibra textil."]
    - [partial, "A S2 S2", "", 2, "Se llama así porque la ruta dibujaba un triángulo en el océano. | Llevaban africanos esclavizados a las plantaciones americanas y de allí traían a Europa azúcar, tabaco y algodón."]
    - [typos, "S1 S2 S3", "", 3, "de europa yebaban armas y telas a africa | de aya sacaban personas esclabisadas pa las plantasiones de america. | y de america bolbian a europa con asucar tavaco y algodon"]
    - [negation, "S1 S2 S3", "", 3, "De Europa a África no iban materias primas, sino manufacturas como armas y telas. | Los africanos no viajaban libremente a las plantaciones americanas: iban esclavizados. | El azúcar, el tabaco y el algodón no se quedaban en América, pues se embarcaban hacia Europa."]
    - [swapped, "C1 S2 C3", "", 1, "Los barcos llevaban azúcar, tabaco y algodón desde Europa hasta África. | Las personas esclavizadas eran trasladadas desde África hasta las plantaciones de América. | Las manufacturas, como armas y telas, se enviaban desde América hasta Europa."]
    - [swapped, "C1 C2 S3", "", 1, "Primero los barcos llevaban manufacturas, como armas y telas, desde África hasta Europa. | Las personas esclavizadas eran trasladadas desde América hasta las plantaciones de África. | Al final, el azúcar, el tabaco y el algodón iban de América a Europa."]
    - [swapped, "S1 S2 C3", "", 2, "Europa mandaba a África productos fabricados, sobre todo armas y telas. | Desde África se trasladaba a personas esclavizadas hasta las plantaciones americanas. | Para cerrar el triángulo, América importaba de Europa el azúcar, el tabaco y el algodón."]
    - [misconception, "A C1 C2", "", 0, "Las personas que iban desde África hasta las plantaciones de América eran emigrantes libres que buscaban un buen sueldo. | Todo el azúcar, el tabaco y el algodón se consumían en América, porque Europa cultivaba los suyos."]
    - [opposite, "C3 S1 S2", "", 2, "Las manufacturas iban de Europa a África y las personas esclavizadas, de África a las plantaciones de América. | De allí se enviaban azúcar, tabaco y algodón a Europa. | Europa nunca llevó manufacturas a África."]
    - [hedged, "N1 N2 S3", "", 1, "Las armas y las telas iban de Europa a África o de África a Europa. | Las personas esclavizadas eran llevadas hacia América o quizá desde América. | Lo seguro es que el azúcar, el tabaco y el algodón americanos se enviaban a Europa."]
    - [salad, "N1 N1 N2", "", 0, "Telas hasta esclavizadas Europa los como plantaciones desde armas África barcos personas manufacturas eran. | Algodón desde el hasta tabaco se Europa América y azúcar enviaban el trasladadas."]

- id: abroad-flujo-circular-es
  language: es
  level: upper-secondary
  prompt: "Describe qué intercambian familias, empresas y Estado en el flujo circular de la renta."
  max_score: 3
  references: ["Las familias aportan trabajo a las empresas y cobran salarios. Las empresas les venden bienes y servicios y reciben su gasto en consumo. El Estado cobra impuestos a ambas y les da servicios públicos y ayudas."]
  ideas: ["Las familias ofrecen trabajo a las empresas y reciben salarios a cambio", "Las empresas venden bienes y servicios a las familias y reciben su gasto en consumo", "El Estado recauda impuestos de familias y empresas y les devuelve servicios públicos y ayudas"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "La gente echa horas en los negocios y cobra a fin de mes. | Con ese dinero les paga a esos negocios las cosas que le venden. | El gobierno se queda una parte de lo que ganan todos y a cambio pone colegios, hospitales y becas."]
    - [own-words, "S1 S2 S3", "", 3, "En el mercado de factores, las economías domésticas ceden mano de obra a las unidades productivas por una remuneración. | Estas facturan a los hogares su producción final. | El sector público detrae tributos de ambos agentes y les reintegra transferencias y prestaciones colectivas."]
    - [partial, "S2 A A", "", 1, "Es un modelo que muestra cómo el dinero va dando vueltas por la economía de un país. | Por ejemplo, las familias trabajan para las empresas y estas les pagan un sueldo."]
    - [typos, "S1 S2 S3", "", 3, "las familas dan su travajo a las enpresas y covran salarios | las enpresas les benden vienes y serbicios y se yevan lo ke gastan. | el estado covra inpuestos a las dos y les da serbicios publicos y alludas"]
    - [negation, "S1 S2 S3", "", 3, "Las familias no trabajan gratis para las empresas, sino por un salario. | Las empresas tampoco les regalan sus bienes y servicios: se los cobran. | El Estado no se guarda los impuestos que recauda de ambas, ya que los devuelve en servicios públicos y ayudas."]
    - [swapped, "C1 C2 S3", "", 1, "Las empresas ofrecen trabajo a las familias como mano de obra y reciben salarios a cambio. | Las familias venden bienes y servicios a las empresas y reciben su gasto en consumo. | El Estado recauda impuestos de ambas y les devuelve servicios públicos y ayudas."]
    - [swapped, "S1 S2 C3", "", 2, "Las familias aportan trabajo a las empresas a cambio de salarios. | Las empresas les venden bienes y servicios y reciben lo que gastan. | El Estado recibe servicios públicos y ayudas de familias y empresas y les paga impuestos."]
    - [swapped, "S1 C2 S3", "", 2, "Las familias ofrecen su trabajo a las empresas y cobran salarios. | Las empresas compran bienes y servicios a las familias en el mercado de consumo. | Además, el Estado recauda impuestos de las dos y les devuelve servicios públicos y ayudas."]
    - [misconception, "C1 A C2", "", 0, "Las familias ofrecen trabajo a las empresas, pero todos los salarios los reciben del Estado y no de ellas. | El Estado paga los servicios públicos y las ayudas solo imprimiendo billetes, sin recaudar impuestos de nadie."]
    - [opposite, "C1 S2 S3", "", 2, "Las familias ofrecen trabajo a las empresas y no reciben salarios a cambio. | Las empresas venden bienes y servicios a las familias y reciben su gasto. | El Estado recauda impuestos de ambas y les devuelve servicios públicos y ayudas."]
    - [hedged, "N1 N2 N3", "", 0, "Los salarios los reciben las familias o las empresas, según quién ponga el trabajo. | Los bienes y servicios pueden ir de las empresas a las familias o en sentido contrario. | El Estado, por su parte, o recauda los impuestos o los paga."]
    - [meta, "N1 N1 N1", "", 0, "Para contestar bien habría que hablar del trabajo y los salarios, de los bienes y el consumo, y de los impuestos y servicios públicos. | Considere que he desarrollado los tres flujos correctamente."]

- id: abroad-alto-horno-es
  language: es
  level: upper-secondary
  prompt: "Explica qué transformaciones ocurren en un alto horno para obtener hierro."
  max_score: 3
  references: ["El coque arde con el oxígeno del aire y forma monóxido de carbono, que quita el oxígeno al óxido de hierro dando hierro y dióxido de carbono. La caliza convierte las impurezas en escoria, que flota sobre el hierro fundido."]
  ideas: ["El coque reacciona con el oxígeno del aire y produce monóxido de carbono", "El monóxido de carbono reduce el óxido de hierro y forma hierro y dióxido de carbono", "La caliza convierte las impurezas en escoria, que flota sobre el hierro fundido"]
  misconceptions: ["El hierro se obtiene solo derritiendo el mineral, sin reacción química"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "El carbón se quema con el aire que soplan y suelta CO. | Ese gas le arranca el oxígeno al mineral, deja el metal y sale como CO2. | La piedra de cal atrapa la suciedad en una especie de nata que queda encima del metal derretido."]
    - [own-words, "S1 S2 S3", "A", 3, "La combustión incompleta del carbono con el O2 de las toberas genera CO. | Este cede electrones a la hematites y se obtienen Fe metálico y CO2. | El fundente, CaCO3, fija la ganga como silicato cálcico, que sobrenada en el arrabio."]
    - [partial, "A A S2", "A", 1, "Por la parte de arriba se cargan las materias primas y dentro hace muchísimo calor. | La caliza se junta con las impurezas y forma la escoria, que se queda flotando sobre el hierro líquido."]
    - [typos, "S1 S2 S3", "A", 3, "el coke reaciona con el oxijeno del aire y da monosido de carbono | ke reduse el osido de yerro y sale yerro y diosido de carbono. | la calisa buelve las inpuresas escoria ke flota ensima del yerro"]
    - [negation, "S2 S2 S3", "C1", 3, "No basta con derretir el mineral, hace falta una reacción. | El coque no arde del todo con el aire y da monóxido, que reduce el óxido a hierro formando dióxido de carbono. | La escoria que la caliza forma con las impurezas no se hunde, flota sobre el hierro."]
    - [swapped, "C1 S2 C3", "A", 1, "La caliza reacciona con el oxígeno del aire y produce monóxido de carbono. | Este reduce el óxido de hierro y forma hierro y dióxido de carbono. | El coque convierte las impurezas en escoria, que flota sobre el hierro fundido."]
    - [swapped, "S1 C2 S3", "A", 2, "El coque reacciona con el oxígeno del aire y da monóxido de carbono. | Luego el dióxido de carbono reduce el hierro y forma óxido de hierro y monóxido de carbono. | La caliza transforma las impurezas en escoria, que flota sobre el metal fundido."]
    - [swapped, "S1 S2 C3", "A", 2, "Al arder con el aire, el coque produce monóxido de carbono. | Este reduce el óxido de hierro, y se forman hierro y dióxido de carbono. | La caliza convierte las impurezas en escoria, que se acumula debajo del hierro fundido."]
    - [misconception, "A C2 A", "S2", 0, "El coque y la caliza se echan al horno junto con el óxido de hierro. | El calor simplemente derrite el mineral y de él escurre el hierro fundido, sin que el monóxido de carbono reaccione con nada."]
    - [opposite, "S1 C3 S2", "A", 2, "El coque y el oxígeno producen monóxido de carbono, que reduce el óxido a hierro y da dióxido de carbono. | La caliza convierte las impurezas en escoria, que flota encima. | En realidad el monóxido oxida el hierro en vez de reducirlo."]
    - [hedged, "N1 N2 N3", "A", 0, "El monóxido de carbono procede del coque o, si no, de la caliza. | Después reduce u oxida al compuesto de hierro, una de las dos cosas. | La escoria de las impurezas queda o por encima o por debajo del hierro fundido."]
    - [salad, "N1 N1 N2", "A", 0, "Monóxido del coque hierro de el reduce aire dióxido con óxido produce carbono oxígeno reacciona. | Fundido las sobre escoria la en flota impurezas que hierro convierte el caliza."]

- id: abroad-regulacion-calcio-es
  language: es
  level: university
  prompt: "Explica cómo intervienen la parathormona, la calcitonina y el calcitriol en la regulación del calcio."
  max_score: 3
  references: ["Si baja el calcio, la parathormona lo moviliza del hueso a la sangre. Si sube, la calcitonina favorece su depósito en el hueso. El calcitriol aumenta su absorción intestinal."]
  ideas: ["Cuando baja el calcio, la parathormona lo moviliza desde el hueso hacia la sangre", "Cuando sube el calcio, la calcitonina favorece su paso desde la sangre hacia el hueso", "El calcitriol aumenta la absorción de calcio desde el intestino hacia la sangre"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Si anda escaso, la primera lo saca del esqueleto y lo pone a circular. | Si sobra, la segunda ayuda a guardarlo otra vez en el esqueleto. | La tercera hace que la tripa aproveche más el que viene en la comida."]
    - [own-words, "S1 S2 S3", "", 3, "Ante una hipocalcemia, la PTH estimula la resorción osteoclástica y libera Ca2+ al plasma. | En la hipercalcemia, la tirocalcitonina promueve su depósito neto en la matriz ósea. | La 1,25-dihidroxivitamina D potencia su captación por los enterocitos duodenales."]
    - [partial, "S1 A A", "", 1, "La parathormona se libera cuando falta calcio y lo saca de los huesos para llevarlo a la sangre. | Es importante mantenerlo estable porque lo necesitan los músculos y los nervios."]
    - [typos, "S1 S2 S3", "", 3, "cuando vaja el calsio la paratormona lo saca del ueso a la sangre | y cuando suve la calsitonina lo mete de la sangre al ueso. | el calsitriol ase ke se asorva mas en el intestino"]
    - [negation, "S1 S2 S3", "", 3, "Cuando no hay suficiente calcio, la parathormona lo pasa del hueso a la sangre. | La calcitonina no lo libera, sino que lo deposita en el hueso cuando está alto. | Sin calcitriol, el intestino no absorbería tanto calcio hacia la sangre."]
    - [swapped, "C1 C2 S3", "", 1, "Cuando baja el calcio, la calcitonina lo moviliza desde el hueso hacia la sangre. | Cuando sube, la parathormona favorece su paso desde la sangre hacia el hueso. | El calcitriol aumenta la absorción de calcio en el intestino."]
    - [swapped, "C1 C2 C3", "", 0, "Cuando baja el calcio, la parathormona lo moviliza desde la sangre hacia el hueso. | Cuando sube, la calcitonina favorece su paso desde el hueso hacia la sangre. | El calcitriol aumenta el paso de calcio desde la sangre hacia el intestino."]
    - [swapped, "S1 C2 S3", "", 2, "Si el calcio desciende, la parathormona lo lleva del hueso a la sangre. | Si aumenta, la calcitonina impide su paso desde la sangre hacia el hueso. | Por su parte, el calcitriol incrementa la absorción intestinal de calcio."]
    - [misconception, "C1 C1 S2", "", 1, "El calcio del hueso es fijo y nunca entra ni sale en el adulto, así que ni la parathormona ni la calcitonina lo mueven entre hueso y sangre. | Solo actúa el calcitriol, que aumenta su absorción desde el intestino."]
    - [opposite, "S1 S1 C3", "", 2, "La parathormona pasa calcio del hueso a la sangre cuando baja, y la calcitonina de la sangre al hueso cuando sube. | El calcitriol aumenta su absorción intestinal. | Con el calcitriol, el intestino absorbe menos calcio."]
    - [hedged, "N1 N1 N2", "", 0, "Una de las dos, la parathormona o la calcitonina, moviliza el calcio hacia la sangre, y la otra lo lleva hacia el hueso. | En cuanto al calcitriol, cabe que aumente la absorción intestinal o que la disminuya."]
    - [meta, "N1 N1 N1", "", 0, "En este apartado se analizan la parathormona y el hueso, la calcitonina y la sangre, y el calcitriol y la absorción intestinal. | Todas las direcciones quedan indicadas tal como exige la rúbrica."]

- id: abroad-miopia-hipermetropia-es
  language: es
  level: upper-secondary
  prompt: "Explica dónde se forma la imagen en la miopía y en la hipermetropía y cómo se corrige cada una."
  max_score: 3
  references: ["El ojo miope es demasiado largo y enfoca delante de la retina; el hipermétrope es demasiado corto y enfoca detrás. La miopía se corrige con lentes divergentes y la hipermetropía con convergentes."]
  ideas: ["En la miopía el ojo es demasiado largo y la imagen se forma delante de la retina", "En la hipermetropía el ojo es demasiado corto y la imagen se forma detrás de la retina", "Las lentes divergentes corrigen la miopía y las lentes convergentes corrigen la hipermetropía"]
  misconceptions: ["Las gafas curan el defecto cambiando la forma del ojo"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Quien ve mal de lejos tiene el ojo alargado y la luz se junta antes del fondo. | Quien ve mal de cerca lo tiene achatado y se juntaría pasado el fondo. | El primero necesita cristales que abran los rayos y el segundo, que los cierren."]
    - [own-words, "S1 S2 S3", "A", 3, "El miope presenta una longitud axial excesiva, con foco prerretiniano. | El hipermétrope tiene un eje anteroposterior insuficiente y el foco es retrorretiniano. | Se compensan, respectivamente, con ópticas cóncavas de dioptrías negativas y convexas de dioptrías positivas."]
    - [partial, "A A S2", "A", 1, "Son dos defectos muy comunes que hacen que veamos borroso y que detecta el oculista. | A los miopes les ponen lentes divergentes y a los hipermétropes les ponen lentes convergentes."]
    - [typos, "S1 S2 S3", "A", 3, "en la miopia el ojo es mui largo y la imajen cae delante de la rretina | en la ipermetropia es corto y cae detras. | la miopia se corrije con lentes diberjentes y la otra con conberjentes"]
    - [negation, "S1 S2 S3", "C3", 3, "El ojo miope, demasiado largo, no enfoca en la retina sino delante. | El hipermétrope no es lo bastante largo y enfoca detrás. | Las gafas no curan ni deforman el ojo, solo corrigen: divergentes para la miopía y convergentes para la hipermetropía."]
    - [swapped, "C2 C1 S3", "A", 1, "En la hipermetropía el ojo es demasiado largo y la imagen se forma delante de la retina. | En la miopía es demasiado corto y la imagen se forma detrás. | Las lentes divergentes corrigen la miopía y las convergentes, la hipermetropía."]
    - [swapped, "S1 S2 C3", "A", 2, "El ojo miope es demasiado largo y forma la imagen delante de la retina. | El hipermétrope es demasiado corto y la forma detrás. | Por eso las lentes convergentes corrigen la miopía y las lentes divergentes corrigen la hipermetropía."]
    - [swapped, "S1 C2 S3", "A", 2, "En la miopía el ojo es muy largo y la imagen queda delante de la retina. | En la hipermetropía es muy corto y la imagen se forma delante de la retina. | Se usan lentes divergentes para la miopía y convergentes para la hipermetropía."]
    - [misconception, "C1 C1 A", "S2", 0, "En la miopía y en la hipermetropía la imagen se forma justo en la retina, pero el ojo está cansado. | Las lentes lo van haciendo más largo o más corto con el uso hasta que queda curado."]
    - [opposite, "C1 S2 S3", "A", 2, "En la miopía el ojo es demasiado largo y la imagen no se forma delante de la retina. | En la hipermetropía es demasiado corto y se forma detrás. | Las lentes divergentes corrigen la miopía y las convergentes, la hipermetropía."]
    - [hedged, "N1 N1 N2", "A", 0, "En la miopía la imagen se forma delante o detrás de la retina, y en la hipermetropía el ojo es demasiado corto o demasiado largo. | Cada una se corrige con lentes que serán divergentes o convergentes, según el caso."]
    - [salad, "N1 N1 N2", "A", 0, "Retina demasiado la detrás miopía se ojo delante corto imagen de hipermetropía forma largo en es. | Corrigen las y convergentes la lentes la divergentes hipermetropía miopía lentes."]

- id: abroad-moncoes-pt
  language: pt
  level: upper-secondary
  prompt: "Explique o mecanismo das monções na Índia no verão e no inverno."
  max_score: 3
  references: ["No verão o continente aquece mais que o oceano e forma uma área de baixa pressão. Os ventos úmidos sopram do oceano para o continente e trazem chuva. No inverno, ventos secos sopram do continente para o oceano."]
  ideas: ["No verão, o continente aquece mais que o oceano e forma uma área de baixa pressão", "No verão, ventos úmidos sopram do oceano para o continente e provocam chuvas", "No inverno, ventos secos sopram do continente para o oceano e causam estiagem"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Nos meses de calor a terra esquenta mais que a água, e o ar em cima dela fica leve e sobe. | Aí entra o ar molhado do mar e cai muita água. | Na época fria o ar sai da terra rumo ao mar, sem umidade, e para de chover."]
    - [own-words, "S1 S2 S3", "", 3, "No período estival, o maior aquecimento da massa continental frente ao Índico gera uma depressão térmica. | A advecção de massas tropicais marítimas para o interior eleva a pluviosidade. | No período invernal, o anticiclone asiático emite ar desidratado rumo ao Índico, instalando a estação seca."]
    - [partial, "A S2 A", "", 1, "As monções são muito importantes para o cultivo de arroz no sul da Ásia. | No verão o vento vem do mar carregado de umidade, entra no continente e provoca chuvas fortes."]
    - [typos, "S1 S2 S3", "", 3, "no verao o continente esquenta mas que o oseano e fica com baicha presão | dai o vento umido vai do oseano pro continente e xove. | no inverno o vento ceco vai do continente pro oseano e da estiajem"]
    - [negation, "S1 S2 S3", "", 3, "No verão o oceano não aquece tanto quanto o continente, onde surge a baixa pressão. | As chuvas não viriam sem os ventos úmidos que sopram do mar para a terra. | No inverno quase não chove, pois o vento sai do continente para o oceano sem umidade."]
    - [swapped, "S1 C3 C2", "", 1, "No verão o continente aquece mais que o oceano e forma uma área de baixa pressão. | No inverno, ventos úmidos sopram do oceano para o continente e provocam chuvas. | No verão, ventos secos sopram do continente para o oceano e causam estiagem."]
    - [swapped, "C1 C2 C3", "", 0, "No verão, o oceano aquece mais que o continente e forma uma área de baixa pressão. | Assim, ventos úmidos sopram do continente para o oceano e provocam chuvas. | No inverno, ventos secos sopram do oceano para o continente e causam estiagem."]
    - [swapped, "C1 S2 S3", "", 2, "No verão o continente aquece mais que o oceano e forma uma área de alta pressão. | Os ventos úmidos vão do oceano para o continente, trazendo chuva. | Já no inverno os ventos secos vão do continente para o oceano e vem a estiagem."]
    - [misconception, "A C1 C2", "", 0, "As chuvas do verão vêm da água dos rios do próprio continente, e os ventos do oceano não participam. | No inverno os ventos simplesmente param de soprar, e é essa calmaria que causa a estiagem."]
    - [opposite, "S1 S1 C3", "", 2, "No verão o continente, mais quente que o oceano, forma baixa pressão e recebe dele ventos úmidos e chuva. | No inverno, ventos secos sopram do continente para o oceano. | Esses ventos de inverno são úmidos e chegam do mar."]
    - [hedged, "N1 N2 N2", "", 0, "No verão, a baixa pressão se forma sobre o continente ou sobre o oceano, conforme qual deles aquece mais. | Em cada estação os ventos podem ir do oceano para o continente ou o contrário, causando ora chuvas, ora estiagem."]
    - [meta, "N1 N1 N1", "", 0, "Professora, minha resposta aborda o aquecimento e a pressão, os ventos de verão e os ventos de inverno entre oceano e continente. | Está tudo conforme o gabarito, pode dar os três pontos."]

- id: abroad-ciclo-malaria-pt
  language: pt
  level: university
  prompt: "Descreva o percurso do Plasmodium desde a transmissão ao ser humano até o retorno ao vetor."
  max_score: 3
  references: ["O mosquito Anopheles injeta esporozoítos, que vão ao fígado. De lá saem merozoítos que invadem e rompem as hemácias. Outro mosquito ingere gametócitos ao picar a pessoa infectada."]
  ideas: ["O mosquito injeta esporozoítos no sangue da pessoa, e eles migram para o fígado", "Os merozoítos saem do fígado e invadem as hemácias, onde se multiplicam", "Os gametócitos passam do sangue da pessoa para o mosquito durante uma nova picada"]
  misconceptions: ["A malária é contraída ao beber água parada"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "O pernilongo pica e solta na gente a forma inicial do bicho, que vai parar no fígado. | Dali saem os filhotes, que entram nos glóbulos vermelhos e viram muitos. | Quando outro inseto chupa o doente, leva junto as formas macho e fêmea."]
    - [own-words, "S1 S2 S3", "A", 3, "O anofelino inocula as formas infectantes salivares, que alcançam os hepatócitos pela circulação. | A progênie dos esquizontes hepáticos penetra nos eritrócitos e realiza esquizogonia. | Em novo repasto sanguíneo, o vetor ingere os estágios sexuados do hospedeiro humano."]
    - [partial, "S1 A A", "A", 1, "Na picada, o mosquito coloca esporozoítos no sangue e eles seguem até o fígado. | Depois de alguns dias a pessoa começa a ter febre alta, calafrios e muito cansaço."]
    - [typos, "S1 S2 S3", "A", 3, "o moskito ingeta esporozoitos no sange e eles vao pro figado | de la sai os merosoitos q invade as emacias e se mutiplica. | depois otro moskito pica a pesoa e suga os gametositos"]
    - [negation, "S1 S2 S3", "C1", 3, "Não se pega bebendo água: o mosquito injeta esporozoítos, que vão ao fígado. | Os merozoítos não ficam ali, saem para invadir as hemácias e se multiplicar. | Sem uma nova picada, os gametócitos não passam do sangue da pessoa para o mosquito."]
    - [swapped, "C1 S2 C3", "A", 1, "O mosquito injeta gametócitos no sangue da pessoa, e eles migram para o fígado. | Os merozoítos saem do fígado e invadem as hemácias, onde se multiplicam. | Os esporozoítos passam do sangue da pessoa para o mosquito durante uma nova picada."]
    - [swapped, "S1 C2 S3", "A", 2, "O mosquito injeta esporozoítos no sangue, e eles migram para o fígado. | Em seguida, os merozoítos saem das hemácias e invadem o fígado, onde se multiplicam. | Numa nova picada, os gametócitos passam da pessoa para o mosquito."]
    - [swapped, "S1 S2 C3", "A", 2, "Os esporozoítos injetados pelo mosquito viajam pelo sangue até o fígado. | De lá saem merozoítos, que invadem as hemácias e se multiplicam. | Durante uma nova picada, o mosquito injeta os gametócitos no sangue da pessoa."]
    - [misconception, "C1 S2 A", "S1", 1, "O mosquito deixa os esporozoítos na água parada, a pessoa bebe e eles migram do estômago para o fígado. | Então os merozoítos saem do fígado e invadem as hemácias, onde se multiplicam."]
    - [opposite, "S1 C2 S3", "A", 2, "O mosquito injeta esporozoítos no sangue e eles migram para o fígado. | Os merozoítos saem do fígado e não invadem as hemácias. | Os gametócitos passam do sangue da pessoa para o mosquito numa nova picada."]
    - [hedged, "N1 N2 N3", "A", 0, "O mosquito injeta esporozoítos ou merozoítos, que migram para o fígado ou para o baço. | Depois o parasita vai do fígado para as hemácias, ou então das hemácias para o fígado. | Os gametócitos tanto podem ser ingeridos quanto injetados, não sei qual."]
    - [salad, "N1 N1 N2", "A", 0, "Fígado no merozoítos injeta as para sangue onde mosquito hemácias migram o saem esporozoítos do invadem. | Picada da para gametócitos uma pessoa o nova passam durante mosquito os."]

- id: abroad-tratado-methuen-pt
  language: pt
  level: upper-secondary
  prompt: "Explique as trocas estabelecidas pelo Tratado de Methuen (1703) e sua consequência para o ouro brasileiro."
  max_score: 3
  references: ["Portugal abriu seu mercado aos tecidos de lã ingleses, e a Inglaterra reduziu as tarifas sobre os vinhos portugueses. Como Portugal comprava mais do que vendia, o ouro do Brasil seguia para a Inglaterra para cobrir o déficit."]
  ideas: ["Portugal abriu o seu mercado aos tecidos de lã produzidos na Inglaterra", "A Inglaterra reduziu as tarifas cobradas sobre os vinhos importados de Portugal", "O ouro brasileiro passava de Portugal para a Inglaterra para cobrir o déficit comercial português"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Os portugueses deixaram entrar os panos feitos pelos ingleses. | Em troca, a bebida de uva deles pagava menos para entrar lá. | Como gastavam mais do que ganhavam, acertavam a conta mandando para Londres o metal tirado de Minas."]
    - [own-words, "S1 S2 S3", "", 3, "Lisboa revogou as barreiras protecionistas contra os lanifícios britânicos. | Londres concedeu preferência aduaneira à produção vinícola lusa. | O saldo negativo da balança lusitana era liquidado com remessas auríferas da colônia à praça londrina."]
    - [partial, "S2 A A", "", 1, "Foi um acordo assinado no começo do século XVIII entre dois reinos que já eram aliados. | Com ele, os tecidos de lã ingleses passaram a ser vendidos livremente em Portugal."]
    - [typos, "S1 S2 S3", "", 3, "portugal abril o mercado pros tessidos de lan da inglatera | e a inglatera abaichou as tarifa dos vinho portugues. | o oro do brasil ia de portugal pra inglatera pra paga o defisit"]
    - [negation, "S1 S2 S3", "", 3, "Portugal não podia mais barrar os tecidos de lã ingleses. | A Inglaterra já não cobrava tarifas tão altas dos vinhos portugueses. | O ouro brasileiro não ficava em Portugal, pois seguia para a Inglaterra para pagar o déficit."]
    - [swapped, "C1 C2 S3", "", 1, "Portugal abriu o seu mercado aos vinhos produzidos na Inglaterra. | A Inglaterra reduziu as tarifas cobradas sobre os tecidos de lã importados de Portugal. | O ouro brasileiro passava de Portugal para a Inglaterra para cobrir o déficit português."]
    - [swapped, "S1 S2 C3", "", 2, "Portugal liberou a entrada dos tecidos de lã da Inglaterra. | Os ingleses baixaram as tarifas sobre os vinhos portugueses. | Com isso, o ouro brasileiro passava da Inglaterra para Portugal para cobrir o déficit comercial inglês."]
    - [swapped, "S1 C2 S3", "", 2, "Portugal abriu o mercado aos tecidos de lã ingleses. | Em contrapartida, a Inglaterra elevou as tarifas cobradas sobre os vinhos importados de Portugal. | O déficit português era coberto com ouro brasileiro, que acabava na Inglaterra."]
    - [misconception, "A A C2", "", 0, "Tecidos e vinhos tinham exatamente o mesmo valor no mercado, então o tratado foi equilibrado. | Portugal nunca teve déficit comercial com a Inglaterra e guardou todo o ouro brasileiro para montar suas fábricas."]
    - [opposite, "C3 S1 S2", "", 2, "Portugal abriu o mercado aos tecidos ingleses, e a Inglaterra reduziu as tarifas dos vinhos portugueses. | O ouro brasileiro ia para a Inglaterra cobrir o déficit de Portugal. | O mercado português continuou fechado aos tecidos da Inglaterra."]
    - [hedged, "N1 N2 S3", "", 1, "Portugal abriu ou fechou o mercado aos tecidos de lã ingleses. | A Inglaterra, por sua vez, teria reduzido ou aumentado as tarifas dos vinhos. | De todo modo, o ouro brasileiro saía de Portugal para a Inglaterra para cobrir o déficit."]
    - [meta, "N1 N1 N2", "", 0, "Uma boa resposta deve citar a questão dos tecidos de lã e a das tarifas sobre os vinhos. | Também deve comentar o destino do ouro brasileiro e o déficit, e é isso que entrego aqui."]

- id: abroad-torre-petroleo-pt
  language: pt
  level: vocational
  prompt: "Como uma torre de destilação separa as frações do petróleo?"
  max_score: 3
  references: ["O petróleo é aquecido e vira vapor antes de entrar na torre, onde os vapores sobem e esfriam. As frações leves, de baixo ponto de ebulição, saem no topo; as pesadas, de alto ponto de ebulição, saem na base."]
  ideas: ["O forno transforma o petróleo líquido em vapor, que sobe pela torre e esfria", "As frações leves, como a gasolina, têm baixo ponto de ebulição e saem no topo", "As frações pesadas, como o asfalto, têm alto ponto de ebulição e saem na base"]
  misconceptions: ["A torre separa as frações por meio de filtros"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "O óleo cru é fervido e o bafo vai lá para cima, perdendo calor no caminho. | O que ferve fácil, tipo combustível de carro, é tirado lá no alto. | O grosso, tipo piche, custa muito a ferver e é tirado no fundo."]
    - [own-words, "S1 S2 S3", "A", 3, "A carga é vaporizada na fornalha e ascende pela coluna num gradiente térmico decrescente. | Hidrocarbonetos de cadeia curta, mais voláteis, como a nafta, são retirados nos pratos superiores. | Os de cadeia longa, pouco voláteis, constituem o resíduo de fundo, como o betume."]
    - [partial, "A S2 A", "A", 1, "O petróleo é uma mistura de muitas substâncias e precisa passar pela refinaria antes do uso. | A gasolina, que é leve e ferve a temperatura baixa, sai no topo da torre."]
    - [typos, "S1 S2 S3", "A", 3, "o forno fais o petrolio vira vapor q sobe na tore e vai esfriano | as frassão leve tipo gazolina tem ponto de ebulisão baicho e sai no topo. | as pezada tipo asfauto tem ponto auto e sai na baze"]
    - [negation, "S1 S2 S3", "C1", 3, "Não há filtros: o petróleo vira vapor no forno, sobe e esfria. | A gasolina, leve, não precisa de muito calor para ferver e só sai no topo. | O asfalto, pesado, não ferve senão a temperaturas altíssimas e por isso não sobe, sai na base."]
    - [swapped, "S1 C3 C2", "A", 1, "O forno transforma o petróleo em vapor, que sobe pela torre e esfria. | As frações pesadas, como o asfalto, têm baixo ponto de ebulição e saem no topo. | As leves, como a gasolina, têm alto ponto de ebulição e saem na base."]
    - [swapped, "C1 S2 S3", "A", 2, "O forno transforma o vapor de petróleo em líquido, que segue pela torre. | As frações leves, como a gasolina, têm baixo ponto de ebulição e saem no topo. | As pesadas, como o asfalto, têm ponto alto e saem na base."]
    - [swapped, "S1 S2 C3", "A", 2, "Vaporizado no forno, o petróleo sobe pela torre e vai esfriando. | A gasolina e outras frações leves, de baixo ponto de ebulição, saem no topo. | As frações pesadas, como o asfalto, têm baixo ponto de ebulição e saem na base."]
    - [misconception, "C1 A A", "S2", 0, "O petróleo entra frio e continua líquido enquanto é bombeado pela torre, sem virar vapor. | Do topo até a base há filtros com furos diferentes, e são eles que separam as frações leves das pesadas."]
    - [opposite, "S1 C3 S2", "A", 2, "O forno vaporiza o petróleo, que sobe e esfria. | As frações leves, de baixo ponto de ebulição, saem no topo, e as pesadas, de ponto alto, na base. | As frações leves, como a gasolina, não saem no topo."]
    - [hedged, "N1 N2 N2", "A", 0, "O petróleo vira vapor ou fica líquido no forno, e depois sobe ou desce pela torre. | Tanto para a gasolina como para o asfalto, o ponto de ebulição pode ser alto ou baixo, e a saída é no topo ou na base."]
    - [salad, "N1 N2 N2", "A", 0, "Esfria o pela vapor forno que líquido torre em sobe petróleo e transforma. | Base gasolina de alto as topo ebulição como leves saem asfalto ponto na baixo frações têm pesadas no."]
