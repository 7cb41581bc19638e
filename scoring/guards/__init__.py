"""Checks that find parts of an answer which a score should not rest on.

None knows the audit's filler or templates. `screening` applies them to short answers, and
`essay_screening` to essays.
"""
