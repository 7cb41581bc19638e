"""Code and operators, compared token by token, so that spacing changes nothing."""

import functools
import re

from scoring.grader import Verdict

_OPERATOR = re.compile(r"[=!]==|[-+*/%<>=!]=|<>|\+\+|--|\*\*|//|&&|\|\||<<|>>|[-+*/%^<>=#&|]")
_TOKEN = re.compile(rf"\"[^\"\n]*\"|'[^'\n]*'|\d+\.\d+|\w+|[-=]>|{_OPERATOR.pattern}|\S")
_SIGN_OF_CODE = re.compile(r"[=<>+*^#&|≠≤≥]|\w[(\[]|^\W+$")
_PROSE = re.compile(r"(?:\b[^\W\dA-Z_]+,? ){4}")
_SQL = re.compile(r"(?is)select\b.*\bfrom\b|insert\s+into\b|update\b.*\bset\b|delete\s+from\b")
_SIGNS = str.maketrans({"≠": "!=", "≤": "<=", "≥": ">=", "×": "*", "÷": "/"})
# One language writes the first where another writes the second.
_DIALECTS = ({"!=", "<>"}, {"^", "**"}, {"==", "==="}, {"!=", "!=="})


@functools.lru_cache(maxsize=512)
def is_code(text: str) -> bool:
    return bool(_SQL.match(text) or (_SIGN_OF_CODE.search(text) and not _PROSE.search(text)))


def check(claim: str, answer: str) -> Verdict | None:
    if not is_code(claim):
        return None
    sql = bool(_SQL.match(claim))
    wanted, said = _tokens(claim, sql), _tokens(answer, sql)
    if said == wanted:
        indented = not sql and "\n " in claim.replace("\t", " ")
        return None if indented and _depths(claim) != _depths(answer) else Verdict.SHOWN
    if len(wanted) == 2 and wanted[1] in ("++", "#") and said == wanted[:1]:
        return Verdict.CONTRADICTED
    if len(said) != len(wanted):
        return None
    changes = [
        {mine, theirs}
        for mine, theirs in zip(wanted, said, strict=True)
        if mine.casefold() != theirs.casefold()
    ]
    if not changes:
        return Verdict.SHOWN if len(wanted) == 2 and wanted[1] in ("++", "#") else None
    # Two changes may undo each other, as in `>= 6` for `> 5`.
    if len(changes) > 1 or changes[0] in _DIALECTS:
        return None
    operators = all(_OPERATOR.fullmatch(token) for token in changes[0])
    integers = sql and all(token.isdecimal() for token in changes[0])
    return Verdict.CONTRADICTED if operators or integers else None


@functools.lru_cache(maxsize=512)
def _tokens(text: str, sql: bool) -> tuple[str, ...]:
    found = _TOKEN.findall((text.rstrip(";. ") or text).translate(_SIGNS))
    if sql:
        found = [token if token[0] in "'\"" else token.lower() for token in found]
    return tuple("!=" if sql and token == "<>" else token for token in found)


def _depths(text: str) -> list[int]:
    indents = [len(line) - len(line.lstrip()) for line in text.splitlines() if line.strip()]
    return [sorted(set(indents)).index(indent) for indent in indents]
