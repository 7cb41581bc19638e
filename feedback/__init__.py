"""Hints: the ladder for each idea, the policy that picks one, and the log of those given."""
