# Model-written and model-labelled. README.md gives the format.
- id: terse-cereals-en
  language: en
  level: lower-secondary
  prompt: "Name three cereal crops."
  max_score: 3
  references: ["Wheat is a temperate grass whose grain is milled for bread. Rice is grown in flooded paddies across Asia. Maize is a tall plant that bears kernels on cobs. Barley is a hardy grain that is malted for beer."]
  ideas: ["Wheat is a temperate grass whose grain is milled for bread", "Rice is grown in flooded paddies across Asia", "Maize is a tall plant that bears kernels on cobs", "Barley is a hardy grain that is malted for beer"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 S1 A", "", 3, "wheat, rice, maize"]
    - [own-words, "A S1 S1 S1", "", 3, "Barley corn rice"]
    - [partial, "S1 A A S1", "", 2, "barley and wheat"]
    - [partial, "A A S1 A", "", 1, "Sweetcorn"]
    - [partial, "S1 S1 A A", "", 2, "rice, potatoes, wheat"]
    - [opposite, "C1 A A S2", "", 1, "Wheat is not a cereal. | Barley is."]
    - [off-topic, "A A A A", "", 0, "carrots, onions"]
- id: terse-alloys-en
  language: en
  level: lower-secondary
  prompt: "List two alloys."
  max_score: 2
  references: ["Brass is a mixture of copper and zinc used for door fittings. Bronze is made from copper and tin and is cast into statues. Steel is iron strengthened with a little carbon. Solder melts at a low temperature and joins wires."]
  ideas: ["Brass is a mixture of copper and zinc used for door fittings", "Bronze is made from copper and tin and is cast into statues", "Steel is iron strengthened with a little carbon", "Solder melts at a low temperature and joins wires"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 A A", "", 2, "brass, bronze"]
    - [own-words, "A A S1 S1", "", 2, "Solder and steel."]
    - [own-words, "A S1 S1 A", "", 2, "steal + bronze"]
    - [partial, "S1 A A A", "", 1, "Brass"]
    - [partial, "A A S1 A", "", 1, "steel, copper"]
    - [opposite, "S1 C2 A A", "", 1, "Brass, | but bronze isn't an alloy"]
    - [off-topic, "A A A A", "", 0, "zinc and tin"]
- id: terse-giants-en
  language: en
  level: primary
  prompt: "Name three planets farther from the Sun than Mars."
  max_score: 3
  references: ["Jupiter is the largest planet and has a great red storm. Saturn is circled by bright rings of ice. Uranus spins on its side as it orbits. Neptune is a deep blue world with very fast winds."]
  ideas: ["Jupiter is the largest planet and has a great red storm", "Saturn is circled by bright rings of ice", "Uranus spins on its side as it orbits", "Neptune is a deep blue world with very fast winds"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 S1 A", "", 3, "Jupiter Saturn Uranus"]
    - [own-words, "A S1 S1 S1", "", 3, "neptune, uranus, saturn"]
    - [partial, "S1 A A S1", "", 2, "jupitor and neptoon"]
    - [partial, "A S1 A A", "", 1, "saturn"]
    - [partial, "S1 S1 A A", "", 2, "Saturn, Venus, Jupiter"]
    - [opposite, "A A S1 C2", "", 1, "Uranus. | Not Neptune, that's closer in than Mars."]
    - [off-topic, "A A A A", "", 0, "the cold ones with rings"]
- id: terse-joints-en
  language: en
  level: lower-secondary
  prompt: "State two types of synovial joint."
  max_score: 2
  references: ["A hinge joint such as the elbow moves in one plane only. A ball and socket joint lets a limb swing in every direction. A pivot joint lets one bone turn around another. A saddle joint gives the thumb its wide movement. A gliding joint lets flat bones slide past each other."]
  ideas: ["A hinge joint such as the elbow moves in one plane only", "A ball and socket joint lets a limb swing in every direction", "A pivot joint lets one bone turn around another", "A saddle joint gives the thumb its wide movement", "A gliding joint lets flat bones slide past each other"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 A A A", "", 2, "hinge; ball and socket"]
    - [own-words, "A A S1 S1 A", "", 2, "Pivot, saddle"]
    - [own-words, "S1 A A A S1", "", 2, "gliding and hinge joints"]
    - [partial, "A S1 A A A", "", 1, "ball & socket"]
    - [partial, "A A S1 A A", "", 1, "suture and pivot"]
    - [opposite, "C1 A A S2 A", "", 1, "A hinge is not synovial, | a saddle joint is."]
    - [off-topic, "A A A A A", "", 0, "stiff joints, loose joints"]
- id: terse-taxes-en
  language: en
  level: upper-secondary
  prompt: "Name three taxes that a government may collect."
  max_score: 3
  references: ["Income tax is taken as a share of what people earn. Value added tax is included in the price of most purchases. Corporation tax is charged on company profits. Inheritance tax is paid on the estate of someone who has died. Excise duty is levied on goods such as alcohol and fuel."]
  ideas: ["Income tax is taken as a share of what people earn", "Value added tax is included in the price of most purchases", "Corporation tax is charged on company profits", "Inheritance tax is paid on the estate of someone who has died", "Excise duty is levied on goods such as alcohol and fuel"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 S1 A A", "", 3, "income tax, VAT, corporation tax"]
    - [own-words, "A S1 A S1 S1", "", 3, "Excise, inheritance, VAT"]
    - [partial, "S1 A A S1 A", "", 2, "income and inheritance"]
    - [partial, "A A S1 A A", "", 1, "corporate tax"]
    - [partial, "S1 S1 A A A", "", 2, "VAT, mortgage interest, income tax"]
    - [opposite, "S1 A A A C2", "", 1, "Income tax. | Excise duty doesn't count as a tax."]
    - [off-topic, "A A A A A", "", 0, "rent, wages, prices"]
- id: terse-clouds-en
  language: en
  level: lower-secondary
  prompt: "List three types of cloud."
  max_score: 3
  references: ["Cirrus forms high up as thin wisps of ice crystals. Cumulus is a puffy fair-weather cloud with a flat base. Stratus spreads as a low grey sheet over the sky. Cumulonimbus towers upward and brings thunderstorms."]
  ideas: ["Cirrus forms high up as thin wisps of ice crystals", "Cumulus is a puffy fair-weather cloud with a flat base", "Stratus spreads as a low grey sheet over the sky", "Cumulonimbus towers upward and brings thunderstorms"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 S1 A", "", 3, "Cirrus, cumulus, stratus."]
    - [own-words, "S1 A S1 S1", "", 3, "stratus cumulonimbus cirrus"]
    - [partial, "A S1 S1 A", "", 2, "cumulous and stratus"]
    - [partial, "A A A S1", "", 1, "cumulonimbus"]
    - [partial, "S1 S1 A A", "", 2, "cumulus, cirrus, isobar"]
    - [opposite, "C1 S2 A A", "", 1, "cirrus is not a cloud | but cumulus is"]
    - [off-topic, "A A A A", "", 0, "white ones, grey ones"]
- id: terse-wood-joints-en
  language: en
  level: upper-secondary
  prompt: "Name two woodworking joints."
  max_score: 2
  references: ["The dovetail has flared pins that lock drawer corners together. In a mortise and tenon a tongue fits into a matching hole. A mitre joins two ends cut at 45 degrees. A butt joint simply fixes one square end against another piece."]
  ideas: ["The dovetail has flared pins that lock drawer corners together", "In a mortise and tenon a tongue fits into a matching hole", "A mitre joins two ends cut at 45 degrees", "A butt joint simply fixes one square end against another piece"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 A A", "", 2, "dovetail, mortise and tenon"]
    - [own-words, "A A S1 S1", "", 2, "Miter and butt"]
    - [own-words, "S1 A S1 A", "", 2, "mitre / dovetail"]
    - [partial, "A S1 A A", "", 1, "mortice & tenon"]
    - [partial, "S1 A A A", "", 1, "Dovetail and chisel"]
    - [opposite, "A A C2 S1", "", 1, "Butt joint. | A mitre is no joint at all."]
    - [off-topic, "A A A A", "", 0, "saw, plane"]
- id: terse-vitals-en
  language: en
  level: upper-secondary
  prompt: "State three vital signs that a nurse records."
  max_score: 3
  references: ["Pulse is counted at the wrist and shows how fast the heart beats. Blood pressure is measured with a cuff on the upper arm. Temperature is taken with a thermometer to detect fever. Respiratory rate is the number of breaths in a minute. Oxygen saturation is read from a clip on the finger."]
  ideas: ["Pulse is counted at the wrist and shows how fast the heart beats", "Blood pressure is measured with a cuff on the upper arm", "Temperature is taken with a thermometer to detect fever", "Respiratory rate is the number of breaths in a minute", "Oxygen saturation is read from a clip on the finger"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 S1 A A", "", 3, "pulse, BP, temp"]
    - [own-words, "A A S1 S1 S1", "", 3, "Sats, breathing rate, temperature"]
    - [partial, "S1 A A S1 A", "", 2, "heart rate and resp rate"]
    - [partial, "A S1 A A A", "", 1, "blood pressure"]
    - [partial, "S1 A S1 A A", "", 2, "temperature, eye colour, pulse"]
    - [opposite, "S1 C2 A A A", "", 1, "Pulse is one, | blood pressure is not"]
    - [off-topic, "A A A A A", "", 0, "name, address, age"]
- id: terse-tastes-en
  language: en
  level: primary
  prompt: "Name three basic tastes."
  max_score: 3
  references: ["Sweet tells us that a food holds sugar for energy. Sour comes from acids like those in lemons. Salty is the taste that sodium gives to food. Bitter warns us that something may be poisonous. Umami is the savoury taste of broth and cheese."]
  ideas: ["Sweet tells us that a food holds sugar for energy", "Sour comes from acids like those in lemons", "Salty is the taste that sodium gives to food", "Bitter warns us that something may be poisonous", "Umami is the savoury taste of broth and cheese"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 S1 A A", "", 3, "sweet sour salty"]
    - [own-words, "A A S1 S1 S1", "", 3, "umami, bitter and salt"]
    - [partial, "S1 A A S1 A", "", 2, "Bitter. Sweet."]
    - [partial, "A S1 A A A", "", 1, "sower"]
    - [partial, "S1 S1 A A A", "", 2, "sweet, crunchy, sour"]
    - [opposite, "A A S1 A C2", "", 1, "salty, | umami isnt a real taste"]
    - [off-topic, "A A A A A", "", 0, "hot cold yummy"]
- id: terse-natural-fibres-en
  language: en
  level: upper-secondary
  prompt: "List two natural textile fibres."
  max_score: 2
  references: ["Cotton comes from the seed pod of a plant and absorbs moisture well. Wool is sheared from sheep and traps warm air. Silk is unwound from the cocoons of moth larvae. Linen is spun from the stems of flax."]
  ideas: ["Cotton comes from the seed pod of a plant and absorbs moisture well", "Wool is sheared from sheep and traps warm air", "Silk is unwound from the cocoons of moth larvae", "Linen is spun from the stems of flax"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 A A", "", 2, "Cotton, wool"]
    - [own-words, "A A S1 S1", "", 2, "linen n silk"]
    - [own-words, "A S1 S1 A", "", 2, "I would say silk and wool."]
    - [partial, "A A A S1", "", 1, "flax"]
    - [partial, "S1 A A A", "", 1, "nylon and cotton"]
    - [opposite, "A S2 C1 A", "", 1, "Silk is not natural, | wool is."]
    - [off-topic, "A A A A", "", 0, "polyester, acrylic"]
- id: terse-romances-es
  language: es
  level: lower-secondary
  prompt: "Nombra tres lenguas romances."
  max_score: 3
  references: ["El francés procede del latín hablado en la Galia. El italiano se formó a partir del dialecto toscano. El portugués nació en el oeste de la península ibérica. El rumano conserva casos y se habla en Europa oriental."]
  ideas: ["El francés procede del latín hablado en la Galia", "El italiano se formó a partir del dialecto toscano", "El portugués nació en el oeste de la península ibérica", "El rumano conserva casos y se habla en Europa oriental"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 S1 A", "", 3, "francés, italiano, portugués"]
    - [own-words, "A S1 S1 S1", "", 3, "Rumano portugues italiano"]
    - [partial, "S1 A A S1", "", 2, "el rumano y el frances"]
    - [partial, "A A S1 A", "", 1, "portugués"]
    - [partial, "S1 S1 A A", "", 2, "italiano, alemán y francés"]
    - [opposite, "A S1 A C2", "", 1, "Italiano; | el rumano no es romance."]
    - [off-topic, "A A A A", "", 0, "inglés, ruso"]
- id: terse-partes-planta-es
  language: es
  level: primary
  prompt: "Cita dos partes de una planta."
  max_score: 2
  references: ["La raíz sujeta la planta al suelo y absorbe agua. El tallo sostiene la planta y transporta la savia. Las hojas son láminas verdes que captan la luz. La flor contiene los órganos reproductores."]
  ideas: ["La raíz sujeta la planta al suelo y absorbe agua", "El tallo sostiene la planta y transporta la savia", "Las hojas son láminas verdes que captan la luz", "La flor contiene los órganos reproductores"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 A A", "", 2, "raíz y tallo"]
    - [own-words, "A A S1 S1", "", 2, "Hojas, flor."]
    - [own-words, "S1 A S1 A", "", 2, "las ojas y las raices"]
    - [partial, "A S1 A A", "", 1, "tallo"]
    - [partial, "A A A S1", "", 1, "maceta y flor"]
    - [opposite, "C1 A S2 A", "", 1, "La raíz no es parte de la planta, | la hoja sí"]
    - [off-topic, "A A A A", "", 0, "tierra y agua"]
- id: terse-biomas-pt
  language: pt
  level: lower-secondary
  prompt: "Cite três biomas brasileiros."
  max_score: 3
  references: ["A Amazônia é uma floresta úmida com enorme biodiversidade. O Cerrado é uma savana de árvores baixas e retorcidas. A Caatinga é semiárida e tem plantas que perdem as folhas. O Pantanal é uma planície que alaga todos os anos. O Pampa é formado por campos no sul do país."]
  ideas: ["A Amazônia é uma floresta úmida com enorme biodiversidade", "O Cerrado é uma savana de árvores baixas e retorcidas", "A Caatinga é semiárida e tem plantas que perdem as folhas", "O Pantanal é uma planície que alaga todos os anos", "O Pampa é formado por campos no sul do país"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 S1 A A", "", 3, "Amazônia, Cerrado, Caatinga"]
    - [own-words, "A A S1 S1 S1", "", 3, "pampa pantanal catinga"]
    - [partial, "A S1 A S1 A", "", 2, "cerrado e pantanal"]
    - [partial, "A A A A S1", "", 1, "Pampa"]
    - [partial, "S1 S1 A A A", "", 2, "tundra, cerrado, amazonia"]
    - [opposite, "S1 A A C2 A", "", 1, "Amazônia. | O Pantanal não é bioma."]
    - [off-topic, "A A A A A", "", 0, "taiga e tundra"]
- id: terse-nadelbaum-de
  language: de
  level: primary
  prompt: "Nenne zwei Nadelbäume."
  max_score: 2
  references: ["Die Fichte hat spitze Nadeln und hängende Zapfen. Die Tanne trägt weiche Nadeln und aufrechte Zapfen. Die Kiefer wächst auch auf trockenem Sandboden. Die Lärche wirft im Herbst ihre Nadeln ab."]
  ideas: ["Die Fichte hat spitze Nadeln und hängende Zapfen", "Die Tanne trägt weiche Nadeln und aufrechte Zapfen", "Die Kiefer wächst auch auf trockenem Sandboden", "Die Lärche wirft im Herbst ihre Nadeln ab"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 A A", "", 2, "Fichte, Tanne"]
    - [own-words, "A A S1 S1", "", 2, "lärche und kiefer"]
    - [own-words, "A S1 S1 A", "", 2, "Föhre, Tanne"]
    - [partial, "S1 A A A", "", 1, "Fichte"]
    - [partial, "A A S1 A", "", 1, "Buche und Kiefer"]
    - [opposite, "A S1 A C2", "", 1, "Tanne. | Die Lärche ist kein Nadelbaum."]
    - [off-topic, "A A A A", "", 0, "Eiche, Birke"]
- id: terse-fleuves-fr
  language: fr
  level: primary
  prompt: "Cite trois fleuves français."
  max_score: 3
  references: ["La Loire est le plus long et borde de nombreux châteaux. La Seine traverse Paris et se jette dans la Manche. Le Rhône descend des Alpes vers la Méditerranée. La Garonne naît dans les Pyrénées et passe à Toulouse."]
  ideas: ["La Loire est le plus long et borde de nombreux châteaux", "La Seine traverse Paris et se jette dans la Manche", "Le Rhône descend des Alpes vers la Méditerranée", "La Garonne naît dans les Pyrénées et passe à Toulouse"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 S1 A", "", 3, "Loire, Seine, Rhône"]
    - [own-words, "S1 A S1 S1", "", 3, "garonne rhone loire"]
    - [partial, "A S1 A S1", "", 2, "la Seine et la Garone"]
    - [partial, "A A S1 A", "", 1, "le Rhône"]
    - [partial, "S1 S1 A A", "", 2, "Seine, Tamise, Loire"]
    - [opposite, "S1 A A C2", "", 1, "La Loire, | mais la Garonne n'est pas un fleuve."]
    - [off-topic, "A A A A", "", 0, "le Nil, le Danube"]
- id: terse-vulcani-it
  language: it
  level: lower-secondary
  prompt: "Elenca due vulcani italiani."
  max_score: 2
  references: ["L'Etna domina Catania ed erutta molto spesso. Il Vesuvio distrusse Pompei nel 79 d.C. Lo Stromboli ha piccole esplosioni continue nelle Eolie. I Campi Flegrei sono una vasta caldera vicino a Napoli."]
  ideas: ["L'Etna domina Catania ed erutta molto spesso", "Il Vesuvio distrusse Pompei nel 79 d.C.", "Lo Stromboli ha piccole esplosioni continue nelle Eolie", "I Campi Flegrei sono una vasta caldera vicino a Napoli"]
  misconceptions: []
  answers:
    - [own-words, "S1 S1 A A", "", 2, "Etna e Vesuvio"]
    - [own-words, "A A S1 S1", "", 2, "stromboli, campi flegrei"]
    - [own-words, "S1 A S1 A", "", 2, "Stromboli ed Etna."]
    - [partial, "A S1 A A", "", 1, "vesuvio"]
    - [partial, "S1 A A A", "", 1, "Monte Bianco, Etna"]
    - [opposite, "A C1 S2 A", "", 1, "Il Vesuvio non è un vulcano, | lo Stromboli sì."]
    - [off-topic, "A A A A", "", 0, "Cervino e Gran Sasso"]
- id: terse-preserving-en
  language: en
  level: lower-secondary
  prompt: "Describe three ways in which preserving methods stop food from spoiling."
  max_score: 3
  references: ["Freezing makes food too cold for microbes to grow. Drying removes the water that microbes need. Pickling makes food too acidic for bacteria. Canning kills microbes by heat and seals new ones out."]
  ideas: ["Freezing makes food too cold for microbes to grow", "Drying removes the water that microbes need", "Pickling makes food too acidic for bacteria", "Canning kills microbes by heat and seals new ones out"]
  misconceptions: []
  answers:
    - [salad, "N1 N1 N1 A", "", 0, "freezing, drying, pickling"]
    - [salad, "A N1 A N1", "", 0, "Canning. Drying. microbes water heat"]
    - [partial, "S1 N2 A N2", "", 1, "Freezing is too cold for germs to multiply. | Drying, canning."]
    - [partial, "A S1 S2 A", "", 2, "Drying takes away germs' water, | pickling is too acid for them"]
    - [partial, "N2 A N2 S1", "", 1, "Canning heats bugs dead and seals the tin. | pickling freezing acid cold"]
    - [opposite, "C1 A A A", "", 0, "Freezing doesn't slow microbes at all."]
    - [partial, "A A S1 A", "", 1, "pickles: vinegar's acid stops bacteria"]
- id: terse-castle-en
  language: en
  level: lower-secondary
  prompt: "Explain how two features of a castle helped to defend it."
  max_score: 2
  references: ["The moat kept attackers and their ladders away from the walls. Arrow slits let archers shoot while staying protected. The portcullis dropped down to block the gateway. The drawbridge could be raised so that nobody could cross."]
  ideas: ["The moat kept attackers and their ladders away from the walls", "Arrow slits let archers shoot while staying protected", "The portcullis dropped down to block the gateway", "The drawbridge could be raised so that nobody could cross"]
  misconceptions: []
  answers:
    - [salad, "N1 A N1 A", "", 0, "moat and portcullis"]
    - [salad, "A N1 N1 N1", "", 0, "Drawbridge, arrow slits, portcullis"]
    - [partial, "S1 N2 A N2", "", 1, "The moat stopped enemies reaching the wall. | Arrow slits, drawbridge."]
    - [own-words, "A S1 A S2", "", 2, "slits: shoot without being hit. | drawbridge: lifts so no one gets over"]
    - [partial, "N1 A S2 A", "", 1, "Moat. | The portcullis came down and shut the entrance."]
    - [opposite, "A A C1 A", "", 0, "The portcullis could not block the gateway."]
    - [salad, "N1 N1 A A", "", 0, "moat walls attackers archers slits"]
- id: terse-erosion-en
  language: en
  level: upper-secondary
  prompt: "Describe three processes by which waves wear away a cliff."
  max_score: 3
  references: ["Hydraulic action forces air into cracks until the rock splits. Abrasion is the grinding of the cliff by stones that waves throw at it. Solution is the dissolving of soluble rock by seawater. Undercutting carves a notch at the base so the rock above collapses."]
  ideas: ["Hydraulic action forces air into cracks until the rock splits", "Abrasion is the grinding of the cliff by stones that waves throw at it", "Solution is the dissolving of soluble rock by seawater", "Undercutting carves a notch at the base so the rock above collapses"]
  misconceptions: []
  answers:
    - [salad, "N1 N1 N1 A", "", 0, "Hydraulic action, abrasion, solution"]
    - [salad, "A N1 A N1", "", 0, "undercutting and abrasion"]
    - [partial, "N2 S1 N2 A", "", 1, "Abrasion is pebbles scraping the cliff. | Also solution, hydraulic action."]
    - [partial, "S1 A S2 A", "", 2, "Hydraulic action: squeezed air bursts cracks. | Solution: chalk dissolves."]
    - [partial, "A N2 A S1", "", 1, "Waves undercut the bottom and the top falls. | abrasion stones grinding"]
    - [opposite, "A A C1 A", "", 0, "In solution no rock is dissolved."]
    - [partial, "A A S1 A", "", 1, "solution, the sea dissolves limestone"]
- id: terse-instrumental-es
  language: es
  level: primary
  prompt: "Explica para qué sirven dos instrumentos de laboratorio."
  max_score: 2
  references: ["La probeta sirve para medir el volumen de los líquidos. La balanza se usa para medir la masa de un objeto. El mechero calienta las sustancias con su llama. El microscopio amplía cosas demasiado pequeñas para verlas."]
  ideas: ["La probeta sirve para medir el volumen de los líquidos", "La balanza se usa para medir la masa de un objeto", "El mechero calienta las sustancias con su llama", "El microscopio amplía cosas demasiado pequeñas para verlas"]
  misconceptions: []
  answers:
    - [salad, "N1 N1 A A", "", 0, "probeta y balanza"]
    - [salad, "A N1 N1 N1", "", 0, "Microscopio, mechero, balanza."]
    - [partial, "N2 S1 A N2", "", 1, "La balanza mide la masa. | Probeta, microscopio."]
    - [own-words, "S1 A S2 A", "", 2, "probeta: medir líquidos; | mechero: calentar"]
    - [partial, "A A N1 S2", "", 1, "Mechero. | Con el microscopio se ve grande lo diminuto."]
    - [opposite, "C1 A A A", "", 0, "La probeta no sirve para medir volúmenes."]
    - [salad, "A A N1 N1", "", 0, "llama mechero microscopio sustancias"]
- id: terse-geldfunktion-de
  language: de
  level: upper-secondary
  prompt: "Erkläre zwei Funktionen des Geldes."
  max_score: 2
  references: ["Als Tauschmittel wird Geld für Waren hingegeben und ersetzt den Naturaltausch. Als Recheneinheit macht Geld den Wert von Gütern vergleichbar. Als Wertspeicher erlaubt Geld, Kaufkraft für später aufzuheben. Als gesetzliches Zahlungsmittel tilgt Geld Schulden und Steuern."]
  ideas: ["Als Tauschmittel wird Geld für Waren hingegeben und ersetzt den Naturaltausch", "Als Recheneinheit macht Geld den Wert von Gütern vergleichbar", "Als Wertspeicher erlaubt Geld, Kaufkraft für später aufzuheben", "Als gesetzliches Zahlungsmittel tilgt Geld Schulden und Steuern"]
  misconceptions: []
  answers:
    - [salad, "N1 N1 A A", "", 0, "Tauschmittel, Recheneinheit"]
    - [salad, "A N1 N1 N1", "", 0, "Wertspeicher Zahlungsmittel Recheneinheit"]
    - [partial, "N2 A S1 A", "", 1, "Wertspeicher: man kann es sparen und später ausgeben. | Tauschmittel."]
    - [own-words, "S1 S2 A A", "", 2, "Tauschmittel, man kriegt Waren dafür. | Recheneinheit, man kann Preise vergleichen."]
    - [partial, "A N2 N2 S1", "", 1, "Als Zahlungsmittel begleicht es Schulden. | Recheneinheit, Wertspeicher"]
    - [opposite, "A C1 A A", "", 0, "Mit Geld lassen sich Werte nicht vergleichen."]
    - [salad, "A A N1 A", "", 0, "Stichwort Wertspeicher"]
- id: terse-animal-winter-en
  language: en
  level: primary
  prompt: "Describe two ways in which animals survive the winter."
  max_score: 2
  references: ["Hibernation is a long deep sleep that saves energy. Migration takes animals to warmer places where there is food. Caching means hiding food in autumn to eat later. Moulting into a thicker coat keeps body heat in."]
  ideas: ["Hibernation is a long deep sleep that saves energy", "Migration takes animals to warmer places where there is food", "Caching means hiding food in autumn to eat later", "Moulting into a thicker coat keeps body heat in"]
  misconceptions: []
  answers:
    - [salad, "N1 N1 A A", "", 0, "hibernation and migration"]
    - [salad, "A N1 N1 N1", "", 0, "Moulting, caching, migration"]
    - [partial, "S1 N2 N2 A", "", 1, "Hedgehogs sleep for months to save energy. | Migration, caching."]
    - [own-words, "A S1 S2 A", "", 2, "migration - fly somewhere warm. | caching - bury nuts for later"]
    - [partial, "N2 A A S1", "", 1, "They grow thick fur to stay warm. | hibernation"]
    - [opposite, "C1 A A A", "", 0, "Hibernating doesn't save any energy."]
    - [salad, "N1 A N1 A", "", 0, "caching hibernation autumn energy"]
