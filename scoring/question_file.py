"""Reads questions from a YAML or JSON file."""

import json
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from scoring.errors import InputError
from scoring.files import read_text
from scoring.question import Question, explain

MAX_BYTES = 5_000_000


def read_questions(path: Path) -> dict[str, Question]:
    """The file's questions by id, in order."""
    parsed = _parse(path)
    entries: list[Any] = parsed if isinstance(parsed, list) else [parsed]
    if not parsed:
        raise InputError(f"{path}: the file holds no question")
    questions: dict[str, Question] = {}
    pools: dict[str, Question] = {}
    for number, entry in enumerate(entries, 1):
        named = isinstance(entry, dict) and isinstance(entry.get("id"), str | int)
        place = f"{path}, question {number}" + (f" (id {entry['id']})" if named else "")
        try:
            question = Question.model_validate(entry)
            if question.id in questions:
                raise InputError("an earlier question has the same id")
            if question.pool:
                pools.setdefault(question.pool, question).check_pool(question)
        except ValidationError as error:
            raise InputError(f"{place}: {explain(error)}") from error
        except InputError as error:
            raise InputError(f"{place}: {error}") from error
        questions[question.id] = question
    return questions


def _parse(path: Path) -> object:
    text = read_text(path, MAX_BYTES)
    try:
        if path.suffix.lower() == ".json":
            # Numbers stay as written, so that the id 1.10 is not read as 1.1.
            return json.loads(text, parse_float=str)
        # The base loader leaves every value as text: the reference `no` is no Boolean.
        return yaml.load(text, Loader=yaml.BaseLoader)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not valid JSON ({error.msg})") from error
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: not valid YAML ({error.problem})") from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise InputError(f"{path}: not a question file ({str(error).splitlines()[0]})") from error
