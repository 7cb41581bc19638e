"""Where an activity stands between writing and release, and what a teacher does next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce
from django.urls import reverse

from assessment import idea_checks, overview, release_checks
from assessment.models import (
    Activity,
    Assignment,
    Extension,
    Grade,
    Member,
    ReleasedGrade,
    Role,
    Submission,
    Total,
)
from review.exchange.counts import counted

SMALL_CLASS = 60  # answers; a teacher can check every one of them by idea


class Stage(StrEnum):
    WRITE = "Write"
    ASSIGN = "Assign"
    MARK = "Mark"
    RELEASE = "Release"
    DONE = "Done"


@dataclass(frozen=True)
class Step:
    stage: Stage
    label: str
    url: str = ""  # none while there is only waiting

    @property
    def track(self) -> list[tuple[Stage, str]]:
        """The four stages, each with whether it is past, now or ahead."""
        stages = list(Stage)
        past = stages.index(self.stage)
        states = [*["past"] * past, "now", *["ahead"] * len(stages)]
        return list(zip(stages[:-1], states, strict=False))

    @property
    def is_for_instructors(self) -> bool:
        return self.stage in (Stage.WRITE, Stage.ASSIGN, Stage.RELEASE)

    @property
    def students_wait(self) -> bool:
        return bool(self.url) and self.stage in (Stage.MARK, Stage.RELEASE)


@dataclass(frozen=True)
class Unreleased:
    """How many of an assignment's students have a grade that is still to be released."""

    count: int = 0
    unmarked: int = 0
    doubtful: int = 0  # no teacher has marked it, and the grader is not sure
    ungraded: int = 0


class NextSteps:
    """For the activities of many assignments, in a few queries.

    `tallies` are from `overview.tallies`, for the same members.
    """

    def __init__(
        self, assignments: Sequence[Assignment], among: QuerySet[Member], tallies: Mapping[int, Any]
    ) -> None:
        self._tallies = tallies
        ending = [part for part in assignments if part.pk in tallies and _ends_in_release(part)]
        self._unreleased = _unreleased(ending, among)
        self._without_total = _without_total(ending, among)

    def of(self, activity: Activity, parts: Sequence[Assignment]) -> Step:
        """`parts` are its assignments, in order."""
        parts = [part for part in parts if not part.question.archived_at]
        answered = [part for part in parts if part.pk in self._tallies]
        if not answered:
            return _before_answers(activity, parts)
        left = {part: self._unreleased.get(part.pk, Unreleased()) for part in answered}
        appealed_first = sorted(left, key=lambda part: not self._tallies[part.pk]["appealed"])
        for part in appealed_first:
            if step := _marking(part, self._tallies[part.pk], left[part]):
                return step
        totals = reverse("admin:assessment_activity_grades", args=[activity.pk])
        if count := sum(unreleased.count for unreleased in left.values()):
            url = totals if len(parts) > 1 else _url("grades", parts[0])
            return Step(Stage.RELEASE, f"Release {counted(grades=count)}", url)
        if any(unreleased.ungraded for unreleased in left.values()):
            return Step(Stage.MARK, "Answers are being graded")
        if count := self._without_total.get(activity.pk, 0):
            return Step(Stage.RELEASE, f"Release {counted(totals=count)}", totals)
        return Step(Stage.DONE, "See how the class did", _url("insight", answered[0]))


def is_in_lms(activity: Activity) -> bool:
    return activity.offered or hasattr(activity, "link")


def _before_answers(activity: Activity, parts: Sequence[Assignment]) -> Step:
    for part in parts:
        if not part.question.published_at:
            url = reverse("admin:assessment_question_change", args=[part.question_id])
            return Step(Stage.WRITE, "Finish and publish", url)
    if activity.ended_at:
        return Step(Stage.DONE, "It has ended")
    if is_in_lms(activity):
        return Step(Stage.MARK, "Waiting for answers")
    url = reverse("admin:assessment_activity_change", args=[activity.pk])
    return Step(Stage.ASSIGN, "Assign it", url)


def _marking(assignment: Assignment, tally: Mapping[str, int], left: Unreleased) -> Step | None:
    """Appeals are answered in the queue, which also serves a large class."""
    is_small = tally["answered"] <= SMALL_CLASS and not tally["appealed"]
    if is_small and left.unmarked and not idea_checks.obstacle(assignment.question):
        label = f"Check {counted(answers=left.unmarked)} by idea"
        return Step(Stage.MARK, label, _url("ideas", assignment))
    if count := min(tally["appealed"] + tally["waiting"] + left.doubtful, tally["answered"]):
        return Step(Stage.MARK, f"Mark {counted(answers=count)}", _url("queue", assignment))
    return None


def _ends_in_release(assignment: Assignment) -> bool:
    """Practice in the LMS needs none. Outside the LMS, the answers came in order to be graded."""
    activity = assignment.activity
    is_practice = is_in_lms(activity) and not activity.is_graded and assignment.scores_at_once
    return not (is_practice or activity.ended_at)


def _unreleased(
    assignments: Collection[Assignment], among: QuerySet[Member]
) -> dict[int, Unreleased]:
    """By the assignment's id. As for a release, a regrade to the same score is nothing new."""
    standing = Grade.objects.filter(submission=OuterRef("pk"))
    told = ReleasedGrade.objects.filter(
        Q(grade=OuterRef("grade_id"))
        | Q(grade__is_mark=False, grade__score=OuterRef("machine_score")),
        member=OuterRef("member"),
        grade__submission=OuterRef("pk"),
    )
    excused = Extension.objects.filter(
        activity=OuterRef("assignment__activity"), member=OuterRef("member"), excused=True
    )
    answers = Submission.objects.filter(
        overview.COUNTS,
        ~Exists(excused),
        assignment__in=assignments,
        member__in=among,
        member__role=Role.STUDENT,
        member__person__is_active=True,
    )
    machine = standing.annotate(machine_score=Case(When(is_mark=False, then="score")))
    counts = (
        overview.with_standing(answers)
        .annotate(
            far_off_chance=Coalesce(Subquery(standing.values("far_off_chance")[:1]), 1.0),
            grade_id=Subquery(standing.values("pk")[:1]),
            machine_score=Subquery(machine.values("machine_score")[:1]),
        )
        .filter(~Exists(told))
        .values_list("assignment")
        .annotate(
            count=Count("pk", filter=Q(held=False)),
            unmarked=Count("pk", filter=Q(machine_score__isnull=False, answer__isnull=False)),
            doubtful=Count(
                "pk",
                filter=Q(
                    ~release_checks.SURE, held=False, confidence__isnull=False, answer__isnull=False
                ),
            ),
            ungraded=Count("pk", filter=Q(held__isnull=True, answer__isnull=False)),
        )
    )
    return {assignment: Unreleased(*numbers) for assignment, *numbers in counts}


def _without_total(assignments: Collection[Assignment], among: QuerySet[Member]) -> dict[int, int]:
    """By the activity's id, the students whose total waits because they left a question out."""
    of_student = {
        "activity": OuterRef("release__assignment__activity"),
        "member": OuterRef("member"),
    }
    entries = ReleasedGrade.objects.filter(
        ~Exists(Total.objects.filter(**of_student)),
        ~Exists(Extension.objects.filter(excused=True, **of_student)),
        release__assignment__in=assignments,
        member__in=among,
        member__person__is_active=True,
    )
    by_activity = entries.values_list("release__assignment__activity")
    return dict(by_activity.annotate(Count("member", distinct=True)))


def _url(page: str, assignment: Assignment) -> str:
    return reverse(f"admin:assessment_assignment_{page}", args=[assignment.pk])
