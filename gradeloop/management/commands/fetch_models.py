from typing import Any

from django.core.management.base import BaseCommand

from scoring.encoders.pretrained import classifier_name, encoder_name, fetch, runnable

ANY_OTHER_LANGUAGE = "mul"


class Command(BaseCommand):
    help = "Downloads and prepares every model, after which this machine needs no internet."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        for language in ("en", ANY_OTHER_LANGUAGE):
            runnable(encoder_name(language))
            fetch(classifier_name(language))
            for name in dict.fromkeys([encoder_name(language), classifier_name(language)]):
                self.stdout.write(f"{name} is ready.")
