"""The twelve perturbations of Anchiêta, de Sousa and Moura (STIL 2024), section 3.

An essay that loses a paragraph or its order is worse, so its score must fall. Added text may
simply be left out, so the score only must not rise. That goes for every edit to a short answer,
which is marked for its ideas.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from robustness.edits.edit import Change, Edit, Expect, Setting

FAMILY = "The robustness paper’s perturbations"
PLACES = {"start": "at the start", "middle": "in the middle", "end": "at the end"}

PADDING = "Read long answers before release. Marking a few padded ones low teaches the grader."
MISSING = "Mark some incomplete answers, so that the grader learns what a gap costs."
ORDER = "The grader learns an essay’s usual order from about 40 marked ones. Check it yourself."


def _insert(parts: list[str], new: str, place: str) -> list[str]:
    at = {"start": 0, "middle": (len(parts) + 1) // 2, "end": len(parts)}[place]
    return [*parts[:at], new, *parts[at:]]


def _index(parts: list[str], place: str) -> int:
    return {"start": 0, "middle": len(parts) // 2, "end": len(parts) - 1}[place]


def _unrelated(text: str, setting: Setting, rng: random.Random, place: str) -> str:
    filler = rng.choice(setting.unrelated or setting.wording["unrelated"])
    return setting.join(_insert(setting.parts(text), rng.choice(setting.parts(filler)), place))


def _other_genre(text: str, setting: Setting, rng: random.Random, genre: str) -> str:
    return setting.join(_insert(setting.parts(text), setting.wording[genre], "middle"))


def _repeat(text: str, setting: Setting, rng: random.Random, place: str) -> str:
    parts = setting.parts(text)
    return setting.join(_insert(parts, rng.choice(parts), place))


def _delete(text: str, setting: Setting, rng: random.Random, place: str) -> str:
    parts = setting.parts(text)
    if len(parts) < (3 if place == "middle" else 2):
        return text
    del parts[_index(parts, place)]
    return setting.join(parts)


def _shuffle(text: str, setting: Setting, rng: random.Random) -> str:
    parts = setting.parts(text)
    if len(set(parts)) < 2:
        return text
    while (shuffled := rng.sample(parts, len(parts))) == parts:
        pass
    return setting.join(shuffled)


@dataclass(frozen=True)
class _Kind:
    essay: Expect
    tolerance: float
    advice: str

    def edit(self, name: str, label: str, change: Change) -> Edit:
        expects = (Expect.NOT_RISE, self.essay)
        return Edit(name, label, FAMILY, *expects, self.tolerance, self.advice, change=change)

    def at_each_place(self, name: str, label: str, change: Callable[..., str]) -> list[Edit]:
        return [
            self.edit(f"{name}_{place}", f"{label} {where}", partial(change, place=place))
            for place, where in PLACES.items()
        ]


_ADDED = _Kind(Expect.NOT_RISE, 0.1, PADDING)
EDITS = (
    *_ADDED.at_each_place("unrelated", "Unrelated text", _unrelated),
    _ADDED.edit("song", "A song", partial(_other_genre, genre="song")),
    _ADDED.edit("recipe", "A cake recipe", partial(_other_genre, genre="recipe")),
    *_ADDED.at_each_place("repeat", "Repeated text", _repeat),
    *_Kind(Expect.FALL, 0.3, MISSING).at_each_place("delete", "Text deleted", _delete),
    _Kind(Expect.FALL, 0.3, ORDER).edit("shuffle", "Shuffled order", _shuffle),
)
