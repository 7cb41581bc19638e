# Model-written and model-labelled. README.md gives the format.
- id: reasons-enclosure
  language: en
  level: upper-secondary
  prompt: "Describe enclosure in eighteenth-century England and explain its effects."
  max_score: 3
  references: ["Open fields and common land were fenced into private farms. Owners could try new methods, which raised food output. Poor villagers lost their grazing rights and had to work for wages."]
  ideas: ["Shared open fields and commons were turned into private farms", "Owners could introduce new methods, which increased food output", "Poor villagers lost their right to graze animals on the common"]
  misconceptions: ["The land was divided equally among all the villagers"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Ground that everyone used to use got a hedge round it and became one man's property. | He was free to try clever tricks and machines, so harvests got bigger. | But the cottager was no longer allowed to put her cow out on the green."]
    - [own-words, "S3 S1 S2", "A", 3, "Hard-up families were banned from the pasture where their geese and sheep had always fed. | It was like the town park being carved into people's back gardens. | With nobody else to consult, the squire could modernise and grow far more to eat."]
    - [messy, "S1 S2 S3", "A", 3, "shared feilds n commons got made into privet farms | owners did new methods so more food | poor ppl lost there grazing rights tho"]
    - [partial, "S1 A A", "A", 1, "Enclosure converted the shared open fields and commons into privately owned farms. | It was usually authorised by an Act of Parliament, and commissioners came to meet the owners and villagers."]
    - [partial, "S1 S2 A", "A", 2, "The open fields that a village had shared were reorganised as private farms. | Their owners could then adopt new methods such as selective breeding, and food output rose."]
    - [partial, "A A S1", "A", 1, "The folk at the bottom weren't allowed to let their pig or cow feed on the village waste any more. | Some were so angry that they rioted, and poets wrote about it."]
    - [swapped, "C1 S2 A", "A", 1, "Private farms were turned into shared open fields and commons. | New methods could then be introduced by the owners, which increased the output of food across the country."]
    - [swapped, "S1 S2 C3", "A", 2, "Shared fields and commons became private farms. | New methods brought in by owners increased food output. | The rich owners lost their right to graze animals, while poor villagers gained the right to graze on the common."]
    - [misconception, "S1 A A", "S2", 1, "The open fields and commons were split into private farms. | Every villager, rich or poor, received an equal share of the land, so enclosure was popular with nearly everyone."]
    - [opposite, "S1 C2 S3", "A", 2, "Common land and open fields were made into private farms. | This stopped owners from introducing new methods, and food output fell. | Poor villagers lost the right to graze their animals."]
    - [vague, "A A A", "A", 0, "Enclosure was a major change to fields and farms in England. | It had good points and bad points, and how you felt about it depended on what kind of villager you were."]
- id: reasons-murder-manslaughter
  language: en
  level: upper-secondary
  prompt: "Compare murder and involuntary manslaughter in English law."
  max_score: 3
  references: ["Murder requires an intention to kill or cause serious harm, while involuntary manslaughter is an unlawful killing without that intention. Murder carries a mandatory life sentence, whereas the judge has discretion in manslaughter."]
  ideas: ["Murder requires an intention to kill or to cause serious harm", "Involuntary manslaughter is an unlawful killing without intention to kill or seriously harm", "A life sentence is mandatory for murder but discretionary for manslaughter"]
  misconceptions: ["A killing is only murder if it was planned in advance"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "It's only murder if you meant the person to die or end up badly hurt. | The lesser crime is when you're to blame for a death but never wanted anything like that. | For the first the judge's hands are tied at life; for the second she picks."]
    - [own-words, "S3 S1 S2", "A", 3, "Murderers automatically get life, while the court has a free hand with the others. | To be a murderer you must be aiming at death or grave injury. | The others, like a grossly careless doctor, criminally cause a death with no such aim."]
    - [terse, "S1 S2 S3", "A", 3, "Murder: need intent to kill or cause GBH. | Invol manslaughter: unlawful killing, no such intent. | Life mandatory for murder, judge's discretion for manslaughter."]
    - [partial, "A A S1", "A", 1, "A judge must pass a life sentence for murder but has discretion when sentencing for manslaughter. | Both are very serious offences and are tried by a jury in the Crown Court."]
    - [partial, "S1 S2 A", "C2", 2, "For murder the prosecution must prove an intention to kill or cause serious harm, | even if formed on the spot with no planning, whereas involuntary manslaughter is unlawful killing where that intention is missing."]
    - [partial, "S1 A A", "A", 1, "To go down for murder you have to have been trying to finish someone off, or at least to hurt them really badly. | Manslaughter cases tend to get less attention in the papers."]
    - [swapped, "C1 C2 S3", "A", 1, "Involuntary manslaughter requires an intention to kill or to cause serious harm. | Murder is an unlawful killing without that intention. | A life sentence is mandatory for murder and discretionary for manslaughter."]
    - [swapped, "S1 S2 C3", "A", 2, "Murder needs an intention to kill or cause serious harm, | and involuntary manslaughter is unlawful killing without it. | A life sentence is discretionary for murder but mandatory for manslaughter."]
    - [misconception, "A C2 A", "S1", 0, "A killing counts as murder only when it was planned well in advance. | If someone forms the intention to kill on the spur of the moment, that is involuntary manslaughter."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Murder requires intention to kill or seriously harm. | Involuntary manslaughter is an unlawful killing with no such intention. | The sentence for murder is a mandatory ten years, and for manslaughter it is discretionary."]
    - [hedged, "N1 N1 N2", "A", 0, "Intention might be needed for murder, or for manslaughter, or maybe for both of them. | A life sentence is possibly mandatory for one but I would only be guessing which."]
- id: reasons-comparative-advantage
  language: en
  level: university
  prompt: "Explain why a country that is more productive at everything can still gain from trade."
  max_score: 3
  references: ["Comparative advantage depends on opportunity cost rather than absolute productivity. When each country specialises in the good with the lower opportunity cost, total output rises. By trading, both can consume more than they could alone."]
  ideas: ["Each country should specialise in the good with the lower opportunity cost", "Specialisation raises the combined output of the two countries", "Through trade both countries can consume more than they could alone"]
  misconceptions: ["One country's gain from trade is always the other's loss"]
  answers:
    - [own-words, "S1 S2 S3", "C3", 3, "Like a surgeon who types faster than her secretary, each nation should stick to the job where it gives up least of anything else. | Between them more stuff then gets made. | After swapping, each has more to enjoy than by going solo."]
    - [own-words, "S3 S2 S1", "C1", 3, "Exchange leaves both sides with a fuller shopping basket than self-sufficiency would. | That's possible as dividing up the work bakes a bigger pie overall, | provided everyone concentrates on whatever means the smallest sacrifice of other products."]
    - [terse, "S1 S2 S3", "C3", 3, "Each specialises where its opp cost is lower. | Combined output goes up. | Then trade, and both consume beyond what they could alone."]
    - [partial, "S1 A A", "A", 1, "What matters is comparative advantage, so each country should specialise in the good for which its opportunity cost is lower. | Ricardo illustrated this in 1817 with English cloth and Portuguese wine."]
    - [partial, "A S1 S2", "C2", 2, "When the two countries specialise, their combined output is larger than before. | They can then trade, and each is able to consume more than it could in isolation."]
    - [partial, "A A S1", "C1", 1, "Swapping isn't a contest, as the strong nation and the weak one each end up with more to eat and wear than if they kept to themselves. | Politicians often forget this."]
    - [swapped, "C1 S2 S3", "C3", 2, "Each country should specialise in the good with the higher opportunity cost. | Specialisation raises their combined output, | and through trade both countries can consume more than they could alone."]
    - [swapped, "S1 C2 C3", "A", 1, "Each country should specialise in its lower opportunity cost good. | Specialisation lowers the combined output of the two countries. | Both can consume more alone than they could through trade."]
    - [misconception, "A C2 C1", "S1", 0, "The more productive country gains from trade because whatever it wins the other country must lose, and that one consumes less. | Combined output is fixed, whether they specialise or not."]
    - [half-truth, "S1 S2 C3", "A", 2, "Countries should specialise where opportunity cost is lower, | which raises combined output. | However, only the more productive country can ever consume more through trade, while the other stays where it was."]
    - [vague, "A A A", "A", 0, "There is a well-known theory about this involving costs and different goods. | Countries are not all the same, so trade has various effects on output and consumption that economists can show on a graph."]
- id: reasons-franchise
  language: en
  level: upper-secondary
  prompt: "Describe what each side gets from a franchise agreement, and one drawback for the franchisee."
  max_score: 3
  references: ["The franchisee gets to trade under an established brand. The franchisor receives fees and a share of sales. The franchisee has little freedom, since the franchisor sets how the business is run."]
  ideas: ["The franchisee gains the right to use an established brand", "The franchisor receives fees and royalties from the franchisee", "Drawback: the franchisee has little freedom over how the business is run"]
  misconceptions: ["The franchisee is a salaried employee of the franchisor"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The local shop owner gets to hang a famous name over the door. | Head office pockets a joining payment and a cut of her takings. | The downside is she can't even change the menu or the paint without asking."]
    - [own-words, "S2 S1 S3", "A", 3, "The big chain collects money from you up front and a slice of every sale. | In return you borrow a logo that everyone already knows and trusts. | But it's painting by numbers, as they call nearly all the shots."]
    - [messy, "S1 S2 S3", "A", 3, "franchisee gets 2 use a well known brand | franchisor gets fees n royaltys off them | bad thing is franchisee cant realy run it how they want"]
    - [partial, "S1 S2 A", "A", 2, "The franchisee is allowed to trade under an established brand, | and pays the franchisor an initial fee plus royalties. | One drawback is that a scandal at another outlet can harm the business."]
    - [partial, "A A S2", "A", 1, "The franchisor is able to expand into new towns quickly, and the franchisee receives training. | However, the franchisee has very little freedom to decide how the business is run."]
    - [partial, "S1 A A", "A", 1, "Whoever opens the branch gets to trade under a name people already love, so customers turn up from day one. | The parent firm gets more dots on the map. The hours can be long."]
    - [swapped, "S1 C2 S3", "A", 2, "The franchisee gains the right to use an established brand. | The franchisee also receives fees and royalties from the franchisor. | The drawback is that the franchisee has little freedom in running the business."]
    - [swapped, "C1 C2 C3", "A", 0, "The franchisor gains the right to use the franchisee's established brand | and pays the franchisee fees and royalties. | The franchisee decides everything, so the franchisor has little freedom over how the business is run."]
    - [misconception, "A C2 A", "S1", 0, "The franchisee is an employee whom the franchisor hires on a salary. | The franchisee pays no fees or royalties, and the drawback is that the salary is often quite low."]
    - [opposite, "S1 S2 C3", "A", 2, "The franchisee can use an established brand | and the franchisor collects fees and royalties. | The drawback is that the franchisee has complete freedom over how the business is run and may feel lost."]
    - [vague, "A A A", "A", 0, "Both the franchisee and the franchisor get something useful out of the agreement. | As with any type of business there are also some drawbacks, so it is wise to read it carefully."]
- id: reasons-site-situation
  language: en
  level: lower-secondary
  prompt: "Compare the site and the situation of a settlement."
  max_score: 2
  references: ["Site is the actual land on which a settlement is built, such as a dry hilltop. Situation is its position in relation to other places and routes."]
  ideas: ["Site is the actual land on which a settlement is built", "Situation is a settlement's position relative to other places and routes"]
  misconceptions: ["Situation means how well a town is doing at present"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Site is the patch of ground right under the houses, like a rocky hill or a dry spot. | Situation is where the town sits compared with its neighbours and the roads between them."]
    - [own-words, "S2 S1", "A", 2, "Zoom the map out and you see the situation: what a village is near, which cities and highways it links up with. | Zoom right in and you get the site, the very bit of earth it stands on."]
    - [messy, "S1 S2", "A", 2, "site is the actuall land its bilt on | situaton is were it is compaired to other places an routes an stuff like that"]
    - [partial, "S1 A", "A", 1, "The site of a settlement is the land it is actually built on, for example firm ground above a marsh. | Geographers also study its situation, and both can explain why it grew."]
    - [partial, "A A", "A", 0, "Site and situation are both used to explain why a settlement was founded and why some places grew larger than others. | Their importance can change over the centuries as technology develops."]
    - [partial, "A S1", "A", 1, "Situation is about what's around you, like being halfway between two big cities or where the main roads cross. | Site is the other word we had to use in our project on Durham."]
    - [swapped, "C1 C2", "A", 0, "Situation is the actual land on which a settlement is built. | Site is the position of the settlement relative to other places and to routes."]
    - [swapped, "C2 C1", "A", 0, "A settlement's position relative to other places and routes is called its site, | while the land it is actually built on, such as a hilltop, is called its situation."]
    - [misconception, "S1 C2", "S2", 1, "Site is the land where the settlement has been built. | Situation means how well the settlement is doing at the moment, for example whether there is a lot of unemployment or crime."]
    - [half-truth, "S1 C2", "A", 1, "The site is the actual land beneath a settlement. | The situation is its position given purely by latitude and longitude, and has nothing to do with other places or routes."]
    - [hedged, "N1 N1", "A", 0, "Site is either the land itself or the position relative to other places, and situation is whichever one site isn't. | I always get these two muddled."]
- id: reasons-bystander-effect
  language: en
  level: upper-secondary
  prompt: "Describe the bystander effect and explain why it occurs."
  max_score: 3
  references: ["A person is less likely to help in an emergency when more witnesses are present. Responsibility is spread across the group, so each feels less of it. People also take the calm of others as a sign that nothing is wrong."]
  ideas: ["An individual is less likely to help when more witnesses are present", "Each witness feels less responsible because responsibility is shared", "People take others' calm as a sign that there is no emergency"]
  misconceptions: ["Bystanders fail to help because they have uncaring personalities"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The bigger the crowd, the smaller the chance that any one of us steps in. | It's like dishes in a student flat, where with so many around it hardly seems your job. | And as nobody else looks worried, you figure all's well."]
    - [own-words, "S3 S2 S1", "A", 3, "You glance about, see blank faces and decide the guy on the floor must be fine. | Any blame would be split twenty ways too, so it weighs little on you. | So you're likelier to walk past on a packed street than an empty one."]
    - [terse, "S1 S2 S3", "A", 3, "More witnesses = each one less likely to help. | Responsibility shared so each feels less. | Others look calm so assume its not an emergency."]
    - [partial, "S1 A A", "A", 1, "The effect is that a person becomes less likely to help as the number of witnesses rises. | Darley and Latané demonstrated it by staging an emergency that students heard over an intercom."]
    - [partial, "S1 A S2", "A", 2, "With more witnesses present, each individual is less likely to offer help. | One reason is that people see the others staying calm and conclude that there is no real emergency."]
    - [partial, "A S1 A", "A", 1, "When loads of folk are standing about, the duty gets spread so thin that nobody thinks it's really down to them. | That's why first aiders are taught to point at one person."]
    - [swapped, "C1 C2 S3", "A", 1, "An individual is more likely to help when more witnesses are present. | Each witness feels more responsible because responsibility is shared. | People take others' calm as a sign that there is no emergency."]
    - [swapped, "S1 S2 C3", "A", 2, "Individuals help less when more witnesses are present. | Shared responsibility leaves each feeling less responsible. | People also take others' calm as a sign that there really is an emergency."]
    - [misconception, "C2 C2 A", "S1", 0, "Bystanders fail to help in an emergency because they are cold, uncaring people. | The number of witnesses makes no difference to whether someone helps or how responsible they feel."]
    - [half-truth, "S1 C2 A", "A", 1, "The more witnesses there are, the less likely an individual is to help. | Each witness feels just as responsible as when alone, but is afraid of looking foolish."]
    - [hedged, "N1 N2 N2", "A", 0, "Having more witnesses makes people either more or less likely to help, one or the other. | It might involve responsibility, or calm, or personality, but those are just guesses."]
- id: reasons-great-vowel-shift
  language: en
  level: university
  prompt: "Explain why English spelling matches pronunciation so poorly in words such as name, bite and knight."
  max_score: 3
  references: ["Printing helped to fix English spelling from the late fifteenth century. The long vowels went on changing in the Great Vowel Shift. Some consonants, such as the k in knight, stopped being pronounced but stayed in writing."]
  ideas: ["Printing helped to fix spellings in their older forms", "The pronunciation of the long vowels changed in the Great Vowel Shift", "Some consonants stopped being pronounced but remained in writing"]
  misconceptions: ["Silent letters were all added by scribes as decoration"]
  answers:
    - [own-words, "S1 S2 S3", "C3", 3, "The press took a snapshot of how words looked and froze it. | Meanwhile mouths moved on, with the drawn-out ah and ee drifting into ay and eye. | And people quit saying the k at the front of knight, though it's still on the page."]
    - [own-words, "S3 S2 S1", "C1", 3, "That k and gh are fossils of noises we once made and dropped. | Bite used to rhyme with our beet until a whole set of stretched sounds slid around in Tudor times. | Caxton's machines and their successors locked in the medieval look."]
    - [messy, "S1 S2 S3", "C3", 3, "printing fixed the old spelings | then long vowls got said diffrent (great vowel shift) | an some consonents we stoped saying but still write em"]
    - [partial, "A S1 A", "A", 1, "Between about 1400 and 1700 the long vowels changed their pronunciation in the Great Vowel Shift. | Otto Jespersen gave it that name, and linguists still debate what caused it."]
    - [partial, "S1 A S2", "C2", 2, "The spread of printing fixed spellings in the forms they had at the time. | Afterwards consonants such as the k in knight ceased to be pronounced, yet they were still written."]
    - [partial, "S1 A A", "A", 1, "Once books were churned out on presses, the old-fashioned way of setting down each word got stuck for good. | Plenty of reformers have tried to tidy it up and got nowhere."]
    - [swapped, "C1 C2 S3", "C3", 1, "Printing fixed pronunciation in its older form while spellings kept changing. | The Great Vowel Shift changed the spelling of long vowels rather than their pronunciation. | Some consonants stopped being pronounced but remained in writing."]
    - [swapped, "S1 S2 C3", "A", 2, "Printing helped to fix the older spellings. | The long vowels changed pronunciation in the Great Vowel Shift. | In knight, some consonants stopped being written but remained in pronunciation."]
    - [misconception, "A A C2", "S1", 0, "Scribes added all the silent letters to make their writing look more decorative. | Consonants like the k in knight were never pronounced at any time in the history of English."]
    - [wrong-value, "S1 C2 S3", "C3", 2, "Printing fixed the older spellings in place. | The Great Vowel Shift changed only the short vowels and left the long ones alone. | Certain consonants fell silent but are still written."]
    - [vague, "A A A", "A", 0, "English has a long and complicated history with many influences. | Lots of things happened to its vowels, consonants and writing, which is why learners find the spelling so difficult."]
- id: reasons-shakespeare-petrarch-sonnet
  language: en
  level: upper-secondary
  prompt: "Compare the structure of the Petrarchan and the Shakespearean sonnet."
  max_score: 3
  references: ["Both forms have fourteen lines. The Petrarchan sonnet divides into an octave and a sestet, while the Shakespearean has three quatrains and a closing couplet."]
  ideas: ["Both kinds of sonnet are fourteen lines in length", "The Petrarchan sonnet is divided into an octave followed by a sestet", "The Shakespearean sonnet has three quatrains followed by a rhyming couplet"]
  misconceptions: ["Shakespeare invented the sonnet and Petrarch copied him"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Either way you get 14 rows of poetry. | The Italian sort opens with a chunk of eight and answers it with a chunk of six. | The English sort stacks up three blocks of four, then snaps shut with a matching pair."]
    - [own-words, "S3 S2 S1", "A", 3, "The Bard slices his cake four, four, four, with two chiming verses as the cherry. | The Italian cuts just once, eight and then six. | It's the same size of cake for each, 14 verses."]
    - [terse, "S1 S2 S3", "A", 3, "Both 14 lines long. | Petrarchan = octave then sestet, turn in between. | Shakespearean = 3 quatrains then rhyming couplet to finish."]
    - [partial, "S1 A A", "A", 1, "The Petrarchan and the Shakespearean sonnet each have fourteen lines. | They are divided differently and follow different rhyme schemes, partly because rhymes are harder to find in English."]
    - [partial, "S1 S2 A", "A", 2, "Both are poems of fourteen lines. | The Petrarchan form sets out a problem in an octave and resolves it in a sestet. | The Shakespearean form is normally written in iambic pentameter."]
    - [partial, "A A S1", "A", 1, "The English type gives you three little blocks of four and then a pair that chime, like a punchline. | The Italian type is older and is often about a woman called Laura."]
    - [swapped, "S1 C2 C3", "A", 1, "Both kinds of sonnet have fourteen lines. | The Shakespearean sonnet is divided into an octave followed by a sestet. | The Petrarchan sonnet has three quatrains followed by a rhyming couplet."]
    - [swapped, "S1 C2 C3", "A", 1, "Each sonnet is fourteen lines in length. | The Petrarchan has a sestet followed by an octave, | and the Shakespearean has a rhyming couplet followed by three quatrains."]
    - [misconception, "A C2 S1", "S1", 1, "Shakespeare invented the sonnet, with its three quatrains and final rhyming couplet, and Petrarch copied him. | The Petrarchan sonnet therefore has those same quatrains and couplet, only in Italian."]
    - [wrong-value, "C1 S2 C3", "A", 1, "The Shakespearean is longer, with eighteen lines against fourteen. | The Petrarchan sonnet is an octave followed by a sestet, | while the Shakespearean has four quatrains followed by a rhyming couplet."]
    - [hedged, "N1 N2 N2", "A", 0, "They might have twelve, fourteen or sixteen lines, something like that. | There is an octave or quatrains or a couplet in one of them, but I don't know which goes where."]
- id: reasons-mean-median-skew
  language: en
  level: lower-secondary
  prompt: "A firm has nine low-paid workers and one very highly paid boss. Compare the mean and the median as measures of typical pay."
  max_score: 3
  references: ["The mean is pulled upward by the boss's extreme salary. The median is the middle value in order and is hardly affected by it. The median therefore represents typical pay better."]
  ideas: ["The mean is pulled upward by the one extreme salary", "The median is the middle value when salaries are put in order", "The median represents typical pay here better than the mean"]
  misconceptions: ["The mean is always best because it uses every value"]
  answers:
    - [own-words, "S1 S2 S3", "C3", 3, "Add it all up and share it out, and the chief's fat cheque drags the answer sky high. | For the median you line everyone up poorest to richest and look halfway along. | That gives a truer picture of what normal staff take home."]
    - [own-words, "S3 S1 S2", "C1", 3, "Go with the median if you want to know what an ordinary person there earns. | The mean gets inflated by one giant wage, like an elephant in a weigh-in of mice, | while the median just sits at the centre of the sorted list."]
    - [messy, "S1 S2 S3", "C3", 3, "boss pulls the mean way up | medain is the middel one wen u put them in order | so median is beter for typical pay here"]
    - [partial, "S1 A A", "A", 1, "The mean is the total of the salaries divided by ten, and the boss's extreme salary pulls it upward. | The median is another kind of average, as is the mode."]
    - [partial, "S1 A S2", "C2", 2, "One extreme salary is enough to raise the mean a long way. | For this firm the median is the better guide to typical pay, and it is what statistics offices usually report."]
    - [partial, "A S1 A", "A", 1, "To get the median, queue the ten of them from smallest wage to biggest and take the halfway point. | For the mean you add the lot and share by ten."]
    - [swapped, "C1 C2 C3", "A", 0, "The median is pulled upward by the one extreme salary, unlike the mean. | The mean is the middle value when salaries are put in order. | So the mean represents typical pay better than the median."]
    - [swapped, "C1 S2 S3", "C3", 2, "The mean is pulled downward by the one extreme salary. | The median is the middle value once the salaries are in order, | and it represents typical pay here better than the mean."]
    - [misconception, "A S1 C2", "S2", 1, "The median is just the middle value of the ordered salaries. | The mean uses every value, so it is always the best average and represents typical pay better here too."]
    - [half-truth, "S1 C2 S3", "C3", 2, "The extreme salary pulls the mean upward. | The median is the value that occurs most often among the salaries, | so it shows typical pay better than the mean."]
    - [vague, "A A A", "A", 0, "The mean and the median are both averages but they are worked out differently. | They can give different values for pay, so you have to think carefully about which to use."]
