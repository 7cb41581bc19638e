"""Classes whose verdicts are given, for tests of checking by idea that need no judge."""

import re

from assessment import grade_history
from scoring.grader import Evidence, Result
from scoring.text import Span
from tests import factories


def graded(assignment, text, *chances, reasons=(), wrong=0.0, by=None):
    """A submission whose ideas have these chances of being shown, by the whole of its text."""
    question, whole = assignment.question, Span(0, len(text))
    submission = factories.submission(assignment, text, by)
    ideas = tuple(Evidence(chance, whole if chance >= 0.5 else None) for chance in chances)
    score = min(sum(idea.found for idea in ideas), question.rubric.definition.max_score)
    mistakes = (Evidence(wrong, whole if wrong >= 0.6 else None),)
    result = Result(score, score, 0.7, tuple(reasons), ideas, mistakes)
    grade_history.record_grades(question=question, results={submission: result})
    return submission


def rows_of(response):
    return [shown.row for shown in response.context.get("rows", [])]


def confirmation(response, flipped=()):
    """What the page's form posts, after a flip of each row that has one of these submissions."""
    ids = {submission.pk for submission in flipped}
    rows = rows_of(response)
    shown = [row for row in rows if row.shown == ids.isdisjoint(row.answers)]
    return {
        "rubric": response.context["rubric_number"],
        "statement": response.context["statement"].slug,
        "answers": [" ".join(map(str, row.answers)) for row in rows],
        "shown": [" ".join(map(str, row.answers)) for row in shown],
    }


def undoing(response):
    """What the page's Undo button posts. None if there is no such button."""
    found = re.search(r'name="undo" value="(.+?)"', response.text)
    return found and {"undo": found[1]}
