"""When an activity opens, is due and closes for each student, and which answers are late."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from assessment.models import Activity, Extension, LmsDates, Member, Submission

# An answer that was sent in time may have waited for a busy server. The page waits this long.
GRACE = timedelta(seconds=30)


@dataclass(frozen=True)
class Dates:
    opens_at: datetime | None = None
    due_at: datetime | None = None
    closes_at: datetime | None = None

    @property
    def is_early(self) -> bool:
        return bool(self.opens_at and timezone.now() < self.opens_at)

    @property
    def is_overdue(self) -> bool:
        return self.makes_late(timezone.now())

    @property
    def has_closed(self) -> bool:
        return bool(self.closes_at and self.closes_at + GRACE < timezone.now())

    def makes_late(self, moment: datetime) -> bool:
        return bool(self.due_at and self.due_at + GRACE < moment)


def extensions_of(activity: Activity, members: Collection[int]) -> dict[int, Extension]:
    granted = activity.extensions.filter(member__in=members)
    return {extension.member_id: extension for extension in granted}


def dates_of(
    activity: Activity, members: Collection[int], extensions: dict[int, Extension] | None = None
) -> dict[int, Dates]:
    """By the member's id. Pass their `extensions` if you have read them already."""
    if extensions is None:
        extensions = extensions_of(activity, members)
    from_lms = {sent.member_id: sent for sent in activity.lms_dates.filter(member__in=members)}
    return {
        member: _combined(activity, from_lms.get(member), extensions.get(member))
        for member in members
    }


def note_lms_dates(*, activity: Activity, member: Member, dates: Dates) -> None:
    if dates == Dates():
        activity.lms_dates.filter(member=member).delete()
    else:
        activity.lms_dates.update_or_create(member=member, defaults=asdict(dates))


def late_ids(submissions: QuerySet[Submission]) -> set[int]:
    return late_among(submissions.filter(was_late=True).select_related("assignment__activity"))


def late_among(submissions: Iterable[Submission]) -> set[int]:
    """The ids of those that came late, unless a later due date has been given since."""
    by_activity: dict[Activity, list[Submission]] = {}
    for submission in submissions:
        if submission.was_late:
            by_activity.setdefault(submission.assignment.activity, []).append(submission)
    late: set[int] = set()
    for activity, flagged in by_activity.items():
        dates = dates_of(activity, {submission.member_id for submission in flagged})
        late.update(
            submission.pk
            for submission in flagged
            if dates[submission.member_id].makes_late(submission.created_at)
        )
    return late


def _combined(activity: Activity, from_lms: LmsDates | None, extension: Extension | None) -> Dates:
    """Each date from the LMS replaces the teacher's. An extension only ever gives more time."""
    opens_at, due_at, closes_at = activity.opens_at, activity.due_at, activity.closes_at
    if from_lms:
        opens_at = from_lms.opens_at or opens_at
        due_at = from_lms.due_at or due_at
        closes_at = from_lms.closes_at or closes_at
    if extension:
        due_at = _put_off(due_at, extension.due_at)
        closes_at = _put_off(closes_at, extension.closes_at, extension.due_at)
    return Dates(opens_at, due_at, _put_off(closes_at, due_at))


def _put_off(date: datetime | None, *until: datetime | None) -> datetime | None:
    """Where there is no date, there is nothing to put off."""
    return max([date, *filter(None, until)]) if date else None
