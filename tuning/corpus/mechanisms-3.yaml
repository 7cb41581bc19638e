# Model-written and model-labelled. README.md gives the format.
- id: mechanisms-bile-bruising
  language: en
  level: university
  prompt: "Why does a patient with gallstones blocking the bile duct for weeks start to bruise easily?"
  max_score: 3
  references: ["Bile salts cannot reach the intestine, so fat and fat-soluble vitamin K are poorly absorbed. Without vitamin K the liver cannot make working clotting factors, and bleeding is prolonged."]
  ideas: ["The obstruction stops bile salts from passing from the liver to the intestine", "Vitamin K is fat-soluble, so it is poorly absorbed without them", "The liver then produces fewer functional clotting factors, such as prothrombin"]
  misconceptions: ["The bruises are bile pigment leaking into the skin"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The stone is a cork, so the body's washing-up liquid never gets to the gut. | Vit K rides in with grease, so it goes straight through you. | Then you can't build enough of the proteins that make blood set."]
    - [own-words, "S3 S2 S1", "A", 3, "Hepatic output of active II, VII, IX and X declines. | The cause is malabsorption of phylloquinone, a lipophilic nutrient needing micelles, | and cholestasis has kept the biliary detergents from the duodenum."]
    - [messy, "S1 S2 S3", "A", 3, "bile cant get thru to the intestin | so vit k isnt absorbd cos its fat soluable | and the liver makes less cloting facters so they bruse"]
    - [partial, "S1 A A", "A", 1, "The stone prevents bile salts made in the liver from reaching the intestine. | The stools become pale and the urine dark, and clotting should be tested before any operation."]
    - [partial, "A S1 S2", "A", 2, "Such patients absorb fat badly, and with it the fat-soluble vitamin K. | The liver therefore releases less functional prothrombin and other clotting factors."]
    - [partial, "A A S1", "A", 1, "The body's chemical factory is turning out too few working copies of the proteins that make blood set. | So a small knock goes on oozing and leaves a big purple mark."]
    - [swapped, "C1 S2 S3", "A", 2, "Bile salts are made in the intestine, and the obstruction stops them passing from there to the liver. | Fat-soluble vitamin K is poorly absorbed, | so the liver makes fewer functional clotting factors."]
    - [swapped, "S1 C2 C3", "A", 1, "The obstruction keeps bile salts out of the intestine. | Vitamin K is water-soluble, so more is absorbed without them. | The liver then produces more functional clotting factors, such as prothrombin."]
    - [misconception, "S1 A C3", "S2", 1, "The obstruction stops bile salts reaching the intestine, | so bile pigment leaks into the skin, and those patches are the bruises. | The liver's clotting factors are entirely normal."]
    - [wrong-value, "S1 C2 A", "A", 1, "With the duct blocked, no bile salts get from the liver to the intestine. | The one vitamin that is then poorly absorbed is vitamin C, because it is fat-soluble."]
    - [vague, "A A A", "A", 0, "The liver does a great many jobs, and a blockage near it has knock-on effects on digestion and on the blood, so other symptoms turn up after a while."]
- id: mechanisms-chimney-creosote
  language: en
  level: upper-secondary
  prompt: "Why does slumbering a stove on damp logs make a chimney fire more likely?"
  max_score: 3
  references: ["Damp wood burns cool and incompletely, giving off tarry vapours. They condense on the cold flue as creosote. A later hot fire can ignite this deposit."]
  ideas: ["Damp wood burns at a low temperature, giving off unburnt tar vapours", "These condense on the cool wall of the flue and build up as creosote", "A later hot fire can ignite the deposit inside the chimney"]
  misconceptions: ["Chimney fires happen because the bricks themselves burn"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Soggy fuel only smoulders, so sticky fumes escape without being used up. | They settle on the chilly pipe like breath on a window, making a black crust. | Next time you get it roaring, that crust can catch."]
    - [own-words, "S3 S2 S1", "A", 3, "One good blaze is enough to set light to the gunk up the stack. | The gunk is smoke that turned liquid on the cold lining, layer on layer, | and green timber makes lots of that oily smoke since it never gets properly hot."]
    - [messy, "S1 S2 S3", "A", 3, "wet wood dosnt burn hot so tar vapers come of | they condence on the cold flew as creasote | then wen u have a hot fire it can egnite up there"]
    - [partial, "S1 A A", "A", 1, "Energy is wasted boiling off water, so damp wood burns cool and releases unburnt tar vapours. | Logs should be seasoned to below 20% moisture and the chimney swept yearly."]
    - [partial, "A S1 S2", "A", 2, "Tar vapours condense where the flue wall is cool, and creosote accumulates. | When the stove is next run hot, that deposit may ignite."]
    - [partial, "S1 S2 A", "A", 2, "Soggy timber just smoulders and sends up oily fumes. | They turn to goo on the cold lining and the layer gets thicker all winter. | You can smell it in the room."]
    - [swapped, "S1 C2 S3", "A", 2, "Damp wood burns cool and gives off tar vapours. | These condense only where the flue wall is hottest, while cool walls stay free of creosote. | A later hot fire can ignite the deposit."]
    - [swapped, "C1 S2 C3", "A", 1, "Damp wood burns at a higher temperature than dry, giving off tar vapours. | They condense on the cool flue as creosote. | The deposit is ignited by a cool fire and never by a hot one."]
    - [misconception, "A A C2", "S1", 0, "Steam from damp wood soaks the wall of the flue, and in a later hot fire the bricks themselves ignite and burn. | The creosote deposit cannot catch fire."]
    - [opposite, "S1 C2 A", "A", 1, "Because it burns at a low temperature, damp wood gives off unburnt tar vapours. | All of them leave through the top, and nothing condenses on the wall of the flue."]
    - [hedged, "N1 A N2", "A", 0, "Damp wood burns hotter or maybe colder, I do not really know. | There might be a deposit that ignites, or it might be sparks or a bird's nest."]
- id: mechanisms-oxygen-carbon-monoxide
  language: en
  level: university
  prompt: "Why can a patient poisoned by carbon monoxide be starved of oxygen yet show 99% on a pulse oximeter?"
  max_score: 3
  references: ["Carbon monoxide binds haemoglobin about 200 times more strongly than oxygen and displaces it. The remaining oxygen is held more tightly, so less is released to tissues. The oximeter reads carboxyhaemoglobin as oxyhaemoglobin."]
  ideas: ["Carbon monoxide binds haemoglobin far more strongly than oxygen does, displacing it", "The remaining oxygen is held more tightly, so less is released to tissues", "The oximeter mistakes carboxyhaemoglobin for oxyhaemoglobin, as they absorb light similarly"]
  misconceptions: ["Carbon monoxide suffocates by blocking the airways"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "CO is much stickier and steals the seats on the red cells' carrier. | What O2 is still aboard gets gripped harder and isn't dropped off. | The finger clip goes by colour, and the poisoned pigment looks just like the good sort to it."]
    - [own-words, "S3 S1 S2", "A", 3, "A two-wavelength probe counts COHb as saturated Hb, their spectra being alike. | In fact CO outcompetes O2 for haem, with some 200 times the affinity, | and shifts the dissociation curve left, impairing peripheral unloading."]
    - [messy, "S1 S2 S3", "A", 3, "co binds hemaglobin way stronger then oxigen an kicks it of | the rest is held tighter so tissues get less | and the oximiter thinks carboxy is oxy cos they absorbe light the same"]
    - [partial, "S1 A A", "A", 1, "Carbon monoxide has a much greater affinity for haemoglobin than oxygen and takes its place, forming carboxyhaemoglobin. | A blood gas should be taken and high-flow oxygen given straight away."]
    - [partial, "A S1 S2", "A", 2, "In this poisoning, haemoglobin holds its oxygen more tightly and releases less to the tissues. | Carboxyhaemoglobin absorbs light much like oxyhaemoglobin, so the oximeter confuses the two."]
    - [partial, "A A S1", "A", 1, "The gadget on your finger only judges how red the blood is, and tainted blood is the same bright shade as healthy blood, so it is fooled. | Never trust it after a house fire."]
    - [swapped, "C1 S2 S3", "A", 2, "Oxygen binds haemoglobin far more strongly than carbon monoxide does, displacing it. | The oxygen is held more tightly, so less is released to tissues. | The oximeter mistakes carboxyhaemoglobin for oxyhaemoglobin."]
    - [swapped, "S1 C2 C3", "A", 1, "Carbon monoxide binds haemoglobin much more strongly and displaces oxygen. | The remaining oxygen is held more loosely, so more is released to tissues. | The oximeter mistakes oxyhaemoglobin for carboxyhaemoglobin, and so reads too low."]
    - [misconception, "C2 A A", "S1", 0, "Carbon monoxide is a thick gas that blocks the airways, so less oxygen gets in to the tissues. | It does not bind haemoglobin, which is why the oximeter looks normal."]
    - [half-truth, "S1 A C2", "A", 1, "Carbon monoxide displaces oxygen because it binds haemoglobin far more strongly. | The oximeter tells carboxyhaemoglobin and oxyhaemoglobin apart perfectly by their light absorption, but takes hours to update."]
    - [vague, "A A A", "A", 0, "Machines do not always give the whole picture, and this gas affects the blood in a dangerous way, so you have to look at the patient and not just the number."]
- id: mechanisms-quench-temper
  language: en
  level: university
  prompt: "Explain why a carbon steel chisel is quenched from red heat and then tempered."
  max_score: 3
  references: ["Quenching cools austenite too fast for carbon to escape, forming martensite. Its strained lattice blocks dislocations, making it hard but brittle. Tempering lets fine carbides form, trading some hardness for toughness."]
  ideas: ["Rapid cooling traps carbon in the lattice, turning austenite into martensite", "The strained lattice blocks dislocation movement, making the steel hard but brittle", "Gentle reheating relieves the strain, raising toughness at the cost of some hardness"]
  misconceptions: ["The steel hardens by absorbing something from the quenching liquid"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The plunge is so quick that C atoms get stuck where they are, and the hot crystal form flips to a new needle-like one. | It's so warped that the layers can't slide, so it's like glass, scratchproof but easily snapped. | A mild bake relaxes it, a bit softer but much less likely to chip."]
    - [own-words, "S1 S2 S3", "A", 3, "Dunking it leaves no time for C to get out, so the cubic hot phase shears to a tetragonal one. | That distortion jams slip, so it resists denting yet shatters. | Warming to straw colour eases the tension, giving up a little edge for shock resistance."]
    - [messy, "S1 S2 S3", "A", 3, "cooling it fast traps the carbon so austinite gos to martinsite | latice is straned dislocations cant move so hard but brittel | reheat it a bit strain gos and its tuffer but not quite as hard"]
    - [partial, "S1 A A", "A", 1, "At red heat the steel is austenite, and rapid cooling traps its carbon so that martensite forms. | The smith then polishes the blade and watches the oxide colours while reheating it."]
    - [partial, "A S1 S2", "A", 2, "After quenching, dislocations cannot move through the strained lattice, so the steel is hard and brittle. | Gentle reheating relieves that strain and increases toughness, with a small loss of hardness."]
    - [partial, "A A S1", "A", 1, "An hour in a kitchen oven lets the built-in stresses ease off, so the tool is slightly softer but will take a mallet blow without snapping."]
    - [swapped, "C1 S2 C3", "A", 1, "Rapid cooling traps carbon in the lattice, turning martensite into austenite. | The strained lattice blocks dislocations, so it is hard but brittle. | Gentle reheating raises hardness at the cost of some toughness."]
    - [swapped, "S1 C2 S3", "A", 2, "Austenite becomes martensite because rapid cooling traps the carbon. | The strained lattice helps dislocations to move, making the steel hard but brittle. | Gentle reheating relieves strain and trades some hardness for toughness."]
    - [misconception, "C2 A A", "S1", 0, "During rapid cooling the steel absorbs minerals from the quenching water, and these make it hard but brittle. | The carbon and the lattice are unchanged, and no new phase forms."]
    - [opposite, "C1 A S2", "A", 1, "The rapid cooling drives all the carbon out of the lattice, which is what turns austenite into martensite. | Gentle reheating then relieves strain, making it tougher and slightly less hard."]
    - [hedged, "N1 A N2", "A", 0, "I think it is austenite or martensite or pearlite, one going into another. | Reheating makes it tougher or else more brittle, I would have to check."]
- id: mechanisms-waterlogged-nitrogen
  language: en
  level: upper-secondary
  prompt: "Why does wheat turn yellow in patches of a field that stood waterlogged for weeks?"
  max_score: 3
  references: ["Water fills the soil pores and oxygen runs out. Denitrifying bacteria then convert nitrate to nitrogen gas, which escapes. Short of nitrogen, the crop makes less chlorophyll."]
  ideas: ["Water fills the pore spaces, so the soil runs out of oxygen", "Denitrifying bacteria convert nitrate into nitrogen gas, which escapes to the air", "Short of nitrogen, the plants make less chlorophyll in their leaves"]
  misconceptions: ["The water washes the green colour out of the leaves"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Every gap in the ground is flooded, so there's nothing to breathe down there. | Microbes switch to using the NO3 fertiliser and burp it off as N2. | Without that N the crop can't build much green pigment."]
    - [own-words, "S3 S2 S1", "A", 3, "The crop is too hungry for N to produce its green stuff. | Germs have turned the N feed into fumes that drift off into the sky, | as they do when puddles plug all the holes in the earth and suffocate it."]
    - [messy, "S1 S2 S3", "A", 3, "water fills up the pores so theres no oxigen in the soil | denitrifing bactiria turn nitrate to nitrogen gas an it escapes | plants lack nitrogen so less clorofil"]
    - [partial, "S1 A A", "A", 1, "In those patches water occupies the pore spaces and the oxygen is soon used up. | They are usually compacted or low-lying, and drains or subsoiling would help the plants."]
    - [partial, "A S1 A", "A", 1, "Denitrifying bacteria become very active there and change nitrate to nitrogen gas, which is lost to the air. | The farmer has in effect wasted part of the fertiliser bill."]
    - [partial, "A A S1", "A", 1, "The crop is starved of N, which it needs to build its green pigment, so it produces less of that. | The oldest blades show it first."]
    - [swapped, "S1 C2 S3", "A", 2, "Water fills the pores and the soil runs out of oxygen. | Denitrifying bacteria convert nitrogen gas from the air into nitrate. | The plants are short of nitrogen and make less chlorophyll."]
    - [swapped, "C1 S2 C3", "A", 1, "Oxygen fills the pore spaces, so the soil runs out of water. | Denitrifying bacteria turn nitrate into nitrogen gas, which escapes. | Short of nitrogen, the plants make more chlorophyll in their leaves."]
    - [misconception, "A A C2", "S1", 0, "The water standing on the soil washes the green chlorophyll out of the leaves, like dye from a shirt. | The plants have plenty of nitrogen and make as much chlorophyll as ever."]
    - [half-truth, "S1 C2 S3", "A", 2, "Flooded pores leave the soil without oxygen. | The nitrate is converted to nitrogen gas by earthworms rather than by bacteria. | Lacking nitrogen, the wheat makes less chlorophyll."]
    - [vague, "A A A", "A", 0, "Too much water is as bad for plants as too little. It changes what goes on in the soil, so the wheat in those places is not as healthy as the rest."]
- id: mechanisms-linseed-rags
  language: en
  level: upper-secondary
  prompt: "Why can a pile of rags soaked in linseed oil catch fire by itself?"
  max_score: 3
  references: ["The oil oxidises in air, which releases heat. The crumpled pile insulates, so the temperature rises. That speeds the reaction further until the rags reach their ignition point."]
  ideas: ["Linseed oil reacts with oxygen in the air in an exothermic reaction", "The crumpled pile insulates well, so heat is produced faster than it escapes", "Rising temperature speeds up the reaction until the rags reach ignition point"]
  misconceptions: ["The fire is started by a spark of static electricity"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "As the finish cures it combines with O2 and gives off warmth. | A heap of cloth is like a duvet, so that can't get away. | The warmer it is the quicker it goes, snowballing till it bursts into flame."]
    - [own-words, "S1 S2 S3", "A", 3, "Autoxidation of the unsaturated fatty acids liberates energy. | Bunched fabric conducts poorly, so generation outstrips dissipation. | The rate climbs as it gets hotter, a thermal runaway that ends in combustion."]
    - [messy, "S2 S3 S4", "C1", 3, "u dont need no spark | the oil reacts with oxigen its exothermik | the pile insalates so the heat cant get out | hotter makes it react faster till it egnites"]
    - [partial, "S1 A A", "A", 1, "Linseed oil dries by reacting with oxygen from the air, and the reaction is exothermic. | Used rags should be laid out flat outdoors or kept in a sealed metal tin."]
    - [partial, "S1 S2 A", "A", 2, "The oil gives out heat as it oxidises in air. | A crumpled pile is a good insulator, so the heat cannot escape as fast as it is made. | Workshops have been lost this way."]
    - [partial, "A S1 A", "A", 1, "Balled-up cloths act like a woolly jumper, keeping warmth in the middle so that it builds quicker than it leaks away. | One pegged out on the line is perfectly safe."]
    - [swapped, "C1 S2 S3", "A", 2, "Linseed oil reacts with oxygen in the air in an endothermic reaction. | The pile insulates, so heat builds faster than it escapes. | The rising temperature speeds the reaction until the rags ignite."]
    - [swapped, "S1 C2 C3", "A", 1, "The oil reacts exothermically with oxygen in the air. | The crumpled pile conducts well, so heat escapes faster than it is produced. | Rising temperature slows the reaction until the rags reach ignition point."]
    - [misconception, "C2 A C2", "S1", 0, "The crumpled rags rub together and a spark of static electricity lights the linseed oil vapour. | Before that spark there is no reaction with oxygen and no rise in temperature."]
    - [wrong-value, "C1 S2 A", "A", 1, "The linseed oil reacts with the nitrogen in the air, not the oxygen, giving out heat. | Because the pile insulates so well, heat is produced faster than it can escape."]
    - [hedged, "N1 A A", "N2", 0, "The oil might react with oxygen, or maybe with the cloth, or perhaps with nothing. | It could just as well be static or sunlight, I am only guessing."]
- id: mechanisms-cheese-curd
  language: en
  level: university
  prompt: "Explain why milk that is slowly soured with lemon juice separates into curds for paneer."
  max_score: 3
  references: ["Casein micelles normally carry a negative charge and repel each other. Acid lowers the pH towards 4.6 and neutralises the charge. The casein then clumps into a network that traps fat and expels whey."]
  ideas: ["In fresh milk, casein micelles are negatively charged and repel one another", "Acid lowers the pH to about 4.6, which neutralises their net charge", "The casein aggregates into a network that traps fat and expels the whey"]
  misconceptions: ["The curds are bacteria that have multiplied in the milk"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The tiny protein balls all start with a minus on them, so they shove apart like matching magnets. | Sourness cancels the minus once you get to the mid fours on the scale. | Then they knit into a net, catching the cream and wringing out the watery part."]
    - [own-words, "S1 S2 S3", "A", 3, "The anionic protein colloid is kept dispersed by electrostatic repulsion. | Protonation brings it to its isoelectric point, | where it flocculates to a gel that entrains lipid globules and sheds serum."]
    - [messy, "S1 S2 S3", "A", 3, "casien misells are negitive so they repell | the asid gets ph down to 4.6 and the charge is gone | so they clump in a network with the fat in and the way comes out"]
    - [partial, "S1 A A", "A", 1, "Fresh milk stays smooth because its casein micelles are negatively charged and repel each other. | For paneer the cook heats it, adds the acid and strains it through muslin."]
    - [partial, "A A S1", "A", 1, "The casein aggregates to form a network, with the fat trapped inside and the whey squeezed out. | Whole milk gives the best yield, and about two spoonfuls of acid per litre is enough."]
    - [partial, "A A S1", "A", 1, "The main protein sticks together in a mesh that holds on to the cream and pushes the thin greenish liquid out. | Then you press it under a heavy pan."]
    - [swapped, "C1 C2 S3", "A", 1, "In fresh milk, casein micelles are positively charged and attract one another. | Acid raises the pH to about 4.6, which gives them a net charge. | The casein aggregates into a network that traps fat and expels whey."]
    - [swapped, "S1 S2 C3", "A", 2, "Negatively charged casein micelles repel one another in fresh milk. | Acid takes the pH down to about 4.6 and neutralises them. | The whey aggregates into a network that traps fat and expels the casein."]
    - [misconception, "A A C2", "S1", 0, "The acid feeds bacteria in the fresh milk, and the curds are clumps of these bacteria after they have multiplied. | The casein does not aggregate and all drains off in the whey."]
    - [wrong-value, "S1 C2 S3", "A", 2, "Casein micelles repel each other because of their negative charge. | The lemon juice brings the pH to about 9.6, where that charge is neutralised. | The casein forms a network, trapping fat and expelling whey."]
    - [vague, "A A A", "A", 0, "Lemon and milk do not get on together. There is a chemical change that alters the things in the milk, and you can see it happen in the pan quite quickly."]
- id: mechanisms-lambing-twin-disease
  language: en
  level: university
  prompt: "Why does an underfed ewe carrying triplets develop pregnancy toxaemia shortly before lambing?"
  max_score: 4
  references: ["The fetuses' demand for glucose peaks while the uterus limits how much the ewe can eat. She mobilises body fat. Her liver turns the fatty acids into ketones, which accumulate."]
  ideas: ["The fetuses' demand for glucose is greatest in the final weeks of pregnancy", "The enlarged uterus compresses the rumen and limits the ewe's feed intake", "To cover the energy deficit she mobilises fat from her body reserves", "The liver converts the fatty acids into ketones, which accumulate in the blood"]
  misconceptions: ["It is an infection caught from other sheep"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "The unborn lambs want most sugar right at the end, | just when her swollen womb squashes her stomach so she can't fit much in. | She makes up the gap by living off her back, | and her liver turns that grease into pear-drop chemicals that pile up in her veins."]
    - [own-words, "S4 S3 S2 S1", "A", 4, "Hepatic ketogenesis floods her circulation with BHB, | fuelled by the lipolysis she uses to meet the shortfall. | The gravid womb crowds the forestomach and restricts appetite, | while the litter's sugar requirement peaks near term."]
    - [messy, "S1 S2 S3 S4", "A", 4, "lambs need most glucos in the last weeks | utrus squashes the ruman so she cant eat enuf | she uses up her body fat for enrgy | liver makes it in to keytones wich build up in the blood"]
    - [partial, "S1 S2 A A", "A", 2, "Fetal demand for glucose peaks in the last few weeks. | At the same time the uterus presses on the rumen and reduces how much she can eat. | Ewes are scanned so that those with triplets get concentrates."]
    - [partial, "A A S1 S2", "A", 2, "Being in energy deficit, the ewe mobilises her fat reserves. | Her liver converts the fatty acids to ketones, and they build up in her blood."]
    - [partial, "A S1 A A", "A", 1, "With three inside her, the womb takes up so much room that her stomach is flattened and she can only manage small meals. | You find her standing alone, looking blind."]
    - [swapped, "S1 C2 S3 C4", "A", 2, "The fetuses need most glucose in the final weeks. | The enlarged rumen compresses the uterus, and her feed intake rises. | She mobilises body fat to cover an energy deficit. | The liver converts ketones into fatty acids, which accumulate in the blood."]
    - [swapped, "C1 S2 C3 A", "A", 1, "The fetuses' demand for glucose is greatest in the first weeks and lowest in the final ones. | The uterus compresses the rumen and limits intake. | To cover the deficit she deposits more fat into her body reserves."]
    - [misconception, "A A A C2", "S1", 0, "Toxaemia is an infection caught from other sheep in the final weeks of pregnancy, which settles in the uterus and liver. | What accumulates in the blood is bacterial toxin and not ketones."]
    - [half-truth, "A A S1 C2", "A", 1, "She is short of energy and so draws on the fat in her body reserves. | The kidneys, not the liver, convert the fatty acids into urea, and that accumulates in the blood."]
    - [hedged, "N1 A A N2", "A", 0, "The demand for glucose may go up near the end, or possibly down. | Something accumulates, perhaps ketones or calcium or lactic acid, I cannot recall which."]
- id: mechanisms-current-transformer
  language: en
  level: upper-secondary
  prompt: "Why must the secondary of a live current transformer never be left open-circuit?"
  max_score: 3
  references: ["Normally the secondary current produces a flux opposing that of the primary. With the secondary open, the whole primary current magnetises the core and saturates it. The rapid flux reversals induce dangerous voltage peaks in the many secondary turns."]
  ideas: ["Normally the secondary current creates a flux that opposes the primary's flux", "With the secondary open, the unopposed primary current drives the core into saturation", "Rapid flux reversals induce dangerously high voltage peaks across the secondary winding"]
  misconceptions: ["The danger is a huge current flowing in the open secondary"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "In ordinary use the amps in the meter coil push back against the main cable's magnetism. | Unhook it and nothing pushes back, so the iron is magnetised to its limit. | The field snaps to and fro so fast that lethal kilovolt spikes appear at the loose ends."]
    - [own-words, "S3 S2 S1", "A", 3, "You'd get thousands of volts on the output terminals from the field flipping so sharply. | The line's amps max out the iron ring when nothing counters them, | and countering them is what the flow in the output coil usually does."]
    - [messy, "S1 S2 S3", "A", 3, "normaly secondry curent makes flux that oposes the primery | open it and the core gets saterated by the primery | flux reverses realy fast so u get dangerus high voltage on the secondry"]
    - [partial, "S1 A A", "A", 1, "In normal service the secondary current sets up a flux opposing that of the primary. | Before removing an ammeter you should always fit a shorting link across the secondary winding."]
    - [partial, "A A S1", "A", 1, "The flux reverses very rapidly each half cycle, inducing voltage peaks across the secondary that can kill. | The primary is often just a single busbar passing through the core."]
    - [partial, "A S1 A", "A", 1, "With the meter unhooked, nothing counters the amps in the main cable, and they magnetise the iron as far as it can go. | It hums, and its readings may be off afterwards."]
    - [swapped, "C1 S2 C3", "A", 1, "Normally the secondary current creates a flux that reinforces the primary's flux. | With the secondary open, the primary current saturates the core. | The high voltage peaks appear across the primary winding rather than the secondary."]
    - [swapped, "S1 C2 S3", "A", 2, "The secondary's flux normally opposes the primary's. | With the secondary open, the unopposed secondary current drives the core out of saturation. | Rapid flux reversals induce dangerously high voltage peaks across the secondary."]
    - [misconception, "A A C2", "S1", 0, "When the secondary is open, a huge current flows round the secondary winding and melts it onto the core. | The voltage across it stays near zero, so it is the current that is dangerous."]
    - [opposite, "S1 C2 A", "A", 1, "Usually the flux from the secondary current opposes the flux from the primary. | Opening the secondary makes the flux in the core vanish altogether, so it cannot saturate."]
    - [vague, "A A A", "A", 0, "It is not designed to be run like that, and the magnetic side of things behaves differently when the circuit is broken, so it is against the safety rules."]
