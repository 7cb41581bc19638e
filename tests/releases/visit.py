"""Runs commands on a site, then reports its rows and pages as JSON. `sites.visit` starts it."""

import base64
import contextlib
import json
import sys

import django
from django.apps import apps
from django.core.management import call_command
from django.test import Client


def rows():
    """As today's models read them, and not through the backup's code."""
    found = {}
    for model in apps.get_models(include_auto_created=True):
        stored = model._base_manager.order_by(model._meta.pk.attname).values()
        found[model._meta.label_lower] = {
            str(row[model._meta.pk.attname]): row for row in stored.iterator()
        }
    return json.loads(json.dumps(found, default=_as_text))


def _as_text(value):
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _pages(expected):
    from assessment.models import Person

    browser = Client(headers={"Authorization": f"Bearer {expected['access']['throwaway_token']}"})
    browser.force_login(Person.objects.get(pk=expected["access"]["teacher"]))
    addresses = [*expected["pages"], *expected["exports"].values()]
    replies = {address: browser.get(address) for address in addresses}
    return {address: [reply.status_code, reply.text] for address, reply in replies.items()}


def main():
    plan = json.load(sys.stdin)
    django.setup()
    from operations.backup import schema, sequences

    with contextlib.redirect_stdout(sys.stderr):
        for command in plan["commands"]:
            call_command(*command)
    last_ids = {label: sequences.last_id(model) for label, model in schema.models_in(apps).items()}
    report = {"rows": rows(), "last_ids": last_ids}
    if plan["expected"]:
        report["pages"] = _pages(plan["expected"])
    json.dump(report, sys.stdout)


if __name__ == "__main__":
    main()
