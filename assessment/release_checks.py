"""The marks that can vouch for a question's sure grades, and the bound that they give."""

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from assessment import overview
from assessment.models import (
    Assignment,
    Course,
    Grade,
    IdeaCheck,
    Question,
    RandomDraw,
    Role,
    RubricVersion,
    SampledAnswer,
    Submission,
)
from assessment.models.judge import judge_in_use, llm_in_use
from scoring.agreement import release_risk
from scoring.agreement.release_risk import Bound, Checks
from scoring.errors import InputError

# Of a grade: see `release_risk.is_sure`.
SURE = Q(confidence__gte=release_risk.CONFIDENT) | Q(
    confidence__gte=release_risk.SURE_CONFIDENCE,
    far_off_chance__lte=release_risk.SURE_FAR_OFF_CHANCE,
)
_AT_RANDOM = Q(Exists(RandomDraw.objects.filter(submission=OuterRef("pk")))) | Q(
    Exists(SampledAnswer.objects.filter(submission=OuterRef("pk")))
)


def bound(question: Question) -> Bound:
    """Marks that were chosen, for their doubt or by a teacher, say nothing of the other grades.

    So only answers that were drawn at random count, and all those of an assignment that has been
    marked to the last answer, since nothing was chosen there either.
    """
    answers = Submission.objects.filter(overview.MARKED, member__role=Role.STUDENT)
    own = _checked(answers.filter(_AT_RANDOM, assignment__question=question))
    unmarked = Submission.objects.filter(
        ~overview.MARKED, overview.COUNTS, assignment=OuterRef("pk"), member__role=Role.STUDENT
    )
    others = Assignment.objects.filter(question__course=question.course_id).exclude(
        question=question
    )
    whole = Q(assignment__in=others.filter(~Exists(unmarked)))
    earlier = _checked(answers.filter(_AT_RANDOM | whole, assignment__in=others))
    return Bound(
        limit=question.course.far_off_limit,
        own=_counted(own.filter(rubric__in=question.rubrics_graded_alike()), question),
        earlier=_counted(earlier[: release_risk.EARLIER_CHECKS], question),
    )


def set_limit(*, course: Course, limit: float) -> None:
    """Raises `InputError` unless it is one of `Course.FAR_OFF_LIMITS`."""
    if limit not in Course.FAR_OFF_LIMITS:
        offered = ", ".join(f"{share:.0%}" for share in Course.FAR_OFF_LIMITS)
        raise InputError(f"Choose one of these limits: {offered}.")
    Course.objects.filter(pk=course.pk).update(far_off_limit=limit)


def sure_among(submissions: QuerySet[Submission]) -> QuerySet[Submission]:
    """Those whose standing grade is a machine's sure one."""
    standing = Subquery(Grade.objects.filter(submission=OuterRef("pk")).values("pk")[:1])
    sure = _sure_grades().filter(pk__in=submissions.values_list(standing))
    return submissions.filter(pk__in=sure.values("submission"))


def _sure_grades() -> QuerySet[Grade]:
    return Grade.objects.filter(
        SURE, held=False, judge_revision=judge_in_use(), rubric__llm__in=["", llm_in_use()]
    )


def _checked(marked: QuerySet[Submission]) -> QuerySet[Grade]:
    """The grades that stood until the first mark or check by idea, newest first.

    A later one may have learned the teacher's word on this very answer.
    """
    by_idea = IdeaCheck.objects.filter(answer=OuterRef("submission"))
    marks = Grade.objects.filter(submission=OuterRef("submission"), is_mark=True)
    unmarked_yet = Grade.objects.filter(submission=OuterRef("pk"), is_mark=False).filter(
        ~Exists(marks.filter(pk__lt=OuterRef("pk"))),
        ~Exists(by_idea.filter(created_at__lt=OuterRef("created_at"))),
    )
    before = marked.values_list(Subquery(unmarked_yet.values("pk")[:1]))
    return _sure_grades().filter(pk__in=before).order_by("-pk")


def _counted(grades: QuerySet[Grade], question: Question) -> Checks:
    """Another kind of question or judge says nothing here, nor does a mark on another scale."""
    standing = Grade.objects.filter(submission=OuterRef("submission"))
    mark, marked_out_of = (Subquery(standing.values(name)[:1]) for name in ("score", "max_score"))
    rows = list(grades.values_list("rubric", "score", mark, marked_out_of))
    rubrics = RubricVersion.objects.in_bulk({rubric for rubric, *_ in rows})
    asked = question.rubric.definition
    return Checks.of(
        definition.scale.is_far_off(score, given)
        for rubric, score, given, top in rows
        if (definition := rubrics[rubric].definition).max_score == top
        if (definition.kind, definition.judge) == (asked.kind, asked.judge)
    )
