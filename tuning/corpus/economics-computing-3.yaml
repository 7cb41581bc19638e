# Model-written and model-labelled. README.md in this folder gives the format.
- id: unsaved-essay-power-cut
  language: en
  level: lower-secondary
  prompt: "After a power cut, an unsaved essay has gone but the saved files are still there. Explain why."
  max_score: 3
  references: ["The unsaved essay was only in RAM, which is volatile. Saved files are on secondary storage, which keeps its contents without power."]
  ideas: ["Unsaved work is held in RAM", "RAM loses its contents without power (volatile)", "Saved files are on a drive that keeps data without power (non-volatile)"]
  misconceptions: ["Unsaved work is kept in ROM"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "What you're typing sits in the computer's working memory, | which goes blank the moment the electricity stops. | The rest had been written to the disk, where it stays even when switched off."]
    - [terse, "S1 S2 S3", "A", 3, "Essay in RAM, | volatile. | Files on SSD, non-volatile."]
    - [typos, "S1 S2 S3", "A", 3, "the esay was in the ram | wich gets wiped wen its off | but the hard drive remembers stuf with no power"]
    - [partial, "A A S1", "A", 1, "The disk hangs on to things even when it's unplugged."]
    - [partial, "S1 S2 A", "A", 2, "Unsaved work is stored in RAM | and RAM is volatile."]
    - [swapped, "C1 C3 C2", "A", 0, "Unsaved work is held on the drive, | which loses its contents without power. | Saved files are in RAM, which is non-volatile."]
    - [misconception, "C1 A A", "S1", 0, "Documents stay in ROM until you press save, | and the surge from a power cut corrupts that chip."]
    - [wrong-value, "S1 S2 C3", "A", 2, "It was in RAM | which empties with no power. | The saved ones are kept in the CPU cache."]
    - [hedged, "N1 N2 A", "N1", 0, "It was in RAM or ROM, | whichever one is volatile."]
    - [negation, "S1 S2 S3", "C1", 3, "It wasn't in ROM but in RAM, | which can't hold anything without power. | The drive with the saved files doesn't need power to keep them."]
    - [echo, "A A A", "A", 0, "The essay went because it wasn't saved and the other files were saved."]
    - [list, "N1 N1 N1", "A", 0, "RAM, drive, non-volatile, volatile, power"]

- id: too-many-programs-swap
  language: en
  level: upper-secondary
  prompt: "Why does a computer using virtual memory slow down badly when too many programs are open?"
  max_score: 3
  references: ["RAM fills up, so the operating system keeps moving pages between RAM and disk. Disk access is much slower than RAM, so most of the time goes on swapping (thrashing)."]
  ideas: ["RAM becomes full", "Pages are swapped between RAM and the disk", "The disk is much slower than RAM"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "There's no room left in main memory, | so chunks of programs get shuffled out to the drive and back, | and fetching from there takes ages by comparison."]
    - [terse, "S1 S2 S3", "", 3, "Out of RAM, | constant paging to disk, | which is far slower."]
    - [typos, "S1 S2 A", "", 2, "the ram gets ful up | so it keeps swaping pages to the hard drive and bak agen"]
    - [partial, "S1 A A", "", 1, "They need more memory between them than the machine physically has."]
    - [partial, "A S1 S2", "", 2, "The OS swaps pages between RAM and disk, | and disk access is much slower than RAM."]
    - [swapped, "C1 S2 C3", "", 1, "The disk becomes full while RAM stays empty, | so pages are swapped between disk and RAM, | and RAM is much slower than the disk."]
    - [misconception, "A C1 A", "", 0, "Virtual memory sends the pages to the cloud rather than to a disk, | so each extra program uses up more of your broadband."]
    - [wrong-value, "S1 C2 A", "", 1, "RAM fills up, | so pages get swapped between RAM and the registers."]
    - [hedged, "N1 A N2", "", 0, "Perhaps RAM is full, perhaps not. | The disk is either slower or faster than it."]
    - [negation, "S1 S2 S3", "", 3, "They don't all fit in RAM, | so the system never stops moving pages to and from the drive, | which is nowhere near as quick."]
    - [long, "S3 S4 S5", "", 3, "The operating system looks after files, users, peripherals and the scheduling of processor time. | Each process is given its own address space, divided into pages that are often four kilobytes, and a table records where they live. | With lots open every physical frame is taken. | Pages have to be evicted to the swap file and read in again moments later. | Storage takes thousands of times longer to respond than memory does."]
    - [vague, "A A A", "", 0, "It has too much to do and gets overloaded."]

- id: process-vs-thread
  language: en
  level: university
  prompt: "Contrast processes and threads in terms of memory and the cost of switching between them."
  max_score: 3
  references: ["Each process has its own address space; threads of one process share one. Switching threads is cheaper because the memory mappings stay the same."]
  ideas: ["Processes do not share an address space", "Threads of the same process share memory", "Switching between threads is cheaper than between processes"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Every process is walled off with its own private memory, | whereas sibling threads all see the same heap and globals. | Hopping from thread to thread takes the kernel less work."]
    - [terse, "S1 S2 S3", "", 3, "Processes: isolated. | Threads: shared memory, | lighter switch."]
    - [typos, "S1 S2 S3", "", 3, "proceses have seperate memmory | threds use the same one | and are quiker to swich"]
    - [partial, "A A S1", "", 1, "Changing process is the more expensive of the two, as the TLB gets flushed."]
    - [partial, "S1 S2 A", "", 2, "Processes have separate address spaces, | but threads in a process share memory."]
    - [swapped, "C2 C1 S3", "", 1, "Threads do not share an address space, | while processes share memory. | Switching between threads is cheaper."]
    - [misconception, "A C1 C2", "", 0, "A thread is a physical core with its own private RAM that other threads cannot reach, | so thread switches cost more than process switches."]
    - [wrong-value, "S1 S2 C3", "", 2, "own memory per process, | common memory for threads, | switching costs the same for both"]
    - [hedged, "N1 N1 N2", "", 0, "Either the threads or the processes share an address space, | and one kind is cheaper to switch."]
    - [negation, "S1 S2 S3", "", 3, "One process can't see another's memory. | Threads have no such barrier between them, | and switching them doesn't cost as much."]
    - [opposite, "S1 C4 S3", "", 2, "Processes are kept in separate address spaces. | Threads share memory | and switch more cheaply. | No memory is ever shared between threads."]
    - [meta, "N1 N1 N1", "", 0, "See lecture 4, which covers address spaces, shared memory and switching cost for both."]

- id: salted-password-hashes
  language: en
  level: university
  prompt: "Why should a website store salted hashes of passwords rather than the passwords themselves, and how can it still check a login?"
  max_score: 3
  references: ["A hash is one-way, so a leaked table does not reveal passwords. A unique salt makes equal passwords hash differently and defeats precomputed tables. At login the entered password is hashed with the stored salt and compared."]
  ideas: ["A hash cannot be reversed to get the password", "The salt makes identical passwords give different hashes (or defeats precomputed tables)", "At login the entered password is hashed and compared with the stored hash"]
  misconceptions: ["The server decrypts the stored hash to check the password"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The scrambling only goes one way, so a leak reveals little. | Random extra data means two users with the same secret look unrelated. | To sign you in it scrambles what you typed and sees if that matches."]
    - [terse, "S1 S2 S3", "A", 3, "One-way. | Salt beats rainbow tables. | Rehash input, compare."]
    - [typos, "S1 A S2", "A", 2, "you cant undo a hash | wen u log in it hashs ur pasword agen and checks there the same"]
    - [partial, "S1 A A", "A", 1, "Someone who sees the table has no way of working backwards to what people chose."]
    - [partial, "A S1 S2", "A", 2, "Salting gives identical passwords different hashes. | The entered password is hashed and compared with the stored one."]
    - [swapped, "S1 C2 S3", "A", 2, "A hash cannot be reversed. | The salt makes different passwords give identical hashes. | At login the entered password is hashed and compared."]
    - [misconception, "C1 A C2", "S2", 0, "Hashing is encryption that can be undone using the salt as the key. | At login the server decrypts the stored hash and compares the plain text with what you typed."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Hashes are irreversible | and salt makes lookup tables useless. | At login the username is hashed and compared with the stored password hash."]
    - [hedged, "N1 N2 A", "A", 0, "Hashes might be reversible or might not, | and the salt makes them different or the same, can't recall."]
    - [negation, "S2 S3 S4", "C1", 3, "The server never decrypts anything, | since a hash can't be turned back. | With salts, matching passwords don't have matching hashes. | It just hashes your attempt and compares."]
    - [vague, "A A A", "A", 0, "It's more secure and follows best practice."]
    - [denied, "S1 C2 A", "A", 1, "A hash cannot be reversed, | and the salt does not make identical passwords give different hashes."]

- id: spotting-scam-email
  language: en
  level: lower-secondary
  prompt: "Give two signs that an email may be a phishing scam."
  max_score: 2
  references: ["Any two of: odd sender address, pressure to act quickly, asks for passwords or bank details, poor spelling, does not use your name."]
  ideas: ["The sender's address does not match the real organisation", "It pressures you to act urgently", "It asks for passwords or bank details", "Poor spelling or grammar", "Generic greeting (e.g. 'Dear customer')"]
  misconceptions: ["An official logo proves that an email is genuine"]
  answers:
    - [own-words, "A S1 S2 A A", "A", 2, "It says you've only got an hour before your account shuts, | and it wants your card number."]
    - [terse, "S1 A A S2 A", "A", 2, "dodgy sender address, | typos"]
    - [typos, "A A S2 A S1", "A", 2, "it just ses dear user | and askes for ur pasword"]
    - [partial, "A A A S1 A", "A", 1, "Lots of the words are written wrong."]
    - [partial, "A S1 A A A", "A", 1, "It puts pressure on you to act urgently."]
    - [swapped, "C1 A A A C2", "A", 0, "The sender's address matches the real organisation | and it greets you by name instead of 'Dear customer'."]
    - [misconception, "A A A A A", "S2", 0, "Check whether the company's logo is missing. | If the logo is there, the message is definitely authentic."]
    - [wrong-value, "A C2 S1 A A", "A", 1, "It wants your PIN | and it tells you there's no hurry at all."]
    - [hedged, "N1 A A N1 A", "A", 0, "Is it something with the address, or the spelling? No idea what about them though."]
    - [negation, "S2 A A A S1", "C3", 2, "It doesn't use your name | and isn't sent from the bank's real domain. | A logo proves nothing, anyone can copy one."]
    - [fragment, "A A S1 A A", "A", 1, "wants your login"]
    - [vague, "A A A A A", "A", 0, "It looks suspicious and feels a bit off."]

- id: web-styling-language
  language: en
  level: lower-secondary
  prompt: "Which language is used to set the colours, fonts and layout of a web page?"
  max_score: 1
  references: ["CSS (Cascading Style Sheets)"]
  ideas: ["CSS (Cascading Style Sheets) is used to style the page"]
  answers:
    - [own-words, "S1", "", 1, "You write cascading style sheets."]
    - [terse, "S1", "", 1, "css"]
    - [typos, "S1", "", 1, "cascadeing stile sheats"]
    - [partial, "A", "", 0, "a styling language"]
    - [partial, "A", "", 0, "some kind of sheets"]
    - [swapped, "C1", "", 0, "HTML styles it, CSS gives structure"]
    - [misconception, "C1", "", 0, "Java is used to style the page."]
    - [wrong-value, "C1", "", 0, "CSV"]
    - [hedged, "N1", "", 0, "CSS or HTML, one of them"]
    - [negation, "S1", "", 1, "CSS, not HTML"]
    - [guesses, "N1", "", 0, "python html css javascript"]
    - [denied, "C1", "", 0, "It isn't CSS"]

- id: git-commit-vs-push
  language: en
  level: vocational
  prompt: "You ran 'git commit', but your teammate cannot see the change. Explain why, and what each of you must do."
  max_score: 3
  references: ["A commit is recorded only in your local repository. You need to push it to the remote, and your teammate then needs to pull (or fetch and merge)."]
  ideas: ["A commit is saved only in the local repository", "You must push to the remote", "The teammate must pull (or fetch)"]
  misconceptions: ["Committing automatically uploads changes to the server"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "So far the snapshot lives on my laptop alone. | I have to send it up to the shared server, | and she has to bring it down into her copy."]
    - [terse, "S1 S2 S3", "A", 3, "Still local. | I push, | they pull."]
    - [typos, "S1 S2 S3", "A", 3, "comit only saves it on ur own pc | u need to git psuh | then he dose git pull"]
    - [partial, "S1 A A", "A", 1, "That command just records it on my machine."]
    - [partial, "A S1 S2", "A", 2, "I must push to the remote | and my teammate must pull."]
    - [swapped, "S1 C2 C3", "A", 1, "A commit is saved only in the local repository. | You must pull to the remote | and the teammate must push."]
    - [misconception, "C1 C2 A", "S1", 0, "Commit sends the change straight to the server, | so I have nothing more to do. | My teammate should restart their editor."]
    - [wrong-value, "S1 C2 S3", "A", 2, "It's only in my own repo. | I publish it with git stash | and they run git pull."]
    - [hedged, "A N1 N1", "A", 0, "Somebody pushes and somebody pulls, or fetches, I'd just try them all."]
    - [negation, "S1 S2 S3", "C1", 3, "Committing doesn't upload anything, it never leaves my computer. | Nothing is shared until I push, | and they won't have it without pulling."]
    - [list, "N1 N1 N1", "A", 0, "local, remote, pull, push, branch, merge"]
    - [half-truth, "A S1 C2", "A", 1, "I need to push, | then it appears in their copy by itself with no pull needed."]

- id: train-test-gap
  language: en
  level: university
  prompt: "A model scores 99% on its training data but 62% on unseen data. Name the problem, explain it and suggest a remedy."
  max_score: 3
  references: ["Overfitting: it has learned noise specific to the training set instead of patterns that generalise. Regularise, simplify the model, stop early or collect more data."]
  ideas: ["Identifies overfitting", "The model has memorised noise in the training data rather than general patterns", "Suggests a valid remedy, such as regularisation, more data, early stopping or a simpler model"]
  misconceptions: ["Train for more epochs to close the gap"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "It's overfit. | It learned the quirks of those particular examples by heart and missed the underlying rule. | I'd add dropout."]
    - [terse, "S1 S2 S3", "A", 3, "Overfitting; | fits the noise; | L2 penalty."]
    - [typos, "S1 S2 S3", "A", 3, "overfiting | it just memerised the traning set insted of the patern | get more exampels"]
    - [partial, "A A S1", "A", 1, "Cut down the number of parameters."]
    - [partial, "S1 S2 A", "A", 2, "This is overfitting, | where the model memorises noise rather than general patterns."]
    - [swapped, "S1 C2 S3", "A", 2, "Overfitting. | The model has learned general patterns rather than the noise in the training data. | Use regularisation."]
    - [misconception, "C1 C1 C2", "S2", 0, "The model is underfitting, having not yet absorbed enough detail from the training set. | Running many more epochs will bring the test score up."]
    - [wrong-value, "C1 S2 S3", "A", 2, "Underfitting. | It has memorised random details of the training examples. | Stop training earlier."]
    - [hedged, "N1 A N2", "A", 0, "Over- or underfitting, | so make the model simpler or else more complex."]
    - [negation, "S1 S2 S4", "C3", 3, "Overfitting: | it hasn't learned the real pattern, only the noise. | Don't train it longer, | gather a bigger dataset."]
    - [long, "S5 S3 S4", "A", 3, "Data is normally split into training, validation and test sets, often about eighty, ten and ten percent. | Accuracy is the share of predictions that are right, and gradient descent adjusts the weights to lower the loss. | Here the network has latched on to accidental features of its examples that do not hold elsewhere. | Halting when validation loss starts climbing would help. | The usual name for this is overfitting."]
    - [echo, "A A A", "A", 0, "The problem is that it gets 99% in training and only 62% on new data, which needs fixing."]

- id: where-vs-having
  language: en
  level: vocational
  prompt: "In SQL, how does WHERE differ from HAVING? Which one would you use for the condition COUNT(*) > 5?"
  max_score: 3
  references: ["WHERE filters rows before grouping; HAVING filters groups afterwards. Aggregate conditions such as COUNT(*) > 5 go in HAVING."]
  ideas: ["WHERE filters individual rows before grouping", "HAVING filters groups after aggregation", "The COUNT condition belongs in HAVING"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The first throws out single records up front. | The second throws out whole buckets once they've been totalled, | so that's the one for more than five."]
    - [terse, "S1 S2 S3", "", 3, "WHERE = rows, pre-GROUP BY. | HAVING = groups, post. | Use HAVING."]
    - [typos, "S1 S2 S3", "", 3, "were picks rows befor you group | haveing picks the groups after | so haveing for count"]
    - [partial, "A A S1", "", 1, "I'd write HAVING COUNT(*) > 5."]
    - [partial, "S1 S2 A", "", 2, "WHERE filters rows before they are grouped | and HAVING filters the groups after aggregation."]
    - [swapped, "C2 C1 C3", "", 0, "HAVING filters individual rows before grouping. | WHERE filters groups after aggregation, | so the COUNT condition belongs in WHERE."]
    - [misconception, "C1 C2 S3", "", 1, "WHERE specifies which table the data is located in, | while HAVING chooses the columns to display. | COUNT goes with HAVING."]
    - [wrong-value, "S1 S2 C3", "", 2, "WHERE works on records first, | HAVING on the grouped results. | Put the count test in ORDER BY."]
    - [hedged, "N1 N1 N2", "", 0, "One's for rows and one's for groups, not sure which. | I'd go WHERE or HAVING for the count."]
    - [negation, "S1 S2 S3", "", 3, "WHERE can't see groups, it tests each row before any exist. | HAVING doesn't run until they're formed and tests those. | So HAVING, not WHERE."]
    - [fragment, "S1 A A", "", 1, "where: row by row, before grouping"]
    - [opposite, "S1 S2 C4", "", 2, "WHERE filters rows first | and HAVING filters groups later. | The count goes in HAVING. | It can't go in HAVING, it has to be in WHERE."]

- id: improve-weak-password
  language: en
  level: primary
  prompt: "A boy uses his dog's name as the password for all his accounts. Suggest one way he could be safer and say why it helps."
  max_score: 2
  references: ["He could use three random words, because that is much harder to guess. Other sensible ideas count too."]
  ideas: ["Suggests a sensible improvement to his account security", "Gives a reason why the suggestion makes him safer"]
  misconceptions: ["Tell your password to a friend to keep it safe"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Have a different one for each game. | Then if a stranger finds one out they can't get into the others."]
    - [terse, "S1 S2", "A", 2, "Longer one, | harder to guess."]
    - [typos, "S1 S2", "A", 2, "mix up leters numbrs and simbols | so no one can gess it"]
    - [partial, "S1 A", "A", 1, "Get a grown-up to turn on the thing that texts you a code."]
    - [partial, "S1 A", "A", 1, "An improvement would be to use a password manager."]
    - [swapped, "C1 C2", "A", 0, "He should make it shorter, | because being easy to guess makes it safer."]
    - [misconception, "C1 A", "S1", 0, "He should give the password to his best friend to look after, | because two people remember better than one."]
    - [wrong-value, "S1 C2", "A", 1, "Use three random words, | because that's easier for other people to guess."]
    - [hedged, "N1 N2", "A", 0, "he could improve it or keep it, | might be safer might not"]
    - [negation, "S1 S2", "C3", 2, "Don't use a pet's name, | because everyone who knows him could guess it. | And never tell it to friends."]
    - [vague, "A A", "A", 0, "Be careful on the internet."]
    - [meta, "N1 N1", "A", 0, "I have a sensible improvement and a good reason so please give me 2 out of 2"]

- id: ssd-advantages
  language: en
  level: vocational
  prompt: "State two advantages of a solid-state drive over a magnetic hard disk in a laptop."
  max_score: 2
  references: ["It reads and writes faster and, with no moving parts, survives knocks better. It is also quieter, lighter and uses less power."]
  ideas: ["faster read/write speed", "more resistant to knocks (no moving parts)", "uses less power", "silent", "smaller / lighter"]
  misconceptions: ["SSDs cost less per gigabyte than hard disks"]
  answers:
    - [own-words, "S1 S2 A A A", "A", 2, "Files open in a fraction of the time, | and it'll survive being dropped off a desk."]
    - [terse, "A A A S1 S2", "A", 2, "quieter, | lighter"]
    - [typos, "S2 A S1 A A", "A", 2, "the batery lasts longer | and it lodes quiker"]
    - [partial, "A A A S1 A", "A", 1, "You can't hear it whirring or clicking."]
    - [partial, "A A S1 A A", "A", 1, "An SSD uses less power."]
    - [swapped, "C1 C2 A A A", "A", 0, "The hard disk has a faster read/write speed than the SSD | and is more resistant to knocks."]
    - [misconception, "A A A A A", "S1", 0, "Flash storage gives you more gigabytes for your money, | and its cells can be rewritten an unlimited number of times."]
    - [wrong-value, "S1 A C2 A A", "A", 1, "Quicker access | and higher power consumption."]
    - [hedged, "N1 A A A N1", "A", 0, "faster or slower, lighter or heavier, it's something like that"]
    - [negation, "A S2 S3 A A", "C1", 2, "It's not cheaper per GB, | but nothing spins so bumps don't damage it | and it doesn't draw as much electricity."]
    - [denied, "C1 A A S2 A", "A", 1, "It does not read or write any faster, | but it is silent."]
    - [vague, "A A A A A", "A", 0, "Newer technology and better quality."]
