"""Blind samples: drawing them, recording their marks, and what they say of the grader in use."""

import dataclasses

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from assessment import earlier_grades, jobs, overview
from assessment.models import (
    BlindSample,
    Grade,
    Person,
    Question,
    SampledAnswer,
    Submission,
)
from assessment.models.judge import judge_in_use, llm_in_use
from scoring.agreement import trust
from scoring.errors import InputError

_OPEN = BlindSample.objects.filter(state=BlindSample.State.OPEN)
# Whether a submission has been drawn for a sample that is open.
DRAWN = Q(Exists(SampledAnswer.objects.filter(submission=OuterRef("pk"), sample__in=_OPEN)))
# Whether its grades are hidden from teachers, since it has been drawn or still may be.
BLIND = DRAWN | Q(~overview.MARKED, assignment__question__in=_OPEN.values("question"))


def current(question: Question) -> BlindSample | None:
    """The newest sample of the rubric, grader version and judge that are in use."""
    return _of_version_in_use(question).exclude(state=BlindSample.State.ENDED).first()


def verdicts(question: Question) -> QuerySet[BlindSample]:
    """The samples that came to one, of any version, newest first."""
    decided = (BlindSample.State.TRUSTED, BlindSample.State.NOT_TRUSTED)
    return question.samples.filter(state__in=decided).select_related("grader", "rubric")


def earlier_verdicts(question: Question) -> QuerySet[BlindSample]:
    """Those that are not of the version in use."""
    return verdicts(question).exclude(pk__in=_of_version_in_use(question))


def double_marks(question: Question) -> list[tuple[float, float]]:
    """Two teachers' blind marks of the same answers. They hold for any grader version."""
    pairs = SampledAnswer.objects.filter(
        sample__rubric__in=question.rubrics_graded_alike(),
        mark__isnull=False,
    )
    scores = pairs.order_by("pk").values_list("mark__score", "second_score")
    return [(first, second) for first, second in scores if second is not None]


def open_sample(question: Question) -> BlindSample | None:
    return _OPEN.filter(question=question, judge_revision=judge_in_use()).first()


def ended_by_upgrade(questions: QuerySet[Question]) -> QuerySet[Question]:
    """Those whose last sample measured an earlier judge, or another language model."""
    last = BlindSample.objects.filter(question=OuterRef("pk"))
    sampled = questions.alias(
        measured=Subquery(last.values("judge_revision")[:1]),
        llm=Subquery(last.values("rubric__llm")[:1]),
    )
    is_current = Q(measured=judge_in_use(), llm__in=["", llm_in_use()])
    return sampled.filter(measured__isnull=False).exclude(is_current)


def has_ended_by_upgrade(question: Question) -> bool:
    return ended_by_upgrade(Question.objects.filter(pk=question.pk)).exists()


def is_trusted(question: Question) -> bool:
    sample = current(question)
    return bool(sample and sample.state == BlindSample.State.TRUSTED)


def keeps_version(question: Question) -> bool:
    """A version stays while it is being judged, and once it is trusted."""
    return bool(open_sample(question)) or is_trusted(question)


def is_regrading(question: Question) -> bool:
    """Then some of its machine grades still come from another version."""
    unmarked = Submission.objects.filter(~overview.MARKED, assignment__question=question)
    return jobs.is_regrading(question, unmarked) or earlier_grades.outdated(unmarked).exists()


@transaction.atomic
def begin(*, question: Question, by: Person) -> BlindSample:
    """Raises `InputError` if the version has been judged, answers are being graded again, or too
    few are unmarked.
    """
    question = Question.objects.select_for_update(no_key=True).get(pk=question.pk)
    if sample := current(question):
        if not sample.is_open:  # trying until one passes would defeat the gate
            raise InputError("This version has been judged. Mark more answers to get a new one.")
        return sample
    is_behind = question.judge_revision != judge_in_use() or question.rubric.is_for_another_llm
    if is_regrading(question) or is_behind:
        raise InputError("The answers are being graded again. Try again in a moment.")
    # Starting afresh would drop the marks that went badly.
    if sample := _of_version_in_use(question).first():
        _judge(sample)
        return sample
    if (count := population(question).count()) < trust.MIN_MARKS:
        is_any_checked = overview.unmarked(question).filter(overview.CHECKED).exists()
        why = " Those that were checked by idea do not count." if is_any_checked else ""
        raise InputError(
            f"A blind sample needs {trust.MIN_MARKS} unmarked answers, not {count}.{why}"
        )
    sample = question.samples.create(rubric=question.rubric, grader=question.grader, begun_by=by)
    _judge(sample)
    return sample


def end(*, question: Question) -> None:
    """With no verdict. Its marks then teach the next version."""
    if question.samples.filter(state=BlindSample.State.OPEN).update(state=BlindSample.State.ENDED):
        jobs.queue_refit(question=question)


def end_for_earlier_judges() -> None:
    """Their machine scores say nothing of the judge in use."""
    if ids := list(_OPEN.exclude(judge_revision=judge_in_use()).values_list("pk", flat=True)):
        _OPEN.filter(pk__in=ids).update(state=BlindSample.State.ENDED)


def population(question: Question) -> QuerySet[Submission]:
    """The answers whose machine grade could be released, and is from the judge in use.

    One that was checked by idea is left out: markers have seen its verdicts, and the grader has
    learned theirs.
    """
    unmarked = overview.unmarked(question).filter(~overview.CHECKED)
    judged = unmarked.exclude(pk__in=earlier_grades.of_earlier_judge(unmarked))
    return overview.with_standing(judged).filter(Q(held=False))


def may_be_drawn(submission: Submission) -> bool:
    """Whether an open sample has it or may yet take it. A held answer is outside every sample."""
    rows = overview.with_standing(Submission.objects.filter(BLIND, pk=submission.pk))
    return rows.filter(DRAWN | Q(needs_teacher=False)).exists()


def draw(sample: BlindSample) -> Submission | None:
    """One that was drawn and left comes first, so that hard ones cannot be skipped for good."""
    free = Submission.objects.filter(~overview.MARKED, marking_claim=None, answer__isnull=False)
    if left := free.filter(samplings__sample=sample).first():
        return left
    fresh = population(sample.question).filter(marking_claim=None).exclude(samplings__sample=sample)
    if submission := fresh.order_by("?").first():
        sample.answers.create(submission=submission, machine_score=submission.grades.all()[0].score)
    else:
        _judge(sample)  # the rest may have been marked in other ways
    return submission


def draw_second(sample: BlindSample, marker: Person) -> Submission | None:
    marked = sample.answers.filter(mark__isnull=False, second_score=None).exclude(
        mark__marker=marker
    )
    free = Submission.objects.filter(samplings__in=marked, marking_claim=None, answer__isnull=False)
    return free.order_by("?").first()


def note_mark(mark: Grade) -> None:
    """Only an answer's first blind mark counts."""
    if sample := _locked(mark.submission):
        sample.answers.filter(submission=mark.submission, mark=None).update(mark=mark)
        _judge(sample)


def note_undo(submission: Submission) -> None:
    if sample := _locked(submission):
        _judge(sample)


@transaction.atomic
def record_second(*, submission: Submission, marker: Person, score: float) -> None:
    """Raises `InputError` if the answer needs no second mark from this marker."""
    submission.assignment.question.lock()
    sample = _locked(submission)
    sampled = SampledAnswer.objects.filter(sample=sample, submission=submission, mark__isnull=False)
    if not (
        sample
        and sampled.exclude(mark__marker=marker).update(second_score=score, second_marker=marker)
    ):
        raise InputError("This answer needs no second mark from you any more.")
    _judge(sample)


def _of_version_in_use(question: Question) -> QuerySet[BlindSample]:
    return question.samples.filter(
        rubric__in=question.rubrics_graded_alike(),
        rubric__llm=llm_in_use() if question.rubric.definition.judge == "llm" else "",
        grader=question.grader_id,
        judge_revision=judge_in_use(),
    )


def _locked(submission: Submission) -> BlindSample | None:
    samples = BlindSample.objects.filter(
        answers__submission=submission, state=BlindSample.State.OPEN
    )
    return samples.select_for_update(of=["self"], no_key=True).first()


def _judge(sample: BlindSample) -> None:
    marked = sample.answers.filter(mark__isnull=False).order_by("pk")
    rows = list(marked.values_list("machine_score", "mark__score", "second_score"))
    score = Subquery(Grade.objects.filter(submission=OuterRef("pk")).values("score")[:1])
    rest = list(population(sample.question).values_list(score, flat=True))
    marks = trust.Sample.of(
        [machine for machine, _, _ in rows],
        [teacher for _, teacher, _ in rows],
        sample.rubric.definition.scale,
        rest,
    )
    double = [(teacher, second) for _, teacher, second in rows if second is not None]
    judgement = trust.judge(marks, double, left=len(rest))
    sample.judgement, sample.state = dataclasses.asdict(judgement), judgement.trust.value
    sample.save(update_fields=["judgement", "state"])
    if not sample.is_open:
        jobs.queue_refit(question=sample.question)
