import re

import jsonschema
from django.core.management import call_command

from api import schema
from api.urls import router
from tests import factories
from tests.api.calling import ROOT, one_of_each


def test_schema_is_valid_and_draws_no_warning(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yaml")


def test_replies_match_the_schema(api, question):
    rows = one_of_each(question.course)
    factories.submission(rows["assignment"])  # one with no grade
    document = api.get("schema/").json()
    for prefix, _, _ in router.registry:
        replies = document["paths"][f"{ROOT}{prefix}/"]["get"]["responses"]
        for status, query in (("200", {}), ("400", {"page_size": 0})):
            shape = replies[status]["content"]["application/json"]["schema"]
            reply = api.get(f"{prefix}/", **query).json()
            jsonschema.validate(reply, shape | {"components": document["components"]})


def test_reference_lists_every_route_and_its_links_lead_somewhere(client, assistant):
    client.force_login(assistant)
    page = client.get(ROOT, follow=True).text
    assert all(f"<code>{path}</code>" in page for path in schema.document()["paths"])
    assert set(re.findall('href="#([^"]+)', page)) <= set(re.findall('id="([^"]+)', page))
    assert client.get(f"{ROOT}schema/").json()["openapi"] == "3.1.0"
