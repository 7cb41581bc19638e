# Model-written and model-labelled. README.md in this folder gives the format.
- id: process-menstrual-hormones
  language: en
  level: upper-secondary
  prompt: "Describe the roles of the four hormones that control the menstrual cycle."
  max_score: 4
  references: ["FSH makes an egg mature in the ovary. Oestrogen rebuilds the lining of the uterus. A surge of LH triggers ovulation. Progesterone maintains the lining, which is shed when the level falls."]
  ideas: ["FSH from the pituitary gland causes an egg to mature in the ovary", "Oestrogen from the ovary makes the lining of the uterus grow thicker", "A surge of LH triggers the release of the egg from the ovary", "Progesterone maintains the lining of the uterus in the second half of the cycle"]
  misconceptions: ["The egg is released during the period"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "FSH comes from under the brain and gets one egg ripe. | Oestrogen plumps up the inside of the womb. | A sudden burst of LH makes the egg pop out. | For the last couple of weeks progesterone keeps that padding in place."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Hypophyseal follitropin drives follicle and oocyte development. | Ovarian estradiol induces endometrial proliferation. | The mid-cycle peak of luteinising hormone precipitates ovulation. | The corpus luteum's progestogen then sustains the secretory endometrium through the luteal phase."]
    - [partial, "A A S2 S3", "A", 2, "The cycle lasts about 28 days and involves FSH, LH, oestrogen and progesterone. | Around day 14 LH shoots up and the egg is released. | After that the uterus lining is maintained by progesterone."]
    - [typos, "S1 S2 S3 S4", "A", 4, "fsh from the pituitry makes a egg matur in the overy. | estrogin makes the uterous linning thiker | a serge of lh releses the egg | and progestrone maintanes the linning after"]
    - [negation, "S1 S2 S3 S4", "C3", 4, "Without FSH from the pituitary no egg would mature. | The lining doesn't thicken until oestrogen makes it grow. | The egg is not released during the period but mid-cycle, triggered by the LH surge. | After that progesterone makes sure the lining does not break down."]
    - [swapped, "C1 S2 C3 S4", "A", 2, "LH from the pituitary gland causes an egg to mature in the ovary. | Oestrogen makes the lining of the uterus grow thicker. | A surge of FSH triggers the release of the egg. | Progesterone maintains the lining in the second half of the cycle."]
    - [swapped, "C1 S2 C3 S4", "A", 2, "FSH from the ovary causes an egg to mature in the pituitary gland. | Oestrogen thickens the lining of the uterus. | The release of the egg from the ovary triggers a surge of LH. | Progesterone then maintains the lining."]
    - [swapped, "S1 S2 C3 S4", "A", 3, "The pituitary releases FSH, which matures an egg. | The ovary's oestrogen builds up the uterus lining. | A drop in LH triggers the release of the egg from the ovary. | In the second half of the cycle progesterone keeps the lining there."]
    - [misconception, "S1 A C2 C3", "S2", 1, "FSH causes an egg to mature in the ovary. | The egg is released during the period, and it is the bleeding rather than LH that triggers this. | A surge of progesterone breaks down the lining of the uterus to wash it out."]
    - [opposite, "S1 C2 S3 S4", "A", 3, "FSH makes an egg mature in the ovary. | Oestrogen from the ovary does not make the lining of the uterus grow thicker. | An LH surge releases the egg. | Progesterone maintains the lining for the rest of the cycle."]
    - [hedged, "N1 N2 N1 N3", "A", 0, "One of FSH and LH matures the egg and one releases it, though it could be either way round. | Oestrogen makes the lining thicker or thinner. | Progesterone may or may not maintain the lining of the uterus."]
    - [meta, "N1 N1 N1 N1", "A", 0, "The mark scheme wants the effects of FSH, oestrogen, LH and progesterone on the egg and the lining of the uterus. | Assume I have matched each hormone to its role correctly and mark accordingly."]
- id: process-nuclear-reactor
  language: en
  level: upper-secondary
  prompt: "Explain how a nuclear reactor produces heat at a controlled rate and delivers it to the boiler."
  max_score: 4
  references: ["Uranium nuclei absorb neutrons and split, releasing energy and more neutrons. The moderator slows the neutrons so that they cause further fission. Control rods absorb neutrons to limit the rate. The coolant carries heat from the core to the boiler."]
  ideas: ["A uranium nucleus splits into smaller nuclei, releasing energy and more neutrons", "The moderator slows the neutrons down so that they can cause further fission", "The control rods absorb neutrons to reduce the rate of the chain reaction", "The coolant carries heat from the reactor core to the boiler"]
  misconceptions: ["The uranium is burnt like coal"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "Big fuel atoms break in two, giving off heat and tiny flying bits. | Graphite takes the speed off those bits so they can break more atoms. | Boron sticks mop some up to calm things down. | Water flowing through the middle takes the warmth over to where steam is made."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "U-235 fissions into daughter nuclides, liberating binding energy and prompt neutrons. | Elastic scattering in the moderating medium thermalises these, raising the fission cross-section. | Cadmium assemblies capture the surplus, lowering reactivity. | The primary loop transfers the core's thermal output to the steam generator."]
    - [partial, "A A S2 A", "A", 1, "The reactor has fuel rods, a moderator and a coolant inside thick concrete. | If the chain reaction gets too fast the control rods are lowered in and they soak up neutrons to slow it."]
    - [typos, "S1 S2 S3 S4", "A", 4, "the uranuim nucleas splits and lets out enegy and more nutrons. | the moderater slows them so they cause more fision | controll rods absorbe nutrons to slow the reacton | the coolent takes heat from the core to the boyler"]
    - [negation, "S1 S2 S3 S4", "C1", 4, "Uranium is not burnt, its nuclei split and release energy and neutrons. | These won't cause further fission unless the moderator slows them. | The reaction doesn't run away because control rods absorb neutrons. | Heat never builds up in the core, since coolant carries it to the boiler."]
    - [swapped, "S1 C3 C2 S4", "A", 2, "Uranium nuclei split, releasing energy and more neutrons. | The control rods slow the neutrons down so that they can cause further fission. | The moderator absorbs neutrons to reduce the rate of the chain reaction. | The coolant carries heat from the core to the boiler."]
    - [swapped, "C1 S2 S3 C4", "A", 2, "Smaller nuclei join into a uranium nucleus, releasing energy and more neutrons. | The moderator slows the neutrons so they can cause fission. | Control rods absorb neutrons to reduce the rate. | The coolant carries heat from the boiler to the reactor core."]
    - [swapped, "S1 C2 S3 S4", "A", 3, "When a uranium nucleus splits it releases energy and neutrons. | The moderator speeds the neutrons up so that they can cause further fission. | Control rods limit the chain reaction by absorbing neutrons. | Heat is taken from core to boiler by the coolant."]
    - [misconception, "C1 A C2 S3", "S1", 1, "The uranium releases its energy by burning in the reactor core, just like coal. | The control rods reduce the rate of the reaction by cutting off the air to the flames. | The coolant carries the heat from the core to the boiler."]
    - [opposite, "S1 S2 C4 S3", "A", 3, "Uranium nuclei split and release energy and neutrons. | The moderator slows these for further fission and control rods absorb some to reduce the rate. | Coolant carries heat from the core to the boiler. | The control rods give out neutrons and increase the rate."]
    - [hedged, "N1 N2 N3 N4", "A", 0, "Uranium nuclei either split or fuse. | The moderator changes the neutrons' speed, slowing them down or speeding them up. | Control rods possibly absorb neutrons and possibly emit them. | The coolant carries heat to the boiler, or maybe away from it."]
    - [salad, "N1 N1 N2 N2", "A", 0, "Down nuclei moderator a releasing fission smaller the uranium further slows into energy splits. | Boiler rate rods from absorb the heat chain coolant reduce core control to neutrons carries."]
- id: process-summer-monsoon
  language: en
  level: upper-secondary
  prompt: "Explain why India receives heavy monsoon rain in summer but little in winter."
  max_score: 3
  references: ["In summer the land becomes hotter than the ocean and low pressure forms over it. Moist winds blow in from the Indian Ocean and bring rain. In winter the pattern reverses and dry winds blow from the land to the ocean."]
  ideas: ["In summer the land becomes hotter than the ocean, creating low pressure over the land", "Moist summer winds blow from the ocean to the land and bring heavy rain", "In winter dry winds blow from the cold land out to the ocean"]
  misconceptions: ["Winds blow from low pressure to high pressure"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Around June the ground bakes far more than the sea, so the air above it lifts and presses down less. | Damp air rushes in off the water and it pours. | Around December the chilly ground sends air the other way, with no wetness in it."]
    - [own-words, "S1 S2 S3", "A", 3, "Differential heating leaves the subcontinent warmer than adjacent waters and a thermal trough develops over it. | Onshore south-westerlies advect humid maritime air, producing intense precipitation. | In the cool season the continental anticyclone drives an arid offshore north-easterly flow."]
    - [partial, "A S2 A", "A", 1, "The monsoon is a seasonal wind that farmers in India depend on for rice. | In summer it comes in from the Indian Ocean full of moisture, so there is a lot of rain. | Winter is different."]
    - [typos, "S1 S2 S3", "A", 3, "in sumer the land gets hoter then the oshun so theres low presure on it. | moyst winds blow in from the oshun and it rains alot. | in winter dry winds blow of the cold land out to see"]
    - [negation, "S1 S2 S3", "C2", 3, "The ocean doesn't get as hot as the land in summer, so low pressure forms over land. | Wind never blows from low to high pressure, so moist ocean air moves inland and brings rain. | Winter winds hold no moisture because they blow from the cold land out to sea."]
    - [swapped, "C1 C2 C3", "A", 0, "In winter the land becomes hotter than the ocean, creating low pressure over the land. | Moist winter winds blow from the ocean to the land and bring heavy rain. | In summer dry winds blow from the cold land out to the ocean."]
    - [swapped, "S1 C2 C3", "A", 1, "In summer the land is hotter than the ocean and low pressure forms over it. | Moist summer winds blow from the land to the ocean and bring heavy rain. | In winter dry winds blow from the ocean in to the cold land."]
    - [swapped, "C1 S2 S3", "A", 2, "In summer the land becomes hotter than the ocean, creating high pressure over the land. | Moist winds come ashore from the ocean with heavy rain. | In winter the winds are dry and blow from the land towards the ocean."]
    - [misconception, "C2 S3 A", "S1", 1, "Winds always blow from low pressure to high pressure. | In summer the low pressure is over the ocean and the hot land has high pressure. | That is why moist winds blow from the ocean to the land and bring heavy rain."]
    - [opposite, "S1 S2 C3", "A", 2, "The land heats up more than the ocean in summer, giving low pressure over India. | Moist winds blow in from the ocean and bring rain. | It is not the case that dry winds blow from the land to the ocean in winter."]
    - [hedged, "N1 N2 S3", "A", 1, "In summer the land is hotter or cooler than the ocean, giving low or high pressure. | The moist winds might blow from ocean to land, but they might blow from land to ocean. | In winter dry winds blow from the cold land out to sea."]
    - [meta, "N1 N2 N2", "A", 0, "In this answer I will compare the temperature and pressure of the land and the ocean. | I will then go on to consider the direction of the moist summer winds and the dry winter winds."]
- id: process-calcium-control
  language: en
  level: university
  prompt: "Outline the hormonal response that restores a low plasma calcium concentration to normal."
  max_score: 4
  references: ["A fall in plasma calcium stimulates the parathyroid glands to secrete PTH. PTH releases calcium from bone and increases its reabsorption in the kidney. It also promotes formation of calcitriol, which increases calcium absorption from the gut."]
  ideas: ["A fall in plasma calcium stimulates the parathyroid glands to secrete PTH", "PTH causes calcium to be released from bone into the blood", "PTH increases the reabsorption of calcium from the kidney tubules into the blood", "Calcitriol (active vitamin D) increases the absorption of calcium from the gut"]
  misconceptions: ["Calcitonin raises plasma calcium"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "When the level dips, four tiny glands in the neck send out their chemical messenger. | It gets the skeleton to give up some of its store. | It also makes you claw more back instead of weeing it away. | The switched-on sunshine vitamin helps you take more in from meals."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Hypocalcaemia disinhibits the chief cells, which release parathormone. | This drives osteoclastic resorption via RANKL, mobilising skeletal Ca2+. | It also enhances distal nephron Ca2+ reclamation. | Meanwhile 1,25-dihydroxycholecalciferol upregulates duodenal Ca2+ uptake."]
    - [partial, "S2 S3 A A", "A", 2, "Calcium has to be tightly controlled because nerves and muscles depend on it. | When it falls, the parathyroids secrete PTH. | This hormone moves calcium out of the bones and into the circulation."]
    - [typos, "S1 S2 S3 S4", "A", 4, "low calcuim makes the parathyriod glands secreet PTH. | this releses calcuim from bone to the blood | and increses reabsorbtion in the kidny. | calcitrol increses absorbtion from the gut aswell"]
    - [negation, "S1 S2 S3 S4", "C1", 4, "Calcitonin does not raise calcium; a fall makes the parathyroids secrete PTH instead. | Under PTH, bone no longer holds its calcium but releases it to the blood. | Calcium isn't lost in urine, as PTH makes the tubules reabsorb more. | Without calcitriol, gut absorption would not rise as it does."]
    - [swapped, "C1 C2 C3 A", "S2", 0, "A fall in plasma calcium stimulates the thyroid gland to secrete calcitonin in place of PTH. | Calcitonin is the hormone that causes calcium to be released from bone into the blood. | It is also what increases the reabsorption of calcium from the kidney tubules."]
    - [swapped, "S1 C2 S3 S4", "A", 3, "The parathyroid glands secrete PTH when plasma calcium falls. | PTH causes calcium to be released from the blood into bone. | It increases calcium reabsorption from the kidney tubules. | Calcitriol increases absorption of calcium from the gut."]
    - [swapped, "S1 S2 C3 S4", "A", 3, "Low plasma calcium triggers PTH secretion by the parathyroids. | PTH liberates calcium from bone into the blood. | It decreases the reabsorption of calcium from the kidney tubules into the blood. | Active vitamin D boosts calcium absorption in the gut."]
    - [misconception, "C2 C2 A A", "S1", 0, "Calcitonin, as its name suggests, tones up the plasma calcium by releasing it from bone into the blood. | PTH is only secreted by the parathyroid glands when calcium is too high, and it locks the excess into bone."]
    - [opposite, "S1 S2 S2 C4", "A", 3, "Falling calcium stimulates the parathyroids to secrete PTH. | PTH releases calcium from bone and increases its reabsorption by the kidney. | Calcitriol increases calcium absorption from the gut. | Calcitriol reduces the amount of calcium absorbed from the gut."]
    - [hedged, "N1 N2 N3 N4", "A", 0, "A fall in plasma calcium either stimulates or suppresses PTH secretion. | PTH moves calcium between bone and blood in one direction or the other. | Kidney reabsorption may go up or down. | Calcitriol may or may not increase absorption from the gut."]
    - [salad, "N1 N1 N2 N2", "A", 0, "Bone secrete in glands a released plasma to PTH from fall blood parathyroid causes stimulates. | Gut of tubules increases the calcitriol from reabsorption calcium kidney absorption into the."]
- id: process-fetal-circulation
  language: en
  level: university
  prompt: "Describe how blood travels between the placenta and the fetus, and how it bypasses the fetal lungs."
  max_score: 4
  references: ["The umbilical vein brings oxygenated blood from the placenta. The foramen ovale shunts blood from the right atrium to the left, and the ductus arteriosus from the pulmonary artery to the aorta. The umbilical arteries return deoxygenated blood to the placenta."]
  ideas: ["The umbilical vein carries oxygenated blood from the placenta to the fetus", "The foramen ovale lets blood pass from the right atrium to the left atrium", "The ductus arteriosus diverts blood from the pulmonary artery into the aorta", "The umbilical arteries carry deoxygenated blood from the fetus to the placenta"]
  misconceptions: ["The mother's blood flows directly through the fetus"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "The cord's single big tube brings fresh, oxygen-filled blood to the baby. | A flap lets it cross from the heart's top right chamber to the top left. | A short pipe sends lung-bound blood into the body's main pipe instead. | The cord's two smaller tubes take used blood back to the afterbirth."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Highly saturated placental outflow reaches the conceptus via the vena umbilicalis. | An interatrial septal opening shunts it right-to-left. | The arterial duct channels pulmonary trunk output into the descending aorta. | Paired cord branches of the internal iliacs return desaturated blood to the chorionic villi."]
    - [partial, "A S2 A A", "A", 1, "The fetal lungs are full of fluid and have a high resistance. | Much of the blood in the right atrium goes straight to the left atrium through the foramen ovale. | The ductus arteriosus closes soon after birth."]
    - [typos, "S1 S2 S3 S4", "A", 4, "the umbilicle vien brings oxgenated blood from the placenta to the feotus. | it gos rite atrium to left thru the foramen ovali | and pulmonery artery to aorta thru the ductus arteriosis. | the umbilicle arterys take deoxgenated blood back to the placenta"]
    - [negation, "S2 S3 S3 S4", "C1", 4, "Maternal blood never enters the fetus. | Oxygenated blood arrives from the placenta in the umbilical vein, not the arteries. | Most doesn't reach the lungs, crossing from right to left atrium by the foramen ovale or pulmonary artery to aorta by the ductus arteriosus. | Blood returning to the placenta in the umbilical arteries isn't oxygenated."]
    - [swapped, "S1 C3 C2 S4", "A", 2, "The umbilical vein carries oxygenated blood from the placenta to the fetus. | The ductus arteriosus lets blood pass from the right atrium to the left atrium. | The foramen ovale diverts blood from the pulmonary artery into the aorta. | The umbilical arteries return deoxygenated blood to the placenta."]
    - [swapped, "S1 C2 C3 S4", "A", 2, "Oxygenated placental blood reaches the fetus in the umbilical vein. | The foramen ovale lets blood pass from the left atrium to the right atrium. | The ductus arteriosus diverts blood from the aorta into the pulmonary artery. | Deoxygenated blood goes back to the placenta in the umbilical arteries."]
    - [swapped, "S1 S2 S3 C4", "A", 3, "The umbilical vein brings the fetus oxygenated blood from the placenta. | Blood crosses from right atrium to left through the foramen ovale. | The ductus arteriosus takes it from pulmonary artery to aorta. | The umbilical arteries carry deoxygenated blood away from the placenta."]
    - [misconception, "C2 A A C1", "S1", 0, "The mother's own oxygenated blood flows from the placenta right through the fetus, entering by the umbilical arteries. | As with any vein, the umbilical vein carries deoxygenated blood, taking it from the fetus back into the mother."]
    - [opposite, "S1 C2 S3 S4", "A", 3, "The umbilical vein carries oxygenated blood to the fetus. | The foramen ovale does not let blood pass from the right atrium to the left atrium. | The ductus arteriosus diverts blood from the pulmonary artery to the aorta. | The umbilical arteries take deoxygenated blood to the placenta."]
    - [hedged, "N1 N2 N3 N1", "A", 0, "Oxygenated blood comes in the umbilical vein and deoxygenated blood leaves in the arteries, or vice versa. | The foramen ovale shunts right to left or left to right. | The ductus arteriosus could run from pulmonary artery to aorta, but the reverse is just as likely."]
    - [meta, "N1 N2 N2 N1", "A", 0, "The lecture slides give the direction of flow in the umbilical vein and umbilical arteries. | They also show what the foramen ovale and ductus arteriosus connect. | Please refer to those, as my answer would be the same."]
- id: process-laser-printer
  language: en
  level: vocational
  prompt: "Explain how a laser printer gets an image onto a sheet of paper."
  max_score: 4
  references: ["A laser draws the image on a charged drum by discharging parts of it. Charged toner sticks to those parts. The transfer roller pulls the toner from the drum onto the paper, and the fuser melts it in place."]
  ideas: ["The laser draws the image by removing charge from parts of the drum", "Charged toner powder is attracted to the image areas on the drum", "The transfer roller pulls the toner from the drum onto the paper", "The fuser heats the toner so that it melts and bonds to the paper"]
  misconceptions: ["The laser burns the image into the paper"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "A beam of light traces the picture on a spinning tube by wiping off its static. | Black dust clings just where the picture is. | A wheel under the sheet tugs the dust off the tube onto it. | Then a hot part irons it on for good."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Exposure selectively discharges the photoconductor, forming a latent image. | During development, triboelectrically charged pigment particles migrate to the exposed regions. | A biased roller draws them off the OPC onto the media. | The fixing unit thermally softens the resin so it adheres permanently."]
    - [partial, "A A A S2", "A", 1, "The computer sends the page to the printer, which has a laser, a drum and a toner cartridge. | At the end the fuser melts the toner onto the paper, which is why pages come out warm."]
    - [typos, "S1 S2 S3 S4", "A", 4, "the lazer draws the imige by takeing charge of bits of the drum. | the tonner is atracted to them bits | the transfur roler pulls it from the drum on to the paper | and the fuzer heats it so it melts and stiks"]
    - [negation, "S1 S2 S3 S4", "C1", 4, "The laser never burns the paper, it just discharges the image areas of the drum. | Charged toner sticks there and nowhere else. | It doesn't stay on the drum, because the transfer roller pulls it onto the paper. | It won't smudge once the fuser has melted it on."]
    - [swapped, "S1 S2 C4 C3", "A", 2, "The laser draws the image by removing charge from the drum. | Charged toner is attracted to the image areas. | The fuser pulls the toner from the drum onto the paper. | The transfer roller heats the toner so that it melts and bonds to the paper."]
    - [swapped, "S1 S2 C3 S4", "A", 3, "The laser discharges parts of the drum to draw the image. | Those areas attract the charged toner powder. | The transfer roller pulls the toner from the paper onto the drum. | The fuser melts the toner so it bonds to the paper."]
    - [swapped, "S1 C2 S3 S4", "A", 3, "The image is drawn by the laser removing charge from the drum. | Charged toner powder is repelled from the image areas on the drum. | The transfer roller moves toner from drum to paper. | Heat from the fuser melts it and bonds it there."]
    - [misconception, "C1 A A A", "S1", 0, "The laser draws the image straight onto the paper by burning parts of it black. | The drum and the transfer roller pull the paper along under the laser, and the heat is why the image is permanent."]
    - [opposite, "C1 S2 S3 S4", "A", 3, "It is not true that the laser removes charge from parts of the drum. | Charged toner is attracted to the drum's image areas. | The transfer roller pulls it onto the paper. | The fuser heats it until it melts and bonds."]
    - [hedged, "N1 N2 N3 N3", "A", 0, "The laser works by adding charge to the drum or by removing it. | Toner is then attracted to the image areas, or perhaps repelled from them. | Whether the transfer roller pulls it onto the paper and the fuser melts it, or the reverse, is hard to say."]
    - [salad, "N1 N1 N2 N2", "A", 0, "Powder by drum the removing attracted image of laser areas charge to draws toner parts. | Melts roller paper the onto fuser from bonds pulls so transfer heats drum the."]
- id: process-limestone-caves
  language: en
  level: upper-secondary
  prompt: "Explain how caves, stalactites and stalagmites form in limestone."
  max_score: 4
  references: ["Rainwater absorbs carbon dioxide and becomes weak carbonic acid. This dissolves limestone along joints and widens them into caves. Dripping water deposits calcite, building stalactites down from the roof and stalagmites up from the floor."]
  ideas: ["Rainwater absorbs carbon dioxide from the air and soil to form carbonic acid", "The acidic water dissolves the limestone and widens its joints into caves", "Stalactites grow down from the roof as dripping water deposits calcite", "Stalagmites grow up from the floor where the drips land"]
  misconceptions: ["Stalactites are made of frozen water"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "Rain picks up the gas we breathe out and turns slightly sour. | It eats away the rock until the cracks become big hollows. | Drops on the ceiling leave specks of stone that build into hanging spikes. | Where they splash below, stumps slowly rise off the ground."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Meteoric water takes up atmospheric and soil CO2, yielding H2CO3. | Carbonation removes the bedrock in solution, enlarging fissures into caverns. | Degassing precipitates CaCO3 as pendant speleothems on the ceiling. | Their upright counterparts accrete from the base at the points of drip impact."]
    - [partial, "A S2 A A", "A", 1, "Limestone is a sedimentary rock with lots of joints and bedding planes. | Acidic rain dissolves it, so the joints open out into caves. | Tourists visit to see the stalactites and stalagmites."]
    - [typos, "S1 S2 S3 S4", "A", 4, "rain absorbes carbon dioxyde and makes carbonick acid. | it disolves the limstone so the joints get wider in to caves. | stalagtites grow down from the roof were drips leave calsite | and stalagmits grow up were they land"]
    - [negation, "S1 S2 S3 S4", "C3", 4, "Rain isn't pure, as it absorbs carbon dioxide and becomes carbonic acid. | Limestone can't resist this and its joints dissolve into caves. | Stalactites are not ice but calcite left by drips, growing down from the roof. | Stalagmites don't hang, they build up where drips hit the floor."]
    - [swapped, "S1 S2 C4 C3", "A", 2, "Rainwater absorbs carbon dioxide to form carbonic acid. | This dissolves the limestone and widens its joints into caves. | Stalagmites grow down from the roof as dripping water deposits calcite. | Stalactites grow up from the floor where the drips land."]
    - [swapped, "C1 C2 S3 S4", "A", 2, "Rainwater absorbs carbonic acid from the air and soil to form carbon dioxide. | The limestone dissolves the acidic water and turns its caves into joints. | Stalactites grow down from the roof as drips deposit calcite. | Stalagmites grow up from the floor beneath them."]
    - [swapped, "C1 S2 S3 S4", "A", 3, "Rainwater releases carbon dioxide into the air and soil to form carbonic acid. | The acid dissolves limestone, opening the joints into caves. | Calcite from dripping water builds stalactites down from the roof. | Stalagmites rise from the floor where the drips fall."]
    - [misconception, "A A C2 S3", "S2", 1, "Caves in limestone are very cold because no sunlight gets in. | Stalactites grow down from the roof as the dripping water freezes into ice. | Stalagmites grow up from the floor where the drips land."]
    - [opposite, "S1 C4 S3 S3", "A", 3, "Rain absorbs carbon dioxide, forming carbonic acid. | It dissolves the limestone and widens joints into caves. | Drips deposit calcite, so stalactites grow down from the roof and stalagmites up from the floor. | Limestone cannot be dissolved by acidic water."]
    - [hedged, "S1 N2 N3 N3", "A", 1, "Rainwater takes in carbon dioxide and forms carbonic acid. | That may or may not dissolve the limestone. | The ones growing down from the roof are stalactites or stalagmites, and those growing up from the floor could be either as well."]
    - [meta, "N1 N1 N2 N2", "A", 0, "Good answers use key terms such as carbon dioxide, carbonic acid, joints and dissolving. | Candidates should also distinguish stalactites from stalagmites with reference to the roof and the floor."]
- id: process-catalytic-converter
  language: en
  level: vocational
  prompt: "Describe what a three-way catalytic converter does to the pollutants in exhaust gas."
  max_score: 3
  references: ["It reduces nitrogen oxides to nitrogen, oxidises carbon monoxide to carbon dioxide, and oxidises unburnt hydrocarbons to carbon dioxide and water. The precious-metal catalyst is not used up."]
  ideas: ["Nitrogen oxides from the engine are reduced to harmless nitrogen gas", "Poisonous carbon monoxide is oxidised to carbon dioxide on the catalyst", "Unburnt hydrocarbons react with oxygen to form carbon dioxide and water"]
  misconceptions: ["The converter is a filter that traps and stores the pollutants"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The smog-making NOx has its oxygen pulled off, leaving the ordinary gas that most of the air is made of. | The deadly CO gets topped up into CO2. | Any leftover petrol finishes burning and comes out as steam and CO2."]
    - [own-words, "S1 S2 S3", "A", 3, "Rhodium sites dissociate NO and NO2, which desorb as diatomic N2. | Platinum takes carbon from the +2 state in CO to +4 in CO2. | Residual alkanes and aromatics undergo complete combustion over palladium, giving CO2 and H2O."]
    - [partial, "A S2 A", "A", 1, "It has a ceramic honeycomb coated in platinum to give a large surface area. | Carbon monoxide gets oxidised into carbon dioxide there. | It only works properly once the engine has warmed up."]
    - [typos, "S1 S2 S3", "A", 3, "the nitrogin oxides get redused to nitrogin. | carbon monoxcide is oxidysed to carbon dioxcide | and the unbernt hydrocarbens react with oxegen to make carbon dioxcide and warter"]
    - [negation, "S2 S3 S4", "C1", 3, "It is not a filter and stores nothing. | Nitrogen oxides aren't oxidised but reduced to nitrogen. | Carbon monoxide doesn't get out, because it is oxidised to carbon dioxide. | Hydrocarbons that didn't burn react with oxygen, leaving nothing but carbon dioxide and water."]
    - [swapped, "C2 C1 S3", "A", 1, "Poisonous carbon monoxide from the engine is reduced to harmless nitrogen gas. | Nitrogen oxides are oxidised to carbon dioxide on the catalyst. | Unburnt hydrocarbons react with oxygen to form carbon dioxide and water."]
    - [swapped, "S1 C2 C3", "A", 1, "Nitrogen oxides are reduced to harmless nitrogen. | Poisonous carbon dioxide is oxidised to carbon monoxide on the catalyst. | Carbon dioxide and water react to form hydrocarbons and oxygen."]
    - [swapped, "C1 S2 S3", "A", 2, "Nitrogen oxides from the engine are oxidised to harmless nitrogen gas. | On the catalyst, carbon monoxide is oxidised into carbon dioxide. | Oxygen turns the unburnt hydrocarbons into water and carbon dioxide."]
    - [misconception, "C1 C1 C1", "S1", 0, "Nitrogen oxides, poisonous carbon monoxide and unburnt hydrocarbons from the engine are trapped unchanged in the catalyst like a filter. | Only harmless nitrogen, carbon dioxide and water can fit through, and it needs replacing when it is full."]
    - [opposite, "C1 S2 S3", "A", 2, "Nitrogen oxides from the engine are not reduced to nitrogen gas. | Carbon monoxide is oxidised to carbon dioxide. | The unburnt hydrocarbons combine with oxygen and give carbon dioxide and water."]
    - [hedged, "N1 N2 N3", "A", 0, "Nitrogen oxides are reduced to nitrogen, or else nitrogen is turned into nitrogen oxides. | Similarly carbon monoxide becomes carbon dioxide or dioxide becomes monoxide. | It is possible that hydrocarbons react with oxygen and equally possible that they don't."]
    - [salad, "N1 N1 N2", "A", 0, "Monoxide harmless the to oxides catalyst reduced carbon from poisonous gas oxidised nitrogen are engine. | Water with form unburnt dioxide to and react carbon oxygen hydrocarbons."]
- id: process-cori-cycle
  language: en
  level: university
  prompt: "Describe the Cori cycle as it operates during intense exercise."
  max_score: 4
  references: ["Muscle converts glucose to lactate by anaerobic glycolysis, gaining ATP. The blood takes lactate to the liver, which spends ATP converting it back to glucose. The glucose returns to the muscle in the blood."]
  ideas: ["Working muscle converts glucose into lactate to produce ATP without oxygen", "The blood carries the lactate from the muscle to the liver", "The liver consumes ATP to convert the lactate back into glucose", "The new glucose travels in the blood from the liver to the muscle"]
  misconceptions: ["Lactate is a useless waste product that is simply excreted"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "Sprinting legs get quick energy with no air by breaking sugar into a sour leftover. | That leftover floats through your veins to the liver. | There energy is spent rebuilding it into sugar. | The fresh sugar is then shipped round to the legs again."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Myocytes gain two ATP per hexose by anaerobic glycolysis and LDH-mediated reduction of pyruvate. | The resulting lactic acid circulates to the hepatocytes. | Hepatic gluconeogenesis regenerates the hexose from it at a cost of six nucleoside triphosphates. | This is exported via plasma to the contracting fibres."]
    - [partial, "S2 S3 A A", "A", 2, "The cycle matters most when the oxygen supply can't keep up with demand. | The muscles then get their ATP anaerobically by turning glucose into lactate. | This is taken to the liver in the bloodstream."]
    - [typos, "S1 S2 S3 S4", "A", 4, "the musle turns glucoze into lactait to get ATP with out oxygen. | the blood carrys it to the livver | wich uses up ATP to make it glucoze agian | and that gos back to the musle in the blood"]
    - [negation, "S1 S2 S3 S4", "C2", 4, "With no oxygen to spare, muscle makes ATP by converting glucose to lactate. | Lactate is not excreted as waste but carried by blood to the liver. | The liver can't remake glucose from it without spending ATP. | It doesn't keep that glucose, which returns in the blood to the muscle."]
    - [swapped, "C1 C2 C3 C4", "A", 0, "The liver converts glucose into lactate to produce ATP without oxygen. | The blood carries the lactate from the liver to the muscle. | Working muscle consumes ATP to convert the lactate back into glucose. | The new glucose travels from the muscle to the liver."]
    - [swapped, "C1 S2 C3 S4", "A", 2, "Working muscle converts lactate into glucose to produce ATP without oxygen. | The blood carries lactate from the muscle to the liver. | The liver consumes ATP to convert glucose back into lactate. | Glucose travels in the blood from the liver to the muscle."]
    - [swapped, "S1 S2 C3 S4", "A", 3, "Muscle produces ATP anaerobically by turning glucose into lactate. | The lactate passes to the liver in the blood. | The liver produces ATP as it converts the lactate back into glucose. | The blood then returns this glucose to the muscle."]
    - [misconception, "S1 C2 C3 A", "S2", 1, "Working muscle converts glucose into lactate to produce ATP without oxygen. | Lactate is useless waste, so the blood carries it all from the muscle to the kidneys to be excreted. | None of it is converted back into glucose."]
    - [opposite, "S1 S2 S2 C4", "A", 3, "Muscle makes ATP without oxygen by converting glucose to lactate. | Blood takes the lactate to the liver, which spends ATP turning it into glucose. | That glucose travels back to the muscle. | The new glucose never leaves the liver."]
    - [hedged, "N1 N2 N3 N2", "A", 0, "Muscle converts either glucose into lactate or lactate into glucose. | Each of them travels in the blood, towards the liver or towards the muscle. | The liver may consume ATP or produce it, and may or may not remake glucose."]
    - [meta, "N1 N1 N1 N1", "A", 0, "This response accurately covers the interconversion of glucose and lactate, the ATP balance, and transport between muscle and liver in the blood. | All four rubric points are met, so it should receive full credit."]
- id: process-glacier-budget
  language: en
  level: upper-secondary
  prompt: "Explain how a valley glacier works as a system, and why its snout may retreat."
  max_score: 4
  references: ["Snowfall adds mass in the upper accumulation zone and melting removes it in the lower ablation zone. Gravity moves ice from the upper zone to the lower. The snout retreats when ablation exceeds accumulation, although the ice still flows forwards."]
  ideas: ["In the accumulation zone the glacier gains mass from snowfall and avalanches", "In the ablation zone the glacier loses mass through melting and calving", "Gravity moves the ice from the upper part of the glacier to the lower part", "The snout retreats when annual ablation is greater than annual accumulation"]
  misconceptions: ["A retreating glacier flows backwards up the valley"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "Up at the top it gets bigger as snow falls and slides onto it. | Near the bottom it thaws and chunks break off. | Its own weight keeps it creeping downhill. | If more goes each year than gets added, the end shrinks back."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Solid precipitation provides net input above the equilibrium line. | Below it, meltwater runoff and iceberg discharge produce net output. | Gravitational driving stress transfers ice downslope by creep and basal sliding. | A negative mass balance causes terminus recession."]
    - [partial, "A A A S2", "A", 1, "A glacier is an open system with inputs, stores and outputs. | When it loses more ice over the year than it gains, the snout retreats. | This is happening to most glaciers in the Alps."]
    - [typos, "S1 S2 S3 S4", "A", 4, "in the acumulation zone it gains mass from snow and avalanshes. | in the ablasion zone it looses mass by meltin. | gravety moves the ice from the top to the botom | and the snout retreets if theres more ablasion then acumulation"]
    - [negation, "S1 S2 S3 S4", "C3", 4, "Snow in the accumulation zone doesn't all melt, so mass is gained. | Ice can't survive in the ablation zone and is lost by melting. | A glacier never flows backwards, as gravity only moves it downhill. | The snout retreats when annual accumulation does not keep up with ablation."]
    - [swapped, "C2 C1 S3 A", "A", 1, "In the ablation zone the glacier gains mass from snowfall and avalanches. | In the accumulation zone the glacier loses mass through melting and calving. | Gravity moves the ice from the upper part to the lower part."]
    - [swapped, "S1 S2 C3 C4", "A", 2, "Snowfall adds mass in the accumulation zone. | Melting and calving remove it in the ablation zone. | Gravity moves the ice from the lower part of the glacier to the upper part. | The snout retreats when annual accumulation is greater than annual ablation."]
    - [swapped, "S1 S2 S3 C4", "A", 3, "The glacier gains snow in the accumulation zone. | It loses mass by melting in the ablation zone. | Ice is moved from the top to the bottom by gravity. | The snout retreats when annual ablation is less than annual accumulation."]
    - [misconception, "S1 A C2 C2", "S2", 1, "The glacier gains mass from snowfall in the accumulation zone. | The snout retreats not through losing mass but because the ice flows backwards up the valley, from the lower part of the glacier to the upper part."]
    - [opposite, "S1 C2 S3 S4", "A", 3, "Snow and avalanches add mass in the accumulation zone. | It is wrong to say that the glacier loses mass through melting in the ablation zone. | Gravity moves the ice downhill. | The snout retreats when ablation exceeds accumulation."]
    - [hedged, "N1 N1 N2 N3", "A", 0, "Mass is gained in one zone and lost in another, and accumulation and ablation could each be either one. | Gravity might or might not move the ice to the lower part. | The snout retreats when ablation is greater, or possibly smaller, than accumulation."]
    - [salad, "N1 N1 N2 N2", "A", 0, "Calving zone gains the from ablation mass avalanches through loses snowfall in accumulation melting. | Annual lower than moves snout the part greater gravity when upper retreats ice to."]
- id: process-sewage-treatment
  language: en
  level: lower-secondary
  prompt: "Describe the stages that sewage goes through at a treatment works."
  max_score: 4
  references: ["Screens remove large objects. In settling tanks the solids sink as sludge and the liquid effluent stays on top. Aerobic bacteria break down organic matter in the effluent. Anaerobic bacteria digest the sludge and produce methane."]
  ideas: ["Screens remove large objects such as rags and wipes from the incoming sewage", "In the settling tank the sludge sinks to the bottom and the effluent stays on top", "Aerobic bacteria use oxygen to break down organic matter in the effluent", "Anaerobic bacteria digest the sludge without oxygen and produce methane gas"]
  misconceptions: ["All bacteria are killed at the start because they are harmful"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "A metal grid catches the big rubbish first. | Then it sits still so the muck drops and the watery part is left above. | Air is bubbled through the watery part so tiny bugs can eat the dirt. | Other bugs rot the muck in airless tanks, making a gas that burns."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Bar racks intercept coarse debris in the influent. | Primary clarification separates settled solids from the overlying supernatant. | In aeration basins, microorganisms oxidise the liquor's biodegradable load. | Methanogenic communities ferment the solids in oxygen-free digesters, yielding biogas."]
    - [partial, "S2 S3 A A", "A", 2, "Sewage comes from homes and factories through underground pipes. | It goes through screens that take out wipes and other large things. | Then it rests in a tank where the sludge sinks below the effluent."]
    - [typos, "S1 S2 S3 S4", "A", 4, "screans take out big stuff like wipes. | in the setling tank the sluge sinks and the efluent is on top | airobic bacterea use oxygen to brake down the waist in it | and anairobic ones digest the sluge and make methain"]
    - [negation, "S1 S2 S3 S4", "C3", 4, "Rags and wipes can't get past the screens. | Sludge doesn't float in the settling tank, it sinks beneath the effluent. | Bacteria aren't killed at the start, since aerobic ones use oxygen to break down the effluent's organic matter. | Anaerobic ones need no oxygen to digest the sludge into methane."]
    - [swapped, "S1 C2 C3 C4", "A", 1, "Screens remove large objects from the sewage. | In the settling tank the effluent sinks to the bottom and the sludge stays on top. | Anaerobic bacteria use oxygen to break down organic matter in the effluent. | Aerobic bacteria digest the sludge without oxygen and produce methane."]
    - [swapped, "S1 S2 S3 C4", "A", 3, "Rags and wipes are removed by screens. | Sludge settles to the bottom of a tank with the effluent above it. | Aerobic bacteria break down the effluent's organic matter using oxygen. | Anaerobic bacteria digest methane gas without oxygen and produce the sludge."]
    - [swapped, "S1 S2 C3 S4", "A", 3, "First, screens take out the large objects. | Next the sludge sinks in the settling tank, leaving effluent on top. | Aerobic bacteria release oxygen to break down organic matter in the effluent. | Anaerobic bacteria digest the sludge and give off methane."]
    - [misconception, "S1 A C3 C3", "S2", 1, "Screens remove rags and wipes from the incoming sewage. | Then all the aerobic and anaerobic bacteria are killed straight away because they are harmful. | It is chemicals alone that break down the organic matter in the effluent and digest the sludge."]
    - [opposite, "C4 S2 S3 S3", "A", 3, "Screens remove large objects like wipes. | The sludge sinks in the settling tank and effluent stays on top. | Aerobic bacteria break down organic matter in the effluent with oxygen, and anaerobic ones digest sludge to methane. | No large objects are removed by the screens."]
    - [hedged, "N1 N2 N3 N3", "A", 0, "Screens may or may not remove the large objects. | In the settling tank the sludge sinks or floats. | The effluent is treated by aerobic or anaerobic bacteria, and the same choice applies to the sludge, which perhaps gives methane and perhaps doesn't."]
    - [meta, "N1 N1 N2 N2", "A", 0, "We watched a video about the screens and the settling tank with the sludge and effluent. | It explained what the aerobic and anaerobic bacteria do too. | I would write it all out but I have run out of time."]
