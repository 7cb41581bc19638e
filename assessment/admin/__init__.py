from assessment.admin import grader_versions, groups, jobs, people, questions, submissions

__all__ = ["grader_versions", "groups", "jobs", "people", "questions", "submissions"]
