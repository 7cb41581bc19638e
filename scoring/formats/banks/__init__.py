"""Readers for the question banks that an LMS exports."""
