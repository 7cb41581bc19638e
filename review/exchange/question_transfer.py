"""A course's questions, into it from a bank and out of it as a question file."""

import io
import json
import zipfile
from collections.abc import Sequence

import yaml
from django.db import transaction

from assessment import jobs, prompts, questions
from assessment.models import Course, Person, Question
from assessment.question_lists import with_rubrics
from review.exchange.counts import counted
from scoring import question as scoring
from scoring.errors import InputError
from scoring.question_file import Found, UniqueIds

MAX_QUESTIONS = 500
TITLE_LENGTH = 200


def which_are_new(course: Course, found: Sequence[Found]) -> list[bool]:
    """A question is not new if the course, or the file before it, has its prompt and rubric.

    Raises `InputError` if there are too many questions.
    """
    if len(found) > MAX_QUESTIONS:
        raise InputError(f"One import takes {MAX_QUESTIONS} questions, and this has {len(found):,}")
    seen = {
        _content(question.rubric.definition) for question in with_rubrics(course.questions.all())
    }
    new = []
    for entry in found:
        new.append(_content(entry.question) not in seen)
        seen.add(_content(entry.question))
    return new


def check_pictures(found: Sequence[Found]) -> None:
    """Raises `InputError` if a prompt names a picture that neither the file nor the site has."""
    for entry in found:
        is_formatted = entry.question.prompt_format == "markdown"
        if is_formatted and (faults := prompts.picture_faults(entry.question.written_prompt)):
            raise InputError(f"“{entry.title}”: {faults[0]}")


@transaction.atomic
def import_questions(*, course: Course, found: Sequence[Found], author: Person) -> list[Question]:
    """Add the new ones as drafts. A double click waits for the lock, and then finds none.

    Raises `InputError` if there are too many questions, or one does not fit its pool.
    """
    Course.objects.select_for_update(no_key=True).get(pk=course.pk)
    titled = [
        (entry.title.replace("\x00", "")[:TITLE_LENGTH], entry.question)
        for entry, is_new in zip(found, which_are_new(course, found), strict=True)
        if is_new
    ]
    added = questions.create_questions(course=course, titled=titled, author=author)
    jobs.queue_first_audits(questions=added)
    if added:
        course.imports.create(
            imported_by=author,
            summary=counted(questions=len(added)),
            question_ids=[question.pk for question in added],
        )
    return added


def as_yaml(course: Course) -> str:
    return yaml.safe_dump(_entries(course), allow_unicode=True, sort_keys=False, width=100)


def as_json(course: Course) -> str:
    return json.dumps(_entries(course), ensure_ascii=False, indent=2) + "\n"


def with_pictures(course: Course, name: str, question_file: bytes) -> bytes | None:
    """A zip of the file and the pictures of its prompts, or None if they have none."""
    files: dict[str, bytes] = {}
    for question in with_rubrics(course.questions.all()):
        if question.rubric.definition.prompt_format == "markdown":
            files |= prompts.picture_files(question.rubric.definition.written_prompt)
    if not files:
        return None
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(name, question_file, zipfile.ZIP_DEFLATED)
        for address, data in files.items():
            archive.writestr(address, data)
    return packed.getvalue()


def _entries(course: Course) -> list[dict[str, object]]:
    """The format has no title, so the id carries it."""
    entries: dict[str, dict[str, object]] = {}
    ids = UniqueIds()
    for question in with_rubrics(course.questions.all()):
        fields = question.rubric.definition.model_dump(mode="json", exclude_defaults=True)
        own_id = ids.take(question.title)
        entries[own_id] = {"id": own_id, "prompt": fields["prompt"]} | fields | {"id": own_id}
    return list(entries.values())


def _content(definition: scoring.Question) -> str:
    ids = {"__all__": {"id"}}
    return definition.model_dump_json(
        exclude={"id": True, "ideas": ids, "misconceptions": ids, "traits": ids}
    )
