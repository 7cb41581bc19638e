import json

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from assessment import appeals, drafts, releases
from assessment.models import Assignment, Person, SubmissionText
from privacy import export
from robustness.models import AuditTrial
from tests.api import calling
from tests.factories import mark, submission
from tests.privacy.driving import url
from tests.samples import FIELDS

pytestmark = pytest.mark.django_db


def test_student_gets_their_own_record_and_nothing_of_the_rubric_or_a_classmate(
    signed_in, assignment, question, student, teacher
):
    classmate = mark(submission(assignment, "A classmate’s words"), 1, comment="To a classmate")
    answer = submission(assignment, "Zoë’s <b>words</b>", student)
    appeals.appeal(grade=calling.grade(answer), reason="Look again")
    calling.hint(answer, "What costs effort?")
    mark(answer, 2, teacher, comment="Better")
    releases.release(assignment=assignment, by=teacher)
    drafts.save(assignment=assignment, member=student, text="Unsent")
    assignment.activity.extensions.create(member=student, extra_attempts=2)
    attack = {"edit": "keywords", "edited": "osmosis endocytosis", "before": {}, "after": {}}
    AuditTrial.objects.create(audit=calling.audit(question), answer=answer.answer, content=attack)
    Client().post(reverse("admin:login"), {"username": student.person.username, "password": "no"})

    response = signed_in.get(url("export", student.person_id))
    assert response["Content-Disposition"].startswith("attachment")
    (course,) = response.json()["courses"]
    (exported,) = course["answers"]
    assert (exported["text"], exported["hint"]["text"]) == (answer.text, "What costs effort?")
    assert exported["grades"][0]["ideas"][0]["found_in"] == "Zoë’s"
    assert (exported["grades"][1]["comment"], exported["appeals"][0]["reason"]) == (
        "Better",
        "Look again",
    )
    assert exported["audit_examples"][0]["edit"] == "keywords"
    assert (course["drafts"][0]["text"], course["released_grades"][0]["score"]) == ("Unsent", 2)
    assert course["extensions"][0]["extra_attempts"] == 2
    assert response.json()["access"]["failed_sign_ins"][0]["ip_address"] == "127.0.0.1"
    phrases = [phrase for idea in FIELDS["ideas"] for phrase in idea["key_phrases"]]
    for secret in (*phrases, "classmate", str(classmate.submission.member), str(teacher)):
        assert secret.lower() not in response.text.lower()


def test_hint_that_is_not_shown_yet_is_not_exported(assignment, student):
    Assignment.objects.update(hints_shown=Assignment.Hints.ON_RELEASE)
    calling.hint(submission(assignment, "Too little", student), "Use the term endocytosis.")
    assert b"endocytosis" not in export.as_json(student.person)


def test_teacher_gets_their_marks_with_no_students_words_and_no_secret(assignment, teacher):
    answer = submission(assignment, "A student’s words")
    mark(answer, 2, teacher, comment="You wrote “a student’s words”")
    secret, token = calling.secret_of(teacher), teacher.api_tokens
    content = export.as_json(teacher).decode()
    assert json.loads(content)["as_staff"]["marks"][0]["score"] == 2
    assert json.loads(content)["access"]["api_tokens"][0]["name"] == token.get().name
    for hidden in ("student’s", str(answer.member), secret[:8], token.get().digest):
        assert hidden not in content


def test_command_writes_a_private_file_and_overwrites_none(student, tmp_path):
    path = tmp_path / "person.json"
    call_command("export_person", student.person.name, output=path)
    assert json.loads(path.read_text())["identity"]["number"] == student.person_id
    assert path.stat().st_mode & 0o077 == 0
    with pytest.raises(CommandError, match="File exists"):
        call_command("export_person", student.person.name, output=path)


def test_command_erases_only_one_clearly_named_person_and_only_when_told(assignment, student):
    submission(assignment, by=student)
    Person.objects.create_user("namesake", name=student.person.name)
    by_number = f"--id={student.person_id}"
    for arguments, fault in (
        ([student.person.name, "--yes"], f"several people(.|\n)*--id {student.person_id}"),
        (["Sample", "--yes"], "nobody is called"),
        (["", "--yes"], "nobody is called"),
        ([f"--id={10**30}", "--yes"], "nobody has the number"),
        ([by_number], "Add --yes"),
    ):
        with pytest.raises(CommandError, match=fault):
            call_command("erase_person", *arguments)
    assert SubmissionText.objects.exists()
    call_command("erase_person", by_number, "--yes")
    assert not SubmissionText.objects.exists()
