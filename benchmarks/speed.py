"""Throughput beside two peers in one run, and the cost of learning. Text caches start cold."""

import dataclasses
import multiprocessing
import resource
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from benchmarks.data import load, question_6
from scoring.agreement import evaluation
from scoring.default import DefaultGrader
from scoring.encoders.encoder import load_encoder
from scoring.encoders.pretrained import ENGLISH
from scoring.grader import Answer
from scoring.learning import MarkedAnswers
from scoring.question import Question
from scoring.reading.cache import ReadingCache

BERT_BASE = "google-bert/bert-base-uncased"
PEER_BATCH = 8
IDEAS, WORDS, MARKS = 4, range(30, 51), 60
MANY_MARKS = 18_000
RATES = ("bert_base", "grader", "sentence_transformers", "encoder")


def run(data: Path) -> dict[str, object]:
    figures: dict[str, float] = {}
    # Each part has a process of its own, whose peak memory is then its own.
    for part in (_ours, _peers, _many_marks):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            figures |= process.submit(part, data).result()
    figures["grader_to_bert_base"] = figures["grader_per_s"] / figures["bert_base_per_s"]
    figures["encoder_to_peer"] = figures["encoder_per_s"] / figures["sentence_transformers_per_s"]
    return {name: round(value, 2) for name, value in figures.items()}


def plot(figures: dict[str, Any]) -> Figure:
    figure = Figure((7, 2.2), layout="constrained")
    axes = figure.subplots()
    names = ["BERT-base", "Our whole grader", "sentence-transformers", "Our encoder"]
    rates = [round(figures[f"{name}_per_s"], 1) for name in RATES]
    axes.bar_label(axes.barh(names, rates, color=["grey", "#0f5c5a"] * 2), padding=3)
    axes.set(xlabel="Answers per second")
    axes.margins(x=0.1)
    return figure


def _ours(data: Path) -> dict[str, float]:
    question, texts, cache = _question(data), _texts(data), ReadingCache()
    marks = [
        dataclasses.replace(mark, question=question) for mark in question_6(data, "train")[:MARKS]
    ]
    learned = MarkedAnswers.read(marks, cache=cache).learn()

    def refit() -> None:
        marked = MarkedAnswers.read(marks, cache=cache)
        evaluation.evaluate(marked, marked.learn(), learned)

    grader = DefaultGrader(question, learned)

    def grade(some: Sequence[str]) -> object:
        return grader.grade([Answer(text) for text in some])

    figures = {
        f"refit_{MARKS}_judged_marks_s": _seconds(refit),
        "grader_per_s": _rate(grade, texts),
        "encoder_per_s": _rate(load_encoder(ENGLISH).encode, texts),
    }
    prose = " ".join(mark.text for mark in question_6(data, "test"))
    for length in (300, 3000, 30_000):
        for name, text in (("characters", prose), ("ligatures", "\ufdfa" * length)):
            figures[f"grade_{length}_{name}_s"] = _seconds(partial(grade, [text[:length]]))
    return figures | {"learning_and_grading_gb": _peak_gb()}


def _peers(data: Path) -> dict[str, float]:
    import torch
    import transformers
    from sentence_transformers import SentenceTransformer

    tokenizer = transformers.AutoTokenizer.from_pretrained(BERT_BASE)
    bert, peer = (
        transformers.AutoModel.from_pretrained(BERT_BASE).eval(),
        SentenceTransformer(ENGLISH),
    )

    @torch.inference_mode()
    def through_bert(texts: Sequence[str]) -> None:
        ordered = sorted(texts, key=lambda text: len(tokenizer.tokenize(text)))
        for start in range(0, len(ordered), PEER_BATCH):
            batch = ordered[start : start + PEER_BATCH]
            bert(**tokenizer(batch, padding=True, truncation=True, return_tensors="pt"))

    texts = _texts(data)
    return {
        "bert_base_per_s": _rate(through_bert, texts),
        "sentence_transformers_per_s": max(
            _rate(partial(peer.encode, batch_size=size), texts) for size in (PEER_BATCH, 32)
        ),
    }


def _many_marks(data: Path) -> dict[str, float]:
    """No question has that many, so the answers to all ten stand in for one's."""
    question = _question(data).model_copy(update={"ideas": ()})  # only the fit is timed
    marks = (load(data, "asap_sas", "train") + load(data, "asap_sas", "test"))[:MANY_MARKS]
    marked = MarkedAnswers.read([dataclasses.replace(mark, question=question) for mark in marks])
    return {"fit_18000_marks_s": _seconds(marked.learn), "fit_18000_marks_gb": _peak_gb()}


def _question(data: Path) -> Question:
    question = question_6(data, "test")[0].question
    return question.model_copy(update={"ideas": question.ideas[1 : 1 + IDEAS]})


def _texts(data: Path) -> list[str]:
    texts = dict.fromkeys(mark.text for mark in question_6(data, "test"))
    return [text for text in texts if len(text.split()) in WORDS]


def _rate(work: Callable[[Sequence[str]], object], texts: Sequence[str]) -> float:
    work(["This sentence only warms the model up."])
    return len(texts) / _seconds(lambda: work(texts))


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _peak_gb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 10**9
