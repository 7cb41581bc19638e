"""All texts here are model-written."""

import numpy as np
import pytest
import torch
import transformers
from scipy.special import softmax

from scoring.encoders import judge_network
from scoring.encoders.judge_export import merged_network
from scoring.encoders.judge_model import load_judge_model
from scoring.encoders.pairs import Pair, Part
from scoring.encoders.pretrained import JUDGE_ADAPTER, fetch, judge_name

PASSAGE = "dogs chase cats in the garden every day, and they bark."
CLAIMS = ("cats chase dogs.", "dogs run after cats.", "the moon is made of rock and is far away")


@pytest.fixture(scope="module")
def model():
    return load_judge_model(judge_name())


@pytest.fixture(scope="module")
def pairs(model):
    passage = tuple(model.maker.cut(PASSAGE).ids)
    return [Pair(passage, model.maker.claim(claim), 0.5, is_reference=False) for claim in CLAIMS]


def run(network, model, prompt, pairs):
    inputs = model.maker.inputs(prompt, pairs)
    with torch.no_grad():
        return network(**{name: torch.from_numpy(array) for name, array in inputs.items()})


def test_untuned_network_is_the_entailment_model(monkeypatch, model, pairs):
    """With nothing shared: the answer sees its claim in every layer."""
    biases, folder = judge_network._biases, fetch(judge_name())
    monkeypatch.setattr(judge_network, "_biases", lambda parts: (biases(parts)[1],) * 2)
    ours = run(judge_network.JudgeNetwork(folder), model, (), pairs[:1]).verdicts[0]
    theirs = transformers.AutoModelForSequenceClassification.from_pretrained(
        folder, dtype=torch.float32
    )
    tokens = transformers.AutoTokenizer.from_pretrained(folder)(
        PASSAGE, CLAIMS[0], return_tensors="pt"
    )
    _, neutral, contradiction = (0.6 * theirs(**tokens).logits[0]).tolist()
    assert [float(ours[3]), float(ours[1])] == pytest.approx([neutral, contradiction], abs=1e-3)


def test_eight_bit_model_gives_the_tuned_network_s_chances(model, pairs):
    prompt = model.maker.prompt("What do dogs do?")
    exact = run(merged_network(fetch(judge_name()), JUDGE_ADAPTER), model, prompt, pairs).verdicts
    quick = np.array([logits.verdicts for logits in model.run(prompt, pairs)])
    assert softmax(quick, axis=1) == pytest.approx(exact.softmax(dim=1).numpy(), abs=0.15)


def test_no_pair_affects_another(model, pairs):
    prompt = model.maker.prompt("What do dogs do?")
    other = Pair(pairs[2].claim, pairs[0].claim, 0.1, is_reference=True)
    together = model.run(prompt, [*pairs, other])
    for pair, logits in zip([*pairs, other], together, strict=True):
        (alone,) = model.run(prompt, [pair])
        assert alone.verdicts == pytest.approx(logits.verdicts, abs=1e-4)


def test_an_answer_is_computed_once_in_the_lower_layers(model, pairs):
    inputs = model.maker.inputs((), pairs)
    claims = (inputs["parts"] == Part.CLAIM).sum()
    assert len(inputs["embeddings"]) == 1 + len(pairs[0].passage) + 2 + claims


def test_adapter_is_small():
    assert JUDGE_ADAPTER.stat().st_size <= 20_000_000
