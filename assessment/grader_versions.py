"""A question's grader versions, and the marks that they are learned from."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from assessment import grade_history, idea_checks, jobs, model_files, trust_gate
from assessment.models import Grade, GraderVersion, IdeaCheck, Question, Role, Submission
from assessment.models.judge import judge_in_use
from assessment.ticks import Ticks
from scoring import checking
from scoring import question as scoring
from scoring.errors import InputError
from scoring.grader import Mark

KEEP_UNUSED = 5  # versions to go back to; a fine-tuned one takes hundreds of megabytes


def last_mark(pool: Sequence[Question]) -> int:
    return _marks(pool).values_list("pk", flat=True).last() or 0


def marks_of(question: Question, up_to: int | None = None) -> list[Mark]:
    """The standing mark of each student's submission, on the scale of today's rubric."""
    definition = question.rubric.definition
    grades = _marks([question]).filter(pk__lte=up_to or last_mark([question]))
    ordered = grades.select_related("submission__answer").prefetch_related("rubric")
    standing = {grade.submission_id: grade for grade in ordered}
    return [_carried_over(grade, definition) for grade in standing.values()]


def last_check(pool: Sequence[Question]) -> int:
    checks = IdeaCheck.objects.filter(answer__submission__assignment__question__in=pool)
    return checks.order_by("pk").values_list("pk", flat=True).last() or 0


def checks_of(question: Question) -> list[checking.Check]:
    """Those on today's rubric, less any that the mark of their answer overrules."""
    definition = question.rubric.definition
    answers = Submission.objects.filter(assignment__question=question, member__role=Role.STUDENT)
    answers = answers.exclude(pk__in=jobs.crashing())
    verdicts = idea_checks.verdicts_of(answers)
    if not verdicts:
        return []
    checked = answers.filter(answer__checks__is_undone=False)
    marks = _marks([question]).filter(submission__in=checked).select_related("rationale")
    standing = {mark.submission_id: mark for mark in marks.prefetch_related("rubric")}
    for pk, mark in standing.items():
        verdicts[pk] = _upheld(verdicts[pk], mark, definition)
    texts = dict(checked.distinct().values_list("pk", "answer__text"))
    asked = checking.statements(definition)
    return [
        checking.Check(definition, texts[pk], statement, shown[statement])
        for pk, shown in verdicts.items()
        for statement in asked
        if statement in shown and pk in texts
    ]


def _upheld(
    verdicts: idea_checks.Verdicts, mark: Grade, definition: scoring.Question
) -> idea_checks.Verdicts:
    """A score that was only typed says nothing of any one idea, so its checks stay or go together.

    To keep just those that found nothing would teach the grader to find less.
    """
    made_on = mark.rubric.definition
    if Ticks.of(mark, made_on).ideas or not mark.score:
        ticks = Ticks.of(mark, definition)
        return {s: shown for s, shown in verdicts.items() if ticks.has(s, definition) == shown}
    is_complete = verdicts.keys() >= set(checking.statements(made_on))
    is_overruled = is_complete and Ticks.checked(made_on, verdicts).score(made_on) != mark.score
    return {} if is_overruled else verdicts


def _carried_over(grade: Grade, definition: scoring.Question) -> Mark:
    """Each trait keeps its share of its top score. One added since takes the whole mark's share."""
    marked_on, text = grade.rubric.definition, grade.submission.text
    if not definition.traits:
        return Mark(definition, text, grade.share * definition.max_score)
    if definition.has_scales_of(marked_on):
        return Mark(definition, text, grade.score, tuple(grade.traits))
    shares = [
        grade.share if place is None else grade.traits[place] / marked_on.traits[place].max_score
        for place in definition.trait_places(marked_on)
    ]
    traits = tuple(
        share * trait.max_score for share, trait in zip(shares, definition.traits, strict=True)
    )
    return Mark(definition, text, min(sum(traits), definition.max_score), traits)


class DoubleMark(NamedTuple):
    first: float
    second: float


def double_marks(question: Question) -> list[DoubleMark]:
    """For each answer that two teachers marked, the score that each of them settled on."""
    by_marker: dict[int, dict[int | None, float]] = {}
    for grade in _marks([question]):
        score = grade.share * question.rubric.definition.max_score
        by_marker.setdefault(grade.submission_id, {})[grade.marker_id] = score
    scores = (list(given.values()) for given in by_marker.values())
    return [DoubleMark(*given[:2]) for given in scores if len(given) > 1]


def versions_of(question: Question) -> QuerySet[GraderVersion]:
    """The versions that fit the question's present scale and method, newest first."""
    definition = question.rubric.definition
    alike = [r for r in question.rubrics.all() if r.definition.learns_like(definition)]
    return (
        GraderVersion.objects.filter(rubrics__in=alike).exclude(file="").distinct().order_by("-pk")
    )


def rival(pool: Sequence[Question]) -> GraderVersion | None:
    """The version that a new one has to match: the pinned one, if it knows today's rubrics.

    One that learned from another judge's verdicts is no rival.
    """
    pinned = pool[0].grader
    if pinned and all(question.grader == pinned for question in pool) and _knows(pinned, pool):
        return pinned
    return None


class Taught(NamedTuple):
    """What tells one set of marks and checks from another. The fields are a version's."""

    last_mark: int
    mark_count: int
    last_check: int
    check_count: int


def is_learned(pool: Sequence[Question], taught: Taught) -> bool:
    learned = GraderVersion.objects.filter(rubrics__in=pool[0].rubrics_graded_alike())
    newest = learned.order_by("pk").last()
    is_same = newest and taught == Taught(*(getattr(newest, name) for name in Taught._fields))
    return bool(newest and newest.file and is_same and _knows(newest, pool))


def lost_versions(pool: Sequence[Question]) -> set[GraderVersion]:
    """Of those that are pinned, the ones whose file is missing or damaged."""
    pinned = {question.grader for question in pool if question.grader}
    return {version for version in pinned if model_files.is_lost(version.file.name or "")}


def add_version(*, pool: Sequence[Question], data: bytes, **facts: Any) -> GraderVersion:
    """No row names the file before all of it is written."""
    file = model_files.save("graders", data)
    version = GraderVersion.objects.create(course_id=pool[0].course_id, file=file, **facts)
    version.rubrics.set(question.rubric for question in pool)
    return version


@transaction.atomic
def deploy(
    *, pool: Sequence[Question], version: GraderVersion | None, lost: Collection[GraderVersion] = ()
) -> None:
    """A version that is chosen, trusted or being judged stays, unless its file is `lost`.

    Raises `InputError` as `pin` does.
    """
    rows = Question.objects.filter(pk__in=[question.pk for question in pool]).order_by("pk")
    rubrics = {question.rubric for question in pool}
    for current in rows.select_for_update(no_key=True):
        # An edit since then has queued its own refit.
        if rubrics.isdisjoint(current.rubrics_graded_alike()):
            continue
        if current.grader in lost:
            end_choice(question=current, why=Question.GraderChoice.LOST)
            pin(question=current, version=version)
            jobs.retry_grading(question=current)
        elif not (current.keeps_chosen_grader or trust_gate.keeps_version(current)):
            pin(question=current, version=version)


def drop_old_files(*, pool: Sequence[Question]) -> None:
    """A version's row and report stay, since grades name it."""
    stored = GraderVersion.objects.filter(rubrics__question__in=pool).exclude(file="").distinct()
    unused = stored.filter(questions=None).order_by("-pk")
    for version in sorted(unused, key=lambda unused_version: not unused_version.report["no_worse"])[
        KEEP_UNUSED:
    ]:
        if GraderVersion.objects.filter(pk=version.pk, questions=None).update(file=""):
            version.file.delete(save=False)


@transaction.atomic
def choose(*, question: Question, version: GraderVersion | None) -> None:
    """A teacher's choice of a version, or of the rubric alone. No refit replaces it.

    Raises `InputError` as `pin` does.
    """
    question.lock()
    question.refresh_from_db()
    question.rubric = question.newest_rubric()
    pin(question=question, version=version)
    _set_choice(question, Question.GraderChoice.TEACHER)


@transaction.atomic
def choose_automatically(*, question: Question) -> None:
    """Refits replace the version again, and a better one that came meanwhile does so now."""
    question.lock()
    question.refresh_from_db()
    question.rubric = question.newest_rubric()
    _set_choice(question, Question.GraderChoice.AUTOMATIC)
    if version := passed_over(question):
        deploy(pool=[question], version=version)


def end_choice(*, question: Question, why: Question.GraderChoice) -> None:
    """For when the chosen version can serve no longer. The question's page then says why."""
    if question.keeps_chosen_grader and question.grader_id:
        _set_choice(question, why)


def passed_over(question: Question) -> GraderVersion | None:
    """The newest version that would grade, had an older one not been kept."""
    newer = versions_of(question).filter(
        pk__gt=question.grader_id or 0,
        rubrics__in=question.rubrics_graded_alike(),
        judge_revision=judge_in_use(),
    )
    return next((version for version in newer if version.report["no_worse"]), None)


def has_graded(version: GraderVersion) -> bool:
    return version.was_pinned or Grade.objects.filter(grader=version).exists()


@transaction.atomic
def pin(*, question: Question, version: GraderVersion | None) -> None:
    """Grade with this version, or with the rubric alone, until the next refit.

    Raises `InputError` if the version was learned for another scale or method, or has no file.
    """
    if version and not versions_of(question).contains(version):
        raise InputError(f"{version} was not learned for this question's scale.")
    if question.grader != version:
        trust_gate.end(question=question)
        question.grader = version
        question.save(update_fields=["grader"])
        if version:
            GraderVersion.objects.filter(pk=version.pk).update(was_pinned=True)
        grade_history.queue_regrade(question=question)
        jobs.queue_audit(question=question, trigger="deploy", soon=False)


def _set_choice(question: Question, choice: Question.GraderChoice) -> None:
    question.grader_choice = choice
    question.save(update_fields=["grader_choice"])


def _knows(version: GraderVersion, pool: Sequence[Question]) -> bool:
    learned = set(version.rubrics.all())
    alike = {rubric for question in pool for rubric in question.rubrics_graded_alike()}
    return not version.is_of_earlier_judge and len(learned) == len(pool) and learned <= alike


def _marks(questions: Sequence[Question]) -> QuerySet[Grade]:
    return (
        Grade.objects.filter(
            is_mark=True,
            submission__assignment__question__in=questions,
            submission__member__role=Role.STUDENT,
            submission__answer__isnull=False,
        )
        .exclude(submission__in=jobs.crashing())
        .order_by("pk")
    )
