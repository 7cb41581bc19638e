import difflib

MAX_WORDS = 2500  # beyond that, the comparison would keep a page waiting


def changes(old: str, new: str) -> list[tuple[str, str]]:
    """The way from one text to the other, in pieces that are `same`, `removed` or `added`."""
    before, after = (text.replace("\n", " \n ").split(" ") for text in (old, new))
    if max(len(before), len(after)) > MAX_WORDS:
        return [("removed", old), ("added", new)]
    pieces = []
    for tag, a, b, c, d in difflib.SequenceMatcher(None, before, after).get_opcodes():
        kinds = [("removed", before[a:b]), ("added", after[c:d])]
        for kind, said in [("same", before[a:b])] if tag == "equal" else kinds:
            if said:
                pieces.append((kind, " ".join(said).replace(" \n ", "\n")))
    return pieces
