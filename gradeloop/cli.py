"""The `gradeloop` command. Subcommands that are not its own go to Django."""

import argparse
import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from operations import home
from scoring.errors import GradeloopError, InputError
from scoring.formats.files import DEFAULT_ENCODING

if TYPE_CHECKING:  # the site's own commands start without the readers of sheets
    from gradeloop.sheet_files import SheetFiles

DEFAULT_PORT = 8000
ONLY_READ_THE_HOME = ("backup", "help", "version", "--version")


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gradeloop.settings")
    # The encoder's passes already fill the cores, and threads that spin would take one away.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    try:
        command = sys.argv[1] if len(sys.argv) > 1 else "--help"
        if command in ("grade", "audit", "demo", "serve", "-h", "--help"):
            options = _parser().parse_args(sys.argv[1:] or [command])
            options.run(options)
        else:
            from django.core.management import execute_from_command_line

            if command not in ONLY_READ_THE_HOME:
                home.check_writable()
            with _database_faults_in_one_line():
                execute_from_command_line(["gradeloop", *sys.argv[1:]])
    except GradeloopError as error:
        sys.exit(f"gradeloop: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


@contextlib.contextmanager
def _database_faults_in_one_line() -> Iterator[None]:
    """Such as a wrong password or option in `DATABASE_URL`, or a missing migration."""
    from django.db import DatabaseError

    try:
        yield
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        cause = str(error).strip().partition("\n")[0]
        raise GradeloopError(
            f"the database cannot be used ({cause}). Run `gradeloop doctor`"
        ) from error


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gradeloop",
        description="Grades open-ended answers and tells students what to revise.",
        epilog="Other subcommands go to Django: `gradeloop help` lists them.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    grade = commands.add_parser("grade", help="grade a sheet of answers, with no database")
    grade.set_defaults(run=_grade)
    audit = commands.add_parser(
        "audit", help="test a grader for gaming and fairness, with no database"
    )
    audit.set_defaults(run=_audit)
    outputs = ((grade, "write the CSV here"), (audit, "the report: .html, .csv or .json"))
    for command, output in outputs:
        add = command.add_argument
        add("questions", type=Path, metavar="QUESTIONS", help="a YAML or JSON file")
        add("answers", type=Path, metavar="ANSWERS", help="a sheet with a column `text`")
        add("--marked", type=Path, help="answers to learn from, with a column `score`")
        add(
            "--zeros-are-marks",
            action="store_true",
            help="take a 0 as a mark where the sheet may also show it for “not marked”",
        )
        add("--encoding", default=DEFAULT_ENCODING, help="of the sheets, such as windows-1251")
        for flag, file in (("--sheet", "ANSWERS"), ("--marked-sheet", "MARKED")):
            told = f"a worksheet of {file} to read; may be repeated"
            add(flag, action="append", default=[], metavar="NAME", help=told)
        add("-o", "--output", type=Path, metavar="FILE", required=command is audit, help=output)
    grade.add_argument(
        "--explain", action="store_true", help="add each idea's verdict and points, as columns"
    )
    grade.add_argument(
        "--totals", type=Path, metavar="FILE", help="also write a CSV with a row per student"
    )
    audit.add_argument("--sample", type=count, metavar="N", help="answers to edit per question")
    audit.add_argument(
        "--group",
        action="append",
        default=[],
        metavar="COLUMN",
        help="a column of ANSWERS whose groups are compared for fairness; may be repeated",
    )
    audit.add_argument("--seed", type=int, default=0, help="default: %(default)s")

    demo = commands.add_parser("demo", help="run a site with a sample course, on this machine only")
    demo.set_defaults(run=_demo)
    serve = commands.add_parser("serve", help="run a real site: web, workers and schedule")
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.set_defaults(run=_serve)
    for command in (demo, serve):
        command.add_argument("--port", type=port, default=DEFAULT_PORT, help="default: %(default)s")
    return parser


def port(text: str) -> int:
    if not 0 < int(text) < 2**16:
        raise argparse.ArgumentTypeError("a port runs from 1 to 65535")
    return int(text)


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def _grade(options: argparse.Namespace) -> None:
    from gradeloop.grade_sheet import grade_files

    _check_outputs(options, options.output, options.totals)
    graded = grade_files(
        _sheets(options), explain=options.explain, needs_students=bool(options.totals)
    )
    _write(options.output, graded.grades)
    if options.totals:
        _write(options.totals, graded.totals)


def _audit(options: argparse.Namespace) -> None:
    from gradeloop.audit_sheet import audit_files
    from robustness.exports import FORMATS

    kind = options.output.suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise InputError(f"{options.output}: the report's name must end in .html, .csv or .json")
    chosen = {"sample": options.sample, "seed": options.seed, "group_columns": options.group}
    _check_outputs(options, options.output)
    _write(options.output, audit_files(_sheets(options), kind=kind, **chosen))


def _sheets(options: argparse.Namespace) -> "SheetFiles":
    from gradeloop.sheet_files import SheetFiles

    return SheetFiles(
        questions=options.questions,
        answers=options.answers,
        marked=options.marked,
        zeros_are_marks=options.zeros_are_marks,
        encoding=options.encoding,
        worksheets=options.sheet,
        marked_worksheets=options.marked_sheet,
    )


def _check_outputs(options: argparse.Namespace, *outputs: Path | None) -> None:
    """Before the work begins, so that none of it is lost."""
    inputs = (options.questions, options.answers, options.marked)
    taken = {path.resolve(): "an input file" for path in inputs if path}
    for output in filter(None, outputs):
        if output.resolve() in taken:
            raise InputError(
                f"{output}: this is {taken[output.resolve()]}, and would be overwritten"
            )
        if not output.parent.is_dir():
            raise InputError(f"{output}: the folder {output.parent} does not exist")
        taken[output.resolve()] = "the file of grades"


def _write(output: Path | None, text: str) -> None:
    content = text.encode()
    try:
        if output:
            output.write_bytes(content)
        else:
            sys.stdout.buffer.write(content)
            sys.stdout.flush()
    except OSError as error:
        raise InputError(f"{output or 'standard output'}: {error.strerror}") from error


def _demo(options: argparse.Namespace) -> None:
    # A folder of its own keeps the sample course out of a later `gradeloop serve`.
    os.environ.setdefault("GRADELOOP_HOME", str(home.DEFAULT / "demo"))
    os.environ.update(GRADELOOP_DEMO="1", GRADELOOP_URL=f"http://127.0.0.1:{options.port}")
    _run_site("127.0.0.1", options.port)


def _serve(options: argparse.Namespace) -> None:
    os.environ["GRADELOOP_DEMO"] = "0"
    os.environ.setdefault("GRADELOOP_URL", f"http://127.0.0.1:{options.port}")
    _run_site(options.host, options.port)


def _run_site(host: str, port: int) -> None:
    import django

    home.check_writable()
    django.setup()
    from gradeloop import server

    with _database_faults_in_one_line():
        server.run(host, port)
