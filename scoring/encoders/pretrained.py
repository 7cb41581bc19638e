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
from huggingface_hub import snapshot_download, try_to_load_from_cache

from scoring.errors import ModelError

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
JUDGE_BASE = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
ENGLISH_WRITING = "cross-encoder/nli-deberta-v3-xsmall"
JUDGE_ADAPTER = Path(__file__).parent / "judge.safetensors"
MEGABYTES = {ENGLISH: 92, MULTILINGUAL: 480, JUDGE_BASE: 574, ENGLISH_WRITING: 292}  # to download

_JUDGING = 1  # rises whenever the same adapter would give other verdicts
_EXPORT = 2  # rises whenever `scoring.encoders.export` writes something else
_WRITING = 1  # rises whenever the same layers would give other numbers
_REQUIRED = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]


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
    """The model's folder. The hub is contacted only while a file is missing from the cache."""
    folder = Path(name)
    if not folder.is_dir():
        cached = _cached(name)
        folder = cached or _download(name)
    for file in _REQUIRED:
        if not (folder / file).is_file():
            raise ModelError(f"the model {name} has no {file}")
    return folder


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


def prepare(languages: Iterable[str], essay_languages: Iterable[str]) -> list[str]:
    """Downloads and converts all that grading in these base languages needs, and names it."""
    encoders = sorted({encoder_name(language) for language in languages})
    for name in encoders:
        runnable(name)
    runnable_judge(judge_name())
    writing = dict.fromkeys(map(writing_model, essay_languages))
    for model in writing:
        runnable_writing(model)
    return [*encoders, judge_name(), *(model.name for model in writing)]


def _prepared(name: str, exporter: str, revision: str, *arguments: str) -> Path:
    folder = fetch(name)
    target = _converted(folder, revision)
    cache = target.parent
    if target.exists():
        return target
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if not target.exists():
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
        folder = Path(name) if Path(name).is_dir() else _cached(name)
        if folder is None or not all((folder / file).is_file() for file in _REQUIRED):
            return False
        english = writing_model("en")
        revisions = {judge_name(): judge_revision(), english.name: english.revision}
        return not converted or _converted(folder, revisions.get(name, str(_EXPORT))).exists()
    except (ModelError, OSError):
        return False


def _converted(folder: Path, revision: str) -> Path:
    weights = (folder / "model.safetensors").resolve()
    # Whole seconds, since a container image or an archive keeps no more.
    source = f"{revision} {weights} {weights.stat().st_size} {int(weights.stat().st_mtime)}"
    name = hashlib.sha256(source.encode()).hexdigest()[:32]
    return platformdirs.user_cache_path("gradeloop") / f"{name}.onnx"


def _cached(name: str) -> Path | None:
    try:
        found = [try_to_load_from_cache(name, file) for file in _REQUIRED]
    except ValueError:
        raise ModelError(f"the model {name} is neither a folder nor a Hugging Face name") from None
    paths = [Path(path) for path in found if isinstance(path, str)]
    return paths[0].parent if len(paths) == len(_REQUIRED) else None


def _download(name: str) -> Path:
    """The hub's client shows the progress."""
    size = f" ({MEGABYTES[name]} MB)" if name in MEGABYTES else ""
    print(f"Downloading {name}{size}, once.", file=sys.stderr)
    try:
        return Path(snapshot_download(name, allow_patterns=_REQUIRED))
    except Exception as error:  # the hub client's errors share no narrower base
        raise ModelError(
            f"the model {name} could not be downloaded ({type(error).__name__}). Check that this "
            "machine reaches huggingface.co, or name a folder that holds the model in "
            "GRADELOOP_ENGLISH_ENCODER, GRADELOOP_MULTILINGUAL_ENCODER, GRADELOOP_JUDGE_MODEL or "
            "GRADELOOP_ENGLISH_WRITING_MODEL"
        ) from error
