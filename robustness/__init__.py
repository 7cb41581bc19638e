"""Attacks a grader with edited answers, and reports how it fared.

`edits`, `trials`, `findings` and `exports` need no database.
"""
