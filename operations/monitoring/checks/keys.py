"""The secret key, and the key with which Gradeloop signs its LTI messages."""

import stat
from collections.abc import Iterator

import jwt
from django.conf import settings
from django.urls import reverse

from lms import keys
from lms.models import ToolKey
from operations.monitoring.checks import processes
from operations.monitoring.findings import Finding, fault, listed, ok
from workers import facts

MIN_LENGTH, MIN_DIFFERENT = 50, 5  # what `check --deploy` asks for


def secret() -> Iterator[Finding]:
    key, file = settings.SECRET_KEY, settings.HOME / "secret_key"
    if len(key) < MIN_LENGTH or len(set(key)) < MIN_DIFFERENT:
        yield fault(
            "The secret key is too short or too simple.",
            "Set `GRADELOOP_SECRET_KEY` on every machine to one output of `openssl rand -hex 32`. "
            "That signs everybody out.",
        )
    else:
        yield ok("The secret key is long enough.")
    is_open = file.exists() and file.stat().st_mode & (stat.S_IRWXO | stat.S_IWGRP)
    if is_open and file.read_text().strip() == key:
        yield fault("Other users have access to the secret key’s file.", f"Run `chmod 600 {file}`.")


def agreement() -> Iterator[Finding]:
    reports = {
        process.name: process.facts["key"]
        for process in processes.running()
        if "key" in process.facts
    }
    if others := [name for name, key in reports.items() if key != facts.key_fingerprint()]:
        yield fault(
            f"The secret key here is not the one used by {listed(others)}.",
            "Set the same `GRADELOOP_SECRET_KEY` on every machine, and restart its processes.",
        )
    elif reports:
        yield ok("Every running process has the same secret key.")


def signing() -> Iterator[Finding]:
    if not ToolKey.objects.exists():  # asking for the signing key would make one
        yield ok("The LTI key will be made when an LMS first needs it.")
        return
    try:
        key = keys.signing_key()
        jwt.decode(jwt.encode({}, key.private_pem, "RS256"), key.public_pem, ["RS256"])
    except (ToolKey.DoesNotExist, jwt.PyJWTError, ValueError, TypeError):
        yield fault(
            "No LTI key can sign, so the LMS will take no grade and no new activity.",
            "Under Keys, replace the key at once.",
            reverse("admin:lms_toolkey_changelist"),
        )
    else:
        yield ok("The LTI key signs, and its published half confirms the signature.")
