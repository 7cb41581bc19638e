"""What an audit asks of the people on a site: who is to act, what is stopped, and what is next."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Max
from django.utils import formats, timezone

from assessment.models import Grade, Person, Question, ReleasedGrade, Role
from robustness import audits
from robustness.findings import Verdict
from robustness.models import Audit


@dataclass(frozen=True)
class Briefing:
    course: str
    teachers: str
    stopped: str  # by Gradeloop, so far
    next_step: str


def briefing(audit: Audit) -> Briefing:
    """As things stand now. Only a question's newest audit asks for anything."""
    question = audit.question
    instructors = Person.objects.filter(
        memberships__course=question.course,
        memberships__role=Role.INSTRUCTOR,
        memberships__active=True,
        is_active=True,
    )
    teachers = ", ".join(sorted(map(str, instructors))) or "The course has none."
    if audits.finished(question).first() != audit:
        return Briefing(str(question.course), teachers, "", "Read this question’s newest audit.")
    failure = audits.stops_release(question)
    return Briefing(
        str(question.course), teachers, _stopped(audit, failure), _next_step(audit, failure)
    )


def day(moment: datetime | None) -> str:
    return formats.date_format(timezone.localtime(moment), "j F Y")


def _stopped(audit: Audit, failure: Audit | None) -> str:
    if not failure:
        if audit.verdict == Verdict.TOO_FEW:
            return "Automatic release waits for an audit with enough answers."
        return "Nothing. This result does not stop any grade."
    stopped = (
        "Gradeloop will not release this question’s grades by itself until an audit no longer "
        "fails. Teachers can still release them."
    )
    if failure == audit:
        return stopped
    return f"The grader failed its audit on {day(failure.finished_at)}, and that stands. {stopped}"


def _next_step(audit: Audit, failure: Audit | None) -> str:
    if failure:
        step = "The teacher should check the machine’s scores before releasing any more."
        if count := _released_unmarked(audit.question):
            step += (
                f" {count} student{' has' if count == 1 else 's have'} already been given a final "
                "grade that no teacher marked, so the teacher should check there first."
            )
        return step
    if audit.verdict == Verdict.WARN:
        return "Nothing is urgent. The teacher should know of this, and can improve the grader."
    if audit.verdict == Verdict.TOO_FEW:
        return "Nothing for now. A later audit decides, once more students have answered."
    return "Nothing needs doing."


def _released_unmarked(question: Question) -> int:
    released = ReleasedGrade.objects.filter(release__assignment__question=question)
    newest = released.values("release__assignment", "member").annotate(newest=Max("pk"))
    marked = Grade.objects.filter(is_mark=True, submission__assignment__question=question)
    final = released.filter(pk__in=newest.values("newest"), member__role=Role.STUDENT)
    unmarked = final.exclude(grade__submission__in=marked.values("submission"))
    return unmarked.values("member").distinct().count()
