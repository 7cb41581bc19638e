import dataclasses
import json
import sys
import textwrap
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser

from operations.monitoring import examination
from operations.monitoring.checks import mail
from operations.monitoring.findings import Level, Report, Result

WIDTH, MARGIN = 100, 9


class Command(BaseCommand):
    help = "Checks the site, and says how to fix each fault. Exits with 1 if there is one."
    requires_system_checks = []  # one that failed would keep the report from being made

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")
        parser.add_argument("--mail-to", metavar="ADDRESS", help="also send a test mail")

    def handle(self, *, as_json: bool, mail_to: str | None, **options: Any) -> None:
        report = examination.run()
        if mail_to is not None:
            sent = Result("test_mail", "Test mail", (mail.send_test(mail_to),))
            report = dataclasses.replace(report, results=(*report.results, sent))
        self.stdout.write(_as_json(report) if as_json else "\n".join(_lines(report)))
        if report.level is Level.FAULT:
            sys.exit(1)


def _as_json(report: Report) -> str:
    checks = {
        result.name: {
            "level": result.level,
            "findings": [dataclasses.asdict(finding) for finding in result.findings],
        }
        for result in report.results
    }
    return json.dumps({"level": report.level, "checks": checks}, indent=2)


def _lines(report: Report) -> Iterator[str]:
    for result in report.results:
        yield f"{result.level.label:{MARGIN}}{result.title}"
        for finding in result.findings:
            yield _indented(finding.text, MARGIN + 2)
            if finding.fix:
                page = settings.SITE_URL + finding.page if finding.page else ""
                yield _indented(f"Fix: {finding.fix} {page}", MARGIN + 4)
    yield f"\n{report.summary}"


def _indented(text: str, by: int) -> str:
    lines = textwrap.fill(text, WIDTH - by, break_long_words=False, break_on_hyphens=False)
    return textwrap.indent(lines, " " * by)
