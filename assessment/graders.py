"""A question's grader versions, and the marks that they are learned from."""

import uuid
from collections.abc import Sequence

from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import QuerySet

from assessment import grading
from assessment.models import Grade, GraderVersion, Question, Role
from scoring.errors import InputError
from scoring.grader import Mark


def marks_of(question: Question) -> list[Mark]:
    """The standing mark of each student's submission, on the scale of today's rubric."""
    definition = question.rubric.definition
    grades = Grade.objects.filter(
        is_mark=True,
        submission__assignment__question=question,
        submission__member__role=Role.STUDENT,
        submission__answer__isnull=False,
    )
    ordered = grades.select_related("submission__answer").prefetch_related("rubric").order_by("pk")
    marks = []
    for grade in {grade.submission_id: grade for grade in ordered}.values():
        traits = grade.traits
        if grade.rubric.definition.traits != definition.traits:
            traits = [grade.share * trait.max_score for trait in definition.traits]
        score = grade.share * definition.max_score
        marks.append(Mark(definition, grade.submission.text, score, tuple(traits)))
    return marks


def versions_of(question: Question) -> QuerySet[GraderVersion]:
    """The versions that fit the question's present scale, newest first."""
    definition = question.rubric.definition
    alike = [r for r in question.rubrics.all() if r.definition.marked_like(definition)]
    return GraderVersion.objects.filter(rubrics__in=alike).distinct().order_by("-pk")


@transaction.atomic
def add_version(*, pool: Sequence[Question], data: bytes, mark_count: int) -> GraderVersion:
    """Store a version and pin it. No row names the file before all of it is written."""
    version = GraderVersion(course_id=pool[0].course_id, mark_count=mark_count)
    version.file.save(f"{uuid.uuid4().hex}.safetensors", ContentFile(data))
    version.rubrics.set(question.rubric for question in pool)
    for question in pool:
        current = Question.objects.select_for_update(no_key=True).get(pk=question.pk)
        if current.rubric == question.rubric:  # an edit since then has queued its own refit
            pin(question=current, version=version)
    return version


@transaction.atomic
def pin(*, question: Question, version: GraderVersion | None) -> None:
    """Grade with this version, or with the rubric alone, until the next refit."""
    if version and not versions_of(question).contains(version):
        raise InputError(f"{version} was not learned for this question's scale.")
    if question.grader != version:
        question.grader = version
        question.save(update_fields=["grader"])
        grading.queue_regrade(question=question)
