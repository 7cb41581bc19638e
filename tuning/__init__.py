"""Tunes the judge. It is no part of an installed site: see docs/judge.md."""
