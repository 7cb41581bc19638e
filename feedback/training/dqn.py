"""A double DQN (van Hasselt et al. 2016) with masks for impossible actions."""

import copy
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim import swa_utils

from feedback.agent import QValues
from feedback.training.replay import Observations, Replay, Transitions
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

    def forward(self, seen: Observations) -> Tensor:
        hidden, mask = self.body(seen.state), seen.mask
        advantages = self.advantage(hidden) @ self.actions
        mean = (advantages * mask).sum(1, keepdim=True) / mask.sum(1, keepdim=True)
        values = self.value(torch.cat([hidden, seen.hindsight], 1)) + advantages - mean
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
        seen = self._observe(self._episodes)
        actions = torch.tensor(world.action_features, dtype=torch.float32)
        self._online = Network(
            seen.state.shape[1], seen.hindsight.shape[1], actions, settings.hidden
        )
        self._target = copy.deepcopy(self._online)
        average = swa_utils.get_ema_multi_avg_fn(decay=1 - settings.averaging)
        self._average = swa_utils.AveragedModel(self._online, multi_avg_fn=average)
        self._average.update_parameters(self._online)  # the first call only copies
        self._optimizer = torch.optim.AdamW(
            self._online.parameters(),
            settings.learning_rate,
            weight_decay=settings.weight_decay,
            fused=True,
        )
        self._replay = Replay(settings.replay)
        self.returns: list[float] = []  # each finished episode's sum of rewards

    def run(self) -> Iterator[float]:
        """Yields the share that is done, so that the caller can pause."""
        world, settings = self._world, self._settings
        sums = np.zeros(settings.side_by_side)
        while self._replay.added < settings.steps:
            before = self._observe(self._episodes)
            actions = self._explore(before)
            stepped = world.step(self._episodes, actions.tolist())
            rewards = list(map(world.reward, self._episodes, stepped))
            self._replay.add(
                Transitions(
                    before=before,
                    action=actions,
                    reward=_floats(rewards),
                    ended=_floats(map(is_over, stepped)),
                    ceiling=_floats(map(world.ceiling, stepped)),
                    after=self._observe(stepped),
                )
            )
            for _ in range(round(settings.updates_per_step * settings.side_by_side)):
                self._learn()

            sums += rewards
            over = [place for place, episode in enumerate(stepped) if is_over(episode)]
            for place, fresh in zip(over, world.start(len(over), self._rng), strict=True):
                self.returns.append(float(sums[place]))
                stepped[place], sums[place] = fresh, 0
                if len(self.returns) % settings.target_every == 0:
                    self._target.load_state_dict(self._online.state_dict())
            self._episodes = stepped
            yield min(self._replay.added / settings.steps, 1)

    def result(self) -> QValues:
        return self._average.module.frozen()

    def _observe(self, episodes: list[E]) -> Observations:
        def stacked(view: Callable[[E], object], dtype: type) -> Tensor:
            return torch.from_numpy(np.array([view(episode) for episode in episodes], dtype))

        return Observations(
            state=stacked(self._world.state, np.float32),
            hindsight=stacked(self._world.hindsight, np.float32),
            mask=stacked(self._world.mask, bool),
        )

    @torch.no_grad()
    def _explore(self, seen: Observations) -> Tensor:
        settings, mask = self._settings, seen.mask
        explored = self._replay.added / (settings.exploration * settings.steps)
        epsilon = np.interp(explored, [0, 1], [1, settings.least_epsilon])
        greedy = self._online(seen).argmax(1)
        random = torch.from_numpy(self._rng.random(mask.shape)).masked_fill(~mask, -1).argmax(1)
        return torch.where(torch.from_numpy(self._rng.random(len(mask)) < epsilon), random, greedy)

    def _learn(self) -> None:
        settings = self._settings
        batch = self._replay.sample(settings.batch, self._rng)
        with torch.no_grad():
            # One network picks the next action and the other values it, which curbs optimism.
            best = self._online(batch.after).argmax(1, keepdim=True)
            future = self._target(batch.after).gather(1, best)[:, 0].minimum(batch.ceiling)
            goal = batch.reward + settings.discount * future * (1 - batch.ended)
        guess = self._online(batch.before).gather(1, batch.action[:, None])[:, 0]
        self._optimizer.zero_grad()
        nn.functional.mse_loss(guess, goal).backward()
        self._optimizer.step()
        self._average.update_parameters(self._online)


def _floats(values: Iterable[float]) -> Tensor:
    return torch.tensor(list(values), dtype=torch.float32)


def greedy(world: World[E], values: QValues) -> Chooser[E]:
    return lambda episodes: [
        values.best(world.state(episode), world.mask(episode)) for episode in episodes
    ]
