# Model-written and model-labelled. ../README.md gives the format.
life-serial-position:
  - ["The first words get rehearsed and so reach long-term memory.", "The first words get rehearsed and so fail to reach long-term memory.", "The last words get rehearsed and so reach long-term memory."]
  - ["The last items are still in short-term memory at recall.", "The last items are no longer in short-term memory at recall.", "The last items are still in long-term memory at recall."]
  - ["After the distractor task there is no recency effect.", "After the distractor task there is a recency effect.", "After the distractor task there is a stronger recency effect."]
life-screen-correlation:
  - ["A correlation doesn't prove that one thing causes the other.", "A correlation does prove that one thing causes the other.", "A correlation always proves that one thing causes the other."]
  - ["It could be that anxiety makes students use social media more.", "It couldn't be that anxiety makes students use social media more.", "It could be that social media makes students have anxiety more."]
  - []
life-practice-saying:
  - ["If you stop training your fitness fades away.", "If you stop training your fitness never fades away.", "If you keep training your fitness fades away."]
  - []
life-adult-cpr:
  - ["You give 30 compressions and then 2 breaths.", "You don't give 30 compressions and then 2 breaths.", "You give 30 breaths and then 2 compressions."]
  - ["rate = 100-120 pushes a minute", "rate = not 100-120 pushes a minute", "rate = 50-60 pushes a minute"]
  - ["The chest should go down 5 to 6 cm.", "The chest shouldn't go down 5 to 6 cm.", "The chest should go down 1 to 2 cm."]
life-seizure-first-aid:
  - ["You should move sharp or hard things away from them.", "You should not move sharp or hard things away from them.", "You should move sharp or hard things closer to them."]
  - ["You should put somthing soft under there head.", "You should never put somthing soft under there head.", "You should put somthing hard under there head."]
  - ["It is important to time how long the seizure lasts.", "It is not important to time how long the seizure lasts.", "It is pointless to time how long the seizure lasts."]
  - ["You must not hold the person down.", "You must hold the person down.", "You must firmly hold the person down."]
  - ["Once the fit ends you should roll them onto their side.", "Once the fit ends you shouldn't roll them onto their side.", "Once the fit ends you should roll them onto their back."]
life-half-life-drug:
  - ["Half-life is the time it takes for the concentration to halve.", "Half-life is not the time it takes for the concentration to halve.", "Half-life is the time it takes for the concentration to double."]
  - ["After 18 hours the level is 10 mg/L.", "After 18 hours the level isn't 10 mg/L.", "After 18 hours the level is 20 mg/L."]
  - ["Steady state is reached in about 4-5 half-lives.", "Steady state cannot be reached in about 4-5 half-lives.", "Steady state is reached in about 4-5 hours."]
life-handover-improve:
  - []
  - []
  - []
life-inhaling:
  - ["Your diafram tightens and moves down.", "Your diafram doesnt tighten and move down.", "Your diafram relaxes and moves up."]
  - ["The ribs move up and out.", "The ribs do not move up and out.", "The ribs move down and in."]
  - ["The space inside your chest gets bigger.", "The space inside your chest gets no bigger.", "The pressure inside your chest gets bigger."]
  - ["breathing in = lower pressure in chest", "breathing in = no lower pressure in chest", "breathing in = lower volume in chest"]
life-cf-carriers:
  - ["The allele for cystic fibrosis is recessive.", "The allele for cystic fibrosis isn't recessive.", "The allele for cystic fibrosis is dominant."]
  - ["Both parents carry one copy of the faulty gene.", "Neither parent carries one copy of the faulty gene.", "Both parents carry two copies of the faulty gene."]
  - ["The chance for the next child is 1 in 4.", "The chance for the next child is not 1 in 4.", "The chance for the next child is 3 in 4."]
life-competitive-exclusion:
  - ["Semibalanus outcompetes Chthamalus lower down the shore.", "Semibalanus fails to outcompete Chthamalus lower down the shore.", "Chthamalus outcompetes Semibalanus lower down the shore."]
  - ["The physical conditions lower down don't stop Chthamalus living there.", "The physical conditions lower down stop Chthamalus living there.", "The physical conditions lower down always stop Chthamalus living there."]
  - ["Its realised niche is smaller than its fundamental niche.", "Its realised niche is no smaller than its fundamental niche.", "Its fundamental niche is smaller than its realised niche."]
life-seed-dispersal:
  - ["The breeze can blow light seeds far away.", "The breeze cannot blow light seeds far away.", "Light seeds can blow the breeze far away."]
  - ["Some seeds flote away down rivers.", "No seeds flote away down rivers.", "Some rivers flote away down seeds."]
  - ["Animals carry seeds to new places.", "Animals never carry seeds to new places.", "Seeds carry animals to new places."]
  - ["Pods pop open and fling the seeds out.", "Pods don't pop open and fling the seeds out.", "Pods stay shut and keep the seeds in."]
life-sweating:
  - ["Sweating means your body doesn't get too hot.", "Sweating means your body does get too hot.", "Sweating means your body always gets too hot."]
  - ["The sweat evaporates from your skin.", "The sweat never evaporates from your skin.", "The sweat condenses on your skin."]
  - ["A drink puts back the water you lost.", "A drink can't put back the water you lost.", "A drink puts back the heat you lost."]
lists-cliff-erosion:
  - ["In hydraulic action waves force air into cracks.", "In hydraulic action waves force no air into cracks.", "In attrition waves force air into cracks."]
  - ["Abrasion is when flung stones scrape the cliff away.", "Abrasion isn't when flung stones scrape the cliff away.", "Solution is when flung stones scrape the cliff away."]
  - ["attrition = pebbles knock together, get smaller", "attrition = pebbles knock together, never get smaller", "attrition = pebbles knock together, get bigger"]
  - ["Solution is where the sea disolves the rock.", "Solution is not where the sea disolves the rock.", "Abrasion is where the sea disolves the rock."]
lists-brine-electrolysis:
  - ["Salty water is fed into the cell.", "No salty water is fed into the cell.", "Pure water is fed into the cell."]
  - ["Chlorine is given off at the anode.", "Chlorine is not given off at the anode.", "Chlorine is given off at the cathode."]
  - ["Hydrogen bubbles up at the negative electrode.", "Hydrogen never bubbles up at the negative electrode.", "Chlorine bubbles up at the negative electrode."]
  - ["Sodium hydroxide doesn't leave the solution.", "Sodium hydroxide does leave the solution.", "Sodium hydroxide boils out of the solution."]
lists-improve-spirit-burner:
  - ["She should heat the beaker with a lid on.", "She should heat the beaker without a lid on.", "She should heat the beaker with the lid off."]
  - ["She should screen the flame so draughts can't reach it.", "She should screen the flame so draughts can reach it.", "She should expose the flame so draughts can reach it."]
  - ["A metal can would work better than the glass beaker.", "A metal can wouldn't work better than the glass beaker.", "The glass beaker would work better than a metal can."]
  - ["She should move the flame closer to the water.", "She should not move the flame closer to the water.", "She should move the flame further from the water."]
lists-cold-body:
  - ["Your mussels twitch quickly so you shiver.", "Your mussels dont twitch quickly so you dont shiver.", "Your blood vessels twitch quickly so you shiver."]
  - ["The blood vessels going to the skin get narrower.", "The blood vessels going to the skin don't get narrower.", "The blood vessels going to the skin get wider."]
  - ["The little hairs on your arms stand on end.", "The little hairs on your arms never stand on end.", "The little hairs on your arms lie flat."]
  - ["You don't sweat as much as usual.", "You do sweat as much as usual.", "You sweat twice as much as usual."]
lists-copper-sulfate-steps:
  - ["You add copper oxide until the acid can't react with any more.", "You don't add copper oxide until the acid can't react with any more.", "You add acid until the copper oxide is all used up."]
  - ["Filtering takes out the leftover copper oxide.", "Filtering won't take out the leftover copper oxide.", "Heating takes out the leftover copper oxide."]
  - ["You heat the solution to evaporate some water.", "You never heat the solution to evaporate some water.", "You filter the solution to evaporate some water."]
  - ["leave to cool -> crystals form", "leave to cool -> no crystals form", "leave to cool -> crystals dissolve"]
  - ["Lastly you dab the crystals with paper until dry.", "Lastly you don't dab the crystals with paper until dry.", "Lastly you dab the crystals with water until wet."]
lists-joint-kinds:
  - ["A hinge joint bends and straightens in one plane.", "A hinge joint cannot bend and straighten in one plane.", "A pivot joint bends and straightens in one plane."]
  - ["A ball and socket joint can swing every way.", "A ball and socket joint can't swing every way.", "A hinge joint can swing every way."]
  - ["A pivot joint lets the bone twist round.", "A pivot joint doesn't let the bone twist round.", "A fixed joint lets the bone twist round."]
  - ["Bones at a fixed joint cannot move.", "Bones at a fixed joint can move.", "Bones at a fixed joint move freely."]
lists-rainfall-kinds:
  - ["In relief rain the hills push the air upwards.", "In relief rain the hills don't push the air upwards.", "In frontal rain the hills push the air upwards."]
  - ["convectional = hot ground warms the air", "convectional = hot ground doesn't warm the air", "relief = hot ground warms the air"]
  - ["In frontal rain warm air rises over cold air.", "In frontal rain warm air never rises over cold air.", "In frontal rain cold air rises over warm air."]
lists-kidney-in-out:
  - ["Urea goes out of the body in your wee.", "Urea never goes out of the body in your wee.", "Glucose goes out of the body in your wee."]
  - ["All the glucose is reabsorbed into the blood.", "None of the glucose is reabsorbed into the blood.", "All the urea is reabsorbed into the blood."]
  - ["Proteins are so big they can't get through the filter.", "Proteins are so big they can get through the filter.", "Proteins are so small they can get through the filter."]
  - ["Some water is taken back if the body neads it.", "No water is taken back if the body neads it.", "Extra water is thrown out if the body neads it."]
lists-improve-questionnaire:
  - ["Sam needs to ask more people.", "Sam doesn't need to ask more people.", "Sam needs to ask fewer people."]
  - ["He should pick people from all over the town.", "He shouldn't pick people from all over the town.", "He should pick people from all over the gym."]
  - ["His question should not push people towards one answer.", "His question should push people towards one answer.", "His question should strongly push people towards one answer."]
  - ["He should ask it with a time frame like per week.", "He should ask it without a time frame like per week.", "He should avoid a time frame like per week."]
lists-castle-attack:
  - ["A battering ram was a heavy log swung at the gate.", "A battering ram was not a heavy log swung at the gate.", "A trebuchet was a heavy log swung at the gate."]
  - ["Catapolts chucked big rocks at the walls.", "Catapolts never chucked big rocks at the walls.", "Battering rams chucked big rocks at the walls."]
  - ["mining = dig tunnel so wall falls down", "mining = dig tunnel so wall can't fall down", "blockade = dig tunnel so wall falls down"]
  - ["In a blockade the starving defenders couldn't get any supplies.", "In a blockade the starving defenders could get supplies.", "In a blockade the starving attackers were cut off from supplies."]
lists-water-works:
  - ["Screens catch big things like twigs and leaves.", "Screens fail to catch big things like twigs and leaves.", "Chlorine catches big things like twigs and leaves."]
  - ["In sedimentation the particles sink to the bottom.", "In sedimentation the particles do not sink to the bottom.", "In sedimentation the particles float to the top."]
  - ["The sand filter removes the fine solids.", "The sand filter removes none of the fine solids.", "The screen removes the fine solids."]
  - ["Germs can't survive once the chlorine goes in.", "Germs can survive once the chlorine goes in.", "Germs thrive once the chlorine goes in."]
lists-sound-devices:
  - ["In alliteration nearby words start with the same sound.", "In alliteration nearby words don't start with the same sound.", "In alliteration nearby words end with the same sound."]
  - ["assonance = same vowel sound inside words", "assonance = never same vowel sound inside words", "assonance = same consonant sound inside words"]
  - ["Onomatopia words sound like the noise they mean.", "Onomatopia words sound nothing like the noise they mean.", "Asonance words sound like the noise they mean."]
  - ["Words that rhyme have matching sounds at the end.", "Words that rhyme have no matching sounds at the end.", "Words that rhyme have different sounds at the end."]
lists-paper-mill:
  - ["Old newspapers go into the mill.", "Old newspapers never go into the mill.", "Old newspapers come out of the mill."]
  - ["The mill can't run without taking in water.", "The mill can run without taking in water.", "The mill can easily skip taking in water."]
  - ["New paper is one of the outputs.", "New paper is not one of the outputs.", "New paper is one of the inputs."]
  - ["Inky sludge comes out as waste.", "No inky sludge comes out as waste.", "Inky sludge goes in as an ingredient."]
lists-business-finance:
  - ["A loan is a lump sum repaid over time with interest.", "A loan is a lump sum repaid over time without interest.", "Retained profit is a lump sum repaid over time with interest."]
  - ["An overdraft lets you spend more than your account holds.", "An overdraft never lets you spend more than your account holds.", "A share issue lets you spend more than your account holds."]
  - ["share issue = selling off part of the company", "share issue = not selling off part of the company", "overdraft = selling off part of the company"]
  - ["Retained profit is earnings the firm doesn't pay out, and reinvests.", "Retained profit is earnings the firm does pay out, and doesn't reinvest.", "A loan is earnings the firm holds back, and reinvests."]
lists-seed-germinates:
  - ["The bean soaks up lots of water.", "The bean soaks up hardly any water.", "The bean gives out lots of water."]
  - ["The skin round the seed craks open.", "The skin round the seed never craks open.", "The skin round the seed stays shut."]
  - ["The root grows downwards into the soil.", "The root doesn't grow downwards into the soil.", "The shoot grows downwards into the soil."]
  - ["A shoot pushes up towards the light.", "No shoot pushes up towards the light.", "A root pushes up towards the light."]
  - ["The seed's food store gets used up.", "The seed's food store does not get used up.", "The seed's food store gets built up."]
lists-improve-quadrat:
  - ["Two quadrats aren't enough, so she should do more.", "Two quadrats are enough, so she shouldn't do more.", "Two quadrats are plenty, so she should do fewer."]
  - ["She should place the quadrats at random.", "She should never place the quadrats at random.", "She should place the quadrats by choice."]
  - ["She ought to identify the daisies with a plant guide.", "She ought to identify the daisies without a plant guide.", "She ought to identify the daisies with a guess."]
lists-malware-kinds:
  - ["A worm copies itself without the user doing anything.", "A worm can't copy itself without the user doing anything.", "A worm copies itself only when the user does something."]
  - ["A trojan pretends to be a real program.", "A trojan never pretends to be a real program.", "A real program pretends to be a trojan."]
  - ["Ransomware locks your files and demands payment.", "Ransomware locks no files and demands no payment.", "Spyware locks your files and demands payment."]
  - ["Spywear secretley watches what you type.", "Spywear doesnt secretley watch what you type.", "Ransomwear secretley watches what you type."]
lists-gas-syringe-squeezed:
  - ["The particles get squashed closer together.", "The particles get squashed no closer together.", "The particles get spread further apart."]
  - ["The particles hit the walls more often.", "The particles don't hit the walls more often.", "The particles hit the walls less often."]
  - ["plunger in = gas pressure goes up", "plunger in = gas pressure doesn't go up", "plunger in = gas pressure goes down"]
  - ["The speed of the particles doesn't change.", "The speed of the particles does change.", "The speed of the particles doubles."]
lists-training-methods:
  - ["Continuous training is a steady pace with no rests.", "Continuous training is a steady pace with rests.", "Interval training is a steady pace the whole time."]
  - ["In interval training you do hard bursts with breaks between.", "In interval training you do hard bursts without breaks between.", "In continuous training you do hard bursts with breaks between."]
  - ["In circit training you do diffrent exercises at each station.", "In circit training you dont do diffrent exercises at each station.", "In circit training you do identical exercises at each station."]
  - ["Plyometric training uses explosive jumping and bounding.", "Plyometric training uses no explosive jumping or bounding.", "Continuous training uses explosive jumping and bounding."]
lists-mummy-steps:
  - ["They hooked the brain out through the nose.", "They never hooked the brain out through the nose.", "They hooked the heart out through the nose."]
  - ["The organs were stored in canopic jars.", "The organs weren't stored in canopic jars.", "The heart was stored in canopic jars."]
  - ["They did not take the heart out of the body.", "They did take the heart out of the body.", "They always took the heart out of the body."]
  - ["Natron salt dried the body out.", "Natron salt failed to dry the body out.", "Natron salt kept the body moist."]
  - ["They rapped the body in linnen bandiges.", "They didnt rap the body in linnen bandiges.", "They rapped the body in lether bandiges."]
lists-camera-shots:
  - ["A close-up lets us see how a character feels.", "A close-up doesn't let us see how a character feels.", "An establishing shot lets us see how a character feels."]
  - ["An establishing shot shows where the scene is set.", "An establishing shot never shows where the scene is set.", "A close-up shows where the scene is set."]
  - ["low angle = person looks strong and in charge", "low angle = person doesn't look strong and in charge", "high angle = person looks strong and in charge"]
  - ["A high angle makes the subject look weak.", "A high angle does not make the subject look weak.", "A high angle makes the subject look powerful."]
lists-dairy-farm-system:
  - ["Grass for the cows is an input.", "Grass for the cows isn't an input.", "Grass for the cows is an output."]
  - ["The work people do goes into the farm.", "The work people do never goes into the farm.", "The work people do comes out of the farm."]
  - ["inputs = tractors and other machines", "inputs = no tractors or other machines", "outputs = tractors and other machines"]
  - ["Milk is an output of the farm.", "Milk is not an output of the farm.", "Milk is an input of the farm."]
  - ["The farm gives out cow muck.", "The farm gives out no cow muck.", "The farm takes in cow muck."]
lists-improve-model-bridge:
  - ["Adding triangle braces would make the bridge stronger.", "Adding triangle braces wouldn't make the bridge stronger.", "Adding triangle braces would make the bridge weaker."]
  - ["With a pillar under the middle it won't sag.", "With a pillar under the middle it will sag.", "With a weight on the middle it will stop sagging."]
  - ["You should fold the card into zigzags.", "You should never fold the card into zigzags.", "You should press the card completely flat."]
  - ["You should use a stiffer material.", "You should not use a stiffer material.", "You should use a floppier material."]
lists-heavy-star-dies:
  - ["The star swells into a red supergiant.", "The star never swells into a red supergiant.", "The star shrinks into a red dwarf."]
  - ["It fuses heavier elements all the way up to iron.", "It cannot fuse heavier elements all the way up to iron.", "It splits heavier elements all the way down to hydrogen."]
  - ["The star blows up in a supernover.", "The star doesnt blow up in a supernover.", "The star is born in a supernover."]
  - ["The middle ends up as a neutron star or black hole.", "The middle ends up as neither a neutron star nor black hole.", "The middle ends up as a red supergiant or white dwarf."]
lists-river-load:
  - ["In traction boulders are rolled along the bed.", "In traction boulders are not rolled along the bed.", "In suspension boulders are rolled along the bed."]
  - ["saltation = little stones hop along the bottom", "saltation = little stones never hop along the bottom", "traction = little stones hop along the bottom"]
  - ["In suspension tiny bits get carried along and don't sink.", "In suspension tiny bits don't get carried along and do sink.", "In suspension huge boulders get carried along and stay up."]
  - ["In solution the river carries minerals that are dissolved.", "In solution the river carries minerals that aren't dissolved.", "In saltation the river carries minerals that are dissolved."]
lists-onion-slide-steps:
  - ["You lay a thin bit of onion on the slide.", "You don't lay a thin bit of onion on the slide.", "You lay a thick bit of onion on the slide."]
  - ["You stain the cells with iodine.", "You never stain the cells with iodine.", "You stain the cells with water."]
  - ["A coverslip goes gently on top of the onion.", "No coverslip goes on top of the onion.", "The onion goes gently on top of a coverslip."]
  - ["You should begin with the weakest lens.", "You shouldn't begin with the weakest lens.", "You should begin with the strongest lens."]
  - ["You twist the knob until the picture isn't blurry.", "You twist the knob until the picture is blurry.", "You twist the knob until the picture goes really blurry."]
lists-motion-kinds:
  - ["Linear motion goes one way in a straight line.", "Linear motion doesn't go one way in a straight line.", "Reciprocating motion goes one way in a straight line."]
  - ["Rotery motion goes rite round in a circle.", "Rotery motion never goes rite round in a circle.", "Linier motion goes rite round in a circle."]
  - ["Reciprocating motion is back and forth in a straight line.", "Reciprocating motion is not back and forth in a straight line.", "Reciprocating motion is back and forth in an arc."]
  - ["oscillating = swings to and fro in a curve", "oscillating = doesn't swing to and fro in a curve", "rotary = swings to and fro in a curve"]
mechanisms-pump-cavitation:
  - ["Inlet pressure drops below vapour pressure, so bubbles form.", "Inlet pressure drops below vapour pressure, so no bubbles form.", "Vapour pressure drops below inlet pressure, so bubbles form."]
  - ["The bubbles cave in where the pressure is higher.", "The bubbles never cave in where the pressure is higher.", "The bubbles cave in where the pressure is lower."]
  - ["Shock waves and tiny jets chip metal off the impeller.", "Shock waves and tiny jets cannot chip metal off the impeller.", "Shock waves and tiny jets deposit metal on the impeller."]
mechanisms-refeeding:
  - ["sudden carbs -> big insulin spike", "sudden carbs -> no big insulin spike", "sudden carbs -> big insulin drop"]
  - ["Insulin drives phosphate and potassium from the blood into the cells.", "Insulin fails to drive phosphate and potassium from the blood into the cells.", "Insulin drives phosphate and potassium from the cells into the blood."]
  - ["Within days there isn't enough phosphate and potassium in the serum.", "Within days there is enough phosphate and potassium in the serum.", "Within days there is excess phosphate and potassium in the serum."]
  - ["Short of ATP, the heart and breathing muscles can't squeeze strongly.", "Short of ATP, the heart and breathing muscles can squeeze strongly.", "Short of ATP, the heart and breathing muscles squeeze more strongly."]
mechanisms-braised-shin:
  - ["Long wet cooking turns the collagen into gelatin.", "Long wet cooking never turns the collagen into gelatin.", "Long wet cooking turns the gelatin into collagen."]
  - ["The gelatine holds water so the meat feels juicey.", "The gelatine holds no water so the meat doesnt feel juicey.", "The gelatine repels water so the meat feels dry."]
mechanisms-frost-sprinklers:
  - ["The water releases latent heat as it freezes on the buds.", "The water releases no latent heat as it freezes on the buds.", "The water absorbs latent heat as it freezes on the buds."]
  - ["While spraying continues, the wet ice doesn't drop below 0 °C.", "While spraying continues, the wet ice does drop below 0 °C.", "While spraying continues, the wet ice drops far below 0 °C."]
  - ["The flowers survive because damage only starts below about -2 °C.", "The flowers don't survive because damage doesn't only start below about -2 °C.", "The flowers survive because damage only starts below about -20 °C."]
mechanisms-weld-decay:
  - ["Welding heat makes chromium carbides form along the grain boundaries.", "Welding heat doesn't make chromium carbides form along the grain boundaries.", "Welding heat makes chromium carbides dissolve along the grain boundaries."]
  - ["The steel beside the boundaries is left short of chromium.", "The steel beside the boundaries is never left short of chromium.", "The steel beside the boundaries is left full of chromium."]
  - ["Those areas cannot keep their protective oxide layer.", "Those areas can keep their protective oxide layer.", "Those areas thicken their protective oxide layer."]
mechanisms-ruminal-acidosis:
  - ["Bugs in the rumen quickly turn starch into lactic acid.", "Bugs in the rumen hardly turn starch into lactic acid.", "Bugs in the rumen quickly turn lactic acid into starch."]
  - ["The falling pH kills fibre digesters and favours lactobacilli.", "The falling pH neither kills fibre digesters nor favours lactobacilli.", "The falling pH kills lactobacilli and favours fibre digesters."]
  - ["Water gets sucked from the blood into the concentrated rumen contents.", "No water gets sucked from the blood into the concentrated rumen contents.", "Water gets sucked from the concentrated rumen contents into the blood."]
mechanisms-open-neutral:
  - ["The unbalanced current has no way back to the transformer.", "The unbalanced current has a way back to the transformer.", "The unbalanced current has an easier way back to the transformer."]
  - ["The star point no longer sits at zero volts.", "The star point sits at zero volts.", "The star point always sits at zero volts."]
  - ["lightly loaded phase = volts up, heavily loaded = volts down", "lightly loaded phase = volts not up, heavily loaded = volts not down", "heavily loaded phase = volts up, lightly loaded = volts down"]
mechanisms-chest-tension:
  - ["Air gets into the pleural space but can't get out.", "Air gets into the pleural space and can get out.", "Air gets into the pleural space and easily gets out."]
  - ["The pressure pushes the mediastinum away from the injured side.", "The pressure does not push the mediastinum away from the injured side.", "The pressure pushes the mediastinum towards the injured side."]
  - ["The squashed big vains bring less blood back to the hart.", "The squashed big vains bring no less blood back to the hart.", "The squashed big vains bring more blood back to the hart."]
  - ["Cardiac output falls, leaving the tissues badly perfused.", "Cardiac output never falls, leaving no tissues badly perfused.", "Cardiac output rises, leaving the tissues well perfused."]
mechanisms-board-cupping:
  - ["Wood shrinks as its cell walls lose bound water.", "Wood doesn't shrink as its cell walls lose bound water.", "Wood swells as its cell walls lose bound water."]
  - ["It shrinks twice as much along the rings as across them.", "It does not shrink twice as much along the rings as across them.", "It shrinks twice as much across the rings as along them."]
  - ["The bark side narrows more than the heart side and goes hollow.", "The bark side narrows no more than the heart side and never goes hollow.", "The heart side narrows more than the bark side and goes hollow."]
mechanisms-decompression:
  - ["deep = high pressure = extra nitrogen dissolves in blood", "deep = high pressure = no extra nitrogen dissolves in blood", "deep = high pressure = less nitrogen dissolves in blood"]
  - ["Coming up fast, the gas can't stay dissolved and makes bubbles.", "Coming up fast, the gas can stay dissolved and makes no bubbles.", "Going down fast, the gas stops being dissolved and makes bubbles."]
  - ["The bubbles block small blood vessels and cut off the supply.", "The bubbles cannot block small blood vessels and cut off the supply.", "The bubbles widen small blood vessels and boost the supply."]
mechanisms-stale-bread:
  - ["The starch forms crystals again, which makes the bread hard.", "The starch never forms crystals again to make the bread hard.", "The starch forms crystals again, which makes the bread soft."]
  - ["This happens faster in the fridge than on the counter.", "This happens no faster in the fridge than on the counter.", "This happens faster on the counter than in the fridge."]
  - ["Reheating melts the starch crystals and softens the crumb.", "Reheating fails to melt the starch crystals and soften the crumb.", "Chilling melts the starch crystals and softens the crumb."]
mechanisms-water-hammer:
  - ["The moving water stops dead and it can't be squashed.", "The moving water doesn't stop dead and it can be squashed.", "The moving water stops gradually and it is easily squashed."]
  - ["A pressure spike travels back along the pipe from the valve.", "No pressure spike travels back along the pipe from the valve.", "A pressure spike travels back along the pipe from the arrestor."]
  - ["Gas in the arester gets squashed and soaks up the shok.", "Gas in the arester never gets squashed or soaks up the shok.", "Gas in the arester gets squashed and adds to the shok."]
mechanisms-rhesus:
  - ["At the first birth the baby's red cells leak into the mother's blood.", "At the first birth the baby's red cells never leak into the mother's blood.", "At the first birth the mother's red cells leak into the baby's blood."]
  - ["The mother makes antibodies against the D antigen.", "The mother makes no antibodies against the D antigen.", "The baby makes antibodies against the D antigen."]
  - ["Next pregnancy, the placenta doesn't stop her IgG reaching the fetus.", "Next pregnancy, the placenta does stop her IgG reaching the fetus.", "Next pregnancy, the placenta completely stops her IgG reaching the fetus."]
  - ["Antibodies stick to the baby's red cells and get them destroyed.", "Antibodies can't stick to the baby's red cells and get them destroyed.", "Antibodies stick to the mother's red cells and get them destroyed."]
mechanisms-apical-pinching:
  - ["Auxin from the tip inhibits the lateral buds.", "Auxin from the tip does not inhibit the lateral buds.", "Auxin from the lateral buds inhibits the tip."]
  - ["tip off = side buds grow into branches", "tip off = side buds never grow into branches", "tip on = side buds grow into branches"]
mechanisms-turbo-intercooler:
  - ["The exaust gas spins the turbine realy fast.", "The exaust gas doesnt spin the turbine realy fast.", "The intake air spins the turbine realy fast."]
  - ["The compressor raises the pressure of the intake air.", "The compressor cannot raise the pressure of the intake air.", "The intercooler raises the pressure of the intake air."]
  - ["The intercooler chills the air so it is denser.", "The intercooler chills the air so it is no denser.", "The intercooler chills the air so it is thinner."]
  - ["With extra oxygen the cylinders can burn more fuel.", "With extra oxygen the cylinders can't burn more fuel.", "With less oxygen the cylinders can burn more fuel."]
mechanisms-hyperventilation-tingling:
  - ["They breathe out CO2 faster than they make it.", "They don't breathe out CO2 faster than they make it.", "They make CO2 faster than they breathe it out."]
  - ["blood pH rises = respiratory alkalosis", "blood pH doesn't rise = no respiratory alkalosis", "blood pH falls = respiratory acidosis"]
  - ["More calcium binds to albumin, so free calcium falls.", "No more calcium binds to albumin, so free calcium doesn't fall.", "Less calcium binds to albumin, so free calcium rises."]
  - ["The nerves get more jumpy and fire by themselves.", "The nerves never get more jumpy or fire by themselves.", "The nerves get less jumpy and stop firing by themselves."]
mechanisms-pothole-pumping:
  - ["Rain gets in the cracks and makes the layer underneath soft.", "Rain can't get in the cracks and make the layer underneath soft.", "Rain gets in the cracks and makes the layer underneath hard."]
  - ["Passing wheels pump fine particles out with the water, leaving voids.", "Passing wheels pump no fine particles out with the water, leaving no voids.", "Passing wheels pump fine particles in with the water, filling voids."]
  - ["The tarmac isn't held up, so it bends and breaks under lorries.", "The tarmac is held up, so it never bends or breaks under lorries.", "The tarmac is firmly held up, so it stays whole under lorries."]
mechanisms-boiled-sweet:
  - ["The cooling syrup is supersaturated, so sucrose tends to crystallise.", "The cooling syrup isn't supersaturated, so sucrose doesn't tend to crystallise.", "The cooling syrup is dilute, so sucrose tends to crystallise."]
  - ["Glucose gets in the way of sucrose joining the crystals.", "Glucose never gets in the way of sucrose joining the crystals.", "Sucrose gets in the way of glucose joining the crystals."]
mechanisms-bile-bruising:
  - ["Bile salts cannot get from the liver to the gut.", "Bile salts can get from the liver to the gut.", "Bile salts flow freely from the liver to the gut."]
  - ["Fat-soluble vitamin K is poorly absorbed without bile.", "Fat-soluble vitamin K is not poorly absorbed without bile.", "Fat-soluble vitamin K is poorly absorbed because of excess bile."]
  - ["The liver makes fewer working cloting facters.", "The liver doesnt make fewer working cloting facters.", "The liver makes more working cloting facters."]
mechanisms-chimney-creosote:
  - ["Wet logs burn cool and give off tarry smoke.", "Wet logs don't burn cool or give off tarry smoke.", "Dry logs burn cool and give off tarry smoke."]
  - ["The vapours condense on the cool flue wall as creosote.", "The vapours never condense on the cool flue wall as creosote.", "The vapours evaporate off the cool flue wall as creosote."]
  - ["A hot fire later can set the deposit alight.", "A hot fire later cannot set the deposit alight.", "A hot fire later can make the deposit fireproof."]
mechanisms-oxygen-carbon-monoxide:
  - ["Carbon monoxide binds haemoglobin more strongly than oxygen does.", "Carbon monoxide binds haemoglobin no more strongly than oxygen does.", "Oxygen binds haemoglobin more strongly than carbon monoxide does."]
  - ["The oxygen that's left is gripped tighter, so tissues get less.", "The oxygen that's left isn't gripped tighter, so tissues get no less.", "The oxygen that's left is gripped looser, so tissues get more."]
  - ["The oximeter can't tell carboxyhaemoglobin from oxyhaemoglobin.", "The oximeter can tell carboxyhaemoglobin from oxyhaemoglobin.", "The oximeter easily tells carboxyhaemoglobin from oxyhaemoglobin."]
mechanisms-quench-temper:
  - ["Fast cooling traps the carbon and turns austenite into martensite.", "Fast cooling fails to trap the carbon and turn austenite into martensite.", "Fast cooling traps the carbon and turns martensite into austenite."]
  - ["strained lattice blocks dislocations = hard but brittle", "strained lattice doesn't block dislocations = not hard or brittle", "strained lattice frees dislocations = soft but tough"]
  - ["Warming it gently again makes it tougher but a bit softer.", "Warming it gently again makes it no tougher or softer.", "Warming it gently again makes it harder but a bit more brittle."]
mechanisms-waterlogged-nitrogen:
  - ["The flooded soil has no room left for oxygen.", "The flooded soil has room left for oxygen.", "The flooded soil has more room left for oxygen."]
  - ["Denitrifying bacteria turn nitrate into nitrogen gas.", "Denitrifying bacteria never turn nitrate into nitrogen gas.", "Denitrifying bacteria turn nitrogen gas into nitrate."]
  - ["Low on nitrogen, the weat makes less clorofill.", "Low on nitrogen, the weat doesnt make less clorofill.", "Low on nitrogen, the weat makes more clorofill."]
mechanisms-linseed-rags:
  - ["The oil reacts with oxygen and gives out heat.", "The oil reacts with oxygen and gives out no heat.", "The oil reacts with oxygen and takes in heat."]
  - ["In the pile heat is produced faster than it escapes.", "In the pile heat is not produced faster than it escapes.", "In the pile heat escapes faster than it is produced."]
  - ["hotter = faster reaction, until rags ignite", "hotter = no faster reaction, rags never ignite", "hotter = slower reaction, until rags ignite"]
mechanisms-cheese-curd:
  - ["In fresh milk the negative casein micelles push each other away.", "In fresh milk the negative casein micelles don't push each other away.", "In fresh milk the negative casein micelles pull each other closer."]
  - ["At about pH 4.6 the casein has no net charge.", "At about pH 4.6 the casein has a net charge.", "At about pH 4.6 the casein has its highest net charge."]
  - ["The casein clumps together, trapping fat and squeezing out whey.", "The casein clumps together without trapping fat or squeezing out whey.", "The casein clumps together, trapping whey and squeezing out fat."]
mechanisms-lambing-twin-disease:
  - ["The unborn lambs need the most glucose in the last weeks.", "The unborn lambs don't need the most glucose in the last weeks.", "The unborn lambs need the most glucose in the first weeks."]
  - ["The enlarged uterus compresses the rumen and limits her feed intake.", "The enlarged uterus never compresses the rumen or limits her feed intake.", "The enlarged rumen compresses the uterus and limits her feed intake."]
  - ["She brakes down her own body fat for enargy.", "She cant brake down her own body fat for enargy.", "She bilds up her own body fat for enargy."]
  - ["The liver converts fatty acids into ketones, which build up.", "The liver no longer converts fatty acids into ketones, so none build up.", "The liver converts ketones into fatty acids, which build up."]
mechanisms-current-transformer:
  - ["Normally the secondary's flux works against the primary's flux.", "Normally the secondary's flux doesn't work against the primary's flux.", "Normally the secondary's flux adds to the primary's flux."]
  - ["With the secondary open, the primary current saturates the core.", "With the secondary open, the primary current cannot saturate the core.", "With the secondary shorted, the primary current saturates the core."]
  - ["The flux flipping fast makes huge voltage spikes on the secondary.", "The flux flipping fast makes no huge voltage spikes on the secondary.", "The flux flipping fast makes tiny voltage spikes on the secondary."]
igel-winter-de:
  - ["Im Herbst futtert er sich eine Speckschicht an.", "Im Herbst futtert er sich keine Speckschicht an.", "Im Herbst hungert er sich seine Speckschicht ab."]
  - ["Der Igel hält einen langen Winterschlaf.", "Der Igel hält keinen langen Winterschlaf.", "Der Igel hält einen langen Sommerschlaf."]
  - ["Sein Herz schlägt nicht mehr so schnell wie sonst.", "Sein Herz schlägt so schnell wie sonst.", "Sein Herz schlägt doppelt so schnell wie sonst."]
rabatt-jacke-de:
  - ["Der Rabatt beträgt 12 Euro.", "Der Rabatt beträgt nicht 12 Euro.", "Der neue Preis beträgt 12 Euro."]
  - ["Für die Jacke zahlt man jetzt 68 Euro.", "Für die Jacke zahlt man jetzt keine 68 Euro.", "Für die Jacke zahlt man jetzt 92 Euro."]
dekubitus-prophylaxe-de:
  - ["Die Bewohnerin darf nicht stundenlang in derselben Position liegen.", "Die Bewohnerin darf stundenlang in derselben Position liegen.", "Die Bewohnerin muss stundenlang in derselben Position liegen."]
  - ["Eine Weichlagerungsmatratze verteilt den Druck besser.", "Eine Weichlagerungsmatratze verteilt den Druck kaum besser.", "Eine Weichlagerungsmatratze verteilt den Druck schlechter."]
  - ["Die Fersen sollen nicht auf dem Bett aufliegen.", "Die Fersen sollen auf dem Bett aufliegen.", "Die Fersen sollen fest auf dem Bett aufliegen."]
  - ["Man muss die Haut sauber und troken halten.", "Man muss die Haut nicht sauber und troken halten.", "Man muss die Haut sauber und nass halten."]
  - ["Sie braucht genug Essen mit viel Eiweiß.", "Sie braucht genug Essen ohne viel Eiweiß.", "Sie braucht genug Essen mit wenig Eiweiß."]
hyperinflation-1923-de:
  - ["Reparationen und Ruhrkampf kosteten den Staat sehr viel Geld.", "Reparationen und Ruhrkampf kosteten den Staat kaum Geld.", "Reparationen und Ruhrkampf brachten dem Staat sehr viel Geld."]
  - ["Der Staat ließ massenhaft Geld drucken.", "Der Staat ließ niemals massenhaft Geld drucken.", "Der Staat ließ massenhaft Geld einziehen."]
  - ["Wer gespart hatte, verlor sein Vermögen.", "Wer gespart hatte, verlor sein Vermögen nicht.", "Wer Schulden hatte, verlor sein Vermögen."]
  - ["Schuldner = Gewinner der Inflation", "Schuldner = keine Gewinner der Inflation", "Sparer = Gewinner der Inflation"]
sprichwort-glanz-de:
  - ["Der äußere Eindruck kann einen täuschen.", "Der äußere Eindruck kann einen nie täuschen.", "Der äußere Eindruck stimmt immer."]
  - []
ram-ssd-de:
  - ["Der RAM vergisst beim Ausschalten alles.", "Der RAM vergisst beim Ausschalten nichts.", "Die SSD vergisst beim Ausschalten alles."]
  - ["Die SSD verliert ihre Daten beim Ausschalten nicht.", "Die SSD verliert ihre Daten beim Ausschalten.", "Die SSD verliert ihre Daten beim Ausschalten sofort."]
  - ["Der Arbeitsspeicher ist schneller als die SSD.", "Der Arbeitsspeicher ist nicht schneller als die SSD.", "Die SSD ist schneller als der Arbeitsspeicher."]
geschaeftsfaehigkeit-roller-de:
  - ["Der Kaufvertrag gilt vorerst nicht.", "Der Kaufvertrag gilt vorerst.", "Der Kaufvertrag gilt sofort."]
  - ["Tim ist mit 16 beschränkt geschäftsfähig.", "Tim ist mit 16 nicht beschränkt geschäftsfähig.", "Tim ist mit 16 voll geschäftsfähig."]
  - ["Die Eltern müssen dem Kauf noch zustimen.", "Die Eltern müssen dem Kauf nicht mehr zustimen.", "Der Händler muss dem Kauf noch zustimen."]
sn1-mechanismus-de:
  - ["Als Zwischenstufe entsteht ein Carbokation.", "Als Zwischenstufe entsteht kein Carbokation.", "Als Zwischenstufe entsteht ein Carbanion."]
  - ["Wie schnell es geht, hängt nur vom Substrat ab.", "Wie schnell es geht, hängt nicht nur vom Substrat ab.", "Wie schnell es geht, hängt nur vom Nucleophil ab."]
  - ["Produkt = Racemat aus beiden Enantiomeren", "Produkt = kein Racemat aus beiden Enantiomeren", "Produkt = Reinstoff aus einem Enantiomer"]
foehn-alpen-de:
  - ["Auf der Luvseite steigt die Luft auf und kühlt ab.", "Auf der Luvseite steigt die Luft auf und kühlt nicht ab.", "Auf der Leeseite steigt die Luft auf und kühlt ab."]
  - ["Durch den Regen wird die Luft ihr Wasser los.", "Durch den Regen wird die Luft ihr Wasser nie los.", "Durch den Regen nimmt die Luft ihr Wasser auf."]
  - ["Bergab erwärmt sie sich stärker, als sie bergauf abgekühlt ist.", "Bergab erwärmt sie sich nicht stärker, als sie bergauf abgekühlt ist.", "Bergab erwärmt sie sich schwächer, als sie bergauf abgekühlt ist."]
fettbrand-kueche-de:
  - ["Ich schalte sofort den Herd aus.", "Ich schalte keinesfalls den Herd aus.", "Ich schalte sofort den Herd höher."]
  - ["Ich lege einen Dekel auf den Topf.", "Ich lege keinen Dekel auf den Topf.", "Ich nehme den Dekel von dem Topf."]
  - ["So bekommt das Feuer keinen Sauerstoff mehr.", "So bekommt das Feuer weiter Sauerstoff.", "So bekommt das Feuer mehr Sauerstoff."]
hoechstpreis-miete-de:
  - ["Es wollen dann mehr Leute eine Wohnung mieten.", "Es wollen dann nicht mehr Leute eine Wohnung mieten.", "Es wollen dann weniger Leute eine Wohnung mieten."]
  - ["Die angebotene Menge an Wohnungen sinkt.", "Die angebotene Menge an Wohnungen sinkt keineswegs.", "Die nachgefragte Menge an Wohnungen sinkt."]
  - ["Nachfrage größer als Angebot = Wohnungsmangel", "Nachfrage nicht größer als Angebot = kein Wohnungsmangel", "Angebot größer als Nachfrage = Wohnungsmangel"]
phishing-merkmale-de:
  - ["Die Adresse des Absenders passt nicht zur Firma.", "Die Adresse des Absenders passt zur Firma.", "Die Adresse des Absenders passt genau zur Firma."]
  - ["Die Mail macht dir Druck, sofort zu handeln.", "Die Mail macht dir keinen Druck, sofort zu handeln.", "Die Mail lässt dir Zeit, später zu handeln."]
  - ["Die wollen dein Paswort oder deine PIN wisen.", "Die wollen weder dein Paswort noch deine PIN wisen.", "Du willst ihr Paswort oder ihre PIN wisen."]
  - ["Die Anrede in der Mail ist unpersönlich.", "Die Anrede in der Mail ist nie unpersönlich.", "Die Anrede in der Mail ist persönlich."]
  - ["Der Link führt auf eine fremde Seite.", "Der Link führt auf keine fremde Seite.", "Der Link führt auf die echte Seite."]
schuluniform-meinung-de:
  - []
  - []
  - []
arterien-venen-de:
  - ["Arterien führen Blut vom Herzen weg, Venen zum Herzen hin.", "Arterien führen Blut nicht vom Herzen weg, Venen nicht zum Herzen hin.", "Venen führen Blut vom Herzen weg, Arterien zum Herzen hin."]
  - ["Die Wand ist bei Arterien dicker als bei Venen.", "Die Wand ist bei Arterien nicht dicker als bei Venen.", "Die Wand ist bei Venen dicker als bei Arterien."]
  - ["In den Venen gibt es Klappen.", "In den Venen gibt es keine Klappen.", "In den Arterien gibt es Klappen."]
nomen-erkennen-de:
  - ["Nomen schreibt man am Anfang gros.", "Nomen schreibt man am Anfang nie gros.", "Nomen schreibt man am Anfang klein."]
  - ["Man kann der, die oder das davorsetzen.", "Man kann nicht der, die oder das davorsetzen.", "Man kann ich, du oder er davorsetzen."]
  - ["Von einem Nomen kann man die Mehrzahl bilden.", "Von einem Nomen kann man keine Mehrzahl bilden.", "Von einem Nomen kann man die Vergangenheit bilden."]
  - ["Nomen sind Namen für Lebewesen, Dinge oder Gefühle.", "Nomen sind keine Namen für Lebewesen, Dinge oder Gefühle.", "Artikel sind Namen für Lebewesen, Dinge oder Gefühle."]
p-wert-de:
  - ["Die Nullhypothese wird hier verworfen.", "Die Nullhypothese wird hier nicht verworfen.", "Die Alternativhypothese wird hier verworfen."]
  - ["Der p-Wert liegt unter dem Signifikanzniveau.", "Der p-Wert liegt nicht unter dem Signifikanzniveau.", "Das Signifikanzniveau liegt unter dem p-Wert."]
  - ["p ist die Wahrscheinlichkeit für mindestens so extreme Daten, wenn H0 gilt.", "p ist die Wahrscheinlichkeit für mindestens so extreme Daten, wenn H0 nicht gilt.", "p ist die Wahrscheinlichkeit für H0, wenn mindestens so extreme Daten vorliegen."]
fi-schutzschalter-de:
  - ["Er vergleicht den hinfließenden mit dem zurückfließenden Strom.", "Er vergleicht nie den hinfließenden mit dem zurückfließenden Strom.", "Er vergleicht den hinfließenden Strom mit der Netzspannung."]
  - ["Bei einem Unterschied macht er den Strom aus.", "Bei einem Unterschied macht er den Strom nicht aus.", "Bei einem Unterschied macht er den Strom an."]
  - ["Bemessungsdifferenzstrom für Personenschutz = 30 mA", "Bemessungsdifferenzstrom für Personenschutz = nicht 30 mA", "Bemessungsdifferenzstrom für Personenschutz = 300 mA"]
trois-ordres-fr:
  - ["Le tiers état paie l'essentiel des impôts, contrairement aux nobles.", "Le tiers état ne paie pas l'essentiel des impôts, contrairement aux nobles.", "Les nobles paient l'essentiel des impôts, contrairement au tiers état."]
  - ["Le peuple n'a pas son mot à dire en politique.", "Le peuple a son mot à dire en politique.", "Le peuple a le dernier mot en politique."]
  - ["Le pain coute de plus en plus chère.", "Le pain ne coute pas de plus en plus chère.", "Le pain coute de moins en moins chère."]
saisons-inclinaison-fr:
  - ["L'axe de la Terre est penché.", "L'axe de la Terre n'est pas penché.", "L'axe de la Terre est droit."]
  - ["En été, le Soleil monte plus haut dans le ciel.", "En été, le Soleil ne monte jamais plus haut dans le ciel.", "En hiver, le Soleil monte plus haut dans le ciel."]
  - ["été = journées plus longues qu'en hiver", "été = journées pas plus longues qu'en hiver", "hiver = journées plus longues qu'en été"]
debit-perfusion-fr:
  - ["Le débit est de 125 mL/h.", "Le débit n'est pas de 125 mL/h.", "Le débit est de 42 mL/h."]
  - ["Il faut régler à environ 42 gouttes par minute.", "Il ne faut pas régler à environ 42 gouttes par minute.", "Il faut régler à environ 125 gouttes par minute."]
signes-avc-fr:
  - ["Son visage devient asymétrique d'un coup.", "Son visage ne devient pas asymétrique d'un coup.", "Son visage devient symétrique d'un coup."]
  - ["Il ne peut plus bouger un côté du corps.", "Il peut bouger chaque côté du corps.", "Il peut mieux bouger un côté du corps."]
  - ["Il a du mal a parlé.", "Il n'a aucun mal a parlé.", "Il a de la facilité a parlé."]
  - ["Tout à coup, sa vue se trouble.", "Sa vue ne se trouble pas tout à coup.", "Tout à coup, sa vue s'améliore."]
  - ["Le résident perd brutalement l'équilibre.", "Le résident ne perd jamais l'équilibre.", "Le résident retrouve brutalement l'équilibre."]
externalite-taxe-fr:
  - ["L'usine fait du tort aux gens qui habitent autour.", "L'usine ne fait aucun tort aux gens qui habitent autour.", "Les gens qui habitent autour font du tort à l'usine."]
  - ["Ce dommage n'est pas compté dans le prix.", "Ce dommage est compté dans le prix.", "Ce dommage est entièrement compté dans le prix."]
  - ["La taxe rend la pollution chère et pousse à polluer moins.", "La taxe rend la pollution chère sans pousser à polluer moins.", "La taxe rend la pollution chère et pousse à polluer davantage."]
sartre-condamne-libre-fr:
  - ["On ne peut pas éviter de choisir.", "On peut éviter de choisir.", "On peut toujours éviter de choisir."]
  - ["Chacun est responsable de ses actes.", "Personne n'est responsable de ses actes.", "Le destin est responsable de nos actes."]
  - []
hachage-mot-de-passe-fr:
  - ["Le hachage est une opération à sens unique.", "Le hachage n'est pas une opération à sens unique.", "Le hachage est une opération à double sens."]
  - ["Si la base fuite, les mots de passe restent secrets.", "Si la base fuite, les mots de passe ne restent plus secrets.", "Si la base fuite, les mots de passe deviennent publics."]
  - ["Le site hache la saisie et compare les deux empreintes.", "Le site hache la saisie sans comparer les deux empreintes.", "Le site déchiffre l'empreinte et compare les deux mots de passe."]
decongelation-poulet-fr:
  - ["Il ne faut pas laisser le poulet dehors toute la nuit.", "Il faut laisser le poulet dehors toute la nuit.", "Il vaut mieux laisser le poulet dehors toute la nuit."]
  - ["Les bactéries se multiplient à température ambiante.", "Les bactéries ne se multiplient guère à température ambiante.", "Les bactéries meurent à température ambiante."]
  - ["On doit le faire décongelé dans le frigo.", "On ne doit jamais le faire décongelé dans le frigo.", "On doit le faire décongelé sur le radiateur."]
atene-sparta-it:
  - ["La città di Atene era una democrazia.", "La città di Atene non era una democrazia.", "La città di Sparta era una democrazia."]
  - ["A Sparta comandavano solo poche persone.", "A Sparta non comandavano solo poche persone.", "Ad Atene comandavano solo poche persone."]
  - ["I ragazzi ateniesi imparavano poesia, musica e scrittura.", "I ragazzi ateniesi non imparavano mai poesia, musica e scrittura.", "I ragazzi spartani imparavano poesia, musica e scrittura."]
  - ["Sparta = ragazzi addestrati a fare la guerra", "Sparta = ragazzi mai addestrati a fare la guerra", "Atene = ragazzi addestrati a fare la guerra"]
inerzia-autobus-it:
  - ["La caduta si spiega con il principio d'inerzia.", "La caduta non si spiega con il principio d'inerzia.", "La caduta si spiega con il principio di Archimede."]
  - ["Il passeggero continua ad andare avanti mentre l'autobus rallenta.", "Il passeggero non continua ad andare avanti mentre l'autobus rallenta.", "L'autobus continua ad andare avanti mentre il passeggero rallenta."]
reclamo-albergo-it:
  - []
  - []
physical-terminal-velocity:
  - ["faster fall = more air resistance", "faster fall = no more air resistance", "faster fall = less air resistance"]
  - ["The drag ends up equal to her weight.", "The drag never ends up equal to her weight.", "The drag ends up double her weight."]
  - ["There is no resultant force on the skydiver.", "There is a resultant force on the skydiver.", "There is a large resultant force on the skydiver."]
physical-cold-bench:
  - ["The metal bench isn't really colder than the wooden one.", "The metal bench is really colder than the wooden one.", "The metal bench is really warmer than the wooden one."]
  - ["Metal conducts heat better than wood.", "Metal conducts heat no better than wood.", "Wood conducts heat better than metal."]
  - ["Heat goes from your hand into the metal.", "No heat goes from your hand into the metal.", "Heat goes from the metal into your hand."]
physical-cyclist-speed:
  - ["Two minutes is the same as 120 seconds.", "Two minutes isn't the same as 120 seconds.", "Two minutes is the same as 200 seconds."]
  - ["You divide the distance by the time.", "You don't divide the distance by the time.", "You divide the time by the distance."]
  - ["Her avrage speed is 5 m/s.", "Her avrage speed is not 5 m/s.", "Her avrage speed is 300 m/s."]
physical-electromagnet-two:
  - ["Wrapping more loops of wire makes it stronger.", "Wrapping more loops of wire never makes it stronger.", "Wrapping fewer loops of wire makes it stronger."]
  - ["bigger current = stronger magnet", "bigger current = no stronger magnet", "smaller current = stronger magnet"]
  - ["It is stronger with an iron core.", "It is stronger without an iron core.", "It is stronger with a plastic core."]
  - ["You should wind the turns closer together.", "You shouldn't wind the turns closer together.", "You should wind the turns further apart."]
physical-shadow-puppet:
  - ["The light can't get through the puppet.", "The light can get through the puppet.", "The light goes straight through the puppet."]
  - ["The shadow grows if the puppet goes nearer the lamp.", "The shadow won't grow if the puppet goes nearer the lamp.", "The shadow grows if the puppet goes nearer the wall."]
physical-alpha-gamma:
  - ["An alpha particle is a helium nucleus.", "An alpha particle is not a helium nucleus.", "A gamma ray is a helium nucleus."]
  - ["Gamma is a kind of electromagnetic wave.", "Gamma is no kind of electromagnetic wave.", "Alpha is a kind of electromagnetic wave."]
  - ["Alpha knocks electrons off atoms more than gamma does.", "Alpha doesn't knock electrons off atoms more than gamma does.", "Gamma knocks electrons off atoms more than alpha does."]
  - ["Gama goes further threw things than alfa.", "Gama never goes further threw things than alfa.", "Alfa goes further threw things than gama."]
physical-skater-spin:
  - ["Her angular momentum does not change.", "Her angular momentum does change.", "Her angular momentum increases sharply."]
  - ["arms in = moment of inertia drops", "arms in = moment of inertia doesn't drop", "arms in = angular momentum drops"]
  - ["She ends up with more kinetic energy than before.", "She ends up with no more kinetic energy than before.", "She ends up with less kinetic energy than before."]
physical-egg-drop:
  - []
  - []
physical-space-explosion:
  - ["The astronaut would hear nothing from the bang.", "The astronaut would hear something from the bang.", "The astronaut would hear everything from the bang."]
  - ["Sound needs particles to travel through.", "Sound needs no particles to travel through.", "Sound needs emptiness to travel through."]
  - ["Space is a vacume, its basicly empty.", "Space isnt a vacume, its not basicly empty.", "Space is a gas, its basicly full."]
physical-photoelectric:
  - ["Twice as many electrons come off each second.", "Twice as many electrons do not come off each second.", "Half as many electrons come off each second."]
  - ["The maximum kinetic energy stays the same.", "The maximum kinetic energy no longer stays the same.", "The number of electrons stays the same."]
  - ["A photon's energy depends on frequency rather than intensity.", "A photon's energy doesn't depend on frequency rather than intensity.", "A photon's energy depends on intensity rather than frequency."]
physical-rate-temperature:
  - ["The warm acid particles whizz about faster.", "The warm acid particles whizz about no faster.", "The warm acid particles whizz about slower."]
  - ["The particles bump into each other more often.", "The particles don't bump into each other more often.", "The particles bump into each other less often."]
  - ["More of the collisions exceed the activation energy.", "None of the collisions exceed the activation energy.", "Fewer of the collisions exceed the activation energy."]
physical-graphite-diamond:
  - ["Each carbon in graphite forms three bonds.", "No carbon in graphite forms three bonds.", "Each carbon in diamond forms three bonds."]
  - ["Graphite has loose electrons that can carry the charge.", "Graphite has loose electrons that cannot carry the charge.", "Graphite has loose protons that can carry the charge."]
  - ["In diamond the electrons aren't free to move.", "In diamond the electrons are free to move.", "In diamond the electrons are all free to move."]
physical-moles-naoh:
  - ["The Mr of NaOH is 40.", "The Mr of NaOH isn't 40.", "The Mr of NaOH is 39."]
  - ["amount of NaOH = 0.20 mol", "amount of NaOH = not 0.20 mol", "amount of NaOH = 0.40 mol"]
  - ["The concentration comes to 0.40 mol/dm³.", "The concentration does not come to 0.40 mol/dm³.", "The concentration comes to 0.20 mol/dm³."]
physical-reaction-signs:
  - ["You see bubbles of gas coming off.", "You see no bubbles of gas coming off.", "You see bubbles of gas being pumped in."]
  - ["The mixture doesn't stay the same colour.", "The mixture does stay the same colour.", "The mixture always stays the same colour."]
  - ["The temprature of the tube changes.", "The temprature of the tube never changes.", "The temprature of the tube stays constant."]
  - ["A solid precipitate forms in the liquid.", "No solid precipitate forms in the liquid.", "A solid precipitate melts in the liquid."]
  - ["The mixture glows and gives out light.", "The mixture doesn't glow or give out light.", "The mixture stays dark and takes in light."]
physical-sand-salt:
  - ["You add water so the salt dissolves.", "You add water so the salt can't dissolve.", "You add water so the sand dissolves."]
  - ["The sand won't go through the filter paper, so you catch it.", "The sand will go through the filter paper, so you won't catch it.", "The salt stays behind in the filter paper, so you catch it."]
  - ["Boiling off the water leaves the salt behind.", "Boiling off the water leaves no salt behind.", "Boiling off the salt leaves the water behind."]
physical-haber-pressure:
  - ["Higher pressure increases the yield of ammonia.", "Higher pressure fails to increase the yield of ammonia.", "Higher temperature increases the yield of ammonia."]
  - ["The right side has fewer gas molecules than the left.", "The right side doesn't have fewer gas molecules than the left.", "The left side has fewer gas molecules than the right."]
  - ["hotter = less ammonia at equilibrium", "hotter = no less ammonia at equilibrium", "hotter = more ammonia at equilibrium"]
  - ["Heating favours the reaction that is endothermic.", "Heating favours the reaction that isn't endothermic.", "Heating favours the reaction that is exothermic."]
physical-plastic-opinion:
  - []
  - []
physical-magnesium-mass:
  - ["The solid gets heavier when it burns.", "The solid never gets heavier when it burns.", "The solid gets lighter when it burns."]
  - ["The magnesum joins up with oxigen from the air.", "The magnesum doesnt join up with oxigen from the air.", "The magnesum joins up with hydrogen from the air."]
physical-sn1:
  - ["The reaction goes through a carbocation intermediate.", "The reaction goes without a carbocation intermediate.", "The reaction goes through a carbanion intermediate."]
  - ["The rate depends on the substrate, not the nucleophile.", "The rate depends on the substrate and the nucleophile.", "The rate depends on the nucleophile, rather than the substrate."]
  - ["You get a mix of both mirror-image forms.", "You never get a mix of both mirror-image forms.", "You get just one of both mirror-image forms."]
physical-summer-warmer:
  - ["In July the northern hemisphere is tilted towards the Sun.", "In July the northern hemisphere is not tilted towards the Sun.", "In January the northern hemisphere is tilted towards the Sun."]
  - ["In July the sunlight isn't spread over as big an area.", "In July the sunlight is spread over as big an area.", "In July the sunlight is spread over a bigger area."]
  - ["The sun stays up longer in July than in January.", "The sun doesn't stay up longer in July than in January.", "The sun stays up longer in January than in July."]
physical-freeze-thaw:
  - ["Rain trickles into gaps in the rock.", "Rain cannot trickle into gaps in the rock.", "Rain stays out of gaps in the rock."]
  - ["The water expands when it freezes.", "The water doesn't expand when it freezes.", "The water expands when it thaws."]
  - ["Happening over and over makes the craks wider.", "Happening over and over makes the craks no wider.", "Happening over and over makes the craks narower."]
physical-clear-night-frost:
  - ["Frost is more likely after a night without clouds.", "Frost is more likely after a night with clouds.", "Frost is more likely after a night full of clouds."]
  - ["The ground loses heat by infrared radiation.", "The ground loses no heat by infrared radiation.", "The ground gains heat by infrared radiation."]
  - ["Clouds act like a blanket and keep heat in.", "Clouds don't act like a blanket and keep heat in.", "Clouds act like a chimney and let heat out."]
physical-drift-evidence:
  - ["Their coasts fit together like jigsaw pieces.", "Their coasts hardly fit together like jigsaw pieces.", "Their coasts clash like mismatched jigsaw pieces."]
  - ["The same fossils are found on both continents.", "The same fossils are never found on both continents.", "Only different fossils are found on both continents."]
  - ["rocks on both sides = same type", "rocks on both sides = not same type", "rocks on both sides = different type"]
  - ["The sea floor is youngest at the ridge, showing it spreads.", "The sea floor isn't youngest at the ridge, showing it doesn't spread.", "The sea floor is oldest at the ridge, showing it spreads."]
physical-s-wave-shadow:
  - ["S-waves are a type of transverse wave.", "S-waves are not a type of transverse wave.", "S-waves are a type of longitudinal wave."]
  - ["S-waves cannot travel through a liquid.", "S-waves can travel through a liquid.", "S-waves only travel through a liquid."]
  - ["The outer core must be molten.", "The outer core can't be molten.", "The inner core must be molten."]
physical-day-night:
  - ["The Earth spins round on its axiss.", "The Earth never spins round on its axiss.", "The Sun spins round the Earth's axiss."]
  - ["It is daytime on the side facing the Sun.", "It is daytime on the side not facing the Sun.", "It is night on the side facing the Sun."]
physical-climate-saying:
  - ["Climate is the usual pattern over many years.", "Climate isn't the usual pattern over many years.", "Weather is the usual pattern over many years."]
  - ["Weather is what it's like outside on one day.", "Weather is not what it's like outside on one day.", "Climate is what it's like outside on one day."]
  - []
physical-thunder-delay:
  - ["Light travels much faster than sound.", "Light travels no faster than sound.", "Sound travels much faster than light."]
  - ["The lightning hit about 2 km away.", "The lightning didn't hit about 2 km away.", "The lightning hit about 20 km away."]
physical-mars-two:
  - ["There isn't enough oxygen to breathe.", "There is enough oxygen to breathe.", "There is ample oxygen to breathe."]
  - ["It is way to cold their for people.", "It is not to cold their for people.", "It is way to hot their for people."]
  - ["Mars has no liquid water on its surface.", "Mars has liquid water on its surface.", "Mars has plentiful liquid water on its surface."]
  - ["The radiation on Mars would make you ill.", "The radiation on Mars wouldn't make you ill.", "The radiation on Mars would make you healthy."]
  - ["Crops can't grow there for us to eat.", "Crops can grow there for us to eat.", "Crops grow everywhere there for us to eat."]
physical-gear-pair:
  - ["The driven gear turns at 300 rpm.", "The driven gear doesn't turn at 300 rpm.", "The driven gear turns at 2700 rpm."]
  - ["The big gear goes the opposite way to the small one.", "The big gear never goes the opposite way to the small one.", "The big gear goes the same way as the small one."]
  - ["driven gear = torque goes up", "driven gear = torque doesn't go up", "driven gear = speed goes up"]
physical-sink-trap:
  - ["The bend holds a seal of water.", "The bend holds no seal of water.", "The bend holds a seal of sewer gas."]
  - ["Drain smells can't come up into the room.", "Drain smells can come up into the room.", "Drain smells freely come up into the room."]
physical-ladder-two:
  - ["You should look for broken rungs before climbing.", "You needn't look for broken rungs before climbing.", "You should look for broken rungs after climbing."]
  - ["The ladder must stand on firm, level ground.", "The ladder must not stand on firm, level ground.", "The ladder must stand on soft, sloping ground."]
  - ["angle = 1 out, 4 up", "angle = never 1 out, 4 up", "angle = 4 out, 1 up"]
  - ["You should tie the lader so its secure.", "You shouldnt tie the lader so its secure.", "You should untie the lader so its loose."]
  - ["You should keep three points of contact.", "You should never keep three points of contact.", "You should keep one point of contact."]
physical-fatigue:
  - ["Being loaded over and over caused fatigue in the shaft.", "Being loaded over and over caused no fatigue in the shaft.", "Being loaded just once caused fatigue in the shaft."]
  - ["A crack starts at a notch where stress is concentrated.", "A crack never starts at a notch where stress is concentrated.", "A crack starts at a smooth spot where stress is lowest."]
  - ["The crack creeps on until what's left can't take the load.", "The crack doesn't creep on until what's left can't take the load.", "The crack closes up until what's left can take the load."]
physical-improve-pendulum:
  - []
  - []
physical-accuracy-precision:
  - ["The three readings are very precise.", "The three readings are not very precise.", "The three readings are very scattered."]
  - ["The readings aren't close to the true mass.", "The readings are close to the true mass.", "The readings are extremely close to the true mass."]
  - ["The balance has a systematic error.", "The balance has no systematic error.", "The balance has a random error."]
physical-measure-twice:
  - ["It means you should check before you do something.", "It means you needn't check before you do something.", "It means you should do something before you check."]
  - ["A wrong cut wastes wood and money.", "A wrong cut wastes neither wood nor money.", "A wrong cut saves wood and money."]
physical-welding-hazards:
  - ["UV light from the arc can damage your eyes.", "UV light from the arc cannot damage your eyes.", "UV light from the arc can damage your lungs."]
  - ["Breathing the fumes is bad for your lungs.", "Breathing the fumes isn't bad for your lungs.", "Breathing the fumes is good for your lungs."]
  - ["The welder is at risk of an eletric shok.", "The welder is at no risk of an eletric shok.", "The welder is safe from an eletric shok."]
  - ["Touching the hot metal will burn your skin.", "Touching the hot metal won't burn your skin.", "Touching the hot metal will cool your skin."]
  - ["Flying sparks can set things on fire.", "Flying sparks can never set things on fire.", "Flying sparks can put out things on fire."]
physical-randomise-runs:
  - ["She can't say that B is the better glue.", "She can say that B is the better glue.", "She can safely say that B is the better glue."]
  - ["Temperature is confounded with the type of glue.", "Temperature is not confounded with the type of glue.", "Temperature is independent of the type of glue."]
  - ["She should test the glues in a shuffled order.", "She shouldn't test the glues in a shuffled order.", "She should test the glues in the same order."]
physical-galvanised-scratch:
  - ["The gate is covered in zinc.", "The gate isn't covered in zinc.", "The gate is covered in tin."]
  - ["The coating is more reactive than the iron.", "The coating is no more reactive than the iron.", "The iron is more reactive than the coating."]
  - ["The coating gets eaten away instead of the steel.", "The coating never gets eaten away instead of the steel.", "The steel gets eaten away instead of the coating."]
mixed-shadow:
  - ["Light travels in strait lines.", "Light doesnt travel in strait lines.", "Light travels in wigly lines."]
  - ["The sunlight can't shine through my body.", "The sunlight can shine through my body.", "The sunlight shines right through my body."]
mixed-camel:
  - ["The camel's hump stores fat.", "The camel's hump stores no fat.", "The camel's hump stores water."]
  - ["Its feet are wide so it doesn't sink in sand.", "Its feet are wide so it does sink in sand.", "Its feet are narrow so it sinks in sand."]
  - ["Long eyelashes keep the sand out of its eyes.", "Long eyelashes fail to keep the sand out of its eyes.", "Wide feet keep the sand out of its eyes."]
  - ["It can shut its nose in a sandstorm.", "It cannot shut its nose in a sandstorm.", "It can widen its nose in a sandstorm."]
mixed-pencil-change:
  - ["3 pencils = 60p altogether", "3 pencils = not 60p altogether", "3 pencils = 40p altogether"]
  - ["Mia gets 40p back from the shop.", "Mia doesn't get 40p back from the shop.", "Mia gets 60p back from the shop."]
mixed-great-fire:
  - ["The houses were made of wood.", "The houses weren't made of wood.", "The houses were made of stone."]
  - ["There were hardly any gaps between the houses.", "There were gaps between the houses.", "There were huge gaps between the houses."]
  - ["A strong wind blue the flames along.", "No strong wind blue the flames along.", "A strong wind blue the flames out."]
mixed-cried-wolf:
  - ["People won't believe you if you keep lying.", "People will believe you if you keep lying.", "People will always believe you if you keep lying."]
  - []
mixed-teeth:
  - ["Your incisors cut the food.", "Your incisors never cut the food.", "Your molars cut the food."]
  - ["Canines are for ripping food apart.", "Canines aren't for ripping food apart.", "Canines are for grinding food up."]
  - ["Molars mash your food up small.", "Molars can't mash your food up small.", "Incisors mash your food up small."]
mixed-day-night:
  - ["Our planet keeps turning round and round.", "Our planet doesn't keep turning round and round.", "Our planet keeps perfectly still."]
  - ["side facing Sun = day", "side not facing Sun = day", "side facing Sun = night"]
  - ["The side that isn't facing the Sun has night.", "The side that is facing the Sun has night.", "The side that is turned from the Sun has day."]
mixed-half-quarter:
  - ["A half is bigger than a quarter.", "A half is no bigger than a quarter.", "A quarter is bigger than a half."]
  - ["It takes two quarters to make a half.", "It doesn't take two quarters to make a half.", "It takes two halves to make a quarter."]
mixed-online-safety:
  - ["You should never tell them where you live.", "You should tell them where you live.", "You should always tell them where you live."]
  - ["I would tell a grown up I trust.", "I wouldn't tell a grown up I trust.", "I would hide it from a grown up I trust."]
  - ["You should block and report the player.", "You should not block or report the player.", "You should friend and thank the player."]
  - ["I wood save the mesage as proof.", "I wood never save the mesage as proof.", "I wood delete the mesage as proof."]
mixed-magnets:
  - ["Two north poles push each other away.", "Two north poles don't push each other away.", "Two north poles pull each other closer."]
  - ["A north pole and a south pole attract.", "A north pole and a south pole never attract.", "A north pole and a north pole attract."]
mixed-class-pet:
  - []
  - []
mixed-fair-ramp:
  - ["Sam should change the floor surface each time.", "Sam should not change the floor surface each time.", "Sam should change the car each time."]
  - ["He mustn't change the height of the ramp.", "He must change the height of the ramp.", "He must keep changing the height of the ramp."]
  - ["He needs to measure how far the car goes.", "He doesn't need to measure how far the car goes.", "He needs to measure how heavy the car is."]
mixed-frog-life:
  - ["Frogs lay their eggs in water.", "Frogs never lay their eggs in water.", "Tadpoles lay their eggs in water."]
  - ["Tadpoles come out of the frogspawn.", "No tadpoles come out of the frogspawn.", "Frogspawn comes out of the tadpoles."]
  - ["The tadpols get legs as they grow.", "The tadpols dont get legs as they grow.", "The tadpols lose legs as they grow."]
mixed-evacuees:
  - ["Children were moved from the cities to the countryside.", "Children were not moved from the cities to the countryside.", "Children were moved from the countryside to the cities."]
  - ["They went so the bombs couldn't hurt them.", "They went so the bombs could hurt them.", "They went so the bombs could easily hurt them."]
mixed-bees-flowers:
  - ["The flowers give the bees nectar.", "The flowers give the bees no nectar.", "The bees give the flowers nectar."]
  - ["Bees take pollen from one flower to the next.", "Bees never take pollen from one flower to the next.", "Flowers take pollen from one bee to the next."]
mixed-guitar-sound:
  - ["The string wobbles back and forth really fast.", "The string doesn't wobble back and forth really fast.", "The string stays really still."]
  - ["harder pluck = louder sound", "harder pluck = no louder sound", "harder pluck = higher sound"]
  - ["A tighter string makes a higher sound.", "A tighter string cannot make a higher sound.", "A looser string makes a higher sound."]
mixed-story-inference:
  - ["Asha is feeling realy nervus.", "Asha is not feeling realy nervus.", "Asha is feeling realy calm."]
  - ["I can tell because her hands were shaking.", "I can tell because her hands weren't shaking.", "I can tell because her hands were steady."]
mixed-rectangle:
  - ["It is 16 cm all the way round.", "It isn't 16 cm all the way round.", "It is 15 cm all the way round."]
  - ["The area is 15 square cm.", "The area is not 15 square cm.", "The perimeter is 15 square cm."]
mixed-diwali:
  - ["Families light little lamps called diyas.", "Families never light little lamps called diyas.", "Families light little lamps called rangoli."]
  - ["They make colourful rangoli patterns on the floor.", "They make no colourful rangoli patterns on the floor.", "They make colourful diya patterns on the floor."]
  - ["They give each other sweets and presants.", "They dont give each other sweets and presants.", "They deny each other sweets and presants."]
  - ["They pray to the goddess Lakshmi.", "They do not pray to the goddess Lakshmi.", "The goddess Lakshmi prays to them."]
  - ["They celebrate at night with fireworks.", "They celebrate at night without fireworks.", "They ban celebrating at night with fireworks."]
mixed-river:
  - ["The source is where a river starts.", "The source isn't where a river starts.", "The mouth is where a river starts."]
  - ["mouth = where river runs into the sea", "mouth = not where river runs into the sea", "source = where river runs into the sea"]
mixed-raw-chicken:
  - ["Raw chicken goes below the ready-to-eat food.", "Raw chicken never goes below the ready-to-eat food.", "Ready-to-eat food goes below the raw chicken."]
  - ["That way its juices can't drip on other food.", "That way its juices can drip on other food.", "That way its juices always drip on other food."]
  - ["Raw chicken has germs on it that make you ill.", "Raw chicken has no germs on it that make you ill.", "Raw chicken has germs on it that make you healthy."]
mixed-pan-fire:
  - ["You should switch the hob off.", "You shouldn't switch the hob off.", "You should switch the hob on."]
  - ["You should smother the flames with a fire blanket.", "You should never smother the flames with a fire blanket.", "You should fan the flames with a fire blanket."]
  - ["You must not move the pan.", "You must move the pan.", "You must quickly move the pan."]
mixed-patch-test:
  - ["The test shows if the client is alergic.", "The test cant show if the client is alergic.", "The test shows if the client is going grey."]
  - ["It is done 48 hours before the colour.", "It is not done 48 hours before the colour.", "It is done 48 hours after the colour."]
  - ["If the skin reacts you don't put the dye on.", "If the skin reacts you do put the dye on.", "If the skin reacts you still put the dye on."]
mixed-stopping-distance:
  - ["stopping distance = thinking distance + braking distance", "stopping distance is not thinking distance + braking distance", "braking distance = thinking distance + stopping distance"]
  - ["The car goes further before stopping on a wet road.", "The car goes no further before stopping on a wet road.", "The car goes further before stopping on a dry road."]
  - ["The tyres have less grip in the wet.", "The tyres don't have less grip in the wet.", "The tyres have more grip in the wet."]
mixed-sick-sheep:
  - ["She is not eating her food.", "She is eating her food.", "She is happily eating her food."]
  - ["The ewe stands apart from the flock.", "The ewe never stands apart from the flock.", "The ewe stands among the flock."]
  - ["She walks with a limp.", "She walks without a limp.", "She walks with ease."]
  - ["Her poo is runny like diarea.", "Her poo isnt runny like diarea.", "Her poo is firm like pelets."]
  - ["There is gunk coming from her eyes or nose.", "There is no gunk coming from her eyes or nose.", "There is gunk coming from her hooves or udder."]
mixed-hay-silage:
  - ["Hay is preserved by drying the grass.", "Hay is preserved without drying the grass.", "Silage is preserved by drying the grass."]
  - ["Silage keeps because it pickles in its own acid.", "Silage keeps because it never pickles in its own acid.", "Hay keeps because it pickles in its own acid."]
  - ["Air must be kept out of silage.", "Air must not be kept out of silage.", "Air must be kept out of hay."]
mixed-safe-sleep:
  - ["The baby should lie on their back.", "The baby should never lie on their back.", "The baby should lie on their tummy."]
  - ["There should be no pillows or toys in the cot.", "There should be pillows or toys in the cot.", "There should be several pillows or toys in the cot."]
  - ["You should use light bedding to avoid overheating.", "You shouldn't use light bedding to avoid overheating.", "You should use heavy bedding to encourage overheating."]
mixed-nursery-goodbye:
  - []
  - []
mixed-lifting:
  - ["You bend your knees rather than your back.", "You never bend your knees rather than your back.", "You bend your back rather than your knees."]
  - ["You should hug the box close to your body.", "You should not hug the box close to your body.", "You should hold the box far from your body."]
  - ["You mustn't twist while you lift.", "You must twist while you lift.", "You must always twist while you lift."]
mixed-ladder:
  - ["You must inspect the ladder for damage before using it.", "You need not inspect the ladder for damage before using it.", "You must inspect the ladder for damage after using it."]
  - ["The ladder should lean at 75 degrees.", "The ladder shouldn't lean at 75 degrees.", "The ladder should lean at 45 degrees."]
  - ["The ground under it has to be hard and flat.", "The ground under it doesn't have to be hard and flat.", "The ground under it has to be soft and bumpy."]
  - ["on ladder = always 3 points of contact", "on ladder = never 3 points of contact", "on ladder = always 2 points of contact"]
  - ["A mate holds the bottom so it can't slip.", "A mate holds the bottom so it can slip.", "A mate releases the bottom so it can slip."]
mixed-wall-bricks:
  - ["The area of the wall is 10 m².", "The area of the wall is not 10 m².", "The area of the wall is 7 m²."]
  - ["You need 600 bricks before adding waste.", "You don't need 600 bricks before adding waste.", "You need 600 bricks after adding waste."]
  - ["total with waste = 630 bricks", "total without waste = 630 bricks", "total with waste = 570 bricks"]
mixed-brake-fluid:
  - ["The fluid soaks up water from the air.", "The fluid soaks up no water from the air.", "The fluid gives off water to the air."]
  - ["The boiling point of the fluid falls.", "The boiling point of the fluid never falls.", "The boiling point of the fluid rises."]
  - ["Vapour in the pipes squashes, so the peddle feels spungy.", "Vapour in the pipes cant squash, so the peddle never feels spungy.", "Vapour in the pipes squashes, so the peddle feels firmer."]
mixed-tyre-wear:
  - ["Too much air wears the middle of the tyre.", "Too much air doesn't wear the middle of the tyre.", "Too little air wears the middle of the tyre."]
  - ["Wear on both shoulders is caused by under-inflation.", "Wear on both shoulders isn't caused by under-inflation.", "Wear on both shoulders is caused by over-inflation."]
  - ["One edge wears when the wheels aren't lined up properly.", "One edge wears when the wheels are lined up properly.", "The centre wears when the wheels are lined up badly."]
mixed-amber-light:
  - ["A steady amber light means stop.", "A steady amber light doesn't mean stop.", "A steady amber light means go."]
  - ["You can carry on if you're too close to stop safely.", "You can't carry on if you're too close to stop safely.", "You can carry on if you're far enough to stop safely."]
process-fridge-cycle:
  - ["In the evaporator the refrigerant takes heat from the food and boils.", "In the evaporator the refrigerant takes no heat from the food and never boils.", "In the condenser the refrigerant takes heat from the food and boils."]
  - ["The compressor raises the pressure and temperature of the gas.", "The compressor doesn't raise the pressure and temperature of the gas.", "The compressor lowers the pressure and temperature of the gas."]
  - ["condenser = gas turns liquid, heat goes to room", "condenser = gas never turns liquid, no heat goes to room", "condenser = liquid turns gas, heat comes from room"]
process-microphone-loudspeaker:
  - ["The microphone converts sound waves into an electrical signal.", "The microphone cannot convert sound waves into an electrical signal.", "The microphone converts an electrical signal into sound waves."]
  - ["The amp makes the signal bigger.", "The amp makes the signal no bigger.", "The microphone makes the signal bigger."]
  - ["The speeker turns the eletric signal into sound.", "The speeker doesnt turn the eletric signal into sound.", "The speeker turns sound into the eletric signal."]
process-four-stroke:
  - ["On intake the piston goes down and sucks in fuel and air.", "On intake the piston goes down and sucks in no fuel or air.", "On exhaust the piston goes down and sucks in fuel and air."]
  - ["On compression the rising piston squashes the mixture, which can't escape.", "On compression the rising piston squashes the mixture, which can escape.", "On intake the rising piston squashes the mixture, which stays trapped."]
  - ["On the power stroke the burning mixture forces the piston down.", "On the power stroke the burning mixture fails to force the piston down.", "On the power stroke the burning mixture forces the piston up."]
  - ["On exhaust the piston comes up and shoves the burnt gas out.", "On exhaust the piston comes up without shoving the burnt gas out.", "On compression the piston comes up and shoves the burnt gas out."]
process-reflex-arc:
  - ["A sensory neurone carries the impulse from the skin to the spinal cord.", "No sensory neurone carries the impulse from the skin to the spinal cord.", "A sensory neurone carries the impulse from the spinal cord to the skin."]
  - ["The relay neurone hands the message from the sensory to the motor neurone.", "The relay neurone never hands the message from the sensory to the motor neurone.", "The relay neurone hands the message from the motor to the sensory neurone."]
  - ["The motor neurone takes the message from the spine to the muscle.", "The motor neurone doesn't take the message from the spine to the muscle.", "The sensory neurone takes the message from the spine to the muscle."]
process-eye-accommodation:
  - ["The ciliary muscle contracts when you look at something near.", "The ciliary muscle does not contract when you look at something near.", "The ciliary muscle contracts when you look at something distant."]
  - ["The suspensory ligaments no longer pull tight on the lens.", "The suspensory ligaments pull tight on the lens.", "The suspensory ligaments pull tighter on the lens."]
  - ["The lense gets fatter so it bends the light more.", "The lense gets no fatter so it bends the light no more.", "The lense gets thinner so it bends the light more."]
process-meander-oxbow:
  - ["Fast water wears away the outside of the bend.", "Fast water hardly wears away the outside of the bend.", "Fast water wears away the inside of the bend."]
  - ["inside of bend = slow water, drops sediment", "inside of bend = slow water, drops no sediment", "outside of bend = slow water, drops sediment"]
  - ["The neck narrows until the river cuts through it.", "The neck narrows but the river never cuts through it.", "The neck widens until the river cuts through it."]
  - ["Mud builds up so the old loop isn't joined to the river.", "Mud builds up so the old loop is joined to the river.", "Mud washes away so the old loop is joined to the river."]
process-longshore-drift:
  - ["The swash carries sediment up the beach at an angle.", "The swash doesn't carry sediment up the beach at an angle.", "The backwash carries sediment up the beach at an angle."]
  - ["Gravity makes the backwash pull pebbles straight down the beach.", "Gravity never makes the backwash pull pebbles straight down the beach.", "Gravity makes the swash pull pebbles straight down the beach."]
  - ["Bit by bit the sand shifts from west to east.", "Bit by bit the sand fails to shift from west to east.", "Bit by bit the sand shifts from east to west."]
process-blast-furnace:
  - ["Coke burns in oxygen, making carbon dioxide and heat.", "Coke burns in oxygen without making carbon dioxide and heat.", "Limestone burns in oxygen, making carbon dioxide and heat."]
  - ["carbon dioxide + more coke -> carbon monoxide", "carbon dioxide + more coke -> no carbon monoxide", "carbon monoxide + more coke -> carbon dioxide"]
  - ["Carbon monoxide pulls the oxygen off the iron ore, leaving iron.", "Carbon monoxide can't pull the oxygen off the iron ore, leaving no iron.", "Carbon dioxide pulls the oxygen off the iron ore, leaving iron."]
  - ["Limestone turns the sandy impurities into slag.", "Limestone does not turn the sandy impurities into slag.", "Coke turns the sandy impurities into slag."]
process-xylem-phloem:
  - ["Xylem carries water and minerals from the roots to the leaves.", "Xylem carries no water or minerals from the roots to the leaves.", "Xylem carries water and minerals from the leaves to the roots."]
  - ["Water escaping from the leafs sucks more water up the stem.", "Water escaping from the leafs cant suck more water up the stem.", "Water escaping from the leafs pushes more water down the stem."]
  - ["Phloem takes sugar from the leaves to the growing parts.", "Phloem never takes sugar from the leaves to the growing parts.", "Xylem takes sugar from the leaves to the growing parts."]
process-greenhouse-effect:
  - ["The air doesn't block the Sun's short waves, so the ground absorbs them.", "The air does block the Sun's short waves, so the ground doesn't absorb them.", "The air fully blocks the Sun's short waves, so the ground misses them."]
  - ["The warm surface emits long-wave infrared towards space.", "The warm surface emits no long-wave infrared towards space.", "The warm surface emits short-wave ultraviolet towards space."]
  - ["Greenhouse gases catch the escaping heat and send some back down.", "Greenhouse gases don't catch the escaping heat or send any back down.", "Greenhouse gases catch the incoming sunlight and send it back up."]
process-hearing:
  - ["Sound goes down the ear canal and shakes the eardrum.", "Sound goes down the ear canal without shaking the eardrum.", "Sound goes down the auditory nerve and shakes the eardrum."]
  - ["The ossicles pass amplified vibrations from the eardrum to the cochlea.", "The ossicles cannot pass amplified vibrations from the eardrum to the cochlea.", "The ossicles pass amplified vibrations from the cochlea to the eardrum."]
  - ["Hair cells in the coclea change vibrashuns into electric signals.", "Hair cells in the coclea never change vibrashuns into electric signals.", "Hair cells in the coclea change electric signals into vibrashuns."]
  - ["The auditory nerve sends the messages from ear to brain.", "The auditory nerve sends no messages from ear to brain.", "The auditory nerve sends the messages from brain to ear."]
process-menstrual-hormones:
  - ["FSH causes an egg to mature in the ovary.", "FSH doesn't cause an egg to mature in the ovary.", "Progesterone causes an egg to mature in the ovary."]
  - ["Oestrogen makes the womb lining get thicker.", "Oestrogen never makes the womb lining get thicker.", "Oestrogen makes the womb lining get thinner."]
  - ["LH surge = egg released from ovary", "LH surge = no egg released from ovary", "progesterone surge = egg released from ovary"]
  - ["Progesterone means the womb lining doesn't break down after ovulation.", "Progesterone means the womb lining does break down after ovulation.", "Progesterone means the womb lining quickly breaks down after ovulation."]
process-nuclear-reactor:
  - ["A uranium nucleus splits, releasing energy and more neutrons.", "A uranium nucleus splits without releasing energy or more neutrons.", "A uranium nucleus fuses, releasing energy and more neutrons."]
  - ["The moderator slows the neutrons so they can split more atoms.", "The moderator slows the neutrons so they can't split more atoms.", "The control rods slow the neutrons so they can split more atoms."]
  - ["Control rods soak up neutrons so the reaction doesn't speed up.", "Control rods soak up neutrons so the reaction does speed up.", "Control rods give out neutrons so the reaction speeds up."]
  - ["The coolant carries heat from the core to the boiler.", "The coolant carries no heat from the core to the boiler.", "The coolant carries heat from the boiler to the core."]
process-summer-monsoon:
  - ["In summer the land gets hotter than the sea, making low pressure.", "In summer the land gets no hotter than the sea, making no low pressure.", "In summer the sea gets hotter than the land, making low pressure."]
  - ["Wet summer winds blow from the ocean to the land, bringing rain.", "Wet summer winds never blow from the ocean to the land, bringing no rain.", "Wet summer winds blow from the land to the ocean, bringing rain."]
  - ["Winter winds blow off the land, so they aren't damp.", "Winter winds don't blow off the land, so they are damp.", "Winter winds blow off the sea, so they are damp."]
process-calcium-control:
  - ["low blood calcium -> parathyroids release PTH", "low blood calcium -> parathyroids release no PTH", "high blood calcium -> parathyroids release PTH"]
  - ["PTH moves calcium out of bone into the blood.", "PTH cannot move calcium out of bone into the blood.", "PTH moves calcium out of the blood into bone."]
  - ["With PTH the kidneys don't lose as much calcium in urine.", "With PTH the kidneys do lose as much calcium in urine.", "With PTH the kidneys lose twice as much calcium in urine."]
  - ["Calcitriol increases the absorption of calcium from the gut.", "Calcitriol fails to increase the absorption of calcium from the gut.", "Calcitriol decreases the absorption of calcium from the gut."]
process-fetal-circulation:
  - ["The umbilical vein brings oxygen-rich blood from placenta to baby.", "The umbilical vein brings no oxygen-rich blood from placenta to baby.", "The umbilical artery brings oxygen-rich blood from placenta to baby."]
  - ["The foramen ovale lets blood pass from the right atrium to the left.", "The foramen ovale never lets blood pass from the right atrium to the left.", "The foramen ovale lets blood pass from the left atrium to the right."]
  - ["The ductus arteriosus diverts blood from the pulmonary artery into the aorta.", "The ductus arteriosus doesn't divert blood from the pulmonary artery into the aorta.", "The foramen ovale diverts blood from the pulmonary artery into the aorta."]
  - ["The umbilicle arterys take low-oxygen blood from baby to placenta.", "The umbilicle arterys dont take low-oxygen blood from baby to placenta.", "The umbilicle arterys take low-oxygen blood from placenta to baby."]
process-laser-printer:
  - ["Where the laser draws the picture, the drum is no longer charged.", "Where the laser draws the picture, the drum is still charged.", "Where the laser draws the picture, the drum is more charged."]
  - ["Charged toner is attracted to the image areas on the drum.", "Charged toner is not attracted to the image areas on the drum.", "Charged toner is repelled from the image areas on the drum."]
  - ["The transfer roller drags toner off the drum onto the paper.", "The transfer roller drags no toner off the drum onto the paper.", "The transfer roller drags toner off the paper onto the drum."]
  - ["The fuser melts the powder so it sticks to the page.", "The fuser melts the powder so it can't stick to the page.", "The laser melts the powder so it sticks to the page."]
process-limestone-caves:
  - ["rain + carbon dioxide = carbonic acid", "rain + carbon dioxide = no carbonic acid", "rain + oxygen = carbonic acid"]
  - ["The acid water eats away the limestone, opening cracks into caves.", "The acid water never eats away the limestone or opens cracks into caves.", "The limestone eats away the acid water, opening cracks into caves."]
  - ["Stalactites grow down from the roof as drips leave calcite.", "Stalactites don't grow down from the roof as drips leave calcite.", "Stalagmites grow down from the roof as drips leave calcite."]
  - ["Stalagmites bild up from the flore where drips land.", "Stalagmites never bild up from the flore where drips land.", "Stalactites bild up from the flore where drips land."]
process-catalytic-converter:
  - ["Nitrogen oxides are reduced to harmless nitrogen gas.", "Nitrogen oxides are not reduced to harmless nitrogen gas.", "Nitrogen oxides are oxidised to harmless nitrogen gas."]
  - ["The catalyst changes carbon monoxide into carbon dioxide.", "The catalyst cannot change carbon monoxide into carbon dioxide.", "The catalyst changes carbon dioxide into carbon monoxide."]
  - ["Fuel that didn't burn reacts with oxygen, giving CO2 and water.", "Fuel that didn't burn never reacts with oxygen, giving no CO2 or water.", "Fuel that escaped burning reacts with nitrogen, giving CO2 and water."]
process-cori-cycle:
  - ["Muscle turns glucose into lactate to make ATP without oxygen.", "Muscle can't turn glucose into lactate to make ATP without oxygen.", "Muscle turns lactate into glucose to make ATP anaerobically."]
  - ["The blood carries lactate from the muscle to the liver.", "The blood carries no lactate from the muscle to the liver.", "The blood carries lactate from the liver to the muscle."]
  - ["The liver spends ATP rebuilding glucose out of lactate.", "The liver spends no ATP rebuilding glucose out of lactate.", "The muscle spends ATP rebuilding glucose out of lactate."]
  - ["The fresh glucose goes from the liver back to the muscles.", "The fresh glucose never goes from the liver back to the muscles.", "The fresh lactate goes from the liver back to the muscles."]
process-glacier-budget:
  - ["In the accumulation zone the glacier gains mass from snowfall.", "In the accumulation zone the glacier gains no mass from snowfall.", "In the ablation zone the glacier gains mass from snowfall."]
  - ["ablation zone = ice lost by melting and calving", "ablation zone = no ice lost by melting and calving", "accumulation zone = ice lost by melting and calving"]
  - ["Gravity drags the ice from the top to the bottom.", "Gravity doesn't drag the ice from the top to the bottom.", "Gravity drags the ice from the bottom to the top."]
  - ["The snout retreats when yearly snowfall can't keep up with melting.", "The snout retreats when yearly snowfall can keep up with melting.", "The snout retreats when yearly melting falls behind snowfall."]
process-sewage-treatment:
  - ["Big stuff like rags and wipes can't get past the screens.", "Big stuff like rags and wipes can get past the screens.", "Big stuff like rags and wipes slips past the screens."]
  - ["In the settling tank the sludge sinks and the effluent stays on top.", "In the settling tank the sludge never sinks and the effluent never stays on top.", "In the settling tank the effluent sinks and the sludge stays on top."]
  - ["Aerobic bacteria use oxygen to eat the waste in the liquid.", "Aerobic bacteria use no oxygen to eat the waste in the liquid.", "Anaerobic bacteria use oxygen to eat the waste in the liquid."]
  - ["Anaerobic bacteria digest the sludge without oxygen and make methane.", "Anaerobic bacteria digest the sludge with oxygen and make methane.", "Aerobic bacteria digest the sludge using oxygen and make methane."]
abroad-ciclo-frigorifico-es:
  - ["En el evaporador el refrigerante se vuelve gas y absorbe calor del interior.", "En el evaporador el refrigerante se vuelve gas sin absorber calor del interior.", "En el condensador el refrigerante se vuelve gas y absorbe calor del interior."]
  - ["El compresor aprieta el gas con electricidad y lo calienta.", "El compresor no aprieta el gas con electricidad ni lo calienta.", "El compresor expande el gas con electricidad y lo enfría."]
  - ["En el condensador el gas se ace liquido y suelta calor afuera.", "En el condensador el gas nunca se ace liquido ni suelta calor afuera.", "En el evaporador el gas se ace liquido y suelta calor afuera."]
abroad-arco-reflejo-es:
  - ["La neurona sensitiva lleva el impulso de la piel a la médula.", "La neurona sensitiva no lleva el impulso de la piel a la médula.", "La neurona sensitiva lleva el impulso de la médula a la piel."]
  - ["Una interneurona pasa el mensaje de la sensitiva a la motora.", "Ninguna interneurona pasa el mensaje de la sensitiva a la motora.", "Una interneurona pasa el mensaje de la motora a la sensitiva."]
  - ["La neurona motora manda la orden de la médula al músculo.", "La neurona motora nunca manda la orden de la médula al músculo.", "La neurona sensitiva manda la orden de la médula al músculo."]
