"""A double DQN (van Hasselt et al. 2016) with masks for impossible actions."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic

import numpy as np
import torch
from torch import Tensor, nn

from feedback.agent import QValues
from feedback.training.world import Chooser, E, World, is_over


@dataclass(frozen=True)
class Settings:
    """The defaults down to `target_every` are those of Condor and Pardos 2022, section 4.2.4."""

    hidden: tuple[int, int] = (300, 200)
    replay: int = 10_000  # transitions kept
    batch: int = 32
    discount: float = 0.99
    learning_rate: float = 5e-4  # of Adam
    target_every: int = 4  # episodes between copies to the target network
    steps: int = 10_000  # revisions to simulate in all
    side_by_side: int = 16  # episodes that take a step together
    updates_per_step: float = 1
    # Epsilon falls in a line from 1 to `least_epsilon` over this share of the steps.
    exploration: float = 0.5
    least_epsilon: float = 0.1
    weight_decay: float = 0  # decoupled; at zero this is plain Adam
    averaging: float = 0.002  # how fast the network that is kept follows the one that learns
    seed: int = 0


class Network(nn.Module):
    """Q(s, a) is a state's value plus an action's advantage (Wang et al. 2016)."""

    def __init__(self, state: int, hindsight: int, actions: Tensor, hidden: tuple[int, int]):
        super().__init__()
        first, second = hidden
        self.body = nn.Sequential(
            nn.Linear(state, first), nn.ReLU(), nn.Linear(first, second), nn.ReLU()
        )
        self.advantage = nn.Linear(second, len(actions))
        self.value = nn.Sequential(nn.Linear(second + hindsight, 64), nn.ReLU(), nn.Linear(64, 1))
        self.actions = actions

    def forward(self, state: Tensor, hindsight: Tensor, mask: Tensor) -> Tensor:
        hidden = self.body(state)
        advantages = self.advantage(hidden) @ self.actions
        mean = (advantages * mask).sum(1, keepdim=True) / mask.sum(1, keepdim=True)
        values = self.value(torch.cat([hidden, hindsight], 1)) + advantages - mean
        return values.masked_fill(~mask, -torch.inf)

    @torch.no_grad()
    def frozen(self) -> QValues:
        """Without the value, which is the same for every action."""
        layers = [(layer.weight.T, layer.bias) for layer in self.body[::2]]
        layers.append((self.advantage.weight.T @ self.actions, self.advantage.bias @ self.actions))
        return QValues(
            tuple((w.detach().numpy().copy(), b.detach().numpy().copy()) for w, b in layers)
        )


class Training(Generic[E]):
    def __init__(self, world: World[E], settings: Settings) -> None:
        self._world, self._settings = world, settings
        self._rng = np.random.default_rng(settings.seed)
        torch.manual_seed(settings.seed)
        self._episodes = world.start(settings.side_by_side, self._rng)
        state, hindsight, _ = self._observe(self._episodes)
        actions = torch.tensor(world.action_features, dtype=torch.float32)
        self._online = Network(state.shape[1], hindsight.shape[1], actions, settings.hidden)
        self._target, self._average = copy.deepcopy(self._online), copy.deepcopy(self._online)
        self._optimizer = torch.optim.AdamW(
            self._online.parameters(),
            settings.learning_rate,
            weight_decay=settings.weight_decay,
            fused=True,
        )
        self._replay: list[Tensor] = []
        self._stored = 0
        self.returns: list[float] = []  # each finished episode's sum of rewards

    def run(self) -> Iterator[float]:
        """Yields the share that is done, so that the caller can pause."""
        world, settings = self._world, self._settings
        sums = np.zeros(settings.side_by_side)
        while self._stored < settings.steps:
            before = self._observe(self._episodes)
            actions = self._explore(*before)
            stepped = world.step(self._episodes, actions.tolist())
            rewards = list(map(world.reward, self._episodes, stepped))
            columns = (rewards, list(map(is_over, stepped)), list(map(world.ceiling, stepped)))
            outcome = torch.tensor(columns, dtype=torch.float32)
            self._remember([*before, actions, *outcome, *self._observe(stepped)])
            for _ in range(round(settings.updates_per_step * settings.side_by_side)):
                self._learn()

            sums += rewards
            over = [place for place, one in enumerate(stepped) if is_over(one)]
            for place, fresh in zip(over, world.start(len(over), self._rng), strict=True):
                self.returns.append(float(sums[place]))
                stepped[place], sums[place] = fresh, 0
                if len(self.returns) % settings.target_every == 0:
                    self._target.load_state_dict(self._online.state_dict())
            self._episodes = stepped
            yield min(self._stored / settings.steps, 1)

    def result(self) -> QValues:
        return self._average.frozen()

    def _observe(self, episodes: list[E]) -> list[Tensor]:
        views = (self._world.state, self._world.hindsight, self._world.mask)
        return [
            torch.from_numpy(np.array([view(one) for one in episodes], dtype))
            for view, dtype in zip(views, (np.float32, np.float32, bool), strict=True)
        ]

    @torch.no_grad()
    def _explore(self, state: Tensor, hindsight: Tensor, mask: Tensor) -> Tensor:
        settings = self._settings
        explored = self._stored / (settings.exploration * settings.steps)
        epsilon = np.interp(explored, [0, 1], [1, settings.least_epsilon])
        greedy = self._online(state, hindsight, mask).argmax(1)
        random = torch.from_numpy(self._rng.random(mask.shape)).masked_fill(~mask, -1).argmax(1)
        return torch.where(torch.from_numpy(self._rng.random(len(mask)) < epsilon), random, greedy)

    def _remember(self, columns: list[Tensor]) -> None:
        size = self._settings.replay
        self._replay = self._replay or [c.new_zeros(size, *c.shape[1:]) for c in columns]
        rows = torch.arange(self._stored, self._stored + len(columns[0])) % size
        for store, column in zip(self._replay, columns, strict=True):
            store[rows] = column
        self._stored += len(rows)

    def _learn(self) -> None:
        settings = self._settings
        rows = torch.from_numpy(
            self._rng.integers(min(self._stored, settings.replay), size=settings.batch)
        )
        state, hindsight, mask, action, reward, ended, ceiling, *after = (
            c[rows] for c in self._replay
        )
        with torch.no_grad():
            # One network picks the next action and the other values it, which curbs optimism.
            best = self._online(*after).argmax(1, keepdim=True)
            future = self._target(*after).gather(1, best)[:, 0]
            goal = reward + settings.discount * future.minimum(ceiling) * (1 - ended)
        guess = self._online(state, hindsight, mask).gather(1, action[:, None])[:, 0]
        self._optimizer.zero_grad()
        nn.functional.mse_loss(guess, goal).backward()
        self._optimizer.step()
        with torch.no_grad():
            for kept, learning in zip(
                self._average.parameters(), self._online.parameters(), strict=True
            ):
                kept.lerp_(learning, settings.averaging)


def greedy(world: World[E], values: QValues) -> Chooser[E]:
    return lambda episodes: [values.best(world.state(one), world.mask(one)) for one in episodes]
