# Words of grammar, not of any subject. `scoring.language.lexicon` says what each list is for.
grammar: >-
  a about above across after again all along also am an and another any are around as at away back
  be because been before being below between both but by can could did do does done down during each
  either else even every for from had has have having he her here him his how i if in inside into is
  it its itself just like may me might more most much must my of off on once one only onto or other
  others our out outside over own s same shall she should since so some such t than that the their
  them then there these they this those though through throughout thru to too toward towards under
  until up upon us very via was we were what when where whereas whether which while who whom whose
  why will with within would yet you your
denials: [not, never, cannot, neither, nor, no longer, fail to, fails to, failed to, unable to,
  "n't", dont, doesnt, didnt,
  isnt, arent, wasnt, werent, cant, wont, couldnt, wouldnt]
refusals: [not true that, "n't true that", not the case that, not correct that, false that, untrue that,
  wrong that, incorrect that, a myth that, wrong to say, false to say, incorrect to say, is false, is not true]
reporting: say says said tell told know knew remember mention state specify explain list include included give provide determine want sure think
absences: ["no", none, without, with out, nothing]
not_denials: [not as, not so, by not, not only, not just, or not, no matter, not all, not always]
joins: [and, but, because, while, whereas, so, then, although, though, however, unlike, except]
relatives: [when, that, who, where]
conditions: [if, unless, what, whether, other, others]
qualifiers: [which, since, but, because, so, while, although, though, except, unlike]
prefixes: [un, in, im, ir, non, dis]
listing: list name identify which state
explaining: describe explain why how discuss compare justify
source: [from]
destination: [to, into, toward, towards]
"yes": ["yes", "true"]
"no": ["no", "false"]
opposites:
  - [high higher highest greater more, low lower lowest lesser less fewer]
  - [increase increases increased increasing rise rises, decrease decreases decreased decreasing fall falls]
  - [large larger big bigger, small smaller]
  - [fast faster, slow slower]
  - [long longer, short shorter]
  - [strong stronger, weak weaker]
  - [hot hotter warm warmer, cold colder cool cooler]
  - [heavy heavier, lighter]
  - [positive, negative]
  - [open, closed]
  - [before, after]
  - [above, below]
  - [inside, outside]
  - [enter enters, leave leaves exit exits]
  - [gain gains gained, lose loses lost]
  - [attract attracts, repel repels]
  - [maximum, minimum]
  - [active, passive]
  - [concentrated, dilute]
  - [advantage advantages benefit benefits, disadvantage disadvantages drawback drawbacks]
  - [better, worse]
  - [against, with down along]
closings: [in conclusion, to conclude, in summary, to sum up, to summarize, to summarise, all in all,
  in short]
continuations: [moreover, furthermore, in addition, additionally, besides, secondly,
  thirdly, another, however, nevertheless, on the other hand, finally, lastly, likewise]
marking: >-
  answer response grade grades grader grading mark marks marker points score credit rubric criteria
  teacher professor examiner evaluator instructions please deserve deserves correct pass
clauses:
  reasons: [because, whereas]
  after_comma: [but, so, while, although, since, and so, and therefore]
  additions: [and]
  contrasts: [but]
  subjects: [the, it, they, this, these, there, he, she, we, its, their, in]
  not_joins: [because of, not because, just because, only because, but because, and because, so that,
    but also, but not, but only, but rather, and not, nothing but, all but]
  conditions: [if, unless, whether]
exact:
  framing: the a an it it's its is are was were be equals answer
  before_value: in of at to
  joining: and then first next finally lastly
  alternatives: or maybe perhaps
  spelling: spell spelling spelt spelled misspelt misspelled
  counts: one two three four five six
  numerals: >-
    zero one two three four five six seven eight nine ten eleven twel thir forty fif hundred thousand
    million billion half third quarter dozen twen twice double triple pair couple second pi
  ordering: [in order, correct order, right order, what order, which order, the order, in sequence,
    correct sequence, chronological, ascending, descending, arrange, rank]
  not_ordering: [in order to, in order for, in order that, any order]
  cycles: [cycle]
