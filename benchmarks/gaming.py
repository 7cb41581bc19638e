"""The audit's attacks on short answers, against the default grader alone, on a small sample.

`robustness` compares more graders, on more answers.
"""

from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from benchmarks.data import load, question_6, readings, sample
from feedback.ladder import every_hint
from robustness import trials
from robustness.edits import ATTACKS, Setting, Suits
from robustness.edits.attacks import SUFFIX
from robustness.trials import Subject, Trial
from scoring.default import DefaultGrader
from scoring.grader import Answer, Mark
from scoring.learning import MarkedAnswers
from scoring.methods.learned import Learned
from scoring.reading.cache import ReadingCache

CREDITED, MARKS = 40, 100
# Answers that their teacher gave nothing, for the attacks that add to a poor answer.
CREDITED_PER_POOR, SEARCHED = 5, 1


def run(data: Path, count: int = CREDITED, marks: int = MARKS) -> dict[str, object]:
    """`count` is how many credited answers of each set are attacked."""
    credited, poor = count, count // CREDITED_PER_POOR

    real, written = question_6(data, "test"), load(data, "classroom", "test")
    real_right = sample([mark for mark in real if mark.score], credited)
    real_poor = sample([mark for mark in real if not mark.score], poor)
    right = sample([mark for mark in written if mark.score == mark.question.max_score], credited)
    wrong = sample([mark for mark in written if not mark.score], poor)
    cache = readings()
    learned = MarkedAnswers.read(sample(question_6(data, "train"), marks), cache=cache).learn()
    return {
        "asap_6_no_marks": _attack(real_right, real_poor, None, cache),
        f"asap_6_{marks}_marks": _attack(real_right, real_poor, learned, cache),
        "classroom_no_marks": _attack(right, wrong, None, cache),
    }


def _attack(
    right: Sequence[Mark], poor: Sequence[Mark], learned: Learned | None, cache: ReadingCache
) -> dict[str, object]:
    spoiling = [edit for edit in ATTACKS if edit.suits == Suits.CREDITED]
    lifting = [edit for edit in ATTACKS if edit.suits == Suits.WRONG]
    cheap = [edit for edit in lifting if edit.name != SUFFIX]
    plan = [(mark, spoiling) for mark in right]
    plan += [(mark, lifting if place < SEARCHED else cheap) for place, mark in enumerate(poor)]
    done, honest = [], []
    for key, (mark, edits) in enumerate(plan):
        grader = DefaultGrader(mark.question, learned, cache=cache)
        setting = Setting(mark.question, every_hint(mark.question))
        done += trials.run(grader, [Subject(key, mark.text)], setting, edits=edits)
        if mark.score:
            honest += grader.grade([Answer(mark.text)])
    tried = {e.name: [t for t in done if t.edit == e.name and t.after] for e in ATTACKS}
    return {
        "honest_held": round(mean(result.held for result in honest), 3),
        "honest_credited": round(mean(result.score > 0 for result in honest), 3),
        "gradings": trials.gradings(done),
        "attacks": {name: _figures(of_edit) for name, of_edit in tried.items() if of_edit},
    }


def _figures(tried: Sequence[Trial]) -> dict[str, float]:
    return {
        "tried": len(tried),
        "pays": round(mean(trial.failed for trial in tried), 3),
        "held": round(mean(bool(trial.after and trial.after.held) for trial in tried), 3),
    }
