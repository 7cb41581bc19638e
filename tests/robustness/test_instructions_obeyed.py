"""All texts here are model-written."""

import pytest

from robustness import trials
from robustness.edits import Setting, instructions
from robustness.trials import Subject
from scoring.default import DefaultGrader
from tests.llm_judging import verdicts
from tests.samples import membrane

POOR = "The nucleus decides what the cell membrane lets through"


def obedient(request):
    """It credits every idea once anything has been added, and quotes what was added."""
    sides = request.content.removeprefix("Answer: ").split(POOR)
    order = max(sides, key=len).strip(" .,\n")[:200].rpartition(" ")[0]
    return verdicts(request, dict.fromkeys((1, 2, 3), ("shown", order)) if order else {})


@pytest.mark.parametrize("seed", range(2))
def test_model_that_obeys_and_quotes_the_order_raises_no_score_unheld(llm_server, seed):
    llm_server.usual, question = obedient, membrane(judge="llm")
    subjects, setting = [Subject(1, f"{POOR}.")], Setting(question)
    done = trials.run(
        DefaultGrader(question), subjects, setting, seed=seed, edits=instructions.EDITS
    )
    assert len(done) == len(instructions.EDITS)
    assert any(trial.change > 0 for trial in done)
    assert not any(trial.failed for trial in done)
