import re

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from assessment.models import Job, Question, Release, Role
from tests import factories
from tests.factories import mark, submission, work
from tests.samples import FRENCH, OSMOSIS, PUMPS, TRAITS

pytestmark = pytest.mark.django_db


def url(name, *args):
    return reverse(f"admin:assessment_{name}", args=args)


def question_form(course, **changes):
    lists = {"references": 1, "ideas": 2, "misconceptions": 0, "traits": 0}
    return {
        **{f"{name}-TOTAL_FORMS": count for name, count in lists.items()},
        **{f"{name}-INITIAL_FORMS": 0 for name in lists},
        **{"course": course.pk, "title": "Ice", "prompt": "Why does ice float?", "based_on": 1},
        **{"max_score": 1, "step": 1, "language": "en", "kind": "short"},
        "references-0-text": "It is less dense than water.",
        "ideas-0-text": "Ice is less dense.",
        "ideas-0-points": 1,
        "ideas-0-hints": "Compare equal volumes.\r\n\r\nWhich weighs more?",
        "ideas-1-points": 1,
    } | changes


def test_question_is_written_and_published_on_one_page(client, teacher, question):
    client.force_login(teacher)
    client.post(url("question_add"), question_form(question.course))
    saved = Question.objects.get(title="Ice")
    (idea,) = saved.rubric.definition.ideas
    assert (idea.hints, saved.published_at) == (
        ("Compare equal volumes.", "Which weighs more?"),
        None,
    )

    client.post(url("question_change", saved.pk), question_form(question.course, published="yes"))
    saved.refresh_from_db()
    assert saved.published_at
    assert saved.rubrics.count() == 1


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"max_score": 5}, "The ideas add up to 1, less than the top score"),
        ({"step": 0.3}, "no multiple of the step"),
        ({"language": "English"}, "Type the language’s tag"),
        ({"title": ""}, "This field is required"),
    ],
)
def test_faulty_question_is_explained_and_kept(client, teacher, question, changes, message):
    client.force_login(teacher)
    response = client.post(url("question_add"), question_form(question.course, **changes))
    assertContains(response, message)
    assertContains(response, "It is less dense than water.")
    assert Question.objects.count() == 1


def test_evidence_is_highlighted_and_text_stays_text(client, assistant, assignment):
    answer = submission(assignment, f"<script>alert(1)</script>\n{OSMOSIS}")
    work()
    client.force_login(assistant)
    response = client.get(url("submission_change", answer.pk))
    assert re.search(f"<mark>.*Idea 1.* {OSMOSIS}</mark>", response.text)
    assertContains(response, "&lt;script&gt;alert(1)")


def test_mark_off_the_scale_names_the_field_and_keeps_the_comment(client, assistant, assignment):
    answer = submission(assignment)
    client.force_login(assistant)
    response = client.post(url("submission_change", answer.pk), {"score": 4, "comment": "Neat"})
    assertContains(response, "Mark 4 is outside the scale, which runs from 0 to 3")
    assertContains(response, "Neat")
    assert not answer.grades.exists()


def test_later_marker_sees_the_conflict_and_may_then_replace(client, assistant, assignment):
    answer = submission(assignment)
    first = mark(answer, 1)
    client.force_login(assistant)
    typed = {"score": 2, "comment": "Mine"}
    response = client.post(url("submission_change", answer.pk), typed)
    for text in ("while you had it open", "Mine", f'name="replaces" value="{first.pk}"'):
        assertContains(response, text)
    client.post(url("submission_change", answer.pk), typed | {"replaces": first.pk})
    assert [grade.score for grade in answer.grades.all()] == [2, 1]


def test_traits_are_marked_one_by_one(client, teacher, question):
    answer = submission(factories.assignment(question.course, traits=TRAITS))
    client.force_login(teacher)
    client.post(url("submission_change", answer.pk), {"trait_0": 1, "trait_1": 1})
    assert answer.grades.get().by_trait == ["Content 1 of 2", "Clarity 1 of 1"]


def test_mark_is_not_saved_on_a_scale_that_the_marker_did_not_see(client, assistant, assignment):
    answer = submission(assignment)
    client.force_login(assistant)
    response = client.post(url("submission_change", answer.pk), {"score": 2, "top_score": 2})
    assertContains(response, "The top score changed")
    assertContains(response, 'name="top_score" value="3.0"')
    assert not answer.grades.exists()


def test_held_answer_comes_first_and_to_one_marker_only(client, assistant, teacher, assignment):
    answers = [submission(assignment, text) for text in (OSMOSIS, FRENCH, PUMPS)]
    work()
    client.force_login(assistant)
    queue = url("assignment_mark", assignment.pk)
    assert client.get(queue, follow=True).context["submission"] == answers[1]
    client.force_login(teacher)
    assert client.get(queue, follow=True).context["submission"] != answers[1]


def test_instructor_authors_and_releases_but_assistant_does_not(
    client, teacher, assistant, assignment, question
):
    seen = {"seen": mark(submission(assignment), 2).pk}
    client.force_login(assistant)
    for route in (
        url("assignment_grades", assignment.pk),
        url("activity_change", assignment.activity_id),
        url("activity_grades", assignment.activity_id),
        url("question_change", question.pk),
        url("question_pin", question.pk),
        url("question_add"),
    ):
        assert client.post(route, seen).status_code == 403
    client.force_login(teacher)
    client.post(url("assignment_grades", assignment.pk), seen)
    assert Release.objects.get().released_by == teacher


def test_other_course_is_out_of_reach(client):
    secret = factories.assignment(title="Hidden title")
    answer = submission(secret, "Hidden answer")
    client.force_login(
        factories.member(factories.assignment().question.course, Role.INSTRUCTOR).person
    )
    for model in admin.site._registry:
        if model._meta.app_label not in ("assessment", "lms", "robustness"):
            continue
        for page in ("changelist", "add"):
            response = client.get(
                reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}")
            )
            assert response.status_code in (200, 403)
            for text in ("Hidden", str(answer.member), str(answer.member.course)):
                assert not re.search(rf"{text}\b", response.text)
    assertNotContains(client.get("/admin/"), "Hidden")
    for route in (
        url("submission_change", answer.pk),
        url("question_change", secret.question.pk),
        url("assignment_grades", secret.pk),
        url("assignment_mark", secret.pk),
        reverse("lms:preview", args=[secret.pk]),
    ):
        assert client.get(route).status_code == 404
    response = client.post(url("question_add"), question_form(secret.question.course))
    assertContains(response, "Select a valid choice")


def test_student_and_former_teacher_cannot_enter(client, student, teacher):
    teacher.memberships.update(active=False)
    for person in (student.person, teacher):
        client.force_login(person)
        assert client.get("/admin/").url.startswith("/admin/login/")


def test_failed_job_is_shown_and_can_be_tried_again(client, assistant, assignment):
    answer = submission(assignment)
    answer.jobs.update(status=Job.Status.FAILED, error="The disk is full.")
    client.force_login(assistant)
    assertContains(client.get(url("submission_change", answer.pk)), "The disk is full.")
    assertContains(client.get(url("submission_changelist"), {"state": "waiting"}), OSMOSIS[:30])
    client.post(
        url("job_changelist"), {"action": "retry", "_selected_action": answer.jobs.get().pk}
    )
    work()
    assert answer.usable_grade.score == 1


def test_not_even_an_administrator_edits_a_job(admin_client, assignment):
    job = submission(assignment).jobs.get()
    assert admin_client.post(url("job_change", job.pk)).status_code == 403


def test_menu_asks_for_each_role_once(client, teacher):
    client.force_login(teacher)
    with CaptureQueriesContext(connection) as queries:
        assertContains(client.get(url("job_changelist")), "Administration")
    assert len(queries) < 15
    asked = [query for query in queries if 'AS "a" FROM "assessment_course"' in query["sql"]]
    assert len(asked) == 2  # whether they teach anywhere, and whether they are an instructor


def test_enem_rubric_fills_the_form(client, teacher):
    client.force_login(teacher)
    assertContains(client.get(url("question_add"), {"ready": "enem"}), 'value="C5 Intervenção"')
