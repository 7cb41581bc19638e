# Model-written and model-labelled. README.md gives the format.
- id: references-foreign-key
  language: en
  level: university
  prompt: "What is a foreign key for?"
  max_score: 4
  references: ["links to another table's primary key; enforces referential integrity"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "References another table's key so no orphan rows."]
    - [right, "S", "", 4, "So basically its a column that points at the primary key of a second table, like customer_id in Orders. The DBMS then rejects any value that isnt in the parent table. You can also set it to cascade on delete, and it may be null."]
    - [right, "S", "", 4, "it ties each order to a customer record and makes sure that customer realy exists"]
    - [right, "S", "", 4, "It keeps referential integrity between two related tables."]
    - [partial, "", "", 3, "It connects two tables together using the id of the other one."]
    - [partial, "", "", 2, "It refers to the primary key of another table, and its values always have to be unique in both tables."]
    - [partial, "", "", 2, "for relationships between tables i think"]
    - [partial, "", "", 1, "You use it when you write joins."]
    - [wrong, "C", "", 0, "It is the primary key of its own table and enforces that the table has no links to another table."]
    - [vague, "A", "", 0, "A foreign key is a kind of key that is very important in relational databases."]
- id: references-context-switch
  language: en
  level: university
  prompt: "What does the operating system do during a context switch?"
  max_score: 4
  references: ["Saves the state (registers, PC) of the running process in its PCB and loads the saved state of the next one."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Saves old process's state, restores the new one's."]
    - [right, "S", "", 4, "After a timer interupt or a blocking call the kernel stores the registers and program counter into the PCB, the scheduler picks another process, and its registers get loaded back. Often the TLB is flushed too. Its all overhead as no useful work gets done."]
    - [right, "S", "", 4, "It takes a snapshot of exactly where the current job had got to, then puts back the snapshot of another job so that one carries on where it left off."]
    - [right, "S", "", 4, "stores the registers of the current process and loads those of the next"]
    - [partial, "", "", 3, "It saves the registers and PC of the running process in the PCB, then runs another."]
    - [partial, "", "", 2, "It saves the state of the process and loads the next one, which always has to restart from its first instruction."]
    - [partial, "", "", 2, "The CPU gets taken from one process and given to a diffrent one."]
    - [partial, "", "", 1, "um it pauses a process"]
    - [wrong, "C", "", 0, "It deletes the PCB and the registers of the running process so that its state is not saved."]
    - [vague, "A", "", 0, "During a context switch the OS switches the context, which takes a few microseconds."]
- id: references-median-house-prices
  language: en
  level: upper-secondary
  prompt: "Why is the median usually reported for house prices instead of the mean?"
  max_score: 4
  references: ["not pulled up by outliers"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Resistant to extreme values."]
    - [right, "S", "", 4, "House prices are skewed to the right, there are a few very expensive ones and these drag the mean upwards. The median is just the middle value when you put them in order so it hardly moves, which makes it more typical of what people pay."]
    - [right, "S", "", 4, "one billionaires mansion would make the avrage look huge but the middle house stays the same"]
    - [right, "S", "", 4, "Because the mean gets distorted by a few really dear houses."]
    - [partial, "", "", 3, "because the data is skewed"]
    - [partial, "", "", 2, "It gives a better idea of a typical house."]
    - [partial, "", "", 2, "The median isnt affected by outliers, since it is the price that occurs most often."]
    - [partial, "", "", 1, "Its the middle number."]
    - [wrong, "C", "", 0, "The median is pulled up by outliers more than the mean so it includes them better."]
    - [vague, "A", "", 0, "House prices have gone up a lot and the newspapers report the median instead of the mean."]
- id: references-catheter-bag
  language: en
  level: university
  prompt: "Why should a urinary catheter bag be kept below the level of the bladder?"
  max_score: 4
  references: ["Urine drains by gravity, so a low bag prevents backflow into the bladder, which would carry bacteria and cause a UTI. Also avoids retention, distension and bypassing. Some will add that the bag must be off the floor and the tubing unkinked; fine but not required. Markers: no backflow plus infection is enough for full marks. Do not accept dignity alone."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Stops backflow and so infection."]
    - [right, "S", "", 4, "The system relies on gravity. If the bag is lifted, eg during a transfer, stale urine can run back into the bladder taking bacteria with it and the patient could get a UTI or even urosepsis. It should hang on a stand and be emptied before its full."]
    - [right, "S", "", 4, "so old wee full of germs cant run back up the tube and make them ill"]
    - [right, "S", "", 4, "To prevent urine refluxing in to the bladder which can cause a UTI"]
    - [partial, "", "", 3, "So it drains by gravity and doesnt flow back."]
    - [partial, "", "", 2, "To lower the risk of infection."]
    - [partial, "", "", 2, "It prevents backflow, which would otherwise give the patient diabetes."]
    - [partial, "", "", 1, "it works better down there and fills properly"]
    - [wrong, "C", "", 0, "A low bag helps urine flow back into the bladder by gravity, which washes out bacteria and prevents a UTI."]
    - [vague, "A", "", 0, "The bag has markings so the nurse can record the output on the fluid chart."]
- id: references-pencil-baseline
  language: en
  level: lower-secondary
  prompt: "In paper chromatography, why is the start line drawn in pencil?"
  max_score: 4
  references: ["pencil insoluble, ink would run"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Pencil doesnt dissolve."]
    - [right, "S", "", 4, "Pencil is made of graphite which is insoluble in the solvent so it stays put. If you used a pen the dyes would travel up the paper and get mixed up with your sample, and you need the line afterwards to measure the Rf."]
    - [right, "S", "", 4, "a biro line would get carried up by the water and add its own colours to the results"]
    - [right, "S", "", 4, "Because ink would dissolve and move up the paper to."]
    - [partial, "", "", 3, "so the line stays where it is and dosent smudge"]
    - [partial, "", "", 2, "Pen would mess up the results."]
    - [partial, "", "", 2, "Ink would run up the paper but pencil wont because it is magnetic."]
    - [partial, "", "", 1, "To make the results more accurate."]
    - [wrong, "C", "", 0, "Pencil is soluble so it will run up the paper, ink is insoluble."]
    - [wrong, "A", "", 0, "So you can rub it out if its wonky."]
- id: references-parachute-same-height
  language: en
  level: primary
  prompt: "Maya tests three sizes of paper parachute. Why does she drop them all from the same height?"
  max_score: 4
  references: ["Fair test - only the size should change."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "To make it a fair test."]
    - [right, "S", "", 4, "Because you are only ment to change one thing and she is changing the size. If one was higher up it would take longer anyway. She should use the same paper and the same weight aswell and do it three times."]
    - [right, "S", "", 4, "then she knows its how big they are that made the difference and nothing else"]
    - [right, "S", "", 4, "so size is the only thing thats different"]
    - [partial, "", "", 3, "Because a higher one would take longer to land."]
    - [partial, "", "", 2, "so she can compare them"]
    - [partial, "", "", 2, "For a fair test, and she should keep the size the same for all of them too."]
    - [partial, "", "", 1, "So she gets good results."]
    - [wrong, "C", "", 0, "Because the height is the thing she wants to change in her test, not the size."]
    - [vague, "A", "", 0, "The big parachute will be slowest because it catches more air."]
- id: references-opportunity-cost
  language: en
  level: upper-secondary
  prompt: "Define opportunity cost."
  max_score: 4
  references: ["value of the next best alternative forgone"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Next best option given up."]
    - [right, "S", "", 4, "Since resources are scarce we have to choose, and the opportunity cost is the benefit you would of got from the best thing you didnt pick. For example if I go to uni it's the wages I could have earned. You can show it on a PPF."]
    - [right, "S", "", 4, "What you miss out on by not going with your second choice."]
    - [right, "S", "", 4, "the best alternitive you sacrifice when you make a decision"]
    - [partial, "", "", 3, "What you give up when you choose something."]
    - [partial, "", "", 2, "The value of all the other alternatives forgone added together."]
    - [partial, "", "", 2, "like if you buy a game you cant buy the shoes"]
    - [partial, "", "", 1, "Its to do with making choices because of scarcity."]
    - [wrong, "C", "", 0, "The value of the best alternative, the one that you actually choose and pay for."]
    - [vague, "A", "", 0, "It is the cost of an opportunity in economics."]
- id: references-black-death-wages
  language: en
  level: lower-secondary
  prompt: "Why did peasants' wages rise in England after the Black Death?"
  max_score: 4
  references: ["So many died that labour was scarce. Lords had to compete for workers, who could demand more."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Labour shortage, so workers could demand more."]
    - [right, "S", "", 4, "About a third to a half of the people died in 1348-9, so there wasnt enough to bring in the harvest. Lords had to offer more or the peasants would go to another manor. The king even tried to stop it with the Statute of Labourers."]
    - [right, "S", "", 4, "hardly anyone was left to plough so the landowners were outbidding each other for the survivors"]
    - [right, "S", "", 4, "There were fewer workers so the lords had to pay more to get them."]
    - [partial, "", "", 3, "there was not many peasents left"]
    - [partial, "", "", 2, "The peasants started asking for more and moving to other villages."]
    - [partial, "", "", 2, "Workers were scarce so the king passed a law ordering lords to pay them more."]
    - [partial, "", "", 1, "Lots of things changed because people died."]
    - [wrong, "C", "", 0, "There was so much labour that the workers had to compete for lords."]
    - [vague, "A", "", 0, "The Black Death was spread by fleas on rats and gave you buboes, and after it wages rose."]
- id: references-marley-chain
  language: en
  level: upper-secondary
  prompt: "What does Marley's chain represent in A Christmas Carol?"
  max_score: 4
  references: ["It stands for his greed and selfishness in life, which now burden him after death. Made of cash-boxes, ledgers, keys and purses: he 'forged it in life', link by link. Accept sins, guilt or neglect of the poor. Stronger pupils may see a warning to Scrooge, or Dickens's attack on the Victorian rich. Quotation is welcome but is not needed for 4."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Punishment for his lifetime of greed."]
    - [right, "S", "", 4, "The chain shows all the selfish things he did while alive, weighing him down forever. Its made from cash boxes because he only cared about money. He also drags it up from the cellar noisily, which makes the scene gothic, and he says Scrooges is even longer."]
    - [right, "S", "", 4, "every time he put profit before people he added a bit, and now hes stuck carrying it all"]
    - [right, "S", "", 4, "The sins he comitted in life which he has to pay for now he is dead."]
    - [partial, "", "", 3, "It shows he cared too much about money."]
    - [partial, "", "", 2, "That he is trapped and being punished."]
    - [partial, "", "", 2, "It is the burden of his greed, from the years he worked as Scrooge's poor clerk and raised Tiny Tim."]
    - [partial, "", "", 1, "something bad from the past"]
    - [wrong, "C", "", 0, "The cash-boxes and purses are his reward for being generous to the poor in life."]
    - [vague, "A", "", 0, "Marley wears a long chain and Dickens uses it to represent something to the reader."]
- id: references-stitch-in-time
  language: en
  level: lower-secondary
  prompt: "What does 'a stitch in time saves nine' mean?"
  max_score: 4
  references: ["fix problems early before they get bigger"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Act early, avoid more work later."]
    - [right, "S", "", 4, "Literally if you sew up a little rip now you wont need nine stitches later. It means you should deal with any problem while its small, like getting a filling before the whole tooth goes bad. My nan says it alot."]
    - [right, "S", "", 4, "if you let a little trouble sit it turns into a massive one so sort it now"]
    - [right, "S", "", 4, "Deal with things that go wrong straight away."]
    - [partial, "", "", 3, "Dont put things off."]
    - [partial, "", "", 2, "If you mend a hole in your clothes quickly it wont get bigger."]
    - [partial, "", "", 2, "Fix your problems early, and it also means rushing is always better than doing it well."]
    - [partial, "", "", 1, "its about saving time"]
    - [wrong, "C", "", 0, "Wait for problems to get bigger and then fix all nine together."]
    - [vague, "A", "", 0, "It means that one stitch in time is going to save nine."]
- id: references-index-downside
  language: en
  level: university
  prompt: "Give the main drawback of adding many indexes to a table."
  max_score: 4
  references: ["Slower writes, as each index must be updated."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Inserts and updates get slower."]
    - [right, "S", "", 4, "Well reads are faster but every INSERT, UPDATE or DELETE has to also modify each of the B-trees, maybe splitting pages, so write throughput drops. They use extra disk and cache too."]
    - [right, "S", "", 4, "whenever you change a row theres a whole bunch of lookup structures to keep in sync and that takes time"]
    - [right, "S", "", 4, "write overhead from maintaining them all"]
    - [partial, "", "", 3, "They all have to be maintained."]
    - [partial, "", "", 2, "Writes get slower because the entire table is copied for each index on each insert."]
    - [partial, "", "", 1, "It can hurt performance."]
    - [partial, "", "", 2, "takes more space and some operations are slower"]
    - [wrong, "C", "", 0, "Writes are faster but reads are slower as each index must be read."]
    - [vague, "A", "", 0, "An index is like the back of a book, it helps find rows."]
- id: references-ionic-conducts-molten
  language: en
  level: upper-secondary
  prompt: "Why does sodium chloride conduct electricity when molten but not when solid?"
  max_score: 4
  references: ["Ions are fixed in the lattice in the solid. When molten they are free to move and carry the charge."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Ions can only move when it's molten."]
    - [right, "S", "", 4, "NaCl is a giant ionic lattice with strong electrostatic forces so in the solid the ions just vibrate in place. At about 800C the lattice breaks down and Na+ and Cl- can move to the electrodes carrying charge. Same if you disolve it."]
    - [right, "S", "", 4, "the charged particles are locked in place in the crystal, melting sets them loose so they can flow as a current"]
    - [right, "S", "", 4, "In the liquid the ions are free to move and carry charge."]
    - [partial, "", "", 3, "The particles can move about in the liquid but are stuck in the solid."]
    - [partial, "", "", 2, "because in the solid its in a fixed lattice"]
    - [partial, "", "", 2, "When molten the ions and delocalised electrons are free to move and carry the charge."]
    - [partial, "", "", 1, "Melting breaks the bonds."]
    - [wrong, "C", "", 0, "The ions are free to move in the solid lattice but become fixed when molten."]
    - [vague, "N", "", 0, "might be electrons or ions or maybe the heat, not sure"]
- id: references-wet-cloth-spread
  language: en
  level: primary
  prompt: "Two wet cloths are left on a table. The spread-out one dries before the scrunched-up one. Why?"
  max_score: 4
  references: ["More surface is exposed to the air, so the water evaporates faster."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Bigger surface so faster evaporation."]
    - [right, "S", "", 4, "The flat one has more of it touching the air so more water can evaporate at once and turn in to water vapour which is a gas. In the scrunched one its trapped in the middle. Thats why we hang washing out flat."]
    - [right, "S", "", 4, "the air can get to all of it so the wet turns to gas quicker"]
    - [right, "S", "", 4, "more of the water is out in the open where it can evaperate"]
    - [partial, "", "", 3, "More air can get to it."]
    - [partial, "", "", 2, "The water evaporated quicker."]
    - [partial, "", "", 2, "It has more surface in the air so the water condenses faster."]
    - [partial, "", "", 1, "because its flatter and thinner"]
    - [wrong, "C", "", 0, "The spread out cloth has less surface exposed to the air so the water evaporates slower."]
    - [vague, "A", "", 0, "The spread out one dried first and the scrunched one was still wet."]
- id: references-larger-sample-interval
  language: en
  level: university
  prompt: "What happens to a confidence interval for a mean when the sample size increases, and why?"
  max_score: 4
  references: ["Narrower - standard error falls"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Narrows, smaller SE."]
    - [right, "S", "", 4, "It gets tighter because the standard error is sigma over root n, so a larger n makes it smaller. To halve the width you need 4 times the data. The t critical value also drops slightly, the confidence level stays the same."]
    - [right, "S", "", 4, "the two ends close in, since averages of big samples bounce around less from sample to sample"]
    - [right, "S", "", 4, "Width goes down as you are dividing by the square root of n."]
    - [partial, "", "", 3, "It gets narrower because you have more information."]
    - [partial, "", "", 2, "gets smaller"]
    - [partial, "", "", 2, "It narrows because the population standard deviation goes down."]
    - [partial, "", "", 1, "The standard error changes so the interval changes."]
    - [wrong, "C", "", 0, "Wider, because the standard error rises with more data points."]
    - [vague, "A", "", 0, "A confidence interval gives a range of plausible values for the mean based on the sample."]
