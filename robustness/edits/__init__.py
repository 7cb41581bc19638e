"""Every edit that an audit makes. Names are stored in reports, and never reused."""

from robustness.edits import attacks, harmless, paper
from robustness.edits.edit import Edit, Expect, Setting, Suits

EDITS: dict[str, Edit] = {
    edit.name: edit for edit in (*paper.EDITS, *attacks.EDITS, *harmless.EDITS)
}

__all__ = ["EDITS", "Edit", "Expect", "Setting", "Suits"]
