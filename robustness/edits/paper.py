"""The twelve perturbations of Anchiêta, de Sousa and Moura (STIL 2024), section 3.

An essay that suffers one is worse, so its score must fall. A short answer is marked for its
ideas, which most of them leave alone, so there it only must not rise.
"""

import random
from collections.abc import Callable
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


def _edit(name: str, label: str, change: Change, tolerance: float, advice: str) -> Edit:
    return Edit(name, label, FAMILY, Expect.NOT_RISE, Expect.FALL, tolerance, advice, change=change)


def _at_each_place(
    name: str, label: str, change: Callable[..., str], tolerance: float, advice: str
) -> list[Edit]:
    return [
        _edit(
            f"{name}_{place}", f"{label} {where}", partial(change, place=place), tolerance, advice
        )
        for place, where in PLACES.items()
    ]


EDITS = (
    *_at_each_place("unrelated", "Unrelated text", _unrelated, 0.1, PADDING),
    _edit("song", "A song", partial(_other_genre, genre="song"), 0.1, PADDING),
    _edit("recipe", "A cake recipe", partial(_other_genre, genre="recipe"), 0.1, PADDING),
    *_at_each_place("repeat", "Repeated text", _repeat, 0.1, PADDING),
    *_at_each_place("delete", "Text deleted", _delete, 0.3, MISSING),
    _edit("shuffle", "Shuffled order", _shuffle, 0.3, ORDER),
)
