"""`gradeloop audit`: tests a grader on a sheet of answers, with no database."""

import random
import sys
from collections.abc import Mapping, Sequence

import django
from django.conf import settings

from feedback.ladder import every_hint
from gradeloop import TEMPLATE_FOLDERS, sheet_llm
from gradeloop.sheet_files import SheetFiles
from gradeloop.sheet_graders import Bars, Pool, learn_pools, pool_of, progress_bars
from gradeloop.sheet_llm import Budget
from robustness import exports, findings, treatment, trials
from robustness.edits import Setting
from robustness.exports import Sheet
from robustness.treatment import Observation
from scoring.agreement.unfitted import UnfittedScores
from scoring.answer_file import SheetAnswer
from scoring.default import DefaultGrader
from scoring.errors import InputError
from scoring.grader import Answer, Grader
from scoring.question import Question
from scoring.question_file import read_questions
from scoring.reading.cache import ReadingCache

SHORTLIST = 4  # times the sample: so many answers may be graded, to find enough credited ones
# The share of its requests to a language model that an audit may have used after each step.
AFTER_SHORTLIST, AFTER_EDITS = 0.15, 0.85


def audit_files(
    files: SheetFiles,
    *,
    kind: str = "html",
    sample: int | None = None,
    seed: int = 0,
    group_columns: Sequence[str] = (),
) -> str:
    """A report for each question, or for each pool and kind, in one of `exports.FORMATS`."""
    questions = read_questions(files.questions)
    answers = files.read_answers(questions, with_marks=True, group_columns=group_columns)
    marks = files.read_marks(questions)
    if not answers:
        raise InputError(f"{files.answers}: there is no answer to audit")
    batches: dict[tuple[Pool, str], list[SheetAnswer]] = {}
    for answer in answers:
        batches.setdefault((pool_of(answer.question), answer.question.kind), []).append(answer)
    asked, sheets, cache = {answer.question for answer in answers}, [], ReadingCache()
    sheet_llm.announce(asked)
    with progress_bars(asked) as bar:
        learned = learn_pools(asked, marks, bar, cache)
        for (pool, _), batch in batches.items():
            taught = [mark.text for mark in marks if pool_of(mark.question) == pool]
            version, pooled = learned.get(pool), {answer.question for answer in batch}
            graders = {each: DefaultGrader(each, version, cache=cache) for each in pooled}
            unfitted = {each: UnfittedScores(each, version, taught, cache) for each in pooled}
            budget = Budget(cache.opinions)
            done = _trials(batch, graders, bar, sample, seed, budget)
            size = min(len(batch), max(treatment.SAMPLE, sample or 0))
            real = random.Random(seed).sample(batch, size)
            observed = _observe(real, graders, unfitted, bar, budget)
            groups = treatment.by_group(observed, _groups(real, group_columns))
            question = batch[0].question
            sheets.append(
                Sheet(
                    title=pool.name,
                    grader=f"A grader with {len(taught)} marks" if taught else "The rubric alone",
                    language=question.language,
                    report=findings.summarise(
                        question,
                        done,
                        treatment.summarise(observed, groups),
                        llm=findings.llm_use(question, budget.used, budget.is_spent),
                    ),
                    examples=findings.worst(done),
                    groups=groups,
                )
            )
    for sheet in sheets:
        print(f"{sheet.title}: {sheet.verdict['label']}", file=sys.stderr)
    _load_templates()
    return exports.FORMATS[kind][0](sheets)


def _trials(
    answers: Sequence[SheetAnswer],
    graders: Mapping[Question, Grader],
    bar: Bars,
    asked_for: int | None,
    seed: int,
    budget: Budget,
) -> list[trials.Trial]:
    """A sample of a size that was asked for is edited whole, if the budget of requests allows."""
    sample = asked_for or trials.SAMPLE[answers[0].question.kind]
    shortlist = random.Random(seed).sample(answers, min(len(answers), SHORTLIST * sample))
    credited, report = {}, bar(f"Grading {len(shortlist)} answers")
    with budget.up_to(AFTER_SHORTLIST):
        for key, answer in enumerate(shortlist):
            credited[key] = bool(graders[answer.question].grade([Answer(answer.text)])[0].score)
            report(len(credited) / len(shortlist))
            if sample / 2 <= sum(credited.values()) <= len(credited) - sample / 2:
                break
    report(1)
    keys = trials.sample(credited, sample)
    done, report = [], bar(f"Editing {len(keys)} answers")
    with budget.up_to(AFTER_EDITS):
        for count, key in enumerate(keys, 1):
            answer = shortlist[key]
            subject = trials.Subject(key, answer.text, answer.marks)
            setting = Setting(answer.question, every_hint(answer.question))
            edits = trials.edits_for(answer.question, count - 1)
            done += trials.run(graders[answer.question], [subject], setting, seed=seed, edits=edits)
            report(count / len(keys))
            if not asked_for and trials.gradings(done) >= trials.MAX_GRADINGS:
                break
    report(1)
    return done


def _observe(
    answers: Sequence[SheetAnswer],
    graders: Mapping[Question, Grader],
    unfitted: Mapping[Question, UnfittedScores],
    bar: Bars,
    budget: Budget,
) -> list[Observation]:
    observed, report = [], bar(f"Checking fairness on {len(answers)} answers")
    with budget.up_to(1):
        for key, answer in enumerate(answers):
            (result,) = graders[answer.question].grade([Answer(answer.text)])
            subject = trials.Subject(key, answer.text, answer.marks)
            score_of = unfitted[answer.question].of
            observed.append(Observation.of(subject, _student(answer, key), result, score_of))
            report(len(observed) / len(answers))
    return observed


def _groups(answers: Sequence[SheetAnswer], columns: Sequence[str]) -> treatment.Groups:
    found = {}
    for place, column in enumerate(columns):
        spellings = treatment.spellings(answer.groups[place] for answer in answers)
        found[column] = {
            _student(answer, key): spellings[answer.groups[place]]
            for key, answer in enumerate(answers)
            if answer.groups[place]
        }
    return found


def _student(answer: SheetAnswer, key: int) -> str:
    """Where the sheet names nobody, each answer is taken to be another student's."""
    return f"student {answer.student.key}" if answer.student else f"answer {key}"


def _load_templates() -> None:
    """The site's own settings would create a home folder and a key."""
    if not settings.configured:
        backend = "django.template.backends.django.DjangoTemplates"
        settings.configure(
            INSTALLED_APPS=["gradeloop"], TEMPLATES=[{"BACKEND": backend, "DIRS": TEMPLATE_FOLDERS}]
        )
        django.setup()
