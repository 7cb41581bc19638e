import os
import shutil

import pytest
from django.apps import apps
from django.core.cache import cache
from hypothesis import settings

from assessment.models import Role
from lms.student_pages import pacing
from tests import factories
from tests import llm_server as scripted
from tests.lms import driving
from tests.lms.fake_platform import FakePlatform
from tests.mail_server import running

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:  # tests that share a site or a grader run in one process
        path = item.path.relative_to(config.rootpath)
        shares_demo = path.parent.name == "browser"
        item.add_marker(pytest.mark.xdist_group(str(path.parent if shares_demo else path)))
    if not os.environ.get("TEST_ON_POSTGRES"):
        others = [item for item in items if item.get_closest_marker("postgresql")]
        config.hook.pytest_deselected(items=others)
        items[:] = [item for item in items if item not in others]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def browser_type_launch_args():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on PATH")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return {"executable_path": chromium, "args": quiet}


@pytest.fixture
def assignment(db):
    return factories.assignment()


@pytest.fixture
def question(assignment):
    return assignment.question


@pytest.fixture
def student(question):
    return factories.member(question.course, Role.STUDENT)


@pytest.fixture
def teacher(question):
    return factories.member(question.course, Role.INSTRUCTOR).person


@pytest.fixture
def assistant(question):
    return factories.member(question.course, Role.ASSISTANT).person


@pytest.fixture
def mail_server(settings, monkeypatch, tmp_path):
    with running(settings, monkeypatch, tmp_path) as server:
        yield server


@pytest.fixture
def llm_server(monkeypatch):
    """A scripted language model, set up as the site's own."""
    monkeypatch.setattr("scoring.llm.client.FIRST_WAIT_SECONDS", 0.01)
    with scripted.running() as server:
        monkeypatch.setenv("GRADELOOP_LLM_URL", server.url)
        monkeypatch.setenv("GRADELOOP_LLM_MODEL", "scripted")
        yield server


@pytest.fixture(autouse=True)
def _nothing_cached_from_another_test():
    """Key sets are cached by row, and ids come round again after a rollback."""
    cache.clear()
    apps.get_app_config("lms").open_pages = pacing.OpenPages()


@pytest.fixture
def lms(db, request, monkeypatch):
    """A registered platform. It is Moodle, unless a test's parameter says Canvas."""
    monkeypatch.setattr("workers.chores.LMS_TURN_SECONDS", 60)  # a busy machine finishes it too
    fake = FakePlatform(getattr(request, "param", "moodle"))
    fake.registration = driving.register(fake)
    yield fake
    fake.stop()
