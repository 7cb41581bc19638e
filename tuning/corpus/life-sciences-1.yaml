# Model-written and model-labelled. README.md in this folder gives the format.
- id: life-camel
  language: en
  level: primary
  prompt: "Give two ways a camel is suited to living in the desert."
  max_score: 2
  references: ["Any two: wide feet so it does not sink, fat stored in the hump, long eyelashes to keep out sand, can go for days without drinking."]
  ideas: ["Wide feet stop it sinking in sand", "Stores fat in its hump", "Long eyelashes (or closing nostrils) keep sand out", "Can go a long time without drinking"]
  misconceptions: ["The hump is full of water"]
  answers:
    - [own-words, "S1 A A S2", "A", 2, "It walks on big flat pads like snowshoes so it stays on top of the dunes. | One good gulp at the oasis lasts it a week."]
    - [terse, "A S1 S2 A", "A", 2, "fatty hump, | long lashes against sand"]
    - [typos, "S2 A S1 A", "A", 2, "thay hav long ilashis to stop the sand geting in | and big feat so thay dont sinc"]
    - [partial, "A A S1 A", "A", 1, "It can shut its nose when there is a dust storm."]
    - [partial, "A A A S1", "A", 1, "A camel can go a long time without drinking. | It is also brown."]
    - [swapped, "C2 C1 A A", "A", 0, "It stores fat in its wide feet | and its hump stops it sinking in sand."]
    - [misconception, "A C1 A A", "S1", 0, "The hump is a big tank of water which the camel carries across the desert."]
    - [wrong-value, "C1 S2 A A", "A", 1, "Narrow feet stop it sinking in the sand. | It keeps fat in its hump."]
    - [hedged, "N2 N1 A A", "N1", 0, "The hump has fat or water in it, I forget which, | and its feet are either wide or thin."]
    - [negation, "A S1 A S2", "C1", 2, "Its hump holds fat, not water. | It doesn't need a drink for days and days."]
    - [echo, "A A A A", "A", 0, "Camels are suited to living in the desert in two special ways."]
    - [denied, "A S1 A C2", "A", 1, "It stores fat in its hump. | It cannot go a long time without drinking."]
- id: life-foxes-removed
  language: en
  level: primary
  prompt: "Look at this food chain: grass → rabbit → fox. A disease kills most of the foxes. What happens to the rabbits and the grass, and why?"
  max_score: 3
  references: ["There will be more rabbits because fewer are eaten by foxes. The extra rabbits eat more grass so there is less grass."]
  ideas: ["The number of rabbits goes up", "Because fewer rabbits are eaten", "The amount of grass goes down"]
  answers:
    - [own-words, "S2 S1 S3", "", 3, "Hardly anything is hunting the bunnies now, | so soon the field is full of them | and they nibble it bare."]
    - [terse, "S1 S2 S3", "", 3, "more rabbits | as fewer get caught, | less grass"]
    - [typos, "S1 S2 S3", "", 3, "ther will be lots mor rabits | becos the foxs arnt eeting them | and the gras gets all used up"]
    - [partial, "A A S1", "", 1, "The meadow would end up with a lot less growing in it."]
    - [partial, "S1 A A", "", 1, "The number of rabbits will go up."]
    - [swapped, "C1 A C2", "", 0, "The number of rabbits goes down | and the amount of grass goes up."]
    - [misconception, "C2 A C3", "", 0, "The arrow shows that rabbits feed on foxes, | so they will starve and die out | and the grass will grow thick and long."]
    - [wrong-value, "S1 S2 C3", "", 2, "Rabbits increase | because fewer are eaten. | The amount of grass stays the same."]
    - [hedged, "N1 A N2", "", 0, "The rabbits could go up or down | and the same goes for the grass."]
    - [negation, "S2 S1 S3", "", 3, "The rabbits are not getting killed any more | so they multiply, | and there won't be as much grass left."]
    - [vague, "A A A", "", 0, "It would upset the whole chain because all living things need each other."]
    - [opposite, "C4 S2 S3", "", 2, "Rabbit numbers rise | since fewer get eaten, | and there is less grass. | Rabbit numbers fall when the foxes die."]
- id: life-metamorphosis
  language: en
  level: primary
  prompt: "In a butterfly's life cycle, which stage comes straight after the caterpillar?"
  max_score: 1
  references: ["The pupa, also called a chrysalis."]
  ideas: ["Pupa (chrysalis)"]
  answers:
    - [own-words, "S1", "", 1, "It turns into a chrysalis"]
    - [terse, "S1", "", 1, "pupa"]
    - [typos, "S1", "", 1, "crisaliss"]
    - [partial, "A", "", 0, "it hangs from a twig"]
    - [own-words, "S1", "", 1, "The pupal stage"]
    - [swapped, "C1", "", 0, "Egg, as pupa comes before caterpillar"]
    - [misconception, "C1", "", 0, "The adult butterfly stage"]
    - [wrong-value, "C1", "", 0, "larva"]
    - [hedged, "N1", "", 0, "either pupa or larva"]
    - [negation, "S1", "", 1, "Not an adult yet, a pupa"]
    - [guesses, "N1", "", 0, "egg? nymph? chrysalis? moth?"]
    - [echo, "A", "", 0, "the stage after the caterpillar"]
- id: life-spider-insect
  language: en
  level: primary
  prompt: "Is a spider an insect? Use its legs and its body to explain."
  max_score: 3
  references: ["No, it is an arachnid. Spiders have eight legs and two body parts, but insects have six legs and three body parts."]
  ideas: ["Says that a spider is not an insect", "Spiders have eight legs (insects have six)", "Spiders have two body parts (insects have three)"]
  misconceptions: ["All small crawling animals are insects"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "It belongs with the scorpions in a different group. | It walks on four pairs, one pair more than an ant, | and it is only made of a front bit and a back bit."]
    - [terse, "S1 S2 S3", "A", 3, "No. | 8 legs, | 2 sections."]
    - [typos, "S1 S2 S3", "A", 3, "no its a araknid | it has ate legs not six | and onley too body parts"]
    - [partial, "S1 A A", "A", 1, "Nope, my teacher says they go in their own family."]
    - [partial, "S1 S2 A", "A", 2, "A spider is not an insect | because it has eight legs."]
    - [swapped, "S1 C2 C3", "A", 1, "No. | Spiders have six legs and insects have eight. | Spiders have three body parts and insects have two."]
    - [misconception, "C1 A A", "S2", 0, "Yes it is, | because any tiny creature that creeps about on legs counts as an insect."]
    - [wrong-value, "S1 S2 C3", "A", 2, "It isn't one. | It has eight legs | and four body parts."]
    - [hedged, "N1 N2 A", "A", 0, "It might be an insect or it might not, | depends if it has six legs or eight."]
    - [negation, "S2 S3 S4", "C1", 3, "Being little and crawly doesn't make you an insect. | A spider isn't one, | it has eight legs not six | and two parts not three."]
    - [half-truth, "C1 S2 A", "A", 1, "Yes, it is a special kind of insect | that has eight legs."]
    - [list, "N1 N1 N1", "A", 0, "spider, insect, legs, body parts"]
- id: life-antagonistic-arm
  language: en
  level: lower-secondary
  prompt: "Describe what the muscles of the upper arm do when you bend your elbow, and explain why two muscles are needed."
  max_score: 3
  references: ["The biceps contracts and the triceps relaxes. Muscles can only pull, so a second one is needed to straighten the arm again. They are an antagonistic pair."]
  ideas: ["biceps contracts", "triceps relaxes", "muscles can only pull / cannot push"]
  misconceptions: ["Muscles push bones back into place"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The one at the front tightens and shortens | while the one behind goes slack. | Tugging is all a muscle can do, so it needs a partner to tug the other way."]
    - [terse, "S1 S2 S3", "A", 3, "Biceps shortens, | triceps loosens. | They only pull."]
    - [typos, "S1 S2 S3", "C3", 3, "the bysep contraks | and trysep relaxs | you need 2 cos mussels cant push"]
    - [partial, "A A S1", "C1", 1, "You need a pair since neither of them is able to shove a bone, just drag it."]
    - [partial, "S1 S2 A", "A", 2, "The biceps contracts | and the triceps relaxes."]
    - [swapped, "C2 C1 S3", "A", 1, "The triceps contracts | and the biceps relaxes. | Muscles can only pull."]
    - [misconception, "S1 A C2", "S2", 1, "The biceps contracts to lift the forearm, | and afterwards the triceps expands and pushes the bone back down."]
    - [wrong-value, "S1 C2 S3", "A", 2, "biceps contracts, | triceps contracts as well, | two needed as each one only pulls"]
    - [hedged, "N1 N1 A", "A", 0, "One of biceps and triceps contracts and the other relaxes but I can never remember which way round."]
    - [negation, "S2 S3 S1", "C1", 3, "A muscle never pushes. | So the biceps contracts to bend the arm | and the triceps stops tensing until it is time to straighten it."]
    - [long, "S4 S5 S6", "A", 3, "The arm has three long bones called the humerus, radius and ulna, which meet at a hinge joint. | Cartilage covers the ends and there is fluid to stop them rubbing. | Tendons join the muscles on, while ligaments hold the joint together. | When I lift my bag my biceps gets short and fat | and the triceps eases off. | They come in twos because pulling is the only thing a muscle is able to do."]
    - [meta, "N1 N1 N1", "A", 0, "My answer covers the biceps, the triceps and pushing and pulling, so it should get all three marks."]
- id: life-bee-pollination
  language: en
  level: lower-secondary
  prompt: "Explain how a bee pollinates flowers."
  max_score: 3
  references: ["The bee is attracted by bright petals, scent or nectar. Pollen from the anthers sticks to its body and rubs off on the stigma of the next flower."]
  ideas: ["Mentions what attracts the bee (nectar, scent or colour)", "The bee picks up pollen from the anther", "Pollen is left on the stigma of another flower"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "It comes for a sugary drink | and gets dusted with yellow powder by the male parts. | At its next stop some brushes onto the sticky female tip."]
    - [terse, "S1 S2 S2", "", 3, "Drawn by scent. | Carries pollen anther → next flower's stigma."]
    - [typos, "S1 S2 S3", "", 3, "it gos in for necter | and polen from the anthur stiks to it | then it rubs of on a nother flowers stigmer"]
    - [partial, "S1 A A", "", 1, "The bright petals and lovely smell make it want to land there."]
    - [partial, "A S1 A", "", 1, "The bee picks up pollen from the anthers and flies away."]
    - [swapped, "S1 C2 C3", "", 1, "The bee is attracted by nectar. | It picks up pollen from the stigma | and leaves it on the anther of another flower."]
    - [misconception, "A C1 A", "", 0, "What the bee collects from the anther is seeds, | and it drops them on the soil where they germinate into new flowers."]
    - [wrong-value, "S1 S2 C3", "", 2, "It likes the colour, | gets pollen on it off the anthers | and puts it on the next flower's sepals."]
    - [hedged, "A N1 N1", "", 0, "Does pollen go from anther to stigma or is it stigma to anther? One of those."]
    - [negation, "S1 S2 S3", "", 3, "The bee isn't trying to help, it only wants nectar. | It can't avoid getting pollen on it from the anthers, | and without noticing wipes it on the next plant's stigma."]
    - [list, "N1 N1 N1", "", 0, "anther stigma nectar pollen petals"]
    - [denied, "S1 S2 C3", "", 2, "Scent attracts the bee. | It picks up pollen from the anther. | The pollen is not left on the stigma of another flower."]
- id: life-artery-vein
  language: en
  level: lower-secondary
  prompt: "Compare arteries and veins. Refer to the direction of flow, the walls and valves."
  max_score: 3
  references: ["Arteries take blood away from the heart at high pressure and have thick muscular walls. Veins return it at low pressure, have thinner walls and contain valves to stop backflow."]
  ideas: ["Arteries carry blood away from the heart, veins towards it", "Arteries have thicker walls than veins", "Veins have valves along their length (arteries do not)"]
  misconceptions: ["Blood in veins is blue"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Arteries are the outward route from the pump and veins the return trip. | A vein is much flimsier round the outside, | and has little one-way flaps inside."]
    - [terse, "S1 S2 S3", "A", 3, "A: from heart, V: to heart. | A thick, V thin. | Valves in V only."]
    - [typos, "S1 S2 S3", "A", 3, "arterys go away from the hart and vains go back | arterys are thiker walled | vains have valvs"]
    - [partial, "A S1 A", "A", 1, "A vein's sides are thin next to an artery's, as the pressure is lower."]
    - [partial, "S1 A S2", "A", 2, "Arteries carry blood away from the heart and veins carry it towards the heart. | Veins have valves."]
    - [swapped, "S1 C2 C3", "A", 1, "Arteries carry blood away from the heart, veins towards it. | Veins have thicker walls than arteries. | Arteries have valves along their length and veins do not."]
    - [misconception, "A A A", "S1", 0, "Arteries contain red blood, whereas the blood in veins is blue until it touches the air, as you can see at the wrist."]
    - [wrong-value, "C1 S2 S3", "A", 2, "Arteries carry blood away from the liver and veins towards it. | Artery walls are thicker. | Only veins have valves."]
    - [hedged, "N1 N2 N2", "A", 0, "One sort goes to the heart and one away, not sure which. | Thick walls and valves belong to arteries or else veins."]
    - [negation, "S2 S3 S4", "C1", 3, "Vein blood isn't really blue. | It heads to the heart, not away like in arteries. | Vein walls aren't as thick, | and unlike arteries they can't do without valves."]
    - [vague, "A A A", "A", 0, "They are both tubes for blood but they're built differently for their jobs."]
    - [opposite, "S1 C4 S3", "A", 2, "Arteries leave the heart and veins go back to it. | Arteries have thicker walls. | Veins have valves. | The thinnest walls of the two are in arteries."]
- id: life-peppered-moth
  language: en
  level: upper-secondary
  prompt: "Explain why dark peppered moths became more common in industrial cities in the nineteenth century."
  max_score: 4
  references: ["A random mutation had produced a dark form. On soot-blackened bark dark moths were better camouflaged, so birds ate fewer of them. The survivors bred and passed on the dark allele, whose frequency rose."]
  ideas: ["The dark form arose by random mutation", "Dark moths were better camouflaged on sooty trees", "Dark moths were less likely to be eaten", "Survivors passed the allele to their offspring"]
  misconceptions: ["Individual moths changed colour because they needed to"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "A chance DNA error made a few of them black. | These blended into the grimy bark, | so birds mostly took the pale ones, | and the young of those left inherited the colour."]
    - [terse, "S1 S2 S3 S4", "A", 4, "Mutation made some dark; | hidden on soot; | eaten less; | gene handed on."]
    - [typos, "A S1 S2 S3", "A", 3, "the dark ones were camoflarged on the dirty trees | so didnt get eatan as much | and past there jeans on to there babys"]
    - [partial, "A S1 S2 A", "A", 2, "Smoke blackened the trunks, which made the black kind hard to spot, | so more of them escaped the birds."]
    - [partial, "S1 A A S2", "A", 2, "A random mutation gave the dark form, | and survivors passed this allele to their offspring."]
    - [swapped, "S1 C2 C3 A", "A", 1, "The dark form arose by mutation. | Pale moths were better camouflaged on sooty trees | so dark moths were more likely to be eaten."]
    - [misconception, "C1 S2 A A", "S1", 1, "Each moth sensed the pollution and darkened its own wings in order to adapt, | which gave it better camouflage on the sooty bark."]
    - [wrong-value, "C1 S2 S3 S4", "A", 3, "The dark form arose from a poor diet. | It was harder to see on sooty trees | and got eaten less, | so it lived to pass on its alleles."]
    - [hedged, "N1 N2 A A", "A", 0, "Could have been mutation, could have been soot stains, | and the dark ones were possibly more camouflaged or possibly less."]
    - [negation, "S2 S3 S3 S4", "C1", 4, "No moth changed its own colour. | The dark type was an unplanned mutation. | Birds couldn't see it against the soot and so didn't catch it as often, | and it passed the allele on."]
    - [list, "N1 N1 N1 N1", "A", 0, "mutation, camouflage, predation, alleles, offspring, Darwin"]
    - [fragment, "A S1 A A", "A", 1, "because they matched the blackened trees and"]
- id: life-school-wildlife
  language: en
  level: primary
  prompt: "Our school field is just short grass. Suggest one change that would bring more wildlife, and say how it would help."
  max_score: 2
  references: ["For example, dig a pond, because frogs need water to lay their eggs. Accept any sensible idea with a matching reason."]
  ideas: ["Suggests a change that is good for wildlife", "Explains what it gives animals, such as food, shelter or a place to breed"]
  answers:
    - [own-words, "S1 S2", "", 2, "We could stack old logs in the corner. | Beetles and hedgehogs would hide in there all winter."]
    - [terse, "S1 S2", "", 2, "Lavender, | nectar for bees."]
    - [typos, "S1 S2", "", 2, "put up sum bird boxs | so the blu tits hav sumwere to lay ther egs"]
    - [partial, "S1 A", "", 1, "Let's plant a hedge along the fence | because it would look pretty."]
    - [partial, "S1 A", "", 1, "A change that is good for wildlife is a pond."]
    - [swapped, "S1 C2", "", 1, "Plant apple trees, | because they take food and shelter away from animals."]
    - [misconception, "C1 A", "", 0, "Spray the whole field with bug killer, | since a clean habitat is a healthy habitat."]
    - [wrong-value, "C1 A", "", 0, "swap the grass for plastic grass | so its green all year"]
    - [hedged, "N1 N1", "", 0, "Perhaps we should change something or perhaps leave it, it may or may not give animals food."]
    - [negation, "S1 S2", "", 2, "Don't mow the edges. | Then the clover won't get chopped and the butterflies won't go hungry."]
    - [meta, "N1 N1", "", 0, "I have suggested a good change for wildlife and explained about food and shelter."]
    - [long, "S4 S5", "", 2, "We use the field for football on Tuesdays and for sports day in the summer. | The caretaker cuts it with a big red mower and paints white lines on it. | Last year our class did a survey and only found two worms and a seagull, which was a bit sad. | I would grow sunflowers behind the goal | because when they dry out the finches can come and eat the seeds."]
- id: life-trophic-efficiency
  language: en
  level: upper-secondary
  prompt: "Plants in a meadow hold 20 000 kJ of energy and the grasshoppers that eat them hold 1600 kJ. Calculate the percentage transferred and give one reason why it is so low."
  max_score: 2
  references: ["1600 / 20 000 × 100 = 8%. Energy is lost as heat from respiration, in faeces, or in parts that are not eaten."]
  ideas: ["8%", "Gives a valid loss, e.g. respiration / heat / faeces / uneaten parts"]
  answers:
    - [own-words, "S1 S2", "", 2, "Eight per cent makes it through. | Much of each meal goes straight out again as droppings."]
    - [terse, "S1 S2", "", 2, "8, | respiration"]
    - [typos, "S1 S2", "", 2, "its 8 persent | becuase alot is lost as heet when they move arond"]
    - [partial, "A S1", "", 1, "The insects leave the roots in the ground, so that share never reaches them."]
    - [partial, "S1 A", "", 1, "1600 ÷ 20000 × 100 = 8%"]
    - [swapped, "C1 S2", "", 1, "20000 / 1600 = 12.5%. | Energy is lost in faeces."]
    - [misconception, "C1 A", "", 0, "The transfer is 10%, as it is in every food chain, | because grasshoppers are at a higher trophic level."]
    - [wrong-value, "C1 S2", "", 1, "1600 ÷ 20000 × 100 = 80%. | The rest is released as heat in respiration."]
    - [hedged, "N1 N2", "", 0, "8% or 0.8% or 92%. | Unsure whether respiration has anything to do with it."]
    - [negation, "S1 S2", "", 2, "No more than 8% is passed on, | as they can't digest all of the leaf."]
    - [vague, "A A", "", 0, "Only a small percentage, because the process is inefficient."]
    - [denied, "S1 C2", "", 1, "8%. | No energy is lost through respiration, heat or faeces."]
- id: life-tooth-decay
  language: en
  level: lower-secondary
  prompt: "How does eating a lot of sweets lead to holes in your teeth?"
  max_score: 3
  references: ["Bacteria in plaque feed on the sugar and make acid, which dissolves the enamel."]
  ideas: ["Bacteria in the mouth feed on the sugar", "The bacteria produce acid", "Acid dissolves the enamel"]
  misconceptions: ["Sugar itself eats into the tooth"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Germs living in plaque have the sweet leftovers for dinner | and their waste is acidic. | That slowly wears through the hard white coating."]
    - [terse, "S1 S2 S3", "A", 3, "Microbes eat it, | make acid, | enamel erodes."]
    - [typos, "S1 S2 S3", "A", 3, "backteria eat the suger | and they make asid | wich disolves the enamle"]
    - [partial, "S1 A A", "A", 1, "You are giving the bugs on your teeth a free meal every time."]
    - [partial, "A A S1", "A", 1, "Acid dissolves the enamel and leaves a hole."]
    - [swapped, "C1 C2 S3", "A", 1, "Bacteria feed on acid rather than the sweets | and what they produce is sugar. | Acid dissolves the enamel."]
    - [misconception, "A A A", "S1", 0, "Sugar crystals are corrosive, so they burn their own way into the tooth and leave a cavity."]
    - [wrong-value, "S1 C2 C3", "A", 1, "Bacteria feed on the sugar | and produce alkali, | and the alkali dissolves the enamel."]
    - [hedged, "N1 N1 N1", "A", 0, "Something to do with bacteria or acid or enamel, can't remember what does what."]
    - [negation, "S2 S3 S4", "C1", 3, "The sugar doesn't harm the tooth by itself. | Bacteria use it as food | and give off acid, | and enamel can't stand up to that."]
    - [echo, "A A A", "A", 0, "If you eat a lot of sweets it leads to you getting holes in your teeth."]
    - [opposite, "S1 S2 C4", "A", 2, "Bacteria live on the sugar | and release acid. | The acid dissolves enamel. | Acid has no effect on enamel though."]
