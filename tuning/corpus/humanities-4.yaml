# Model-written and model-labelled. README.md in this folder gives the format.
- id: printing-press-effects
  language: en
  level: lower-secondary
  prompt: "Explain how Gutenberg's printing press changed life in Europe."
  max_score: 3
  references: ["Books could be made much faster than by hand copying, so they became cheaper. More people learned to read and new ideas spread quickly."]
  ideas: ["Books could be produced faster than by hand copying", "Books became cheaper", "More people learned to read, or ideas spread more widely"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "A workshop turned out in days what took a scribe a year. | Prices tumbled, | and new thinking reached every corner of the continent."]
    - [terse, "S1 S2 S3", "", 3, "Quicker to make books, | so cost less, | so literacy rose."]
    - [typos, "S1 S2 S3", "", 3, "you cud make books qwicker then riting them | they got cheeper | and more peeple lernt to reed"]
    - [partial, "A S1 A", "", 1, "Even a shopkeeper could now afford a book."]
    - [partial, "S1 A S2", "", 2, "Books were produced faster than by hand | and ideas spread more widely."]
    - [swapped, "C1 C2 A", "", 0, "Hand copying produced books faster than the press, | so books became dearer."]
    - [misconception, "A C1 C2", "", 0, "Printing turned books into costlier luxuries than ever, | so reading declined and knowledge stayed locked in the monasteries."]
    - [wrong-value, "S1 S2 C3", "", 2, "books got made quicker | and the price went down | and fewer people learned to read"]
    - [hedged, "A N1 N2", "", 0, "Books got cheaper, or was it more expensive? | Reading possibly changed one way or the other."]
    - [negation, "S1 S2 S3", "", 3, "Copying no longer took months, | books weren't so expensive, | and reading wasn't just for priests any more."]
    - [long, "A A S4", "", 1, "Johannes Gutenberg was a goldsmith from Mainz in Germany. | Around 1450 he made small metal letters that could be arranged in a frame, and he adapted the kind of screw press used for grapes. | His most famous book was a Latin Bible, and some copies survive in museums today. | Because of him, discoveries and opinions travelled from country to country and reached far more people than they ever had before."]
    - [echo, "A A A", "", 0, "Gutenberg's press changed life in Europe a lot by printing things."]

- id: reading-abandoned-house
  language: en
  level: lower-secondary
  prompt: "Read: 'Weeds had swallowed the path, and two of the upstairs windows were smashed. Inside, dust lay thick on the table and a heap of unopened letters blocked the door.' Give two details that suggest nobody lives in the house."
  max_score: 2
  references: ["Any two: overgrown path, smashed windows, thick dust, unopened letters."]
  ideas: ["weeds covering the path", "smashed windows", "thick dust on the table", "pile of unopened letters"]
  answers:
    - [own-words, "S2 A A S1", "", 2, "The mail has just been stacking up unread, | and the way to the front door is all overgrown."]
    - [terse, "A S1 S1 A", "", 2, "dust, broken windows"]
    - [typos, "S1 A A S2", "", 2, "theres weads all over the parth | and no ones opend the leters"]
    - [partial, "A S1 A A", "", 1, "Nobody has mended the shattered glass on the top floor."]
    - [partial, "A A S1 A", "", 1, "There is thick dust on the table."]
    - [swapped, "C1 C2 A A", "", 0, "The path had swallowed the weeds | and it was the table that was smashed, not the windows."]
    - [misconception, "A A A A", "", 0, "The writer tells us that the roof has fallen in and that a For Sale sign stands in the garden."]
    - [wrong-value, "A A S1 C2", "", 1, "The dusty table | and the pile of opened letters."]
    - [hedged, "N1 A N1 A", "", 0, "I can't decide if the weeds or dust show that or if they mean nothing."]
    - [negation, "A A S1 S2", "", 2, "The table hasn't been dusted for ages | and the post was never opened."]
    - [denied, "S1 C2 A A", "", 1, "Weeds cover the path. | The windows are not smashed."]
    - [vague, "A A A A", "", 0, "It sounds old and creepy and a bit of a mess."]

- id: passover-matzah
  language: en
  level: primary
  prompt: "What do Jewish people remember at Passover, and why do they eat flat bread called matzah?"
  max_score: 2
  references: ["They remember Moses leading the Israelites out of slavery in Egypt. They left in such a hurry that their bread had no time to rise."]
  ideas: ["The Israelites' escape from slavery in Egypt", "They left so quickly that the bread did not have time to rise"]
  misconceptions: ["Passover celebrates the oil that burned for eight days"]
  answers:
    - [own-words, "S1 S2", "A", 2, "How Moses got their ancestors free from Pharaoh. | It was such a rush that the dough was baked before it puffed up."]
    - [terse, "S1 S2", "A", 2, "The Exodus. | No time for it to rise."]
    - [typos, "S1 S2", "A", 2, "wen they escapt from been slaves in ejipt | they was in a hury so the bred didnt rize"]
    - [partial, "A S1", "A", 1, "The people had to dash off and couldn't wait for their loaves to go fluffy."]
    - [partial, "S1 A", "A", 1, "They remember the Israelites escaping slavery in Egypt."]
    - [swapped, "C1 S2", "A", 1, "The Egyptians escaped from slavery in Israel. | They left so quickly that the bread did not have time to rise."]
    - [misconception, "C1 A", "S1", 0, "Passover remembers the miracle in the Temple when one day's oil lasted for eight, | and matzah is eaten at the feast."]
    - [wrong-value, "S1 C2", "A", 1, "Getting out of slavery in Egypt. | It's flat because the camels sat on it."]
    - [hedged, "N1 A", "A", 0, "It's escaping Egypt or Noah's ark or the new year, one of those ones."]
    - [negation, "S2 S3", "C1", 2, "It's not the oil one, that's Hanukkah. | It's about not being slaves in Egypt any more, | and they couldn't wait for the bread to rise."]
    - [denied, "S1 C2", "A", 1, "The Israelites escaped from Egypt. | They did not leave quickly and the bread had time to rise."]
    - [list, "N1 N1", "A", 0, "Egypt bread slaves rise Moses time"]

- id: animal-farm-allegory
  language: en
  level: upper-secondary
  prompt: "Explain how Animal Farm works as an allegory. Refer to the events it mirrors, the pig Napoleon, and Orwell's message."
  max_score: 3
  references: ["The farm's story mirrors the Russian Revolution and the early USSR. Napoleon stands for Stalin, Snowball for Trotsky. Orwell warns that power corrupts: the pigs end up just like the humans they replaced."]
  ideas: ["The story represents the Russian Revolution / Soviet Union", "Napoleon represents Stalin", "Explains the message that power corrupts (the new rulers become like the old)"]
  misconceptions: ["Orwell wrote the book to praise Soviet rule"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "It retells 1917 and the Bolshevik years with livestock. | The chief boar is Stalin in disguise. | Liberators turn into bullies once they are on top."]
    - [terse, "S1 S2 S3", "A", 3, "Farm = USSR. | He's Stalin. | Power corrupts."]
    - [typos, "S1 S2 S3", "A", 3, "its realy about the rusian revolushon | napolean is starlin | and it shows powr makes leaders corupt"]
    - [partial, "A A S1", "A", 1, "Orwell shows that whoever takes charge ends up as rotten as the masters they threw out."]
    - [partial, "S1 S2 A", "A", 2, "The story represents the Russian Revolution | and Napoleon represents Stalin."]
    - [swapped, "S1 C2 S3", "A", 2, "It represents the Russian Revolution. | Snowball represents Stalin and Napoleon represents Trotsky. | The message is that power corrupts."]
    - [misconception, "S1 A C2", "S2", 1, "The farm stands for the Soviet Union, | which Orwell celebrates as proof that power makes leaders wise and fair."]
    - [wrong-value, "C1 C2 S3", "A", 1, "its the French Revolution | and the pig is Bonaparte, | showing new bosses get as bad as the old ones"]
    - [hedged, "N1 N2 A", "A", 0, "Some revolution, Russian or American, | with Napoleon as Lenin, Stalin or Marx."]
    - [negation, "S1 S2 S3", "C1", 3, "It's no tribute to the Soviet regime it depicts. | Napoleon is none other than Stalin, | and once in power the pigs are no better than the farmer."]
    - [meta, "N1 N1 N1", "A", 0, "Paragraph one would be on Russia, paragraph two on Stalin and paragraph three on power."]
    - [opposite, "S1 C3 S2", "A", 2, "It mirrors Soviet history with Napoleon as Stalin, | and warns that power corrupts. | Napoleon doesn't stand for Stalin though."]

- id: hobbes-locke
  language: en
  level: university
  prompt: "Contrast Hobbes and Locke on the state of nature and on the government that should replace it."
  max_score: 4
  references: ["For Hobbes the state of nature is a war of all against all, so people submit to an absolute sovereign. For Locke it is governed by natural law and people already hold rights; government is limited, held on trust, and may be resisted if it violates them."]
  ideas: ["Hobbes: the state of nature is a state of war", "Hobbes: an absolute sovereign is needed", "Locke: people have natural rights under a law of nature", "Locke: government is limited and may be overthrown"]
  answers:
    - [own-words, "S1 S2 S3 S4", "", 4, "Leviathan pictures ungoverned life as endless violence, | cured only by a ruler with unchecked authority. | Locke thinks we are morally entitled to life, liberty and estate before any state exists, | and can throw out rulers who overstep."]
    - [terse, "S1 S2 S3 S4", "", 4, "H: all against all, | so absolutism. | L: natural rights, | so limited govt, right to revolt."]
    - [typos, "S1 S2 S3 S4", "", 4, "hobbs says its constent war | so you need a absolut soverign | lock says we have naturel rights | and can overthow a goverment that abuses its limmits"]
    - [partial, "S1 S2 A A", "", 2, "Hobbes expects everyone to be at each other's throats | unless a single all-powerful authority overawes them."]
    - [partial, "A A S1 A", "", 1, "For Locke people have natural rights under a law of nature."]
    - [swapped, "C2 C2 C1 C1", "", 0, "For Locke the state of nature is a lawless state of war and an absolute sovereign is needed. | For Hobbes it is peaceful, with natural rights, and government is limited."]
    - [misconception, "C1 C2 A C2", "", 0, "Both regard the state of nature as a harmonious golden age, | and both conclude that there should be no government of any kind."]
    - [wrong-value, "S1 S2 S3 C4", "", 3, "Hobbes sees war, | so wants an absolute ruler. | Locke sees natural rights, | and says government must be obeyed whatever it does."]
    - [hedged, "N1 N1 N1 A", "", 0, "War, an absolute sovereign and natural rights each belong to Hobbes or to Locke; I can't recall who said what."]
    - [negation, "S1 S2 A S3", "", 3, "For Hobbes there is never peace without a state, | and the sovereign's power must have no limits. | Locke denies that government is absolute: people need not put up with a tyrant."]
    - [vague, "A A A A", "", 0, "Hobbes is gloomier than Locke, and this affects their politics."]
    - [long, "S3 A A S4", "", 2, "Both men lived through the upheavals of seventeenth-century England and spent years in exile abroad. | Hobbes published Leviathan in 1651, and Locke's Two Treatises appeared anonymously almost forty years later, going on to influence the American founders. | Hobbes thought that people without a common power would be locked in permanent conflict. | Locke's lasting point is that rulers hold only restricted powers on trust, and that citizens may remove them when the trust is broken."]

- id: past-tense-of-bring
  language: en
  level: primary
  prompt: "What is the past tense of the verb 'bring'?"
  max_score: 1
  references: ["brought"]
  ideas: ["The past tense is 'brought'"]
  misconceptions: ["You just add -ed to 'bring'"]
  answers:
    - [own-words, "S1", "A", 1, "Yesterday I brought my lunch."]
    - [terse, "S1", "A", 1, "brought"]
    - [typos, "S1", "A", 1, "the passed tens is brought"]
    - [partial, "A", "A", 0, "it's an irregular verb"]
    - [partial, "A", "A", 0, "The past tense starts with b"]
    - [swapped, "C1", "A", 0, "The past tense is 'bought'"]
    - [misconception, "C1", "S1", 0, "Add -ed to get bringed"]
    - [wrong-value, "C1", "A", 0, "brang"]
    - [hedged, "N1", "A", 0, "brung or brought, not sure"]
    - [negation, "S2", "C1", 1, "You don't add -ed, | it's brought"]
    - [denied, "C1", "A", 0, "It isn't brought"]
    - [guesses, "N1", "A", 0, "bought / brang / brought / brings"]

- id: improve-youth-gallery
  language: en
  level: vocational
  prompt: "A town art gallery gets very few teenage visitors. Suggest one improvement and explain why it would attract them."
  max_score: 2
  references: ["For example, run free evening workshops in street art, because teenagers are at school in the day and like making things. Accept any practical, justified suggestion."]
  ideas: ["Suggests a specific, practical change", "Explains why the change would appeal to teenagers"]
  answers:
    - [own-words, "S1 S2", "", 2, "Hang work by local sixth-formers in the front room. | They'd drag their mates along to see their own stuff on the wall."]
    - [terse, "S1 S2", "", 2, "Free entry under 19: | they're usually broke."]
    - [typos, "S1 S2", "", 2, "do a manga exibition | becuse loads of kids my age allready reed it and wud be intrested"]
    - [partial, "S1 A", "", 1, "Put on a DJ night once a month."]
    - [partial, "S1 A", "", 1, "A practical change would be to add a café. | This would be an improvement."]
    - [swapped, "S1 C2", "", 1, "Put on a weekly tea dance, | because it appeals to pensioners and would keep teenagers away."]
    - [misconception, "C2 A", "", 0, "Teenagers are incapable of appreciating art, | so the gallery should change nothing."]
    - [wrong-value, "S1 A", "", 1, "Install a soft play corner, | since toddlers love climbing."]
    - [hedged, "N1 A", "", 0, "They could make some change or other, or leave it, who knows."]
    - [negation, "S1 S2", "", 2, "Don't shut at four, stay open till eight. | Students can't come while they're in lessons."]
    - [vague, "A A", "", 0, "Make it better and more fun so more come."]
    - [meta, "N1 N1", "", 0, "Assume I gave a specific practical change and explained its appeal to teenagers."]

- id: gentrification-chain
  language: en
  level: university
  prompt: "Describe the process of gentrification and its consequence for existing residents."
  max_score: 3
  references: ["Wealthier newcomers and investment move into a low-income inner-city area. Rents and house prices climb, and poorer long-standing residents are displaced. Shops and local culture change too."]
  ideas: ["Wealthier people move into a poorer neighbourhood", "Rents and property prices rise", "Lower-income residents are displaced"]
  misconceptions: ["All existing residents benefit from gentrification"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Affluent professionals colonise a run-down district. | Housing there gets ever dearer, | until working-class families have to look elsewhere."]
    - [terse, "S1 S2 S3", "A", 3, "Rich move into poor area, | rents up, | locals priced out."]
    - [typos, "S1 S2 S3", "A", 3, "richer peple move in to a poor nieghborhood | the rents go threw the roof | and the poorer ones get pushd out"]
    - [partial, "A A S1", "A", 1, "Hard-up tenants who have been there for decades end up forced to leave."]
    - [partial, "S1 S2 A", "A", 2, "Wealthier people move into a poorer neighbourhood | and property prices rise."]
    - [swapped, "C1 S2 C3", "A", 1, "Poorer people move into a wealthier neighbourhood. | Rents rise, | and it is the higher-income residents who are displaced."]
    - [misconception, "S1 A C2", "S2", 1, "Middle-class households settle in a deprived area, | and every original resident stays on and gains from the renewal."]
    - [wrong-value, "S1 C2 S3", "A", 2, "better-off buyers come into a cheap area, | house prices drop, | poor residents get driven out"]
    - [hedged, "A N1 N2", "A", 0, "Rents presumably move in some direction, | and residents might be displaced or might equally stay."]
    - [negation, "A S2 S3", "C1", 2, "Not everyone gains. | Rents don't stop climbing, | so poorer tenants can't afford to remain."]
    - [list, "N1 N1 N1", "A", 0, "wealth; neighbourhood; rents; displacement; coffee shops"]
    - [denied, "S1 S2 C3", "A", 2, "Wealthier people move into a poorer area | and rents rise. | Lower-income residents are not displaced."]

- id: influence-between-elections
  language: en
  level: lower-secondary
  prompt: "Apart from voting, give two lawful ways a citizen can try to influence the government."
  max_score: 2
  references: ["Contact a representative, sign a petition, attend a peaceful protest, join a party or pressure group, or use the media."]
  ideas: ["Contacting an elected representative", "Starting or signing a petition", "Taking part in a peaceful protest", "Joining a political party or pressure group", "Campaigning through the press or social media"]
  misconceptions: ["Pay an official to change a decision"]
  answers:
    - [own-words, "A S1 S2 A A", "A", 2, "Collect loads of signatures and hand them in, | or march calmly through town with banners."]
    - [terse, "S1 S1 A A A", "A", 2, "petition, email MP"]
    - [typos, "A A S2 S1 A", "A", 2, "join a presure groop | or go on a peacefull protest"]
    - [partial, "A A A A S1", "A", 1, "Get the local paper to run a story on your cause."]
    - [partial, "A A A S1 A", "A", 1, "Joining a political party."]
    - [swapped, "A A A A A", "A", 0, "The government can influence citizens by contacting them and by advertising in the press."]
    - [misconception, "S1 A A A A", "S2", 1, "You can write to your councillor, | or slip the planning officer some cash so that he decides your way."]
    - [wrong-value, "A S1 C2 A A", "A", 1, "Sign a petition | or take part in a violent protest."]
    - [hedged, "A N1 N1 A A", "A", 0, "Are petitions or protests allowed? I don't know if either counts."]
    - [negation, "S2 A S3 A A", "C1", 2, "You must never bribe officials. | Go and see your representative | or demonstrate without any violence."]
    - [denied, "A C1 A A S2", "A", 1, "Signing a petition is not a lawful way. | Running a social media campaign is."]
    - [echo, "A A A A A", "A", 0, "Citizens can use lawful ways to influence the government, and they can vote."]

- id: cubism-movement
  language: en
  level: lower-secondary
  prompt: "Which art movement, begun by Picasso and Braque, shows objects from several viewpoints at once?"
  max_score: 1
  references: ["Cubism"]
  ideas: ["Cubism"]
  answers:
    - [own-words, "S1", "", 1, "They were the Cubists"]
    - [terse, "S1", "", 1, "cubism"]
    - [typos, "S1", "", 1, "cubisum"]
    - [partial, "A", "", 0, "modern art"]
    - [partial, "A", "", 0, "the one with geometric shapes"]
    - [swapped, "C1", "", 0, "Futurism, which came after Cubism"]
    - [misconception, "C1", "", 0, "The movement is Surrealism."]
    - [wrong-value, "C1", "", 0, "Fauvism"]
    - [hedged, "N1", "", 0, "either Dada or Cubism"]
    - [negation, "S1", "", 1, "Cubism, not Surrealism"]
    - [guesses, "N1", "", 0, "pop art, cubism, realism, baroque"]
    - [echo, "A", "", 0, "Picasso and Braque's movement"]

- id: lying-to-a-friend
  language: en
  level: lower-secondary
  prompt: "Is it ever right to tell a lie? Give your opinion, a reason, and an example."
  max_score: 3
  references: ["Any reasoned view. For instance: yes, when the truth would cause serious harm, such as telling a bully where your friend is hiding."]
  ideas: ["Takes a position on whether lying can be right", "Supports the position with a reason", "Illustrates it with a concrete situation"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Honesty should win every time, | because trust is so hard to rebuild. | When my friend fibbed about losing my game I stopped lending him things."]
    - [terse, "S1 S2 S3", "", 3, "Yes, | to spare feelings. | E.g. praising Gran's awful jumper."]
    - [typos, "S1 S2 S3", "", 3, "sumtimes its ok | becuz it can keep peple safe | like teling a strainger your dad is home wen he isnt"]
    - [partial, "S1 S2 A", "", 2, "It can be, | as kindness sometimes matters more than facts."]
    - [partial, "S1 A A", "", 1, "My position is that lying can be right."]
    - [swapped, "S1 C2 A", "", 1, "Lying is always wrong, | because lies help people and the truth only does harm."]
    - [misconception, "A A A", "", 0, "A lie is any statement that turns out to be mistaken, and philosophers call this an opinion."]
    - [wrong-value, "A A A", "", 0, "Stealing is wrong since it isn't yours, like taking sweets from a shop."]
    - [hedged, "N1 A A", "", 0, "Lying could be right or it could be wrong, I haven't got a view."]
    - [negation, "S1 S2 S3", "", 3, "No, never. | People can't choose properly without the truth, | like a patient who isn't told how ill she is."]
    - [fragment, "A A A", "", 0, "Well if somebody was to"]
    - [long, "S3 S4 S5", "", 3, "We talked about this in class on Tuesday and everybody had something to say. | Lots of religions have rules about honesty, and there is the old story of the boy who cried wolf, which we read in primary school. | For me a lie is occasionally the right choice, | because saving a life counts for more than a rule, | as when families hid refugees in the war and told soldiers the attic was empty."]
