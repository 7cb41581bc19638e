"""The grader of Condor and Pardos (EDM 2022): BERT, fine-tuned to name the score."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from scoring.methods.cutoffs import Estimate
from scoring.methods.learned import Estimates, Learned
from scoring.question import Question
from scoring.reading.analysis import Analysis
from scoring.vectors import Floats

if TYPE_CHECKING:
    from scoring.methods.network import Network


@dataclass(frozen=True, eq=False)
class Classifier(Learned):
    """Its `held_out` has the likeliest level of each scale, as a share of the top score."""

    kind = "classifier"

    base: str  # the pretrained model that it started from
    parameters: dict[str, Floats]
    temperature: float  # which makes its probabilities fit the held-out marks

    @property
    def needs_a_rubric(self) -> bool:
        """Its `marks` are only those held out, and it was trained on many more."""
        return False

    def estimate(self, answers: Sequence[Analysis]) -> list[Estimates]:
        found = []
        for answer in answers:
            by_scale = self._network.chances(answer.text, answer.question.scales, self.temperature)
            found.append(
                tuple(
                    Estimate.of(
                        scale,
                        scale.levels[chances.argmax()],
                        float(chances @ scale.levels),
                        chances,
                    )
                    for scale, chances in zip(answer.question.scales, by_scale, strict=True)
                )
            )
        return found

    def held_out_scores(self, question: Question) -> Floats:
        return np.round(self.held_out @ [scale.max_score for scale in question.scales], 6)

    @functools.cached_property
    def _network(self) -> "Network":
        from scoring.methods.network import Network  # the other methods need no torch

        network = Network(self.base, len(self.parameters["head.bias"]))
        network.load_arrays(self.parameters)
        return network.eval()
