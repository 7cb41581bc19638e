"""A program written against any release keeps working."""

import argparse
import re
import runpy
import shutil

import pytest

from tests.releases import interface
from tests.releases.sites import ROOT

MANUAL = (ROOT / "docs/compatibility.md").read_text()


def test_public_names_commands_and_routes_are_kept(release):
    assert interface.breaks(release.interface, interface.describe()) == []


def test_manual_names_everything_that_is_pinned(release):
    names = [name.partition(":")[2].rpartition(".")[2] for name in release.interface["python"]]
    routes = [
        route for route in release.interface["routes"] if re.fullmatch("/(?!api/)[^{]+", route)
    ]
    promised = [*names, *release.interface["commands"], *routes]
    assert [name for name in promised if not re.search(f"[`.]{re.escape(name)}`", MANUAL)] == []


def test_example_in_the_manual_runs(tmp_path, monkeypatch, capsys):
    shutil.copy(ROOT / "gradeloop/sample/questions.yaml", tmp_path)
    (tmp_path / "example.py").write_text(re.search(r"```python\n(.+?)```", MANUAL, re.DOTALL)[1])
    monkeypatch.chdir(tmp_path)
    runpy.run_path("example.py")
    assert float(capsys.readouterr().out.split()[0]) > 0


def function(thing):
    return {"python": {"f": interface.parameters(thing)}, "commands": {}, "routes": []}


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        (lambda a, b=1, c=2, *, d=3: 0, True),
        (lambda a=0, b=1: 0, True),
        (lambda a: 0, False),
        (lambda a, b: 0, False),
        (lambda a, b=2: 0, False),
        (lambda a, c=2, b=1: 0, False),
        (lambda a, b=1, *, c: 0, False),
    ],
)
def test_signature_may_only_grow(now, is_kept):
    assert (not interface.breaks(function(lambda a, b=1: 0), function(now))) == is_kept


def test_lost_flag_choice_and_route_are_noticed():
    def site(flag, choices, route):
        parser = argparse.ArgumentParser()
        parser.add_argument("queue", choices=choices)
        parser.add_argument(flag)
        return {"python": {}, "commands": {"c": interface.arguments(parser)}, "routes": [route]}

    old = site("--port", ["a", "b"], "/healthz")
    assert interface.breaks(old, site("--port", ["a", "b", "c"], "/healthz")) == []
    assert len(interface.breaks(old, site("--bind", ["a"], "/health"))) == 3
