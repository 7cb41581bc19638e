# Model-written and model-labelled. README.md in this folder gives the format.
- id: physical-rate-temperature
  language: en
  level: upper-secondary
  prompt: "Use collision theory to explain why warming the acid makes marble chips react faster."
  max_score: 3
  references: ["The particles move faster, so they collide more often, and a greater proportion of collisions have at least the activation energy."]
  ideas: ["Particles move faster / gain kinetic energy", "Collisions are more frequent", "More collisions have enough energy to react (exceed the activation energy)"]
  misconceptions: ["Heating lowers the activation energy"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The ions whizz about quicker, | bump the marble more times a second, | and a bigger share of the bumps are hard enough to break bonds."]
    - [terse, "S1 S2 S3", "A", 3, "more KE, | hit more often, | more with E > Ea"]
    - [typos, "S1 S2 A", "A", 2, "the particals speed up | and colide more offen so it fizzes"]
    - [partial, "A A S1", "A", 1, "A larger fraction of the hits get over the energy barrier."]
    - [partial, "S1 A A", "A", 1, "The particles gain kinetic energy."]
    - [swapped, "C1 C2 S3", "A", 1, "Particles move slower, | so collisions are less frequent, | but more collisions have enough energy to react."]
    - [misconception, "A A A", "S1", 0, "Heat acts as a catalyst by bringing the activation energy down, | which gives the reaction an alternative pathway."]
    - [wrong-value, "S1 S2 C3", "A", 2, "they go quicker | and crash more often | and fewer crashes reach the activation energy"]
    - [hedged, "N1 N2 A", "A", 0, "I can't remember if particles move faster or slower, | or if collisions get more or less frequent."]
    - [negation, "S2 S3 S4", "C1", 3, "The activation energy doesn't drop. | The particles aren't as slow now, | don't wait as long between collisions, | and not so many hits are too weak to react."]
    - [list, "N1 N1 N1", "A", 0, "kinetic energy, collisions, frequency, activation energy"]
    - [echo, "A A A", "A", 0, "Collision theory says warm acid makes the marble chips react faster."]

- id: physical-distil-term
  language: en
  level: lower-secondary
  prompt: "Which process separates crude oil into petrol, kerosene and diesel?"
  max_score: 1
  references: ["Fractional distillation"]
  ideas: ["Crude oil is separated by fractional distillation"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "distilling in a fractionating column"]
    - [terse, "S1", "", 1, "fractional distillation"]
    - [typos, "S1", "", 1, "fracshonal distilation"]
    - [partial, "A", "", 0, "heating it"]
    - [half-truth, "A", "", 0.5, "some sort of distilling"]
    - [swapped, "C1", "", 0, "fractional crystallisation"]
    - [misconception, "C1", "", 0, "It is separated by cracking."]
    - [wrong-value, "C1", "", 0, "simple distillation"]
    - [hedged, "N1", "", 0, "fractional distillation or else cracking"]
    - [negation, "S1", "", 1, "not filtering, fractional distillation"]
    - [guesses, "N1", "", 0, "filtration, fractional distillation, chromatography, cracking"]
    - [own-words, "S1", "", 1, "I think it's fractionation"]

- id: physical-graphite-diamond
  language: en
  level: upper-secondary
  prompt: "Why does graphite conduct electricity when diamond does not?"
  max_score: 3
  references: ["In graphite each carbon forms three covalent bonds, leaving one delocalised electron that can carry charge along the layers. In diamond all four outer electrons are in bonds."]
  ideas: ["Each carbon in graphite forms three bonds", "Graphite has delocalised electrons that carry charge", "Diamond has no free electrons"]
  misconceptions: ["Graphite is a metal"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "In pencil lead every atom is joined to only a trio of others, | so a spare electron roams the sheet as current. | In the gemstone they are all locked in place."]
    - [terse, "S1 S2 S3", "A", 3, "Graphite: 3 bonds per C, | mobile e-. | Diamond: none mobile."]
    - [typos, "A S1 S2", "A", 2, "grafite has delocolised electrons wich move the charge | dimond dosnt have eny"]
    - [partial, "A A S1", "A", 1, "Diamond ties up every one of its outer electrons in bonding."]
    - [partial, "S1 A A", "A", 1, "Each carbon atom in graphite forms three covalent bonds."]
    - [swapped, "S1 C2 C3", "A", 1, "Each carbon in graphite forms three bonds. | Graphite has no free electrons, | while diamond has delocalised electrons that carry charge."]
    - [misconception, "A C2 A", "S1", 0, "Graphite is a soft grey metal, | and its charge is carried by positive ions flowing between the layers."]
    - [wrong-value, "C1 S2 S3", "A", 2, "graphite carbons make 2 bonds each, | the leftover electrons move and carry current, | diamond's can't move"]
    - [hedged, "N1 N2 N2", "A", 0, "Three bonds in graphite, or four, take your pick. | Either graphite or diamond has the delocalised electrons."]
    - [negation, "S2 S3 S4", "C1", 3, "Graphite isn't a metal. | Its atoms make three bonds, not four, | so one electron isn't held and can flow. | That never happens in diamond."]
    - [long, "A S4 A", "A", 1, "Diamond and graphite are both allotropes of carbon, which is element number six. | Diamond is used on drill tips because it is so hard, and it forms deep underground at high pressure. | Graphite is slippery and is found in pencils and lubricants, and both have very high melting points. | Graphite also contains electrons that are free to drift along its layers and carry a current."]
    - [vague, "A A A", "A", 0, "Their atoms are arranged differently."]

- id: physical-moles-naoh
  language: en
  level: upper-secondary
  prompt: "8.0 g of NaOH is dissolved to make 500 cm³ of solution. Find the Mr, the amount in moles and the concentration. (Na 23, O 16, H 1)"
  max_score: 3
  references: ["Mr = 40; n = 8.0/40 = 0.20 mol; c = 0.20/0.500 = 0.40 mol/dm³."]
  ideas: ["Mr = 40", "0.20 mol of NaOH", "Concentration is 0.40 mol/dm³"]
  misconceptions: []
  answers:
    - [own-words, "S1 S2 S3", "", 3, "One mole weighs forty grams, | so we have a fifth of a mole. | In half a litre that makes it 0.4 molar."]
    - [terse, "S1 S2 S3", "", 3, "40; | 0.2 mol; | 0.4 M"]
    - [typos, "S1 S2 S3", "", 3, "formular mass is 40 | so thats 0.2 mols | and the consentrashun is 0.4 mol per dm3"]
    - [partial, "S1 A A", "", 1, "Adding 23, 16 and 1 gives forty. | I ran out of time."]
    - [partial, "S1 S2 A", "", 2, "Mr = 40, | so there is 0.20 mol of NaOH."]
    - [swapped, "S1 C2 C3", "", 1, "Mr = 40. | There is 0.40 mol of NaOH | and the concentration is 0.20 mol/dm³."]
    - [misconception, "S1 C2 C3", "", 1, "The Mr is 40. | Moles are Mr divided by mass, giving 5 mol, | hence a concentration of 10 mol/dm³."]
    - [wrong-value, "S1 S2 C3", "", 2, "40, | 0.2 mol, | 0.0004 mol/dm³"]
    - [hedged, "N1 N2 N3", "", 0, "Mr 39 or 40, | moles 0.20 or 5, | concentration 0.40 or 0.10 depending"]
    - [negation, "S1 S2 S3", "", 3, "Mr is 40 with no units. | 8/40 = 0.2 mol. | Divide by 0.5, not 500, to get 0.4 mol/dm³."]
    - [fragment, "A A A", "", 0, "n = m / Mr and then"]
    - [wrong-value, "C1 C2 C3", "", 0, "Mr = 20 | so 0.4 mol | so 0.8 mol/dm³"]

- id: physical-reaction-signs
  language: en
  level: lower-secondary
  prompt: "List two signs that a chemical reaction is happening in a test tube."
  max_score: 2
  references: ["Any two of: bubbles, colour change, temperature change, a precipitate, light given out."]
  ideas: ["A gas is given off", "The colour changes", "The temperature changes", "A solid (precipitate) forms", "Light is given out"]
  misconceptions: []
  answers:
    - [own-words, "S1 A S2 A A", "", 2, "It starts fizzing | and the glass feels hot in your hand."]
    - [terse, "A S1 A S2 A", "", 2, "new colour, | precipitate"]
    - [typos, "S1 A A A S2", "", 2, "lots of bubbels | and it glose realy brite"]
    - [partial, "A S1 A A A", "", 1, "It might go from blue to green."]
    - [partial, "A A A S1 A", "", 1, "A solid forms in the liquid."]
    - [swapped, "A C1 C2 A A", "", 0, "The colour stays the same | and the temperature stays constant."]
    - [misconception, "A A A A A", "", 0, "The total mass goes up as new atoms are created, | and the liquid takes the shape of the tube."]
    - [wrong-value, "S1 A A A A", "", 1, "Gas is given off | and electricity is given off."]
    - [hedged, "A N1 N1 A A", "", 0, "Not sure whether colour and temperature are signs or have nothing to do with it."]
    - [negation, "A A S1 S2 A", "", 2, "It gets colder without being put in a fridge, | and solid bits appear that weren't there before."]
    - [list, "S1 S1 S1 A A", "", 2, "bubbles, colour change, heat"]
    - [denied, "C1 A A A S2", "", 1, "No gas is given off, | and light is given out."]

- id: physical-sand-salt
  language: en
  level: primary
  prompt: "Some salt has got mixed up with sand. How can you get both back separately?"
  max_score: 3
  references: ["Stir in water so the salt dissolves. Filter out the sand. Leave the salty water somewhere warm until only salt is left."]
  ideas: ["Add water to dissolve the salt", "Filter to remove the sand", "Evaporate the water to leave the salt"]
  misconceptions: ["Filter paper catches dissolved salt"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Stir it in a warm drink of water till the white grains vanish. | Tip it through coffee paper to trap the gritty bits. | Let the liquid dry up on the radiator and crystals stay behind."]
    - [terse, "S1 S2 S3", "A", 3, "Salt dissolves in water, | filter sand off, | boil dry."]
    - [typos, "S1 S2 S3", "A", 3, "put warter in so the salt disolvs | then filta the sand out | then evaperate it and you get salt"]
    - [partial, "A S1 A", "A", 1, "Pour it into a paper cone in a funnel and the sand gets stuck there."]
    - [partial, "S1 A A", "A", 1, "Add some water to dissolve the salt."]
    - [swapped, "C1 C2 C3", "S2", 0, "Add water to dissolve the sand. | Filter to remove the salt. | Evaporate the water to leave the sand."]
    - [misconception, "S1 A A", "S2", 1, "Dissolve the salt in water. | Then pour the solution through very fine filter paper, which holds the salt back and lets pure water through."]
    - [wrong-value, "S1 S2 C3", "A", 2, "water dissolves the salt, | filter out the sand, | then freeze the water to get the salt"]
    - [hedged, "N1 N1 N1", "A", 0, "Is this the dissolving one or the filtering one or the evaporating one?"]
    - [negation, "S1 S2 S4", "C3", 3, "In water the salt dissolves but sand doesn't. | Sand can't get through a filter, so take it out that way. | The paper won't stop the salt, | so heat until no water is left."]
    - [guesses, "A N1 A", "A", 0, "magnet? filter? tweezers? blow on it? shake it?"]
    - [vague, "A A A", "A", 0, "Use the science equipment and do it carefully."]

- id: physical-haber-pressure
  language: en
  level: upper-secondary
  prompt: "N₂ + 3H₂ ⇌ 2NH₃ is exothermic. Predict and explain how the equilibrium yield of ammonia changes with (a) higher pressure and (b) higher temperature."
  max_score: 4
  references: ["(a) Rises: shifts to the side with fewer gas molecules, 4 to 2. (b) Falls: shifts in the endothermic, reverse direction."]
  ideas: ["Higher pressure increases the yield", "Fewer gas molecules on the product side", "Higher temperature decreases the yield", "Heating favours the endothermic (reverse) reaction"]
  misconceptions: ["A faster reaction always gives a higher yield"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "Squeezing the mixture gets you extra NH3, | as four particles turn into two. | Running it hotter gets you less, | since the system goes the way that soaks up heat."]
    - [terse, "S1 S2 S3 S4", "A", 4, "(a) up, | 4 mol → 2 mol. | (b) down, | shifts endo way."]
    - [typos, "S1 S2 S3 A", "A", 3, "more presure more amonia | coz less molicules on the rite | more heat makes the yeild drop"]
    - [partial, "A A S1 S2", "A", 2, "If it's hotter you end up with less product, | because the heat-absorbing direction is helped."]
    - [partial, "S1 A S2 A", "A", 2, "Higher pressure increases the yield. | Higher temperature decreases it."]
    - [swapped, "C2 A C1 C3", "A", 0, "Higher temperature increases the yield | and higher pressure decreases the yield. | Heating favours the exothermic reaction."]
    - [misconception, "S1 A C1 A", "S2", 1, "Both changes raise the yield. | Each speeds up the collisions, and a greater rate always means more ammonia at equilibrium."]
    - [wrong-value, "S1 C2 S3 S4", "A", 3, "a) rises | as the right has more gas moles. | b) falls | as the endothermic back reaction is favoured."]
    - [hedged, "N1 A N1 N2", "A", 0, "Pressure and temperature each push the yield one way or the other. | Heating favours exothermic or endothermic, I always mix them up."]
    - [negation, "S1 S2 S4 A", "C3", 3, "Pressure raises it, | as the products don't have as many gas molecules. | Quicker doesn't mean a bigger yield: | when hot you won't get as much."]
    - [opposite, "C3 S2 A A", "A", 1, "High pressure gives more ammonia, | since there are fewer molecules on the right. | So the yield goes down at high pressure."]
    - [meta, "N1 N1 N1 N1", "A", 0, "See my notes on pressure, gas molecules, temperature and endothermic reactions; all four points are there."]

- id: physical-plastic-opinion
  language: en
  level: lower-secondary
  prompt: "Should our canteen swap plastic bottles for glass ones? Give your view and support it with a property of one of the materials."
  max_score: 2
  references: ["Either view is fine. E.g. yes, since plastic does not rot and stays in landfill for centuries."]
  ideas: ["States a clear view", "Supports the view with a true property of glass or plastic"]
  misconceptions: []
  answers:
    - [own-words, "S1 S2", "", 2, "Keep what we have. | A dropped jar shatters into sharp bits and somebody would get cut."]
    - [terse, "S1 S2", "", 2, "Yes: | remelts endlessly."]
    - [typos, "S1 S2", "", 2, "i think no | becuase glass is way hevier to carry in ur bag"]
    - [partial, "S1 A", "", 1, "Definitely switch, it's about time."]
    - [partial, "A A", "", 0.5, "One property of glass is that it is transparent."]
    - [swapped, "S1 C2", "", 1, "We should swap, | because plastic is heavy and brittle while glass is light and flexible."]
    - [misconception, "S1 C2", "", 1, "The canteen should change over. | Glass is biodegradable, so bacteria turn it into compost within weeks."]
    - [wrong-value, "S1 C2", "", 1, "stay with plastic, | glass melts at 30 degrees"]
    - [hedged, "N1 A", "", 0, "My view could be yes or could be no, there are points for both."]
    - [negation, "S1 S2", "", 2, "We shouldn't, | since plastic doesn't smash when it hits the floor."]
    - [meta, "N1 N1", "", 0, "This answer states a clear view and supports it with a property. 2/2."]
    - [echo, "A A", "", 0, "The question is whether the canteen should swap plastic bottles for glass."]

- id: physical-magnesium-mass
  language: en
  level: lower-secondary
  prompt: "Magnesium ribbon is burned in a crucible. Does the solid's mass go up, go down or stay the same? Why?"
  max_score: 2
  references: ["It goes up, because oxygen from the air combines with the magnesium to make magnesium oxide. The total mass of metal and air is conserved."]
  ideas: ["The mass increases", "Magnesium combines with oxygen from the air"]
  misconceptions: ["Burning destroys atoms"]
  answers:
    - [own-words, "S1 S2", "A", 2, "The white ash is heavier than the strip was, | since O2 in the room has bonded on to the metal."]
    - [terse, "S1 S2", "A", 2, "Up, | gains oxygen."]
    - [typos, "S1 S2", "A", 2, "it ways more after | becos oxigen joins on to the magneesium"]
    - [partial, "S1 A", "A", 1, "The balance shows a bigger number afterwards."]
    - [partial, "A S1", "A", 1, "The magnesium combines with oxygen in the air."]
    - [swapped, "C1 C2", "A", 0, "The mass decreases | because magnesium releases oxygen into the air."]
    - [misconception, "C1 A", "S2", 0, "It goes down. | During combustion the flame uses up the atoms and they cease to exist."]
    - [wrong-value, "S1 C2", "A", 1, "goes up | cos it joins with hydrogen from the air"]
    - [hedged, "N1 N2", "A", 0, "I'd say increases or decreases. | Oxygen may or may not be involved."]
    - [negation, "S2 S3", "C1", 2, "No atoms get destroyed. | It isn't lighter, it's heavier, | as it has taken in oxygen."]
    - [half-truth, "C1 S2", "A", 1, "It stays the same by conservation of mass, | as the magnesium reacts with oxygen to make its oxide."]
    - [opposite, "C3 S2", "A", 1, "The mass increases | as oxygen is added to the metal. | The solid ends up lighter."]

- id: physical-sn1
  language: en
  level: university
  prompt: "Describe the SN1 mechanism in terms of its intermediate, rate law and stereochemical outcome."
  max_score: 3
  references: ["Slow loss of the leaving group gives a planar carbocation. Rate = k[RX], independent of nucleophile. Attack on either face gives a largely racemic product. Favoured by tertiary substrates and polar protic solvents."]
  ideas: ["carbocation intermediate", "Rate depends on the substrate only, not on the nucleophile", "racemic product (mixture of both enantiomers)"]
  misconceptions: ["The 1 in SN1 means that it happens in one step"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The halide departs first, leaving a flat, positively charged carbon. | Only the amount of haloalkane sets the speed. | You get the two mirror images in roughly equal amounts."]
    - [terse, "S1 S2 S3", "A", 3, "via R+; | rate = k[RX]; | racemises"]
    - [typos, "S1 S2 S3", "A", 3, "gos thru a carbocatoin | first order in substrait and zero in nucleofile | product is rasemic"]
    - [partial, "A A S1", "A", 1, "Attack happens from either face, so R and S come out about 50:50."]
    - [partial, "S1 S2 A", "A", 2, "There is a carbocation intermediate | and the rate depends on the substrate only."]
    - [swapped, "S1 C2 S3", "A", 2, "A carbocation intermediate forms. | Rate depends on the nucleophile only, not on the substrate. | The product is racemic."]
    - [misconception, "C2 A C3", "S1", 0, "As the 1 indicates, this is a single-step process. | It is concerted, with no intermediate, | and backside attack gives complete inversion."]
    - [wrong-value, "C1 S2 S3", "A", 2, "carbanion forms, | only [substrate] in rate law, | both enantiomers made"]
    - [hedged, "N1 N2 N3", "A", 0, "Carbocation or radical, | rate set by substrate or perhaps by both, | and racemic or inverted."]
    - [negation, "S2 S3 S4", "C1", 3, "It is not one step: | a carbocation forms first. | Adding nucleophile doesn't alter the rate, only substrate does, | and neither enantiomer is favoured."]
    - [denied, "S1 S2 C3", "A", 2, "It goes through a carbocation, | at a rate depending on substrate alone, | and the product is not a mixture of enantiomers."]
    - [vague, "A A A", "A", 0, "One group gets replaced by another at a certain rate, which affects the shape."]

- id: physical-limewater
  language: en
  level: lower-secondary
  prompt: "What do you see when carbon dioxide is bubbled through limewater?"
  max_score: 1
  references: ["It turns milky."]
  ideas: ["Limewater turns cloudy (milky)"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "a white precipitate appears"]
    - [terse, "S1", "", 1, "milky"]
    - [typos, "S1", "", 1, "it gos clowdy"]
    - [partial, "A", "", 0, "it changes"]
    - [partial, "A", "", 0, "bubbles in the limewater"]
    - [swapped, "C1", "", 0, "Cloudy limewater turns clear"]
    - [misconception, "C1", "", 0, "It burns with a squeaky pop."]
    - [wrong-value, "C1", "", 0, "Limewater turns green"]
    - [hedged, "N1", "", 0, "cloudy, or blue, dunno which"]
    - [negation, "S1", "", 1, "no longer clear, chalky white"]
    - [denied, "C1", "", 0, "It doesn't turn milky"]
    - [own-words, "S1", "", 1, "goes all murky and white"]
