"""What the two pages for marking share: the queue, and checking by idea."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import HttpRequest

from assessment import reach
from assessment.admin.scope import person_of
from assessment.models import Assignment, CourseGroup
from review import posted


@dataclass(frozen=True)
class MarkingPage:
    """One marker at one assignment."""

    request: HttpRequest
    assignment: Assignment

    @property
    def takes_groups(self) -> bool:
        return True

    @cached_property
    def groups(self) -> list[CourseGroup]:
        """Those that the page can be narrowed to."""
        if not self.takes_groups:
            return []
        course = self.assignment.question.course_id
        return list(reach.groups(person_of(self.request)).filter(course=course))

    @property
    def group(self) -> CourseGroup | None:
        asked = posted.ids(self.request.GET, "group")
        return next((group for group in self.groups if group.pk in asked), None)

    def frame(self) -> dict[str, Any]:
        """For `review/marking.html`. A marker takes one of the activity's questions at a time."""
        assignment = self.assignment
        siblings = assignment.activity.in_order()
        return {
            "assignment": assignment,
            "siblings": siblings,
            "following": next(iter(siblings[siblings.index(assignment) + 1 :]), None),
            "groups": self.groups,
            "group": self.group,
            "is_limited": reach.is_limited(person_of(self.request), assignment.question.course),
        }
