"""The groups of students that a school supplies, so that audits can compare them.

Only audits and the privacy tools read them. They are not the groups of a course.
"""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, QuerySet

from assessment.models import Person, Role
from assessment.models.people import ERASED, IMPORTED
from robustness import treatment
from robustness.models import FairnessGroup
from scoring.errors import InputError
from scoring.formats import headings
from scoring.formats.files import Upload
from scoring.formats.sheet import Row, Table, column_key, read_table, write_rows

MAX_COLUMNS, MAX_GROUPS = 10, 30
NUMBER, LMS_ID, EMAIL, STUDENT_ID = "Gradeloop number", "LMS ID", "Email", "Student ID"
# The headings that tell who a row is about, surest first.
IDENTIFIERS = {
    NUMBER: (NUMBER,),
    LMS_ID: (LMS_ID,),
    STUDENT_ID: tuple(name for name in headings.STUDENT_ID if name not in headings.EMAIL),
    EMAIL: headings.EMAIL,
}
_IDENTIFYING = {column_key(name) for names in IDENTIFIERS.values() for name in names}
_FOR_READERS = set(map(column_key, (*headings.NAME, *headings.FIRST_NAME, *headings.LAST_NAME)))
_FOR_READERS.add(column_key("Courses"))


@dataclass(frozen=True)
class Imported:
    students: int
    columns: list[str]
    unknown_rows: list[int]  # about nobody who is a student here


def roster_sheet() -> str:
    """Every student, for the school to add its columns to. It has no group in it."""
    rows = [
        {name: _identifier(person, name) for name in IDENTIFIERS}
        | {"Name": str(person)}
        | {"Courses": ", ".join(str(member.course) for member in person.memberships.all())}
        for person in _students().prefetch_related("memberships__course").order_by("name", "pk")
    ]
    return write_rows([NUMBER, "Name", "Courses", LMS_ID, STUDENT_ID, EMAIL], rows)


@transaction.atomic
def import_sheet(*, file: Upload) -> Imported:
    """Sets the sheet's columns for the students that it lists. An empty cell removes a group.

    Raises `InputError` if the sheet cannot be read, contradicts itself or fits no student.
    """
    wanted = f"a column named {NUMBER}, {LMS_ID}, {STUDENT_ID} or {EMAIL}"
    table = read_table(file, lambda cells: len(_IDENTIFYING & set(map(column_key, cells))), wanted)
    columns, directory = _group_columns(table), _Directory()
    rows_of: dict[int, Row] = {}
    unknown = []
    for row in table.rows():
        if not (people := directory.find(row)):
            unknown.append(row.line)
        for person in people:
            first = rows_of.setdefault(person, row)
            if any(_cell(first, at).casefold() != _cell(row, at).casefold() for at in columns):
                raise InputError(f"{row.place}: row {first.line} gives this student other groups")
    if not rows_of:
        raise InputError(f"{file}: no row is about a student of this site")
    for place, column in columns.items():
        _store(column, {person: _cell(row, place) for person, row in rows_of.items()})
    return Imported(len(rows_of), list(columns.values()), unknown)


def remove(*, column: str) -> None:
    FairnessGroup.objects.filter(column=column).delete()


def sizes() -> dict[str, dict[str, int]]:
    """For each column, how many students each of its groups has."""
    counted = FairnessGroup.objects.values_list("column", "name").annotate(Count("pk"))
    found: dict[str, dict[str, int]] = {}
    for column, name, count in counted.order_by("column", "name"):
        found.setdefault(column, {})[name] = count
    return found


def of_students(students: Collection[str]) -> treatment.Groups:
    """A student is named by their person's id."""
    found: dict[str, dict[str, str]] = {}
    for group in FairnessGroup.objects.filter(person__in=map(int, students)).order_by("column"):
        found.setdefault(group.column, {})[str(group.person_id)] = group.name
    return found


class _Directory:
    """Finds the students that a row is about."""

    def __init__(self) -> None:
        self._people: dict[tuple[str, str], list[int]] = {}
        for person in _students():
            for kind in IDENTIFIERS:
                if value := _identifier(person, kind):
                    self._people.setdefault((kind, value.casefold()), []).append(person.pk)

    def find(self, row: Row) -> list[int]:
        """A student who was imported into several courses is several people here."""
        for kind, names in IDENTIFIERS.items():
            for place in (place for name in names for place in row.table.places(name)):
                people = self._people.get((kind, _cell(row, place).casefold()), [])
                # Two platforms can give one id to two different people.
                if people and not (kind == LMS_ID and len(people) > 1):
                    return people
        return []


def _students() -> QuerySet[Person]:
    return Person.objects.filter(memberships__role=Role.STUDENT).exclude(platform=ERASED).distinct()


def _identifier(person: Person, kind: str) -> str:
    lms_id = "" if person.platform.startswith(IMPORTED) else person.subject
    known = {NUMBER: str(person.pk), LMS_ID: lms_id, STUDENT_ID: person.student_id}
    return (known | {EMAIL: person.email})[kind]


def _cell(row: Row, place: int) -> str:
    return _tidy(row.at(place))


def _tidy(text: str) -> str:
    return " ".join(text.replace("\x00", "").split())[: FairnessGroup.LENGTH]


def _group_columns(table: Table) -> dict[int, str]:
    """By place. A column that is stored already keeps its spelling."""
    stored = {column_key(column): column for column in sizes()}
    columns = {
        place: stored.get(key, _tidy(heading))
        for place, heading in enumerate(table.header)
        if (key := column_key(heading)) and key not in _IDENTIFYING | _FOR_READERS
    }
    if not columns:
        raise InputError(f"{table.name}: add a column of groups, such as “First language”")
    if len({*stored, *map(column_key, columns.values())}) > MAX_COLUMNS:
        raise InputError(f"{table.name}: a site keeps at most {MAX_COLUMNS} columns of groups")
    for place, column in columns.items():
        if len(table.places(table.header[place])) > 1:
            raise InputError(f"{table.name}: the header has more than one column {column}")
        if len({_cell(row, place).casefold() for row in table.rows()} - {""}) > MAX_GROUPS:
            raise InputError(
                f"{table.name}: the column “{column}” has more than {MAX_GROUPS} different values, "
                "so it does not hold groups. Remove it from the sheet"
            )
    return columns


def _store(column: str, names: dict[int, str]) -> None:
    stored = FairnessGroup.objects.filter(column=column)
    replaced = [pk for pk, person in stored.values_list("pk", "person") if person in names]
    for start in range(0, len(replaced), 10_000):  # SQLite limits a query's parameters
        stored.filter(pk__in=replaced[start : start + 10_000]).delete()
    spellings = treatment.spellings([*stored.values_list("name", flat=True), *names.values()])
    FairnessGroup.objects.bulk_create(
        FairnessGroup(person_id=person, column=column, name=spellings[name])
        for person, name in names.items()
        if name
    )
