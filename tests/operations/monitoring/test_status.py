import pytest
from playwright.sync_api import expect

from assessment.models import Person
from tests.browser.checks import faults
from tests.operations.monitoring.staging import beat


@pytest.fixture
def administrator(db):
    return Person.objects.create_superuser("root", email="root@example.edu")


def test_only_an_administrator_finds_the_page(client, teacher, administrator):
    assert "/login/" in client.get("/admin/status/").url
    client.force_login(teacher)
    assert "/admin/status/" not in client.get("/admin/").text
    assert {ask("/admin/status/").status_code for ask in (client.get, client.post)} == {403}
    client.force_login(administrator)
    assert '<a href="/admin/status/">Status</a>' in client.get("/admin/").text


def test_the_page_shows_faults_first_and_sends_a_test_mail(
    page, live_server, client, administrator, inbox
):
    beat("live", "grader-7.a-long-name-of-a-department.example.edu:4242")
    client.force_login(administrator)
    cookies = [{"name": name, "value": cookie.value} for name, cookie in client.cookies.items()]
    page.context.add_cookies([cookie | {"url": live_server.url} for cookie in cookies])
    complaints = []
    page.on("console", lambda message: complaints.append(message.text))

    page.goto(f"{live_server.url}/admin/status/")
    expect(page.locator(".plain > li").first).to_contain_text("gradeloop worker background")
    expect(page.locator("section", has_text="Running now")).to_contain_text("grader-7")
    assert not inbox
    page.get_by_role("button", name="Send me a test mail").click()
    expect(page.locator(".messagelist")).to_contain_text("took a test mail for root@example.edu")
    assert [mail.rcpt_tos for mail in inbox] == [["root@example.edu"]]
    assert (complaints, faults(page)) == ([], [])
