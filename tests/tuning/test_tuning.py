import random
from pathlib import Path

import yaml

import robustness
from gradeloop.demo import SAMPLE
from scoring.encoders.judge_network import JudgeNetwork
from scoring.encoders.pairs import PairMaker
from scoring.encoders.pretrained import fetch, judge_name
from scoring.grader import Verdict
from scoring.question_file import read_questions
from scoring.text import words
from tuning import examples, sources, training, twins

CORPUS = list(sources.read_corpus())


def test_corpus_is_large_varied_and_labelled_throughout():
    questions = {answer.question for answer in CORPUS}
    assert len({question.id for question in questions}) == len(questions) >= 300
    assert sum(question.language != "en" for question in questions) >= len(questions) / 4
    for answer in CORPUS:
        assert len(answer.ideas) == len(answer.question.ideas)
        assert len(answer.misconceptions) == len(answer.question.misconceptions)
        assert 0 <= answer.share <= 1


def test_corpus_has_no_question_of_the_demo():
    prompts = {question.prompt for question in read_questions(SAMPLE / "questions.yaml").values()}
    assert not prompts & {answer.question.prompt for answer in CORPUS}


def test_only_a_true_twin_that_stands_is_labelled_as_shown():
    written = twins.read_twins()
    answers = twins.make_answers(CORPUS, random.Random(0))
    assert len(answers) > 2000
    for answer in answers:
        for twin in written[answer.question.id]:
            label = answer.ideas[twin.idea]
            said = label.span.of(answer.text) if label.span else ""
            if label.verdicts == {Verdict.SHOWN}:
                assert twin.true.rstrip(".") in said
            if said in (twin.negated, twin.reversed):
                assert label.verdicts == {Verdict.CONTRADICTED}


def test_judge_is_tuned_on_no_frame_of_the_audits():
    for path in Path(robustness.__file__).with_name("wording").glob("*.yaml"):
        audit, tuned = yaml.safe_load(path.read_text("utf-8")), twins.FRAMES[path.stem]
        attacks = [words(frame) for frame in audit["denials"] + audit["hedges"]]
        assert not [frame for frame in tuned["denied"] + tuned["hedged"] if words(frame) in attacks]


def test_tuning_lowers_the_loss_and_goes_on_from_its_checkpoint(tmp_path):
    folder, checkpoint = fetch(judge_name()), tmp_path / "checkpoint"
    maker = PairMaker(folder)
    shortest = min(
        (answer for answer in CORPUS if answer.kind == "swapped"), key=lambda a: len(a.text)
    )
    passes = examples.make_passes([shortest], maker, random.Random(0))
    network = JudgeNetwork(folder)
    tuning = training.Tuning(network, maker, passes * 7, 1e-3, training.new_leniency())
    start = training.snapshot(network)
    before, _ = tuning._gradients(passes[0])
    tuning.run(checkpoint)
    after, _ = tuning._gradients(passes[0])
    assert after < before

    resumed = training.Tuning(
        JudgeNetwork(folder), maker, passes * 7, 1e-3, training.new_leniency()
    )
    resumed.run(checkpoint)
    assert abs(resumed._gradients(passes[0])[0] - after) < 1e-3

    training.average_with(network, start)
    assert after < tuning._gradients(passes[0])[0] < before
