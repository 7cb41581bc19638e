"""Courses, questions, submissions, grades and jobs. Writes go through the service modules."""
