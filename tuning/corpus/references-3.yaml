# Model-written and model-labelled. README.md gives the format.
- id: references-sql-view
  language: en
  level: university
  prompt: "What is a view in SQL?"
  max_score: 4
  references: ["virtual table defined by a stored query"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "A saved query used like a table."]
    - [right, "S", "", 4, "A view is a named SELECT kept in the database that you can query as though it was a table. It holds no data itself unless its materialised. People use them to hide sensitive columns or simplify big joins."]
    - [right, "S", "", 4, "looks like it has rows of its own but theyre really worked out from other tables each time you ask"]
    - [right, "S", "", 4, "virtual table based on a SELECT"]
    - [partial, "", "", 3, "A virtual table."]
    - [partial, "", "", 2, "A table defined by a query, which keeps its own copy of the rows and never changes after."]
    - [partial, "", "", 2, "a way to show only part of the data to some users"]
    - [partial, "", "", 1, "Something to do with the results of selects."]
    - [wrong, "C", "", 0, "A physical table in which the queries are stored, it is not virtual."]
    - [vague, "A", "", 0, "You make one with CREATE VIEW and remove it with DROP."]
- id: references-kernel-user-mode
  language: en
  level: university
  prompt: "Why do operating systems run applications in user mode rather than kernel mode?"
  max_score: 4
  references: ["Protection. Apps can't execute privileged instructions or touch other memory, so a faulty one can't bring down the system."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "So a buggy app can't damage the OS or other programs."]
    - [right, "S", "", 4, "In user mode privileged instructions trap and kernel memory is off limits, so a crash or malware is contained to that process. When it needs hardware it makes a system call and the kernel checks the request. On x86 this is ring 3 vs ring 0."]
    - [right, "S", "", 4, "you dont hand every program the keys to the whole machine, then if one goes wrong it only wrecks itself"]
    - [right, "S", "", 4, "To protect the system by restricting what instructions and memory they can use."]
    - [partial, "", "", 3, "They have less privileges there which is safer."]
    - [partial, "", "", 2, "security"]
    - [partial, "", "", 2, "It protects the kernel from faulty apps, and makes the CPU clock run faster."]
    - [partial, "", "", 1, "The kernel is only for the OS."]
    - [wrong, "C", "", 0, "User mode lets apps execute privileged instructions and touch any memory."]
    - [vague, "A", "", 0, "There are two modes, user and kernel, and applications run in the user one."]
- id: references-standard-deviation
  language: en
  level: upper-secondary
  prompt: "What does the standard deviation tell you about a data set?"
  max_score: 4
  references: ["spread around the mean"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "How spread out it is."]
    - [right, "S", "", 4, "It measures roughly how far the values typically are from the mean. A small one means there bunched up and a big one means they vary a lot. Its the square root of the variance and has the same units as the data."]
    - [right, "S", "", 4, "whether the numbers huddle close to the average or are all over the place"]
    - [right, "S", "", 4, "the amount of variabilty"]
    - [partial, "", "", 3, "How far a value is from the mean."]
    - [partial, "", "", 2, "The spread, found by taking the smallest value from the largest."]
    - [partial, "", "", 2, "how reliable and similar things are"]
    - [partial, "", "", 1, "Its the square root of variance."]
    - [wrong, "C", "", 0, "It tells you where the mean is, not the spread around it."]
    - [vague, "A", "", 0, "It tells you how standard the deviation of the data set is."]
- id: references-early-mobilisation
  language: en
  level: university
  prompt: "Why are patients encouraged to walk soon after surgery?"
  max_score: 4
  references: ["Prevents complications of immobility, chiefly DVT/PE, because the calf muscle pump keeps venous blood moving. Also improves lung expansion (less atelectasis and pneumonia), gets the bowel working, protects skin and maintains muscle strength; shorter stay. Markers: any one named complication with its mechanism, or any two named complications, gets 4. 'Helps recovery' by itself is worth only 1."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Prevents DVT and pneumonia."]
    - [right, "S", "", 4, "Lying still lets blood pool in the legs and clot, walking squeezes the veins and keeps it flowing. It also helps them breath deeper and avoids constipation. We give analgesia first and sit them on the edge of the bed in case of dizzyness."]
    - [right, "S", "", 4, "using your legs pushes the blood along so it doesnt get the chance to form clots"]
    - [right, "S", "", 4, "lowers the risk of chest infections and bed sores"]
    - [partial, "", "", 3, "To stop blood clots."]
    - [partial, "", "", 2, "Its good for the circulation."]
    - [partial, "", "", 2, "Prevents DVT because walking destroys the platelets."]
    - [partial, "", "", 1, "They recover quicker."]
    - [wrong, "C", "", 0, "Walking slows venous blood in the calf and reduces lung expansion, which the patient needs."]
    - [vague, "A", "", 0, "Patients should be encouraged to walk soon after their surgery, wearing proper slippers."]
- id: references-marble-chips-mass
  language: en
  level: lower-secondary
  prompt: "Marble chips react with acid in an open flask on a balance. Why does the reading go down?"
  max_score: 4
  references: ["CO2 gas escapes"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Carbon dioxide leaves the flask."]
    - [right, "S", "", 4, "The calcium carbonate reacts to make a salt, water and carbon dioxide. As the flask is open the gas goes off into the air and takes its mass with it. No atoms are destroyed, if you sealed it the reading would stay the same."]
    - [right, "S", "", 4, "the fizz is CO2 and it floats off into the room so its not being weighed anymore"]
    - [right, "S", "", 4, "A gas is made and it escapes."]
    - [partial, "", "", 3, "Because carbon dioxide is produced."]
    - [partial, "", "", 2, "Hydrogen gas escapes from the flask."]
    - [partial, "", "", 2, "it bubbles and somthing goes out"]
    - [partial, "", "", 1, "The chips get used up in the reaction."]
    - [wrong, "C", "", 0, "CO2 gas from the air is taken into the flask and cannot escape."]
    - [vague, "A", "", 0, "The reading on the balance goes down as time goes on and then levels off."]
- id: references-repeat-ball-bounce
  language: en
  level: primary
  prompt: "Tom measures how high a ball bounces. Why does he do it three times?"
  max_score: 4
  references: ["To spot odd results and take an average, so it's more reliable."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "To make his results more reliable."]
    - [right, "S", "", 4, "Because one bounce could be a fluke or he might read the ruler wrong as its so fast. With three he can see if one doesnt fit and then add them up and divide by 3 to get the mean."]
    - [right, "S", "", 4, "if they all come out nearly the same he can trust it, and if ones weird he knows it went wrong"]
    - [right, "S", "", 4, "so he can work out a average and a mistake wont matter so much"]
    - [partial, "", "", 3, "In case he made a mistake."]
    - [partial, "", "", 2, "to check"]
    - [partial, "", "", 2, "To get an average, which means picking the highest bounce."]
    - [partial, "", "", 1, "So its a fair test."]
    - [wrong, "C", "", 0, "So he can keep the odd result and throw away the ones that agree."]
    - [vague, "A", "", 0, "He drops the ball three times next to a metre stick."]
- id: references-central-bank-rate
  language: en
  level: upper-secondary
  prompt: "How does raising interest rates help to reduce inflation?"
  max_score: 4
  references: ["Borrowing costs more and saving pays more, so spending falls. Lower demand eases pressure on prices."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Dearer credit, less demand, slower price rises."]
    - [right, "S", "", 4, "Loans and mortgages get more expensive and theres more reward for saving, so consumption and investment drop and AD shifts left, reducing demand pull inflation. The currency may also strengthen making imports cheaper. It takes about 18 months to work."]
    - [right, "S", "", 4, "people think twice about buying on the credit card so shops have fewer customers and cant keep putting things up"]
    - [right, "S", "", 4, "Saving gets more attractive so people spend less and prices rise slower."]
    - [partial, "", "", 3, "People borrow less and spend less."]
    - [partial, "", "", 2, "it makes loans more expensive"]
    - [partial, "", "", 2, "Spending falls so prices ease, because the interest rate is a tax on goods in shops."]
    - [partial, "", "", 1, "The central bank uses it to control money."]
    - [wrong, "C", "", 0, "Borrowing costs less so spending rises, and higher demand eases prices."]
    - [vague, "A", "", 0, "When inflation is too high they raise interest rates to help reduce it."]
- id: references-nile-floods
  language: en
  level: lower-secondary
  prompt: "Why was the yearly Nile flood important to ancient Egyptians?"
  max_score: 4
  references: ["left fertile silt for crops"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "It made the soil fertile."]
    - [right, "S", "", 4, "Every summer the river overflowed and when it went down it left rich black mud, so they could grow wheat and barley in a desert country. They called the season Akhet and thanked the god Hapi for it."]
    - [right, "S", "", 4, "it dumped a fresh layer of good mud on the fields so there food grew well"]
    - [right, "S", "", 4, "The silt was good for farming."]
    - [partial, "", "", 3, "It helped them grow crops."]
    - [partial, "", "", 2, "it gave them water"]
    - [partial, "", "", 2, "It was good for crops because it covered the fields in salt."]
    - [partial, "", "", 1, "It left mud everywhere."]
    - [wrong, "C", "", 0, "It washed the fertile silt away so that no crops could grow."]
    - [vague, "A", "", 0, "The Nile is a very long river and it flooded each year which was important."]
- id: references-soliloquy
  language: en
  level: upper-secondary
  prompt: "What is a soliloquy?"
  max_score: 4
  references: ["character alone on stage speaks thoughts aloud"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "A character thinking aloud, alone."]
    - [right, "S", "", 4, "Its a speech in a play when someone is by themself, or thinks they are, and says what they really feel so the audience can hear. To be or not to be is the famous one. An aside is diffrent as its short and others are present."]
    - [right, "S", "", 4, "when nobody else is around and the actor lets us hear whats going on inside their head"]
    - [right, "S", "", 4, "a speech where a character tells their private thoughts to only the audience"]
    - [partial, "", "", 3, "When a character talks on stage alone."]
    - [partial, "", "", 2, "A long speech by one person."]
    - [partial, "", "", 2, "A character says their inner thoughts aloud, and it has to be sung."]
    - [partial, "", "", 1, "its a type of speech shakespeare uses"]
    - [wrong, "C", "", 0, "Two characters on stage speak their thoughts aloud to each other."]
    - [vague, "A", "", 0, "A soliloquy is a technique which makes the play more interesting."]
- id: references-still-waters
  language: en
  level: lower-secondary
  prompt: "Explain the saying 'still waters run deep'."
  max_score: 4
  references: ["A quiet person may have much more going on inside than shows: strong feelings, intelligence or a complicated character. The image is of a river that looks calm where it is deepest. Accept also the warning sense, that quiet people can be dangerous or surprising. Examples are nice but unnecessary. A purely literal answer about rivers gets 1, and a general 'appearances deceive' gets 2."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Quiet people often have hidden depths."]
    - [right, "S", "", 4, "A deep river looks smooth on top, and in the same way someone who doesnt say much can be really clever or emotional underneath. Like my cousin who never talks and turned out to be writing a whole novel. So dont underestimate them."]
    - [right, "S", "", 4, "the kid who never says a word might be the one thinking and feeling the most"]
    - [right, "S", "", 4, "Someone calm and silent can have strong feelings inside."]
    - [partial, "", "", 3, "Shy people can be different to what you think."]
    - [partial, "", "", 2, "dont judge a book by its cover"]
    - [partial, "", "", 2, "Quiet people have a lot inside, which means that they are all liars."]
    - [partial, "", "", 1, "Rivers that look calm can be very deep."]
    - [wrong, "C", "", 0, "A quiet person has nothing going on inside, it is loud people who have strong feelings."]
    - [vague, "A", "", 0, "Its an old saying about how still waters run deep that people still use."]
- id: references-round-robin
  language: en
  level: university
  prompt: "How does round-robin scheduling share the CPU?"
  max_score: 4
  references: ["Each ready process gets a fixed time slice in turn. If unfinished it is preempted and goes to the back of the queue."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Equal time slices, taken in rotation."]
    - [right, "S", "", 4, "The ready queue is FIFO and each process runs for at most one quantum, say 10ms, then a timer interrupt preempts it and it rejoins the tail. Nobody starves. Too small a quantum wastes time switching and too big turns it into FCFS."]
    - [right, "S", "", 4, "like kids sharing a swing, every job gets the same short go and then lines up again if it needs more"]
    - [right, "S", "", 4, "every process runs for one quantum then the next one does, round and round"]
    - [partial, "", "", 3, "Each process gets a time slice."]
    - [partial, "", "", 2, "they take turns"]
    - [partial, "", "", 2, "Each gets a fixed slice in turn, and if it's unfinished it is killed."]
    - [partial, "", "", 1, "It is fair and uses a queue."]
    - [wrong, "C", "", 0, "Each process runs until finished and is never preempted, with the shortest at the front of the queue."]
    - [vague, "N", "", 0, "by priority or time slices or shortest job, cant remember which"]
- id: references-cup-phone
  language: en
  level: primary
  prompt: "Why does a string telephone work only when the string is pulled tight?"
  max_score: 4
  references: ["vibrations can travel along a tight string"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Tight string carries the vibrations."]
    - [right, "S", "", 4, "When you talk the cup vibrates and if the string is tight the vibrations go all the way along to the other cup and in to your friends ear. When we let it go floppy or pinched it they stopped. Sound goes well through solids."]
    - [right, "S", "", 4, "the tiny shakes from your voice get passed down it but on a saggy one they die out"]
    - [right, "S", "", 4, "Because a loose string cant pass on the vibrations."]
    - [partial, "", "", 3, "So the sound can travel along it."]
    - [partial, "", "", 2, "it vibrates"]
    - [partial, "", "", 2, "The vibrations go along the tight string as electricity."]
    - [partial, "", "", 1, "So it is straight and the voice doesnt get lost."]
    - [wrong, "C", "", 0, "A tight string stops the vibrations so they cannot travel."]
    - [vague, "A", "", 0, "You have to pull it tight or else it wont work."]
- id: references-division-of-labour
  language: en
  level: upper-secondary
  prompt: "Why does division of labour raise output per worker?"
  max_score: 4
  references: ["Workers who repeat one task become quicker and more skilled at it. Also no time is lost changing tools or moving between jobs, training is shorter, people can do what suits them, and specialised machinery is easier to use. Smith's pin factory is the usual example. Any one reason properly explained is enough for full marks. Ignore comments on boredom or other drawbacks."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Repeating one task makes them faster."]
    - [right, "S", "", 4, "Production is split into small steps and each person specialises, so with practise they get really good at theirs. They also dont waste time swapping tools. Adam Smith saw this with pins, although it can get boring and people may quit."]
    - [right, "S", "", 4, "do the same little job all day and your hands learn it, so you get through far more in an hour"]
    - [right, "S", "", 4, "No time is wasted switching between different jobs, so more gets made."]
    - [partial, "", "", 3, "Because each worker specialises in one thing."]
    - [partial, "", "", 2, "the work is split up so its quicker"]
    - [partial, "", "", 2, "They get skilled at one task, and it always means they work longer hours."]
    - [partial, "", "", 1, "Its more efficient."]
    - [wrong, "C", "", 0, "Each worker does every task, and changing tools often makes them quicker and more skilled."]
    - [vague, "A", "", 0, "Dividing labour raises the output of each worker, which firms like."]
- id: references-rosetta-stone
  language: en
  level: lower-secondary
  prompt: "Why was the Rosetta Stone so useful to historians?"
  max_score: 4
  references: ["Same text in Greek and hieroglyphs, so hieroglyphs could be deciphered."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Its Greek version let them decode hieroglyphs."]
    - [right, "S", "", 4, "It has one decree written three ways, hieroglyphs, demotic and Greek. Scholars already knew Greek so Champollion could compare them and work out the signs in 1822. French soldiers found it and now its in the British Museum."]
    - [right, "S", "", 4, "it gave one message in a language they knew and in the egyptian picture writing so they could crack the code"]
    - [right, "S", "", 4, "They could translate heiroglyphics by matching them with the other writing on it."]
    - [partial, "", "", 3, "It helped them read hieroglyphs."]
    - [partial, "", "", 2, "It had the same thing in three scripts."]
    - [partial, "", "", 2, "The same text was in English and hieroglyphs so they could decipher them."]
    - [partial, "", "", 1, "it told them about egypt"]
    - [wrong, "C", "", 0, "They already knew hieroglyphs and used the text to decipher Greek."]
    - [vague, "A", "", 0, "It is a big dark stone that was very useful to historians."]
