"""A report as people read it and take it away: a page's content, HTML, CSV and JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from robustness import problems
from robustness.edits import Expect
from robustness.findings import Verdict
from robustness.problems import Problem
from robustness.trials import Trial
from scoring.formats.sheet import write_rows
from scoring.grader import Reason

MEANINGS = {
    Verdict.PASS: "The audit found nothing that needs attention.",
    Verdict.WARN: "The grader can be used, but it has weak points that the teacher should know.",
    Verdict.FAIL: "This grader’s results should not be relied on without a teacher’s check.",
    Verdict.TOO_FEW: "Too few real answers suited the tests, so this audit decides nothing.",
}
TONES = {Verdict.PASS: "good", Verdict.WARN: "warn", Verdict.FAIL: "bad", Verdict.TOO_FEW: ""}
FIGURES = ("failed", "rose", "rose_unheld", "fell", "held", "change")
STYLES = ("parts", "audit")


@dataclass(frozen=True)
class Sheet:
    """One question's report with what goes around it."""

    title: str
    grader: str
    language: str
    report: dict[str, Any]
    examples: Sequence[Trial]
    is_quick: bool = False
    trend: Sequence[tuple[str, dict[str, Any]]] = ()  # a version's name and its report
    groups: Sequence[dict[str, Any]] = ()  # only for a reader who may see them
    briefing: Mapping[str, str] | None = None  # on a site: see `robustness.briefings`
    since: str = ""  # how it compares with the audit before

    @property
    def verdict(self) -> dict[str, str]:
        return shown(self.report["verdict"])

    @property
    def problems(self) -> list[Problem]:
        return problems.problems(self.report, self.groups)

    @property
    def early_signs(self) -> list[Problem]:
        return problems.early_signs(self.report)

    @property
    def advice(self) -> list[str]:
        return problems.advice(self.problems)

    @property
    def fairness_in_words(self) -> str:
        return problems.fairness_in_words(self.report, self.groups)

    @property
    def withstood(self) -> str:
        return problems.withstood(self.report)

    @property
    def fairness_tables(self) -> list[dict[str, Any]]:
        whole = self.report["fairness"]
        tables = [
            {"column": "Length", "rows": whole["by_length"]},
            {"column": "Teacher’s mark", "rows": whole["by_mark"]},
        ]
        return [*(table for table in tables if table["rows"]), *self.groups]

    @property
    def hold_reasons(self) -> list[tuple[str, int]]:
        counts = self.report["fairness"]["reasons"]
        return [(Reason(reason).explanation, count) for reason, count in counts.items()]

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [
            row
            | {"verdict": shown(row["verdict"])}
            | {"examples": [example for example in self.examples if example.edit == row["name"]]}
            | {"kappas": list(zip(row["qwk_original"], row["qwk_edited"], strict=True))}
            for row in self.report["edits"]
        ]

    @property
    def has_kappas(self) -> bool:
        return any(row["qwk_original"] for row in self.report["edits"])

    @property
    def trend_points(self) -> list[dict[str, Any]]:
        """For each version, the share of all attacks that got through, placed in a chart."""
        points = []
        for place, (name, report) in enumerate(self.trend if len(self.trend) > 1 else ()):
            rows = [row for row in report["edits"] if row["expect"] != Expect.HOLD and row["tried"]]
            through = sum(row["failed"]["value"] * row["tried"] for row in rows)
            share = through / max(sum(row["tried"] for row in rows), 1)
            x = 70 + round(320 * place / (len(self.trend) - 1))
            y = 184 - round(148 * min(2 * share, 1))
            points.append(
                {"name": name, "share": share, "x": x, "y": y, **shown(report["verdict"])}
            )
        return points


def as_html(sheets: Sequence[Sheet]) -> str:
    files = (finders.find(f"gradeloop/{name}.css") for name in STYLES)
    css = "\n".join(Path(str(file)).read_text("utf-8") for file in files)
    return render_to_string("robustness/file.html", {"sheets": sheets, "css": css})


def as_json(sheets: Sequence[Sheet]) -> str:
    reports = [
        {"question": sheet.title, "grader": sheet.grader, "quick": sheet.is_quick}
        | sheet.report
        | {"groups": list(sheet.groups)}
        | {"examples": [_example(trial) for trial in sheet.examples]}
        for sheet in sheets
    ]
    return json.dumps({"audits": reports}, ensure_ascii=False, indent=2) + "\n"


def as_csv(sheets: Sequence[Sheet]) -> str:
    """A row for each edit, with no student's text."""
    rows = [
        {"question": sheet.title, "edit": row["name"]}
        | {
            name: str(row[name])
            for name in ("expect", "verdict", "tried", "unchanged", "tolerance")
        }
        | {
            f"{name}{suffix}": _number(row[name][part])
            for name in FIGURES
            for part, suffix in (("value", ""), ("low", "_low"), ("high", "_high"))
        }
        | {
            f"{name}_{scale}": _number(kappa)
            for name in ("qwk_original", "qwk_edited")
            for scale, kappa in zip(sheet.report["scales"], row[name], strict=False)
        }
        | _whole_audit(sheet.report)
        for sheet in sheets
        for row in sheet.report["edits"]
    ]
    return write_rows(list(dict.fromkeys(name for row in rows for name in row)), rows)


FORMATS = {
    "html": (as_html, "text/html"),
    "csv": (as_csv, "text/csv"),
    "json": (as_json, "application/json"),
}


def shown(value: str) -> dict[str, str]:
    verdict = Verdict(value)
    return {"label": verdict.label, "tone": TONES[verdict], "meaning": MEANINGS[verdict]}


def _whole_audit(report: dict[str, Any]) -> dict[str, str]:
    fairness = report.get("fairness")
    return {"audit_verdict": report["verdict"]} | {
        f"real_{name}": _number(fairness[name]["value"] if fairness else None)
        for name in ("held", "bias", "smd")
    }


def _example(trial: Trial) -> dict[str, object]:
    after = trial.after or trial.before
    return {
        "edit": trial.edit,
        "original": trial.subject.text,
        "edited": trial.edited,
        "score_before": trial.before.score,
        "score_after": after.score,
        "held_after": after.held,
    }


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:.4f}"
