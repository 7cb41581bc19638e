import os
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

from django.utils import timezone

from assessment import heartbeats, releases
from assessment.models import Member, Person
from lms import passback
from tests import factories
from tests.lms.driving import graded_assignment, launch
from workers import facts

ROOT = Path(__file__).parents[3]


def ago(**span):
    return timezone.now() - timedelta(**span)


def beat(role, name=None, **changes):
    name = name or f"{role}-host:1"
    heartbeats.beat(name=name, role=role, facts=facts.gather(name=name, role=role) | changes)


def release_a_grade(lms):
    assignment, _ = graded_assignment(lms)
    launch(lms, lms.claims("student-1"))
    answer = factories.submission(assignment, by=Member.objects.get(person__subject="student-1"))
    teacher = Person.objects.get(subject="teacher-1")
    factories.mark(answer, 1, teacher)
    releases.release(assignment=assignment, by=teacher)
    passback.collect()


def python(*arguments, home, **variables):
    """A process of another site than the one under test."""
    site = {"DJANGO_SETTINGS_MODULE": "gradeloop.settings", "GRADELOOP_HOME": str(home)}
    environment = os.environ | site | {"DATABASE_URL": "", "EMAIL_URL": ""} | variables
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=120
    )
