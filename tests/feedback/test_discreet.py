"""What the hints of graded work let a student learn."""

import pytest

from assessment import releases
from assessment.models import Assignment, Release, ReleasedGrade
from feedback import wording
from feedback.models import GivenHint
from lms.student_pages.progress import progress_of
from lms.tokens import Seat
from tests import factories
from tests.factories import make_graded, submission, work
from tests.forms import save_settings
from tests.samples import FIELDS, OSMOSIS, PUMPS, SALT, VESICLES

pytestmark = pytest.mark.django_db


def graded(assignment, **settings):
    Assignment.objects.filter(pk=assignment.pk).update(**settings)
    make_graded(assignment)
    assignment.refresh_from_db()
    return assignment


def attempts(assignment, student):
    return progress_of(Seat(student, assignment)).attempts[::-1]


@pytest.mark.parametrize("settings", [{}, {"hints_shown": "on_release"}])
def test_a_hint_waits_for_the_release_of_its_own_attempt(assignment, student, teacher, settings):
    first = submission(graded(assignment, **settings), OSMOSIS, student)
    work()
    assert not attempts(assignment, student)[0].hint
    release = Release.objects.create(assignment=assignment, released_by=teacher)
    ReleasedGrade.objects.create(release=release, member=student, grade=first.grades.get())
    submission(assignment, PUMPS, student)
    work()
    assert [bool(attempt.hint) for attempt in attempts(assignment, student)] == [True, False]
    releases.release(assignment=assignment, by=teacher)
    assert [bool(attempt.hint) for attempt in attempts(assignment, student)] == [True, True]


def test_hints_at_once_look_alike_whatever_the_hidden_score(assignment):
    graded(assignment, hints_shown="at_once")
    texts = (f"{OSMOSIS} {PUMPS} {VESICLES}", OSMOSIS, f"{PUMPS} {SALT}")
    answers = [submission(assignment, text) for text in texts]
    work()
    assert answers[0].grades.get().share == 1
    on_ideas = [hint for idea in FIELDS["ideas"] for hint in idea["hints"]]
    for answer in answers:
        (attempt,) = attempts(assignment, answer.member)
        assert attempt.hint in on_ideas
        assert (attempt.hint_is_placed, attempt.hint_adds) == (False, False)


def test_hints_that_are_opened_early_are_chosen_again(client, teacher, assignment):
    graded(assignment)
    answers = [submission(assignment, text) for text in (OSMOSIS, PUMPS)]
    factories.mark(answers[0], 3)
    work()
    assert [hint.submission for hint in GivenHint.objects.all()] == answers[1:]
    client.force_login(teacher)
    save_settings(client, assignment.activity, hints_shown="at_once")
    assignment.refresh_from_db()

    def hinted():
        return [bool(attempts(assignment, answer.member)[0].hint) for answer in answers]

    assert hinted() == [False, False]
    work()
    assert hinted() == [True, True]


@pytest.mark.parametrize("scores_shown", ["usual", "at_once"])
def test_built_in_hints_name_no_word_of_the_answer(scores_shown):
    assignment = factories.assignment(ideas=[FIELDS["ideas"][1] | {"hints": []}], max_score=1)
    graded(assignment, hints_shown="at_once", scores_shown=scores_shown)
    student = factories.member(assignment.question.course)
    for text in (OSMOSIS, VESICLES, OSMOSIS):
        submission(assignment, text, student)
        work()
    texts = wording.in_language("en")
    nudge = texts["neutral" if scores_shown == "usual" else "nudges"][0]
    assert list(GivenHint.objects.filter(subject="idea").values_list("text", flat=True)) == [nudge]
