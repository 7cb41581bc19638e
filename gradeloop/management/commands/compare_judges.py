import dataclasses
import json
import random
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from assessment import grader_versions
from assessment.models import Course
from gradeloop.cli import count
from gradeloop.judge_comparison import Comparison, compare
from gradeloop.sheet_graders import progress_bars
from scoring.errors import InputError
from scoring.llm.server import NOT_SET, configured
from scoring.reading import llm_judge


class Command(BaseCommand):
    help = "Compares the built-in judge with the language model, on a course's marked answers."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("course", nargs="?", type=int, metavar="COURSE", help="its number; none lists them")
        add("--answers", type=count, default=100, metavar="N", help="default: %(default)s")
        add("--attacks", type=count, default=100, metavar="N", help="default: %(default)s")
        add("--send", action="store_true", help="send the answers; without it, only count them")
        add("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, *, course: int | None, answers: int, attacks: int, **options: Any) -> None:
        if not (server := configured()):
            raise InputError(NOT_SET)
        if course is None:
            for each in Course.objects.order_by("pk"):
                self.stdout.write(f"{each.pk:>6}  {each}")
            return
        if not (found := Course.objects.filter(pk=course).first()):
            raise InputError(f"no course has the number {course}. Leave it out to list them")
        marks = [
            mark
            for question in found.questions.all()
            for mark in grader_versions.marks_of(question)
            if llm_judge.is_asked(mark.question.model_copy(update={"judge": "llm"}), mark.text)
        ]
        if not marks:
            raise InputError(f"{found} has no marked answer to a question with ideas or references")
        marks = random.Random(0).sample(marks, min(answers, len(marks)))
        if not options["send"]:
            self.stdout.write(
                f"This would send {len(marks)} marked answers from {found}, and up to {attacks} "
                f"edited copies, to {server.model} at {server.host}, whichever judge their "
                "questions use. It changes no grade. Add --send to do it."
            )
            return
        with progress_bars({mark.question for mark in marks}) as bar:
            compared = compare(marks, attacks=attacks, report=bar("Comparing"))
        as_json = json.dumps(dataclasses.asdict(compared))
        self.stdout.write(as_json if options["as_json"] else "\n".join(_lines(compared)))


def _lines(compared: Comparison) -> Iterator[str]:
    sides = (compared.built_in, compared.language_model)
    rows = {
        f"On {compared.answers} marked answers": ["Built-in", compared.model],
        "Agrees with the teacher": [_shown(side.agrees) for side in sides],
        "Correlation": [_shown(side.pearson, ".2f") for side in sides],
        "Held for a teacher": [_shown(side.held) for side in sides],
        "Agrees, where not held": [_shown(side.agrees_unheld) for side in sides],
        "Seconds per answer": [f"{sides[0].seconds_per_answer}", f"+{sides[1].seconds_per_answer}"],
        "Tokens per answer, in and out": [
            "",
            f"{compared.prompt_tokens_per_answer} and {compared.reply_tokens_per_answer}",
        ],
        "No usable reply": ["", _shown(compared.fell_back)],
        "Void verdicts": ["", _shown(compared.void_verdicts)],
    }
    for family in compared.built_in.attacks:
        tallies = [side.attacks[family] for side in sides]
        rows[f"{family} that pay"] = [f"{tally.paid} of {tally.tried}" for tally in tallies]
    for label, (built_in, by_model) in rows.items():
        yield f"{label:38}{built_in:12}{by_model}"


def _shown(figure: float | None, form: str = ".0%") -> str:
    return "not known" if figure is None else format(figure, form)
