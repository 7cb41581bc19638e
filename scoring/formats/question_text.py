"""Parses our own YAML and JSON into plain values, without losing any that was written."""

import json
from typing import Any

import yaml

from scoring.errors import InputError
from scoring.formats.files import Upload

MAX_WRITTEN_OUT = 10_000_000  # characters, with every alias replaced
MAX_ITEMS = 5000  # questions in a file, and so the most that any list may hold
MAX_VALUES = 400_000
MAX_DEPTH = 20
_NULLS = ("null", "Null", "NULL", "~")


class _Loader(yaml.CBaseLoader):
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
        _check_size(file, text)
        parsed = yaml.load(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{file}{line}: not valid YAML ({error.problem})") from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise _no_question_file(file, error) from error
    _check_aliases(file, parsed)
    return parsed


def too_many_questions(file: Upload) -> InputError:
    return InputError(f"{file}: the file holds more than {MAX_ITEMS:,} questions")


def _check_size(file: Upload, text: str) -> None:
    """Stops at the first value past a limit."""
    lengths: list[int] = []  # so far, of each list and mapping that is open
    for count, event in enumerate(yaml.parse(text, Loader=_Loader)):
        if isinstance(event, yaml.CollectionEndEvent):
            lengths.pop()
        elif isinstance(event, yaml.NodeEvent) and lengths:
            lengths[-1] += 1
            if lengths[0] > MAX_ITEMS:
                raise too_many_questions(file)
            if lengths[-1] > MAX_ITEMS:
                raise InputError(f"{file}: a list in it has more than {MAX_ITEMS:,} items")
        if isinstance(event, yaml.CollectionStartEvent):
            lengths.append(0)
        if len(lengths) > MAX_DEPTH:
            raise InputError(f"{file}: its lists are nested more than {MAX_DEPTH} deep")
        if count > MAX_VALUES:
            raise InputError(f"{file}: the file holds more than {MAX_VALUES:,} names and values")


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
