# Model-written and model-labelled. README.md in this folder gives the format.
- id: cuban-missile-crisis
  language: en
  level: upper-secondary
  prompt: "How did the Cuban Missile Crisis begin, how did the USA respond, and how did it end?"
  max_score: 3
  references: ["In October 1962 spy planes found Soviet nuclear missiles in Cuba. Kennedy imposed a naval quarantine. Khrushchev withdrew the missiles in return for a pledge not to invade and a secret deal on US missiles in Turkey."]
  ideas: ["The USSR placed nuclear missiles in Cuba", "The USA imposed a naval blockade (quarantine)", "The Soviets agreed to remove the missiles"]
  misconceptions: ["The USA bombed the missile sites"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Moscow secretly stationed atomic rockets on the island. | Kennedy ringed it with warships to stop more arriving, | and Khrushchev finally shipped them home."]
    - [terse, "S1 S2 S3", "A", 3, "Soviet nukes found there; | US blockade; | USSR withdrew them."]
    - [typos, "S1 S2 S3", "A", 3, "russia put nucular missles in cuba | so america did a blokade with ships | then russia took them bak"]
    - [partial, "A S1 A", "A", 1, "The American navy sealed the island off."]
    - [partial, "S1 A S2", "A", 2, "The USSR placed nuclear missiles in Cuba | and in the end agreed to remove them."]
    - [swapped, "C1 C2 C3", "A", 0, "The USA placed nuclear missiles in Cuba. | The USSR imposed a naval blockade, | and the Americans agreed to remove the missiles from Cuba."]
    - [misconception, "S1 C2 C3", "S2", 1, "Khrushchev installed missiles in Cuba. | Rather than a blockade, Kennedy launched air strikes on the sites, | and it ended with every missile destroyed on the ground."]
    - [wrong-value, "C1 S2 A", "A", 1, "China put nukes on Cuba | and the US navy blocked the ships coming in."]
    - [hedged, "N1 N2 A", "A", 0, "One of the superpowers had missiles somewhere, Cuba possibly, | and there was a blockade or an invasion or something."]
    - [negation, "S2 S2 S3", "C1", 3, "Kennedy never bombed anything. | On finding Soviet missiles in Cuba he had the navy let no more weapons through, | and the Soviets backed down and removed them."]
    - [denied, "S1 S2 C3", "A", 2, "The USSR placed nuclear missiles in Cuba. | The USA imposed a naval blockade. | The Soviets did not agree to remove the missiles."]
    - [list, "N1 N1 N1", "A", 0, "USSR, missiles, Kennedy, blockade, removal, 1962"]

- id: reading-two-sisters-letter
  language: en
  level: lower-secondary
  prompt: "Read: 'When the letter said the family would be moving to the coast, Ada danced around the kitchen. Her brother Theo went quietly upstairs and sat looking at the photo of his football team.' Compare how the two children feel, and suggest why Theo feels that way."
  max_score: 3
  references: ["Ada is excited but Theo is sad, because he will have to leave his friends in the team."]
  ideas: ["Ada is happy or excited", "Theo is sad or upset", "Infers that Theo does not want to leave his team / friends"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The girl is over the moon | whereas her brother is gutted, | as he'll miss the lads he plays with."]
    - [terse, "S1 S2 S3", "", 3, "She's thrilled, | he's down. | Losing his teammates."]
    - [typos, "S1 S2 S3", "", 3, "ada is exited | but theo is upsett | cus he dosnt wanna leeve his frends"]
    - [partial, "S1 A A", "", 1, "Ada can't wait to go and is bursting with joy."]
    - [partial, "S1 S2 A", "", 2, "Ada is happy | and Theo is sad."]
    - [swapped, "C1 C2 C2", "", 0, "Theo is happy and excited but Ada is sad, | because she does not want to leave her team, while he is glad to leave his."]
    - [misconception, "S1 C1 C2", "", 1, "Both children are delighted by the news. | Theo goes upstairs to pack, as he is eager to get away from his team."]
    - [wrong-value, "S1 S2 C3", "", 2, "Ada is pleased, | Theo is unhappy, | and the only reason is that he's scared of the sea."]
    - [hedged, "N1 N1 A", "", 0, "Ada could be excited or cross, and Theo is sad or just tired, it's hard to say."]
    - [negation, "S1 S2 S3", "", 3, "Ada couldn't be happier. | Theo is not happy at all | since he won't see his football friends any more."]
    - [vague, "A A A", "", 0, "They have different feelings about it because they are different people."]
    - [opposite, "C3 S2 S2", "", 2, "Ada is excited. | Theo is miserable about leaving his team. | Ada hates the idea of moving and is not excited."]

- id: dramatic-irony-term
  language: en
  level: upper-secondary
  prompt: "What is the term for a situation in a play where the audience knows something that a character does not?"
  max_score: 1
  references: ["Dramatic irony"]
  ideas: ["Names dramatic irony"]
  answers:
    - [own-words, "S1", "", 1, "irony of the dramatic kind"]
    - [terse, "S1", "", 1, "dramatic irony"]
    - [typos, "S1", "", 1, "dramatick ironey"]
    - [partial, "A", "", 0.5, "irony"]
    - [polite, "S1", "", 1, "I think it's dramatic irony"]
    - [swapped, "C1", "", 0, "dramatic monologue"]
    - [misconception, "C1", "", 0, "This is known as foreshadowing."]
    - [wrong-value, "C1", "", 0, "verbal irony"]
    - [hedged, "N1", "", 0, "dramatic or situational irony"]
    - [negation, "S1", "", 1, "Not sarcasm, dramatic irony"]
    - [vague, "A", "", 0, "a theatre technique"]
    - [denied, "C1", "", 0, "suspense, not dramatic irony"]

- id: pillars-of-islam
  language: en
  level: primary
  prompt: "Name any two of the Five Pillars of Islam."
  max_score: 2
  references: ["Shahadah (faith), Salah (prayer), Zakah (charity), Sawm (fasting in Ramadan), Hajj (pilgrimage to Makkah)."]
  ideas: ["Declaring faith (Shahadah)", "Praying five times a day (Salah)", "Giving to charity (Zakah)", "Fasting during Ramadan (Sawm)", "Pilgrimage to Makkah (Hajj)"]
  answers:
    - [own-words, "S2 A S1 A A", "", 2, "Sharing some of your money with poor people | and saying out loud that there is one God and Muhammad is his messenger."]
    - [terse, "A S1 A A S1", "", 2, "Hajj, Salah"]
    - [typos, "A A A S1 S2", "", 2, "fastin in ramadam | and goin on pilgrimige to meca"]
    - [partial, "A A A S1 A", "", 1, "Going without food in daylight for the holy month."]
    - [partial, "A A S1 A A", "", 1, "Giving to charity."]
    - [swapped, "A C2 A C1 A", "", 0, "Fasting five times a day | and praying only during Ramadan."]
    - [misconception, "A A A A A", "", 0, "Two of the pillars are the minaret and the dome, which hold up every mosque."]
    - [wrong-value, "A S1 A A C2", "", 1, "Five daily prayers | and a pilgrimage to Rome."]
    - [hedged, "A N1 N1 A A", "", 0, "Is praying one or is that something else? And charity might be or might not."]
    - [negation, "A S2 A S1 A", "", 2, "Not eating or drinking in the day in Ramadan, | and never missing the five prayers."]
    - [denied, "S1 A C2 A A", "", 1, "Shahadah is one. | Giving to charity is not one of them."]
    - [long, "S5 A S4 A A", "", 2, "Our class went to visit a mosque last term and we had to take off our shoes at the door. | There were lovely patterns on the walls and a man showed us the Qur'an on a wooden stand. | It is written in Arabic and you read it from right to left. | He said one pillar is zakat | and another one is the statement of belief that all Muslims say."]

- id: votes-at-sixteen
  language: en
  level: upper-secondary
  prompt: "Should 16-year-olds be allowed to vote? State your view, give a reason, and mention one argument from the other side."
  max_score: 3
  references: ["Either view is acceptable. E.g. Yes, because they can work and pay tax, although some say they lack life experience."]
  ideas: ["States a clear view for or against", "Gives a reason that supports the view", "Acknowledges an opposing argument"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Keep it at eighteen. | Teenagers living at home are easily leaned on by parents. | Campaigners do point out that the young live longest with the results."]
    - [terse, "S1 S2 S3", "", 3, "Yes: | builds a voting habit early. | Against: immaturity."]
    - [typos, "S1 S2 S3", "", 3, "yeh they shud | becuase goverment desides about are schools | tho sum ppl say we dont no enuff"]
    - [partial, "S1 S2 A", "", 2, "Absolutely not, | most people that age have never had to run a household."]
    - [partial, "S1 A A", "", 1, "My view is that I am for it."]
    - [swapped, "S1 C2 A", "", 1, "They should be allowed to vote, | because they are far too immature to vote sensibly."]
    - [misconception, "A A A", "", 0, "Voting is the process by which judges are trained, and it takes place every month in all democracies."]
    - [wrong-value, "A A A", "", 0, "Sixteen-year-olds should be allowed to drive, because buses in the countryside are so rare."]
    - [hedged, "N1 A A", "", 0, "Maybe for, maybe against, depends really."]
    - [negation, "S1 S2 S3", "", 3, "I don't see why not. | Nobody should be taxed without a say, | though I can't deny critics' point that many don't follow politics."]
    - [meta, "N1 N1 N1", "", 0, "I state a clear view, support it with a reason and acknowledge the opposing argument. Full marks."]
    - [denied, "S1 S2 C3", "", 2, "Yes, | since they can already hold a job. | There is no argument on the other side at all."]

- id: population-density-calc
  language: en
  level: lower-secondary
  prompt: "A region has 600,000 people and an area of 3,000 square kilometres. Calculate its population density, showing your method, and say why the figure can be misleading."
  max_score: 3
  references: ["600,000 / 3,000 = 200 people per square km. It is only an average: people may be crowded in towns while other parts are empty."]
  ideas: ["Divides population by area", "200 people per square kilometre", "It is an average, and people are not spread evenly"]
  misconceptions: ["Every square kilometre holds the same number of people"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Share the inhabitants out over the land | and you get two hundred to each km². | But most could be in one city with the hills deserted."]
    - [terse, "S1 S2 S3", "A", 3, "600000/3000 | = 200/km². | Hides clustering."]
    - [typos, "S1 S2 S3", "A", 3, "devide the peple by the area | its 200 per sqare km | but its just a avrage sum bits are crowdid and sum are emty"]
    - [partial, "A A S1", "A", 1, "Some parts will be packed and others will have hardly anyone."]
    - [partial, "S1 S2 A", "A", 2, "Population divided by area | gives 200 people per square kilometre."]
    - [swapped, "C1 C2 S3", "A", 1, "Divide area by population: | 0.005 people per square kilometre. | It is an average and people are not spread evenly."]
    - [misconception, "A S1 C2", "S2", 1, "The density is 200 per km², | so whichever square kilometre you visit you will find exactly 200 residents."]
    - [wrong-value, "S1 C2 S3", "A", 2, "600,000 ÷ 3,000 | = 20 people per square kilometre. | Towns are more crowded than farmland, which it doesn't show."]
    - [hedged, "N1 N2 A", "A", 0, "you times or divide them | so 200 or 2000 or thereabouts"]
    - [negation, "A S1 S2", "C2", 2, "200 per km². | That doesn't mean each square km has the same number, as people never settle evenly."]
    - [half-truth, "S1 A A", "A", 1.5, "You do people over area. | It can mislead because it doesn't tell you about the different places."]
    - [fragment, "A A A", "A", 0, "600,000 people and then the"]

- id: impressionism-features
  language: en
  level: upper-secondary
  prompt: "How did the Impressionists' way of painting differ from that of the academic painters of their day?"
  max_score: 3
  references: ["They often painted outdoors rather than in the studio, used loose visible strokes rather than a polished finish, tried to catch fleeting light, and chose everyday modern life over history and myth. Any three."]
  ideas: ["Painted outdoors (en plein air) rather than in a studio", "Loose, visible brushstrokes", "Aimed to capture changing light", "Everyday subjects instead of history or myth"]
  answers:
    - [own-words, "S1 S2 S3 A", "", 3, "Monet and his friends carried their easels into the fields, | dabbing so fast that you can see each mark, | to catch how the sun looked at that one instant."]
    - [terse, "S1 S2 A S3", "", 3, "Worked outside, | sketchy handling, | ordinary modern scenes."]
    - [typos, "S1 S2 S3 A", "", 3, "thay paintid out side | with ruff brush stroaks you can see | and tryed to get the lite changeing"]
    - [partial, "A A A S1", "", 1, "They showed cafés and railway stations where the academy wanted gods and battles."]
    - [partial, "A S1 S2 A", "", 2, "They used loose, visible brushstrokes | and aimed to capture changing light."]
    - [swapped, "C1 C2 A S3", "", 1, "The academics painted outdoors while the Impressionists stayed in the studio. | The academics had the loose brushstrokes and the Impressionists hid theirs. | Impressionists chose everyday subjects."]
    - [misconception, "A C1 A C2", "", 0, "Impressionists sought a flawless, glassy finish with no trace of the brush, | and devoted themselves to classical legend."]
    - [wrong-value, "S1 S2 A C3", "", 2, "They painted in the open air, | with quick broken strokes, | mainly scenes from Greek myth."]
    - [hedged, "N1 N2 A A", "", 0, "I'm torn between indoors and outdoors, | and the brushwork was looser, unless it was tighter."]
    - [negation, "S1 S2 A S3", "", 3, "They didn't stay in the studio, | never smoothed their strokes away, | and painted daily life, not legends."]
    - [list, "N1 N1 N1 A", "", 0, "Monet. Studio. Outdoors. Brushstrokes. Light."]
    - [long, "A A S4 A", "", 1, "The group held its first exhibition in Paris in 1874, in a photographer's former premises. | The name came from a critic who was making fun of one of Monet's titles. | Renoir, Degas, Morisot and Pissarro were members, and their pictures now sell for millions although many of them were poor at the time. | What set them apart was their wish to record the way daylight shifts from one moment to the next."]

- id: its-apostrophe
  language: en
  level: primary
  prompt: "Is this sentence correct: 'The bird flapped it's wings'? Explain your answer."
  max_score: 3
  references: ["No. It's is short for it is or it has. The word for belonging is its, with no apostrophe."]
  ideas: ["The sentence is not correct", "It's (with an apostrophe) means 'it is' or 'it has'", "The possessive 'its' has no apostrophe"]
  misconceptions: ["The apostrophe is needed because the wings belong to the bird"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "There's a mistake. | Written like that it says 'flapped it is wings'. | For owning something you leave the little mark out."]
    - [terse, "S1 S2 S3", "A", 3, "No. | It's = it is. | Belonging = its."]
    - [typos, "S1 S2 S3", "A", 3, "no its rong | with the apostrofy it meens it is | wen sumthing belongs to it you dont put one"]
    - [partial, "S1 A A", "A", 1, "Nope, whoever wrote it slipped up."]
    - [partial, "A S1 A", "A", 1, "It's with an apostrophe is short for it is."]
    - [swapped, "C1 C2 C3", "S3", 0, "The sentence is correct. | Its without an apostrophe is the one that means 'it is', | and the possessive needs an apostrophe, as these are the bird's wings."]
    - [misconception, "C1 A C2", "S2", 0, "Yes, it is right. | The wings belong to the bird, so we must show ownership with an apostrophe."]
    - [wrong-value, "S1 S2 C3", "A", 2, "No. | It's means it is. | The belonging one is its' with the apostrophe after the s."]
    - [hedged, "N1 A N2", "A", 0, "Might be right, might be wrong. | Does the belonging one have an apostrophe?"]
    - [negation, "S1 A S2", "C2", 2, "It isn't. | Even though the wings are the bird's, you never put an apostrophe in that kind of its."]
    - [half-truth, "S1 A A", "A", 1.5, "No, | something is wrong with the apostrophe."]
    - [echo, "A A A", "A", 0, "The sentence says the bird flapped it's wings."]

- id: gettier-cases
  language: en
  level: university
  prompt: "What account of knowledge do Gettier cases challenge, and how?"
  max_score: 3
  references: ["They target the analysis of knowledge as justified true belief. In each case someone has a justified belief that is true only by luck, so we deny that they know. The three conditions are therefore not jointly sufficient."]
  ideas: ["Identifies the target as knowledge = justified true belief", "In the cases the belief is true only by luck", "Concludes that the conditions are not sufficient for knowledge"]
  misconceptions: ["In a Gettier case the person's belief is false"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "They attack the old view that to know is to be right with good grounds. | The subject gets it right by sheer fluke, | so some further ingredient must be required."]
    - [terse, "S1 S2 S3", "A", 3, "JTB. | Only accidentally true, | so JTB isn't enough."]
    - [typos, "S1 S2 S3", "A", 3, "the justifed true beleif acount | the beleif is only true by coinsidence | so them three arnt suficient for knowlege"]
    - [partial, "A S1 A", "A", 1, "Someone reads a stopped clock and just happens to get the right time."]
    - [partial, "S1 A A", "A", 1, "The target is the account of knowledge as justified true belief."]
    - [swapped, "S1 S2 C3", "A", 2, "They target knowledge as justified true belief. | The belief is true only by luck, | so the conditions are sufficient but not necessary for knowledge."]
    - [misconception, "S1 C2 A", "S2", 1, "Gettier challenges the justified true belief analysis | by describing agents whose beliefs, though well supported, turn out to be false."]
    - [wrong-value, "C1 S2 A", "A", 1, "They're aimed at the idea that knowledge is innate. | The person is correct only by chance."]
    - [hedged, "N1 N2 A", "A", 0, "Justified true belief, or else reliabilism or coherentism; | luck may come into it, though I couldn't say how."]
    - [negation, "S3 S2 S3", "C1", 3, "The belief isn't false, | but its truth is nothing more than an accident. | So, against the standard account, justified true belief does not guarantee knowledge."]
    - [opposite, "S1 S2 C3", "A", 2, "They challenge JTB | with luckily true beliefs, showing it is insufficient. | Hence justified true belief is always sufficient for knowledge."]
    - [meta, "N1 N1 N1", "A", 0, "A good answer would discuss justification, truth, belief, luck and sufficiency."]

- id: athens-sparta
  language: en
  level: primary
  prompt: "Compare ancient Athens and Sparta. How was each ruled, and what did boys learn in each?"
  max_score: 4
  references: ["Athens was a democracy where male citizens voted; Sparta had two kings and a council of elders. Athenian boys learned reading, music and speaking, and Spartan boys trained to be soldiers."]
  ideas: ["Athens was a democracy", "Sparta was ruled by two kings (and elders)", "Athenian boys studied subjects such as reading, music or public speaking", "Spartan boys were trained as soldiers"]
  answers:
    - [own-words, "S1 S2 S3 S4", "", 4, "Athenian men voted on what to do, | but Sparta had a pair of monarchs. | Lads in Athens did letters and the lyre | while Spartan ones practised for war."]
    - [terse, "S1 S2 S1 S2", "", 4, "Athens: democracy, reading and music. | Sparta: 2 kings, army training."]
    - [typos, "S1 S3 S2 S4", "", 4, "athins was a democrasy | and boys lernt reeding and riting | sparta had too kings | and boys lernt to be soljers"]
    - [partial, "A A A S1", "", 1, "In Sparta they left home at seven to learn how to fight."]
    - [partial, "S1 S2 A A", "", 2, "Athens was a democracy | and Sparta was ruled by two kings."]
    - [swapped, "C1 C1 S2 S3", "", 2, "Sparta was a democracy and Athens was ruled by two kings. | Athenian boys studied reading and music, | and Spartan boys were trained as soldiers."]
    - [misconception, "C1 C1 A A", "", 0, "Both cities were ruled by the Emperor of Greece, who made every decision himself."]
    - [wrong-value, "S1 C2 S3 S4", "", 3, "Athens had democracy, | Sparta had five kings. | Athens boys learned to make speeches | and Sparta boys learned to be warriors."]
    - [hedged, "N1 A A N2", "", 0, "one was a democracy, dunno which | and the soldier boys were Sparta or Athens"]
    - [negation, "S1 A A S2", "", 2, "Athens wasn't run by a king, the citizens voted. | Spartan boys did almost nothing but train for battle."]
    - [vague, "A A A A", "", 0, "They had different leaders and the boys did different lessons."]
    - [denied, "C1 S2 A C3", "", 1, "Athens was not a democracy. | Sparta had two kings. | Spartan boys were not trained as soldiers."]

- id: crescendo-meaning
  language: en
  level: primary
  prompt: "What does 'crescendo' tell a musician to do?"
  max_score: 1
  references: ["Get gradually louder."]
  ideas: ["Get gradually louder"]
  misconceptions: ["Crescendo means speeding up"]
  answers:
    - [own-words, "S1", "A", 1, "build the volume bit by bit"]
    - [terse, "S1", "A", 1, "get louder"]
    - [typos, "S1", "A", 1, "go lowder and lowder"]
    - [partial, "A", "A", 0.5, "change the volume"]
    - [partial, "A", "A", 0, "do it gradually"]
    - [swapped, "C1", "A", 0, "Get gradually quieter"]
    - [misconception, "C1", "S1", 0, "Get gradually faster"]
    - [wrong-value, "C1", "A", 0, "Get gradually higher"]
    - [hedged, "N1", "A", 0, "louder or softer, one of them"]
    - [negation, "S1", "C1", 1, "Grow louder, not faster"]
    - [guesses, "N1", "A", 0, "slower? louder? stop? smoother?"]
    - [echo, "A", "A", 0, "play a crescendo"]
