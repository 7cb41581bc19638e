import contextlib
import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from scoring.errors import InputError
from scoring.question_file import read_bank, read_questions
from tests.exports import QTI_1, upload, zipped
from tests.samples import FIELDS, TRAITS, membrane


def read(folder, text, name="questions.yaml"):
    (folder / name).write_text(text)
    return read_questions(folder / name)


def test_yaml_and_json_give_the_same_question(tmp_path):
    expected = {"membrane": membrane()}
    assert read(tmp_path, yaml.safe_dump(FIELDS)) == expected
    assert read(tmp_path, json.dumps([FIELDS]), "questions.json") == expected


def test_null_is_no_value_except_where_it_is_an_answer(tmp_path):
    text = "{id: a, prompt: P, max_score: 1, pool: null, step: ~, references: [NULL]}"
    assert (read(tmp_path, text)["a"].pool, read(tmp_path, text)["a"].references) == ("", ("NULL",))


def test_repeated_json_key_is_refused(tmp_path):
    with pytest.raises(InputError, match="“id” is there twice"):
        read(tmp_path, '{"id": "a", "prompt": "A", "max_score": 1, "id": "b"}', "q.json")


def test_yaml_values_stay_as_typed(tmp_path):
    found = read(tmp_path, "{id: 1.10, prompt: Why, max_score: 1, language: no, references: [no]}")
    assert (found["1.10"].language, found["1.10"].references) == ("no", ("no",))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"prompt": None}, r"question 1 \(id membrane\): prompt: this field is required"),
        ({"id": ""}, "question 1: id: this field is required"),
        ({"max_score": "lots"}, "max_score: should be a valid number"),
        ({"max_score": 0}, "max_score: should be greater"),
        ({"step": 2}, "no multiple of the step"),
        ({"refrences": ["x"]}, "refrences: no such field"),
        ({"references": ["🧊"]}, "has no word or number"),
        ({"method": "bleu", "references": []}, "needs at least one reference"),
        ({"references": "x"}, "references: should be a list"),
        ({"ideas": [{"text": "x"}]}, "ideas 1, points: this field is required"),
        ({"language": "English"}, "language: should be a language tag"),
        ({"traits": TRAITS[:1]}, "the traits add up to 2, but the top score is 3"),
    ],
)
def test_faulty_field_is_named(tmp_path, changes, message):
    with pytest.raises(InputError, match=f"questions.json.*{message}"):
        read(tmp_path, json.dumps(FIELDS | changes), "questions.json")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no question"),
        ("id: a\nprompt: A\nmax_score: 1\nid: b\nprompt: B\n", "line 4: .*“id” is there twice"),
        ("id: a\nprompt: null\nmax_score: 1\n", "prompt: this field is required"),
        ("id: a\nprompt: [unclosed\n", "line 3: not valid YAML"),
        (json.dumps([FIELDS, FIELDS]), "an earlier question has the same id"),
        (
            json.dumps([FIELDS | {"pool": "p"}, FIELDS | {"id": "b", "pool": "p", "step": 0.5}]),
            "share the pool p",
        ),
    ],
)
def test_faulty_file_is_explained(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("q.yaml", "- a\n" * 5001 + "[ never read", "more than 5,000 questions"),
        ("q.json", json.dumps([{}] * 5001), "more than 5,000 questions"),
        ("q.yaml", "references: [" + "a, " * 5001, "a list in it has more than 5,000 items"),
        ("q.yaml", "[" * 21, "nested more than 20 deep"),
    ],
    ids=range(4),
)
def test_file_past_a_limit_is_refused_there(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text, name)


def test_repeated_titles_are_numbered_around_those_that_are_taken(tmp_path):
    gift = "".join(
        f"::{title}::Why?{{}}\n\n" for title in ["Ice", "Ice (3)", "Ice", "Ice", "Ice (2)"]
    )
    assert list(read(tmp_path, gift, "q.gift")) == [
        "Ice",
        "Ice (3)",
        "Ice (2)",
        "Ice (4)",
        "Ice (2) (2)",
    ]


def test_canvas_course_export_gives_each_question_once_with_the_quizs_points():
    bank = QTI_1.replace("assessment>", "objectbank>").replace("4.0", "1.0")
    package = {
        "non_cc_assessments/bank.xml.qti": bank.replace("a noble gas", "a light gas"),
        "quiz/assessment_qti.xml": QTI_1.replace("points_possible", "cc_weighting"),
        "non_cc_assessments/quiz.xml.qti": QTI_1,
    }
    read = read_bank(upload("course.imscc", zipped(package)))
    assert [(found.question.prompt, found.question.max_score) for found in read.found] == [
        ("Why does ice float?", 4),
        ("Name a noble gas.", 4),
        ("Name a light gas.", 1),
    ]
    assert [skipped.title for skipped in read.skipped] == ["Boil"]


values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["text", "points"]), inner),
    max_leaves=5,
)


@given(st.dictionaries(st.sampled_from([*FIELDS, "step", "traits", "pool"]), values, max_size=2))
def test_any_value_gives_a_question_or_a_message(tmp_path_factory, changes):
    with contextlib.suppress(InputError):
        (found,) = read(
            tmp_path_factory.mktemp("q"), json.dumps(FIELDS | changes), "q.json"
        ).values()
        assert found.scale.levels[-1] == pytest.approx(found.max_score)
