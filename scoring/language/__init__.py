"""Words, numbers and word lists. Nothing here needs a model."""
