# Model-written and model-labelled. README.md gives the format.
- id: lists-training-methods
  language: en
  level: upper-secondary
  prompt: "Name and describe three methods of fitness training."
  max_score: 3
  references: ["Continuous training is steady work without rest, interval training alternates effort and rest, circuits use stations and plyometrics uses explosive jumps."]
  ideas: ["Continuous: steady pace with no rests", "Interval: hard bursts separated by rest", "Circuit: different exercises at a series of stations", "Plyometric: explosive jumping or bounding"]
  misconceptions: []
  answers:
    - [typos, "S1 S2 S3 A", "", 3, "continous is jogging one speed without stoping | intervel is sprint then rest then sprint | circut is stations with a diffrent exercise at each"]
    - [own-words, "S3 A S1 S2", "", 3, "going round the hall doing situps in one corner skipping in the next and so on | springing on and off boxes as powerfull as u can | or plodding along the same speed for an hour no breaks"]
    - [partial, "A S1 A A", "", 1, "interval training you work flat out for 30 secs and recover and repeat | you can do it with diffrent exercises like running or cycling"]
    - [partial, "S1 A A A", "", 1, "Continuous means keeping an even pace and never resting | its hard but good for marathon runners and needs no equipment"]
    - [partial, "A N3 S2 S1", "", 2, "1. plyometrics - hopping and bounding for power | 2. circuits - move round stations doing a new activity on each | 3. interval"]
    - [partial, "A A A S2", "", 1, "weight training is lifting in sets and reps | plyometric is explosive jumps like for basketball"]
    - [swapped, "C1 C2 S3 A", "", 1, "Continuous training is hard bursts with rests between. | Interval training is a steady pace with no rests. | Circuit is different exercises at stations."]
    - [swapped, "A S3 C1 C2", "", 1, "circuit = explosive jumping and bounding | plyometric = a series of stations with different exercises | interval = hard work then rest over and over"]
    - [wrong, "A C2 C1 C3", "", 0, "circuit training is just running laps of a race track | interval is training you only do at half time | plyometric is slow stretches lying still"]
    - [off-target, "A A A A", "", 0, "FITT stands for frequency intensity time type | exercise lowers your resting heart rate and you should always warm up so you dont get injured"]
    - [keywords, "N1 N1 N1 N1", "", 0, "circuit, interval, plyometric, continuous"]
- id: lists-mummy-steps
  language: en
  level: lower-secondary
  prompt: "List the main steps the ancient Egyptians followed to make a mummy."
  max_score: 4
  references: ["They removed the brain through the nose, put organs in canopic jars, left the heart, dried the body with natron and wrapped it in linen."]
  ideas: ["brain removed through the nose", "organs stored in canopic jars", "heart left in the body", "body dried with natron", "wrapped in linen"]
  misconceptions: []
  answers:
    - [typos, "S1 S2 S3 S4 S5", "", 4, "1 hook the brane out the nose | 2 lungs liver ect in canopic jars | 3 leave the hart in | 4 dry with natron | 5 rap in linnen"]
    - [own-words, "S1 S2 A S3 S4", "", 4, "they pull whats in your head out your nostril | guts go in them pots with animal heads | bury you in salty stuff till your all dried out | then wind cloth strips round and round"]
    - [partial, "A A A A S2", "", 1, "they wash the body in the nile and do somthing to the organs | then wrap it in bandages and put it in a coffin"]
    - [partial, "A A A S1 A", "", 1, "cover the body in natron for 40 days to take the moisture out | and put a mask over the eyes and nose"]
    - [partial, "A S1 S2 A A", "", 2, "stomach and intestines were kept in canopic jars | but they didnt take out the heart because it got weighed"]
    - [partial, "S1 A A A A", "", 1, "The brain got dragged out via the nose and binned | they thought it was useless and you think with your heart"]
    - [swapped, "C1 A C1 S2 A", "", 1, "the heart was removed through the nose and the brain was left in the body | then it was dried with natron"]
    - [swapped, "A S1 A C2 C2", "", 1, "organs put in canopic jars | then the body is dried out using linen and wrapped up in long strips of natron"]
    - [wrong, "C1 C1 A C2 A", "", 0, "they never took the brain or any organs out, canopic jars were for wine | natron was poured on to keep the body nice and wet"]
    - [off-target, "A A A A A", "", 0, "howard carter found tutankhamuns body in 1922 | egyptians wore linen cos it was hot and dry and kept grain in jars"]
    - [keywords, "N1 N1 A N1 N1", "", 0, "natron canopic brain linen"]
- id: lists-camera-shots
  language: en
  level: upper-secondary
  prompt: "Name three camera shots or angles and describe the effect of each."
  max_score: 3
  references: ["A close-up shows emotion, an establishing shot sets the location, a low angle suggests power and a high angle suggests weakness."]
  ideas: ["Close-up shows a character's emotion", "Establishing shot shows where the scene is set", "Low angle makes the subject look powerful", "High angle makes the subject look weak"]
  misconceptions: []
  answers:
    - [typos, "S1 S2 S3 A", "", 3, "close up so you see there feelings | establising shot tells you the location | low angel makes them seem dominent"]
    - [own-words, "S3 A S1 S2", "", 3, "filming from the floor looking up makes the baddie look like the boss | from above looking down they look tiny and helpless | right in there face you can tell if there sad"]
    - [partial, "A A S1 A", "", 1, "A low angle makes a character look strong and high status | its used on darth vader in lots of scenes"]
    - [partial, "A S1 A A", "", 1, "establishing shot eg the whole of new york from high up so we know the setting | then the characters come in"]
    - [partial, "S1 A N3 S2", "", 2, "close up - reaction and emotion on the face | high angle - vunerable | low angle - "]
    - [partial, "S2 A A A", "", 1, "a pan goes side to side to follow the subject | close ups are powerful because you see how scared the person is"]
    - [swapped, "S3 A C2 C1", "", 1, "A high angle makes the subject look powerful | and a low angle makes the subject look weak. | A close up shows emotion."]
    - [swapped, "C1 C2 S3 A", "", 1, "the close up is for showing where the scene is set | the establishing shot is for the emotion on a face | low angle makes you look powerfull"]
    - [wrong, "C1 C2 C3 A", "", 0, "a close up is when the film closes and the credits roll | establishing shot is the photo on the poster | low angle just means low quality it does nothing to the subject"]
    - [off-target, "A A A A", "", 0, "mise en scene is costume props and lighting | diegetic sound is what the characters can hear and music is a powerful way to show emotion"]
    - [keywords, "N1 N1 N1 N1", "", 0, "high angle low angle close up establishing. they all have effects"]
- id: lists-dairy-farm-system
  language: en
  level: lower-secondary
  prompt: "A dairy farm is a system. State what goes in and what comes out, giving two of each."
  max_score: 4
  references: ["Inputs include feed, labour and machinery. Outputs include milk and manure."]
  ideas: ["Input - animal feed / grass", "Input - labour", "Input - machinery", "Output - milk", "Output - manure"]
  misconceptions: []
  answers:
    - [typos, "S1 S1 A S2 S2", "", 4, "imputs: cattle feed and labor | outputs: milk and manuer"]
    - [own-words, "S1 S2 A S3 S3", "", 4, "you have to put in stuff for the cows to eat | and people to do the jobs | and you get the white stuff for your cereal and a load of cow poo"]
    - [partial, "A A A S2 A", "", 1, "money and rain goes in | milk comes out and goes to feed people in towns"]
    - [partial, "A A S1 A A", "", 1, "inputs are tractors and milking machines | output is profit if there lucky"]
    - [partial, "S1 A A A S2", "", 2, "IN silage, water | OUT slurry, calfs"]
    - [partial, "A S1 A A A", "", 1, "the farm needs workers as a input | processes are what happens in the middle and outputs are at the end"]
    - [swapped, "C2 C2 A C1 C1", "", 0, "The inputs are milk and manure | and the outputs are animal feed and labour"]
    - [swapped, "S1 A C2 C1 S2", "", 2, "goes in - grass and milk | comes out - manure and machinery"]
    - [wrong, "C2 A A C1 A", "", 0, "dairy farms dont produce milk they grow wheat and barley | so no feed has to go in as theres no animals"]
    - [off-target, "A A A A A", "", 0, "arable is crops pastoral is animals and mixed is both. | subsistence farmers only grow enough to feed there family and commercial ones sell it"]
    - [keywords, "N1 N1 N1 N1 A", "", 0, "milk machinery feed labour, some are in some are out"]
- id: lists-improve-model-bridge
  language: en
  level: lower-secondary
  prompt: "A model bridge made from one flat strip of card sags in the middle. Give two ways to improve it."
  max_score: 2
  references: ["Add a triangular truss, support the middle, fold the card or use a stiffer material."]
  ideas: ["Add triangular bracing", "Put a support under the middle", "Fold or corrugate the card", "Use a stiffer material"]
  misconceptions: ["A longer span is stronger"]
  answers:
    - [typos, "S1 A S2 A", "A", 2, "add triangels to make a truss | and corigate the card"]
    - [own-words, "A S1 A S2", "A", 2, "stick a leg under it half way along | and make it out of lolly sticks cos there not as bendy"]
    - [partial, "A S2 A A", "A", 1, "the card isnt supporting the weight | so put a pillar in the centre"]
    - [partial, "A A S1 A", "A", 1, "bend the edges up along the sides like a U shape | and paint the middle so it looks realistic"]
    - [partial, "A A A S1", "A", 1, "use wood instead its more rigid | measure and cut the material more carefuly"]
    - [partial, "S1 A A A", "A", 1, "Glue straws in triangles along each side to brace it. | Then test it with weights in the middle."]
    - [swapped, "C1 S2 A A", "A", 1, "use squares not triangles because triangles collapse and squares stay rigid | put a support under the middle"]
    - [swapped, "A C2 A C1", "A", 0, "use a more flexible material instead of a stiff one | and put the support on top of the middle not under it"]
    - [misconception, "A A C2 A", "S1", 0, "move the ends further apart, the longer the span the stronger it is | and never fold the card keep it dead flat"]
    - [off-target, "A A A A", "A", 0, "tension is pulling and compression is squashing. card is a material made from wood pulp | brunel built the clifton bridge"]
    - [keywords, "N1 N1 A N1", "A", 0, "structures words - triangulation support stiffness load"]
- id: lists-heavy-star-dies
  language: en
  level: upper-secondary
  prompt: "What happens to a star much more massive than the Sun when it runs out of hydrogen?"
  max_score: 3
  references: ["It swells into a red supergiant, fuses heavier elements, explodes as a supernova and leaves a neutron star or black hole."]
  ideas: ["expands into a red supergiant", "fuses heavier elements, up to iron", "explodes as a supernova", "core becomes a neutron star or black hole"]
  misconceptions: ["It ends as a white dwarf"]
  answers:
    - [typos, "S1 S2 S3 S4", "A", 3, "swells to a red super gaint | fusses bigger elements till iron | explodes in a super nova | leaves a nutron star or black hole"]
    - [own-words, "S1 A S2 S3", "A", 3, "it puffs up absolutly huge and goes red | then it blows itself to bits | and the middle squashes into that thing not even light can get out of"]
    - [partial, "A A S1 A", "A", 1, "eventually it goes supernova a giant explosion | and the dust expands out in to space and can make new stars"]
    - [partial, "S1 A A A", "A", 1, "it gets bigger and cooler and is a red supergiant | betelgeuse is one and its way heavier then the sun"]
    - [partial, "A S1 A S2", "A", 2, "the core starts joining helium to make carbon and so on up to iron | in the end whats left is a black hole"]
    - [partial, "A A A S2", "A", 1, "the forces arent balanced any more | gravity crushes the centre to a neutron star which is super dense"]
    - [swapped, "C1 A C2 S3", "A", 1, "first it expands into a supernova | then the explosion is called a red supergiant | the core becomes a black hole"]
    - [swapped, "S1 C2 S3 A", "A", 2, "It becomes a red supergiant | which splits iron up into lighter elements like hydrogen | and explodes as a supernova."]
    - [misconception, "C1 A C1 C2", "S2", 0, "it never expands or explodes it just fades | and the core ends up a white dwarf"]
    - [off-target, "A A A A", "A", 0, "stars start in a nebula then protostar then main sequence where hydrogen fuses | red shift shows the universe is expanding from the big bang"]
    - [keywords, "N1 A N1 N1", "A", 0, "black hole?? supergiant?? supernova?? didnt revise this"]
- id: lists-river-load
  language: en
  level: lower-secondary
  prompt: "Name and describe three ways a river transports its load."
  max_score: 3
  references: ["Traction rolls boulders, saltation bounces pebbles, suspension carries fine particles and solution carries dissolved minerals."]
  ideas: ["Traction: boulders rolled along the bed", "Saltation: small stones bounce along the bed", "Suspension: fine particles carried in the flow", "Solution: minerals carried dissolved"]
  misconceptions: ["Saltation is the carrying of salt"]
  answers:
    - [typos, "S1 S2 S3 A", "A", 3, "tracktion big rocks roll on the bottom | saltaton pebbles bounce | suspention silt floats along in the water"]
    - [own-words, "S2 S1 S3 A", "A", 3, "the little stones sort of leapfrog down it | the massive ones tumble over and over on the floor | and the muddy specks never touch the bottom they just drift"]
    - [partial, "S1 A A A", "A", 1, "traction is heavy boulders being rolled along the river bed | it needs the most energy so small streams cant, only a fast flow"]
    - [partial, "A A A S1", "A", 1, "solution - minerals from limestone are disolved and get taken along | you cant see them in the flow"]
    - [partial, "N3 S1 S2 A", "A", 2, "Saltation is gravel hopping along the bed. | Suspension is light clay held up in the current. | Traction is the other one."]
    - [partial, "A A S2 A", "A", 1, "the load is boulders stones and sand | in suspension tiny bits get carried in the water which is why its brown"]
    - [swapped, "C1 C2 A S3", "A", 1, "traction is small stones bouncing along the bed | saltation is boulders rolled along the bed | solution is dissolved minerals"]
    - [swapped, "S1 A C2 C3", "A", 1, "1 traction, rolls boulders | 2 suspension, minerals are dissolved | 3 solution, fine undissolved particles carried in the flow"]
    - [misconception, "C2 C1 C3 A", "S1", 0, "saltation is when the river carrys salt | traction is boulders gripping the bed so they stay put | suspension is when the flow stops for a bit"]
    - [off-target, "A A A A", "A", 0, "the start of a river is the source and the end is the mouth | the bed gets wider downstream and boats use it to transport coal and minerals"]
    - [keywords, "N1 N1 N1 N1", "A", 0, "traction saltation suspension solution"]
- id: lists-onion-slide-steps
  language: en
  level: lower-secondary
  prompt: "List the steps for preparing and viewing a slide of onion cells."
  max_score: 4
  references: ["Put a thin layer on a slide, stain it with iodine, lower a coverslip, start on low power and focus."]
  ideas: ["thin layer of onion placed on slide", "stain with iodine", "lower a coverslip on top", "start with the lowest power lens", "turn the knob to focus"]
  misconceptions: []
  answers:
    - [typos, "S1 S2 S3 S4 S5", "", 4, "1. peel thin epidermis on to slide | 2. drop of iodene | 3. put cover slip over | 4. lowest objective first | 5. turn the nob till its in focus"]
    - [own-words, "S1 S2 S3 A S4", "", 4, "lay a see through bit of the skin on the glass | drip the orangey brown dye on | tip the tiny square of glass down over it | and twiddle the wheel till its not blurry"]
    - [partial, "A S1 A A A", "", 1, "add iodine so the nucleus shows up | then look down the lens and draw it with thin pencil lines"]
    - [partial, "A A A S1 S2", "", 2, "clip the slide on the stage and pick the smallest magnification to begin | use the coarse and fine wheels to make it sharp"]
    - [partial, "S1 A A A A", "", 1, "get one thin layer off the onion with tweezers and put it flat on the slide | lower the stage and turn on the power"]
    - [partial, "A A S2 A A", "", 1, "get the onion and the microscope ready | let the coverslip down on it slowly with a needle so theres no bubbles"]
    - [swapped, "S1 S2 A C3 A", "", 2, "thin layer of onion on the slide | stain with iodine | start with the highest power lens and finish with the lowest"]
    - [swapped, "C1 A C1 S2 A", "", 1, "put the thin layer of onion on the coverslip and lower the slide on top of it | start on lowest power"]
    - [wrong, "C1 C2 A A C3", "", 0, "use a thick chunk of onion so theres more cells | stain it with benedicts not iodine | dont touch the knob it focuses by itself"]
    - [off-target, "A A A A A", "", 0, "plant cells have a cell wall and vacuole, onions have no chloroplasts | electron microscopes have more power and magnification = image over actual"]
    - [keywords, "N1 N1 N1 A N1", "", 0, "slide iodine coverslip focus"]
- id: lists-motion-kinds
  language: en
  level: lower-secondary
  prompt: "Name and describe three kinds of motion found in mechanisms."
  max_score: 3
  references: ["Linear motion goes one way in a straight line, rotary goes round, reciprocating goes to and fro in a line and oscillating swings in an arc."]
  ideas: ["Linear: one direction in a straight line", "Rotary: turning in a full circle", "Reciprocating: back and forth in a straight line", "Oscillating: swinging back and forth in an arc"]
  misconceptions: []
  answers:
    - [typos, "S1 S2 A S3", "", 3, "liner goes strait one way | rotery spins round like a wheel | osilating swings side to side in a curve"]
    - [own-words, "A S1 S2 S3", "", 3, "going round n round like a fan | going dead straight in out in out like a saw | and doing what a playground swing does, to and fro on a curve"]
    - [partial, "A A S1 A", "", 1, "reciprocating is moving backwards and forwards along a straight line | like the needle on a sewing machine"]
    - [partial, "A A A S1", "", 1, "Oscillating is back and forth round part of a circle like a pendulum | thats the only one i know"]
    - [partial, "S1 S2 N3 A", "", 2, "linear - travels straight and only one way | rotary - goes all the way round | reciprocating - idk"]
    - [partial, "A S1 A A", "", 1, "rotary motion is turning 360 on a axle | gears do this and a small gear goes faster then a big one"]
    - [swapped, "A S3 C1 C2", "", 1, "Reciprocating is swinging back and forth in an arc. | Oscillating is back and forth in a straight line. | Rotary is turning in a circle."]
    - [swapped, "C1 C2 A S3", "", 1, "linear is back and forth in a straight line | rotary is one direction in a straight line | oscillating swings to and fro in a arc"]
    - [wrong, "C1 A C2 C3", "", 0, "linear is when it zigzags in any direction | reciprocating is two gears swapping places | oscillating is when the machine stays still and heats up"]
    - [off-target, "A A A A", "", 0, "a lever has a effort load and fulcrum. mechanisms make jobs easier | use a ruler to mark a straight line and a compass for a circle before cutting"]
    - [keywords, "N1 N1 N1 N1", "", 0, "rotary, linear, oscillating, reciprocating"]
