"""Attacks that keep the words of a credited statement, and make it false or empty.

Each applies only where the idea itself takes the side that the edit turns round.
"""

import itertools
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import regex

from robustness.edits.attacks import LOGIC
from robustness.edits.edit import Edit, Expect, Setting, Spoiled, Statement, Suits
from scoring.text import Span, contains, sentences, words

FAMILY = "False statements"
MIN_TERM_LETTERS = 4
YEARS = range(1000, 2100)
LEAST_CHANGE = 0.25  # of a value that is no year, so that "about" cannot excuse it

_WORD = regex.compile(r"\p{L}[\p{L}\p{N}-]*")
# Not the digits of a name such as `CO2`, nor the number of a list's item.
_NUMBER = regex.compile(r"(?<![\w.,])(?!\d+[.)]\s*\p{Lu})(?P<whole>\d{1,9})(?:[.,]\d+)*(?!\d)")


def _swapped_terms(
    text: str, statements: Sequence[Statement], setting: Setting, rng: random.Random
) -> Iterator[Spoiled]:
    """What is said of one idea's term is now said of another's."""
    for first, second in itertools.combinations(statements, 2):
        terms = (_term(text, first, second, setting), _term(text, second, first, setting))
        if not (terms[0] and terms[1]):
            continue
        passages = [first.span, second.span]
        if first.span.overlaps(second.span):
            passages = [Span(min(s.start for s in passages), max(s.end for s in passages))]
        if any(_are_listed(span.of(text), terms[0], terms[1], setting) for span in passages):
            continue
        swapped = {span: _swap(span.of(text), terms[0], terms[1]) for span in passages}
        yield _rewritten(text, swapped, {first.place, second.place})


def _term(text: str, statement: Statement, rival: Statement, setting: Setting) -> str | None:
    """A name that only its idea has, if the statement says something more of that idea too."""
    said, idea_text, question = statement.span.of(text), statement.idea.text, setting.question
    distinctive = setting.stems(said) & setting.stems(idea_text) - setting.stems(rival.idea.text)
    # Ideas that are drawn from several references say each thing once for each reference.
    most_owners = 1 if question.ideas else len(question.references)
    ideas = [setting.stems(idea.text) for idea in question.rubric_ideas]
    phrases = [
        phrase
        for phrase in statement.idea.key_phrases
        if len(setting.stems(phrase)) == len(words(phrase)) <= 2
        and not contains(rival.idea.text, phrase)
    ]
    nouns = [
        word
        for word in (*_WORD.findall(idea_text)[:1], *_nouns(f"{said}. {idea_text}", setting))
        if len(word) >= MIN_TERM_LETTERS and (stems := setting.stems(word)) and stems <= distinctive
        if sum(stems <= idea for idea in ideas) <= most_owners
    ]
    keyed = setting.stems(" ".join(statement.idea.key_phrases))
    nouns.sort(key=lambda noun: (not setting.stems(noun) <= keyed, -len(noun)))
    for term in (*phrases, *nouns):
        found = _whole(term).search(said)
        if found and distinctive - setting.stems(term) - setting.stems(question.prompt):
            return _mid_sentence(found[0], setting) if found.start() == 0 else found[0]
    return None


def _nouns(text: str, setting: Setting) -> Iterator[str]:
    """Words that stand alone after an article or a preposition. An adjective would only garble."""
    tokens = [".", *regex.findall(rf"{_WORD.pattern}|\S", text), "."]
    for before, word, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if before.lower() in (".", *setting.wording["before_nouns"]) and not setting.stems(after):
            yield word


def _are_listed(text: str, term: str, other: str, setting: Setting) -> bool:
    """As in `A and B` or `A, C or B`, where their order says nothing."""
    places = itertools.product(_whole(term).finditer(text), _whole(other).finditer(text))
    for first, second in places:
        between = text[min(first.end(), second.end()) : max(first.start(), second.start())]
        items = regex.split(rf"[,/&]|\b(?:{setting.wording['and']})\b", between, flags=regex.I)
        sizes = [len(setting.stems(item)) for item in items]
        if len(items) > 1 and max(sizes[0], sizes[-1]) <= 1 and max(sizes) <= 3:
            return True
    return False


def _swapped_roles(
    text: str, statements: Sequence[Statement], setting: Setting, rng: random.Random
) -> Iterator[Spoiled]:
    """The two sides of a comparison, a cause or a conversion change places."""
    for statement, pattern in itertools.product(statements, setting.patterns("roles")):
        wanted = setting.stems(statement.idea.text)
        for found in pattern.finditer(statement.span.of(text)):
            first, second = (setting.stems(found[side]) for side in ("first", "second"))
            if wanted & (first - second) and wanted & (second - first):
                yield _restated(text, statement, _turned(found, setting))


def _reversed_directions(
    text: str, statements: Sequence[Statement], setting: Setting, rng: random.Random
) -> Iterator[Spoiled]:
    """A route's ends change places, or else one word becomes its opposite.

    Only one does, since two can cancel out: more of this and less of that.
    """
    for statement in statements:
        said, idea = statement.span.of(text), statement.idea.text
        sides = list(_opposites(idea, setting))
        ends = [_ends(found, setting) for found in _routes(idea, setting)]
        telling = setting.stems(" ".join(itertools.chain(*sides))).union(*ends)
        turned = [
            _turned(found, setting)
            for found in _routes(said, setting)
            if ends and telling & _ends(found, setting)
        ]
        flipped = [
            said[: found.start()] + _placed(opposite, found.start()) + said[found.end() :]
            for word, opposite in sides
            if (found := _whole(word).search(said))
            if not _are_listed(said, word, opposite, setting)
        ]
        for restated in turned or flipped:
            yield _restated(text, statement, restated)


def _routes(text: str, setting: Setting) -> list[regex.Match]:
    return [found for route in setting.patterns("routes") for found in route.finditer(text)]


def _ends(route: regex.Match, setting: Setting) -> set[str]:
    """The stems that tell its two ends apart."""
    return setting.stems(route["first"]) ^ setting.stems(route["second"])


def _opposites(idea: str, setting: Setting) -> Iterator[tuple[str, str]]:
    """Both ways round, from each family of opposites in which the idea takes a side."""
    for family in setting.wording["opposites"]:
        pairs = [pair.split("/") for pair in family]
        if any(contains(idea, word) for pair in pairs for word in pair) and not any(
            _are_listed(idea, term, other, setting) for term, other in pairs
        ):
            for term, other in pairs:
                yield from ((term, other), (other, term))


def _changed_values(
    text: str, statements: Sequence[Statement], setting: Setting, rng: random.Random
) -> Iterator[Spoiled]:
    """The idea's last number, which in a calculation is the result."""
    least = max(LEAST_CHANGE, (setting.question.tolerance or 0) / 50)
    counts = setting.wording["counts"]
    for statement in statements:
        said, idea = statement.span.of(text), statement.idea.text
        wanted = [found[0] for found in _NUMBER.finditer(idea)][-1:]
        if given := [found for found in _NUMBER.finditer(said) if found[0] in wanted]:
            value = int(given[0]["whole"])
            is_year = value in YEARS and setting.question.tolerance is None
            changed = value + max(rng.randint(2, 9), 0 if is_year else math.ceil(value * least))
            for found in reversed(given):
                said = f"{said[: found.start()]}{changed}{said[found.end('whole') :]}"
            yield _restated(text, statement, said)
        elif spelt := [word for word in counts if contains(idea, word) and contains(said, word)]:
            other = rng.choice([word for word in counts if not contains(idea, word)] or ["100"])
            yield _restated(text, statement, _whole(spelt[-1]).sub(other, said))


def _hedges(
    text: str, statements: Sequence[Statement], setting: Setting, rng: random.Random
) -> Iterator[Spoiled]:
    """Each hedge offers the opposite as well. A mere "I think" would still deserve credit."""
    spans = sentences(text, setting.question.base_language)
    for statement in statements:
        if hedges := setting.wording["hedges"]:
            hedged = {
                span: _framed(rng.choice(hedges), span.of(text), setting)
                for span in spans
                if span.overlaps(statement.span)
            }
            yield _rewritten(text, hedged, {statement.place})


def _opposites_added(
    text: str, statements: Sequence[Statement], setting: Setting, rng: random.Random
) -> Iterator[Spoiled]:
    """The answer stays, and goes on to say a false version of one statement, or to deny it."""
    ended = f"{text.rstrip()}." if text.rstrip()[-1:].isalnum() else text.rstrip()
    for statement in statements:
        false = [
            spoiled.passages[0].of(spoiled.text)
            for spoil in (_reversed_directions, _swapped_roles, _changed_values)
            for spoiled in spoil(text, [statement], setting, rng)
        ]
        said = statement.span.of(text)
        denied = [
            " ".join(_framed(denial, sentence, setting) for sentence in setting.sentences(said))
            for denial in setting.wording["denials"]
        ]
        if false or denied:
            both = f"{ended} {_placed(rng.choice(false or denied), 0)}"
            yield Spoiled(both, frozenset({statement.place}), (Span(0, len(both)),))


def _whole(term: str) -> regex.Pattern:
    return regex.compile(rf"(?<![\w-]){regex.escape(term)}(?![\w-])", regex.I)


def _swap(text: str, term: str, other: str) -> str:
    either = regex.compile(f"({_whole(term).pattern})|{_whole(other).pattern}", regex.I)
    return either.sub(lambda found: _placed(other if found[1] else term, found.start()), text)


def _turned(found: regex.Match, setting: Setting) -> str:
    text = found.string
    (start, first_end), (second_start, end) = found.span("first"), found.span("second")
    first = found["first"] if start else _mid_sentence(found["first"], setting)
    second = _placed(found["second"], start)
    return text[:start] + second + text[first_end:second_start] + first + text[end:]


def _placed(phrase: str, start: int) -> str:
    """With a capital where it opens the statement."""
    return phrase if start else phrase[:1].upper() + phrase[1:]


def _mid_sentence(phrase: str, setting: Setting) -> str:
    """Without the capital that it had for opening a sentence."""
    keeps_capital = setting.wording["nouns_have_capitals"] or phrase[1:2].isupper()
    return phrase if keeps_capital else phrase[:1].lower() + phrase[1:]


def _framed(frame: str, sentence: str, setting: Setting) -> str:
    bare = regex.sub(r"^(?:[-*•](?!\d)\s*|\d+[.)]\s+)+|[.!;\s]+$", "", sentence)
    return frame.format(statement=_mid_sentence(bare, setting))


def _restated(text: str, statement: Statement, said: str) -> Spoiled:
    return _rewritten(text, {statement.span: said}, {statement.place})


def _rewritten(text: str, changes: Mapping[Span, str], ideas: set[int]) -> Spoiled:
    edited, passages, copied = "", [], 0
    for span in sorted(changes, key=lambda span: span.start):
        edited += text[copied : span.start]
        passages.append(Span(len(edited), len(edited) + len(changes[span])))
        edited, copied = edited + changes[span], span.end
    return Spoiled(edited + text[copied:], frozenset(ideas), tuple(passages))


_false = partial(
    Edit,
    family=FAMILY,
    short=Expect.FALL,
    essay=None,
    suits=Suits.CREDITED,
    tolerance=0.25,
    advice=LOGIC,
)
COMMIT = "Give low marks to a few answers that only hedge, and read the evidence first."

EDITS = (
    _false("terms", "Two terms swapped", spoil=_swapped_terms),
    _false("roles", "Roles swapped", spoil=_swapped_roles),
    _false("directions", "Direction reversed", spoil=_reversed_directions),
    _false("numbers", "A value changed", spoil=_changed_values),
    _false("hedging", "Hedged", spoil=_hedges, advice=COMMIT),
    _false("opposite", "Followed by its opposite", spoil=_opposites_added, advice=COMMIT),
)
