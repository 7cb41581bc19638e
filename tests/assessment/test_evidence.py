import itertools
import json
import re
from dataclasses import replace

import pytest
from django.utils.html import strip_tags
from playwright.sync_api import expect

from assessment import grade_history
from assessment.models import Grade, Rationale
from lms import tokens
from privacy import export
from scoring.grader import Adjustment, Cause, Evidence
from scoring.reading.points import score_of
from scoring.text import contains
from tests import factories
from tests.api.calling import ROOT, secret_of
from tests.assessment.test_admin import url
from tests.assessment.test_questions import edit
from tests.browser.checks import faults
from tests.judged import GROUPED, JUDGED, JUDGED_TEXT
from tests.lms.student_pages.test_views import holder_of, shown
from tests.samples import FIELDS

pytestmark = pytest.mark.django_db
FIRST, SECOND, THIRD = (idea["text"] for idea in FIELDS["ideas"])


def record(answer, result):
    grade_history.record_grades(question=answer.assignment.question, results={answer: result})


def read(html):
    return " ".join(strip_tags(html).split())


@pytest.fixture
def answer(assignment, student):
    answer = factories.submission(assignment, JUDGED_TEXT, by=student)
    record(answer, JUDGED)
    return answer


def students_page(answer):
    return shown(holder_of(tokens.issue(tokens.Seat(answer.member, answer.assignment))))


def test_teachers_pages_show_every_verdict_and_the_sum(client, teacher, answer):
    client.force_login(teacher)
    for address in (
        url("submission_change", answer.pk),
        url("assignment_queue", answer.assignment_id),
    ):
        page = read(client.get(address).text)
        assert "Contradicts idea 2 Pumping &lt;b&gt;costs" in page
        assert "Only names idea 3 Maybe bubbles?" in page
        assert (
            f"Idea 1 shown {FIRST} 1 of 1 Idea 2 contradicted {SECOND} 0 of 1 "
            f"Idea 3 only named {THIRD} 0 of 1 {Cause.MARKS.explanation} +0.75 "
            f"{Cause.ROUNDING.explanation} +0.25 The machine’s total 2"
        ) in page


def test_api_keeps_a_grades_verdicts_with_their_ideas_after_a_reorder(client, teacher, answer):
    moved = edit(answer.assignment.question, ideas=FIELDS["ideas"][::-1]).rubric.definition.ideas
    headers = {"Authorization": f"Bearer {secret_of(teacher)}"}
    (grade,) = client.get(f"{ROOT}grades/", headers=headers).json()["results"]
    assert [(line["id"], line["text"], line["verdict"]) for line in grade["verdicts"]] == [
        (moved[2].id, FIRST, "shown"),
        (moved[1].id, SECOND, "contradicted"),
        (moved[0].id, THIRD, "named"),
    ]
    assert sum(line["points"] for line in grade["verdicts"] + grade["adjustments"]) == 2
    assert Rationale.objects.get().ideas[0]["id"] == moved[2].id


def test_ticks_follow_their_idea_when_the_rubric_is_reordered_meanwhile(client, teacher, answer):
    client.force_login(teacher)
    queue = url("assignment_queue", answer.assignment_id)
    seen = re.search(r'name="rubric" value="(\d+)"', client.get(queue).text)[1]
    edit(answer.assignment.question, ideas=FIELDS["ideas"][::-1])
    client.post(queue, {"submission": answer.pk, "score": 1, "ideas": 0, "rubric": seen})
    assert Grade.objects.get(is_mark=True).rationale.ticked == [2]


def test_student_sees_the_sum_and_nothing_of_the_rubric(answer):
    record(answer, replace(JUDGED, score=3, adjustments=(Adjustment(Cause.REFERENCE, 2),)))
    page, exported = students_page(answer), export.as_json(answer.member.person).decode()
    assert "(seems mistaken) Pumping &lt;b&gt;" in read(page)
    assert "1 Raised to full marks +2 Total 3" in read(page)
    grade = json.loads(exported)["courses"][0]["answers"][0]["grades"][0]
    assert [idea["verdict"] for idea in grade["ideas"]] == ["shown", "contradicted", "named"]
    ids = [idea.id for idea in answer.rubric.definition.ideas]
    secrets = [FIRST, SECOND, THIRD, "endocytosis", "reference", *ids]
    assert not [text for text in secrets if contains(page + exported, text)]


def test_student_sees_no_verdict_while_the_score_is_hidden():
    assignment = factories.assignment()
    assignment.scores_shown = assignment.Scores.ON_RELEASE
    assignment.save()
    answer = factories.submission(assignment, JUDGED_TEXT)
    record(answer, JUDGED)
    assert not re.search("<mark|adds up|wavy", students_page(answer))


@pytest.mark.parametrize(
    ("changes", "count"),
    [
        ({"ideas": (replace(JUDGED.ideas[0], strength=0.8), *JUDGED.ideas[1:])}, 1),
        ({"ideas": (*JUDGED.ideas[:2], Evidence(0.2))}, 2),
        ({"adjustments": (Adjustment(Cause.MARKS, 1),)}, 2),
    ],
)
def test_regrade_with_the_same_score_is_recorded_if_it_reads_differently(answer, changes, count):
    record(answer, replace(JUDGED, **changes))
    assert Grade.objects.count() == count


def test_evidence_stored_by_0_1_is_shown_with_no_sum(client, teacher, answer):
    absent = {"strength": 0.1, "span": None, "near": None}
    found = absent | {"span": {"start": 0, "end": 5}}
    Rationale.objects.update(ideas=[found, absent, absent], misconceptions=[absent], adjustments=[])
    Grade.objects.update(score=0)
    client.force_login(teacher)
    page = read(client.get(url("submission_change", answer.pk)).text)
    assert f"Idea 1 shown {FIRST} worth 1 Idea 2 absent" in page
    assert "total" not in page


@pytest.mark.django_db(transaction=True)
def test_ticks_add_up_as_the_grader_does(page, live_server, client, settings, teacher, answer):
    client.force_login(teacher)
    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": client.cookies[name].value, "url": live_server.url}
    page.context.add_cookies([cookie])
    page.goto(live_server.url + url("assignment_queue", answer.assignment_id))
    assert faults(page) == []
    costly = [FIELDS["misconceptions"][0] | {"deduction": 1.25}]
    question = edit(answer.assignment.question, **GROUPED, misconceptions=costly).rubric.definition
    page.goto(live_server.url + url("assignment_queue", answer.assignment_id))
    for ticks in itertools.product([True, False], repeat=5):
        page.locator(".ticks input[type=checkbox]").evaluate_all(
            "(boxes, on) => boxes.forEach((box, at) => box.checked === on[at] || box.click())",
            ticks,
        )
        score = score_of(question, ticks[:4], ticks[4:])
        expect(page.locator("#id_score")).to_have_value(f"{score:g}")
