"""Formatted prompts and students' formulas on a site."""

import base64
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from assessment import evidence, previews, prompts, questions
from assessment.models import Course, Member, Picture, Question
from assessment.templatetags.formatting import prompt
from scoring.breakdown import Findings
from scoring.formats.pictures import read_picture
from scoring.grader import Evidence
from scoring.text import Span
from tests import factories
from tests.assessment.test_admin import question_form
from tests.pictures import picture_file
from tests.samples import membrane

pytestmark = pytest.mark.django_db
PICTURE = read_picture(picture_file())
INLINE = f"data:image/webp;base64,{base64.b64encode(PICTURE.data).decode()}"
PICTURED = {"prompt": f"**Why**? ![A ramp]({PICTURE.address})", "prompt_format": "markdown"}


def call(name, signed, **fields):
    return Client(enforce_csrf_checks=True).post(
        reverse(f"previews:{name}"), fields, headers={"Authorization": f"Bearer {signed}"}
    )


def upload(signed, data):
    return call("picture", signed, file=SimpleUploadedFile("ramp.png", data))


def test_plain_prompt_is_shown_as_typed():
    shown = prompt(membrane(prompt="# 2*3*4\n  $5 and $6, $x$, a<b"))
    assert shown == '<div class="typed"># 2*3*4\n  $5 and $6, $x$, a&lt;b</div>'


def test_saving_a_plain_prompt_again_keeps_it_plain(client, teacher, question):
    client.force_login(teacher)
    page = client.get(reverse("admin:assessment_question_change", args=[question.pk]))
    assertContains(page, '<option value="plain" selected>')
    page = client.get(reverse("admin:assessment_question_add"))
    assertContains(page, '<option value="markdown" selected>')


def test_only_an_instructor_uploads_and_previews(teacher, assistant):
    signed = previews.author_pass(teacher)
    assert upload(signed, picture_file()).json() == {"address": PICTURE.address}
    assert INLINE in call("prompt", signed, text=PICTURED["prompt"]).json()["html"]
    assert "ramp.png was not added. It is not a PNG" in upload(signed, b"<svg/>").json()["error"]
    Member.objects.filter(person=teacher).update(active=False)
    refused = {signed: 403, previews.author_pass(assistant): 403, previews.typist_pass(): 401}
    for other, status in (refused | {"": 401}).items():
        assert upload(other, picture_file("GIF")).status_code == status
        assert call("prompt", other, text=PICTURED["prompt"]).status_code == status
    assert Picture.objects.count() == 1


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        (f"![ ]({PICTURE.address})", "needs a description"),
        ("![A ramp](https://example.org/a.png)", "is not on this site"),
        (PICTURED["prompt"] * 11, "10 pictures at most"),
    ],
    ids=range(3),
)
def test_faulty_picture_saves_nothing_and_loses_nothing(client, teacher, question, written, fault):
    prompts.store_pictures(uploaded=[PICTURE])
    client.force_login(teacher)
    typed = question_form(question.course, prompt=written, prompt_format="markdown")
    page = client.post(reverse("admin:assessment_question_add"), typed)
    assertContains(page, fault)
    assertContains(page, written)
    assert Question.objects.count() == 1
    assert fault in call("prompt", previews.author_pass(teacher), text=written).json()["html"]


def test_picture_stays_for_a_copy_and_an_unused_one_goes():
    prompts.store_pictures(uploaded=[PICTURE, read_picture(picture_file(size=(50, 50)))])
    question = factories.assignment(**PICTURED).question
    Picture.objects.update(uploaded_at=timezone.now() - timedelta(days=8))
    prompts.store_pictures(uploaded=[])
    assert Picture.objects.get().address == PICTURE.address
    copy = questions.copy_question(question=question, course=Course.objects.create(title="Next"))
    assert f'<img src="{INLINE}" alt="A ramp">' in prompt(copy.rubric.definition)


def test_picture_reaches_only_those_who_may_open_its_pages(client, teacher, question):
    prompts.store_pictures(uploaded=[PICTURE])
    own, foreign = (factories.assignment(course, **PICTURED) for course in (question.course, None))
    client.force_login(teacher)
    own_page, foreign_page = (
        client.get(reverse("admin:privacy_card", args=[assignment.question_id]))
        for assignment in (own, foreign)
    )
    assertContains(own_page, INLINE)
    assert "img-src 'self' data:" in own_page["Content-Security-Policy"]
    assertNotContains(foreign_page, INLINE, status_code=404)
    assert client.get(f"/{PICTURE.address}").status_code == 404


def test_formula_preview_needs_a_pass_and_no_database(django_assert_num_queries):
    with django_assert_num_queries(0):
        reply = call("formulas", previews.typist_pass(), text="<b> $x^2$ $x^$").json()
    assert reply["html"].startswith("&lt;b&gt; <span")
    assert (reply["html"].endswith("</span> $x^$"), reply["unreadable"]) == (True, True)
    assert call("formulas", "", text="$x$").status_code == 401
    assert "limit" in call("formulas", previews.typist_pass(), text="x" * 30_001).json()["error"]


def test_highlight_that_ends_inside_a_formula_takes_all_of_it():
    text = r"It is $\frac{1}{2} + x$, not $y$."
    findings = Findings((Evidence(0.9, span=Span(3, 10)), Evidence(0.1, contradicted=Span(20, 24))))
    pieces = evidence.cut(text, findings, hinted=Span(30, 31))
    assert [(p.text, p.ideas, p.contradicted, p.is_hinted) for p in pieces[1:-1]] == [
        ("is ", (1,), (), False),
        (r"$\frac{1}{2} + x$", (1,), (2,), False),
        (",", (), (2,), False),
        (" not ", (), (), False),
        ("$y$", (), (), True),
    ]
    shown = render_to_string("assessment/evidence.html", {"pieces": pieces})
    assert (shown.count("<math"), shown.count("$"), shown.count("</span></mark>")) == (2, 0, 1)
