"""Which pretrained models grade a language, and where their files are."""

import functools
import hashlib
import os
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from filelock import FileLock

from scoring.encoders import damage, hub
from scoring.errors import ModelError

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
JUDGE_BASE = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
ENGLISH_WRITING = "cross-encoder/nli-deberta-v3-xsmall"
JUDGE_ADAPTER = Path(__file__).parent / "judge.safetensors"
PINS = {
    ENGLISH: hub.Pin(
        commit="1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
        weights="53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
        megabytes=92,
    ),
    MULTILINGUAL: hub.Pin(
        commit="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        weights="eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
        megabytes=480,
    ),
    JUDGE_BASE: hub.Pin(
        commit="b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
        weights="7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541",
        megabytes=574,
    ),
    ENGLISH_WRITING: hub.Pin(
        commit="a150876415327c80daeff35ca6f68f5ed8cf5c24",
        weights="4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
        megabytes=292,
    ),
}

_JUDGING = 1  # rises whenever the same adapter would give other verdicts
_EXPORT = 2  # rises whenever `scoring.encoders.export` writes something else
_WRITING = 1  # rises whenever the same layers would give other numbers


@dataclass(frozen=True)
class WritingModel:
    """A DeBERTa, and those of its layers that tell how an essay is written, counted from 1."""

    name: str
    layers: tuple[int, ...]

    @property
    def revision(self) -> str:
        return f"writing {_WRITING} {self.layers}"


def encoder_name(language: str) -> str:
    """The model name or folder for a base language such as `en`."""
    if language == "en":
        return os.environ.get("GRADELOOP_ENGLISH_ENCODER") or ENGLISH
    return os.environ.get("GRADELOOP_MULTILINGUAL_ENCODER") or MULTILINGUAL


def judge_name() -> str:
    """The entailment model, or a folder with a copy of it. The adapter fits no other."""
    return os.environ.get("GRADELOOP_JUDGE_MODEL") or JUDGE_BASE


def writing_model(language: str) -> WritingModel:
    """Stored versions depend on the models and layers: others need a new format in storage.

    Other languages take the judge's model, so that a site downloads no further one. On English
    essays that agrees less with teachers, and is slower, than a small English model's top layers.
    """
    if language == "en":
        name = os.environ.get("GRADELOOP_ENGLISH_WRITING_MODEL") or ENGLISH_WRITING
        return WritingModel(name, layers=(11, 12))
    return WritingModel(judge_name(), layers=(5, 6))


@functools.cache
def judge_revision() -> str:
    """Names the judge. Whatever rests on another revision's verdicts is out of date."""
    with JUDGE_ADAPTER.open("rb") as adapter:
        return f"{_JUDGING}-{hashlib.file_digest(adapter, 'sha256').hexdigest()[:8]}"


def classifier_name(language: str) -> str:
    """The model that the method `finetuned` starts from."""
    return os.environ.get("GRADELOOP_FINETUNED_ENCODER") or encoder_name(language)


def fetch(name: str) -> Path:
    """The model's folder. The hub is contacted only while the cache lacks a whole copy.

    Raises `ModelError` if there is none to be had.
    """
    folder, pin = Path(name), PINS.get(name)
    if not folder.is_dir():
        cached = hub.cached(name, pin)
        if cached and not damage.in_folder(cached):
            return cached
        folder = hub.download(name, pin, again=bool(cached))
    if fault := damage.in_folder(folder):
        raise ModelError(f"the model {name} {fault}")
    return folder


def verify(name: str) -> None:
    """As `fetch`, and downloads a default model again if its weights fail their checksum."""
    if not hub.has_weights(fetch(name), PINS.get(name)):
        hub.download(name, PINS[name], again=True)


def runnable(name: str) -> Path:
    """An encoder as an 8-bit ONNX file, which is made on first use and kept in the user's cache."""
    return _prepared(name, "scoring.encoders.export", str(_EXPORT))


def runnable_judge(name: str) -> Path:
    """As `runnable`, for the entailment model with the adapter merged into it."""
    return _prepared(name, "scoring.encoders.judge_export", judge_revision())


def runnable_writing(model: WritingModel) -> Path:
    """As `runnable`. It has no part of the adapter, so a new judge leaves it as it is."""
    exporter = "scoring.encoders.writing_export"
    return _prepared(model.name, exporter, model.revision, *map(str, model.layers))


def prepare(languages: Iterable[str], essay_languages: Iterable[str]) -> None:
    """Downloads and converts all that grading in these base languages needs."""
    for name in sorted({encoder_name(language) for language in languages}):
        runnable(name)
    runnable_judge(judge_name())
    for model in dict.fromkeys(map(writing_model, essay_languages)):
        runnable_writing(model)


def _prepared(name: str, exporter: str, revision: str, *arguments: str) -> Path:
    folder = fetch(name)
    target = _converted(folder, revision)
    cache = target.parent
    if damage.is_whole_onnx(target):
        return target
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if not damage.is_whole_onnx(target):
                print(f"Preparing {name}, once. It takes up to a minute.", file=sys.stderr)
                subprocess.run(
                    [sys.executable, "-P", "-m", exporter, folder, target, *arguments],
                    env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                    capture_output=True,
                    text=True,
                    check=True,
                )
    except OSError as error:
        raise ModelError(
            f"the model {name} cannot be kept in {cache} ({error.strerror})"
        ) from error
    except subprocess.CalledProcessError as error:
        cause = error.stderr.strip().rpartition("\n")[2]
        raise ModelError(f"the model {name} could not be prepared ({cause})") from error
    return target


def is_ready(name: str, *, converted: bool = True) -> bool:
    """Whether the model can be used at once. Nothing is downloaded or converted to find out."""
    try:
        folder = Path(name) if Path(name).is_dir() else hub.cached(name, PINS.get(name))
        if folder is None or damage.in_folder(folder):
            return False
        english = writing_model("en")
        revisions = {judge_name(): judge_revision(), english.name: english.revision}
        target = _converted(folder, revisions.get(name, str(_EXPORT)))
        return not converted or damage.is_whole_onnx(target)
    except (ModelError, OSError):
        return False


def _converted(folder: Path, revision: str) -> Path:
    weights = (folder / "model.safetensors").resolve()
    # Whole seconds, since a container image or an archive keeps no more.
    source = f"{revision} {weights} {weights.stat().st_size} {int(weights.stat().st_mtime)}"
    name = hashlib.sha256(source.encode()).hexdigest()[:32]
    return platformdirs.user_cache_path("gradeloop") / f"{name}.onnx"
