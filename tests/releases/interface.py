"""What programs may rely on: Python names, commands and routes. See docs/compatibility.md."""

import argparse
import enum
import inspect
import pkgutil
import re

from django.core.management import BaseCommand, get_commands, load_command_class
from django.urls import URLResolver, get_resolver
from drf_spectacular.generators import SchemaGenerator

from gradeloop import cli
from tests.releases.sites import ROOT

PYTHON = {
    "scoring.question_file": ["read_questions"],
    "scoring.answer_file": ["read_marks"],
    "scoring.question": ["Question", "Question.model_validate"],
    "scoring.default": ["DefaultGrader", "DefaultGrader.grade"],
    "scoring.grader": [
        *("Answer", "Mark", "Result", "Result.held", "Evidence", "Evidence.found", "Reason"),
        *("Evidence.verdict", "Verdict", "Adjustment", "Cause"),
    ],
    "scoring.text": ["Span"],
    "scoring.learning": ["learn"],
    "scoring.storage": ["dump", "load"],
    "scoring.metrics": ["qwk", "pearson"],
    "scoring.errors": ["GradeloopError", "InputError", "ModelError"],
}
# Routes that only the site's own pages lead to.
PRIVATE = re.compile(
    r"/(admin|student|preview|setup)/|/lti/(login/cookie|choose|write|preview|enter)$"
)


def describe():
    names = [f"{module}:{name}" for module, public in PYTHON.items() for name in public]
    return {
        "python": {name: parameters(pkgutil.resolve_name(name)) for name in names},
        "commands": {name: arguments(parser) for name, parser in _parsers().items()},
        "routes": sorted({*_routes(get_resolver().url_patterns, "/"), *_operations()}),
    }


def breaks(old, new):
    """What a program written against `old` could trip over. Additions are free."""
    found = [f"{route} is gone" for route in old["routes"] if route not in new["routes"]]
    for section in ("python", "commands"):
        for name, before in old[section].items():
            if (now := new[section].get(name)) is None:
                found.append(f"{name} is gone")
                continue
            found += [f"{name}: {key} is gone" for key in before if key not in now]
            for key, facts in now.items():
                if not (_serves(before[key], facts) if key in before else "default" in facts):
                    found.append(f"{name}: {key} was {before.get(key)}, and is {facts}")
    return found


def _serves(before, now):
    choices = set(before.get("choices", [])) <= set(now.get("choices", before.get("choices", [])))
    return choices and all(now.get(fact) == before[fact] for fact in before.keys() - {"choices"})


def parameters(thing):
    """One with no `default` is required."""
    if isinstance(thing, enum.EnumType):
        return {member.name: {"default": member.value} for member in thing}
    if isinstance(thing, property):
        return {}
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return {base.__name__: {"default": "a base"} for base in thing.__mro__}
    found = {}
    for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
        facts = found[parameter.name] = {}
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            facts["place"] = place
        if parameter.default is not parameter.empty or parameter.kind in (
            parameter.VAR_POSITIONAL,
            parameter.VAR_KEYWORD,
        ):
            facts["default"] = repr(parameter.default)
    if getattr(thing, "__name__", "") == "model_validate":  # the other parameters are pydantic's
        return dict(list(found.items())[:1])
    return found


def arguments(parser):
    """A positional argument is known by its place, and Django's own flags are left to Django."""
    inherited = BaseCommand().create_parser("", "")._option_string_actions
    positional = [action for action in parser._actions if not action.option_strings]
    named = {f"argument {place}": action for place, action in enumerate(positional, 1)}
    flags = parser._option_string_actions
    named |= {flag: flags[flag] for flag in flags if flag not in (*inherited, "--skip-checks")}
    found = {}
    for name, action in named.items():
        facts = found[name] = {"takes_value": action.nargs != 0}
        if not action.required:
            facts["default"] = "optional"  # its value can depend on the machine
        if action.choices:
            facts["choices"] = list(map(str, action.choices))
    return found


def _parsers():
    actions = cli._parser()._actions
    (subcommands,) = (
        action.choices for action in actions if isinstance(action, argparse._SubParsersAction)
    )
    managed = {
        name: load_command_class(app, name).create_parser("gradeloop", name)
        for name, app in sorted(get_commands().items())
        if (ROOT / app.partition(".")[0]).is_dir()
    }
    return managed | subcommands


def _routes(patterns, prefix):
    for entry in patterns:
        route = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from _routes(entry.url_patterns, route)
        elif not (PRIVATE.match(route) or "^" in route):  # the API's router writes expressions
            yield re.sub("<.+?>", "{}", route)


def _operations():
    for path, methods in SchemaGenerator().get_schema(public=True)["paths"].items():
        for method, operation in methods.items():
            yield (route := f"{method.upper()} {re.sub('{.+?}', '{}', path)}")
            for parameter in operation.get("parameters", []):
                if parameter["in"] == "query":
                    yield f"{route}?{parameter['name']}"
