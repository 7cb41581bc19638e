"""An activity's students by its questions, for the page of totals and for their export."""

from dataclasses import dataclass

from django.db.models import QuerySet

from assessment import activities, dates, overview, releases, totals, trust_gate
from assessment.models import Activity, Assignment, Member, Total
from assessment.models.people import ERASED
from assessment.releases import Candidate
from assessment.totals import Points


@dataclass(frozen=True)
class Entry:
    """One student's answer to one question."""

    candidate: Candidate
    points: Points | None  # what its grade adds to the total
    is_late: bool
    is_blind: bool  # a blind sample may draw it, so no teacher may see its grade


@dataclass(frozen=True)
class Row:
    member: Member
    entries: list[Entry | None]  # for each question; none where it was not answered
    gaps: list[Assignment]  # the published questions that they left out
    released: Total | None
    has_new_sum: bool  # their released grades add up to something else than their total

    @property
    def answers(self) -> list[Candidate]:
        return [entry.candidate for entry in self.entries if entry]

    @property
    def is_excused(self) -> bool:
        return any(answer.excused for answer in self.answers)

    @property
    def is_late(self) -> bool:
        return any(entry.is_late for entry in self.entries if entry)

    @property
    def is_blind(self) -> bool:
        return any(entry.is_blind for entry in self.entries if entry)

    @property
    def is_graded(self) -> bool:
        """Whether each of their answers has a grade, so that `points` is the whole of it."""
        return all(answer.grade_id for answer in self.answers)

    @property
    def points(self) -> Points:
        earned = (entry.points for entry in self.entries if entry and entry.points)
        return totals.added_up([*earned, *map(totals.zero, self.gaps)])

    @property
    def is_ready(self) -> bool:
        """Whether a release of the whole activity would give them a new total."""
        is_new = self.has_new_sum or any(answer.is_ready for answer in self.answers)
        is_erased = self.member.person.platform == ERASED
        return is_new and self.is_graded and not (self.is_excused or is_erased)

    @property
    def drops(self) -> bool:
        return self.is_ready and self.points.lowers(self.released)


@dataclass(frozen=True)
class ActivityTable:
    assignments: list[Assignment]
    rows: list[Row]  # of the students who have answered anything, by name

    def column(self, place: int) -> list[Candidate]:
        return [entry.candidate for row in self.rows if (entry := row.entries[place])]


def table_of(activity: Activity, among: QuerySet[Member]) -> ActivityTable:
    assignments, answers = activity.in_order(), activities.answers_to(activity)
    late = dates.late_ids(answers)
    blind = set(answers.filter(trust_gate.BLIND).values_list("pk", flat=True))

    def entry(found: Candidate, assignment: Assignment) -> Entry:
        grade = Points(found.score, found.max_score)
        return Entry(
            candidate=found,
            points=totals.counted(grade, assignment, among=assignments) if found.grade_id else None,
            is_late=found.submission_id in late,
            is_blind=found.submission_id in blind,
        )

    columns = [
        {found.member_id: entry(found, part) for found in releases.candidates(part, among)}
        for part in assignments
    ]
    ids = {member for column in columns for member in column}
    sums = totals.sums(activity, ids)
    members = Member.objects.filter(pk__in=ids).select_related("person")
    rows = [
        Row(
            member=member,
            entries=[column.get(member.pk) for column in columns],
            gaps=[
                assignment
                for assignment, column in zip(assignments, columns, strict=True)
                if assignment.question.published_at and member.pk not in column
            ],
            released=sums[member.pk].last,
            has_new_sum=sums[member.pk].is_new,
        )
        for member in members.order_by("person__name", "pk")
    ]
    return ActivityTable(assignments, rows)


def not_answered(activity: Activity) -> QuerySet[Member]:
    students = overview.expected_to_answer(activity.course)
    return students.exclude(submissions__assignment__activity=activity)
