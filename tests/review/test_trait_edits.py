"""Traits that are renamed, moved, added, removed or described after marking."""

import csv
import io

import pytest
from playwright.sync_api import expect

from assessment import grader_versions, questions, trust_gate
from assessment.models import (
    Assignment,
    BlindSample,
    Course,
    Grade,
    GraderVersion,
    Job,
    RubricVersion,
)
from review.exchange import grade_export
from tests import factories
from tests.assessment.test_admin import question_form, url
from tests.browser.checks import faults
from tests.factories import mark, submission, work
from tests.review.exchange.test_answer_pages import import_sheet
from tests.samples import OSMOSIS, PUMPS, VESICLES, membrane

pytestmark = pytest.mark.django_db

LEVELS = [{"score": 1, "text": "Names <b>one</b> process."}, {"score": 2, "text": PUMPS}]
CONTENT = {"id": "content", "name": "Content", "max_score": 2, "levels": LEVELS}
CLARITY = {"id": "clarity", "name": "Clarity", "max_score": 2}
STYLE = CLARITY | {"name": "Style"}
SPELLING = {"id": "spelling", "name": "Spelling", "max_score": 2}


def essay(course, traits=(CONTENT, CLARITY)):
    return factories.assignment(course, traits=traits, max_score=top_of(traits))


def top_of(traits):
    return sum(trait["max_score"] for trait in traits)


def edit(assignment, traits):
    question = assignment.question
    questions.edit_question(
        question=question,
        title=question.title,
        definition=membrane(traits=traits, max_score=top_of(traits)),
        based_on=question.newest_rubric().number,
    )
    return Assignment.objects.get(pk=assignment.pk)


def exported(assignment):
    return grade_export.as_csv(assignment).decode("utf-8-sig")


def trait_cells(assignment):
    header, *rows = csv.reader(io.StringIO(exported(assignment)))
    columns = slice(header.index("Comment") + 1, header.index("Email"))
    return [list(zip(header[columns], row[columns], strict=True)) for row in rows]


@pytest.fixture
def marked(question, teacher):
    answer = submission(essay(question.course))
    mark(answer, 3, teacher, traits=[2, 1])
    return answer


@pytest.mark.parametrize(
    ("traits", "cells", "boxes", "learned"),
    [
        ([CONTENT, STYLE], {"Content": "2", "Style": "1"}, [2, 1], (2, 1)),
        ([STYLE, CONTENT], {"Style": "1", "Content": "2"}, [1, 2], (1, 2)),
        (
            [SPELLING, CONTENT, CLARITY],
            {"Spelling": "", "Content": "2", "Clarity": "1"},
            [None, 2, 1],
            (1.5, 2, 1),
        ),
        ([STYLE], {"Style": "1", "Content": "2"}, [1], (1,)),
        ([CLARITY | {"name": "Content"}], {"Content": "1", "Content (removed)": "2"}, [1], (1,)),
        (
            [CONTENT | {"max_score": 3}, CLARITY | {"max_score": 1}],
            {"Content": "2", "Clarity": "1"},
            [None, None],
            (3, 0.5),
        ),
    ],
)
def test_scores_stay_with_their_traits(client, teacher, marked, traits, cells, boxes, learned):
    assignment = edit(marked.assignment, traits)
    assert trait_cells(assignment) == [list(cells.items())]
    client.force_login(teacher)
    page = client.get(url("submission_change", marked.pk))
    assert [box.value() for _, box in page.context["form"].trait_fields()] == boxes
    is_whole = None not in boxes and len(boxes) == 2
    form = page.text.partition("Your mark")[2].partition("</form>")[0]
    assert ("Content 2 of 2 · Clarity 1 of 2" in form) != is_whole
    (taught,) = grader_versions.marks_of(assignment.question)
    assert (taught.traits, taught.score) == (learned, sum(learned))

    # The export comes back without a fault, and brings its mark only where that is whole.
    assert import_sheet(assignment, exported(assignment), teacher).marks == 0
    elsewhere = import_sheet(essay(marked.member.course, traits), exported(assignment), teacher)
    assert [row.mark and row.mark.traits for row in elsewhere.new] == [
        learned if is_whole else None
    ]


def test_sheet_from_before_a_rename_is_read(teacher, marked):
    sheet = exported(marked.assignment)
    other = edit(essay(marked.member.course), [STYLE, CONTENT])
    import_sheet(other, sheet, teacher)
    assert other.submissions.get().grades.get().by_trait == ["Style 1 of 2", "Content 2 of 2"]


def test_rename_under_release_0_1_is_followed(teacher, marked):
    assignment = edit(marked.assignment, [CONTENT, STYLE])
    for rubric in assignment.question.rubrics.all():
        traits = [
            {field: trait[field] for field in ("max_score", "step", "name")}
            for trait in rubric.content["traits"]
        ]
        RubricVersion.objects.filter(pk=rubric.pk).update(
            content=rubric.content | {"traits": traits}
        )
    assignment = Assignment.objects.get(pk=assignment.pk)
    assert trait_cells(assignment) == [[("Content", "2"), ("Style", "1")]]
    content, style = assignment.question.rubric.definition.model_dump()["traits"]
    assignment = edit(assignment, [style | {"name": "Voice"}, content])
    assert trait_cells(assignment) == [[("Voice", "1"), ("Content", "2")]]


def test_describing_a_level_changes_no_score_and_keeps_the_trust(teacher, marked):
    assignment = marked.assignment
    mark(submission(assignment, VESICLES), 1, teacher, traits=[0, 1])
    unmarked = submission(assignment, f"{OSMOSIS} {PUMPS}")

    def settle():
        Job.objects.filter(kind=Job.Kind.REFIT).update(run_after=marked.created_at)
        work()
        question = Assignment.objects.get(pk=assignment.pk).question
        grade = unmarked.grades.first()
        assert grade.rubric == question.rubric
        return question, (question.grader, grade.traits, grade.raw_score)

    question, before = settle()
    sample = question.samples.create(
        rubric=question.rubric, grader=question.grader, state=BlindSample.State.TRUSTED
    )
    edit(assignment, [CONTENT | {"levels": [{"score": 2, "text": OSMOSIS}]}, STYLE])
    question, after = settle()
    assert (after, GraderVersion.objects.count()) == (before, 1)
    assert trust_gate.current(question) == sample
    assert trust_gate.current(edit(assignment, [STYLE, CONTENT]).question) is None


def test_copy_of_a_course_has_the_descriptions(marked):
    question = marked.assignment.question
    copy = questions.copy_question(question=question, course=Course.objects.create(title="Next"))
    assert copy.rubric.definition.traits == question.rubric.definition.traits


def test_scores_typed_before_a_move_go_to_their_traits_boxes(client, teacher, marked):
    client.force_login(teacher)
    address = url("submission_change", marked.pk)
    seen = client.get(address).context["form"].initial | {"trait_0": 0, "trait_1": 2}
    edit(marked.assignment, [CLARITY, CONTENT])
    form = client.post(address, seen).context["form"]
    assert [box.value() for _, box in form.trait_fields()] == ["2", "0"]
    assert marked.grades.count() == 1


def save_in_editor(client, question, rows):
    fields = {"max_score": 4, "ideas-0-points": 4, "traits-TOTAL_FORMS": len(rows)}
    for number, row in enumerate(rows):
        typed = {"max_score": 2, "step": 1, "place": number + 1} | row
        fields |= {f"traits-{number}-{name}": value for name, value in typed.items()}
    return client.post(
        url("question_change", question.pk), question_form(question.course, **fields)
    )


@pytest.mark.parametrize(
    ("content", "clarity", "more", "cells"),
    [
        ({}, {"name": "Style"}, [], {"Content": "2", "Style": "1"}),
        ({}, {"place": 1}, [], {"Clarity": "1", "Content": "2"}),
        ({"place": 2}, {}, [], {"Clarity": "1", "Content": "2"}),
        ({"name": "Clarity"}, {"name": "Content"}, [], {"Clarity": "1", "Content": "2"}),
        (
            {},
            {"DELETE": "on"},
            [{"name": "Spelling", "place": ""}],
            {"Content": "2", "Spelling": "", "Clarity": "1"},
        ),
    ],
)
def test_editor_tells_a_rename_from_a_move_and_a_new_trait(
    client, teacher, marked, content, clarity, more, cells
):
    client.force_login(teacher)
    rows = [CONTENT | {"levels": ""} | content, CLARITY | clarity, *more]
    assert save_in_editor(client, marked.assignment.question, rows).status_code == 302
    assert trait_cells(Assignment.objects.get(pk=marked.assignment_id)) == [list(cells.items())]


def test_editor_takes_descriptions_one_to_a_line(client, teacher, marked):
    client.force_login(teacher)
    question = marked.assignment.question

    def save(levels):
        return save_in_editor(client, question, [CONTENT | {"levels": levels, "step": 1}, CLARITY])

    assert "needs a score, a colon and a description" in save("Very good").text
    assert "names a range" in save("1-2: Good").text
    assert "Level 3 is outside the scale" in save("3: Very good").text
    save("2 – 3 examples, all apt\r\n\r\n0,0: None")
    page = client.get(url("question_change", question.pk))
    assert "0: None\n2: 3 examples, all apt</textarea>" in page.text


@pytest.mark.django_db(transaction=True)
def test_marker_sees_the_levels_and_a_running_total(page, live_server, client, teacher, question):
    assignment = essay(question.course)
    for text in (OSMOSIS, VESICLES):
        submission(assignment, text)
    client.force_login(teacher)
    session = {"name": "sessionid", "value": client.session.session_key, "url": live_server.url}
    page.context.add_cookies([session])
    page.goto(live_server.url + url("assignment_queue", assignment.pk))
    total, reached = page.locator("output"), page.get_by_role("button", pressed=True)
    expect(total).to_have_text("Total: 0 of 4, 2 traits to go")
    page.keyboard.type("1\n")
    expect(reached).to_have_text("1 Names <b>one</b> process.")
    expect(page.get_by_label("Clarity, 0 to 2")).to_be_focused()
    page.keyboard.type("2")
    expect(total).to_have_text("Total: 3 of 4")
    assert faults(page) == []
    page.keyboard.press("Enter")
    expect(total).to_have_text("Total: 0 of 4, 2 traits to go")
    given = Grade.objects.get()
    assert given.traits == [1, 2]

    page.goto(live_server.url + url("submission_change", given.submission_id))
    expect(total).to_have_text("Total: 3 of 4")
    page.get_by_role("button", name=PUMPS).click()
    expect(total).to_have_text("Total: 4 of 4")
    expect(page.get_by_label("Content, 0 to 2")).to_have_value("2")
