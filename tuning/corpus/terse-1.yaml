# Model-written and model-labelled. README.md gives the format.
- id: terse-hip-bone-en
  language: en
  level: university
  prompt: "Which is the largest, uppermost part of the hip bone?"
  max_score: 1
  references: ["Ilium"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "The top part of the hip bone is the ilium."]
    - [typos, "S", "", 1, "illium"]
    - [own-words, "S", "", 1, "iliac bone"]
    - [opposite, "C", "", 0, "It is not the ilium."]
    - [negation, "S", "", 1, "Not the ischium but the ilium."]
    - [swapped, "C", "", 0, "not the ilium but the pubis"]
    - [swapped, "C", "", 0, "The ileum."]
    - [hedged, "N", "", 0, "ilium? ischium? pubis?"]
- id: terse-double-bond-en
  language: en
  level: upper-secondary
  prompt: "Which family of hydrocarbons has one C=C bond?"
  max_score: 1
  references: ["The alkenes"]
  ideas: ["The alkenes"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "Those with a double bond are called alkenes."]
    - [typos, "S1", "", 1, "alkeens"]
    - [own-words, "S1", "", 1, "olefins"]
    - [opposite, "C1", "", 0, "they aren't alkenes"]
    - [negation, "S1", "", 1, "alkenes, not alkanes"]
    - [swapped, "C1", "", 0, "Not alkenes but alkynes."]
    - [swapped, "C1", "", 0, "alkanes"]
    - [swapped, "C1", "", 0, "The alkynes"]
    - [hedged, "N1", "", 0, "alkanes or alkenes or alkynes"]
- id: terse-low-body-heat-en
  language: en
  level: lower-secondary
  prompt: "What is a core body temperature below 35 °C called?"
  max_score: 1
  references: ["It is called hypothermia"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "The person has hypothermia."]
    - [typos, "S", "", 1, "hypothurmia"]
    - [own-words, "S", "", 1, "being hypothermic"]
    - [opposite, "C", "", 0, "This is not hypothermia"]
    - [negation, "S", "", 1, "It isn't frostbite, it's hypothermia"]
    - [swapped, "C", "", 0, "not hypothermia, just shock"]
    - [swapped, "C", "", 0, "It is called hyperthermia"]
    - [hedged, "N", "", 0, "could be hypothermia, hyperthermia or fever"]
- id: terse-cave-ceiling-en
  language: en
  level: lower-secondary
  prompt: "What is the icicle-shaped deposit hanging from a cave roof?"
  max_score: 1
  references: ["A stalactite"]
  ideas: ["A stalactite"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "A stalactite hangs from the roof."]
    - [typos, "S1", "", 1, "stalacktite"]
    - [own-words, "S1", "", 1, "ceiling dripstone"]
    - [opposite, "C1", "", 0, "Definitely not a stalactite."]
    - [negation, "S1", "", 1, "not a stalagmite but a stalactite"]
    - [swapped, "C1", "", 0, "Its not a stalactite its a stalagmite"]
    - [swapped, "C1", "", 0, "A stalagmite"]
    - [hedged, "N1", "", 0, "stalactite / stalagmite / pillar"]
- id: terse-kidney-tube-en
  language: en
  level: upper-secondary
  prompt: "Which tube carries urine from a kidney to the bladder?"
  max_score: 1
  references: ["The ureter"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "Urine goes down the ureter."]
    - [typos, "S", "", 1, "uretter"]
    - [own-words, "S", "", 1, "ureteric duct"]
    - [opposite, "C", "", 0, "The ureter does not do this."]
    - [negation, "S", "", 1, "Not the urethra, the ureter."]
    - [swapped, "C", "", 0, "the urethra rather than the ureter"]
    - [swapped, "C", "", 0, "uterus"]
    - [swapped, "C", "", 0, "The urethra"]
    - [hedged, "N", "", 0, "ureter, urethra, aorta, one of those"]
- id: terse-equator-distance-en
  language: en
  level: lower-secondary
  prompt: "Which coordinate gives the position north or south of the equator?"
  max_score: 1
  references: ["Latitude"]
  ideas: ["Latitude"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "You would use its latitude for that."]
    - [typos, "S1", "", 1, "lattitude"]
    - [own-words, "S1", "", 1, "lat."]
    - [opposite, "C1", "", 0, "not latitude"]
    - [negation, "S1", "", 1, "It's latitude and not longitude."]
    - [swapped, "C1", "", 0, "It's longitude and not latitude."]
    - [swapped, "C1", "", 0, "altitude"]
    - [swapped, "C1", "", 0, "Longitude"]
    - [hedged, "N1", "", 0, "maybe longitude maybe latitude"]
- id: terse-gives-out-heat-en
  language: en
  level: lower-secondary
  prompt: "What kind of reaction gives out heat?"
  max_score: 1
  references: ["An exothermic reaction"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "We call this type exothermic."]
    - [typos, "S", "", 1, "exothurmic"]
    - [own-words, "S", "", 1, "exo"]
    - [opposite, "C", "", 0, "It can't be exothermic."]
    - [negation, "S", "", 1, "not endothermic but exothermic"]
    - [swapped, "C", "", 0, "Not exothermic but endothermic."]
    - [swapped, "C", "", 0, "isothermic"]
    - [swapped, "C", "", 0, "An endothermic reaction"]
    - [hedged, "N", "", 0, "exothermic endothermic neutral, take your pick"]
- id: terse-gamete-division-en
  language: en
  level: upper-secondary
  prompt: "Which kind of cell division makes gametes?"
  max_score: 1
  references: ["Meiosis"]
  ideas: ["Meiosis"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "Sex cells get made by meiosis"]
    - [typos, "S1", "", 1, "meiossis"]
    - [own-words, "S1", "", 1, "reduction division"]
    - [opposite, "C1", "", 0, "Gametes are not made by meiosis."]
    - [negation, "S1", "", 1, "Meiosis (not mitosis)"]
    - [swapped, "C1", "", 0, "Mitosis (not meiosis)"]
    - [swapped, "C1", "", 0, "Mitosis."]
    - [hedged, "N1", "", 0, "either mitosis or meiosis"]
- id: terse-limb-away-en
  language: en
  level: upper-secondary
  prompt: "What is movement of a limb away from the midline called?"
  max_score: 1
  references: ["The movement is abduction"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "Lifting your arm out sideways is abduction."]
    - [typos, "S", "", 1, "abducktion"]
    - [own-words, "S", "", 1, "abducting it"]
    - [opposite, "C", "", 0, "That isn't abduction."]
    - [negation, "S", "", 1, "not flexion but abduction"]
    - [swapped, "C", "", 0, "Not abduction, it is rotation."]
    - [swapped, "C", "", 0, "The movement is adduction"]
    - [hedged, "N", "", 0, "abduction? adduction? flexion? not sure"]
- id: terse-leaving-country-en
  language: en
  level: lower-secondary
  prompt: "What is the term for leaving your own country to settle abroad?"
  max_score: 1
  references: ["Emigration"]
  ideas: ["Emigration"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "when people move out for good it's emigration"]
    - [typos, "S1", "", 1, "emmigration"]
    - [own-words, "S1", "", 1, "out-migration"]
    - [opposite, "C1", "", 0, "Emigration is the wrong term."]
    - [negation, "S1", "", 1, "It is not immigration but emigration."]
    - [swapped, "C1", "", 0, "It is not emigration but tourism."]
    - [swapped, "C1", "", 0, "Immigration"]
    - [hedged, "N1", "", 0, "emigration or immigration or commuting"]
- id: terse-positive-ion-en
  language: en
  level: upper-secondary
  prompt: "What is a positively charged ion called?"
  max_score: 1
  references: ["A cation"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "An ion with a plus charge is a cation."]
    - [typos, "S", "", 1, "catiion"]
    - [own-words, "S", "", 1, "cationic species"]
    - [opposite, "C", "", 0, "not a cation"]
    - [negation, "S", "", 1, "no anion, this one's a cation"]
    - [swapped, "C", "", 0, "It isn't a cation, it's an anion"]
    - [swapped, "C", "", 0, "cathode"]
    - [swapped, "C", "", 0, "An anion"]
    - [hedged, "N", "", 0, "anion, cation, isotope, something like that"]
- id: terse-liver-store-en
  language: en
  level: upper-secondary
  prompt: "In what form does the liver store glucose?"
  max_score: 1
  references: ["It is stored as glycogen"]
  ideas: ["It is stored as glycogen"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "The liver packs it away as glycogen."]
    - [typos, "S1", "", 1, "glycogin"]
    - [own-words, "S1", "", 1, "animal starch"]
    - [opposite, "C1", "", 0, "Never as glycogen."]
    - [negation, "S1", "", 1, "Not as cellulose but as glycogen."]
    - [swapped, "C1", "", 0, "as cellulose, not glycogen"]
    - [swapped, "C1", "", 0, "glycerol"]
    - [swapped, "C1", "", 0, "It is stored as glucagon"]
    - [hedged, "N1", "", 0, "glycogen / glucagon / glycerol ??"]
- id: terse-opposite-word-en
  language: en
  level: primary
  prompt: "What do we call a word with the opposite meaning to another?"
  max_score: 1
  references: ["An antonym"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "Cold is the antonym of hot."]
    - [typos, "S", "", 1, "antonim"]
    - [own-words, "S", "", 1, "antonymous word"]
    - [opposite, "C", "", 0, "its not an antonym"]
    - [negation, "S", "", 1, "not a synonym, an antonym"]
    - [swapped, "C", "", 0, "not an antonym, a homophone"]
    - [swapped, "C", "", 0, "acronym"]
    - [swapped, "C", "", 0, "A synonym"]
    - [hedged, "N", "", 0, "synonym or antonym I forget"]
- id: terse-bending-light-en
  language: en
  level: lower-secondary
  prompt: "What is the change in direction of light on entering glass called?"
  max_score: 1
  references: ["Refraction"]
  ideas: ["Refraction"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "The ray bends because of refraction."]
    - [typos, "S1", "", 1, "refracshun"]
    - [own-words, "S1", "", 1, "refracting"]
    - [opposite, "C1", "", 0, "There is no refraction."]
    - [negation, "S1", "", 1, "It's not reflection but refraction."]
    - [swapped, "C1", "", 0, "It's not refraction but reflection."]
    - [swapped, "C1", "", 0, "diffraction"]
    - [swapped, "C1", "", 0, "Reflection"]
    - [hedged, "N1", "", 0, "reflection, refraction, diffraction"]
- id: terse-shin-bone-en
  language: en
  level: lower-secondary
  prompt: "Which is the larger, weight-bearing bone of the lower leg?"
  max_score: 1
  references: ["The tibia"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "Your tibia takes the weight."]
    - [typos, "S", "", 1, "tibbia"]
    - [own-words, "S", "", 1, "shinbone"]
    - [opposite, "C", "", 0, "It is not the tibia."]
    - [negation, "S", "", 1, "Not the fibula but the tibia"]
    - [swapped, "C", "", 0, "Not the tibia but the femur"]
    - [swapped, "C", "", 0, "The fibula"]
    - [hedged, "N", "", 0, "tibia or fibula or femur"]
- id: terse-insect-study-en
  language: en
  level: lower-secondary
  prompt: "What is the scientific study of insects?"
  max_score: 1
  references: ["Entomology"]
  ideas: ["Entomology"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "Studying insects is known as entomology."]
    - [typos, "S1", "", 1, "entamology"]
    - [own-words, "S1", "", 1, "insectology"]
    - [opposite, "C1", "", 0, "It is not called entomology"]
    - [negation, "S1", "", 1, "entomology, not ecology"]
    - [swapped, "C1", "", 0, "Zoogeography, not entomology."]
    - [swapped, "C1", "", 0, "Etymology"]
    - [hedged, "N1", "", 0, "I'd guess ecology, entomology or etymology"]
- id: terse-into-muscle-en
  language: en
  level: university
  prompt: "Which injection route delivers a vaccine into the deltoid?"
  max_score: 1
  references: ["The intramuscular route"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "It's given as an intramuscular jab."]
    - [typos, "S", "", 1, "intramusculer"]
    - [own-words, "S", "", 1, "IM"]
    - [opposite, "C", "", 0, "It should not be intramuscular."]
    - [negation, "S", "", 1, "not IV but IM"]
    - [swapped, "C", "", 0, "Not intramuscular but subcutaneous."]
    - [swapped, "C", "", 0, "intravascular"]
    - [swapped, "C", "", 0, "The intradermal route"]
    - [hedged, "N", "", 0, "IM, IV or subcut"]
- id: terse-single-buyer-en
  language: en
  level: upper-secondary
  prompt: "What is a market with only one buyer?"
  max_score: 1
  references: ["A monopsony"]
  ideas: ["A monopsony"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "One buyer means the market is a monopsony."]
    - [typos, "S1", "", 1, "monopsany"]
    - [own-words, "S1", "", 1, "buyer's monopoly"]
    - [opposite, "C1", "", 0, "This is no monopsony."]
    - [negation, "S1", "", 1, "Not an oligopoly, but a monopsony."]
    - [swapped, "C1", "", 0, "not monopsony but oligopoly"]
    - [swapped, "C1", "", 0, "oligopsony"]
    - [swapped, "C1", "", 0, "A monopoly"]
    - [hedged, "N1", "", 0, "monopoly? monopsony? duopoly?"]
- id: terse-nearest-sun-en
  language: en
  level: upper-secondary
  prompt: "What is the point of a planet's orbit closest to the Sun?"
  max_score: 1
  references: ["Perihelion"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "The planet is closest at perihelion."]
    - [typos, "S", "", 1, "perihelian"]
    - [own-words, "S", "", 1, "solar periapsis"]
    - [opposite, "C", "", 0, "It isn't perihelion."]
    - [negation, "S", "", 1, "Not aphelion - perihelion."]
    - [swapped, "C", "", 0, "Not perihelion - the equinox."]
    - [swapped, "C", "", 0, "perigee"]
    - [swapped, "C", "", 0, "Aphelion"]
    - [hedged, "N", "", 0, "one of aphelion, perihelion, solstice"]
- id: terse-wide-angle-en
  language: en
  level: primary
  prompt: "What do we call an angle between 90 and 180 degrees?"
  max_score: 1
  references: ["It is an obtuse angle"]
  ideas: ["It is an obtuse angle"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "angles that size are obtuse"]
    - [typos, "S1", "", 1, "obtoose"]
    - [own-words, "S1", "", 1, "obtuse"]
    - [opposite, "C1", "", 0, "It is not an obtuse angle"]
    - [negation, "S1", "", 1, "not acute but obtuse"]
    - [swapped, "C1", "", 0, "It's not obtuse, it's reflex"]
    - [swapped, "C1", "", 0, "an acute one"]
    - [swapped, "C1", "", 0, "It is an acute angle"]
    - [hedged, "N1", "", 0, "acute obtuse or reflex"]
- id: terse-tension-alta-es
  language: es
  level: upper-secondary
  prompt: "¿Cómo se llama la presión arterial crónicamente elevada?"
  max_score: 1
  references: ["Hipertensión"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "El paciente tiene hipertensión."]
    - [typos, "S", "", 1, "ipertension"]
    - [own-words, "S", "", 1, "HTA"]
    - [opposite, "C", "", 0, "No es hipertensión."]
    - [negation, "S", "", 1, "No es hipotensión sino hipertensión."]
    - [swapped, "C", "", 0, "no es hipertensión sino anemia"]
    - [swapped, "C", "", 0, "hiperextensión"]
    - [swapped, "C", "", 0, "Hipotensión"]
    - [hedged, "N", "", 0, "hipertensión, hipotensión o taquicardia, no sé"]
- id: terse-fraccion-abajo-es
  language: es
  level: lower-secondary
  prompt: "¿Cómo se llama el número de abajo en una fracción?"
  max_score: 1
  references: ["Es el denominador"]
  ideas: ["Es el denominador"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "Al de abajo le decimos denominador."]
    - [typos, "S1", "", 1, "denominaor"]
    - [own-words, "S1", "", 1, "el denom."]
    - [opposite, "C1", "", 0, "no es el denominador"]
    - [negation, "S1", "", 1, "El denominador, no el numerador."]
    - [swapped, "C1", "", 0, "El cociente, no el denominador."]
    - [swapped, "C1", "", 0, "dominador"]
    - [swapped, "C1", "", 0, "Es el numerador"]
    - [hedged, "N1", "", 0, "numerador o denominador, uno de los dos"]
- id: terse-capa-piel-es
  language: es
  level: lower-secondary
  prompt: "¿Cuál es la capa más externa de la piel?"
  max_score: 1
  references: ["La epidermis"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "Por fuera del todo está la epidermis."]
    - [typos, "S", "", 1, "epidermys"]
    - [own-words, "S", "", 1, "capa epidérmica"]
    - [opposite, "C", "", 0, "La epidermis no es."]
    - [negation, "S", "", 1, "no la dermis sino la epidermis"]
    - [swapped, "C", "", 0, "No la epidermis sino la dermis."]
    - [swapped, "C", "", 0, "La hipodermis"]
    - [hedged, "N", "", 0, "¿dermis? ¿epidermis? ¿hipodermis?"]
- id: terse-contracao-pt
  language: pt
  level: upper-secondary
  prompt: "Como se chama a fase de contração do coração?"
  max_score: 1
  references: ["Sístole"]
  ideas: ["Sístole"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "O coração contrai na sístole."]
    - [typos, "S1", "", 1, "sistoli"]
    - [own-words, "S1", "", 1, "fase sistólica"]
    - [opposite, "C1", "", 0, "Não é a sístole."]
    - [negation, "S1", "", 1, "não é diástole, é sístole"]
    - [swapped, "C1", "", 0, "Não é sístole e sim diástole."]
    - [swapped, "C1", "", 0, "assistolia"]
    - [swapped, "C1", "", 0, "Diástole"]
    - [hedged, "N1", "", 0, "sístole ou diástole, sei lá"]
- id: terse-camada-baixa-pt
  language: pt
  level: lower-secondary
  prompt: "Qual é a camada mais baixa da atmosfera?"
  max_score: 1
  references: ["É a troposfera"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "Nós vivemos na troposfera."]
    - [typos, "S", "", 1, "tropósfira"]
    - [own-words, "S", "", 1, "camada troposférica"]
    - [opposite, "C", "", 0, "não é a troposfera"]
    - [negation, "S", "", 1, "Não a estratosfera, mas a troposfera."]
    - [swapped, "C", "", 0, "Não a troposfera, mas a mesosfera."]
    - [swapped, "C", "", 0, "termosfera"]
    - [swapped, "C", "", 0, "É a estratosfera"]
    - [hedged, "N", "", 0, "talvez troposfera, mesosfera ou exosfera"]
- id: terse-sammellinse-de
  language: de
  level: lower-secondary
  prompt: "Wie nennt man eine nach außen gewölbte Linse?"
  max_score: 1
  references: ["Konvexlinse"]
  ideas: ["Konvexlinse"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "So eine Linse ist eine Konvexlinse."]
    - [typos, "S1", "", 1, "Konwexlinse"]
    - [own-words, "S1", "", 1, "Sammellinse"]
    - [opposite, "C1", "", 0, "Das ist keine Konvexlinse."]
    - [negation, "S1", "", 1, "nicht konkav, sondern konvex"]
    - [swapped, "C1", "", 0, "Nicht konvex, sondern konkav."]
    - [swapped, "C1", "", 0, "Konkavlinse"]
    - [hedged, "N1", "", 0, "konvex oder konkav oder plan"]
- id: terse-wem-fall-de
  language: de
  level: primary
  prompt: "Welcher Fall antwortet auf die Frage „wem?“"
  max_score: 1
  references: ["Der Dativ"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "Mit wem fragt man nach dem Dativ."]
    - [typos, "S", "", 1, "Datif"]
    - [own-words, "S", "", 1, "3. Fall"]
    - [opposite, "C", "", 0, "kein Dativ"]
    - [negation, "S", "", 1, "Nicht der Genitiv, sondern der Dativ."]
    - [swapped, "C", "", 0, "nicht Dativ sondern Akkusativ"]
    - [swapped, "C", "", 0, "Ablativ"]
    - [swapped, "C", "", 0, "Der Genitiv"]
    - [hedged, "N", "", 0, "Dativ, Genitiv, Akkusativ, irgendwas davon"]
- id: terse-vente-etranger-fr
  language: fr
  level: lower-secondary
  prompt: "Comment appelle-t-on la vente de biens à l'étranger ?"
  max_score: 1
  references: ["C'est l'exportation"]
  ideas: ["C'est l'exportation"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "Vendre à un autre pays, c'est de l'exportation."]
    - [typos, "S1", "", 1, "exportassion"]
    - [own-words, "S1", "", 1, "l'export"]
    - [opposite, "C1", "", 0, "Ce n'est pas l'exportation."]
    - [negation, "S1", "", 1, "pas l'importation mais l'exportation"]
    - [swapped, "C1", "", 0, "Non pas l'exportation mais le troc."]
    - [swapped, "C1", "", 0, "exploration"]
    - [swapped, "C1", "", 0, "C'est l'importation"]
    - [hedged, "N1", "", 0, "importation ou exportation, au choix"]
- id: terse-axe-horizontal-fr
  language: fr
  level: lower-secondary
  prompt: "Comment s'appelle la coordonnée horizontale d'un point ?"
  max_score: 1
  references: ["L'abscisse"]
  ideas: []
  misconceptions: []
  answers:
    - [own-words, "S", "", 1, "On lit l'abscisse sur l'axe horizontal."]
    - [typos, "S", "", 1, "absisse"]
    - [own-words, "S", "", 1, "la coordonnée x"]
    - [opposite, "C", "", 0, "c'est pas l'abscisse"]
    - [negation, "S", "", 1, "L'abscisse, pas l'ordonnée."]
    - [swapped, "C", "", 0, "L'ordonnée, pas l'abscisse."]
    - [swapped, "C", "", 0, "abside"]
    - [swapped, "C", "", 0, "L'ordonnée"]
    - [hedged, "N", "", 0, "abscisse ? ordonnée ? cote ?"]
- id: terse-prima-radice-it
  language: it
  level: lower-secondary
  prompt: "Come si chiama l'elemento aggiunto prima della radice di una parola?"
  max_score: 1
  references: ["Il prefisso"]
  ideas: ["Il prefisso"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "Davanti alla radice si mette il prefisso."]
    - [typos, "S1", "", 1, "prefiso"]
    - [own-words, "S1", "", 1, "affisso iniziale"]
    - [opposite, "C1", "", 0, "Non è il prefisso."]
    - [negation, "S1", "", 1, "non il suffisso ma il prefisso"]
    - [swapped, "C1", "", 0, "Non il prefisso ma la desinenza."]
    - [swapped, "C1", "", 0, "infisso"]
    - [swapped, "C1", "", 0, "Il suffisso"]
    - [hedged, "N1", "", 0, "prefisso, suffisso o desinenza, boh"]
