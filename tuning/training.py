"""One epoch over the passes, with a checkpoint now and then."""

import math
import os
import sys
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import safetensors.torch
import torch
import transformers
from torch.nn.functional import binary_cross_entropy_with_logits

from scoring.encoders.judge_network import JudgeNetwork, Outputs
from scoring.encoders.pairs import PairMaker, passage_columns
from scoring.grader import Verdict
from scoring.methods.network import IN_BFLOAT16
from tuning.examples import Pass
from tuning.sources import REAL_SETS

PASSES_PER_STEP = 6
RATES = (7e-4, 7e-4, 5e-4)  # of the rounds
SMALL_PARTS_RATE = 4e-3  # for the few numbers that are no part of a matrix
LENIENCY_RATE = 2e-2  # the adapter's file has no leniencies, so one round must be enough for them
WARM_UP = 0.04
CREDIT_WEIGHT, POINTER_WEIGHT = 2.0, 0.15
CHECKPOINT_STEPS = 25


def new_leniency() -> torch.nn.Parameter:
    """Each real set's teachers are lenient in their own way, which the judge must not learn."""
    return torch.nn.Parameter(torch.zeros(len(REAL_SETS)))


class Tuning:
    def __init__(
        self,
        network: JudgeNetwork,
        maker: PairMaker,
        passes: Sequence[Pass],
        rate: float,
        leniency: torch.nn.Parameter,
    ) -> None:
        self._network, self._maker, self._passes = network, maker, passes
        for parameter in network.layers.parameters() if IN_BFLOAT16 else ():
            if parameter.ndim == 2 and not parameter.requires_grad:
                parameter.data = parameter.data.bfloat16()  # or each pass would convert it anew
        self._steps = math.ceil(len(passes) / PASSES_PER_STEP)
        self._leniency = leniency
        self._parameters = network.tuned_parameters() | {"leniency": self._leniency}
        small = ("prompt_bias", "match_weights")
        large = [p for name, p in network.tuned_parameters().items() if name not in small]
        self._optimizer = torch.optim.AdamW(
            [
                {"params": large},
                {"params": [self._parameters[name] for name in small], "lr": SMALL_PARTS_RATE},
                {"params": [leniency], "lr": LENIENCY_RATE},
            ],
            lr=rate,
            betas=(0.9, 0.98),
            weight_decay=0,
        )
        self._schedule = transformers.get_linear_schedule_with_warmup(
            self._optimizer, round(WARM_UP * self._steps), self._steps
        )

    def run(self, checkpoint: Path) -> None:
        """Goes on from the checkpoint, if there is one."""
        if checkpoint.exists():
            self._resume(checkpoint)
        losses, started = defaultdict(list), time.monotonic()
        # Passes are small, so each core takes whole ones.
        with ThreadPoolExecutor(
            os.cpu_count(), initializer=torch.set_num_threads, initargs=(1,)
        ) as threads:
            for step in range(self._schedule.last_epoch, self._steps):
                batch = self._passes[step * PASSES_PER_STEP :][:PASSES_PER_STEP]
                batch = sorted(batch, key=lambda p: -sum(len(e.pair) for e in p.examples))
                for part, (loss, gradients) in zip(
                    batch, threads.map(self._gradients, batch), strict=True
                ):
                    losses[part.source].append(loss / len(part.examples))
                    for parameter, gradient in zip(
                        self._parameters.values(), gradients, strict=True
                    ):
                        parameter.grad = (
                            gradient if parameter.grad is None else parameter.grad + gradient
                        )
                torch.nn.utils.clip_grad_norm_(self._parameters.values(), 1.0)
                self._optimizer.step()
                self._schedule.step()
                self._optimizer.zero_grad()
                if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == self._steps:
                    self._save(checkpoint)
                    means = ", ".join(
                        f"{n} {sum(v) / len(v):.2f}" for n, v in sorted(losses.items())
                    )
                    minutes = (time.monotonic() - started) / 60
                    print(f"{step + 1}/{self._steps}, {minutes:.1f} min: {means}", file=sys.stderr)
                    losses.clear()

    def _gradients(self, part: Pass) -> tuple[float, Sequence[torch.Tensor]]:
        inputs = self._maker.inputs(part.prompt, [example.pair for example in part.examples])
        with torch.autocast("cpu", torch.bfloat16, enabled=IN_BFLOAT16):
            outputs = self._network(**{name: torch.from_numpy(a) for name, a in inputs.items()})
        outputs = Outputs(*(output.float() for output in outputs))
        is_real = part.source in REAL_SETS
        leniency = self._leniency[REAL_SETS.index(part.source)] if is_real else 0
        losses = []
        for row, example in enumerate(part.examples):
            right = [verdict in example.verdicts for verdict in Verdict]
            losses.append(-outputs.verdicts[row].log_softmax(0)[right].logsumexp(0))
            if example.share is not None:
                credit, share = outputs.credit[row] + leniency, torch.tensor(example.share)
                losses.append(CREDIT_WEIGHT * binary_cross_entropy_with_logits(credit, share))
            if example.deciding:
                pointer = outputs.pointer[row, passage_columns(part.prompt, example.pair)]
                pointed = pointer.log_softmax(0)[list(example.deciding)].logsumexp(0)
                losses.append(-POINTER_WEIGHT * pointed)
        loss = torch.stack(losses).sum()
        parameters = list(self._parameters.values())
        return loss.item(), torch.autograd.grad(loss / 32, parameters, materialize_grads=True)

    def _save(self, checkpoint: Path) -> None:
        state = {
            "parameters": self._parameters,
            "optimizer": self._optimizer.state_dict(),
            "schedule": self._schedule.state_dict(),
        }
        torch.save(state, checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)

    def _resume(self, checkpoint: Path) -> None:
        state = torch.load(checkpoint, weights_only=True)
        for name, parameter in self._parameters.items():
            parameter.data = state["parameters"][name].data
        self._optimizer.load_state_dict(state["optimizer"])
        self._schedule.load_state_dict(state["schedule"])


def snapshot(network: JudgeNetwork) -> dict[str, torch.Tensor]:
    return {name: value.detach().clone() for name, value in network.tuned_parameters().items()}


def average_with(network: JudgeNetwork, earlier: Mapping[str, torch.Tensor]) -> None:
    """Takes the network halfway back to an earlier state (Wortsman et al. 2022).

    The round of twins makes the judge suspicious of honest paraphrases. On held-out questions the
    halfway point errs less in both directions, and keeps most of what the twins taught.
    """
    for name, value in network.tuned_parameters().items():
        value.data = (value.data + earlier[name]) / 2


def save_adapter(network: JudgeNetwork, path: Path) -> None:
    tuned = network.tuned_parameters()
    safetensors.torch.save_file(
        {name: value.detach().half() for name, value in tuned.items()}, path
    )
