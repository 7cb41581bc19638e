# Model-written and model-labelled. README.md in this folder gives the format.
- id: primary-secondary-sources
  language: en
  level: lower-secondary
  prompt: "What is the difference between a primary and a secondary source in history? Give an example of a primary source."
  max_score: 3
  references: ["A primary source comes from the time being studied, such as a soldier's diary. A secondary source is made later by someone using other sources."]
  ideas: ["A primary source comes from the time being studied", "A secondary source is produced later, using other sources", "Gives an example of a primary source, such as a diary, letter or artefact"]
  misconceptions: ["Primary sources are always reliable"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The first kind was made while events were going on, | the second is pieced together afterwards from that evidence. | A wartime ration book is the first kind."]
    - [terse, "S1 S3 S2", "A", 3, "Primary: from then, | e.g. Roman coin. | Secondary: later write-up based on them."]
    - [typos, "S1 S3 S2", "A", 3, "primery is from the actuall time | like a dairy somone rote | secondry is made after from reserch"]
    - [partial, "A A S1", "A", 1, "A postcard sent home from the trenches would be primary."]
    - [partial, "S1 S2 A", "A", 2, "A primary source comes from the time studied. | A secondary source is produced later from other sources."]
    - [swapped, "C2 C1 C3", "A", 0, "A secondary source comes from the time being studied. | A primary source is produced later using other sources, | such as a modern textbook."]
    - [misconception, "A A A", "S1", 0, "A primary source can always be trusted to tell the truth, whereas a secondary one is less important."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Primary is from the period | and secondary is written afterwards. | A primary source for the Vikings is our school textbook."]
    - [hedged, "N1 N1 A", "A", 0, "Primary is either the one from the time or the later one and secondary is the other."]
    - [negation, "S2 S3 S2", "C1", 3, "Primary sources aren't always accurate, | they just date from the events, like a letter. | Secondary ones weren't made then but are built on earlier records."]
    - [list, "N1 N1 N1", "A", 0, "primary secondary time later diary textbook"]
    - [opposite, "C3 S2 S1", "A", 2, "Primary sources are from the time, like a diary. | Secondary ones are written later. | A primary source never comes from the period you're studying."]

- id: reading-warehouse-notice
  language: en
  level: vocational
  prompt: "Read this staff notice: 'From Monday, deliveries must use the rear gate because the front car park is being resurfaced. Drivers arriving after 5 pm should phone the duty manager, as the gate will be locked.' What must drivers do differently, why, and what should a late driver do?"
  max_score: 3
  references: ["Use the rear gate, because the front car park is being resurfaced. After 5 pm, phone the duty manager."]
  ideas: ["Deliveries go to the rear gate", "because the front car park is being resurfaced", "After 5 pm, phone the duty manager"]
  misconceptions: ["Leave late deliveries outside the gate"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Come round the back way, | since new tarmac is going down out front. | Anyone later than five rings whoever's in charge that shift."]
    - [terse, "S1 S2 S3", "A", 3, "Rear gate. | Resurfacing. | Ring duty manager."]
    - [typos, "S1 S2 S3", "A", 3, "use the bak gate | coz there resurfising the frunt carpark | if your late fone the duty maneger"]
    - [partial, "A A S1", "A", 1, "If they turn up in the evening they give the manager on shift a call."]
    - [partial, "S1 S2 A", "A", 2, "Deliveries go to the rear gate | because the front car park is being resurfaced."]
    - [swapped, "C1 C2 S3", "A", 1, "Deliveries go to the front gate | because the rear car park is being resurfaced. | After 5 pm, phone the duty manager."]
    - [misconception, "S1 A C2", "S2", 1, "Drivers are to use the rear entrance. | When it is locked they should simply unload the goods beside the gate and drive off without calling anyone."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Back gate, | front's being resurfaced, | and phone the duty manager only if it's after 9 pm."]
    - [hedged, "N1 A N2", "A", 0, "It's the rear gate or the side one. | Not sure if you phone the manager or just wait."]
    - [negation, "S1 A S3", "C2", 2, "Don't use the front, go to the rear. | If you're late don't dump the load outside, | call the duty manager."]
    - [vague, "A A A", "A", 0, "They need to follow the new arrangements and do the right thing if late."]
    - [denied, "S1 S2 C3", "A", 2, "Deliveries go to the rear gate | as the front is being resurfaced. | After 5 pm do not phone the duty manager."]

- id: buddhism-suffering
  language: en
  level: upper-secondary
  prompt: "According to the Four Noble Truths, what causes suffering, can it end, and what should a Buddhist do about it?"
  max_score: 3
  references: ["Suffering (dukkha) arises from craving (tanha). It can cease, in nirvana, and the way there is the Noble Eightfold Path."]
  ideas: ["Suffering is caused by craving (tanha, attachment)", "Suffering can be ended (nirvana)", "Follow the Eightfold Path / Middle Way"]
  misconceptions: ["Suffering is a punishment sent by a god"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "We hurt because we always want more and cling to things. | Freedom from that pain is possible | if you live by the Buddha's eight steps."]
    - [terse, "S1 S2 S3", "A", 3, "Tanha. | Yes. | Eightfold Path."]
    - [typos, "S1 S2 S3", "A", 3, "sufering comes from craveing stuff | it stops wen you reach nervana | you folow the eigthfold path"]
    - [partial, "S1 A A", "A", 1, "Our endless desires are the root of it."]
    - [partial, "A S1 S2", "A", 2, "Suffering can be ended | by following the Eightfold Path."]
    - [swapped, "C1 A S2", "A", 1, "Craving is caused by suffering, rather than being its cause. | A Buddhist should follow the Eightfold Path."]
    - [misconception, "C1 A C2", "S1", 0, "Dukkha is inflicted by a god as the penalty for sin, | and the only remedy is to offer sacrifices."]
    - [wrong-value, "S1 S2 C3", "A", 2, "attachment causes it | and it can stop | if you keep the Ten Commandments"]
    - [hedged, "N1 N2 A", "A", 0, "Craving, fate or bad luck, take your pick. | Whether it can end I really couldn't say."]
    - [negation, "S2 S3 A", "C1", 2, "No god is punishing us; | it comes from not being able to let go of desire, | and it doesn't have to last for ever."]
    - [long, "S4 A S5", "A", 2, "Siddhartha Gautama was a prince who grew up sheltered in a palace. | On trips outside he saw an old man, a sick man, a corpse and a holy man. | He meditated under the Bodhi tree and later gave his first sermon in a deer park near Varanasi. | There he traced our misery to thirst for pleasure and possessions, | and told his followers to take the Middle Way between luxury and hardship."]
    - [denied, "S1 C2 S3", "A", 2, "Suffering is caused by craving. | It cannot be ended. | Buddhists follow the Eightfold Path."]

- id: romans-brought-britain
  language: en
  level: primary
  prompt: "Give two things the Romans brought to Britain."
  max_score: 2
  references: ["Straight paved roads, public baths, Latin, aqueducts and drains, underfloor heating."]
  ideas: ["The Romans built straight, paved roads", "The Romans built public baths", "The Romans brought the Latin language", "The Romans built aqueducts or drains", "The Romans brought underfloor heating (hypocausts)"]
  answers:
    - [own-words, "A S1 A A S2", "", 2, "Big warm pools where everybody washed together, | and hot air under the tiles to keep rooms cosy."]
    - [terse, "S1 A S1 A A", "", 2, "roads and Latin"]
    - [typos, "S1 A A S2 A", "", 2, "strate rodes | and akwaducks"]
    - [partial, "A A A S1 A", "", 1, "Stone channels that carried water into town."]
    - [partial, "A A S1 A A", "", 1, "They brought the Latin language."]
    - [swapped, "C1 A C2 A A", "", 0, "The Britons built straight roads and showed the Romans how, | and the Britons brought Latin to Rome."]
    - [misconception, "A A A A A", "", 0, "The Romans gave Britain its first railways and also brought potatoes."]
    - [wrong-value, "A S1 C2 A A", "", 1, "Bath houses | and their language, which was French."]
    - [hedged, "N1 N1 A A A", "", 0, "roads and baths were the Romans or the Vikings or the Tudors, not sure"]
    - [negation, "S1 A A S2 A", "", 2, "Roads that didn't bend or get muddy, | and sewers so the towns weren't smelly."]
    - [denied, "C1 A A A S2", "", 1, "The Romans did not build roads here | but they did bring underfloor heating."]
    - [vague, "A A A A A", "", 0, "Lots of clever inventions that we still use."]

- id: all-the-worlds-a-stage
  language: en
  level: upper-secondary
  prompt: "'All the world's a stage, and all the men and women merely players.' Name the technique, say what you think the line suggests about life, and support your reading with a word from it."
  max_score: 3
  references: ["A metaphor. One reading: we act out roles written for us, and 'merely' makes us seem unimportant. Credit any sensible interpretation tied to the wording."]
  ideas: ["Identifies a metaphor", "Offers a plausible interpretation of what the line says about life", "Comments on a particular word to support the reading"]
  misconceptions: ["The line literally means that everyone works in a theatre"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Shakespeare speaks metaphorically. | Each of us hides behind a false self in public, | and 'players' hints at pretending."]
    - [terse, "S1 S2 S3", "A", 3, "Metaphor. | Life's brief and trivial. | 'Merely' belittles us."]
    - [typos, "S1 S2 S3", "A", 3, "its a metafor | we dont get to chose wat happens in are lifes | 'stage' sugests theres a script alredy ritten"]
    - [partial, "A S1 A", "A", 1, "People are always being watched and judged by others as they go through life."]
    - [partial, "S1 A A", "A", 1, "The technique is a metaphor."]
    - [swapped, "C1 S2 A", "A", 1, "It is a simile rather than a metaphor, | suggesting that we take on different roles as we age."]
    - [misconception, "C1 C2 A", "S2", 0, "This is a plain statement of fact with no figure of speech. | It tells us that every man and woman was employed as an actor."]
    - [wrong-value, "C1 S2 S3", "A", 2, "Onomatopoeia. | It suggests nobody matters much in the end, | as 'merely' makes humans sound small."]
    - [hedged, "N1 N2 A", "A", 0, "metaphor/simile/personification, | and it could say just about anything about life"]
    - [negation, "S2 S3 S4", "C1", 3, "He doesn't mean we're real actors, | it's a metaphor. | We are never truly free, | since 'players' only speak lines given to them."]
    - [meta, "A N1 N1", "A", 0, "I offer a plausible interpretation of life and comment on a particular word in support."]
    - [echo, "A A A", "A", 0, "It suggests that all the world is a stage and men and women are players."]

- id: demographic-transition-two
  language: en
  level: upper-secondary
  prompt: "Why does population grow rapidly in stage 2 of the demographic transition model?"
  max_score: 3
  references: ["Death rates fall because of better food, sanitation and medicine, while birth rates stay high, so natural increase is large."]
  ideas: ["Death rate falls", "Birth rate remains high", "ref. to better health care / sanitation / food supply"]
  misconceptions: ["The growth is caused mainly by immigration"]
  answers:
    - [own-words, "S2 S3 S1", "A", 3, "With clean water and more doctors, | far more people survive, | yet couples go on having just as many children."]
    - [terse, "S1 S3 S2", "A", 3, "DR down | (better medicine), | BR still high."]
    - [typos, "S1 S3 S2", "A", 3, "less peple die | becuse of beter sanitashun | but they still hav loads of babys"]
    - [partial, "A S1 A", "A", 1, "Big families are still the norm."]
    - [partial, "S1 A S2", "A", 2, "The death rate falls | thanks to better health care."]
    - [swapped, "C2 C1 S3", "A", 1, "The birth rate falls | and the death rate remains high, | with better food supply."]
    - [misconception, "A A A", "S1", 0, "In stage 2 the growth is driven by large numbers of migrants arriving from abroad to find work."]
    - [wrong-value, "S1 C2 S3", "A", 2, "Mortality drops | while births stay very low, | and hospitals improve."]
    - [hedged, "N1 N1 A", "A", 0, "Death rate and birth rate go up or down or stay level, I'd have to see the graph."]
    - [negation, "S2 S3 A", "C1", 2, "Migration isn't the reason. | People aren't dying as often as before, | and the high birth rate hasn't come down yet."]
    - [list, "N1 N1 N1", "A", 0, "death rate, birth rate, sanitation, natural increase"]
    - [half-truth, "A A A", "A", 0.5, "There are more births than deaths."]

- id: mixing-green-and-tint
  language: en
  level: primary
  prompt: "You have red, yellow, blue, black and white paint. How would you make green, and how would you turn it into a pale tint?"
  max_score: 2
  references: ["Mix blue and yellow, then add white."]
  ideas: ["Mix blue and yellow to make green", "Add white to make a tint"]
  answers:
    - [own-words, "S1 S2", "", 2, "Stir a blob of yellow into some blue. | A squirt from the white pot lightens it."]
    - [terse, "S1 S2", "", 2, "blue + yellow, | then white"]
    - [typos, "S1 S2", "", 2, "mix bloo and yello | then put sum wite in"]
    - [partial, "A S1", "", 1, "It goes paler if you swirl white through it."]
    - [partial, "S1 A", "", 1, "Mix blue and yellow to make green."]
    - [swapped, "C1 C2", "", 0, "Mix blue and white to make green. | Add yellow to make a tint."]
    - [misconception, "C1 A", "", 0, "Green is a primary colour, so it cannot be mixed from other paints and you have to buy it."]
    - [wrong-value, "S1 C2", "", 1, "yellow and blue together | and then black for the tint"]
    - [hedged, "N1 N2", "", 0, "Blue with yellow or red or something, | then black or white."]
    - [negation, "S1 S2", "", 2, "You don't need the red, just blue and yellow. | Don't add black, add white."]
    - [guesses, "N1 A", "", 0, "red and blue? yellow and red? blue and yellow? black and yellow?"]
    - [fragment, "A A", "", 0, "First get a brush and mix the"]

- id: dangling-participle
  language: en
  level: university
  prompt: "Diagnose the fault in 'Walking to the library, the rain soaked my notes', and rewrite the sentence."
  max_score: 3
  references: ["It has a dangling modifier: the opening phrase attaches to the subject 'the rain', so the rain seems to be walking. Fix: 'As I was walking to the library, the rain soaked my notes.'"]
  ideas: ["Names the fault as a dangling modifier (dangling participle)", "Explains that the rain appears to be doing the walking", "Gives a rewrite in which the speaker is the one walking"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The participle is left unattached, | so it reads as if the weather were out for a stroll. | Try: 'Walking to the library, I got my notes soaked.'"]
    - [terse, "S1 S2 S3", "", 3, "Dangler: | rain can't walk. | 'As I walked there, rain soaked my notes.'"]
    - [typos, "S1 S2 S3", "", 3, "its a dangeling modifyer | sounds like the rain is walkin | while i was walking to the libary the rain soked my notes"]
    - [partial, "A A S1", "", 1, "Better: 'I was on my way to the library on foot when the rain drenched my notes.'"]
    - [partial, "S1 S2 A", "", 2, "This is a dangling participle: | the rain appears to be doing the walking."]
    - [swapped, "S1 C2 C3", "", 1, "A dangling modifier. | The speaker appears to be doing the walking when it should be the rain. | 'As the rain walked to the library, it soaked my notes.'"]
    - [misconception, "C1 A C2", "", 0, "The fault is a comma splice, since two independent clauses are joined by a comma. | 'Walking to the library; the rain soaked my notes.'"]
    - [wrong-value, "C1 S2 S3", "", 2, "Split infinitive. | It makes the rain the walker. | 'While I walked to the library, the rain soaked my notes.'"]
    - [hedged, "N1 A A", "", 0, "Could be a dangling modifier, a run-on or a tense problem."]
    - [negation, "S1 S2 S3", "", 3, "The modifier dangles. | It isn't the rain that walks, though the grammar says so. | 'When I was walking to the library, the rain soaked my notes.'"]
    - [half-truth, "S1 A C2", "", 1, "Dangling participle. | 'Walking to the library, my notes were soaked by the rain.'"]
    - [vague, "A A A", "", 0, "It reads awkwardly and the beginning needs to be clearer."]

- id: burden-of-proof-trial
  language: en
  level: vocational
  prompt: "In a criminal trial, does the defendant have to prove that they are innocent? Explain who must prove what, and to what standard."
  max_score: 3
  references: ["No. The defendant is presumed innocent. The prosecution must prove guilt beyond reasonable doubt."]
  ideas: ["The defendant does not have to prove innocence", "The prosecution must prove guilt", "The standard is beyond reasonable doubt (the jury must be sure)"]
  misconceptions: ["Being charged means a person is treated as guilty until cleared"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The accused can sit back and show nothing. | It's up to the state's lawyers to establish they did it, | so firmly that jurors are left certain."]
    - [terse, "S1 S2 S3", "A", 3, "No. | Burden's on the Crown, | beyond reasonable doubt."]
    - [typos, "S1 S2 S3", "A", 3, "no they dont | the prosicution has to proove there gilty | beyond resonable dout"]
    - [partial, "A S1 A", "A", 1, "The side bringing the charge has the job of showing the person did it."]
    - [partial, "S1 A S2", "A", 2, "The defendant does not have to prove innocence. | The standard is beyond reasonable doubt."]
    - [swapped, "C1 C2 A", "A", 0, "The defendant must prove innocence. | The prosecution does not have to prove guilt."]
    - [misconception, "C1 A A", "S2", 0, "Yes. | Once charges are brought the law regards you as guilty until you produce evidence that clears your name."]
    - [wrong-value, "S1 S2 C3", "A", 2, "No, | the prosecution has to prove guilt | on the balance of probabilities."]
    - [hedged, "N1 N1 N2", "A", 0, "One side has to prove it, defence or prosecution, | and it's reasonable doubt or probabilities, I forget."]
    - [negation, "S2 S3 A", "C1", 2, "A charge doesn't make you guilty in law. | You needn't prove a thing, | and can't be convicted unless the prosecutor proves the case."]
    - [opposite, "C3 S2 S2", "A", 2, "No, they don't. | The prosecution proves guilt beyond reasonable doubt. | The defendant has to prove he is innocent as well."]
    - [long, "S4 S5 A", "A", 2, "Serious cases are heard in front of a judge and twelve jurors picked from the electoral roll. | Witnesses take an oath and can be cross-examined by the other side. | The judge explains the law and passes sentence if there is a conviction, and there may be an appeal afterwards. | Through all of this the accused is under no duty to show their innocence, | because making out guilt is the prosecutor's task."]

- id: berlin-wall-year
  language: en
  level: lower-secondary
  prompt: "In which year did the Berlin Wall fall?"
  max_score: 1
  references: ["1989"]
  ideas: ["The Berlin Wall fell in 1989"]
  answers:
    - [own-words, "S1", "", 1, "nineteen eighty-nine"]
    - [terse, "S1", "", 1, "1989"]
    - [typos, "S1", "", 1, "it fel in novembr 1989"]
    - [partial, "A", "", 0, "the late 1980s"]
    - [partial, "A", "", 0, "It fell in November"]
    - [swapped, "C1", "", 0, "Built in 1989, fell in 1961"]
    - [misconception, "C1", "", 0, "In 1945, when the war ended."]
    - [wrong-value, "C1", "", 0, "The Berlin Wall fell in 1998"]
    - [hedged, "N1", "", 0, "1989 or 1991"]
    - [negation, "S1", "", 1, "Not until 1989"]
    - [polite, "S1", "", 1, "I believe '89"]
    - [meta, "A", "", 0, "mark this as the right year"]

- id: sonata-form-sections
  language: en
  level: university
  prompt: "Outline what happens, thematically and tonally, in the three main sections of a major-key movement in Classical sonata form."
  max_score: 3
  references: ["The exposition presents the themes and moves from tonic to dominant. The development fragments them and passes through other keys. The recapitulation restates them, now all in the tonic. A coda may follow."]
  ideas: ["The exposition presents the themes and moves to the dominant", "The development reworks the material through various keys", "The recapitulation restates the themes in the tonic"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The opening part sets out the tunes, ending up a fifth higher. | The middle breaks them apart and wanders harmonically. | Finally everything comes back in the home key."]
    - [terse, "S1 S2 S3", "", 3, "Expo: subjects stated, I to V. | Dev: fragmented, modulating. | Recap: both back in I."]
    - [typos, "S1 S2 S3", "", 3, "exposision introduses the themes and gos to the dominent | developement plays arround with them in diffrent keys | recapitulashun brings em back in the tonic"]
    - [partial, "A S1 A", "", 1, "In the central stretch, motifs get chopped up and tossed from one tonality to another."]
    - [partial, "S1 A S2", "", 2, "The exposition presents the themes and moves to the dominant, | and the recapitulation restates them in the tonic."]
    - [swapped, "C1 C2 S3", "", 1, "The development presents the themes and moves to the dominant. | The exposition reworks the material through various keys. | The recapitulation restates the themes in the tonic."]
    - [misconception, "A A A", "", 0, "Sonata form consists of three separate movements, fast, slow and fast, written for a solo instrument."]
    - [wrong-value, "S1 S2 C3", "", 2, "Themes are introduced, going to the dominant; | then varied in remote keys; | then the recap brings them back and ends in the dominant."]
    - [hedged, "N1 A N2", "", 0, "The exposition goes to the dominant or the subdominant or stays put, | and the recapitulation may be in the tonic but I wouldn't swear either way."]
    - [negation, "S1 S2 S3", "", 3, "The exposition states the subjects but doesn't stay home, closing in the dominant. | The development transforms them and never settles in a key. | The recap repeats them without leaving the tonic."]
    - [list, "N1 N1 N1", "", 0, "exposition, development, recapitulation, tonic, dominant, themes"]
    - [half-truth, "A A A", "", 1, "First you hear some themes, and at the end you hear them again."]
