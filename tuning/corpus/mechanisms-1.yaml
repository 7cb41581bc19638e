# Model-written and model-labelled. README.md gives the format.
- id: mechanisms-pump-cavitation
  language: en
  level: university
  prompt: "Explain how a restricted suction line leads to pitting of a centrifugal pump's impeller."
  max_score: 3
  references: ["The restriction drops the inlet pressure below the liquid's vapour pressure, so vapour bubbles form. They collapse when they reach higher pressure in the impeller. The resulting shock waves and microjets erode the metal."]
  ideas: ["Inlet pressure falls below the vapour pressure, so vapour bubbles form in the liquid", "The bubbles collapse when they are carried into a region of higher pressure", "Shock waves and microjets erode metal from the surface of the impeller"]
  misconceptions: ["The bubbles are air that has leaked in from outside"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The pump sucks so hard that the water boils cold, making little pockets of steam. | Further along, where the squeeze is greater, they cave in. | Each one sends out a blast like a tiny hammer blow, chipping bits off the blades."]
    - [own-words, "S2 S3 S1", "A", 3, "Fierce little squirts and bangs nibble the vanes away. | It starts at the entrance, where a near vacuum makes the fluid flash into gassy voids, | and those implode once they drift to where they are pressed on harder."]
    - [messy, "S1 S2 S3", "A", 3, "presure at the inlet goes under the vapor presure so u get bubbels | then they hit the high presure bit and colapse | and the shok waves eat the metal of the impeler"]
    - [partial, "S1 A A", "A", 1, "A restricted line causes a large friction loss. | The inlet pressure ends up below the vapour pressure and bubbles of vapour appear. | This is called cavitation, and it is a common reason for replacing an impeller."]
    - [partial, "A S1 S2", "A", 2, "Bubbles travelling through the pump collapse as soon as they meet higher pressure. | The microjets and shock waves they give off erode the impeller surface, so it slowly loses metal."]
    - [partial, "A A S2", "A", 1, "You can hear it happening, since the thing sounds as though it is full of gravel. | Thousands of tiny blasts and needle-like spurts batter the blades until flakes break away."]
    - [swapped, "C1 C2 S3", "A", 1, "The vapour pressure falls below the inlet pressure, so vapour bubbles form in the liquid. | They collapse when carried into a region of lower pressure. | Shock waves and microjets then erode metal from the impeller."]
    - [swapped, "C1 C2 A", "A", 0, "Vapour bubbles collapse at the inlet, because the pressure there falls below the vapour pressure. | They form when the liquid is carried into the region of higher pressure, near the surface of the impeller."]
    - [misconception, "C1 A C2", "S1", 0, "The bubbles are not vapour but outside air, drawn through the seals by the low inlet pressure. | Their oxygen rusts the surface of the impeller, and the metal is lost purely by this chemical attack."]
    - [half-truth, "S1 S2 C3", "A", 2, "Vapour bubbles form as the inlet pressure drops under the vapour pressure, | and they collapse where the pressure is higher. | The shock waves are too weak to erode metal, so the pits come from grit."]
    - [hedged, "N1 N2 N3", "A", 0, "The inlet pressure might be above or below the vapour pressure, I am not sure. | Bubbles either grow or collapse somewhere, | and it could be shock waves or rust or heat that marks the impeller."]
- id: mechanisms-refeeding
  language: en
  level: university
  prompt: "Why can feeding a starved patient too quickly cause heart and breathing failure?"
  max_score: 4
  references: ["Carbohydrate triggers a surge of insulin, which drives phosphate and potassium into cells. Their blood levels fall sharply. Muscle is then short of ATP, so the heart and diaphragm weaken."]
  ideas: ["The sudden intake of carbohydrate triggers a surge in insulin secretion", "Insulin drives phosphate and potassium from the blood into the cells", "Serum levels of these electrolytes fall to dangerously low values within days", "Without enough ATP, the heart and respiratory muscles contract only weakly"]
  misconceptions: ["The harm comes from a shrunken stomach being overstretched"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "A big starchy meal makes the pancreas pour out its sugar-storing hormone. | That herds minerals like K and PO4 inside the tissues, | leaving hardly any in circulation. | The ticker and diaphragm run out of their energy molecule and go feeble."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "A glucose load provokes abrupt hyperinsulinaemia, | causing an intracellular shift of PO4 and K. | Profound hypophosphataemia and hypokalaemia follow, | and the energy-depleted myocardium and diaphragm lose their force."]
    - [messy, "S1 S2 S3 S4", "A", 4, "all the carbs make insuline shoot up | it pushes fosfate and potasium in to the cells | so blood levles get way to low | and theres no atp so hart and breathing musles go week"]
    - [partial, "S1 A A A", "A", 1, "After starvation, a sudden carbohydrate load sets off a surge of insulin. | This is why feeds start slowly, with thiamine, and why serum phosphate and potassium are checked daily."]
    - [partial, "A A S1 S2", "A", 2, "In refeeding syndrome the serum phosphate and potassium become dangerously low. | The heart and respiratory muscles cannot make enough ATP, so their contractions are weak."]
    - [partial, "A S1 S2 A", "A", 2, "The hormone diabetics inject shoves salts such as K and PO4 into the body's tissues, | so a lab test shows frighteningly little left in the veins. | Famine survivors have died this way."]
    - [swapped, "S1 C2 C3 A", "A", 1, "The sudden carbohydrate intake triggers a surge in insulin. | Insulin drives phosphate and potassium from the cells into the blood, | so serum levels rise to dangerously high values within days."]
    - [swapped, "C1 C2 S3 S4", "A", 2, "Carbohydrate shuts off insulin and triggers a surge of glucagon instead. | It is glucagon that drives phosphate and potassium into the cells. | Their serum levels fall dangerously, | and the heart and respiratory muscles weaken for lack of ATP."]
    - [misconception, "A A C2 A", "S1", 0, "The stomach has shrunk, so a sudden intake of carbohydrate overstretches it and it presses against the heart and respiratory muscles. | Serum electrolytes stay normal throughout, as the problem is mechanical."]
    - [wrong-value, "S1 S2 C3 A", "A", 2, "Eating carbohydrate again produces an insulin surge, | which moves phosphate and potassium into cells. | Serum levels are unaffected at first and only begin to fall about six months later."]
    - [vague, "A A A A", "A", 0, "The body has got used to having nothing, so a lot of food at once is a shock to the system and upsets the balance of things that the organs need."]
- id: mechanisms-braised-shin
  language: en
  level: upper-secondary
  prompt: "Explain why a tough cut such as beef shin turns tender and succulent in a long braise."
  max_score: 2
  references: ["Prolonged moist heat converts the collagen of the connective tissue into gelatin. Gelatin holds water and coats the fibres, so the meat feels moist."]
  ideas: ["Prolonged moist heat converts collagen in the connective tissue into gelatin", "Gelatin holds water and coats the muscle fibres, giving a succulent mouthfeel"]
  misconceptions: ["Searing seals the juices inside the meat", "The muscle fibres relax as they get hotter"]
  answers:
    - [own-words, "S1 S2", "A A", 2, "Hours of gentle simmering melt the gristly, sinewy bits down to jelly. | That goo hangs on to liquid and slicks every strand, so each bite seems juicy."]
    - [own-words, "S1 S2", "A A", 2, "The ropes tying the flesh together slowly turn to the stuff that sets aspic when stewed all afternoon. | It acts like a wet sponge wrapped round the shreds, so they feel lush on the tongue."]
    - [messy, "S1 S2", "A A", 2, "if u cook it ages in liqid the colagen turns in to jelatin | wich holds the water and covers the fibers so its nice and moist to eat"]
    - [partial, "S1 A", "A A", 1, "Shin is a hard-working muscle with plenty of connective tissue. | Several hours of moist heat convert its collagen to gelatin, and the fibres can then be pulled apart with a fork."]
    - [partial, "A S1", "A A", 1, "The succulent mouthfeel is due to gelatin, which holds water and forms a coating on the muscle fibres. | A lean fillet would taste dry after the same braise."]
    - [partial, "S1 A", "A A", 1, "Leave it bubbling softly in the pot for half a day and all that rubbery sinew becomes jelly. | It is a cheap way to feed a family."]
    - [swapped, "C1 C2", "A A", 0, "Prolonged moist heat converts the gelatin in the connective tissue into collagen. | Collagen is what holds water and coats the muscle fibres, giving a succulent mouthfeel."]
    - [swapped, "C1 S2", "A A", 1, "Prolonged moist heat converts the muscle fibres into gelatin while the collagen stays intact. | The gelatin holds water and coats what fibres remain, making the meat succulent."]
    - [misconception, "A C1", "S1 S2", 0, "Searing seals the juices in, and that trapped water is the only reason for the succulent mouthfeel. | During the prolonged moist heat the muscle fibres relax more and more as they get hotter."]
    - [wrong-value, "C1 S2", "A A", 1, "Collagen is fully converted to gelatin by ten seconds of dry heat, so the time makes no difference. | Gelatin holds water around the fibres and makes them feel succulent."]
    - [hedged, "N1 N2", "A A", 0, "Either collagen turns to gelatin or it is the other way round, I can never remember. | One of them maybe holds water, or perhaps drives it out."]
- id: mechanisms-frost-sprinklers
  language: en
  level: upper-secondary
  prompt: "Why do fruit growers spray their blossom with water all through a frosty night?"
  max_score: 3
  references: ["Water releases latent heat as it freezes. While fresh water keeps arriving, the ice-water coating stays at about 0 °C. Blossom is only injured at a few degrees below that, so it survives."]
  ideas: ["The sprayed water releases latent heat as it freezes on the buds", "Continuous wetting holds the coating of ice and water at about 0 °C", "Blossom is only injured below about -2 °C, so the tissue survives"]
  misconceptions: ["The ice protects the buds by insulating them like a blanket"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Going solid makes each droplet give up hidden warmth. | So long as you keep topping it up, the slushy shell is stuck at zero. | The flowers can stand that, as it takes a couple of degrees colder to kill them."]
    - [own-words, "S3 S2 S1", "A", 3, "Petals don't die until it's two or so under zero, | and a glaze that is never allowed to dry sits right at melting point, | since every drop pays out energy on turning hard."]
    - [messy, "S1 S2 S3", "C4", 3, "water gives of latant heat wen it freezes | keep spraying and the ice stays at 0 | blosom only gets hurt under minus 2 so its ok | its not a blankit like ppl think"]
    - [partial, "S1 A A", "A", 1, "When the sprayed water freezes on the buds it releases latent heat, about 334 joules per gram. | The method needs a large reservoir, and the weight of ice can snap branches."]
    - [partial, "A S1 S2", "A", 2, "Because it is wetted continuously, the mixture of ice and water remains near 0 °C. | That is safe, as blossom tissue is not injured until roughly -2 °C."]
    - [partial, "A A S1", "A", 1, "Apple flowers cope with zero and only get killed when they are two or more degrees under it. | Farmers watch the forecast and switch the hoses on to save the harvest."]
    - [swapped, "C1 S2 S3", "A", 2, "The sprayed water absorbs latent heat from the buds as it freezes. | Continuous wetting holds the coating at about 0 °C, | and blossom is only injured below about -2 °C."]
    - [swapped, "S1 C2 C3", "A", 1, "Latent heat is released as the water freezes on the buds. | Continuous wetting holds the coating of ice and water at about -2 °C, | whereas blossom is injured at about 0 °C."]
    - [misconception, "C2 A A", "S1", 0, "The coating of ice insulates the buds like a blanket and keeps their own heat in. | The water gives out no heat when it freezes, it simply forms a barrier round the tissue."]
    - [wrong-value, "S1 C2 A", "A", 1, "As it freezes the water releases its latent heat onto the buds. | With continuous wetting this holds the coating of ice and water at about 15 °C all night."]
    - [vague, "A A A", "A", 0, "It seems odd, but the water does something to the temperature around the trees which helps them get through the night, so there is more fruit later."]
- id: mechanisms-weld-decay
  language: en
  level: university
  prompt: "Explain why unstabilised stainless steel may corrode in a band beside a weld."
  max_score: 3
  references: ["Welding heat makes chromium carbides precipitate at the grain boundaries. The neighbouring metal is depleted of chromium. It cannot maintain its passive oxide film and corrodes."]
  ideas: ["Welding heat makes chromium carbides precipitate along the grain boundaries", "The metal next to the boundaries is left depleted in chromium", "These zones cannot maintain the passive oxide film and so corrode"]
  misconceptions: ["The torch burns off a coating applied at the factory"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "When it gets hot, Cr teams up with carbon and forms specks at the seams between crystals. | That robs the strips alongside of their Cr. | They can't grow their protective skin any more, so they rust."]
    - [own-words, "S3 S2 S1", "A", 3, "The self-healing invisible shield fails there and rot sets in, | because the margins of each crystal have been starved of chrome. | The torch made it clump with carbon into particles where the crystals meet."]
    - [messy, "S1 S2 S3", "A", 3, "the heat makes cromium carbids form on the grain boundrys | so the metal by them hasnt got enuf cromium left | cant keep the oxide flim and it corodes"]
    - [partial, "S1 A A", "A", 1, "The band is held at 500 to 800 °C during welding, and chromium carbides precipitate on its grain boundaries. | This is called sensitisation, and a low-carbon grade such as 304L avoids it."]
    - [partial, "A S1 S2", "A", 2, "After welding, the metal bordering the grain boundaries is poor in chromium. | Such zones cannot keep up a passive oxide film, so they are attacked first."]
    - [partial, "A A S1", "A", 1, "In that stripe the steel can no longer keep its thin protective skin, so damp and salt eat into it. | The joint itself often looks fine."]
    - [swapped, "S1 C2 S3", "A", 2, "Welding heat precipitates chromium carbides along the grain boundaries. | The metal next to the boundaries is left enriched in chromium. | These zones cannot maintain the passive film and corrode."]
    - [swapped, "C1 C2 C3", "A", 0, "Welding heat makes the chromium carbides dissolve away from the grain boundaries. | The metal next to them is depleted in carbon rather than chromium. | These zones maintain the passive oxide film, which is what corrodes them."]
    - [misconception, "A C2 A", "S1", 0, "Stainless steel is sprayed with a lacquer at the factory and the welding heat burns it off. | The chromium content of the metal stays the same everywhere, including next to the grain boundaries."]
    - [half-truth, "C1 S2 S3", "A", 2, "The particles that precipitate at the grain boundaries are chromium chlorides, not carbides. | They leave the adjacent metal depleted in chromium, | so it loses its passive film and corrodes."]
    - [hedged, "N1 N1 N2", "A", 0, "Possibly something to do with carbides or grain boundaries, with chromium going up or maybe down. | I would guess an oxide film is either lost or gained."]
- id: mechanisms-ruminal-acidosis
  language: en
  level: university
  prompt: "A steer breaks into the grain store and gorges. Explain why it becomes acidotic and dehydrated."
  max_score: 3
  references: ["Rumen bacteria rapidly ferment the starch to lactic acid. The falling pH kills fibre-digesting microbes and favours acid producers. The concentrated contents draw water from the blood into the rumen."]
  ideas: ["Rumen bacteria rapidly ferment the starch, producing large amounts of lactic acid", "The falling pH kills fibre-digesting microbes and favours the acid-tolerant lactobacilli", "The concentrated contents draw water out of the blood into the rumen"]
  misconceptions: ["The acid is hydrochloric acid secreted by the rumen wall"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Bugs in his first stomach race through the barley and churn out loads of lactate. | The sourness wipes out the hay-eating ones while the sour-loving yoghurt sort take over. | That thick soup pulls fluid from his veins into the paunch."]
    - [own-words, "S1 S2 S3", "A", 3, "It's a runaway sauerkraut crock, with germs turning all that feed into heaps of lactate. | The sharper it gets, the more the grass specialists die and the pickling kind thrive. | Meanwhile the strong brew sucks his circulation dry into the belly."]
    - [messy, "S1 S2 S3", "A", 3, "bacterea fermint the starch realy fast to lactic asid | ph drops killing the fiber microbs and lactobasili take over | and water gets pulled out the blood in to the ruman"]
    - [partial, "S1 A A", "A", 1, "Grain is rich in starch, which the rumen bacteria quickly ferment into a lot of lactic acid. | The steer looks dull with sunken eyes, and the vet will check rumen pH and take blood."]
    - [partial, "A S1 S2", "A", 2, "As the pH falls, the microbes that digest fibre die and lactobacilli multiply. | The contents become so concentrated that water moves from the blood into the rumen."]
    - [partial, "A A S1", "A", 1, "The mash in his paunch gets so strong that it drags fluid in from his veins. | That's why he sloshes when you push his side, even though he is parched."]
    - [swapped, "S1 C2 C3", "A", 1, "Rumen bacteria rapidly ferment the starch to lactic acid. | The falling pH kills the lactobacilli and favours fibre-digesting microbes. | Water is drawn out of the rumen into the blood."]
    - [swapped, "C1 C2 S3", "A", 1, "Rumen bacteria rapidly ferment lactic acid, producing large amounts of starch. | The pH rises, which favours the lactobacilli. | The concentrated contents draw water from the blood into the rumen."]
    - [misconception, "C2 A A", "S1", 0, "The rumen wall secretes large amounts of hydrochloric acid to digest all the starch, so the pH falls. | Bacteria and fermentation have no part in producing the acid."]
    - [opposite, "S1 S2 C3", "A", 2, "Bacteria in the rumen turn the starch into lactic acid very fast. | The low pH kills fibre digesters and suits lactobacilli. | No water passes from the blood to the rumen, he just stops drinking."]
    - [vague, "A A A", "A", 0, "Cattle are not built for so much rich food in one go. It throws their digestion out, and then the rest of the body gets ill as well."]
- id: mechanisms-open-neutral
  language: en
  level: upper-secondary
  prompt: "Why can a broken neutral on an unevenly loaded three-phase supply destroy appliances?"
  max_score: 3
  references: ["Without the neutral, the out-of-balance current has no return path. The star point floats away from zero volts. Lightly loaded phases then receive an overvoltage while heavily loaded ones sag."]
  ideas: ["The out-of-balance current loses its return path to the supply transformer", "The star point of the loads floats away from zero volts", "Voltage rises on the lightly loaded phase and falls on the heavily loaded one"]
  misconceptions: ["The neutral never carries any current"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The leftover amps have no road home to the substation. | The common junction comes off its anchor and drifts from earth potential. | The house using least gets far more than 230, and the one using most gets less."]
    - [own-words, "S1 S2 S3", "A", 3, "Whatever flow doesn't cancel between the three lines can't get back to the source. | Like the knot in a three-way tug of war, the middle connection is dragged off 0 V. | The quiet leg is pushed way up, the busy leg browns out."]
    - [messy, "S1 S2 S3", "A", 3, "the unbalenced curent cant get back to the transfomer | so star point flotes its not 0v anymore | and the fase with a small load goes high volts the big load one goes low"]
    - [partial, "S1 A A", "A", 1, "The neutral normally takes the out-of-balance current back to the transformer, and once it breaks that path is gone. | Electricians therefore never put a fuse in the neutral of a star system."]
    - [partial, "A S1 S2", "A", 2, "The star point of the loads is no longer held at zero volts and floats. | The lightly loaded phase sees a higher voltage, while the heavily loaded phase sees a lower one."]
    - [partial, "A A S1", "A", 1, "Whoever has hardly anything switched on gets hit with up to 400 V, while the neighbour running the oven gets too little. | Tellies and routers tend to go first."]
    - [swapped, "S1 S2 C3", "A", 2, "The out-of-balance current has no return path to the transformer, | so the star point floats away from zero volts. | Voltage rises on the heavily loaded phase and falls on the lightly loaded one."]
    - [swapped, "C1 C2 S3", "A", 1, "The out-of-balance current gains an extra return path to the transformer. | The star point of the loads is pulled to exactly zero volts. | Voltage rises on the lightly loaded phase and falls on the heavily loaded one."]
    - [misconception, "C1 A C2", "S1", 0, "A neutral never carries current, even out of balance, so no return path is lost. | The voltage on every phase stays the same, and appliances only fail because of the spark when it snaps."]
    - [half-truth, "S1 A C2", "A", 1, "With the neutral gone, the out-of-balance current cannot return to the supply transformer. | As a result the voltage doubles equally on all three phases, whether lightly or heavily loaded."]
    - [hedged, "A N1 N2", "A", 0, "The star point may float or it may stay where it is. | The voltage could rise or fall on the lightly loaded phase, one of the two."]
- id: mechanisms-chest-tension
  language: en
  level: university
  prompt: "Explain how a tension pneumothorax causes shock."
  max_score: 4
  references: ["A one-way leak lets air into the pleural space but not out. Pressure builds and pushes the mediastinum to the opposite side. The great veins are compressed, so venous return and cardiac output fall."]
  ideas: ["A one-way valve lets air enter the pleural space but not leave", "Rising pressure pushes the mediastinum away from the injured side of the chest", "The venae cavae are compressed, which reduces venous return to the heart", "Cardiac output falls, so the tissues are no longer adequately perfused"]
  misconceptions: ["The shock is due to air bubbles entering the bloodstream"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "A torn flap works like a bike pump, so every breath adds gas round the lung and none escapes. | The build-up shoves the central organs over to the good half. | The big pipes bringing blood back get squashed, so less arrives. | Less is pumped and the body goes short."]
    - [own-words, "S4 S3 S2 S1", "A", 4, "The organs starve as each beat sends out less. | That's because the two main veins are pinched and little gets back, | everything in the middle being forced towards the healthy lung | by gas that leaks between lung and ribs and can't get out again."]
    - [messy, "S1 S2 S3 S4", "A", 4, "air gos in the plural space an cant get out | presure pushes the mediastinam to the other side | vena cavas squashed so less venus return | cardiac out put drops tissues dont get perfussed"]
    - [partial, "S1 S2 A A", "A", 2, "The injury acts as a one-way valve, trapping air in the pleural space. | Pressure rises and displaces the mediastinum to the opposite side. | It is an emergency needing immediate needle decompression."]
    - [partial, "A A S1 S2", "A", 2, "It is an obstructive shock in which compression of the venae cavae cuts venous return. | With less filling, cardiac output drops and tissue perfusion becomes inadequate."]
    - [partial, "S1 A A A", "A", 1, "Each gasp sucks more gas into the gap around the lung, and it has no way back out, like a lobster pot. | The person is terrified and needs help within minutes."]
    - [swapped, "C1 C2 S3 S4", "A", 2, "A one-way valve lets air leave the pleural space but not enter. | The mediastinum is pushed towards the injured side. | The venae cavae are compressed, reducing venous return, | so cardiac output and tissue perfusion fall."]
    - [swapped, "S1 S2 C3 C4", "A", 2, "Air enters the pleural space through a one-way valve and cannot leave. | The pressure pushes the mediastinum away from the injured side. | Compressing the venae cavae increases venous return, | so cardiac output rises too high."]
    - [misconception, "C1 A A S2", "S1", 1, "Air does not stay in the pleural space but leaves it freely for the bloodstream, where the bubbles froth in the heart and cause the shock. | Cardiac output falls and the tissues are poorly perfused."]
    - [half-truth, "S1 A C2 S3", "A", 2, "Air gets into the pleural space and is unable to escape. | It compresses the aorta only, leaving the venae cavae and venous return unaffected. | Cardiac output falls and the tissues are underperfused."]
    - [vague, "A A A A", "A", 0, "Something goes badly wrong inside the chest after an injury, and because the heart and lungs are close together one affects the other and the patient becomes very unwell."]
- id: mechanisms-board-cupping
  language: en
  level: upper-secondary
  prompt: "Why does a flat-sawn board cup as it dries?"
  max_score: 3
  references: ["Wood shrinks as its cell walls lose bound water, about twice as much along the growth rings as across them. The bark-side face lies more nearly along the rings, so it narrows more and becomes concave."]
  ideas: ["Wood shrinks as bound water is lost from its cell walls", "Tangential shrinkage, along the growth rings, is about twice the radial shrinkage", "The bark-side face narrows more than the heart side and becomes concave"]
  misconceptions: ["Boards cup because they sag under their own weight"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Timber gets smaller when the damp held inside the fibres themselves leaves. | It pulls in roughly double round the yearly circles compared with along the spokes. | So the surface that was nearest the outside of the tree tightens most and goes hollow."]
    - [own-words, "S1 S2 S3", "A", 3, "Like a sponge on a windowsill, a plank contracts as moisture leaves the substance of its fibres. | Round the trunk it loses two parts for each one it loses from pith to rim. | The outer surface draws in further than the inner and ends up dished."]
    - [messy, "S1 S2 S3", "A", 3, "wood shrinks wen the cell walls loose there bound water | tangental is like 2x radial | so bark side gets narower then the hart side and gos concaive"]
    - [partial, "S1 A A", "A", 1, "Below about 30% moisture content the cell walls start losing bound water, and the wood shrinks. | You can recognise a flat-sawn board by the arcs of the growth rings on its end."]
    - [partial, "A S1 A", "A", 1, "Wood is anisotropic, with tangential movement in drying about twice the radial movement. | Quarter-sawn boards are therefore preferred for table tops, though they cost more."]
    - [partial, "A A S1", "A", 1, "The surface that pointed to the outside of the log pulls in more than the one towards the middle, so it turns hollow like a gutter. | Joiners plane it flat afterwards."]
    - [swapped, "S1 C2 C3", "A", 1, "Wood shrinks as its cell walls lose bound water. | Radial shrinkage is about twice the tangential shrinkage. | The heart-side face narrows more than the bark side and becomes concave."]
    - [swapped, "C1 S2 S3", "A", 2, "Wood shrinks as bound water is gained by its cell walls. | Tangential shrinkage is about double the radial, | so the bark side narrows more and becomes concave."]
    - [misconception, "A C2 C2", "S1", 0, "The board cups because it sags under its own weight while still soft with water. | Tangential and radial shrinkage are equal, so the bark side and heart side narrow by the same amount."]
    - [wrong-value, "S1 C2 S3", "A", 2, "Losing bound water from the cell walls makes wood shrink. | Tangential shrinkage is about fifty times the radial shrinkage. | The bark-side face therefore narrows more and turns concave."]
    - [hedged, "A N1 N2", "A", 0, "One of tangential and radial is the bigger, though I could not say which. | So either the bark side or the heart side might end up concave."]
