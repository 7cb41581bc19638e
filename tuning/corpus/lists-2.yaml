# Model-written and model-labelled. README.md gives the format.
- id: lists-castle-attack
  language: en
  level: lower-secondary
  prompt: "Name and describe three methods of attacking a medieval castle."
  max_score: 3
  references: ["A ram broke the gate, a trebuchet hurled rocks, miners collapsed the walls and a blockade starved the defenders."]
  ideas: ["Battering ram: heavy log swung at the gate", "Trebuchet / catapult: hurls rocks at the walls", "Mining: tunnel dug to collapse the wall", "Blockade: cut off supplies to starve defenders"]
  misconceptions: []
  answers:
    - [typos, "S1 S2 S3 A", "", 3, "batering ram a big log you swing in to the gate | trebushay flings boulders at the wall | undermining where they tunel below and the wall caves in"]
    - [own-words, "S3 A S2 S1", "", 3, "just camp round it and let no food in till there starving | or dig under the corner so it falls down | or get loads of men to whack the door with a tree trunk"]
    - [partial, "A S1 A A", "", 1, "They used catapults to throw heavy rocks which made the wall collapse | the defenders stood above the gate with arrows"]
    - [partial, "A A S1 A", "", 1, "miners dug beneath the tower and burnt the props with pig fat so it came down | king john did this at rochester in 1215"]
    - [partial, "S2 N3 A S1", "", 2, "1) seige, stop supplys so they go hungry | 2) ram, bash the gate with a heavy beam | 3) trebuchet"]
    - [partial, "S2 A A A", "", 1, "ladders to climb the walls but they got rocks dropped on them | and a battering ram which is a trunk on ropes that smashes the entrance"]
    - [swapped, "C1 C2 S3 A", "", 1, "A battering ram hurls rocks at the walls. | A trebuchet is a heavy log swung at the gate. | Mining is digging a tunnel to collapse the wall."]
    - [swapped, "A S3 C1 C2", "", 1, "mining is when you cut off there supplies to starve them | a blockade is a tunnel dug under the wall | catapults fire rocks at it"]
    - [wrong, "C1 C2 C3 A", "", 0, "the battering ram was a angry sheep they let loose at the gate | the trebuchet was a wooden tower for climbing walls | mining was stealing the castles gold"]
    - [off-target, "A A A A", "", 0, "motte and bailey castles were made of logs and later they had stone walls and a gatehouse | the lord kept supplies in the keep and had feasts"]
    - [keywords, "N1 N1 N1 N1", "", 0, "ram / trebuchet / mining / blockade"]
- id: lists-water-works
  language: en
  level: lower-secondary
  prompt: "List the steps that make reservoir water safe to drink, and say what each is for."
  max_score: 3
  references: ["Screens catch large debris, particles settle in tanks, sand filters remove fine solids and chlorine kills microbes."]
  ideas: ["screening removes large debris", "sedimentation lets particles sink", "sand filter removes fine solids", "chlorine kills microbes"]
  misconceptions: ["Filtering takes out dissolved salts"]
  answers:
    - [typos, "S1 S2 S3 S4", "A", 3, "screens take out twigs | sedimentaion so the dirt sinks | filterd thru sand to get small bits | clorine to kill bacteria"]
    - [own-words, "S1 S2 A S3", "A", 3, "first theres a metal grid that stops branches and crisp packets | then it sits still in a tank and the mud drops to the bottom | last they put swimming pool stuff in so germs die"]
    - [partial, "A A A S2", "A", 1, "the water has debris and particles and microbes in it so it goes to the works | they sterilise it with chlorine to destroy pathogens"]
    - [partial, "A A S1 A", "A", 1, "It trickles down through beds of sand which trap the tiny particles | then it is tested for microbes and pumped to houses"]
    - [partial, "S1 S2 N3 N3", "A", 2, "1 mesh catches big rubbish | 2 settling tank, solids go to the bottom | 3 filter 4 chlorine"]
    - [partial, "A S1 A A", "A", 1, "sedimentation is first this is where sand and grit settle out | fluoride gets added to for your teeth"]
    - [swapped, "S1 A C2 C2", "A", 1, "screening gets rid of large debris | then the sand filter is to kill the microbes and chlorine is for removing the fine solids"]
    - [swapped, "C1 C2 A S3", "A", 1, "Screening is leaving it so particles sink. | Sedimentation is a grid that removes large debris. | Chlorine kills microbes."]
    - [misconception, "A A C1 C2", "S1", 0, "the sand filter isnt for solids its to take out all the dissolved salt | and chlorine feeds the microbes so they grow"]
    - [off-target, "A A A A", "A", 0, "potable means safe to drink but its not pure. pure water boils at 100 | reservoirs are filled by rain and some countrys have droughts"]
    - [keywords, "N1 N1 N1 N1", "A", 0, "screening > sedimentation > filtration > chlorination"]
- id: lists-sound-devices
  language: en
  level: lower-secondary
  prompt: "Name and explain three sound devices that poets use."
  max_score: 3
  references: ["Alliteration repeats first sounds, assonance repeats vowels, onomatopoeia imitates a noise and rhyme matches word endings."]
  ideas: ["Alliteration: nearby words start with the same sound", "Assonance: vowel sounds repeated inside words", "Onomatopoeia: word imitates the noise it names", "Rhyme: words end with the same sound"]
  misconceptions: []
  answers:
    - [typos, "S1 S3 S2 A", "", 3, "aliteration is words begining with the same sound | onomatapia is when a word sounds like the noise eg buzz | assonence repeats the vowel in the middle"]
    - [own-words, "S2 A S1 S3", "", 3, "words like splash that sound like the actual thing | when loads in a row all kick off the same like big bad bear | and when the ends match like cat and hat"]
    - [partial, "S1 A A A", "", 1, "alliteration, repeating the first sound of words next to eachother | it makes the reader want to read on and sticks in your head"]
    - [partial, "A A A S1", "", 1, "Rhyme is where the last bit of two words sounds the same. | Simile is using like or as. | Repetition is the same word again."]
    - [partial, "N3 S1 S2 A", "", 2, "assonance=same vowel sound within words (slow road home) | onomatopoeia=word copies a real noise | alliteration=forgot sorry"]
    - [partial, "A A S2 A", "", 1, "poets use sounds at the start and end of poems to set the mood | for example onomatopoeia where saying the word makes the noise, crash"]
    - [swapped, "C1 C2 A S3", "", 1, "alliteration is vowel sounds repeated inside words | assonance is when nearby words start with the same sound | rhyme is when they end with the same sound"]
    - [swapped, "C1 S3 C2 A", "", 1, "1. Alliteration - a word that imitates a noise | 2. Onomatopoeia - words starting with the same sound | 3. Assonance - repeated vowels inside words"]
    - [wrong, "A C2 C1 C3", "", 0, "onomatopoeia is giving an object human feelings | assonance is when the poet is being rude | rhyme is how many beats are in the line"]
    - [off-target, "A A A A", "", 0, "a sonnet has 14 lines and a stanza is like a paragraph | poets pick words that sound good and you should start and end with a quote"]
    - [keywords, "N1 N1 N1 A", "", 0, "onomatopoeia alliteration and assonance"]
- id: lists-paper-mill
  language: en
  level: lower-secondary
  prompt: "What goes into a paper recycling mill and what comes out? Give two inputs and two outputs."
  max_score: 4
  references: ["Used paper and water go in. New paper and inky sludge come out."]
  ideas: ["Input: used paper", "Input: water", "Output: new paper or card", "Output: waste ink sludge"]
  misconceptions: ["The mill needs freshly cut trees"]
  answers:
    - [typos, "S1 S1 S2 S2", "A", 4, "inputs are waist paper and water | outputs are recycled paper and inky sluge"]
    - [own-words, "S1 S2 S3 S4", "A", 4, "they tip in old magazines and stuff | with gallons from the tap | and you get fresh clean sheets | plus grey gunk from all the writing thats washed off"]
    - [partial, "S1 A A A", "A", 1, "old newspapers go in and electricity | and steam and noise comes out"]
    - [partial, "A A S2 A", "A", 1, "recycling stops waste going to landfill and keeps the water in rivers clean | the mill turns out big rolls of new paper"]
    - [partial, "A S1 A S2", "A", 2, "in - water, soap | out - sludge made of the old ink, staples"]
    - [partial, "S1 A S1 A", "A", 2, "It takes scrap paper and makes it in to cardboard boxes | which saves alot of energy"]
    - [swapped, "C1 C1 C1 C1", "A", 0, "the inputs are new paper and ink sludge and the outputs are used paper and water"]
    - [swapped, "S1 C2 S2 C1", "A", 2, "Goes in: used paper and waste ink sludge. | Comes out: new paper, and water which the mill makes rather than uses"]
    - [misconception, "C1 A C2 A", "S1", 0, "fresh cut trees have to go in as you cant put used paper in a mill | and the only thing that comes out is sawdust"]
    - [off-target, "A A A A", "A", 0, "the three Rs are reduce reuse recycle. | paper is biodegradable and comes in sizes like A4, card is thicker and ink can smudge on it"]
    - [keywords, "N1 N1 N1 N1", "A", 0, "water, sludge, new paper, used paper"]
- id: lists-business-finance
  language: en
  level: upper-secondary
  prompt: "Name and describe three sources of finance for a business."
  max_score: 3
  references: ["A loan is repaid in instalments with interest, an overdraft lets the account go below zero, shares sell part ownership and retained profit is reinvested earnings."]
  ideas: ["Loan: lump sum repaid over time with interest", "Overdraft: spending more than is in the account", "Share issue: selling part of the ownership", "Retained profit: earnings kept and reinvested"]
  misconceptions: ["Money raised from shares must be paid back"]
  answers:
    - [typos, "S1 S2 A S3", "A", 3, "bank lone you borrow a set amount and pay back monthly with intrest | overdraught lets your account go negative | retaind profit is putting last years profit back in"]
    - [own-words, "A S3 S1 S2", "A", 3, "let someone buy a slice of your company like on dragons den | save what you made and spend it on the shop insted of yourself | or the bank lets you keep paying for stuff after you hit zero"]
    - [partial, "S1 A A A", "A", 1, "A loan, the bank puts a big sum in your account and you repay it over years plus interest | this lowers profit and the owner might lose there house"]
    - [partial, "A A S1 A", "A", 1, "shares - investors pay to own a percent of the firm | they want dividends out of the profit and it doesnt have to be paid back"]
    - [partial, "N3 S1 S2 A", "A", 2, "1 overdraft, taking out more then you have in the bank | 2 issuing shares, you sell some ownership | 3 loan"]
    - [partial, "A A A S2", "A", 1, "a grant is free money from the goverment | retained profit is money the business earnt and kept to use again, no interest on it"]
    - [swapped, "C1 C2 A S3", "A", 1, "a loan is when you spend more than is in your account | an overdraft is a lump sum repaid over 5 years with interest | retained profit is earnings kept and reinvested"]
    - [swapped, "S1 A C2 C3", "A", 1, "Loan: borrowed sum paid back gradually with interest. | Share issue: keeping the earnings to reinvest. | Retained profit: selling part of the ownership."]
    - [misconception, "C2 A C1 A", "S1", 0, "with shares nobody gets any ownership you just have to pay the money back to them next year | a loan is better because its a gift with no interest"]
    - [off-target, "A A A A", "A", 0, "profit is revenue minus costs and break even is where there equal | businesses need finance for wages and rent and an accountant does the accounts"]
    - [keywords, "N1 N1 N1 N1", "A", 0, "loans overdrafts shares retained profit etc"]
- id: lists-seed-germinates
  language: en
  level: lower-secondary
  prompt: "What happens to a bean seed when it germinates?"
  max_score: 3
  references: ["It takes in water, its coat splits, the root grows down, the shoot grows up, and the food store is used."]
  ideas: ["it absorbs water", "seed coat splits", "root (radicle) grows downwards", "shoot (plumule) grows upwards", "food store is used up"]
  misconceptions: ["The seed gets its food from the soil"]
  answers:
    - [typos, "S1 S2 S3 S4 A", "A", 3, "it absorbes water | the testa splits | radical grows down | then plumule grows up"]
    - [own-words, "S1 S2 A A S3", "A", 3, "it has a big drink and goes fat | so its skin rips open | and the baby plant lives off the packed lunch inside till its all gone"]
    - [partial, "A A S2 A A", "A", 1, "the seed has a coat a food store and a embryo | a little white root pokes down in the soil to look for water"]
    - [partial, "S1 A A A A", "A", 1, "water soaks in through the micropyle | and then it starts to grow into a bean plant with flowers and that"]
    - [partial, "A S1 A S2 A", "A", 2, "1. outer case cracks | 2. green shoot pushes up to the light | 3. it gets leaves"]
    - [partial, "A A A A S1", "A", 1, "The starch in the cotyledons gets used for energy so they shrivel | it dosent need light yet"]
    - [swapped, "S1 S2 C3 C3 A", "A", 2, "it takes in water | and the coat splits | then the radicle grows upwards and the plumule grows downwards"]
    - [swapped, "C1 A S3 A C2", "A", 1, "the seed gives out water and dries up | its food store gets bigger and bigger | and the root grows down"]
    - [misconception, "A C2 A A C1", "S1", 0, "seeds have no food in them so they suck it out the soil | and the seed coat never splits it stretches into the stem"]
    - [off-target, "A A A A A", "A", 0, "seeds are spread by wind water and animals coats | they are made when pollen grows a tube down to the ovule and we eat beans as food"]
    - [keywords, "N1 N1 N1 N1 A", "A", 0, "radicle plumule testa water"]
- id: lists-improve-quadrat
  language: en
  level: upper-secondary
  prompt: "Priya estimates the daisies in a field from two quadrats, placed where she saw most flowers. She guesses which plants are daisies. Give two ways to improve her method."
  max_score: 2
  references: ["Use more quadrats, place them at random coordinates and identify the plants with a key."]
  ideas: ["use more quadrats", "place them at random", "identify plants with a key or guide"]
  misconceptions: ["A smaller quadrat removes bias"]
  answers:
    - [typos, "S1 S2 A", "A", 2, "do atleast 20 quadrats | use a randon number generator for the cordinates"]
    - [own-words, "A S1 S2", "A", 2, "pull numbers out a hat to decide where the square goes | and take a flower book so she knows what shes looking at"]
    - [partial, "S1 A A", "A", 1, "put the quadrat down lots more times | then count the plants in each place and times by the area"]
    - [partial, "A S1 A", "A", 1, "The two quadrats should go in random spots not where there is more daisies | this is the key thing"]
    - [partial, "A A S1", "A", 1, "check them against a identification chart | and spend more time counting each quadrat"]
    - [partial, "S2 A A", "A", 1, "go on a sunny day so the flowers are open | 10 samples insted of 2"]
    - [swapped, "S2 C1 A", "A", 1, "she should choose the places with most daisies instead of placing them at random | and use more quadrats"]
    - [swapped, "C1 A C2", "A", 0, "use less quadrats, one is enough | and guess the plants rather than using a key as its quicker"]
    - [misconception, "C2 C2 A", "S1", 0, "get a smaller quadrat because that takes away the bias | keep it to two and leave them in exactly the spots she picked"]
    - [off-target, "A A A", "A", 0, "a quadrat is a square frame. daisies compete with other plants for light and space | abiotic factors are non living so more light means more flowers"]
    - [keywords, "A N1 N1", "A", 0, "random? key? transect? one of them"]
- id: lists-malware-kinds
  language: en
  level: upper-secondary
  prompt: "Name and describe three kinds of malware."
  max_score: 3
  references: ["A worm spreads by itself, a Trojan poses as useful software, ransomware locks files for payment and spyware records activity."]
  ideas: ["Worm - copies itself without user action", "Trojan - disguised as genuine software", "Ransomware - locks files and demands payment", "Spyware - secretly records what the user does"]
  misconceptions: []
  answers:
    - [typos, "S1 S2 S3 A", "", 3, "worms self replicate with no one clicking anything | trojen pretends to be a legit app | randsomware encrypts your files till you pay"]
    - [own-words, "A S3 S2 S1", "", 3, "theres one that watches evrything you type and you dont know | one that wont let you in your stuff unless you send bitcoin | and one that looks like a normal game but is evil inside"]
    - [partial, "A A S1 A", "", 1, "Ransomware scrambles the users files and asks for money to unlock them | it happend to the NHS so you should keep copies and update software"]
    - [partial, "A A A S1", "", 1, "spyware logs your keys and websites without you knowing | so hackers get your payment details | adware shows popups"]
    - [partial, "S2 S1 N3 A", "", 2, "trojan horse acts like its a real program | worm duplicates and spreads all on its own | and ransomware"]
    - [partial, "A S2 A A", "", 1, "malware is software that harms a user or their files | eg a trojan which is dressed up as something safe to download"]
    - [swapped, "C1 C2 S3 A", "", 1, "A worm is disguised as genuine software. | A trojan copies itself without the user doing anything. | Ransomware locks files and demands payment."]
    - [swapped, "S3 A C2 C1", "", 1, "spyware locks your files and wants paying | ransomware secretly records what you do | worms copy themselfs automaticly"]
    - [wrong, "C1 C2 A C3", "", 0, "a worm cant copy itself the user has to do it | trojan is a brand of antivirus | spyware is software that stops people spying on you"]
    - [off-target, "A A A A", "", 0, "firewall, strong password and user access levels | copying software without payment is against the copyright act"]
    - [keywords, "N1 N1 A N1", "", 0, "worm, trojan and spyware are all bad"]
- id: lists-gas-syringe-squeezed
  language: en
  level: upper-secondary
  prompt: "What happens to the gas in a sealed syringe when the plunger is pushed in slowly at constant temperature?"
  max_score: 3
  references: ["The particles get closer and hit the walls more often, so pressure rises. Their speed does not change."]
  ideas: ["particles get closer together", "they hit the walls more often", "pressure increases", "particle speed stays the same"]
  misconceptions: ["The particles themselves shrink"]
  answers:
    - [typos, "S1 S2 S3 S4", "A", 3, "partical are closer | so more frequent colisions with the walls | so presure goes up | they dont get any faster"]
    - [own-words, "S1 S2 S3 A", "A", 3, "the little bits get all crowded up | and bump the sides loads more times | so the air pushes back on your thumb harder"]
    - [partial, "A A S1 A", "A", 1, "the pressure gets higher because of boyles law | the number of particles inside the walls stays the same"]
    - [partial, "S1 A A A", "A", 1, "Gaps between the molecules get smaller | gases can be compressed but liquids and solids cant"]
    - [partial, "A S2 A S1", "A", 2, "they move just as fast as before | but strike the inside of the syringe more times per second"]
    - [partial, "S1 A S2 A", "A", 2, "particles are packed tighter and hit eachother | pressure increses"]
    - [swapped, "C1 C2 C3 A", "A", 0, "the particles get further apart | so they hit the walls less often | and the pressure decreases"]
    - [swapped, "S1 A C2 C2", "A", 1, "The particles get closer together. | Their speed increases and the pressure stays the same."]
    - [misconception, "C2 A C3 A", "S1", 0, "each particle gets squashed smaller so it fits | there just as far apart as before | so pressure dosnt change"]
    - [off-target, "A A A A", "A", 0, "pressure is force over area and measured in pascals | gas particles move in random directions and fill there container"]
    - [hedged, "A N2 N1 N1", "A", 0, "pressure and speed either go up or down or stay the same | something something walls"]
