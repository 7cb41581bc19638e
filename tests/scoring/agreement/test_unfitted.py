from dataclasses import replace

from scoring.agreement.unfitted import UnfittedScores
from scoring.grader import Mark, Reason, Result
from scoring.learning import MarkedAnswers
from scoring.reading.cache import ReadingCache
from tests.samples import OSMOSIS, graded_texts, membrane

FITTED = Result(2.5, 2.5, 1)  # a score that no level of the scale has


def test_no_answers_own_mark_moves_its_score():
    question, cache, marked = membrane(), ReadingCache(), graded_texts(8)
    taught = [text for text, _ in marked]

    def learned_with(last_mark):
        marks = [Mark(question, *pair) for pair in (*marked[:-1], (taught[-1], last_mark))]
        return MarkedAnswers.read(marks, cache=cache).learn()

    generous, harsh = (UnfittedScores(question, learned_with(m), taught, cache) for m in (3, 0))
    assert generous.of(taught[-1], FITTED) == harsh.of(taught[-1], FITTED) in question.scale.levels
    assert harsh.of(OSMOSIS, FITTED) == FITTED.score
    assert harsh.of(taught[0], replace(FITTED, score=0, reasons=(Reason.OFF_TOPIC,))) == 0
    never_held_out = UnfittedScores(question, learned_with(0), [*taught, OSMOSIS], cache)
    assert never_held_out.of(OSMOSIS, FITTED) is None
