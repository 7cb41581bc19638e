import io
import zipfile

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains

from assessment import prompts
from assessment.models import Course, Member, Picture, Role
from scoring.formats.pictures import read_picture
from tests import factories
from tests.exports import GIFT
from tests.pictures import picture_file
from tests.samples import TRAITS, membrane


@pytest.fixture
def page(importer, question):
    return importer(reverse("admin:import_questions", args=[question.course_id]))


def test_preview_lists_what_is_skipped_and_saves_nothing(page, question):
    preview = page.preview(GIFT, "bank.gift")
    assertContains(preview, "Import 2 questions")
    assertContains(preview, "Skipped: 4")
    assert question.course.questions.count() == 1


def test_preview_says_when_a_file_opts_in_to_the_language_model(page):
    text = "[{id: a, prompt: A, max_score: 1}, {id: b, prompt: B, max_score: 1, judge: llm}]"
    assertContains(page.preview(text, "q.yaml"), "the answers are sent to it", count=1)


def test_double_click_adds_each_draft_once(page, question):
    preview = page.preview(GIFT, "bank.gift")
    assert [page.send(preview).status_code for _ in range(2)] == [302, 302]
    assert question.course.questions.filter(published_at=None).count() == 2


def test_question_that_does_not_fit_its_pool_undoes_the_import(page, question):
    factories.assignment(question.course, pool="p")
    text = "[{id: a, prompt: A, max_score: 1}, {id: b, prompt: B, max_score: 1, pool: p}]"
    assertContains(page.send(page.preview(text, "q.yaml")), "Nothing was imported")
    assert question.course.questions.count() == 2


def test_oversized_upload_is_refused(page):
    assertContains(page.preview(bytes(15_000_001), "q.zip"), "larger than the limit of 15 MB")


@pytest.mark.parametrize("kind", ["yaml", "json"])
def test_export_imports_into_another_course_unchanged(importer, client, teacher, question, kind):
    changes = {"traits": TRAITS, "references": ["no", "1.10", "Zoë:\n- “x”"], "language": "no"}
    factories.assignment(question.course, **changes)
    exported = client.get(reverse("admin:export_questions", args=[question.course_id, kind]))
    other = Course.objects.create(title="Next year")
    Member.objects.create(course=other, person=teacher, role=Role.INSTRUCTOR)
    page = importer(reverse("admin:import_questions", args=[other.pk]))
    page.send(page.preview(exported.content, f"questions.{kind}"))
    first, second = other.questions.all()
    assert (first.title, second.title) == ("Membranes", "Membranes (2)")
    assert second.rubric.definition == membrane(id=second.pk, **changes).with_trait_ids()


@pytest.mark.parametrize("kind", ["yaml", "json"])
def test_pictures_travel_in_an_export_to_a_site_that_lacks_them(
    importer, client, teacher, question, kind
):
    picture = read_picture(picture_file())
    prompts.store_pictures(uploaded=[picture])
    written = f"Why? ![A \\*ramp\\*]({picture.address}) `![not one](a.png)`"
    factories.assignment(question.course, prompt=written, prompt_format="markdown")
    exported = client.get(reverse("admin:export_questions", args=[question.course_id, kind]))
    assert exported["Content-Type"] == "application/zip"
    Picture.objects.all().delete()
    other = Course.objects.create(title="Next year")
    Member.objects.create(course=other, person=teacher, role=Role.INSTRUCTOR)
    page = importer(reverse("admin:import_questions", args=[other.pk]))

    alone = zipfile.ZipFile(io.BytesIO(exported.content)).read(f"questions.{kind}")
    assertContains(page.preview(alone, f"questions.{kind}"), "is not on this site")
    preview = page.preview(exported.content, "questions.zip")
    assertContains(preview, 'alt="A *ramp*"')
    page.send(preview)
    assert other.questions.last().rubric.definition.written_prompt == written
    assert bytes(Picture.objects.get(is_used=True).data) == picture.data
