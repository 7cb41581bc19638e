"""Answers that a teacher took into a rubric as references, which is what suggestions offer."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import QuerySet

from assessment import jobs, questions
from assessment.models import Question, Rationale, RubricVersion, Submission, SubmissionText
from assessment.suggestions import Suggestion
from robustness.models import AuditTrial
from scoring.text import fold


@dataclass(frozen=True)
class Adopted:
    wording: str  # folded
    rubrics: tuple[RubricVersion, ...]  # of the question and of its copies


def adopted(answers: QuerySet[Submission]) -> list[Adopted]:
    """Words that the rubric had first, or that a classmate wrote too, are not this student's."""
    found: dict[tuple[int, str], Adopted] = {}
    family: dict[int, list[RubricVersion]] = {}
    for answer in answers.select_related("answer", "assignment").order_by("pk"):
        pk, wording = answer.assignment.question_id, fold(answer.text)
        if pk not in family:
            family[pk] = list(RubricVersion.objects.filter(question__in=_with_copies(pk)))
        quoting = [
            rubric for rubric in family[pk] if wording in map(fold, rubric.definition.references)
        ]
        if not quoting or any(rubric.created_at < answer.created_at for rubric in quoting):
            continue
        others = SubmissionText.objects.filter(submission__assignment__question=pk)
        texts = others.exclude(submission__in=answers).values_list("text", flat=True)
        if wording not in map(fold, texts):
            found[pk, wording] = Adopted(wording, tuple(quoting))
    return list(found.values())


def remove(found: Collection[Adopted]) -> None:
    """The one case in which a rubric version is rewritten. The question gets a new one too."""
    wordings = {reference.wording for reference in found}
    quoting = {rubric.question_id for reference in found for rubric in reference.rubrics}
    for question in Question.objects.filter(pk__in=quoting):
        current = question.rubric.definition
        for rubric in question.rubrics.all():
            _blank_out(rubric, wordings)
        _drop_quick_examples(question)
        rest = tuple(text for text in current.references if fold(text) not in wordings)
        if rest == current.references:
            continue
        if not rest and current.grading_method.needs_reference:
            rest = ("The reference was erased with its writer.",)
        edited = questions.edit_question(
            question=question,
            title=question.title,
            definition=current.model_copy(update={"references": rest}),
            based_on=question.rubric.number,
        )
        jobs.queue_audit(question=edited, trigger="edit", soon=False)


def forget_rejections(answers: QuerySet[Submission]) -> None:
    """A rejected suggestion is known by a checksum, which could confirm a guess at the text."""
    rejecting = Question.objects.filter(assignments__submissions__in=answers).exclude(rejected=[])
    for question in rejecting.distinct():
        texts = answers.filter(assignment__question=question).values_list("answer__text", flat=True)
        keys = {Suggestion("reference", text).key for text in texts}
        question.rejected = [key for key in question.rejected if key not in keys]
        question.save(update_fields=["rejected"])


def _drop_quick_examples(question: Question) -> None:
    """A quick audit's answers are made from the references. One that is under way starts again."""
    jobs.restart(jobs.Kind.AUDIT, question)
    question.audits.filter(is_quick=True, finished_at=None).delete()
    AuditTrial.objects.filter(audit__question=question, answer=None).delete()


def _blank_out(rubric: RubricVersion, wordings: Collection[str]) -> None:
    """Clause for clause, since classmates' evidence names a drawn idea by its place."""
    definition = rubric.definition
    references, clauses = list(definition.references), definition.clauses
    erased = {place for place, text in enumerate(references) if fold(text) in wordings}
    if not erased:
        return
    kept = {text for place, texts in enumerate(clauses) if place not in erased for text in texts}
    blanks: dict[str, str] = {}
    for place in sorted(erased):
        references[place] = questions.ERASED_REFERENCE.format(number=place + 1)
        for number, text in enumerate(clauses[place], 1):
            if text not in kept:
                blanks.setdefault(text, f"Erased sentence {place + 1}-{number}")
    RubricVersion.objects.filter(pk=rubric.pk).update(
        content=rubric.content | {"references": references},
        clauses=[[blanks.get(text, text) for text in texts] for texts in clauses],
    )
    if blanks:
        _rename_ideas(RubricVersion.objects.get(pk=rubric.pk))


def _rename_ideas(rubric: RubricVersion) -> None:
    """A drawn idea's id is a checksum, which could confirm a guess at the erased text."""
    ideas = rubric.definition.rubric_ideas
    rationales = list(Rationale.objects.filter(grade__rubric=rubric).exclude(ideas=[]))
    for rationale in rationales:
        for evidence, idea in zip(rationale.ideas, ideas, strict=False):
            if evidence.get("id"):
                evidence["id"] = idea.id
    Rationale.objects.bulk_update(rationales, ["ideas"], batch_size=500)


def _with_copies(question: int) -> set[int]:
    found, newest = {question}, {question}
    while newest:
        copies = Question.objects.filter(copied_from__in=newest)
        newest = set(copies.values_list("pk", flat=True)) - found
        found |= newest
    return found
