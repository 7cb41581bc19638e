"""A language model's feedback beside a hint: asked for, written, vetted, and then shown or not."""

from collections.abc import Collection
from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from assessment import jobs, languages
from assessment.models import Assignment, Grade, Submission
from assessment.models.people import IMPORTED
from feedback import vetting, writing
from feedback.ladder import Hint, Subject
from feedback.models import GivenHint, ModelFeedback
from feedback.vetting import Fault
from scoring.grader import Result
from scoring.llm import server
from scoring.llm.errors import LlmError

Status = ModelFeedback.Status
AWAITED_FOR = timedelta(minutes=1)  # after that, a student's page no longer looks out for it


def is_on(assignment: Assignment) -> bool:
    """Whether answers to the assignment may be sent to the model for feedback."""
    is_opted_in = assignment.question.rubric.definition.judge == "llm"
    # Words about the answer itself would give a hidden score away.
    return is_opted_in and assignment.model_feedback and not assignment.hints_hide_score


def ask_for(*, hint: GivenHint, result: Result) -> None:
    """A student who has not revised gets none, just as they get no new hint."""
    submission, assignment = hint.submission, hint.submission.assignment
    is_due = hint.subject in writing.SUBJECTS and not (hint.still_applies or result.held)
    if not (is_due and server.configured() and is_on(assignment)):
        return
    if not submission.member.person.platform.startswith(IMPORTED):  # who have no page to read
        language = languages.for_student(submission.member, assignment.question)
        ModelFeedback.objects.create(hint=hint, language=language)
        jobs.queue_feedback(question=assignment.question, submission_id=submission.pk)


def of_submissions(ids: Collection[int | None], status: Status) -> list[ModelFeedback]:
    rows = ModelFeedback.objects.filter(hint__submission__in=ids, status=status)
    related = ("hint__rubric", "hint__submission__answer", "hint__submission__assignment__activity")
    return list(rows.select_related(*related).order_by("pk"))


def brief_for(feedback: ModelFeedback) -> writing.Brief:
    hint = feedback.hint
    return writing.Brief(
        question=hint.rubric.definition,
        answer=hint.submission.text,
        hint=Hint(hint.text, Subject(hint.subject), hint.index, hint.rung),
        language=dict(settings.LANGUAGES)[feedback.language],
        is_graded=hint.submission.assignment.is_graded,
    )


def record_reply(*, feedback: ModelFeedback, model: str, reply: str | LlmError) -> None:
    """What passes the checks on its words goes on to the built-in judge, in a job of its own."""
    asked = _row(feedback, Status.ASKED)
    origin = {"model": model, "prompt_version": writing.PROMPT_VERSION}
    if isinstance(reply, LlmError):
        asked.update(status=Status.FAILED, error=str(reply), **origin)
        return
    hint, language = feedback.hint, feedback.language.split("-")[0]
    text = vetting.trimmed(reply, language)
    fault = vetting.fault_in_words(
        text,
        question=hint.rubric.definition,
        answer=hint.submission.text,
        hints=_hints_read(hint),
        language=language,
    )
    if fault:
        text = text or reply[: writing.MAX_LENGTH]
        asked.update(status=Status.WITHHELD, text=text, fault=fault, **origin)
    elif asked.update(status=Status.WRITTEN, text=text, **origin):
        question = hint.submission.assignment.question
        jobs.queue_feedback_check(question=question, submission_id=hint.submission_id)


def record_check(*, feedback: ModelFeedback, fault: Fault | None) -> None:
    status = Status.WITHHELD if fault else Status.PASSED
    _row(feedback, Status.WRITTEN).update(status=status, fault=fault or "")


def drop(*, feedback: ModelFeedback) -> None:
    """For one that was switched off before the model was asked."""
    _row(feedback, Status.ASKED).delete()


def beside(
    hint: GivenHint | None, assignment: Assignment, grade: Grade | None
) -> ModelFeedback | None:
    """For a student who sees this hint and this grade. A mark leaves the machine no say."""
    feedback: ModelFeedback | None = getattr(hint, "feedback", None)
    is_open = not grade.is_mark if grade else not assignment.hints_hide_score
    return feedback if feedback and assignment.model_feedback and is_open else None


def passed_text(feedback: ModelFeedback | None) -> str:
    return feedback.text if feedback and feedback.status == Status.PASSED else ""


def is_awaited(feedback: ModelFeedback | None) -> bool:
    if feedback is None or feedback.status not in (Status.ASKED, Status.WRITTEN):
        return False
    return timezone.now() < feedback.created_at + AWAITED_FOR


def on(submissions: QuerySet[Submission]) -> QuerySet[ModelFeedback]:
    """Newest first."""
    rows = ModelFeedback.objects.filter(hint__submission__in=submissions).order_by("-pk")
    return rows.select_related("hint__submission__member__person", "hint__submission__answer")


def _hints_read(hint: GivenHint) -> list[str]:
    """Where hints wait for a release, an earlier attempt's may never be shown."""
    submission = hint.submission
    if not submission.assignment.hints_at_once:
        return [hint.text]
    so_far = GivenHint.objects.filter(
        submission__assignment=submission.assignment_id,
        submission__member=submission.member_id,
        submission__attempt__lte=submission.attempt,
        mark=None,
    )
    return list(so_far.values_list("text", flat=True))


def _row(feedback: ModelFeedback, status: Status) -> QuerySet[ModelFeedback]:
    """It is empty if the hint has been erased or chosen again since."""
    return ModelFeedback.objects.filter(pk=feedback.pk, status=status)
