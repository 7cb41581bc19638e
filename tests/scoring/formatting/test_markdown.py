import re

import pytest

from scoring.formatting.markdown import as_html
from scoring.question import Question

WRITTEN = r"""# Ice
Why does **ice** float on H<sub>2</sub>O? See [the notes](https://example.org/notes).

![A berg](pictures/berg.webp)

1. Use $\frac{m}{V}$.
2. Run `f($x$)`.

$$
a
+ b
$$

| kg | m<sup>3</sup> |
|---|---|
| 917 | 1 |"""


def test_grader_reads_the_words_and_files_keep_the_markdown():
    question = Question(id="q", prompt=WRITTEN, prompt_format="markdown", max_score=1)
    assert question.prompt.splitlines() == [
        *("Ice", "Why does ice float on H2O? See the notes.", "[A berg]"),
        *("1. Use m/V.", "2. Run f($x$).", "a+b", "kg m^3", "917 1"),
    ]
    assert question.model_dump()["prompt"] == WRITTEN
    assert Question.model_validate(question.model_dump()) == question


def test_plain_prompt_is_read_as_written():
    assert Question(id="q", prompt=WRITTEN, max_score=1).prompt == WRITTEN


def test_every_kind_of_formatting_is_shown():
    shown = as_html(WRITTEN, {"pictures/berg.webp": "data:,"})
    for part in (
        *("<h3>Ice</h3>", "<strong>ice</strong>", "<sub>2</sub>", "<ol>", "<mfrac>", "<td>917"),
        *('<img src="data:," alt="A berg">', "<code>f($x$)</code>", '<math display="block">'),
        'href="https://example.org/notes"',
    ):
        assert part in shown


def test_sums_prices_and_line_breaks_are_no_markup():
    shown = as_html("2*3*4, (a+b)*(c)*(d), 2**3**4\n$5 and $6 if a<b and c>d", {})
    assert shown == "<p>2*3*4, (a+b)*(c)*(d), 2**3**4<br>\n$5 and $6 if a&lt;b and c&gt;d</p>\n"


@pytest.mark.parametrize(
    "written",
    [
        "<script>f()</script> <sub onclick=f()>x</sub> <img src=x onerror=f()>",
        "[x](javascript:f()) [y](/admin/logout/) [z](data:text/html,x)",
        "![x](https://example.org/track.png) ![x](data:image/png;base64,AAAA)",
        "\ufdef7\ufdef <ftp://example.org/%EF%B7%AF7%EF%B7%AF>",
        '```"onclick="f()\nx\n```',
    ],
)
def test_prompt_runs_and_loads_nothing(written):
    tags = " ".join(re.findall("<[^>]*>", as_html(written, {})))
    assert not re.search("script|onclick|img|href", tags)


def test_open_tag_and_quoted_description_stay_inside_the_prompt():
    shown = as_html('<u>a ![" onload="f()](p)', {"p": "data:,"})
    assert shown.startswith('<p><u>a <img src="data:," alt="&quot; onload=&quot;f()"></u></p>')
