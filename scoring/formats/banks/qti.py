"""QTI 1.2, as Canvas writes it, and QTI 2: questions that are answered in one text box."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, tostring

from scoring.errors import InputError
from scoring.formats.banks.item import MEDIA_LOST, Item, Skipped, unsupported
from scoring.formats.banks.markup import has_media, html_text
from scoring.formats.sheet import parse_number

ROOTS = ("questestinterop", "assessmentItem")
_WRITTEN_TYPES = ("essay_question", "short_answer_question")
_WRITTEN_INTERACTIONS = ("extendedTextInteraction", "textEntryInteraction")


def read_qti(name: str, root: Element) -> Iterator[Item | Skipped]:
    is_old = root.tag == "questestinterop"
    for number, element in enumerate(root.iter("item") if is_old else [root], 1):
        place = f"{name}, question {number}"
        try:
            yield _version_1(place, element) if is_old else _version_2(place, element)
        except InputError as error:
            raise InputError(f"{place}: {error}") from error
    for _ in root.iter("sourcebank_ref"):
        yield Skipped("Question group", "It draws on a bank, which has to be exported as well.")


def _version_1(place: str, item: Element) -> Item | Skipped:
    about = {
        field.findtext("fieldlabel", "").strip(): field.findtext("fieldentry", "").strip()
        for field in item.iter("qtimetadatafield")
    }
    texts = item.findall("presentation//material/mattext")
    options = set(item.findall(".//response_lid//mattext"))
    prompt = "\n".join(_mattext(text) for text in texts if text not in options)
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
        return unsupported(title or prompt[:60] or item.get("ident", place), named)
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
    media = any(has_media(text.text or "") for text in texts) or item.findall(".//matimage")
    points = parse_number(about.get("points_possible") or "1", "points_possible")
    return Item(place, title, prompt, points, tuple(references), (MEDIA_LOST,) if media else ())


def _mattext(element: Element) -> str:
    text = element.text or ""
    return html_text(text) if "html" in element.get("texttype", "") else text.strip()


def _version_2(place: str, item: Element) -> Item | Skipped:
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
    html = tostring(body, encoding="unicode")
    values = item.findall("responseDeclaration/correctResponse/value")
    return Item(
        place,
        title,
        html_text(html),
        parse_number(_top_score(item), "the top score"),
        tuple((value.text or "").strip() for value in values),
        (MEDIA_LOST,) if has_media(html) else (),
    )


def _top_score(item: Element) -> str:
    stated = item.findtext("outcomeDeclaration[@identifier='MAXSCORE']/defaultValue/value")
    score = item.find("outcomeDeclaration[@identifier='SCORE'][@normalMaximum]")
    return stated or ("1" if score is None else score.attrib["normalMaximum"])
