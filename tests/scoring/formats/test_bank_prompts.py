"""Formatting, formulas and pictures in banks. The banks are model-written."""

import base64
import html

import pytest

from scoring.answer_file import asks
from scoring.formats.entries import Topic
from scoring.formats.pictures import read_picture
from scoring.formatting.markdown import as_html
from scoring.question_file import read_bank
from tests.exports import QTI_1, QTI_2, upload, zipped
from tests.pictures import picture_file

PNG = picture_file()
ENCODED = base64.b64encode(PNG).decode()
MATIMAGE = '<matimage uri="b.png" label="A berg"/>'
ASKED = "Why does ice float?"


def moodle(text, kind="html"):
    bank = (
        f'<quiz><question type="essay"><questiontext format="{kind}"><text>{html.escape(text)}'
        f'</text><file name="a berg.png" path="/" encoding="base64">{ENCODED}</file>'
        "</questiontext></question></quiz>"
    )
    return read_bank(upload("bank.xml", bank)).found[0]


def archived(files):
    return read_bank(upload("bank.zip", zipped(files))).found[0]


def canvas(text):
    quiz = QTI_1.replace(ASKED, html.escape(text))
    return archived({"a/a.xml": quiz, "web_resources/Uploaded Media/berg.png": PNG})


def qti_2(text):
    return archived({"items/a.xml": QTI_2.replace(ASKED, text), "images/berg.png": PNG})


BANKS = {
    "Moodle": lambda: moodle('<img src="@@PLUGINFILE@@/a%20berg.png?time=1" alt="A berg">'),
    "Moodle's Markdown": lambda: moodle("![A berg](@@PLUGINFILE@@/a%20berg.png)", "markdown"),
    "pasted": lambda: moodle(f'<img src="data:image/png;base64,{ENCODED}" alt="A berg">'),
    "Canvas": lambda: canvas(
        '<img src="$IMS-CC-FILEBASE$/Uploaded%20Media/berg.png?canvas_download=1" alt="A berg">'
    ),
    "QTI 2": lambda: qti_2('<img src="../images/berg.png" alt="A berg"/>'),
    "QTI 2 object": lambda: qti_2(
        '<object data="../images/berg.png" type="image/png">A berg</object>'
    ),
    "QTI 1.2 matimage": lambda: archived(
        {
            "a.xml": QTI_1.replace("</mattext>", f"</mattext>{MATIMAGE}"),
            "b.png": PNG,
        }
    ),
    "GIFT": lambda: read_bank(
        upload(
            "a.gift", f'[html]<img src\\="data\\:image/png;base64,{ENCODED}" alt\\="A berg">{{}}'
        )
    ).found[0],
    "our own": lambda: archived(
        {
            "week/questions.yaml": "{id: a, prompt: '![A berg](b.png)', max_score: 1, "
            "prompt_format: markdown}",
            "week/b.png": PNG,
        }
    ),
}


@pytest.mark.parametrize("bank", BANKS)
def test_picture_is_kept(bank):
    found, picture = BANKS[bank](), read_picture(PNG)
    assert (found.pictures, found.notes) == ((picture,), ())
    assert found.question.written_prompt.endswith(f"![A berg]({picture.address})")


@pytest.mark.parametrize(
    ("source", "note", "words"),
    [
        ('<img src="https://example.org/a.png" alt="A berg">', "not in the file", "Why? [A berg]"),
        ('<img src="data:image/svg+xml;base64,AAAA">', "not a PNG", "Why?"),
        ('<img src="@@PLUGINFILE@@/a berg.png">', "no description", "Why? [Picture]"),
        ('<video src="a.mp4"></video>', "video", "Why?"),
        ("<b>" * 2000, "too deeply nested", "Why?"),
    ],
    ids=range(5),
)
def test_teacher_is_told_what_needs_attention(source, note, words):
    found = moodle(f"Why? {source}")
    assert (note in found.notes[0], found.question.prompt) == (True, words)


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("<b>Note:</b> un<i>real</i>", "<p><strong>Note:</strong> un<em>real</em></p>"),
        ("<b><i>both</i></b> H<sub>2</sub>O", "<strong><em>both</em></strong> H<sub>2</sub>O"),
        ("<u>2 *3* 4</u> $x$ _a_ [b](c) a&lt;u&gt;", "<u>2 *3* 4</u> $x$ _a_ [b](c) a&lt;u&gt;"),
        ("<p>1. <b>a</b></p><p># b<br>- c\nd</p>", "1. <strong>a</strong></p>\n<p># b<br>\n- c d"),
        ("<pre>if a*b:\n  f($x$)</pre>", "<code>if a*b:\n  f($x$)\n</code>"),
        ("<table><tr><td>a</td></tr><tr><td>b|c</td></tr></table>", "<td>b|c</td>"),
        (r"Solve \(x_1 * y_1 &lt; 2\).", "<msub><mi>x</mi><mn>1</mn></msub>"),
        ("$$x^2$$", "<msup>"),
        ("<math><mfrac><mn>1</mn><mi>x</mi></mfrac></math>", "<mfrac>"),
        ('<img class="equation_image" data-equation-content="\\sqrt{2}" src="/e">', "<msqrt>"),
    ],
)
def test_formatting_and_formulas_are_kept_and_other_signs_stay_text(source, shown):
    found = moodle(source)
    assert (found.question.prompt_format, found.notes) == ("markdown", ())
    assert shown in as_html(found.question.written_prompt, {})


def test_prompt_with_nothing_to_format_stays_plain():
    question = moodle("<p>Is 2*3*4 &lt; $5?</p><p>Why?</p>").question
    assert (question.prompt_format, question.written_prompt) == ("plain", "Is 2*3*4 < $5?\nWhy?")


@pytest.mark.parametrize("in_report", [r"Why is \(\frac{1}{2}\) small?", "Why is small?"])
def test_report_still_finds_a_prompt_with_a_formula(in_report):
    question = moodle(r"Why is \(\frac{1}{2}\) <b>small</b>?").question
    assert asks(Topic("", in_report), question)
    assert not asks(Topic("", r"Why is \(\frac{1}{3}\) small?"), question)
