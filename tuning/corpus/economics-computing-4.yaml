# Model-written and model-labelled. README.md in this folder gives the format.
- id: transfer-atomicity
  language: en
  level: university
  prompt: "A bank's database crashes after debiting one account but before crediting the other, inside one transaction. Which ACID property applies, what does it guarantee, and what happens on restart?"
  max_score: 3
  references: ["Atomicity: a transaction takes effect completely or not at all. On recovery the uncommitted debit is rolled back using the log."]
  ideas: ["The property is atomicity", "A transaction happens completely or not at all", "The debit is rolled back"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Transfers are atomic, | meaning the steps stand or fall together. | When it comes back up the sender's balance is put back as it was."]
    - [terse, "S1 S2 S3", "", 3, "Atomicity. | All or nothing. | Rollback."]
    - [typos, "S1 S2 S3", "", 3, "atomisity | ether all of it hapens or non of it | so the debbit gets undun"]
    - [partial, "A A S1", "", 1, "The money that was taken reappears in the first account."]
    - [partial, "S1 S2 A", "", 2, "Atomicity applies: | the transaction happens completely or not at all."]
    - [swapped, "S1 C2 C3", "", 1, "Atomicity. | A transaction can happen partly rather than completely, | so the credit is rolled back and the debit is kept."]
    - [misconception, "C1 C2 C3", "", 0, "This is durability, | which makes each statement permanent as soon as it runs, whatever becomes of the rest. | The debit therefore remains after restart."]
    - [wrong-value, "C1 S2 S3", "", 2, "Isolation. | Every step succeeds or none does, | so the debit is reversed."]
    - [hedged, "N1 A N2", "", 0, "Atomicity or consistency, I'd guess, | and the debit is rolled back or else kept."]
    - [negation, "S1 S2 S3", "", 3, "Atomicity, not durability. | A transaction is never left half done, | so the debit doesn't survive recovery."]
    - [guesses, "N1 A A", "", 0, "atomicity, consistency, isolation, durability"]
    - [denied, "S1 S2 C3", "", 2, "The property is atomicity, | so it happens completely or not at all. | The debit is not rolled back."]

- id: spam-precision-recall
  language: en
  level: university
  prompt: "A filter flags 50 emails, of which 40 really are spam. There were 80 spam emails in total. Give the precision and recall, and say what lowering the flagging threshold does to recall."
  max_score: 3
  references: ["Precision = 40/50 = 80%. Recall = 40/80 = 50%. A lower threshold flags more emails, so recall rises, usually at the cost of precision."]
  ideas: ["Precision is 80% (0.8)", "Recall is 50% (0.5)", "Lowering the threshold increases recall"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Four in five flags are right, which is the precision, | and it recalls half of the junk. | A less strict cut-off would catch more of it."]
    - [terse, "S1 S2 S3", "", 3, "P = 0.8, | R = 0.5, | goes up"]
    - [typos, "S1 S2 S3", "", 3, "presision 80% | recal 50% | lower threshhold makes recal biger"]
    - [partial, "A A S1", "", 1, "With the bar set lower, a larger share of the spam gets found."]
    - [partial, "S1 S2 A", "", 2, "Precision is 40/50 = 80% | and recall is 40/80 = 50%."]
    - [swapped, "C1 C2 S3", "", 1, "Precision is 50% | and recall is 80%. | Lowering the threshold increases recall."]
    - [misconception, "S1 C2 C3", "", 1, "Precision is 0.8 | and recall is its complement, 0.2. | Recall is a fixed property of the dataset, so the threshold has no effect."]
    - [wrong-value, "S1 C2 S3", "", 2, "precision 80%, | recall 62.5%, | it rises"]
    - [hedged, "N1 N1 N2", "", 0, "0.8 and 0.5 in some order. | Recall will increase or decrease."]
    - [negation, "S1 S2 S3", "", 3, "Precision is 80%, | but recall is not that high, only 50%. | With a lower threshold it won't miss as much spam."]
    - [opposite, "S1 S2 C4", "", 2, "Precision 0.8, | recall 0.5. | A lower threshold raises recall, | so recall ends up smaller."]
    - [vague, "A A A", "", 0, "The filter is fairly good but there's a trade-off."]

- id: cpu-calculating-part
  language: en
  level: lower-secondary
  prompt: "Name the part of the CPU that carries out calculations and comparisons."
  max_score: 1
  references: ["The arithmetic logic unit (ALU)"]
  ideas: ["arithmetic logic unit (ALU)"]
  answers:
    - [own-words, "S1", "", 1, "Its arithmetic and logic section"]
    - [terse, "S1", "", 1, "ALU"]
    - [typos, "S1", "", 1, "arithmatic logik unit"]
    - [partial, "A", "", 0, "the maths bit"]
    - [partial, "A", "", 0, "a unit"]
    - [swapped, "C1", "", 0, "The control unit, not the ALU"]
    - [misconception, "C1", "", 0, "The program counter does the calculating."]
    - [wrong-value, "C1", "", 0, "automatic loading unit"]
    - [hedged, "N1", "", 0, "ALU? or CU?"]
    - [negation, "S1", "", 1, "not the control unit, the ALU"]
    - [guesses, "N1", "", 0, "cache, ALU, register, control unit"]
    - [fragment, "S1", "", 1, "the alu i believe"]

- id: garbage-in-garbage-out
  language: en
  level: upper-secondary
  prompt: "People who build AI systems say 'garbage in, garbage out'. What do they mean? Illustrate with an example."
  max_score: 2
  references: ["A system is only as good as its data. For instance, a hiring model trained on biased past decisions will repeat the bias."]
  ideas: ["Explains that poor input data leads to poor results", "Gives a relevant example of flawed data affecting a system"]
  misconceptions: ["A clever enough algorithm will correct bad data by itself"]
  answers:
    - [own-words, "S1 S2", "A", 2, "A machine is only as trustworthy as what it was taught from. | Show it cat photos tagged as foxes and it will call your cat a fox."]
    - [terse, "S1 S2", "A", 2, "Bad data, bad predictions. | E.g. faulty thermometers giving wrong forecasts."]
    - [typos, "S1 S2", "A", 2, "if u feed it rubish info u get rubish ansers | like a chatbot traind on rude posts turns out rude"]
    - [partial, "S1 A", "A", 1, "Mistakes in what it learns from come back as mistakes in what it tells you."]
    - [partial, "S1 A", "A", 1, "It means that poor quality input data produces poor results."]
    - [swapped, "C1 A", "A", 0, "It means that poor results are what cause the input data to be poor, rather than the reverse."]
    - [misconception, "C1 A", "S2", 0, "Junk goes in and is thrown out again, so the results stay accurate. | Modern algorithms are smart enough to repair any dataset by themselves."]
    - [wrong-value, "S1 C2", "A", 1, "Low quality data gives low quality output. | For example a speech app trained on just one accent works perfectly for everybody."]
    - [hedged, "N1 A", "A", 0, "Might be about input data and results, might be about recycling old computers."]
    - [negation, "S1 S3", "C2", 2, "You can't get good answers without good data, | and no algorithm will fix that for you. | A skin scanner that never saw dark skin won't diagnose it properly."]
    - [echo, "A A", "A", 0, "They mean that when garbage goes in, garbage comes out."]
    - [long, "S4 S3", "A", 2, "The phrase is a lot older than today's AI and goes back to the days of punched cards and room-sized machines. | Now models are trained on huge numbers of graphics chips and are used for translation, shopping and medicine. | A loan tool built from records full of mistyped incomes would turn down people who could easily repay. | The point is that whatever is wrong with the material you supply shows up in the answers."]

- id: public-key-message
  language: en
  level: upper-secondary
  prompt: "A customer wants to send a bank a secret message using asymmetric encryption. Which key encrypts it, which key decrypts it, and why can an eavesdropper not read it?"
  max_score: 3
  references: ["She encrypts with the bank's public key and the bank decrypts with its private key. The private key is never shared, so nobody else can decrypt."]
  ideas: ["The message is encrypted with the bank's public key", "It is decrypted with the bank's private key", "The private key is never shared"]
  misconceptions: ["The same key both encrypts and decrypts the message"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "She locks it using the key the bank publishes to everyone. | The bank opens it with its secret one, | which it alone holds."]
    - [terse, "S1 S2 S3", "A", 3, "Bank's public; | bank's private; | only they have it."]
    - [typos, "S1 S2 S3", "A", 3, "encript with the banks publick key | they decript with there privet key | and no one els has that"]
    - [partial, "A A S1", "A", 1, "The bank keeps its secret key to itself."]
    - [partial, "S1 S2 A", "A", 2, "It is encrypted with the bank's public key | and decrypted with the bank's private key."]
    - [swapped, "C1 C2 S3", "A", 1, "The message is encrypted with the bank's private key | and decrypted with the bank's public key. | The private key is never shared."]
    - [misconception, "C1 C1 A", "S1", 0, "Both sides agree on a single secret key that scrambles and unscrambles the text. | An eavesdropper is not fast enough to intercept it."]
    - [wrong-value, "C1 S2 S3", "A", 2, "Encrypt with the customer's public key. | The bank's private key decrypts, | and nobody else is given it."]
    - [hedged, "N1 N1 A", "A", 0, "Public to encrypt and private to decrypt, or it could just as well be the reverse."]
    - [negation, "S2 S3 S4", "C1", 3, "It isn't one key for both jobs. | The bank's public key encrypts, | nothing but its private key can decrypt, | and that never leaves the bank."]
    - [list, "N1 N1 A", "A", 0, "private key, public key, encrypt, decrypt, cipher"]
    - [half-truth, "S1 S2 C3", "A", 2, "Bank's public key to scramble, | its private key to unscramble. | The bank emails the private key to all its customers."]

- id: ice-cream-sunburn
  language: en
  level: lower-secondary
  prompt: "On days when more ice cream is sold, more people get sunburnt. Name the type of correlation. Does ice cream cause sunburn? Explain."
  max_score: 3
  references: ["Positive correlation. No: sunny weather is a third variable that increases both."]
  ideas: ["The correlation is positive", "Ice cream does not cause sunburn", "A third factor (hot, sunny weather) drives both"]
  misconceptions: ["A strong correlation proves causation"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "It's a positive link, | but cones are innocent. | Blazing summer days make people want something cold and also fry their skin."]
    - [terse, "S1 S2 S3", "A", 3, "Positive. | No. | Sun causes both."]
    - [typos, "S1 S2 S3", "A", 3, "posative corelation | no it dosnt | its the suny wether that makes both go up"]
    - [partial, "A S1 A", "A", 1, "Eating a lolly can't burn your skin."]
    - [partial, "S1 A S2", "A", 2, "There is a positive correlation. | Sunny weather is a third factor behind both."]
    - [swapped, "S1 S2 C3", "A", 2, "The correlation is positive. | Ice cream does not cause sunburn; | ice cream and sunburn both drive the hot weather."]
    - [misconception, "S1 C2 A", "S2", 1, "The data show a strong positive correlation, | and a relationship that strong proves ice cream is causing the burns."]
    - [wrong-value, "C1 S2 S3", "A", 2, "Negative correlation. | No, | both happen because it's sunny."]
    - [hedged, "N1 N2 A", "A", 0, "positive or negative, | and it could cause it or not, who knows"]
    - [negation, "S1 S2 S4", "C3", 3, "Positive. | It doesn't, | correlation never proves cause. | Neither would go up without the sunshine."]
    - [half-truth, "S1 S2 C3", "A", 2, "Positive, | and no. | It's pure coincidence with nothing connecting them."]
    - [meta, "N1 N1 N1", "A", 0, "A good answer would name the correlation, discuss cause and consider a third factor."]

- id: five-heads-in-a-row
  language: en
  level: lower-secondary
  prompt: "A fair coin lands heads five times in a row. What is the probability of tails on the next toss, and why?"
  max_score: 2
  references: ["One half, because tosses are independent: earlier results do not affect the next one."]
  ideas: ["The probability is 1/2", "Earlier tosses do not affect the next one (independence)"]
  misconceptions: ["Tails is due after a run of heads"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Still fifty-fifty. | Every flip is a fresh start."]
    - [terse, "S1 S2", "A", 2, "0.5, | independent events"]
    - [typos, "S1 S2", "A", 2, "a harf | becuse the coin cant rember wat it did befor"]
    - [partial, "A S1", "A", 1, "What came up before makes no difference."]
    - [partial, "S1 A", "A", 1, "The probability of tails is 1/2."]
    - [swapped, "S1 C2", "A", 1, "The probability is 1/2 | because the next toss depends on the earlier tosses."]
    - [misconception, "C1 C2", "S2", 0, "About 90%. | By the law of averages the results have to even out, so after all those heads a tail is overdue."]
    - [wrong-value, "C1 S2", "A", 1, "1/6, | since each toss is independent of the others."]
    - [hedged, "N1 N2", "A", 0, "1/2 or 1/64, | depends whether the earlier tosses count."]
    - [negation, "S2 S3", "C1", 2, "Tails isn't due. | It's no more and no less than 50%, | as the streak has no influence."]
    - [opposite, "C3 C3", "S3", 0, "It's a half | because tosses are independent. | But after five heads tails has become much more likely than heads."]
    - [fragment, "S1 A", "A", 1, "evens"]

- id: third-or-fifth
  language: en
  level: primary
  prompt: "Which is bigger, one third or one fifth of the same cake? Explain how you know."
  max_score: 2
  references: ["One third. Cutting the cake into fewer equal pieces makes each piece bigger."]
  ideas: ["One third is bigger", "The fewer equal parts the whole is cut into, the larger each part is (or a valid comparison such as 5/15 and 3/15)"]
  misconceptions: ["A bigger denominator makes a bigger fraction"]
  answers:
    - [own-words, "S1 S2", "A", 2, "I'd get more cake with a third. | Sharing between three friends gives everyone more than sharing between five."]
    - [terse, "S1 S2", "A", 2, "1/3, | fewer slices so fatter slices"]
    - [typos, "S1 S2", "A", 2, "a therd | becos if you cut it in more peaces they get smaler"]
    - [partial, "S1 A", "A", 1, "The fifth is the littler one."]
    - [partial, "A S1", "A", 1, "When you cut a whole into fewer parts each part is larger."]
    - [swapped, "C1 C2", "A", 0, "One fifth is bigger. | The more equal parts the whole is cut into, the larger each part is."]
    - [misconception, "C1 A", "S2", 0, "One fifth, | because 5 is more than 3 and the fraction with the higher bottom number is always greater."]
    - [wrong-value, "S1 C2", "A", 1, "A third, | because it is 3/15 and a fifth is 2/15."]
    - [hedged, "N1 A", "A", 0, "the third or the fifth, I can't decide"]
    - [negation, "S1 S3", "C2", 2, "A third, not a fifth. | A big bottom number doesn't mean a big fraction, | it means more pieces so they aren't as large."]
    - [vague, "S1 A", "A", 1, "One third | because I just know my fractions."]
    - [denied, "C1 A", "A", 0, "One third is not bigger, they're the same as it's the same cake."]

- id: p-value-meaning
  language: en
  level: university
  prompt: "A test gives p = 0.03 with a significance level of 0.05. What does this p-value mean, and what do you decide? Which type of error might you be making?"
  max_score: 3
  references: ["If the null hypothesis were true, results at least this extreme would occur 3% of the time. As 0.03 < 0.05, reject the null; this could be a Type I error."]
  ideas: ["If the null hypothesis is true, there is a 3% chance of data at least this extreme", "Reject the null hypothesis", "Risk of a Type I error (false positive)"]
  misconceptions: ["The p-value is the probability that the null hypothesis is true"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "In a world with no real effect, only three studies in a hundred would look this striking or more so. | So I throw out the no-effect assumption, | knowing it could be a false alarm."]
    - [terse, "S1 S2 S3", "A", 3, "P(this extreme or more, given H0) = 0.03. | Reject H0. | Type I."]
    - [typos, "A S1 S2", "A", 2, "its under 0.05 so rejekt the nul hypothisis | mite be a type 1 eror"]
    - [partial, "A A S1", "A", 1, "We might be announcing an effect that isn't really there."]
    - [partial, "S1 S2 A", "A", 2, "Under the null there is a 3% chance of data at least this extreme, | so we reject the null hypothesis."]
    - [swapped, "C1 S2 S3", "S1", 2, "Given data this extreme, there is a 3% chance that the null hypothesis is true. | Reject the null, | risking a Type I error."]
    - [misconception, "C1 C2 A", "S1", 0, "The p-value shows the null has a 3% probability of being correct. | As that is above zero, we retain the null hypothesis."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Results this extreme turn up 3% of the time when H0 holds. | Reject it. | Could be a Type II error."]
    - [hedged, "A N1 N2", "A", 0, "We either reject or fail to reject, | with a Type I or Type II error accordingly."]
    - [negation, "S2 S3 S4", "C1", 3, "It is not the chance that H0 is true | but the chance of a result this far out if it were. | We don't keep H0; we reject it. | The danger is Type I, not Type II."]
    - [list, "N1 N1 N1", "A", 0, "null hypothesis, extreme data, rejection region, error types, alpha"]
    - [long, "S3 S4 S5", "A", 3, "Significance testing became popular in agricultural research, and the five percent level is only a convention. | Good practice is to report an effect size and a confidence interval as well, and to fix the analysis before collecting data. | Our figure says that, assuming the null, a statistic at least this large has probability 0.03. | That is under the cut-off so the null is rejected. | We may have rejected one that is actually true."]

- id: longest-side-right-triangle
  language: en
  level: lower-secondary
  prompt: "What is the name of the side opposite the right angle in a right-angled triangle?"
  max_score: 1
  references: ["The hypotenuse"]
  ideas: ["It is called the hypotenuse"]
  answers:
    - [own-words, "S1", "", 1, "That long one's the hypotenuse."]
    - [terse, "S1", "", 1, "hypotenuse"]
    - [typos, "S1", "", 1, "hipotanoose"]
    - [partial, "A", "", 0, "the longest side"]
    - [partial, "A", "", 0, "the slanted one"]
    - [swapped, "C1", "", 0, "the adjacent rather than the hypotenuse"]
    - [misconception, "C1", "", 0, "It is called the opposite."]
    - [wrong-value, "C1", "", 0, "It is called the hypothesis"]
    - [hedged, "N1", "", 0, "adjacent, unless it's hypotenuse, dunno"]
    - [negation, "S1", "", 1, "Hypotenuse, not adjacent"]
    - [guesses, "N1", "", 0, "opposite adjacent hypotenuse tangent"]
    - [echo, "A", "", 0, "the side opposite the right angle"]

- id: misleading-bar-chart
  language: en
  level: lower-secondary
  prompt: "Describe any two ways in which a bar chart can be drawn so that it misleads the reader."
  max_score: 2
  references: ["The vertical axis does not start at zero; the scale goes up in uneven steps; bars have different widths; labels or units are missing; some data is left out."]
  ideas: ["The vertical axis does not start at zero", "The scale has uneven intervals", "The bars have different widths", "Labels or units are missing", "Inconvenient data is left out"]
  answers:
    - [own-words, "S1 A S2 A A", "", 2, "Begin the numbers up the side at 90 so a tiny gap looks huge, | or draw your own column fatter than the rest."]
    - [terse, "S1 A A S2 A", "", 2, "truncated y-axis, | no units"]
    - [typos, "A S1 A A S2", "", 2, "the scale gos 1 2 5 50 insted of evenley | and they miss out the bad yeers"]
    - [partial, "A A A A S1", "", 1, "Only show the months when sales were good."]
    - [partial, "A S1 A A A", "", 1, "The intervals on the scale are uneven."]
    - [swapped, "C1 A C2 A A", "", 0, "The vertical axis starts at zero | and the bars have equal widths."]
    - [misconception, "A A A A A", "", 0, "Leaving gaps between bars distorts the frequencies, | and drawing them horizontally reverses the trend."]
    - [wrong-value, "A C2 A S1 A", "", 1, "Nothing tells you what the axes stand for, | and the scale climbs in equal steps."]
    - [hedged, "N1 A N1 A A", "", 0, "The axis starting at zero or not starting at zero, and bars being the same width or different, whichever is the bad one."]
    - [negation, "A A S1 S2 A", "", 2, "The bars aren't all equally wide | and the axes haven't been labelled."]
    - [vague, "A A A A A", "", 0, "Make it look different from how it really is."]
    - [list, "N1 N1 N1 N1 A", "", 0, "axis, scale, widths, labels"]
