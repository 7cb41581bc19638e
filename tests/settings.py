"""The real settings on a throwaway home, whatever site this shell is set up for."""

import os
import tempfile

_home = tempfile.TemporaryDirectory()
_on_servers = os.environ.get("TEST_ON_POSTGRES")


def _own_redis():
    """Tests empty the cache, so a second test process takes the next database."""
    server, _, number = os.environ["TEST_REDIS_URL"].rpartition("/")
    process = os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")
    return f"{server}/{int(number) + int(process)}"


os.environ.update(
    GRADELOOP_HOME=_home.name,
    GRADELOOP_URL="http://testserver",
    GRADELOOP_DEMO="0",
    GRADELOOP_LLM_URL="",
    GRADELOOP_LLM_MODEL="",
    GRADELOOP_LLM_KEY="",
    GRADELOOP_REFIT_DELAY_SECONDS="0",
    GRADELOOP_AUDIT_GRADINGS="1",  # one answer; tests/robustness lifts the limit
    # A renewal comes from another thread, which would wait for the test's own transaction.
    GRADELOOP_JOB_LEASE_SECONDS="600",
    GRADELOOP_LIVE_JOB_SECONDS="0",  # the limit ends the process, which here is the tests' own
    GRADELOOP_WORKERS_GIVE_WAY="false",
    GRADELOOP_HINT_TRAINING_DELAY_SECONDS="3600",
    DATABASE_URL=os.environ["TEST_POSTGRES_URL"] if _on_servers else "",
    BROKER_URL=_own_redis() if _on_servers else "memory://",
    DJANGO_ALLOW_ASYNC_UNSAFE="true",  # Playwright keeps an event loop in the main thread
)

from gradeloop.settings import *  # noqa: E402, F403
from gradeloop.settings import DATABASES, HOME, INSTALLED_APPS  # noqa: E402

DATABASES["default"]["CONN_MAX_AGE"] = 0  # the live server starts a thread for each request
if not _on_servers:  # a file, so that threads contend as workers do
    DATABASES["default"]["TEST"] = {"NAME": HOME / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# Open edX's LTI platform runs beside the product: see tests/lms/test_open_edx.py.
INSTALLED_APPS += ["config_models", "waffle", "lti_consumer"]
PLATFORM_NAME = "Open edX"
LMS_ROOT_URL = "http://testserver"
FEATURES: dict[str, bool] = {}
USAGE_ID_PATTERN = r"(?P<usage_id>[^/]+)"
