# Model-written and model-labelled. ../README.md gives the format.
- id: kinds-food-preservation
  language: en
  level: lower-secondary
  prompt: "Describe three methods of preserving food."
  max_score: 3
  references: ["Any three of these. Freezing keeps food too cold for microbes to grow. Drying removes the water they need. Canning kills them with heat in a sealed container. Pickling makes food too acidic for them."]
  ideas: ["In freezing, the food is kept so cold that microbes are unable to grow.", "In drying, water is removed from the food so that microbes are unable to grow.", "In canning, the food is sealed in a container and heated so that microbes are killed.", "In pickling, the food is kept in acid so that microbes are unable to grow."]
  misconceptions: ["Freezing kills all the microbes in food", "Preserving makes spoiled food safe to eat again"]
  answers:
    - [textbook, "S1 S2 A S3", "A A", 3, "Freezing holds food at a temperature too low for microbes to grow. | Drying removes the water that microbes need for growth. | In pickling, food is stored in an acid, which prevents microbial growth."]
    - [own-words, "A S3 S1 S2", "A A", 3, "You can shut it in a tin and boil the whole thing so the germs die. | You can put it in a jar of vinegar, which is too sour for them. | Or leave it in the sun till there's no moisture left for them to live on."]
    - [own-words, "S2 S1 A A", "A A", 2, "If you get all the wet out of it then mould cant grow. | Keeping it way below zero stops the germs multiplying too."]
    - [gist, "A A A S1", "A A", 1, "Onions keep in vinegar because germs can't stand the acid."]
    - [gist, "S1 A A A", "A A", 1, "Make it too cold for bacteria to grow."]
    - [one-wrong, "S1 A S2 C3", "A A", 2, "In freezing, the low temperature stops microbes growing. | In canning, heat kills the microbes in a sealed can. | In pickling, all the acid is removed from the food so that microbes are unable to grow."]
    - [swapped, "A C1 C2 C3", "A A", 0, "In drying, the food is kept in acid in a sealed container so that microbes are killed. | In canning, water is removed from the food and acid is added so that microbes cannot grow. | In pickling, the food is sealed and heated until all its water is removed."]
    - [swapped, "C1 S3 C2 A", "A A", 1, "In freezing, the food is sealed in a container and heated to kill microbes. | In canning, the food is kept so cold that microbes are unable to grow. | In drying, the water is taken out so microbes cannot grow."]
    - [misconception, "A S1 A A", "A S2", 1, "Drying takes away the water that microbes need. | Even meat that has gone rotten is safe to eat again once you preserve it."]
    - [vague, "A A A A", "A A", 0, "There are several things you can do to food that affect the microbes. | Some methods make it last longer than others."]
- id: kinds-joining-metal
  language: en
  level: vocational
  prompt: "Describe three ways of joining two metal parts."
  max_score: 3
  references: ["Any three of these. Welding melts the parts together. Brazing melts only a filler. Riveting uses a pin whose end is flattened. Bolting uses a threaded fastener and nut. Bonding uses an adhesive that cures."]
  ideas: ["In welding, the edges of the parts are melted so that they fuse into one piece.", "In brazing, a melted filler metal flows between the parts while the parts themselves stay solid.", "In riveting, a pin is passed through holes in the parts and its end is flattened.", "In bolting, a threaded fastener is passed through holes in the parts and tightened with a nut.", "In bonding, an adhesive is spread between the parts and left to cure."]
  misconceptions: ["Brazing melts the parts that are being joined", "Any two metals can be welded together equally easily"]
  answers:
    - [textbook, "S1 S2 A S3 A", "C2 A", 3, "Welding melts the edges of the workpieces so that they fuse. | In brazing, molten filler is drawn into the joint but the parent metal stays solid. | Bolting clamps the parts with a threaded fastener through holes, tightened with a nut."]
    - [own-words, "S3 A S1 A S2", "A A", 3, "Poke a little stud through both bits and bash the end flat. | Or smear glue between them and wait for it to go hard. | Or get both edges so hot they run together."]
    - [own-words, "A S1 A S2 A", "C1 A", 2, "You run hot runny brass into the gap, and the two bits dont melt at all. | You can also drill them, push a screw thing through and do it up tight on the other side with a spanner."]
    - [gist, "A A A A S1", "A A", 1, "Stick them together with epoxy and let it set."]
    - [gist, "A A S1 A A", "A A", 1, "Old ships' plates were held by pins hammered flat through holes."]
    - [one-wrong, "S1 A C2 A S3", "A A", 2, "In welding the two edges melt and become one piece. | In riveting a threaded pin is passed through the parts and tightened with a nut. | In bonding you put adhesive between them and let it cure."]
    - [swapped, "C1 C3 C2 A A", "A A", 0, "In welding, a pin is passed through holes in the parts while the parts stay solid. | In riveting, a melted filler flows over the edges until they fuse. | In brazing, the end of a pin is flattened so that the parts fuse into one piece."]
    - [swapped, "A A S2 C1 C3", "A A", 1, "In bolting, an adhesive is spread between the parts and left to cure. | In riveting, a pin goes through holes and its end is flattened. | In bonding, a threaded fastener is passed through the parts and tightened with a nut."]
    - [misconception, "A C1 A S2 A", "S1 A", 1, "In brazing the torch melts both of the parts along with the filler. | In bolting you put a bolt through holes in both and tighten a nut on it."]
    - [hedged, "N1 N1 A A A", "A A", 0, "I think there is welding and maybe brazing, but I can't remember what happens to the parts in either."]
- id: kinds-river-erosion
  language: en
  level: lower-secondary
  prompt: "Describe three kinds of erosion that happen in a river."
  max_score: 3
  references: ["Any three of these. Hydraulic action is the force of the water breaking the banks. Abrasion is carried stones scraping the channel. Attrition is carried stones wearing each other down. Solution is rock dissolving."]
  ideas: ["In hydraulic action, the force of the water itself breaks rock from the bed and banks.", "In abrasion, stones carried by the water scrape rock from the bed and banks.", "In attrition, stones carried by the water hit each other and become smaller and rounder.", "In solution, the water dissolves soluble rock such as limestone from the bed and banks."]
  misconceptions: ["Rivers erode only when they are in flood", "Pebbles grow bigger as they travel downstream"]
  answers:
    - [textbook, "S1 S2 S3 A", "A C3", 3, "Hydraulic action is when the force of the water breaks rock away from the channel. | Abrasion is when the load scrapes against the bed and banks. | Attrition is when transported stones collide and become smaller and rounder."]
    - [own-words, "S3 S2 A S1", "A A", 3, "Some rock like chalk just gets eaten away into the water like sugar in tea. | Grit gets dragged along the bottom and sands it down. | And the current shoves so hard on the sides that lumps come off."]
    - [own-words, "S2 A S1 A", "A C1", 2, "the pebbles keep bashing into one another till they are little and smooth. | also the sheer power of the flow rips bits off the edge."]
    - [gist, "A S1 A A", "A A", 1, "Moving gravel works like sandpaper on the riverbed."]
    - [gist, "A A A S1", "A A", 1, "Limestone slowly dissolves in the river."]
    - [one-wrong, "S1 A C3 S2", "A A", 2, "In hydraulic action the water's own force breaks up the banks. | In solution soluble rock is dissolved. | In attrition the stones carried by the water settle on the bed and stick together."]
    - [swapped, "C1 C2 A C3", "A A", 0, "In hydraulic action, stones carried by the water dissolve limestone from the banks. | In abrasion, the force of the water itself dissolves the bed. | In solution, carried stones and the force of the water scrape rock from the banks."]
    - [swapped, "S3 C1 C2 A", "A C1", 1, "In abrasion, stones carried by the water hit each other and become smaller and rounder. | In attrition, stones carried by the water scrape rock from the bed and banks. | In hydraulic action, the force of the water breaks rock off the banks."]
    - [misconception, "A S2 A A", "S1 A", 1, "A river does no eroding at all unless it is in flood. | Then abrasion happens, with stones scraping away the bed."]
    - [vague, "A A A A", "A A", 0, "The water and the stones do different things in the river. | Over a long time the bed and banks look different."]
- id: kinds-bone-fractures
  language: en
  level: college
  prompt: "Describe three kinds of bone fracture."
  max_score: 3
  references: ["Any three of these. A greenstick fracture bends and cracks one side. A comminuted fracture has several fragments. An open fracture breaks the skin. A stress fracture comes from repeated loading. A spiral fracture comes from twisting."]
  ideas: ["In a greenstick fracture, the bone bends and breaks on one side only.", "In a comminuted fracture, the bone breaks into three or more separate pieces.", "In an open fracture, the broken bone is exposed through a wound in the skin.", "In a stress fracture, the bone develops a fine crack from repeated loading over time.", "In a spiral fracture, a twisting force makes the break wind around the bone."]
  misconceptions: ["A limb that can still be moved cannot be fractured", "A fracture is a different and milder injury than a break"]
  answers:
    - [textbook, "A S1 S2 A S3", "A A", 3, "A comminuted fracture leaves the bone in three or more fragments. | In an open fracture the bone is exposed through a skin wound. | A spiral fracture winds around the shaft and results from a twisting force."]
    - [own-words, "S1 S3 A S2 A", "A A", 3, "Kids' bones can bow and only split partway, like a young twig. | Runners get tiny cracks from pounding the road day after day. | In a bad crash it can be smashed to lots of bits."]
    - [own-words, "A A S1 A S2", "A A", 2, "Sometimes the snapped end pokes right out of your leg. | Sometimes your foot sticks while you turn and the crack goes round and round like a corkscrew."]
    - [gist, "A S1 A A A", "A A", 1, "The bone can shatter into many fragments."]
    - [gist, "A A A S1 A", "A A", 1, "Weeks of marching can give a soldier a hairline crack."]
    - [one-wrong, "S1 A C2 S3 A", "A A", 2, "In a greenstick fracture the bone bends and only one side cracks. | In an open fracture the broken bone stays under skin that has no wound. | A stress fracture is a thin crack caused by repeated loading."]
    - [swapped, "C1 C2 A A C3", "A A", 0, "In a greenstick fracture, a twisting force breaks the bone into three or more pieces. | In a comminuted fracture, the bone bends and a single break winds around it. | In a spiral fracture, the bone bends and separate pieces come off one side only."]
    - [swapped, "A S1 C2 C3 A", "A A", 1, "In a comminuted fracture, the bone is in at least three pieces. | In an open fracture, the bone develops a fine crack from repeated loading. | In a stress fracture, the broken bone is exposed through a wound in the skin."]
    - [misconception, "A A S1 A A", "S2 A", 1, "An open fracture is where the bone comes through the skin. | If the patient can still move the limb then it can't be any kind of fracture."]
    - [hedged, "N1 N2 A A A", "A A", 0, "A greenstick fracture might be on one side or might go all the way through, I'm not sure. | Comminuted is possibly another one."]
- id: kinds-circulatory-shock
  language: en
  level: college
  prompt: "Describe three kinds of circulatory shock by what causes each."
  max_score: 3
  references: ["Any three of these. Hypovolaemic shock follows loss of blood or fluid. Cardiogenic shock is failure of the heart as a pump. Septic shock is vasodilation from infection. Anaphylactic shock is vasodilation from allergy. Obstructive shock is a physical block to flow."]
  ideas: ["In hypovolaemic shock, blood pressure falls because too much blood or fluid has been lost.", "In cardiogenic shock, blood pressure falls because the damaged heart cannot pump enough blood.", "In septic shock, blood pressure falls because a severe infection makes the blood vessels widen.", "In anaphylactic shock, blood pressure falls because an allergic reaction makes the blood vessels widen.", "In obstructive shock, blood pressure falls because something physically blocks blood flow through the heart or lungs."]
  misconceptions: ["Circulatory shock is just an emotional reaction to a fright", "A person in shock should be given alcohol to warm them"]
  answers:
    - [textbook, "S1 S2 S3 A A", "C1 A", 3, "Hypovolaemic shock results from a major loss of blood or fluid. | In cardiogenic shock the damaged heart fails to pump adequately. | In septic shock severe infection causes vasodilation and the pressure falls."]
    - [own-words, "S2 A A S1 S3", "C1 A", 3, "Someone who can't have peanuts eats one and their vessels all open wide so the pressure drops. | Someone bleeds so much there isn't enough left to go round. | Or a big clot plugs the way through the lungs."]
    - [own-words, "A S1 S2 A A", "C1 A", 2, "The ticker is too badly hurt to push the blood round. | Or germs spread all through you and make the pipes go slack and wide."]
    - [gist, "S1 A A A A", "C1 A", 1, "It can come from losing a lot of blood."]
    - [gist, "A S1 A A A", "C1 A", 1, "After a big heart attack the pump fails."]
    - [one-wrong, "S1 A C3 A S2", "C1 A", 2, "Hypovolaemic shock is due to fluid loss. | Obstructive shock is due to a physical blockage of flow, such as a pulmonary embolus. | In septic shock blood pressure rises because infection makes the blood vessels narrow."]
    - [swapped, "C1 C2 A C3 A", "C1 A", 0, "In hypovolaemic shock, an allergic reaction means the heart cannot pump enough blood. | In cardiogenic shock, the blood vessels widen because too much fluid has been lost. | In anaphylactic shock, pressure falls because blood is lost from a damaged heart."]
    - [swapped, "A S3 C1 C2 A", "C1 A", 1, "In septic shock, blood pressure falls because an allergic reaction makes the vessels widen. | In anaphylactic shock, it falls because a severe infection makes the vessels widen. | In cardiogenic shock, the damaged heart cannot pump enough."]
    - [misconception, "A A A S1 A", "C1 S2", 1, "Anaphylactic shock is when an allergy dilates the vessels and the pressure crashes. | Whatever the kind, you should give them brandy to warm them up."]
    - [vague, "A A A A A", "A A", 0, "Each kind of shock has its own cause to do with the body. | They all affect the blood pressure and are serious."]
- id: kinds-chromosome-mutations
  language: en
  level: upper-secondary
  prompt: "Describe three kinds of mutation that change the structure of a chromosome."
  max_score: 3
  references: ["Any three of these. A deletion loses a segment, a duplication repeats one, an inversion reverses one, and a translocation moves one to a different chromosome."]
  ideas: ["In a deletion, a segment of the chromosome breaks off and is lost.", "In a duplication, a segment of the chromosome is copied so that it appears twice.", "In an inversion, a segment of the chromosome breaks off and rejoins in the reverse direction.", "In a translocation, a segment of the chromosome breaks off and joins a different chromosome."]
  misconceptions: ["Every mutation is harmful", "Organisms mutate on purpose when they need to adapt"]
  answers:
    - [textbook, "S1 A S2 S3", "A A", 3, "In a deletion a segment is lost from the chromosome. | In an inversion a segment detaches and is reinserted in reverse orientation. | In a translocation a segment becomes attached to a non-homologous chromosome."]
    - [own-words, "S3 S1 S2 A", "A A", 3, "You can end up with the same bit two times over. | A bit can snap out and go back in the wrong way round. | A bit can just go missing for good."]
    - [own-words, "A S2 A S1", "A A", 2, "A chunk comes away and sticks onto some other one instead. | Or a chunk gets repeated so theres an extra of it."]
    - [gist, "A A S1 A", "A A", 1, "A section flips, so ABCDE becomes ADCBE."]
    - [gist, "A A A S1", "A A", 1, "Part of chromosome 9 can move onto chromosome 22."]
    - [one-wrong, "S2 S3 C1 A", "A A", 2, "In an inversion a segment breaks off and rejoins in the same direction as before. | In a deletion a segment is lost. | In a duplication a segment is present twice."]
    - [swapped, "C1 C2 A C3", "A A", 0, "In a deletion, a segment is copied and joins a different chromosome. | In a duplication, a segment breaks off a different chromosome and is lost. | In a translocation, a segment appears twice on the same chromosome and is then lost."]
    - [swapped, "A S1 C2 C3", "A A", 1, "In a duplication, a segment is copied and appears twice. | In an inversion, a segment breaks off and joins a different chromosome. | In a translocation, a segment breaks off and rejoins in the reverse direction."]
    - [misconception, "S1 A A A", "S2 A", 1, "A deletion is when part of the chromosome is lost. | Like all mutations, it always harms the organism."]
    - [vague, "A A A A", "A A", 0, "Something happens to a segment of the chromosome. | Afterwards it is not how it was, and this can occur in different ways."]
- id: kinds-medical-imaging
  language: en
  level: upper-secondary
  prompt: "Describe three methods of making an image of the inside of the body."
  max_score: 3
  references: ["Any three of these. Radiography passes X-rays through the body. Ultrasound uses echoes of sound. MRI uses a strong magnet and radio waves. PET detects radiation from an injected tracer."]
  ideas: ["In radiography, the image is formed by X-rays that pass through the body and are absorbed by bone.", "In ultrasound scanning, the image is formed from sound waves that reflect off tissues in the body.", "In MRI, the image is formed using radio waves while the body lies in a strong magnetic field.", "In PET, the image is formed from radiation given off by a tracer injected into the body."]
  misconceptions: ["An X-ray leaves the patient radioactive", "MRI uses ionising radiation"]
  answers:
    - [textbook, "S1 S2 A S3", "A A", 3, "In radiography X-rays cross the body and bone absorbs them, casting a shadow. | Ultrasound builds an image from sound reflected at tissue boundaries. | PET detects the radiation emitted by an injected tracer."]
    - [own-words, "A S2 S1 S3", "A A", 3, "You lie inside a giant magnet and it pings you with radio signals to get a picture. | They can send in squeaks too high to hear and listen to what bounces back. | They can put slightly radioactive sugar in your arm and film where its rays come from."]
    - [own-words, "S1 S2 A A", "A A", 2, "They shine invisible rays through you onto a plate and your bones block them. | For babies they use a wand that picks up echoes from inside the tummy."]
    - [gist, "A S1 A A", "A A", 1, "Echoes of sound can show an unborn baby."]
    - [gist, "A A S1 A", "A A", 1, "One scanner uses a powerful magnet and radio waves."]
    - [one-wrong, "S1 C2 A S3", "A A", 2, "Radiography sends X-rays through you and the bones absorb them. | Ultrasound forms the image from light waves that reflect off tissues. | PET picks up radiation from a tracer that has been injected."]
    - [swapped, "A C1 C2 C3", "A A", 0, "In ultrasound scanning, the image is formed from radio waves given off by an injected tracer. | In MRI, sound waves reflect off a tracer in the body. | In PET, the image is formed from sound waves while the body lies in a strong magnetic field."]
    - [swapped, "C1 C2 S3 A", "A A", 1, "In radiography, the image is formed from sound waves that reflect off tissues. | In ultrasound scanning, X-rays pass through the body and are absorbed by bone. | In MRI, radio waves and a strong magnetic field form the image."]
    - [misconception, "A A A S1", "S2 A", 1, "In PET a camera detects radiation from an injected tracer. | After an ordinary X-ray you stay radioactive for a few hours."]
    - [hedged, "A N1 N1 A", "A A", 0, "One of MRI and ultrasound might use sound or magnets or something, but I don't know which."]
- id: kinds-steel-heat-treatment
  language: en
  level: vocational
  prompt: "Describe three kinds of heat treatment for steel."
  max_score: 3
  references: ["Any three of these. Annealing softens steel by slow cooling. Quenching hardens it by rapid cooling. Tempering gently reheats hardened steel to reduce brittleness. Case hardening adds carbon to harden only the surface."]
  ideas: ["In annealing, the steel is heated and then cooled very slowly to make it soft.", "In quenching, the steel is heated and then cooled rapidly in water or oil to make it hard.", "In tempering, hardened steel is reheated to a moderate temperature to make it less brittle.", "In case hardening, the steel is heated with carbon to make only its surface hard."]
  misconceptions: ["Steel has to be melted for heat treatment to work", "Harder steel is always tougher"]
  answers:
    - [textbook, "S1 S2 S3 A", "A A", 3, "Annealing softens steel by heating it and cooling it slowly in the furnace. | Quenching hardens it by rapid cooling from red heat in oil or water. | Tempering reheats the hardened steel moderately to reduce brittleness."]
    - [own-words, "S3 S1 A S2", "A A", 3, "Get it glowing and dunk it in a bucket so it goes really hard. | Bake it packed in charcoal so just the skin gets hard. | Or get it hot and let it take all night to go cold, and then its soft to work."]
    - [own-words, "S2 A S1 A", "A A", 2, "Once a blade is hard you warm it up again a bit so it won't snap so easy. | To soften a bar you make it red hot and bury it in ash to cool ever so gradually."]
    - [gist, "A S1 A A", "A A", 1, "A smith plunges a red-hot chisel into oil to harden it."]
    - [gist, "A A A S1", "A A", 1, "Heating it in carbon gives a hard outer layer."]
    - [one-wrong, "S1 A C3 S2", "A A", 2, "In annealing you heat it and cool it slowly so it softens. | In case hardening it is heated with carbon so only the outside hardens. | In tempering hardened steel is reheated to make it more brittle."]
    - [swapped, "C1 C2 A C3", "A A", 0, "In annealing, the steel is heated with carbon and cooled rapidly to make it hard. | In quenching, the steel is cooled very slowly to make only its surface hard. | In case hardening, the steel is heated and cooled in oil to make it soft."]
    - [swapped, "C1 C2 S3 A", "A A", 1, "In annealing, the steel is heated and cooled rapidly in water to make it hard. | In quenching, it is heated and cooled very slowly to make it soft. | In tempering, hardened steel is gently reheated so it is less brittle."]
    - [misconception, "A S1 A A", "A S2", 1, "Quenching hot steel quickly in water hardens it. | That is best for any tool, since the harder steel is, the tougher it always is."]
    - [vague, "A A A A", "A A", 0, "The steel is heated and cooled in various ways. | This gives it the properties wanted for the job."]
- id: kinds-sampling-methods
  language: en
  level: college
  prompt: "Describe three methods of choosing a sample of people for a health study."
  max_score: 3
  references: ["Any three of these. Simple random sampling draws by chance from everyone. Systematic sampling takes every nth person. Stratified sampling draws from each subgroup. Cluster sampling picks whole groups. Convenience sampling takes whoever is easiest to reach."]
  ideas: ["In simple random sampling, people are chosen purely by chance from the whole population.", "In systematic sampling, people are chosen at a fixed interval from a list of the population.", "In stratified sampling, the population is divided into subgroups and some people are chosen from every subgroup.", "In cluster sampling, a few whole groups are chosen from the population and everyone in them is studied.", "In convenience sampling, the people who are easiest to reach are chosen from the population."]
  misconceptions: ["A large enough sample cannot be biased", "A sample must include at least half of the population"]
  answers:
    - [textbook, "S1 S2 S3 A A", "A A", 3, "Simple random sampling selects by chance, so every member has an equal probability. | Systematic sampling takes every kth person on a list. | Stratified sampling divides the population into strata and samples from each."]
    - [own-words, "S3 A A S1 S2", "A A", 3, "Pick a handful of villages and test everybody who lives there. | Just ask whoever happens to be walking past your door. | Or put everyone's name in a hat and pull some out."]
    - [own-words, "A S2 S1 A A", "A A", 2, "Split them into young, middle and old and take a few out of each lot. | You could also go down the register taking number 20, 40, 60 and so on."]
    - [gist, "A S1 A A A", "A A", 1, "Take every tenth patient on the list."]
    - [gist, "A A A A S1", "A A", 1, "Use your own classmates because they are handy."]
    - [one-wrong, "C2 A A S1 S3", "A A", 2, "Cluster sampling picks some whole schools and studies every pupil in them. | In simple random sampling the researcher chooses the people who look most typical of the whole population. | Convenience sampling uses whoever is easiest to get."]
    - [swapped, "A C1 C2 A C3", "A A", 0, "In systematic sampling, the subgroups that are easiest to reach are chosen. | In stratified sampling, the easiest people are chosen at a fixed interval from one list. | In convenience sampling, people are chosen at a fixed interval from every subgroup of the population."]
    - [swapped, "S3 A C1 C2 A", "A A", 1, "In stratified sampling, a few whole groups are chosen and everyone in them is studied. | In cluster sampling, the population is divided into subgroups and some people are chosen from every one. | In simple random sampling, chance alone decides who is chosen from the population."]
    - [misconception, "A A A A S1", "S2 A", 1, "In convenience sampling you recruit the people nearest to hand. | As long as you get thousands of them there can't be any bias."]
    - [vague, "A A A A A", "A A", 0, "People are chosen from the population using a suitable method. | It is important to choose the sample properly."]
- id: kinds-plant-propagation
  language: en
  level: vocational
  prompt: "Describe three ways a gardener can propagate plants without seed."
  max_score: 3
  references: ["Any three of these. A cutting is removed and then rooted. A layered stem roots while attached. A graft joins a shoot to another plant's rootstock. Division splits a rooted clump. Tissue culture grows tiny pieces on sterile gel."]
  ideas: ["In taking cuttings, a stem is cut from the parent plant and put in compost to grow roots.", "In layering, a stem is pegged into the soil to grow roots while still attached to the parent plant.", "In grafting, a stem is cut from the parent plant and joined onto the rootstock of another plant.", "In division, the parent plant is dug up and split into pieces that each already have roots.", "In tissue culture, tiny pieces of the parent plant are grown on sterile nutrient gel."]
  misconceptions: ["Grafting makes a genetic hybrid of the two plants", "The parent plant must be pollinated before it can be propagated in these ways"]
  answers:
    - [textbook, "A S1 S2 S3 A", "A A", 3, "In layering a stem is pegged down and roots while attached to the parent. | In grafting a scion is cut and joined to the rootstock of another plant. | In division a clump is lifted and split into rooted pieces."]
    - [own-words, "S1 S2 A A S3", "A A", 3, "Snip off a shoot and stick it in a pot till it takes. | Bend a low branch into the dirt and leave it joined on until it has its own roots. | Labs grow teeny scraps of a plant on germ-free jelly."]
    - [own-words, "A A S2 S1 A", "A A", 2, "dig the whole clump up and chop it in four, roots and all. | or tape a twig off one tree onto the stump of another so they knit together."]
    - [gist, "S1 A A A A", "A A", 1, "A snipped geranium shoot will root in compost."]
    - [gist, "A A S1 A A", "A A", 1, "Join an apple twig onto another tree's roots."]
    - [one-wrong, "A C2 A S1 S3", "A A", 2, "Division means lifting a plant and splitting it into bits with roots on. | In layering the stem is first cut off the parent plant and then pegged into the soil to grow roots. | Tissue culture raises tiny pieces on sterile gel."]
    - [swapped, "A C1 C2 C3 A", "A A", 0, "In layering, the parent plant is dug up and joined onto another rootstock. | In grafting, the plant is split into pieces that are pegged into the soil. | In division, a stem is joined to another plant while still attached to the parent."]
    - [swapped, "C1 S3 C2 A A", "A A", 1, "In taking cuttings, a stem is cut off and joined onto the rootstock of another plant. | In grafting, a stem is cut off and put in compost to grow roots. | In layering, a stem still attached to the parent is pegged into the soil to root."]
    - [misconception, "A A A S1 A", "S2 A", 1, "You can divide a plant by digging it up and pulling it into rooted pieces. | Grafting mixes the genes of two plants to give a hybrid."]
    - [hedged, "A N1 N1 A A", "A A", 0, "Perhaps it is layering or grafting, where you do something or other with a stem."]
- id: kinds-synovial-joints
  language: en
  level: lower-secondary
  prompt: "Describe three kinds of movable joint in the human skeleton."
  max_score: 3
  references: ["Any three of these. A hinge joint bends and straightens in one plane. A ball-and-socket joint moves in all directions. A pivot joint rotates around one axis. In a gliding joint flat surfaces slide."]
  ideas: ["In a hinge joint, the bones move back and forth in one plane only.", "In a ball-and-socket joint, the rounded end of one bone moves in all directions in a cup.", "In a pivot joint, one bone rotates around another bone on a single axis.", "In a gliding joint, the flat surfaces of the bones slide a short way over each other."]
  misconceptions: ["Double-jointed people have extra joints", "Ligaments contract to move the bones at a joint"]
  answers:
    - [textbook, "S1 S2 S3 A", "A A", 3, "A hinge joint allows flexion and extension in a single plane. | In a ball-and-socket joint a rounded head sits in a cup and moves in all directions. | In a pivot joint one bone rotates about another."]
    - [own-words, "S2 A S3 S1", "A A", 3, "The little flat bones in your wrist slip across each other a bit. | Your elbow only opens and shuts one way like a door. | At the top of your neck one bone spins round a peg on the next so you can shake your head."]
    - [own-words, "A S1 A S2", "A A", 2, "Your shoulder is a round knob in a hollow so it goes any way you like. | In your foot there are flat ones that just shift over one another slightly."]
    - [gist, "S1 A A A", "A A", 1, "The knee just bends and straightens like a door."]
    - [gist, "A S1 A A", "A A", 1, "The hip's round head swings every way in its cup."]
    - [one-wrong, "C1 A S2 S3", "A A", 2, "In a hinge joint the bones move back and forth in every plane. | In a pivot joint one bone turns around another. | In a gliding joint flat surfaces slide over each other."]
    - [swapped, "C1 C2 A C3", "A A", 0, "In a hinge joint, flat surfaces slide over each other in all directions. | In a ball-and-socket joint, flat bones move a short way in one plane only. | In a gliding joint, the rounded end of a bone moves back and forth in a cup."]
    - [swapped, "S1 A C2 C3", "A A", 1, "In a hinge joint, movement is back and forth in one plane. | In a pivot joint, the flat surfaces of the bones slide over each other. | In a gliding joint, one bone rotates around another on a single axis."]
    - [misconception, "A A S1 A", "A S2", 1, "In a pivot joint one bone rotates round another. | The ligaments contract to pull it round."]
    - [vague, "A A A A", "A A", 0, "Bones meet at joints and move in different ways. | Some of them move more than others."]
- id: kinds-acquired-immunity
  language: en
  level: upper-secondary
  prompt: "Describe three ways in which a person can acquire immunity to a disease."
  max_score: 3
  references: ["Any three of these. Natural active immunity follows infection. Artificial active immunity follows vaccination. Natural passive immunity is antibodies from the mother. Artificial passive immunity is an injection of antibodies."]
  ideas: ["In natural active immunity, the person makes their own antibodies after catching the disease.", "In artificial active immunity, the person makes their own antibodies after receiving a vaccine.", "In natural passive immunity, a baby receives ready-made antibodies from its mother across the placenta.", "In artificial passive immunity, the person receives ready-made antibodies from a donor by injection."]
  misconceptions: ["Passive immunity lasts for life", "Immunity to one disease protects against all other diseases"]
  answers:
    - [textbook, "S1 S2 S3 A", "A A", 3, "Natural active immunity arises when infection leads the body to produce antibodies. | In artificial active immunity a vaccine stimulates the person's own antibody production. | In natural passive immunity maternal antibodies cross the placenta to the fetus."]
    - [own-words, "S3 A S1 S2", "A A", 3, "Before you're born your mum passes you her germ fighters through the cord. | A doctor can inject you with germ fighters someone else already made. | Or you get ill and your body learns to make its own."]
    - [own-words, "S2 S1 A A", "A A", 2, "A jab of dead germs trains your body to build its own defences. | It builds them as well when you actually come down with the bug."]
    - [gist, "A S1 A A", "A A", 1, "The measles jab gets you making antibodies."]
    - [gist, "A A S1 A", "A A", 1, "Babies are born with their mother's antibodies."]
    - [one-wrong, "S1 C3 S2 A", "A A", 2, "Natural active immunity is making antibodies after you catch something. | Natural passive immunity is a baby getting them across the placenta. | In artificial active immunity the vaccine supplies the antibodies, so the person makes none of their own."]
    - [swapped, "C1 A C2 C3", "A A", 0, "In natural active immunity, a baby receives ready-made antibodies by injection. | In natural passive immunity, the person makes their own antibodies after an injection from a donor. | In artificial passive immunity, the person makes their own antibodies after catching the disease across the placenta."]
    - [swapped, "S3 C1 A C2", "A A", 1, "In artificial active immunity, the person receives ready-made antibodies from a donor by injection. | In artificial passive immunity, the person makes their own antibodies after a vaccine. | In natural active immunity, they make their own after catching the disease."]
    - [misconception, "A A A S1", "S2 A", 1, "Artificial passive immunity is an injection of a donor's antibodies. | These then protect you for the rest of your life."]
    - [vague, "A A A A", "A A", 0, "Immunity has to do with antibodies and disease. | A person can get it in a number of ways at different ages."]
- id: kinds-wood-joints
  language: en
  level: vocational
  prompt: "Describe three kinds of joint used to connect two pieces of timber."
  max_score: 3
  references: ["Any three of these. A mortise and tenon has a tongue in a slot. A dovetail has interlocking wedges. A mitre has two ends cut at 45 degrees. A halving joint overlaps two half thicknesses. A dowel joint uses round pegs."]
  ideas: ["In a mortise and tenon, a tongue cut on one piece fits a rectangular hole cut in the other.", "In a dovetail joint, wedge-shaped fingers cut on one piece interlock with those cut on the other.", "In a mitre joint, the ends of both pieces are cut at 45 degrees to form a corner.", "In a halving joint, half the thickness is cut from both pieces so that they overlap flush.", "In a dowel joint, round pegs are glued into matching holes drilled in both pieces."]
  misconceptions: ["Glue holds best on end grain", "A joint should be cut loose because more glue makes it stronger"]
  answers:
    - [textbook, "S1 S2 A S3 A", "A A", 3, "In a mortise and tenon a tongue on the rail fits a rectangular hole in the stile. | A dovetail has wedge-shaped tails that interlock with pins on the other board. | In a halving joint half the thickness is removed from each piece so they overlap flush."]
    - [own-words, "A S3 S1 A S2", "A A", 3, "Saw both ends on the same slant so they meet in a square corner like a picture frame. | Drill both bits and glue little round sticks in between. | Or cut fan shaped teeth on each that lock into each other."]
    - [own-words, "S2 A A S1 A", "A A", 2, "You notch each one down to its middle and lay them across so they sit level. | You can also chisel a square slot in one and trim the end of the other to push into it."]
    - [gist, "A A A A S1", "A A", 1, "Flat-pack shelves use wooden pegs glued in matching holes."]
    - [gist, "A A S1 A A", "A A", 1, "Two 45 degree ends make a corner."]
    - [one-wrong, "A S1 C2 A S3", "A A", 2, "A dovetail uses interlocking wedge-shaped fingers. | In a mitre the ends of both pieces are cut at 90 degrees to form a corner. | A dowel joint has round pegs glued in holes in both pieces."]
    - [swapped, "A C1 C2 A C3", "A A", 0, "In a dovetail joint, round pegs are glued in at 45 degrees to form a corner. | In a mitre joint, wedge-shaped fingers are glued into drilled holes. | In a dowel joint, the ends of both pieces are cut at 45 degrees so that their fingers interlock."]
    - [swapped, "C1 S2 A C3 A", "A A", 1, "In a mortise and tenon, half the thickness is cut from both pieces so they overlap flush. | In a dovetail, wedge-shaped fingers on the two pieces interlock. | In a halving joint, a tongue on one piece fits a rectangular hole in the other."]
    - [misconception, "A A A S1 A", "A S2", 1, "For a halving joint you cut half the depth out of each piece and lap them. | Always cut it sloppy, because the more glue it holds the stronger it is."]
    - [hedged, "A N1 A A N1", "A A", 0, "It could be a dovetail or a dowel, though I couldn't tell you how either is made."]
- id: kinds-structural-loading
  language: en
  level: lower-secondary
  prompt: "Describe three ways in which forces can act on a part of a structure."
  max_score: 3
  references: ["Any three of these. Tension pulls and stretches. Compression pushes and squashes. Torsion twists. Shear slides one section past the next."]
  ideas: ["In tension, forces pull the ends of the part away from each other and stretch it.", "In compression, forces push the ends of the part towards each other and shorten it.", "In torsion, forces turn the ends of the part in opposite directions and twist it.", "In shear, forces act across the part in opposite directions and slide one section past the next."]
  misconceptions: ["No forces act on a structure that is standing still", "A heavier part is always stronger"]
  answers:
    - [textbook, "S1 S2 A S3", "A A", 3, "Tension pulls the ends of a member apart and stretches it. | Compression pushes the ends together and shortens it. | Shear acts across the member so that one section slides past another."]
    - [own-words, "S3 S2 S1 A", "A A", 3, "It can get wrung round like a wet towel. | It can get squashed from both ends. | It can get tugged longer like the rope in a tug of war."]
    - [own-words, "A S2 A S1", "A A", 2, "One half gets shoved left and the other half right so they slip past each other. | Or the weight on top and the ground below squeeze it shorter."]
    - [gist, "S1 A A A", "A A", 1, "A crane's cable is stretched by its load."]
    - [gist, "A A S1 A", "A A", 1, "A shaft can be twisted."]
    - [one-wrong, "A C3 S1 S2", "A A", 2, "Torsion twists the part by turning its ends opposite ways. | Shear makes one section slide past the next. | In compression forces push on the ends of the part and make it longer."]
    - [swapped, "C1 A C2 C3", "A A", 0, "In tension, forces act across the part and twist it. | In torsion, forces pull the ends apart and slide one section past the next. | In shear, forces turn the ends of the part and stretch it."]
    - [swapped, "C1 C2 S3 A", "A A", 1, "In tension, forces push the ends of the part towards each other and shorten it. | In compression, forces pull the ends away from each other and stretch it. | In torsion, the ends are turned in opposite directions so it twists."]
    - [misconception, "A S1 A A", "A S2", 1, "Compression is when a column is pushed from both ends and squashed. | You just pick the heaviest column, as heavier always means stronger."]
    - [hedged, "N1 N2 A A", "A A", 0, "Tension is either pushing or pulling on the part. | Compression could be either of those too."]
- id: kinds-energy-storage
  language: en
  level: upper-secondary
  prompt: "Describe three methods of storing spare electricity from a wind farm for later use."
  max_score: 3
  references: ["Any three of these. Spare electricity can pump water uphill, spin a flywheel, compress air into a cavern, split water to make hydrogen, or heat molten salt."]
  ideas: ["In pumped storage, spare electricity is used to pump water up to a high reservoir.", "In flywheel storage, spare electricity is used to spin a heavy rotor up to high speed.", "In compressed-air storage, spare electricity is used to pump air into a cavern at high pressure.", "In hydrogen storage, spare electricity is used to split water and make a fuel gas.", "In thermal storage, spare electricity is used to heat salt or rock to a high temperature."]
  misconceptions: ["A store gives back more energy than was put into it", "Unused electricity waits in the power lines until it is needed"]
  answers:
    - [textbook, "S1 S2 A S3 A", "A A", 3, "Pumped storage uses surplus power to lift water to an upper reservoir. | Flywheel storage accelerates a massive rotor to high speed. | Hydrogen storage uses the surplus to electrolyse water, producing a fuel."]
    - [own-words, "S2 A S1 A S3", "A A", 3, "You can cram loads of air down an old mine and let it out later. | You can shove water to a lake on top of a hill. | You can get a big pile of stones really hot and keep it wrapped up."]
    - [own-words, "A S1 A S2 A", "A A", 2, "Use the extra to get a massive wheel whizzing round. | Or run it through water to get off a gas you can burn later on."]
    - [gist, "S1 A A A A", "A A", 1, "Send water uphill when it's windy."]
    - [gist, "A A A A S1", "A A", 1, "The surplus can heat a tank of molten salt."]
    - [one-wrong, "C1 S2 S3 A A", "A A", 2, "In pumped storage spare electricity is used to pump water down to a low reservoir. | In flywheel storage it spins up a heavy rotor. | In compressed-air storage it forces air into a cavern under pressure."]
    - [swapped, "A C1 A C2 C3", "A A", 0, "In flywheel storage, spare electricity is used to heat a fuel gas to a high temperature. | In hydrogen storage, it is used to spin hot rock at high speed. | In thermal storage, it is used to split water with a heavy rotor."]
    - [swapped, "C1 A C2 S3 A", "A A", 1, "In pumped storage, spare electricity is used to pump air into a cavern at high pressure. | In compressed-air storage, it is used to pump water up to a high reservoir. | In hydrogen storage, it splits water to make a fuel gas."]
    - [misconception, "A S1 A A A", "S2 A", 1, "A flywheel is a heavy rotor that the spare power spins very fast. | Once it is going you get more energy out than you put in."]
    - [vague, "A A A A A", "A A", 0, "Spare electricity is used to run some sort of storage equipment. | The energy is then there when demand is high."]
- id: kinds-animal-learning
  language: en
  level: college
  prompt: "Describe three kinds of learning seen in animals."
  max_score: 3
  references: ["Any three of these. Habituation is ceasing to respond to a harmless stimulus. Classical conditioning links two stimuli. Operant conditioning links an action to its outcome. Imprinting is early attachment. Observational learning is copying."]
  ideas: ["In habituation, the animal learns to stop responding to a harmless stimulus that is repeated.", "In classical conditioning, the animal learns to respond to a neutral stimulus that is repeatedly paired with food.", "In operant conditioning, the animal learns to repeat an action that is followed by a reward.", "In imprinting, the young animal learns to follow the first moving object that it sees.", "In observational learning, the animal learns an action by watching another animal perform it."]
  misconceptions: ["What an animal learns is passed to its offspring in its genes", "Only mammals are able to learn"]
  answers:
    - [textbook, "S1 S2 S3 A A", "A A", 3, "Habituation is a decline in response to a repeated harmless stimulus. | In classical conditioning a neutral stimulus paired with food comes to elicit the response. | In operant conditioning a rewarded action becomes more frequent."]
    - [own-words, "S2 A A S1 S3", "A C1", 3, "Baby geese tag along after whatever they first see moving. | Crows quit caring about a scarecrow once it's never hurt them. | Young chimps pick up nut cracking from seeing the older ones do it."]
    - [own-words, "A S2 S1 A A", "A A", 2, "A dog sits more often if sitting gets him a biscuit. | If a bell always goes before his dinner he ends up drooling at just the bell."]
    - [gist, "A A S1 A A", "A A", 1, "A rat keeps pressing a lever that earns it food."]
    - [gist, "A A A A S1", "A A", 1, "Monkeys copy what they see other monkeys do."]
    - [one-wrong, "C2 A A S1 S3", "A A", 2, "Imprinting is when a newborn follows the first moving thing it sees. | In habituation the animal learns to respond more and more strongly to a harmless repeated stimulus. | Observational learning is picking up an action by watching another animal."]
    - [swapped, "C1 A A C2 C3", "A A", 0, "In habituation, the young animal learns to follow another animal by watching it. | In imprinting, the animal learns to stop responding after watching a repeated action. | In observational learning, the animal learns to stop responding to the first moving object it sees."]
    - [swapped, "S3 C1 C2 A A", "A A", 1, "In classical conditioning, the animal learns to repeat an action that is followed by a reward. | In operant conditioning, it learns to respond to a neutral stimulus paired with food. | In habituation, it stops responding to a harmless repeated stimulus."]
    - [misconception, "A A A S1 A", "S2 C1", 1, "In imprinting a duckling learns to follow the first moving object it sees. | Whatever it learns goes into its genes and its own young inherit it."]
    - [vague, "A A A A A", "A A", 0, "Animals learn from stimuli and from things that happen to them. | Their responses can change in several ways."]
