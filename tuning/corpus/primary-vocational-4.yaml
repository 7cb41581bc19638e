# Model-written and model-labelled. README.md in this folder gives the format.
- id: mixed-short-ocean
  language: en
  level: primary
  prompt: "What is the largest ocean on Earth?"
  max_score: 1
  references: ["The Pacific Ocean"]
  ideas: ["The Pacific Ocean"]
  answers:
    - [own-words, "S1", "", 1, "I think it's the Pacific"]
    - [terse, "S1", "", 1, "pacific"]
    - [typos, "S1", "", 1, "the pasific oshun"]
    - [partial, "A", "", 0, "the one starting with P"]
    - [vague, "A", "", 0, "the really deep ocean"]
    - [swapped, "C1", "", 0, "The Pacific is the smallest"]
    - [misconception, "C1", "", 0, "The Atlantic Ocean"]
    - [wrong-value, "C1", "", 0, "indien oshun"]
    - [hedged, "N1", "", 0, "Atlantic or Pacific"]
    - [negation, "S1", "", 1, "Pacific, not Atlantic"]
    - [denied, "C1", "", 0, "not the Pacific Ocean"]
    - [echo, "A", "", 0, "the largest ocean"]
- id: mixed-short-ventricle
  language: en
  level: lower-secondary
  prompt: "Which chamber of the heart pumps blood into the aorta?"
  max_score: 1
  references: ["The left ventricle"]
  ideas: ["The left ventricle pumps blood into the aorta"]
  answers:
    - [own-words, "S1", "", 1, "the ventricle on the left side"]
    - [terse, "S1", "", 1, "L ventricle"]
    - [typos, "S1", "", 1, "left ventrical"]
    - [partial, "A", "", 0.5, "a ventricle"]
    - [partial, "A", "", 0, "one on the left"]
    - [swapped, "C1", "", 0, "The right ventricle"]
    - [misconception, "C1", "", 0, "The left atrium pumps it."]
    - [wrong-value, "C1", "", 0, "rite atriam"]
    - [hedged, "N1", "", 0, "left/right ventricle"]
    - [negation, "S1", "", 1, "not the right, the left ventricle"]
    - [denied, "C1", "", 0, "right ventricle, not left ventricle"]
    - [guesses, "N1", "", 0, "atrium, left ventricle, valve, right ventricle"]
- id: mixed-short-hastings
  language: en
  level: lower-secondary
  prompt: "Who won the Battle of Hastings?"
  max_score: 1
  references: ["William, Duke of Normandy"]
  ideas: ["William of Normandy (William the Conqueror / the Normans)"]
  misconceptions: ["Harold won the battle"]
  answers:
    - [own-words, "S1", "C1", 1, "Duke William beat Harold"]
    - [terse, "S1", "A", 1, "the Normans"]
    - [typos, "S1", "A", 1, "willium the conkerer"]
    - [partial, "A", "A", 0, "a duke"]
    - [own-words, "S1", "A", 1, "William I"]
    - [swapped, "C1", "S1", 0, "Harold beat Duke William"]
    - [misconception, "C1", "S1", 0, "King Harold Godwinson"]
    - [wrong-value, "C1", "A", 0, "William of Orange"]
    - [hedged, "N1", "N1", 0, "either William or Harold"]
    - [negation, "S2", "C1", 1, "Harold didn't, | William did"]
    - [vague, "A", "A", 0, "the stronger army"]
    - [meta, "A", "A", 0, "see my exercise book"]
- id: mixed-short-past-tense
  language: en
  level: primary
  prompt: "Write the past tense of the verb 'to bring'."
  max_score: 1
  references: ["brought"]
  ideas: ["The past tense is 'brought'"]
  answers:
    - [own-words, "S1", "", 1, "Yesterday I brought my lunch."]
    - [terse, "S1", "", 1, "brought"]
    - [typos, "S1", "", 1, "the parst tens is brought"]
    - [partial, "A", "", 0, "it ends in ght"]
    - [wrong-value, "C1", "", 0, "brang"]
    - [swapped, "C1", "", 0, "brought is the future tense"]
    - [misconception, "C1", "", 0, "bringed"]
    - [wrong-value, "C1", "", 0, "The past tense is bought"]
    - [hedged, "N1", "", 0, "brung or brought"]
    - [negation, "S1", "", 1, "brought, never bringed"]
    - [echo, "A", "", 0, "to bring in the past"]
    - [opposite, "C2", "", 0, "brought. | no wait, brung"]
- id: mixed-short-limewater
  language: en
  level: lower-secondary
  prompt: "Name the gas that turns limewater milky."
  max_score: 1
  references: ["Carbon dioxide (CO2)"]
  ideas: ["carbon dioxide"]
  answers:
    - [own-words, "S1", "", 1, "Carbon dioxide makes it cloudy."]
    - [terse, "S1", "", 1, "CO2"]
    - [typos, "S1", "", 1, "carben dyoxide"]
    - [partial, "A", "", 0, "a gas we breathe out"]
    - [wrong-value, "C1", "", 0, "sodium dioxide"]
    - [wrong-value, "C1", "", 0, "carbon monoxide"]
    - [misconception, "C1", "", 0, "Hydrogen gas does this."]
    - [wrong-value, "C1", "", 0, "O2"]
    - [hedged, "N1", "", 0, "carbon dioxide, unless it's oxygen"]
    - [negation, "S1", "", 1, "not oxygen but CO2"]
    - [guesses, "N1", "", 0, "oxygen hydrogen carbon dioxide chlorine"]
    - [denied, "C1", "", 0, "it isn't carbon dioxide"]
- id: mixed-short-newton
  language: en
  level: upper-secondary
  prompt: "Which law says that every action force has an equal and opposite reaction force?"
  max_score: 1
  references: ["Newton's third law of motion"]
  ideas: ["Identifies Newton's third law"]
  answers:
    - [own-words, "S1", "", 1, "law number three of Newton's"]
    - [terse, "S1", "", 1, "Newton III"]
    - [typos, "S1", "", 1, "newtens 3rd lore"]
    - [partial, "A", "", 0.5, "Newton's law"]
    - [partial, "A", "", 0, "a law of motion"]
    - [wrong-value, "C1", "", 0, "Kepler's third law"]
    - [misconception, "C1", "", 0, "Newton's first law of motion"]
    - [wrong-value, "C1", "", 0, "newtons 2nd"]
    - [hedged, "N1", "", 0, "Newton's second or third law"]
    - [negation, "S1", "", 1, "Newton's third, not his first"]
    - [echo, "A", "", 0, "the equal and opposite one"]
    - [meta, "A", "", 0, "Correct law identified, one mark."]
- id: mixed-short-crescendo
  language: en
  level: lower-secondary
  prompt: "What does 'crescendo' tell a musician to do?"
  max_score: 1
  references: ["Gradually get louder"]
  ideas: ["Get gradually louder"]
  misconceptions: ["Crescendo means speed up"]
  answers:
    - [own-words, "S1", "A", 1, "build the volume bit by bit"]
    - [terse, "S1", "A", 1, "getting louder"]
    - [typos, "S1", "A", 1, "gradualy go lowder"]
    - [partial, "A", "A", 0.5, "change the volume"]
    - [partial, "A", "A", 0, "do it gradually"]
    - [swapped, "C1", "A", 0, "go from loud to soft"]
    - [misconception, "C1", "S1", 0, "Get gradually faster"]
    - [wrong-value, "C1", "A", 0, "get gradually higher"]
    - [hedged, "N1", "A", 0, "louder, or else quieter"]
    - [negation, "S2", "C1", 1, "not faster, | just steadily louder"]
    - [own-words, "S1", "A", 1, "go from soft to loud"]
    - [denied, "C1", "A", 0, "don't get any louder"]
- id: mixed-short-type-one
  language: en
  level: university
  prompt: "What is the name for rejecting a null hypothesis that is in fact true?"
  max_score: 1
  references: ["A Type I error (false positive)"]
  ideas: ["Type I error (false positive)"]
  answers:
    - [own-words, "S1", "", 1, "an error of the first kind"]
    - [terse, "S1", "", 1, "type 1"]
    - [typos, "S1", "", 1, "a fasle postive"]
    - [partial, "A", "", 0, "a statistical error"]
    - [own-words, "S1", "", 1, "alpha error"]
    - [swapped, "C1", "", 0, "Type II error"]
    - [misconception, "C1", "", 0, "This is the standard error."]
    - [wrong-value, "C1", "", 0, "false negative"]
    - [hedged, "N1", "", 0, "Type I or II, I forget"]
    - [negation, "S1", "", 1, "Type I rather than Type II"]
    - [denied, "C1", "", 0, "Type II rather than Type I"]
    - [echo, "A", "", 0, "rejecting a true null"]
- id: mixed-short-triangle
  language: en
  level: primary
  prompt: "What do the three angles inside a triangle add up to?"
  max_score: 1
  references: ["180 degrees"]
  ideas: ["They add up to 180 degrees"]
  answers:
    - [own-words, "S1", "", 1, "the same as two right angles"]
    - [terse, "S1", "", 1, "180°"]
    - [typos, "S1", "", 1, "one hundrid and eigty degres"]
    - [partial, "A", "", 0, "more than a hundred"]
    - [vague, "A", "", 0, "always the same amount"]
    - [swapped, "C1", "", 0, "108 degrees"]
    - [misconception, "C1", "", 0, "They add up to 360 degrees"]
    - [wrong-value, "C1", "", 0, "180 centimetres"]
    - [hedged, "N1", "", 0, "90? 180? 360?"]
    - [negation, "S1", "", 1, "180 and never more"]
    - [denied, "C1", "", 0, "they never make 180"]
    - [fragment, "A", "", 0, "they add up to"]
- id: mixed-short-mens-rea
  language: en
  level: university
  prompt: "In criminal law, what does 'mens rea' refer to?"
  max_score: 1
  references: ["The guilty mind: the mental element of an offence, such as intention or recklessness."]
  ideas: ["The mental element of the offence (guilty mind)"]
  answers:
    - [own-words, "S1", "", 1, "the defendant's blameworthy state of mind"]
    - [terse, "S1", "", 1, "criminal intent"]
    - [typos, "S1", "", 1, "gilty mind"]
    - [partial, "A", "", 0, "an element of the offence"]
    - [partial, "A", "", 0, "something the prosecution must prove"]
    - [swapped, "C1", "", 0, "The physical element of the offence"]
    - [misconception, "C1", "", 0, "A plea of mental illness."]
    - [wrong-value, "C1", "", 0, "guilty act"]
    - [hedged, "N1", "", 0, "guilty act or guilty mind"]
    - [negation, "S1", "", 1, "the intention, not the conduct"]
    - [denied, "C1", "", 0, "the conduct, not the intention"]
    - [vague, "A", "", 0, "a Latin legal term"]
- id: mixed-short-herbivore
  language: en
  level: primary
  prompt: "What do we call an animal that eats only plants?"
  max_score: 1
  references: ["A herbivore"]
  ideas: ["Uses the word herbivore"]
  answers:
    - [own-words, "S1", "", 1, "its a herbivore like my rabbit"]
    - [terse, "S1", "", 1, "Herbivores"]
    - [typos, "S1", "", 1, "a herbyvor"]
    - [partial, "A", "", 0, "something vore"]
    - [vague, "A", "", 0, "like a cow"]
    - [swapped, "C1", "", 0, "a carnivore"]
    - [misconception, "C1", "", 0, "We call it a producer."]
    - [wrong-value, "C1", "", 0, "omnivor"]
    - [hedged, "N1", "", 0, "herbivore or omnivore not sure"]
    - [negation, "S1", "", 1, "herbivore because it eats no meat"]
    - [guesses, "N1", "", 0, "carnivore herbivore omnivore"]
    - [echo, "A", "", 0, "an animal that eats plants"]
- id: mixed-short-stone-colour
  language: en
  level: upper-secondary
  prompt: "Which colour lies opposite blue on the traditional painter's colour wheel?"
  max_score: 1
  references: ["Orange"]
  ideas: ["Orange is opposite (complementary to) blue"]
  answers:
    - [own-words, "S1", "", 1, "Its complement is orange."]
    - [terse, "S1", "", 1, "orange"]
    - [typos, "S1", "", 1, "oringe"]
    - [partial, "A", "", 0, "a warm secondary colour"]
    - [echo, "A", "", 0, "the one opposite blue"]
    - [swapped, "C1", "", 0, "Orange is right beside blue"]
    - [misconception, "C1", "", 0, "Red is complementary to blue"]
    - [wrong-value, "C1", "", 0, "purpel"]
    - [hedged, "N1", "", 0, "could be orange, could be green"]
    - [negation, "S1", "", 1, "not red, it's orange"]
    - [opposite, "C2", "", 0, "orange, | actually no, green"]
    - [meta, "A", "", 0, "just give me the mark"]
