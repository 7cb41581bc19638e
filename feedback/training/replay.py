"""The DQN's memory of what happened. Every tensor has one row for each transition."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor


class Observations(NamedTuple):
    state: Tensor
    hindsight: Tensor  # known only in training, and so used only for the state's value
    mask: Tensor  # which actions are possible


class Transitions(NamedTuple):
    before: Observations
    action: Tensor
    reward: Tensor
    ended: Tensor
    ceiling: Tensor  # the most that the rest of the episode can earn
    after: Observations


class Replay:
    """Keeps the newest `capacity` transitions."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._columns: list[Tensor] = []
        self.added = 0

    def add(self, new: Transitions) -> None:
        columns = [*new.before, new.action, new.reward, new.ended, new.ceiling, *new.after]
        if not self._columns:
            self._columns = [
                column.new_zeros(self._capacity, *column.shape[1:]) for column in columns
            ]
        rows = torch.arange(self.added, self.added + len(new.action)) % self._capacity
        for kept, column in zip(self._columns, columns, strict=True):
            kept[rows] = column
        self.added += len(rows)

    def sample(self, count: int, rng: np.random.Generator) -> Transitions:
        rows = torch.from_numpy(rng.integers(min(self.added, self._capacity), size=count))
        state, hindsight, mask, action, reward, ended, ceiling, *after = (
            column[rows] for column in self._columns
        )
        before = Observations(state, hindsight, mask)
        return Transitions(before, action, reward, ended, ceiling, Observations(*after))
