"""Parses our own YAML and JSON into plain values, without losing any that was written."""

import json
from typing import Any

import yaml

from scoring.errors import InputError
from scoring.formats.files import Upload

MAX_WRITTEN_OUT = 10_000_000  # characters, with every alias replaced
_NULLS = ("null", "Null", "NULL", "~")


class _Loader(yaml.BaseLoader):
    """The base loader leaves every value as text: the reference `no` is no Boolean."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        fields, seen = super().construct_mapping(node, deep), set()
        for key, value in node.value:
            if key.value in seen:
                problem = (
                    f"“{key.value[:100]}” is there twice. "
                    "Begin each question, and each item of a list, with “- ”"
                )
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(key.value)
            is_unquoted = isinstance(value, yaml.ScalarNode) and not value.style
            # An idea about pointers may read `text: NULL`.
            if is_unquoted and value.value in _NULLS and key.value != "text":
                fields[key.value] = None
        return fields


def parse_json(file: Upload, text: str) -> object:
    def fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
        found: dict[str, object] = {}
        for key, value in pairs:
            if key in found:
                raise InputError(f"{file}: “{key[:100]}” is there twice between one {{ and its }}")
            found[key] = value
        return found

    try:
        # Numbers stay as written, so that the id 1.10 is not read as 1.1.
        return json.loads(text, parse_float=str, object_pairs_hook=fields)
    except json.JSONDecodeError as error:
        raise InputError(f"{file}, line {error.lineno}: not valid JSON ({error.msg})") from error
    except (RecursionError, ValueError) as error:
        raise _no_question_file(file, error) from error


def parse_yaml(file: Upload, text: str) -> object:
    try:
        parsed = yaml.load(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{file}{line}: not valid YAML ({error.problem})") from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise _no_question_file(file, error) from error
    _check_aliases(file, parsed)
    return parsed


def _no_question_file(file: Upload, error: Exception) -> InputError:
    return InputError(f"{file}: not a question file ({str(error).splitlines()[0]})")


def _check_aliases(file: Upload, parsed: object) -> None:
    """With aliases of aliases, a few lines of YAML stand for gigabytes."""
    waiting, size = [parsed], 0
    while waiting:
        value = waiting.pop()
        if isinstance(value, str):
            size += len(value)
        elif isinstance(value, list | dict):
            waiting.extend([*value, *value.values()] if isinstance(value, dict) else value)
            size += 10 * len(value)
        if size > MAX_WRITTEN_OUT:
            raise InputError(f"{file}: with its aliases written out, the file is too large")
