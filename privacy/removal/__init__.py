"""Deleting questions and courses, and undoing imports. Like an erasure, each leaves no trace in a
grader or in the storage.
"""
