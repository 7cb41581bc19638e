from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import appeals, idea_checks, questions, releases
from assessment.models import BlindSample, Grade, IdeaCheck, MarkingClaim, MarkingStep, Member
from scoring import checking
from scoring.grader import Reason
from tests import factories
from tests.assessment.test_admin import url
from tests.checked import confirmation, graded, rows_of, undoing
from tests.judged import GROUPED
from tests.review.test_queue import on_card
from tests.samples import FIELDS, TRAITS, membrane

pytestmark = pytest.mark.django_db


@pytest.fixture
def address(client, assistant, assignment):
    client.force_login(assistant)
    return url("assignment_ideas", assignment.pk)


@pytest.fixture
def colleague(teacher):
    other = Client()
    other.force_login(teacher)
    return other


def confirm(client, address, times, flipped=()):
    screen = client.get(address)
    for _ in range(times):
        screen = client.post(address, confirmation(screen, flipped))
    return screen


def marks():
    given = Grade.objects.filter(is_mark=True)
    return {mark.submission: (mark.score, mark.rationale.ticked) for mark in given}


def edit(question, **changes):
    number, definition = question.rubric.number, membrane(**changes)
    questions.edit_question(
        question=question, title="Edited", definition=definition, based_on=number
    )


def test_answer_is_marked_with_its_ticks_once_all_its_ideas_are_checked(
    client, address, assignment, assistant
):
    good, weak = graded(assignment, "Good", 0.9, 0.8, 0.2), graded(assignment, "Weak", 0.7, 0, 0)
    screen = client.post(address, confirmation(client.get(address), flipped=[weak]))
    screen = client.post(address, confirmation(screen))
    assert (marks(), screen.context["statement"].place) == ({}, 2)
    done = client.post(address, confirmation(screen, flipped=[good]))
    assert marks() == {good: (3, [0, 1, 2]), weak: (0, [])}
    assert good.grades.first().marker == assistant
    assertContains(done, "Checked 2 answers and marked 2.")
    assertContains(done, "Every answer is marked.")


def test_surest_come_first_and_identical_answers_are_one_row(client, address, assignment):
    unsure = [graded(assignment, f"Unsure <{n}>", 0.55 + n / 100, 0, 0) for n in range(9)]
    absent = graded(assignment, "Nothing", 0.01, 0, 0)
    same = [graded(assignment, text, 0.95, 0, 0) for text in ("Osmosis.", "osmosis", "Osmosis")]
    screen = client.get(address)
    assert [row.answers for row in rows_of(screen)] == [
        tuple(answer.pk for answer in same),
        *((answer.pk,) for answer in unsure[:0:-1]),
        (absent.pk,),
    ]
    assertContains(screen, "Unsure &lt;8&gt;")
    assertNotContains(screen, str(absent.member))
    screen = client.post(address, confirmation(screen, flipped=same[:1]))
    assert IdeaCheck.objects.filter(answer__submission__in=same, shown=False).count() == 3
    assert [row.answers for row in rows_of(screen)] == [(unsure[0].pk,)]


@pytest.mark.parametrize(
    ("chances", "score"), [((1, 1, 1, 0), 2.5), ((1, 1, 0, 1), 0), ((1, 1, 1, 1), 3)]
)
def test_mark_follows_groups_and_required_ideas(client, teacher, question, chances, score):
    assignment = factories.assignment(question.course, step=0.5, **GROUPED)
    answer = graded(assignment, "Wind", *chances)
    client.force_login(teacher)
    confirm(client, url("assignment_ideas", assignment.pk), 4)
    assert marks() == {answer: (score, [place for place in range(4) if chances[place]])}


def test_misconception_is_checked_only_if_it_costs_points(client, address, assignment, question):
    answer = graded(assignment, "Salt", 1, 1, 0, wrong=0.9)
    assertContains(client.get(address), "It may hold the misconception")
    edit(question, misconceptions=[FIELDS["misconceptions"][0] | {"deduction": 1}])
    screen = confirm(client, address, 3)
    assert (str(screen.context["statement"]), marks()) == ("Misconception 1", {})
    client.post(address, confirmation(screen))
    assert marks() == {answer: (1, [0, 1])}
    assert len(answer.grades.first().rationale.ticked_misconceptions) == 1


def test_answers_that_must_be_read_whole_are_left_for_the_queue(client, address, assignment):
    unsure = graded(assignment, "Unsure", 0.5, 0, 0, reasons=[Reason.UNSURE])
    listed = graded(assignment, "osmosis ATP vesicle", 1, 1, 1, reasons=[Reason.LOOSE_WORDS])
    appealed = graded(assignment, "Appealed", 1, 0, 0)
    appeals.appeal(grade=appealed.grades.get(), reason="Look again.")
    ungraded = factories.submission(assignment)
    forged = confirmation(client.get(address)) | {"answers": [listed.pk, appealed.pk, ungraded.pk]}
    assertContains(client.post(address, forged), "verdict on 3 answers was not saved")
    done = confirm(client, address, 3)
    assert list(marks()) == [unsure]
    assertContains(done, "2 answers have to be read whole")
    assertContains(done, "1 answer has no verdicts")


def test_no_verdict_is_shown_or_taken_while_a_blind_sample_is_open(
    client, address, assignment, question
):
    graded(assignment, "Hidden verdict", 1, 0, 0)
    typed = confirmation(client.get(address))
    BlindSample.objects.create(question=question, rubric=question.rubric)
    for response in (client.get(address), client.post(address, typed)):
        assertContains(response, "A blind sample is open")
        assertNotContains(response, "Hidden verdict")
    assert not IdeaCheck.objects.exists()


@pytest.mark.parametrize(
    ("changes", "why"), [({"traits": TRAITS}, "marked on traits"), ({"ideas": []}, "no written")]
)
def test_question_whose_mark_is_no_sum_says_so(client, teacher, question, changes, why):
    assignment = factories.assignment(question.course, **changes)
    client.force_login(teacher)
    assertContains(client.get(url("assignment_ideas", assignment.pk)), why)
    assertNotContains(client.get(url("assignment_queue", assignment.pk)), "Check by idea")


def test_limited_assistant_checks_only_their_own_group(client, address, assignment, assistant):
    own, other = (graded(assignment, "Same words", 1, 0, 0) for _ in range(2))
    membership = Member.objects.filter(person=assistant)
    membership.update(own_groups_only=True)
    assignment.question.course.groups.create(name="A").members.add(own.member, membership.get())
    screen = client.get(address)
    assert [row.answers for row in rows_of(screen)] == [(own.pk,)]
    assert set(screen.context["screen"].left.values()) == {1}
    done = client.post(address, confirmation(screen) | {"answers": [own.pk, other.pk]})
    assert (IdeaCheck.objects.get().answer_id, done.context["refusal"]) == (own.pk, "")


def test_colleagues_get_other_answers_on_both_pages(client, address, colleague, assignment):
    answers = {graded(assignment, f"Answer {n}", 0.9, 0, 0).pk for n in range(11)}
    mine = {row.answers[0] for row in rows_of(client.get(address))}
    assert {row.answers[0] for row in rows_of(colleague.get(address))} == answers - mine
    assert {on_card(colleague.get(url("assignment_queue", assignment.pk)))} == answers - mine


def test_check_that_came_first_stays_and_a_double_send_counts_once(
    client, address, colleague, assignment
):
    answer = graded(assignment, "Answer", 0.9, 0, 0)
    late = confirmation(client.get(address))
    assertContains(colleague.get(address), "1 answer is open with a colleague")
    MarkingClaim.objects.update(until=timezone.now())
    first = confirmation(colleague.get(address), flipped=[answer])
    assert not any(colleague.post(address, first).context["refusal"] for _ in range(2))
    assertContains(client.post(address, late), "verdict on 1 answer was not saved")
    assert (IdeaCheck.objects.get().shown, MarkingStep.objects.count()) == (False, 1)


def test_undo_goes_back_a_screenful_at_a_time_with_the_flips_kept(client, address, assignment):
    first, second = graded(assignment, "First", 0.9, 0.9, 0.9), graded(assignment, "Next", 0, 0, 0)
    confirm(client, address, 3, flipped=[second])
    for place in (2, 1, 0):
        screen = client.post(address, undoing(client.get(address)))
        assert (screen.context["statement"].place, marks()) == (place, {})
        assert [(row.answers, row.shown) for row in rows_of(screen)] == [
            ((first.pk,), True),
            ((second.pk,), True),
        ]
    assert undoing(screen) is None
    confirm(client, address, 3)
    assert marks() == {first: (3, [0, 1, 2]), second: (0, [])}


def test_undo_leaves_what_a_colleagues_mark_or_a_release_rests_on(
    client, address, colleague, assignment, teacher
):
    theirs, free = (graded(assignment, text, 1, 1, 1) for text in ("Theirs", "Free"))
    undo = undoing(confirm(client, address, 1))
    assertContains(colleague.post(address, undo), "too late")
    factories.mark(theirs, 1, teacher, ideas=[0])
    assertContains(client.post(address, undo), "The check of 1 answer stays")
    assert IdeaCheck.objects.get(is_undone=True).answer_id == free.pk
    undo = undoing(confirm(client, address, 3))
    releases.release(assignment=assignment, by=teacher)
    assertContains(client.post(address, undo), "too late")
    assert (len(marks()), undoing(client.get(address))) == (2, None)


def test_undo_ends_after_30_minutes(client, address, assignment):
    graded(assignment, "Answer", 1, 1, 1)
    undo = undoing(confirm(client, address, 1))
    MarkingStep.objects.update(created_at=timezone.now() - timedelta(minutes=31))
    assertContains(client.post(address, undo), "too late")


def test_checks_follow_a_moved_idea_but_not_a_reworded_one(client, address, assignment, question):
    answer = graded(assignment, "Answer", 1, 0, 0)
    stale = confirmation(confirm(client, address, 1))
    first, second, third = FIELDS["ideas"]
    edit(question, ideas=[third, second | {"text": "Pumps spend ATP."}, first])
    assertContains(client.post(address, stale), "has just been edited")
    assertContains(client.get(address), "1 answer has no verdicts")
    graded(type(assignment).objects.get(), "Answer", 0, 0, 1, by=answer.member)
    confirm(client, address, 2)
    assert marks() == {answer: (1, [2])}


def test_queue_starts_from_the_checks_so_far(client, address, assignment):
    answer = graded(assignment, "Answer", 1, 1, 0)
    confirm(client, address, 1)
    assert client.get(url("assignment_queue", assignment.pk)).context["ticked"] == [0]
    assertContains(client.get(url("submission_change", answer.pk)), "Checked by idea so far")


def test_answer_whose_mark_was_undone_on_its_own_page_comes_back(client, address, assignment):
    answer = graded(assignment, "Answer", 1, 1, 0)
    confirm(client, address, 3)
    own_page = url("submission_change", answer.pk)
    client.post(own_page, undoing(client.get(own_page)))
    assert marks() == {}
    confirm(client, address, 1, flipped=[answer])
    assert marks() == {answer: (3, [0, 1, 2])}


@pytest.mark.parametrize("typed", [{}, {"statement": "idea-9", "rubric": 1}, {"undo": "9" * 30}])
def test_malformed_post_saves_nothing(client, address, assignment, typed):
    answer = graded(assignment, "Answer", 1, 1, 0)
    assert client.post(address, typed | {"answers": answer.pk}).status_code == 200
    assert not IdeaCheck.objects.exists()


def test_query_count_does_not_grow_with_the_class(client, address, assignment):
    counts = []
    for size in (11, 22):
        for number in range(size):
            graded(assignment, f"Answer {size} {number}", 1, 0, 0)
        typed = confirmation(client.get(address))
        with CaptureQueriesContext(connection) as queries:
            client.post(address, typed)
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_last_two_ideas_checked_at_once_give_one_mark(assignment, teacher, assistant):
    answer = graded(assignment, "Answer", 1, 1, 1)
    first, second, third = checking.statements(membrane())

    def check(marker, statement):
        fresh = type(assignment).objects.get(pk=assignment.pk)
        return lambda: idea_checks.confirm(
            assignment=fresh, marker=marker, statement=statement, verdicts={answer.pk: True}
        )

    check(teacher, first)()
    results = factories.at_once(check(teacher, second), check(assistant, third))
    assert sorted(result.marked for result in results) == [0, 1]
    assert marks() == {answer: (3, [0, 1, 2])}
