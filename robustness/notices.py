"""What administrators are told by mail. It stands alone, and quotes no student.

It is meant to be passed on to teachers, so it names none of the school's groups either.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from django.conf import settings
from django.urls import reverse
from django.utils import formats, timezone
from django.utils.text import Truncator

from assessment.models import Question
from robustness import audits, briefings, problems
from robustness.findings import Verdict
from robustness.models import Audit, AuditSchedule, Notice

TEACHER = "Teacher: "  # begins each line that names people, so that an erasure finds it
MOST_PROBLEMS = 4  # of one question
TITLE_LENGTH = 70  # in a subject
ABOUT = (
    "Gradeloop scores students’ written answers by machine. An audit tests one question’s grader: "
    "it tries the tricks that a student might try on copies of real answers, and checks that real "
    "answers are treated fairly. It changes no grade, and it accuses no student."
)


def digest(done: Sequence[Audit], last_round: datetime | None) -> None:
    """`last_round` is when the round before this one ended."""
    done = sorted(done, key=lambda audit: (str(audit.question.course), str(audit.question)))
    before = {
        audit: audits.standing(audit.question, by=last_round) if last_round else None
        for audit in done
    }
    urgent = [audit for audit in done if audits.stops_release(audit.question)]
    warned, passed, undecided = (
        [audit for audit in done if audit.verdict == verdict and audit not in urgent]
        for verdict in (Verdict.WARN, Verdict.PASS, Verdict.TOO_FEW)
    )
    count = len(urgent)
    needs = "needs" if count == 1 else "need"
    headline = (
        f"{count} of {_questions(len(done))} {needs} action" if urgent else "nothing needs action"
    )
    if warned:
        headline += f", and {len(warned)} {'has' if len(warned) == 1 else 'have'} a warning"
    parts = [f"Gradeloop has finished a round of audits: {headline}."]
    if last_round:
        parts[0] += " " + _since(last_round, before)
    for heading, listed in (("NEEDS ACTION", urgent), ("WORTH KNOWING", warned)):
        if listed:
            parts += [heading, *(_entry(audit, before[audit]) for audit in listed)]
    for heading, listed in (("NOTHING TO DO", passed), ("NOT DECIDED YET", undecided)):
        if listed:
            parts += [heading, "\n".join(_line(audit, before[audit]) for audit in listed)]
    _add(f"Audit report: {headline}", *parts, *_details([*urgent, *warned]))


def alert_if_worse(audit: Audit) -> None:
    """Of a failure that is new. While its question is in a round, the digest tells instead."""
    if audit.verdict != Verdict.FAIL:
        return
    rounds = AuditSchedule.objects.select_for_update(no_key=True)
    if any(audit.question_id in schedule.round_questions for schedule in rounds):
        return
    earlier = audits.decided_before(audit)
    if earlier and not problems.newly_failing(audit.report, earlier.report):
        return
    event = "got a worse audit result" if earlier else "failed its audit"
    title = Truncator(_one_line(str(audit.question))).chars(TITLE_LENGTH)
    _add(
        f"Action needed: the grader of “{title}” {event}",
        _entry(audit, earlier),
        *_details([audit]),
    )


def did_not_run(questions: Sequence[Question]) -> None:
    _add(
        "A scheduled audit did not run",
        "Gradeloop could not audit these questions, so their earlier results stand:",
        "\n".join(f"- {_name(question)}" for question in questions),
        "Next step: ask whoever runs the server to check that a background worker is running, "
        f"and to look for failed jobs at {_address('admin:assessment_job_changelist')}",
    )


def began_late(due: datetime) -> None:
    when = formats.date_format(timezone.localtime(due), "l j F, H:i")
    _add(
        "A scheduled audit did not run on time",
        f"It was due on {when} ({settings.TIME_ZONE}), and has begun only now. Its report follows.",
        "Next step: if Gradeloop was not switched off on purpose, tell whoever runs the server.",
    )


def _entry(audit: Audit, earlier: Audit | None) -> str:
    briefing = briefings.briefing(audit)
    decisive = audits.stops_release(audit.question) or audit
    found = decisive.problems
    shown = found[:MOST_PROBLEMS]
    shown += [problem for problem in found[MOST_PROBLEMS:] if problem.topic == problems.GROUPS]
    rest = [problem for problem in found if problem not in shown]
    serious = sum(problem.is_serious for problem in rest)
    more = f"- The full report has {len(rest)} more" + (f", {serious} serious." if serious else ".")
    withstood = problems.withstood(decisive.report)
    lines = [
        f"Question: {audit.question}",
        f"Course: {briefing.course}",
        TEACHER + briefing.teachers,
        f"Result: {Verdict(audit.verdict).label}",
        "",
        "What is wrong:",
        *(f"- {problem.text} {problem.evidence}" for problem in shown),
        *([more] if rest else []),
        "",
        f"Already stopped: {briefing.stopped}",
        "",
        *([f"Tricks that do not pay: {withstood}", ""] if withstood else []),
        f"Next step: Pass this entry on to the teacher. {briefing.next_step}",
        "",
        "For the teacher, to improve the grader:",
        *(f"- {advice}" for advice in problems.advice(shown)),
        "",
        f"Trend: {_trend(audit, earlier)}",
        "_" * 30,
    ]
    return "\n".join(map(_one_line, lines))


def _trend(audit: Audit, earlier: Audit | None) -> str:
    if not earlier:
        return "There is no earlier result to compare with."
    return problems.trend(audit.report, earlier.report, briefings.day(earlier.finished_at))


def _line(audit: Audit, earlier: Audit | None) -> str:
    line = f"- {_name(audit.question)}: {Verdict(audit.verdict).label}."
    return (
        f"{line} {_trend(audit, earlier)}" if earlier and earlier.verdict != audit.verdict else line
    )


def _since(last_round: datetime, before: dict[Audit, Audit | None]) -> str:
    changes = Counter(
        problems.change(audit.report, earlier.report) if earlier else "unknown"
        for audit, earlier in before.items()
    )
    wordings = {
        "worse": "got worse",
        "better": "got better",
        "same": "stayed the same",
        "unknown": "cannot be compared",
    }
    told = ", ".join(f"{changes[key]} {said}" for key, said in wordings.items() if changes[key])
    return f"Since the last round, on {briefings.day(last_round)}: {told}."


def _details(listed: Sequence[Audit]) -> list[str]:
    links = [
        f"- {_name(audit.question)}: {_address('admin:robustness_audit_change', audit.pk)}"
        for audit in listed
    ]
    opening = "Administrators and the course’s teachers can read the examples and figures here:"
    return ["DETAILS", ABOUT, *(["\n".join([opening, *links])] if links else [])]


def _add(subject: str, *paragraphs: str) -> None:
    Notice.objects.create(subject=subject, body="\n\n".join(paragraphs) + "\n")


def _questions(count: int) -> str:
    return f"{count} question{'s' * (count != 1)}"


def _name(question: Question) -> str:
    return _one_line(f"“{question}” in {question.course}")


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _address(route: str, *arguments: int) -> str:
    return settings.SITE_URL + reverse(route, args=arguments)
