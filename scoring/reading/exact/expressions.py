"""School algebra, parsed within bounds and worked out in floats. Nothing is ever executed."""

import ast
import functools
import math
import operator
import random
import re
from collections.abc import Callable
from dataclasses import dataclass

MAX_LENGTH = 120
MAX_PRODUCT = 3  # letters side by side, as in `nRT`. A longer run is a word.
TRIALS = 8

_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sqrt": math.sqrt,
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "exp": math.exp,
    "log": math.log10,
    "ln": math.log,
}
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,  # it overflows at once, where a power of integers would fill the memory
}
_NAMES = "|".join(_FUNCTIONS)
_SPELLINGS = str.maketrans(
    {"×": "*", "·": "*", "÷": "/", "–": "-", "√": "sqrt", "{": "(", "}": ")"}
)
_NUMBER = r"\d+(?:\.\d+)?"
_LETTER = "[A-Za-zΑ-Ωα-ω]"
_TOKEN = re.compile(rf"{_NAMES}|{_NUMBER}|\S")
_BARE_ARGUMENT = re.compile(rf"({_NAMES}) ?({_NUMBER}|{_LETTER})(?= *(?:$|[-+)]))")
_WORD = re.compile(rf"{_LETTER}{{{MAX_PRODUCT + 1}}}")


@dataclass(frozen=True)
class Expression:
    variables: frozenset[str]
    values: tuple[float, ...]  # at the same points for every expression; nan where undefined
    form: str  # the same for two that differ only in the order of terms or factors

    def agrees(self, other: "Expression", within: float = 1e-9) -> bool | None:
        """None if too few points lie where both are defined."""
        close = [
            math.isclose(mine, theirs, rel_tol=within)
            for mine, theirs in zip(self.values, other.values, strict=True)
            if math.isfinite(mine) and math.isfinite(theirs)
        ]
        return all(close) if len(close) >= TRIALS // 2 else None


@functools.lru_cache(maxsize=1024)
def parse(text: str) -> Expression | None:
    if len(text) > MAX_LENGTH or not (source := _as_python(text)):
        return None
    try:
        tree = ast.parse(source, mode="eval").body
        values = tuple(_value_or_nan(tree, trial) for trial in range(TRIALS))
    except SyntaxError:
        return None
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return Expression(frozenset(names - _FUNCTIONS.keys()), values, _form(tree))


def _as_python(text: str) -> str | None:
    """With each product written out."""
    text = text.translate(_SPELLINGS).replace("**", "^").replace("pi", "π")
    text = _BARE_ARGUMENT.sub(r"\1(\2)", text)
    if _WORD.search(re.sub(_NAMES, " ", text)):
        return None
    source, after_operand, last = [], False, ""
    for token in _TOKEN.findall(text):
        number = bool(re.fullmatch(_NUMBER, token))
        operand = number or bool(re.fullmatch(_LETTER, token))
        if not (operand or token in _FUNCTIONS or token in "+-*/^()"):
            return None
        if (number and after_operand) or (last in _FUNCTIONS and token != "("):
            return None  # `x2` and `sin 2x` can each be read in two ways
        if after_operand and (operand or token in _FUNCTIONS or token == "("):
            source.append("*")
        source.append(repr(float(token)) if number else token.replace("^", "**"))
        after_operand, last = operand or token == ")", token
    return " ".join(source)


def _value_or_nan(tree: ast.expr, trial: int) -> float:
    try:
        return _value(tree, trial)
    except (ArithmeticError, ValueError):
        return math.nan


def _value(node: ast.expr, trial: int) -> float:
    match node:
        case ast.Constant(value=float(number)):
            return number
        case ast.Name(id=name):
            return _point(name, trial)
        case ast.UnaryOp(op=sign, operand=operand):
            return _value(operand, trial) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left=left, op=sign, right=right):
            return _OPERATORS[type(sign)](_value(left, trial), _value(right, trial))
        case ast.Call(func=ast.Name(id=name), args=[argument]) if name in _FUNCTIONS:
            return _FUNCTIONS[name](_value(argument, trial))
    raise SyntaxError("not a formula")


@functools.cache
def _point(name: str, trial: int) -> float:
    constants = {"π": math.pi, "e": math.e}
    return constants.get(name) or random.Random(f"{name}{trial}").uniform(0.2, 1 + trial)


def _form(node: ast.expr) -> str:
    if not isinstance(node, ast.BinOp):
        return ast.unparse(node)
    parts = [_form(part) for part in _operands(node, type(node.op))]
    commutes = isinstance(node.op, ast.Add | ast.Mult)
    return f"{type(node.op).__name__}({','.join(sorted(parts) if commutes else parts)})"


def _operands(node: ast.expr, sign: type) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and type(node.op) is sign:
        return [*_operands(node.left, sign), node.right]
    return [node]
