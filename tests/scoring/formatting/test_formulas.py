import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.formatting.formulas import formulas_in, with_formulas
from scoring.question import Question
from scoring.reading.cleaning import Cleaner
from scoring.text import Span


@pytest.mark.parametrize(
    "text",
    [
        *("$5 and $6", "$5-$6", "5$ or 6$", "R$ 5 e R$ 6", "$a+$b", "$A$1:$B$2", r"\$x\$", "a<b"),
        *("`$x$`", "```\n\\(x\\)\n```", "2*3*4", "$$", "$x\ny$"),
        *(r"$\frac{1}{$", r"$\nosuchcommand x$", r"$\newcommand{\a}{b}\a$", "$x^$"),
        pytest.param("$" + "{" * 900 + "x" + "}" * 900 + "^$", id="deep"),
        pytest.param("$" + r"\sideset{_a}{_b}{" * 12 + "x" + "}" * 12 + "$", id="doubling"),
        pytest.param("\\(" * 15_000, id="unclosed"),
    ],
)
def test_what_is_no_readable_formula_stays_as_typed(text):
    assert with_formulas(text) == html.escape(text)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (r"$\frac{x+1}{2}$", "(x+1)/2"),
        (r"\((x-1)^{2}\)", "(x-1)^2"),
        (r"\(\left(x-1\right)^{2}\)", "(x-1)^2"),
        (r"$$3 \times 10^{-8}$$", "3×10^(-8)"),
        (r"\[\sqrt{2x} \cdot \sin y\]", "√(2x)* sin y"),
        (r"$\mathrm{H_2O}$", "H2O"),
        (r"$9.8\,\text{m/s}^2$", "9.8 m/s^2"),
        (r"$1\frac{1}{2}$", "1 1/2"),
        (r"$90^\circ$", "90°"),
        (r"$50% < a$", "50%<a"),
    ],
)
def test_formula_is_shown_as_mathml_and_read_as_one_would_type_it(typed, read):
    (formula,) = formulas_in(f"So {typed}.")
    assert formula.as_text() == read
    assert re.fullmatch(r"So <span [^>]*><math .*</math></span>\.", with_formulas(f"So {typed}."))


@pytest.mark.parametrize(
    "latex",
    [
        r"\text{<img src=x onerror=f()>}",
        r"\text{&lt;script&gt;}",
        r"\href{javascript:f()}{x}",
        r"\style{position:fixed}{x}",
        r"\color{white}{x}",
        r"\phantom{x}y",
        r"x\hspace{9999em}y",
    ],
)
def test_formula_can_run_nothing_and_hide_nothing(latex):
    tags = " ".join(re.findall("<[^>]*>", with_formulas(f"${latex}$")))
    assert not re.search("img|script|href|style=|color|phantom|9999", tags)


COMMANDS = ["frac", "sqrt", "left(", "right)", "text", "begin{matrix}", "end{matrix}", "\\"]
PARTS = [*"{}^_&x1 <[]", *(f"\\{command}" for command in COMMANDS)]


@given(st.lists(st.sampled_from(PARTS), max_size=12).map("".join))
def test_any_formula_leaves_the_words_around_it(latex):
    shown = with_formulas(rf"a<b \({latex}\) c")
    assert (shown[:7], shown[-2:]) == ("a&lt;b ", " c")


def test_answers_latex_is_read_as_its_value_only_under_a_formatted_prompt():
    fields = {"id": "q", "prompt": "Halve it.", "max_score": 1, "references": ["x/2"]}
    typed, formatted = r"It is $\frac{x}{2}$.", fields | {"prompt_format": "markdown"}
    cleaned = Cleaner(Question(**formatted)).clean(typed)
    assert cleaned.text == "It is x/2."
    assert cleaned.original(Span(6, 9)).of(typed) == r"$\frac{x}{2}$"
    for question in (fields, formatted | {"references": [r"$\frac{x}{2}$"]}):
        assert Cleaner(Question(**question)).clean(typed).text == typed
