# Model-written and model-labelled. README.md gives the format.
- id: reasons-black-death-wages
  language: en
  level: lower-secondary
  prompt: "Explain how the Black Death changed working life in the English countryside."
  max_score: 3
  references: ["So many people died that landowners were short of labour. The surviving peasants could demand higher wages. Parliament responded with a law that tried to hold pay at its level before the plague."]
  ideas: ["The huge number of deaths left landowners short of labourers", "Surviving peasants were able to demand higher wages", "Parliament passed a law to hold wages down at pre-plague levels"]
  misconceptions: ["The king abolished serfdom as soon as the plague ended"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "With half the village in the graveyard, the lord couldn't find enough hands for his harvest. | Anyone still standing could name his price. | So the men in charge of the country made it a crime to earn more than in the old days."]
    - [own-words, "S3 S2 S1", "A", 3, "The government brought in a rule freezing pay where it had been before the sickness. | That was because ploughmen were asking for double and getting it, | since the disease had wiped out so many that estates had more jobs than people."]
    - [messy, "S1 S2 S3", "A", 3, "loads died so lords didnt have enuf labourers | peasents left coud ask for more wages | then parliment did a law to keep them same as befor the plauge"]
    - [partial, "S1 S2 A", "A", 2, "The plague caused so many deaths that landowners could not get the labourers they needed. | The peasants who survived used this to demand higher wages. | Many members of Parliament were landowners themselves."]
    - [partial, "A A S2", "A", 1, "The plague reached England in 1348 and struck peasants and landowners alike. | In 1351 Parliament passed the Statute of Labourers, which was meant to keep wages at their earlier level."]
    - [partial, "S1 A A", "A", 1, "Whole families were wiped out, and the big farms suddenly had too few people to cut the corn. | Crops rotted where they stood and a lot of fields were turned over to sheep."]
    - [swapped, "C1 C2 S3", "A", 1, "The huge number of deaths left labourers short of landowners to employ them. | Surviving landowners were able to demand that peasants take lower wages. | Parliament passed a law to hold wages down at pre-plague levels."]
    - [swapped, "S1 S2 C3", "A", 2, "After so many deaths landowners were short of labourers. | The surviving peasants could demand higher wages, | and Parliament passed a law to push wages up above pre-plague levels."]
    - [misconception, "A A A", "S1", 0, "When the plague was over the king abolished serfdom straight away to reward the surviving peasants. | Landowners had to free all their labourers that year, and Parliament was told of the decision afterwards."]
    - [opposite, "C1 C2 A", "A", 0, "Despite the deaths, landowners had far more labourers than they could use. | The surviving peasants were in no position to demand higher wages and took whatever was offered."]
    - [vague, "A A A", "A", 0, "The Black Death had a big effect on landowners and peasants. | Things to do with work and wages were different afterwards, and people in Parliament had their opinions about it."]
- id: reasons-patent-copyright
  language: en
  level: upper-secondary
  prompt: "Compare patents with copyright."
  max_score: 4
  references: ["A patent protects a new technical invention and has to be applied for and granted. Copyright protects creative expression such as books and music, and arises automatically when the work is made."]
  ideas: ["A patent protects a new technical invention or process", "Copyright protects creative works such as books, music and films", "A patent must be applied for and granted by an official office", "Copyright arises automatically as soon as the work is created"]
  misconceptions: ["A patent lasts for ever once it is granted"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "Patents are for clever gadgets nobody has built before, | copyright is for your songs, stories and doodles. | For the gadget you send forms to the government and wait for a yes. | The song is yours the second you write it down, no paperwork."]
    - [own-words, "S1 S3 S2 S4", "A", 4, "Dream up a better mousetrap and a patent stops rivals making it, | but only once you've filed and an examiner has signed it off. | A poem or painting falls under copyright, | which you get without lifting a finger, just by having made the thing."]
    - [terse, "S1 S3 S2 S4", "A", 4, "Patent: new inventions, | need to apply to the patent office and get it granted. | Copyright: books, music, art etc, | automatic on creation."]
    - [partial, "S1 S2 A A", "A", 2, "A patent covers a new invention, such as a type of engine. | Copyright covers creative works like novels and films. | Both are intellectual property, and both can be sold or licensed to others."]
    - [partial, "A A S1 S2", "A", 2, "You only have a patent after the official office has examined your application and granted it. | Copyright, by contrast, exists automatically from the moment of creation, so it is much cheaper to obtain."]
    - [partial, "A S1 A A", "A", 1, "Copyright is what stops someone ripping off your tunes or the novel you wrote. | It runs for decades after you die, whereas a patent is over in about twenty years."]
    - [swapped, "C1 C2 C3 C4", "A", 0, "Copyright protects a new technical invention or process, | while a patent protects creative works such as books and music. | Copyright must be applied for and granted by an official office, | but a patent arises automatically when the work is created."]
    - [swapped, "S1 S2 C3 C4", "A", 2, "Patents protect new technical inventions | and copyright protects creative works such as films. | A patent arises automatically as soon as the invention is created, | whereas copyright exists only once applied for and granted by an office."]
    - [misconception, "S1 A A A", "S2", 1, "A patent protects a new invention. | The main difference is time: copyright runs out in the end, but a patent lasts for ever, so the inventor's family keeps it permanently."]
    - [half-truth, "S1 S2 S3 C4", "A", 3, "Patents are for new technical processes | and copyright is for books and music. | You have to apply to an official office for a patent to be granted, | and likewise there is no copyright in a work until you register it."]
    - [hedged, "N1 N1 N2 N2", "A", 0, "One of them protects inventions and the other creative works, but I can't remember which is which. | Maybe one is automatic and one is applied for, or maybe both are, or neither."]
- id: reasons-bank-run
  language: en
  level: university
  prompt: "Explain why a solvent bank can be brought down by a run, and how deposit insurance helps."
  max_score: 3
  references: ["Banks fund long-term, illiquid loans with deposits that can be withdrawn on demand. Each depositor who expects others to withdraw has a reason to withdraw first, so the fear fulfils itself. Deposit insurance removes that incentive by guaranteeing repayment."]
  ideas: ["Banks fund long-term illiquid loans with deposits withdrawable on demand", "Expecting others to withdraw gives each depositor a reason to withdraw first", "Insurance guarantees deposits, which removes the incentive to run"]
  misconceptions: ["Banks normally keep every deposit as cash in the vault"]
  answers:
    - [own-words, "S1 S2 S3", "C1", 3, "You can ask for your savings any morning, but they're tied up in somebody's thirty-year mortgage. | It's like musical chairs: if you think the neighbours are about to grab theirs, you dash to beat them. | When the state promises you'll be paid whatever happens, why bother queuing?"]
    - [own-words, "S3 S2 S1", "C3", 3, "A government backstop makes savers whole regardless, so nobody gains by rushing. | Without it, seeing a line form makes it smart to get to the front before the till is empty. | And it will empty, as money owed instantly has been lent out for years."]
    - [terse, "S1 S2 S3", "C1", 3, "Demand deposits fund long illiquid loans. | Think others will withdraw -> best to withdraw first. | Insured = guaranteed repayment, so no incentive to run."]
    - [partial, "S1 A A", "C1", 1, "A bank takes deposits repayable on demand and uses them for long-term loans that are hard to sell. | It may therefore be solvent yet illiquid. | Deposit insurance was introduced across the United States in 1933."]
    - [partial, "A S1 S2", "A", 2, "Runs are self-fulfilling, because a depositor who expects the others to withdraw does best by withdrawing before them. | With insurance the deposit is guaranteed, so that incentive disappears."]
    - [partial, "A A S1", "A", 1, "If the state has sworn to pay savers back no matter what, they can stay home and sleep easy. | The catch is that the bosses may then gamble more than they should."]
    - [swapped, "C1 S2 S3", "A", 2, "Banks use long-term illiquid deposits to fund loans that are repayable on demand. | Each depositor who expects others to withdraw has a reason to go first. | Insurance guarantees deposits and removes the incentive to run."]
    - [swapped, "S1 C2 C3", "C1", 1, "Banks fund long-term illiquid loans with demand deposits. | Expecting others to withdraw gives each depositor a reason to wait and withdraw last. | Insurance guarantees the loans rather than the deposits, which creates the incentive to run."]
    - [misconception, "C1 A A", "S1", 0, "A solvent bank keeps all its deposits as cash in the vault and lends only its owners' money. | A run hurts because staff cannot process withdrawals on demand quickly enough, and insurance is something banks pay a premium for."]
    - [half-truth, "S1 S2 C3", "C1", 2, "Long-term illiquid loans are funded by deposits that can leave at any time. | People withdraw early because they expect everyone else to. | Insurance guarantees deposits, but it leaves the incentive to run exactly as strong as before."]
    - [vague, "A A A", "A", 0, "Runs come from the way banks are set up and the way depositors behave. | Confidence matters a great deal in finance, and insurance is one of several policies that are relevant to it."]
- id: reasons-rain-shadow
  language: en
  level: lower-secondary
  prompt: "Why is one side of a coastal mountain range often much wetter than the other?"
  max_score: 3
  references: ["Moist air from the sea is forced up the windward slope and cools. Its water vapour condenses and falls as rain on that side. The air then sinks and warms on the leeward side, which stays dry."]
  ideas: ["Moist air cools as it is forced up the mountain", "Water vapour condenses and falls as rain on the windward side", "On the leeward side the air sinks and warms, so little rain falls"]
  misconceptions: ["Sharp peaks burst the clouds and let the water out"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "A damp breeze hits the hills, has to climb and gets chilly. | The wetness in it turns into drops and soaks the slope facing the breeze. | Over the top it slides downhill and heats up, so folk at the back hardly need umbrellas."]
    - [own-words, "S3 S1 S2", "A", 3, "The sheltered face is parched because whatever blows over is heading down and getting hotter. | Earlier, that humid ocean wind was shoved skyward and lost heat, | so its moisture beaded into droplets that poured on the face it met first."]
    - [messy, "S1 S2 S3", "A", 3, "wet air gets pushd up the mountin n cools | vaper condensis so rains on windward side | leeward it sinks gets warmer so not much rain"]
    - [partial, "S1 A A", "A", 1, "The prevailing wind brings moist air from the sea, and this air cools as the mountain forces it to rise. | The two sides are known as the windward side and the leeward side."]
    - [partial, "A A S1", "A", 1, "The leeward side gets little rain because the air there is sinking and becoming warmer. | This area is called a rain shadow, and Death Valley is a famous example."]
    - [partial, "S1 S2 A", "A", 2, "Soggy wind off the ocean is shoved uphill and gets colder. | Its moisture turns to droplets, which tip down on the slope the wind hits first, so thick forests grow there."]
    - [swapped, "S1 C2 C3", "A", 1, "Moist air is forced up the mountain and cools. | The water vapour condenses and falls as rain on the leeward side. | On the windward side the air sinks and warms, so little rain falls."]
    - [swapped, "C1 S2 C3", "A", 1, "Moist air warms as it is forced up the mountain. | Water vapour condenses and it rains on the windward side. | On the leeward side the air sinks and cools, so little rain falls."]
    - [misconception, "A C1 A", "S1", 0, "The rain on the windward side has nothing to do with condensing, it falls because the sharp peaks tear the clouds open and the water spills out. | Higher mountains burst more clouds."]
    - [opposite, "S1 S2 C3", "A", 2, "The moist air rises up the mountain and cools, | and its vapour condenses into rain on the windward slope. | On the leeward side the air keeps rising, so even more rain falls there."]
    - [hedged, "N1 N2 N2", "A", 0, "The air either cools or warms when it goes up the mountain, I am not sure. | The rain might be on the windward side or the leeward side, and perhaps the air sinks on one of them."]
- id: reasons-classical-operant
  language: en
  level: upper-secondary
  prompt: "Compare classical and operant conditioning."
  max_score: 2
  references: ["In classical conditioning a neutral stimulus is paired with one that triggers a reflex, until it triggers the response alone. In operant conditioning a voluntary behaviour becomes more or less frequent because of its consequences."]
  ideas: ["In classical conditioning a neutral stimulus comes to trigger a reflex by pairing with another stimulus", "In operant conditioning voluntary behaviour is strengthened or weakened by its consequences"]
  misconceptions: ["Conditioning works only on animals and not on people"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Classical is my cat drooling at the tin opener, a noise that meant nothing until it kept turning up with dinner. | Operant is choosing to do something more because it paid off, or less because it got you told off."]
    - [own-words, "S2 S1", "C1", 2, "The operant sort is carrot and stick: we repeat what earns a treat and drop what lands us in trouble. | In the classical sort two things keep arriving together, till the harmless one alone makes you flinch without meaning to."]
    - [terse, "S1 S2", "A", 2, "Classical = neutral stimulus paired w/ another one, ends up triggering the reflex itself. | Operant = voluntary behaviour goes up or down with consequences."]
    - [partial, "S1 A", "A", 1, "In classical conditioning a neutral stimulus is repeatedly paired with food until it triggers the salivation reflex alone. | Operant conditioning was studied later by Skinner, who mostly worked with rats and pigeons."]
    - [partial, "A A", "A", 0, "Both are behaviourist accounts of learning which focus on observable stimulus and response. | Classical conditioning is linked with Pavlov and operant conditioning with Skinner, and both were tested in laboratories."]
    - [partial, "A S1", "C1", 1, "Operant is when a kid tidies up more often since it earned pocket money, or stops swearing since it lost him his phone. | Classical is the older of the two theories."]
    - [swapped, "C1 C2", "A", 0, "In operant conditioning a neutral stimulus comes to trigger a reflex through pairing with another stimulus. | In classical conditioning voluntary behaviour is strengthened or weakened by its consequences."]
    - [swapped, "S1 C2", "A", 1, "Classical conditioning pairs a neutral stimulus with another stimulus until it triggers the reflex. | In operant conditioning an involuntary reflex is strengthened or weakened by what comes before it, rather than by consequences."]
    - [misconception, "A A", "S1", 0, "Classical and operant conditioning are both ways of training that only work on animals. | People think about their behaviour and its consequences, so no stimulus can ever condition them."]
    - [half-truth, "C1 S2", "A", 1, "Classical conditioning pairs two stimuli, but the neutral one stays neutral and never triggers the reflex. | In operant conditioning rewards make a voluntary behaviour more likely and punishments make it less likely."]
    - [hedged, "N1 N1", "A", 0, "One kind could be about pairing a stimulus with a reflex and the other about consequences, though it might be either way round. | I would have to check my notes."]
- id: reasons-loanwords-norman
  language: en
  level: upper-secondary
  prompt: "Explain why English has pairs of words such as cow and beef, or sheep and mutton."
  max_score: 3
  references: ["After 1066 England's ruling class spoke Norman French. The names of the live animals stayed Old English, the language of the peasants who tended them. The names of the meats were borrowed from French."]
  ideas: ["After the Norman Conquest the ruling class in England spoke French", "The words for the live animals come from Old English", "The words for the meats were borrowed from French"]
  misconceptions: ["English is a Romance language descended from French"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Once William won in 1066, the people on top talked the way they did back in France. | Whatever moos or bleats in a field kept its Anglo-Saxon name, | but on a plate it picked up the newcomers' one."]
    - [own-words, "S2 S1 S3", "A", 3, "Cow and sheep are home-grown, handed down from the Saxons. | Beef and mutton crossed the Channel from France, | along with the invading barons, who took charge and carried on using their own tongue."]
    - [messy, "S1 S2 S3", "A", 3, "after the normans conquerd the rulers all spoke french | so animal words r old english still | but meat words we nicked off french like boeuf"]
    - [partial, "S1 A A", "A", 1, "For about three centuries after the Norman Conquest, the king and the nobles of England spoke French. | The country had more than one language, which left it with a very large vocabulary."]
    - [partial, "A S1 S2", "A", 2, "The two words in each pair have different origins, with the animal's name inherited from Old English | and the name of the meat borrowed from French. | Pig and pork is another example."]
    - [partial, "A A S1", "A", 1, "What we call the stuff on the dinner plate was pinched from France, where they still say boeuf and mouton. | Tongues pick things up from each other all the time."]
    - [swapped, "S1 C2 C3", "A", 1, "After the Norman Conquest the ruling class spoke French. | The words for the live animals were borrowed from French, | while the words for the meats come from Old English."]
    - [swapped, "C1 S2 S3", "A", 2, "After the Norman Conquest the peasants spoke French and the ruling class spoke English. | The live animals have Old English names, | and the words for the meats were borrowed from French."]
    - [misconception, "A C2 C2", "S1", 0, "English is a Romance language that descends from French. | The animal words and the meat words were therefore both inherited directly from French, with no borrowing and nothing left from Old English."]
    - [wrong-value, "C1 S2 C3", "A", 1, "After the Norman Conquest the ruling class in England spoke Dutch. | The animals kept their Old English names, | but the words for the meats were borrowed from Dutch."]
    - [vague, "A A A", "A", 0, "It goes back to events in the history of England. | Different classes of people used different words for animals and meats, and over time both ended up in the dictionary."]
- id: reasons-etching-woodcut
  language: en
  level: upper-secondary
  prompt: "Compare how a woodcut and an etching are made and printed."
  max_score: 4
  references: ["For a woodcut the artist carves away the areas that will stay white, and the raised surface takes the ink. For an etching acid bites lines into a metal plate, and the ink is held in those grooves."]
  ideas: ["For a woodcut the areas meant to stay white are carved away", "A woodcut prints from ink on the raised surface", "For an etching, acid bites the lines into a metal plate", "An etching prints from ink held in the recessed lines"]
  misconceptions: ["Each block or plate can give only one print"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "With a woodcut you gouge out whatever should be blank, | and the bits left sticking up carry the colour like a rubber stamp. | With etching a corrosive bath eats your drawing into copper, | and the paper sucks the black out of those little trenches."]
    - [own-words, "S3 S4 S1 S2", "A", 4, "Etchers let a strong chemical burn their scratches into a zinc sheet, | then the picture comes from pigment sitting down in the furrows. | On a plank you chisel off everything you don't want to show, | so only the high ridges leave a mark."]
    - [terse, "S1 S2 S3 S4", "A", 4, "Woodcut: cut away the whites, | ink on raised bits prints. | Etching: acid bites lines in metal, | ink sits in the grooves and prints from there."]
    - [partial, "S1 A S2 A", "A", 2, "A woodcut artist uses knives to carve away the parts that will be white. | An etcher lets acid bite the lines into a metal plate. | Both need ink and paper, and both give a reversed image."]
    - [partial, "A S1 A S2", "A", 2, "The woodcut is a relief print, so its ink is taken from the raised surface. | The etching is intaglio, with the ink drawn out of recessed lines under heavy pressure."]
    - [partial, "A A S1 A", "A", 1, "Etching gets a corrosive liquid to chew the design into a sheet of copper. | It tends to look fine and spidery like a pen sketch, while woodcuts look chunky and bold."]
    - [swapped, "S1 C2 S3 C4", "A", 2, "In a woodcut the white areas are carved away, | and it prints from ink held in the recessed lines. | In an etching acid bites lines into a metal plate, | and it prints from ink on the raised surface."]
    - [swapped, "C2 C2 C1 C1", "A", 0, "For an etching the white areas are carved away by hand and the raised surface prints. | For a woodcut, acid bites lines into a metal plate and the ink held in those recessed lines prints."]
    - [misconception, "A A S1 A", "S2", 1, "An etching is bitten into a metal plate with acid, while a woodcut uses a block. | Either way the ink ruins the surface, so you only ever get one print from each."]
    - [half-truth, "C1 A S2 S3", "A", 2, "In a woodcut you carve away the areas meant to be black. | In an etching acid bites the lines into a metal plate, | and the ink in those recessed lines makes the print."]
    - [vague, "A A A A", "A", 0, "Woodcuts and etchings are both kinds of print but they are made in different ways. | The artist prepares the surface with suitable tools and then the ink goes in the right places."]
- id: reasons-slipstream-cycling
  language: en
  level: lower-secondary
  prompt: "Explain why a road cycling team rides in a tight line with its leader near the back."
  max_score: 3
  references: ["Riders behind meet less air resistance than the one at the front. Teammates take turns at the front to share the hardest work. The leader saves energy for the finish."]
  ideas: ["Riders behind meet less air resistance than the rider in front", "Teammates take turns at the front to share the effort", "The leader saves energy to use at the end of the race"]
  misconceptions: ["The rules require teams to stay in single file"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Whoever goes first punches a hole in the wind and the rest hide in it. | The helpers keep rotating so nobody has the nasty job for long. | Their star still has fresh legs when it's time to sprint for the line."]
    - [own-words, "S3 S2 S1", "A", 3, "The main guy keeps his battery full for the last mile. | His mates swap round at the head of the queue like geese, each doing a bit of the slog, | because there's way less drag when you're tucked on someone's wheel."]
    - [messy, "S1 S2 S3", "A", 3, "less air resistence if ur behind someone | they all take turns infront to share it out | and leader saves his enrgy for the finnish"]
    - [partial, "S1 A A", "A", 1, "A rider who follows closely meets much less air resistance than the one in front. | This is called drafting, and teammates need a lot of skill to avoid touching wheels during the race."]
    - [partial, "A S1 S2", "A", 2, "The teammates share the effort by each taking a turn at the front. | Meanwhile the leader conserves energy, which can be spent on an attack at the end."]
    - [partial, "A A S1", "A", 1, "The star of the squad wants something left in the tank for the final dash, and sitting back there lets her keep it. | The others can also hand her drinks."]
    - [swapped, "C1 S2 S3", "A", 2, "The rider in front meets less air resistance than the riders behind. | Teammates take turns at the front to share the effort, | and the leader saves energy for the end of the race."]
    - [swapped, "S1 C2 C2", "A", 1, "Riders behind meet less air resistance than the rider in front. | The leader makes all the effort at the front so that the teammates save their energy for the end of the race."]
    - [misconception, "C2 A A", "S1", 0, "The race rules say that teammates must stay in single file with the leader behind. | The air resistance is the same for every rider, so they only do it to avoid a penalty."]
    - [half-truth, "S1 C2 S3", "A", 2, "There is less air resistance for those who follow. | The same teammate stays at the front all day and the others never take a turn, | so the leader has energy saved for the finish."]
    - [hedged, "N1 N2 N2", "A", 0, "Air resistance could be higher or lower for the riders behind, who knows. | Possibly they take turns or possibly not, and the leader is either saving energy or using it up."]
- id: reasons-induction-proof
  language: en
  level: university
  prompt: "Describe how a proof by mathematical induction works."
  max_score: 3
  references: ["First prove the statement for a base case, usually n = 1. Then show that if it holds for an arbitrary k, it holds for k + 1. Together these establish it for every natural number from the base onward."]
  ideas: ["First the statement is proved for a base case such as n = 1", "Assuming it holds for k, one shows it holds for k + 1", "It then follows for all natural numbers from the base onward"]
  misconceptions: ["Checking many examples is enough to prove the general statement"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Think dominoes. You check the claim really works for the very lowest one. | You make sure that whenever it works for one, it must work for its next neighbour up. | So the whole endless row topples and it's true for the lot."]
    - [own-words, "S1 S2 S3", "A", 3, "It's a ladder where each rung is a counting value. Verify the formula on the bottom rung, | then argue that being right on any rung forces it to be right on the one above. | That covers every rung, however high."]
    - [terse, "S1 S2 S3", "A", 3, "Step one, show P(1) directly. | Step two, show P(k) implies P(k+1) for arbitrary k. | Conclude P(n) for every natural n. Done."]
    - [partial, "S1 A A", "A", 1, "You begin by proving the statement for the base case, normally by substituting n = 1 into both sides. | After that comes the inductive step, where most of the algebra is found."]
    - [partial, "A S1 S2", "A", 2, "You suppose that the statement holds for some k and deduce that it holds for k + 1. | The finished proof establishes it for all the natural numbers."]
    - [partial, "A S1 A", "A", 1, "The clever bit is pretending the claim is fine for some value and using that to get it for the value one bigger. | It feels like cheating, but it isn't circular."]
    - [swapped, "S1 C2 S3", "A", 2, "First the statement is proved for the base case n = 1. | Then, assuming it holds for k + 1, one shows it holds for k. | It follows for all natural numbers from the base onward."]
    - [swapped, "C1 C2 C3", "A", 0, "The base case n = 1 is assumed rather than proved. | Then you assume the statement for k + 1 and show it for k. | It follows for all the numbers below the base, and none above."]
    - [misconception, "S1 C2 S3", "S2", 2, "You prove the statement for n = 1. | No general step from k is needed, since checking 2, 3, 4 and plenty more examples proves the pattern. | Then it holds for all natural numbers."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Prove the base case n = 1. | Assume the statement for k and show it for k + 1. | It then follows for all real numbers, including fractions and negatives."]
    - [vague, "A A A", "A", 0, "Induction is a method with several steps that mathematicians use for statements about numbers. | You do each step in order, using letters like n and k, and write a conclusion."]
