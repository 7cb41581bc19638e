"""The schema, rearranged for a person to read."""

import json
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

Node = dict[str, Any]


@dataclass(frozen=True)
class Entry:
    """A field, a parameter or a status."""

    name: str
    kind: SafeString
    text: SafeString
    required: bool = False


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    summary: str
    text: SafeString
    parameters: list[Entry]
    body: list[Entry]
    replies: list[Entry]


def operations(document: Node) -> dict[str, list[Operation]]:
    """By resource."""
    shapes = document["components"]["schemas"]
    found: dict[str, list[Operation]] = {}
    for path, methods in document["paths"].items():
        for method, node in methods.items():
            sent = _content(node.get("requestBody", {}))
            operation = Operation(
                method=method.upper(),
                path=path,
                summary=node["summary"],
                text=_prose(node.get("description", "")),
                parameters=[_parameter(parameter) for parameter in node.get("parameters", [])],
                body=_fields(shapes[_target(sent)], sent=True) if sent else [],
                replies=[
                    _reply(status, response) for status, response in node["responses"].items()
                ],
            )
            found.setdefault(node["tags"][0], []).append(operation)
    return found


def records(document: Node) -> dict[str, list[Entry]]:
    """The shapes that are linked to. A request's fields stand with its operation instead."""
    bodies = {
        _target(_content(node["requestBody"]))
        for methods in document["paths"].values()
        for node in methods.values()
        if "requestBody" in node
    }
    return {
        name: _fields(shape, sent=False)
        for name, shape in document["components"]["schemas"].items()
        if name not in bodies and not name.startswith("Paginated")
    }


def _fields(shape: Node, *, sent: bool) -> list[Entry]:
    required = shape.get("required", []) if sent else []
    return [
        Entry(name, _kind(node), _prose(node.get("description", "")), name in required)
        for name, node in shape["properties"].items()
    ]


def _parameter(node: Node) -> Entry:
    kind = format_html("{}, in the {}", _kind(node["schema"]), node["in"])
    return Entry(node["name"], kind, _prose(node.get("description", "")), "required" in node)


def _reply(status: str, node: Node) -> Entry:
    text = node["description"] or HTTPStatus(int(status)).phrase
    return Entry(status, _kind(_content(node)), _prose(text))


def _kind(node: Node) -> SafeString:
    if "$ref" in node:
        name = _target(node)
        listed = name.removeprefix("Paginated").removesuffix("List")
        start = "" if listed == name else "page of "
        return format_html('{}<a href="#record-{}">{}</a>', start, listed, listed)
    if options := node.get("oneOf") or node.get("anyOf") or node.get("allOf"):
        return format_html_join(" or ", "{}", ([_kind(option)] for option in options))
    if "enum" in node:
        kind = format_html_join(" or ", "<code>{}</code>", ([value] for value in node["enum"]))
    elif node.get("type") == "array":
        kind = format_html("list of {}", _kind(node["items"]))
    else:
        types = node.get("type", "no body")
        names = " or ".join([types] if isinstance(types, str) else types)
        time = node.get("format") == "date-time"
        kind = format_html("{}", names.replace("string", "date and time") if time else names)
    if node.get("default") in (None, "", []):
        return kind
    return format_html("{}; default <code>{}</code>", kind, json.dumps(node["default"]))


def _prose(text: str) -> SafeString:
    """Backticks are the only Markdown that the descriptions use."""
    parts = (
        [format_html("<code>{}</code>", part) if place % 2 else part]
        for place, part in enumerate(text.split("`"))
    )
    return format_html_join("", "{}", parts)


def _content(node: Node) -> Node:
    return node.get("content", {}).get("application/json", {}).get("schema", {})


def _target(node: Node) -> str:
    return node["$ref"].rpartition("/")[2]
