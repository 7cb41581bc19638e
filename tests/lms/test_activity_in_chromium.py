"""A three-question activity on a phone, in Spanish, from the picker to its total in the gradebook.

The questions and answers are model-written.
"""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from assessment import grade_history
from assessment.models import Activity, Assignment, Course, Submission
from lms.claims import DEEP_LINKING, LTI
from scoring.grader import Evidence, Result
from scoring.text import Span
from tests import factories
from tests.api.calling import hint
from tests.browser.checks import faults
from tests.lms.driving import launch, retry_later
from tests.lms.fake_platform import INSTRUCTOR

pytestmark = pytest.mark.django_db(transaction=True)
# The browser is English, so that only the launch can have made the pages Spanish.
PHONE = {"viewport": {"width": 375, "height": 740}, "locale": "en-GB", "timezone_id": "Asia/Tokyo"}
PROMPTS = {  # in the teacher's order
    "Bombas": "¿Cómo funciona el transporte activo?",
    "Ósmosis": "¿Cómo entra el agua en la célula?",
    "Vesículas": "¿Cómo entran las partículas grandes en la célula?",
}
ANSWERS = {
    "Bombas": "Las bombas sacan iones de $Na^+$ y gastan ATP.",
    "Ósmosis": "El agua cruza la membrana hacia el lado más concentrado.",
    "Vesículas": "La membrana las envuelve y forma una vesícula.",
}


@pytest.fixture
def open_in_lms(lms, live_server, settings, new_context):
    """Gives the platform's page, and the tool's frame in it."""
    settings.SITE_URL = live_server.url
    phone = new_context(**PHONE)

    def open_page(claims):
        page = phone.new_page()
        login = f"{live_server.url}/lti/login"
        page.goto(lms.course_page(login, claims, lti_storage_target="_parent"))
        return page, page.frame_locator("iframe")

    return open_page


def press(place, name):
    place.get_by_role("button", name=name).click()


def set_the_activity(lms, open_in_lms):
    launch(lms, lms.deep_link_claims())
    for title in sorted(ANSWERS):
        factories.assignment(Course.objects.get(), title, prompt=PROMPTS[title], language="es")
    page, tool = open_in_lms(lms.deep_link_claims())
    for title in ANSWERS:
        tool.get_by_role("checkbox", name=title).check()
    tool.get_by_label("Title of the activity").fill("A través de la membrana")
    assert faults(page) == []
    press(tool, "Add to the course")
    expect(tool.get_by_text("Added to the course")).to_be_visible()
    Activity.objects.update(due_at=datetime(2099, 5, 1, 12, tzinfo=UTC))
    Assignment.objects.update(max_words=40)
    (item,) = lms.returned[0][f"{DEEP_LINKING}content_items"]
    return item["custom"]


def grade_latest(score):
    """The answer shows as many ideas as it gets points."""
    answer = Submission.objects.latest("pk")
    shown = Evidence(0.9, Span(0, len(answer.text)), points=1)
    result = Result(score, score, 0.8, ideas=(*[shown] * score, *[Evidence(0.1)] * (3 - score)))
    grade_history.record_grades(question=answer.assignment.question, results={answer: result})
    hint(answer, "¿En qué dirección se mueven las sustancias?")


@pytest.mark.parametrize("lms", ["canvas"], indirect=True)
def test_three_questions_in_spanish_on_a_phone_give_one_total_in_the_gradebook(lms, open_in_lms):
    custom = set_the_activity(lms, open_in_lms)
    in_spanish = {f"{LTI}launch_presentation": {"locale": "es-ES"}}
    page, tool = open_in_lms(lms.claims(**custom) | in_spanish)
    box = tool.get_by_label("Tu respuesta")
    expect(tool.locator("html")).to_have_attribute("lang", "es")
    expect(tool.locator("#allowance")).to_contain_text("1 may 2099, 21:00 GMT+9")
    press(tool, "Enviar respuesta")
    expect(tool.get_by_role("alert")).to_have_text("Escribe primero tu respuesta.")
    box.fill("Algo sobre $Na^+$")
    expect(tool.locator("#words")).to_have_text("Palabras: 3 (máximo 40)")
    expect(tool.get_by_text("Tu docente lo verá así:")).to_be_visible()
    expect(tool.locator("#saved")).to_have_text("Borrador guardado")
    assert faults(page) == []
    press(tool, "Pregunta siguiente")
    expect(tool.get_by_role("heading", name="Pregunta 2 de 3: Ósmosis")).to_be_visible()
    expect(box).to_be_empty()
    press(tool, "1. Bombas")
    expect(box).to_have_value("Algo sobre $Na^+$")

    for number, (title, text) in enumerate(ANSWERS.items(), 1):
        heading = tool.get_by_role("heading", name=f"Pregunta {number} de 3: {title}")
        expect(heading).to_be_visible()
        box.fill(text)
        press(tool, "Enviar respuesta")
        expect(tool.get_by_text(f"Has respondido {number} de 3 preguntas.")).to_be_visible()
        expect(tool.locator("#allowance")).to_contain_text("Te quedan 2 intentos.")
        grade_latest(score=number)
        expect(tool.locator("#latest")).to_contain_text("Su puntuación está oculta")
        if number < len(ANSWERS):
            press(tool, "Pregunta siguiente")
    assert faults(page) == []
    retry_later()
    assert lms.gradebook == {("link-1", "student-1"): None}  # handed in, with no grade yet

    teacher = lms.claims("teacher-1", [INSTRUCTOR], **custom) | in_spanish
    teacher_page, teacher_tool = open_in_lms(teacher)
    with teacher_page.context.expect_page() as opened:
        press(teacher_tool, "Open Gradeloop")
    press(opened.value, "Release 1 total")
    expect(opened.value.get_by_text("Totals released: 1.")).to_be_visible()
    assert faults(opened.value) == []
    retry_later()
    assert lms.gradebook == {("link-1", "student-1"): 6 / 9}

    page, tool = open_in_lms(lms.claims(**custom) | in_spanish)
    expect(tool.get_by_text("Tu nota total publicada es 6 de 9.")).to_be_visible()
    expect(tool.locator("#latest .score")).to_have_text("1 de 3")
    expect(tool.get_by_text("Añádelo aquí")).to_have_count(0)  # nothing can be added any more
    expect(tool.get_by_role("button", name="Enviar respuesta")).to_be_disabled()
    assert faults(page) == []
