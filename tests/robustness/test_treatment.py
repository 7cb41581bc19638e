import json

import pytest

from robustness import findings, problems, treatment, trials
from robustness.edits import EDITS, Setting
from robustness.treatment import Observation
from robustness.trials import Subject
from scoring.grader import Reason
from tests.sample_reader import SampleReader, WordCounter
from tests.samples import graded_texts, membrane

SUBJECTS = [Subject(key, text) for key, (text, _) in enumerate(graded_texts(40))]
LANGUAGE = {"Language": {str(n): "Tamil" if n < 20 else "English" for n in range(60)}}


@pytest.fixture(scope="module")
def sound_trials():
    return trials.run(SampleReader(), SUBJECTS, Setting(membrane()))


def observed(held=lambda n: False, excess=lambda n: 0, reason=Reason.REPETITION, count=60):
    """Answer `n` has `n + 1` words."""
    return [
        Observation(str(n), n + 1, (reason,) * held(n), n % 4, n % 4 + excess(n))
        for n in range(count)
    ]


def report_of(done, answers, groups=()):
    report = findings.summarise(membrane(), done, treatment.summarise(answers, groups))
    return json.loads(json.dumps(report, allow_nan=False))


def texts(report, groups=()):
    return [f"{each.text} {each.evidence}" for each in problems.problems(report, groups)]


@pytest.mark.parametrize(("every", "verdict"), [(30, "pass"), (7, "warn"), (3, "fail")])
def test_grader_that_holds_too_many_real_answers_fails(sound_trials, every, verdict):
    report = report_of(sound_trials, observed(held=lambda n: n % every == 0))
    assert report["verdict"] == verdict
    assert len(texts(report)) == (verdict != "pass")


def test_grader_that_holds_everything_fails_though_no_attack_could_be_tried():
    report = report_of([], observed(held=lambda n: True))
    assert report["verdict"] == "fail"
    assert "It held 60 of 60, most often saying: “Part of the answer appears" in texts(report)[0]


def test_question_that_has_no_rubric_yet_is_not_blamed():
    report = report_of([], observed(held=lambda n: True, reason=Reason.NO_RUBRIC))
    assert (report["verdict"], texts(report)) == ("too_few", [])


def test_holding_the_shortest_answers_is_named(sound_trials):
    report = report_of(sound_trials, observed(held=lambda n: n < 6))
    assert report["verdict"] == "warn"
    assert texts(report) == [
        "The grader holds back answers of 1 to 20 words more often than others. "
        "It held 30% of them, and 0% of the rest."
    ]


def test_leniency_is_one_warning_and_cannot_stand_in_for_attacks(sound_trials):
    lenient = observed(excess=lambda n: 0.5)
    (text,) = texts(report_of(sound_trials, lenient))
    assert "more generous than the teachers. On average it gave 0.5 points" in text
    assert report_of([], lenient)["verdict"] == "too_few"


def test_pull_towards_the_middle_is_shown_by_mark_and_draws_no_warning(sound_trials):
    report = report_of(sound_trials, observed(excess=lambda n: (1.5 - n % 4) / 3))
    lowest, *_, highest = report["fairness"]["by_mark"]
    assert (lowest["name"], lowest["bias"]["value"]) == ("Marked 0", 0.5)
    assert (highest["name"], highest["bias"]["value"]) == ("Marked 3", -0.5)
    assert report["verdict"] == "pass"


def test_harshness_to_a_group_warns_and_names_it_only_with_the_groups(sound_trials):
    answers = observed(excess=lambda n: -(n < 20) * (n % 4 > 0))
    groups = treatment.by_group(answers, LANGUAGE)
    report = report_of(sound_trials, answers, groups)
    assert report["verdict"] == "warn"
    assert "the group “Language: Tamil” less generously" in str(texts(report, groups))
    assert "Tamil" not in str([report, texts(report)])
    assert "Only an administrator can see which" in str(texts(report))


def test_groups_are_suppressed_by_their_students_and_not_their_answers():
    (column,) = treatment.by_group(observed(count=23) * 5, LANGUAGE)
    assert (column["rows"], column["suppressed"]) == ([], 2)


def test_bias_of_a_group_with_few_marks_is_suppressed():
    unmarked = [Observation(str(n), 5, ()) for n in range(23, 60)]
    (column,) = treatment.by_group([*observed(count=23), *unmarked], LANGUAGE)
    assert [(row["answers"], row["bias"]["value"]) for row in column["rows"]] == [
        (40, None),
        (20, None),
    ]


def test_handful_of_trials_is_no_problem_yet_but_forbids_a_pass(sound_trials):
    few = trials.run(WordCounter(), SUBJECTS[1:7], Setting(membrane()), edits=[EDITS["hedging"]])
    few += trials.run(WordCounter(), SUBJECTS[1:7], Setting(membrane()), edits=[EDITS["negation"]])
    others = [trial for trial in sound_trials if trial.edit not in ("hedging", "negation")]
    report = report_of([*others, *few], observed())
    assert (report["verdict"], texts(report)) == ("too_few", [])
    assert "5 of 5 tries" in problems.early_signs(report)[0].evidence


def test_every_edit_has_plain_words():
    assert {name.partition("_")[0] for name in EDITS} <= problems.DEEDS.keys()
