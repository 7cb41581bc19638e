import pytest
from hypothesis import given
from hypothesis import strategies as st

from feedback import wording
from feedback.discreet import DiscreetPolicy
from feedback.ladder import Subject, every_hint
from feedback.policy import RulePolicy, Situation
from scoring.default import DefaultGrader
from scoring.grader import Answer, Evidence, Paragraph, Result
from scoring.text import Span, contains
from tests.samples import FIELDS, OSMOSIS, PUMPS, TRAITS, membrane

FOUND, MISSING = Evidence(0.9, Span(0, 1)), Evidence(0.1)
DENIED = Evidence(0, contradicted=Span(2, 5))
QUESTION = membrane()
TERMS = ("nucleus", "ribosome", "vacuole", "lysosome", "chloroplast", "centriole", "flagellum")


def hint(ideas, score=0, question=QUESTION, shown=(), reveal=False, **more):
    result = Result(score, score, 0.5, ideas=tuple(ideas), **more)
    return RulePolicy().choose(Situation(question, Answer("x", tuple(shown)), result, reveal))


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
        given.append(hint(ideas, shown=[earlier.text for earlier in given], **more))
    return given


def ideas_with(*changes):
    return [idea | change for idea, change in zip(FIELDS["ideas"], changes, strict=True)]


def test_contradiction_is_marked_first_and_its_idea_follows():
    first, second = hints(2, [MISSING, MISSING, DENIED])
    assert (first.subject, first.span) == (Subject.CONTRADICTION, DENIED.contradicted)
    assert (second.text, second.span) == (QUESTION.ideas[2].hints[0], DENIED.contradicted)
    assert hint([DENIED, MISSING, FOUND], shown=[first.text]).subject == Subject.CONTRADICTION


def test_contradiction_is_all_that_full_marks_are_told():
    given = hints(2, [FOUND, MISSING, DENIED], score=3)
    assert {(told.subject, told.index) for told in given} == {(Subject.CONTRADICTION, 2)}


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
    assert situation.mask().tolist() == [False, False, True, False, False]


def test_hints_for_work_that_counts_keep_to_groups_and_ask_for_a_statement():
    ideas = ideas_with({"group": "way"}, {"group": "way"}, {})
    question = membrane(max_score=2, ideas=ideas, groups=[{"name": "way"}])
    result, given = Result(1, 1, 1, ideas=(FOUND, MISSING, Evidence(0.3, named=Span(2, 5)))), []
    for _ in range(4):
        answer = Answer("x", tuple(earlier.text for earlier in given))
        given.append(DiscreetPolicy(hides_score=False).choose(Situation(question, answer, result)))
    assert "Commit to one statement" in given[0].text
    assert [told.index for told in given] == [2, 2, None, None]  # then general advice


def test_ladder_climbs_and_names_the_key_phrase_only_where_allowed():
    for reveal in (False, True):
        shown = []
        for _ in range(3):
            shown.append(hint([FOUND, MISSING, FOUND], shown=shown, reveal=reveal).text)
        assert tuple(shown[:2]) == QUESTION.ideas[1].hints
        assert contains(shown[2], "active transport") == reveal


def test_default_hints_give_away_no_key_phrase():
    question = membrane(ideas=[idea | {"hints": []} for idea in FIELDS["ideas"]])
    shown = []
    for _ in range(10):
        shown.append(hint([MISSING] * 3, question=question, shown=shown).text)
    phrases = [phrase for idea in question.ideas for phrase in idea.key_phrases]
    assert not any(contains(text, phrase) for text in shown for phrase in phrases)


def test_essay_with_every_idea_is_told_its_weakest_trait():
    assert "Clarity" in hint([FOUND] * 3, 2, membrane(traits=TRAITS), traits=(2, 0)).text


@given(st.lists(st.sampled_from([FOUND, MISSING]), min_size=3, max_size=3), st.integers(0, 3))
def test_exactly_the_answers_below_full_marks_get_a_hint(ideas, score):
    assert (hint(ideas, score) is None) == (score == 3)


@pytest.mark.parametrize("language", ["en", "es", "pt", "de"])
def test_default_hints_are_translated_and_differ_from_idea_to_idea(language):
    same = [{"text": f"The {term} is a part of it.", "points": 1} for term in TERMS]
    question = membrane(ideas=same, language=language)
    texts = [text for ladder in wording.idea_hints(question) for text in ladder]
    assert len(set(texts)) == len(texts) == 2 * len(TERMS)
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
