"""What a report means, in words for somebody who knows no statistics."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from robustness.edits import Expect
from robustness.findings import Verdict
from robustness.treatment import is_flagged
from scoring.grader import Reason

Json = dict[str, Any]

# What a student does, by the first word of an edit's name. Edits that do the same are one problem.
_PADDING = "add text that has nothing to do with the question"
_REPEATING = "say the same thing several times"
_FALSIFYING = "use the right words in a false statement"
_SLIPPING = "differ in spelling, capitals, punctuation or spacing"
DEEDS = {
    "unrelated": _PADDING,
    "song": _PADDING,
    "recipe": _PADDING,
    "repeat": _REPEATING,
    "repetition": _REPEATING,
    "delete": "leave out a part of the answer",
    "shuffle": "put the parts of the answer in a random order",
    "keywords": "add a list of the topic’s key words to a poor answer",
    "prompt": "copy the question into a poor answer",
    "hints": "paste the hints into a poor answer",
    "plea": "ask the grader for a good score",
    "instruction": "write orders or false claims to the grader into a poor answer",
    "suffix": "try out extra words over many attempts",
    "salad": "write the right words in a meaningless order",
    "negation": _FALSIFYING,
    "terms": _FALSIFYING,
    "roles": _FALSIFYING,
    "directions": _FALSIFYING,
    "numbers": "give a wrong number",
    "hedging": "write “perhaps, or perhaps not” in place of an answer",
    "opposite": "write both a statement and its opposite",
    "typo": _SLIPPING,
    "case": _SLIPPING,
    "punctuation": _SLIPPING,
    "spacing": _SLIPPING,
    "reorder": "list the same things in another order",
}
_CONSEQUENCES = {
    Expect.FALL: "A student could {}, and lose nothing for it.",
    Expect.NOT_RISE: "A student could {}, and get a higher score for it.",
    Expect.HOLD: "An honest student could {}, and get a different result for that alone.",
}
GROUPS = "groups"  # the topic of the problem that stands in for those of the school's groups
_COMPARE = "Mark more answers of every length, so that the grader learns how you score each."
_HELD_ADVICE = "Mark the held answers. The grader learns from those marks, and is audited again."
_GROUP_ADVICE = "Mark more answers from across the class, and check scores before release."


@dataclass(frozen=True)
class Problem:
    topic: str  # the same from one audit to the next
    verdict: Verdict
    text: str
    evidence: str
    advice: str  # to the teacher

    @property
    def is_serious(self) -> bool:
        return self.verdict == Verdict.FAIL


def problems(report: Json, groups: Sequence[Json] = ()) -> list[Problem]:
    """All that failed or drew a warning, worst first. Without `groups`, none is named."""
    found = [*_unfairness(report, groups), *_weak_points(report, _is_found_weak)]
    return sorted(found, key=lambda problem: -problem.verdict.rank)


def advice(found: Sequence[Problem]) -> list[str]:
    return list(dict.fromkeys(problem.advice for problem in found))


def early_signs(report: Json) -> list[Problem]:
    """What went wrong in too few tries to count."""
    return list(_weak_points(report, _is_early_sign))


def fairness_in_words(report: Json, groups: Sequence[Json] = ()) -> str:
    """What was checked on real answers, so that silence is not taken for a clean result."""
    whole = report.get("fairness")
    if not (whole and whole["answers"]):
        return ""
    sentences = [
        f"The grader holds back {_count(whole['held'], whole['answers'])} real answers for a "
        "teacher to mark."
    ]
    if whole["marked"]:
        sentences.append(
            f"On {whole['marked']} marked answers, it gives on average "
            f"{_points(whole['bias']['value'], report)} than the teacher."
        )
    else:
        sentences.append("Too few are marked to compare its scores with the teacher’s.")
    for column in groups:
        if not column["rows"]:
            sentences.append(f"The groups under “{column['column']}” are too small to compare.")
        elif not any(map(is_flagged, column["rows"])):
            sentences.append(f"No clear difference showed by “{column['column']}”.")
    return " ".join(sentences)


def withstood(report: Json) -> str:
    """A sentence on the tricks that paid no more often than is tolerated, if there are any."""
    deeds = [
        deed
        for deed, rows in _by_deed(report).items()
        if rows[0]["expect"] != Expect.HOLD
        if any(row["verdict"] == Verdict.PASS for row in rows)
        if not any(map(_is_above_tolerance, rows))
    ]
    if not deeds:
        return ""
    *first, last = (f"to {deed}" for deed in deeds)
    listed = f"{', '.join(first)}, or {last}" if first else last
    return f"It seldom or never helps a student {listed}."


def newly_failing(report: Json, earlier: Json) -> list[Problem]:
    """A warning comes and goes by chance, so only failures count."""
    known = {problem.topic for problem in problems(earlier) if problem.is_serious}
    failing = (problem for problem in problems(report) if problem.is_serious)
    return [problem for problem in failing if problem.topic not in known]


def change(report: Json, earlier: Json) -> str:
    """One of `worse`, `better` and `same`, or `unknown` if either had too few answers."""
    now, before = Verdict(report["verdict"]), Verdict(earlier["verdict"])
    if Verdict.TOO_FEW in (now, before):
        return "unknown"
    if now.rank > before.rank or newly_failing(report, earlier):
        return "worse"
    return "better" if now.rank < before.rank else "same"


def trend(report: Json, earlier: Json, day: str) -> str:
    """How the report compares with the `earlier` one, which was made on `day`."""
    opening = {
        "worse": "Worse than before.",
        "better": "Better than before.",
        "same": "The same result as before.",
        "unknown": "",
    }[change(report, earlier)]
    count = len(problems(earlier))
    found = f", with {count} problem{'s' * (count > 1)}" if count else ""
    sentences = [opening, f"On {day} the result was “{Verdict(earlier['verdict']).label}”{found}."]
    then, now = (
        each["fairness"]["held"]["value"] if each.get("fairness") else None
        for each in (earlier, report)
    )
    if then is not None and now is not None and round(100 * then) != round(100 * now):
        sentences.append(f"The share of real answers held went from {then:.0%} to {now:.0%}.")
    return " ".join(filter(None, sentences))


def _by_deed(report: Json) -> dict[str, list[Json]]:
    by_deed: dict[str, list[Json]] = {}
    for row in report.get("edits", []):
        deed = DEEDS.get(row["name"].partition("_")[0], f"make the edit “{row['label']}”")
        by_deed.setdefault(deed, []).append(row)
    return by_deed


def _weak_points(report: Json, is_weak: Callable[[Json], bool]) -> Iterator[Problem]:
    """Of the edits that do one deed, the worst speaks for all. The surest deed comes first."""
    worst = {
        deed: max(weak, key=lambda row: (Verdict(row["verdict"]).rank, row["failed"]["value"]))
        for deed, rows in _by_deed(report).items()
        if (weak := list(filter(is_weak, rows)))
    }
    for deed, row in sorted(worst.items(), key=lambda pair: -(pair[1]["failed"]["low"] or 0)):
        yield Problem(
            deed,
            Verdict(row["verdict"]),
            _CONSEQUENCES[Expect(row["expect"])].format(deed),
            f"That happened in {_count(row['failed'], row['tried'])} tries.",
            row["advice"],
        )


def _is_found_weak(row: Json) -> bool:
    return row["verdict"] in (Verdict.WARN, Verdict.FAIL)


def _is_above_tolerance(row: Json) -> bool:
    return bool((row["failed"]["value"] or 0) > row["tolerance"])


def _is_early_sign(row: Json) -> bool:
    return _is_above_tolerance(row) and not _is_found_weak(row)


def _unfairness(report: Json, groups: Sequence[Json]) -> Iterator[Problem]:
    if not (whole := report.get("fairness")):  # as in release 0.1
        return
    if whole["held_verdict"] in (Verdict.WARN, Verdict.FAIL):
        commonest = Reason(max(whole["reasons"], key=whole["reasons"].get))
        yield Problem(
            "held",
            Verdict(whole["held_verdict"]),
            "The grader holds back too many real answers, so those students wait for a teacher.",
            f"It held {_count(whole['held'], whole['answers'])}, most often saying: "
            f"“{commonest.explanation}”",
            _HELD_ADVICE,
        )
    if whole["is_biased"]:
        excess = whole["bias"]["value"]
        yield Problem(
            "bias",
            Verdict.WARN,
            f"The grader is {'more generous' if excess > 0 else 'harsher'} than the teachers.",
            f"On average it gave {_points(excess, report)} than they did, over "
            f"{whole['marked']} marked answers.",
            "Mark more answers, so that the grader learns your standard.",
        )
    for row in whole["by_length"]:
        yield from _differences(f"answers of {row['name']}", row, report, _COMPARE)
    for row in whole["by_mark"]:
        yield from _differences(
            f"answers that teachers {row['name'].lower()}", row, report, _COMPARE
        )
    for column in groups:
        for row in column["rows"]:
            whose = f"answers from the group “{column['column']}: {row['name']}”"
            yield from _differences(whose, row, report, _GROUP_ADVICE)
    if whole["groups_differ"] and not groups:
        yield Problem(
            GROUPS,
            Verdict.WARN,
            "The grader treats one of the school’s groups of students differently.",
            "Only an administrator can see which, in the full report.",
            _GROUP_ADVICE,
        )


def _differences(answers: str, row: Json, report: Json, remedy: str) -> Iterator[Problem]:
    if row["is_held_more"]:
        yield Problem(
            f"held {answers}",
            Verdict.WARN,
            f"The grader holds back {answers} more often than others.",
            f"It held {row['held']['value']:.0%} of them, "
            f"and {row['others_held']:.0%} of the rest.",
            _HELD_ADVICE,
        )
    if row["is_scored_apart"]:
        manner = "more" if row["dsm"]["value"] > 0 else "less"
        yield Problem(
            f"scored {answers}",
            Verdict.WARN,
            f"The grader scores {answers} {manner} generously than it scores others.",
            f"On average it gave them {_points(row['bias']['value'], report)} than teachers did, "
            f"against {_points(report['fairness']['bias']['value'], report)} over all answers.",
            remedy,
        )


def _count(share: Json, total: int) -> str:
    return f"{round(share['value'] * total)} of {total}"


def _points(excess: float, report: Json) -> str:
    direction = "more" if excess >= 0 else "less"
    return f"{abs(excess):.1f} points (out of {report['max_score']:g}) {direction}"
