"""Runs every check side by side, and gives up on one that hangs."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from operations.monitoring import errors, threads
from operations.monitoring.checks import (
    broker,
    database,
    deliveries,
    encoders,
    keys,
    language_model,
    machine,
    mail,
    processes,
    storage,
)
from operations.monitoring.findings import Finding, Level, Report, Result, fault

PATIENCE_SECONDS = 5.0
READING_SECONDS = 120.0  # for the checksums of every model file

TITLES = {
    "database": "Database",
    "migrations": "Migrations",
    "broker": "Broker",
    "workers": "Workers",
    "schedule": "Schedule",
    "models": "Models",
    "language_model": "Language model",
    "keys": "Keys",
    "mail": "Mail",
    "deliveries": "Grades to the LMS",
    "disk": "Disk space",
    "address": "Public address",
}
LOCKED = "Look for a long transaction or a running migration in the database, then check again."
UNMOUNTED = "Check that `GRADELOOP_HOME` and its `models` folder are mounted and can be read."
SKIPPED = Finding(Level.SKIPPED, "What needs the database was not checked.")


@dataclass(frozen=True)
class Step:
    name: str  # of the check to which it adds
    look: Callable[[], Iterable[Finding]]
    if_stuck: str
    seconds: float = 0  # if it needs longer than the others


def run(*, quick: bool = False) -> Report:
    """`quick` limits how much of the model files is read, and the wait for a language model."""
    probe = partial(language_model.server, quick=quick)
    probe_seconds = language_model.seconds(quick=quick) + PATIENCE_SECONDS
    apart = _begin(
        Step("broker", broker.check, broker.FIX),
        Step("keys", keys.secret, UNMOUNTED),
        Step("mail", mail.server, mail.FIX),
        Step("language_model", probe, language_model.FIX, probe_seconds),
        Step("disk", machine.disk, UNMOUNTED),
        Step("address", machine.address, "Check `GRADELOOP_URL`."),
    )
    files = partial(storage.files, quick=quick)
    stages = [
        [Step("database", database.reachable, database.FIX)],
        [Step("migrations", database.migrations, LOCKED)],
        [
            Step("workers", processes.workers, LOCKED),
            Step("schedule", processes.schedules, LOCKED),
            Step("models", encoders.check, LOCKED),
            Step("models", storage.shared, UNMOUNTED),
            Step("models", files, UNMOUNTED, 0 if quick else READING_SECONDS),
            Step("language_model", language_model.use, LOCKED),
            Step("keys", keys.agreement, LOCKED),
            Step("keys", keys.signing, LOCKED),
            Step("mail", mail.recipients, LOCKED),
            Step("mail", mail.unsent, LOCKED),
            Step("deliveries", deliveries.check, LOCKED),
        ],
    ]
    found: list[tuple[str, Finding]] = []
    has_database = True
    for stage in stages:
        has_database = not any(finding.level is Level.FAULT for _, finding in found)
        if has_database:
            found += _begin(*stage)()
        else:
            found += [(name, SKIPPED) for name in {step.name for step in stage}]
    found = apart() + found
    results = (
        Result(name, title, tuple(finding for owner, finding in found if owner == name))
        for name, title in TITLES.items()
    )
    return Report(tuple(results), has_database)


def _begin(*steps: Step) -> Callable[[], list[tuple[str, Finding]]]:
    """Starts the steps, and returns what waits for their findings."""
    began = time.monotonic()
    futures = [threads.begin(partial(_look, step)) for step in steps]

    def collect() -> list[tuple[str, Finding]]:
        found = []
        for step, future in zip(steps, futures, strict=True):
            seconds = step.seconds or PATIENCE_SECONDS
            try:
                findings = future.result(max(began + seconds - time.monotonic(), 0))
            except TimeoutError:
                findings = [fault(f"No answer came within {seconds:g} seconds.", step.if_stuck)]
            found += [(step.name, finding) for finding in findings]
        return found

    return collect


def _look(step: Step) -> list[Finding]:
    try:
        return list(step.look())
    except Exception as error:  # the other checks are needed most when something is this broken
        return [fault(f"The check could not be made ({errors.cause(error)}).", step.if_stuck)]
