"""Talking to a school's own language model. See docs/language-model.md."""
