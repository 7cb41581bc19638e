"""Finds the rows that sum a class up, such as `Average`, among those that hold answers."""

import re

from scoring.formats.layouts import Layout
from scoring.formats.sheet import Row, Table, column_key

_LABEL = re.compile(
    r"(overall|group|class|grand|section|gesamt|gruppen|klassen)?"
    r"(average|avg|mean|median|mode|total|subtotal|sum|count|max(imum)?|min(imum)?|highest|lowest"
    r"|st(andar)?d?dev(iation)?|promedio|media|moyenne|durchschnitt|mittelwert|summe|gesamt)"
    r"s?(score|mark|grade|points)?"
    r"((of|for)?(the|all)?(class|group|section|students)"
    r"|general|geral|delgrupo|dogrupo|delaclase|daturma)?(n\d+)?"
)
_FIGURE = re.compile(r"[-+\d.,%/ ]+|=\w+\(.*\)")  # a workbook may hold a formula with no result


def summary_rows(table: Table, layout: Layout) -> list[Row]:
    rows = list(table.rows())
    found = {row.line: row for row in rows if _is_labelled_beside_no_answer(row, layout)}
    while rows and (rows[-1].line in found or _is_footer(rows, layout)):
        row = rows.pop()
        found[row.line] = row
    return [found[line] for line in sorted(found)]


def is_label(cell: str) -> bool:
    return len(cell) < 40 and bool(_LABEL.fullmatch(column_key(cell)))


def _is_labelled_beside_no_answer(row: Row, layout: Layout) -> bool:
    answers = {slot.text for slot in layout.slots}
    labels = [place for place, cell in _worded(row).items() if is_label(cell)]
    if not labels or labels[0] in answers:
        return False
    # A student may be called Max, and answer with a number.
    return len(_worded(row)) == len(labels) and not any(row.at(at).strip() for at in answers)


def _is_footer(rows: list[Row], layout: Layout) -> bool:
    """Whether the last row is a figure that belongs to nobody. `mean` can be an answer, too."""
    *above, row = rows
    answers = [slot.text for slot in layout.slots]
    worded = _worded(row)
    if not above or not all(map(is_label, worded.values())):
        return False
    who = (*layout.names, *layout.student_ids, layout.answer_id, layout.attempt)
    who += (layout.slots[0].name_at, layout.slots[0].prompt_at)
    is_somebodys = any(row.at(place).strip() and place not in worded for place in who)
    figures = [
        cell.strip()
        for place, cell in enumerate(row.cells)
        if cell.strip() and place not in worded and place not in answers
    ]
    if is_somebodys or not figures:
        return False
    if not worded:  # a figure under the marks, with no label
        has_answer = any(row.at(place).strip() for place in answers)
        return not has_answer and len(figures) == 1 and _is_under_marks(row, layout)
    if len(worded) > 1:  # somebody called Max answered `mean`
        return False
    [(place, label)] = worded.items()
    if place in layout.names and column_key(label) in ("max", "min"):
        return False
    if place in answers and label.islower() and not any(at is not None for at in who):
        return False  # with no names to go by, `mean` is an answer and `Mean` a label
    return all(column_key(other.at(place)) != column_key(label) for other in above)


def _is_under_marks(row: Row, layout: Layout) -> bool:
    """A blank answer may well have a zero."""
    cells = (row.at(column.place) for slot in layout.slots for column in slot.scores)
    return any(re.search("[1-9]", cell) for cell in cells)


def _worded(row: Row) -> dict[int, str]:
    cells = enumerate(map(str.strip, row.cells))
    return {place: cell for place, cell in cells if cell and not _FIGURE.fullmatch(cell)}
