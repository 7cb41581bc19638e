"""Sites with the real settings, each in a home and a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def environment(home, database_url=""):
    """Whatever site this shell is set up for."""
    ours = ("GRADELOOP_", "EMAIL_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | {
        "DJANGO_SETTINGS_MODULE": "gradeloop.settings",
        "GRADELOOP_HOME": str(home),
        "GRADELOOP_URL": "http://testserver",
        "DATABASE_URL": database_url,
        "BROKER_URL": "memory://localhost/",
    }


def visit(home, *commands, database_url="", expected=None):
    """Run management commands, each a list of words, and return what the site then holds."""
    plan = json.dumps({"commands": commands, "expected": expected}, default=str)
    done = subprocess.run(
        [sys.executable, "-m", "tests.releases.visit"],
        input=plan,
        env=environment(home, database_url),
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
