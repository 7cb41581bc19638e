import random

from gradeloop.demo import SAMPLE
from scoring.encoders.judge_network import JudgeNetwork
from scoring.encoders.pairs import PairMaker
from scoring.encoders.pretrained import fetch, judge_name
from scoring.question_file import read_questions
from tuning import examples, sources, training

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


def test_tuning_lowers_the_loss_and_goes_on_from_its_checkpoint(tmp_path):
    folder, checkpoint = fetch(judge_name()), tmp_path / "checkpoint"
    maker = PairMaker(folder)
    shortest = min(
        (answer for answer in CORPUS if answer.kind == "swapped"), key=lambda a: len(a.text)
    )
    passes = examples.make_passes([shortest], maker, random.Random(0))
    tuning = training.Tuning(JudgeNetwork(folder), maker, passes * 7, 1e-3, training.new_leniency())
    before, _ = tuning._gradients(passes[0])
    tuning.run(checkpoint)
    after, _ = tuning._gradients(passes[0])
    assert after < before

    resumed = training.Tuning(
        JudgeNetwork(folder), maker, passes * 7, 1e-3, training.new_leniency()
    )
    resumed.run(checkpoint)
    assert abs(resumed._gradients(passes[0])[0] - after) < 1e-3
