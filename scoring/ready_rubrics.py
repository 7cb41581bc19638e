"""Scales that many schools share. A question file takes one by name, as in `traits: enem`."""

from typing import Any

# Brazil's national essay exam: five competencies of 0 to 200 points each, in steps of 40.
_ENEM = ("C1 Escrita formal", "C2 Tema e gênero", "C3 Argumentação", "C4 Coesão", "C5 Intervenção")

READY: dict[str, dict[str, Any]] = {
    "enem": {
        "kind": "essay",
        "language": "pt-BR",
        "max_score": 1000,
        "step": 40,
        "pool": "enem",
        "traits": [{"name": name, "max_score": 200, "step": 40} for name in _ENEM],
    }
}
