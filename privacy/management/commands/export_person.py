import os
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from privacy import export
from privacy.management.base import PersonCommand


class Command(PersonCommand):
    help = "Write all that is stored about one person as JSON."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "-o", "--output", type=Path, metavar="FILE", help="a new file that only you can read"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        content, output = export.as_json(self.find(options)), options["output"]
        if output is None:
            self.stdout.write(content.decode())
            return
        try:
            with os.fdopen(
                os.open(output, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb"
            ) as to:
                to.write(content)
        except OSError as error:
            raise CommandError(f"{output}: {error.strerror}") from error
