import pytest
from django.http import QueryDict
from playwright.sync_api import expect
from pytest_django.asserts import assertContains

from assessment import suggestions
from assessment.admin.question_form import QuestionEditor
from assessment.models import Course
from tests import factories
from tests.assessment.test_admin import question_form, url
from tests.browser.checks import faults

pytestmark = pytest.mark.django_db
REFERENCE = "Ice floats. Ice is less dense than water. Liquid water is more dense than ice is."


def editor_with(**changes):
    course = Course.objects.create(title="Physics")
    data = QueryDict(mutable=True)
    data.update({name: str(value) for name, value in question_form(course, **changes).items()})
    return QuestionEditor(data, None, Course.objects.all())


def rows(part, *each):
    typed = {
        f"{part}-{n}-{name}": value for n, row in enumerate(each) for name, value in row.items()
    }
    return {f"{part}-TOTAL_FORMS": len(each)} | typed


def ideas(*points, **more):
    return rows("ideas", *({"text": f"Idea {n}", "points": p} | more for n, p in enumerate(points)))


@pytest.mark.parametrize(
    ("changes", "points"),
    [
        (ideas("0.33", "0,33", "0.33"), [0.33] * 3),
        (ideas("1/3", "1/3", "1/3"), [1 / 3] * 3),
        (ideas("", "", ""), [0.333333] * 3),
        (ideas("2", "", "") | {"max_score": 5}, [2, 1.5, 1.5]),
        (ideas("1", ""), [1, 1]),
        (ideas("", "", "", group="any") | rows("groups", {"name": "any", "count": 2}), [0.5] * 3),
    ],
)
def test_points_that_are_rounded_or_left_empty_reach_the_top(changes, points):
    assert [idea.points for idea in editor_with(**changes).definition().ideas] == points


@pytest.mark.parametrize(
    ("changes", "field", "advice"),
    [
        ({"ideas-0-hints": "Why?\n" * 101}, "ideas-0-hints", "100 lines at most. Remove some"),
        ({"ideas-0-key_phrases": "a" * 50_001}, "ideas-0-key_phrases", "A line takes"),
        ({"references-0-text": "a" * 50_001}, "references-0-text", "Shorten it"),
        ({"references-0-text": "🧊"}, "references-0-text", "Write it in words"),
        ({"ideas-0-points": "1000000"}, "ideas-0-points", "Type a number of 100000 or less"),
        ({"ideas-0-points": "1/0"}, "ideas-0-points", "Type a number, such as"),
        ({"ideas-0-text": ""}, "ideas-0-text", "or tick “Remove”"),
        ({"pool": "p" * 101}, "pool", "100 characters at most"),
        ({"marker_notes": "n" * 5001}, "marker_notes", "5,000 characters at most"),
        ({"step": "0.3"}, "step", "Choose a step that divides it"),
        ({"max_score": 3}, "max_score", "Share the top score equally"),
        ({"method": "bleu", "references-0-DELETE": "on"}, "method", "Add a reference"),
        (
            ideas(1, 1) | {"ideas-0-DELETE": "on", "ideas-1-group": "why"},
            "ideas-1-group",
            "Add a group with that name",
        ),
        (
            rows("misconceptions", {"text": "Ice is heavy.", "deduction": 2}),
            "misconceptions-0-deduction",
            "Make it 1 at most",
        ),
        (
            rows(
                "traits",
                {"name": "Style", "max_score": 1, "step": 0.3, "place": 2},
                {"name": "Facts", "max_score": 1, "step": 1, "place": 1},
            ),
            "traits-0-step",
            "Choose a step",
        ),
    ],
)
def test_fault_stands_by_its_field_and_says_what_to_change(changes, field, advice):
    editor = editor_with(**changes)
    assert editor.definition() is None
    (fault,) = editor.faults()
    assert fault.field_id == f"id_{field}"
    assert advice in fault.text
    assert editor.is_advanced() == (field in ("pool", "method"))


def test_too_many_rows_are_refused_in_plain_words():
    editor = editor_with(**ideas(*[1] * 101))
    assert editor.definition() is None
    assert editor.faults()[0].text == "A question holds 100 ideas at most. Remove some."


def test_each_sentence_is_offered_until_it_is_an_idea():
    def offered(**changes):
        question = factories.assignment(
            references=[REFERENCE, "Ice floats well."], **changes
        ).question
        return [found.text for found in suggestions.suggestions(question) if found.kind == "idea"]

    every = offered(ideas=[])
    assert " ".join(every) == REFERENCE
    assert offered(ideas=[{"text": every[1], "points": 3}]) == [every[0], every[2]]


def test_notes_reach_markers(client, assistant):
    assignment = factories.assignment(assistant.memberships.get().course, marker_notes="Be <kind>.")
    answer = factories.submission(assignment)
    factories.work()
    client.force_login(assistant)
    for address in (url("assignment_queue", assignment.pk), url("submission_change", answer.pk)):
        assertContains(client.get(address), "Be &lt;kind&gt;.")


@pytest.mark.django_db(transaction=True)
def test_accepted_ideas_can_be_saved_and_taken_back(page, live_server, client, settings):
    question = factories.assignment(references=[REFERENCE], ideas=[], max_score=4).question
    client.force_login(factories.member(question.course, "instructor").person)
    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": client.cookies[name].value, "url": live_server.url}
    page.context.add_cookies([cookie])
    page.goto(live_server.url + url("question_change", question.pk))
    expect(page.get_by_label("Grading method")).to_be_hidden()
    for _ in range(3):
        page.locator("[data-kind=idea]").first.get_by_role("button", name="Accept").click()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#id_ideas-2-points")).to_have_value("1.3333")

    page.get_by_label("Top score").fill("6")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("add up to 4")
    assert faults(page) == []
    page.get_by_role("button", name="Share the top score equally").click()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#id_ideas-2-points")).to_have_value("2")

    page.get_by_role("link", name="Versions:").click()
    assert faults(page) == []
    page.get_by_role("link", name="Restore Rubric 2").click()
    page.get_by_role("button", name="Restore Rubric 2").click()
    expect(page.get_by_label("Top score")).to_have_value("4")
