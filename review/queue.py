"""The review queue's page. Its script posts a mark, and gets the next answer's card back."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Count, QuerySet
from django.http import QueryDict
from django.shortcuts import get_object_or_404

from assessment import (
    dates,
    evidence,
    grade_history,
    idea_checks,
    marking_queue,
    marking_steps,
    overview,
    reach,
    release_checks,
    trust_gate,
)
from assessment.admin.mark_form import MarkForm
from assessment.admin.scope import person_of
from assessment.errors import Conflict, ScaleChanged
from assessment.marking_queue import Mode
from assessment.models import Grade, Question, Rationale, Submission
from assessment.ticks import Ticks
from review import posted
from review.marking_page import MarkingPage
from scoring.errors import InputError
from scoring.language import diff

COMMENTS = 6


@dataclass(frozen=True)
class QueuePage(MarkingPage):
    mode: Mode

    @property
    def takes_groups(self) -> bool:
        return self.mode == Mode.DOUBTFUL

    def next_card(self, **more: Any) -> dict[str, Any]:
        skipped = posted.ids(self.request.POST, "skipped")
        submission = marking_queue.claim_next(
            assignment=self.assignment,
            marker=person_of(self.request),
            mode=self.mode,
            skipped=skipped,
            group=self.group,
        )
        return self._card(submission, None) | more

    def after_post(self) -> dict[str, Any]:
        data = self.request.POST.copy()
        if "skip" in data:
            data.appendlist("skipped", data.get("submission", ""))
            self.request.POST = data  # type: ignore[assignment]
            return self.next_card(said="Skipped.")
        if "undo" in data:
            return self._undo(posted.ids(data, "undo"))
        submission = get_object_or_404(self._own(), pk__in=posted.ids(data, "submission")[:1])
        form = self._form(submission, data)
        try:
            if form.is_valid():
                marks = self._save(submission, form, posted.ids(data, "also"))
                said = f"Marked {marks[0]}" if marks else "Saved"
                count = f", {len(marks)} answers" if len(marks) > 1 else ""
                return self.next_card(said=f"{said}{count}.")
        except Conflict as error:
            form.add_error(None, str(error))
            data["replaces"] = str(error.newest)
        except ScaleChanged as error:
            self.assignment.question.rubric = self.assignment.question.newest_rubric()
            form = self._form(submission, data)
            form.add_error(None, str(error))
        except InputError as error:
            return self.next_card(said=str(error))
        return self._card(submission, form)

    @transaction.atomic
    def _save(self, submission: Submission, form: MarkForm, also: list[int]) -> list[Grade]:
        marker, typed = person_of(self.request), form.mark()
        if self.mode == Mode.SECOND:
            trust_gate.record_second(submission=submission, marker=marker, score=typed["score"])
            return []
        ticked = self._posted_ticks(self.assignment.question)
        marks = [
            grade_history.record_mark(
                submission=submission,
                marker=marker,
                ideas=ticked,
                blind=self.mode == Mode.BLIND,
                **typed,
            )
        ]
        # One that a colleague has marked meanwhile keeps that mark.
        others = self._own().filter(~overview.MARKED, ~trust_gate.DRAWN, pk__in=also).order_by("pk")
        typed |= {"replaces": None, "ideas": ticked, "marker": marker}
        marks += [grade_history.record_mark(submission=other, **typed) for other in others]
        marking_steps.record(assignment=self.assignment, marker=marker, page=self.mode, marks=marks)
        return marks

    def _posted_ticks(self, question: Question) -> list[int]:
        """As places in today's rubric, which may have been edited since the card was shown."""
        seen = question.rubrics.filter(number__in=posted.ids(self.request.POST, "rubric")).first()
        return question.rubric.definition.places_of(
            posted.ids(self.request.POST, "ideas"), (seen or question.rubric).definition
        )

    def _undo(self, ids: list[int]) -> dict[str, Any]:
        marks = list(Grade.objects.filter(pk__in=ids, submission__in=self._own()).order_by("pk"))
        if not marks:
            return self.next_card()
        submission, question = marks[0].submission, self.assignment.question
        comment, ticked = marks[0].comment, _saved_ticks(submission, question)
        try:
            with transaction.atomic():
                for mark in marks:
                    grade_history.undo_mark(mark=mark, by=person_of(self.request))
        except InputError as error:
            return self.next_card(said=str(error))
        marking_queue.claim(submission=submission, marker=person_of(self.request))
        card = self._card(submission, None)
        card["form"].start_from(marks[0], comment)  # so that only the slip needs typing again
        also = [mark.submission_id for mark in marks[1:]]
        return card | {"said": "Undone.", "ticked": ticked, "also": also}

    def _own(self) -> QuerySet[Submission]:
        """A blind sample is drawn from all of the question's assignments."""
        return reach.submissions(person_of(self.request)).filter(
            assignment__question=self.assignment.question_id
        )

    def _form(self, submission: Submission, data: QueryDict | None) -> MarkForm:
        mark = submission.grades.filter(is_mark=True).first() if self.mode != Mode.SECOND else None
        form = MarkForm(data, self.assignment.question.rubric.definition, mark)
        if self.mode == Mode.SECOND:
            del form.fields["comment"]
        elif self.mode != Mode.BLIND and mark is None:
            checked = _checked(submission, self.assignment.question)
            form.initial["misconceptions"] = list(checked.misconceptions)
        return form

    def _card(self, submission: Submission | None, form: MarkForm | None) -> dict[str, Any]:
        question, marker = self.assignment.question, person_of(self.request)
        among = reach.members(marker, self.group)
        card = self.frame() | {
            "mode": self.mode.value,
            "rubric": question.rubric.definition,
            "rubric_number": question.rubric.number,
            "tally": overview.tallies([self.assignment], among).get(self.assignment.pk, {}),
            "sample": trust_gate.current(question),
            "trust_ended": self.mode in (Mode.BLIND, Mode.SECOND)
            and trust_gate.has_ended_by_upgrade(question),
            "bound": release_checks.bound(question) if self.mode == Mode.CHECK else None,
            "skipped": posted.ids(self.request.POST, "skipped"),
            "submission": submission,
            "undo": marking_steps.last_marks(self.assignment, marker, self.mode),
            "can_check_by_idea": self.mode == Mode.DOUBTFUL and not idea_checks.obstacle(question),
        }
        if submission is None:
            return card
        is_blind = self.mode != Mode.DOUBTFUL
        hides_grade = is_blind or trust_gate.may_be_drawn(submission)
        machine = None if hides_grade else submission.grades.filter(is_mark=False).first()
        earlier = submission.member.submissions.filter(
            assignment=submission.assignment, attempt=submission.attempt - 1
        ).first()
        comments = (
            Rationale.objects.filter(grade__is_mark=True, grade__submission__in=self._own())
            .exclude(comment="")
            .values_list("comment")
            .annotate(uses=Count("pk"))
            .order_by("-uses", "comment")
        )
        similar = (
            []
            if hides_grade
            else marking_queue.claim_similar(submission=submission, marker=marker, group=self.group)
        )
        ticked = [] if is_blind else _saved_ticks(submission, question)
        todays = question.rubrics_graded_alike()
        # An older rubric's numbers would not be those of the tick boxes.
        current = machine if machine and machine.rubric in todays else None
        return card | {
            "form": form or self._form(submission, None),
            "is_late": bool(dates.late_among([submission])),
            "machine": machine,
            "mark": None if hides_grade else submission.grades.filter(is_mark=True).first(),
            "todays_rubrics": todays,
            "hides_grade": hides_grade,
            "pieces": evidence.pieces(submission.text, current),
            "breakdown": evidence.breakdown_of(current) if current else None,
            "changes": diff.changes(earlier.text, submission.text) if earlier else [],
            "appeal": None if is_blind else submission.appeals.filter(answered_by=None).first(),
            "similar": similar,
            "comments": [text for text, _ in comments[:COMMENTS]],
            "ticked": self._posted_ticks(question) if form else ticked,
            "also": posted.ids(self.request.POST, "also") if form else [],
        }


def _saved_ticks(submission: Submission, question: Question) -> list[int]:
    """Those of the standing mark, or else of its checks by idea, as places in today's rubric."""
    marked = Rationale.objects.filter(grade__submission=submission, grade__is_mark=True)
    if not (last := marked.select_related("grade__rubric").order_by("grade_id").last()):
        return list(_checked(submission, question).ideas)
    return question.rubric.definition.places_of(last.ticked, last.grade.rubric.definition)


def _checked(submission: Submission, question: Question) -> Ticks:
    return Ticks.checked(question.rubric.definition, idea_checks.verdicts_in(submission))
