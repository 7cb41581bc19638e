"""Erases the text of answers and all that derives from it. Their scores stay."""

from collections import Counter
from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet

from assessment import jobs
from assessment.models import (
    Appeal,
    IdeaCheck,
    MarkingClaim,
    Rationale,
    RubricDraft,
    StoredJudgement,
    StoredOpinion,
    Submission,
    SubmissionText,
    Tryout,
)
from feedback.models import GivenHint, ModelFeedback
from privacy import references, unlearning
from privacy.references import Adopted
from privacy.tally import Rows, Tally
from robustness.models import AuditTrial


def preview(submissions: QuerySet[Submission], adopted: Collection[Adopted] = ()) -> Tally:
    tally = unlearning.preview(_source(submissions, adopted))
    tally.count({**_rows(submissions), "appeals": _appeals(submissions).exclude(reason="")})
    tally.counts += Counter(references=len(adopted))
    return tally


@transaction.atomic
def erase(ids: Collection[int], adopted: Collection[Adopted] = ()) -> Tally:
    submissions = Submission.objects.filter(pk__in=ids)
    source = _source(submissions, adopted)
    unlearning.lock(source)
    # Workers take these locks to add audit examples and verdicts, so the deletion misses none.
    texts = SubmissionText.objects.filter(submission__in=ids)
    list(texts.select_for_update(no_key=True).order_by("pk").values_list("pk"))

    tally = unlearning.unlearn(source)
    references.remove(adopted)
    references.forget_rejections(source.answers)
    jobs.drop_for(submissions, source.questions())
    # A teacher may have pasted an answer into one.
    Tryout.objects.filter(question__in=source.questions()).delete()
    # A draft may have been made from one that had become a reference.
    RubricDraft.objects.filter(question__in=source.questions()).delete()
    MarkingClaim.objects.filter(submission__in=ids).delete()
    reasons = _appeals(submissions).exclude(reason="").update(reason="")
    _appeals(submissions).filter(answered_by=None).delete()  # nothing is left to look at again
    tally.counts += Counter(appeals=reasons, references=len(adopted))
    tally.delete(_rows(submissions))
    return tally


def _source(submissions: QuerySet[Submission], adopted: Collection[Adopted]) -> unlearning.Source:
    """What was erased earlier has been unlearned, and later versions never saw it."""
    rubrics = [rubric for reference in adopted for rubric in reference.rubrics]
    return unlearning.Source(submissions.filter(answer__isnull=False), rubrics)


def _rows(submissions: QuerySet[Submission]) -> Rows:
    """A hint takes its outcome along, and a text its fingerprint and API receipts."""
    return {
        "rationales": Rationale.objects.filter(grade__submission__in=submissions),
        "feedback": ModelFeedback.objects.filter(hint__submission__in=submissions),
        "checks": IdeaCheck.objects.filter(answer__submission__in=submissions),
        "hints": GivenHint.objects.filter(submission__in=submissions),
        "trials": AuditTrial.objects.filter(answer__submission__in=submissions),
        "judgements": StoredJudgement.objects.filter(answer__submission__in=submissions),
        "opinions": StoredOpinion.objects.filter(answer__submission__in=submissions),
        "answers": SubmissionText.objects.filter(submission__in=submissions),
    }


def _appeals(submissions: QuerySet[Submission]) -> QuerySet[Appeal]:
    return Appeal.objects.filter(submission__in=submissions)
