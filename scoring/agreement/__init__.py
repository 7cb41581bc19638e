"""How well a grader agrees with marks, and whether that is enough to trust it."""
