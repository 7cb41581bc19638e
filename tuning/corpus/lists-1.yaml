# Model-written and model-labelled. README.md gives the format.
- id: lists-cliff-erosion
  language: en
  level: lower-secondary
  prompt: "Name and describe three ways in which the sea erodes the coast."
  max_score: 3
  references: ["Hydraulic action forces air into cracks, abrasion hurls stones at the cliff, attrition knocks pebbles together and solution dissolves rock."]
  ideas: ["Hydraulic action: waves force air into cracks", "Abrasion: stones thrown against the cliff wear it away", "Attrition: pebbles collide and get smaller", "Solution: seawater dissolves rock"]
  misconceptions: []
  answers:
    - [typos, "S1 S2 S3 A", "", 3, "1. hydrolic action, waves push air in the cracks till it splits | 2. abrasion is rocks chucked at the cliff wearing it down | 3. atrition the pebbles hit eachother and get smaller"]
    - [own-words, "A S2 S3 S1", "", 3, "some rock just melts away in the water like sugar in tea | and the sea picks up stones and sandpapers the cliff with them | also stones bash together till there tiny"]
    - [partial, "A A S1 A", "", 1, "attrition is when rocks in the waves crash into other loose rocks and end up small and round | thats why beaches near cliffs have pebbles i cant remember the others"]
    - [partial, "S2 A A A", "", 1, "Cliffs are made of hard rock and soft rock and the soft goes first. | Hydraulic action is the wave squashing air in to gaps in the rock"]
    - [partial, "N3 S1 A S2", "", 2, "abrasion - shingle gets flung at the cliff and scrapes bits off | solution - chalk disolves in the sea | hydraulic action - "]
    - [partial, "A S1 A A", "", 1, "the waves throw pebbles at the bottom of the cliff which chips it away (abrasion) | then theres a notch and the top falls in the sea and it happens again"]
    - [swapped, "S3 C1 C1 A", "", 1, "Attrition is when stones are thrown against the cliff and wear it away, abrasion is when pebbles collide and get smaller. | Those are the main two. | Hydraulic action is waves forcing air into cracks."]
    - [swapped, "C1 A S3 C2", "", 1, "hydraulic action=the seawater dissolves the rock | solution=waves force air in cracks | attrition=pebbles knock together and shrink"]
    - [wrong, "C1 A C2 C3", "", 0, "hydraulic action is when machines pump sand on the beach. | attrition is pebbles sticking together to make bigger rocks | and solution is how the council fixes it like a sea wall"]
    - [off-target, "A A A A", "", 0, "waves are made by wind and the fetch is how far they travel. destructive waves have a strong backwash | there is caves arches stacks and stumps on the coast eg old harry"]
    - [keywords, "N1 N1 N1 N1", "", 0, "abrasion, attrition, hydraulic action, solution"]
- id: lists-brine-electrolysis
  language: en
  level: upper-secondary
  prompt: "A chlor-alkali plant uses electrolysis. State what goes in and what comes out, and where each product is found."
  max_score: 4
  references: ["Brine goes in. Chlorine forms at the anode, hydrogen at the cathode, and sodium hydroxide stays in solution."]
  ideas: ["brine / salt solution goes in", "chlorine given off at the anode (+)", "hydrogen given off at the cathode (-)", "sodium hydroxide left in solution"]
  misconceptions: ["Sodium metal is produced"]
  answers:
    - [typos, "S1 S2 S3 S4", "A", 4, "you put in brine | and get clorine at the anode | hydrogen at the cathode | and the liquid left is sodium hydroxside"]
    - [own-words, "S1 S2 S3 S4", "A", 4, "really salty water gets poured in, | the green swimming pool gas bubbles off the plus rod | the squeaky pop gas off the minus one | and whats left in the water is caustic soda"]
    - [partial, "S1 A A A", "A", 1, "sodium chloride dissolved in water goes in and electricity. | there is a anode and a cathode and the ions move to them and you get 3 usefull products"]
    - [partial, "A S1 A A", "A", 1, "Cl2 comes off the positive electrode because chloride ions lose electrons | it bleaches damp litmus paper and is used for PVC"]
    - [partial, "A A S2 S1", "A", 2, "NaOH stays behind in the solution | H2 is made at negative electrode | the electrodes are inert so they dont react"]
    - [partial, "S1 A A S2", "A", 2, "In: brine | Out: sodium hydroxide solution is drained off at the end and some gases"]
    - [swapped, "S1 C2 C2 S3", "A", 2, "Brine goes in. | Hydrogen is given off at the anode and chlorine is given off at the cathode, | sodium hydroxide is left in the solution."]
    - [swapped, "C1 C2 C2 C1", "A", 0, "sodium hydroxide solution goes in and brine is what comes out | you also feed in chlorine at the anode and hydrogen at the cathode which get used up"]
    - [misconception, "C1 C3 C2 A", "S2", 0, "dry solid salt goes in with no water | the cathode makes only shiny sodium metal | and the anode gives off oxygen instead of chlorine"]
    - [off-target, "A A A A", "A", 0, "OIL RIG oxidation is loss reduction is gain. the anode is positive and cathode is negative | electrolysis is expensive becuase it needs alot of energy"]
    - [keywords, "N1 N1 N1 N1", "A", 0, "chlorine hydrogen brine anode cathode sodium hydroxide not sure which goes where"]
- id: lists-improve-spirit-burner
  language: en
  level: upper-secondary
  prompt: "A pupil heats a glass beaker of water with a spirit burner to find the energy in a fuel. Her result is too low. Give two ways to improve the experiment."
  max_score: 2
  references: ["Cover the water with a lid, shield the flame from draughts, use a copper can, or bring the flame nearer."]
  ideas: ["Put a lid on the container", "Shield the flame from draughts", "Use a metal can instead of glass", "Move the flame closer to the water"]
  misconceptions: ["Repeating the experiment stops the heat loss"]
  answers:
    - [typos, "S1 S2 A A", "A", 2, "1 use a lid on the beeker | 2 put a draft sheild round the burner"]
    - [own-words, "A A S2 S1", "A", 2, "stand the burner on a block so the fire is right under it | and swap the glass for a tin one cos heat gets thru that better"]
    - [partial, "S1 A A A", "A", 1, "cover the top of the beaker so heat dont escape | and wear goggles near the flame"]
    - [partial, "A A S1 A", "A", 1, "She could use a copper calorimeter not the beaker. | She could also use the same amount of water and the same flame each time to make it fair"]
    - [partial, "A S2 A A", "A", 1, "alot of the heat from the flame never gets to the water in the container | so put boards round it to stop the wind blowing it"]
    - [partial, "A A A S2", "A", 1, "use a digital thermometer | make the gap between flame and beaker smaller"]
    - [swapped, "S2 A C1 A", "A", 1, "use a glass beaker instead of a metal can because glass conducts better | and put a lid on it"]
    - [swapped, "C2 A A C1", "A", 0, "Move the flame further away from the water | and make sure there is no lid on the container so the heat can get in."]
    - [misconception, "A C2 A A", "S1", 0, "do it 3 times and take a mean then no heat will be lost | also open the window so a good draught blows on the flame"]
    - [off-target, "A A A A", "A", 0, "burning is exothermic it gives out heat to the water and the container. | you use Q=mcT and the flame makes carbon dioxide and water"]
    - [keywords, "N1 N1 N1 A", "A", 0, "somthing about lids or draughts or metal?? dunno"]
- id: lists-cold-body
  language: en
  level: lower-secondary
  prompt: "What happens in your body when you get too cold? Give three responses."
  max_score: 3
  references: ["Muscles shiver, skin blood vessels narrow, hairs stand up and sweating stops."]
  ideas: ["shivering / muscles contract rapidly", "blood vessels to the skin narrow", "hairs stand up", "less sweat is made"]
  misconceptions: ["Blood vessels move deeper into the body"]
  answers:
    - [typos, "S1 S2 S3 A", "A", 3, "you shivver | vasoconstriction happens | and hairs go erect to trap air"]
    - [own-words, "S3 S1 A S2", "A", 3, "the little tubes taking blood to ur skin go thinner so u look pale | ur armpits stop getting wet | and u start shaking all over and cant help it"]
    - [partial, "S2 A A A", "A", 1, "receptors in the skin and the blood tell the brain its cold | so your muscles twitch really fast to make heat"]
    - [partial, "A A S1 A", "A", 1, "tiny muscles pull the hairs on your skin upright | this traps air which is a insulator, like polar bears"]
    - [partial, "A S2 A S1", "A", 2, "a) sweat glands switch off | b) arterioles near the surface constrict | c) you put a coat on"]
    - [partial, "S1 A A A", "A", 1, "You shiver. | Your skin has hairs and sweat glands and blood vessels in it and the normal temperature is 37"]
    - [swapped, "S3 C1 C2 A", "A", 1, "the blood vessels to the skin get wider to warm it up | the hairs lie flat | and you shiver"]
    - [swapped, "C1 C1 C1 C2", "A", 0, "when your hot you shiver, hairs stand up and vessels narrow but not when your cold. | when your cold you make more sweat"]
    - [misconception, "A C1 A C2", "S1", 0, "The blood vessels stay the same width but sink down deeper away from the skin | and you sweat extra to make a warm layer"]
    - [off-target, "A A A A", "A", 0, "homeostasis is keeping a constant internal enviroment, it uses negative feedback. | insulin controls sugar in the blood and muscles store glycogen"]
    - [hedged, "A N1 N2 N3", "A", 0, "vessels get wider or narrower | hairs go up or maybe down | sweat changes one way or the other"]
- id: lists-copper-sulfate-steps
  language: en
  level: upper-secondary
  prompt: "List the steps for making dry crystals of copper sulfate from copper oxide and sulfuric acid."
  max_score: 4
  references: ["Warm the acid, add excess copper oxide, filter, evaporate some water, leave to crystallise and pat dry."]
  ideas: ["add copper oxide to the acid until in excess", "filter to remove unreacted oxide", "heat solution to evaporate some water", "leave to cool and crystallise", "pat crystals dry"]
  misconceptions: []
  answers:
    - [typos, "S1 S2 S3 S4 S5", "", 4, "1 add exess CuO to warm acid | 2 filter off the left over | 3 evaperate half the water on a water bath | 4 let it cool so cristals form | 5 dab dry"]
    - [own-words, "S1 S2 S3 S4 A", "", 4, "keep spooning black powder in the acid till no more dissapears | pour thru the paper cone to catch the black bits | boil a bit of the water off | then leave it on the windowsill to go cold and grow blue lumps"]
    - [partial, "A A A A S2", "", 1, "get the copper oxide and acid and a beaker and do the reaction | at the end press the crystals between filter paper to dry them"]
    - [partial, "S2 A A A A", "", 1, "heat the acid gently with a bunsen | stir in copper oxide untill some is left at the bottom | the solution goes blue and water is made aswell"]
    - [partial, "A S1 S2 A A", "", 2, "Filter the mixture so the spare copper oxide is gone | then heat it in a basin to get rid of some of the water"]
    - [partial, "A A A S1 A", "", 1, "when youve got the blue solution put it somewhere to cool for a few days and crystals appear | slower cooling = bigger ones"]
    - [swapped, "C1 C2 A S3 A", "", 1, "add acid to the copper oxide until the acid is in excess and no oxide is left | filter to remove the unreacted acid | leave to cool and crystalise"]
    - [swapped, "S1 C2 C2 A S3", "", 2, "add excess copper oxide to the acid | filter it to remove the water and heat it to evaporate the unreacted oxide | pat the crystals dry"]
    - [wrong, "C1 C2 A A C3", "", 0, "Only put one tiny pinch of oxide so its never in excess. | dont filter, the crystals fall out straight away | and keep them wet in a jar of water"]
    - [off-target, "A A A A A", "", 0, "acid + base = salt + water. copper oxide is a base and sulfuric acid makes sulfates | crystals have a regular ionic lattice"]
    - [keywords, "N1 N1 N1 N1 A", "", 0, "key words: excess, filtrate, evaporation, crystal"]
- id: lists-joint-kinds
  language: en
  level: lower-secondary
  prompt: "Name three kinds of joint in the skeleton and describe the movement at each."
  max_score: 3
  references: ["A hinge bends in one plane, a ball and socket moves in all directions, a pivot rotates and a fixed joint does not move."]
  ideas: ["Hinge - bends and straightens in one plane", "Ball and socket - moves in all directions", "Pivot - rotation only", "Fixed - no movement"]
  misconceptions: []
  answers:
    - [typos, "S1 S2 A S3", "", 3, "hinge only goes back and forth (knee) | ball n soket goes any direction | fixed dosnt move atall like the skull"]
    - [own-words, "S1 S2 S3 A", "", 3, "the elbow sort just opens and shuts like a door | the one with a round end in a cup lets you swing your arm any way you want | and the neck one only twists round"]
    - [partial, "A S1 A A", "", 1, "ball and socket joint it can bend and rotate and go sideways basicly everywhere | its in the hip and the shoulder"]
    - [partial, "S1 N2 N2 A", "", 1, "Hinge joints flex and extend in one direction only. | The others are pivot and ball and socket."]
    - [partial, "A A S2 S1", "", 2, "fixed joints cant move | pivot joints just turn on the spot | ligaments hold the bones together so they dont go in the wrong direction"]
    - [partial, "A A A S2", "", 1, "joints are where 2 bones meet and alot of them move | but fused ones in your head are stuck solid"]
    - [swapped, "C1 C2 S3 A", "", 1, "A hinge joint moves in all directions. | A ball and socket bends and straightens in one plane. | A pivot only rotates."]
    - [swapped, "S3 A C1 C2", "", 1, "pivot - no movement | fixed - rotates | hinge - bends and straightens one way"]
    - [wrong, "C1 C2 A C3", "", 0, "hinge joints spin all the way round like your wrist | ball and socket is locked in so it cant move | fixed joints are ones that broke and got mended so they move normal"]
    - [off-target, "A A A A", "", 0, "the skeleton is for support protection and movement. | cartilage stops bones rubbing and synovial fluid is like oil, tendons join muscle to bone"]
    - [keywords, "N1 N1 N1 A", "", 0, "1.hinge 2.pivot 3.ball and socket"]
- id: lists-rainfall-kinds
  language: en
  level: lower-secondary
  prompt: "Name the three types of rainfall and say what makes the air rise in each."
  max_score: 3
  references: ["Relief rain: air is forced over hills. Convectional rain: hot ground heats the air. Frontal rain: warm air rises over cold air."]
  ideas: ["Relief: air forced up over high land", "Convectional: heated ground warms the air", "Frontal: warm air rises over cold air"]
  misconceptions: ["Mountains burst the clouds open"]
  answers:
    - [typos, "S2 S3 S1", "A", 3, "frontel is when warm air meets cold and goes ontop | releif the air has to climb a mountain | convectinal the sun heats the ground which heats the air"]
    - [own-words, "S1 S2 S3", "A", 3, "one is where wind hits a big hill and has nowhere to go but up | one is on boiling days the floor makes the air hot so it floats | and one is a warm lump of air sliding up a chilly lump"]
    - [partial, "S1 A A", "A", 1, "Relief rainfall, warm wet air off the sea is pushed up by hills | it gets cold up there and condenses and the other side is the rain shadow"]
    - [partial, "A S1 A", "A", 1, "convection rain the land gets hot and makes the air above it warm so it rises high up | happens in the amazon every afternoon with thunder"]
    - [partial, "S2 N3 S1", "A", 2, "frontal: cold air undercuts the warm air and lifts it | orographic: goes up over mountains | conventional: ?"]
    - [partial, "A A S2", "A", 1, "all rain is air rising cooling and falling on the land. | at a front the warmer air mass is lighter so goes over the colder one"]
    - [swapped, "C1 C2 S3", "A", 1, "relief rain is when heated ground warms the air | convectional is when air is forced up over high land | frontal is warm air rising over cold air"]
    - [swapped, "S1 S2 C3", "A", 2, "Relief - hills force the air up. | Convectional - hot ground heats the air. | Frontal - the cold air rises over the warm air."]
    - [misconception, "C1 A C2", "S1", 0, "in relief rain the air dosent rise, the pointy mountain pops the cloud and the water falls out | frontal is just the first bit of rain at the front of any cloud"]
    - [off-target, "A A A", "A", 0, "drizzle, showers and heavy rain. | you measure it with a rain gauge on the ground in mm and warm air holds more water than cold air"]
    - [keywords, "N1 N1 N1", "A", 0, "relief frontal and convectional miss"]
- id: lists-kidney-in-out
  language: en
  level: upper-secondary
  prompt: "What happens to urea, glucose, protein and water when blood passes through a healthy kidney?"
  max_score: 4
  references: ["Urea is filtered and excreted, glucose is all reabsorbed, protein is too big to be filtered and water is reabsorbed as needed."]
  ideas: ["urea leaves in the urine", "glucose is all reabsorbed", "protein too large to be filtered out", "some water reabsorbed, depending on need"]
  misconceptions: ["The kidney makes urea"]
  answers:
    - [typos, "S1 S2 S3 S4", "A", 4, "urea is excreted in urin | all glucose gets reabsorbd | protiens are to big to fit thru the filter | water is taken back as much as the body needs"]
    - [own-words, "S2 S3 S1 S4", "A", 4, "the big chunky ones cant get through the sieve | the waste one you wee out | every bit of the sugar goes back in your blood | and if your thirsty you keep more of the water back"]
    - [partial, "S2 A A A", "A", 1, "glucose water and urea are all small molecules in the blood | the urea ends up in your pee in the bladder"]
    - [partial, "A S1 A A", "A", 1, "100% of the glucose is absorbed back in the tubule | because its needed for respiration. protein is needed for growth"]
    - [partial, "A A S1 S2", "A", 2, "Protein stays in the blood as its too large. | ADH changes how much water gets reabsorbed to suit how dehydrated you are."]
    - [partial, "S2 A S1 A", "A", 2, "protein - not filtered, to big | urea - goes out in urine | glucose - | water - "]
    - [swapped, "C1 C1 S2 A", "A", 1, "the urea is all reabsorbed and the glucose leaves in the urine | protein is too large to be filtered"]
    - [swapped, "S1 C2 C3 S4", "A", 2, "urea goes into urine | glucose is too large to be filtered out | protein is filtered then all reabsorbed | some water is reabsorbed if you need it"]
    - [misconception, "C1 A C2 C3", "S1", 0, "the kidney makes urea and sends it all round the body to keep for energy | protein is filtered straight out | and none of the water ever goes back"]
    - [off-target, "A A A A", "A", 0, "you have two kidneys and blood goes in by the renal artery | if they fail you need dialysis or a transplant which can be rejected"]
    - [hedged, "N1 N1 N1 N1", "A", 0, "urea glucose protein water, some get filtered some reabsorbed some urine i forget which"]
- id: lists-improve-questionnaire
  language: en
  level: lower-secondary
  prompt: "To learn how much exercise people in his town take, Sam asks five friends at the gym: 'You exercise a lot, don't you?' Give two ways to improve his survey."
  max_score: 2
  references: ["Ask more people, choose them at random across the town, and use a neutral question with a time frame."]
  ideas: ["Larger sample", "Sample from the whole town, not just gym users", "Make the question neutral / not leading", "Include a time frame, e.g. per week"]
  misconceptions: []
  answers:
    - [typos, "S1 A S2 A", "", 2, "use a bigger sampel size | and dont ask a leeding question"]
    - [own-words, "A S1 A S2", "", 2, "go to the shops and the park aswell so he gets lazy people not only fit ones | and say like how many hours in the last 7 days"]
    - [partial, "S1 A A A", "", 1, "ask 100 people at the gym not 5 | then put the answers to the question in a bar chart"]
    - [partial, "A S1 A A", "", 1, "pick the five people randomly from everyone who lives there | and bring a clipboard"]
    - [partial, "A A S1 A", "", 1, "change the words so he isnt pushing them to say yes | thats the only thing wrong with his survey of the town"]
    - [partial, "A A A S2", "", 1, "He should give himself more time to do the survey. | The question needs to say per month or per day."]
    - [swapped, "C1 A A S2", "", 1, "he should use a smaller sample so its more accurate | and ask about each week"]
    - [swapped, "A C1 C2 A", "", 0, "only ask gym users not the whole town | and make the question more leading so they know what to say"]
    - [wrong, "C1 C2 A A", "", 0, "five is plenty he dont need more | and the gym is the best place to stay as they know about exercise. just ask the same ones twice"]
    - [off-target, "A A A A", "", 0, "primary data is what you collect yourself and secondary is off the internet | a sample is part of a population and the mode is the most common"]
    - [keywords, "N1 A N1 N1", "", 0, "sample, leading, time, bias"]
