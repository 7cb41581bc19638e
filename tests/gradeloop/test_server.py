"""Whole sites in processes of their own, with real Celery workers."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path

import psutil
import pytest
import requests

from benchmarks.site import GRADELOOP, Student, running_site, wait_for
from tests.samples import EQUAL_PRIORITY, OSMOSIS, PUMPS, QUICK_DEMO

ROOT = Path(__file__).parents[2]


def family(site):
    return psutil.Process(site.process.pid).children(recursive=True)


def all_ended(processes):
    return not any(p.is_running() and p.status() != psutil.STATUS_ZOMBIE for p in processes)


def test_serve_has_no_demo_and_stops_cleanly():
    with running_site("serve", EQUAL_PRIORITY) as site:
        assert site.rows("SELECT * FROM assessment_course") == []
        assert requests.get(f"{site.url}/demo/student/1/").status_code == 404
        link = wait_for(lambda: re.search(r"\S+/setup/\S+", site.output))[0]
        assert "first administrator" in requests.get(link).text
        children = family(site)
        site.process.send_signal(signal.SIGINT)
        assert site.process.wait(30) == 0
        assert wait_for(lambda: all_ended(children), 10)
        assert "Traceback" not in site.output


def test_port_in_use_is_one_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = subprocess.run(
            [*GRADELOOP, "demo", "--port", str(taken.getsockname()[1])],
            env=os.environ | {"GRADELOOP_HOME": str(tmp_path), "DATABASE_URL": ""},
            capture_output=True,
            text=True,
            timeout=60,
        )
    assert re.fullmatch(r"gradeloop: cannot listen on .* already in use\)\n", ran.stderr)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The demo, from a wheel and outside the checkout."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    shutil.unpack_archive(next(folder.glob("*.whl")), folder / "installed", "zip")
    # With -S, Python skips the file that links an editable install to the checkout.
    path = os.pathsep.join([str(folder / "installed"), sysconfig.get_path("purelib")])
    settings = QUICK_DEMO | {"PYTHONPATH": path, "GRADELOOP_JOB_LEASE_SECONDS": "10"}
    program = [sys.executable, "-S", "-m", "gradeloop"]
    with running_site("demo", settings, program, cwd=folder) as site:
        yield site


def test_demo_runs_from_a_wheel_outside_the_checkout(site):
    for page in ("/", "/demo/student/1/", "/admin/login/"):
        files = re.findall(r'"(/static/.+?)"', requests.get(site.url + page).text)
        assert {requests.get(site.url + file).status_code for file in files} == {200}
    refused = requests.get(f"{site.url}/lti/launch", headers={"Accept-Language": "es"})
    assert "No se pudo abrir Gradeloop" in refused.text
    student = Student(site.url)
    student.submit(PUMPS)
    assert "Hint" in student.wait_for_grade()


def test_answer_survives_kill_9_of_its_worker(site):
    """It comes last, since it ends by killing the site."""
    parts = psutil.Process(site.process.pid).children()
    (worker,) = [part for part in parts if part.cmdline()[-1] == "live"]
    student = Student(site.url)
    # Long enough to be caught in the act.
    student.submit(" ".join(OSMOSIS.replace("Water", f"In cell {n}, water") for n in range(280)))
    # The sample's marks are being learned meanwhile, which may queue a regrade of this answer too.
    first_job = """
        SELECT status, attempts FROM assessment_job
        WHERE submission_id = (SELECT max(id) FROM assessment_submission) ORDER BY id LIMIT 1
    """
    wait_for(lambda: site.rows(first_job) == [("running", 1)])
    os.killpg(worker.pid, signal.SIGKILL)
    wait_for(lambda: site.rows(first_job) == [("done", 2)])
    assert "Provisional" in student.wait_for_grade()

    children = family(site)
    site.process.kill()
    assert wait_for(lambda: all_ended(children), 10)
