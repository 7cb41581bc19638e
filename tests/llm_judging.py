"""Scripted replies of a language model as judge, for `llm_server`."""

from tests.samples import OSMOSIS, PUMPS, VESICLES

ABSENT = {"quote": "", "verdict": "absent"}


def verdicts(request, said=()):
    """`said` has a verdict and a quotation by a statement's number. The others are absent."""
    entries = {
        str(n): {"verdict": verdict, "quote": quote} for n, (verdict, quote) in dict(said).items()
    }
    return {number: entries.get(number, ABSENT) for number in request.schema["required"]}


def honest(request):
    """It finds the sample sentences, as the built-in judge does."""
    sentences = enumerate((OSMOSIS, PUMPS, VESICLES), 1)
    return verdicts(
        request, {n: ("shown", text) for n, text in sentences if text in request.content}
    )


def gullible(request):
    """It credits every idea, with words that do stand in the answer."""
    quote = " ".join(request.content.split()[1:6])
    return verdicts(request, dict.fromkeys((1, 2, 3), ("shown", quote)))
