"""Keeps a student's answer that has become a reference out of requests to the language model."""

from collections.abc import Collection

from assessment.models import Question, Role, RubricVersion, SubmissionText
from scoring import question as scoring
from scoring.errors import InputError
from scoring.text import fold


def check_edit(question: Question, edited: scoring.Question) -> None:
    """Raises `InputError` if every request would now hold clauses of a student's answer."""
    added = set(_sent(edited)) - set(_sent(question.rubric.definition))
    if taken := from_students(question, added):
        raise InputError(
            f"Reference {edited.references.index(taken[0]) + 1} is a student’s answer. With no "
            "written ideas, it would go to the language model with every classmate’s. Write the "
            "question’s ideas, or put that reference in your own words."
        )


def from_students(question: Question, references: Collection[str]) -> list[str]:
    """Words that a rubric had first, or that several students wrote, are no one student's."""
    if not references:
        return []
    family = [question]
    while source := family[-1].copied_from:
        family.append(source)
    answers = SubmissionText.objects.filter(
        submission__assignment__question__in=family, submission__member__role=Role.STUDENT
    )
    rows = answers.values_list("text", "submission__member__person", "submission__created_at")
    written = [(fold(text), person, when) for text, person, when in rows]
    rubrics = list(RubricVersion.objects.filter(question__in=family))

    def is_taken(wording: str) -> bool:
        same = [(person, when) for text, person, when in written if text == wording]
        if len({person for person, _ in same}) != 1:
            return False
        earlier = (r for r in rubrics if r.created_at < min(when for _, when in same))
        return not any(wording in map(fold, rubric.written.references) for rubric in earlier)

    return [text for text in sorted(references) if is_taken(fold(text))]


def _sent(definition: scoring.Question) -> tuple[str, ...]:
    """The references whose clauses stand in for ideas in the judge's requests."""
    return definition.references if definition.judge == "llm" and not definition.ideas else ()
