import pytest

from scoring.errors import ModelError
from tests import factories
from tests.factories import mark, submission, work
from workers import worker as worker_module
from workers.worker import Worker


def learned_version():
    assignment = factories.assignment()
    mark(submission(assignment), 1)
    work()
    assignment.question.refresh_from_db()
    return assignment.question.grader


def test_worker_keeps_a_loaded_grader_until_another_needs_its_room(db, monkeypatch):
    first, second = learned_version(), learned_version()
    monkeypatch.setattr(worker_module, "GRADER_BYTES", worker_module.BYTES_BESIDE_THE_FILE)
    worker = Worker()
    loaded = worker.read_version(first)
    first.file.storage.delete(first.file.name)
    assert worker.read_version(first) is loaded
    worker.read_version(second)
    with pytest.raises(ModelError):
        worker.read_version(first)
