from typing import Any

from django.core.management.base import BaseCommand

from scoring.encoders.pretrained import classifier_name, fetch, prepare

ANY_OTHER_LANGUAGE = "mul"


class Command(BaseCommand):
    help = "Downloads and prepares every model, after which this machine needs no internet."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        languages = ("en", ANY_OTHER_LANGUAGE)
        prepared, tunable = prepare(languages, languages), list(map(classifier_name, languages))
        for name in tunable:
            fetch(name)
        for name in dict.fromkeys([*prepared, *tunable]):
            self.stdout.write(f"{name} is ready.")
