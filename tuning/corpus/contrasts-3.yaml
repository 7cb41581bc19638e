# Model-written and model-labelled. ../README.md gives the format.
- id: contrast-instrument-families
  language: en
  level: primary
  prompt: "How do string, brass and percussion instruments make sound?"
  max_score: 3
  references: ["By bowed or plucked strings, buzzing lips and being struck respectively."]
  ideas: ["In the string family, sound is made by bowing or plucking", "In the brass family, sound is made by buzzing the lips into a mouthpiece", "In the percussion family, sound is made by hitting or shaking"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "You twang strings or draw a bow over them, | blow a raspberry down brass, | and bang or rattle percussion."]
    - [textbook, "S3 S2 S1", "", 3, "Percussion sounds by hitting or shaking, | brass by buzzing the lips into a mouthpiece, | and strings by bowing or plucking."]
    - [swapped, "C1 C2 C3", "", 0, "In the string family sound is made by buzzing the lips, | in the brass family by hitting or shaking a mouthpiece, | and in percussion by bowing or plucking."]
    - [swapped, "S1 C2 C3", "", 1, "Strings are plucked. | Brass is hit. | Percussion is played by buzzing your lips."]
    - [opposite, "S2 C4 S3", "", 2, "Brass players buzz their lips. | Strings are bowed | and percussion is hit. | The lips do not buzz at all for brass."]
- id: contrast-cracking
  language: en
  level: upper-secondary
  prompt: "What is fed into a cracker at a refinery, and what is made?"
  max_score: 2
  references: ["Long alkanes are broken into shorter alkanes and alkenes."]
  ideas: ["Long-chain hydrocarbons are fed in and broken down by heat", "Shorter alkanes and alkenes are produced, which are more useful"]
  answers:
    - [own-words, "S1 S2", "", 2, "Big heavy oil molecules get chopped up, | leaving small ones like petrol and ethene."]
    - [terse, "S1 S1", "", 2, "It makes short alkanes and alkenes from long hydrocarbons."]
    - [swapped, "C1 C1", "", 0, "It makes long hydrocarbons from short alkanes and alkenes."]
    - [misconception, "C2 C1", "", 0, "Shorter alkanes and alkenes are fed in and joined by heat, | so that more useful long-chain hydrocarbons are produced."]
    - [hedged, "N1 N1", "", 0, "Either long chains become shorter alkanes and alkenes or the short ones become long; I couldn't tell you which."]
- id: contrast-dietas-es
  language: es
  level: primary
  prompt: "¿Qué comen los herbívoros, los carnívoros y los omnívoros?"
  max_score: 3
  references: ["Plantas, animales y ambas cosas, respectivamente."]
  ideas: ["Los herbívoros se alimentan solamente de plantas, como hierba y hojas", "Los carnívoros se alimentan de la carne de otros animales", "Los omnívoros se alimentan tanto de plantas como de animales"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "El herbívoro come vegetales, | el carnívoro se come a sus presas | y el omnívoro come de todo."]
    - [textbook, "S2 S3 S1", "", 3, "Los omnívoros se alimentan de plantas y animales; | los herbívoros, solamente de plantas; | los carnívoros, de la carne de otros animales."]
    - [swapped, "C1 C2 C3", "", 0, "Los herbívoros se alimentan tanto de hojas como de animales, | los carnívoros de plantas como la hierba | y los omnívoros solamente de carne."]
    - [swapped, "C1 C2 S3", "", 1, "Los herbívoros comen carne, | los carnívoros plantas | y los omnívoros las dos cosas."]
    - [opposite, "S2 S3 C4", "", 2, "Los omnívoros comen plantas y animales. | Los herbívoros, plantas, | y los carnívoros, carne. | Un omnívoro nunca come plantas."]
- id: contrast-yogur-es
  language: es
  level: vocational
  prompt: "¿Qué consumen y producen las bacterias del yogur, y qué pasa con el pH?"
  max_score: 3
  references: ["Consumen lactosa, producen ácido láctico y el pH baja."]
  ideas: ["Las bacterias consumen la lactosa que está presente en la leche", "Las bacterias producen ácido láctico como resultado de la fermentación", "El pH de la leche baja a medida que avanza el proceso"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Se comen el azúcar de la leche | y sueltan ácido láctico, | así que la mezcla se acidifica."]
    - [terse, "S1 S1 S1", "", 3, "Gastan lactosa y dan ácido láctico, con bajada del pH."]
    - [swapped, "C1 C1 S1", "", 1, "Gastan ácido láctico y dan lactosa, con bajada del pH."]
    - [misconception, "C2 C1 C3", "", 0, "En la fermentación las bacterias eliminan el ácido láctico de la leche | y fabrican lactosa con él, | por lo que el pH sube."]
    - [hedged, "N1 N1 N2", "", 0, "O consumen lactosa y producen ácido láctico o al revés, no sé cuál. | El pH puede que baje o puede que no."]
- id: contrast-generos-es
  language: es
  level: lower-secondary
  prompt: "Distingue los géneros lírico, narrativo y dramático."
  max_score: 3
  references: ["Expresa sentimientos, cuenta una historia y se representa, respectivamente."]
  ideas: ["En la lírica, el poeta expresa sus sentimientos, normalmente en verso", "En la narrativa, un narrador cuenta los hechos de una historia", "En el drama, los personajes dialogan para ser representados en un escenario"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "La lírica son poemas sobre emociones, | en la narrativa alguien relata lo que pasó | y el drama son diálogos para actuar en el teatro."]
    - [textbook, "S3 S2 S1", "", 3, "En el drama los personajes dialogan en un escenario; | en la narrativa un narrador cuenta los hechos; | en la lírica el poeta expresa sus sentimientos."]
    - [swapped, "C1 C2 C3", "", 0, "En la lírica un narrador cuenta los hechos de los personajes; | en la narrativa se dialoga en un escenario; | en el drama el poeta expresa sus sentimientos en verso."]
    - [swapped, "C1 S2 C3", "", 1, "La lírica son diálogos para el escenario, | la narrativa cuenta una historia con narrador | y el drama son los sentimientos del poeta."]
    - [opposite, "C4 S2 S3", "", 2, "La lírica expresa sentimientos. | La narrativa tiene un narrador que cuenta hechos | y el drama se representa con diálogos. | En la lírica no se expresa ningún sentimiento."]
- id: contrast-envejecimiento-es
  language: es
  level: upper-secondary
  prompt: "¿Qué cambios demográficos hacen que envejezca una población?"
  max_score: 2
  references: ["Baja la natalidad y sube la esperanza de vida."]
  ideas: ["La natalidad disminuye porque las familias tienen cada vez menos hijos", "La esperanza de vida aumenta gracias a los avances de la medicina"]
  answers:
    - [own-words, "S1 S2", "", 2, "Nacen pocos bebés | y con mejores hospitales la gente dura más años."]
    - [terse, "S1 S1", "", 2, "Baja la natalidad y sube la esperanza de vida."]
    - [swapped, "C1 C1", "", 0, "Baja la esperanza de vida y sube la natalidad."]
    - [misconception, "C1 C2", "", 0, "Las familias tienen cada vez más hijos y la natalidad se dispara, | mientras la esperanza de vida se acorta pese a la medicina."]
    - [hedged, "N1 N2", "", 0, "La natalidad o disminuye o aumenta, no estoy segura, | y la esperanza de vida quizá suba o quizá no."]
- id: contrast-enlaces-es
  language: es
  level: upper-secondary
  prompt: "¿Qué pasa con los electrones en los enlaces iónico, covalente y metálico?"
  max_score: 3
  references: ["Se transfieren, se comparten y se deslocalizan, respectivamente."]
  ideas: ["En el enlace iónico, los electrones se transfieren de un átomo a otro", "En el enlace covalente, dos átomos comparten pares de electrones", "En el enlace metálico, los electrones se mueven libremente por toda la red"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "En el iónico uno los cede y otro los gana, | en el covalente los ponen en común | y en el metálico forman una nube suelta."]
    - [textbook, "S3 S1 S2", "", 3, "En el covalente dos átomos comparten pares de electrones; | en el metálico se mueven libremente por la red; | en el iónico se transfieren de un átomo a otro."]
    - [swapped, "C1 C2 C3", "", 0, "En el iónico los electrones se mueven libremente por toda la red; | en el covalente se transfieren de un átomo a otro; | en el metálico dos átomos comparten pares."]
    - [swapped, "C1 C2 S3", "", 1, "Iónico: se comparten. | Covalente: se transfieren. | Metálico: circulan libres."]
    - [opposite, "S2 C4 S3", "", 2, "En el covalente se comparten. | En el iónico se transfieren | y en el metálico van libres. | Pero los átomos covalentes no comparten nada."]
- id: contrast-escaner-es
  language: es
  level: lower-secondary
  prompt: "¿Qué recibe un escáner y qué entrega?"
  max_score: 2
  references: ["Recibe un documento en papel y entrega un archivo digital."]
  ideas: ["El escáner recibe como entrada un documento impreso en papel", "El escáner genera como salida una imagen digital para el ordenador"]
  answers:
    - [own-words, "S1 S2", "", 2, "Le pones un folio | y te aparece su foto como archivo en el PC."]
    - [terse, "S1 S1", "", 2, "Entra papel y sale una imagen digital."]
    - [swapped, "C1 C1", "", 0, "Entra una imagen digital y sale papel."]
    - [misconception, "C2 C1", "", 0, "El ordenador envía una imagen digital al escáner, | que genera a partir de ella un documento impreso en papel."]
    - [hedged, "N1 N1", "", 0, "Pasa de papel a imagen digital o de imagen digital a papel, una de dos, no lo recuerdo."]
- id: contrast-cambios-estado-es
  language: es
  level: lower-secondary
  prompt: "Define fusión, solidificación y sublimación."
  max_score: 3
  references: ["De sólido a líquido, de líquido a sólido y de sólido a gas."]
  ideas: ["En la fusión, una sustancia pasa de sólido a líquido", "En la solidificación, una sustancia pasa de líquido a sólido", "En la sublimación, una sustancia pasa directamente de sólido a gas"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Fusión es derretirse, | solidificación es congelarse | y sublimación es que un sólido se haga vapor sin derretirse."]
    - [textbook, "S2 S3 S1", "", 3, "En la sublimación pasa directamente de sólido a gas; | en la fusión, de sólido a líquido; | en la solidificación, de líquido a sólido."]
    - [swapped, "C1 C2 C3", "", 0, "En la fusión una sustancia pasa directamente de líquido a sólido; | en la solidificación, de sólido a gas; | en la sublimación, de sólido a líquido."]
    - [swapped, "C1 S2 C3", "", 1, "fusion es de solido a gas | solidificacion de liquido a solido | sublimacion de solido a liquido"]
    - [opposite, "C4 S2 S3", "", 2, "La fusión va de sólido a líquido. | La solidificación, de líquido a sólido, | y la sublimación, de sólido a gas. | Al fundirse, el líquido se vuelve sólido."]
- id: contrast-poderes-pt
  language: pt
  level: lower-secondary
  prompt: "Qual é a função de cada um dos três poderes?"
  max_score: 3
  references: ["O Legislativo faz leis, o Executivo governa e o Judiciário julga."]
  ideas: ["O Poder Legislativo elabora e aprova as leis do país", "O Poder Executivo administra o país e põe as leis em prática", "O Poder Judiciário julga os conflitos de acordo com as leis"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "O Legislativo cria as regras, | o Executivo governa | e o Judiciário decide os processos nos tribunais."]
    - [textbook, "S3 S1 S2", "", 3, "O Executivo administra o país e põe as leis em prática; | o Judiciário julga os conflitos; | o Legislativo elabora e aprova as leis."]
    - [swapped, "C1 C2 C3", "", 0, "O Legislativo julga os conflitos do país, | o Executivo elabora e aprova as leis | e o Judiciário administra o país de acordo com as leis."]
    - [swapped, "S1 C2 C3", "", 1, "Legislativo faz as leis. | Executivo julga. | Judiciário governa."]
    - [opposite, "S2 S3 C4", "", 2, "O Judiciário julga conflitos. | O Legislativo faz leis | e o Executivo administra. | Julgar não cabe ao Judiciário."]
- id: contrast-zinco-acido-pt
  language: pt
  level: upper-secondary
  prompt: "Quais são os reagentes e os produtos quando o zinco é atacado por um ácido?"
  max_score: 2
  references: ["Zinco e ácido formam um sal e hidrogênio."]
  ideas: ["O zinco e o ácido são consumidos como reagentes da reação", "Um sal e gás hidrogênio são formados como produtos da reação"]
  answers:
    - [own-words, "S1 S2", "", 2, "O metal e o ácido vão se gastando | e aparecem bolhas de H2 e um sal."]
    - [terse, "S1 S1", "", 2, "Zinco e ácido dão sal e hidrogênio."]
    - [swapped, "C1 C1", "", 0, "Sal e hidrogênio dão zinco e ácido."]
    - [misconception, "C2 C1", "", 0, "Durante a reação, o gás hidrogênio é absorvido pelo sal e ambos são consumidos, | formando zinco e ácido como produtos."]
    - [hedged, "N1 N2", "", 0, "Zinco e ácido são ou reagentes ou produtos, não sei qual, | e sal e hidrogênio podem ou não se formar."]
- id: contrast-figuras-pt
  language: pt
  level: lower-secondary
  prompt: "Diferencie hipérbole, eufemismo e personificação."
  max_score: 3
  references: ["Exagero, suavização e traços humanos dados a coisas, respectivamente."]
  ideas: ["Na hipérbole, o autor exagera uma ideia para dar ênfase", "No eufemismo, o autor suaviza uma ideia desagradável com palavras brandas", "Na personificação, o autor atribui qualidades humanas a seres inanimados"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Hipérbole aumenta demais as coisas, | eufemismo diz algo ruim de um jeito leve | e personificação faz objetos agirem como gente."]
    - [textbook, "S3 S2 S1", "", 3, "Na personificação atribuem-se qualidades humanas a seres inanimados; | no eufemismo suaviza-se uma ideia desagradável; | na hipérbole exagera-se para dar ênfase."]
    - [swapped, "C1 C2 C3", "", 0, "Na hipérbole o autor suaviza uma ideia com palavras brandas; | no eufemismo atribui qualidades humanas a objetos para dar ênfase; | na personificação exagera uma ideia desagradável."]
    - [swapped, "C1 C2 S3", "", 1, "Hipérbole é suavizar, | eufemismo é exagerar, | personificação é dar traços humanos às coisas."]
    - [opposite, "C4 S2 S3", "", 2, "A hipérbole exagera. | O eufemismo suaviza | e a personificação humaniza objetos. | Na hipérbole não há exagero nenhum."]
- id: contrast-cadeia-alimentar-pt
  language: pt
  level: lower-secondary
  prompt: "O que acontece numa cadeia capim, capivara e onça se as onças desaparecem?"
  max_score: 2
  references: ["As capivaras aumentam e o capim diminui."]
  ideas: ["A população de capivaras aumenta porque faltam os seus predadores", "A quantidade de capim diminui porque passa a ser mais consumido"]
  answers:
    - [own-words, "S1 S2", "", 2, "Sem ninguém para caçá-las, as capivaras se multiplicam | e acabam com o pasto."]
    - [terse, "S1 S1", "", 2, "Mais capivaras e menos capim."]
    - [swapped, "C1 C1", "", 0, "Mais capim e menos capivaras."]
    - [misconception, "C1 C2", "", 0, "A população de capivaras depende dos predadores e cai sem eles, | de modo que o capim é menos consumido e sua quantidade cresce."]
    - [hedged, "N1 N2", "", 0, "As capivaras ou aumentam ou diminuem, fico na dúvida, | e o capim talvez diminua, talvez não."]
- id: contrast-camadas-terra-pt
  language: pt
  level: lower-secondary
  prompt: "Descreva a crosta, o manto e o núcleo da Terra."
  max_score: 3
  references: ["Camada externa fina, camada intermediária de rocha quente e centro metálico."]
  ideas: ["A crosta é a camada externa e fina onde nós vivemos", "O manto é a camada intermediária de rocha quente que flui lentamente", "O núcleo é a camada central, formada por ferro e níquel"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "A crosta é a casquinha que pisamos, | o manto vem logo abaixo, com pedra quente se mexendo devagar, | e o núcleo é o miolo de metal."]
    - [textbook, "S2 S3 S1", "", 3, "O núcleo é a camada central de ferro e níquel. | A crosta é a camada externa e fina. | O manto é a intermediária, de rocha quente."]
    - [swapped, "C1 C2 C3", "", 0, "A crosta é a camada intermediária que flui lentamente, | o manto é a camada central de ferro quente | e o núcleo é a camada externa de rocha onde vivemos."]
    - [swapped, "S1 C2 C3", "", 1, "A crosta é a parte fina de fora. | O manto é o centro de ferro e níquel. | O núcleo é a camada intermediária de rocha."]
    - [opposite, "S2 C4 S3", "", 2, "O manto é a camada intermediária de rocha quente. | A crosta é fina e externa, | o núcleo é o centro de ferro. | O manto é frio e fica por fora de tudo."]
- id: contrast-branquias-pt
  language: pt
  level: primary
  prompt: "O que o peixe retira da água e o que devolve ao respirar?"
  max_score: 2
  references: ["Retira oxigênio e devolve gás carbônico."]
  ideas: ["O peixe retira o oxigênio dissolvido na água usando as brânquias", "O peixe libera na água o gás carbônico produzido pelo corpo"]
  answers:
    - [own-words, "S1 S2", "", 2, "Ele puxa O2 pelas guelras | e joga fora CO2."]
    - [terse, "S1 S1", "", 2, "Pega oxigênio e solta gás carbônico."]
    - [swapped, "C1 C1", "", 0, "Pega gás carbônico e solta oxigênio."]
    - [misconception, "C2 C1", "", 0, "As brânquias captam o gás carbônico dissolvido de que o peixe precisa, | e o oxigênio produzido pelo corpo é liberado na água."]
    - [hedged, "N1 N1", "", 0, "Ele retira ou oxigênio ou gás carbônico e libera o outro, mas não lembro qual."]
- id: contrast-wortarten-de
  language: de
  level: primary
  prompt: "Was bezeichnen Nomen, Verben und Adjektive?"
  max_score: 3
  references: ["Dinge und Lebewesen, Tätigkeiten, Eigenschaften."]
  ideas: ["Nomen bezeichnen Lebewesen und Dinge, über die man im Satz spricht", "Verben sagen, was jemand tut oder was gerade im Satz geschieht", "Adjektive beschreiben, welche Eigenschaften eine Person oder eine Sache hat"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Nomen sind Namen für Menschen, Tiere und Gegenstände, | Verben sind Tunwörter | und Adjektive verraten, wie etwas ist."]
    - [textbook, "S3 S1 S2", "", 3, "Verben sagen, was jemand tut. | Adjektive beschreiben Eigenschaften. | Nomen bezeichnen Lebewesen und Dinge."]
    - [swapped, "C1 C2 C3", "", 0, "Nomen sagen, was eine Person tut, | Verben bezeichnen die Eigenschaften einer Sache | und Adjektive sind die Lebewesen und Dinge im Satz."]
    - [swapped, "S1 C2 C3", "", 1, "Nomen sind Dinge und Lebewesen, | Verben Eigenschaften, | Adjektive Tätigkeiten."]
    - [opposite, "S2 C4 S3", "", 2, "Verben sagen, was man tut. | Nomen benennen Dinge, | Adjektive Eigenschaften. | Mit Tätigkeiten haben Verben nichts zu tun."]
- id: contrast-dynamo-de
  language: de
  level: lower-secondary
  prompt: "Welche Energie nimmt ein Fahrraddynamo auf, welche gibt er ab?"
  max_score: 2
  references: ["Er wandelt Bewegungsenergie in elektrische Energie um."]
  ideas: ["Der Dynamo nimmt Bewegungsenergie von dem sich drehenden Rad auf", "Der Dynamo gibt elektrische Energie an die Beleuchtung des Fahrrads ab"]
  answers:
    - [own-words, "S1 S2", "", 2, "Der rollende Reifen treibt ihn an, | und heraus kommt Strom fürs Licht."]
    - [terse, "S1 S1", "", 2, "Er macht aus Bewegungsenergie elektrische Energie."]
    - [swapped, "C1 C1", "", 0, "Er macht aus elektrischer Energie Bewegungsenergie."]
    - [misconception, "C2 C1", "", 0, "Der Dynamo bezieht elektrische Energie aus der Beleuchtung | und gibt sie als Bewegungsenergie an das drehende Rad weiter."]
    - [hedged, "N1 N1", "", 0, "Entweder nimmt er Bewegungsenergie auf und gibt elektrische ab oder umgekehrt, ich bin nicht sicher."]
- id: contrast-staende-de
  language: de
  level: lower-secondary
  prompt: "Welche Aufgaben hatten Klerus, Adel und Bauern im Mittelalter?"
  max_score: 3
  references: ["Der Klerus betete, der Adel kämpfte, die Bauern arbeiteten."]
  ideas: ["Der Klerus betete und sorgte für das Seelenheil der Menschen", "Der Adel kämpfte im Krieg und schützte das Land mit Waffen", "Die Bauern arbeiteten auf den Feldern und ernährten die anderen Stände"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Die Geistlichen waren für Gottesdienst zuständig, | die Adligen für die Verteidigung, | die Bauern fürs Pflügen und das Essen."]
    - [textbook, "S3 S2 S1", "", 3, "Die Bauern arbeiteten auf den Feldern, | der Adel kämpfte und schützte das Land, | der Klerus betete für das Seelenheil."]
    - [swapped, "C1 C2 C3", "", 0, "Der Klerus schützte die Menschen mit Waffen, | der Adel arbeitete auf den Feldern und ernährte das Land, | die Bauern sorgten für das Seelenheil der anderen Stände."]
    - [swapped, "C1 C2 S3", "", 1, "Der Klerus kämpfte, | der Adel betete, | die Bauern bestellten die Felder."]
    - [opposite, "C4 S2 S3", "", 2, "Der Klerus betete für die Seelen. | Der Adel kämpfte, | die Bauern machten die Feldarbeit. | Beten und Seelenheil waren nicht Sache des Klerus."]
- id: contrast-inflation-de
  language: de
  level: upper-secondary
  prompt: "Was steigt und was sinkt bei einer Inflation?"
  max_score: 2
  references: ["Das Preisniveau steigt, die Kaufkraft sinkt."]
  ideas: ["Das allgemeine Preisniveau für Waren und Dienstleistungen steigt dauerhaft an", "Die Kaufkraft des Geldes sinkt, sodass man weniger dafür bekommt"]
  answers:
    - [own-words, "S1 S2", "", 2, "Alles wird teurer, | und ein Euro reicht nicht mehr so weit."]
    - [terse, "S1 S1", "", 2, "Die Preise steigen und die Kaufkraft sinkt."]
    - [swapped, "C1 C1", "", 0, "Die Kaufkraft steigt und die Preise sinken."]
    - [misconception, "C2 C1", "", 0, "Bei einer Inflation gewinnt das Geld an Kaufkraft, | weil das allgemeine Preisniveau für Waren und Dienstleistungen dauerhaft nachgibt."]
    - [hedged, "N1 N2", "", 0, "Das Preisniveau steigt oder fällt, das weiß ich nicht genau, | und die Kaufkraft sinkt vielleicht, vielleicht auch nicht."]
- id: contrast-naehrstoffe-de
  language: de
  level: vocational
  prompt: "Wozu dienen Kohlenhydrate, Eiweiße und Ballaststoffe vor allem?"
  max_score: 3
  references: ["Energie, Aufbau und Verdauung."]
  ideas: ["Kohlenhydrate liefern dem Körper schnell verfügbare Energie für den Alltag", "Eiweiße dienen als Baustoff für Muskeln und anderes Gewebe im Körper", "Ballaststoffe regen die Darmtätigkeit an und fördern so die Verdauung"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Kohlenhydrate sind unser Treibstoff, | aus Protein wachsen die Muskeln, | und Ballaststoffe halten den Darm in Schwung."]
    - [textbook, "S2 S3 S1", "", 3, "Ballaststoffe fördern die Verdauung, | Kohlenhydrate liefern schnell verfügbare Energie, | Eiweiße dienen als Baustoff für Muskeln und Gewebe."]
    - [swapped, "C1 C2 C3", "", 0, "Kohlenhydrate liefern den Baustoff für Muskeln, | Eiweiße regen im Körper die Darmtätigkeit an | und Ballaststoffe dienen als schnell verfügbare Energie."]
    - [swapped, "C1 S2 C3", "", 1, "Kohlenhydrate sind für die Verdauung, | Eiweiße für den Muskelaufbau, | Ballaststoffe für schnelle Energie."]
    - [opposite, "S2 S3 C4", "", 2, "Ballaststoffe fördern die Verdauung. | Kohlenhydrate geben Energie, | Eiweiße bauen Muskeln auf. | Ballaststoffe legen den Darm allerdings lahm."]
