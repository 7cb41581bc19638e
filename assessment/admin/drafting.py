"""The page on which a language model drafts a rubric, and a teacher accepts parts of it."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from assessment import jobs, rubric_drafts
from assessment.admin.drafting_forms import DraftEditor
from assessment.admin.scope import CourseAdmin, person_of
from assessment.models import Question, RubricDraft, Tryout
from scoring.errors import InputError
from scoring.llm import server
from scoring.llm.drafting import STEPS, Meant, TrialAnswer

REFRESH_SECONDS = 2
WAIT_FOR_GRADES = timedelta(minutes=2)  # after that, the draft is shown without them


@dataclass(frozen=True)
class Trial:
    answer: TrialAnswer
    form: forms.Form
    result: dict[str, Any] | None  # of its tryout

    @property
    def is_surprising(self) -> bool:
        """Whether its score is not what it was written to get."""
        if not self.result or "score" not in self.result:
            return False
        score, top = self.result["score"], self.result["max_score"]
        got = Meant.RIGHT if score >= top else Meant.PARTLY_RIGHT if score else Meant.WRONG
        return got != self.answer.meant


def view(admin: CourseAdmin[Question], request: HttpRequest, question: Question) -> HttpResponse:
    draft = question.rubric_drafts.filter(author=person_of(request)).last()
    is_written = draft is not None and draft.steps_done == len(STEPS)
    editor = DraftEditor(draft.typed or None, draft) if draft and is_written else None
    is_refused = False
    if request.method == "POST":
        if not request.POST.keys() & {"accept", "try"}:
            return _start_or_discard(request, question)
        # The form's parts go by their places, which mean nothing in another draft.
        if not (draft and is_written and request.POST.get("draft") == str(draft.pk)):
            messages.warning(request, "That draft has been accepted, replaced or deleted.")
            return redirect(request.path)
        editor, is_refused = DraftEditor(request.POST, draft), True
        if response := _try_or_accept(request, draft, editor):
            return response

    tryouts = rubric_drafts.tryouts_of(draft) if draft else []
    job = jobs.newest(jobs.Kind.DRAFT_RUBRIC, question)
    failure = job.error if job and job.status == jobs.Status.FAILED and not is_written else ""
    is_grading = any(map(_is_awaited, tryouts)) and not is_refused
    is_waiting = draft is not None and not failure and (is_grading or not is_written)
    response = admin.page(
        request,
        "assessment/drafting.html",
        title=f"Draft a rubric for “{question}”",
        question=question,
        definition=question.rubric.definition,
        server=server.configured(),
        draft=draft,
        steps=len(STEPS),
        failure=failure if draft else "",
        is_waiting=is_waiting,
        editor=editor,
        trials=_trials(draft, editor, tryouts) if draft and editor else [],
    )
    if is_waiting:
        response["Refresh"] = REFRESH_SECONDS
    return response


def _start_or_discard(request: HttpRequest, question: Question) -> HttpResponse:
    author, chosen = person_of(request), request.POST.get("reference", "")
    if "discard" in request.POST:
        rubric_drafts.discard(question=question, author=author)
        return redirect(request.path)
    try:
        reference = int(chosen[:9]) if chosen.isdecimal() else -1
        rubric_drafts.start(question=question, author=author, reference=reference)
    except InputError as error:
        messages.error(request, str(error))
    return redirect(request.path)


def _try_or_accept(
    request: HttpRequest, draft: RubricDraft, editor: DraftEditor
) -> HttpResponse | None:
    """None with the faults noted on the editor."""
    if (accepted := editor.accepted()) is None:
        return None
    try:
        if "try" in request.POST:
            rubric_drafts.try_accepted(draft=draft, accepted=accepted, typed=editor.typed())
            return redirect(request.path)
        rubric_drafts.accept(draft=draft, accepted=accepted)
    except InputError as error:
        editor.main.add_error(None, f"Nothing was changed. {error}")
        return None
    messages.success(request, "What you accepted is now in the rubric, and is saved.")
    return redirect("admin:assessment_question_change", draft.question_id)


def _is_awaited(tryout: Tryout | None) -> bool:
    if tryout is None or tryout.result is not None:
        return False
    return timezone.now() < tryout.created_at + WAIT_FOR_GRADES


def _trials(draft: RubricDraft, editor: DraftEditor, tryouts: list[Tryout | None]) -> list[Trial]:
    rows = zip(draft.proposal.answers, editor.answers, tryouts, strict=True)
    return [Trial(answer, form, tryout.result if tryout else None) for answer, form, tryout in rows]
