"""The platform's gradebook and roster services."""

import math
from dataclasses import dataclass
from datetime import datetime
from typing import Any, cast
from urllib.parse import urlencode

from pydantic import TypeAdapter
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.grade import Grade as Score
from pylti1p3.lineitem import LineItem
from pylti1p3.service_connector import ServiceConnector

from assessment.models import Activity, Submission, Total
from lms import claims
from lms.adapter.client import connect
from lms.errors import AttemptsUsed, Rejected
from lms.models import Registration, ResourceLink
from scoring.scale import format_score

CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"
ROSTER_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
GRADE_SCOPES = (claims.SCORE, claims.RESULTS, claims.LINE_ITEMS, claims.READ_LINE_ITEMS)
CANVAS_RESULTS_PER_PAGE = 100  # it would give ten
OPEN_EDX_PATH = "/api/lti_consumer/"  # its launches name no product
NO_COLUMN = (
    "The LMS has no grade column for this activity, and lets Gradeloop add none. Let the activity "
    "take grades in its settings in the LMS, and then open it there."
)
NOT_AN_ASSIGNMENT = (
    "Canvas has grade columns only for assignments, and this activity is not one. "
    "Export the grades, or add the question to the course as an assignment."
)


class Cell(claims.Claims):
    """What the gradebook holds for one student, on the column's own scale."""

    resultScore: float | None = None
    resultMaximum: float = 1
    comment: str = ""
    is_listed: bool = False  # the gradebook has a result for the student, with a score or not

    def __str__(self) -> str:
        if self.resultScore is None:
            return "no grade"
        return f"{format_score(self.resultScore)} of {format_score(self.resultMaximum)}"

    def shows(self, total: Total | None) -> bool:
        return total is not None and (self._has(total.share) or self.cuts_off(total))

    def cuts_off(self, total: Total) -> bool:
        """A column may stop at its maximum, which extra credit passes."""
        return total.share > 1 and self._has(1) and not self._has(total.share)

    def _has(self, share: float) -> bool:
        """Gradebooks round to two decimals."""
        score = self.resultScore
        return score is not None and abs(score - share * self.resultMaximum) < 0.00501


@dataclass(frozen=True)
class Column:
    link: ResourceLink

    @property
    def is_readable(self) -> bool:
        """Open edX's results repeat a tool's posts, whatever became of them in its gradebook."""
        return claims.RESULTS in self.link.scopes and OPEN_EDX_PATH not in self.link.line_item_url

    def find_or_create(self) -> str:
        """For a platform that made no column along with the activity."""
        link = self.link
        if not (
            link.line_items_url and {claims.LINE_ITEMS, claims.READ_LINE_ITEMS} & {*link.scopes}
        ):
            raise Rejected(NO_COLUMN)
        with connect(link.registration) as connector:
            service = self._service(connector)
            item = service.find_lineitem_by_resource_link_id(link.lms_id)
            if not item and link.registration.is_canvas:  # it would answer 412
                raise Rejected(NOT_AN_ASSIGNMENT)
            if not (item or service.can_create_lineitem()):
                raise Rejected(NO_COLUMN)
            wanted = line_item(link.activity, link.registration).set_resource_link_id(link.lms_id)
            url = (item or service.create_lineitem(wanted)).get_id()
            return TypeAdapter[str](claims.Url).validate_python(url)

    def read(self, subject: str) -> Cell:
        # A platform may ignore the filter, and answer for the whole class.
        return self._results(user_id=subject).get(subject, Cell())

    def read_all(self) -> dict[str, Cell]:
        """By the student's subject."""
        if self.link.registration.is_canvas:
            return self._results(limit=CANVAS_RESULTS_PER_PAGE)
        # Moodle gives them all unless it is asked for pages, and its links to those are malformed.
        return self._results()

    def post(
        self,
        subject: str,
        total: Total,
        stamp: datetime,
        *,
        comment: str,
        new_attempt: bool,
        only_if_empty: bool,
    ) -> None:
        """Always a whole score: in Moodle, a post of progress alone erases the grade.

        Only Canvas heeds `only_if_empty`.
        """
        canvas = {"new_submission": new_attempt, "prioritize_non_tool_grade": only_if_empty}
        score = (
            Score()
            .set_user_id(subject)
            .set_score_given(total.score)
            .set_score_maximum(total.max_score)
            .set_activity_progress("Completed")
            .set_grading_progress("FullyGraded")
            .set_timestamp(_iso(stamp))
            # Without these, Canvas calls the work late and counts a regrade as an attempt.
            .set_submitted_at(_iso(total.submission.created_at))
            .set_extra_claims({CANVAS_SUBMISSION: canvas})
        )
        if comment:
            score.set_comment(comment)
        try:
            with connect(self.link.registration) as connector:
                self._service(connector).put_grade(score)
        except AttemptsUsed:
            if not new_attempt:
                raise
            self.post(
                subject,
                total,
                stamp,
                comment=comment,
                new_attempt=False,
                only_if_empty=only_if_empty,
            )

    def report(self, subject: str, submission: Submission, stamp: datetime) -> None:
        """Say that work was handed in. With no score, this can empty a cell that has a grade."""
        progress = (
            Score()
            .set_user_id(subject)
            .set_activity_progress("Submitted")
            .set_grading_progress("PendingManual")
            .set_timestamp(_iso(stamp))
            .set_submitted_at(_iso(submission.created_at))
            # Canvas then keeps even a grade that a teacher has typed since the cell was read.
            .set_extra_claims({CANVAS_SUBMISSION: {"new_submission": True, "preserve_score": True}})
        )
        with connect(self.link.registration) as connector:
            self._service(connector).put_grade(progress)

    def _results(self, **query: object) -> dict[str, Cell]:
        url = self.link.line_item_url
        if query:
            url += f"{'&' if '?' in url else '?'}{urlencode(query)}"
        item = LineItem().set_id(url)
        with connect(self.link.registration) as connector:
            return {
                str(result["userId"]): Cell.model_validate(result | {"is_listed": True})
                for result in self._service(connector).get_grades(item)
            }

    def _service(self, connector: ServiceConnector) -> AssignmentsGradesService:
        endpoint = {
            "scope": [scope for scope in self.link.scopes if scope in GRADE_SCOPES],
            "lineitem": self.link.line_item_url,
            "lineitems": self.link.line_items_url,
        }
        return AssignmentsGradesService(connector, cast(Any, endpoint))


def line_item(activity: Activity, registration: Registration) -> LineItem:
    top = activity.max_score()
    # Open edX takes only whole numbers here, and then weights the column as its component says.
    if not (registration.product or registration.is_canvas) or registration.product == "openedx":
        top = math.ceil(top)
    return LineItem().set_label(activity.title).set_score_maximum(top)


def read_roster(registration: Registration, url: str) -> list[claims.RosterEntry]:
    """Raises `LmsError`, or a subclass, if the list cannot be fetched or read."""
    with connect(registration) as connector:
        pages = connector.get_paginated_data([claims.ROSTER], url, accept=ROSTER_TYPE)
        return [
            claims.RosterEntry.model_validate(entry)
            for page in pages
            for entry in cast(Any, page["body"])["members"]
        ]


def _iso(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds")
