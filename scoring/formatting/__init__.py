"""Markdown and LaTeX, as safe HTML for pages and as plain words for the grader."""
