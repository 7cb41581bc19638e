"""The hint on an essay's weakest trait: what it says, whose scores it follows, and when."""

import pytest

from assessment import grade_history, releases
from assessment.models import Activity, Assignment
from feedback import hints, ladder, log, revision, wording
from feedback.discreet import DiscreetPolicy
from feedback.situation import Situation
from lms.student_pages.progress import progress_of
from lms.tokens import Seat
from scoring.grader import Answer, Evidence, Reason, Result
from scoring.reading.copying import blank_out, given_runs
from tests import factories
from tests.factories import mark, submission, work
from tests.samples import OSMOSIS, membrane

ONE, BOTH = "Explains one way across the membrane", "Compares the ways and says which need energy"
PLAIN = "Uses short and plain sentences throughout"
TRAITS = [
    {
        "name": "Content",
        "max_score": 2,
        "levels": [{"score": 1, "text": ONE}, {"score": 2, "text": BOTH}],
    },
    {"name": "Clarity", "max_score": 1, "levels": [{"score": 1, "text": PLAIN}]},
]
ESSAY = membrane(kind="essay", traits=TRAITS)


def advice(question, scores):
    return ladder.trait_hint(question, scores, Result(0, 0, 1))


@pytest.mark.parametrize(
    ("scores", "name", "level"),
    [((0, 1), "Content", ONE), ((1, 1), "Content", BOTH), ((1, 0), "Clarity", PLAIN)],
)
def test_hint_quotes_the_next_level_of_the_weakest_trait(scores, name, level):
    text = advice(ESSAY, scores).text
    assert (f"“{name}”" in text, text.splitlines()[-1]) == (True, level)


def test_of_equally_weak_traits_the_one_worth_most_is_named():
    assert "Content" in advice(membrane(traits=TRAITS[::-1]), (0, 0)).text
    assert advice(ESSAY, (2, 1)) is None


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["Use of evidence", "Grammar", "Organization", "Flair"]),
        ("es", ["Ejemplos", "Ortografía", "Cohesión", "Gracia"]),
        ("pt", ["Repertório", "C1 Escrita formal", "C4 Coesão", "Graça"]),
        ("de", ["Belege", "Sprachrichtigkeit", "Aufbau", "Witz"]),
    ],
)
def test_built_in_advice_goes_by_the_traits_name(language, names):
    traits = [{"name": name, "max_score": 1} for name in names]
    question = membrane(language=language, max_score=4, traits=traits)
    texts = wording.texts(question)
    kinds = ("evidence", "correctness", "organisation")
    given = [wording.trait_advice(question, trait, 0) for trait in question.traits]
    assert given == [*(texts["trait_kinds"][kind]["advice"] for kind in kinds), texts["any_trait"]]
    assert set(given) <= set(ladder.every_hint(question))
    assert language == "en" or not set(given) & set(ladder.every_hint(ESSAY))


@pytest.mark.parametrize("reasons", [(), (Reason.UNSURE,)])
def test_no_level_is_quoted_while_the_score_is_hidden(reasons):
    given = set()
    for traits in ((0, 1), (1, 1), (2, 0), (2, 1)):
        result = Result(sum(traits), 1, 0.5, reasons, (Evidence(0.1),) * 3, traits=traits)
        given.add(DiscreetPolicy(hides_score=True).choose(Situation(ESSAY, Answer("x"), result)))
    assert [hint.subject for hint in given] == ["idea"]


def essay(purpose, **settings):
    assignment = factories.assignment(kind="essay", traits=TRAITS)
    Activity.objects.filter(pk=assignment.activity_id).update(purpose=purpose)
    Assignment.objects.filter(pk=assignment.pk).update(**settings)
    answer = submission(Assignment.objects.get(pk=assignment.pk))
    work()
    return answer


def read(answer):
    answer.assignment.refresh_from_db()
    return progress_of(Seat(answer.member, answer.assignment)).attempts[-1].hint


def test_hint_follows_each_mark_and_goes_when_it_is_undone(teacher):
    answer = essay(purpose="practice")
    machines = read(answer)
    first = mark(answer, 2, teacher, traits=[2, 0])
    work()
    assert read(answer).endswith(PLAIN)
    second = mark(answer, 2, teacher, traits=[1, 1], replaces=first.pk)
    work()
    assert read(answer).endswith(BOTH)
    grade_history.undo_mark(mark=second, by=teacher)
    assert read(answer).endswith(PLAIN)
    grade_history.undo_mark(mark=first, by=teacher)
    assert read(answer) == machines


@pytest.mark.parametrize("hints_shown", ["usual", "at_once"])
def test_hint_of_a_mark_waits_for_its_release(teacher, hints_shown):
    answer = essay(purpose="graded", hints_shown=hints_shown)
    before = read(answer)
    assert bool(before) == (hints_shown == "at_once")
    given = mark(answer, 2, teacher, traits=[1, 1])
    work()
    assert read(answer) == before
    question = answer.assignment.question
    assert given.hint.text not in [row["text"] for row in log.by_hint(question)]
    releases.release(assignment=answer.assignment, by=teacher)
    assert read(answer).endswith(BOTH)
    assert [row["text"] for row in log.by_hint(question) if row["text"] != before] == [read(answer)]


def test_level_is_withheld_once_the_teacher_hides_the_scores(teacher):
    answer = essay(purpose="practice")
    answer.hints.update(subject="trait", text=advice(ESSAY, (1, 1)).text)
    assert read(answer).endswith(BOTH)
    Assignment.objects.filter(pk=answer.assignment_id).update(scores_shown="on_release")
    assert read(answer) == ""


def test_pasted_description_is_neither_graded_nor_a_revision(teacher):
    answer = essay(purpose="practice")
    mark(answer, 2, teacher, traits=[1, 1])
    work()
    graded = hints.answer_of(submission(answer.assignment, f"{OSMOSIS} {BOTH}", answer.member))
    assert blank_out(graded.text, given_runs(ESSAY, graded.hints_shown)).strip() == OSMOSIS
    assert not revision.is_real(ESSAY, OSMOSIS, graded.text)
