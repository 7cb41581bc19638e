"""Trains the classifier step by step, so that it can stop after any step and go on later."""

import math
from collections.abc import Sequence

import numpy as np
import safetensors.torch
import scipy.optimize
import torch
import transformers

from scoring.encoders.pretrained import classifier_name
from scoring.methods.classifier import Classifier
from scoring.methods.learned import common_fields
from scoring.methods.network import Network
from scoring.reading.analysis import Analysis
from scoring.vectors import Floats

EPOCHS = 4
BATCH = 16
MAX_BATCH_CHARACTERS = 4000  # longer batches are split, which bounds the memory
# Small encoders need larger steps: this is 5e-5 for BERT-base.
RATE_TIMES_WIDTH = 5e-5 * 768
HEAD_RATE = 1e-3
WARM_UP = 0.1
HOLD_OUT_ONE_IN = 8


class ClassifierTraining:
    def __init__(self, encoder: str, answers: Sequence[Analysis], marks: Floats) -> None:
        self._encoder, self._answers, self._marks = encoder, answers, marks
        self._scales = answers[0].question.scales
        self._sizes = [len(scale.levels) for scale in self._scales]
        self._levels = torch.tensor(np.floor(marks * (np.array(self._sizes) - 1) + 0.5)).long()
        # By the answer's own key, so that no later version has trained on an earlier one's test.
        self._held = np.array([answer.key % HOLD_OUT_ONE_IN == 0 for answer in answers])
        if self._held.all() or not self._held.any():
            self._held = np.arange(len(answers)) % HOLD_OUT_ONE_IN == 0
        self._batches = _batches(answers, np.flatnonzero(~self._held))
        self._step = 0

        torch.manual_seed(0)
        self._base = classifier_name(answers[0].question.base_language)
        self._network = Network(self._base, sum(self._sizes))
        encoder_rate = RATE_TIMES_WIDTH / self._network.head.in_features
        self._optimizer = torch.optim.AdamW(
            [
                {"params": self._network.encoder.parameters(), "lr": encoder_rate},
                {"params": self._network.head.parameters(), "lr": HEAD_RATE},
            ]
        )
        self._schedule = self._schedule_from(0)

    @property
    def progress(self) -> float:
        return self._step / len(self._batches)

    def step(self) -> None:
        torch.manual_seed(self._step)  # dropout is then the same with or without a pause
        batch = self._batches[self._step]
        size = sum(len(self._answers[row].text) for row in batch)
        self._network.train()
        for rows in np.array_split(batch, min(size // MAX_BATCH_CHARACTERS + 1, len(batch))):
            logits = self._network([self._answers[row].text for row in rows]).split(self._sizes, 1)
            levels = self._levels[rows].to(self._network.device)
            losses = [
                torch.nn.functional.cross_entropy(of_scale, levels[:, column], reduction="sum")
                for column, of_scale in enumerate(logits)
            ]
            (torch.stack(losses).sum() / len(batch)).backward()
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
        self._optimizer.step()
        self._schedule.step()
        self._optimizer.zero_grad()
        self._step += 1

    def checkpoint(self) -> bytes:
        tensors = {f"network/{name}": value for name, value in self._network.state_dict().items()}
        for number, state in self._optimizer.state_dict()["state"].items():
            tensors |= {f"{number}/{name}": value for name, value in state.items()}
        return safetensors.torch.save(tensors | {"training/step": torch.tensor(self._step)})

    def resume(self, checkpoint: bytes) -> None:
        groups: dict[str, dict[str, torch.Tensor]] = {}
        for key, value in safetensors.torch.load(checkpoint).items():
            group, name = key.split("/")
            groups.setdefault(group, {})[name] = value
        self._step = int(groups.pop("training")["step"])
        self._network.load_state_dict(groups.pop("network"))
        state = {int(number): tensors for number, tensors in groups.items()}
        self._optimizer.load_state_dict(self._optimizer.state_dict() | {"state": state})
        self._schedule = self._schedule_from(self._step)

    def _schedule_from(self, step: int) -> torch.optim.lr_scheduler.LRScheduler:
        steps = len(self._batches)
        return transformers.get_linear_schedule_with_warmup(
            self._optimizer, round(WARM_UP * steps), steps, last_epoch=step - 1
        )

    def finish(self) -> Classifier:
        self._network.eval()
        rows = np.flatnonzero(self._held).tolist()
        chances = [self._network.chances(self._answers[row].text, self._scales) for row in rows]
        by_scale = [np.array(column) for column in zip(*chances, strict=True)]
        fields = common_fields(self._encoder, self._answers, self._marks)
        fields.update(keys=fields["keys"][rows], marks=self._marks[rows])
        return Classifier(
            **fields,
            held_out=np.column_stack(
                [column.argmax(axis=1) / (column.shape[1] - 1) for column in by_scale]
            ),
            base=self._base,
            parameters=self._network.arrays(),
            temperature=_temperature(by_scale, self._levels[rows].numpy()),
        )


def _batches(answers: Sequence[Analysis], rows: np.ndarray) -> list[np.ndarray]:
    """Answers of about one length go together, which saves padding."""
    generator, batches = np.random.default_rng(0), []
    lengths = np.array([len(answers[row].text) for row in rows])
    for _ in range(EPOCHS):
        ordered = rows[np.argsort(lengths * generator.lognormal(0, 0.3, len(rows)))]
        epoch = np.array_split(ordered, math.ceil(len(rows) / BATCH))
        batches += [epoch[place] for place in generator.permutation(len(epoch))]
    return batches


def _temperature(by_scale: Sequence[Floats], levels: np.ndarray) -> float:
    """Temperature scaling (Guo et al. 2017). It never sharpens: few marks could overdo that."""

    def loss(temperature: float) -> float:
        total = 0.0
        for chances, right in zip(by_scale, levels.T, strict=True):
            softened = np.maximum(chances, 1e-12) ** (1 / temperature)
            total -= np.log(softened[np.arange(len(right)), right] / softened.sum(axis=1)).sum()
        return total

    return float(scipy.optimize.minimize_scalar(loss, bounds=(1, 10)).x)
