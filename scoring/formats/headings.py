"""The names that people and LMSs give to columns, in English, Spanish, Portuguese and German."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.errors import InputError
from scoring.formats.scores import ScoreColumn, heading_of
from scoring.formats.sheet import Table, column_key


@dataclass(frozen=True)
class Names:
    """For a column that has to be the only one of its rank. Our own name ranks first."""

    own: str
    usual: tuple[str, ...] = ()
    other: tuple[str, ...] = ()  # plurals and translations

    @property
    def every(self) -> tuple[str, ...]:
        return (self.own, *self.usual, *self.other)


def keys_of(*names: str) -> frozenset[str]:
    return frozenset(map(column_key, names))


TEXT = Names(
    "text",
    (
        *("response", "answer", "answer text", "response text"),
        *("student answer", "student response", "submission", "online text"),
    ),
    (
        *("responses", "answers", "student answers", "student responses", "submissions"),
        *("respuesta", "respuestas", "texto", "texto en línea"),
        *("respuesta del alumno", "respuesta del estudiante"),
        *("resposta", "respostas", "resposta do aluno", "texto online"),
        *("antwort", "antworten", "schülerantwort", "texteingabe online"),
    ),
)
# The German `Note` is left out: 1 is its best mark, and in English it heads remarks.
SCORE = Names(
    "score",
    ("mark", "marks", "grade", "points"),
    (
        *("scores", "grades", "pts"),
        *("nota", "notas", "calificación", "calificaciones", "puntuación", "puntaje", "puntos"),
        *("pontuação", "pontos", "classificação", "avaliar"),
        *("punkte", "punktzahl", "bewertung"),
    ),
)
_MARKS = (SCORE.own, *SCORE.usual)
OUT_OF = Names(
    "out of",
    (
        *("max", "maximum", "possible", "points possible", "possible points"),
        *(f"{most} {name}" for most in ("max", "maximum") for name in _MARKS),
        *("points available", "marks available", "marks possible", "top score", "full marks"),
        *(f"{name} out of" for name in (*_MARKS, "marked", "graded")),
    ),
    (
        *("calificación máxima", "puntuación máxima", "puntaje máximo", "puntos posibles"),
        *("nota máxima", "pontuação máxima", "pontos possíveis"),
        *("bestwertung", "höchstpunktzahl", "maximale punktzahl", "max punkte", "mögliche punkte"),
    ),
)
ANSWER_ID = Names("answer_id", ("response id", "submission id"))
QUESTION_ID = Names(
    "question_id",
    ("question number", "question no", "item id", "qid"),
    (
        *("id de pregunta", "id de la pregunta", "número de pregunta"),
        *("id da questão", "id da pergunta", "número da questão", "frage id", "fragennummer"),
    ),
)

# Of each kind below, the first that a header has is taken.
PROMPT = (
    *("question", "question text", "q text", "prompt", "q", "questions"),
    *("pregunta", "preguntas", "enunciado", "questão", "pergunta", "frage", "fragen", "aufgabe"),
)
EMAIL = (
    *("email", "email address", "emails"),
    *("correo", "correo electrónico", "dirección de correo", "dirección de correo electrónico"),
    *("endereço de email", "email adresse"),
)
STUDENT_ID = (
    *("student id", "user id", "sis id", "id number", *EMAIL, "username", "org defined id"),
    *("student number", "número de id", "nombre de usuario", "matrícula"),
    *("número de identificação", "nome de usuário", "identificação de usuário"),
    *("id nummer", "matrikelnummer", "anmeldename", "benutzername", "nutzername"),
)
NAME = (
    *("student", "student name", "name", "full name", "your name", "students", "names"),
    *("nombre completo", "nombre y apellidos", "estudiante", "alumno", "alumnos", "nombre"),
    *("nome completo", "estudante", "aluno", "alunos", "nome", "vollständiger name", "schüler"),
)
FIRST_NAME = ("first name", "given name", "forename", "nombres", "primeiro nome", "vorname")
LAST_NAME = (
    *("last name", "surname", "family name"),
    *("apellido", "apellidos", "sobrenome", "apelido", "nachname"),
)
ATTEMPT = ("attempt", "attempt number", "intento", "tentativa", "versuch")
TIMESTAMP = ("timestamp", "marca temporal", "carimbo de data/hora", "zeitstempel")
START_TIME = ("start time", "hora de inicio", "startzeit")
STARTED_ON = ("started", "started on", "comenzado", "comenzado el", "iniciado em", "begonnen")
STARTED = (
    *(*STARTED_ON, "begonnen am", "attempt start", *TIMESTAMP),
    *("submitted", "submitted at", *START_TIME),
)
ABOUT_STUDENTS = (*STUDENT_ID, *NAME, *FIRST_NAME, *LAST_NAME)


def all_of(table: Table, names: Sequence[str]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(place for name in names for place in table.places(name)))


def first_of(table: Table, names: Sequence[str]) -> int | None:
    return next(iter(all_of(table, names)), None)


def best_of(table: Table, names: Names) -> tuple[int, ...]:
    """The columns of the highest rank that the header has."""
    return all_of(table, [names.own]) or all_of(table, names.usual) or all_of(table, names.other)


def one_of(table: Table, names: Names) -> int | None:
    """Raises `InputError` if two columns could be meant."""
    found = best_of(table, names)
    if len(found) > 1:
        raise ambiguity(table, names.own, found)
    return found[0] if found else None


def score_columns(table: Table, names: Names) -> tuple[ScoreColumn, ...]:
    """Rank by rank, those with the bare name, or else those with the name and a top score."""
    for rank in (Names(names.own, names.usual), Names(names.own, names.other)):
        if named := best_of(table, rank):
            return tuple(
                ScoreColumn(place, in_percent=heading_of(table.header[place]).in_percent)
                for place in named
            )
        keys = keys_of(*rank.every)
        if with_top := tuple(
            ScoreColumn(place, heading_of(cell).top)
            for place, cell in enumerate(table.header)
            if cell and column_key(heading_of(cell).name) in keys
        ):
            return with_top
    return ()


def ambiguity(table: Table, name: str, places: Sequence[int]) -> InputError:
    first, second = (table.header[place].strip() for place in places[:2])
    return InputError(
        f"{table.name}: the header has more than one column {name}: “{first}” and "
        f"“{second}” could both be meant. Rename or remove one"
    )
