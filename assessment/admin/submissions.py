from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import Truncator

from assessment import (
    evidence,
    grade_history,
    history,
    idea_checks,
    jobs,
    marking_steps,
    overview,
    reach,
    trust_gate,
)
from assessment.admin.mark_form import MarkForm
from assessment.admin.scope import CourseAdmin, GroupFilter, OwnFilter, person_of
from assessment.errors import Conflict, ScaleChanged
from assessment.marking_queue import Mode
from assessment.models import Grade, Submission
from assessment.models.people import TEACHING
from assessment.ticks import Ticks
from scoring import checking
from scoring.breakdown import breakdown
from scoring.checking import Statement
from scoring.errors import InputError


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"
    STATES = {
        "waiting": (
            "Needs a teacher",
            Q(overview.FOR_TEACHERS, needs_teacher=True, answer__isnull=False),
        ),
        "unmarked": ("Not marked", Q(overview.COUNTS, ~overview.MARKED)),
        "appealed": ("Appealed", overview.APPEALED),
        "marked": ("Marked", overview.MARKED),
        "counting": ("Attempts that count", overview.COUNTS),
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, label) for key, (label, _) in self.STATES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        _, condition = self.STATES.get(self.value() or "", ("", Q()))
        return queryset.filter(condition)


@admin.register(Submission)
class SubmissionAdmin(CourseAdmin[Submission]):
    course_path = "assignment__question__course"
    member_path = "member"
    changed_by = TEACHING
    list_display = ["student", "assignment", "attempt", "opening", "grade", "source"]
    list_filter = [StateFilter, ("assignment", OwnFilter), ("member__groups", GroupFilter)]
    list_select_related = ["member__person", "assignment", "answer"]
    list_per_page = 50
    search_fields = ["member__person__name", "answer__text"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Submission]:
        reachable = super().get_queryset(request).annotate(is_blind=trust_gate.BLIND)
        return overview.with_standing(reachable).prefetch_related("grades")

    @admin.display(ordering="member__person__name")
    def student(self, submission: Submission) -> str:
        return str(submission.member)

    @admin.display(description="answer")
    def opening(self, submission: Submission) -> str:
        return Truncator(submission.text).chars(80)

    def grade(self, submission: Any) -> Grade | None:
        return None if submission.is_blind else submission.usable_grade

    @admin.display(description="given by", ordering="confidence")
    def source(self, submission: Any) -> str:
        if submission.is_blind:
            return "Hidden for a blind sample"
        if submission.needs_teacher:
            return "Needs a teacher"
        if (grade := submission.usable_grade) is None:
            return "Pending"
        return "Teacher" if grade.is_mark else f"Machine, {grade.confidence:.0%} sure"

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        submission = self.find(request, object_id, to_change=True)
        question = submission.assignment.question
        grades = list(submission.grades.select_related("marker", "rubric", "rationale", "grader"))
        is_blind = submission.is_blind  # type: ignore[attr-defined]
        machine = next((grade for grade in grades if not (grade.is_mark or is_blind)), None)
        mark = next((grade for grade in grades if grade.is_mark), None)
        if is_blind and mark and mark.marker != request.user:
            mark = None  # this teacher may yet give the second blind mark
        if "undo" in request.POST:
            return self._undo(request, mark)
        data = request.POST.copy() if request.method == "POST" else None
        form = MarkForm(data, question.rubric.definition, mark)
        if data and form.is_valid():
            try:
                saved = self._save(request, submission, form, is_blind=is_blind)
            except ScaleChanged as error:
                question.rubric = question.newest_rubric()
                form = MarkForm(data, question.rubric.definition, mark)
                form.add_error(None, str(error))
            except Conflict as error:
                form.add_error(None, str(error))
                data["replaces"] = str(error.newest)
            else:
                messages.success(request, f"Marked {saved}: {submission}.")
                if "next" in data:
                    return redirect("admin:assessment_assignment_queue", submission.assignment_id)
                return redirect(request.path)

        rubric = question.rubric.definition
        # A marked answer is not graded again, so its machine grade may be from an earlier rubric.
        todays = question.rubrics_graded_alike()
        earlier = machine if machine and machine.rubric not in todays else None
        current = None if earlier else machine
        undoable = marking_steps.undoable_marks(person_of(request))
        return self.page(
            request,
            "assessment/submission.html",
            title=str(submission),
            submission=submission,
            question=question,
            asked=submission.rubric.definition,
            rubric=rubric,
            pieces=evidence.pieces(submission.text, current),
            breakdown=breakdown(rubric, evidence.findings_of(current)),
            todays_rubrics=todays,
            earlier=earlier,
            earlier_pieces=evidence.pieces(submission.text, earlier) if earlier else [],
            earlier_breakdown=evidence.breakdown_of(earlier) if earlier else None,
            may_undo=bool(mark and undoable.contains(mark)),
            ticked=_ticked(mark) if mark else [],
            checks=[] if is_blind or mark else idea_checks.verdicts_in(submission).items(),
            machine=machine,
            mark=mark,
            failure=jobs.grading_failure(submission),
            is_blind=is_blind,
            is_limited=reach.is_limited(person_of(request), question.course),
            history=[] if is_blind else history.events(submission),
            attempts=submission.member.submissions.filter(assignment=submission.assignment)
            .annotate(is_blind=trust_gate.BLIND)
            .prefetch_related("grades")
            .order_by("attempt"),
            form=form,
        )

    @transaction.atomic
    def _save(
        self, request: HttpRequest, submission: Submission, form: MarkForm, *, is_blind: bool
    ) -> Grade:
        """The queue then offers to undo it, as it does its own."""
        marker = person_of(request)
        mark = grade_history.record_mark(
            submission=submission, marker=marker, blind=is_blind, **form.mark()
        )
        page = Mode.BLIND if is_blind else Mode.DOUBTFUL
        marking_steps.record(
            assignment=submission.assignment, marker=marker, page=page, marks=[mark]
        )
        return mark

    def _undo(self, request: HttpRequest, mark: Grade | None) -> HttpResponse:
        try:
            if not (mark and str(mark.pk) == request.POST["undo"]):
                raise InputError("That mark no longer stands, so nothing was undone.")
            said = f"Took back {mark}."
            grade_history.undo_mark(mark=mark, by=person_of(request))
        except InputError as error:
            messages.error(request, str(error))
        else:
            messages.success(request, said)
        return redirect(request.path)


def _ticked(mark: Grade) -> list[Statement]:
    """In the words of the mark's own rubric."""
    definition = mark.rubric.definition
    ticks = Ticks.of(mark, definition)
    return [found for found in checking.statements(definition) if ticks.has(found, definition)]
