"""What the student's page says about an attempt, from a ready-made result."""

import re
from dataclasses import replace

import pytest
from django.urls import reverse

from assessment import grade_history, releases
from assessment.models import Assignment, Job
from feedback import hints, versions
from feedback.models import HintOutcome
from scoring.grader import Doubt, Reason
from scoring.text import Span, contains
from tests import factories
from tests.assessment.test_evidence import read, students_page
from tests.forms import save_settings
from tests.judged import JUDGED, JUDGED_PARTS, JUDGED_TEXT
from tests.sample_reader import SampleReader
from tests.samples import FIELDS, OSMOSIS, PUMPS
from workers.worker import Worker

pytestmark = pytest.mark.django_db


def judged(assignment, student, text=JUDGED_TEXT, result=JUDGED):
    answer, question = factories.submission(assignment, text, student), assignment.question
    results = {answer: result}
    grade_history.record_grades(question=question, results=results)
    Job.objects.all().delete()
    serving = versions.serving(question.rubric)
    hints.give_hints(rubric=question.rubric, results=results, serving=serving)
    return answer


def test_page_says_what_is_right_what_is_wrong_and_the_next_step(assignment, student):
    page = read(students_page(judged(assignment, student)))
    right, wrong, step = re.split("What is right|What seems wrong|Hint: your next step", page)[1:]
    assert OSMOSIS in right
    assert wrong.strip() == "Pumping &lt;b&gt;costs&lt;/b&gt; the cell nothing."
    assert step.startswith(" The marked part does not seem right.")


def test_second_held_attempt_has_its_words_marked_again(assignment, student):
    doubt = Doubt(Reason.LOOSE_WORDS, Span(0, 5))
    held = replace(JUDGED, reasons=(doubt.reason,), doubts=(doubt,), ideas=JUDGED.ideas[:1] * 3)
    judged(assignment, student, result=held)
    hint = judged(assignment, student, f"{JUDGED_TEXT} {PUMPS}", held).hints.get()
    assert (hint.place, hint.still_applies) == (doubt.span, True)


def test_released_grade_has_the_points_of_each_idea_but_not_its_wording(
    assignment, student, teacher
):
    answer = judged(assignment, student)
    assert "Idea 2" not in read(students_page(answer))
    releases.release(assignment=assignment, by=teacher)
    page = read(students_page(answer))
    assert f"Idea 1: shown. {OSMOSIS} 1 of 1 Idea 2: seems mistaken." in page
    assert f"Idea 3: only named. {JUDGED_PARTS[2]} 0 of 1" in page
    assert not any(contains(page, idea["text"]) for idea in FIELDS["ideas"])


@pytest.mark.parametrize(
    ("ticks", "lines"),
    [
        ([1], "Idea 2: shown. 1 of 1 Idea 3: not shown. 0 of 1 Your teacher’s adjustment +1 Total"),
        ([], None),
    ],
)
def test_released_mark_has_the_points_of_the_markers_ticks(
    assignment, student, teacher, ticks, lines
):
    answer = judged(assignment, student)
    factories.mark(answer, 2, teacher, ideas=ticks)
    assert "adds up" not in students_page(answer)
    releases.release(assignment=assignment, by=teacher)
    page = read(students_page(answer))
    assert lines in page if lines else "adds up" not in page


@pytest.mark.parametrize("shown", ["on_release", "usual", "at_once"])
def test_answers_get_hints_once_hints_are_no_longer_never_shown(
    client, teacher, assignment, student, monkeypatch, shown
):
    monkeypatch.setattr(Worker, "grader_for", lambda *versions: SampleReader())
    Assignment.objects.update(hints_shown="never")
    assignment.refresh_from_db()
    answers = [factories.submission(assignment, text, student) for text in (OSMOSIS, PUMPS)]
    factories.work()
    releases.release(assignment=assignment, by=teacher)
    assert "Hint" not in students_page(answers[1])
    client.force_login(teacher)
    save_settings(client, assignment.activity, hints_shown=shown)
    factories.work()
    assert "Hint" in students_page(answers[1])
    assert [answer.grades.count() for answer in answers] == [1, 1]
    assert not HintOutcome.objects.exists()  # the second attempt followed no hint


def test_teachers_page_says_what_each_hint_is_about(client, teacher, assignment, student):
    judged(assignment, student)
    judged(assignment, None, result=replace(JUDGED, misconceptions=JUDGED.ideas[:1]))
    shown = JUDGED.ideas[0]
    judged(assignment, None, result=replace(JUDGED, ideas=(shown,) * 3, misconceptions=(shown,)))
    client.force_login(teacher)
    page = read(client.get(reverse("admin:feedback_hints", args=[assignment.question_id])).text)
    (wrong,) = FIELDS["misconceptions"]
    assert f"rewrite it. Contradicted idea: {FIELDS['ideas'][1]['text']} 2 " in page
    assert f"{wrong['hints'][0]} Misconception: {wrong['text']} 1 " in page
    assert f"shows a misconception {wrong['text']} {wrong['hints'][0]}" in page
