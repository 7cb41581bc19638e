"""An audit's life: which answers it takes, what it keeps of each step, and what follows from it."""

import dataclasses
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from assessment import overview
from assessment.models import Course, Question, Role, Submission, SubmissionText
from robustness import findings, notices, trials
from robustness.findings import Verdict
from robustness.models import Audit, AuditTrial
from robustness.trials import Subject, Trial
from scoring.reading.derived import derived_answers

MIN_REAL_ANSWERS = 10
DERIVED_ANSWERS = 8
TREND = 12


def begin(*, question: Question, trigger: str) -> tuple[Audit, list[int]]:
    """An audit of what grades now, and the keys of the answers that it is to edit."""
    definition = question.rubric.definition
    counted = _answers(question).filter(overview.COUNTS).prefetch_related("grades").order_by("pk")
    credited = {
        submission.pk: bool(grade.score)
        for submission in counted
        for grade in submission.grades.all()[:1]
    }
    is_quick = len(credited) < MIN_REAL_ANSWERS
    audit = Audit.objects.create(
        question=question,
        rubric=question.rubric,
        grader=question.grader,
        trigger=trigger,
        is_quick=is_quick,
    )
    if is_quick:
        return audit, list(range(len(derived_answers(definition, DERIVED_ANSWERS))))
    return audit, trials.sample(credited, trials.SAMPLE[definition.kind])


def subject(audit: Audit, key: int) -> Subject | None:
    """None once the answer has been erased, or if an older release derived more answers."""
    definition = audit.rubric.definition
    if audit.is_quick:
        texts = derived_answers(definition, DERIVED_ANSWERS)
        return Subject(key, texts[key]) if key < len(texts) else None
    if not (submission := _answers(audit.question).filter(pk=key).first()):
        return None
    mark = submission.grades.filter(is_mark=True).first()
    if mark and mark.rubric.definition.marked_like(definition):
        return Subject(key, submission.text, (mark.score, *mark.traits))
    return Subject(key, submission.text)


def record(*, audit: Audit, done: Sequence[Trial]) -> None:
    texts = SubmissionText.objects.filter(pk__in={trial.subject.key for trial in done})
    unerased = set(texts.select_for_update(no_key=True).values_list("pk", flat=True))
    AuditTrial.objects.bulk_create(
        AuditTrial(
            audit=audit,
            answer_id=None if audit.is_quick else trial.subject.key,
            content=dataclasses.asdict(trial if trial.failed else trial.without_text()),
        )
        for trial in done
        if audit.is_quick or trial.subject.key in unerased
    )


@transaction.atomic
def finish(*, audit: Audit) -> None:
    done = {row.pk: Trial.from_json(row.content) for row in audit.trials.order_by("pk")}
    earlier = standing(audit.question)
    audit.report = findings.summarise(audit.rubric.definition, list(done.values()))
    audit.verdict, audit.finished_at = audit.report["verdict"], timezone.now()
    audit.save()
    worst = {id(trial) for trial in findings.worst(done.values())}
    audit.trials.exclude(pk__in=[pk for pk, trial in done.items() if id(trial) in worst]).delete()
    # Examples and quick runs help only until there are newer ones.
    older = audit.question.audits.filter(pk__lt=audit.pk).exclude(finished_at=None)
    older.filter(is_quick=True).delete()
    AuditTrial.objects.filter(audit__in=older.filter(grader=audit.grader)).delete()
    if not audit.is_quick and (
        worse := findings.worsened(audit.report, earlier.report if earlier else {"edits": []})
    ):
        notices.worsened(audit, worse)


def examples(audit: Audit) -> list[Trial]:
    return [Trial.from_json(row.content) for row in audit.trials.order_by("pk")]


def finished(question: Question) -> QuerySet[Audit]:
    """Newest first."""
    return question.audits.exclude(finished_at=None)


def standing(question: Question) -> Audit | None:
    """The newest audit on real answers."""
    return finished(question).filter(is_quick=False).first()


def stops_release(question: Question) -> Audit | None:
    """The failed audit that forbids releasing a machine's grades with no teacher's say."""
    return _failed().filter(question=question).first()


def failed_in(courses: QuerySet[Course]) -> QuerySet[Audit]:
    return _failed().filter(question__course__in=courses).select_related("question")


def trend(audit: Audit) -> list[Audit]:
    """The last audit of each grader version up to this one, oldest first."""
    earlier = finished(audit.question).filter(is_quick=False, pk__lte=audit.pk)
    newest: dict[object, Audit] = {}
    for past in earlier.select_related("rubric", "grader")[: 10 * TREND]:
        newest.setdefault((past.rubric_id, past.grader_id, past.judge_revision), past)
    return list(newest.values())[:TREND][::-1]


def _failed() -> QuerySet[Audit]:
    """A failure stands until a later audit has enough answers to clear it."""
    decided = Audit.objects.filter(
        is_quick=False, verdict__in=[Verdict.PASS, Verdict.WARN, Verdict.FAIL]
    )
    later = decided.filter(question=OuterRef("question"), pk__gt=OuterRef("pk"))
    return decided.filter(~Exists(later), verdict=Verdict.FAIL)


def _answers(question: Question) -> QuerySet[Submission]:
    return Submission.objects.filter(
        assignment__question=question, member__role=Role.STUDENT, answer__isnull=False
    )
