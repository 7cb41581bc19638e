from typing import Any

from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import Truncator

from assessment import evidence, grade_history, history, jobs, overview, reach, trust_gate
from assessment.admin.mark_form import MarkForm
from assessment.admin.scope import CourseAdmin, GroupFilter, OwnFilter, person_of
from assessment.errors import Conflict, ScaleChanged
from assessment.models import Grade, Submission
from assessment.models.people import TEACHING
from scoring.breakdown import breakdown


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
        data = request.POST.copy() if request.method == "POST" else None
        form = MarkForm(data, question.rubric.definition, mark)
        if data and form.is_valid():
            try:
                saved = grade_history.record_mark(
                    submission=submission, marker=person_of(request), blind=is_blind, **form.mark()
                )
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

        rubric = (machine.rubric if machine else question.rubric).definition
        return self.page(
            request,
            "assessment/submission.html",
            title=str(submission),
            submission=submission,
            question=question,
            asked=submission.rubric.definition,
            rubric=rubric,
            pieces=evidence.pieces(submission.text, machine),
            breakdown=breakdown(rubric, evidence.findings_of(machine)),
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
