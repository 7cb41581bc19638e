import pytest
from hypothesis import given
from hypothesis import strategies as st

from feedback import ladder, wording
from feedback.discreet import DiscreetPolicy
from feedback.ladder import Subject, every_hint
from feedback.policy import Order, OrderPolicy, RulePolicy
from feedback.situation import Reaction, Situation, Taken
from scoring.default import DefaultGrader
from scoring.grader import Answer, Evidence, Paragraph, Result
from scoring.text import Span, contains
from tests.samples import FIELDS, OSMOSIS, PUMPS, TRAITS, membrane

FOUND, MISSING = Evidence(0.9, Span(0, 1)), Evidence(0.1)
DENIED = Evidence(0, contradicted=Span(2, 5))
QUESTION = membrane()
TERMS = ("nucleus", "ribosome", "vacuole", "lysosome", "chloroplast", "centriole", "flagellum")


def hint(ideas, score=0, question=QUESTION, shown=(), reveal=False, text="x", policy=None, **more):
    result = Result(score, score, 0.5, ideas=tuple(ideas), **more)
    history = tuple(Taken(earlier, Reaction.MISREAD) for earlier in shown)
    situation = Situation(question, Answer(text), result, reveal, history)
    return (policy or RulePolicy()).choose(situation)


def test_most_valuable_missing_idea_comes_first():
    ideas = [idea | {"points": n} for idea, n in zip(FIELDS["ideas"], (3, 1, 2), strict=True)]
    assert hint([FOUND, MISSING, MISSING], question=membrane(ideas=ideas)).index == 2


def test_hint_for_a_missing_idea_marks_no_sentence_that_earned_another():
    assert hint([FOUND, Evidence(0.4, near=FOUND.span), FOUND]).span is None
    assert hint([FOUND, Evidence(0.4, near=Span(1, 2)), FOUND]).span == Span(1, 2)


def test_misconception_comes_before_any_idea():
    assert hint([MISSING] * 3, misconceptions=(FOUND,)).subject == Subject.MISCONCEPTION


def hints(count, ideas, **more):
    given = []
    for _ in range(count):
        given.append(hint(ideas, shown=given, **more))
    return given


def ideas_with(*changes):
    return [idea | change for idea, change in zip(FIELDS["ideas"], changes, strict=True)]


def test_contradiction_is_marked_first_and_its_idea_follows():
    first, second = hints(2, [MISSING, MISSING, DENIED])
    assert (first.subject, first.span) == (Subject.CONTRADICTION, DENIED.contradicted)
    assert (second.text, second.span) == (QUESTION.ideas[2].hints[0], DENIED.contradicted)
    assert hint([DENIED, MISSING, FOUND], shown=[first]).subject == Subject.CONTRADICTION


def test_contradiction_is_all_that_full_marks_are_told():
    first, second = hints(2, [FOUND, MISSING, DENIED], score=3)
    assert (first.subject, first.index, second) == (Subject.CONTRADICTION, 2, None)


def test_named_idea_is_asked_for_a_statement_before_its_ladder():
    first, second = hints(2, [MISSING, Evidence(0, named=Span(2, 5)), FOUND])
    assert ("Commit to one statement" in first.text, first.span) == (True, Span(2, 5))
    assert second.text == QUESTION.ideas[1].hints[0]
    assert first.text in every_hint(QUESTION)


def test_no_hint_asks_for_an_idea_whose_group_is_full():
    ideas = ideas_with({"group": "way"}, {"group": "way"}, {})
    question = membrane(max_score=2, ideas=ideas, groups=[{"name": "way"}])
    assert 1 not in {told.index for told in hints(8, [FOUND, MISSING, MISSING], question=question)}
    assert 1 in {told.index for told in hints(8, [MISSING] * 3, question=question)}


def test_required_idea_comes_first_whatever_the_policy():
    question = membrane(ideas=ideas_with({"points": 2}, {}, {"required": True}))
    assert hint([MISSING] * 3, question=question).index == 2
    situation = Situation(question, Answer("x"), Result(0, 0, 1, ideas=(MISSING,) * 3))
    assert situation.mask.tolist() == [False, False, True, False, False]


def test_hints_for_work_that_counts_keep_to_groups_and_ask_for_a_statement():
    ideas = ideas_with({"group": "way"}, {"group": "way"}, {})
    question = membrane(max_score=2, ideas=ideas, groups=[{"name": "way"}])
    verdicts = (FOUND, MISSING, Evidence(0.3, named=Span(2, 5)))
    given = hints(4, verdicts, question=question, policy=DiscreetPolicy(hides_score=False))
    assert "Commit to one statement" in given[0].text
    assert [told.index for told in given] == [2, 2, None, None]  # then general advice


def test_ladder_climbs_and_names_the_key_phrase_only_where_allowed():
    for reveal in (False, True):
        shown = [told.text for told in hints(3, [FOUND, MISSING, FOUND], reveal=reveal)]
        assert tuple(shown[:2]) == QUESTION.ideas[1].hints
        assert contains(shown[2], "active transport") == reveal


def test_default_hints_give_away_no_key_phrase():
    question = membrane(ideas=[idea | {"hints": []} for idea in FIELDS["ideas"]])
    shown = [told.text for told in hints(10, [MISSING] * 3, question=question)]
    phrases = [phrase for idea in question.ideas for phrase in idea.key_phrases]
    assert not any(contains(text, phrase) for text in shown for phrase in phrases)


KETTLE = membrane(
    prompt="What does the element of a kettle do, and how does the thermostat stop it?",
    ideas=[
        {"text": "The element turns electrical current into heat", "points": 1},
        {"text": "Steam warms a bimetallic strip inside the thermostat", "points": 1},
        {
            "text": "The thermostat bends and opens the circuit at 100 degrees",
            "points": 1,
            "key_phrases": ["thermostats", "circuit"],
        },
    ],
    misconceptions=[],
)


def test_missing_idea_points_to_its_part_of_the_prompt():
    assert hint([MISSING, FOUND, FOUND], question=KETTLE).text.startswith(
        "This part of the question is still open: “What does the element of a kettle do”."
    )
    assert hint([FOUND, FOUND, MISSING], question=KETTLE).text.startswith(
        "You have made a start on “how does the thermostat stop it”"
    )


@pytest.mark.parametrize("policy", [RulePolicy(), DiscreetPolicy(hides_score=False)])
def test_wrong_value_is_called_wrong_and_never_missing(policy):
    first, second = hints(2, [FOUND, FOUND, DENIED], question=KETTLE, policy=policy)
    assert "does not seem to be the right answer to “how does the thermostat" in first.text
    assert [(told.index, told.span) for told in (first, second)] == [(2, DENIED.contradicted)] * 2
    assert "missing" not in second.text
    assert ladder.with_quotation(first, "a 120 b") == f"“120” {first.text}"


def test_no_word_is_offered_that_the_prompt_or_the_answer_has():
    def offered(text):
        given = hints(6, [FOUND, FOUND, MISSING], question=KETTLE, reveal=True, text=text)
        return [told.text.split("“")[1].split("”")[0] for told in given[1:] if told.index == 2]

    assert offered("x") == ["degrees", "bends", "c", "circuit"]
    assert offered("It is bending at 90 degrees, in a circuit.") == []


def test_idea_that_the_answer_may_show_waits_for_one_that_it_surely_lacks():
    order = OrderPolicy(Order((0, 1, 2), patience=10))
    for policy in (RulePolicy(), order):
        assert hint([Evidence(0.45), FOUND, MISSING], policy=policy).index == 2


def test_of_two_ideas_that_one_passage_contradicts_the_surer_is_named():
    assert hint([Evidence(0.3, contradicted=DENIED.contradicted), FOUND, DENIED]).index == 2


def test_only_the_nearest_reference_is_asked_for():
    references = [
        "Heat breaks the bonds of the enzyme. The substrate no longer fits.",
        "The protein unfolds when it is hot. Its active site has changed.",
    ]
    question = membrane(ideas=[], references=references)
    given = hints(8, [MISSING, MISSING, FOUND, MISSING], question=question)
    assert {told.index for told in given} == {3, None}


@given(
    st.lists(
        st.tuples(*[st.sampled_from([FOUND, MISSING, DENIED, Evidence(0, named=Span(6, 8))])] * 3),
        max_size=25,
    ),
    st.sampled_from([QUESTION, KETTLE, membrane(ideas=ideas_with(*[{"hints": []}] * 3))]),
    st.sampled_from([None, DiscreetPolicy(hides_score=False), DiscreetPolicy(hides_score=True)]),
)
def test_student_who_keeps_revising_never_gets_a_hint_twice(verdicts, question, policy):
    given = []
    for ideas in verdicts:
        given.append(hint(ideas, question=question, shown=given, policy=policy))
    texts = [told.text for told in given if told.text != ladder.used_up_hint(question).text]
    assert len(set(texts)) == len(texts)
    assert set(texts) <= set(every_hint(question))


def test_fixed_order_moves_on_when_its_patience_ends():
    given = hints(3, [MISSING] * 3, policy=OrderPolicy(Order((1, 2, 0), patience=1)))
    assert [told.index for told in given] == [1, 2, 0]


def test_essay_with_every_idea_is_told_its_weakest_trait():
    assert "Clarity" in hint([FOUND] * 3, 2, membrane(traits=TRAITS), traits=(2, 0)).text


@given(st.lists(st.sampled_from([FOUND, MISSING]), min_size=3, max_size=3), st.integers(0, 3))
def test_exactly_the_answers_below_full_marks_get_a_hint(ideas, score):
    assert (hint(ideas, score) is None) == (score == 3)


@pytest.mark.parametrize("language", ["en", "es", "pt", "de"])
def test_default_hints_are_translated_and_name_no_term(language):
    same = [{"text": f"The {term} is a part of it.", "points": 1} for term in TERMS]
    question = membrane(ideas=same, language=language)
    texts = every_hint(question)
    assert wording.texts(question).keys() == wording.in_language("en").keys()
    assert not any(contains(text, term) for text in texts for term in TERMS)
    shared = set(every_hint(question)) & set(every_hint(membrane(ideas=same)))
    assert language == "en" or shared == set(question.written_hints)


@pytest.mark.parametrize(("trait", "marks_the_end"), [("Content", False), ("Conclusion", True)])
def test_essay_hint_names_the_weakest_trait_and_blames_no_paragraph_for_being_least(
    trait, marks_the_end
):
    parts = tuple(Paragraph(Span(9 * n, 9 * n + 8), r, r) for n, r in enumerate((0.7, 0.4, 0.6)))
    question = membrane(kind="essay", traits=[TRAITS[0] | {"name": trait}, TRAITS[1]])
    given = hint([MISSING] * 3, 1, question, traits=(0, 1), paragraphs=parts)
    assert trait in given.text
    assert given.span == (parts[-1].span if marks_the_end else None)


def test_no_hint_earns_credit_when_pasted_but_its_key_phrase_does_in_own_words():
    question = membrane(ideas=[idea | {"hints": []} for idea in FIELDS["ideas"]])
    hints, grader = every_hint(question), DefaultGrader(question)
    pasted = f"{OSMOSIS} {' '.join(hints)}"
    results = grader.grade([Answer(pasted, hints), Answer(f"{OSMOSIS} {PUMPS}", hints)])
    assert [result.score for result in results] == [1, 2]
