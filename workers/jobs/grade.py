"""Grades a batch of one question's submissions, and gives each its hint."""

from django.db import transaction

from assessment import earlier_grades, grade_history, grader_versions, jobs
from assessment.models import Question, Submission
from feedback import hints, versions
from scoring.errors import ModelError
from workers import hangs
from workers.jobs import awaiting_llm
from workers.worker import Worker


def run(worker: Worker, claim: jobs.Claim) -> None:
    question = Question.objects.get(pk=claim.first.question_id)
    submissions = list(
        Submission.objects.filter(jobs__in=claim.jobs, answer__isnull=False)
        .exclude(pk__in=earlier_grades.kept(question).filter(jobs__in=claim.jobs))
        .select_related("answer", "assignment__activity")
        .prefetch_related("assignment__question")
        .order_by("pk")
    )
    whole, claim = claim, awaiting_llm.for_answers(claim, question, submissions)
    if not claim.jobs:
        return
    waiting = {job.submission_id for job in whole.jobs if job not in claim.jobs}
    submissions = [submission for submission in submissions if submission.pk not in waiting]
    texts = [submission.text for submission in submissions]
    hangs.allow_for(claim, question.rubric.definition, texts)
    try:
        grader = worker.grader_for(question.rubric, question.grader)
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
        hints.give_hints(
            rubric=question.rubric, results=graded, serving=worker.serving(question.rubric)
        )
        jobs.forget_grading_failures(submissions)
        versions.train_if_stale(question=question)
