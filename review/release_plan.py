"""Sorts an assignment's unreleased grades by their risk."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from assessment import earlier_grades, idea_checks, release_checks
from assessment.models import Assignment, Grade
from assessment.releases import Candidate
from robustness import audits
from robustness.models import Audit
from scoring.agreement.release_risk import Bound
from scoring.grader import Reason


@dataclass(frozen=True)
class Batch:
    """Some grades that could be released together."""

    grades: Sequence[Candidate]

    def __len__(self) -> int:
        return len(self.grades)

    @property
    def ids(self) -> str:
        return " ".join(str(grade.grade_id) for grade in self.grades)

    @property
    def likely_wrong(self) -> int:
        """By the grader's own estimate, as is the next."""
        return round(sum(1 - (grade.confidence or 0) for grade in self._by_machine))

    @property
    def likely_far_off(self) -> int:
        """A grade from before that chance was stored counts as far off whenever it is wrong."""
        return round(
            sum(
                1 - (grade.confidence or 0)
                if grade.far_off_chance is None
                else grade.far_off_chance
                for grade in self._by_machine
            )
        )

    @property
    def _by_machine(self) -> list[Candidate]:
        return [grade for grade in self.grades if not grade.is_mark]


class ReleasePlan:
    def __init__(self, assignment: Assignment, candidates: Iterable[Candidate]) -> None:
        self.assignment = assignment
        self.ready = Batch([candidate for candidate in candidates if candidate.is_ready])

    @cached_property
    def marks(self) -> Batch:
        return Batch([grade for grade in self.ready.grades if grade.is_mark])

    @cached_property
    def by_machine(self) -> Batch:
        return Batch([grade for grade in self.ready.grades if not grade.is_mark])

    @cached_property
    def sure(self) -> Batch:
        return Batch([grade for grade in self.by_machine.grades if not self.doubt_about(grade)])

    @cached_property
    def doubtful(self) -> Batch:
        return Batch([grade for grade in self.by_machine.grades if self.doubt_about(grade)])

    @cached_property
    def marks_and_sure(self) -> Batch:
        return Batch([*self.marks.grades, *self.sure.grades])

    @cached_property
    def default(self) -> Batch:
        """What the first button releases."""
        return self.marks_and_sure if self.sure and self.is_vouched_for else self.marks

    @cached_property
    def bound(self) -> Bound:
        return release_checks.bound(self.assignment.question)

    @cached_property
    def failed_audit(self) -> Audit | None:
        return audits.stops_release(self.assignment.question)

    @cached_property
    def is_vouched_for(self) -> bool:
        return self.bound.holds and not self.failed_audit

    @property
    def checks_would_help(self) -> bool:
        return not self.failed_audit and self.bound.is_within_reach(len(self.sure))

    @property
    def left_after_checks(self) -> int:
        return len(self.sure) - self.bound.more_checks

    @property
    def by_earlier_judge(self) -> int:
        return sum(grade.submission_id in self._of_earlier_judge for grade in self.ready.grades)

    def doubt_about(self, grade: Candidate) -> str:
        """Why a machine's grade needs a teacher, whatever checks say of the others."""
        if grade.appealed:
            return "An appeal waits for a teacher."
        if grade.drops:
            return "It is lower than the released grade, so a teacher has to decide."
        if grade.submission_id in self._overruled:
            return "A teacher has flipped one of its verdicts, and it waits for a mark."
        if grade.submission_id in self._of_earlier_judge:
            return "An earlier judge gave it, so no check vouches for it."
        if grade.submission_id in self._without_the_llm:
            return "The built-in judge stood in for the language model, so no check vouches for it."
        return "" if grade.is_sure else "It is doubtful, and stays in the queue."

    @cached_property
    def _overruled(self) -> set[int]:
        return idea_checks.overruled(self.assignment)

    @cached_property
    def _of_earlier_judge(self) -> set[int]:
        earlier = earlier_grades.of_earlier_judge(self.assignment.submissions.all())
        return set(earlier.values_list("pk", flat=True))

    @cached_property
    def _without_the_llm(self) -> set[int]:
        if self.assignment.question.rubric.definition.judge != "llm":
            return set()
        grades = Grade.objects.filter(submission__assignment=self.assignment, is_mark=False)
        newest = dict(grades.order_by("pk").values_list("submission", "reasons"))
        return {pk for pk, reasons in newest.items() if Reason.LLM_FAILED in reasons}
