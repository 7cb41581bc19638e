"""All that a worker process keeps in memory from one job to the next."""

import functools
from dataclasses import dataclass
from typing import TYPE_CHECKING

import cachetools

from assessment import model_files
from assessment.judgement_store import DatabaseJudgementStore
from assessment.models import GraderVersion, RubricVersion
from assessment.opinion_store import DatabaseOpinionStore
from feedback import versions
from feedback.training.classmates import Steps
from scoring import storage
from scoring.default import DefaultGrader
from scoring.grader import Grader
from scoring.methods.learned import Learned
from scoring.reading.cache import ReadingCache
from scoring.reading.opinion_source import Opinions

if TYPE_CHECKING:
    from scoring.llm.client import Client

GRADER_BYTES = 600_000_000  # one fine-tuned BERT-base, or dozens of the default kind
BYTES_BESIDE_THE_FILE = 10_000_000  # allowed for what a loaded version adds to its file's size
MAX_POLICIES = 64


@dataclass(frozen=True)
class HintTraining:
    """A training that waits between two turns."""

    token: str  # also in its job's state
    steps: Steps[dict[str, object]]


@dataclass(frozen=True)
class _Loaded:
    learned: Learned
    size: int


class Worker:
    """Loaded models are kept by their file's name, which is never used again."""

    def __init__(self) -> None:
        self._graders: cachetools.LRUCache[str, _Loaded] = cachetools.LRUCache(
            GRADER_BYTES, getsizeof=lambda loaded: loaded.size
        )
        self._read_agent = functools.lru_cache(MAX_POLICIES)(versions.read_agent)
        # Its graders send nothing to a language model, unless a job gives them an allowance.
        opinions = Opinions(DatabaseOpinionStore())
        self.readings = ReadingCache(DatabaseJudgementStore(), opinions=opinions)
        self.hint_training: HintTraining | None = None  # one at a time: each takes much memory

    @property
    def llm(self) -> "Client | None":
        """None on a site with no language model."""
        return self.readings.opinions.client

    def grader_for(self, rubric: RubricVersion, version: GraderVersion | None) -> Grader:
        """Raises `ModelError` if the version cannot be loaded."""
        learned = self.read_version(version) if version else None
        return DefaultGrader(rubric.definition, learned, cache=self.readings)

    def read_version(self, version: GraderVersion) -> Learned:
        """Raises `ModelError` if the version cannot be loaded."""
        name = version.file.name or ""
        if name not in self._graders:
            data = model_files.read(name)
            size = min(len(data) + BYTES_BESIDE_THE_FILE, GRADER_BYTES)
            self._graders[name] = _Loaded(storage.load(data), size)
        return self._graders[name].learned

    def serving(self, rubric: RubricVersion) -> versions.Serving:
        """The policy that chooses the rubric's hints."""
        return versions.serving(rubric, self._read_agent)
