"""What the agent needs of a simulated world, and how any policy is judged in one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from scoring import metrics
from scoring.vectors import Floats

MAX_REVISIONS = 10

Mask = NDArray[np.bool]


class Episode(Protocol):
    """One student's answer after some revisions. A step makes a new one."""

    @property
    def revisions(self) -> int: ...

    @property
    def is_top(self) -> bool: ...


E = TypeVar("E", bound=Episode)
Chooser = Callable[[Sequence[E]], Sequence[int]]  # an action for each episode


class World(Protocol[E]):
    @property
    def action_features(self) -> Floats:
        """A row for each feature that actions can share, and a column for each action."""
        ...

    def start(self, count: int, rng: np.random.Generator) -> list[E]: ...

    def state(self, episode: E) -> Floats: ...

    def mask(self, episode: E) -> Mask:
        """Which actions are possible. At least one is."""
        ...

    def hindsight(self, episode: E) -> Sequence[float]:
        """What training may know of a state's worth, although choosing an action may not."""
        ...

    def step(self, episodes: Sequence[E], actions: Sequence[int]) -> list[E]:
        """Many at once, since the grader is fastest that way."""
        ...

    def ceiling(self, episode: E) -> float:
        """The most reward that is left to earn."""
        ...

    def reward(self, before: E, after: E) -> float: ...


def is_over(episode: Episode) -> bool:
    return episode.is_top or episode.revisions >= MAX_REVISIONS


def rounds(world: World[E], starts: Sequence[E], choose: Chooser[E]) -> Iterator[list[E]]:
    """All the episodes after each round of hints, until every one is over."""
    episodes = list(starts)
    while going := [place for place, episode in enumerate(episodes) if not is_over(episode)]:
        unfinished = [episodes[place] for place in going]
        for place, after in zip(going, world.step(unfinished, choose(unfinished)), strict=True):
            episodes[place] = after
        yield list(episodes)


def play(world: World[E], starts: Sequence[E], choose: Chooser[E]) -> list[E]:
    return [list(starts), *rounds(world, starts, choose)][-1]


def at_random(world: World[E], seed: int) -> Chooser[E]:
    rng = np.random.default_rng(seed)
    return lambda episodes: [
        int(rng.choice(np.flatnonzero(world.mask(episode)))) for episode in episodes
    ]


def figures(ended: Sequence[Episode]) -> dict[str, Any]:
    """An episode that never reached the top score counts with all its revisions."""
    mean = asdict(metrics.mean([episode.revisions for episode in ended]))
    return {
        "mean_revisions": mean["value"],
        "interval": [mean["low"], mean["high"]],
        "reached_top": float(np.mean([episode.is_top for episode in ended])),
    }
