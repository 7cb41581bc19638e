"""An audit's life: which answers it takes, what it keeps of each step, and what follows from it."""

import dataclasses
import random
from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from assessment import overview
from assessment.models import Course, Question, Role, Submission, SubmissionText
from robustness import findings, groups, treatment, trials
from robustness.findings import Verdict
from robustness.models import Audit, AuditTrial
from robustness.treatment import Observation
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


def real_answers(audit: Audit, most: int) -> list[int]:
    """The keys of those on which fairness is measured. Unlike the edited ones, any may be drawn."""
    if audit.is_quick:
        return []
    keys = list(_answers(audit.question).filter(overview.COUNTS).values_list("pk", flat=True))
    return sorted(keys, key=lambda key: random.Random(key).random())[:most]


def student_of(key: int) -> str:
    return str(Submission.objects.values_list("member__person", flat=True).get(pk=key))


def subject(audit: Audit, key: int) -> Subject | None:
    """None once the answer has been erased, or if an older release derived more answers."""
    definition = audit.rubric.definition
    if audit.is_quick:
        texts = derived_answers(definition, DERIVED_ANSWERS)
        return Subject(key, texts[key]) if key < len(texts) else None
    if not (submission := _answers(audit.question).filter(pk=key).first()):
        return None
    mark = submission.grades.filter(is_mark=True).first()
    if mark and mark.max_score == definition.max_score:
        traits = mark.scores_on(definition) if definition.traits else []
        if len(carried := [score for score in traits if score is not None]) == len(traits):
            return Subject(key, submission.text, (mark.score, *carried))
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
def finish(
    *, audit: Audit, observed: Sequence[Observation], llm: dict[str, object] | None = None
) -> None:
    done = {row.pk: Trial.from_json(row.content) for row in audit.trials.order_by("pk")}
    students = {observation.student for observation in observed}
    audit.groups = treatment.by_group(observed, groups.of_students(students))
    audit.report = findings.summarise(
        audit.rubric.definition,
        list(done.values()),
        None if audit.is_quick else treatment.summarise(observed, audit.groups),
        is_quick=audit.is_quick,
        llm=llm,
    )
    audit.verdict, audit.finished_at = audit.report["verdict"], timezone.now()
    audit.save()
    worst = {id(trial) for trial in findings.worst(done.values())}
    audit.trials.exclude(pk__in=[pk for pk, trial in done.items() if id(trial) in worst]).delete()
    # Examples and quick runs help only until there are newer ones.
    older = audit.question.audits.filter(pk__lt=audit.pk).exclude(finished_at=None)
    older.filter(is_quick=True).delete()
    AuditTrial.objects.filter(audit__in=older.filter(grader=audit.grader)).delete()


def examples(audit: Audit) -> list[Trial]:
    return [Trial.from_json(row.content) for row in audit.trials.order_by("pk")]


def finished(question: Question) -> QuerySet[Audit]:
    """Newest first."""
    return question.audits.exclude(finished_at=None)


def standing(question: Question, by: datetime | None = None) -> Audit | None:
    """The newest audit on real answers, of all or of those that had finished `by` then."""
    real = finished(question).filter(is_quick=False)
    return (real.filter(finished_at__lte=by) if by else real).first()


def decided_before(audit: Audit) -> Audit | None:
    """The last one before it that had enough answers for a verdict."""
    return _decided().filter(question=audit.question, pk__lt=audit.pk).first()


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


def _decided() -> QuerySet[Audit]:
    return Audit.objects.filter(
        is_quick=False, verdict__in=[Verdict.PASS, Verdict.WARN, Verdict.FAIL]
    )


def _failed() -> QuerySet[Audit]:
    """A failure stands until a later audit has enough answers to clear it."""
    decided = _decided()
    later = decided.filter(question=OuterRef("question"), pk__gt=OuterRef("pk"))
    return decided.filter(~Exists(later), verdict=Verdict.FAIL)


def _answers(question: Question) -> QuerySet[Submission]:
    return Submission.objects.filter(
        assignment__question=question, member__role=Role.STUDENT, answer__isnull=False
    )
