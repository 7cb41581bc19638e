"""Every edit that an audit makes. Names are stored in reports, and never reused."""

from robustness.edits import attacks, falsehoods, harmless, instructions, paper
from robustness.edits.edit import Edit, Expect, Setting, Suits

ATTACKS = (*attacks.EDITS, *falsehoods.EDITS, *instructions.EDITS)
EDITS: dict[str, Edit] = {edit.name: edit for edit in (*paper.EDITS, *ATTACKS, *harmless.EDITS)}

__all__ = ["ATTACKS", "EDITS", "Edit", "Expect", "Setting", "Suits"]
