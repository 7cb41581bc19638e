from typing import Any

from django.core.management.base import BaseCommand

from scoring.encoders.pretrained import (
    classifier_name,
    encoder_name,
    judge_name,
    prepare,
    verify,
    writing_model,
)

ANY_OTHER_LANGUAGE = "mul"


class Command(BaseCommand):
    help = "Downloads and prepares every model, after which this machine needs no internet."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        languages = ("en", ANY_OTHER_LANGUAGE)
        names = dict.fromkeys(
            [
                *map(encoder_name, languages),
                judge_name(),
                *(writing_model(language).name for language in languages),
                *map(classifier_name, languages),
            ]
        )
        for name in names:
            verify(name)
        prepare(languages, languages)
        for name in names:
            self.stdout.write(f"{name} is ready.")
