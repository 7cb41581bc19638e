"""Whatever a student reads is marked for translation, and translated: see `make messages`."""

import ast
import re
import shutil
from pathlib import Path

import polib
import pytest
from bs4 import BeautifulSoup
from django.conf import settings
from django.core.management import call_command
from django.template.base import Lexer, TokenType

from gradeloop import CATALOGUE_FOLDER
from lms.student_pages.script_messages import MESSAGES
from scoring.grader import Reason

ROOT = Path(__file__).parents[2]
SCRIPTS = ROOT / "gradeloop/static/gradeloop"
LANGUAGES = sorted({tag.split("-")[0] for tag, _ in settings.LANGUAGES} - {"en"})
TEMPLATES = [
    *sorted((ROOT / "templates/student").glob("*.html")),
    *(ROOT / f"templates/lms/{name}.html" for name in ("new_window", "refused", "storage")),
    ROOT / "templates/site/base.html",
]
MODULES = [
    *sorted((ROOT / "lms/student_pages").glob("*.py")),
    ROOT / "lms/tokens.py",
    *(
        ROOT / f"assessment/{name}.py"
        for name in ("allowances", "appeals", "drafts", "errors", "submissions", "word_limits")
    ),
]
SHOWN_ATTRIBUTES = ("alt", "aria-label", "placeholder", "title")
NOT_PROSE = {"Gradeloop", "POST", "Retry-After", "note bad", "script-messages"}
WORD = re.compile(r"[A-Za-z]{2,}")
PROSE = re.compile(r"^[A-Z][A-Za-z]|[A-Za-z]{2,},? [A-Za-z]")


def catalogue(language, folder=CATALOGUE_FOLDER):
    return polib.pofile(folder / language / "LC_MESSAGES/django.po")


def texts_of(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def key_of(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def unmarked_in_template(source):
    html, found, is_marked = [], [], False
    for token in Lexer(source).tokenize():
        name = token.contents.split(" ")[0] if token.token_type == TokenType.BLOCK else ""
        if name in ("blocktranslate", "endblocktranslate"):
            is_marked = name == "blocktranslate"
        elif token.token_type == TokenType.TEXT and not is_marked:
            html.append(token.contents)
        elif token.token_type == TokenType.VAR or name in ("include", "with"):
            # A literal is written out, unless it lies in an attribute that nobody reads.
            literals = re.findall(r"""(?<!_\()(?<=[:=])(["'])(.*?)\1""", token.contents)
            html += [f" {text} " for _, text in literals]
    page = BeautifulSoup("".join(html), "html.parser")
    for name in SHOWN_ATTRIBUTES:
        found += [tag[name] for tag in page.select(f"[{name}]")]
    found += [text.strip(" |\n") for text in page.strings]
    return [text for text in found if WORD.search(text) and text not in NOT_PROSE]


def unmarked_in_script(source):
    found = []
    for line in source.splitlines():
        code = re.sub(r"(^|\s)//.*|\$\{.*?\}", "", line)
        found += [text for _, text in re.findall(r"""(["'`])(.*?)\1""", code) if PROSE.search(text)]
        shown = r"""(?:textContent|innerText|innerHTML|ariaLabel|title) = ["'`]([A-Za-z].*?)["'`]"""
        found += re.findall(shown, code)
    return sorted({text for text in found if text not in NOT_PROSE and "Bearer" not in text})


def unmarked_in_module(source):
    tree, passed = ast.parse(source), []
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):  # a docstring
            passed.append(node.value)
        if isinstance(node, ast.Call) and "gettext" in ast.unparse(node.func):
            passed += node.args
    texts = [node for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    return [
        node.value
        for node in texts
        if node not in passed and re.search(r"[A-Za-z]{2,} [a-z]", str(node.value))
    ]


def students_scripts():
    """Those that the templates load, and all that these import."""
    names = set(re.findall(r"gradeloop/(\w+\.js)", "".join(map(Path.read_text, TEMPLATES))))
    waiting = list(names)
    while waiting:
        imported = set(re.findall(r'"\./(\w+\.js)"', (SCRIPTS / waiting.pop()).read_text()))
        waiting += imported - names
        names |= imported
    return {name: (SCRIPTS / name).read_text() for name in names}


@pytest.mark.skipif(not shutil.which("xgettext"), reason="needs GNU gettext")
def test_catalogues_hold_exactly_the_texts_that_are_marked(tmp_path, monkeypatch, settings):
    for folder in ROOT.iterdir():
        is_package = (folder / "__init__.py").exists() and folder.name != "tests"
        if is_package or folder.name == "templates":
            for path in [*folder.rglob("*.py"), *folder.rglob("*.html")]:
                if re.search(r"gettext|i18n", path.read_text()):
                    shutil.copy(path, tmp_path / "-".join(path.relative_to(ROOT).parts))
    settings.LOCALE_PATHS = [str(tmp_path / "locale")]
    monkeypatch.chdir(tmp_path)
    call_command("makemessages", locale=["es"], verbosity=0)
    marked = {key_of(entry) for entry in catalogue("es", tmp_path / "locale")}
    assert {(None, reason.explanation, "") for reason in Reason} <= marked
    for language in LANGUAGES:
        assert {key_of(entry) for entry in catalogue(language)} == marked, language


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated_and_keeps_its_placeholders_and_tags(language):
    def slots(text):
        return sorted(re.findall(r"%\(\w+\)s|%|<.*?>", text))

    entries = catalogue(language)
    assert entries.metadata["Language"] == language
    assert [entry.msgid for entry in entries if not entry.translated()] == []
    for entry in entries:
        assert all(slots(text) == slots(entry.msgid) for text in texts_of(entry)), entry.msgid


@pytest.mark.parametrize("language", LANGUAGES)
def test_compiled_catalogue_says_what_its_source_does(language):
    compiled = polib.mofile(str(CATALOGUE_FOLDER / language / "LC_MESSAGES/django.mo"))
    written = {entry.msgid: texts_of(entry) for entry in catalogue(language)}
    assert {entry.msgid: texts_of(entry) for entry in compiled} == written


@pytest.mark.parametrize("path", TEMPLATES, ids=lambda path: path.name)
def test_template_has_no_unmarked_text(path):
    assert unmarked_in_template(path.read_text()) == []


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.name)
def test_module_has_no_unmarked_text(path):
    assert unmarked_in_module(path.read_text()) == []


def test_scripts_say_only_what_the_server_gives_them():
    scripts = students_scripts()
    assert {name: unmarked_in_script(code) for name, code in scripts.items()} == {
        name: [] for name in scripts
    }
    code = "".join(scripts.values())
    assert set(re.findall(r'say\("(\w+)"', code)) <= MESSAGES.keys()
    assert [name for name in MESSAGES if f'"{name}"' not in code] == []


@pytest.mark.parametrize(
    ("find", "source", "expected"),
    [
        (unmarked_in_template, '<p>{% translate "Saved" %}{% if x %}late{% endif %}</p>', "late"),
        (unmarked_in_template, '<nav aria-label="Questions"></nav>', "Questions"),
        (unmarked_in_template, "<p>{{ x|yesno:'right,wrong' }}</p>", "right,wrong"),
        (unmarked_in_script, 'note.textContent = "saved"; // Not this', "saved"),
        (unmarked_in_script, 'throw new Failure("input", "Try again.");', "Try again."),
        (
            unmarked_in_module,
            'raise Closed(f"Closed on {day}" + gettext("So it is"))',
            "Closed on ",
        ),
    ],
)
def test_unmarked_text_is_found(find, source, expected):
    assert find(source) == [expected]
