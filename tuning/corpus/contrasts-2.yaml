# Model-written and model-labelled. ../README.md gives the format.
- id: contrast-states-of-matter
  language: en
  level: lower-secondary
  prompt: "Describe the particles in solids, liquids and gases."
  max_score: 3
  references: ["They vibrate in place, slide past each other and fly far apart respectively."]
  ideas: ["In a solid, the particles vibrate around fixed positions in a pattern", "In a liquid, the particles stay close but slide past each other", "In a gas, the particles are far apart and move quickly"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Solid ones just jiggle on the spot. | Liquid ones touch but tumble around. | Gas ones zoom about with big gaps."]
    - [textbook, "S3 S2 S1", "", 3, "In a gas particles are far apart and move quickly; | in a liquid they stay close but slide past each other; | in a solid they vibrate around fixed positions."]
    - [swapped, "C1 C2 C3", "", 0, "In a solid the particles slide quickly past each other; | in a liquid they are far apart; | in a gas they stay close and vibrate around fixed positions."]
    - [swapped, "S1 C2 C3", "", 1, "Solids vibrate in place, | liquids are far apart and fast, | gases are close and slide around."]
    - [opposite, "S2 C4 S3", "", 2, "Liquid particles are close and slide about. | Solid ones vibrate in place. | Gas ones are spread out and fast. | In a liquid the particles cannot move past one another."]
- id: contrast-adrenaline
  language: en
  level: upper-secondary
  prompt: "What does adrenaline do to the heart and the gut?"
  max_score: 2
  references: ["It raises heart rate and slows digestion."]
  ideas: ["Adrenaline increases the heart rate so more blood reaches the muscles", "Adrenaline slows digestion by reducing blood flow to the gut"]
  answers:
    - [own-words, "S1 S2", "", 2, "Your pulse races to supply your legs, | while the intestines get less blood and go on hold."]
    - [terse, "S1 S1", "", 2, "It speeds up the heart and slows digestion."]
    - [swapped, "C1 C1", "", 0, "It speeds up digestion and slows the heart."]
    - [misconception, "C1 C2", "", 0, "Adrenaline calms the heart rate so the muscles receive less blood. | The spare blood flows to the gut and boosts digestion."]
    - [hedged, "N1 N2", "", 0, "The heart rate either increases or drops, I can't recall, | and digestion may or may not slow."]
- id: contrast-market-structures
  language: en
  level: upper-secondary
  prompt: "Compare monopoly, oligopoly and perfect competition."
  max_score: 3
  references: ["One seller, a few large sellers and many price takers respectively."]
  ideas: ["In a monopoly, a single firm supplies the whole of the market", "In an oligopoly, a few large firms dominate and watch each other", "In perfect competition, many small firms all accept the market price"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "A monopolist has no rivals. | Oligopoly is a handful of giants. | Perfect competition is countless tiny price takers."]
    - [textbook, "S2 S3 S1", "", 3, "In perfect competition many small firms accept the market price. | In a monopoly a single firm supplies the market. | In an oligopoly a few large firms dominate."]
    - [swapped, "C1 C2 C3", "", 0, "In a monopoly a few large firms supply the market, | in an oligopoly many small firms watch each other and accept the price, | and in perfect competition a single firm dominates."]
    - [swapped, "C1 S2 C3", "", 1, "Monopoly means lots of little price takers, | oligopoly a few big firms, | perfect competition just one seller."]
    - [opposite, "S2 S3 C4", "", 2, "Perfect competition has many small price takers. | Monopoly has one firm | and oligopoly a few big ones. | Under perfect competition each firm sets whatever price it likes."]
- id: contrast-soap-making
  language: en
  level: vocational
  prompt: "What goes into saponification and what comes out?"
  max_score: 2
  references: ["Fat and alkali give soap and glycerol."]
  ideas: ["The process starts from a fat heated with a strong alkali", "The process yields soap together with glycerol as a by-product"]
  answers:
    - [own-words, "S1 S2", "", 2, "You boil oil with lye | and are left with soap and some glycerine."]
    - [terse, "S1 S1", "", 2, "Fat and alkali in, soap and glycerol out."]
    - [swapped, "C1 C1", "", 0, "Soap and glycerol in, fat and alkali out."]
    - [misconception, "C2 C1", "", 0, "In this process soap is heated with glycerol until both are used up, | yielding a fat with a strong alkali as the by-product."]
    - [hedged, "N1 N1", "", 0, "Perhaps fat and alkali make soap and glycerol, or perhaps it runs the other way; I don't know."]
- id: contrast-freud
  language: en
  level: university
  prompt: "Outline Freud's id, ego and superego."
  max_score: 3
  references: ["The id seeks pleasure, the ego mediates with reality, the superego is conscience."]
  ideas: ["The id demands immediate satisfaction of basic instincts and desires", "The ego balances competing demands against the limits of reality", "The superego enforces moral standards learned from parents and society"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The id wants pleasure now, | the ego is the practical negotiator, | and the superego is the conscience we were raised with."]
    - [textbook, "S3 S1 S2", "", 3, "The ego balances demands against reality. | The superego enforces learned moral standards. | The id demands immediate satisfaction of instincts."]
    - [swapped, "C1 C2 C3", "", 0, "The id enforces the moral limits of society, | the ego demands immediate satisfaction of instincts, | and the superego balances desires against reality."]
    - [swapped, "S1 C2 C3", "", 1, "Id is instant gratification. | Ego is the moral conscience. | Superego is the realistic go-between."]
    - [opposite, "C4 S2 S3", "", 2, "The id demands instant satisfaction. | The ego mediates with reality | and the superego upholds morals. | The id is patient and has no desires."]
- id: contrast-lower-gear
  language: en
  level: upper-secondary
  prompt: "What changes when a driver shifts to a lower gear at the same engine speed?"
  max_score: 2
  references: ["Wheel torque rises and wheel speed falls."]
  ideas: ["The torque delivered to the wheels increases in the lower gear", "The speed at which the wheels turn decreases in the lower gear"]
  answers:
    - [own-words, "S1 S2", "", 2, "You get more turning force at the tyres | but they go round more slowly."]
    - [terse, "S1 S1", "", 2, "You gain torque and lose speed."]
    - [swapped, "C1 C1", "", 0, "You gain speed and lose torque."]
    - [misconception, "C2 C1", "", 0, "A lower gear multiplies the speed at which the wheels turn, | and the price is that less torque is delivered to them."]
    - [hedged, "N1 N1", "", 0, "One of torque and wheel speed increases and the other decreases, but I am unsure which is which."]
- id: contrast-cooking-methods
  language: en
  level: vocational
  prompt: "Distinguish poaching, steaming and roasting."
  max_score: 3
  references: ["Poaching is in gentle liquid, steaming in vapour, roasting in dry oven heat."]
  ideas: ["In poaching, the food is submerged in gently simmering liquid", "In steaming, the food cooks in the vapour above boiling water", "In roasting, the food cooks in the dry heat of an oven"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "To poach you sit it in barely bubbling stock. | To steam you hold it in a basket over the boiling pan. | Roasts go in a hot oven with no water."]
    - [textbook, "S2 S3 S1", "", 3, "Roasting uses the dry heat of an oven, | poaching submerges food in simmering liquid, | and steaming cooks it in vapour above boiling water."]
    - [swapped, "C1 C2 C3", "", 0, "In poaching food cooks gently in the vapour above liquid; | in steaming it cooks in dry oven heat; | in roasting it is submerged in simmering water."]
    - [swapped, "C1 S2 C3", "", 1, "poaching is dry heat in the oven | steaming is in vapour | roasting is in simmering liquid"]
    - [opposite, "S2 C4 S3", "", 2, "Steaming cooks in vapour above the water. | Poaching is in simmering liquid, | roasting in a dry oven. | Steamed food has to sit under the water."]
- id: contrast-colonial-trade
  language: en
  level: lower-secondary
  prompt: "What did Victorian Lancashire import and export in the cotton trade?"
  max_score: 2
  references: ["It imported raw cotton and exported finished cloth."]
  ideas: ["Lancashire imported raw cotton that had been grown on overseas plantations", "Lancashire exported finished cloth from its mills to markets abroad"]
  answers:
    - [own-words, "S1 S2", "", 2, "Bales of unspun fibre were shipped in from America, | and woven fabric was sold around the world."]
    - [terse, "S1 S1", "", 2, "It bought raw cotton and sold cloth."]
    - [swapped, "C1 C1", "", 0, "It bought cloth and sold raw cotton."]
    - [misconception, "C1 C2", "", 0, "Lancashire's plantations grew raw cotton for markets abroad, | and overseas mills supplied the county with finished cloth in return."]
    - [hedged, "N1 N2", "", 0, "Raw cotton was either imported or exported, | and finished cloth may have gone out or come in."]
- id: contrast-subatomic
  language: en
  level: lower-secondary
  prompt: "Give the charge and location of protons, neutrons and electrons."
  max_score: 3
  references: ["Protons positive and neutrons neutral in the nucleus; electrons negative in shells."]
  ideas: ["Protons have a positive charge and are found in the nucleus", "Neutrons have no charge and are found in the nucleus", "Electrons have a negative charge and occupy shells around the nucleus"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Protons are plus and sit in the centre, | neutrons are neutral and sit with them, | electrons are minus and orbit outside."]
    - [textbook, "S3 S2 S1", "", 3, "Electrons are negative and occupy shells. | Neutrons have no charge and are in the nucleus. | Protons are positive and are found in the nucleus."]
    - [swapped, "C1 C2 C3", "", 0, "Protons have no charge and are found in the nucleus, | neutrons have a negative charge and are found in shells, | and electrons have a positive charge and occupy the nucleus."]
    - [swapped, "C1 C2 S3", "", 1, "Protons are neutral, in the nucleus. | Neutrons are positive, in the nucleus. | Electrons are negative, in shells."]
    - [opposite, "S2 S2 C3", "", 2, "Electrons are negative and in shells. | The nucleus holds positive protons and uncharged neutrons. | Each electron carries a positive charge."]
- id: contrast-ice-albedo
  language: en
  level: upper-secondary
  prompt: "Explain the feedback that follows the loss of Arctic sea ice."
  max_score: 3
  references: ["Less light is reflected, the ocean warms and more ice melts."]
  ideas: ["Less sunlight is reflected once dark ocean replaces the bright ice", "The ocean absorbs more energy and so its temperature rises", "The change in temperature causes even more of the ice to melt"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Open water bounces back fewer rays, | so the sea heats up | and thaws what is left."]
    - [terse, "S1 S1 S1", "", 3, "Less reflection gives a warmer ocean and more melting."]
    - [swapped, "C1 C1 C1", "", 0, "More reflection gives a cooler ocean and less melting."]
    - [misconception, "C1 C2 C3", "", 0, "Dark ocean acts as a mirror and reflects more sunlight than ice. | It absorbs less energy and its temperature drops, | so the ice grows back."]
    - [hedged, "N1 N2 N3", "", 0, "Either more or less sunlight is reflected. | The ocean could warm or cool, | and further ice may or may not melt."]
- id: contrast-rhetoric
  language: en
  level: upper-secondary
  prompt: "How do ethos, pathos and logos persuade?"
  max_score: 3
  references: ["By credibility, emotion and reasoning respectively."]
  ideas: ["With ethos, the speaker persuades through their own character and credibility", "With pathos, the speaker persuades by stirring the emotions of the audience", "With logos, the speaker persuades through logical reasoning and evidence"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Ethos says trust me, I'm an expert. | Pathos tugs the heartstrings. | Logos argues from facts."]
    - [textbook, "S2 S3 S1", "", 3, "Logos persuades through reasoning and evidence, | ethos through the speaker's character and credibility, | and pathos by stirring emotions."]
    - [swapped, "C1 C2 C3", "", 0, "With ethos the speaker persuades through the audience's emotions; | with pathos through their own logical reasoning; | with logos through character and credibility."]
    - [swapped, "C1 S2 C3", "", 1, "Ethos relies on logic and evidence. | Pathos relies on feelings. | Logos relies on the speaker's reputation."]
    - [opposite, "S2 C4 S3", "", 2, "Pathos stirs emotion. | Ethos uses credibility | and logos uses reason. | That said, pathos leaves feelings out entirely."]
- id: contrast-compost
  language: en
  level: primary
  prompt: "What do decomposers take and what do they give back?"
  max_score: 2
  references: ["They feed on dead matter and return nutrients to the soil."]
  ideas: ["Decomposers feed on dead plants and animals and break them down", "Decomposers release nutrients into the soil for new plants to use"]
  answers:
    - [own-words, "S1 S2", "", 2, "They munch old leaves and things that have died | and put goodness back in the ground."]
    - [terse, "S1 S1", "", 2, "They take dead matter and give nutrients."]
    - [swapped, "C1 C1", "", 0, "They take nutrients and give dead matter."]
    - [misconception, "C2 C1", "", 0, "Decomposers drain the nutrients out of the soil so new plants cannot use them, | and they build dead plants and animals back up."]
    - [hedged, "N1 N2", "", 0, "They may or may not feed on dead plants, | and they either release nutrients or remove them."]
- id: contrast-memory-stages
  language: en
  level: university
  prompt: "Define encoding, storage and retrieval in memory."
  max_score: 3
  references: ["Taking information in, keeping it and recalling it respectively."]
  ideas: ["In encoding, new information is converted into a form the brain can hold", "In storage, information is kept in memory over a period of time", "In retrieval, information is brought back into awareness when it is needed"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Encoding turns an experience into a mental trace, | storage is hanging on to it, | retrieval is calling it to mind."]
    - [textbook, "S3 S1 S2", "", 3, "In storage information is kept over time. | In retrieval it is brought back into awareness. | In encoding it is converted into a form the brain can hold."]
    - [swapped, "C1 C2 C3", "", 0, "In encoding information is kept in the brain over time; | in storage it is brought back when needed; | in retrieval new information is converted into a form memory can hold."]
    - [swapped, "C1 S2 C3", "", 1, "Encoding is recalling something, | storage is keeping it, | retrieval is first turning it into a memory."]
    - [opposite, "S2 S3 C4", "", 2, "Retrieval brings information back to mind. | Encoding converts new input for the brain | and storage keeps it. | Nothing comes back to awareness during retrieval."]
- id: contrast-sun-fusion
  language: en
  level: upper-secondary
  prompt: "What does fusion in the Sun consume and produce?"
  max_score: 3
  references: ["Hydrogen is consumed, helium made and energy released."]
  ideas: ["Hydrogen nuclei are used up as the fuel in the core", "Helium nuclei are formed as the product of the reaction", "Energy is released because some of the mass is lost"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The Sun runs on protons, | welding them into helium, | and the missing mass pours out as light and heat."]
    - [terse, "S1 S1 S1", "", 3, "It consumes hydrogen and produces helium and energy."]
    - [swapped, "C1 C1 S1", "", 1, "It consumes helium and produces hydrogen and energy."]
    - [misconception, "C2 C1 C3", "", 0, "Helium nuclei are the fuel in the core | and are split to form hydrogen nuclei. | The reaction absorbs energy as mass is gained."]
    - [hedged, "N1 N1 N2", "", 0, "The fuel is either hydrogen or helium and the product is the other one. | Energy might be released or absorbed."]
- id: contrast-sprain-strain
  language: en
  level: vocational
  prompt: "Distinguish a sprain, a strain and a fracture."
  max_score: 3
  references: ["They injure ligament, muscle or tendon, and bone respectively."]
  ideas: ["In a sprain, a ligament at a joint is stretched or torn", "In a strain, a muscle or its tendon is overstretched", "In a fracture, a bone is cracked or completely broken"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Sprains damage the bands tying bones together. | A strain is a pulled muscle. | A fracture is a snapped bone."]
    - [textbook, "S3 S2 S1", "", 3, "In a fracture a bone is cracked or broken, | in a strain a muscle or tendon is overstretched, | and in a sprain a ligament is stretched or torn."]
    - [swapped, "C1 C2 C3", "", 0, "In a sprain a muscle or tendon is torn, | in a strain a bone at a joint is cracked, | and in a fracture a ligament is overstretched."]
    - [swapped, "C1 C2 S3", "", 1, "A sprain is an overstretched muscle. | A strain is a torn ligament. | A fracture is a broken bone."]
    - [opposite, "C4 S2 S3", "", 2, "A sprain is a torn ligament. | A strain is a pulled muscle, | a fracture a broken bone. | Ligaments are unharmed in a sprain."]
- id: contrast-recession
  language: en
  level: upper-secondary
  prompt: "What happens to jobs and government finances in a recession?"
  max_score: 3
  references: ["Unemployment rises, tax revenue falls and benefit spending rises."]
  ideas: ["Unemployment rises because firms need fewer workers when sales drop", "Tax revenue falls because people are earning and spending less", "Government spending on benefits rises as more people claim them"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Struggling companies lay staff off. | The treasury collects less | and faces a bigger welfare bill."]
    - [terse, "S1 S1 S1", "", 3, "Unemployment and benefit spending rise while tax revenue falls."]
    - [swapped, "S1 C1 C1", "", 1, "Unemployment and tax revenue rise while benefit spending falls."]
    - [misconception, "C1 C2 C3", "", 0, "When sales drop firms hire extra workers, cutting unemployment. | Those earnings lift tax revenue, | and government spending on benefits shrinks."]
    - [hedged, "N1 N2 N2", "", 0, "Unemployment may or may not rise. | Tax revenue and benefit spending each go either up or down, depending who you ask."]
- id: contrast-triangle-types
  language: en
  level: primary
  prompt: "Describe equilateral, isosceles and scalene triangles."
  max_score: 3
  references: ["They have three, two and no equal sides respectively."]
  ideas: ["In an equilateral triangle, all three sides are the same length", "In an isosceles triangle, two of the sides are the same length", "In a scalene triangle, every side has a different length"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Equilateral edges all match, | isosceles has one matching pair, | and on scalene none match."]
    - [textbook, "S2 S3 S1", "", 3, "In a scalene triangle every side is a different length. | In an equilateral all three are the same. | In an isosceles two are the same."]
    - [swapped, "C1 C2 C3", "", 0, "In an equilateral triangle only two sides are the same length, | in an isosceles all three sides are different, | and in a scalene every side is the same length."]
    - [swapped, "S1 C2 C3", "", 1, "equilateral has 3 the same | isosceles has none the same | scalene has 2 the same"]
    - [opposite, "S2 S3 C4", "", 2, "Scalene sides are all different. | Equilateral has three equal | and isosceles two. | A scalene always has a pair of equal sides."]
- id: contrast-bee-flower
  language: en
  level: primary
  prompt: "What does a bee get from a flower, and what does the flower get?"
  max_score: 2
  references: ["The bee gets nectar; the flower gets its pollen carried."]
  ideas: ["The flower gives the bee sweet nectar to use as food", "The bee carries pollen for the flower to other flowers"]
  answers:
    - [own-words, "S1 S2", "", 2, "The insect gets a sugary drink | and the plant has its pollen delivered to the next bloom."]
    - [terse, "S1 S1", "", 2, "The bee gets nectar and the flower gets pollinated."]
    - [swapped, "C1 C1", "", 0, "The flower gets nectar and the bee gets pollinated."]
    - [misconception, "C1 C2", "", 0, "The bee brings sweet nectar for the flower to use as food, | and it stops any pollen being carried to other flowers."]
    - [hedged, "N1 N2", "", 0, "Either the flower gives the bee nectar or the bee gives it to the flower. | Pollen might or might not get carried."]
- id: contrast-belief-in-god
  language: en
  level: lower-secondary
  prompt: "What do monotheists, polytheists and atheists believe?"
  max_score: 3
  references: ["One god, many gods and no god respectively."]
  ideas: ["In monotheism, people believe that there is only one god", "In polytheism, people believe in and worship many different gods", "In atheism, people do not believe that any god exists"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Monotheists have a single deity, | polytheists a whole pantheon, | atheists none."]
    - [textbook, "S3 S1 S2", "", 3, "In polytheism people worship many different gods; | in atheism they do not believe any god exists; | in monotheism they believe there is only one."]
    - [swapped, "C1 C2 C3", "", 0, "In monotheism people believe many different gods exist; | in polytheism they do not believe in any god; | in atheism they worship only one god."]
    - [swapped, "C1 C2 S3", "", 1, "Monotheists have lots of gods. | Polytheists have just one. | Atheists have none."]
    - [opposite, "S2 C4 S3", "", 2, "Polytheists worship many gods. | Monotheists have one | and atheists none. | Polytheists reject the idea of there being several gods."]
- id: contrast-camera-aperture
  language: en
  level: vocational
  prompt: "What happens when a photographer widens the aperture?"
  max_score: 2
  references: ["More light enters and depth of field falls."]
  ideas: ["More light reaches the sensor, so the picture becomes brighter", "The depth of field decreases, so the background becomes more blurred"]
  answers:
    - [own-words, "S1 S2", "", 2, "The exposure goes up | and only a thin slice of the scene stays sharp."]
    - [terse, "S1 S1", "", 2, "More light, less depth of field."]
    - [swapped, "C1 C1", "", 0, "More depth of field, less light."]
    - [misconception, "C1 C2", "", 0, "A wide aperture keeps light off the sensor and darkens the picture. | It also extends the depth of field, sharpening a blurred background."]
    - [hedged, "N1 N2", "", 0, "The picture gets either brighter or darker, | and the depth of field could decrease or increase, I always mix it up."]
