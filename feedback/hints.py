"""Gives a graded submission its hint, and remembers which a student has seen."""

import dataclasses

from assessment.models import Assignment, RubricVersion, Submission
from feedback.models import GivenHint
from feedback.policy import Policy, RulePolicy, Situation
from scoring.grader import Answer, Result

POLICY: Policy = RulePolicy()


def answer_of(submission: Submission) -> Answer:
    """The text, with the hints that its writer had been given by then."""
    earlier = GivenHint.objects.filter(
        submission__assignment=submission.assignment_id,
        submission__member=submission.member_id,
        submission__attempt__lt=submission.attempt,
    )
    return Answer(submission.text, tuple(earlier.order_by("pk").values_list("text", flat=True)))


def give_hint(*, submission: Submission, rubric: RubricVersion, result: Result) -> None:
    """Whether a hint is due goes by the grade that stands, which may be a teacher's mark."""
    if submission.assignment.hints_shown == Assignment.Hints.NEVER:
        return
    standing = submission.grades.first()
    if standing is None or GivenHint.objects.filter(submission=submission).exists():
        return
    hint = POLICY.choose(
        Situation(
            rubric.definition,
            answer_of(submission),
            dataclasses.replace(result, score=standing.share * rubric.definition.max_score),
            submission.assignment.reveal_key_phrases,
        )
    )
    if hint:
        GivenHint.objects.create(
            submission=submission, rubric=rubric, policy=POLICY.name, **dataclasses.asdict(hint)
        )
