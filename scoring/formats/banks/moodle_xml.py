"""Moodle XML: essay and short-answer questions."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from scoring.errors import InputError
from scoring.formats.banks.attachments import Attachments, decoded
from scoring.formats.banks.item import Item, Skipped, accepted_answers, unsupported
from scoring.formats.banks.markup import html_text
from scoring.formats.banks.prompt import Prompt, html_prompt, markdown_prompt, plain_prompt
from scoring.formats.sheet import parse_number

FROM_GRADER_INFO = "Its information for graders became the reference: check that it is an answer."


def read_moodle(name: str, root: Element, attachments: Attachments) -> Iterator[Item | Skipped]:
    elements = [
        element for element in root.findall("question") if element.get("type") != "category"
    ]
    for number, element in enumerate(elements, 1):
        place, kind = f"{name}, question {number}", element.get("type", "unnamed")
        title = element.findtext("name/text", "").strip()
        if kind not in ("essay", "shortanswer"):
            yield unsupported(title or f"Question {number}", kind)
        elif element.findtext("responseformat", "").strip() == "noinline":
            yield Skipped(title or f"Question {number}", "It is answered with a file only.")
        else:
            try:
                yield _item(place, title, element, attachments)
            except InputError as error:
                raise InputError(f"{place}: {error}") from error


def _item(place: str, title: str, element: Element, attachments: Attachments) -> Item:
    accepted = accepted_answers(
        answer.findtext("text", "")
        for answer in element.findall("answer")
        if parse_number(answer.get("fraction", "0"), "fraction") >= 100
    )
    references = list(accepted.references)
    notes = []
    if for_graders := _text(element.find("graderinfo")):
        references.append(for_graders)
        notes.append(FROM_GRADER_INFO)
    return Item(
        place,
        title,
        _prompt(element.find("questiontext"), attachments),
        parse_number(element.findtext("defaultgrade", "").strip() or "1", "defaultgrade"),
        tuple(references),
        (*notes, *accepted.notes),
        id=element.findtext("idnumber", "").strip(),
    )


def _prompt(element: Element | None, attachments: Attachments) -> Prompt:
    if element is None:
        return Prompt("")
    text = element.findtext("text", "")
    if element.get("format") == "plain_text":
        return plain_prompt(text)
    files = {
        (file.get("path", "") + file.get("name", "")).lstrip("/"): decoded(file.text or "")
        for file in element.findall("file")
    }
    read = markdown_prompt if element.get("format") == "markdown" else html_prompt
    return read(text, attachments.with_files(files))


def _text(element: Element | None) -> str:
    if element is None:
        return ""
    text = element.findtext("text", "")
    return text.strip() if element.get("format") in ("plain_text", "markdown") else html_text(text)
