"""Choosing one student of a course. A small class is listed, and a large one is searched."""

from functools import cached_property
from typing import Any, NamedTuple

from django import forms
from django.db.models import Q
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from assessment import reach
from assessment.models import Activity, Person, Role

LISTED = 50
MOST_WORDS = 5  # of a search


class Found(NamedTuple):
    students: list[tuple[int, str]]  # each a member's id and name
    has_more: bool


class Students:
    """Those of an activity's course whom a teacher may see."""

    def __init__(self, teacher: Person, activity: Activity) -> None:
        self._activity = activity
        reached = reach.members(teacher).filter(course=activity.course_id, role=Role.STUDENT)
        # Students from sheets are inactive, and have no use for an extension.
        self.everybody = reached.select_related("person").order_by("-active", "person__name", "pk")

    def search(self, typed: str) -> Found:
        """Each word must be a part of the name or of the school's id."""
        fitting = self.everybody
        for word in typed.replace("\x00", "")[:200].split()[:MOST_WORDS]:
            fitting = fitting.filter(
                Q(person__name__icontains=word) | Q(person__student_id__icontains=word)
            )
        named = [(member.pk, str(member)) for member in fitting[: LISTED + 1]]
        return Found(named[:LISTED], has_more=len(named) > LISTED)

    @cached_property
    def _first(self) -> Found:
        return self.search("")

    def choices(self, *, chosen: str) -> list[tuple[int | str, str]]:
        """The first few, with the one whom a refused form had chosen."""
        listed = dict(self._first.students)
        if chosen.isdecimal() and len(chosen) < 19 and int(chosen) not in listed:
            listed |= {member.pk: str(member) for member in self.everybody.filter(pk=chosen)}
        return [("", "Choose a student"), *listed.items()]

    @property
    def search_url(self) -> str:
        """Empty where the list has everybody."""
        route = "admin:assessment_activity_students"
        return reverse(route, args=[self._activity.pk]) if self._first.has_more else ""


class StudentSelect(forms.Select):
    search_url = ""

    class Media:
        js = ["gradeloop/student_search.js"]

    def render(self, *args: Any, **kwargs: Any) -> SafeString:
        select = super().render(*args, **kwargs)
        if not self.search_url:
            return select
        return format_html(
            '<span class="student-search"><input type="search" data-finds="{}" autocomplete="off" '
            'aria-label="Find a student" placeholder="Find by name or ID">{}'
            '<span role="status">The list has the first {} students.</span></span>',
            self.search_url,
            select,
            LISTED,
        )
