"""QTI 1.2, as Canvas writes it, and QTI 2: questions that are answered in one text box."""

import html
from collections.abc import Iterator
from xml.etree.ElementTree import Element, tostring

from scoring.errors import InputError
from scoring.formats.banks.attachments import Attachments
from scoring.formats.banks.item import Item, Skipped, unsupported
from scoring.formats.banks.markup import html_text
from scoring.formats.banks.prompt import as_html, html_prompt, plain_prompt
from scoring.formats.sheet import parse_number

ROOTS = ("questestinterop", "assessmentItem")
_WRITTEN_TYPES = ("essay_question", "short_answer_question")
_WRITTEN_INTERACTIONS = ("extendedTextInteraction", "textEntryInteraction")


def read_qti(name: str, root: Element, attachments: Attachments) -> Iterator[Item | Skipped]:
    is_old = root.tag == "questestinterop"
    read = _version_1 if is_old else _version_2
    for number, element in enumerate(root.iter("item") if is_old else [root], 1):
        place = f"{name}, question {number}"
        try:
            yield read(place, element, attachments)
        except InputError as error:
            raise InputError(f"{place}: {error}") from error
    for _ in root.iter("sourcebank_ref"):
        yield Skipped("Question group", "It draws on a bank, which has to be exported as well.")


def _version_1(place: str, item: Element, attachments: Attachments) -> Item | Skipped:
    about = {
        field.findtext("fieldlabel", "").strip(): field.findtext("fieldentry", "").strip()
        for field in item.iter("qtimetadatafield")
    }
    parts = item.findall("presentation//material/*")
    options = set(item.findall(".//response_lid//material/*"))
    source = "".join(f"<div>{_material(part)}</div>" for part in parts if part not in options)
    title = item.get("title", "").strip()
    title = "" if title == "Question" else title  # Canvas's name for one that has none
    boxes = [
        element.tag
        for element in item.iterfind("presentation//*")
        if element.tag.startswith("response_") and element.tag != "response_label"
    ]
    kind = about.get("question_type", "")
    if kind not in _WRITTEN_TYPES and (kind or boxes != ["response_str"]):
        named = kind.removesuffix("_question").replace("_", " ") or "choice or number"
        return unsupported(title or html_text(source)[:60] or item.get("ident", place), named)
    references = [
        (accepted.text or "").strip()
        for condition in item.iter("respcondition")
        if any(
            parse_number(element.text or "0", "setvar") > 0
            for element in condition.findall("setvar")
        )
        for accepted in (
            *condition.findall("conditionvar/varequal"),
            *condition.findall("conditionvar/or/varequal"),
        )
    ]
    points = parse_number(about.get("points_possible") or "1", "points_possible")
    is_plain = all(part.tag == "mattext" and not _is_html(part) for part in parts)
    plain = "\n".join((part.text or "").strip() for part in parts if part not in options)
    prompt = plain_prompt(plain) if is_plain else html_prompt(source, attachments)
    return Item(place, title, prompt, points, tuple(references))


def _is_html(text: Element) -> bool:
    return "html" in text.get("texttype", "")


def _material(element: Element) -> str:
    """As HTML."""
    text = element.text or ""
    if element.tag == "matimage":
        address = element.get("uri") or f"data:;base64,{text}"
        return f'<img src="{html.escape(address)}" alt="{html.escape(element.get("label", ""))}">'
    if element.tag != "mattext":
        return ""
    return text if _is_html(element) else as_html(text)


def _version_2(place: str, item: Element, attachments: Attachments) -> Item | Skipped:
    title = item.get("title", "").strip()
    body = item.find("itemBody")
    kinds = [
        element.tag
        for element in item.iterfind("itemBody//*")
        if element.tag.endswith("Interaction")
    ]
    if body is None or len(kinds) != 1 or kinds[0] not in _WRITTEN_INTERACTIONS:
        named = "several blanks" if len(kinds) > 1 else "".join(kinds) or "description"
        return unsupported(title or item.get("identifier", place), named)
    values = item.findall("responseDeclaration/correctResponse/value")
    return Item(
        place,
        title,
        html_prompt(tostring(body, encoding="unicode"), attachments),
        parse_number(_top_score(item), "the top score"),
        tuple((value.text or "").strip() for value in values),
    )


def _top_score(item: Element) -> str:
    stated = item.findtext("outcomeDeclaration[@identifier='MAXSCORE']/defaultValue/value")
    score = item.find("outcomeDeclaration[@identifier='SCORE'][@normalMaximum]")
    return stated or ("1" if score is None else score.attrib["normalMaximum"])
