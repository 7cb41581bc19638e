"""The demo in Chromium."""

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults
from tests.samples import OSMOSIS, PUMPS


def open_question(page, demo, title, label="Your answer"):
    page.goto(demo.url)
    page.get_by_role("link", name=title).click()
    return page.get_by_label(label)


def sign_in(page, demo, who):
    page.goto(demo.url)
    page.get_by_role("button", name=f"Sign in as the {who}").click()


def test_answer_hint_revise_correct(page, new_context, demo):
    box = open_question(page, demo, "Crossing the cell membrane")
    latest, submit = page.locator("#latest"), page.get_by_role("button", name="Submit answer")
    box.fill(OSMOSIS)
    submit.dblclick()
    expect(latest).to_contain_text("1 of 3")
    expect(latest.locator("mark")).to_contain_text(OSMOSIS)
    expect(page.get_by_role("status")).to_contain_text(latest.locator(".hint p").inner_text())
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(submit).to_be_focused()

    box.fill(f"{OSMOSIS} {PUMPS}")
    box.press("Tab")
    page.keyboard.press("Enter")
    expect(latest).to_contain_text("2 of 3")
    expect(page.locator("[id^=summary]")).to_have_text(["Attempt 1: 1 of 3"])
    assert faults(page) == []
    latest.get_by_role("button", name="This hint did not help").press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Noted")
    expect(latest.get_by_role("button", name="Noted")).to_be_focused()

    teacher = new_context().new_page()
    sign_in(teacher, demo, "teacher")
    teacher.get_by_role("link", name="Grades").first.click()
    teacher.get_by_role("link", name="Demo student").click()
    expect(teacher.locator("#answer mark")).to_have_count(2)
    teacher.get_by_label("Mark, 0 to 3").fill("3")
    teacher.get_by_label("Comment for the student").fill("Two in depth are enough.")
    teacher.get_by_role("button", name="Save", exact=True).click()

    page.evaluate("dispatchEvent(new Event('focus'))")  # the student comes back to the window
    for text in ("3 of 3", "Marked by your teacher", "Two in depth are enough."):
        expect(latest).to_contain_text(text)


def test_draft_survives_going_back_and_a_dead_network(page, new_context, demo):
    open_question(page, demo, "Enzymes and heat").fill("\nHeat <b>unfolds</b> it")
    expect(page.get_by_text("Draft saved")).to_be_visible()
    page.go_back()
    elsewhere = new_context().new_page()
    box = open_question(elsewhere, demo, "Enzymes and heat")
    expect(box).to_have_value("\nHeat <b>unfolds</b> it")

    elsewhere.route("**/student/{draft,submit}", lambda route: route.abort())
    box.fill("Typed with no network")
    elsewhere.get_by_role("button", name="Submit answer").click()
    expect(elsewhere.get_by_role("alert")).to_contain_text("Your text is still here")
    elsewhere.reload()
    expect(box).to_have_value("Typed with no network")


def test_first_attempt_shows_up_even_if_its_reply_was_lost(page, demo):
    def lose_reply(route):
        route.fetch()
        route.abort()

    page.route("**/student/submit", lose_reply)
    page.clock.install()
    open_question(page, demo, "Enzymes and heat").fill("Heat unfolds the enzyme.")
    page.get_by_role("button", name="Submit answer").click()
    expect(page.get_by_role("alert")).to_contain_text("Your text is still here")
    page.clock.fast_forward(16_000)
    expect(page.locator("#latest")).to_contain_text("Attempt 1")


def test_right_to_left_answer_runs_from_the_right(page, demo):
    box = open_question(page, demo, "La fotosíntesis", label="Tu respuesta")
    box.fill("يحتاج النبات إلى ضوء الشمس.")
    page.get_by_role("button", name="Enviar respuesta").click()
    expect(page.locator("#latest mark")).to_have_css("direction", "rtl")
    expect(box).to_have_css("direction", "rtl")


def test_over_long_answer_stays_in_the_box(page, demo):
    box = open_question(page, demo, "Essay")
    box.fill("word " * 6001)
    page.get_by_role("button", name="Submit answer").click()
    expect(page.get_by_role("alert")).to_contain_text("the limit is 30,000")
    expect(box).to_have_value("word " * 6001)


def test_teacher_writes_and_tries_a_question(page, demo):
    sign_in(page, demo, "teacher")
    page.get_by_role("link", name="Write a question").click()
    page.get_by_label("Title").fill("Ice")
    page.get_by_label("Prompt").fill("Why does ice float?")
    page.get_by_label("Top score").fill("2")
    page.get_by_label("The idea, as one sentence").fill("Ice is less dense than liquid water.")
    page.get_by_role("button", name="Add idea").click()
    page.keyboard.type("Hydrogen bonds hold the molecules apart in an open lattice.")
    page.get_by_role("button", name="Save draft").click()
    page.get_by_role("link", name="Preview").click()
    page.get_by_label("Your answer").fill("Because ice is less dense than the water around it.")
    page.get_by_role("button", name="Submit answer").click()
    expect(page.locator("#latest")).to_contain_text("1 of 2")


@pytest.mark.parametrize(
    "path",
    [
        *("/", "/demo/student/3/", "/nowhere", "/admin/"),
        *("/admin/robustness/audit/", "/admin/robustness/audit/1/change/"),
        "/admin/fairness-groups/",
        *("/admin/robustness/auditschedule/", "/admin/feedback/policyversion/question/1/"),
        "/admin/feedback/policyversion/answer/6/",
        *(
            f"/admin/lms/{page}/"
            for page in ("platform/add", "toolkey", "failedlaunch", "delivery")
        ),
        *(
            f"/admin/assessment/{page}/"
            for page in (
                *("question", "question/add", "question/1/change", "submission"),
                *("submission/6/change", "assignment/2/grades", "activity/1/change"),
                *("activity/add", "activity/2/grades"),
                *("graderversion/1/change", "job", "person", "person/add", "member/add", "course"),
            )
        ),
    ],
)
def test_page_is_accessible_and_loads_only_from_the_site(page, demo, path):
    sign_in(page, demo, "administrator")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    assert page.goto(demo.url + path).status == (404 if path == "/nowhere" else 200)
    assert all(url.startswith(demo.url) for url in requested)
    assert faults(page) == []


def test_web_process_loads_no_model_library(demo):
    """It comes last, once those processes have served every kind of page."""

    def libraries(process):
        return " ".join(region.path for region in process.memory_maps())

    family = psutil.Process(demo.process.pid).children(recursive=True)
    loaded = " ".join(libraries(process) for process in family if "web" in process.cmdline())
    assert "sqlite" in loaded
    assert not any(f"/{name}/" in loaded for name in ("torch", "gensim", "onnxruntime"))
    assert any("/onnxruntime/" in libraries(worker) for worker in family)
