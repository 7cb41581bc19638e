"""What is too old to keep, for a given count of days."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from assessment import overview, trust_gate
from assessment.models import (
    Activity,
    Appeal,
    Draft,
    Grade,
    Member,
    Person,
    Rationale,
    ReleasedGrade,
    Role,
    Submission,
)
from assessment.models.people import ERASED
from lms.models import Delivery, FailedLaunch
from privacy import api_rows, traces
from privacy.tally import Rows

# What is still in use gets this much longer. Without an end, neglect would keep it for ever.
GRACE = timedelta(days=180)
TIME_TO_READ = timedelta(days=14)  # a teacher's comment


@dataclass(frozen=True)
class Expiry:
    days: int
    today: date

    @property
    def cut_off(self) -> datetime:
        """A midnight, so that it moves once a day."""
        return _midnight(self.today - timedelta(days=self.days))

    def answers(self) -> QuerySet[Submission]:
        return self._old_answers().exclude(_among(self.awaited(), "pk"))

    def awaited(self) -> QuerySet[Submission]:
        """Old answers on which a teacher still has to act, or has only just acted."""
        marks = Grade.objects.filter(submission=OuterRef("pk"), is_mark=True)
        released = ReleasedGrade.objects.filter(grade__submission=OuterRef("pk"))
        unreleased = Q(~Exists(released), assignment__activity__purpose=Activity.Purpose.GRADED)
        in_grace = self._old_answers().filter(
            created_at__gte=self.cut_off - GRACE, member__role=Role.STUDENT
        )
        return overview.with_standing(in_grace).filter(
            overview.APPEALED
            | trust_gate.DRAWN
            | Q(Exists(marks.filter(created_at__gte=_midnight(self.today) - TIME_TO_READ)))
            | (overview.COUNTS & (unreleased | Q(needs_teacher=True)))
        )

    def people(self) -> QuerySet[Person]:
        """Those with nothing recent left. An administrator manages local accounts by hand."""
        seen_lately = Member.objects.filter(rights_until__gte=self.cut_off)
        answered_lately = Submission.objects.filter(created_at__gte=self.cut_off)
        # In the middle of a term, a quiet student must keep their grades and count of attempts.
        enrolled = Member.objects.filter(
            Q(course__in=seen_lately.values("course").distinct())
            | Q(course__in=answered_lately.values("member__course").distinct()),
            active=True,
        )
        undelivered = Delivery.objects.filter(status=Delivery.Status.WAITING)
        needed = _among(enrolled, "person") | _among(undelivered, "member__person")
        return (
            Person.objects.filter(is_superuser=False)
            .exclude(platform__in=["", ERASED])
            .exclude(_seen_since(self.cut_off))
            .exclude(_among(self.awaited(), "member__person"))
            .exclude(needed & _seen_since(self.cut_off - GRACE))
        )

    def leftovers(self) -> list[Rows]:
        return [
            {
                "drafts": Draft.objects.filter(saved_at__lt=self.cut_off),
                "failures": FailedLaunch.objects.filter(created_at__lt=self.cut_off),
            },
            *(
                {"failures": log.objects.filter(attempt_time__lt=self.cut_off)}
                for log in traces.SIGN_IN_LOGS
            ),
        ]

    def _old_answers(self) -> QuerySet[Submission]:
        """An answer can be marked or appealed after its text has gone. Those words expire too."""
        comments = Rationale.objects.filter(
            grade__submission__answer=None, grade__created_at__lt=self.cut_off
        )
        appeals = Appeal.objects.filter(submission__answer=None, created_at__lt=self.cut_off)
        return Submission.objects.filter(
            Q(answer__isnull=False)
            | Q(pk__in=comments.values("grade__submission"))
            | Q(pk__in=appeals.exclude(reason="").values("submission")),
            created_at__lt=self.cut_off,
        )


def _seen_since(moment: datetime) -> Q:
    """`rights_until` is set by every launch."""
    return (
        Q(date_joined__gte=moment)
        | Q(last_login__gte=moment)
        | _among(Member.objects.filter(rights_until__gte=moment), "person")
        | _among(Submission.objects.filter(created_at__gte=moment), "member__person")
        | _among(Draft.objects.filter(saved_at__gte=moment), "member__person")
        | _among(api_rows.tokens().filter(last_used_at__gte=moment), "owner")
    )


def _among(rows: QuerySet[Any], field: str) -> Q:
    """Under NOT or OR, PostgreSQL rereads an IN list for every row once it outgrows `work_mem`."""
    return Q(Exists(rows.filter(**{field: OuterRef("pk")})))


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time.min, timezone.get_current_timezone())
