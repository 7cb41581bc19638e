"""Which language a student is addressed in, from the login to the comment in the gradebook."""

import json
import time

import pytest
from django.core import signing
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from assessment import grade_history, releases
from assessment.models import Activity, Assignment, Course, Member, Submission, Total
from lms import tokens
from lms.claims import ASSIGNMENT_PARAMETER, LTI
from lms.models import FailedLaunch
from privacy import erasure, export
from scoring.grader import Adjustment, Cause, Evidence, Reason, Result
from scoring.text import Span
from tests import factories
from tests.lms.driving import enter_admin, graded_assignment, launch, seated
from tests.lms.fake_platform import INSTRUCTOR
from tests.lms.student_pages.test_views import holder_of, shown
from tests.lms.test_several_questions import move
from tests.samples import OSMOSIS

pytestmark = pytest.mark.django_db


def in_locale(locale, claims):
    return claims | {f"{LTI}launch_presentation": {"locale": locale}}


def browser_in(languages):
    return Client(enforce_csrf_checks=True, headers={"Accept-Language": languages})


def custom_of(activity):
    return {ASSIGNMENT_PARAMETER: str(activity.key)}


def speaking(language, student, assignment):
    student.language = language
    return holder_of(tokens.issue(tokens.Seat(student, assignment)))


def record(submission, result):
    question = submission.assignment.question
    grade_history.record_grades(question=question, results={submission: result})


@pytest.fixture
def course(lms):
    launch(lms, lms.deep_link_claims())
    return Course.objects.get()


def test_launchs_locale_decides_and_then_the_questions_language(lms, course):
    custom = custom_of(factories.assignment(course, language="de-AT").activity)
    for locale, language, text in [
        ("es-ES", "es", "Enviar respuesta"),
        ("es_MX", "es-mx", "Enviar respuesta"),
        ("pt_br", "pt", "Enviar resposta"),
        ("en-GB", "en", "Submit answer"),
        *((unusable, "de", "Antwort abgeben") for unusable in ("fr", None, ["es"], "../\0" * 500)),
    ]:
        page = launch(lms, in_locale(locale, lms.claims(**custom)), browser=browser_in("pt"))
        assertContains(page, f'<html lang="{language}">')
        assertContains(page, text)


def test_page_is_english_where_neither_language_is_known(lms, course):
    custom = custom_of(factories.assignment(course, language="it").activity)
    page = launch(lms, in_locale("fr", lms.claims(**custom)), browser=browser_in("de"))
    assertContains(page, "Submit answer")


def test_language_lasts_through_calls_other_questions_and_expiry(lms, course, monkeypatch):
    activity = factories.activity(course)
    Assignment.objects.update(min_words=1200)
    page = launch(lms, in_locale("de", lms.claims(**custom_of(activity))))
    assertContains(page, "Entwurf gespeichert")
    assertContains(move(page, activity.in_order()[1]), "Frage 2 von 3")

    def error(text):
        return seated(page).post("/student/submit", {"text": text}).json()["error"]

    assert error(" ") == "Schreib zuerst deine Antwort."
    assert "1.200" in error(OSMOSIS)
    assert error("a" * 30_001) == "Die Antwort hat 30.001 Zeichen, erlaubt sind 30.000."
    later = time.time() + tokens.LIFETIME.total_seconds() + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert "abgelaufen" in error(OSMOSIS)
    assertContains(move(page, activity.in_order()[1]), "abgelaufen", status_code=403)


def test_page_left_open_over_an_upgrade_still_saves_its_draft(student, assignment):
    token = signing.dumps((student.pk, assignment.pk), salt="lms.student")
    holder_of(token).post("/student/draft", {"text": OSMOSIS})
    assert assignment.drafts.get().text == OSMOSIS


@pytest.mark.parametrize(("language", "point"), [("es", ","), ("es-mx", ".")])
def test_score_and_its_sum_are_written_as_the_student_writes_numbers(language, point, student):
    assignment = factories.assignment(student.course, step=0.5)
    ideas = (Evidence(0.9, Span(0, 5), points=1), Evidence(0.1), Evidence(0.1))
    result = Result(1.5, 1.5, 0.8, ideas=ideas, adjustments=(Adjustment(Cause.MARKS, 0.5),))
    record(factories.submission(assignment, by=student), result)
    html = shown(speaking(language, student, assignment))
    for text in (f"1{point}5 de 3", f"+0{point}5", "Ajuste aprendido"):
        assert text in html


def test_reason_for_a_hold_is_translated_for_the_student_alone(student, assignment):
    attempt = factories.submission(assignment, by=student)
    record(attempt, Result(0, 0, 0, (Reason.REPETITION,)))
    assert "aparece mais de uma vez" in shown(speaking("pt", student, assignment))
    assert attempt.grades.get().explanations == [Reason.REPETITION.explanation]


def test_teachers_pages_stay_english(lms):
    _, custom = graded_assignment(lms)
    claims = in_locale("es", lms.claims("teacher-1", [INSTRUCTOR], **custom))
    page = launch(lms, claims, browser=browser_in("es"))
    assertContains(page, '<html lang="en">')
    assertContains(enter_admin(page).get("/admin/", headers={"Accept-Language": "es"}), "Log out")
    refused = launch(lms, claims | {"exp": 1}, browser=browser_in("es"))
    assertContains(refused, "Gradeloop could not open", status_code=403)


def test_refusal_is_shown_in_the_launchs_language_and_logged_in_english(lms):
    claims = in_locale("es", lms.claims())
    fields = {"state": "spent", "id_token": lms.sign(claims)}
    used = browser_in("de").post("/lti/launch", fields)
    assertContains(used, "Este acceso ya se usó", status_code=403)
    assertNotContains(used, 'lang="en"', status_code=403)
    assert FailedLaunch.objects.get().cause == "This launch was already used, or took too long."
    assertContains(launch(lms, claims), "todavía no tiene ninguna pregunta", status_code=403)

    for_the_administrator = launch(lms, claims | {"aud": "another"})
    for text in ("No se pudo abrir Gradeloop", 'lang="en">The launch is meant for another tool'):
        assertContains(for_the_administrator, text, status_code=403)


def test_pages_before_the_launch_follow_the_browser(lms):
    browser = browser_in("fr-FR, de;q=0.8, en;q=0.5")
    check = browser.post("/lti/login", lms.login_parameters()).url
    browser.cookies.clear()
    assertContains(browser.get(check), "In neuem Fenster öffnen")
    parameters = lms.login_parameters() | {"lti_storage_target": "_parent"}
    assertContains(browser.post("/lti/login", parameters), "Die Aktivität wird geöffnet.")


def test_comment_for_the_lms_keeps_its_language_until_erasure(lms, course):
    custom = custom_of(factories.activity(course, titles=("Osmosis", "Pumps")))
    launch(lms, in_locale("pt-BR", lms.claims(**custom)))
    student = Member.objects.get(role="student")
    for assignment in Activity.objects.get().in_order():
        factories.submission(assignment, by=student)
        factories.mark(Submission.objects.latest("pk"), 2, comment="100% certo")
        releases.release(assignment=assignment, by=None)
    launch(lms, in_locale("de", lms.claims(**custom)))
    assert Total.objects.latest("pk").comment == "Questão 1: 100% certo\n\nQuestão 2: 100% certo"

    (exported,) = json.loads(export.as_json(student.person))["courses"]
    assert (exported["language"], exported["released_totals"][-1]["language"]) == ("de", "pt")
    erasure.erase_person(person=student.person, by=None)
    assert set(student.totals.values_list("language", "member__language")) == {("", "")}
