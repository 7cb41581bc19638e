import html
import re

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from assessment import (
    appeals,
    grade_history,
    history,
    new_points,
    questions,
    releases,
    rubric_changes,
    trust_gate,
)
from assessment.models import BlindSample, Grade, Question, RubricVersion, Total
from scoring.errors import InputError
from tests import factories
from tests.assessment.test_admin import url
from tests.factories import mark, submission
from tests.forms import Tab
from tests.samples import FIELDS, membrane

pytestmark = pytest.mark.django_db
FIRST, SECOND, THIRD = FIELDS["ideas"]
(WRONG,) = FIELDS["misconceptions"]
REWEIGHED = {"ideas": [FIRST | {"points": 2}, SECOND, THIRD], "max_score": 4}


def edit(question, **changes):
    return questions.edit_question(
        question=question,
        title=question.title,
        definition=membrane(**changes),
        based_on=question.newest_rubric().number,
    )


def send(client, address, **changes):
    """The page's form, as a browser posts it."""
    page = client.get(address)
    texts = re.findall(r'<textarea name="([^"]+)"[^>]*>\n(.*?)</textarea>', page.text, re.DOTALL)
    typed = {name: re.sub("\r?\n", "\r\n", html.unescape(text)) for name, text in texts}
    return client.post(address, Tab(page).values | typed | changes, follow=True)


def standing(*marks):
    return [str(Grade.objects.filter(submission=given.submission).first()) for given in marks]


def trust(question):
    question.samples.create(rubric=question.rubric, state=BlindSample.State.TRUSTED)


def test_differences_follow_each_item_and_name_each_field():
    old = membrane()
    ideas = [THIRD, FIRST | {"id": old.ideas[0].id, "points": 2, "text": "Water moves."}]
    new = membrane(
        ideas=[*ideas, {"text": "Gases diffuse.", "points": 1}],
        misconceptions=[WRONG | {"deduction": 0.5}],
        marker_notes="Accept diagrams.",
        references=["It depends."],
    )
    changes = {c.label: (c.before, c.after) for c in rubric_changes.between(old, new)}
    assert changes.pop("Idea 2 removed")[0].startswith(SECOND["text"])
    assert changes == {
        "Notes for markers": ("", "Accept diagrams."),
        "Reference 1": (FIELDS["references"][0], "It depends."),
        "Idea 2: wording": (FIRST["text"], "Water moves."),
        "Idea 2: points": ("1", "2"),
        "Idea 3 added": ("", "Gases diffuse.\nPoints: 1"),
        "Order of the ideas": ("1, 3", "3, 1"),
        "Misconception 1: points off": ("0", "0.5"),
    }


def test_earlier_version_is_restored_as_the_newest(client, teacher, assistant, question):
    edit(question, prompt="Name <b>three</b> ways.")
    address = url("question_restore", question.pk, 1)
    client.force_login(assistant)
    page = client.get(url("question_versions", question.pk))
    assertContains(page, "&lt;b&gt;three")
    assertNotContains(page, address)
    assert client.post(address, {"based_on": 2}).status_code == 403
    client.force_login(teacher)
    assertContains(client.post(address, {"based_on": 1}, follow=True), "nothing was restored")
    assertContains(send(client, address), "Rubric 1 is in force again, as Rubric 3")
    client.post(address, {"based_on": 2})  # a double click
    first, _, last = question.rubrics.order_by("number")
    assert (last.content, last.restores, last.author) == (first.content, 1, teacher)


def test_restoring_brings_no_erased_reference_back(teacher, question):
    references = [*FIELDS["references"], questions.ERASED_REFERENCE.format(number=2)]
    RubricVersion.objects.update(content=question.rubric.content | {"references": references})
    edit(question, prompt="Why?")
    restored = questions.restore_rubric(
        rubric=question.rubrics.get(number=1), based_on=2, author=teacher
    )
    assert list(restored.rubric.definition.references) == FIELDS["references"]


def test_new_points_reach_ticked_marks_after_a_preview_and_no_released_grade(
    client, teacher, assignment, question
):
    ticked = mark(submission(assignment), 2, ideas=[0, 1], comment="Good", extra_credit=0.5)
    others = [
        mark(submission(assignment), 1, ideas=[2]),
        mark(submission(assignment), 3, ideas=[0]),  # typed over the ticks
        mark(submission(assignment), 2),
    ]
    releases.release(assignment=assignment, by=teacher)
    appeal = appeals.appeal(grade=ticked, reason="Look again.")
    client.force_login(teacher)
    typed = {"ideas-0-points": "2", "max_score": "4"}
    preview = send(client, url("question_change", question.pk), **typed)
    for text in (
        "Update 2 marks",
        "1 would be lower",
        "2 of them have been released",
        "Left as it",
    ):
        assertContains(preview, text)
    assert not Grade.objects.filter(is_carried=True).exists()
    assertContains(client.get(url("question_change", question.pk)), "2 marks still have")

    send(client, url("question_new_points", question.pk))
    assert standing(ticked, *others) == ["3.5 of 4 (0.5 extra)", "1 of 4", "3 of 3", "2 of 3"]
    carried = ticked.submission.grades.first()
    assert (carried.marker, carried.comment) == (ticked.marker, "Good")
    member = ticked.submission.member
    assert releases.released_grades(assignment=assignment, member=member) == [ticked]
    assert [total.score for total in Total.objects.filter(member=member)] == [2.5]
    appeal.refresh_from_db()
    assert appeal.answered_by is None
    assertNotContains(client.get(url("question_change", question.pk)), "still have")
    with pytest.raises(InputError, match="Only your own"):
        grade_history.undo_mark(mark=carried, by=ticked.marker)


def test_only_what_the_preview_showed_is_carried(client, teacher, assignment, question):
    kept, replaced = (mark(submission(assignment), 1, ideas=[0]) for _ in range(2))
    edit(question, **REWEIGHED)
    client.force_login(teacher)
    address = url("question_new_points", question.pk)
    seen = Tab(client.get(address)).values
    mark(replaced.submission, 0, replaces=replaced.pk, marked_on=membrane(**REWEIGHED))
    assertContains(client.post(address, seen | {"based_on": 1}, follow=True), "no mark was updated")
    assertContains(client.post(address, seen, follow=True), "1 had been changed meanwhile")
    client.post(address, seen)
    assert standing(kept, replaced) == ["2 of 4", "0 of 4"]
    assert Grade.objects.filter(is_carried=True).count() == 1


def test_ticks_outlast_a_removed_idea_and_a_new_comment(teacher, assignment, question):
    def carried(**changes):
        edited = edit(question, **changes)
        seen = [entry.mark.pk for entry in new_points.to_carry(edited, teacher)]
        new_points.carry(question=edited, by=teacher, seen=seen, based_on=edited.rubric.number)
        return standing(given)

    wrong = question.rubric.definition.misconceptions[0].id
    given = mark(submission(assignment), 2, ideas=[0, 2], misconceptions=[wrong])
    mark(given.submission, 2, replaces=given.pk, comment="No boxes on this page.")
    assert carried(ideas=[SECOND, THIRD], max_score=2) == ["1 of 2"]
    assert carried() == ["2 of 3"]
    assert carried(misconceptions=[WRONG | {"deduction": 1}]) == ["1 of 3"]


@pytest.mark.parametrize(
    ("changes", "is_kept"),
    [
        ({"marker_notes": "Accept diagrams."}, True),
        (
            {"prompt": FIELDS["prompt"].replace("three", "**three**"), "prompt_format": "markdown"},
            True,
        ),
        ({"ideas": [FIRST | {"hints": ["Think of a raisin."]}, SECOND, THIRD]}, True),
        ({"ideas": [FIRST | {"hints": ["Water crosses by osmosis"]}, SECOND, THIRD]}, False),
        ({"misconceptions": [WRONG | {"deduction": 1}]}, False),
        ({"prompt": "Name three ways."}, False),
        (REWEIGHED, False),
    ],
)
def test_trust_outlasts_exactly_the_edits_that_change_no_score(
    assignment, question, changes, is_kept
):
    submission(assignment)
    trust(question)
    edit(question, marker_notes="Be kind.")
    assert trust_gate.is_trusted(edit(question, **changes)) == is_kept


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_new_title_adds_no_version_whatever_the_page_made_of_the_rubric(client, line_break):
    ideas = [
        idea | {"points": 1 / 3, "hints": [f"Look{line_break}again."]} for idea in FIELDS["ideas"]
    ]
    prompt = f"Think.{line_break}Then write."
    question = factories.assignment(prompt=prompt, ideas=ideas, max_score=1).question
    trust(question)
    client.force_login(factories.member(question.course, "instructor").person)
    address = url("question_change", question.pk)
    send(client, address, title="Crossings")
    saved = Question.objects.get(title="Crossings")
    assert (saved.rubric.number, trust_gate.is_trusted(saved)) == (1, True)
    assertNotContains(send(client, address, marker_notes="Be kind."), "earned again")
    assertContains(send(client, address, prompt="Why?"), "trust has to be earned again")


def test_history_names_who_confirmed_new_points_and_extra_credit_stays_within_the_top(
    teacher, assistant, assignment, question
):
    answer = submission(assignment)
    given = grade_history.record_mark(
        submission=answer, marker=assistant, score=2, ideas=[0, 1], extra_credit=3
    )
    question = edit(question, ideas=[FIRST, THIRD], max_score=2)
    new_points.carry(question=question, by=teacher, seen=[given.pk], based_on=2)
    assert history.events(answer)[0].what == (
        f"3 of 2 (2 extra), by new points for the ticks of {assistant}, confirmed by {teacher}"
    )


def test_pages_that_release_warn_of_marks_with_old_points(client, teacher, assignment, question):
    given = mark(submission(assignment), 2, ideas=[0, 1])
    question = edit(question, **REWEIGHED)
    pages = [
        url("assignment_grades", assignment.pk),
        url("activity_grades", assignment.activity_id),
    ]
    client.force_login(teacher)
    for page in pages:
        assertContains(client.get(page), "still has the points of an earlier version")
    new_points.carry(question=question, by=teacher, seen=[given.pk], based_on=2)
    for page in pages:
        assertNotContains(client.get(page), "the points of an earlier version")
