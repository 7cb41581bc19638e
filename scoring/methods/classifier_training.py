"""Trains the classifier on most of the marks, and calibrates it on the others."""

from collections.abc import Sequence

import numpy as np
import scipy.optimize

from scoring.encoders.pretrained import classifier_name
from scoring.methods.classifier import Classifier
from scoring.methods.learned import common_fields
from scoring.methods.network_training import NetworkTraining, levels_of
from scoring.reading.analysis import Analysis
from scoring.vectors import Floats

HOLD_OUT_ONE_IN = 8


class ClassifierTraining(NetworkTraining):
    def __init__(self, encoder: str, answers: Sequence[Analysis], marks: Floats) -> None:
        self._encoder, self._answers, self._marks = encoder, answers, marks
        self._scales = answers[0].question.scales
        # By the answer's own key, so that no later version has trained on an earlier one's test.
        self._held = np.array([answer.key % HOLD_OUT_ONE_IN == 0 for answer in answers])
        if self._held.all() or not self._held.any():
            self._held = np.arange(len(answers)) % HOLD_OUT_ONE_IN == 0
        self._base = classifier_name(answers[0].question.base_language)
        texts = [answer.text for answer, held in zip(answers, self._held, strict=True) if not held]
        super().__init__(self._base, self._scales, texts, marks[~self._held])

    def finish(self) -> Classifier:
        self.network.eval()
        rows = np.flatnonzero(self._held).tolist()
        chances = [self.network.chances(self._answers[row].text, self._scales) for row in rows]
        by_scale = [np.array(column) for column in zip(*chances, strict=True)]
        fields = common_fields(self._encoder, self._answers, self._marks)
        fields.update(keys=fields["keys"][rows], marks=self._marks[rows])
        return Classifier(
            **fields,
            held_out=np.column_stack(
                [column.argmax(axis=1) / (column.shape[1] - 1) for column in by_scale]
            ),
            base=self._base,
            parameters=self.network.arrays(),
            temperature=_temperature(by_scale, levels_of(self._marks[rows], self._scales).numpy()),
        )


def _temperature(by_scale: Sequence[Floats], levels: np.ndarray) -> float:
    """Temperature scaling (Guo et al. 2017). It never sharpens: few marks could overdo that."""

    def loss(temperature: float) -> float:
        total = 0.0
        for chances, right in zip(by_scale, levels.T, strict=True):
            softened = np.maximum(chances, 1e-12) ** (1 / temperature)
            total -= np.log(softened[np.arange(len(right)), right] / softened.sum(axis=1)).sum()
        return total

    return float(scipy.optimize.minimize_scalar(loss, bounds=(1, 10)).x)
