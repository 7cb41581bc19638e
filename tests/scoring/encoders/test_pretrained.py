"""The tests that damage a model have caches of their own, and a stand-in for the hub."""

import hashlib
import os

import huggingface_hub.constants
import pytest

from scoring.default import DefaultGrader
from scoring.encoders import damage, hub, pretrained
from scoring.encoders.encoder import load_encoder, session_for
from scoring.errors import ModelError
from scoring.grader import Answer, Reason
from tests.samples import FRENCH, membrane
from tests.scoring.encoders.tiny_models import WEIGHTS, write_model, write_onnx

NAME, PINNED, NEWER = "sample/tiny", "a" * 40, "b" * 40
OTHER_WEIGHTS = WEIGHTS[:-1] + b"\0"


class Hub:
    def __init__(self, cache):
        self.folder = cache / "models--sample--tiny"
        self.commits, self.weights, self.asked = {PINNED: PINNED, "main": NEWER}, WEIGHTS, []

    def snapshot_download(self, name, *, revision, allow_patterns, force_download):
        self.asked.append(revision)
        snapshot = self.folder / "snapshots" / self.commits[revision]
        if force_download or not snapshot.exists():
            write_model(snapshot, self.weights)
        if revision == "main":
            (self.folder / "refs").mkdir(exist_ok=True)
            (self.folder / "refs/main").write_text(self.commits["main"])
        return str(snapshot)


@pytest.fixture
def server(tmp_path, monkeypatch):
    server = Hub(tmp_path / "hub")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(huggingface_hub, "snapshot_download", server.snapshot_download)
    monkeypatch.setattr(huggingface_hub, "repo_info", lambda name, revision: None)
    pin = hub.Pin(commit=PINNED, weights=hashlib.sha256(WEIGHTS).hexdigest(), megabytes=1)
    monkeypatch.setitem(pretrained.PINS, NAME, pin)
    return server


def cut_short(path):
    os.truncate(path, path.stat().st_size - 5)


def test_pinned_revision_is_downloaded_once(server):
    assert [pretrained.fetch(NAME).name for _ in range(2)] == [PINNED, PINNED]
    assert server.asked == [PINNED]


def test_mirror_with_only_the_main_branch_serves_if_its_weights_are_the_same(server):
    del server.commits[PINNED]
    assert [pretrained.fetch(NAME).name for _ in range(2)] == [NEWER, NEWER]
    assert server.asked == [PINNED, "main"]


def test_other_weights_are_refused_even_once_they_are_cached(server):
    del server.commits[PINNED]
    server.weights = OTHER_WEIGHTS
    for _ in range(2):
        with pytest.raises(ModelError, match="serves other weights"):
            pretrained.fetch(NAME)
    assert not pretrained.is_ready(NAME, converted=False)


@pytest.mark.parametrize("file", damage.FILES)
def test_truncated_download_is_fetched_again_and_a_folder_is_named(server, file):
    folder = pretrained.fetch(NAME)
    cut_short(folder / file)
    assert not pretrained.is_ready(NAME, converted=False)
    with pytest.raises(ModelError, match=f"has a damaged {file}"):
        pretrained.fetch(str(folder))
    assert damage.in_folder(pretrained.fetch(NAME)) == ""


def test_truncated_weights_from_a_mirror_are_fetched_again_and_not_taken_for_others(server):
    del server.commits[PINNED]
    cut_short(pretrained.fetch(NAME) / "model.safetensors")
    assert (pretrained.fetch(NAME) / "model.safetensors").read_bytes() == WEIGHTS


def test_verifying_finds_a_flipped_byte(server):
    weights = pretrained.fetch(NAME) / "model.safetensors"
    weights.write_bytes(OTHER_WEIGHTS)
    os.utime(weights, (1, 1))
    pretrained.verify(NAME)
    assert weights.read_bytes() == WEIGHTS


def test_truncated_conversion_is_made_again(server, monkeypatch):
    made = []

    def export(command, **options):
        made.append(command[-1])
        write_onnx(command[-1])

    monkeypatch.setattr(pretrained.subprocess, "run", export)
    converted = pretrained.runnable(NAME)
    assert (pretrained.runnable(NAME), made) == (converted, [converted])
    cut_short(converted)
    assert not pretrained.is_ready(NAME)
    with pytest.raises(ModelError, match="does not load"):
        session_for(converted)
    assert (pretrained.runnable(NAME), made) == (converted, [converted] * 2)
    assert pretrained.is_ready(NAME)


def test_no_start_of_an_onnx_file_passes_for_the_whole(tmp_path):
    write_onnx(file := tmp_path / "model.onnx")
    assert damage.is_whole_onnx(file)
    size = file.stat().st_size
    for length in [*reversed(range(size)), size]:  # the last is all zeros, as after a power cut
        os.truncate(file, length)
        assert not damage.is_whole_onnx(file), length


def test_english_encoder_in_a_folder_still_holds_another_language(tmp_path, monkeypatch):
    source = pretrained.fetch(pretrained.ENGLISH)
    for name in damage.FILES:  # links, so that the converted model is shared
        (tmp_path / name).symlink_to(source / name)
    monkeypatch.setenv("GRADELOOP_ENGLISH_ENCODER", str(tmp_path))
    (result,) = DefaultGrader(membrane()).grade([Answer(FRENCH)])
    assert Reason.UNREADABLE_LANGUAGE in result.reasons
    assert (result.held, result.confidence) == (True, 0)
    assert load_encoder(pretrained.MULTILINGUAL).is_multilingual
