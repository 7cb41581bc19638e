"""Fine-tunes a network step by step, so that it can stop after any step and go on later."""

import math
from collections.abc import Sequence

import numpy as np
import safetensors.torch
import torch
import transformers

from scoring.methods.network import IN_BFLOAT16, Network
from scoring.scale import Scale
from scoring.vectors import Floats

EPOCHS = 4
BATCH = 16
MAX_BATCH_CHARACTERS = 4000  # longer batches are split, which bounds the memory
# Small encoders need larger steps: this is 5e-5 for BERT-base.
RATE_TIMES_WIDTH = 5e-5 * 768
HEAD_RATE = 1e-3
WARM_UP = 0.1
# A multilingual table of tokens is most of its model, and tuning it would take most of the time.
MAX_TUNED_TOKENS = 100_000


def levels_of(marks: Floats, scales: Sequence[Scale]) -> torch.Tensor:
    """The place of each mark, given as a share of the top score, among its scale's levels."""
    steps = np.array([len(scale.levels) - 1 for scale in scales])
    return torch.tensor(np.floor(marks * steps + 0.5)).long()


class NetworkTraining:
    def __init__(
        self,
        base: str,
        scales: Sequence[Scale],
        texts: Sequence[str],
        marks: Floats,
        epochs: int = EPOCHS,
    ) -> None:
        self._texts, self._levels = texts, levels_of(marks, scales)
        self._sizes = [len(scale.levels) for scale in scales]
        self._batches = _batches(texts, epochs)
        self._step = 0

        torch.manual_seed(0)
        self.network = Network(base, sum(self._sizes))
        self._start_head()
        table = self.network.encoder.get_input_embeddings().weight
        table.requires_grad_(len(table) <= MAX_TUNED_TOKENS)
        encoder_rate = RATE_TIMES_WIDTH / self.network.head.in_features
        self._optimizer = torch.optim.AdamW(
            [
                {"params": self.network.encoder.parameters(), "lr": encoder_rate},
                {"params": self.network.head.parameters(), "lr": HEAD_RATE},
            ]
        )
        self._schedule = self._schedule_from(0)

    @property
    def progress(self) -> float:
        return self._step / len(self._batches)

    def step(self) -> None:
        torch.manual_seed(self._step)  # dropout is then the same with or without a pause
        batch = self._batches[self._step]
        size = sum(len(self._texts[row]) for row in batch)
        self.network.train()
        for rows in np.array_split(batch, min(size // MAX_BATCH_CHARACTERS + 1, len(batch))):
            with torch.autocast("cpu", torch.bfloat16, enabled=IN_BFLOAT16):
                logits = self.network([self._texts[row] for row in rows])
            levels = self._levels[rows].to(self.network.device)
            losses = [
                torch.nn.functional.cross_entropy(of_scale, levels[:, column], reduction="sum")
                for column, of_scale in enumerate(logits.float().split(self._sizes, 1))
            ]
            (torch.stack(losses).sum() / len(batch)).backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self._optimizer.step()
        self._schedule.step()
        self._optimizer.zero_grad()
        self._step += 1

    def checkpoint(self) -> bytes:
        tensors = {f"network/{name}": value for name, value in self.network.state_dict().items()}
        for number, state in self._optimizer.state_dict()["state"].items():
            tensors |= {f"{number}/{name}": value for name, value in state.items()}
        return safetensors.torch.save(tensors | {"training/step": torch.tensor(self._step)})

    def resume(self, checkpoint: bytes) -> None:
        groups: dict[str, dict[str, torch.Tensor]] = {}
        for key, value in safetensors.torch.load(checkpoint).items():
            group, name = key.split("/")
            groups.setdefault(group, {})[name] = value
        self._step = int(groups.pop("training")["step"])
        self.network.load_state_dict(groups.pop("network"))
        state = {int(number): tensors for number, tensors in groups.items()}
        self._optimizer.load_state_dict(self._optimizer.state_dict() | {"state": state})
        self._schedule = self._schedule_from(self._step)

    @torch.no_grad()
    def _start_head(self) -> None:
        """It starts as the teacher's usual marks, with one direction from lower levels to higher.

        Under a random head, the encoder's quickest gain is to say how common each level is. It
        then gives every text the same vector, and learns nothing more.
        """
        head = self.network.head
        upwards = head.weight[0].clone()
        parts = zip(head.weight.split(self._sizes), head.bias.split(self._sizes), strict=True)
        for (weight, bias), levels in zip(parts, self._levels.T, strict=True):
            places = torch.arange(len(bias)) - levels.float().mean()
            weight.copy_(torch.outer(places.to(upwards.device), upwards))
            counts = torch.bincount(levels, minlength=len(bias)) + 1
            bias.copy_((counts / counts.sum()).log())

    def _schedule_from(self, step: int) -> torch.optim.lr_scheduler.LRScheduler:
        steps = len(self._batches)
        return transformers.get_linear_schedule_with_warmup(
            self._optimizer, round(WARM_UP * steps), steps, last_epoch=step - 1
        )


def _batches(texts: Sequence[str], epochs: int) -> list[np.ndarray]:
    """Texts of about one length go together, which saves padding."""
    generator, batches = np.random.default_rng(0), []
    lengths = np.array([len(text) for text in texts])
    for _ in range(epochs):
        ordered = np.argsort(lengths * generator.lognormal(0, 0.3, len(texts)))
        epoch = np.array_split(ordered, math.ceil(len(texts) / BATCH))
        batches += [epoch[place] for place in generator.permutation(len(epoch))]
    return batches
