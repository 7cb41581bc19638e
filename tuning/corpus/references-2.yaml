# Model-written and model-labelled. README.md gives the format.
- id: references-why-normalise
  language: en
  level: university
  prompt: "Why do we normalise a relational schema?"
  max_score: 4
  references: ["To cut redundancy and so avoid update, insertion and deletion anomalies. E.g. if a supplier's address is repeated on every order, one copy can be changed and the rest missed. Accept 'inconsistency' for anomalies and 'duplication' for redundancy. Students may mention functional dependencies, 3NF/BCNF or saved storage, none of which is required. Give no credit for claims that queries always run faster."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Less duplication, fewer anomalies."]
    - [right, "S", "", 4, "We split tables up according to their functional dependancies so that data isnt repeated. That way an update cant leave it inconsistent and deleting a row doesnt lose unrelated facts. The cost is more joins, which is why warehouses often denormalise."]
    - [right, "S", "", 4, "so each fact lives in one place only and you never end up with two copies that disagree"]
    - [right, "S", "", 4, "To remove redundant data and keep it consistent when updated."]
    - [partial, "", "", 3, "to get rid of repeated data"]
    - [partial, "", "", 2, "It reduces redundancy, by merging everything into one big table."]
    - [partial, "", "", 2, "Saves storage and helps data integrity somehow."]
    - [partial, "", "", 1, "Makes the tables more organised."]
    - [wrong, "C", "", 0, "To add redundancy, since having more copies avoids update and deletion anomalies."]
    - [vague, "A", "", 0, "There is 1NF, 2NF and 3NF and we normalise the schema to them."]
- id: references-deadlock-meaning
  language: en
  level: university
  prompt: "What is a deadlock?"
  max_score: 4
  references: ["processes each waiting on a resource another holds, none can proceed"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Circular wait for resources, so all are stuck."]
    - [right, "S", "", 4, "Its when P1 holds lock A and wants B while P2 holds B and wants A, so both block forever. It needs mutual exclusion, hold and wait, no preemption and circular wait. You can prevent it by always taking locks in the same order."]
    - [right, "S", "", 4, "two programs have each grabbed something the other one needs and neither will let go so nothing ever happens"]
    - [right, "S", "", 4, "When threads wait on each other forever."]
    - [partial, "", "", 3, "When processes are blocked forever waiting for resorces."]
    - [partial, "", "", 2, "A process has to wait because another one holds the resource."]
    - [partial, "", "", 2, "Processes wait on each others resources in a cycle, but it always clears itself after a time slice."]
    - [partial, "", "", 1, "when the computer freezes"]
    - [wrong, "C", "", 0, "Each process releases the resource another is waiting on so that all can proceed."]
    - [vague, "A", "", 0, "Deadlock is a serious issue that OS designers have to think about."]
- id: references-phone-in-poll
  language: en
  level: upper-secondary
  prompt: "A radio station asks listeners to phone in their view on a new tax. Why might the result not reflect the whole town?"
  max_score: 4
  references: ["Self-selected sample: only listeners with strong views will call, so it is biased."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Voluntary response bias."]
    - [right, "S", "", 4, "The callers choose themselves so its not random. People who are angry about the tax are much more likely to ring, and the stations audience may be older than the town anyway. They should pick people at random off the electoral roll."]
    - [right, "S", "", 4, "only the ones who really care will bother picking up the phone and they arent like everybody else"]
    - [right, "S", "", 4, "Its mostly people with strong opinions that call in."]
    - [partial, "", "", 3, "Not everyone listens to that station or would ring up."]
    - [partial, "", "", 2, "its biased"]
    - [partial, "", "", 2, "People select themselves, which makes it a stratified sample."]
    - [partial, "", "", 1, "They might not get enough calls."]
    - [wrong, "C", "", 0, "Because the callers are selected at random, so people with strong views are left out."]
    - [vague, "A", "", 0, "The result may not reflect the town as nobody likes paying tax."]
- id: references-rotate-injection-sites
  language: en
  level: university
  prompt: "Why are patients taught to rotate insulin injection sites?"
  max_score: 4
  references: ["prevents lipohypertrophy, which makes absorption erratic"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Avoids lipohypertrophy and poor absorption."]
    - [right, "S", "", 4, "Using the same spot over and over causes fatty lumps under the skin and insulin is absorbed unpredictably from them, so they can get hypos or high sugars. They should move about a finger width each time and use a new needle to."]
    - [right, "S", "", 4, "otherwise you get rubbery bumps where the dose doesnt soak in properly"]
    - [right, "S", "", 4, "to stop lipos forming, insulin doesnt work reliably from those"]
    - [partial, "", "", 3, "To prevent fatty lumps developing."]
    - [partial, "", "", 2, "So the insulin is absorbed better."]
    - [partial, "", "", 2, "It prevents lipohypertrophy, an infection of the muscle that affects absorption."]
    - [partial, "", "", 1, "so it doesnt get sore"]
    - [wrong, "C", "", 0, "Rotating builds up lipohypertrophy, which makes absorption steady."]
    - [vague, "A", "", 0, "Insulin can be injected in the abdomen, thighs or upper arm."]
- id: references-noble-gases
  language: en
  level: lower-secondary
  prompt: "Why are the noble gases unreactive?"
  max_score: 4
  references: ["full outer shell"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Outer shells are full."]
    - [right, "S", "", 4, "They are in group 0 and all have a complete outer shell of electrons, 8 or 2 for helium, so they are stable and dont need to gain lose or share any. Thats why they go round as single atoms and argon is used in welding."]
    - [right, "S", "", 4, "theres no room for more electrons in the last energy level and no spare ones to get rid of"]
    - [right, "S", "", 4, "they already have a stable octet"]
    - [partial, "", "", 3, "They dont need to gain or lose electrons."]
    - [partial, "", "", 2, "They have a full outer shell of protons."]
    - [partial, "", "", 2, "because of how many electrons are on the outside"]
    - [partial, "", "", 1, "They are stable."]
    - [wrong, "C", "", 0, "Their outer shell is one electron short of being full."]
    - [vague, "A", "", 0, "Noble gases like neon and argon do not react with other things."]
- id: references-ice-in-wool
  language: en
  level: primary
  prompt: "An ice cube wrapped in wool melts more slowly than one left bare. Explain why."
  max_score: 4
  references: ["Wool is an insulator. It slows heat getting from the room to the ice."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Wool insulates it from the room's heat."]
    - [right, "S", "", 4, "The wool has lots of little air pockets and its a good thermal insulator so the heat from the classroom takes longer to get in. It works the other way too, it keeps heat in when you wear a jumper. Ours lasted 50 minutes."]
    - [right, "S", "", 4, "the warmth cant get through the fluffy stuff very easily"]
    - [right, "S", "", 4, "Because wool is bad at conducting heat to the ice."]
    - [partial, "", "", 3, "wool is a insulater"]
    - [partial, "", "", 2, "The wool is an insulator so it stops the cold leaking out."]
    - [partial, "", "", 2, "It keeps the warm air from touching it a bit."]
    - [partial, "", "", 1, "The wool protects it."]
    - [wrong, "C", "", 0, "Wool is a good conductor so heat gets from the room to the ice faster."]
    - [vague, "A", "", 0, "the wrapped one melted slower and the bare one was a puddle"]
- id: references-sunk-cost-ticket
  language: en
  level: university
  prompt: "You paid 40 pounds for a non-refundable concert ticket but now would rather stay home. Should the 40 pounds affect your decision? Explain."
  max_score: 4
  references: ["No, it's a sunk cost. It is gone either way, so only future costs and benefits matter."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "No - sunk, can't be recovered."]
    - [right, "S", "", 4, "It shouldnt. You have lost the 40 whether you go or not so it's sunk, and a rational person just compares how much they'd enjoy each evening. Lots of people go anyway because of loss aversion, thats the sunk cost fallacy."]
    - [right, "S", "", 4, "nope, your wallet is equally empty whichever you pick so just do what makes you happiest tonight"]
    - [right, "S", "", 4, "No because you dont get the money back either way."]
    - [partial, "", "", 3, "No, that's in the past."]
    - [partial, "", "", 2, "No, you should ignore it because it is a variable cost."]
    - [partial, "", "", 1, "no"]
    - [partial, "", "", 2, "It's a sunk cost so it should only count a little bit."]
    - [wrong, "C", "", 0, "Yes, it's a sunk cost so you must go in order to get the benefit of the money."]
    - [vague, "A", "", 0, "Concert tickets are expensive since demand is high and seats are limited."]
- id: references-boston-tea-party
  language: en
  level: upper-secondary
  prompt: "What were the colonists protesting against at the Boston Tea Party?"
  max_score: 4
  references: ["British taxation without representation (Tea Act)"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Taxation without representation."]
    - [right, "S", "", 4, "In December 1773 the Sons of Liberty dumped 342 chests in the harbor because Parliament was taxing their tea when they had no members in it. They also hated the East India Company monopoly. Britain answered with the Intolerable Acts."]
    - [right, "S", "", 4, "London making them pay duties when they got no vote or say in it"]
    - [right, "S", "", 4, "The Tea Act and Britains claim it could tax them without there consent."]
    - [partial, "", "", 3, "the british tax on tea"]
    - [partial, "", "", 2, "Being taxed without representation by the French king."]
    - [partial, "", "", 2, "Taxes."]
    - [partial, "", "", 1, "They didnt like the British."]
    - [wrong, "C", "", 0, "They were against having representation in the British parliament and wanted the Tea Act kept."]
    - [vague, "A", "", 0, "They dressed up and got on ships in Boston at night to protest."]
- id: references-conch-symbol
  language: en
  level: upper-secondary
  prompt: "What does the conch symbolise in Lord of the Flies?"
  max_score: 4
  references: ["Order and democracy, i.e. civilised rule. Whoever holds it has the right to speak and it is used to call assemblies. Its power fades as the boys turn savage, and it shatters when Piggy is killed. Accept law, rules, civilisation, legitimate authority or free speech. One such idea clearly put earns full marks; plot detail without any symbolic meaning earns 1 at most."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Civilisation and order."]
    - [right, "S", "", 4, "The conch represents democracy and rules because everyone gets a turn to talk. Golding was writing after WW2 and wanted to show how fragile that is, so it's a delicate shell, and Jack ignores it more and more until it is smashed."]
    - [right, "S", "", 4, "its like their little parliament, the agreement to behave and give everyone a fair say"]
    - [right, "S", "", 4, "law and order on the island"]
    - [partial, "", "", 3, "Authority, like who is in charge."]
    - [partial, "", "", 2, "It stands for order and democracy, which is why Jack protects it to the very end."]
    - [partial, "", "", 2, "power"]
    - [partial, "", "", 1, "You hold it when you want to talk."]
    - [wrong, "C", "", 0, "It symbolises savagery and the boys' wish to be rid of order and democracy."]
    - [vague, "A", "", 0, "The conch is a very important symbol that Golding uses all through the novel."]
- id: references-too-many-cooks
  language: en
  level: primary
  prompt: "What do people mean by 'too many cooks spoil the broth'?"
  max_score: 4
  references: ["A job goes badly when too many people are involved."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Too many helpers ruin a task."]
    - [right, "S", "", 4, "Its not really about soup. It means when loads of people all try to do the same job they get in each others way and it turns out worse, like when six of us did one poster. Its the opposite of many hands make light work."]
    - [right, "S", "", 4, "if everyone sticks their nose in, the thing you are making ends up a mess"]
    - [right, "S", "", 4, "some things get done better with less people"]
    - [partial, "", "", 3, "People get in each others way in a big group."]
    - [partial, "", "", 2, "If lots of chefs all put salt in the soup will taste horrible."]
    - [partial, "", "", 2, "Too many people ruin a job so you must never ever get help."]
    - [partial, "", "", 1, "people argue"]
    - [wrong, "C", "", 0, "A job goes badly unless many people are involved."]
    - [vague, "A", "", 0, "It means the broth is spoiled by too many cooks."]
- id: references-left-join
  language: en
  level: university
  prompt: "What rows does a LEFT JOIN return?"
  max_score: 4
  references: ["all left rows, NULLs where no match on right"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Every left row, matched or padded with NULL."]
    - [right, "S", "", 4, "You get everything an inner join gives plus the rows of the first table which had no partner, with the second tables columns set to NULL. If a row matches several times its repeated. Handy for finding customers with no orders."]
    - [right, "S", "", 4, "nothing from the first table is dropped, the second ones info is attached when there is some and left blank otherwise"]
    - [right, "S", "", 4, "All rows of the left table plus whatever matches from the right."]
    - [partial, "", "", 3, "All the rows from the left table even with no match."]
    - [partial, "", "", 2, "All left rows and the matching right ones, with 0 filled in where there's no match."]
    - [partial, "", "", 2, "the rows in the left table"]
    - [partial, "", "", 1, "The rows that match and some others."]
    - [wrong, "C", "", 0, "All right rows, with NULLs where there is no match on the left."]
    - [vague, "A", "", 0, "It returns rows from a join using the ON clause."]
- id: references-check-wristband
  language: en
  level: university
  prompt: "Why does a nurse check the wristband and ask for name and date of birth before giving a medicine?"
  max_score: 4
  references: ["confirm right patient, avoid drug error"]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "To be sure it's the right patient."]
    - [right, "S", "", 4, "Its one of the five rights. Two identifiers are matched with the drug chart so the medication doesnt go to the wrong person, as patients can have similar names or move beds. The band can also flag allergies."]
    - [right, "S", "", 4, "so Mr Smith in bed 2 doesnt end up swallowing tablets ment for somebody else"]
    - [right, "S", "", 4, "Verifies identity against the prescription."]
    - [partial, "", "", 3, "To prevent medication errors."]
    - [partial, "", "", 2, "for patient safety"]
    - [partial, "", "", 2, "To confirm who they are, though you can skip it if the bed number matches."]
    - [partial, "", "", 1, "Its hospital policy."]
    - [wrong, "A", "", 0, "The date of birth confirms the drug has not passed its expiry date."]
    - [vague, "A", "", 0, "The nurse should always check the wristband and ask before giving any medicine."]
- id: references-buffer-solution
  language: en
  level: upper-secondary
  prompt: "What does a buffer solution do?"
  max_score: 4
  references: ["Resists changes in pH when small amounts of acid or alkali are added."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Resists pH change."]
    - [right, "S", "", 4, "It keeps the pH almost constant if a little acid or base is added. Usually its a weak acid with its salt eg ethanoic acid and sodium ethanoate, and the equilibrium shifts to remove H+ or OH-. Blood is buffered at 7.4."]
    - [right, "S", "", 4, "it soaks up extra H+ or OH- so how acidic the mixture is barely moves"]
    - [right, "S", "", 4, "keeps the ph roughly steady when you add a bit of acid"]
    - [partial, "", "", 3, "It controls the pH."]
    - [partial, "", "", 2, "Stops the pH changing at all however much acid or alkali you add."]
    - [partial, "", "", 2, "Resists change by always holding the pH at 7."]
    - [partial, "", "", 1, "reacts with acids and alkalis"]
    - [wrong, "C", "", 0, "It gives a large change in pH when small amounts of acid or alkali are added."]
    - [vague, "N", "", 0, "Changes colour? or keeps pH or speeds up the reaction, one of those"]
- id: references-trench-stalemate
  language: en
  level: upper-secondary
  prompt: "Why was there a stalemate on the Western Front for most of the First World War?"
  max_score: 4
  references: ["Defence was stronger than attack. Trenches, barbed wire, machine guns and artillery let defenders cut down infantry crossing no man's land, and railways brought reserves faster than attackers could advance. Also allow evenly matched armies, mud, poor communications or no flank to turn. Full marks for the defenders' advantage with one example; they need not list everything or name a battle."]
  ideas: []
  misconceptions: []
  answers:
    - [right, "S", "", 4, "Machine guns and trenches favoured the defenders."]
    - [right, "S", "", 4, "After the Marne in 1914 both sides dug in from the Channel to Switzerland. Defending was far easier than attacking since wire held men up while machine guns shot them, like on the Somme. Early tanks kept breaking down so they didnt help much."]
    - [right, "S", "", 4, "whoever climbed out and charged got mown down by dug in gunners, so it was much easier to hold ground than take it"]
    - [right, "S", "", 4, "Neither side could get through the others wire and machine guns, attacks always came off worse."]
    - [partial, "", "", 3, "Because of the trenches and machine guns."]
    - [partial, "", "", 2, "both sides were about as strong"]
    - [partial, "", "", 2, "Defenders had the advantage thanks to machine guns and guided missiles."]
    - [partial, "", "", 1, "The generals were bad."]
    - [wrong, "C", "", 0, "Attack was stronger than defence, as infantry easily crossed no man's land and the barbed wire."]
    - [vague, "A", "", 0, "There was a stalemate, meaning nobody moved, and soldiers had lice and wrote poems."]
