# Model-written and model-labelled. README.md gives the format.
- id: terse-animal-defence-en
  language: en
  level: lower-secondary
  prompt: "Describe ways in which prey animals avoid being eaten."
  max_score: 3
  references: ["In camouflage the animal's colour and pattern match its background, so that predators find it harder to see. In mimicry a harmless species resembles a dangerous one, so that predators which have learnt the warning avoid it. In autotomy the animal sheds a body part when seized, which distracts the predator while it escapes."]
  ideas: ["In camouflage the animal's colour and pattern match its background, so that predators find it harder to see", "In mimicry a harmless species resembles a dangerous one, so that predators which have learnt the warning avoid it", "In autotomy the animal sheds a body part when seized, which distracts the predator while it escapes"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Some just blend in with what is around them."]
    - [own-words, "A S1 A", "", 1, "A hoverfly looks like a wasp so birds leave it alone."]
    - [own-words, "A A S1", "", 1, "a lizard drops its tail and runs off"]
    - [own-words, "S1 A A", "", 1, "A white hare is hard to spot on snow."]
    - [negation, "A S1 A", "", 1, "Harmless mimics copy dangerous species and get avoided, but a camouflaged moth does not copy a wasp."]
    - [negation, "A A S1", "", 1, "Geckos shed their tail to get away; it doesn't kill them."]
    - [opposite, "C1 A A", "", 0, "In camouflage the animal contrasts with its background, so predators find it easier to see."]
    - [swapped, "A C1 A", "", 0, "Mimicry is shedding a body part when seized to distract the predator."]
    - [swapped, "A A C1", "", 0, "Autotomy is when the animal's colour and pattern match its background."]
- id: terse-weathering-en
  language: en
  level: lower-secondary
  prompt: "Describe kinds of weathering that break down rock."
  max_score: 3
  references: ["In thermal weathering the rock surface expands in daytime heat and contracts at night until its outer layers peel away. In biological weathering plant roots grow into cracks and widen them as they thicken, forcing the rock apart. In oxidation the iron minerals in rock gain oxygen and turn to rust, leaving the rock weaker and crumbly."]
  ideas: ["In thermal weathering the rock surface expands in daytime heat and contracts at night until its outer layers peel away", "In biological weathering plant roots grow into cracks and widen them as they thicken, forcing the rock apart", "In oxidation the iron minerals in rock gain oxygen and turn to rust, leaving the rock weaker and crumbly"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Hot days and cold nights make the outside flake off."]
    - [own-words, "A S1 A", "", 1, "A tree can split a boulder with its roots."]
    - [own-words, "A A S1", "", 1, "rocks with iron in go rusty and fall to bits"]
    - [own-words, "A S1 A", "", 1, "weeds push into gaps and crack the stone open"]
    - [negation, "A S1 A", "", 1, "Roots force cracks wider, whereas oxidation does not need any plants."]
    - [negation, "S1 A A", "", 1, "The rock never melts, it just heats and cools until layers peel off."]
    - [opposite, "A A C1", "", 0, "In oxidation the iron minerals lose oxygen, leaving the rock stronger and more solid."]
    - [swapped, "C1 A A", "", 0, "Thermal weathering is roots growing into cracks and forcing the rock apart."]
    - [swapped, "A C1 A", "", 0, "In biological weathering the surface expands by day and contracts by night until it peels."]
- id: terse-heat-treatment-en
  language: en
  level: upper-secondary
  prompt: "Describe the heat treatments used on steel."
  max_score: 3
  references: ["Annealing heats the steel and cools it very slowly in the furnace, leaving it softer and easier to work. Quenching plunges red-hot steel into water or oil so that it cools rapidly and becomes harder but more brittle. Case hardening adds carbon to the surface only, giving a wear-resistant skin around a core that stays tough."]
  ideas: ["Annealing heats the steel and cools it very slowly in the furnace, leaving it softer and easier to work", "Quenching plunges red-hot steel into water or oil so that it cools rapidly and becomes harder but more brittle", "Case hardening adds carbon to the surface only, giving a wear-resistant skin around a core that stays tough"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Let it cool down slowly and it goes soft."]
    - [own-words, "A S1 A", "", 1, "A smith dunks the glowing blade in a bucket to harden it."]
    - [own-words, "A A S1", "", 1, "you can give it a hard carbon skin just on the outside"]
    - [own-words, "S1 A A", "", 1, "Leaving a hot bar in the switched-off oven overnight makes it easy to bend."]
    - [negation, "A S1 A", "", 1, "Quenching cools it fast to harden it, but annealing does not use a water bath."]
    - [negation, "A A S1", "", 1, "Case hardening doesn't harden it right through, it only adds carbon to the skin."]
    - [opposite, "A C1 A", "", 0, "Quenching cools red-hot steel rapidly in oil so it becomes softer and less brittle."]
    - [swapped, "C1 A A", "", 0, "Annealing plunges red-hot steel into water so it becomes hard and brittle."]
    - [swapped, "A A C1", "", 0, "Case hardening is cooling the steel slowly in the furnace to soften it."]
- id: terse-thinking-biases-en
  language: en
  level: university
  prompt: "Describe some cognitive biases that distort judgement."
  max_score: 3
  references: ["Confirmation bias leads people to seek and give more weight to evidence that supports what they already believe. Anchoring pulls a person's estimate towards the first number they encountered, even when that number is irrelevant. The sunk cost fallacy makes people more willing to continue a failing project because of what they have already spent. Hindsight bias makes an outcome seem more predictable after it is known than it really was beforehand."]
  ideas: ["Confirmation bias leads people to seek and give more weight to evidence that supports what they already believe", "Anchoring pulls a person's estimate towards the first number they encountered, even when that number is irrelevant", "The sunk cost fallacy makes people more willing to continue a failing project because of what they have already spent", "Hindsight bias makes an outcome seem more predictable after it is known than it really was beforehand"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A A", "", 1, "We only listen to stuff that agrees with us."]
    - [own-words, "A A S1 A", "", 1, "Sitting through an awful film because you paid for the ticket."]
    - [own-words, "A A A S1", "", 1, "After the match everyone thinks they knew the result all along."]
    - [own-words, "A S1 A A", "", 1, "the first price you hear drags your guess its way"]
    - [negation, "A S1 A A", "", 1, "Anchoring draws guesses towards the first figure, but hindsight bias has nothing to do with first figures."]
    - [negation, "S1 A A A", "", 1, "It isn't lying, people just favour evidence for their existing views."]
    - [opposite, "A C1 A A", "", 0, "Anchoring pushes a person's estimate away from the first number they encountered."]
    - [swapped, "A A A C1", "", 0, "Hindsight bias is continuing a failing project because of what you already spent."]
    - [swapped, "A A C1 A", "", 0, "The sunk cost fallacy is seeking evidence that supports what you already believe."]
- id: terse-plant-responses-en
  language: en
  level: lower-secondary
  prompt: "Describe the kinds of tropism that plants show."
  max_score: 3
  references: ["In phototropism the shoot bends towards light because cells on its shaded side grow longer than those on the lit side. In gravitropism the root senses the pull of gravity and grows downward, anchoring the plant in the soil. In thigmotropism a tendril responds to touch by coiling around a support, which lets the plant climb higher."]
  ideas: ["In phototropism the shoot bends towards light because cells on its shaded side grow longer than those on the lit side", "In gravitropism the root senses the pull of gravity and grows downward, anchoring the plant in the soil", "In thigmotropism a tendril responds to touch by coiling around a support, which lets the plant climb higher"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Cress on a windowsill leans to the window."]
    - [own-words, "A S1 A", "", 1, "Roots go down whichever way you plant the seed."]
    - [own-words, "A A S1", "", 1, "peas wrap round any stick they brush against"]
    - [own-words, "S1 A A", "", 1, "Stems head for wherever it is brightest."]
    - [negation, "A A S1", "", 1, "Tendrils coil round what they touch, but roots don't need touch to find their way."]
    - [negation, "S1 A A", "", 1, "Plants can't see, yet their shoots still bend towards light."]
    - [opposite, "C1 A A", "", 0, "In phototropism the shoot bends away from light as cells on its shaded side grow shorter."]
    - [swapped, "A C1 A", "", 0, "Gravitropism is a tendril coiling around a support that it touches."]
    - [swapped, "A A C1", "", 0, "In thigmotropism the root senses gravity and grows downward."]
- id: terse-business-finance-en
  language: en
  level: upper-secondary
  prompt: "Describe sources of finance for a growing company."
  max_score: 3
  references: ["A bank loan provides a lump sum that must be repaid with interest in regular instalments over an agreed term. A share issue raises money by selling part of the company to investors, so the original owners lose some control. Leasing lets the firm use equipment for a monthly fee while the leasing company remains its legal owner. Retained profit is earnings kept in the business for reinvestment instead of being paid out to the owners."]
  ideas: ["A bank loan provides a lump sum that must be repaid with interest in regular instalments over an agreed term", "A share issue raises money by selling part of the company to investors, so the original owners lose some control", "Leasing lets the firm use equipment for a monthly fee while the leasing company remains its legal owner", "Retained profit is earnings kept in the business for reinvestment instead of being paid out to the owners"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A A", "", 1, "Borrow it and pay back a bit extra."]
    - [own-words, "A S1 A A", "", 1, "The founder sells a tenth of her firm to an investor."]
    - [own-words, "A A S1 A", "", 1, "rent the van rather than buying it"]
    - [own-words, "A A A S1", "", 1, "Plough last year's earnings back in."]
    - [negation, "S1 A A A", "", 1, "A loan is repaid with interest, but retained profit does not carry interest."]
    - [negation, "A S1 A A", "", 1, "Issuing shares isn't borrowing, it is selling part of the company for cash."]
    - [opposite, "A C1 A A", "", 0, "With a share issue the original owners gain control and end up owning more of the company."]
    - [swapped, "A A C1 A", "", 0, "Leasing is keeping earnings in the business for reinvestment."]
    - [swapped, "A A A C1", "", 0, "Retained profit is a lump sum repaid with interest in regular instalments."]
- id: terse-sampling-en
  language: en
  level: upper-secondary
  prompt: "Describe methods of choosing a sample for a survey."
  max_score: 3
  references: ["Simple random sampling gives every member of the population an equal chance of selection, usually by drawing numbers. Systematic sampling takes members at a fixed interval from an ordered list, beginning at a randomly chosen starting point. Stratified sampling divides the population into groups and samples each in proportion to its share of the whole. Convenience sampling uses whoever is easiest to reach, which saves time but makes a biased result more likely."]
  ideas: ["Simple random sampling gives every member of the population an equal chance of selection, usually by drawing numbers", "Systematic sampling takes members at a fixed interval from an ordered list, beginning at a randomly chosen starting point", "Stratified sampling divides the population into groups and samples each in proportion to its share of the whole", "Convenience sampling uses whoever is easiest to reach, which saves time but makes a biased result more likely"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A A", "", 1, "Put everybody's name in a hat and pull some out."]
    - [own-words, "A S1 A A", "", 1, "Ask every tenth person on the register."]
    - [own-words, "A A S1 A", "", 1, "if the school is 60% girls pick 60% girls and 40% boys"]
    - [own-words, "A A A S1", "", 1, "just ask whoever happens to be nearby"]
    - [negation, "A S1 A A", "", 1, "Systematic sampling picks at fixed intervals down a list, while convenience sampling does not need a list."]
    - [negation, "A A S1 A", "", 1, "Strata needn't be equal in size; each group is sampled in proportion."]
    - [opposite, "A A A C1", "", 0, "Convenience sampling uses the people hardest to reach, which makes bias less likely."]
    - [swapped, "A A C1 A", "", 0, "Stratified sampling takes members at a fixed interval from an ordered list."]
    - [swapped, "A C1 A A", "", 0, "Systematic sampling uses whoever is easiest to reach."]
- id: terse-malware-en
  language: en
  level: lower-secondary
  prompt: "Describe different kinds of malware."
  max_score: 3
  references: ["Ransomware encrypts the victim's files so that they lose access, and then demands payment in return for the key. A worm copies itself from one computer to another without any action by the user, slowing the systems it infects. Spyware runs hidden in the background, recording what the user types and visits and sending it to someone else."]
  ideas: ["Ransomware encrypts the victim's files so that they lose access, and then demands payment in return for the key", "A worm copies itself from one computer to another without any action by the user, slowing the systems it infects", "Spyware runs hidden in the background, recording what the user types and visits and sending it to someone else"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "One sort locks your stuff until you pay."]
    - [own-words, "A S1 A", "", 1, "Some spread between machines all by themselves."]
    - [own-words, "A A S1", "", 1, "a keylogger secretly passes your passwords to a crook"]
    - [own-words, "S1 A A", "", 1, "A hospital finds its records scrambled and gets a demand for bitcoin."]
    - [negation, "A A S1", "", 1, "Spyware secretly reports what you do, but a worm does not have to watch you."]
    - [negation, "S1 A A", "", 1, "Ransomware doesn't break the hardware, it encrypts files and asks for money."]
    - [opposite, "C1 A A", "", 0, "Ransomware decrypts the victim's files so they gain access, and sends them a payment."]
    - [swapped, "A C1 A", "", 0, "A worm encrypts your files and demands payment for the key."]
    - [swapped, "A A C1", "", 0, "Spyware is the kind that copies itself from computer to computer without user action."]
- id: terse-structural-forces-en
  language: en
  level: lower-secondary
  prompt: "Describe the kinds of force that act on parts of a structure."
  max_score: 3
  references: ["Tension pulls on both ends of a member in opposite directions, stretching it so that it becomes slightly longer. Compression pushes inward on both ends of a member, squashing it so that it becomes shorter and may buckle. Torsion turns the two ends of a member in opposite directions, twisting the material about its long axis."]
  ideas: ["Tension pulls on both ends of a member in opposite directions, stretching it so that it becomes slightly longer", "Compression pushes inward on both ends of a member, squashing it so that it becomes shorter and may buckle", "Torsion turns the two ends of a member in opposite directions, twisting the material about its long axis"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "A tug of war rope gets stretched from each end."]
    - [own-words, "A S1 A", "", 1, "Pillars get squashed by the weight on top."]
    - [own-words, "A A S1", "", 1, "like wringing out a wet towel"]
    - [own-words, "A A S1", "", 1, "Some parts get twisted round on themselves."]
    - [negation, "S1 A A", "", 1, "Tension stretches a cable, but compression does not stretch it."]
    - [negation, "A S1 A", "", 1, "Compression squeezes a post shorter; it doesn't make it any lighter."]
    - [opposite, "A C1 A", "", 0, "Under compression a member expands along its length and becomes longer."]
    - [swapped, "A A C1", "", 0, "Torsion pulls on both ends of a member and stretches it longer."]
    - [swapped, "C1 A A", "", 0, "Tension is twisting the material about its long axis."]
- id: terse-animal-learning-en
  language: en
  level: university
  prompt: "Describe simple kinds of learning in animals."
  max_score: 3
  references: ["In habituation an animal's response to a harmless stimulus grows weaker each time that the stimulus is repeated. In imprinting a newborn forms a lasting attachment to the first moving object it sees during a critical period. In observational learning an animal acquires a new behaviour by watching another individual perform it and then copying."]
  ideas: ["In habituation an animal's response to a harmless stimulus grows weaker each time that the stimulus is repeated", "In imprinting a newborn forms a lasting attachment to the first moving object it sees during a critical period", "In observational learning an animal acquires a new behaviour by watching another individual perform it and then copying"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Crows get used to a scarecrow and ignore it."]
    - [own-words, "A S1 A", "", 1, "Goslings follow the first person they see as their mum."]
    - [own-words, "A A S1", "", 1, "they pick things up by copying each other"]
    - [own-words, "A A S1", "", 1, "A young chimp watches its mother crack nuts and has a go."]
    - [negation, "S1 A A", "", 1, "Habituation is reacting less to a repeated stimulus, but imprinting doesn't fade like that."]
    - [negation, "A S1 A", "", 1, "It need not be the real mother: chicks bond to the first moving thing they see."]
    - [opposite, "C1 A A", "", 0, "In habituation the response to a harmless stimulus grows stronger each time it is repeated."]
    - [swapped, "A C1 A", "", 0, "Imprinting is acquiring a behaviour by watching another animal and copying it."]
    - [swapped, "C1 A A", "", 0, "Habituation is a newborn's lasting attachment to the first moving object it sees."]
- id: terse-sound-devices-en
  language: en
  level: lower-secondary
  prompt: "Describe sound devices that poets use."
  max_score: 3
  references: ["Alliteration repeats the same consonant sound at the beginning of neighbouring words, drawing the reader's attention to the phrase. Onomatopoeia uses a word whose pronunciation imitates the noise it names, making the scene more vivid to the ear. End rhyme matches the final sounds of two or more lines, binding them together and making them easier to remember."]
  ideas: ["Alliteration repeats the same consonant sound at the beginning of neighbouring words, drawing the reader's attention to the phrase", "Onomatopoeia uses a word whose pronunciation imitates the noise it names, making the scene more vivid to the ear", "End rhyme matches the final sounds of two or more lines, binding them together and making them easier to remember"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Starting words alike, as in big bad bear."]
    - [own-words, "A S1 A", "", 1, "Words like buzz and splash that sound like the thing."]
    - [own-words, "A A S1", "", 1, "one line finishes with cat and the next with hat"]
    - [own-words, "A A S1", "", 1, "The lines sound the same at the end."]
    - [negation, "S1 A A", "", 1, "Alliteration repeats opening consonants, but onomatopoeia does not have to repeat anything."]
    - [negation, "A A S1", "", 1, "Spelling doesn't matter for rhyme, the line endings only have to sound alike."]
    - [opposite, "A A C1", "", 0, "End rhyme gives lines contrasting final sounds, pulling them apart and making them harder to remember."]
    - [swapped, "C1 A A", "", 0, "Alliteration is a word that imitates the noise it names."]
    - [swapped, "A C1 A", "", 0, "Onomatopoeia repeats the same consonant at the beginning of neighbouring words."]
- id: terse-medicine-kinds-en
  language: en
  level: university
  prompt: "Describe how different classes of heart medicine work."
  max_score: 3
  references: ["Beta blockers reduce the effect of adrenaline on the heart, so that it beats more slowly and with less force. Diuretics make the kidneys excrete more salt and water, so that the volume of blood in the circulation shrinks. Nitrates relax the smooth muscle in blood vessel walls, so that the vessels widen and chest pain is relieved."]
  ideas: ["Beta blockers reduce the effect of adrenaline on the heart, so that it beats more slowly and with less force", "Diuretics make the kidneys excrete more salt and water, so that the volume of blood in the circulation shrinks", "Nitrates relax the smooth muscle in blood vessel walls, so that the vessels widen and chest pain is relieved"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Some calm the heart down to a slower beat."]
    - [own-words, "A S1 A", "", 1, "Water tablets make you wee off extra fluid."]
    - [own-words, "A A S1", "", 1, "GTN spray opens up the vessels in angina."]
    - [own-words, "A S1 A", "", 1, "furosemide gets rid of water through the kidneys"]
    - [negation, "S1 A A", "", 1, "Beta blockers slow the heart, but diuretics do not block adrenaline."]
    - [negation, "A A S1", "", 1, "Nitrates don't dissolve clots, they widen the blood vessels."]
    - [opposite, "A C1 A", "", 0, "Diuretics make the kidneys retain more salt and water, so the blood volume expands."]
    - [swapped, "A A C1", "", 0, "Nitrates make the kidneys excrete more salt and water."]
    - [swapped, "A C1 A", "", 0, "Diuretics reduce adrenaline's effect on the heart so it beats more slowly."]
- id: terse-coast-defence-en
  language: en
  level: upper-secondary
  prompt: "Describe methods of protecting a coast from the sea."
  max_score: 3
  references: ["Groynes are barriers built out across the beach that trap drifting sand, so that the beach grows wider. A sea wall is a solid curved barrier along the shore that reflects wave energy back out to sea. Managed retreat lets the sea flood low-value land, creating salt marsh that absorbs the force of the waves."]
  ideas: ["Groynes are barriers built out across the beach that trap drifting sand, so that the beach grows wider", "A sea wall is a solid curved barrier along the shore that reflects wave energy back out to sea", "Managed retreat lets the sea flood low-value land, creating salt marsh that absorbs the force of the waves"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Wooden fences down the beach catch the sand."]
    - [own-words, "A S1 A", "", 1, "Build something solid that bounces the waves back."]
    - [own-words, "A A S1", "", 1, "give up some cheap fields to the sea on purpose"]
    - [own-words, "A A S1", "", 1, "In Essex they breached a bank so farmland would turn to marsh."]
    - [negation, "S1 A A", "", 1, "Groynes trap sand, but managed retreat doesn't need any timber barriers."]
    - [negation, "A S1 A", "", 1, "A sea wall won't last for ever, but it throws the waves back out."]
    - [opposite, "C1 A A", "", 0, "Groynes speed the drifting sand on its way, so the beach behind them shrinks."]
    - [swapped, "A A C1", "", 0, "Managed retreat is a solid curved barrier that reflects wave energy."]
    - [swapped, "C1 A A", "", 0, "Groynes are where the sea is allowed to flood low-value land to create marsh."]
- id: terse-separar-mezclas-es
  language: es
  level: lower-secondary
  prompt: "Describe métodos para separar mezclas."
  max_score: 3
  references: ["La filtración hace pasar la mezcla por un material poroso que retiene el sólido y deja pasar el líquido. La decantación deja reposar dos líquidos inmiscibles hasta que el más denso queda abajo y se puede sacar aparte. La imantación acerca un imán a la mezcla para atraer las piezas de hierro y apartarlas del resto."]
  ideas: ["La filtración hace pasar la mezcla por un material poroso que retiene el sólido y deja pasar el líquido", "La decantación deja reposar dos líquidos inmiscibles hasta que el más denso queda abajo y se puede sacar aparte", "La imantación acerca un imán a la mezcla para atraer las piezas de hierro y apartarlas del resto"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Como al colar el café, los posos se quedan en el papel."]
    - [own-words, "A S1 A", "", 1, "Esperas a que el aceite quede sobre el agua y lo quitas."]
    - [own-words, "A A S1", "", 1, "sacar los clavos de la arena con un imán"]
    - [own-words, "S1 A A", "", 1, "se cuela y lo sólido no pasa"]
    - [negation, "S1 A A", "", 1, "El filtro retiene el sólido, pero la imantación no usa ningún filtro."]
    - [negation, "A A S1", "", 1, "El imán no atrae todos los metales, pero sí saca el hierro de la mezcla."]
    - [opposite, "A C1 A", "", 0, "En la decantación el líquido más denso sube y el menos denso queda abajo."]
    - [swapped, "A A C1", "", 0, "La imantación hace pasar la mezcla por un material poroso que retiene el sólido."]
    - [swapped, "C1 A A", "", 0, "La filtración deja reposar dos líquidos hasta que el más denso queda abajo."]
- id: terse-falacias-es
  language: es
  level: upper-secondary
  prompt: "Describe algunos tipos de falacia."
  max_score: 3
  references: ["La falacia ad hominem ataca a la persona que defiende una idea en lugar de responder a sus argumentos. El hombre de paja deforma la postura del rival en una versión más débil para refutarla con mayor facilidad. El falso dilema presenta solo dos opciones como posibles cuando en realidad existen otras alternativas que se ocultan."]
  ideas: ["La falacia ad hominem ataca a la persona que defiende una idea en lugar de responder a sus argumentos", "El hombre de paja deforma la postura del rival en una versión más débil para refutarla con mayor facilidad", "El falso dilema presenta solo dos opciones como posibles cuando en realidad existen otras alternativas que se ocultan"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Insultar al otro en vez de contestarle."]
    - [own-words, "A S1 A", "", 1, "Cambias lo que dijo por una tontería fácil de tumbar."]
    - [own-words, "A A S1", "", 1, "Decir o estás conmigo o contra mí, como si no hubiera más."]
    - [own-words, "S1 A A", "", 1, "decir que su idea es mala porque él es feo"]
    - [negation, "A A S1", "", 1, "El falso dilema reduce todo a dos opciones, pero el ad hominem no limita las opciones."]
    - [negation, "A S1 A", "", 1, "El hombre de paja no es un muñeco: es caricaturizar la postura ajena para rebatirla."]
    - [opposite, "A C1 A", "", 0, "El hombre de paja mejora la postura del rival en una versión más fuerte y difícil de refutar."]
    - [swapped, "C1 A A", "", 0, "El ad hominem presenta solo dos opciones cuando existen otras."]
    - [swapped, "A A C1", "", 0, "El falso dilema ataca a la persona en lugar de a sus argumentos."]
- id: terse-chuvas-pt
  language: pt
  level: lower-secondary
  prompt: "Descreva os tipos de chuva."
  max_score: 3
  references: ["A chuva convectiva ocorre quando o ar aquecido pelo solo sobe depressa e esfria, causando pancadas fortes e curtas. A chuva orográfica ocorre quando o ar úmido é forçado a subir uma montanha, esfria e precipita na encosta. A chuva frontal ocorre quando uma massa de ar quente encontra uma fria e sobe por cima dela lentamente."]
  ideas: ["A chuva convectiva ocorre quando o ar aquecido pelo solo sobe depressa e esfria, causando pancadas fortes e curtas", "A chuva orográfica ocorre quando o ar úmido é forçado a subir uma montanha, esfria e precipita na encosta", "A chuva frontal ocorre quando uma massa de ar quente encontra uma fria e sobe por cima dela lentamente"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "O calorão faz o ar subir e cai aquele toró de tarde."]
    - [own-words, "A S1 A", "", 1, "O vento do mar bate na serra, sobe e chove."]
    - [own-words, "A A S1", "", 1, "chove quando ar quente e ar frio se encontram"]
    - [own-words, "A S1 A", "", 1, "Tem a que é causada pelos morros no caminho do ar."]
    - [negation, "A A S1", "", 1, "A frontal vem do encontro de ar quente e frio, mas a convectiva não precisa de frente."]
    - [negation, "A S1 A", "", 1, "A montanha não fura as nuvens, ela obriga o ar a subir e aí chove."]
    - [opposite, "A C1 A", "", 0, "Na chuva orográfica o ar úmido desce a montanha, aquece e por isso precipita."]
    - [swapped, "A A C1", "", 0, "A chuva frontal ocorre quando o ar úmido é forçado a subir uma montanha."]
    - [swapped, "C1 A A", "", 0, "A convectiva ocorre quando uma massa de ar quente encontra uma fria."]
- id: terse-migracoes-pt
  language: pt
  level: upper-secondary
  prompt: "Descreva tipos de migração interna."
  max_score: 3
  references: ["A migração pendular é o deslocamento diário de quem mora numa cidade e trabalha ou estuda em outra. A migração sazonal leva trabalhadores a outra região durante certa época do ano, com regresso quando o serviço termina. A migração de retorno acontece quando a pessoa volta a morar na terra natal depois de muitos anos fora."]
  ideas: ["A migração pendular é o deslocamento diário de quem mora numa cidade e trabalha ou estuda em outra", "A migração sazonal leva trabalhadores a outra região durante certa época do ano, com regresso quando o serviço termina", "A migração de retorno acontece quando a pessoa volta a morar na terra natal depois de muitos anos fora"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Gente que vai e volta todo dia pra trabalhar noutra cidade."]
    - [own-words, "A S1 A", "", 1, "O cortador de cana passa só a safra longe de casa."]
    - [own-words, "A A S1", "", 1, "meu avô se aposentou e mudou de volta pro Ceará onde nasceu"]
    - [own-words, "S1 A A", "", 1, "Morar em Niterói e ir ao escritório no Rio todas as manhãs."]
    - [negation, "A S1 A", "", 1, "Na sazonal se trabalha fora uma época do ano, mas a pendular não depende de safra."]
    - [negation, "A A S1", "", 1, "Retorno não é passar férias, é voltar a viver no lugar de origem."]
    - [opposite, "A A C1", "", 0, "Na migração de retorno a pessoa se muda para cada vez mais longe da terra natal."]
    - [swapped, "A C1 A", "", 0, "A migração sazonal é o deslocamento diário para trabalhar em outra cidade."]
    - [swapped, "C1 A A", "", 0, "A pendular é voltar a morar na terra natal depois de muitos anos."]
- id: terse-trainingsarten-de
  language: de
  level: lower-secondary
  prompt: "Beschreibe verschiedene Arten des Trainings."
  max_score: 3
  references: ["Beim Ausdauertraining belastet man sich lange und gleichmäßig, wodurch das Herz stärker wird und der Ruhepuls sinkt. Beim Krafttraining arbeiten die Muskeln in wenigen Wiederholungen gegen hohen Widerstand, wodurch ihre Fasern dicker werden. Beim Beweglichkeitstraining werden Muskeln langsam gedehnt und gehalten, wodurch der Bewegungsumfang der Gelenke größer wird."]
  ideas: ["Beim Ausdauertraining belastet man sich lange und gleichmäßig, wodurch das Herz stärker wird und der Ruhepuls sinkt", "Beim Krafttraining arbeiten die Muskeln in wenigen Wiederholungen gegen hohen Widerstand, wodurch ihre Fasern dicker werden", "Beim Beweglichkeitstraining werden Muskeln langsam gedehnt und gehalten, wodurch der Bewegungsumfang der Gelenke größer wird"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Eine Stunde locker joggen ist gut fürs Herz."]
    - [own-words, "A S1 A", "", 1, "Schwere Hanteln heben macht dicke Muskeln."]
    - [own-words, "A A S1", "", 1, "man dehnt sich und wird gelenkiger"]
    - [own-words, "A A S1", "", 1, "Wer täglich Spagat übt, kommt immer weiter runter."]
    - [negation, "A S1 A", "", 1, "Krafttraining baut mit schweren Gewichten Muskeln auf, Dehnen braucht dagegen keine Gewichte."]
    - [negation, "S1 A A", "", 1, "Man muss nicht sprinten, langes ruhiges Laufen stärkt das Herz."]
    - [opposite, "C1 A A", "", 0, "Durch Ausdauertraining wird das Herz schwächer und der Ruhepuls steigt."]
    - [swapped, "A A C1", "", 0, "Beim Beweglichkeitstraining arbeiten die Muskeln gegen hohen Widerstand und werden dicker."]
    - [swapped, "A C1 A", "", 0, "Krafttraining heißt, Muskeln langsam zu dehnen und die Dehnung zu halten."]
- id: terse-mouvements-camera-fr
  language: fr
  level: upper-secondary
  prompt: "Décris des mouvements de caméra au cinéma."
  max_score: 3
  references: ["Dans le panoramique la caméra pivote sur un pied fixe pour balayer le décor d'un côté à l'autre. Dans le travelling la caméra entière se déplace sur des rails pour accompagner un personnage en mouvement. Dans le zoom avant la focale s'allonge, si bien que le sujet paraît plus grand et que le champ rétrécit."]
  ideas: ["Dans le panoramique la caméra pivote sur un pied fixe pour balayer le décor d'un côté à l'autre", "Dans le travelling la caméra entière se déplace sur des rails pour accompagner un personnage en mouvement", "Dans le zoom avant la focale s'allonge, si bien que le sujet paraît plus grand et que le champ rétrécit"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Elle tourne sur place, comme quand on tourne la tête."]
    - [own-words, "A S1 A", "", 1, "On roule à côté de l'acteur qui court pour le filmer."]
    - [own-words, "A A S1", "", 1, "on grossit le visage juste avec l'objectif"]
    - [own-words, "A S1 A", "", 1, "La caméra avance avec le personnage."]
    - [negation, "A S1 A", "", 1, "En travelling la caméra se déplace sur des rails, mais le zoom n'a pas besoin de rails."]
    - [negation, "S1 A A", "", 1, "Le panoramique n'est pas une photo large, c'est la caméra qui pivote sur son pied."]
    - [opposite, "A A C1", "", 0, "Dans le zoom avant le sujet paraît plus petit et le champ s'élargit."]
    - [swapped, "C1 A A", "", 0, "Dans le panoramique la caméra entière se déplace sur des rails."]
    - [swapped, "A C1 A", "", 0, "Le travelling, c'est allonger la focale pour que le sujet paraisse plus grand."]
- id: terse-propagazione-it
  language: it
  level: lower-secondary
  prompt: "Descrivi alcuni metodi per moltiplicare le piante senza semi."
  max_score: 3
  references: ["Con la talea si taglia un rametto e lo si pianta nel terriccio umido, dove sviluppa radici proprie. Con l'innesto si unisce un ramo a un'altra pianta già radicata, così che i tessuti si saldino e crescano insieme. Con la propaggine si interra un ramo ancora attaccato alla pianta madre e lo si separa dopo che ha radicato."]
  ideas: ["Con la talea si taglia un rametto e lo si pianta nel terriccio umido, dove sviluppa radici proprie", "Con l'innesto si unisce un ramo a un'altra pianta già radicata, così che i tessuti si saldino e crescano insieme", "Con la propaggine si interra un ramo ancora attaccato alla pianta madre e lo si separa dopo che ha radicato"]
  misconceptions: []
  answers:
    - [own-words, "S1 A A", "", 1, "Stacchi un pezzo di geranio, lo metti in vaso e attecchisce."]
    - [own-words, "A S1 A", "", 1, "Si attacca un ramo di pero su un altro albero."]
    - [own-words, "A A S1", "", 1, "pieghi un tralcio sotto terra senza tagliarlo e fa radici"]
    - [own-words, "S1 A A", "", 1, "Un rametto tagliato mette radici da solo."]
    - [negation, "A S1 A", "", 1, "L'innesto salda un ramo su un'altra pianta, mentre la talea non richiede un portainnesto."]
    - [negation, "S1 A A", "", 1, "Per la talea non serve un fiore, basta piantare un rametto tagliato che radica."]
    - [opposite, "A C1 A", "", 0, "Con l'innesto si divide un ramo dalla pianta radicata, così i tessuti si separano e crescono distanti."]
    - [swapped, "C1 A A", "", 0, "La talea consiste nell'unire un ramo a un'altra pianta già radicata."]
    - [swapped, "A C1 A", "", 0, "L'innesto è interrare un ramo ancora attaccato alla pianta madre finché radica."]
