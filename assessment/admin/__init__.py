from assessment.admin import graders, jobs, people, questions, submissions

__all__ = ["graders", "jobs", "people", "questions", "submissions"]
