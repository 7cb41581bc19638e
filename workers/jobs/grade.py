"""Grades a batch of one question's submissions, and gives each its hint."""

import cachetools
from django.db import transaction

from assessment import grade_history, grader_versions, jobs, model_files
from assessment.models import GraderVersion, Job, Question, RubricVersion, Submission
from feedback import hints, versions
from scoring import storage
from scoring.default import DefaultGrader
from scoring.errors import ModelError
from scoring.grader import Grader
from scoring.methods.learned import Learned

CACHE_BYTES = 600_000_000  # one fine-tuned BERT-base, or dozens of the default kind
_versions: cachetools.LRUCache[object, tuple[Learned, int]] = cachetools.LRUCache(
    CACHE_BYTES, getsizeof=lambda entry: min(entry[1] + 10_000_000, CACHE_BYTES)
)


def grader_for(rubric: RubricVersion, version: GraderVersion | None) -> Grader:
    return DefaultGrader(rubric.definition, read_version(version) if version else None)


def read_version(version: GraderVersion) -> Learned:
    return _read(version.file.name or "")[0]


@cachetools.cached(_versions)  # a file's name is never used again
def _read(name: str) -> tuple[Learned, int]:
    data = model_files.read(name)
    return storage.load(data), len(data)


def run(claim: jobs.Claim) -> None:
    question = Question.objects.get(pk=claim.jobs[0].question_id)
    submissions = list(
        Submission.objects.filter(jobs__in=claim.jobs, answer__isnull=False)
        .select_related("answer", "assignment")
        .prefetch_related("assignment__question")
        .order_by("pk")
    )
    try:
        grader = grader_for(question.rubric, question.grader)
    except ModelError:
        if grader_versions.lost_versions([question]):  # the marks are still there to learn from
            jobs.queue_refit(question=question, soon=True)
        raise
    results = grader.grade([hints.answer_of(submission) for submission in submissions])
    with transaction.atomic():
        current = Question.objects.select_for_update(no_key=True).get(pk=question.pk)
        jobs.finish(claim)
        if (current.rubric, current.grader) != (question.rubric, question.grader):
            # Stored now, these results could land on top of newer ones.
            ids = [submission.pk for submission in submissions]
            jobs.queue_grading(question=current, submission_ids=ids, queue=claim.queue)
            return
        graded = dict(zip(submissions, results, strict=True))
        grade_history.record_grades(question=question, results=graded)
        hints.give_hints(rubric=question.rubric, results=graded)
        failed = Job.objects.filter(kind=Job.Kind.GRADE, status=Job.Status.FAILED)
        failed.filter(submission__in=submissions).delete()
        versions.train_if_stale(question=question)
