from typing import Any

from django.core.management.base import CommandError, CommandParser

from privacy import erasure, people
from privacy.management.base import PersonCommand
from privacy.models import DoomedFile
from privacy.tally import labelled
from scoring.errors import InputError


class Command(PersonCommand):
    help = "Erase one person and their text. Their scores stay, under a number."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--yes", action="store_true", help="erase; without it, only show what")

    def handle(self, *args: Any, **options: Any) -> None:
        person = self.find(options)
        if reason := erasure.obstacle(person):
            raise CommandError(reason)
        self.stdout.write(f"Person {person.pk}: {person} ({people.describe(person)})")
        for label, count in labelled(erasure.preview(person).counts):
            self.stdout.write(f"{count:>7}  {label}")
        if count := erasure.undelivered(person):
            self.stdout.write(f"Grades that the LMS has not got, and never would: {count}.")
        if not options["yes"]:
            raise CommandError("Nothing was erased. Add --yes to erase all this for good.")
        try:
            record = erasure.erase_person(person=person, by=None)
        except InputError as error:
            raise CommandError(error) from error
        self.stdout.write(
            f"Erased, and recorded as {str(record).lower()}. The workers rebuild what had learned "
            "from them.\nA new launch or roster makes them a new person."
        )
        if left := DoomedFile.objects.count():
            self.stderr.write(f"Files that could not be deleted yet: {left}. A worker tries again.")
