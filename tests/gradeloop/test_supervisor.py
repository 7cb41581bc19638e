import os
import sys
from unittest.mock import Mock

import pytest

from gradeloop import supervisor
from gradeloop.management.commands import web
from scoring.errors import GradeloopError

WAITS = ("import os; os.read(0, 1)",)
FAILS = ("raise SystemExit('no such library')",)


@pytest.fixture(autouse=True)
def started(monkeypatch):
    """The children are lines of Python."""
    processes, start = [], supervisor._start

    def noted(command):
        processes.append(start(command))
        return processes[-1]

    monkeypatch.setattr(supervisor, "PROGRAM", (sys.executable, "-S", "-c"))
    monkeypatch.setattr(supervisor, "CHECK_SECONDS", 0.02)
    monkeypatch.setattr(supervisor, "_start", noted)
    return processes


def test_child_that_keeps_dying_ends_the_site_and_nobody_is_greeted(started, capfd):
    greet = Mock()
    with pytest.raises(GradeloopError, match=r"ended 3 times.*exit status was 1"):
        supervisor.run([WAITS, FAILS], is_up=lambda: False, when_up=greet)
    assert capfd.readouterr().err.count("no such library\n") == 3
    assert not greet.called
    assert None not in [process.poll() for process in started]


def test_child_that_ran_for_a_while_is_always_started_again(started, monkeypatch):
    def is_up():
        return len(started) > supervisor.MOST_EARLY_ENDS + 1

    monkeypatch.setattr(supervisor, "SOON_SECONDS", 0)
    greet = Mock(side_effect=KeyboardInterrupt)
    supervisor.run([FAILS], is_up=is_up, when_up=greet)
    greet.assert_called_once()


def test_web_server_counts_its_cores_where_only_linux_knows_which(monkeypatch):
    monkeypatch.delattr(os, "sched_getaffinity", raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 3)
    assert web.Command().create_parser("gradeloop", "web").get_default("processes") == 3
