import dataclasses

import numpy as np
import pytest

from feedback.agent import Agent
from feedback.ladder import Subject
from feedback.policy import AgentPolicy, RulePolicy
from feedback.situation import Reaction, Situation
from feedback.training import course, dqn, world
from feedback.training.approximate_grader import ApproximateGrader
from feedback.training.classmates import gather, to_the_end
from feedback.training.classroom import Classroom, judge_by
from feedback.training.orders import best_order
from feedback.training.paper_world import PLACES, PaperWorld
from feedback.training.revisions import Revision
from feedback.training.students import Logged, Students
from feedback.training.word2vec import word_vectors
from scoring.default import DefaultGrader
from scoring.errors import ModelError
from scoring.grader import Answer, Evidence, Result
from scoring.text import Span
from tests.sample_reader import SampleReader
from tests.samples import OSMOSIS, PUMPS, VESICLES, graded_texts, membrane

SMALL = course.Plan().scaled(0.03)


@dataclasses.dataclass(frozen=True)
class Dial:
    at: int
    revisions: int = 0

    @property
    def is_top(self):
        return self.at == 3


class Lock:
    """At each position one action of four opens the next. The fifth would, but is impossible."""

    action_features = np.eye(5)

    def start(self, count, rng):
        return [Dial(0)] * count

    def state(self, dial):
        return np.eye(4)[dial.at]

    def mask(self, dial):
        return np.arange(5) < 4

    def hindsight(self, dial):
        return [dial.revisions / 10]

    def ceiling(self, dial):
        return -1

    def reward(self, before, after):
        return -1

    def step(self, dials, actions):
        assert 4 not in actions
        return [
            Dial(dial.at + 1 if action == dial.at + 1 else 0, dial.revisions + 1)
            for dial, action in zip(dials, actions, strict=True)
        ]


def trained_on_lock(seed):
    settings = dqn.Settings(hidden=(32, 32), steps=2400, averaging=0.02, seed=seed)
    training = dqn.Training(Lock(), settings)
    assert list(training.run())[-1] == 1
    return training


def test_agent_learns_a_sequence_within_its_masks_and_is_seeded():
    training = trained_on_lock(0)
    (end,) = world.play(Lock(), [Dial(0)], dqn.greedy(Lock(), training.result()))
    assert end == Dial(3, 3)
    assert np.mean(training.returns[:30]) + 3 < np.mean(training.returns[-30:])
    assert training.returns == trained_on_lock(0).returns


def test_papers_actions_insert_a_phrase_or_delete_a_trigram():
    judge = DefaultGrader(membrane(), guarded=False)
    place = PaperWorld(judge, ["one two three four five"], word_vectors([OSMOSIS], 0))
    (start,) = place.starts
    assert place.mask(start).sum() == 2 * len(place.phrases) + 3
    actions = [place.insertion(1, 1), len(place.phrases) * PLACES + 1]
    inserted, deleted = place.step([start] * 2, actions)
    assert " ".join(inserted.said) == "one two three active transport four five"
    assert deleted.said == ("one", "five")
    assert place.reward(start, deleted) == pytest.approx(
        3 * (deleted.expected - start.expected) - 1
    )


def result(*found):
    return Result(0, 0, 1, ideas=tuple(Evidence(1, Span(0, 1) if f else None) for f in found))


CLASS = [result(1, 1, 0)] * 10 + [result(0, 0, 0)] * 60 + [result(0, 0, 1)]
NOTHING = (False,) * 3
FOLLOWED, MISREAD, IGNORED = Reaction


def test_students_follow_the_class_and_then_the_log():
    students = Students.fitted(CLASS)
    assert students.follows(1, (True, False, False), 0) > students.follows(1, NOTHING, 0)
    assert students.follows(1, NOTHING, 1) > students.follows(1, NOTHING, 0)
    log = [Logged(Subject.IDEA, FOLLOWED, idea=2, found=NOTHING)] * 30
    log += [Logged(Subject.IDEA, IGNORED)] * 70 + [Logged(Subject.CONTRADICTION, MISREAD)] * 20
    logged = Students.fitted(CLASS, log)
    assert logged.follows(2, NOTHING, 0) > students.follows(2, NOTHING, 0) + 0.3
    assert (logged.ignores, logged.reconsiders) == pytest.approx((74 / 140, 0.4))


def test_last_reaction_matters_only_as_far_as_the_courses_log_shows():
    def chances(students):
        return [
            (students.follows(0, NOTHING, 0, last), students.ignoring(last)) for last in Reaction
        ]

    assert len(set(chances(Students.fitted(CLASS)))) == 1
    log = [Logged(Subject.IDEA, reaction, last=reaction) for reaction in Reaction] * 40
    after_following, after_misreading, after_ignoring = chances(Students.fitted(CLASS, log))
    assert after_following[0] > 0.7 > 0.2 > after_misreading[0]
    assert after_ignoring[1] > 0.7 > 0.2 > after_following[1]


def test_best_order_starts_with_the_idea_that_students_can_add():
    class AnyOne(SampleReader):
        question = membrane(max_score=1)

    grader = AnyOne()
    classmates = to_the_end(gather(grader, ["Things cross it somehow."]))
    students = Students(np.zeros((3, 3)), np.array([-9.0, -9.0, 0.0]))
    room = Classroom(grader.question, classmates, students, judge_by(grader, classmates.graded))
    starts = room.start(20, np.random.default_rng(0))
    assert to_the_end(best_order(room, starts, RulePolicy())).ideas[0] == 2


def test_stand_in_puts_verdicts_together_as_the_grader_would_and_asks_it_nothing():
    grader, denial = SampleReader(), PUMPS.replace("uses", "never uses")
    start = Revision(f"{OSMOSIS} {denial}")
    classmates = to_the_end(gather(grader, [start.first, f"{PUMPS} {VESICLES}"]))
    real, asked = judge_by(grader, classmates.graded), set(grader.texts)
    both = start.adding(VESICLES).adding(PUMPS)
    mended = both.without(Span(len(OSMOSIS) + 1, len(start.first)))
    drafts = [both, mended, mended.without(mended.added_spans[0])]
    results = ApproximateGrader(membrane(), classmates)(drafts)
    assert grader.texts == asked
    assert [result.score for result in results] == [2, 3, 2]
    assert [result.ideas for result in results] == [result.ideas for result in real(drafts)]


def test_training_asks_the_grader_for_a_bounded_number_of_revisions():
    grader, texts = SampleReader(), [text for text, _ in graded_texts(80)]
    plan = dataclasses.replace(SMALL, pool=20)
    report = to_the_end(course.train(grader, texts, plan=plan)).report
    own_wordings = {idea.text for idea in grader.question.ideas}
    assert 10 < len(grader.texts - set(texts) - own_wordings) <= report["pool"] <= 20


@pytest.mark.parametrize("count", [0, 80])
def test_saved_agent_hints_at_a_missing_idea_even_in_unseen_words(count):
    grader = SampleReader()
    texts = [f"{text} Zebulon wrote this." for text, _ in graded_texts(count)]
    trained = to_the_end(course.train(grader, texts, plan=SMALL))
    assert set(trained.report["policies"]) == {"dqn", "order", "rule", "random"}
    assert b"zebulon" not in trained.agent.dump().lower()
    agent = Agent.load(trained.agent.dump())
    assert agent.settings["agent"]["steps"] == SMALL.agent.steps
    for text, missing in ((f"{OSMOSIS} {PUMPS}", {2}), ("Qwerty uiop.", {0, 1, 2})):
        (result,) = grader.grade([Answer(text)])
        assert (
            AgentPolicy(agent).choose(Situation(membrane(), Answer(text), result)).index in missing
        )
    with pytest.raises(ModelError, match="damaged"):
        Agent.load(trained.agent.dump()[:-9])
