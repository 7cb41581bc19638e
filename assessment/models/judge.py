"""Which judge a row rests on."""

from django.db import models

from scoring.encoders import pretrained
from scoring.llm.server import configured
from scoring.reading.opinions import PROMPT_VERSION


def judge_in_use() -> str:
    """Migrations name this function, so it stays here."""
    return pretrained.judge_revision()


def llm_in_use() -> str:
    """The language model and the version of its prompt. Empty if none is set up."""
    server = configured()
    return f"{server.model} (prompt {PROMPT_VERSION})" if server else ""


def revision_field() -> "models.CharField[str, str]":
    """A new row gets the revision of the judge in use. In the rows of release 0.1 it is empty."""
    return models.CharField(max_length=64, blank=True, default=judge_in_use, editable=False)
