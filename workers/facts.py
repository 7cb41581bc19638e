"""What only a process itself can know about its machine. It goes into its heartbeat."""

import os
from importlib.metadata import version

from django.utils.crypto import salted_hmac

from assessment import heartbeats
from assessment.models import Queue
from assessment.models.judge import llm_in_use
from scoring.encoders import pretrained

VERSION = version("gradeloop")  # read once: an upgrade on disk does not change a running process
ENCODER_USES = {
    "English": "GRADELOOP_ENGLISH_ENCODER",
    "multilingual": "GRADELOOP_MULTILINGUAL_ENCODER",
    "judge’s": "GRADELOOP_JUDGE_MODEL",
    "English writing": "GRADELOOP_ENGLISH_WRITING_MODEL",
    "fine-tuning": "GRADELOOP_FINETUNED_ENCODER",
}


def gather(*, name: str, role: str) -> dict[str, object]:
    facts: dict[str, object] = {"version": VERSION, "key": key_fingerprint(), "llm": llm_in_use()}
    if role in Queue.values:
        facts |= {"encoders": encoders(), "note": heartbeats.leave_note(name)}
    return facts


def key_fingerprint() -> str:
    return salted_hmac("workers.facts", "", algorithm="sha256").hexdigest()[:16]


def encoders() -> dict[str, dict[str, object]]:
    names = {
        "English": pretrained.encoder_name("en"),
        "multilingual": pretrained.encoder_name(""),
        "judge’s": pretrained.judge_name(),
        "English writing": pretrained.writing_model("en").name,
    }
    found = {use: {"name": name, "ready": pretrained.is_ready(name)} for use, name in names.items()}
    if base := os.environ.get(ENCODER_USES["fine-tuning"]):  # it is trained, so never converted
        found["fine-tuning"] = {"name": base, "ready": pretrained.is_ready(base, converted=False)}
    return found
