"""A client with a token, and records made without loading a model."""

import itertools

from django.test import Client
from django.utils import timezone

from api import tokens
from assessment import grade_history, releases
from feedback.models import GivenHint
from robustness.models import Audit
from scoring.grader import Evidence, Result
from scoring.text import Span
from tests import factories
from tests.samples import OSMOSIS

ROOT = "/api/v1/"
_numbers = itertools.count(1)


def secret_of(person, may_write=True):
    return tokens.issue(owner=person, name=f"Script {next(_numbers)}", days=7, may_write=may_write)


class Caller:
    def __init__(self, person=None, may_write=True):
        self.secret = secret_of(person, may_write) if person else ""
        headers = {"Authorization": f"Bearer {self.secret}"} if person else {}
        self.client = Client(enforce_csrf_checks=True, headers=headers)

    def get(self, route, **query):
        return self.client.get(ROOT + route, query)

    def send(self, method, route, body, headers=None):
        call = getattr(self.client, method)
        return call(ROOT + route, body, content_type="application/json", headers=headers)

    def post(self, route, headers=None, **body):
        return self.send("post", route, body, headers)

    def patch(self, route, **body):
        return self.send("patch", route, body)

    def ids(self, route, **query):
        return [row["id"] for row in self.get(route, **query).json()["results"]]


def refusal(response):
    return response.status_code, response.json()["code"]


def grade(submission, score=1, reasons=()):
    ideas = (Evidence(0.9, Span(0, 5)), Evidence(0.1), Evidence(0.1))
    result = Result(score, score, 0.8, reasons, ideas, (Evidence(0),))
    question = submission.assignment.question
    grade_history.record_grades(question=question, results={submission: result})
    return submission.grades.filter(is_mark=False).first()


def hint(submission, text="Is every crossing free of cost?"):
    facts = {"subject": "idea", "index": 1, "rung": 0, "policy": "rule"}
    return GivenHint.objects.create(
        submission=submission, rubric=submission.rubric, text=text, **facts
    )


def audit(question, **changes):
    facts = {"trigger": "demand", "is_quick": False, "verdict": "pass"}
    facts |= {"finished_at": timezone.now(), "report": {"answers": 12}}
    return Audit.objects.create(question=question, rubric=question.rubric, **facts | changes)


def one_of_each(course=None, word="Own"):
    """A record of every resource, by the resource's name. Their texts hold the word."""
    assignment = factories.assignment(course, f"{word} title", prompt=f"{word} prompt")
    question = assignment.question
    answer = factories.submission(assignment, f"{word} answer. {OSMOSIS}")
    answer.member.person.name = f"{word} student"
    answer.member.person.save()
    question.course.title = f"{word} course"
    question.course.save()
    factories.mark(answer, 2, comment=f"{word} comment")
    releases.release(assignment=assignment, by=None)
    return {
        "course": question.course,
        "member": answer.member,
        "question": question,
        "activity": assignment.activity,
        "total": assignment.activity.totals.get(),
        "assignment": assignment,
        "submission": answer,
        "grade": grade(answer),
        "hint": hint(answer, f"{word} hint"),
        "audit": audit(question, report={"advice": f"{word} advice"}),
    }
