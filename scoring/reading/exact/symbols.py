"""Genotypes, chemical formulas and other symbols in which a capital changes the meaning."""

import re
from collections import Counter
from collections.abc import Sequence

from scoring.grader import Verdict
from scoring.reading.exact.context import Context, tokens

MAX_CLAIM_WORDS = 6

_PERIODIC_TABLE = """
    H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br
    Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er
    Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md
    Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og
"""  # without nobelium, since `No` is nearly always a word
_ELEMENTS = frozenset(_PERIODIC_TABLE.split())
_ATOM = re.compile(r"([A-Z][a-z]?)(\d{0,3})")
_GENOTYPE = re.compile(r"(?:([A-Za-z])(?i:\1)){1,4}")
_PREFIXED = re.compile(r"[a-z]{1,2}[A-Z]\w{0,3}|M[A-Z]")  # `mV`, `MV`, `tRNA`


def case_matters(token: str) -> bool:
    """Whether the same letters in another case may be another symbol."""
    return bool(
        (len(token) == 1 and token.lower() != token.upper())
        or _GENOTYPE.fullmatch(token)
        or _PREFIXED.fullmatch(token)
        or _atoms(token)
    )


class Symbols:
    def __init__(self, context: Context) -> None:
        self._context = context

    def check(self, claim: str, answer: str) -> Verdict | None:
        wanted, said = tokens(claim), tokens(answer)
        if self._only_a_symbol_differs(wanted, said):
            return Verdict.CONTRADICTED
        if not wanted or not said or len(wanted) > MAX_CLAIM_WORDS or len(wanted[-1]) < 2:
            return None
        if len(wanted) > 1 and wanted[-2].casefold() not in self._context.cues.framing:
            return None
        if not self._context.only_frames(" ".join(said[:-1]), " ".join(wanted[:-1])):
            return None
        if wanted[-1] == said[-1] or wanted[-1].casefold() in self._context.grammar:
            return None
        verdict = _compare(wanted[-1], said[-1])
        return None if verdict is Verdict.SHOWN and len(wanted) > 1 else verdict

    def _only_a_symbol_differs(self, wanted: Sequence[str], said: Sequence[str]) -> bool:
        """The first word of a sentence has its capital for another reason."""
        if not 0 < len(wanted) == len(said) or wanted[0].casefold() != said[0].casefold():
            return False
        changed = [pair for pair in zip(wanted[1:], said[1:], strict=True) if pair[0] != pair[1]]
        if len(changed) != 1 or changed[0][0].casefold() in self._context.grammar:
            return False
        return len(changed[0][0]) > 1 and _compare(*changed[0]) is Verdict.CONTRADICTED


def _compare(wanted: str, said: str) -> Verdict | None:
    same_letters = wanted.lower() == said.lower()
    if same_letters and _GENOTYPE.fullmatch(wanted):
        if set(wanted) <= set("IX"):  # a Roman numeral, or a pair of chromosomes
            return None
        return Verdict.SHOWN if sorted(wanted) == sorted(said) else Verdict.CONTRADICTED
    if same_letters and wanted in _ELEMENTS:
        return Verdict.CONTRADICTED
    atoms, other_atoms = _atoms(wanted), _atoms(said)
    # `UK` and `UN` can be read as formulas, but are not.
    chemical = same_letters or not (wanted.isalpha() and wanted.isupper())
    if atoms and other_atoms and chemical:
        careless = same_letters and said.istitle() and said not in _ELEMENTS  # `Co2`
        return Verdict.CONTRADICTED if atoms != other_atoms and not careless else None
    if _PREFIXED.fullmatch(wanted) and _PREFIXED.fullmatch(said) and wanted[1:] == said[1:]:
        return Verdict.CONTRADICTED
    return None


def _atoms(token: str) -> Counter[str]:
    """Empty unless the token is a chemical formula."""
    found = _ATOM.findall(token)
    atoms: Counter[str] = Counter()
    if "".join(map("".join, found)) == token and all(name in _ELEMENTS for name, _ in found):
        for name, count in found:
            atoms[name] += int(count or 1)
    return atoms
