"""The page for checking by idea. Its script posts a screenful, and gets the next one back."""

from dataclasses import dataclass
from typing import Any

from django.template.defaultfilters import pluralize

from assessment import idea_checks, overview, reach
from assessment.admin.scope import person_of
from review import posted
from review.marking_page import MarkingPage
from scoring import checking
from scoring.checking import Row, Statement
from scoring.errors import InputError
from scoring.question import Question
from scoring.text import Span

MOST_ANSWERS = 20_000  # in one screenful; a database takes only so many parameters


@dataclass(frozen=True)
class ShownRow:
    """A row's text in five stretches. The outer two appear when whole answers are asked for."""

    row: Row
    key: int
    percent_sure: int  # never 100
    earlier: str
    before: str
    highlighted: str
    after: str
    later: str


@dataclass(frozen=True)
class IdeaPage(MarkingPage):
    def first_screen(self) -> dict[str, Any]:
        definition = self.assignment.question.rubric.definition
        return self._screen(_named(definition, self.request.GET.get("statement")))

    def after_post(self) -> dict[str, Any]:
        data, question = self.request.POST, self.assignment.question
        seen = question.rubrics.filter(number__in=posted.ids(data, "rubric")).first()
        statement = _named(seen.definition, data.get("statement")) if seen else None
        try:
            if steps := posted.ids(data, "undo"):
                return self._undo(steps[0])
            return self._confirm(statement) if statement else self._screen(None)
        except InputError as error:
            return self._screen(statement) | {"refusal": str(error)}

    def _confirm(self, statement: Statement) -> dict[str, Any]:
        data = self.request.POST
        shown = set(posted.ids(data, "shown", most=None))
        done = idea_checks.confirm(
            assignment=self.assignment,
            marker=person_of(self.request),
            statement=statement,
            verdicts={pk: pk in shown for pk in posted.ids(data, "answers", most=MOST_ANSWERS)},
        )
        marked = f" and marked {done.marked}" if done.marked else ""
        said = f"Checked {_answers(done.checked)}{marked}." if done.checked else ""
        refusal = (
            f"Your verdict on {_answers(done.overtaken)} was not saved. A colleague got there "
            "first, or the student has answered again or appealed."
        )
        return self._screen(statement) | {
            "said": said,
            "refusal": refusal if done.overtaken else "",
        }

    def _undo(self, step_id: int) -> dict[str, Any]:
        undone = idea_checks.undo(
            assignment=self.assignment, marker=person_of(self.request), step_id=step_id
        )
        refusal = (
            f"The check of {_answers(undone.kept)} stays, since a later mark or a release rests "
            "on it. Open an answer to mark it again."
        )
        screen = self._screen(undone.statement, undone.verdicts)
        return screen | {"said": "Undone.", "refusal": refusal if undone.kept else ""}

    def _screen(
        self, wanted: Statement | None, again: dict[int, bool] | None = None
    ) -> dict[str, Any]:
        assignment, marker = self.assignment, person_of(self.request)
        rubric = assignment.question.rubric
        definition = rubric.definition
        tallies = overview.tallies([assignment], reach.members(marker, self.group))
        context = self.frame() | {
            "rubric": definition,
            "rubric_number": rubric.number,
            "tally": tallies.get(assignment.pk, {}),
        }
        try:
            screen = idea_checks.next_screen(
                assignment=assignment, marker=marker, group=self.group, wanted=wanted, again=again
            )
        except InputError as error:
            return context | {"obstacle": str(error)}
        context |= {"screen": screen, "undo": idea_checks.last_step(assignment, marker)}
        if (statement := screen.statement) is None:
            return context
        rows = [_shown(row, n, definition.base_language) for n, row in enumerate(screen.rows, 1)]
        idea = None if statement.is_misconception else definition.ideas[statement.place]
        return context | {
            "statement": statement,
            "idea": idea,
            "deduction": None if idea else definition.misconceptions[statement.place].deduction,
            "idea_group": next(
                (g for g in definition.groups if idea and g.name == idea.group), None
            ),
            "rows": rows,
            "has_cut_rows": any(row.earlier or row.later for row in rows),
        }


def _named(definition: Question, slug: str | None) -> Statement | None:
    return next((s for s in checking.statements(definition) if s.slug == slug), None)


def _answers(count: int) -> str:
    return f"{count} answer{pluralize(count)}"


def _shown(row: Row, number: int, language: str) -> ShownRow:
    text, quoted = row.text, row.quoted(language)
    marked = row.highlight or Span(quoted.end, quoted.end)
    return ShownRow(
        row,
        key=number % checking.ROWS,
        percent_sure=min(round(100 * row.sureness), 99),
        earlier=text[: quoted.start],
        before=text[quoted.start : marked.start],
        highlighted=marked.of(text),
        after=text[marked.end : quoted.end],
        later=text[quoted.end :].rstrip(),
    )
