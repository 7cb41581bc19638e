from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from assessment.models import Person
from privacy import people
from scoring.errors import InputError


class PersonCommand(BaseCommand):
    """A command about one person."""

    def add_arguments(self, parser: CommandParser) -> None:
        who = parser.add_mutually_exclusive_group(required=True)
        who.add_argument("person", nargs="?", help="a whole name, username, address or LMS subject")
        who.add_argument("--id", type=int, help="the person's number, as the privacy page shows it")

    def find(self, options: dict[str, Any]) -> Person:
        try:
            return people.find(options["person"], options["id"])
        except InputError as error:
            raise CommandError(error) from error
