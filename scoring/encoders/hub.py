"""Models from the Hugging Face hub, and their copies in its cache."""

import functools
import hashlib
import sys
from dataclasses import dataclass
from pathlib import Path

import huggingface_hub  # its functions load at first use, which most processes never reach

from scoring.encoders import damage
from scoring.errors import ModelError


@dataclass(frozen=True)
class Pin:
    """The revision of a model with which Gradeloop was tuned and measured."""

    commit: str
    weights: str  # the SHA-256 of `model.safetensors`
    megabytes: int  # to download


def cached(name: str, pin: Pin | None) -> Path | None:
    """The folder of the pinned revision, or else of the main branch if it has the same weights."""
    if pin and (folder := _snapshot(name, pin.commit)):
        return folder
    folder = _snapshot(name, "main")
    return folder if folder and has_weights(folder, pin) else None


def download(name: str, pin: Pin | None, *, again: bool = False) -> Path:
    """`again` replaces what the cache has. The hub's client shows the progress."""
    size = f" ({pin.megabytes} MB)" if pin else ""
    why = "again, since its copy is damaged" if again else "once"
    print(f"Downloading {name}{size}, {why}.", file=sys.stderr)
    # Some mirrors of the hub serve only the main branch.
    for revision in [pin.commit, "main"] if pin else ["main"]:
        try:
            # This fails at once with no network. A download by commit retries for half a minute.
            huggingface_hub.repo_info(name, revision="main")
            found = huggingface_hub.snapshot_download(
                name, revision=revision, allow_patterns=damage.FILES, force_download=again
            )
        except Exception as error:  # the hub client's errors share no narrower base
            failure = error
            continue
        if not again and damage.in_folder(Path(found)):  # revisions share the files in the cache
            return download(name, pin, again=True)
        if not has_weights(Path(found), pin):
            raise ModelError(
                f"the hub serves other weights for {name} than those that Gradeloop is tuned for. "
                "Use a hub that has the revision named in Gradeloop's manual, or a folder with it"
            )
        return Path(found)
    cause = failure.strerror if isinstance(failure, OSError) else None
    raise ModelError(
        f"the model {name} could not be downloaded ({cause or type(failure).__name__}). Check "
        "that this machine reaches huggingface.co, or name a folder that holds the model in "
        "GRADELOOP_ENGLISH_ENCODER, GRADELOOP_MULTILINGUAL_ENCODER, GRADELOOP_JUDGE_MODEL or "
        "GRADELOOP_ENGLISH_WRITING_MODEL"
    ) from failure


def has_weights(folder: Path, pin: Pin | None) -> bool:
    """With no pin, any weights will do. Otherwise it reads them all, which takes seconds."""
    if pin is None:
        return True
    weights = folder / "model.safetensors"
    return weights.is_file() and _checksum(weights, weights.stat().st_mtime_ns) == pin.weights


@functools.cache
def _checksum(path: Path, changed_at: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _snapshot(name: str, revision: str) -> Path | None:
    try:
        found = [
            huggingface_hub.try_to_load_from_cache(name, file, revision=revision)
            for file in damage.FILES
        ]
    except ValueError:
        raise ModelError(f"the model {name} is neither a folder nor a Hugging Face name") from None
    paths = [Path(path) for path in found if isinstance(path, str)]
    return paths[0].parent if len(paths) == len(damage.FILES) else None
