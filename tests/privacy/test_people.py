import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains

from assessment.models import Person
from privacy import erasure, people
from review.exchange import students
from scoring.errors import InputError
from tests import factories
from tests.privacy.driving import url

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("name", "query"),
    [
        ("Émile Roux", "émile"),
        ("Zoë Adams", "zoe adams"),
        ("Zoe Adams", "Adams, ZOË"),
        ("Łukasz Sørensen", "lukasz sorensen"),
        ("Ольга Петрова", "ольга"),
    ],
)
def test_search_ignores_case_accents_and_order(signed_in, name, query):
    Person.objects.create_user("somebody", name=name)
    assertContains(signed_in.get(url("datapolicy_changelist"), {"q": query}), f"<bdi>{name}<")


def test_imported_address_is_found_where_only_its_digest_was_kept(question):
    imported = students.student("Zoë Adams", "id", "zoe@example.edu")
    members = students.members_for(course=question.course, students=[imported])
    account = Person.objects.create_user("z", name="Z. A.", email="zoe@example.edu")
    person = members[imported.subject].person
    assert set(people.search("Zoe@Example.edu")) == {person, account}
    assert people.namesakes(account) == [person]
    assert people.find("zoe adams", None) == person


def test_student_id_finds_every_record_whatever_its_name(question):
    sheets = [
        students.student(name, name, student_id=student_id)
        for name, student_id in (("Zoë Adams", "S007"), ("Z. Brown", "s007"), ("Bo Li", "S008"))
    ]
    members = students.members_for(course=question.course, students=sheets)
    zoe, renamed, other = (members[sheet.subject].person for sheet in sheets)
    assert set(people.search("S007")) == {zoe, renamed}
    assert people.namesakes(zoe) == [renamed]
    assert people.find("s008", None) == other


def test_namesakes_are_told_apart_before_erasure(signed_in, assignment, student):
    other = factories.member(assignment.question.course)
    factories.submission(assignment, by=student)
    for member in (student, other):
        imported = {"platform": "import:1", "subject": str(member.pk), "name": "Sam Lee"}
        Person.objects.filter(pk=member.person_id).update(**imported)
    found = signed_in.get(url("datapolicy_changelist"), {"q": "sam lee"})
    for page in (found, signed_in.get(url("erase", student.person_id))):
        for fact in ("1 answer, on", "no answers", f"Number {other.person_id} "):
            assertContains(page, fact)
    with pytest.raises(InputError, match=r"1 answer, on .*\n.*no answers"):
        people.find("Sam Lee", None)


def test_erased_person_cannot_be_brought_back(signed_in, student):
    erasure.erase_person(person=student.person, by=None)
    pk, course = student.person_id, factories.assignment().question.course
    for name, row, posted in (
        ("assessment_person_change", pk, {"username": "back", "is_active": "on"}),
        ("auth_user_password_change", pk, {"password1": "x" * 12, "password2": "x" * 12}),
        ("assessment_member_change", student.pk, {"role": "student", "active": "on"}),
    ):
        assert signed_in.post(reverse(f"admin:{name}", args=[row]), posted).status_code == 403
    joining = {"person": pk, "course": course.pk, "role": "student", "active": "on"}
    assertContains(signed_in.post(reverse("admin:assessment_member_add"), joining), "valid choice")

    Person.objects.filter(pk=pk).update(is_active=True)  # as release 0.1 allowed
    erasure.finish()
    assert not Person.objects.get(pk=pk).is_active
