"""Stores, with each rubric version, the ideas that release 0.1 drew from its references.

The way of drawing them is copied from that release, so that later changes cannot reach it.
"""

from typing import Any

import regex
import sentencex
from django.db import migrations, models

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
WORD = regex.compile(rf"(?V1)\p{{L}}|[\p{{N}}--[{UNSPACED}]]")


def sentences(text: str, language: str) -> list[str]:
    found = (
        line[boundary["start_index"] : boundary["end_index"]].strip()
        for line in regex.findall(r"[^\n]+", text)
        for boundary in sentencex.get_sentence_boundaries(language, line)
    )
    return [sentence for sentence in found if WORD.search(sentence)]


def freeze(apps: Any, schema_editor: Any) -> None:
    versions = apps.get_model("assessment", "RubricVersion").objects
    for pk, content in list(versions.values_list("pk", "content")):
        language = content.get("language", "en").split("-")[0].lower()
        clauses = [
            [] if content.get("ideas") else sentences(reference, language)
            for reference in content.get("references", [])
        ]
        versions.filter(pk=pk).update(clauses=clauses)


class Migration(migrations.Migration):
    dependencies = [("assessment", "0004_job_times_and_heartbeats")]

    operations = [
        migrations.AddField(
            model_name="rubricversion",
            name="clauses",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.RunPython(freeze, migrations.RunPython.noop),
    ]
