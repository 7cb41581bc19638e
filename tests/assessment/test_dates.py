from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from assessment import dates, word_limits
from assessment.dates import Dates
from assessment.errors import Closed
from assessment.models import Activity, Assignment, Extension, Submission
from scoring.errors import InputError
from tests.factories import submission

NOW = timezone.now()


def day(number):
    return NOW + timedelta(days=number)


def set_dates(assignment, **fields):
    Activity.objects.update(**fields)
    return Assignment.objects.get(pk=assignment.pk)


def test_work_is_refused_then_taken_then_late_then_refused(assignment):
    with pytest.raises(Closed, match="not open yet"):
        submission(set_dates(assignment, opens_at=day(1)))
    submission(set_dates(assignment, opens_at=day(-3), due_at=day(1), closes_at=day(2)))
    late = submission(set_dates(assignment, due_at=day(-2)))
    with pytest.raises(Closed, match="has closed"):
        submission(set_dates(assignment, closes_at=day(-1)))
    assert dates.late_ids(Submission.objects.all()) == {late.pk}
    Extension.objects.create(activity=assignment.activity, member=late.member, due_at=day(1))
    assert dates.late_ids(Submission.objects.all()) == set()


@pytest.mark.parametrize(
    ("own", "from_lms", "extension", "expected"),
    [
        ((2, 4), (3, None), (None, None), (3, 4)),
        ((2, 4), (5, None), (None, None), (5, 5)),
        ((2, 4), (None, None), (None, 6), (2, 6)),
        ((2, 4), (None, None), (1, 3), (2, 4)),
        ((None, 4), (None, None), (6, None), (None, 6)),
        ((2, None), (None, None), (3, 5), (3, None)),
    ],
)
def test_due_and_closing_days_of_one_student(
    assignment, student, own, from_lms, extension, expected
):
    def named(days):
        pairs = zip(("due_at", "closes_at"), days, strict=True)
        return {name: number and day(number) for name, number in pairs}

    activity = set_dates(assignment, **named(own)).activity
    dates.note_lms_dates(activity=activity, member=student, dates=Dates(**named(from_lms)))
    Extension.objects.create(activity=activity, member=student, **named(extension))
    assert dates.dates_of(activity, [student.pk]) == {student.pk: Dates(**named(expected))}


@pytest.mark.parametrize(
    "wrong",
    [
        Activity(opens_at=day(2), due_at=day(1)),
        Activity(opens_at=day(2), closes_at=day(1)),
        Activity(due_at=day(2), closes_at=day(1)),
        Extension(due_at=day(2), closes_at=day(1)),
        Assignment(min_words=9, max_words=8),
    ],
    ids=lambda wrong: type(wrong).__name__,
)
def test_limits_in_the_wrong_order_are_refused(wrong):
    with pytest.raises(ValidationError):
        wrong.clean()


@pytest.mark.parametrize(
    ("text", "count"),
    [("It doesn't weigh 3.5 kg.", 5), ("- one\n- well-known …", 2), ("水は water", 3), ("?!", 0)],
)
def test_words_are_counted_as_a_person_would(text, count):
    assert word_limits.count_words(text) == count


def test_answer_outside_the_limits_on_words_uses_no_attempt(assignment, student):
    assignment.min_words, assignment.max_words = 2, 3
    for text, fault in (("One", "minimum is 2"), ("One two three four", "maximum is 3")):
        with pytest.raises(InputError, match=fault):
            submission(assignment, text, student)
    assert submission(assignment, "One two", student).attempt == 1
    assert submission(assignment, "One two three", student).attempt == 2
