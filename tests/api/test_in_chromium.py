import pytest
from playwright.sync_api import expect

from tests.api.calling import secret_of
from tests.browser.checks import faults


@pytest.mark.django_db(transaction=True)
def test_token_and_reference_pages_work_by_keyboard(
    page, live_server, client, settings, teacher, assistant
):
    secret_of(assistant)
    teacher.is_superuser = True
    teacher.save()
    client.force_login(teacher)
    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": client.cookies[name].value, "url": live_server.url}
    page.context.add_cookies([cookie])
    errors, fetched = [], []
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    page.on("request", lambda request: fetched.append(request.url))

    page.goto(f"{live_server.url}/admin/")
    page.get_by_role("link", name="Administration").press("Enter")
    page.get_by_role("link", name="API tokens").press("Enter")
    page.get_by_label("Name").fill("Gradebook sync")
    page.get_by_label("Name").press("Enter")
    expect(page.locator("#secret")).to_contain_text("glt_")
    assert faults(page) == []
    page.get_by_role("button", name="Revoke Gradebook sync").press("Enter")
    expect(page.get_by_text("Revoked", exact=True)).to_be_visible()

    page.get_by_role("link", name="API reference").press("Enter")
    page.locator("summary", has_text="Submit an answer").press("Enter")
    expect(page.get_by_text("Idempotency-Key", exact=True)).to_be_visible()
    page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
    assert faults(page) == []
    assert errors == []  # where the content security policy would report
    assert all(url.startswith(live_server.url) for url in fetched)
