import csv
import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from pytest_django.asserts import assertContains

from assessment.models import Person
from privacy import erasure, export
from robustness import groups
from robustness.models import FairnessGroup
from tests import factories

PAGE, ROSTER = "/admin/fairness-groups/", "/admin/fairness-groups/students.csv"


@pytest.fixture
def upload(client, db):
    client.force_login(Person.objects.create_superuser("root"))
    return lambda text: client.post(
        PAGE, {"file": SimpleUploadedFile("groups.csv", text.encode())}, follow=True
    )


@pytest.fixture
def people(question):
    found = [factories.member(question.course).person for _ in range(3)]
    for person, name in zip(found, ("al", "bo", "cy"), strict=True):
        person.platform, person.subject, person.email = "lti:1", f"sub-{name}", f"{name}@x.edu"
        person.save()
    return found


def test_downloaded_list_comes_back_with_groups_and_can_be_changed(client, upload, people):
    header, *rows = csv.reader(io.StringIO(client.get(ROSTER).content.decode("utf-8-sig")))
    sheet = io.StringIO()
    added = zip([header, *rows], ["Language", "Tamil", " tamil", "<b>Irish"], strict=True)
    csv.writer(sheet).writerows([*row, cell] for row, cell in added)
    page = upload(sheet.getvalue())
    assertContains(page, "Saved for 3 students: Language.")
    assertContains(page, "&lt;b&gt;Irish")
    assert groups.sizes() == {"Language": {"<b>Irish": 1, "Tamil": 2}}

    page = upload("LMS ID,E-mail,language\nsub-al,,\n,CY@x.edu,TAMIL\nsub-zed,,Irish\n")
    assertContains(page, "no student here fits: row 4.")
    assert groups.sizes() == {"Language": {"Tamil": 2}}
    client.post(PAGE, {"remove": "Language"})
    assert not FairnessGroup.objects.exists()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Name,Language\nAl,Tamil\n", "no header row with a column named Gradeloop number"),
        ("Email,Name\nal@x.edu,Al\n", "add a column of groups"),
        ("Email,Language\nzed@x.edu,Tamil\n", "no row is about a student of this site"),
        ("Email,Sex,sex\nal@x.edu,F,M\n", "more than one column Sex"),
        ("Email,Sex\nal@x.edu,F\nal@x.edu,M\n", "row 3: row 2 gives this student other groups"),
        ("Email,Born\n" + "".join(f"al@x.edu,{n}\n" for n in range(40)), "does not hold groups"),
    ],
    ids=range(6),
)
def test_bad_sheet_is_refused_with_its_cause(upload, people, text, fault):
    assertContains(upload(text), fault)
    assert not FairnessGroup.objects.exists()


def test_id_that_two_platforms_share_fits_nobody(upload, people):
    Person.objects.filter(pk=people[1].pk).update(platform="lti:2", subject="sub-al")
    assertContains(upload("LMS ID,Language\nsub-al,Tamil\n"), "no row is about a student")


def test_teachers_are_kept_out(client, teacher):
    client.force_login(teacher)
    asked = [client.get(PAGE), client.get(ROSTER), client.post(PAGE, {"remove": "Language"})]
    assert {response.status_code for response in asked} == {403}
    assert PAGE not in client.get(reverse("admin:robustness_audit_changelist")).text


def test_export_and_erasure_reach_a_students_groups(upload, people):
    upload("Email,Language\nal@x.edu,Tamil\nbo@x.edu,Irish\n")
    identity = json.loads(export.as_json(people[0]))["identity"]
    assert identity["groups_for_fairness_checks"] == {"Language": "Tamil"}
    assert erasure.erase_person(person=people[0], by=None).counts["groups"] == 1
    assert groups.sizes() == {"Language": {"Irish": 1}}
