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
joins: [and, but, because, while, whereas, so, then, although, though, however, unlike, except]
listing: list name identify which state
explaining: describe explain why how discuss compare justify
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
    correct sequence, chronological, ascending, descending, arrange, rank, sort these, sort from,
    order these, order from, to largest, to smallest, to highest, to lowest]
  not_ordering: [in order to, in order for, in order that, any order]
  cycles: [cycle]
