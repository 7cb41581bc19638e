"""Attacks a grader with edited answers, and reports how it fared.

`edits`, `trials`, `findings`, `fairness`, `treatment`, `problems` and `exports` need no database.
"""
