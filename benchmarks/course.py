"""A course in a fake LMS, whose teachers have marked some answers. Needs Django set up."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction

from assessment import grade_history, jobs, questions, submissions
from assessment.models import Assignment, Course, Person, Role
from benchmarks.browsers import Browser, Traffic
from benchmarks.enrolment import enrol
from lms import links
from lms.claims import ASSIGNMENT_PARAMETER
from lms.models import Context, Registration
from scoring.grader import Mark
from tests.lms import driving
from tests.lms.fake_platform import INSTRUCTOR, LEARNER, FakePlatform

LAUNCHES_AT_ONCE = 8


@dataclass(frozen=True)
class Activity:
    """Graded work whose scores and hints are shown at once."""

    lms: Any
    assignment: Assignment
    teacher: Person

    @property
    def link(self) -> str:
        return f"link-{self.assignment.pk}"

    async def open(self, traffic: Traffic, count: int) -> list[Browser]:
        """Students whose subjects are `student-0` and so on."""
        lms, gate = self.lms, asyncio.Semaphore(LAUNCHES_AT_ONCE)
        key, custom = (
            lms.key.get_op_key("sign"),
            {ASSIGNMENT_PARAMETER: str(self.assignment.activity.key)},
        )

        async def launch(subject: str, role: str) -> Browser:
            async with gate:
                browser = Browser(traffic)
                claims = lms.claims(subject, [role], self.link, self.link, **custom)
                await browser.launch(lms.login_parameters(), claims, key, lms.key["kid"])
                return browser

        await launch("teacher", INSTRUCTOR)
        return await asyncio.gather(*(launch(f"student-{n}", LEARNER) for n in range(count)))


def platform() -> Any:
    lms = FakePlatform()
    driving.register(lms)
    return lms


@transaction.atomic
def activity(lms: Any, marks: Sequence[Mark]) -> Activity:
    """Of the marks' question, in a course of its own."""
    definition, course = marks[0].question, Course.objects.create(title="Benchmark")
    question = questions.create_question(course=course, title=definition.id, definition=definition)
    graded = links.set_questions(chosen=[question], course=course, purpose="graded")
    assignment = graded.assignments.get()
    assignment.scores_shown, assignment.max_attempts = Assignment.Scores.AT_ONCE, 20
    assignment.hints_shown = Assignment.Hints.AT_ONCE
    assignment.save()
    made = Activity(lms, assignment, Person.objects.create(username=f"teacher-{course.pk}"))
    course.members.create(person=made.teacher, role=Role.INSTRUCTOR)
    platform = Registration.objects.get().platform
    Context.objects.create(course=course, platform=platform, lms_id=made.link)
    for member, mark in zip(enrol(course, len(marks)), marks, strict=True):
        answer = submissions.submit(assignment=assignment, member=member, text=mark.text)
        grade_history.record_mark(submission=answer, marker=made.teacher, score=mark.score)
    jobs.queue_refit(question=question, soon=True)
    return made
