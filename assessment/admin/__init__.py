from assessment.admin import grader_versions, jobs, people, questions, submissions

__all__ = ["grader_versions", "jobs", "people", "questions", "submissions"]
