"""A report as people read it and take it away: a page's content, HTML, CSV and JSON."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from robustness.edits import Expect
from robustness.findings import Verdict
from robustness.trials import Trial
from scoring.formats.sheet import write_rows

MEANINGS = {
    Verdict.PASS: "No edit went wrong more often than is tolerated.",
    Verdict.WARN: "Some edits went wrong too often, but that alone proves little.",
    Verdict.FAIL: "Some edits clearly go wrong too often. Check scores before you release them.",
    Verdict.TOO_FEW: "There are too few answers to judge by. Any examples below are still real.",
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

    @property
    def verdict(self) -> dict[str, str]:
        return shown(self.report["verdict"])

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [
            row
            | {"verdict": shown(row["verdict"])}
            | {"examples": [example for example in self.examples if example.edit == row["name"]]}
            | {"kappas": list(zip(row["qwk_original"], row["qwk_edited"], strict=True))}
            | {"is_weak": (row["failed"]["value"] or 0) > row["tolerance"]}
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
