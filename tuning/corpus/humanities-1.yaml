# Model-written and model-labelled. README.md in this folder gives the format.
- id: great-fire-spread
  language: en
  level: primary
  prompt: "Why did the Great Fire of London spread so quickly in 1666?"
  max_score: 3
  references: ["Most houses were made of wood and stood very close together, and a strong wind blew the flames from one to the next."]
  ideas: ["The houses were made of wood", "The buildings were close together", "A strong wind spread the flames"]
  misconceptions: ["Gas pipes exploded and spread the fire"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "People lived in timber homes | with hardly a gap between neighbours, | and big gusts carried sparks along."]
    - [terse, "S1 S2 S3", "A", 3, "wooden houses, | packed tight, | very windy"]
    - [typos, "S1 S2 S3", "A", 3, "the howses was made of wud | and thay was rite next to eech uther | and the wind blue it along"]
    - [partial, "A S1 A", "A", 1, "The homes were almost touching so it could jump across."]
    - [partial, "S1 A S2", "A", 2, "The houses were made of wood. | A strong wind spread the flames too."]
    - [swapped, "S1 C2 C3", "A", 1, "The houses were made of wood, | the buildings were far apart | and a strong wind held the flames back."]
    - [misconception, "A A A", "S1", 0, "The flames reached the gas mains under the streets, which blew up one after another and set the whole city alight."]
    - [wrong-value, "C1 S2 S3", "A", 2, "they were all built of brick | and squashed together | and the wind pushed the fire on"]
    - [hedged, "N1 A N2", "A", 0, "Were the houses wood or stone? | It might have been windy or maybe not, I forget."]
    - [negation, "S2 S3 A", "C1", 2, "There weren't any gas pipes then. | The houses were wood, not brick, | and there was no space between them."]
    - [long, "S4 A S5", "A", 2, "It started in a bakery on Pudding Lane in the middle of the night. | Samuel Pepys wrote about it in his diary and he buried his cheese in the garden. | Lots of people got away in boats on the river and St Paul's was ruined. | Nearly everything was built from timber, which burns well. | Also a gale was blowing from the east and drove it across the city."]
    - [echo, "A A A", "A", 0, "The Great Fire of London spread so quickly in 1666 because it was a great fire and it was quick."]

- id: reading-mina-cake
  language: en
  level: primary
  prompt: "Read: 'Mina stared at the empty plate where her birthday cake had been. Under the table, her dog Biscuit was licking pink icing off his nose.' What happened to the cake, and which clue tells you?"
  max_score: 2
  references: ["The dog ate it. We know because he has icing on his nose."]
  ideas: ["The dog (Biscuit) ate the cake", "Gives the clue that the dog had icing on his nose"]
  answers:
    - [own-words, "S1 S2", "", 2, "Her pet gobbled it all up, | you can tell from the frosting on his snout."]
    - [terse, "S1 S2", "", 2, "Biscuit had it. | Icing on his nose."]
    - [typos, "S1 S2", "", 2, "the dog eated it | becos he got pink iceing on his noze"]
    - [partial, "S1 A", "", 1, "It ended up in the puppy's tummy."]
    - [partial, "A S2", "", 1, "The cake is gone. | The clue is that the dog had icing on his nose."]
    - [swapped, "C1 C2", "", 0, "Mina ate the cake, | and the clue is that Mina had icing on her nose."]
    - [misconception, "C1 A", "", 0, "The party guests shared out the cake and finished it, | which is why the plate is empty."]
    - [wrong-value, "S1 C2", "", 1, "The dog ate it | because it says he had chocolate sauce on his paws."]
    - [hedged, "N1 A", "", 0, "either Biscuit ate it or Mina did or someone put it away, can't tell"]
    - [negation, "S1 S2", "", 2, "It wasn't Mina who ate it, it was Biscuit. | He wouldn't have icing on his nose if he hadn't."]
    - [vague, "A A", "", 0, "Something bad happened to it and someone was naughty."]
    - [list, "N1 N1", "", 0, "dog, cake, plate, icing, table, nose"]

- id: magna-carta-king
  language: en
  level: lower-secondary
  prompt: "Which English king agreed to Magna Carta in 1215?"
  max_score: 1
  references: ["King John"]
  ideas: ["King John"]
  answers:
    - [own-words, "S1", "", 1, "John Lackland, the Lionheart's brother"]
    - [terse, "S1", "", 1, "John"]
    - [typos, "S1", "", 1, "king jhon"]
    - [partial, "A", "", 0, "a Plantagenet king"]
    - [textbook, "S1", "", 1, "It was King John, at Runnymede."]
    - [swapped, "C1", "", 0, "King John's brother Richard"]
    - [misconception, "C1", "", 0, "King Henry VIII"]
    - [wrong-value, "C1", "", 0, "King James"]
    - [hedged, "N1", "", 0, "King John or King Edward"]
    - [negation, "S1", "", 1, "John, not Richard"]
    - [denied, "C1", "", 0, "Not King John"]
    - [guesses, "N1", "", 0, "Henry? John? Richard? Stephen?"]

- id: rural-push-factors
  language: en
  level: lower-secondary
  prompt: "Give any two push factors that make people leave rural areas."
  max_score: 2
  references: ["Any two of: few jobs or low pay; drought or failed harvests; poor services such as schools and clinics; war or violence."]
  ideas: ["lack of jobs / low wages", "drought, flood or crop failure", "poor services (schools, health care)", "war or violence"]
  misconceptions: ["The attractions of the city are push factors"]
  answers:
    - [own-words, "S1 A S2 A", "A", 2, "You can barely earn a living in the village | and the nearest doctor is a day's walk away."]
    - [terse, "A S1 A S1", "A", 2, "drought, war"]
    - [typos, "S1 S2 A A", "A", 2, "their isnt enuff werk | and the crops keep dieing"]
    - [partial, "A A A S1", "A", 1, "Armed gangs keep attacking their homes."]
    - [partial, "A A S1 A", "A", 1, "Poor services such as schools."]
    - [swapped, "C1 A C2 A", "A", 0, "Rural areas have too many jobs with high wages, | and their services are better than the city's."]
    - [misconception, "A A A A", "S1", 0, "The main push factors are the city's bright lights and exciting nightlife, which draw young people in."]
    - [wrong-value, "S1 C2 A A", "A", 1, "unemployment | and really good harvests every year"]
    - [hedged, "N1 N1 A A", "A", 0, "Jobs and drought might be push or they might be pull, I never know which."]
    - [negation, "S2 A S3 A", "C1", 2, "City attractions are pull, not push. | Push is having no work | and no secondary school."]
    - [vague, "A A A A", "A", 0, "Life is hard there and things are not nice."]
    - [meta, "N1 N1 A A", "A", 0, "My answer includes the points about jobs and crops so please give both marks."]

- id: proverb-count-chickens
  language: en
  level: primary
  prompt: "What does the saying 'Don't count your chickens before they hatch' mean? Give an example from everyday life."
  max_score: 2
  references: ["Do not rely on something good until it has really happened. For example, do not spend prize money before you have won."]
  ideas: ["Explains that you should not rely on something before it has happened", "Gives an everyday example of assuming a good result too early"]
  misconceptions: ["The saying is only advice about keeping chickens"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Wait until it's definite, since hopes can fall through. | My cousin bragged he'd be team captain and then somebody else got picked."]
    - [terse, "S1 S2", "A", 2, "Don't assume too soon. | E.g. celebrating a win at half time."]
    - [typos, "S1 S2", "A", 2, "dont be shure of sumthing till it hapens | like pickin a toy befor you no if nan will give you muny"]
    - [partial, "A S1", "A", 1, "It's like when I packed for a sleepover before Mum had said yes, and she said no."]
    - [partial, "S1 A", "A", 1, "You should not rely on a thing before it has happened."]
    - [swapped, "C1 A", "A", 0, "You should rely on something before it has happened and stop relying on it after."]
    - [misconception, "A A", "S1", 0, "It is simply a rule for poultry farmers, telling them the right day to count their birds."]
    - [wrong-value, "C1 A", "A", 0, "It means don't be sad about things that already went wrong, | like when you drop your ice cream."]
    - [hedged, "N1 A", "A", 0, "could mean don't rely on things early, could mean be good at maths, could mean be kind"]
    - [negation, "S2 S3", "C1", 2, "It isn't really about hens. | Never act like you've got something you haven't got yet, | like planning a party for passing a test you haven't sat."]
    - [meta, "N1 N1", "A", 0, "I have explained the meaning about relying on things and given an everyday example."]
    - [half-truth, "A A", "A", 0.5, "It means be patient."]

- id: macbeth-kills-duncan
  language: en
  level: upper-secondary
  prompt: "Explain what leads Macbeth to murder King Duncan."
  max_score: 3
  references: ["The witches prophesy that he will be king, which stirs his own 'vaulting ambition'. When he wavers, Lady Macbeth pushes him on by questioning his manhood. Duncan's visit provides the opportunity."]
  ideas: ["The witches predict that Macbeth will become king", "Refers to Macbeth's own ambition", "Lady Macbeth persuades him (e.g. by questioning his courage)"]
  misconceptions: ["The witches order Macbeth to kill Duncan"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Three weird sisters foretell that the crown will be his. | He already hungers for power, | and his wife taunts him as a coward until he gives in."]
    - [terse, "S1 S2 S3", "A", 3, "Told by witches he'll reign; | wants it badly; | wife goads him."]
    - [typos, "S1 S2 S3", "A", 3, "the wiches say hes gona be king | and hes realy ambishus | and lady mcbeth pursuades him to do it"]
    - [partial, "A S1 A", "A", 1, "He is greedy for the throne and will stop at nothing to climb higher."]
    - [partial, "S1 A S2", "A", 2, "The witches predict he will become king, | and then Lady Macbeth persuades him."]
    - [swapped, "S1 A C2", "A", 1, "The witches predict that Macbeth will become king. | Macbeth then persuades the unwilling Lady Macbeth by questioning her courage."]
    - [misconception, "A A A", "S1", 0, "On the heath the witches command him to stab Duncan in his sleep, and he carries out their instructions."]
    - [wrong-value, "C1 S2 S3", "A", 2, "The witches say Banquo will be king and Macbeth never will. | Macbeth is very ambitious | and his wife talks him into it."]
    - [hedged, "A N1 N1", "A", 0, "It may or may not be ambition, and Lady Macbeth either encourages him or tries to stop him."]
    - [negation, "S2 S3 A", "C1", 2, "The witches never tell him to kill anyone, | they only say he'll be king. | He can't control his own ambition."]
    - [opposite, "S1 C3 S2", "A", 2, "The witches promise him the crown and his ambition takes over. | His wife urges him on. | Macbeth has no ambition of his own at all."]
    - [list, "N1 N1 N1", "A", 0, "witches / king / ambition / Lady Macbeth / dagger"]

- id: active-passive-voice
  language: en
  level: lower-secondary
  prompt: "Explain the difference between the active and the passive voice, then put 'The cat chased the mouse' into the passive."
  max_score: 3
  references: ["In the active the subject does the action; in the passive the subject receives it. The mouse was chased by the cat."]
  ideas: ["In the active voice the subject performs the action", "In the passive voice the subject receives the action", "The mouse was chased by the cat"]
  misconceptions: ["Passive means the sentence is in the past tense"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "An active sentence is built around whoever is doing it, | a passive one around whoever it's being done to. | So: the mouse was chased by the cat."]
    - [terse, "S1 S2 S3", "A", 3, "Active: subject acts. | Passive: subject acted on. | Mouse was chased by cat."]
    - [typos, "S1 S2 S3", "A", 3, "activ is wen the subjet dose it | pasive is wen it gets dun to the subjet | the mouse was chaced by the cat"]
    - [partial, "A A S1", "A", 1, "The mouse was chased by the cat."]
    - [partial, "S1 S2 A", "A", 2, "With the first the subject is the doer, | with the second it is on the receiving end."]
    - [swapped, "C1 C2 S3", "A", 1, "In the active voice the subject receives the action. | In the passive voice the subject performs the action. | The mouse was chased by the cat."]
    - [misconception, "A A C2", "S1", 0, "Active describes the present, whereas passive is the name for the past tense. | The cat had chased the mouse."]
    - [wrong-value, "S1 S2 C3", "A", 2, "active = subject does the verb | passive = subject has it done to them | The cat was chased by the mouse"]
    - [hedged, "N1 N1 A", "A", 0, "In one of them the subject does the action and in the other it receives it but no idea which is which."]
    - [negation, "S3 S2 A", "C1", 2, "It has nothing to do with tense. | A passive subject doesn't do the action but undergoes it, | while an active subject does it."]
    - [denied, "C1 S2 A", "A", 1, "In the active voice the subject does not perform the action. | In the passive the subject receives the action."]
    - [vague, "A A A", "A", 0, "One sounds more lively and the words go in another order."]

- id: three-branches-us
  language: en
  level: lower-secondary
  prompt: "What does each of the three branches of the US government do, and why is power divided between them?"
  max_score: 4
  references: ["Congress makes laws, the executive under the President carries them out, and the courts interpret them. Dividing power lets each check the others so that none becomes too strong."]
  ideas: ["The legislative branch (Congress) makes laws", "The executive branch (President) enforces laws", "The judicial branch (courts) interprets laws", "So that no single branch becomes too powerful"]
  answers:
    - [own-words, "S1 S2 S3 S4", "", 4, "Senators and representatives write the rules, | the White House puts them into practice | and judges settle what they mean. | Splitting it up guards against a tyrant."]
    - [terse, "S1 S2 S3 S4", "", 4, "Congress legislates, | President enforces, | courts interpret. | Prevents abuse of power."]
    - [typos, "S1 S2 S3 S4", "", 4, "congres makes the laws | the presedent carrys them out | the corts desides wat they meen | so nobody gets to much powr"]
    - [partial, "A A A S1", "", 1, "It's shared out so they keep each other in line and nobody can take over."]
    - [partial, "S1 A S2 A", "", 2, "The legislative branch makes laws | and the judicial branch interprets laws."]
    - [swapped, "C1 S2 C3 S4", "", 2, "The legislative branch interprets laws, | the executive branch enforces laws | and the judicial branch makes laws. | This is so no branch becomes too powerful."]
    - [misconception, "C1 A A C2", "", 0, "The President makes all the laws and Congress merely advises him. | The system is designed to keep supreme power in the executive."]
    - [wrong-value, "S1 C2 S3 S4", "", 3, "Congress passes laws, | the executive's job is to try court cases, | judges interpret laws, | and it stops any one part dominating."]
    - [hedged, "N1 N1 N1 A", "", 0, "Congress makes or enforces or interprets laws, and the President and courts do whichever are left."]
    - [negation, "S1 S2 A S3", "", 3, "Laws are made by Congress, not the President; | he just has to carry them out. | That way no branch ever holds all the power."]
    - [list, "N1 N1 N1 N1", "", 0, "legislative, executive, judicial, laws, power"]
    - [long, "A A S4 S5", "", 2, "The Constitution was drawn up in Philadelphia in 1787 and has been amended twenty-seven times. | The capital is Washington, where you can visit the Capitol and the White House. | Presidents serve for four years and senators for six. | The Supreme Court rules on how laws should be understood. | The founders had just got rid of a king and wanted to be sure that no part of government could ever dominate the others."]

- id: dotted-half-note
  language: en
  level: lower-secondary
  prompt: "In 4/4 time, how many beats does a dotted minim (dotted half note) last? Show how you work it out."
  max_score: 3
  references: ["A minim is 2 beats. The dot adds half its value, 1 beat, so it lasts 3 beats."]
  ideas: ["A minim is worth 2 beats", "The dot adds half the note's value", "Total of 3 beats"]
  misconceptions: ["A dot always adds half a beat"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The plain note gets two counts. | Dotting makes it fifty percent longer, | so hold it for three."]
    - [terse, "S1 S2 S3", "A", 3, "2 | + half of 2 | = 3"]
    - [typos, "S1 S2 S3", "A", 3, "a minum is 2 beets | the dot ads haf of that agen | so its 3 beets"]
    - [partial, "A A S1", "A", 1, "You count to three."]
    - [partial, "S1 A A", "A", 1, "A minim is worth 2 beats. | I don't know about the dot."]
    - [swapped, "S1 C2 C3", "A", 1, "A minim is worth 2 beats. | The dot takes away half the note's value, | so the total is 1 beat."]
    - [misconception, "S2 C1 C3", "S1", 1, "A dot adds half a beat to any note. | As a minim has two beats, | the dotted minim lasts two and a half."]
    - [wrong-value, "C1 S2 C3", "A", 1, "minim is 4, | dot adds half as much again, | 6 beats"]
    - [hedged, "A N1 N2", "A", 0, "The dot adds half or doubles it, | so 3 or 4, one of those."]
    - [negation, "S2 S1 S3", "C1", 3, "The dot doesn't add half a beat, it adds half of the note. | The note is 2, | so it's 3, not 2.5."]
    - [opposite, "S1 S2 C3", "A", 2, "A minim is two beats | and the dot adds half, making three. | So it lasts five beats."]
    - [guesses, "A A N1", "A", 0, "2? 3? 4? 1 and a half?"]

- id: valid-and-sound
  language: en
  level: university
  prompt: "Can a valid argument have a false conclusion? Explain, and say what soundness adds."
  max_score: 3
  references: ["Yes, provided at least one premise is false. Validity only means that the premises cannot all be true while the conclusion is false. A sound argument is valid and has true premises."]
  ideas: ["Yes, a valid argument can have a false conclusion", "Validity means that if the premises are true the conclusion must be true", "Soundness also requires true premises"]
  misconceptions: ["An argument is valid whenever its conclusion is true"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "It certainly can. | Being valid is just a guarantee that truth going in yields truth coming out. | To be sound, the starting claims have to be actually correct as well."]
    - [terse, "S1 S2 S3", "A", 3, "Yes. | Valid = premises entail conclusion. | Sound = that + true premises."]
    - [typos, "S1 S2 S3", "A", 3, "yes it can | valid just meens the conclushun has to be true if the premisis are | sound meens the premisis realy are true aswell"]
    - [partial, "S1 A A", "A", 1, "That can happen: 'fish fly, Rex is a fish, so Rex flies'."]
    - [partial, "A A S1", "A", 1, "Soundness requires in addition that the premises be true."]
    - [swapped, "S1 C2 C3", "A", 1, "Yes. | Validity means that if the conclusion is true the premises must be true. | Soundness also requires false premises."]
    - [misconception, "C1 C2 A", "S2", 0, "No. | To call an argument valid is simply to say that it arrives at a true conclusion."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Yes, | since validity is only about the conclusion following necessarily from the premises. | All soundness adds is that the audience is persuaded."]
    - [hedged, "N1 A N2", "A", 0, "Arguably yes, arguably no. | Soundness might concern true premises, or perhaps that's validity."]
    - [negation, "S1 S3 S4", "C2", 3, "Nothing rules it out. | A true conclusion doesn't make an argument valid; | what does is that you can't have true premises with a false conclusion. | A sound one also has no false premises."]
    - [denied, "C1 S2 C3", "A", 1, "A valid argument cannot have a false conclusion. | Validity means that if the premises are true the conclusion must be. | Soundness does not require true premises."]
    - [meta, "A N1 N1", "A", 0, "This response defines validity and sets out the relation between soundness and true premises."]

- id: sunni-shia-split
  language: en
  level: upper-secondary
  prompt: "Explain the origin of the division between Sunni and Shia Muslims."
  max_score: 3
  references: ["After Muhammad died in 632 there was a dispute over who should lead. Sunnis accepted Abu Bakr, chosen by the community; the Shia held that leadership belonged to Ali and the Prophet's family."]
  ideas: ["It began as a dispute over who should succeed Muhammad", "Sunnis accepted Abu Bakr / a leader chosen by the community", "Shia supported Ali / the Prophet's family line"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "When the Prophet passed away people disagreed on who'd be in charge. | Those later called Sunni went with the companion the elders picked, | while the Shia wanted his cousin and son-in-law."]
    - [terse, "S1 S2 S3", "", 3, "Succession row after Muhammad. | Sunni: Abu Bakr. | Shia: Ali."]
    - [typos, "S1 S2 S3", "", 3, "they argude who shud lead after mohamed dyed | sunis folowed abu baker | and shias folowed ali"]
    - [partial, "S1 A A", "", 1, "They couldn't agree on the next leader once the Prophet was gone."]
    - [partial, "A A S1", "", 1, "The Shia supported Ali and the Prophet's family line."]
    - [swapped, "S1 C2 C3", "", 1, "It began as a dispute over who should succeed Muhammad. | Sunnis supported Ali and the Prophet's family line, | and Shia accepted Abu Bakr."]
    - [misconception, "C1 A A", "", 0, "The division arose purely from a quarrel over scripture, each branch adopting a different holy book."]
    - [wrong-value, "S1 C2 S3", "", 2, "it was about who took over from Muhammad | sunnis picked Saladin | shia wanted Ali"]
    - [hedged, "A N1 N1", "", 0, "Abu Bakr was the Sunni one or the Shia one, same with Ali, I mix them up."]
    - [negation, "S1 A S2", "", 2, "It wasn't about God but about who would follow Muhammad as leader. | The Shia would accept nobody except Ali."]
    - [fragment, "A A A", "", 0, "After the year 632 the Sunnis"]
    - [echo, "A A A", "", 0, "The division originated when Muslims divided into Sunni and Shia."]
