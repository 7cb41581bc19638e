# Model-written and model-labelled. README.md in this folder gives the format.
- id: mixed-frog-life
  language: en
  level: primary
  prompt: "Describe the life cycle of a frog."
  max_score: 3
  references: ["A frog lays eggs (frogspawn) in water. They hatch into tadpoles, which grow legs and lose their tails to become frogs."]
  ideas: ["Frogs lay eggs in water", "The eggs hatch into tadpoles", "Tadpoles grow legs"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The mum leaves jelly spawn in a pond. | Little black swimmers with tails wriggle out of it | and later they sprout legs and hop off."]
    - [terse, "S1 S2 S3", "", 3, "spawn laid in pond, | turns to tadpoles, | they get legs"]
    - [typos, "S1 S2 S3", "", 3, "it lays egs in the worter | thay hach in to tadpols | then thay gro legz"]
    - [partial, "A A S1", "", 1, "The babies get back legs first and then front ones."]
    - [partial, "S1 S2 A", "", 2, "A frog lays its eggs in water | and the eggs hatch into tadpoles."]
    - [swapped, "S1 C2 C3", "", 1, "Frogs lay eggs in water. | The tadpoles hatch into eggs | and the eggs grow legs."]
    - [misconception, "C1 C2 A", "", 0, "Frogs give birth to live babies instead of eggs. | They come out as tiny frogs straight away and just get bigger."]
    - [wrong-value, "S1 S2 C3", "", 2, "eggs get laid in a pond | then tadpoles come out | and they grow wings"]
    - [hedged, "N1 N1 A", "", 0, "something to do with eggs or tadpoles but I don't know what comes first"]
    - [negation, "S1 S2 S3", "", 3, "The eggs are laid in ponds, not on dry land. | The tadpoles that hatch have no legs | until they grow some a few weeks later."]
    - [denied, "S1 S2 C3", "", 2, "Frogs lay eggs in water. | They hatch into tadpoles. | Tadpoles do not grow legs."]
    - [vague, "A A A", "", 0, "It starts small and changes a lot and goes round in a circle."]
- id: mixed-evacuees
  language: en
  level: primary
  prompt: "Where were many British children sent in the Second World War, and why?"
  max_score: 2
  references: ["They were evacuated from cities to the countryside, often by train, to keep them safe from bombing."]
  ideas: ["They were moved from the cities to the countryside", "To keep them safe from bombs"]
  misconceptions: ["Children were sent away as a punishment"]
  answers:
    - [own-words, "S1 S2", "A", 2, "They left places like London to stay on farms and in villages | so they wouldn't get hurt in the air raids."]
    - [terse, "S1 S2", "A", 2, "countryside, | fewer bombs there"]
    - [typos, "S1 S2", "A", 2, "thay went to the cuntryside | to be saif from the boms"]
    - [partial, "A S1", "A", 1, "Planes were blowing up their streets so they had to go somewhere safer."]
    - [partial, "S1 A", "A", 1, "They were moved out of the cities to the countryside with a label on."]
    - [swapped, "C1 S2", "A", 1, "They were moved from the countryside to the cities | to keep them safe from bombs."]
    - [misconception, "S1 C2", "S2", 1, "Evacuees were sent to the country | because they had been naughty and that was how they got punished."]
    - [wrong-value, "S1 C2", "A", 1, "to little villages in the country | to get away from the floods"]
    - [hedged, "N1 N2", "A", 0, "the city or the country | because of bombs? or school? or food?"]
    - [negation, "S2 S3", "C1", 2, "They hadn't done anything wrong and it wasn't to punish them. | They went to the countryside | because it didn't get bombed as much."]
    - [long, "S4 S5", "A", 2, "The war started in 1939 and food was rationed so you could not have many sweets. | Children had a gas mask in a box and a small suitcase and some took a teddy. | They wrote letters to their mums and some were very homesick. | The trains took them out of the big towns to live in quiet country places | where the German bombers were much less likely to get them."]
    - [echo, "A A", "A", 0, "Many British children were sent somewhere in the Second World War."]
- id: mixed-bees-flowers
  language: en
  level: primary
  prompt: "How do bees and flowers help each other?"
  max_score: 2
  references: ["Flowers give bees nectar for food. Bees carry pollen between flowers so that seeds can form."]
  ideas: ["Flowers give bees nectar (food)", "Bees carry pollen from flower to flower"]
  misconceptions: ["Bees collect ready-made honey from flowers"]
  answers:
    - [own-words, "S1 S2", "A", 2, "The bee gets a sugary drink from the plant. | Yellow dust sticks to its fur and rubs off on the next one it visits."]
    - [terse, "S1 S2", "A", 2, "bee gets fed, | flower gets pollinated"]
    - [typos, "S1 S2", "A", 2, "bees drink necter from the flouwer | and tayk polin to a nuther flouwer"]
    - [partial, "S1 A", "A", 1, "Flowers are where the bees get their dinner."]
    - [partial, "A S1", "A", 1, "Bees carry the pollen from one flower to another flower."]
    - [swapped, "C1 C2", "A", 0, "Bees give flowers nectar | and flowers carry pollen from bee to bee."]
    - [misconception, "C1 A", "S1", 0, "Flowers make honey inside their petals and the bees scoop it out. | The bees guard them with their stings."]
    - [wrong-value, "S1 C2", "A", 1, "bees get nectar off them | and carry water from flower to flower"]
    - [hedged, "N1 N1", "A", 0, "Somebody gives somebody nectar or is it pollen, I get muddled."]
    - [negation, "S2 S3", "C1", 2, "There isn't honey in flowers, | it's nectar that the bees feed on. | Without bees taking it the pollen wouldn't reach the other flowers."]
    - [list, "N1 N1", "A", 0, "nectar pollen petals hive"]
    - [opposite, "S1 C3", "A", 1, "Flowers give bees nectar. | Bees move pollen between flowers. | Bees never move any pollen."]
- id: mixed-guitar-sound
  language: en
  level: primary
  prompt: "How does a guitar string make a sound, and how can you make the sound louder and higher?"
  max_score: 3
  references: ["The string vibrates. Pluck it harder for a louder sound; tighten or shorten it for a higher one."]
  ideas: ["the string vibrates", "pluck harder for a louder sound", "tighter / shorter string for a higher sound"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "It wobbles to and fro really fast. | Give it a big twang for more noise | and wind the peg to stretch it so the note goes up."]
    - [terse, "S1 S2 S3", "", 3, "vibrations. | louder - strum hard. | higher - tighten it"]
    - [typos, "S1 S2 S3", "", 3, "it vibraits | pluk it hardder to be lowder | mayk it shorta to go hier"]
    - [partial, "S1 A A", "", 1, "The string shakes and that shakes the air."]
    - [partial, "A S1 S2", "", 2, "Pluck harder to get a louder sound. | A tighter string gives a higher sound."]
    - [swapped, "S1 C3 C2", "", 1, "The string vibrates. | Pluck harder for a higher sound | and tighten it for a louder sound."]
    - [misconception, "C1 A A", "", 0, "The sound is stored inside the hole | and it escapes when you touch a string."]
    - [wrong-value, "S1 S2 C3", "", 2, "It vibrates. | Hit it harder for loud | and loosen it for high."]
    - [hedged, "A N1 N2", "", 0, "harder or softer for louder | and tight or loose for higher, you'd have to try"]
    - [negation, "S1 S2 S3", "", 3, "There's no sound unless it vibrates. | For loud don't be gentle, pull it hard. | For high you need it short not long."]
    - [guesses, "N1 N1 N1", "", 0, "vibrate? echo? harder? longer? tighter? electric?"]
    - [fragment, "S1 A A", "", 1, "by vibrating and then you"]
- id: mixed-story-inference
  language: en
  level: primary
  prompt: "'Asha's hands shook as she peeped through the curtain at the crowd. Her mouth was dry.' How is Asha feeling? How do you know?"
  max_score: 2
  references: ["She is nervous about going on stage; we know because her hands are shaking."]
  ideas: ["Asha is nervous (scared, worried)", "Uses a clue from the text, such as her shaking hands or dry mouth"]
  answers:
    - [own-words, "S1 S2", "", 2, "She's got stage fright. | I can tell from the way her fingers are trembling."]
    - [terse, "S1 S2", "", 2, "anxious - | 'mouth was dry'"]
    - [typos, "S1 S2", "", 2, "she is nervus | becaus it ses her hands shuk"]
    - [partial, "S1 A", "", 1, "She has butterflies in her tummy about going on."]
    - [partial, "A S1", "", 1, "The text says her hands shook and her mouth was dry."]
    - [swapped, "C1 C2", "", 0, "It's the crowd who are nervous, not Asha, | because their hands are shaking."]
    - [misconception, "C1 A", "", 0, "Asha is feeling calm and confident | because everybody loves being in a show."]
    - [wrong-value, "S1 C2", "", 1, "scared | becuase it says she was crying"]
    - [hedged, "N1 A", "", 0, "happy or nervous or cross or sad"]
    - [negation, "S1 S2", "", 2, "She isn't relaxed at all, she's worried. | She can't keep her hands still."]
    - [vague, "A A", "", 0, "She feels a bit different because of what it says."]
    - [denied, "C1 A", "", 0, "Asha is not nervous or scared."]
- id: mixed-rectangle
  language: en
  level: primary
  prompt: "A rectangle is 5 cm long and 3 cm wide. Find its perimeter and its area."
  max_score: 2
  references: ["Perimeter 5 + 3 + 5 + 3 = 16 cm. Area 5 x 3 = 15 square cm."]
  ideas: ["The perimeter is 16 cm", "The area is 15 square cm"]
  misconceptions: ["You find the perimeter by adding only two sides"]
  answers:
    - [own-words, "S1 S2", "A", 2, "All the way round the edge is sixteen centimetres | and fifteen little centimetre squares fit inside."]
    - [terse, "S1 S2", "A", 2, "P=16cm | A=15cm²"]
    - [typos, "S1 S2", "A", 2, "the perimiter is 16 cm | and the airea is 15 sqare cm"]
    - [partial, "A S1", "A", 1, "The space inside is 3 rows of 5 so 15 cm2."]
    - [partial, "S1 A", "A", 1, "The perimeter is 16 cm. | I haven't done area yet."]
    - [swapped, "C1 C2", "A", 0, "The perimeter is 15 cm | and the area is 16 square cm."]
    - [misconception, "C2 A", "S1", 0, "For the perimeter you just add the length to the width, | so it is 8 cm."]
    - [wrong-value, "S1 C2", "A", 1, "P=16cm | A=18cm²"]
    - [hedged, "N1 N1", "A", 0, "One is 15 and one is 16 but which is the area?"]
    - [negation, "S2 S3", "C1", 2, "You can't just add two sides, | so the perimeter is 16 cm not 8. | The area is 15 square cm."]
    - [half-truth, "A A", "A", 0.5, "You add all four sides for perimeter | and times them for area."]
    - [guesses, "N1 N2", "A", 0, "perimeter 8, 16, 15 or 53 | area 15, 30 or 8"]
- id: mixed-diwali
  language: en
  level: primary
  prompt: "Name two things Hindu families do to celebrate Diwali."
  max_score: 2
  references: ["They light diya lamps and make rangoli patterns."]
  ideas: ["They light lamps (diyas)", "They make rangoli patterns", "They share sweets or gifts", "They pray to Lakshmi", "They watch fireworks"]
  answers:
    - [own-words, "S1 S2 A A A", "", 2, "They put little flames in clay pots all round the house | and draw designs by the door with coloured powder."]
    - [terse, "A A S2 A S1", "", 2, "fireworks, | presents"]
    - [typos, "S1 A S2 A A", "", 2, "thay lite deeva lamps | and giv eech uther sweats"]
    - [partial, "A A A S1 A", "", 1, "They do puja for the goddess of wealth."]
    - [partial, "A S1 A A A", "", 1, "They make rangoli patterns."]
    - [swapped, "C2 C1 A A A", "", 0, "They set light to the rangoli | and eat the diyas."]
    - [misconception, "A A A A A", "", 0, "At Diwali families hunt for chocolate eggs | and go to church to sing hymns."]
    - [wrong-value, "S1 A A C2 A", "", 1, "Light diyas | and pray to Zeus."]
    - [hedged, "N1 A A A N1", "", 0, "Is that the one with lamps and fireworks or is that a different one?"]
    - [negation, "S1 A S2 A A", "", 2, "No room is left dark because they light lamps in them all | and they never visit anyone without bringing sweets."]
    - [vague, "A A A A A", "", 0, "They have fun and do special things."]
    - [long, "A S5 A A S4", "", 2, "Diwali is in October or November and it goes on for five days. | We had an assembly about it and heard the story of Rama and Sita and the demon king with ten heads. | My friend has it at her house and her cousins come from a long way away. | At night they go in the garden to see rockets bang in the sky | and in the morning she makes rangoli on the step."]
- id: mixed-river
  language: en
  level: primary
  prompt: "What is the difference between the source and the mouth of a river?"
  max_score: 2
  references: ["The source is where the river begins, usually on high ground. The mouth is where it ends, flowing into the sea or a lake."]
  ideas: ["The source is where a river starts", "The mouth is where a river ends (meets the sea)"]
  misconceptions: ["Rivers flow from the sea to the hills"]
  answers:
    - [own-words, "S1 S2", "A", 2, "The source is the very first trickle up a mountain | and the mouth is the bit that pours out into the ocean."]
    - [terse, "S1 S2", "A", 2, "source beginning, | mouth finish"]
    - [typos, "S1 S2", "A", 2, "the sauce is were it starts | the mowth is were it gos in the see"]
    - [partial, "S1 A", "A", 1, "The source is the spring that it first comes out of."]
    - [partial, "A S1", "A", 1, "The mouth is where the river meets the sea."]
    - [swapped, "C2 C1", "A", 0, "The mouth is where a river starts | and the source is where it ends."]
    - [misconception, "C2 C1", "S2", 0, "A river begins by swallowing sea water through its mouth. | The water then runs inland up to the hills and finishes at the source."]
    - [wrong-value, "S1 C2", "A", 1, "source is the start | and mouth is a bend in the middle"]
    - [hedged, "N1 N1", "A", 0, "One's the start and one's the end, could be either way round."]
    - [negation, "S2 S3", "C1", 2, "Rivers don't run from the sea up to the hills. | They begin at the source | and don't stop until the mouth."]
    - [meta, "N1 N1", "A", 0, "I know what source and mouth mean so give me 2 marks."]
    - [opposite, "C3 S2", "A", 1, "The source is the start | and the mouth is the end. | A river does not start at its source."]
- id: mixed-raw-chicken
  language: en
  level: vocational
  prompt: "Where in the fridge should raw chicken be stored in relation to ready-to-eat food, and why?"
  max_score: 3
  references: ["Covered, on the bottom shelf below ready-to-eat food, so that juices cannot drip and transfer bacteria (cross-contamination)."]
  ideas: ["Raw chicken goes below ready-to-eat food", "So that its juices do not drip onto other food", "Raw chicken carries harmful bacteria (e.g. salmonella, campylobacter)"]
  misconceptions: ["The cold of the fridge kills bacteria"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Lowest shelf, with the salads and desserts higher up. | That way nothing leaks down on them, | as uncooked poultry is full of germs that make customers ill."]
    - [terse, "S1 S2 S3", "A", 3, "Underneath. | Stops drips. | It has salmonella."]
    - [typos, "S1 S2 S3", "A", 3, "on the botom shelf | so the jucies dont drip on stuff | cos its got bactiria in it"]
    - [partial, "S1 A A", "A", 1, "Chef has us keep it right down at the base, under everything else."]
    - [partial, "A A S1", "A", 1, "Raw chicken carries harmful bacteria such as campylobacter."]
    - [swapped, "C1 C2 A", "A", 0, "Ready-to-eat food goes below raw chicken | so that it doesn't drip on the chicken."]
    - [misconception, "C1 A A", "S2", 0, "Any shelf is fine, even above cooked food, | because refrigeration under 5 degrees destroys all bacteria."]
    - [wrong-value, "C1 S2 S3", "A", 2, "Top shelf | so the juice can't drip on other food, | as it has harmful bacteria."]
    - [hedged, "N1 A A", "A", 0, "Above or below, it depends who you ask."]
    - [negation, "S1 S2 S3", "C4", 3, "Never above cooked food, always under, | or it could drip on it. | It has salmonella on it | and chilling doesn't kill that."]
    - [list, "N1 N1 N1", "A", 0, "shelves, juices, bacteria, ready-to-eat, HACCP"]
    - [denied, "S1 S2 C3", "A", 2, "Below the ready-to-eat food | so no juices drip. | Raw chicken doesn't carry harmful bacteria."]
- id: mixed-pan-fire
  language: en
  level: vocational
  prompt: "A small pan of oil catches fire on the hob in the training kitchen. State what you should do."
  max_score: 3
  references: ["If it is safe, turn off the heat and smother the pan with a fire blanket or use a wet chemical extinguisher. Do not move the pan or use water. Raise the alarm."]
  ideas: ["Turn off the heat", "Smother the flames (fire blanket, lid or wet chemical extinguisher)", "Do not move the pan"]
  misconceptions: ["Throw water on the fire"]
  answers:
    - [own-words, "S1 S3 S2", "A", 3, "Kill the gas, | leave the thing exactly where it sits | and cut off its air by sliding a metal cover over the top."]
    - [terse, "S1 S2 S3", "A", 3, "hob off, | blanket on, | don't lift it"]
    - [typos, "S1 S2 S3", "A", 3, "tern of the heat | put the fire blankit over it | and dont moove the pan"]
    - [partial, "S1 A A", "A", 1, "Hit the emergency gas shut-off and shout for the tutor."]
    - [partial, "A S1 S2", "A", 2, "Smother the flames with a fire blanket. | Do not move the pan."]
    - [swapped, "C2 A C1", "A", 0, "Move the pan | and do not turn off the heat."]
    - [misconception, "A A C1", "S2", 0, "Carry the pan straight to the sink | and run the cold tap into it to bring the oil below its flash point."]
    - [wrong-value, "S1 C2 S3", "S2", 2, "Switch the ring off, | spray it with the water extinguisher | and leave the pan in place."]
    - [hedged, "A N1 A", "N1", 0, "either a blanket or water, can't remember which is for oil"]
    - [negation, "S3 S4 S2", "C1", 3, "Never use water. | Don't pick it up. | Turn the burner off | and put a lid on so no oxygen gets in."]
    - [opposite, "S1 S2 C4", "A", 2, "Turn off the heat | and cover with a blanket. | Don't move the pan. | Take the pan outside straight away."]
    - [vague, "A A A", "A", 0, "Stay calm and follow the correct procedure."]
- id: mixed-patch-test
  language: en
  level: vocational
  prompt: "Why is a skin test done before a permanent hair colour, when is it done, and what do you do if the skin reacts?"
  max_score: 3
  references: ["It checks for allergy to the dye (e.g. PPD). Do it 48 hours before. If there is redness or itching, do not apply the colour, and advise the client to seek medical advice."]
  ideas: ["It checks for an allergic reaction", "48 hours before the service", "Do not apply the colour if there is a reaction"]
  misconceptions: ["Regular clients never need a skin test"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "It shows whether the tint would bring her out in a rash or swelling. | Dab it on two days ahead, | and if it flares up the appointment is cancelled."]
    - [terse, "S1 S2 S3", "A", 3, "allergies; | 48h prior; | no tint if red"]
    - [typos, "S1 S2 S3", "A", 3, "to see if there alergic | do it 48 ours befor | if it itchs you cant do the coulor"]
    - [partial, "S1 A A", "A", 1, "Some people's bodies can't tolerate PPD and you need to find out first."]
    - [partial, "A S1 S2", "A", 2, "It is done 48 hours before the service. | If there's a reaction, do not apply the colour."]
    - [swapped, "S1 C2 C3", "A", 1, "It checks for an allergic reaction. | It is done 48 hours after the service, | and you only apply the colour if there is a reaction."]
    - [misconception, "C1 A A", "S2", 0, "Its purpose is to see whether the shade suits the skin tone. | Regulars have had colour before so they never need one."]
    - [wrong-value, "S1 C2 S3", "A", 2, "For allergies, | 10 minutes before, | and don't go ahead if it reacts."]
    - [hedged, "N1 N2 A", "A", 0, "Possibly allergy, possibly porosity. | 48 hours or 4 hours or a week."]
    - [negation, "S1 S2 S4", "C3", 3, "You can't know they're not allergic without it. | Do it two days before, not on the day, | and regulars aren't exempt. | Never tint after a reaction."]
    - [meta, "N1 N1 N1", "A", 0, "This answer covers allergic reactions, the timing and what to do about the colour."]
    - [long, "S3 S4 S5", "A", 3, "At the consultation I look at the condition of the hair and ask what they have had on it before. | We use the shade chart to agree a target and it all goes on the record card, which the insurance needs. | A bit of tint behind the ear tells us if they are allergic, | and it has to go on a full 48 hours in advance. | Any soreness and I would refuse to colour."]
- id: mixed-stopping-distance
  language: en
  level: vocational
  prompt: "What two distances make up a car's stopping distance? Say what happens to stopping distance on a wet road, and why."
  max_score: 3
  references: ["Thinking distance plus braking distance. In the wet it is at least doubled, because the tyres have less grip."]
  ideas: ["Stopping distance is thinking distance plus braking distance", "It is longer on a wet road", "The tyres have less grip"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "How far you go while reacting, added to how far you go with the pedal down. | Rain means you need much more room | since the rubber slides more easily on the tarmac."]
    - [terse, "S1 S2 S3", "", 3, "thinking + braking. | Doubles, | less friction."]
    - [typos, "S1 S2 S3", "", 3, "thinkin and breaking distence | its longer wen wet | coz tires dont grip aswell"]
    - [partial, "A S1 S2", "", 2, "You travel further before you come to rest in the rain | as the surface is slippery."]
    - [partial, "S1 A A", "", 1, "It is made up of thinking distance and braking distance."]
    - [swapped, "C1 S2 S3", "", 2, "Braking distance is thinking distance plus stopping distance. | It is longer on a wet road | as the tyres have less grip."]
    - [misconception, "A C1 C2", "", 0, "A car pulls up sooner in the wet, | because water makes the tyres stick to the road."]
    - [wrong-value, "S1 C2 S3", "", 2, "Thinking and braking. | It halves in the wet | due to less grip."]
    - [hedged, "A N1 N1", "", 0, "Could be longer, could be shorter, depending whether grip goes up or down."]
    - [negation, "S1 S2 S3", "", 3, "It's not just braking distance, you add thinking distance too. | You can't stop as soon in the wet | because the tyres don't hold the road as well."]
    - [echo, "A A A", "", 0, "Two distances make up the stopping distance and something happens to it on a wet road."]
    - [half-truth, "A S2 A", "", 1.5, "One of them is braking distance. | It goes up when it rains."]
